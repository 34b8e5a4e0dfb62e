import { webLinks } from '@ironworks/core/rfd/links.js';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { aRankedFinding } from '../../../../test/support/records.js';
import { TEXT_BYTES } from '../marker.js';
import { renderResults } from './fix-pull-request.js';

test('however much the tests print, every fix keeps the end of both outputs within one comment', () => {
  const line = fc.constantFrom('ok\n', '✔ 通過\n', '```\n', 'x');
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), line, (count, noise) => {
      const output = (ending: string): string => `${noise.repeat(8000 / noise.length)}\n${ending}`;
      const results = Array.from({ length: count }, (_, index) => ({
        ...({
          finding: aRankedFinding(),
          result: 'fixed',
          reason: 'It passes.',
          commit: 'a'.repeat(40),
        } as const),
        ...{ before: output(`red ${index}.`), after: output(`green ${index}.`) },
      }));
      const markdown = renderResults(results, webLinks(null));
      expect(Buffer.byteLength(markdown)).toBeLessThan(TEXT_BYTES);
      expect(markdown.match(/^(red|green) \d+\.$/gm)).toHaveLength(2 * count);
    }),
    { seed: 1, numRuns: 30 },
  );
});
