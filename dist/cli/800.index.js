export const id = 800;
export const ids = [800];
export const modules = {

/***/ 5772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sm: () => (/* binding */ estimatedCost),
/* harmony export */   Zc: () => (/* binding */ priceSchema),
/* harmony export */   xx: () => (/* binding */ priceOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

const dollars = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0);
/** US dollars for a million tokens. */
const priceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    input: dollars,
    /** Read from the cache. By default, as `input`. */
    cached_input: dollars.optional(),
    /** Written to the cache. By default, as `input`. */
    cache_write: dollars.optional(),
    output: dollars,
});
/** OpenAI's standard rates of December 2026, for requests of up to 272,000 tokens. */
const LIST_PRICES = {
    'gpt-6.3-astra': { input: 8, cached_input: 0.4, cache_write: 10, output: 40 },
    'gpt-6.2-astra': { input: 8, cached_input: 0.4, cache_write: 10, output: 40 },
    'gpt-6.2-sol': { input: 2, cached_input: 0.1, cache_write: 2.5, output: 10 },
    'gpt-6.1-sol': { input: 2, cached_input: 0.1, cache_write: 2.5, output: 10 },
    'gpt-6.1-terra': { input: 1, cached_input: 0.05, cache_write: 1.25, output: 5 },
    'gpt-6-astra': { input: 10, cached_input: 1, cache_write: 12.5, output: 50 },
    'gpt-6-sol': { input: 2, cached_input: 0.2, cache_write: 2.5, output: 10 },
    'gpt-6-luna': { input: 0.1, cached_input: 0.01, cache_write: 0.125, output: 0.5 },
    'gpt-5.6-terra': { input: 2, cached_input: 0.2, cache_write: 2.5, output: 12 },
    'gpt-5.6-luna': { input: 0.2, cached_input: 0.02, cache_write: 0.25, output: 1.2 },
    'gpt-5.5': { input: 5, cached_input: 0.5, output: 30 },
    // What the pinned Claude Code charges. It reports its own cost, so these serve only to foretell one.
    opus: { input: 4, output: 20 },
    sonnet: { input: 2, output: 10 },
};
function priceOf(model, configured = {}) {
    return new Map(Object.entries({ ...LIST_PRICES, ...configured })).get(model);
}
/** Null for a model that has no price. */
function estimatedCost(model, tokens, configured = {}) {
    const price = priceOf(model, configured);
    if (price === undefined)
        return null;
    const { input, cached_input = input, cache_write = input, output } = price;
    const fresh = Math.max(tokens.input - tokens.cached - tokens.written, 0);
    return ((fresh * input + tokens.cached * cached_input + tokens.written * cache_write + tokens.output * output) /
        1e6);
}


/***/ }),

/***/ 871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qK: () => (/* binding */ localPromptConfig),
  Mr: () => (/* binding */ localSynthesisConfig),
  g5: () => (/* binding */ parsePromptConfig),
  OG: () => (/* binding */ parseSynthesisConfig),
  VM: () => (/* binding */ promptConfigForRange)
});

// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var files = __webpack_require__(4435);
// EXTERNAL MODULE: ./packages/core/src/config/parse.ts
var parse = __webpack_require__(7711);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./packages/core/src/agents/prices.ts
var prices = __webpack_require__(5772);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var mode = __webpack_require__(5204);
// EXTERNAL MODULE: ./packages/core/src/config/paths.ts
var paths = __webpack_require__(8636);
;// CONCATENATED MODULE: ./packages/core/src/config/prompt-config.ts





