import { basename } from 'node:path';
import { PROVIDERS } from '@ironworks/core/agents/providers.js';
import { REVIEWERS } from '@ironworks/core/model/mode.js';
import { branchPatterns, patternFor } from './branch-filter.js';
import { type Choices, REVIEWERS_OF } from './choices.js';
import type { ExistingSetup } from './existing-setup.js';
import type { MergeReport } from './merge-workflow.js';
import { branchesOf, differences, settingsOf, toCarryOver } from './migrate.js';
import { isOutdated } from './origin.js';
import { cloudsIn, vendorsIn, withProviders } from './providers.js';
import { renderWorkflow, type SharedSettings } from './render-workflow.js';
import { reviseWorkflow } from './revise-workflow.js';
import {
  actionSteps,
  mainStep,
  nameOf,
  PLACEHOLDER,
  parseWorkflow,
  pathOf,
  STAGES,
  templateOf,
  type Workflow,
  type WorkflowStage,
} from './workflow.js';
import type { PlannedFile } from './write.js';

interface WorkflowPlan {
  files: PlannedFile[];
  /** The workflows of Ironworks as they will be. */
  workflows: Workflow[];
  host: string | undefined;
  notes: string[];
  changes: string[];
  unmerged: string[];
  differences: string[];
  carryOver: string[];
}

export function planWorkflows(setup: ExistingSetup, choices: Choices): WorkflowPlan {
  const { installed, originals, repository } = setup;
  const wanted = wantedStages(setup, choices);
  const shared = sharedSettings(setup, choices, wanted);
  const plan = { host: shared.host, changes: [], unmerged: [], differences: [], carryOver: [] };
  if (originals.length > 0 && !choices.migrate) {
    // New workflows beside these would make a chain that is half of each system.
    const notes = originals.map(
      ({ path }) =>
        `${path} is not a workflow of Ironworks, so none was written. \`ironworks init --migrate\` replaces it.`,
    );
    return { ...plan, files: [], workflows: installed, notes };
  }

  const planned = STAGES.flatMap((stage) => {
    const own = installed.find((workflow) => workflow.stage === stage);
    const original = originals.find((workflow) => workflow.stage === stage);
    const fresh = wanted.includes(stage)
      ? withProviders(
          renderWorkflow(templateOf(stage), shared, original && settingsOf(original)),
          stage,
          choices,
        )
      : null;
    const revision = own && reviseWorkflow(own, shared, choices);
    const content = revision?.text ?? fresh;
    if (content === null && original === undefined) return [];
    const file = { path: pathOf(stage), content, supersedes: own?.text, setsAside: original !== undefined };
    return [{ file, revision, workflow: content === null ? [] : [parseWorkflow(stage, content)] }];
  });
  const workflows = planned.flatMap(({ workflow }) => workflow);
  const listed = (part: keyof MergeReport): string[] =>
    planned.flatMap(
      ({ file, revision }) => revision?.[part].map((line) => `${basename(file.path)}: ${line}`) ?? [],
    );
  const changes = listed('changes');
  return {
    ...plan,
    files: planned.map(({ file }) => file),
    workflows,
    changes,
    unmerged: listed('unmerged'),
    notes: [
      ...unmetChoices(workflows, choices, wanted),
      ...versionNotes(workflows, choices, changes.length > 0),
    ],
    ...(originals.length > 0 && {
      differences: differences(
        originals.filter(({ stage }) => wanted.includes(stage)),
        shared,
      ),
      carryOver: toCarryOver(originals, repository.owner),
    }),
  };
}

/** A second run adds no reviewer that the first left out. */
function wantedStages(
  { installed, originals }: ExistingSetup,
  { vendor, bothReviewers }: Choices,
): WorkflowStage[] {
  if (bothReviewers) return [...STAGES];
  const present = REVIEWERS.filter((name) =>
    [...installed, ...originals].some(({ stage }) => stage === name),
  );
  const reviewers = vendor === undefined && present.length > 0 ? present : REVIEWERS_OF[vendor ?? 'both'];
  return [...reviewers, 'forge'];
}

/** Workflows that are there already decide, since a new one must fit them. */
function sharedSettings(
  { installed, originals, defaultBranch }: ExistingSetup,
  choices: Choices,
  wanted: readonly WorkflowStage[],
): SharedSettings {
  const steps = installed.flatMap(actionSteps);
  const host = steps
    .map((step) => step.host)
    .find((each) => each.includes('@') && !each.startsWith(PLACEHOLDER));
  const usualBranches = branchPatterns(templateOf('hammer').on.push).map((pattern) =>
    pattern === 'main' ? patternFor(defaultBranch) : pattern,
  );
  const nameFor = (reviewer: WorkflowStage): string => {
    const own = installed.find(({ stage }) => stage === reviewer);
    return nameOf(
      own ?? originals.find(({ stage, name }) => stage === reviewer && name) ?? templateOf(reviewer),
    );
  };
  const present = [...wanted, ...installed.map(({ stage }) => stage)];
  return {
    host: (choices.upgrade && choices.uses) || (host ?? choices.uses),
    branches: choices.branches ??
      branchesOf(installed) ??
      branchesOf(originals) ?? [...new Set(usualBranches)],
    rfdBranch: steps.length > 0 ? steps[0]?.with['rfd-branch'] : choices.rfdBranch,
    reviewerNames: REVIEWERS.map(nameFor),
    presentNames: REVIEWERS.filter((reviewer) => present.includes(reviewer)).map(nameFor),
  };
}

function unmetChoices(
  workflows: Workflow[],
  { uses, rfdBranch, provider, bothReviewers }: Choices,
  wanted: WorkflowStage[],
): string[] {
  const steps = workflows.flatMap(actionSteps);
  const unmet = [
    uses !== undefined && steps.some(({ host }) => host !== uses) && '--uses',
    rfdBranch !== undefined && steps.some((step) => step.with['rfd-branch'] !== rfdBranch) && '--rfd-branch',
    provider?.some((id) =>
      workflows.some(
        (each) => vendorsIn(each).includes(PROVIDERS[id].vendor) && !cloudsIn(each).includes(id),
      ),
    ) === true && '--provider',
    bothReviewers === true && workflows.some((each) => !mainStep(each)?.with.vendor) && '--both-reviewers',
  ].filter((flag) => flag !== false);
  return [
    ...unmet.map(
      (flag) =>
        `${flag} was not applied: the workflows say otherwise. ${flag === '--uses' ? 'Add --upgrade to change them.' : 'Edit them, or delete them and run init again.'}`,
    ),
    ...workflows
      .filter(({ stage }) => !wanted.includes(stage))
      .map(
        ({ path, stage }) =>
          `Delete ${path} if you have no key for ${stage}: while it is there, forge expects its review.`,
      ),
  ];
}

function versionNotes(workflows: Workflow[], { upgrade, uses }: Choices, hasChanged: boolean): string[] {
  if (!upgrade) {
    return workflows.some((workflow) => workflow.syntaxError === null && isOutdated(workflow))
      ? [
          'Workflows of an earlier release are here. `ironworks init --upgrade` updates them, and keeps your edits.',
        ]
      : [];
  }
  const hosts = new Set(workflows.flatMap(actionSteps).map(({ host }) => host));
  const pin = `The actions still come from ${[...hosts].join(' and ')}. These workflows need this release of them or a later one: if that ref is older, run \`ironworks init --upgrade --uses owner/repo@ref\`.`;
  return hasChanged && uses === undefined ? [pin] : [];
}
