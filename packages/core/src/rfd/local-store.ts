import { join, resolve } from 'node:path';
import type { Git } from '../git/git.js';
import { defaultBranch } from '../git/repository.js';
import { LOCAL_FOLDER, LOCAL_RFDS, RFD_BRANCH, RFD_FOLDER } from '../model/names.js';
import type { RfdRecord } from '../model/record.js';
import { prepareOutputFolder, resolvesInside, writeWhole } from './local-folder.js';
import type { RenderOptions } from './render.js';
import { renderRfd } from './render.js';
import { placeRecord, shouldReplace } from './replace.js';
import { type RfdSource, RfdStore } from './store.js';

/** `main` is for a caller that has looked up the default branch already. */
export async function localSources(git: Git, out?: string, main = defaultBranch(git)): Promise<RfdSource[]> {
  const folders = [join(LOCAL_FOLDER, LOCAL_RFDS), RFD_FOLDER]
    .filter((path) => resolvesInside(git.root, path))
    .map((path) => join(git.root, path));
  if (out !== undefined) folders.push(resolve(out));
  return [...[...new Set(folders)].map((folder) => ({ folder })), ...(await recordBranches(git, await main))];
}

/** The default branch and the RFD branch, local and as last fetched. */
async function recordBranches(git: Git, main: { name: string } | null): Promise<RfdSource[]> {
  const branches = main === null ? [RFD_BRANCH] : [main.name, RFD_BRANCH];
  const patterns = branches.flatMap((branch) => [`refs/heads/${branch}`, `refs/remotes/*/${branch}`]);
  const tips = await git.text(['for-each-ref', '--format=%(objectname) %(refname)', ...patterns]);
  const sources = new Map<string, RfdSource>();
  for (const line of tips.split('\n')) {
    const [ref = '', name = ''] = line.split(' ');
    const branch = branches.find((candidate) => name.endsWith(`/${candidate}`));
    if (branch !== undefined) sources.set(ref, { git, ref, branch });
  }
  return [...sources.values()];
}

export interface WrittenRfd {
  path: string;
  /** False when the file already held a fuller result for the commit, which stays. */
  written: boolean;
}

/** Writes to `out`, or to `.ironworks/rfd`. The results are in the order of the records. */
export async function writeLocalRfds(
  root: string,
  records: readonly RfdRecord[],
  options: RenderOptions & { out?: string },
): Promise<WrittenRfd[]> {
  const folder = prepareOutputFolder(root, LOCAL_RFDS, options.out);
  const results: WrittenRfd[] = [];
  for (const record of records) {
    const { name, existing } = await placeRecord(record, new RfdStore([{ folder }]));
    const path = join(folder, existing?.path ?? name);
    const written = existing === undefined || shouldReplace(existing.record, record);
    if (written) writeWhole(path, renderRfd(record, options));
    results.push({ path, written });
  }
  return results;
}
