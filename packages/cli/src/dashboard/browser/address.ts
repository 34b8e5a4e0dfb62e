/*
 * What the reader has chosen lives after the "#" of the address, and nowhere else. So Back, a reload and a shared link
 * all give the same view.
 */

function choices(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function recall(name: string): string {
  return choices().get(name) ?? '';
}

export function recallAll(name: string): string[] {
  return choices().getAll(name);
}

/** An empty value is forgotten. Nothing is added to the browser's history, so Back leaves the page. */
export function remember(name: string, ...values: string[]): void {
  const changed = choices();
  changed.delete(name);
  for (const value of values.filter(Boolean)) changed.append(name, value);
  changed.sort();
  const hash = changed.size > 0 ? `#${changed}` : '';
  if (hash !== location.hash) history.replaceState(null, '', `${location.pathname}${location.search}${hash}`);
}
