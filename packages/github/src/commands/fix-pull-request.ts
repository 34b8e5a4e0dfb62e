import { blocks, bullets, code, text } from '@ironworks/core/base/markdown.js';
import { counted } from '@ironworks/core/base/words.js';
import type { FixResult } from '@ironworks/core/fix/attempt.js';
import { renderResult } from '@ironworks/core/fix/render-result.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import { fitMarkdown } from '@ironworks/core/rfd/fit.js';
import type { Links } from '@ironworks/core/rfd/links.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { explain, withSecondLook } from '../client.js';
import { TEXT_BYTES } from '../marker.js';
import { openPullRequests } from '../pull-request/pull.js';
import { fetchBranches } from '../remote.js';
import { causeOf, statusOf } from '../requests.js';
import type { Order } from './command-job.js';

/** Of a text's room. The rest is for the words around the tests' output. */
const OUTPUT_BYTES = TEXT_BYTES * 0.6;
const ACTIONS_MAY_NOT = /not permitted to create/i;
const BEFORE_MERGING = `Claude Code wrote these commits, and nothing has reviewed them. Read each test: Ironworks knows that it failed, not why. Workflows wait for approval on a pull request that Actions opened, so approve them here, or comment ${code('/ironworks review')} for the Ironworks check.`;

/** How a branch of fixes is put before people. */
export interface Offer {
  /** Markdown that says where to merge it. */
  where: string;
  /** Without one, the reply has to show the tests' output. */
  hasPullRequest: boolean;
}

/** Each result with its tests' output. All keep as many last lines as let them fit one comment together. */
export function renderResults(results: readonly FixResult[], links: Links): string {
  const outputs = results.flatMap(({ before, after, output }) => [before, after, output].filter(Boolean));
  const room = Math.floor(OUTPUT_BYTES / outputs.length);
  const end = (output: string | undefined): string | undefined =>
    output && Buffer.byteLength(output) > room
      ? Buffer.from(output).subarray(-room).toString().replace(/^.*\n/, '…\n')
      : output;
  return blocks(
    ...results.map((result) =>
      renderResult(
        { ...result, before: end(result.before), after: end(result.after), output: end(result.output) },
        links,
      ),
    ),
  );
}

/** Gives a branch of fixes its one pull request, or else a link that opens it. `fixed` is what this job added. */
export function offerBranch(
  order: Order,
  name: string,
  onto: string,
  fixed: readonly FixResult[],
): Promise<Offer> {
  const { client, repository } = order.target;
  const { octokit, repo } = client;
  const results = renderResults(fixed, webLinks(repository.webUrl));
  let hasAsked = false;
  const pullRequest = async (): Promise<number> => {
    const [open] = await openPullRequests(client, name);
    if (open === undefined) {
      const words = await describe(order, name, onto, results);
      hasAsked = true;
      return (await octokit.rest.pulls.create({ ...repo, head: name, base: onto, ...words })).data.number;
    }
    if (results !== '' && !hasAsked) {
      const body = fitMarkdown(results, TEXT_BYTES, null);
      await octokit.rest.issues.createComment({ ...repo, issue_number: open.number, body });
    }
    return open.number;
  };
  return withSecondLook(pullRequest).then(
    (number) => ({ where: `#${number}, onto ${code(onto)}.`, hasPullRequest: true }),
    (error: unknown) => {
      if (statusOf(error) === null) throw error;
      return { where: linkInstead(order, name, onto, error), hasPullRequest: false };
    },
  );
}

async function describe(
  { target: { git, defaultBranch }, thread }: Order,
  name: string,
  onto: string,
  results: string,
): Promise<{ title: string; body: string }> {
  await fetchBranches(git, [name]);
  const range = `${remoteRef(onto)}..${remoteRef(name)}`;
  const subjects = await git.lines(['log', '--reverse', '--format=%s', range, '--']);
  const [only] = subjects.length === 1 ? subjects : [];
  // GitHub closes an issue only for a pull request onto the default branch.
  const verb = !thread.isOnPullRequest && onto === defaultBranch ? 'Closes' : 'For';
  const body = blocks(
    `${verb} #${thread.number}. @${thread.comment.user.login} asked for it.`,
    BEFORE_MERGING,
    // The output of a job that ended before it opened the pull request is gone.
    results || bullets(subjects.map(text)),
  );
  return {
    title: only ?? `Fix ${counted(subjects.length, 'finding')} of #${thread.number}`,
    body: fitMarkdown(body, TEXT_BYTES, null),
  };
}

function linkInstead({ forge, target, thread }: Order, name: string, onto: string, error: unknown): string {
  const isSetting = ACTIONS_MAY_NOT.test(causeOf(error));
  const why = isSetting
    ? 'The settings of this repository or its organization let Actions open none.'
    : explain(error, 'open the pull request', 'pull-requests: write');
  if (!isSetting) forge.problems.add(why);
  const range = [onto, name].map((branch) => branch.split('/').map(encodeURIComponent).join('/')).join('...');
  const closes = !thread.isOnPullRequest && onto === target.defaultBranch;
  const body = closes ? `&body=${encodeURIComponent(`Closes #${thread.number}.`)}` : '';
  const url = `${target.repository.webUrl}/compare/${range}?expand=1${body}`;
  // `link` would encode the ampersand.
  return `the branch ${code(name)}. [Open a pull request](<${url}>) for it. ${text(why)}`;
}
