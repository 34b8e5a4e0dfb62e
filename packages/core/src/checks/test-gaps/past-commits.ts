import { groupBy } from '../../base/collections.js';
import { foldersAbove } from '../../code/symbols/paths.js';
import { COMMIT_PATHS, changesByCommit } from '../../git/commit-paths.js';
import type { Git } from '../../git/git.js';
import type { Range } from '../../model/change.js';
import type { Classify } from '../../paths/classify.js';
import { familyOf } from '../file-kinds.js';

const COMMITS_BACK = 300;
/** A folder with fewer changes shows no habit of its own, and the one above it speaks for it. */
const LEAST_COMMITS = { folder: 5, repository: 3 };
const VERSIONS_BACK = 5;

/** A merge counts as all that it brought, since its tests may have come in a commit of their own. */
const WHOLE_MERGES = ['--first-parent', '-m'];

/** Newest first. */
async function recentCommits(git: Git, base: string | null): Promise<{ sha: string; paths: string[] }[]> {
  if (base === null) return [];
  const count = `--max-count=${COMMITS_BACK}`;
  return changesByCommit(
    await git.rememberedText(['log', ...WHOLE_MERGES, count, ...COMMIT_PATHS, base, '--']),
  );
}

/**
 * Those of the files in whose language and folder two in three recent changes came with tests. Where only every
 * other one does, maintainers merge without.
 */
export async function usuallyTested(
  git: Git,
  base: string | null,
  paths: readonly string[],
  classify: Classify,
): Promise<string[]> {
  const commits = await recentCommits(git, base);
  const inline = paths.some((path) => path.endsWith('.rs')) ? await withInlineTests(git, commits) : [];
  const changes = commits.flatMap(({ sha, paths: changed }) => {
    const tested = inline.includes(sha) || changed.some((path) => classify(path).test);
    const places = changed.filter((path) => classify(path).source && classify(path).ships).flatMap(placesOf);
    return [...new Set(places)].map((place) => ({ place, tested }));
  });
  const byPlace = groupBy(changes, ({ place }) => place);
  return paths.filter((path) => {
    const around = placesOf(path).map((place) => byPlace.get(place) ?? []);
    const sample = around.find(({ length }) => length >= LEAST_COMMITS.folder) ?? around.at(-1) ?? [];
    const withTests = sample.filter(({ tested }) => tested).length;
    return sample.length >= LEAST_COMMITS.repository && withTests * 3 >= sample.length * 2;
  });
}

/** Its language in each folder around it, from its own to the top. */
function placesOf(path: string): string[] {
  return foldersAbove(path).map((folder) => `${familyOf(path)} ${folder}`);
}

/** Rust's tests lie in the file that they test, so no name shows them. */
async function withInlineTests(git: Git, commits: readonly { sha: string }[]): Promise<string[]> {
  if (commits.length === 0) return [];
  const search = ['--no-textconv', '--no-patch', '--format=%H', '-G#\\[(.*::)?test|assert(_eq|_ne)?!'];
  return git.lines(['log', '--no-walk', '--stdin', ...WHOLE_MERGES, ...search, '--', '*.rs'], {
    input: commits.map(({ sha }) => `${sha}\n`).join(''),
  });
}

/** Those of the files in which the range only takes back a recent change. To make one again is no revert. */
export async function revertedFiles(
  git: Git,
  { base, head }: Range,
  paths: readonly string[],
): Promise<Set<string>> {
  const reverted = new Set<string>();
  if (paths.length === 0) return reverted;
  const edits = (await recentCommits(git, base)).flatMap(({ sha, paths: changed }) =>
    changed.map((path) => ({ sha, path })),
  );
  const editsOf = groupBy(edits, ({ path }) => path);
  for (const path of paths.filter((each) => editsOf.has(each))) {
    const [before, after] = await versionsOf(git, path, base, head);
    const edit = lineBalance(before, after);
    for (const { sha } of editsOf.get(path)?.slice(0, VERSIONS_BACK).reverse() ?? []) {
      const [was, became] = await versionsOf(git, path, `${sha}^`, sha);
      if (edit !== '' && edit === lineBalance(was, became)) break;
      if (was === after || (edit !== '' && edit === lineBalance(became, was))) {
        reverted.add(path);
        break;
      }
    }
  }
  return reverted;
}

/** Those of the files in which the range takes back a line of the earlier ones' work, and leaves none of it. */
export async function undoneFiles(
  git: Git,
  { base, head }: Range,
  paths: readonly string[],
  earlier: readonly Range[],
): Promise<string[]> {
  const undone: string[] = [];
  for (const path of paths) {
    const [before, after] = await versionsOf(git, path, base, head);
    const taken = lineChanges(before, after);
    const work: { isTaken: boolean; isLeft: boolean }[] = [];
    for (const range of earlier) {
      const [was, became] = await versionsOf(git, path, range.base, range.head);
      const left = lineChanges(was, after);
      for (const [line, count] of lineChanges(was, became)) {
        const sign = (changes: Map<string, number>): number => Math.sign((changes.get(line) ?? 0) * count);
        // Braces and blank lines come and go with any edit.
        if (/\w/.test(line)) work.push({ isTaken: sign(taken) < 0, isLeft: count > 0 && sign(left) > 0 });
      }
    }
    if (work.some(({ isTaken }) => isTaken) && !work.some(({ isLeft }) => isLeft)) undone.push(path);
  }
  return undone;
}

function versionsOf(git: Git, path: string, ...commits: (string | null)[]): Promise<(string | null)[]> {
  return git.texts(commits.map((commit) => `${commit}:${path}`));
}

/** How many times each line was gained or lost, which is the same wherever other edits have moved it. */
function lineChanges(before?: string | null, after?: string | null): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of after?.split('\n') ?? []) counts.set(line, (counts.get(line) ?? 0) + 1);
  for (const line of before?.split('\n') ?? []) counts.set(line, (counts.get(line) ?? 0) - 1);
  return new Map([...counts].filter(([, count]) => count !== 0));
}

function lineBalance(before?: string | null, after?: string | null): string {
  return [...lineChanges(before, after)].sort().join('\n');
}
