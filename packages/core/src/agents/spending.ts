import { sumOf } from '../base/collections.js';
import type { Usage } from '../model/usage.js';
import type { AgentFailure, AgentSettings, Effort } from './agent.js';
import { limitFailure } from './failures.js';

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
  /** The models whose cost is missing from `costUsd`. */
  readonly unpriced = new Set<string>();
  private estimated = false;
  /** A CLI can fall back to another model than the one that it was given. */
  readonly models = new Set<string>();
  private replied = false;
  private calledTool = false;

  usage(effort: Effort): Usage {
    const { inputTokens, cachedTokens, outputTokens, costUsd } = this;
    const models = [...this.models].map((name) => ({ name, effort }));
    return {
      inputTokens,
      cachedTokens,
      outputTokens,
      costUsd,
      ...(this.estimated && { estimated: true }),
      seconds: 0,
      models,
    };
  }

  countInput(tokens: number, cached: number): void {
    this.requestTokens = tokens;
    this.inputTokens += tokens;
    this.cachedTokens += cached;
  }

  /** For a CLI that names no price itself. */
  countEstimate(model: string, costUsd: number | null): void {
    if (costUsd === null) return void this.unpriced.add(model);
    this.costUsd = (this.costUsd ?? 0) + costUsd;
    this.estimated = true;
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

/** The spending caps of one agent, over all of its tasks, finished or running. */
export class Allowance {
  private readonly meters: Meter[] = [];

  constructor(private readonly settings: AgentSettings) {}

  newMeter(): Meter {
    const meter = new Meter();
    this.meters.push(meter);
    return meter;
  }

  get remainingUsd(): number | undefined {
    const { maxCostUsd } = this.settings;
    return maxCostUsd === undefined
      ? undefined
      : maxCostUsd - sumOf(this.meters, (meter) => meter.costUsd ?? 0);
  }

  /** Why no further request may be made, if so. */
  refusal(): AgentFailure | null {
    const { vendor, maxTokens = Infinity, maxCostUsd = Infinity } = this.settings;
    if (sumOf(this.meters, (meter) => meter.inputTokens + meter.outputTokens) >= maxTokens) {
      return limitFailure(vendor, 'max-tokens', maxTokens);
    }
    return (this.remainingUsd ?? Infinity) <= 0 ? limitFailure(vendor, 'max-cost', maxCostUsd) : null;
  }
}
