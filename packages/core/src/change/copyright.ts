/* Whose code a licence or a banner says it is, and whether that is somebody who works here. */

import type { Git } from '../git/git.js';

export const LICENCE = /(?:^|\/)(?:(?:un)?licen[cs]e|copying)(?:[-.](?:md|txt|rst|mit|bsd|apache))*$/i;

const COPYRIGHT =
  /(?:Copyright|©|\([cC]\)(?= ?\d))(?:[ \t,:©–-]|\([cC]\)|\d{2,4}\b|present\b|by\b)+(?!License|Notice|Free Software)(\p{L}[^\n<(|*]{2,60})/u;

/** Whom a notice names, without what follows the name. */
export function holderIn(notice: string | null | undefined): string | undefined {
  return COPYRIGHT.exec(notice ?? '')?.[1]
    ?.replace(/\s+(?:all rights|licensed|released|https?:).*/i, '')
    .replace(/[\s.,]+$/, '');
}

const AUTHORS_BACK = 300;

/** Tells whether a copyright holder has committed here: a person by name, a company by the domain of an address. */
export async function authorsOf(git: Git, head: string): Promise<(holder: string) => boolean> {
  const format = ['--no-commit-header', '--format=%an%n%ae'];
  const lines = await git.rememberedText(['rev-list', `--max-count=${AUTHORS_BACK}`, ...format, head, '--']);
  const spaced = (name: string): string =>
    ` ${name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(' ')} `;
  const names = [...new Set(lines.split('\n'))]
    .filter((line) => line.length > 2)
    .map((line) => spaced(/@([^.]+)/.exec(line)?.[1] ?? line));
  return (holder) => names.some((name) => spaced(holder).includes(name));
}
