import { messageOf, UsageError } from '@ironworks/core/base/errors.js';
import * as z from 'zod';
import { CLAUDE_CALL, CLAUDE_COMMAND } from '../hook-scripts.js';

const settingsSchema = z.looseObject({
  hooks: z.looseObject({ PreToolUse: z.array(z.unknown()).optional() }).optional(),
});

type Settings = z.output<typeof settingsSchema>;

/** Claude Code's settings with the gate among their hooks. All else keeps its value, order and indentation. */
export function withGateHook(text: string, fileName: string): string {
  const settings = parseSettings(text.trim() || '{}', fileName);
  const earlier = settings.hooks?.PreToolUse ?? [];
  if (JSON.stringify(earlier).includes(CLAUDE_CALL)) return text;
  const gate = { matcher: 'Bash', hooks: [{ type: 'command', command: CLAUDE_COMMAND }] };
  const merged = { ...settings, hooks: { ...settings.hooks, PreToolUse: [...earlier, gate] } };
  return `${JSON.stringify(merged, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2)}\n`;
}

function parseSettings(text: string, fileName: string): Settings {
  try {
    const settings = JSON.parse(text);
    // The schema's own result would put the keys in another order.
    settingsSchema.parse(settings);
    return settings;
  } catch (error) {
    const problem =
      error instanceof z.ZodError ? z.prettifyError(error).replace(/\s+/g, ' ') : messageOf(error);
    throw new UsageError(
      `${fileName} cannot be read, so it stays as it is: ${problem}. Correct it and try again.`,
    );
  }
}
