/**
 * Runs the checks over a repository's history, one commit at a time, and prints what they report for someone to read.
 *
 *   npx tsx bench/rules.ts [--commits 200] [--rule NAME] REPOSITORY...
 */

import { parseArgs } from 'node:util';
import { readChange } from '@ironworks/core/change/read-change.js';
import { runChecks } from '@ironworks/core/checks/run-checks.js';
import { analyzeChange } from '@ironworks/core/code/symbols/analyze.js';
import { parsePromptConfig } from '@ironworks/core/config/load.js';
import { openRepository } from '@ironworks/core/git/repository.js';
import { classifier } from '@ironworks/core/paths/classify.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '200' }, rule: { type: 'string' } },
});
const config = parsePromptConfig(null, 'the default config');
const classify = classifier();

for (const folder of positionals) {
  const git = await openRepository(folder);
  const history = await git.lines([
    'rev-list',
    '--no-merges',
    '--parents',
    `--max-count=${values.commits}`,
    'HEAD',
  ]);
  const counts: Record<string, number> = {};
  const times: number[] = [];
  let withSource = 0;
  for (const [head = '', base = null] of history.map((line) => line.split(' '))) {
    const change = await readChange(git, { base, head, reason: 'one commit' }, null);
    const analysis = await analyzeChange(git, change, classify);
    const started = performance.now();
    const { findings, testGaps } = await runChecks({
      git,
      change,
      analysis,
      classify,
      config,
      branchChange: null,
    });
    times.push(performance.now() - started);
    if (testGaps.length > 0) withSource++;

    for (const { rule = '', path, line, title, quote, failure } of findings) {
      counts[rule] = (counts[rule] ?? 0) + 1;
      if (values.rule !== undefined && values.rule !== rule) continue;
      const subject = change.commits.at(-1)?.message.split('\n')[0];
      console.log(
        `${rule} ${head.slice(0, 8)} ${subject}\n  ${path}:${line} ${title}\n  > ${quote}\n  ${failure}`,
      );
    }
  }
  times.sort((a, b) => a - b);
  const milliseconds = { median: times[times.length >> 1]?.toFixed(0), longest: times.at(-1)?.toFixed(0) };
  console.log(
    JSON.stringify({
      folder,
      head: history[0]?.slice(0, 8),
      commits: history.length,
      withSource,
      counts,
      milliseconds,
    }),
  );
}
