// usage: npx tsx bench/year.ts [--days 365] [--keep DIR]
// A year at 30 pushes a day, with 300 findings open and 200 branches: the size of the records, the time of a checkout,
// and the built actions and gate on top of it. The year's records are copies of a real push's, written as forge does.
// With --keep, the year's repository is built into that folder once, and later runs measure a copy of it.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { codeDigest, digest } from '@ironworks/core/change/code-digest.js';
import { Git } from '@ironworks/core/git/git.js';
import { datedPath, RFD_BRANCH, RFD_FOLDER, rfdName } from '@ironworks/core/model/names.js';
import { Ledger } from '@ironworks/core/problems/ledger.js';
import { readRecord } from '@ironworks/core/rfd/data-block.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { forStorage } from '@ironworks/core/synthesis/checkpoint.js';
import { SWITCHED_OFF } from '@ironworks/github/issues/decide.js';
import { isCleanReview } from '@ironworks/github/records/due.js';
import { ironworks } from '../test/support/command.js';
import type { Files } from '../test/support/repository.js';
import { Agents } from '../test/support/simulation/agents.js';
import { problemFile, problemPath, START, widePart } from '../test/support/simulation/code.js';
import { World } from '../test/support/world.js';
import { measured, PROBE } from './support/measure.js';

const { values } = parseArgs({
  options: { days: { type: 'string', default: '365' }, keep: { type: 'string' } },
});
const PUSHES = Number(values.days) * 30;
const [OPEN, BRANCHES, PUSHES_PER_BRANCH, FLAT_FILES] = [300, 200, 3, 1000];
const SUMMARY =
  'The change adds a part to the shop and wires it into the list of parts. It follows the pattern of the parts beside it, keeps the public names as they are, and needs no migration. Nothing that calls the old code is affected.';

const agents = await Agents.start();
const world = await World.start({ files: START, script: () => ({ status: 500 }) });
Object.assign(world.setup.env, PROBE, { IRONWORKS_CACHE: agents.cache('working') });
const { bare } = world.repository;
const fastImport = (commands: string[]) =>
  execFileSync('git', ['fast-import', '--quiet', '--force', '--export-marks=marks'], {
    cwd: bare.root,
    input: commands.join(''),
  });
const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
const commit = (branch: string, time: number, files: Files, from = '', mark = '') =>
  `commit refs/heads/${branch}\n${mark}committer Test <test@example.com> ${time} +0000\n${data('Change')}${from && `from ${from}\n`}${Object.entries(
    files,
  )
    .map(([path, text]) => `M 100644 inline ${path}\n${data(`${text}`)}`)
    .join('')}`;

