import { runChecks } from '../checks/run-checks.js';
import { analyzeChange } from '../code/symbols/analyze.js';
import type { Finding } from '../model/finding.js';
import type { Classify } from '../paths/classify.js';
import type { SynthesisInput } from './input.js';

/** The rule checks' findings, once. */
export async function ruleFindings(input: SynthesisInput, classify: Classify): Promise<Finding[]> {
  if (input.checks !== undefined) return input.checks;
  // Both reviews hold the same ones, unless one failed before it got to them.
  const [longest] = input.reviews.map(({ checks }) => checks).sort((a, b) => b.length - a.length);
  if (longest !== undefined) return longest;

  // Documentation that needs no reviewer can still hold a secret or a conflict marker.
  const files =
    input.plan.route.mode === 'skip-mode' ? input.change.files.filter(({ path }) => classify(path).docs) : [];
  if (files.length === 0) return [];
  const { git, promptConfig: config } = input;
  const change = { ...input.change, files };
  const analysis = await analyzeChange(git, change, classify);
  return (await runChecks({ git, change, analysis, classify, config, branchChange: null })).findings;
}
