import type { Agent } from '../agents/agent.js';
import type { Workspace } from '../git/workspace.js';
import { readBranchHistory, sortRecords } from '../history/branch-history.js';
import type { Records } from '../history/records.js';
import { readRenames } from '../history/renames.js';
import type { RankedFinding } from '../model/finding.js';
import { isTracked } from '../model/finding.js';
import type { RecheckRuling } from '../model/record.js';
import type { Reporter } from '../model/reporter.js';
import type { Usage } from '../model/usage.js';
import { classifier } from '../paths/classify.js';
import type { ReviewContext } from '../review/packet/gather.js';
import { isSensitive } from '../rfd/seal.js';
import { AgentCalls } from './agent-calls.js';
import { askIfFixed } from './ask-if-fixed.js';
import { readHeadFiles } from './head-files.js';
import { Ledger } from './ledger.js';
import { decideByCode } from './recheck.js';
import { Relocator } from './relocate-finding.js';

interface AheadInput {
  context: Pick<ReviewContext, 'git' | 'change' | 'config' | 'baseRef'>;
  records: Records;
  branch: string | null;
  agent: Agent;
  workspace: Pick<Workspace, 'path'>;
  reporter: Reporter;
}

/**
 * Asks now what forge would ask after the review: whether the change fixes the earlier findings that it touches.
 * The question then costs no time of its own, and forge often needs no agent. Forge still decides what follows.
 */
export async function recheckAhead(
  input: AheadInput,
): Promise<{ rulings: RecheckRuling[]; usages: Usage[] }> {
  const { context, agent, workspace, reporter } = input;
  const { git, change } = context;
  const { head } = change.range;
  const open = await findingsToFollow(input);
  const relocator = new Relocator(change, await readRenames(git, change.files, []));
  const files = await readHeadFiles(
    git,
    head,
    open.map((finding) => relocator.pathOf(finding)),
  );
  const classify = classifier(context.config.routing);
  const inDoubt = open
    // Only forge follows the renames of earlier pushes, and an agent could take a moved file for a deleted one.
    .filter((finding) => files.has(finding.path ?? '') || relocator.fileOf(finding) !== undefined)
    .map((finding) => relocator.follow(finding, files))
    .filter((followed) => decideByCode(followed, { change, classify }) === 'in-doubt')
    .map(({ finding }) => finding);

  const calls = new AgentCalls({ [agent.vendor]: agent }, reporter);
  const answers = await askIfFixed(inDoubt, change, { git, head, workspace, calls });
  const rulings = [...answers].flatMap(([id, ruling]) => (ruling.decision === null ? [] : { id, ...ruling }));
  return { rulings, usages: calls.usages };
}

/** Findings that may need sealing are left to forge, which decides what is published of them. */
async function findingsToFollow(input: AheadInput): Promise<RankedFinding[]> {
  const open = await openBefore(input);
  return open.filter((finding) => isTracked(finding) && finding.rule === undefined && !isSensitive(finding));
}

/** The findings that were open on the branch before this change. */
export async function openBefore({
  context,
  records,
  branch,
}: Pick<AheadInput, 'context' | 'records' | 'branch'>): Promise<RankedFinding[]> {
  const { change, baseRef } = context;
  const { head } = change.range;
  const [history, decided] = await Promise.all([
    readBranchHistory(records, { head, branch, baseRef }, { beforeHead: true }),
    records.decided(head),
  ]);
  return new Ledger(sortRecords(history).all, { ...decided, revived: history.revived }).open.map(
    ({ finding }) => finding,
  );
}
