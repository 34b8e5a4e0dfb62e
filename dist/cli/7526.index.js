export const id = 7526;
export const ids = [7526];
export const modules = {

/***/ 2618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ addAgentFlags),
  m: () => (/* binding */ agentsFor)
});

// EXTERNAL MODULE: ./packages/core/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(9783);
// EXTERNAL MODULE: ./packages/core/src/checks/redact.ts
var redact = __webpack_require__(1414);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/agents/agent.ts
var agent = __webpack_require__(6489);
// EXTERNAL MODULE: ./packages/core/src/agents/credentials.ts
var credentials = __webpack_require__(9674);
;// CONCATENATED MODULE: ./packages/core/src/agents/failures.ts


const LIMITS = {
    'max-turns': (value) => `${value} turns`,
    'max-cost': (value) => `$${value}`,
    'max-tokens': (value) => `${value} tokens`,
    deadline: (value) => `${value} seconds`,
};
const TOO_LARGE = /prompt is too long|context window|input exceeds/i;
/** `setting` is the name of both the action's input and the command's flag. */
function limitFailure(vendor, setting, value) {
    return {
        kind: 'limit',
        message: `${agent/* AGENT_NAMES */.R[vendor]} reached its limit of ${LIMITS[setting](value)} before it answered. Raise \`${setting}\`.`,
    };
}
/** A request that the model's API refused, or that never reached it. `detail` is in the CLI's words. */
function requestFailure(settings, status, detail) {
    const name = agent/* AGENT_NAMES */.R[settings.vendor];
    const failure = (kind, message) => ({
        kind,
        message: `${message} It said: ${detail}`,
    });
    if (status === 402 || status === 429 || /quota|credit balance|usage limit|rate limit/i.test(detail)) {
        return failure('quota', `${name} is out of quota or rate-limited. Check the account's limits, then run again.`);
    }
    if (status === 401 || status === 403 || /not logged in|log ?in again|sign in again/i.test(detail)) {
        return failure('credential', `${name} could not sign in. ${credentialAdvice(settings)}`);
    }
    if (status === 413 || TOO_LARGE.test(detail))
        return sizeFailure(settings.vendor);
    const advice = status === 400 || status === 404 ? 'Check the model and the base URL.' : 'Run again later.';
    return failure('unavailable', `${name} got no reply from its model. ${advice}`);
}
function credentialAdvice({ vendor, credential, sprite }) {
    if (credential.kind === 'login') {
        return `Log in to ${agent/* AGENT_NAMES */.R[vendor]} on ${sprite ? `the Sprite "${sprite.name}"` : 'this machine'}, or pass a key.`;
    }
    return `Check the secret (${(0,credentials/* variablesFor */.j$)(vendor, credential.kind).join(' or ')}).`;
}
function crashFailure(vendor, exitCode, detail) {
    if (TOO_LARGE.test(detail))
        return sizeFailure(vendor);
    const said = detail ? ` It said: ${detail}` : '';
    return {
        kind: 'unavailable',
        message: `${agent/* AGENT_NAMES */.R[vendor]} exited with code ${exitCode} and no answer. Run again.${said}`,
    };
}
function sizeFailure(vendor) {
    return {
        kind: 'limit',
        message: `The request is too large for ${agent/* AGENT_NAMES */.R[vendor]}. Lower \`context_budget_tokens\`.`,
    };
}

;// CONCATENATED MODULE: ./packages/core/src/agents/meter.ts
/** What one task has spent so far, as its transcript tells. */
class Meter {
    /** Finished requests to the model. */
    turns = 0;
    inputTokens = 0;
    outputTokens = 0;
    costUsd = null;
    replied = false;
    calledTool = false;
    startTurn() {
        this.replied = false;
        this.calledTool = false;
    }
    callTool() {
        this.calledTool = true;
    }
    endTurn() {
        this.turns += 1;
        this.replied = true;
    }
    /** The moment to stop an agent: nothing that is paid for is lost, and it is about to spend more. */
    get wantsAnotherTurn() {
        return this.replied && this.calledTool;
    }
}

;// CONCATENATED MODULE: ./packages/core/src/agents/allowance.ts


/** The spending caps of one agent, over all of its tasks, finished or running. */
class Allowance {
    settings;
    meters = [];
    constructor(settings) {
        this.settings = settings;
    }
    newMeter() {
        const meter = new Meter();
        this.meters.push(meter);
        return meter;
    }
    get remainingUsd() {
        const { maxCostUsd } = this.settings;
        return maxCostUsd === undefined ? undefined : maxCostUsd - this.total((meter) => meter.costUsd ?? 0);
    }
    /** Why no further request may be made, if so. */
    refusal() {
        const { vendor, maxTokens = Infinity, maxCostUsd = Infinity } = this.settings;
        if (this.total((meter) => meter.inputTokens + meter.outputTokens) >= maxTokens) {
            return limitFailure(vendor, 'max-tokens', maxTokens);
        }
        return (this.remainingUsd ?? Infinity) <= 0 ? limitFailure(vendor, 'max-cost', maxCostUsd) : null;
    }
    total(amount) {
        return this.meters.reduce((sum, meter) => sum + amount(meter), 0);
    }
}

// EXTERNAL MODULE: ./packages/core/src/agents/answer.ts
var answer = __webpack_require__(9828);
// EXTERNAL MODULE: ./packages/core/src/agents/driver.ts
var driver = __webpack_require__(3008);
// EXTERNAL MODULE: ./packages/core/src/agents/environment.ts
var agents_environment = __webpack_require__(8101);
;// CONCATENATED MODULE: ./packages/core/src/agents/claude/invocation.ts




/** Together these keep the repository's and the user's hooks, servers, settings, skills and memory out. */
const LOCKDOWN = [
    '--restricted',
    '--safe-mode',
    '--setting-sources=',
    '--strict-mcp-config',
    '--disable-slash-commands',
    '--no-session-persistence',
    '--permission-mode=dontAsk',
];
/** In a worktree, `.git` is a file. */
const NO_GIT = '--disallowedTools=Read(.git),Read(.git/**),Edit(.git),Edit(.git/**)';
const TOOLS = {
    none: ['--tools='],
    read: ['--tools=Read,Grep,Glob', NO_GIT],
    edit: ['--tools=Read,Grep,Glob,Edit,Write', '--allowedTools=Edit(./**)', NO_GIT],
};
const SWITCHES = {
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_TELEMETRY: '1',
    // Else an `@path` in a diff pulls that file into the request.
    CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
    CLAUDE_CODE_DISABLE_ENVIRONMENT_INFO: '1',
    // By default even a wrong key is tried for three minutes.
    CLAUDE_CODE_MAX_RETRIES: '2',
    MAX_STRUCTURED_OUTPUT_RETRIES: '3',
};
function claudeInvocation(run) {
    const { settings, task, installation, environment, folders } = run;
    const instructionsFile = `${folders.scratch}/instructions.md`;
    const options = {
        '--system-prompt-file': instructionsFile,
        '--json-schema': (0,answer/* strictJsonSchema */.L9)(task.schema),
        '--max-turns': run.maxTurns,
        '--max-budget-usd': run.remainingUsd,
        '--model': settings.model,
        '--effort': task.effort,
    };
    return {
        argv: [
            installation.executable,
            '--print',
            // Only the partial messages tell what a turn has cost while the run goes on.
            ...['--output-format=stream-json', '--verbose', '--include-partial-messages'],
            ...LOCKDOWN,
            ...TOOLS[task.workspace?.access ?? 'none'],
            ...Object.entries(options).flatMap(([flag, value]) => (value ? [`${flag}=${value}`] : [])),
        ],
        cwd: folders.workspace ?? folders.scratch,
        env: {
            ...(0,agents_environment/* baseVariables */.h)(environment),
            ...SWITCHES,
            HOME: folders.scratch,
            TMPDIR: folders.scratch,
            ...credentialVariables(run),
            ...(settings.baseUrl && { ANTHROPIC_BASE_URL: settings.baseUrl.replace(/(\/v1)?\/?$/, '') }),
        },
        stdin: (0,driver/* promptFor */.k)(task.prompt, folders.workspace),
        files: { [instructionsFile]: task.instructions },
    };
}
function credentialVariables({ settings: { credential }, environment }) {
    // The login is used where it lies, because using it can renew it.
    if (credential.kind === 'login')
        return (0,agents_environment/* pickVariables */.A)(environment, /^(HOME|USER|CLAUDE_CONFIG_DIR)$/);
    return Object.fromEntries((0,credentials/* variablesFor */.j$)('claude', credential.kind).map((name) => [name, credential.value]));
}

;// CONCATENATED MODULE: ./packages/core/src/agents/claude/transcript.ts



const ANSWER_TOOL = 'StructuredOutput';
class ClaudeTranscript {
    run;
    meter;
    result;
    /** The answer in the model's latest message, if it held one. */
    offered;
    complaints = [];
    constructor(run, meter) {
        this.run = run;
        this.meter = meter;
    }
    stdout(line) {
        const event = (0,driver/* parseEvent */.w)(line);
        if (event?.type === 'stream_event')
            this.count(event.event);
        if (event?.type === 'assistant') {
            this.offered = event.message.content.find(({ name }) => name === ANSWER_TOOL)?.input;
        }
        if (event?.type !== 'result')
            return;
        this.result = event;
        this.meter.costUsd = event.total_cost_usd ?? null;
        // The totals include requests that were not streamed, but not one that was interrupted.
        this.meter.inputTokens = Math.max(this.meter.inputTokens, inputTokens(event.usage));
        this.meter.outputTokens = Math.max(this.meter.outputTokens, event.usage?.output_tokens ?? 0);
    }
    stderr(line) {
        this.complaints.push(line);
    }
    outcome(exitCode) {
        const { result } = this;
        if (!result)
            return { failure: crashFailure('claude', exitCode, this.complaints.join('\n')) };
        // Claude Code drops an answer whose own request crossed the cap, though it is paid for.
        if (result.subtype === 'error_max_budget_usd' && this.offered)
            return { answer: JSON.stringify(this.offered) };
        // Neither the exit code nor the subtype tells success: both can be fine after an API error or a reply in prose.
        if (result.is_error !== false)
            return { failure: this.failureOf(result) };
        if (result.structured_output === undefined)
            return { failure: (0,answer/* answerFailure */.Rp)('claude', 'it is prose') };
        return { answer: JSON.stringify(result.structured_output) };
    }
    count(event) {
        if (event.type === 'message_start') {
            this.meter.startTurn();
            this.meter.inputTokens += inputTokens(event.message.usage);
        }
        else if (event.type === 'content_block_start') {
            const { type, name } = event.content_block;
            if (type === 'tool_use' && name !== ANSWER_TOOL)
                this.meter.callTool();
        }
        else if (event.type === 'message_delta') {
            this.meter.outputTokens += event.usage?.output_tokens ?? 0;
            this.meter.endTurn();
        }
    }
    failureOf(result) {
        const { settings, maxTurns } = this.run;
        switch (result.subtype) {
            case 'error_max_turns':
                return limitFailure('claude', 'max-turns', maxTurns);
            case 'error_max_budget_usd':
                return limitFailure('claude', 'max-cost', settings.maxCostUsd ?? 0);
            case 'error_max_structured_output_retries':
                return (0,answer/* answerFailure */.Rp)('claude', 'every try broke it');
            default: {
                const detail = result.result || result.errors?.join('; ') || result.terminal_reason || 'nothing';
                return requestFailure(settings, result.api_error_status ?? null, detail);
            }
        }
    }
}
function inputTokens(usage = {}) {
    return ((usage.input_tokens ?? 0) +
        (usage.cache_read_input_tokens ?? 0) +
        (usage.cache_creation_input_tokens ?? 0));
}

;// CONCATENATED MODULE: ./packages/core/src/agents/claude/driver.ts


const claudeDriver = {
    invocation: claudeInvocation,
    transcript: (run, meter) => new ClaudeTranscript(run, meter),
    notes: () => [],
};

// EXTERNAL MODULE: ./packages/core/src/agents/sandbox.ts
var sandbox = __webpack_require__(5655);
// EXTERNAL MODULE: ./packages/core/src/agents/hosts/host.ts
var hosts_host = __webpack_require__(9448);
// EXTERNAL MODULE: ./packages/core/src/agents/codex/invocation.ts
var invocation = __webpack_require__(3424);
;// CONCATENATED MODULE: ./packages/core/src/agents/codex/catalog.ts




/**
 * No setting takes away the JavaScript runner, the patch tool or the tools for talking to a user: each model's
 * entry in the catalog turns them on. They make up most of a request, and a review has no use for them.
 */
const PLAIN_TOOLS = {
    tool_mode: 'direct',
    apply_patch_tool_type: null,
    experimental_supported_tools: [],
    supports_search_tool: false,
    // The task's brief replaces these, and they are most of the file.
    model_messages: null,
    base_instructions: '',
};
/** Codex's own catalog of models, with the shell as each model's only tool. */
async function leanCatalog(host, installation, signal) {
    const { stdout, stderr } = await host.withFolders(null, signal, (folders) => {
        const site = { installation, environment: host.environment, folders };
        return (0,hosts_host/* collect */.Y)((listener) => host.run((0,invocation/* codexCommand */.h)(site, ['debug', 'models', '--bundled']), listener, signal));
    });
    const models = (0,driver/* parseEvent */.w)(stdout)?.models;
    if (!models) {
        throw new errors/* IronworksError */.ZN(`Codex does not start. Delete ${installation.folder} to reinstall it. It said: ${stderr}`);
    }
    return JSON.stringify({ models: models.map((model) => ({ ...model, ...PLAIN_TOOLS })) });
}

;// CONCATENATED MODULE: ./packages/core/src/agents/codex/transcript.ts




const LOG_LINE = /^\S+ +INFO .*?codex_otel\.trace_safe: (?:event\.name="codex\.(\w+)")?/;
class CodexTranscript {
    run;
    meter;
    probeSandbox;
    fault;
    lastMessage;
    lastStatus = null;
    commandDenied = false;
    ending;
    complaints = [];
    constructor(run, meter, probeSandbox) {
        this.run = run;
        this.meter = meter;
        this.probeSandbox = probeSandbox;
    }
    stdout(line) {
        const event = (0,driver/* parseEvent */.w)(line);
        if (event?.type === 'turn.completed' || event?.type === 'turn.failed')
            this.ending = event;
        if (event?.type !== 'item.completed')
            return;
        const { item } = event;
        if (item.type === 'agent_message')
            this.lastMessage = item.text;
        if (item.type === 'command_execution' && item.exit_code !== 0)
            this.checkSandbox(item.aggregated_output);
    }
    stderr(line) {
        const logged = LOG_LINE.exec(line);
        if (logged) {
            this.commandDenied ||= logged[1] === 'sandbox_outcome';
            this.count(logged[1], line);
        }
        else {
            this.complaints.push(line);
            this.checkSandbox(line);
        }
    }
    async outcome(exitCode) {
        const { ending, lastMessage } = this;
        if (!ending)
            return { failure: crashFailure('codex', exitCode, this.complaints.join('\n')) };
        if (ending.type === 'turn.failed') {
            return { failure: requestFailure(this.run.settings, this.lastStatus, ending.error.message) };
        }
        // A denied command leaves no event, so only a probe tells a broken sandbox from one that did its job.
        const error = this.commandDenied && (await this.probeSandbox());
        if (error)
            return { failure: sandboxFailure(error) };
        return lastMessage === undefined
            ? { failure: (0,answer/* answerFailure */.Rp)('codex', 'it is empty') }
            : { answer: lastMessage };
    }
    /** Codex has no turn limit of its own. */
    count(event, line) {
        const { meter } = this;
        const field = (name) => Number(new RegExp(` ${name}=(\\d+)`).exec(line)?.[1] ?? 0);
        if (event === 'api_request') {
            meter.startTurn();
            this.lastStatus = field('http.response.status_code') || null;
        }
        else if (event === 'tool_call_received') {
            meter.callTool();
        }
        else if (event === 'sse_event' && line.includes(' input_token_count=')) {
            meter.inputTokens += field('input_token_count');
            meter.outputTokens += field('output_token_count');
            meter.endTurn();
        }
        if (meter.wantsAnotherTurn && meter.turns >= this.run.maxTurns) {
            this.fault ??= limitFailure('codex', 'max-turns', this.run.maxTurns);
        }
    }
    checkSandbox(output) {
        const error = sandbox/* SANDBOX_ERROR */.Nm.exec(output)?.[0];
        if (error)
            this.fault ??= sandboxFailure(error);
    }
}
/** When its sandbox breaks, Codex carries on, reads nothing, and still ends as a success. */
function sandboxFailure(error) {
    const message = `Codex's sandbox failed, so it could not read the code. ${sandbox/* SANDBOX_ADVICE */.fx} It said: ${error}`;
    return { kind: 'sandbox', message };
}

