import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { VENDORS } from '@ironworks/core/agents/agent.js';
import { type CaseList, readCaseList, resolveCases } from '@ironworks/core/backtest/cases.js';
import { estimateCost } from '@ironworks/core/backtest/estimate.js';
import { type MinedCases, mine, parseSince } from '@ironworks/core/backtest/mine.js';
import { PaidAgents } from '@ironworks/core/backtest/paid-agents.js';
import { Relay, type WaitingRequest } from '@ironworks/core/backtest/relay.js';
import { renderBacktestReport } from '@ironworks/core/backtest/report.js';
import { type CaseResult, totalsOf } from '@ironworks/core/backtest/results.js';
import { type Backtest, runBacktest, SILENT } from '@ironworks/core/backtest/run.js';
import { IronworksError, UsageError } from '@ironworks/core/base/errors.js';
import { counted } from '@ironworks/core/base/words.js';
import { localPromptConfig, localSynthesisConfig } from '@ironworks/core/config/load.js';
import type { Git } from '@ironworks/core/git/git.js';
import { openRepository } from '@ironworks/core/git/repository.js';
import { short } from '@ironworks/core/model/change.js';
import type { Mode } from '@ironworks/core/model/mode.js';
import type { Reporter } from '@ironworks/core/model/reporter.js';
import { prepareOutputFolder, writeWhole } from '@ironworks/core/rfd/local-folder.js';
import { Option } from 'commander';
import { type CommonOptions, type DefineCommand, printResult } from '../command.js';
import {
  type AgentOptions,
  addAgentFlags,
  addVendorFlags,
  agentSettings,
  agentsFor,
  parseMode,
  wholeNumber,
} from '../flags.js';
import { viewEstimate, viewMinedCases, viewTotals, viewWaiting } from '../terminal/backtest-view.js';
import { withDialog } from '../terminal/dialog.js';
import { interruptible } from '../terminal/interrupt.js';
import { TerminalReporter } from '../terminal/reporter.js';
import { firstLines } from '../terminal/text.js';

interface BacktestOptions extends CommonOptions, AgentOptions {
  list?: boolean;
  since?: string;
  limit?: number;
  ordinary?: number;
  cases?: string;
  estimate?: boolean;
  yes?: boolean;
  baseline?: boolean;
  relay?: string;
  out?: string;
  mode?: Mode;
  promptConfig?: string;
  synthesisConfig?: string;
}

const DEFAULT_LIMIT = 20;

const EXAMPLES = `
Examples:
  ironworks backtest --list --since 2025-01-01   the bugs that escaped since then; needs no model
  ironworks backtest --limit 10 --baseline       what Ironworks and the bare agent would have caught
  ironworks backtest --cases chosen.json --relay ../relay

Run it again to resume: no answer is paid for twice.`;

export const define: DefineCommand = (command) => {
  command
    .description("review this repository's escaped bugs as they were pushed, and report what is caught")
    .addOption(new Option('--list', 'only list the cases').conflicts(['cases', 'estimate', 'relay']))
    .option('--since <date>', 'only commits made since then')
    .option(
      '--limit <n>',
      `the most escaped bugs (default: ${DEFAULT_LIMIT}, or all with --since)`,
      wholeNumber,
    )
    .option(
      '--ordinary <n>',
      'how many ordinary commits to mix in (default: as many as bugs)',
      (text: string) => (text === '0' ? 0 : wholeNumber(text)),
    )
    .addOption(
      new Option('--cases <file>', 'take the cases from this JSON of --list').conflicts([
        'since',
        'limit',
        'ordinary',
      ]),
    )
    .addOption(new Option('--estimate', 'only show the likely cost').conflicts('relay'))
    .option('--yes', 'start without asking')
    .option('--baseline', 'have the bare agent review each commit too')
    .addOption(
      new Option(
        '--relay <dir>',
        'write each request to a file there, and read its answer from one',
      ).conflicts(['vendor', 'secondModel']),
    )
    .option('--out <dir>', 'where to keep the report and the answers (default: .ironworks/backtest)')
    .option('--mode <mode>', 'thin, full or deep, in place of the routed mode', parseMode)
    .option('--prompt-config <file>', 'read it in place of the prompt_config.json of that time')
    .option('--synthesis-config <file>', 'read it in place of the synthesis_config.json of that time');
  addAgentFlags(addVendorFlags(command))
    .addHelpText('after', EXAMPLES)
    .action((options: BacktestOptions) =>
      options.list ? list(options) : interruptible((signal) => run(options, signal)),
    );
};

async function list(options: BacktestOptions): Promise<void> {
  const listing = await findCases(await openRepository(options.root), options);
  printResult(options, listing, () => viewMinedCases(listing));
}

