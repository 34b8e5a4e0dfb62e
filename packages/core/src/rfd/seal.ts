import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';
import { IronworksError } from '../base/errors.js';
import { FindingIndex } from '../match/finding-index.js';
import { citeEachOther, lieApart } from '../match/places.js';
import { type Finding, isBlocking, isSecurityClass, type RankedFinding } from '../model/finding.js';
import {
  allFindings,
  type Recheck,
  type ReviewRecord,
  type RfdRecord,
  type SynthesisRecord,
  type TestEvidence,
} from '../model/record.js';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const SEALED = 'Sealed.';
const REVIEW_SEALED =
  "The reviewer's words are sealed, because this repository is public. The synthesis shows what is safe to publish.";

export class WrongKeyError extends IronworksError {}

/** A finding at its place in the commit `seenAt`. One that no synthesis holds yet has no id. */
export type OpenProblem = Finding & { id?: string; seenAt: string };

/** Whether a public repository seals it: for what it is, or because forge found that it could tell of one that is. */
export function isSensitive(finding: Finding): boolean {
  return finding.confidential === true || finding.sealed === true || isSecurityBlocker(finding);
}

function isSecurityBlocker(finding: Finding): boolean {
  return isBlocking(finding.severity) && isSecurityClass(finding.class);
}

/**
 * Marks all in a new synthesis that could tell of a sealed problem. `elsewhere` holds the open problems in this code
 * that the record does not list. The marks are stored, since later readers no longer know what was open.
 */
export function markConfidential(
  record: SynthesisRecord,
  elsewhere: readonly OpenProblem[] = [],
): SynthesisRecord {
  // A reviewer that has yet to finish may rate a mild security finding higher.
  const unsettled =
    record.status === 'complete' ? [] : record.findings.filter((finding) => isSecurityClass(finding.class));
  const problems: OpenProblem[] = [...allFindings(record), ...elsewhere]
    .filter((finding) => isBlocking(finding.severity) && isSensitive(finding))
    .concat(unsettled);
  if (problems.length === 0) return record;

  const alike = new FindingIndex(problems);
  // Anybody can run a rule, and to seal its finding here would only point at the place.
  const mayTell = (finding: RankedFinding): boolean =>
    finding.rule === undefined &&
    (isSecurityClass(finding.class) ||
      problems.some((problem) => mayConcernSameCode(finding, problem)) ||
      alike.matches(finding, { acrossRepositories: true }).length > 0);
  const findings = record.findings.map((finding) => ({
    ...finding,
    ...(mayTell(finding) && { confidential: true }),
    ...(finding.verification && { verification: { ...finding.verification, confidential: true } }),
  }));
  return { ...record, findings, confidential: true };
}

/** What has no place may be about any, and lines say nothing across two versions of a file. */
function mayConcernSameCode(a: RankedFinding, b: OpenProblem): boolean {
  if (a.path === null || b.path === null || a.id === b.id) return true;
  if (a.path !== b.path) return citeEachOther(a, b);
  return a.seenAt !== b.seenAt || !lieApart(a, b);
}

/** A sensitive finding without what it is and where. Any other keeps all that tells of no sealed problem. */
export function publicFinding(finding: RankedFinding): RankedFinding {
  const { id, firstSeen, seenAt, score, factors, tier, regression, issue, noIssue, verification } = finding;
  const decision = verification && {
    decision: verification.decision,
    by: verification.by,
    lowered: verification.lowered,
    reason: '',
    evidence: null,
  };
  if (!isSensitive(finding))
    return verification?.confidential ? { ...finding, verification: decision } : finding;
  return {
    ...standIn(finding),
    ...{ id, firstSeen, seenAt, score, factors, tier, regression, issue, noIssue },
    ...{ aliases: finding.aliases, inherited: finding.inherited, acceptedBy: finding.acceptedBy },
    acceptedAt: finding.acceptedAt,
    verification: decision,
    dismissed: finding.dismissed === undefined ? undefined : SEALED,
    accepted: finding.accepted === undefined ? undefined : SEALED,
  };
}

