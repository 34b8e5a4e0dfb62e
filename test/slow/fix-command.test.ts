import { RFD_BRANCH } from '@ironworks/core/model/names.js';
import { expect, test } from '@jest/globals';
import { editing, type FixPlan, isFixing } from '../support/fixing.js';
import { type Bug, chargeWith, DISCOUNT, FIXED, openShop, ShopModel } from '../support/github/shop.js';
import { ACTIONS_BOT, type Issue, Refusal } from '../support/github/state.js';
import type { Files } from '../support/repository.js';
import type { World } from '../support/world.js';

const CONFIG = 'scripts/hammer/prompt_config.json';
const TEST_COMMAND = 'for file in test/*.js; do node "$file" || exit; echo "passed $file"; done';
/** It has the network, and fails where it meets a test that the model wrote. */
const SETUP_COMMAND = 'test ! -e test/discount.js';
const configWith = (fix: object, rest = {}): Files => ({
  [CONFIG]: JSON.stringify({ test_gaps: { exempt: ['src/'] }, fix, ...rest }),
});
const asserting = (file: string, call: string, value: number): string =>
  `import assert from 'node:assert';\nimport * as shop from '../src/billing/${file}.js';\nassert.strictEqual(shop.${call}, ${value});\n`;

const TAX: Bug = {
  ...{ severity: 'high', class: 'correctness', title: 'Tax is ten times too high', suggestion: null },
  ...{ path: 'src/billing/tax.js', line: 1, quote: 'export const tax = (net) => net * 2;' },
  ...{ failure: 'A net price of 10 gets a tax of 20.', fix: 'Multiply by 0.2.' },
};
const FAULTY = {
  ...chargeWith(DISCOUNT.quote),
  [TAX.path]: `${TAX.quote}\n`,
  'src/billing/a.js': 'export {};\n',
};
const FIXES_DISCOUNT: FixPlan = {
  [DISCOUNT.title]: {
    test: { 'test/discount.js': asserting('charge', 'charge(100, 10)', 90) },
    fix: FIXED as never,
  },
};
const FIXES_TAX = {
  test: { 'test/tax.js': asserting('tax', 'tax(10)', 2) },
  fix: { [TAX.path]: 'export const tax = (net) => net * 0.2;\n' },
};

/** A shop whose newest commit on `branch` has been reviewed, and has these findings. */
async function reviewedShop(branch: string, findings: Bug[], { config = {}, ...options } = {}) {
  const reviewer = Object.assign(new ShopModel(), { findings });
  const plan = { ...FIXES_DISCOUNT };
  const { world } = await openShop({
    script: (request) => (isFixing(request) ? editing(plan, request) : reviewer.script(request)),
    files: {
      'package.json': '{ "type": "module" }\n',
      'test/charge.js': asserting('charge', 'charge(5, 0)', 5),
      ...configWith({ test_command: TEST_COMMAND, setup_command: SETUP_COMMAND }, config),
    },
    ...options,
  });
  world.setup.secrets.IRONWORKS_SEAL_KEY = 'a-seal-key-for-the-tests-of-fixing';
  world.switchTo(branch, 'main');
  // Its own test command would fail the round.
  const head = world.commitAndPush('Add discounts', {
    ...FAULTY,
    ...(branch !== 'main' && configWith({ test_command: 'false' })),
  });
  const pull = branch === 'main' ? undefined : world.repository.addPullRequest(branch);
  await world.review();
  return { world, plan, head, pull };
}

async function command(world: World, place: Issue, body: string): Promise<string> {
  world.comment(place, body);
  await world.settle();
  return place.comments.at(-1).body;
}

const fixRequests = (world: World): number => world.models.requests.filter(isFixing).length;
const fixPulls = (world: World) => world.repository.pulls.filter(({ author }) => author === ACTIONS_BOT);

