import { localPromptConfig, localSynthesisConfig } from '@ironworks/core/config/load.js';
import type { PromptConfig } from '@ironworks/core/config/prompt-config.js';
import type { SynthesisConfig } from '@ironworks/core/config/synthesis-config.js';
import type { Git } from '@ironworks/core/git/git.js';
import { currentBranch, defaultBranch, repositoryName } from '@ironworks/core/git/repository.js';
import type { RepositoryHistory } from '@ironworks/core/history/patterns.js';
import { type Memory, recall } from '@ironworks/core/history/stored-history.js';
import { type Links, rfdUrl, webLinks } from '@ironworks/core/rfd/links.js';
import { localStore } from '@ironworks/core/rfd/local-store.js';
import type { RfdStore } from '@ironworks/core/rfd/store.js';
import { criticalPathEntries } from '@ironworks/core/synthesis/critical-paths.js';
import type { Command } from 'commander';
import { type AgentOptions, addAgentFlags } from '../agent-flags.js';
import type { CommonOptions } from '../command.js';
import { readOtherHistory } from './other-history.js';

/** What `review` and `synthesize` both take. */
export interface ForgeOptions extends CommonOptions, AgentOptions {
  out?: string;
  history?: string[];
  sarif?: string;
  promptConfig?: string;
  synthesisConfig?: string;
}

export function addForgeFlags(command: Command): Command {
  command
    .option('--no-model', 'call no model, even where there is a key')
    .option('--out <dir>', 'where to write the RFDs (default: .ironworks/rfd)')
    .option('--history <dir...>', "another repository's checkout, whose RFDs count as history")
    .option('--sarif <file>', 'also write the findings there as SARIF')
    .option('--prompt-config <file>', 'read it in place of scripts/hammer/prompt_config.json')
    .option('--synthesis-config <file>', 'read it in place of scripts/forge/synthesis_config.json');
  return addAgentFlags(command);
}

/** A checkout, with its config and all that it remembers. */
export interface Checkout {
  git: Git;
  branch: string | null;
  defaultRef: string | null;
  repository: string;
  links: Links;
  promptConfig: PromptConfig;
  config: SynthesisConfig;
  store: RfdStore;
  memory: Memory;
  histories: RepositoryHistory[];
  notes: string[];
}

/** `exclude` names RFDs that must not count. */
export async function openCheckout(
  git: Git,
  options: ForgeOptions,
  exclude?: ReadonlySet<string>,
): Promise<Checkout> {
  const sealKey = process.env.IRONWORKS_SEAL_KEY || undefined;
  const [branch, main, { fullName, webUrl, aliases }, promptConfig, config, store] = await Promise.all([
    currentBranch(git),
    defaultBranch(git),
    repositoryName(git),
    localPromptConfig(git.root, options.promptConfig),
    localSynthesisConfig(git.root, options.synthesisConfig),
    localStore(git, { sealKey, out: options.out, exclude }),
  ]);
  const memory = await recall(store, { limit: config.history_rfds, sealKey });
  const own: RepositoryHistory = {
    repository: null,
    rfds: memory.rfds,
    rfdUrl: (rfd) => (rfd.branch === null ? null : rfdUrl(webUrl, rfd)),
  };
  const others = await readOtherHistory(options.history ?? [], git, config.history_rfds);
  const notes = [...memory.notes, ...others.notes];
  return {
    git,
    branch,
    defaultRef: main?.ref ?? null,
    repository:
      [fullName, ...aliases].find((each) => criticalPathEntries(config, each).length > 0) ?? fullName,
    // The RFDs of a local run lie side by side on disk, not on the web.
    links: { ...webLinks(webUrl), rfd: (file) => file },
    promptConfig,
    config,
    store,
    memory,
    histories: [own, ...others.histories],
    notes,
  };
}
