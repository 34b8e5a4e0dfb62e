import { capitalized } from '@ironworks/core/base/words.js';
import { isCode } from '@ironworks/core/change/code-digest.js';
import type { BranchState } from '@ironworks/core/gate/branch-state.js';
import { COMMIT_PATHS, changesByCommit } from '@ironworks/core/git/commit-paths.js';
import type { Git } from '@ironworks/core/git/git.js';
import { findCommit } from '@ironworks/core/git/repository.js';

const MOST_COMMITS_SEARCHED = 200;

/** An agent is offered no way out that takes a person's decision. */
export type AdviceReader = 'person' | 'agent';

/** The commands name their commits, since by default they would take any uncommitted file for the change. */
export async function wayForward(
  git: Git,
  head: string,
  state: BranchState,
  reader: AdviceReader,
): Promise<string> {
  const gap = state.unreviewed.at(-1);
  const forPerson = (words: string): string => (reader === 'person' ? words : '');
  const accept = forPerson(
    ` To ship the code as it is, a person runs \`ironworks accept "reason" --head ${abbreviated(head)}\`.`,
  );
  // The actions may have paid for the review already.
  const fetch = (await git.lines(['remote'])).includes('origin')
    ? 'Run `git fetch` for the reviews and decisions made on GitHub. If they are not enough, '
    : '';
  if (state.blockers.length > 0) {
    const review = `ironworks review${gap?.base ? ` --base ${abbreviated(gap.base)}` : ''}`;
    return capitalized(
      `${fetch}fix what stands (\`ironworks fix\` can try) and run \`${review}\`${forPerson(', or reject it with `ironworks triage`')}.${accept}`,
    );
  }
  const commands = await reviewsOf(git, gap ? gap.base : await beforeNewestCode(git, head, state), head);
  return capitalized(
    `${fetch}run ${commands.map((command) => `\`${command}\``).join(' and ')} with a key.${accept}`,
  );
}

/** No base names the time before the first commit, so that one takes a review of its own. */
async function reviewsOf(git: Git, base: string | null, head: string): Promise<string[]> {
  if (base !== null) return [`ironworks review --base ${abbreviated(base)} --head ${abbreviated(head)}`];
  const root = await git.text(['rev-list', '--first-parent', '--max-parents=0', head, '--']);
  const rest = root === head ? [] : await reviewsOf(git, root, head);
  return [`ironworks review --head ${abbreviated(root)}`, ...rest];
}

/** A review that holds only documentation or lockfiles calls no model, and so approves nothing. */
async function beforeNewestCode(git: Git, head: string, { records }: BranchState): Promise<string | null> {
  const skipped = new Set(
    records.filter(({ status }) => status === 'skipped').map(({ range }) => range.head),
  );
  // Most often it is the newest commit, and the whole search would list every file of a large import.
  for (const count of [1, MOST_COMMITS_SEARCHED]) {
    const log = await git.text([
      'log',
      '--first-parent',
      `--max-count=${count}`,
      ...COMMIT_PATHS,
      head,
      '--',
    ]);
    const newest = changesByCommit(log).find(({ sha, paths }) => !skipped.has(sha) && paths.some(isCode));
    if (newest) return findCommit(git, `${newest.sha}^`);
  }
  return null;
}

function abbreviated(sha: string): string {
  return sha.slice(0, 10);
}
