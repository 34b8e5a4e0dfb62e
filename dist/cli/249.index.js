export const id = 249;
export const ids = [249];
export const modules = {

/***/ 6489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ DEFAULT_MODELS),
/* harmony export */   RO: () => (/* binding */ AGENT_NAMES),
/* harmony export */   bF: () => (/* binding */ isOutOfService),
/* harmony export */   cL: () => (/* binding */ VENDORS),
/* harmony export */   dJ: () => (/* binding */ isLasting),
/* harmony export */   ig: () => (/* binding */ EFFORTS)
/* harmony export */ });
const VENDORS = ['claude', 'codex'];
const AGENT_NAMES = { claude: 'Claude Code', codex: 'Codex' };
/** `auto` leaves it to the CLI, for a model that takes none. */
const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max', 'auto'];
/**
 * What answers where no model is named. Claude Code is told its own, since on a subscription it would take a smaller
 * one, and knows each cloud's name for it. Codex's is the pinned version's choice.
 */
const DEFAULT_MODELS = { claude: 'opus', codex: 'gpt-6.3-astra' };
/** Every later task would fail in the same way. An agent whose cap is spent refuses them by itself. */
function isLasting({ kind }) {
    return kind === 'credential' || kind === 'quota' || kind === 'model' || kind === 'sandbox';
}
/** The service has no credit left or is down, so another may well succeed. */
function isOutOfService({ kind }) {
    return kind === 'quota' || kind === 'outage';
}


/***/ }),

/***/ 9674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ settingsFromEnvironment),
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   eB: () => (/* binding */ CREDENTIAL_VARIABLES),
/* harmony export */   j$: () => (/* binding */ variablesFor),
/* harmony export */   ms: () => (/* binding */ CREDENTIAL_INPUTS)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9912);
/* harmony import */ var _providers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7970);


