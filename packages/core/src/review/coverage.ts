import type { FileCoverage } from '../model/record.js';
import { EXCERPTS } from './packet/entries/diff.js';
import type { Material } from './packet/material.js';
import type { Pass, Work } from './passes.js';

type FileWork = NonNullable<Work['file']>;

/**
 * How each changed file was shown. `unfinished` says, by key, why work was not done.
 * A file that no pass holds was either seen by the `earlier` run or is not for a model.
 */
export function fileCoverage(
  materials: readonly Material[],
  passes: readonly Pass[],
  unfinished: ReadonlyMap<string, string> = new Map(),
  earlier: readonly FileCoverage[] = [],
): FileCoverage[] {
  const shown = new Map<string, FileWork>();
  const missed = new Map<string, string>();
  for (const { key, file } of passes.filter((pass) => pass.kind === 'files').flatMap((pass) => pass.work)) {
    if (file === null) continue;
    shown.set(file.path, file);
    const reason = unfinished.get(key);
    if (reason !== undefined) missed.set(file.path, reason);
  }
  const before = new Map(earlier.map((file) => [file.path, file]));
  return materials.map((material): FileCoverage => {
    const { path, omission } = material;
    const [reason, work] = [missed.get(path), shown.get(path)];
    if (reason !== undefined) return { path, included: 'omitted', reason, unseen: true };
    if (work && !omission) return { path, ...describeView(material, work), unseen: false };
    const asBefore = work ? undefined : before.get(path);
    return asBefore ?? notReviewed(material, 'no reviewer is called for', false);
  });
}

/** For a file that no model was shown. `wanted` says whether a review of the change was due. */
export function notReviewed({ path, omission }: Material, reason: string, wanted: boolean): FileCoverage {
  const unseen = wanted ? omission?.needs !== 'nothing' : omission?.needs === 'unreadable';
  return { path, included: 'omitted', reason: omission?.reason ?? reason, unseen };
}

function describeView(
  { analyzed, risky, traits, excerpt }: Material,
  { whole, parts }: FileWork,
): Pick<FileCoverage, 'included' | 'reason' | 'sampled'> {
  if (excerpt)
    return { included: 'hunks', reason: EXCERPTS[excerpt], ...(excerpt === 'sample' && { sampled: true }) };
  const { status } = analyzed.file;
  const isAllNewOrGone = status === 'added' || status === 'deleted';
  const { language, unparsed } = analyzed;
  if (language !== null && unparsed !== null && !(risky && whole))
    return { included: 'hunks', reason: unparsed };
  if (parts > 1)
    return { included: isAllNewOrGone ? 'full' : 'hunks', reason: `split across ${parts} packets` };
  if (isAllNewOrGone) return { included: 'full', reason: `${status} file` };
  if (whole) return { included: 'full', reason: risky ? 'high-risk path' : 'little else in the file' };
  if (traits.source && unparsed !== null) return { included: 'hunks', reason: unparsed };
  return {
    included: 'hunks',
    reason: risky ? 'high-risk path, too long to send whole' : 'changed lines in context',
  };
}
