import type { Site } from '../driver.js';
import { collect, type Host } from '../hosts/host.js';
import { installationOf } from '../install.js';
import { codexCommand } from './invocation.js';

/** Only at the very start of a command's output: further down it is text that the command read. */
export const SANDBOX_ERROR = /^bwrap: .*/;

/** On Debian and Ubuntu awk is a link through /etc, which the sandbox hides. Codex brings its own rg. */
const READING_PROGRAMS = ['rg', 'grep', 'sed', 'awk', 'cat', 'find'];
const LIST_PROGRAMS = 'for program; do command -v "$program" >/dev/null && echo "$program"; done; true';

/** Either why Codex's sandbox cannot start, or the programs for reading code that are there within it. */
export type CodexSandbox = { problem: string; programs: null } | { problem: null; programs: string[] };

export function sandboxAdvice(problem: string): string {
  return /capabilities/i.test(problem)
    ? 'Install `setpriv` (from util-linux), with which Ironworks drops the capabilities.'
    : 'Allow unprivileged user namespaces; on Ubuntu: `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`.';
}

/** Tries the sandbox of the Codex that is installed on this host. */
export function inspectSandbox(host: Host, signal: AbortSignal): Promise<CodexSandbox> {
  const { environment } = host;
  const installation = installationOf('codex', environment);
  return host.withFolders(null, signal, (folders) =>
    probeSandbox(host, { installation, environment, folders }, signal),
  );
}

/** The same for the very folders of a run. */
export async function probeSandbox(host: Host, site: Site, signal: AbortSignal): Promise<CodexSandbox> {
  const probe = codexCommand(site, ['sandbox', '--', 'sh', '-c', LIST_PROGRAMS, 'sh', ...READING_PROGRAMS]);
  const { exitCode, stdout, stderr } = await collect((listener) => host.run(probe, listener, signal));
  signal.throwIfAborted();
  if (exitCode === 0) return { problem: null, programs: stdout.split('\n').filter(Boolean) };
  const lines = stderr.split('\n');
  const problem = lines.find((line) => SANDBOX_ERROR.test(line)) ?? (lines.at(-1) || `exit code ${exitCode}`);
  return { problem, programs: null };
}
