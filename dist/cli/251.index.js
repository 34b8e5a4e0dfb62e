export const id = 251;
export const ids = [251];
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
/* harmony import */ var _ironworks_core_base_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5330);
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
function describeUsage({ inputTokens, outputTokens, costUsd, estimated }) {
    const tokens = inputTokens + outputTokens;
    return [
        ...(tokens > 0 ? [(0,_ironworks_core_base_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(tokens, 'token')] : []),
        ...(costUsd ? [`$${costUsd.toFixed(costUsd < 0.1 ? 3 : 2)}${estimated ? ' (estimate)' : ''}`] : []),
    ];
}


/***/ }),

/***/ 6489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ DEFAULT_MODELS),
/* harmony export */   RO: () => (/* binding */ AGENT_NAMES),
/* harmony export */   bF: () => (/* binding */ isOutOfService),
/* harmony export */   dJ: () => (/* binding */ isLasting),
/* harmony export */   ig: () => (/* binding */ EFFORTS)
/* harmony export */ });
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

/***/ 9828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L9: () => (/* binding */ strictJsonSchema),
/* harmony export */   Rp: () => (/* binding */ answerFailure),
/* harmony export */   Wp: () => (/* binding */ parseAnswer),
/* harmony export */   pA: () => (/* binding */ lenientJsonSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8439);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6489);


const MAX_PROBLEMS_SHOWN = 3;
/** JSON Schema in the subset that OpenAI's strict mode accepts, which wants every key required. */
function strictJsonSchema(schema) {
    return convert(schema, true);
}
/** The same with optional keys left so, since Claude Code refuses an answer that lacks a required one. */
function lenientJsonSchema(schema) {
    return convert(schema, false);
}
function convert(schema, requiresAll) {
    const { $schema: _, ...json } = zod__WEBPACK_IMPORTED_MODULE_0__/* .toJSONSchema */ .bl(schema, {
        io: 'input',
        override: ({ jsonSchema }) => tighten(jsonSchema, requiresAll),
    });
    return JSON.stringify(json);
}
function tighten(node, requiresAll) {
    if (node.type === 'object') {
        if (requiresAll)
            node.required = Object.keys(node.properties ?? {});
        node.additionalProperties = false;
    }
    if (node.oneOf)
        node.anyOf = node.oneOf;
    delete node.oneOf;
    delete node.default;
    // zod bounds every integer, which tells a model nothing.
    if (node.minimum === Number.MIN_SAFE_INTEGER)
        delete node.minimum;
    if (node.maximum === Number.MAX_SAFE_INTEGER)
        delete node.maximum;
}
/** Codex never checks an answer, and Claude Code knows only the part of the schema that JSON Schema can say. */
function parseAnswer(vendor, text, schema) {
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        return { failure: answerFailure(vendor, 'it is prose or broken JSON') };
    }
    const parsed = schema.safeParse(value);
    if (parsed.success)
        return { answer: parsed.data };
    const problems = parsed.error.issues
        .slice(0, MAX_PROBLEMS_SHOWN)
        .map(({ path, message }) => `${path.join('.') || 'the answer'}: ${message}`);
    return { failure: answerFailure(vendor, problems.join('; ')) };
}
/** Never quotes the answer, which may describe a weakness that must not reach a public log. */
function answerFailure(vendor, problem) {
    return {
        kind: 'answer',
        message: `${_agent_js__WEBPACK_IMPORTED_MODULE_1__/* .AGENT_NAMES */ .RO[vendor]} gave no answer that fits the schema (${problem}). Run again, or choose another model.`,
    };
}


/***/ }),

/***/ 841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hG: () => (/* binding */ codexCommand),
  wC: () => (/* binding */ codexInvocation),
  le: () => (/* binding */ withoutCapabilities)
});

