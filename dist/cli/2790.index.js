export const id = 2790;
export const ids = [2790];
export const modules = {

/***/ 4804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ context_define)
});

// EXTERNAL MODULE: ./packages/core/src/change/local-range.ts
var local_range = __webpack_require__(9765);
// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts
var read_change = __webpack_require__(6257);
// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var files = __webpack_require__(4435);
;// CONCATENATED MODULE: ./packages/core/src/config/prompt-defaults.ts
const UNCHANGED = { add: [], remove: [] };
/** What an empty config gives. It stands apart from the schema, so that a run with no config need not load zod. */
const PROMPT_DEFAULTS = {
    docs_candidates: ['README.md'],
    context_files: [],
    prompt_append: '',
    recent_commits: 20,
    recent_rfds: 5,
    path_rules: [],
    routing: {
        ci_max_mode: 'full-mode',
        high_risk: UNCHANGED,
        tests: UNCHANGED,
        docs: UNCHANGED,
        frontend: UNCHANGED,
        generated: UNCHANGED,
    },
    test_gaps: { severity: 'critical', exempt: [] },
    context_budget_tokens: 32_000,
    fix: { test_timeout_seconds: 600 },
};

// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
// EXTERNAL MODULE: ./packages/core/src/context/quoting.ts
var quoting = __webpack_require__(1058);
;// CONCATENATED MODULE: ./packages/core/src/context/advisor.ts


const LOW_SAVING_PERCENT = 20;
const HEALTHY_SAVING_PERCENT = 50;
/** Below this, a poor saving costs too little to mention. */
const LEAST_TOKENS_TO_ADVISE = 2000;
/** What one reviewer would read by itself: the diff, and in whole each changed file and each file that a packet quotes. */
function baselineTokens({ analysis, background, surroundings }) {
    const files = new Map();
    for (const { path, text } of [...background.conventions, ...background.contextFiles, ...background.docs]) {
        files.set(path, text);
    }
    for (const { caller } of surroundings.uses)
        files.set(caller.path, surroundings.texts.get(caller.path) ?? '');
    for (const { file, after } of analysis.files) {
        if (after && file.status !== 'added')
            files.set(file.path, after.text);
    }
    const diff = analysis.files.flatMap(({ file }) => file.hunks.map((hunk) => hunk.lines.join('\n')));
    return Math.ceil([...files.values(), ...diff].reduce((sum, text) => sum + (0,quoting/* tokensIn */.gF)(text), 0));
}
function measure(packets, baselineOfOne, budget) {
    const tokens = packets.reduce((sum, packet) => sum + packet.tokens, 0);
    const baseline = baselineOfOne * new Set(packets.map(({ reviewer }) => reviewer)).size;
    return {
        tokens,
        baseline_tokens: baseline,
        percent_saved: baseline === 0 ? 0 : Math.round((1 - tokens / baseline) * 100),
        violations: packets.filter((packet) => packet.tokens > budget).length,
    };
}
function advise(packets, run, budget) {
    const advice = [];
    if (run.violations > 0) {
        const largest = packets.reduce((most, { tokens }) => Math.max(most, tokens), 0);
        advice.push({
            action: 'trim-budget-violation',
            reason: `The budget of ${(0,words/* counted */.hS)(budget, 'token')} is too small for ${(0,words/* counted */.hS)(run.violations, 'packet')}, even with all context trimmed. Raise it to ${largest}, review fewer commits at once, or shorten prompt_append and path_rules.`,
        });
    }
    const trimmed = new Set(packets.flatMap((packet) => packet.trimmed));
    if (trimmed.size > 0) {
        advice.push({
            action: 'context-trimmed',
            reason: `Trimmed to fit: ${[...trimmed].join(', ')}. Raise context_budget_tokens to send more.`,
        });
    }
    if (run.percent_saved < LOW_SAVING_PERCENT && run.tokens >= LEAST_TOKENS_TO_ADVISE) {
        advice.push({
            action: 'improve-compaction',
            reason: `The packets save less than ${LOW_SAVING_PERCENT}% over reading the files. That is usual for new or high-risk files; otherwise shorten context_files, or list generated paths in routing.generated.`,
        });
    }
    else if (run.percent_saved >= HEALTHY_SAVING_PERCENT && run.violations === 0) {
        advice.push({
            action: 'context-healthy',
            reason: 'The packets are within the budget and save at least half.',
        });
    }
    return advice;
}
function trendOf(earlier, run) {
    const last = earlier.at(-1);
    if (last === undefined)
        return { status: 'insufficient-history' };
    return {
        status: 'compared',
        runs: earlier.length,
        token_delta: run.tokens - last.tokens,
        percent_saved_delta: run.percent_saved - last.percent_saved,
        violation_delta: run.violations - last.violations,
    };
}

