import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { Agent, AgentTask } from '../agents/agent.js';
import { readPrompt } from '../base/assets.js';
import { modelText } from '../base/redact.js';
import type { RankedFinding } from '../model/finding.js';
import type { Classify } from '../paths/classify.js';
import type { AgentCalls } from '../problems/agent-calls.js';
import { jsonLines } from '../problems/agent-calls.js';
import { publicFinding } from '../rfd/seal.js';
import { commitMessage } from './commit-message.js';
import { withSecretsHidden } from './hide-secrets.js';
import type { EditInspection, InspectedEdits } from './inspection.js';

import type { TestRun, TestRunner } from './test-runner.js';
import type { Worktree } from './worktree.js';

/**
 * What became of one finding.
 * - `not-shown`: no test showed it, or for a missing test, none was written that runs and passes.
 * - `not-fixed`: a test showed it, and no fix passed.
 * - `unfinished`: the agent failed or the run was stopped, so nothing was learnt of it.
 * - `skipped`: it is not an agent's to fix.
 */
export interface FixResult {
  finding: RankedFinding;
  result: 'fixed' | 'not-shown' | 'not-fixed' | 'unfinished' | 'skipped';
  reason: string;
  commit: string | null;
  /** The end of the test run that decided against it. Like the next two, it is redacted and bounded. */
  output?: string;
  /** How the new test failed without the fix. A missing test has no such run. */
  before?: string;
  /** How the tests passed with the commit. */
  after?: string;
}

export interface FixContext {
  agent: Agent;
  calls: AgentCalls;
  /** Where the agent edits. */
  worktree: Worktree;
  tests: TestRunner;
  classify: Classify;
  /** The repository seals its security findings, so a commit message must not describe one. */
  seals: boolean;
  /** A folder, with its last slash, that no commit may change. */
  offLimits?: { folder: string; reason: string } | undefined;
  signal: AbortSignal;
}

/** The agent cannot run the tests, so it gets to see once why its fix failed them. */
const TRIES_AT_A_FIX = 2;
const UNREADABLE = ')}] This is no program in any language. "\'\n';
const STAGES: Record<Brief, string> = {
  'failing-test': 'writing a test',
  code: 'writing the fix',
  'missing-test': 'writing the missing test',
};

/** Ends an attempt. */
class AttemptFailed extends Error {
  constructor(
    reason: string,
    readonly output?: string,
  ) {
    super(reason);
  }
}

/** The agent did not get to answer, which says nothing of the finding. */
class AgentFailed extends AttemptFailed {}

/** The work on one finding, from the commit `base`. It moves no ref, so to drop its result is to roll it back. */
export class Attempt {
  private before: string | undefined;
  private after: string | undefined;

  constructor(
    private readonly context: FixContext,
    private readonly inspection: EditInspection,
    private readonly finding: RankedFinding,
    private readonly base: string,
  ) {}

  async run(): Promise<FixResult> {
    const { finding } = this;
    try {
      await this.context.worktree.rollBackTo(this.base);
      const kind = finding.class === 'tests' ? 'missing-test' : 'fault';
      const head = kind === 'fault' ? await this.fixFault() : await this.addMissingTest();
      const recheck = await this.inspection.recheck(await this.inspection.read(this.base, head));
      if (finding.rule !== undefined && !recheck?.fixed) {
        throw new AttemptFailed(recheck?.reason ?? 'The edits do not bear on what the rule check reported.');
      }
      await this.context.worktree.rollBackTo(head);
      const message = commitMessage(this.context.seals ? publicFinding(finding) : finding, kind);
      const commit = await this.context.worktree.commit(this.base, message);
      const reason =
        kind === 'fault' ? 'A new test failed, and passes with the fix.' : 'A new test runs and passes.';
      return { finding, result: 'fixed', reason, commit, before: this.before, after: this.after };
    } catch (error) {
      if (!(error instanceof AttemptFailed)) throw error;
      const { before } = this;
      const result =
        error instanceof AgentFailed ? 'unfinished' : before === undefined ? 'not-shown' : 'not-fixed';
      return { finding, result, reason: error.message, commit: null, output: error.output, before };
    }
  }

