import { blocks, bullets, code, details, link, prose, section, table, text } from '../base/markdown.js';
import { counted, exact, firstFew } from '../base/words.js';
import { severityCounts } from '../model/describe.js';
import { byUrgency, type RankedFinding } from '../model/finding.js';
import { parseRfdName } from '../model/names.js';
import type { Pattern, Recheck, SynthesisRecord } from '../model/record.js';
import { earlierFindings } from '../model/standing.js';
import { isBlocker, isUrgent, shutsGate, stands } from '../model/verdict.js';
import type { Links } from './links.js';
import { commitLink, evidenceLink, findingLine, renderFinding } from './render-finding.js';
import {
  closing,
  modelsUsed,
  omittedFiles,
  opening,
  routing,
  testEvidence,
  unseenFiles,
  usageCells,
} from './render-frame.js';

const MOST_NUMBERS = 20;
/** A checkpoint holds every open finding for programs, and a person needs only the most urgent. */
const MOST_SHOWN_OF_CHECKPOINT = 10;

const PATTERN_KINDS: Record<Pattern['kind'], string> = {
  'cross-repository': 'Same issue elsewhere',
  recurring: 'Keeps returning here',
  systemic: 'Systemic',
};
const RECHECK_RESULTS: Record<Recheck['result'], string> = {
  fixed: 'Fixed',
  'partly-fixed': 'Partly fixed',
  'not-fixed': 'Not fixed',
  unchecked: 'Not checked',
};

export function renderSynthesis(record: SynthesisRecord, links: Links): string {
  const threshold = exact(record.thresholds.actionable);
  const actionable = record.findings.filter(isUrgent);
  const deferred = record.findings.filter((finding) => !isUrgent(finding));

  return blocks(
    opening('Synthesis', record, headlineCounts(record), links),
    '## Executive Summary',
    executiveSummary(record, links),
    `## Actionable Findings (score >= ${threshold})`,
    actionable.some(({ tier }) => tier === 'deferred') &&
      'A critical or high finding blocks, so it is listed here whatever its score.',
    numbered(actionable, 1, links) || 'None.',
    `## Deferred Findings (score < ${threshold})`,

    numbered(deferred, actionable.length + 1, links) || 'None.',
    '## Cross-Repo Pattern Analysis',
    record.patterns.map(pattern).join('\n') || 'None.',
    '## Recommended Actions',
    recommendedActions(record, actionable) || 'None.',
    closing(record),
  );
}

