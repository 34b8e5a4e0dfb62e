export const id = 7481;
export const ids = [7481];
export const modules = {

/***/ 7481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ review_define)
});

// EXTERNAL MODULE: ./packages/core/src/change/local-range.ts
var local_range = __webpack_require__(9765);
// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts
var read_change = __webpack_require__(6257);
// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/change/workspace.ts
var change_workspace = __webpack_require__(879);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/history/plan.ts + 1 modules
var history_plan = __webpack_require__(8260);
// EXTERNAL MODULE: ./packages/core/src/history/syntheses.ts
var syntheses = __webpack_require__(3568);
// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
;// CONCATENATED MODULE: ./packages/core/src/rfd/brought.ts


/** The names of the RFDs that a change adds or edits. They must not approve or excuse it. */
async function rfdsBroughtBy(git, { base, head }) {
    const from = base ?? (await (0,diff/* emptyTree */["in"])(git));
    const paths = await git.lines(['diff-tree', '-r', '--name-only', from, head, '--', `${names/* RFD_FOLDER */.WE}/`]);
    return new Set(paths.map((path) => path.slice(names/* RFD_FOLDER */.WE.length + 1)).filter(names/* parseRfdName */.TI));
}

// EXTERNAL MODULE: ./packages/core/src/synthesis/inputs-digest.ts
var inputs_digest = __webpack_require__(7068);
// EXTERNAL MODULE: ./packages/cli/src/agent-flags.ts + 11 modules
var agent_flags = __webpack_require__(2618);
// EXTERNAL MODULE: ./packages/cli/src/range-flags.ts
var range_flags = __webpack_require__(2861);
// EXTERNAL MODULE: ./packages/cli/src/review/checkout.ts + 1 modules
var review_checkout = __webpack_require__(8829);
// EXTERNAL MODULE: ./packages/cli/src/review/conclude.ts + 24 modules
var conclude = __webpack_require__(9820);
// EXTERNAL MODULE: ./packages/core/src/context/gather.ts + 1 modules
var gather = __webpack_require__(5255);
;// CONCATENATED MODULE: ./packages/core/src/review/earlier.ts
/** A reviewer's stored review of the very work that a plan calls for. A complete one need not be paid for again. */
function earlierReview(rfds, reviewer, { range, route }) {
    return rfds
        .flatMap(({ record, freeForm }) => (record.kind === 'review' && !freeForm ? [record] : []))
        .find((review) => review.reviewer === reviewer && review.range.base === range.base && review.mode === route.mode);
}

// EXTERNAL MODULE: ./packages/core/src/review/review.ts + 3 modules
var review = __webpack_require__(4048);
// EXTERNAL MODULE: ./packages/core/src/synthesis/agent-calls.ts
var agent_calls = __webpack_require__(9985);
;// CONCATENATED MODULE: ./packages/cli/src/review/run-reviewers.ts




