import { code } from '@ironworks/core/base/markdown.js';
import { committedSecret } from '@ironworks/core/checks/rules/committed-secret.js';
import { readCommittedConfig } from '@ironworks/core/config/files.js';
import type { BranchState } from '@ironworks/core/gate/branch-state.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import { OWN_CHANGE } from '@ironworks/core/history/acceptances.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { FORGE_WORKFLOW } from '../availability.js';
import { loadDefaultBranchConfig } from '../config.js';
import type { Forge } from '../forge/forge.js';
import type { Target } from '../target.js';
import type { Judgement } from './judgement.js';

/* Whatever blocks names a way out, and only one that works in this place and with this repository's workflows. */

/** Which of people's answers start forge. The first release's workflow hears none. */
export interface Listens {
  comments: boolean;
  threads: boolean;
  issues: boolean;
}

export async function whatForgeListensTo({ git, defaultBranch }: Target): Promise<Listens> {
  const path =
    /\.github\/workflows\/[^@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[0] ?? FORGE_WORKFLOW;
  const workflow = await git.remember(`workflow ${path}`, () =>
    readCommittedConfig(git, remoteRef(defaultBranch), path),
  );
  return listensOf(workflow);
}

/** A workflow that this repository does not hold is taken to be today's. */
export function listensOf(workflow: string | null): Listens {
  const triggers = /^["']?on["']?:.*(?:\n(?![\w"']).*)*/m.exec(workflow?.replace(/#.*|\r/g, '') ?? '')?.[0];
  const has = (event: string): boolean => workflow === null || (triggers ?? '').split(/\W+/).includes(event);
  return {
    comments: has('issue_comment'),
    threads: has('pull_request_review_comment'),
    issues: has('issues'),
  };
}

export async function canFix(
  { settings, disclosure }: Pick<Forge, 'disclosure' | 'settings'>,
  target: Target,
  { blockers, ledger }: BranchState,
): Promise<boolean> {
  const isPossible =
    settings.agents.some(({ vendor, sprite }) => vendor === 'claude' && !sprite) &&
    !target.pull?.fork &&
    blockers.some(({ rule }) => rule !== committedSecret.name) &&
    !ledger.open.some(({ finding }) => disclosure.hides(finding));
  return (
    isPossible && Boolean((await loadDefaultBranchConfig(target, settings)).config.fix.test_command?.trim())
  );
}

export function takesCommands({ target, listens }: Judgement): boolean {
  return target.pull !== null && listens.comments;
}

/** For a check that fails. `blockers` are those that the reader is shown. */
export function wayOut(judgement: Judgement, blockers = judgement.state.blockers): string {
  const { target, gaps, state } = judgement;
  if (target.isGuest && target.pull === null)
    return 'Settle this on the pull request, and add it to the merge queue again.';
  const isCritical = blockers.some(({ severity }) => severity === 'critical');
  const offer =
    judgement.canFix && takesCommands(judgement)
      ? ` comment ${code('/ironworks fix')} to have one written,`
      : '';
  return [
    blockers.length > 0 && `Push a fix,${offer} or ${howToDismiss(judgement, blockers)}.`,
    gaps.length > 0 && `To have the rest reviewed, ${howToReview(judgement)}.`,
    takesCommands(judgement)
      ? `To merge the code as it is, comment ${code('/ironworks accept REASON')}.`
      : `To ship the code as it is, push what ${code('ironworks accept "reason"')} writes.`,
    isCritical &&
      !state.notes.includes(OWN_CHANGE) &&
      'By default, only a maintainer can let a critical finding through on their own change.',
  ]
    .filter(Boolean)
    .join(' ');
}

function howToDismiss(judgement: Judgement, blockers: readonly RankedFinding[]): string {
  const [only] = blockers.length === 1 ? blockers : [];
  const id = only?.id ?? 'ID';
  const what = only ? 'it' : 'a blocker';
  if (takesCommands(judgement))
    return `dismiss ${what} by commenting ${code(`/ironworks dismiss ${id} REASON`)}`;
  if (blockers.some(({ issue }) => issue === undefined))
    return `dismiss ${what} by pushing what ${code(`ironworks triage --reject ${id} --reason "why"`)} writes`;
  const rerun = judgement.listens.issues ? '' : " and rerunning forge's job";
  return `dismiss ${what} by closing its issue as not planned${rerun}`;
}

function howToReview(judgement: Judgement): string {
  if (takesCommands(judgement)) return `comment ${code('/ironworks review')}`;
  const { target, state } = judgement;
  const [newest, oldest] = [state.unreviewed[0], state.unreviewed.at(-1)];
  const flags = [
    target.branch && `--ref ${target.branch}`,
    newest && `-f sha=${newest.head}`,
    oldest?.base && `-f base=${oldest.base}`,
  ];
  const command = code(['gh workflow run hammer-review.yml', ...flags].filter(Boolean).join(' '));
  return `rerun the reviewers' jobs, or run ${command} and the same for ${code('anvil-review.yml')}`;
}

/** For an inline comment. GitHub gives a reply in a fork's thread no secrets and no write access. */
export function howToAnswer(judgement: Judgement, finding: RankedFinding): string {
  if (!takesCommands(judgement)) return `If it is wrong, ${howToDismiss(judgement, [finding])}.`;
  const isHeard = judgement.listens.threads && !judgement.target.pull?.fork;
  const id = isHeard ? '' : ` ${finding.id}`;
  const commands = `${code(`/ironworks dismiss${id} REASON`)} or ${code(`/ironworks ask${id} QUESTION`)}`;
  return isHeard ? `Reply ${commands}.` : `Comment ${commands} in the conversation, not in this thread.`;
}
