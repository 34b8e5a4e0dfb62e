import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { parse } from 'yaml';
import { PROJECT_ROOT } from '../command.js';
import type { Grant } from './state.js';

export interface Step {
  id?: string;
  if?: string;
  uses?: string;
  with?: Record<string, string>;
}

export interface Workflow {
  name: string;
  'run-name': string;
  on: Record<string, object | null | undefined> & {
    push?: { branches: string[] };
    workflow_run?: { workflows: string[]; types: string[] };
    workflow_dispatch: { inputs: Record<string, { default?: boolean }> };
  };
  permissions: Grant['permissions'];
  concurrency?: { group: string };
  jobs: Record<string, { if?: string; concurrency?: { group: string }; steps: Step[] }>;
}

const templates = new Map<string, Workflow>();

export const TEMPLATES = join(PROJECT_ROOT, 'action-templates');

/** A copy, which a test may edit. */
export function readTemplate(file: string, folder = TEMPLATES): Workflow {
  const path = join(folder, file);
  const template = templates.get(path) ?? parse(readFileSync(path, 'utf8'));
  templates.set(path, template);
  return structuredClone(template);
}

/** Whether an event starts a run. Without `types`, a pull request's events are these three. */
export function listensTo({ on }: Workflow, event: string, action: string): boolean {
  if (!(event in on)) return false;
  const usual = event === 'pull_request' ? ['opened', 'synchronize', 'reopened'] : [action];
  return ((on[event] as { types?: string[] } | null)?.types ?? usual).includes(action);
}

const CANCELLED = { name: 'cancelled', minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(false) };

/** Fills in a workflow's `${{ }}` with GitHub's own evaluator. */
export function interpolate(text: string, contexts: object): string {
  const values = JSON.parse(JSON.stringify(contexts), data.reviver);
  return text.replace(/\$\{\{(.*?)\}\}/gs, (_, source: string) => {
    const expression = new Parser(new Lexer(source).lex().tokens, Object.keys(contexts), [CANCELLED]).parse();
    return new Evaluator(expression, values, new Map([['cancelled', CANCELLED]])).evaluate().coerceString();
  });
}

/** An `if:` without a status function also demands that nothing has failed. */
export function holds(condition: string | undefined, contexts: object, failed = false): boolean {
  if (failed && !condition?.includes('cancelled()')) return false;
  const source = condition?.replace(/^\$\{\{|\}\}$/g, '') ?? 'true';
  return interpolate(`\${{ !!(${source}) }}`, contexts) === 'true';
}
