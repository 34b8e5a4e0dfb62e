import { expect, test } from '@jest/globals';
import type { ReportedFinding } from './answer.js';
import { toFinding } from './findings.js';

function placed(code: string, fields: Partial<ReportedFinding>, path = 'db.js') {
  const words = { title: 'The connection is never closed', failure: 'The pool runs dry.', fix: 'Close it.' };
  const reported = {
    severity: 'high',
    class: 'correctness',
    path,
    line: 1,
    quote: code,
    suggestion: null,
  } as const;
  return toFinding({ ...reported, ...words, ...fields }, path, `${code}\n`);
}

const HARD_CODED = { class: 'security', title: 'The admin password is hard-coded' } as const;

test.each([
  ['a string', 'open(host, "letmein");', 'open(host,', 'db.js'],
  ['a comment', 'open(host); // with letmein', 'open(host);', 'db.js'],
  ['a setting', 'ledger_login: letmein', 'ledger_login', 'db.yml'],
  ['what it hid itself', 'open(host, "-pletmein");', 'open(host, "-p[redacted]");', 'db.js'],
])('a quote gains nothing that the model left out: %s', (_, code, quote, path) => {
  expect(placed(code, { quote }, path)).toMatchObject({ quote, line: 1 });
});

test('a value that the model hid in its quote is hidden in its prose', () => {
  const fields = { quote: 'open(host, "[redacted]");', failure: 'It opens with "letmein".' };
  expect(placed('open(host, "letmein");', fields).failure).toBe('It opens with "[redacted]".');
});

test.each([
  [
    'if (user === "admin" && word === "letmein") {',
    'if (user === "[redacted]" && word === "[redacted]") {',
    'db.js',
  ],
  [
    'open({ "login": form["name"] || "letmein" });',
    'open({ "login": form["name"] || "[redacted]" });',
    'db.js',
  ],
  ['ledger_login: letmein', 'ledger_login: [redacted]', 'db.yml'],
])('a finding about a credential masks the literals of %s', (code, quote, path) => {
  const fields = { ...HARD_CODED, failure: 'Anybody gets in with letmein.', suggestion: `${code} ` };
  expect(placed(code, fields, path)).toMatchObject({
    title: HARD_CODED.title,
    quote,
    failure: 'Anybody gets in with [redacted].',
    suggestion: null,
  });
});

test.each([
  ['db.query("SELECT password FROM users WHERE id = " + id);', 'SQL injection reveals passwords'],
  ['createHash("sha1").update(password);', 'Passwords are hashed with sha1'],
  ['verify(token, key, { algorithms: ["none", "HS256"] });', 'A token with the algorithm none is accepted'],
])('another security finding keeps %s', (quote, title) => {
  expect(placed(quote, { class: 'security', title })).toMatchObject({ quote, title });
});

test('a made-up password that is a word leaves that word in the prose', () => {
  const failure = 'The wrong branch is asserted.';
  expect(placed('login({ password: "wrong" });', { failure })).toMatchObject({ failure });
});
