import { execFileSync } from 'node:child_process';
import { rfdName } from '@ironworks/core/model/names.js';
import { Ledger } from '@ironworks/core/problems/ledger.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { expect, test } from '@jest/globals';
import {
  BUGGY_LINE,
  bulk,
  cart,
  EMPTY_CART,
  FIXED_LINE,
  ForgedRepository,
  ruling,
  scriptedAgent,
} from './support/forge.js';
import { cleanEnvironment } from './support/repository.js';

const openShop = () => new ForgedRepository({ 'src/index.js': 'export {};\n' });
const titles = (findings) => findings.map(({ title }) => title);
const OTHERS = Array.from({ length: 20 }, (_, at) => ({ title: `Rate ${at}`, path: null, quote: '' }));

const NEXT_WEEK = Math.floor(Date.now() / 1000) + 7 * 86_400;

/** Syntheses are found by their day too, so what follows `passTime` must not share the first pushes' day. */
function postdateHead({ root }) {
  const identity = ['-c', 'user.name=T', '-c', 'user.email=t@example.com'];
  execFileSync('git', [...identity, 'commit', '--quiet', '--amend', '--no-edit'], {
    cwd: root,
    env: cleanEnvironment({ GIT_COMMITTER_DATE: `${NEXT_WEEK} +0000` }),
  });
}

/** Adds empty pushes to main, a week from now, each with a synthesis like `quiet`. */
function passTime({ repository }: ForgedRepository, quiet, pushes: number) {
  const start = repository.git('rev-parse', 'main');
  const commit = `commit refs/heads/main\ncommitter T <t@example.com> ${NEXT_WEEK} +0000\ndata 0\n`;
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd: repository.root,
    input: `${commit}from ${start}\n${commit.repeat(pushes - 1)}`,
    env: cleanEnvironment(),
  });
  const heads = repository.git('rev-list', '--reverse', `${start}..main`).split('\n');
  const records = heads.map((head, at) => ({
    ...quiet,
    date: new Date(NEXT_WEEK * 1000).toISOString(),
    range: { base: heads[at - 1] ?? start, head, reason: '' },
    coverage: { ...quiet.coverage, baseCode: quiet.coverage.code, patches: [] },
  }));
  repository.write(
    Object.fromEntries(
      records.map((each) => [`.ironworks/rfd/${rfdName(each)}`, renderRfd(each, { links: webLinks(null) })]),
    ),
  );
}

test('a branch that is merged after hundreds of other pushes brings its blocker along', async () => {
  const shop = openShop();
  const { repository } = shop;
  const { stored } = await shop.push(bulk('start'));
  repository.git('switch', '--quiet', '--create', 'side');
  await shop.push(cart(BUGGY_LINE), { hammer: [EMPTY_CART] });
  passTime(shop, stored, 510);
  repository.git('switch', '--quiet', 'main');
  repository.git('merge', '--quiet', '--no-edit', 'side');
  postdateHead(repository);

  expect(titles((await shop.state()).blockers)).toEqual([EMPTY_CART.title]);
  const merge = await shop.forge({ force: true });
  expect(titles(merge.stored.standing)).toEqual([EMPTY_CART.title]);
  expect(titles((await shop.state()).blockers)).toEqual([EMPTY_CART.title]);
});

test('a rejection that is taken back long after blocks again, though the next review finds nothing', async () => {
  const shop = openShop();
  const [finding] = (await shop.push(cart(BUGGY_LINE), { hammer: [EMPTY_CART] })).findings;
  shop.decisions.push({ finding, decision: 'rejected', reason: 'Meant.', at: '2020-01-01T00:00:00Z' });
  passTime(shop, (await shop.push(bulk('quiet'))).stored, 50);
  shop.decisions.push({ finding, decision: 'confirmed', reason: '', at: '2020-01-02T00:00:00Z' });
  shop.repository.commit('Change', bulk('next'));
  postdateHead(shop.repository);
  await shop.forge();
  expect(titles((await shop.state()).blockers)).toEqual([EMPTY_CART.title]);
});

test('a checkpoint lists a blocker whose repetition the verifier has lowered', async () => {
  const shop = openShop();
  await shop.push(cart(BUGGY_LINE), { hammer: [EMPTY_CART] });
  const codex = scriptedAgent('codex', (items) => ({
    pairs: [],
    summary: 'A summary.',
    rulings: items.map(({ number, path, quote }) => ({
      number,
      path,
      quote,
      reason: 'It is rare.',
      decision: 'CONFIRMED',
      severity: 'low',
    })),
  }));
  const { stored } = await shop.push(bulk('next'), { hammer: [EMPTY_CART], agents: { codex } });
  expect(stored).toMatchObject({ checkpoint: true, findings: [{ severity: 'low' }] });
  expect(new Ledger([stored]).open).toMatchObject([{ finding: { severity: 'high' } }]);
});

test('a fixed problem that a merge brings back starts a checkpoint, so the old fix does not close it again', async () => {
  const shop = openShop();
  const { repository } = shop;
  await shop.push(cart(BUGGY_LINE), { hammer: [EMPTY_CART, ...OTHERS] });
  const agents = { claude: ruling('claude', 'fixed', FIXED_LINE) };
  expect((await shop.push(cart(FIXED_LINE), { agents })).stored.checkpoint).toBeUndefined();
  repository.git('switch', '--quiet', '--create', 'side');
  await shop.push({ ...cart(BUGGY_LINE), ...bulk('side') }, { hammer: [EMPTY_CART] });
  repository.git('switch', '--quiet', 'main');
  repository.git('merge', '--quiet', '--no-edit', '--no-ff', 'side');
  const { stored } = await shop.forge({ force: true });
  expect([stored.checkpoint, titles(stored.standing)]).toEqual([
    true,
    expect.arrayContaining([EMPTY_CART.title]),
  ]);
});
