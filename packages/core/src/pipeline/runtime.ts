import type { PromptConfig } from '../config/prompt-config.js';
import type { SynthesisConfig } from '../config/synthesis-config.js';
import type { Git } from '../git/git.js';
import type { Records } from '../history/records.js';
import type { StatedGoal } from '../model/change.js';
import type { Reporter } from '../model/reporter.js';
import type { Agents } from '../problems/agent-calls.js';

/** What a front builds once, and every stage works with. */
export interface Runtime {
  git: Git;
  records: Records;
  promptConfig: PromptConfig;
  /** Where that is the base's: the head's, which earlier test gaps go by. */
  headPromptConfig?: PromptConfig | undefined;
  /** The commit whose conventions and attributes count, where that is not the one before the reviewed range. */
  settingsFrom?: string | undefined;
  /** Read only where a synthesis is written. */
  synthesisConfig(): Promise<SynthesisConfig>;
  /** The name under which `critical_paths` may list it: "name" or "owner/name". */
  repository: string;
  agents: Agents;
  goal?(): Promise<StatedGoal[]>;
  pushedBy?: string | undefined;
  reporter: Reporter;
  /** What every record should say, such as that the change breaks the config. */
  notes: readonly string[];
}
