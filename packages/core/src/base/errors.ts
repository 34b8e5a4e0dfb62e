/** A failure that the user can act on. Its message names the cause and the way forward, and is shown without a stack. */
export class IronworksError extends Error {}

/** A bad flag, input or config file. The command exits with 2. */
export class UsageError extends IronworksError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
