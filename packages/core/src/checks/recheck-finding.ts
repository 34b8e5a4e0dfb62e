import { type Finding, TEST_GAP } from '../model/finding.js';
import { findingOf, type Rule } from './rule.js';
import { RULES } from './rules.js';
import { asNew, type CheckedChange, checkInput } from './run-checks.js';
import { listing } from './test-gaps/finding.js';
import { stillUntested } from './test-gaps/still-untested.js';

export interface RuleOutcome {
  fixed: boolean;
  reason: string;
  /** How the finding reads now, where that has changed. */
  restated?: Partial<Finding>;
}

/** Decides without a model whether a push fixed an earlier rule finding. Null when the push does not bear on it. */
export async function recheckRuleFinding(finding: Finding, push: CheckedChange): Promise<RuleOutcome | null> {
  if (finding.path === null) return null;
  const { files } = push.change;
  const moves = new Map(files.map((file) => [file.oldPath ?? file.path, file.path]));
  const paths = (finding.files ?? [finding.path]).map((path) => moves.get(path) ?? path);
  const touched = files.some(({ path }) => paths.includes(path));
  if (finding.rule === TEST_GAP) return gapOutcome(finding, await stillUntested(paths, push));
  const rule = RULES.find(({ name }) => name === finding.rule);
  if (!rule || !touched) return null;
  const stands = await stillStands(
    rule,
    { ...finding, path: moves.get(finding.path) ?? finding.path },
    paths,
    push,
  );
  return { fixed: !stands, reason: stands ? 'The rule still reports it.' : 'The rule no longer reports it.' };
}

/** What is left of a test gap. */
export function gapOutcome(gap: Finding, untested: readonly string[]): RuleOutcome {
  if (untested.length === 0)
    return { fixed: true, reason: 'Every file that it lists is now tested, exempt, reverted or gone.' };
  const { path, line, endLine, quote, title, failure, files } = listing(gap, untested);
  const place = path === gap.path ? {} : { path, line, endLine, quote };
  return { fixed: false, reason: failure, restated: { ...place, title, failure, files } };
}

async function stillStands(
  rule: Rule,
  finding: Finding,
  paths: string[],
  push: CheckedChange,
): Promise<boolean> {
  const files = await asNew(paths, push);
  if (rule.stands) return rule.stands(finding, await checkInput(push, files));
  const texts = await push.git.texts(files.map(({ newBlob }) => newBlob ?? ''));
  const whole = files.map((file, index) => {
    const lines = (texts[index] ?? '').split(/\r?\n/).map((line) => `+${line}`);
    return {
      ...file,
      added: lines.length,
      hunks: [{ oldStart: 0, oldLines: 0, newStart: 1, newLines: lines.length, lines }],
    };
  });
  const hits = await rule.find(await checkInput(push, whole));
  return hits.some((hit) => {
    const { path, title, quote } = findingOf(hit, rule.name);
    // Only the test rules report many alike in one file. Elsewhere a changed quote is the same problem.
    return (
      path === finding.path &&
      title === finding.title &&
      (quote === finding.quote || finding.class !== 'tests')
    );
  });
}
