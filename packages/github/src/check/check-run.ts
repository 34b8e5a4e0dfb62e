import { createHash } from 'node:crypto';
import { messageOf } from '@ironworks/core/base/errors.js';
import { printable } from '@ironworks/core/base/markdown.js';
import { shorten } from '@ironworks/core/base/words.js';
import { judge } from '@ironworks/core/gate/branch-state.js';
import type { Records } from '@ironworks/core/history/records.js';
import type { Range } from '@ironworks/core/model/change.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { log } from '../action/log.js';
import { type Client, explain, withSecondLook } from '../client.js';
import { statusOf } from '../requests.js';
import type { Target } from '../target.js';
import type { Conclusion, Judgement } from './judgement.js';
import { headlineOf, renderJudgement } from './render.js';

export const CHECK_NAME = 'Ironworks';
/** GitHub's limit for a status. */
const LONGEST_DESCRIPTION = 140;

/** As many as one request takes. The summary lists the rest. */
const MOST_ANNOTATIONS = 50;

interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: 'failure' | 'warning';
  title: string;
  message: string;
}

export interface CheckContent {
  range: Range;
  conclusion: Conclusion;
  title: string;
  summary: string;
  url: string | null;
  annotations: Annotation[];
}

export interface PostedCheck {
  id: number;
  /** The base of the push that it judged. */
  base: string | null;
  externalId: string;
  annotationCount: number;
}

export function checkContentOf(judgement: Judgement): CheckContent {
  const { target, conclusion, state, synthesis, actionable } = judgement;
  const annotate = (findings: RankedFinding[], level: Annotation['annotation_level']): Annotation[] =>
    findings.flatMap(({ path, line, endLine, seenAt, severity, title, failure, fix }) => {
      if (path === null || line === null || seenAt !== target.range.head) return [];
      const words = {
        title: printable(`${severity}: ${title}`).slice(0, 250),
        message: printable(`${failure}\n\nFix: ${fix}`).slice(0, 4000),
      };
      return [{ path, start_line: line, end_line: endLine ?? line, annotation_level: level, ...words }];
    });
  return {
    range: target.range,
    conclusion,
    title: headlineOf(judgement),
    summary: renderJudgement(judgement),
    url: synthesis?.url ?? null,
    annotations: [...annotate(state.blockers, 'failure'), ...annotate(actionable, 'warning')].slice(
      0,
      MOST_ANNOTATIONS,
    ),
  };
}

/** The check that GitHub shows on a commit, where Ironworks has posted one. */
export async function findCheck({ octokit, repo }: Client, sha: string): Promise<PostedCheck | undefined> {
  const { data } = await octokit.rest.checks.listForRef({ ...repo, ref: sha, check_name: CHECK_NAME });
  const posted = data.check_runs.flatMap(({ id, external_id: externalId, output }) => {
    const base = /^ironworks:([\da-f]*):/.exec(externalId ?? '')?.[1];
    return externalId && base !== undefined
      ? [{ id, base: base || null, externalId, annotationCount: output.annotations_count }]
      : [];
  });
  return posted.sort((a, b) => b.id - a.id)[0];
}

/** A check run joins whichever of a commit's suites is oldest, where it may not count as required. A status always does. */
async function postStatus(
  { octokit, repo }: Client,
  sha: string,
  state: 'success' | 'failure' | 'pending',
  words: string,
  url: string | null,
): Promise<void> {
  const status = {
    context: CHECK_NAME,
    state,
    description: shorten(words, LONGEST_DESCRIPTION),
    target_url: url,
  };
  await octokit.rest.repos.createCommitStatus({ ...repo, sha, ...status }).catch((error: unknown) => {
    if (statusOf(error) !== 403 || /rate limit/i.test(messageOf(error))) throw error;
    log.warn(explain(error, 'post the commit status', 'statuses: write'));
  });
}

/** Undefined where there is none, or the workflow may not read it. */
async function findStatus({ octokit, repo }: Client, sha: string): Promise<string | undefined> {
  try {
    const { data } = await octokit.rest.repos.getCombinedStatusForRef({ ...repo, ref: sha, per_page: 100 });
    return data.statuses.find(({ context }) => context === CHECK_NAME)?.state;
  } catch (error) {
    if (statusOf(error) === 403 && !/rate limit/i.test(messageOf(error))) return undefined;
    throw error;
  }
}

/** A status belongs to a commit, so it outlives the base that it was earned against. This comes before any model does. */
export async function withdrawStalePass(target: Target, records: Records): Promise<void> {
  const { client, pull, range } = target;
  // A fork may name another branch's commit as its own.
  if (pull === null || pull.fork || (await findStatus(client, range.head)) !== 'success') return;
  const { blockers, unreviewed } = await judge({ records }, { ...target, head: range.head });
  if (blockers.length + unreviewed.length > 0)
    await postStatus(
      client,
      range.head,
      'pending',
      'It passed against another base, and is judged again.',
      null,
    );
}

/** Says what a commit waits for, unless it has a result. */
export async function postPending(client: Client, sha: string, reason: string): Promise<void> {
  if ((await findCheck(client, sha)) === undefined) await postStatus(client, sha, 'pending', reason, null);
}

/** Leaves one check on the commit that says this, and writes nothing when it says so already. */
export function postCheck(client: Client, content: CheckContent): Promise<void> {
  const { range, conclusion, title, summary, url, annotations } = content;
  const digest = createHash('sha256')
    .update(JSON.stringify([conclusion, title, summary, annotations]))
    .digest('hex');
  const externalId = `ironworks:${range.base ?? ''}:${digest}`;
  const fields = { ...client.repo, conclusion, external_id: externalId, details_url: url ?? undefined };
  const { checks } = client.octokit.rest;

  return withSecondLook(async () => {
    const posted = await findCheck(client, range.head);
    const isPosted = posted?.externalId === externalId;
    if (isPosted && (await findStatus(client, range.head)) !== 'pending') return;
    // First, since the check is what tells a rerun that both are there.
    await postStatus(client, range.head, conclusion === 'failure' ? 'failure' : 'success', title, url);
    if (isPosted) return;
    const added = posted && (await annotationsToAdd(client, posted, annotations));
    if (posted && added) {
      // An update appends its annotations, so it is no safer to repeat than a create.
      await checks.update({
        ...fields,
        check_run_id: posted.id,
        output: { title, summary, annotations: added },
        request: { retries: 0 },
      });
    } else {
      await checks.create({
        ...fields,
        name: CHECK_NAME,
        head_sha: range.head,
        output: { title, summary, annotations },
      });
    }
  });
}

/** Null when the check has one that must go. No request removes one, but a newer check of the same name hides it. */
async function annotationsToAdd(
  { octokit, repo }: Client,
  posted: PostedCheck,
  wanted: Annotation[],
): Promise<Annotation[] | null> {
  if (posted.annotationCount === 0) return wanted;
  const present = await octokit.paginate(octokit.rest.checks.listAnnotations, {
    ...repo,
    check_run_id: posted.id,
    per_page: 100,
  });
  const keyOf = (annotation: (typeof present)[number] | Annotation): string =>
    JSON.stringify([annotation.path, annotation.start_line, annotation.annotation_level, annotation.title]);
  const [presentKeys, wantedKeys] = [new Set(present.map(keyOf)), new Set(wanted.map(keyOf))];
  return [...presentKeys].every((key) => wantedKeys.has(key))
    ? wanted.filter((annotation) => !presentKeys.has(keyOf(annotation)))
    : null;
}
