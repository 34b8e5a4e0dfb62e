import { branchTestIn, namesAbsentReviewer, pushedBranchTest } from '../init/conditions.js';
import { isOutdated } from '../init/origin.js';
import { actionSteps, mainStep, nameOf, templateOf, type Workflow } from '../init/workflow.js';
import { type Check, problem, warning } from './check.js';

const UPGRADE = 'Run `ironworks init --upgrade`, which keeps your edits.';

/** What is lost with each of the templates' triggers. Those of pushes and of the chain have checks of their own. */
const WITHOUT: Record<string, string> = {
  pull_request: 'some pull requests get no review',
  issue_comment: 'commands in comments go unheard',
  pull_request_review_comment: "commands in a finding's thread go unheard",
  issues: "closing a finding's issue changes the check only with the next push",
  merge_group: 'a merge queue gets no check',
};

/** A group with one of these differs from push to push. */
const PER_PUSH = /github\.(sha|run_id|run_number|event\.(after|before|head_commit))\b/;
/** The part of a group that lets some runs go alone, which leaves the others to the rest of it. */
const EXCEPTION = /\$\{\{[^}]*&&\s*github\.run_id/g;

/** Whether each event starts the jobs that it should, and no push is dropped unreviewed. */
export function checkEvents(workflows: readonly Workflow[]): (Check | false)[] {
  const outdated = workflows.filter(isOutdated);
  const reviewers = workflows.filter(({ stage }) => stage !== 'forge');
  const forge = workflows.find(({ stage }) => stage === 'forge');
  const deaf = reviewers.filter(({ on }) => on.pull_request === undefined);
  return [
    ...outdated.map(({ path }) =>
      warning(
        `${path} is from an earlier release. It goes on working, without what was added since.`,
        UPGRADE,
      ),
    ),
    ...workflows.filter((workflow) => !outdated.includes(workflow)).flatMap(checkTriggers),
    deaf.length > 0 &&
      deaf.length < reviewers.length &&
      problem(
        `Pull requests start one reviewer but not ${deaf[0]?.stage}, which forge then reports as failed.`,
        'Give both the same `on.pull_request`.',
      ),
    ...reviewers.flatMap((reviewer) => [checkCatchUp(reviewer), checkBranchTest(reviewer)]),
    forge !== undefined &&
      namesAbsentReviewer(mainStep(forge)?.job.if ?? '', reviewers.map(nameOf)) &&
      problem(
        `The condition in ${forge.path} names a reviewer's workflow that is not here, so some pull requests get no check.`,
        UPGRADE,
      ),
  ];
}

function checkTriggers({ stage, path, on }: Workflow): Check[] {
  return Object.entries(templateOf(stage).on).flatMap(([event, { types = [] }]) => {
    const [trigger, loss] = [on[event], WITHOUT[event]];
    if (loss === undefined) return [];
    // With no `types` an event has all of them, but for this one.
    const heard =
      trigger?.types ?? (event === 'pull_request' ? ['opened', 'synchronize', 'reopened'] : types);
    const isFiltered =
      trigger?.branches ?? trigger?.['branches-ignore'] ?? trigger?.paths ?? trigger?.['paths-ignore'];
    if (trigger && !isFiltered && types.every((type) => heard.includes(type))) return [];
    const setting = types.length > 0 ? `${event}: {types: [${types.join(', ')}]}` : `${event}:`;
    return [
      warning(
        `${path} ${trigger ? 'narrows' : 'lacks'} the trigger \`${event}\`, so ${loss}.`,
        `Put \`${setting}\` under \`on\`.`,
      ),
    ];
  });
}

function checkCatchUp(workflow: Workflow): Check | false {
  const { path, concurrency } = workflow;
  const given = new Set(actionSteps(workflow).map((step) => step.with['catch-up']?.toLowerCase() || 'false'));
  if (given.size > 1) {
    return problem(
      `\`catch-up\` differs between the steps of ${path}, so they work on different ranges.`,
      'Give the route step and the reviewer the same `catch-up`.',
    );
  }
  const groups = [concurrency, mainStep(workflow)?.job.concurrency];
  const dropsRuns = groups.some(
    (group) => group !== undefined && !PER_PUSH.test(group.replace(EXCEPTION, '')),
  );
  if (dropsRuns && given.has('false')) {
    return warning(
      `Pushes share a concurrency group in ${path}, and those whose runs GitHub drops are never reviewed.`,
      'Give its Ironworks steps `catch-up: true`.',
    );
  }
  return (
    !dropsRuns &&
    given.has('true') &&
    warning(
      `${path} has \`catch-up\` but no concurrency group for the branch, so a burst of pushes is paid for more than once.`,
      'Restore `concurrency` from the template, or remove `catch-up`.',
    )
  );
}

function checkBranchTest(workflow: Workflow): Check | false {
  const { path, on } = workflow;
  const [found, expected] = [branchTestIn(mainStep(workflow)?.job.if ?? ''), pushedBranchTest(on.push)];
  if (on.pull_request === undefined || found === undefined || expected === found) return false;
  const allowed = ['false', ...(expected.startsWith('(') ? [] : expected.split(' || '))];
  const terms = found.split(' || ');
  if (expected !== 'true' && terms.some((term) => !allowed.includes(term))) {
    return problem(
      `The condition in ${path} leaves pull requests to pushes that \`on.push\` may not review.`,
      UPGRADE,
    );
  }
  return (
    expected.split(' || ').some((term) => !terms.includes(term)) &&
    warning(`The condition in ${path} starts a second run for branches whose pushes are reviewed.`, UPGRADE)
  );
}
