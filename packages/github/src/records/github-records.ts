import type { SynthesisConfig } from '@ironworks/core/config/synthesis-config.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import type { Acceptance } from '@ironworks/core/history/acceptances.js';
import type { Decision } from '@ironworks/core/history/decisions.js';
import type { OtherHistory } from '@ironworks/core/history/records.js';
import { Records } from '@ironworks/core/history/records.js';
import type { JudgedChange } from '@ironworks/core/history/untrusted-records.js';
import type { StoredRfd } from '@ironworks/core/model/record.js';
import { rfdUrl } from '@ironworks/core/rfd/links.js';
import { readAppRepos } from '../forge/app-repos.js';
import type { OwnIssue } from '../issues/own-issues.js';
import { issueDecisions } from '../issues/own-issues.js';
import type { Visibility } from '../repository.js';
import type { Checkout } from '../target.js';
import { sourcesOf } from './branches.js';

export interface Access {
  sealKey?: string | undefined;
  /** Reads `app_repos`, and what may be named of them here. */
  history?: { token: string; visibility: Visibility };
  /** Ironworks' issues, by whose closing people decide too. */
  issues?: readonly OwnIssue[];
  /** Such a dismissal ends where the finding turns out to be critical. */
  isClosedByAuthor?: (issue: number) => boolean;
}

/** The records on origin's branches, as last fetched. */
export class GitHubRecords extends Records {
  constructor(
    private readonly checkout: Checkout & Partial<JudgedChange>,
    private readonly access: Access = {},
  ) {
    const { git, branch, range, isManual = false } = checkout;
    const sources = sourcesOf(checkout).map((name) => ({ git, branch: name, ref: remoteRef(name) }));
    super(git, sources, access.sealKey, range && { range, branch, isManual });
  }

  urlOf(rfd: StoredRfd): string | null {
    return rfdUrl(this.checkout.repository.webUrl, rfd);
  }

  async otherRepositories(config: SynthesisConfig): Promise<OtherHistory> {
    const { history } = this.access;
    return history ? readAppRepos(this.checkout, history, config) : { histories: [], notes: [] };
  }

  /** A fork's records are nobody's word, also in a queued commit. Anybody who can push could have written a branch's. */
  protected override pushedWords<Word extends Decision | Acceptance>(words: readonly Word[]): Word[] {
    return this.checkout.isGuest
      ? []
      : words.map((word) => ({ ...word, pushedBy: undefined, exceptCritical: true }));
  }

  protected override decisionsElsewhere(stored: readonly Decision[]): Decision[] {
    const { issues = [], isClosedByAuthor } = this.access;
    return issueDecisions(issues, stored).map((each) =>
      each.decision === 'rejected' && each.issue !== undefined && isClosedByAuthor?.(each.issue)
        ? { ...each, exceptCritical: true }
        : each,
    );
  }
}