// EXTERNAL MODULE: ./packages/core/src/agents/answer.ts
var answer = __webpack_require__(9828);
// EXTERNAL MODULE: ./packages/core/src/agents/driver.ts
var driver = __webpack_require__(3008);
// EXTERNAL MODULE: ./packages/core/src/agents/environment.ts
var environment = __webpack_require__(8101);
;// CONCATENATED MODULE: ./packages/core/src/agents/codex/endpoint.ts
const AZURE_TOKEN = 'az account get-access-token --resource https://cognitiveservices.azure.com --query accessToken --output tsv';
/** Codex's own five seconds are too few for a cold `az`. */
const AZURE_TOKEN_TIMEOUT_MS = 60_000;
function codexEndpoint(settings, environment) {
    const { credential, baseUrl } = settings;
    const isAzure = credential.kind === 'cloud';
    const access = accessBy(settings, environment);
    const headers = Object.entries(settings.headers ?? {}).map(([name, value], index) => ({
        name,
        value,
        variable: `IRONWORKS_HEADER_${index}`,
    }));
    return {
        provider: {
            // By this name Codex knows Azure behind a gateway too.
            name: isAzure ? 'Azure' : 'Ironworks',
            wire_api: 'responses',
            // Without a URL, Codex picks the one that goes with the credential.
            ...(baseUrl !== undefined && addressOf(baseUrl, isAzure)),
            request_max_retries: 1,
            stream_max_retries: 2,
            env_http_headers: Object.fromEntries(headers.map(({ name, variable }) => [name, variable])),
            ...access.provider,
        },
        env: { ...Object.fromEntries(headers.map(({ variable, value }) => [variable, value])), ...access.env },
    };
}
/** Codex appends `/responses` to the text of the URL, so a query must be given apart. */
function addressOf(baseUrl, isAzure) {
    const url = new URL(baseUrl);
    const query = Object.fromEntries(url.searchParams);
    url.search = '';
    // A bare origin stands for the service's usual path.
    if (url.pathname === '/')
        url.pathname = isAzure ? '/openai/v1' : '/v1';
    return { base_url: url.href, query_params: query };
}
function accessBy({ credential }, environment) {
    if (credential.kind === 'login')
        return { provider: { requires_openai_auth: true }, env: {} };
    return credential.kind === 'cloud' ? azureAccess(credential, environment) : bearer(credential.value);
}
function bearer(token) {
    return { provider: { env_key: 'CODEX_API_KEY' }, env: { CODEX_API_KEY: token } };
}
/** Azure takes a key as a bearer token too. Without one, Codex asks `az` for a token, and again as it grows old. */
function azureAccess({ variables }, { HOME }) {
    const { AZURE_OPENAI_API_KEY, AZURE_OPENAI_AD_TOKEN, AZURE_CONFIG_DIR } = variables;
    const token = AZURE_OPENAI_API_KEY || AZURE_OPENAI_AD_TOKEN;
    if (token)
        return bearer(token);
    const login = Object.entries({ HOME, AZURE_CONFIG_DIR }).flatMap(([name, value]) => value ? `${name}=${value}` : []);
    const auth = {
        command: 'env',
        args: [...login, ...AZURE_TOKEN.split(' ')],
        timeout_ms: AZURE_TOKEN_TIMEOUT_MS,
    };
    return { provider: { auth }, env: {} };
}

;// CONCATENATED MODULE: ./packages/core/src/agents/codex/invocation.ts




