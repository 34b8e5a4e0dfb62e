/** A path as the conventions read it. All but `path` and `stem` are in lower case. */
export interface PathParts {
  path: string;
  folders: string[];
  name: string;
  /** The name without its last extension, in its own case. */
  stem: string;
  extension: string;
}

export function splitPath(path: string): PathParts {
  const fileName = path.slice(path.lastIndexOf('/') + 1);
  const dot = fileName.lastIndexOf('.');
  return {
    path,
    folders: path.toLowerCase().split('/').slice(0, -1),
    name: fileName.toLowerCase(),
    stem: dot > 0 ? fileName.slice(0, dot) : fileName,
    extension: dot < 0 ? '' : fileName.slice(dot + 1).toLowerCase(),
  };
}

/** The lower-case words of a name in camelCase, snake_case or kebab-case. A run of digits is a word. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]{2,}s(?![a-z])|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).map((word) =>
    word.toLowerCase(),
  );
}

/** The folders that hold a path, outermost first, each with its closing slash. */
export function folderPrefixes(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
