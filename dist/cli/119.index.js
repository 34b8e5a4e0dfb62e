export const id = 119;
export const ids = [119];
export const modules = {

/***/ 4701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K8: () => (/* binding */ addAgentFlags),
  aW: () => (/* binding */ addRangeFlags),
  Rc: () => (/* binding */ addVendorFlags),
  tj: () => (/* binding */ agentSettings),
  ml: () => (/* binding */ agentsFor),
  Zx: () => (/* binding */ parseMode),
  rD: () => (/* binding */ wholeNumber)
});

// EXTERNAL MODULE: ./packages/core/src/agents/agent.ts
var agent = __webpack_require__(6489);
// EXTERNAL MODULE: ./packages/core/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(9783);
// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/base/deadline.ts
var deadline = __webpack_require__(8551);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/base/redact.ts
var redact = __webpack_require__(3330);
// EXTERNAL MODULE: ./packages/core/src/agents/answer.ts
var answer = __webpack_require__(9828);
// EXTERNAL MODULE: ./packages/core/src/agents/credentials.ts
var credentials = __webpack_require__(9674);
// EXTERNAL MODULE: ./packages/core/src/agents/environment.ts
var agents_environment = __webpack_require__(8101);
// EXTERNAL MODULE: ./packages/core/src/agents/providers.ts
var providers = __webpack_require__(7970);
// EXTERNAL MODULE: ./packages/core/src/base/json.ts
var json = __webpack_require__(89);
// EXTERNAL MODULE: ./packages/core/src/agents/driver.ts
var driver = __webpack_require__(3008);
;// CONCATENATED MODULE: ./packages/core/src/agents/failures.ts



const LIMITS = {
    'max-turns': (value) => `${value} turns`,
    'max-cost': (value) => `$${value}`,
    'max-tokens': (value) => `${value} tokens`,
    deadline: (value) => `${value} seconds`,
};
const TOO_LARGE = /prompt is too long|context window|input exceeds/i;
/** Claude Code says of a passing rate limit that it is "not your usage limit". */
const SPENT = /current quota|quota exceeded|credit balance|out of .{0,12}(credits|usage)|(?<!not your )usage limit|hit your .{0,20}limit|spend(ing)? (cap|limit)/i;
const SIGNED_OUT = /not logged in|log ?in again|sign in again|revoked/i;
/** AWS refuses a credential with a 403, and a cloud's SDK that finds none sends no request at all. */
const NO_CLOUD_LOGIN = /security token|request signature|signature expired|\b(load|resolve|obtain|get|refresh)\b.{0,40}(credentials|token)|invalid_grant|az login|auth command/i;
const FLAGGED = /flagged|safeguards|usage polic|content.filter/i;
/** For a failure within a stream or before any reply, which has no status to go by. */
const PASSING = /overloaded|at capacity|high demand|rate limit|server error|connect|timed? ?out/i;
/** `setting` is the name of both the action's input and the command's flag. */
function limitFailure(vendor, setting, value) {
    const reached = `${agent/* AGENT_NAMES */.RO[vendor]} reached its limit of ${LIMITS[setting](value)}`;
    return {
        kind: 'limit',
        message: `${reached} before it answered. Raise \`${setting}\`.`,
        // Another request would break any other limit further.
        ...(setting === 'max-turns' && {
            concludingNote: `${reached}, and answered from what it had read. Raise \`${setting}\` to let it look further.`,
        }),
    };
}
/** The task's own `mayGoOn` said no. */
function budgetFailure(vendor) {
    const reached = `${agent/* AGENT_NAMES */.RO[vendor]} reached the token budget`;
    return {
        kind: 'limit',
        message: `${reached} before it answered.`,
        concludingNote: `${reached}, and answered from what it had read.`,
    };
}
/** A request that the model's API refused, or that never reached it. */
function requestFailure(settings, request) {
    const { vendor, credential } = settings;
    const { status, detail, retryAfterSeconds } = request;
    const failure = (kind, message) => ({
        kind,
        message: `${agent/* AGENT_NAMES */.RO[vendor]} ${message} It said: ${detail}`,
    });
    const outage = { heard: status !== null, retryAfterSeconds };
    const quota = failure('quota', "is out of quota or rate-limited. Check the account's limits, then run again.");
    const noReply = failure('unavailable', 'got no reply from its model. Run again later.');
    const down = { ...noReply, kind: 'outage', outage };
    const cloud = credential.kind === 'cloud' ? providers/* PROVIDERS */.xq[credential.provider] : null;
    const names = cloud ? ` On ${cloud.name} that is ${cloud.models}.` : '';
    if (status === 402 || SPENT.test(detail))
        return quota;
    if (status === 429)
        return { ...quota, outage };
    if (status === 408 || (status ?? 0) >= 500)
        return down;
    if (status === 401 || SIGNED_OUT.test(detail) || (cloud && NO_CLOUD_LOGIN.test(detail))) {
        return failure('credential', `could not sign in. ${credentialAdvice(settings)}`);
    }
    if (status === 413 || TOO_LARGE.test(detail))
        return sizeFailure(vendor);
    if (FLAGGED.test(detail)) {
        const advice = `Running it again is unlikely to help. Choose another model with ${modelSetting(vendor)}.`;
        return failure('refusal', `was stopped by its vendor's safety filter. ${advice}`);
    }
    if (status === 403) {
        const advice = `Choose one that the account may use with ${modelSetting(vendor)}.${names}`;
        return failure('model', `was refused access to its model. ${advice}`);
    }
    if (status === 400 || status === 404) {
        const advice = `Check the base URL, or choose another model with ${modelSetting(vendor)}.${names}`;
        return failure(status === 404 ? 'model' : 'unavailable', `got no reply from its model. ${advice}`);
    }
    return PASSING.test(detail) ? down : noReply;
}
function modelSetting(vendor) {
    const inForge = vendor === 'codex' ? '`openai-model` in forge, ' : '';
    return `the \`model\` input (${inForge}\`--${vendor}-model\` on the command line)`;
}
function credentialAdvice({ vendor, credential, sprite }) {
    if (credential.kind === 'login') {
        return `Log in to ${agent/* AGENT_NAMES */.RO[vendor]} on ${sprite ? `the Sprite "${sprite.name}"` : 'this machine'}, or pass a key.`;
    }
    if (credential.kind === 'cloud') {
        const { credentials, loginAction } = providers/* PROVIDERS */.xq[credential.provider];
        return `Check ${credentials}. In a workflow, ${loginAction} must come first, and its login last through the job.`;
    }
    return `Check the secret (${(0,credentials/* variablesFor */.j$)(vendor, credential.kind).join(' or ')}).`;
}
function crashFailure(vendor, exitCode, detail) {
    if (TOO_LARGE.test(detail))
        return sizeFailure(vendor);
    const said = detail ? ` It said: ${detail}` : '';
    return {
        kind: 'unavailable',
        message: `${agent/* AGENT_NAMES */.RO[vendor]} exited with code ${exitCode} and no answer. Run again.${said}`,
    };
}
function sizeFailure(vendor) {
    return {
        kind: 'limit',
        message: `The request is too large for ${agent/* AGENT_NAMES */.RO[vendor]}. Lower \`context_budget_tokens\`.`,
    };
}

;// CONCATENATED MODULE: ./packages/core/src/agents/claude/transcript.ts




