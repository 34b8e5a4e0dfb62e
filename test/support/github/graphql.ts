import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GraphQLSchema } from 'graphql';
import { PROJECT_ROOT } from '../command.js';
import { found } from './route.js';
import { allows, type Grant, type HostedRepository, type InlineComment } from './state.js';

let schema: GraphQLSchema | undefined;

function connection<Item>(
  items: Item[],
  { first, after = '0' }: { first: number; after?: string | null },
): object {
  if (!(first >= 1 && first <= 100)) throw new Error('`first` must be between 1 and 100.');
  const end = Number(after) + first;
  return {
    nodes: items.slice(Number(after), end),
    pageInfo: { hasNextPage: end < items.length, endCursor: `${end}` },
  };
}

function thread(comment: InlineComment): object {
  return {
    id: `PRRT_${comment.id}`,
    isResolved: comment.resolved,
    comments: (page: { first: number }) => connection([{ id: `PRRC_${comment.id}` }], page),
  };
}

/** Runs a request against GitHub's published schema. `objection` is set when the schema refuses it. */
export async function answerGraphql(
  request: { query: string; variables?: Record<string, unknown> },
  grant: Grant,
  repositories: ReadonlyMap<string, HostedRepository>,
): Promise<{ reply: object; objection: string | null }> {
  const { buildSchema, graphql } = await import('graphql');
  const file = join(PROJECT_ROOT, 'node_modules/@octokit/graphql-schema/schema.graphql');
  schema ??= buildSchema(readFileSync(file, 'utf8'), { assumeValid: true, noLocation: true });

  const demand = (allowed: boolean): void => {
    if (!allowed) throw new Error('Resource not accessible by integration');
  };
  const rootValue = {
    repository({ owner, name }: { owner: string; name: string }) {
      const repository = found(repositories.get(`${owner}/${name}`));
      demand(allows(grant, repository, null, false));
      return {
        // The gh command asks for all of these to learn the default branch.
        ...{ id: repository.fullName, name, owner: { __typename: 'Organization', login: owner } },
        ...{
          hasIssuesEnabled: repository.hasIssues,
          hasWikiEnabled: false,
          sshUrl: 'git@github.invalid:repository.git',
        },
        ...{ mergeCommitAllowed: true, rebaseMergeAllowed: true, squashMergeAllowed: true },
        defaultBranchRef: { name: repository.defaultBranch },
        pullRequest({ number }: { number: number }) {
          demand(allows(grant, repository, 'pull-requests', false));
          const { inline } = found(repository.pulls.find((pull) => pull.number === number));
          const threads = inline.filter(({ replyTo }) => replyTo === undefined).map(thread);
          return { reviewThreads: (page: { first: number }) => connection(threads, page) };
        },
      };
    },
    resolveReviewThread({ input }: { input: { threadId: string } }) {
      for (const repository of repositories.values()) {
        const comment = repository.pulls
          .flatMap((pull) => pull.inline)
          .find(({ id }) => `PRRT_${id}` === input.threadId);
        if (!comment) continue;
        demand(
          allows(grant, repository, 'pull-requests', true) && allows(grant, repository, 'contents', true),
        );
        comment.resolved = true;
        return { thread: thread(comment) };
      }
      throw new Error(`Could not resolve to a node with the global id of '${input.threadId}'`);
    },
  };
  const reply = await graphql({
    schema,
    source: request.query,
    variableValues: request.variables,
    rootValue,
  });
  return { reply, objection: 'data' in reply ? null : `GraphQL: ${reply.errors?.join(' ')}` };
}
