// Pushes a repository's newest commit to a loopback GitHub, and runs its three Ironworks workflows under act.
// It reads an ActInput from stdin and prints an ActOutcome.
import { json } from 'node:stream/consumers';
import type { CheckRun, Issue } from '../support/github/state.js';
import type { Script } from '../support/model-server.js';
import { World } from '../support/world.js';
import { Act, type ActRun, type ActSettings } from './act.js';

export interface ActInput extends ActSettings {
  /** A repository whose HEAD is the commit to push. Its parent is on the remote already. */
  repository: string;

  /** How long each vendor turns requests away, from the first. */
  overloadSeconds: number;
  /** What the models answer. */
  answers: Record<'hammer' | 'anvil' | 'forge' | 'verifier', object>;
}

export interface ActOutcome {
  jobs: ActRun[];
  rfds: Record<string, string>;
  /** The authors of the commits that main has gained since the push. */
  laterAuthors: string[];
  turnedAway: string[];
  issues: Issue[];
  checks: CheckRun[];
}

function scriptOf(answers: ActInput['answers']): Script {
  return ({ instructions, schema }) => {
    const reviewer = /You are (hammer|anvil)/.exec(instructions)?.[1] as 'hammer' | 'anvil' | undefined;
    return { answer: answers[reviewer ?? (schema?.properties?.pairs ? 'forge' : 'verifier')] };
  };
}

const input = (await json(process.stdin)) as ActInput;

const world = await World.start({ script: scriptOf(input.answers) });
const act = new Act(world, input);
world.clone.git('fetch', '--quiet', input.repository, 'HEAD');
world.clone.git('push', '--quiet', 'origin', 'FETCH_HEAD~1:refs/heads/main');
world.push('FETCH_HEAD:refs/heads/main');
const pushed = world.clone.git('rev-parse', 'FETCH_HEAD');
world.models.overload(input.overloadSeconds);

for (let [job] = world.queued; job !== undefined; [job] = world.queued) await world.execute(job, act.execute);
const jobs = [...act.runs.values()];
await world.close();

const { issues, checkRuns: checks, bare } = world.repository;
const laterAuthors = bare.git('log', '--format=%an', `${pushed}..main`).split('\n');
const { turnedAway } = world.models;
console.log(
  JSON.stringify({ jobs, rfds: world.rfds(), laterAuthors, turnedAway, issues, checks } satisfies ActOutcome),
);
