import { messageOf } from '@ironworks/core/base/errors.js';

const silent = (): void => {};

/** For the actions' client and the command's. */
export const OCTOKIT_OPTIONS = {
  userAgent: 'ironworks',
  // Octokit logs the address of a failed request, which may name a private repository.
  log: { debug: silent, info: silent, warn: silent, error: silent },
};

/** The HTTP status of a failed request. Octokit gives 500 for a lost connection too. */
export function statusOf(error: unknown): number | null {
  return error instanceof Error && 'status' in error ? Number(error.status) : null;
}

/** GitHub's words, without the link to its docs and the full stop. */
export function causeOf(error: unknown): string {
  return messageOf(error)
    .replace(/ - https?:\S+$/, '')
    .replace(/\.$/, '');
}
