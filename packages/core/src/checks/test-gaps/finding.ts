import { redact } from '../../base/redact.js';
import { counted, firstFew } from '../../base/words.js';
import { branchRange } from '../../change/read-change.js';
import type { PromptConfig } from '../../config/prompt-config.js';
import type { Git } from '../../git/git.js';
import type { Change } from '../../model/change.js';
import { type Finding, isBlocking, TEST_GAP } from '../../model/finding.js';
import type { TestGap } from '../../model/record.js';
import { classifier } from '../../paths/classify.js';
import { withoutComments } from '../code-text.js';
import { findingOf, inOrder } from '../rule.js';
import { usuallyTested } from './past-commits.js';
import { untestedIn } from './table.js';

export type GapSettings = PromptConfig['test_gaps'];

/** Where the config sets none. A rule cannot tell new behaviour from a refactoring, so its word alone never blocks. */
const SEVERITY = { proposed: 'low', confirmed: 'medium', customary: 'critical' } as const;

/** The text names this many files. `files` and the table hold them all. */
const MOST_NAMED = 50;

const PREAMBLE = /^\s*(?:import|from|package|use|using|#include|<\?php)\b/;

/** The rule's one finding for all the untested files, or none. */
export function proposedGap(
  git: Git,
  head: string,
  table: readonly TestGap[],
  settings: GapSettings,
): Promise<Finding[]> {
  const rows = table.filter(({ coverage }) => coverage === 'untested');
  return gapIn(git, head, rows, { severity: settings.severity ?? SEVERITY.proposed });
}

interface Proposal {
  git: Git;
  change: Change;
  config: PromptConfig;
  baseRef: string | null;
  checks: Finding[];
  testGaps: TestGap[];
}

/** The rule checks' findings, once a reviewer has named the files whose change adds behaviour or fixes a bug. */
export async function withConfirmedGap(
  proposal: Proposal,
  named: ReadonlySet<string | null>,
): Promise<Finding[]> {
  const { git, change, config, baseRef, checks, testGaps } = proposal;
  const confirmed = untestedIn(testGaps).filter((path) => named.has(path));
  if (config.test_gaps.severity !== undefined || confirmed.length === 0) return checks;
  const { base, head } = (await branchRange(git, change.range.head, baseRef)) ?? change.range;
  const customary = await usuallyTested(git, base, confirmed, classifier(config.routing));
  const files = new Set(customary.length > 0 ? customary : confirmed);
  const severity = customary.length > 0 ? SEVERITY.customary : SEVERITY.confirmed;
  const gap = await gapIn(
    git,
    head,
    testGaps.filter(({ path }) => files.has(path)),
    { severity, confirmed: true },
  );
  return inOrder([...checks.filter(({ rule }) => rule !== TEST_GAP), ...gap]);
}

/** A gap that was found under other settings, at the severity that it has under these. Only a blocker is lowered. */
export function underSettings<Gap extends Finding>(gap: Gap, settings: GapSettings): Gap {
  const severity = settings.severity ?? (gap.confirmed ? gap.severity : SEVERITY.proposed);
  return isBlocking(gap.severity) && !isBlocking(severity)
    ? listing({ ...gap, severity }, filesOf(gap))
    : gap;
}

export function filesOf({ files, path }: Finding): string[] {
  return files ?? (path === null ? [] : [path]);
}

/** The same gap, about these files. It keeps its place while that is in one of them. */
export function listing<Gap extends Finding>(gap: Gap, paths: readonly string[]): Gap {
  const files = [...new Set(paths)];
  const place = files.includes(gap.path ?? '')
    ? {}
    : { path: files[0] ?? null, line: null, endLine: null, quote: '' };
  return { ...gap, ...place, files, ...wording({ ...gap, ...place }, files) };
}

function wording(
  { path, severity, confirmed }: Pick<Finding, 'path' | 'severity' | 'confirmed'>,
  files: string[],
): Pick<Finding, 'title' | 'failure'> {
  const more = files.length > 1 ? ` and ${counted(files.length - 1, 'more file')}` : '';
  const named = firstFew(
    files.map((each) => `\`${each}\``),
    MOST_NAMED,
  );
  const habit = isBlocking(severity)
    ? 'and such code here usually comes with tests'
    : 'but recent history does not show that such code here usually comes with tests';
  const ground = confirmed
    ? `A reviewer confirmed that it adds behaviour or fixes a bug, ${habit}.`
    : 'If it adds behaviour or fixes a bug, a fault in it could pass unnoticed.';
  return {
    title: redact(`No test covers the change to \`${path}\`${more}`),
    failure: redact(`The change brings no test for ${named}. ${ground}`),
  };
}

/** At the first line of code that the first row adds. */
async function gapIn(
  git: Git,
  head: string,
  rows: readonly TestGap[],
  standing: Pick<Finding, 'severity' | 'confirmed'>,
): Promise<Finding[]> {
  if (rows[0] === undefined) return [];
  const { path, changedLines } = rows[0];
  const text = (await git.texts([`${head}:${path}`]))[0] ?? '';
  const code = withoutComments(path, text).split('\n');
  const added = changedLines.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => first + index),
  );
  const line =
    added.find((each) => /\w/.test(code[each - 1] ?? '') && !PREAMBLE.test(code[each - 1] ?? '')) ??
    added[0] ??
    1;
  const files = rows.map((row) => row.path);
  const fix =
    'Add or extend a test for each file. Paths that need none go in `test_gaps.exempt` in the reviewer config.';
  const hit = { ...standing, ...wording({ ...standing, path }, files), path, line, files, fix };
  return [findingOf({ ...hit, class: 'tests', quote: text.split('\n')[line - 1] ?? '' }, TEST_GAP)];
}
