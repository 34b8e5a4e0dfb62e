import { CODE_EXTENSIONS, MEDIA_EXTENSIONS, wordSet } from '../model/extensions.js';
import { isFrontend, isProse, isTranslation } from './conventions.js';
import { type PathParts, wordsOf } from './path-parts.js';

export type Risk = 'security' | 'data';

/** A risk, and the part of the path that shows it. */
export interface RiskSign {
  risk: Risk;
  sign: string;
}

/** Words with one meaning. Two adjacent words count as one too, as in `two_factor` and `ApiKey`. */
const SECURITY_WORDS = wordSet(`
  login logout logon signin signout signup sso openid kerberos ntlm sasl gssapi
  jwk jwks jws jwe paseto pkce totp hotp mfa 2fa twofa twofactor multifactor passkey passkeys fido u2f
  passwd htpasswd passphrase creds secret secrets captcha recaptcha rememberme
  apikey apikeys privatekey publickey keypair keystore truststore keychain keyring keycloak
  privilege privileges acl acls abac iam accesscontrol sudo sudoers impersonation
  xsrf xss ssrf csp cors hsts firewall seccomp selinux apparmor cve vulnerability vulnerabilities threatmodel
  cert certs x509 ocsp pkcs starttls keygen ssh sshd schannel gpg pgp
  hmac aes rsa ecdsa ecdh ed25519 x25519 chacha argon2 pbkdf kdf hkdf sha1 sha2 sha3 sha256 sha512
`);

/** Stems that keep their meaning when joined to another word without a mark, as in `basicauth` and `mbedtls`. */
const SECURITY_STEMS = [
  /^(o?auth(?!or)|jwt|oidc|saml|ldap|csrf|rbac|tls|ssl|pki)/,
  /(auth[nzc]?|logins?|(?<![ct])tls|ssl|pki)$/,
  /authenti|authori[sz]|crypt(?!ic|ocurrenc)|secur(e|ity)|password|permission|credential|certificate|cipher/,
];

/** Words that mean security in backend code, but too often something else in prose, config and the user interface. */
const BACKEND_SECURITY_WORDS = wordSet(`
  signer signing sanitize sanitizer sanitization realm realms principal principals authority authorities
  hasher hashers nonce passport devise pundit casbin impersonate
`);

const SECURITY_EXTENSIONS = wordSet('pem key crt cer p12 pfx jks keystore rego entitlements');

/** Words with several meanings. Each counts only beside a word that settles it, or alone in a fitting place. */
const AMBIGUOUS_WORDS: { word: RegExp; beside: ReadonlySet<string>; aloneIn: RegExp }[] = [
  {
    word: /^tokens?$/,
    beside:
      wordSet(`access refresh bearer api id reset session user personal form verification verify verifier
      revoke revocation exchange manager store service provider controller validator middleware repository`),
    aloneIn:
      /(^|\/)(api|accounts?|users?|controllers?|handlers?|middlewares?|routes?|routers?|server|services?|models?)\//i,
  },
  {
    word: /^(sessions?|cookies?)$/,
    beside:
      wordSet(`user signed cookie session store storage middleware manager controller handler service id key
      dao helper fixation hijacking validation web http redis`),
    aloneIn: /^(?!.*\b(analytics|stats|queries|player|playback|chat|terminal|debug|db|database|orm)\b)/i,
  },
  {
    word: /^(roles?|polic(y|ies)|abilit(y|ies))$/,
    beside: wordSet('access user admin org cluster binding assignment controller service'),
    aloneIn: /(^|\/)app\/(policies|abilities)\/|(^|\/)(role|roles|ability)\.\w+$/i,
  },
  {
    word: /^(otp|identity|acme|signatures?)$/,
    beside: wordSet('user provider server issuer verify verifier verification webhook code email sms'),
    aloneIn: /(^|\/)(api|accounts?|users?|controllers?|services?)\/[^/]+$/i,
  },
];

const DATA_WORDS =
  /^(migrations?|migrate|migrator|alembic|flyway|liquibase|ddl|schemata)$|schemas?$|^schema(?!ti)|migrations$/;
const SCHEMA_EXTENSIONS = wordSet('prisma dbml ddl proto avsc thrift capnp fbs graphqls xsd');

/** The words of each folder and of the file name. A hash spells words by chance, so it has none. */
function segmentWords({ path, stem }: PathParts): string[][] {
  const segments = [...path.split('/').slice(0, -1), stem];
  return segments.map((segment) =>
    wordsOf(segment.replace(/[\da-f]{7,}/g, (run) => (/\d.*\d.*\d/.test(run) ? '-' : run))),
  );
}

function securitySign(parts: PathParts, segments: string[][]): string | undefined {
  if (SECURITY_EXTENSIONS.has(parts.extension)) return `.${parts.extension}`;
  if (/^\.env(\.(local|prod|production))?$/.test(parts.name)) return parts.name;
  const words = segments.flat();
  const pairs = segments.flatMap((segment) => segment.slice(1).map((word, index) => segment[index] + word));
  const plain =
    words.find((word) => SECURITY_WORDS.has(word) || SECURITY_STEMS.some((stem) => stem.test(word))) ??
    pairs.find((pair) => SECURITY_WORDS.has(pair));
  if (plain !== undefined || !CODE_EXTENSIONS.has(parts.extension) || isFrontend(parts)) return plain;
  return words.find((word) => BACKEND_SECURITY_WORDS.has(word)) ?? settledWord(parts.path, segments);
}

function settledWord(path: string, segments: string[][]): string | undefined {
  for (const { word, beside, aloneIn } of AMBIGUOUS_WORDS) {
    for (const segment of segments) {
      const at = segment.findIndex((candidate) => word.test(candidate));
      if (at < 0) continue;
      // The word before says what kind it is, so a `PlaybackSessionManager` manages no logins.
      const neighbour = segment[at - 1] ?? segment[at + 1];
      if (neighbour === undefined ? aloneIn.test(path) : beside.has(neighbour)) return segment.join(' ');
    }
  }
  return undefined;
}

function dataSign(parts: PathParts, words: string[]): string | undefined {
  const { path, extension } = parts;
  // A document named for a migration tells users how to upgrade, unless it speaks of a database.
  const isGuide = isProse(parts) && !words.some((word) => /^(db|database|data|sql)$/.test(word));
  const word = words.find(
    (candidate) => DATA_WORDS.test(candidate) && !(isGuide && /^migrat(ion|e)$/.test(candidate)),
  );
  if (word !== undefined) return word;
  const isQuery = words.includes('query') || words.includes('queries');
  if (SCHEMA_EXTENSIONS.has(extension) || (extension === 'sql' && !isQuery)) return `.${extension}`;
  return /(?:^|\/)(db[/.]changelog)/.exec(path)?.[1];
}

/** What makes a path high-risk: auth, security, permissions and crypto, or migrations and schemas. */
export function riskSigns(parts: PathParts): RiskSign[] {
  if (MEDIA_EXTENSIONS.has(parts.extension) || isTranslation(parts)) return [];
  const segments = segmentWords(parts);
  const signs = [
    { risk: 'security', sign: securitySign(parts, segments) },
    { risk: 'data', sign: dataSign(parts, segments.flat()) },
  ];
  return signs.filter((found): found is RiskSign => found.sign !== undefined);
}