;// CONCATENATED MODULE: ./packages/core/src/agents/codex/driver.ts




async function codexDriver(host, installation, signal) {
    const [catalog, problem] = await Promise.all([
        leanCatalog(host, installation, signal),
        (0,sandbox/* sandboxProblem */.B1)(host, signal),
    ]);
    return {
        invocation: (run) => (0,invocation/* codexInvocation */.w)(run, { catalog, shell: run.task.workspace !== undefined && !problem }),
        transcript: (run, meter, taskSignal) => new CodexTranscript(run, meter, () => (0,sandbox/* probeSandbox */.UB)(host, run, taskSignal)),
        notes: (run) => notesOf(run, problem),
    };
}
function notesOf({ task, settings }, sandboxError) {
    const notes = [];
    if (task.workspace && sandboxError) {
        notes.push(`Codex ran without a shell and saw only the text that it was given, because its sandbox cannot start here (${sandboxError}). ${sandbox/* SANDBOX_ADVICE */.fx}`);
    }
    if (settings.maxCostUsd !== undefined && settings.maxTokens === undefined) {
        notes.push('Codex reports no prices, so `max-cost` does not limit it. Use `max-tokens`.');
    }
    return notes;
}

// EXTERNAL MODULE: ./packages/core/src/agents/hosts/local.ts
var local = __webpack_require__(3999);
// EXTERNAL MODULE: ./packages/core/src/agents/install.ts
var install = __webpack_require__(6771);
;// CONCATENATED MODULE: ./packages/core/src/agents/run-task.ts
/** Runs the CLI once, and stops it as soon as it breaks a limit. Throws when `signal` cut it short. */
async function runTask(run, { host, driver, allowance, meter, signal }) {
    const transcript = driver.transcript(run, meter, signal);
    const stop = new AbortController();
    let refusal = null;
    const follow = (stream, line) => {
        transcript[stream](line);
        if (meter.wantsAnotherTurn)
            refusal ??= allowance.refusal();
        if (transcript.fault || refusal)
            stop.abort();
    };
    const exitCode = await host.run(driver.invocation(run), { stdout: (line) => follow('stdout', line), stderr: (line) => follow('stderr', line) }, AbortSignal.any([signal, stop.signal]));
    const failure = transcript.fault ?? refusal;
    if (failure)
        return { failure };
    const outcome = await transcript.outcome(exitCode);
    // An answer counts even when the CLI then hung until the deadline.
    if ('failure' in outcome)
        signal.throwIfAborted();
    return outcome;
}

;// CONCATENATED MODULE: ./packages/core/src/agents/create-agent.ts












const DEFAULT_MAX_TURNS = 30;
/** For each task, where the settings give no deadline for all of them. */
const DEFAULT_DEADLINE_SECONDS = 20 * 60;
const MAX_MESSAGE_LENGTH = 800;
/** Gateways take placeholders such as "none" for a key, and masking those would damage answers. */
const MIN_SECRET_LENGTH = 8;
/** `signal` interrupts all tasks. Of `environment`, only what finds programs, caches and the network is used. */
function createAgent(settings, reporter, signal = new AbortController().signal, environment = process.env) {
    return new CliAgent(settings, reporter, signal, environment);
}
class CliAgent {
    settings;
    reporter;
    interruption;
    environment;
    vendor;
    allowance;
    queue;
    sharedDeadline;
    setup;
    constructor(settings, reporter, interruption, environment) {
        this.settings = settings;
        this.reporter = reporter;
        this.interruption = interruption;
        this.environment = environment;
        this.vendor = settings.vendor;
        this.allowance = new Allowance(settings);
        // Claude Code names its price only at the end, so tasks under a cost cap take turns, each with what is left.
        this.queue = (0,p_limit/* default */.A)(settings.vendor === 'claude' && settings.maxCostUsd !== undefined ? 1 : Infinity);
    }
    ask(task) {
        return this.queue(async () => {
            const started = performance.now();
            const meter = this.allowance.newMeter();
            const notes = [];
            const deadline = this.deadline();
            const outcome = await this.attempt(task, meter, notes, AbortSignal.any([this.interruption, deadline])).catch((error) => ({ failure: this.failureOf(error, deadline) }));
            const { inputTokens, outputTokens, costUsd } = meter;
            const usage = { inputTokens, outputTokens, costUsd, seconds: (performance.now() - started) / 1000 };
            if ('answer' in outcome)
                return { ok: true, answer: outcome.answer, usage, notes };
            const message = (0,redact.redact)(this.mask(outcome.failure.message))
                .replace(/\s+/g, ' ')
                .slice(0, MAX_MESSAGE_LENGTH);
            return { ok: false, failure: { kind: outcome.failure.kind, message }, usage, notes };
        });
    }
    async attempt(task, meter, notes, signal) {
        const { settings, allowance, vendor } = this;
        signal.throwIfAborted();
        if (task.workspace?.access === 'edit' && (vendor !== 'claude' || settings.sprite)) {
            throw new Error('Only Claude Code on this machine can edit files.');
        }
        const refusal = allowance.refusal();
        if (refusal)
            return { failure: refusal };
        this.setup ??= this.prepare(signal);
        const { host, installation, driver } = await this.setup;
        const outcome = await host.withFolders(task.workspace?.path ?? null, signal, (folders) => {
            const limits = {
                maxTurns: settings.maxTurns ?? DEFAULT_MAX_TURNS,
                remainingUsd: allowance.remainingUsd,
            };
            const run = { settings, task, installation, environment: host.environment, folders, ...limits };
            notes.push(...driver.notes(run));
            return runTask(run, { host, driver, allowance, meter, signal });
        });
        return 'answer' in outcome ? (0,answer/* parseAnswer */.Wp)(vendor, this.mask(outcome.answer), task.schema) : outcome;
    }
    async prepare(signal) {
        const { sprite } = this.settings;
        const host = sprite
            ? await (await Promise.all(/* import() */[__webpack_require__.e(7293), __webpack_require__.e(7566)]).then(__webpack_require__.bind(__webpack_require__, 7566))).connectToSprite(sprite, signal)
            : new local/* LocalHost */.a(this.environment);
        const installation = await (0,install/* install */.ai)(this.vendor, host, this.reporter, signal);
        const driver = this.vendor === 'claude' ? claudeDriver : await codexDriver(host, installation, signal);
        return { host, installation, driver };
    }
    deadline() {
        const { deadlineSeconds } = this.settings;
        if (deadlineSeconds === undefined)
            return AbortSignal.timeout(DEFAULT_DEADLINE_SECONDS * 1000);
        // A timer set further ahead than 2^31 ms would fire at once.
        this.sharedDeadline ??= AbortSignal.timeout(Math.min(Math.ceil(deadlineSeconds * 1000), 2 ** 31 - 1));
        return this.sharedDeadline;
    }
    failureOf(error, deadline) {
        const { vendor, deadlineSeconds = DEFAULT_DEADLINE_SECONDS } = this.settings;
        if (deadline.aborted)
            return limitFailure(vendor, 'deadline', deadlineSeconds);
        const message = this.interruption.aborted ? `${agent/* AGENT_NAMES */.R[vendor]} was interrupted.` : (0,errors/* messageOf */.bD)(error);
        return { kind: 'unavailable', message };
    }
    mask(text) {
        const { credential, sprite } = this.settings;
        return [credential.kind === 'login' ? '' : credential.value, sprite?.token ?? '']
            .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
            .reduce((masked, secret) => masked.replaceAll(secret, '[redacted]'), text);
    }
}

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
;// CONCATENATED MODULE: ./packages/cli/src/agent-flags.ts



const VENDORS = ['claude', 'codex'];
function addAgentFlags(command) {
    return command
        .addOption(new esm/* Option */.c$('--login <cli...>', "use that CLI's stored login in place of a key").choices(VENDORS))
        .option('--claude-model <name>', 'the model for Claude Code')
        .option('--codex-model <name>', 'the model for Codex')
        .option('--max-turns <n>', 'the most model requests in one agent call', wholeNumber)
        .option('--max-cost <dollars>', 'the most that Claude Code may spend', positiveNumber)
        .option('--max-tokens <n>', 'the most tokens that each agent may use', wholeNumber)
        .option('--deadline <seconds>', 'how long each agent may take in all', wholeNumber);
}
/** An agent for each vendor that has a credential. */
function agentsFor(options, reporter, signal) {
    const agents = {};
    for (const vendor of options.model === false ? [] : VENDORS) {
        const access = options.login?.includes(vendor)
            ? { vendor, credential: { kind: 'login' } }
            : (0,credentials/* settingsFromEnvironment */.$r)(vendor, process.env);
        if (access === null)
            continue;
        const settings = {
            ...access,
            model: options[`${vendor}Model`] ?? access.model,
            maxTurns: options.maxTurns,
            maxCostUsd: options.maxCost,
            maxTokens: options.maxTokens,
            deadlineSeconds: options.deadline,
        };
        agents[vendor] = createAgent(settings, reporter, signal);
    }
    return agents;
}
function positiveNumber(text) {
    if (!(Number(text) > 0 && Number.isFinite(Number(text))))
        throw new esm/* InvalidArgumentError */.Di('Expected a number above 0.');
    return Number(text);
}
function wholeNumber(text) {
    if (!/^[1-9]\d*$/.test(text))
        throw new esm/* InvalidArgumentError */.Di('Expected a whole number above 0.');
    return Number(text);
}


/***/ }),

/***/ 8829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ addForgeFlags),
  H: () => (/* binding */ openCheckout)
});

// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/config/load.ts + 2 modules
var load = __webpack_require__(4214);
// EXTERNAL MODULE: ./packages/core/src/history/memory.ts
var history_memory = __webpack_require__(5639);
// EXTERNAL MODULE: ./packages/core/src/rfd/links.ts
var links = __webpack_require__(6451);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-store.ts
var local_store = __webpack_require__(797);
// EXTERNAL MODULE: ./packages/core/src/synthesis/critical-paths.ts
var critical_paths = __webpack_require__(338);
// EXTERNAL MODULE: ./packages/cli/src/agent-flags.ts + 11 modules
var agent_flags = __webpack_require__(2618);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 2 modules
var rfd_store = __webpack_require__(1684);
;// CONCATENATED MODULE: ./packages/cli/src/review/other-history.ts






