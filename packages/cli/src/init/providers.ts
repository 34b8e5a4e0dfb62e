import { VENDORS, type Vendor } from '@ironworks/core/agents/agent.js';
import { CREDENTIAL_INPUTS } from '@ironworks/core/agents/credentials.js';
import { chosenProviders, PROVIDERS, type ProviderId } from '@ironworks/core/agents/providers.js';
import { UsageError } from '@ironworks/core/base/errors.js';
import { USUAL_VENDOR } from '@ironworks/core/problems/agent-calls.js';
import type { YAMLMap, YAMLSeq } from 'yaml';
import { type Choices, REVIEWERS_OF } from './choices.js';
import { parseEditable, printEditable } from './editable-yaml.js';
import { ACTION, mainStep, templateOf, type Workflow, type WorkflowStage } from './workflow.js';

/** How a job logs in to a cloud with its OIDC token. All that differs between teams is a repository variable. */
interface Login {
  version: string;
  inputs: Record<string, string>;
  env: string[];
  next?: { name: string; run: string };
}

const AZURE = {
  version: 'v3',
  inputs: {
    'client-id': 'AZURE_CLIENT_ID',
    'tenant-id': 'AZURE_TENANT_ID',
    'subscription-id': 'AZURE_SUBSCRIPTION_ID',
  },
  next: {
    name: 'Fetch a token for the models while the login is fresh',
    run: 'az account get-access-token --resource https://cognitiveservices.azure.com --output none',
  },
};

const LOGINS: Record<ProviderId, Login> = {
  bedrock: {
    version: 'v6',
    inputs: { 'role-to-assume': 'AWS_ROLE_ARN', 'aws-region': 'AWS_REGION' },
    env: ['AWS_REGION'],
  },
  vertex: {
    version: 'v3',
    inputs: {
      workload_identity_provider: 'GCP_WORKLOAD_IDENTITY_PROVIDER',
      service_account: 'GCP_SERVICE_ACCOUNT',
    },
    env: ['CLOUD_ML_REGION', 'ANTHROPIC_VERTEX_PROJECT_ID'],
  },
  foundry: { ...AZURE, env: ['ANTHROPIC_FOUNDRY_RESOURCE'] },
  azure: { ...AZURE, env: ['AZURE_OPENAI_ENDPOINT'] },
};

const expression = (name: string): string => `\${{ ${name} }}`;

/** Clouds stand for their vendors alone, unless `--vendor` asks for the other too. */
export function withImpliedVendor(choices: Choices): Choices {
  const served = (choices.provider ?? []).map((id) => PROVIDERS[id].vendor);
  const implied = served.length === 1 ? served[0] : 'both';
  const vendor = choices.vendor ?? (served.length > 0 ? implied : undefined);
  const vendors = vendorsOf({ vendor });
  if (new Set(served).size < served.length || served.some((each) => !vendors.includes(each))) {
    throw new UsageError('--provider takes at most one cloud for each vendor that --vendor allows.');
  }
  if (choices.bothReviewers && vendors.length > 1) {
    throw new UsageError(
      '--both-reviewers needs one vendor: give --vendor claude or codex, or one --provider.',
    );
  }
  return { ...choices, vendor };
}

function vendorsOf({ vendor = 'both' }: Choices): Vendor[] {
  return REVIEWERS_OF[vendor].map((reviewer) => USUAL_VENDOR[reviewer]);
}

/** A new workflow, for the chosen clouds and for both reviewers on one vendor. */
export function withProviders(text: string, stage: WorkflowStage, choices: Choices): string {
  const { provider = [], bothReviewers } = choices;
  if (provider.length === 0 && !bothReviewers) return text;
  const vendors = vendorsOf(choices).filter(
    (vendor) => stage === 'forge' || bothReviewers || vendor === USUAL_VENDOR[stage],
  );
  const clouds = provider.filter((id) => vendors.includes(PROVIDERS[id].vendor));

  const document = parseEditable(text);
  const steps = document.getIn(['jobs', stage, 'steps']) as YAMLSeq<YAMLMap>;
  const main = steps.items.find((step) => ACTION.exec(String(step.get('uses')))?.[2] === stage) as YAMLMap;
  // A key that is passed would be used, wherever in the organisation it was set.
  for (const vendor of VENDORS) {
    const usesKey = vendors.includes(vendor) && !clouds.some((id) => PROVIDERS[id].vendor === vendor);
    for (const [input, secret] of Object.entries(CREDENTIAL_INPUTS[vendor])) {
      if (usesKey) main.setIn(['with', input], expression(`secrets.${secret}`));
      else main.deleteIn(['with', input]);
    }
  }
  if (bothReviewers) main.setIn(['with', 'vendor'], vendors[0]);

  // Foundry and Azure OpenAI share a login.
  const logins = [
    ...new Map(clouds.map((id) => [PROVIDERS[id].loginAction, loginSteps(id)])).values(),
  ].flat();
  // After a failed login the agent's step still runs, and puts the failure on record.
  const guard = { ...(main.has('if') && { if: main.get('if') }), 'continue-on-error': true };
  const nodes = [
    ...(stage === 'hammer' && vendors.includes('codex') ? sandboxSteps() : []),
    ...logins.map((step) => document.createNode({ ...step, ...guard }) as YAMLMap),
  ];
  for (const node of nodes) node.spaceBefore = true;
  steps.items.splice(steps.items.indexOf(main), 0, ...nodes);

  if (clouds.length > 0) {
    document.setIn(['permissions', 'id-token'], 'write');
    const env = clouds.flatMap((id) => [
      [PROVIDERS[id].switch, '1'],
      ...LOGINS[id].env.map((name) => [name, expression(`vars.${name}`)]),
    ]);
    main.set('env', document.createNode(Object.fromEntries(env)));
  }
  return printEditable(document);
}

/** What prepares a runner for Codex. Forge's step depends on no route. */
function sandboxSteps(): YAMLMap[] {
  const steps = parseEditable(templateOf('forge').text).getIn(['jobs', 'forge', 'steps']) as YAMLSeq<YAMLMap>;
  return steps.items.filter((step) => step.has('run'));
}

function loginSteps(id: ProviderId): object[] {
  const { version, inputs, next } = LOGINS[id];
  const given = Object.entries(inputs).map(([input, name]) => [input, expression(`vars.${name}`)]);
  return [
    { uses: `${PROVIDERS[id].loginAction}@${version}`, with: Object.fromEntries(given) },
    ...(next ? [next] : []),
  ];
}

/** The commands that set the repository variables which these clouds' workflows read. */
export function variableCommands(clouds: readonly ProviderId[]): string[] {
  const names = clouds.flatMap((id) => [...Object.values(LOGINS[id].inputs), ...LOGINS[id].env]);
  return [...new Set(names)].map((name) => `gh variable set ${name}`);
}

/** The variables that a workflow sets for its agents. */
export function variablesOf(workflow: Workflow): Workflow['env'] {
  const step = mainStep(workflow);
  return { ...workflow.env, ...step?.job.env, ...step?.env };
}

/** The vendors that a workflow's agents run on. */
export function vendorsIn(workflow: Workflow): Vendor[] {
  const { stage } = workflow;
  const only = VENDORS.find((vendor) => vendor === mainStep(workflow)?.with.vendor);
  if (only) return [only];
  return stage === 'forge' ? [...VENDORS] : [USUAL_VENDOR[stage]];
}

export function cloudsIn(workflow: Workflow): ProviderId[] {
  return vendorsIn(workflow).flatMap((vendor) => chosenProviders(vendor, variablesOf(workflow)));
}
