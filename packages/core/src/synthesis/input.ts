import type { PromptConfig } from '../config/prompt-config.js';
import type { SynthesisConfig } from '../config/synthesis-config.js';
import type { Git } from '../git/git.js';
import type { Workspace } from '../git/workspace.js';
import type { Acceptance } from '../history/acceptances.js';
import type { Decision } from '../history/decisions.js';
import type { RepositoryHistory } from '../history/patterns.js';
import type { Records } from '../history/records.js';
import type { Change, StatedGoal } from '../model/change.js';
import type { Finding, FindingClass } from '../model/finding.js';
import type { ReviewRecord, SynthesisRecord, TestEvidence } from '../model/record.js';
import type { Reporter } from '../model/reporter.js';
import type { Plan } from '../plan/plan.js';
import type { Agents } from '../problems/agent-calls.js';

export interface SynthesisInput {
  git: Git;
  plan: Plan;
  /** The change of `plan.range`. */
  change: Change;
  records: Records;
  /** The stored synthesis of the same commit. */
  replaced?: SynthesisRecord | undefined;
  /** Whether what the verifier said for that one holds. */
  keepsVerifications: boolean;
  /** With `recheck`, it is written again in order to ask whether problems are fixed. */
  force?: boolean | 'recheck';
  /** At most one for each reviewer. */
  reviews: ReviewRecord[];
  /** The rule checks' findings, where they ran with no reviewer to carry them. */
  checks?: Finding[];
  /** A saved run of the tests, where no review may carry it. */
  testEvidence?: TestEvidence;
  promptConfig: PromptConfig;
  headPromptConfig?: PromptConfig | undefined;
  config: SynthesisConfig;
  /** "name" or "owner/name". */
  repository: string;
  /** This repository's RFDs, and those of each other repository that may be named here. */
  histories: RepositoryHistory[];
  decisions: Decision[];
  acceptances: Acceptance[];
  withdrawn?: Acceptance[];
  noisyClasses: FindingClass[];
  agents: Agents;
  goal?(): Promise<StatedGoal[]>;
  pushedBy?: string | undefined;
  workspace: Pick<Workspace, 'path'>;
  /** What the caller wants the RFD to say, such as a repository that could not be read. */
  notes: string[];
  reporter: Reporter;
}
