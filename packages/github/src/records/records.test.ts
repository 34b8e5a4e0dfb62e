import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '@ironworks/core/git/git.js';
import { rfdName } from '@ironworks/core/model/names.js';
import type { RfdRecord } from '@ironworks/core/model/record.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { beforeEach, describe, expect, jest, test } from '@jest/globals';
import { aReview, aSynthesis } from '../../../../test/support/records.js';
import { cleanEnvironment, TestRepository } from '../../../../test/support/repository.js';
import { log } from '../action/log.js';
import { type BranchChoice, destinationsOf } from './branches.js';
import { type Committed, commitRfd } from './commit.js';
import { openStoreFor } from './store.js';

const MAIN: BranchChoice = { branch: 'main', defaultBranch: 'main', rfdBranch: undefined };
const textOf = (record: RfdRecord): string => renderRfd(record, { links: webLinks(null) });
const pathOf = (record: RfdRecord): string => `docs/rfd/${rfdName(record)}`;

let remote: TestRepository;
let person: TestRepository;

beforeEach(() => {
  jest.spyOn(log, 'info').mockImplementation(() => {});
  remote = TestRepository.bare();
  person = TestRepository.create({ 'a.js': '1\n' });
  person.git('remote', 'add', 'origin', remote.root);
  person.git('push', '--quiet', 'origin', 'main');
});

function commit(record: RfdRecord, choice: Partial<BranchChoice> = {}): Promise<Committed> {
  const git = new Git(remote.clone().root, cleanEnvironment());
  const destinations = destinationsOf({ ...MAIN, ...choice });
  return commitRfd({ git, credentials: {}, destinations, sealKey: undefined }, record, () => textOf(record));
}

const filesOn = (branch: string): string[] => remote.git('ls-tree', '-r', '--name-only', branch).split('\n');

describe('committing an RFD', () => {
  test("racing writers all land, on top of a person's push", async () => {
    const records = [aReview({ reviewer: 'anvil' }), aReview({ reviewer: 'hammer' }), aSynthesis()];
    const racing = records.map((record) => commit(record));
    person.commit('Meanwhile', { 'b.js': '2\n' });
    person.git('push', '--quiet', 'origin', 'main');
    await Promise.all(racing);
    expect(filesOn('main')).toEqual(['a.js', 'b.js', ...records.map(pathOf)]);
  });

  test('neither the same record nor a lesser one makes another commit', async () => {
    await commit(aReview());
    const tip = remote.head();
    await commit(aReview());
    expect(await commit(aReview({ status: 'failed', verdict: null }))).toMatchObject({ written: false });
    expect(remote.head()).toBe(tip);
  });

  test.each([
    [{ branch: 'feature/x' }, 'ironworks-rfd'],
    [{ rfdBranch: 'reviews' }, 'reviews'],
    [{ branch: 'feature/deleted', rfdBranch: 'pushed' }, 'ironworks-rfd'],
  ])('with %j it starts the orphan branch %s', async (choice, branch) => {
    expect(await commit(aReview(), choice)).toMatchObject({ branch });
    expect(filesOn(branch)).toEqual([pathOf(aReview())]);
  });

  test.each(['docs', 'docs/rfd'])('a link at %s is refused, and left as it is', async (path) => {
    if (path !== 'docs') person.write({ 'docs/a.md': '' });
    symlinkSync('../elsewhere', join(person.root, path));
    const tip = person.commit('Link');
    person.git('push', '--quiet', 'origin', 'main');
    await expect(commit(aReview(), { rfdBranch: 'main' })).rejects.toThrow(`its ${path} is a file or a link`);
    expect(await commit(aReview())).toMatchObject({ branch: 'ironworks-rfd' });
    expect(remote.head()).toBe(tip);
  });

  test('a hook that refuses is asked once for each branch', async () => {
    const hook = '#!/bin/sh\ngit config --add test.asked yes\nexit 1\n';
    writeFileSync(join(remote.root, 'hooks/pre-receive'), hook, { mode: 0o755 });
    await expect(commit(aReview())).rejects.toThrow(
      /main takes no RFD.*ironworks-rfd takes no RFD.*commit-token/,
    );
    expect(remote.git('config', '--get-all', 'test.asked')).toBe('yes\nyes');
  });
});

test('a change is judged by the records as they were before it', async () => {
  const [blocking, excusing] = [aSynthesis({ verdict: 'NEEDS REVISION' }), aReview()];
  const base = person.commit('RFD', { [pathOf(blocking)]: textOf(blocking) });
  const head = person.commit('Excuse', {
    'a.js': '2\n',
    [pathOf(blocking)]: null,
    [pathOf(excusing)]: textOf(excusing),
    'docs/rfd/review-outcomes.jsonl': 'outcome\n',
  });
  const triage = person.commit('Triage', { 'docs/rfd/review-outcomes.jsonl': 'later outcome\n' });
  person.git('push', '--quiet', 'origin', 'main');
  const git = new Git(person.root, cleanEnvironment());

  const store = await openStoreFor({ ...MAIN, git, isManual: true, range: { base, head, reason: '' } });
  expect(await store.names()).toEqual([rfdName(blocking)]);
  expect(await store.texts('review-outcomes.jsonl')).toEqual([]);
  const alone = await openStoreFor({
    ...MAIN,
    git,
    isManual: false,
    range: { base: head, head: triage, reason: '' },
  });
  expect(await alone.texts('review-outcomes.jsonl')).toEqual(['later outcome\n']);
});

test('an RFD commit counts in a range of its own or a manual one, but not in a push of code', async () => {
  const base = person.head();
  await commit(aSynthesis());
  person.git('pull', '--quiet', 'origin', 'main');
  const rfdCommit = person.head();
  const head = person.commit('Code', { 'a.js': '2\n' });
  person.git('push', '--quiet', 'origin', 'main');
  const git = new Git(person.root, cleanEnvironment());
  const namesFor = async (end: string, isManual: boolean): Promise<string[]> =>
    (await openStoreFor({ ...MAIN, git, isManual, range: { base, head: end, reason: '' } })).names();

  expect(await namesFor(rfdCommit, false)).toHaveLength(1);
  expect(await namesFor(head, true)).toHaveLength(1);
  expect(await namesFor(head, false)).toEqual([]);
});
