import { blocks, oneLine } from '@ironworks/core/base/markdown.js';
import { counted } from '@ironworks/core/base/words.js';
import { branchPatterns, coversBranch } from '../init/branch-filter.js';
import type { Workflow } from '../init/workflow.js';
import { type Colors, headed } from '../terminal/text.js';
import type { Check } from './check.js';

/** The JSON of doctor. */
export interface DoctorReport {
  ok: boolean;
  checks: (Check & { area: string })[];
  /** The name to give a ruleset or a branch protection. */
  required_check: string;
  /** Where a required check would wait for ever. */
  gets_no_check: string[];
}

export function casesWithoutCheck(workflows: readonly Workflow[], branch: string | null): string[] {
  const reviewers = workflows.filter(({ stage }) => stage !== 'forge');
  if (reviewers.length === 0) return [];
  const patterns = [...new Set(reviewers.flatMap(({ on }) => branchPatterns(on.push)))];
  const example = branch !== null && !coversBranch(patterns, branch) ? `, such as this one, ${branch}` : '';
  const hearsPulls = reviewers.every(({ on }) => on.pull_request);
  const hearsQueue = workflows.some(({ stage, on }) => stage === 'forge' && on.merge_group);
  return [
    hearsPulls
      ? `Branches outside the triggers [${patterns.join(', ')}]${example}, until they have a pull request that is no draft.`
      : `Branches outside the triggers [${patterns.join(', ')}]${example}. Add them, or run the reviewers by hand with --ref.`,
    hearsPulls
      ? 'Pull requests from forks, until a maintainer comments `/ironworks review`.'
      : 'Pull requests from forks. Push the commit to a branch of this repository.',
    ...(hearsQueue
      ? []
      : ['The commits that a merge queue makes. Do not require the check on a branch with a queue.']),
    `Pushes with [skip ci], and those made with a workflow's own token. ${hearsPulls ? 'The next push takes them on. Until then, comment `/ironworks review`, or run' : 'Run'} the reviewers by hand.`,
  ];
}

export function describeDoctor(report: DoctorReport, colors: Colors): string {
  const { checks, required_check: name, gets_no_check: cases } = report;
  const paint = { ok: colors.green, warning: colors.yellow, problem: colors.red, unchecked: colors.dim };
  const width = 'unchecked'.length;
  const lines = ({ status, message, fix }: Check): string[] => [
    `${paint[status](status.padEnd(width))}  ${oneLine(message)}`,
    ...(fix ? [`${' '.repeat(width)}  ${status === 'unchecked' ? '' : 'Fix: '}${oneLine(fix)}`] : []),
  ];
  const sections = [...new Set(checks.map(({ area }) => area))].map((area) =>
    headed(colors.bold(area), checks.filter((check) => check.area === area).flatMap(lines)),
  );
  const count = (status: Check['status']): number => checks.filter((check) => check.status === status).length;
  const total = `${counted(count('problem'), 'problem')}, ${counted(count('warning'), 'warning')}, ${count('unchecked')} not checked.`;
  const items = cases.map((each) => `- ${oneLine(each)}`);
  const advice = `To hold merges until the review passes, require the status check "${name}", and none of the jobs.`;
  return blocks(...sections, advice, headed(colors.bold('Where it is required, these wait'), items), total);
}
