import { redact } from '../../base/redact.js';
import { isPlaceholder, isPublicIdentifier } from '../../base/secrets/false-alarms.js';
import { findSecrets } from '../../base/secrets/find-secrets.js';
import type { ChangedFile } from '../../model/change.js';
import type { Classify } from '../../paths/classify.js';
import { isSample } from '../file-kinds.js';
import { removedTexts, shownLines } from '../lines.js';
import type { CheckInput, Hit, Rule } from '../rule.js';

export const committedSecret: Rule = { name: 'secret', find };

function find({ analysis, classify }: CheckInput): Hit[] {
  const files = analysis.files.map(({ file }) => file);
  const removed = files.flatMap(removedTexts).join('\n');
  // A secret that only moved was not committed by this change.
  const known = new Set(findSecrets(removed).map(({ start, end }) => removed.slice(start, end)));
  return files.flatMap((file) => secretsIn(file, known, classify));
}

function secretsIn(file: ChangedFile, known: ReadonlySet<string>, classify: Classify): Hit[] {
  const lines = shownLines(file);
  const text = lines.map((line) => line.text).join('\n');
  const { test, docs, generated } = classify(file.path);
  const mayBeMadeUp =
    test ||
    docs ||
    generated ||
    isSample(file.path) ||
    /\.(?:example|sample|template|dist)\b/.test(file.path);
  const secrets = findSecrets(text).filter(
    (secret) =>
      !secret.continues &&
      (secret.issued || !mayBeMadeUp) &&
      !known.has(text.slice(secret.start, secret.end)) &&
      !isPlaceholder(secret, text) &&
      !isPublicIdentifier(secret, text),
  );
  if (secrets.length === 0) return [];

  // Redacted as a whole, since a line of a private key is recognised only below its header.
  const quotes = redact(text, file.path).split('\n');
  const hits: Hit[] = [];
  let lineEnd = -1;
  let next = 0;
  for (const [index, { line, text: content, added }] of lines.entries()) {
    lineEnd += content.length + 1;
    const secret = secrets[next];
    if (!secret || secret.start >= lineEnd) continue;
    while ((secrets[next]?.start ?? lineEnd) < lineEnd) next++;
    if (!added) continue;
    // A line of key material redacts to nothing that a reader could find again, so the header stands for it.
    const atHeader = secret.kind === 'private key' && quotes[index - 1]?.includes('-----BEGIN') ? 1 : 0;
    hits.push({
      severity: secret.issued || secret.kind === 'private key' ? 'critical' : 'high',
      class: 'security',
      title: `A secret is committed: ${secret.kind}`,
      path: file.path,
      line: line - atHeader,
      quote: quotes[index - atHeader] ?? '',
      failure:
        'Everyone who can read the repository can use it, and it stays in the history after the line is removed.',
      fix: 'Revoke it, then read its replacement from the environment or a secret store.',
    });
  }
  return hits;
}
