import pLimit from 'p-limit';
import { groupBy, sumOf } from '../base/collections.js';
import { UsageError } from '../base/errors.js';
import { changedPaths } from '../change/diff.js';
import { classifierFor } from '../change/origins.js';
import { parseHunks } from '../change/patch.js';
import { readChange } from '../change/read-change.js';
import type { PromptConfig } from '../config/prompt-config.js';
import type { Git } from '../git/git.js';
import { isolated } from '../git/isolation.js';
import { resolveCommit } from '../git/repository.js';
import { type Hunk, short } from '../model/change.js';
import type { Classify } from '../paths/classify.js';
import { type FixMessage, pullRequestOf, readFixMessage, subjectOf } from './fix-message.js';

export interface MiningOptions {
  /** In seconds since 1970. Older commits are no cases. */
  since?: number | undefined;
  /** The most escaped bugs. */
  limit: number;
  /** How many ordinary commits. By default, as many as bugs. */
  ordinary?: number | undefined;
  routing?: PromptConfig['routing'];
}

export interface ListedCommit {
  commit: string;
  date: string;
  subject: string;
  /** Changed lines of code that ships. */
  lines: number;
}

export interface ListedBug extends ListedCommit {
  fixed_by: string;
  fix_subject: string;
  evidence: 'reverted' | 'named' | 'blamed';
}

export interface MinedCases {
  /** Newest fix first. */
  cases: ListedBug[];
  ordinary: ListedCommit[];
}

interface LoggedCommit extends FixMessage {
  sha: string;
  parents: string[];
  seconds: number;
  message: string;
}

const COMMITS_READ = 50_000;
/** Blame tells little of a larger fix, which also tidies. */
const SMALL_FIX = { files: 3, lines: 40 };
/** A larger commit is an import or a rewrite, which gets the blame for everything. */
const LARGEST_CASE = { files: 100, lines: 2000 };
const FIXES_AT_ONCE = 4;
const BATCH = 16;

/** Reads a date as git does, but refuses what git would silently take for "now". */
export async function parseSince(git: Git, text: string): Promise<number> {
  const read = ['-c', `ironworks.since=${text}`, 'config', '--type=expiry-date', 'ironworks.since'];
  const seconds = /^\d{4}-\d\d-\d\d/.test(text)
    ? Math.floor(Date.parse(text) / 1000)
    : Number.parseInt((await git.attempt(read)).stdout.toString(), 10);
  if (Number.isSafeInteger(seconds)) return Math.max(seconds, 0);
  throw new UsageError(`--since ${JSON.stringify(text)} is no date. Write 2025-01-31, or "6 months ago".`);
}

/** Finds escaped bugs in HEAD's history, and ordinary commits of the same period. It needs no model. */
export async function mine(git: Git, options: MiningOptions): Promise<MinedCases> {
  const head = await resolveCommit(git, 'HEAD');
  // Git reads this number into 32 bits.
  const period = options.since ? [`--max-age=${Math.min(options.since, 2 ** 31 - 1)}`] : [];
  // What HEAD shows to be generated or vendored is taken to have been so all along.
  const classify = await classifierFor(
    git,
    await readChange(git, { base: head, head, reason: '' }, null),
    options.routing,
  );
  return isolated(git, async (plain) => {
    const log = await readLog(plain, head, period);
    const miner = new Miner(plain, log, period, classify);
    const limit = pLimit(FIXES_AT_ONCE);
    const bugs = new Map<string, ListedBug>();
    let searched = 0;
    for (; searched < log.length && bugs.size < options.limit; searched += BATCH) {
      const found = log
        .slice(searched, searched + BATCH)
        .map((fix) => limit(() => miner.bugsRepairedBy(fix)));
      for (const bug of (await Promise.all(found)).flat()) {
        // The first repair of a commit is the likeliest to be about its own fault, unless another one names it.
        if (bug.evidence !== 'blamed' || (bugs.get(bug.commit)?.evidence ?? 'blamed') === 'blamed')
          bugs.set(bug.commit, bug);
      }
    }
    const cases = [...bugs.values()].slice(0, options.limit);

    // Only of the commits searched is it known that no later fix points at them. A fix would give its own case away.
    const taken = new Set([...bugs.values()].flatMap((bug) => [bug.commit, bug.fixed_by]));
    const candidates = log
      .slice(0, searched)
      .filter(
        ({ sha, parents, isRevert }) =>
          parents.length === 1 && !isRevert && !taken.has(sha) && !miner.suspects.has(sha),
      );
    const ordinary: ListedCommit[] = [];
    // The order of hashes is as good as chance, and the same on every run.
    for (const commit of candidates.sort((a, b) => a.sha.localeCompare(b.sha))) {
      if (ordinary.length >= (options.ordinary ?? cases.length)) break;
      const listed = await miner.describe(commit);
      if (listed) ordinary.push(listed);
    }
    return { cases, ordinary };
  });
}

