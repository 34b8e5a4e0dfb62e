import { hasOwnWords } from '../match/finding-index.js';
import type { Finding, RankedFinding } from '../model/finding.js';
import { type StoredRfd, type SynthesisRecord, synthesesOf } from '../model/record.js';
import { stands } from '../model/verdict.js';
import type { Renames } from './renames.js';

/** A finding of an earlier review, with where it was written down. */
export interface Sighting extends Finding {
  /** Null for this one. */
  repository: string | null;
  rfd: StoredRfd;
  /** Where a synthesis gave it one. */
  id?: string;
}

/** What this repository knows that its earlier RFDs do not. */
export interface Hindsight {
  /** Findings that a person has rejected since. */
  rejectedIds: readonly string[];
  renames: Renames;
}

export const NO_HINDSIGHT: Hindsight = { rejectedIds: [], renames: new Map() };

/** The findings of one repository that count as history, each under the path that its file has now. */
export function sightingsOf(
  repository: string | null,
  rfds: readonly StoredRfd[],
  { rejectedIds, renames }: Hindsight,
): Sighting[] {
  const syntheses = synthesesOf(rfds);
  const latest = latestAccounts(syntheses);
  const rejected = new Set(rejectedIds);
  const isSynthesized = prefixLookup(syntheses.map(({ range }) => range.head));

  const findingsOf = ({ record, freeForm }: StoredRfd): Finding[] => {
    // Our synthesis holds every finding of its reviews, and knows which were rejected. A free-form one may not.
    if (record.kind === 'review' || freeForm) return isSynthesized(record.range.head) ? [] : record.findings;
    return record.findings.flatMap((finding) => {
      const { path, dismissed } = latest.get(finding.id) ?? finding;
      if (!stands(finding) || dismissed !== undefined || rejected.has(finding.id)) return [];
      return path === finding.path || path === null ? finding : { ...finding, path };
    });
  };
  return rfds.flatMap((rfd) =>
    findingsOf(rfd)
      .filter(hasOwnWords)
      .map((finding) => ({
        repository,
        rfd,
        ...finding,
        path: renames.get(finding.path ?? '') ?? finding.path,
      })),
  );
}

function latestAccounts(syntheses: readonly SynthesisRecord[]): Map<string, RankedFinding> {
  const oldestFirst = syntheses.toSorted((a, b) => Date.parse(a.recordedAt) - Date.parse(b.recordedAt));
  const accounts = oldestFirst.flatMap(({ standing, findings }) => standing.concat(findings));
  return new Map(accounts.map((finding) => [finding.id, finding]));
}

/** Tells whether a hash of any length begins one of these. */
function prefixLookup(hashes: readonly string[]): (prefix: string) => boolean {
  const byLength = new Map<number, Set<string>>();
  return (prefix) => {
    const prefixes =
      byLength.get(prefix.length) ?? new Set(hashes.map((hash) => hash.slice(0, prefix.length)));
    byLength.set(prefix.length, prefixes);
    return prefixes.has(prefix);
  };
}
