// usage: npx tsx bench/context.ts
// Times the built `ironworks context` on changes of 20,000 and 200,000 lines.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { DIST } from '../test/support/command.js';
import { cleanEnvironment, type Files, TestRepository, temporaryFolder } from '../test/support/repository.js';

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
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${signal ?? stderr}`);
  return { ms: performance.now() - started, stdout, stderr };
}

function contextArguments(sha: string): string[] {
  return [join(DIST, 'cli/index.js'), 'context', '--base', `${sha}^`, '--head', sha, '--out', out, '--json'];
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

console.table(LARGE_CHANGES.map(measureLarge));
