import type { Reviewer } from './mode.js';
import type { RfdRecord } from './record.js';

export const RFD_FOLDER = 'docs/rfd';
/** The orphan branch for RFDs that cannot go to the default branch. */
export const RFD_BRANCH = 'ironworks-rfd';
/** Where a local run writes. */
export const LOCAL_FOLDER = '.ironworks';
/** The part of it that holds RFDs. */
export const LOCAL_RFDS = 'rfd';

export const OUTCOMES_FILE = 'review-outcomes.jsonl';
export const ACCEPTANCES_FILE = 'acceptances.jsonl';
export const CALIBRATION_FILE = 'calibration-summary.json';

export interface RfdName {
  /** YYYY-MM-DD. */
  day: string;
  shortSha: string;
  author: Reviewer | 'forge';
}

const NAME =
  /^RFD-(\d{4})-?(0[1-9]|1[0-2])-?(0[1-9]|[12]\d|3[01])-([0-9a-f]{4,64})-(?:(hammer|anvil)-review|synthesis)\.md$/i;

export function rfdName(record: RfdRecord, digits = 7): string {
  const ending = record.kind === 'review' ? `${record.reviewer}-review` : 'synthesis';
  return `RFD-${record.date.slice(0, 10)}-${record.range.head.slice(0, digits)}-${ending}.md`;
}

/** Null for any other document. The original system wrote dates without dashes, and hashes of any length. */
export function parseRfdName(name: string): RfdName | null {
  const [, year, month, day, shortSha, reviewer] = NAME.exec(name) ?? [];
  if (shortSha === undefined) return null;
  const author = (reviewer?.toLowerCase() ?? 'forge') as RfdName['author'];
  return { day: `${year}-${month}-${day}`, shortSha: shortSha.toLowerCase(), author };
}

/** Whether a path in a repository is one of Ironworks' records, and so never part of a change. */
export function isOwnRecord(path: string): boolean {
  if (!path.startsWith(`${RFD_FOLDER}/`)) return false;
  const name = path.slice(RFD_FOLDER.length + 1);
  return [OUTCOMES_FILE, ACCEPTANCES_FILE, CALIBRATION_FILE].includes(name) || NAME.test(name);
}