/** Built from nothing, so that a field added later stays secret until it is named here. */
function standIn(finding: Finding): Finding {
  const isSecurity = isSecurityBlocker(finding);
  return {
    severity: finding.severity,
    class: isSecurity ? 'security' : 'other',
    title: isSecurity ? 'Sealed security finding' : 'Sealed finding',
    path: null,
    line: null,
    endLine: null,
    quote: '',
    failure: '',
    fix: '',
    suggestion: null,
    sources: finding.sources,
    sealed: true,
  };
}

/** What a public repository may show. Its status, verdict and counts are those of the whole record. */
export function publicView<Content extends RfdRecord>(record: Content): Content;
export function publicView(record: RfdRecord): RfdRecord {
  return record.kind === 'review' ? publicReview(record) : publicSynthesis(record);
}

/** A reviewer cannot know what the other one finds, so nothing that its model wrote is shown. */
function publicReview(record: ReviewRecord): ReviewRecord {
  const wasAnswered = record.status === 'complete' || record.status === 'incomplete';
  return {
    ...record,
    findings: record.findings.map(standIn),
    checks: record.checks.map((finding) => (isSensitive(finding) ? standIn(finding) : finding)),
    summary: wasAnswered ? REVIEW_SEALED : record.summary,
    notes: allFindings(record).some(isSensitive) ? sealedNotes(record) : record.notes,
    testEvidence: withoutOutput(record),
    rulings: undefined,
  };
}

function publicSynthesis(record: SynthesisRecord): SynthesisRecord {
  const view = {
    ...record,
    findings: record.findings.map(publicFinding),
    standing: record.standing.map(publicFinding),
    rechecks: record.rechecks.map((recheck) => publicRecheck(recheck, record)),
    // A sighting repeats the title of an earlier finding, which may itself be sealed.
    patterns: record.patterns
      .filter((pattern) => !isSecurityClass(pattern.class))
      .map((pattern) => ({
        ...pattern,
        sightings: pattern.sightings.map((sighting) => ({ ...sighting, title: '' })),
      })),
  };
  if (!isConfidential(record)) return view;
  return {
    ...view,
    summary: 'The summary is sealed, because it may describe a security finding.',
    notes: sealedNotes(record),
    testEvidence: withoutOutput(record),
    patterns: [],
    reviews: record.reviews.map((review) =>
      review.status === 'skipped' || review.reason === '' ? review : { ...review, reason: SEALED },
    ),
  };
}

/** One call rules on many findings, so its words on any of them may tell of the sealed one. */
export function publicRecheck(recheck: Recheck, record: SynthesisRecord): Recheck {
  const finding = publicFinding(recheck.finding);
  return isConfidential(record)
    ? { finding, result: recheck.result, reason: '', evidence: null, reopens: recheck.reopens }
    : { ...recheck, finding };
}

function isConfidential(record: SynthesisRecord): boolean {
  return record.confidential === true || allFindings(record).some(isSensitive);
}

function sealedNotes({ notes }: RfdRecord): string[] {
  return notes.length > 0 ? ['The notes are sealed with the summary.'] : [];
}

/** A failing test may name the problem. */
function withoutOutput({ testEvidence }: RfdRecord): TestEvidence | undefined {
  return testEvidence && { ...testEvidence, excerpt: '' };
}

/** Base64 of the nonce, the tag and the encrypted JSON. It differs on every call. */
export function seal(value: unknown, secret: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyOf(secret), nonce);
  const encrypted = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), encrypted]).toString('base64');
}

export function unseal(sealed: string, secret: string): unknown {
  const bytes = Buffer.from(sealed, 'base64');
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv(CIPHER, keyOf(secret), nonce, { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    const json = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
    return JSON.parse(json.toString());
  } catch {
    throw new WrongKeyError(
      'The seal key does not open the sealed details: they were sealed with another key, or were altered. ' +
        'Set IRONWORKS_SEAL_KEY to the secret that sealed them.',
    );
  }
}

const keys = new Map<string, Buffer>();

/** Anyone can try guesses on a public RFD, so each is made slow. One fixed salt lets a key serve a whole history. */
function keyOf(secret: string): Buffer {
  const key = keys.get(secret) ?? scryptSync(secret.trim(), 'ironworks seal 1', 32);
  keys.set(secret, key);
  return key;
}