/** bubblewrap refuses to start with ambient capabilities, which a Sprite's user holds. */
const WITHOUT_CAPABILITIES = `if grep -qs '^CapAmb:.*[1-9a-f]' /proc/self/status && command -v setpriv >/dev/null
then exec setpriv --inh-caps=-all --ambient-caps=-all "$@"; else exec "$@"; fi`;
function withoutCapabilities(argv) {
    return ['/bin/sh', '-c', WITHOUT_CAPABILITIES, 'sh', ...argv];
}
const UNWANTED_FEATURES = [
    'apps',
    'goals',
    'hooks',
    'image_generation',
    // Else a conversation that is taken up again still offers the tools that it began with.
    'incremental_tools',
    'plugins',
    'shell_snapshot',
    'sleep_tool',
    'tool_suggest',
    'unbounded_connection_retries',
    'view_image',
];
const LOCKDOWN = {
    approval_policy: 'never',
    web_search: 'disabled',
    project_doc_max_bytes: 0,
    allow_login_shell: false,
    check_for_update_on_startup: false,
    include_environment_context: false,
    include_permissions_instructions: false,
    // Else commands see the key.
    'shell_environment_policy.inherit': 'core',
    // Else bash takes itself for a remote shell, and opens each output with a complaint about /etc/bash.bashrc.
    'shell_environment_policy.set.SHLVL': '1',
    'agents.enabled': false,
    'analytics.enabled': false,
    'feedback.enabled': false,
    'skills.bundled.enabled': false,
    'skills.include_instructions': false,
    'tools.experimental_request_user_input.enabled': false,
    ...table('features', Object.fromEntries(UNWANTED_FEATURES.map((name) => [name, false]))),
};
/**
 * Any Codex command under the lock-down. It starts in an empty folder, since from within the workspace a `$name`
 * in a diff would load that skill. A `--sandbox` flag would silently replace the profile with a wider one.
 */
function codexCommand(site, args, config = {}) {
    const { scratch, workspace } = site.folders;
    const cwd = `${scratch}/empty`;
    const access = {
        // The system's programs and libraries, without its settings and keys.
        ':minimal': 'read',
        '/etc': 'deny',
        ':workspace_roots': 'read',
        [site.installation.folder]: 'read',
        ...(workspace && { [workspace]: 'read' }),
    };
    const profile = { default_permissions: 'review', ...table('permissions.review.filesystem', access) };
    return {
        argv: withoutCapabilities([site.installation.executable, ...args]),
        cwd,
        env: { ...(0,environment/* baseVariables */.h)(site.environment), HOME: cwd, TMPDIR: cwd, CODEX_HOME: `${scratch}/codex` },
        stdin: '',
        files: {
            [`${cwd}/.keep`]: '',
            [`${scratch}/codex/config.toml`]: toml({ ...LOCKDOWN, ...config, ...profile }),
        },
    };
}
/** `programs` are those for reading code that the shell has. Without a sandbox there is no shell, and they are null. */
function codexInvocation(run, catalog, programs) {
    const { settings, task, environment, folders, conversation } = run;
    const { credential } = settings;
    const endpoint = codexEndpoint(settings, environment);
    const file = (name) => `${folders.scratch}/codex/${name}`;
    // The session is saved in the scratch folder, and goes with it.
    const exec = conversation === undefined ? ['exec'] : ['exec', 'resume', conversation];
    const flags = ['--strict-config', '--ignore-rules', '--skip-git-repo-check', '--json'];
    const command = codexCommand(run, [...exec, ...flags, '--output-schema', file('schema.json'), '-'], {
        model: settings.model,
        model_reasoning_effort: run.effort,
        model_instructions_file: file('instructions.md'),
        model_catalog_json: file('catalog.json'),
        'features.shell_tool': task.workspace !== undefined && programs !== null && !run.concluding,
        // The built-in provider loses seconds on a WebSocket that gateways do not offer, and retries 30 times.
        model_provider: 'ironworks',
        ...table('model_providers.ironworks', endpoint.provider),
    });
    const login = `${environment.CODEX_HOME || `${environment.HOME}/.codex`}/auth.json`;
    return {
        ...command,
        env: {
            ...command.env,
            // Codex's events count tokens only after a success. This log counts every request, and holds no content.
            RUST_LOG: 'codex_otel.trace_safe=info',
            ...endpoint.env,
        },
        stdin: (0,driver/* messageFor */.X)(run, programs && shellHint(programs)),
        files: {
            ...command.files,
            [file('instructions.md')]: task.instructions,
            [file('schema.json')]: (0,answer/* strictJsonSchema */.L9)(task.schema),
            [file('catalog.json')]: catalog,
            // A link and no copy, because using a login can renew it.
            ...(credential.kind === 'login' && { [file('auth.json')]: { linkTo: login } }),
        },
    };
}
/** Codex's models make one tool call a turn. */
function shellHint(programs) {
    const hint = 'Each command takes a turn, so look up several things in one. Give the repository as its workdir.';
    return programs.length > 0 ? `${hint} Read with ${programs.join(', ')}.` : hint;
}
/** Dotted keys for a table, and for the tables in it. */
function table(name, entries) {
    return Object.fromEntries(Object.entries(entries).flatMap(([key, value]) => {
        const path = `${name}.${JSON.stringify(key)}`;
        const isTable = typeof value === 'object' && !Array.isArray(value);
        return isTable ? Object.entries(table(path, value)) : [[path, value]];
    }));
}
/** A JSON string, number, boolean or list is also a TOML one. */
function toml(config) {
    return Object.entries(config)
        .flatMap(([key, value]) => (value === undefined ? [] : [`${key} = ${JSON.stringify(value)}\n`]))
        .join('');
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

/***/ 3008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ messageFor),
/* harmony export */   w: () => (/* binding */ parseEvent)
/* harmony export */ });
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5330);

