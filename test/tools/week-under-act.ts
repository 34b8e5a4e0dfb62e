// Plays a team's week against a loopback GitHub, with every workflow run under act. It reads a WeekInput from stdin
// and prints a Week.
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { DEPENDABOT, type PullRequest } from '../support/github/state.js';
import { Team } from '../support/github/team.js';
import { TEMPLATES } from '../support/github/workflow.js';
import type { GitHubRequest } from '../support/github-server.js';
import type { Files } from '../support/repository.js';
import { part, problemFile, widePart } from '../support/simulation/code.js';
import { Act, type ActSettings } from './act.js';

export type WeekInput = Pick<ActSettings, 'tools' | 'release'>;

export interface Figures {
  runs: number;
  /** The others are skipped, and get no runner. */
  jobs: number;
  /** Jobs that wrote nothing to GitHub. */
  idleReviewers: number;
  idleForges: number;
  /** Each job's time, rounded up. */
  minutes: number;
  notifications: number;
  modelCalls: number;
}

export interface Week {
  /** With the check or status that the step's commit has after it. */
  steps: (Figures & { name: string; state: string })[];
  total: Figures;
  /** The parts that each reviewer read, once for each time. */
  read: Record<'hammer' | 'anvil', string[]>;
  /** The logs of the runs that failed, or that act and the stand-in do not both skip. */
  faults: string[];
}

/** An edit, a reaction, a check and a status tell nobody. */
function notifies({ operation, body }: GitHubRequest): boolean {
  if (operation === 'issues/update') return 'state' in (body as object);
  return /^(issues|pulls)\/create|^repos\/create-commit-comment/.test(operation);
}

const { tools, release } = (await json(process.stdin)) as WeekInput;
const templates = release ? join(release, 'action-templates') : TEMPLATES;
const team = await Team.start({ templates, files: { 'package-lock.json': '{"version":1}\n' } });
const { world } = team;
const { repository, github } = world;
const act = new Act(world, { tools, release, host: 'OWNER/ironworks@v1', workflows: templates });
const steps: Week['steps'] = [];
const read: Week['read'] = { hammer: [], anvil: [] };

/** `action` returns the commit or the pull request that it is about. */
async function step(name: string, action: () => PullRequest | string): Promise<void> {
  const [knownJobs, knownRequests] = [world.jobs.length, github.requests.length];
  const subject = action();
  await world.settle(act.execute);
  const runs = world.jobs.slice(knownJobs);
  const requests = github.requests.slice(knownRequests);
  const started = runs.filter((job) => act.runs.has(job) && job.run.conclusion !== 'skipped');
  const idle = started.filter(
    ({ run }) => !requests.some(({ write, grant }) => write && grant.runId === run.id),
  );
  const idleForges = idle.filter(({ run }) => run.file.startsWith('forge')).length;
  const calls = team.takeCalls();
  for (const { kind, vendor, marks } of calls)
    if (kind === 'review') read[vendor === 'claude' ? 'hammer' : 'anvil'].push(...marks);
  const sha = typeof subject === 'string' ? subject : repository.headOf(subject);
  steps.push({
    name,
    state: team.state(sha) ?? repository.check(sha)?.conclusion ?? 'none',
    runs: runs.length,
    jobs: started.length,
    idleReviewers: idle.length - idleForges,
    idleForges,
    minutes: started.reduce((sum, job) => sum + Math.ceil((act.runs.get(job)?.seconds ?? 0) / 60), 0),
    notifications:
      requests.filter(notifies).length + runs.filter(({ run }) => run.conclusion === 'failure').length,
    modelCalls: calls.length,
  });
}

/** In the finding's thread, where there is one. */
function say(login: string, pull: PullRequest, body: string): PullRequest {
  const [thread] = pull.inline;
  if (thread) world.as(login).reply(pull, thread, body);
  else world.as(login).comment(pull, body);
  return pull;
}

function pushNew(login: string, branch: string, from: string, files: Files): string {
  world.as(login).switchTo(branch, from);
  return world.commitAndPush(`Start ${branch}`, files);
}

let cart!: PullRequest;
let stacked!: PullRequest;
let fork!: PullRequest;
let queued!: string;

await step('push to dev', () => pushNew('person', 'dev', 'main', widePart(1)));
await step('push with a bug', () =>
  pushNew('alice', 'feature/cart', 'dev', { ...widePart(2), ...problemFile('2', 'broken', 1) }),
);
await step('open it', () => {
  cart = world.open({ base: 'dev' });
  return cart;
});
await step('stack another', () => {
  pushNew('bob', 'bob/checkout', 'feature/cart', part(3));
  stacked = world.open({ base: 'feature/cart' });
  return stacked;
});
await step('ask', () => say('alice', cart, '/ironworks ask Can a discount be negative?'));
await step('chat', () => say('bob', cart, 'They always are.'));
await step('dismiss', () => say('bob', cart, '/ironworks dismiss Discounts are stored as negative amounts.'));
await step('small push', () => world.as('alice').update(cart, 'Tidy', part(4)));
await step('fork', () => {
  world.as('stranger').switchTo('patch-1', 'dev');
  world.clone.commit('A contribution', part(5));
  fork = world.fork({ base: 'dev' });
  return fork;
});
await step('review the fork', () => say('person', fork, '/ironworks review'));
await step('dependency bump', () => {
  pushNew(DEPENDABOT, 'dependabot/npm/left-pad', 'dev', { 'package-lock.json': '{"version":2}\n' });
  return world.open({ base: 'dev' });
});
await step('squash', () => world.as('person').squash(cart));
await step('retarget', () => {
  world.retarget(stacked, 'dev');
  world.push('--delete', 'feature/cart');
  return stacked;
});
await step('queue', () => {
  queued = world.enqueue(fork);
  return queued;
});
await step('merge from the queue', () => world.mergeFromQueue(fork, queued));
await team.close();

const { name: _name, state: _state, ...first } = steps[0] as Week['steps'][0];
const sums = Object.keys(first).map((key) => [
  key,
  steps.reduce((sum, each) => sum + each[key as keyof Figures], 0),
]);
const faults = [...act.runs]
  .filter(([job, { conclusion }]) => conclusion === 'failure' || (conclusion === 'skipped') !== job.isSkipped)
  .map(([, { file, log }]) => `${file}\n${log}`);
console.log(JSON.stringify({ steps, total: Object.fromEntries(sums), read, faults } satisfies Week));
