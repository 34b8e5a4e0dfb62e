import type { Declaration } from '../syntax/declarations.js';

/** What a name or an expression stands for, as far as syntax tells. */
export type Meaning =
  | { is: 'declared'; declaration: Declaration }
  | { is: 'module'; path: string }
  /** Nothing of this name was found, so it may be any of these namespaces. */
  | { is: 'namespace'; names: string[] }
  /** From outside the repository. Each member or call is a step, after which our own values may be back. */
  | { is: 'foreign'; steps: number }
  | { is: 'unknown' };

export const UNKNOWN: Meaning = { is: 'unknown' };
export const FOREIGN: Meaning = { is: 'foreign', steps: 0 };

export function declared(declaration: Declaration | null | undefined): Meaning | null {
  return declaration ? { is: 'declared', declaration } : null;
}

export function declarationIn(meaning: Meaning | null): Declaration | null {
  return meaning?.is === 'declared' ? meaning.declaration : null;
}
