// Writes what must not drift from the code: the config files' JSON Schemas, and the reference tables in docs/.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { oneLine, table } from '@ironworks/core/base/markdown.js';
import { promptConfigSchema } from '@ironworks/core/config/prompt-config.js';
import { synthesisConfigSchema } from '@ironworks/core/config/synthesis-config.js';
import { parse } from 'yaml';
import * as z from 'zod';

interface Described {
  description?: string;
  default?: unknown;
  properties?: Record<string, Described>;
}

interface ActionFile {
  inputs: Record<string, Described>;
  outputs: Record<string, Described>;
}

const ACTIONS = ['route', 'hammer', 'anvil', 'forge'];
const CONFIGS = { prompt_config: promptConfigSchema, synthesis_config: synthesisConfigSchema };

function oneLineTable(head: string[], rows: string[][]): string {
  return table(
    head,
    rows.map((cells) => cells.map((cell) => oneLine(cell).trim())),
  );
}

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->`. */
function fill(page: string, name: string, content: string): void {
  const text = readFileSync(page, 'utf8');
  const [start, end] = [text.indexOf(`<!-- ${name} -->`), text.indexOf(`<!-- /${name} -->`)];
  if (start === -1 || end === -1) throw new Error(`${page} has no place for ${name}.`);
  writeFileSync(page, `${text.slice(0, start)}<!-- ${name} -->\n${content}\n${text.slice(end)}`);
}

function keyRows({ properties = {} }: Described, prefix = ''): string[][] {
  return Object.entries(properties).flatMap(([key, value]) => {
    if (value.description === undefined) return keyRows(value, `${prefix}${key}.`);
    const preset = value.default === undefined ? '' : `\`${JSON.stringify(value.default)}\``;
    return [[`\`${prefix}${key}\``, preset, value.description]];
  });
}

/** One row for each name and meaning, with the actions that share it. The rows of one name stand together. */
function actionRows(part: keyof ActionFile): string[][] {
  const rows = new Map<string, { cells: string[]; actions: string[] }>();
  for (const action of ACTIONS) {
    const file: ActionFile = parse(readFileSync(`actions/${action}/action.yml`, 'utf8'));
    for (const [name, { description = '', default: preset }] of Object.entries(file[part])) {
      const cells = [`\`${name}\``, preset ? `${description} Default: \`${preset}\`.` : description];
      const actions = [...(rows.get(cells.join())?.actions ?? []), action];
      rows.set(cells.join(), { cells, actions });
    }
  }
  const names = [...rows.values()].map(({ cells }) => cells[0]);
  return [...rows.values()]
    .sort((one, other) => names.indexOf(one.cells[0]) - names.indexOf(other.cells[0]))
    .map(({ cells, actions }) =>
      cells.toSpliced(1, 0, actions.length === ACTIONS.length ? 'all' : actions.join(', ')),
    );
}

mkdirSync('schemas', { recursive: true });
for (const [name, schema] of Object.entries(CONFIGS)) {
  const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  writeFileSync(`schemas/${name}.schema.json`, `${JSON.stringify(json, null, 2)}\n`);
  fill(
    'docs/configuration.md',
    name,
    oneLineTable(['Key', 'Default', 'Meaning'], keyRows(json as Described)),
  );
}
fill('docs/inputs.md', 'inputs', oneLineTable(['Input', 'Actions', 'Meaning'], actionRows('inputs')));
fill('docs/inputs.md', 'outputs', oneLineTable(['Output', 'Actions', 'Meaning'], actionRows('outputs')));
