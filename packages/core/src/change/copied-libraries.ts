import { posix } from 'node:path';
import { groupBy } from '../base/collections.js';
import type { Git } from '../git/git.js';
import { grep } from '../git/grep.js';
import type { Change, ChangedFile } from '../model/change.js';
import { classifier, type Origins } from '../paths/classify.js';
import { hasGeneratedPath, mayHoldLibraries } from '../paths/conventions.js';
import { folderPrefixes, splitPath } from '../paths/path-parts.js';
import { authorsOf, holderIn, LICENCE } from './copyright.js';
import { headersOf, versionIn } from './headers.js';
import { isBulk } from './patch.js';

const OPEN_LICENCE = /licen[cs]e|public domain/i;

/**
 * Files in a folder such as `libs` whose banner, or the licence of their new folder, names a copyright holder who is
 * no author here, and whom nothing else in the repository names. A project's own code carries its own notice, or none.
 */
export async function copiedLibraries(
  git: Git,
  { range }: Change,
  changed: readonly ChangedFile[],
  paths: { base: readonly string[]; head: readonly string[] },
): Promise<Origins> {
  const placeOf = (path: string): string | undefined => folderPrefixes(path).find(mayHoldLibraries);
  const files = changed.filter(
    ({ path, content, status }) => content === 'text' && status !== 'deleted' && placeOf(path),
  );
  if (!isBulk(files)) return [];
  const headers = await headersOf(git, files);
  const oldFolders = new Set(paths.base.flatMap(folderPrefixes));
  const licensed = new Map(
    files.flatMap(({ path }, index) => {
      const folder = `${posix.dirname(path)}/`;
      const holder = LICENCE.test(path) && !oldFolders.has(folder) && holderIn(headers[index]?.[1]);
      return holder ? [[folder, holder] as const] : [];
    }),
  );
  const noticed = files.flatMap((file, index) => {
    const folder =
      file.status === 'added' ? folderPrefixes(file.path).find((each) => licensed.has(each)) : undefined;
    if (folder !== undefined) return { file, unit: folder, holder: licensed.get(folder) as string };
    const [before, after] = headers[index] ?? [];
    const holder = OPEN_LICENCE.test(after ?? '') ? holderIn(after) : undefined;
    // A change cannot give away a file by putting a banner on it, and one that brings no new version is a person's.
    const isCopy = before === null || (holderIn(before) === holder && versionIn(before) !== versionIn(after));
    return holder && isCopy ? { file, unit: placeOf(file.path) as string, holder } : [];
  });
  const libraries = [...groupBy(noticed, ({ holder }) => holder)].filter(([, group]) =>
    isBulk(group.map(({ file }) => file)),
  );
  const byName = classifier();
  const origins: Origins = [];
  for (const [holder, group] of libraries) {
    const members = new Set(group.map(({ file }) => file.path));
    // With no other code to use it, it is the project itself.
    const isOwnCode = (path: string): boolean =>
      !members.has(path) && byName(path).source && byName(path).ships;
    const hasUser = paths.head.some(isOwnCode);
    if (!hasUser || (await authorsOf(git, range.head))(holder)) continue;
    const mentions = await filesNaming(git, range.head, holder);
    if (mentions.some((path) => !members.has(path) && !hasGeneratedPath(splitPath(path)))) continue;
    const reason = "a copied library, under another's copyright";
    for (const { file, unit } of group)
      origins.push([file.path, { reason, claimedFor: unit, unlessRisky: true }]);
  }
  return origins;
}

async function filesNaming(git: Git, commit: string, words: string): Promise<string[]> {
  return (await grep(git, { commit, patterns: [words], flags: ['-l', '-F'] }))
    .toString()
    .split('\0')
    .slice(0, -1)
    .map((name) => name.slice(commit.length + 1));
}
