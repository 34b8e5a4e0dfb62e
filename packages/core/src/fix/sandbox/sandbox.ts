import { existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { withoutCapabilities } from '../../agents/codex/invocation.js';
import { sandboxAdvice } from '../../agents/codex/sandbox.js';
import type { Environment } from '../../agents/environment.js';
import { collect, type Invocation } from '../../agents/hosts/host.js';
import { LocalHost } from '../../agents/hosts/local.js';
import { install } from '../../agents/install.js';
import { IronworksError, messageOf } from '../../base/errors.js';
import { staysInside } from '../../config/files.js';
import type { Git } from '../../git/git.js';
import type { Reporter } from '../../model/reporter.js';
import { bubblewrapArguments, outermostFirst, type Policy, seatbeltArguments } from './confine.js';
import { canRead, contains, fileRules } from './file-rules.js';
import { OwnRepository } from './own-repository.js';
import { findToolchains, programFolders } from './toolchains.js';

export interface SandboxRequest {
  git: Git;
  base: string;
  /** It holds the files of `base`, and no command has run there. */
  worktree: string;
  /** Empty. It is the sandbox's own until the caller removes it. */
  scratch: string;
  setupCommand: string | undefined;
  /** What the person lets it read besides. */
  alsoReadable: readonly string[];
  /** What the person can do when it is in the way. */
  waysOut: string;
  environment: Environment;
  reporter: Reporter;
  signal: AbortSignal;
}

/** A shell command to run on the worktree, which holds the files of `commit`. */
export interface SandboxJob {
  command: string;
  commit: string;
  variables: Record<string, string>;
  network: boolean;
}

const ENTER = 'cd "$1" || exit; git --git-dir=.git reset --quiet "$2" -- 2>/dev/null; exec /bin/sh -c "$3"';
const DEPENDENCY_FOLDERS = ['node_modules', 'vendor'];

/** Keeps a project's commands from the person's files, secrets and processes. What it shows is settled at the start. */
export class Sandbox {
  private constructor(
    private readonly confine: (network: boolean) => Invocation['argv'],
    private readonly worktree: string,
    private readonly repository: OwnRepository,
    private readonly variables: Record<string, string>,
  ) {}

  /** Throws unless it starts on this machine. */
  static async open(request: SandboxRequest): Promise<Sandbox> {
    const { git, base, worktree, scratch, setupCommand, alsoReadable, environment, signal } = request;
    const homes = { real: environment.HOME || homedir(), sandbox: join(scratch, 'home') };
    const temporary = join(scratch, 'tmp');
    const objects = join(scratch, 'objects');
    const repository = await OwnRepository.create(git, base, { worktree, objects });
    const toolchains = findToolchains(environment, homes, setupCommand !== undefined);
    const files = fileRules({
      environment,
      home: homes.real,
      checkout: git.root,
      gitFolder: resolve(git.root, await git.text(['rev-parse', '--git-common-dir'])),
      wanted: [...toolchains.folders, ...checkoutParts(setupCommand).map((part) => join(git.root, part))],
      granted: [...alsoReadable, objects],
      writable: [worktree, homes.sandbox, temporary],
    });
    const grantedInHome = alsoReadable.filter((path) => contains(homes.real, dirname(path)));
    furnishHome(homes.sandbox, files, {
      ...Object.fromEntries(grantedInHome.map((path) => [relative(homes.real, path), path])),
      ...toolchains.homeLinks,
    });
    mkdirSync(temporary);
    const variables = {
      ...toolchains.variables,
      HOME: homes.sandbox,
      TMPDIR: temporary,
      GIT_CONFIG_NOSYSTEM: '1',
    };

    const problem = (cause: string): IronworksError =>
      new IronworksError(`The tests need a sandbox, and none starts here. ${cause} ${request.waysOut}`);
    const confine = await confinement(request).catch((error) => {
      signal.throwIfAborted();
      throw problem(messageOf(error));
    });
    const sandbox = new Sandbox((network) => confine({ ...files, network }), worktree, repository, variables);
    const probe = await sandbox.invocation({ command: 'true', commit: base, variables: {}, network: false });
    const { exitCode, stderr } = await collect((listener) =>
      new LocalHost(environment).run(probe, listener, signal),
    );
    signal.throwIfAborted();
    if (exitCode === 0) return sandbox;
    const said = `It said: ${stderr || `exit code ${exitCode}`}.`;
    throw problem(process.platform === 'linux' ? `${said} ${sandboxAdvice(stderr)}` : said);
  }

  async invocation({ command, commit, variables, network }: SandboxJob): Promise<Invocation> {
    await this.repository.add(commit);
    return {
      argv: [...this.confine(network), '/bin/sh', '-c', ENTER, 'sh', this.worktree, commit, command],
      // From the worktree, a relative entry of PATH or LD_LIBRARY_PATH would run its files before the sandbox stands.
      cwd: '/',
      env: { ...variables, ...this.variables },
    };
  }
}

/** The system's bubblewrap comes first: it needs no download, and a security policy may allow only that one. */
async function confinement({
  environment,
  reporter,
  signal,
}: SandboxRequest): Promise<(policy: Policy) => Invocation['argv']> {
  if (process.platform === 'darwin')
    return (policy) => ['/usr/bin/sandbox-exec', ...seatbeltArguments(policy)];
  const bubblewrap =
    programFolders(environment)
      .map((folder) => join(folder, 'bwrap'))
      .find((path) => existsSync(path)) ??
    join(
      (await install('codex', new LocalHost(environment), reporter, signal)).folder,
      'codex-resources/bwrap',
    );
  return (policy) => withoutCapabilities([bubblewrap, ...bubblewrapArguments(policy)]);
}

/** What a set-up command may copy. The rest of a checkout is where .env and a cloud's login file lie. */
function checkoutParts(setupCommand: string | undefined): string[] {
  if (setupCommand === undefined) return [];
  const named = setupCommand.matchAll(/\$\{?IRONWORKS_CHECKOUT\}?"?\/([\w.@+/-]+)(?=["\s;&|)]|$)/g);
  return [...DEPENDENCY_FOLDERS, ...[...named].map(([, path = '']) => path).filter(staysInside)];
}

function furnishHome(home: string, { rules }: Pick<Policy, 'rules'>, links: Record<string, string>): void {
  mkdirSync(home);
  const made = new Set<string>();
  for (const { path, target } of outermostFirst(
    Object.entries(links).map(([place, target]) => ({ path: join(home, place), target })),
  )) {
    // A link within another would be made in the person's own folder.
    if ([...made].some((link) => contains(link, path))) continue;
    if (!existsSync(target) || !canRead(rules, realpathSync(target))) continue;
    made.add(path);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(realpathSync(target), path);
  }
}
