// usage: npx tsx bench/route-time.ts REPOSITORY [BUNDLE]
// Times the built `route` command in a scratch clone, beside starting Node and running one `git diff`.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { PROMPT_CONFIG_PATH } from '@ironworks/core/config/files.js';
import { median } from './support/measure.js';

const RUNS = 21;
const [repository, bundle = 'dist/cli/index.js'] = process.argv.slice(2);
if (repository === undefined) throw new Error('Name a repository.');
const clone = mkdtempSync(join(tmpdir(), 'ironworks-bench-'));

function milliseconds(program: string, ...args: string[]): number {
  const start = performance.now();
  execFileSync(program, args, { cwd: clone, maxBuffer: 2 ** 30 });
  return performance.now() - start;
}

function compare(label: string, flags: string[], diff: string[]): void {
  const runs = Array.from({ length: RUNS }, () => ({
    route: milliseconds(process.execPath, resolve(bundle), 'route', '--json', ...flags),
    floor: milliseconds(process.execPath, '-e', '') + milliseconds('git', 'diff', ...diff),
  }));
  const [route, floor] = [median(runs.map((run) => run.route)), median(runs.map((run) => run.floor))];
  console.log(`${label}: ${route.toFixed(0)} ms, ${(route - floor).toFixed(0)} ms over Node and git diff`);
}

try {
  execFileSync('git', ['clone', '--quiet', resolve(repository), clone]);
  compare('--base and --head', ['--base', 'HEAD~1', '--head', 'HEAD'], ['HEAD~1', 'HEAD']);
  compare('last commit', [], ['HEAD~1', 'HEAD']);
  appendFileSync(join(clone, 'README.md'), 'More.\n');
  compare('uncommitted work', [], ['HEAD']);
  mkdirSync(dirname(join(clone, PROMPT_CONFIG_PATH)), { recursive: true });
  writeFileSync(join(clone, PROMPT_CONFIG_PATH), '{}');
  compare('--base and --head, with a config', ['--base', 'HEAD~1', '--head', 'HEAD'], ['HEAD~1', 'HEAD']);
} finally {
  rmSync(clone, { recursive: true, force: true });
}
