import { findCredentials } from './secrets/find-secrets.js';
import { shorten } from './words.js';

export const REDACTED = '[redacted]';

/** Replaces every credential, examples included. The lines stay where they were. Give a file's text its path. */
export function redact(
  text: string,
  path?: string,
  markOf: (value: string) => string = () => REDACTED,
): string {
  let result = '';
  let copied = 0;
  for (const { start, end } of findCredentials(text, path)) {
    result += text.slice(copied, start) + markOf(text.slice(start, end));
    copied = end;
  }
  return result + text.slice(copied);
}

/** What a model wrote, made safe to store. Redaction comes first, since a cut could leave half a secret. */
export function modelText(text: string, characters = 2000): string {
  return shorten(redact(text).trim(), characters);
}
