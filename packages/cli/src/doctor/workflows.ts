import { branchPatterns, coversBranch } from '../init/branch-filter.js';
import { originOf } from '../init/origin.js';
import {
  type ActionStep,
  actionSteps,
  isIronworks,
  mainStep,
  PLACEHOLDER,
  pathOf,
  templateOf,
  type Workflow,
} from '../init/workflow.js';
import { checkChain } from './chain.js';
import { type Check, orOk, problem, unchecked, warning } from './check.js';
import { checkEvents } from './events.js';

/** Inputs on which the stages must agree, and whether the route action takes them. */
const COMMON_INPUTS = {
  'rfd-branch': { route: true },
  'prompt-config': { route: true },
  'seal-key': { route: false },
  'publish-security-findings': { route: false },
  'bot-login': { route: false },
};

/** Whether there is any point in looking at its parts. */
export function isUsable(workflow: Workflow): boolean {
  return workflow.syntaxError === null && mainStep(workflow) !== undefined;
}

export function checkWorkflows(found: readonly Workflow[], defaultBranch: string): Check[] {
  const missing = [
    found.every(({ stage }) => stage === 'forge') && `${pathOf('hammer')} and no ${pathOf('anvil')}`,
    !found.some(({ stage }) => stage === 'forge') && pathOf('forge'),
  ].filter((what) => what !== false);
  const workflows = found.filter(isUsable);
  const reviewers = workflows.filter(({ stage }) => stage !== 'forge');
  const forge = workflows.find(({ stage }) => stage === 'forge');
  return orOk(
    [
      ...missing.map((what) => problem(`There is no ${what}.`, 'Run `ironworks init`.')),
      ...found.filter((workflow) => !isUsable(workflow)).map(whyUnusable),
      ...checkHosts(workflows.flatMap(actionSteps)),
      ...workflows.flatMap(checkSteps),
      ...reviewers.flatMap(checkReviewer),
      ...checkBranches(reviewers, defaultBranch),
      ...(forge ? checkChain(forge, reviewers) : []),
      ...checkEvents(workflows),
      ...checkCommonInputs(workflows),
    ],
    `${workflows.map(({ stage }) => stage).join(', ')}: the names chain, and the triggers and inputs agree.`,
  );
}

function whyUnusable(workflow: Workflow): Check {
  const { path, stage, syntaxError } = workflow;
  if (!isIronworks(workflow)) {
    return problem(
      `${path} is not a workflow of Ironworks.`,
      'Run `ironworks init --migrate`, which keeps a copy.',
    );
  }
  const fix = 'Correct it, or delete it and run `ironworks init`.';
  return problem(
    syntaxError ? `${path} is not valid YAML: ${syntaxError}.` : `${path} does not run the ${stage} action.`,
    fix,
  );
}

function checkHosts(steps: readonly ActionStep[]): Check[] {
  const hosts = [...new Set(steps.map(({ host }) => host))];
  if (hosts.some((host) => host.startsWith(`${PLACEHOLDER}@`))) {
    const fix = 'Run `ironworks init --uses owner/repo@ref` with the repository that hosts Ironworks.';
    return [problem(`The workflows name the placeholder ${PLACEHOLDER}.`, fix)];
  }
  const fix = "Use one version in all steps, so that they route alike and can read each other's RFDs.";
  return hosts.length > 1 ? [warning(`The actions come from ${hosts.join(' and ')}.`, fix)] : [];
}

function checkSteps(workflow: Workflow): (Check | false)[] {
  const { path, on } = workflow;
  const uncheckedOut = actionSteps(workflow).find(({ job, uses }) => {
    const before = job.steps.slice(
      0,
      job.steps.findIndex((step) => step.uses === uses),
    );
    return !before.some((step) => /checkout|\bgit (clone|fetch)\b/.test(step.uses ?? step.run ?? ''));
  });
  return [
    uncheckedOut !== undefined &&
      problem(
        `${path} runs ${uncheckedOut.action} with no checkout.`,
        'Put actions/checkout before that step.',
      ),
    on.workflow_dispatch === undefined &&
      warning(`\`gh workflow run\` cannot start ${path}.`, 'Restore `workflow_dispatch` from the template.'),
  ];
}

