import type { Secret } from './find-secrets.js';

/** Long enough not to turn up in a generated value by chance. */
const GIVEAWAY =
  /example|sample|dummy|placeholder|redacted|change.?me|replace|not.?a.?real|your[_-]|[_-](?:fake|here)|fake[_-]|(.)\1{5}|12345678(?!\d*-)|abcdefgh/i;

/** What people write where a password goes. */
const STAND_IN_PASSWORD =
  /pass|pwd|secret|token|^(?:test|admin|root|guest|user|postgres|mysql|foo|bar|x-oauth-basic)\w{0,4}$/i;

/** Hosts that no one else can reach: reserved names, and the bare service names of a Compose file. */
const UNREACHABLE_HOST =
  /^@(?:127\.|0\.0\.0\.0|\[::1|[\w-]+(?![\w.-])|(?:[\w-]+\.)?example\.|[\w.-]+\.(?:test|invalid|localhost)\b)/;

/** The ends of example keys that vendors print in their documentation. */
const DOCUMENTED = ['T1zdp7dc', '7838347Ae178B4a'];

/** Whether a value shaped like a secret is evidently none. Redaction does not ask: it hides them all. */
export function isPlaceholder(secret: Secret, text: string): boolean {
  const value = text.slice(secret.start, secret.end);
  // Real keys hold runs of one letter where their encoding pads.
  if (secret.kind === 'private key') return new Set(value).size < 10 || /example|fake|dummy/i.test(value);
  if (GIVEAWAY.test(value) || DOCUMENTED.some((end) => value.endsWith(end))) return true;
  if (secret.kind !== 'password in a URL')
    return !/\d|[a-z][A-Z]/.test(value) && secret.kind !== 'AWS access key';
  const isOnlyWords = /^[a-z_-]{1,8}$|^[A-Z_]+$/.test(value);
  return (
    isOnlyWords ||
    STAND_IN_PASSWORD.test(value) ||
    UNREACHABLE_HOST.test(text.slice(secret.end, secret.end + 256))
  );
}

/** Such as `admin` or `password`: as a value it tells little, and as a word it is needed. */
export function isStandInWord(value: string): boolean {
  return /^(?:pass(?:word)?|secret|token|key|test|admin|root|guest|user|default|postgres|mysql|localhost)$/i.test(
    value,
  );
}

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
