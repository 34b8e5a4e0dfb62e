import { IronworksError } from '../base/errors.js';
import { synthesisConfigSchema } from '../config/synthesis-config.js';
import type { Finding, RankedFinding } from '../model/finding.js';
import { parseRfdName, type RfdName } from '../model/names.js';
import type { RfdRecord } from '../model/record.js';
import { NO_USAGE } from '../model/usage.js';
import { leadingLines } from './free-form/blocks.js';
import { endingOf } from './free-form/ending.js';
import { EntryReader } from './free-form/entries.js';
import { readFinding } from './free-form/finding.js';
import { plain } from './free-form/headline.js';
import { outline, type Section } from './free-form/outline.js';

const DEFAULT_THRESHOLDS = synthesisConfigSchema.parse({}).thresholds;

/**
 * Reads an RFD that a reviewer wrote as prose. Nothing in one says which files were seen, so its record has no
 * verdict and no coverage. Throws when it neither reports findings nor clearly says that there are none.
 */
export function readFreeFormRfd(name: string, text: string): RfdRecord {
  const parsedName = parseRfdName(name);
  if (parsedName === null) throw new IronworksError('it is not named like a review or a synthesis');
  if (text.trim() === '') throw new IronworksError('it is empty');
  if (text.includes('\0')) throw new IronworksError('it is not UTF-8 text');
  const document = outline(text);
  const reader = new EntryReader(document.root);
  const ending = endingOf(text, document, reader);
  if (ending === 'cut-off') throw new IronworksError('it is cut off');
  const findings = reader.entries
    .map((entry, index) => readFinding(entry, parsedName.author, index + 1))
    .filter((finding) => finding.title !== '');
  if (findings.length === 0 && (!reader.saysNone || reader.entries.length > 0)) {
    throw new IronworksError('it lists no findings and does not say that there are none');
  }
  const ambiguities = reader.unclear.slice(0, 1).map((remark) => describeAmbiguity(remark, text));
  if (findings.length === 0 && ambiguities.length > 0) throw new IronworksError(`it ${ambiguities[0]}`);
  const notes = [
    ...ambiguities,
    ...(ending === 'doubtful' ? ['stops in mid-sentence, so findings may be missing.'] : []),
  ].map((note) => `${name} ${note}`);
  const record = toRecord(parsedName, summaryOf(document.root), findings);
  return notes.length === 0 ? record : { ...record, status: 'incomplete', notes };
}

/** It names the line and does not quote it, since a note on a private repository's RFD may be shown in public. */
function describeAmbiguity(remark: string, text: string): string {
  // A table's row is told with colons between its cells.
  const [words = ''] = remark.split(': ').sort((a, b) => b.length - a.length);
  const line = text.split('\n').findIndex((written) => plain(written).includes(words)) + 1;
  return `is ambiguous: it says that nothing was found, but ${line > 0 ? `line ${line}` : 'a remark'} may report a problem. Give that a severity, as in "- Medium: …", or move it under a heading "Notes".`;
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
    verdict: null,
    summary,
    usage: NO_USAGE,
  };
  if (author !== 'forge') {
    return {
      kind: 'review',
      ...common,
      reviewer: author,
      status: 'complete',
      notes: [],
      findings,
      checks: [],
      files: [],
      testGaps: [],
    };
  }
  return {
    kind: 'synthesis',
    ...common,
    status: 'incomplete',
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

function summaryOf(root: Section): string {
  const sections = root.sections.flatMap((section) => [section, ...section.sections]);
  const blocks = sections.find(({ heading }) => /summary/i.test(heading))?.blocks ?? [];
  return plain(leadingLines(blocks.filter(({ type }) => type === 'line')).join(' '));
}
