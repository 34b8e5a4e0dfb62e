import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ReviewRecord } from '@ironworks/core/model/record.js';
import { readRecord } from '@ironworks/core/rfd/data-block.js';
import { expect, test } from '@jest/globals';
import { claudeEnds, codexSays, isRunning } from './support/agent-tasks.js';
import { agentEnvironment, standInsCache } from './support/agents.js';
import { ironworks } from './support/command.js';
import { feature, SHOP } from './support/github/shop.js';
import { type Files, TestRepository, temporaryFolder } from './support/repository.js';

const CLEAN = { finished: true, not_reviewed: [], summary: 'It adds a cart.', findings: [] };

/** Reviews a commit with the built command, and a shell script in place of each CLI. */
async function reviewWith(claude: string, codex: string, files: Files = feature('cart'), config: Files = {}) {
  const repository = TestRepository.create({ ...SHOP, ...config });
  repository.commit('Add a cart', files);
  // A stand-in asks no server.
  const env = {
    ...agentEnvironment({ url: 'http://unused.invalid' }),
    IRONWORKS_CACHE: standInsCache({ claude, codex }),
  };
  const { exitCode, stdout } = await ironworks(['review', '--json'], { cwd: repository.root, env });
  const result = JSON.parse(stdout);
  const [hammer, anvil] = ['hammer', 'anvil'].map((reviewer) => {
    const path = result.rfds.find((each: string) => each.endsWith(`-${reviewer}-review.md`));
    return readRecord(readFileSync(path, 'utf8')) as ReviewRecord;
  });
  return { exitCode, ...result, hammer, anvil };
}

function failed(reason: RegExp): object {
  return { status: 'failed', verdict: null, notes: expect.arrayContaining([expect.stringMatching(reason)]) };
}

test('a costly run that did not finish is incomplete, and a sandbox that broke is a failure', async () => {
  const result = await reviewWith(
    claudeEnds({ structured_output: { ...CLEAN, finished: false }, total_cost_usd: 8.2 }),
    `echo 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted' >&2\n${codexSays(JSON.stringify(CLEAN))}`,
  );
  expect(result).toMatchObject({
    exitCode: 1,
    status: 'incomplete',
    verdict: null,
    hammer: { status: 'incomplete', verdict: null, usage: { costUsd: 8.2 } },
    anvil: failed(/sandbox failed.*RTM_NEWADDR/),
  });
});

test('a success that is also an error is a failure, and so is fenced JSON', async () => {
  const result = await reviewWith(
    claudeEnds({ is_error: true, structured_output: CLEAN }),
    codexSays(`\`\`\`json\n${JSON.stringify(CLEAN)}\n\`\`\``),
  );
  expect(result).toMatchObject({
    status: 'failed',
    verdict: null,
    hammer: failed(/Claude Code/),
    anvil: failed(/answer/),
  });
});

test('running out of turns names the limit, and cut-off JSON is a failure', async () => {
  const result = await reviewWith(
    claudeEnds({ subtype: 'error_max_turns', is_error: true }),
    codexSays(JSON.stringify(CLEAN).slice(0, -2)),
  );
  expect(result).toMatchObject({
    status: 'failed',
    verdict: null,
    hammer: failed(/30 turns.*Raise `max-turns`/),
    anvil: failed(/answer/),
  });
});

test('a 300 KB prompt arrives whole on a stdin that ends, and a child that holds the output delays nothing', async () => {
  const [claudeInput = '', codexInput = '', pidFile = ''] = ['claude', 'codex', 'pid'].map((name) =>
    join(temporaryFolder(), name),
  );
  const lines = Array.from({ length: 3000 }, (_, index) => `SELECT ${index}, '${'é'.repeat(45)}';`);
  const result = await reviewWith(
    `cat > ${claudeInput}\n${claudeEnds({ structured_output: CLEAN })}`,
    `cat > ${codexInput}\nsleep 600 & echo $! > ${pidFile}\n${codexSays(JSON.stringify(CLEAN))}`,
    { 'src/cart/report.sh': lines.join('\n') },
    {
      'scripts/hammer/prompt_config.json':
        '{"context_budget_tokens": 150000, "test_gaps": {"exempt": ["src/"]}}',
    },
  );

  expect(result).toMatchObject({ exitCode: 0, status: 'complete', verdict: 'APPROVE' });
  for (const input of [claudeInput, codexInput]) {
    const prompt = readFileSync(input, 'utf8');
    expect(Buffer.byteLength(prompt)).toBeGreaterThan(300_000);
    expect(prompt.match(/SELECT .*/g)).toEqual(lines);
  }
  expect(isRunning(pidFile)).toBe(false);
});

test('of 25,000 changed lines, each file is reviewed whole or named as unseen', async () => {
  const reviewed = temporaryFolder();
  const namesIn = (file: number) => Array.from({ length: 1000 }, (_, line) => `item_${file}_${line}`);
  const tables = Array.from({ length: 25 }, (_, file) => ({
    path: `src/table${file}.lua`,
    names: namesIn(file),
  }));
  const crashOnOne = `cat > ${reviewed}/$$; if grep -q item_7_500 ${reviewed}/$$; then rm ${reviewed}/$$; exit 1; fi`;
  const result = await reviewWith(
    `${crashOnOne}\n${claudeEnds({ structured_output: CLEAN })}`,
    `${crashOnOne}\n${codexSays(JSON.stringify(CLEAN))}`,
    Object.fromEntries(tables.map(({ path, names }) => [path, `${names.join(' = 1\n')} = 1\n`])),
  );

  const prompts = readdirSync(reviewed).map((name) => readFileSync(join(reviewed, name), 'utf8'));
  const seen = new Set(prompts.join().match(/item_\d+_\d+/g));
  const unseen = tables.filter(({ names }) => names.some((name) => !seen.has(name))).map(({ path }) => path);
  expect(unseen).toContain('src/table7.lua');
  expect(unseen.length).toBeLessThan(10);
  expect(result).toMatchObject({ status: 'incomplete', verdict: null });
  expect(result.unseen.toSorted()).toEqual(unseen.toSorted());
});
