import type { Git } from '../git/git.js';
import { REVIEWERS } from '../model/mode.js';

const STAGES = [...REVIEWERS, 'forge'] as const;
type SkippableStage = (typeof STAGES)[number];
export type SkipTokens = ReadonlySet<SkippableStage>;

/**
 * Where a squash merge starts to list old commits: git's heading, or the bullets that GitHub puts
 * under a subject that ends in the pull request's number.
 */
function ownText(message: string): string {
  const [subject = '', ...body] = message.split(/\r?\n/);
  if (subject.startsWith('Squashed commit of the following')) return '';
  const fromGitHub = /\(#\d+\)/.test(subject);
  const listStart = body.findIndex(
    (line) => line.startsWith('Squashed commit of the following') || (fromGitHub && line.startsWith('* ')),
  );
  const own = listStart < 0 ? body : body.slice(0, listStart);
  // The subject of a squash can be edited, but its list keeps the bullets.
  return [subject, ...own.filter((line) => !line.startsWith('* '))].join('\n');
}

/** The stages that a commit message asks to skip. */
export function skipTokens(message: string): SkipTokens {
  const text = ownText(message).toLowerCase();
  return new Set(STAGES.filter((stage) => text.includes(`[skip-${stage}]`)));
}

export async function tokensAt(git: Git, commit: string): Promise<SkipTokens> {
  return skipTokens(await git.text(['log', '--max-count=1', '--format=%B', commit, '--']));
}

export function skippedByToken(stage: SkippableStage): string {
  return `The commit message says [skip-${stage}].`;
}
