import { expect, test } from '@jest/globals';
import { parsePromptConfig } from '../config/load.js';
import type { FileStat } from '../model/change.js';
import { decideRoute } from './route.js';

function files(lines: Record<string, number>): FileStat[] {
  return Object.entries(lines).map(([path, added]) => ({ path, added, deleted: 0 }));
}

test.each([
  [{}, 'skip-mode'],
  [{ 'README.md': 200 }, 'skip-mode'],
  [{ 'README.md': 201 }, 'full-mode'],
  [{ 'src/notes.md': 1 }, 'thin-mode'],
  [{ 'tests/auth.py': 900, 'tests/b.py': 1, 'tests/c.html': 1 }, 'thin-mode'],
  [{ 'a.py': 25, 'b.py': 25 }, 'thin-mode'],
  [{ 'a.py': 51 }, 'full-mode'],
  [{ 'a.py': 1, 'b.py': 1, 'c.py': 1 }, 'full-mode'],
  [{ 'a.css': 1 }, 'full-mode'],
  [{ 'SECURITY.md': 1 }, 'deep-mode'],
])('%j is %s', (lines, mode) => {
  expect(decideRoute({ files: files(lines) }).mode).toBe(mode);
});

test('deep mode names its causes, and calls a pass for each risk and the verifier', () => {
  expect(decideRoute({ files: files({ 'src/auth.ts': 1, 'db/migrate/1.rb': 1 }) })).toEqual({
    mode: 'deep-mode',
    reasons: [
      'High-risk for security: src/auth.ts ("auth").',
      'High-risk for data: db/migrate/1.rb ("migrate").',
    ],
    reviewers: ['hammer', 'anvil'],
    skipped: [],
    frontend: false,
    risks: ['security', 'data'],
    verifier: true,
  });
});

test('a rename counts under its old name too', () => {
  const moved = { path: 'docs/old.md', added: 0, deleted: 0 };
  expect(decideRoute({ files: [{ ...moved, oldPath: 'src/auth.py' }] }).mode).toBe('deep-mode');
  expect(decideRoute({ files: [{ ...moved, oldPath: 'src/main.py' }] }).mode).toBe('thin-mode');
});

test('the CI policy lowers full, but neither deep nor an override', () => {
  const { routing } = parsePromptConfig('{"routing": {"ci_max_mode": "thin-mode"}}', 'config');
  const large = files({ 'a.py': 99 });
  expect(decideRoute({ files: large, routing }).mode).toBe('full-mode');
  expect(decideRoute({ files: large, routing, ci: true }).mode).toBe('thin-mode');
  expect(decideRoute({ files: large, routing, ci: true, mode: 'full-mode' }).mode).toBe('full-mode');
  expect(decideRoute({ files: files({ 'auth.py': 1 }), routing, ci: true }).mode).toBe('deep-mode');
});

test('a thin review falls to hammer when anvil cannot take it', () => {
  const small = files({ 'a.py': 1 });
  expect(decideRoute({ files: small }).reviewers).toEqual(['anvil']);
  expect(decideRoute({ files: small, unavailable: { anvil: 'No key.' } })).toMatchObject({
    reviewers: ['hammer'],
    skipped: [{ reviewer: 'anvil', reason: 'No key.' }],
  });
});

test('noisy classes call for the verifier and leave the mode alone', () => {
  expect(decideRoute({ files: files({ 'a.py': 1 }), noisyClasses: ['ux'] })).toMatchObject({
    mode: 'thin-mode',
    verifier: true,
  });
  expect(decideRoute({ files: [], noisyClasses: ['ux'] }).verifier).toBe(false);
});