// EXTERNAL MODULE: ./packages/core/src/context/gather.ts + 1 modules
var gather = __webpack_require__(5255);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/review/coverage.ts
var coverage = __webpack_require__(6374);
// EXTERNAL MODULE: ./packages/core/src/review/passes.ts + 7 modules
var passes = __webpack_require__(1607);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-folder.ts
var local_folder = __webpack_require__(4542);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-store.ts
var local_store = __webpack_require__(797);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 2 modules
var store = __webpack_require__(1684);
// EXTERNAL MODULE: ./packages/core/src/route/route.ts
var route_route = __webpack_require__(8294);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./packages/cli/src/context/files.ts



const OWN_FILE = /^(?:hammer|anvil)-\d+\.(?:packet|brief)\.md$/;
const HISTORY_FILE = 'context-history.jsonl';
const RUNS_KEPT = 200;
const MEASURES = ['tokens', 'baseline_tokens', 'percent_saved', 'violations'];
/** Replaces the packets of the last run, and leaves all else in the folder alone. */
function writePackets(folder, plans) {
    for (const name of (0,external_node_fs_.readdirSync)(folder).filter((each) => OWN_FILE.test(each)))
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name));
    return [...plans].flatMap(([reviewer, passes]) => passes.map(({ name, instructions, packet }, index) => {
        const stem = (0,external_node_path_.join)(folder, `${reviewer}-${index + 1}`);
        const [path, brief] = [`${stem}.packet.md`, `${stem}.brief.md`];
        (0,local_folder/* writeWhole */.f8)(path, packet.text);
        (0,local_folder/* writeWhole */.f8)(brief, `${instructions}\n`);
        return { reviewer, pass: name, path, brief, tokens: packet.tokens, trimmed: packet.trimmed };
    }));
}
/** Adds a run to the history, and returns the earlier ones, oldest first. */
function recordRun(folder, run) {
    const path = (0,external_node_path_.join)(folder, HISTORY_FILE);
    const earlier = ((0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path, 'utf8') : '').split('\n').flatMap(parseRun);
    const runs = [...earlier, { at: new Date().toISOString(), ...run }].slice(-RUNS_KEPT);
    (0,local_folder/* writeWhole */.f8)(path, runs.map((each) => `${JSON.stringify(each)}\n`).join(''));
    return earlier;
}
/** A damaged line costs one point of a trend, which is no reason to fail. */
function parseRun(line) {
    try {
        const run = JSON.parse(line);
        return MEASURES.every((key) => typeof run[key] === 'number') ? [run] : [];
    }
    catch {
        return [];
    }
}

// EXTERNAL MODULE: ./packages/core/src/rfd/markdown.ts
var markdown = __webpack_require__(5545);
;// CONCATENATED MODULE: ./packages/cli/src/context/report.ts



const MOST_FILES_SHOWN = 40;
function describeContext(report) {
    const { files, callers, packets, budget, trend } = report;
    const fileLines = files.slice(0, MOST_FILES_SHOWN).map(({ included, path, reason, tests }) => {
        const tested = tests.length > 0 ? `; ${(0,words/* counted */.hS)(tests.length, 'test file')}` : '';
        return `  ${included.padEnd(8)}${path} (${reason}${tested})`;
    });
    if (files.length > MOST_FILES_SHOWN)
        fileLines.push(`  and ${files.length - MOST_FILES_SHOWN} more; --json lists all`);
    const packetLines = packets.map(({ reviewer, pass, tokens, path }) => `  ${`${reviewer}, ${pass}`.padEnd(24)}${(0,words/* counted */.hS)(tokens, 'token').padStart(14)}  ${shortPath(path)}`);
    const total = packets.length === 0
        ? 'No packets: no model would be asked about this change.'
        : `${(0,words/* counted */.hS)(budget.tokens, 'token')} in all, against ${(0,words/* counted */.hS)(budget.baseline_tokens, 'token')} for reading the files. Budget: ${(0,words/* counted */.hS)(budget.limit, 'token')} a packet.`;
    const paragraphs = [
        [`${report.mode}: ${(0,words/* counted */.hS)(files.length, 'file')}, ${(0,words/* counted */.hS)(callers.length, 'caller')}`, ...fileLines],
        [...packetLines, total, ...(trend ? [describeTrend(trend)] : [])],
        [...report.recommendations.map(({ reason }) => reason), ...report.notes],
    ];
    return paragraphs
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.map(printableLine).join('\n'))
        .join('\n\n');
}
/** Keeps the spaces that line up the columns. */
function printableLine(line) {
    return line.replace(/[^ ]+/g, markdown/* oneLine */.TN);
}
function shortPath(path) {
    const fromHere = (0,external_node_path_.relative)(process.cwd(), path);
    return fromHere.startsWith('..') ? path : fromHere;
}
function describeTrend(trend) {
    if (trend.status === 'insufficient-history')
        return 'Recorded. The next run with --record shows a trend.';
    const signed = (delta) => (delta > 0 ? `+${delta}` : `${delta}`);
    return `Since the last recorded run: ${signed(trend.token_delta)} tokens, ${signed(trend.percent_saved_delta)} points saved, ${signed(trend.violation_delta)} over budget.`;
}