/** Newest first, and no parent before its child. */
async function readLog(git: Git, head: string, period: readonly string[]): Promise<LoggedCommit[]> {
  const format = ['--date-order', '--no-commit-header', '--format=%x00%ct %H %P%n%B'];
  const output = await git.text([
    'rev-list',
    `--max-count=${COMMITS_READ}`,
    ...period,
    ...format,
    head,
    '--',
  ]);
  return output
    .split('\0')
    .slice(1)
    .map((record) => {
      const [header = '', ...lines] = record.split('\n');
      const [seconds, sha = '', ...parents] = header.trim().split(' ');
      const message = lines.join('\n');
      return { sha, parents, seconds: Number(seconds), message, ...readFixMessage(message) };
    });
}

/** For each commit, at which step of the main line it arrived. All of a merged branch arrives at once. */
export function arrivals(log: readonly Pick<LoggedCommit, 'sha' | 'parents'>[]): Map<string, number> {
  const parentsOf = new Map(log.map(({ sha, parents }) => [sha, parents]));
  const mainLine: string[] = [];
  for (let sha = log[0]?.sha; sha !== undefined; sha = parentsOf.get(sha)?.[0]) mainLine.push(sha);
  const steps = new Map<string, number>();
  for (const [step, tip] of mainLine.reverse().entries()) {
    const pending = [tip];
    for (let sha = pending.pop(); sha !== undefined; sha = pending.pop()) {
      if (steps.has(sha)) continue;
      steps.set(sha, step);
      pending.push(...(parentsOf.get(sha) ?? []));
    }
  }
  return steps;
}

