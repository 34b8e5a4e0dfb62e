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

/** How every token of those scanners starts. Few texts hold one, and a search that stops only at marks is quick. */
const STARTS = [
  /_(?<=(?:ops(?=_ey)|figd|gh[pousr]|(?:dckr|github)_pat|glc|glsa|gsk|hf|lin_api|ntn|npm|shp(?:pa|ca|at|ss)|vc[piark])_)|_authToken=/,
  /-(?<=(?:glpat|x-oauth|xox.|xapp)-)/,
  /\.(?<=(?:hv[sbr]|SG|hooks(?=\.slack))\.)/,
  /dapi/,
];

/** Calls the scanners directly: they are synchronous, and secretlint's own engine is not. */
export function secretlintMatches(content: string): Secret[] {
  if (!STARTS.some((start) => start.test(content))) return [];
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
