import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { rfdName } from '@ironworks/core/model/names.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { afterAll, afterEach, beforeAll, describe, expect, it } from '@jest/globals';
import type { Browser, Page } from 'playwright-core';
import { summarize } from '../packages/cli/src/dashboard/page.js';
import { openRepositories, readRepository } from '../packages/cli/src/dashboard/read-repository.js';
import { CHROMIUM, launchChromium } from './support/chromium.js';
import { ironworks, run } from './support/command.js';
import { BROKEN, type Bug, DISCOUNT, FIXED, feature, SHOP, ShopModel } from './support/github/shop.js';
import { aRankedFinding, aSynthesis } from './support/records.js';
import { TestRepository, temporaryFolder } from './support/repository.js';
import { teamRepository } from './support/team-history.js';
import { World } from './support/world.js';

const CHARTS = [
  'verdicts',
  'responses',
  'scores',
  'agreement',
  'people',
  'verifier',
  'routes',
  'tokens',
  'cost',
];

const FREE_FORM = '# Review\n\n## Findings\n\n### 1. The key is never checked\n- **Severity:** High\n';

async function dashboard(args: string[], env?: Record<string, string>) {
  const { exitCode, stdout, stderr } = await ironworks(['dashboard', '--json', ...args], { env });
  expect({ exitCode, stderr }).toMatchObject({ exitCode: 0 });
  return JSON.parse(stdout);
}

function repositoryWith(finding: Parameters<typeof aRankedFinding>[0], sealKey?: string): TestRepository {
  const record = aSynthesis({ findings: [aRankedFinding(finding)], subject: '<img src=x>' });
  return TestRepository.create({
    [`docs/rfd/${rfdName(record)}`]: renderRfd(record, { links: webLinks(null), sealKey }),
  });
}

const ISSUE_URL = 'https://github.com/acme/shop/issues/1';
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

describe('ironworks dashboard', () => {
  it('writes under .ironworks, and keeps a sealed finding sealed unless told otherwise', async () => {
    const repository = repositoryWith({ severity: 'high', class: 'auth', title: 'Open door' }, 'key');
    const env = { IRONWORKS_SEAL_KEY: 'key' };
    const result = await dashboard(['--root', repository.root], env);
    expect(result).toMatchObject({
      path: join(repository.root, '.ironworks/dashboard.html'),
      rfds: 1,
      open_findings: 1,
    });
    expect(readFileSync(result.path, 'utf8')).not.toContain('Open door');
    expect(repository.git('status', '--porcelain')).toBe('');

    await dashboard(['--root', repository.root, '--unseal'], env);
    expect(readFileSync(result.path, 'utf8')).toContain('Open door');
  });

  it('names a folder that is no repository', async () => {
    const folder = temporaryFolder();
    expect(await ironworks(['dashboard', folder])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(folder),
    });
  });
});

