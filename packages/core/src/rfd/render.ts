import type { RfdRecord } from '../model/record.js';
import { recordBlock } from './data-block.js';
import type { Links } from './links.js';
import { renderReview } from './render-review.js';
import { renderSynthesis } from './render-synthesis.js';
import { publicView, seal } from './seal.js';

export interface RenderOptions {
  links: Links;
  /** Given for a public repository: the file then shows the public view, and holds the whole record encrypted. */
  sealKey?: string;
}

/** The whole file. A sealed one differs on every call, so compare records and never their text. */
export function renderRfd(record: RfdRecord, { links, sealKey }: RenderOptions): string {
  const shown = sealKey ? publicView(record) : record;
  const hidesSomething = sealKey && JSON.stringify(shown) !== JSON.stringify(record);
  const block = recordBlock(shown, hidesSomething ? seal(record, sealKey) : undefined);
  return `${renderReport(shown, links)}\n\n${block}\n`;
}

/** What a person reads of an RFD, without the data block. Nothing is sealed here: pass a public view for that. */
export function renderReport(record: RfdRecord, links: Links): string {
  return record.kind === 'review' ? renderReview(record, links) : renderSynthesis(record, links);
}
