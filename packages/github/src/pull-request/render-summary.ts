import { blocks, details, prose, section, text } from '@ironworks/core/base/markdown.js';
import { costOf, counted, shorten } from '@ironworks/core/base/words.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { totalUsage } from '@ironworks/core/model/usage.js';
import { fitMarkdown } from '@ironworks/core/rfd/fit.js';
import type { Judgement } from '../check/judgement.js';
import {
  acceptedPart,
  dismissedPart,
  filesNotShown,
  findingList,
  headlineOf,
  MAX_BYTES,
  sourceLine,
  whatStands,
} from '../check/render.js';
import { takesCommands } from '../check/way-out.js';
import { usageTable } from '../commands/parse.js';
import type { Story } from './story.js';
import { outline } from './story.js';

const LONGEST_WORDS = 800;
const MOST_SUBJECTS = 5;
const LONGEST_SUBJECT = 120;

/** The one comment on a pull request. It is about all of it, whatever the last push was. */
export function renderSummary(judgement: Judgement, story: Story): string {
  const { state, synthesis } = judgement;
  const fixed = (synthesis?.record.rechecks ?? []).filter(({ result }) => result === 'fixed');
  const lesser = state.findings.filter(
    (finding) => finding.accepted === undefined && !state.blockers.some(({ id }) => id === finding.id),
  );
  const body = blocks(
    `## Ironworks: ${headlineOf(judgement)}`,
    whatItDoes(story, state.blockers.length > 0),
    whatStands(judgement),
    section(
      '### Fixed by the last push',
      findingList(
        fixed.map(({ finding }) => finding),
        judgement,
      ),
    ),
    section('### Accepted', acceptedPart(judgement)),
    dismissedPart(judgement),
    details(counted(lesser.length, 'lesser finding'), findingList(lesser, judgement)),
    filesNotShown(unreadFiles(judgement)),
  );
  return blocks(
    fitMarkdown(body, MAX_BYTES, synthesis?.url ?? null),
    takesCommands(judgement) && details('Commands', usageTable()),
    `<sub>${[sourceLine(judgement), costLine(story.syntheses)].filter(Boolean).join(' · ')}</sub>`,
  );
}

function whatItDoes(story: Story, isBlocked: boolean): string {
  const { words, others } = outline(story, isBlocked);
  const largest = new Set(others.toSorted((a, b) => b.lines - a.lines).slice(0, MOST_SUBJECTS));
  const subjects = others
    .filter((commit) => largest.has(commit))
    .map(({ subject }) => text(shorten(subject, LONGEST_SUBJECT)));
  const rest = others.length - subjects.length;
  const list = `${subjects.join(' · ')}${rest > 0 ? ` · and ${rest} more` : ''}`;
  return blocks(
    prose(shorten(words, LONGEST_WORDS)),
    subjects.length > 0 && `**${words ? 'Other commits' : 'Commits'}:** ${list}`,
  );
}

/** Of all its pushes. A file that one of them missed counts until a complete review has gone over that push again. */
function unreadFiles({ records, state }: Judgement): Pick<SynthesisRecord, 'unseen' | 'omitted'> {
  const isCovered = state.unreviewed.length === 0 && state.acceptance === null;
  const missed = isCovered ? records.slice(-1) : records;
  const omitted = new Map(records.flatMap((record) => record.omitted ?? []).map((file) => [file.path, file]));
  return { unseen: [...new Set(missed.flatMap(({ unseen }) => unseen))], omitted: [...omitted.values()] };
}

function costLine(syntheses: readonly SynthesisRecord[]): string {
  const usages = syntheses.flatMap(({ usage, reviews }) => [usage, ...reviews.map((review) => review.usage)]);
  const { costUsd } = totalUsage(usages);
  const unpriced = totalUsage(usages.filter((usage) => usage.costUsd === null));
  const tokens = unpriced.inputTokens + unpriced.outputTokens;
  const parts = [
    costUsd && costOf(costUsd),
    tokens > 0 && `${counted(tokens, 'token')} with no reported price`,
  ];
  return parts.some(Boolean) ? `all reviews so far cost ${parts.filter(Boolean).join(', and ')}` : '';
}
