import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { IronworksError } from '@ironworks/core/base/errors.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { isSynthesis } from '@ironworks/core/model/record.js';
import { totalUsage } from '@ironworks/core/model/usage.js';
import { isUrgent, stands } from '@ironworks/core/model/verdict.js';
import type { SynthesizeOptions } from '@ironworks/core/pipeline/synthesize.js';
import { synthesize } from '@ironworks/core/pipeline/synthesize.js';
import type { Plan } from '@ironworks/core/plan/plan.js';
import type { Ledger } from '@ironworks/core/problems/ledger.js';
import { writeWhole } from '@ironworks/core/rfd/local-folder.js';
import { renderReport } from '@ironworks/core/rfd/render.js';
import { shouldReplace } from '@ironworks/core/rfd/replace.js';
import { toSarif } from '@ironworks/core/rfd/sarif.js';
import { withAllStanding } from '@ironworks/core/synthesis/checkpoint.js';
import { worthRecording } from '@ironworks/core/synthesis/forge-synthesis.js';
import { missingCredential } from '../action/agent-inputs.js';
import { recordOutputs } from '../action/outputs.js';
import type { ActionResult } from '../action/run-action.js';
import { openNewIssues } from '../issues/sync.js';
import type { Job } from '../job.js';
import { withAgents } from '../job.js';
import type { Saved } from '../records/archive.js';
import { viewBranch } from './branch-view.js';
import type { Forge } from './forge.js';
export interface Synthesis {
  record: SynthesisRecord;
  saved: Saved;
}

/**
 * Leaves the commit's synthesis on record, with the numbers of its new issues. Models are paid only for reviews that
 * are new. Null when there is nothing to record.
 */
export async function recordSynthesis(
  forge: Forge,
  job: Job,
  planned: Plan,
  force: SynthesizeOptions['force'],
): Promise<Synthesis | null> {
  const { settings, disclosure } = forge;
  const { target } = job;
  const { rfds: stored } = await job.records.ofCommit(target.range.head);
  const archive = forge.archiveFor(target, stored);
  const existing = stored.find(isSynthesis);
  const hasFindings = !planned.reusesAll && planned.reviews.some(({ findings }) => findings.length > 0);
  // Where no reviewer had anything to send, there is no model's finding to seal.
  if (disclosure.problem !== null && planned.reviews.some(({ status }) => status !== 'skipped'))
    throw new IronworksError(disclosure.problem);

  const beforePaying = async (): Promise<void> => {
    if (planned.reviews.length > 0) await archive.check();
    if (hasFindings && settings.agents.length === 0) {
      forge.problems.add(
        `No model matched or verified these findings. ${missingCredential('claude', 'start forge by hand with force')}`,
      );
    }
  };
  const fresh = await withAgents(job, settings.agents, async (runtime, signal) => {
    const record = await synthesize(runtime, planned, { force, beforePaying });
    // A rerun would keep this record, with its findings unverified.
    if (signal.aborted) throw new IronworksError('Forge was cancelled. Rerun it.');
    return record;
  });
  if (existing === undefined && !worthRecording(fresh)) return null;

  let record = existing === undefined || shouldReplace(existing.record, fresh) ? fresh : existing.record;
  if (record.findings.some(isUrgent)) {
    // Another push's forge may have named the same problems while this one's agents were at work.
    await forge.look(target);
    const view = await viewBranch(forge, target, record);
    if (record !== existing?.record) record = withAgreedIds(record, view.state.ledger);
    record = await openNewIssues(forge, view, record, await archive.links(record));
  }
  return { record, saved: await archive.save(record) };
}

/** Each new finding takes the id under which another synthesis has published the same problem. */
function withAgreedIds(record: SynthesisRecord, ledger: Ledger): SynthesisRecord {
  const findings = record.findings.map((finding) => {
    const isNew = finding.firstSeen === record.range.head && finding.issue === undefined;
    const id = isNew ? ledger.get(finding.id)?.ids.find((other) => other !== finding.id) : undefined;
    return id === undefined ? finding : { ...finding, id };
  });
  return { ...record, findings };
}

/** What later steps and the job's summary get of a synthesis. It writes the SARIF file, where one is asked for. */
export function reportSynthesis(
  { settings, disclosure }: Forge,
  { saved, ...synthesis }: Synthesis,
  open: readonly RankedFinding[],
  branch: string | null,
): ActionResult {
  const record = disclosure.record(withAllStanding(synthesis.record, open));
  const { sarifFile } = settings;
  if (sarifFile !== undefined) {
    mkdirSync(dirname(resolve(sarifFile)), { recursive: true });
    writeWhole(sarifFile, JSON.stringify(toSarif(record, saved.path)));
  }

  return {
    outputs: {
      ...recordOutputs(record, totalUsage([record.usage, ...record.reviews.map(({ usage }) => usage)])),
      actionable: record.findings.filter((finding) => finding.tier !== 'deferred' && stands(finding)).length,
      'verdict-branch': branch,
      rfd: saved.path,
      'rfd-branch': saved.branch,
      rfds: JSON.stringify([...saved.reviews, saved.path]),
      issues: JSON.stringify(record.findings.flatMap(({ issue }) => issue ?? [])),
      'sarif-file': sarifFile,
    },
    summary: renderReport(disclosure.record(synthesis.record), saved.links),
    url: saved.url,
    notes: saved.notes,
  };
}
