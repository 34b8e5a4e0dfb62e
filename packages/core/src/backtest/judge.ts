import * as z from 'zod';
import { readPrompt } from '../base/assets.js';
import { blocks } from '../base/markdown.js';
import { modelText, redact } from '../base/redact.js';
import { digest } from '../change/code-digest.js';
import type { Workspace } from '../git/workspace.js';
import type { Change } from '../model/change.js';
import type { Finding } from '../model/finding.js';
import { jsonLines } from '../problems/agent-calls.js';
import { commitText } from './baseline.js';
import type { CaseCalls } from './requests.js';

/** A finding, in the form that both sides share. */
export interface Claim extends Pick<Finding, 'severity' | 'title' | 'path' | 'line' | 'failure'> {
  /** The reviewers or rule checks that reported it, or the baseline. */
  by: string[];
  blocks: boolean;
  /** The verifier threw it out, so nobody would have been shown it. */
  rejected: boolean;
}

const RULINGS = ['right', 'overstated', 'false'] as const;

export interface JudgedClaim extends Claim {
  namesFault: boolean;
  /** For a blocker. */
  ruling: { decision: (typeof RULINGS)[number]; reason: string } | null;
}

export interface CaseRuling {
  /** For an escaped bug: what the fix repaired, and whether the commit brought it in. */
  bug: { fault: string; valid: boolean; reason: string } | null;
  judged(claim: Claim): JudgedClaim;
}

/** The judge learns neither whose a finding is, nor its severity. */
function blinded({ title, path, line, failure, blocks }: Claim): object {
  return { title, path, line, failure, blocks };
}

/** Both sides' findings in one list, in an order that tells nothing. Of an ordinary commit, only the blockers. */
function shownOf(claims: readonly Claim[], isBug: boolean): Claim[] {
  const keyOf = (claim: Claim): string => digest(JSON.stringify(blinded(claim)));
  return claims.filter(({ blocks }) => isBug || blocks).sort((a, b) => keyOf(a).localeCompare(keyOf(b)));
}

/** Has a separate call rule on a case and on what was found in it. Null while that has no answer. */
export async function judgeCase(
  calls: CaseCalls,
  { change, fix, claims }: { change: Change; fix: Change | null; claims: readonly Claim[] },
  workspace: Pick<Workspace, 'path'>,
): Promise<CaseRuling | null> {
  const shown = shownOf(claims, fix !== null);
  const blockers = shown.flatMap(({ blocks }, index) => (blocks ? index + 1 : []));
  const rulings = z
    .array(z.object({ number: z.int(), reason: z.string(), decision: z.enum(RULINGS) }))
    .refine(
      (given) => String(given.map(({ number }) => number).sort((a, b) => a - b)) === String(blockers),
      `Expected one ruling for each blocker, and no other: ${blockers.join(', ') || 'there is none'}`,
    );
  const known = z.int().refine((number) => shown[number - 1] !== undefined, 'No finding has this number');
  const onBug = z.object({
    fault: z.string(),
    reason: z.string(),
    valid: z.boolean(),
    naming_the_fault: z.array(known),
  });
  let answer: { bug?: z.output<typeof onBug>; blockers: z.output<typeof rulings> } = { blockers: [] };
  if (fix !== null || shown.length > 0) {
    const findings = jsonLines(
      'Findings',
      shown.map((claim, index) => ({ number: index + 1, ...blinded(claim) })),
    );
    const result = await calls.askAny<typeof answer>('judge', {
      instructions: readPrompt('judge'),
      prompt: blocks(
        '# The commit',
        commitText(change),
        fix && blocks('# The later fix', commitText(fix)),
        redact(findings),
      ),
      schema: fix === null ? z.object({ blockers: rulings }) : z.object({ bug: onBug, blockers: rulings }),
      workspace: { path: await workspace.path(), access: 'read' },
    });
    if (!result.ok) return null;
    answer = result.answer;
  }
  const { bug } = answer;
  return {
    bug: bug ? { fault: modelText(bug.fault), valid: bug.valid, reason: modelText(bug.reason) } : null,
    judged: (claim): JudgedClaim => {
      const number = shown.indexOf(claim) + 1;
      const ruling = answer.blockers.find((each) => each.number === number);
      return {
        ...claim,
        namesFault: bug?.naming_the_fault.includes(number) ?? false,
        ruling: ruling ? { decision: ruling.decision, reason: modelText(ruling.reason) } : null,
      };
    },
  };
}
