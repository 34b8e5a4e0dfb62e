import { expect, test } from '@jest/globals';
import { aReview, aSynthesis } from '../../../../test/support/records.js';
import { TestRepository } from '../../../../test/support/repository.js';
import { Git } from '../git/git.js';
import { datedPath, rfdName } from '../model/names.js';
import { webLinks } from '../rfd/links.js';
import { renderRfd } from '../rfd/render.js';
import { LocalRecords } from './local-records.js';

const [ours, theirs] = [aReview(), aSynthesis()];

/** Both lie in their day's folder. The row that disowns one has no `lines`. */
function withDisownedRfd() {
  const repository = TestRepository.create(
    Object.fromEntries(
      [ours, theirs].map((each) => [
        `docs/rfd/${datedPath(rfdName(each))}`,
        renderRfd(each, { links: webLinks(null) }),
      ]),
    ),
  );
  const path = datedPath(rfdName(theirs));
  const blob = repository.git('rev-parse', `main:docs/rfd/${path}`);
  repository.git('switch', '--quiet', '--orphan', 'ironworks-rfd');
  repository.commit('Disown', {
    [`docs/rfd/disowned/${blob}.jsonl`]: `${JSON.stringify({ path, pull: 1 })}\n`,
  });
  repository.git('switch', '--quiet', 'main');
  return repository;
}

async function newestNames({ root }: TestRepository, limit: number) {
  return (await (await LocalRecords.open(new Git(root))).store()).names({ limit });
}

test('a disowned RFD counts neither on its branch nor on disk', async () => {
  expect(await newestNames(withDisownedRfd(), 2)).toEqual([rfdName(ours)]);
});

test('a disowned record has no day listed that the query does not need', async () => {
  const repository = withDisownedRfd();
  const git = new Git(repository.root);
  // To list this day is an error.
  let tree = await git.text(['hash-object', '-w', '-t', 'tree', '--literally', '--stdin'], { input: 'junk' });
  const folders = ['', 'docs', 'docs/rfd', 'docs/rfd/2001'];
  for (const name of ['01-01', '2001', 'rfd', 'docs']) {
    const { stdout } = await git.attempt(['ls-tree', `main:${folders.pop()}`]);
    const others = `${stdout}`.split('\n').filter((line) => line && !line.endsWith(`\t${name}`));
    tree = await git.text(['mktree'], { input: [...others, `040000 tree ${tree}\t${name}\n`].join('\n') });
  }
  repository.git('update-ref', 'refs/heads/main', repository.git('commit-tree', '-m', 'Damage', tree));

  expect(await newestNames(repository, 1)).toEqual([rfdName(ours)]);
  await expect(newestNames(repository, 2)).rejects.toThrow('is damaged');
});
