import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_MODELS } from '@ironworks/core/agents/agent.js';
import { estimatedCost } from '@ironworks/core/agents/prices.js';
import { expect, test } from '@jest/globals';
import { model, task } from './support/agent-tasks.js';
import { agentEnvironment, testAgent } from './support/agents.js';
import { ironworks } from './support/command.js';
import { TestRepository, temporaryFolder } from './support/repository.js';

const FAULTY = '  return items.reduce((sum, item) => sum + item.price, 1);';
const cart = (line) => ({ 'src/cart.js': `export function total(items) {\n${line}\n}\n` });
const TAX = { 'src/tax.js': 'export const RATE = 19;\n' };

/** The fix, and all that comes with or after it, holds the word FUTURE. */
function history() {
  const repository = TestRepository.create({ 'README.md': '# Shop\n' });
  const bug = repository.commit('Add a cart', cart(FAULTY));
  const ordinary = repository.commit('Add tax', TAX);
  const fix = repository.commit('Fix the total FUTURE', {
    ...cart(FAULTY.replace('1);', '0); // FUTURE')),
    'AGENTS.md': 'FUTURE\n',
    'scripts/hammer/prompt_config.json': '{"prompt_append": "FUTURE"}',
  });
  const backtest = async (args, env?) => {
    const { stdout, ...rest } = await ironworks(['backtest', '--json', '--root', repository.root, ...args], {
      env,
    });
    return { ...rest, ...JSON.parse(stdout || '{}') };
  };
  return { bug, ordinary, fix, backtest };
}

/** A scripted model: the reviewers find the bug, and the bare agent only blocks the ordinary commit. */
function answerTo(prompt, { properties }) {
  const finding = {
    severity: 'high',
    path: 'src/cart.js',
    line: 2,
    title: 'The sum starts at 1',
    failure: 'It is 1 too high.',
  };
  const isTax = prompt.includes('RATE');
  if (properties.finished) {
    const found = { ...finding, class: 'correctness', quote: FAULTY, fix: 'Start at 0.', suggestion: null };
    return { finished: true, not_reviewed: [], summary: 'Adds code.', findings: isTax ? [] : [found] };
  }
  if (properties.findings)
    return { findings: isTax ? [{ ...finding, path: 'src/tax.js', title: 'The rate is wrong' }] : [] };
  if (properties.pairs) return { pairs: [], summary: 'Adds code.' };
  if (properties.rulings) {
    const ruling = {
      number: 1,
      path: finding.path,
      quote: FAULTY,
      reason: 'It does.',
      decision: 'CONFIRMED',
      severity: 'high',
    };
    return {
      rulings: [
        Object.fromEntries(
          Object.keys(properties.rulings.items.properties).map((key) => [key, ruling[key] ?? null]),
        ),
      ],
    };
  }
  const shown = prompt.match(/^\{"number".*/gm).map((line) => JSON.parse(line));
  const isFault = ({ title }) => title === finding.title;
  const naming_the_fault = shown.filter(isFault).map(({ number }) => number);
  return {
    ...(properties.bug && {
      bug: { fault: 'One too high.', reason: 'It is new.', valid: true, naming_the_fault },
    }),
    blockers: shown
      .filter(({ blocks }) => blocks)
      .map((each) => ({
        number: each.number,
        reason: 'By the code.',
        decision: isFault(each) ? 'right' : 'false',
      })),
  };
}

test('a relay takes a backtest to its report, and only the judge learns of the future', async () => {
  const { bug, ordinary, fix, backtest } = history();
  const relay = temporaryFolder('relay');
  const { stderr, exitCode, ...list } = await backtest(['--list']);
  expect(list).toMatchObject({ cases: [{ commit: bug, fixed_by: fix }], ordinary: [{ commit: ordinary }] });
  const file = join(temporaryFolder(), 'cases.json');
  writeFileSync(file, JSON.stringify(list));
  const pass = (mode = 'deep') => backtest(['--cases', file, '--baseline', '--mode', mode, '--relay', relay]);

  const outdated = (await pass('thin')).waiting.find(({ role }) => role !== 'baseline');
  let run = await pass();
  expect(existsSync(outdated.request)).toBe(false);
  expect(run).toMatchObject({ exitCode: 0, status: 'waiting', totals: { bugs: 0, unfinished: 2 } });
  expect(
    run.waiting
      .map(({ role }) => role)
      .sort()
      .join(),
  ).toBe('anvil,anvil,baseline,baseline,hammer,hammer');

  const roles = new Set();
  for (let round = 0; run.status === 'waiting' && round < 4; round++) {
    for (const { role, request, answer } of run.waiting) {
      roles.add(role);
      const text = readFileSync(request, 'utf8');
      const code = /The repository is at (\S+)\. /.exec(text)?.[1];
      if (code) expect(readFileSync(join(code, 'src/cart.js'), 'utf8')).toContain(FAULTY);
      if (role === 'judge') expect(text.split('Findings:')[1]).not.toMatch(/hammer|anvil|baseline|severity/);
      else expect(text).not.toMatch(new RegExp(`FUTURE|${fix.slice(0, 7)}`));
      const schema = JSON.parse(/^\{"type".*/m.exec(text)[0]).properties.answer;
      writeFileSync(answer, JSON.stringify({ answer: answerTo(text, schema), files_read: 2 }));
    }
    if (roles.has('judge') && !roles.has('careless')) {
      roles.add('careless');
      const { answer } = run.waiting.find(({ role }) => role === 'judge');
      writeFileSync(answer, '{"answer": {"blockers": []}}');
      run = await pass();
      expect(run).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining(`${answer}: "answer.blockers": Expected one ruling for each blocker`),
      });
    } else {
      run = await pass();
    }
  }
  expect(roles).toContain('verifier');
  expect(run).toMatchObject({
    exitCode: 0,
    status: 'complete',
    totals: {
      bugs: 1,
      ordinary: 1,
      ironworks: { caughtAndBlocked: 1 },
      baseline: { missed: 1, blockedWrongly: 1, spent: { runs: 2, reads: 4 } },
    },
  });
  expect(readFileSync(run.report, 'utf8')).toContain('| Escaped bugs caught | 1 of 1 | 0 of 1 |');
  expect(readdirSync(join(relay, 'code'))).toEqual([]);
});

