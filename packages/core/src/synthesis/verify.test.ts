import { expect, test } from '@jest/globals';
import { aFinding } from '../../../../test/support/records.js';
import { needsVerifier } from './verify.js';

test.each([
  ['secret', 'high', true],
  ['secret', 'critical', false],
  ['stale-caller', 'high', false],
] as const)('whether the rule %s needs the verifier at %s', (rule, severity, expected) => {
  expect(needsVerifier(aFinding({ rule, severity }), 'deep-mode', [])).toBe(expected);
});
