import { z } from 'zod';
import { ACCEPTANCES_FOLDER } from '../model/names.js';
import type { TextFile } from './rows.js';
import { rowFile } from './rows.js';

/** A person's word that what is left in one exact state of the code may ship. */
export const acceptanceSchema = z.object({
  /** The digest of the accepted code. */
  code: z.string(),
  sha: z.string(),
  reason: z.string(),
  by: z.string(),
  at: z.string(),
});
export type Acceptance = z.output<typeof acceptanceSchema>;

export function acceptanceOf(
  acceptances: readonly Acceptance[],
  code: string | null,
): Acceptance | undefined {
  return acceptances.findLast((acceptance) => acceptance.code === code);
}

export function acceptanceFile(acceptance: Acceptance): TextFile {
  return rowFile(ACCEPTANCES_FOLDER, acceptance.at, acceptance);
}
