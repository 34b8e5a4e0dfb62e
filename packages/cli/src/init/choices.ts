import type { ProviderId } from '@ironworks/core/agents/providers.js';
import { IronworksError } from '@ironworks/core/base/errors.js';
import { oneLine } from '@ironworks/core/base/markdown.js';
import type { Severity } from '@ironworks/core/model/finding.js';
import type { Reviewer } from '@ironworks/core/model/mode.js';
import { RFD_BRANCH } from '@ironworks/core/model/names.js';
import type { Ask } from '../terminal/dialog.js';
import type { ExistingSetup } from './existing-setup.js';

import { PLACEHOLDER } from './workflow.js';

export const HOST = /^\w[\w.-]*\/[\w.-]+@\w[\w./+-]*$/;

export const REVIEWERS_OF = {
  both: ['hammer', 'anvil'],
  claude: ['hammer'],
  codex: ['anvil'],
} satisfies Record<string, Reviewer[]>;

/** A vendor goes by its agent's name, as in the other commands and the actions. Its company's name serves too. */
export const VENDOR_NAMES = new Map<string, keyof typeof REVIEWERS_OF>([
  ['both', 'both'],
  ['claude', 'claude'],
  ['anthropic', 'claude'],
  ['codex', 'codex'],
  ['openai', 'codex'],
]);

/** The flags of init. What none says is asked on a terminal, and elsewhere has a default. */
export interface Choices {
  uses?: string;
  vendor?: keyof typeof REVIEWERS_OF;
  provider?: ProviderId[];
  /** Both reviewers on the one vendor. */
  bothReviewers?: boolean;
  branches?: string[];
  rfdBranch?: string;
  testGaps?: Severity;
  migrate?: boolean;
  upgrade?: boolean;
}

/** Asks only what would change a file that init is about to write. */
export async function completeChoices(given: Choices, setup: ExistingSetup, ask: Ask): Promise<Choices> {
  const { installed, originals, defaultBranch } = setup;
  const answer = async (question: string, accepted: RegExp): Promise<string | undefined> => {
    for (;;) {
      const line = await ask(`${oneLine(question)} `);
      if (line === null) throw new IronworksError('Stopped. Nothing was written.');
      if (line === '' || accepted.test(line)) return line || undefined;
    }
  };
  const agrees = async (question: string): Promise<boolean> =>
    /^y/i.test((await answer(`${question} [y/N]`, /^(y|yes|n|no)$/i)) ?? '');

  const choices = { ...given };
  if (originals.length > 0) {
    const paths = originals.map(({ path }) => path).join(', ');
    choices.migrate ??= await agrees(`Replace ${paths}? A copy of each is kept.`);
  }
  const writesWorkflows = installed.length === 0 && (originals.length === 0 || choices.migrate);
  if (writesWorkflows || installed.some(({ text }) => text.includes(PLACEHOLDER))) {
    choices.uses ??= await answer('Where is Ironworks hosted, as owner/repo@ref? [fill in later]', HOST);
  }
  if (writesWorkflows && originals.length === 0) {
    const question = 'Whose API keys do you have: both, claude (Anthropic) or codex (OpenAI)? [both]';
    const names = new RegExp(`^(${[...VENDOR_NAMES.keys()].join('|')})$`);
    choices.vendor ??= VENDOR_NAMES.get((await answer(question, names)) ?? '');
  }
  if (writesWorkflows && choices.rfdBranch === undefined) {
    if (await agrees(`Keep RFDs off ${defaultBranch}, on the branch ${RFD_BRANCH}?`))
      choices.rfdBranch = RFD_BRANCH;
  }
  return choices;
}
