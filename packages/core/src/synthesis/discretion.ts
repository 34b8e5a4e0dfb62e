import { locateQuote } from '../match/locate.js';
import { allFindings, reviewsOf, type SynthesisRecord, synthesesOf } from '../model/record.js';
import { readHeadFiles } from '../problems/head-files.js';
import { Ledger } from '../problems/ledger.js';
import { withoutCredentials } from '../review/credentials.js';
import { isSensitive, markConfidential, type OpenProblem } from '../rfd/seal.js';
import type { SynthesisInput } from './input.js';

type Input = Pick<SynthesisInput, 'git' | 'change' | 'reviews' | 'histories' | 'decisions'>;

/** The last step of a synthesis: it takes credentials out, and marks what a public repository must not show. */
export async function withDiscretion(record: SynthesisRecord, input: Input): Promise<SynthesisRecord> {
  // Of two merged accounts, the one that knew the value for a credential may be gone.
  const accounts = [...allFindings(record), ...input.reviews.flatMap(({ findings }) => findings)];
  const cleaned = await withoutCredentials(record, accounts, input);
  return markConfidential(cleaned, await sealedElsewhere(record.range.head, input));
}

/** The sealed problems in this code that another branch found, or a push that has no synthesis yet. */
async function sealedElsewhere(head: string, { git, histories, decisions }: Input): Promise<OpenProblem[]> {
  const rfds = histories.find(({ repository }) => repository === null)?.rfds ?? [];
  const settled = new Set([head, ...synthesesOf(rfds).map(({ range }) => range.head)]);
  const unsettled = reviewsOf(rfds).filter(({ range }) => !settled.has(range.head));
  const problems = [
    ...new Ledger(synthesesOf(rfds).reverse(), { decisions }).open.map(({ finding }) => finding),
    ...unsettled.flatMap(({ findings }) => findings),
  ].filter(isSensitive);
  const files = await readHeadFiles(
    git,
    head,
    problems.map(({ path }) => path),
  );
  return problems.flatMap((problem) => {
    const place = locateQuote(files.get(problem.path ?? '') ?? '', problem.quote, problem.line);
    return place === null ? [] : { ...problem, ...place, seenAt: head };
  });
}
