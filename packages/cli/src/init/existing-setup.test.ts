import { classifier } from '@ironworks/core/paths/classify.js';
import { pathMatcher } from '@ironworks/core/paths/path-patterns.js';
import { expect, test } from '@jest/globals';
import { proposeCriticalPaths } from './existing-setup.js';

const criticalPathsOf = (files: string[]): string[] => proposeCriticalPaths(files, classifier());

test('it proposes the source roots, and nothing that does not ship', () => {
  const ships = ['cmd/api/run.go', 'internal/util/text.go', 'db/migrations/1.sql', 'main.go'];
  const others = ['docs/auth.md', 'examples/auth/main.go', 'scripts/release.sh', 'test/auth_test.go'];
  const proposed = criticalPathsOf([...ships, ...others]);
  expect(proposed).toEqual(['./*.go', 'cmd/', 'db/', 'internal/']);
  expect([...ships, ...others].filter(pathMatcher(proposed))).toEqual(ships);
});

test('it proposes no list that is too long to read', () => {
  expect(criticalPathsOf(Array.from({ length: 50 }, (_, index) => `part${index}/login.go`))).toEqual([]);
});
