import { z } from 'zod';
import { IronworksError } from '../base/errors.js';
import { UNPRINTABLE } from '../base/markdown.js';
import type { ReviewOutcome, RfdRecord } from '../model/record.js';
import { recordSchema } from '../model/record.js';
import { unseal } from './seal.js';

const FORMAT = 2;
const LINE_FEED = 0x0a;
const CLOSING = ' -->';

/** In JSON these occur only inside strings, where an escape means the same and GitHub sees no markup. */
const ESCAPED = new RegExp(`[<>@#]|${UNPRINTABLE.source}`, 'gu');

/** How render-frame.ts begins an RFD. A free-form one does not. */
const OUR_OPENING = /^\s*# .* of [0-9a-f]{7}.*\s+\*\*(?:APPROVE|NEEDS REVISION|REJECT|No verdict)\*\* · /;
const OPENING_BYTES = 4096;

interface RecordBlock {
  format: number;
  record: RfdRecord;
  /** The whole record, encrypted, where `record` is its public view. */
  sealed?: string;
}

/** An HTML comment of one line. It must start at the margin, where markdown.ts never lets other text put one. */
export function encodeBlock(label: string, data: unknown): string {
  const json = JSON.stringify(data).replace(ESCAPED, (character) =>
    character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
  return `${opening(label)}${json}${CLOSING}`;
}

/** Null when there is no such block. Given bytes, it decodes the block alone. */
export function decodeBlock(label: string, document: string | Buffer): unknown {
  const bytes = typeof document === 'string' ? Buffer.from(document) : document;
  const marker = opening(label);
  const starts: number[] = [];
  for (let at = bytes.indexOf(marker); at !== -1; at = bytes.indexOf(marker, at + 1)) {
    if (at === 0 || bytes[at - 1] === LINE_FEED) starts.push(at + marker.length);
  }
  const [start, second] = starts;
  if (start === undefined) return null;
  if (second !== undefined) throw damaged('there is more than one');
  const end = bytes.indexOf(CLOSING, start);
  if (end === -1) throw damaged('it is cut off');
  try {
    return JSON.parse(bytes.toString('utf8', start, end)) ?? {};
  } catch {
    throw damaged('it is not JSON');
  }
}

export function recordBlock(record: RfdRecord, sealed?: string): string {
  return encodeBlock('rfd', { format: FORMAT, record, sealed } satisfies RecordBlock);
}

export function isRecordBlock(line: string): boolean {
  return line.startsWith(opening('rfd'));
}

/** Null for a document that never had a data block. Without the key, a sealed record reads as its public view. */
export function readRecord(document: string | Buffer, sealKey?: string): RfdRecord | null {
  const block = decodeBlock('rfd', document) as Partial<RecordBlock> | null;
  if (block === null) {
    if (OUR_OPENING.test(Buffer.from(document).toString('utf8', 0, OPENING_BYTES)))
      throw damaged('it is gone');
    return null;
  }
  if (typeof block.format === 'number' && block.format > FORMAT) {
    throw new IronworksError(
      `The data block has format ${block.format}, and this version reads format ${FORMAT}. Update Ironworks.`,
    );
  }
  if (block.format !== 1 && block.format !== FORMAT) throw damaged('it names no format');
  const record = sealKey && typeof block.sealed === 'string' ? unseal(block.sealed, sealKey) : block.record;
  const [problem] = recordSchema.safeParse(record).error?.issues ?? [];
  if (problem) throw damaged(`${z.core.toDotPath(['record', ...problem.path])} is missing or wrong`);
  // Not the parser's copy: forge saves old records again, and must keep the fields that a later version added.
  return block.format === 1 ? fromFormat1(record as RfdRecord) : (record as RfdRecord);
}

function fromFormat1(record: RfdRecord): RfdRecord {
  if (record.kind !== 'synthesis') return record;
  // Every synthesis of the default branch then listed all its blockers and issues.
  const listed = record.coverage.branchPatch === null ? { ...record, checkpoint: true } : record;
  if (!record.reviews.some(wasFreeForm)) return listed;
  const reason = 'A free-form review does not show what it covered. For a verdict, run `ironworks review`.';
  return {
    ...listed,
    status: 'incomplete',
    verdict: record.verdict === 'APPROVE' ? null : record.verdict,
    notes: [reason, ...record.notes],
    reviews: record.reviews.map((review) =>
      wasFreeForm(review) ? { ...review, status: 'incomplete', reason } : review,
    ),
  };
}

/** Format 1 took a free-form review for complete. No other complete one took neither tokens nor time. */
function wasFreeForm({ status, usage }: ReviewOutcome): boolean {
  return status === 'complete' && usage.inputTokens === 0 && usage.seconds === 0;
}

function opening(label: string): string {
  return `<!-- ironworks:${label} `;
}

function damaged(cause: string): IronworksError {
  return new IronworksError(`The data block is damaged: ${cause}. Restore it, or review the commit again.`);
}
