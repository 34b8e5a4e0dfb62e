// usage: npx tsx bench/gate.ts [--files 15000] [--rfds 1000] [--runs 15] [--keep DIR]
// Times the built command (IRONWORKS_DIST, or dist) in a made-up repository, less the start of a bare Node.
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { DIST } from '../test/support/command.js';
import { cleanEnvironment, TestRepository } from '../test/support/repository.js';
import { recordReview } from '../test/support/reviewed.js';
import { teamRecords } from '../test/support/team-history.js';
import { median } from './support/measure.js';

const { values } = parseArgs({
  options: {
    files: { type: 'string', default: '15000' },
    rfds: { type: 'string', default: '1000' },
    runs: { type: 'string', default: '15' },
    keep: { type: 'string' },
  },
});

const repository = TestRepository.create(teamRecords('shop', Math.ceil(Number(values.rfds) / 3)));
const env = cleanEnvironment();
const cli = join(DIST, 'cli/index.js');

function pathOf(index: number): string {
  const name = ['ts', 'ts', 'tsx', 'py', 'go', 'test.ts', 'json', 'css', 'md', 'png'][index % 10];
  return `packages/area${index % 30}/src/part${index % 700}/file${index}.${name}`;
}

function run(args: string[], input: string): { ms: number; status: number | null } {
  const started = performance.now();
  const { status } = spawnSync(process.execPath, args, { cwd: repository.root, env, input });
  return { ms: performance.now() - started, status };
}

function measure(name: string, flags: string[] = [], input = ''): void {
  // The two take turns, so that a busy moment slows both.
  const pairs = Array.from({ length: Number(values.runs) }, () => ({
    bare: run(['--eval', ''], ''),
    gate: run([cli, 'gate', ...flags], input),
  }));
  const over = median(pairs.map(({ gate }) => gate.ms)) - median(pairs.map(({ bare }) => bare.ms));
  console.log(`| ${name} | ${pairs[0]?.gate.status} | ${over.toFixed(0)} ms |`);
}

const bash = (command: string): string => JSON.stringify({ tool_name: 'Bash', tool_input: { command } });

const files = Array.from({ length: Number(values.files) }, (_, index) => [pathOf(index), `// ${index}\n`]);
repository.commit('Add the code', Object.fromEntries(files));
repository.commit('Change it', { [pathOf(0)]: '// changed\n' });
repository.git('gc', '--quiet');
await recordReview(repository);

console.log("| Case | Exit | Median over Node's start |\n| --- | --- | --- |");
measure('`gate`, open, default branch');
repository.commit('Document it', { 'README.md': 'A shop.\n' });
measure('`gate`, open, documentation after the review');
measure(
  'pre-push hook',
  ['--hook', 'pre-push'],
  `HEAD ${repository.head()} refs/heads/main ${'0'.repeat(40)}\n`,
);
measure('Claude Code hook, `npm test`', ['--hook', 'claude'], bash('npm test'));
measure('Claude Code hook, `git push`', ['--hook', 'claude'], bash('git push'));

repository.git('switch', '--quiet', '--create', 'feature/cart');
repository.commit('Change it again', { [pathOf(1)]: '// changed\n' });
await recordReview(repository);
measure('`gate`, open, side branch');
repository.write({ [pathOf(2)]: '// changed\n' });
measure('Claude Code hook, `git commit -a`, stale', ['--hook', 'claude'], bash('git commit -am Change'));
repository.commit('Change it once more');
measure('`gate`, stale');
await recordReview(repository, [{ severity: 'high' }]);
measure('`gate`, a blocker');
if (values.keep !== undefined) cpSync(repository.root, values.keep, { recursive: true });
