import type { Change, ChangedFile } from '../change/change.js';
import { readChange } from '../change/read-change.js';
import { listFiles } from '../change/repository.js';
import type { Finding } from '../review/finding.js';
import type { Rule } from './rule.js';
import { RULES } from './rules.js';
import { checkInput, type Push, toFinding } from './run-checks.js';
import { TEST_GAP } from './test-gaps/finding.js';
import { RelatedTests } from './test-gaps/related-tests.js';

interface Outcome {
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
      ? recheckTestGap(finding, paths, touched, push)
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

async function recheckTestGap(
  finding: EarlierFinding,
  paths: string[],
  touched: boolean,
  push: Push,
): Promise<Outcome | null> {
  const since = { ...push, change: await changeSince(finding.firstSeen, push) };
  const sources = await asNew(paths, since);
  const tests = since.change.files.filter(({ path }) => push.classify(path).test && !paths.includes(path));
  const input = await checkInput(since, [...sources, ...tests]);
  const listed = input.analysis.files.slice(0, sources.length);
  const related = await RelatedTests.find(input, listed);
  const untested = listed.filter(
    (file) => (related.changedWith(file) ?? related.changedAround(file)) === undefined,
  );
  if (untested.length === 0)
    return { fixed: true, reason: 'Every file that it lists got a test or is gone.' };
  if (!touched && untested.length === sources.length) return null;
  return {
    fixed: false,
    reason: `Still without a test: ${untested.map(({ file }) => `\`${file.path}\``).join(', ')}.`,
  };
}

/** The push alone, where the commit is unknown or no longer in the head's history. */
async function changeSince(base: string | undefined, { git, change }: Push): Promise<Change> {
  const { head } = change.range;
  if (base === undefined || base === change.range.base) return change;
  const { exitCode } = await git.attempt(['merge-base', '--is-ancestor', '--end-of-options', base, head]);
  return exitCode === 0 ? readChange(git, { base, head, reason: 'since the finding' }, null) : change;
}

/** Those of the files that still exist, as additions, so that the analysis covers all their symbols. */
async function asNew(paths: string[], { git, change }: Push): Promise<ChangedFile[]> {
  const wanted = new Set(paths);
  const changed = new Map(change.files.map((file) => [file.path, file]));
  return (await listFiles(git, change.range.head))
    .filter(({ path }) => wanted.has(path))
    .map(({ path, blob }) => {
      const { added = 0, hunks = [] } = changed.get(path) ?? {};
      return {
        path,
        status: 'added',
        content: 'text',
        added,
        deleted: 0,
        oldBlob: null,
        newBlob: blob,
        hunks,
      };
    });
}
