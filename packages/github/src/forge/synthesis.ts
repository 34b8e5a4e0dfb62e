import { isDeepStrictEqual } from 'node:util';
import { createAgent } from '@ironworks/core/agents/create-agent.js';
import { IronworksError } from '@ironworks/core/base/errors.js';
import { readChange } from '@ironworks/core/change/read-change.js';
import type { SynthesisConfig } from '@ironworks/core/config/synthesis-config.js';
import { Workspace } from '@ironworks/core/git/workspace.js';
import { recall } from '@ironworks/core/history/stored-history.js';
import type { Recheck, StoredRfd, SynthesisRecord } from '@ironworks/core/model/record.js';
import type { Plan } from '@ironworks/core/plan/plan.js';
import { rfdUrl } from '@ironworks/core/rfd/links.js';
import { shouldReplace } from '@ironworks/core/rfd/replace.js';
import { isSettled } from '@ironworks/core/synthesis/inputs-digest.js';
import { synthesize, worthRecording } from '@ironworks/core/synthesis/synthesize.js';
import { missingCredential } from '../action/agent-inputs.js';
import { cancellable } from '../action/cancellation.js';
import { log } from '../action/log.js';
import { loadSynthesisConfig } from '../config.js';
import { syncIssues, withIssues } from '../issues/sync.js';
import { Archive, type Saved } from '../records/archive.js';
import { acceptancesAt, synthesisAmong } from '../records/store.js';
import { readAppRepos } from './app-repos.js';
import { type ExpectationInput, expectedPlan } from './expectation.js';
import type { Forge } from './forge.js';
import { laterFixes } from './later-fixes.js';

export interface Reviewed extends ExpectationInput {
  plan: Plan;
  configNotes: string[];
  /** The commit's own RFDs. */
  stored: StoredRfd[];
}

export interface Synthesis {
  record: SynthesisRecord;
  saved: Saved;
  archive: Archive;
  /** The ids of problems that a later push has fixed already. */
  fixedSince: ReadonlySet<string>;
  problems: string[];
}

/**
 * Leaves the commit's synthesis and its issues up to date. Models are paid only for reviews that are new, but the
 * rest is always gone through, since an earlier job may have died halfway. Null when there is nothing to record.
 */
export async function completeSynthesis(forge: Forge, reviewed: Reviewed): Promise<Synthesis | null> {
  const { target, settings, disclosure } = forge;
  if (disclosure.problem !== null) throw new IronworksError(disclosure.problem);
  const config = await loadSynthesisConfig(target, settings.synthesisConfig, settings.historyToken);
  const archive = new Archive(target, settings, disclosure, reviewed.stored);
  const existing = synthesisAmong(reviewed.stored);
  const problems: string[] = [];

  let record = existing?.record;
  if (record === undefined || settings.force || isOutdated(record, forge, reviewed)) {
    if (reviewed.reviews.length > 0) await archive.check();
    const fresh = await cancellable((signal) => synthesizeAnew(forge, reviewed, config, signal));
    if (record === undefined && !worthRecording(fresh)) return null;
    if (record === undefined || shouldReplace(record, fresh)) record = fresh;
    if (hasModelFindings(reviewed) && settings.agents.length === 0) {
      problems.push(
        `No model matched or verified these findings. ${missingCredential('claude', 'start forge by hand with force')}`,
      );
    }
  } else {
    log.info('The synthesis holds these reviews already.');
  }

  // A rerun of an old push must not raise what a later one has fixed.
  const fixedSince = new Set((await laterFixes(target, reviewed.store, record)).keys());
  const sync = { ...forge, config: config.issues, links: archive.links(record), fixedSince };
  const keepsIssues = settings.createsIssues && config.issues.enabled;
  if (keepsIssues) {
    const synced = await syncIssues({ ...sync, record });
    record = synced.record;
    problems.push(...synced.problems);
  } else {
    record = withIssues(record, new Map(), 'Opening issues is switched off.');
  }

  const isStored =
    existing !== undefined && isDeepStrictEqual(JSON.parse(JSON.stringify(record)), existing.record);
  const saved = isStored ? archive.placeOf(existing) : await archive.save(record);
  // Until this commit, the forge of an earlier push knew of no fix, and may have opened the issue just now.
  if (keepsIssues && !isStored && problems.length === 0 && record.rechecks.some(isFixWithNoIssue)) {
    problems.push(...(await syncIssues({ ...sync, record })).problems);
  }
  return { record, saved, archive, fixedSince, problems };
}

function isFixWithNoIssue({ result, finding }: Recheck): boolean {
  return result === 'fixed' && finding.issue === undefined && finding.tier !== 'deferred';
}

/** Without any, there is nothing to match, verify or look up in other repositories. */
function hasModelFindings({ plan, reviews }: Reviewed): boolean {
  return !plan.reusesAll && reviews.some(({ findings }) => findings.length > 0);
}

function isOutdated(record: SynthesisRecord, { target }: Forge, { reviews, plan }: Reviewed): boolean {
  const hasReachedDefault = target.branch === target.defaultBranch && record.branch !== target.branch;
  const isCoveredSince = plan.reusesAll && record.status !== 'complete';
  return !isSettled(record, reviews) || hasReachedDefault || isCoveredSince;
}

async function synthesizeAnew(
  forge: Forge,
  reviewed: Reviewed,
  config: SynthesisConfig,
  signal: AbortSignal,
): Promise<SynthesisRecord> {
  const { target, settings, closures } = forge;
  const { git, range, repository } = target;
  const { store, reviews } = reviewed;
  const [memory, others, acceptances] = await Promise.all([
    recall(store, { limit: config.history_rfds, sealKey: settings.sealKey, decisions: closures }),
    hasModelFindings(reviewed) ? readAppRepos(forge, config) : { histories: [], notes: [] },
    acceptancesAt(git, range.head, store),
  ]);
  const { noisyClasses } = memory;
  const plan = noisyClasses.length === 0 ? reviewed.plan : await expectedPlan({ ...reviewed, noisyClasses });
  const notes = [...reviewed.configNotes, ...memory.notes, ...others.notes];
  for (const note of notes) log.warn(note);

  const workspace = new Workspace(git, range.head);
  try {
    const record = await synthesize({
      ...target,
      ...memory,
      plan,
      change: await readChange(git, plan.range, target.defaultRef),
      reviews,
      promptConfig: reviewed.config,
      config,
      repository: `${repository.owner}/${repository.repo}`,
      histories: [
        { repository: null, rfds: memory.rfds, rfdUrl: (rfd) => rfdUrl(repository.webUrl, rfd) },
        ...others.histories,
      ],
      acceptances,
      agents: Object.fromEntries(
        settings.agents.map((agent) => [agent.vendor, createAgent(agent, log, signal)]),
      ),
      workspace,
      notes,
      reporter: log,
    });
    // A rerun would keep this record, with its findings unverified.
    if (signal.aborted) throw new IronworksError('Forge was cancelled. Rerun it.');
    return record;
  } finally {
    await workspace.dispose();
  }
}
