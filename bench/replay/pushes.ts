import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RFD_FOLDER } from '@ironworks/core/model/names.js';
import type { Job } from '../../test/support/github/job.js';
import { TestRepository, temporaryFolder } from '../../test/support/repository.js';
import type { ActionName } from '../../test/support/runner.js';
import { World } from '../../test/support/world.js';
import { type Measured, measured, PROBE } from '../support/measure.js';
import { runBaselines } from './baselines.js';
import { ScriptedModel } from './model.js';
import { type Traffic, trafficOf } from './traffic.js';

/** One run of an action. */
export interface Step extends Measured {
  action: ActionName;
}

export interface Push {
  sha: string;
  mode: string;
  ironworks: Traffic;
  stock?: Traffic;
  lean?: Traffic;
  /** Without the second forge job, which finds nothing left to do. */
  steps: Step[];
  apiRequests: number;
  openedIssue: boolean;
  failed: boolean;
}

/** Commits before the first push, so that packets have earlier work to list. */
const LEAD_IN = 20;

/** Pushes the last first-parent commits one by one, each on top of the RFDs that the one before it got. */
export async function* replay(path: string, commits: number, baselines: boolean): AsyncGenerator<Push> {
  const checkout = new TestRepository(temporaryFolder('source'));
  checkout.git('clone', '--quiet', '--no-checkout', path, '.');
  const history = checkout.git('rev-list', '--first-parent', '--reverse', `-${commits + LEAD_IN}`, 'HEAD');
  const pushed = history.split('\n');
  const leadIn = pushed.splice(0, Math.max(pushed.length - commits, 1));

  let model: ScriptedModel;
  const world = await World.start({ script: (request) => model.reply(request) });
  try {
    Object.assign(world.setup.env, PROBE);
    writeFileSync(
      join(world.clone.root, '.git/objects/info/alternates'),
      join(checkout.root, '.git/objects'),
    );
    for (const sha of leadIn) copyCommit(world.clone, sha);
    world.clone.git('push', '--quiet', 'origin', 'main');

    for (const [index, sha] of pushed.entries()) {
      checkout.git('checkout', '--quiet', '--force', sha);
      model = new ScriptedModel(checkout, sha, index + 1);
      const [ours, theirs] = await Promise.all([
        pushThroughActions(world, sha, baselines),
        baselines ? runBaselines(checkout, sha, model) : {},
      ]);
      yield { ...ours, ...theirs };
    }
  } finally {
    await world.close();
  }
}

/** Commits the same files and message, and keeps the RFDs that are there. A merge becomes its squash. */
function copyCommit(clone: TestRepository, sha: string): void {
  clone.git('read-tree', sha);
  clone.git('reset', '--quiet', '--', RFD_FOLDER);
  clone.git('commit', '--quiet', '--allow-empty', '--allow-empty-message', '--reuse-message', sha);
}

/** Times mean most with one job at a time, since each has a runner to itself. */
async function pushThroughActions(world: World, sha: string, together: boolean): Promise<Push> {
  const { clone, github, models, repository } = world;
  clone.git('fetch', '--quiet', 'origin', 'main');
  clone.git('reset', '--soft', 'FETCH_HEAD');
  copyCommit(clone, sha);
  const issuesBefore = repository.issues.length;
  github.requests.length = 0;

  const reviewers = world.push();
  if (together) await Promise.all(reviewers.map((job) => world.execute(job)));
  else for (const job of reviewers) await world.execute(job);
  const reviewRequests = models.requests.splice(0);
  const forges = world.queued;
  for (const job of forges) await world.execute(job);

  const failures = [...reviewers, ...forges].filter(({ run }) => run.conclusion !== 'success');
  for (const job of failures) console.error(job.result.log);
  return {
    sha,
    mode: reviewers[0]?.steps.route?.outputs.mode ?? 'unrouted',
    ironworks: trafficOf(reviewRequests, models.requests.splice(0)),
    steps: [...reviewers, ...forges.slice(0, 1)].flatMap(stepsOf),
    apiRequests: github.apiRequests.length,
    openedIssue: repository.issues.length > issuesBefore,
    failed: failures.length > 0,
  };
}

function stepsOf(job: Job): Step[] {
  return Object.entries(job.steps).map(([action, step]) => ({
    action: action as ActionName,
    ...measured(step),
  }));
}