/** Runs the rule checks, and then the routed reviewers side by side. */
async function runReviewers(input) {
    const { checkout, plan, change, agents, workspace, reporter, testEvidence } = input;
    if (plan.reusesAll || plan.route.mode === 'skip-mode')
        return { reviews: [] };
    const { git, branch, defaultRef, promptConfig, memory, store } = checkout;
    const { route, range } = plan;
    const stage = reporter.stage('context and rule checks');
    const context = await (0,gather/* gatherContext */.x)({
        git,
        change,
        config: promptConfig,
        defaultRef,
        conventionsFrom: 'head',
        rfdNames: await store.names(),
        dismissed: memory.dismissed,
        testEvidence,
    });
    stage.end(`${context.checks.length} found`);
    const stored = input.force ? [] : (await store.forCommit(range.head)).rfds;
    const reviews = route.reviewers.flatMap((reviewer) => {
        const agent = agents[agent_calls/* VENDORS */.cL[reviewer]];
        const earlier = earlierReview(stored, reviewer, plan);
        if (earlier?.status !== 'complete') {
            return agent
                ? [(0,review/* reviewChange */.rl)({ context, route, reviewer, agent, workspace, branch, earlier, reporter })]
                : [];
        }
        reporter.info(`${reviewer}: has reviewed this change already; --force reviews it again`);
        return [Promise.resolve(earlier)];
    });
    return { reviews: await Promise.all(reviews), checks: context.checks };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./packages/core/src/checks/redact.ts
var redact = __webpack_require__(1414);
;// CONCATENATED MODULE: ./packages/core/src/review/test-evidence.ts





/** Test runners print their failures and totals last. */
const EXCERPT_LINES = 40;
const EXCERPT_CHARACTERS = 3000;
/** Far more than the excerpt and any secret that reaches into it. */
const REDACTED_CHARACTERS = 1_000_000;
/** Reads the saved output of a test run on the commit `sha`. Reviewers cite it, and never run the suite. */
async function readTestEvidence(file, sha) {
    const output = await (0,promises_.readFile)(file, 'utf8').catch((error) => {
        throw new errors/* UsageError */.eb(`Could not read the test run ${file} (${(0,errors/* messageOf */.bD)(error)}). Save the output of the tests there first.`);
    });
    // Windows PowerShell saves UTF-16, whose NUL between the letters would hide a secret from redaction.
    const text = (0,external_node_util_.stripVTControlCharacters)(output.slice(-REDACTED_CHARACTERS).replaceAll('\0', ''));
    // Redaction comes before the cut, which could otherwise leave half a secret that no pattern knows.
    const lines = (0,redact.redact)(text).trimEnd().split(/\r?\n/);
    const excerpt = lines.slice(-EXCERPT_LINES).join('\n').slice(-EXCERPT_CHARACTERS);
    if (excerpt === '') {
        throw new errors/* UsageError */.eb(`The test run ${file} is empty. Save both stdout and stderr of the tests there.`);
    }
    return { name: (0,external_node_path_.basename)(file), sha, excerpt };
}

;// CONCATENATED MODULE: ./packages/cli/src/review/test-run.ts




/** What `--test-results` names. As an untracked file it would be reviewed itself, in place of the last commit. */
async function savedTestRun(file, root, { range, untracked }) {
    if (file === undefined)
        return undefined;
    const evidence = await readTestEvidence(file, range.head);
    if (untracked.length > 0 && untracked.includes((0,external_node_path_.relative)(root, (0,external_node_fs_.realpathSync)(file)))) {
        throw new errors/* UsageError */.eb(`${file} would count as uncommitted work. Save the test run outside the repository, or have git ignore it.`);
    }
    return evidence;
}

// EXTERNAL MODULE: ./packages/cli/src/terminal/interrupt.ts
var interrupt = __webpack_require__(108);
// EXTERNAL MODULE: ./packages/cli/src/terminal/reporter.ts
var terminal_reporter = __webpack_require__(5510);
;// CONCATENATED MODULE: ./packages/cli/src/commands/review.ts

















const EXAMPLES = `
Examples:
  ironworks review                      uncommitted work, or else the last commit
  ironworks review --base main          everything that this branch adds
  ironworks review --mode deep --force  a new, thorough review
  ironworks review --no-model --json    only the rule checks, for a script

hammer reviews with ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, and anvil with OPENAI_API_KEY.`;
const review_define = (command) => {
    (0,review_checkout/* addForgeFlags */.K)((0,range_flags/* addRangeFlags */.a)(command))
        .description('review a change: route it, run hammer and anvil, and rank what they find')
        .option('--force', 'review again what has been reviewed before')
        .option('--test-results <file>', 'a saved run of the tests, for the reviewers to cite')
        .addHelpText('after', EXAMPLES)
        .action((options) => (0,interrupt/* interruptible */.I)((signal) => review_review(options, signal)));
};
async function review_review(options, signal) {
    const git = await (0,repository/* openRepository */.h_)(options.root);
    const work = await (0,local_range/* localWork */.T)(git, options);
    const { range } = work;
    const testEvidence = await savedTestRun(options.testResults, git.root, work);
    const checkout = await (0,review_checkout/* openCheckout */.H)(git, options, await rfdsBroughtBy(git, range));
    const { defaultRef, promptConfig, memory } = checkout;
    const reporter = new terminal_reporter/* TerminalReporter */.s();
    const agents = (0,agent_flags/* agentsFor */.m)(options, reporter, signal);
    const force = options.force ?? false;
    const plan = await (0,history_plan/* planReview */.K)({
        ...checkout,
        range,
        config: promptConfig,
        unavailable: unavailableReviewers(agents, options),
        noisyClasses: memory.noisyClasses,
        mode: options.mode,
        ci: false,
        force,
    });
    reporter.info(`${plan.range.reason} Route: ${plan.route.mode}. ${plan.route.reasons.join(' ')}`);
    const change = await (0,read_change/* readChange */.pm)(git, plan.range, defaultRef);
    const workspace = new change_workspace/* Workspace */.a(git, plan.range.head);
    const shared = { plan, change, agents, workspace, reporter, testEvidence };
    try {
        const { reviews, checks } = await runReviewers({ ...shared, checkout, force });
        signal.throwIfAborted();
        // Saved before forge starts, so that what was paid for outlives a failure there.
        const reviewRfds = await (0,conclude/* save */.UN)(reviews, checkout, options, reporter);
        const record = (testEvidence ? undefined : unchangedSynthesis(reviews, memory)) ??
            (await (0,conclude/* forge */.c9)(checkout, { ...shared, reviews, checks, notes: [] }));
        signal.throwIfAborted();
        const rfds = [...reviewRfds, ...(await (0,conclude/* save */.UN)([record], checkout, options, reporter))];
        reporter.close();
        await (0,conclude/* present */.Eb)(record, rfds, git.root, options);
        failIfUnfinished(record);
    }
    finally {
        reporter.close();
        await workspace.dispose();
    }
}
/** The synthesis of these very reviews, unless a person has ruled on a finding since. */
function unchangedSynthesis(reviews, { rfds, decisions }) {
    const isCurrent = (record) => (0,inputs_digest/* isSettled */.I)(record, reviews) && decisions.every(({ at }) => Date.parse(at) < Date.parse(record.recordedAt));
    return reviews.length === 0 ? undefined : (0,syntheses/* synthesesOf */.K)(rfds).find(isCurrent);
}
function unavailableReviewers({ claude, codex }, options) {
    const because = (howToAdd) => options.model === false ? '--no-model was given.' : `It has no credential. ${howToAdd}`;
    return {
        ...(!claude && {
            hammer: because('Set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, or pass --login claude.'),
        }),
        ...(!codex && { anvil: because('Set OPENAI_API_KEY, or pass --login codex.') }),
    };
}
/** Findings are a result, and exit with 0. A reviewer that did not finish is a failure. */
function failIfUnfinished({ reviews }) {
    const unfinished = reviews.filter(({ status }) => status === 'failed' || status === 'incomplete');
    if (unfinished.length === 0)
        return;
    throw new errors/* IronworksError */.ZN(unfinished.map(({ reviewer, reason }) => `${reviewer} did not finish: ${reason}`).join('\n'));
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

/***/ 8260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ planReview)
});

