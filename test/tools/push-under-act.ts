// Pushes a repository's newest commit to a loopback GitHub, and runs its three Ironworks workflows under act.
// It reads an ActInput from stdin and prints an ActOutcome. act reaches for the network when it starts,
// so this runs only in a network namespace, and its servers with it.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { delimiter, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { DIST, PROJECT_ROOT, run } from '../support/command.js';
import type { Job } from '../support/github/job.js';
import { ACTIONS_BOT, type CheckRun, type Issue, type WorkflowRun } from '../support/github/state.js';
import type { Script } from '../support/model-server.js';
import { temporaryFolder } from '../support/repository.js';
import { World } from '../support/world.js';

export interface ActInput {
  /** The folder that holds act and Node. */
  tools: string;
  /** A repository whose HEAD is the commit to push. Its parent is on the remote already. */
  repository: string;
  /** The `uses` of its workflows, as `owner/repo@ref`. */
  host: string;
  /** How long each vendor turns requests away, from the first. */
  overloadSeconds: number;
  /** What the models answer. */
  answers: Record<'hammer' | 'anvil' | 'forge' | 'verifier', object>;
}

export interface ActOutcome {
  jobs: { file: string; conclusion: WorkflowRun['conclusion']; seconds: number; log: string }[];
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

/** What the runner downloads for `uses:`, without the sources and node_modules, which act would copy for each step. */
function stageActions(): string {
  const folder = temporaryFolder('actions');
  cpSync(DIST, join(folder, 'dist'), { recursive: true });
  for (const name of ['route', 'hammer', 'anvil', 'forge']) {
    const metadata = join('actions', name, 'action.yml');
    mkdirSync(join(folder, 'actions', name), { recursive: true });
    cpSync(join(PROJECT_ROOT, metadata), join(folder, metadata));
  }
  return folder;
}

function flags(name: string, values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([key, value]) => [name, `${key}=${value}`]);
}

async function runUnderAct({ run: { file, id }, trigger, workflow }: Job): Promise<ActOutcome['jobs'][0]> {
  const { github, repository, setup } = world;
  // act copies the folder that it starts in, in place of actions/checkout.
  const checkout = repository.bare.clone();
  checkout.git('checkout', '--quiet', '-B', trigger.branch, trigger.sha);
  checkout.git('remote', 'set-url', 'origin', `${github.url}/${repository.fullName}`);
  const eventFile = join(temporaryFolder('event'), 'event.json');
  writeFileSync(eventFile, JSON.stringify(trigger.event));
  const { permissions } = workflow;
  const token = github.addToken({ login: ACTIONS_BOT, repositories: [repository.fullName], permissions });

  const args = [
    ...[trigger.name, '--workflows', join('.github/workflows', file), '--eventpath', eventFile],
    ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
    ...['--no-cache-server', '--action-offline-mode', '--local-repository', `${input.host}=${actions}`],
    ...flags('--secret', { ...setup.secrets, GITHUB_TOKEN: token }),
    ...flags('--env', {
      ...setup.env,
      GITHUB_REPOSITORY: repository.fullName,
      GITHUB_RUN_ID: `${id}`,
      GITHUB_SERVER_URL: github.url,
      GITHUB_API_URL: github.url,
      GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    }),
  ];
  const env = { PATH: `${input.tools}${delimiter}${process.env.PATH}`, ACT_DISABLE_VERSION_CHECK: '1' };
  const start = performance.now();
  const { exitCode, stdout, stderr } = await run('act', args, { cwd: checkout.root, env });
  const seconds = (performance.now() - start) / 1000;
  return { file, conclusion: exitCode === 0 ? 'success' : 'failure', seconds, log: stdout + stderr };
}

if (Object.keys(networkInterfaces()).join() !== 'lo') {
  throw new Error('Start this in a network namespace that has only loopback.');
}
const input = (await json(process.stdin)) as ActInput;
const actions = stageActions();
const world = await World.start({ script: scriptOf(input.answers) });
world.clone.git('fetch', '--quiet', input.repository, 'HEAD');
world.clone.git('push', '--quiet', 'origin', 'FETCH_HEAD~1:refs/heads/main');
world.push('FETCH_HEAD:refs/heads/main');
const pushed = world.clone.git('rev-parse', 'FETCH_HEAD');
world.models.overload(input.overloadSeconds);

// act chains no workflows: the world queues forge when a reviewer ends.
const jobs: ActOutcome['jobs'] = [];
for (let [job] = world.queued; job !== undefined; [job] = world.queued) {
  const running = runUnderAct(job);
  await world.execute(job, async () => (await running).conclusion);
  jobs.push(await running);
}
await world.close();

const { issues, checkRuns: checks, bare } = world.repository;
const laterAuthors = bare.git('log', '--format=%an', `${pushed}..main`).split('\n');
const { turnedAway } = world.models;
console.log(
  JSON.stringify({ jobs, rfds: world.rfds(), laterAuthors, turnedAway, issues, checks } satisfies ActOutcome),
);
