import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '@ironworks/core/git/git.js';
import { datedPath, rfdName } from '@ironworks/core/model/names.js';
import type { RfdRecord } from '@ironworks/core/model/record.js';
import { afterAll, beforeEach, describe, expect, jest, test } from '@jest/globals';
import {
  ACTIONS_BOT,
  type Grant,
  type HostedRepository,
  type Pages,
  Refusal,
} from '../../../../test/support/github/state.js';
import { startGitHub } from '../../../../test/support/github-server.js';
import { aFinding, aReview, aSynthesis, atCommit } from '../../../../test/support/records.js';
import { cleanEnvironment, type Files, type TestRepository } from '../../../../test/support/repository.js';

// The client takes its address when it is first imported.
const github = await startGitHub();
process.env.GITHUB_API_URL = github.url;
const { Archive } = await import('./archive.js');
const { Disclosure } = await import('../disclosure.js');
const { gitCredentials } = await import('../remote.js');
afterAll(() => github.close());

const KEEPER = 'ironworks-rfd';
const ON_DOCS: Pages = { source: { branch: 'main', path: '/docs' }, build_type: 'legacy', public: true };
let hosted: HostedRepository;
let person: TestRepository;

beforeEach(() => {
  jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  github.clearFaults();
  hosted = github.addRepository('acme/shop');
  person = hosted.bare.clone();
  person.git('symbolic-ref', 'HEAD', 'refs/heads/main');
});

interface Push {
  branch: string;
  head: string;
  anvil: RfdRecord;
  hammer: RfdRecord;
  synthesis: RfdRecord;
}

let pushes = 0;
function push(files: Files = {}): Push {
  const branch = person.git('branch', '--show-current');
  if (hosted.tips().has(branch)) person.git('pull', '--quiet', 'origin', branch);
  const head = person.commit('Work', { 'a.js': `${++pushes}\n`, ...files });
  person.git('push', '--quiet', 'origin', 'HEAD');
  const date = new Date(person.git('log', '-1', '--format=%cI')).toISOString();
  const fields = { ...atCommit(head, date), branch };
  const [anvil, hammer] = [aReview(fields), aReview({ ...fields, reviewer: 'hammer' })];
  return { branch, head, anvil, hammer, synthesis: aSynthesis(fields) };
}

interface Inputs {
  rfdBranch?: string;
  permissions?: Grant['permissions'];
  committer?: Partial<Grant>;
}

/** The archive of a job that starts now. */
function archiveOf({ branch, head }: Push, { rfdBranch, permissions, committer }: Inputs = {}) {
  const grant: Grant = {
    login: ACTIONS_BOT,
    repositories: ['acme/shop'],
    permissions: { contents: 'write', ...permissions },
  };
  const token = github.addToken(grant);
  const commitToken = committer
    ? github.addToken({ ...grant, permissions: { contents: 'write' }, ...committer })
    : token;
  const webUrl = `${github.url}/acme/shop`;
  const clone = hosted.bare.clone('--no-checkout');
  clone.git('remote', 'set-url', 'origin', webUrl);
  const target = {
    git: new Git(clone.root, cleanEnvironment(gitCredentials(github.url, token))),
    repository: { owner: 'acme', repo: 'shop', serverUrl: github.url, webUrl, defaultBranch: 'main' },
    ...{ branch, defaultBranch: 'main', baseRef: 'refs/remotes/origin/main', rfdBranch },
    ...{ isManual: false, range: { base: null, head, reason: '' } },
  };
  const settings = { token, commitToken, botLogin: ACTIONS_BOT } as never;
  return new Archive(target, settings, new Disclosure('private', settings), []);
}

/** One review and the synthesis, as their jobs would save them. */
async function saveAll(pushed: Push, inputs?: Inputs) {
  const archive = archiveOf(pushed, inputs);
  await archive.check();
  await archive.save(pushed.anvil);
  return archive.save(pushed.synthesis);
}

const names = (...records: RfdRecord[]) => records.map((record) => rfdName(record)).sort();
const rfdsOn = (branch: string) =>
  hosted.bare
    .git('ls-tree', '-r', '--name-only', branch, 'docs/rfd/')
    .replaceAll('docs/rfd/', '')
    .split('\n')
    .filter(Boolean);
const oldRfds = (length: number): Files =>
  Object.fromEntries(
    Array.from({ length }, (_, index) => [`docs/rfd/RFD-2025-01-01-${1e6 + index}-synthesis.md`, '']),
  );
const botCommitsOn = (branch: string) =>
  Number(hosted.bare.git('rev-list', '--count', '--author=bot', branch));
