export const id = 481;
export const ids = [481];
export const modules = {

/***/ 521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ backtest_define)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/agents/agent.ts
var agent = __webpack_require__(6489);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var base_errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var config_files = __webpack_require__(4435);
// EXTERNAL MODULE: ./packages/core/src/config/parse.ts
var parse = __webpack_require__(7711);
// EXTERNAL MODULE: ./packages/core/src/git/ancestry.ts
var ancestry = __webpack_require__(5281);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var model_change = __webpack_require__(4603);
;// CONCATENATED MODULE: ./packages/core/src/backtest/cases.ts







/** What `--list` prints. The other keys that it gives are for the person who chooses among the cases. */
const listSchema = schemas/* object */.Ikc({
    cases: schemas/* array */.YOg(schemas/* object */.Ikc({ commit: schemas/* string */.YjP(), fixed_by: schemas/* string */.YjP() })),
    ordinary: schemas/* array */.YOg(schemas/* object */.Ikc({ commit: schemas/* string */.YjP() })).default([]),
});
const MAX_LIST_MEBIBYTES = 1;
function readCaseList(file) {
    return (0,parse/* parseConfig */.o)(listSchema, (0,config_files/* readTextFile */.Gu)(file, MAX_LIST_MEBIBYTES), file);
}
/** In the order of their hashes, so that a case's turn tells nothing of its kind. */
async function resolveCases(git, list) {
    const cases = new Map();
    for (const entry of [...list.cases, ...list.ordinary.map((each) => ({ ...each, fixed_by: null }))]) {
        const commit = await (0,repository/* resolveCommit */.WL)(git, entry.commit);
        const fixedBy = entry.fixed_by === null ? null : await (0,repository/* resolveCommit */.WL)(git, entry.fixed_by);
        const parent = await (0,ancestry/* firstParent */.v1)(git, commit);
        if (cases.has(commit))
            throw new base_errors/* UsageError */.eb(`${(0,model_change/* short */.h0)(commit)} is listed twice.`);
        if (parent === null)
            throw new base_errors/* UsageError */.eb(`${(0,model_change/* short */.h0)(commit)} has no parent to compare it with.`);
        if (fixedBy !== null && (await (0,ancestry/* isAncestor */.QX)(git, fixedBy, commit)))
            throw new base_errors/* UsageError */.eb(`${(0,model_change/* short */.h0)(fixedBy)} is not later than ${(0,model_change/* short */.h0)(commit)}, so it cannot be its fix.`);
        const subject = await git.text(['rev-list', '-1', '--no-commit-header', '--format=%s', commit, '--']);
        cases.set(commit, { commit, parent, subject, fixedBy });
    }
    return [...cases.values()].sort((a, b) => a.commit.localeCompare(b.commit));
}

// EXTERNAL MODULE: ./packages/core/src/agents/prices.ts
var agents_prices = __webpack_require__(5772);
;// CONCATENATED MODULE: ./packages/core/src/backtest/estimate.ts


/** Assumptions. What a run reads beyond its request, and what it writes: when it answers at once, and when it investigates. */
const QUICK_RUN = { input: 0, output: 1000 };
const THOROUGH_RUN = { input: 100_000, output: 8000 };
/** For a request that depends on answers yet to come: forge's, the two verifiers' and the judge's. */
const LATER_REQUEST_TOKENS = 4000;
const MOST_LATER_RUNS = 4;
const BYTES_PER_TOKEN = 4;
/**
 * What is left to pay for, from a pass in which every request that had no kept answer was left waiting.
 * It counts on no cache, and prices an unknown model as its vendor's default.
 */
function estimateCost(results, members, prices) {
    const unpaid = results.flatMap(({ calls }) => calls.filter(({ failure }) => failure !== null));
    const unjudged = results.filter(({ status, calls }) => status === 'waiting' && !calls.some(({ role }) => role === 'judge'));
    const pricedAs = ({ vendor, model }) => model !== undefined && (0,agents_prices/* priceOf */.xx)(model, prices) ? model : agent/* DEFAULT_MODELS */.$b[vendor];
    /** Which agent gets a later request is not known yet, so `pick` takes the cheapest or the dearest. */
    const bound = (later, run, pick) => {
        const costOf = (member, request) => (0,agents_prices/* estimatedCost */.Sm)(pricedAs(member), { ...run, input: request + run.input, cached: 0, written: 0 }, prices) ?? 0;
        const total = {
            runs: later + unpaid.length,
            tokens: later * LATER_REQUEST_TOKENS + (later + unpaid.length) * (run.input + run.output),
            costUsd: later * pick(...members.map((member) => costOf(member, LATER_REQUEST_TOKENS))),
        };
        for (const call of unpaid) {
            const request = Math.round(call.spent.bytes / BYTES_PER_TOKEN);
            total.tokens += request;
            total.costUsd += costOf(call, request);
        }
        return total;
    };
    // Only a bug is sure to be judged.
    const least = bound(unjudged.filter(({ fixed_by }) => fixed_by !== null).length, QUICK_RUN, Math.min);
    const most = bound(unjudged.length * MOST_LATER_RUNS, THOROUGH_RUN, Math.max);
    return {
        runs: [least.runs, most.runs],
        tokens: [least.tokens, most.tokens],
        costUsd: [least.costUsd, most.costUsd],
        pricedAs: [...new Set(members.map(pricedAs))],
    };
}

// EXTERNAL MODULE: ./packages/core/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(9783);
// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
// EXTERNAL MODULE: ./packages/core/src/change/origins.ts + 2 modules
var origins = __webpack_require__(7261);
// EXTERNAL MODULE: ./packages/core/src/change/patch.ts
var patch = __webpack_require__(7824);
// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts + 1 modules
var read_change = __webpack_require__(4131);
// EXTERNAL MODULE: ./packages/core/src/git/isolation.ts
var isolation = __webpack_require__(1750);
;// CONCATENATED MODULE: ./packages/core/src/backtest/fix-message.ts
/*
 * What a commit's message says of a repair. This only chooses the commits that are worth a look: a model later rules,
 * from the code, whether a case is valid.
 */
