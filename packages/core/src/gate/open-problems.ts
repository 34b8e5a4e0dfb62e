import { groupBy } from '../base/collections.js';
import { isAncestor } from '../git/ancestry.js';
import type { Git } from '../git/git.js';
import { currentBranch, findCommit } from '../git/repository.js';
import { branchOf } from '../history/lineage.js';
import type { LocalRecords } from '../history/local-records.js';
import { byRank } from '../model/finding.js';
import { RFD_BRANCH } from '../model/names.js';
import type { Problem } from '../problems/ledger.js';
import { judge } from './branch-state.js';

/** An open problem, and the branches that have it as their own. */
export interface ListedProblem extends Problem {
  /** The default branch alone where it has the problem. Null stands for a detached head. */
  branches: (string | null)[];
}

/**
 * What is open on every branch that a checkout knows, by rank. Each branch is judged as its gate is, and a branch that
 * has been deleted has nothing open.
 */
export async function openProblems(records: LocalRecords): Promise<ListedProblem[]> {
  const found = new Map<string, ListedProblem>();
  const everReported = new Set(
    (await records.newestSyntheses(Infinity)).flatMap(({ branch, findings }) =>
      findings.length > 0 ? [branch] : [],
    ),
  );
  const main = records.defaultBranch?.name;
  const here = await currentBranch(records.git);
  for (const { branch, head } of await branchTips(records.git, main, here)) {
    if (branch !== main && branch !== here && !everReported.has(branch)) continue;
    const { ledger } = await judge({ records }, await records.subject(head, branch), { ahead: true });
    for (const problem of ledger.open.filter(({ inherited }) => !inherited)) {
      const known = problem.ids.map((id) => found.get(id)).find(Boolean);
      if (known === undefined) {
        const entry = { ...problem, branches: [branch] };
        for (const id of problem.ids) found.set(id, entry);
      } else if (known.branches[0] !== main && !known.branches.includes(branch)) {
        known.branches.push(branch);
      }
    }
  }
  return [...new Set(found.values())].sort((a, b) => byRank(a.finding, b.finding));
}

/** The default branch first. Of a local branch and its copy of origin's, one that the other contains is left out. */
async function branchTips(
  git: Git,
  main: string | undefined,
  here: string | null,
): Promise<{ branch: string | null; head: string }[]> {
  const refs = await git.lines([
    'for-each-ref',
    '--format=%(objectname) %(refname)',
    'refs/heads',
    'refs/remotes/origin',
  ]);
  const named = refs.map((line) => {
    const [head = '', ref = ''] = line.split(' ');
    return { head, branch: branchOf(ref) };
  });
  const tips: { branch: string | null; head: string }[] = [];
  for (const [branch, [one, other]] of groupBy(named, ({ branch }) => branch)) {
    if (branch === 'HEAD' || branch === RFD_BRANCH || one === undefined) continue;
    if (other === undefined || (await isAncestor(git, other.head, one.head))) tips.push(one);
    else tips.push(...((await isAncestor(git, one.head, other.head)) ? [other] : [one, other]));
  }
  const detached = here === null ? await findCommit(git, 'HEAD') : null;
  if (detached !== null) tips.push({ branch: null, head: detached });
  return tips.sort((a, b) => Number(b.branch === main) - Number(a.branch === main));
}
