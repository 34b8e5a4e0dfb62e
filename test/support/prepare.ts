import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LocalHost } from '@ironworks/core/agents/hosts/local.js';
import { install } from '@ironworks/core/agents/install.js';
import type { Reporter } from '@ironworks/core/model/reporter.js';
import { stageGrammars } from '../../scripts/grammars.js';
import { AGENT_CACHE, SILENT_REPORTER } from './agents.js';

const INSTALL_MINUTES = 10;

const reporter: Reporter = {
  ...SILENT_REPORTER,
  stage: (name) => ({ end: (outcome) => console.error(`${name}: ${outcome}`) }),
};

/** Installs the real CLIs, once. The installer passes npm only what it needs to reach its registry. */
export async function installAgents(): Promise<void> {
  const host = new LocalHost({ ...process.env, IRONWORKS_CACHE: AGENT_CACHE });
  const signal = AbortSignal.timeout(INSTALL_MINUTES * 60_000);
  await Promise.all([install('claude', host, reporter, signal), install('codex', host, reporter, signal)]);
}

export async function setUp(): Promise<void> {
  stageGrammars();
  await installAgents();
  process.env.IRONWORKS_TEST_TMP = mkdtempSync(join(tmpdir(), 'ironworks-jest-'));
}
