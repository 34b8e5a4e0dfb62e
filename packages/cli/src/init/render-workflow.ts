import { type Document, isMap, isScalar, isSeq, type YAMLMap, type YAMLSeq } from 'yaml';
import { withBranchTest, withReviewer } from './conditions.js';
import { parseEditable, printEditable } from './editable-yaml.js';
import { ACTION, mainStep, PLACEHOLDER, parseWorkflow, type Workflow } from './workflow.js';

const PLACEHOLDER_USE = new RegExp(`${PLACEHOLDER}(/actions/\\w+)@[\\w.]+`, 'g');

/** What all three workflows must agree on. */
export interface SharedSettings {
  /** `owner/repo@ref`. Without it the placeholder stays. */
  host: string | undefined;
  /** With none, no push starts the reviewers. */
  branches: string[];
  rfdBranch: string | undefined;
  /** The names of the reviewers' workflows. Forge listens for an absent one too, so that adding it takes no edit. */
  reviewerNames: string[];
  /** The names of those that are there. */
  presentNames: string[];
}

/** What a workflow takes over from the one that it replaces. */
export interface OwnSettings {
  name?: string;
  runsOn?: unknown;
  environment?: unknown;
  /** For the step that runs the agent. */
  inputs?: Record<string, string | number>;
}

/** A template with these settings, and with its comments and layout. */
export function renderWorkflow(template: Workflow, shared: SharedSettings, own: OwnSettings = {}): string {
  const { stage, text } = template;
  const document = parseEditable(withHost(text, shared.host));
  if (own.name !== undefined) document.set('name', own.name);
  if (stage === 'forge') setList(document, ['on', 'workflow_run', 'workflows'], shared.reviewerNames);
  else setBranches(document, shared.branches);

  const job = document.getIn(['jobs', stage]) as YAMLMap;
  if (own.runsOn !== undefined) job.set('runs-on', own.runsOn);
  if (own.environment !== undefined) job.add(document.createPair('environment', own.environment));

  const steps = job.get('steps') as YAMLSeq<YAMLMap>;
  // The only script of the templates prepares the runner for an agent, and on a Sprite none runs there.
  if (own.inputs?.sprite !== undefined) steps.items = steps.items.filter((step) => !step.has('run'));
  for (const step of steps.items) {
    const action = ACTION.exec(String(step.get('uses')))?.[2];
    if (action === undefined) continue;
    const inputs = { ...(action === stage && own.inputs), 'rfd-branch': shared.rfdBranch };
    for (const [name, value] of Object.entries(inputs)) {
      if (value !== undefined) step.setIn(['with', name], value);
    }
  }
  fitCondition(document, template, shared.presentNames);
  return printEditable(document);
}

/** Makes the job's condition agree with the push trigger, or with the reviewers that are there. Says if it changed. */
export function fitCondition(
  document: Document,
  { stage }: Workflow,
  presentNames: readonly string[],
): boolean {
  const workflow = parseWorkflow(stage, printEditable(document));
  const condition = document.getIn(['jobs', mainStep(workflow)?.jobId, 'if'], true);
  if (!isScalar(condition) || typeof condition.value !== 'string') return false;
  const before = condition.value;
  condition.value =
    stage === 'forge' ? withReviewer(before, presentNames) : withBranchTest(before, workflow.on.push);
  return condition.value !== before;
}

/** Fills in the placeholder, and changes nothing else. */
export function withHost(text: string, host: string | undefined): string {
  if (host === undefined) return text;
  return text.replace(PLACEHOLDER_USE, (_, action: string) => host.replace('@', `${action}@`));
}

export function setBranches(document: Document, branches: readonly string[]): void {
  if (branches.length === 0) {
    document.deleteIn(['on', 'push']);
    return;
  }
  if (!isMap(document.getIn(['on', 'push']))) document.setIn(['on', 'push'], document.createNode({}));
  // GitHub refuses a trigger that has both lists.
  document.deleteIn(['on', 'push', 'branches-ignore']);
  setList(document, ['on', 'push', 'branches'], branches);
}

/** An item that is there already keeps its quotes and comment. */
function setList(document: Document, path: string[], values: readonly string[]): void {
  const list = document.getIn(path);
  if (!isSeq(list)) document.setIn(path, document.createNode(values, { flow: true }));
  else list.items = values.map((value) => list.items.find((item) => String(item) === value) ?? value);
}
