import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { Secret } from './find-secrets.js';

/** The part of secretlint's rule interface that its scanners use. */
interface Scanner {
  meta: { id: string };
  create(
    context: { createTranslator(): () => void; report(found: { range: [number, number] }): void },
    options: object,
  ): { file(source: { content: string; filePath: string }): void };
}

/**
 * The scanners that run, and what each one finds. Left out are those that read the disk, those that let a comment
 * silence a finding, and those for which `patterns.ts` knows more forms.
 */
const KINDS: Record<string, string> = {
  '1password': '1Password token',
  databricks: 'Databricks token',
  docker: 'Docker token',
  figma: 'Figma token',
  github: 'GitHub token',
  gitlab: 'GitLab token',
  grafana: 'Grafana token',
  groq: 'Groq key',
  'hashicorp-vault': 'Vault token',
  huggingface: 'Hugging Face token',
  linear: 'Linear key',
  notion: 'Notion token',
  npm: 'npm token',
  sendgrid: 'SendGrid key',
  shopify: 'Shopify token',
  slack: 'Slack credential',
  vercel: 'Vercel token',
};

/** How every token of those scanners starts. Few texts hold one, and one search is quicker than theirs. */
const ANY_START =
  /ops_ey|dapi|dckr_pat_|figd_|gh[pousr]_|github_pat_|gl(?:pat-|c_|sa_)|gsk_|hv[sbr]\.|hf_|lin_api_|ntn_|npm_|_authToken=|x-oauth-basic|SG\.|shp(?:pa|ca|at|ss)_|xox.-|xapp-|hooks\.slack|vc[piark]_/;

/** Calls the scanners directly: they are synchronous, and secretlint's own engine is not. */
export function secretlintMatches(content: string): Secret[] {
  if (!ANY_START.test(content)) return [];
  const secrets: Secret[] = [];
  for (const scanner of rules as Scanner[]) {
    const kind = KINDS[scanner.meta.id.replace('@secretlint/secretlint-rule-', '')];
    if (kind === undefined) continue;
    const report = ({ range: [start, end] }: { range: [number, number] }): void => {
      secrets.push({ kind, start, end, issued: true });
    };
    scanner.create({ createTranslator: () => () => {}, report }, {}).file({ content, filePath: 'text' });
  }
  return secrets;
}
