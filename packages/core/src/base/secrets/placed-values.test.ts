import { expect, test } from '@jest/globals';
import { redact } from '../redact.js';

test.each([
  ['db.go', 'open("root:VALUE@tcp(db.shop.io:3306)/shop")', 'letmein'],
  ['load.sh', 'mysql -uroot -pVALUE shop', 'letmein'],
  ['ping.sh', 'curl -s -u admin:VALUE https://shop.io', 'letmein'],
  ['app.yml', 'password: >-\n  VALUE\nhost: db\n', 'letmein'],
  ['app.yml', 'secret: "VALUE"\n', 'open sesame9'],
])('a password in %s is hidden: %s', (path, text, value) => {
  expect(redact(text.replace('VALUE', value), path)).toBe(text.replace('VALUE', '[redacted]'));
});

test.each([
  'mysql -uroot -p shop',
  'mysql -p"$PASS" --port 3306',
  'curl -u "$USER:$PASS" x',
  'f("%s:%s@tcp(%s)/shop")',
])('%s holds none', (text) => expect(redact(text, 'run.sh')).toBe(text));
