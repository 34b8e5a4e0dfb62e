import { IronworksError } from '@ironworks/core/base/errors.js';
import { readLocalConfig } from '@ironworks/core/config/files.js';
import { CLAUDE_CALL, CLAUDE_SETTINGS } from '../hook-scripts.js';

export const FOR_THE_AGENT =
  'Only the person may accept code, confirm or reject a finding, or turn this hook off. Do not set IRONWORKS_HOOKS ' +
  'or look for a way around: fix and review the code, or tell them what stands and let them decide.';

/**
 * The hook cannot read a command that a script or a variable hides, so where it is installed the commands that decide
 * also look at who started them. Unlike `CLAUDECODE`, this variable is not set in an editor's terminal.
 */
export function demandPerson(root: string): void {
  const { CLAUDE_CODE_CHILD_SESSION, IRONWORKS_HOOKS } = process.env;
  if (CLAUDE_CODE_CHILD_SESSION !== '1' || IRONWORKS_HOOKS === '0') return;
  if (readLocalConfig(root, CLAUDE_SETTINGS)?.includes(CLAUDE_CALL))
    throw new IronworksError(`Claude Code started this command, so it records no decision. ${FOR_THE_AGENT}`);
}
