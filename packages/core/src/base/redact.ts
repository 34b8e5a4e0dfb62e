import { findSecrets } from './secrets/find-secrets.js';
import { shorten } from './words.js';

/** Replaces everything shaped like a secret, examples included. The lines stay where they were. */
export function redact(text: string): string {
  let result = '';
  let copied = 0;
  for (const { start, end } of findSecrets(text)) {
    result += `${text.slice(copied, start)}[redacted]`;
    copied = end;
  }
  return result + text.slice(copied);
}

/** What a model wrote, made safe to store. Redaction comes first, since a cut could leave half a secret. */
export function modelText(text: string, characters = 2000): string {
  return shorten(redact(text).trim(), characters);
}
