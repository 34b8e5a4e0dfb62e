import { IronworksError } from '@ironworks/core/base/errors.js';
import type { Client } from './client.js';
import { explain } from './client.js';
import { statusOf } from './requests.js';

/** What a person may do in the repository. A maintainer has the role `maintain` or `admin`. */
export type Role = 'maintainer' | 'writer' | 'none';

export async function roleOf({ octokit, repo }: Client, login: string): Promise<Role> {
  try {
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username: login });
    // `permission` calls a maintainer a writer, and `role_name` may be a role of the organisation's own.
    if (data.permission === 'admin' || data.role_name === 'maintain' || data.user?.permissions?.maintain)
      return 'maintainer';
    return data.permission === 'write' ? 'writer' : 'none';
  } catch (error) {
    if (statusOf(error) === 404) return 'none';
    throw new IronworksError(explain(error, `read what ${login} may do here`, 'contents: read'));
  }
}

export function isSameLogin(one: string | undefined, other: string | undefined): boolean {
  return one !== undefined && one.toLowerCase() === other?.toLowerCase();
}
