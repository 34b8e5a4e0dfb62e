export const id = 3473;
export const ids = [3473,4214];
export const modules = {

/***/ 5568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   P_: () => (/* binding */ describeUsage),
/* harmony export */   UV: () => (/* binding */ firstLines),
/* harmony export */   u0: () => (/* binding */ colorsFor),
/* harmony export */   wW: () => (/* binding */ headed)
/* harmony export */ });
/* harmony import */ var _ironworks_core_rfd_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(103);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_0__);



function colorsFor(stream) {
    return picocolors__WEBPACK_IMPORTED_MODULE_0___default().createColors(isLive(stream));
}
/** Whether a person is watching, on a terminal that may be styled and redrawn. */
function isLive(stream) {
    return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}
/** A heading over indented lines. Nothing where there are none. */
function headed(heading, lines) {
    return lines.length === 0 ? '' : [heading, ...lines.map((line) => `  ${line}`)].join('\n');
}
/** The first lines, and one that counts the others and may say where they are. */
function firstLines(lines, most, where = '') {
    const rest = lines.length - most;
    return [...lines.slice(0, most), ...(rest > 0 ? [`and ${rest} more ${where}`.trimEnd()] : [])];
}
function describeUsage({ inputTokens, outputTokens, costUsd }) {
    const tokens = inputTokens + outputTokens;
    return [
        ...(tokens > 0 ? [(0,_ironworks_core_rfd_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(tokens, 'token')] : []),
        ...(costUsd ? [`$${costUsd.toFixed(costUsd < 0.1 ? 3 : 2)}`] : []),
    ];
}


/***/ }),

/***/ 9674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ settingsFromEnvironment),
/* harmony export */   eB: () => (/* binding */ CREDENTIAL_VARIABLES),
/* harmony export */   j$: () => (/* binding */ variablesFor)
/* harmony export */ });
/** The variables that each vendor's own tools read. The first that is set counts. */
const CREDENTIAL_VARIABLES = {
    claude: {
        ANTHROPIC_API_KEY: 'api-key',
        ANTHROPIC_AUTH_TOKEN: 'bearer-token',
        CLAUDE_CODE_OAUTH_TOKEN: 'oauth-token',
    },
    codex: { CODEX_API_KEY: 'api-key', OPENAI_API_KEY: 'api-key' },
};
const BASE_URL_VARIABLES = { claude: 'ANTHROPIC_BASE_URL', codex: 'OPENAI_BASE_URL' };
function variablesFor(vendor, kind) {
    const variables = CREDENTIAL_VARIABLES[vendor];
    return Object.keys(variables).filter((name) => variables[name] === kind);
}
/** Null when the environment holds no credential for the vendor. */
function settingsFromEnvironment(vendor, environment) {
    for (const [name, kind] of Object.entries(CREDENTIAL_VARIABLES[vendor])) {
        const value = environment[name]?.trim();
        if (!value)
            continue;
        const baseUrl = environment[BASE_URL_VARIABLES[vendor]]?.trim() || undefined;
        return { vendor, credential: { kind, value }, baseUrl };
    }
    return null;
}


/***/ }),

/***/ 627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readPrompt),
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);



/** `assets` lies beside this file's folder both in the source tree and in `dist`, where all bundles share it. */
function assetPath(name) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), '..', 'assets', name);
}
function readPrompt(name) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(assetPath(`prompts/${name}.md`), 'utf8').trim();
}


/***/ }),

/***/ 4214:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  localPromptConfig: () => (/* binding */ localPromptConfig),
  Mr: () => (/* binding */ localSynthesisConfig),
  g5: () => (/* binding */ parsePromptConfig),
  OG: () => (/* binding */ parseSynthesisConfig)
});

// UNUSED EXPORTS: PROMPT_CONFIG_PATH, SYNTHESIS_CONFIG_PATH, promptConfigForRange

// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var files = __webpack_require__(4435);
// EXTERNAL MODULE: ./node_modules/@humanwhocodes/momoa/dist/momoa.js
var momoa = __webpack_require__(3162);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var src_errors = __webpack_require__(7638);
;// CONCATENATED MODULE: ./packages/core/src/config/parse.ts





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
        refuseRepeatedKeys((0,momoa/* parse */.qg)(text).body);
        return JSON.parse(text);
    }
    catch (error) {
        const { line, column } = error;
        const place = line === undefined ? '' : ` at line ${line}, column ${column}`;
        const cause = (0,src_errors/* messageOf */.bD)(error).replace(/ \(\d+:\d+\)$/, '');
        const hint = /RBrace|RBracket|'\/'/.test(cause) ? ' JSON allows no trailing comma and no comment.' : '';
        throw new src_errors/* UsageError */.eb(`${fileName} is not valid JSON${place}: ${cause}${hint}`);
    }
}
/** The keys that a schema allows in the object at a path. */
function keysAt(schema, path) {
    const [key, ...rest] = path;
    if (schema instanceof schemas/* ZodArray */.naA)
        return keysAt(schema.element, rest);
    if (schema instanceof schemas/* ZodObject */.bvH)
        return key === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(key)], rest);
    return keysAt(schema.unwrap(), path);
}
function describeIssue(issue, schema) {
    const name = (...keys) => quoted(errors/* toDotPath */.sR([...issue.path, ...keys]));
    if (issue.code !== 'unrecognized_keys')
        return [`${issue.path.length > 0 ? name() : 'the top level'}: ${issue.message}.`];
    const known = keysAt(schema, issue.path);
    return issue.keys.map((key) => `unknown key ${name(key)}. Did you mean ${name((0,mod/* closest */.kp)(key.slice(0, SHOWN_KEY_LENGTH).toLowerCase(), known))}?`);
}
/** Reads a config's text. No file gives the defaults. */
function parseConfig(schema, text, fileName) {
    (0,files/* refuseLarger */.MO)(Buffer.byteLength(text ?? ''), files/* MAX_CONFIG_MEBIBYTES */.Ny, fileName);
    if (text?.trim() === '')
        throw new src_errors/* UsageError */.eb(`${fileName} is empty. For the defaults, write {} or remove it.`);
    const json = text === null ? {} : parseJson(text.replace(/^\uFEFF/, ''), fileName);
    const result = schema.safeParse(json);
    if (result.success)
        return result.data;
    const problems = result.error.issues
        .slice(0, SHOWN_PROBLEMS)
        .flatMap((issue) => describeIssue(issue, schema));
    throw new src_errors/* UsageError */.eb(problems
        .slice(0, SHOWN_PROBLEMS)
        .map((problem) => `${fileName}: ${problem}`)
        .join('\n'));
}

// EXTERNAL MODULE: ./packages/core/src/review/finding.ts
var finding = __webpack_require__(8619);
// EXTERNAL MODULE: ./packages/core/src/route/mode.ts
var mode = __webpack_require__(2580);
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
    recent_commits: count.max(500).default(20).describe('How many earlier commit subjects reviewers see.'),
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
            .default('critical')
            .describe('The severity of a real change with no test.'),
        exempt: paths/* paths */.f.default([]).describe('Paths that need no test.'),
    })
        .prefault({}),
    context_budget_tokens: schemas/* int */.Whr()
        .min(2000)
        .max(200_000)
        .default(32_000)
        .describe('The most tokens in one packet. Context is trimmed to it, and a larger change is split.'),
    daily_token_budget: schemas/* int */.Whr()
        .min(1)
        .optional()
        .describe('Tokens that the actions may spend in one UTC day. Later pushes are reported as not reviewed.'),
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
    return parseConfig(promptConfigSchema, text, fileName);
}
function parseSynthesisConfig(text, fileName) {
    return parseConfig(synthesis_config/* synthesisConfigSchema */.M, text, fileName);
}
/** From the base, so that a change does not steer its own review. From the head only where the base has none. */
async function promptConfigForRange(git, range, path = PROMPT_CONFIG_PATH) {
    for (const commit of range.base === null ? [range.head] : [range.base, range.head]) {
        const text = await readCommittedConfig(git, commit, path);
        if (text !== null)
            return parsePromptConfig(text, `${path} (at ${short(commit)})`);
    }
    if (path !== PROMPT_CONFIG_PATH)
        throw new UsageError(`The config ${path} is in neither the base nor the head of the change. Check its path.`);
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

/***/ 8636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ paths)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4435);


/** A config's list of files, folders and globs. */
const paths = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .trim()
    .min(1)
    .max(1024)
    .refine(_files_js__WEBPACK_IMPORTED_MODULE_1__/* .staysInside */ .No, 'must be a path inside the repository: relative, and without ".."'));


/***/ }),

/***/ 3665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ synthesisConfigSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8636);


const score = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).max(1);
const synthesisConfigSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    $schema: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    app_repos: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^([\w.-]+\/)?[\w.-]+$/, 'expected "name" or "owner/name"'))
        .default([])
        .describe('Repositories whose RFDs count as history, as "name" (same owner) or "owner/name".'),
    critical_paths: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), _paths_js__WEBPACK_IMPORTED_MODULE_1__/* .paths */ .f)
        .default({})
        .describe('For each repository name, the prefixes, files or globs that raise a score.'),
    thresholds: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        actionable: score.default(0.6).describe('The score from which a finding is actionable.'),
        create_issue: score.default(0.8).describe('The score from which a finding opens an issue.'),
    })
        .refine(({ actionable, create_issue }) => actionable <= create_issue, {
        message: 'actionable must not be above create_issue',
    })
        .prefault({}),
    issues: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        enabled: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true).describe('Whether forge opens issues.'),
        labels: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().min(1).max(50)).default([]).describe('Labels to add beside `ironworks`.'),
        max_per_push: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0).default(10).describe('The most new issues for one push.'),
    })
        .prefault({}),
    history_rfds: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr()
        .min(0)
        .default(3000)
        .describe('How many of the newest RFDs of each repository count as history.'),
});


/***/ }),

/***/ 5273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ classifier)
/* harmony export */ });
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9383);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6316);
/* harmony import */ var _path_parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6075);
/* harmony import */ var _path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1426);
/* harmony import */ var _risks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8563);





