import { defaults } from '@actions/github/lib/utils';
import { IronworksError } from '@ironworks/core/base/errors.js';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import Bottleneck from 'bottleneck/light.js';
import { log } from './action/log.js';
import type { Repository } from './repository.js';
import { causeOf, OCTOKIT_OPTIONS, statusOf } from './requests.js';

const LONGEST_WAIT_SECONDS = 15 * 60;
const MOST_WAITS = 3;

/** Only GitHub's own hosts ask for pauses between writes. Enterprise Server has no such limit by default. */
const PACED_HOSTS = /(^|\.)(github|ghe)\.com$/;

/** Octokit, bound to one repository and to the account that it writes as. */
export interface Client {
  octokit: Octokit;
  repo: { owner: string; repo: string };
  login: string;
}

export function createClient(
  { owner, repo }: Repository,
  settings: { token: string; botLogin: string },
): Client {
  return { octokit: createOctokit(settings.token), repo: { owner, repo }, login: settings.botLogin };
}

/** Anybody can copy a marker, so the author decides. Logins are the same in any letter case. */
export function isOwnAuthor({ login }: Client, author: { login: string } | null): boolean {
  return author?.login.toLowerCase() === login.toLowerCase();
}

/** What another account wrote, no later run would know again, and each would write it anew. */
export function wrongAuthor({ login }: Client, author: { login: string } | null): IronworksError {
  return new IronworksError(
    `github-token writes as ${author?.login}, not as ${login}. Set bot-login to that name`,
  );
}

/** Two runs may both set out to delete the same duplicate. */
export function ignoreGone(error: unknown): void {
  if (statusOf(error) !== 404) throw error;
}

export function createOctokit(token: string): Octokit {
  const unpaced = { write: new Bottleneck.Group(), notifications: new Bottleneck.Group() };
  const isPaced = PACED_HOSTS.test(new URL(`${defaults.baseUrl}`).hostname);
  const octokit = new (Octokit.plugin(retry, throttling))({
    ...defaults,
    auth: token,
    ...OCTOKIT_OPTIONS,
    throttle: { onRateLimit: waitForLimit, onSecondaryRateLimit: waitForLimit, ...(isPaced ? {} : unpaced) },
  });
  octokit.hook.before('request', (options) => {
    // GitHub may have done the write before it answered 5xx. Our GraphQL requests are all safe to repeat.
    if (options.method === 'POST' && !options.url.endsWith('/graphql')) {
      options.request = { ...options.request, retries: 0 };
    }
  });
  return octokit;
}

function waitForLimit(seconds: number, _request: unknown, _octokit: unknown, waits: number): boolean {
  if (seconds > LONGEST_WAIT_SECONDS || waits >= MOST_WAITS) return false;
  log.info(`GitHub's rate limit asks for a wait of ${seconds} s.`);
  return true;
}

/** Whether a write may have happened although it failed. */
export function isInDoubt(error: unknown): boolean {
  return (statusOf(error) ?? 0) >= 500;
}

/** Runs a step again when its write is in doubt. The step must look at what exists before it writes. */
export async function withSecondLook<Result>(step: () => Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    if (isInDoubt(error)) return step();
    throw error;
  }
}

/** A failed request in words, with the way forward. `permission` is the line that the workflow needs for it. */
export function explain(error: unknown, attempt: string, permission: string): string {
  const message = causeOf(error);
  const status = statusOf(error);
  if (status === null) return `Could not ${attempt}: ${message}.`;
  const isRefused = (status === 403 || status === 404) && !/rate limit/i.test(message);
  const advice = isRefused ? `Add \`${permission}\` to the workflow's permissions` : 'Rerun this job later';
  return `Could not ${attempt}: GitHub answered ${status} (${message}). ${advice}.`;
}
