import { type RuleOutcome, recheckRuleFinding } from '../checks/recheck-finding.js';
import type { Decision } from '../history/decisions.js';
import type { Renames } from '../history/renames.js';
import type { Change } from '../model/change.js';
import { bySeverity, isBlocking, isTracked, type RankedFinding, TEST_GAP } from '../model/finding.js';
import type { Recheck, RecheckDecision, RecheckRuling } from '../model/record.js';
import type { Classify } from '../paths/classify.js';
import { askIfFixed, namesFile } from './ask-if-fixed.js';
import type { Ruling, RulingContext } from './ask-rulings.js';
import { type HeadFiles, readHeadFiles } from './head-files.js';
import type { Problem } from './ledger.js';
import { fileDigest, type Relocated, Relocator } from './relocate-finding.js';

export interface RecheckInput {
  /** Open problems from earlier pushes that this review did not report again. */
  entries: readonly Problem[];
  change: Change;
  renames: Renames;
  classify: Classify;
  /** Whether the rule checks have just judged this entry's code again, and found nothing. */
  isSuperseded(entry: Problem): boolean;
  /** What has become of earlier test gaps, by id. */
  gapOutcomes: ReadonlyMap<string, RuleOutcome>;
  /** Whether it comes from a review that stands in for this push's own. */
  isReused(entry: Problem): boolean;
  /** Whether it is asked about although the change leaves its code alone. */
  isInDoubt(entry: Problem): boolean;
  /** What a reviewer's agent has said already. */
  rulings: readonly RecheckRuling[];
  /** A push that starts no reviewer starts no agent here either. */
  mayAsk: boolean;
  rulingContext: RulingContext;
}

export interface Rechecked {
  rechecks: Recheck[];
  /** Each entry that is not fixed, at its present place. */
  open: RankedFinding[];
}

/** Decides which earlier problems a change has fixed: by code where that is certain, else by an agent. */
export async function recheckFindings(input: RecheckInput): Promise<Rechecked> {
  const { change, rulingContext } = input;
  const relocator = new Relocator(change, input.renames);
  const entries = input.entries.filter(
    (entry) =>
      isTracked(entry.finding) ||
      entry.finding.rule ||
      relocator.fileOf(entry.finding) ||
      input.isReused(entry),
  );
  const files = await readHeadFiles(
    rulingContext.git,
    rulingContext.head,
    entries.map(({ finding }) => relocator.pathOf(finding)),
  );
  const byRule = await rerunRules(
    entries.filter(({ finding }) => finding.rule !== undefined),
    input,
  );
  const rechecks: Recheck[] = [];
  const untouched: RankedFinding[] = [];
  const inDoubt: RankedFinding[] = [];
  for (const entry of entries) {
    const followed = relocator.follow(entry.finding, files);
    const finding = { ...followed.finding, ...byRule.get(entry)?.restated };
    const outcome =
      finding.rule === undefined
        ? decideByCode(followed, input, input.isInDoubt(entry))
        : decideByRule(followed, byRule.get(entry));
    if (outcome === 'untouched') untouched.push(finding);
    else if (outcome === 'in-doubt') inDoubt.push(finding);
    else rechecks.push({ finding, evidence: null, ...outcome });
  }
  rechecks.push(...(await decideByAgent(inDoubt.sort(bySeverity), files, input)));
  const open = rechecks.filter(({ result }) => result !== 'fixed').map(({ finding }) => finding);
  const followed = new Set(entries);
  const others = input.entries
    .filter((entry) => !followed.has(entry))
    .map(({ finding }) => ({ ...finding, path: relocator.pathOf(finding) }));
  return { rechecks, open: [...open, ...untouched, ...others] };
}

type Outcome = 'untouched' | 'in-doubt' | Pick<Recheck, 'result' | 'reason'>;

const NOT_ASKED = { decision: null, reason: 'No model was asked whether it is fixed.' };
const QUOTE_GONE: Outcome = { result: 'fixed', reason: 'The code that it quotes is gone.' };

export function decideByCode(
  { finding, code }: Relocated,
  input: Pick<RecheckInput, 'change' | 'classify'>,
  isInDoubt = false,
): Outcome {
  if (finding.sealed || (code === 'untouched' && !isInDoubt && !mayBeFixedElsewhere(finding, input)))
    return 'untouched';
  if (code === 'deleted') return { result: 'fixed', reason: 'Its code was deleted.' };
  if (isTracked(finding)) return 'in-doubt';
  // A deferred finding is not worth a model's time.
  return code === 'rewritten' ? QUOTE_GONE : 'untouched';
}

