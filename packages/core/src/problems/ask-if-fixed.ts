import { basename } from 'node:path';
import { redact } from '../base/redact.js';
import type { Change } from '../model/change.js';
import type { Finding, RankedFinding } from '../model/finding.js';
import { bySeverity } from '../model/finding.js';
import { RECHECK_DECISIONS, type RecheckDecision } from '../model/record.js';
import { withoutCredentials } from '../review/credentials.js';
import { askRulings, type Question, type Ruling, type RulingContext } from './ask-rulings.js';

const LONGEST_DIFF = 6000;
/** The most findings that one job asks about. The rest stay open, as unchecked. */
const MOST_ASKED = 36;

/** Has an agent say whether a change fixed these findings, the most severe first. Gives its rulings by id. */
export async function askIfFixed(
  findings: readonly RankedFinding[],
  change: Change,
  rulingContext: RulingContext,
): Promise<Map<string, Ruling<RecheckDecision>>> {
  const agent = rulingContext.calls.agents.claude ?? rulingContext.calls.agents.codex;
  if (agent === undefined) return new Map();

  const question: Question<RecheckDecision> = {
    name: 'recheck',
    decisions: RECHECK_DECISIONS,
    describe: (finding) => ({
      failure: finding.failure,
      change: diffFor(finding, change).slice(0, LONGEST_DIFF),
    }),
  };
  const asked = findings.toSorted(bySeverity).slice(0, MOST_ASKED);
  const answers = await askRulings(asked, question, agent, rulingContext);
  const rulings =
    answers.length === 0 ? [] : await withoutCredentials(answers, asked, { git: rulingContext.git, change });
  return new Map(asked.map(({ id }, index) => [id, rulings[index] as Ruling<RecheckDecision>]));
}

/** Whether the finding's account or its advice names this file. */
export function namesFile({ failure, fix }: Finding, path: string): boolean {
  const name = basename(path);
  return `${failure} ${fix}`.split(/[^\p{L}\p{N}_./-]+/u).some((word) => {
    const named = word.replace(/^\.?\/|\.$/g, '');
    return named.includes('.') && basename(named) === name && `/${path}`.endsWith(`/${named}`);
  });
}

/** The edits to its own file and to those that it names, or else whatever the change did. */
function diffFor(finding: Finding, { files }: Change): string {
  const own = files.filter(({ path }) => path === finding.path);
  const related = [...own, ...files.filter(({ path }) => path !== finding.path && namesFile(finding, path))];
  return (related.length > 0 ? related : files)
    .flatMap(({ path, hunks }) => [
      ...(path === finding.path ? [] : [`In ${path}:`]),
      redact(hunks.flatMap(({ lines }) => lines).join('\n'), path),
    ])
    .join('\n');
}
