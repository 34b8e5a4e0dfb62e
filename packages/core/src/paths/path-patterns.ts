import { Minimatch } from 'minimatch';

const GLOB_OPTIONS = { dot: true, nocomment: true, nonegate: true, platform: 'linux' } as const;

function matcherOf(entry: string): (path: string) => boolean {
  const pattern = entry.replace(/^(\.\/)+/, '').replace(/\/$/, '');
  if (pattern === '' || pattern === '.') return () => true;
  // Tried for every pattern, since `app/[id]` names a folder more often than it is a glob.
  const isLiteral = (path: string): boolean => path === pattern || path.startsWith(`${pattern}/`);
  if (!/[*?[{(]/.test(pattern)) return isLiteral;
  const anchored = entry.includes('/') ? pattern : `**/${pattern}`;
  const globs = [anchored, `${anchored}/**`].map((glob) => new Minimatch(glob, GLOB_OPTIONS));
  return (path) => isLiteral(path) || globs.some((glob) => glob.match(path));
}

/**
 * Matches paths against a config's list of files, folders and globs.
 * A folder matches all below it, and a glob with no slash matches at any depth.
 */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  // An accent has two encodings, and an editor and a file system need not choose the same.
  const matchers = patterns.map((pattern) => matcherOf(pattern.normalize()));
  return (path) => matchers.some((matches) => matches(path.normalize()));
}
