import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { alternation } from './search.js';

test('an alternation matches its words and no others', () => {
  const word = fc.stringMatching(/^[ab_]{1,4}$/);
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 1 }), word, (words, other) => {
      const pattern = new RegExp(`^${alternation(words)}$`);
      expect([...words, other].filter((one) => !pattern.test(one))).toEqual(
        words.includes(other) ? [] : [other],
      );
    }),
    { seed: 1 },
  );
});
