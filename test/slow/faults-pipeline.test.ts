import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import {
  BROKEN,
  type Bug,
  chargeWith,
  DISCOUNT,
  FIXED,
  feature,
  openShop,
  ShopModel,
  synthesisConfig,
} from '../support/github/shop.js';
import { Refusal } from '../support/github/state.js';
import type { Reply } from '../support/model-server.js';
import type { World } from '../support/world.js';

/** Runs hammer's job for the last push. Where the push is small, that is the route action alone. */
async function route(world: World): Promise<Record<string, string>> {
  world.setup.skipsRoute = false;
  const { steps } = await world.execute(world.last('hammer'));
  expect(Object.keys(steps)).toEqual(['route']);
  return steps.route?.outputs ?? {};
}

test('a shallow checkout gives the whole range of five commits, a new branch and a force push', async () => {
  const { world } = await openShop();
  const { clone, setup, repository } = world;
  setup.shallow = true;
  let log = '';
  const commitLines = (count: number): void => {
    for (let left = count; left > 0; left--) {
      log += `step(${log.length});\n`;
      clone.commit('Add a step', { 'src/steps.js': log });
    }
  };

  commitLines(5);
  world.push();
  expect((await route(world)).reasons).toContain('1 file and 5 lines changed');

  const fork = clone.head().slice(0, 7);
  clone.git('switch', '--quiet', '--create', 'feature/steps');
  commitLines(3);
  world.push();
  expect((await route(world)).reasons).toMatch(
    new RegExp(`new branch: from ${fork}, the merge base.*3 lines changed`, 's'),
  );

  for (const isBeforeGone of [false, true]) {
    clone.git('commit', '--quiet', '--amend', '--message', `Add a step, ${isBeforeGone}`);
    world.push('--force', 'HEAD');
    if (isBeforeGone) repository.bare.git('gc', '--quiet', '--prune=now');
    expect((await route(world)).reasons).toMatch(
      new RegExp(`force push.*${fork}, the merge base.*3 lines changed`, 's'),
    );
  }
});

test('neither 500 lines of RFD nor their merge is reviewed, and forge ignores forks and other events', async () => {
  const { world } = await openShop();
  const { clone, github } = world;
  clone.git('switch', '--quiet', '--create', 'feature/records');
  world.commitAndPush('Add a review', {
    'docs/rfd/RFD-2026-01-01-abcdef1-hammer-review.md': 'A line.\n'.repeat(500),
  });
  expect(await route(world)).toMatchObject({ mode: 'skip-mode', anvil: 'false' });
  clone.git('switch', '--quiet', 'main');
  clone.git('merge', '--quiet', '--no-ff', '--message', 'Merge the review', 'feature/records');
  world.push();
  expect(await route(world)).toMatchObject({ mode: 'skip-mode', anvil: 'false' });

  const forge = world.last('forge');
  const { workflow_run: upstream } = forge.trigger.event as { workflow_run: object };
  const requests = github.requests.length;
  Object.assign(upstream, { event: 'schedule' });
  expect((await world.execute(forge)).result.log).toContain('started by schedule');
  // The action must not rely on the template's own condition.
  Object.assign(upstream, { event: 'push', head_repository: { full_name: 'stranger/shop' } });
  expect((await world.execute(world.rerun(forge))).run.conclusion).toBe('skipped');
  Object.assign(forge.workflow.jobs.forge ?? {}, { if: 'true' });
  expect((await world.execute(world.rerun(forge))).result.log).toContain('comes from a fork');
  expect(github.requests).toHaveLength(requests);
});

