import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { assetPath } from '@ironworks/core/base/assets.js';
import { REVIEWERS } from '@ironworks/core/model/mode.js';
import { FORGE_WORKFLOW, workflowPath } from '@ironworks/github/availability.js';
import { parseDocument } from 'yaml';
import * as z from 'zod';

export const STAGES = [...REVIEWERS, 'forge'] as const;
export type WorkflowStage = (typeof STAGES)[number];

/** Where the templates say that the actions are hosted. */
export const PLACEHOLDER = 'OWNER/ironworks';

/** A `uses` that names one of the four actions: its repository, the action, and the ref unless it is local. */
export const ACTION = /^(.+)\/actions\/(route|hammer|anvil|forge)(?:@(.+))?$/;

const text = z.union([z.string(), z.number(), z.boolean()]).transform(String).optional().catch(undefined);
const values = z.record(z.string(), text).catch({});
const list = z
  .preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(z.coerce.string()).optional())
  .catch(undefined);
const permissions = z
  .union([z.string(), z.record(z.string(), z.string())])
  .optional()
  .catch(undefined);

const triggerSchema = z
  .object({
    branches: list,
    'branches-ignore': list,
    tags: list,
    'tags-ignore': list,
    paths: list,
    'paths-ignore': list,
    workflows: list,
    types: list,
  })
  .catch({});

const stepSchema = z.object({ name: text, uses: text, run: text, with: values, env: values });

/** The group's name, whether it stands alone or under `group`. */
const concurrency = z
  .union([z.string(), z.object({ group: z.string() }).transform(({ group }) => group)])
  .optional()
  .catch(undefined);

const jobSchema = z.object({
  if: text,
  concurrency,
  'runs-on': z.unknown().optional(),
  environment: z.unknown().optional(),
  uses: text,
  permissions,
  env: values,
  steps: z.array(stepSchema).catch([]),
});

/** What init and doctor read of a workflow. A part of another shape counts as absent. */
const workflowSchema = z.object({
  name: text,
  'run-name': text,
  concurrency,
  on: z.preprocess(eventsAsMap, z.record(z.string(), triggerSchema)).catch({}),
  permissions,
  env: values,
  jobs: z.record(z.string(), jobSchema).catch({}),
});

export type Trigger = z.output<typeof triggerSchema>;
export type WorkflowJob = z.output<typeof jobSchema>;
export type Step = z.output<typeof stepSchema>;

export interface Workflow extends z.output<typeof workflowSchema> {
  stage: WorkflowStage;
  path: string;
  text: string;
  /** The rest is then what could be read in spite of it. */
  syntaxError: string | null;
}

export interface ActionStep extends Step {
  action: string;
  /** As `owner/repo@ref`, or a local path. */
  host: string;
  jobId: string;
  job: WorkflowJob;
}

function eventsAsMap(on: unknown): unknown {
  const isList = typeof on === 'string' || Array.isArray(on);
  return isList ? Object.fromEntries([on].flat().map((event) => [event, {}])) : on;
}

export function pathOf(stage: WorkflowStage): string {
  return stage === 'forge' ? FORGE_WORKFLOW : workflowPath(stage);
}

export function parseWorkflow(stage: WorkflowStage, text: string): Workflow {
  const document = parseDocument(text);
  let syntaxError = document.errors[0]?.message.replace(/:?\n.*/s, '') ?? null;
  let content: unknown;
  try {
    content = document.toJS();
  } catch {
    syntaxError ??= 'An alias has no anchor, or is used too often';
  }
  const fields = workflowSchema.safeParse(content).data ?? workflowSchema.parse({});
  return { ...fields, stage, path: pathOf(stage), text, syntaxError };
}

/** The template that belongs at a path of the user's repository. */
export function readTemplate(path: string): string {
  return readFileSync(assetPath(`templates/${basename(path)}`), 'utf8');
}

export function templateOf(stage: WorkflowStage): Workflow {
  return parseWorkflow(stage, readTemplate(pathOf(stage)));
}

/** The name by which `workflow_run` knows a workflow. */
export function nameOf({ name, path }: Workflow): string {
  return name ?? path;
}

export function actionSteps({ jobs }: Workflow): ActionStep[] {
  return Object.entries(jobs).flatMap(([jobId, job]) =>
    job.steps.flatMap((step) => {
      const [, repository, action, ref] = ACTION.exec(step.uses ?? '') ?? [];
      if (repository === undefined || action === undefined) return [];
      return [{ ...step, action, jobId, job, host: ref === undefined ? repository : `${repository}@${ref}` }];
    }),
  );
}

/** The step that runs the workflow's agent. */
export function mainStep(workflow: Workflow): ActionStep | undefined {
  return actionSteps(workflow).find(({ action }) => action === workflow.stage);
}

/** Whether it is a workflow of Ironworks, however edited, and not one of the original system. */
export function isIronworks(workflow: Workflow): boolean {
  return workflow.syntaxError === null
    ? actionSteps(workflow).length > 0
    : workflow.text.includes(`/actions/${workflow.stage}`);
}
