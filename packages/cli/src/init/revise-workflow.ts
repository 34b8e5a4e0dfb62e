import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '@ironworks/core/base/errors.js';
import { type Document, isScalar, visit, type YAMLMap } from 'yaml';
import { branchPatterns } from './branch-filter.js';
import type { Choices } from './choices.js';
import { parseEditable, printEditable } from './editable-yaml.js';
import { type MergeReport, mergeWorkflow } from './merge-workflow.js';
import { originOf } from './origin.js';
import {
  fitCondition,
  renderWorkflow,
  type SharedSettings,
  setBranches,
  withHost,
} from './render-workflow.js';
import { ACTION, type ActionStep, mainStep, parseWorkflow, templateOf, type Workflow } from './workflow.js';

export interface Revision extends MergeReport {
  text: string;
}

/** An installed workflow with what `--upgrade` and `--branches` ask for. Where that is nothing, its text stays. */
export function reviseWorkflow(installed: Workflow, shared: SharedSettings, choices: Choices): Revision {
  const { upgrade, branches, uses } = choices;
  const workflow = parseWorkflow(installed.stage, withHost(installed.text, shared.host));
  const { stage, text, syntaxError, on } = workflow;
  const untouched = (...unmerged: string[]): Revision => ({ text, changes: [], unmerged });
  if (!upgrade && (branches === undefined || stage === 'forge')) return untouched();
  const step = mainStep(workflow);
  if (syntaxError !== null) return untouched(`it is not valid YAML (${syntaxError}), so it stays as it is.`);
  if (step === undefined) return untouched(`it does not run the ${stage} action, so it stays as it is.`);

  const document = parseEditable(text);
  const alike = (template: Workflow): Document =>
    laidOutLike(step, renderWorkflow(template, { ...shared, branches: branchPatterns(on.push) }));
  try {
    const { changes, unmerged } = upgrade
      ? mergeWorkflow(document, alike(originOf(workflow)), alike(templateOf(stage)))
      : untouched();
    if (branches && stage !== 'forge' && !isDeepStrictEqual(branches, branchPatterns(on.push))) {
      setBranches(document, branches);
      changes.push(`set on.push.branches to ${branches.join(', ')}`);
    }
    if (fitCondition(document, workflow, shared.presentNames)) {
      changes.push(`fitted jobs.${step.jobId}.if to the ${stage === 'forge' ? 'reviewers' : 'push trigger'}`);
    }
    if (upgrade && uses && moveActions(document, uses)) changes.push(`took the actions from ${uses}`);
    if (changes.length === 0) return untouched(...unmerged);
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    return { text: printEditable(document).replaceAll('\n', lineEnd), changes, unmerged };
  } catch (error) {
    // The library refuses to print an alias whose anchor went, and to set a key in a list or an alias.
    return untouched(`it stays as it is, since its YAML cannot be edited (${messageOf(error)}).`);
  }
}

/** The template with the user's name for the job, and with the permissions where they count: a job's replace all others. */
function laidOutLike({ action, jobId, job }: ActionStep, template: string): Document {
  const document = parseEditable(template);
  const jobs = document.get('jobs') as YAMLMap;
  if (job.permissions !== undefined) {
    jobs.addIn([action], document.createPair('permissions', document.get('permissions')));
    document.delete('permissions');
  }
  for (const { key } of jobs.items) if (isScalar(key) && key.value === action) key.value = jobId;
  return document;
}

/** Says whether any step named another host. A local action stays local. */
function moveActions(document: Document, host: string): boolean {
  let hasMoved = false;
  visit(document, {
    Pair(_, { key, value }) {
      if (String(key) !== 'uses' || !isScalar(value)) return;
      const [current, , action, ref] = ACTION.exec(String(value.value)) ?? [];
      if (ref === undefined) return;
      value.value = host.replace('@', `/actions/${action}@`);
      hasMoved ||= value.value !== current;
    },
  });
  return hasMoved;
}
