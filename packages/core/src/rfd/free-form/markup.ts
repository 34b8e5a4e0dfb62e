/** A model's whole answer, saved with the fence that it came in. */
const FENCED_ANSWER = /^(`{3,})(?:markdown|md)[ \t]*\n([\s\S]*)\n\1$/;
/** A fenced block, which may lack its end, or a code span. */
const CODE = /^[ \t>]*(`{3,}(?!.*`)|~{3,})[\s\S]*?(?:\n[ \t>]*\1|$(?![\s\S]))|`[^`\n]+`/gm;
/** Stands for a piece of code meanwhile. A text that holds it is refused before it gets here. */
const HELD = '\0';
/** What a fold says of itself, where it does not name what it holds. */
const FOLD_PROMPT = /^(?:(?:click|show|expand|view|see|more|full)\b.*|details?|code|diff)$/i;

type Rewrite = [RegExp, (match: string, first: string, second: string) => string];

const MARKS: Rewrite[] = [
  [/\u00a0/g, (): string => ' '],
  [/(?<!\w)__(?!\w+__)(\S.{0,400}?)__(?!\w)/g, (_, words): string => `**${words}**`],
  [/^#{2,6}(?=\p{L})/gmu, (marks): string => `${marks} `],
  [
    /^( {0,8})(?:[•●▪]|[-*] \[([ x])\])(?= )/gm,
    (_, indent, tick): string => `${indent}-${tick === 'x' ? ' ✅' : ''}`,
  ],
  [/\\([.[\]])/g, (_, mark): string => mark],
];

const TAGS: Rewrite[] = [
  [/<br ?\/?>/gi, (): string => ' '],
  [/^<!--[\s\S]{0,2000}?-->/gm, (): string => ''],
  [/<(b|strong)>(.{1,400}?)<\/\1>/gi, (_, _tag, words): string => `**${words}**`],
  [/<code>(.{1,400}?)<\/code>/gi, (_, code): string => `\`${code}\``],
  [/^( {0,8})(?:<details(?: open)?> ?)?<summary>([\s\S]{0,400}?)<\/summary>/gim, foldTitle],
  [/^<h([1-6])>(.{1,400}?)<\/h\1>/gim, (_, level, words): string => `${'#'.repeat(Number(level))} ${words}`],
  [/^ {0,8}<details(?: open)?>|<\/details>(?= *$)/gim, (): string => '\n'],
];

/** Markdown in which HTML, folds and the marks of word processors have their plain forms. Code stays as it is. */
export function plainMarkdown(text: string): string {
  // `trim` takes a byte order mark too.
  const lines = text.trim().replace(/\r\n?/g, '\n');
  const code: string[] = [];
  let prose = (FENCED_ANSWER.exec(lines)?.[2] ?? lines).replace(
    CODE,
    (piece) => `${HELD}${code.push(piece) - 1}${HELD}`,
  );
  // A history holds thousands of these documents, and few of them have a tag.
  const rewrites = prose.includes('<') ? [...MARKS, ...TAGS] : MARKS;
  for (const [pattern, rewrite] of rewrites) prose = prose.replace(pattern, rewrite);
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
