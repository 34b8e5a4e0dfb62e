export const id = 453;
export const ids = [453];
export const modules = {

/***/ 9828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L9: () => (/* binding */ strictJsonSchema),
/* harmony export */   Rp: () => (/* binding */ answerFailure),
/* harmony export */   Wp: () => (/* binding */ parseAnswer),
/* harmony export */   pA: () => (/* binding */ lenientJsonSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8439);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6489);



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
    const value = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParseJson */ .B)(text);
    if (value === undefined)
        return { failure: answerFailure(vendor, 'it is prose or broken JSON') };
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
        message: `${_agent_js__WEBPACK_IMPORTED_MODULE_2__/* .AGENT_NAMES */ .RO[vendor]} gave no answer that fits the schema (${problem}). Run again, or choose another model.`,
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

/***/ 431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nm: () => (/* binding */ SANDBOX_ERROR),
/* harmony export */   UB: () => (/* binding */ probeSandbox),
/* harmony export */   UR: () => (/* binding */ sandboxAdvice),
/* harmony export */   u3: () => (/* binding */ inspectSandbox)
/* harmony export */ });
/* harmony import */ var _hosts_host_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9448);
/* harmony import */ var _install_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6771);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(841);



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
    const probe = (0,_invocation_js__WEBPACK_IMPORTED_MODULE_1__/* .codexCommand */ .hG)(site, ['sandbox', '--', 'sh', '-c', LIST_PROGRAMS, 'sh', ...READING_PROGRAMS]);
    const { exitCode, stdout, stderr } = await (0,_hosts_host_js__WEBPACK_IMPORTED_MODULE_2__/* .collect */ .Fo)((listener) => host.run(probe, listener, signal));
    signal.throwIfAborted();
    if (exitCode === 0)
        return { problem: null, programs: stdout.split('\n').filter(Boolean) };
    const lines = stderr.split('\n');
    const problem = lines.find((line) => SANDBOX_ERROR.test(line)) ?? (lines.at(-1) || `exit code ${exitCode}`);
    return { problem, programs: null };
}


/***/ }),

/***/ 3008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ messageFor)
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


/***/ }),

/***/ 9448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ GRACE_SECONDS),
/* harmony export */   Fo: () => (/* binding */ collect),
/* harmony export */   Se: () => (/* binding */ readLines)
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
        const afterGrace = (action) => timers.push(setTimeout(action, _host_js__WEBPACK_IMPORTED_MODULE_8__/* .GRACE_SECONDS */ .F2 * 1000));
        const interrupt = () => {
            signalGroup('SIGINT');
            afterGrace(() => signalGroup('SIGKILL'));
        };
        signal.addEventListener('abort', interrupt);
        // A group of its own does not get the terminal's Ctrl-C.
        const forget = (0,signal_exit__WEBPACK_IMPORTED_MODULE_6__/* .onExit */ .cf)(() => signalGroup('SIGKILL'));
        try {
            const output = [(0,_host_js__WEBPACK_IMPORTED_MODULE_8__/* .readLines */ .Se)(child.stdout, listener.stdout), (0,_host_js__WEBPACK_IMPORTED_MODULE_8__/* .readLines */ .Se)(child.stderr, listener.stderr)];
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
    const shell = (script, ...args) => (0,_hosts_host_js__WEBPACK_IMPORTED_MODULE_4__/* .collect */ .Fo)((listener) => host.run({ argv: ['/bin/sh', '-c', script, 'sh', ...args], cwd: '/', env }, listener, signal));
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


/***/ })

};
