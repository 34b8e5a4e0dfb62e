import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it } from '@jest/globals';
import type { Page } from 'playwright-core';
import { summarize } from '../../packages/cli/src/dashboard/page.js';
import { openRepositories, readRepository } from '../../packages/cli/src/dashboard/read-repository.js';
import { ironworks, run } from '../support/command.js';
import { dashboard, describeInChromium, FREE_FORM, ISSUE_URL, tile } from '../support/dashboard.js';
import { BROKEN, type Bug, DISCOUNT, FIXED, feature, SHOP, ShopModel } from '../support/github/shop.js';
import { type TestRepository, temporaryFolder } from '../support/repository.js';
import { teamRepository } from '../support/team-history.js';
import { World } from '../support/world.js';

const DAY = 86_400_000;

const bug = (fields: Omit<Bug, 'line' | 'suggestion'>): Bug => ({ ...fields, line: 1, suggestion: null });
const codeOf = (...bugs: Bug[]) => Object.fromEntries(bugs.map(({ path, quote }) => [path, `${quote}\n`]));

const RETRY = bug({
  severity: 'high',
  class: 'error-handling',
  title: 'A declined payment is retried without a limit',
  path: 'src/billing/retry.js',
  quote: 'export const retry = (pay) => pay().catch(() => retry(pay));',
  failure: 'A declined card is tried until the provider bans the shop.',
  fix: 'Stop after three attempts, with exponential backoff.',
});
const SLOW = bug({
  severity: 'medium',
  class: 'performance',
  title: 'Each item of the cart is loaded by a query of its own',
  path: 'src/cart/load.js',
  quote: 'export const load = (ids, db) => ids.map((id) => db.get(id));',
  failure: 'A cart of 200 items makes 200 queries.',
  fix: 'Load them in one query.',
});
const TYPO = bug({
  severity: 'low',
  class: 'ux',
  title: 'The button is misspelt',
  path: 'src/cart/label.js',
  quote: "export const label = 'Chekcout';",
  failure: 'Customers read "Chekcout".',
  fix: 'Spell it "Checkout".',
});
const TWICE = bug({
  severity: 'critical',
  class: 'concurrency',
  title: 'One coupon can be redeemed twice',
  path: 'src/coupons/redeem_each_coupon_of_the_customer_before_the_order_is_placed.js',
  quote: 'export const redeem = async (coupon) => (await coupon.isUnused()) && coupon.markUsed();',
  failure: 'Two requests both see the coupon unused.',
  fix: 'Check and mark it in one transaction.',
});

/**
 * A clone of what the built actions wrote. Main got four bugs two months ago, of which one has been fixed and one
 * dismissed. On a branch where hammer failed, one more is fixed, one is seen again and one is new.
 */
async function shopWithTwoBranches(): Promise<TestRepository> {
  const model = new ShopModel();
  const world = await World.start({ script: model.script, files: SHOP });
  const { clone } = world;
  world.setup.skipsRoute = true;
  try {
    model.findings = [DISCOUNT, RETRY, SLOW, TYPO];
    clone.commit('Add a cart', { ...BROKEN, ...codeOf(RETRY, SLOW, TYPO) });
    await run(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--amend', '--no-edit'],
      {
        cwd: clone.root,
        env: { GIT_COMMITTER_DATE: new Date(Date.now() - 60 * DAY).toISOString() },
      },
    );
    const first = clone.head();
    world.push();
    await world.review();

    model.findings = [];
    world.commitAndPush('Drop the label', { [TYPO.path]: null });
    await world.reviewThin();

    world.pull();
    clone.git('switch', '--quiet', '--create', 'feature/coupons');
    model.findings = [TWICE, RETRY];
    model.overrides = { hammer: { status: 400, message: 'The model is down.' } };
    world.commitAndPush(
      'Add coupons',
      feature('coupons', {
        ...FIXED,
        ...codeOf(TWICE),
        [RETRY.path]: `${RETRY.quote}\nexport const pause = 0;\n`,
      }),
    );
    await world.review();

    clone.git('fetch', '--quiet');
    const slow = world.synthesis(first)?.findings.find(({ title }) => title === SLOW.title);
    const triage = await ironworks(['triage', '--reject', `${slow?.id}`, '--reason', 'Carts are small.'], {
      cwd: clone.root,
    });
    expect(triage).toMatchObject({ exitCode: 0 });
  } finally {
    await world.close();
  }
  clone.write({ 'docs/rfd/RFD-20200102-abc123-hammer-review.md': FREE_FORM });
  clone.git('remote', 'set-url', 'origin', 'https://github.com/acme/shop');
  return clone;
}

