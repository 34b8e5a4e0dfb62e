import { listFiles } from '../git/repository.js';
import { rejections } from '../history/decisions.js';
import { History } from '../history/patterns.js';
import { tellingCode } from '../match/places.js';
import { type Finding, foundByBoth, type RankedFinding } from '../model/finding.js';
import { REVIEWERS } from '../model/mode.js';
import { haveOneModel, type Pattern } from '../model/record.js';
import { stands } from '../model/verdict.js';
import type { Classify } from '../paths/classify.js';
import type { RulingContext } from '../problems/ask-rulings.js';
import type { DismissalOf } from '../problems/dismissals.js';
import { readHeadFiles } from '../problems/head-files.js';
import { identify } from '../problems/identify.js';
import type { Relocator } from '../problems/relocate-finding.js';
import { criticalPathEntries, criticalPaths } from './critical-paths.js';
import type { EarlierProblems } from './earlier-problems.js';
import type { SynthesisInput } from './input.js';
import { type Ranking, rank, withDismissal, withVerification } from './rank.js';
import { needsVerifier, verifyFindings } from './verify.js';

/** What each step of a synthesis works from. */
export interface SynthesisTools {
  input: SynthesisInput;
  past: EarlierProblems;
  relocator: Relocator;
  classify: Classify;
  dismissalOf: DismissalOf;
  rulingContext: RulingContext;
}

export interface Scored {
  findings: RankedFinding[];
  patternsOf(findings: readonly RankedFinding[]): Pattern[];
  notes: string[];
}

/** Names each finding's problem, and scores it against the config and history. */
export async function scoreFindings(merged: readonly Finding[], forge: SynthesisTools): Promise<Scored> {
  const { input, past, classify, dismissalOf } = forge;
  const { head, base } = input.plan.pushed;
  const entries = criticalPathEntries(input.config, input.repository);
  const files = entries.length === 0 ? [] : await listFiles(input.git, head);
  const critical = criticalPaths(
    entries,
    files.map(({ path }) => path),
    classify,
  );
  if (merged.length === 0) return { findings: [], patternsOf: () => [], notes: critical.notes };

  const history = new History(input.histories, head, {
    rejectedIds: rejections(input.decisions).map(({ finding }) => finding.id),
    renames: past.renames,
  });
  const ranking: Ranking = {
    head,
    thresholds: input.config.thresholds,
    isCritical: critical.includes,
    recurrence: (finding, options) => history.recurrence(finding, options),
  };
  const scope = past.history.lineage.own === null ? `${base}` : `${input.plan.branch}`;
  const raced = new Set(
    [...past.replaced, ...past.overtaking].flatMap(({ id }) => (past.ledger.get(id) ? [] : id)),
  );
  const isOpen = (id: string): boolean => past.ledger.get(id)?.state === 'open';
  const precedents = await precedentsOf(merged, forge);
  const findings = identify(merged, { precedents, raced, isOpen, head, scope })
    .map((finding) =>
      haveOneModel(input.reviews) && foundByBoth(finding) ? { ...finding, oneModel: true } : finding,
    )
    .map((identified) => rank(identified, past, ranking))
    .map((finding) => withDismissal(finding, dismissalOf(finding)));
  const isUnlisted = entries.length === 0 && Object.values(input.config.critical_paths).flat().length > 0;
  const unlisted = `critical_paths has none for ${input.repository}, so all code that ships counts.`;
  const notes = isUnlisted ? [unlisted] : critical.notes;
  return { findings, patternsOf: (judged) => history.patterns(judged.filter(stands)), notes };
}

/** Sends to the verifier those findings that need it, and scores them again. */
export async function verified(
  findings: readonly RankedFinding[],
  { input, past, classify, rulingContext }: SynthesisTools,
): Promise<RankedFinding[]> {
  const { plan, change, noisyClasses, config } = input;
  const earlier = new Map(
    (input.keepsVerifications ? past.replaced : []).flatMap(({ id, verification }) =>
      verification?.by ? [[id, verification]] : [],
    ),
  );
  const claims = findings.filter(
    (finding) =>
      stands(finding) &&
      !earlier.has(finding.id) &&
      needsVerifier(finding, { mode: plan.route.mode, noisyClasses, classify }),
  );
  const skipped = REVIEWERS.filter((reviewer) => plan.unavailable[reviewer] !== undefined);
  const goal = (claims.length > 0 && (await input.goal?.())) || [];
  const verifications = await verifyFindings(
    claims,
    skipped,
    { change, goal, reviews: input.reviews },
    rulingContext,
  );
  return findings.map((finding) =>
    withVerification(finding, verifications.get(finding) ?? earlier.get(finding.id), config.thresholds),
  );
}

/**
 * The earlier findings that the present ones may repeat, at their places in the head. Fixed ones come last, and stay
 * in their file: the same code in another one is a new problem, not a regression.
 */
async function precedentsOf(
  present: readonly Finding[],
  { input, past, relocator, rulingContext }: SynthesisTools,
): Promise<RankedFinding[]> {
  const entries = past.ledger.problems;
  const inItsFile = (finding: RankedFinding): RankedFinding => ({
    ...finding,
    path: relocator.pathOf(finding),
  });
  const fixed = entries.filter(({ state }) => state === 'fixed').map(({ finding }) => inItsFile(finding));
  const unfixed = [...entries.filter(({ state }) => state !== 'fixed'), ...rejections(input.decisions)].map(
    ({ finding }) => inItsFile(finding),
  );

  const paths = new Set(present.map(({ path }) => path));
  const pathOfCode = new Map(present.map((finding) => [tellingCode(finding), finding.path]));
  pathOfCode.delete(null);
  const isAtStake = (finding: Finding): boolean =>
    paths.has(finding.path) || pathOfCode.has(tellingCode(finding));
  const wanted = [...paths, ...unfixed.filter(isAtStake).map(({ path }) => path)];
  const files = await readHeadFiles(rulingContext.git, rulingContext.head, unfixed.length > 0 ? wanted : []);
  const atHead = (finding: RankedFinding): RankedFinding => {
    // Code that has left its file, and that a reviewer now quotes in another, was moved by an earlier push.
    const moved = { ...finding, path: pathOfCode.get(tellingCode(finding)) ?? null };
    return relocator.locate(finding, files) ?? relocator.locate(moved, files) ?? finding;
  };
  return [
    ...past.replaced,
    ...unfixed.map((finding) => (isAtStake(finding) ? atHead(finding) : finding)),
    ...fixed,
    ...past.overtaking,
  ];
}
