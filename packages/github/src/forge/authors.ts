import { codeDigest } from '@ironworks/core/change/code-digest.js';
import type { BranchState } from '@ironworks/core/gate/branch-state.js';
import { judge } from '@ironworks/core/gate/branch-state.js';
import { type Acceptance, acceptanceFile } from '@ironworks/core/history/acceptances.js';
import type { Decision } from '@ironworks/core/history/decisions.js';
import { decisionFile } from '@ironworks/core/history/record-outcomes.js';
import { keyOf } from '@ironworks/core/history/records.js';
import type { TextFile } from '@ironworks/core/history/rows.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import type { Problem } from '@ironworks/core/problems/ledger.js';
import { loadSynthesisConfig } from '../config.js';
import type { ChangeRequest } from '../events.js';
import type { OwnIssue } from '../issues/own-issues.js';
import { openPullRequests } from '../pull-request/pull.js';
import { disownMergedRecords } from '../records/fork-records.js';
import { isSameLogin, roleOf } from '../roles.js';
import type { Target } from '../target.js';
import { wholePullRequest } from '../target.js';
import type { Forge } from './forge.js';
import { hasHandIn, rangeOfPush } from './pushers.js';

/* By default nobody but a maintainer lets a critical finding through on their own change. */

/** What a person would let through: some problems, and by an acceptance also whatever else the branch's code has. */
interface Excused {
  problems: readonly Pick<Problem, 'record' | 'finding'>[];
  isAcceptance?: boolean;
}

/** Whether this person's word on a branch holds for critical findings too. */
export async function mayExcuseCritical(
  forge: Forge,
  target: Target,
  login: string | undefined,
  excused: Excused,
): Promise<boolean> {
  const { client, settings } = forge;
  const config = await loadSynthesisConfig(target, settings.synthesisConfig, settings.historyToken);
  if (config.authors_may_dismiss) return true;
  if (login === undefined || login.endsWith('[bot]')) return false;
  return (
    (await roleOf(client, login)) === 'maintainer' || !(await mayBeAuthor(forge, target, login, excused))
  );
}

/** Whoever opened the pull request, and whoever had a hand in the code. Where no author is known, anybody may be one. */
async function mayBeAuthor(
  forge: Forge,
  target: Target,
  login: string,
  { problems, isAcceptance }: Excused,
): Promise<boolean> {
  const stored = forge.recordsFor(target);
  const first = await Promise.all(problems.map(({ finding }) => stored.ofCommit(finding.firstSeen)));
  const records = [
    ...problems.map(({ record }) => record),
    ...first.flatMap(({ rfds }) => synthesesOf(rfds)),
  ];
  const named = [target.pull?.author, ...records.map(({ pushedBy }) => pushedBy)].filter(Boolean);
  if (named.length === 0 || named.some((author) => isSameLogin(author, login))) return true;
  const whole = isAcceptance ? [await wholePullRequest(target, target.range.head)] : [];
  const ranges = [...records.map(({ range }) => range), ...whole];
  for (const range of new Map(ranges.map((each) => [`${each.base} ${each.head}`, each])).values())
    if (await hasHandIn(target, login, range)) return true;
  return false;
}

export function criticalProblems({ ledger }: BranchState): Problem[] {
  return ledger.open.filter(({ finding, inherited }) => !inherited && finding.severity === 'critical');
}

/**
 * A file says nothing reliable of who wrote it, and only this run knows who pushed it. So each acceptance and rejection
 * that a push brings is put on record again, with that name and with what it may excuse. Those whose push no run saw are
 * recorded without a name, or they would pass for the word of whoever pushes next.
 */
export async function vetPushedWords(forge: Forge, target: Target, request: ChangeRequest): Promise<void> {
  await disownMergedRecords(forge, target);
  const records = forge.recordsFor(target);
  const brought = await records.broughtWords();
  if (brought.acceptances.length + brought.decisions.length === 0) return;
  const range = await rangeOfPush(target, request);
  const pushed = range && (await forge.recordsFor({ ...target, range }).broughtWords());
  const pushedKeys = new Set(pushed ? [...pushed.acceptances, ...pushed.decisions].map(keyOf) : []);

  /** `excused` is null for a word on another branch, whose authors are not known here. */
  const vet = async <Word extends Acceptance | Decision>(
    word: Word,
    excused: Excused | null,
  ): Promise<Word> => {
    const pushedBy = pushedKeys.has(keyOf(word)) ? request.pusher : undefined;
    // Whoever pushes code along with the file is an author of what it accepts.
    const mayExcuse =
      excused === null || pushed?.hasCode
        ? await mayExcuseCritical(forge, { ...target, pull: null }, pushedBy, { problems: [] })
        : await mayExcuseCritical(forge, target, pushedBy, excused);
    return { ...word, pushedBy, exceptCritical: !mayExcuse };
  };
  const state = await judge({ records }, { ...target, head: target.range.head });
  const code = await codeDigest(target.git, target.range.head);
  const files: TextFile[] = [];
  for (const acceptance of brought.acceptances) {
    const excused =
      acceptance.code === code ? { problems: criticalProblems(state), isAcceptance: true } : null;
    files.push(acceptanceFile(await vet(acceptance, excused)));
  }
  for (const decision of brought.decisions) {
    const { id, files: listed } = decision.finding;
    const problem = state.ledger.get(id);
    // A rejection also holds for the same problem in other words, so the file does not choose the words.
    const finding = problem
      ? { ...problem.finding, id, files: listed, dismissed: undefined }
      : decision.finding;
    const vetted = await vet({ ...decision, finding }, problem ? { problems: [problem] } : null);
    files.push(decisionFile(vetted, 'full-mode', forge.disclosure.sealingKey));
  }
  await forge.archiveFor(target).saveDecisions(files);
}

/** How far the closing of an issue counts. */
export type Say = 'none' | 'except-critical' | 'full';

/**
 * The triage role can close an issue without write access. And the rule on authors holds for the issue about their own
 * branch, which may have no pull request yet.
 */
export async function sayOfCloser(
  forge: Forge,
  target: Target,
  { finding, history, closed }: OwnIssue,
): Promise<Say> {
  if (closed?.by?.isPerson && (await roleOf(forge.client, closed.by.login)) === 'none') return 'none';
  if (closed?.reason !== 'not_planned' || history.branch === undefined) return 'full';
  const [pull = null] = await openPullRequests(forge.client, history.branch);
  const { rfds } = await forge.recordsFor(target).ofCommit(history.openedBy);
  const found = synthesesOf(rfds).flatMap((record) =>
    record.pushedBy === undefined ? [] : { record, finding },
  );
  const isAuthorKnown = pull !== null || found.length > 0;
  if (
    !isAuthorKnown ||
    (await mayExcuseCritical(forge, { ...target, pull }, closed.by?.login, { problems: found }))
  )
    return 'full';
  return finding.severity === 'critical' ? 'none' : 'except-critical';
}
