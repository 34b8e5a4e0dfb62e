import { z } from 'zod';
import type { RankedFinding } from '../model/finding.js';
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
  /** Who pushed it, as forge has seen. That row takes the place of the pushed one. */
  pushedBy: z.string().optional(),
  /** It comes from an author of the change, so it does not hold for a critical finding. */
  exceptCritical: z.boolean().optional(),
  /** Who took it back. That row ends every other copy of the acceptance. */
  withdrawnBy: z.string().optional(),
});
export type Acceptance = z.output<typeof acceptanceSchema>;

export function acceptanceOf(
  acceptances: readonly Acceptance[],
  code: string | null,
): Acceptance | undefined {
  const ofCode = acceptances.filter((acceptance) => acceptance.code === code);
  return ofCode.findLast(({ exceptCritical }) => !exceptCritical) ?? ofCode.at(-1);
}

/** Whether it is this acceptance that excuses a finding. Format 1 noted only the reason. */
export function excuses({ at, reason }: Acceptance, { accepted, acceptedAt }: RankedFinding): boolean {
  return acceptedAt === undefined ? accepted === reason : acceptedAt === at;
}

export function acceptanceFile(acceptance: Acceptance): TextFile {
  return rowFile(ACCEPTANCES_FOLDER, acceptance.at, acceptance);
}

export const OWN_CHANGE =
  'An author cannot dismiss or accept a critical finding on their own change. Ask another person with write access, or a maintainer.';
