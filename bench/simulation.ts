// usage: npx tsx bench/simulation.ts [--seed 1] [--seeds 1] [--pushes 300] [--round 15] [--lanes 2] [--diaries DIR]
import { mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { simulate } from '../test/support/simulation/simulate.js';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    seeds: { type: 'string', default: '1' },
    pushes: { type: 'string', default: '300' },
    round: { type: 'string', default: '15' },
    lanes: { type: 'string', default: '2' },
    diaries: { type: 'string' },
  },
});

if (values.diaries !== undefined) mkdirSync(values.diaries, { recursive: true });
const tally: Record<string, number> = {};
for (let seed = Number(values.seed); seed < Number(values.seed) + Number(values.seeds); seed++) {
  const start = performance.now();
  const evidence = join(values.diaries ?? tmpdir(), `ironworks-breach-${seed}`);
  const diary = await simulate({
    seed,
    pushes: Number(values.pushes),
    pushesPerRound: Number(values.round),
    lanes: Number(values.lanes),
    evidence,
    onRound(pushes, { violations, lines }) {
      const seconds = Math.round((performance.now() - start) / 1000);
      console.log(`Seed ${seed}: ${pushes} pushes, ${violations.length} violations, ${seconds} s`);
      if (values.diaries !== undefined) writeFileSync(join(values.diaries, `${seed}.txt`), lines.join('\n'));
    },
  });
  for (const violation of diary.violations) console.log(`  ${violation}`);
  for (const [event, count] of Object.entries(diary.tally)) tally[event] = (tally[event] ?? 0) + count;
  if (diary.violations.length === 0) continue;
  console.log(`  The repository, GitHub's state and the diary are in ${evidence}`);
  process.exitCode = 1;
}
console.table(Object.fromEntries(Object.entries(tally).sort()));
