import { expect, test } from '@jest/globals';
import { BROKEN, DISCOUNT, FIXED, feature } from '../support/github/shop.js';
import { TestRepository } from '../support/repository.js';
import { inNamespace } from './act.js';
import type { FixInput, FixOutcome } from './fix-under-act.js';

const testOf = (name: string, call: string, value: number): string =>
  [
    "import assert from 'node:assert';",
    "import { test } from 'node:test';",
    "import { charge } from '../src/billing/charge.js';",
    `test('${name}', () => assert.strictEqual(${call}, ${value}));\n`,
  ].join('\n');

test('under act, a comment leads to a fix whose test is red before and green after, and no test finds a secret', async () => {
  const shop = TestRepository.create({
    'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node --test test/*.test.js' } }),
    [DISCOUNT.path]: 'export function charge(total) {\n  return total;\n}\n',
    'test/charge.test.js': testOf('the total is charged', 'charge(5, 0)', 5),
  });
  const { job, pulls, isUntouched, commits, control } = await inNamespace<FixOutcome>('fix-under-act.ts', {
    tools: process.env.IRONWORKS_TOOLS ?? '',
    repository: shop.root,
    testCommand: 'npm test',
    change: feature('cart', BROKEN),
    bug: DISCOUNT,
    plan: {
      test: { 'test/discount.test.js': testOf('a discount lowers it', 'charge(100, 10)', 90) },
      fix: FIXED,
    },
  } satisfies FixInput);

  expect(job.log).toContain('Job succeeded');
  const [theirs, fixes] = pulls;
  expect(theirs.comments.at(-1).body).toContain(`Fixed 1 of 1 finding in #${fixes?.number}`);
  expect([fixes.base, isUntouched, commits]).toEqual([
    theirs.head,
    true,
    [[DISCOUNT.path, 'test/discount.test.js']],
  ]);
  const [before, after] = fixes.body.split('The tests after it');
  expect(before).toMatch(/fail 1.*110 !== 90.*Secrets found: none/s);
  expect(after).toMatch(/pass 2.*fail 0.*Secrets found: none/s);
  expect(control).toBe('Secrets found: environment, disk, processes\n');
}, 180_000);
