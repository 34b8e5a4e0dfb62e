import { groupBy } from '../../base/collections.js';
import { type CellLine, cellLines, lineInFile, sourceOf } from '../../base/notebook.js';
import { counted, firstFew } from '../../base/words.js';
import { diffTexts } from '../../change/diff.js';
import { hasGeneratedMark } from '../../change/headers.js';
import { isBulk } from '../../change/patch.js';
import type { AnalyzedFile } from '../../code/analysis.js';
import type { Git } from '../../git/git.js';
import { type ChangedFile, changedLines } from '../../model/change.js';
import { ASSET_EXTENSIONS, CODE_EXTENSIONS } from '../../model/extensions.js';
import type { Classify, PathTraits } from '../../paths/classify.js';
import { hasHashedName } from '../../paths/conventions.js';
import { splitPath } from '../../paths/path-parts.js';
import { risksByPath } from '../../plan/change-risks.js';
import type { RouteRisk } from '../briefs.js';
import { enclosingRows, inHunks, type ListedLine, listLines, type Row, toRows } from './listing.js';
import { sample } from './sampling.js';

/** A changed file, made ready for packets. */
export interface Material {
  analyzed: AnalyzedFile;
  path: string;
  traits: PathTraits;
  /** By its path or its changed lines. A test has none. */
  risks: RouteRisk[];
  risky: boolean;
  /** Set when its lines are not sent. */
  omission: Omission | null;
  /** Set when only some of them are. */
  excerpt?: 'sample' | 'cells';
  /** The listing at three widths. All are empty when it is omitted. */
  rows: { hunks: Row[]; enclosing: Row[]; all: Row[] };
}

export interface Omission {
  reason: string;
  /**
   * `name`: that it was moved, deleted or brought in still wants a review.
   * `nothing`: there is nothing for a model to judge, or another file is named for it.
   * `unreadable`: it wants a review and cannot be given one.
   */
  needs: 'name' | 'nothing' | 'unreadable';
  /** The folder whose files are named as one. */
  unit?: string;
  /** For the reviewer, on the file that is named for the others. */
  others?: string;
}

const DATA_FILE = /\.(?:csv|tsv|jsonl|ndjson|geojson|svg|snap|log|po|pot|har)$/i;
const LONGEST_DELETED_FILE = 150;
const MOST_NAMED_OF_UNIT = 15;
const NO_ROWS: Material['rows'] = { hunks: [], enclosing: [], all: [] };

/** One for each file, in their order. */
export async function prepareMaterials(
  git: Git,
  files: readonly AnalyzedFile[],
  classify: Classify,
): Promise<Material[]> {
  const risksOf = risksByPath(
    files.map(({ file }) => file),
    classify,
  );
  const unlisted = files.map((analyzed): Material => {
    const { path } = analyzed.file;
    const traits = classify(path);
    const risks = risksOf.get(path) ?? [];
    const omission = omissionOf(analyzed, classify, risks.length > 0);
    return { analyzed, path, traits, risks, risky: risks.length > 0, omission, rows: NO_ROWS };
  });
  const notebooks = await listNotebooks(
    git,
    unlisted.flatMap(({ analyzed, omission }) => (omission ? [] : analyzed.file)),
  );
  const hashed = files.map(({ file }) => file).filter(({ path }) => hasHashedName(splitPath(path)));
  const chunks = new Set(isBulk(hashed) ? hashed.map(({ path }) => path) : []);
  return namedByUnit(unlisted).map((material) =>
    material.omission ? material : listed(material, notebooks.get(material.path), chunks.has(material.path)),
  );
}

/** Whether a pass has to look at it. */
export function isSent({ omission }: Material): boolean {
  return omission === null || omission.needs === 'name';
}

/** Whether it is one of the binary files that no review would read: an image, an archive, a test's fixture. */
export function isAsset(path: string, { test }: PathTraits): boolean {
  const { extension, stem } = splitPath(path);
  // `002.sql.gz` is a migration all the same.
  const isPacked = /\.sql$/i.test(stem);
  return (ASSET_EXTENSIONS.has(extension) && !isPacked) || (test && !CODE_EXTENSIONS.has(extension));
}