test('out of quota is "not reviewed"; the reruns race each other and a person, and every commit lands', async () => {
  const { world, model } = await openShop();
  const { repository, github } = world;
  const noQuota = { status: 429, message: 'You exceeded your current quota.' };
  model.overrides = { hammer: noQuota, anvil: noQuota };
  const sha = world.commitAndPush('Add a cart', feature('cart'));
  await world.review();
  expect(world.synthesis(sha)).toMatchObject({ status: 'failed', verdict: null, findings: [] });
  expect(repository.check(sha)).toMatchObject({
    title: 'Not reviewed in full',
    summary: expect.stringContaining('quota'),
  });

  model.overrides = {};
  repository.bare.git('config', 'receive.denyNonFastForwards', 'true');
  const [hammer, anvil] = [world.rerun(world.last('hammer')), world.rerun(world.last('anvil'))];
  let note = '';
  // anvil's push overtakes hammer's, and a person's overtakes forge's to main, which is its second.
  github.inject({ on: 'git/push', effect: () => world.execute(anvil) });
  await world.execute(hammer);
  github.inject({
    on: 'git/push',
    skip: 1,
    effect: () => {
      note = world.commitAndPush('Explain', { 'README.md': '# Shop\n\nIt has a cart.\n' });
    },
  });
  await world.execute(world.last('forge'));
  expect(world.synthesis(sha)?.verdict).toBe('APPROVE');
  const subjects = (...selection: string[]) =>
    repository.bare.git('log', '--reverse', '--format=%s', ...selection).split('\n');
  const rfdOf = (what: string) => `RFD: ${what} of ${sha.slice(0, 7)}`;
  expect(subjects('-3', 'ironworks-rfd')).toEqual(['anvil review', 'hammer review', 'synthesis'].map(rfdOf));
  expect(subjects(`${note}~1..main`)).toEqual(['Explain', rfdOf('synthesis')]);
  expect(world.rfds()).toEqual(world.rfds('ironworks-rfd'));
});

