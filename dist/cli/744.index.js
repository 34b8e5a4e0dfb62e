export const id = 744;
export const ids = [744];
export const modules = {

/***/ 8744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./packages/core/src/history/acceptances.ts
var history_acceptances = __webpack_require__(3450);
// EXTERNAL MODULE: ./packages/core/src/history/branch-history.ts + 2 modules
var branch_history = __webpack_require__(8562);
// EXTERNAL MODULE: ./packages/core/src/history/same-code.ts
var same_code = __webpack_require__(1190);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var verdict = __webpack_require__(3934);
// EXTERNAL MODULE: ./packages/core/src/problems/ledger.ts
var problems_ledger = __webpack_require__(6665);
// EXTERNAL MODULE: ./packages/core/src/history/lineage.ts
var history_lineage = __webpack_require__(3655);
// EXTERNAL MODULE: ./packages/core/src/model/record.ts
var model_record = __webpack_require__(634);
;// CONCATENATED MODULE: ./packages/core/src/gate/branch-coverage.ts




function branchCoverage({ records: all, ...place }) {
    // What a side branch's review left to this branch, it cannot vouch for here.
    const { own, branch } = place.lineage;
    const records = all.filter((each) => !each.coverage.mergesBase || own !== null || each.branch === branch);
    const input = { ...place, records };
    const { chain, gap: newest } = followReviews(input);
    const gaps = [];
    // A revert can lead back to a gap that is known.
    for (let gap = newest; gap && !gaps.some(({ head }) => head === gap?.end);) {
        gaps.push(rangeOf(gap));
        gap = followReviews({ ...input, head: gap.start }).gap;
    }
    const covering = chain.records.find(({ status }) => status === 'complete') ??
        input.records.find(({ coverage, verdict }) => coverage.code === chain.start.code && verdict === 'APPROVE');
    return { gaps, covering };
}
/** The best way back from the head, and the gap at which it ends. */
function followReviews(input) {
    const { head, fork, lineage, records, acceptances } = input;
    const { commits, own } = lineage;
    const shared = new Set(own === null ? [] : commits.filter((sha) => !own.has(sha)));
    const needsNoReview = ({ code, commit }) => commit === null ||
        shared.has(commit) ||
        code === fork?.code ||
        (0,history_acceptances/* acceptanceOf */.BL)(acceptances, code) !== undefined;
    const gapOf = (chain) => (needsNoReview(chain.start) ? null : gapBefore(chain, input));
    const chains = chainsFrom(head, records, needsNoReview);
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
    const from = base === null ? 'the first commit' : (0,change/* short */.h0)(base);
    return {
        base,
        head: end,
        reason: `No complete review covers the changes from ${from} to ${(0,change/* short */.h0)(end)}.`,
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
    const records = input.records.filter(model_record/* changesCode */.TS);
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
/** A complete review leads from one state of the code to the next, and so does a change that needed none. */
function isLink(record) {
    return record.status === 'complete' || (record.status === 'skipped' && record.unseen.length === 0);
}
/**
 * Follows reviews back from the head by the content of the code, so that a commit, a rebase or a squash breaks
 * nothing. Gives each way back, up to where the reviews run out or `isStart` says that none is needed.
 */
function chainsFrom(head, records, isStart) {
    const links = records.filter((record) => isLink(record) && (0,model_record/* changesCode */.TS)(record));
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

;// CONCATENATED MODULE: ./packages/core/src/gate/branch-state.ts









/** How far `reanchorReviews` looks. */
const MOST_STRAY_RECORDS = 3;
const MOST_GAP_COMMITS = 20;
/** How a branch stands at one commit. */
async function judge({ records }, subject, options = {}) {
    const [stored, decided] = await Promise.all([
        (0,branch_history/* readBranchHistory */.tp)(records, subject, options),
        records.decided(subject.head),
    ]);
    const { decisions, acceptances } = decided;
    const notes = [...stored.notes, ...decided.notes];
    const { history, gaps, covering } = await coverageOfBranch(records.git, withPending(stored, options.pending), acceptances);
    const { bearing, all, isOwn } = (0,branch_history/* sortRecords */.NM)(history);
    const counted = options.ahead
        ? [...bearing, ...(await withoutPushes(records, reviewedSince(bearing, all, isOwn)))]
        : bearing;
    const ledger = new problems_ledger/* Ledger */.O(counted, {
        decisions,
        acceptances,
        withdrawn: decided.withdrawn,
        isOwn,
        revived: history.revived,
    });
    const acceptance = (0,history_acceptances/* acceptanceOf */.BL)(acceptances, history.code) ?? null;
    // What was accepted in code that had no review of its own stays accepted in the work that follows it.
    const isOfGapStart = ({ sha, at }) => sha === gaps[0]?.base && bearing.every(({ recordedAt }) => recordedAt <= at);
    ledger.accept(acceptance ?? acceptances.findLast(isOfGapStart));
    const findings = ledger.open.flatMap(({ finding, inherited }) => (inherited ? [] : finding)).sort(finding/* byRank */.O5);
    const blockers = findings.filter(verdict/* shutsGate */.Bv).sort(finding/* byUrgency */.td);
    const unreviewed = acceptance ? [] : gaps;
    const objections = [
        ...blockers.map((finding) => `A ${finding.severity} finding stands: ${finding.title}${placeInWords(finding)}`),
        ...unreviewed.map(({ reason }) => reason),
        ...(acceptance || gaps.length > 0 || covering ? [] : ['No complete review by a model covers this code.']),
    ];
    const refusedIds = new Set(decisions.flatMap(({ exceptCritical, finding }) => (exceptCritical ? finding.id : [])));
    const isRefused = blockers.some(({ id, severity }) => severity === 'critical' && (acceptance?.exceptCritical || refusedIds.has(id)));
    const approval = acceptance
        ? `${acceptance.by} accepted this code: ${acceptance.reason}`
        : `The review of ${(0,change/* short */.h0)(covering?.range.head ?? subject.head)} covers this code, and no blocker stands.`;
    return {
        subject,
        open: objections.length === 0,
        reasons: objections.length > 0 ? objections : [approval],
        ledger,
        findings,
        blockers,
        unreviewed,
        acceptance,
        hasReview: history.hasReview,
        records: counted.filter((record) => isOwn?.(record) ?? true),
        notes: isRefused ? [...notes, history_acceptances/* OWN_CHANGE */.q8] : notes,
    };
}
function placeInWords({ path, line }) {
    return path === null ? '' : ` (${path}${line === null ? '' : `:${line}`})`;
}
function withPending(history, pending) {
    if (pending === undefined)
        return history;
    const isOther = ({ range }) => range.head !== pending.range.head;
    return {
        ...history,
        recent: [pending, ...history.recent.filter(isOther)],
        line: history.line.filter(isOther),
    };
}
async function coverageOfBranch(git, history, acceptances) {
    const head = { code: history.code, commit: history.lineage.commits[0] ?? null };
    const place = { ...history, head, acceptances };
    const coverage = branchCoverage({ ...place, records: history.recent });
    const [gap] = coverage.gaps;
    if (gap === undefined)
        return { ...coverage, history };
    const recent = await reanchorReviews(git, history.recent, gap, history.lineage);
    return { ...branchCoverage({ ...place, records: recent }), history: { ...history, recent } };
}
/** The branch's syntheses that are newer than any that bears on the head. */
function reviewedSince(bearing, all, isOwn) {
    const newest = bearing.findLast((record) => isOwn?.(record) ?? true);
    const known = new Set(bearing);
    return all.slice(newest ? all.indexOf(newest) + 1 : 0).filter((record) => !known.has(record));
}
/** One on the RFD branch is of a push, which has been taken back if it is not here. */
async function withoutPushes(records, syntheses) {
    if (syntheses.length === 0)
        return [];
    const { rfds } = await records.readSyntheses({ commits: syntheses.map(({ range }) => range.head) });
    const pushed = new Set(rfds.flatMap(({ branch, record }) => (branch === names/* RFD_BRANCH */.Oq ? record.range.head : [])));
    return syntheses.filter(({ range }) => !pushed.has(range.head));
}
/**
 * A review of uncommitted work, or of a commit that was amended, names no commit of the branch. Where a commit in the
 * gap holds the same code, this makes the record that commit's: the gap then starts after it, and its blockers stand.
 */
async function reanchorReviews(git, records, gap, { branch, commits }) {
    const end = commits.indexOf(gap.base ?? '');
    const inGap = commits.slice(commits.indexOf(gap.head) + 1, end === -1 ? undefined : end);
    const starts = new Set([gap.base, ...inGap]);
    const strays = records
        .filter((record) => record.branch === branch && starts.has(record.range.base) && !commits.includes(record.range.head))
        .sort((a, b) => Date.parse(b.recordedAt) - Date.parse(a.recordedAt))
        .slice(0, MOST_STRAY_RECORDS);
    if (inGap.length === 0 || strays.length === 0)
        return records;
    const heads = await Promise.all(strays.map(({ range }) => (0,same_code/* sameCodeAmong */.Q)(git, range.head, inGap.slice(-MOST_GAP_COMMITS))));
    return records.map((record) => {
        const head = heads[strays.indexOf(record)];
        return head === undefined ? record : { ...record, range: { ...record.range, head } };
    });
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
