import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect } from '@jest/globals';
import type { Browser, Page } from 'playwright-core';
import { CHROMIUM, launchChromium } from './chromium.js';
import { ironworks } from './command.js';

export const ISSUE_URL = 'https://github.com/acme/shop/issues/1';

export const FREE_FORM = '# Review\n\n## Findings\n\n### 1. The key is never checked\n- **Severity:** High\n';

export async function dashboard(args: string[], env?: Record<string, string>) {
  const { exitCode, stdout, stderr } = await ironworks(['dashboard', '--json', ...args], { env });
  expect({ exitCode, stderr }).toMatchObject({ exitCode: 0 });
  return JSON.parse(stdout);
}

type Open = (path: string, hash?: string) => Promise<Page>;

/** Without Chromium the tests are skipped, or fail when `CI` is set. */
export function describeInChromium(name: string, tests: (open: Open) => void): void {
  (CHROMIUM !== undefined || process.env.CI ? describe : describe.skip)(name, () => {
    let browser: Browser;
    const faults: string[] = [];

    beforeAll(async () => {
      browser = await launchChromium();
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
      page.on(
        'request',
        (request) => ![url, ISSUE_URL].includes(request.url()) && faults.push(request.url()),
      );
      await page.goto(url + hash);
      return page;
    }

    tests(open);
  });
}

export const tile = (page: Page, name: string) =>
  page.locator('.tile', { hasText: name }).locator('.figure').innerText();
