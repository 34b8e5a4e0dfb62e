import { type RuleOutcome, recheckRuleFinding } from '../checks/recheck-finding.js';
import { TEST_GAP } from '../model/finding.js';
import type { Problem } from './ledger.js';
import type { RecheckInput } from './recheck.js';

const SUPERSEDED: RuleOutcome = { fixed: true, reason: 'The rule checks no longer report it.' };

/** What their rules now say of earlier findings. One that the change does not bear on has no entry. */
export async function rerunRules(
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
