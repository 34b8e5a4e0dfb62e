import { relative } from 'node:path';
import type { Agent, AgentTask, Vendor } from '@ironworks/core/agents/agent.js';
import { codeDigest } from '@ironworks/core/change/code-digest.js';
import { readChange } from '@ironworks/core/change/read-change.js';
import { promptConfigSchema } from '@ironworks/core/config/prompt-config.js';
import { synthesisConfigSchema } from '@ironworks/core/config/synthesis-config.js';
import { judge } from '@ironworks/core/gate/branch-state.js';
import { Git } from '@ironworks/core/git/git.js';
import { Workspace } from '@ironworks/core/git/workspace.js';
import { acceptanceFile } from '@ironworks/core/history/acceptances.js';
import type { Decision } from '@ironworks/core/history/decisions.js';
import { LocalRecords } from '@ironworks/core/history/local-records.js';
import { decisionFile } from '@ironworks/core/history/record-outcomes.js';
import type { TextFile } from '@ironworks/core/history/rows.js';
import { writeRowFile } from '@ironworks/core/history/rows.js';
import { locateQuote } from '@ironworks/core/match/locate.js';
import type { Finding } from '@ironworks/core/model/finding.js';
import type { Reviewer } from '@ironworks/core/model/mode.js';
import type { ReviewRecord, Status } from '@ironworks/core/model/record.js';
import { NO_USAGE } from '@ironworks/core/model/usage.js';
import { plan } from '@ironworks/core/pipeline/plan.js';
import { synthesize } from '@ironworks/core/pipeline/synthesize.js';
import type { Plan } from '@ironworks/core/plan/plan.js';
import type { Agents } from '@ironworks/core/problems/agent-calls.js';
import { recheckAhead } from '@ironworks/core/problems/recheck-ahead.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { prepareOutputFolder } from '@ironworks/core/rfd/local-folder.js';
import { writeLocalRfds } from '@ironworks/core/rfd/local-store.js';
import { withAllStanding } from '@ironworks/core/synthesis/checkpoint.js';
import { worthRecording } from '@ironworks/core/synthesis/forge-synthesis.js';
import { SILENT_REPORTER } from './agents.js';
import { type Files, TestRepository } from './repository.js';

export type Reported = Partial<Finding> & Pick<Finding, 'title' | 'path' | 'quote'>;

export interface Run {
  base?: string;
  head?: string;
  /** Each reviewer's findings, its status where it did not finish, or null where it left no RFD. */
  hammer?: Reported[] | Status | null;
  anvil?: Reported[] | Status | null;
  /** The findings of the rule checks, or how to get them from the range that is reviewed. */
  checks?: Reported[] | ((range: Plan['range']) => Reported[]);
  agents?: Agents;
  /** The first reviewer's agent, where it is asked about fixes beside its review. */
  ahead?: Agent;
  unavailable?: Plan['unavailable'];
  /** What happens while the synthesis is made and not yet stored. */
  beforeSaving?: () => Promise<unknown>;
  force?: boolean;
}

/** An agent in this process. `answer` gets the items of the prompt; undefined stands for a failure. */
export function scriptedAgent(vendor: Vendor, answer: (items: Record<string, unknown>[]) => unknown) {
  const tasks: AgentTask<unknown>[] = [];
  const ask: Agent['ask'] = async (task) => {
    tasks.push(task);
    const items = task.prompt.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
    const given = task.schema.safeParse(answer(items));
    return given.success
      ? { ok: true, answer: given.data, usage: NO_USAGE, notes: [] }
      : { ok: false, failure: { kind: 'unavailable', message: 'It crashed.' }, usage: NO_USAGE, notes: [] };
  };
  return { vendor, ask, tasks };
}

/** Gives every claim or recheck the same decision, quoting the finding's own code unless told otherwise. */
export function ruling(vendor: Vendor, decision: string, quote?: string) {
  return scriptedAgent(vendor, (items) => ({
    pairs: [],
    summary: 'A summary.',
    rulings: items.map((item) => ({
      reason: 'Because.',
      decision,
      number: item.number,
      path: item.path,
      quote: quote ?? item.quote,
    })),
  }));
}

/** A real repository whose pushes go through the real plan and forge, with given reviews in place of reviewers. */
export class ForgedRepository {
  readonly repository: TestRepository;
  readonly decisions: Decision[] = [];
  promptConfig: unknown = {};
  /** The base of each branch whose pull request does not target main. */
  readonly targets: Record<string, string> = {};
  private readonly git: Git;

  constructor(
    files: Files,
    private readonly config: unknown = {},
  ) {
    this.repository = TestRepository.create(files);
    this.git = new Git(this.repository.root);
  }

  push(files: Files, run: Run = {}) {
    this.repository.commit('Change', files);
    return this.forge(run);
  }

