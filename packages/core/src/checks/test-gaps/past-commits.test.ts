import { expect, test } from '@jest/globals';
import { TestRepository } from '../../../../../test/support/repository.js';
import { Git } from '../../git/git.js';
import { classifier } from '../../paths/classify.js';
import { usuallyTested } from './past-commits.js';

test('the habit of testing is read by language and folder, with merges whole and inline tests', async () => {
  const repository = TestRepository.create({ 'README.md': 'Shop\n' });
  const paths = ['api/new/cart.py', 'admin/page.py', 'api/widget.js', 'core/lib.rs', 'cli/main.rs'];
  const habit = () => usuallyTested(new Git(repository.root), repository.head(), paths, classifier());
  expect(await habit()).toEqual([]);

  for (let round = 0; round < 5; round++) {
    repository.git('checkout', '--quiet', '-B', 'topic');
    repository.commit('Change', { 'api/pay.py': `a = ${round}\n` });
    repository.commit('Test', { 'tests/test_pay.py': `assert ${round}\n` });
    repository.git('checkout', '--quiet', 'main');
    repository.git('merge', '--quiet', '--no-ff', '--no-edit', 'topic');
    repository.commit('Inline', { 'core/lib.rs': `#[test]\nfn a() { assert!(${round}) }\n` });
    repository.commit('None', {
      'admin/page.py': `${round}`,
      'api/widget.js': `${round}`,
      'cli/main.rs': `${round}`,
    });
  }
  expect(await habit()).toEqual(['api/new/cart.py', 'core/lib.rs']);

  for (const round of [5, 6, 7]) repository.commit('No test', { 'api/pay.py': `a = ${round}\n` });
  expect(await habit()).toEqual(['core/lib.rs']);
});
