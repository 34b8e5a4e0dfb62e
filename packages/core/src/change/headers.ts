/* What the top of a file says of who wrote it. */

const LEADING_COMMENTS =
  /^(?:\s+|\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|"""[\s\S]*?(?:"""|$)|(?:\/\/|#|--|<\?|["']use strict).*)*/;

export const HEADER_LENGTH = 2000;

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

const COPYRIGHT =
  /(?:Copyright|©|\([cC]\)(?= ?\d))(?:[ \t,:©–-]|\([cC]\)|\d{2,4}\b|present\b|by\b)+(?!License|Notice|Free Software)(\p{L}[^\n<(|*]{2,60})/u;

/** Whom a notice names, without what follows the name. */
export function holderIn(notice: string | null | undefined): string | undefined {
  return COPYRIGHT.exec(notice ?? '')?.[1]
    ?.replace(/\s+(?:all rights|licensed|released|https?:).*/i, '')
    .replace(/[\s.,]+$/, '');
}

export function versionIn(text: string | null | undefined): string | undefined {
  return /\bv\d+\.\d+[\d.]*|\d+\.\d+\.\d+/.exec(leadingComments(text ?? ''))?.[0];
}
