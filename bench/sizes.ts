// usage: npx tsx bench/sizes.ts [--runs 3]
// Times every action and command in a made-up project of the usual size, and in one ten times as large.
import { parseArgs } from 'node:util';
import { table } from '@ironworks/core/base/markdown.js';
import { agentEnvironment } from '../test/support/agents.js';
import { ironworks } from '../test/support/command.js';
import { World } from '../test/support/world.js';
import { change, project, reply } from './sizes/project.js';
import { type Measured, measured, median, PROBE } from './support/measure.js';
import { goOffline } from './support/offline.js';

const SCALES = [1, 10];
const RANGE = ['--base', 'HEAD^', '--head', 'HEAD'];

/** In an order in which each finds what it needs. `gate` is shut, and `doctor` finds no GitHub. */
const COMMANDS: [name: string, flags: string[], exitCodes?: number[]][] = [
  ['route', RANGE],
  ['context', RANGE],
  ['review --no-model', RANGE],
  ['review', RANGE],
  ['synthesize', ['--sha', 'HEAD']],
  ['show', ['HEAD']],
  ['triage --list', []],
  ['gate', [], [1]],
  ['dashboard', []],
  ['fix', []],
  ['accept', ['A reason']],
  ['init', ['--yes', '--uses', 'example/ironworks@v1']],
  ['init --upgrade', []],
  ['doctor', [], [0, 1]],
  ['backtest --list', []],
];

type Runs = Map<string, Measured[]>;

function note(runs: Runs, name: string, step: { stderr: string; seconds: number }): void {
  runs.set(name, [...(runs.get(name) ?? []), measured(step)]);
}

async function timeActions(world: World, runs: Runs): Promise<void> {
  for (const job of world.push()) await world.execute(job);
  const [, secondForge] = world.queued;
  for (const job of world.queued) await world.execute(job);
  for (const job of world.jobs.slice(-4)) {
    if (job.run.conclusion !== 'success') throw new Error(job.result.log);
    for (const [action, step] of Object.entries(job.steps)) {
      note(runs, job === secondForge ? 'forge action, second event' : `${action} action`, step);
    }
  }
}

/** On a pull request whose review found a blocker. */
async function timeComments(world: World, runs: Runs): Promise<void> {
  const pull = world.open();
  await world.settle();
  const [{ id }] = world.synthesis(world.clone.head()).findings;
  for (const command of [
    `ask ${id} Is it so?`,
    `fix ${id}`,
    `dismiss ${id} Meant.`,
    'accept Fine.',
    'review',
  ]) {
    world.comment(pull, `/ironworks ${command}`);
    const job = await world.execute(world.last('forge'));
    if (job.run.conclusion !== 'success') throw new Error(job.result.log);
    note(runs, `\`/ironworks ${command.split(' ')[0]}\``, job.steps.forge);
  }
}

async function timeCommands(world: World, runs: Runs): Promise<void> {
  const options = { cwd: world.clone.root, env: { ...agentEnvironment(world.models), ...PROBE } };
  for (const [name, flags, exitCodes = [0]] of COMMANDS) {
    const started = performance.now();
    const { exitCode, stdout, stderr } = await ironworks([...name.split(' '), ...flags, '--json'], options);
    if (!exitCodes.includes(exitCode ?? -1))
      throw new Error(`${name} exited with ${exitCode}.\n${stderr}${stdout}`);
    note(runs, `\`${name}\``, { stderr, seconds: (performance.now() - started) / 1000 });
  }
}

async function measure(scale: number, rounds: number): Promise<Runs> {
  const runs: Runs = new Map();
  let round = 0;
  const world = await World.start({ script: (request) => reply(request, scale, round) });
  const { clone } = world;
  try {
    Object.assign(world.setup.env, PROBE);
    // Git would start packing in the background, and go on into the measurement.
    for (const repository of [clone, world.repository.bare]) repository.git('config', 'gc.auto', '0');
    clone.commit('Start', project(scale));
    clone.git('gc', '--quiet');
    clone.git('push', '--quiet', 'origin', 'main');
    for (let run = 0; run < rounds; run++) {
      clone.commit('Change the prices', change(scale, ++round));
      await timeActions(world, runs);
      world.pull();
      clone.commit('Change them again', change(scale, ++round));
      await timeCommands(world, runs);
      clone.git('reset', '--quiet', '--hard', 'origin/main');
      clone.git('clean', '--quiet', '-dfx');
    }
    world.switchTo('prices', 'main');
    world.commitAndPush('Change them on a branch', change(scale, ++round));
    await timeComments(world, runs);
    return runs;
  } finally {
    await world.close();
  }
}

function describe(runs: Measured[] = []): string {
  const megabytes = median(runs.map(({ peakBytes }) => peakBytes)) / 1e6;
  return `${median(runs.map(({ ownSeconds }) => ownSeconds)).toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
}

const { values } = parseArgs({ options: { runs: { type: 'string', default: '3' } } });
await goOffline();
const results: Runs[] = [];
for (const scale of SCALES) results.push(await measure(scale, Number(values.runs)));
const names = [...(results[0]?.keys() ?? [])];
const rows = names.map((name) => [name, ...results.map((runs) => describe(runs.get(name)))]);
console.log(table(['What', 'Usual size', 'Ten times'], rows));
