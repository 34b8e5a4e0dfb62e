import type { RunFailure } from './failures.js';

export const PATIENCE_MINUTES = 10;
/** An address that has never replied is more likely wrong than down. */
const PATIENCE_UNHEARD_SECONDS = 5;
const PAUSE_SECONDS = { least: 1, most: 30 };

/**
 * How long an agent's service has been failing. It is one for all tasks, so that a service that stays down costs
 * one wait and not one for each. Times are in seconds.
 */
export class Outage {
  /** The latest failure, while the outage lasts. */
  failure: RunFailure | undefined;
  private since: number | undefined;
  private heard = false;

  /** The model replied. */
  end(): void {
    this.failure = undefined;
    this.since = undefined;
    this.heard = true;
  }

  /** How long to wait before the next try. Null when waiting does not help, or has not. */
  pauseAfter(failure: RunFailure, now: number): number | null {
    if (!failure.outage) return null;
    const { heard, retryAfterSeconds = 0 } = failure.outage;
    this.failure = failure;
    this.since ??= now;
    this.heard ||= heard;
    const lasted = now - this.since;
    if (lasted >= (this.heard ? PATIENCE_MINUTES * 60 : PATIENCE_UNHEARD_SECONDS)) return null;
    return Math.max(retryAfterSeconds, PAUSE_SECONDS.least, Math.min(lasted / 3, PAUSE_SECONDS.most));
  }
}
