import type { AgentSettings } from '../agent.js';
import type { Environment } from '../environment.js';
import type { CloudCredential } from '../providers.js';

/** How Codex reaches its model. Secrets go in `env`, which its shell does not inherit, and never in a file. */
export interface Endpoint {
  /** The table of a model provider in Codex's config. */
  provider: Record<string, unknown>;
  env: Record<string, string>;
}

const AZURE_TOKEN =
  'az account get-access-token --resource https://cognitiveservices.azure.com --query accessToken --output tsv';
/** Codex's own five seconds are too few for a cold `az`. */
const AZURE_TOKEN_TIMEOUT_MS = 60_000;

export function codexEndpoint(settings: AgentSettings, environment: Environment): Endpoint {
  const { credential, baseUrl } = settings;
  const isAzure = credential.kind === 'cloud';
  const access = accessBy(settings, environment);
  const headers = Object.entries(settings.headers ?? {}).map(([name, value], index) => ({
    name,
    value,
    variable: `IRONWORKS_HEADER_${index}`,
  }));
  return {
    provider: {
      // By this name Codex knows Azure behind a gateway too.
      name: isAzure ? 'Azure' : 'Ironworks',
      wire_api: 'responses',
      // Without a URL, Codex picks the one that goes with the credential.
      ...(baseUrl !== undefined && addressOf(baseUrl, isAzure)),
      request_max_retries: 1,
      stream_max_retries: 2,
      env_http_headers: Object.fromEntries(headers.map(({ name, variable }) => [name, variable])),
      ...access.provider,
    },
    env: { ...Object.fromEntries(headers.map(({ variable, value }) => [variable, value])), ...access.env },
  };
}

/** Codex appends `/responses` to the text of the URL, so a query must be given apart. */
function addressOf(baseUrl: string, isAzure: boolean): Endpoint['provider'] {
  const url = new URL(baseUrl);
  const query = Object.fromEntries(url.searchParams);
  url.search = '';
  // A bare origin stands for the service's usual path.
  if (url.pathname === '/') url.pathname = isAzure ? '/openai/v1' : '/v1';
  return { base_url: url.href, query_params: query };
}

function accessBy({ credential }: AgentSettings, environment: Environment): Endpoint {
  if (credential.kind === 'login') return { provider: { requires_openai_auth: true }, env: {} };
  return credential.kind === 'cloud' ? azureAccess(credential, environment) : bearer(credential.value);
}

function bearer(token: string): Endpoint {
  return { provider: { env_key: 'CODEX_API_KEY' }, env: { CODEX_API_KEY: token } };
}

/** Azure takes a key as a bearer token too. Without one, Codex asks `az` for a token, and again as it grows old. */
function azureAccess({ variables }: CloudCredential, { HOME }: Environment): Endpoint {
  const { AZURE_OPENAI_API_KEY, AZURE_OPENAI_AD_TOKEN, AZURE_CONFIG_DIR } = variables;
  const token = AZURE_OPENAI_API_KEY || AZURE_OPENAI_AD_TOKEN;
  if (token) return bearer(token);
  const login = Object.entries({ HOME, AZURE_CONFIG_DIR }).flatMap(([name, value]) =>
    value ? `${name}=${value}` : [],
  );
  const auth = {
    command: 'env',
    args: [...login, ...AZURE_TOKEN.split(' ')],
    timeout_ms: AZURE_TOKEN_TIMEOUT_MS,
  };
  return { provider: { auth }, env: {} };
}
