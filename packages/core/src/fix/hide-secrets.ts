import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodingOf } from '../base/encoding.js';
import { redact } from '../base/redact.js';
import { textBytes } from '../git/workspace.js';
import type { Classify } from '../paths/classify.js';
import type { Worktree } from './worktree.js';

/**
 * Lets an agent edit files in which each credential is a mark of its own, and then puts the values back. A value
 * returns only to its own file, unless it is a test's: any other mark stays, for the inspection to refuse.
 */
export async function withSecretsHidden<Result>(
  worktree: Worktree,
  classify: Classify,
  edit: () => Promise<Result>,
): Promise<Result> {
  const hidden = new Map<string, { path: string; value: string }>();
  const run = randomBytes(3).toString('hex');
  for (const path of await worktree.trackedFiles()) {
    rewrite(join(worktree.path, path), (text) =>
      redact(text, path, (value) => {
        const mark = `[redacted-${run}-${hidden.size}]`;
        hidden.set(mark, { path, value });
        return mark;
      }),
    );
  }
  const result = await edit();
  const mayHoldMarks = [...hidden.values()].map(({ path }) => path);
  for (const path of new Set([...mayHoldMarks, ...(await worktree.editedFiles())])) {
    rewrite(join(worktree.path, path), (text) =>
      text.replace(/\[redacted-\w+-\d+\]/g, (mark) => {
        const secret = hidden.get(mark);
        return secret && (secret.path === path || classify(secret.path).test) ? secret.value : mark;
      }),
    );
  }
  return result;
}

/** Both encodings give back every byte that `change` leaves alone. */
function rewrite(file: string, change: (text: string) => string): void {
  const bytes = textBytes(file);
  if (bytes === null) return;
  const encoding = encodingOf(bytes) === 'utf-16le' ? 'utf16le' : 'latin1';
  const text = bytes.toString(encoding);
  const changed = change(text);
  if (changed !== text) writeFileSync(file, changed, encoding);
}