const exists = (url: string | null) => {
  const [, branch, path] = /blob\/([^/]+)\/(.+)/.exec(url ?? '') ?? [];
  return hosted.bare.git('cat-file', '-t', `${branch}:${path}`) === 'blob';
};

describe('one commit a push', () => {
  test('racing reviewers leave main alone, and forge brings all three in one commit, once', async () => {
    const pushed = push();
    const { anvil, hammer, synthesis } = pushed;
    await Promise.all([anvil, hammer].map((review) => archiveOf(pushed).save(review)));
    expect(hosted.tips().get('main')).toBe(pushed.head);

    // The reply to its push to main is lost.
    github.inject({ on: 'git/push', when: 'after', skip: 1, effect: new Refusal(502, 'Bad Gateway') });
    const saved = await archiveOf(pushed).save(synthesis);
    expect(saved).toMatchObject({
      branch: 'main',
      notes: [],
      reviews: [hammer, anvil].map((each) => `docs/rfd/${rfdName(each)}`),
    });
    expect(rfdsOn('main')).toEqual(names(anvil, hammer, synthesis));
    expect(botCommitsOn('main')).toBe(1);

    const tips = hosted.tips();
    const again = archiveOf(pushed);
    await again.save(synthesis);
    await again.save({ ...anvil, status: 'failed', verdict: null });
    expect(hosted.tips()).toEqual(tips);
  });

  test("it takes along what was left behind, but not a later push's, a side branch's or what a person deleted", async () => {
    const deleted = push();
    await archiveOf(deleted).save(deleted.synthesis);
    const forgotten = push({ [`docs/rfd/${rfdName(deleted.synthesis)}`]: null });
    await archiveOf(forgotten).save(forgotten.anvil);
    const merged = push();
    await archiveOf({ ...merged, branch: 'feature/x' }).save({ ...merged.anvil, branch: 'feature/x' });
    const [skipped, later] = [push(), push()];
    await archiveOf(later).save(later.anvil);

    const archive = archiveOf(skipped);
    await archive.save(skipped.anvil);
    await archive.bringReviews();
    expect(rfdsOn('main')).toEqual(names(forgotten.anvil, skipped.anvil));
    expect(botCommitsOn('main')).toBe(2);
  });

  test.each([
    ['feature/x', undefined, KEEPER, 2],
    ['feature/x', 'pushed', 'feature/x', 1],
    ['feature/x', 'main', 'main', 1],
    ['main', 'reviews', 'reviews', 2],
  ])(
    'a push to %s with rfd-branch %s ends on %s in %d commits',
    async (branch, rfdBranch, holder, commits) => {
      push();
      person.git('switch', '--quiet', '-C', branch);
      const pushed = push();
      expect(await saveAll(pushed, { rfdBranch })).toMatchObject({ branch: holder, notes: [] });
      expect(rfdsOn(holder)).toEqual(names(pushed.anvil, pushed.synthesis));
      expect(botCommitsOn(holder)).toBe(commits);
    },
  );

  test("past 1,000 RFDs new ones go to their day's folder, and a rewritten one stays where it is", async () => {
    const first = push(oldRfds(999));
    await archiveOf(first).save({ ...first.synthesis, status: 'incomplete', verdict: null });
    const second = push();
    const saved = await saveAll({ ...second, anvil: { ...second.anvil, findings: [aFinding()] } });
    await archiveOf(first).save(first.synthesis);

    const dated = names(second.anvil, second.synthesis).map(datedPath);
    expect(rfdsOn('main').filter((path) => !path.includes('2025'))).toEqual([
      ...dated,
      rfdName(first.synthesis),
    ]);
    expect([...saved.reviews, saved.path]).toEqual(dated.map((path) => `docs/rfd/${path}`));
    expect(exists(saved.url)).toBe(true);
    expect(hosted.bare.git('show', `main:docs/rfd/${rfdName(first.synthesis)}`)).toContain('APPROVE');
  });

  test('past 1,000 RFDs a review that found nothing stays behind, and its synthesis links to it', async () => {
    const forgotten = push(oldRfds(1000));
    await archiveOf(forgotten).save(forgotten.hammer);
    await archiveOf(forgotten).save({ ...forgotten.anvil, status: 'failed', verdict: null });
    const pushed = push();
    await archiveOf(pushed).save({ ...pushed.hammer, findings: [aFinding()] });
    const saved = await saveAll(pushed);

    const brought = names(forgotten.anvil, pushed.hammer, pushed.synthesis).map(datedPath);
    expect(rfdsOn('main').filter((path) => !path.includes('2025'))).toEqual(brought);
    expect(saved).toMatchObject({
      branch: 'main',
      reviews: [`docs/rfd/${datedPath(rfdName(pushed.hammer))}`],
    });
    expect(exists(saved.links.rfd(rfdName(pushed.anvil)))).toBe(true);

    const named = push();
    await saveAll(named, { rfdBranch: 'main' });
    expect(rfdsOn('main')).toContain(datedPath(rfdName(named.anvil)));
  });
});

