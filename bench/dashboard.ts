// usage: npx tsx bench/dashboard.ts [--rfds N] [--screenshots DIR] [CHECKOUT]...
// Without checkouts it makes six repositories that hold N RFDs in all.

import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { Git } from '@ironworks/core/git/git.js';
import { LocalRecords } from '@ironworks/core/history/local-records.js';
import type { Page } from 'playwright-core';
import { ironworks } from '../test/support/command.js';
import { temporaryFolder } from '../test/support/repository.js';

const NAMES = ['api', 'web', 'billing', 'firmware', 'mobile', 'tools'];
const LOADS = 5;

const { values, positionals } = parseArgs({
  options: {
    rfds: { type: 'string', default: '5000' },
    screenshots: { type: 'string' },
    read: { type: 'boolean' },
  },
  allowPositionals: true,
});

/** Runs in a process of its own, so that the memory is that of reading alone. */
async function measureReading(checkouts: string[]): Promise<void> {
  const started = performance.now();
  const results = [];
  for (const root of checkouts)
    results.push(await (await (await LocalRecords.open(new Git(root))).store()).read());
  const count = results.reduce((sum, { rfds }) => sum + rfds.length, 0);
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(`read ${count} RFDs: ${Math.round(performance.now() - started)} ms, ${megabytes} MB at most`);
}

async function madeUpCheckouts(): Promise<string[]> {
  const { teamRepository } = await import('../test/support/team-history.js');
  return NAMES.map((name) => {
    const repository = teamRepository(name, Math.ceil(Number(values.rfds) / NAMES.length / 3));
    // Packed, as in a clone.
    repository.git('gc', '--quiet');
    return repository.root;
  });
}

async function saveScreenshots(page: Page, stem: string): Promise<void> {
  for (const width of [1360, 390]) {
    await page.setViewportSize({ width, height: 900 });
    await page.reload();
    await page.screenshot({ path: `${stem}-${width}.png`, fullPage: true });
  }
}

async function measurePage(checkouts: string[]): Promise<void> {
  const path = join(temporaryFolder(), 'dashboard.html');
  const started = performance.now();
  const { exitCode, stderr } = await ironworks(['dashboard', ...checkouts, '--out', path]);
  if (exitCode !== 0) throw new Error(stderr);
  console.log(
    `write the page: ${Math.round(performance.now() - started)} ms, ${Math.round(statSync(path).size / 1024)} KB`,
  );

  const { launchChromium } = await import('../test/support/chromium.js');
  const browser = await launchChromium();
  const times: number[] = [];
  for (let load = 0; load < LOADS; load++) {
    const colorScheme = load % 2 === 0 ? 'light' : 'dark';
    const page = await browser.newPage({ colorScheme, viewport: { width: 1360, height: 900 } });
    await page.goto(pathToFileURL(path).href);
    // The second frame begins when the first is on the screen.
    times.push(
      await page.evaluate(
        'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now()))))',
      ),
    );
    if (values.screenshots && load < 2) await saveScreenshots(page, join(values.screenshots, colorScheme));
    await page.close();
  }
  await browser.close();
  console.log(`open the page: ${times.map(Math.round).join(', ')} ms`);
}

if (values.read) {
  await measureReading(positionals);
} else {
  const checkouts = positionals.length > 0 ? positionals : await madeUpCheckouts();
  const self = [...process.execArgv, fileURLToPath(import.meta.url)];
  execFileSync(process.execPath, [...self, '--read', ...checkouts], { stdio: 'inherit' });
  await measurePage(checkouts);
}