function omissionOf(analyzed: AnalyzedFile, classify: Classify, isRisky: boolean): Omission | null {
  const { file } = analyzed;
  const traits = classify(file.path);
  const { origin } = traits;
  // Code that is moved among generated files is still the project's own.
  const wasOwn =
    file.oldPath !== undefined && !classify(file.oldPath).generated && origin?.claimedFor === undefined;
  if (origin && !wasOwn && !onlyLooksMinified(file, classify)) {
    const { reason, claimedFor } = origin;
    return claimedFor === undefined
      ? { reason, needs: 'nothing' }
      : { reason, needs: 'name', unit: claimedFor };
  }
  if (file.content === 'submodule') return { reason: 'submodule', needs: 'nothing' };
  if (file.deletedWith !== undefined)
    return { reason: 'part of a very large deletion', needs: 'name', unit: file.deletedWith };
  // Git looks only at a file's first bytes, which in a PDF may be text.
  if (file.content === 'binary' ? isAsset(file.path, traits) : isPdf(file))
    return { reason: 'binary asset', needs: 'nothing' };
  if (file.oldBlob === file.newBlob) {
    return {
      reason: file.status === 'renamed' ? 'renamed, with the same content' : 'only its mode changed',
      needs: 'name',
    };
  }
  if (file.content === 'binary') {
    return file.status === 'deleted'
      ? { reason: 'binary', needs: 'name' }
      : { reason: 'binary content, and no known kind of asset', needs: 'unreadable' };
  }
  if (file.decoded === 'new-encoding') return null;
  if (file.hunks.length === 0) return { reason: 'empty', needs: 'name' };
  if (analyzed.reformatted)
    return { reason: 'only its layout changed; code and comments are the same', needs: 'name' };
  if (isRisky) return null;
  if (isMarkedGenerated(analyzed)) return { reason: 'generated, as its header says', needs: 'name' };
  if (file.status === 'deleted' && (file.deleted > LONGEST_DELETED_FILE || isBulk([file]))) {
    return { reason: 'deleted; named with what it defined', needs: 'name' };
  }
  return DATA_FILE.test(file.path) && !traits.config && isBulk([file])
    ? { reason: 'bulk data', needs: 'nothing' }
    : null;
}

/** `math.min.js` can be a person's file. A minifier indents nothing. */
function onlyLooksMinified(file: ChangedFile, classify: Classify): boolean {
  const plainName = file.path.replace(/\.min(?=\.\w+$)/, '');
  if (plainName === file.path || classify(plainName).generated || isBulk([file])) return false;
  const lines = file.hunks.flatMap((hunk) => hunk.lines);
  return lines.filter((line) => /^.\s+[^\s*]/.test(line)).length * 4 > lines.length;
}

function isPdf({ path, hunks }: ChangedFile): boolean {
  return (
    /\.(?:pdf|ai)$/i.test(path) && hunks.some(({ lines }) => lines.some((line) => line.includes('\uFFFD')))
  );
}

/** Before the change too, so that a change cannot hide its code by writing the mark itself. */
function isMarkedGenerated({ before, after }: AnalyzedFile): boolean {
  return [before, after].every((version) => hasGeneratedMark(version?.text ?? ''));
}

/** Thousands of names would be bulk themselves, so the first file of a unit is named for the rest. */
function namedByUnit(materials: readonly Material[]): Material[] {
  const keyOf = ({ omission }: Material): string => `${omission?.reason} ${omission?.unit}`;
  const units = groupBy(
    materials.filter(({ omission }) => omission?.unit !== undefined),
    keyOf,
  );
  return materials.map((material) => {
    const { omission } = material;
    const unit = units.get(keyOf(material));
    if (!omission || !unit || unit.length === 1) return material;
    if (material !== unit[0]) return { ...material, omission: { ...omission, needs: 'nothing' } };
    const rest = unit.slice(1).map(({ analyzed }) => analyzed.file);
    const names = firstFew(
      rest.map(({ path }) => path.slice(omission.unit?.length)),
      MOST_NAMED_OF_UNIT,
    );
    const others = `likewise ${counted(rest.length, 'more file')} with ${counted(changedLines(rest), 'line')} in ${omission.unit}: ${names}`;
    return { ...material, omission: { ...omission, others } };
  });
}

function listed(material: Material, cells: ListedLine[] | undefined, isChunk: boolean): Material {
  const { path, traits, analyzed } = material;
  const { file, before, after } = analyzed;
  const lines = cells ?? listLines(file, before?.text, after?.text);
  // Nobody was shown this text while git took it for binary, so all of it is.
  const changed = file.decoded === 'new-encoding' ? lines : inHunks(lines);
  if (cells && changed.length === 0) {
    // Its outputs are no reason to ask a model, but a new name is.
    const needs = file.status === 'renamed' ? 'name' : 'nothing';
    return { ...material, omission: { reason: 'a notebook whose cells did not change', needs } };
  }
  const sampled = sample(changed, path, traits, isChunk);
  if (sampled !== null) {
    const rows = toRows(sampled);
    return { ...material, excerpt: 'sample', rows: { hunks: rows, enclosing: rows, all: rows } };
  }
  const all = toRows(lines);
  // What a test's new lines check is plain from the hunks.
  const definitions = traits.test ? [] : (after?.definitions ?? []);
  const enclosing = enclosingRows(all, definitions, traits.source || cells !== undefined);
  const rows = { hunks: changed === lines ? all : inHunks(all), enclosing, all };
  return { ...material, ...(cells && { excerpt: 'cells' }), rows };
}

/** The listing of each changed notebook's cells, by path. One that cannot be read as a notebook has none. */
async function listNotebooks(git: Git, files: readonly ChangedFile[]): Promise<Map<string, ListedLine[]>> {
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