/** Reads the checkouts that `--history` names. One that cannot be read is named, and the rest go on. */
async function readOtherHistory(folders, own, limit) {
    const histories = [];
    const notes = [];
    const seen = new Set([own.root]);
    // All are opened first, while the process is small and quick to fork. They are read in turn, to keep it small.
    const checkouts = folders.map((folder) => ({ folder, opening: openOther(folder) }));
    await Promise.allSettled(checkouts.map(({ opening }) => opening));
    for (const { folder, opening } of checkouts) {
        try {
            const { root, repository, webUrl, store } = await opening;
            if (seen.has(root))
                continue;
            seen.add(root);
            const { rfds, damaged } = await store.read({ limit });
            notes.push(...(0,rfd_store/* damageNotes */.$)(damaged, repository));
            histories.push({
                repository,
                rfds,
                rfdUrl: (rfd) => (0,links/* webLinks */.E)(webUrl, rfd.branch ?? undefined).rfd(rfd.name),
            });
        }
        catch (error) {
            notes.push(`The history in ${folder} could not be read. ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return { histories, notes };
}
async function openOther(folder) {
    const git = await (0,repository/* openRepository */.h_)(folder);
    if ((0,external_node_fs_.realpathSync)(folder) !== git.root)
        throw new Error('It is not the top folder of a checkout.');
    const [{ fullName, webUrl }, store] = await Promise.all([(0,repository/* repositoryName */.aR)(git), (0,local_store/* localStore */.xM)(git)]);
    await store.names();
    return { root: git.root, repository: fullName, webUrl, store };
}

;// CONCATENATED MODULE: ./packages/cli/src/review/checkout.ts








function addForgeFlags(command) {
    command
        .option('--no-model', 'call no model, even where there is a key')
        .option('--out <dir>', 'where to write the RFDs (default: .ironworks/rfd)')
        .option('--history <dir...>', "another repository's checkout, whose RFDs count as history")
        .option('--sarif <file>', 'also write the findings there as SARIF')
        .option('--prompt-config <file>', 'read it in place of scripts/hammer/prompt_config.json')
        .option('--synthesis-config <file>', 'read it in place of scripts/forge/synthesis_config.json');
    return (0,agent_flags/* addAgentFlags */.K)(command);
}
/** `exclude` names RFDs that must not count. */
async function openCheckout(git, options, exclude) {
    const sealKey = process.env.IRONWORKS_SEAL_KEY || undefined;
    const [branch, main, { fullName, webUrl, aliases }, promptConfig, config, store] = await Promise.all([
        (0,repository/* currentBranch */.eR)(git),
        (0,repository/* defaultBranch */.OR)(git),
        (0,repository/* repositoryName */.aR)(git),
        (0,load.localPromptConfig)(git.root, options.promptConfig),
        (0,load/* localSynthesisConfig */.Mr)(git.root, options.synthesisConfig),
        (0,local_store/* localStore */.xM)(git, { sealKey, out: options.out, exclude }),
    ]);
    const memory = await (0,history_memory.recall)(store, { limit: config.history_rfds, sealKey });
    const own = {
        repository: null,
        rfds: memory.rfds,
        rfdUrl: (rfd) => (rfd.branch === null ? null : (0,links/* webLinks */.E)(webUrl, rfd.branch).rfd(rfd.name)),
    };
    const others = await readOtherHistory(options.history ?? [], git, config.history_rfds);
    const notes = [...memory.notes, ...others.notes];
    return {
        git,
        branch,
        defaultRef: main?.ref ?? null,
        repository: [fullName, ...aliases].find((each) => (0,critical_paths/* criticalPathEntries */.B)(config, each).length > 0) ?? fullName,
        // The RFDs of a local run lie side by side on disk, not on the web.
        links: { ...(0,links/* webLinks */.E)(webUrl), rfd: (file) => file },
        promptConfig,
        config,
        store,
        memory,
        histories: [own, ...others.histories],
        notes,
    };
}


/***/ }),

/***/ 9820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c9: () => (/* binding */ forge),
  Eb: () => (/* binding */ present),
  UN: () => (/* binding */ save)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-store.ts
var local_store = __webpack_require__(797);
// EXTERNAL MODULE: ./packages/core/src/review/finding.ts
var review_finding = __webpack_require__(8619);
// EXTERNAL MODULE: ./packages/core/src/review/verdict.ts
var verdict = __webpack_require__(787);
// EXTERNAL MODULE: ./packages/core/src/rfd/markdown.ts
var markdown = __webpack_require__(5545);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
// EXTERNAL MODULE: ./packages/core/src/rfd/standing.ts
var standing = __webpack_require__(4584);
// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
;// CONCATENATED MODULE: ./packages/core/src/rfd/sarif.ts






const LEVELS = {
    critical: 'error',
    high: 'error',
    medium: 'warning',
    low: 'note',
    info: 'note',
};
/** Inside the bands that GitHub names critical, high, medium and low. */
const SECURITY_SEVERITIES = {
    critical: '9.5',
    high: '8.0',
    medium: '5.5',
    low: '2.0',
    info: '0.1',
};
/**
 * SARIF 2.1.0 as GitHub code scanning reads it. Standing findings are in it, because an upload closes every
 * alert that it leaves out. For a public repository, pass the record's public view.
 */
function toSarif(record) {
    const findings = [...record.findings, ...(0,standing/* earlierFindings */.D)(record)].filter(verdict/* stands */.Ed);
    const rules = new Map(findings.map((finding) => [ruleId(finding), ruleOf(finding)]));
    return {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'Ironworks', rules: [...rules.values()] } },
                invocations: [
                    {
                        executionSuccessful: record.status === 'complete' || record.status === 'skipped',
                        toolExecutionNotifications: record.notes.map((note) => ({
                            level: 'warning',
                            message: message((0,markdown/* text */.Qq)(note)),
                        })),
                    },
                ],
                results: findings.map((finding) => resultOf(finding, record)),
                properties: { status: record.status, verdict: record.verdict, verdict_sha: record.range.head },
            },
        ],
    };
}
/** GitHub takes a security alert's severity from its rule, so each severity has a rule of its own. */
function ruleId({ rule, class: findingClass, severity }) {
    const name = rule ?? findingClass;
    return (0,review_finding/* isSecurityClass */.lc)(findingClass) ? `${name}/${severity}` : name;
}
function ruleOf(finding) {
    const subject = (0,words/* capitalized */.l2)((finding.rule ?? finding.class).replaceAll('-', ' '));
    const origin = finding.rule === undefined ? 'reported by a reviewing agent' : 'found by a rule check';
    return {
        id: ruleId(finding),
        shortDescription: { text: subject },
        fullDescription: { text: `${subject}, ${origin}.` },
        help: { text: `The commit's synthesis in ${names/* RFD_FOLDER */.WE} has the evidence and the score.` },
        properties: (0,review_finding/* isSecurityClass */.lc)(finding.class)
            ? { tags: ['security'], 'security-severity': SECURITY_SEVERITIES[finding.severity] }
            : { tags: [finding.class] },
    };
}
function resultOf(finding, record) {
    const { id, severity, score, tier, accepted } = finding;
    const fix = (0,markdown/* prose */.CS)(finding.fix);
    return {
        ruleId: ruleId(finding),
        level: LEVELS[severity],
        // GitHub shows a message as Markdown in pull requests.
        message: message((0,markdown/* blocks */.Bv)((0,markdown/* text */.Qq)(finding.title) || 'Untitled', (0,markdown/* prose */.CS)(finding.failure), fix && `Fix: ${fix}`)),
        locations: [locationOf(finding, record)],
        // The one fingerprint that GitHub reads. The id outlives rewordings and moves, as a hash of the line would not.
        partialFingerprints: { primaryLocationLineHash: `${id}:1` },
        ...(accepted !== undefined && {
            suppressions: [{ kind: 'external', justification: (0,markdown.printable)(accepted) }],
        }),
        properties: { severity, score, tier },
    };
}
/** GitHub refuses a result with no place, so one without a path points at the synthesis. */
function locationOf({ path, files, line, endLine }, record) {
    const named = path ?? files?.[0];
    const isInRepository = named !== undefined && !/^\/|^$|(?:^|\/)\.\.(?:\/|$)/.test(named);
    const file = isInRepository ? named : `${names/* RFD_FOLDER */.WE}/${(0,names/* rfdName */.aY)(record)}`;
    const startLine = (isInRepository && line) || 1;
    return {
        physicalLocation: {
            artifactLocation: {
                uri: file
                    .replace(/\p{Cs}/gu, '\ufffd')
                    .split('/')
                    .map(encodeURIComponent)
                    .join('/'),
            },
            region: { startLine, endLine: Math.max(startLine, (isInRepository && endLine) || 1) },
        },
    };
}
/** In a SARIF message a single brace begins a placeholder. */
function message(content) {
    return { text: content.replace(/[{}]/g, '$&$&') };
}

// EXTERNAL MODULE: ./packages/core/src/agents/usage.ts
var agents_usage = __webpack_require__(2083);
// EXTERNAL MODULE: ./packages/core/src/change/digests.ts
var digests = __webpack_require__(1363);
// EXTERNAL MODULE: ./packages/core/src/checks/redact.ts
var redact = __webpack_require__(1414);
// EXTERNAL MODULE: ./packages/core/src/history/dismissals.ts
var dismissals = __webpack_require__(2657);
// EXTERNAL MODULE: ./packages/core/src/route/classify.ts
var route_classify = __webpack_require__(5273);
// EXTERNAL MODULE: ./packages/core/src/synthesis/agent-calls.ts
var agent_calls = __webpack_require__(9985);
// EXTERNAL MODULE: ./packages/core/src/change/code-digest.ts
var code_digest = __webpack_require__(4882);
// EXTERNAL MODULE: ./packages/core/src/review/locate.ts
var locate = __webpack_require__(866);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/follow.ts


/** Follows findings up to a change's head: across renames, to other lines, and into other files. */
class Follower {
    change;
    renames;
    byPath;
    /** A new file may hold removed code in a new shape. */
    addsFiles;
    /** The file of each line that the change adds. */
    addedTo;
    /** Each text is prepared once, however many findings are looked for in it. */
    finders = new Map();
    constructor(change, renames) {
        this.change = change;
        this.renames = renames;
        this.byPath = new Map(change.files.map((file) => [file.path, file]));
        this.addsFiles = change.files.some(({ status, content }) => status === 'added' && content === 'text');
        this.addedTo = change.files.flatMap(({ path, hunks }) => sideOf(hunks, '+').map(() => path));
    }
    fileOf({ path }) {
        return path === null ? undefined : this.byPath.get(this.renames.get(path) ?? path);
    }
    /** The file that holds the finding's code after the change. */
    pathOf(finding) {
        const { path, quote } = finding;
        const file = this.fileOf(finding);
        if (file === undefined)
            return this.renames.get(path ?? '') ?? path;
        const holdsQuote = (sign) => this.finder(`${sign} ${file.path}`, () => sideOf(file.hunks, sign))(quote, null) !== null;
        if (!holdsQuote('-') || holdsQuote('+'))
            return file.path;
        const added = this.finder('added', () => this.change.files.flatMap(({ hunks }) => sideOf(hunks, '+')));
        return this.addedTo[(added(quote, null)?.line ?? 0) - 1] ?? file.path;
    }
    /** `files` holds the head's text of `pathOf(earlier)`. */
    follow(earlier, files) {
        const changed = this.fileOf(earlier);
        const finding = { ...earlier, path: this.pathOf(earlier) };
        const remains = changed !== undefined && changed.added + changed.deleted > 0 ? 'file-edited' : 'untouched';
        if (finding.line === null || finding.quote === '') {
            return { finding, code: changed?.status === 'deleted' && !this.addsFiles ? 'deleted' : remains };
        }
        const located = this.locate(finding, files);
        if (located !== null)
            return { finding: located, code: remains };
        if (finding.unfixedIn !== undefined && finding.unfixedIn === fileDigest(files, finding))
            return { finding, code: remains };
        return {
            finding,
            code: changed !== undefined && this.onlyRemoves(changed, finding) ? 'deleted' : 'rewritten',
        };
    }
    /** The finding at the lines that its quote has in the head's version of its file. */
    locate(finding, files) {
        const text = files.get(finding.path ?? '');
        if (text === undefined)
            return null;
        const place = this.finder(`head ${finding.path}`, () => [text])(finding.quote, finding.line);
        return place && { ...finding, ...place, seenAt: this.change.range.head };
    }
    /** Whether the quote's hunk takes code away and puts none back. */
    onlyRemoves({ path, status, hunks }, { quote }) {
        if (this.addsFiles)
            return false;
        const removed = () => sideOf(hunks.filter((hunk) => sideOf([hunk], '+').length === 0), '-');
        return status === 'deleted' || this.finder(`removed ${path}`, removed)(quote, null) !== null;
    }
    finder(key, lines) {
        const finder = this.finders.get(key) ?? (0,locate/* quoteFinder */.dn)(lines().join('\n'));
        this.finders.set(key, finder);
        return finder;
    }
}
/** Undefined for a file that is gone, since its code may then be fixed in any other. */
function fileDigest(files, { path }) {
    const text = files.get(path ?? '');
    return text === undefined ? undefined : (0,code_digest/* digest */.br)(text);
}
function sideOf(hunks, sign) {
    return hunks.flatMap(({ lines }) => lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1)));
}

// EXTERNAL MODULE: ./packages/core/src/synthesis/inputs-digest.ts
var inputs_digest = __webpack_require__(7068);
// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/history/ledger.ts
var history_ledger = __webpack_require__(5549);
// EXTERNAL MODULE: ./packages/core/src/history/patterns.ts + 1 modules
var patterns = __webpack_require__(3797);
// EXTERNAL MODULE: ./packages/core/src/route/mode.ts
var mode = __webpack_require__(2580);
// EXTERNAL MODULE: ./packages/core/src/synthesis/critical-paths.ts
var critical_paths = __webpack_require__(338);
// EXTERNAL MODULE: ./packages/core/src/checks/test-gaps/finding.ts
var test_gaps_finding = __webpack_require__(859);
// EXTERNAL MODULE: ./packages/core/src/synthesis/match/matcher.ts + 4 modules
var matcher = __webpack_require__(9881);
// EXTERNAL MODULE: ./packages/core/src/synthesis/match/places.ts
var places = __webpack_require__(3388);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/identify.ts




/** Gives each finding the id of the problem that it repeats, or a new one. No two get the same. */
function identify(findings, input) {
    const { precedents, head } = input;
    const index = new matcher/* FindingIndex */.OP(precedents);
    const byRule = new Map(precedents
        .filter(({ rule }) => rule !== undefined && rule !== test_gaps_finding/* TEST_GAP */.Q)
        .reverse()
        .map((item) => [newId(item, input), item]));
    const alike = findings.map((finding) => {
        if ((0,matcher/* hasOwnWords */.s6)(finding))
            return index.rate(finding);
        const item = byRule.get(newId(finding, input));
        return item ? [{ item, similarity: 1, distance: 0 }] : [];
    });
    const isTwin = (finding, { item }) => item.seenAt === head && (0,places/* lieApart */.T$)(finding, item);
    // The closest pairs choose first, so that a new look-alike cannot take the id of a finding that is repeated too.
    const claims = findings
        .flatMap((finding, at) => (alike[at] ?? []).flatMap((match) => (isTwin(finding, match) ? [] : { ...match, at })))
        .sort((x, y) => y.similarity - x.similarity || x.distance - y.distance);
    const ids = new Map();
    const taken = new Set();
    for (const { at, item } of claims) {
        if (ids.has(at) || taken.has(item.id))
            continue;
        ids.set(at, item.id);
        taken.add(item.id);
    }
    return findings.map((finding, at) => {
        const twins = new Set(alike[at]?.filter((match) => isTwin(finding, match)).map(({ item }) => item.id));
        let id = ids.get(at);
        if (id === undefined) {
            id = newId(finding, input);
            while (taken.has(id) || twins.has(id))
                id = idOf([id]);
            taken.add(id);
        }
        return { ...finding, id, ...(twins.size > 0 && { distinctFrom: [...twins] }) };
    });
}
/** A rule says the same of the same code each time, so its findings need no matcher. */
function newId({ rule, path, title, quote }, { head, scope }) {
    if (rule === undefined)
        return idOf([head, path, title]);
    return idOf(rule === test_gaps_finding/* TEST_GAP */.Q ? [rule, scope] : [rule, path, quote]);
}
function idOf(parts) {
    return (0,code_digest/* digest */.br)(JSON.stringify(parts)).slice(0, 10);
}

// EXTERNAL MODULE: ./packages/core/src/review/findings.ts
var review_findings = __webpack_require__(8698);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/head-files.ts