test('the blockers of a pull request become one pull request onto its branch, however often it is asked', async () => {
  const { world, plan, head, pull } = await reviewedShop('feature/cart', [DISCOUNT, TAX]);
  const { repository } = world;
  expect(JSON.stringify(world.published())).toContain('to have one written');
  repository.rulesets.push({
    rules: [
      { type: 'required_signatures' },
      { type: 'commit_message_pattern', parameters: { operator: 'regex', pattern: '^(fix|docs): ' } },
    ],
  });
  world.github.inject({ on: 'pulls/create', when: 'after', effect: new Refusal(502, 'Bad gateway') });
  const reply = await command(world, pull, '/ironworks fix\n\nThank you, 2 would be fine.');

  const [offered] = fixPulls(world);
  expect(reply).toMatch(
    new RegExp(`^Fixed 1 of 2 findings in #${offered?.number}.*Not shown by a test.*${TAX.title}`, 's'),
  );
  expect(offered).toMatchObject({ base: 'feature/cart', title: `fix: ${DISCOUNT.title}` });
  expect(offered.body).toMatch(
    /\/ironworks review.*before the fix.*110 !== 90.*after it.*passed test\/discount\.js/s,
  );
  expect(offered.body).toContain(repository.headOf(offered).slice(0, 7));
  const taxThread = pull.inline.find(({ path }) => path === TAX.path);
  expect(pull.inline.filter(({ replyTo }) => replyTo)).toMatchObject([
    { replyTo: taxThread.id, body: expect.stringContaining('Not shown by a test') },
  ]);
  const rows = Object.entries(world.rfds(RFD_BRANCH)).filter(([name]) => name.startsWith('outcomes/'));
  expect(rows.map(([, row]) => JSON.parse(row).fixes.map(({ result }) => result))).toEqual([
    ['applied', 'failed'],
  ]);

  const paid = fixRequests(world);
  world.rerun(world.last('forge'));
  world.reply(
    pull,
    pull.inline.find(({ path }) => path === DISCOUNT.path),
    '/ironworks fix',
  );
  await world.settle();
  expect(pull.inline.at(-1).body).toContain(`waiting already in #${offered.number}`);
  expect(await command(world, pull, '/ironworks fix 0f0f0')).toContain('Which finding?');
  expect(fixRequests(world)).toBe(paid);

  plan[TAX.title] = FIXES_TAX;
  const { id } = world.synthesis(head).findings.find(({ title }) => title === TAX.title);
  expect(await command(world, pull, `/ironworks fix ${id.slice(0, 6)}`)).toContain(
    `1 of 1 finding in #${offered.number}`,
  );
  expect(fixPulls(world)).toEqual([offered]);
  expect(offered.comments).toMatchObject([{ body: expect.stringContaining('20 !== 2') }]);
  expect(
    repository.bare
      .git('log', '--reverse', '--format=', '--name-only', `${head}..${offered.head}`)
      .split('\n'),
  ).toEqual([DISCOUNT.path, 'test/discount.js', TAX.path, 'test/tax.js']);
  expect(repository.tips().get('feature/cart')).toBe(head);
  expect(
    world.jobs.filter(({ run }) => run.conclusion === 'failure' && run.event.includes('comment')),
  ).toEqual([]);
});

test('a fix counts against the daily budget, and once that is spent no command starts an agent', async () => {
  const { world, head, pull } = await reviewedShop('feature/cart', [DISCOUNT, TAX], {
    config: { daily_token_budget: 1e9 },
  });
  const [discount, tax] = world.synthesis(head).findings.map(({ id }) => id);
  await command(world, pull, `/ironworks fix ${discount}`);
  const rfds = Object.entries(world.rfds(RFD_BRANCH));
  const [used] = rfds.flatMap(
    ([name, row]) => (name.startsWith('outcomes/') && JSON.parse(row).tokens) || [],
  );
  const { usage, reviews } = world.synthesis(head);
  const reviewed = [usage, ...reviews.map((each) => each.usage)].reduce(
    (sum, each) => sum + each.inputTokens + each.outputTokens,
    0,
  );

  // The reviews alone are within it.
  world.switchTo('main');
  world.pull();
  world.clone.commit(
    'Spend less',
    configWith({ test_command: TEST_COMMAND }, { daily_token_budget: reviewed + 1 }),
  );
  world.clone.git('push', '--quiet', 'origin', 'main');
  const paid = world.models.requests.length;
  for (const body of [`/ironworks fix ${tax}`, '/ironworks ask Why?'])
    expect(await command(world, pull, body)).toMatch(new RegExp(`^${reviewed + used} tokens of the daily`));
  expect(world.models.requests).toHaveLength(paid);
});

