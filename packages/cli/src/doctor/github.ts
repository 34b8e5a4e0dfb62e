import { basename } from 'node:path';
import type { Environment } from '@ironworks/core/agents/environment.js';
import { IronworksError } from '@ironworks/core/base/errors.js';
import { readCommittedConfig } from '@ironworks/core/config/files.js';
import type { Git } from '@ironworks/core/git/git.js';
import { defaultBranch, type RepositoryName } from '@ironworks/core/git/repository.js';
import { type Inspection, Inspector } from '@ironworks/github/inspect.js';
import { actionSteps, mainStep, PLACEHOLDER, pathOf, type Workflow } from '../init/workflow.js';
import type { PublishedForge } from './chain.js';
import { type Check, orOk, problem, unchecked, warning } from './check.js';
import { checkPlacement } from './placement.js';

const SUBJECTS =
  'Whether Actions and the workflows are enabled, whether the actions can be fetched, and what rulesets and Pages allow.';
const SETTINGS = 'Settings > Actions > General';

const UNPINNED = /^(?!docker:).+@(?![\da-f]{40}$)/;

interface GitHubFacts {
  /** Null where GitHub was not asked, or did not answer. */
  inspection: Inspection | null;
  forge: PublishedForge;
  checks: Check[];
}

/** Asks GitHub where the user has set a token, and otherwise goes by the clone. */
export async function askGitHub(
  git: Git,
  { owner, name, webUrl }: RepositoryName,
  workflows: readonly Workflow[],
  env: Environment,
): Promise<GitHubFacts> {
  const offline = async (message: string, fix: string): Promise<GitHubFacts> => ({
    inspection: null,
    forge: await forgeInClone(git),
    checks: [unchecked(message, fix), ...(await checkPlacement(git, workflows, null))],
  });
  const token = env.GH_TOKEN || env.GITHUB_TOKEN;
  if (owner === null) return offline(SUBJECTS, 'Add the repository on GitHub as the remote `origin`.');
  if (!token) return offline(SUBJECTS, 'Run `GH_TOKEN=$(gh auth token) ironworks doctor`.');
  // The checkout names the repository, but never the server that gets the token.
  if (!env.GITHUB_API_URL && !webUrl?.startsWith('https://github.com/')) {
    return offline(SUBJECTS, '`origin` is not on github.com. Set GITHUB_API_URL to the API of its server.');
  }

  const inspector = new Inspector(token, env.GITHUB_API_URL);
  const repo = { owner, repo: name };
  try {
    const inspection = await inspector.inspect(repo);
    const [text, hosts, placement] = await Promise.all([
      inspector.readFile(repo, inspection.defaultBranch, pathOf('forge')),
      checkHostsExist(inspector, workflows),
      checkPlacement(git, workflows, inspector.hosting(repo)),
    ]);
    return {
      inspection,
      forge: { place: `${inspection.defaultBranch} on GitHub`, text },
      checks: [
        ...orOk(
          [...checkSettings(inspection, workflows), ...hosts],
          'Actions and the workflows are enabled.',
        ),
        ...placement,
      ],
    };
  } catch (error) {
    if (!(error instanceof IronworksError)) throw error;
    return offline(
      `${SUBJECTS} ${error.message}`,
      'Check the network, and that the token can read the repository.',
    );
  }
}

async function forgeInClone(git: Git): Promise<PublishedForge> {
  const ref = (await defaultBranch(git))?.ref ?? 'HEAD';
  return {
    place: ref.replace(/^refs\/\w+\//, ''),
    text: await readCommittedConfig(git, ref, pathOf('forge')),
  };
}

function checkSettings(inspection: Inspection, workflows: readonly Workflow[]): (Check | false)[] {
  const { actions, disabledWorkflows, hasIssues } = inspection;
  const opensIssues = workflows.some(
    (workflow) => workflow.stage === 'forge' && mainStep(workflow)?.with['create-issues'] !== 'false',
  );
  const steps = workflows.flatMap(({ jobs }) => Object.values(jobs).flatMap((job) => job.steps));
  const unpinned = [...new Set(steps.map(({ uses = '' }) => uses))].filter((uses) => UNPINNED.test(uses));
  return [
    actions === null &&
      unchecked('Whether Actions is enabled.', `Use an administrator's token, or look in ${SETTINGS}.`),
    actions?.enabled === false &&
      problem('Actions is turned off for this repository.', `Turn it on in ${SETTINGS}.`),
    (actions?.allowed_actions ?? 'all') !== 'all' &&
      warning(
        'This repository allows only some actions.',
        `See that ${SETTINGS} allows actions/checkout and Ironworks.`,
      ),
    actions?.sha_pinning_required === true &&
      unpinned.length > 0 &&
      problem(
        `This repository runs only actions that are pinned to a commit, unlike ${unpinned.join(', ')}.`,
        "Put the commit's full hash after each @.",
      ),
    disabledWorkflows === null &&
      unchecked('Whether the workflows are enabled.', 'Run `gh workflow list --all`.'),
    ...workflows
      .filter(({ path }) => disabledWorkflows?.includes(path))
      .map(({ path }) => problem(`${path} is disabled.`, `Run \`gh workflow enable ${basename(path)}\`.`)),
    opensIssues &&
      !hasIssues &&
      warning(
        'Issues are turned off, so forge opens none.',
        'Run `gh repo edit --enable-issues`, or give forge `create-issues: false`.',
      ),
  ];
}

async function checkHostsExist(inspector: Inspector, workflows: readonly Workflow[]): Promise<Check[]> {
  const checks: Check[] = [];
  for (const host of new Set(workflows.flatMap(actionSteps).map((step) => step.host))) {
    const [, owner, repo, ref] = /^([^/]+)\/([^/@]+)@(.+)$/.exec(host) ?? [];
    if (!owner || !repo || !ref || host.startsWith(`${PLACEHOLDER}@`)) continue;
    if ((await inspector.readFile({ owner, repo }, ref, 'actions/forge/action.yml')) !== null) continue;
    checks.push(
      problem(
        `The actions are not at ${host}, as far as this token can see.`,
        `Correct each \`uses\`. A private host must also share its actions, in its ${SETTINGS}.`,
      ),
    );
  }
  return checks;
}
