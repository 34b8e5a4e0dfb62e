import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { rankedFindingSchema } from '@ironworks/core/model/finding.js';
import { decodeBlock, encodeBlock } from '@ironworks/core/rfd/data-block.js';
import { seal, unseal, WrongKeyError } from '@ironworks/core/rfd/seal.js';
import * as z from 'zod';
import type { Disclosure } from './disclosure.js';

/** An escaped character takes six, so these keep a marker under half of the 65,536 that a body may have. */
const MARKER_LIMITS = { title: 300, failure: 1500, quote: 1000, fix: 500, fileCharacters: 1500 };

/** The rest of a body. A byte is at most one character. */
export const TEXT_BYTES = 28_000;

/** A finding as a marker holds it: what may be shown, and the rest sealed. */
export const storedFindingSchema = z.object({ shown: rankedFindingSchema, sealed: z.string().optional() });
type StoredFinding = z.output<typeof storedFindingSchema>;

/** A hidden line by which Ironworks knows an issue or a comment again. */
export class Marker<Data> {
  constructor(
    private readonly label: string,
    private readonly schema: z.ZodType<Data>,
  ) {}

  write(data: Data): string {
    return encodeBlock(this.label, data);
  }

  /** Null also for one that an edit has damaged. */
  read(body: string | null | undefined): Data | null {
    try {
      return this.schema.parse(decodeBlock(this.label, body ?? ''));
    } catch {
      return null;
    }
  }
}

/** Enough of a finding to match it when it comes back in other words. */
export function storeFinding(finding: RankedFinding, disclosure: Disclosure): StoredFinding {
  const { title, failure, quote, fix, fileCharacters } = MARKER_LIMITS;
  let room = fileCharacters;
  const brief: RankedFinding = {
    ...finding,
    title: finding.title.slice(0, title),
    failure: finding.failure.slice(0, failure),
    quote: finding.quote.slice(0, quote),
    fix: finding.fix.slice(0, fix),
    files: finding.files?.filter((file) => {
      room -= file.length;
      return room >= 0;
    }),
    suggestion: null,
    accepted: undefined,
    verification: finding.verification && { ...finding.verification, reason: '', evidence: null },
  };
  const { key } = disclosure;
  return {
    shown: disclosure.finding(brief),
    sealed: disclosure.hides(brief) && key ? seal(brief, key) : undefined,
  };
}

/** Without the right key this is the stand-in, which still has the finding's id. */
export function restoreFinding({ shown, sealed }: StoredFinding, key: string | undefined): RankedFinding {
  try {
    return sealed === undefined || key === undefined ? shown : (unseal(sealed, key) as RankedFinding);
  } catch (error) {
    if (error instanceof WrongKeyError) return shown;
    throw error;
  }
}
