import { staleSynthesis } from '@ironworks/core/gate/stale-synthesis.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { short } from '@ironworks/core/model/change.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { type SynthesisRecord, synthesesOf } from '@ironworks/core/model/record.js';
import { log } from '../action/log.js';
import type { Conclusion } from '../check/judgement.js';
import { planJob } from '../job.js';
import { sourcesOf } from '../records/branches.js';
import type { Target } from '../target.js';
import { viewBranch } from './branch-view.js';
import type { Forge } from './forge.js';
import { publish } from './publish.js';
import { recordSynthesis } from './synthesis.js';

/** Each further round means that another job wrote a record meanwhile, and that job goes over the branch too. */
const MOST_ROUNDS = 6;

export interface Settled {
  conclusion: Conclusion;
  /** The branch's open problems at the job's own commit. */
  open: RankedFinding[];
}

/** What one look at a branch shows. */
interface Look {
  /** Changes with every commit to the branches that matter. */
  tips: string;
  stale: SynthesisRecord | null;
}

/** What this job has done so far. */
interface Done {
  rewritten: Set<string>;
  publishedAt: string | null;
}

function whatIsDue({ tips, stale }: Look, done: Done): SynthesisRecord | 'publish' | null {
  if (stale !== null && !done.rewritten.has(stale.range.head)) return stale;
  return tips === done.publishedAt ? null : 'publish';
}

/**
 * Brings GitHub in line with the records: look, work out what is due, do it. Jobs of other commits write the same
 * issues, checks and comments with no lock, so this one ends only once nothing has moved since it published.
 */
export async function settle(forge: Forge, target: Target): Promise<Settled> {
  const done: Done = { rewritten: new Set(), publishedAt: null };
  let settled: Settled = { conclusion: 'failure', open: [] };
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    await forge.look(target);
    const tips = await tipsOf(target);
    if (tips === done.publishedAt) break;
    const view = await viewBranch(forge, target);
    const { decisions } = await view.records.decided(view.target.range.head);
    const [own] = synthesesOf((await view.records.ofCommit(target.range.head)).rfds);
    const stale =
      view.isGone || !forge.mayCallModels || forge.disclosure.problem !== null
        ? null
        : await staleSynthesis(target.git, view.state, decisions, own);
    const due = whatIsDue({ tips, stale }, done);
    if (due === null) break;
    if (due === 'publish') {
      settled = await publish(forge, target, view);
      done.publishedAt = tips;
    } else {
      log.info(
        `The synthesis of ${short(due.range.head)} has not asked whether a problem is fixed, so it is written again.`,
      );
      done.rewritten.add(due.range.head);
      const job = await forge.jobFor({ ...view.target, range: due.range });
      await recordSynthesis(forge, job, await planJob(job, { asReviewed: true }), 'recheck');
    }
  }
  return settled;
}

async function tipsOf(target: Target): Promise<string> {
  const branches = [...sourcesOf(target), target.branch ?? []].flat();
  return (await Promise.all(branches.map((branch) => findCommit(target.git, remoteRef(branch))))).join();
}
