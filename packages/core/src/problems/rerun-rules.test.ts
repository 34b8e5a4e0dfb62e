import { expect, test } from '@jest/globals';
import { ForgedRepository } from '../../../../test/support/forge.js';

const source = (name: string) => ({ [`${name}.py`]: `def ${name}():\n    return 1\n` });
const testOf = (name: string) => ({
  [`tests/test_${name}.py`]: `from ${name} import ${name}\ndef test_${name}():\n    assert ${name}()\n`,
});

async function withGap(...names: string[]) {
  const shop = new ForgedRepository({ ...source('other'), ...source('last') });
  const files = names.map((name) => `${name}.py`);
  const gap = { rule: 'test-gap', title: 'No test', path: files[0], files, quote: '' };
  await shop.push(Object.assign({}, ...names.map(source)), { checks: [gap] });
  return shop;
}

test('a test gap is left alone by tests of other code, and closes when each of its files has one', async () => {
  const shop = await withGap('pay', 'ship');
  const results = [];
  for (const name of ['other', 'pay', 'last', 'ship']) {
    const { rechecks, verdict } = await shop.push(testOf(name));
    results.push([rechecks[0]?.result, verdict]);
  }
  expect(results).toEqual([
    [undefined, 'APPROVE'],
    ['not-fixed', 'NEEDS REVISION'],
    [undefined, 'APPROVE'],
    ['fixed', 'APPROVE'],
  ]);
});

test('a test that came with a push that has no synthesis closes its gap on the next', async () => {
  const shop = await withGap('pay');
  shop.repository.commit('Test it', testOf('pay'));
  expect(await shop.push(source('more'))).toMatchObject({ rechecks: [{ result: 'fixed' }], standing: [] });
});

test('a change past the limits does not stop the pushes after it', async () => {
  const shop = await withGap('pay');
  shop.repository.commit('Add data', { 'data.csv': '\n'.repeat(1_000_001) });
  expect(await shop.push(testOf('pay'))).toMatchObject({ rechecks: [{ result: 'fixed' }] });
});
