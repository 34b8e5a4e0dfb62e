import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { baseVariables, type Environment } from '../agents/environment.js';
import type { Invocation } from '../agents/hosts/host.js';
import { LocalHost } from '../agents/hosts/local.js';
import { deadlineIn } from '../base/deadline.js';
import { IronworksError } from '../base/errors.js';
import { redact } from '../base/redact.js';
import type { Git } from '../git/git.js';
import type { Reporter } from '../model/reporter.js';
import { DisposableFolder } from './disposable-folder.js';
import { Sandbox, type SandboxJob, type SandboxRequest } from './sandbox/sandbox.js';
import { toolchainVariables } from './sandbox/toolchains.js';
import type { Worktree } from './worktree.js';

export interface TestSettings {
  testCommand: string;
  setupCommand: string | undefined;
  timeoutSeconds: number;
  /** Null runs both commands with the person's own rights. */
  sandbox: Pick<SandboxRequest, 'alsoReadable' | 'waysOut'> | null;
  /** Only what finds toolchains and the network is passed on. */
  environment: Environment;
}

export interface TestRun {
  result: 'passed' | 'failed' | 'timed-out';
  /** Its end, redacted. */
  output: string;
}

const KEPT_CHARACTERS = 8000;
const SHOWN_LINES = 20;

const TEST_VARIABLES = {
  // Test runners watch for changes unless they are in CI.
  CI: 'true',
  // Python takes its cache for current when a file changes within a second and keeps its size.
  PYTHONDONTWRITEBYTECODE: '1',
};

const SANDBOX_HINT = 'In the sandbox only the set-up has the network, and neither sees the home folder.';

/** The set-up or the tests fail before anything is changed, so no round can start. */
export class TestsUnusable extends IronworksError {
  constructor(
    readonly reason: string,
    readonly output: string,
  ) {
    super([reason, ...output.split('\n').slice(-SHOWN_LINES)].join('\n  ').trimEnd());
  }
}

/** Runs the project's tests on commits, in a worktree that no agent sees and from which nothing is committed. */
export class TestRunner {
  private installed = new Set<string>();
  private sandbox: Sandbox | undefined;
  private scratch: DisposableFolder | undefined;

  constructor(
    private readonly worktree: Worktree,
    readonly settings: TestSettings,
    private readonly reporter: Reporter,
    private readonly signal: AbortSignal,
  ) {}

  /** Sets the worktree up at `commit`, and throws unless the tests pass at `start`, before anything is changed. */
  async prepare(checkout: Git, commit: string, start: string): Promise<void> {
    const { worktree, reporter, signal } = this;
    const { setupCommand, testCommand, sandbox, environment } = this.settings;
    if (sandbox !== null) {
      this.scratch = new DisposableFolder();
      const places = { git: checkout, base: commit, worktree: worktree.path, scratch: this.scratch.path };
      this.sandbox = await Sandbox.open({
        ...places,
        ...sandbox,
        setupCommand,
        environment,
        reporter,
        signal,
      });
    }
    if (setupCommand !== undefined) {
      // Only the set-up gets the proxy, whose address may hold a password. No agent has written anything yet.
      const variables = { ...baseVariables(environment), IRONWORKS_CHECKOUT: checkout.root };
      const setup = await this.execute('set-up', { command: setupCommand, commit, variables, network: true });
      if (setup.result !== 'passed') throw this.refusal(setupCommand, setup, 'Correct fix.setup_command.');
      this.installed = new Set(await this.worktree.untrackedFiles());
    }
    const baseline = await this.run('tests before any change', start);
    if (baseline.result === 'passed') return;
    throw this.refusal(
      testCommand,
      baseline,
      'The tests must pass before a new one can show a fault. A new worktree holds only committed files: ' +
        'if the tests need more, install it with fix.setup_command, such as "npm ci".',
    );
  }

  async run(stageName: string, commit: string): Promise<TestRun> {
    await this.worktree.checkOut(commit);
    // What one run leaves behind must not decide the next.
    for (const path of await this.worktree.untrackedFiles()) {
      if (!this.installed.has(path)) rmSync(join(this.worktree.path, path), { recursive: true, force: true });
    }
    return this.execute(stageName, {
      command: this.settings.testCommand,
      commit,
      variables: {},
      network: false,
    });
  }

  close(): void {
    this.scratch?.remove();
  }

  private async execute(stageName: string, job: SandboxJob): Promise<TestRun> {
    const { environment, timeoutSeconds } = this.settings;
    let output = '';
    const keep = (line: string): void => {
      output += `${line}\n`;
      if (output.length > 4 * KEPT_CHARACTERS) output = output.slice(-2 * KEPT_CHARACTERS);
    };
    const invocation = await this.invocation({ ...job, variables: { ...job.variables, ...TEST_VARIABLES } });
    const stage = this.reporter.stage(stageName);
    const deadline = deadlineIn(timeoutSeconds);
    const exitCode = await new LocalHost(environment).run(
      invocation,
      { stdout: keep, stderr: keep },
      AbortSignal.any([this.signal, deadline]),
    );
    this.signal.throwIfAborted();
    const result = deadline.aborted ? 'timed-out' : exitCode === 0 ? 'passed' : 'failed';
    stage.end(result);
    return { result, output: redact(stripVTControlCharacters(output)).slice(-KEPT_CHARACTERS).trim() };
  }

  private async invocation(job: SandboxJob): Promise<Invocation> {
    if (this.sandbox) return this.sandbox.invocation(job);
    const env = { ...job.variables, ...toolchainVariables(this.settings.environment) };
    return { argv: ['/bin/sh', '-c', job.command], cwd: this.worktree.path, env };
  }

  private refusal(command: string, { result, output }: TestRun, advice: string): TestsUnusable {
    const { timeoutSeconds, sandbox } = this.settings;
    const what = `\`${redact(command)}\``;
    const hint = sandbox ? ` ${SANDBOX_HINT} ${sandbox.waysOut}` : '';
    const reason =
      result === 'timed-out'
        ? `${what} did not end within ${timeoutSeconds} s. Raise fix.test_timeout_seconds if it needs longer.`
        : `${what} fails before anything is changed. ${advice}${hint}`;
    return new TestsUnusable(reason, output);
  }
}
