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