const ANSWER_TOOL = 'StructuredOutput';
/** The author of Claude Code's own messages about errors. */
const NO_MODEL = '<synthetic>';
/** Claude Code obeys a `retry-after` of up to a minute. At a longer one it gives up at once, and does not name it. */
const LONG_RETRY_AFTER_SECONDS = 75;
function claudeMessage(run) {
    return (0,driver/* messageFor */.X)(run, 'A turn can make several tool calls.');
}
class ClaudeTranscript {
    run;
    meter;
    result;
    /** The answer in the model's latest message, if it held one. */
    offered;
    hasRetried = false;
    messages = [];
    complaints = [];
    constructor(run, meter) {
        this.run = run;
        this.meter = meter;
    }
    /** In the form of a saved session. Claude Code's own would lie in the home folder of a user with a login. */
    get conversation() {
        const earlier = this.run.conversation?.split('\n') ?? [];
        const opening = { type: 'user', message: { role: 'user', content: claudeMessage(this.run) } };
        const entries = [opening, ...this.messages].map((entry, index) => {
            const place = earlier.length + index;
            const chain = { uuid: `m${place}`, parentUuid: place > 0 ? `m${place - 1}` : null };
            return JSON.stringify({ ...entry, ...chain, timestamp: new Date().toISOString() });
        });
        return [...earlier, ...entries].join('\n');
    }
    stdout(line) {
        const event = (0,json/* tryParseJson */.B)(line);
        if (event?.type === 'stream_event')
            this.count(event.event);
        if (event?.type === 'system' && event.subtype === 'api_retry')
            this.hasRetried = true;
        if (event?.type === 'user')
            this.messages.push({ type: event.type, message: event.message });
        if (event?.type === 'assistant') {
            if (event.message.model !== NO_MODEL)
                this.messages.push({ type: event.type, message: event.message });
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
            const { model, usage } = event.message;
            this.hasRetried = false;
            this.meter.countInput(inputTokens(usage), usage?.cache_read_input_tokens ?? 0);
            if (model)
                this.meter.models.add(model);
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
                const status = result.api_error_status ?? null;
                const retryAfterSeconds = status === 429 && !this.hasRetried ? LONG_RETRY_AFTER_SECONDS : undefined;
                return requestFailure(settings, { status, detail, retryAfterSeconds });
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
    // By default even a wrong key is tried for three minutes. One more try lets a login be renewed.
    CLAUDE_CODE_MAX_RETRIES: '1',
    // A request that is not streamed is not counted until the run is over.
    CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: '1',
    MAX_STRUCTURED_OUTPUT_RETRIES: '3',
};
const claudeDriver = {
    invocation: claudeInvocation,
    transcript: (run, meter) => new ClaudeTranscript(run, meter),
    notes: () => [],
};
function claudeInvocation(run) {
    const { settings, task, installation, environment, folders, conversation } = run;
    const instructionsFile = `${folders.scratch}/instructions.md`;
    const conversationFile = `${folders.scratch}/conversation.jsonl`;
    const options = {
        '--system-prompt-file': instructionsFile,
        '--json-schema': (0,answer/* lenientJsonSchema */.pA)(task.schema),
        '--max-turns': run.turnsLeft,
        '--max-budget-usd': run.remainingUsd,
        '--model': settings.model ?? agent/* DEFAULT_MODELS */.$b.claude,
        '--effort': run.effort,
        '--resume': conversation && conversationFile,
    };
    return {
        argv: [
            installation.executable,
            '--print',
            // Only the partial messages tell what a turn has cost while the run goes on.
            ...['--output-format=stream-json', '--verbose', '--include-partial-messages'],
            ...LOCKDOWN,
            ...TOOLS[task.workspace && !run.concluding ? task.workspace.access : 'none'],
            ...Object.entries(options).flatMap(([flag, value]) => (value ? [`${flag}=${value}`] : [])),
        ],
        cwd: folders.workspace ?? folders.scratch,
        env: {
            ...(0,agents_environment/* baseVariables */.h)(environment),
            ...SWITCHES,
            HOME: folders.scratch,
            TMPDIR: folders.scratch,
            ...accessVariables(run),
            ...(settings.headers && {
                ANTHROPIC_CUSTOM_HEADERS: Object.entries(settings.headers)
                    .map(([name, value]) => `${name}: ${value}`)
                    .join('\n'),
            }),
        },
        stdin: claudeMessage(run),
        files: {
            [instructionsFile]: task.instructions,
            ...(conversation && { [conversationFile]: conversation }),
        },
    };
}
/** Where the model is, and the credential for it. */
function accessVariables({ settings: { credential, baseUrl }, environment, folders, }) {
    if (credential.kind === 'cloud') {
        const provider = providers/* PROVIDERS */.xq[credential.provider];
        return {
            // The clouds keep their logins in the home folder. Claude Code's own files there stay out of it.
            ...(0,agents_environment/* pickVariables */.A)(environment, /^HOME$/),
            CLAUDE_CONFIG_DIR: `${folders.scratch}/claude`,
            ...credential.variables,
            [provider.switch]: '1',
            // Foundry refuses an address beside a resource's name.
            ...(baseUrl && { [provider.baseUrl]: baseUrl, ANTHROPIC_FOUNDRY_RESOURCE: '' }),
        };
    }
    return {
        ...(baseUrl && { ANTHROPIC_BASE_URL: baseUrl.replace(/(\/v1)?\/?$/, '') }),
        // The login is used where it lies, because using it can renew it.
        ...(credential.kind === 'login'
            ? (0,agents_environment/* pickVariables */.A)(environment, /^(HOME|USER|CLAUDE_CONFIG_DIR)$/)
            : Object.fromEntries((0,credentials/* variablesFor */.j$)('claude', credential.kind).map((name) => [name, credential.value]))),
    };
}

// EXTERNAL MODULE: ./packages/core/src/agents/hosts/host.ts
var hosts_host = __webpack_require__(9448);
// EXTERNAL MODULE: ./packages/core/src/agents/codex/invocation.ts + 1 modules
var invocation = __webpack_require__(841);
// EXTERNAL MODULE: ./packages/core/src/agents/codex/sandbox.ts
var sandbox = __webpack_require__(431);
// EXTERNAL MODULE: ./packages/core/src/agents/prices.ts
var prices = __webpack_require__(5772);
;// CONCATENATED MODULE: ./packages/core/src/agents/codex/transcript.ts





const LOG_LINE = /^\S+ +INFO .*?codex_otel\.trace_safe: (?:event\.name="codex\.(\w+)")?/;
class CodexTranscript {
    run;
    meter;
    probeSandbox;
    fault;
    /** The id of Codex's own session. */
    conversation;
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
        const event = (0,json/* tryParseJson */.B)(line);
        if (event?.type === 'turn.completed' || event?.type === 'turn.failed')
            this.ending = event;
        if (event?.type === 'thread.started')
            this.conversation = event.thread_id;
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
            return {
                failure: requestFailure(this.run.settings, { status: this.lastStatus, detail: ending.error.message }),
            };
        }
        // A denied command leaves no event, so only a probe tells a broken sandbox from one that did its job.
        // It may have been denied in an earlier run.
        const { conversation, task } = this.run;
        const isInDoubt = this.commandDenied || (conversation !== undefined && task.workspace !== undefined);
        const error = isInDoubt && (await this.probeSandbox());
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
            const model = / model=(\S+)/.exec(line)?.[1];
            const tokens = {
                input: field('input_token_count'),
                cached: field('cached_token_count'),
                written: field('cache_write_token_count'),
                output: field('output_token_count'),
            };
            if (model) {
                meter.models.add(model);
                meter.countEstimate(model, (0,prices/* estimatedCost */.Sm)(model, tokens, this.run.settings.prices));
            }
            meter.countInput(tokens.input, tokens.cached);
            meter.outputTokens += tokens.output;
            meter.endTurn();
        }
        if (meter.wantsAnotherTurn && meter.turns >= this.run.turnsLeft) {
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
    const message = `Codex's sandbox failed, so it could not read the code. ${(0,sandbox/* sandboxAdvice */.UR)(error)} It said: ${error}`;
    return { kind: 'sandbox', message };
}

;// CONCATENATED MODULE: ./packages/core/src/agents/codex/driver.ts






async function codexDriver(host, installation, signal) {
    const [catalog, { problem, programs }] = await Promise.all([
        leanCatalog(host, installation, signal),
        (0,sandbox/* inspectSandbox */.u3)(host, signal),
    ]);
    return {
        invocation: (run) => (0,invocation/* codexInvocation */.wC)(run, catalog, programs),
        transcript: (run, meter, taskSignal) => new CodexTranscript(run, meter, async () => programs && (await (0,sandbox/* probeSandbox */.UB)(host, run, taskSignal)).problem),
        notes: (job) => notesOf(job, problem),
    };
}
function notesOf({ task }, sandboxError) {
    if (!task.workspace || !sandboxError)
        return [];
    return [
        `Codex ran without a shell and saw only the text that it was given, because its sandbox cannot start here (${sandboxError}). ${(0,sandbox/* sandboxAdvice */.UR)(sandboxError)}`,
    ];
}
/**
 * No setting takes away the JavaScript runner, the patch tool or the tools for talking to a user: each model's
 * entry in the catalog turns them on. They make up most of a request, and a review has no use for them.
 */
const PLAIN_TOOLS = {
    tool_mode: 'direct',
    apply_patch_tool_type: null,
    experimental_supported_tools: [],
    supports_search_tool: false,
    // OpenAI's private form of a request, which Azure and other endpoints refuse.
    use_responses_lite: false,
    multi_agent_version: null,
    // The task's brief replaces these, and they are most of the file.
    model_messages: null,
    base_instructions: '',
};
/** Codex's own catalog of models, with the shell as each model's only tool. */
async function leanCatalog(host, installation, signal) {
    const { stdout, stderr } = await host.withFolders(null, signal, (folders) => {
        const site = { installation, environment: host.environment, folders };
        return (0,hosts_host/* collect */.Fo)((listener) => host.run((0,invocation/* codexCommand */.hG)(site, ['debug', 'models', '--bundled']), listener, signal));
    });
    const models = (0,json/* tryParseJson */.B)(stdout)?.models;
    if (!models) {
        throw new errors/* IronworksError */.ZN(`Codex does not start. Delete ${installation.folder} to reinstall it. It said: ${stderr}`);
    }
    return JSON.stringify({ models: models.map((model) => ({ ...model, ...PLAIN_TOOLS })) });
}

// EXTERNAL MODULE: ./packages/core/src/agents/hosts/local.ts
var local = __webpack_require__(3999);
// EXTERNAL MODULE: ./packages/core/src/agents/install.ts
var install = __webpack_require__(6771);
;// CONCATENATED MODULE: ./packages/core/src/agents/outage.ts
const PATIENCE_MINUTES = 10;
/** An address that has never replied is more likely wrong than down. */
const PATIENCE_UNHEARD_SECONDS = 5;
const PAUSE_SECONDS = { least: 1, most: 30 };
/**
 * How long an agent's service has been failing. It is one for all tasks, so that a service that stays down costs
 * one wait and not one for each. Times are in seconds.
 */
class Outage {
    /** The latest failure, while the outage lasts. */
    failure;
    since;
    heard = false;
    /** The model replied. */
    end() {
        this.failure = undefined;
        this.since = undefined;
        this.heard = true;
    }
    /** How long to wait before the next try. Null when waiting does not help, or has not. */
    pauseAfter(failure, now) {
        if (!failure.outage)
            return null;
        const { heard, retryAfterSeconds = 0 } = failure.outage;
        this.failure = failure;
        this.since ??= now;
        this.heard ||= heard;
        const lasted = now - this.since;
        if (lasted >= (this.heard ? PATIENCE_MINUTES * 60 : PATIENCE_UNHEARD_SECONDS))
            return null;
        return Math.max(retryAfterSeconds, PAUSE_SECONDS.least, Math.min(lasted / 3, PAUSE_SECONDS.most));
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./packages/core/src/model/usage.ts
var usage = __webpack_require__(3560);
;// CONCATENATED MODULE: ./packages/core/src/agents/run-task.ts






/** One for the answer, and the rest for correcting one that broke the schema. */
const CONCLUDING_TURNS = 3;
/** What a task leaves behind, however it ends. */
class TaskUsage {
    effort;
    meters = [];
    notes = [];
    constructor(effort) {
        this.effort = effort;
    }
    get turns() {
        return (0,collections/* sumOf */.XN)(this.meters, (meter) => meter.turns);
    }
    get usage() {
        return (0,usage/* totalUsage */.GG)(this.meters.map((meter) => meter.usage(this.effort)));
    }
}
/**
 * Takes a task to its end. Neither CLI rides out every overload or keeps anything when it is out of turns, so after
 * either it is started again on the same conversation. Throws when `signal` cut it short.
 */
async function runTask(job, supervision) {
    const { driver, allowance, used, signal } = supervision;
    let conversation;
    let concludingNote;
    for (;;) {
        const concluding = concludingNote !== undefined;
        const turnsLeft = concluding ? CONCLUDING_TURNS : Math.max(job.maxTurns - used.turns, 1);
        const run = { ...job, conversation, concluding, turnsLeft, remainingUsd: allowance.remainingUsd };
        const meter = allowance.newMeter();
        used.meters.push(meter);
        const transcript = driver.transcript(run, meter, signal);
        const outcome = await runOnce(run, transcript, meter, supervision);
        if ('answer' in outcome) {
            if (concludingNote)
                used.notes.push(concludingNote);
            return outcome;
        }
        const { failure } = outcome;
        if (meter.turns > 0)
            conversation = transcript.conversation;
        if (failure.concludingNote && conversation && !concluding)
            concludingNote = failure.concludingNote;
        else if (!(await waitOut(failure, job, supervision)))
            return outcome;
        const refusal = allowance.refusal();
        if (refusal)
            return { failure: refusal };
    }
}
/** Runs the CLI, and stops it as soon as it breaks a limit. */
async function runOnce(run, transcript, meter, { host, driver, allowance, outage, used, signal }) {
    const stop = new AbortController();
    let refusal = null;
    const overBudget = () => !run.concluding && run.task.mayGoOn?.(used.usage, meter.requestTokens) === false
        ? budgetFailure(run.settings.vendor)
        : null;
    const follow = (stream, line) => {
        const { turns } = meter;
        transcript[stream](line);
        if (meter.turns > turns)
            outage.end();
        if (meter.wantsAnotherTurn)
            refusal ??= allowance.refusal() ?? overBudget();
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
/** Says whether to try again. */
async function waitOut(failure, { settings }, { outage, reporter, signal }) {
    const isNew = outage.failure === undefined;
    const seconds = outage.pauseAfter(failure, performance.now() / 1000);
    if (seconds === null)
        return false;
    if (isNew) {
        reporter.info(`${agent/* AGENT_NAMES */.RO[settings.vendor]}'s service is busy or out of reach. Trying again for up to ${PATIENCE_MINUTES} minutes.`);
    }
    await (0,promises_.setTimeout)(seconds * 1000, undefined, { signal });
    return true;
}

;// CONCATENATED MODULE: ./packages/core/src/agents/spending.ts


/** What one run of a CLI has spent so far, as its transcript tells. */
class Meter {
    /** Finished requests to the model. */
    turns = 0;
    toolCalls = 0;
    inputTokens = 0;
    cachedTokens = 0;
    outputTokens = 0;
    /** The input of the latest request. */
    requestTokens = 0;
    costUsd = null;
    /** The models whose cost is missing from `costUsd`. */
    unpriced = new Set();
    estimated = false;
    /** A CLI can fall back to another model than the one that it was given. */
    models = new Set();
    replied = false;
    calledTool = false;
    usage(effort) {
        const { inputTokens, cachedTokens, outputTokens, costUsd } = this;
        const models = [...this.models].map((name) => ({ name, effort }));
        return {
            inputTokens,
            cachedTokens,
            outputTokens,
            costUsd,
            ...(this.estimated && { estimated: true }),
            seconds: 0,
            models,
        };
    }
    countInput(tokens, cached) {
        this.requestTokens = tokens;
        this.inputTokens += tokens;
        this.cachedTokens += cached;
    }
    /** For a CLI that names no price itself. */
    countEstimate(model, costUsd) {
        if (costUsd === null)
            return void this.unpriced.add(model);
        this.costUsd = (this.costUsd ?? 0) + costUsd;
        this.estimated = true;
    }
    startTurn() {
        this.replied = false;
        this.calledTool = false;
    }
    callTool() {
        this.calledTool = true;
        this.toolCalls += 1;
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
        return maxCostUsd === undefined
            ? undefined
            : maxCostUsd - (0,collections/* sumOf */.XN)(this.meters, (meter) => meter.costUsd ?? 0);
    }
    /** Why no further request may be made, if so. */
    refusal() {
        const { vendor, maxTokens = Infinity, maxCostUsd = Infinity } = this.settings;
        if ((0,collections/* sumOf */.XN)(this.meters, (meter) => meter.inputTokens + meter.outputTokens) >= maxTokens) {
            return limitFailure(vendor, 'max-tokens', maxTokens);
        }
        return (this.remainingUsd ?? Infinity) <= 0 ? limitFailure(vendor, 'max-cost', maxCostUsd) : null;
    }
}

;// CONCATENATED MODULE: ./packages/core/src/agents/create-agent.ts

















const DEFAULT_MAX_TURNS = 30;
/** Left to itself, Codex would work at `low`. */
const DEFAULT_EFFORT = 'medium';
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
    outage = new Outage();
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
            const used = new TaskUsage(this.settings.effort ?? task.effort ?? DEFAULT_EFFORT);
            const deadline = this.deadline();
            const outcome = await this.attempt(task, used, AbortSignal.any([this.interruption, deadline])).catch((error) => ({ failure: this.failureOf(error, deadline) }));
            const notes = [...used.notes, ...this.priceNotes(used)];
            const usage = { ...used.usage, seconds: (performance.now() - started) / 1000 };
            const reads = (0,collections/* sumOf */.XN)(used.meters, (meter) => meter.toolCalls);
            if ('answer' in outcome)
                return { ok: true, answer: outcome.answer, usage, notes, reads };
            // A gateway's refusal may quote a header. An answer cannot, and there a header's value may be a plain word.
            const headers = Object.values(this.settings.headers ?? {}).flatMap((value) => value.split(' '));
            const message = (0,redact/* redact */.E$)(masked(outcome.failure.message, [...this.secrets, ...headers]))
                .replace(/\s+/g, ' ')
                .slice(0, MAX_MESSAGE_LENGTH);
            return { ok: false, failure: { kind: outcome.failure.kind, message }, usage, notes };
        });
    }
    async attempt(task, used, signal) {
        const { settings, allowance, outage, reporter, vendor } = this;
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
            const site = { installation, environment: host.environment, folders };
            const maxTurns = settings.maxTurns ?? DEFAULT_MAX_TURNS;
            const effort = used.effort === 'auto' ? undefined : used.effort;
            const job = { ...site, settings, task, effort, maxTurns };
            used.notes.push(...driver.notes(job));
            return runTask(job, { host, driver, allowance, outage, used, reporter, signal });
        });
        return 'answer' in outcome
            ? (0,answer/* parseAnswer */.Wp)(vendor, masked(outcome.answer, this.secrets), task.schema)
            : outcome;
    }
    priceNotes({ meters }) {
        const cap = this.settings.maxCostUsd === undefined ? '' : ' and `max-cost` does not limit it';
        return [...new Set(meters.flatMap(({ unpriced }) => [...unpriced]))].map((model) => `The model ${model} has no price, so its cost is not counted${cap}. Give it one under \`prices\` in the reviewer config.`);
    }
    async prepare(signal) {
        const { sprite, credential } = this.settings;
        const [path] = sprite && credential.kind === 'cloud' ? (0,providers/* localPaths */.OU)(credential) : [];
        if (path) {
            throw new Error(`${path} names a file of this machine, which the Sprite lacks. Log in to the cloud there.`);
        }
        const host = sprite
            ? await (await Promise.all(/* import() */[__webpack_require__.e(293), __webpack_require__.e(566)]).then(__webpack_require__.bind(__webpack_require__, 7566))).connectToSprite(sprite, signal)
            : new local/* LocalHost */.a(this.environment);
        const installation = await (0,install/* install */.ai)(this.vendor, host, this.reporter, signal);
        const driver = this.vendor === 'claude' ? claudeDriver : await codexDriver(host, installation, signal);
        return { host, installation, driver };
    }
    deadline() {
        const { deadlineSeconds } = this.settings;
        if (deadlineSeconds === undefined)
            return (0,deadline/* deadlineIn */._)(DEFAULT_DEADLINE_SECONDS);
        this.sharedDeadline ??= (0,deadline/* deadlineIn */._)(deadlineSeconds);
        return this.sharedDeadline;
    }
    failureOf(error, deadline) {
        const { vendor, deadlineSeconds = DEFAULT_DEADLINE_SECONDS } = this.settings;
        if (deadline.aborted)
            return this.outage.failure ?? limitFailure(vendor, 'deadline', deadlineSeconds);
        const message = this.interruption.aborted ? `${agent/* AGENT_NAMES */.RO[vendor]} was interrupted.` : (0,errors/* messageOf */.bD)(error);
        return { kind: 'unavailable', message };
    }
    get secrets() {
        const { credential, sprite } = this.settings;
        return [...(0,credentials/* secretsOf */.Fj)(credential), sprite?.token ?? ''];
    }
}
function masked(text, secrets) {
    return secrets
        .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
        .reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text);
}

// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var model_mode = __webpack_require__(5204);
// EXTERNAL MODULE: ./packages/core/src/problems/agent-calls.ts
var agent_calls = __webpack_require__(7167);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
;// CONCATENATED MODULE: ./packages/cli/src/flags.ts







/** The flags that say which change a command is about, and how much review it gets. */
function addRangeFlags(command) {
    return command
        .option('--base <ref>', 'where the change starts')
        .option('--head <ref>', 'where it ends (default: uncommitted work, or else the last commit)')
        .option('--mode <mode>', 'skip, thin, full or deep, in place of the routed mode', parseMode);
}
function parseMode(text) {
    const mode = model_mode/* MODES */.F.find((each) => each === text || each === `${text}-mode`);
    if (mode === undefined)
        throw new esm/* InvalidArgumentError */.Di('Expected skip, thin, full or deep.');
    return mode;
}
function addAgentFlags(command) {
    return command
        .addOption(new esm/* Option */.c$('--login <cli...>', "use that CLI's stored login in place of a key").choices(agent/* VENDORS */.cL))
        .option('--claude-model <name>', 'the model for Claude Code')
        .option('--codex-model <name>', 'the model for Codex')
        .addOption(new esm/* Option */.c$('--effort <level>', 'how hard the models think (default: medium, and high in deep mode)').choices(agent/* EFFORTS */.ig))
        .option('--max-turns <n>', 'the model requests in one agent call, after which it must answer', wholeNumber)
        .option('--max-cost <dollars>', 'the most that each agent may spend', positiveNumber)
        .option('--max-tokens <n>', 'the most tokens that each agent may use', wholeNumber)
        .option('--deadline <seconds>', 'how long each agent may take in all', wholeNumber);
}
function addVendorFlags(command) {
    return command
        .addOption(new esm/* Option */.c$('--vendor <cli>', 'run both reviewers on it, with different models').choices(agent/* VENDORS */.cL))
        .option('--second-model <name>', 'the model of the reviewer that --vendor moves');
}
/** An agent for each reviewer that has a credential. */
function agentsFor(options, reporter, signal, prices) {
    return Object.fromEntries(agentSettings(options, prices).map((each) => [
        each.reviewer ?? each.vendor,
        createAgent(each, reporter, signal),
    ]));
}
/** Claude Code's come first, and a vendor's own reviewer before the one that moved. */
function agentSettings(options, prices) {
    const found = [];
    if (options.secondModel !== undefined && options.vendor === undefined) {
        throw new errors/* UsageError */.eb('--second-model needs --vendor.');
    }
    const vendors = options.vendor ? [options.vendor] : agent/* VENDORS */.cL;
    for (const vendor of options.model === false ? [] : vendors) {
        const access = options.login?.includes(vendor)
            ? { vendor, credential: { kind: 'login' } }
            : (0,credentials/* settingsFromEnvironment */.$r)(vendor, process.env);
        if (access === null)
            continue;
        const settings = {
            ...access,
            model: options[`${vendor}Model`] ?? access.model,
            prices,
            effort: options.effort,
            maxTurns: options.maxTurns,
            maxCostUsd: options.maxCost,
            maxTokens: options.maxTokens,
            deadlineSeconds: options.deadline,
        };
        found.push(settings);
        if (options.vendor)
            found.push((0,agent_calls/* forOtherReviewer */.Zo)(settings, options.secondModel));
    }
    return found;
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

/***/ 8551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ deadlineIn)
/* harmony export */ });
/** A timer set further ahead would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
function deadlineIn(seconds) {
    return AbortSignal.timeout(Math.min(Math.ceil(seconds * 1000), LONGEST_TIMER_MS));
}


/***/ }),