  async forge(run: Run = {}) {
    const { git, repository } = this;
    const head = run.head ?? repository.head();
    const range = { base: repository.git('rev-parse', run.base ?? `${head}^`), head, reason: 'A push.' };
    const runtime = await this.runtime(run.agents);
    const { records } = runtime;
    const request = {
      ...this.subject(head),
      range,
      unavailable: run.unavailable ?? {},
      ci: true,
      force: run.force,
    };
    const planned = await plan(runtime, request);
    const change = await readChange(git, planned.range, request.baseRef);
    const reviews = planned.route.reviewers.flatMap((reviewer) => {
      const given = run[reviewer];
      return given === null ? [] : [this.review(reviewer, given ?? [], planned, change)];
    });
    if (run.ahead && reviews[0]) {
      const workspace = new Workspace(git, head);
      const context = { ...request, git, change, config: runtime.promptConfig };
      const input = { ...request, records, context, agent: run.ahead, workspace, reporter: SILENT_REPORTER };
      reviews[0].rulings = (await recheckAhead(input).finally(() => workspace.dispose())).rulings;
    }
    const hits = Array.isArray(run.checks)
      ? run.checks
      : planned.reusesAll
        ? undefined
        : run.checks?.(planned.range);
    const checks = hits && this.review('anvil', hits, planned, change).findings;
    const record = await synthesize(runtime, { ...planned, reviews }, { checks, force: true });
    await run.beforeSaving?.();
    if (worthRecording(record)) await writeLocalRfds(git.root, [record], { links: webLinks(null) });
    return {
      ...withAllStanding(record, record.unlisted ? (await this.state(head)).findings : []),
      stored: record,
      plan: planned,
    };
  }

  async state(head = this.repository.head()) {
    return judge(await this.runtime(), this.subject(head));
  }

  async accept(reason: string) {
    const sha = this.repository.head();
    const code = await codeDigest(this.git, sha);
    this.write(acceptanceFile({ code, sha, reason, by: 'Test', at: new Date().toISOString() }));
  }

  private write(file: TextFile) {
    writeRowFile(this.git.root, file, relative(this.git.root, prepareOutputFolder(this.git.root, 'rfd')));
  }

  private subject(head: string) {
    const branch = this.repository.git('branch', '--show-current');
    return { head, branch, baseRef: `refs/heads/${this.targets[branch] ?? 'main'}` };
  }

  async runtime(agents: Agents = {}) {
    const { git } = this;
    for (const decision of this.decisions) this.write(decisionFile(decision, 'full-mode', undefined));
    return {
      git,
      records: await LocalRecords.open(git),
      promptConfig: promptConfigSchema.parse(this.promptConfig),
      synthesisConfig: async () => synthesisConfigSchema.parse(this.config),
      repository: 'team/shop',
      agents,
      reporter: SILENT_REPORTER,
      notes: [],
    };
  }

  private review(
    reviewer: Reviewer,
    given: Reported[] | Status,
    plan: Plan,
    change: Awaited<ReturnType<typeof readChange>>,
  ): ReviewRecord {
    const status = Array.isArray(given) ? 'complete' : given;
    const findings = (Array.isArray(given) ? given : []).map((finding, index): Finding => {
      const text =
        finding.path === null ? '' : this.repository.git('show', `${plan.range.head}:${finding.path}`);
      const place = locateQuote(text, finding.quote, null) ?? { line: null, endLine: null };
      const sources = [{ reviewer, number: index + 1 }];
      return {
        severity: 'high',
        class: 'correctness',
        failure: '',
        fix: '',
        suggestion: null,
        ...place,
        ...finding,
        sources,
      };
    });
    return {
      kind: 'review',
      reviewer,
      range: plan.range,
      branch: null,
      date: change.date,
      recordedAt: new Date().toISOString(),
      subject: 'Change',
      mode: plan.route.mode,
      routeReasons: [],
      status,
      verdict: null,
      summary: '',
      notes: status === 'complete' ? [] : ['It ran out of quota.'],
      usage: NO_USAGE,
      findings,
      checks: [],
      files: change.files.map(({ path }) => ({
        path,
        included: 'hunks',
        reason: '',
        unseen: status !== 'complete',
      })),
      testGaps: [],
    };
  }
}

const filler = (name: string) =>
  Array.from({ length: 60 }, (_, index) => `export const ${name}${index} = ${index};\n`).join('');

/** Enough change for full mode, with no finding in it. */
export const bulk = (name: string): Files => ({ [`src/${name}.js`]: filler(name) });

export const BUGGY_LINE = 'return items.reduce((sum, item) => sum + item.price);';
export const FIXED_LINE = 'return items.reduce((sum, item) => sum + item.price, 0);';
export const cart = (line: string, before = ''): Files => ({
  'src/cart.js': `${before}export function cartTotal(items) {\n  ${line}\n}\n\n${filler('rate')}`,
});

export const EMPTY_CART: Reported = {
  title: 'cartTotal throws on an empty cart',
  path: 'src/cart.js',
  quote: BUGGY_LINE,
  failure: 'reduce has no initial value, so cartTotal throws a TypeError when items is empty.',
};
export const EMPTY_CART_REWORDED: Reported = {
  ...EMPTY_CART,
  title: 'Missing initial value for reduce in cartTotal',
  failure: 'With an empty items array, reduce without an initial value raises a TypeError in cartTotal.',
};
