/* The shell code of the hooks. Only the launcher, which lies in `.git`, holds a path of this machine. */

import { shellWord } from '@ironworks/core/base/shell.js';

export const LAUNCHER = 'ironworks-launcher';
export const CLAUDE_SETTINGS = '.claude/settings.json';

/** By these words a hook is known again, also one that a person wrote. */
export const PRE_PUSH_CALL = 'gate --hook pre-push';
export const CLAUDE_CALL = 'gate --hook claude';

/** The command on the PATH, else the launcher. Someone with neither has not opted in. */
function findCommand(git: string): string {
  const gitFolder = `$(${git} rev-parse --path-format=absolute --git-common-dir 2>/dev/null)`;
  return `ironworks=$(command -v ironworks || echo "${gitFolder}/${LAUNCHER}")`;
}

export const CLAUDE_COMMAND = `${findCommand('git -C "$CLAUDE_PROJECT_DIR"')}; [ ! -x "$ironworks" ] || "$ironworks" ${CLAUDE_CALL}`;

/** It can stand at the top of another shell script, whose input it hands on. Only exit 1 is a shut gate. */
export const PRE_PUSH_BLOCK = `# Ironworks gate. To remove it, delete down to "End of the Ironworks gate".
ironworks_refs=$(cat)
${findCommand('git')}
if [ -x "$ironworks" ]; then
  printf '%s\\n' "$ironworks_refs" | "$ironworks" ${PRE_PUSH_CALL} || [ $? -ne 1 ] || exit 1
elif [ "\${IRONWORKS_HOOKS-}" != 0 ]; then
  echo 'Ironworks is not installed here, so its gate did not check this push.' >&2
fi
[ -z "$ironworks_refs" ] || exec <<IRONWORKS_REFS
$ironworks_refs
IRONWORKS_REFS
# End of the Ironworks gate.
`;

/** Runs the hook that was moved to make room. */
export function callOfMovedHook(suffix: string): string {
  return `earlier="$(dirname "$0")${suffix}/pre-push"\n[ ! -x "$earlier" ] || exec "$earlier" "$@"\n`;
}

export function launcherScript(node: string, program: string): string {
  return `#!/bin/sh
# Starts Ironworks for its hooks where it is not on the PATH.
node=${shellWord(node)} program=${shellWord(program)}
[ -x "$node" ] || node=node
[ ! -f "$program" ] || exec "$node" "$program" "$@"
echo "Ironworks is no longer at $program, so its gate checked nothing. Install the hooks again." >&2
`;
}
