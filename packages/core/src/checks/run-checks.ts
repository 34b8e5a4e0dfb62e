import { redact } from '../base/redact.js';
import type { Analysis, ChangedSymbol } from '../code/analysis.js';
import { analyzeChange } from '../code/symbols/analyze.js';
import type { PromptConfig } from '../config/prompt-config.js';
import type { Git } from '../git/git.js';
import type { Change, ChangedFile } from '../model/change.js';
import { bySeverity, type Finding, TEST_GAP } from '../model/finding.js';
import type { TestGap } from '../model/record.js';
import type { Classify } from '../paths/classify.js';
import type { CheckInput, Hit } from './rule.js';
import { RULES } from './rules.js';
import { testGapHits } from './test-gaps/finding.js';
import { testGapTable } from './test-gaps/table.js';

export interface Push {
  git: Git;
  change: Change;
  classify: Classify;
}

interface ChecksRequest extends Push {
  analysis: Analysis;
  config: PromptConfig;
  /** The whole side branch, over which test gaps are judged. Null on the default branch. */
  branchChange: Change | null;
}

const LONGEST_QUOTE = 300;

/** Everything that can be said of a change without a model, most severe first. */
export async function runChecks(
  request: ChecksRequest,
): Promise<{ findings: Finding[]; testGaps: TestGap[] }> {
  const { git, change, analysis, classify } = request;
  const input = { git, head: change.range.head, analysis, classify };
  const [gaps, ...found] = await Promise.all([
    judgeTests(request, input),
    ...RULES.map(async (rule) => (await rule.find(input)).map((hit) => toFinding(hit, rule.name))),
  ]);
  const findings = [...found.flat(), ...gaps.hits.map((hit) => toFinding(hit, TEST_GAP))]
    .sort(bySeverity)
    .map((finding, index): Finding => ({ ...finding, sources: [{ reviewer: 'checks', number: index + 1 }] }));
  return { findings, testGaps: gaps.table };
}

async function judgeTests(
  { change, branchChange, config }: ChecksRequest,
  input: CheckInput,
): Promise<{ table: TestGap[]; hits: Hit[] }> {
  const analysis =
    branchChange && branchChange.baseTree !== change.baseTree
      ? await analyzeChange(input.git, branchChange, input.classify)
      : input.analysis;
  const table = await testGapTable({ ...input, analysis }, config.test_gaps.exempt);
  return { table, hits: testGapHits(table, analysis, config.test_gaps.severity) };
}

/** What a rule takes of a push, or of other files at its head. */
export async function checkInput(
  { git, change, classify }: Push,
  files: ChangedFile[] = change.files,
  isWanted?: (symbol: ChangedSymbol) => boolean,
): Promise<CheckInput> {
  const analysis = await analyzeChange(git, { ...change, files }, classify, isWanted);
  return { git, head: change.range.head, classify, analysis };
}

export function toFinding(hit: Hit, rule: string): Finding {
  return {
    ...hit,
    title: redact(hit.title),
    // Cut after redacting, since half a secret is no longer recognised.
    quote: redact(hit.quote, hit.path ?? undefined)
      .trim()
      .slice(0, LONGEST_QUOTE),
    failure: redact(hit.failure),
    endLine: hit.line,
    suggestion: null,
    sources: [],
    rule,
  };
}
