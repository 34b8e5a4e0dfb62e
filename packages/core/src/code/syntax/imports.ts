import type { Import, Language } from './language.js';

interface Span {
  start: number;
  end: number;
}

export interface PlacedImport extends Import, Span {}

/** The text with its comments blanked, and where its strings are. */
export function scanProse(text: string, prose: RegExp): { code: string; strings: Span[] } {
  const strings: Span[] = [];
  let code = '';
  for (const match of text.matchAll(prose)) {
    const { length } = match[0];
    if (match[1] === undefined) strings.push({ start: match.index, end: match.index + length });
    else code += text.slice(code.length, match.index) + ' '.repeat(length);
  }
  return { code: code + text.slice(code.length), strings };
}

/** In source order. Where two rules match the same text, the earlier match wins. */
export function readImports(text: string, { imports: rules, prose }: Language): PlacedImport[] {
  const { code, strings } = scanProse(text, prose);
  const matches = rules
    .flatMap((rule) => [...code.matchAll(rule.pattern)].map((match) => ({ rule, match })))
    .sort((a, b) => a.match.index - b.match.index);

  const imports: PlacedImport[] = [];
  let end = 0;
  let nextString = 0;
  for (const { rule, match } of matches) {
    const start = match.index;
    while ((strings[nextString]?.end ?? Infinity) <= start) nextString++;
    if (start < end || (strings[nextString]?.start ?? Infinity) <= start) continue;
    end = start + match[0].length;
    for (const entry of rule.read(match.slice(1))) imports.push({ ...entry, start, end });
  }
  // A piece of a string keeps the whole alive, here a second copy of the file.
  return structuredClone(imports);
}
