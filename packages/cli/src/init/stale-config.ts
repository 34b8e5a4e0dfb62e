import { IronworksError } from '@ironworks/core/base/errors.js';
import { PROMPT_CONFIG_PATH, SYNTHESIS_CONFIG_PATH } from '@ironworks/core/config/files.js';
import { parseSynthesisConfig } from '@ironworks/core/config/load.js';
import { classifier } from '@ironworks/core/paths/classify.js';
import { pathMatcher } from '@ironworks/core/paths/path-patterns.js';
import { criticalPathEntries } from '@ironworks/core/synthesis/critical-paths.js';
import { type ExistingSetup, readExisting } from './existing-setup.js';

/** Settings that an earlier init proposed, and that hide today's defaults. They may be meant by now, so they stay. */
export function staleConfigNotes(setup: ExistingSetup): string[] {
  const fixesGaps = /"test_gaps"\s*:\s*\{[^{}]*"severity"/.test(
    readExisting(setup.root, PROMPT_CONFIG_PATH) ?? '',
  );
  const gaps = `\`test_gaps.severity\` in ${PROMPT_CONFIG_PATH} gives every change with no test the same severity. Remove it to have a reviewer decide.`;
  return [...narrowCriticalPaths(setup), ...(fixesGaps ? [gaps] : [])];
}

function narrowCriticalPaths({ root, repository, files, criticalPaths }: ExistingSetup): string[] {
  const text = readExisting(root, SYNTHESIS_CONFIG_PATH);
  if (text === null) return [];
  try {
    const entries = criticalPathEntries(
      parseSynthesisConfig(text, SYNTHESIS_CONFIG_PATH),
      repository.fullName,
    );
    const classify = classifier();
    const code = files.filter((path) => classify(path).ships && classify(path).source);
    const covered = code.filter(pathMatcher(entries)).length;
    if (entries.length === 0 || covered === code.length) return [];
    if (criticalPaths.length > 0 && criticalPaths.every((path) => entries.includes(path))) return [];
    return [
      `\`critical_paths\` in ${SYNTHESIS_CONFIG_PATH} covers ${covered} of the ${code.length} source files that ship, and a finding in the others seldom becomes an issue. An earlier init proposed such lists. Unless you chose it, set it to ${JSON.stringify(criticalPaths)}.`,
    ];
  } catch (error) {
    if (!(error instanceof IronworksError)) throw error;
    return [`${SYNTHESIS_CONFIG_PATH} is not valid. \`ironworks doctor\` says why.`];
  }
}
