import { sumOf } from '@ironworks/core/base/collections.js';
import { redact } from '@ironworks/core/base/redact.js';
import { REMEMBERED_SYNTHESES } from '@ironworks/core/history/branch-history.js';
import type { Records } from '@ironworks/core/history/records.js';
import { BOT_EMAIL } from '@ironworks/core/model/names.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import type { Judgement } from '../check/judgement.js';
import type { Disclosure } from '../disclosure.js';

export interface OwnCommit {
  sha: string;
  /** Empty for a merge and for a commit of RFDs, which say nothing of the work. */
  subject: string;
  lines: number;
}

/** How a pull request came to be as it is. Everything in it may be published. */
export interface Story {
  /** Oldest first. */
  commits: OwnCommit[];
  /** All that were paid for, also of commits that a force push has replaced. */
  syntheses: SynthesisRecord[];
}

export async function readStory(
  { target, records: own }: Judgement,
  records: Records,
  disclosure: Disclosure,
): Promise<Story> {
  const { git, range, baseRef, branch } = target;
  const format = [
    '--format=%x00%H %at %ae %s',
    '--shortstat',
    '--diff-merges=off',
    '--topo-order',
    '--reverse',
  ];
  const log = await git.text(['log', ...format, range.head, `^${baseRef}`, '--']);
  const commits = log.split('\0').slice(1).map(parseCommit);

  // A branch's name may have served before, but a rebase keeps the time at which each commit was written.
  const start = new Date(
    1000 * commits.reduce((time, commit) => Math.min(time, commit.time), Date.now() / 1000),
  );

  const startDay = start.toISOString().slice(0, 10);
  const since = synthesesOf(
    await records.syntheses({ days: (day) => day >= startDay, limit: REMEMBERED_SYNTHESES }),
  );
  const replaced = since
    .filter((record) => record.branch === branch && new Date(record.date) >= start)
    .map((record) => disclosure.record(record));
  const byHead = new Map([...replaced, ...own].map((record) => [record.range.head, record]));
  return { commits, syntheses: [...byHead.values()] };
}

function parseCommit(entry: string): OwnCommit & { time: number } {
  const [first = '', ...stat] = entry.split('\n');
  const [sha = '', time, email, ...words] = first.split(' ');
  const counts = [...stat.join('').matchAll(/(\d+) [^,]*\([+-]\)/g)];
  const lines = email === BOT_EMAIL ? 0 : sumOf(counts, ([, count]) => Number(count));
  const isWork = email !== BOT_EMAIL && stat.join('') !== '';
  return { sha, time: Number(time), subject: isWork ? redact(words.join(' ')) : '', lines };
}

/**
 * What a pull request does: a model's words on its largest push, and the commits outside that push. Words that came
 * with an approval may praise the code, so they are left out while a blocker stands.
 */
export function outline(
  { commits, syntheses }: Story,
  isBlocked: boolean,
): { words: string; others: OwnCommit[] } {
  const position = new Map<string | null, number>(commits.map(({ sha }, index) => [sha, index + 1]));
  const byHead = new Map(syntheses.map((record) => [record.range.head, record]));
  const pushes = syntheses.flatMap((record) => {
    const end = position.get(record.range.head);
    if (end === undefined) return [];
    // After a rebase, the reviews that it reuses describe its first commits, and its own the rest.
    const tellers = [...record.reused.flatMap((sha) => byHead.get(sha) ?? []), record].filter(hasModelsWords);
    let start = position.get(record.range.base) ?? 0;
    return tellers.map((teller, index) => {
      const isLast = index === tellers.length - 1;
      const stop = isLast ? end : (position.get(teller.range.head) ?? start + teller.coverage.patches.length);
      const span = commits.slice(start, stop);
      start = stop;
      return { teller, span, lines: sumOf(span, ({ lines }) => lines) };
    });
  });
  // Of two that are as large, the later has seen more.
  const largest = pushes.toSorted((a, b) => a.lines - b.lines).at(-1);
  const told = isBlocked && largest?.teller.verdict === 'APPROVE' ? undefined : largest;
  const covered = new Set(told?.span);
  return {
    words: told?.teller.summary ?? '',
    others: commits.filter((commit) => commit.subject !== '' && !covered.has(commit)),
  };
}

function hasModelsWords({ reviews }: SynthesisRecord): boolean {
  return reviews.some(({ status }) => status === 'complete' || status === 'incomplete');
}
