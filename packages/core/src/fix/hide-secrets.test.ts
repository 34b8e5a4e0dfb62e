import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { TestRepository } from '../../../../test/support/repository.js';
import { readChange } from '../change/read-change.js';
import { promptConfigSchema } from '../config/prompt-config.js';
import { Git } from '../git/git.js';
import { classifier } from '../paths/classify.js';
import { fixStepProblem } from './edit-rules.js';
import { withSecretsHidden } from './hide-secrets.js';
import { Worktree } from './worktree.js';

const classify = classifier(promptConfigSchema.parse({}).routing);
const FILES = {
  '.env': Buffer.from('# caf\xe9\r\nDB_PASSWORD=swordfish\r\n', 'latin1'),
  'src/db.js': 'connect({ password: "Tr0mb0ne!7q", retries: 0 });\n',
  'test/login.test.js': 'login({ password: "hunter2" });\n',
};

/** Commits what an agent makes of the files that it is shown. */
async function edited(edit: (read: (path: string) => string) => Record<string, string>) {
  const repository = TestRepository.create(FILES);
  const [git, base] = [new Git(repository.root), repository.head()];
  const worktree = await Worktree.add(git, base, { liveLinks: false });
  const read = (path: string) => readFileSync(join(worktree.path, path), 'utf8');
  await withSecretsHidden(worktree, classify, async () => {
    expect(Object.keys(FILES).map(read).join('')).not.toMatch(/swordfish|Tr0mb0ne|hunter2/);
    for (const [path, text] of Object.entries(edit(read))) writeFileSync(join(worktree.path, path), text);
  });
  const head = await worktree.commit(base);
  worktree.remove();
  const { files } = await readChange(git, { base, head, reason: '' }, null);
  return { files, paths: files.map(({ path }) => path) };
}

test("an agent sees no credential, and its commit has each value back, a test's also in a new test", async () => {
  const { files } = await edited((read) => ({
    'src/db.js': read('src/db.js').replace('retries: 0', 'retries: 3'),
    'test/more.test.js': read('test/login.test.js'),
  }));
  expect(files.map(({ path, hunks }) => [path, hunks[0]?.lines.at(-1)])).toEqual([
    ['src/db.js', '+connect({ password: "Tr0mb0ne!7q", retries: 3 });'],
    ['test/more.test.js', '+login({ password: "hunter2" });'],
  ]);
});

test('a mark that an agent copies to another file, or writes itself, is refused', async () => {
  const copied = await edited((read) => ({ 'src/pool.js': read('src/db.js') }));
  const written = await edited(() => ({ 'src/db.js': 'connect({ password: "[redacted]" });\n' }));
  for (const edits of [copied, written]) {
    expect(fixStepProblem(edits, new Set(), classify)).toMatch(/mark of redaction/);
  }
});
