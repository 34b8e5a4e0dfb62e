import { context } from '@actions/github';
import { blocks } from '@ironworks/core/base/markdown.js';
import { fitMarkdown } from '@ironworks/core/rfd/fit.js';
import { z } from 'zod';
import { log } from '../action/log.js';
import type { Client } from '../client.js';
import { explain, isOwnAuthor } from '../client.js';
import { Marker, TEXT_BYTES } from '../marker.js';
import { FINDING_MARKER } from '../pull-request/inline-comments.js';

/** Names the comment that a reply answers, so that a rerun neither pays nor replies twice. */
const REPLY_MARKER = new Marker('reply', z.number());

interface Comment {
  id: number;
  created_at: string;
  user: { login: string; type: string };
  in_reply_to_id?: number;
}

/** Where a command was given: the conversation of a pull request or an issue, or the thread of an inline comment. */
export class Thread {
  readonly comment = context.payload.comment as Comment;
  readonly number: number = (context.payload.pull_request ?? context.payload.issue)?.number ?? 0;
  readonly isInline: boolean = context.eventName === 'pull_request_review_comment';
  readonly isOnPullRequest: boolean = this.isInline || context.payload.issue?.pull_request !== undefined;

  constructor(private readonly client: Client) {}

  async acknowledge(): Promise<void> {
    const { octokit, repo } = this.client;
    const { createForIssueComment, createForPullRequestReviewComment } = octokit.rest.reactions;
    const react = this.isInline ? createForPullRequestReviewComment : createForIssueComment;
    await react({ ...repo, comment_id: this.comment.id, content: 'eyes' }).catch((error: unknown) =>
      log.warn(explain(error, 'acknowledge the command', 'pull-requests: write')),
    );
  }

  /** The id of the finding whose comment started this thread. */
  async findingId(): Promise<string | undefined> {
    const { octokit, repo } = this.client;
    const first = this.comment.in_reply_to_id;
    if (first === undefined) return undefined;
    const { data } = await octokit.rest.pulls.getReviewComment({ ...repo, comment_id: first });
    return isOwnAuthor(this.client, data.user) ? FINDING_MARKER.read(data.body)?.shown.id : undefined;
  }

  async isAnswered(): Promise<boolean> {
    const { client, number, comment } = this;
    const { octokit, repo } = client;
    const query = { ...repo, since: comment.created_at, per_page: 100 };
    const later = this.isInline
      ? await octokit.paginate(octokit.rest.pulls.listReviewComments, { ...query, pull_number: number })
      : await octokit.paginate(octokit.rest.issues.listComments, { ...query, issue_number: number });
    return later.some(
      ({ user, body }) => isOwnAuthor(client, user) && REPLY_MARKER.read(body) === comment.id,
    );
  }

  async reply(markdown: string): Promise<void> {
    const { octokit, repo } = this.client;
    const { id, in_reply_to_id: first = id } = this.comment;
    const body = blocks(fitMarkdown(markdown, TEXT_BYTES, null), REPLY_MARKER.write(id));
    if (this.isInline)
      await octokit.rest.pulls.createReplyForReviewComment({
        ...repo,
        pull_number: this.number,
        comment_id: first,
        body,
      });
    else await octokit.rest.issues.createComment({ ...repo, issue_number: this.number, body });
  }
}
