import type { AgentSettings } from '@ironworks/core/agents/agent.js';
import { agentInputs } from '../action/agent-inputs.js';
import { flagInput, textInput } from '../action/inputs.js';
import type { WriterSettings } from '../action/settings.js';
import { writerInputs } from '../action/settings.js';
import type { Client } from '../client.js';
import type { Disclosure } from '../disclosure.js';
import { IssueList } from '../issues/own-issues.js';
import type { Job } from '../job.js';
import { openJob } from '../job.js';
import type { Access } from '../records/github-records.js';
import { GitHubRecords } from '../records/github-records.js';
import type { Checkout, Target } from '../target.js';
import { refresh } from '../target.js';

export interface ForgeSettings extends WriterSettings {
  /** One for each vendor that has a credential. */
  agents: AgentSettings[];
  synthesisConfig: string | undefined;
  createsIssues: boolean;
  sarifFile: string | undefined;
}

export function forgeInputs(): ForgeSettings {
  return {
    ...writerInputs(),
    agents: [agentInputs('claude'), agentInputs('codex', 'openai-')].filter((agent) => agent !== null),
    synthesisConfig: textInput('synthesis-config'),
    createsIssues: flagInput('create-issues', true),
    sarifFile: textInput('sarif-file'),
  };
}

/** What every step of one forge job shares: GitHub, and its latest look at the issues and the branches. */
export class Forge {
  /** Each fails the job, once all else is done. */
  readonly problems = new Set<string>();
  readonly issues: IssueList;

  constructor(
    readonly settings: ForgeSettings,
    readonly client: Client,
    readonly disclosure: Disclosure,
  ) {
    this.issues = new IssueList(client, disclosure.key);
  }

  /** In this order: an issue is closed only after the record of why, so no issue is ever ahead of the records. */
  async look(checkout: Checkout): Promise<void> {
    await this.issues.refresh();
    await refresh(checkout);
  }

  /** A job on the records as of the latest look. */
  jobFor(target: Target): Promise<Job> {
    return openJob(target, this.settings, this.access);
  }

  recordsFor(target: Target): GitHubRecords {
    return new GitHubRecords(target, this.access);
  }

  private get access(): Access {
    const { key: sealKey, visibility } = this.disclosure;
    return { sealKey, history: { token: this.settings.historyToken, visibility }, issues: this.issues.all };
  }
}
