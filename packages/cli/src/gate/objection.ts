import type { Git } from '@ironworks/core/git/git.js';
import type { Subject } from '@ironworks/core/history/branch-history.js';
import { judgeHere } from './judge.js';
import type { AdviceReader } from './way-forward.js';

/** Why a hook stops the work, a sentence a line. Null lets it go on. */
export type Objection = string[] | null;

/** Unlike the plain gate, a hook leaves alone a branch that no model has reviewed. */
export async function objectionTo(
  git: Git,
  subject: Pick<Subject, 'head' | 'branch'>,
  action: string,
  reader?: AdviceReader,
): Promise<Objection> {
  const { hasReview, blockers, unreviewed, reasons } = await judgeHere(git, subject, reader);
  if (!hasReview || (blockers.length === 0 && unreviewed.length === 0)) return null;
  return [`Ironworks stopped ${action}.`, ...reasons];
}