// EXTERNAL MODULE: ./packages/cli/src/range-flags.ts
var range_flags = __webpack_require__(2861);
;// CONCATENATED MODULE: ./packages/cli/src/commands/context.ts





















const EXAMPLES = `
Examples:
  ironworks context                         the packets for uncommitted work, or else the last commit
  ironworks context --base main --json      files, callers and packets of this branch
  ironworks context --budget 8000           fail unless the change fits packets of 8,000 tokens
  ironworks context --warn-only --record    never fail, and compare with the last recorded run`;
const context_define = (command) => {
    (0,range_flags/* addRangeFlags */.a)(command)
        .description('write the packets that the reviewers would get, and check their size; calls no model')
        .option('--out <dir>', 'where to write them (default: .ironworks/context)')
        .option('--prompt-config <file>', 'read it in place of scripts/hammer/prompt_config.json')
        .option('--budget <tokens>', 'the most tokens in one packet (default: context_budget_tokens)', parseBudget)
        .option('--warn-only', 'exit with 0 even when a packet is over the budget')
        .option('--record', 'keep the sizes, and show the trend since earlier runs')
        .addHelpText('after', EXAMPLES)
        .action(showContext);
};
function parseBudget(value) {
    if (/^[1-9]\d{0,8}$/.test(value))
        return Number(value);
    throw new esm/* InvalidArgumentError */.Di('Give a whole number of tokens, such as 16000.');
}
async function showContext(options) {
    const git = await (0,repository/* openRepository */.h_)(options.root);
    const context = await context_gather(git, options);
    const { change, config } = context;
    const limit = options.budget ?? config.context_budget_tokens;
    const route = (0,route_route/* decideRoute */.k)({ files: change.files, routing: config.routing, mode: options.mode });
    const plans = new Map(route.reviewers.map((reviewer) => [reviewer, (0,passes/* planPasses */.j)(context, route, reviewer, { budget: limit })]));
    const folder = (0,local_folder/* prepareOutputFolder */.L1)(git.root, 'context', options.out);
    const packets = writePackets(folder, plans);
    const run = measure(packets, baselineTokens(context), limit);
    const status = run.violations === 0 ? 'pass' : options.warnOnly ? 'warn' : 'fail';
    const report = {
        base: change.range.base,
        head: change.range.head,
        mode: route.mode,
        ...filesAndCallers(context, [...plans.values()].flat()),
        packets,
        budget: { limit, status, ...run },
        recommendations: advise(packets, run, limit),
        trend: options.record ? trendOf(recordRun(folder, run), run) : undefined,
        notes: context.notes,
    };
    (0,command/* printResult */.R)(options, report, () => describeContext(report));
    if (status === 'fail') {
        throw new errors/* IronworksError */.ZN(`${(0,words/* counted */.hS)(run.violations, 'packet')} over the budget. Raise it, or pass --warn-only.`);
    }
}
async function context_gather(git, options) {
    const main = (0,repository/* defaultBranch */.OR)(git);
    const reading = Promise.all([(0,local_range/* localRange */.B)(git, options), main]).then(async ([range, branch]) => {
        const defaultRef = branch?.ref ?? null;
        return { defaultRef, change: await (0,read_change/* readChange */.pm)(git, range, defaultRef) };
    });
    const [{ change, defaultRef }, config, records] = await Promise.all([
        reading,
        readConfig(git.root, options.promptConfig),
        (0,local_store/* localSources */.Yk)(git, undefined, main).then((sources) => readRecords(new store/* RfdStore */.i(sources))),
    ]);
    return (0,gather/* gatherContext */.x)({ git, change, config, defaultRef, conventionsFrom: 'head', ...records });
}
/** The schema is loaded only for a config that exists, and then while git reads the change. */
async function readConfig(root, file) {
    if (file === undefined && (0,files/* readLocalConfig */.K9)(root, files/* PROMPT_CONFIG_PATH */.SI) === null)
        return PROMPT_DEFAULTS;
    const { localPromptConfig } = await Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(4155), __webpack_require__.e(4214)]).then(__webpack_require__.bind(__webpack_require__, 4214));
    return localPromptConfig(root, file);
}
/** Opens no RFD, and loads the reader of outcomes only where there are some. */
async function readRecords(store) {
    const [rfdNames, outcomes] = await Promise.all([store.names(), store.texts(names/* OUTCOMES_FILE */.Rr)]);
    if (outcomes.length === 0)
        return { rfdNames, dismissed: [] };
    const { recall } = await Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(5639)]).then(__webpack_require__.bind(__webpack_require__, 5639));
    const { dismissed } = await recall(store, {
        limit: 0,
        sealKey: process.env.IRONWORKS_SEAL_KEY || undefined,
    });
    return { rfdNames, dismissed };
}
function filesAndCallers(context, passes) {
    const testsOf = new Map(context.testGaps.map(({ path, tests }) => [path, tests]));
    const callers = context.analysis.symbols.flatMap((symbol) => symbol.callers.map(({ path, line, certainty }) => ({
        symbol: symbol.name,
        path,
        line,
        defined_in: symbol.path,
        certainty,
    })));
    return {
        files: (0,coverage/* fileCoverage */.h)(context.materials, passes).map(({ path, included, reason }) => ({
            path,
            tests: testsOf.get(path) ?? [],
            included,
            reason,
        })),
        // A prototype and its body, or a type and its constructor, are two symbols with the same callers.
        callers: [...new Map(callers.map((one) => [`${one.symbol} ${one.line} ${one.path}`, one])).values()],
    };
}


