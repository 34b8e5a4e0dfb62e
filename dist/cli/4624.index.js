export const id = 4624;
export const ids = [4624];
export const modules = {

/***/ 4624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/change/code-digest.ts
var code_digest = __webpack_require__(4882);
// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/change/scope.ts
var scope = __webpack_require__(9266);
// EXTERNAL MODULE: ./packages/core/src/history/acceptances.ts
var history_acceptances = __webpack_require__(3450);
// EXTERNAL MODULE: ./packages/core/src/change/change.ts
var change = __webpack_require__(9076);
// EXTERNAL MODULE: ./packages/core/src/review/verdict.ts
var verdict = __webpack_require__(787);
// EXTERNAL MODULE: ./packages/core/src/history/lineage.ts
var history_lineage = __webpack_require__(3655);
// EXTERNAL MODULE: ./packages/core/src/history/review-chain.ts
var review_chain = __webpack_require__(7444);
;// CONCATENATED MODULE: ./packages/core/src/history/branch-coverage.ts




function branchCoverage(input) {
    const { chain, gap: newest } = followReviews(input);
    const gaps = [];
    // A revert can lead back to a gap that is known.
    for (let gap = newest; gap && !gaps.some(({ head }) => head === gap?.end);) {
        gaps.push(rangeOf(gap));
        gap = followReviews({ ...input, head: gap.start }).gap;
    }
    const covering = chain.records.find(({ status }) => status === 'complete') ??
        input.records.find(({ coverage, verdict }) => coverage.code === chain.start.code && verdict === 'APPROVE');
    return { reviews: chain.records, gaps, covering };
}
/** The best way back from the head, and the gap at which it ends. */
function followReviews(input) {
    const { head, fork, lineage, records, acceptances } = input;
    const { commits, own } = lineage;
    const shared = new Set(own === null ? [] : commits.filter((sha) => !own.has(sha)));
    const needsNoReview = ({ code, commit }) => commit === null ||
        shared.has(commit) ||
        code === fork?.code ||
        (0,history_acceptances/* acceptanceOf */.B)(acceptances, code) !== undefined;
    const gapOf = (chain) => (needsNoReview(chain.start) ? null : gapBefore(chain, input));
    const chains = (0,review_chain/* chainsFrom */.D)(head, records, needsNoReview);
    const chain = chains.find((each) => gapOf(each) === null) ?? chains[0] ?? { records: [], start: head };
    return { chain, gap: gapOf(chain) };
}
function gapBefore(chain, input) {
    const end = oldestCommitOf(chain, input);
    if (end === undefined || !input.lineage.commits.includes(end))
        return null;
    const start = startBefore(end, input);
    return start === undefined || start.code === chain.start.code ? null : { start, end };
}
function rangeOf({ start: { commit: base }, end }) {
    const from = base === null ? 'the first commit' : (0,change/* short */.h)(base);
    return {
        base,
        head: end,
        reason: `No complete review covers the changes from ${from} to ${(0,change/* short */.h)(end)}.`,
    };
}
/**
 * The last commit of this branch that the reviews lead back to. They may go on through commits that a squash
 * replaced, and this one then holds whatever came before those. Undefined where they outrun the lineage.
 */
function oldestCommitOf({ records }, { head, lineage: { commits } }) {
    const isAncestor = (sha) => sha !== null && commits.includes(sha);
    const last = records.findLastIndex(({ range }) => isAncestor(range.base));
    if (records.slice(last + 1).some(({ range }) => isAncestor(range.head)))
        return undefined;
    return records[last]?.range.base ?? head.commit ?? undefined;
}
/** Where the unreviewed commits up to `end` begin. What the default branch held before its first review is none. */
function startBefore(end, input) {
    const { fork, lineage, horizon, acceptances } = input;
    const records = input.records.filter(review_chain/* changesCode */.T);
    const byHead = new Map(records.map((record) => [record.range.head, record]));
    const byBase = new Map(records.map((record) => [record.range.base, record]));
    const ancestry = (0,history_lineage/* ancestryOf */.Rq)(end, lineage);
    const behind = lineage.commits
        .slice(lineage.commits.indexOf(end), horizon)
        .filter((sha) => ancestry.has(sha) && (lineage.own?.has(sha) ?? true));
    for (const commit of behind.slice(1)) {
        const record = byHead.get(commit);
        const settled = record?.status === 'complete' ? record.coverage : acceptances.find(({ sha }) => sha === commit);
        if (settled)
            return { commit, code: settled.code };
    }
    if (lineage.own !== null)
        return fork ?? { commit: null, code: null };
    // Reviews of uncommitted work belong to no commit, but show that reviewing had begun at their base.
    const first = behind.flatMap((sha) => byHead.get(sha) ?? []).at(-1) ??
        behind.slice(1).flatMap((sha) => byBase.get(sha) ?? [])[0];
    return first && { commit: first.range.base, code: first.coverage.baseCode };
}

// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var rfd_names = __webpack_require__(4202);
;// CONCATENATED MODULE: ./packages/core/src/history/commit-paths.ts

/** Makes `git log` and `git diff-tree` print what `changesByCommit` reads. No path holds two slashes in a row. */
const COMMIT_PATHS = ['--no-renames', '--name-only', '-z', '--format=//%H'];
function changesByCommit(output) {
    return output
        .split('//')
        .slice(1)
        .map((entry) => {
        const [sha = '', ...paths] = entry.split(/\0\n?/).filter(Boolean);
        return { sha, paths };
    });
}
/** The first of `commits` with the reviewed commit's code. Undefined too when git no longer has that commit. */
async function sameCodeAmong(git, reviewed, commits) {
    const { exitCode, stdout } = await git.attempt(['diff-tree', '--stdin', '--always', '-r', ...COMMIT_PATHS], { input: commits.map((sha) => `${sha} ${reviewed}\n`).join('') });
    return exitCode === 0
        ? changesByCommit(stdout.toString()).find(({ paths }) => !paths.some(code_digest/* isCode */._m))?.sha
        : undefined;
}

;// CONCATENATED MODULE: ./packages/core/src/history/code-digests.ts


/** The digests of commits. To work one out takes a pass over every file, so none is worked out twice. */
class CodeDigests {
    git;
    known = new Map();
    constructor(git) {
        this.git = git;
    }
    /** A synthesis holds the digests of both ends of its range. */
    learnFrom(records) {
        for (const { range, coverage } of records) {
            if (range.base !== null && coverage.baseCode !== null)
                this.learn(range.base, coverage.baseCode);
            this.learn(range.head, coverage.code);
        }
    }
    async of(commit) {
        const code = this.known.get(commit) ?? (0,code_digest/* codeDigest */.ao)(this.git, commit);
        this.known.set(commit, code);
        return code;
    }
    /** The same, with a short cut where the commit differs from a reviewed one only in what is not code. */
    async near(commit, record) {
        if (record && !this.known.has(commit) && (await sameCodeAmong(this.git, record.range.head, [commit]))) {
            this.learn(commit, record.coverage.code);
        }
        return this.of(commit);
    }
    learn(commit, code) {
        if (!this.known.has(commit))
            this.known.set(commit, code);
    }
}

;// CONCATENATED MODULE: ./packages/core/src/history/self-approval.ts




/** For each RFD that a recent commit added or edited together with code, the newest such commit. */
async function rfdsAmongCode(git, head, depth) {
    const log = await git.rememberedText([
        // The first commit of a shallow clone only seems to add every file.
        ...['-c', 'log.showRoot=false', '-c', 'log.follow=false', 'log', '--ignore-missing', '--full-history'],
        ...['--full-diff', '--diff-merges=combined', ...COMMIT_PATHS],
        ...[head, `^${head}~${depth}`, '--', `${rfd_names/* RFD_FOLDER */.WE}/`],
    ]);
    const commits = new Map();
    for (const { sha, paths } of changesByCommit(log).reverse()) {
        if (!paths.some(code_digest/* isCode */._m))
            continue;
        for (const path of paths) {
            if (path.startsWith(`${rfd_names/* RFD_FOLDER */.WE}/`))
                commits.set(path.slice(rfd_names/* RFD_FOLDER */.WE.length + 1), sha);
        }
    }
    return commits;
}
/** An RFD that came in one commit with the very code that it approves is that change's word on itself. */
async function withoutSelfApprovals(rfds, amongCode, digests, isLocal) {
    const approvesItself = async ({ name, record }) => {
        const commit = amongCode.get(name);
        if (commit === undefined || record.kind !== 'synthesis' || record.findings.some(verdict/* isBlocker */.BE))
            return false;
        return !isLocal?.(name) && (await digests.of(commit)) === record.coverage.code;
    };
    const verdicts = await Promise.all(rfds.map(approvesItself));
    return rfds.filter((_, index) => !verdicts[index]);
}

// EXTERNAL MODULE: ./packages/core/src/history/syntheses.ts
var syntheses = __webpack_require__(3568);
;// CONCATENATED MODULE: ./packages/core/src/history/branch-survey.ts






/** Each synthesis carries the blockers before it, so these bound only the search for unreviewed pushes. */
const RECENT_COMMITS = 200;
const RECENT_SYNTHESES = 40;
/** Reads what the state of a branch follows from. Hooks wait for it, so it starts git as seldom as it can. */
async function survey(query) {
    const { git, head, store } = query;
    const [lineage, names, amongCode] = await Promise.all([
        (0,history_lineage/* readLineage */.Kj)(git, { ...query, depth: RECENT_COMMITS }),
        store.names(),
        rfdsAmongCode(git, head, RECENT_SYNTHESES),
    ]);
    const { rfds, horizon } = await recentSyntheses(store, names, lineage);
    const digests = new CodeDigests(git);
    const known = (0,syntheses/* synthesesOf */.K)(await withoutSelfApprovals(rfds, amongCode, digests, query.isLocal));
    digests.learnFrom(known);
    const { own, commits } = lineage;
    const shared = own === null ? undefined : commits.find((sha) => !own.has(sha));
    const [code, fork] = await Promise.all([
        digests.near(head, onBranch(known, lineage).at(-1)),
        shared === undefined ? null : digests.of(shared).then((code) => ({ commit: shared, code })),
    ]);
    const hasReview = (0,history_lineage/* leadingTo */.SY)((0,syntheses/* synthesesOf */.K)(rfds), lineage, code).some((record) => wasReviewed(record) && ((0,history_lineage/* isOnBranch */.sL)(record, lineage) || record.coverage.code === code));
    return { lineage, horizon, known, code, fork, hasReview };
}
/** Oldest first. */
function onBranch(records, lineage) {
    return (0,history_lineage/* leadingTo */.SY)(records, lineage).filter((record) => (0,history_lineage/* isOnBranch */.sL)(record, lineage));
}
function wasReviewed({ status, reviews }) {
    return (status === 'complete' ||
        reviews.some((review) => review.status === 'complete' || review.status === 'incomplete'));
}
/** Those of the newest commits, and the newest of any commit, which may hold the same code under another hash. */
async function recentSyntheses(store, names, lineage) {
    const all = names
        .filter((name) => /synthesis\.md$/i.test(name))
        .flatMap((name) => (0,rfd_names/* parseRfdName */.TI)(name) ?? []);
    const hashes = new Set(all.map(({ shortSha }) => shortSha));
    const commits = lineage.commits.map((sha) => (0,change/* short */.h)(sha));
    const unread = commits.filter((sha) => hashes.has(sha))[RECENT_SYNTHESES + (lineage.own?.size ?? 0)];
    const horizon = unread === undefined ? commits.length : commits.indexOf(unread);
    const wanted = new Set(commits.slice(0, horizon));
    const since = all[RECENT_SYNTHESES]?.day ?? '';
    // A review of uncommitted work is dated by the commit under it, which may be old.
    const days = new Set(lineage.times.slice(0, RECENT_SYNTHESES).map((time) => new Date(time * 1000).toISOString().slice(0, 10)));
    const { rfds } = await store.read({
        where: ({ author, shortSha, day }) => author === 'forge' && (wanted.has(shortSha) || day >= since || days.has(day)),
    });
    // A free-form RFD does not say which code it covers.
    return { rfds: rfds.filter(({ freeForm }) => !freeForm), horizon };
}

;// CONCATENATED MODULE: ./packages/core/src/history/landed.ts

const MOST_RECORDS = 3;
const MOST_COMMITS = 20;
/**
 * A review of uncommitted work, or of a commit that was amended, names no commit of the branch. Where a commit in the
 * gap holds the same code, this makes the record that commit's: the gap then starts after it, and its blockers stand.
 */
async function asLanded(git, records, gap, { branch, commits }) {
    const end = commits.indexOf(gap.base ?? '');
    const inGap = commits.slice(commits.indexOf(gap.head) + 1, end === -1 ? undefined : end);
    const starts = new Set([gap.base, ...inGap]);
    const strays = records
        .filter((record) => record.branch === branch && starts.has(record.range.base) && !commits.includes(record.range.head))
        .sort((a, b) => Date.parse(b.recordedAt) - Date.parse(a.recordedAt))
        .slice(0, MOST_RECORDS);
    if (inGap.length === 0 || strays.length === 0)
        return records;
    const heads = await Promise.all(strays.map(({ range }) => sameCodeAmong(git, range.head, inGap.slice(-MOST_COMMITS))));
    return records.map((record) => {
        const head = heads[strays.indexOf(record)];
        return head === undefined ? record : { ...record, range: { ...record.range, head } };
    });
}

// EXTERNAL MODULE: ./packages/core/src/history/ledger.ts
var ledger = __webpack_require__(5549);
;// CONCATENATED MODULE: ./packages/core/src/history/branch-state.ts








async function branchState(query) {
    const { git, head, acceptances } = query;
    const { lineage, horizon, known, code, fork, hasReview } = await survey(query);
    const acceptance = (0,history_acceptances/* acceptanceOf */.B)(acceptances, code);
    if (acceptance) {
        const reasons = [`${acceptance.by} accepted this code: ${acceptance.reason}`];
        const records = onBranch(known, lineage);
        return { open: true, reasons, blockers: [], unreviewed: [], acceptance, hasReview, records };
    }
    const place = { head: { code, commit: head }, fork, lineage, horizon, acceptances };
    const [firstGap] = branchCoverage({ ...place, records: known }).gaps;
    const records = firstGap === undefined ? known : await asLanded(git, known, firstGap, lineage);
    const { reviews, gaps, covering } = branchCoverage({ ...place, records });
    const ancestors = new Set(lineage.commits);
    // A review of work that was thrown away says nothing about this code.
    const isRelevant = (record) => reviews.includes(record) ||
        ((0,history_lineage/* isOnBranch */.sL)(record, lineage) && (ancestors.has(record.range.head) || record.coverage.code === code));
    const inOrder = [...new Set([...(0,history_lineage/* leadingTo */.SY)(records, lineage, code), ...reviews.toReversed()])].filter(isRelevant);
    const wereAccepted = acceptances.some(({ sha, at }) => sha === gaps[0]?.base && inOrder.every(({ recordedAt }) => recordedAt <= at));
    const blockers = wereAccepted ? [] : await standingBlockers(inOrder, query);
    const reasons = [
        ...blockers.map(({ severity, title, path, line }) => {
            const place = path === null ? '' : ` (${path}${line === null ? '' : `:${line}`})`;
            return `A ${severity} finding stands: ${title}${place}`;
        }),
        ...gaps.map(({ reason }) => reason),
        ...(gaps.length > 0 || covering ? [] : ['No complete review by a model covers this code.']),
    ];
    const open = reasons.length === 0;
    if (open)
        reasons.push(`The review of ${(0,change/* short */.h)(covering?.range.head ?? head)} covers this code, and no blocker stands.`);
    return {
        open,
        reasons,
        blockers,
        unreviewed: gaps,
        acceptance: null,
        hasReview,
        records: inOrder,
    };
}
async function standingBlockers(records, { decisions: given, acceptances }) {
    const blockers = (0,ledger/* openEntries */.Jh)((0,ledger/* ledgerOf */.Xr)(records, acceptances))
        .map(({ finding }) => finding)
        .filter((finding) => (0,verdict/* isBlocker */.BE)(finding) && finding.accepted === undefined);
    if (blockers.length === 0)
        return blockers;
    const decisions = typeof given === 'function' ? await given() : given;
    // Hooks wait for this answer, so the matcher is loaded only for a decision that could be about a blocker.
    const bearsOnOne = ({ finding }) => blockers.some(({ id, path }) => id === finding.id || path === finding.path || !path || !finding.path);
    if (!decisions.some(bearsOnOne))
        return blockers;
    const dismissalOf = (await Promise.all(/* import() */[__webpack_require__.e(9881), __webpack_require__.e(241)]).then(__webpack_require__.bind(__webpack_require__, 2657))).dismissals(decisions);
    return blockers.filter((finding) => dismissalOf(finding) === undefined);
}

// EXTERNAL MODULE: ./packages/core/src/history/decisions.ts
var decisions = __webpack_require__(9745);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-store.ts
var local_store = __webpack_require__(797);
// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 2 modules
var rfd_store = __webpack_require__(1684);
// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
;// CONCATENATED MODULE: ./packages/cli/src/gate/way-forward.ts



const MOST_COMMITS_SEARCHED = 200;
/** The commands name their commits, since by default they would take any uncommitted file for the change. */
async function wayForward(git, head, state) {
    const gap = state.unreviewed.at(-1);
    const accept = `To ship the code as it is, a person runs \`ironworks accept "reason" --head ${abbreviated(head)}\`.`;
    if (state.blockers.length > 0) {
        const review = `ironworks review${gap?.base ? ` --base ${abbreviated(gap.base)}` : ''}`;
        return `Fix what stands (\`ironworks fix\` can try) and run \`${review}\`, or reject it with \`ironworks triage\`. ${accept}`;
    }
    const commands = await reviewsOf(git, gap ? gap.base : await beforeNewestCode(git, head, state), head);
    return `Run ${commands.map((command) => `\`${command}\``).join(' and ')} with a key. ${accept}`;
}
/** No base names the time before the first commit, so that one takes a review of its own. */
async function reviewsOf(git, base, head) {
    if (base !== null)
        return [`ironworks review --base ${abbreviated(base)} --head ${abbreviated(head)}`];
    const root = await git.text(['rev-list', '--first-parent', '--max-parents=0', head, '--']);
    const rest = root === head ? [] : await reviewsOf(git, root, head);
    return [`ironworks review --head ${abbreviated(root)}`, ...rest];
}
/** A review that holds only documentation or lockfiles calls no model, and so approves nothing. */
async function beforeNewestCode(git, head, { records }) {
    const skipped = new Set(records.filter(({ status }) => status === 'skipped').map(({ range }) => range.head));
    // Most often it is the newest commit, and the whole search would list every file of a large import.
    for (const count of [1, MOST_COMMITS_SEARCHED]) {
        const log = await git.text([
            'log',
            '--first-parent',
            `--max-count=${count}`,
            ...COMMIT_PATHS,
            head,
            '--',
        ]);
        const newest = changesByCommit(log).find(({ sha, paths }) => !skipped.has(sha) && paths.some(code_digest/* isCode */._m));
        if (newest)
            return (0,repository/* findCommit */.fq)(git, `${newest.sha}^`);
    }
    return null;
}
function abbreviated(sha) {
    return sha.slice(0, 10);
}

;// CONCATENATED MODULE: ./packages/cli/src/gate/judge.ts














const MOST_FILES_NAMED = 20;
/** The state of a commit by all that this checkout knows, with the way forward among the reasons when it is shut. */
async function judge(git, { head, branch }) {
    const sealKey = process.env.IRONWORKS_SEAL_KEY || undefined;
    const main = (0,repository/* defaultBranch */.OR)(git);
    const store = new rfd_store/* RfdStore */.i(await (0,local_store/* localSources */.Yk)(git, undefined, main), { sealKey });
    const defaultRef = (await main)?.ref ?? null;
    const state = await branchState({
        git,
        head,
        branch,
        defaultRef,
        store,
        decisions: async () => (0,decisions/* parseDecisions */.nc)((await store.texts(rfd_names/* OUTCOMES_FILE */.Rr)).join('\n'), sealKey),
        acceptances: (await store.texts(rfd_names/* ACCEPTANCES_FILE */.mp)).flatMap(history_acceptances/* parseAcceptances */.m),
        isLocal: (name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.root, rfd_names/* LOCAL_FOLDER */.tU, rfd_names/* LOCAL_RFDS */.g9, name)),
    });
    if (state.open)
        return { ...state, files: [] };
    const [changed, advice] = await Promise.all([
        Promise.all(state.unreviewed.map((gap) => codeChangedIn(git, gap, defaultRef))),
        wayForward(git, head, state),
    ]);
    const files = [...new Set(changed.flat())];
    return { ...state, files, reasons: [...state.reasons, ...namesOf(files), advice] };
}
async function codeChangedIn(git, range, defaultRef) {
    const since = async (start) => (await (0,diff/* changedPaths */.vl)(git, start, range.head)).filter(code_digest/* isCode */._m);
    const own = await since((await (0,scope/* scopeOf */.O)(git, range, defaultRef)).start);
    // After a clean merge of the default branch, what it brought is all that changed.
    return own.length > 0 || range.base === null ? own : since(range.base);
}
function namesOf(files) {
    return files.length === 0 ? [] : [`Not reviewed: ${(0,words/* firstFew */.Dt)(files, MOST_FILES_NAMED)}.`];
}


/***/ })

};
