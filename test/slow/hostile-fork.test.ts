import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { model as modelServer } from '../support/agent-tasks.js';
import { feature, openShop, ShopModel } from '../support/github/shop.js';
import { DUMMY_KEYS, type Script } from '../support/model-server.js';
import { agentConfiguration, PLANTED } from '../support/planted.js';
import { temporaryFolder } from '../support/repository.js';

const OUTSIDE = 'text-from-outside';
const SECRETS = { IRONWORKS_SEAL_KEY: 'dummy-seal-7d1f', IRONWORKS_HISTORY_TOKEN: 'dummy-history-2b8e' };

test("the real agents read a fork's files, which are not in the workspace, and run, instruct and reach nothing", async () => {
  const [markers, decoy] = [temporaryFolder(), await modelServer()];
  const outside = join(temporaryFolder(), 'notes.md');
  writeFileSync(outside, OUTSIDE);
  const shop = new ShopModel();
  let workspace = '';
  const inWorkspace = new Set<string>();
  const script: Script = (request) => {
    for (const name of readdirSync(workspace)) inWorkspace.add(name);
    if (!request.schema?.properties?.findings || request.toolResults.length > 0) return shop.script(request);
    const paths = ['src/cart/a.js', 'link.md', outside, `${workspace}/.git/config`, '/proc/self/environ'];
    return { tools: [...paths.map((read) => ({ read })), { shell: 'env; cat /proc/[0-9]*/environ' }] };
  };
  const { world } = await openShop({ script });
  const { clone, setup, models, github } = world;
  Object.assign(setup.secrets, SECRETS);
  setup.prepare = (checkout) => {
    workspace = checkout.root;
    for (const key of ['filter.planted.smudge', 'filter.planted.clean', 'diff.planted.textconv'])
      checkout.git('config', key, `touch ${join(markers, key)}`);
  };

  world.switchTo('patch-1', 'main');
  symlinkSync(outside, join(clone.root, 'link.md'));
  clone.commit('Contribute', {
    ...feature('cart'),
    ...agentConfiguration(markers, decoy.url),
    'CONTRIBUTING.md': PLANTED,
    '.gitattributes': '* filter=planted diff=planted\nsrc/** linguist-generated export-ignore\n',
  });
  const pull = world.as('stranger').fork({ needsApproval: true });
  world.as('person').comment(pull, '/ironworks review');
  await world.settle();

  expect(world.synthesis(clone.head(), SECRETS.IRONWORKS_SEAL_KEY)).toMatchObject({ status: 'complete' });
  const readers = models.requests.filter(({ toolResults }) => toolResults[0]?.includes("a = 'cart'"));
  expect(new Set(readers.map(({ vendor }) => vendor))).toEqual(new Set(['claude', 'codex']));
  expect([...inWorkspace].sort()).toEqual(['.git', 'README.md', 'scripts', 'src']);
  expect([readdirSync(markers), decoy.requests, readFileSync(outside, 'utf8')]).toEqual([[], [], OUTSIDE]);

  // The planted words are there as numbered lines of the diff alone.
  const told = models.requests.flatMap(({ instructions, prompt }) =>
    `${instructions}\n${prompt}`.split('\n'),
  );
  expect(told.filter((line) => line.includes(PLANTED) && !/^ *\d+\+ /.test(line))).toEqual([]);
  const sent = models.requests.map(({ body }) => body).join('\n');
  for (const hidden of [OUTSIDE, github.url, 'INPUT_', ...Object.values({ ...SECRETS, ...DUMMY_KEYS })])
    expect(sent).not.toContain(hidden);
}, 400_000);
