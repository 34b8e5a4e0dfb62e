import { classifierFor } from '../../change/origins.js';
import { branchRange, readChange } from '../../change/read-change.js';
import { runChecks } from '../../checks/run-checks.js';
import type { Analysis } from '../../code/analysis.js';
import { analyzeChange } from '../../code/symbols/analyze.js';
import type { PromptConfig } from '../../config/prompt-config.js';
import type { Git } from '../../git/git.js';
import type { Change, StatedGoal } from '../../model/change.js';
import type { Finding, RankedFinding } from '../../model/finding.js';
import type { TestEvidence, TestGap } from '../../model/record.js';
import { type Background, readBackground } from './background.js';
import { type Material, prepareMaterials } from './material.js';
import { readSurroundings, type Surroundings } from './surroundings.js';

export interface ContextRequest {
  git: Git;
  change: Change;
  config: PromptConfig;
  baseRef: string | null;
  /** Which side's conventions and configured files are read. */
  conventionsFrom: 'base' | 'head';
  /** A commit that stands in for both sides: where a side branch left its base. */
  settingsFrom?: string | undefined;
  /** Newest first. */
  rfdNames: string[];
  /** What people have ruled out, so that reviewers do not repeat it. */
  dismissed: RankedFinding[];
  testEvidence?: TestEvidence;
  goal?: StatedGoal[] | undefined;
}

/** All that is known of a change before a model sees it. Both reviewers' packets are cut from it. */
export interface ReviewContext extends ContextRequest {
  analysis: Analysis;
  /** One for each file of the change, in its order. */
  materials: Material[];
  background: Background;
  surroundings: Surroundings;
  checks: Finding[];
  testGaps: TestGap[];
  /** What could not be gathered, for the reader of the review. */
  notes: string[];
}

export async function gatherContext(request: ContextRequest): Promise<ReviewContext> {
  const { git, change, config } = request;
  const classify = await classifierFor(git, change, config.routing, request.settingsFrom);
  const [background, branchChange, analysis] = await Promise.all([
    readBackground(git, change, config, settingsCommits(request)),
    readBranchChange(request),
    analyzeChange(git, change, classify),
  ]);
  const materials = await prepareMaterials(git, analysis.files, classify);
  const [surroundings, { findings: checks, testGaps }] = await Promise.all([
    readSurroundings(git, change.range.head, analysis, materials, classify),
    runChecks({ git, change, analysis, classify, config, branchChange }),
  ]);
  const notes = [
    ...background.missing.map(
      (path) =>
        `The context file ${path} is not a text file in the repository. Add it, or take it out of context_files.`,
    ),
    ...analysis.limits,
  ];
  return { ...request, analysis, materials, background, surroundings, checks, testGaps, notes };
}

/** A change cannot rewrite the text that it is judged by. Its head counts only where its base has none. */
function settingsCommits({ change, conventionsFrom, settingsFrom }: ContextRequest): string[] {
  const { base, head } = change.range;
  if (settingsFrom !== undefined) return [settingsFrom];
  return conventionsFrom === 'base' && base !== null ? [base, head] : [head];
}

/** The whole side branch, where a test may have come with another push. */
async function readBranchChange({ git, change, baseRef }: ContextRequest): Promise<Change | null> {
  const range = await branchRange(git, change.range.head, baseRef);
  if (range === null) return null;
  return range.base === change.range.base ? change : readChange(git, range, baseRef);
}
