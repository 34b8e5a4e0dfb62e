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
function postdateHead({ root }, days = 0) {
  const identity = ['-c', 'user.name=T', '-c', 'user.email=t@example.com'];
  execFileSync('git', [...identity, 'commit', '--quiet', '--amend', '--no-edit'], {
    cwd: root,
    env: cleanEnvironment({ GIT_COMMITTER_DATE: `${NEXT_WEEK + days * 86_400} +0000` }),
  });
}

/** Adds empty pushes to main, a week and some days from now, each with a synthesis like `quiet`. */
function passTime({ repository }: ForgedRepository, quiet, pushes: number, days = 0) {
  const time = NEXT_WEEK + days * 86_400;
  const start = repository.git('rev-parse', 'main');
  const commit = `commit refs/heads/main\ncommitter T <t@example.com> ${time} +0000\ndata 0\n`;
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd: repository.root,
    input: `${commit}from ${start}\n${commit.repeat(pushes - 1)}`,
    env: cleanEnvironment(),
  });
  const heads = repository.git('rev-list', '--reverse', `${start}..main`).split('\n');
  const records = heads.map((head, at) => ({
    ...quiet,
    date: new Date(time * 1000).toISOString(),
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

test('a branch that is merged long after main fixed its problem does not bring that back', async () => {
  const shop = new ForgedRepository(cart('return 0;'));
  const git = shop.repository.git.bind(shop.repository);
  git('switch', '--quiet', '--create', 'side');
  await shop.push(cart(BUGGY_LINE), { anvil: [EMPTY_CART] });
  git('switch', '--quiet', 'main');
  git('cherry-pick', '-x', 'side');
  await shop.forge();
  shop.repository.commit('Fix', cart(FIXED_LINE));
  postdateHead(shop.repository, -2);
  await shop.forge({ agents: { claude: ruling('claude', 'fixed', FIXED_LINE) } });
  shop.repository.commit('Quiet', bulk('quiet'));
  postdateHead(shop.repository, -1);
  passTime(shop, (await shop.forge()).stored, 60);

  git('switch', '--quiet', 'side');
  shop.repository.commit('More', bulk('more'));
  postdateHead(shop.repository, 1);
  expect(titles((await shop.forge()).standing)).toEqual([EMPTY_CART.title]);
  git('switch', '--quiet', 'main');
  git('merge', '--no-edit', '--strategy-option=ours', 'side');
  postdateHead(shop.repository, 2);
  await shop.forge();
  expect((await shop.state()).blockers).toEqual([]);
});

test('a problem that was fixed hundreds of commits ago stays so, although one review spans its fix', async () => {
  const shop = openShop();
  const { range } = await shop.push(cart(BUGGY_LINE), { hammer: [EMPTY_CART] });
  await shop.push(cart(FIXED_LINE), { agents: { claude: ruling('claude', 'fixed', FIXED_LINE) } });
  await shop.push(bulk('burst'), { base: range.head, force: true });
  const empty = `commit refs/heads/main\ncommitter T <t@example.com> ${Math.ceil(Date.now() / 1000)} +0000\ndata 0\n`;
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd: shop.repository.root,
    input: `${empty}from ${shop.repository.head()}\n${empty.repeat(250)}`,
    env: cleanEnvironment(),
  });
  await shop.push(bulk('next'));
  expect((await shop.state()).blockers).toEqual([]);
});

test('a rejection that is taken back long after blocks at once, and until a fix that then stays one', async () => {
  const shop = openShop();
  const blockers = async () => titles((await shop.state()).blockers);
  const pushLater = (files, run = {}) => {
    shop.repository.commit('Change', files);
    postdateHead(shop.repository);
    return shop.forge(run);
  };
  const [finding] = (await shop.push(cart(BUGGY_LINE), { hammer: [EMPTY_CART] })).findings;
  shop.decisions.push({ finding, decision: 'rejected', reason: 'Meant.', at: '2020-01-01T00:00:00Z' });
  passTime(shop, (await shop.push(bulk('quiet'))).stored, 510);
  expect(await blockers()).toEqual([]);

  // It is older than the last checkpoint, as one is that waited to be pushed.
  shop.decisions.push({ finding, decision: 'confirmed', reason: '', at: '2020-01-02T00:00:00Z' });
  expect(await blockers()).toEqual([EMPTY_CART.title]);
  expect(titles((await pushLater(bulk('next'))).standing)).toEqual([EMPTY_CART.title]);
  expect(await blockers()).toEqual([EMPTY_CART.title]);

  await pushLater(cart(FIXED_LINE), { agents: { claude: ruling('claude', 'fixed', FIXED_LINE) } });
  passTime(shop, (await pushLater(bulk('last'))).stored, 50, 1);
  expect(await blockers()).toEqual([]);
});

test('a rejection that is taken back blocks where its code is, also after a squash, and nowhere else', async () => {
  const shop = openShop();
  const { repository } = shop;
  const { stored } = await shop.push(bulk('start'));
  repository.git('switch', '--quiet', '--create', 'side');
  const [finding] = (await shop.push(cart(BUGGY_LINE), { hammer: [EMPTY_CART] })).findings;
  repository.git('switch', '--quiet', 'main');
  passTime(shop, stored, 50);
  const before = repository.head();
  shop.decisions.push({ finding, decision: 'rejected', reason: 'Meant.', at: '2020-01-01T00:00:00Z' });
  await shop.push(cart(BUGGY_LINE));
  passTime(shop, (await shop.push(bulk('quiet'))).stored, 50, 1);
  shop.decisions.push({ finding, decision: 'confirmed', reason: '', at: '2020-01-02T00:00:00Z' });
  expect((await shop.state(before)).blockers).toEqual([]);
  expect(titles((await shop.state()).blockers)).toEqual([EMPTY_CART.title]);
  repository.git('switch', '--quiet', '--create', 'other');
  await shop.push(bulk('other'));
  expect((await shop.state()).blockers).toEqual([]);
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
