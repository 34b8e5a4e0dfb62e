import { type CellLine, cellLines, lineInFile, sourceOf } from '../../base/notebook.js';
import { diffTexts } from '../../change/diff.js';
import type { Git } from '../../git/git.js';
import type { ChangedFile } from '../../model/change.js';
import { type ListedLine, listLines } from './listing.js';

/** The listing of each changed notebook's cells, by path. One that cannot be read as a notebook has none. */
export async function listNotebooks(
  git: Git,
  files: readonly ChangedFile[],
): Promise<Map<string, ListedLine[]>> {
  const notebooks: { path: string; after: CellLine[]; sources: [string, string] }[] = [];
  for (const { path, oldBlob, newBlob, hunks } of files) {
    if (!/\.ipynb$/i.test(path) || hunks.length === 0) continue;
    const texts = await git.texts([oldBlob ?? '', newBlob ?? '']);
    const [before, after] = texts.map((text) => (text === null ? [] : cellLines(text)));
    if (after) notebooks.push({ path, after, sources: [sourceOf(before ?? []), sourceOf(after)] });
  }
  const diffs = await diffTexts(
    git,
    notebooks.map(({ sources }) => sources),
  );
  return new Map(
    notebooks.map(({ path, after, sources }, index) => {
      const lines = listLines({ path, hunks: diffs[index] ?? [] }, ...sources);
      return [path, lines.map((each) => ({ ...each, line: lineInFile(after, each.line) }))];
    }),
  );
}
