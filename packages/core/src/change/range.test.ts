import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { cleanEnvironment, TestRepository } from '../../../../test/support/repository.js';
import { UsageError } from '../base/errors.js';
import { Git } from '../git/git.js';
import { remoteRef } from '../git/repository.js';
import { explicitRange, newestCodeCommit, pushRange } from './range.js';
import { readChange } from './read-change.js';

const NONE = '0'.repeat(40);
const RFD = 'docs/rfd/RFD-2026-01-01-abc1234-synthesis.md';

/** A repository with some history, which stands in for the remote. */
function project(): TestRepository {
  const origin = TestRepository.create({ 'shared.txt': 'one\ntwo\nthree\n' });
  origin.commit('Second', { 'old.txt': 'old\n' });
  return origin;
}

/** Sees a push as an action does, in a clone of one commit. Forge's clone is of the default branch. */
async function seen(
  origin: TestRepository,
  branch: string,
  before: string,
  after = origin.head(),
  cloned = branch,
) {
  const git = new Git(origin.clone('--depth=1', `--branch=${cloned}`).root);
  const range = await pushRange(git, { before, after, branch, defaultBranch: 'main' });
  const change = await readChange(git, range, remoteRef('main'));
  return {
    ...range,
    paths: change.files.map(({ path }) => path),
    subjects: change.commits.map(({ message }) => message),
    lines: change.files.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines)),
  };
}

function onMain(origin: TestRepository, work: () => void): void {
  origin.git('checkout', '--quiet', 'main');
  work();
  origin.git('checkout', '--quiet', '-');
}

function addEmptyCommits(origin: TestRepository, count: number): void {
  const branch = origin.git('symbolic-ref', 'HEAD');
  const commit = `commit ${branch}\ncommitter Test <test@example.com> now\ndata 4\nMore\n`;
  execFileSync('git', ['fast-import', '--quiet', '--date-format=now'], {
    cwd: origin.root,
    env: cleanEnvironment(),
    input: `reset ${branch}\nfrom ${origin.head()}\n${commit.repeat(count)}`,
  });
}

describe('on the default branch', () => {
  test('a push is before..after, and the clone is deepened only as far as needed', async () => {
    const origin = project();
    addEmptyCommits(origin, 60);
    const before = origin.head();
    origin.commit('A', { 'a.txt': 'a' });
    const after = origin.commit('B', { 'b.txt': 'b' });
    const clone = origin.clone('--depth=1');
    const git = new Git(clone.root);
    const range = await pushRange(git, { before, after, branch: 'main', defaultBranch: 'main' });
    expect((await readChange(git, range, null)).commits.map(({ message }) => message)).toEqual(['A', 'B']);
    expect(clone.git('rev-parse', '--is-shallow-repository')).toBe('true');

    const first = await seen(origin, 'main', NONE);
    expect([first.base, first.subjects.length, first.paths.length]).toEqual([null, 64, 4]);
  });

  test('a force push starts at the last shared commit', async () => {
    const origin = project();
    const shared = origin.head();
    const before = origin.commit('Dropped', { 'dropped.txt': 'x' });
    origin.git('reset', '--quiet', '--hard', shared);
    origin.commit('A', { 'a.txt': 'a' });
    origin.commit('B', { 'b.txt': 'b' });
    expect(await seen(origin, 'main', before)).toMatchObject({ base: shared, paths: ['a.txt', 'b.txt'] });
  });

  test('when the replaced commits are gone, it starts at the newest reviewed commit, or says what it left', async () => {
    const origin = project();
    const reviewed = origin.head();
    origin.commit('A', { 'a.txt': 'a' });
    origin.commit('B', { 'b.txt': 'b' });
    const gone = 'f'.repeat(40);
    expect(await seen(origin, 'main', gone)).toMatchObject({
      paths: ['b.txt'],
      reason: expect.stringContaining('last commit only'),
    });
    origin.commit('RFD', { [RFD.replace('abc1234', reviewed.slice(0, 7))]: 'x' });
    expect(await seen(origin, 'main', gone)).toMatchObject({ base: reviewed, paths: ['a.txt', 'b.txt'] });
  });

  test('a merge is all that it brings, and records alone are no change', async () => {
    const origin = project();
    origin.git('checkout', '--quiet', '-b', 'feature');
    origin.commit('A', { 'a.txt': 'a' });
    origin.git('checkout', '--quiet', 'main');
    const before = origin.commit('Other', { 'other.txt': 'x' });
    origin.git('merge', '--quiet', '--no-edit', 'feature');
    const merge = origin.head();
    expect((await seen(origin, 'main', before)).paths).toEqual(['a.txt']);
    origin.commit('RFD', { [RFD]: 'line\n'.repeat(500) });
    expect((await seen(origin, 'main', merge)).paths).toEqual([]);
    expect(await newestCodeCommit(new Git(origin.clone('--depth=1').root), 'HEAD')).toBe(merge);
  });
});

