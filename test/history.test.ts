import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { rfdName } from '@ironworks/core/model/names.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { expect, test } from '@jest/globals';
import { type Finished, ironworks } from './support/command.js';
import { freeFormReview, type Written } from './support/free-form.js';
import { aRankedFinding, aSynthesis } from './support/records.js';
import { type Files, TestRepository } from './support/repository.js';

const OUTCOMES = 'docs/rfd/outcomes';
const CALIBRATION = 'docs/rfd/calibration-summary.json';

const INJECTION: Written = {
  severity: 'high',
  title: 'SQL injection in `find_order`',
  path: 'orders.py',
  line: 2,
  failure: 'The id from the request is concatenated into the SQL query.',
};
const REWORDED: Written = {
  ...INJECTION,
  title: 'Request input reaches the SQL query unescaped',
  line: 12,
  failure: '`find_order` builds its query by concatenating the id, which allows SQL injection.',
};
const LEAK: Written = { title: 'The connection is never released', path: 'orders.py', line: 3 };

function reviewFile(...review: Parameters<typeof freeFormReview>): Files {
  const [name, text] = freeFormReview(...review);
  return { [`docs/rfd/${name}`]: text };
}

function reviewedCommit(repository: TestRepository, hammer: Written[], anvil: Written[]): void {
  const sha = repository.commit('Look orders up', {
    'orders.py': `# after ${repository.head()}\n${'pass\n'.repeat(20)}`,
  });
  repository.write({ ...reviewFile('hammer', sha, hammer), ...reviewFile('anvil', sha, anvil) });
}

function command({ root }: TestRepository, args: string[], env?: Record<string, string>): Promise<Finished> {
  return ironworks(args, { cwd: root, env });
}

