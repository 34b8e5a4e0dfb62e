import { basename } from 'node:path';
import { PROMPT_CONFIG_PATH, SYNTHESIS_CONFIG_PATH } from '@ironworks/core/config/files.js';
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