const LINES_AROUND = 30;
const LONGEST_LINE = 300;
async function readHeadFiles(git, head, paths) {
    // A model names these paths, and git gives up on a whole batch over one that leaves the repository.
    const wanted = [...new Set(paths)].filter((path) => path !== null && !/^\.\.?\/|\0/.test(path));
    const texts = await git.texts(wanted.map((path) => `${head}:${path}`));
    return new Map(wanted.flatMap((path, index) => (typeof texts[index] === 'string' ? [[path, texts[index]]] : [])));
}
/** The code around a finding, after the number of its first line. Empty when the file is not there. */
function excerpt(files, { path, line, endLine }) {
    const text = path === null ? undefined : files.get(path);
    if (text === undefined)
        return {};
    const from = Math.max(0, (line ?? 1) - 1 - LINES_AROUND);
    // Redacted whole, since a cut could part a private key from the line that gives it away.
    const lines = (0,redact.redact)(text)
        .split(/\r?\n/)
        .slice(from, (endLine ?? line ?? LINES_AROUND) + LINES_AROUND);
    return { firstLine: from + 1, code: lines.map((each) => each.slice(0, LONGEST_LINE)).join('\n') };
}
/** An agent's quote as evidence, if it is really in that file. */
function findEvidence(files, { path, quote }, nearLine) {
    const text = path === null ? undefined : files.get(path);
    const found = text === undefined ? null : (0,locate/* locateQuote */.tS)(text, quote, nearLine);
    return path === null || found === null ? null : { path, line: found.line, quote: (0,review_findings/* modelText */.ZW)(quote) };
}
/** An agent may name a file by its place in the workspace. */
function inRepository(cited, workspace) {
    return { ...cited, path: cited.path?.replace(`${workspace}/`, '').replace(/^\.\//, '') ?? null };
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/precedents.ts



/**
 * The earlier findings that the present ones may repeat, at their places in the head. Fixed ones come last, and stay
 * in their file: the same code in another one is a new problem, not a regression.
 */
async function precedentsOf(present, { input, past, follower, bench }) {
    const entries = [...past.ledger.values()];
    const inItsFile = (finding) => ({
        ...finding,
        path: follower.pathOf(finding),
    });
    const fixed = entries.filter(({ state }) => state === 'fixed').map(({ finding }) => inItsFile(finding));
    const unfixed = [...entries.filter(({ state }) => state !== 'fixed'), ...(0,history_ledger/* rejections */.pE)(input.decisions)].map(({ finding }) => inItsFile(finding));
    const paths = new Set(present.map(({ path }) => path));
    const pathOfCode = new Map(present.map((finding) => [(0,places/* tellingCode */.hd)(finding), finding.path]));
    pathOfCode.delete(null);
    const isAtStake = (finding) => paths.has(finding.path) || pathOfCode.has((0,places/* tellingCode */.hd)(finding));
    const wanted = [...paths, ...unfixed.filter(isAtStake).map(({ path }) => path)];
    const files = await readHeadFiles(bench.git, bench.head, unfixed.length > 0 ? wanted : []);
    const atHead = (finding) => {
        // Code that has left its file, and that a reviewer now quotes in another, was moved by an earlier push.
        const moved = { ...finding, path: pathOfCode.get((0,places/* tellingCode */.hd)(finding)) ?? null };
        return follower.locate(finding, files) ?? follower.locate(moved, files) ?? finding;
    };
    return [
        ...past.replaced,
        ...unfixed.map((finding) => (isAtStake(finding) ? atHead(finding) : finding)),
        ...fixed,
    ];
}

// EXTERNAL MODULE: ./packages/core/src/rfd/seal.ts
var seal = __webpack_require__(2805);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/merge.ts


/** One finding for each group of linked ones. Every input finding ends in exactly one group. */
function mergeFindings(hammer, anvil, links) {
    const groups = [...hammer, ...anvil].map((finding) => [finding]);
    const groupAt = groups.map((_, index) => index);
    const rootOf = (index) => {
        const parent = groupAt[index] ?? index;
        return parent === index ? index : rootOf(parent);
    };
    for (const { a, b } of links) {
        const [kept, joined] = [rootOf(a), rootOf(hammer.length + b)].sort((x, y) => x - y);
        if (kept === joined)
            continue;
        groups[kept]?.push(...(groups[joined]?.splice(0) ?? []));
        groupAt[joined] = kept;
    }
    return groups.flatMap(mergeGroup);
}
/** The most severe account speaks for the group, at the place of a located one. */
function mergeGroup(group) {
    const isLocated = (finding) => finding.line !== null;
    const ranked = group.toSorted((a, b) => (0,review_finding/* bySeverity */.Np)(a, b) || Number(isLocated(b)) - Number(isLocated(a)));
    const [lead] = ranked;
    if (lead === undefined)
        return [];
    const { path, line, endLine, quote, suggestion } = ranked.find(isLocated) ?? ranked.find((finding) => finding.path) ?? lead;
    // What one reviewer's RFD seals must stay sealed here, though the other saw no security problem in it.
    const { class: findingClass } = ranked.find(seal/* isSensitive */.tV) ?? lead;
    const sources = group.flatMap((finding) => finding.sources);
    return [{ ...lead, class: findingClass, path, line, endLine, quote, suggestion, sources }];
}
function foundByBoth({ sources }) {
    return ['hammer', 'anvil'].every((name) => sources.some(({ reviewer }) => reviewer === name));
}

// EXTERNAL MODULE: ./packages/core/src/rfd/record.ts
var record = __webpack_require__(2393);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/score.ts

const SEVERITY_VALUE = { critical: 1, high: 0.8, medium: 0.5, low: 0.2, info: 0.1 };
function factorsOf({ severity, agreed, onCriticalPath, recurrence }) {
    return {
        severity: SEVERITY_VALUE[severity],
        consensus: agreed ? 1 : 0.5,
        criticalPath: onCriticalPath ? 1 : 0.3,
        recurrence,
    };
}
/** Sums whole numbers and divides once, so that a score on a threshold is never a rounding error below it. */
function scoreOf(factors) {
    const names = Object.keys(record/* SCORE_WEIGHTS */.L);
    return names.reduce((sum, name) => sum + record/* SCORE_WEIGHTS */.L[name] * Math.round(factors[name] * 100), 0) / 10_000;
}
function tierOf(score, thresholds) {
    if (score >= thresholds.create_issue)
        return 'issue';
    return score >= thresholds.actionable ? 'actionable' : 'deferred';
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/rank.ts




/** Scores a finding as things stand before the verifier and people have had their say. */
function rank(finding, { ledger, replaced }, ranking) {
    const known = ledger.get(finding.id);
    const regression = known?.state === 'fixed' && finding.rule === undefined;
    const paths = finding.files ?? (finding.path === null ? [] : [finding.path]);
    const factors = factorsOf({
        severity: finding.severity,
        agreed: foundByBoth(finding),
        onCriticalPath: paths.some((path) => ranking.isCritical(path)),
        recurrence: ranking.recurrence(finding, { afterFix: regression }),
    });
    const issue = replaced.find(({ id }) => id === finding.id)?.issue ?? known?.finding.issue;
    const ranked = {
        ...finding,
        firstSeen: known?.finding.firstSeen ?? ranking.head,
        seenAt: ranking.head,
        factors,
    };
    return scored({ ...ranked, ...(regression && { regression }), ...(issue !== undefined && { issue }) }, ranking.thresholds);
}
/** The other reviewer's confirmation counts as agreement; a fresh run of the finder's own agent does not. */
function withVerification(finding, verification, thresholds) {
    if (verification === undefined)
        return finding;
    const seconded = verification.decision === 'CONFIRMED' &&
        !finding.sources.some(({ reviewer }) => reviewer === verification.by);
    const factors = seconded ? { ...finding.factors, consensus: 1 } : finding.factors;
    return scored({ ...finding, verification, factors }, thresholds);
}
function withDismissal(finding, dismissed) {
    return dismissed === undefined ? finding : { ...finding, dismissed, tier: 'deferred' };
}
function scored(finding, thresholds) {
    const score = scoreOf(finding.factors);
    return { ...finding, score, tier: (0,verdict/* stands */.Ed)(finding) ? tierOf(score, thresholds) : 'deferred' };
}
function byRank(a, b) {
    return b.score - a.score || (0,review_finding/* bySeverity */.Np)(a, b);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./packages/core/src/assets.ts
var assets = __webpack_require__(627);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/examine.ts





/** Has an agent rule on each finding from the code, in batches, and checks its quotes. Gives a ruling for each. */
async function examine(findings, question, agent, bench) {
    const rulings = await Promise.all((0,agent_calls/* batches */.Xy)(findings).map((batch) => examineBatch(batch, question, agent, bench)));
    return rulings.flat();
}
async function examineBatch(findings, { name, decisions, describe }, agent, { git, head, workspace, calls }) {
    const paths = findings.map(({ path }) => path);
    const [files, folder] = await Promise.all([readHeadFiles(git, head, paths), workspace.path()]);
    const items = findings.map((finding, index) => {
        const { title, path, line, quote } = finding;
        return { number: index + 1, title, path, line, quote, ...describe(finding), ...excerpt(files, finding) };
    });
    const ruling = schemas/* object */.Ikc({
        number: schemas/* int */.Whr(),
        path: schemas/* string */.YjP().nullable(),
        quote: schemas/* string */.YjP(),
        reason: schemas/* string */.YjP(),
        decision: schemas/* enum */.k5n(decisions),
    });
    const result = await calls.ask(agent, name, {
        instructions: (0,assets/* readPrompt */.$)(name),
        prompt: (0,agent_calls/* quoted */.TL)('To decide', items),
        schema: schemas/* object */.Ikc({ rulings: schemas/* array */.YOg(ruling) }),
        workspace: { path: folder, access: 'read' },
    });
    if (!result.ok)
        return findings.map(() => ({ decision: null, reason: `The ${name} failed. ${result.failure.message}` }));
    const answers = result.answer.rulings.map((answer) => inRepository(answer, folder));
    const cited = await readHeadFiles(git, head, answers.map(({ path }) => path));
    return findings.map(({ line }, index) => {
        const answer = answers.find(({ number }) => number === index + 1);
        if (answer === undefined)
            return { decision: null, reason: `The ${name} gave no answer for it.` };
        const evidence = findEvidence(cited, answer, line);
        return { decision: answer.decision, reason: (0,review_findings/* modelText */.ZW)(answer.reason), evidence };
    });
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/verify.ts





/** The finder's account of the failure is withheld, so that the verifier has to find it in the code. */
const QUESTION = {
    name: 'verifier',
    decisions: ['CONFIRMED', 'REJECTED', 'BLOCKED'],
    describe: (finding) => ({ class: finding.class }),
};
function needsVerifier(finding, mode, noisyClasses) {
    if (finding.rule !== undefined || finding.sealed)
        return false;
    if (noisyClasses.includes(finding.class))
        return true;
    if ((0,review_finding/* isBlocking */.Us)(finding.severity))
        return mode === 'deep-mode' || !foundByBoth(finding);
    return mode === 'deep-mode' && finding.severity === 'medium';
}
/** The other vendor where forge has its key and nobody skipped it, else the same one, else any. */
function chooseVerifier(finding, agents, skipped) {
    const isFinder = (name) => finding.sources.some(({ reviewer }) => reviewer === name);
    const rank = (name) => (skipped.includes(name) ? 2 : Number(isFinder(name)));
    return mode/* REVIEWERS */.T.filter((name) => agents[agent_calls/* VENDORS */.cL[name]]).sort((a, b) => rank(a) - rank(b))[0] ?? null;
}
async function verifyFindings(findings, skipped, bench) {
    const { agents } = bench.calls;
    const unverified = verificationOf({ decision: null, reason: 'No model was there to verify it.' }, null);
    const verifications = new Map(findings.map((finding) => [finding, unverified]));
    await Promise.all(mode/* REVIEWERS */.T.map(async (verifier) => {
        const agent = agents[agent_calls/* VENDORS */.cL[verifier]];
        const claims = findings.filter((finding) => chooseVerifier(finding, agents, skipped) === verifier);
        const rulings = agent === undefined ? [] : await examine(claims, QUESTION, agent, bench);
        rulings.forEach((ruling, index) => {
            verifications.set(claims[index], verificationOf(ruling, verifier));
        });
    }));
    return verifications;
}
function verificationOf(ruling, by) {
    if (ruling.decision === null)
        return { decision: 'BLOCKED', by: null, reason: ruling.reason, evidence: null };
    if (ruling.decision === 'CONFIRMED' && ruling.evidence === null) {
        return {
            ...ruling,
            by,
            decision: 'BLOCKED',
            reason: `Its quote is not in the code. It said: ${ruling.reason}`,
        };
    }
    return { ...ruling, by };
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/new-findings.ts










/** Names each finding's problem, and scores it against the config and history. */
async function scoreFindings(merged, forge) {
    const { input, past, classify, dismissalOf } = forge;
    const { head, base } = input.plan.pushed;
    const entries = (0,critical_paths/* criticalPathEntries */.B)(input.config, input.repository);
    const files = entries.length === 0 ? [] : await (0,repository/* listFiles */.CS)(input.git, head);
    const critical = (0,critical_paths/* criticalPaths */.K)(entries, files.map(({ path }) => path), classify);
    if (merged.length === 0)
        return { findings: [], patternsOf: () => [], notes: critical.notes };
    const history = new patterns/* History */.B(input.histories, head, {
        rejectedIds: (0,history_ledger/* rejections */.pE)(input.decisions).map(({ finding }) => finding.id),
        renames: past.renames,
    });
    const ranking = {
        head,
        thresholds: input.config.thresholds,
        isCritical: critical.includes,
        recurrence: (finding, options) => history.recurrence(finding, options),
    };
    const scope = past.lineage.own === null ? `${base}` : `${input.branch}`;
    const findings = identify(merged, { precedents: await precedentsOf(merged, forge), head, scope })
        .map((identified) => rank(identified, past, ranking))
        .map((finding) => withDismissal(finding, dismissalOf(finding)));
    const isUnlisted = entries.length === 0 && Object.values(input.config.critical_paths).flat().length > 0;
    const unlisted = `critical_paths has none for ${input.repository}, so the router's high-risk paths count.`;
    const notes = isUnlisted ? [unlisted] : critical.notes;
    return { findings, patternsOf: (judged) => history.patterns(judged.filter(verdict/* stands */.Ed)), notes };
}
/** Sends to the verifier those findings that need it, and scores them again. */
async function verified(findings, { input, bench }) {
    const { plan, noisyClasses, config } = input;
    const claims = findings.filter((finding) => (0,verdict/* stands */.Ed)(finding) && needsVerifier(finding, plan.route.mode, noisyClasses));
    const skipped = mode/* REVIEWERS */.T.filter((reviewer) => plan.unavailable[reviewer] !== undefined);
    const verifications = await verifyFindings(claims, skipped, bench);
    return findings.map((finding) => withVerification(finding, verifications.get(finding), config.thresholds));
}

// EXTERNAL MODULE: ./packages/core/src/history/lineage.ts
var history_lineage = __webpack_require__(3655);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/ask-if-fixed.ts



const LONGEST_DIFF = 6000;
/** The most findings that one job asks about. The rest stay open, as unchecked. */
const MOST_ASKED = 36;
/** Has an agent say whether a change fixed these findings, the most severe first. Gives its rulings by id. */
async function askIfFixed(findings, change, bench) {
    const agent = bench.calls.agents.claude ?? bench.calls.agents.codex;
    if (agent === undefined)
        return new Map();
    const diffs = new Map(change.files.map(({ path, hunks }) => [path, hunks]));
    const question = {
        name: 'recheck',
        decisions: record/* RECHECK_DECISIONS */.M,
        describe: ({ failure, path }) => ({
            failure,
            change: diffs
                .get(path ?? '')
                ?.flatMap(({ lines }) => lines)
                .join('\n')
                .slice(0, LONGEST_DIFF),
        }),
    };
    const asked = findings.toSorted(review_finding/* bySeverity */.Np).slice(0, MOST_ASKED);
    const rulings = await examine(asked, question, agent, bench);
    return new Map(asked.map(({ id }, index) => [id, rulings[index]]));
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/rerun-rules.ts


/** What their rules now say of earlier findings. One that the change does not bear on has no entry. */
async function rerunRules(entries, { change, renames, classify, isSuperseded, bench }) {
    const superseded = { fixed: true, reason: 'The rule checks no longer report it.' };
    const outcomes = new Map(entries.filter(isSuperseded).map((entry) => [entry, superseded]));
    const renamed = (name) => renames.get(name) ?? name;
    const open = entries
        .filter((entry) => !outcomes.has(entry))
        .map((entry) => {
        const { path, files } = entry.finding;
        const finding = { ...entry.finding, path: path && renamed(path), files: files?.map(renamed) };
        // Every synthesis lists the blockers that stand, so the pushes since then are those that none has looked at.
        const since = (0,verdict/* isBlocker */.BE)(finding) ? entry.listedAt : undefined;
        return { entry, finding, since, paths: finding.files ?? [finding.path ?? ''] };
    });
    if (open.length === 0)
        return outcomes;
    // Most pushes have no such finding, and need neither the rules nor a parser.
    const { recheckRuleFinding } = await Promise.all(/* import() */[__webpack_require__.e(4966), __webpack_require__.e(6103), __webpack_require__.e(4144)]).then(__webpack_require__.bind(__webpack_require__, 4144));
    const { gapsWithNews } = await Promise.all(/* import() */[__webpack_require__.e(4966), __webpack_require__.e(6103), __webpack_require__.e(8125)]).then(__webpack_require__.bind(__webpack_require__, 8125));
    const push = { git: bench.git, change, classify };
    const news = await gapsWithNews(open.filter(({ finding }) => finding.rule === test_gaps_finding/* TEST_GAP */.Q), push);
    for (const each of open) {
        const bearing = each.finding.rule === test_gaps_finding/* TEST_GAP */.Q ? news.get(each) : change;
        const outcome = bearing && (await recheckRuleFinding(each.finding, { ...push, change: bearing }));
        if (outcome)
            outcomes.set(each.entry, outcome);
    }
    return outcomes;
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/recheck.ts





/** Decides which earlier problems a change has fixed: by code where that is certain, else by an agent. */
async function recheckFindings(input) {
    const { change, bench } = input;
    const follower = new Follower(change, input.renames);
    const entries = input.entries.filter((entry) => isTracked(entry.finding) ||
        entry.finding.rule ||
        follower.fileOf(entry.finding) ||
        input.isReused(entry));
    const files = await readHeadFiles(bench.git, bench.head, entries.map(({ finding }) => follower.pathOf(finding)));
    const byRule = await rerunRules(entries.filter(({ finding }) => finding.rule !== undefined), input);
    const rechecks = [];
    const untouched = [];
    const inDoubt = [];
    for (const entry of entries) {
        const followed = follower.follow(entry.finding, files);
        const { finding } = followed;
        const outcome = finding.rule === undefined ? decideByCode(followed, input) : decideByRule(followed, byRule.get(entry));
        if (outcome === 'untouched')
            untouched.push(finding);
        else if (outcome === 'in-doubt')
            inDoubt.push(finding);
        else
            rechecks.push({ finding, evidence: null, ...outcome });
    }
    rechecks.push(...(await decideByAgent(inDoubt.sort(review_finding/* bySeverity */.Np), files, input)));
    const open = rechecks.filter(({ result }) => result !== 'fixed').map(({ finding }) => finding);
    return { rechecks, open: [...open, ...untouched] };
}
/** Whether anybody waits on it: it blocks, or has a comment or an issue. */
function isTracked({ severity, tier, issue }) {
    return (0,review_finding/* isBlocking */.Us)(severity) || tier !== 'deferred' || issue !== undefined;
}
const NOT_ASKED = { decision: null, reason: 'No model was asked whether it is fixed.' };
const QUOTE_GONE = { result: 'fixed', reason: 'The code that it quotes is gone.' };
function decideByCode({ finding, code }, input) {
    if (finding.sealed || (code === 'untouched' && !mayBeFixedElsewhere(finding, input)))
        return 'untouched';
    if (code === 'deleted')
        return { result: 'fixed', reason: 'Its code was deleted.' };
    if (isTracked(finding))
        return 'in-doubt';
    // A deferred finding is not worth a model's time.
    return code === 'rewritten' ? QUOTE_GONE : 'untouched';
}
/** A commit of `ironworks fix` names its finding, and a missing test is never added to the file that lacks it. */
function mayBeFixedElsewhere(finding, { change, classify }) {
    return (change.commits.some(({ message }) => message.includes(finding.id)) ||
        (finding.class === 'tests' &&
            (0,review_finding/* isBlocking */.Us)(finding.severity) &&
            change.files.some(({ path }) => classify(path).test)));
}
function decideByRule({ finding, code }, rerun) {
    if (rerun)
        return { result: rerun.fixed ? 'fixed' : 'not-fixed', reason: rerun.reason };
    return code === 'rewritten' && (finding.files?.length ?? 1) === 1 ? QUOTE_GONE : 'untouched';
}
/** A reviewer's agent may have ruled already. Forge asks its own about the rest, and where that ruling does not hold. */
async function decideByAgent(findings, files, { rulings, mayAsk, change, bench }) {
    // To call a finding unfixed settles it until its file changes, so that takes evidence or a second opinion.
    const sound = rulings.filter(({ decision, evidence }) => decision === 'fixed' || evidence !== null);
    const given = new Map(sound.map((ruling) => [ruling.id, ruling]));
    const early = findings.map((finding) => recheckOf(finding, given.get(finding.id) ?? NOT_ASKED, bench.head, files));
    const unchecked = early.filter(({ result }) => result === 'unchecked').map(({ finding }) => finding);
    const asked = await askIfFixed(mayAsk ? unchecked : [], change, bench);
    return early.map((recheck) => {
        const ruling = asked.get(recheck.finding.id);
        return ruling ? recheckOf(recheck.finding, ruling, bench.head, files) : recheck;
    });
}
function recheckOf(finding, ruling, head, files) {
    if (ruling.decision === null)
        return { finding, result: 'unchecked', reason: ruling.reason, evidence: null };
    const { decision, reason, evidence } = ruling;
    const quoteIsGone = finding.line !== null && finding.seenAt !== head;
    // Code has seen that the old lines are gone, which is all the evidence that a removal can have.
    if (decision === 'fixed' && evidence === null && !quoteIsGone) {
        return {
            finding,
            result: 'unchecked',
            reason: `The quoted fix is not in the code. It said: ${reason}`,
            evidence,
        };
    }
    if (decision === 'fixed' || !quoteIsGone)
        return { finding, result: decision, reason, evidence };
    // The code that still fails takes the old quote's place, or else its whole file, so later pushes need not ask again.
    const place = evidence
        ? { ...evidence, endLine: evidence.line, suggestion: null, seenAt: head }
        : { unfixedIn: fileDigest(files, finding) };
    return { finding: { ...finding, ...place }, result: decision, reason, evidence };
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/old-findings.ts






/** Brings the open problems of earlier pushes up to this one. */
async function carryOldFindings(found, forge) {
    const { input, past, classify, dismissalOf, bench } = forge;
    const { plan, change } = input;
    const foundAgain = new Map(found.map((finding) => [finding.id, finding]));
    const isReused = ({ record }) => plan.reused.includes(record);
    const entries = (0,history_ledger/* openEntries */.Jh)(past.ledger).filter(({ finding }) => {
        const again = foundAgain.get(finding.id);
        return again === undefined || (0,history_ledger/* outweighs */.IQ)(finding, again);
    });
    const { rechecks, open } = await recheckFindings({
        entries: entries.filter((entry) => isReused(entry) || !dismissalOf(entry.finding)),
        // The reused reviews have judged what this change did.
        change: plan.reusesAll ? { ...change, files: [] } : change,
        renames: past.renames,
        classify,
        isReused,
        isSuperseded: (entry) => rulesRanAgainOver(entry, forge),
        rulings: input.reviews.flatMap(({ rulings }) => rulings ?? []),
        mayAsk: plan.route.reviewers.length > 0,
        bench,
    });
    const reused = [];
    const standing = [];
    for (const finding of open) {
        const entry = past.ledger.get(finding.id);
        if (isReused(entry))
            reused.push(withDismissal(finding, dismissalOf(finding)));
        else if (isWaitedOn(finding) && (0,history_lineage/* isOnBranch */.sL)(entry.record, past.lineage))
            standing.push(finding);
    }
    return { reused, standing, rechecks: [...reusedFixes(forge), ...rechecks] };
}
function isWaitedOn(finding) {
    return (0,verdict/* isBlocker */.BE)(finding) || finding.issue !== undefined;
}
/** A fix made on a side branch closes its issue once it arrives here. */
function reusedFixes({ input, past }) {
    const fixes = input.plan.reused
        .flatMap(({ rechecks }) => rechecks)
        .filter(({ finding, result }) => result === 'fixed' && isWaitedOn(finding))
        .filter(({ finding }) => past.ledger.get(finding.id)?.state === 'fixed');
    return [...new Map(fixes.map((fix) => [fix.finding.id, fix])).values()];
}
function rulesRanAgainOver({ finding, record }, { input, past }) {
    const { change, reviews, checks } = input;
    if (checks === undefined && reviews.length === 0)
        return false;
    const judgedAsBranch = finding.rule === test_gaps_finding/* TEST_GAP */.Q && past.lineage.own !== null && (0,history_lineage/* isOnBranch */.sL)(record, past.lineage);
    const isInChange = (sha) => sha === change.range.base || change.commits.some((each) => each.sha === sha);
    return (judgedAsBranch || (isInChange(record.range.base) && record.findings.some(({ id }) => id === finding.id)));
}

// EXTERNAL MODULE: ./packages/core/src/history/acceptances.ts
var history_acceptances = __webpack_require__(3450);
;// CONCATENATED MODULE: ./packages/core/src/history/renames.ts
/**
 * The renames of a change and of the commits that lead up to it, which come newest first. No synthesis records where a
 * dismissed, fixed or deferred finding has gone, so git has to tell.
 */
async function readRenames(git, changed, commits) {
    const renames = new Map(changed.flatMap(({ oldPath, path }) => (oldPath ? [[oldPath, path]] : [])));
    if (commits.length === 0)
        return renames;
    // A partial clone answers as far back as it has the files, and fetches none.
    const { stdout } = await git.attempt([
        'diff-tree',
        '--stdin',
        '-r',
        '-z',
        '--no-commit-id',
        '--name-status',
        '--find-renames',
        '--diff-filter=AR',
    ], { input: `${commits.join('\n')}\n`, env: { GIT_NO_LAZY_FETCH: '1' } });
    const fields = stdout.toString().split('\0').slice(0, -1).values();
    const next = () => fields.next().value ?? '';
    const givenSince = new Set();
    for (const status of fields) {
        const from = status.startsWith('R') ? next() : null;
        const to = next();
        // A name that another file has taken since means that file.
        if (from !== null && !givenSince.has(from) && !renames.has(from))
            renames.set(from, renames.get(to) ?? to);
        givenSince.add(to);
    }
    return renames;
}

;// CONCATENATED MODULE: ./packages/core/src/history/set-aside.ts

/**
 * What a push may learn from the records of its branch, which come oldest first. Those of later commits are not its
 * past. Those of replaced commits lend their findings, but no fix of code that lives on: the fix may have gone too.
 */
function withoutSetAside(records, { lineage, baseCode, date }) {
    const ancestors = new Set(lineage.commits);
    const passed = new Set([baseCode]);
    const kept = new Set();
    for (const record of records.toReversed()) {
        if (!ancestors.has(record.range.head) && !passed.has(record.coverage.code))
            continue;
        kept.add(record);
        passed.add(record.coverage.baseCode);
    }
    const livesOn = new Set([...kept].flatMap((record) => (0,seal/* allFindings */.c4)(record).map(({ id }) => id)));
    return records.flatMap((record) => {
        if (kept.has(record))
            return [record];
        if (record.date > date)
            return [];
        return [{ ...record, rechecks: record.rechecks.filter(({ finding }) => !livesOn.has(finding.id)) }];
    });
}

// EXTERNAL MODULE: ./packages/core/src/history/syntheses.ts
var syntheses = __webpack_require__(3568);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/past.ts








/** Each synthesis carries the blockers and issues before it, so only fixed and deferred findings are forgotten. */
const COMMITS_BACK = 1000;
/** `hasFindings` says whether this push has any, which may repeat a finding of any age. */
async function recallPast(input, coverage, hasFindings) {
    const { git, plan, branch, defaultRef, histories, acceptances } = input;
    const { head } = plan.pushed;
    const lineage = await (0,history_lineage/* readLineage */.Kj)(git, { head, branch, defaultRef, depth: COMMITS_BACK });
    const rfds = histories.find(({ repository }) => repository === null)?.rfds ?? [];
    const records = (0,syntheses/* synthesesOf */.K)(rfds);
    const reusedHeads = new Set(plan.reused.map(({ range }) => range.head));
    const earlier = (0,history_lineage/* leadingTo */.SY)(records, lineage, coverage.baseCode).filter(({ range }) => range.head !== head && !reusedHeads.has(range.head));
    const push = { lineage, baseCode: coverage.baseCode, date: input.change.date };
    const ledger = (0,history_ledger/* ledgerOf */.Xr)([...withoutSetAside(earlier, push), ...plan.reused], acceptances);
    (0,history_ledger/* acceptAll */.aG)(ledger, (0,history_acceptances/* acceptanceOf */.B)(acceptances, coverage.baseCode));
    const remembered = [
        ...[...(0,history_ledger/* openEntries */.Jh)(ledger), ...input.decisions].map(({ finding }) => finding),
        ...(hasFindings ? rfds.flatMap(({ record }) => (0,seal/* allFindings */.c4)(record)) : []),
    ];
    const hasMoved = await lacksAny(git, head, remembered.flatMap(({ path, files }) => files ?? path ?? []));
    const renames = await readRenames(git, input.change.files, hasMoved ? lineage.commits : []);
    return {
        lineage,
        ledger,
        renames,
        replaced: records.find(({ range }) => range.head === head)?.findings ?? [],
    };
}
/** To search history for renames takes a third of a second, and a path that is still there has none. */
async function lacksAny(git, head, paths) {
    if (paths.length === 0)
        return false;
    const present = new Set((await (0,repository/* listFiles */.CS)(git, head)).map(({ path }) => path));
    return paths.some((path) => !present.has(path));
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/rule-findings.ts
/** The rule checks' findings, once. */
async function ruleFindings(input, classify) {
    if (input.checks !== undefined)
        return input.checks;
    // Both reviews hold the same ones, unless one failed before it got to them.
    const [longest] = input.reviews.map(({ checks }) => checks).sort((a, b) => b.length - a.length);
    if (longest !== undefined)
        return longest;
    // Documentation that needs no reviewer can still hold a secret or a conflict marker.
    const files = input.plan.route.mode === 'skip-mode' ? input.change.files.filter(({ path }) => classify(path).docs) : [];
    if (files.length === 0)
        return [];
    const { analyzeChange } = await Promise.all(/* import() */[__webpack_require__.e(4966), __webpack_require__.e(6927)]).then(__webpack_require__.bind(__webpack_require__, 6927));
    const { runChecks } = await Promise.all(/* import() */[__webpack_require__.e(4966), __webpack_require__.e(6103)]).then(__webpack_require__.bind(__webpack_require__, 6103));
    const { git, promptConfig: config } = input;
    const change = { ...input.change, files };
    const analysis = await analyzeChange(git, change, classify);
    return (await runChecks({ git, change, analysis, classify, config, branchChange: null })).findings;
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/settle.ts






/** These bound the call on a review with hundreds of findings. The matcher's answer holds for further pairs. */
const MOST_PAIRS = 60;
const MOST_FINDINGS_SUMMARISED = 30;
const answerSchema = schemas/* object */.Ikc({
    pairs: schemas/* array */.YOg(schemas/* object */.Ikc({ pair: schemas/* int */.Whr(), same: schemas/* boolean */.zMY() })),
    summary: schemas/* string */.YjP(),
});
/** Merges the two reviews. The matcher decides, and Claude Code settles the pairs that it is unsure of. */
async function settleFindings(input) {
    const { hammer, anvil } = input;
    const { same, unsure } = (0,matcher/* pairFindings */.HK)(hammer, anvil);
    const doubts = unsure.toSorted((x, y) => y.similarity - x.similarity).slice(0, MOST_PAIRS);
    const answer = askForge(input, doubts);
    const links = doubts.length === 0 ? same : overrule(same, doubts, (await answer)?.pairs ?? []);
    return {
        findings: mergeFindings(hammer, anvil, links),
        summary: answer.then((given) => (0,review_findings/* modelText */.ZW)(given?.summary ?? '') || null),
    };
}
/**
 * The model can only say yes or no to a pair that it was asked about, and a yes never joins a finding that has a
 * partner already. So it cannot invent a finding, or fold two of one reviewer into one.
 */
function overrule(same, doubts, rulings) {
    const answers = new Map(rulings.map((ruling) => [ruling.pair - 1, ruling.same]));
    const parted = doubts.filter((_, index) => answers.get(index) === false);
    const links = same.filter(({ a, b }) => !parted.some((link) => link.a === a && link.b === b));
    for (const link of doubts.filter((_, index) => answers.get(index))) {
        if (!links.some(({ a, b }) => a === link.a || b === link.b))
            links.push(link);
    }
    return links;
}
async function askForge({ hammer, anvil, summaries, calls }, doubts) {
    if (hammer.length + anvil.length === 0)
        return null;
    const standIn = 'so the text matcher merged the findings and the summary is a plain one';
    if (calls.agents.claude === undefined) {
        calls.notes.push(`Forge ran without Claude Code, ${standIn}.`);
        return null;
    }
    const findings = [
        ...describe('H', hammer, new Set(doubts.map(({ a }) => a))),
        ...describe('A', anvil, new Set(doubts.map(({ b }) => b))),
    ];
    const pairs = doubts.map(({ a, b }, index) => ({ pair: index + 1, findings: [`H${a + 1}`, `A${b + 1}`] }));
    const result = await calls.ask(calls.agents.claude, 'match and summarise', {
        instructions: (0,assets/* readPrompt */.$)('forge'),
        prompt: [
            (0,agent_calls/* quoted */.TL)('Reviewers on the change', summaries),
            (0,agent_calls/* quoted */.TL)('Findings', findings),
            (0,agent_calls/* quoted */.TL)('Pairs', pairs),
        ].join('\n\n'),
        schema: answerSchema,
    });
    if (result.ok)
        return result.answer;
    calls.notes.push(`Forge's call to Claude Code failed, ${standIn}. ${result.failure.message}`);
    return null;
}
/** A title is enough for the summary; only a finding in doubt is given whole. */
function describe(prefix, findings, inDoubt) {
    return findings.flatMap(({ severity, title, path, line, quote, failure }, index) => {
        const brief = { id: `${prefix}${index + 1}`, severity, title, path, line };
        if (inDoubt.has(index))
            return [{ ...brief, quote, failure }];
        return index < MOST_FINDINGS_SUMMARISED ? [brief] : [];
    });
}

// EXTERNAL MODULE: ./packages/core/src/change/ancestry.ts
var ancestry = __webpack_require__(2681);
// EXTERNAL MODULE: ./packages/core/src/change/change.ts
var change = __webpack_require__(9076);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/status.ts





async function assessReviews(input, classify) {
    const { plan, change, checks } = input;
    const reviews = await Promise.all(input.reviews.map((review) => measuredAgainstPush(review, input)));
    const outcomes = reviewOutcomes(plan.route, reviews);
    if (plan.reusesAll)
        return { status: 'complete', outcomes, unseen: [], notes: [] };
    const reviewable = change.files
        .filter(({ path, content }) => content !== 'binary' && !classify(path).generated)
        .filter(({ path }) => plan.route.mode !== 'skip-mode' || !classify(path).docs)
        .map(({ path }) => path);
    const unseen = unseenFiles(reviewable, reviews);
    if (reviews.length > 0)
        return { status: overallStatus(plan.route, outcomes), outcomes, unseen, notes: [] };
    return checks === undefined
        ? {
            status: overallStatus(plan.route, outcomes),
            outcomes,
            unseen,
            notes: ['No model reviewed this change.'],
        }
        : {
            status: 'incomplete',
            outcomes,
            unseen,
            notes: ['No model reviewed this change: only the rule checks ran.'],
        };
}
/** A manual review of the same commit from a later base must not pass for a review of the whole push. */
async function measuredAgainstPush(review, { git, plan }) {
    const { base } = review.range;
    if (review.status !== 'complete' || base === null || base === plan.range.base || base === plan.pushed.base)
        return review;
    const isWider = plan.range.base !== null && (await (0,ancestry/* isAncestor */.QX)(git, base, plan.range.base));
    const note = `It covers only the changes since ${(0,change/* short */.h)(base)}. Run it again over the whole range.`;
    return isWider ? review : { ...review, status: 'incomplete', notes: [note] };
}
/** What became of each reviewer. One that the route called for and that left no RFD has failed. */
function reviewOutcomes(route, reviews) {
    return mode/* REVIEWERS */.T.map((reviewer) => {
        const review = reviews.find((each) => each.reviewer === reviewer);
        if (review !== undefined) {
            const reason = review.status === 'complete' ? '' : (review.notes[0] ?? '');
            return { reviewer, status: review.status, reason, rfd: (0,names/* rfdName */.aY)(review), usage: review.usage };
        }
        const absent = { reviewer, rfd: null, usage: agents_usage/* NO_USAGE */.y };
        if (route.reviewers.includes(reviewer)) {
            return {
                ...absent,
                status: 'failed',
                reason: 'It left no review of this commit. See its log, then run it again.',
            };
        }
        return {
            ...absent,
            status: 'skipped',
            reason: route.skipped.find((each) => each.reviewer === reviewer)?.reason ?? '',
        };
    });
}
/** Goes by the reviewers that were called for; where none was, by those that somebody ran anyway. */
function overallStatus(route, outcomes) {
    const counted = outcomes.filter(({ reviewer, rfd }) => route.reviewers.length > 0 ? route.reviewers.includes(reviewer) : rfd !== null);
    const [first = 'skipped', ...others] = new Set(counted.map(({ status }) => status));
    const hasAnyReview = outcomes.some(({ status }) => status === 'complete');
    return others.length > 0 || (first === 'failed' && hasAnyReview) ? 'incomplete' : first;
}
/** The files that needed a review and that none of the reviews saw. */
function unseenFiles(reviewable, reviews) {
    const accounted = new Set(reviews.flatMap(({ files }) => files.filter(({ unseen }) => !unseen).map(({ path }) => path)));
    return reviewable.filter((path) => !accounted.has(path));
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/summary.ts


/** The summary where no model wrote one: the size of the change, and a reviewer's own words on it. */
function plainSummary({ files }, plan, reviews) {
    const size = `The change touches ${(0,words/* counted */.hS)((0,change/* changedLines */.M)(files), 'line')} in ${(0,words/* counted */.hS)(files.length, 'file')}.`;
    const said = plan.reusesAll
        ? 'The same code was reviewed before, so no model was called and its findings carry over.'
        : reviews.find(({ status, summary }) => status !== 'failed' && summary !== '')?.summary;
    return said === undefined ? size : `${size} ${said}`;
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/synthesize.ts

















/** Forge: match, score, verify, and bring earlier findings up to date. No agent's failure stops it. */
async function synthesize(input) {
    const { git, plan, change, workspace } = input;
    const reviews = plan.reusesAll ? [] : input.reviews;
    const calls = new agent_calls/* AgentCalls */.$6(input.agents, input.reporter);
    const classify = (0,route_classify/* classifier */.k)(input.promptConfig.routing);
    const findingsOf = (name) => reviews.find(({ reviewer }) => reviewer === name)?.findings ?? [];
    const [settled, checks, coverage, assessment] = await Promise.all([
        settleFindings({
            hammer: findingsOf('hammer'),
            anvil: findingsOf('anvil'),
            summaries: reviews.map(({ summary }) => summary),
            calls,
        }),
        ruleFindings({ ...input, reviews }, classify),
        (0,digests/* coverageOf */._5)(git, plan.pushed, input.defaultRef),
        assessReviews({ ...input, reviews }, classify),
    ]);
    const reported = [...settled.findings, ...checks];
    const past = await recallPast(input, coverage, reported.length > 0);
    const follower = new Follower(change, past.renames);
    const decisions = input.decisions.map(({ finding, ...decision }) => ({
        ...decision,
        finding: { ...finding, path: follower.pathOf(finding) },
    }));
    const forge = {
        input: { ...input, reviews },
        past,
        follower,
        classify,
        dismissalOf: (0,dismissals.dismissals)(decisions),
        bench: { git, head: plan.pushed.head, workspace, calls },
    };
    const scored = await scoreFindings(reported, forge);
    const [found, old, summary] = await Promise.all([
        verified(scored.findings, forge),
        carryOldFindings(scored.findings, forge),
        settled.summary,
    ]);
    const foundIds = new Set(found.map(({ id }) => id));
    const findings = [...found, ...old.reused.filter(({ id }) => !foundIds.has(id))].sort(byRank);
    return {
        kind: 'synthesis',
        range: plan.pushed,
        branch: input.branch,
        date: change.date,
        recordedAt: new Date().toISOString(),
        subject: (0,redact.redact)(change.commits.at(-1)?.message.split('\n')[0] ?? ''),
        mode: plan.route.mode,
        routeReasons: plan.route.reasons,
        status: assessment.status,
        verdict: (0,verdict/* decideVerdict */.AU)([...findings, ...touchedAndUnfixed(old.standing, old.rechecks)], assessment.status),
        summary: summary ?? plainSummary(change, plan, reviews),
        notes: [...new Set([...assessment.notes, ...input.notes, ...calls.notes, ...scored.notes])],
        usage: (0,agents_usage/* totalUsage */.G)(calls.usages),
        testEvidence: input.testEvidence ?? reviews.find(({ testEvidence }) => testEvidence)?.testEvidence,
        reviews: assessment.outcomes,
        inputs: (0,inputs_digest/* inputsDigest */.K)(input.reviews),
        failedCalls: calls.failures || undefined,
        thresholds: input.config.thresholds,
        findings,
        standing: old.standing.sort(byRank),
        rechecks: old.rechecks,
        patterns: scored.patternsOf(found),
        unseen: assessment.unseen,
        coverage,
        reused: plan.reused.map(({ range }) => range.head),
    };
}
/** A verdict is about one change, so of the earlier problems it counts those whose code the change touched. */
function touchedAndUnfixed(standing, rechecks) {
    const touched = new Set(rechecks.map(({ finding }) => finding.id));
    return standing.filter(({ id, accepted }) => touched.has(id) && accepted === undefined);
}
/** A push that needed no review leaves no RFD, unless it has something to report or later pushes must know of it. */
function worthRecording({ mode, findings, rechecks, coverage, reviews }) {
    return (mode !== 'skip-mode' ||
        coverage.code !== coverage.baseCode ||
        findings.length > 0 ||
        rechecks.some(({ result }) => result === 'fixed') ||
        reviews.some(({ rfd }) => rfd !== null));
}

// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/cli/src/terminal/finding-view.ts
var finding_view = __webpack_require__(2834);
// EXTERNAL MODULE: ./packages/cli/src/terminal/text.ts
var terminal_text = __webpack_require__(5568);
;// CONCATENATED MODULE: ./packages/cli/src/terminal/synthesis-view.ts







const MOST_LISTED = 20;
/** A synthesis for a person at a terminal. The verdict comes last, where the eye is when the command ends. */
function viewSynthesis(record, root, rfds) {
    const colors = (0,terminal_text/* colorsFor */.u0)(process.stdout);
    const view = new finding_view/* FindingView */.L(colors, root);
    const list = (heading, items) => (0,terminal_text/* headed */.wW)(colors.bold(heading), (0,terminal_text/* firstLines */.UV)(items, MOST_LISTED, 'in the synthesis'));
    const headline = (finding) => view.headline(finding);
    const isPressing = (finding) => finding.tier !== 'deferred' && !(0,verdict/* isBlocker */.BE)(finding);
    const inFull = [...record.findings.filter(verdict/* isBlocker */.BE), ...record.findings.filter(isPressing)];
    const deferred = record.findings.filter((finding) => !inFull.includes(finding));
    const fixed = record.rechecks
        .filter(({ result }) => result === 'fixed')
        .map(({ finding }) => finding.title);
    const patterns = record.patterns.map(({ title }) => title);
    const paths = rfds.map((path) => (0,external_node_path_.relative)('.', path));
    return `\n${(0,markdown/* blocks */.Bv)((0,markdown.printable)(record.summary), ...inFull.map((finding) => view.inFull(finding)), list('Deferred', deferred.map(headline)), list('Still standing from earlier reviews', record.standing.map(headline)), list('Fixed', fixed.map(markdown/* oneLine */.TN)), list('Patterns', patterns.map(markdown/* oneLine */.TN)), list('Seen by no model', record.unseen.map(markdown/* oneLine */.TN)), list('Notes', notesOf(record).map(markdown/* oneLine */.TN)), list('RFDs', paths), verdictLine(record, colors))}`;
}
function notesOf({ reviews, notes, reused }) {
    const unfinished = reused.length > 0 ? [] : reviews.filter(({ status }) => status !== 'complete');
    return [...unfinished.map(({ reviewer, status, reason }) => `${reviewer} ${status}: ${reason}`), ...notes];
}
function verdictLine({ verdict, status, mode, range, usage, reviews }, colors) {
    const { bold, dim, green, red, yellow } = colors;
    const word = verdict === null ? yellow('NO VERDICT') : (verdict === 'APPROVE' ? green : red)(verdict);
    const spent = (0,terminal_text/* describeUsage */.P_)((0,agents_usage/* totalUsage */.G)([usage, ...reviews.map((review) => review.usage)]));
    return `${bold(word)}  ${dim([`review ${status}`, mode, (0,change/* short */.h)(range.head), ...spent].join(' · '))}`;
}

;// CONCATENATED MODULE: ./packages/cli/src/review/conclude.ts







/** Runs forge over a checkout's reviews. */
async function forge(checkout, reviewed) {
    const stage = reviewed.reporter.stage('forge');
    const notes = [...reviewed.notes, ...checkout.notes];
    const record = await synthesize({ ...checkout, ...checkout.memory, ...reviewed, notes });
    stage.end(`${record.findings.length} ranked`);
    return record;
}
/** Writes RFDs, and gives their paths. */
async function save(records, { git, links }, { out }, reporter) {
    const files = await (0,local_store/* writeLocalRfds */.wu)(git.root, records, { links, out });
    for (const { path } of files.filter(({ written }) => !written)) {
        reporter.warn(`${path} holds a fuller review of this commit, so it stays as it is.`);
    }
    return files.map(({ path }) => path);
}
async function present(record, rfds, root, options) {
    const { kind, inputs, coverage, ...result } = record;
    (0,command/* printResult */.R)(options, { ...result, verdict_sha: record.range.head, rfds }, () => viewSynthesis(record, root, rfds));
    if (options.sarif === undefined)
        return;
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(options.sarif), { recursive: true });
    await (0,promises_.writeFile)(options.sarif, JSON.stringify(toSarif(record), null, 2));
}


/***/ }),

/***/ 2834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ FindingView)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ironworks_core_review_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(787);
/* harmony import */ var _ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5545);
/* harmony import */ var _ironworks_core_rfd_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(103);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5568);





const MOST_QUOTED_LINES = 8;
/** The findings of the repository at `root`, for a person at a terminal. */
class FindingView {
    colors;
    root;
    constructor(colors, root) {
        this.colors = colors;
        this.root = root;
    }
    inFull(finding) {
        const { dim, bold, cyan } = this.colors;
        const { verification, score, tier, id } = finding;
        const facts = [
            `score ${score} (${tier})`,
            (0,_ironworks_core_rfd_words_js__WEBPACK_IMPORTED_MODULE_1__/* .sourcesOf */ .u0)(finding),
            verification &&
                (verification.decision === 'BLOCKED' ? 'unverified' : `confirmed by ${verification.by}`),
            id,
        ];
        const body = [
            `${cyan(this.place(finding))}  ${dim(facts.filter(Boolean).join(' · '))}`,
            ...this.quote(finding),
            ...(0,_ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__.printable)(finding.failure).split('\n'),
            ...(finding.fix === '' ? [] : `${bold('Fix:')} ${(0,_ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__.printable)(finding.fix)}`.split('\n')),
        ];
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .headed */ .wW)(`${this.severity(finding)} ${bold((0,_ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(finding.title))}`, body);
    }
    headline(finding) {
        const ruling = finding.dismissed === undefined ? 'rejected by the verifier' : 'dismissed';
        const ruledOut = (0,_ironworks_core_review_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .stands */ .Ed)(finding) ? '' : ` (${ruling})`;
        return `${this.severity(finding)} ${(0,_ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(finding.title)}${ruledOut}  ${this.colors.cyan(this.place(finding))}`;
    }
    severity({ severity }) {
        const { red, yellow, blue, dim } = this.colors;
        return { critical: red, high: red, medium: yellow, low: blue, info: dim }[severity](severity.toUpperCase());
    }
    /** From the current folder, which is what terminals and editors resolve a click against. */
    place({ path, line }) {
        if (path === null)
            return '(unlocated)';
        return `${(0,_ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.root, path)))}${line === null ? ' (unlocated)' : `:${line}`}`;
    }
    quote({ quote, line }) {
        const lines = quote === '' ? [] : (0,_ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__.printable)(quote).split('\n').slice(0, MOST_QUOTED_LINES);
        const width = line === null ? 0 : String(line + lines.length).length;
        return lines.map((text, index) => {
            const number = line === null ? '' : String(line + index).padStart(width);
            return `${this.colors.dim(`${number} │`)} ${text}`;
        });
    }
}


/***/ }),

/***/ 108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ interruptible)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Runs work that can be stopped with Ctrl-C. It gets to clean up, and a second Ctrl-C ends the process at once. */
async function interruptible(work) {
    const controller = new AbortController();
    const exitCode = () => 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[controller.signal.reason];
    const stop = (name) => controller.signal.aborted ? process.exit(exitCode()) : controller.abort(name);
    for (const name of SIGNALS)
        process.on(name, stop);
    try {
        await work(controller.signal);
    }
    catch (error) {
        if (!controller.signal.aborted)
            throw error;
    }
    finally {
        for (const name of SIGNALS)
            process.off(name, stop);
    }
    if (controller.signal.aborted) {
        process.stderr.write('ironworks: stopped.\n');
        process.exitCode = exitCode();
    }
}


/***/ }),

/***/ 5510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ TerminalReporter)
/* harmony export */ });
/* harmony import */ var _ironworks_core_agents_usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2083);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5568);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5545);