// EXTERNAL MODULE: ./packages/core/src/change/ancestry.ts
var ancestry = __webpack_require__(2681);
// EXTERNAL MODULE: ./packages/core/src/change/change.ts
var change = __webpack_require__(9076);
// EXTERNAL MODULE: ./packages/core/src/change/digests.ts
var digests = __webpack_require__(1363);
// EXTERNAL MODULE: ./packages/core/src/change/git.ts + 1 modules
var change_git = __webpack_require__(2543);
// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts
var read_change = __webpack_require__(6257);
// EXTERNAL MODULE: ./packages/core/src/route/mode.ts
var route_mode = __webpack_require__(2580);
// EXTERNAL MODULE: ./packages/core/src/route/route.ts
var route_route = __webpack_require__(8294);
;// CONCATENATED MODULE: ./packages/core/src/history/reuse.ts
/**
 * The complete reviews that stand in for a push, or for its first commits. A review saw only the sum of its
 * commits, so it counts only when all of them are here.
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
    const { records, covered, whole } = coverPrefix(patches, complete);
    if (records.length === 0)
        return null;
    const firstUncovered = commits.findIndex(({ patch }) => patch !== null && !covered.has(patch));
    return { records, commits: whole ? commits.length : firstUncovered };
}
function coverPrefix(patches, complete) {
    const present = new Set(patches);
    const byPatch = new Map();
    const widestLast = complete
        .filter(({ coverage }) => coverage.patches.every((patch) => present.has(patch)))
        .sort((a, b) => a.coverage.patches.length - b.coverage.patches.length || a.recordedAt.localeCompare(b.recordedAt));
    for (const record of widestLast)
        for (const patch of record.coverage.patches)
            byPatch.set(patch, record);
    const gap = patches.findIndex((patch) => !byPatch.has(patch));
    const prefix = gap === -1 ? patches : patches.slice(0, gap);
    const records = [...new Set(prefix.flatMap((patch) => byPatch.get(patch) ?? []))];
    return { records, covered: new Set(prefix), whole: gap === -1 && patches.length > 0 };
}

// EXTERNAL MODULE: ./packages/core/src/history/syntheses.ts
var syntheses = __webpack_require__(3568);
;// CONCATENATED MODULE: ./packages/core/src/history/plan.ts









/** How many of the newest syntheses can stand in for a new review. */
const REUSE_WINDOW = 500;
/** Decides who reviews what. The route action, both reviewers and forge all come to the same plan. */
async function planReview(input) {
    const { git, range, defaultRef, config, unavailable, ci, mode, noisyClasses } = input;
    const routeOf = (files) => (0,route_route/* decideRoute */.k)({ files, routing: config.routing, mode, ci, unavailable, noisyClasses });
    const files = await (0,read_change/* readFileStats */.Gp)(git, range, defaultRef);
    const route = routeOf(files);
    const plan = {
        pushed: range,
        range,
        route,
        reused: [],
        reusesAll: false,
        unavailable,
        empty: files.length === 0,
    };
    if (input.force || mode !== undefined || route.mode === 'skip-mode')
        return plan;
    const reuse = await reusableReviews(input).catch((error) => {
        // Whoever reads the change reports that.
        if (error instanceof change_git/* LimitError */.oC)
            return null;
        throw error;
    });
    if (reuse === null)
        return plan;
    const { reused, restFrom } = reuse;
    const heads = reused.map((record) => (0,change/* short */.h)(record.range.head)).join(', ');
    if (restFrom === null) {
        const reason = `The same code was fully reviewed at ${heads}, so those reviews are reused.`;
        const skipped = route_mode/* REVIEWERS */.T.map((reviewer) => ({ reviewer, reason }));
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
    return { ...plan, reused, range: rest, route: routeOf(await (0,read_change/* readFileStats */.Gp)(git, rest, defaultRef)) };
}
async function reusableReviews({ git, range, branch, defaultRef, store, }) {
    const complete = (await (0,syntheses/* newestSyntheses */.B)(store, REUSE_WINDOW)).filter(({ status }) => status === 'complete');
    const own = complete.find((record) => record.range.head === range.head && record.branch === branch);
    // A synthesis that reused a review of its own commit has taken that review's file name.
    if (own?.reused.includes(range.head) && own.range.base === range.base)
        return { reused: [own], restFrom: null };
    const others = complete.filter((record) => record !== own || record.range.base !== range.base);
    if (others.length === 0)
        return null;
    const [commits, wholePatch] = await Promise.all([
        (0,digests/* patchDigests */.E_)(git, range, defaultRef),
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

/***/ 4048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rl: () => (/* binding */ reviewChange)
});

// UNUSED EXPORTS: unreadRecord, unreviewedRecord

// EXTERNAL MODULE: ./packages/core/src/agents/usage.ts
var agents_usage = __webpack_require__(2083);
// EXTERNAL MODULE: ./packages/core/src/context/quoting.ts
var quoting = __webpack_require__(1058);
// EXTERNAL MODULE: ./packages/core/src/review/coverage.ts
var coverage = __webpack_require__(6374);
// EXTERNAL MODULE: ./packages/core/src/review/finding.ts
var finding = __webpack_require__(8619);
// EXTERNAL MODULE: ./packages/core/src/review/findings.ts
var review_findings = __webpack_require__(8698);
// EXTERNAL MODULE: ./packages/core/src/review/passes.ts + 7 modules
var review_passes = __webpack_require__(1607);
// EXTERNAL MODULE: ./packages/core/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(9783);
// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./packages/core/src/review/answer.ts


/**
 * What a reviewer answers. Strict mode wants every key present, so the optional ones are nullable.
 * The brief explains the keys, and code bounds their lengths: a wordy answer is shortened, not refused.
 */
const answerSchema = schemas/* strictObject */.rej({
    finished: schemas/* boolean */.zMY(),
    not_reviewed: schemas/* array */.YOg(schemas/* string */.YjP()),
    summary: schemas/* string */.YjP(),
    findings: schemas/* array */.YOg(schemas/* strictObject */.rej({
        severity: schemas/* enum */.k5n(finding/* SEVERITIES */.oC),
        class: schemas/* enum */.k5n(finding/* FINDING_CLASSES */.L1),
        title: schemas/* string */.YjP(),
        path: schemas/* string */.YjP().nullable(),
        line: schemas/* number */.aig().nullable(),
        quote: schemas/* string */.YjP(),
        failure: schemas/* string */.YjP(),
        fix: schemas/* string */.YjP(),
        suggestion: schemas/* string */.YjP().nullable(),
    })),
});

;// CONCATENATED MODULE: ./packages/core/src/review/unread.ts
/** The reviewer as subject, named or left out. "Users cannot read the files" is a finding, not an admission. */
const I = String.raw `(?:^|[.;:!?]\s+|\b(?:I|we)(?:'m)? )`;
const CANNOT = "(?:could ?n[o']t|can ?not|can't|(?:was |am |were )?(?:unable|not able) to|wasn't able to|failed to)";
const DID_NOT = "did ?n[o']t";
const READ = '(?:read|access|open|load|retrieve|fetch|obtain|inspect|review|examine)';
const INPUT = '(?:diff|patch|packet)';
const THE = '(?:the |this |these |any (?:of the )?)?(?:(?:full|whole|entire|actual|changed|provided|git|source) )?';
const THE_CHANGE = String.raw `${THE}(?:${INPUT}|changes?|commits?|files|code|repo|repository|anything)\b`;
/** "I could not see any code that…" is about what the reviewer did read. */
const SEE_THE_CHANGE = String.raw `(?:see|view|find) (?:the|this) (?:${INPUT}|changes?|changed files)\b`;
const ADMISSIONS = [
    `${I}(?:${CANNOT}|${DID_NOT}) (?:fully |actually )?(?:${READ} ${THE_CHANGE}|${SEE_THE_CHANGE})`,
    String.raw `${I}(?:${CANNOT}|${DID_NOT}) (?:finish|complete)(?: (?:the |this |my )?review|\s*(?:[.;,]|$))`,
    `${I}(?:(?:have |had )?no|(?:do|did) ?n[o']t have) access to ${THE_CHANGE}`,
    `${I}(?:the )?${INPUT} (?:could ?n[o']t|cannot) be (?:read|accessed|opened|loaded|retrieved)`,
    `${I}(?:the )?${INPUT} (?:was|is) (?:unavailable|unreadable|inaccessible|not (?:available|provided|readable))`,
    `${I}no (?:${INPUT}|code) (?:was|is) (?:provided|available|given)`,
].map((pattern) => new RegExp(pattern, 'im'));
/** Agents have been seen to say that they could not read the diff, and then that they found no issues. */
function admitsNotReading(summary) {
    const plain = summary.replaceAll('’', "'");
    return ADMISSIONS.some((admission) => admission.test(plain));
}

;// CONCATENATED MODULE: ./packages/core/src/review/run-passes.ts






const PASSES_AT_ONCE = 3;
/** Every later task would fail in the same way. An agent whose cap is spent refuses them by itself. */
const LASTING_FAILURES = ['credential', 'quota', 'sandbox'];
/** So many failures in a row are an outage, whatever their kind. */
const MOST_FAILURES_IN_A_ROW = 4;
/** Starts the passes in their order, a few at a time. */
function runPasses(runner, passes) {
    const { agent, reviewer, reporter, route, workspace } = runner;
    let lastingFailure = null;
    let failuresInARow = 0;
    const run = async (pass) => {
        const nothing = { pass, answer: null, undone: pass.work };
        if (lastingFailure !== null)
            return { ...nothing, problem: lastingFailure, usage: agents_usage/* NO_USAGE */.y, notes: [] };
        const stage = reporter.stage(pass.name === 'files' ? reviewer : `${reviewer} (${pass.name})`);
        const result = await agent.ask({
            instructions: pass.instructions,
            prompt: pass.packet.text,
            schema: answerSchema,
            workspace: { path: await workspace.path(), access: 'read' },
            effort: route.mode === 'deep-mode' ? 'high' : undefined,
        });
        const { usage, notes } = result;
        if (!result.ok) {
            const { kind, message } = result.failure;
            if (++failuresInARow >= MOST_FAILURES_IN_A_ROW || LASTING_FAILURES.includes(kind))
                lastingFailure ??= message;
            stage.end('failed', usage);
            return { ...nothing, problem: message, usage, notes };
        }
        failuresInARow = 0;
        const { answer } = result;
        const undone = undoneWork(runner.context, pass, answer);
        const count = (0,words/* counted */.hS)(answer.findings.length, 'finding');
        stage.end(undone.length > 0 ? `${count}, not finished` : count, usage);
        const problem = undone.length > 0 ? 'The reviewer said that it could not review everything it was given.' : '';
        return { pass, answer, undone, problem, usage, notes };
    };
    const limit = (0,p_limit/* default */.A)(PASSES_AT_ONCE);
    return Promise.all(passes.map((pass) => limit(run, pass)));
}
/** Where an answer is unclear about what it left out, none of the pass counts as done. */
function undoneWork(context, pass, answer) {
    if (admitsNotReading(answer.summary))
        return pass.work;
    const named = answer.not_reviewed.length > 0 ? answer.not_reviewed.map((0,review_findings/* pathResolver */.cd)(context)) : [];
    if (named.includes(null))
        return pass.work;
    const left = pass.work.filter(({ file }) => file !== null && named.includes(file.path));
    return answer.finished || left.length > 0 ? left : pass.work;
}

// EXTERNAL MODULE: ./packages/core/src/review/verdict.ts
var verdict = __webpack_require__(787);
;// CONCATENATED MODULE: ./packages/core/src/review/review.ts








/** One reviewer's review of a change. An agent's failure is a status, never an exception. */
async function reviewChange(request) {
    const { context, route, reviewer } = request;
    const earlier = resumable(request);
    const passes = (0,review_passes/* planPasses */.j)(context, route, reviewer, { finished: new Set(earlier?.finishedWork) });
    const unreadable = context.materials.filter(({ omission }) => omission?.needs === 'unreadable');
    if (passes.length === 0 && unreadable.length === 0 && !earlier) {
        const reason = 'No model was asked: only lockfiles, binaries, generated files or bulk data changed.';
        return unreviewedRecord({ ...request, status: 'skipped', reason });
    }
    const started = performance.now();
    const results = await runPasses(request, passes);
    // Passes overlap, so the sum of their times would overstate the wait.
    const usage = {
        ...(0,agents_usage/* totalUsage */.G)(results.map((each) => each.usage)),
        seconds: (performance.now() - started) / 1000,
    };
    const placed = await Promise.all(results.map(({ answer }) => (0,review_findings/* placeFindings */.ky)(context, answer?.findings ?? [])));
    const findings = (0,review_findings/* mergePasses */.Gv)([earlier?.findings ?? [], ...placed])
        .toSorted(finding/* bySeverity */.Np)
        .map((finding, index) => ({ ...finding, sources: [{ reviewer, number: index + 1 }] }));
    const undone = new Map(results.flatMap((result) => result.undone.map(({ key }) => [key, whyUnseen(result)])));
    const allFailed = results.length > 0 && results.every(({ answer }) => answer === null) && !earlier;
    const status = allFailed ? 'failed' : undone.size > 0 || unreadable.length > 0 ? 'incomplete' : 'complete';
    const done = passes.flatMap(({ work }) => work.map(({ key }) => key)).filter((key) => !undone.has(key));
    return toRecord(request, {
        status,
        summary: summarize(results, earlier),
        notes: [
            ...problemNotes(results),
            ...unreadable.map(({ path }) => `No model can read ${path}: its content is binary. Save it as UTF-8 text.`),
            ...(earlier ? ['This run reviewed only what an earlier one had left, and keeps its findings.'] : []),
            ...new Set(results.flatMap(({ notes }) => notes)),
            ...trimNotes(results),
        ],
        usage: earlier ? (0,agents_usage/* totalUsage */.G)([earlier.usage, usage]) : usage,
        findings,
        files: (0,coverage/* fileCoverage */.h)(context.materials, passes, undone, earlier?.files),
        ...(status === 'incomplete' && { finishedWork: [...(earlier?.finishedWork ?? []), ...done] }),
    });
}
/** The record of a review that no model took part in. It still holds the rule checks. */
function unreviewedRecord(request) {
    const { context, route, status, reason } = request;
    return toRecord(request, {
        status,
        summary: NO_SUMMARY,
        notes: [reason],
        usage: agents_usage/* NO_USAGE */.y,
        findings: [],
        files: context.materials.map((file) => (0,coverage/* notReviewed */.v)(file, 'no model was asked', route.mode !== 'skip-mode')),
    });
}
/** The record of a review that failed before the change was read, so that no rule ran either. */
function unreadRecord(request) {
    const { change, reason } = request;
    return toRecord({ ...request, context: { change, checks: [], testGaps: [], notes: [] } }, {
        status: 'failed',
        summary: NO_SUMMARY,
        notes: [reason],
        usage: NO_USAGE,
        findings: [],
        files: change.files.map(({ path }) => ({
            path,
            included: 'omitted',
            reason: 'not read',
            unseen: true,
        })),
    });
}
const NO_SUMMARY = 'No model reviewed this change.';
/** Only the same review can be taken up again, and only when its findings can be read. */
function resumable({ earlier, context, route, reviewer }) {
    if (earlier?.status !== 'incomplete' || !earlier.finishedWork)
        return undefined;
    const { base, head } = context.change.range;
    const isSame = earlier.reviewer === reviewer &&
        earlier.mode === route.mode &&
        earlier.range.base === base &&
        earlier.range.head === head;
    return isSame && !earlier.findings.some(({ sealed }) => sealed) ? earlier : undefined;
}
function toRecord({ context, route, reviewer, branch }, outcome) {
    const { change, checks, testGaps, testEvidence } = context;
    const head = change.commits.find(({ sha }) => sha === change.range.head) ?? change.commits.at(-1);
    return {
        kind: 'review',
        reviewer,
        range: change.range,
        branch,
        date: change.date,
        recordedAt: new Date().toISOString(),
        subject: (0,review_findings/* modelText */.ZW)(head?.message.split('\n', 1)[0] ?? '', 200),
        commits: change.commits.length,
        mode: route.mode,
        routeReasons: route.reasons,
        ...outcome,
        verdict: (0,verdict/* decideVerdict */.AU)([...outcome.findings, ...checks], outcome.status),
        notes: [...outcome.notes, ...context.notes],
        checks,
        testGaps,
        ...(testEvidence && { testEvidence }),
    };
}
function whyUnseen({ answer }) {
    return answer === null ? 'its pass failed or was not started' : 'the reviewer did not finish it';
}
/** The pass that saw the most speaks for the change, and each specialist adds its own word. */
function summarize(results, earlier) {
    const answered = results.filter(({ answer }) => answer?.summary.trim());
    const finishedFirst = answered.toSorted((a, b) => Number(a.undone.length > 0) - Number(b.undone.length > 0));
    const from = (kind, label = '') => {
        const answer = finishedFirst.find(({ pass }) => pass.kind === kind)?.answer;
        return answer ? label + (0,review_findings/* modelText */.ZW)(answer.summary) : undefined;
    };
    const main = from('whole-change') ?? from('files') ?? earlier?.summary;
    const parts = [main, from('security', 'Security pass: '), from('data', 'Data pass: ')].filter(Boolean);
    return parts.length > 0 || results.some(({ answer }) => answer) ? parts.join('\n\n') : NO_SUMMARY;
}
/** One note for each cause, however many passes it stopped. */
function problemNotes(results) {
    const causes = new Set(results.map(({ problem }) => problem).filter(Boolean));
    return [...causes].map((cause) => {
        const names = results.filter(({ problem }) => problem === cause).map(({ pass }) => pass.name);
        return names.length === results.length ? cause : `${cause} Passes not finished: ${(0,quoting/* someOf */.yU)(names, 6)}.`;
    });
}
function trimNotes(results) {
    const kinds = new Set(results.flatMap(({ pass, answer }) => (answer ? pass.packet.trimmed : [])));
    return kinds.size > 0
        ? [`Context was trimmed to fit context_budget_tokens: ${[...kinds].join(', ')}.`]
        : [];
}


/***/ })

};
