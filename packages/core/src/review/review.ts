import { modelText } from '../base/redact.js';
import type { Outline } from '../change/read-change.js';
import { filesOf, withConfirmedGap } from '../checks/test-gaps/finding.js';
import { bySeverity, type Finding } from '../model/finding.js';
import type { ReviewRecord, Status } from '../model/record.js';
import { NOT_READ } from '../model/record.js';
import { NO_USAGE, totalUsage } from '../model/usage.js';
import { decideVerdict } from '../model/verdict.js';
import { fileCoverage, notReviewed } from './coverage.js';
import { withoutListed } from './credentials.js';
import { mergePasses, pathResolver, placeFindings } from './findings.js';
import type { ReviewContext } from './packet/gather.js';
import { isSent } from './packet/material.js';
import { someOf } from './packet/quoting.js';
import { planPasses } from './passes.js';
import { type Assignment, type PassResult, type PassRunner, runPasses } from './run-passes.js';

export interface ReviewerTask extends PassRunner {
  /** This reviewer's last record of the commit, whose place the new one takes. Work that it finished is not lost. */
  earlier?: ReviewRecord;
}

type Outcome = Pick<
  ReviewRecord,
  'status' | 'summary' | 'notes' | 'usage' | 'findings' | 'files' | 'finishedWork' | 'outOfService'
>;

/** One reviewer's review of a change. An agent's failure is a status, never an exception. */
export async function reviewChange(request: ReviewerTask): Promise<ReviewRecord> {
  const { context, route, reviewer } = request;
  if (!needsModel(context)) return unsentRecord(request);
  const earlier = resumable(request);
  const passes = planPasses(context, route, reviewer, { finished: new Set(earlier?.finishedWork) });
  const unreadable = unreadableNotes(context);

  const started = performance.now();
  const results = await runPasses(request, passes);
  // Passes overlap, so the sum of their times would overstate the wait.
  const usage = {
    ...totalUsage(results.map((each) => each.usage)),
    seconds: (performance.now() - started) / 1000,
  };
  const placed = await Promise.all(
    results.map(({ answer }) => placeFindings(context, answer?.findings ?? [])),
  );
  const findings = mergePasses([earlier?.findings ?? narrowerFindings(request), ...placed])
    .toSorted(bySeverity)
    .map((finding, index) => ({ ...finding, sources: [{ reviewer, number: index + 1 }] }));

  const undone = new Map(
    results.flatMap((result) => result.undone.map(({ key }) => [key, whyUnseen(result)])),
  );
  const allFailed = results.length > 0 && results.every(({ answer }) => answer === null) && !earlier;
  const status = allFailed ? 'failed' : undone.size > 0 || unreadable.length > 0 ? 'incomplete' : 'complete';
  const done = passes.flatMap(({ work }) => work.map(({ key }) => key)).filter((key) => !undone.has(key));
  const named = results.flatMap(({ answer }) => answer?.needs_tests ?? []).map(pathResolver(context));
  const namedEarlier = earlier?.checks.filter(({ confirmed }) => confirmed).flatMap(filesOf) ?? [];
  const checks = await withConfirmedGap(context, new Set([...named, ...namedEarlier]));
  const record = toRecord(
    { ...request, context: { ...context, checks } },
    {
      status,
      summary: summarize(results, earlier),
      notes: [
        ...problemNotes(results),
        ...unreadable,
        ...(earlier ? ['This run reviewed only what an earlier one had left, and keeps its findings.'] : []),
        ...new Set(results.flatMap(({ notes }) => notes)),
        ...trimNotes(results),
      ],
      usage: earlier ? totalUsage([earlier.usage, usage]) : usage,
      findings,
      files: fileCoverage(context.materials, passes, undone, earlier?.files),
      ...(allFailed && results.some(({ outOfService }) => outOfService) && { outOfService: true }),
      ...(status === 'incomplete' && { finishedWork: [...(earlier?.finishedWork ?? []), ...done] }),
    },
  );
  return withoutListed(
    record,
    results.flatMap(({ answer }) => answer?.credentials ?? []),
  );
}

/** Whether anything of the change is sent to a model. Where nothing is, no key and no budget is needed. */
export function needsModel({ materials }: ReviewContext): boolean {
  return materials.some(isSent);
}

/** The review of a change that needs no model. */
export function unsentRecord(request: Assignment): ReviewRecord {
  const [reason] = unreadableNotes(request.context);
  return reason === undefined
    ? unreviewedRecord({ ...request, status: 'skipped', reason: NOTHING_TO_SEND })
    : unreviewedRecord({ ...request, status: 'incomplete', reason });
}

/** The record of a review that no model took part in. It still holds the rule checks. */
export function unreviewedRecord(
  request: Assignment & { status: Exclude<Status, 'complete'>; reason: string },
): ReviewRecord {
  const { context, route, status, reason } = request;
  return toRecord(request, {
    status,
    summary: NO_SUMMARY,
    notes: [reason],
    usage: NO_USAGE,
    findings: [],
    files: context.materials.map((file) =>
      notReviewed(file, 'no model was asked', route.mode !== 'skip-mode'),
    ),
  });
}

