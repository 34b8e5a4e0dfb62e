import { runChecks } from '../checks/run-checks.js';
import { filesOf, listing, underSettings } from '../checks/test-gaps/finding.js';
import { analyzeChange } from '../code/symbols/analyze.js';
import type { Finding } from '../model/finding.js';
import { bySeverity, isBlocking, TEST_GAP } from '../model/finding.js';
import type { Classify } from '../paths/classify.js';
import type { SettledGaps } from '../problems/standing-gap.js';
import { settleGaps } from '../problems/standing-gap.js';
import type { SynthesisInput } from './input.js';
import type { SynthesisTools } from './new-findings.js';

/** The rule checks' findings, once. One reviewer's confirmation of a test gap is enough. */
export async function ruleFindings(input: SynthesisInput, classify: Classify): Promise<Finding[]> {
  const settings = input.promptConfig.test_gaps;
  const confirmations = input.reviews
    .flatMap(({ checks }) => checks.filter(({ confirmed }) => confirmed))
    .sort(bySeverity);
  const [gravest] = settings.severity === undefined ? confirmations : [];
  const files = confirmations.filter(({ severity }) => severity === gravest?.severity).flatMap(filesOf);
  return (await checksOf(input, classify)).map((finding) => {
    if (finding.rule !== TEST_GAP) return finding;
    // Checks that have just run know of a later `exempt`, which a stored review does not.
    const listed = input.checks && new Set(filesOf(finding));
    const confirmed = files.filter((path) => listed?.has(path) ?? true);
    return gravest && confirmed.length > 0 ? listing(gravest, confirmed) : underSettings(finding, settings);
  });
}

/** Joins the push's test gap with those that stand, and says what becomes of them. */
export async function withStandingGaps(
  findings: readonly Finding[],
  { input, past, classify, dismissalOf }: SynthesisTools,
): Promise<{ findings: Finding[]; gapOutcomes: SettledGaps['outcomes'] }> {
  const earlier = past.ledger.open.filter(
    ({ finding }) => finding.rule === TEST_GAP && isBlocking(finding.severity) && !dismissalOf(finding),
  );
  const { reported, outcomes } = await settleGaps({
    git: input.git,
    change: input.change,
    classify,
    reported: findings.find(({ rule }) => rule === TEST_GAP),
    earlier,
    settings: (input.headPromptConfig ?? input.promptConfig).test_gaps,
    renames: past.renames,
    records: [...new Set([...past.history.recent, ...past.history.line])],
    baseRef: past.history.lineage.own === null ? null : input.plan.baseRef,
  });
  const others = findings.filter(({ rule }) => rule !== TEST_GAP);
  return { findings: reported ? [...others, reported] : others, gapOutcomes: outcomes };
}

async function checksOf(input: SynthesisInput, classify: Classify): Promise<Finding[]> {
  if (input.checks !== undefined) return input.checks;
  // Both reviews hold the same ones, unless one failed before it got to them.
  const [longest] = input.reviews.map(({ checks }) => checks).sort((a, b) => b.length - a.length);
  if (longest !== undefined) return longest;

  // Documentation that needs no reviewer can still hold a secret or a conflict marker.
  const files =
    input.plan.route.mode === 'skip-mode' ? input.change.files.filter(({ path }) => classify(path).docs) : [];
  if (files.length === 0) return [];
  const { git, promptConfig: config } = input;
  const change = { ...input.change, files };
  const analysis = await analyzeChange(git, change, classify);
  return (await runChecks({ git, change, analysis, classify, config, branchChange: null })).findings;
}
