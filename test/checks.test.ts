import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { noise } from './support/checks.js';
import { ironworks } from './support/command.js';
import { TestRepository } from './support/repository.js';

async function review(repository: TestRepository) {
  const args = ['review', '--no-model', '--json', '--base', 'HEAD~1', '--head', 'HEAD'];
  const { exitCode, stdout, stderr } = await ironworks(args, { cwd: repository.root });
  expect(exitCode).toBe(0);
  const { findings, rfds } = JSON.parse(stdout);
  const records = rfds.map((path: string) => readFileSync(resolve(repository.root, path), 'utf8')).join('\n');
  return { findings, records, output: stdout + stderr };
}

test('the rule checks report with no model, and a secret reaches neither the output nor a record', async () => {
  const token = `ghp_${noise(36)}`;
  const repository = TestRepository.create({
    'src/pay.ts': 'export function pay(amount: number) {\n  return amount;\n}\n',
    'src/shop.ts': "import { pay } from './pay';\npay(1);\n",
  });
  repository.commit('Take a currency', {
    'src/pay.ts': `const token = '${token}';\nexport function pay(amount: number, currency: string) {\n  return send(token, amount, currency);\n}\n`,
  });

  const { findings, records, output } = await review(repository);

  expect(findings).toHaveLength(3);
  expect(findings).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        severity: 'critical',
        path: 'src/pay.ts',
        line: 1,
        title: expect.stringContaining('secret'),
      }),
      expect.objectContaining({
        severity: 'low',
        path: 'src/pay.ts',
        title: expect.stringContaining('No test'),
      }),
      expect.objectContaining({ severity: 'high', path: 'src/shop.ts', line: 2 }),
    ]),
  );
  expect(records).toContain('src/shop.ts');
  expect(output + records).not.toContain(token);
});

test('on a side branch, a test from an earlier push counts', async () => {
  const repository = TestRepository.create({ 'README.md': 'Shop\n' });
  repository.git('switch', '--quiet', '--create', 'feature/tax');
  repository.commit('Test first', {
    'tests/test_tax.py': 'from shop.tax import tax\n\ndef test_tax():\n    assert tax(10) == 2\n',
  });
  repository.commit('Add tax', { 'shop/tax.py': 'def tax(amount):\n    return amount * 0.2\n' });
  expect((await review(repository)).findings).toEqual([]);

  repository.commit('Add fees', { 'shop/fees.py': 'def fee(amount):\n    return amount + 1\n' });
  expect((await review(repository)).findings).toEqual([
    expect.objectContaining({ severity: 'low', path: 'shop/fees.py' }),
  ]);
});
