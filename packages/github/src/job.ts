import type { AgentSettings } from '@ironworks/core/agents/agent.js';
import { createAgent } from '@ironworks/core/agents/create-agent.js';
import { branchRange } from '@ironworks/core/change/read-change.js';
import type { SkipTokens } from '@ironworks/core/change/skip-tokens.js';
import { tokensAt } from '@ironworks/core/change/skip-tokens.js';
import { resolveCommit } from '@ironworks/core/git/repository.js';
import { isLongLived } from '@ironworks/core/history/base-branch.js';
import { branchOf } from '@ironworks/core/history/lineage.js';
import type { Range } from '@ironworks/core/model/change.js';
import type { ReviewRequest } from '@ironworks/core/pipeline/plan.js';
import { plan } from '@ironworks/core/pipeline/plan.js';
import type { ReviewOptions } from '@ironworks/core/pipeline/review.js';
import type { Runtime } from '@ironworks/core/pipeline/runtime.js';
import type { Plan } from '@ironworks/core/plan/plan.js';
import { agentOf, USUAL_VENDOR } from '@ironworks/core/problems/agent-calls.js';
import { missingCredential, vendorInput } from './action/agent-inputs.js';
import { log } from './action/log.js';
import type { Settings } from './action/settings.js';
import { unavailableReviewers } from './availability.js';
import { loadPromptConfig, loadSynthesisConfig } from './config.js';
import type { Disclosure } from './disclosure.js';
import { goalOf } from './pull-request/pull.js';
import type { Access } from './records/github-records.js';
import { GitHubRecords } from './records/github-records.js';
import type { Target } from './target.js';

/** The pipeline's runtime in a job, and the change that the job is about. */
export interface Job extends Runtime {
  target: Target;
  records: GitHubRecords;
  /** The skip tokens that count for this change. */
  tokens: SkipTokens;
  /** Why the reviewer config could not be read. The defaults then stand in, so that this can be put on record. */
  configProblem: string | null;
}

interface JobSettings extends Settings {
  synthesisConfig?: string | undefined;
}

export async function openJob(target: Target, settings: JobSettings, access: Access = {}): Promise<Job> {
  const { git, range, repository, isManual, pull, client, pushedBy } = target;
  const settingsFrom = await settingsCommit(target);
  const [{ config, atHead, problem, notes }, tokens] = await Promise.all([
    loadPromptConfig(
      { ...target, range: settingsRange(target, settingsFrom) },
      settings,
      settingsFrom !== undefined,
    ),
    isManual || target.isGuest ? new Set<never>() : tokensAt(git, range.head),
  ]);
  return {
    git,
    target,
    records: new GitHubRecords(target, access),
    tokens,
    promptConfig: config,
    headPromptConfig: atHead,
    settingsFrom,
    configProblem: problem,
    notes,
    synthesisConfig: () => loadSynthesisConfig(target, settings.synthesisConfig, settings.historyToken),
    repository: `${repository.owner}/${repository.repo}`,
    agents: {},
    goal: async () => (pull === null ? [] : goalOf(client, pull)),
    pushedBy,
    reporter: log,
  };
}

/**
 * The commit whose config, conventions and workflows count for a side branch or a guest. No push of a branch steers the
 * review of its next one. A fork chooses even where it starts, so it gets its target's newest.
 */
async function settingsCommit({
  git,
  range,
  branch,
  pull,
  baseRef,
  isGuest,
}: Target): Promise<string | undefined> {
  if (isGuest) return resolveCommit(git, baseRef);
  if (branch === null || branch === branchOf(baseRef) || (pull === null && isLongLived(branch)))
    return undefined;
  return (await branchRange(git, range.head, baseRef))?.base ?? undefined;
}

/** A guest's own settings do not count even where its target has none. */
function settingsRange({ range, isGuest }: Target, commit: string | undefined): Range {
  return commit === undefined ? range : { ...range, base: commit, head: isGuest ? commit : range.head };
}

/** Who reviews what. */
export async function planJob(
  job: Job,
  options: Pick<ReviewRequest, 'mode' | 'force' | 'asReviewed' | 'catchesUp' | 'reviewer'>,
): Promise<Plan> {
  const { git, range, branch, baseRef } = job.target;
  const unavailable = await unavailableReviewers(
    git,
    settingsRange(job.target, job.settingsFrom),
    job.tokens,
  );

  return plan(job, { ...options, range, branch, baseRef, unavailable, ci: true });
}

/** What a review in a job may not do without. */
export function reviewOptions({ agents, configProblem }: Job, disclosure: Disclosure): ReviewOptions {
  return {
    problem: configProblem,
    obstacle: (reviewer) =>
      disclosure.problem ??
      (agentOf(agents, reviewer) ? null : missingCredential(vendorInput() ?? USUAL_VENDOR[reviewer])),
    hides: (finding) => disclosure.hides(finding),
  };
}

/** The runner cancels a step with SIGINT, then SIGTERM, and kills it within ten seconds. */
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Runs work that may start agents. On a cancellation it gets those seconds to stop them, also on a Sprite. */
export async function withAgents<Result>(
  job: Job,
  settings: readonly AgentSettings[],
  work: (job: Job, signal: AbortSignal) => Promise<Result>,
  deadline?: AbortSignal,
): Promise<Result> {
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  const signal = AbortSignal.any([controller.signal, ...(deadline ? [deadline] : [])]);
  for (const name of SIGNALS) process.on(name, cancel);
  try {
    const agents = Object.fromEntries(
      settings.map((agent) => [
        agent.reviewer ?? agent.vendor,
        createAgent({ ...agent, prices: job.promptConfig.prices }, log, signal),
      ]),
    );
    return await work({ ...job, agents }, signal);
  } finally {
    for (const name of SIGNALS) process.off(name, cancel);
  }
}
