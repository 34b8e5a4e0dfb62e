import type { AnalyzedFile } from '../../code/analysis.js';
import type { ChangedFile } from '../../model/change.js';
import type { PathTraits } from '../../paths/classify.js';
import { enclosingRows, hunkRows, listRows, type Row } from './listing.js';

/** A changed file, made ready for packets. */
export interface Material {
  analyzed: AnalyzedFile;
  path: string;
  traits: PathTraits;
  /** On a high-risk path, and no test. */
  risky: boolean;
  /** Set when its lines are not sent. */
  omission: Omission | null;
  /** The listing at three widths. All are empty when it is omitted. */
  rows: { hunks: Row[]; enclosing: Row[]; all: Row[] };
}

export interface Omission {
  reason: string;
  /**
   * `name`: that it was moved or deleted still wants a review.
   * `nothing`: there is nothing for a model to judge.
   * `unreadable`: it wants a review and cannot be given one.
   */
  needs: 'name' | 'nothing' | 'unreadable';
}

const DATA_FILE = /\.(?:csv|tsv|json|jsonl|ndjson|geojson|svg|snap|log|po|pot|har)$/i;
/** About 16,000 tokens. */
const LARGEST_DATA_DIFF = 64_000;
const LONGEST_DELETED_FILE = 150;
const GENERATED_MARK =
  /^[ \t]*(?:\/\/|\/?\*|#|--|<!--).{0,80}(?:@generated\b|generated.{0,120}do not edit)/im;

export function prepareMaterial(analyzed: AnalyzedFile, traits: PathTraits): Material {
  const risky = traits.risks.length > 0 && !traits.test;
  const omission = omissionOf(analyzed, traits, risky);
  const all = omission ? [] : listRows(analyzed);
  const enclosing = enclosingRows(all, analyzed.after?.definitions ?? [], traits.source);
  const rows = { hunks: hunkRows(all), enclosing, all };
  return { analyzed, path: analyzed.file.path, traits, risky, omission, rows };
}

/** Whether a pass has to look at it. */
export function isSent({ omission }: Material): boolean {
  return omission === null || omission.needs === 'name';
}

function omissionOf(analyzed: AnalyzedFile, traits: PathTraits, risky: boolean): Omission | null {
  const { file } = analyzed;
  if (traits.generated) return { reason: 'lockfile, generated or vendored', needs: 'nothing' };
  if (file.content === 'submodule') return { reason: 'submodule', needs: 'nothing' };
  const isMoved = file.status === 'renamed' && file.oldBlob === file.newBlob;
  if (file.content === 'binary') {
    // One NUL byte in a comment must not get code past its review.
    return traits.source && file.status !== 'deleted' && !isMoved
      ? { reason: 'source file with binary content', needs: 'unreadable' }
      : { reason: 'binary', needs: 'nothing' };
  }
  if (isMoved) return { reason: 'renamed, with the same content', needs: 'name' };
  if (file.hunks.length === 0) return { reason: 'empty, or only its mode changed', needs: 'name' };
  if (risky) return null;
  if (isMarkedGenerated(analyzed)) return { reason: 'generated, as its header says', needs: 'name' };
  if (file.status === 'deleted' && file.deleted > LONGEST_DELETED_FILE) {
    return { reason: 'deleted; named with what it defined', needs: 'name' };
  }
  if (DATA_FILE.test(file.path) && !traits.config && diffLength(file) > LARGEST_DATA_DIFF) {
    return { reason: 'bulk data', needs: 'nothing' };
  }
  return null;
}

/** Before the change too, so that a change cannot hide its code by writing the mark itself. */
function isMarkedGenerated({ before, after }: AnalyzedFile): boolean {
  return [before, after].every((version) => GENERATED_MARK.test(version?.text.slice(0, 1000) ?? ''));
}

function diffLength(file: ChangedFile): number {
  return file.hunks.flatMap((hunk) => hunk.lines).reduce((sum, line) => sum + line.length, 0);
}
