import type { Analysis } from '../code/analysis.js';
import type { Git } from '../git/git.js';
import type { Finding } from '../model/finding.js';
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
