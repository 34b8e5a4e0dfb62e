import { blocks, bullets, code, details, link, prose, section, text } from '@ironworks/core/base/markdown.js';
import { counted } from '@ironworks/core/base/words.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { fitMarkdown } from '@ironworks/core/rfd/fit.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { commitLink, findingLine } from '@ironworks/core/rfd/render-finding.js';
import { firstPaths, omittedFiles } from '@ironworks/core/rfd/render-frame.js';
import type { Judgement } from './judgement.js';

/** A check's summary and a comment both hold about 65,000. */
const MAX_BYTES = 60_000;

/** The verdict on the change, and what else decides the conclusion. An approval never heads a check that fails. */
export function headlineOf({ conclusion, state, synthesis }: Judgement): string {
  const verdict = synthesis?.record.verdict;
  if (state.acceptance !== null && conclusion === 'success') return 'Accepted';
  if (conclusion === 'neutral') return 'No review was needed';
  if (conclusion === 'success') return verdict === 'APPROVE' ? verdict : 'No blocker stands';
  const { length } = state.blockers;
  if (length === 0) return verdict === 'APPROVE' ? 'An earlier push is not reviewed' : 'Not reviewed in full';
  const standing = `${counted(length, 'blocker')} ${length === 1 ? 'stands' : 'stand'}`;
  return verdict && verdict !== 'APPROVE' ? `${verdict}: ${standing}` : standing;
}

/** The body of both the check and the pull request's comment. */
export function renderJudgement(judgement: Judgement): string {
  const { target, conclusion, state, synthesis, actionable } = judgement;
  const links = webLinks(target.repository.webUrl);
  const unfinished = (synthesis?.record.reviews ?? [])
    .filter(({ status }) => status === 'failed' || status === 'incomplete')
    .map(
      ({ reviewer, status, reason }) =>
        `**${reviewer} ${status === 'failed' ? status : 'did not finish'}.** ${text(reason)}`,
    );
  const reasons =
    conclusion === 'neutral'
      ? ['Nothing stands, and nothing on this branch waits for a review. This is not an approval.']
      : state.reasons.map(text);
  const markdown = blocks(
    [
      `Commit ${commitLink(target.range.head, links)}`,
      synthesis?.record.mode,
      synthesis && link('Synthesis', synthesis.url),
    ]
      .filter(Boolean)
      .join(' · '),
    synthesis && prose(synthesis.record.summary),
    bullets([...unfinished, ...reasons, ...state.notes.map(text)]),
    conclusion === 'failure' && wayForward(judgement),
    section('### Blockers', bullets(state.blockers.map((finding) => findingLine(finding, links)))),
    section('### Also worth acting on', bullets(actionable.map((finding) => findingLine(finding, links)))),
    synthesis && filesNotShown(synthesis.record),
  );
  return fitMarkdown(markdown, MAX_BYTES, synthesis?.url ?? null);
}

function filesNotShown(record: SynthesisRecord): string {
  const { unseen } = record;
  return blocks(
    details(`${counted(unseen.length, 'file')} that no model saw`, firstPaths(unseen)),
    omittedFiles(record),
  );
}

function wayForward({ state: { blockers, unreviewed }, target }: Judgement): string {
  const [newest, oldest] = [unreviewed[0], unreviewed.at(-1)];
  const flags = [
    target.branch && `--ref ${target.branch}`,
    newest && `-f sha=${newest.head}`,
    oldest?.base && `-f base=${oldest.base}`,
  ];
  const command = code(['gh workflow run hammer-review.yml', ...flags].filter(Boolean).join(' '));
  const step =
    blockers.length > 0
      ? 'Push a fix for each blocker, or dismiss it by closing its issue as not planned.'
      : `Rerun the reviewers' jobs, or run ${command} and the same for ${code('anvil-review.yml')}.`;
  return `${step} To ship the code as it is, commit what ${code('ironworks accept "reason"')} writes.`;
}
