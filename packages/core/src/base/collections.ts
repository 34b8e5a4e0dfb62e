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

/** Keeps the order. Only the last may hold fewer. */
export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return pack(items, () => 1, size);
}

export function sumOf<Item>(items: Iterable<Item>, amount: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += amount(item);
  return sum;
}

/** The index of the last item that starts at or before the position, or -1. */
export function lastAtOrBefore<T>(
  items: readonly T[],
  position: number,
  startOf: (item: T) => number,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (startOf(items[middle] as T) <= position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
