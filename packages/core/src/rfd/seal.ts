import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';
import { IronworksError } from '../base/errors.js';
import type { RankedFinding } from '../model/finding.js';
import { type Finding, isBlocking, isSecurityClass } from '../model/finding.js';
import type { Recheck, RfdRecord, SynthesisRecord } from '../model/record.js';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const SEALED = 'Sealed.';

export class WrongKeyError extends IronworksError {}

export function isSensitive(finding: Pick<Finding, 'severity' | 'class'>): boolean {
  return isBlocking(finding.severity) && isSecurityClass(finding.class);
}

/** A sensitive finding without what it is and where. Any other is returned as it is. */
export function publicFinding(finding: RankedFinding): RankedFinding;
export function publicFinding(finding: Finding): Finding;
export function publicFinding(finding: Finding | RankedFinding): Finding | RankedFinding {
  if (!isSensitive(finding)) return finding;
  // Built from nothing, so that a field added later stays secret until it is named here.
  const standIn: Finding = {
    severity: finding.severity,
    class: 'security',
    title: 'Sealed security finding',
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
  if (!('id' in finding)) return standIn;
  const { id, firstSeen, seenAt, score, factors, tier, regression, issue, noIssue, verification } = finding;
  return {
    ...standIn,
    ...{ id, firstSeen, seenAt, score, factors, tier, regression, issue, noIssue },
    verification: verification && {
      decision: verification.decision,
      by: verification.by,
      reason: '',
      evidence: null,
    },
    dismissed: finding.dismissed === undefined ? undefined : SEALED,
    accepted: finding.accepted === undefined ? undefined : SEALED,
  };
}

/** What a public repository may show. Its status, verdict and counts are those of the whole record. */
export function publicView<Content extends RfdRecord>(record: Content): Content;
export function publicView(record: RfdRecord): RfdRecord {
  const view: RfdRecord =
    record.kind === 'review'
      ? { ...record, findings: record.findings.map(publicFinding), checks: record.checks.map(publicFinding) }
      : publicSynthesis(record);
  if (!allFindings(record).some(isSensitive)) return view;
  // A model wrote these with the finding in mind, and a failing test may name it.
  return {
    ...view,
    summary: 'The summary is sealed, because it may describe a security finding.',
    notes: record.notes.length > 0 ? ['The notes are sealed with the summary.'] : [],
    testEvidence: record.testEvidence && { ...record.testEvidence, excerpt: '' },
    ...(view.kind === 'review' && { rulings: undefined }),
    ...(view.kind === 'synthesis' && {
      reviews: view.reviews.map((review) =>
        review.status === 'skipped' || review.reason === '' ? review : { ...review, reason: SEALED },
      ),
    }),
  };
}

/** The findings of every list in a record. */
export function allFindings(record: SynthesisRecord): RankedFinding[];
export function allFindings(record: RfdRecord): Finding[];
export function allFindings(record: RfdRecord): Finding[] {
  if (record.kind === 'review') return [...record.findings, ...record.checks];
  return [...record.findings, ...record.standing, ...record.rechecks.map(({ finding }) => finding)];
}

function publicSynthesis(record: SynthesisRecord): SynthesisRecord {
  return {
    ...record,
    findings: record.findings.map((finding) => publicFinding(finding)),
    standing: record.standing.map((finding) => publicFinding(finding)),
    rechecks: record.rechecks.map(publicRecheck),
    // A sighting repeats the title of an earlier finding, which may itself be sealed.
    patterns: record.patterns
      .filter((pattern) => !isSecurityClass(pattern.class))
      .map((pattern) => ({
        ...pattern,
        sightings: pattern.sightings.map((sighting) => ({ ...sighting, title: '' })),
      })),
  };
}

function publicRecheck(recheck: Recheck): Recheck {
  if (!isSensitive(recheck.finding)) return recheck;
  return { finding: publicFinding(recheck.finding), result: recheck.result, reason: '', evidence: null };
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
