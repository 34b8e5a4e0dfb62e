import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Agent, AgentSettings, Vendor } from '@ironworks/core/agents/agent.js';
import { createAgent } from '@ironworks/core/agents/create-agent.js';
import { installationOf } from '@ironworks/core/agents/install.js';
import type { Reporter } from '@ironworks/core/model/reporter.js';
import { PROJECT_ROOT } from './command.js';
import { DUMMY_KEYS } from './model-server.js';
import { cleanEnvironment, temporaryFolder } from './repository.js';

/** Where jest's global setup installs the real CLIs. */
export const AGENT_CACHE = join(PROJECT_ROOT, 'node_modules/.cache/ironworks');

export const SILENT_REPORTER: Reporter = { info() {}, warn() {}, stage: () => ({ end() {} }) };

/** The variables that give the product both agents, with `server` as their model. */
export function agentEnvironment(server: { url: string }): Record<string, string> {
  return {
    IRONWORKS_CACHE: AGENT_CACHE,
    ANTHROPIC_API_KEY: DUMMY_KEYS.claude,
    ANTHROPIC_BASE_URL: server.url,
    OPENAI_API_KEY: DUMMY_KEYS.codex,
    OPENAI_BASE_URL: `${server.url}/v1`,
  };
}

export interface TestAgentOptions extends Partial<AgentSettings> {
  env?: Record<string, string>;
  signal?: AbortSignal;
}

/** A real agent in this process, with `server` as its model and nothing of this machine's environment. */
export function testAgent(vendor: Vendor, server: { url: string }, options: TestAgentOptions = {}): Agent {
  const { env, signal, ...settings } = options;
  return createAgent(
    { vendor, credential: { kind: 'api-key', value: DUMMY_KEYS[vendor] }, baseUrl: server.url, ...settings },
    SILENT_REPORTER,
    signal,
    cleanEnvironment({ IRONWORKS_CACHE: AGENT_CACHE, TMPDIR: temporaryFolder('tmp'), ...env }),
  );
}

/**
 * A value for IRONWORKS_CACHE in which a shell script does the vendor's tasks, for faults that no model can cause.
 * The other vendor's CLI is real, and so are Codex's other commands.
 */
export function standInCache(vendor: Vendor, script: string): string {
  const cache = temporaryFolder('cache');
  const real = (of: Vendor) => installationOf(of, { IRONWORKS_CACHE: AGENT_CACHE });
  const standIn = (of: Vendor) => installationOf(of, { IRONWORKS_CACHE: cache });
  const other = vendor === 'claude' ? 'codex' : 'claude';
  symlinkSync(real(other).folder, standIn(other).folder);

  const { executable } = standIn(vendor);
  const otherCommands = `case $1 in sandbox) exit 0;; debug) exec '${real(vendor).executable}' "$@";; esac`;
  mkdirSync(dirname(executable), { recursive: true });
  writeFileSync(executable, `#!/bin/sh\n${otherCommands}\n${script}\n`, { mode: 0o755 });
  return cache;
}

/** The same with a script for each vendor, and nothing real. */
export function standInsCache(scripts: Record<Vendor, string>): string {
  const cache = temporaryFolder('cache');
  const otherCommands = `case $1 in sandbox) exit 0;; debug) echo '{"models":[]}'; exit 0;; esac`;
  for (const [vendor, script] of Object.entries(scripts)) {
    const { executable } = installationOf(vendor as Vendor, { IRONWORKS_CACHE: cache });
    mkdirSync(dirname(executable), { recursive: true });
    writeFileSync(executable, `#!/bin/sh\n${otherCommands}\n${script}\n`, { mode: 0o755 });
  }
  return cache;
}
