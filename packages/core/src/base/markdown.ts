/*
 * Text from diffs, commits and models reaches Markdown only through `text`, `prose`, `code` and `fence`.
 * What they return is inert, provided that a space or a line ending parts it from other untrusted text.
 */

/** Controls other than tab and line feed, direction overrides, and characters that hide text. */
export const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\p{Cs}\p{Zl}\p{Zp}\u{feff}\u{e0000}-\u{e007f}]/gu;

/** GitHub finds mentions, issues, addresses, formulas and emoji after parsing, so only a code span stops it. */
const ACTIVE_WORD = /[@$]|#\d|(?<![a-z])gh-\d|:\/\/|www\.|:[a-z][\w+-]*:/i;
const WORD_PARTS = /^([("']*)(.*[^.,;:!?)"'])(.*)$/;
const CODE_SPAN = /``(.+?)``|`([^`]+)`/;
/** An underscore inside a word is no emphasis. A last `!` would turn a link after it into an image. */
const INLINE_SYNTAX = /[\\`*[\]<>&~|#]|(?<![a-z\d])_|_(?![a-z\d])|!$/gi;
const LIST_MARKER = /^(?:[-*]|\d{1,3}\.) (?=\S)/;

/** Not every extension will do: GitHub draws `mermaid`, `geojson` and `stl`, and applies `suggestion`. */
const HIGHLIGHTED =
  /\.(c|cc|cpp|cs|css|dart|ex|go|h|hpp|html|java|js|json|jsx|kt|lua|md|mjs|php|py|rb|rs|scala|sh|sql|svelte|swift|tf|toml|ts|tsx|vue|xml|ya?ml)$/;

interface Piece {
  content: string;
  isCode: boolean;
}

export function printable(value: string): string {
  return value.replaceAll('\r\n', '\n').replace(UNPRINTABLE, '\ufffd');
}

/** Untrusted text on one line, without the characters by which it could steer a terminal. It is not yet Markdown. */
export function oneLine(value: string): string {
  return printable(value).replace(/\s+/g, ' ');
}

/** One line of words. Its code spans stay code. */
export function text(value: string): string {
  return inline(oneLine(value).trim())
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** Paragraphs. Code spans, fenced code and plain lists keep their meaning, and nothing else does. */
export function prose(value: string): string {
  const lines = printable(value).split('\n');
  const output: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = (lines[index] ?? '').trim();
    const opening = /^(`{3,})[^`]*$/.exec(line)?.[1];
    if (opening === undefined) {
      const marker = LIST_MARKER.exec(line)?.[0] ?? '';
      if (line !== '' || output.at(-1) !== '') output.push(marker + text(line.slice(marker.length)));
      continue;
    }
    const start = ++index;
    while (index < lines.length && lines[index]?.trim() !== opening) index++;
    output.push(fence(lines.slice(start, index).join('\n')));
  }
  // Only the end is trimmed of spaces: a fence may begin with one.
  return output.join('\n').replace(/^\n/, '').trimEnd();
}

export function code(value: string): string {
  const content = literal(value).replace(/[\t\n]/g, ' ');
  if (content === '') return '';
  const ticks = '`'.repeat(longestBacktickRun(content) + 1);
  const padding = /^[` ]|[` ]$/.test(content) && content.trim() !== '' ? ' ' : '';
  return `${ticks}${padding}${content}${padding}${ticks}`;
}

/** A block of code, highlighted as the file at `path` would be. */
export function fence(value: string, path?: string | null): string {
  return fenceAs(HIGHLIGHTED.exec(path ?? '')?.[1] ?? '', value);
}

/** The same with a trusted info string, such as `suggestion`. */
export function fenceAs(info: string, value: string): string {
  const content = literal(value);
  const ticks = '`'.repeat(Math.max(3, longestBacktickRun(content) + 1));
  const block = `${ticks}${info}\n${content}\n${ticks}`;
  // A data block starts at the margin. An indented fence renders the same, and keeps its lines off it.
  return /^<!--/m.test(content) ? block.replace(/^/gm, ' ') : block;
}

/** The label is Markdown. Without an address it stands alone. */
export function link(label: string, url: string | null): string {
  if (url === null) return label;
  const address = url.replace(/[^\w%:/?#=@.~+-]/gu, (character) => {
    return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
  });
  return `[${label}](${address})`;
}

/** The cells are Markdown. Even in a code span, a bare pipe would end one. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const escapePipes = (cell: string): string =>
    cell.replace(/\\.|\|/g, (match) => (match === '|' ? '\\|' : match));
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map(escapePipes).join(' | ')} |`)
    .join('\n');
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** Joins blocks of Markdown, and leaves out those with nothing to say. */
export function blocks(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Nothing when there is no body. */
export function section(heading: string, body: string): string {
  return body && blocks(heading, body);
}

/** Folded until the reader opens it. The summary is trusted HTML. */
export function details(summary: string, body: string): string {
  return body && blocks(`<details>\n<summary>${summary}</summary>`, body, '</details>');
}

function inline(line: string): string {
  const pieces: Piece[] = [];
  for (const piece of piecesOf(line)) {
    const previous = pieces.at(-1);
    // Two code spans that touch would pair their backticks wrongly.
    if (previous?.isCode === piece.isCode) previous.content += piece.content;
    else if (piece.content !== '') pieces.push(piece);
  }
  return pieces
    .map(({ content, isCode }) => (isCode ? code(content) : content.replace(INLINE_SYNTAX, '\\$&')))
    .join('');
}

function* piecesOf(line: string): Generator<Piece> {
  // Splitting yields the words before each span, then the pattern's two groups.
  for (const [index, part] of line.split(CODE_SPAN).entries()) {
    if (index % 3 !== 0) {
      if (part !== undefined) yield { content: part.trim() || part, isCode: true };
      continue;
    }
    for (const word of part.split(/( )/)) {
      if (!ACTIVE_WORD.test(word)) {
        yield { content: word, isCode: false };
        continue;
      }
      const [, before = '', content = word, after = ''] = WORD_PARTS.exec(word) ?? [];
      yield { content: before, isCode: false };
      yield { content, isCode: true };
      yield { content: after, isCode: false };
    }
  }
}

/** GitHub's parser knows no code span of more than 80 backticks, so a longer run inside one would set it loose. */
function literal(value: string): string {
  return printable(value).replace(/(`{64})`+/g, '$1…');
}

function longestBacktickRun(value: string): number {
  return (value.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
