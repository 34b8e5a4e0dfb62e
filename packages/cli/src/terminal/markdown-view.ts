import { printable } from '@ironworks/core/base/markdown.js';
import MarkdownIt, { type Token } from 'markdown-it';
import { type Colors, colorsFor } from './text.js';

/** The Markdown of an RFD as plain or coloured text, with every fold open. */
export function viewMarkdown(markdown: string): string {
  const colors = colorsFor(process.stdout);
  const tokens = new MarkdownIt({ html: true }).parse(printable(markdown), {});
  const lines: string[] = [];
  let rows: string[][] = [];
  let depth = 0;
  let marker = '';
  const write = (block: string): void => {
    for (const line of block.split('\n')) {
      lines.push(`${marker.padStart(depth * 3)}${line}`);
      marker = '';
    }
  };
  for (const [index, token] of tokens.entries()) {
    const parent = tokens[index - 1]?.type;
    if (token.type === 'list_item_open') marker = token.info ? `${token.info}. ` : '- ';
    if (token.type.startsWith('list_item')) depth += token.nesting;
    if (token.type === 'tr_open') rows.push([]);
    if (token.type === 'fence') write(token.content.trimEnd().replace(/^/gm, colors.dim('│ ')));
    // The label of a fold under a finding's title only previews the line that follows it.
    const isPreview = parent === 'heading_close' && tokens[index - 1]?.tag === 'h3';
    if (token.type === 'html_block' && !isPreview)
      write(colors.dim(token.content.replace(/<.*?>/g, '').trim()));
    if (token.type === 'inline') {
      const words = inline(token.children ?? [], colors);
      if (parent === 'th_open' || parent === 'td_open') rows.at(-1)?.push(words);
      else write(parent === 'heading_open' ? colors.underline(colors.bold(words)) : words);
    }
    if (token.type === 'table_close') {
      write(rows.map((cells) => cells.map((cell) => cell || '-').join(colors.dim(' | '))).join('\n'));
      rows = [];
    }
    // A section's heading stays with its text.
    const isSectionHeading = token.type === 'heading_close' && token.tag !== 'h1';
    if (token.level === 0 && token.nesting <= 0 && !isSectionHeading) lines.push('');
  }
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trimEnd();
}

function inline(tokens: readonly Token[], { bold, cyan }: Colors): string {
  let isStrong = false;
  return tokens
    .map(({ type, content }) => {
      if (type.startsWith('strong')) isStrong = type === 'strong_open';
      if (type === 'softbreak' || (type === 'html_inline' && content === '<br>')) return '\n';
      if (type === 'code_inline') return cyan(content);
      if (type !== 'text') return '';
      // An entity has become its character by now.
      const words = printable(content);
      return isStrong ? bold(words) : words.replace(/^\[!(NOTE|WARNING)\]$/, '$1');
    })
    .join('');
}
