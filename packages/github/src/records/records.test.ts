import { Git } from '@ironworks/core/git/git.js';
import { BOT_EMAIL, rfdName } from '@ironworks/core/model/names.js';
import type { RfdRecord } from '@ironworks/core/model/record.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { beforeEach, expect, test } from '@jest/globals';
import { aReview, aSynthesis } from '../../../../test/support/records.js';
import { cleanEnvironment, TestRepository } from '../../../../test/support/repository.js';
import type { BranchChoice } from './branches.js';
import { GitHubRecords } from './github-records.js';

const MAIN: BranchChoice = { branch: 'main', defaultBranch: 'main', rfdBranch: undefined };
const openStoreFor = (change) => new GitHubRecords(change).store();
const textOf = (record: RfdRecord): string => renderRfd(record, { links: webLinks(null) });
const pathOf = (record: RfdRecord): string => `docs/rfd/${rfdName(record)}`;

let remote: TestRepository;
let person: TestRepository;

beforeEach(() => {
  remote = TestRepository.bare();
  person = TestRepository.create({ 'a.js': '1\n' });
  person.git('remote', 'add', 'origin', remote.root);
  person.git('push', '--quiet', 'origin', 'main');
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
  const alone = new GitHubRecords({
    ...MAIN,
    git,
    isManual: false,
    range: { base: head, head: triage, reason: '' },
  });
  expect((await alone.decided(triage)).notes).toEqual([expect.stringContaining('review-outcomes.jsonl')]);
});

test('an RFD commit counts in a range of its own or a manual one, but not in a push of code', async () => {
  const base = person.head();
  person.commit('RFD', { [pathOf(aSynthesis())]: textOf(aSynthesis()) });
  const asBot = { GIT_AUTHOR_EMAIL: BOT_EMAIL, GIT_COMMITTER_EMAIL: BOT_EMAIL };
  await new Git(person.root, cleanEnvironment(asBot)).bytes([
    '-c',
    'user.name=bot',
    'commit',
    '--amend',
    '--reset-author',
    '--no-edit',
  ]);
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
