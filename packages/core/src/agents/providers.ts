import { resolve } from 'node:path';
import { UsageError } from '../base/errors.js';
import type { Vendor } from './agent.js';
import { type Environment, pickVariables } from './environment.js';

/** A cloud that serves a vendor's models from a team's own account. */
export interface Provider {
  vendor: Vendor;
  name: string;
  /** The variable that chooses it. */
  switch: string;
  /** Of each list, one variable must be set. */
  needs: readonly (readonly string[])[];
  /** The variables that the CLI is given: its own, and those that the cloud's login leaves. */
  variables: RegExp;
  /** Variables that the CLI needs, each with the one that a login leaves in its place. */
  fallbacks?: Record<string, string>;
  /** The variable that holds the endpoint. */
  baseUrl: string;
  /** The cloud's own action for logging in. */
  loginAction: string;
  /** What to check when the credential is refused. */
  credentials: string;
  /** What `model` must be there. */
  models: string;
}

const AZURE_LOGIN =
  'AZURE_(CONFIG_DIR|(CLIENT|TENANT)_\\w+|FEDERATED_TOKEN_FILE|AUTHORITY_HOST|TOKEN_CREDENTIALS)';

export const PROVIDERS = {
  bedrock: {
    vendor: 'claude',
    name: 'Amazon Bedrock',
    switch: 'CLAUDE_CODE_USE_BEDROCK',
    // Left to itself, Claude Code would send the code to us-east-1.
    needs: [['AWS_REGION', 'AWS_DEFAULT_REGION', 'AWS_PROFILE']],
    variables: /^(AWS_\w+|ANTHROPIC_BEDROCK_\w+|CLAUDE_CODE_SKIP_BEDROCK_AUTH)$/,
    baseUrl: 'ANTHROPIC_BEDROCK_BASE_URL',
    loginAction: 'aws-actions/configure-aws-credentials',
    credentials: 'the AWS login or AWS_BEARER_TOKEN_BEDROCK',
    models: 'an inference profile',
  },
  vertex: {
    vendor: 'claude',
    name: 'Google Vertex AI',
    switch: 'CLAUDE_CODE_USE_VERTEX',
    needs: [['CLOUD_ML_REGION'], ['ANTHROPIC_VERTEX_PROJECT_ID', 'GOOGLE_CLOUD_PROJECT']],
    fallbacks: { ANTHROPIC_VERTEX_PROJECT_ID: 'GOOGLE_CLOUD_PROJECT' },
    variables:
      /^(CLOUD_ML_REGION|(ANTHROPIC_VERTEX|VERTEX_REGION|GOOGLE_CLOUD)_\w+|GCLOUD_PROJECT|GOOGLE_APPLICATION_CREDENTIALS|CLOUDSDK_CONFIG|METADATA_SERVER_DETECTION|CLAUDE_CODE_(SKIP_VERTEX_AUTH|GOOGLE_CREDENTIAL_HOSTS))$/,
    baseUrl: 'ANTHROPIC_VERTEX_BASE_URL',
    loginAction: 'google-github-actions/auth',
    credentials: "Google's application default credentials",
    models: 'a model that is enabled in the project and served in the region',
  },
  foundry: {
    vendor: 'claude',
    name: 'Microsoft Foundry',
    switch: 'CLAUDE_CODE_USE_FOUNDRY',
    needs: [['ANTHROPIC_FOUNDRY_RESOURCE', 'ANTHROPIC_FOUNDRY_BASE_URL']],
    variables: new RegExp(`^(ANTHROPIC_FOUNDRY_\\w+|CLAUDE_CODE_SKIP_FOUNDRY_AUTH|${AZURE_LOGIN})$`),
    baseUrl: 'ANTHROPIC_FOUNDRY_BASE_URL',
    loginAction: 'azure/login',
    credentials: 'the Azure login or ANTHROPIC_FOUNDRY_API_KEY',
    models: "a deployment's name",
  },
  azure: {
    vendor: 'codex',
    name: 'Azure OpenAI',
    // The endpoint alone chooses nothing: many a shell has it set for an application.
    switch: 'IRONWORKS_USE_AZURE_OPENAI',
    needs: [['AZURE_OPENAI_ENDPOINT']],
    variables: /^AZURE_(OPENAI_(ENDPOINT|API_KEY|AD_TOKEN)|CONFIG_DIR)$/,
    baseUrl: 'AZURE_OPENAI_ENDPOINT',
    loginAction: 'azure/login',
    credentials: 'the Azure login or AZURE_OPENAI_API_KEY',
    models: "a deployment's name",
  },
} as const satisfies Record<string, Provider>;

export type ProviderId = keyof typeof PROVIDERS;
export const PROVIDER_IDS = Object.keys(PROVIDERS) as ProviderId[];

/** The CLI finds the credential itself, and renews it, by these variables and the cloud's files in the home folder. */
export interface CloudCredential {
  kind: 'cloud';
  provider: ProviderId;
  variables: Record<string, string>;
}

/** What `opus` and `sonnet` stand for in a cloud account. */
const PINNED_MODELS = /^ANTHROPIC_DEFAULT_\w+_MODEL(_SUPPORTED_CAPABILITIES)?$/;
const PATH_VARIABLE = /_(FILE|DIR|PATH|CONFIG|CA_BUNDLE|APPLICATION_CREDENTIALS)$/;
const SECRET_VARIABLE = /_(KEY|KEY_ID|SECRET|PASSWORD|TOKEN|TOKEN_BEDROCK)$/;

/** The clouds that these variables choose for a vendor. */
export function chosenProviders(vendor: Vendor, environment: Environment): ProviderId[] {
  return PROVIDER_IDS.filter(
    (id) =>
      PROVIDERS[id].vendor === vendor &&
      /^(1|true|yes|on)$/i.test(environment[PROVIDERS[id].switch]?.trim() ?? ''),
  );
}

/** Null when no cloud is chosen. One that is chosen but not set up is an error, so that no code goes elsewhere. */
export function cloudCredential(vendor: Vendor, environment: Environment): CloudCredential | null {
  const [id, other] = chosenProviders(vendor, environment);
  if (id === undefined) return null;
  const provider: Provider = PROVIDERS[id];
  if (other)
    throw new UsageError(`${provider.switch} and ${PROVIDERS[other].switch} are both set. Keep one.`);
  const missing = provider.needs.find((names) => !names.some((name) => environment[name]?.trim()));
  if (missing) {
    throw new UsageError(`${provider.switch} chooses ${provider.name}, which needs ${missing.join(' or ')}.`);
  }
  const fallbacks = Object.entries(provider.fallbacks ?? {}).map(([name, other]) => [
    name,
    environment[name] || environment[other],
  ]);
  const given = {
    ...pickVariables({ ...environment, ...Object.fromEntries(fallbacks) }, provider.variables),
    ...(vendor === 'claude' && pickVariables(environment, PINNED_MODELS)),
  };
  // A CLI starts in the code under review, where a relative path would name a file of that code.
  const variables = Object.entries(given).map(([name, value]) => [
    name,
    PATH_VARIABLE.test(name) ? resolve(value.trim()) : value.trim(),
  ]);
  return { kind: 'cloud', provider: id, variables: Object.fromEntries(variables) };
}

export function cloudSecrets({ variables }: CloudCredential): string[] {
  return Object.values(pickVariables(variables, SECRET_VARIABLE));
}

/** The variables that name files of this machine. */
export function localPaths({ variables }: CloudCredential): string[] {
  return Object.keys(pickVariables(variables, PATH_VARIABLE));
}
