import { tryParseJson } from '../../base/json.js';
import type { AgentFailure } from '../agent.js';
import { answerFailure } from '../answer.js';
import type { AgentOutcome, AgentRun, Transcript } from '../driver.js';
import { crashFailure, limitFailure, type RunFailure, requestFailure } from '../failures.js';
import { estimatedCost } from '../prices.js';
import type { Meter } from '../spending.js';
import { SANDBOX_ERROR, sandboxAdvice } from './sandbox.js';

type Item =
  | { type: 'agent_message'; text: string }
  | { type: 'command_execution'; aggregated_output: string; exit_code: number | null };

type Event =
  | { type: 'item.completed'; item: Item }
  | { type: 'thread.started'; thread_id: string }
  | { type: 'turn.completed' }
  | { type: 'turn.failed'; error: { message: string } };

const LOG_LINE = /^\S+ +INFO .*?codex_otel\.trace_safe: (?:event\.name="codex\.(\w+)")?/;

export class CodexTranscript implements Transcript {
  fault: RunFailure | undefined;
  /** The id of Codex's own session. */
  conversation: string | undefined;
  private lastMessage: string | undefined;
  private lastStatus: number | null = null;
  private commandDenied = false;
  private ending: Extract<Event, { type: `turn.${string}` }> | undefined;
  private readonly complaints: string[] = [];

  constructor(
    private readonly run: AgentRun,
    private readonly meter: Meter,
    private readonly probeSandbox: () => Promise<string | null>,
  ) {}

  stdout(line: string): void {
    const event = tryParseJson<Event>(line);
    if (event?.type === 'turn.completed' || event?.type === 'turn.failed') this.ending = event;
    if (event?.type === 'thread.started') this.conversation = event.thread_id;
    if (event?.type !== 'item.completed') return;
    const { item } = event;
    if (item.type === 'agent_message') this.lastMessage = item.text;
    if (item.type === 'command_execution' && item.exit_code !== 0) this.checkSandbox(item.aggregated_output);
  }

  stderr(line: string): void {
    const logged = LOG_LINE.exec(line);
    if (logged) {
      this.commandDenied ||= logged[1] === 'sandbox_outcome';
      this.count(logged[1], line);
    } else {
      this.complaints.push(line);
      this.checkSandbox(line);
    }
  }

  async outcome(exitCode: number): Promise<AgentOutcome<string>> {
    const { ending, lastMessage } = this;
    if (!ending) return { failure: crashFailure('codex', exitCode, this.complaints.join('\n')) };
    if (ending.type === 'turn.failed') {
      return {
        failure: requestFailure(this.run.settings, { status: this.lastStatus, detail: ending.error.message }),
      };
    }
    // A denied command leaves no event, so only a probe tells a broken sandbox from one that did its job.
    // It may have been denied in an earlier run.
    const { conversation, task } = this.run;
    const isInDoubt = this.commandDenied || (conversation !== undefined && task.workspace !== undefined);
    const error = isInDoubt && (await this.probeSandbox());
    if (error) return { failure: sandboxFailure(error) };
    return lastMessage === undefined
      ? { failure: answerFailure('codex', 'it is empty') }
      : { answer: lastMessage };
  }

  /** Codex has no turn limit of its own. */
  private count(event: string | undefined, line: string): void {
    const { meter } = this;
    const field = (name: string): number => Number(new RegExp(` ${name}=(\\d+)`).exec(line)?.[1] ?? 0);
    if (event === 'api_request') {
      meter.startTurn();
      this.lastStatus = field('http.response.status_code') || null;
    } else if (event === 'tool_call_received') {
      meter.callTool();
    } else if (event === 'sse_event' && line.includes(' input_token_count=')) {
      const model = / model=(\S+)/.exec(line)?.[1];
      const tokens = {
        input: field('input_token_count'),
        cached: field('cached_token_count'),
        written: field('cache_write_token_count'),
        output: field('output_token_count'),
      };
      if (model) {
        meter.models.add(model);
        meter.countEstimate(model, estimatedCost(model, tokens, this.run.settings.prices));
      }
      meter.countInput(tokens.input, tokens.cached);
      meter.outputTokens += tokens.output;
      meter.endTurn();
    }
    if (meter.wantsAnotherTurn && meter.turns >= this.run.turnsLeft) {
      this.fault ??= limitFailure('codex', 'max-turns', this.run.maxTurns);
    }
  }

  private checkSandbox(output: string): void {
    const error = SANDBOX_ERROR.exec(output)?.[0];
    if (error) this.fault ??= sandboxFailure(error);
  }
}

/** When its sandbox breaks, Codex carries on, reads nothing, and still ends as a success. */
function sandboxFailure(error: string): AgentFailure {
  const message = `Codex's sandbox failed, so it could not read the code. ${sandboxAdvice(error)} It said: ${error}`;
  return { kind: 'sandbox', message };
}
