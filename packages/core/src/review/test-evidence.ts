import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { messageOf, UsageError } from '../base/errors.js';
import { redact } from '../base/redact.js';
import type { TestEvidence } from '../model/record.js';

/** Test runners print their failures and totals last. */
const EXCERPT_LINES = 40;
const EXCERPT_CHARACTERS = 3000;
/** Far more than the excerpt and any secret that reaches into it. */
const REDACTED_CHARACTERS = 1_000_000;

/** Reads the saved output of a test run on the commit `sha`. Reviewers cite it, and never run the suite. */
export async function readTestEvidence(file: string, sha: string): Promise<TestEvidence> {
  const output = await readFile(file, 'utf8').catch((error: unknown) => {
    throw new UsageError(
      `Could not read the test run ${file} (${messageOf(error)}). Save the output of the tests there first.`,
    );
  });
  // Windows PowerShell saves UTF-16, whose NUL between the letters would hide a secret from redaction.
  const text = stripVTControlCharacters(output.slice(-REDACTED_CHARACTERS).replaceAll('\0', ''));
  // Redaction comes before the cut, which could otherwise leave half a secret that no pattern knows.
  const lines = redact(text).trimEnd().split(/\r?\n/);
  const excerpt = lines.slice(-EXCERPT_LINES).join('\n').slice(-EXCERPT_CHARACTERS);
  if (excerpt === '') {
    throw new UsageError(`The test run ${file} is empty. Save both stdout and stderr of the tests there.`);
  }
  return { name: basename(file), sha, excerpt };
}
