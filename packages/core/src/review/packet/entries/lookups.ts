import type { ReviewContext } from '../gather.js';
import type { Lookup } from '../lookups.js';
import type { ContextKind, Entry, Section } from '../packet.js';
import { escapeControls, excerpt, redactedLines } from '../quoting.js';

interface Presentation {
  section: Section;
  context: ContextKind;
  /** Stands between the path and the name. */
  relation: string;
  /** The most characters of one packet. A reviewer who needs more can search. */
  share: number;
}

/** In the order in which they get a place that several lead to. */
const PRESENTATIONS: Record<Lookup['kind'], Presentation> = {
  overridden: { section: 'Siblings', context: 'siblings', relation: 'has the overridden', share: 1000 },
  called: { section: 'Called code', context: 'called code', relation: 'defines', share: 3200 },
  sibling: { section: 'Siblings', context: 'siblings', relation: 'has a sibling of', share: 2000 },
  state: { section: 'Shared state', context: 'shared state', relation: 'also uses', share: 1600 },
  documentation: {
    section: 'Related documents',
    context: 'related documents',
    relation: 'describes',
    share: 700,
  },
};
const LONGEST = { definition: 30, comment: 5 };
const COMMENT = /^\s*(?:\/[/*]|\*|#)/;

/** What was looked up for these changed files, less what the packet shows anyway. */
export function lookupEntries(
  { surroundings, materials }: ReviewContext,
  paths: ReadonlySet<string>,
): Entry[] {
  const shown = new Set(
    materials
      .filter(({ path }) => paths.has(path))
      .flatMap(({ path, rows }) => rows.enclosing.map(({ line }) => `${line} ${path}`)),
  );
  const linesByPath = new Map<string, string[]>();
  return Object.entries(PRESENTATIONS).flatMap(([kind, { section, context, relation, share }]) => {
    let room = share;
    return surroundings.lookups.flatMap(({ kind: own, from, name, path, line, endLine }): Entry[] => {
      const text = surroundings.texts.get(path);
      if (own !== kind || !paths.has(from) || text === undefined) return [];
      const last = Math.min(endLine, line + LONGEST.definition - 1);
      const places = Array.from({ length: last - line + 1 }, (_, offset) => `${line + offset} ${path}`);
      if (places.filter((place) => shown.has(place)).length > places.length / 2) return [];

      const lines = linesByPath.get(path) ?? redactedLines(text, path);
      linesByPath.set(path, lines);
      // The comment above a definition is its contract.
      let first = line;
      while (
        section !== 'Related documents' &&
        line - first < LONGEST.comment &&
        COMMENT.test(lines[first - 2] ?? '')
      )
        first--;
      const heading = `## ${escapeControls(path)} ${relation} ${escapeControls(name)}`;
      const version = `${heading}\n${excerpt(lines, first, last)}${last < endLine ? '\n…' : ''}`;
      if (version.length > room) return [];
      room -= version.length;
      for (const place of places) shown.add(place);
      return [{ section, versions: { [context]: version } }];
    });
  });
}
