import { join, relative } from 'node:path';
import { totalUsage } from '@ironworks/core/agents/usage.js';
import { isBlocker, stands } from '@ironworks/core/review/verdict.js';
import { printable } from '@ironworks/core/rfd/markdown.js';
import type { RankedFinding, SynthesisRecord } from '@ironworks/core/rfd/record.js';
import { describeUsage } from './reporter.js';
import { type Colors, colorsFor, oneLine } from './text.js';

const MOST_LISTED = 20;
const MOST_QUOTED_LINES = 8;

/** A synthesis for a person at a terminal. The verdict comes last, where the eye is when the command ends. */
export function viewSynthesis(record: SynthesisRecord, root: string, rfds: readonly string[]): string {
  const view = new View(colorsFor(process.stdout), root);
  const isPressing = (finding: RankedFinding): boolean => finding.tier !== 'deferred' && !isBlocker(finding);
  const inFull = [...record.findings.filter(isBlocker), ...record.findings.filter(isPressing)];
  const deferred = record.findings.filter((finding) => !inFull.includes(finding));
  const fixed = record.rechecks.filter(({ result }) => result === 'fixed').map(({ finding }) => finding);
  const blocks = [
    printable(record.summary),
    ...inFull.map((finding) => view.finding(finding)),
    view.list(
      'Deferred',
      deferred.map((finding) => view.headline(finding)),
    ),
    view.list(
      'Still standing from earlier reviews',
      record.standing.map((finding) => view.headline(finding)),
    ),
    view.list(
      'Fixed',
      fixed.map(({ title }) => oneLine(title)),
    ),
    view.list(
      'Patterns',
      record.patterns.map(({ title }) => oneLine(title)),
    ),
    view.list('Seen by no model', record.unseen.map(oneLine)),
    view.list('Notes', notesOf(record).map(oneLine)),
    view.list(
      'RFDs',
      rfds.map((path) => relative('.', path)),
    ),
    view.verdict(record),
  ];
  return `\n${blocks.filter(Boolean).join('\n\n')}`;
}

function notesOf({ reviews, notes, reused }: SynthesisRecord): string[] {
  const unfinished = reused.length > 0 ? [] : reviews.filter(({ status }) => status !== 'complete');
  return [...unfinished.map(({ reviewer, status, reason }) => `${reviewer} ${status}: ${reason}`), ...notes];
}

export class View {
  constructor(
    private readonly colors: Colors,
    private readonly root: string,
  ) {}

  finding(finding: RankedFinding): string {
    const { dim, bold, cyan } = this.colors;
    const { verification, sources, score, tier, id } = finding;
    const facts = [
      `score ${score} (${tier})`,
      [...new Set(sources.map(({ reviewer }) => reviewer))].join(' + '),
      verification &&
        (verification.decision === 'BLOCKED' ? 'unverified' : `confirmed by ${verification.by}`),
      id,
    ];
    const body = [
      `${cyan(this.place(finding))}  ${dim(facts.filter(Boolean).join(' · '))}`,
      ...this.quote(finding),
      ...printable(finding.failure).split('\n'),
      ...(finding.fix === '' ? [] : `${bold('Fix:')} ${printable(finding.fix)}`.split('\n')),
    ];
    return [
      `${this.severity(finding)} ${bold(oneLine(finding.title))}`,
      ...body.map((line) => `  ${line}`),
    ].join('\n');
  }

  headline(finding: RankedFinding): string {
    const ruling = finding.dismissed === undefined ? 'rejected by the verifier' : 'dismissed';
    const ruledOut = stands(finding) ? '' : ` (${ruling})`;
    return `${this.severity(finding)} ${oneLine(finding.title)}${ruledOut}  ${this.colors.cyan(this.place(finding))}`;
  }

  list(heading: string, items: readonly string[]): string {
    if (items.length === 0) return '';
    const more =
      items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more in the synthesis`] : [];
    return [
      this.colors.bold(heading),
      ...[...items.slice(0, MOST_LISTED), ...more].map((item) => `  ${item}`),
    ].join('\n');
  }

  verdict({ verdict, status, mode, range, usage, reviews }: SynthesisRecord): string {
    const { bold, dim, green, red, yellow } = this.colors;
    const word = verdict === null ? yellow('NO VERDICT') : (verdict === 'APPROVE' ? green : red)(verdict);
    const spent = describeUsage(totalUsage([usage, ...reviews.map((review) => review.usage)]));
    return `${bold(word)}  ${dim([`review ${status}`, mode, range.head.slice(0, 7), ...spent].join(' · '))}`;
  }

  private severity({ severity }: RankedFinding): string {
    const { red, yellow, blue, dim } = this.colors;
    return { critical: red, high: red, medium: yellow, low: blue, info: dim }[severity](
      severity.toUpperCase(),
    );
  }

  /** From the current folder, which is what terminals and editors resolve a click against. */
  private place({ path, line }: RankedFinding): string {
    if (path === null) return '(unlocated)';
    return `${oneLine(relative('.', join(this.root, path)))}${line === null ? ' (unlocated)' : `:${line}`}`;
  }

  private quote({ quote, line }: RankedFinding): string[] {
    const lines = quote === '' ? [] : printable(quote).split('\n').slice(0, MOST_QUOTED_LINES);
    const width = line === null ? 0 : String(line + lines.length).length;
    return lines.map((text, index) => {
      const number = line === null ? '' : String(line + index).padStart(width);
      return `${this.colors.dim(`${number} │`)} ${text}`;
    });
  }
}
