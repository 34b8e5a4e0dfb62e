import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rfdName } from '@ironworks/core/model/names.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { beforeAll, describe, expect, it } from '@jest/globals';
import type { Page } from 'playwright-core';
import { ironworks } from './support/command.js';
import { dashboard, describeInChromium, FREE_FORM, tile } from './support/dashboard.js';
import { aRankedFinding, aSynthesis } from './support/records.js';
import { TestRepository, temporaryFolder } from './support/repository.js';
import { teamRepository } from './support/team-history.js';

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

function repositoryWith(finding: Parameters<typeof aRankedFinding>[0], sealKey?: string): TestRepository {
  const record = aSynthesis({ findings: [aRankedFinding(finding)], subject: '<img src=x>' });
  return TestRepository.create({
    [`docs/rfd/${rfdName(record)}`]: renderRfd(record, { links: webLinks(null), sealKey }),
  });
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

describeInChromium('the dashboard in Chromium', (open) => {
  let team: { path: string; open_findings: number };

  beforeAll(async () => {
    team = await dashboard([
      teamRepository('api', 60).root,
      teamRepository('web', 20).root,
      '--out',
      temporaryFolder(),
    ]);
  });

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
});
