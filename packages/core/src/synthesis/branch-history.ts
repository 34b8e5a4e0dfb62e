import type { Git } from '../git/git.js';
import { listFiles } from '../git/repository.js';
import { acceptanceOf } from '../history/acceptances.js';
import { type Lineage, leadingTo, readLineage } from '../history/lineage.js';
import { type Renames, readRenames } from '../history/renames.js';
import { withoutSetAside } from '../history/rewritten-history.js';
import type { RankedFinding } from '../model/finding.js';
import type { Coverage } from '../model/record.js';
import { synthesesOf } from '../model/record.js';
import { acceptAll, type Ledger, ledgerOf, openEntries } from '../problems/ledger.js';
import { allFindings } from '../rfd/seal.js';
import type { SynthesisInput } from './input.js';

/** Each synthesis carries the blockers and issues before it, so only fixed and deferred findings are forgotten. */
const COMMITS_BACK = 1000;

/** What earlier syntheses know about the code under review. */
export interface Past {
  lineage: Lineage;
  ledger: Ledger;
  renames: Renames;
  /** The findings of an earlier synthesis of the same commit. */
  replaced: RankedFinding[];
}

/** `hasFindings` says whether this push has any, which may repeat a finding of any age. */
export async function recallPast(
  input: SynthesisInput,
  coverage: Coverage,
  hasFindings: boolean,
): Promise<Past> {
  const { git, plan, branch, defaultRef, histories, acceptances } = input;
  const { head } = plan.pushed;
  const lineage = await readLineage(git, { head, branch, defaultRef, depth: COMMITS_BACK });
  const rfds = histories.find(({ repository }) => repository === null)?.rfds ?? [];
  const records = synthesesOf(rfds);
  const reusedHeads = new Set(plan.reused.map(({ range }) => range.head));
  const earlier = leadingTo(records, lineage, coverage.baseCode).filter(
    ({ range }) => range.head !== head && !reusedHeads.has(range.head),
  );
  const push = { lineage, baseCode: coverage.baseCode, date: input.change.date };
  const ledger = ledgerOf([...withoutSetAside(earlier, push), ...plan.reused], acceptances);
  acceptAll(ledger, acceptanceOf(acceptances, coverage.baseCode));
  const remembered = [
    ...[...openEntries(ledger), ...input.decisions].map(({ finding }) => finding),
    ...(hasFindings ? rfds.flatMap(({ record }) => allFindings(record)) : []),
  ];
  const hasMoved = await lacksAny(
    git,
    head,
    remembered.flatMap(({ path, files }) => files ?? path ?? []),
  );
  const renames = await readRenames(git, input.change.files, hasMoved ? lineage.commits : []);
  return {
    lineage,
    ledger,
    renames,
    replaced: records.find(({ range }) => range.head === head)?.findings ?? [],
  };
}

/** To search history for renames takes a third of a second, and a path that is still there has none. */
async function lacksAny(git: Git, head: string, paths: readonly string[]): Promise<boolean> {
  if (paths.length === 0) return false;
  const present = new Set((await listFiles(git, head)).map(({ path }) => path));
  return paths.some((path) => !present.has(path));
}
