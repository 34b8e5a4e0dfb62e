import type { Usage } from '../model/usage.js';
import type { Effort } from './agent.js';

/** What one run of a CLI has spent so far, as its transcript tells. */
export class Meter {
  /** Finished requests to the model. */
  turns = 0;
  toolCalls = 0;
  inputTokens = 0;
  cachedTokens = 0;
  outputTokens = 0;
  /** The input of the latest request. */
  requestTokens = 0;
  costUsd: number | null = null;
  /** A CLI can fall back to another model than the one that it was given. */
  readonly models = new Set<string>();
  private replied = false;
  private calledTool = false;

  usage(effort: Effort): Usage {
    const { inputTokens, cachedTokens, outputTokens, costUsd } = this;
    const models = [...this.models].map((name) => ({ name, effort }));
    return { inputTokens, cachedTokens, outputTokens, costUsd, seconds: 0, models };
  }

  countInput(tokens: number, cached: number): void {
    this.requestTokens = tokens;
    this.inputTokens += tokens;
    this.cachedTokens += cached;
  }

  startTurn(): void {
    this.replied = false;
    this.calledTool = false;
  }

  callTool(): void {
    this.calledTool = true;
    this.toolCalls += 1;
  }

  endTurn(): void {
    this.turns += 1;
    this.replied = true;
  }

  /** The moment to stop an agent: nothing that is paid for is lost, and it is about to spend more. */
  get wantsAnotherTurn(): boolean {
    return this.replied && this.calledTool;
  }
}