(CHROMIUM !== undefined || process.env.CI ? describe : describe.skip)('the dashboard in Chromium', () => {
  let browser: Browser;
  let team: { path: string; open_findings: number };
  let api: TestRepository;
  const faults: string[] = [];

  beforeAll(async () => {
    api = teamRepository('api', 60);
    const checkouts = [api.root, teamRepository('web', 20).root];
    [browser, team] = await Promise.all([
      launchChromium(),
      dashboard([...checkouts, '--out', temporaryFolder()]),
    ]);
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  /** Any error, breach of the page's policy or request beyond the file itself fails the test. */
  async function open(path: string, hash = ''): Promise<Page> {
    const page = await browser.newPage({ offline: true, colorScheme: 'light' });
    const url = pathToFileURL(path).href;
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => ![url, ISSUE_URL].includes(request.url()) && faults.push(request.url()));
    await page.goto(url + hash);
    return page;
  }

  const tile = (page: Page, name: string) =>
    page.locator('.tile', { hasText: name }).locator('.figure').innerText();
  const picture = (page: Page, id: string) =>
    page.locator(`#${id} canvas`).evaluate((canvas) => (canvas as HTMLCanvasElement).toDataURL());

  it('draws every chart, and redraws them for a filter and for the dark theme', async () => {
    const page = await open(team.path);
    for (const id of CHARTS) expect((await picture(page, id)).length).toBeGreaterThan(3000);
    expect(await tile(page, 'Pushes')).toBe('80');
    expect(await page.locator('#patterns').innerText()).toContain('example/api, example/web');

    const pictures = [await picture(page, 'verdicts')];
    await page.getByLabel('Repository').selectOption('example/web');
    expect(await tile(page, 'Pushes')).toBe('20');
    pictures.push(await picture(page, 'verdicts'));
    await page.getByLabel('Period').selectOption('Last 30 days');
    expect(await tile(page, 'Pushes')).toBe('3');
    pictures.push(await picture(page, 'verdicts'));
    await page.getByLabel('Theme').selectOption('Dark');
    pictures.push(await picture(page, 'verdicts'));
    expect(new Set(pictures).size).toBe(4);
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(14, 17, 22)');
  });

  it('lets a keyboard search, open a finding, reach its links and turn the page', async () => {
    const page = await open(team.path);
    const findings = page.locator('#findings');
    await findings.getByRole('button', { name: 'Next' }).press('Enter');
    expect(await findings.getByRole('status').innerText()).toMatch(
      new RegExp(`^11–\\d+ of ${team.open_findings}$`),
    );

    await page.reload();
    expect(await findings.getByRole('status').innerText()).toMatch(/^11–/);
    for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
    await page.keyboard.type('no such words');
    expect(await findings.innerText()).toBe('No open finding matches these filters.');
    await page.keyboard.press('Control+A');
    await page.keyboard.type('src/');
    for (const key of ['Tab', 'Tab', 'Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
    expect(await findings.locator('details[open]').innerText()).toContain('Fix.');
    expect(await page.locator(':focus').getAttribute('href')).toMatch(
      /^https:\/\/github\.com\/example\/\w+\/blob\/\w{40}\/src\/.*#L\d+$/,
    );
    expect(await findings.getByRole('link', { name: 'Review' }).first().getAttribute('href')).toMatch(
      /blob\/main\/docs\/rfd\/RFD-.*-synthesis\.md$/,
    );
  });

  it('shows markup as text, names a damaged RFD, and links to an RFD on disk', async () => {
    const title = '</script><img src=x onerror=alert(1)><!--';
    const repository = repositoryWith({ title });
    repository.write({ 'docs/rfd/RFD-2026-01-01-abcdef0-synthesis.md': '' });
    const page = await open((await dashboard([repository.root])).path);
    expect(await page.locator('#findings summary').innerText()).toBe(title);
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.locator('#problems').textContent()).toContain(
      'RFD-2026-01-01-abcdef0-synthesis.md: It is empty.',
    );
    const href = await page.getByRole('link', { name: 'Review' }).getAttribute('href');
    expect(readFileSync(fileURLToPath(new URL(href ?? '', page.url())), 'utf8')).toContain(
      '## Executive Summary',
    );
  });

  it('does not let free-form findings pass for a clean slate', async () => {
    const repository = TestRepository.create({
      'docs/rfd/RFD-20260102-abc123-hammer-review.md': FREE_FORM,
      'docs/rfd/RFD-20260103-def456-anvil-review.md': FREE_FORM,
    });
    const page = await open((await dashboard([repository.root])).path);
    expect(await page.locator('#untracked').innerText()).toContain('Not counted as open: 2 findings');
  });

  it('explains itself in a repository with no reviews', async () => {
    const page = await open((await dashboard([TestRepository.create().root])).path);
    expect(await page.locator('#welcome').isVisible()).toBe(true);
    expect(await page.locator('canvas').count()).toBe(0);
    expect(await page.locator('.grid section:not(:has(.empty))').count()).toBe(0);
    expect(await page.locator('body').innerText()).not.toMatch(/NaN|undefined/);
  });

  describe('with a history of two branches that the actions wrote', () => {
    const SHOP_ONLY = '#repository=acme/shop';
    let shop: TestRepository;
    let path: string;

    beforeAll(async () => {
      shop = await shopWithTwoBranches();
      ({ path } = await dashboard([shop.root, api.root, '--out', temporaryFolder()]));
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
});
