import MarkdownIt, { type Token } from 'markdown-it';

export type Block =
  /** One line of a paragraph, with its inline Markdown as written: labels often follow each other line by line. */
  | { type: 'line'; text: string }
  | { type: 'code'; language: string; text: string }
  /** `start` is the number of its first item, or 1. */
  | { type: 'list'; start: number; items: Block[][] }
  /** The first row is the header. */
  | { type: 'table'; rows: string[][] };

export interface Heading {
  type: 'heading';
  level: number;
  text: string;
}

/** Right below a line. It makes that a heading, or is only a rule between findings. */
interface Underline {
  type: 'underline';
  marks: string;
}

export type Part = Block | Heading | Underline;

// Inline parsing would take most of the time, and findings keep their inline Markdown anyway. An underline would
// make a heading of the whole paragraph above it.
const parser = new MarkdownIt().disable(['reference', 'lheading']);
parser.core.ruler.enableOnly(['normalize', 'block']);

/** The top level of a document, in order. */
export function readParts(markdown: string): { parts: Part[]; endsInOpenFence: boolean } {
  const tokens = parser.parse(markdown, {});
  const parts: Part[] = [];
  const cursor = tokens.values();
  let paragraphEnd: number | undefined;
  for (const token of cursor) {
    if (token.type === 'paragraph_open') paragraphEnd = token.map?.[1];
    if (token.type === 'heading_open') {
      const text = cursor.next().value?.content ?? '';
      parts.push({ type: 'heading', level: Number(token.tag.slice(1)), text });
    } else if (token.type === 'hr' && token.markup.startsWith('-') && token.map?.[0] === paragraphEnd) {
      parts.push({ type: 'underline', marks: token.markup });
    } else {
      for (const block of blocksAt(token, cursor)) {
        const isUnderline = block.type === 'line' && /^={2,}$/.test(block.text);
        parts.push(isUnderline ? { type: 'underline', marks: block.text } : block);
      }
    }
  }
  return { parts, endsInOpenFence: endsInOpenFence(tokens.at(-1)) };
}

function blocksAt(token: Token, cursor: IterableIterator<Token>): Block[] {
  if (token.type === 'inline') return token.content.split('\n').map((line) => lineOf(line.trim()));
  if (token.type === 'fence' || token.type === 'code_block') {
    return [{ type: 'code', language: token.info.trim(), text: token.content.trimEnd() }];
  }
  if (token.type.endsWith('_list_open')) {
    const items: Block[][] = [];
    for (const inner of inside(token, cursor)) {
      if (inner.type === 'list_item_open') items.push([]);
      else for (const block of blocksAt(inner, cursor)) items.at(-1)?.push(block);
    }
    return [{ type: 'list', start: Number(token.attrGet('start') ?? 1), items }];
  }
  if (token.type === 'table_open') {
    const rows: string[][] = [];
    for (const inner of inside(token, cursor)) {
      if (inner.type === 'tr_open') rows.push([]);
      else if (inner.type === 'inline') rows.at(-1)?.push(inner.content);
    }
    return [{ type: 'table', rows }];
  }
  return [];
}

/** Takes tokens from the cursor up to the one that closes `opening`. */
function* inside(opening: Token, cursor: IterableIterator<Token>): Generator<Token> {
  for (const token of cursor) {
    if (token.level === opening.level) return;
    yield token;
  }
}

function endsInOpenFence(last: Token | undefined): boolean {
  if (last?.type !== 'fence' || last.map === null) return false;
  // A closed fence spans its content and two more lines.
  const contentLines = last.content.split('\n').length - (/(^|\n)$/.test(last.content) ? 1 : 0);
  return last.map[1] - last.map[0] < contentLines + 2;
}

/** The lines among some blocks, and the first line of each list item. */
export function leadingLines(blocks: readonly Block[]): string[] {
  return blocks
    .flatMap((block) => (block.type === 'list' ? block.items.flatMap((item) => item.slice(0, 1)) : block))
    .flatMap((block) => (block.type === 'line' ? block.text : []));
}

export function lineOf(text: string): Block {
  return { type: 'line', text };
}

/** Empty for any other part. */
export function textOfLine(part: Part | undefined): string {
  return part?.type === 'line' ? part.text : '';
}
