import type { Secret } from './find-secrets.js';

/** The kinds that vendors also hand out for use in a browser or an app. */
const MAY_BE_PUBLIC = ['Google key', 'credential'];

/** Publishable keys say so themselves, and the address of a contract is on its chain. */
const PUBLIC_VALUE = /^(?:pk[_-]|phc_|pub[0-9a-f]{32}$|public[_-]|sb_publishable_|0x[0-9a-fA-F]{40}$)/;

/** Build tools put variables with such a name into the page, and some services have only keys for pages. */
const PUBLIC_NAME =
  /public|publishable|anon|search|browser|site|client.?token|\b(?:VITE|REACT_APP|VUE_APP|GATSBY)_|(?:firebase|maps?|geo)\W?\w*key|mixpanel|amplitude|bugsnag/i;
const PRIVATE_NAME = /secret|passw|private|signing|admin|server|personal|write|elastic|opensearch/i;

/** A name that does not say whose key it is. */
const PLAIN_NAME = /(?<![\w-])(?:api[_-]?key|current_key|key|(?:access)?token|value|string)\W*$/i;

/** What stands around a key in the snippets that services give out for pages and apps. */
const CLIENT_SETUP =
  /authDomain|messagingSenderId|storageBucket|firebaseapp\.com|FirebaseOptions|current_key|GCM_SENDER_ID|GOOGLE_APP_ID|maps\.googleapis\.com\/maps\/(?:api\/js|embed)|google\.com\/maps\/embed|android\.(?:geo|maps)|indexName|docsearch|data-cf-beacon|Bugsnag\.start|captureUncaught/i;
const NEARBY_CHARACTERS = 300;

/** Whether a value shaped like a secret is one that every visitor of a page or user of an app gets anyway. */
export function isPublicIdentifier({ kind, start, end }: Secret, text: string): boolean {
  if (!MAY_BE_PUBLIC.includes(kind)) return false;
  const before = text.slice(Math.max(start - NEARBY_CHARACTERS, 0), start);
  const name = /[\w.-]+\W*$/.exec(before)?.[0] ?? '';
  if (PRIVATE_NAME.test(name)) return false;
  if (PUBLIC_VALUE.test(text.slice(start, end)) || PUBLIC_NAME.test(name)) return true;
  return PLAIN_NAME.test(name) && CLIENT_SETUP.test(before + text.slice(end, end + NEARBY_CHARACTERS));
}
