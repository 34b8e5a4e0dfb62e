import { context } from '@actions/github';
import { UsageError } from '@ironworks/core/base/errors.js';
import type { Git } from '@ironworks/core/git/git.js';
import type { Client } from './client.js';

/** From the fewest readers to the most. */
const VISIBILITIES = ['private', 'internal', 'public'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** The repository that the job runs in. */
export interface Repository {
  owner: string;
  repo: string;
  serverUrl: string;
  webUrl: string;
  defaultBranch: string;
}

export async function currentRepository(git: Git): Promise<Repository> {
  const { repo, serverUrl, payload } = context;
  const defaultBranch = payload.repository?.default_branch ?? (await defaultBranchOfOrigin(git));
  return { ...repo, serverUrl, webUrl: `${serverUrl}/${repo.owner}/${repo.repo}`, defaultBranch };
}

async function defaultBranchOfOrigin(git: Git): Promise<string> {
  const head = await git.text(['ls-remote', '--symref', 'origin', 'HEAD']);
  const name = /^ref: refs\/heads\/(\S+)/.exec(head)?.[1];
  if (name !== undefined) return name;
  throw new UsageError('Neither the event nor origin names a default branch. Push one first.');
}

/** From the event, or else from GitHub. Where neither says, it counts as public, so that nothing leaks. */
export async function currentVisibility({ octokit, repo }: Client): Promise<Visibility> {
  const { visibility, private: isPrivate } = context.payload.repository ?? ({} as Record<string, never>);
  if ((visibility ?? isPrivate) !== undefined) return visibilityOf({ visibility, private: isPrivate });
  return octokit.rest.repos.get(repo).then(
    ({ data }) => visibilityOf(data),
    () => 'public',
  );
}

export function visibilityOf(fields: { visibility?: string; private?: boolean }): Visibility {
  return VISIBILITIES.find((each) => each === fields.visibility) ?? (fields.private ? 'private' : 'public');
}

export function isLessVisible(one: Visibility, other: Visibility): boolean {
  return VISIBILITIES.indexOf(one) < VISIBILITIES.indexOf(other);
}
