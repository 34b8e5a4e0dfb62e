import { changedPaths } from '../change/diff.js';
import { readChange } from '../change/read-change.js';
import { inlineTestsOf } from '../checks/file-kinds.js';
import { recheckRuleFinding } from '../checks/recheck-finding.js';
import { findingOf } from '../checks/rule.js';
import { RULES } from '../checks/rules.js';
import { checkInput } from '../checks/run-checks.js';
import type { Git } from '../git/git.js';
import type { Change } from '../model/change.js';
import { isBlocking, type RankedFinding } from '../model/finding.js';
import type { Classify } from '../paths/classify.js';
import { type Edits, fixStepProblem, pathsNamedIn, testStepProblem } from './edit-rules.js';

/** An agent's edits, as the step from one commit to another. */
export type InspectedEdits = Edits & Change;

/** Reads what an agent did for one finding, and says why it cannot stand. Null is no objection. */
export class EditInspection {
  constructor(
    private readonly git: Git,
    private readonly finding: RankedFinding,
    private readonly classify: Classify,
    private readonly testCommand: string,
  ) {}

  async read(base: string, head: string): Promise<InspectedEdits> {
    const change = await readChange(this.git, { base, head, reason: 'A step of a fix.' }, null);
    return { ...change, paths: await changedPaths(this.git, base, head) };
  }

  async ofTest(step: InspectedEdits): Promise<string | null> {
    return testStepProblem(step, this.finding, this.classify) ?? (await this.newRuleFinding(step));
  }

  async ofFix(step: InspectedEdits): Promise<string | null> {
    return (
      fixStepProblem(step, await this.scripts(step), this.classify) ??
      (await this.alteredInlineTests(step)) ??
      (await this.newRuleFinding(step))
    );
  }

  /** What the rule that reported the finding says of a change. Null for a model's finding, or where it has no bearing. */
  async recheck(change: Change): Promise<{ fixed: boolean; reason: string } | null> {
    const { git, finding, classify } = this;
    return finding.rule === undefined ? null : recheckRuleFinding(finding, { git, change, classify });
  }

  private async newRuleFinding(change: Change): Promise<string | null> {
    const input = await checkInput({ git: this.git, change, classify: this.classify });
    for (const rule of RULES) {
      const hit = (await rule.find(input)).find((hit) => hit.class === 'tests' || isBlocking(hit.severity));
      if (hit) return `A rule check objects to the edit of ${hit.path}: ${findingOf(hit, rule.name).title}.`;
    }
    return null;
  }

  /** The files that the test command names, itself or through npm's test scripts, but for the one at fault. */
  private async scripts({ range }: Change): Promise<Set<string>> {
    const [manifest] = await this.git.texts([`${range.base}:package.json`]);
    const npmScripts = [...(manifest ?? '').matchAll(/"(?:pre|post)?test[^"]*"\s*:\s*"(.*)"/g)].map(
      ([, script = '']) => script,
    );
    return new Set(
      pathsNamedIn([this.testCommand, ...npmScripts]).filter((path) => path !== this.finding.path),
    );
  }

  private async alteredInlineTests({ files }: Change): Promise<string | null> {
    for (const { path, oldBlob, newBlob } of files.filter((file) => file.path.endsWith('.rs'))) {
      const [before, after] = await this.git.texts([oldBlob ?? '', newBlob ?? '']);
      if (inlineTestsOf(path, before ?? '') !== inlineTestsOf(path, after ?? ''))
        return `The fix changed the tests inside ${path}.`;
    }
    return null;
  }
}
