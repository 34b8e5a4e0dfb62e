import { z } from 'zod';
import { readPrompt } from '../base/assets.js';
import { IronworksError } from '../base/errors.js';
import { modelText } from '../base/redact.js';
import { shorten } from '../base/words.js';
import { readChange } from '../change/read-change.js';
import { Workspace } from '../git/workspace.js';
import type { Range } from '../model/change.js';
import type { RankedFinding, Verification } from '../model/finding.js';
import { AgentCalls, jsonLines } from '../problems/agent-calls.js';
import type { SynthesisInput } from './input.js';
import { verifyFindings } from './verify.js';

const answerSchema = z.object({
  answer: z.string(),
  finding_is_wrong: z.boolean(),
  tells_of_vulnerability: z.boolean(),
});

const LONGEST = { question: 4000, answer: 6000 };
const MOST_FINDINGS = 20;

export interface Asked {
  range: Range;
  question: string;
  /** The finding that it is about. */
  finding: RankedFinding | undefined;
  /** The change's other open findings. */
  open: readonly RankedFinding[];
}

export interface Answered {
  answer: string;
  tellsOfVulnerability: boolean;
  /** Where the agent took the finding for wrong, the verifier's word on it. */
  verification?: Verification | undefined;
}

/** An agent that only reads answers. The verifier never sees the question, so nobody can talk it out of a finding. */
export async function answerQuestion(
  { git, agents, reporter, goal }: Pick<SynthesisInput, 'git' | 'agents' | 'reporter' | 'goal'>,
  { range, question, finding, open }: Asked,
): Promise<Answered> {
  const { head } = range;
  const agent = agents.claude ?? agents.codex;
  if (agent === undefined)
    throw new IronworksError('Forge has no key for either vendor, so no agent can answer.');
  const calls = new AgentCalls(agents, reporter);
  const workspace = new Workspace(git, head);
  try {
    const findings = (finding ? [finding] : open.slice(0, MOST_FINDINGS)).map(
      ({ severity, title, path, line, quote, failure, fix }) => ({
        severity,
        title,
        path,
        line,
        quote,
        failure,
        fix,
      }),
    );
    const result = await calls.ask(agent, 'question', {
      instructions: readPrompt('question'),
      prompt: [
        jsonLines('Question', [shorten(question, LONGEST.question)]),
        jsonLines(finding ? 'The finding' : 'Open findings', findings),
      ].join('\n\n'),
      schema: answerSchema,
      workspace: { path: await workspace.path(), access: 'read' },
    });
    if (!result.ok) throw new IronworksError(result.failure.message);
    const { answer, finding_is_wrong: isWrong, tells_of_vulnerability: tellsOfVulnerability } = result.answer;
    const verifications =
      finding && isWrong
        ? await verifyFindings(
            [finding],
            [],
            { change: await readChange(git, range, null), goal: (await goal?.()) ?? [], reviews: [] },
            { git, head, workspace, calls },
          )
        : undefined;
    return {
      answer: modelText(answer, LONGEST.answer),
      tellsOfVulnerability,
      verification: finding && verifications?.get(finding),
    };
  } finally {
    await workspace.dispose();
  }
}