/** A commit may name the finding or its issue, the fix may lie where the advice says, and a test has a file of its own. */
function mayBeFixedElsewhere(
  finding: RankedFinding,
  { change, classify }: Pick<RecheckInput, 'change' | 'classify'>,
): boolean {
  const issue = new RegExp(`(#|/issues/|GH-)${finding.issue}(?!\\d)`, 'i');
  return (
    change.commits.some(
      ({ message }) => message.includes(finding.id) || (finding.issue !== undefined && issue.test(message)),
    ) ||
    change.files.some(({ path }) => namesFile(finding, path)) ||
    (finding.class === 'tests' &&
      isBlocking(finding.severity) &&
      change.files.some(({ path }) => classify(path).test))
  );
}

function decideByRule({ finding, code }: Relocated, rerun: RuleOutcome | undefined): Outcome {
  if (rerun) return { result: rerun.fixed ? 'fixed' : 'not-fixed', reason: rerun.reason };
  return code === 'rewritten' && finding.rule !== TEST_GAP && (finding.files?.length ?? 1) === 1
    ? QUOTE_GONE
    : 'untouched';
}

/** A reviewer's agent may have ruled already. Forge asks its own about the rest, and where that ruling does not hold. */
async function decideByAgent(
  findings: readonly RankedFinding[],
  files: HeadFiles,
  { rulings, mayAsk, change, rulingContext }: RecheckInput,
): Promise<Recheck[]> {
  // To call a finding unfixed settles it until its file changes, so that takes evidence or a second opinion.
  const sound = rulings.filter(({ decision, evidence }) => decision === 'fixed' || evidence !== null);
  const given = new Map(sound.map((ruling) => [ruling.id, ruling]));
  const early = findings.map((finding) =>
    recheckOf(finding, given.get(finding.id) ?? NOT_ASKED, rulingContext.head, files),
  );
  const unchecked = early.filter(({ result }) => result === 'unchecked').map(({ finding }) => finding);
  const asked = await askIfFixed(mayAsk ? unchecked : [], change, rulingContext);
  return early.map((recheck) => {
    const ruling = asked.get(recheck.finding.id);
    return ruling ? recheckOf(recheck.finding, ruling, rulingContext.head, files) : recheck;
  });
}

function recheckOf(
  finding: RankedFinding,
  ruling: Ruling<RecheckDecision>,
  head: string,
  files: HeadFiles,
): Recheck {
  if (ruling.decision === null)
    return { finding, result: 'unchecked', reason: ruling.reason, evidence: null };
  const { decision, reason, evidence } = ruling;
  const quoteIsGone = finding.line !== null && finding.seenAt !== head;
  const fileIsGone = finding.path !== null && !files.has(finding.path);
  // Code has seen that the old lines are gone, which is all the evidence that a removal can have.
  if (decision === 'fixed' && evidence === null && !quoteIsGone && !fileIsGone) {
    return {
      finding,
      result: 'unchecked',
      reason: `The quoted fix is not in the code. It said: ${reason}`,
      evidence,
    };
  }
  if (decision === 'fixed' || !quoteIsGone) return { finding, result: decision, reason, evidence };
  // The code that still fails takes the old quote's place, or else its whole file, so later pushes need not ask again.
  const place = evidence
    ? { ...evidence, endLine: evidence.line, suggestion: null, seenAt: head }
    : { unfixedIn: fileDigest(files, finding) };
  return { finding: { ...finding, ...place }, result: decision, reason, evidence };
}

/** A person has closed its issue as completed, and nothing has looked at the code since. */
export function isCalledFixed({ ids, record, checked }: Problem, decisions: readonly Decision[]): boolean {
  const lastLook = Math.max(
    ...[record, checked?.record ?? record].map(({ recordedAt }) => Date.parse(recordedAt)),
  );
  // GitHub gives times in whole seconds.
  return decisions.some(
    ({ finding, claimsFix, at }) => claimsFix && ids.includes(finding.id) && Date.parse(at) + 1000 > lastLook,
  );
}

const SUPERSEDED: RuleOutcome = { fixed: true, reason: 'The rule checks no longer report it.' };

/** What their rules now say of earlier findings. One that the change does not bear on has no entry. */
async function rerunRules(
  entries: readonly Problem[],
  { change, renames, classify, isSuperseded, gapOutcomes, rulingContext }: RecheckInput,
): Promise<Map<Problem, RuleOutcome>> {
  const renamed = (name: string): string => renames.get(name) ?? name;
  const rerun = async (entry: Problem): Promise<RuleOutcome | null> => {
    const { id, rule, path, files } = entry.finding;
    if (rule === TEST_GAP) return gapOutcomes.get(id) ?? null;
    if (isSuperseded(entry)) return SUPERSEDED;
    const finding = { ...entry.finding, path: path && renamed(path), files: files?.map(renamed) };
    return recheckRuleFinding(finding, { git: rulingContext.git, change, classify });
  };
  const outcomes = new Map<Problem, RuleOutcome>();
  for (const entry of entries) {
    const outcome = await rerun(entry);
    if (outcome) outcomes.set(entry, outcome);
  }
  return outcomes;
}
