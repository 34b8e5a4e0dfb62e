import { findSecrets } from './secrets/find-secrets.js';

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
