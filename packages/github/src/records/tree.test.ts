import { Git } from '@ironworks/core/git/git.js';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cleanEnvironment, TestRepository } from '../../../../test/support/repository.js';
import { treeWith } from './tree.js';

test('an edited tree holds what was there and what was put in, less what was taken out, and no empty folder', async () => {
  const repository = TestRepository.create({ 'docs.md': '', 'docs/é\t.md': '', 'docs/rfd/a.md': '' });
  const git = new Git(repository.root, cleanEnvironment());
  const blob = repository.git('rev-parse', 'HEAD:docs.md');
  const paths = ['docs.md', 'docs/é\t.md', 'docs/rfd/a.md', 'docs/rfd/2026/01-02/b.md', 'docs-ü/c.md'];
  const edits = fc.dictionary(fc.constantFrom(...paths), fc.constantFrom('100644', '000000'));
  const property = fc.asyncProperty(edits, async (modes) => {
    const tree = await treeWith(
      git,
      'HEAD',
      Object.entries(modes).map(([path, mode]) => ({ path, mode, blob })),
    );
    const files = paths.filter((path, index) => (modes[path] ? modes[path] === '100644' : index < 3));
    const withFolders = files.flatMap((path) =>
      path.split('/').map((_, depth, parts) => parts.slice(0, depth + 1).join('/')),
    );
    const listed = repository
      .git('ls-tree', '-r', '-t', '-z', '--name-only', tree)
      .split('\0')
      .filter(Boolean);
    expect(new Set(listed)).toEqual(new Set(withFolders));
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
