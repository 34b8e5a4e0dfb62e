import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { TestRepository, temporaryFolder } from '../../../../test/support/repository.js';
import { UsageError } from '../base/errors.js';
import { Git } from '../git/git.js';
import { PROMPT_CONFIG_PATH } from './files.js';
import { localPromptConfig, parsePromptConfig, parseSynthesisConfig, promptConfigForRange } from './load.js';

test('a byte order mark, CRLF and accents read like a clean file', () => {
  expect(parsePromptConfig('\uFEFF{\r\n\r\n"prompt_append": "café"\r\n}\r\n', 'c.json')).toEqual(
    parsePromptConfig('{"prompt_append": "café"}', 'c.json'),
  );
});

test.each([
  ['{\r\n"a": 1,\r\n}', 'c.json is not valid JSON at line 3'],
  ['{"recent_rfds": 1,\n"recent_rfds": 2}', 'line 2, column 1: The key "recent_rfds" appears twice'],
  ['{"contextFiles": []}', 'c.json: unknown key "contextFiles". Did you mean "context_files"?'],
  ['{"routing": {"docs": {"ad": []}}}', 'Did you mean "routing.docs.add"?'],
  ['{"path_rules": [{"paths": ["a"], "rule": "b", "rules": 1}]}', 'Did you mean "path_rules[0].rule"?'],
  ['{"recent_commits": "20"}', 'c.json: "recent_commits": Invalid input: expected number'],
  ['{"context_files": ["a", "b/../../c"]}', '"context_files[1]": must be a path inside the repository'],
  ['{"docs_candidates": ["/a"]}', '"docs_candidates[0]": must be a path inside the repository'],
  ['\r\n', 'c.json is empty'],
  ['[]', 'c.json: the top level: Invalid input: expected object'],
])('%j is refused', (text, message) => {
  expect(() => parsePromptConfig(text, 'c.json')).toThrow(message);
});

test('oversized and endlessly nested configs are refused', () => {
  expect(() => parseSynthesisConfig(' '.repeat(2 ** 20 + 1), 'c.json')).toThrow('limit of 1 MiB');
  expect(() => parseSynthesisConfig('['.repeat(50_000), 'c.json')).toThrow(UsageError);
});

test('any text gives a config or a message that names the file', () => {
  const nested = fc
    .tuple(fc.constantFrom('routing', 'path_rules', 'fix'), fc.json())
    .map(([key, json]) => `{"${key}": ${json}}`);
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), nested), (text) => {
      try {
        return parsePromptConfig(text, 'c.json').recent_commits === 5;
      } catch (error) {
        return error instanceof UsageError && error.message.startsWith('c.json');
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a change is reviewed with its base's config, or its own where the base has none", async () => {
  const repository = TestRepository.create({ a: '' });
  const none = repository.head();
  const first = repository.commit('Add', { [PROMPT_CONFIG_PATH]: '{"prompt_append": "first"}' });
  const head = repository.commit('Edit', { [PROMPT_CONFIG_PATH]: '{"prompt_append": "second"}' });
  const git = new Git(repository.root);
  expect((await promptConfigForRange(git, { base: first, head, reason: '' })).prompt_append).toBe('first');
  expect((await promptConfigForRange(git, { base: none, head, reason: '' })).prompt_append).toBe('second');
  await expect(promptConfigForRange(git, { base: none, head, reason: '' }, 'typo.json')).rejects.toThrow(
    'typo.json',
  );
});

test('a config that links out of the repository is refused', async () => {
  const repository = TestRepository.create();
  const outside = join(temporaryFolder(), 'config.json');
  writeFileSync(outside, '{}');
  mkdirSync(dirname(join(repository.root, PROMPT_CONFIG_PATH)), { recursive: true });
  symlinkSync(outside, join(repository.root, PROMPT_CONFIG_PATH));
  const range = { base: null, head: repository.commit('Link'), reason: '' };
  await expect(localPromptConfig(repository.root)).rejects.toThrow('leads outside the repository');
  await expect(promptConfigForRange(new Git(repository.root), range)).rejects.toThrow(
    'leads outside the repository',
  );
});