/** Blank lines, lone brackets and comments hold no fault. */
function isCode(line: string): boolean {
  return /[\p{L}\p{N}]/u.test(line) && !/^\s*(?:\/\/|\/\*|<!--|(?:\*|#|--)(?:\s|$))/.test(line);
}

/** The old lines that a hunk without context rewrites, or the two between which it puts new code. */
function linesAtFault({ oldStart, oldLines, lines }: Hunk): { rewritten: number[]; around: number[] } {
  const rewritten = lines
    .slice(0, oldLines)
    .flatMap((line, index) => (isCode(line.slice(1)) ? oldStart + index : []));
  const inserts = oldLines === 0 && oldStart > 0 && lines.some((line) => isCode(line.slice(1)));
  return { rewritten, around: inserts ? [oldStart, oldStart + 1] : [] };
}

class Miner {
  /** Every commit that wrote a line which a fix rewrote. */
  readonly suspects = new Set<string>();
  private readonly arrival: Map<string, number>;
  private readonly byShortHash: Map<string, LoggedCommit[]>;
  private readonly byPullRequest: Map<string, LoggedCommit[]>;

  constructor(
    private readonly git: Git,
    log: readonly LoggedCommit[],
    private readonly period: readonly string[],
    private readonly classify: Classify,
  ) {
    this.arrival = arrivals(log);
    this.byShortHash = groupBy(log, ({ sha }) => short(sha));
    this.byPullRequest = groupBy(log, ({ message }) => pullRequestOf(message) ?? '');
  }

  async bugsRepairedBy(fix: LoggedCommit): Promise<ListedBug[]> {
    const paths = fix.isFix && fix.parents.length === 1 ? await this.codePaths(fix) : [];
    if (paths.length === 0) return [];
    const named = fix.names.flatMap((name) => this.find(name) ?? []).filter((commit) => commit !== fix);
    const culprits = named.length > 0 ? named : await this.blame(fix, paths);
    const evidence = named.length === 0 ? 'blamed' : fix.isRevert ? 'reverted' : 'named';
    const bugs: ListedBug[] = [];
    for (const culprit of culprits) {
      this.suspects.add(culprit.sha);
      // What was repaired before its branch was merged did not escape, and to undo a revert is to try again.
      const escaped = (this.arrival.get(culprit.sha) ?? 0) < (this.arrival.get(fix.sha) ?? 0);
      const listed = escaped && !culprit.isRevert ? await this.describe(culprit) : null;
      if (listed) bugs.push({ ...listed, fixed_by: fix.sha, fix_subject: subjectOf(fix.message), evidence });
    }
    return bugs;
  }

  /** Null for a commit that is too large, or changes no code that ships. */
  describe(commit: LoggedCommit): Promise<ListedCommit | null> {
    return this.git.remember(`listed ${commit.sha}`, async () => {
      const paths = await this.codePaths(commit);
      if (paths.length === 0 || paths.length > LARGEST_CASE.files) return null;
      const counts = await this.diff(commit, ['--numstat', '--find-renames'], paths);
      const lines = sumOf(
        counts.matchAll(/^(\d+)\t(\d+)/gm),
        ([, added, deleted]) => Number(added) + Number(deleted),
      );
      if (lines === 0 || lines > LARGEST_CASE.lines) return null;
      const date = new Date(commit.seconds * 1000).toISOString().slice(0, 10);
      return { commit: commit.sha, date, subject: subjectOf(commit.message), lines };
    });
  }

  private find(name: string): LoggedCommit | undefined {
    return name.startsWith('#')
      ? this.byPullRequest.get(name)?.at(-1)
      : this.byShortHash.get(short(name))?.find(({ sha }) => sha.startsWith(name));
  }

  private async codePaths({ sha, parents: [parent] }: LoggedCommit): Promise<string[]> {
    return (parent === undefined ? [] : await changedPaths(this.git, parent, sha)).filter((path) => {
      const { source, frontend, ships, generated } = this.classify(path);
      return (source || frontend) && ships && !generated;
    });
  }

  private async diff(
    { sha }: LoggedCommit,
    flags: readonly string[],
    paths: readonly string[],
  ): Promise<string> {
    const args = ['diff-tree', '-r', '--ignore-all-space', ...flags, `${sha}^`, sha, '--', ...paths];
    return (await this.git.bytes(args, { env: { GIT_LITERAL_PATHSPECS: '1' } })).toString('latin1');
  }

  /** The commit that wrote most of what a small fix rewrites, or else the code on both sides of what it adds. */
  private async blame(fix: LoggedCommit, paths: readonly string[]): Promise<LoggedCommit[]> {
    if (paths.length > SMALL_FIX.files) return [];
    const files = await Promise.all(
      paths.map(async (path) => ({ path, hunks: parseHunks(await this.diff(fix, ['--unified=0'], [path])) })),
    );
    if (files.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines)).length > SMALL_FIX.lines) return [];
    const rewrote: string[] = [];
    const surrounded: string[] = [];
    for (const { path, hunks } of files) {
      const places = hunks.map(linesAtFault);
      const authors = await this.authorsOf(fix, path, places);
      for (const { rewritten, around } of places) {
        rewrote.push(...rewritten.flatMap((line) => authors.get(line) ?? []));
        const [above, below] = around.map((line) => authors.get(line));
        if (above !== undefined && above === below) surrounded.push(above);
      }
    }
    for (const sha of rewrote) this.suspects.add(sha);
    const [most] = [...groupBy(rewrote.length > 0 ? rewrote : surrounded, (sha) => sha)]
      .map(([sha, lines]) => ({
        commit: this.find(sha),
        lines: lines.length,
        step: this.arrival.get(sha) ?? -1,
      }))
      .sort((a, b) => b.lines - a.lines || b.step - a.step);
    return most?.commit ? [most.commit] : [];
  }

  /** The commit that last wrote each of these lines before the fix. */
  private async authorsOf(
    fix: LoggedCommit,
    path: string,
    places: readonly ReturnType<typeof linesAtFault>[],
  ): Promise<Map<number, string>> {
    // Git cuts a span that ends past the end of the file, and refuses one that starts there.
    const spans = places
      .flatMap(({ rewritten, around }) => [rewritten, around])
      .flatMap((lines) => (lines.length > 0 ? `-L${lines[0]},${lines.at(-1)}` : []));
    if (spans.length === 0) return new Map();
    const output = await this.git.text([
      'blame',
      '--porcelain',
      '-w',
      '-M',
      ...this.period,
      ...spans,
      `${fix.sha}^`,
      '--',
      path,
    ]);
    const headers = output.matchAll(/(?:^|\n)([\da-f]{40,64}) \d+ (\d+)/g);
    return new Map([...headers].map(([, sha = '', line]) => [Number(line), sha]));
  }
}
