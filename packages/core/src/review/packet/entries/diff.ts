import { shorten } from '../../../base/words.js';
import type { Piece } from '../groups.js';
import { type Row, renderRows } from '../listing.js';
import type { Material } from '../material.js';
import type { Entry } from '../packet.js';
import { escapeControls, someOf } from '../quoting.js';

export interface PacketDiff extends Entry {
  piece: Piece;
  /** The versions that leave out no line of the file. */
  whole: string[];
}

const MOST_LISTED_FILES = 40;
/** A risky file is sent whole when that adds no more lines than this, or no more than are shown anyway. */
const MOST_ADDED_FOR_RISK = 300;

export const EXCERPTS: Record<NonNullable<Material['excerpt']>, string> = {
  sample: 'bulk, of which a sample is shown',
  cells: "a notebook, of which the cells' source is shown",
};

/** A piece of the diff, which room permitting widens to its enclosing definitions, and to the whole of a risky file that is not far longer. */
export function diffEntry(piece: Piece): PacketDiff {
  const { material, parts, part } = piece;
  const entry: PacketDiff = { section: 'Diff', versions: {}, piece, whole: [] };
  const listing = (rows: Row[]): string => {
    const isWhole = showsWholeFile(material, rows);
    const details = [isWhole ? 'whole file' : '', parts > 1 ? `part ${part} of ${parts}` : ''];
    const text = [`## ${describeFile(material, details)}`, renderRows(rows)].filter(Boolean).join('\n');
    if (isWhole) entry.whole.push(text);
    return text;
  };
  entry.versions.required = listing(piece.rows);
  if (parts === 1) {
    const { enclosing, all } = material.rows;
    if (enclosing.length > piece.rows.length) entry.versions['enclosing definitions'] = listing(enclosing);
    const rest = all.length - enclosing.length;
    if (material.risky && rest > 0 && rest <= Math.max(MOST_ADDED_FOR_RISK, enclosing.length))
      entry.versions['the rest of risky files'] = listing(all);
  }
  return entry;
}

function showsWholeFile({ analyzed, omission, excerpt, rows: { all } }: Material, rows: Row[]): boolean {
  const { status } = analyzed.file;
  const isKnown = analyzed.after !== null || status === 'added' || status === 'deleted';
  return omission === null && excerpt === undefined && isKnown && rows.length === all.length;
}

export function describeFile(
  { path, analyzed, omission, excerpt, risky }: Material,
  more: string[] = [],
): string {
  const { status, oldPath, content, decoded } = analyzed.file;
  const gone = status === 'deleted' && omission ? (analyzed.before?.definitions ?? []) : [];
  const details = [
    oldPath === undefined ? status : `renamed from ${escapeControls(oldPath)}`,
    content === 'symlink' ? 'symbolic link' : '',
    risky ? 'high risk' : '',
    decoded === 'new-encoding' ? 'its encoding changed' : '',
    excerpt ? EXCERPTS[excerpt] : '',
    omission ? `not shown: ${omission.reason}` : '',
    escapeControls(omission?.others ?? ''),
    // Only the change itself says what these files are.
    omission?.unit !== undefined && status !== 'deleted' ? 'look into it if that seems untrue' : '',
    gone.length > 0 ? shorten(gone.map(({ name }) => escapeControls(name)).join(' '), 160) : '',
    ...more,
  ];
  return `${escapeControls(path)} (${details.filter(Boolean).join(', ')})`;
}

/** Names the changed files that this packet does not show, so that a reviewer does not report them as missing. */
export function otherFilesEntries(materials: readonly Material[], shown: ReadonlySet<string>): Entry[] {
  const others = materials.filter(({ path }) => !shown.has(path));
  if (others.length === 0) return [];
  const names = others.map(({ path }) => path);
  const text = `Also changed, and not yours to review: ${someOf(names, MOST_LISTED_FILES)}`;
  return [{ section: 'Files of this change', versions: { 'the list of files': text } }];
}
