import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { noise } from '../../../../test/support/checks.js';
import { redact } from './redact.js';

const TOKENS = {
  Anthropic: `sk-ant-api03-${noise(93)}AA`,
  'Anthropic login': `sk-ant-oat01-${noise(60)}`,
  OpenAI: `sk-proj-${noise(120)}`,
  'older OpenAI': `sk-${noise(48)}`,
  GitHub: `ghp_${noise(36)}`,
  'fine-grained GitHub': `github_pat_${noise(22)}_${noise(59)}`,
  GitLab: `glpat-${noise(20)}`,
  AWS: `AKIA${noise(16).toUpperCase()}`,
  Slack: `xoxb-2468013579-1357924680-${noise(24)}`,
  Stripe: `sk_live_${noise(24)}`,
  Google: `AIza${noise(35)}`,
  npm: `npm_${noise(36)}`,
  '1Password': `ops_${Buffer.from(JSON.stringify({ k: noise(92) })).toString('base64')}`,
  Databricks: `dapi${'0a'.repeat(16)}`,
  Docker: `dckr_pat_${noise(27)}`,
  Figma: `figd_${noise(40)}`,
  Grafana: `glc_${noise(40)}`,
  Groq: `gsk_${noise(52)}`,
  'Hugging Face': `hf_${'aB'.repeat(17)}`,
  Linear: `lin_api_${noise(40)}`,
  Notion: `ntn_12345678901${noise(35)}`,
  SendGrid: `SG.${noise(22)}.${noise(43)}`,
  Shopify: `shpat_${noise(32)}`,
  Vault: `hvs.${noise(95)}`,
  Vercel: `vcp_${noise(24)}`,
};

test.each(Object.entries(TOKENS))('hides a %s token and nothing around it', (_, token) => {
  expect(redact(`connect("${token}");`)).toBe('connect("[redacted]");');
});

test.each([
  [`postgres://app:${noise(12)}@db.internal/app`, 'postgres://app:[redacted]@db.internal/app'],
  [`aws_secret_access_key = ${noise(40)}`, 'aws_secret_access_key = [redacted]'],
  [`"apiKey": "${noise(32)}"`, '"apiKey": "[redacted]"'],
  [`SESSION_SECRET=${noise(32)}`, 'SESSION_SECRET=[redacted]'],
])('hides only the value in case %#', (text, expected) => {
  expect(redact(text)).toBe(expected);
});

test.each([
  'postgres://app:$DB_PASSWORD@db/app',
  'https://host:8080/path?user=a@b.org',
  'token = "content_security_policy_header"',
  'const password = readPasswordFromEnvironment2();',
  'class="task-list-item-with-a-very-long-name-indeed"',
  'pem.startsWith("-----BEGIN PRIVATE KEY-----")',
])('leaves %s alone', (text) => {
  expect(redact(text)).toBe(text);
});

const key = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  .privateKey.export({ type: 'pkcs8', format: 'pem' })
  .toString();

test.each([
  ['as a file', key],
  ['in JSON', JSON.stringify(key)],
  ['in a numbered diff', key.replace(/^/gm, '1204+ ')],
  ['cut off', key.split('\n').slice(0, 3).join('\n')],
])('hides a private key %s', (_, text) => {
  const redacted = redact(text);
  for (const line of key.split('\n').slice(1, -2)) expect(redacted).not.toContain(line.slice(2, 14));
  expect(redacted).toContain('BEGIN PRIVATE KEY');
});

test('keeps the lines, hides every token and settles at once, whatever surrounds them', () => {
  const tokens = Object.values(TOKENS);
  const parts = fc.array(fc.oneof(fc.string(), fc.constantFrom('\n', '\r\n', key, ...tokens)));
  fc.assert(
    fc.property(parts, (pieces) => {
      const text = pieces.join(' ');
      const redacted = redact(text);
      expect(redacted.split('\n')).toHaveLength(text.split('\n').length);
      expect(tokens.filter((token) => redacted.includes(token))).toEqual([]);
      expect(redact(redacted)).toBe(redacted);
    }),
    { seed: 1, numRuns: 100 },
  );
});
