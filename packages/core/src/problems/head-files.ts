import { modelText, redact } from '../base/redact.js';
import type { Git } from '../git/git.js';
import { locateQuote } from '../match/locate.js';
import type { Evidence, Finding } from '../model/finding.js';

const LINES_AROUND = 30;
const LONGEST_LINE = 300;

/** The text of files at one commit, by path. A file that is not there has no entry. */
export type HeadFiles = ReadonlyMap<string, string>;

export async function readHeadFiles(
  git: Git,
  head: string,
  paths: readonly (string | null)[],
): Promise<HeadFiles> {
  // A model names these paths, and git gives up on a whole batch over one that leaves the repository.
  const wanted = [...new Set(paths)].filter((path) => path !== null && !/^\.\.?\/|\0/.test(path)) as string[];
  const texts = await git.texts(wanted.map((path) => `${head}:${path}`));
  return new Map(
    wanted.flatMap((path, index) => (typeof texts[index] === 'string' ? [[path, texts[index]]] : [])),
  );
}

/** The code around a finding, after the number of its first line. Empty when the file is not there. */
export function codeAround(
  files: HeadFiles,
  { path, line, endLine }: Finding,
): { firstLine?: number; code?: string } {
  const text = path === null ? undefined : files.get(path);
  if (text === undefined) return {};
  const from = Math.max(0, (line ?? 1) - 1 - LINES_AROUND);
  // Redacted whole, since a cut could part a private key from the line that gives it away.
  const lines = redact(text, path ?? undefined)
    .split(/\r?\n/)
    .slice(from, (endLine ?? line ?? LINES_AROUND) + LINES_AROUND);
  return { firstLine: from + 1, code: lines.map((each) => each.slice(0, LONGEST_LINE)).join('\n') };
}

export interface CitedCode {
  path: string | null;
  quote: string;
}

/** An agent's quote as evidence, if it is really in that file. */
export function findEvidence(
  files: HeadFiles,
  { path, quote }: CitedCode,
  nearLine: number | null,
): Evidence | null {
  const text = path === null ? undefined : files.get(path);
  const found = text === undefined ? null : locateQuote(text, quote, nearLine);
  return path === null || found === null
    ? null
    : { path, line: found.line, quote: modelText(redact(quote, path)) };
}

/** An agent may name a file by its place in the workspace. */
export function inRepository<Cited extends CitedCode>(cited: Cited, workspace: string): Cited {
  return { ...cited, path: cited.path?.replace(`${workspace}/`, '').replace(/^\.\//, '') ?? null };
}
