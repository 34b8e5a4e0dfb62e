import { classifier } from '@ironworks/core/paths/classify.js';
import { expect, test } from '@jest/globals';
import { surveyFiles } from './survey.js';

const criticalPathsOf = (files: string[]): string[] => surveyFiles(files, classifier()).criticalPaths;

test('it proposes risky code, money and entry points, and nothing that does not ship', () => {
  const files = [
    'cmd/api/run.go',
    'internal/auth/jwt/parse.go',
    'internal/util/crypto.go',
    'internal/payments/card.go',
  ];
  const others = [
    'internal/util/text.go',
    'docs/auth.md',
    'examples/auth/main.go',
    'vendor/tls/tls.go',
    'auth_test.go',
  ];
  expect(criticalPathsOf([...files, ...others])).toEqual([
    'cmd/',
    'internal/auth/',
    'internal/payments/',
    'internal/util/crypto.go',
  ]);
});

test('a long list gives way to the folders that hold it', () => {
  const files = Array.from({ length: 50 }, (_, index) => `services/s${index % 2}/part${index}/login.go`);
  expect(criticalPathsOf(files)).toEqual(['services/s0/', 'services/s1/']);
});
