// usage: npx tsx bench/history.ts [--rfds N] [--format own|free-form]
// Times `ironworks synthesize --no-model` with six made-up repositories of N RFDs each, all of which count as history.

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { FINDING_CLASSES, SEVERITIES } from '@ironworks/core/model/finding.js';
import { rfdName } from '@ironworks/core/model/names.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { DIST, run } from '../test/support/command.js';
import { freeFormReview } from '../test/support/free-form.js';
import { aRankedFinding, aReview, aSynthesis, atCommit } from '../test/support/records.js';
import { TestRepository, temporaryFolder } from '../test/support/repository.js';

type Rfd = [name: string, text: string];

const REPOSITORIES = 6;
const FINDINGS_PER_REVIEW = 4;
const VOCABULARY = 20_000;
const RUNS = 3;
const REPORT_USAGE = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))`;

const { values } = parseArgs({
  options: { rfds: { type: 'string', default: '1000' }, format: { type: 'string' } },
});
const rfdsEach = Number(values.rfds);

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

/** Words are drawn by Zipf's law, as in real text, where the most frequent ones are stop words. */
function words(count: number): string {
  const word = (): string => {
    const rank = Math.floor(VOCABULARY ** random());
    if (rank < 16) return ['the', 'is', 'of', 'when'][rank % 4] ?? '';
    const letters = [...String(rank)]
      .map((digit) => 'ba ce di fo gu ka lo mi nu pe'.split(' ')[Number(digit)])
      .join('');
    return rank % 10 === 0 ? `\`${letters}Value\`` : letters;
  };
  return Array.from({ length: count }, word).join(' ');
}

function madeUpFindings(head: string, reviewer: 'hammer' | 'anvil'): RankedFinding[] {
  return Array.from({ length: FINDINGS_PER_REVIEW }, (_, index) =>
    aRankedFinding({
      id: `${head.slice(0, 8)}${reviewer[0]}${index}`,
      firstSeen: head,
      seenAt: head,
      severity: SEVERITIES[2 + Math.floor(random() * 3)],
      class: FINDING_CLASSES[Math.floor(random() * FINDING_CLASSES.length)],
      title: words(9),
      path: `src/module${Math.floor(random() * 300)}.py`,
      failure: `${words(35)}. ${words(35)}.`,
      fix: `${words(25)}.`,
      sources: [{ reviewer, number: index + 1 }],
    }),
  );
}

function rfdsOfPush(format: string, head: string, date: string): Rfd[] {
  const reviews = (['hammer', 'anvil'] as const).map((reviewer) => ({
    reviewer,
    findings: madeUpFindings(head, reviewer),
  }));
  if (format === 'free-form') {
    return reviews.map(({ reviewer, findings }) =>
      freeFormReview(reviewer, head, findings, date.slice(0, 10)),
    );
  }
  const records = [
    ...reviews.map((review) => aReview({ ...atCommit(head, date), ...review })),
    aSynthesis({ ...atCommit(head, date), findings: reviews.flatMap(({ findings }) => findings) }),
  ];
  return records.map((record) => [rfdName(record), renderRfd(record, { links: webLinks(null) })]);
}

function inFolder(rfds: readonly Rfd[]): Record<string, string> {
  return Object.fromEntries(rfds.map(([name, text]) => [`docs/rfd/${name}`, text]));
}

function madeUpRepository(format: string, index: number): TestRepository {
  const rfds: Rfd[] = [];
  while (rfds.length < rfdsEach) {
    const head = createHash('sha1').update(`${index} ${rfds.length}`).digest('hex');
    rfds.push(...rfdsOfPush(format, head, new Date(Date.UTC(2024, 0, 1, rfds.length)).toISOString()));
  }
  const repository = TestRepository.create();
  // Git would start packing in the background, and go on into the measurement.
  repository.git('config', 'gc.auto', '0');
  repository.commit('Add the history', {
    ...inFolder(rfds.slice(0, rfdsEach)),
    'scripts/forge/synthesis_config.json': JSON.stringify({ history_rfds: rfdsEach + 2 }),
  });
  // Packed, as in a clone.
  repository.git('gc', '--quiet');
  return repository;
}

async function measure(format: string): Promise<void> {
  const own = madeUpRepository(format, 0);
  const others = Array.from(
    { length: REPOSITORIES - 1 },
    (_, index) => madeUpRepository(format, index + 1).root,
  );
  const sha = own.commit('Add a module', { 'src/module1.py': 'value = 1\n' });
  own.write(inFolder(rfdsOfPush('free-form', sha, '2026-02-02')));
  for (let attempt = 0; attempt < RUNS; attempt++) {
    const flags = ['--sha', sha, '--no-model', '--json', '--out', temporaryFolder(), '--history', ...others];
    const started = performance.now();
    const { exitCode, stderr } = await run(
      process.execPath,
      ['--import', REPORT_USAGE, join(DIST, 'cli/index.js'), 'synthesize', ...flags],
      { cwd: own.root },
    );
    const seconds = (performance.now() - started) / 1000;
    if (exitCode !== 0) throw new Error(stderr);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
    const cpu = (userCPUTime + systemCPUTime) / 1e6;
    console.log(
      `${format}, ${REPOSITORIES} × ${rfdsEach} RFDs: ${seconds.toFixed(2)} s (${cpu.toFixed(2)} s of CPU), ${Math.round(maxRSS / 1024)} MB`,
    );
  }
}

for (const format of values.format ? [values.format] : ['own', 'free-form']) await measure(format);
