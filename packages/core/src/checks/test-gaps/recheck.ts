import { groupBy } from '../../base/group-by.js';
import { readChange } from '../../change/read-change.js';
import type { ChangedSymbol } from '../../code/analysis.js';
import { languageOf } from '../../code/syntax/languages.js';
import { isAncestor } from '../../git/ancestry.js';
import { LimitError } from '../../git/git.js';
import type { Change } from '../../model/change.js';
import { asNew } from '../as-new.js';
import { bareName, wordsOf } from '../code-text.js';
import type { Outcome } from '../recheck.js';
import { checkInput, type Push } from '../run-checks.js';
import { RelatedTests } from './related-tests.js';

/** The files of an earlier test gap, and the commit after which tests count. Without one, those of the push alone do. */
export interface Gap {
  paths: readonly string[];
  since: string | undefined;
}

export async function recheckTestGap(
  { paths, since }: Gap,
  touched: boolean,
  push: Push,
): Promise<Outcome | null> {
  const { tested, untested } = await sortByTests(paths, { ...push, change: await changeSince(since, push) });
  if (untested.length === 0)
    return { fixed: true, reason: 'Every file that it lists got a test or is gone.' };
  if (!touched && tested.length === 0) return null;
  return {
    fixed: false,
    reason: `Still without a test: ${untested.map((path) => `\`${path}\``).join(', ')}.`,
  };
}

/**
 * The gaps whose files were changed or got a test, each with the change that did it. Gaps pile up where a team
 * lets them stand, so one analysis of the new tests serves them all.
 */
export async function gapsWithNews<Earlier extends Gap>(
  gaps: readonly Earlier[],
  push: Push,
): Promise<Map<Earlier, Change>> {
  const news = new Map<Earlier, Change>();
  for (const group of groupBy(gaps, ({ since }) => since ?? '').values()) {
    const change = await changeSince(group[0]?.since, push);
    const changed = change.files.map(({ path }) => path);
    const paths = group.flatMap((gap) => gap.paths);
    const tested = await testedByName(paths, { ...push, change });
    const atStake = new Set([...changed, ...tested]);
    for (const gap of group) if (gap.paths.some((path) => atStake.has(path))) news.set(gap, change);
  }
  return news;
}

/** To find the callers of every symbol takes seconds. Where imports tell who uses a file, those that the tests name will do. */
async function testedByName(paths: readonly string[], push: Push): Promise<string[]> {
  const tests = push.change.files.filter(({ path }) => push.classify(path).test);
  if (tests.length === 0) return [];
  const texts = await push.git.texts(
    tests.flatMap(({ newBlob, content }) => (content === 'text' && newBlob) || []),
  );
  const words = wordsOf(texts.join('\n'));
  const matters = ({ path, name }: ChangedSymbol): boolean =>
    (languageOf(path)?.namesLiveIn ?? 'namespace') === 'namespace' || words.has(bareName(name));
  return (await sortByTests(paths, push, matters)).tested;
}

/** Whether a change brings a test for each of the files that still exist. */
async function sortByTests(
  paths: readonly string[],
  push: Push,
  matters: (symbol: ChangedSymbol) => boolean = () => true,
): Promise<Record<'tested' | 'untested', string[]>> {
  const sources = await asNew(paths, push);
  const tests = push.change.files.filter(({ path }) => push.classify(path).test && !paths.includes(path));
  const input = await checkInput(
    push,
    [...sources, ...tests],
    (symbol) => paths.includes(symbol.path) && matters(symbol),
  );
  const listed = input.analysis.files.slice(0, sources.length);
  const related = await RelatedTests.find(input, listed);
  const sorted = { tested: [] as string[], untested: [] as string[] };
  for (const source of listed) {
    const test = related.changedWith(source) ?? related.changedAround(source);
    sorted[test === undefined ? 'untested' : 'tested'].push(source.file.path);
  }
  return sorted;
}

/** The push alone, where the commit is unknown, no longer in the head's history, or behind a change past the limits. */
async function changeSince(base: string | undefined, { git, change }: Push): Promise<Change> {
  const { head } = change.range;
  if (base === undefined || base === change.range.base || !(await isAncestor(git, base, head))) return change;
  return readChange(git, { base, head, reason: 'Since the finding.' }, null).catch((error: unknown) => {
    if (error instanceof LimitError) return change;
    throw error;
  });
}
