import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Finding } from '@ironworks/core/model/finding.js';
import { parse } from 'yaml';
import * as z from 'zod';
import { TestRepository } from '../../test/support/repository.js';

const caseSchema = z.strictObject({
  message: z.string(),
  before: z.record(z.string(), z.string()),
  /** Each replaces text that stands once in its file. Without `old`, it adds the file. */
  edits: z.array(z.strictObject({ path: z.string(), old: z.string().optional(), new: z.string() })),
  /** A case without one is clean. */
  bug: z
    .strictObject({
      what: z.string(),
      shows: z.enum(['diff', 'caller', 'callee', 'test', 'elsewhere']),
      /** By file, a piece of each line that it takes to see the bug. */
      lines: z.record(z.string(), z.array(z.string())),
    })
    .optional(),
});

export interface Case {
  name: string;
  repository: TestRepository;
  /** Null when the change is clean. */
  shows: string | null;
  needed: { path: string; line: number; code: string }[];
}

/** A finding this near to a needed line is about the bug. */
const NEARBY_LINES = 2;

/** Builds a repository of two commits from each file in the folder. */
export function buildCases(folder: string): Case[] {
  const files = readdirSync(folder).filter((name) => name.endsWith('.yaml'));
  return files.sort().map((file) => {
    const { message, before, edits, bug } = caseSchema.parse(parse(readFileSync(join(folder, file), 'utf8')));
    const after = { ...before };
    for (const edit of edits) {
      const parts = edit.old === undefined ? ['', ''] : after[edit.path]?.split(edit.old);
      if (parts?.length !== 2) throw new Error(`${file}: "${edit.old}" must stand once in ${edit.path}`);
      after[edit.path] = parts.join(edit.new);
    }
    const needed = Object.entries(bug?.lines ?? {}).flatMap(([path, pieces]) =>
      pieces.map((piece) => {
        const lines = after[path]?.split('\n') ?? [];
        const index = lines.findIndex((line) => line.includes(piece));
        if (index === -1) throw new Error(`${file}: "${piece}" is not in ${path}`);
        return { path, line: index + 1, code: lines[index] as string };
      }),
    );
    const repository = TestRepository.create(before);
    repository.commit(message, after);
    return { name: basename(file, '.yaml'), repository, shows: bug?.shows ?? null, needed };
  });
}

/** Judged by place alone, so a wrong remark on the right line counts too. */
export function pointsAtBug({ needed }: Case, { path, line, endLine }: Finding): boolean {
  if (line === null) return false;
  const [from, to] = [line - NEARBY_LINES, (endLine ?? line) + NEARBY_LINES];
  return needed.some((each) => each.path === path && each.line >= from && each.line <= to);
}

export function share(part: number, whole: number): string {
  return whole === 0 ? 'none' : `${part} of ${whole} (${Math.round((100 * part) / whole)}%)`;
}
