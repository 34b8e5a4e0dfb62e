// usage: npx tsx bench/matching.ts CONSENSUS.jsonl LOCATED.jsonl [--cut-titles] [--command]
// CONSENSUS lines: {"findings": [{"tool", "text", "issue"}], "missed": {tool: [issue]}}, one for each pull request.
// LOCATED lines: {"label": "same" | "different", "a", "b"}, each side with "text", "path", "line" and "endLine".
// Every list becomes a free-form RFD. --command also sends each pair of them through `ironworks synthesize`.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { pairFindings } from '@ironworks/core/match/pair-findings.js';
import type { Finding } from '@ironworks/core/model/finding.js';
import { readFreeFormRfd } from '@ironworks/core/rfd/free-form.js';
import { mergeFindings } from '@ironworks/core/synthesis/merge-reviews.js';
import { ironworks } from '../test/support/command.js';
import { freeFormReview } from '../test/support/free-form.js';
import { TestRepository, temporaryFolder } from '../test/support/repository.js';

interface Comment extends Partial<Pick<Finding, 'path' | 'line' | 'endLine'>> {
  tool: string;
  text: string;
  issue: string | null;
}

interface PullRequest {
  findings: Comment[];
  missed: Record<string, string[]>;
}

/** Two reviews, and the pairs between them whose answer is known, numbered from 1. */
interface Case {
  hammer: Comment[];
  anvil: Comment[];
  pairs: { a: number; b: number; same: boolean }[];
}

interface Tally {
  found: number;
  wrong: number;
  missed: number;
}

const CONTRASTS = Array.from({ length: 21 }, (_, step) => 0.145 + step / 100);
const CUT_TITLE_LENGTH = 80;

const { values, positionals } = parseArgs({
  options: { 'cut-titles': { type: 'boolean' }, command: { type: 'boolean' } },
  allowPositionals: true,
});
const [consensusFile, locatedFile] = positionals;
if (consensusFile === undefined || locatedFile === undefined)
  throw new Error('Name the two files of labelled findings.');

const repository = TestRepository.create({ 'app.py': 'value = 1\n', 'test_app.py': 'import app\n' });
const sha = repository.commit('Change the value', { 'app.py': 'value = 2\n' });

function readLines<Row>(file: string): Row[] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function casesOf({ findings, missed }: PullRequest): Case[] {
  const tools = [...new Set(findings.map(({ tool }) => tool))];
  const lists = tools.map((name) => findings.filter(({ tool }) => tool === name));
  const wasMissed = (one: Comment, by: Comment): boolean =>
    missed[by.tool]?.includes(one.issue ?? '') ?? false;
  const pairsOf = (hammer: Comment[], anvil: Comment[]): Case['pairs'] =>
    hammer.flatMap((one, a) =>
      anvil.flatMap((other, b) => {
        const isKnown = (one.issue && other.issue) || wasMissed(one, other) || wasMissed(other, one);
        return isKnown ? { a: a + 1, b: b + 1, same: one.issue === other.issue } : [];
      }),
    );
  return lists
    .flatMap((hammer, at) =>
      lists.slice(at + 1).map((anvil) => ({ hammer, anvil, pairs: pairsOf(hammer, anvil) })),
    )
    .filter(({ pairs }) => pairs.length > 0);
}

function rfdsOf(each: Case): [name: string, text: string][] {
  return (['hammer', 'anvil'] as const).map((reviewer) => {
    const findings = each[reviewer].map(({ text, path, line, endLine }) => {
      const title = text.replace(/\s+/g, ' ');
      const words = values['cut-titles']
        ? { title: title.slice(0, CUT_TITLE_LENGTH), failure: text }
        : { title };
      return { ...words, path, line, endLine };
    });
    return freeFormReview(reviewer, sha, findings);
  });
}

function inProcess(each: Case, contrast?: number): Tally {
  const [hammer = [], anvil = []] = rfdsOf(each).map((rfd) => readFreeFormRfd(...rfd).findings);
  return tally(each, mergeFindings(hammer, anvil, pairFindings(hammer, anvil, contrast).same));
}

async function throughCommand(cases: readonly Case[]): Promise<Tally> {
  const tallies: Tally[] = [];
  for (const each of cases) {
    repository.write(Object.fromEntries(rfdsOf(each).map(([name, text]) => [`docs/rfd/${name}`, text])));
    const flags = ['--sha', sha, '--no-model', '--json', '--out', temporaryFolder()];
    const { exitCode, stdout, stderr } = await ironworks(['synthesize', ...flags], { cwd: repository.root });
    if (exitCode !== 0) throw new Error(stderr);
    tallies.push(tally(each, JSON.parse(stdout).findings));
  }
  return sum(tallies);
}

function tally({ pairs }: Case, merged: readonly Finding[]): Tally {
  const groupOf = (reviewer: string, number: number): Finding | undefined =>
    merged.find(({ sources }) =>
      sources.some((source) => source.reviewer === reviewer && source.number === number),
    );
  return sum(
    pairs.map(({ a, b, same }) => {
      const isMerged = groupOf('hammer', a) === groupOf('anvil', b);
      return {
        found: Number(same && isMerged),
        wrong: Number(!same && isMerged),
        missed: Number(same && !isMerged),
      };
    }),
  );
}

function sum(tallies: readonly (Tally | undefined)[]): Tally {
  const total = (key: keyof Tally): number => tallies.reduce((count, each) => count + (each?.[key] ?? 0), 0);
  return { found: total('found'), wrong: total('wrong'), missed: total('missed') };
}

function f1({ found, wrong, missed }: Tally): number {
  return (2 * found) / (2 * found + wrong + missed);
}

/** Scores each pull request with the threshold that does best on all the others. */
function crossValidate(pullRequests: readonly Case[][]): Tally {
  const byContrast = CONTRASTS.map((contrast) =>
    pullRequests.map((cases) => sum(cases.map((each) => inProcess(each, contrast)))),
  );
  return sum(
    pullRequests.map((_, heldOut) => {
      const onOthers = (tallies: Tally[]): number => f1(sum(tallies.toSpliced(heldOut, 1)));
      return byContrast.toSorted((x, y) => onOthers(y) - onOthers(x))[0]?.[heldOut];
    }),
  );
}

function report(label: string, result: Tally): void {
  const { found, wrong, missed } = result;
  const figures = [found / (found + wrong), found / (found + missed), f1(result)].map((each) =>
    (100 * each).toFixed(1),
  );
  console.log(`${label}: precision / recall / F1 ${figures.join(' / ')} (${found + missed} same pairs)`);
}

const pullRequests = readLines<PullRequest>(consensusFile).map(casesOf);
const samePlace = readLines<{ label: string; a: Comment; b: Comment }>(locatedFile)
  .filter(({ label }) => label === 'different')
  .map(({ a, b }): Case => ({ hammer: [a], anvil: [b], pairs: [{ a: 1, b: 1, same: false }] }));

report('cross-validated', crossValidate(pullRequests));
const measure = async (cases: Case[]): Promise<Tally> =>
  values.command ? throughCommand(cases) : sum(cases.map((each) => inProcess(each)));
report(values.command ? 'the built command' : 'as shipped', await measure(pullRequests.flat()));
console.log(`same place, different issue: ${(await measure(samePlace)).wrong} of ${samePlace.length} merged`);
