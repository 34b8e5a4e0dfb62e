import { sumOf } from '../base/collections.js';
import type { AgentFailure, AgentSettings } from './agent.js';
import { limitFailure } from './failures.js';
import { Meter } from './meter.js';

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
