import type { Outcome } from '../checks/recheck.js';
import { recheckRuleFinding } from '../checks/recheck.js';
import { gapsWithNews } from '../checks/test-gaps/recheck.js';
import { TEST_GAP } from '../model/finding.js';
import { isBlocker } from '../model/verdict.js';
import type { Problem } from './ledger.js';
import type { RecheckInput } from './recheck.js';

/** What their rules now say of earlier findings. One that the change does not bear on has no entry. */
export async function rerunRules(
  entries: readonly Problem[],
  { change, renames, classify, isSuperseded, bench }: RecheckInput,
): Promise<Map<Problem, Outcome>> {
  const superseded = { fixed: true, reason: 'The rule checks no longer report it.' };
  const outcomes = new Map(entries.filter(isSuperseded).map((entry) => [entry, superseded]));
  const renamed = (name: string): string => renames.get(name) ?? name;
  const open = entries
    .filter((entry) => !outcomes.has(entry))
    .map((entry) => {
      const { path, files } = entry.finding;
      const finding = { ...entry.finding, path: path && renamed(path), files: files?.map(renamed) };
      // Every synthesis lists the blockers that stand, so the pushes since then are those that none has looked at.
      const since = isBlocker(finding) ? entry.listedAt : undefined;
      return { entry, finding, since, paths: finding.files ?? [finding.path ?? ''] };
    });
  if (open.length === 0) return outcomes;

  const push = { git: bench.git, change, classify };
  const news = await gapsWithNews(
    open.filter(({ finding }) => finding.rule === TEST_GAP),
    push,
  );
  for (const each of open) {
    const bearing = each.finding.rule === TEST_GAP ? news.get(each) : change;
    const outcome = bearing && (await recheckRuleFinding(each.finding, { ...push, change: bearing }));
    if (outcome) outcomes.set(each.entry, outcome);
  }
  return outcomes;
}
