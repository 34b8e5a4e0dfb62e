import * as z from 'zod';
import { AGENT_NAMES } from '../agents/agent.js';
import { readPrompt } from '../base/assets.js';
import { modelText } from '../base/redact.js';
import { pairFindings } from '../match/pair-findings.js';
import { bySeverity, type Finding, isBlocking, isSecurityClass } from '../model/finding.js';
import { isGrave } from '../model/verdict.js';
import { type AgentCalls, agentOf, jsonLines } from '../problems/agent-calls.js';
import { isSensitive } from '../rfd/seal.js';

/** These bound the call on a review with hundreds of findings. The matcher's answer holds for further pairs. */
const MOST_PAIRS = 60;
const MOST_FINDINGS_SUMMARISED = 30;

const answerSchema = z.object({
  pairs: z.array(z.object({ pair: z.int(), same: z.boolean() })),
  summary: z.string(),
});
type Answer = z.infer<typeof answerSchema>;

interface MergeInput {
  hammer: readonly Finding[];
  anvil: readonly Finding[];
  /** What the reviewers said of the change as a whole. */
  summaries: readonly string[];
  calls: AgentCalls;
}

export interface MergedReviews {
  findings: Finding[];
  /** Null when no model wrote one: a summary alone is not worth a call. */
  summary: string | null;
}

/** Indexes into hammer's findings and anvil's. */
interface Link {
  a: number;
  b: number;
}

/** Merges the two reviews. The matcher decides, and hammer's agent settles the pairs that it is unsure of. */
export async function mergeReviews(input: MergeInput): Promise<MergedReviews> {
  const { hammer, anvil } = input;
  const { same, unsure } = pairFindings(hammer, anvil);
  const doubts = unsure.toSorted((x, y) => y.similarity - x.similarity).slice(0, MOST_PAIRS);
  const answer = await askForge(input, doubts);
  return {
    findings: mergeFindings(hammer, anvil, overrule(same, doubts, answer?.pairs ?? [])),
    summary: modelText(answer?.summary ?? '') || null,
  };
}

/**
 * The model can only say yes or no to a pair that it was asked about, and a yes never joins a finding that has a
 * partner already. So it cannot invent a finding, or fold two of one reviewer into one.
 */
export function overrule(same: readonly Link[], doubts: readonly Link[], rulings: Answer['pairs']): Link[] {
  const answers = new Map(rulings.map((ruling) => [ruling.pair - 1, ruling.same]));
  const parted = doubts.filter((_, index) => answers.get(index) === false);
  const links = same.filter(({ a, b }) => !parted.some((link) => link.a === a && link.b === b));
  for (const link of doubts.filter((_, index) => answers.get(index))) {
    if (!links.some(({ a, b }) => a === link.a || b === link.b)) links.push(link);
  }
  return links;
}

async function askForge(
  { hammer, anvil, summaries, calls }: MergeInput,
  doubts: readonly Link[],
): Promise<Answer | null> {
  if (doubts.length === 0) return null;
  const standIn = 'so the text matcher merged the findings and the summary is a plain one';
  const agent = agentOf(calls.agents, 'hammer');
  if (agent === undefined) {
    calls.notes.push(`Forge ran without Claude Code, ${standIn}.`);
    return null;
  }
  const findings = [
    ...describe('H', hammer, new Set(doubts.map(({ a }) => a))),
    ...describe('A', anvil, new Set(doubts.map(({ b }) => b))),
  ];
  const pairs = doubts.map(({ a, b }, index) => ({ pair: index + 1, findings: [`H${a + 1}`, `A${b + 1}`] }));
  const result = await calls.ask(agent, 'match and summarise', {
    instructions: readPrompt('forge'),
    prompt: [
      jsonLines('Reviewers on the change', summaries),
      jsonLines('Findings', findings),
      jsonLines('Pairs', pairs),
    ].join('\n\n'),
    schema: answerSchema,
  });
  if (result.ok) return result.answer;
  calls.notes.push(
    `Forge's call to ${AGENT_NAMES[agent.vendor]} failed, ${standIn}. ${result.failure.message}`,
  );
  return null;
}

/** A title is enough for the summary; only a finding in doubt is given whole. */
function describe(prefix: string, findings: readonly Finding[], inDoubt: ReadonlySet<number>): object[] {
  return findings.flatMap(({ severity, title, path, line, quote, failure }, index) => {
    const brief = { id: `${prefix}${index + 1}`, severity, title, path, line };
    if (inDoubt.has(index)) return [{ ...brief, quote, failure }];
    return index < MOST_FINDINGS_SUMMARISED ? [brief] : [];
  });
}

/** One finding for each group of linked ones. Every input finding ends in exactly one group. */
export function mergeFindings(
  hammer: readonly Finding[],
  anvil: readonly Finding[],
  links: readonly Link[],
): Finding[] {
  const groups = [...hammer, ...anvil].map((finding) => [finding]);
  const groupAt = groups.map((_, index) => index);
  const rootOf = (index: number): number => {
    const parent = groupAt[index] ?? index;
    return parent === index ? index : rootOf(parent);
  };
  for (const { a, b } of links) {
    const [kept, joined] = [rootOf(a), rootOf(hammer.length + b)].sort((x, y) => x - y) as [number, number];
    if (kept === joined) continue;
    groups[kept]?.push(...(groups[joined]?.splice(0) ?? []));
    groupAt[joined] = kept;
  }
  return groups.flatMap(mergeGroup);
}

/** The most severe account speaks for the group, at the place of a located one. */
function mergeGroup(group: Finding[]): Finding[] {
  const isLocated = (finding: Finding): boolean => finding.line !== null;
  const ranked = group.toSorted((a, b) => bySeverity(a, b) || Number(isLocated(b)) - Number(isLocated(a)));
  const [lead] = ranked;
  if (lead === undefined) return [];
  const { path, line, endLine, quote, suggestion } =
    ranked.find(isLocated) ?? ranked.find((finding) => finding.path) ?? lead;
  // A serious security problem stays one, though the other reviewer filed it under another class.
  const { class: findingClass } = ranked.find(isSensitive) ?? ranked.find(isGrave) ?? lead;
  const sources = group.flatMap((finding) => finding.sources);
  const merged = { ...lead, class: findingClass, path, line, endLine, quote, suggestion, sources };
  // One may have seen how bad it is, and the other that it is about security.
  const isHalfSeen =
    isBlocking(lead.severity) &&
    !isSensitive(merged) &&
    group.some((finding) => isSecurityClass(finding.class));
  return [isHalfSeen ? { ...merged, confidential: true } : merged];
}
