import { UsageError } from '../base/errors.js';
import type { Git } from '../git/git.js';
import { type Range, short } from '../model/change.js';
import {
  MAX_CONFIG_MEBIBYTES,
  PROMPT_CONFIG_PATH,
  readCommittedConfig,
  readLocalConfig,
  readTextFile,
  SYNTHESIS_CONFIG_PATH,
} from './files.js';
import { parseConfig } from './parse.js';
import { type PromptConfig, promptConfigSchema } from './prompt-config.js';
import { type SynthesisConfig, synthesisConfigSchema } from './synthesis-config.js';

export function parsePromptConfig(text: string | null, fileName: string): PromptConfig {
  return parseConfig(promptConfigSchema, text, fileName);
}

export function parseSynthesisConfig(text: string | null, fileName: string): SynthesisConfig {
  return parseConfig(synthesisConfigSchema, text, fileName);
}

/** From the base, so that a change does not steer its own review. From the head only where the base has none. */
export async function promptConfigForRange(
  git: Git,
  range: Range,
  path = PROMPT_CONFIG_PATH,
): Promise<PromptConfig> {
  for (const commit of range.base === null ? [range.head] : [range.base, range.head]) {
    const text = await readCommittedConfig(git, commit, path);
    if (text !== null) return parsePromptConfig(text, `${path} (at ${short(commit)})`);
  }
  if (path !== PROMPT_CONFIG_PATH)
    throw new UsageError(
      `The config ${path} is in neither the base nor the head of the change. Check its path.`,
    );
  return parsePromptConfig(null, path);
}

/** The working tree's config, or a file that the user named, which may be shared from anywhere. */
function localText(root: string, usualPath: string, file?: string): string | null {
  return file === undefined ? readLocalConfig(root, usualPath) : readTextFile(file, MAX_CONFIG_MEBIBYTES);
}

export async function localPromptConfig(root: string, file?: string): Promise<PromptConfig> {
  return parsePromptConfig(localText(root, PROMPT_CONFIG_PATH, file), file ?? PROMPT_CONFIG_PATH);
}

export async function localSynthesisConfig(root: string, file?: string): Promise<SynthesisConfig> {
  return parseSynthesisConfig(localText(root, SYNTHESIS_CONFIG_PATH, file), file ?? SYNTHESIS_CONFIG_PATH);
}
