import { groupBy } from '../base/collections.js';
import type { Analysis, ChangedSymbol, Definition } from '../code/analysis.js';

/** Leads from a definition in either version of a changed file to its symbol. Unchanged ones have none. */
export function symbolIndex({ files, symbols }: Analysis): Map<Definition, ChangedSymbol> {
  const byPath = groupBy(symbols, ({ path }) => path);
  const keyOf = ({ line, name }: Definition): string => `${line} ${name}`;
  const index = new Map<Definition, ChangedSymbol>();
  for (const analyzed of files) {
    const own = byPath.get(analyzed.file.path) ?? [];
    for (const side of ['before', 'after'] as const) {
      const byKey = new Map(
        own.flatMap((symbol) => symbol[side].map((definition) => [keyOf(definition), symbol] as const)),
      );
      for (const definition of analyzed[side]?.definitions ?? []) {
        const symbol = byKey.get(keyOf(definition));
        if (symbol) index.set(definition, symbol);
      }
    }
  }
  return index;
}
