import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { TestRepository, temporaryFolder } from '../../../../test/support/repository.js';
import { openRepository } from '../git/repository.js';
import { Workspace } from '../git/workspace.js';
import type { Change, ChangedFile } from '../model/change.js';
import { readChange, readFileStats } from './read-change.js';
import { type LocalRefs, localWork } from './snapshot.js';

const RFD = 'docs/rfd/RFD-2026-01-01-abc1234-synthesis.md';

async function changeIn({ root }: TestRepository, refs: LocalRefs = {}): Promise<Change> {
  const git = await openRepository(root);
  const { range } = await localWork(git, refs);
  const change = await readChange(git, range, 'refs/heads/main');
  expect(change.files).toMatchObject(
    (await readFileStats(git, range, 'refs/heads/main')).map((file) => ({ ...file })),
  );
  return change;
}

function linesOf({ files }: Change): Record<string, string[]> {
  return Object.fromEntries(files.map(({ path, hunks }) => [path, hunks.flatMap(({ lines }) => lines)]));
}

function fileAt({ files }: Change, path: string): ChangedFile | undefined {
  return files.find((file) => file.path === path);
}

describe('a change', () => {
  test('holds any legal file name, committed or not', async () => {
    const repository = TestRepository.create({ 'start.txt': '' });
    const names = [
      'new\nline',
      'tab\t"quote"',
      '--output=x',
      '*',
      ':(glob)a',
      ' café ',
      'a b/c',
      '1\t2\t',
      'back\\slash',
    ];
    repository.write(Object.fromEntries(names.map((name, index) => [name, `${index}\n`])));
    writeFileSync(Buffer.from(`${repository.root}/latin\xe9`, 'latin1'), 'bytes\n');
    const expected = {
      ...Object.fromEntries(names.map((name, index) => [name, [`+${index}`]])),
      'latin\uFFFD': ['+bytes'],
    };
    expect(linesOf(await changeIn(repository))).toEqual(expected);
    repository.commit('Names');
    expect(linesOf(await changeIn(repository))).toEqual(expected);
  });

  test('tells every kind of file apart', async () => {
    const moved = 'one\ntwo\nthree\nfour\n';
    const repository = TestRepository.create({
      link: 'was text\n',
      run: 'x',
      old: moved,
      gone: 'bye\n',
      crlf: 'a\r\n',
    });
    repository.write({ link: null, old: null, new: `${moved}five`, gone: null, empty: '', crlf: 'b\r\n' });
    repository.write({ 'a.png': Buffer.from([0, 1, 2]), 'a.patch': 'diff --git a/x b/x\n@@ -1 +1 @@\n' });
    symlinkSync('run', join(repository.root, 'link'));
    chmodSync(join(repository.root, 'run'), 0o755);
    mkdirSync(join(repository.root, 'module'));
    repository.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},module`);
    repository.commit('Kinds', { '.gitmodules': '[submodule "module"]\npath = module\nignore = all\n' });
    const change = await changeIn(repository);
    expect(linesOf(change)).toMatchObject({
      link: ['-was text', '+run'],
      run: [],
      empty: [],
      crlf: ['-a', '+b'],
      'a.patch': ['+diff --git a/x b/x', '+@@ -1 +1 @@'],
    });
    expect(fileAt(change, 'new')).toMatchObject({
      status: 'renamed',
      oldPath: 'old',
      added: 1,
      hunks: [{ oldStart: 2, oldLines: 3, newStart: 2, newLines: 4 }],
    });
    expect(fileAt(change, 'gone')).toMatchObject({ status: 'deleted', deleted: 1, newBlob: null });
    expect(['link', 'a.png', 'module', 'empty'].map((path) => fileAt(change, path)?.content)).toEqual([
      'symlink',
      'binary',
      'submodule',
      'text',
    ]);
  });

  test('cannot hide text behind attributes, a NUL byte or the name of a record', async () => {
    const repository = TestRepository.create({ [RFD]: 'run()\n' });
    repository.commit('Hide', {
      '.gitattributes': '* -diff export-ignore\n*.txt binary\n',
      'a.txt': 'plain\n',
      'b.js': 'run(); // a comment with one \0 in it\n',
      [RFD]: null,
      'c.js': 'run()\n',
    });
    expect(linesOf(await changeIn(repository))).toMatchObject({
      'a.txt': ['+plain'],
      'b.js': ['+run(); // a comment with one \0 in it'],
      'c.js': ['+run()'],
    });
  });

  test('is read whole at 200,000 lines, and refused past the limit', async () => {
    const repository = TestRepository.create({ big: 'x\n'.repeat(200_000) });
    expect(linesOf(await changeIn(repository)).big).toHaveLength(200_000);
    repository.commit('Huge', { huge: '\n'.repeat(1_000_001) });
    await expect(changeIn(repository)).rejects.toThrow('over the limit of 1,000,000');
  });

  test('is read in a partial clone', async () => {
    const origin = TestRepository.create({ a: 'old\n' });
    origin.git('config', 'uploadpack.allowFilter', 'true');
    origin.commit('Edit', { a: 'new\n' });
    expect(linesOf(await changeIn(origin.clone('--filter=blob:none')))).toEqual({ a: ['-old', '+new'] });
  });
});

test("the checkout's config runs nothing and alters nothing", async () => {
  const repository = TestRepository.create({
    '.gitattributes': '* diff=x filter=x merge=x ident\n',
    a: '1\n2\n3\n\n5\n',
  });
  const base = repository.head();
  repository.git('checkout', '--quiet', '-b', 'feature');
  const before = repository.commit('Ours', { a: 'ours\n2\n3\n\n5\n' });
  repository.git('checkout', '--quiet', 'main');
  repository.commit('Theirs', { a: '1\n2\n3\n\ntheirs\n' });
  repository.git('checkout', '--quiet', 'feature');
  repository.git('merge', '--quiet', '--no-edit', 'main');
  repository.write({ a: 'ours\n2\nedited\n\ntheirs\n' });
  const expected = await changeIn(repository, { base: before });
  expect(linesOf(expected)).toEqual({ a: [' ours', ' 2', '-3', '+edited', ' ', ' theirs'] });

  const marker = join(temporaryFolder(), 'ran');
  const program = join(temporaryFolder(), 'program');
  writeFileSync(program, `#!/bin/sh\ntouch ${marker}\n`, { mode: 0o755 });
  repository.git('replace', before, base);
  writeFileSync(join(repository.root, '.git/info/attributes'), '* -diff\n');
  symlinkSync(program, join(repository.root, '.git/hooks/post-index-change'));
  const programs =
    'diff.external diff.x.command diff.x.textconv filter.x.clean filter.x.smudge filter.x.process merge.x.driver core.fsmonitor core.pager gpg.program';
  for (const key of programs.split(' ')) repository.git('config', key, program);
  const switches =
    'filter.x.required diff.noprefix diff.default.binary diff.suppressBlankEmpty log.showSignature commit.gpgSign core.splitIndex';
  for (const key of switches.split(' ')) repository.git('config', key, 'true');
  repository.git('config', 'color.ui', 'always');
  repository.git('config', 'i18n.logOutputEncoding', 'UTF-16');

  expect(await changeIn(repository, { base: before })).toEqual(expected);
  const workspace = new Workspace(await openRepository(repository.root), expected.range.head);
  expect(readFileSync(join(await workspace.path(), 'a'), 'utf8')).toBe('ours\n2\nedited\n\ntheirs\n');
  await workspace.dispose();
  expect(existsSync(marker)).toBe(false);
});

describe('uncommitted work', () => {
  test('is staged, unstaged and untracked files, and leaves the index alone', async () => {
    const repository = TestRepository.create({
      '.gitignore': 'ignored\n',
      staged: 'a\n',
      edited: 'a\n',
      'folder/a': 'a\n',
    });
    repository.write({ staged: 'b\n' });
    repository.git('add', 'staged');
    repository.write({ edited: 'b\n', untracked: 'b\n', ignored: 'b\n' });
    rmSync(join(repository.root, 'folder'), { recursive: true });
    symlinkSync(temporaryFolder(), join(repository.root, 'folder'));
    repository.git('init', '--quiet', 'nested');
    const index = readFileSync(join(repository.root, '.git/index'));
    const change = await changeIn(repository);
    expect(Object.keys(linesOf(change))).toEqual(['edited', 'folder', 'folder/a', 'staged', 'untracked']);
    expect(change.range.base).toBe(repository.head());
    expect(readFileSync(join(repository.root, '.git/index'))).toEqual(index);
  });

  test('is not records and local output alone', async () => {
    const repository = TestRepository.create({ a: 'a\n' });
    repository.write({ [RFD]: 'x', '.ironworks/rfd/a.md': 'x' });
    expect((await changeIn(repository)).range).toMatchObject({ base: null, head: repository.head() });
  });

  test('needs no commit, and with nothing at all says so', async () => {
    const repository = TestRepository.create();
    await expect(changeIn(repository)).rejects.toThrow('no commit yet');
    repository.write({ a: 'a\n' });
    expect(linesOf(await changeIn(repository))).toEqual({ a: ['+a'] });
  });

  test('never holds the plain text of a file that a filter would encrypt', async () => {
    const repository = TestRepository.create({ '.gitattributes': 'vault filter=git-crypt\n' });
    repository.git('config', 'filter.git-crypt.clean', 'false');
    repository.write({ vault: 'plain\n', a: 'a\n' });
    expect(linesOf(await changeIn(repository))).toEqual({ a: ['+a'] });
  });

  test('with a base, starts at the merge base', async () => {
    const repository = TestRepository.create({ a: 'a\n' });
    repository.git('branch', 'feature');
    repository.commit('Theirs', { theirs: 'x\n' });
    repository.git('checkout', '--quiet', 'feature');
    repository.commit('Ours', { ours: 'x\n' });
    repository.write({ dirty: 'y\n' });
    expect(Object.keys(linesOf(await changeIn(repository, { base: 'main' })))).toEqual(['dirty', 'ours']);
  });
});