/***/ 1363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E_: () => (/* binding */ patchDigests),
/* harmony export */   Ob: () => (/* binding */ diffDigest),
/* harmony export */   _5: () => (/* binding */ coverageOf)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4918);
/* harmony import */ var _git_ancestry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5281);
/* harmony import */ var _code_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4882);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7379);
/* harmony import */ var _read_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4131);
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
    return (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .diffPatches */ .ET)(git, more.length > 0 ? ours : await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_2__/* .automaticMerge */ .SA)(git, ours, theirs), sha, CONTEXT_LINES);
}
/** A digest of each commit's own edits to code, oldest first, that survives a clean rebase. */
async function patchDigests(git, range, baseRef) {
    const scope = await (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .O)(git, range, baseRef);
    const digests = [];
    for (const families of (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .chunks */ .VN)(await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_2__/* .familiesOf */ .m6)(git, scope.commits), COMMITS_AT_ONCE)) {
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
async function coverageOf(git, range, baseRef) {
    const patchesOf = async (part) => (await patchDigests(git, part, baseRef)).flatMap(({ patch }) => patch ?? []);
    // These may deepen the clone, and git allows one such fetch at a time.
    const branch = await (0,_read_change_js__WEBPACK_IMPORTED_MODULE_5__/* .branchRange */ .YU)(git, range.head, baseRef);
    const patches = await patchesOf(range);
    const branchPatches = branch === null ? [] : await patchesOf(branch);
    const [code, baseCode, branchPatch] = await Promise.all([
        (0,_code_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .codeDigest */ .ao)(git, range.head),
        range.base === null ? null : (0,_code_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .codeDigest */ .ao)(git, range.base),
        branch && diffDigest(git, branch),
    ]);
    const mergesBase = range.base !== null && (await (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .O)(git, range, baseRef)).start !== range.base;
    return { code, baseCode, patches, branchPatch, branchPatches, ...(mergesBase && { mergesBase }) };
}


/***/ }),

/***/ 5883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ rangeFrom),
/* harmony export */   I4: () => (/* binding */ explicitRange)
/* harmony export */ });
/* unused harmony exports pushRange, newestCodeCommit */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_ancestry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5281);
/* harmony import */ var _git_deepen_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4777);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4603);







/** How far back to look for a reviewed commit when a force push left no trace of the old history. */
const REVIEWED_SEARCH_DEPTH = 200;
function isNewBranch({ before }) {
    return /^0*$/.test(before);
}
function pushed(base, head) {
    return { base, head, reason: `The commits pushed on top of ${short(base)}.` };
}
/** An RFD's name holds a commit's hash, so one that names an ancestor marks history that was not rewritten. */
async function afterLostHistory(git, head) {
    const selection = ['--first-parent', `--max-count=${REVIEWED_SEARCH_DEPTH}`, head];
    await deepenFor(git, [head], selection);
    const [, ...ancestors] = await git.lines(['rev-list', ...selection, '--']);
    const records = (await git.lines(['ls-tree', '-r', '--name-only', head, '--', RFD_FOLDER])).filter(isOwnRecord);
    const reviewed = new Set(records.map((path) => short(parseRfdName(basename(path))?.shortSha ?? '')));
    const base = ancestors.find((sha) => reviewed.has(short(sha)));
    const cause = 'A force push whose replaced commits are gone';
    if (base !== undefined)
        return { base, head, reason: `${cause}: from ${short(base)}, the newest commit with an RFD.` };
    return {
        base: ancestors[0] ?? null,
        head,
        reason: `${cause}: the last commit only. If more were rewritten, start a manual run with a base.`,
    };
}
async function defaultBranchRange(git, push, head) {
    if (isNewBranch(push)) {
        await deepenFor(git, [head], [head]);
        return { base: null, head, reason: `The first push of ${push.branch}: its whole history.` };
    }
    const before = await fetchCommit(git, push.before);
    if (before === null)
        return afterLostHistory(git, head);
    const base = await mergeBase(git, before, head);
    if (base === before)
        return pushed(before, head);
    const start = base === null
        ? 'the whole of an unrelated history'
        : `from ${short(base)}, the last commit both histories share`;
    return { base, head, reason: `A force push: ${start}.` };
}
async function sideBranchRange(git, push, head) {
    const { defaultBranch } = push;
    const defaultTip = await fetchBranch(git, defaultBranch);
    const fork = defaultTip === null ? null : await forkPoint(git, head, defaultTip);
    if (fork === head)
        return { base: head, head, reason: `The branch has no commits that ${defaultBranch} lacks.` };
    const fromFork = async (cause) => {
        if (fork !== null)
            return {
                base: fork,
                head,
                reason: `${cause}: from ${short(fork)}, the merge base with ${defaultBranch}.`,
            };
        await deepenFor(git, [head], [head]);
        return {
            base: null,
            head,
            reason: `${cause}: its whole history, since it shares none with ${defaultBranch}.`,
        };
    };
    if (isNewBranch(push))
        return fromFork('A new branch');
    const before = await fetchCommit(git, push.before);
    if (before === null || (await mergeBase(git, before, head)) !== before)
        return fromFork('A force push');
    const caughtUp = fork !== null && fork !== before && (await mergeBase(git, before, fork)) === before;
    return caughtUp ? fromFork(`The branch caught up with ${defaultBranch}`) : pushed(before, head);
}
/** What a push changed. It fetches from `origin` whatever the clone lacks to tell. */
async function pushRange(git, push) {
    const head = await fetchCommit(git, push.after);
    if (head === null) {
        throw new IronworksError(`The pushed commit ${short(push.after)} is no longer on origin, so it cannot be reviewed.`);
    }
    // One step back from the head brings `before` along for most pushes.
    await deepenFor(git, [head], ['--max-count=1', head]);
    return push.branch === push.defaultBranch
        ? defaultBranchRange(git, push, head)
        : sideBranchRange(git, push, head);
}
/** From a base that a person named, or from their merge base when the head does not descend from it. */
async function rangeFrom(git, given, head) {
    const base = await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeBase */ .wu)(git, given, head);
    if (base === given)
        return { base, head, reason: `From the given base, ${(0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(given)}.` };
    if (base === null)
        return { base, head, reason: `The whole history, since it shares none with ${(0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(given)}.` };
    return { base, head, reason: `From ${(0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(base)}, the merge base with the given base ${(0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(given)}.` };
}
/** The range between refs that a person gave. With no base, it is the head commit alone. */
async function explicitRange(git, refs) {
    const head = await (0,_git_deepen_js__WEBPACK_IMPORTED_MODULE_3__/* .obtainCommit */ .LB)(git, refs.head);
    if (refs.base !== undefined)
        return rangeFrom(git, await (0,_git_deepen_js__WEBPACK_IMPORTED_MODULE_3__/* .obtainCommit */ .LB)(git, refs.base), head);
    return { base: await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_1__/* .firstParent */ .v1)(git, head), head, reason: `The commit ${(0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(head)} alone.` };
}
/** The newest commit on a ref's own line that is not only Ironworks' records. */
async function newestCodeCommit(git, ref) {
    let sha = await obtainCommit(git, ref);
    for (let parent = await firstParent(git, sha); parent !== null; parent = await firstParent(git, sha)) {
        const paths = await changedPaths(git, parent, sha);
        if (paths.length === 0 || !paths.every(isOwnRecord))
            break;
        sha = parent;
    }
    return sha;
}


/***/ }),

/***/ 4131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YU: () => (/* binding */ branchRange),
  pm: () => (/* binding */ readChange),
  _L: () => (/* binding */ readChangedLines),
  Gp: () => (/* binding */ readFileStats),
  IJ: () => (/* binding */ readOutline)
});

// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/base/encoding.ts
var encoding = __webpack_require__(7750);
// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
// EXTERNAL MODULE: ./packages/core/src/git/ancestry.ts
var ancestry = __webpack_require__(5281);
// EXTERNAL MODULE: ./packages/core/src/git/git.ts + 1 modules
var git_git = __webpack_require__(3399);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/paths/conventions.ts
var conventions = __webpack_require__(9126);
// EXTERNAL MODULE: ./packages/core/src/paths/path-parts.ts
var path_parts = __webpack_require__(3716);
// EXTERNAL MODULE: ./packages/core/src/model/extensions.ts
var extensions = __webpack_require__(5557);
// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
;// CONCATENATED MODULE: ./packages/core/src/change/decoded-text.ts






