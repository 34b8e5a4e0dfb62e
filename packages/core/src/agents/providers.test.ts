import { resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { secretsOf, settingsFromEnvironment } from './credentials.js';
import { estimatedCost } from './prices.js';

const BEDROCK = { CLAUDE_CODE_USE_BEDROCK: 'true', AWS_REGION: 'eu-west-1' };

test("a chosen cloud beats the vendor's key and address, and gets only its own variables", () => {
  const settings = settingsFromEnvironment('claude', {
    ...BEDROCK,
    AWS_SESSION_TOKEN: 'session',
    AWS_WEB_IDENTITY_TOKEN_FILE: 'token.jwt',
    ANTHROPIC_API_KEY: 'key',
    ANTHROPIC_BASE_URL: 'http://gateway',
    GITHUB_TOKEN: 'github',
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'oidc',
    AZURE_CLIENT_SECRET: 'azure',
  });
  const variables = {
    AWS_REGION: 'eu-west-1',
    AWS_SESSION_TOKEN: 'session',
    AWS_WEB_IDENTITY_TOKEN_FILE: resolve('token.jwt'),
  };
  expect(settings).toEqual({
    vendor: 'claude',
    credential: { kind: 'cloud', provider: 'bedrock', variables },
  });
  expect(secretsOf(settings.credential)).toEqual(['session']);
});

test("a cloud's credentials alone choose nothing", () => {
  const environment = { ...BEDROCK, CLAUDE_CODE_USE_BEDROCK: '0', AZURE_OPENAI_ENDPOINT: 'http://azure' };
  expect(settingsFromEnvironment('claude', environment)).toBeNull();
  expect(settingsFromEnvironment('codex', environment)).toBeNull();
});

test.each([
  [{ CLAUDE_CODE_USE_VERTEX: '1' }, /Vertex AI, which needs CLOUD_ML_REGION/],
  [{ ...BEDROCK, ANTHROPIC_BEDROCK_BASE_URL: 'gateway:8080' }, /ANTHROPIC_BEDROCK_BASE_URL must be/],
  [{ ...BEDROCK, CLAUDE_CODE_USE_FOUNDRY: '1' }, /both set/],
  [{ ANTHROPIC_CUSTOM_HEADERS: 'A: b\r\nsecret' }, /^Line 2 of ANTHROPIC_CUSTOM_HEADERS(?!.*secret)/],
])('%j is refused, and does not fall back to a key', (environment, message) => {
  expect(() => settingsFromEnvironment('claude', { ANTHROPIC_API_KEY: 'key', ...environment })).toThrow(
    message,
  );
});

test('each kind of token has its price, and the config beats the list', () => {
  const tokens = { input: 1_000_000, cached: 500_000, written: 250_000, output: 100_000 };
  expect(estimatedCost('gpt-6.3-astra', tokens)).toBeCloseTo(2 + 0.2 + 2.5 + 4);
  expect(estimatedCost('gpt-6.3-astra', tokens, { 'gpt-6.3-astra': { input: 1, output: 10 } })).toBeCloseTo(
    2,
  );
  expect(estimatedCost('constructor', tokens)).toBeNull();
});