describe('on a side branch', () => {
  test('a new branch starts at the merge base, also after the default branch merged it', async () => {
    const origin = project();
    const base = origin.head();
    origin.git('checkout', '--quiet', '-b', 'feature');
    expect(await seen(origin, 'feature', NONE)).toMatchObject({ base, head: base, paths: [] });
    for (const name of ['a', 'b', 'c']) origin.commit(name, { [name]: name });
    onMain(origin, () => addEmptyCommits(origin, 55));
    const first = await seen(origin, 'feature', NONE);
    expect(first).toMatchObject({ base, subjects: ['a', 'b', 'c'] });
    onMain(origin, () => origin.git('merge', '--quiet', '--no-edit', 'feature'));
    expect(await seen(origin, 'feature', NONE, origin.head(), 'main')).toEqual(first);
  });

  test('a force push starts at the merge base, whether or not the replaced commit remains', async () => {
    const origin = project();
    const base = origin.head();
    origin.git('checkout', '--quiet', '-b', 'feature');
    origin.commit('A', { 'a.txt': 'a' });
    const before = origin.commit('B', { 'b.txt': 'b' });
    origin.git('commit', '--quiet', '--amend', '--message=Amended');
    for (const replaced of [before, 'f'.repeat(40)]) {
      expect(await seen(origin, 'feature', replaced)).toMatchObject({
        base,
        paths: ['a.txt', 'b.txt'],
        reason: expect.stringContaining('force push'),
      });
    }
  });

  test('a merge of the default branch shows only own commits and the edits made while merging', async () => {
    const origin = project();
    origin.git('checkout', '--quiet', '-b', 'feature');
    const before = origin.commit('Earlier', { 'shared.txt': 'one\nours\nthree\n' });
    onMain(origin, () => origin.commit('Theirs', { 'shared.txt': 'one\ntheirs\nthree\n', 'main.txt': 'm' }));
    origin.commit('Own', { 'own.txt': 'own\n' });
    expect(() => origin.git('merge', 'main')).toThrow();
    origin.commit('Merge', { 'shared.txt': 'one\nsettled\nthree\n', 'slipped.txt': 'in\n' });
    const first = await seen(origin, 'feature', before);
    expect(first).toMatchObject({
      base: before,
      paths: ['own.txt', 'shared.txt', 'slipped.txt'],
      subjects: ['Own', 'Merge'],
    });
    expect(first.lines).toEqual(expect.arrayContaining(['-ours', '-theirs', '+settled']));

    onMain(origin, () => {
      origin.commit('RFD', { [RFD]: 'x' });
      origin.git('merge', '--quiet', '--no-edit', 'feature');
    });
    expect(await seen(origin, 'feature', before, origin.head(), 'main')).toEqual(first);
  });

  test('catching up by fast-forward brings nothing to review', async () => {
    const origin = project();
    const before = origin.head();
    origin.commit('Theirs', { 'main.txt': 'm' });
    origin.git('checkout', '--quiet', '-b', 'dev');
    expect((await seen(origin, 'dev', before)).paths).toEqual([]);
    origin.commit('Own', { 'own.txt': 'own' });
    expect((await seen(origin, 'dev', before)).paths).toEqual(['own.txt']);
  });

  test('an unrelated history is reviewed whole, also where there is no default branch yet', async () => {
    const origin = project();
    origin.git('switch', '--quiet', '--orphan', 'pages');
    origin.commit('A', { 'a.txt': 'a' });
    origin.commit('B', { 'b.txt': 'b' });
    expect(await seen(origin, 'pages', NONE)).toMatchObject({ base: null, paths: ['a.txt', 'b.txt'] });
    origin.git('branch', '-D', 'main');
    expect(await seen(origin, 'pages', NONE)).toMatchObject({ base: null, paths: ['a.txt', 'b.txt'] });
  });
});

describe('refs that a person gives', () => {
  test('are fetched by short hash, branch name or ancestry', async () => {
    const origin = project();
    const base = origin.head();
    origin.git('branch', 'release');
    const head = origin.commit('A', { 'a.txt': 'a' });
    for (const ref of [base.slice(0, 7), 'release', 'HEAD~1', undefined]) {
      const git = new Git(origin.clone('--depth=1').root);
      expect(await explicitRange(git, { base: ref, head: 'HEAD' })).toMatchObject({ base, head });
    }
  });

  test('are never options', async () => {
    const git = new Git(project().root);
    for (const head of ['--all', '-h', '--output=x', '^HEAD', 'HEAD~1..HEAD', '']) {
      await expect(explicitRange(git, { head })).rejects.toThrow(UsageError);
    }
  });

  test('a clone that cannot be deepened says what to change', async () => {
    const clone = project().clone('--depth=1');
    clone.git('remote', 'remove', 'origin');
    await expect(explicitRange(new Git(clone.root), { head: 'HEAD' })).rejects.toThrow('fetch-depth: 0');
  });
});