/** Both sides of a file, and the most that is held at once. A larger file stays as git reads it. */
const MAX_BYTES = 32 * 2 ** 20;
/** The changed files, by path, that are text although git takes a side for binary, as it does UTF-16. */
async function decodedFiles(git, entries) {
    const found = [];
    for (const batch of await inBatches(git, entries.filter(mayBeText))) {
        const blobs = await git.blobs(batch.flatMap(blobsOf));
        for (const [index, entry] of batch.entries()) {
            const sides = sidesOf(entry, blobs[2 * index] ?? null, blobs[2 * index + 1] ?? null);
            if (sides !== null)
                found.push(sides);
        }
    }
    const diffs = await (0,diff/* diffTexts */.W7)(git, found.map(({ texts }) => texts));
    return new Map(found.map(({ path, decoded }, index) => {
        const hunks = diffs[index] ?? [];
        const [added, deleted] = [(0,change/* linesSigned */.ET)(hunks, '+').length, (0,change/* linesSigned */.ET)(hunks, '-').length];
        return [path, { added, deleted, hunks, decoded }];
    }));
}
function mayBeText({ path, binary, oldBlob, newBlob, oldMode, newMode }) {
    const isAsset = binary && extensions/* ASSET_EXTENSIONS */.mH.has((0,path_parts/* splitPath */.Uf)(path).extension);
    return oldBlob !== newBlob && !isAsset && ![oldMode, newMode].includes('160000');
}
function blobsOf({ oldBlob, newBlob }) {
    return [oldBlob ?? '', newBlob ?? ''];
}
async function inBatches(git, entries) {
    const objects = await git.objects.info(entries.flatMap(blobsOf));
    const sized = entries
        .map((entry, index) => ({
        entry,
        size: (objects[2 * index]?.size ?? 0) + (objects[2 * index + 1]?.size ?? 0),
    }))
        .filter(({ size }) => size <= MAX_BYTES);
    return (0,collections/* pack */.qq)(sized, ({ size }) => size, MAX_BYTES).map((batch) => batch.map(({ entry }) => entry));
}
/** Null where git's reading stands: it is plain text, or binary for good. */
function sidesOf({ path, binary }, before, after) {
    if (!before?.includes(0) && !after?.includes(0))
        return null;
    const [oldText = '', newText = ''] = [before, after].map((bytes) => (bytes ? (0,encoding/* decodeText */.g7)(bytes) : ''));
    if ((0,encoding/* isBinary */.Go)(after ? newText : oldText))
        return null;
    if ((0,encoding/* isBinary */.Go)(oldText))
        return { path, texts: ['', newText], decoded: 'new-encoding' };
    const encodings = new Set([before, after].flatMap((bytes) => (bytes ? (0,encoding/* encodingOf */.P$)(bytes) : [])));
    if (encodings.size > 1)
        return { path, texts: [oldText, newText], decoded: 'new-encoding' };
    return binary || !encodings.has('utf-8')
        ? { path, texts: [oldText, newText], decoded: 'same-encoding' }
        : null;
}

// EXTERNAL MODULE: ./packages/core/src/change/patch.ts
var patch = __webpack_require__(7824);
// EXTERNAL MODULE: ./packages/core/src/change/scope.ts
var change_scope = __webpack_require__(9266);
;// CONCATENATED MODULE: ./packages/core/src/change/read-change.ts













const MAX_CHANGED_LINES = 1_000_000;
/** A deleted folder or file with more lines than this is named, and neither read nor counted towards the limit. */
const MAX_DELETED_LINES = 20_000;
function refuseHugeChange(entries) {
    const lines = (0,change/* changedLines */.MA)(entries);
    if (lines <= MAX_CHANGED_LINES)
        return;
    throw new git_git/* LimitError */.oC(`The change has ${(0,words/* grouped */.zD)(lines)} changed lines, over the limit of ${(0,words/* grouped */.zD)(MAX_CHANGED_LINES)}, so it was not reviewed. Review it in parts, with a base and a head.`);
}
function statOf({ path, oldPath, added, deleted }) {
    return { path, ...(oldPath !== undefined && { oldPath }), added, deleted };
}
function statusOf({ oldPath, oldBlob, newBlob }) {
    if (oldBlob === null)
        return 'added';
    if (newBlob === null)
        return 'deleted';
    return oldPath === undefined ? 'modified' : 'renamed';
}
/** Code is diffed as text whatever bytes it holds, so its patch tells. */
function contentOf(entry) {
    const mode = entry.newBlob === null ? entry.oldMode : entry.newMode;
    if (mode === '160000')
        return 'submodule';
    if (mode === '120000')
        return 'symlink';
    return (entry.binary && entry.patch === '') || (0,encoding/* isBinary */.Go)(entry.patch) ? 'binary' : 'text';
}
function changedFile(entry) {
    const content = contentOf(entry);
    return {
        ...statOf(entry),
        status: statusOf(entry),
        content,
        oldBlob: entry.oldBlob,
        newBlob: entry.newBlob,
        hunks: content === 'binary' ? [] : (0,patch/* parseHunks */.FS)(entry.patch),
    };
}
/** The files of very large deletions, each with the folder that went or else with itself. */
async function massDeletions(git, entries, head) {
    const deleted = entries.filter(({ newBlob }) => newBlob === null);
    if ((0,change/* changedLines */.MA)(deleted) <= MAX_DELETED_LINES)
        return new Map();
    const remaining = new Set((await (0,repository/* listFiles */.CS)(git, head)).flatMap(({ path }) => (0,path_parts/* folderPrefixes */.RA)(path)));
    // Dependencies also go a few at a time, from a folder that stays.
    const isUnit = (folder) => !remaining.has(folder) || (0,conventions/* isNamedForeign */.Am)(folder);
    const units = (0,collections/* groupBy */.$z)(deleted, ({ path }) => (0,path_parts/* folderPrefixes */.RA)(path).find(isUnit) ?? path);
    return new Map([...units]
        .filter(([, files]) => (0,change/* changedLines */.MA)(files) > MAX_DELETED_LINES)
        .flatMap(([unit, files]) => files.map(({ path }) => [path, unit])));
}
function survey(git, start, head) {
    return git.remember(`survey ${start} ${head}`, async () => {
        const entries = await (0,diff/* diffEntries */.o8)(git, start, head);
        const deletedWith = await massDeletions(git, entries, head);
        const decoded = await decodedFiles(git, entries.filter(({ path }) => !deletedWith.has(path)));
        return { entries, deletedWith, decoded };
    });
}
function statsOf({ entries, decoded }) {
    return entries.map((entry) => statOf({ ...entry, ...decoded.get(entry.path) }));
}
/** The same for those who must be able to describe a change that is past the limits. */
async function readStats(git, start, head) {
    return survey(git, start, head).then(statsOf, async (error) => {
        if (!(error instanceof git_git/* LimitError */.oC))
            throw error;
        return (await (0,diff/* diffEntries */.o8)(git, start, head)).map(statOf);
    });
}
async function readFiles(git, start, head) {
    const surveyed = await survey(git, start, head);
    const { deletedWith, decoded } = surveyed;
    refuseHugeChange(statsOf(surveyed).filter(({ path }) => !deletedWith.has(path)));
    const entries = await (0,diff/* diffPatches */.ET)(git, start, head, diff/* CONTEXT_LINES */.Ed, {
        withoutDeletedFiles: deletedWith.size > 0,
    });
    const files = entries.map((entry) => {
        const [unit, text] = [deletedWith.get(entry.path), decoded.get(entry.path)];
        if (unit !== undefined)
            return { ...changedFile(entry), deletedWith: unit };
        return text ? { ...changedFile({ ...entry, patch: '', binary: false }), ...text } : changedFile(entry);
    });
    return withDeletedLines(git, files);
}
/** Git leaves out the lines of all deleted files or of none, so those that are wanted after all are read apart. */
async function withDeletedLines(git, files) {
    const wanted = files.filter(({ status, content, deleted, hunks, deletedWith }) => status === 'deleted' &&
        content === 'text' &&
        deleted > 0 &&
        hunks.length === 0 &&
        deletedWith === undefined);
    const texts = await git.texts(wanted.map(({ oldBlob }) => oldBlob ?? ''));
    const diffs = await (0,diff/* diffTexts */.W7)(git, texts.map((text) => [text ?? '', '']));
    const hunksOf = new Map(wanted.map((file, index) => [file, diffs[index]]));
    return files.map((file) => ({ ...file, hunks: hunksOf.get(file) ?? file.hunks }));
}
async function readCommits(git, selection) {
    const format = ['--topo-order', '--reverse', '--no-commit-header', '--format=%x00%H%n%B'];
    const [, ...records] = (await git.text(['rev-list', ...format, ...selection, '--'])).split('\0');
    return records.map((record) => {
        const end = record.indexOf('\n');
        return { sha: record.slice(0, end), message: record.slice(end + 1).trimEnd() };
    });
}
async function commitDate(git, sha) {
    const seconds = Number(await git.text(['rev-list', '--max-count=1', '--no-commit-header', '--format=%ct', sha, '--']));
    // Git allows dates past the year 9999, which no RFD's name could hold.
    return new Date(Math.min(seconds * 1000, Date.UTC(9999, 11, 31))).toISOString();
}
/** `baseRef` names the base branch, whose commits are left out when a merge brings them to a side branch. */
async function readChange(git, range, baseRef) {
    const scope = await (0,change_scope/* scopeOf */.O)(git, range, baseRef);
    const [files, commits, date, [baseTree]] = await Promise.all([
        readFiles(git, scope.start, range.head),
        readCommits(git, scope.commits),
        commitDate(git, range.head),
        git.objects.info([`${scope.start}^{tree}`]),
    ]);
    return { range, baseTree: baseTree.id, date, commits, files };
}
async function readOutline(git, range, baseRef) {
    const scope = await (0,change_scope/* scopeOf */.O)(git, range, baseRef);
    const [files, commits, date] = await Promise.all([
        readStats(git, scope.start, range.head),
        readCommits(git, scope.commits),
        commitDate(git, range.head),
    ]);
    return { range, date, commits, files };
}
/** The files and counts of `readChange`, without reading their lines. */
async function readFileStats(git, range, baseRef) {
    const { start } = await (0,change_scope/* scopeOf */.O)(git, range, baseRef);
    return readStats(git, start, range.head);
}
/** The files of `readChange`, without its commits. */
async function readChangedLines(git, range, baseRef) {
    const { start } = await (0,change_scope/* scopeOf */.O)(git, range, baseRef);
    return readFiles(git, start, range.head);
}
/** A whole side branch. Null when the head is on the base branch, or there is none. */
async function branchRange(git, head, baseRef) {
    const defaultTip = baseRef === null ? null : await (0,repository/* findCommit */.fq)(git, baseRef);
    const base = defaultTip === null ? head : await (0,ancestry/* forkPoint */.tw)(git, head, defaultTip);
    if (base === head)
        return null;
    return {
        base,
        head,
        reason: base === null ? 'The whole branch.' : `The whole branch, from ${(0,change/* short */.h0)(base)}.`,
    };
}


/***/ }),

/***/ 9266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scopeOf)
/* harmony export */ });
/* harmony import */ var _git_ancestry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5281);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4612);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7379);



