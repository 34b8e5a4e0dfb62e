import type { Severity } from '../../model/finding.js';
import { type Block, leadingLines, lineOf, textOfLine } from './blocks.js';
import { type Field, Fields, fieldNamed, isHeadline, isRated, readLabel } from './fields.js';
import { type Entry, runInEntry } from './finding.js';
import { namesAside, namesChecks, namesFindings } from './headings.js';
import { type Headline, plain, readHeadline, saysNothingFound, severityIn } from './headline.js';
import { isLabelIn, isTopicLine, withLooseFields } from './layout.js';
import type { Section } from './outline.js';
import { complaintsUnder, impliesSome, siftRemarks } from './remarks.js';
import { contradicts } from './tone.js';

/** Finds the findings of a document, in order. */
export class EntryReader {
  readonly entries: Entry[] = [];
  /** The sections that findings were taken from. */
  readonly sections = new Set<Section>();
  /** The document says in so many words that it found nothing. */
  saysNone = false;
  /** Remarks beside those words that may report a problem all the same. */
  readonly unclear: string[] = [];

  constructor(root: Section) {
    this.search(root);
    if (this.entries.length === 0 && !this.saysNone) this.readBareAnswer(root);
  }

  /** Outside a section of findings, a heading reports one only if it has a severity. */
  private search(parent: Section): void {
    for (const section of parent.sections) {
      const headline = readHeadline(section.heading);
      const { title, severity, groupSeverity } = headline;
      if (severity === undefined && namesAside(title)) this.searchAside(section, title);
      else if (severity ?? groupSeverity) this.readMember(section, undefined);
      else if (saysNothingFound(title)) this.readNone(section, title, undefined);
      else if (namesFindings(title)) this.readGroup(section, undefined);
      else if (section.level > 1 && states('severity', section.blocks))
        this.add(section, headline, undefined);
      else {
        if (this.saysNone && this.entries.length === 0) this.doubt(complaintsUnder(title, section.blocks));
        this.search(section);
      }
    }
  }

  /** A review that goes file by file may report its findings under "Files reviewed". */
  private searchAside(section: Section, title: string): void {
    if (namesChecks(title)) this.search(section);
  }

  /** A document with no section but its title. "No critical issues" is not enough there: more may have followed. */
  private readBareAnswer(root: Section): void {
    const [titled = root, second] = root.sections;
    if (second !== undefined || titled.sections.length > 0 || namesAside(readHeadline(titled.heading).title))
      return;
    const start = titled.blocks
      .map(textOfLine)
      .findIndex((line) => saysNothingFound(line) && !severityIn(line));
    const isPreamble = (block: Block): boolean => block.type === 'line' && !contradicts(block.text);
    if (start !== -1 && titled.blocks.slice(0, start).every(isPreamble)) {
      this.readBlocks(titled.blocks.slice(start), undefined);
    }
  }

  private readNone(section: Section, title: string, around: Severity | undefined): void {
    this.readGroup({ ...section, blocks: [lineOf(title), ...section.blocks] }, around);
  }

  private doubt(remarks: readonly string[]): void {
    for (const remark of remarks) this.unclear.push(plain(remark));
  }

  private readGroup(group: Section, severity: Severity | undefined): void {
    const before = this.entries.length;
    for (const section of group.sections) this.readMember(section, severity);
    // Where rated findings have headings, a table or list above them is an overview.
    const headed = this.entries.slice(before);
    if (headed.some(isRatedEntry) || (headed.length > 0 && !group.blocks.some(isRated))) return;
    this.entries.length = before;
    this.readBlocks(group.blocks, severity);
    if (this.entries.length > before) this.sections.add(group);
    for (const entry of headed) this.entries.push(entry);
  }

  private readMember(section: Section, around: Severity | undefined): void {
    const headline = readHeadline(section.heading);
    const { title, severity, numbered, groupSeverity } = headline;
    // "HIGH: None" is an empty group, while "3. INFO: No issues in the tests" holds a place among the findings.
    const isRatedFinding =
      (severity && (numbered || !saysNothingFound(title) || states('place', section.blocks))) ||
      states('severity', section.blocks);
    if (groupSeverity && !opensWithField(section)) this.readGroup(section, groupSeverity);
    else if (isRatedFinding) this.add(section, headline, around);
    else if (saysNothingFound(title)) this.readNone(section, title, around);
    else if (!numbered && namesAside(title)) this.searchAside(section, title);
    else if (isTopic(section, title)) this.readGroup(section, around);
    else this.add(section, headline, around);
  }

  private add(
    section: Section,
    { title, severity, groupSeverity }: Headline,
    around: Severity | undefined,
  ): void {
    const blocks = flatten({ ...section, sections: section.sections.filter((part) => !isFinding(part)) });
    this.entries.push({ title, severity: severity ?? groupSeverity ?? around, blocks });
    this.sections.add(section);
    for (const next of section.sections.filter(isFinding)) this.readMember(next, around);
  }

