import { readFileSync } from 'node:fs';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { coversBranch } from './branch-filter.js';
import { branchTestIn, pushedBranchTest, withBranchTest, withReviewer } from './conditions.js';
import { parseEditable, printEditable } from './editable-yaml.js';

function isLeftToPushes(branches: string[], branch: string): boolean {
  const expression = new Parser(
    new Lexer(pushedBranchTest({ branches })).lex().tokens,
    ['github'],
    [],
  ).parse();
  const contexts = JSON.parse(JSON.stringify({ github: { head_ref: branch } }), data.reviver);
  return new Evaluator(expression, contexts).evaluate().coerceString() === 'true';
}

const joined = (...parts: string[]) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((each) => each.join(''));
const lists = (pattern: fc.Arbitrary<string>) =>
  fc.array(
    fc.tuple(fc.constantFrom('', '', '!'), pattern).map((each) => each.join('')),
    { maxLength: 4 },
  );
const branch = joined('a', 'b', '/', "'", '+', ')');

test('no pull request is left to pushes that start nothing', () => {
  const pattern = joined('a', 'b', 'A', '/', '*', '**', 'a?', 'b+', '[ab]', '\\+', "'", ')');
  fc.assert(
    fc.property(
      lists(pattern),
      branch,
      (patterns, name) => !isLeftToPushes(patterns, name) || coversBranch(patterns, name),
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test('names and prefixes are matched exactly, and the test is found again in a condition', () => {
  const pattern = fc.tuple(joined('a', 'b', '/', '\\+', "'", ')'), fc.constantFrom('', '**'));
  const condition = "!(github.head_ref == 'own') && (github.event_name != 'pull_request' || (a && !(false)))";
  fc.assert(
    fc.property(lists(pattern.map((each) => each.join(''))), branch, (branches, name) => {
      expect(isLeftToPushes(branches, name)).toBe(coversBranch(branches, name));
      const written = withBranchTest(condition, { branches });
      expect(branchTestIn(written)).toBe(pushedBranchTest({ branches }));
      expect(withBranchTest(written, undefined)).toBe(condition);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a push that a path filter may leave out is not relied on', () => {
  expect(pushedBranchTest({ branches: ['main'], paths: ['src/**'] })).toBe('false');
});

test('forge keeps the reviewer that it names while that is there', () => {
  const condition = "github.event.workflow.name == 'One'";
  expect(withReviewer(condition, ['One', 'Two'])).toBe(condition);
  expect(withReviewer(condition, ["Jo's $&"])).toBe("github.event.workflow.name == 'Jo''s $&'");
});

test.each(['hammer-review', 'anvil-review', 'forge-synthesis'])('%s prints as it was written', (name) => {
  const text = readFileSync(`action-templates/${name}.yml`, 'utf8');
  expect(printEditable(parseEditable(text))).toBe(text);
});
