import { RFD_FOLDER } from '../model/names.js';
import type { StoredRfd } from '../model/record.js';

/** Addresses on the web. Null where there is none, and the words then stand alone. */
export interface Links {
  file(sha: string, path: string, line?: number | null, endLine?: number | null): string | null;
  commit(sha: string): string | null;
  issue(number: number): string | null;
  rfd(name: string): string | null;
}

/** GitHub renders these, and has line anchors only in their plain view. */
const RENDERED = /\.(md|mdx|markdown|rst|adoc|org|csv|tsv)$/i;
const HASH = /^[0-9a-f]{4,64}$/i;

/** RFDs are taken to lie at the top of `docs/rfd` on `rfdBranch`. For one that is stored, there is `rfdUrl`. */
export function webLinks(repositoryUrl: string | null, rfdBranch = 'HEAD'): Links {
  const address = (path: string, suffix = ''): string | null => {
    const segments = path.split('/');
    // A path from a model could otherwise climb into another repository.
    if (repositoryUrl === null || segments.some((segment) => /^\.{0,2}$|\p{Cs}/u.test(segment))) return null;
    return `${repositoryUrl}/${segments.map(encodeURIComponent).join('/')}${suffix}`;
  };
  return {
    file: (sha, path, line, endLine) =>
      HASH.test(sha) ? address(`blob/${sha}/${path}`, lineAnchor(path, line, endLine)) : null,
    commit: (sha) => (HASH.test(sha) ? address(`commit/${sha}`) : null),
    issue: (number) => address(`issues/${number}`),
    rfd: (name) => address(`blob/${rfdBranch}/${RFD_FOLDER}/${name}`),
  };
}

function lineAnchor(path: string, line?: number | null, endLine?: number | null): string {
  if (!line) return '';
  return `${RENDERED.test(path) ? '?plain=1' : ''}#L${line}${endLine && endLine > line ? `-L${endLine}` : ''}`;
}

/** The address of a stored RFD. One on disk is taken to be on the default branch. */
export function rfdUrl(
  repositoryUrl: string | null,
  { branch, path }: Pick<StoredRfd, 'branch' | 'path'>,
): string | null {
  return webLinks(repositoryUrl, branch ?? undefined).rfd(path);
}
