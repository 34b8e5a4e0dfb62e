import type { FindingClass, RankedFinding } from '../model/finding.js';
import { ACCEPTANCES_FILE, OUTCOMES_FILE } from '../model/names.js';
import type { StoredRfd } from '../model/record.js';
import { synthesesOf } from '../model/record.js';
import { damageNotes, type RfdStore } from '../rfd/store.js';
import { type Acceptance, parseAcceptances } from './acceptances.js';
import { calibrate, noisyClasses } from './calibration.js';
import type { Decision } from './decisions.js';
import { rejections } from './decisions.js';
import { parseOutcomes } from './outcomes.js';

/** What a repository has recorded: its RFDs, and what people said of them. */
export interface Memory {
  rfds: StoredRfd[];
  decisions: Decision[];
  dismissed: RankedFinding[];
  acceptances: Acceptance[];
  noisyClasses: FindingClass[];
  /** Names what could not be read. */
  notes: string[];
}

interface RecallOptions {
  /** How many of the newest RFDs to read. */
  limit: number;
  sealKey?: string;
  /** What people decided elsewhere, as by closing an issue. */
  decisions?: readonly Decision[];
}

export async function recall(
  store: RfdStore,
  { limit, sealKey, decisions: more = [] }: RecallOptions,
): Promise<Memory> {
  const [{ rfds, damaged }, outcomeTexts, acceptanceTexts] = await Promise.all([
    store.read({ limit }),
    store.texts(OUTCOMES_FILE),
    store.texts(ACCEPTANCES_FILE),
  ]);
  const outcomes = parseOutcomes(outcomeTexts.join('\n'), sealKey);
  const decisions = [...outcomes.decisions, ...more];
  return {
    rfds,
    decisions,
    dismissed: rejections(decisions).map(({ finding }) => finding),
    acceptances: acceptanceTexts.flatMap(parseAcceptances),
    noisyClasses: noisyClasses(calibrate({ outcomes, decisions: more, syntheses: synthesesOf(rfds) })),
    notes: [...damageNotes(damaged), ...outcomes.problems],
  };
}
