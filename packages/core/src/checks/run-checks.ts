import type { Analysis, ChangedSymbol } from '../code/analysis.js';
import { analyzeChange } from '../code/symbols/analyze.js';
import type { PromptConfig } from '../config/prompt-config.js';
import type { Git } from '../git/git.js';
import { listFiles } from '../git/repository.js';
import type { Change, ChangedFile } from '../model/change.js';
import type { Finding } from '../model/finding.js';
import type { TestGap } from '../model/record.js';
import type { Classify } from '../paths/classify.js';
import { type CheckInput, findingOf, inOrder } from './rule.js';
import { RULES } from './rules.js';
import { proposedGap } from './test-gaps/finding.js';

import { testGapTable } from './test-gaps/table.js';

export interface CheckedChange {
  git: Git;
  change: Change;
  classify: Classify;
}

interface ChecksRequest extends CheckedChange {
  analysis: Analysis;
  config: PromptConfig;
  /** The whole side branch, over which test gaps are judged. Null on the default branch. */
  branchChange: Change | null;
}

/** Everything that can be said of a change without a model, most severe first. */
export async function runChecks(
  request: ChecksRequest,
): Promise<{ findings: Finding[]; testGaps: TestGap[] }> {
  const { git, change, branchChange, analysis, classify, config } = request;
  const input = { git, head: change.range.head, analysis, classify };
  const isWider = branchChange !== null && branchChange.baseTree !== change.baseTree;
  const judged = isWider ? await checkInput({ git, change: branchChange, classify }) : input;
  const [testGaps, ...found] = await Promise.all([
    testGapTable(judged, (branchChange ?? change).range, config.test_gaps.exempt),
    ...RULES.map(async (rule) => (await rule.find(input)).map((hit) => findingOf(hit, rule.name))),
  ]);
  const gap = await proposedGap(git, input.head, testGaps, config.test_gaps);
  return { findings: inOrder([...found.flat(), ...gap]), testGaps };
}

/** What a rule takes of a push, or of other files at its head. */
export async function checkInput(
  { git, change, classify }: CheckedChange,
  files: ChangedFile[] = change.files,
  isWanted?: (symbol: ChangedSymbol) => boolean,
): Promise<CheckInput> {
  const analysis = await analyzeChange(git, { ...change, files }, classify, isWanted);
  return { git, head: change.range.head, classify, analysis };
}

/** Those of the files that still exist, as additions, so that the analysis covers all their symbols. */
export async function asNew(
  paths: readonly string[],
  { git, change }: CheckedChange,
): Promise<ChangedFile[]> {
  const wanted = new Set(paths);
  const changed = new Map(change.files.map((file) => [file.path, file]));
  return (await listFiles(git, change.range.head))
    .filter(({ path }) => wanted.has(path))
    .map(({ path, blob }) => {
      const { added = 0, hunks = [] } = changed.get(path) ?? {};
      return {
        path,
        status: 'added',
        content: 'text',
        added,
        deleted: 0,
        oldBlob: null,
        newBlob: blob,
        hunks,
      };
    });
}
