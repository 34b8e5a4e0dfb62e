import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { baseVariables, type Environment, pickVariables } from '../agents/environment.js';
import { LocalHost } from '../agents/hosts/local.js';
import { IronworksError } from '../base/errors.js';
import { redact } from '../base/redact.js';
import type { Reporter } from '../model/reporter.js';
import type { Worktree } from './worktree.js';

export interface TestSettings {
  testCommand: string;
  setupCommand: string | undefined;
  timeoutSeconds: number;
  /** The person's own checkout, from which the set-up may copy. */
  checkout: string;
  environment: Environment;
}

export interface TestRun {
  result: 'passed' | 'failed' | 'timed-out';
  /** Its end, redacted. */
  output: string;
}

const KEPT_CHARACTERS = 8000;
const SHOWN_LINES = 20;
/** A timer set further ahead would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** What finds a person's toolchains. A list of what to drop would miss a key under a name that nobody expected. */
const TOOLCHAIN =
  /^(PATH|HOME|USER|LOGNAME|SHELL|TMPDIR|TZ|LANG|LC_[A-Z]+|XDG_(CACHE|CONFIG|DATA)_HOME|(JAVA|GRADLE_USER|MAVEN|ANDROID|CARGO|RUSTUP|GEM|VOLTA|PNPM)_HOME|(DOTNET|PYENV|RBENV)_ROOT|NVM_DIR|(ASDF|MISE)_DATA_DIR|GO(ROOT|PATH|CACHE|MODCACHE|FLAGS)|GEM_PATH|VIRTUAL_ENV|CONDA_PREFIX|(LD_LIBRARY|PKG_CONFIG)_PATH|SDKROOT|CC|CXX)$/;

/** Runs the project's tests on commits, in a worktree that no agent sees and from which nothing is committed. */
export class TestRunner {
  private installed = new Set<string>();

  constructor(
    private readonly worktree: Worktree,
    readonly settings: TestSettings,
    private readonly reporter: Reporter,
    private readonly signal: AbortSignal,
  ) {}

  /** Sets the worktree up, and throws unless the tests pass there before anything is changed. */
  async prepare(commit: string): Promise<void> {
    const { setupCommand, testCommand, checkout, environment } = this.settings;
    if (setupCommand !== undefined) {
      // Only the set-up gets the proxy, whose address may hold a password. No agent has written anything yet.
      const extra = { ...baseVariables(environment), IRONWORKS_CHECKOUT: checkout };
      const setup = await this.execute('set-up', setupCommand, extra);
      if (setup.result !== 'passed') throw this.refusal(setupCommand, setup, 'Correct fix.setup_command.');
      this.installed = new Set(await this.worktree.untrackedFiles());
    }
    const baseline = await this.run('tests before any change', commit);
    if (baseline.result === 'passed') return;
    throw this.refusal(
      testCommand,
      baseline,
      'The tests must pass before a new one can show a fault. A new worktree holds only committed files: ' +
        'if the tests need more, install it with fix.setup_command or --setup-command, such as "npm ci".',
    );
  }

  async run(stageName: string, commit: string): Promise<TestRun> {
    await this.worktree.checkOut(commit);
    // What one run leaves behind must not decide the next.
    for (const path of await this.worktree.untrackedFiles()) {
      if (!this.installed.has(path)) rmSync(join(this.worktree.path, path), { recursive: true, force: true });
    }
    return this.execute(stageName, this.settings.testCommand);
  }

  private async execute(
    stageName: string,
    command: string,
    extra: Record<string, string> = {},
  ): Promise<TestRun> {
    const { environment, timeoutSeconds } = this.settings;
    const env = {
      ...extra,
      ...pickVariables(environment, TOOLCHAIN),
      // Test runners watch for changes unless they are in CI.
      CI: 'true',
      // Python takes its cache for current when a file changes within a second and keeps its size.
      PYTHONDONTWRITEBYTECODE: '1',
    };
    let output = '';
    const keep = (line: string): void => {
      output += `${line}\n`;
      if (output.length > 4 * KEPT_CHARACTERS) output = output.slice(-2 * KEPT_CHARACTERS);
    };
    const stage = this.reporter.stage(stageName);
    const deadline = AbortSignal.timeout(Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS));
    const exitCode = await new LocalHost(environment).run(
      { argv: ['/bin/sh', '-c', command], cwd: this.worktree.path, env },
      { stdout: keep, stderr: keep },
      AbortSignal.any([this.signal, deadline]),
    );
    this.signal.throwIfAborted();
    const result = deadline.aborted ? 'timed-out' : exitCode === 0 ? 'passed' : 'failed';
    stage.end(result);
    return { result, output: redact(stripVTControlCharacters(output)).slice(-KEPT_CHARACTERS).trim() };
  }

  private refusal(command: string, { result, output }: TestRun, advice: string): IronworksError {
    const what = `\`${redact(command)}\``;
    const cause =
      result === 'timed-out'
        ? `${what} did not end within ${this.settings.timeoutSeconds} s. Raise fix.test_timeout_seconds if it needs longer.`
        : `${what} fails before anything is changed. ${advice}`;
    return new IronworksError([cause, ...output.split('\n').slice(-SHOWN_LINES)].join('\n  ').trimEnd());
  }
}
