import type { Definition } from '../../code/analysis.js';

/** A file's lines by the innermost definition that they stand in. Null holds those outside any. */
export function ownLines(text: string, definitions: readonly Definition[]): Map<Definition | null, string[]> {
  const lines = text.split('\n');
  const owners = new Array<Definition | null>(lines.length).fill(null);
  // Outer definitions come first, so inner ones overwrite them.
  for (const definition of definitions) owners.fill(definition, definition.line - 1, definition.endLine);
  const result = new Map<Definition | null, string[]>([null, ...definitions].map((owner) => [owner, []]));
  for (const [index, line] of lines.entries()) result.get(owners[index] ?? null)?.push(line);
  return result;
}
