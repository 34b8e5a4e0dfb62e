import { basename } from 'node:path';
import { IronworksError } from '@ironworks/core/base/errors.js';
import { PROMPT_CONFIG_PATH, SYNTHESIS_CONFIG_PATH } from '@ironworks/core/config/files.js';
import { parseSynthesisConfig } from '@ironworks/core/config/load.js';
import { classifier } from '@ironworks/core/paths/classify.js';
import { pathMatcher } from '@ironworks/core/paths/path-patterns.js';
import { criticalPathEntries } from '@ironworks/core/synthesis/critical-paths.js';
import type { Choices } from './choices.js';
import { type ExistingSetup, readExisting } from './existing-setup.js';
import { proposeFixCommands } from './fix-commands.js';
import { readTemplate } from './workflow.js';
import type { PlannedFile } from './write.js';

export function planConfigs(
  { root, repository, criticalPaths, files }: ExistingSetup,
  { testGaps }: Choices,
  host: string | undefined,
): { files: PlannedFile[]; notes: string[] } {
  const prompt = planConfig(PROMPT_CONFIG_PATH, host, testGaps ? { test_gaps: { severity: testGaps } } : {});
  const synthesis = planConfig(SYNTHESIS_CONFIG_PATH, host, {
    critical_paths: { [repository.name]: criticalPaths },
  });

  const notes: string[] = [];
  if (readExisting(root, SYNTHESIS_CONFIG_PATH) === null) {
    notes.push(
      criticalPaths.length > 0
        ? `Findings score higher in the critical paths. Check those proposed in ${SYNTHESIS_CONFIG_PATH}: ${criticalPaths.join(', ')}`
        : `All code that ships counts as the critical path. To narrow that, list paths in ${SYNTHESIS_CONFIG_PATH}.`,
    );
  }
  const setting = `\`"test_gaps": {"severity": "${testGaps}"}\``;
  const existing = readExisting(root, PROMPT_CONFIG_PATH);
  if (testGaps && existing !== null && ![prompt.content, prompt.supersedes].includes(existing)) {
    notes.push(
      `--test-gaps changes no config that is there already. See that ${PROMPT_CONFIG_PATH} has ${setting}.`,
    );
  }
  const fix = existing?.includes('"test_command"')
    ? null
    : proposeFixCommands(files, (path) => readExisting(root, path));
  if (fix !== null) {
    notes.push(
      `Fixing is off until a test command is set. To switch it on, check these commands and put \`"fix": ${JSON.stringify(fix)}\` in ${PROMPT_CONFIG_PATH}.`,
    );
  }
  return { files: [prompt, synthesis], notes };
}

/** A config that an earlier run wrote before the host was known gains its schema, unless it was edited since. */
function planConfig(path: string, host: string | undefined, settings: object): PlannedFile {
  const schema = `schemas/${basename(path, '.json')}.schema.json`;
  const $schema = host && `https://raw.githubusercontent.com/${host.replace('@', '/')}/${schema}`;
  const config = { ...JSON.parse(readTemplate(path)), ...settings };
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  return { path, content: json({ $schema, ...config }), supersedes: json(config) };
}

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
