import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, relative, sep } from 'node:path';
import { staysInside } from '@ironworks/core/config/files.js';
import { localPromptConfig, localSynthesisConfig } from '@ironworks/core/config/load.js';
import { judge } from '@ironworks/core/gate/branch-state.js';
import type { Git } from '@ironworks/core/git/git.js';
import { currentBranch } from '@ironworks/core/git/repository.js';
import { LocalRecords } from '@ironworks/core/history/local-records.js';
import type { Range } from '@ironworks/core/model/change.js';
import type { RfdRecord, SynthesisRecord } from '@ironworks/core/model/record.js';
import type { Runtime } from '@ironworks/core/pipeline/runtime.js';
import { type Links, webLinks } from '@ironworks/core/rfd/links.js';
import { writeLocalRfds } from '@ironworks/core/rfd/local-store.js';
import { toSarif } from '@ironworks/core/rfd/sarif.js';
import { withAllStanding } from '@ironworks/core/synthesis/checkpoint.js';
import { criticalPathEntries } from '@ironworks/core/synthesis/critical-paths.js';
import type { Command } from 'commander';
import { type CommonOptions, printResult, sealKey } from './command.js';
import { type AgentOptions, addAgentFlags, addVendorFlags, agentsFor } from './flags.js';
import { TerminalReporter } from './terminal/reporter.js';
import { viewSynthesis } from './terminal/synthesis-view.js';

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
  return addAgentFlags(addVendorFlags(command));
}

/** The pipeline's runtime in a person's checkout. */
export interface LocalCheckout extends Runtime {
  records: LocalRecords;
  reporter: TerminalReporter;
  branch: string | null;
  links: Links;
}

/** With a range, the records that it brings do not count. */
export async function openLocalCheckout(
  git: Git,
  options: ForgeOptions,
  signal: AbortSignal,
  range?: Range,
): Promise<LocalCheckout> {
  const branch = await currentBranch(git);
  const [records, promptConfig, config] = await Promise.all([
    LocalRecords.open(git, {
      ...options,
      sealKey: sealKey(),
      change: range && { range, branch, isManual: true },
    }),
    localPromptConfig(git.root, options.promptConfig),
    localSynthesisConfig(git.root, options.synthesisConfig),
  ]);
  const { fullName, aliases, webUrl } = records.repository;
  const reporter = new TerminalReporter();
  return {
    git,
    records,
    branch,
    promptConfig,
    synthesisConfig: async () => config,
    repository:
      [fullName, ...aliases].find((each) => criticalPathEntries(config, each).length > 0) ?? fullName,
    agents: agentsFor(options, reporter, signal, promptConfig.prices),
    reporter,
    notes: [],
    // The RFDs of a local run lie side by side on disk, not on the web.
    links: { ...webLinks(webUrl), rfd: (file) => file },
  };
}

/** Writes RFDs, and gives their paths. */
export async function save(
  records: readonly RfdRecord[],
  { git, links, reporter }: LocalCheckout,
  { out }: ForgeOptions,
): Promise<string[]> {
  const files = await writeLocalRfds(git.root, records, { links, out });
  for (const { path } of files.filter(({ written }) => !written)) {
    reporter.warn(`${path} holds a fuller review of this commit, so it stays as it is.`);
  }
  return files.map(({ path }) => path);
}

/** Prints a synthesis, and writes its SARIF where that was asked for. Its own file is the last of `rfds`. */
export async function present(
  stored: SynthesisRecord,
  rfds: string[],
  checkout: LocalCheckout,
  options: ForgeOptions,
): Promise<void> {
  checkout.reporter.close();
  const subject = await checkout.records.subject(stored.range.head, stored.branch);
  const record = withAllStanding(
    stored,
    stored.unlisted ? (await judge(checkout, subject, { pending: stored })).findings : [],
  );
  const { kind, inputs, coverage, ...result } = record;
  printResult(options, { ...result, verdict_sha: record.range.head, rfds }, () =>
    viewSynthesis(record, checkout.git.root, rfds),
  );
  if (options.sarif === undefined) return;
  await mkdir(dirname(options.sarif), { recursive: true });
  const rfd = rfds.map((path) => relative(checkout.git.root, path)).at(-1);
  const sarif = toSarif(record, rfd !== undefined && staysInside(rfd) ? rfd.replaceAll(sep, '/') : undefined);
  await writeFile(options.sarif, JSON.stringify(sarif, null, 2));
}