const count = schemas/* int */.Whr().min(0);
function pathOverrides(kind) {
    return schemas/* strictObject */.rej({
        add: paths/* paths */.f.default([]).describe(`More paths that count as ${kind}.`),
        remove: paths/* paths */.f.default([]).describe(`Paths that never count as ${kind}.`),
    })
        .prefault({});
}
const promptConfigSchema = schemas/* strictObject */.rej({
    $schema: schemas/* string */.YjP().optional(),
    docs_candidates: paths/* paths */.f
        .default(['README.md'])
        .describe('Files searched for an excerpt of the documentation.'),
    context_files: paths/* paths */.f.default([]).describe('Files that every review is given.'),
    prompt_append: schemas/* string */.YjP().default('').describe('Notes for both reviewers.'),
    recent_commits: count.max(500).default(5).describe('How many earlier commit subjects reviewers see.'),
    recent_rfds: count.max(500).default(5).describe('How many recent RFD file names reviewers see.'),
    path_rules: schemas/* array */.YOg(schemas/* strictObject */.rej({ paths: paths/* paths */.f.min(1), rule: schemas/* string */.YjP().min(1) }))
        .default([])
        .describe('Review rules that apply when a changed file matches their paths.'),
    routing: schemas/* strictObject */.rej({
        ci_max_mode: schemas/* enum */.k5n(mode/* MODES */.F.slice(1, 3))
            .default('full-mode')
            .describe('The largest review that CI gives a change that is not deep.'),
        high_risk: pathOverrides('high-risk'),
        tests: pathOverrides('tests'),
        docs: pathOverrides('documentation'),
        frontend: pathOverrides('frontend'),
        generated: pathOverrides('generated'),
    })
        .prefault({}),
    test_gaps: schemas/* strictObject */.rej({
        severity: schemas/* enum */.k5n(finding/* SEVERITIES */.oC)
            .optional()
            .describe('The severity of every change with no test. Unset, a gap blocks only when a reviewer confirms it and such code usually comes with tests.'),
        exempt: paths/* paths */.f.default([]).describe('Paths that need no test.'),
    })
        .prefault({}),
    context_budget_tokens: schemas/* int */.Whr()
        .min(2000)
        .max(200_000)
        .default(32_000)
        .describe('The most tokens in one packet. Context is trimmed to it, and a larger change is split.'),
    push_token_budget: schemas/* int */.Whr()
        .min(1)
        .default(3_000_000)
        .describe('Tokens that the reviewers of one push may use together. A rerun goes on with the rest.'),
    daily_token_budget: schemas/* int */.Whr()
        .min(1)
        .optional()
        .describe('Tokens that the actions may spend in one UTC day. Later pushes are reported as not reviewed, and `ask` and `fix` are declined.'),
    prices: schemas/* record */.g1P(schemas/* string */.YjP(), prices/* priceSchema */.Zc)
        .default({})
        .describe('By the name of a Codex model, its dollars for a million tokens: `input`, `output`, and optionally `cached_input` and `cache_write`. They add to the list prices, or replace them.'),
    fix: schemas/* strictObject */.rej({
        test_command: schemas/* string */.YjP()
            .min(1)
            .optional()
            .describe('The shell command that `ironworks fix` tests with.'),
        setup_command: schemas/* string */.YjP()
            .min(1)
            .optional()
            .describe('Runs once before it in the new worktree, to install dependencies.'),
        test_timeout_seconds: schemas/* int */.Whr().min(1).default(600).describe('The deadline for one run of either.'),
    })
        .prefault({}),
});

// EXTERNAL MODULE: ./packages/core/src/config/synthesis-config.ts
var synthesis_config = __webpack_require__(3665);
;// CONCATENATED MODULE: ./packages/core/src/config/load.ts






function parsePromptConfig(text, fileName) {
    return (0,parse/* parseConfig */.o)(promptConfigSchema, text, fileName);
}
function parseSynthesisConfig(text, fileName) {
    return (0,parse/* parseConfig */.o)(synthesis_config/* synthesisConfigSchema */.M, text, fileName);
}
/** From the base, so that a change does not steer its own review. From the head only where the base has none. */
async function promptConfigForRange(git, range, path = files/* PROMPT_CONFIG_PATH */.SI) {
    for (const commit of range.base === null ? [range.head] : [range.base, range.head]) {
        const text = await (0,files/* readCommittedConfig */.bW)(git, commit, path);
        if (text !== null)
            return parsePromptConfig(text, `${path} (at ${(0,change/* short */.h)(commit)})`);
    }
    if (path !== files/* PROMPT_CONFIG_PATH */.SI)
        throw new errors/* UsageError */.eb(`The config ${path} is in neither the base nor the head of the change. Check its path.`);
    return parsePromptConfig(null, path);
}
/** The working tree's config, or a file that the user named, which may be shared from anywhere. */
function localText(root, usualPath, file) {
    return file === undefined ? (0,files/* readLocalConfig */.K9)(root, usualPath) : (0,files/* readTextFile */.Gu)(file, files/* MAX_CONFIG_MEBIBYTES */.Ny);
}
async function localPromptConfig(root, file) {
    return parsePromptConfig(localText(root, files/* PROMPT_CONFIG_PATH */.SI, file), file ?? files/* PROMPT_CONFIG_PATH */.SI);
}
async function localSynthesisConfig(root, file) {
    return parseSynthesisConfig(localText(root, files/* SYNTHESIS_CONFIG_PATH */.IG, file), file ?? files/* SYNTHESIS_CONFIG_PATH */.IG);
}


