import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { aFinding, aReview, aSynthesis, atCommit, HEAD } from '../../../../test/support/records.js';
import { type Files, TestRepository, temporaryFolder } from '../../../../test/support/repository.js';
import { Git } from '../git/git.js';
import { LocalRecords } from '../history/local-records.js';
import { OUTCOMES_FILE, rfdName } from '../model/names.js';
import type { RfdRecord } from '../model/record.js';
import { webLinks } from './links.js';
import { writeLocalRfds } from './local-store.js';
import { renderRfd } from './render.js';
import { RfdStore } from './store.js';

const links = webLinks(null);
const TWIN = `${HEAD.slice(0, 7)}${'0'.repeat(33)}`;
const FREE_FORM = '# Review\n\n## Findings\n\n### 1. The key is never checked\n- **Severity:** High\n';

function filesOf(records: RfdRecord[], sealKey?: string): Files {
  return Object.fromEntries(
    records.map((record) => [`docs/rfd/${rfdName(record)}`, renderRfd(record, { links, sealKey })]),
  );
}

function onDay(day: number): RfdRecord {
  const date = new Date(Date.UTC(2026, 0, day)).toISOString();
  return aSynthesis(atCommit(String(day).padStart(7, 'a').padEnd(40, 'f'), date));
}

async function storeOf({ root }: TestRepository, options = {}): Promise<RfdStore> {
  return (await LocalRecords.open(new Git(root), options)).store();
}

describe('RfdStore', () => {
  it('reads the newest first, and sees a later commit when it is opened again', async () => {
    const repository = TestRepository.create(filesOf([onDay(1), onDay(2)]));
    const git = new Git(repository.root);
    const open = () => new RfdStore([{ git, ref: 'main', branch: 'main' }]);
    expect((await open().read({ limit: 1 })).rfds).toMatchObject([{ record: onDay(2), branch: 'main' }]);
    repository.commit('RFD', filesOf([onDay(3)]));
    expect((await open().read()).rfds.map(({ record }) => record)).toEqual([onDay(3), onDay(2), onDay(1)]);
  });

  it('names what it cannot read, leaves other documents alone, and goes on', async () => {
    const whole = renderRfd(aReview(), { links });
    const repository = TestRepository.create({
      ...filesOf([onDay(1)]),
      'docs/rfd/README.md': 'About these.',
      'docs/rfd/RFD-20261399-abc123-synthesis.md': 'No such day.',
      'docs/rfd/RFD-20260203-code-review.md': 'A design.',
      'docs/rfd/RFD-20260102-abc12-hammer-review.md': FREE_FORM,
      [`docs/rfd/${rfdName(aReview())}`]: whole.slice(0, 300),
      'docs/rfd/RFD-2026-01-04-bbbbbbb-anvil-review.md': whole,
      'docs/rfd/RFD-2026-01-03-ccccccc-synthesis.md': Buffer.alloc(33 * 2 ** 20),
    });
    const { rfds, damaged } = await (await storeOf(repository)).read();
    expect(rfds).toMatchObject([
      { freeForm: true, record: { verdict: null, findings: [{ severity: 'high' }] } },
      { freeForm: false, record: onDay(1) },
    ]);
    expect(damaged).toEqual([
      { name: rfdName(aReview()), reason: expect.stringContaining('data block is damaged') },
      {
        name: 'RFD-2026-01-04-bbbbbbb-anvil-review.md',
        reason: expect.stringContaining('record of 1a2b3c4'),
      },
      { name: 'RFD-2026-01-03-ccccccc-synthesis.md', reason: 'It is larger than 32 MB.' },
    ]);
  });

  it('finds a commit by a hash of any length, and tells apart two that share seven digits', async () => {
    const repository = TestRepository.create({
      [`docs/rfd/RFD-20260302-${HEAD.slice(0, 10)}-hammer-review.md`]: FREE_FORM,
    });
    const records = [aSynthesis(), aSynthesis(atCommit(TWIN))];
    const written = await writeLocalRfds(repository.root, records, { links });
    expect(written.map(({ path }) => basename(path))).toEqual([
      'RFD-2026-03-02-1a2b3c4-synthesis.md',
      `RFD-2026-03-02-${TWIN}-synthesis.md`,
    ]);
    const store = await storeOf(repository);
    const headsFor = async (sha: string) =>
      (await store.forCommit(sha)).rfds.map(({ record }) => record.range.head);
    expect(await headsFor(HEAD)).toEqual([HEAD, HEAD.slice(0, 10)]);
    expect(await headsFor(TWIN)).toEqual([TWIN]);
    expect(await headsFor(HEAD.slice(0, 5))).toHaveLength(3);
  });

  it('keeps the fuller of two copies, and of two as full the later', async () => {
    const repository = TestRepository.create(filesOf([aReview(), aSynthesis()]));
    const recordedAt = '2026-04-01T00:00:00.000Z';
    repository.write(filesOf([aReview({ status: 'failed', recordedAt }), aSynthesis({ recordedAt })]));
    expect((await (await storeOf(repository)).read()).rfds).toMatchObject([
      { branch: null, record: { kind: 'synthesis', recordedAt } },
      { branch: 'main', record: { kind: 'review', status: 'complete' } },
    ]);
  });

  it('with the wrong key, names the RFD and still shows its blocker', async () => {
    const record = aReview({ findings: [aFinding({ severity: 'critical', class: 'security' })] });
    const repository = TestRepository.create(filesOf([record], 'right'));
    expect(await (await storeOf(repository, { sealKey: 'wrong' })).read()).toMatchObject({
      rfds: [{ record: { findings: [{ severity: 'critical', sealed: true }] } }],
      damaged: [{ reason: expect.stringContaining('seal key does not open') }],
    });
  });

  it('takes an excluded name, a missing ref and a missing folder as absent', async () => {
    const git = new Git(TestRepository.create(filesOf([onDay(1), onDay(2)])).root);
    const sources = ['main', 'gone'].map((ref) => ({
      git,
      ref,
      branch: ref,
      only: (path) => path !== rfdName(onDay(2)),
    }));
    const store = new RfdStore([...sources, { folder: join(git.root, 'none') }]);
    expect(await store.names()).toEqual([rfdName(onDay(1))]);
  });
});