describe('a branch that takes no RFD', () => {
  test.each(['main', KEEPER])(
    'with %s protected, a link made beforehand still leads to the synthesis',
    async (branch) => {
      hosted.protectedBranches.add(branch);
      const pushed = push();
      await archiveOf(pushed).save(pushed.anvil);
      const archive = archiveOf(pushed);
      const links = await archive.links(pushed.synthesis);
      const saved = await archive.save(pushed.synthesis);
      expect(saved).toMatchObject({
        problem: undefined,
        notes: [expect.stringContaining(`${branch} takes no RFD: GH006`)],
      });
      expect([saved.url, ...names(pushed.anvil, pushed.synthesis).map(links.rfd)].every(exists)).toBe(true);
    },
  );

  test.each(['docs', 'docs/rfd'])('a link at %s is refused, and left as it is', async (path) => {
    if (path !== 'docs') person.write({ 'docs/a.md': '' });
    symlinkSync('../elsewhere', join(person.root, path));
    const pushed = push();
    const refusal = `its ${path} is a file or a link`;
    await expect(archiveOf(pushed, { rfdBranch: 'main' }).check()).rejects.toThrow(refusal);
    expect(await saveAll(pushed)).toMatchObject({
      branch: KEEPER,
      notes: [expect.stringContaining(refusal)],
    });
    expect(hosted.tips().get('main')).toBe(pushed.head);
  });

  test.each([
    ['unreadable', undefined, undefined, 'pages: read'],
    ['unreadable', 'main', undefined, 'pages: read'],
    ['readable', 'pushed', 'read', 'publishes it to everyone'],
  ] as const)(
    "a private repository's %s Pages site gets no RFD with rfd-branch %s",
    async (_, rfdBranch, pages, reason) => {
      hosted.pages = ON_DOCS;
      const saved = await saveAll(push(), { rfdBranch, permissions: { pages } });
      expect(saved).toMatchObject({
        branch: KEEPER,
        problem: undefined,
        notes: [expect.stringContaining(reason)],
      });
      expect(botCommitsOn('main')).toBe(0);
    },
  );
});

describe('rulesets on all branches', () => {
  const demand = (...types: string[]) => hosted.rulesets.push({ rules: types.map((type) => ({ type })) });

  test.each([undefined, { login: 'person' }])(
    'signed commits are made through the API, with the commit-token of %j',
    async (committer) => {
      demand('required_signatures', 'non_fast_forward');
      const pushed = push();
      const other = archiveOf(pushed, { committer });
      github.inject({ on: 'git/create-ref', effect: () => other.save(pushed.hammer) });
      expect(await saveAll(pushed, { committer })).toMatchObject({ branch: 'main', notes: [] });
      expect(rfdsOn('main')).toEqual(names(pushed.anvil, pushed.hammer, pushed.synthesis));
      expect(hosted.bare.git('diff', '--name-only', pushed.head, 'main', '--', ':!docs/rfd')).toBe('');
      expect(botCommitsOn('main')).toBe(1);
    },
  );

  test('tokens for which GitHub signs nothing fail beforehand', async () => {
    demand('required_signatures');
    const archive = archiveOf(push(), { committer: { login: 'person' }, permissions: { contents: 'read' } });
    await expect(archive.check()).rejects.toThrow('GitHub signs none');
  });

  test('where no branch may be created, the default branch takes each RFD', async () => {
    demand('creation');
    const saved = await saveAll(push());
    expect(saved).toMatchObject({
      branch: 'main',
      notes: [`${KEEPER} takes no RFD: a ruleset forbids creating it.`],
    });
  });

  test('where no branch takes one, that is known beforehand, unless the commit-token may bypass the rules', async () => {
    demand('creation', 'pull_request');
    const pushed = push();
    for (const committer of [undefined, { login: 'person' }]) {
      await expect(archiveOf(pushed, { committer }).check()).rejects.toThrow(
        /forbids creating it.*demands a pull request.*Exempt ironworks-rfd/,
      );
    }
    expect(await saveAll(pushed, { committer: { bypassesProtection: true } })).toMatchObject({
      branch: 'main',
    });
  });

  test('a demand for conventional commits is met', async () => {
    const parameters = { operator: 'regex', pattern: '^(feat|fix|docs)(\\(.+\\))?: .+' };
    hosted.rulesets.push({ rules: [{ type: 'commit_message_pattern', parameters }] });
    expect(await saveAll(push())).toMatchObject({ branch: 'main', notes: [] });
  });
});
