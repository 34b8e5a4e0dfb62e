import { isDeepStrictEqual } from 'node:util';
import { bullets, text } from '@ironworks/core/base/markdown.js';
import { newestCodeCommit } from '@ironworks/core/change/range.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { forLog, log } from '../action/log.js';
import { checkContentOf, findCheck, postCheck } from '../check/check-run.js';
import { type Conclusion, type Judgement, judge } from '../check/judge.js';
import { headlineOf } from '../check/render.js';
import { type Client, explain } from '../client.js';
import { commentOnPullRequests } from '../pull-request/pull-requests.js';
import { refresh, type Target } from '../target.js';
import type { Forge } from './forge.js';

const MOST_POSTS = 5;

export interface Published {
  conclusion: Conclusion;
  problems: string[];
  premature: Judgement['premature'];
}

function checkProblem(error: unknown): string {
  return explain(error, 'post the check', 'checks: write');
}

/** Posts the check and the comments, from the records as they are on GitHub now. Neither stops the other. */
export async function publish(forge: Forge, fixedSince: ReadonlySet<string>): Promise<Published> {
  const { client, target, closures, disclosure } = forge;
  const problems: string[] = [];
  await refresh(target);
  let judgement = await judge(target, closures, disclosure);
  let later: Judgement | undefined;
  try {
    judgement = await postUntilCurrent(forge, judgement);
    later = await updateLaterChecks(forge);
  } catch (error) {
    problems.push(checkProblem(error));
  }
  log.info(`Check: ${judgement.conclusion}. ${headlineOf(judgement)}.`);

  await commentOnPullRequests({ client, judgement, disclosure, fixedSince }, later ?? judgement).catch(
    (error: unknown) => {
      problems.push(explain(error, 'comment on the pull request', 'pull-requests: write'));
    },
  );
  return { conclusion: judgement.conclusion, problems, premature: (later ?? judgement).premature };
}

/**
 * Forge jobs of other commits write this check too, with no lock. One of them may have cleared a failure just
 * before this post, or found no check to update, so a failure is judged again once it is posted.
 */
async function postUntilCurrent(
  { client, closures, disclosure }: Forge,
  first: Judgement,
): Promise<Judgement> {
  let judgement = first;
  for (let posts = 1; ; posts++) {
    const content = checkContentOf(judgement);
    await postCheck(client, content);
    if (judgement.conclusion !== 'failure' || posts === MOST_POSTS) return judgement;
    await refresh(judgement.target);
    judgement = await judge(judgement.target, closures, disclosure);
    if (isDeepStrictEqual(checkContentOf(judgement), content)) return judgement;
  }
}

/** A later push that was judged before this one's synthesis landed still counts this one as unreviewed. */
async function updateLaterChecks(forge: Forge): Promise<Judgement | undefined> {
  const { client, target, closures, disclosure } = forge;
  const { git, branch, range } = target;
  const tip = branch === null ? null : await findCommit(git, remoteRef(branch));
  if (tip === null || tip === range.head || !(await isAncestor(git, range.head, tip))) return undefined;
  let newest: Judgement | undefined;
  for (const head of new Set([await newestCodeCommit(git, tip), tip])) {
    const posted = head === range.head ? undefined : await findCheck(client, head);
    if (posted === undefined) continue;
    const later = { ...target, isManual: false, range: { base: posted.base, head, reason: 'A later push.' } };
    newest = await postUntilCurrent(forge, await judge(later, closures, disclosure));
  }
  return newest;
}

/** A forge that cannot finish fails the check, so that the commit is not left without a result. */
export async function publishFailure(
  client: Client,
  { range }: Target,
  causes: readonly string[],
): Promise<Published> {
  const summary = bullets(causes.map((cause) => text(forLog(cause).slice(0, 4000))));
  const content = {
    range,
    conclusion: 'failure',
    title: 'Ironworks could not finish',
    summary,
    url: null,
  } as const;
  const problems = await postCheck(client, { ...content, annotations: [] }).then(
    () => [],
    (error: unknown) => [checkProblem(error)],
  );
  return { conclusion: 'failure', problems: [...causes, ...problems], premature: null };
}
