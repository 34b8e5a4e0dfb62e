import { type Block, leadingLines, textOfLine } from './blocks.js';
import { isHeadline, isRated, readLabel } from './fields.js';
import { isAllBold, plain, saysNothingFound, severityIn } from './headline.js';
import { citedPlace } from './place.js';
import { claimsOf, complains, contradicts, reassures, turns } from './tone.js';

// What stands beside "No issues found" is praise, a list of what was checked, or problems after all. Only its words
// tell which, so an item passes when they reassure, and never because they are unknown.

/** What the items below a line are, by its own account. */
type Topic = 'checks' | 'reasons' | 'problems' | 'unknown';

const PROBLEMS =
  /\b(?:concerns?|problems?|issues?|bugs?|nits?|suggestions?|caveats?|weaknesses|for improvement|to (?:fix|address|improve)|still open)\b/i;
const CHECKS =
  /\b(?:check(?:s|ed|list)|verified|reviewed|examined|inspected|looked at|areas|strengths|positives?|good|well|in|for|performed)(?: (?:that|these|the following)(?: \w+)?)?:?$/i;
const CHECK_RESULT = /(?::| [-–—] | (?:is|are) |❌|⚠).*/;
const ABSENCE = /\b(?:(?:is|are) not|(?:has|have) no)\b/i;
const REASONS = /(?:^|\. )(?:th(?:e|is) )?(?:changes?|commit|reasons?|rationale|why|notes?):?$|\bbecause:$/i;

interface Sifted {
  /** What is left to read as findings. */
  reported: Block[];
  /** Remarks that may report a problem, though the reviewer says that there is none. */
  unclear: string[];
}

/** Sorts the blocks of a section in which a line says that nothing was found. */
export function siftRemarks(blocks: readonly Block[]): Sifted {
  // What comes before "No other issues" are the issues.
  const listed = Math.max(
    blocks.map(textOfLine).findIndex((line) => saysNothingFound(line) && impliesSome(line)),
    0,
  );
  const sifted: Sifted = { reported: blocks.slice(0, listed), unclear: [] };
  let topic: Topic = 'problems';
  for (const [index, block] of [...blocks.entries()].slice(listed)) {
    const line = textOfLine(block);
    const announced = announcedTopic(line);
    if (saysNothingFound(line)) {
      topic = announced ?? (leavesRoom(line) ? 'problems' : 'unknown');
      if (announced !== 'problems' && contradicts(line)) sifted.unclear.push(line);
    } else if (isRated(block)) {
      return { ...sifted, reported: sifted.reported.concat(blocks.slice(index)) };
    } else if (announced !== undefined) topic = announced;
    else if (isAllBold(line) && saysNothingFound(textOfLine(blocks[index + 1]))) continue;
    else if (topic === 'problems' && isHeadline(line)) {
      return { ...sifted, reported: sifted.reported.concat(blocks.slice(index)) };
    } else if (topic === 'problems' && block.type === 'list') sifted.reported.push(block);
    else if (block.type !== 'line' || isTitle(line)) {
      for (const item of itemsOf(block)) if (!fits(item, topic)) sifted.unclear.push(item);
    } else if (isSuspect(line)) sifted.unclear.push(line);
    else if (line.endsWith(':') && topic !== 'problems') topic = 'unknown';
  }
  return sifted;
}

/** "No other issues" takes it that some were listed. */
export function impliesSome(statement: string): boolean {
  return /\bno (?:other|further|more)\b/i.test(statement);
}

/** The items that tell of a fault, in a section of its own such as "Other observations". */
export function complaintsUnder(heading: string, blocks: readonly Block[]): string[] {
  const isAboutFaults = /\b(?:observations|caveats|weaknesses|risks|comments|remarks|to fix)\b/i.test(
    heading,
  );
  const lists = isAboutFaults ? blocks.filter(({ type }) => type === 'list') : [];
  return leadingLines(lists).filter((item) => !fits(item, 'reasons'));
}

function fits(item: string, topic: Topic): boolean {
  // What was checked is often named by the fault that was looked for, so only a result counts against it.
  if (topic === 'checks') {
    const result = CHECK_RESULT.exec(plain(item))?.[0] ?? '';
    return !turns(item) && !complains(result) && !ABSENCE.test(claimsOf(result));
  }
  return topic === 'reasons' ? !complains(item) : reassures(item);
}

function announcedTopic(line: string): Topic | undefined {
  const text = plain(line);
  if (!text.endsWith(':') && (!isAllBold(line) || isTitle(line))) return undefined;
  if (turns(text) || PROBLEMS.test(claimsOf(text))) return 'problems';
  if (CHECKS.test(text) && !/\bnot\b/i.test(text)) return 'checks';
  return REASONS.test(text) ? 'reasons' : undefined;
}

/** Running text, which mostly gives reasons. A place or a field of a finding is more than that. */
function isSuspect(line: string): boolean {
  const field = readLabel(line)?.field;
  return (
    contradicts(line) ||
    field === 'place' ||
    field === 'severity' ||
    (citedPlace(line) !== undefined && !reassures(line))
  );
}

/** "No critical issues" says nothing of lesser ones. */
function leavesRoom(statement: string): boolean {
  return severityIn(statement.slice(0, statement.search(/[.,;]|$/))) !== undefined;
}

/** A bold line that says something, as "**Verdict: approve**" and "**What I checked**" do not. */
function isTitle(line: string): boolean {
  return isAllBold(line) && !line.includes(':') && line.split(' ').length > 3;
}

function itemsOf(block: Block): string[] {
  if (block.type === 'table') return block.rows.slice(1).map((cells) => cells.join(': '));
  return leadingLines([block]);
}