/***/ }),

/***/ 7711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ parseConfig)
/* harmony export */ });
/* harmony import */ var _humanwhocodes_momoa__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3162);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7428);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9912);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4435);





const SHOWN_PROBLEMS = 5;
const SHOWN_KEY_LENGTH = 80;
function quoted(key) {
    return JSON.stringify(key.slice(0, SHOWN_KEY_LENGTH));
}
/** `JSON.parse` would keep the later of two equal keys, and silently drop the other. */
function refuseRepeatedKeys(node) {
    if (node.type === 'Array')
        for (const { value } of node.elements)
            refuseRepeatedKeys(value);
    if (node.type !== 'Object')
        return;
    const seen = new Set();
    for (const { name, value } of node.members) {
        const key = name.type === 'String' ? name.value : name.name;
        if (seen.has(key))
            throw Object.assign(new Error(`The key ${quoted(key)} appears twice.`), name.loc.start);
        seen.add(key);
        refuseRepeatedKeys(value);
    }
}
function parseJson(text, fileName) {
    try {
        // Unlike `JSON.parse`, this parser always says where it stopped.
        refuseRepeatedKeys((0,_humanwhocodes_momoa__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text).body);
        return JSON.parse(text);
    }
    catch (error) {
        const { line, column } = error;
        const place = line === undefined ? '' : ` at line ${line}, column ${column}`;
        const cause = (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace(/ \(\d+:\d+\)$/, '');
        const hint = /RBrace|RBracket|'\/'/.test(cause) ? ' JSON allows no trailing comma and no comment.' : '';
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${fileName} is not valid JSON${place}: ${cause}${hint}`);
    }
}
/** The keys that a schema allows in the object at a path. */
function keysAt(schema, path) {
    const [key, ...rest] = path;
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_3__/* .ZodArray */ .naA)
        return keysAt(schema.element, rest);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_3__/* .ZodObject */ .bvH)
        return key === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(key)], rest);
    return keysAt(schema.unwrap(), path);
}
function describeIssue(issue, schema) {
    const name = (...keys) => quoted(zod__WEBPACK_IMPORTED_MODULE_4__/* .toDotPath */ .sR([...issue.path, ...keys]));
    if (issue.code !== 'unrecognized_keys')
        return [`${issue.path.length > 0 ? name() : 'the top level'}: ${issue.message}.`];
    const known = keysAt(schema, issue.path);
    return issue.keys.map((key) => `unknown key ${name(key)}. Did you mean ${name((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(key.slice(0, SHOWN_KEY_LENGTH).toLowerCase(), known))}?`);
}
/** Reads a config's text. No file gives the defaults. */
function parseConfig(schema, text, fileName) {
    (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseLarger */ .MO)(Buffer.byteLength(text ?? ''), _files_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_CONFIG_MEBIBYTES */ .Ny, fileName);
    if (text?.trim() === '')
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${fileName} is empty. For the defaults, write {} or remove it.`);
    const json = text === null ? {} : parseJson(text.replace(/^\uFEFF/, ''), fileName);
    const result = schema.safeParse(json);
    if (result.success)
        return result.data;
    const problems = result.error.issues
        .slice(0, SHOWN_PROBLEMS)
        .flatMap((issue) => describeIssue(issue, schema));
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(problems
        .slice(0, SHOWN_PROBLEMS)
        .map((problem) => `${fileName}: ${problem}`)
        .join('\n'));
}


/***/ }),

/***/ 6810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ classifier)
/* harmony export */ });
/* harmony import */ var _model_extensions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5557);
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9126);
/* harmony import */ var _path_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3716);
/* harmony import */ var _path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5967);
/* harmony import */ var _risks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4318);





function override(paths) {
    const added = (0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)(paths?.add ?? []);
    const removed = (0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)(paths?.remove ?? []);
    return (path) => (removed(path) ? false : added(path) || undefined);
}
function risksOf(parts, isHighRisk) {
    const risks = isHighRisk === false ? [] : (0,_risks_js__WEBPACK_IMPORTED_MODULE_1__/* .riskSigns */ .O)(parts).map(({ risk }) => risk);
    return isHighRisk && risks.length === 0 ? ['security'] : risks;
}
/**
 * Judges paths by the conventions of common languages and frameworks, as a config amends them.
 * `origins` holds what a repository shows of its files beyond their names.
 */
