import { createHash } from 'node:crypto';
import { redact } from '../base/redact.js';
import { counted } from '../base/words.js';
import { coverageOf } from '../change/digests.js';
import { classifierFor } from '../change/origins.js';
import { branchOf } from '../history/lineage.js';
import { locateQuote } from '../match/locate.js';
import { type Change, changedLines } from '../model/change.js';
import { byRank, type Finding, type RankedFinding } from '../model/finding.js';
import type { Reviewer } from '../model/mode.js';
import {
  allFindings,
  type Recheck,
  type ReviewRecord,
  reviewsOf,
  type SynthesisRecord,
  synthesesOf,
} from '../model/record.js';
import { totalUsage } from '../model/usage.js';
import { decideVerdict } from '../model/verdict.js';
import { noisyReasons } from '../plan/route.js';
import { AgentCalls } from '../problems/agent-calls.js';
import { dismissals } from '../problems/dismissals.js';
import { readHeadFiles } from '../problems/head-files.js';
import { Ledger } from '../problems/ledger.js';
import { Relocator } from '../problems/relocate-finding.js';
import { withoutCredentials } from '../review/credentials.js';
import { weighed } from '../review/push-budget.js';
import { isSensitive, markConfidential, type OpenProblem } from '../rfd/seal.js';
import { markBranchWork } from './branch-work.js';
import { forStorage } from './checkpoint.js';
import { readEarlierProblems } from './earlier-problems.js';
import type { SynthesisInput } from './input.js';
import { mergeReviews } from './merge-reviews.js';
import { type SynthesisTools, scoreFindings, verified } from './new-findings.js';
import { carryOldFindings } from './old-findings.js';
import { ruleFindings, withStandingGaps } from './rule-findings.js';
import { assessReviews } from './status.js';

/** Forge: match, score, verify, and bring earlier findings up to date. No agent's failure stops it. */
export async function forgeSynthesis(input: SynthesisInput): Promise<SynthesisRecord> {
  const { git, plan, change, workspace } = input;
  const reviews = plan.reusesAll ? [] : input.reviews;
  const spent = weighed(totalUsage(reviews.map(({ usage }) => usage)));
  const calls = new AgentCalls(input.agents, input.reporter, input.promptConfig.push_token_budget - spent);
  const classify = await classifierFor(git, change, input.promptConfig.routing);
  const findingsOf = (name: Reviewer): Finding[] =>
    reviews.find(({ reviewer }) => reviewer === name)?.findings ?? [];

  const [merged, checks, coverage, assessment] = await Promise.all([
    mergeReviews({
      hammer: findingsOf('hammer'),
      anvil: findingsOf('anvil'),
      summaries: reviews.map(({ summary }) => summary),
      calls,
    }),
    ruleFindings({ ...input, reviews }, classify),
    coverageOf(git, plan.pushed, plan.baseRef),
    assessReviews({ ...input, reviews }, classify),
  ]);
  const reported = [...merged.findings, ...checks];
  const past = await readEarlierProblems(input, coverage, reported);
  const relocator = new Relocator(change, past.renames);
  const decisions = input.decisions.map(({ finding, ...decision }) => ({
    ...decision,
    finding: { ...finding, path: relocator.pathOf(finding) },
  }));
  const forge: SynthesisTools = {
    input: { ...input, reviews },
    past,
    relocator,
    classify,
    dismissalOf: dismissals(decisions),
    rulingContext: { git, head: plan.pushed.head, workspace, calls },
  };
  const joined = await withStandingGaps(reported, forge);
  const scored = await scoreFindings(joined.findings, forge);
  const verifying = verified(scored.findings, forge);
  // Whether a repetition takes an earlier problem's place depends on the verifier's word. Other rechecks need not wait.
  const repeats = scored.findings.some(({ id }) => past.ledger.get(id) !== undefined);
  const [found, old] = await Promise.all([
    verifying,
    carryOldFindings(repeats ? await verifying : scored.findings, forge, joined.gapOutcomes),
  ]);

  const foundIds = new Set(found.map(({ id }) => id));
  const ranked = [...found, ...old.reused.filter(({ id }) => !foundIds.has(id))].sort(byRank);
  const findings = await markBranchWork(ranked, forge);
  const record: SynthesisRecord = {
    kind: 'synthesis',
    range: plan.pushed,
    branch: plan.branch,
    base: past.history.lineage.own && plan.baseRef?.startsWith('refs/') ? branchOf(plan.baseRef) : undefined,
    pushedBy: input.replaced?.pushedBy ?? input.pushedBy,
    date: change.date,
    recordedAt: new Date().toISOString(),
    subject: redact(change.commits.at(-1)?.message.split('\n')[0] ?? ''),
    mode: plan.route.mode,
    routeReasons: [
      ...plan.route.reasons,
      ...noisyReasons(plan.route.mode, found.length > 0 ? input.noisyClasses : []),
    ],
    status: assessment.status,
    verdict: decideVerdict(
      [...findings, ...touchedAndUnfixed(old.standing, old.rechecks)],
      assessment.status,
    ),
    summary: merged.summary ?? plainSummary(change, reviews),
    notes: [...new Set([...assessment.notes, ...input.notes, ...calls.notes, ...scored.notes])],
    usage: totalUsage(calls.usages),
    testEvidence: input.testEvidence ?? reviews.find(({ testEvidence }) => testEvidence)?.testEvidence,
    reviews: assessment.outcomes,
    inputs: inputsDigest(input.reviews),
    failedCalls: calls.failures || undefined,
    thresholds: input.config.thresholds,
    findings,
    standing: old.standing.sort(byRank),
    rechecks: old.rechecks,
    patterns: scored.patternsOf(found),
    unseen: assessment.unseen,
    omitted: assessment.omitted,
    coverage,
    reused: plan.reused.map(({ range }) => range.head),
  };
  return forStorage(await withDiscretion(record, input), past);
}

