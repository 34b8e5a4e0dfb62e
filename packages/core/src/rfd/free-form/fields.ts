import { type Block, leadingLines } from './blocks.js';
import { isAllBold, plain, readHeadline, saysNothingFound } from './headline.js';

const LABELS = {
  title: /^(?:title|finding)$/,
  severity: /^(?:severity|priority|level)$/,
  place: /^(?:(?:affected )?(?:location|file|path)(?:s|\(s\))?|where|file\W+lines?)$/,
  line: /^line(?:s|\(s\))?$/,
  class: /^(?:category|class|type)$/,
  failure:
    /^(?:what|why|issue|problem|description|details?|summary|impact|risk|note|comment|concern|evidence|code)$/,
  fix: /^(?:(?:suggested |recommended |proposed )?(?:fix|action)|recommendations?|suggestions?|mitigation|remediation|solution)$/,
  sources: /^(?:sources?|reviewers?|found by)$/,
  bookkeeping: /^(?:score|confidence|status|consensus|#|id|no\.?)$/,
};
export type Field = keyof typeof LABELS;

const LABEL_PATTERNS = Object.entries(LABELS) as [Field, RegExp][];
/** "Label: ", with the colon inside or outside any emphasis, or a bold label alone on its line. */
const LABELLED_LINE = /^[*_]{0,2}([a-z][\w ()/]{1,24}?)(?::[*_]{0,2}|[*_]{1,2}:|\*\*$)(?: +|$)/i;
/** Between two labels on one line. */
const LABEL_SEPARATOR = / [|·] (?=\*\*)/;

/** The field that a label, a column or a small heading stands for. */
export function fieldNamed(label: string): Field | undefined {
  const name = plain(label).replace(/:$/, '').toLowerCase();
  return LABEL_PATTERNS.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Takes apart a line such as "**Location:** `a.ts`". */
export function readLabel(line: string): { field: Field; value: string } | undefined {
  const [label, name] = LABELLED_LINE.exec(line) ?? [];
  const field = name && fieldNamed(name);
  return label && field ? { field, value: line.slice(label.length) } : undefined;
}

/** Whether a line reads as the first of a finding: it is rated, numbered or bold, and no field. */
export function isHeadline(line: string): boolean {
  if (readLabel(line)) return false;
  const { title, severity, numbered } = readHeadline(line);
  const isSetOff = severity !== undefined || numbered || isAllBold(line);
  return isSetOff && !saysNothingFound(title);
}

export function isRated(block: Block): boolean {
  if (block.type === 'table') return block.rows[0]?.some((name) => fieldNamed(name) === 'severity') ?? false;
  return leadingLines([block])
    .map(readHeadline)
    .some(({ severity, groupSeverity }) => severity ?? groupSeverity);
}

/** The text of one finding, sorted by its labels. What has none tells how it fails. */
export class Fields {
  /** The first code block that is no part of the fix. */
  quote = '';
  private readonly values = new Map<Field, string[]>();
  private current: Field = 'failure';

  constructor(blocks: readonly Block[]) {
    for (const block of blocks) this.addBlock(block);
  }

  lines(field: Field): string[] {
    return this.values.get(field) ?? [];
  }

  text(field: Field): string {
    return plain(this.lines(field).join(' '));
  }

  private addBlock(block: Block): void {
    if (block.type === 'line') for (const part of block.text.split(LABEL_SEPARATOR)) this.addLine(part);
    else if (block.type === 'list') for (const item of block.items) this.addItem(item);
    else if (block.type === 'table') for (const row of block.rows) this.addRow(row);
    else if (this.current !== 'fix' && block.language !== 'suggestion') this.quote ||= quotedCode(block);
  }

  private addItem(item: readonly Block[]): void {
    // What stands under a score is its arithmetic, whose "Severity: 0.8" is no field.
    const isScore = item[0]?.type === 'line' && readLabel(item[0].text)?.field === 'bookkeeping';
    for (const block of item) if (!isScore || block.type === 'line') this.addBlock(block);
  }

  private addRow([label = '', value, more]: readonly string[]): void {
    const field = fieldNamed(label);
    if (field && value !== undefined && more === undefined) this.add(field, value);
  }

  private addLine(line: string): void {
    const { field, value } = readLabel(line) ?? { field: this.current, value: line };
    this.add(field, value);
  }

  private add(field: Field, value: string): void {
    if (!this.values.has(field)) this.values.set(field, []);
    if (value !== '') this.values.get(field)?.push(value);
    // A short field ends with its value, while prose runs on to the next label.
    this.current = value === '' || field === 'fix' ? field : 'failure';
  }
}

/** Of a diff, only what it adds is in the reviewed code. */
function quotedCode({ language, text }: { language: string; text: string }): string {
  if (language !== 'diff') return text;
  const added = text.split('\n').filter((line) => /^\+(?!\+\+)/.test(line));
  return added.map((line) => line.slice(1)).join('\n');
}
