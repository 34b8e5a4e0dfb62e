import { IronworksError } from '@ironworks/core/base/errors.js';
import type { SynthesisConfig } from '@ironworks/core/config/synthesis-config.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { stands } from '@ironworks/core/model/verdict.js';
import { allFindings } from '@ironworks/core/rfd/seal.js';
import { log } from '../action/log.js';
import { explain, isInDoubt } from '../client.js';
import { statusOf } from '../requests.js';
import type { Target } from '../target.js';
import { type IssuePlan, type Problem, planIssues, problemsOf, type Relation } from './decide.js';
import { listOwnIssues, type OwnIssue } from './own-issues.js';
import { type IssueWriter, writeIssue } from './write.js';

/** The first round opens issues, the second any whose request was lost, and the last only closes duplicates. */
const ROUNDS = 3;
const TURNED_OFF = 'Issues are turned off in this repository. Turn them on, or set create-issues to false.';

const DONE = {
  create: 'opened',
  update: 'updated',
  reopen: 'reopened',
  close: 'closed as fixed',
  duplicate: 'closed as a duplicate',
};

export interface IssueSync extends Omit<IssueWriter, 'labels'> {
  target: Target;
  config: SynthesisConfig['issues'];
  /** The ids of problems that a later push has fixed already. */
  fixedSince: ReadonlySet<string>;
}

export interface Synced {
  /** With its issue numbers, and the reason for each one that is missing. */
  record: SynthesisRecord;
  problems: string[];
}

/** Brings the issues in line with a synthesis. Whatever GitHub answers, the findings come back whole. */
export async function syncIssues(sync: IssueSync): Promise<Synced> {
  const { record } = sync;
  if (allFindings(record).length === 0) return { record, problems: [] };
  const issues = new Map<number, OwnIssue>();
  const failures = await writeUntilSettled(sync, issues).catch((error: unknown) => [error]);

  const messages = [...new Set(failures.map(describe))];
  if (messages.includes(TURNED_OFF)) log.warn(TURNED_OFF);
  const { outcomes } = await planFor(sync, issues);
  return {
    record: withIssues(record, outcomes, messages[0] ?? 'GitHub did not take it. Rerun forge.'),
    problems: messages.filter((message) => message !== TURNED_OFF),
  };
}

/** Keeps `issues` up to date, and returns the failures of the last round. */
async function writeUntilSettled(sync: IssueSync, issues: Map<number, OwnIssue>): Promise<unknown[]> {
  const writer = { ...sync, labels: sync.config.labels };
  for (let round = 1; ; round++) {
    // There is no lock across commits, and a create that failed may have happened: a new list shows both.
    for (const issue of await listOwnIssues(sync.client, 'all', sync.disclosure.key))
      issues.set(issue.number, issue);
    const { writes } = await planFor(sync, issues);
    const failures: unknown[] = [];
    for (const write of writes) {
      if (write.kind === 'create' && round === ROUNDS) {
        failures.push(new IronworksError('GitHub failed twice to open one. Rerun this job later'));
        continue;
      }
      try {
        const issue = await writeIssue(write, writer);
        issues.set(issue.number, issue);
        log.info(`Issue ${issue.number}: ${DONE[write.kind]}.`);
      } catch (error) {
        if (stopsAllWrites(error)) throw error;
        failures.push(error);
      }
    }
    if (round === ROUNDS || !writes.some(({ kind }) => kind === 'create')) return failures;
  }
}

/** One bad item must not cost the others their issues, but no write follows one that is not allowed. */
function stopsAllWrites(error: unknown): boolean {
  return !isInDoubt(error) && statusOf(error) !== 422;
}

function describe(error: unknown): string {
  return statusOf(error) === 410 ? TURNED_OFF : explain(error, 'write the issues', 'issues: write');
}

/** Notes each finding's issue. `noIssue` is the reason for those of the issue tier that the outcomes leave out. */
export function withIssues(
  record: SynthesisRecord,
  outcomes: IssuePlan['outcomes'],
  noIssue: string,
): SynthesisRecord {
  const noted = (finding: RankedFinding, isDue: boolean): RankedFinding => {
    const outcome = outcomes.get(finding.id) ?? (isDue && finding.issue === undefined ? { noIssue } : null);
    return outcome === null ? finding : { ...finding, issue: outcome.issue, noIssue: outcome.noIssue };
  };
  return {
    ...record,
    findings: record.findings.map((finding) => noted(finding, finding.tier === 'issue' && stands(finding))),
    standing: record.standing.map((finding) => noted(finding, false)),
  };
}

async function planFor(
  { target, record, config, fixedSince }: IssueSync,
  known: ReadonlyMap<number, OwnIssue>,
): Promise<IssuePlan> {
  const issues = [...known.values()].sort((a, b) => a.number - b.number);
  const { head } = record.range;
  const problems = problemsOf(record, issues);
  const { git, branch, defaultBranch, defaultRef } = target;
  const isMerged = await isAncestor(git, head, defaultRef);
  const onDefault = branch === defaultBranch || isMerged;
  const isWithdrawn = !isMerged && branch !== null && !(await isAncestor(git, head, remoteRef(branch)));
  // An open issue of a problem that merely stands is written to once, when that reaches the default branch.
  const mayChange = ({ news, issues: own }: Problem): boolean =>
    news !== 'standing' ||
    own.some(({ closed, history }) => closed !== null || (onDefault && !history.onDefault));
  const relations = await relationsOf(target, problems.filter(mayChange));
  const opened = issues.filter(
    ({ history, closed }) => history.openedBy === head && closed?.reason !== 'duplicate',
  );
  const room = config.max_per_push - opened.length;
  return planIssues(problems, {
    head,
    date: record.date,
    onDefault,
    isWithdrawn,
    relations,
    fixedSince,
    room,
  });
}

async function relationsOf(
  { git, range, defaultRef }: Target,
  problems: readonly Problem[],
): Promise<Map<string, Relation>> {
  const named = problems
    .flatMap(({ issues }) => issues)
    .flatMap(({ history }) => [history.lastSeen, history.fix?.sha ?? []].flat());
  const relations = new Map<string, Relation>();
  for (const sha of new Set(named)) {
    const [isOlder, isNewer, onDefault] = await Promise.all([
      isAncestor(git, sha, range.head),
      isAncestor(git, range.head, sha),
      isAncestor(git, sha, defaultRef),
    ]);
    const order = isOlder ? (isNewer ? 'same' : 'older') : isNewer ? 'newer' : 'unrelated';
    relations.set(sha, { order, onDefault });
  }
  return relations;
}
