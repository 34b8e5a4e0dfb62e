import { resolve } from 'node:path';
import { UsageError } from '@ironworks/core/base/errors.js';
import { oneLine } from '@ironworks/core/base/markdown.js';
import { localWork } from '@ironworks/core/change/snapshot.js';
import { PROMPT_CONFIG_PATH, readTextFile } from '@ironworks/core/config/files.js';
import { localPromptConfig } from '@ironworks/core/config/load.js';
import type { Git } from '@ironworks/core/git/git.js';
import { defaultBranch, NoRepositoryError, openRepository } from '@ironworks/core/git/repository.js';
import { noisyClasses, parseCalibration } from '@ironworks/core/history/calibration.js';
import { changedLines, type Range } from '@ironworks/core/model/change.js';
import type { FindingClass } from '@ironworks/core/model/finding.js';
import { parseFileList } from '@ironworks/core/paths/file-list.js';
import type { RoutedFile } from '@ironworks/core/plan/change-risks.js';
import { readRoutedFiles } from '@ironworks/core/plan/plan.js';
import { decideRoute, type Route } from '@ironworks/core/plan/route.js';
import { InvalidArgumentError, Option } from 'commander';
import { type CommonOptions, type DefineCommand, printResult } from '../command.js';
import { addRangeFlags, type RangeOptions } from '../flags.js';

interface RouteOptions extends CommonOptions, RangeOptions {
  files?: string;
  lines?: number;
  trackedLines?: number;
  untrackedLines?: number;
  calibration?: string;
  promptConfig?: string;
  ci?: boolean;
}

/** The change to route. */
interface Measured {
  /** Null for a list of files. */
  range: Range | null;
  files: RoutedFile[];
  tracked: number;
  untracked: number;
}

const MAX_INPUT_MEBIBYTES = 16;

const EXAMPLES = `
Examples:
  ironworks route                                  uncommitted work, or else the last commit
  ironworks route --base main --head feature       what a branch adds
  ironworks route --files changed.txt --lines 120  a list of paths, with no need for a repository
  ironworks route --ci --json                      as the actions decide, for a script`;

export const define: DefineCommand = (command) => {
  addRangeFlags(command)
    .description('say how much review a change gets, and why')
    .addOption(new Option('--files <file>', 'route the paths in it, one a line').conflicts(['base', 'head']))
    .option('--lines <n>', 'the lines added plus deleted, in place of those counted', lineCount)
    .option('--tracked-lines <n>', 'how many of them are in tracked files', lineCount)
    .option('--untracked-lines <n>', 'how many of them are in untracked files', lineCount)
    .option('--calibration <file>', 'a calibration summary, whose noisy classes call for the verifier')
    .option('--prompt-config <file>', `read it in place of ${PROMPT_CONFIG_PATH}`)
    .option('--ci', "apply the config's CI policy, routing.ci_max_mode")
    .addHelpText('after', EXAMPLES)
    .action(route);
};

async function route(options: RouteOptions): Promise<void> {
  const git = await openRepository(options.root).catch((error: unknown) => {
    if (error instanceof NoRepositoryError && options.files !== undefined) return null;
    throw error;
  });
  const root = git?.root ?? resolve(options.root);
  const [change, { routing }] = await Promise.all([
    options.files === undefined
      ? measureChange(git as Git, options)
      : measureList(options.files, git, root, options),
    localPromptConfig(root, options.promptConfig),
  ]);
  const { lines, tracked, untracked } = lineCounts(change, options);
  const decided = decideRoute({
    files: change.files,
    lines,
    mode: options.mode,
    ci: options.ci,
    routing,
    noisyClasses: readNoisyClasses(options.calibration),
  });
  if (untracked > 0) decided.reasons.push(`Untracked files hold ${untracked} of the ${lines} changed lines.`);
  const result = {
    mode: decided.mode,
    reasons: decided.reasons,
    range: change.range,
    files: change.files.map(({ path }) => path),
    lines_changed: lines,
    tracked_lines: tracked,
    untracked_lines: untracked,
    agents: { included: decided.reviewers, skipped: decided.skipped.map(({ reviewer }) => reviewer) },
    verifier: decided.verifier ? 'required' : 'not-required',
    frontend: decided.frontend,
    risks: decided.risks,
  };
  printResult(options, result, () => describe(decided, change.range));
}

function lineCount(text: string): number {
  if (!/^\s*\d{1,15}\s*$/.test(text)) throw new InvalidArgumentError('Expected a whole number, 0 or more.');
  return Number(text);
}

/** `only` narrows the change to some of its paths. */
async function measureChange(git: Git, options: RouteOptions, only?: ReadonlySet<string>): Promise<Measured> {
  const work = await localWork(git, options);
  const all = await readRoutedFiles(git, work.range, (await defaultBranch(git))?.ref ?? null);
  const files = all.filter(({ path }) => only?.has(path) ?? true);
  const untrackedPaths = new Set(work.untracked);
  const untracked = changedLines(files.filter(({ path }) => untrackedPaths.has(path)));
  return { range: work.range, files, tracked: changedLines(files) - untracked, untracked };
}

async function measureList(
  list: string,
  git: Git | null,
  root: string,
  options: RouteOptions,
): Promise<Measured> {
  const paths = parseFileList(readTextFile(list, MAX_INPUT_MEBIBYTES), root);
  const listed = { range: null, files: paths.map((path) => ({ path, added: 0, deleted: 0 })) };
  const isCounted = (options.lines ?? options.trackedLines ?? options.untrackedLines) !== undefined;
  if (isCounted || paths.length === 0) return { ...listed, tracked: 0, untracked: 0 };
  if (git === null)
    throw new UsageError('Outside a git repository, --files needs the size of the change: add --lines.');
  return { ...(await measureChange(git, options, new Set(paths))), ...listed };
}

/** What was given stands in for what was counted, and the third number follows from any two. */
function lineCounts(
  counted: Measured,
  given: RouteOptions,
): Record<'lines' | 'tracked' | 'untracked', number> {
  const { lines, trackedLines, untrackedLines } = given;
  if (lines === undefined) {
    const [tracked, untracked] = [trackedLines ?? counted.tracked, untrackedLines ?? counted.untracked];
    return { lines: tracked + untracked, tracked, untracked };
  }
  if ((trackedLines ?? 0) + (untrackedLines ?? 0) > lines) {
    throw new UsageError(
      '--tracked-lines and --untracked-lines are parts of --lines, and add up to more than it.',
    );
  }
  const tracked = trackedLines ?? lines - (untrackedLines ?? Math.min(counted.untracked, lines));
  return { lines, tracked, untracked: untrackedLines ?? lines - tracked };
}

function readNoisyClasses(path?: string): FindingClass[] {
  if (path === undefined) return [];
  return noisyClasses(parseCalibration(readTextFile(path, MAX_INPUT_MEBIBYTES), path));
}

function describe({ mode, reasons, reviewers, verifier }: Route, range: Range | null): string {
  const who = reviewers.length > 0 ? reviewers.join(' and ') : 'no reviewer, which is not an approval';
  return [
    `${mode}: ${who}${verifier ? ', then the verifier' : ''}`,
    ...[...(range ? [range.reason] : []), ...reasons].map((reason) => `  ${oneLine(reason)}`),
  ].join('\n');
}
