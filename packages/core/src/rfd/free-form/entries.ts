import type { Severity } from '../../model/finding.js';
import { type Block, leadingLines, lineOf, textOfLine } from './blocks.js';
import { type Field, fieldNamed, isHeadline, isRated, readLabel } from './fields.js';
import { type FreeFormEntry, ratingOf, runInEntry } from './finding.js';
import { type Headline, isAllBold, plain, readHeadline, saysNothingFound, severityIn } from './headline.js';
import { type FreeFormSection, namesAside, namesChecks, namesFindings } from './sections.js';

/** Stands for words such as "No issues found". */
const NOTHING_FOUND: FreeFormEntry = { title: '', severity: 'none', blocks: [] };

/** The entries of a document, in order. Outside a section of findings, only what has a severity is one. */
export function entriesOf(parent: FreeFormSection): FreeFormEntry[] {
  if (parent.level <= 1 && parent.sections.length === 0) return ratedAmong(parent.blocks);
  return parent.sections.flatMap((section) => {
    const headline = readHeadline(section.heading);
    const { title, severity, groupSeverity } = headline;
    if (severity === undefined && namesAside(title)) return readAside(section, title);
    if (severity ?? groupSeverity ?? saysNothingFound(title)) return readMember(section, undefined);
    if (namesFindings(title)) return readGroup(section, undefined);
    if (section.level > 1 && states('severity', section.blocks))
      return readHeaded(section, headline, undefined);
    return entriesOf(section);
  });
}

/** A review that goes file by file may report its findings under "Files reviewed". */
function readAside(section: FreeFormSection, title: string): FreeFormEntry[] {
  return namesChecks(title) ? entriesOf(section) : [];
}

function readGroup(group: FreeFormSection, severity: Severity | undefined): FreeFormEntry[] {
  const headed = group.sections.flatMap((section) => readMember(section, severity));
  const ratings = headed.map(ratingOf).filter((rating) => rating !== 'none');
  // Where rated findings have headings, a table or list above them is an overview.
  if (ratings.some(Boolean) || (ratings.length > 0 && !group.blocks.some(isRated))) return headed;
  return readBlocks(group.blocks, severity).concat(headed);
}

function readMember(section: FreeFormSection, around: Severity | undefined): FreeFormEntry[] {
  const headline = readHeadline(section.heading);
  const { title, severity, numbered, groupSeverity } = headline;
  // "HIGH: None" is an empty group, while "3. INFO: No issues in the tests" holds a place among the findings.
  const isRatedFinding =
    (severity && (numbered || !saysNothingFound(title) || states('place', section.blocks))) ||
    states('severity', section.blocks);
  if (groupSeverity && !opensWithField(section)) return readGroup(section, groupSeverity);
  if (isRatedFinding) return readHeaded(section, headline, around);
  if (saysNothingFound(title))
    return readGroup({ ...section, blocks: [lineOf(title), ...section.blocks] }, around);
  if (!numbered && namesAside(title)) return readAside(section, title);
  return isTopic(section, title) ? readGroup(section, around) : readHeaded(section, headline, around);
}

function readHeaded(
  section: FreeFormSection,
  headline: Headline,
  around: Severity | undefined,
): FreeFormEntry[] {
  const { title, severity, groupSeverity } = headline;
  const blocks = flatten({ ...section, sections: section.sections.filter((part) => !isFinding(part)) });
  const following = section.sections.filter(isFinding).flatMap((next) => readMember(next, around));
  return [{ title, severity: severity ?? groupSeverity ?? around, blocks }, ...following];
}

/** After "No issues found" come reasons and lists of what was checked, until a line announces findings after all. */
function readBlocks(blocks: readonly Block[], around: Severity | undefined): FreeFormEntry[] {
  const end = blocks.findIndex((block) => rulesOutFindings(textOfLine(block))) + 1;
  if (end === 0) return readUnheaded(blocks, around);
  const rest = blocks.slice(end);
  const announced = rest.findIndex((block) => announcesFindings(textOfLine(block)));
  return [
    ...readUnheaded(blocks.slice(0, end), around),
    ...ratedAmong(announced === -1 ? rest : rest.slice(0, announced)),
    ...(announced === -1 ? [] : readUnheaded(rest.slice(announced), around)),
  ];
}

/** "No critical issues" leaves room for lesser ones. */
function rulesOutFindings(line: string): boolean {
  const [statement = ''] = line.split(/[.,;]/, 1);
  return saysNothingFound(line) && !severityIn(statement) && !endsFindings(line) && !announcesFindings(line);
}

/** "No other issues" takes it that some were listed. */
function endsFindings(line: string): boolean {
  return saysNothingFound(line) && /\bno (?:other|further|more)\b/i.test(line);
}

function announcesFindings(line: string): boolean {
  return (
    namesFindings(plain(line)) || (plain(line).endsWith(':') && /\b(?:however|but|except)\b/i.test(line))
  );
}

function ratedAmong(blocks: readonly Block[]): FreeFormEntry[] {
  return readUnheaded(blocks, undefined).filter((entry) => ratingOf(entry) !== undefined);
}

