import { IronworksError } from '../base/errors.js';
import { synthesisConfigSchema } from '../config/synthesis-config.js';
import type { Finding, RankedFinding } from '../model/finding.js';
import { parseRfdName, type RfdName } from '../model/names.js';
import type { ReviewRecord, RfdRecord } from '../model/record.js';
import { NO_USAGE } from '../model/usage.js';
import { leadingLines } from './free-form/blocks.js';
import { entriesOf } from './free-form/entries.js';
import { readFinding } from './free-form/finding.js';
import { plain } from './free-form/headline.js';
import { type FreeFormSection, readSections } from './free-form/sections.js';

const DEFAULT_THRESHOLDS = synthesisConfigSchema.parse({}).thresholds;

/**
 * Reads an RFD that a reviewer wrote as prose. Nothing in one shows which files were seen or that the review was
 * finished, so its record is `incomplete` and approves nothing, whatever it says.
 */
export function readFreeFormRfd(name: string, text: string): RfdRecord {
  const parsedName = parseRfdName(name);
  if (parsedName === null) throw new IronworksError('it is not named like a review or a synthesis');
  if (text.trim() === '') throw new IronworksError('it is empty');
  if (text.includes('\0')) throw new IronworksError('it is not UTF-8 text');
  const document = readSections(text);
  const entries = entriesOf(document);
  if (entries.length === 0) {
    throw new IronworksError('it lists no findings and does not say that there are none');
  }
  const findings = entries
    .flatMap((entry) => readFinding(entry, parsedName.author) ?? [])
    .map(({ reviewers, ...finding }, index) => ({
      ...finding,
      sources: reviewers.map((reviewer) => ({ reviewer, number: index + 1 })),
    }));
  return toRecord(parsedName, summaryOf(document), findings);
}

function toRecord({ day, shortSha, author }: RfdName, summary: string, findings: Finding[]): RfdRecord {
  const date = `${day}T00:00:00Z`;
  const common = {
    range: { base: null, head: shortSha, reason: 'named by a free-form RFD' },
    branch: null,
    date,
    recordedAt: date,
    subject: '',
    mode: 'full-mode' as const,
    routeReasons: [],
    status: 'incomplete' as const,
    verdict: null,
    summary,
    usage: NO_USAGE,
  };
  if (author !== 'forge') {
    return {
      kind: 'review',
      ...common,
      reviewer: author,
      notes: [
        'A free-form review gives findings, but does not show what it covered, so it approves nothing. For a verdict, run `ironworks review`.',
      ],
      findings,
      checks: [],
      files: [],
      testGaps: [],
    };
  }
  return {
    kind: 'synthesis',
    ...common,
    notes: ['A free-form synthesis does not say what its reviews covered.'],
    reviews: [],
    inputs: '',
    thresholds: DEFAULT_THRESHOLDS,
    findings: findings.map((finding, index) => unscored(finding, shortSha, index + 1)),
    standing: [],
    rechecks: [],
    patterns: [],
    unseen: [],
    coverage: { code: '', baseCode: null, patches: [], branchPatches: [], branchPatch: null },
    reused: [],
  };
}

/** The scores in a free-form synthesis are a model's arithmetic, which is often wrong, so they are not taken over. */
function unscored(finding: Finding, shortSha: string, number: number): RankedFinding {
  return {
    ...finding,
    id: `${shortSha}-${number}`,
    firstSeen: shortSha,
    seenAt: shortSha,
    score: 0,
    factors: { severity: 0, consensus: 0, criticalPath: 0, recurrence: 0 },
    tier: 'deferred',
  };
}

function summaryOf(root: FreeFormSection): string {
  const sections = root.sections.flatMap((section) => [section, ...section.sections]);
  const blocks = sections.find(({ heading }) => /summary/i.test(heading))?.blocks ?? [];
  return plain(leadingLines(blocks.filter(({ type }) => type === 'line')).join(' '));
}

/**
 * Fits a free-form review to the change that it is about. It may name a file by its place on a runner or by its
 * last parts, where matching and scores need the whole path.
 */
export function fittedToChange(
  review: ReviewRecord,
  changed: readonly string[],
  allFiles: readonly string[],
): ReviewRecord {
  const known = new Set(allFiles);
  const resolved = (finding: Finding): Finding => {
    const { path } = finding;
    if (path === null || known.has(path)) return finding;
    const parts = path.split('/');
    const tail = parts.map((_, from) => parts.slice(from).join('/')).find((each) => known.has(each));
    if (path.startsWith('/')) return { ...finding, path: tail ?? path };
    const [only = path, second] = changed.filter((file) => file.endsWith(`/${path}`));
    return second === undefined ? { ...finding, path: only } : finding;
  };
  return { ...review, findings: review.findings.map(resolved) };
}