function classifier(routing, origins) {
    const configured = {
        test: override(routing?.tests),
        docs: override(routing?.docs),
        frontend: override(routing?.frontend),
        generated: override(routing?.generated),
        highRisk: override(routing?.high_risk),
    };
    const originOf = (parts) => {
        const isListed = configured.generated(parts.path);
        if (isListed !== undefined)
            return isListed ? { reason: 'listed in routing.generated' } : null;
        if ((0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isGenerated */ .UK)(parts))
            return { reason: 'lockfile or generated, by its name' };
        const origin = origins?.get(parts.path) ?? null;
        return origin?.unlessRisky && risksOf(parts, configured.highRisk(parts.path)).length > 0 ? null : origin;
    };
    const judge = (path) => {
        const parts = (0,_path_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .splitPath */ .Uf)(path);
        const test = configured.test(path) ?? (!configured.docs(path) && (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isTest */ .Nu)(parts));
        const docs = configured.docs(path) ?? (!test && (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isDocumentation */ .xA)(parts));
        const frontend = configured.frontend(path) ?? (!test && !docs && (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isFrontend */ .fJ)(parts));
        const origin = originOf(parts);
        const generated = origin !== null;
        const config = (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isConfig */ .Lq)(parts);
        const source = _model_extensions_js__WEBPACK_IMPORTED_MODULE_4__/* .CODE_EXTENSIONS */ .T0.has(parts.extension) && !(test || docs || generated || config);
        // Whole repositories are asked which files are tests, and risks take the longest to tell.
        let risks;
        return {
            test,
            docs,
            frontend,
            generated,
            origin,
            config,
            source,
            ships: !(test || docs || (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isAuxiliary */ .B5)(parts)),
            get listedAsRisky() {
                return configured.highRisk(path);
            },
            get risks() {
                risks ??= test ? [] : risksOf(parts, configured.highRisk(path));
                return risks;
            },
        };
    };
    // A review asks about the same path for each caller in it.
    const known = new Map();
    return (path) => {
        const traits = known.get(path) ?? judge(path);
        known.set(path, traits);
        return traits;
    };
}


/***/ }),

/***/ 5967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ pathMatcher)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3114);

const GLOB_OPTIONS = { dot: true, nocomment: true, nonegate: true, platform: 'linux' };
function matcherOf(entry) {
    const pattern = entry.replace(/^(\.\/)+/, '').replace(/\/$/, '');
    if (pattern === '' || pattern === '.')
        return () => true;
    // Tried for every pattern, since `app/[id]` names a folder more often than it is a glob.
    const isLiteral = (path) => path === pattern || path.startsWith(`${pattern}/`);
    if (!/[*?[{(]/.test(pattern))
        return isLiteral;
    const anchored = entry.includes('/') ? pattern : `**/${pattern}`;
    const globs = [anchored, `${anchored}/**`].map((glob) => new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(glob, GLOB_OPTIONS));
    return (path) => isLiteral(path) || globs.some((glob) => glob.match(path));
}
/**
 * Matches paths against a config's list of files, folders and globs.
 * A folder matches all below it, and a glob with no slash matches at any depth.
 */
function pathMatcher(patterns) {
    // An accent has two encodings, and an editor and a file system need not choose the same.
    const matchers = patterns.map((pattern) => matcherOf(pattern.normalize()));
    return (path) => matchers.some((matches) => matches(path.normalize()));
}


/***/ }),

/***/ 4318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ riskSigns)
/* harmony export */ });
/* harmony import */ var _model_extensions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5557);
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9126);
/* harmony import */ var _path_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3716);



