import { isCode } from '../change/code-digest.js';
import type { Git } from '../git/git.js';
import { ownRecordName, RFD_FOLDER } from '../model/names.js';
import type { StoredRfd } from '../model/record.js';
import { isBlocker } from '../model/verdict.js';
import type { CodeDigests } from './code-digests.js';
import { COMMIT_PATHS, changesByCommit } from './commit-paths.js';

/** For each RFD that a recent commit added or edited together with code, the newest such commit. */
export async function rfdsAmongCode(git: Git, head: string, depth: number): Promise<Map<string, string>> {
  const log = await git.rememberedText([
    // The first commit of a shallow clone only seems to add every file.
    ...['-c', 'log.showRoot=false', '-c', 'log.follow=false', 'log', '--ignore-missing', '--full-history'],
    ...['--full-diff', '--diff-merges=combined', ...COMMIT_PATHS],
    ...[head, `^${head}~${depth}`, '--', `${RFD_FOLDER}/`],
  ]);
  const commits = new Map<string, string>();
  for (const { sha, paths } of changesByCommit(log).reverse()) {
    if (!paths.some(isCode)) continue;
    for (const name of paths.flatMap((path) => ownRecordName(path) ?? [])) commits.set(name, sha);
  }
  return commits;
}

/** An RFD that came in one commit with the very code that it approves is that change's word on itself. */
export async function withoutSelfApprovals(
  rfds: readonly StoredRfd[],
  amongCode: ReadonlyMap<string, string>,
  digests: CodeDigests,
  isLocal?: (name: string) => boolean,
): Promise<StoredRfd[]> {
  const approvesItself = async ({ name, record }: StoredRfd): Promise<boolean> => {
    const commit = amongCode.get(name);
    if (commit === undefined || record.kind !== 'synthesis' || record.findings.some(isBlocker)) return false;
    return !isLocal?.(name) && (await digests.of(commit)) === record.coverage.code;
  };
  const verdicts = await Promise.all(rfds.map(approvesItself));
  return rfds.filter((_, index) => !verdicts[index]);
}
