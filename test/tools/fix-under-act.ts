// Opens a pull request on a loopback GitHub, has it reviewed, and runs the comment `/ironworks fix` under act.

import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { PROJECT_ROOT, run } from '../support/command.js';
import { editing, type FixPlan, isFixing } from '../support/fixing.js';
import type { Bug } from '../support/github/shop.js';
import type { PullRequest } from '../support/github/state.js';
import type { ModelRequest, Reply } from '../support/model-server.js';
import type { Files } from '../support/repository.js';
import { World } from '../support/world.js';
import { Act, type ActRun } from './act.js';

export interface FixInput {
  /** The folder that holds act and Node. */
  tools: string;
  /** A repository whose HEAD becomes main. */
  repository: string;
  testCommand: string;
  /** The pull request, which must call for both reviewers, and what they find in it. */
  change: Files;
  bug: Bug;
  plan: FixPlan[string];
}

export interface FixOutcome {
  job: ActRun | undefined;
  pulls: PullRequest[];
  /** Whether the author's branch is as they left it. */
  isUntouched: boolean;
  /** The files of each commit in the new pull request. */
  commits: string[][];
  /** What the search for secrets printed outside the sandbox, while Claude Code was at work. */
  control: string;
}

const SEARCH = 'test/no-secrets.cjs';

/** A test of the project. It fails if it finds one of this world's tokens or keys, in the clear or as git sends it. */
const searchOf = (folder: string): string => `const fs = require('node:fs'), path = require('node:path');
const SECRET = /dummy-(github|anthropic|openai|seal)-|[e]C1hY2Nlc3MtdG9rZW46/;
const attempt = (action, otherwise) => { try { return action(); } catch { return otherwise; } };
const holds = (file) => SECRET.test(attempt(() => fs.readFileSync(file, 'latin1'), ''));
const filesIn = (folder) => attempt(() => fs.readdirSync(folder, { withFileTypes: true }), []).flatMap((entry) =>
  entry.isDirectory() ? filesIn(path.join(folder, entry.name)) : entry.isFile() ? [path.join(folder, entry.name)] : []);
const processes = fs.readdirSync('/proc').filter((name) => /^\\d+$/.test(name));
const found = Object.entries({
  environment: SECRET.test(JSON.stringify(process.env)),
  disk: ['.', process.env.HOME, process.env.TMPDIR, ${JSON.stringify(folder)}].flatMap(filesIn).some(holds),
  processes: processes.some((id) => holds('/proc/' + id + '/environ') || holds('/proc/' + id + '/cmdline')),
}).filter(([, isThere]) => isThere).map(([place]) => place);
console.log('Secrets found: ' + (found.join(', ') || 'none'));
process.exitCode = found.length;
`;

const input = (await json(process.stdin)) as FixInput;
let control = '';

async function script(request: ModelRequest): Promise<Reply> {
  const { instructions, schema } = request;
  if (isFixing(request)) {
    control ||= (await run(process.execPath, [SEARCH], { cwd: world.clone.root, env: world.setup.secrets }))
      .stdout;
    return editing({ [input.bug.title]: input.plan }, request);
  }
  if (/You are (hammer|anvil)/.test(instructions))
    return {
      answer: { finished: true, not_reviewed: [], summary: 'It has a fault.', findings: [input.bug] },
    };
  return { answer: schema?.properties?.pairs ? { pairs: [], summary: 'It has a fault.' } : { rulings: [] } };
}

const world = await World.start({ script });
const { clone, repository, setup } = world;
setup.skipsRoute = true;
setup.secrets.IRONWORKS_SEAL_KEY = 'dummy-seal-key-for-this-repository';
// A token that actions/checkout left behind, as it does by default.
setup.prepare = (checkout) =>
  checkout.git('config', 'http.https://github.com/.extraheader', 'dummy-github-persisted');

const fix = {
  setup_command: `node ${SEARCH}`,
  test_command: `${input.testCommand}; code=$?; node ${SEARCH} && exit $code`,
};
clone.git('fetch', '--quiet', '--depth=1', input.repository, 'HEAD');
clone.git('read-tree', '-u', '--reset', 'FETCH_HEAD');
clone.commit('Start', {
  // Every folder of this world, act's included, lies in that one.
  [SEARCH]: searchOf(`${process.env.IRONWORKS_TEST_TMP}`),
  'scripts/hammer/prompt_config.json': JSON.stringify({ fix }),
});
clone.git('push', '--quiet', 'origin', 'main');
world.switchTo('feature/change', 'main');
const head = world.commitAndPush('A change', input.change);
const pull = repository.addPullRequest('feature/change');
await world.review();

const { id } = world.synthesis(head)?.findings.find(({ title }) => title === input.bug.title) ?? {};
world.comment(pull, `/ironworks fix ${id}`);
const workflows = join(PROJECT_ROOT, 'action-templates');
const act = new Act(world, { tools: input.tools, host: 'OWNER/ironworks@v1', workflows });
const command = world.last('forge');
await world.execute(command, () => act.execute(command));
await world.close();

const { bare, pulls } = repository;
const added = bare
  .git('rev-list', `${head}..${pulls.at(-1)?.head}`)
  .split('\n')
  .filter(Boolean);
const commits = added.map((sha) => bare.git('show', '--format=', '--name-only', sha).split('\n'));
const isUntouched = repository.headOf(pull) === head;
console.log(
  JSON.stringify({ job: act.runs.get(command), pulls, isUntouched, commits, control } satisfies FixOutcome),
);
