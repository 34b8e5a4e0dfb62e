import { counted } from '../base/words.js';
import { type Change, changedLines } from '../model/change.js';
import type { ReviewRecord } from '../model/record.js';
import type { Plan } from '../plan/plan.js';

/** The summary where no model wrote one: the size of the change, and a reviewer's own words on it. */
export function plainSummary({ files }: Change, plan: Plan, reviews: readonly ReviewRecord[]): string {
  const size = `The change touches ${counted(changedLines(files), 'line')} in ${counted(files.length, 'file')}.`;
  const said = plan.reusesAll
    ? 'The same code was reviewed before, so no model was called and its findings carry over.'
    : reviews.find(({ status, summary }) => status !== 'failed' && summary !== '')?.summary;
  return said === undefined ? size : `${size} ${said}`;
}
