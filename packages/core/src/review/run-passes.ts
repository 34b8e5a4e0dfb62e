import pLimit from 'p-limit';
import { type Agent, isLasting, isOutOfService } from '../agents/agent.js';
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
import { overBudget, ReviewBudget } from './push-budget.js';

/** Who reviews what. */
export interface Assignment {
  context: ReviewContext;
  route: Route;
  reviewer: Reviewer;
  branch: string | null;
}

export interface PassRunner extends Assignment {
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
  outOfService?: boolean;
  usage: Usage;
  notes: string[];
}

const PASSES_AT_ONCE = 3;
/** An agent waits out an overload by itself, so this many failures in a row mean that more are in vain. */
const MOST_FAILURES_IN_A_ROW = 4;

/** The reviewer as subject, named or left out. "Users cannot read the files" is a finding, not an admission. */
const SPEAKER = String.raw`(?:^|[.;:!?]\s+|\b(?:I|we)(?:'m)? )`;
const CANNOT =
  "(?:could ?n[o']t|can ?not|can't|(?:was |am |were )?(?:unable|not able) to|wasn't able to|failed to)";
const DID_NOT = "did ?n[o']t";
const READ = '(?:read|access|open|load|retrieve|fetch|obtain|inspect|review|examine)';
const INPUT = '(?:diff|patch|packet)';
const THE =
  '(?:the |this |these |any (?:of the )?)?(?:(?:full|whole|entire|actual|changed|provided|git|source) )?';
const THE_CHANGE = String.raw`${THE}(?:${INPUT}|changes?|commits?|files|code|repo|repository|anything)\b`;
/** "I could not see any code that…" is about what the reviewer did read. */
const SEE_THE_CHANGE = String.raw`(?:see|view|find) (?:the|this) (?:${INPUT}|changes?|changed files)\b`;

const ADMISSIONS = [
  `${SPEAKER}(?:${CANNOT}|${DID_NOT}) (?:fully |actually )?(?:${READ} ${THE_CHANGE}|${SEE_THE_CHANGE})`,
  String.raw`${SPEAKER}(?:${CANNOT}|${DID_NOT}) (?:finish|complete)(?: (?:the |this |my )?review|\s*(?:[.;,]|$))`,
  `${SPEAKER}(?:(?:have |had )?no|(?:do|did) ?n[o']t have) access to ${THE_CHANGE}`,
  `${SPEAKER}(?:the )?${INPUT} (?:could ?n[o']t|cannot) be (?:read|accessed|opened|loaded|retrieved)`,
  `${SPEAKER}(?:the )?${INPUT} (?:was|is) (?:unavailable|unreadable|inaccessible|not (?:available|provided|readable))`,
  `${SPEAKER}no (?:${INPUT}|code) (?:was|is) (?:provided|available|given)`,
].map((pattern) => new RegExp(pattern, 'im'));

/** Starts the passes in their order, a few at a time, as far as the push's budget goes. */
export function runPasses(runner: PassRunner, passes: readonly Pass[]): Promise<PassResult[]> {
  const { context, agent, reviewer, branch, reporter, route, workspace } = runner;
  const cap = context.config.push_token_budget;
  const budget = new ReviewBudget(cap / Math.max(route.reviewers.length, 1), passes);
  const capReached = overBudget(cap, { reviewer, branch, range: context.change.range, mode: route.mode });
  if (budget.planned.size < passes.length) {
    reporter.info(
      `${reviewer}: ${budget.planned.size} of ${passes.length} passes fit the push_token_budget.`,
    );
  }
  let lastingFailure: string | null = null;
  let failuresInARow = 0;
  const run = async (pass: Pass): Promise<PassResult> => {
    const nothing = { pass, answer: null, undone: pass.work };
    const obstacle = lastingFailure ?? (budget.start(pass) ? null : capReached);
    if (obstacle !== null) return { ...nothing, problem: obstacle, usage: NO_USAGE, notes: [] };

    const stage = reporter.stage(pass.name === 'files' ? reviewer : `${reviewer} (${pass.name})`);
    let whyUndone = 'The reviewer said that it could not review everything it was given.';
    const result = await agent.ask({
      instructions: pass.instructions,
      prompt: pass.packet.text,
      schema: answerSchema,
      workspace: { path: await workspace.path(), access: 'read' },
      effort: route.mode === 'deep-mode' ? 'high' : undefined,
      mayGoOn(usage, requestTokens) {
        const mayGoOn = budget.mayGoOn(pass, usage, requestTokens);
        if (!mayGoOn) whyUndone = capReached;
        return mayGoOn;
      },
    });
    const { usage, notes } = result;
    budget.end(pass, usage);
    if (!result.ok) {
      const { kind, message } = result.failure;
      if (kind !== 'waiting') failuresInARow += 1;
      if (failuresInARow >= MOST_FAILURES_IN_A_ROW || isLasting(result.failure)) lastingFailure ??= message;
      stage.end('failed', usage);
      return { ...nothing, problem: message, outOfService: isOutOfService(result.failure), usage, notes };
    }
    failuresInARow = 0;
    const { answer } = result;
    const undone = undoneWork(context, pass, answer);
    const count = counted(answer.findings.length, 'finding');
    stage.end(undone.length > 0 ? `${count}, not finished` : count, usage);
    return { pass, answer, undone, problem: undone.length > 0 ? whyUndone : '', usage, notes };
  };
  const limit = pLimit(PASSES_AT_ONCE);
  return Promise.all(passes.map((pass) => limit(run, pass)));
}

/**
 * A reviewer cannot leave out what it was never shown: a file that we withheld or sampled, or one of another pass.
 * Where an answer is unclear about what it left out, none of the pass counts as done.
 */
function undoneWork(context: ReviewContext, pass: Pass, answer: Answer): Work[] {
  if (admitsNotReading(answer.summary)) return pass.work;
  const lists = answer.not_reviewed.length > 0 ? answer.not_reviewed.map(filesMeant(context)) : [];
  if (lists.some((paths) => paths.length === 0)) return pass.work;
  const named = new Set(lists.flat());
  for (const { path, omission, excerpt } of context.materials) {
    if (omission !== null || excerpt === 'sample') named.delete(path);
  }
  const left = pass.work.filter(({ file }) => file !== null && named.has(file.path));
  return answer.finished || left.length > 0 ? left : pass.work;
}

/** Models write a path, a folder or a pattern, and at times a remark after it. */
function filesMeant(context: ReviewContext): (written: string) => string[] {
  const resolve = pathResolver(context);
  return (written) => {
    const name = written.replace(/(?: \(|: | [-–—] ).*/s, '').replace(/^[ `]*(?:\.\/)?|`/g, '');
    const path = resolve(written) ?? resolve(name);
    if (path !== null) return [path];
    // What lies between the first and the last star is ignored, which can only name too many files.
    const parts = name.includes('*') ? name.split(/\*+\/?/) : [name.replace(/\/?$/, '/'), ''];
    const [start = '', end = ''] = [parts[0], parts.at(-1)];
    return context.materials.flatMap(({ path }) =>
      path.startsWith(start) && path.endsWith(end) ? path : [],
    );
  };
}

/** Agents have been seen to say that they could not read the diff, and then that they found no issues. */
export function admitsNotReading(summary: string): boolean {
  const plain = summary.replaceAll('’', "'");
  return ADMISSIONS.some((admission) => admission.test(plain));
}
