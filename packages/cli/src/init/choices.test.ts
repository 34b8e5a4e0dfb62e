import { expect, test } from '@jest/globals';
import { type Choices, completeChoices } from './choices.js';
import type { ExistingSetup } from './existing-setup.js';
import { parseWorkflow } from './workflow.js';

const FRESH: ExistingSetup = {
  root: '/no/such/folder',
  repository: { owner: 'acme', name: 'shop', webUrl: null },
  defaultBranch: 'trunk',
  files: [],
  criticalPaths: [],
  installed: [],
  originals: [],
};

function answering(lines: string[], given: Choices = {}, setup = FRESH): Promise<Choices> {
  return completeChoices(given, setup, async () => lines.shift() ?? null);
}

test('it asks again until an answer fits', async () => {
  expect(await answering(['acme', 'acme/ironworks@v1', 'openai', 'maybe', 'Y'])).toEqual({
    uses: 'acme/ironworks@v1',
    vendor: 'codex',
    rfdBranch: 'ironworks-rfd',
  });
});

test('empty answers take the defaults', async () => {
  expect(await answering(['', '', ''])).toEqual({});
});

test('it does not ask what a flag has said', async () => {
  const given: Choices = { uses: 'a/b@c', vendor: 'both', rfdBranch: 'reviews', testGaps: 'low' };
  expect(await answering([], given)).toEqual(given);
});

test('a refused migration ends the questions about workflows', async () => {
  const setup = { ...FRESH, originals: [parseWorkflow('hammer', 'name: Old')] };
  expect(await answering(['n'], {}, setup)).toEqual({ migrate: false });
});

test('the end of the input stops it', async () => {
  await expect(answering([''])).rejects.toThrow('Nothing was written');
});