async function json(repository: TestRepository, ...args: string[]) {
  const { exitCode, stdout, stderr } = await command(repository, [...args, '--json']);
  if (exitCode !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

function synthesize(repository: TestRepository, ...flags: string[]) {
  return json(repository, 'synthesize', '--sha', 'HEAD', '--no-model', ...flags);
}

function withSynthesis(findings: RankedFinding[], sealKey?: string): TestRepository {
  const record = aSynthesis({ findings });
  return TestRepository.create({
    [`docs/rfd/${rfdName(record)}`]: renderRfd(record, { links: webLinks(null), sealKey }),
  });
}

test('free-form reviews are merged and scored against other repositories, past a damaged RFD', async () => {
  const repository = TestRepository.create({
    'docs/rfd/RFD-20260101-abc123-anvil-review.md': '# Review\n\n## Findings\n',
    'docs/rfd/RFD-20260101-code-review.md': '## Findings\n\n### CRITICAL: The connection is never released\n',
  });
  reviewedCommit(repository, [LEAK, INJECTION], [REWORDED]);
  const others = ['shop/db.py', 'api/sql.py'].map(
    (path) =>
      TestRepository.create(reviewFile('hammer', 'abcdef1', [{ ...REWORDED, path }], '2025-12-01')).root,
  );

  const { findings, patterns, notes } = await synthesize(repository, '--history', ...others);
  expect(findings).toMatchObject([
    {
      sources: [
        { reviewer: 'hammer', number: 2 },
        { reviewer: 'anvil', number: 1 },
      ],
      factors: { consensus: 1, recurrence: 1 },
    },
    { title: LEAK.title, factors: { consensus: 0.5, recurrence: 0 } },
  ]);
  expect(patterns).toMatchObject([
    { kind: 'cross-repository' },
    { kind: 'systemic', title: 'security findings in 3 repositories' },
  ]);
  expect(notes).toContainEqual(expect.stringMatching(/abc123-anvil-review.md.*lists no findings/));
});

test('a free-form review may name a file loosely', async () => {
  const repository = TestRepository.create({ 'README.md': 'A shop.\n' });
  const sha = repository.commit('Look orders up', { 'shop/orders.py': 'pass\n'.repeat(20) });
  const onRunner = { ...REWORDED, path: '/home/runner/work/a/a/shop/orders.py' };
  repository.write({ ...reviewFile('hammer', sha, [INJECTION]), ...reviewFile('anvil', sha, [onRunner]) });
  expect(await synthesize(repository)).toMatchObject({
    verdict: 'NEEDS REVISION',
    findings: [{ path: 'shop/orders.py', factors: { consensus: 1 } }],
  });
});

test('free-form reviews that found nothing approve nothing, and spare no later review', async () => {
  const repository = TestRepository.create({ 'shop/orders.py': 'pass\n' });
  const sha = repository.commit('Say why', { 'shop/orders.py': '# Nothing to do yet.\npass\n' });
  repository.write({ ...reviewFile('hammer', sha, []), ...reviewFile('anvil', sha, []) });
  expect(await synthesize(repository)).toMatchObject({
    status: 'incomplete',
    verdict: null,
    findings: [],
    unseen: ['shop/orders.py'],
    reviews: Array(2).fill({ reason: expect.stringContaining('free-form') }),
  });
  expect((await command(repository, ['gate'])).exitCode).toBe(1);

  repository.git('commit', '--quiet', '--amend', '--message', 'Say why, in other words');
  const later = await json(repository, 'review', '--head', 'HEAD', '--no-model');
  expect(later).toMatchObject({ verdict: null, reused: [] });
});

test('a finding that a person rejected stays dismissed when it is reworded and moved', async () => {
  const repository = TestRepository.create({ 'README.md': 'Orders\n' });
  reviewedCommit(repository, [INJECTION, LEAK], []);
  await synthesize(repository);
  const { findings } = await json(repository, 'triage');
  expect(findings).toMatchObject([{ title: INJECTION.title }, { title: LEAK.title, tier: 'deferred' }]);

  const { stdout } = await command(repository, [
    'triage',
    '--reject',
    findings[0].id,
    '--reason',
    'Ids are numbers.',
  ]);
  expect(stdout).toMatch(new RegExp(`push ${OUTCOMES}/\\S+ and ${CALIBRATION}`));
  reviewedCommit(repository, [], [REWORDED]);
  expect((await synthesize(repository)).findings).toMatchObject([{ dismissed: 'Ids are numbers.' }]);
});

test('rejections make a class noisy, and the router then asks for the verifier', async () => {
  const ids = ['aaaa1', 'bbbb1', 'cccc1'];
  const repository = withSynthesis(ids.map((id) => aRankedFinding({ id, class: 'accessibility' })));
  const decided = await json(
    repository,
    'triage',
    '--confirm',
    'aaaa',
    '--reject',
    'bbbb',
    'cccc',
    '--reason',
    'No.',
  );
  expect(decided).toMatchObject({
    noisy_classes: ['accessibility'],
    findings: [{ id: 'aaaa1', decision: 'confirmed' }],
  });

  repository.write({ 'files.txt': 'src/Button.tsx\n' });
  const route = await json(
    repository,
    'route',
    '--files',
    'files.txt',
    '--lines',
    '9',
    '--calibration',
    CALIBRATION,
  );
  expect(route.verifier).toBe('required');
});

test.each([
  [['--reject', 'aaaa1'], /needs --reason/],
  [['--confirm', 'aaaa1', 'ffff'], /No finding has the id "ffff"/],
  [['--confirm', 'aaaa'], /too short/],
  [['--confirm', 'aaaa1', '--reject', 'aaaa1', '--reason', 'No.'], /both/],
])('triage %j records nothing', async (flags, message) => {
  const repository = withSynthesis(['aaaa1', 'aaaa2'].map((id) => aRankedFinding({ id })));
  const { exitCode, stderr } = await command(repository, ['triage', ...flags]);
  expect([exitCode, existsSync(join(repository.root, OUTCOMES))]).toEqual([2, false]);
  expect(stderr).toMatch(message);
});

test('a sealed finding is decided only with the key, and stays sealed', async () => {
  const repository = withSynthesis(
    [aRankedFinding({ id: 'aaaa1', severity: 'critical', class: 'auth' })],
    'secret',
  );
  const flags = ['triage', '--reject', 'aaaa1', '--reason', 'Only staff can refund.'];
  expect(await command(repository, flags)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('SEAL_KEY'),
  });
  expect(await command(repository, flags, { IRONWORKS_SEAL_KEY: 'secret' })).toMatchObject({ exitCode: 0 });
  expect(
    readFileSync(join(repository.root, OUTCOMES, readdirSync(join(repository.root, OUTCOMES))[0]), 'utf8'),
  ).not.toContain('refund');
  expect((await json(repository, 'triage')).findings).toEqual([]);
});
