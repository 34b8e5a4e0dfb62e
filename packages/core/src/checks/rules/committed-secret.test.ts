import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { check, marked, noise, placesOf } from '../../../../../test/support/checks.js';

const token = `ghp_${noise(36)}`;
const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();

test('reports new secrets at their lines, and repeats none', async () => {
  const password = noise(14);
  const files = {
    'src/client.ts': `export const token = '${token}'; // BAD\n`,
    'deploy/.env': `PORT=80\r\nDATABASE_URL=postgres://app:${password}@db.acme.io/app # BAD\r\n`,
    'tests/test_api.py': `KEY = "sk_live_${noise(24)}" # BAD\n`,
  };
  const { findings } = await check({}, { ...files, 'deploy/server.pem': key });
  const places = findings.filter(({ rule }) => rule === 'secret').map(({ path, line }) => `${path}:${line}`);
  expect(places.sort()).toEqual([...marked(files), 'deploy/server.pem:1'].sort());
  for (const value of [token, password, key.split('\n')[1]])
    expect(JSON.stringify(findings)).not.toContain(value);
});

test('accepts placeholders, examples, test material and a secret that only moved', async () => {
  const after = {
    'src/old.ts': 'export {};\n',
    'src/new.ts': `// Moved.\nexport const moved = '${token}';\nexport const more = 1;\nexport const evenMore = 2;\n`,
    'README.md': `ghp_${'x'.repeat(36)} AKIAIOSFODNN7EXAMPLE xoxb-your-bot-token\nSECRET_KEY = "${noise(40)}"\n`,
    'compose.yml': `a: postgres://postgres:postgres@db:5432/app\nb: redis://:${noise(12)}@localhost\nc: https://user:password@acme.io\n`,
    'testdata/server.key': key,
  };
  expect(await placesOf('secret', { 'src/old.ts': `export const token = '${token}';\n` }, after)).toEqual([]);
});

test('tells identifiers that are public by design from the secrets beside them', async () => {
  const google = () => `AIza${noise(35)}`;
  const files = {
    'src/firebase.ts': `initializeApp({\n  apiKey: "${google()}",\n  authDomain: "shop.firebaseapp.com",\n});\n`,
    'app/google-services.json': `{ "api_key": [{ "current_key": "${google()}" }] }\n`,
    'public/map.html': `<script src="https://maps.googleapis.com/maps/api/js?key=${google()}"></script>\n`,
    'site/search.js': `docsearch({\n  apiKey: '${noise(32)}',\n  indexName: 'shop',\n});\n`,
    'src/pay.js': `const apiKey = 'pk_live_${noise(24)}';\n`,
    'src/ask.py': `client = Client(api_key="${google()}") # BAD\n`,
    'deploy/.env': [
      `VITE_FIREBASE_API_KEY=${google()}`,
      'VITE_FIREBASE_AUTH_DOMAIN=shop.firebaseapp.com',
      `GEMINI_API_KEY=${google()} # BAD`,
      `NEXT_PUBLIC_STRIPE_KEY=sk_live_${noise(24)} # BAD`,
      `VITE_CLIENT_SECRET=${noise(32)} # BAD`,
    ].join('\n'),
  };
  expect((await placesOf('secret', {}, files)).sort()).toEqual(marked(files).sort());
});