/** The newest commit of the default branch that a merge in the range brought in, if there is one. */
async function mergedDefault(git, base, head, baseRef) {
    if (!(await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .hasMerge */ .zx)(git, { base, head })))
        return null;
    const defaultTip = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(git, baseRef);
    const fork = defaultTip === null ? null : await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .forkPoint */ .tw)(git, head, defaultTip);
    if (fork === null || fork === head)
        return null;
    const shared = await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBase */ .wu)(git, base, fork);
    if (shared === fork)
        return null;
    // No merge brought the commits on the head's own line: they are in the range because its base asks for them.
    const ownLine = await git.lines(['rev-list', '--first-parent', `${base}..${head}`, '--']);
    return shared === base && ownLine.includes(fork) ? null : fork;
}
/**
 * Leaves out what a merge brought from the default branch. The diff then starts from git's own merge of the base with
 * that branch, so it holds the new commits and every edit made while merging.
 */
async function scopeOf(git, { base, head }, baseRef) {
    if (base === null)
        return { start: await (0,_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyTree */ ["in"])(git), commits: [head] };
    const merged = baseRef === null ? null : await mergedDefault(git, base, head, baseRef);
    if (merged === null)
        return { start: base, commits: [head, `^${base}`] };
    return { start: await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .automaticMerge */ .SA)(git, base, merged), commits: [head, `^${base}`, `^${merged}`] };
}


/***/ }),

/***/ 2020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ contentSigns),
/* harmony export */   to: () => (/* binding */ risksByPath),
/* harmony export */   yb: () => (/* binding */ pathRisks)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4918);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4603);


const anyOf = (flags, ...parts) => new RegExp(parts.map(({ source }) => source).join('|'), flags);
const QUERY = /(?:["'`]|SQL)\s*(?:select\b[^;]{1,200}?\bfrom|insert\s+into|update\s+\S{1,80}\s+set|delete\s+from)\s/;
const SPLICE = /(?:[$#]\{|\{\w{1,40}\}|["'`]\s*(?:\+|%\s|\.format\(|\.\s*\$))/;
/** These only choose who looks. Whether anything is wrong is for the reviewers to say. */
const RULES = [
    {
        what: 'a permission check is removed',
        risk: 'security',
        side: '-',
        pattern: anyOf('gi', /\b(?:is|has|check|requires?|ensure|verify|assert|must)_?(?:be_?|any_?)?(?:admin|staff|superuser|moderator|owner|perm(?:ission)?|role|access|auth|authenticated|authori[sz]ed|logged_?in|login|csrf)s?(?![a-z])/, /\bcan_?(?:view|edit|update|delete|manage|access)|\b(?:pre)?authori[sz]e\b|\bauthenticate(?:_user)?\b|\.admin\?/, /\b(?:login|permission|auth)_required|forbidden|unauthori[sz]ed|(?:permission|access)_?denied|[( ]40[13][,)]/, /(?:user|owner|tenant|account)[._]?id\s*[!=]==?|[!=]==?\s*[\w.]{0,40}(?:user|owner|tenant|account)[._]?id\b/),
    },
    {
        what: 'a lock or transaction is removed',
        risk: 'data',
        side: '-',
        pattern: /\.r?lock\(|\block\s*\(|\bsynchronized?\b|with_lock|\bwith [\w.]{0,40}lock\b|lock_guard|mutex_lock|for.update\b|transaction(?:\.atomic|al\b|\s*\(|\s+do\b)/gi,
    },
    {
        what: 'a guard is removed',
        risk: null,
        side: '-',
        pattern: /\b(?:if|unless|guard)\b.{0,200}\n?\s*\b(?:return|throw|raise|continue|panic)\b|\b(?:return|raise|next)\b.{0,200}\b(?:if|unless)\b|\bassert/g,
    },
    {
        what: 'SQL is built from text',
        risk: 'security',
        side: '+',
        pattern: new RegExp(`${QUERY.source}[^;\\n]{0,200}?${SPLICE.source}`, 'gi'),
    },
    {
        what: 'new SQL deletes data or alters a table',
        risk: 'data',
        side: '+',
        pattern: /["'`]\s*(?:delete\s+from|truncate\s+table|(?:drop|alter)\s+table)\s/gi,
    },
    { what: 'there is new SQL', risk: null, side: '+', pattern: new RegExp(QUERY, 'gi') },
    {
        what: 'new code runs a command or evaluates text',
        risk: 'security',
        side: '+',
        pattern: anyOf('g', /\bsubprocess\.(?:run|call|check_\w+|Popen)|\bos\.(?:system|popen)|shell\s*[=:]\s*[Tt]rue|\bexec\.Command|\bCommand::new|\bOpen3\./, /\bProcessBuilder\(|getRuntime\(\)\.exec|\bProcess\.Start|\b(?:child_process|cp)\.\w+\(/, /(?<![\w.]|def |fn |func |function )(?:exec(?:File)?(?:Sync)?|spawnSync|shell_exec|passthru|popen|system|eval)\(/),
    },
    {
        what: 'there is new cryptography',
        risk: 'security',
        side: '+',
        pattern: anyOf('g', /\bcreate(?:Hash|Hmac|Cipher|Decipher|Sign|Verify)\w*\(|\b(?:hashlib|hmac|bcrypt|argon2|jwt|aes|rsa|md5|sha1|subtle)\.\w+\(/, /\b(?:Cipher|MessageDigest|Mac)\.getInstance|\bOpenSSL::|\bDigest::|\b(?:en|de)crypt\w*\(/, /InsecureSkipVerify|rejectUnauthorized|\bverify\s*=\s*False/),
    },
];
const NO_CODE = /^\s*(?:\/\/|\/?\*|#(?!\[)|--\s|import\b|from \S+ import\b|use\s)/;
const LONGEST_LINE = 400;
function codeOf(file, side) {
    return (0,_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .linesSigned */ .ET)(file.hunks ?? [], side)
        .map((line) => line.slice(0, LONGEST_LINE).trim())
        .filter((line) => line !== '' && !NO_CODE.test(line))
        .join('\n');
}
/** Both sides are counted over the whole change, so that code which only moves shows no sign. */
function contentSigns(files, classify) {
    const shipped = files
        .filter(({ path }) => classify(path).source && classify(path).ships)
        .map((file) => ({ path: file.path, '+': codeOf(file, '+'), '-': codeOf(file, '-') }));
    return RULES.flatMap(({ what, risk, side, pattern }) => {
        const surplus = shipped.map((code) => {
            const count = (of) => code[of].match(pattern)?.length ?? 0;
            return { path: code.path, more: count(side) - count(side === '+' ? '-' : '+') };
        });
        if ((0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumOf */ .XN)(surplus, ({ more }) => more) <= 0)
            return [];
        return surplus
            .filter(({ path, more }) => more > 0 && classify(path).listedAsRisky !== false)
            .map(({ path }) => ({ path, what, risk }));
    });
}
const STYLESHEET = /\.(?:css|scss|sass|less|styl)$/i;
const LOOKS = anyOf('g', /\s(?:class|className|style|color)=(?:"[^"{}<$]*"|'[^'{}<$]*')/, /#[\da-fA-F]{3,8}\b|\b(?:rgb|hsl)a?\([\d\s.,%/]*\)|\b(?:bg|text|border|ring|fill|stroke)-[a-z]+-\d+/, /(?<=(?:[cC]olou?r|background)\s?:\s?["']?)[a-z]+\b(?=["';]|$)/);
/** Whether a frontend file changed in nothing but its styles. */
function changesOnlyLooks(file) {
    if (!file.hunks?.length || file.oldPath !== undefined)
        return false;
    const lines = [...(0,_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .linesSigned */ .ET)(file.hunks, '+'), ...(0,_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .linesSigned */ .ET)(file.hunks, '-')];
    if (STYLESHEET.test(file.path))
        return !lines.some((line) => /url\(|@import/i.test(line));
    // Unchanged lines count too, or a check that moves past one would look the same.
    const without = (side) => (file.hunks ?? [])
        .flatMap((hunk) => hunk.lines.filter((line) => !line.startsWith(side)))
        .map((line) => line.slice(1).replace(LOOKS, '').trim())
        .filter(Boolean)
        .join('\n');
    return without('+') === without('-');
}
/** The risks of a file's path, unless the change is one of looks and no config insists. */
function pathRisks(file, classify, path = file.path) {
    const { risks, frontend, listedAsRisky } = classify(path);
    return risks.length > 0 && frontend && !listedAsRisky && changesOnlyLooks(file) ? [] : risks;
}
/** Each file's risks, by its path and by its content. */
function risksByPath(files, classify) {
    const signs = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(contentSigns(files, classify), ({ path }) => path);
    return new Map(files.map((file) => {
        const shown = signs.get(file.path)?.flatMap(({ risk }) => risk ?? []) ?? [];
        return [file.path, [...new Set([...pathRisks(file, classify), ...shown])]];
    }));
}


/***/ }),

/***/ 2471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Yl: () => (/* binding */ hasSameCode),
  Kp: () => (/* binding */ planReview),
  Fj: () => (/* binding */ reachesBack),
  V_: () => (/* binding */ readRoutedFiles)
});

// EXTERNAL MODULE: ./packages/core/src/change/code-digest.ts
var code_digest = __webpack_require__(4882);
// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
// EXTERNAL MODULE: ./packages/core/src/change/digests.ts
var digests = __webpack_require__(1363);
// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts + 1 modules
var read_change = __webpack_require__(4131);
// EXTERNAL MODULE: ./packages/core/src/git/ancestry.ts
var ancestry = __webpack_require__(5281);
// EXTERNAL MODULE: ./packages/core/src/git/git.ts + 1 modules
var git_git = __webpack_require__(3399);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var model_mode = __webpack_require__(5204);
;// CONCATENATED MODULE: ./packages/core/src/plan/reuse.ts
/**
 * The complete reviews that stand in for a push, or for its first commits. A review saw only the sum of its
 * commits, so it counts only where all of them are here, in their order. A revert of a revert repeats a patch, so
 * patches are told apart by their place.
 */
function findReuse(commits, wholePatch, complete) {
    const patches = commits.flatMap(({ patch }) => patch ?? []);
    if (patches.length === 0)
        return null;
    const squashed = complete
        .filter(({ coverage }) => coverage.branchPatch === wholePatch)
        .map(({ coverage }) => coverPrefix(coverage.branchPatches, complete))
        .find(({ whole }) => whole);
    if (squashed)
        return { records: squashed.records, commits: commits.length };
    const { records, length } = coverPrefix(patches, complete);
    if (records.length === 0)
        return null;
    const places = commits.flatMap(({ patch }, index) => (patch === null ? [] : index));
    return { records, commits: places[length] ?? commits.length };
}
function coverPrefix(patches, complete) {
    const widestLast = complete.toSorted((a, b) => a.coverage.patches.length - b.coverage.patches.length || a.recordedAt.localeCompare(b.recordedAt));
    const cover = [];
    for (const record of widestLast) {
        for (const place of placesOf(record.coverage.patches, patches))
            cover[place] = record;
    }
    const gap = patches.findIndex((_, index) => cover[index] === undefined);
    const prefix = gap === -1 ? cover : cover.slice(0, gap);
    const records = [...new Set(prefix.toReversed())].reverse();
    return { records, length: prefix.length, whole: gap === -1 && patches.length > 0 };
}
/** Where all of `seen` comes in its order, each time that it does. A merge may have put other commits between. */
function placesOf(seen, patches) {
    const places = [];
    for (const [place, patch] of patches.entries()) {
        if (patch === seen[places.length % seen.length])
            places.push(place);
    }
    return places.slice(0, places.length - (places.length % seen.length));
}

// EXTERNAL MODULE: ./packages/core/src/plan/route.ts
var plan_route = __webpack_require__(2528);
;// CONCATENATED MODULE: ./packages/core/src/plan/plan.ts










/** How many of the newest syntheses can stand in for a new review. */
const REUSE_WINDOW = 500;
/** With their lines, unless the change is past the limits. Whoever reads it for review reports that. */
async function readRoutedFiles(git, range, baseRef) {
    return (0,read_change/* readChangedLines */._L)(git, range, baseRef).catch((error) => {
        if (error instanceof git_git/* LimitError */.oC)
            return (0,read_change/* readFileStats */.Gp)(git, range, baseRef);
        throw error;
    });
}
async function hasSameCode(git, one, other) {
    return (one === other || (one !== null && other !== null && !(await (0,diff/* changedPaths */.vl)(git, one, other)).some(code_digest/* isCode */._m)));
}
/** Whether a review of the head starts early enough. A manual one from a later base does not. */
async function reachesBack(git, { range: { base } }, plan) {
    if (base === null || base === plan.range.base || base === plan.pushed.base)
        return true;
    return plan.range.base !== null && (0,ancestry/* isAncestor */.QX)(git, base, plan.range.base);
}
/** Routes a range, less what earlier reviews cover. */
async function planReview(input) {
    const { git, range, baseRef, config, unavailable, ci, mode, branch } = input;
    const routeOf = (files) => (0,plan_route/* decideRoute */.k)({ files, routing: config.routing, mode, ci, unavailable });
    const files = await readRoutedFiles(git, range, baseRef);
    const route = routeOf(files);
    const plan = {
        branch,
        baseRef,
        ci,
        reviews: [],
        pushed: range,
        range,
        route,
        reused: [],
        reusesAll: false,
        unavailable,
        // A clean merge of the base leaves nothing to review either, but later pushes must know that.
        empty: files.length === 0 && (await hasSameCode(git, range.base, range.head)),
    };
    if (input.force || mode !== undefined || route.mode === 'skip-mode')
        return plan;
    const reuse = await reusableReviews(input).catch((error) => {
        // Whoever reads the change reports that.
        if (error instanceof git_git/* LimitError */.oC)
            return null;
        throw error;
    });
    if (reuse === null)
        return plan;
    const { reused, restFrom } = reuse;
    const heads = reused.map((record) => (0,change/* short */.h0)(record.range.head)).join(', ');
    if (restFrom === null) {
        const reason = `The same code was fully reviewed at ${heads}, so those reviews are reused.`;
        const skipped = model_mode/* REVIEWERS */.T.map((reviewer) => ({ reviewer, reason }));
        const reasons = [...route.reasons, reason];
        return {
            ...plan,
            reused,
            reusesAll: true,
            route: { ...route, reasons, reviewers: [], skipped, verifier: false },
        };
    }
    const rest = {
        ...range,
        base: restFrom,
        reason: `${range.reason} Its first commits were reviewed at ${heads}.`,
    };
    return { ...plan, reused, range: rest, route: routeOf(await readRoutedFiles(git, rest, baseRef)) };
}
async function reusableReviews({ git, range, branch, baseRef, records, }) {
    const complete = (await records.newestSyntheses(REUSE_WINDOW)).filter(({ status }) => status === 'complete');
    const own = complete.find((record) => record.range.head === range.head && record.branch === branch);
    // A synthesis that reused a review of its own commit has taken that review's file name.
    if (own?.reused.includes(range.head) && own.range.base === range.base)
        return { reused: [own], restFrom: null };
    // Once its reviews have their synthesis, a range keeps its plan, whatever has turned up since.
    const isSettled = own?.range.base === range.base;
    const wasRead = isSettled && own.reviews.some(({ rfd }) => rfd !== null);
    const others = complete.filter((record) => wasRead ? own.reused.includes(record.range.head) : !isSettled || record !== own);
    if (others.length === 0)
        return null;
    const [commits, wholePatch] = await Promise.all([
        (0,digests/* patchDigests */.E_)(git, range, baseRef),
        (0,digests/* diffDigest */.Ob)(git, range),
    ]);
    const reuse = findReuse(commits, wholePatch, others);
    if (reuse === null)
        return null;
    if (reuse.commits === commits.length)
        return { reused: reuse.records, restFrom: null };
    // With a merge in the push, no single commit divides the covered ones from the rest.
    const lastCovered = commits[reuse.commits - 1];
    if (lastCovered === undefined || (await (0,ancestry/* hasMerge */.zx)(git, range)))
        return null;
    return { reused: reuse.records, restFrom: lastCovered.sha };
}


/***/ }),

/***/ 2528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ noisyReasons),
/* harmony export */   k: () => (/* binding */ decideRoute)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4918);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5330);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4603);
/* harmony import */ var _model_mode_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5204);
/* harmony import */ var _paths_classify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6810);
/* harmony import */ var _paths_path_parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3716);
/* harmony import */ var _paths_risks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4318);
/* harmony import */ var _change_risks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);








