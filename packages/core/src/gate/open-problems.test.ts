import { expect, test } from '@jest/globals';
import {
  BUGGY_LINE,
  bulk,
  cart,
  EMPTY_CART,
  EMPTY_CART_REWORDED,
  FIXED_LINE,
  ForgedRepository,
  ruling,
} from '../../../../test/support/forge.js';
import { Git } from '../git/git.js';
import { LocalRecords } from '../history/local-records.js';
import { openProblems } from './open-problems.js';

test('a finding on main stays open on main alone when a branch sees it again, and when that branch fixes it', async () => {
  const shop = new ForgedRepository({ 'src/index.js': 'export {};\n' });
  const listed = async () =>
    (await openProblems(await LocalRecords.open(new Git(shop.repository.root)))).map(
      ({ finding, branches }) => [finding.id, ...branches],
    );
  const [{ id }] = (await shop.push(cart(BUGGY_LINE), { hammer: [EMPTY_CART] })).findings;
  shop.repository.git('switch', '--quiet', '--create', 'feature/cart');

  const again = await shop.push(bulk('tax'), { hammer: [EMPTY_CART_REWORDED] });
  expect(again.findings).toMatchObject([{ id }]);
  expect(await listed()).toEqual([[id, 'main']]);

  const fix = await shop.push(cart(FIXED_LINE), {
    agents: { claude: ruling('claude', 'fixed', FIXED_LINE) },
  });
  expect(fix.rechecks).toMatchObject([{ finding: { id }, result: 'fixed' }]);
  expect(await listed()).toEqual([[id, 'main']]);
});
