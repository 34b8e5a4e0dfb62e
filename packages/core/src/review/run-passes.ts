import pLimit from 'p-limit';
import type { Agent } from '../agents/agent.js';
import { isLasting } from '../agents/agent.js';
import { counted } from '../base/words.js';
import type { Workspace } from '../git/workspace.js';
import type { Reviewer } from '../model/mode.js';
import type { Reporter } from '../model/reporter.js';
import { NO_USAGE, type Usage } from '../model/usage.js';
import type { Route } from '../plan/route.js';
import { type Answer, answerSchema } from './answer.js';
import { pathResolver } from './findings.js';
import type { ReviewContext } from './packet/gather.js';
import type { Pass, Work } from './passes.js';
import { admitsNotReading } from './unread.js';

export interface PassRunner {
  context: ReviewContext;
  route: Route;
  reviewer: Reviewer;
  agent: Agent;
  workspace: Pick<Workspace, 'path'>;
  reporter: Reporter;
}

export interface PassResult {
  pass: Pass;
  /** Null when the agent failed or was never started. */
  answer: Answer | null;
  /** The work that it left undone. */
  undone: Work[];
  /** Why, where there is any. */
  problem: string;
  usage: Usage;
  notes: string[];
}

const PASSES_AT_ONCE = 3;
/** So many failures in a row are an outage, whatever their kind. */
const MOST_FAILURES_IN_A_ROW = 4;

/** Starts the passes in their order, a few at a time. */
export function runPasses(runner: PassRunner, passes: readonly Pass[]): Promise<PassResult[]> {
  const { agent, reviewer, reporter, route, workspace } = runner;
  let lastingFailure: string | null = null;
  let failuresInARow = 0;
  const run = async (pass: Pass): Promise<PassResult> => {
    const nothing = { pass, answer: null, undone: pass.work };
    if (lastingFailure !== null) return { ...nothing, problem: lastingFailure, usage: NO_USAGE, notes: [] };

    const stage = reporter.stage(pass.name === 'files' ? reviewer : `${reviewer} (${pass.name})`);
    const result = await agent.ask({
      instructions: pass.instructions,
      prompt: pass.packet.text,
      schema: answerSchema,
      workspace: { path: await workspace.path(), access: 'read' },
      effort: route.mode === 'deep-mode' ? 'high' : undefined,
    });
    const { usage, notes } = result;
    if (!result.ok) {
      const { kind, message } = result.failure;
      if (kind !== 'waiting') failuresInARow += 1;
      if (failuresInARow >= MOST_FAILURES_IN_A_ROW || isLasting(result.failure)) lastingFailure ??= message;
      stage.end('failed', usage);
      return { ...nothing, problem: message, usage, notes };
    }
    failuresInARow = 0;
    const { answer } = result;
    const undone = undoneWork(runner.context, pass, answer);
    const count = counted(answer.findings.length, 'finding');
    stage.end(undone.length > 0 ? `${count}, not finished` : count, usage);
    const problem =
      undone.length > 0 ? 'The reviewer said that it could not review everything it was given.' : '';
    return { pass, answer, undone, problem, usage, notes };
  };
  const limit = pLimit(PASSES_AT_ONCE);
  return Promise.all(passes.map((pass) => limit(run, pass)));
}

/** Where an answer is unclear about what it left out, none of the pass counts as done. */
function undoneWork(context: ReviewContext, pass: Pass, answer: Answer): Work[] {
  if (admitsNotReading(answer.summary)) return pass.work;
  const named = answer.not_reviewed.length > 0 ? answer.not_reviewed.map(pathResolver(context)) : [];
  if (named.includes(null)) return pass.work;
  const left = pass.work.filter(({ file }) => file !== null && named.includes(file.path));
  return answer.finished || left.length > 0 ? left : pass.work;
}
