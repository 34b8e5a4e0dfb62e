import type { Finding } from '../model/finding.js';
import { TEST_GAP } from '../model/finding.js';
import { asNew } from './as-new.js';
import type { Rule } from './rule.js';
import { RULES } from './rules.js';
import { checkInput, type Push, toFinding } from './run-checks.js';
import { recheckTestGap } from './test-gaps/recheck.js';

export interface Outcome {
  fixed: boolean;
  reason: string;
}

/** `firstSeen` is the commit whose review reported it, so that tests from the pushes in between count too. */
type EarlierFinding = Finding & { firstSeen?: string };

/** Decides without a model whether a push fixed an earlier rule finding. Null when the push does not bear on it. */
export async function recheckRuleFinding(finding: EarlierFinding, push: Push): Promise<Outcome | null> {
  if (finding.path === null) return null;
  const { files } = push.change;
  const moves = new Map(files.map((file) => [file.oldPath ?? file.path, file.path]));
  const paths = (finding.files ?? [finding.path]).map((path) => moves.get(path) ?? path);
  const touched = files.some(({ path }) => paths.includes(path));
  if (finding.rule === TEST_GAP) {
    return touched || files.some(({ path }) => push.classify(path).test)
      ? recheckTestGap({ paths, since: finding.firstSeen }, touched, push)
      : null;
  }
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

async function stillStands(rule: Rule, finding: Finding, paths: string[], push: Push): Promise<boolean> {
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
    const { path, title, quote } = toFinding(hit, rule.name);
    // Only the test rules report many alike in one file. Elsewhere a changed quote is the same problem.
    return (
      path === finding.path &&
      title === finding.title &&
      (quote === finding.quote || finding.class !== 'tests')
    );
  });
}