/** Words with one meaning. Two adjacent words count as one too, as in `two_factor` and `ApiKey`. */
const SECURITY_WORDS = (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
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
const BACKEND_SECURITY_WORDS = (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  signer signing sanitize sanitizer sanitization realm realms principal principals authority authorities
  hasher hashers nonce passport devise pundit casbin impersonate
`);
const SECURITY_EXTENSIONS = (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('pem key crt cer p12 pfx jks keystore rego entitlements');
/** Words with several meanings. Each counts only beside a word that settles it, or alone in a fitting place. */
const AMBIGUOUS_WORDS = [
    {
        word: /^tokens?$/,
        beside: (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`access refresh bearer api id reset session user personal form verification verify verifier
      revoke revocation exchange manager store service provider controller validator middleware repository`),
        aloneIn: /(^|\/)(api|accounts?|users?|controllers?|handlers?|middlewares?|routes?|routers?|server|services?|models?)\//i,
    },
    {
        word: /^(sessions?|cookies?)$/,
        beside: (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`user signed cookie session store storage middleware manager controller handler service id key
      dao helper fixation hijacking validation web http redis`),
        aloneIn: /^(?!.*\b(analytics|stats|queries|player|playback|chat|terminal|debug|db|database|orm)\b)/i,
    },
    {
        word: /^(roles?|polic(y|ies)|abilit(y|ies))$/,
        beside: (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('access user admin org cluster binding assignment controller service'),
        aloneIn: /(^|\/)app\/(policies|abilities)\/|(^|\/)(role|roles|ability)\.\w+$/i,
    },
    {
        word: /^(otp|identity|acme|signatures?)$/,
        beside: (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('user provider server issuer verify verifier verification webhook code email sms'),
        aloneIn: /(^|\/)(api|accounts?|users?|controllers?|services?)\/[^/]+$/i,
    },
];
const DATA_WORDS = /^(migrations?|migrate|migrator|alembic|flyway|liquibase|ddl|schemata)$|schemas?$|^schema(?!ti)|migrations$/;
const SCHEMA_EXTENSIONS = (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('prisma dbml ddl proto avsc thrift capnp fbs graphqls xsd');
/** The words of each folder and of the file name. A hash spells words by chance, so it has none. */
function segmentWords({ path, stem }) {
    const segments = [...path.split('/').slice(0, -1), stem];
    return segments.map((segment) => (0,_path_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(segment.replace(/[\da-f]{7,}/g, (run) => (/\d.*\d.*\d/.test(run) ? '-' : run))));
}
function securitySign(parts, segments) {
    if (SECURITY_EXTENSIONS.has(parts.extension))
        return `.${parts.extension}`;
    if (/^\.env(\.(local|prod|production))?$/.test(parts.name))
        return parts.name;
    const words = segments.flat();
    const pairs = segments.flatMap((segment) => segment.slice(1).map((word, index) => segment[index] + word));
    const plain = words.find((word) => SECURITY_WORDS.has(word) || SECURITY_STEMS.some((stem) => stem.test(word))) ??
        pairs.find((pair) => SECURITY_WORDS.has(pair));
    if (plain !== undefined || !_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .CODE_EXTENSIONS */ .T0.has(parts.extension) || (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isFrontend */ .fJ)(parts))
        return plain;
    return words.find((word) => BACKEND_SECURITY_WORDS.has(word)) ?? settledWord(parts.path, segments);
}
function settledWord(path, segments) {
    for (const { word, beside, aloneIn } of AMBIGUOUS_WORDS) {
        for (const segment of segments) {
            const at = segment.findIndex((candidate) => word.test(candidate));
            if (at < 0)
                continue;
            // The word before says what kind it is, so a `PlaybackSessionManager` manages no logins.
            const neighbour = segment[at - 1] ?? segment[at + 1];
            if (neighbour === undefined ? aloneIn.test(path) : beside.has(neighbour))
                return segment.join(' ');
        }
    }
    return undefined;
}
function dataSign(parts, words) {
    const { path, extension } = parts;
    // A document named for a migration tells users how to upgrade, unless it speaks of a database.
    const isGuide = (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isProse */ .y6)(parts) && !words.some((word) => /^(db|database|data|sql)$/.test(word));
    const word = words.find((candidate) => DATA_WORDS.test(candidate) && !(isGuide && /^migrat(ion|e)$/.test(candidate)));
    if (word !== undefined)
        return word;
    const isQuery = words.includes('query') || words.includes('queries');
    if (SCHEMA_EXTENSIONS.has(extension) || (extension === 'sql' && !isQuery))
        return `.${extension}`;
    return /(?:^|\/)(db[/.]changelog)/.exec(path)?.[1];
}
/** What makes a path high-risk: auth, security, permissions and crypto, or migrations and schemas. */
function riskSigns(parts) {
    if (_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .MEDIA_EXTENSIONS */ .aF.has(parts.extension) || (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isTranslation */ .gD)(parts))
        return [];
    const segments = segmentWords(parts);
    const signs = [
        { risk: 'security', sign: securitySign(parts, segments) },
        { risk: 'data', sign: dataSign(parts, segments.flat()) },
    ];
    return signs.filter((found) => found.sign !== undefined);
}


/***/ })

};
