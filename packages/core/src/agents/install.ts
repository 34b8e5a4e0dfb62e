import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix } from 'node:path';
import { IronworksError } from '../base/errors.js';
import type { Reporter } from '../model/reporter.js';
import { AGENT_NAMES, type Vendor } from './agent.js';
import { baseVariables, type Environment, pickVariables } from './environment.js';
import { collect, type Host } from './hosts/host.js';

/** The lock-down was tested with exactly these versions. After moving one, run `npm test -- test/agents`. */
export const RELEASES = {
  claude: {
    package: '@anthropic-ai/claude-code',
    version: '2.1.358',
    platformFolder: '@anthropic-ai/claude-code-*',
    executable: 'claude',
  },
  codex: {
    package: '@openai/codex',
    version: '0.177.4',
    platformFolder: '@openai/codex-*/vendor/*',
    executable: 'bin/codex',
  },
} as const satisfies Record<Vendor, object>;

const NPM_SETTINGS = /^(HOME|npm_config_(registry|(user|global)config|cache|cafile|strict_ssl|\w*proxy))$/i;

/**
 * npm picks the package for the platform, in a project of its own, so no other project's .npmrc counts.
 * That folder is then renamed into place: it appears whole or not at all, and of two installers one wins.
 */
const INSTALL_SCRIPT = `set -e
target=$1 executable=$2 release=$3 platform_folder=$4 cache=\${1%/*}
mkdir -p "$cache"
staging=$(mktemp -d "$cache/.install-XXXXXX")
trap 'rm -rf "$staging"' EXIT
trap 'exit 130' INT TERM
cd "$staging"
echo '{}' > package.json
npm install "$release" --ignore-scripts --include=optional --install-strategy=hoisted --global=false \\
  --workspaces=false --no-audit --no-fund --no-update-notifier --loglevel=error
set -- node_modules/$platform_folder
test -d "$1" || { echo "npm fetched no build for $(uname -sm)" >&2; exit 1; }
mv "$1" "\${target##*/}"
mv "\${target##*/}" "$cache" || test -x "$executable"`;

export interface Installation {
  folder: string;
  executable: string;
}

/** Where the pinned release is, or will be. */
export function installationOf(vendor: Vendor, environment: Environment): Installation {
  const { IRONWORKS_CACHE, RUNNER_TOOL_CACHE, XDG_CACHE_HOME, HOME } = environment;
  const shared = RUNNER_TOOL_CACHE || XDG_CACHE_HOME || posix.join(HOME || homedir(), '.cache');
  const cache = IRONWORKS_CACHE || posix.join(shared, 'ironworks');
  const folder = posix.resolve(cache, `${vendor}-${RELEASES[vendor].version}`);
  return { folder, executable: posix.join(folder, RELEASES[vendor].executable) };
}

/** On this machine. */
export function isInstalled(vendor: Vendor, environment: Environment): boolean {
  return existsSync(installationOf(vendor, environment).executable);
}

/** Needs no network when the release is already there. */
export async function install(
  vendor: Vendor,
  host: Host,
  reporter: Reporter,
  signal: AbortSignal,
): Promise<Installation> {
  const installation = installationOf(vendor, host.environment);
  const { folder, executable } = installation;
  const env = { ...baseVariables(host.environment), ...pickVariables(host.environment, NPM_SETTINGS) };
  const shell = (script: string, ...args: string[]): ReturnType<typeof collect> =>
    collect((listener) =>
      host.run({ argv: ['/bin/sh', '-c', script, 'sh', ...args], cwd: '/', env }, listener, signal),
    );
  if ((await shell('test -x "$1"', executable)).exitCode === 0) return installation;

  const { package: name, version, platformFolder } = RELEASES[vendor];
  const stage = reporter.stage(`Install ${AGENT_NAMES[vendor]} ${version}`);
  let outcome = 'failed';
  try {
    const { exitCode, stderr } = await shell(
      INSTALL_SCRIPT,
      folder,
      executable,
      `${name}@${version}`,
      platformFolder,
    );
    if (exitCode !== 0) {
      throw new IronworksError(
        `Could not install ${name}@${version} into ${folder}. Check that npm is on the PATH and reaches its ` +
          `registry, or set IRONWORKS_CACHE to a folder that can be written. The installer said: ${stderr}`,
      );
    }
    outcome = 'installed';
    return installation;
  } finally {
    stage.end(outcome);
  }
}