function override(paths) {
    const added = (0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)(paths?.add ?? []);
    const removed = (0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)(paths?.remove ?? []);
    return (path) => (removed(path) ? false : added(path) || undefined);
}
function risksOf(parts, isHighRisk) {
    const risks = isHighRisk === false ? [] : (0,_risks_js__WEBPACK_IMPORTED_MODULE_1__/* .riskSigns */ .O)(parts).map(({ risk }) => risk);
    return isHighRisk && risks.length === 0 ? ['security'] : risks;
}
/** Judges paths by the conventions of common languages and frameworks, as a config amends them. */
function classifier(routing) {
    const configured = {
        test: override(routing?.tests),
        docs: override(routing?.docs),
        frontend: override(routing?.frontend),
        generated: override(routing?.generated),
        highRisk: override(routing?.high_risk),
    };
    const judge = (path) => {
        const parts = (0,_path_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .splitPath */ .U)(path);
        const test = configured.test(path) ?? (!configured.docs(path) && (0,_conventions_js__WEBPACK_IMPORTED_MODULE_3__/* .isTest */ .Nu)(parts));
        const docs = configured.docs(path) ?? (!test && (0,_conventions_js__WEBPACK_IMPORTED_MODULE_3__/* .isDocumentation */ .xA)(parts));
        const frontend = configured.frontend(path) ?? (!test && !docs && (0,_conventions_js__WEBPACK_IMPORTED_MODULE_3__/* .isFrontend */ .fJ)(parts));
        const generated = configured.generated(path) ?? (0,_conventions_js__WEBPACK_IMPORTED_MODULE_3__/* .isGenerated */ .UK)(parts);
        const config = (0,_conventions_js__WEBPACK_IMPORTED_MODULE_3__/* .isConfig */ .Lq)(parts);
        const source = _languages_js__WEBPACK_IMPORTED_MODULE_4__/* .CODE_EXTENSIONS */ .T0.has(parts.extension) && !(test || docs || generated || config);
        // Most paths are only asked whether they are tests or generated, and risks take the longest to tell.
        let risks;
        return {
            test,
            docs,
            frontend,
            generated,
            config,
            source,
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

/***/ 1426:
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

/***/ 8563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ riskSigns)
/* harmony export */ });
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9383);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6316);
/* harmony import */ var _path_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6075);



/** Words with one meaning. Two adjacent words count as one too, as in `two_factor` and `ApiKey`. */
const SECURITY_WORDS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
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
const BACKEND_SECURITY_WORDS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  signer signing sanitize sanitizer sanitization realm realms principal principals authority authorities
  hasher hashers nonce passport devise pundit casbin impersonate
`);
const SECURITY_EXTENSIONS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('pem key crt cer p12 pfx jks keystore rego entitlements');
/** Words with several meanings. Each counts only beside a word that settles it, or alone in a fitting place. */
const AMBIGUOUS_WORDS = [
    {
        word: /^tokens?$/,
        beside: (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`access refresh bearer api id reset session user personal form verification verify verifier
      revoke revocation exchange manager store service provider controller validator middleware repository`),
        aloneIn: /(^|\/)(api|accounts?|users?|controllers?|handlers?|middlewares?|routes?|routers?|server|services?|models?)\//i,
    },
    {
        word: /^(sessions?|cookies?)$/,
        beside: (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`user signed cookie session store storage middleware manager controller handler service id key
      dao helper fixation hijacking validation web http redis`),
        aloneIn: /^(?!.*\b(analytics|stats|queries|player|playback|chat|terminal|debug|db|database|orm)\b)/i,
    },
    {
        word: /^(roles?|polic(y|ies)|abilit(y|ies))$/,
        beside: (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('access user admin org cluster binding assignment controller service'),
        aloneIn: /(^|\/)app\/(policies|abilities)\/|(^|\/)(role|roles|ability)\.\w+$/i,
    },
    {
        word: /^(otp|identity|acme|signatures?)$/,
        beside: (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('user provider server issuer verify verifier verification webhook code email sms'),
        aloneIn: /(^|\/)(api|accounts?|users?|controllers?|services?)\/[^/]+$/i,
    },
];
const DATA_WORDS = /^(migrations?|migrate|migrator|alembic|flyway|liquibase|ddl|schemata)$|schemas?$|^schema(?!ti)|migrations$/;
const SCHEMA_EXTENSIONS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('prisma dbml ddl proto avsc thrift capnp fbs graphqls xsd');
/** The words of each folder and of the file name. A hash spells words by chance, so it has none. */
function segmentWords({ path, stem }) {
    const segments = [...path.split('/').slice(0, -1), stem];
    return segments.map((segment) => (0,_path_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)(segment.replace(/[\da-f]{7,}/g, (run) => (/\d.*\d.*\d/.test(run) ? '-' : run))));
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
    if (plain !== undefined || !_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .CODE_EXTENSIONS */ .T0.has(parts.extension) || (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isFrontend */ .fJ)(parts))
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
    if (_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .MEDIA_EXTENSIONS */ .aF.has(parts.extension) || (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isTranslation */ .gD)(parts))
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