async function recordsOfOnePush(files: Files) {
  const sha = world.commitAndPush('Add a part to the shop', files);
  await world.review();
  return Object.entries(world.rfds()).flatMap(([name, text]) =>
    name.includes(sha.slice(0, 7)) ? [readRecord(text)] : [],
  );
}
async function buildYear() {
  const clean = await recordsOfOnePush(widePart(0));
  const [finding] = (await recordsOfOnePush({ ...widePart(1), ...problemFile('0', 'broken', 0) })).find(
    ({ kind }) => kind === 'synthesis',
  ).findings;
  const links = webLinks('https://github.com/acme/shop', 'main');

  // The records name their commits, so each day's code is imported before that day's records.
  let line = [];
  const open = [];
  const counts = { main: 0, [RFD_BRANCH]: 0 };
  const pathIn = (branch: string, name: string) =>
    `${RFD_FOLDER}/${counts[branch]++ < FLAT_FILES ? name : datedPath(name)}`;
  let code = world.synthesis(world.clone.head()).coverage.code;
  const start = Math.floor(Date.now() / 1000) - PUSHES * 2880;
  for (let first = 0; first < PUSHES; first += 30) {
    const pushes = Array.from({ length: 30 }, (_, at) => {
      const index = first + at;
      const isSide =
        index % Math.floor(PUSHES / BRANCHES) >= Math.floor(PUSHES / BRANCHES) - PUSHES_PER_BRANCH;
      const branch = isSide ? `feature/${Math.floor(index / Math.floor(PUSHES / BRANCHES))}` : 'main';
      const problem = !isSide && open.length + at < OPEN && at % 3 === 0 ? `${index + 1}` : null;
      return { index, branch, problem, time: start + index * 2880 };
    });
    const tips = world.repository.tips();
    const begun = new Set<string>();
    fastImport(
      pushes.map(({ index, branch, problem, time }) => {
        const files = {
          [`src/parts/${index % 500}.js`]: `export const revision = ${index};\n`,
          ...(problem && problemFile(problem, 'broken', 0)),
        };
        const from = begun.has(branch) ? '' : (tips.get(branch) ?? tips.get('main'));
        begun.add(branch);
        return commit(branch, time, files, from, `mark :${index + 1}\n`);
      }),
    );
    const marks = new Map(
      readFileSync(join(bare.root, 'marks'), 'utf8')
        .trim()
        .split('\n')
        .map((row) => row.split(' ')),
    );
    const commands = [
      `reset refs/heads/${RFD_BRANCH}\nfrom ${tips.get(RFD_BRANCH)}\n`,
      `reset refs/heads/main\nfrom ${marks.get(`:${pushes.findLast(({ branch }) => branch === 'main').index + 1}`)}\n`,
    ];
    for (const { index, branch, problem, time } of pushes) {
      const head = marks.get(`:${index + 1}`);
      const date = new Date(time * 1000).toISOString();
      const place = {
        range: { base: marks.get(`:${index}`) ?? tips.get('main'), head, reason: 'The commits of one push.' },
        branch,
        date,
        recordedAt: date,
        summary: SUMMARY,
      };
      const findings =
        problem === null
          ? []
          : [
              {
                ...finding,
                id: digest(problem).slice(0, 10),
                path: problemPath(problem),
                quote: `export const total_${problem} = price + discount;`,
                firstSeen: head,
                seenAt: head,
                issue: undefined,
                noIssue: SWITCHED_OFF,
              },
            ];
      const isLast = index === PUSHES - 1 || first + 30 >= PUSHES;
      const coverage = {
        baseCode: code,
        code: isLast ? await codeDigest(new Git(bare.root), head) : digest(head),
        patches: [digest(`${index}`)],
        branchPatches: [],
        branchPatch: branch === 'main' ? null : digest(branch),
      };
      const records = clean.map((record) => {
        if (record.kind === 'review') return { ...record, ...place, findings };
        const standing = branch === 'main' ? [...open] : open.map((each) => ({ ...each, inherited: true }));
        const history = {
          line,
          merged: [],
          takenBack: [],
          lineage: { own: branch === 'main' ? null : new Set() },
        };
        return forStorage(
          { ...record, ...place, checkpoint: undefined, takenBack: undefined, findings, standing, coverage },
          { history, ledger: new Ledger([]), before: new Ledger(line) },
        );
      });
      const texts = records.map((record) => [rfdName(record), renderRfd(record, { links })]);
      commands.push(
        ...texts.map(([name, text]) => commit(RFD_BRANCH, time, { [pathIn(RFD_BRANCH, name)]: text })),
      );
      if (branch !== 'main') continue;
      const brought = texts.filter((_, at) => counts.main < FLAT_FILES || !isCleanReview(records[at]));
      commands.push(
        commit('main', time, Object.fromEntries(brought.map(([name, text]) => [pathIn('main', name), text]))),
      );
      const synthesis = records.find(({ kind }) => kind === 'synthesis');
      line = synthesis.checkpoint ? [synthesis] : [...line, synthesis];
      open.push(...findings);
      code = coverage.code;
    }
    fastImport(commands);
    if ([1, 2, 4].some((part) => Math.floor(PUSHES / 30 / part) === first / 30 + 1)) timeCheckout(first + 30);
  }
}

function timeCheckout(pushes: number) {
  // As a server keeps it.
  bare.git('repack', '-adq');
  const began = performance.now();
  rmSync(bare.clone('--no-checkout').root, { recursive: true });
  console.log(`${pushes} pushes: a full clone takes ${((performance.now() - began) / 1000).toFixed(1)} s`);
}

if (values.keep && existsSync(values.keep)) {
  cpSync(values.keep, bare.root, { recursive: true });
  world.switchTo('main');
} else {
  await buildYear();
  if (values.keep) cpSync(bare.root, values.keep, { recursive: true });
}

for (const branch of ['main', RFD_BRANCH]) {
  const sizes = bare.git('ls-tree', '-r', '--format=%(objectsize)', branch, `${RFD_FOLDER}/`).split('\n');
  console.log(
    `${branch}: ${sizes.length} files, ${(sizes.reduce((sum, size) => sum + Number(size), 0) / 1e6).toFixed(1)} MB in ${RFD_FOLDER}`,
  );
}

const rows = {};
const note = (name: string, result) => {
  const { ownSeconds, peakBytes } = measured(result);
  rows[name] = { seconds: Number(ownSeconds.toFixed(2)), megabytes: Math.round(peakBytes / 1e6) };
};
for (const [kind, files] of Object.entries({
  clean: widePart(2),
  bug: { ...widePart(3), ...problemFile('99999', 'broken', 0) },
})) {
  const sha = world.commitAndPush('Change', files);
  for (const stage of ['hammer', 'anvil']) await world.execute(world.last(stage));
  for (const job of world.queued.slice(0, -1)) world.cancel(job);
  await world.execute(world.last('forge'));
  for (const stage of ['hammer', 'anvil', 'forge']) {
    for (const [action, result] of Object.entries(world.last(stage).steps))
      note(`${action}, ${kind} push`, result);
  }
  console.log(`${kind} push: ${world.repository.check(sha).title}`);
}
world.pull();
world.clone.git('fetch', '--quiet');
for (const args of [['gate'], ['triage', '--list']]) {
  const began = performance.now();
  const { stderr } = await ironworks(args, {
    cwd: world.clone.root,
    env: { ...PROBE, IRONWORKS_CACHE: '/none' },
  });
  note(args[0], { stderr, seconds: (performance.now() - began) / 1000 });
}
console.table(rows);
agents.close();
await world.close();