const SKIP_MAX_LINES = 200;
const THIN_MAX_FILES = 2;
const THIN_MAX_LINES = 50;
const NAMED_PATHS = 3;
const RISKS = ['security', 'data'];
function listed(paths, describe = (path) => path) {
    return (0,_base_words_js__WEBPACK_IMPORTED_MODULE_0__/* .firstFew */ .Dt)(paths.map(({ path }) => describe(path)), NAMED_PATHS);
}
function riskReasons(paths) {
    return RISKS.flatMap((risk) => {
        const risky = paths.filter(({ risks }) => risks.includes(risk));
        const withCause = (path) => {
            const sign = (0,_paths_risks_js__WEBPACK_IMPORTED_MODULE_1__/* .riskSigns */ .O)((0,_paths_path_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .splitPath */ .Uf)(path)).find((found) => found.risk === risk)?.sign;
            return `${path} (${sign === undefined ? 'listed in the config' : `"${sign}"`})`;
        };
        return risky.length > 0 ? [`High-risk for ${risk}: ${listed(risky, withCause)}.`] : [];
    });
}
function contentReasons(signs) {
    return [...(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(signs, ({ what }) => what)].map(([what, found]) => {
        const paths = (0,_base_words_js__WEBPACK_IMPORTED_MODULE_0__/* .firstFew */ .Dt)(found.map(({ path }) => path), NAMED_PATHS);
        return `In the changed lines, ${what}: ${paths}.`;
    });
}
/** The first rule that fits decides. */
function applyRules(paths, signs, fileCount, lines) {
    if (fileCount === 0)
        return { mode: 'skip-mode', reasons: ['No files changed.'] };
    const risky = [...riskReasons(paths), ...contentReasons(signs.filter(({ risk }) => risk !== null))];
    if (risky.length > 0)
        return { mode: 'deep-mode', reasons: risky };
    const size = `${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(fileCount, 'file')} and ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(lines, 'line')}`;
    if (paths.every(({ docs }) => docs)) {
        const reason = (side) => [
            `Only documentation changed: ${size}, ${side} the limit of ${SKIP_MAX_LINES} lines for a skip.`,
        ];
        return lines <= SKIP_MAX_LINES
            ? { mode: 'skip-mode', reasons: reason('within') }
            : { mode: 'full-mode', reasons: reason('over') };
    }
    if (paths.every(({ test }) => test))
        return { mode: 'thin-mode', reasons: [`Only tests changed: ${size}.`] };
    const limit = `the limit of ${THIN_MAX_FILES} files and ${THIN_MAX_LINES} lines for a thin review`;
    const frontend = paths.filter((path) => path.frontend);
    const reasons = contentReasons(signs);
    if (fileCount > THIN_MAX_FILES || lines > THIN_MAX_LINES)
        reasons.push(`${size} changed, over ${limit}.`);
    if (frontend.length > 0)
        reasons.push(`Frontend files changed: ${listed(frontend)}.`);
    if (reasons.length > 0)
        return { mode: 'full-mode', reasons };
    return { mode: 'thin-mode', reasons: [`${size} changed, none high-risk or frontend, within ${limit}.`] };
}
function applyPolicy(decision, { mode, ci, routing }) {
    const overruled = (chosen, why) => ({
        mode: chosen,
        reasons: [`${why}; the rules alone give ${decision.mode}.`, ...decision.reasons],
    });
    if (mode !== undefined)
        return overruled(mode, `An explicit override asks for ${mode}`);
    const cap = ci ? routing?.ci_max_mode : undefined;
    if (cap && decision.mode !== 'deep-mode' && _model_mode_js__WEBPACK_IMPORTED_MODULE_4__/* .MODES */ .F.indexOf(decision.mode) > _model_mode_js__WEBPACK_IMPORTED_MODULE_4__/* .MODES */ .F.indexOf(cap)) {
        return overruled(cap, `The CI policy (routing.ci_max_mode) allows at most ${cap}`);
    }
    return decision;
}
function whySkipped(reviewer, mode, unavailable) {
    if (mode === 'skip-mode')
        return 'skip-mode calls no reviewer, and is not an approval';
    const leftToAnvil = mode === 'thin-mode' && reviewer === 'hammer' && unavailable?.anvil === undefined;
    return leftToAnvil ? 'thin-mode calls one reviewer, anvil' : unavailable?.[reviewer];
}
/** Chooses how much review a change gets, and who gives it. */
function decideRoute(input) {
    const { files, noisyClasses = [] } = input;
    const classify = (0,_paths_classify_js__WEBPACK_IMPORTED_MODULE_5__/* .classifier */ .k)(input.routing);
    // A rename counts under both names, or moving code into `docs` or `tests` would hide its removal.
    const paths = files.flatMap((file) => [file.path, file.oldPath ?? []]
        .flat()
        .map((path) => ({ path, ...classify(path), risks: (0,_change_risks_js__WEBPACK_IMPORTED_MODULE_6__/* .pathRisks */ .yb)(file, classify, path) })));
    const signs = (0,_change_risks_js__WEBPACK_IMPORTED_MODULE_6__/* .contentSigns */ .GI)(files, classify);
    const risks = new Set([...paths.flatMap((path) => path.risks), ...signs.map(({ risk }) => risk)]);
    const { mode, reasons } = applyPolicy(applyRules(paths, signs, files.length, input.lines ?? (0,_model_change_js__WEBPACK_IMPORTED_MODULE_7__/* .changedLines */ .MA)(files)), input);
    const skipped = _model_mode_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWERS */ .T.flatMap((reviewer) => {
        const reason = whySkipped(reviewer, mode, input.unavailable);
        return reason === undefined ? [] : [{ reviewer, reason }];
    });
    const noisy = noisyReasons(mode, noisyClasses);
    return {
        mode,
        reasons: [...reasons, ...noisy],
        reviewers: _model_mode_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWERS */ .T.filter((reviewer) => !skipped.some((entry) => entry.reviewer === reviewer)),
        skipped,
        frontend: paths.some(({ frontend }) => frontend),
        risks: RISKS.filter((risk) => mode === 'deep-mode' && risks.has(risk)),
        verifier: mode === 'deep-mode' || noisy.length > 0,
    };
}
function noisyReasons(mode, classes) {
    return mode === 'skip-mode' || classes.length === 0
        ? []
        : [`Historically noisy classes go to the verifier: ${classes.join(', ')}.`];
}


/***/ }),

