import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { namedFinding, parseCommand } from './parse.js';

const RUNS = { seed: 1, numRuns: 500 };
const names = fc.constantFrom('dismiss', 'accept', 'ask');
const lineEnds = fc.constantFrom('\n', '\r\n');
const prose = fc.string({ unit: fc.constantFrom('a', 'é', '😀', ' ', '\n', '*', '@bob', 'see /ironworks ') });
const anything = fc.string({
  unit: fc.constantFrom('a', '😀', ' ', '\n', '`', '```', '~~~', '<!--', '-->', '> ', '/ironworks ', 'ask '),
});

test('a command on a line of its own is found after any prose, with its words as they were written', () => {
  const property = fc.property(prose, names, anything, lineEnds, (before, name, rest, end) => {
    const words = `why ${rest}`.trim();
    const body = `${before}\n<!-- 😀 -->\n/Ironworks ${name} ${words}`.replaceAll('\n', end);
    expect(parseCommand(body)).toEqual({ name, words });
  });
  fc.assert(property, RUNS);
});

test('a command that is quoted, hidden or shown as code is none', () => {
  const wrappers = fc.constantFrom(
    (line) => `> ${line}`,
    (line) => `    ${line}`,
    (line) => `\`${line}\``,
    (line) => `<!--\n${line}\n-->`,
    (line) => `<!--\n${line}`,
    (line) => `\`\`\`sh\n${line}\n\`\`\``,
    (line) => `~~~\n\`\`\`\n${line}`,
    (line) => `\`\`\`\`md\n\`\`\`\n${line}\n\`\`\`\n\`\`\`\``,
    (line) => `\`\`\`\n\`\`\`sh\n${line}\n\`\`\``,
  );
  const property = fc.property(prose, wrappers, names, lineEnds, (before, wrap, name, end) => {
    expect(parseCommand(`${before}\n${wrap(`/ironworks ${name} it`)}`.replaceAll('\n', end))).toBeNull();
  });
  fc.assert(property, RUNS);
});

test('whatever a comment holds, the words of its command are the end of it', () => {
  const property = fc.property(anything, (body) => {
    const command = parseCommand(body);
    return (
      command === null ||
      !('words' in command) ||
      (command.words !== '' && body.trimEnd().endsWith(command.words))
    );
  });
  fc.assert(property, RUNS);
});

test.each([
  ['/ironworks review', { name: 'review', deep: false }],
  ['/ironworks review deep, please', { name: 'review', deep: true }],
  ['/ironworks review\n\nDeep links changed.', { name: 'review', deep: false }],
  ['/ironworks', { name: 'help', problem: '' }],
  ['/ironworks approve', { name: 'help', problem: 'There is no command "approve".' }],
  ['/ironworks accept', { name: 'help', problem: 'Say why, after "accept".' }],
  [`/ironworks ask ${'a'.repeat(2001)}`, { name: 'help', problem: 'Use at most 2000 characters.' }],
  ['/ironworks-rfd is the branch', null],
])('case %#', (body, command) => expect(parseCommand(body)).toEqual(command));

test('an id is split off where it names a finding, and a word that looks like one stays a word', () => {
  const problems = [{ ids: ['abcd123456'] }, { ids: ['abcd999999'] }] as never;
  expect(namedFinding('`abcd12`: wrong', problems)).toMatchObject({ named: [problems[0]], rest: 'wrong' });
  expect(namedFinding('abcd wrong', problems).named).toHaveLength(2);
  expect(namedFinding('dead code', problems)).toEqual({ named: [], rest: 'dead code' });
  expect(namedFinding('0123456789 wrong', problems)).toMatchObject({ named: [], id: '0123456789' });
});
