/**
 * Counts the test gaps that the checks report on merged commits, with the default config and no model.
 *
 *   npx tsx bench/test-gaps.ts [--commits 25] [--skip 0] [--list] REPOSITORY[@COMMIT]...
 *
 * A repository may be bare. `--list` prints each commit that counts against a target, and each that was named.
 */

import { parseArgs } from 'node:util';
import { readChange } from '@ironworks/core/change/read-change.js';
import { inlineTestsStart } from '@ironworks/core/checks/file-kinds.js';
import { addedLines } from '@ironworks/core/checks/lines.js';
import { checkInput, runChecks } from '@ironworks/core/checks/run-checks.js';
import { usuallyTested } from '@ironworks/core/checks/test-gaps/past-commits.js';
import { testGapTable, untestedIn } from '@ironworks/core/checks/test-gaps/table.js';
import { parsePromptConfig } from '@ironworks/core/config/load.js';
import { Git } from '@ironworks/core/git/git.js';
import { isBlocking } from '@ironworks/core/model/finding.js';
import { classifier } from '@ironworks/core/paths/classify.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: 'string', default: '25' },
    skip: { type: 'string', default: '0' },
    list: { type: 'boolean' },
  },
});
const config = parsePromptConfig(null, 'the default config');
const classify = classifier();

async function measure(
  git: Git,
  base: string,
  head: string,
  isNamed: boolean,
): Promise<Record<string, boolean>> {
  const change = await readChange(git, { base, head, reason: 'one commit' }, null);
  const input = await checkInput({ git, change, classify });
  const { analysis } = input;
  const { findings, testGaps } = await runChecks({
    git,
    change,
    analysis,
    classify,
    config,
    branchChange: null,
  });
  const untested = untestedIn(testGaps);

  const others = analysis.files.filter(({ file }) => !classify(file.path).test);
  const hasInline = others.some(({ file, after }) => {
    const start = inlineTestsStart(file.path, after?.text);
    return addedLines(file).some(({ line }) => line >= start);
  });
  const hasTestFile = change.files.some(({ path, added }) => classify(path).test && added > 0);
  const broughtTests = testGaps.length > 0 && (hasTestFile || hasInline);
  // Tests inside a source file cannot be taken out by leaving out a file.
  const stripped = broughtTests && !hasInline;
  const bare = stripped
    ? await testGapTable({ ...input, analysis: { ...analysis, files: others } }, change.range, [])
    : [];
  const result = {
    commits: true,
    blocker: findings.some(({ severity }) => isBlocking(severity)),
    gap: untested.length > 0,
    blockerIfConfirmed:
      untested.length > 0 && (await usuallyTested(git, base, untested, classify)).length > 0,
    broughtTests,
    gapDespiteTests: broughtTests && untested.length > 0,
    stripped,
    gapOnceStripped: untestedIn(bare).length > 0,
  };
  if (
    values.list &&
    (isNamed || result.blocker || result.gapDespiteTests || (stripped && !result.gapOnceStripped))
  ) {
    const reasons = [...new Set(bare.map(({ reason }) => reason))];
    const reported = findings.map(
      ({ severity, rule, path, files }) => `${severity} ${rule} ${files ?? path}`,
    );
    console.log(
      head.slice(0, 9),
      change.commits.at(-1)?.message.split('\n')[0],
      JSON.stringify({ reported, reasons }),
    );
  }
  return result;
}

function count(results: Record<string, boolean>[]): string {
  const names = Object.keys(results[0] ?? {});
  return names.map((name) => `${name} ${results.filter((result) => result[name]).length}`).join(', ');
}

const all = [];
for (const argument of positionals) {
  const [folder = '', commit] = argument.split('@');
  const git = new Git(folder);
  const selection = commit
    ? ['--max-count=1', commit]
    : [`--max-count=${values.commits}`, `--skip=${values.skip}`, 'HEAD'];
  const history = await git.lines(['rev-list', '--first-parent', '--parents', ...selection]);
  const results = [];
  for (const [head = '', base] of history.map((line) => line.split(' '))) {
    if (base !== undefined) results.push(await measure(git, base, head, commit !== undefined));
  }
  if (!commit) console.log(`${folder} at ${history[0]?.slice(0, 9)}: ${count(results)}`);
  all.push(...results);
}
console.log(`All: ${count(all)}`);
