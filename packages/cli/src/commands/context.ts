import { IronworksError } from '@ironworks/core/base/errors.js';
import { counted } from '@ironworks/core/base/words.js';
import { localWork } from '@ironworks/core/change/snapshot.js';
import { openRepository } from '@ironworks/core/git/repository.js';
import { plan } from '@ironworks/core/pipeline/plan.js';
import { gather } from '@ironworks/core/pipeline/review.js';
import { fileCoverage } from '@ironworks/core/review/coverage.js';
import { advise, baselineTokens, measure, trendOf } from '@ironworks/core/review/packet/advisor.js';
import type { ReviewContext } from '@ironworks/core/review/packet/gather.js';
import { type Pass, planPasses } from '@ironworks/core/review/passes.js';
import { prepareOutputFolder } from '@ironworks/core/rfd/local-folder.js';
import { InvalidArgumentError } from 'commander';
import { openLocalCheckout } from '../checkout.js';
import { type CommonOptions, type DefineCommand, printResult } from '../command.js';
import { recordRun, writePackets } from '../context/packet-files.js';
import { type ContextReport, describeContext } from '../context/report.js';
import { addRangeFlags, type RangeOptions } from '../flags.js';

interface ContextOptions extends CommonOptions, RangeOptions {
  out?: string;
  promptConfig?: string;
  budget?: number;
  warnOnly?: boolean;
  record?: boolean;
}

const EXAMPLES = `
Examples:
  ironworks context                         the packets for uncommitted work, or else the last commit
  ironworks context --base main --json      files, callers and packets of this branch
  ironworks context --budget 8000           fail unless the change fits packets of 8,000 tokens
  ironworks context --warn-only --record    never fail, and compare with the last recorded run`;

export const define: DefineCommand = (command) => {
  addRangeFlags(command)
    .description('write the packets that the reviewers would get, and check their size; calls no model')
    .option('--out <dir>', 'where to write them (default: .ironworks/context)')
    .option('--prompt-config <file>', 'read it in place of scripts/hammer/prompt_config.json')
    .option(
      '--budget <tokens>',
      'the most tokens in one packet (default: context_budget_tokens)',
      parseBudget,
    )
    .option('--warn-only', 'exit with 0 even when a packet is over the budget')
    .option('--record', 'keep the sizes, and show the trend since earlier runs')
    .addHelpText('after', EXAMPLES)
    .action(showContext);
};

function parseBudget(value: string): number {
  if (/^[1-9]\d{0,8}$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a whole number of tokens, such as 16000.');
}

async function showContext(options: ContextOptions): Promise<void> {
  const git = await openRepository(options.root);
  const { range } = await localWork(git, options);
  const checkout = await openLocalCheckout(
    git,
    { ...options, out: undefined, model: false },
    AbortSignal.any([]),
    range,
  );
  const subject = await checkout.records.subject(range.head, checkout.branch);
  const planned = await plan(checkout, {
    ...subject,
    range,
    mode: options.mode,
    unavailable: {},
    ci: false,
    force: true,
  });
  const context = await gather(checkout, planned, { conventionsFrom: 'head' });
  const { route } = planned;
  const { change, config } = context;
  const limit = options.budget ?? config.context_budget_tokens;

  const plans = new Map(
    route.reviewers.map((reviewer) => [reviewer, planPasses(context, route, reviewer, { budget: limit })]),
  );

  const folder = prepareOutputFolder(git.root, 'context', options.out);
  const packets = writePackets(folder, plans);
  const run = measure(packets, baselineTokens(context), limit);
  const status = run.violations === 0 ? 'pass' : options.warnOnly ? 'warn' : 'fail';
  const report: ContextReport = {
    base: change.range.base,
    head: change.range.head,
    mode: route.mode,
    ...filesAndCallers(context, [...plans.values()].flat()),
    packets,
    budget: { limit, status, ...run },
    recommendations: advise(packets, run, limit),
    trend: options.record ? trendOf(recordRun(folder, run), run) : undefined,
    notes: context.notes,
  };
  printResult(options, report, () => describeContext(report));
  if (status === 'fail') {
    throw new IronworksError(
      `${counted(run.violations, 'packet')} over the budget. Raise it, or pass --warn-only.`,
    );
  }
}

function filesAndCallers(context: ReviewContext, passes: Pass[]): Pick<ContextReport, 'files' | 'callers'> {
  const testsOf = new Map(context.testGaps.map(({ path, tests }) => [path, tests]));
  const callers = context.analysis.symbols.flatMap((symbol) =>
    symbol.callers.map(({ path, line, certainty }) => ({
      symbol: symbol.name,
      path,
      line,
      defined_in: symbol.path,
      certainty,
    })),
  );
  return {
    files: fileCoverage(context.materials, passes).map(({ path, included, reason }) => ({
      path,
      tests: testsOf.get(path) ?? [],
      included,
      reason,
    })),
    // A prototype and its body, or a type and its constructor, are two symbols with the same callers.
    callers: [...new Map(callers.map((one) => [`${one.symbol} ${one.line} ${one.path}`, one])).values()],
  };
}
