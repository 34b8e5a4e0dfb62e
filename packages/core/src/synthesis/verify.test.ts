import { expect, test } from '@jest/globals';
import { aFinding } from '../../../../test/support/records.js';
import { classifier } from '../paths/classify.js';
import { needsVerifier } from './verify.js';

test.each([
  ['secret', 'high', true],
  ['secret', 'critical', false],
  ['stale-caller', 'high', false],
] as const)('whether the rule %s needs the verifier at %s', (rule, severity, expected) => {
  const circumstances = { mode: 'deep-mode', noisyClasses: [], classify: classifier() } as const;
  expect(needsVerifier(aFinding({ rule, severity }), circumstances)).toBe(expected);
});