test('when a hook refuses every branch, the job stops trying, keeps the RFD and says what to do', async () => {
  const { world, model } = await openShop();
  model.findings = [DISCOUNT];
  world.commitAndPush('Add discounts', BROKEN);
  writeFileSync(join(world.repository.bare.root, 'hooks/pre-receive'), '#!/bin/sh\nexit 1\n');
  const { result } = await world.execute(world.last('anvil'));
  expect(result).toMatchObject({
    exitCode: 1,
    log: expect.stringMatching(/hook declined.*set rfd-branch.*commit-token.*\.ironworks\/rfd\//),
    summary: expect.stringContaining(DISCOUNT.title),
  });
  expect(world.github.requests.filter(({ operation }) => operation === 'git/push')).toHaveLength(2);
});

test('findings outlive a crashed verifier with exact scores, and a rerun of forge verifies them', async () => {
  const model = new ShopModel();
  let crash: Reply | null = { status: 400, message: 'The verifier is down.' };
  const { world } = await openShop({
    script: (request) => (request.schema?.properties?.rulings && crash) || model.script(request),
  });
  const unchecked = {
    severity: 'high',
    class: 'error-handling',
    line: 1,
    quote: 'export function charge(total, discount) {',
  };
  model.findings = [
    DISCOUNT,
    {
      ...DISCOUNT,
      ...unchecked,
      title: 'A missing argument gives NaN',
      failure: 'Old callers pass one argument.',
    },
  ];
  const sha = world.commitAndPush('Add discounts', BROKEN);
  const forge = await world.reviewThin();
  const unverified = { decision: 'BLOCKED', reason: expect.stringContaining('The verifier failed') };
  expect(world.synthesis(sha)).toMatchObject({
    verdict: 'NEEDS REVISION',
    findings: [0.725, 0.645].map((score) => ({ score, verification: unverified })),
  });
  expect(forge.result.summary).toMatch(/\*\*0\.725\*\*.*\*\*0\.645\*\*/s);
  expect(forge.result.summary).toMatch(/unverified/i);

  crash = null;
  await world.execute(world.rerun(forge));
  expect(world.synthesis(sha)?.findings[0]).toMatchObject({ score: 0.85, issue: 1 });
});

test('an unfixed finding keeps one issue and a failing check, reworded or omitted, until its code is deleted', async () => {
  const { world, model } = await openShop();
  const { repository } = world;
  const reworded = {
    ...DISCOUNT,
    line: 12,
    title: 'charge raises the price by the discount',
    failure: 'A total of 100 with a discount of 10 is charged as 110, not 90.',
  };
  const pushes: [Bug[], string][] = [
    [[DISCOUNT], ''],
    [[reworded], '// Billing.\n'.repeat(10)],
    [[], '// Billing, in cents.\n'],
  ];
  for (const [findings, header] of pushes) {
    model.findings = findings;
    const sha = world.commitAndPush('Work on billing', chargeWith(DISCOUNT.quote, header));
    await world.reviewThin();
    expect(repository.check(sha)).toMatchObject({
      conclusion: 'failure',
      title: expect.stringContaining('1 blocker'),
    });
    expect(repository.issues).toMatchObject([{ state: 'open' }]);
  }

  const paid = world.models.requests.length;
  world.commitAndPush('Drop billing [skip-hammer] [skip-anvil]', { [DISCOUNT.path]: null });
  await world.settle();
  expect(repository.issues).toMatchObject([{ state: 'closed', stateReason: 'completed' }]);
  expect(world.models.requests).toHaveLength(paid);
});

test('a fix that is judged before the report of its problem still counts', async () => {
  const { world, model } = await openShop();
  const { repository } = world;
  world.commitAndPush('Add discounts', BROKEN);
  const [unneeded, slow] = [world.last('hammer'), world.last('anvil')];
  unneeded.run.status = 'completed';
  slow.run.status = 'in_progress';
  const fix = world.commitAndPush('Subtract the discount', FIXED);
  await world.reviewThin();

  model.findings = [DISCOUNT];
  await world.execute(slow);
  await world.review();
  expect(repository.check(fix)?.conclusion).toBe('success');
  expect(repository.issues.filter(({ state }) => state === 'open')).toEqual([]);
});

test('400 long findings fit every limit, and a failed third write of five leaves five issues after a rerun', async () => {
  const { world, model } = await openShop({ files: synthesisConfig({ thresholds: { create_issue: 0.7 } }) });
  const { github, repository } = world;
  const statements = Array.from({ length: 400 }, (_, index) => `total += fee${index};`);
  model.findings = statements.map((quote, index) => ({
    ...DISCOUNT,
    severity: index < 5 ? 'critical' : 'high',
    title: `fee${index} is not defined`,
    line: index + 1,
    quote,
    failure: `Reading fee${index} throws. ${`fee${index}<>`.repeat(250)}`,
    fix: `Define fee${index}. ${`fee${index}&`.repeat(250)}`,
    suggestion: null,
  }));
  world.clone.git('switch', '--quiet', '--create', 'feature/fees');
  const pull = repository.addPullRequest('feature/fees');
  const lines = Array.from({ length: 40 }, (_, line) =>
    statements.slice(line * 10, line * 10 + 10).join(' '),
  );
  const sha = world.commitAndPush('Add fees', { 'src/billing/fees.js': `${lines.join('\n')}\n` });
  for (const finding of model.findings) Object.assign(finding, { path: 'src/billing/fees.js', line: null });
  world.setup.secrets.ANTHROPIC_API_KEY = '';
  world.setup.inputs.forge = { 'openai-api-key': '' };
  github.inject({
    on: 'issues/create',
    skip: 2,
    effect: new Refusal(403, 'Resource not accessible by integration'),
  });
  const forge = await world.reviewThin();
  expect(repository.issues).toHaveLength(2);
  await world.execute(world.rerun(forge));

  expect(repository.issues.map(({ title }) => title).sort()).toEqual(
    [0, 1, 2, 3, 4].map((index) => `[critical] fee${index} is not defined`),
  );
  expect(world.synthesis(sha)?.findings).toHaveLength(400);
  // The stand-in refuses a longer body, and the runner a summary over 1 MiB.
  for (const text of [repository.check(sha)?.summary, pull.comments[0]?.body, forge.result.summary]) {
    expect(text?.slice(-1000)).toMatch(/\]\(http\S+-synthesis\.md\)/);
  }
});
