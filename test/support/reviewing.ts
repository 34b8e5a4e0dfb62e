import type { Agent, AgentFailure, AgentTask } from '@ironworks/core/agents/agent.js';
import { explicitRange } from '@ironworks/core/change/range.js';
import { readChange } from '@ironworks/core/change/read-change.js';
import { promptConfigSchema } from '@ironworks/core/config/prompt-config.js';
import { Git } from '@ironworks/core/git/git.js';
import type { Mode, Reviewer } from '@ironworks/core/model/mode.js';
import type { ReviewRecord } from '@ironworks/core/model/record.js';
import { decideRoute } from '@ironworks/core/plan/route.js';
import type { Answer, ReportedFinding } from '@ironworks/core/review/answer.js';
import {
  type ContextRequest,
  gatherContext,
  type ReviewContext,
} from '@ironworks/core/review/packet/gather.js';
import { planPasses } from '@ironworks/core/review/passes.js';
import { reviewChange } from '@ironworks/core/review/review.js';
import { type Files, TestRepository } from './repository.js';

/** What is gathered for a review of the second of two commits in a new repository. */
export async function reviewContext(
  before: Files,
  after: Files,
  config = {},
  more: Partial<ContextRequest> = {},
): Promise<ReviewContext> {
  const repository = TestRepository.create({ 'README.md': 'A shop.\n', ...before });
  repository.commit('Change things', after);
  const git = new Git(repository.root);
  const change = await readChange(git, await explicitRange(git, { head: 'HEAD' }), null);
  const rest = { baseRef: null, conventionsFrom: 'base' as const, rfdNames: [], dismissed: [], ...more };
  return gatherContext({ git, change, config: promptConfigSchema.parse(config), ...rest });
}

/** Source of any length. */
export function functions(name: string, count: number): string {
  const one = (index: number) =>
    `export function ${name}${index}(value: number) {\n  return value * ${index};\n}\n`;
  return Array.from({ length: count }, (_, index) => one(index)).join('');
}

export const TOKEN = `ghp_${'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0hL3nR6'}`;
const CLEAN: Answer = { finished: true, not_reviewed: [], summary: 'Sound.', findings: [] };
const USAGE = { inputTokens: 100, outputTokens: 10, costUsd: 0.5, seconds: 1 };
export const BUG: ReportedFinding = {
  severity: 'high',
  class: 'correctness',
  title: 'The share divides by zero for an empty team',
  path: 'src/share.ts',
  line: 40,
  quote: 'return total / size;',
  failure: 'An empty team has size zero, so share returns Infinity.',
  fix: 'Return 0 when size is zero.',
  suggestion: null,
};

/** Test gaps stay below every verdict. */
export const contextOf = (before: Files, after: Files, config = {}, more = {}) =>
  reviewContext(before, after, { test_gaps: { severity: 'low' }, ...config }, more);

export function routeOf({ change }: ReviewContext, mode: Mode) {
  return decideRoute({ files: change.files, mode });
}

export function passesOf(context: ReviewContext, reviewer: Reviewer = 'anvil', mode: Mode = 'full-mode') {
  return planPasses(context, routeOf(context, mode), reviewer);
}

export type Script = (task: AgentTask<unknown>) => Partial<Answer> | AgentFailure;

export async function review(
  context: ReviewContext,
  script: Script,
  mode: Mode = 'full-mode',
  earlier?: ReviewRecord,
) {
  const tasks: AgentTask<unknown>[] = [];
  const agent: Agent = {
    vendor: 'codex',
    async ask(task) {
      tasks.push(task);
      const reply = script(task);
      if ('kind' in reply) return { ok: false, failure: reply, usage: USAGE, notes: [] };
      return { ok: true, answer: task.schema.parse({ ...CLEAN, ...reply }), usage: USAGE, notes: [] };
    },
  };
  const record = await reviewChange({
    context,
    route: routeOf(context, mode),
    reviewer: 'anvil',
    agent,
    workspace: { path: async () => '/tmp/workspace' },
    branch: 'main',
    earlier,
    reporter: { info() {}, warn() {}, stage: () => ({ end() {} }) },
  });
  return { record, tasks };
}

export const smallChange = () =>
  contextOf(
    {},
    {
      'src/share.ts': 'export function share(total: number, size: number) {\n  return total / size;\n}\n',
      'src/other.ts': 'export const other = 1;\n',
      'package-lock.json': '{}\n',
    },
  );
