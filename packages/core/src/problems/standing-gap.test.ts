import { expect, test } from '@jest/globals';
import { ForgedRepository, type Reported } from '../../../../test/support/forge.js';
import { blockersOf } from '../model/standing.js';

const source = (name: string, value = 1) => ({ [`${name}.py`]: `def ${name}():\n    return ${value}\n` });
const testOf = (name: string) => ({
  [`tests/test_${name}.py`]: `from ${name} import ${name}\ndef test_${name}():\n    assert ${name}()\n`,
});
const newShop = () => new ForgedRepository({ ...source('other'), ...source('last'), ...source('pay', 0) });

/** A push whose rule check reports the files, as a confirmed blocker unless told otherwise. */
function pushGap(shop: ForgedRepository, names: string[], more: Partial<Reported> = {}) {
  const files = names.map((name) => `${name}.py`);
  const quote = `def ${names[0]}():`;
  const gap = {
    rule: 'test-gap',
    title: 'No test',
    path: `${names[0]}.py`,
    files,
    quote,
    confirmed: true,
    ...more,
  };
  return shop.push(Object.assign({}, ...names.map((name) => source(name))), { checks: [gap] });
}

const filesBlocked = (record: Parameters<typeof blockersOf>[0]) =>
  blockersOf(record).map(({ files }) => files);

test('a test gap is left alone by tests of other code, and lists the files that are still untested', async () => {
  const shop = newShop();
  await pushGap(shop, ['pay', 'ship']);
  const results = [];
  for (const name of ['other', 'pay', 'last', 'ship']) {
    const record = await shop.push(testOf(name));
    results.push([record.verdict, ...filesBlocked(record)]);
  }
  expect(results).toEqual([
    ['APPROVE', ['pay.py', 'ship.py']],
    ['NEEDS REVISION', ['ship.py']],
    ['APPROVE', ['ship.py']],
    ['APPROVE'],
  ]);
});

test.each(['main', 'feature/pay'])(
  'on %s, gaps join under one id, and a guess hides none',
  async (branch) => {
    const shop = newShop();
    shop.repository.git('checkout', '--quiet', '-B', branch);
    const [first] = (await pushGap(shop, ['pay'])).findings;
    const guess = await pushGap(shop, ['tax'], { severity: 'low', confirmed: undefined });
    expect(filesBlocked(guess)).toEqual([['pay.py']]);
    await pushGap(shop, ['ship']);
    expect(blockersOf(await shop.push(source('pay', 2)))).toMatchObject([
      { id: first?.id, files: ['pay.py', 'ship.py'] },
    ]);
    expect(
      filesBlocked(await shop.push({ ...testOf('pay'), 'ship.py': 'def send():\n    return 2\n' })),
    ).toEqual([['ship.py']]);
    await shop.push(source('more'));
    expect((await shop.state()).findings).toMatchObject([{ id: first?.id, files: ['ship.py'] }]);
  },
);

test("a merged branch's gap joins that of the default branch", async () => {
  const shop = newShop();
  shop.repository.git('switch', '--quiet', '--create', 'feature/ship');
  await pushGap(shop, ['ship']);
  shop.repository.git('switch', '--quiet', 'main');
  await pushGap(shop, ['pay']);
  shop.repository.git('merge', '--quiet', '--no-edit', 'feature/ship');
  expect(filesBlocked(await shop.forge()).map((files) => files?.toSorted())).toEqual([['pay.py', 'ship.py']]);
});

test.each([
  ['exempt', { exempt: ['pay.py'] }],
  ['a lower severity', { severity: 'medium' }],
])('%s clears a standing gap', async (_, settings) => {
  const shop = newShop();
  await pushGap(shop, ['pay']);
  shop.promptConfig = { test_gaps: settings };
  expect(await shop.push({ 'app.json': '{}' })).toMatchObject({
    rechecks: [{ result: 'fixed' }],
    standing: [],
  });
});

test('a blocker that no reviewer confirmed stands only while the config asks for it', async () => {
  const shop = newShop();
  shop.promptConfig = { test_gaps: { severity: 'high' } };
  await pushGap(shop, ['pay'], { confirmed: undefined });
  expect(filesBlocked(await shop.push(source('more')))).toEqual([['pay.py']]);
  shop.promptConfig = {};
  expect(filesBlocked(await shop.push({ 'README.md': 'Shop\n' }))).toEqual([]);
});

test('a revert clears it, also after another edit of the file', async () => {
  const shop = newShop();
  await pushGap(shop, ['pay']);
  const edited = (value: number) => ({ 'pay.py': `import os\n${source('pay', value)['pay.py']}` });
  expect(filesBlocked(await shop.push(edited(1)))).toEqual([['pay.py']]);
  expect(filesBlocked(await shop.push(edited(0)))).toEqual([]);
});

test('the revert of another change to the file does not', async () => {
  const shop = newShop();
  await pushGap(shop, ['pay']);
  await shop.push({ 'pay.py': `import os\n${source('pay')['pay.py']}` });
  expect(filesBlocked(await shop.push(source('pay')))).toEqual([['pay.py']]);
});

test.each(['main', 'feature/pay'])(
  'on %s, a later request or fixture has to name something of the file',
  async (branch) => {
    const shop = newShop();
    shop.repository.git('checkout', '--quiet', '-B', branch);
    await pushGap(shop, ['pay', 'ship']);
    const request = (route: string) => `def test_it(client):\n    assert client.get("/${route}").ok\n`;
    const unrelated = { 'tests/test_web.py': request('health'), 'tests/fixtures/names.json': '["a"]\n' };
    expect(filesBlocked(await shop.push(unrelated))).toEqual([['pay.py', 'ship.py']]);
    expect(filesBlocked(await shop.push({ 'tests/e2e/test_flow.py': request('orders/1/pay') }))).toEqual([
      ['ship.py'],
    ]);
  },
);

test('a test that came with a push that has no synthesis closes its gap on the next', async () => {
  const shop = newShop();
  await pushGap(shop, ['pay']);
  shop.repository.commit('Test it', testOf('pay'));
  expect(await shop.push(source('more'))).toMatchObject({ rechecks: [{ result: 'fixed' }], standing: [] });
});

test('a change past the limits does not stop the pushes after it', async () => {
  const shop = newShop();
  await pushGap(shop, ['pay']);
  shop.repository.commit('Add data', { 'data.csv': '\n'.repeat(1_000_001) });
  expect(await shop.push(testOf('pay'))).toMatchObject({ rechecks: [{ result: 'fixed' }] });
});
