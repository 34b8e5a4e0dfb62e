// usage: npm run bench -- [--commits N] CLONE...
// Pushes each clone's last commits through the built actions, and times them. The scripted model approves at once.
import { writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { append } from '@ironworks/core/base/collections.js';
import { table } from '@ironworks/core/base/markdown.js';
import { RFD_FOLDER } from '@ironworks/core/model/names.js';
import { TestRepository, temporaryFolder } from '../test/support/repository.js';
import { World } from '../test/support/world.js';
import { type Measured, measured, median, PROBE } from './support/measure.js';
import { goOffline } from './support/offline.js';

const ACTIONS = ['route', 'hammer', 'anvil', 'forge'];
/** Commits before the first push, so that packets have earlier work to list. */
const LEAD_IN = 20;
const APPROVAL = { finished: true, not_reviewed: [], summary: 'It changes the project.', findings: [] };

/** Commits the same files and message, and keeps the RFDs that are there. A merge becomes its squash. */
function copyCommit(clone: TestRepository, sha: string): void {
  clone.git('read-tree', sha);
  clone.git('reset', '--quiet', '--', RFD_FOLDER);
  clone.git('commit', '--quiet', '--allow-empty', '--allow-empty-message', '--reuse-message', sha);
}

/** One job at a time, since each has a runner to itself. The second forge job finds nothing to do, and is left out. */
async function timePush(world: World, sha: string, runs: Map<string, Measured[]>): Promise<void> {
  const { clone } = world;
  clone.git('fetch', '--quiet', 'origin', 'main');
  clone.git('reset', '--soft', 'FETCH_HEAD');
  copyCommit(clone, sha);
  const jobs = world.push();
  for (const job of jobs) await world.execute(job);
  const [forge, second] = world.queued;
  world.cancel(second);
  for (const job of [...jobs, await world.execute(forge)]) {
    if (job.run.conclusion !== 'success') throw new Error(job.result.log);
    for (const [action, step] of Object.entries(job.steps)) append(runs, action, measured(step));
  }
}

async function replay(path: string, commits: number): Promise<string[]> {
  const source = new TestRepository(temporaryFolder('source'));
  source.git('clone', '--quiet', '--no-checkout', path, '.');
  const history = source.git('rev-list', '--first-parent', '--reverse', `-${commits + LEAD_IN}`, 'HEAD');
  const pushed = history.split('\n');
  const leadIn = pushed.splice(0, Math.max(pushed.length - commits, 1));

  const runs = new Map<string, Measured[]>();
  const world = await World.start({ script: () => ({ answer: APPROVAL }) });
  try {
    Object.assign(world.setup.env, PROBE);
    writeFileSync(join(world.clone.root, '.git/objects/info/alternates'), join(source.root, '.git/objects'));
    for (const sha of leadIn) copyCommit(world.clone, sha);
    world.clone.git('push', '--quiet', 'origin', 'main');
    for (const sha of pushed) await timePush(world, sha, runs);
  } finally {
    await world.close();
  }
  const seconds = (action: string) => median((runs.get(action) ?? []).map(({ ownSeconds }) => ownSeconds));
  const peak = Math.max(...[...runs.values()].flat().map(({ peakBytes }) => peakBytes));
  return [
    `${basename(path)} ${source.git('rev-parse', '--short', 'HEAD')}`,
    `${source.git('ls-tree', '-r', '--name-only', 'HEAD').split('\n').length}`,
    ...ACTIONS.map((action) => `${seconds(action).toFixed(2)} s`),
    `${Math.round(peak / 1e6)} MB`,
  ];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '20' } },
});
await goOffline();
const rows = [];
for (const path of positionals) rows.push(await replay(resolve(path), Number(values.commits)));
console.log(table(['Repository', 'Files', ...ACTIONS, 'Most memory'], rows));
