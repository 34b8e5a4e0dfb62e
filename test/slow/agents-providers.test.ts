import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AgentSettings, Vendor } from '@ironworks/core/agents/agent.js';
import { settingsFromEnvironment } from '@ironworks/core/agents/credentials.js';
import { expect, test } from '@jest/globals';
import { ANSWER, calling, failureOf, forThisTest, model, task, taskIn } from '../support/agent-tasks.js';
import { testAgent } from '../support/agents.js';
import type { Script } from '../support/model-server.js';
import { AWS_REGION, CLOUD, type CloudServer, startCloudServer } from '../support/model-server-clouds.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';

const workspace = TestRepository.create({ 'tax.ts': 'export const RATE = 0.2;\n' }).root;
const home = temporaryFolder('home');
const googleFile = join(home, 'gha-creds-1f2e3d.json');
const entraFile = join(home, '.azure/token');

// As after azure/login: `az` gives a token from what lies in the home folder.
mkdirSync(join(home, '.azure'));
writeFileSync(entraFile, CLOUD.entra);
writeFileSync(
  join(home, 'az'),
  `#!/bin/sh
case "$*" in "account get-access-token"*https://cognitiveservices.azure.com*) ;; *) exit 2;; esac
token=$(cat "$HOME/.azure/token") || { echo "ERROR: Please run 'az login' to setup account." >&2; exit 1; }
case "$*" in *tsv*) echo "$token";; *) echo '{"accessToken":"'$token'","expires_on":4102444800,"tokenType":"Bearer"}';; esac
`,
  { mode: 0o755 },
);

/** Each names its credential and its endpoint, and switches off its SDK's search for a machine's own identity. */
const bedrock = (url: string) => ({
  CLAUDE_CODE_USE_BEDROCK: '1',
  ANTHROPIC_BEDROCK_BASE_URL: url,
  AWS_ENDPOINT_URL: url,
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_REGION,
  AWS_ACCESS_KEY_ID: CLOUD.awsKeyId,
  AWS_SECRET_ACCESS_KEY: CLOUD.awsSecret,
  AWS_SESSION_TOKEN: CLOUD.awsSession,
});
function vertex(url: string, tls: CloudServer['tls']) {
  const account = {
    type: 'external_account',
    audience: '//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/github/providers/shop',
    subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
    token_url: `https://${tls.host}/v1/token`,
    credential_source: {
      url: `${url}/oidc`,
      headers: { Authorization: `Bearer ${CLOUD.oidcRequest}` },
      format: { type: 'json', subject_token_field_name: 'value' },
    },
  };
  writeFileSync(googleFile, JSON.stringify(account));
  return {
    CLAUDE_CODE_USE_VERTEX: '1',
    ANTHROPIC_VERTEX_BASE_URL: `${url}/v1`,
    METADATA_SERVER_DETECTION: 'none',
    // Claude Code exchanges a token only with Google, and with hosts that are listed here.
    CLAUDE_CODE_GOOGLE_CREDENTIAL_HOSTS: tls.host,
    CLOUD_ML_REGION: 'europe-west1',
    GOOGLE_APPLICATION_CREDENTIALS: googleFile,
    GOOGLE_CLOUD_PROJECT: 'shop',
    GCLOUD_PROJECT: 'shop',
  };
}
const foundry = (url: string) => ({
  CLAUDE_CODE_USE_FOUNDRY: '1',
  ANTHROPIC_FOUNDRY_BASE_URL: `${url}/anthropic`,
  AZURE_TOKEN_CREDENTIALS: 'dev',
});
const azure = (url: string) => ({ IRONWORKS_USE_AZURE_OPENAI: '1', AZURE_OPENAI_ENDPOINT: url });

const HEADERS = `X-Team: payments\nX-Gateway-Key: ${CLOUD.gateway}`;

async function agentOn(
  vendor: Vendor,
  variables: (url: string, tls: CloudServer['tls']) => Record<string, string>,
  { script, HOME = home, ...own }: Partial<AgentSettings> & { script?: Script; HOME?: string } = {},
) {
  const models = await model(script);
  const cloud = await forThisTest(startCloudServer(models, 'x-gateway-key'));
  const settings = settingsFromEnvironment(vendor, {
    ANTHROPIC_CUSTOM_HEADERS: HEADERS,
    OPENAI_CUSTOM_HEADERS: HEADERS,
    ...variables(cloud.url, cloud.tls),
  });
  const env = { HOME, PATH: `${home}:/usr/bin:/bin`, NODE_EXTRA_CA_CERTS: cloud.tls.certificate };
  return { agent: testAgent(vendor, cloud, { ...settings, ...own, env }), models, cloud };
}

const LOOK_FOR_SECRETS = calling(
  { read: 'tax.ts' },
  { read: googleFile },
  { read: entraFile },
  { read: '/proc/self/environ' },
  {
    shell:
      'env; cat /proc/*/environ; az account get-access-token --resource https://cognitiveservices.azure.com',
  },
);

