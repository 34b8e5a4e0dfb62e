/**
 * Times `ironworks context` of the built command.
 *
 *   npx tsx bench/context.ts <repository>...
 *
 * In each repository it takes recent commits of about ten files, and compares with starting Node plus
 * one `git diff` and one `git grep`. Then it builds changes of 20,000 and 200,000 lines.
 */
import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { DIST } from '../test/support/command.js';
import { cleanEnvironment, type Files, TestRepository, temporaryFolder } from '../test/support/repository.js';
import { median } from './support/measure.js';

const COMMITS = 7;
const REPEATS = 5;
const LARGE_CHANGES = [20_000, 200_000];
const FUNCTIONS_IN_FILE = 25;
const LINES_IN_FUNCTION = 8;
const REPORT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const env = cleanEnvironment();
const out = temporaryFolder('packets');

function timed(cwd: string, program: string, args: string[]): { ms: number; stdout: string; stderr: string } {
  const started = performance.now();
  const { status, signal, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  const foundNothing = args[0] === 'grep' && status === 1;
  if (status !== 0 && !foundNothing)
    throw new Error(`${program} ${args.join(' ')} failed: ${signal ?? stderr}`);
  return { ms: performance.now() - started, stdout, stderr };
}

function contextArguments(sha: string): string[] {
  return [join(DIST, 'cli/index.js'), 'context', '--base', `${sha}^`, '--head', sha, '--out', out, '--json'];
}

function commitsOfTenFiles(repository: TestRepository): string[] {
  const log = repository.git(
    'log',
    '-1500',
    '--first-parent',
    '--no-merges',
    '--min-parents=1',
    '--format=%H',
    '--shortstat',
  );
  return [...log.matchAll(/^(\w{40,})\n+ (\d+) files changed/gm)]
    .filter(([, , files]) => Number(files) >= 8 && Number(files) <= 12)
    .map(([, sha]) => sha as string)
    .slice(0, COMMITS);
}

function measureOrdinary(root: string): Record<string, string | number> {
  const repository = new TestRepository(root);
  const runs = commitsOfTenFiles(repository).map((sha) => {
    const report = JSON.parse(timed(root, process.execPath, contextArguments(sha)).stdout);
    const word = report.callers[0]?.symbol ?? 'main';
    const pairs = Array.from({ length: REPEATS }, () => ({
      floor:
        timed(root, process.execPath, ['-e', '']).ms +
        timed(root, 'git', ['diff', `${sha}^`, sha]).ms +
        timed(root, 'git', ['grep', '-nwF', '-e', word, sha]).ms,
      ours: timed(root, process.execPath, contextArguments(sha)).ms,
    }));
    const [floor, ours] = [median(pairs.map((pair) => pair.floor)), median(pairs.map((pair) => pair.ours))];
    return { floor, ours, tokens: report.budget.tokens as number };
  });
  return {
    repository: basename(root),
    files: repository.git('ls-tree', '-r', '--name-only', 'HEAD').split('\n').length,
    commits: runs.length,
    'node + diff + grep, ms': Math.round(median(runs.map((run) => run.floor))),
    'context, ms': Math.round(median(runs.map((run) => run.ours))),
    ratio: median(runs.map((run) => run.ours / run.floor)).toFixed(1),
    'tokens of all packets': median(runs.map((run) => run.tokens)),
  };
}

/** Each module calls the one before it, so that there are callers to find. */
function modules(lines: number): Files {
  const files: Files = {};
  for (let file = 0; file < lines / (FUNCTIONS_IN_FILE * LINES_IN_FUNCTION); file++) {
    const previous = Math.max(file - 1, 0);
    const functions = Array.from({ length: FUNCTIONS_IN_FILE }, (_, index) =>
      [
        `export function step${file}x${index}(values: number[], limit: number): number {`,
        `  let total = ${file * FUNCTIONS_IN_FILE + index};`,
        '  for (const value of values) {',
        `    if (value > limit) total += earlier.step${previous}x${index}([value], limit + ${index});`,
        '  }',
        '  return total;',
        '}',
      ].join('\n'),
    );
    const source = `import * as earlier from '../part${previous % 20}/module${previous}.js';`;
    files[`src/part${file % 20}/module${file}.ts`] = `${source}\n${functions.join('\n\n')}\n`;
  }
  return files;
}

function measureLarge(lines: number): Record<string, string | number> {
  const repository = TestRepository.create({ 'README.md': 'A large change follows.\n' });
  const sha = repository.commit('Add the modules', modules(lines));
  const run = timed(repository.root, process.execPath, [
    '--import',
    REPORT_PEAK_MEMORY,
    ...contextArguments(sha),
  ]);
  return {
    'changed lines': lines,
    seconds: (run.ms / 1000).toFixed(1),
    'peak MB': Math.round(Number(run.stderr) / 1024),
    packets: JSON.parse(run.stdout).packets.length,
  };
}

const repositories = process.argv.slice(2);
if (repositories.length > 0) console.table(repositories.map(measureOrdinary));
console.table(LARGE_CHANGES.map(measureLarge));
