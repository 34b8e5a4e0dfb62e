import { append } from '@ironworks/core/base/collections.js';
import type { SynthesisConfig } from '@ironworks/core/config/synthesis-config.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { rfdName } from '@ironworks/core/model/names.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { isSynthesis, synthesesOf } from '@ironworks/core/model/record.js';
import { stands } from '@ironworks/core/model/verdict.js';
import type { Problem } from '@ironworks/core/problems/ledger.js';
import type { Links } from '@ironworks/core/rfd/links.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { log } from '../action/log.js';
import { explain, isInDoubt } from '../client.js';
import { loadSynthesisConfig } from '../config.js';
import type { BranchView } from '../forge/branch-view.js';
import { viewBranch } from '../forge/branch-view.js';
import type { Forge } from '../forge/forge.js';
import { statusOf } from '../requests.js';
import { onDefaultBranch } from '../target.js';
import { abandonedAmong, droppedAmong } from './abandoned.js';
import type { IssuePlan, IssueWrite, Situation } from './decide.js';
import { planIssues, SWITCHED_OFF } from './decide.js';
import { writeIssue } from './write.js';

const TURNED_OFF = 'Issues are turned off in this repository. Turn them on, or set create-issues to false.';
const DONE: Record<IssueWrite['kind'], string> = {
  create: 'opened',
  update: 'updated',
  reopen: 'reopened',
  close: 'closed as fixed',
  dismiss: 'closed as dismissed',
  duplicate: 'closed as a duplicate',
  abandon: 'closed with its code',
};

/**
 * Opens the issues that a synthesis calls for, before it is stored, and notes each finding's number or why it has none.
 * Whatever GitHub answers, the findings come back whole.
 */
export async function openNewIssues(
  forge: Forge,
  view: BranchView,
  record: SynthesisRecord,
  links: Links,
): Promise<SynthesisRecord> {
  const { head } = record.range;
  const config = await issueConfig(forge, view);
  const outcomes: IssuePlan['outcomes'] = new Map();
  let failure: string | undefined = config === null ? SWITCHED_OFF : undefined;
  let others: OtherBranches | undefined;
  // A create that failed may have happened, so a second try starts from a new list.
  for (let tries = 1; config !== null && !view.isGone; tries++) {
    // With no list, a new issue could be a second one.
    if (forge.issues.failure !== null && record.findings.some(({ tier }) => tier === 'issue')) {
      failure = describe(forge.issues.failure);
      report(forge, [forge.issues.failure]);
      break;
    }
    others ??= await otherBranchesOf(forge, view);
    const plan = planIssues(forge.issues.all, situationOf(forge, view, others, head, config));
    for (const [problem, outcome] of plan.outcomes) outcomes.set(problem, outcome);
    const creates = plan.writes.filter(({ kind }) => kind === 'create');
    if (creates.length === 0 || tries > 2) break;
    const errors = await writeAll(creates, forge, { view, config, pending: { head, links } });
    failure = errors.map(describe)[0];
    if (errors.some((error) => !isInDoubt(error))) tries = 2;
    else if (errors.length > 0) await forge.issues.refresh();
    if (tries === 2) report(forge, errors);
  }

  const noted = (finding: RankedFinding): RankedFinding => {
    const problem = view.state.ledger.get(finding.id);
    const outcome = problem && outcomes.get(problem);
    if (outcome) return { ...finding, issue: outcome.issue, noIssue: outcome.noIssue };
    if (finding.tier !== 'issue' || !stands(finding) || finding.issue !== undefined) return finding;
    const isHere = problem !== undefined && !view.isGone;
    const reason = !isHere
      ? 'Its commit is no longer on the branch.'
      : problem.inherited
        ? 'It comes from the base branch.'
        : 'A later push has fixed it.';
    return { ...finding, noIssue: failure ?? reason };
  };
  return { ...record, findings: record.findings.map(noted) };
}

/**
 * Brings every issue in line with the ledgers of the branch and of the default branch, so that any run finishes what
 * another left undone, and takes back what it wrote itself of an issue that has passed to the default branch since.
 */
export async function syncIssues(forge: Forge, view: BranchView): Promise<void> {
  const isFiled = view.state.ledger.problems.some(({ finding }) => finding.issue !== undefined);
  if (forge.issues.all.length === 0 && !isFiled) return;
  const config = await issueConfig(forge, view);
  if (config === null) return;
  if (forge.issues.failure !== null) return report(forge, [forge.issues.failure]);
  const others = await otherBranchesOf(forge, view);
  const { main } = others;
  const held = new Set<number | undefined>();
  for (const each of new Set([main, view].filter(({ isGone }) => !isGone))) {
    const situation = situationOf(forge, each, others, each.target.range.head, config);
    const plan = planIssues(forge.issues.all, situation);
    const writes = plan.writes.filter(({ kind }) => kind !== 'create');
    report(forge, await writeAll(writes, forge, { view: each, config }));
    for (const { issue } of plan.outcomes.values()) held.add(issue);
  }
  const unheld = forge.issues.all.filter(({ number, closed }) => closed === null && !held.has(number));
  const orphans = unheld.filter(({ number }) => others.orphans.has(number));
  const abandoned = [
    ...(await abandonedAmong(orphans, forge, main)).map(
      (issue) => ({ kind: 'abandon', issue, by: 'deletion' }) as const,
    ),
    ...(await droppedAmong(unheld, view)).map(
      (issue) => ({ kind: 'abandon', issue, by: 'force-push' }) as const,
    ),
  ];
  report(forge, await writeAll(abandoned, forge, { view, config }));
}

