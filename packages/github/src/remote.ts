import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import * as core from '@actions/core';
import { IronworksError, UsageError } from '@ironworks/core/base/errors.js';
import { type Git, settingsEnvironment } from '@ironworks/core/git/git.js';
import { NoRepositoryError, openRepository, remoteRef } from '@ironworks/core/git/repository.js';

const FETCH_TRIES = 3;

/** Git takes the token from its environment, so it is never on disk or in a process list. */
export function gitCredentials(serverUrl: string, token: string): Record<string, string> {
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
  core.setSecret(basic);
  const header = `http.${new URL(serverUrl).origin}/.extraheader`;
  return settingsEnvironment([
    // The empty value drops a header that actions/checkout left behind; GitHub refuses a request with two.
    [header, ''],
    [header, `Authorization: Basic ${basic}`],
    // By these the checkout's config could run a program, or add to a push.
    ['credential.helper', ''],
    ['core.askPass', ''],
    ['push.gpgSign', 'false'],
    ['push.followTags', 'false'],
    ['push.recurseSubmodules', 'no'],
  ]);
}

export async function openWorkspace(serverUrl: string, token: string): Promise<Git> {
  try {
    return await openRepository(process.env.GITHUB_WORKSPACE ?? '.', gitCredentials(serverUrl, token));
  } catch (error) {
    if (!(error instanceof NoRepositoryError)) throw error;
    throw new UsageError('The workspace holds no git repository. Run actions/checkout before this step.');
  }
}

/** Fetches from origin, and tries again when the server or the network fails. */
export async function fetchOrigin(
  git: Git,
  flags: readonly string[],
  refspecs: readonly string[],
  input?: string,
): Promise<void> {
  for (let tries = 1; ; tries++) {
    const { exitCode, stderr } = await git.fetch(flags, refspecs, input);
    if (exitCode === 0) return;
    if (
      tries === FETCH_TRIES ||
      !/error: 5\d\d|HTTP 5\d\d|Failed to connect|early EOF|hung up/.test(stderr)
    ) {
      throw new IronworksError(`Could not fetch from GitHub: ${stderr.split('\n')[0]}`);
    }
    await sleep(250 * tries ** 2);
  }
}

/** A pattern may match nothing, where the plain name of a branch that is gone would fail the whole fetch. */
export function refspecsOf(branches: readonly string[]): string[] {
  return [...new Set(branches)].map((branch) => `+refs/heads/${branch}*:${remoteRef(branch)}*`);
}

/** Brings these branches up to date, with their whole history: findings and reviews are followed along it. */
export async function fetchBranches(git: Git, branches: readonly string[]): Promise<void> {
  const isShallow = existsSync((await git.layout()).shallow);
  await fetchOrigin(git, ['--prune', ...(isShallow ? ['--unshallow'] : [])], refspecsOf(branches));
}
