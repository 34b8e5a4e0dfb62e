// usage: npm run bench -- [--commits N] [--no-baselines] [--out FILE] CLONE...
// Replays each clone's last commits as pushes through the built actions, beside two baselines. See docs/benchmarks.md.
import { appendFileSync, existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Push, replay } from './replay/pushes.js';
import { report } from './replay/report.js';
import { goOffline } from './support/offline.js';

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const { values, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: 'string', default: '100' },
    'no-baselines': { type: 'boolean', default: false },
    out: { type: 'string' },
  },
});
if (clones.length === 0)
  refuse('usage: npm run bench -- [--commits N] [--no-baselines] [--out FILE] CLONE...');
if (!/^[1-9]\d*$/.test(values.commits)) refuse(`--commits takes a number from 1, not "${values.commits}".`);
for (const clone of clones) {
  if (!existsSync(clone))
    refuse(`${clone} is not a folder. Clone the repository first: the replay is offline.`);
}

await goOffline();

for (const path of clones.map((clone) => resolve(clone))) {
  const repository = basename(path);
  const pushes: Push[] = [];
  for await (const push of replay(path, Number(values.commits), !values['no-baselines'])) {
    pushes.push(push);
    console.error(`${repository} ${pushes.length}: ${push.sha.slice(0, 7)} ${push.mode}`);
    if (values.out) appendFileSync(values.out, `${JSON.stringify({ repository, ...push })}\n`);
  }
  console.log(`${report(repository, pushes)}\n`);
}
