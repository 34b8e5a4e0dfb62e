import { tokensIn } from './quoting.js';

/** In the packet's order. What stays the same between pushes comes first, so that providers can cache it. */
const SECTIONS = [
  "Maintainers' notes",
  'Conventions',
  'Context files',
  'Documentation',
  'Rules for these paths',
  'Earlier work',
  'Stated goal',
  'Already known',
  'Files of this change',
  'Diff',
  'Entry points',
  'Callers',
  'Called code',
  'Shared state',
  'Siblings',
  'Tests',
  'Existing helpers',
  'Related documents',
] as const;
export type Section = (typeof SECTIONS)[number];

/** The kinds of context that can be trimmed, in the words that report it. */
export type ContextKind =
  | 'commit messages'
  | 'known findings'
  | 'context files'
  | 'the rest of long context files'
  | 'conventions'
  | 'documentation'
  | 'related documents'
  | 'earlier work'
  | 'the list of files'
  | 'the outline of files'
  | 'the rest of risky files'
  | 'enclosing definitions'
  | 'entry points'
  | 'unused symbols'
  | 'callers'
  | 'code around callers'
  | 'called code'
  | 'shared state'
  | 'siblings'
  | 'importers'
  | 'test gaps'
  | 'test code'
  | 'the test run'
  | 'helpers'
  | 'code of helpers';

/** One thing that a packet can hold. It gets the longest of the versions that are wanted and fit. */
export interface Entry {
  section: Section;
  versions: Partial<Record<ContextKind | 'required', string>>;
}

export interface Packet {
  text: string;
  tokens: number;
  /** The version of each entry that it holds. */
  chosen: Map<Entry, string>;
  /** What was wanted and did not all fit. */
  trimmed: ContextKind[];
}

/** Room for the headings and the closing line. */
const FRAME_TOKENS = 200;

/**
 * Fills the budget with the wanted kinds of context, which come most useful first.
 * Required entries go in whatever they cost, so a packet can end up over its budget but never short of its diff.
 */
export function buildPacket(
  title: string,
  entries: readonly Entry[],
  wanted: readonly ContextKind[],
  budget: number,
): Packet {
  const chosen = new Map<Entry, string>();
  const trimmed = new Set<ContextKind>();
  let room = budget - FRAME_TOKENS;
  for (const kind of ['required', ...wanted] as const) {
    for (const entry of entries) {
      const version = entry.versions[kind];
      if (!version) continue;
      const current = chosen.get(entry);
      const cost = tokensIn(`${version}\n`) - (current === undefined ? 0 : tokensIn(`${current}\n`));
      if (cost <= 0) continue;
      if (kind === 'required' || cost <= room) {
        chosen.set(entry, version);
        room -= cost;
      } else {
        trimmed.add(kind);
      }
    }
  }
  const sections = SECTIONS.flatMap((section) => {
    const texts = entries.flatMap((entry) => (entry.section === section && chosen.get(entry)) || []);
    return texts.length > 0 ? [`# ${section}\n${texts.join('\n')}`] : [];
  });
  const trimNote = trimmed.size > 0 ? ` Trimmed for size: ${[...trimmed].join(', ')}.` : '';
  const text = ['Review packet.', ...sections, `# End of packet\n${title}${trimNote}\n`].join('\n\n');
  return { text, tokens: Math.ceil(tokensIn(text)), chosen, trimmed: [...trimmed] };
}
