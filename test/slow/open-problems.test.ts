import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rfdName } from '@ironworks/core/model/names.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { expect, test } from '@jest/globals';
import { ironworks } from '../support/command.js';
import {
  BUGGY_LINE,
  bulk,
  cart,
  EMPTY_CART,
  FIXED_LINE,
  ForgedRepository,
  ruling,
} from '../support/forge.js';
import { BROKEN, chargeWith, DISCOUNT, openShop } from '../support/github/shop.js';
import { closeIssue } from '../support/github/state.js';
import { TestRepository } from '../support/repository.js';
import { recordReview } from '../support/reviewed.js';

async function command(repository: TestRepository, ...args: string[]) {
  const { stdout, exitCode } = await ironworks([...args, '--json'], { cwd: repository.root });
  return { exitCode, ...JSON.parse(stdout) };
}

async function withBlocker(branch = 'main') {
  const { world, model } = await openShop();
  world.clone.git('switch', '--quiet', '--force-create', branch);
  model.findings = [{ ...DISCOUNT, fix: 'Negate it in src/billing/discount.js.' }];
  const sha = world.commitAndPush('Add discounts', BROKEN);
  const forge = await world.reviewThin();
  model.findings = [];
  const gate = async () => {
    world.pull();
    world.clone.git('fetch', '--quiet');
    return (await command(world.clone, 'gate')).open;
  };
  return { world, model, sha, forge, gate, issue: world.repository.issues[0] };
}

test('a blocker never ages out, whatever history_rfds says and however few syntheses list it', async () => {
  const shop = new ForgedRepository({ 'src/index.js': 'export {};\n' }, { history_rfds: 1 });
  const others = Array.from({ length: 299 }, (_, at) => ({ title: `Rate ${at}`, path: null, quote: '' }));
  await shop.push(bulk('start'));
  const { findings, stored } = await shop.push(cart(BUGGY_LINE), { hammer: [EMPTY_CART, ...others] });
  const quiet = (await shop.push(bulk('quiet'))).stored;
  expect(quiet).toMatchObject({ standing: [], unlisted: { blockers: 300 } });
  const later = Array.from({ length: 250 }, () => {
    const base = shop.repository.head();
    shop.repository.git('commit', '--quiet', '--allow-empty', '--message', 'Nothing');
    return {
      ...quiet,
      range: { base, head: shop.repository.head(), reason: '' },
      coverage: { ...quiet.coverage, baseCode: quiet.coverage.code },
    };
  });
  shop.repository.write(
    Object.fromEntries(
      later.map((record) => [
        `.ironworks/rfd/${rfdName(record)}`,
        renderRfd(record, { links: webLinks(null) }),
      ]),
    ),
  );

  expect((await command(shop.repository, 'gate')).blockers).toHaveLength(300);
  const { id } = findings.find(({ title }) => title === EMPTY_CART.title);
  expect((await command(shop.repository, 'triage', '--confirm', id)).recorded).toMatchObject([{ id }]);
  const fix = await shop.push(cart(FIXED_LINE), {
    agents: { claude: ruling('claude', 'fixed', FIXED_LINE) },
  });
  expect(fix.rechecks).toMatchObject([{ finding: { id }, result: 'fixed' }]);
  expect((await shop.state()).blockers).toHaveLength(stored.findings.length - 1);
});

test("a stale bot dismisses nothing, and a person's closing opens both the check and the gate", async () => {
  const { world, sha, forge, gate, issue } = await withBlocker();
  closeIssue(issue, 'not_planned', 'stale[bot]');
  await world.execute(world.rerun(forge));
  expect([issue.state, world.repository.check(sha).conclusion, await gate()]).toEqual([
    'open',
    'failure',
    false,
  ]);

  const commits = world.repository.tips().get('main');
  closeIssue(issue, 'not_planned');
  await world.execute(world.rerun(forge));
  expect([world.repository.check(sha).conclusion, await gate()]).toEqual(['success', true]);
  expect(world.repository.tips().get('main')).toBe(commits);
});

test('a rejection that is pushed to the branch opens its check, as it does the gate', async () => {
  const { world, sha, gate, issue } = await withBlocker('feature/a');
  expect(await gate()).toBe(false);
  await command(
    world.clone,
    'triage',
    '--reject',
    world.synthesis(sha).findings[0].id,
    '--reason',
    'Discounts are negative.',
  );
  const head = world.commitAndPush('Triage', {});
  await world.reviewThin();
  expect([await gate(), world.repository.check(head).conclusion]).toEqual([
    true,
    expect.not.stringMatching('failure'),
  ]);
  expect(issue).toMatchObject({ state: 'closed', stateReason: 'not_planned' });
});

