import type { Decision } from '@ironworks/core/history/decisions.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { RestEndpointMethodTypes } from '@octokit/rest';
import * as z from 'zod';
import { log } from '../action/log.js';
import { type Client, explain, isOwnAuthor } from '../client.js';
import { Marker, restoreFinding, storedFindingSchema } from '../marker.js';
import { statusOf } from '../requests.js';

const hash = z.string().regex(/^[\da-f]{40,64}$/);

const historySchema = z.object({
  /** The commit whose synthesis opened the issue. */
  openedBy: hash,
  /** The newest commit known to have the problem. */
  lastSeen: hash,
  onDefault: z.boolean(),
  /** Set when Ironworks closed the issue, and until the problem is back. */
  fix: z.object({ sha: hash, date: z.string(), onDefault: z.boolean() }).optional(),
});

/** What an issue remembers of its own life. */
export type IssueHistory = z.output<typeof historySchema>;

export const ISSUE_MARKER = new Marker(
  'issue',
  z.object({ finding: storedFindingSchema, history: historySchema }),
);

export interface OwnIssue {
  number: number;
  /** Null while it is open. */
  closed: { reason: 'completed' | 'not_planned' | 'duplicate'; at: string } | null;
  finding: RankedFinding;
  history: IssueHistory;
}

type ApiIssue = RestEndpointMethodTypes['issues']['create']['response']['data'];

/** Anyone can copy a label or a marker, and a person may remove the label, so the author decides. */
export function asOwnIssue(issue: ApiIssue, client: Client, sealKey: string | undefined): OwnIssue | null {
  const isOurs = isOwnAuthor(client, issue.user) && issue.pull_request === undefined;
  const marker = isOurs ? ISSUE_MARKER.read(issue.body) : null;
  if (marker === null) return null;
  const reason =
    issue.state_reason === 'not_planned' || issue.state_reason === 'duplicate'
      ? issue.state_reason
      : 'completed';
  return {
    number: issue.number,
    closed: issue.state === 'open' ? null : { reason, at: issue.closed_at ?? issue.updated_at },
    finding: restoreFinding(marker.finding, sealKey),
    history: marker.history,
  };
}

/** It lists and never searches, because search lags behind writes. */
export async function listOwnIssues(
  client: Client,
  state: 'all' | 'closed',
  sealKey: string | undefined,
): Promise<OwnIssue[]> {
  const { octokit, repo, login } = client;
  try {
    const query = { ...repo, state, creator: login, direction: 'asc', per_page: 100 } as const;
    const issues = await octokit.paginate(octokit.rest.issues.listForRepo, query);
    return issues.flatMap((issue) => asOwnIssue(issue, client, sealKey) ?? []);
  } catch (error) {
    if (statusOf(error) === 410) return [];
    throw error;
  }
}

/** What people said of findings by the way they closed their issues. Work goes on without, if they cannot be read. */
export async function issueDecisions(client: Client, sealKey: string | undefined): Promise<Decision[]> {
  const issues = await listOwnIssues(client, 'closed', sealKey).catch((error: unknown) => {
    log.warn(explain(error, 'read which issues were dismissed', 'issues: read'));
    return [];
  });
  return issues.flatMap(({ number, closed, finding, history }): Decision[] => {
    if (closed?.reason === 'not_planned') {
      return [
        {
          finding,
          decision: 'rejected',
          reason: `Issue ${number} was closed as not planned.`,
          at: closed.at,
        },
      ];
    }
    if (closed?.reason !== 'completed' || history.fix !== undefined) return [];
    return [
      { finding, decision: 'confirmed', reason: `Issue ${number} was closed as completed.`, at: closed.at },
    ];
  });
}
