import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { assetPath } from '@ironworks/core/base/assets.js';
import { parse } from 'yaml';
import { parseWorkflow, templateOf, type Workflow } from './workflow.js';

/** The template that a workflow was made from: of today's and each released one, that which it is most like. */
export function originOf({ stage, path, text }: Workflow): Workflow {
  const folder = assetPath('templates/released');
  const released = readdirSync(folder).map((version) =>
    parseWorkflow(stage, readFileSync(join(folder, version, basename(path)), 'utf8')),
  );
  const own = new Set(settingsIn(parse(text)));
  const distance = (template: Workflow): number => {
    const settings = new Set(settingsIn(parse(template.text)));
    return [...own, ...settings].filter((each) => own.has(each) !== settings.has(each)).length;
  };
  return released.reduce((best, each) => (distance(each) < distance(best) ? each : best), templateOf(stage));
}

export function isOutdated(workflow: Workflow): boolean {
  return originOf(workflow).text !== templateOf(workflow.stage).text;
}

/** Each value with its own key alone, so that a renamed job or a moved block still counts. */
function settingsIn(value: unknown, key = ''): string[] {
  const isNested = (part: unknown): part is object => typeof part === 'object' && part !== null;
  if (!isNested(value) || (Array.isArray(value) && !value.some(isNested))) return [`${key}: ${value}`];
  return Object.entries(value).flatMap(([name, part]) => settingsIn(part, name));
}