const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001B[K';
/** Progress on stderr: a line for each finished stage, and on a terminal a live line for those still running. */
class TerminalReporter {
    stream = process.stderr;
    colors = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .colorsFor */ .u0)(this.stream);
    running = new Set();
    spent = [];
    timer;
    info(message) {
        this.print((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(message));
    }
    warn(message) {
        this.print(`${this.colors.yellow('warning:')} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(message)}`);
    }
    stage(name) {
        const stage = { name: (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(name), startedAt: Date.now() };
        this.running.add(stage);
        if ((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isLive */ .DG)(this.stream))
            this.timer ??= setInterval(() => this.redraw(), REDRAW_MS).unref();
        else
            this.print(`${stage.name}: started`);
        return {
            end: (outcome, usage) => {
                this.running.delete(stage);
                if (usage)
                    this.spent.push(usage);
                const figures = [elapsed(stage), ...(usage ? (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .describeUsage */ .P_)(usage) : [])].join(', ');
                this.print(`${this.colors.bold(stage.name)}: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(outcome)} ${this.colors.dim(`(${figures})`)}`);
            },
        };
    }
    /** Takes the live line off the screen. */
    close() {
        if (this.timer === undefined)
            return;
        clearInterval(this.timer);
        this.stream.write(CLEAR_LINE);
    }
    print(line) {
        this.stream.write(`${this.timer === undefined ? '' : CLEAR_LINE}${line}\n`);
    }
    redraw() {
        if (this.running.size === 0)
            return;
        const frame = SPINNER[Math.floor(Date.now() / REDRAW_MS) % SPINNER.length];
        const stages = [...this.running].map((stage) => `${stage.name} ${elapsed(stage)}`);
        const line = `${frame} ${[...stages, ...(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .describeUsage */ .P_)((0,_ironworks_core_agents_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .totalUsage */ .G)(this.spent))].join(' · ')}`;
        this.stream.write(CLEAR_LINE + this.colors.cyan(line.slice(0, (this.stream.columns || 80) - 1)));
    }
}
function elapsed({ startedAt }) {
    return `${((Date.now() - startedAt) / 1000).toFixed(1)} s`;
}


/***/ }),