/** The record of a review that failed before the change was read, so that no rule ran either. */
export function unreadRecord(
  request: Omit<Assignment, 'context'> & { change: Outline; reason: string },
): ReviewRecord {
  const { change, reason } = request;
  return toRecord(
    { ...request, context: { change, checks: [], testGaps: [], notes: [] } },
    {
      status: 'failed',
      summary: NO_SUMMARY,
      notes: [reason],
      usage: NO_USAGE,
      findings: [],
      files: change.files.map(({ path }) => ({
        path,
        included: 'omitted',
        reason: NOT_READ,
        unseen: true,
      })),
    },
  );
}

const NO_SUMMARY = 'No model reviewed this change.';
const NOTHING_TO_SEND = 'No model was asked: only lockfiles, assets, generated files or bulk data changed.';

function unreadableNotes({ materials }: ReviewContext): string[] {
  const paths = materials.flatMap(({ path, omission }) => (omission?.needs === 'unreadable' ? path : []));
  if (paths.length === 0) return [];
  return [
    `No model can read the binary content of ${someOf(paths, 6)}. Save text as UTF-8, list what needs no review under routing.generated.add, or accept the change.`,
  ];
}

/** Only the same review can be taken up again, and only when its findings can be read. */
function resumable({ earlier, context, route, reviewer }: ReviewerTask): ReviewRecord | undefined {
  if (earlier?.status !== 'incomplete' || !earlier.finishedWork) return undefined;
  const { base, head } = context.change.range;
  const isSame =
    earlier.reviewer === reviewer &&
    earlier.mode === route.mode &&
    earlier.range.base === base &&
    earlier.range.head === head;
  return isSame && !earlier.findings.some(({ sealed }) => sealed) ? earlier : undefined;
}

/** A model need not find the same twice, so a review of more commits keeps what one of their last few found. */
function narrowerFindings({ earlier, context: { change } }: ReviewerTask): Finding[] {
  const isNarrower = earlier?.commits !== undefined && earlier.commits < change.commits.length;
  return isNarrower ? earlier.findings.filter(({ sealed }) => !sealed) : [];
}

interface Recorded extends Omit<Assignment, 'context'> {
  context: Pick<ReviewContext, 'checks' | 'testGaps' | 'testEvidence' | 'notes'> & { change: Outline };
}

function toRecord({ context, route, reviewer, branch }: Recorded, outcome: Outcome): ReviewRecord {
  const { change, checks, testGaps, testEvidence } = context;
  const head = change.commits.find(({ sha }) => sha === change.range.head) ?? change.commits.at(-1);
  return {
    kind: 'review',
    reviewer,
    range: change.range,
    branch,
    date: change.date,
    recordedAt: new Date().toISOString(),
    subject: modelText(head?.message.split('\n', 1)[0] ?? '', 200),
    commits: change.commits.length,
    mode: route.mode,
    routeReasons: route.reasons,
    ...outcome,
    verdict: decideVerdict([...outcome.findings, ...checks], outcome.status),
    notes: [...outcome.notes, ...context.notes],
    checks,
    testGaps,
    ...(testEvidence && { testEvidence }),
  };
}

function whyUnseen({ answer }: PassResult): string {
  return answer === null ? 'its pass failed or was not started' : 'the reviewer did not finish it';
}

/** The pass that saw the most speaks for the change, and each specialist adds its own word. */
function summarize(results: readonly PassResult[], earlier: ReviewRecord | undefined): string {
  const answered = results.filter(({ answer }) => answer?.summary.trim());
  const finishedFirst = answered.toSorted(
    (a, b) => Number(a.undone.length > 0) - Number(b.undone.length > 0),
  );
  const from = (kind: PassResult['pass']['kind'], label = ''): string | undefined => {
    const answer = finishedFirst.find(({ pass }) => pass.kind === kind)?.answer;
    return answer ? label + modelText(answer.summary) : undefined;
  };
  const main = from('whole-change') ?? from('files') ?? earlier?.summary;
  const parts = [main, from('security', 'Security pass: '), from('data', 'Data pass: ')].filter(Boolean);
  return parts.length > 0 || results.some(({ answer }) => answer) ? parts.join('\n\n') : NO_SUMMARY;
}

/** One note for each cause, however many passes it stopped. */
function problemNotes(results: readonly PassResult[]): string[] {
  const causes = new Set(results.map(({ problem }) => problem).filter(Boolean));
  return [...causes].map((cause) => {
    const names = results.filter(({ problem }) => problem === cause).map(({ pass }) => pass.name);
    return names.length === results.length ? cause : `${cause} Passes not finished: ${someOf(names, 6)}.`;
  });
}

function trimNotes(results: readonly PassResult[]): string[] {
  const kinds = new Set(results.flatMap(({ pass, answer }) => (answer ? pass.packet.trimmed : [])));
  return kinds.size > 0
    ? [`Context was trimmed to fit context_budget_tokens: ${[...kinds].join(', ')}.`]
    : [];
}
