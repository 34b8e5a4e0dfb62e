import { newestCodeCommit } from '@ironworks/core/change/range.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import type { BranchView } from '../forge/branch-view.js';
import type { Forge } from '../forge/forge.js';
import type { OwnIssue } from './own-issues.js';

/* A ledger closes the issues of the problems that it knows. These find the issues whose code no branch has any more. */

/** Of the issues whose branch is gone, those whose problem went nowhere else. */
export async function abandonedAmong(
  orphans: readonly OwnIssue[],
  { client }: Forge,
  { target: { git, defaultBranch }, state: main }: BranchView,
): Promise<OwnIssue[]> {
  if (orphans.length === 0) return [];
  // A push that is still under review may be the squash of that branch.
  const newestCode = await newestCodeCommit(git, main.subject.head);
  const isUnderReview =
    main.unreviewed.length > 0 && !main.records.some(({ range }) => range.head === newestCode);
  if (isUnderReview) return [];

  const abandoned: OwnIssue[] = [];
  for (const issue of orphans) {
    const { branch, lastSeen } = issue.history;
    if (
      main.ledger.get(issue.finding.id)?.state === 'open' ||
      (await isAncestor(git, lastSeen, remoteRef(defaultBranch)))
    )
      continue;
    const query = { ...client.repo, state: 'closed', head: `${client.repo.owner}:${branch}` } as const;
    const pulls =
      branch === undefined
        ? []
        : await client.octokit.rest.pulls.list(query).then(
            ({ data }) => data,
            () => null,
          );
    if (pulls?.every(({ merged_at: mergedAt }) => !mergedAt)) abandoned.push(issue);
  }
  return abandoned;
}

/** The issues of commits that a force push took off a side branch, where it brought none whose review would say so. */
export async function droppedAmong(
  issues: readonly OwnIssue[],
  { target: { git, branch }, records, state, isGone }: BranchView,
): Promise<OwnIssue[]> {
  const newest = state.records.at(-1);
  if (isGone || newest === undefined || state.unreviewed.length > 0) return [];
  const dropped: OwnIssue[] = [];
  for (const issue of issues) {
    const { history, finding } = issue;
    if (history.onDefault || history.branch !== branch || state.ledger.get(finding.id)) continue;
    const [seen] = synthesesOf((await records.ofCommit(history.lastSeen)).rfds);
    // The problem of an older commit is lent to the one that replaced it.
    const cameAfter = seen && (seen.date > newest.date || seen.range.base === state.subject.head);
    if (!cameAfter) continue;
    // Git fails for a commit that the clone lacks, which no branch has either.
    const { stdout } = await git.attempt(['for-each-ref', `--contains=${history.lastSeen}`, remoteRef('')]);
    if (stdout.length === 0) dropped.push(issue);
  }
  return dropped;
}