const GO_ON = 'The service was interrupted. Go on with the task from where you were.';
const CONCLUDE = 'You can look nothing else up. Answer now, with all that you have established so far. ' +
    'Where part of the task is not done, say so in the answer.';
/** What the agent is told at the start of a run. `tools` tells how to work in the folder, and is null without any. */
function messageFor(run, tools) {
    const { task, folders, conversation, concluding, maxTurns } = run;
    if (conversation !== undefined)
        return concluding ? CONCLUDE : GO_ON;
    // Claude Code would take a leading slash for one of its commands.
    const text = `Task:\n${task.prompt}`;
    if (folders.workspace === null)
        return text;
    if (tools === null)
        return `${text}\n\nYou have no tools in this run. Answer from the text above alone.`;
    // The folder differs from run to run, so it comes last, after all that a provider could cache.
    const place = `The repository is at ${folders.workspace}. Paths are relative to it.`;
    return `${text}\n\n${place} You have at most ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(maxTurns, 'turn')}, the answer included. ${tools}`;
}
/** One line of a CLI's JSON output. Anything else that it prints is no event. */
function parseEvent(line) {
    try {
        return JSON.parse(line);
    }
    catch {
        return null;
    }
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

/***/ 9448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ GRACE_SECONDS),
/* harmony export */   Y: () => (/* binding */ collect)
/* harmony export */ });
/** How long an interrupted program has to report what it spent, before it is killed. */
const GRACE_SECONDS = 2;
/** For programs whose output matters only once they are done. */
async function collect(run) {
    const stdout = [];
    const stderr = [];
    const exitCode = await run({ stdout: (line) => stdout.push(line), stderr: (line) => stderr.push(line) });
    return { exitCode, stdout: stdout.join('\n'), stderr: stderr.join('\n') };
}


/***/ }),

/***/ 107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readLines)
/* harmony export */ });
/** Passes on each line that is not empty. Node's readline also breaks at U+2028, which JSON leaves unescaped. */
function readLines(stream, onLine) {
    let pending = '';
    const flush = () => {
        if (pending)
            onLine(pending);
        pending = '';
    };
    stream.setEncoding('utf8').on('data', (chunk) => {
        for (const [index, part] of chunk.split('\n').entries()) {
            if (index > 0)
                flush();
            pending += part;
        }
    });
    return new Promise((resolve) => stream.on('end', resolve).on('close', resolve)).then(flush);
}


/***/ }),

/***/ 3999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ LocalHost)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var signal_exit__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9971);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9912);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9448);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(107);