/** Findings without headings: list items, table rows, or paragraphs that each begin with a headline. */
function readUnheaded(written: readonly Block[], around: Severity | undefined): FreeFormEntry[] {
  const blocks = withLooseFields(written);
  const hasList = blocks.some(({ type }) => type === 'list' || type === 'table');
  const entries: FreeFormEntry[][] = [];
  let severity = around;
  let paragraphs: Block[] = [];
  const begin = (next: Block[]): void => {
    if (paragraphs.length > 0) entries.push([runInEntry(paragraphs, severity)]);
    paragraphs = next;
  };
  for (const [index, block] of blocks.entries()) {
    const line = textOfLine(block);
    const groupSeverity = readLabel(line) ? undefined : readHeadline(line).groupSeverity;
    if (groupSeverity) {
      begin([]);
      severity = groupSeverity;
    } else if (endsFindings(line) || isTopicLine(line, blocks[index + 1])) begin([]);
    else if (isHeadline(line) && !isLabelIn(paragraphs, line, blocks[index + 1])) begin([block]);
    else if (paragraphs.length > 0) paragraphs.push(block);
    else if (block.type === 'list') entries.push(block.items.flatMap((item) => readItem(item, severity)));
    else if (block.type === 'table') entries.push(readTable(block.rows, severity));
    else if (saysNothingFound(line)) entries.push([NOTHING_FOUND]);
    else if (line !== '' && severity && !hasList) begin([block]);
  }
  begin([]);
  return entries.flat();
}

function readItem(item: readonly Block[], around: Severity | undefined): FreeFormEntry[] {
  const [first = ''] = leadingLines(item.slice(0, 1));
  const { title, groupSeverity } = readHeadline(first);
  if (saysNothingFound(title)) return readBlocks([lineOf(title), ...item.slice(1)], around);
  if (groupSeverity && !readLabel(first)) return readBlocks(item.slice(1), groupSeverity);
  return first === '' ? [] : [runInEntry(item, around)];
}

function readTable(
  [header = [], ...rows]: readonly string[][],
  around: Severity | undefined,
): FreeFormEntry[] {
  const fields = header.map(fieldNamed);
  const titleColumn = fields.indexOf(fields.includes('title') ? 'title' : 'failure');
  // Such as a count of findings by severity.
  if (titleColumn === -1) return [];
  return rows.map((row) => {
    const { title, severity } = readHeadline(row[titleColumn] ?? '');
    const cells = row.map((cell, column) => [fields[column] ? (header[column] ?? '') : 'Details', cell]);
    const blocks: Block[] = [{ type: 'table', rows: cells.toSpliced(titleColumn, 1) }];
    return saysNothingFound(title) ? NOTHING_FOUND : { title, severity: severity ?? around, blocks };
  });
}

function states(field: Field, blocks: readonly Block[]): boolean {
  return leadingLines(blocks).some((line) => readLabel(line)?.field === field);
}

/** A heading with a severity of its own is the next finding, even if set a level too deep. "Impact (High)" is a label. */
function isFinding({ heading }: FreeFormSection): boolean {
  const { title, severity } = readHeadline(heading);
  return severity !== undefined && fieldNamed(title) === undefined && readLabel(heading) === undefined;
}

function opensWithField(section: FreeFormSection): boolean {
  return readLabel(leadingLines(section.blocks)[0] ?? '') !== undefined;
}

/** A heading such as "Security", which sorts findings and is not one itself. */
function isTopic(section: FreeFormSection, title: string): boolean {
  const [first] = section.blocks;
  if (opensWithField(section)) return false;
  if (section.sections.length > 0) return !section.sections.some(({ heading }) => fieldNamed(heading));
  if (first === undefined) return false;
  if (first.type === 'line') return saysNothingFound(first.text);
  return isRated(first) || namesFindings(title);
}

/** Small headings inside a finding, such as "Impact", work as labels. */
function flatten(section: FreeFormSection): Block[] {
  const parts = section.sections.flatMap((part) => [
    lineOf(`${plain(part.heading).replace(/:$/, '')}:`),
    ...flatten(part),
  ]);
  return section.blocks.concat(parts);
}

/** Fields that are not indented end a list in Markdown, though they belong to its last item. */
function withLooseFields(blocks: readonly Block[]): Block[] {
  const result: Block[] = [];
  let item: Block[] | undefined;
  for (const block of blocks) {
    const previous = result.at(-1);
    if (item === undefined && previous?.type === 'list' && readLabel(textOfLine(block))) {
      item = [...(previous.items.at(-1) ?? [])];
      result.splice(-1, 1, { ...previous, items: previous.items.toSpliced(-1, 1, item) });
    } else if (beginsFinding(block, item?.at(-1))) item = undefined;
    (item ?? result).push(block);
  }
  return result;
}

/** A list goes on with the finding only where a line such as "Steps:" announces it. */
function beginsFinding(block: Block, previous: Block | undefined): boolean {
  const [first = ''] = leadingLines([block]);
  if (block.type !== 'list') return isHeadline(first) || (isRated(block) && !readLabel(first));
  if (readLabel(first)) return false;
  return block.start > 1 || isRated(block) || !plain(textOfLine(previous)).endsWith(':');
}

/** "**Evidence:**" goes on with the finding above it, unless that one's title ends the same way, or a place or a severity follows. */
function isLabelIn([headline]: readonly Block[], line: string, next: Block | undefined): boolean {
  const { field } = readLabel(leadingLines(next ? [next] : [])[0] ?? '') ?? {};
  if (field === 'place' || field === 'severity') return false;
  const { severity, numbered } = readHeadline(line);
  const endsInColon = (text: string): boolean => plain(text).endsWith(':');
  return (
    headline !== undefined &&
    !severity &&
    !numbered &&
    endsInColon(line) &&
    !endsInColon(textOfLine(headline))
  );
}

/** A bold line such as "**Security**", which sorts findings and is not one itself. */
function isTopicLine(line: string, next: Block | undefined): boolean {
  const { title, severity, numbered } = readHeadline(line);
  if (next === undefined || !isAllBold(line) || severity !== undefined || numbered) return false;
  if (readLabel(line) || readLabel(leadingLines([next])[0] ?? '')) return false;
  if (next.type === 'line')
    return saysNothingFound(next.text) || (namesFindings(title) && isHeadline(next.text));
  return isRated(next) || namesFindings(title);
}
