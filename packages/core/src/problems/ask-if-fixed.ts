import { redact } from '../base/redact.js';
import type { Change } from '../model/change.js';
import type { RankedFinding } from '../model/finding.js';
import { bySeverity } from '../model/finding.js';
import { RECHECK_DECISIONS, type RecheckDecision } from '../model/record.js';
import { withoutCredentials } from '../review/credentials.js';
import { type Bench, examine, type Question, type Ruling } from './ask-rulings.js';

const LONGEST_DIFF = 6000;
/** The most findings that one job asks about. The rest stay open, as unchecked. */
const MOST_ASKED = 36;

/** Has an agent say whether a change fixed these findings, the most severe first. Gives its rulings by id. */
export async function askIfFixed(
  findings: readonly RankedFinding[],
  change: Change,
  bench: Bench,
): Promise<Map<string, Ruling<RecheckDecision>>> {
  const agent = bench.calls.agents.claude ?? bench.calls.agents.codex;
  if (agent === undefined) return new Map();
  const diffs = new Map(change.files.map(({ path, hunks }) => [path, hunks]));
  const diffOf = (path: string): string | undefined => {
    const lines = diffs.get(path)?.flatMap((hunk) => hunk.lines);
    return lines && redact(lines.join('\n'), path).slice(0, LONGEST_DIFF);
  };
  const question: Question<RecheckDecision> = {
    name: 'recheck',
    decisions: RECHECK_DECISIONS,
    describe: ({ failure, path }) => ({
      failure,
      change: diffOf(path ?? ''),
    }),
  };
  const asked = findings.toSorted(bySeverity).slice(0, MOST_ASKED);
  const answers = await examine(asked, question, agent, bench);
  const rulings =
    answers.length === 0 ? [] : await withoutCredentials(answers, asked, { git: bench.git, change });
  return new Map(asked.map(({ id }, index) => [id, rulings[index] as Ruling<RecheckDecision>]));
}