/***/ }),

/***/ 2861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ addRangeFlags)
/* harmony export */ });
/* harmony import */ var _ironworks_core_route_mode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2580);
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);


/** The flags that say which change a command is about, and how much review it gets. */
function addRangeFlags(command) {
    return command
        .option('--base <ref>', 'where the change starts')
        .option('--head <ref>', 'where it ends (default: uncommitted work, or else the last commit)')
        .option('--mode <mode>', 'skip, thin, full or deep, in place of the routed mode', parseMode);
}
function parseMode(text) {
    const mode = _ironworks_core_route_mode_js__WEBPACK_IMPORTED_MODULE_1__/* .MODES */ .F.find((each) => each === text || each === `${text}-mode`);
    if (mode === undefined)
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Expected skip, thin, full or deep.');
    return mode;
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

/***/ 9765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ localRange),
/* harmony export */   T: () => (/* binding */ localWork)
/* harmony export */ });
/* harmony import */ var _deepen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8129);
/* harmony import */ var _range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5883);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(340);



/** The range that `localRange` gives, and which of its files git does not track yet. */
async function localWork(git, { base, head }) {
    const work = head === undefined ? await (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_0__.snapshot)(git) : null;
    if (work === null)
        return { range: await (0,_range_js__WEBPACK_IMPORTED_MODULE_1__/* .explicitRange */ .I4)(git, { base, head: head ?? 'HEAD' }), untracked: [] };
    const { commit, parent, untracked } = work;
    if (base === undefined)
        return { range: { base: parent, head: commit, reason: 'Uncommitted work.' }, untracked };
    const range = await (0,_range_js__WEBPACK_IMPORTED_MODULE_1__/* .rangeFrom */ .A0)(git, await (0,_deepen_js__WEBPACK_IMPORTED_MODULE_2__/* .obtainCommit */ .LB)(git, base), commit);
    return { range: { ...range, reason: `${range.reason} Uncommitted work is included.` }, untracked };
}
/** With no head, the range ends at the working tree. With no base either, it is the uncommitted work or the last commit. */
async function localRange(git, refs) {
    return (await localWork(git, refs)).range;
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
/* harmony import */ var _ancestry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2681);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9076);
/* harmony import */ var _deepen_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8129);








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
    const records = (await listFiles(git, head)).filter(({ path }) => isOwnRecord(path));
    const reviewed = new Set(records.map(({ path }) => short(parseRfdName(basename(path))?.shortSha ?? '')));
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
    const base = await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeBase */ .wu)(git, given, head);
    if (base === given)
        return { base, head, reason: `From the given base, ${(0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h)(given)}.` };
    if (base === null)
        return { base, head, reason: `The whole history, since it shares none with ${(0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h)(given)}.` };
    return { base, head, reason: `From ${(0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h)(base)}, the merge base with the given base ${(0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h)(given)}.` };
}
/** The range between refs that a person gave. With no base, it is the head commit alone. */
async function explicitRange(git, refs) {
    const head = await (0,_deepen_js__WEBPACK_IMPORTED_MODULE_3__/* .obtainCommit */ .LB)(git, refs.head);
    if (refs.base !== undefined)
        return rangeFrom(git, await (0,_deepen_js__WEBPACK_IMPORTED_MODULE_3__/* .obtainCommit */ .LB)(git, refs.base), head);
    return { base: await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_1__/* .firstParent */ .v1)(git, head), head, reason: `The commit ${(0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h)(head)} alone.` };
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

/***/ 733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   B: () => (/* binding */ append)
/* harmony export */ });
function append(groups, key, value) {
    const group = groups.get(key);
    if (group)
        group.push(value);
    else
        groups.set(key, [value]);
}
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        append(groups, keyOf(item), item);
    return groups;
}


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
