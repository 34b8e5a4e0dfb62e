import { tryParseJson } from '../../base/json.js';
import { answerFailure } from '../answer.js';
import { type AgentOutcome, type AgentRun, messageFor, type Transcript } from '../driver.js';
import { crashFailure, limitFailure, type RunFailure, requestFailure } from '../failures.js';
import type { Meter } from '../spending.js';

const ANSWER_TOOL = 'StructuredOutput';
/** The author of Claude Code's own messages about errors. */
const NO_MODEL = '<synthetic>';
/** Claude Code obeys a `retry-after` of up to a minute. At a longer one it gives up at once, and does not name it. */
const LONG_RETRY_AFTER_SECONDS = 75;

interface TokenCounts {
  input_tokens?: number;
  cache_read_input_tokens?: number;
  cache_creation_input_tokens?: number;
  output_tokens?: number;
}

type ApiEvent =
  | { type: 'message_start'; message: { model?: string; usage?: TokenCounts } }
  | { type: 'content_block_start'; content_block: { type: string; name?: string } }
  | { type: 'message_delta'; usage?: TokenCounts };

type Event =
  Result | { type: 'stream_event'; event: ApiEvent } | { type: 'system'; subtype: string } | Message;

type Message =
  | { type: 'assistant'; message: { model?: string; content: { name?: string; input?: unknown }[] } }
  | { type: 'user'; message: { role: 'user'; content: unknown } };

interface Result {
  type: 'result';
  subtype: string;
  is_error: boolean;
  terminal_reason?: string;
  api_error_status?: number | null;
  result?: string;
  errors?: string[];
  structured_output?: unknown;
  total_cost_usd?: number;
  usage?: TokenCounts;
}

export function claudeMessage(run: AgentRun): string {
  return messageFor(run, 'A turn can make several tool calls.');
}

export class ClaudeTranscript implements Transcript {
  private result: Result | undefined;
  /** The answer in the model's latest message, if it held one. */
  private offered: unknown;
  private hasRetried = false;
  private readonly messages: Message[] = [];
  private readonly complaints: string[] = [];

  constructor(
    private readonly run: AgentRun,
    private readonly meter: Meter,
  ) {}

  /** In the form of a saved session. Claude Code's own would lie in the home folder of a user with a login. */
  get conversation(): string {
    const earlier = this.run.conversation?.split('\n') ?? [];
    const opening = { type: 'user', message: { role: 'user', content: claudeMessage(this.run) } };
    const entries = [opening, ...this.messages].map((entry, index) => {
      const place = earlier.length + index;
      const chain = { uuid: `m${place}`, parentUuid: place > 0 ? `m${place - 1}` : null };
      return JSON.stringify({ ...entry, ...chain, timestamp: new Date().toISOString() });
    });
    return [...earlier, ...entries].join('\n');
  }

  stdout(line: string): void {
    const event = tryParseJson<Event>(line);
    if (event?.type === 'stream_event') this.count(event.event);
    if (event?.type === 'system' && event.subtype === 'api_retry') this.hasRetried = true;
    if (event?.type === 'user') this.messages.push({ type: event.type, message: event.message });
    if (event?.type === 'assistant') {
      if (event.message.model !== NO_MODEL) this.messages.push({ type: event.type, message: event.message });
      this.offered = event.message.content.find(({ name }) => name === ANSWER_TOOL)?.input;
    }
    if (event?.type !== 'result') return;
    this.result = event;
    this.meter.costUsd = event.total_cost_usd ?? null;
    // The totals include requests that were not streamed, but not one that was interrupted.
    this.meter.inputTokens = Math.max(this.meter.inputTokens, inputTokens(event.usage));
    this.meter.outputTokens = Math.max(this.meter.outputTokens, event.usage?.output_tokens ?? 0);
  }

  stderr(line: string): void {
    this.complaints.push(line);
  }

  outcome(exitCode: number): AgentOutcome<string> {
    const { result } = this;
    if (!result) return { failure: crashFailure('claude', exitCode, this.complaints.join('\n')) };
    // Claude Code drops an answer whose own request crossed the cap, though it is paid for.
    if (result.subtype === 'error_max_budget_usd' && this.offered)
      return { answer: JSON.stringify(this.offered) };
    // Neither the exit code nor the subtype tells success: both can be fine after an API error or a reply in prose.
    if (result.is_error !== false) return { failure: this.failureOf(result) };
    if (result.structured_output === undefined) return { failure: answerFailure('claude', 'it is prose') };
    return { answer: JSON.stringify(result.structured_output) };
  }

  private count(event: ApiEvent): void {
    if (event.type === 'message_start') {
      this.meter.startTurn();
      const { model, usage } = event.message;
      this.hasRetried = false;
      this.meter.countInput(inputTokens(usage), usage?.cache_read_input_tokens ?? 0);
      if (model) this.meter.models.add(model);
    } else if (event.type === 'content_block_start') {
      const { type, name } = event.content_block;
      if (type === 'tool_use' && name !== ANSWER_TOOL) this.meter.callTool();
    } else if (event.type === 'message_delta') {
      this.meter.outputTokens += event.usage?.output_tokens ?? 0;
      this.meter.endTurn();
    }
  }

  private failureOf(result: Result): RunFailure {
    const { settings, maxTurns } = this.run;
    switch (result.subtype) {
      case 'error_max_turns':
        return limitFailure('claude', 'max-turns', maxTurns);
      case 'error_max_budget_usd':
        return limitFailure('claude', 'max-cost', settings.maxCostUsd ?? 0);
      case 'error_max_structured_output_retries':
        return answerFailure('claude', 'every try broke it');
      default: {
        const detail = result.result || result.errors?.join('; ') || result.terminal_reason || 'nothing';
        const status = result.api_error_status ?? null;
        const retryAfterSeconds = status === 429 && !this.hasRetried ? LONG_RETRY_AFTER_SECONDS : undefined;
        return requestFailure(settings, { status, detail, retryAfterSeconds });
      }
    }
  }
}

function inputTokens(usage: TokenCounts = {}): number {
  return (
    (usage.input_tokens ?? 0) +
    (usage.cache_read_input_tokens ?? 0) +
    (usage.cache_creation_input_tokens ?? 0)
  );
}
