import { expect, test } from '@jest/globals';
import type { AgentSettings } from './agent.js';
import { type FailedRequest, requestFailure } from './failures.js';
import { Outage } from './outage.js';

const SETTINGS: AgentSettings = { vendor: 'claude', credential: { kind: 'api-key', value: 'key' } };
const OVERLOADED = { status: 529, detail: 'Overloaded' };
const REFUSED_CONNECTION = { status: null, detail: 'Connection refused' };

/** The pauses until the agent gives up on a request that always fails in this way. */
function pauses(request: FailedRequest, outage = new Outage(), start = 0): number[] {
  const taken: number[] = [];
  for (let now = start; ; ) {
    const pause = outage.pauseAfter(requestFailure(SETTINGS, request), now);
    if (pause === null) return taken;
    taken.push(pause);
    now += pause;
  }
}

const minutes = (seconds: number[]) => Math.floor(seconds.reduce((sum, each) => sum + each, 0) / 60);

test.each([
  [529, 'Overloaded'],
  [503, 'Selected model is at capacity. Please try a different model.'],
  [500, 'Internal server error'],
  [429, 'exceeded retry limit, last status: 429 Too Many Requests'],
  [429, 'Server is temporarily limiting requests (not your usage limit)'],
  [200, 'Selected model is at capacity. Please try a different model.'],
  [200, 'stream disconnected before completion'],
])('%d, %s: is tried for ten minutes, at least twice a minute', (status, detail) => {
  const taken = pauses({ status, detail });
  expect(minutes(taken)).toBe(10);
  expect(Math.max(...taken)).toBe(30);
  expect(taken.length).toBeLessThan(40);
});

test.each([
  [401, 'Invalid API key', 'credential'],
  [403, 'OAuth token has been revoked', 'credential'],
  [400, 'Credit balance is too low', 'quota'],
  [429, 'Quota exceeded. Check your plan and billing details.', 'quota'],
  [429, "You've hit your weekly limit · resets Monday", 'quota'],
  [403, 'Request not allowed', 'model'],
  [404, 'The model does not exist', 'model'],
  [400, 'Invalid prompt: your prompt was flagged', 'refusal'],
  [400, 'prompt is too long', 'limit'],
  [400, 'Could not connect the tools', 'unavailable'],
])('%d, %s: fails at once as %s', (status, detail, kind) => {
  expect(requestFailure(SETTINGS, { status, detail }).kind).toBe(kind);
  expect(pauses({ status, detail })).toEqual([]);
});

test('a pause is at least as long as the service asks', () => {
  expect(new Set(pauses({ status: 429, detail: '', retryAfterSeconds: 75 }))).toEqual(new Set([75]));
});

test('an address that never replied gets seconds, and one that did gets minutes', () => {
  const outage = new Outage();
  expect(minutes(pauses(REFUSED_CONNECTION, outage))).toBe(0);
  outage.end();
  expect(minutes(pauses(REFUSED_CONNECTION, outage, 100))).toBe(10);
});

test('later tasks do not wait for the same outage again, but do for the next', () => {
  const outage = new Outage();
  pauses(OVERLOADED, outage);
  expect(pauses(OVERLOADED, outage, 700)).toEqual([]);
  outage.end();
  expect(minutes(pauses(OVERLOADED, outage, 800))).toBe(10);
});
