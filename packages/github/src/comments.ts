import { type Client, isOwnAuthor } from './client.js';
import type { Marker } from './marker.js';

export interface OwnComment<Data> {
  id: number;
  body: string;
  marked: Data;
}

/** Ironworks' own comments with this marker on an issue or a pull request, oldest first. */
export async function listOwnComments<Data>(
  client: Client,
  number: number,
  marker: Marker<Data>,
): Promise<OwnComment<Data>[]> {
  const { octokit, repo } = client;
  const query = { ...repo, issue_number: number, per_page: 100 };
  const comments = await octokit.paginate(octokit.rest.issues.listComments, query);
  return comments.flatMap(({ id, user, body = '' }) => {
    const marked = isOwnAuthor(client, user) ? marker.read(body) : null;
    return marked === null ? [] : { id, body, marked };
  });
}
