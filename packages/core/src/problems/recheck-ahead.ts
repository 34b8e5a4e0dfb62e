import type { Agent } from '../agents/agent.js';
import type { Workspace } from '../git/workspace.js';
import { leadingTo, readLineage } from '../history/lineage.js';
import { readRenames } from '../history/renames.js';
import { newestSyntheses } from '../history/syntheses.js';
import type { RankedFinding } from '../model/finding.js';
import type { RecheckRuling } from '../model/record.js';
import type { Reporter } from '../model/reporter.js';
import type { Usage } from '../model/usage.js';
import { classifier } from '../paths/classify.js';
import type { ReviewContext } from '../review/packet/gather.js';
import { isSensitive } from '../rfd/seal.js';
import type { RfdStore } from '../rfd/store.js';
import { AgentCalls } from './agent-calls.js';
import { askIfFixed } from './ask-if-fixed.js';
import { readHeadFiles } from './head-files.js';
import { ledgerOf, openEntries } from './ledger.js';
import { decideByCode, isTracked } from './recheck.js';
import { Follower } from './relocate-finding.js';

/** Each synthesis carries the blockers and issues before it, and forge asks about whatever these leave out. */
const RECENT = { syntheses: 100, commits: 400 };

interface AheadInput {
  context: Pick<ReviewContext, 'git' | 'change' | 'config' | 'defaultRef' | 'dismissed'>;
  store: RfdStore;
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
  const follower = new Follower(change, await readRenames(git, change.files, []));
  const files = await readHeadFiles(
    git,
    head,
    open.map((finding) => follower.pathOf(finding)),
  );
  const classify = classifier(context.config.routing);
  const inDoubt = open
    // Only forge follows the renames of earlier pushes, and an agent could take a moved file for a deleted one.
    .filter((finding) => files.has(finding.path ?? '') || follower.fileOf(finding) !== undefined)
    .map((finding) => follower.follow(finding, files))
    .filter((followed) => decideByCode(followed, { change, classify }) === 'in-doubt')
    .map(({ finding }) => finding);

  const calls = new AgentCalls({ [agent.vendor]: agent }, reporter);
  const answers = await askIfFixed(inDoubt, change, { git, head, workspace, calls });
  const rulings = [...answers].flatMap(([id, ruling]) => (ruling.decision === null ? [] : { id, ...ruling }));
  return { rulings, usages: calls.usages };
}

/** Findings that may need sealing are left to forge, which decides what is published of them. */
async function findingsToFollow({ context, store, branch }: AheadInput): Promise<RankedFinding[]> {
  const { git, change, defaultRef, dismissed } = context;
  const { head } = change.range;
  const records = (await newestSyntheses(store, RECENT.syntheses)).filter(({ range }) => range.head !== head);
  if (records.every(({ findings, standing }) => findings.length + standing.length === 0)) return [];
  const lineage = await readLineage(git, { head, branch, defaultRef, depth: RECENT.commits });
  return openEntries(ledgerOf(leadingTo(records, lineage)))
    .map(({ finding }) => finding)
    .filter((finding) => isTracked(finding) && finding.rule === undefined && !isSensitive(finding))
    .filter((finding) => !dismissed.some(({ id }) => id === finding.id));
}