function headlineCounts(record: SynthesisRecord): string {
  const earlier = severityCounts(earlierFindings(record).filter(stands));
  return [
    severityCounts(record.findings.filter(stands)) ||
      (record.status === 'complete' && 'no findings stand in this change'),
    earlier && `${earlier} from earlier pushes`,
    record.unlisted && `${record.unlisted.blockers + record.unlisted.others} more open`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The change's own findings follow in full, so only earlier ones are listed here, each once. */
function executiveSummary(record: SynthesisRecord, links: Links): string {
  const line = (finding: RankedFinding): string =>
    `${findingLine(finding, links)}${origin(finding, record, links)} · id ${code(finding.id)}`;
  const rechecked = new Set(record.rechecks.map(({ finding }) => finding.id));
  const untouched = earlierFindings(record).filter(
    (finding) => stands(finding) && !rechecked.has(finding.id),
  );
  const shown = untouched.sort(byUrgency).slice(0, record.checkpoint ? MOST_SHOWN_OF_CHECKPOINT : undefined);
  const rest = untouched.slice(shown.length);
  const blockers = rest.filter(isBlocker).length;
  const reused = record.reused.map((sha) => commitLink(sha, links)).join(', ');
  return blocks(
    prose(record.summary),
    section('**Open from earlier pushes:**', bullets(shown.map(line))),
    unlistedNote(record.unlisted ?? { blockers, others: rest.length - blockers }),
    section(
      '**Earlier findings in the code that changed:**',
      bullets(record.rechecks.map((recheck) => renderRecheck(recheck, links, record.range.head))),
    ),
    reused &&
      `**Reused:** what the reviews of ${reused} covered was not reviewed again, and their findings carry over.`,
    unseenFiles(record.unseen.map((path) => ({ path }))),
    omittedFiles(record),
    testEvidence(record, links),
    details('How it was reviewed, and at what cost', blocks(reviewTable(record, links), routing(record))),
  );
}

function unlistedNote({ blockers, others }: NonNullable<SynthesisRecord['unlisted']>): string {
  if (blockers + others === 0) return '';
  const counts = [blockers > 0 && counted(blockers, 'blocker'), others > 0 && counted(others, 'other issue')];
  return `**Also open:** ${counts.filter(Boolean).join(' and ')} from earlier pushes, which \`ironworks triage --list\` shows.`;
}

function origin({ firstSeen }: RankedFinding, { range }: SynthesisRecord, links: Links): string {
  return firstSeen === range.head ? '' : ` · open since ${commitLink(firstSeen, links)}`;
}

function renderRecheck({ finding, result, reason, evidence }: Recheck, links: Links, sha: string): string {
  const proof =
    evidence && `Evidence at ${evidenceLink(evidence, links, sha)}: ${code(evidence.quote.trim())}`;
  return [
    `**${RECHECK_RESULTS[result]}** · ${findingLine(finding, links)} · id ${code(finding.id)}`,
    text(reason),
    proof,
  ]
    .filter(Boolean)
    .join('<br>');
}

function reviewTable({ reviews, usage }: SynthesisRecord, links: Links): string {
  const stages = reviews.map(({ reviewer, status, reason, rfd, usage }) => ({
    // The reviews lie beside the synthesis, so a bare name serves where there is no web address.
    name: link(reviewer, rfd !== null && parseRfdName(rfd) ? (links.rfd(rfd) ?? rfd) : null),
    // Why one failed is said at the top of the page.
    status: status === 'skipped' && reason !== '' ? `skipped: ${text(reason)}` : status,
    spent: usageCells(usage),
    models: modelsUsed(usage),
  }));
  const spent = usageCells(usage);
  if (spent !== null) stages.push({ name: 'forge', status: '', spent, models: modelsUsed(usage) });
  if (stages.length === 0) return '';
  const costs = stages.some((stage) => stage.spent !== null) ? ['Tokens', 'Cost', 'Time'] : [];
  const models = stages.some((stage) => stage.models !== '') ? ['Model'] : [];
  return table(
    ['Stage', 'Status', ...costs, ...models],
    stages.map((stage) => [
      stage.name,
      stage.status,
      ...(stage.spent ?? costs.map(() => '')),
      ...models.map(() => stage.models),
    ]),
  );
}

function numbered(findings: readonly RankedFinding[], first: number, links: Links): string {
  return findings
    .map((finding, index) => {
      const body = renderFinding(finding, links, finding.seenAt);
      const heading = `### ${first + index}. ${text(finding.title)}`;
      return blocks(heading, isUrgent(finding) ? body : details(foldedSummary(finding), body));
    })
    .join('\n\n');
}

function foldedSummary(finding: RankedFinding): string {
  const ruling = finding.dismissed === undefined ? 'rejected by the verifier' : 'dismissed by a person';
  return [finding.severity, `score ${exact(finding.score)}`, stands(finding) ? finding.class : ruling].join(
    ' · ',
  );
}

function pattern({ kind, title, sightings }: Pattern): string {
  const lines = sightings.map(({ repository, rfd, url, title: seenAs }) => {
    const place = `${repository === null ? 'Here' : code(repository)}, ${link(code(rfd), url)}`;
    return `  - ${place}${seenAs && `: ${text(seenAs)}`}`;
  });
  return [`- **${PATTERN_KINDS[kind]}:** ${text(title)}`, ...lines].join('\n');
}

/** The order of work. It points at the findings by their numbers, since each has its fix above. */
function recommendedActions(record: SynthesisRecord, actionable: readonly RankedFinding[]): string {
  const numbers = new Map(actionable.map((finding, index) => [finding, `${index + 1}`]));
  const named = (findings: readonly RankedFinding[]): string => {
    const list = findings.toSorted(byUrgency).map((finding) => numbers.get(finding) ?? '');
    return `${findings.length === 1 ? 'finding' : 'findings'} ${firstFew(list, MOST_NUMBERS)}`;
  };
  const blockers = actionable.filter(isBlocker);
  const others = actionable.filter((finding) => !isBlocker(finding));
  const earlier = earlierFindings(record).filter(shutsGate).length + (record.unlisted?.blockers ?? 0);
  const deferred = record.findings.filter((finding) => stands(finding) && !isUrgent(finding)).length;
  const actions = [
    blockers.length > 0 && `Fix ${named(blockers)}, which ${blockers.length === 1 ? 'blocks' : 'block'}.`,
    earlier > 0 && `Fix ${counted(earlier, 'blocker')} from earlier pushes.`,
    others.length > 0 && `Act on ${named(others)}.`,
    (record.status === 'incomplete' || record.status === 'failed') &&
      'Finish the review: fix what stopped it, as named above, and run it again.',
    deferred > 0 && `Confirm or dismiss ${counted(deferred, 'deferred finding')} with \`ironworks triage\`.`,
  ];
  return actions
    .filter(Boolean)
    .map((action, index) => `${index + 1}. ${action}`)
    .join('\n');
}
