import { IronworksError, UsageError } from '@ironworks/core/base/errors.js';
import {
  PROMPT_CONFIG_PATH,
  readCommittedConfig,
  SYNTHESIS_CONFIG_PATH,
  staysInside,
} from '@ironworks/core/config/files.js';
import {
  parsePromptConfig,
  parseSynthesisConfig,
  promptConfigForRange,
} from '@ironworks/core/config/load.js';
import type { PromptConfig } from '@ironworks/core/config/prompt-config.js';
import type { SynthesisConfig } from '@ironworks/core/config/synthesis-config.js';
import type { Git } from '@ironworks/core/git/git.js';
import { findCommit, remoteRef, resolveCommit } from '@ironworks/core/git/repository.js';
import type { Range } from '@ironworks/core/model/change.js';
import type { Settings } from './action/settings.js';
import { FORGE_WORKFLOW } from './availability.js';
import { createOctokit } from './client.js';
import { statusOf } from './requests.js';
import type { Target } from './target.js';

const SHARED_FILE = /^([\w.-]+)\/([\w.-]+)(?:@([^:]+))?:(.+)$/;

export interface LoadedConfig {
  config: PromptConfig;
  /** The change's own, where it can be read. It has no say in the review, only over earlier test gaps. */
  atHead?: PromptConfig;
  /** Why it could not be read. The defaults then stand in, so that the failure can still be put on record. */
  problem: string | null;
  /** What the change itself does to the config, where its author must know. */
  notes: string[];
}

export async function loadPromptConfig(
  target: Target,
  settings: Settings,
  isSideBranch: boolean,
): Promise<LoadedConfig> {
  const { git, range } = target;
  const isShared = SHARED_FILE.test(settings.promptConfig ?? '');
  const fallback = isSideBranch && !isShared ? await setUpCommit(target, settings) : null;
  const [before, after] = await Promise.all([
    tryPromptConfig(git, { ...range, head: fallback ?? range.head }, settings),
    isShared ? null : tryPromptConfig(git, { ...range, base: null }, settings),
  ]);
  const atHead = after?.problem === null ? after.config : undefined;
  if (after === null || (before.problem === null) === (after.problem === null)) return { ...before, atHead };
  // The repaired config is the change's own, so it has no say in this review either.
  const note =
    after.problem === null
      ? `This change repairs the reviewer config, and is reviewed with the default settings. ${before.problem}`
      : `This change breaks the reviewer config, so the next one cannot be reviewed. ${after.problem}`;
  return { config: before.config, atHead, problem: null, notes: [note] };
}

/**
 * The default branch's newest commit, once Ironworks is set up there. A branch chooses where it starts, so this stands in
 * where its base has no config. Only the change that sets Ironworks up is reviewed with its own.
 */
async function setUpCommit(
  { git, defaultBranch }: Target,
  { promptConfig }: Settings,
): Promise<string | null> {
  const tip = await findCommit(git, remoteRef(defaultBranch));
  if (tip === null) return null;
  const paths =
    promptConfig === undefined ? [PROMPT_CONFIG_PATH, FORGE_WORKFLOW] : [promptConfig].filter(staysInside);
  return paths.length > 0 && (await git.rememberedText(['ls-tree', tip, '--', ...paths])) !== '' ? tip : null;
}

/** The reviewer config as the default branch has it now, whatever is under review. */
export async function loadDefaultBranchConfig(
  { git, defaultBranch }: Target,
  settings: Settings,
): Promise<LoadedConfig> {
  const head = await resolveCommit(git, remoteRef(defaultBranch));
  return tryPromptConfig(git, { base: null, head, reason: 'The default branch.' }, settings);
}

async function tryPromptConfig(git: Git, range: Range, settings: Settings): Promise<LoadedConfig> {
  try {
    return { config: await readPromptConfig(git, range, settings), problem: null, notes: [] };
  } catch (error) {
    if (!(error instanceof IronworksError)) throw error;
    return { config: parsePromptConfig(null, PROMPT_CONFIG_PATH), problem: error.message, notes: [] };
  }
}

async function readPromptConfig(
  git: Git,
  range: Range,
  { promptConfig: place, historyToken }: Settings,
): Promise<PromptConfig> {
  return place !== undefined && SHARED_FILE.test(place)
    ? parsePromptConfig(await readShared('prompt-config', place, historyToken), place)
    : promptConfigForRange(git, range, place);
}

/** From the default branch, whichever branch is under review. */
export async function loadSynthesisConfig(
  { git, defaultBranch }: Target,
  place: string | undefined,
  token: string,
): Promise<SynthesisConfig> {
  const name = place ?? SYNTHESIS_CONFIG_PATH;
  const text = SHARED_FILE.test(name)
    ? await git.remember(`shared ${name}`, () => readShared('synthesis-config', name, token))
    : await readCommittedConfig(git, remoteRef(defaultBranch), name);
  if (text === null && place !== undefined) {
    throw new UsageError(
      `The input synthesis-config names ${place}, which is no file of the default branch. Give a path in this repository, or owner/repo:path.`,
    );
  }
  return parseSynthesisConfig(text, name);
}

async function readShared(input: string, place: string, token: string): Promise<string> {
  const [, owner = '', repo = '', ref, path = ''] = SHARED_FILE.exec(place) ?? [];
  const { data } = await createOctokit(token)
    .rest.repos.getContent({ owner, repo, path, ref })
    .catch((error: unknown) => {
      throw new IronworksError(
        `Could not read the ${input} ${place}: GitHub answered ${statusOf(error)}. Check the name, and pass a history-token that can read that repository.`,
      );
    });
  if (!('encoding' in data) || data.encoding !== 'base64')
    throw new UsageError(`The ${input} ${place} is not a file of at most 1 MB.`);
  return new TextDecoder().decode(Buffer.from(data.content, 'base64'));
}
