import { expect, test } from '@jest/globals';
import { exactSuggestion } from './suggestion.js';

const FILE = [
  'function share(total, size) {',
  '  if (total) {',
  '    log(total);',
  '    return total / size;',
  '  }',
  '}',
  'note("caf\ufffd");',
];
const FIX = '    return total / (size || 1);';
const GUARDED = '    if (size) {\n      return total / size;\n    }';

test.each([
  ['is kept where it fits', 4, FIX, FIX],
  ['keeps a bracket that it opened itself', 4, GUARDED, GUARDED],
  ['loses the line above', 4, `    log(total);\n${FIX}`, FIX],
  ['loses the brackets below', 4, `${FIX}\n  }\n}`, FIX],
  ['loses all that is around it', 4, `  if (total) {\n    log(total);\n${GUARDED}\n  }`, GUARDED],
  ['is dropped if a repeated bracket is indented otherwise', 4, `${FIX}\n    }`, null],
  ['is dropped if it holds a neighbour elsewhere', 4, `    check();\n    log(total);\n${FIX}`, null],
  ['is dropped if it closes a block that the quote leaves open', 2, '  if (size) { log(size); }', null],
  ['is dropped if it only repeats', 4, '    log(total);\n    return total / size;', null],
  ['is dropped over bytes that did not decode', 7, 'note("café", 1);', null],
])('a suggestion %s', (_, line, suggestion, expected) => {
  expect(exactSuggestion({ quote: FILE[line - 1], suggestion }, FILE, { line, endLine: line })).toBe(
    expected,
  );
});

test('a line is no repeat where the quote itself equals its neighbour', () => {
  const file = ['next();', 'next();', 'done();'];
  const reported = { quote: 'next();', suggestion: 'check();\nnext();' };
  expect(exactSuggestion(reported, file, { line: 1, endLine: 1 })).toBe(reported.suggestion);
});
