import { expect, test } from '@jest/globals';
import { BROKEN, chargeWith, DISCOUNT, FIXED, openShop } from '../support/github/shop.js';
import { closeIssue, type Issue, Refusal } from '../support/github/state.js';

const REWORDED = {
  ...DISCOUNT,
  title: 'charge adds the discount to the total, so it raises the price',
  line: 4,
  failure: 'With a total of 100 and a discount of 10, the customer is charged 110 and not 90.',
};

test('one problem has one issue and one comment, through a fix and a regression to its dismissal', async () => {
  const { world, model } = await openShop();
  const { github, repository } = world;
  const { issues } = repository;
  github.largestPage = 1;
  world.push('HEAD:refs/heads/release');
  const pull = repository.addPullRequest('main', 'release');
  pull.comments.push({ id: 900, author: 'person', body: 'Looks fine to me.' });
  const summary = (verdict: string) => [{ author: 'person' }, { body: expect.stringContaining(verdict) }];

  model.findings = [DISCOUNT];
  github.inject({ on: 'pulls/create-review', when: 'after', effect: new Refusal(502, 'Bad Gateway') });
  const bug = world.commitAndPush('Add discounts', BROKEN);
  const first = await world.reviewThin();
  expect(first.result.exitCode).toBe(0);
  expect(pull.comments).toMatchObject(summary('NEEDS REVISION'));
  expect(pull.inline).toMatchObject([
    { line: 2, body: expect.stringContaining('```suggestion\n  return total - discount;\n```') },
  ]);
  const issue = issues[0] as Issue;
  issue.labels = [];
  world.repository.addIssue({
    author: 'stranger',
    title: issue.title,
    body: issue.body,
    labels: ['ironworks'],
  });

  model.findings = [];
  const fix = world.commitAndPush('Subtract the discount', FIXED);
  const beforeFix = world.models.requests.length;
  await world.reviewThin();
  // The reviewer's agent is asked about the fix beside its review, so forge starts none.
  expect(world.models.requests.slice(beforeFix).map(({ vendor }) => vendor)).toEqual(['codex', 'codex']);
  const [oneCall = 0, twoCalls] = [bug, fix].map(
    (sha) => world.synthesis(sha)?.reviews[1]?.usage.outputTokens,
  );
  expect(twoCalls).toBeGreaterThan(oneCall);
  expect(issue).toMatchObject({
    state: 'closed',
    stateReason: 'completed',
    comments: [{ body: expect.stringContaining(`/commit/${fix}`) }],
  });
  await world.execute(world.rerun(first));
  expect(issue.state).toBe('closed');
  expect(pull.comments).toMatchObject(summary('APPROVE'));
  expect(pull.inline).toMatchObject([{ resolved: true }]);

  model.findings = [REWORDED];
  world.commitAndPush('Tidy', chargeWith(DISCOUNT.quote, '// Billing.\n\n'));
  const again = await world.reviewThin();
  expect(issue).toMatchObject({ state: 'open', title: expect.stringContaining(REWORDED.title) });
  expect(issue.comments[1]?.body).toContain('Regression');

  closeIssue(issue, 'not_planned');
  const sha = world.commitAndPush('Comment', chargeWith(DISCOUNT.quote, '// Billing, in cents.\n\n'));
  const asked = world.models.requests.length;
  await world.reviewThin();
  expect(again.result.outputs.conclusion).toBe('failure');
  expect(world.models.requests[asked]?.prompt).toContain(REWORDED.title);
  expect(world.repository.check(sha)?.conclusion).toBe('success');
  expect(issues).toMatchObject([{ state: 'closed' }, { author: 'stranger', state: 'open', comments: [] }]);
}, 120_000);

test('findings outlive a refusal, a dead job and a lost reply, and end with one issue', async () => {
  const { world, model } = await openShop();
  const { github, repository } = world;
  model.findings = [DISCOUNT];
  world.setup.permissions = { issues: 'read' };
  const sha = world.commitAndPush('Add discounts', BROKEN);
  const forge = await world.reviewThin();
  expect(forge.result).toMatchObject({ exitCode: 1, log: expect.stringContaining('issues: write') });
  expect(world.synthesis(sha)?.findings).toMatchObject([
    { noIssue: expect.stringContaining('issues: write') },
  ]);
  expect(repository.check(sha)?.conclusion).toBe('failure');

  world.setup.permissions = {};
  repository.hasIssues = false;
  await world.execute(world.rerun(forge));
  expect(forge.result).toMatchObject({ exitCode: 0, log: expect.stringContaining('Issues are turned off') });

  repository.hasIssues = true;
  const paid = world.models.requests.length;
  // The run of another commit opens the same issue just before this one, whose own reply is then lost.
  github.inject({
    on: 'issues/create',
    effect: ({ body, grant }) => {
      const { title, body: text } = body as Issue;
      repository.addIssue({ author: grant.login, title, body: text.replaceAll(sha, 'f'.repeat(40)) });
    },
  });
  github.inject({ on: 'issues/create', when: 'after', effect: new Refusal(502, 'Bad Gateway') });
  github.inject({ on: 'issues/create-comment', when: 'after', effect: 'kill' });
  await world.execute(world.rerun(forge));
  expect(forge.run.conclusion).toBe('cancelled');

  await world.execute(world.rerun(forge));
  expect(forge.result).toMatchObject({ exitCode: 0, outputs: { issues: '[1]' } });
  expect(repository.issues).toMatchObject([{ state: 'open' }, { stateReason: 'duplicate', comments: [{}] }]);
  expect(world.synthesis(sha)?.findings[0]).toEqual(
    expect.not.objectContaining({ noIssue: expect.anything() }),
  );
  expect(world.models.requests).toHaveLength(paid);
});
