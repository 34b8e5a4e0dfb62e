import { UsageError } from '../base/errors.js';
import type { AgentSettings, Credential, Vendor } from './agent.js';
import type { Environment } from './environment.js';
import { cloudCredential, cloudSecrets, PROVIDERS } from './providers.js';

type Kind = Exclude<Credential['kind'], 'login' | 'cloud'>;

/** The variables that each vendor's own tools read. The first that is set counts. */
export const CREDENTIAL_VARIABLES: Record<Vendor, Record<string, Kind>> = {
  claude: {
    ANTHROPIC_API_KEY: 'api-key',
    ANTHROPIC_AUTH_TOKEN: 'bearer-token',
    CLAUDE_CODE_OAUTH_TOKEN: 'oauth-token',
  },
  codex: { CODEX_API_KEY: 'api-key', OPENAI_API_KEY: 'api-key' },
};

/** For each vendor, the actions' inputs that hold a credential and the variables that they stand for. */
export const CREDENTIAL_INPUTS: Record<Vendor, Record<string, string>> = {
  claude: { 'anthropic-api-key': 'ANTHROPIC_API_KEY', 'claude-oauth-token': 'CLAUDE_CODE_OAUTH_TOKEN' },
  codex: { 'openai-api-key': 'OPENAI_API_KEY' },
};

const BASE_URL_VARIABLES: Record<Vendor, string> = { claude: 'ANTHROPIC_BASE_URL', codex: 'OPENAI_BASE_URL' };

const HEADER_VARIABLES: Record<Vendor, string> = {
  claude: 'ANTHROPIC_CUSTOM_HEADERS',
  codex: 'OPENAI_CUSTOM_HEADERS',
};

export function variablesFor(vendor: Vendor, kind: Kind): string[] {
  const variables = CREDENTIAL_VARIABLES[vendor];
  return Object.keys(variables).filter((name) => variables[name] === kind);
}

/** Null when the environment holds no credential for the vendor. A chosen cloud beats every key. */
export function settingsFromEnvironment(vendor: Vendor, environment: Environment): AgentSettings | null {
  const credential = cloudCredential(vendor, environment) ?? keyFrom(vendor, environment);
  if (credential === null) return null;
  const endpoint =
    credential.kind === 'cloud' ? PROVIDERS[credential.provider].baseUrl : BASE_URL_VARIABLES[vendor];
  return {
    vendor,
    credential,
    baseUrl: urlFrom(endpoint, environment),
    headers: headersFrom(HEADER_VARIABLES[vendor], environment),
  };
}

function keyFrom(vendor: Vendor, environment: Environment): Credential | null {
  for (const [name, kind] of Object.entries(CREDENTIAL_VARIABLES[vendor])) {
    const value = environment[name]?.trim();
    if (value) return { kind, value };
  }
  return null;
}

function urlFrom(variable: string, environment: Environment): string | undefined {
  const url = environment[variable]?.trim() || undefined;
  if (url === undefined || (/^https?:/i.test(url) && URL.canParse(url))) return url;
  throw new UsageError(`${variable} must be an http or https address.`);
}

/** One `Name: value` a line. The error never quotes a line, which may hold a key. */
function headersFrom(variable: string, environment: Environment): Record<string, string> | undefined {
  const headers = (environment[variable] ?? '').split('\n').flatMap((line, index) => {
    if (line.trim() === '') return [];
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+):([\t -~]+)$/.exec(line.trim()) ?? [];
    if (name && value) return [[name, value.trim()]];
    throw new UsageError(`Line ${index + 1} of ${variable} is not a header of the form "Name: value".`);
  });
  return headers.length > 0 ? Object.fromEntries(headers) : undefined;
}

export function secretsOf(credential: Credential): string[] {
  if (credential.kind === 'cloud') return cloudSecrets(credential);
  return credential.kind === 'login' ? [] : [credential.value];
}
