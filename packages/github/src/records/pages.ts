import type { Octokit } from '@octokit/rest';

/** Who can read a repository, and its GitHub Pages site. */
export interface Exposure {
  isPublic: boolean;
  site: PagesSite | null;
}

export interface PagesSite {
  isPublic: boolean;
  /** The branch and its folder, `/` or `/docs`. A workflow may publish anything. */
  source: { branch: string; path: string } | 'workflow' | 'unknown';
}

export const UNKNOWN_SITE: PagesSite = { isPublic: true, source: 'unknown' };

/**
 * Any token learns whether there is a site, but in a private repository its settings take `pages: read`.
 * What GitHub does not tell counts as the worst case.
 */
export async function readExposure(
  octokit: Octokit,
  repo: { owner: string; repo: string },
): Promise<Exposure> {
  const repository = (await octokit.rest.repos.get(repo).catch(() => null))?.data;
  const isPublic = repository?.private === false;
  if (repository?.has_pages === false) return { isPublic, site: null };
  const pages = (await octokit.rest.repos.getPages(repo).catch(() => null))?.data;
  if (pages === undefined) return { isPublic, site: UNKNOWN_SITE };
  // A site that a workflow builds still names the branch that it once had.
  const source = pages.build_type === 'workflow' ? 'workflow' : (pages.source ?? 'unknown');
  return { isPublic, site: { isPublic: pages.public !== false, source } };
}

/** Why the site may hold what is on a working branch, where its source is no branch. */
export function doubtAbout(source: 'workflow' | 'unknown'): string {
  return source === 'workflow'
    ? 'a workflow builds a GitHub Pages site, which may hold docs/rfd'
    : 'a GitHub Pages site may be built from it, and it takes `pages: read` in the workflow to find out';
}
