import { expect, test } from '@jest/globals';
import { pushFiles } from '../../../../../test/support/checks.js';
import { TestRepository } from '../../../../../test/support/repository.js';
import { promptConfigSchema } from '../../config/prompt-config.js';
import { checkInput, runChecks } from '../run-checks.js';
import { withConfirmedGap } from './finding.js';

test("a gap's severity follows from the config, or else from the reviewer and the repository's habit", async () => {
  const repository = TestRepository.create({ 'README.md': 'Shop\n' });
  for (const round of [1, 2, 3])
    repository.commit('Set', { 'rate.py': `a = ${round}\n`, 'test_rate.py': `${round}\n` });
  const push = await pushFiles(repository, { 'pay.py': 'def pay(): return 1\n', 'page.js': 'show(1);\n' });
  const { analysis } = await checkInput(push);
  const gap = async (named: string[], test_gaps = {}) => {
    const config = promptConfigSchema.parse({ test_gaps });
    const { findings: checks, testGaps } = await runChecks({ ...push, analysis, config, branchChange: null });
    const findings = await withConfirmedGap(
      { ...push, config, baseRef: null, checks, testGaps },
      new Set(named),
    );
    return findings.map(({ severity, path, files = [] }) => [severity, path, ...files].join(' '));
  };
  expect(await gap(['rate.py'])).toEqual(['low page.js page.js pay.py']);
  expect(await gap(['page.js'])).toEqual(['medium page.js page.js']);
  expect(await gap(['page.js', 'pay.py'])).toEqual(['critical pay.py pay.py']);
  expect(await gap(['pay.py'], { severity: 'low' })).toEqual(['low page.js page.js pay.py']);
  expect(await gap([], { severity: 'high' })).toEqual(['high page.js page.js pay.py']);
});