/***/ 9971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cf: () => (/* binding */ onExit)
});

// UNUSED EXPORTS: load, signals, unload

;// CONCATENATED MODULE: ./packages/core/node_modules/signal-exit/dist/mjs/signals.js
/**
 * This is not the set of all possible signals.
 *
 * It IS, however, the set of all signals that trigger
 * an exit on either Linux or BSD systems.  Linux is a
 * superset of the signal names supported on BSD, and
 * the unknown signals just fail to register, so we can
 * catch that easily enough.
 *
 * Windows signals are a different set, since there are
 * signals that terminate Windows processes, but don't
 * terminate (or don't even exist) on Posix systems.
 *
 * Don't bother with SIGKILL.  It's uncatchable, which
 * means that we can't fire any callbacks anyway.
 *
 * If a user does happen to register a handler on a non-
 * fatal signal like SIGWINCH or something, and then
 * exit, it'll end up firing `process.emit('exit')`, so
 * the handler will be fired anyway.
 *
 * SIGBUS, SIGFPE, SIGSEGV and SIGILL, when not raised
 * artificially, inherently leave the process in a
 * state from which it is not safe to try and enter JS
 * listeners.
 */
const signals = [];
signals.push('SIGHUP', 'SIGINT', 'SIGTERM');
if (process.platform !== 'win32') {
    signals.push('SIGALRM', 'SIGABRT', 'SIGVTALRM', 'SIGXCPU', 'SIGXFSZ', 'SIGUSR2', 'SIGTRAP', 'SIGSYS', 'SIGQUIT', 'SIGIOT'
    // should detect profiler and enable/disable accordingly.
    // see #21
    // 'SIGPROF'
    );
}
if (process.platform === 'linux') {
    signals.push('SIGIO', 'SIGPOLL', 'SIGPWR', 'SIGSTKFLT');
}
//# sourceMappingURL=signals.js.map
;// CONCATENATED MODULE: ./packages/core/node_modules/signal-exit/dist/mjs/index.js
// Note: since nyc uses this module to output coverage, any lines
// that are in the direct sync flow of nyc's outputCoverage are
// ignored, since we can never get coverage for them.
// grab a reference to node's real process object right away


const processOk = (process) => !!process &&
    typeof process === 'object' &&
    typeof process.removeListener === 'function' &&
    typeof process.emit === 'function' &&
    typeof process.reallyExit === 'function' &&
    typeof process.listeners === 'function' &&
    typeof process.kill === 'function' &&
    typeof process.pid === 'number' &&
    typeof process.on === 'function';
const kExitEmitter = Symbol.for('signal-exit emitter');
const global = globalThis;
const ObjectDefineProperty = Object.defineProperty.bind(Object);
// teeny special purpose ee
class Emitter {
    emitted = {
        afterExit: false,
        exit: false,
    };
    listeners = {
        afterExit: [],
        exit: [],
    };
    count = 0;
    id = Math.random();
    constructor() {
        if (global[kExitEmitter]) {
            return global[kExitEmitter];
        }
        ObjectDefineProperty(global, kExitEmitter, {
            value: this,
            writable: false,
            enumerable: false,
            configurable: false,
        });
    }
    on(ev, fn) {
        this.listeners[ev].push(fn);
    }
    removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        /* c8 ignore start */
        if (i === -1) {
            return;
        }
        /* c8 ignore stop */
        if (i === 0 && list.length === 1) {
            list.length = 0;
        }
        else {
            list.splice(i, 1);
        }
    }
    emit(ev, code, signal) {
        if (this.emitted[ev]) {
            return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
            ret = fn(code, signal) === true || ret;
        }
        if (ev === 'exit') {
            ret = this.emit('afterExit', code, signal) || ret;
        }
        return ret;
    }
}
class SignalExitBase {
}
const signalExitWrap = (handler) => {
    return {
        onExit(cb, opts) {
            return handler.onExit(cb, opts);
        },
        load() {
            return handler.load();
        },
        unload() {
            return handler.unload();
        },
    };
};
class SignalExitFallback extends SignalExitBase {
    onExit() {
        return () => { };
    }
    load() { }
    unload() { }
}
class SignalExit extends SignalExitBase {
    // "SIGHUP" throws an `ENOSYS` error on Windows,
    // so use a supported signal instead
    /* c8 ignore start */
    #hupSig = mjs_process.platform === 'win32' ? 'SIGINT' : 'SIGHUP';
    /* c8 ignore stop */
    #emitter = new Emitter();
    #process;
    #originalProcessEmit;
    #originalProcessReallyExit;
    #sigListeners = {};
    #loaded = false;
    constructor(process) {
        super();
        this.#process = process;
        // { <signal>: <listener fn>, ... }
        this.#sigListeners = {};
        for (const sig of signals) {
            this.#sigListeners[sig] = () => {
                // If there are no other listeners, an exit is coming!
                // Simplest way: remove us and then re-send the signal.
                // We know that this will kill the process, so we can
                // safely emit now.
                const listeners = this.#process.listeners(sig);
                let { count } = this.#emitter;
                // This is a workaround for the fact that signal-exit v3 and signal
                // exit v4 are not aware of each other, and each will attempt to let
                // the other handle it, so neither of them do. To correct this, we
                // detect if we're the only handler *except* for previous versions
                // of signal-exit, and increment by the count of listeners it has
                // created.
                /* c8 ignore start */
                const p = process;
                if (typeof p.__signal_exit_emitter__ === 'object' &&
                    typeof p.__signal_exit_emitter__.count === 'number') {
                    count += p.__signal_exit_emitter__.count;
                }
                /* c8 ignore stop */
                if (listeners.length === count) {
                    this.unload();
                    const ret = this.#emitter.emit('exit', null, sig);
                    /* c8 ignore start */
                    const s = sig === 'SIGHUP' ? this.#hupSig : sig;
                    if (!ret)
                        process.kill(process.pid, s);
                    /* c8 ignore stop */
                }
            };
        }
        this.#originalProcessReallyExit = process.reallyExit;
        this.#originalProcessEmit = process.emit;
    }
    onExit(cb, opts) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return () => { };
        }
        /* c8 ignore stop */
        if (this.#loaded === false) {
            this.load();
        }
        const ev = opts?.alwaysLast ? 'afterExit' : 'exit';
        this.#emitter.on(ev, cb);
        return () => {
            this.#emitter.removeListener(ev, cb);
            if (this.#emitter.listeners['exit'].length === 0 &&
                this.#emitter.listeners['afterExit'].length === 0) {
                this.unload();
            }
        };
    }
    load() {
        if (this.#loaded) {
            return;
        }
        this.#loaded = true;
        // This is the number of onSignalExit's that are in play.
        // It's important so that we can count the correct number of
        // listeners on signals, and don't wait for the other one to
        // handle it instead of us.
        this.#emitter.count += 1;
        for (const sig of signals) {
            try {
                const fn = this.#sigListeners[sig];
                if (fn)
                    this.#process.on(sig, fn);
            }
            catch (_) { }
        }
        this.#process.emit = (ev, ...a) => {
            return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
            return this.#processReallyExit(code);
        };
    }
    unload() {
        if (!this.#loaded) {
            return;
        }
        this.#loaded = false;
        signals.forEach(sig => {
            const listener = this.#sigListeners[sig];
            /* c8 ignore start */
            if (!listener) {
                throw new Error('Listener not defined for signal: ' + sig);
            }
            /* c8 ignore stop */
            try {
                this.#process.removeListener(sig, listener);
                /* c8 ignore start */
            }
            catch (_) { }
            /* c8 ignore stop */
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
    }
    #processReallyExit(code) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return 0;
        }
        this.#process.exitCode = code || 0;
        /* c8 ignore stop */
        this.#emitter.emit('exit', this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
    }
    #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === 'exit' && processOk(this.#process)) {
            if (typeof args[0] === 'number') {
                this.#process.exitCode = args[0];
                /* c8 ignore start */
            }
            /* c8 ignore start */
            const ret = og.call(this.#process, ev, ...args);
            /* c8 ignore start */
            this.#emitter.emit('exit', this.#process.exitCode, null);
            /* c8 ignore stop */
            return ret;
        }
        else {
            return og.call(this.#process, ev, ...args);
        }
    }
}
const mjs_process = globalThis.process;
// wrap so that we call the method on the actual handler, without
// exporting it directly.
const { 
/**
 * Called when the process is exiting, whether via signal, explicit
 * exit, or running out of stuff to do.
 *
 * If the global process object is not suitable for instrumentation,
 * then this will be a no-op.
 *
 * Returns a function that may be used to unload signal-exit.
 */
onExit, 
/**
 * Load the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
load, 
/**
 * Unload the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
unload, } = signalExitWrap(processOk(mjs_process) ? new SignalExit(mjs_process) : new SignalExitFallback());
//# sourceMappingURL=index.js.map

/***/ })

};