type IssueConfig = SynthesisConfig['issues'];

/** Null where issues are switched off. */
async function issueConfig({ settings }: Forge, { target }: BranchView): Promise<IssueConfig | null> {
  const { issues } = await loadSynthesisConfig(target, settings.synthesisConfig, settings.historyToken);
  return settings.createsIssues && issues.enabled && !target.isGuest ? issues : null;
}

function situationOf(
  forge: Forge,
  view: BranchView,
  { main, orphans, lackedFixes }: OtherBranches,
  head: string,
  config: IssueConfig,
): Situation {
  const opened = forge.issues.all.filter(
    ({ history, closed }) => history.openedBy === head && closed?.reason !== 'duplicate',
  );
  return {
    problems: view.state.ledger.problems,
    branch: view.target.branch,
    isDefault: view === main,
    head,
    isOpenOnDefault: ({ ids }) => ids.some((id) => main.state.ledger.get(id)?.state === 'open'),
    lacksFix: (issue, problem) => lackedFixes.get(issue.number)?.includes(problem) ?? false,
    isOrphan: ({ number }) => orphans.has(number),
    room: config.max_per_push - opened.length,
  };
}

/** The default branch, and how the side branches' open issues stand to it, by their numbers. */
interface OtherBranches {
  main: BranchView;
  /** Those whose branch no longer exists. */
  orphans: ReadonlySet<number>;
  /** The problems of an issue's file that the default branch has fixed since the side branch left it. */
  lackedFixes: ReadonlyMap<number, Problem[]>;
}

async function otherBranchesOf(forge: Forge, view: BranchView): Promise<OtherBranches> {
  const { target, records } = view;
  const ofSides = forge.issues.all.filter(({ history, closed }) => !history.onDefault && closed === null);
  const heads = ofSides.length > 0 ? await target.git.lines(['ls-remote', '--heads', 'origin']) : [];
  const branches = new Set(heads.map((line) => line.replace(/^\S+\trefs\/heads\//, '')));
  const isDefault = target.branch === target.defaultBranch;
  const main = isDefault ? view : await viewBranch(forge, onDefaultBranch(target));
  const fixed = main.state.ledger.problems.filter(({ state }) => state === 'fixed');
  const orphans = new Set<number>();
  const lackedFixes = new Map<number, Problem[]>();
  for (const { number, history, finding } of ofSides) {
    for (const problem of fixed.filter((each) => each.finding.path === finding.path)) {
      const fix = problem.checked?.record.range.head;
      if (fix && !(await isAncestor(target.git, fix, history.lastSeen))) append(lackedFixes, number, problem);
    }
    // An issue of format 1 does not name its branch, but the synthesis that last saw the problem does.
    const holder = history.branch ?? synthesesOf((await records.ofCommit(history.lastSeen)).rfds)[0]?.branch;
    if (holder && !branches.has(holder)) orphans.add(number);
  }
  return { main, orphans, lackedFixes };
}

interface Batch {
  view: BranchView;
  config: IssueConfig;
  /** The links of a synthesis that is not stored yet. */
  pending?: { head: string; links: Links };
}

/** Gives the failures. One bad item must not cost the others their issues, but no write follows one that is not allowed. */
async function writeAll(
  writes: readonly IssueWrite[],
  forge: Forge,
  { view, config, pending }: Batch,
): Promise<unknown[]> {
  const { client, disclosure } = forge;
  const urlOf = async (record: SynthesisRecord): Promise<string | null> => {
    if (pending?.head === record.range.head) return pending.links.rfd(rfdName(record));
    const stored = (await view.records.ofCommit(record.range.head)).rfds.find(isSynthesis);
    return stored ? view.records.urlOf(stored) : null;
  };
  const writer = {
    client,
    disclosure,
    urlOf,
    labels: config.labels,
    links: webLinks(view.target.repository.webUrl),
  };
  const errors: unknown[] = [];
  for (const write of writes) {
    try {
      const issue = await writeIssue(write, writer);
      forge.issues.note(issue);
      log.info(`Issue ${issue.number}: ${DONE[write.kind]}.`);
    } catch (error) {
      errors.push(error);
      if (!isInDoubt(error) && statusOf(error) !== 422) break;
    }
  }
  return errors;
}

function report({ problems }: Forge, errors: readonly unknown[]): void {
  for (const message of new Set(errors.map(describe))) {
    if (message === TURNED_OFF) log.warn(message);
    else problems.add(message);
  }
}

function describe(error: unknown): string {
  return statusOf(error) === 410 ? TURNED_OFF : explain(error, 'write the issues', 'issues: write');
}
