/*
 * What a commit's message says of a repair. This only chooses the commits that are worth a look: a model later rules,
 * from the code, whether a case is valid.
 */

export interface FixMessage {
  isRevert: boolean;
  /** It reads like the repair of a fault in behaviour. */
  isFix: boolean;
  /** The commits that it undoes or blames: hashes as they are written, and pull requests as `#12`. */
  names: string[];
}

const REPAIRS =
  /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bug|regression|crash(?:es)?|panic|broken?|repair|correct(?:ly)?|incorrect(?:ly)?|wrong(?:ly)?|prevent|restore)\b/i;
const FIXES_ISSUE = /\bfix(?:e[sd])?:? (?:#|https:\S+\/issues\/)\d/i;
const FIXES_TRAILER = /^fixes:? +[\da-f]{7,64}\b/im;
/** A conventional commit's other types, and repairs of what no user meets. */
const NO_BEHAVIOUR =
  /^(?:build|chore|ci|docs?|feat|refactor|style|tests?)(?:\([^)]*\))?!?:|\b(?:typos?|spelling|lint(?:er|ing|s)?|eslint|clippy|rubocop|ruff|flake8|mypy|docs|documentation|readme|type (?:annotation|hint|warning)s?)\b/i;
const CAUSE =
  /\b(?:regress(?:ion|ed)|introduced|caused|broken?|reverts?) (?:\w+ ){0,3}(?:[\w.-]+\/[\w.-]+)?(#\d+|[\da-f]{7,64})\b/gi;
const HASH = /\b[\da-f]{7,64}\b/g;
const REVERTED = /\bThis reverts commit ([\da-f]{7,64})\b/g;
const CHERRY_PICK = /^\(cherry picked from .*/gm;

export function readFixMessage(message: string): FixMessage {
  const subject = subjectOf(message);
  const own = message.replace(CHERRY_PICK, '').replace(/\s+/g, ' ');
  const captured = (pattern: RegExp): string[] =>
    [...own.matchAll(pattern)].map((match) => match[1] ?? match[0]);
  const [reverted, causes] = [captured(REVERTED), captured(CAUSE)];
  if (reverted.length > 0 || /^revert\b/i.test(subject))
    return { isRevert: true, isFix: true, names: reverted.length > 0 ? reverted : causes };
  const isFix =
    FIXES_TRAILER.test(message) ||
    causes.length > 0 ||
    ((REPAIRS.test(subject) || FIXES_ISSUE.test(own)) && !NO_BEHAVIOUR.test(subject));
  return { isRevert: false, isFix, names: isFix ? [...new Set([...causes, ...captured(HASH)])] : [] };
}

/** The pull request that a commit merged or squashed, as `#12`, by the subjects that GitHub writes. */
export function pullRequestOf(message: string): string | undefined {
  const [, merged, squashed] = /^Merge pull request (#\d+) |\((#\d+)\)$/.exec(subjectOf(message)) ?? [];
  return merged ?? squashed;
}

export function subjectOf(message: string): string {
  return message.split('\n', 1)[0] ?? '';
}
