import { PROVIDERS, type Provider, type ProviderId } from '@ironworks/core/agents/providers.js';
import { cloudsIn, variablesOf, vendorsIn } from '../init/providers.js';
import { mainStep, type Workflow } from '../init/workflow.js';
import { type Check, problem, unchecked, warning } from './check.js';
import { levelOf } from './workflows.js';

/** What the login actions export of the variables that a cloud needs. */
const EXPORTED = ['AWS_REGION', 'GOOGLE_CLOUD_PROJECT'];

export function checkProviders(workflows: readonly Workflow[]): Check[] {
  const forge = workflows.find(({ stage }) => stage === 'forge');
  const reviewers = workflows.filter((workflow) => workflow !== forge);
  return [
    ...workflows.flatMap((workflow) => cloudsIn(workflow).map((id) => checkCloud(workflow, id))),
    ...(forge ? reviewers.flatMap((reviewer) => checkSameAsForge(reviewer, forge)) : []),
  ];
}

function checkCloud(workflow: Workflow, id: ProviderId): Check {
  const { name, needs, loginAction }: Provider = PROVIDERS[id];
  const { path } = workflow;
  const steps = mainStep(workflow)?.job.steps ?? [];
  const place = steps.findIndex(({ uses }) => uses?.toLowerCase().startsWith(`${loginAction}@`));
  const login = steps[place];
  const set = [...Object.keys(variablesOf(workflow)), ...(login ? EXPORTED : [])];
  // A script may write a variable to GITHUB_ENV.
  const isSet = (variable: string): boolean =>
    set.includes(variable) || steps.some(({ run }) => run?.includes(variable));
  const missing = needs.find((variables) => !variables.some(isSet));
  if (missing)
    return problem(`${path} chooses ${name}, but sets no ${missing.join(' or ')}.`, 'Add it under `env`.');

  const withKey = ['aws-access-key-id', 'credentials_json', 'creds', 'auth-type'].some(
    (input) => login?.with[input],
  );
  if (login && !withKey && levelOf(workflow, 'id-token') !== 'write') {
    return problem(`${path} cannot log in to ${name}.`, 'Put `id-token: write` in its `permissions`.');
  }
  if (
    id === 'vertex' &&
    login &&
    steps.slice(place).some(({ uses }) => uses?.startsWith('actions/checkout@'))
  ) {
    return problem(
      `In ${path}, the checkout removes Google's credentials file.`,
      'Log in after the checkout.',
    );
  }
  return unchecked(
    `Whether ${path} can sign in to ${name}.`,
    'Start it with `gh workflow run`, and read its log.',
  );
}

/** Forge sends code to the models too. */
function checkSameAsForge(reviewer: Workflow, forge: Workflow): Check[] {
  const [vendor, forgeVendor] = [reviewer, forge].map((workflow) => mainStep(workflow)?.with.vendor);
  const bypassed = cloudsIn(reviewer).filter(
    (id) => vendorsIn(forge).includes(PROVIDERS[id].vendor) && !cloudsIn(forge).includes(id),
  );
  return [
    ...bypassed.map((id) =>
      problem(
        `${reviewer.stage} uses ${PROVIDERS[id].name} and forge does not, so forge may send code to the vendor.`,
        `Give ${forge.path} the same variables and login.`,
      ),
    ),
    ...(vendor === forgeVendor
      ? []
      : [
          warning(
            `${reviewer.stage} and forge differ in their \`vendor\` input.`,
            'Give every step the same value.',
          ),
        ]),
  ];
}