/** A verdict is about one change, so of the earlier problems it counts those whose code the change touched. */
function touchedAndUnfixed(
  standing: readonly RankedFinding[],
  rechecks: readonly Recheck[],
): RankedFinding[] {
  const touched = new Set(rechecks.map(({ finding }) => finding.id));
  return standing.filter(
    ({ id, accepted, inherited }) => touched.has(id) && accepted === undefined && !inherited,
  );
}

/** A push that needed no review leaves no RFD, unless it has something to report or later pushes must know of it. */
export function worthRecording({ mode, findings, rechecks, coverage, reviews }: SynthesisRecord): boolean {
  return (
    mode !== 'skip-mode' ||
    coverage.code !== coverage.baseCode ||
    findings.length > 0 ||
    rechecks.some(({ result }) => result === 'fixed') ||
    reviews.some(({ rfd }) => rfd !== null)
  );
}

/** Where forge's model wrote no summary: a reviewer's own words, or else the size of the change. */
function plainSummary({ files }: Change, reviews: readonly ReviewRecord[]): string {
  const said = reviews.find(({ status, summary }) => status !== 'failed' && summary !== '')?.summary;
  return (
    said ?? `The change touches ${counted(changedLines(files), 'line')} in ${counted(files.length, 'file')}.`
  );
}

/** Changes when a reviewer has written its RFD anew, and holds nothing of what a sealed one says. */
export function inputsDigest(reviews: readonly ReviewRecord[]): string {
  const stamps = reviews.map(({ reviewer, range, status, recordedAt }) => [
    reviewer,
    range.base,
    status,
    recordedAt,
  ]);
  return createHash('sha256').update(JSON.stringify(stamps.sort())).digest('hex');
}

/** The last step of a synthesis: it takes credentials out, and marks what a public repository must not show. */
async function withDiscretion(record: SynthesisRecord, input: SynthesisInput): Promise<SynthesisRecord> {
  // Of two merged accounts, the one that knew the value for a credential may be gone.
  const accounts = [...allFindings(record), ...input.reviews.flatMap(({ findings }) => findings)];
  const cleaned = await withoutCredentials(record, accounts, input);
  return markConfidential(cleaned, await sealedElsewhere(record.range.head, input));
}

/** The sealed problems in this code that another branch found, or a push that has no synthesis yet. */
async function sealedElsewhere(
  head: string,
  { git, histories, decisions }: SynthesisInput,
): Promise<OpenProblem[]> {
  const rfds = histories.find(({ repository }) => repository === null)?.rfds ?? [];
  const settled = new Set([head, ...synthesesOf(rfds).map(({ range }) => range.head)]);
  const unsettled = reviewsOf(rfds).filter(({ range }) => !settled.has(range.head));
  const problems = [
    ...new Ledger(synthesesOf(rfds).reverse(), { decisions }).open.map(({ finding }) => finding),
    ...unsettled.flatMap(({ findings }) => findings),
  ].filter(isSensitive);
  const files = await readHeadFiles(
    git,
    head,
    problems.map(({ path }) => path),
  );
  return problems.flatMap((problem) => {
    const place = locateQuote(files.get(problem.path ?? '') ?? '', problem.quote, problem.line);
    return place === null ? [] : { ...problem, ...place, seenAt: head };
  });
}
