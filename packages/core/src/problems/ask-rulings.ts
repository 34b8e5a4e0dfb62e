import * as z from 'zod';
import type { Agent } from '../agents/agent.js';
import { readPrompt } from '../base/assets.js';
import { chunks } from '../base/collections.js';
import { modelText } from '../base/redact.js';
import type { Git } from '../git/git.js';
import type { Workspace } from '../git/workspace.js';
import type { Evidence, Finding, Severity } from '../model/finding.js';
import { SEVERITIES } from '../model/finding.js';
import { type AgentCalls, jsonLines } from './agent-calls.js';
import { codeAround, findEvidence, inRepository, readHeadFiles } from './head-files.js';

const FINDINGS_PER_CALL = 12;

export interface RulingContext {
  git: Git;
  head: string;
  workspace: Pick<Workspace, 'path'>;
  calls: AgentCalls;
}

export interface Question<Decision extends string> {
  /** Names both the brief and the stage. */
  name: 'verifier' | 'recheck';
  decisions: readonly [Decision, ...Decision[]];
  /** What the agent is told of a finding, beside its place and the code there. */
  describe(finding: Finding): object;
  /** What it is told once, ahead of these findings. */
  background?(findings: readonly Finding[]): Promise<string>;
}

export type Ruling<Decision> =
  | { decision: Decision; reason: string; evidence: Evidence | null; severity?: Severity }
  | { decision: null; reason: string };

/** Has an agent rule on each finding from the code, in batches, and checks its quotes. Gives a ruling for each. */
export async function askRulings<Decision extends string>(
  findings: readonly Finding[],
  question: Question<Decision>,
  agent: Agent,
  rulingContext: RulingContext,
): Promise<Ruling<Decision>[]> {
  const rulings = await Promise.all(
    chunks(findings, FINDINGS_PER_CALL).map((batch) => askBatch(batch, question, agent, rulingContext)),
  );
  return rulings.flat();
}

async function askBatch<Decision extends string>(
  findings: readonly Finding[],
  { name, decisions, describe, background }: Question<Decision>,
  agent: Agent,
  { git, head, workspace, calls }: RulingContext,
): Promise<Ruling<Decision>[]> {
  const paths = findings.map(({ path }) => path);
  const [files, folder] = await Promise.all([readHeadFiles(git, head, paths), workspace.path()]);
  const items = findings.map((finding, index) => {
    const { title, path, line, quote } = finding;
    return {
      number: index + 1,
      title,
      path,
      line,
      quote,
      ...describe(finding),
      ...codeAround(files, finding),
    };
  });
  const ruling = z.object({
    number: z.int(),
    path: z.string().nullable(),
    quote: z.string(),
    reason: z.string(),
    decision: z.enum(decisions),
  });
  const rated = ruling.extend({ severity: z.enum(SEVERITIES).nullish() });
  const answerSchema: z.ZodType<z.output<typeof rated>> = name === 'verifier' ? rated : ruling;
  const result = await calls.ask(agent, name, {
    instructions: readPrompt(name),
    prompt: [await background?.(findings), jsonLines('To decide', items)].filter(Boolean).join('\n\n'),
    schema: z.object({ rulings: z.array(answerSchema) }),
    workspace: { path: folder, access: 'read' },
  });
  if (!result.ok)
    return findings.map(() => ({ decision: null, reason: `The ${name} failed. ${result.failure.message}` }));

  const answers = result.answer.rulings.map((answer) => inRepository(answer, folder));
  const cited = await readHeadFiles(
    git,
    head,
    answers.map(({ path }) => path),
  );
  return findings.map(({ line }, index) => {
    const answer = answers.find(({ number }) => number === index + 1);
    if (answer === undefined) return { decision: null, reason: `The ${name} gave no answer for it.` };
    const evidence = findEvidence(cited, answer, line);
    const { decision, reason, severity } = answer;
    return {
      decision: decision as Decision,
      reason: modelText(reason),
      evidence,
      ...(severity && { severity }),
    };
  });
}