const REMOVAL = { recursive: true, force: true, maxRetries: 3 };
class LocalHost {
    environment;
    constructor(environment) {
        this.environment = environment;
        if (process.platform === 'win32') {
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .IronworksError */ .ZN('The agents run on Linux and macOS. On Windows, use WSL or a Sprite.');
        }
    }
    async withFolders(localWorkspace, signal, use) {
        signal.throwIfAborted();
        // Both CLIs compare real paths when they decide what an agent may open.
        const workspace = localWorkspace && (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.realpath)(localWorkspace));
        const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.realpath)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(this.environment.TMPDIR || (0,node_os__WEBPACK_IMPORTED_MODULE_4__.tmpdir)(), 'ironworks-agent-')));
        const forget = (0,signal_exit__WEBPACK_IMPORTED_MODULE_6__/* .onExit */ .cf)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(scratch, REMOVAL), { alwaysLast: true });
        try {
            return await use({ scratch, workspace });
        }
        finally {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.rm)(scratch, REMOVAL);
            forget();
        }
    }
    async run(invocation, listener, signal) {
        const { argv, cwd, env, stdin, files = {} } = invocation;
        for (const [path, content] of Object.entries(files)) {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.dirname)(path), { recursive: true });
            // An earlier run in the same folder has left the same files.
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.rm)(path, { force: true });
            await (typeof content === 'string' ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.writeFile)(path, content) : (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.symlink)(content.linkTo, path));
        }
        signal.throwIfAborted();
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(argv[0], argv.slice(1), { cwd, env, detached: true });
        const signalGroup = (name) => {
            try {
                if (child.pid)
                    process.kill(-child.pid, name);
            }
            catch {
                // The whole group has already gone.
            }
        };
        const timers = [];
        const afterGrace = (action) => timers.push(setTimeout(action, _host_js__WEBPACK_IMPORTED_MODULE_8__/* .GRACE_SECONDS */ .F * 1000));
        const interrupt = () => {
            signalGroup('SIGINT');
            afterGrace(() => signalGroup('SIGKILL'));
        };
        signal.addEventListener('abort', interrupt);
        // A group of its own does not get the terminal's Ctrl-C.
        const forget = (0,signal_exit__WEBPACK_IMPORTED_MODULE_6__/* .onExit */ .cf)(() => signalGroup('SIGKILL'));
        try {
            const output = [(0,_lines_js__WEBPACK_IMPORTED_MODULE_9__/* .readLines */ .S)(child.stdout, listener.stdout), (0,_lines_js__WEBPACK_IMPORTED_MODULE_9__/* .readLines */ .S)(child.stderr, listener.stderr)];
            // The program may exit before it has read its input; its output tells why.
            child.stdin.on('error', () => { }).end(stdin);
            const [code, killedBy] = await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit').catch((error) => {
                throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .IronworksError */ .ZN(`Could not start ${argv[0]}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
            });
            signalGroup('SIGKILL');
            // A process that left the group can hold the pipes open for ever.
            afterGrace(() => {
                child.stdout.destroy();
                child.stderr.destroy();
            });
            await Promise.all(output);
            return code ?? 128 + node_os__WEBPACK_IMPORTED_MODULE_4__.constants.signals[killedBy];
        }
        finally {
            timers.forEach(clearTimeout);
            signal.removeEventListener('abort', interrupt);
            forget();
        }
    }
}


/***/ }),

/***/ 6771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ai: () => (/* binding */ install),
/* harmony export */   j$: () => (/* binding */ isInstalled),
/* harmony export */   oJ: () => (/* binding */ installationOf),
/* harmony export */   pH: () => (/* binding */ RELEASES)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9912);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6489);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8101);
/* harmony import */ var _hosts_host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9448);







/** The lock-down was tested with exactly these versions. After moving one, run `npm test -- test/agents`. */
const RELEASES = {
    claude: {
        package: '@anthropic-ai/claude-code',
        version: '2.1.358',
        platformFolder: '@anthropic-ai/claude-code-*',
        executable: 'claude',
    },
    codex: {
        package: '@openai/codex',
        version: '0.177.4',
        platformFolder: '@openai/codex-*/vendor/*',
        executable: 'bin/codex',
    },
};
const NPM_SETTINGS = /^(HOME|npm_config_(registry|(user|global)config|cache|cafile|strict_ssl|\w*proxy))$/i;
/**
 * npm picks the package for the platform, in a project of its own, so no other project's .npmrc counts.
 * That folder is then renamed into place: it appears whole or not at all, and of two installers one wins.
 */
const INSTALL_SCRIPT = `set -e
target=$1 executable=$2 release=$3 platform_folder=$4 cache=\${1%/*}
mkdir -p "$cache"
staging=$(mktemp -d "$cache/.install-XXXXXX")
trap 'rm -rf "$staging"' EXIT
trap 'exit 130' INT TERM
cd "$staging"
echo '{}' > package.json
npm install "$release" --ignore-scripts --include=optional --install-strategy=hoisted --global=false \\
  --workspaces=false --no-audit --no-fund --no-update-notifier --loglevel=error
set -- node_modules/$platform_folder
test -d "$1" || { echo "npm fetched no build for $(uname -sm)" >&2; exit 1; }
mv "$1" "\${target##*/}"
mv "\${target##*/}" "$cache" || test -x "$executable"`;
/** Where the pinned release is, or will be. */
function installationOf(vendor, environment) {
    const { IRONWORKS_CACHE, RUNNER_TOOL_CACHE, XDG_CACHE_HOME, HOME } = environment;
    const shared = RUNNER_TOOL_CACHE || XDG_CACHE_HOME || node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.cache');
    const cache = IRONWORKS_CACHE || node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(shared, 'ironworks');
    const folder = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.resolve(cache, `${vendor}-${RELEASES[vendor].version}`);
    return { folder, executable: node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(folder, RELEASES[vendor].executable) };
}
/** On this machine. */
function isInstalled(vendor, environment) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(installationOf(vendor, environment).executable);
}
/** Needs no network when the release is already there. */
async function install(vendor, host, reporter, signal) {
    const installation = installationOf(vendor, host.environment);
    const { folder, executable } = installation;
    const env = { ...(0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .baseVariables */ .h)(host.environment), ...(0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .pickVariables */ .A)(host.environment, NPM_SETTINGS) };
    const shell = (script, ...args) => (0,_hosts_host_js__WEBPACK_IMPORTED_MODULE_4__/* .collect */ .Y)((listener) => host.run({ argv: ['/bin/sh', '-c', script, 'sh', ...args], cwd: '/', env }, listener, signal));
    if ((await shell('test -x "$1"', executable)).exitCode === 0)
        return installation;
    const { package: name, version, platformFolder } = RELEASES[vendor];
    const stage = reporter.stage(`Install ${_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .AGENT_NAMES */ .RO[vendor]} ${version}`);
    let outcome = 'failed';
    try {
        const { exitCode, stderr } = await shell(INSTALL_SCRIPT, folder, executable, `${name}@${version}`, platformFolder);
        if (exitCode !== 0) {
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .IronworksError */ .ZN(`Could not install ${name}@${version} into ${folder}. Check that npm is on the PATH and reaches its ` +
                `registry, or set IRONWORKS_CACHE to a folder that can be written. The installer said: ${stderr}`);
        }
        outcome = 'installed';
        return installation;
    }
    finally {
        stage.end(outcome);
    }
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

/***/ 5655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nm: () => (/* binding */ SANDBOX_ERROR),
/* harmony export */   UB: () => (/* binding */ probeSandbox),
/* harmony export */   UR: () => (/* binding */ sandboxAdvice),
/* harmony export */   u3: () => (/* binding */ inspectSandbox)
/* harmony export */ });
/* harmony import */ var _codex_invocation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(841);
/* harmony import */ var _hosts_host_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9448);
/* harmony import */ var _install_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6771);



/** Only at the very start of a command's output: further down it is text that the command read. */
const SANDBOX_ERROR = /^bwrap: .*/;
/** On Debian and Ubuntu awk is a link through /etc, which the sandbox hides. Codex brings its own rg. */
const READING_PROGRAMS = ['rg', 'grep', 'sed', 'awk', 'cat', 'find'];
const LIST_PROGRAMS = 'for program; do command -v "$program" >/dev/null && echo "$program"; done; true';
function sandboxAdvice(problem) {
    return /capabilities/i.test(problem)
        ? 'Install `setpriv` (from util-linux), with which Ironworks drops the capabilities.'
        : 'Allow unprivileged user namespaces; on Ubuntu: `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`.';
}
/** Tries the sandbox of the Codex that is installed on this host. */
function inspectSandbox(host, signal) {
    const { environment } = host;
    const installation = (0,_install_js__WEBPACK_IMPORTED_MODULE_0__/* .installationOf */ .oJ)('codex', environment);
    return host.withFolders(null, signal, (folders) => probeSandbox(host, { installation, environment, folders }, signal));
}
/** The same for the very folders of a run. */
async function probeSandbox(host, site, signal) {
    const probe = (0,_codex_invocation_js__WEBPACK_IMPORTED_MODULE_1__/* .codexCommand */ .hG)(site, ['sandbox', '--', 'sh', '-c', LIST_PROGRAMS, 'sh', ...READING_PROGRAMS]);
    const { exitCode, stdout, stderr } = await (0,_hosts_host_js__WEBPACK_IMPORTED_MODULE_2__/* .collect */ .Y)((listener) => host.run(probe, listener, signal));
    signal.throwIfAborted();
    if (exitCode === 0)
        return { problem: null, programs: stdout.split('\n').filter(Boolean) };
    const lines = stderr.split('\n');
    const problem = lines.find((line) => SANDBOX_ERROR.test(line)) ?? (lines.at(-1) || `exit code ${exitCode}`);
    return { problem, programs: null };
}


/***/ }),

/***/ 482:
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

/***/ 7167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ AgentCalls),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   Xy: () => (/* binding */ batches),
/* harmony export */   Zo: () => (/* binding */ forOtherReviewer),
/* harmony export */   cL: () => (/* binding */ VENDORS),
/* harmony export */   jk: () => (/* binding */ agentOf)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9783);
/* harmony import */ var _base_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3330);
/* harmony import */ var _model_usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3560);
/* harmony import */ var _review_push_budget_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6820);




/** Where each reviewer usually runs. */
const VENDORS = { hammer: 'claude', anvil: 'codex' };
/** For the reviewer that moves to a vendor: another model than that vendor's default. */
const GUESTS = {
    claude: { reviewer: 'anvil', model: 'sonnet' },
    codex: { reviewer: 'hammer', model: 'gpt-6.2-sol' },
};
function agentOf(agents, reviewer) {
    return agents[reviewer] ?? agents[VENDORS[reviewer]];
}
/** The same vendor and credential, for the reviewer that usually runs on the other. */
function forOtherReviewer(settings, model) {
    const guest = GUESTS[settings.vendor];
    return { ...settings, reviewer: guest.reviewer, model: model ?? guest.model };
}
const CALLS_AT_ONCE = 3;
const FINDINGS_PER_CALL = 12;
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
function batches(items) {
    return Array.from({ length: Math.ceil(items.length / FINDINGS_PER_CALL) }, (_, index) => items.slice(index * FINDINGS_PER_CALL, (index + 1) * FINDINGS_PER_CALL));
}
/** As JSON, one item a line, no text can pass for the prompt's own. */
function quoted(heading, items) {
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


/***/ }),

/***/ 338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ criticalPathEntries),
/* harmony export */   K: () => (/* binding */ criticalPaths)
/* harmony export */ });
/* harmony import */ var _paths_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5967);

/** The entries for a repository, given as "name" or "owner/name". GitHub ignores the case of both. */
function criticalPathEntries(config, repository) {
    const full = repository.toLowerCase();
    const names = [full, full.slice(full.indexOf('/') + 1)];
    return Object.entries(config.critical_paths).flatMap(([name, entries]) => names.includes(name.toLowerCase()) ? entries : []);
}
function criticalPaths(entries, files, classify) {
    const unmatched = entries.filter((entry) => !files.some((0,_paths_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)([entry])));
    const notes = unmatched.map((entry) => `The critical path "${entry}" matches no file.`);
    if (unmatched.length < entries.length)
        return { includes: (0,_paths_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)(entries), notes };
    return {
        includes: (path) => classify(path).ships,
        notes: notes.length > 0 ? [...notes, 'All code that ships counts as critical instead.'] : [],
    };
}


/***/ })

};
