import { readChange } from '../change/read-change.js';
import { Workspace } from '../git/workspace.js';
import { REMEMBERED_SYNTHESES } from '../history/branch-history.js';
import { calibrate, noisyClasses } from '../history/calibration.js';
import type { Decision } from '../history/decisions.js';
import { branchOf } from '../history/lineage.js';
import type { Finding } from '../model/finding.js';
import type { SynthesisRecord, TestEvidence } from '../model/record.js';
import { synthesesOf } from '../model/record.js';
import type { Plan } from '../plan/plan.js';
import { damageNotes } from '../rfd/store.js';
import { forgeSynthesis, inputsDigest } from '../synthesis/forge-synthesis.js';
import type { Runtime } from './runtime.js';

export interface SynthesizeOptions {
  /** Write it again although it is current. With `recheck`, what the verifier said is not asked again. */
  force?: boolean | 'recheck';
  /** The rule checks' findings, where they ran with no reviewer to carry them. */
  checks?: Finding[] | undefined;
  /** A saved run of the tests, where no review may carry it. */
  testEvidence?: TestEvidence | undefined;
  /** Called before any model is paid. */
  beforePaying?(): Promise<void>;
}

/** The synthesis of a plan's reviews: the stored one where that is current, and else a new one, not yet stored. */
export async function synthesize(
  runtime: Runtime,
  plan: Plan,
  options: SynthesizeOptions = {},
): Promise<SynthesisRecord> {
  const { git, records, reporter } = runtime;
  const { head } = plan.pushed;
  const [{ rfds, damaged }, decided, config] = await Promise.all([
    records.ofCommit(head),
    records.decided(head),
    runtime.synthesisConfig(),
  ]);
  const [stored] = synthesesOf(rfds);
  if (stored && !options.force && !options.testEvidence && isCurrent(stored, plan, decided.decisions)) {
    reporter.info('The synthesis holds these reviews already.');
    return stored;
  }
  await options.beforePaying?.();

  const stage = reporter.stage('forge');
  // With no finding there is nothing to look up in history.
  const hasFindings = !plan.reusesAll && plan.reviews.some(({ findings }) => findings.length > 0);
  const [own, others, change] = await Promise.all([
    records
      .store()
      .then((store) => store.read({ limit: hasFindings ? config.history_rfds : REMEMBERED_SYNTHESES })),
    hasFindings ? records.otherRepositories(config) : { histories: [], notes: [] },
    readChange(git, plan.range, plan.baseRef),
  ]);
  const notes = [
    ...new Set([
      ...runtime.notes,
      ...damageNotes([...damaged, ...own.damaged]),
      ...decided.notes,
      ...others.notes,
    ]),
  ];
  const workspace = new Workspace(git, head);
  try {
    const record = await forgeSynthesis({
      ...runtime,
      ...decided,
      ...options,
      plan,
      change,
      reviews: plan.reviews,
      replaced: stored,
      keepsVerifications: options.force !== true && stored?.inputs === inputsDigest(plan.reviews),
      config,
      histories: [
        { repository: null, rfds: own.rfds, rfdUrl: (rfd) => records.urlOf(rfd) },
        ...others.histories,
      ],
      noisyClasses: noisyClasses(calibrate({ ...decided, syntheses: synthesesOf(own.rfds) })),
      workspace,
      notes,
    });
    stage.end(`${record.findings.length} ranked`);
    return record;
  } finally {
    await workspace.dispose();
  }
}

/** Whether a synthesis is of these very reviews, for this branch, with nothing left undone and nothing decided since. */
function isCurrent(record: SynthesisRecord, plan: Plan, decisions: readonly Decision[]): boolean {
  if (record.inputs !== inputsDigest(plan.reviews) || record.failedCalls) return false;
  // With no review to go by, only the range tells what a synthesis was about.
  if (plan.reviews.length === 0 && (!plan.ci || record.range.base !== plan.pushed.base)) return false;
  const isOnBase = plan.baseRef !== null && branchOf(plan.baseRef) === plan.branch;
  if ((isOnBase && record.branch !== plan.branch) || (plan.reusesAll && record.status !== 'complete'))
    return false;
  // On GitHub the check tells of a later decision, and the record is not worth another commit.
  const ids = new Set(plan.ci ? [] : record.findings.map(({ id }) => id));
  return !decisions.some(
    ({ finding, at }) => ids.has(finding.id) && Date.parse(at) >= Date.parse(record.recordedAt),
  );
}