/***/ 4882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   ao: () => (/* binding */ codeDigest),
/* harmony export */   br: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _rfd_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4202);
/* harmony import */ var _route_conventions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9383);
/* harmony import */ var _route_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6316);
/* harmony import */ var _route_path_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6075);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1580);






/** 128 bits, since a record holds one for each commit. */
function digest(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 32);
}
/** The config has no say in what is documentation here, so every reader agrees. */
function isCode(path) {
    if ((0,_rfd_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwnRecord */ .ad)(path))
        return false;
    // The gate asks this of every file in a repository, and the extension settles most.
    const extension = path.slice(path.lastIndexOf('.') + 1);
    if (_route_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .CODE_EXTENSIONS */ .T0.has(extension) || _route_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_EXTENSIONS */ .oe.has(extension))
        return true;
    const parts = (0,_route_path_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .splitPath */ .U)(path);
    return !(0,_route_conventions_js__WEBPACK_IMPORTED_MODULE_4__/* .isDocumentation */ .xA)(parts) || (0,_route_conventions_js__WEBPACK_IMPORTED_MODULE_4__/* .isTest */ .Nu)(parts);
}
/** Names all the code in a commit. */
async function codeDigest(git, commit) {
    const listing = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .treeListing */ .dF)(git, commit);
    const entries = listing.split('\0').filter((entry) => isCode(entry.slice(entry.indexOf('\t') + 1)));
    return digest(entries.join('\0'));
}


