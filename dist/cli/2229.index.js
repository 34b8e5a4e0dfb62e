export const id = 2229;
export const ids = [2229];
export const modules = {

/***/ 2229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ synthesize_define)
});

// EXTERNAL MODULE: ./packages/core/src/change/change.ts
var change_change = __webpack_require__(9076);
// EXTERNAL MODULE: ./packages/core/src/change/range.ts
var range = __webpack_require__(5883);
// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts
var read_change = __webpack_require__(6257);
// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/route/mode.ts
var mode = __webpack_require__(2580);
;// CONCATENATED MODULE: ./packages/core/src/change/skip-tokens.ts

const STAGES = [...mode/* REVIEWERS */.T, 'forge'];
/**
 * Where a squash merge starts to list old commits: git's heading, or the bullets that GitHub puts
 * under a subject that ends in the pull request's number.
 */
function ownText(message) {
    const [subject = '', ...body] = message.split(/\r?\n/);
    if (subject.startsWith('Squashed commit of the following'))
        return '';
    const fromGitHub = /\(#\d+\)/.test(subject);
    const listStart = body.findIndex((line) => line.startsWith('Squashed commit of the following') || (fromGitHub && line.startsWith('* ')));
    const own = listStart < 0 ? body : body.slice(0, listStart);
    // The subject of a squash can be edited, but its list keeps the bullets.
    return [subject, ...own.filter((line) => !line.startsWith('* '))].join('\n');
}
/** The stages that a commit message asks to skip. */
function skipTokens(message) {
    const text = ownText(message).toLowerCase();
    return new Set(STAGES.filter((stage) => text.includes(`[skip-${stage}]`)));
}
async function tokensAt(git, commit) {
    return skipTokens(await git.text(['log', '--max-count=1', '--format=%B', commit, '--']));
}
function skippedByToken(stage) {
    return `The commit message says [skip-${stage}].`;
}

// EXTERNAL MODULE: ./packages/core/src/change/workspace.ts
var change_workspace = __webpack_require__(879);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/history/plan.ts + 1 modules
var history_plan = __webpack_require__(8260);
// EXTERNAL MODULE: ./packages/core/src/history/syntheses.ts
var syntheses = __webpack_require__(3568);
;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/resolve.ts
/**
 * Fits a free-form review to the change that it is about. It lists no files, so a finished one has seen them all.
 * It may name a file by its place on a runner or by its last parts, where matching and scores need the whole path.
 */
function fittedToChange(review, changed, allFiles) {
    const known = new Set(allFiles);
    const resolved = (finding) => {
        const { path } = finding;
        if (path === null || known.has(path))
            return finding;
        const parts = path.split('/');
        const tail = parts.map((_, from) => parts.slice(from).join('/')).find((each) => known.has(each));
        if (path.startsWith('/'))
            return { ...finding, path: tail ?? path };
        const [only = path, second] = changed.filter((file) => file.endsWith(`/${path}`));
        return second === undefined ? { ...finding, path: only } : finding;
    };
    const unseen = review.status !== 'complete';
    return {
        ...review,
        findings: review.findings.map(resolved),
        files: changed.map((path) => ({ path, included: 'hunks', reason: '', unseen })),
    };
}

// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 2 modules
var rfd_store = __webpack_require__(1684);
// EXTERNAL MODULE: ./packages/cli/src/agent-flags.ts + 11 modules
var agent_flags = __webpack_require__(2618);
// EXTERNAL MODULE: ./packages/cli/src/review/checkout.ts + 1 modules
var review_checkout = __webpack_require__(8829);
// EXTERNAL MODULE: ./packages/cli/src/review/conclude.ts + 24 modules
var conclude = __webpack_require__(9820);
// EXTERNAL MODULE: ./packages/cli/src/terminal/interrupt.ts
var interrupt = __webpack_require__(108);
// EXTERNAL MODULE: ./packages/cli/src/terminal/reporter.ts
var terminal_reporter = __webpack_require__(5510);
;// CONCATENATED MODULE: ./packages/cli/src/commands/synthesize.ts


















const EXAMPLES = `
Examples:
  ironworks synthesize --sha HEAD
  ironworks synthesize --sha 1a2b3c4 --history ../store --history ../firmware --no-model`;
const synthesize_define = (command) => {
    (0,review_checkout/* addForgeFlags */.K)(command.requiredOption('--sha <ref>', 'the reviewed commit'))
        .description("run forge alone, on a commit's review RFDs")
        .addHelpText('after', EXAMPLES)
        .action((options) => (0,interrupt/* interruptible */.I)((signal) => synthesizeCommit(options, signal)));
};
async function synthesizeCommit(options, signal) {
    const git = await (0,repository/* openRepository */.h_)(options.root);
    const sha = await (0,repository/* resolveCommit */.WL)(git, options.sha);
    const checkout = await (0,review_checkout/* openCheckout */.H)(git, options);
    const { store, defaultRef } = checkout;
    const { rfds, damaged } = await store.forCommit(sha);
    const notes = (0,rfd_store/* damageNotes */.$)(damaged);
    const stored = mode/* REVIEWERS */.T.flatMap((reviewer) => reviewBy(reviewer, rfds) ?? []);
    if (stored.length === 0) {
        const advice = `Run \`ironworks review --head ${(0,change_change/* short */.h)(sha)}\` with a key, or fetch the branch that holds its RFDs.`;
        throw new errors/* IronworksError */.ZN([`There is no review RFD for ${(0,change_change/* short */.h)(sha)}. ${advice}`, ...notes].join('\n'));
    }
    const plan = await planOf(sha, { rfds, damaged }, checkout);
    const change = await (0,read_change/* readChange */.pm)(git, plan.range, defaultRef);
    const changed = change.files.map(({ path }) => path);
    const files = stored.some(({ freeForm }) => freeForm)
        ? (await (0,repository/* listFiles */.CS)(git, sha)).map(({ path }) => path)
        : [];
    const reviews = stored.map(({ record, freeForm }) => freeForm ? fittedToChange(record, changed, files) : record);
    const reporter = new terminal_reporter/* TerminalReporter */.s();
    const agents = (0,agent_flags/* agentsFor */.m)(options, reporter, signal);
    const workspace = new change_workspace/* Workspace */.a(git, sha);
    try {
        const branch = reviews[0]?.branch ?? checkout.branch;
        const record = await (0,conclude/* forge */.c9)({ ...checkout, branch }, { plan, change, reviews, agents, workspace, notes, reporter });
        signal.throwIfAborted();
        const written = await (0,conclude/* save */.UN)([record], checkout, options, reporter);
        reporter.close();
        await (0,conclude/* present */.Eb)(record, written, git.root, options);
    }
    finally {
        reporter.close();
        await workspace.dispose();
    }
}
/** Ironworks' own review where a free-form one of the same commit lies beside it. */
function reviewBy(reviewer, rfds) {
    return rfds
        .toSorted((a, b) => Number(a.freeForm) - Number(b.freeForm))
        .find((rfd) => rfd.record.kind === 'review' && rfd.record.reviewer === reviewer);
}
/** The plan that the reviewers worked to, as far as the stored RFDs tell it. */
async function planOf(sha, { rfds, damaged }, checkout) {
    const review = rfds.find(({ record, freeForm }) => record.kind === 'review' && !freeForm)?.record;
    const skipped = (0,syntheses/* synthesesOf */.K)(rfds)[0]?.reviews.filter(({ status, rfd }) => status === 'skipped' && rfd === null);
    const tokens = await tokensAt(checkout.git, sha);
    const excused = mode/* REVIEWERS */.T.filter((reviewer) => tokens.has(reviewer) && !reviewBy(reviewer, rfds));
    const plan = await (0,history_plan/* planReview */.K)({
        ...checkout,
        range: review?.range ?? (await (0,range/* explicitRange */.I4)(checkout.git, { head: sha })),
        config: checkout.promptConfig,
        unavailable: Object.fromEntries([
            ...(skipped ?? []).map(({ reviewer, reason }) => [reviewer, reason]),
            ...excused.map((reviewer) => [reviewer, skippedByToken(reviewer)]),
        ]),
        noisyClasses: checkout.memory.noisyClasses,
        mode: review?.mode,
        ci: false,
        force: true,
    });
    // A review that cannot be read may hold a blocker, whether or not the route called for it.
    const unread = damaged.map(({ name }) => (0,names/* parseRfdName */.TI)(name)?.author);
    const reviewers = mode/* REVIEWERS */.T.filter((name) => plan.route.reviewers.includes(name) || unread.includes(name));
    return {
        ...plan,
        route: { ...plan.route, reviewers, reasons: review?.routeReasons ?? plan.route.reasons },
    };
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


/***/ })

};
