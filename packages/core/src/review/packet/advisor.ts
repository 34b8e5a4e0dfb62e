import { sumOf } from '../../base/collections.js';
import { counted } from '../../base/words.js';
import type { Reviewer } from '../../model/mode.js';
import type { ReviewContext } from './gather.js';
import type { Packet } from './packet.js';
import { tokensIn } from './quoting.js';

export interface WrittenPacket extends Pick<Packet, 'tokens' | 'trimmed'> {
  reviewer: Reviewer;
  pass: string;
}

/** One run, as the history keeps it. */
export interface Measurement {
  tokens: number;
  /** What the same reviewers would read without packets. */
  baseline_tokens: number;
  percent_saved: number;
  violations: number;
}

export interface Recommendation {
  action: 'trim-budget-violation' | 'context-trimmed' | 'improve-compaction' | 'context-healthy';
  reason: string;
}

export type Trend =
  | { status: 'insufficient-history' }
  | {
      status: 'compared';
      /** How many earlier runs there are. The deltas are against the last. */
      runs: number;
      token_delta: number;
      percent_saved_delta: number;
      violation_delta: number;
    };

const LOW_SAVING_PERCENT = 20;
const HEALTHY_SAVING_PERCENT = 50;
/** Below this, a poor saving costs too little to mention. */
const LEAST_TOKENS_TO_ADVISE = 2000;

/** What one reviewer would read by itself: the diff, and in whole each changed file and each file that a packet quotes. */
export function baselineTokens({ analysis, background, surroundings }: ReviewContext): number {
  const files = new Map<string, string>();
  for (const { path, text } of [...background.conventions, ...background.contextFiles, ...background.docs]) {
    files.set(path, text);
  }
  for (const { caller } of surroundings.uses)
    files.set(caller.path, surroundings.texts.get(caller.path) ?? '');
  for (const { file, after } of analysis.files) {
    if (after && file.status !== 'added') files.set(file.path, after.text);
  }
  const diff = analysis.files.flatMap(({ file }) => file.hunks.map((hunk) => hunk.lines.join('\n')));
  return Math.ceil(sumOf([...files.values(), ...diff], tokensIn));
}

export function measure(
  packets: readonly WrittenPacket[],
  baselineOfOne: number,
  budget: number,
): Measurement {
  const tokens = sumOf(packets, (packet) => packet.tokens);
  const baseline = baselineOfOne * new Set(packets.map(({ reviewer }) => reviewer)).size;
  return {
    tokens,
    baseline_tokens: baseline,
    percent_saved: baseline === 0 ? 0 : Math.round((1 - tokens / baseline) * 100),
    violations: packets.filter((packet) => packet.tokens > budget).length,
  };
}

export function advise(
  packets: readonly WrittenPacket[],
  run: Measurement,
  budget: number,
): Recommendation[] {
  const advice: Recommendation[] = [];
  if (run.violations > 0) {
    const largest = packets.reduce((most, { tokens }) => Math.max(most, tokens), 0);
    advice.push({
      action: 'trim-budget-violation',
      reason: `The budget of ${counted(budget, 'token')} is too small for ${counted(run.violations, 'packet')}, even with all context trimmed. Raise it to ${largest}, review fewer commits at once, or shorten prompt_append and path_rules.`,
    });
  }
  const trimmed = new Set(packets.flatMap((packet) => packet.trimmed));
  if (trimmed.size > 0) {
    advice.push({
      action: 'context-trimmed',
      reason: `Trimmed to fit: ${[...trimmed].join(', ')}. Raise context_budget_tokens to send more.`,
    });
  }
  if (run.percent_saved < LOW_SAVING_PERCENT && run.tokens >= LEAST_TOKENS_TO_ADVISE) {
    advice.push({
      action: 'improve-compaction',
      reason: `The packets save less than ${LOW_SAVING_PERCENT}% over reading the files. That is usual for new or high-risk files; otherwise shorten context_files, or list generated paths in routing.generated.`,
    });
  } else if (run.percent_saved >= HEALTHY_SAVING_PERCENT && run.violations === 0) {
    advice.push({
      action: 'context-healthy',
      reason: 'The packets are within the budget and save at least half.',
    });
  }
  return advice;
}

export function trendOf(earlier: readonly Measurement[], run: Measurement): Trend {
  const last = earlier.at(-1);
  if (last === undefined) return { status: 'insufficient-history' };
  return {
    status: 'compared',
    runs: earlier.length,
    token_delta: run.tokens - last.tokens,
    percent_saved_delta: run.percent_saved - last.percent_saved,
    violation_delta: run.violations - last.violations,
  };
}
