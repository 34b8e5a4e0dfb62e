import { join, relative } from 'node:path';
import { oneLine, printable } from '@ironworks/core/base/markdown.js';
import { reviewersOf } from '@ironworks/core/model/describe.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { stands, urgencyOf } from '@ironworks/core/model/verdict.js';
import { type Colors, headed } from './text.js';

const MOST_QUOTED_LINES = 8;

/** The findings of the repository at `root`, for a person at a terminal. */
export class FindingView {
  constructor(
    private readonly colors: Colors,
    private readonly root: string,
  ) {}

  inFull(finding: RankedFinding): string {
    const { dim, bold, cyan } = this.colors;
    const { verification, score, id } = finding;
    const facts = [
      `score ${score} (${urgencyOf(finding)})`,
      reviewersOf(finding),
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
    return headed(`${this.severity(finding)} ${bold(oneLine(finding.title))}`, body);
  }

  headline(finding: RankedFinding): string {
    const ruling = finding.dismissed === undefined ? 'rejected by the verifier' : 'dismissed';
    const ruledOut = stands(finding) ? '' : ` (${ruling})`;
    return `${this.severity(finding)} ${oneLine(finding.title)}${ruledOut}  ${this.colors.cyan(this.place(finding))}`;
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
