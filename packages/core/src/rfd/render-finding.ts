import { blocks, bullets, code, details, fence, link, prose, text } from '../base/markdown.js';
import { capitalized, counted, exact } from '../base/words.js';
import { short } from '../model/change.js';
import { placeOf } from '../model/describe.js';
import type { Evidence, Finding, RankedFinding, Verification } from '../model/finding.js';
import { SCORE_WEIGHTS } from '../model/finding.js';
import type { Links } from './links.js';

const FACTOR_NAMES: Record<keyof typeof SCORE_WEIGHTS, string> = {
  severity: 'severity',
  consensus: 'consensus',
  criticalPath: 'critical path',
  recurrence: 'recurrence',
};
const FILES_SHOWN_UNFOLDED = 10;

/** All of a finding but its title. A ranked finding's lines count in its own `seenAt`; those of any other in `sha`. */
export function renderFinding(finding: Finding | RankedFinding, links: Links, sha: string): string {
  const ranked = 'id' in finding ? finding : undefined;
  const commit = ranked?.seenAt ?? sha;
  return blocks(
    facts(finding, links, commit),
    renderProblem(finding, links, commit),
    ranked && renderRulings(ranked, links),
    ranked?.noIssue && `**No issue was opened:** ${text(ranked.noIssue)}`,
    ranked && `<sub>Score ${scoreParts(ranked)} · id ${code(ranked.id)}</sub>`,
  );
}

/** The code, how it fails, and the fix. */
export function renderProblem(finding: Finding | RankedFinding, links: Links, commit: string): string {
  return blocks(
    finding.sealed &&
      `What it is and where is encrypted, because this repository is public. With \`IRONWORKS_SEAL_KEY\` set, a maintainer reads it with ${code(`ironworks show ${'id' in finding ? finding.id : short(commit)}`)}.`,
    finding.quote.trim() && fence(finding.quote, finding.path),
    prose(finding.failure),
    fileList(finding, links, commit),
    labelled('**Fix.**', finding.fix),
    finding.suggestion !== null && details('Suggested code', fence(finding.suggestion, finding.path)),
  );
}

/** What the verifier and people made of it. Evidence that the finding quotes itself is not shown again. */
export function renderRulings(finding: RankedFinding, links: Links): string {
  const { verification: ruling, dismissed, path, quote, seenAt } = finding;
  const isQuoted = ruling?.evidence?.path === path && quote.includes(ruling.evidence.quote.trim());
  return blocks(
    ruling && verification(isQuoted ? { ...ruling, evidence: null } : ruling, links, seenAt),
    dismissed !== undefined && `**Dismissed.** ${text(dismissed)}`.trim(),
  );
}

/** One line: the severity, the title, the place, and what else a reader must know before opening it. */
export function findingLine(finding: RankedFinding, links: Links): string {
  const place = renderPlace(finding, links, finding.seenAt);
  const remarks = [
    finding.verification?.decision === 'BLOCKED' && 'unverified',
    finding.regression && 'regression',
    finding.accepted !== undefined &&
      `accepted${finding.acceptedBy ? ` by ${text(finding.acceptedBy)}` : ''}: ${text(finding.accepted)}`,
    issueLink(finding, links),
  ].filter(Boolean);
  return [
    `**${capitalized(finding.severity)}:** ${text(finding.title)}`,
    place && ` · ${place}`,
    remarks.length > 0 ? ` (${remarks.join(', ')})` : '',
  ].join('');
}

export function renderPlace(finding: Finding, links: Links, sha: string): string {
  const { path, line, endLine, files = [] } = finding;
  if (finding.sealed) return '';
  if (files.length > 1 && line === null) return counted(files.length, 'file');
  if (path !== null && (line !== null || finding.rule !== undefined)) {
    return link(code(placeOf(finding)), links.file(sha, path, line, endLine));
  }
  if (finding.rule !== undefined) return '';
  // Code did not find the quote, so the path is only the model's word and gets no link.
  return path === null ? '*unlocated*' : `${code(path)} *unlocated*`;
}

export function renderEvidence(evidence: Evidence | null, links: Links, sha: string): string {
  if (evidence === null) return '';
  return blocks(`Evidence at ${evidenceLink(evidence, links, sha)}:`, fence(evidence.quote, evidence.path));
}

export function evidenceLink({ path, line }: Evidence, links: Links, sha: string): string {
  return link(code(`${path}:${line}`), links.file(sha, path, line));
}

export function commitLink(sha: string, links: Links): string {
  return link(code(short(sha)), links.commit(sha));
}

/** Prose after a label: on the label's line, unless it begins with a list or with code. */
function labelled(label: string, value: string): string {
  const body = prose(value);
  return body && `${label}${/^(?: ?```|[-*] |\d+\. )/.test(body) ? '\n\n' : ' '}${body}`;
}

function facts(finding: Finding | RankedFinding, links: Links, sha: string): string {
  const ranked = 'id' in finding ? finding : undefined;
  return [
    `**${capitalized(finding.severity)}**`,
    ranked && `score **${exact(ranked.score)}**`,
    finding.class,
    renderPlace(finding, links, sha),
    finding.rule !== undefined && `rule ${code(finding.rule)}`,
    ranked && foundBy(ranked),
    ranked?.regression && '**regression**',
    ranked && issueLink(ranked, links),
  ]
    .filter(Boolean)
    .join(' · ');
}

function foundBy({ sources }: Finding): string {
  const reviews = sources.filter(({ reviewer }) => reviewer !== 'checks');
  if (reviews.length === 0) return '';
  return `from ${reviews.map(({ reviewer, number }) => `${reviewer}'s finding ${number}`).join(' and ')}`;
}

function issueLink({ issue }: RankedFinding, links: Links): string {
  return issue === undefined ? '' : link(`issue ${issue}`, links.issue(issue));
}

function fileList({ files = [], path }: Finding, links: Links, sha: string): string {
  if (files.every((file) => file === path)) return '';
  const list = bullets(files.map((file) => link(code(file), links.file(sha, file))));
  return files.length > FILES_SHOWN_UNFOLDED ? details(counted(files.length, 'file'), list) : list;
}

function verification(
  { decision, by, reason, evidence, lowered }: Verification,
  links: Links,
  sha: string,
): string {
  const verifier = by === null ? 'the verifier' : `${by} as verifier`;
  const label =
    decision === 'BLOCKED'
      ? `**Unverified** (BLOCKED${by === null ? '' : ` by ${verifier}`}), so it stands.`
      : `**${decision}** by ${verifier}${lowered ? `, and lowered from ${lowered.from}` : ''}.`;
  return blocks(labelled(label, reason) || label, renderEvidence(evidence, links, sha));
}

function scoreParts({ score, factors }: RankedFinding): string {
  const parts = (Object.keys(SCORE_WEIGHTS) as (keyof typeof SCORE_WEIGHTS)[]).map((factor) => {
    const [value, weight] = [factors[factor], SCORE_WEIGHTS[factor] / 100];
    return `${exact(value * weight)} ${FACTOR_NAMES[factor]} (${exact(value)} × ${weight.toFixed(2)})`;
  });
  return `${exact(score)} = ${parts.join(' + ')}`;
}
