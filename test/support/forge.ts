import type { Agent, AgentTask, Vendor } from '@ironworks/core/agents/agent.js';
import { codeDigest } from '@ironworks/core/change/code-digest.js';
import { readChange } from '@ironworks/core/change/read-change.js';
import { promptConfigSchema } from '@ironworks/core/config/prompt-config.js';
import { synthesisConfigSchema } from '@ironworks/core/config/synthesis-config.js';
import { branchState } from '@ironworks/core/gate/branch-state.js';
import { Git } from '@ironworks/core/git/git.js';
import { Workspace } from '@ironworks/core/git/workspace.js';
import type { Acceptance } from '@ironworks/core/history/acceptances.js';
import type { Decision } from '@ironworks/core/history/decisions.js';
import { locateQuote } from '@ironworks/core/match/locate.js';
import type { Finding, FindingClass } from '@ironworks/core/model/finding.js';
import type { Reviewer } from '@ironworks/core/model/mode.js';
import type { ReviewRecord, Status } from '@ironworks/core/model/record.js';
import { NO_USAGE } from '@ironworks/core/model/usage.js';
import { type Plan, planReview } from '@ironworks/core/plan/plan.js';
import type { Agents } from '@ironworks/core/problems/agent-calls.js';
import { recheckAhead } from '@ironworks/core/problems/recheck-ahead.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { writeLocalRfds } from '@ironworks/core/rfd/local-store.js';
import { RfdStore } from '@ironworks/core/rfd/store.js';
import { synthesize, worthRecording } from '@ironworks/core/synthesis/synthesize.js';
import { SILENT_REPORTER } from './agents.js';
import { type Files, TestRepository, temporaryFolder } from './repository.js';

export type Reported = Partial<Finding> & Pick<Finding, 'title' | 'path' | 'quote'>;

export interface Run {
  base?: string;
  head?: string;
  /** Each reviewer's findings, its status where it did not finish, or null where it left no RFD. */
  hammer?: Reported[] | Status | null;
  anvil?: Reported[] | Status | null;
  /** The findings of the rule checks. */
  checks?: Reported[];
  agents?: Agents;
  /** The first reviewer's agent, where it is asked about fixes beside its review. */
  ahead?: Agent;
  unavailable?: Plan['unavailable'];
  noisyClasses?: FindingClass[];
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
  private readonly acceptances: Acceptance[] = [];
  private readonly git: Git;
  private readonly out = temporaryFolder('rfd');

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
    const shared = { ...this.place(), noisyClasses: run.noisyClasses ?? [] };
    const promptConfig = promptConfigSchema.parse({});
    const plan = await planReview({
      ...shared,
      range,
      config: promptConfig,
      unavailable: run.unavailable ?? {},
      ci: true,
      force: run.force ?? false,
    });
    const change = await readChange(git, plan.range, shared.defaultRef);
    const reviews = plan.route.reviewers.flatMap((reviewer) => {
      const given = run[reviewer];
      return given === null ? [] : [this.review(reviewer, given ?? [], plan, change)];
    });
    const workspace = new Workspace(git, head);
    if (run.ahead && reviews[0]) {
      const context = { ...shared, change, config: promptConfig, dismissed: [] };
      const input = { ...shared, context, agent: run.ahead, workspace, reporter: SILENT_REPORTER };
      reviews[0].rulings = (await recheckAhead(input)).rulings;
    }
    const record = await synthesize({
      ...shared,
      plan,
      change,
      reviews,
      checks: run.checks && this.review('anvil', run.checks, plan, change).findings,
      promptConfig,
      config: synthesisConfigSchema.parse(this.config),
      repository: 'team/shop',
      histories: [{ repository: null, rfds: (await shared.store.read()).rfds, rfdUrl: () => null }],
      agents: run.agents ?? {},
      workspace,
      notes: [],
      reporter: SILENT_REPORTER,
    }).finally(() => workspace.dispose());
    if (worthRecording(record))
      await writeLocalRfds(git.root, [record], { links: webLinks(null), out: this.out });
    return { ...record, plan };
  }

  state() {
    return branchState({ ...this.place(), head: this.repository.head() });
  }

  async accept(reason: string) {
    const sha = this.repository.head();
    this.acceptances.push({
      code: await codeDigest(this.git, sha),
      sha,
      reason,
      by: 'Test',
      at: new Date().toISOString(),
    });
  }

  private place() {
    const { git, decisions, acceptances } = this;
    const branch = this.repository.git('branch', '--show-current');
    return {
      git,
      branch,
      defaultRef: 'refs/heads/main',
      store: new RfdStore([{ folder: this.out }]),
      decisions,
      acceptances,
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
