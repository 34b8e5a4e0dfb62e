/* What the top of a file says of who wrote it. */

import type { Git } from '../git/git.js';
import type { ChangedFile } from '../model/change.js';

const LEADING_COMMENTS =
  /^(?:\s+|\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|"""[\s\S]*?(?:"""|$)|(?:\/\/|#|--|<\?|["']use strict).*)*/;

const HEADER_LENGTH = 2000;

/** The start of each side of each file, or null for a side that it does not have. */
export async function headersOf(git: Git, files: readonly ChangedFile[]): Promise<(string | null)[][]> {
  const texts = await git.texts(files.flatMap(({ oldBlob, newBlob }) => [oldBlob ?? '', newBlob ?? '']));
  return files.map((_, index) =>
    texts.slice(2 * index, 2 * index + 2).map((text) => text?.slice(0, HEADER_LENGTH) ?? null),
  );
}

/** Only these speak of the file itself. Further down, a generator holds the same words in its templates. */
function leadingComments(text: string): string {
  return LEADING_COMMENTS.exec(text.slice(0, HEADER_LENGTH))?.[0] ?? '';
}

/** The conventional marks, which need no other evidence. */
export function hasGeneratedMark(text: string): boolean {
  return /@generated\b|generated.{0,120}do not edit/i.test(leadingComments(text));
}

const SAYS_GENERATED =
  /@generated\b|^\W*(?:(?:this )?(?:code|file) (?:is |was |has been )?)?(?:auto(?:matically)?[- ]?)?generated(?: (?:by|from|with|using|code|file)\b|[^\w\n]*$)|do not (?:edit|modify)|webpackBootstrap/im;

/** That the file is generated, and not that it generates something. */
export function saysGenerated(text: string): boolean {
  return SAYS_GENERATED.test(leadingComments(text)) || text.startsWith('/******/');
}

export function versionIn(text: string | null | undefined): string | undefined {
  return /\bv\d+\.\d+[\d.]*|\d+\.\d+\.\d+/.exec(leadingComments(text ?? ''))?.[0];
}