function checkReviewer(workflow: Workflow): (Check | false)[] {
  const { stage, path, on, 'run-name': runName } = workflow;
  const expected = templateOf(stage)['run-name'];
  const bare = (text = ''): string => text.replace(/\s/g, '');
  const filter = (['paths', 'paths-ignore'] as const).find((key) => on.push?.[key]);
  return [
    ![expected, originOf(workflow)['run-name']].map(bare).includes(bare(runName)) &&
      problem(`Forge cannot read the range from the run-name of ${path}.`, `Set \`run-name: ${expected}\`.`),
    filter !== undefined &&
      warning(
        `${path} filters by \`${filter}\`. GitHub looks at only 300 files, and a push that it leaves out gets no check.`,
        'Remove the filter. `routing` in the reviewer config says what needs no review.',
      ),
  ];
}

function checkBranches(reviewers: readonly Workflow[], defaultBranch: string): Check[] {
  const lists = reviewers.map(({ on }) => branchPatterns(on.push));
  if (new Set(lists.map((list) => list.toSorted().join())).size > 1) {
    const each = reviewers.map(({ stage }, index) => `${stage} runs on [${lists[index]?.join(', ')}]`);
    return [
      problem(
        `${each.join(' and ')}. Where only one runs, forge reports the other as failed.`,
        'Give both the same `on.push.branches`.',
      ),
    ];
  }
  const [patterns] = lists;
  if (patterns === undefined || coversBranch(patterns, defaultBranch)) return [];
  const fix = `Add ${defaultBranch} to \`on.push.branches\` of each reviewer.`;
  return [warning(`A push to the default branch, ${defaultBranch}, starts no review.`, fix)];
}

function checkCommonInputs(workflows: readonly Workflow[]): Check[] {
  const steps = workflows.flatMap((workflow) => actionSteps(workflow).map((step) => ({ ...step, workflow })));
  return Object.entries(COMMON_INPUTS).flatMap(([input, { route }]) => {
    const takers = steps.filter(({ action }) => route || action !== 'route');
    const given = takers.map((step) => (step.with[input] ?? '').replace(/\s|^false$/g, ''));
    if (new Set(given).size <= 1) return [];
    // A key may stand there in the clear, so the steps are named and the values are not.
    const odd = takers.filter((_, index) => given[index] !== given.at(-1));
    const names = odd.map(({ action, workflow }) => `the ${action} step of ${workflow.path}`).join(', ');
    const message = `\`${input}\` differs between the ${takers.at(-1)?.action} step and ${names}.`;
    return [
      problem(
        message,
        `Give ${route ? 'every Ironworks step' : 'hammer, anvil and forge'} the same \`${input}\`.`,
      ),
    ];
  });
}

const LEVELS = ['none', 'read', 'write'];
const OWN_TOKEN = /^$|\b(github\.token|secrets\.GITHUB_TOKEN)\b/i;

/** Each workflow needs what the template of its release asks for, less what its inputs make needless. */
export function checkPermissions(workflows: readonly Workflow[]): Check[] {
  if (workflows.length === 0) return [];
  return orOk(workflows.map(checkPermissionsOf), 'Each workflow has the permissions that it needs.');
}

function checkPermissionsOf(workflow: Workflow): Check | undefined {
  const step = mainStep(workflow);
  const needed = Object.entries({
    ...(originOf(workflow).permissions as Record<string, string>),
    ...(step?.with['commit-token'] && { contents: 'read' }),
    ...(step?.with['create-issues'] === 'false' && { issues: 'read' }),
    // Without `pages`, RFDs stay off a branch that a site might publish.
  }).filter(([scope]) => scope !== 'pages');
  const asYaml = (entries: typeof needed): string =>
    entries.map(([scope, level]) => `\`${scope}: ${level}\``).join(', ');
  if (!OWN_TOKEN.test(step?.with['github-token'] ?? '')) {
    return unchecked(`${workflow.path} passes a token of its own.`, `See that it has ${asYaml(needed)}.`);
  }

  const lacking = needed.filter(
    ([scope, level]) => LEVELS.indexOf(levelOf(workflow, scope)) < LEVELS.indexOf(level),
  );
  if (lacking.length === 0) return undefined;
  const owner = step?.job.permissions === undefined ? 'workflow' : 'job';
  return problem(
    `${workflow.path} lacks permissions.`,
    `Put ${asYaml(lacking)} in the ${owner}'s \`permissions\`.`,
  );
}

/** A job's permissions replace the workflow's. With neither, a setting decides, which is read-only by default. */
export function levelOf(workflow: Workflow, scope: string): string {
  const granted = mainStep(workflow)?.job.permissions ?? workflow.permissions ?? {};
  return typeof granted === 'string' ? granted.replace(/-all$/, '') : (granted[scope] ?? 'none');
}