describeInChromium('the dashboard of two branches that the actions wrote', (open) => {
  const SHOP_ONLY = '#repository=acme/shop';
  let shop: TestRepository;
  let path: string;

  beforeAll(async () => {
    shop = await shopWithTwoBranches();
    ({ path } = await dashboard([shop.root, teamRepository('api', 60).root, '--out', temporaryFolder()]));
  }, 120_000);

  const titles = (page: Page) => page.locator('#findings summary').allInnerTexts();
  const column = (page: Page, id: string, head: string) =>
    page.locator(`#${id} td[data-head="${head}"]`).allTextContents();
  const view = async (page: Page) => ({
    text: await page.locator('main').innerText(),
    controls: await page
      .locator('select, input')
      .evaluateAll((all) => all.map((each) => (each as HTMLInputElement).value)),
  });

  it('lists blockers first, each with its branch, and leaves main its own whatever a branch does', async () => {
    const page = await open(path, SHOP_ONLY);
    expect(await titles(page)).toEqual([DISCOUNT.title, TWICE.title, RETRY.title]);
    const branches = await column(page, 'findings', 'Branch');
    expect(branches).toEqual(['main', 'feature/coupons', 'main'].map((branch) => `${branch}acme/shop`));
    const scores = await column(page, 'findings', 'Score');
    expect(scores).toEqual(['0.85gets an issue', '0.71worth fixing', '0.77worth fixing']);
    expect(await tile(page, 'Blockers')).toBe('3');

    await page.getByLabel('Branch').selectOption('main');
    expect(await titles(page)).toEqual([DISCOUNT.title, RETRY.title]);
    await page.getByLabel('Branch').selectOption('feature/coupons');
    expect(await titles(page)).toEqual([TWICE.title]);
  });

  it('gives the same view after Back, a reload and in another tab, until it is cleared', async () => {
    const page = await open(path);
    const unfiltered = await view(page);
    const allCost = await tile(page, 'Reported cost');
    await page.getByLabel('Repository').selectOption('acme/shop');
    await page.getByLabel('Period').selectOption('Last 30 days');
    await page.getByRole('searchbox').fill('discount total');
    await page.getByText(DISCOUNT.title).click();
    await page.waitForURL(/open=/);
    expect(await tile(page, 'Pushes')).toBe('2');
    expect(await tile(page, 'Reported cost')).not.toBe(allCost);
    const filtered = await view(page);
    expect(filtered.text).toContain(DISCOUNT.failure);

    await page.route(ISSUE_URL, (route) => route.fulfill({ contentType: 'text/html', body: 'The issue' }));
    await page.getByRole('link', { name: 'Issue #1' }).click();
    await page.waitForURL(ISSUE_URL);
    await page.goBack();
    expect(await view(page)).toEqual(filtered);
    await page.reload();
    expect(await view(page)).toEqual(filtered);
    expect(await view(await open(path, new URL(page.url()).hash))).toEqual(filtered);

    await page.getByRole('button', { name: 'Clear filters' }).click();
    expect(await view(page)).toEqual(unfiltered);
    expect(page.url()).toBe(pathToFileURL(path).href);
  });

  it('follows an address that is pasted, and says what it cannot follow', async () => {
    const page = await open(path);
    await page.goto(`${page.url()}${SHOP_ONLY}&branch=gone&findings=99`);
    expect(await page.getByText('This page has no').innerText()).toContain('branch "gone"');
    expect(await titles(page)).toHaveLength(3);
  });

  it('fits a phone, with every finding open', async () => {
    const page = await open(path, SHOP_ONLY);
    await page.setViewportSize({ width: 390, height: 800 });
    await page.reload();
    for (const summary of await page.locator('#findings summary').all()) await summary.click();
    const tooWide = await page
      .locator('html, .list .scroll')
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
    expect(tooWide).toBe(0);
    expect((await page.getByText(TWICE.failure).boundingBox())?.width).toBeGreaterThan(280);
  });

  it('counts a partial review with a verdict as not fully reviewed, in the tile, the chart and the list', async () => {
    const page = await open(path, SHOP_ONLY);
    expect(await tile(page, 'Not fully reviewed')).toBe('1');
    expect((await column(page, 'verdicts', 'Not fully reviewed')).filter(Number)).toEqual(['1']);
    expect((await column(page, 'reviews', 'Result')).filter((result) => result.startsWith('Not'))).toEqual([
      'Not fully reviewedneeds revision',
    ]);
  });

  it('searches classes, repositories, branches, issues and fixes', async () => {
    const page = await open(path);
    const found = async (words: string) => {
      await page.getByRole('searchbox').fill(words);
      return titles(page);
    };
    expect(await found('acme/shop')).toHaveLength(3);
    expect(await found('ACME error-handling')).toEqual([RETRY.title]);
    expect(await found('feature/coupons')).toEqual([TWICE.title]);
    expect(await found('#1')).toEqual([DISCOUNT.title]);
    expect(await found('backoff exponential')).toEqual([RETRY.title]);
  });

  it.each(['period=7', 'branch=feature/coupons'])(
    'has each part follow %s, or say that it does not',
    async (filter) => {
      const parts = (page: Page) =>
        page.locator('.tile, .grid section').evaluateAll((all) =>
          all.map((part) => ({
            name: part.firstElementChild?.textContent?.trim(),
            text: part.textContent,
            isExempt: part.querySelector('.exempt')?.checkVisibility() ?? false,
          })),
        );
      const [all, page] = [await parts(await open(path)), await open(path, `#${filter}`)];
      const filtered = await parts(page);
      expect(all.filter(({ isExempt }) => isExempt)).toEqual([]);
      expect(
        filtered.filter(({ text, isExempt }, index) => isExempt !== (text === all[index]?.text)),
      ).toEqual([]);
      expect(await page.locator('#untracked').innerText()).toContain('Not counted as open: 1 finding');
      expect(await page.locator('#untracked').isVisible()).toBe(true);
    },
  );

  it('keeps what is open when the theme changes', async () => {
    const page = await open(path, SHOP_ONLY);
    await page.getByText(RETRY.title).click();
    await page.locator('#verdicts summary').click();
    await page.waitForURL(/open=verdicts/);
    await page.getByLabel('Theme').selectOption('Dark');
    expect(await page.getByText(RETRY.failure).isVisible()).toBe(true);
    expect(await page.locator('details[open]').count()).toBe(2);
  });

  it('sets fixed findings against the dismissed, and against those still open after 14 days', async () => {
    const page = await open(path, SHOP_ONLY);
    expect(await page.locator('#fixed').innerText()).toBe(
      '50%\n1 fixed\n1 dismissed\n0 ignored (open 14 days)',
    );
    expect(await page.locator('#responses').innerText()).toContain('Ignored means still open 14 days');

    const [checkout] = await openRepositories([shop.root]);
    const contents = checkout ? [await readRepository(checkout, shop.root, undefined)] : [];
    const after = (days: number) =>
      summarize(contents, new Date(Date.now() + days * DAY))
        .responses.map(({ severity, kind }) => `${severity} ${kind}`)
        .sort();
    expect(after(13).filter((each) => each.endsWith('ignored'))).toEqual([]);
    expect(after(14)).toEqual([
      'critical ignored',
      'critical ignored',
      'high ignored',
      'low fixed',
      'medium dismissed',
    ]);
  });

  it('neither lists nor counts the findings of a deleted branch', async () => {
    shop.git('switch', '--quiet', 'main');
    shop.git('branch', '--quiet', '--delete', '--force', 'feature/coupons');
    shop.git('branch', '--quiet', '--delete', '--remotes', 'origin/feature/coupons');
    const page = await open((await dashboard([shop.root])).path);
    expect(await titles(page)).toEqual([DISCOUNT.title, RETRY.title]);
    expect(await page.locator('#responses').textContent()).toContain('critical0 (0%)0 (0%)1 (100%)');
  });
});
