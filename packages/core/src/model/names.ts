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
/** These hold one `.jsonl` file for each entry, so that two branches never edit the same one. */
export const OUTCOMES_FOLDER = 'outcomes';
export const ACCEPTANCES_FOLDER = 'acceptances';
/** On the RFD branch: a file for each record that a fork brought, named for its blob. Such a record counts nowhere. */
export const DISOWNED_FOLDER = 'disowned';
export const ENTRY_FOLDERS = [OUTCOMES_FOLDER, ACCEPTANCES_FOLDER, DISOWNED_FOLDER];
const ENTRY_FILE = new RegExp(`^(${ENTRY_FOLDERS.join('|')})/[^/]+\\.jsonl$`);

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

/** Where an RFD lies within a `docs/rfd` that is too full to take it at the top: `YYYY/MM-DD/name`. */
export function datedPath(name: string): string {
  const [, year, month, day] = NAME.exec(name) ?? [];
  return `${year}/${month}-${day}/${name}`;
}

/**
 * What the record at this path within `docs/rfd` is called, or null for any other file. An RFD has the same name
 * at the top and in its day's folder. A companion file is called by its path.
 */
export function recordNameAt(path: string): string | null {
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (NAME.test(name) && (path === name || path === datedPath(name))) return name;
  return [OUTCOMES_FILE, ACCEPTANCES_FILE, CALIBRATION_FILE].includes(path) || ENTRY_FILE.test(path)
    ? path
    : null;
}

/** Whether a path in a repository is one of Ironworks' records, and so never part of a change. */
export function isOwnRecord(path: string): boolean {
  return path.startsWith(`${RFD_FOLDER}/`) && recordNameAt(path.slice(RFD_FOLDER.length + 1)) !== null;
}

export const ACTIONS_BOT = 'github-actions[bot]';
/** The committer of RFD commits. */
export const BOT_EMAIL = `41898282+${ACTIONS_BOT}@users.noreply.github.com`;

/** The committer of what GitHub signs. */
export const GITHUB_EMAIL = 'noreply@github.com';

/** For where a newcomer first meets the word. */
export const RFD_IN_FULL = 'Request for Discussion (RFD)';

/** How many of its first digits may stand for a finding's id. */
export const SHORTEST_ID = 4;
