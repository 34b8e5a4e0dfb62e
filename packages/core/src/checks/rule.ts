import { redact } from '../base/redact.js';
import type { Analysis } from '../code/analysis.js';
import type { Git } from '../git/git.js';
import type { Finding } from '../model/finding.js';
import { bySeverity } from '../model/finding.js';
import type { Classify } from '../paths/classify.js';

export interface CheckInput {
  git: Git;
  head: string;
  analysis: Analysis;
  classify: Classify;
}

/** What a rule says of one place. The runner makes it a finding and redacts it. */
export interface Hit
  extends Pick<Finding, 'severity' | 'class' | 'title' | 'quote' | 'failure' | 'fix' | 'files'> {
  path: string;
  line: number;
}

export interface Rule {
  /** Stored in findings, so it never changes. */
  name: string;
  find(input: CheckInput): Hit[] | Promise<Hit[]>;
  /**
   * Whether an earlier finding is still true. The input presents the finding's files as new, with the hunks of the
   * later push. A rule needs this only when `find` on those files as wholly new would not report it again.
   */
  stands?(finding: Finding, input: CheckInput): boolean;
}

const LONGEST_QUOTE = 300;

export function findingOf(hit: Hit, rule: string): Finding {
  return {
    ...hit,
    title: redact(hit.title),
    // Cut after redacting, since half a secret is no longer recognised.
    quote: redact(hit.quote, hit.path).trim().slice(0, LONGEST_QUOTE),
    failure: redact(hit.failure),
    endLine: hit.line,
    suggestion: null,
    sources: [],
    rule,
  };
}

/** Most severe first, and numbered. */
export function inOrder(findings: readonly Finding[]): Finding[] {
  return findings
    .toSorted(bySeverity)
    .map((finding, index) => ({ ...finding, sources: [{ reviewer: 'checks', number: index + 1 }] }));
}
