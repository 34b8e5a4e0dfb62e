import { counted } from '@ironworks/core/base/words.js';
import type { Usage } from '@ironworks/core/model/usage.js';
import picocolors from 'picocolors';

export type Colors = ReturnType<typeof picocolors.createColors>;

export function colorsFor(stream: NodeJS.WriteStream): Colors {
  return picocolors.createColors(isLive(stream));
}

/** Whether a person is watching, on a terminal that may be styled and redrawn. */
export function isLive(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** A heading over indented lines. Nothing where there are none. */
export function headed(heading: string, lines: readonly string[]): string {
  return lines.length === 0 ? '' : [heading, ...lines.map((line) => `  ${line}`)].join('\n');
}

/** The first lines, and one that counts the others and may say where they are. */
export function firstLines(lines: readonly string[], most: number, where = ''): string[] {
  const rest = lines.length - most;
  return [...lines.slice(0, most), ...(rest > 0 ? [`and ${rest} more ${where}`.trimEnd()] : [])];
}

export function describeUsage({ inputTokens, outputTokens, costUsd, estimated }: Usage): string[] {
  const tokens = inputTokens + outputTokens;
  return [
    ...(tokens > 0 ? [counted(tokens, 'token')] : []),
    ...(costUsd ? [`$${costUsd.toFixed(costUsd < 0.1 ? 3 : 2)}${estimated ? ' (estimate)' : ''}`] : []),
  ];
}