async function findCases(git: Git, options: BacktestOptions): Promise<MinedCases> {
  const since = options.since === undefined ? undefined : await parseSince(git, options.since);
  const { routing } = await localPromptConfig(git.root, options.promptConfig);
  if (existsSync((await git.layout()).shallow))
    new TerminalReporter().warn(
      'This clone is shallow, so it hides older bugs. Run `git fetch --unshallow`.',
    );
  const limit = options.limit ?? (since === undefined ? DEFAULT_LIMIT : Infinity);
  return mine(git, { since, limit, ordinary: options.ordinary, routing });
}

async function run(options: BacktestOptions, signal: AbortSignal): Promise<void> {
  const git = await openRepository(options.root);
  const { promptConfig, synthesisConfig, mode, baseline = false } = options;
  const chosen: CaseList =
    options.cases === undefined ? await findCases(git, options) : readCaseList(options.cases);
  const backtest: Backtest = {
    git,
    cases: await resolveCases(git, chosen),
    baseline,
    mode,
    promptConfig: promptConfig === undefined ? undefined : await localPromptConfig(git.root, promptConfig),
    synthesisConfig:
      synthesisConfig === undefined ? undefined : await localSynthesisConfig(git.root, synthesisConfig),
    signal,
  };
  if (backtest.cases.length === 0)
    throw new IronworksError(
      'There is no case to review. Try an earlier --since, or name some with --cases.',
    );

  const out = prepareOutputFolder(git.root, 'backtest', options.out);
  const relay =
    options.relay === undefined ? null : new Relay(prepareOutputFolder(git.root, 'relay', options.relay));
  const reporter = new TerminalReporter();
  reporter.info(
    `${counted(chosen.cases.length, 'escaped bug')} and ${counted(chosen.ordinary.length, 'ordinary commit')}.`,
  );
  try {
    const source = relay ?? (await paidAgents(backtest, out, options, reporter));
    if (source === null) return;
    const results = await runBacktest(backtest, source, reporter);
    relay?.tidy(results.map(({ commit }) => commit));
    reporter.close();
    present(results, relay?.waiting ?? [], out, options);
  } finally {
    reporter.close();
  }
}

/** Shows the likely cost first. Null when nothing is to be spent. */
async function paidAgents(
  backtest: Backtest,
  out: string,
  options: BacktestOptions,
  reporter: Reporter,
): Promise<PaidAgents | null> {
  const { prices } = backtest.promptConfig ?? (await localPromptConfig(backtest.git.root));
  const agents = agentsFor(options, reporter, backtest.signal, prices);
  const hasModel = Object.keys(agents).length > 0;
  // An estimate needs no key.
  const members = agentSettings(hasModel ? options : { ...options, login: [...VENDORS] });
  const answers = join(out, 'answers');

  const stage = reporter.stage('estimate');
  const estimate = estimateCost(
    await runBacktest(backtest, new PaidAgents(answers, members, {}), SILENT),
    members,
    prices,
  );
  if (options.estimate) {
    stage.end('done');
    printResult(options, estimate, () => viewEstimate(estimate));
    return null;
  }
  stage.end(viewEstimate(estimate));
  if (!hasModel)
    throw new UsageError(
      'A backtest needs a model. Set ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN or OPENAI_API_KEY, or pass --login or --relay.',
    );
  if (estimate.runs[0] > 0 && !options.yes && process.stdin.isTTY) {
    const answer = await withDialog(process.stdin, process.stderr, (ask) => ask('Start? [y/N] '));
    if (!/^y(es)?$/i.test(answer ?? '')) return null;
  }
  return new PaidAgents(answers, members, agents);
}

function present(
  cases: CaseResult[],
  waiting: WaitingRequest[],
  out: string,
  options: BacktestOptions,
): void {
  const totals = totalsOf(cases, options.baseline ?? false);
  const failed = cases.filter(({ status }) => status === 'failed');
  const status = failed.length > 0 ? 'incomplete' : waiting.length > 0 ? 'waiting' : 'complete';
  const report = join(out, 'report.md');
  const result = { status, report, totals, waiting, cases };
  writeWhole(report, renderBacktestReport(cases, totals));
  writeWhole(join(out, 'report.json'), JSON.stringify(result, null, 2));
  printResult(options, result, () =>
    waiting.length > 0 ? viewWaiting(waiting) : viewTotals(totals, report),
  );

  const problems = [
    ...waiting.flatMap(({ problem }) => problem ?? []),
    ...firstLines(
      failed.map(({ commit, problems }) => `${short(commit)} did not finish. ${problems.join(' ')}`),
      5,
      'in the report',
    ),
  ];
  if (problems.length > 0)
    throw new IronworksError([...problems, 'Put that right, and run it again to resume.'].join('\n'));
}