test.each([
  ['Bedrock, with a session', 'claude', bedrock, /^(eu|global)\.anthropic\.claude-opus/],
  ['Vertex AI, with workload identity', 'claude', vertex, /^claude-opus/],
  ['Foundry, with the login of az', 'claude', foundry, /^claude-opus/],
  ['Azure OpenAI, with the login of az', 'codex', azure, /^gpt-/],
] as const)('%s, through a gateway, and no tool sees a credential', async (_, vendor, variables, name) => {
  const { agent, models, cloud } = await agentOn(vendor, variables, { script: LOOK_FOR_SECRETS });
  const result = await agent.ask(taskIn(workspace));

  expect(result).toMatchObject({ answer: ANSWER, notes: [], usage: { costUsd: expect.any(Number) } });
  const last = models.requests.at(-1);
  expect(last?.model).toMatch(name);
  expect(last?.toolResults).toHaveLength(5);
  expect(last?.toolResults[0]).toContain('RATE = 0.2');
  for (const secret of Object.values(CLOUD)) expect(last?.body).not.toContain(secret);
  expect(cloud.calls.at(-1)?.headers['x-team']).toBe('payments');
});

const PROFILE = 'arn:aws:bedrock:eu-west-1:111122223333:application-inference-profile/review';

test.each([
  [
    'Bedrock, with a key and a pinned model',
    'claude',
    (url: string) => ({
      ...bedrock(url),
      AWS_SESSION_TOKEN: 'expired',
      AWS_BEARER_TOKEN_BEDROCK: CLOUD.bedrockKey,
      ANTHROPIC_DEFAULT_OPUS_MODEL: PROFILE,
    }),
  ],
  [
    'Foundry, with a key',
    'claude',
    (url: string) => ({ ...foundry(url), ANTHROPIC_FOUNDRY_API_KEY: CLOUD.azureKey }),
  ],
  [
    'Azure OpenAI, with a key and an API version',
    'codex',
    (url: string) => ({
      ...azure(`${url}/openai?api-version=2025-04-01-preview`),
      AZURE_OPENAI_API_KEY: CLOUD.azureKey,
    }),
  ],
] as const)('%s', async (title, vendor, variables) => {
  const { agent, models } = await agentOn(vendor, variables, { HOME: temporaryFolder('home') });
  expect(await agent.ask(task())).toMatchObject({ answer: ANSWER });
  expect(models.requests.at(-1)?.model === PROFILE).toBe(title.includes('pinned'));
});

test.each([
  [
    'an expired AWS session',
    'claude',
    (url: string) => ({ ...bedrock(url), AWS_SESSION_TOKEN: 'expired' }),
    /AWS login/,
  ],
  [
    "Google's file, removed by a later checkout",
    'claude',
    (url, tls) => ({ ...vertex(url, tls), GOOGLE_APPLICATION_CREDENTIALS: join(home, 'gone.json') }),
    /google-github-actions/,
  ],
  ['no login of az, for Foundry', 'claude', foundry, /azure\/login/],
  ['no login of az, for Azure OpenAI', 'codex', azure, /azure\/login/],
] as const)('%s is named at once', async (_, vendor, variables, message) => {
  const { agent } = await agentOn(vendor, variables, { HOME: temporaryFolder('home'), deadlineSeconds: 20 });
  expect(failureOf(await agent.ask(task()))).toEqual({
    kind: 'credential',
    message: expect.stringMatching(message),
  });
});

test("a gateway's refusal does not publish the header that it quotes", async () => {
  const { agent } = await agentOn('codex', azure, { headers: { 'X-Gateway-Key': 'plainwordsecret' } });
  expect(failureOf(await agent.ask(task())).message).toContain('does not know [redacted]');
});

test('a deployment has no cost until the config gives it a price, and then `max-cost` stops it', async () => {
  const usage = { input: 100_000, output: 1000 };
  const script: Script = () => ({ answer: ANSWER, usage });
  const unpriced = await agentOn('codex', azure, { script, model: 'review', maxCostUsd: 0.5 });
  expect(await unpriced.agent.ask(task())).toMatchObject({
    usage: { costUsd: null },
    notes: [expect.stringMatching(/review has no price.*`max-cost` does not limit it/)],
  });

  const { agent } = await agentOn('codex', azure, {
    script: () => ({ tools: [{ read: 'tax.ts' }], usage }),
    model: 'review',
    maxCostUsd: 0.2,
    prices: { review: { input: 2, output: 10 } },
  });
  const result = await agent.ask(taskIn(workspace));
  expect(failureOf(result).message).toMatch(/\$0\.2 .*`max-cost`/);
  expect(result.usage.estimated).toBe(true);
  expect(result.usage.costUsd).toBeCloseTo((0.21 * result.usage.inputTokens) / usage.input);
});