test('a fix in the file that the advice names is checked, and so is an issue that a person completes', async () => {
  const { world, issue } = await withBlocker();
  const sha = world.commitAndPush('Negate', {
    'src/billing/discount.js': 'export const negate = (x) => -x;\n',
  });
  const forge = await world.reviewThin();
  expect(world.synthesis(sha).rechecks).toMatchObject([{ result: 'not-fixed' }]);
  expect(world.models.requests.some(({ prompt }) => /"change":.*negate/.test(prompt))).toBe(true);

  const quiet = world.commitAndPush('Other', { 'src/other.js': 'export {};\n' });
  await world.reviewThin();
  expect(world.synthesis(quiet).rechecks).toEqual([]);
  closeIssue(issue, 'completed');
  await world.execute(world.rerun(forge));
  expect(world.synthesis(quiet).rechecks).toMatchObject([{ result: 'not-fixed' }]);
  expect(issue.state).toBe('open');
});

test("a deleted branch's issue is closed with the reason, and dismisses nothing", async () => {
  const { world, issue } = await withBlocker('feature/a');
  world.push(':refs/heads/feature/a');
  await world.settle();
  world.clone.git('switch', '--quiet', 'main');
  world.commitAndPush('Other', { 'src/other.js': 'export {};\n' });
  await world.reviewThin();
  expect(issue).toMatchObject({
    state: 'closed',
    comments: [{ body: expect.stringContaining('deleted without a merge') }],
  });
  expect(Object.keys(world.rfds('ironworks-rfd'))).not.toContain('outcomes');
});

test('a force push that only drops the faulty commit closes its issue, unless another branch has it', async () => {
  const { world, model } = await openShop();
  world.clone.git('switch', '--quiet', '--create', 'feature/a');
  const sound = world.commitAndPush('Other', { 'src/other.js': 'export {};\n' });
  await world.reviewThin();
  model.findings = [DISCOUNT];
  world.commitAndPush('Add discounts', BROKEN);
  await world.reviewThin();
  expect(world.repository.issues).toMatchObject([{ state: 'open' }]);

  world.repository.bare.git('branch', 'kept', 'feature/a');
  world.clone.git('reset', '--quiet', '--hard', sound);
  world.push('--force', 'HEAD');
  const forge = await world.reviewThin();
  expect(world.repository.issues).toMatchObject([{ state: 'open' }]);

  world.repository.bare.git('branch', '--delete', '--force', 'kept');
  await world.execute(world.rerun(forge));
  expect(world.repository.issues).toMatchObject([
    { state: 'closed', comments: [{ body: expect.stringContaining('A force push took its commit off') }] },
  ]);
  world.clone.git('fetch', '--quiet');
  expect((await command(world.clone, 'triage')).findings).toEqual([]);
});

test("a commit that names a finding's issue has it checked, wherever the fix lies", async () => {
  const { world, issue } = await withBlocker();
  const sha = world.commitAndPush(`Guard the price\n\nFixes #${issue.number}`, {
    'src/guard.js': 'export {};\n',
  });
  await world.reviewThin();
  expect(world.synthesis(sha).rechecks).toMatchObject([{ result: 'not-fixed' }]);
});

test('two forges that overlap leave one id and one issue, also while the list of issues lags', async () => {
  const { world, model } = await openShop();
  model.findings = [DISCOUNT];
  const first = world.commitAndPush('Add discounts', BROKEN);
  await world.execute(world.last('anvil'));
  const early = world.last('forge');
  model.findings = [{ ...DISCOUNT, title: 'charge adds the discount to the total, so it raises the price' }];
  const second = world.commitAndPush('Comment', chargeWith(DISCOUNT.quote, '// Billing.\n'));
  await world.execute(world.last('anvil'));
  const late = world.last('forge');
  world.repository.issueListLags = true;
  world.github.inject({ on: 'issues/create', effect: async () => void (await world.execute(late)) });
  await world.execute(early);
  world.repository.issueListLags = false;
  await world.execute(world.rerun(late));

  expect(world.repository.issues.filter(({ state }) => state === 'open')).toHaveLength(1);
  expect(world.repository.check(second).title).toContain('1 blocker');
  world.pull();
  expect((await command(world.clone, 'triage')).findings).toHaveLength(1);
  expect(world.synthesis(first).findings).toHaveLength(1);
});

test('acceptances and decisions of two branches merge, and a damaged or UTF-16 file is named or read', async () => {
  const repository = TestRepository.create({ 'src/index.js': 'export {};\n' });
  for (const name of ['a', 'b']) {
    repository.git('switch', '--quiet', '--create', name, 'main');
    repository.commit(name, { [`src/${name}.js`]: 'export {};\n' });
    await recordReview(repository, [{ id: name.repeat(10), path: `src/${name}.js` }]);
    await command(repository, 'triage', '--confirm', name.repeat(10));
    await command(repository, 'accept', 'Known.');
    repository.commit('Accept');
  }
  repository.git('merge', '--quiet', '--no-edit', 'a');
  const { file } = await command(repository, 'accept', 'Both are known.');
  const row = readFileSync(join(repository.root, file), 'utf8');
  rmSync(join(repository.root, file));
  writeFileSync(
    join(repository.root, 'docs/rfd/acceptances.jsonl'),
    Buffer.from(`\ufeff{"code":\r\n${row}`, 'utf16le'),
  );
  expect(await command(repository, 'gate')).toMatchObject({
    open: true,
    reasons: [
      expect.stringContaining('Both are known.'),
      expect.stringContaining('line 1 of acceptances.jsonl'),
    ],
  });
});
