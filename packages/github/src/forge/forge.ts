import type { AgentSettings } from '@ironworks/core/agents/agent.js';
import type { StoredRfd } from '@ironworks/core/model/record.js';
import { forgeAgentInputs } from '../action/agent-inputs.js';
import { amountInput, flagInput, textInput } from '../action/inputs.js';
import type { WriterSettings } from '../action/settings.js';
import { writerInputs } from '../action/settings.js';
import type { Client } from '../client.js';
import { Disclosure } from '../disclosure.js';
import { IssueList, issueDecisions } from '../issues/own-issues.js';
import type { Job } from '../job.js';
import { openJob } from '../job.js';
import { Archive } from '../records/archive.js';
import type { Access } from '../records/github-records.js';
import { GitHubRecords } from '../records/github-records.js';
import { currentVisibility } from '../repository.js';
import type { Checkout, Target } from '../target.js';
import { refresh } from '../target.js';
import { type Say, sayOfCloser } from './authors.js';

/** The workflow gives the job 45 minutes. The rest is for the checkout, and to publish what was proved. */
const FIX_DEADLINE_SECONDS = 35 * 60;

export interface ForgeSettings extends WriterSettings {
  /** One for each reviewer that has a credential. */
  agents: AgentSettings[];
  synthesisConfig: string | undefined;
  createsIssues: boolean;
  sarifFile: string | undefined;
  fixDeadlineSeconds: number;
}

export function forgeInputs(): ForgeSettings {
  return {
    ...writerInputs(),
    agents: forgeAgentInputs(),
    synthesisConfig: textInput('synthesis-config'),
    createsIssues: flagInput('create-issues', true),
    sarifFile: textInput('sarif-file'),
    fixDeadlineSeconds: amountInput('fix-deadline') ?? FIX_DEADLINE_SECONDS,
  };
}

/** What every step of one forge job shares: GitHub, and its latest look at the issues and the branches. */
export class Forge {
  /** Each fails the job, once all else is done. */
  readonly problems = new Set<string>();
  /** Each fails the check too. */
  readonly fatal = new Set<string>();
  readonly issues: IssueList;
  /** False in a job that somebody without write access may have caused. */
  mayCallModels = true;
  /** By the issue's number: the say that its closer has on its finding. */
  private readonly closers = new Map<number, Say>();

  private constructor(
    readonly settings: ForgeSettings,
    readonly client: Client,
    readonly disclosure: Disclosure,
  ) {
    this.issues = new IssueList(client, disclosure.key);
  }

  static async open(settings: ForgeSettings, { client }: Checkout): Promise<Forge> {
    return new Forge(settings, client, new Disclosure(await currentVisibility(client), settings));
  }

  /** In this order: an issue is closed only after the record of why, so no issue is ever ahead of the records. */
  async look(target: Target): Promise<void> {
    await this.issues.refresh();
    await refresh(target);
    const closed = this.issues.all.filter(
      ({ number, closed }) => closed !== null && !this.closers.has(number),
    );
    if (closed.length === 0) return;
    const { decisions } = await new GitHubRecords(target, { sealKey: this.disclosure.key }).decided();
    for (const issue of closed) {
      const isNew = issueDecisions([issue], decisions).length > 0;
      this.closers.set(issue.number, isNew ? await sayOfCloser(this, target, issue) : 'full');
    }
  }

  /** A job on the records as of the latest look. */
  jobFor(target: Target): Promise<Job> {
    return openJob(target, this.settings, this.access);
  }

  recordsFor(target: Target): GitHubRecords {
    return new GitHubRecords(target, this.access);
  }

  /** `stored` are the commit's own RFDs, where one of them may be replaced. */
  archiveFor(target: Target, stored: readonly StoredRfd[] = []): Archive {
    return new Archive(target, this.settings, this.disclosure, stored);
  }

  private get access(): Access {
    const { key: sealKey, visibility } = this.disclosure;
    return {
      sealKey,
      history: { token: this.settings.historyToken, visibility },
      issues: this.issues.all.filter(({ number }) => this.closers.get(number) !== 'none'),
      isClosedByAuthor: (number): boolean => this.closers.get(number) === 'except-critical',
    };
  }
}