const REPAIRS = /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bug|regression|crash(?:es)?|panic|broken?|repair|correct(?:ly)?|incorrect(?:ly)?|wrong(?:ly)?|prevent|restore)\b/i;
const FIXES_ISSUE = /\bfix(?:e[sd])?:? (?:#|https:\S+\/issues\/)\d/i;
const FIXES_TRAILER = /^fixes:? +[\da-f]{7,64}\b/im;
/** A conventional commit's other types, and repairs of what no user meets. */
const NO_BEHAVIOUR = /^(?:build|chore|ci|docs?|feat|refactor|style|tests?)(?:\([^)]*\))?!?:|\b(?:typos?|spelling|lint(?:er|ing|s)?|eslint|clippy|rubocop|ruff|flake8|mypy|docs|documentation|readme|type (?:annotation|hint|warning)s?)\b/i;
const CAUSE = /\b(?:regress(?:ion|ed)|introduced|caused|broken?|reverts?) (?:\w+ ){0,3}(?:[\w.-]+\/[\w.-]+)?(#\d+|[\da-f]{7,64})\b/gi;
const HASH = /\b[\da-f]{7,64}\b/g;
const REVERTED = /\bThis reverts commit ([\da-f]{7,64})\b/g;
const CHERRY_PICK = /^\(cherry picked from .*/gm;
function readFixMessage(message) {
    const subject = subjectOf(message);
    const own = message.replace(CHERRY_PICK, '').replace(/\s+/g, ' ');
    const captured = (pattern) => [...own.matchAll(pattern)].map((match) => match[1] ?? match[0]);
    const [reverted, causes] = [captured(REVERTED), captured(CAUSE)];
    if (reverted.length > 0 || /^revert\b/i.test(subject))
        return { isRevert: true, isFix: true, names: reverted.length > 0 ? reverted : causes };
    const isFix = FIXES_TRAILER.test(message) ||
        causes.length > 0 ||
        ((REPAIRS.test(subject) || FIXES_ISSUE.test(own)) && !NO_BEHAVIOUR.test(subject));
    return { isRevert: false, isFix, names: isFix ? [...new Set([...causes, ...captured(HASH)])] : [] };
}
/** The pull request that a commit merged or squashed, as `#12`, by the subjects that GitHub writes. */
function pullRequestOf(message) {
    const [, merged, squashed] = /^Merge pull request (#\d+) |\((#\d+)\)$/.exec(subjectOf(message)) ?? [];
    return merged ?? squashed;
}
function subjectOf(message) {
    return message.split('\n', 1)[0] ?? '';
}

;// CONCATENATED MODULE: ./packages/core/src/backtest/mine.ts











const COMMITS_READ = 50_000;
/** Blame tells little of a larger fix, which also tidies. */
const SMALL_FIX = { files: 3, lines: 40 };
/** A larger commit is an import or a rewrite, which gets the blame for everything. */
const LARGEST_CASE = { files: 100, lines: 2000 };
const FIXES_AT_ONCE = 4;
const BATCH = 16;
/** Reads a date as git does, but refuses what git would silently take for "now". */
async function parseSince(git, text) {
    const read = ['-c', `ironworks.since=${text}`, 'config', '--type=expiry-date', 'ironworks.since'];
    const seconds = /^\d{4}-\d\d-\d\d/.test(text)
        ? Math.floor(Date.parse(text) / 1000)
        : Number.parseInt((await git.attempt(read)).stdout.toString(), 10);
    if (Number.isSafeInteger(seconds))
        return Math.max(seconds, 0);
    throw new base_errors/* UsageError */.eb(`--since ${JSON.stringify(text)} is no date. Write 2025-01-31, or "6 months ago".`);
}
/** Finds escaped bugs in HEAD's history, and ordinary commits of the same period. It needs no model. */
async function mine(git, options) {
    const head = await (0,repository/* resolveCommit */.WL)(git, 'HEAD');
    // Git reads this number into 32 bits.
    const period = options.since ? [`--max-age=${Math.min(options.since, 2 ** 31 - 1)}`] : [];
    // What HEAD shows to be generated or vendored is taken to have been so all along.
    const classify = await (0,origins/* classifierFor */.b)(git, await (0,read_change/* readChange */.pm)(git, { base: head, head, reason: '' }, null), options.routing);
    return (0,isolation/* isolated */.M)(git, async (plain) => {
        const log = await readLog(plain, head, period);
        const miner = new Miner(plain, log, period, classify);
        const limit = (0,p_limit/* default */.A)(FIXES_AT_ONCE);
        const bugs = new Map();
        let searched = 0;
        for (; searched < log.length && bugs.size < options.limit; searched += BATCH) {
            const found = log
                .slice(searched, searched + BATCH)
                .map((fix) => limit(() => miner.bugsRepairedBy(fix)));
            for (const bug of (await Promise.all(found)).flat()) {
                // The first repair of a commit is the likeliest to be about its own fault, unless another one names it.
                if (bug.evidence !== 'blamed' || (bugs.get(bug.commit)?.evidence ?? 'blamed') === 'blamed')
                    bugs.set(bug.commit, bug);
            }
        }
        const cases = [...bugs.values()].slice(0, options.limit);
        // Only of the commits searched is it known that no later fix points at them. A fix would give its own case away.
        const taken = new Set([...bugs.values()].flatMap((bug) => [bug.commit, bug.fixed_by]));
        const candidates = log
            .slice(0, searched)
            .filter(({ sha, parents, isRevert }) => parents.length === 1 && !isRevert && !taken.has(sha) && !miner.suspects.has(sha));
        const ordinary = [];
        // The order of hashes is as good as chance, and the same on every run.
        for (const commit of candidates.sort((a, b) => a.sha.localeCompare(b.sha))) {
            if (ordinary.length >= (options.ordinary ?? cases.length))
                break;
            const listed = await miner.describe(commit);
            if (listed)
                ordinary.push(listed);
        }
        return { cases, ordinary };
    });
}
/** Newest first, and no parent before its child. */
async function readLog(git, head, period) {
    const format = ['--date-order', '--no-commit-header', '--format=%x00%ct %H %P%n%B'];
    const output = await git.text([
        'rev-list',
        `--max-count=${COMMITS_READ}`,
        ...period,
        ...format,
        head,
        '--',
    ]);
    return output
        .split('\0')
        .slice(1)
        .map((record) => {
        const [header = '', ...lines] = record.split('\n');
        const [seconds, sha = '', ...parents] = header.trim().split(' ');
        const message = lines.join('\n');
        return { sha, parents, seconds: Number(seconds), message, ...readFixMessage(message) };
    });
}
/** For each commit, at which step of the main line it arrived. All of a merged branch arrives at once. */
function arrivals(log) {
    const parentsOf = new Map(log.map(({ sha, parents }) => [sha, parents]));
    const mainLine = [];
    for (let sha = log[0]?.sha; sha !== undefined; sha = parentsOf.get(sha)?.[0])
        mainLine.push(sha);
    const steps = new Map();
    for (const [step, tip] of mainLine.reverse().entries()) {
        const pending = [tip];
        for (let sha = pending.pop(); sha !== undefined; sha = pending.pop()) {
            if (steps.has(sha))
                continue;
            steps.set(sha, step);
            pending.push(...(parentsOf.get(sha) ?? []));
        }
    }
    return steps;
}
/** Blank lines, lone brackets and comments hold no fault. */
function isCode(line) {
    return /[\p{L}\p{N}]/u.test(line) && !/^\s*(?:\/\/|\/\*|<!--|(?:\*|#|--)(?:\s|$))/.test(line);
}
/** The old lines that a hunk without context rewrites, or the two between which it puts new code. */
function linesAtFault({ oldStart, oldLines, lines }) {
    const rewritten = lines
        .slice(0, oldLines)
        .flatMap((line, index) => (isCode(line.slice(1)) ? oldStart + index : []));
    const inserts = oldLines === 0 && oldStart > 0 && lines.some((line) => isCode(line.slice(1)));
    return { rewritten, around: inserts ? [oldStart, oldStart + 1] : [] };
}
class Miner {
    git;
    period;
    classify;
    /** Every commit that wrote a line which a fix rewrote. */
    suspects = new Set();
    arrival;
    byShortHash;
    byPullRequest;
    constructor(git, log, period, classify) {
        this.git = git;
        this.period = period;
        this.classify = classify;
        this.arrival = arrivals(log);
        this.byShortHash = (0,collections/* groupBy */.$z)(log, ({ sha }) => (0,model_change/* short */.h0)(sha));
        this.byPullRequest = (0,collections/* groupBy */.$z)(log, ({ message }) => pullRequestOf(message) ?? '');
    }
    async bugsRepairedBy(fix) {
        const paths = fix.isFix && fix.parents.length === 1 ? await this.codePaths(fix) : [];
        if (paths.length === 0)
            return [];
        const named = fix.names.flatMap((name) => this.find(name) ?? []).filter((commit) => commit !== fix);
        const culprits = named.length > 0 ? named : await this.blame(fix, paths);
        const evidence = named.length === 0 ? 'blamed' : fix.isRevert ? 'reverted' : 'named';
        const bugs = [];
        for (const culprit of culprits) {
            this.suspects.add(culprit.sha);
            // What was repaired before its branch was merged did not escape, and to undo a revert is to try again.
            const escaped = (this.arrival.get(culprit.sha) ?? 0) < (this.arrival.get(fix.sha) ?? 0);
            const listed = escaped && !culprit.isRevert ? await this.describe(culprit) : null;
            if (listed)
                bugs.push({ ...listed, fixed_by: fix.sha, fix_subject: subjectOf(fix.message), evidence });
        }
        return bugs;
    }
    /** Null for a commit that is too large, or changes no code that ships. */
    describe(commit) {
        return this.git.remember(`listed ${commit.sha}`, async () => {
            const paths = await this.codePaths(commit);
            if (paths.length === 0 || paths.length > LARGEST_CASE.files)
                return null;
            const counts = await this.diff(commit, ['--numstat', '--find-renames'], paths);
            const lines = (0,collections/* sumOf */.XN)(counts.matchAll(/^(\d+)\t(\d+)/gm), ([, added, deleted]) => Number(added) + Number(deleted));
            if (lines === 0 || lines > LARGEST_CASE.lines)
                return null;
            const date = new Date(commit.seconds * 1000).toISOString().slice(0, 10);
            return { commit: commit.sha, date, subject: subjectOf(commit.message), lines };
        });
    }
    find(name) {
        return name.startsWith('#')
            ? this.byPullRequest.get(name)?.at(-1)
            : this.byShortHash.get((0,model_change/* short */.h0)(name))?.find(({ sha }) => sha.startsWith(name));
    }
    async codePaths({ sha, parents: [parent] }) {
        return (parent === undefined ? [] : await (0,diff/* changedPaths */.vl)(this.git, parent, sha)).filter((path) => {
            const { source, frontend, ships, generated } = this.classify(path);
            return (source || frontend) && ships && !generated;
        });
    }
    async diff({ sha }, flags, paths) {
        const args = ['diff-tree', '-r', '--ignore-all-space', ...flags, `${sha}^`, sha, '--', ...paths];
        return (await this.git.bytes(args, { env: { GIT_LITERAL_PATHSPECS: '1' } })).toString('latin1');
    }
    /** The commit that wrote most of what a small fix rewrites, or else the code on both sides of what it adds. */
    async blame(fix, paths) {
        if (paths.length > SMALL_FIX.files)
            return [];
        const files = await Promise.all(paths.map(async (path) => ({ path, hunks: (0,patch/* parseHunks */.FS)(await this.diff(fix, ['--unified=0'], [path])) })));
        if (files.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines)).length > SMALL_FIX.lines)
            return [];
        const rewrote = [];
        const surrounded = [];
        for (const { path, hunks } of files) {
            const places = hunks.map(linesAtFault);
            const authors = await this.authorsOf(fix, path, places);
            for (const { rewritten, around } of places) {
                rewrote.push(...rewritten.flatMap((line) => authors.get(line) ?? []));
                const [above, below] = around.map((line) => authors.get(line));
                if (above !== undefined && above === below)
                    surrounded.push(above);
            }
        }
        for (const sha of rewrote)
            this.suspects.add(sha);
        const [most] = [...(0,collections/* groupBy */.$z)(rewrote.length > 0 ? rewrote : surrounded, (sha) => sha)]
            .map(([sha, lines]) => ({
            commit: this.find(sha),
            lines: lines.length,
            step: this.arrival.get(sha) ?? -1,
        }))
            .sort((a, b) => b.lines - a.lines || b.step - a.step);
        return most?.commit ? [most.commit] : [];
    }
    /** The commit that last wrote each of these lines before the fix. */
    async authorsOf(fix, path, places) {
        // Git cuts a span that ends past the end of the file, and refuses one that starts there.
        const spans = places
            .flatMap(({ rewritten, around }) => [rewritten, around])
            .flatMap((lines) => (lines.length > 0 ? `-L${lines[0]},${lines.at(-1)}` : []));
        if (spans.length === 0)
            return new Map();
        const output = await this.git.text([
            'blame',
            '--porcelain',
            '-w',
            '-M',
            ...this.period,
            ...spans,
            `${fix.sha}^`,
            '--',
            path,
        ]);
        const headers = output.matchAll(/(?:^|\n)([\da-f]{40,64}) \d+ (\d+)/g);
        return new Map([...headers].map(([, sha = '', line]) => [Number(line), sha]));
    }
}

// EXTERNAL MODULE: ./packages/core/src/model/usage.ts
var usage = __webpack_require__(3560);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-folder.ts
var local_folder = __webpack_require__(4542);
// EXTERNAL MODULE: ./packages/core/src/agents/answer.ts
var answer = __webpack_require__(9828);
// EXTERNAL MODULE: ./packages/core/src/change/code-digest.ts
var code_digest = __webpack_require__(4882);
// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var mode = __webpack_require__(5204);
;// CONCATENATED MODULE: ./packages/core/src/backtest/requests.ts





const ROLES = [...mode/* REVIEWERS */.T, 'forge', 'verifier', 'baseline', 'judge'];
/** A digest of all that an answer depends on. `model` tells the answers of two models apart. */
function requestName(seat, task, model = '') {
    return (0,code_digest/* digest */.br)(JSON.stringify([seat.role, seat.commit, model, task.effort, ...partsOf(task)])).slice(0, 16);
}
function partsOf({ instructions, prompt, schema }) {
    return [instructions, prompt, (0,answer/* strictJsonSchema */.L9)(schema)];
}
/** The result of a request that has no answer yet. */
function waiting() {
    return {
        ok: false,
        failure: { kind: 'waiting', message: 'It waits for an answer.' },
        usage: usage/* NO_USAGE */.yJ,
        notes: [],
    };
}
function totalSpending(spendings) {
    const sum = (key) => (0,collections/* sumOf */.XN)(spendings, (spent) => spent[key] ?? 0);
    const reads = spendings.some((spent) => spent.reads !== null) ? sum('reads') : null;
    return { ...(0,usage/* totalUsage */.GG)(spendings), runs: sum('runs'), reads, bytes: sum('bytes') };
}
/** The calls that are made for one commit. */
class CaseCalls {
    source;
    commit;
    made = [];
    constructor(source, commit) {
        this.source = source;
        this.commit = commit;
    }
    /** Whether a call in one of these roles has no answer. */
    lacks(...roles) {
        return this.made.some(({ role, failure }) => failure !== null && roles.includes(role));
    }
    /** For the roles that are no part of a review. */
    askAny(role, task) {
        const [first = { vendor: 'claude' }] = this.source.members;
        return this.ask(role, first, task);
    }
    /** The agents for a stage of the pipeline, which knows of no roles. */
    agents(roleOf) {
        const agentOf = (member) => ({
            vendor: member.vendor,
            ask: (task) => this.ask(roleOf(member, task), member, task),
        });
        return Object.fromEntries(this.source.members.map((member) => [member.reviewer ?? member.vendor, agentOf(member)]));
    }
    async ask(role, agent, task) {
        // What the verifier is asked follows from forge's answer, so an answer to it now might be of no use.
        if (role === 'verifier' && this.lacks('forge'))
            return waiting();
        const result = await this.source.ask({ role, agent, commit: this.commit }, task);
        const spent = {
            ...result.usage,
            runs: 1,
            reads: result.reads ?? null,
            bytes: Buffer.byteLength(partsOf(task).join('')),
        };
        const { vendor, model } = agent;
        this.made.push({ role, vendor, model, spent, failure: result.ok ? null : result.failure });
        return result;
    }
}
/** An answer may give paths in full, and the folder is another on every run. */
function withRelativePaths(json, folder) {
    return json.replaceAll(`${JSON.stringify(folder).slice(1, -1)}/`, '');
}

;// CONCATENATED MODULE: ./packages/core/src/backtest/paid-agents.ts








/** Real agents, whose every answer is kept in a folder so that none is paid for twice. */
class PaidAgents {
    folder;
    members;
    agents;
    refusals = new Map();
    /** A request for a member that has no agent waits, which is how an estimate finds what is left to pay for. */
    constructor(folder, members, agents) {
        this.folder = folder;
        this.members = members;
        this.agents = agents;
    }
    async ask(seat, task) {
        const { vendor, model, effort, reviewer } = seat.agent;
        const name = reviewer ?? vendor;
        const file = (0,external_node_path_.join)(this.folder, `${requestName(seat, task, JSON.stringify([vendor, model, effort]))}.json`);
        if (!(0,external_node_fs_.existsSync)(file)) {
            const failure = this.refusals.get(name);
            if (failure)
                return { ok: false, failure, usage: usage/* NO_USAGE */.yJ, notes: [] };
            const result = (await this.agents[name]?.ask(task)) ?? waiting();
            if (!result.ok) {
                if ((0,agent/* isLasting */.dJ)(result.failure))
                    this.refusals.set(name, result.failure);
                return result;
            }
            (0,external_node_fs_.mkdirSync)(this.folder, { recursive: true });
            const json = JSON.stringify(result);
            (0,local_folder/* writeWhole */.f8)(file, task.workspace ? withRelativePaths(json, task.workspace.path) : json);
        }
        const kept = schemas/* object */.Ikc({
            answer: task.schema,
            usage: usage/* usageSchema */.ht,
            notes: schemas/* array */.YOg(schemas/* string */.YjP()),
            reads: schemas/* number */.aig().optional(),
        });
        return { ok: true, ...(0,parse/* parseConfig */.o)(kept, (0,external_node_fs_.readFileSync)(file, 'utf8'), file) };
    }
}

// EXTERNAL MODULE: ./packages/core/src/base/markdown.ts
var markdown = __webpack_require__(50);
;// CONCATENATED MODULE: ./packages/core/src/backtest/relay.ts












const MAX_ANSWER_MEBIBYTES = 1;
const REQUEST_FILE = /^([\da-f]{16})\.request\.md$/;
/** Agents whose requests and answers are files, so that a model with no API at hand can take part. */
class Relay {
    folder;
    members = [{ vendor: 'claude' }, { vendor: 'codex' }];
    waiting = [];
    /** The folder's path is absolute, since requests name it. */
    constructor(folder) {
        this.folder = folder;
    }
    /** After a whole pass: removes the requests that nobody needs answered any more, and the code once none waits. */
    tidy(commits) {
        const wanted = new Set(this.waiting.map(({ request }) => request));
        for (const folder of ROLES.map((role) => (0,external_node_path_.join)(this.folder, role)).filter(external_node_fs_.existsSync)) {
            for (const name of (0,external_node_fs_.readdirSync)(folder).flatMap((file) => REQUEST_FILE.exec(file)?.[1] ?? [])) {
                const { request, answer } = filesOf(folder, name);
                if (!wanted.has(request) && !(0,external_node_fs_.existsSync)(answer))
                    (0,external_node_fs_.rmSync)(request);
            }
        }
        if (wanted.size > 0)
            return;
        for (const commit of commits)
            (0,external_node_fs_.rmSync)(this.codeFolder(commit), { recursive: true, force: true });
    }
    async ask(seat, task) {
        const folder = (0,external_node_path_.join)(this.folder, seat.role);
        const files = filesOf(folder, requestName(seat, task));
        const code = this.codeFolder(seat.commit);
        const schema = schemas/* object */.Ikc({ answer: task.schema, files_read: schemas/* int */.Whr().nonnegative().optional() });
        let problem = null;
        if ((0,external_node_fs_.existsSync)(files.answer)) {
            try {
                const text = withRelativePaths((0,config_files/* readTextFile */.Gu)(files.answer, MAX_ANSWER_MEBIBYTES), code);
                const { answer, files_read: reads } = (0,parse/* parseConfig */.o)(schema, text.trim() || 'null', files.answer);
                return { ok: true, answer, reads, usage: usage/* NO_USAGE */.yJ, notes: [] };
            }
            catch (error) {
                if (!(error instanceof base_errors/* UsageError */.eb))
                    throw error;
                problem = error.message;
            }
        }
        if (task.workspace && !(0,external_node_fs_.existsSync)(code)) {
            // The pipeline removes its own export, and a run that is stopped must not leave half of this one.
            (0,external_node_fs_.cpSync)(task.workspace.path, `${code}.partial`, { recursive: true });
            (0,external_node_fs_.renameSync)(`${code}.partial`, code);
        }
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        (0,local_folder/* writeWhole */.f8)(files.request, requestText(task, code, (0,answer/* strictJsonSchema */.L9)(schema), files.answer));
        if (!this.waiting.some(({ request }) => request === files.request))
            this.waiting.push({ role: seat.role, commit: seat.commit, ...files, problem });
        return waiting();
    }
    codeFolder(commit) {
        return (0,external_node_path_.join)(this.folder, 'code', (0,code_digest/* digest */.br)(commit).slice(0, 16));
    }
}
function filesOf(folder, name) {
    return { request: (0,external_node_path_.join)(folder, `${name}.request.md`), answer: (0,external_node_path_.join)(folder, `${name}.answer.json`) };
}
function requestText(task, code, schema, answerFile) {
    const access = task.workspace
        ? `The repository is at ${code}. Paths are relative to it. You may read and search that folder, and nothing else. Change nothing, and run no code.`
        : 'Answer from this file alone.';
    return `${(0,markdown/* blocks */.Bv)('======== HOW TO ANSWER ========', `This request stands alone: use nothing that another request showed you. Read it to its end. ${access}`, task.effort === 'high' && 'It asks for your most careful reasoning.', `Write one JSON object to ${answerFile}. Its "answer" is what the instructions ask for. Its "files_read" is the number of the repository's files that you opened, with one more for each search. It must fit this JSON Schema:`, schema, '======== INSTRUCTIONS ========', task.instructions, '======== TASK ========', task.prompt, '======== END OF THE REQUEST ========')}\n`;
}

// EXTERNAL MODULE: ./packages/core/src/base/redact.ts
var redact = __webpack_require__(3330);
// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
;// CONCATENATED MODULE: ./packages/core/src/backtest/results.ts


const ROLES_OF = {
    ironworks: [...mode/* REVIEWERS */.T, 'forge', 'verifier'],
    baseline: ['baseline'],
};
function outcomeOf({ status, marks }, side) {
    if (marks === null)
        return status === 'failed' ? status : 'waiting';
    const claims = marks[side] ?? [];
    if (marks.bug === null) {
        if (claims.some(({ ruling }) => ruling?.decision === 'right'))
            return 'blocked rightly';
        return claims.some(({ blocks }) => blocks) ? 'blocked wrongly' : 'passed';
    }
    if (!marks.bug.valid)
        return 'no valid case';
    const naming = claims.filter(({ namesFault }) => namesFault);
    if (naming.some(({ blocks }) => blocks))
        return 'caught and blocked';
    if (naming.some(({ rejected }) => !rejected))
        return 'caught';
    return naming.length > 0 ? 'lost to the verifier' : 'missed';
}
function spendingOf(results, ...roles) {
    return totalSpending(results.flatMap(({ calls }) => calls.flatMap(({ role, spent }) => (roles.includes(role) ? spent : []))));
}
/** Counts only the finished cases, so that both sides are counted on the same ones. */
function totalsOf(results, withBaseline) {
    const done = results.filter(({ marks }) => marks !== null);
    const count = (valid) => done.filter(({ marks }) => marks?.bug?.valid === valid).length;
    return {
        bugs: count(true),
        invalid: count(false),
        ordinary: count(undefined),
        unfinished: results.length - done.length,
        ironworks: sideTotals(done, 'ironworks'),
        baseline: withBaseline ? sideTotals(done, 'baseline') : null,
        judge: spendingOf(done, 'judge'),
    };
}
function sideTotals(results, side) {
    const count = (...outcomes) => results.filter((result) => outcomes.includes(outcomeOf(result, side))).length;
    const shown = results.flatMap(({ marks }) => marks?.[side] ?? []).filter(({ rejected }) => !rejected);
    const ruled = (decision) => shown.filter(({ ruling }) => ruling?.decision === decision).length;
    return {
        caught: count('caught', 'caught and blocked'),
        caughtAndBlocked: count('caught and blocked'),
        missed: count('missed', 'lost to the verifier'),
        lostToVerifier: count('lost to the verifier'),
        blocked: count('blocked rightly', 'blocked wrongly'),
        blockedWrongly: count('blocked wrongly'),
        findings: shown.length,
        blockers: shown.filter(({ blocks }) => blocks).length,
        overstatedBlockers: ruled('overstated'),
        falseBlockers: ruled('false'),
        spent: spendingOf(results, ...ROLES_OF[side]),
    };
}

;// CONCATENATED MODULE: ./packages/core/src/backtest/report.ts





const SIDE_NAMES = { ironworks: 'Ironworks', baseline: 'Bare agent' };
const UNKNOWN = 'not known';
function sidesOf({ baseline }) {
    return baseline ? ['ironworks', 'baseline'] : ['ironworks'];
}
/** A head and rows, as plain text. */
function totalsTable(totals) {
    const { bugs, ordinary, ironworks, baseline } = totals;
    const row = (label, cell) => [
        label,
        ...[ironworks, ...(baseline ? [baseline] : [])].map((side) => String(cell(side))),
    ];
    const spent = (label, cell) => row(label, (side) => cell(side.spent) || UNKNOWN);
    return [
        ['', ...sidesOf(totals).map((side) => SIDE_NAMES[side])],
        row('Escaped bugs caught', ({ caught }) => `${caught} of ${bugs}`),
        row('Caught with a blocker', ({ caughtAndBlocked }) => caughtAndBlocked),
        row('Missed', ({ missed }) => missed),
        row('Ordinary commits blocked', ({ blocked }) => `${blocked} of ${ordinary}`),
        row('Blocked wrongly', ({ blockedWrongly }) => blockedWrongly),
        row('Wrong blockers, on all commits', (side) => `${side.overstatedBlockers + side.falseBlockers} of ${side.blockers}`),
        row('Findings', ({ findings }) => findings),
        spent('Agent runs', ({ runs }) => (0,words/* grouped */.zD)(runs)),
        spent('Repository reads', ({ reads }) => reads !== null && (0,words/* grouped */.zD)(reads)),
        spent('Bytes of requests', ({ bytes }) => (0,words/* grouped */.zD)(bytes)),
        spent('Tokens', ({ inputTokens, outputTokens }) => inputTokens > 0 && (0,words/* grouped */.zD)(inputTokens + outputTokens)),
        spent('Cost', ({ costUsd }) => costUsd !== null && (0,words/* costOf */.ho)(costUsd)),
        spent("Agents' time", ({ seconds }) => seconds > 0 && (0,words/* durationOf */.cf)(seconds)),
    ];
}
/** What the figures rest on, and what they leave out. */
function sampleSentence({ bugs, ordinary, invalid, unfinished }) {
    return [
        `A model judged ${(0,words/* counted */.hS)(bugs, 'escaped bug')} and ${(0,words/* counted */.hS)(ordinary, 'ordinary commit')}.`,
        invalid > 0 && `It ruled out ${(0,words/* counted */.hS)(invalid, 'more case')} as not valid.`,
        unfinished > 0 && `Not finished, and not counted: ${(0,words/* counted */.hS)(unfinished, 'commit')}.`,
    ]
        .filter(Boolean)
        .join(' ');
}
function renderBacktestReport(results, totals) {
    const sides = sidesOf(totals);
    const [head = [], ...rows] = totalsTable(totals);
    const { runs, costUsd } = totals.judge;
    const list = (heading, where) => (0,markdown/* section */.uW)(`## ${heading}`, (0,markdown/* blocks */.Bv)(...results.filter(where).map((result) => renderCase(result, sides))));
    const having = (...outcomes) => (result) => outcomes.includes(outcomeOf(result, 'ironworks'));
    const hasPassed = (result) => sides.every((side) => outcomeOf(result, side) === 'passed');
    return `${(0,markdown/* blocks */.Bv)('# Backtest', sampleSentence(totals), (0,markdown/* table */.tp)(head, rows), `The judge took ${(0,words/* counted */.hS)(runs, 'more agent run')}${costUsd === null ? '' : ` and ${(0,words/* costOf */.ho)(costUsd)}`}. A wrong blocker is false, or true but no reason to hold a merge. A commit is blocked wrongly when all of its blockers are wrong.`, list('Missed', having('missed', 'lost to the verifier')), list('Blocked wrongly', having('blocked wrongly')), list('Caught', having('caught', 'caught and blocked')), list('Other ordinary commits with a blocker', (result) => having('blocked rightly', 'passed')(result) && !hasPassed(result)), (0,markdown/* section */.uW)('## Passed', (0,markdown/* bullets */.e5)(results.filter(hasPassed).map(titleOf))), list('Not valid', having('no valid case')), (0,markdown/* section */.uW)('## Not finished', (0,markdown/* bullets */.e5)(results
        .filter(having('waiting', 'failed'))
        .map((result) => `${titleOf(result)}: ${(0,markdown/* text */.Qq)(result.problems.join(' ') || 'It waits for an answer.')}`))))}\n`;
}
function titleOf({ commit, subject }) {
    return `${(0,markdown/* code */.aY)((0,model_change/* short */.h0)(commit))} ${(0,markdown/* text */.Qq)((0,redact/* redact */.E$)(subject))}`;
}
function renderCase(result, sides) {
    const { marks, fixed_by: fixedBy } = result;
    if (marks === null)
        return '';
    const { bug, mode, unseen } = marks;
    const ofSide = (side) => (0,markdown/* blocks */.Bv)(`**${SIDE_NAMES[side]}${side === 'ironworks' ? `, in ${mode}` : ''}: ${outcomeOf(result, side)}.**`, (0,markdown/* bullets */.e5)((marks[side] ?? []).filter(({ namesFault, blocks }) => namesFault || blocks).map(renderClaim)));
    return (0,markdown/* blocks */.Bv)(`### ${titleOf(result)}`, bug && `Fixed by ${(0,markdown/* code */.aY)((0,model_change/* short */.h0)(fixedBy ?? ''))}. ${(0,markdown/* text */.Qq)(bug.valid ? bug.fault : bug.reason)}`, unseen.length > 0 && `No reviewer saw ${(0,words/* firstFew */.Dt)(unseen.map(markdown/* code */.aY), 5)}.`, ...sides.map(ofSide));
}
function renderClaim({ severity, title, path, line, by, namesFault, rejected, ruling }) {
    const place = path === null ? '' : `, ${(0,markdown/* code */.aY)(line === null ? path : `${path}:${line}`)}`;
    return [
        `${(0,markdown/* text */.Qq)(title)} (${severity}${place}, by ${by.join(' and ')}).`,
        namesFault && 'It names the fault.',
        rejected && 'The verifier rejected it.',
        ruling && `As a blocker it is ${ruling.decision}: ${(0,markdown/* text */.Qq)(ruling.reason)}`,
    ]
        .filter(Boolean)
        .join(' ');
}

// EXTERNAL MODULE: ./packages/core/src/change/range.ts
var change_range = __webpack_require__(5883);
// EXTERNAL MODULE: ./packages/core/src/config/load.ts + 1 modules
var load = __webpack_require__(871);
// EXTERNAL MODULE: ./packages/core/src/git/workspace.ts
var git_workspace = __webpack_require__(3447);
// EXTERNAL MODULE: ./packages/core/src/history/records.ts + 3 modules
var records = __webpack_require__(9924);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var verdict = __webpack_require__(3934);
// EXTERNAL MODULE: ./packages/core/src/pipeline/plan.ts + 1 modules
var plan = __webpack_require__(8708);
// EXTERNAL MODULE: ./packages/core/src/pipeline/review.ts + 9 modules
var review = __webpack_require__(1521);
// EXTERNAL MODULE: ./packages/core/src/pipeline/synthesize.ts + 14 modules
var synthesize = __webpack_require__(7176);
// EXTERNAL MODULE: ./packages/core/src/problems/agent-calls.ts
var agent_calls = __webpack_require__(7167);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var model_finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/review/packet/quoting.ts
var quoting = __webpack_require__(484);
;// CONCATENATED MODULE: ./packages/core/src/backtest/baseline.ts




/** All that the bare agent is told. The second sentence is there so that both sides mean the same by a blocker. */
const INSTRUCTIONS = 'Review this commit. A critical or high finding blocks its merge.';
const answerSchema = schemas/* object */.Ikc({
    findings: schemas/* array */.YOg(schemas/* object */.Ikc({
        severity: schemas/* enum */.k5n(model_finding/* SEVERITIES */.oC),
        title: schemas/* string */.YjP(),
        path: schemas/* string */.YjP().nullable(),
        line: schemas/* number */.aig().nullable(),
        failure: schemas/* string */.YjP(),
    })),
});
const MOST_DIFF_CHARACTERS = 200_000;
/** The findings of an agent that gets the commit and the repository, and none of Ironworks' briefs or context. */
async function askBaseline(calls, change, workspace) {
    const result = await calls.askAny('baseline', {
        instructions: INSTRUCTIONS,
        prompt: commitText(change),
        schema: answerSchema,
        workspace: { path: await workspace.path(), access: 'read' },
    });
    return (result.ok ? result.answer.findings : []).map((finding) => ({
        ...finding,
        title: (0,redact/* modelText */.ZW)(finding.title),
        failure: (0,redact/* modelText */.ZW)(finding.failure),
        by: ['baseline'],
        blocks: (0,model_finding/* isBlocking */.Us)(finding.severity),
        rejected: false,
    }));
}
/** Much as `git show` prints it, for an agent whose folder has no history. The longest diffs give way first. */
function commitText({ commits, files }) {
    const diffs = files.map((file) => ({ file, text: hunksOf(file) }));
    let room = MOST_DIFF_CHARACTERS;
    for (const diff of diffs.toSorted((a, b) => a.text.length - b.text.length)) {
        room -= diff.text.length;
        if (room < 0)
            diff.text = '(too long to show)';
    }
    const header = ({ path, oldPath = path, status }) => `diff ${(0,quoting/* escapeControls */.UN)(`a/${oldPath} b/${path}`)} (${status})`;
    return [
        ...commits.map(({ message }) => (0,quoting/* quoted */.TL)(message)),
        ...diffs.map(({ file, text }) => `${header(file)}\n${text}`),
    ].join('\n\n');
}
function hunksOf({ hunks }) {
    const lines = hunks.flatMap((hunk) => [
        `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
        ...hunk.lines,
    ]);
    return (0,quoting/* redactedLines */.kz)(lines.join('\n')).map(quoting/* escapeControls */.UN).join('\n');
}

// EXTERNAL MODULE: ./packages/core/src/base/assets.ts
var assets = __webpack_require__(482);
;// CONCATENATED MODULE: ./packages/core/src/backtest/judge.ts







const RULINGS = ['right', 'overstated', 'false'];
/** The judge learns neither whose a finding is, nor its severity. */
function blinded({ title, path, line, failure, blocks }) {
    return { title, path, line, failure, blocks };
}
/** Both sides' findings in one list, in an order that tells nothing. Of an ordinary commit, only the blockers. */
function shownOf(claims, isBug) {
    const keyOf = (claim) => (0,code_digest/* digest */.br)(JSON.stringify(blinded(claim)));
    return claims.filter(({ blocks }) => isBug || blocks).sort((a, b) => keyOf(a).localeCompare(keyOf(b)));
}
/** Has a separate call rule on a case and on what was found in it. Null while that has no answer. */
async function judgeCase(calls, { change, fix, claims }, workspace) {
    const shown = shownOf(claims, fix !== null);
    const blockers = shown.flatMap(({ blocks }, index) => (blocks ? index + 1 : []));
    const rulings = schemas/* array */.YOg(schemas/* object */.Ikc({ number: schemas/* int */.Whr(), reason: schemas/* string */.YjP(), decision: schemas/* enum */.k5n(RULINGS) }))
        .refine((given) => String(given.map(({ number }) => number).sort((a, b) => a - b)) === String(blockers), `Expected one ruling for each blocker, and no other: ${blockers.join(', ') || 'there is none'}`);
    const known = schemas/* int */.Whr().refine((number) => shown[number - 1] !== undefined, 'No finding has this number');
    const onBug = schemas/* object */.Ikc({
        fault: schemas/* string */.YjP(),
        reason: schemas/* string */.YjP(),
        valid: schemas/* boolean */.zMY(),
        naming_the_fault: schemas/* array */.YOg(known),
    });
    let answer = { blockers: [] };
    if (fix !== null || shown.length > 0) {
        const findings = (0,agent_calls/* jsonLines */.i7)('Findings', shown.map((claim, index) => ({ number: index + 1, ...blinded(claim) })));
        const result = await calls.askAny('judge', {
            instructions: (0,assets/* readPrompt */.$)('judge'),
            prompt: (0,markdown/* blocks */.Bv)('# The commit', commitText(change), fix && (0,markdown/* blocks */.Bv)('# The later fix', commitText(fix)), (0,redact/* redact */.E$)(findings)),
            schema: fix === null ? schemas/* object */.Ikc({ blockers: rulings }) : schemas/* object */.Ikc({ bug: onBug, blockers: rulings }),
            workspace: { path: await workspace.path(), access: 'read' },
        });
        if (!result.ok)
            return null;
        answer = result.answer;
    }
    const { bug } = answer;
    return {
        bug: bug ? { fault: (0,redact/* modelText */.ZW)(bug.fault), valid: bug.valid, reason: (0,redact/* modelText */.ZW)(bug.reason) } : null,
        judged: (claim) => {
            const number = shown.indexOf(claim) + 1;
            const ruling = answer.blockers.find((each) => each.number === number);
            return {
                ...claim,
                namesFault: bug?.naming_the_fault.includes(number) ?? false,
                ruling: ruling ? { decision: ruling.decision, reason: (0,redact/* modelText */.ZW)(ruling.reason) } : null,
            };
        },
    };
}

;// CONCATENATED MODULE: ./packages/core/src/backtest/run.ts






















const CASES_AT_ONCE = 3;
/** The pipeline's own stages would drown the progress of a hundred cases. */
const SILENT = { info: () => { }, warn: () => { }, stage: () => ({ end: () => { } }) };
/** Every case is a repository's first review, which no other case and no later decision can steer. */
class NoRecords extends records/* Records */.t {
    constructor(git) {
        super(git, [], undefined);
    }
    urlOf() {
        return null;
    }
    async otherRepositories() {
        return { histories: [], notes: [] };
    }
}
/** Takes every case as far as the source's answers allow. */
async function runBacktest(backtest, source, reporter) {
    const { cases, signal } = backtest;
    const limit = (0,p_limit/* default */.A)(CASES_AT_ONCE);
    const run = async (each, index) => {
        if (signal.aborted)
            return [];
        const stage = reporter.stage(`${index + 1}/${cases.length} ${(0,model_change/* short */.h0)(each.commit)} ${(0,words/* shorten */.ml)(each.subject, 40)}`);
        const result = await runCase(backtest, each, new CaseCalls(source, each.commit));
        stage.end(outcomeOf(result, 'ironworks'), spendingOf([result], ...ROLES));
        return [result];
    };
    const results = await Promise.all(cases.map((each, index) => limit(run, each, index)));
    signal.throwIfAborted();
    return results.flat();
}
async function runCase(backtest, each, calls) {
    const errors = [];
    const marks = await markCase(backtest, each, calls).catch((error) => {
        if (!(error instanceof base_errors/* IronworksError */.ZN))
            throw error;
        errors.push(error.message);
        return null;
    });
    const failures = calls.made.flatMap(({ role, failure }) => failure && failure.kind !== 'waiting' ? `${role}: ${failure.message}` : []);
    const problems = [...new Set([...errors, ...failures])];
    const status = marks ? 'done' : problems.length > 0 ? 'failed' : 'waiting';
    return {
        commit: each.commit,
        fixed_by: each.fixedBy,
        subject: each.subject,
        status,
        problems,
        marks,
        calls: calls.made,
    };
}
/** Null until every call has its answer. */
async function markCase(backtest, { commit, parent, fixedBy }, calls) {
    const { git } = backtest;
    const range = { base: parent, head: commit, reason: `The commit ${(0,model_change/* short */.h0)(commit)} alone.` };
    const change = await (0,read_change/* readChange */.pm)(git, range, null);
    const workspace = new git_workspace/* Workspace */.a(git, commit);
    try {
        const [synthesis, bare] = await Promise.all([
            reviewAsThen(backtest, range, calls),
            backtest.baseline ? askBaseline(calls, change, workspace) : null,
        ]);
        if (synthesis === null || calls.lacks(...ROLES))
            return null;
        const own = synthesis.findings.map(claimOf);
        const fix = fixedBy === null ? null : await (0,read_change/* readChange */.pm)(git, await (0,change_range/* explicitRange */.I4)(git, { head: fixedBy }), null);
        const judgement = await judgeCase(calls, { change, fix, claims: [...own, ...(bare ?? [])] }, workspace);
        if (judgement === null)
            return null;
        const { bug, judged } = judgement;
        return {
            bug,
            mode: synthesis.mode,
            unseen: synthesis.unseen,
            ironworks: own.map(judged),
            baseline: bare?.map(judged) ?? null,
        };
    }
    finally {
        await workspace.dispose();
    }
}
/**
 * Reviews a commit as its push would have been. The pipeline works in an empty repository over the same objects,
 * where no branch, tag or working tree leads to anything later.
 */
async function reviewAsThen(backtest, range, calls) {
    const { fullName } = await (0,repository/* repositoryName */.aR)(backtest.git);
    return (0,isolation/* isolated */.M)(backtest.git, async (git) => {
        const runtime = {
            git,
            records: new NoRecords(git),
            promptConfig: backtest.promptConfig ?? (await (0,load/* promptConfigForRange */.VM)(git, range)),
            synthesisConfig: async () => backtest.synthesisConfig ??
                (0,load/* parseSynthesisConfig */.OG)(await (0,config_files/* readCommittedConfig */.bW)(git, range.base, config_files/* SYNTHESIS_CONFIG_PATH */.IG), config_files/* SYNTHESIS_CONFIG_PATH */.IG),
            repository: fullName,
            agents: calls.agents(({ vendor, reviewer }) => reviewer ?? (vendor === agent_calls/* USUAL_VENDOR */.Up.hammer ? 'hammer' : 'anvil')),
            reporter: SILENT,
            notes: [],
        };
        const absent = mode/* REVIEWERS */.T.filter((name) => (0,agent_calls/* agentOf */.jk)(runtime.agents, name) === undefined);
        const unavailable = Object.fromEntries(absent.map((name) => [name, 'It has no credential.']));
        const planned = await (0,plan/* plan */.e)(runtime, {
            range,
            branch: null,
            baseRef: null,
            unavailable,
            ci: true,
            mode: backtest.mode,
        });
        const { reviews, checks } = await (0,review/* review */.NQ)(runtime, planned, planned.route.reviewers);
        if (calls.lacks(...mode/* REVIEWERS */.T))
            return null;
        // Of forge's calls, only the verifier's open the repository.
        const agents = calls.agents((_, task) => (task.workspace ? 'verifier' : 'forge'));
        return (0,synthesize/* synthesize */.D)({ ...runtime, agents }, { ...planned, reviews }, { checks });
    });
}
function claimOf(finding) {
    const { severity, title, path, line, failure, sources } = finding;
    const by = sources.map(({ reviewer }) => reviewer);
    return { severity, title, path, line, failure, by, blocks: (0,verdict/* isBlocker */.BE)(finding), rejected: !(0,verdict/* stands */.Ed)(finding) };
}

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/cli/src/flags.ts + 9 modules
var flags = __webpack_require__(4701);
// EXTERNAL MODULE: ./packages/cli/src/terminal/text.ts
var terminal_text = __webpack_require__(5568);
;// CONCATENATED MODULE: ./packages/cli/src/terminal/backtest-view.ts







const EVIDENCE = {
    reverted: 'reverted by',
    named: 'named by',
    blamed: 'rewritten by',
};
function viewMinedCases({ cases, ordinary }) {
    const line = ({ commit, date, subject }) => `${(0,model_change/* short */.h0)(commit)} ${date} ${(0,markdown/* oneLine */.TN)(subject)}`;
    const bugs = cases.flatMap((bug) => [
        line(bug),
        `  ${EVIDENCE[bug.evidence]} ${(0,model_change/* short */.h0)(bug.fixed_by)} ${(0,markdown/* oneLine */.TN)(bug.fix_subject)}`,
    ]);
    return (0,markdown/* blocks */.Bv)((0,terminal_text/* headed */.wW)(`${(0,words/* counted */.hS)(cases.length, 'likely escaped bug')}:`, bugs) || 'No escaped bug was found.', (0,terminal_text/* headed */.wW)(`${(0,words/* counted */.hS)(ordinary.length, 'ordinary commit')}:`, ordinary.map(line)));
}
function viewEstimate({ runs, tokens, costUsd, pricedAs }) {
    if (runs[0] === 0)
        return 'Nothing is left to pay for.';
    return `Likely cost: ${costUsd.map(words/* costOf */.ho).join(' to ')}, for ${runs.map(words/* grouped */.zD).join(' to ')} agent runs and ${tokens.map(words/* grouped */.zD).join(' to ')} tokens, at the prices of ${(0,markdown/* oneLine */.TN)(pricedAs.join(' and '))}.`;
}
function viewWaiting(waiting) {
    const folders = [...(0,collections/* groupBy */.$z)(waiting, ({ request }) => (0,external_node_path_.dirname)(request))].map(([folder, { length }]) => `${length} in ${(0,markdown/* oneLine */.TN)(folder)}`);
    const heading = `${(0,words/* counted */.hS)(waiting.length, 'request waits', 'requests wait')}:`;
    return `${(0,terminal_text/* headed */.wW)(heading, folders)}\nAnswer each *.request.md that has no *.answer.json, and run this command again.`;
}
function viewTotals(totals, report) {
    const rows = totalsTable(totals);
    const width = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    const lines = rows.map((row) => row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('   ')
        .trimEnd());
    return (0,markdown/* blocks */.Bv)(sampleSentence(totals), lines.join('\n'), `Each case is in ${(0,markdown/* oneLine */.TN)(report)}`);
}

// EXTERNAL MODULE: ./packages/cli/src/terminal/dialog.ts
var dialog = __webpack_require__(8155);
// EXTERNAL MODULE: ./packages/cli/src/terminal/interrupt.ts
var interrupt = __webpack_require__(108);
// EXTERNAL MODULE: ./packages/cli/src/terminal/reporter.ts
var terminal_reporter = __webpack_require__(5510);
;// CONCATENATED MODULE: ./packages/cli/src/commands/backtest.ts

























const DEFAULT_LIMIT = 20;
const EXAMPLES = `
Examples:
  ironworks backtest --list --since 2025-01-01   the bugs that escaped since then; needs no model
  ironworks backtest --limit 10 --baseline       what Ironworks and the bare agent would have caught
  ironworks backtest --cases chosen.json --relay ../relay

Run it again to resume: no answer is paid for twice.`;
const backtest_define = (command) => {
    command
        .description("review this repository's escaped bugs as they were pushed, and report what is caught")
        .addOption(new esm/* Option */.c$('--list', 'only list the cases').conflicts(['cases', 'estimate', 'relay']))
        .option('--since <date>', 'only commits made since then')
        .option('--limit <n>', `the most escaped bugs (default: ${DEFAULT_LIMIT}, or all with --since)`, flags/* wholeNumber */.rD)
        .option('--ordinary <n>', 'how many ordinary commits to mix in (default: as many as bugs)', (text) => (text === '0' ? 0 : (0,flags/* wholeNumber */.rD)(text)))
        .addOption(new esm/* Option */.c$('--cases <file>', 'take the cases from this JSON of --list').conflicts([
        'since',
        'limit',
        'ordinary',
    ]))
        .addOption(new esm/* Option */.c$('--estimate', 'only show the likely cost').conflicts('relay'))
        .option('--yes', 'start without asking')
        .option('--baseline', 'have the bare agent review each commit too')
        .addOption(new esm/* Option */.c$('--relay <dir>', 'write each request to a file there, and read its answer from one').conflicts(['vendor', 'secondModel']))
        .option('--out <dir>', 'where to keep the report and the answers (default: .ironworks/backtest)')
        .option('--mode <mode>', 'thin, full or deep, in place of the routed mode', flags/* parseMode */.Zx)
        .option('--prompt-config <file>', 'read it in place of the prompt_config.json of that time')
        .option('--synthesis-config <file>', 'read it in place of the synthesis_config.json of that time');
    (0,flags/* addAgentFlags */.K8)((0,flags/* addVendorFlags */.Rc)(command))
        .addHelpText('after', EXAMPLES)
        .action((options) => options.list ? list(options) : (0,interrupt/* interruptible */.I)((signal) => run(options, signal)));
};
async function list(options) {
    const listing = await findCases(await (0,repository/* openRepository */.h_)(options.root), options);
    (0,command/* printResult */.R)(options, listing, () => viewMinedCases(listing));
}
async function findCases(git, options) {
    const since = options.since === undefined ? undefined : await parseSince(git, options.since);
    const { routing } = await (0,load/* localPromptConfig */.qK)(git.root, options.promptConfig);
    if ((0,external_node_fs_.existsSync)((await git.layout()).shallow))
        new terminal_reporter/* TerminalReporter */.s().warn('This clone is shallow, so it hides older bugs. Run `git fetch --unshallow`.');
    const limit = options.limit ?? (since === undefined ? DEFAULT_LIMIT : Infinity);
    return mine(git, { since, limit, ordinary: options.ordinary, routing });
}
async function run(options, signal) {
    const git = await (0,repository/* openRepository */.h_)(options.root);
    const { promptConfig, synthesisConfig, mode, baseline = false } = options;
    const chosen = options.cases === undefined ? await findCases(git, options) : readCaseList(options.cases);
    const backtest = {
        git,
        cases: await resolveCases(git, chosen),
        baseline,
        mode,
        promptConfig: promptConfig === undefined ? undefined : await (0,load/* localPromptConfig */.qK)(git.root, promptConfig),
        synthesisConfig: synthesisConfig === undefined ? undefined : await (0,load/* localSynthesisConfig */.Mr)(git.root, synthesisConfig),
        signal,
    };
    if (backtest.cases.length === 0)
        throw new base_errors/* IronworksError */.ZN('There is no case to review. Try an earlier --since, or name some with --cases.');
    const out = (0,local_folder/* prepareOutputFolder */.L1)(git.root, 'backtest', options.out);
    const relay = options.relay === undefined ? null : new Relay((0,local_folder/* prepareOutputFolder */.L1)(git.root, 'relay', options.relay));
    const reporter = new terminal_reporter/* TerminalReporter */.s();
    reporter.info(`${(0,words/* counted */.hS)(chosen.cases.length, 'escaped bug')} and ${(0,words/* counted */.hS)(chosen.ordinary.length, 'ordinary commit')}.`);
    try {
        const source = relay ?? (await paidAgents(backtest, out, options, reporter));
        if (source === null)
            return;
        const results = await runBacktest(backtest, source, reporter);
        relay?.tidy(results.map(({ commit }) => commit));
        reporter.close();
        present(results, relay?.waiting ?? [], out, options);
    }
    finally {
        reporter.close();
    }
}
/** Shows the likely cost first. Null when nothing is to be spent. */
async function paidAgents(backtest, out, options, reporter) {
    const { prices } = backtest.promptConfig ?? (await (0,load/* localPromptConfig */.qK)(backtest.git.root));
    const agents = (0,flags/* agentsFor */.ml)(options, reporter, backtest.signal, prices);
    const hasModel = Object.keys(agents).length > 0;
    // An estimate needs no key.
    const members = (0,flags/* agentSettings */.tj)(hasModel ? options : { ...options, login: [...agent/* VENDORS */.cL] });
    const answers = (0,external_node_path_.join)(out, 'answers');
    const stage = reporter.stage('estimate');
    const estimate = estimateCost(await runBacktest(backtest, new PaidAgents(answers, members, {}), SILENT), members, prices);
    if (options.estimate) {
        stage.end('done');
        (0,command/* printResult */.R)(options, estimate, () => viewEstimate(estimate));
        return null;
    }
    stage.end(viewEstimate(estimate));
    if (!hasModel)
        throw new base_errors/* UsageError */.eb('A backtest needs a model. Set ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN or OPENAI_API_KEY, or pass --login or --relay.');
    if (estimate.runs[0] > 0 && !options.yes && process.stdin.isTTY) {
        const answer = await (0,dialog/* withDialog */.z)(process.stdin, process.stderr, (ask) => ask('Start? [y/N] '));
        if (!/^y(es)?$/i.test(answer ?? ''))
            return null;
    }
    return new PaidAgents(answers, members, agents);
}
function present(cases, waiting, out, options) {
    const totals = totalsOf(cases, options.baseline ?? false);
    const failed = cases.filter(({ status }) => status === 'failed');
    const status = failed.length > 0 ? 'incomplete' : waiting.length > 0 ? 'waiting' : 'complete';
    const report = (0,external_node_path_.join)(out, 'report.md');
    const result = { status, report, totals, waiting, cases };
    (0,local_folder/* writeWhole */.f8)(report, renderBacktestReport(cases, totals));
    (0,local_folder/* writeWhole */.f8)((0,external_node_path_.join)(out, 'report.json'), JSON.stringify(result, null, 2));
    (0,command/* printResult */.R)(options, result, () => waiting.length > 0 ? viewWaiting(waiting) : viewTotals(totals, report));
    const problems = [
        ...waiting.flatMap(({ problem }) => problem ?? []),
        ...(0,terminal_text/* firstLines */.UV)(failed.map(({ commit, problems }) => `${(0,model_change/* short */.h0)(commit)} did not finish. ${problems.join(' ')}`), 5, 'in the report'),
    ];
    if (problems.length > 0)
        throw new base_errors/* IronworksError */.ZN([...problems, 'Put that right, and run it again to resume.'].join('\n'));
}


/***/ }),

/***/ 8155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ withDialog)
/* harmony export */ });
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_0__);

/** Holds the terminal for a series of questions. */
async function withDialog(input, output, converse) {
    const terminal = (0,node_readline__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input, output });
    const lines = terminal[Symbol.asyncIterator]();
    let isClosed = false;
    terminal.once('close', () => {
        isClosed = true;
    });
    const ask = async (question) => {
        terminal.setPrompt(question);
        // Lines that were typed ahead are still there to be read after the input has closed.
        if (!isClosed)
            terminal.prompt();
        const { done, value } = await lines.next();
        return done ? null : value.trim();
    };
    try {
        return await converse(ask);
    }
    finally {
        terminal.close();
        output.write('\n');
    }
}


/***/ }),

/***/ 6026:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ dismissals)
/* harmony export */ });
/* harmony import */ var _history_decisions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9745);
/* harmony import */ var _match_finding_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8311);


function dismissals(decisions) {
    const rejected = (0,_history_decisions_js__WEBPACK_IMPORTED_MODULE_0__/* .rejections */ .pE)(decisions).map(({ finding, reason, exceptCritical }) => ({
        ...finding,
        dismissed: reason || 'A person rejected it.',
        exceptCritical,
    }));
    const decided = new Set(decisions.map(({ finding }) => finding.id));
    const byId = new Map(rejected.map((finding) => [finding.id, finding]));
    const index = new _match_finding_index_js__WEBPACK_IMPORTED_MODULE_1__/* .FindingIndex */ .O(rejected);
    return (finding) => {
        const reasonOf = (word) => word?.exceptCritical && finding.severity === 'critical' ? undefined : word?.dismissed;
        if (decided.has(finding.id)) {
            const same = byId.get(finding.id);
            // To dismiss a list of files excuses none that joins it later.
            const dismissedFiles = new Set(same?.files ?? finding.files);
            return (finding.files ?? []).every((file) => dismissedFiles.has(file)) ? reasonOf(same) : undefined;
        }
        // Forge has told apart the findings of one commit, so to reject one says nothing of the next.
        const isApart = ({ id, firstSeen }) => firstSeen === finding.firstSeen || (finding.distinctFrom ?? []).includes(id);
        return reasonOf(index.matches(finding).find((each) => !isApart(each)));
    };
}


/***/ }),

/***/ 6665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Ledger)
/* harmony export */ });
/* harmony import */ var _history_acceptances_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3450);
/* harmony import */ var _history_decisions_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9745);
/* harmony import */ var _match_finding_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8311);
/* harmony import */ var _match_places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8875);
/* harmony import */ var _match_terms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9264);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5590);
/* harmony import */ var _model_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(634);
/* harmony import */ var _model_standing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3583);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3934);
/* harmony import */ var _dismissals_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6026);










/**
 * Follows every problem through syntheses that come oldest first. It alone decides what is open: a review that omits
 * a problem changes nothing, and neither does time.
 */
class Ledger {
    options;
    byId = new Map();
    all = new Set();
    reader = new _match_terms_js__WEBPACK_IMPORTED_MODULE_0__/* .TermReader */ .M();
    constructor(records, options = {}) {
        this.options = options;
        for (const record of records)
            this.enter(record);
        for (const { finding, record } of options.revived ?? []) {
            if (!this.byId.has(finding.id))
                this.add(finding, record, 'open');
        }
        this.applyDecisions(options.decisions ?? []);
    }
    get problems() {
        return [...this.all];
    }
    get open() {
        return this.problems.filter(({ state }) => state === 'open');
    }
    /** By any of its ids. */
    get(id) {
        return this.byId.get(id);
    }
    /** Accepts what is open now. One branch's acceptance does not reach what it inherited from another. */
    accept(acceptance, isMeant = (problem) => !problem.inherited) {
        if (acceptance === undefined)
            return;
        for (const problem of this.open.filter(isMeant)) {
            if (problem.finding.accepted !== undefined)
                continue;
            if (acceptance.exceptCritical && problem.finding.severity === 'critical')
                continue;
            const { reason: accepted, by: acceptedBy, at: acceptedAt } = acceptance;
            problem.finding = { ...problem.finding, accepted, acceptedBy, acceptedAt };
        }
    }
    enter(record) {
        const { acceptances = [] } = this.options;
        const { baseCode, code, branchPatch } = record.coverage;
        const isMeant = ({ record: source }) => branchPatch === null || source.branch === record.branch;
        const before = (0,_history_acceptances_js__WEBPACK_IMPORTED_MODULE_1__/* .acceptanceOf */ .BL)(acceptances, baseCode);
        this.accept(before, (problem) => isMeant(problem) || problem.record.coverage.code === baseCode);
        if ((0,_model_record_js__WEBPACK_IMPORTED_MODULE_2__/* .changesCode */ .TS)(record))
            this.dropGuessedGaps();
        const listed = new Set((0,_model_record_js__WEBPACK_IMPORTED_MODULE_2__/* .allFindings */ .c4)(record).map(({ id }) => id));
        for (const finding of record.standing)
            this.carry(finding, record, listed);
        for (const recheck of record.rechecks)
            this.check(recheck, record);
        for (const finding of record.findings)
            this.report(finding, record, listed);
        for (const problem of record.unlisted ? this.all : [...listed].flatMap((id) => this.get(id) ?? [])) {
            problem.listedAt = record.range.head;
        }
        this.dropWithdrawn();
        this.accept((0,_history_acceptances_js__WEBPACK_IMPORTED_MODULE_1__/* .acceptanceOf */ .BL)(acceptances, code), isMeant);
    }
    /** A synthesis lists what was accepted when it was written. */
    dropWithdrawn() {
        for (const acceptance of this.options.withdrawn ?? []) {
            for (const problem of this.open.filter(({ finding }) => (0,_history_acceptances_js__WEBPACK_IMPORTED_MODULE_1__/* .excuses */ .fL)(acceptance, finding))) {
                const { accepted: _reason, acceptedBy: _by, acceptedAt: _at, ...finding } = problem.finding;
                problem.finding = finding;
            }
        }
    }
    /** A gap that does not block is a remark on one push, so that such gaps never pile up. */
    dropGuessedGaps() {
        for (const problem of this.all) {
            if (problem.finding.rule !== _model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .TEST_GAP */ .Qw || (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlocking */ .Us)(problem.finding.severity))
                continue;
            this.all.delete(problem);
            for (const id of problem.ids)
                this.byId.delete(id);
        }
    }
    carry(finding, record, listed) {
        const known = this.identify(finding, listed);
        if (known === undefined)
            this.add(finding, record, 'open');
        // Only its place is news: a synthesis that ran beside the fixing one may still list a fixed problem.
        else if (known.state === 'open')
            known.finding = { ...known.finding, ...accountOf(known, finding) };
    }
    check(recheck, record) {
        const { finding, result } = recheck;
        const known = this.named(finding) ?? (result === 'fixed' ? this.add(finding, record, 'fixed') : undefined);
        if (recheck.reopens && (known?.state === 'fixed' || known?.state === 'open')) {
            const inherited = this.isInherited(finding, record);
            Object.assign(known, { state: 'open', inherited, reopenedAt: record.range.head });
            if (!finding.inherited)
                known.record = record;
        }
        if (known === undefined || (known.state !== 'open' && result !== 'fixed'))
            return;
        known.checked = { recheck, record };
        known.finding = { ...known.finding, ...accountOf(known, finding) };
        if (result === 'fixed')
            Object.assign(known, { state: 'fixed', fix: recheck });
    }
    report(finding, record, listed) {
        const state = finding.dismissed !== undefined ? 'dismissed' : (0,_model_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .stands */ .Ed)(finding) ? 'open' : 'refuted';
        const known = this.identify(finding, listed, this.options.isLent?.(record));
        if (known === undefined) {
            this.add(finding, record, state);
            return;
        }
        const wasOpen = known.state === 'open';
        if (wasOpen && (0,_model_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .outweighs */ .IQ)(known.finding, finding))
            return;
        if (known.state === 'fixed')
            known.reopenedAt = record.range.head;
        const isNoWorse = wasOpen && ((0,_model_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .isBlocker */ .BE)(known.finding) || !(0,_model_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .isBlocker */ .BE)(finding));
        const staysInherited = known.inherited && isNoWorse && !isBroughtBack(known, finding, record);
        known.inherited = this.isInherited(finding, record) || staysInherited;
        Object.assign(known, { finding: accountOf(known, finding), state, record });
    }
    /**
     * A record's word that ids name one problem holds, whatever this reader made of the fewer or other syntheses that it
     * has read. Where it has kept them apart, the open one lives on, until something says that it is fixed.
     */
    named({ id, aliases = [], firstSeen, issue }) {
        const held = [...new Set([id, ...aliases].flatMap((each) => this.get(each) ?? []))];
        const known = held.find(({ state }) => state === 'open') ?? held[0];
        if (known === undefined || [id, ...aliases].every((each) => known.ids.includes(each)))
            return known;
        const first = known.ids.includes(id)
            ? known.finding
            : { id, firstSeen, issue: issue ?? known.finding.issue };
        known.ids = [...new Set([first.id, ...held.flatMap(({ ids }) => ids), ...aliases])];
        known.finding = { ...known.finding, ...first, aliases: known.ids.slice(1) };
        for (const other of held)
            if (other !== known)
                this.all.delete(other);
        for (const each of known.ids)
            this.byId.set(each, known);
        return known;
    }
    /**
     * Two syntheses that ran side by side, or on branches that met later, each named the problem without knowing of the
     * other. One that lists both, or says that they differ, did know.
     */
    identify(finding, listed, mayBeFixed = false) {
        const known = this.named(finding);
        if (known !== undefined || finding.path === null)
            return known;
        const rivals = [];
        for (const { finding: earlier, ids, state } of this.all) {
            const isRival = state === 'open' || (mayBeFixed && state === 'fixed');
            if (!isRival || earlier.path !== finding.path || (0,_match_places_js__WEBPACK_IMPORTED_MODULE_6__/* .lieApart */ .T$)(earlier, finding))
                continue;
            if (!ids.some((id) => listed.has(id) || finding.distinctFrom?.includes(id)))
                rivals.push(earlier);
        }
        const same = this.get(new _match_finding_index_js__WEBPACK_IMPORTED_MODULE_7__/* .FindingIndex */ .O(rivals, this.reader).matches(finding)[0]?.id ?? '');
        if (same === undefined)
            return undefined;
        same.ids.push(finding.id);
        this.byId.set(finding.id, same);
        return same;
    }
    add(finding, record, state) {
        const { inherited: _, ...account } = finding;
        const ids = [finding.id, ...(finding.aliases ?? [])];
        const problem = { finding: account, ids, state, inherited: this.isInherited(finding, record), record };
        this.all.add(problem);
        for (const id of ids)
            this.byId.set(id, problem);
        return problem;
    }
    isInherited({ inherited = false }, record) {
        const { isOwn } = this.options;
        return isOwn !== undefined && (inherited || !isOwn(record));
    }
    /** A person's latest word beats what a synthesis knew of it. */
    applyDecisions(decisions) {
        if (decisions.length === 0)
            return;
        const dismissalOf = (0,_dismissals_js__WEBPACK_IMPORTED_MODULE_8__/* .dismissals */ .B)(decisions);
        const latest = new Map((0,_history_decisions_js__WEBPACK_IMPORTED_MODULE_9__/* .latestDecisions */ .tg)(decisions).map(({ finding }) => [this.get(finding.id), finding.id]));
        for (const problem of this.all) {
            const id = latest.get(problem);
            if (problem.state !== 'open' && (problem.state !== 'dismissed' || id === undefined))
                continue;
            const { dismissed: _, ...finding } = problem.finding;
            const dismissed = dismissalOf({ ...finding, id: id ?? finding.id });
            problem.finding = dismissed === undefined ? finding : { ...finding, dismissed };
            problem.state = dismissed !== undefined ? 'dismissed' : (0,_model_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .stands */ .Ed)(finding) ? 'open' : 'refuted';
        }
    }
}
/** A synthesis that was judged against a lower base also calls the work of this reader's base its branch's. */
function isBroughtBack(known, { inherited }, { coverage }) {
    const isOfItsBranch = known.record.coverage.patches.some((patch) => coverage.branchPatches.includes(patch));
    return inherited === false && !isOfItsBranch;
}
/** A later account of a problem, which keeps its first id, its age and its issue. */
function accountOf({ finding: first, ids }, { inherited: _, ...later }) {
    if (ids.length === 1)
        return later;
    const { id, firstSeen, issue = later.issue } = first;
    return { ...later, id, firstSeen, issue, aliases: ids.slice(1) };
}


/***/ })

};
