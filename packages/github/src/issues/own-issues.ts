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
  /** The side branch that has the problem, until the default branch does. */
  branch: z.string().optional(),
  /** Why Ironworks closed it as not planned: a person dismissed the finding, or its branch was deleted. */
  dismissed: z.boolean().optional(),
  abandoned: z.boolean().optional(),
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
  closed: { reason: 'completed' | 'not_planned' | 'duplicate'; at: string; by: Closer | undefined } | null;
  updatedAt: string;
  body: string;
  finding: RankedFinding;
  history: IssueHistory;
}

/** Undefined where GitHub's answer did not say. */
type Closer = { login: string; isPerson: boolean };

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
    closed:
      issue.state === 'open'
        ? null
        : { reason, at: issue.closed_at ?? issue.updated_at, by: closerOf(issue) },
    updatedAt: issue.updated_at,
    body: issue.body ?? '',
    finding: restoreFinding(marker.finding, sealKey),
    history: marker.history,
  };
}

function closerOf({ closed_by: closer }: ApiIssue): Closer | undefined {
  if (closer === undefined) return undefined;
  // Null is an account that has been deleted.
  return { login: closer?.login ?? 'ghost', isPerson: closer?.type !== 'Bot' };
}

/** Ironworks' own issues. It lists and never searches, since search lags far behind writes. */
export class IssueList {
  private readonly issues = new Map<number, OwnIssue>();
  /** Why the last listing failed. Until one works, nothing is known of what is filed. */
  failure: unknown = null;

  constructor(
    private readonly client: Client,
    private readonly sealKey: string | undefined,
  ) {}

  get all(): OwnIssue[] {
    return [...this.issues.values()];
  }

  /** The list can lag too, so what this job wrote stays until the list has something newer. */
  note(issue: OwnIssue): void {
    if (issue.updatedAt >= (this.issues.get(issue.number)?.updatedAt ?? ''))
      this.issues.set(issue.number, issue);
  }

  /** Work goes on without the issues, if they cannot be read. */
  async refresh(): Promise<void> {
    const { octokit, repo, login } = this.client;
    try {
      const query = { ...repo, state: 'all', creator: login, direction: 'asc', per_page: 100 } as const;
      for (const listed of await octokit.paginate(octokit.rest.issues.listForRepo, query)) {
        const issue = asOwnIssue(listed, this.client, this.sealKey);
        if (issue !== null) this.note(await this.withCloser(issue));
      }
      this.failure = null;
    } catch (error) {
      if (statusOf(error) !== 410 && this.failure === null)
        log.warn(explain(error, 'read which issues were dismissed', 'issues: read'));
      this.failure = error;
    }
  }

  /** Older Enterprise Servers name the closer only for a single issue. */
  private async withCloser(issue: OwnIssue): Promise<OwnIssue> {
    const known = this.issues.get(issue.number);
    if (issue.closed?.reason !== 'not_planned' || issue.closed.by !== undefined) return issue;
    if (known?.closed?.at === issue.closed.at) return known;
    const { data } = await this.client.octokit.rest.issues.get({
      ...this.client.repo,
      issue_number: issue.number,
    });
    return asOwnIssue(data, this.client, this.sealKey) ?? issue;
  }
}

/** What people said of findings by closing and reopening their issues, beyond the decisions that are `stored`. */
export function issueDecisions(issues: readonly OwnIssue[], stored: readonly Decision[]): Decision[] {
  const latest = new Map(stored.map((decision) => [decision.finding.id, decision]));
  return issues.flatMap(({ number, closed, finding, history, updatedAt }): Decision[] => {
    const before = latest.get(finding.id);
    const said = (decision: Decision['decision'], what: string, at: string): Decision[] =>
      before && Date.parse(before.at) >= Date.parse(at)
        ? []
        : [
            {
              finding,
              decision,
              reason: `Issue ${number} was ${what}.`,
              at,
              issue: number,
              by: closed?.by?.login,
            },
          ];

    if (closed === null) {
      const wasDismissed = before?.decision === 'rejected' && (before.issue === number || history.dismissed);
      // GitHub gives times in whole seconds.
      return wasDismissed
        ? said('confirmed', 'reopened', new Date(Date.parse(updatedAt) + 999).toISOString())
        : [];
    }
    if (closed.reason === 'completed' && history.fix === undefined) {
      return said('confirmed', 'closed as completed', closed.at).map((decision) => ({
        ...decision,
        claimsFix: true,
      }));
    }
    // Only a person dismisses. A stale bot closes as not planned too, and so does Ironworks.
    const isDismissal =
      closed.reason === 'not_planned' &&
      closed.by?.isPerson !== false &&
      !history.dismissed &&
      !history.abandoned;
    return isDismissal ? said('rejected', 'closed as not planned', closed.at) : [];
  });
}
