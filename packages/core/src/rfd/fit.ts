import { link } from '../base/markdown.js';

/**
 * Markdown of at most `maxBytes`, cut before a heading where one is near the limit, else between paragraphs,
 * list items or table rows. It is never cut inside a fence or a fold. `restUrl` is where the whole is.
 */
export function fitMarkdown(markdown: string, maxBytes: number, restUrl: string | null): string {
  if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  const ending = `\n\n*Shortened to fit. ${link('The RFD has the rest', restUrl)}.*`;
  const room = maxBytes - Buffer.byteLength(ending);
  const lines = markdown.split('\n');
  const cut = { atHeading: 0, headingBytes: 0, anywhere: 0 };
  let openFence: string | undefined;
  let folds = 0;
  let bytes = 0;
  for (const [index, line] of lines.entries()) {
    if (openFence === undefined && folds === 0 && !followsHeading(lines, index)) {
      if (line.startsWith('#')) Object.assign(cut, { atHeading: index, headingBytes: bytes });
      if (line === '' || /^(?:- |\d+\. |\| (?!---))/.test(line)) cut.anywhere = index;
    }
    bytes += Buffer.byteLength(line) + 1;
    if (bytes > room) break;
    if (openFence !== undefined) {
      if (line.trim() === openFence) openFence = undefined;
    } else {
      openFence = /^ ?(`{3,})[^`]*$/.exec(line)?.[1];
      folds += Number(line.startsWith('<details')) - Number(line.startsWith('</details'));
    }
  }
  const end = cut.headingBytes > room / 2 ? cut.atHeading : cut.anywhere;
  return `${lines.slice(0, end).join('\n').trimEnd()}${ending}`.replace(/^\n+/, '');
}

function followsHeading(lines: readonly string[], index: number): boolean {
  return (lines[index - 1] || lines[index - 2] || '').startsWith('#');
}
