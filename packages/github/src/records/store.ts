import { isAncestor } from '@ironworks/core/git/ancestry.js';
import type { Git } from '@ironworks/core/git/git.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { type Acceptance, parseAcceptances } from '@ironworks/core/history/acceptances.js';
import type { Decision } from '@ironworks/core/history/decisions.js';
import { parseOutcomes } from '@ironworks/core/history/outcomes.js';
import { ACCEPTANCES_FILE, OUTCOMES_FILE, RFD_FOLDER } from '@ironworks/core/model/names.js';
import type { StoredRfd, SynthesisRecord } from '@ironworks/core/model/record.js';
import { RfdStore } from '@ironworks/core/rfd/store.js';
import { type BranchChoice, sourcesOf } from './branches.js';
import { broughtRecords, type JudgedChange } from './brought.js';
import { treeWith } from './tree.js';

/** The records on origin's branches, as last fetched. */
export function openStore(git: Git, choice: BranchChoice): RfdStore {
  return new RfdStore(sourcesOf(choice).map((branch) => ({ git, branch, ref: remoteRef(branch) })));
}

/** The records to judge a change by. What it did to them is undone, so that it cannot excuse itself. */
export async function openStoreFor(change: BranchChoice & JudgedChange, sealKey?: string): Promise<RfdStore> {
  const { git, range } = change;
  const undo = await broughtRecords(change);
  const sources = sourcesOf(change).map(async (branch) => {
    const ref = remoteRef(branch);
    const tip = undo.length > 0 ? await findCommit(git, ref) : null;
    // What a side branch merged from the default branch is not its own doing.
    const holdsChange =
      tip !== null && (branch === change.branch || (await isAncestor(git, range.head, tip)));
    return { git, branch, ref: holdsChange ? await treeWith(git, tip, undo) : ref };
  });
  return new RfdStore(await Promise.all(sources), { sealKey });
}

/** An acceptance is for one exact state of the code, so it counts from the pushed commit too. */
export async function acceptancesAt(git: Git, head: string, store: RfdStore): Promise<Acceptance[]> {
  const texts = await Promise.all([
    store.texts(ACCEPTANCES_FILE),
    git.texts([`${head}:${RFD_FOLDER}/${ACCEPTANCES_FILE}`]),
  ]);
  return texts.flat().flatMap((text) => parseAcceptances(text ?? ''));
}

/** What people recorded with `ironworks triage`. */
export async function recordedDecisions(store: RfdStore, sealKey: string | undefined): Promise<Decision[]> {
  return parseOutcomes((await store.texts(OUTCOMES_FILE)).join('\n'), sealKey).decisions;
}

/** Ironworks' own synthesis among the RFDs of one commit. */
export function synthesisAmong(rfds: readonly StoredRfd[]): StoredRfd<SynthesisRecord> | undefined {
  return rfds.find(
    (rfd): rfd is StoredRfd<SynthesisRecord> => rfd.record.kind === 'synthesis' && !rfd.freeForm,
  );
}