  /** Findings without headings: list items, table rows, or paragraphs that each begin with a headline. */
  private readBlocks(written: readonly Block[], around: Severity | undefined): void {
    const blocks = withLooseFields(this.withoutRemarks(written));
    const hasList = blocks.some(({ type }) => type === 'list' || type === 'table');
    let severity = around;
    let paragraphs: Block[] = [];
    const begin = (next: Block[]): void => {
      if (paragraphs.length > 0) this.entries.push(runInEntry(paragraphs, severity));
      paragraphs = next;
    };
    for (const [index, block] of blocks.entries()) {
      const line = textOfLine(block);
      const groupSeverity = readLabel(line) ? undefined : readHeadline(line).groupSeverity;
      if (groupSeverity) {
        begin([]);
        severity = groupSeverity;
      } else if (!readLabel(line) && isTopicLine(line, blocks[index + 1])) begin([]);
      else if (isHeadline(line) && !isLabelIn(paragraphs, line, blocks[index + 1])) begin([block]);
      else if (paragraphs.length > 0) paragraphs.push(block);
      else if (block.type === 'list') this.readList(block.items, severity);
      else if (block.type === 'table') this.readTable(block.rows, severity);
      else if (saysNothingFound(line)) {
        if (contradicts(line)) this.doubt([line]);
      } else if (line !== '' && severity && !hasList) begin([block]);
    }
    begin([]);
  }

  private withoutRemarks(blocks: readonly Block[]): readonly Block[] {
    const statements = blocks.map(textOfLine).filter(saysNothingFound);
    if (statements.length === 0) return blocks;
    this.saysNone ||= !statements.every(impliesSome);
    const { reported, unclear } = siftRemarks(blocks);
    this.doubt(unclear);
    return reported;
  }

  private readList(items: readonly Block[][], around: Severity | undefined): void {
    for (const item of items) {
      const [first = ''] = leadingLines(item.slice(0, 1));
      const { title, severity, groupSeverity } = readHeadline(first);
      if (saysNothingFound(title)) this.readBlocks([lineOf(title), ...item.slice(1)], severity ?? around);
      else if (groupSeverity && !readLabel(first)) this.readBlocks(item.slice(1), groupSeverity);
      else if (first !== '') this.entries.push(runInEntry(item, around));
    }
  }

  private readTable([header = [], ...rows]: readonly string[][], around: Severity | undefined): void {
    const fields = header.map(fieldNamed);
    const titleColumn = fields.indexOf(fields.includes('title') ? 'title' : 'failure');
    // Such as a count of findings by severity.
    if (titleColumn === -1) return;
    for (const row of rows) {
      const { title, severity } = readHeadline(row[titleColumn] ?? '');
      const cells = row.map((cell, column) => [fields[column] ? (header[column] ?? '') : 'Details', cell]);
      const blocks: Block[] = [{ type: 'table', rows: cells.toSpliced(titleColumn, 1) }];
      if (saysNothingFound(title)) this.readBlocks([lineOf(title)], around);
      else this.entries.push({ title, severity: severity ?? around, blocks });
    }
  }
}

function states(field: Field, blocks: readonly Block[]): boolean {
  return leadingLines(blocks).some((line) => readLabel(line)?.field === field);
}

/** A heading with a severity of its own is the next finding, even if set a level too deep. "Impact (High)" is a label. */
function isFinding({ heading }: Section): boolean {
  const { title, severity } = readHeadline(heading);
  return severity !== undefined && fieldNamed(title) === undefined && readLabel(heading) === undefined;
}

function isRatedEntry({ severity, blocks }: Entry): boolean {
  return severity !== undefined || new Fields(blocks).text('severity') !== '';
}

function opensWithField(section: Section): boolean {
  return readLabel(leadingLines(section.blocks)[0] ?? '') !== undefined;
}

/** A heading such as "Security", which sorts findings and is not one itself. */
function isTopic(section: Section, title: string): boolean {
  const [first] = section.blocks;
  if (opensWithField(section)) return false;
  if (section.sections.length > 0) return !section.sections.some(({ heading }) => fieldNamed(heading));
  if (first === undefined) return false;
  if (first.type === 'line') return saysNothingFound(first.text);
  return isRated(first) || namesFindings(title);
}

/** Small headings inside a finding, such as "Impact", work as labels. */
function flatten(section: Section): Block[] {
  const parts = section.sections.flatMap((part) => [
    lineOf(`${plain(part.heading).replace(/:$/, '')}:`),
    ...flatten(part),
  ]);
  return section.blocks.concat(parts);
}
