import { IronworksError } from '@ironworks/core/base/errors.js';
import { PROMPT_CONFIG_PATH, readLocalConfig, SYNTHESIS_CONFIG_PATH } from '@ironworks/core/config/files.js';
import { parsePromptConfig, parseSynthesisConfig } from '@ironworks/core/config/load.js';
import type { PromptConfig } from '@ironworks/core/config/prompt-config.js';
import type { SynthesisConfig } from '@ironworks/core/config/synthesis-config.js';
import { pathMatcher } from '@ironworks/core/paths/path-patterns.js';
import { criticalPathEntries } from '@ironworks/core/synthesis/critical-paths.js';
import { actionSteps, type Workflow } from '../init/workflow.js';
import { type Check, ok, orOk, problem, unchecked, warning } from './check.js';

interface ConfigSubject {
  root: string;
  /** As `owner/name`, or the name alone. */
  repository: string;
  files: string[];
  workflows: Workflow[];
}

/** The usual two files, and any that the workflows name in their place. */
export function checkConfigs(subject: ConfigSubject): Check[] {
  const placesOf = (input: string, usual: string): string[] => [
    ...new Set([usual, ...subject.workflows.flatMap(actionSteps).flatMap((step) => step.with[input] || [])]),
  ];
  return [
    ...placesOf('prompt-config', PROMPT_CONFIG_PATH).flatMap((path) =>
      checkFile(subject.root, path, (text) => missingContext(parsePromptConfig(text, path), path, subject)),
    ),
    ...placesOf('synthesis-config', SYNTHESIS_CONFIG_PATH).flatMap((path) =>
      checkFile(subject.root, path, (text) =>
        idleCriticalPaths(parseSynthesisConfig(text, path), path, subject),
      ),
    ),
  ];
}

function checkFile(root: string, path: string, inspect: (text: string) => Check[]): Check[] {
  if (/:|\$\{\{/.test(path)) {
    return [
      unchecked(`The config ${path} is not a file here.`, 'Run doctor in the repository that holds it.'),
    ];
  }
  try {
    const text = readLocalConfig(root, path);
    if (text !== null) return orOk(inspect(text), `${path} is valid.`);
    return [PROMPT_CONFIG_PATH, SYNTHESIS_CONFIG_PATH].includes(path)
      ? [ok(`There is no ${path}, which is optional.`)]
      : [problem(`A workflow names the config ${path}, which is missing.`, 'Add it, or correct the input.')];
  } catch (error) {
    if (!(error instanceof IronworksError)) throw error;
    return error.message
      .split('\n')
      .map((line) => problem(line, `Correct ${path}. No review runs until then.`));
  }
}

function missingContext(config: PromptConfig, path: string, { files }: ConfigSubject): Check[] {
  return unmatched(config.context_files, files).map((entry) =>
    warning(`The context file "${entry}" does not exist.`, `Correct \`context_files\` in ${path}.`),
  );
}

function idleCriticalPaths(config: SynthesisConfig, path: string, subject: ConfigSubject): Check[] {
  const { repository, files } = subject;
  const entries = criticalPathEntries(config, repository);
  if (entries.length === 0 && Object.values(config.critical_paths).flat().length > 0) {
    return [
      warning(`\`critical_paths\` has none for ${repository}.`, `List them under that name in ${path}.`),
    ];
  }
  return unmatched(entries, files).map((entry) =>
    warning(`The critical path "${entry}" matches no file.`, `Correct \`critical_paths\` in ${path}.`),
  );
}

function unmatched(entries: readonly string[], files: readonly string[]): string[] {
  return entries.filter((entry) => !files.some(pathMatcher([entry])));
}
