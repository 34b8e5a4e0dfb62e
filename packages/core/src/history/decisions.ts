import { z } from 'zod';
import { timeSchema } from '../model/fields.js';
import { rankedFindingSchema } from '../model/finding.js';
import { unseal, WrongKeyError } from '../rfd/seal.js';

/** What a person made of a finding. */
const decisionSchema = z.object({
  finding: rankedFindingSchema,
  decision: z.enum(['confirmed', 'rejected']),
  reason: z.string(),
  at: timeSchema,
  /** Who, where that is known. */
  by: z.string().optional(),
  /** The issue whose closing or reopening said so. */
  issue: z.number().optional(),
  /** They say that it is fixed, so it is checked again. */
  claimsFix: z.boolean().optional(),
  /** Who pushed it, as forge has seen. That row takes the place of the pushed one. */
  pushedBy: z.string().optional(),
  /** It comes from an author of the change, so it does not hold for a critical finding. */
  exceptCritical: z.boolean().optional(),
});
export type Decision = z.output<typeof decisionSchema>;

/** `sealed` is the whole decision, encrypted, where the finding and the reason beside it are stand-ins. */
export const storedDecisionSchema = decisionSchema.extend({ sealed: z.string().optional() });
type StoredDecision = z.output<typeof storedDecisionSchema>;

/** The latest on each finding. Without its key, a sealed one still holds for the finding's id. */
export function openDecisions(stored: readonly StoredDecision[], sealKey: string | undefined): Decision[] {
  return latestDecisions(stored.map((decision) => opened(decision, sealKey)));
}

/** The RFDs already name a wrong key. */
function opened({ sealed, ...standIn }: StoredDecision, sealKey: string | undefined): Decision {
  if (sealed === undefined || sealKey === undefined) return standIn;
  try {
    return decisionSchema.safeParse(unseal(sealed, sealKey)).data ?? standIn;
  } catch (error) {
    if (error instanceof WrongKeyError) return standIn;
    throw error;
  }
}

/** Of two copies of a word, forge's own counts. A merged file can claim to be that, so a limit counts before a name. */
export function weightOf({
  exceptCritical,
  pushedBy,
}: Pick<Decision, 'exceptCritical' | 'pushedBy'>): number {
  return exceptCritical ? 2 : Number(pushedBy !== undefined);
}

/** Keeps the last word on each finding. It goes by time, since a merge can leave rows in any order. */
export function latestDecisions(decisions: readonly Decision[]): Decision[] {
  const inOrder = decisions.toSorted(
    (a, b) => Date.parse(a.at) - Date.parse(b.at) || weightOf(a) - weightOf(b),
  );
  const latest = new Map(inOrder.map((decision) => [decision.finding.id, decision]));
  return inOrder.filter((decision) => latest.get(decision.finding.id) === decision);
}

/** Now, unless a clock that ran ahead dated an earlier word on this problem later, which would go on counting. */
export function timeOfNextDecision(earlier: readonly Decision[], ids: readonly string[]): string {
  const times = earlier.filter(({ finding }) => ids.includes(finding.id)).map(({ at }) => Date.parse(at) + 1);
  return new Date(Math.max(Date.now(), ...times)).toISOString();
}

/** The findings on which a person's last word is "rejected". */
export function rejections(decisions: readonly Decision[]): Decision[] {
  return latestDecisions(decisions).filter(
    ({ decision, exceptCritical, finding }) =>
      decision === 'rejected' && !(exceptCritical && finding.severity === 'critical'),
  );
}
