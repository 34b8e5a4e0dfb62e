/**
 * Measures the packets of real commits: their size, and whether they hold what a later fix changed or relied on.
 *
 *   npx tsx bench/packets.ts REPOSITORIES CASES.json...
 *
 * A case file is what `ironworks backtest --list --json` prints. NAME.json belongs to the clone REPOSITORIES/NAME.
 */
import { basename, join } from 'node:path';
import { readCaseList, resolveCases } from '@ironworks/core/backtest/cases.js';
import { readChange } from '@ironworks/core/change/read-change.js';
import { definitionsOf } from '@ironworks/core/code/syntax/definitions.js';
import { localPromptConfig } from '@ironworks/core/config/load.js';
import type { Git } from '@ironworks/core/git/git.js';
import { openRepository } from '@ironworks/core/git/repository.js';
import type { Change, ChangedFile } from '@ironworks/core/model/change.js';
import { classifier } from '@ironworks/core/paths/classify.js';
import { decideRoute } from '@ironworks/core/plan/route.js';
import { gatherContext } from '@ironworks/core/review/packet/gather.js';
import { planPasses } from '@ironworks/core/review/passes.js';

/** A shorter line, such as a lone brace, stands in any packet by chance. */
const SHORTEST_LINE = 12;
/** A name with more definitions does not say which is meant. */
const MOST_DEFINITIONS = 2;

const classify = classifier();
const isTelling = (line: string): boolean => line.length >= SHORTEST_LINE;

function changeOf(git: Git, commit: string): Promise<Change> {
  return git
    .text(['rev-parse', `${commit}^`])
    .then((base) => readChange(git, { base, head: commit, reason: '' }, null));
}

/** For each hunk of the fix, the lines that it removed or added beside, as far as the reviewed commit had them. */
async function changedPlaces(git: Git, commit: string, fixed: ChangedFile[]): Promise<string[][]> {
  const texts = await git.texts(fixed.map(({ path }) => `${commit}:${path}`));
  return fixed
    .flatMap(({ hunks }, index) =>
      hunks.map(({ lines }) =>
        lines
          .filter(
            (line, at) =>
              line[0] === '-' ||
              (line[0] === ' ' && [lines[at - 1], lines[at + 1]].some((next) => next?.[0] === '+')),
          )
          .map((line) => line.slice(1).trim())
          .filter((line) => isTelling(line) && texts[index]?.includes(line)),
      ),
    )
    .filter((lines) => lines.length > 0);
}

/** For each function or constant that the fix's new lines name, the start of its definition in the reviewed commit. */
async function reliedOn(git: Git, commit: string, fixed: ChangedFile[]): Promise<string[][]> {
  const added = fixed.flatMap(({ hunks }) =>
    hunks.flatMap(({ lines }) => lines.filter((line) => line[0] === '+')),
  );
  const names = new Set(
    added.join('\n').match(/\b[A-Za-z_]\w{3,}(?=[?!]?\()|(?<=\.)[A-Za-z_]\w{3,}|\b[A-Z][A-Z_]{3,}\b/g),
  );
  if (names.size === 0) return [];
  const { stdout } = await git.attempt([
    'grep',
    '-lwF',
    ...[...names].flatMap((name) => ['-e', name]),
    commit,
  ]);
  const files = stdout
    .toString()
    .split('\n')
    .filter((name) => name && classify(name.slice(commit.length + 1)).source);
  const texts = await git.texts(files);
  const found: { name: string; lines: string[] }[] = [];
  for (const [index, file] of files.entries()) {
    const text = texts[index] ?? '';
    const lines = text.split('\n').map((line) => line.trim());
    for (const { name, kind, line, endLine } of await definitionsOf(file, text)) {
      if (names.has(name) && kind !== 'type' && kind !== 'constructor')
        found.push({
          name,
          lines: lines
            .slice(line - 1, endLine)
            .filter(isTelling)
            .slice(0, 4),
        });
    }
  }
  return found
    .filter(
      ({ name, lines }) =>
        lines.length > 0 && found.filter((other) => other.name === name).length <= MOST_DEFINITIONS,
    )
    .map(({ lines }) => lines);
}

const [repositories, ...caseFiles] = process.argv.slice(2);
if (repositories === undefined || caseFiles.length === 0)
  throw new Error('Name a folder of clones, and case files.');

const totals = new Map<string, number>();
const count = (what: string, amount = 1): unknown => totals.set(what, (totals.get(what) ?? 0) + amount);

for (const caseFile of caseFiles) {
  const git = await openRepository(join(repositories, basename(caseFile, '.json')));
  const config = await localPromptConfig(git.root);
  for (const { commit, fixedBy } of await resolveCases(git, readCaseList(caseFile))) {
    const change = await changeOf(git, commit);
    const context = await gatherContext({
      git,
      change,
      config,
      baseRef: null,
      conventionsFrom: 'base',
      rfdNames: [],
      dismissed: [],
    });
    const route = decideRoute({ files: change.files });
    const passes = route.reviewers.flatMap((reviewer) => planPasses(context, route, reviewer));
    count('commits');
    count(route.mode);
    for (const { packet, instructions } of passes) {
      count('packets');
      count('bytes of packets', Buffer.byteLength(packet.text));
      count('bytes of briefs', Buffer.byteLength(instructions));
      for (const [{ section }, text] of packet.chosen)
        count(`bytes under ${section}`, Buffer.byteLength(text));
    }
    if (fixedBy === null) continue;

    const isHeld = (lines: string[]): boolean =>
      passes.some(({ packet }) => lines.every((line) => packet.text.includes(line)));
    const fixed = (await changeOf(git, fixedBy)).files.filter(({ path }) => classify(path).source);
    const places = {
      changed: await changedPlaces(git, commit, fixed),
      'relied on': await reliedOn(git, commit, fixed),
    };
    for (const [kind, all] of Object.entries(places)) {
      count(`places that the fix ${kind}`, all.length);
      count(`places that the fix ${kind}, held`, all.filter(isHeld).length);
    }
    count('bugs');
    count('bugs with every place held', Number(Object.values(places).flat().every(isHeld)));
  }
}
console.table(Object.fromEntries([...totals].sort()));
process.exit();
