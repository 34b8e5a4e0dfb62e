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

// Findings keep their inline Markdown. An underline would make a heading of the whole paragraph above it.
const parser = new MarkdownIt().disable(['reference', 'lheading']);
parser.core.ruler.enableOnly(['normalize', 'block']);

/** The top level of a document, in order. */
export function readParts(text: string): Part[] {
  const parts: Part[] = [];
  const cursor = parser.parse(plainMarkdown(text), {}).values();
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
  return parts;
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

/** A model's whole answer, saved with the fence that it came in. */
const FENCED_ANSWER = /^(`{3,})(?:markdown|md)[ \t]*\n([\s\S]*)\n\1$/;
/** A fenced block, which may lack its end, or a code span. */
const CODE = /^[ \t>]*(`{3,}(?!.*`)|~{3,})[\s\S]*?(?:\n[ \t>]*\1|$(?![\s\S]))|`[^`\n]+`/gm;
/** Stands for a piece of code meanwhile. A text that holds it is refused before it gets here. */
const HELD = '\0';
/** What a fold says of itself, where it does not name what it holds. */
const FOLD_PROMPT = /^(?:(?:click|show|expand|view|see|more|full)\b.*|details?|code|diff)$/i;

type Rewrite = [RegExp, (match: string, first: string, second: string) => string];

const REWRITES: Rewrite[] = [
  [/\u00a0/g, (): string => ' '],
  [/(?<!\w)__(?!\w+__)(\S.{0,400}?)__(?!\w)/g, (_, words): string => `**${words}**`],
  [/^#{2,6}(?=\p{L})/gmu, (marks): string => `${marks} `],
  [
    /^( {0,8})(?:[•●▪]|[-*] \[([ x])\])(?= )/gm,
    (_, indent, tick): string => `${indent}-${tick === 'x' ? ' ✅' : ''}`,
  ],
  [/\\([.[\]])/g, (_, mark): string => mark],
  [/<br ?\/?>/gi, (): string => ' '],
  [/^<!--[\s\S]{0,2000}?-->/gm, (): string => ''],
  [/<(b|strong)>(.{1,400}?)<\/\1>/gi, (_, _tag, words): string => `**${words}**`],
  [/<code>(.{1,400}?)<\/code>/gi, (_, code): string => `\`${code}\``],
  [/^( {0,8})(?:<details(?: open)?> ?)?<summary>([\s\S]{0,400}?)<\/summary>/gim, foldTitle],
  [/^<h([1-6])>(.{1,400}?)<\/h\1>/gim, (_, level, words): string => `${'#'.repeat(Number(level))} ${words}`],
  [/^ {0,8}<details(?: open)?>|<\/details>(?= *$)/gim, (): string => '\n'],
];

/** Markdown in which HTML, folds and the marks of word processors have their plain forms. Code stays as it is. */
function plainMarkdown(text: string): string {
  // `trim` takes a byte order mark too.
  const lines = text.trim().replace(/\r\n?/g, '\n');
  const code: string[] = [];
  let prose = (FENCED_ANSWER.exec(lines)?.[2] ?? lines).replace(
    CODE,
    (piece) => `${HELD}${code.push(piece) - 1}${HELD}`,
  );
  for (const [pattern, rewrite] of REWRITES) prose = prose.replace(pattern, rewrite);
  return prose
    .split(HELD)
    .map((part, index) => (index % 2 === 1 ? code[Number(part)] : part))
    .join('');
}

/** As a bold line, it can name a section, a finding or a field. */
function foldTitle(_: string, indent: string, summary: string): string {
  const words = summary
    .replace(/\*\*|<\/?h\d>/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return words === '' || FOLD_PROMPT.test(words) ? '\n' : `\n${indent}**${words}**\n\n`;
}
