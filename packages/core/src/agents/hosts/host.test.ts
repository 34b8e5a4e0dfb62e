import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readLines } from './host.js';

test('lines come out whole, wherever the bytes were cut', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'é', '🔨', '\n', '\r', '\u2028') });
  const property = fc.asyncProperty(text, fc.nat(), async (whole, position) => {
    const bytes = Buffer.from(whole);
    const cut = position % (bytes.length + 1);
    const lines: string[] = [];
    const stream = Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)], { objectMode: false });
    await readLines(stream, (line) => lines.push(line));
    expect(lines).toEqual(whole.split('\n').filter(Boolean));
  });
  await fc.assert(property, { seed: 1 });
});