/** The variables that each vendor's own tools read. The first that is set counts. */
const CREDENTIAL_VARIABLES = {
    claude: {
        ANTHROPIC_API_KEY: 'api-key',
        ANTHROPIC_AUTH_TOKEN: 'bearer-token',
        CLAUDE_CODE_OAUTH_TOKEN: 'oauth-token',
    },
    codex: { CODEX_API_KEY: 'api-key', OPENAI_API_KEY: 'api-key' },
};
/** For each vendor, the actions' inputs that hold a credential and the variables that they stand for. */
const CREDENTIAL_INPUTS = {
    claude: { 'anthropic-api-key': 'ANTHROPIC_API_KEY', 'claude-oauth-token': 'CLAUDE_CODE_OAUTH_TOKEN' },
    codex: { 'openai-api-key': 'OPENAI_API_KEY' },
};
const BASE_URL_VARIABLES = { claude: 'ANTHROPIC_BASE_URL', codex: 'OPENAI_BASE_URL' };
const HEADER_VARIABLES = {
    claude: 'ANTHROPIC_CUSTOM_HEADERS',
    codex: 'OPENAI_CUSTOM_HEADERS',
};
function variablesFor(vendor, kind) {
    const variables = CREDENTIAL_VARIABLES[vendor];
    return Object.keys(variables).filter((name) => variables[name] === kind);
}
/** Null when the environment holds no credential for the vendor. A chosen cloud beats every key. */
function settingsFromEnvironment(vendor, environment) {
    const credential = (0,_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .cloudCredential */ .LY)(vendor, environment) ?? keyFrom(vendor, environment);
    if (credential === null)
        return null;
    const endpoint = credential.kind === 'cloud' ? _providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDERS */ .xq[credential.provider].baseUrl : BASE_URL_VARIABLES[vendor];
    return {
        vendor,
        credential,
        baseUrl: urlFrom(endpoint, environment),
        headers: headersFrom(HEADER_VARIABLES[vendor], environment),
    };
}
function keyFrom(vendor, environment) {
    for (const [name, kind] of Object.entries(CREDENTIAL_VARIABLES[vendor])) {
        const value = environment[name]?.trim();
        if (value)
            return { kind, value };
    }
    return null;
}
function urlFrom(variable, environment) {
    const url = environment[variable]?.trim() || undefined;
    if (url === undefined || (/^https?:/i.test(url) && URL.canParse(url)))
        return url;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${variable} must be an http or https address.`);
}
/** One `Name: value` a line. The error never quotes a line, which may hold a key. */
function headersFrom(variable, environment) {
    const headers = (environment[variable] ?? '').split('\n').flatMap((line, index) => {
        if (line.trim() === '')
            return [];
        const [, name, value] = /^([\w!#$%&'*+.^`|~-]+):([\t -~]+)$/.exec(line.trim()) ?? [];
        if (name && value)
            return [[name, value.trim()]];
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Line ${index + 1} of ${variable} is not a header of the form "Name: value".`);
    });
    return headers.length > 0 ? Object.fromEntries(headers) : undefined;
}
function secretsOf(credential) {
    if (credential.kind === 'cloud')
        return (0,_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .cloudSecrets */ .f0)(credential);
    return credential.kind === 'login' ? [] : [credential.value];
}


/***/ }),

/***/ 8101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ pickVariables),
/* harmony export */   h: () => (/* binding */ baseVariables)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const NETWORK = /^((https?|all|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/i;
function pickVariables(environment, names) {
    return Object.fromEntries(Object.entries(environment).flatMap(([name, value]) => value && names.test(name) ? [[name, value]] : []));
}
/** What any program needs to find its tools and reach the network, and nothing else. */
function baseVariables(environment) {
    // A relative entry would run programs of the code under review, and so would the folders that npx adds.
    const folders = (environment.PATH ?? '/usr/bin:/bin')
        .split(':')
        .filter((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(folder) && !folder.endsWith('/node_modules/.bin'));
    return { ...pickVariables(environment, NETWORK), PATH: folders.join(':'), LANG: 'C.UTF-8' };
}


/***/ }),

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

/***/ 7970:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LY: () => (/* binding */ cloudCredential),
/* harmony export */   Lo: () => (/* binding */ chosenProviders),
/* harmony export */   NO: () => (/* binding */ PROVIDER_IDS),
/* harmony export */   OU: () => (/* binding */ localPaths),
/* harmony export */   f0: () => (/* binding */ cloudSecrets),
/* harmony export */   xq: () => (/* binding */ PROVIDERS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9912);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8101);



const AZURE_LOGIN = 'AZURE_(CONFIG_DIR|(CLIENT|TENANT)_\\w+|FEDERATED_TOKEN_FILE|AUTHORITY_HOST|TOKEN_CREDENTIALS)';
const PROVIDERS = {
    bedrock: {
        vendor: 'claude',
        name: 'Amazon Bedrock',
        switch: 'CLAUDE_CODE_USE_BEDROCK',
        // Left to itself, Claude Code would send the code to us-east-1.
        needs: [['AWS_REGION', 'AWS_DEFAULT_REGION', 'AWS_PROFILE']],
        variables: /^(AWS_\w+|ANTHROPIC_BEDROCK_\w+|CLAUDE_CODE_SKIP_BEDROCK_AUTH)$/,
        baseUrl: 'ANTHROPIC_BEDROCK_BASE_URL',
        loginAction: 'aws-actions/configure-aws-credentials',
        credentials: 'the AWS login or AWS_BEARER_TOKEN_BEDROCK',
        models: 'an inference profile',
    },
    vertex: {
        vendor: 'claude',
        name: 'Google Vertex AI',
        switch: 'CLAUDE_CODE_USE_VERTEX',
        needs: [['CLOUD_ML_REGION'], ['ANTHROPIC_VERTEX_PROJECT_ID', 'GOOGLE_CLOUD_PROJECT']],
        fallbacks: { ANTHROPIC_VERTEX_PROJECT_ID: 'GOOGLE_CLOUD_PROJECT' },
        variables: /^(CLOUD_ML_REGION|(ANTHROPIC_VERTEX|VERTEX_REGION|GOOGLE_CLOUD)_\w+|GCLOUD_PROJECT|GOOGLE_APPLICATION_CREDENTIALS|CLOUDSDK_CONFIG|METADATA_SERVER_DETECTION|CLAUDE_CODE_(SKIP_VERTEX_AUTH|GOOGLE_CREDENTIAL_HOSTS))$/,
        baseUrl: 'ANTHROPIC_VERTEX_BASE_URL',
        loginAction: 'google-github-actions/auth',
        credentials: "Google's application default credentials",
        models: 'a model that is enabled in the project and served in the region',
    },
    foundry: {
        vendor: 'claude',
        name: 'Microsoft Foundry',
        switch: 'CLAUDE_CODE_USE_FOUNDRY',
        needs: [['ANTHROPIC_FOUNDRY_RESOURCE', 'ANTHROPIC_FOUNDRY_BASE_URL']],
        variables: new RegExp(`^(ANTHROPIC_FOUNDRY_\\w+|CLAUDE_CODE_SKIP_FOUNDRY_AUTH|${AZURE_LOGIN})$`),
        baseUrl: 'ANTHROPIC_FOUNDRY_BASE_URL',
        loginAction: 'azure/login',
        credentials: 'the Azure login or ANTHROPIC_FOUNDRY_API_KEY',
        models: "a deployment's name",
    },
    azure: {
        vendor: 'codex',
        name: 'Azure OpenAI',
        // The endpoint alone chooses nothing: many a shell has it set for an application.
        switch: 'IRONWORKS_USE_AZURE_OPENAI',
        needs: [['AZURE_OPENAI_ENDPOINT']],
        variables: /^AZURE_(OPENAI_(ENDPOINT|API_KEY|AD_TOKEN)|CONFIG_DIR)$/,
        baseUrl: 'AZURE_OPENAI_ENDPOINT',
        loginAction: 'azure/login',
        credentials: 'the Azure login or AZURE_OPENAI_API_KEY',
        models: "a deployment's name",
    },
};
const PROVIDER_IDS = Object.keys(PROVIDERS);
/** What `opus` and `sonnet` stand for in a cloud account. */
const PINNED_MODELS = /^ANTHROPIC_DEFAULT_\w+_MODEL(_SUPPORTED_CAPABILITIES)?$/;
const PATH_VARIABLE = /_(FILE|DIR|PATH|CONFIG|CA_BUNDLE|APPLICATION_CREDENTIALS)$/;
const SECRET_VARIABLE = /_(KEY|KEY_ID|SECRET|PASSWORD|TOKEN|TOKEN_BEDROCK)$/;
/** The clouds that these variables choose for a vendor. */
function chosenProviders(vendor, environment) {
    return PROVIDER_IDS.filter((id) => PROVIDERS[id].vendor === vendor &&
        /^(1|true|yes|on)$/i.test(environment[PROVIDERS[id].switch]?.trim() ?? ''));
}
/** Null when no cloud is chosen. One that is chosen but not set up is an error, so that no code goes elsewhere. */
function cloudCredential(vendor, environment) {
    const [id, other] = chosenProviders(vendor, environment);
    if (id === undefined)
        return null;
    const provider = PROVIDERS[id];
    if (other)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${provider.switch} and ${PROVIDERS[other].switch} are both set. Keep one.`);
    const missing = provider.needs.find((names) => !names.some((name) => environment[name]?.trim()));
    if (missing) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${provider.switch} chooses ${provider.name}, which needs ${missing.join(' or ')}.`);
    }
    const fallbacks = Object.entries(provider.fallbacks ?? {}).map(([name, other]) => [
        name,
        environment[name] || environment[other],
    ]);
    const given = {
        ...(0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .pickVariables */ .A)({ ...environment, ...Object.fromEntries(fallbacks) }, provider.variables),
        ...(vendor === 'claude' && (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .pickVariables */ .A)(environment, PINNED_MODELS)),
    };
    // A CLI starts in the code under review, where a relative path would name a file of that code.
    const variables = Object.entries(given).map(([name, value]) => [
        name,
        PATH_VARIABLE.test(name) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(value.trim()) : value.trim(),
    ]);
    return { kind: 'cloud', provider: id, variables: Object.fromEntries(variables) };
}
function cloudSecrets({ variables }) {
    return Object.values((0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .pickVariables */ .A)(variables, SECRET_VARIABLE));
}
/** The variables that name files of this machine. */
function localPaths({ variables }) {
    return Object.keys((0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .pickVariables */ .A)(variables, PATH_VARIABLE));
}


/***/ }),

/***/ 89:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tryParseJson)
/* harmony export */ });
/** Undefined where the text is no JSON. Its shape is the caller's to check. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 6929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** Any text as one word of a POSIX shell. */
function shellWord(text) {
    return `'${text.replaceAll("'", "'\\''")}'`;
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
            return parsePromptConfig(text, `${path} (at ${(0,change/* short */.h0)(commit)})`);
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
    // A path that only the config calls high-risk gets the security pass.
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
        if ((0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .hasGeneratedPath */ .p9)(parts))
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
        const listedAsRisky = configured.highRisk(path);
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
            listedAsRisky,
            get risks() {
                risks ??= test ? [] : risksOf(parts, listedAsRisky);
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


/***/ }),

/***/ 7167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ AgentCalls),
/* harmony export */   Up: () => (/* binding */ USUAL_VENDOR),
/* harmony export */   Zo: () => (/* binding */ forOtherReviewer),
/* harmony export */   i7: () => (/* binding */ jsonLines),
/* harmony export */   jk: () => (/* binding */ agentOf)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9783);
/* harmony import */ var _base_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3330);
/* harmony import */ var _model_usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3560);
/* harmony import */ var _review_push_budget_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6820);




/** Where each reviewer usually runs. */
const USUAL_VENDOR = { hammer: 'claude', anvil: 'codex' };
/** For the reviewer that moves to a vendor: another model than that vendor's default. */
const GUESTS = {
    claude: { reviewer: 'anvil', model: 'sonnet' },
    codex: { reviewer: 'hammer', model: 'gpt-6.2-sol' },
};
function agentOf(agents, reviewer) {
    return agents[reviewer] ?? agents[USUAL_VENDOR[reviewer]];
}
/** The same vendor and credential, for the reviewer that usually runs on the other. */
function forOtherReviewer(settings, model) {
    const guest = GUESTS[settings.vendor];
    return { ...settings, reviewer: guest.reviewer, model: model ?? guest.model };
}
const CALLS_AT_ONCE = 3;
/** Forge's calls to its agents: a few at a time, redacted, reported and added up. */
class AgentCalls {
    agents;
    reporter;
    tokens;
    usages = [];
    notes = [];
    failures = 0;
    askedOf = new Map();
    limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(CALLS_AT_ONCE);
    spent = new Map();
    constructor(agents, reporter, 
    /** Once they are spent, a call still starts, but answers from what it has. */
    tokens = Infinity) {
        this.agents = agents;
        this.reporter = reporter;
        this.tokens = tokens;
    }
    ask(agent, stageName, task) {
        return this.limit(async () => {
            const stage = this.reporter.stage(stageName);
            const mayGoOn = (usage, requestTokens) => {
                this.spent.set(task, (0,_review_push_budget_js__WEBPACK_IMPORTED_MODULE_1__/* .weighed */ .a7)(usage) + requestTokens);
                return [...this.spent.values()].reduce((sum, tokens) => sum + tokens) < this.tokens;
            };
            const result = await agent.ask({ ...task, prompt: (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(task.prompt), mayGoOn });
            this.spent.set(task, (0,_review_push_budget_js__WEBPACK_IMPORTED_MODULE_1__/* .weighed */ .a7)(result.usage));
            this.usages.push(result.usage);
            this.askedOf.set(agent, [...(this.askedOf.get(agent) ?? []), result.usage]);
            this.notes.push(...result.notes);
            if (!result.ok)
                this.failures += 1;
            stage.end(result.ok ? 'done' : `failed: ${result.failure.message}`, result.usage);
            return result;
        });
    }
    usageOf(agent) {
        return (0,_model_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .totalUsage */ .GG)(this.askedOf.get(agent) ?? []);
    }
}
/** As JSON, one item a line, no text can pass for the prompt's own. */
function jsonLines(heading, items) {
    return [`${heading}:`, ...items.map((item) => JSON.stringify(item))].join('\n');
}


/***/ }),

/***/ 484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   UN: () => (/* binding */ escapeControls),
/* harmony export */   gF: () => (/* binding */ tokensIn),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   kz: () => (/* binding */ redactedLines),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* harmony import */ var _base_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3330);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5330);


/*
 * A packet's own structure is the headings that start a line. Every line of a repository's text gets a
 * prefix and keeps no character that could start another line, so no content can pass for structure.
 */
const CONTROL = /(?!\t)[\p{Cc}\u2028\u2029]/gu;
const BYTES_PER_TOKEN = 4;
/** An estimate that needs no vendor's tokenizer. */
function tokensIn(text) {
    return Buffer.byteLength(text) / BYTES_PER_TOKEN;
}
/** For a path, a name or a line that is redacted already. */
function escapeControls(text) {
    return text.replace(CONTROL, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);
}
/** Whole texts are redacted, since a secret may span lines and an excerpt may start inside it. */
function redactedLines(text, path) {
    if (text === '')
        return [];
    return (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(text, path)
        .replace(/\r?\n$/, '')
        .split(/\r?\n/);
}
/** Prose, without its empty lines, and marked where it is cut. */
function quoted(text, characters = Infinity) {
    const lines = redactedLines(text).filter((line) => line.trim() !== '');
    return (0,_base_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(lines.join('\n'), characters)
        .split('\n')
        .map((line) => `> ${escapeControls(line)}`)
        .join('\n');
}
const LONGEST_CONTEXT_LINE = 300;
/** A line of code that the change leaves as it is. */
function numbered(line, code) {
    return `${line}: ${escapeControls((0,_base_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(code, LONGEST_CONTEXT_LINE))}`.trimEnd();
}
function excerpt(lines, from, to) {
    const first = Math.max(from, 1);
    return lines
        .slice(first - 1, to)
        .map((code, index) => numbered(first + index, code))
        .join('\n');
}
/** The first few, and how many more there are. */
function someOf(items, most, separator = ', ') {
    const rest = items.length > most ? [`and ${items.length - most} more`] : [];
    return [...items.slice(0, most).map(escapeControls), ...rest].join(separator);
}


/***/ }),

/***/ 6820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _4: () => (/* binding */ ReviewBudget),
/* harmony export */   a7: () => (/* binding */ weighed),
/* harmony export */   qj: () => (/* binding */ overBudget)
/* harmony export */ });
/* harmony import */ var _base_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6929);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5330);
/* harmony import */ var _packet_quoting_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(484);



/** The rest is left for what the agent looks up and writes. */
const PACKETS_SHARE = 0.5;
/** Both vendors bill a token from their cache at about a tenth. */
const CACHED_WEIGHT = 0.1;
/** A running pass may have one request under way, and needs one more for its answer. */
const REQUESTS_RESERVED = 2;
/** One reviewer's share of `push_token_budget`, over the passes of one run. */
class ReviewBudget {
    tokens;
    /** The leading passes whose packets fit. The first always does, so that every run gets further. */
    planned;
    /** What each pass has spent, with what is reserved for it while it runs. */
    taken = new Map();
    closed = false;
    constructor(tokens, passes) {
        this.tokens = tokens;
        let room = tokens * PACKETS_SHARE;
        this.planned = new Set(passes.filter((pass, index) => {
            room -= sizeOf(pass);
            return room >= 0 || index === 0;
        }));
    }
    /** After one refusal no pass starts, so that a smaller one never overtakes a riskier one. */
    start(pass) {
        const reserve = REQUESTS_RESERVED * sizeOf(pass);
        this.closed ||= !this.planned.has(pass) || (this.taken.size > 0 && reserve > this.left);
        if (!this.closed)
            this.taken.set(pass, reserve);
        return !this.closed;
    }
    mayGoOn(pass, usage, requestTokens) {
        this.taken.set(pass, weighed(usage) + REQUESTS_RESERVED * requestTokens);
        return this.left >= 0;
    }
    end(pass, usage) {
        this.taken.set(pass, weighed(usage));
    }
    get left() {
        return [...this.taken.values()].reduce((left, tokens) => left - tokens, this.tokens);
    }
}
function sizeOf({ instructions, packet }) {
    return (0,_packet_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensIn */ .gF)(instructions) + packet.tokens;
}
/** Tokens as the budget counts them. */
function weighed({ inputTokens, cachedTokens = 0, outputTokens }) {
    return inputTokens - (1 - CACHED_WEIGHT) * cachedTokens + outputTokens;
}
/** The commands name the range and the mode, because only the very same review is taken up again. */
function overBudget(cap, { reviewer, branch, range, mode }) {
    const ref = branch === null ? '' : ` --ref ${(0,_base_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r)(branch)}`;
    const base = range.base === null ? '' : ` --base ${range.base}`;
    return (`This change is larger than the push_token_budget of ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(cap)} tokens, so the riskiest files came first. ` +
        `To review the rest, run \`gh workflow run ${reviewer}-review.yml${ref} -f sha=${range.head} -f mode=${mode}\`, ` +
        `or after a local review \`ironworks review${base} --head ${range.head} --mode ${mode}\`.`);
}


/***/ })

};
