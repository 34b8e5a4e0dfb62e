import { posix } from 'node:path';

/** A file's name up to its first dot. */
export function stemOf(path: string): string {
  const start = path.lastIndexOf('/') + 1;
  const dot = path.indexOf('.', start + 1);
  return path.slice(start, dot === -1 ? undefined : dot);
}

/** A name without case and separators, so that `UserStore` finds `user_store.rb`. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[_-]/g, '');
}

/** Whether an import of the file's folder leads to it. */
export function standsForFolder(path: string): boolean {
  return /^(index|__init__|mod|lib)$/.test(stemOf(path));
}

/** The folders above a path, nearest first, ending in `.`. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' || folder === '/' ? ['.'] : [folder, ...foldersAbove(folder)];
}

/** Orders paths by how much of their beginning they share with another. */
export function nearestFirst(paths: Iterable<string>, origin: string): string[] {
  const shared = (path: string): number => {
    let length = 0;
    while (length < path.length && path[length] === origin[length]) length++;
    return length;
  };
  return [...paths]
    .map((path) => ({ path, length: shared(path) }))
    .sort((a, b) => b.length - a.length)
    .map(({ path }) => path);
}