/***/ }),

/***/ 1363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E_: () => (/* binding */ patchDigests),
/* harmony export */   Ob: () => (/* binding */ diffDigest),
/* harmony export */   _5: () => (/* binding */ coverageOf)
/* harmony export */ });
/* harmony import */ var _ancestry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2681);
/* harmony import */ var _code_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4882);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7379);
/* harmony import */ var _read_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6257);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9266);





/** One line ties a patch to its place. Git calls a change to that line a conflict, so a clean rebase keeps it. */
const CONTEXT_LINES = 1;
const COMMITS_AT_ONCE = 200;
function changesCode({ path, oldPath = path }) {
    return (0,_code_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .isCode */ ._m)(path) || (0,_code_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .isCode */ ._m)(oldPath);
}
function patchDigest(entries) {
    return (0,_code_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(JSON.stringify(entries
        .filter(changesCode)
        .map(({ path, oldPath, oldMode, newMode, oldBlob, newBlob, binary, patch }) => [
        path,
        oldPath,
        oldMode === newMode ? null : newMode,
        binary && oldBlob !== newBlob ? newBlob : null,
        // Hunk headers hold line numbers, which a rebase moves.
        patch.split('\n').filter((line) => line !== '' && !line.startsWith('@@')),
    ])));
}
/** What a merge changed beyond git's own result. For more than two parents, that is all it brought. */
async function mergeEdits(git, [sha, ours = '', theirs = '', ...more]) {
    return (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .diffPatches */ .ET)(git, more.length > 0 ? ours : await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_2__/* .automaticMerge */ .SA)(git, ours, theirs), sha, CONTEXT_LINES);
}
/** A digest of each commit's own edits to code, oldest first, that survives a clean rebase. Null where it has none. */
async function patchDigests(git, range, defaultRef) {
    const scope = await (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .O)(git, range, defaultRef);
    const all = await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_2__/* .familiesOf */ .m6)(git, scope.commits);
    const digests = [];
    for (let start = 0; start < all.length; start += COMMITS_AT_ONCE) {
        const families = all.slice(start, start + COMMITS_AT_ONCE);
        const shas = families.map(([sha]) => sha);
        const patches = await (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .commitPatches */ .W1)(git, shas, CONTEXT_LINES);
        for (const [index, family] of families.entries()) {
            const entries = family.length > 2 ? await mergeEdits(git, family) : (patches[index] ?? []);
            digests.push({
                sha: shas[index] ?? '',
                patch: entries.some(changesCode) ? patchDigest(entries) : null,
            });
        }
    }
    return digests;
}
/** The digest that the range would have as one squashed commit. */
async function diffDigest(git, range) {
    const { start } = await (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .O)(git, range, null);
    return patchDigest(await (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .diffPatches */ .ET)(git, start, range.head, CONTEXT_LINES));
}
async function coverageOf(git, range, defaultRef) {
    const patchesOf = async (part) => (await patchDigests(git, part, defaultRef)).flatMap(({ patch }) => patch ?? []);
    // These may deepen the clone, and git allows one such fetch at a time.
    const branch = await (0,_read_change_js__WEBPACK_IMPORTED_MODULE_4__/* .branchRange */ .YU)(git, range.head, defaultRef);
    const patches = await patchesOf(range);
    const branchPatches = branch === null ? [] : await patchesOf(branch);
    const [code, baseCode, branchPatch] = await Promise.all([
        (0,_code_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .codeDigest */ .ao)(git, range.head),
        range.base === null ? null : (0,_code_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .codeDigest */ .ao)(git, range.base),
        branch && diffDigest(git, branch),
    ]);
    return { code, baseCode, patches, branchPatch, branchPatches };
}


/***/ }),

/***/ 879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ Workspace)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _isolation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1406);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1580);





function remove(folder) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, { recursive: true, force: true });
}
/**
 * What an agent may read: one commit's files in a temporary folder. It has no `.git` and no ignored file,
 * and a symbolic link is a plain file that holds its target's name.
 */
class Workspace {
    git;
    commit;
    exported;
    constructor(git, commit) {
        this.git = git;
        this.commit = commit;
    }
    /** Exports on the first call. */
    path() {
        this.exported ??= this.export();
        return this.exported;
    }
    /** Starts the export while other work goes on. A failure is told to whoever asks for the path. */
    prepare() {
        this.path().catch(() => { });
    }
    async dispose() {
        // Whoever asked for the path was told of a failed export, which leaves nothing behind.
        const folder = await this.exported?.catch(() => undefined);
        this.exported = undefined;
        if (folder !== undefined)
            await remove(folder);
    }
    async export() {
        const sha = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveCommit */ .WL)(this.git, this.commit);
        const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ironworks-workspace-')));
        try {
            await (0,_isolation_js__WEBPACK_IMPORTED_MODULE_4__/* .isolated */ .M)(this.git, (git) => git.bytes(['read-tree', '--reset', '-u', sha], { env: { GIT_WORK_TREE: folder } }));
            return folder;
        }
        catch (error) {
            await remove(folder);
            throw error;
        }
    }
}


/***/ }),

/***/ 2657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dismissals: () => (/* binding */ dismissals)
/* harmony export */ });
/* harmony import */ var _synthesis_match_matcher_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9881);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5549);


function dismissals(decisions) {
    const rejected = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .rejections */ .pE)(decisions).map(({ finding, reason }) => ({
        ...finding,
        dismissed: reason || 'A person rejected it.',
    }));
    const decided = new Set(decisions.map(({ finding }) => finding.id));
    const byId = new Map(rejected.map((finding) => [finding.id, finding]));
    const index = new _synthesis_match_matcher_js__WEBPACK_IMPORTED_MODULE_1__/* .FindingIndex */ .OP(rejected);
    return (finding) => {
        if (decided.has(finding.id)) {
            const same = byId.get(finding.id);
            // To dismiss a list of files excuses none that joins it later.
            const dismissedFiles = new Set(same?.files ?? finding.files);
            return (finding.files ?? []).every((file) => dismissedFiles.has(file)) ? same?.dismissed : undefined;
        }
        // Forge has told apart the findings of one commit, so to reject one says nothing of the next.
        const isApart = ({ id, firstSeen }) => firstSeen === finding.firstSeen || (finding.distinctFrom ?? []).includes(id);
        return index.matches(finding).find((each) => !isApart(each))?.dismissed;
    };
}


/***/ }),

/***/ 3655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kj: () => (/* binding */ readLineage),
/* harmony export */   Rq: () => (/* binding */ ancestryOf),
/* harmony export */   SY: () => (/* binding */ leadingTo),
/* harmony export */   sL: () => (/* binding */ isOnBranch)
/* harmony export */ });
/* harmony import */ var _review_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7444);

async function readLineage(git, { head, branch, defaultRef, depth }) {
    // A local default branch that is ahead of its remote is still the default branch.
    const onDefault = defaultRef === null || branchOf(defaultRef) === branch;
    const own = onDefault ? [] : await git.lines(['rev-list', '--topo-order', head, `^${defaultRef}`, '--']);
    const count = `--max-count=${depth + own.length}`;
    const listing = await git.rememberedText(['rev-list', '--timestamp', '--parents', count, head, '--']);
    const recent = listing
        .split('\n')
        .map((line) => line.split(' '));
    const parents = new Map(recent.map(([, sha, ...ofCommit]) => [sha, ofCommit]));
    return {
        branch,
        commits: [...new Set([...own, ...childrenFirst(head, parents)])],
        own: own.length > 0 ? new Set(own) : null,
        parents,
        times: recent.map(([time]) => Number(time)),
    };
}
/** Git's order by time can put a parent first, and its `--date-order` would walk all of history. */
function childrenFirst(head, parents) {
    const childrenLeft = new Map();
    for (const parent of [...parents.values()].flat())
        childrenLeft.set(parent, (childrenLeft.get(parent) ?? 0) + 1);
    const position = new Map([...parents.keys()].map((sha, index) => [sha, index]));
    const ordered = [];
    const ready = [head];
    for (let sha = ready.pop(); sha !== undefined; sha = ready.pop()) {
        ordered.push(sha);
        for (const parent of parents.get(sha) ?? []) {
            childrenLeft.set(parent, (childrenLeft.get(parent) ?? 0) - 1);
            if (childrenLeft.get(parent) === 0 && parents.has(parent))
                ready.push(parent);
        }
        ready.sort((a, b) => (position.get(b) ?? 0) - (position.get(a) ?? 0));
    }
    return ordered;
}
/** A commit and its recent ancestors. Those of a merged branch lie among them in `commits`, but are none. */
function ancestryOf(commit, { parents }) {
    const found = new Set([commit]);
    for (const sha of found)
        for (const parent of parents.get(sha) ?? [])
            found.add(parent);
    return found;
}
function branchOf(ref) {
    return ref.replace(/^(refs\/heads\/|(refs\/remotes\/)?origin\/)/, '');
}
/** Whether a record is about a push to this branch, even one that a rebase or an amend has replaced since. */
function isOnBranch(record, { branch, own }) {
    return own === null || own.has(record.range.head) || (branch !== null && record.branch === branch);
}
/**
 * The records that lead up to the head, or to `code`, oldest first. Ancestors keep the order of their commits,
 * whenever forge got to them; replaced commits and reviews of uncommitted work go between them by time.
 */
function leadingTo(records, lineage, code = null) {
    const byHead = new Map(records.map((record) => [record.range.head, record]));
    const ancestors = lineage.commits.flatMap((sha) => byHead.get(sha) ?? []);
    const timed = new Map();
    let time = Number.POSITIVE_INFINITY;
    for (const record of ancestors) {
        time = Math.min(time, Date.parse(record.recordedAt));
        timed.set(record, time);
    }
    for (const record of records) {
        if (!timed.has(record) && lineage.branch !== null && record.branch === lineage.branch) {
            timed.set(record, Date.parse(record.recordedAt));
        }
    }
    for (const record of broughtAlong(records, [...timed.keys()], code)) {
        timed.set(record, Date.parse(record.recordedAt));
    }
    return [...timed]
        .reverse()
        .sort(([, a], [, b]) => a - b)
        .map(([record]) => record);
}
/** Reviews from elsewhere of code that this branch went on from, as after a squash or `git switch -c`. */
function broughtAlong(records, here, code) {
    const reviewed = new Set(here.filter(({ status }) => status === 'complete').map(({ coverage }) => coverage.code));
    const isHere = new Set(here);
    const others = records.filter((record) => !isHere.has(record) && (0,_review_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .changesCode */ .T)(record));
    const wanted = new Set([code, ...here.map(({ coverage }) => coverage.baseCode)]);
    const found = [];
    for (const state of wanted) {
        if (state === null || reviewed.has(state))
            continue;
        for (const record of others.filter(({ coverage }) => coverage.code === state)) {
            found.push(record);
            wanted.add(record.coverage.baseCode);
        }
    }
    return found;
}