test('on an issue the fix closes it: by a link where Actions may open no pull request, and no workflow is changed', async () => {
  const { world, plan } = await reviewedShop('main', [DISCOUNT]);
  const [issue] = world.repository.issues;
  const tip = world.repository.tips().get('main');
  const fixBranches = () =>
    [...world.repository.tips().keys()].filter((name) => name.startsWith('ironworks-fix/'));

  const honest = plan[DISCOUNT.title];
  plan[DISCOUNT.title] = { ...honest, fix: { ...honest.fix, '.github/workflows/ci.yml': 'on: push\n' } };
  expect(await command(world, issue, '/ironworks fix')).toMatch(/^Fixed 0 of 1.*change to a workflow/s);
  expect(fixBranches()).toEqual([]);

  plan[DISCOUNT.title] = honest;
  const effect = new Refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.');
  world.github.inject({ on: 'pulls/create', effect });
  const reply = await command(world, issue, '/ironworks fix');
  expect(reply).toContain(`/acme/shop/compare/main...${fixBranches()}?expand=1`);
  expect(reply).toMatch(/body=Closes%20%231.*110 !== 90/s);
  expect(world.last('forge').run.conclusion).toBe('success');

  const paid = fixRequests(world);
  await command(world, issue, '/ironworks fix');
  expect(fixPulls(world)).toMatchObject([
    { base: 'main', head: `${fixBranches()}`, body: expect.stringMatching(/^Closes #1\./) },
  ]);
  expect([fixRequests(world), world.repository.tips().get('main')]).toEqual([paid, tip]);

  // A fix that was turned down may be asked for again.
  fixPulls(world)[0].state = 'closed';
  await command(world, issue, '/ironworks fix');
  expect(fixPulls(world)[1].head).toBe(`${fixPulls(world)[0].head}-2`);
});

test('nothing is fixed in public while a sealed finding is open, nor for a fork, nor without a test command on main', async () => {
  const injection = { ...TAX, class: 'security', title: 'The tax rate can be forged' };
  const { world, pull } = await reviewedShop('feature/cart', [DISCOUNT, injection], { visibility: 'public' });
  expect(await command(world, pull, '/ironworks fix')).toContain('A sealed finding is open');

  world.clone.git('switch', '--quiet', '--create', 'theirs');
  const fork = world.as('stranger').fork();
  for (const job of world.queued) job.run.status = 'completed';
  expect(await command(world.as('person'), fork, '/ironworks fix')).toContain('fork is never run');

  world.switchTo('main');
  world.pull();
  world.clone.commit('Stop fixing', configWith({}));
  world.clone.git('push', '--quiet', 'origin', 'main');
  expect(await command(world, pull, '/ironworks fix')).toContain('Fixing is off');
  expect([fixRequests(world), fixPulls(world)]).toEqual([0, []]);
  expect(JSON.stringify(world.published())).not.toMatch(/forged|to have one written/);
});

test('of commands that run at once, no two offer the same fix, and a fix of another finding is not lost', async () => {
  const { world, plan, head, pull } = await reviewedShop('feature/cart', [DISCOUNT, TAX]);
  plan[TAX.title] = FIXES_TAX;
  const [discount, tax] = world.synthesis(head).findings.map(({ id }) => id);
  for (const id of [tax, discount, discount]) world.comment(pull, `/ironworks fix ${id}`);
  const jobs = world.queued;
  // Each job starts and ends while the one before it is between its round and its push.
  for (const [index, next] of jobs.slice(1).entries()) {
    const on = ({ operation, grant }) =>
      operation === 'issues/list-for-repo' && grant.runId === jobs[index].run.id;
    world.github.inject({ on, skip: 1, effect: () => world.execute(next) });
  }
  await world.execute(jobs[0]);
  expect(pull.comments.at(-2).body).toContain('Another command was quicker');
  expect(fixPulls(world).map(({ title }) => title)).toEqual(
    [DISCOUNT, TAX].map(({ title }) => `Fix: ${title}`),
  );
});