  private async fixFault(): Promise<string> {
    const test = await this.writeTest('failing-test');
    let run = await this.test('tests with the new test', test.range.head);
    if (run.result === 'passed')
      throw new AttemptFailed('The new test passes without a fix, so it shows no fault.');
    this.before = run.output;

    for (let tries = 0; tries < TRIES_AT_A_FIX; tries++) {
      const fix = await this.edit('code', test.range.head, { tests: test.paths, output: run.output });
      failOn(await this.inspection.ofFix(fix));
      run = await this.test('tests with the fix', fix.range.head);
      if (run.result === 'passed') {
        this.after = run.output;
        await this.requireEarlierTestsToPass(test);
        return fix.range.head;
      }
    }
    throw new AttemptFailed('The tests do not pass with the fix.', run.output);
  }

  /** Added lines can turn a test off too, so the fix must also pass the test files as they were. */
  private async requireEarlierTestsToPass(test: InspectedEdits): Promise<void> {
    if (test.files.every(({ status }) => status === 'added')) return;
    const { worktree } = this.context;
    await worktree.restore(this.base, test.paths);
    const run = await this.test('the earlier tests with the fix', await worktree.commit(this.base));
    if (run.result === 'failed')
      throw new AttemptFailed('The fix breaks the tests as they were before.', run.output);
  }

  private async addMissingTest(): Promise<string> {
    const test = await this.writeTest('missing-test');
    const run = await this.test('tests with the new test', test.range.head);
    if (run.result === 'failed') throw new AttemptFailed('The new test does not pass.', run.output);
    this.after = run.output;

    // A test that the command never loads would pass as well.
    const { worktree } = this.context;
    for (const { path, status } of test.files) {
      if (status !== 'deleted') writeFileSync(join(worktree.path, path), UNREADABLE);
    }
    const broken = await this.test(
      'tests with the new test broken on purpose',
      await worktree.commit(this.base),
    );
    if (broken.result === 'passed') throw new AttemptFailed('The test command does not run the new test.');
    return test.range.head;
  }

  private async writeTest(brief: Brief): Promise<InspectedEdits> {
    const step = await this.edit(brief, this.base);
    failOn(await this.inspection.ofTest(step));
    return step;
  }

  private async edit(
    brief: Brief,
    from: string,
    failing?: FixAssignment['failing'],
  ): Promise<InspectedEdits> {
    const { agent, calls, worktree, tests, classify, offLimits, signal } = this.context;
    const assignment = { brief, finding: this.finding, testCommand: tests.settings.testCommand, failing };
    const result = await withSecretsHidden(worktree, classify, () =>
      calls.ask(agent, STAGES[brief], taskFor(assignment, worktree.path)),
    );
    signal.throwIfAborted();
    if (!result.ok) throw new AgentFailed(result.failure.message);
    if (!result.answer.done) throw new AttemptFailed(`The agent gave up: ${modelText(result.answer.note)}`);
    const step = await this.inspection.read(from, await worktree.commit(from));
    if (offLimits && step.paths.some((path) => path.startsWith(offLimits.folder)))
      throw new AttemptFailed(offLimits.reason);
    return step;
  }

  /** A run that hangs proves nothing either way. */
  private async test(stageName: string, commit: string): Promise<TestRun> {
    const { tests } = this.context;
    const run = await tests.run(stageName, commit);
    if (run.result !== 'timed-out') return run;
    throw new AttemptFailed(`The tests did not end within ${tests.settings.timeoutSeconds} s.`, run.output);
  }
}

function failOn(problem: string | null): void {
  if (problem !== null) throw new AttemptFailed(problem);
}

const answerSchema = z.object({ done: z.boolean(), note: z.string() });

type Brief = 'failing-test' | 'code' | 'missing-test';

interface FixAssignment {
  brief: Brief;
  finding: RankedFinding;
  testCommand: string;
  /** For a fix: the files of the new test, and how the last run of the tests ended. */
  failing?: { tests: string[]; output: string };
}

function taskFor(assignment: FixAssignment, folder: string): AgentTask<z.output<typeof answerSchema>> {
  const { brief, finding, testCommand, failing } = assignment;
  const { severity, title, path, line, files, quote, failure, fix } = finding;
  return {
    instructions: `${readPrompt('fix')}\n\n${readPrompt(`fix-${brief}`)}`,
    prompt: [
      jsonLines('The finding (its line may have moved)', [
        { severity, title, path, line, files, quote, failure, fix },
      ]),
      jsonLines('The test command', [testCommand]),
      ...(failing
        ? [jsonLines('The new test, and how the tests fail on the files as they are now', [failing])]
        : []),
    ].join('\n\n'),
    schema: answerSchema,
    workspace: { path: folder, access: 'edit' },
  };
}