/***/ }),

/***/ 5639:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recall: () => (/* binding */ recall)
/* harmony export */ });
/* harmony import */ var _rfd_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4202);
/* harmony import */ var _rfd_store_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1684);
/* harmony import */ var _acceptances_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3450);
/* harmony import */ var _calibration_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5998);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5549);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5038);
/* harmony import */ var _syntheses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3568);







async function recall(store, { limit, sealKey, decisions: more = [] }) {
    const [{ rfds, damaged }, outcomeTexts, acceptanceTexts] = await Promise.all([
        store.read({ limit }),
        store.texts(_rfd_names_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTCOMES_FILE */ .Rr),
        store.texts(_rfd_names_js__WEBPACK_IMPORTED_MODULE_0__/* .ACCEPTANCES_FILE */ .mp),
    ]);
    const outcomes = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOutcomes */ .F)(outcomeTexts.join('\n'), sealKey);
    const decisions = [...outcomes.decisions, ...more];
    return {
        rfds,
        decisions,
        dismissed: (0,_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .rejections */ .pE)(decisions).map(({ finding }) => finding),
        acceptances: acceptanceTexts.flatMap(_acceptances_js__WEBPACK_IMPORTED_MODULE_3__/* .parseAcceptances */ .m),
        noisyClasses: (0,_calibration_js__WEBPACK_IMPORTED_MODULE_4__.noisyClasses)((0,_calibration_js__WEBPACK_IMPORTED_MODULE_4__/* .calibrate */ .C)({ outcomes, decisions: more, syntheses: (0,_syntheses_js__WEBPACK_IMPORTED_MODULE_5__/* .synthesesOf */ .K)(rfds) })),
        notes: [...(0,_rfd_store_js__WEBPACK_IMPORTED_MODULE_6__/* .damageNotes */ .$)(damaged), ...outcomes.problems],
    };
}


/***/ }),

/***/ 7444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ chainsFrom),
/* harmony export */   T: () => (/* binding */ changesCode)
/* harmony export */ });
function changesCode({ coverage }) {
    return coverage.baseCode !== coverage.code;
}
/** A complete review leads from one state of the code to the next, and so does a change that needed none. */
function isLink(record) {
    return record.status === 'complete' || (record.status === 'skipped' && record.unseen.length === 0);
}
/**
 * Follows reviews back from the head by the content of the code, so that a commit, a rebase or a squash breaks
 * nothing. Gives each way back, up to where the reviews run out or `isStart` says that none is needed.
 */
function chainsFrom(head, records, isStart) {
    const links = records.filter((record) => isLink(record) && changesCode(record));
    const visited = new Set([head.code]);
    const ended = [];
    const looped = [];
    const queue = [{ records: [], start: head }];
    for (const chain of queue) {
        const steps = isStart(chain.start)
            ? []
            : links.filter(({ coverage }) => coverage.code === chain.start.code);
        if (steps.length === 0)
            ended.push(chain);
        for (const step of steps) {
            const start = { code: step.coverage.baseCode, commit: step.range.base };
            (visited.has(start.code) ? looped : queue).push({ records: [...chain.records, step], start });
            visited.add(start.code);
        }
    }
    // A change and its revert form a loop in which every step is reviewed.
    return ended.length > 0 ? ended : looped.slice(-1);
}


/***/ }),

/***/ 8698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ mergePasses),
/* harmony export */   ZW: () => (/* binding */ modelText),
/* harmony export */   cd: () => (/* binding */ pathResolver),
/* harmony export */   ky: () => (/* binding */ placeFindings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _checks_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1414);
/* harmony import */ var _context_quoting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1058);
/* harmony import */ var _synthesis_match_matcher_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9881);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8619);
/* harmony import */ var _locate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(866);






/** In characters. */
const LONGEST = { title: 200, prose: 2000, code: 2000 };
/** What a model wrote, made safe to store. Redaction comes first, since a cut could leave half a secret. */
function modelText(text, characters = LONGEST.prose) {
    return (0,_context_quoting_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_checks_redact_js__WEBPACK_IMPORTED_MODULE_2__.redact)(text).trim(), characters);
}
/** Checks each reported place against the head. The findings get their sources once they are numbered. */
async function placeFindings(context, reported) {
    if (reported.length === 0)
        return [];
    const resolve = pathResolver(context);
    const paths = reported.map(({ path }) => (path === null ? null : resolve(path)));
    const distinct = [...new Set(paths)].filter((path) => path !== null);
    const texts = await context.git.texts(distinct.map((path) => `${context.change.range.head}:${path}`));
    const textOf = new Map(distinct.map((path, index) => [path, texts[index]]));
    return reported.map((finding, index) => {
        const path = paths[index] ?? null;
        return toFinding(finding, path, (path !== null && textOf.get(path)) || '');
    });
}
/** Turns a path as a model wrote it into the repository's, or into null when there is no such file. */
function pathResolver({ analysis, change }) {
    const changed = change.files.map(({ path }) => path);
    const real = new Set([...changed, ...analysis.repositoryFiles.map(({ path }) => path)]);
    return (written) => {
        if (real.has(written))
            return written;
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(written.trim().replace(/:\d+(?:[-:]\d+)?$/, ''));
        const segments = path.split('/');
        // An absolute path starts with the agent's workspace, wherever that is, and a diff's with `a/` or `b/`.
        const droppable = path.startsWith('/') ? segments.length : Number(/^[ab]\//.test(path));
        const tails = segments.slice(0, droppable + 1).map((_, start) => segments.slice(start).join('/'));
        const alike = changed.filter((each) => (0,_context_quoting_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeControls */ .UN)(each) === path || each.endsWith(`/${path}`));
        return tails.find((tail) => real.has(tail)) ?? (alike.length === 1 ? alike[0] : null);
    };
}
function toFinding(reported, path, text) {
    const place = (0,_locate_js__WEBPACK_IMPORTED_MODULE_3__/* .locateQuote */ .tS)(text, reported.quote, reported.line);
    const linesOf = (source) => place &&
        source
            .split(/\r?\n/)
            .slice(place.line - 1, place.endLine)
            .join('\n');
    const [code, redacted] = [linesOf(text), place && linesOf((0,_checks_redact_js__WEBPACK_IMPORTED_MODULE_2__.redact)(text))];
    return {
        severity: reported.severity,
        class: reported.class,
        title: modelText((reported.title.trim() || reported.failure).replace(/\s+/g, ' '), LONGEST.title),
        path,
        line: place?.line ?? null,
        endLine: place?.endLine ?? null,
        // Later pushes look for the quote again, so it is the file's own text wherever that is short enough.
        quote: redacted !== null && redacted.length <= LONGEST.code
            ? redacted
            : modelText(reported.quote, LONGEST.code),
        failure: modelText(reported.failure),
        fix: modelText(reported.fix),
        suggestion: code !== null && code === redacted ? exactSuggestion(reported, code) : null,
        sources: [],
    };
}
/** People apply a suggestion with one click, so it must stand for exactly the located lines. */
function exactSuggestion({ quote, suggestion }, code) {
    if (!suggestion?.trim() || !(0,_locate_js__WEBPACK_IMPORTED_MODULE_3__/* .quotesWholeLines */ .ep)(code, quote))
        return null;
    const indentOf = (lines) => /^[ \t]*/.exec(lines)?.[0] ?? '';
    const text = suggestion.trimEnd();
    const replacement = text.includes('\n') || indentOf(text) !== '' ? text : indentOf(code) + text;
    const isCode = !/^(?:```|\d+[+:] )/m.test(text) && !text.includes('[redacted]') && (0,_checks_redact_js__WEBPACK_IMPORTED_MODULE_2__.redact)(text) === text;
    const fits = indentOf(replacement) === indentOf(code) && replacement.length <= LONGEST.code;
    return isCode && fits && replacement !== code ? replacement : null;
}
/** Joins the lists of one reviewer's passes. Of a finding that two report, the more severe account stays. */
function mergePasses(lists) {
    const merged = [];
    for (const next of lists.filter((list) => list.length > 0)) {
        const repeated = new Set();
        for (const { a, b } of (0,_synthesis_match_matcher_js__WEBPACK_IMPORTED_MODULE_4__/* .pairFindings */ .HK)(merged, next).same) {
            const [first, second] = [merged[a], next[b]];
            const order = (0,_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .bySeverity */ .Np)(first, second) || Number(first.line === null) - Number(second.line === null);
            if (order > 0)
                merged[a] = second;
            repeated.add(b);
        }
        merged.push(...next.filter((_, index) => !repeated.has(index)));
    }
    return merged;
}


/***/ }),

/***/ 866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dn: () => (/* binding */ quoteFinder),
/* harmony export */   ep: () => (/* binding */ quotesWholeLines),
/* harmony export */   tS: () => (/* binding */ locateQuote)
/* harmony export */ });
/* harmony import */ var _checks_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1414);

const WORD = /[\p{L}\p{N}_]/u;
/** `12+ ` and `12: ` from a packet, and what `cat -n`, `grep -n` and the agents' own tools print. */
const LINE_NUMBER = /^\s*\d+(?:\s?[+:|→-]|\t|\s|$)/;
const ELLIPSIS = /^\s*(?:\/\/|#)?\s*(?:\.\.\.|…)\s*$/;
/** How far apart the parts of a quote with an ellipsis may lie. */
const MAX_GAP_LINES = 60;
/**
 * Finds the lines that a model quoted, whatever it did to the whitespace and whichever prefixes it copied along.
 * Of several places, the one nearest to `nearLine` wins.
 */
function locateQuote(text, quote, nearLine) {
    return quoteFinder(text)(quote, nearLine);
}
/** `locateQuote` for many quotes in one text. */
function quoteFinder(text) {
    const source = new SqueezedText(text);
    let redacted;
    return (quote, nearLine) => {
        const found = search(source, quote, nearLine);
        if (found !== null)
            return found;
        // Models see redacted code, and redaction keeps the line numbers.
        redacted ??= new SqueezedText((0,_checks_redact_js__WEBPACK_IMPORTED_MODULE_0__.redact)(text));
        return search(redacted, (0,_checks_redact_js__WEBPACK_IMPORTED_MODULE_0__.redact)(quote), nearLine);
    };
}
/** Whether the quote is these lines in whole, with nothing left out or over. */
function quotesWholeLines(lines, quote) {
    return readings(quote).some((reading) => squeeze(reading.join('\n')) === squeeze(lines));
}
function search(source, quote, nearLine) {
    for (const reading of readings(quote)) {
        const whole = source.find(reading.join('\n'));
        const places = whole.length > 0 ? whole : findAcrossEllipses(source, reading);
        if (places.length > 0)
            return nearest(places, nearLine ?? 0);
    }
    return null;
}
/** The lines that the model may have meant, most literal first. */
function readings(quote) {
    const literal = quote.split('\n');
    const unfenced = quote
        .replace(/^\s*```.*\n/, '')
        .replace(/^`+|(?<!`)`+\s*$/g, '')
        .split('\n');
    const withoutRemoved = unfenced.filter((line) => !/^(?:-|@@)/.test(line));
    return [
        literal,
        unfenced,
        withoutRemoved.map((line) => line.replace(/^\+/, '')),
        withoutRemoved.map((line) => line.replace(LINE_NUMBER, '')),
    ];
}
function findAcrossEllipses(source, lines) {
    const [first = [], ...rest] = lines
        .map((line) => (ELLIPSIS.test(line) ? '\0' : line))
        .join('\n')
        .split('\0')
        .filter((part) => WORD.test(part))
        .map((part) => source.find(part));
    return rest.reduce(extend, first);
}
/** Each start grows to the next place after it. Both lists are in order, so one walk serves. */
function extend(starts, places) {
    let next = 0;
    return starts.flatMap((start) => {
        while ((places[next]?.line ?? Infinity) <= start.endLine)
            next++;
        const end = places[next];
        return end && end.line - start.endLine <= MAX_GAP_LINES ? [{ ...start, endLine: end.endLine }] : [];
    });
}
function nearest(places, line) {
    const distance = (place) => Math.max(place.line - line, line - place.endLine, 0);
    return places.reduce((best, place) => (distance(place) < distance(best) ? place : best));
}
/** Whitespace stays only where it parts two words. */
function squeeze(text) {
    return text
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/(?<![\p{L}\p{N}_]) | (?![\p{L}\p{N}_])/gu, '');
}
function joinsWords(before, after) {
    return WORD.test(before ?? '') && WORD.test(after ?? '');
}
class SqueezedText {
    text;
    /** The offset after each line. */
    lineEnds = [];
    constructor(original) {
        let length = 0;
        let lastCharacter;
        const lines = original.split('\n').map((line) => {
            const squeezed = squeeze(line);
            const spaced = joinsWords(lastCharacter, squeezed[0]) ? ` ${squeezed}` : squeezed;
            lastCharacter = squeezed.at(-1) ?? lastCharacter;
            length += spaced.length;
            this.lineEnds.push(length);
            return spaced;
        });
        this.text = lines.join('');
    }
    /** Every place, in order. `count = 1` is not found in `discount = 10`, and bare punctuation nowhere. */
    find(quote) {
        const needle = squeeze(quote);
        if (!WORD.test(needle))
            return [];
        const places = [];
        let line = 0;
        const lineOf = (offset) => {
            while ((this.lineEnds[line] ?? Infinity) <= offset)
                line++;
            return line + 1;
        };
        for (let start = this.text.indexOf(needle); start !== -1;) {
            const end = start + needle.length;
            const isWhole = !joinsWords(this.text[start - 1], needle[0]) && !joinsWords(needle.at(-1), this.text[end]);
            if (isWhole)
                places.push({ line: lineOf(start), endLine: lineOf(end - 1) });
            start = this.text.indexOf(needle, isWhole ? end : start + 1);
        }
        return places;
    }
}


/***/ }),

/***/ 4584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ earlierFindings),
/* harmony export */   b: () => (/* binding */ blockersOf)
/* harmony export */ });
/* harmony import */ var _review_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8619);
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(787);


/** The standing findings that this change's reviews did not report again. */
function earlierFindings({ findings, standing }) {
    const current = new Set(findings.map(({ id }) => id));
    return standing.filter(({ id }) => !current.has(id));
}
/** Every critical and high finding that stands, whatever its score, and whichever push brought it. */
function blockersOf(record) {
    return [...record.findings, ...earlierFindings(record)].filter(_review_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlocker */ .BE).sort(_review_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np);
}


/***/ }),

/***/ 7068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ isSettled),
/* harmony export */   K: () => (/* binding */ inputsDigest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** Changes when a reviewer has written its RFD anew, and holds nothing of what a sealed one says. */
function inputsDigest(reviews) {
    const stamps = reviews.map(({ reviewer, range, status, recordedAt }) => [
        reviewer,
        range.base,
        status,
        recordedAt,
    ]);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(stamps.sort())).digest('hex');
}
/** Whether a synthesis is of these very reviews, and no agent's failure left any of its work undone. */
function isSettled({ inputs, failedCalls }, reviews) {
    return inputs === inputsDigest(reviews) && !failedCalls;
}


/***/ })

};