test('with a key it shows the cost, leaves a failed case uncounted, and pays for no answer twice', async () => {
  const { backtest } = history();
  let isJudgeAway = true;
  const server = await model(({ prompt, schema, toolResults }) => {
    if (schema.properties.blockers && isJudgeAway) return { status: 401 };
    const reads = schema.properties.finished && toolResults.length === 0;
    return reads ? { tools: [{ read: 'README.md' }] } : { answer: answerTo(prompt, schema) };
  });
  const env = { ...agentEnvironment(server), OPENAI_API_KEY: '' };
  const args = ['--ordinary', '0'];
  const first = await backtest(args, env);
  expect(first).toMatchObject({ exitCode: 1, status: 'incomplete', totals: { bugs: 0, unfinished: 1 } });
  expect(first.stderr).toMatch(/Likely cost: \$.*did not finish\. judge: /s);

  isJudgeAway = false;
  server.requests.length = 0;
  const second = await backtest(args, env);
  expect(second).toMatchObject({
    exitCode: 0,
    totals: { ironworks: { caught: 1, spent: { reads: 1 } }, baseline: null },
  });
  expect(server.requests).toHaveLength(1);
  expect(await backtest([...args, '--estimate'], env)).toMatchObject({ runs: [0, 0] });
});

test('with --vendor both reviewers run there, and the estimate goes by their prices', async () => {
  const { backtest } = history();
  const server = await model(({ prompt, schema }) => ({ answer: answerTo(prompt, schema) }));
  const args = ['--ordinary', '0', '--mode', 'full', '--vendor', 'claude'];
  const config = join(temporaryFolder(), 'config.json');
  const free = { input: 0, output: 0 };
  writeFileSync(config, JSON.stringify({ prices: { opus: free, mine: free } }));
  expect(await backtest(['--estimate'])).toMatchObject({ pricedAs: ['opus', 'gpt-6.3-astra'] });
  expect(
    await backtest([...args, '--estimate', '--second-model', 'mine', '--prompt-config', config]),
  ).toMatchObject({ pricedAs: ['opus', 'mine'], costUsd: [0, 0] });

  const { status, cases } = await backtest(args, agentEnvironment(server));
  expect(status).toBe('complete');
  expect(cases[0].calls).toContainEqual(expect.objectContaining({ role: 'anvil', model: 'sonnet' }));
  expect(new Set(server.requests.map(({ model }) => /opus|sonnet/.exec(model)?.[0]))).toEqual(
    new Set(['opus', 'sonnet']),
  );
});

test.each([
  ['claude', undefined],
  ['claude', 'sonnet'],
  ['codex', undefined],
])('the estimate has the price that %s charges for the model %s', async (vendor, name) => {
  const { usage } = await testAgent(vendor, await model(), { model: name }).ask(task());
  const tokens = {
    input: usage.inputTokens,
    output: usage.outputTokens,
    cached: usage.cachedTokens ?? 0,
    written: 0,
  };
  expect(estimatedCost(name ?? DEFAULT_MODELS[vendor], tokens)).toBeCloseTo(usage.costUsd, 8);
});

test('says what is missing or wrong', async () => {
  const { bug, fix, backtest } = history();
  expect(await backtest([])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/Likely cost.*needs a model/s),
  });
  const file = join(temporaryFolder(), 'cases.json');
  writeFileSync(file, JSON.stringify({ cases: [{ commit: fix, fixed_by: bug }] }));
  expect(await backtest(['--cases', file])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('cannot be its fix'),
  });
});
