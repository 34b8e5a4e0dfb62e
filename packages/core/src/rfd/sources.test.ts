import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { aReview, aSynthesis, atCommit } from '../../../../test/support/records.js';
import { cleanEnvironment, TestRepository } from '../../../../test/support/repository.js';
import { Git } from '../git/git.js';
import { datedPath, isOwnRecord, rfdName } from '../model/names.js';
import { rfdUrl, webLinks } from './links.js';
import { writeLocalRfds } from './local-store.js';
import { renderRfd } from './render.js';
import { listBranch } from './sources.js';
import { RfdStore } from './store.js';

const links = webLinks(null);
const NAME = 'RFD-2026-03-02-1a2b3c4-synthesis.md';

test.each([
  [NAME, true],
  [`2026/03-02/${NAME}`, true],
  ['2026/03-02/RFD-20260302-1a2b3c4-anvil-review.md', true],
  ['acceptances/2026-03-02-1a2b3c4.jsonl', true],
  ['outcomes/a.jsonl', true],
  [`2026/03-03/${NAME}`, false],
  [`drafts/${NAME}`, false],
  ['2026/03-02/plan.md', false],
  ['2026/03-02/acceptances.jsonl', false],
  ['outcomes/run.js', false],
  ['outcomes/more/a.jsonl', false],
])('whether docs/rfd/%s is a record: %s', (path, expected) => {
  expect(isOwnRecord(`docs/rfd/${path}`)).toBe(expected);
});

test.each(['branch', 'disk'])('a store on %s finds records at the top and in their folders', async (kind) => {
  const [flat, dated] = [aReview(), aSynthesis()];
  const repository = TestRepository.create({
    [`docs/rfd/${rfdName(flat)}`]: renderRfd(flat, { links }),
    [`docs/rfd/${datedPath(rfdName(dated))}`]: renderRfd(dated, { links }),
    'docs/rfd/acceptances.jsonl': 'old\n',
    'docs/rfd/acceptances/a.jsonl': 'first\n',
    'docs/rfd/acceptances/b.jsonl': 'second\n',
    'docs/rfd/disowned/a.jsonl': 'brought\n',
    'docs/rfd/acceptances/README.md': 'About\n',
    'elsewhere/c.jsonl': 'linked\n',
  });
  symlinkSync('../../elsewhere', join(repository.root, 'docs/rfd/outcomes'));
  repository.commit('Link');
  const branch = { git: new Git(repository.root), ref: 'main', branch: 'main' };
  const store = new RfdStore([kind === 'branch' ? branch : { folder: join(repository.root, 'docs/rfd') }]);

  const { rfds } = await store.read();
  const folder = `https://example.com/blob/${kind === 'branch' ? 'main' : 'HEAD'}/docs/rfd`;
  expect(Object.fromEntries(rfds.map((rfd) => [rfd.name, rfdUrl('https://example.com', rfd)]))).toEqual({
    [rfdName(flat)]: `${folder}/${rfdName(flat)}`,
    [NAME]: `${folder}/2026/03-02/${NAME}`,
  });
  expect((await store.companions('acceptances')).map(({ name, content }) => `${name}: ${content}`)).toEqual([
    'acceptances/a.jsonl: first\n',
    'acceptances/b.jsonl: second\n',
  ]);
  expect(await store.texts('acceptances.jsonl')).toEqual(['old\n']);
  expect(await store.texts('disowned')).toEqual(['brought\n']);
  expect(await store.texts('outcomes')).toEqual([]);
});

test("a commit's RFD is found in the folder of its day in UTC, and in any folder where git lacks the commit", async () => {
  const repository = TestRepository.create();
  const identity = ['-c', 'user.name=T', '-c', 'user.email=t@example.com'];
  execFileSync('git', [...identity, 'commit', '--quiet', '--allow-empty', '--message', 'Late'], {
    cwd: repository.root,
    env: cleanEnvironment({ GIT_COMMITTER_DATE: '2026-03-04T23:30:00-0800' }),
  });
  const records = [aSynthesis(atCommit(repository.head(), '2026-03-05T07:30:00.000Z')), aSynthesis()];
  repository.commit(
    'Records',
    Object.fromEntries(
      records.map((each) => [`docs/rfd/${datedPath(rfdName(each))}`, renderRfd(each, { links })]),
    ),
  );
  const source = { git: new Git(repository.root), ref: 'main', branch: 'main' };
  for (const record of records) {
    const commits = [record.range.head];
    expect(await new RfdStore([source]).names({ commits })).toEqual([rfdName(record)]);
    expect((await new RfdStore([source]).forCommit(record.range.head)).rfds).toMatchObject([{ record }]);
    expect((await listBranch(source, commits)).map(({ name }) => name)).toContain(rfdName(record));
  }
  expect(await new RfdStore([source]).names({ limit: 1 })).toEqual([rfdName(records[0])]);
});

test("a local run rewrites an RFD in its day's folder", async () => {
  const { root } = TestRepository.create({
    [`docs/rfd/${datedPath(NAME)}`]: renderRfd(aSynthesis({ status: 'failed', verdict: null }), { links }),
  });
  const out = join(root, 'docs/rfd');
  expect(await writeLocalRfds(root, [aSynthesis()], { links, out })).toEqual([
    { path: join(out, datedPath(NAME)), written: true },
  ]);
  expect(readdirSync(out)).toEqual(['2026']);
});
