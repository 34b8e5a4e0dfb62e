export function append<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** Keeps the order. An item larger than the capacity gets a bin of its own. */
export function pack<Item>(items: readonly Item[], size: (item: Item) => number, capacity: number): Item[][] {
  const bins: Item[][] = [];
  let room = -Infinity;
  for (const item of items) {
    const needed = size(item);
    if (needed > room) {
      bins.push([]);
      room = capacity;
    }
    bins.at(-1)?.push(item);
    room -= needed;
  }
  return bins;
}
