// act reaches for the network when it starts, so what uses it runs in a network namespace, and its servers with it.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { delimiter, join } from 'node:path';
import { DIST, PROJECT_ROOT, run } from '../support/command.js';
import type { Job } from '../support/github/job.js';
import type { WorkflowRun } from '../support/github/state.js';
import { temporaryFolder } from '../support/repository.js';
import type { World } from '../support/world.js';

export interface ActRun {
  file: string;
  conclusion: WorkflowRun['conclusion'];
  seconds: number;
  log: string;
}

export interface ActSettings {
  /** The folder that holds act and Node. */
  tools: string;
  /** The `uses` of the workflows, as `owner/repo@ref`. */
  host: string;
  /** The folder with the workflows, by default the repository's own. */
  workflows?: string;
  /** A checkout of Ironworks whose actions run, in place of those under test. */
  release?: string | undefined;
}

/** act stands in for actions/checkout only where that is given no `ref`. */
const CHECKOUT_ACTION = `name: Checkout
runs:
  using: composite
  steps:
    - run: cp -a "$CHECKED_OUT/." .
      shell: sh
`;

/** Runs a script of this folder where there is only loopback, and no process of this machine. It reads JSON from stdin, and prints JSON. */
export async function inNamespace<Outcome>(script: string, input: object): Promise<Outcome> {
  const namespace = [
    '--net',
    '--pid',
    '--fork',
    '--mount-proc',
    ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  ];
  const withLoopback = ['sh', '-c', 'PATH=$PATH:/usr/sbin ip link set lo up && "$@"', 'sh'];
  const driver = [process.execPath, '--import', 'tsx', join('test/tools', script)];
  const { exitCode, stdout, stderr } = await run('unshare', [...namespace, ...withLoopback, ...driver], {
    cwd: PROJECT_ROOT,
    env: { IRONWORKS_TEST_TMP: temporaryFolder(), IRONWORKS_DIST: DIST },
    input: JSON.stringify(input),
  });
  if (exitCode !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Runs a world's jobs under act, which chains no workflows: the world queues forge when a reviewer ends. */
export class Act {
  readonly runs = new Map<Job, ActRun>();
  private readonly actions: string;
  private readonly checkoutAction = temporaryFolder('checkout');

  constructor(
    private readonly world: World,
    private readonly settings: ActSettings,
  ) {
    if (Object.keys(networkInterfaces()).join() !== 'lo')
      throw new Error('Start this in a network namespace that has only loopback.');
    this.actions = stageActions(settings.release);
    writeFileSync(join(this.checkoutAction, 'action.yml'), CHECKOUT_ACTION);
  }

  readonly execute = async (job: Job): Promise<WorkflowRun['conclusion']> => {
    const { github, repository, setup } = this.world;
    const { tools, host, workflows = '.github/workflows' } = this.settings;
    const { trigger } = job;
    const { file, id } = job.run;
    const { checkout, token, secrets } = job.prepare(github, setup);
    const eventFile = join(temporaryFolder('event'), 'event.json');
    writeFileSync(eventFile, JSON.stringify(trigger.event));

    const args = [
      ...[
        trigger.name,
        '--workflows',
        join(workflows, file),
        '--eventpath',
        eventFile,
        '--actor',
        trigger.actor,
      ],
      ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
      ...['--no-cache-server', '--action-offline-mode'],
      ...flags('--local-repository', { [host]: this.actions, 'actions/checkout@v7': this.checkoutAction }),
      ...flags('--secret', { ...secrets, GITHUB_TOKEN: token }),
      ...flags('--env', {
        ...setup.env,
        CHECKED_OUT: checkout.root,
        GITHUB_REPOSITORY: repository.fullName,
        GITHUB_RUN_ID: `${id}`,
        GITHUB_SERVER_URL: github.url,
        GITHUB_API_URL: github.url,
        GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
      }),
    ];
    const env = { PATH: `${tools}${delimiter}${process.env.PATH}`, ACT_DISABLE_VERSION_CHECK: '1' };
    const start = performance.now();
    const { exitCode, stdout, stderr } = await run('act', args, { cwd: checkout.root, env });
    const seconds = (performance.now() - start) / 1000;
    const conclusion = exitCode !== 0 ? 'failure' : stdout.includes('Job succeeded') ? 'success' : 'skipped';
    this.runs.set(job, { file, conclusion, seconds, log: stdout + stderr });
    return conclusion;
  };
}

/** What the runner downloads for `uses:`, without the sources and node_modules, which act would copy for each step. */
function stageActions(release: string | undefined): string {
  const folder = temporaryFolder('actions');
  cpSync(release ? join(release, 'dist') : DIST, join(folder, 'dist'), { recursive: true });
  for (const name of ['route', 'hammer', 'anvil', 'forge']) {
    const metadata = join('actions', name, 'action.yml');
    mkdirSync(join(folder, 'actions', name), { recursive: true });
    cpSync(join(release ?? PROJECT_ROOT, metadata), join(folder, metadata));
  }
  return folder;
}

function flags(name: string, values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([key, value]) => [name, `${key}=${value}`]);
}
