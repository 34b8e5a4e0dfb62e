import { UsageError } from '@ironworks/core/base/errors.js';
import { ACTIONS_BOT } from '@ironworks/core/model/names.js';
import { flagInput, matchingInput, secretInput, textInput } from './inputs.js';

/** The rules of `git check-ref-format`. */
const BRANCH_NAME = /^(?![-/.])(?!.*(\.\.|\/[/.]|@\{|\.lock(\/|$)))[^\p{Cc} ~^:?*[\\]+(?<![/.])$/u;

/** The inputs that all four actions take. */
export interface Settings {
  token: string;
  historyToken: string;
  /** What a manual run asks for. */
  sha: string | undefined;
  base: string | undefined;
  force: boolean;
  /** Whether a push takes on earlier ones whose runs GitHub dropped. */
  catchesUp: boolean;
  rfdBranch: string | undefined;
  promptConfig: string | undefined;
}

/** Those of the actions that write to the repository. */
export interface WriterSettings extends Settings {
  commitToken: string;
  sealKey: string | undefined;
  publishesSecurityFindings: boolean;
  botLogin: string;
}

export function commonInputs(): Settings {
  const token = secretInput('github-token');
  if (token === undefined)
    throw new UsageError("The input github-token is empty. Leave it out to use the workflow's own token.");
  return {
    token,
    historyToken: secretInput('history-token') ?? token,
    // Forge reads this again later, when a branch's name could mean another commit.
    sha: matchingInput('sha', /^[\da-f]{4,64}$/i, "a commit's hash"),
    base: textInput('base'),
    force: flagInput('force'),
    catchesUp: flagInput('catch-up'),
    rfdBranch: matchingInput('rfd-branch', BRANCH_NAME, 'a branch name, or pushed'),
    promptConfig: textInput('prompt-config'),
  };
}

export function writerInputs(): WriterSettings {
  const common = commonInputs();
  return {
    ...common,
    commitToken: secretInput('commit-token') ?? common.token,
    sealKey: secretInput('seal-key', 'IRONWORKS_SEAL_KEY'),
    publishesSecurityFindings: flagInput('publish-security-findings'),
    botLogin: matchingInput('bot-login', /^[\w-]+(\[bot\])?$/, 'a login, such as my-app[bot]') ?? ACTIONS_BOT,
  };
}