describe('the store of a checkout', () => {
  it('reads the default branch, the RFD branch and the disk, with the remote out of reach', async () => {
    const outcomes = `docs/rfd/${OUTCOMES_FILE}`;
    const origin = TestRepository.create({ ...filesOf([onDay(1)]), [outcomes]: '\ufeffone\n' });
    origin.git('switch', '--quiet', '--orphan', 'ironworks-rfd');
    origin.commit('Record', { ...filesOf([onDay(2)]), [outcomes]: 'two\n' });
    origin.git('switch', '--quiet', 'main');
    const clone = origin.clone();
    clone.git('remote', 'set-url', 'origin', join(clone.root, 'nowhere'));
    clone.write(filesOf([onDay(3)]));
    await writeLocalRfds(clone.root, [onDay(4)], { links });

    const store = await storeOf(clone);
    expect((await store.read()).rfds.map(({ branch }) => branch)).toEqual([
      null,
      null,
      'ironworks-rfd',
      'main',
    ]);
    expect((await store.texts(OUTCOMES_FILE)).sort()).toEqual(['one\n', 'two\n']);
    expect(clone.git('status', '--porcelain')).not.toContain('.ironworks');
  });

  it('follows no link out of the repository', async () => {
    const outside = TestRepository.create(filesOf([onDay(1)]));
    const repository = TestRepository.create({ 'a.txt': '' });
    symlinkSync(join(outside.root, 'docs'), join(repository.root, 'docs'));
    mkdirSync(join(repository.root, '.ironworks/rfd'), { recursive: true });
    const name = rfdName(onDay(1));
    symlinkSync(join(outside.root, 'docs/rfd', name), join(repository.root, '.ironworks/rfd', name));
    repository.commit('Link');
    expect(await (await storeOf(repository)).names()).toEqual([]);

    await writeLocalRfds(repository.root, [{ ...onDay(1), summary: 'New.' }], { links });
    expect(outside.git('status', '--porcelain')).toBe('');
  });
});

describe('writeLocalRfds', () => {
  it('leaves a complete result in place of a failed one', async () => {
    const out = temporaryFolder();
    await writeLocalRfds(out, [aReview()], { links, out });
    const [result] = await writeLocalRfds(out, [aReview({ status: 'failed', verdict: null })], {
      links,
      out,
    });
    expect(result?.written).toBe(false);
    expect(readFileSync(result?.path ?? '', 'utf8')).toContain('VERDICT: APPROVE');
    expect(existsSync(join(out, '.ironworks'))).toBe(false);
  });

  it.each(['.ironworks', '.ironworks/rfd'])('refuses to write through a link at %s', async (path) => {
    const [root, outside] = [temporaryFolder(), temporaryFolder()];
    mkdirSync(join(root, path, '..'), { recursive: true });
    symlinkSync(outside, join(root, path));
    await expect(writeLocalRfds(root, [aReview()], { links })).rejects.toThrow(/symbolic link/);
    expect(readdirSync(outside)).toEqual([]);
  });
});
