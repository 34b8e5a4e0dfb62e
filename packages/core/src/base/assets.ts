import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** `assets` lies beside this file's folder both in the source tree and in `dist`, where all bundles share it. */
export function assetPath(name: string): string {
  return join(dirname(fileURLToPath(import.meta.url)), '..', 'assets', name);
}

export function readPrompt(name: string): string {
  return readFileSync(assetPath(`prompts/${name}.md`), 'utf8').trim();
}
