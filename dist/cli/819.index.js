export const id = 819;
export const ids = [819];
export const modules = {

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

/***/ 5998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ parseCalibration),
/* harmony export */   C3: () => (/* binding */ calibrate),
/* harmony export */   X_: () => (/* binding */ noisyClasses)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(961);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7428);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9912);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5590);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5499);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9745);





const FEWEST_EVENTS = 3;
const FEWEST_REJECTIONS = 2;
/** With more confirmations than this for each rejection, a class has earned its trust back. */
const CONFIRMATIONS_PER_REJECTION = 4;
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0).default(0);
/** People have `upheld` and `overturned` findings. The verifier has `verified` them, with one of three results. */
const countsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    upheld: count,
    overturned: count,
    verified: count,
    confirmed: count,
    rejected: count,
    blocked: count,
    auto_fix_applied: count,
    auto_fix_failed: count,
});
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('1').default('1'),
    generated_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    source_files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    agents: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), countsSchema).default({}),
    classes: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), countsSchema),
    totals: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()).default({}),
});
/** Counts each finding once for the verifier and once for people, however many pushes reported it. */
function calibrate({ outcomes, decisions, syntheses }) {
    const decided = (0,_decisions_js__WEBPACK_IMPORTED_MODULE_1__/* .latestDecisions */ .tg)([...outcomes.decisions, ...decisions]);
    const events = [
        ...decided.map(({ finding, decision }) => eventOf(finding, decision === 'confirmed' ? { upheld: 1 } : { overturned: 1 })),
        ...verifierEvents(syntheses),
        ...outcomes.fixes.map((fix) => ({
            agents: [],
            class: fix.class,
            counts: { [`auto_fix_${fix.result}`]: 1 },
        })),
        ...outcomes.tallies.flatMap(talliedEvents),
    ];
    const total = sum(events.map((event) => event.counts));
    return {
        schema_version: '1',
        generated_at: new Date().toISOString(),
        source_files: [_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOMES_FILE */ .Rr, `${_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOMES_FOLDER */ .HL}/`],
        agents: countBy(events, (event) => event.agents),
        classes: countBy(events, (event) => [event.class]),
        totals: {
            finding_upheld: total.upheld,
            finding_overturned: total.overturned,
            finding_verified: total.verified,
            verifier_confirmed: total.confirmed,
            verifier_rejected: total.rejected,
            verifier_blocked: total.blocked,
            auto_fix_applied: total.auto_fix_applied,
            auto_fix_failed: total.auto_fix_failed,
        },
    };
}
/** The classes whose findings were wrong often enough to be worth the verifier's time. */
function noisyClasses(summary) {
    const entries = Object.entries(summary.classes);
    return _model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .FINDING_CLASSES */ .L1.filter((findingClass) => isNoisy(sum(entries.filter(([key]) => covers(key, findingClass)).map(([, counts]) => counts))));
}
/** Reads a summary that Ironworks or ForgeFlow wrote. */
function parseCalibration(text, fileName) {
    try {
        return summarySchema.parse(JSON.parse(text.trim()));
    }
    catch (error) {
        const cause = error instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodError */ .G ? zod__WEBPACK_IMPORTED_MODULE_5__/* .prettifyError */ .S1(error) : 'It is not JSON.';
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${fileName} is not a calibration summary; \`ironworks triage\` writes one.\n${cause}`);
    }
}
function isNoisy(counts) {
    const wrong = counts.rejected + counts.overturned;
    const right = counts.confirmed + counts.upheld + counts.auto_fix_applied;
    const events = counts.verified + counts.upheld + counts.overturned + counts.auto_fix_applied + counts.auto_fix_failed;
    return (events >= FEWEST_EVENTS && wrong >= FEWEST_REJECTIONS && right <= wrong * CONFIRMATIONS_PER_REJECTION);
}
/** ForgeFlow joins several classes in one name, such as `migration/schema/data-loss`. */
function covers(key, findingClass) {
    return `-${key.toLowerCase().replace(/[^a-z]+/g, '-')}-`.includes(`-${findingClass}-`);
}
function eventOf(finding, counts) {
    const agents = [...new Set(finding.sources.map((source) => source.reviewer))];
    return { agents, class: finding.class, counts };
}
function verifierEvents(syntheses) {
    const latest = new Map();
    for (const { findings } of syntheses.toSorted((a, b) => a.recordedAt.localeCompare(b.recordedAt))) {
        for (const finding of findings) {
            // A verifier that never ran says nothing about the finding.
            if (!finding.verification?.by)
                continue;
            latest.set(finding.id, eventOf(finding, verifierCounts(finding.verification.decision)));
        }
    }
    return [...latest.values()];
}
function verifierCounts(decision) {
    const result = ['confirmed', 'rejected', 'blocked'].find((name) => name === decision.toLowerCase());
    return result === undefined ? {} : { verified: 1, [result]: 1 };
}
function talliedEvents({ review, outcome }) {
    return [
        ...review.verifier_decisions.map((entry) => ({
            agents: [entry.reviewer],
            class: entry.class,
            counts: verifierCounts(entry.decision),
        })),
        ...outcome.finding_classes.map((entry) => ({
            agents: [],
            class: entry.class,
            counts: { upheld: entry.confirmed, overturned: entry.rejected },
        })),
    ];
}
function countBy(events, namesOf) {
    const totals = new Map();
    for (const event of events) {
        for (const name of namesOf(event)) {
            const key = name.trim().toLowerCase().replace(/\s+/g, '-');
            totals.set(key, sum([totals.get(key) ?? {}, event.counts]));
        }
    }
    return Object.fromEntries([...totals].sort(([a], [b]) => a.localeCompare(b)));
}
function sum(parts) {
    const total = countsSchema.parse({});
    for (const name of Object.keys(total)) {
        for (const part of parts)
            total[name] += part[name] ?? 0;
    }
    return total;
}


/***/ }),

/***/ 3797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ History)
});

// EXTERNAL MODULE: ./packages/core/src/match/finding-index.ts
var finding_index = __webpack_require__(8311);
// EXTERNAL MODULE: ./packages/core/src/match/places.ts
var places = __webpack_require__(8875);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var model_finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/model/record.ts
var record = __webpack_require__(634);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var verdict = __webpack_require__(3934);
;// CONCATENATED MODULE: ./packages/core/src/history/sightings.ts



const NO_HINDSIGHT = { rejectedIds: [], renames: new Map() };
/** The findings of one repository that count as history, each under the path that its file has now. */
function sightingsOf(repository, rfds, { rejectedIds, renames }) {
    const syntheses = (0,record/* synthesesOf */.KW)(rfds);
    const latest = latestAccounts(syntheses);
    const rejected = new Set(rejectedIds);
    const isSynthesized = prefixLookup(syntheses.map(({ range }) => range.head));
    const findingsOf = ({ record, freeForm }) => {
        // Our synthesis holds every finding of its reviews, and knows which were rejected. A free-form one may not.
        if (record.kind === 'review' || freeForm)
            return isSynthesized(record.range.head) ? [] : record.findings;
        return record.findings.flatMap((finding) => {
            const { path, dismissed } = latest.get(finding.id) ?? finding;
            if (!(0,verdict/* stands */.Ed)(finding) || dismissed !== undefined || rejected.has(finding.id))
                return [];
            return path === finding.path || path === null ? finding : { ...finding, path };
        });
    };
    return rfds.flatMap((rfd) => findingsOf(rfd)
        .filter(finding_index/* hasOwnWords */.s)
        .map((finding) => ({
        repository,
        rfd,
        ...finding,
        path: renames.get(finding.path ?? '') ?? finding.path,
    })));
}
function latestAccounts(syntheses) {
    const oldestFirst = syntheses.toSorted((a, b) => Date.parse(a.recordedAt) - Date.parse(b.recordedAt));
    const accounts = oldestFirst.flatMap(({ standing, findings }) => standing.concat(findings));
    return new Map(accounts.map((finding) => [finding.id, finding]));
}
/** Tells whether a hash of any length begins one of these. */
function prefixLookup(hashes) {
    const byLength = new Map();
    return (prefix) => {
        const prefixes = byLength.get(prefix.length) ?? new Set(hashes.map((hash) => hash.slice(0, prefix.length)));
        byLength.set(prefix.length, prefixes);
        return prefixes.has(prefix);
    };
}

;// CONCATENATED MODULE: ./packages/core/src/history/patterns.ts




const SYSTEMIC_REPOSITORIES = 3;
/** Every repository has findings of these, so to see them in several says nothing. */
const CATCH_ALL_CLASSES = ['correctness', 'hygiene', 'other'];
const MOST_OF_A_KIND = 5;
const MOST_LINKS_HERE = 5;
/** What earlier RFDs, here and in other repositories, say about the findings of the commit `head`. */
class History {
    histories;
    /** Newest first. */
    sightings;
    index;
    constructor(histories, head, hindsight = NO_HINDSIGHT) {
        this.histories = histories;
        this.sightings = histories
            .flatMap(({ repository, rfds }) => sightingsOf(repository, rfds.filter(({ record }) => !head.startsWith(record.range.head)), repository === null ? hindsight : NO_HINDSIGHT))
            .sort(newestFirst);
        this.index = new finding_index/* FindingIndex */.O(this.sightings);
    }
    recurrence(finding, { afterFix }) {
        if (!(0,finding_index/* hasOwnWords */.s)(finding))
            return 0;
        const { here, abroad } = this.earlier(finding, afterFix);
        if (abroad.length > 0)
            return abroad.length > 1 ? 1 : 0.75;
        return afterFix || here.length > 0 ? 0.5 : 0;
    }
    /** Only patterns that one of these findings is part of, those of the most severe first. */
    patterns(findings) {
        const notable = findings
            .filter((finding) => (0,finding_index/* hasOwnWords */.s)(finding) && finding.severity !== 'info')
            .sort(model_finding/* bySeverity */.Np);
        const shared = [];
        const recurring = [];
        for (const finding of notable) {
            const { here, abroad } = this.earlier(finding, finding.regression ?? false);
            if (abroad.length > 0) {
                const title = `${finding.title} (in ${abroad.length + 1} repositories)`;
                shared.push(this.pattern('cross-repository', title, finding, abroad));
            }
            if (here.length > 0) {
                const title = `${finding.title} (in ${here.length + 1} commits)`;
                recurring.push(this.pattern('recurring', title, finding, here.slice(0, MOST_LINKS_HERE)));
            }
        }
        return [shared, recurring, this.systemic(notable)].flatMap((kind) => distinctBy(kind, ({ title }) => title).slice(0, MOST_OF_A_KIND));
    }
    /** The same mistake: once for each commit here in which it was made before, and once for each other repository. */
    earlier(finding, afterFix) {
        const alike = this.index.matches(finding, { acrossRepositories: true });
        const here = alike.filter(({ repository }) => repository === null).sort(newestFirst);
        // A rerun, a rebase or a merge reports this finding again. Only what came before its first report is a precedent.
        const firstReport = here.findLast((sighting) => !(0,places/* isAnotherPlace */.qN)(finding, sighting) && !finding.distinctFrom?.includes(sighting.id ?? ''));
        const precedents = afterFix
            ? here
            : here.filter((each) => !firstReport || newestFirst(firstReport, each) < 0);
        return {
            here: distinctBy(precedents, commitOf),
            abroad: distinctBy(alike, ({ repository }) => repository).filter(({ repository }) => repository !== null),
        };
    }
    systemic(findings) {
        const telling = findings.filter((finding) => isSerious(finding) && !CATCH_ALL_CLASSES.includes(finding.class));
        return distinctBy(telling, (finding) => finding.class).flatMap((finding) => {
            const ofClass = this.sightings.filter((sighting) => sighting.class === finding.class && isSerious(sighting));
            const newest = distinctBy(ofClass, ({ repository }) => repository);
            const repositories = new Set([null, ...newest.map(({ repository }) => repository)]).size;
            if (repositories < SYSTEMIC_REPOSITORIES)
                return [];
            return this.pattern('systemic', `${finding.class} findings in ${repositories} repositories`, finding, newest);
        });
    }
    pattern(kind, title, finding, sightings) {
        return {
            kind,
            title,
            class: finding.class,
            sightings: sightings.map(({ repository, rfd, title: seenAs }) => ({
                repository,
                rfd: rfd.name,
                url: this.histories.find((history) => history.repository === repository)?.rfdUrl(rfd) ?? null,
                title: seenAs,
            })),
        };
    }
}
function isSerious(finding) {
    return (0,model_finding/* bySeverity */.Np)(finding, { severity: 'medium' }) <= 0;
}
function newestFirst({ rfd: a }, { rfd: b }) {
    return Number(a.record.date < b.record.date) - Number(a.record.date > b.record.date);
}
/** The RFDs of one commit may abbreviate its hash differently; six digits tell commits apart well enough to count. */
function commitOf({ rfd }) {
    return rfd.record.range.head.slice(0, 6);
}
function distinctBy(items, keyOf) {
    const seen = new Set();
    return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}


/***/ }),

/***/ 7176:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ synthesize)
});

// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts + 1 modules
var read_change = __webpack_require__(4131);
// EXTERNAL MODULE: ./packages/core/src/git/workspace.ts
var git_workspace = __webpack_require__(3447);
// EXTERNAL MODULE: ./packages/core/src/history/branch-history.ts + 2 modules
var branch_history = __webpack_require__(8562);
// EXTERNAL MODULE: ./packages/core/src/history/calibration.ts
var calibration = __webpack_require__(5998);
// EXTERNAL MODULE: ./packages/core/src/history/lineage.ts
var lineage = __webpack_require__(3655);
// EXTERNAL MODULE: ./packages/core/src/model/record.ts
var model_record = __webpack_require__(634);
// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 1 modules
var store = __webpack_require__(5482);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./packages/core/src/base/redact.ts
var redact = __webpack_require__(3330);
// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
// EXTERNAL MODULE: ./packages/core/src/change/digests.ts
var digests = __webpack_require__(1363);
// EXTERNAL MODULE: ./packages/core/src/change/origins.ts + 2 modules
var origins = __webpack_require__(7261);
// EXTERNAL MODULE: ./packages/core/src/match/locate.ts
var locate = __webpack_require__(8485);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var model_finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/model/usage.ts
var model_usage = __webpack_require__(3560);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var verdict = __webpack_require__(3934);
// EXTERNAL MODULE: ./packages/core/src/plan/route.ts
var route = __webpack_require__(2528);
// EXTERNAL MODULE: ./packages/core/src/problems/agent-calls.ts
var agent_calls = __webpack_require__(7167);
// EXTERNAL MODULE: ./packages/core/src/problems/dismissals.ts
var dismissals = __webpack_require__(6026);
// EXTERNAL MODULE: ./packages/core/src/problems/head-files.ts
var head_files = __webpack_require__(8584);
// EXTERNAL MODULE: ./packages/core/src/problems/ledger.ts
var problems_ledger = __webpack_require__(6665);
// EXTERNAL MODULE: ./packages/core/src/problems/relocate-finding.ts
var relocate_finding = __webpack_require__(5379);
// EXTERNAL MODULE: ./packages/core/src/review/credentials.ts
var credentials = __webpack_require__(6220);
// EXTERNAL MODULE: ./packages/core/src/review/push-budget.ts
var push_budget = __webpack_require__(6820);
// EXTERNAL MODULE: ./packages/core/src/rfd/seal.ts
var seal = __webpack_require__(2805);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/branch-work.ts


/**
 * Marks the findings whose code a side branch did not have where it left its base. The base's records may lag behind
 * its fix of the same problem, and the branch that brings it back would then pass for its heir.
 */
async function markBranchWork(findings, { input, past }) {
    const fork = past.history.fork?.commit;
    if (!fork)
        return [...findings];
    // To reword a faulty line does not make it the branch's, so the base's own quote counts too.
    const accountsOf = (finding) => {
        const ofBase = past.ofBase.get(finding.id);
        return ofBase?.state === 'open' ? [finding, ofBase.finding] : [finding];
    };
    const files = await (0,head_files/* readHeadFiles */.mt)(input.git, fork, findings.flatMap(accountsOf).map(({ path }) => path));
    const isAbsent = (account) => account.line !== null &&
        account.unfixedIn === undefined &&
        account.rule !== model_finding/* TEST_GAP */.Qw &&
        (0,head_files/* findEvidence */.HO)(files, account, null) === null;
    return findings.map((finding) => accountsOf(finding).every(isAbsent) ? { ...finding, inherited: false } : finding);
}

// EXTERNAL MODULE: ./packages/core/src/synthesis/checkpoint.ts
var checkpoint = __webpack_require__(3836);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/history/acceptances.ts
var history_acceptances = __webpack_require__(3450);
// EXTERNAL MODULE: ./packages/core/src/history/renames.ts
var renames = __webpack_require__(8801);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/borrowed.ts


/** The reused syntheses and those of the branches that the push brings, in the order of its commits. */
function borrowedFor({ patches }, reused, recent, known) {
    const reusedHeads = new Set((0,model_record/* headsOf */.j$)(reused));
    const broughtBy = (some) => squashedBranch(recent, some, known).filter(({ range }) => !reusedHeads.has(range.head));
    const squashed = broughtBy(patches).map(withoutInherited);
    const lastReused = patches.findLastIndex((patch) => reused.some(({ coverage }) => coverage.patches.includes(patch)));
    const early = new Set((0,model_record/* headsOf */.j$)(broughtBy(patches.slice(0, Math.max(lastReused, 0)))));
    return new Set([
        ...squashed.filter(({ range, branch }) => early.has(range.head) && reused.every((each) => each.branch !== branch)),
        // A wide review stands in for those under it, but does not repeat what they fixed or reopened.
        ...reused.flatMap((wide) => [...squashed.filter((record) => leadsTo(wide, record)), wide]),
        ...squashed,
    ]);
}
/**
 * The syntheses of a branch that this push squashes or replays, oldest first, where they are not `known` already. Its
 * blockers come with its code, also when its reviews cannot be reused.
 */
function squashedBranch(recent, patches, known) {
    const pushed = new Set(patches);
    const tips = recent.filter(({ coverage: { branchPatch, branchPatches } }) => pushed.has(branchPatch) ||
        (branchPatches.length > 0 && branchPatches.every((patch) => pushed.has(patch))));
    return tips
        .filter((tip) => !tips.some(({ branch, range }) => branch === tip.branch && known.has(range.head)))
        .flatMap((tip) => recent
        .filter((record) => !known.has(record.range.head) && leadsTo(tip, record))
        .sort((a, b) => placeIn(tip, a) - placeIn(tip, b) || a.recordedAt.localeCompare(b.recordedAt)));
}
/** The problems of a branch's base do not travel with its commits, which may land on another base. */
function withoutInherited(record) {
    return { ...record, standing: record.standing.filter(({ inherited }) => !inherited) };
}
/** A branch's name has other syntheses too: of commits that it dropped, and of its earlier lives. */
function leadsTo(tip, record) {
    const kept = (patch) => tip.coverage.branchPatches.includes(patch);
    return record.branch === tip.branch && placeIn(tip, record) >= 0 && record.coverage.patches.every(kept);
}
/** How far along the tip's commits a synthesis was written. Those before it may have reached the base since. */
function placeIn(tip, { coverage }) {
    const patches = tip.coverage.branchPatches;
    const last = coverage.branchPatches.at(-1) ?? '';
    // A revert of a revert repeats a patch.
    return Math.max(patches.indexOf(last), patches.lastIndexOf(last, coverage.branchPatches.length - 1));
}
/**
 * A synthesis also lists the earlier problems of its branch. Where only some of that branch's commits come here, as
 * in a cherry-pick, those problems stay behind, unless this push brings the code that they quote, or they came
 * with a commit that the picked one replaced.
 */
async function withoutLeftBehind({ git, plan }, coverage, bearing, recent) {
    const { base, head } = plan.pushed;
    const ancestors = new Set([head, ...(0,model_record/* headsOf */.j$)(bearing)]);
    const here = new Set([...coverage.branchPatches, ...plan.reused.flatMap((each) => each.coverage.patches)]);
    const picked = plan.reused.filter(({ range, standing, unlisted, coverage: { branchPatch, branchPatches } }) => (standing.length > 0 || unlisted !== undefined) &&
        !ancestors.has(range.head) &&
        (branchPatch === null || branchPatches.some((patch) => !here.has(patch))));
    const whole = (record) => ancestors.has(record.range.head) ? record : withoutInherited(record);
    if (picked.length === 0 || base === null)
        return plan.reused.map(whole);
    const paths = picked.flatMap(({ standing }) => standing.map(({ path }) => path));
    const [atBase, atHead] = await Promise.all([
        (0,head_files/* readHeadFiles */.mt)(git, base, paths),
        (0,head_files/* readHeadFiles */.mt)(git, head, paths),
    ]);
    const isBrought = (finding) => (0,head_files/* findEvidence */.HO)(atHead, finding, null) !== null && (0,head_files/* findEvidence */.HO)(atBase, finding, null) === null;
    const brought = (record) => {
        const ofBranch = recent.filter(({ branch, coverage }) => branch === record.branch && coverage.branchPatch !== null);
        const isLeft = (patch) => record.coverage.branchPatches.includes(patch) && !here.has(patch);
        const left = ofBranch.flatMap((each) => (each.coverage.patches.some(isLeft) ? (0,model_record/* allFindings */.c4)(each) : []));
        const cameWithIt = ({ id, firstSeen, inherited }) => !inherited && (0,model_record/* headsOf */.j$)(ofBranch).includes(firstSeen) && left.every((each) => each.id !== id);
        return record.standing.filter((finding) => isBrought(finding) || cameWithIt(finding));
    };
    return plan.reused.map((record) => {
        if (!picked.includes(record))
            return whole(record);
        const standing = brought(record);
        const rechecks = record.rechecks.filter(({ finding, result, reopens }) => result === 'fixed' || reopens || standing.some(({ id }) => id === finding.id));
        return { ...record, standing, rechecks, unlisted: undefined };
    });
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/earlier-problems.ts







/** In commits. */
const RENAMES_FOLLOWED = 1000;
/** `reported` is what this push's reviews found, which may repeat a finding of any age. */
async function readEarlierProblems(input, coverage, reported) {
    const { git, plan, records, change, decisions, acceptances, withdrawn } = input;
    const { head } = plan.pushed;
    const reach = { recent: branch_history/* REMEMBERED_SYNTHESES */.Y2, beforeHead: true };
    const history = await (0,branch_history/* readBranchHistory */.tp)(records, { ...plan, head }, reach);
    const { bearing, all, isOwn } = (0,branch_history/* sortRecords */.NM)({ ...history, code: coverage.baseCode ?? '' });
    const reusedHeads = new Set((0,model_record/* headsOf */.j$)(plan.reused));
    const later = laterThan(all, bearing, { head, date: change.date });
    const isEarlier = ({ range }) => !reusedHeads.has(range.head) && !later.has(range.head);
    const earlier = withoutLostFixes(all, bearing).filter(isEarlier);
    const reused = await withoutLeftBehind(input, coverage, bearing, history.recent);
    const borrowed = borrowedFor(coverage, reused, history.recent, new Set((0,model_record/* headsOf */.j$)(all)));
    const ofHead = new Set((0,model_record/* headsOf */.j$)(bearing));
    const isLender = (sha) => sha !== undefined && (reusedHeads.has(sha) || !ofHead.has(sha));
    // What is lent has not come from the base, although another branch may have reviewed it.
    const isOwnWork = (record) => (isOwn?.(record) ?? true) || isLender(record.range.head);
    const ledger = new problems_ledger/* Ledger */.O([...earlier, ...borrowed], {
        decisions,
        acceptances,
        revived: history.revived,
        withdrawn,
        isOwn: isOwn && isOwnWork,
        isLent: (record) => borrowed.has(record),
    });
    ledger.accept((0,history_acceptances/* acceptanceOf */.BL)(acceptances, coverage.baseCode));
    const remembered = reported.length > 0 ? ledger.problems : ledger.open;
    const paths = [...remembered, ...decisions].flatMap(({ finding }) => finding.files ?? finding.path ?? []);
    const hasMoved = await lacksAny(git, head, paths);
    const { commits } = history.lineage;
    const lastOwn = all.findLastIndex((record) => ofHead.has(record.range.head) && isOwnWork(record));
    const justReplaced = all
        .slice(lastOwn + 1)
        .filter((each) => isEarlier(each) && !ofHead.has(each.range.head));
    return {
        history,
        ledger,
        before: new problems_ledger/* Ledger */.O(history.line, input),
        ofBase: new problems_ledger/* Ledger */.O(bearing.filter((record) => !isOwnWork(record))),
        reused,
        replacedFixes: fixedIn(justReplaced),
        mergedFixes: fixedIn(history.merged),
        isLender,
        isOwn: isOwnWork,
        renames: await (0,renames/* readRenames */.O)(git, change.files, hasMoved ? commits.slice(0, RENAMES_FOLLOWED) : []),
        replaced: input.replaced?.findings ?? [],
        overtaking: all.filter(({ range }) => later.has(range.head)).flatMap(({ findings }) => findings),
    };
}
function fixedIn(records) {
    return records
        .flatMap(({ rechecks }) => rechecks)
        .flatMap(({ finding, result }) => (result === 'fixed' ? finding : []));
}
/** The heads of the syntheses that are about what came after a push, and so are not its past. */
function laterThan(all, bearing, push) {
    const known = new Set(bearing);
    const others = all.filter((record) => !known.has(record));
    const later = new Set(others.filter(({ date }) => date > push.date).map(({ range }) => range.head));
    const starts = new Set([push.head]);
    for (const start of starts) {
        for (const { range } of others.filter(({ range }) => range.base === start)) {
            later.add(range.head);
            starts.add(range.head);
        }
    }
    return later;
}
/** Syntheses of replaced commits lend their findings, but no fix of code that lives on: the fix may have gone too. */
function withoutLostFixes(all, bearing) {
    const known = new Set(bearing);
    const livesOn = new Set(bearing.flatMap((record) => (0,model_record/* allFindings */.c4)(record).map(({ id }) => id)));
    return all.map((record) => known.has(record)
        ? record
        : {
            ...record,
            rechecks: record.rechecks.filter(({ finding, reopens }) => reopens || !livesOn.has(finding.id)),
        });
}
/** To search history for renames takes a third of a second, and a path that is still there has none. */
async function lacksAny(git, head, paths) {
    if (paths.length === 0)
        return false;
    const present = new Set((await (0,repository/* listFiles */.CS)(git, head)).map(({ path }) => path));
    return paths.some((path) => !present.has(path));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./packages/core/src/agents/agent.ts
var agents_agent = __webpack_require__(6489);
// EXTERNAL MODULE: ./packages/core/src/base/assets.ts
var assets = __webpack_require__(482);
// EXTERNAL MODULE: ./packages/core/src/match/pair-findings.ts + 1 modules
var pair_findings = __webpack_require__(3476);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/merge-reviews.ts









/** These bound the call on a review with hundreds of findings. The matcher's answer holds for further pairs. */
const MOST_PAIRS = 60;
const MOST_FINDINGS_SUMMARISED = 30;
const answerSchema = schemas/* object */.Ikc({
    pairs: schemas/* array */.YOg(schemas/* object */.Ikc({ pair: schemas/* int */.Whr(), same: schemas/* boolean */.zMY() })),
    summary: schemas/* string */.YjP(),
});
/** Merges the two reviews. The matcher decides, and hammer's agent settles the pairs that it is unsure of. */
async function mergeReviews(input) {
    const { hammer, anvil } = input;
    const { same, unsure } = (0,pair_findings/* pairFindings */.H)(hammer, anvil);
    const doubts = unsure.toSorted((x, y) => y.similarity - x.similarity).slice(0, MOST_PAIRS);
    const answer = await askForge(input, doubts);
    return {
        findings: mergeFindings(hammer, anvil, overrule(same, doubts, answer?.pairs ?? [])),
        summary: (0,redact/* modelText */.ZW)(answer?.summary ?? '') || null,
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
    if (doubts.length === 0)
        return null;
    const standIn = 'so the text matcher merged the findings and the summary is a plain one';
    const agent = (0,agent_calls/* agentOf */.jk)(calls.agents, 'hammer');
    if (agent === undefined) {
        calls.notes.push(`Forge ran without Claude Code, ${standIn}.`);
        return null;
    }
    const findings = [
        ...describe('H', hammer, new Set(doubts.map(({ a }) => a))),
        ...describe('A', anvil, new Set(doubts.map(({ b }) => b))),
    ];
    const pairs = doubts.map(({ a, b }, index) => ({ pair: index + 1, findings: [`H${a + 1}`, `A${b + 1}`] }));
    const result = await calls.ask(agent, 'match and summarise', {
        instructions: (0,assets/* readPrompt */.$)('forge'),
        prompt: [
            (0,agent_calls/* jsonLines */.i7)('Reviewers on the change', summaries),
            (0,agent_calls/* jsonLines */.i7)('Findings', findings),
            (0,agent_calls/* jsonLines */.i7)('Pairs', pairs),
        ].join('\n\n'),
        schema: answerSchema,
    });
    if (result.ok)
        return result.answer;
    calls.notes.push(`Forge's call to ${agents_agent/* AGENT_NAMES */.RO[agent.vendor]} failed, ${standIn}. ${result.failure.message}`);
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
    const ranked = group.toSorted((a, b) => (0,model_finding/* bySeverity */.Np)(a, b) || Number(isLocated(b)) - Number(isLocated(a)));
    const [lead] = ranked;
    if (lead === undefined)
        return [];
    const { path, line, endLine, quote, suggestion } = ranked.find(isLocated) ?? ranked.find((finding) => finding.path) ?? lead;
    // A serious security problem stays one, though the other reviewer filed it under another class.
    const { class: findingClass } = ranked.find(seal/* isSensitive */.tV) ?? ranked.find(verdict/* isGrave */.IE) ?? lead;
    const sources = group.flatMap((finding) => finding.sources);
    const merged = { ...lead, class: findingClass, path, line, endLine, quote, suggestion, sources };
    // One may have seen how bad it is, and the other that it is about security.
    const isHalfSeen = (0,model_finding/* isBlocking */.Us)(lead.severity) &&
        !(0,seal/* isSensitive */.tV)(merged) &&
        group.some((finding) => (0,model_finding/* isSecurityClass */.lc)(finding.class));
    return [isHalfSeen ? { ...merged, confidential: true } : merged];
}

// EXTERNAL MODULE: ./packages/core/src/history/decisions.ts
var decisions = __webpack_require__(9745);
// EXTERNAL MODULE: ./packages/core/src/history/patterns.ts + 1 modules
var patterns = __webpack_require__(3797);
// EXTERNAL MODULE: ./packages/core/src/match/places.ts
var places = __webpack_require__(8875);
// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var mode = __webpack_require__(5204);
// EXTERNAL MODULE: ./packages/core/src/change/code-digest.ts
var code_digest = __webpack_require__(4882);
// EXTERNAL MODULE: ./packages/core/src/match/finding-index.ts
var finding_index = __webpack_require__(8311);
;// CONCATENATED MODULE: ./packages/core/src/problems/identify.ts




/** Gives each finding the id of the problem that it repeats, or a new one. No two get the same. */
function identify(findings, input) {
    const { precedents, head, raced, isOpen } = input;
    const index = new finding_index/* FindingIndex */.O(precedents);
    const byRule = new Map(precedents
        .filter(({ rule }) => rule !== undefined && rule !== model_finding/* TEST_GAP */.Qw)
        .reverse()
        .map((item) => [newId(item, input), item]));
    const alike = findings.map((finding) => {
        if ((0,finding_index/* hasOwnWords */.s)(finding))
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
    const earlierIds = new Set(precedents.map(({ id }) => id));
    for (const { at, item } of claims) {
        if (ids.has(at) || taken.has(item.id))
            continue;
        ids.set(at, item.id);
        taken.add(item.id);
    }
    // To list the earlier problem beside the finding would tell every reader that they differ.
    const aliases = new Map();
    for (const { at, item } of claims) {
        const id = ids.get(at) ?? '';
        if (!raced.has(id) || taken.has(item.id) || !isOpen(item.id))
            continue;
        aliases.set(at, [id]);
        ids.set(at, item.id);
        taken.add(item.id);
    }
    return findings.map((finding, at) => {
        const twins = new Set(alike[at]?.filter((match) => isTwin(finding, match)).map(({ item }) => item.id));
        let id = ids.get(at);
        if (id === undefined) {
            id = newId(finding, input);
            while (taken.has(id) || twins.has(id) || (finding.rule === undefined && earlierIds.has(id)))
                id = idOf([id]);
            taken.add(id);
        }
        return {
            ...finding,
            id,
            ...(aliases.has(at) && { aliases: aliases.get(at) }),
            ...(twins.size > 0 && { distinctFrom: [...twins] }),
        };
    });
}
/** By its content, so that two pushes which race to report it in the same words agree. A rule's words are always the same. */
function newId(finding, { scope }) {
    const { id, rule, path, title, quote, severity } = finding;
    if (rule === undefined)
        return idOf([path, title, quote]);
    if (rule !== model_finding/* TEST_GAP */.Qw)
        return idOf([rule, path, quote]);
    // A gap that joins the standing one has its id already, and one that does not block must never stand in for it.
    return id ?? idOf((0,model_finding/* isBlocking */.Us)(severity) ? [rule, scope] : [rule, scope, 'advice']);
}
function idOf(parts) {
    return (0,code_digest/* digest */.br)(JSON.stringify(parts)).slice(0, 10);
}

// EXTERNAL MODULE: ./packages/core/src/synthesis/critical-paths.ts
var critical_paths = __webpack_require__(338);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/rank.ts



const SEVERITY_VALUE = {
    critical: 1,
    high: 0.8,
    medium: 0.5,
    low: 0.2,
    info: 0.1,
};
/** Scores a finding as things stand before the verifier and people have had their say. */
function rank(finding, { ledger, replaced }, ranking) {
    const known = ledger.get(finding.id);
    const regression = known?.state === 'fixed' && finding.rule === undefined;
    const paths = finding.files ?? (finding.path === null ? [] : [finding.path]);
    const factors = factorsOf({
        severity: finding.severity,
        agreed: (0,model_finding/* foundByBoth */.rd)(finding),
        onCriticalPath: paths.some((path) => ranking.isCritical(path)),
        recurrence: ranking.recurrence(finding, { afterFix: regression }),
    });
    const same = replaced.find(({ id }) => id === finding.id || finding.aliases?.includes(id));
    const issue = same?.issue ?? known?.finding.issue;
    const aliases = [...new Set([known?.finding, same, finding].flatMap((each) => each?.aliases ?? []))];
    const ranked = {
        ...finding,
        firstSeen: known?.finding.firstSeen ?? ranking.head,
        seenAt: ranking.head,
        factors,
    };
    return scored({
        ...ranked,
        ...(regression && { regression }),
        ...(aliases.length > 0 && { aliases }),
        ...(issue !== undefined && { issue }),
    }, ranking.thresholds);
}
/** The other reviewer's confirmation counts as agreement; a fresh run of the finder's own agent does not. */
function withVerification(finding, verification, thresholds) {
    if (verification === undefined)
        return finding;
    const seconded = verification.decision === 'CONFIRMED' &&
        !finding.sources.some(({ reviewer }) => reviewer === verification.by);
    const severity = verification.lowered?.to ?? finding.severity;
    const factors = {
        ...finding.factors,
        severity: SEVERITY_VALUE[severity],
        ...(seconded && { consensus: 1 }),
    };
    // A lower severity must not publish what the reviewer's RFD has sealed.
    const staysSealed = verification.lowered !== undefined && (0,seal/* isSensitive */.tV)(finding);
    return scored({ ...finding, severity, verification, factors, ...(staysSealed && { confidential: true }) }, thresholds);
}
function withDismissal(finding, dismissed) {
    return dismissed === undefined ? finding : { ...finding, dismissed, tier: 'deferred' };
}
function scored(finding, thresholds) {
    const score = scoreOf(finding.factors);
    return { ...finding, score, tier: (0,verdict/* stands */.Ed)(finding) ? tierOf(score, thresholds) : 'deferred' };
}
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
    const names = Object.keys(model_finding/* SCORE_WEIGHTS */.Lm);
    return names.reduce((sum, name) => sum + model_finding/* SCORE_WEIGHTS */.Lm[name] * Math.round(factors[name] * 100), 0) / 10_000;
}
function tierOf(score, thresholds) {
    if (score >= thresholds.create_issue)
        return 'issue';
    return score >= thresholds.actionable ? 'actionable' : 'deferred';
}

// EXTERNAL MODULE: ./packages/core/src/checks/rules/committed-secret.ts
var committed_secret = __webpack_require__(6042);
// EXTERNAL MODULE: ./packages/core/src/problems/ask-rulings.ts
var ask_rulings = __webpack_require__(8168);
// EXTERNAL MODULE: ./packages/core/src/review/packet/listing.ts
var listing = __webpack_require__(5719);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/verify.ts









/** In characters. The verifier can open the files for the rest. */
const LONGEST = { goal: 4000, diff: 20_000 };
function needsVerifier(finding, { mode, noisyClasses, classify }) {
    const { severity, path } = finding;
    if (finding.sealed)
        return false;
    // Of the rules' blockers, only a secret with no vendor's form may be something else, such as a public id.
    if (finding.rule !== undefined)
        return finding.rule === committed_secret/* committedSecret */.r.name && finding.severity === 'high';
    if (noisyClasses.includes(finding.class))
        return true;
    // Two reviewers who agree on a fault still overrate it together.
    if ((0,model_finding/* isBlocking */.Us)(severity))
        return true;
    if (severity !== 'medium')
        return false;
    return mode === 'deep-mode' || (!(0,model_finding/* foundByBoth */.rd)(finding) && path !== null && classify(path).ships);
}
/** The finder's account of the failure and its rating are withheld, so that the verifier has to reach both itself. */
function questionOn(git, examined) {
    const { change, goal } = examined;
    const stated = [...goal.map(({ text }) => text), ...change.commits.map(({ message }) => message).reverse()];
    return {
        name: 'verifier',
        decisions: ['CONFIRMED', 'REJECTED', 'BLOCKED'],
        describe: (finding) => ({ class: finding.class }),
        background: async (claims) => [
            (0,agent_calls/* jsonLines */.i7)('Stated goal', [(0,words/* shorten */.ml)((0,redact/* redact */.E$)(stated.join('\n\n')), LONGEST.goal)]),
            (0,agent_calls/* jsonLines */.i7)('Diff, as far as it fits', await diffAround(git, examined, claims)),
        ].join('\n\n'),
    };
}
/** The hunks at the claims, then the others of their files, then the rest of what reviewers saw, as far as they fit. */
async function diffAround(git, { change, reviews }, claims) {
    const listed = reviews.flatMap(({ files }) => files);
    const omitted = new Set(listed.filter(({ included }) => included === 'omitted').map(({ path }) => path));
    const hunks = change.files.flatMap((file) => {
        const lines = claims.filter(({ path }) => path === file.path).map(({ line }) => line ?? 1);
        if (lines.length === 0 && omitted.has(file.path))
            return [];
        return file.hunks.map((hunk) => {
            const gaps = lines.map((line) => Math.max(hunk.newStart - line, line - hunk.newStart - hunk.newLines, 0));
            return { file, hunk, distance: Math.min(Number.MAX_SAFE_INTEGER, ...gaps) };
        });
    });
    let room = LONGEST.diff;
    const fitting = hunks
        .sort((a, b) => a.distance - b.distance)
        .filter(({ hunk }) => {
        const size = hunk.lines.join('\n').length;
        const fits = size <= room;
        if (fits)
            room -= size;
        return fits;
    });
    return Promise.all([...new Set(fitting.map(({ file }) => file))].map(async (file) => {
        // Redaction needs the whole file, since a hunk may start inside a private key.
        const [before, after] = await Promise.all([file.oldBlob, file.newBlob].map(async (blob) => blob === null ? undefined : ((await git.texts([blob]))[0] ?? undefined)));
        const chosen = file.hunks.filter((hunk) => fitting.some((each) => each.hunk === hunk));
        const rows = (0,listing/* toRows */.h_)((0,listing/* inHunks */.xL)((0,listing/* listLines */.i4)({ ...file, hunks: chosen }, before, after)));
        return `${file.path} (${file.status})\n${(0,listing/* renderRows */.UR)(rows)}`;
    }));
}
/** The other reviewer's agent where forge has it and nobody skipped it, else the same one, else any. */
function chooseVerifier(finding, agents, skipped) {
    const isFinder = (name) => finding.sources.some(({ reviewer }) => reviewer === name);
    const rank = (name) => (skipped.includes(name) ? 2 : Number(isFinder(name)));
    return mode/* REVIEWERS */.T.filter((name) => (0,agent_calls/* agentOf */.jk)(agents, name)).sort((a, b) => rank(a) - rank(b))[0] ?? null;
}
async function verifyFindings(findings, skipped, examined, rulingContext) {
    const { agents } = rulingContext.calls;
    const unverified = undecided('No model was there to verify it.');
    const verifications = new Map(findings.map((finding) => [finding, unverified]));
    await Promise.all(mode/* REVIEWERS */.T.map(async (verifier) => {
        const agent = (0,agent_calls/* agentOf */.jk)(agents, verifier);
        if (agent === undefined)
            return;
        const claims = findings.filter((finding) => chooseVerifier(finding, agents, skipped) === verifier);
        const rulings = await (0,ask_rulings/* askRulings */.C)(claims, questionOn(rulingContext.git, examined), agent, rulingContext);
        rulings.forEach((ruling, index) => {
            const claim = claims[index];
            // With the finder's own model it is the finder again, whoever's agent it is, and so no agreement.
            const finder = examined.reviews.find(({ reviewer, usage }) => claim.sources.some((source) => source.reviewer === reviewer) &&
                (0,model_usage/* sharesModel */.eT)(usage, rulingContext.calls.usageOf(agent)));
            verifications.set(claim, verificationOf(ruling, claim, finder?.reviewer ?? verifier));
        });
    }));
    return verifications;
}
function undecided(reason) {
    return { decision: 'BLOCKED', by: null, reason, evidence: null };
}
/** Only a confirmation that holds can lower a severity, and none can raise it. */
function verificationOf(ruling, claim, by) {
    if (ruling.decision === null)
        return undecided(ruling.reason);
    const { decision, reason, evidence, severity = claim.severity } = ruling;
    if (decision === 'CONFIRMED' && evidence === null)
        return { decision: 'BLOCKED', by, reason: `Its quote is not in the code. It said: ${reason}`, evidence };
    const isLower = decision === 'CONFIRMED' && (0,model_finding/* bySeverity */.Np)({ severity }, claim) > 0;
    return {
        decision,
        by,
        reason,
        evidence,
        ...(isLower && { lowered: { from: claim.severity, to: severity } }),
    };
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
        rejectedIds: (0,decisions/* rejections */.pE)(input.decisions).map(({ finding }) => finding.id),
        renames: past.renames,
    });
    const ranking = {
        head,
        thresholds: input.config.thresholds,
        isCritical: critical.includes,
        recurrence: (finding, options) => history.recurrence(finding, options),
    };
    const scope = past.history.lineage.own === null ? `${base}` : `${input.plan.branch}`;
    const raced = new Set([...past.replaced, ...past.overtaking].flatMap(({ id }) => (past.ledger.get(id) ? [] : id)));
    const isOpen = (id) => past.ledger.get(id)?.state === 'open';
    const precedents = await precedentsOf(merged, forge);
    const findings = identify(merged, { precedents, raced, isOpen, head, scope })
        .map((finding) => (0,model_record/* haveOneModel */.ez)(input.reviews) && (0,model_finding/* foundByBoth */.rd)(finding) ? { ...finding, oneModel: true } : finding)
        .map((identified) => rank(identified, past, ranking))
        .map((finding) => withDismissal(finding, dismissalOf(finding)));
    const isUnlisted = entries.length === 0 && Object.values(input.config.critical_paths).flat().length > 0;
    const unlisted = `critical_paths has none for ${input.repository}, so all code that ships counts.`;
    const notes = isUnlisted ? [unlisted] : critical.notes;
    return { findings, patternsOf: (judged) => history.patterns(judged.filter(verdict/* stands */.Ed)), notes };
}
/** Sends to the verifier those findings that need it, and scores them again. */
async function verified(findings, { input, past, classify, rulingContext }) {
    const { plan, change, noisyClasses, config } = input;
    const earlier = new Map((input.keepsVerifications ? past.replaced : []).flatMap(({ id, verification }) => verification?.by ? [[id, verification]] : []));
    const claims = findings.filter((finding) => (0,verdict/* stands */.Ed)(finding) &&
        !earlier.has(finding.id) &&
        needsVerifier(finding, { mode: plan.route.mode, noisyClasses, classify }));
    const skipped = mode/* REVIEWERS */.T.filter((reviewer) => plan.unavailable[reviewer] !== undefined);
    const goal = (claims.length > 0 && (await input.goal?.())) || [];
    const verifications = await verifyFindings(claims, skipped, { change, goal, reviews: input.reviews }, rulingContext);
    return findings.map((finding) => withVerification(finding, verifications.get(finding) ?? earlier.get(finding.id), config.thresholds));
}
/**
 * The earlier findings that the present ones may repeat, at their places in the head. Fixed ones come last, and stay
 * in their file: the same code in another one is a new problem, not a regression.
 */
async function precedentsOf(present, { input, past, relocator, rulingContext }) {
    const entries = past.ledger.problems;
    const inItsFile = (finding) => ({
        ...finding,
        path: relocator.pathOf(finding),
    });
    const fixed = entries.filter(({ state }) => state === 'fixed').map(({ finding }) => inItsFile(finding));
    const unfixed = [...entries.filter(({ state }) => state !== 'fixed'), ...(0,decisions/* rejections */.pE)(input.decisions)].map(({ finding }) => inItsFile(finding));
    const paths = new Set(present.map(({ path }) => path));
    const pathOfCode = new Map(present.map((finding) => [(0,places/* tellingCode */.hd)(finding), finding.path]));
    pathOfCode.delete(null);
    const isAtStake = (finding) => paths.has(finding.path) || pathOfCode.has((0,places/* tellingCode */.hd)(finding));
    const wanted = [...paths, ...unfixed.filter(isAtStake).map(({ path }) => path)];
    const files = await (0,head_files/* readHeadFiles */.mt)(rulingContext.git, rulingContext.head, unfixed.length > 0 ? wanted : []);
    const atHead = (finding) => {
        // Code that has left its file, and that a reviewer now quotes in another, was moved by an earlier push.
        const moved = { ...finding, path: pathOfCode.get((0,places/* tellingCode */.hd)(finding)) ?? null };
        return relocator.locate(finding, files) ?? relocator.locate(moved, files) ?? finding;
    };
    return [
        ...past.replaced,
        ...unfixed.map((finding) => (isAtStake(finding) ? atHead(finding) : finding)),
        ...fixed,
        ...past.overtaking,
    ];
}

// EXTERNAL MODULE: ./packages/core/src/model/standing.ts
var model_standing = __webpack_require__(3583);
;// CONCATENATED MODULE: ./packages/core/src/problems/doubted-fixes.ts



/** The problems that were once fixed, and of which the records and the head's code may now disagree. */
async function doubtedFixes(input) {
    const { git, change, relocator, ledger, before, reused, replacedFixes, fork, isOwn, isLender } = input;
    const changed = new Set(change.files.map(({ path }) => path));
    const pathsOf = ({ finding, fix }) => [relocator.pathOf(finding), fix?.evidence?.path].flatMap((path) => path ?? []);
    const isFromElsewhere = ({ ids }) => ids.some((id) => before.get(id)?.state === 'open' || replacedFixes.some((fixed) => fixed.id === id));
    const atStake = ledger.problems
        .filter(hasQuotedFix)
        .filter((each) => each.state === 'fixed'
        ? isFromElsewhere(each) || pathsOf(each).some((path) => changed.has(path))
        : each.state === 'open' && isLender(each.reopenedAt));
    const signsAt = async (commit) => {
        const files = await (0,head_files/* readHeadFiles */.mt)(git, commit, atStake.flatMap(pathsOf));
        return ({ finding, fix }) => ({
            fault: (0,head_files/* findEvidence */.HO)(files, { path: relocator.pathOf(finding), quote: finding.quote }, null) !== null,
            ...fixIn(files, fix?.evidence),
        });
    };
    const { base, head } = change.range;
    const [atHead, atBase, atFork] = await Promise.all([
        signsAt(head),
        signsAt(base ?? head),
        signsAt(fork ?? head),
    ]);
    // What the base branch has undone is for its own reviews to find.
    const isOfBase = (each) => each.state === 'fixed' &&
        each.checked !== undefined &&
        !isOwn(each.checked.record) &&
        isUnfixed(atFork(each));
    const doubtAbout = (each) => {
        const [then, now] = [atBase(each), atHead(each)];
        if (!now.fault || isOfBase(each))
            return null;
        const presumed = now.fix === null ? 'open' : 'fixed';
        if (each.state === 'open') {
            // A borrowed review says that it is back. A fix that only added a guard has left the quote there all along.
            if (!then.fault)
                return null;
            return reused.some(({ range }) => range.head === each.reopenedAt) ? 'open' : presumed;
        }
        if (isFromElsewhere(each))
            return now.fix === null ? 'open' : null;
        if (!then.fault)
            return presumed;
        // A guard that is gone has most often been rewritten.
        const isGone = now.fix === null || now.fix !== then.fix || now.copies < then.copies;
        return each.fix?.evidence && isGone ? 'fixed' : null;
    };
    return new Map(atStake.flatMap((each) => {
        const presumed = doubtAbout(each);
        return presumed === null ? [] : [[each, presumed]];
    }));
}
function fixIn(files, evidence) {
    const text = (evidence && files.get(evidence.path)) ?? '';
    const place = evidence && (0,locate/* locateQuote */.tS)(text, evidence.quote, evidence.line);
    if (!place)
        return { fix: null, copies: 0 };
    const lines = text.split('\n').map((each) => each.trim());
    const fix = lines.slice(place.line - 1, place.endLine);
    const copies = lines.filter((_, at) => fix.every((each, offset) => lines[at + offset] === each)).length;
    return { fix: fix.join('\n'), copies };
}
/** What is recorded of the recheck of such a problem. With none, it stays fixed. */
function afterDoubt(recheck, presumed) {
    if (recheck.result === 'fixed')
        return recheck;
    return recheck.result === 'unchecked' && presumed === 'fixed' ? null : { ...recheck, reopens: true };
}
function isUnfixed({ fault, fix }) {
    return fault && fix === null;
}
/** A rule finds its own problem again, and a sealed finding has no quote. */
function hasQuotedFix({ fix, finding }) {
    return fix !== undefined && (0,model_finding/* isTracked */.Xz)(finding) && finding.line !== null && !finding.rule && !finding.sealed;
}

// EXTERNAL MODULE: ./packages/core/src/problems/recheck.ts
var recheck = __webpack_require__(325);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/old-findings.ts






/** Brings the open problems of earlier pushes up to this one. */
async function carryOldFindings(found, forge, gapOutcomes) {
    const { input, past, relocator, classify, dismissalOf, rulingContext } = forge;
    const { plan, change } = input;
    const foundAgain = new Map(found.map((finding) => [finding.id, finding]));
    const isReused = ({ record }) => past.reused.includes(record);
    // A reused review's findings are this push's own, also those that a person has dismissed.
    const candidates = past.ledger.problems.filter((entry) => entry.state === 'open' || (entry.state === 'dismissed' && isReused(entry)));
    const isLeft = ({ finding }) => {
        const again = foundAgain.get(finding.id);
        return again === undefined || (0,model_standing/* outweighs */.IQ)(finding, again);
    };
    const entries = candidates.filter(isLeft);
    // The reused reviews have judged what this change did.
    const edits = plan.reusesAll ? [] : change.files;
    const others = (await unrecordedFixes(forge)).filter(({ path }) => edits.every((file) => file.path !== path));
    const unjudged = { ...change, files: [...edits, ...others] };
    const fork = past.history.fork?.commit ?? undefined;
    const doubts = await doubtedFixes({ ...past, git: input.git, change: unjudged, relocator, fork });
    const doubted = [...doubts.keys()].filter((entry) => isLeft(entry) && !dismissalOf(entry.finding));
    const followed = [
        ...new Set([...entries.filter((entry) => isReused(entry) || !dismissalOf(entry.finding)), ...doubted]),
    ];
    const isInDoubt = (entry) => (0,recheck/* isCalledFixed */.St)(entry, input.decisions) ||
        doubted.includes(entry) ||
        isOnlyLent(entry, past) ||
        isUnanswered(entry);
    const asked = {
        entries: followed,
        change: unjudged,
        renames: past.renames,
        classify,
        isReused,
        isInDoubt,
        gapOutcomes,
        isSuperseded: (entry) => rulesRanAgainOver(entry, forge),
        // In a burst, a reviewer's last review may be of an earlier push.
        rulings: input.reviews.flatMap(({ rulings = [], range }) => range.head === plan.pushed.head ? rulings : []),
        mayAsk: plan.route.reviewers.length > 0 ||
            plan.reusesAll ||
            input.force === 'recheck' ||
            others.length > 0 ||
            followed.some(isInDoubt),
        rulingContext,
    };
    const checked = await (0,recheck/* recheckFindings */.k6)(asked);
    const lentFixes = ruleFixesFromElsewhere(past).filter((entry) => isLeft(entry) && !dismissalOf(entry.finding));
    const unfixed = await stillReported({ ...asked, entries: lentFixes }, forge);
    const entryOf = ({ id }) => past.ledger.get(id);
    const asOpen = (finding) => isInherited(entryOf(finding), past) ? { ...finding, inherited: true } : finding;
    const rechecks = checked.rechecks.flatMap((recheck) => {
        const entry = entryOf(recheck.finding);
        const presumed = doubted.includes(entry) ? doubts.get(entry) : undefined;
        if (presumed === undefined)
            return recheck;
        return afterDoubt({ ...recheck, finding: asOpen(recheck.finding) }, presumed) ?? [];
    });
    const rechecked = new Set(rechecks.map(({ finding }) => finding.id));
    const reused = [];
    const standing = [];
    for (const finding of checked.open) {
        const entry = entryOf(finding);
        if (doubted.includes(entry) && !rechecked.has(finding.id))
            continue;
        if (isReused(entry) && entry.state !== 'fixed')
            reused.push(withDismissal(finding, dismissalOf(finding)));
        // A gap that does not block is a remark on one push. To carry it would bring it back into the ledger.
        else if (finding.rule !== model_finding/* TEST_GAP */.Qw || (0,model_finding/* isBlocking */.Us)(finding.severity))
            standing.push(asOpen(finding));
    }
    const arrived = reusedFixes(past).filter(({ finding: { id } }) => !rechecked.has(id) && unfixed.every((finding) => finding.id !== id));
    const cameBack = standing.filter((finding) => finding.seenAt === plan.pushed.head && past.isLender(entryOf(finding).reopenedAt));
    const stayed = unfixed.map(asOpen);
    return {
        reused,
        standing: [...standing, ...stayed],
        rechecks: [...arrived, ...withReopened(rechecks, [...cameBack, ...stayed])],
    };
}
/** Open on the branch's line, and called fixed in what the push brings. A base's word is for its own reviews to hold. */
function ruleFixesFromElsewhere({ ledger, before, isOwn }) {
    return ledger.problems.filter(({ finding: { rule }, state, ids, checked }) => rule !== undefined &&
        rule !== model_finding/* TEST_GAP */.Qw &&
        state === 'fixed' &&
        checked !== undefined &&
        isOwn(checked.record) &&
        ids.some((id) => before.get(id)?.state === 'open'));
}
/** A rule costs nothing, so it runs again on all that has changed since the line last knew its finding to be open. */
async function stillReported(asked, forge) {
    if (asked.entries.length === 0)
        return [];
    const change = { ...asked.change, files: await editsSinceLine(forge) };
    return (await (0,recheck/* recheckFindings */.k6)({ ...asked, change, isSuperseded: () => false })).open;
}
async function editsSinceLine({ input, past }) {
    const base = past.history.line.at(-1)?.range.head;
    return base === undefined ? [] : (0,read_change/* readChangedLines */._L)(input.git, { ...input.change.range, base }, null);
}
/**
 * The edits outside the change that may have fixed an open problem. A force push may keep a fix, and replace the later
 * commit whose synthesis recorded it. A merge may bring a fix that is older than this branch's last report.
 */
async function unrecordedFixes(forge) {
    const { past, relocator } = forge;
    const paths = [...past.replacedFixes, ...past.mergedFixes]
        .flatMap(({ id }) => past.ledger.get(id) ?? [])
        .filter((problem) => problem.state === 'open' && !isInherited(problem, past))
        .flatMap(({ finding }) => finding.files ?? relocator.pathOf(finding) ?? []);
    return paths.length === 0 ? [] : (await editsSinceLine(forge)).filter(({ path }) => paths.includes(path));
}
/** To list a problem does not reopen it, so one that came back in a commit that is not here needs a recheck that does. */
function withReopened(rechecks, cameBack) {
    const byId = new Map(rechecks.map((recheck) => [recheck.finding.id, recheck]));
    const unasked = { result: 'not-fixed', reason: 'Its code has come back.', evidence: null };
    for (const finding of cameBack)
        byId.set(finding.id, { ...unasked, ...byId.get(finding.id), finding, reopens: true });
    return [...byId.values()];
}
/** To take back its base's fix is a branch's own doing. To take back its own leaves the problem as it found it. */
function isInherited({ inherited, ids }, { ofBase }) {
    return inherited && ids.every((id) => ofBase.get(id)?.state !== 'fixed');
}
/** Only commits that are not here have seen it. Its quote may be older than they are, as where they removed a guard. */
function isOnlyLent({ ids, listedAt }, { isLender, before, reused }) {
    const hasSeenIt = ({ range, findings }) => range.head === listedAt || findings.some(({ id }) => ids.includes(id));
    return isLender(listedAt) && !reused.some(hasSeenIt) && ids.every((id) => before.get(id)?.state !== 'open');
}
/** The call that should have said whether it is fixed has failed. */
function isUnanswered({ checked, inherited }) {
    return !inherited && checked?.recheck.result === 'unchecked' && checked.record.failedCalls !== undefined;
}
/** A fix made on a side branch closes its issue once it arrives here. */
function reusedFixes({ reused, ledger }) {
    const fixes = reused
        .flatMap(({ rechecks }) => rechecks)
        .filter(({ finding, result }) => result === 'fixed' && (0,model_standing/* isWaitedOn */.IZ)(finding))
        .filter(({ finding }) => ledger.get(finding.id)?.state === 'fixed');
    return [...new Map(fixes.map((fix) => [fix.finding.id, fix])).values()];
}
function rulesRanAgainOver({ finding, record }, { input }) {
    const { change, reviews, checks } = input;
    if (checks === undefined && reviews.length === 0)
        return false;
    const isInChange = (sha) => sha === change.range.base || change.commits.some((each) => each.sha === sha);
    return isInChange(record.range.base) && record.findings.some(({ id }) => id === finding.id);
}

// EXTERNAL MODULE: ./packages/core/src/checks/run-checks.ts
var run_checks = __webpack_require__(6266);
// EXTERNAL MODULE: ./packages/core/src/checks/test-gaps/finding.ts
var test_gaps_finding = __webpack_require__(859);
// EXTERNAL MODULE: ./packages/core/src/code/symbols/analyze.ts + 19 modules
var analyze = __webpack_require__(8504);
// EXTERNAL MODULE: ./packages/core/src/checks/recheck-finding.ts
var recheck_finding = __webpack_require__(7296);
// EXTERNAL MODULE: ./packages/core/src/checks/test-gaps/still-untested.ts
var still_untested = __webpack_require__(8767);
// EXTERNAL MODULE: ./packages/core/src/checks/test-gaps/table.ts + 2 modules
var table = __webpack_require__(8569);
// EXTERNAL MODULE: ./packages/core/src/git/ancestry.ts
var ancestry = __webpack_require__(5281);
// EXTERNAL MODULE: ./packages/core/src/git/git.ts + 1 modules
var git = __webpack_require__(3399);
// EXTERNAL MODULE: ./packages/core/src/paths/path-patterns.ts
var path_patterns = __webpack_require__(5967);
;// CONCATENATED MODULE: ./packages/core/src/problems/standing-gap.ts










const NO_BLOCKER = {
    fixed: true,
    reason: 'It no longer blocks: that takes a reviewer who confirms it, or a blocking `test_gaps.severity`.',
};
/** Leaves a branch at most one blocking test gap, which keeps its id and lists the files that are still untested. */
async function settleGaps(input) {
    const { change, earlier, settings, renames } = input;
    const changed = new Set(change.files.map(({ path }) => path));
    const outcomes = new Map();
    const lowered = earlier.filter(({ finding }) => (0,test_gaps_finding/* underSettings */.ol)(finding, settings).severity !== finding.severity);
    for (const { finding } of lowered)
        outcomes.set(finding.id, NO_BLOCKER);
    const open = earlier.filter(({ finding }) => !outcomes.has(finding.id));
    const pathsOf = ({ finding }) => (0,test_gaps_finding/* filesOf */.R8)(finding).map((path) => renames.get(path) ?? path);
    const untested = await untestedNow(open, pathsOf, input);
    const leftOf = (gap) => pathsOf(gap).filter((path) => untested.has(path));
    const blockers = open
        .filter(({ inherited, finding }) => !inherited && finding.accepted === undefined)
        .filter((gap) => leftOf(gap).length > 0);
    const [standing] = blockers;
    const standingFiles = new Set(blockers.flatMap(leftOf));
    for (const gap of open) {
        const { finding } = gap;
        const left = gap === standing ? [...standingFiles] : leftOf(gap);
        if (gap !== standing && blockers.includes(gap)) {
            outcomes.set(finding.id, {
                fixed: true,
                reason: `Its files are now listed in ${standing?.finding.id}.`,
            });
        }
        else if (left.join() !== (0,test_gaps_finding/* filesOf */.R8)(finding).join() || left.some((path) => changed.has(path))) {
            outcomes.set(finding.id, (0,recheck_finding/* gapOutcome */.H)(finding, left));
        }
    }
    const reported = input.reported && beyondThePush(input.reported, changed, settings);
    if (reported === undefined || standing === undefined)
        return { reported, outcomes };
    if ((0,model_finding/* isBlocking */.Us)(reported.severity)) {
        const joined = (0,test_gaps_finding/* listing */.RR)(reported, [...standingFiles, ...(0,test_gaps_finding/* filesOf */.R8)(reported)]);
        return { reported: { ...joined, id: standing.finding.id }, outcomes };
    }
    return { reported: about(reported, (path) => !standingFiles.has(path)), outcomes };
}
/** A side branch's gap also lists files of earlier pushes. To those, the settings at the head apply. */
function beyondThePush(gap, changed, settings) {
    const isExempt = (0,path_patterns/* pathMatcher */.k)(settings.exempt);
    const isNew = (0,test_gaps_finding/* filesOf */.R8)(gap).some((path) => changed.has(path));
    return about(isNew ? gap : (0,test_gaps_finding/* underSettings */.ol)(gap, settings), (path) => changed.has(path) || !isExempt(path));
}
function about(gap, isWanted) {
    const files = (0,test_gaps_finding/* filesOf */.R8)(gap).filter(isWanted);
    if (files.length === 0)
        return undefined;
    return files.length === (0,test_gaps_finding/* filesOf */.R8)(gap).length ? gap : (0,test_gaps_finding/* listing */.RR)(gap, files);
}
/** One analysis serves all the gaps. A side branch's own are judged over the whole branch, which outlives a rebase. */
async function untestedNow(gaps, pathsOf, input) {
    const { git, change, classify, settings, baseRef } = input;
    const isExempt = (0,path_patterns/* pathMatcher */.k)(settings.exempt);
    const wanted = (some) => [...new Set(some.flatMap(pathsOf))].filter((path) => !isExempt(path));
    if (wanted(gaps).length === 0)
        return new Set();
    const origins = gaps.flatMap((gap) => originsOf(gap, input.records));
    const range = await (0,read_change/* branchRange */.YU)(git, change.range.head, baseRef);
    const branch = range && (await withinLimits((0,read_change/* readChange */.pm)(git, range, baseRef)));
    if (branch) {
        const push = { git, change: branch, classify };
        const own = gaps.some(({ inherited }) => !inherited)
            ? await (0,table/* testGapTable */.V)(await (0,run_checks/* checkInput */.DR)(push), branch.range, settings.exempt, { later: true })
            : [];
        return new Set([
            ...(0,table/* untestedIn */.s)(own),
            ...(await (0,still_untested/* stillUntested */.n)(wanted(gaps.filter(({ inherited }) => inherited)), push, origins)),
        ]);
    }
    // The pushes since the last synthesis are those that none has looked at.
    const since = gaps[0]?.listedAt;
    return new Set(await (0,still_untested/* stillUntested */.n)(wanted(gaps), { git, classify, change: await changeSince(since, input) }, origins));
}
/** The pushes that were reported with a gap. Where its first is too old to have been read, the last commit of that. */
function originsOf({ finding, ids }, records) {
    const ranges = records
        .filter(({ findings }) => findings.some(({ id }) => ids.includes(id)))
        .map(({ range }) => range);
    const head = finding.firstSeen;
    return ranges.some((range) => range.head === head)
        ? ranges
        : [{ base: `${head}^`, head, reason: 'Its commit.' }, ...ranges];
}
/** The push alone, where the commit is unknown, no longer in the head's history, or behind a change past the limits. */
async function changeSince(base, { git, change }) {
    const { head } = change.range;
    if (base === undefined || base === change.range.base || !(await (0,ancestry/* isAncestor */.QX)(git, base, head)))
        return change;
    return (await withinLimits((0,read_change/* readChange */.pm)(git, { base, head, reason: 'Since the finding.' }, null))) ?? change;
}
function withinLimits(reading) {
    return reading.catch((error) => {
        if (error instanceof git/* LimitError */.oC)
            return null;
        throw error;
    });
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/rule-findings.ts





/** The rule checks' findings, once. One reviewer's confirmation of a test gap is enough. */
async function ruleFindings(input, classify) {
    const settings = input.promptConfig.test_gaps;
    const confirmations = input.reviews
        .flatMap(({ checks }) => checks.filter(({ confirmed }) => confirmed))
        .sort(model_finding/* bySeverity */.Np);
    const [gravest] = settings.severity === undefined ? confirmations : [];
    const files = confirmations.filter(({ severity }) => severity === gravest?.severity).flatMap(test_gaps_finding/* filesOf */.R8);
    return (await checksOf(input, classify)).map((finding) => {
        if (finding.rule !== model_finding/* TEST_GAP */.Qw)
            return finding;
        // Checks that have just run know of a later `exempt`, which a stored review does not.
        const listed = input.checks && new Set((0,test_gaps_finding/* filesOf */.R8)(finding));
        const confirmed = files.filter((path) => listed?.has(path) ?? true);
        return gravest && confirmed.length > 0 ? (0,test_gaps_finding/* listing */.RR)(gravest, confirmed) : (0,test_gaps_finding/* underSettings */.ol)(finding, settings);
    });
}
/** Joins the push's test gap with those that stand, and says what becomes of them. */
async function withStandingGaps(findings, { input, past, classify, dismissalOf }) {
    const earlier = past.ledger.open.filter(({ finding }) => finding.rule === model_finding/* TEST_GAP */.Qw && (0,model_finding/* isBlocking */.Us)(finding.severity) && !dismissalOf(finding));
    const { reported, outcomes } = await settleGaps({
        git: input.git,
        change: input.change,
        classify,
        reported: findings.find(({ rule }) => rule === model_finding/* TEST_GAP */.Qw),
        earlier,
        settings: (input.headPromptConfig ?? input.promptConfig).test_gaps,
        renames: past.renames,
        records: [...new Set([...past.history.recent, ...past.history.line])],
        baseRef: past.history.lineage.own === null ? null : input.plan.baseRef,
    });
    const others = findings.filter(({ rule }) => rule !== model_finding/* TEST_GAP */.Qw);
    return { findings: reported ? [...others, reported] : others, gapOutcomes: outcomes };
}
async function checksOf(input, classify) {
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
    const { git, promptConfig: config } = input;
    const change = { ...input.change, files };
    const analysis = await (0,analyze/* analyzeChange */.x)(git, change, classify);
    return (await (0,run_checks/* runChecks */.JT)({ git, change, analysis, classify, config, branchChange: null })).findings;
}

// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/plan/plan.ts + 1 modules
var plan_plan = __webpack_require__(2471);
// EXTERNAL MODULE: ./packages/core/src/review/packet/material.ts + 1 modules
var material = __webpack_require__(3301);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/status.ts








async function assessReviews(input, classify) {
    const { plan, change, checks } = input;
    const reviews = await Promise.all(input.reviews.map((review) => measuredAgainstPush(review, input)));
    const outcomes = reviewOutcomes(plan.route, reviews);
    const reused = plan.reused.flatMap(({ omitted = [] }) => omitted);
    if (plan.reusesAll)
        return { status: 'complete', outcomes, unseen: [], omitted: byPath(reused), notes: [] };
    const needless = change.files.flatMap((file) => {
        const reason = whyNoReviewIsNeeded(file, plan.route, classify);
        return reason === null ? [] : { path: file.path, reason };
    });
    const files = reviews.flatMap((review) => review.files).filter(({ unseen }) => !unseen);
    const accounted = new Set([...needless, ...files].map(({ path }) => path));
    const unseen = change.files.map(({ path }) => path).filter((path) => !accounted.has(path));
    const left = reviews.length > 0
        ? files.filter(({ included, sampled }) => included === 'omitted' || sampled)
        : needless;
    const assessment = {
        status: overallStatus(plan.route, outcomes),
        outcomes,
        unseen,
        omitted: byPath([...reused, ...left]),
    };
    if (reviews.length > 0)
        return { ...assessment, notes: [...takeoverNotes(input), ...oneVendorNotes(input)] };
    return checks === undefined || unseen.length === 0
        ? { ...assessment, notes: ['No model reviewed this change.'] }
        : {
            ...assessment,
            status: 'incomplete',
            notes: ['No model reviewed this change: only the rule checks ran.'],
        };
}
function takeoverNotes({ plan: { route }, reviews }) {
    return reviews
        .filter(({ reviewer }) => reviewer === route.replaced)
        .map(({ reviewer, notes }) => `${route.reviewers[0]} took over from ${reviewer}, whose review failed. ${notes[0]}`);
}
/** A reviewer that moved may have taken part as the verifier alone. */
function oneVendorNotes({ reviews, agents }) {
    const [vendor] = [
        ...reviews.flatMap(({ movedTo }) => movedTo ?? []),
        ...mode/* REVIEWERS */.T.flatMap((reviewer) => agents[reviewer]?.vendor ?? []),
    ];
    if ((0,model_record/* haveOneModel */.ez)(reviews))
        return ['Both reviewers ran on the same model, so their agreement does not count.'];
    return vendor === undefined
        ? []
        : [`Both reviewers are on ${agents_agent/* AGENT_NAMES */.RO[vendor]}. Two models of one vendor may share their blind spots.`];
}
/** As far as can be told without a review's own list of files. */
function whyNoReviewIsNeeded({ path, content }, route, classify) {
    const traits = classify(path);
    if (traits.origin !== null && traits.origin.claimedFor === undefined)
        return traits.origin.reason;
    if (content === 'binary' && (0,material/* isAsset */.vY)(path, traits))
        return 'binary asset';
    return route.mode === 'skip-mode' && traits.docs ? 'a small change to documentation' : null;
}
/** Each file once, although both reviews list it. */
function byPath(files) {
    return [...new Map(files.map(({ path, reason }) => [path, { path, reason }])).values()];
}
/** A manual review of the same commit from a later base must not pass for a review of the whole push. */
async function measuredAgainstPush(review, { git, plan }) {
    if (review.status !== 'complete' || (await (0,plan_plan/* reachesBack */.Fj)(git, review, plan)))
        return review;
    const note = `It covers only the changes since ${(0,change/* short */.h0)(`${review.range.base}`)}. Run it again over the whole range.`;
    return { ...review, status: 'incomplete', notes: [note] };
}
/** What became of each reviewer. One that the route called for and that left no RFD has failed. */
function reviewOutcomes(route, reviews) {
    return mode/* REVIEWERS */.T.map((reviewer) => {
        const review = reviews.find((each) => each.reviewer === reviewer);
        const excuse = route.skipped.find((each) => each.reviewer === reviewer)?.reason ?? '';
        if (review !== undefined) {
            const left = { reviewer, rfd: (0,names/* rfdName */.aY)(review), usage: review.usage };
            if (reviewer === route.replaced)
                return { ...left, status: 'skipped', reason: excuse };
            return {
                ...left,
                status: review.status,
                reason: review.status === 'complete' ? '' : (review.notes[0] ?? ''),
            };
        }
        const absent = { reviewer, rfd: null, usage: model_usage/* NO_USAGE */.yJ };
        if (route.reviewers.includes(reviewer)) {
            return {
                ...absent,
                status: 'failed',
                reason: 'It left no review of this commit. See its log, then run it again.',
            };
        }
        return { ...absent, status: 'skipped', reason: excuse };
    });
}
/** Goes by the reviewers that were called for; where none was, by those that somebody ran anyway. */
function overallStatus(route, outcomes) {
    const counted = outcomes.filter(({ reviewer, rfd }) => route.reviewers.length > 0 ? route.reviewers.includes(reviewer) : rfd !== null);
    const [first = 'skipped', ...others] = new Set(counted.map(({ status }) => status));
    const hasAnyReview = outcomes.some(({ status }) => status === 'complete');
    return others.length > 0 || (first === 'failed' && hasAnyReview) ? 'incomplete' : first;
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/forge-synthesis.ts





























/** Forge: match, score, verify, and bring earlier findings up to date. No agent's failure stops it. */
async function forgeSynthesis(input) {
    const { git, plan, change, workspace } = input;
    const reviews = plan.reusesAll ? [] : input.reviews;
    const spent = (0,push_budget/* weighed */.a7)((0,model_usage/* totalUsage */.GG)(reviews.map(({ usage }) => usage)));
    const calls = new agent_calls/* AgentCalls */.$6(input.agents, input.reporter, input.promptConfig.push_token_budget - spent);
    const classify = await (0,origins/* classifierFor */.b)(git, change, input.promptConfig.routing);
    const findingsOf = (name) => reviews.find(({ reviewer }) => reviewer === name)?.findings ?? [];
    const [merged, checks, coverage, assessment] = await Promise.all([
        mergeReviews({
            hammer: findingsOf('hammer'),
            anvil: findingsOf('anvil'),
            summaries: reviews.map(({ summary }) => summary),
            calls,
        }),
        ruleFindings({ ...input, reviews }, classify),
        (0,digests/* coverageOf */._5)(git, plan.pushed, plan.baseRef),
        assessReviews({ ...input, reviews }, classify),
    ]);
    const reported = [...merged.findings, ...checks];
    const past = await readEarlierProblems(input, coverage, reported);
    const relocator = new relocate_finding/* Relocator */.K(change, past.renames);
    const decisions = input.decisions.map(({ finding, ...decision }) => ({
        ...decision,
        finding: { ...finding, path: relocator.pathOf(finding) },
    }));
    const forge = {
        input: { ...input, reviews },
        past,
        relocator,
        classify,
        dismissalOf: (0,dismissals/* dismissals */.B)(decisions),
        rulingContext: { git, head: plan.pushed.head, workspace, calls },
    };
    const joined = await withStandingGaps(reported, forge);
    const scored = await scoreFindings(joined.findings, forge);
    const verifying = verified(scored.findings, forge);
    // Whether a repetition takes an earlier problem's place depends on the verifier's word. Other rechecks need not wait.
    const repeats = scored.findings.some(({ id }) => past.ledger.get(id) !== undefined);
    const [found, old] = await Promise.all([
        verifying,
        carryOldFindings(repeats ? await verifying : scored.findings, forge, joined.gapOutcomes),
    ]);
    const foundIds = new Set(found.map(({ id }) => id));
    const ranked = [...found, ...old.reused.filter(({ id }) => !foundIds.has(id))].sort(model_finding/* byRank */.O5);
    const findings = await markBranchWork(ranked, forge);
    const record = {
        kind: 'synthesis',
        range: plan.pushed,
        branch: plan.branch,
        base: past.history.lineage.own && plan.baseRef?.startsWith('refs/') ? (0,lineage/* branchOf */.W0)(plan.baseRef) : undefined,
        pushedBy: input.replaced?.pushedBy ?? input.pushedBy,
        date: change.date,
        recordedAt: new Date().toISOString(),
        subject: (0,redact/* redact */.E$)(change.commits.at(-1)?.message.split('\n')[0] ?? ''),
        mode: plan.route.mode,
        routeReasons: [
            ...plan.route.reasons,
            ...(0,route/* noisyReasons */.c)(plan.route.mode, found.length > 0 ? input.noisyClasses : []),
        ],
        status: assessment.status,
        verdict: (0,verdict/* decideVerdict */.AU)([...findings, ...touchedAndUnfixed(old.standing, old.rechecks)], assessment.status),
        summary: merged.summary ?? plainSummary(change, reviews),
        notes: [...new Set([...assessment.notes, ...input.notes, ...calls.notes, ...scored.notes])],
        usage: (0,model_usage/* totalUsage */.GG)(calls.usages),
        testEvidence: input.testEvidence ?? reviews.find(({ testEvidence }) => testEvidence)?.testEvidence,
        reviews: assessment.outcomes,
        inputs: inputsDigest(input.reviews),
        failedCalls: calls.failures || undefined,
        thresholds: input.config.thresholds,
        findings,
        standing: old.standing.sort(model_finding/* byRank */.O5),
        rechecks: old.rechecks,
        patterns: scored.patternsOf(found),
        unseen: assessment.unseen,
        omitted: assessment.omitted,
        coverage,
        reused: plan.reused.map(({ range }) => range.head),
    };
    return (0,checkpoint/* forStorage */.n)(await withDiscretion(record, input), past);
}
/** A verdict is about one change, so of the earlier problems it counts those whose code the change touched. */
function touchedAndUnfixed(standing, rechecks) {
    const touched = new Set(rechecks.map(({ finding }) => finding.id));
    return standing.filter(({ id, accepted, inherited }) => touched.has(id) && accepted === undefined && !inherited);
}
/** A push that needed no review leaves no RFD, unless it has something to report or later pushes must know of it. */
function worthRecording({ mode, findings, rechecks, coverage, reviews }) {
    return (mode !== 'skip-mode' ||
        coverage.code !== coverage.baseCode ||
        findings.length > 0 ||
        rechecks.some(({ result }) => result === 'fixed') ||
        reviews.some(({ rfd }) => rfd !== null));
}
/** Where forge's model wrote no summary: a reviewer's own words, or else the size of the change. */
function plainSummary({ files }, reviews) {
    const said = reviews.find(({ status, summary }) => status !== 'failed' && summary !== '')?.summary;
    return (said ?? `The change touches ${(0,words/* counted */.hS)((0,change/* changedLines */.MA)(files), 'line')} in ${(0,words/* counted */.hS)(files.length, 'file')}.`);
}
/** Changes when a reviewer has written its RFD anew, and holds nothing of what a sealed one says. */
function inputsDigest(reviews) {
    const stamps = reviews.map(({ reviewer, range, status, recordedAt }) => [
        reviewer,
        range.base,
        status,
        recordedAt,
    ]);
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(stamps.sort())).digest('hex');
}
/** The last step of a synthesis: it takes credentials out, and marks what a public repository must not show. */
async function withDiscretion(record, input) {
    // Of two merged accounts, the one that knew the value for a credential may be gone.
    const accounts = [...(0,model_record/* allFindings */.c4)(record), ...input.reviews.flatMap(({ findings }) => findings)];
    const cleaned = await (0,credentials/* withoutCredentials */.ri)(record, accounts, input);
    return (0,seal/* markConfidential */.ej)(cleaned, await sealedElsewhere(record.range.head, input));
}
/** The sealed problems in this code that another branch found, or a push that has no synthesis yet. */
async function sealedElsewhere(head, { git, histories, decisions }) {
    const rfds = histories.find(({ repository }) => repository === null)?.rfds ?? [];
    const settled = new Set([head, ...(0,model_record/* synthesesOf */.KW)(rfds).map(({ range }) => range.head)]);
    const unsettled = (0,model_record/* reviewsOf */.Nv)(rfds).filter(({ range }) => !settled.has(range.head));
    const problems = [
        ...new problems_ledger/* Ledger */.O((0,model_record/* synthesesOf */.KW)(rfds).reverse(), { decisions }).open.map(({ finding }) => finding),
        ...unsettled.flatMap(({ findings }) => findings),
    ].filter(seal/* isSensitive */.tV);
    const files = await (0,head_files/* readHeadFiles */.mt)(git, head, problems.map(({ path }) => path));
    return problems.flatMap((problem) => {
        const place = (0,locate/* locateQuote */.tS)(files.get(problem.path ?? '') ?? '', problem.quote, problem.line);
        return place === null ? [] : { ...problem, ...place, seenAt: head };
    });
}

;// CONCATENATED MODULE: ./packages/core/src/pipeline/synthesize.ts








/** The synthesis of a plan's reviews: the stored one where that is current, and else a new one, not yet stored. */
async function synthesize(runtime, plan, options = {}) {
    const { git, records, reporter } = runtime;
    const { head } = plan.pushed;
    const [{ rfds, damaged }, decided, config] = await Promise.all([
        records.ofCommit(head),
        records.decided(head),
        runtime.synthesisConfig(),
    ]);
    const [stored] = (0,model_record/* synthesesOf */.KW)(rfds);
    if (stored && !options.force && !options.testEvidence && isCurrent(stored, plan, decided.decisions)) {
        reporter.info('The synthesis holds these reviews already.');
        return stored;
    }
    await options.beforePaying?.();
    const stage = reporter.stage('forge');
    // With no finding there is nothing to look up in history.
    const hasFindings = !plan.reusesAll && plan.reviews.some(({ findings }) => findings.length > 0);
    const [own, others, change] = await Promise.all([
        records
            .store()
            .then((store) => store.read({ limit: hasFindings ? config.history_rfds : branch_history/* REMEMBERED_SYNTHESES */.Y2 })),
        hasFindings ? records.otherRepositories(config) : { histories: [], notes: [] },
        (0,read_change/* readChange */.pm)(git, plan.range, plan.baseRef),
    ]);
    const notes = [
        ...new Set([
            ...runtime.notes,
            ...(0,store/* damageNotes */.$)([...damaged, ...own.damaged]),
            ...decided.notes,
            ...others.notes,
        ]),
    ];
    const workspace = new git_workspace/* Workspace */.a(git, head);
    try {
        const record = await forgeSynthesis({
            ...runtime,
            ...decided,
            ...options,
            plan,
            change,
            reviews: plan.reviews,
            replaced: stored,
            keepsVerifications: options.force !== true && stored?.inputs === inputsDigest(plan.reviews),
            config,
            histories: [
                { repository: null, rfds: own.rfds, rfdUrl: (rfd) => records.urlOf(rfd) },
                ...others.histories,
            ],
            noisyClasses: (0,calibration/* noisyClasses */.X_)((0,calibration/* calibrate */.C3)({ ...decided, syntheses: (0,model_record/* synthesesOf */.KW)(own.rfds) })),
            workspace,
            notes,
        });
        stage.end(`${record.findings.length} ranked`);
        return record;
    }
    finally {
        await workspace.dispose();
    }
}
/** Whether a synthesis is of these very reviews, for this branch, with nothing left undone and nothing decided since. */
function isCurrent(record, plan, decisions) {
    if (record.inputs !== inputsDigest(plan.reviews) || record.failedCalls)
        return false;
    // With no review to go by, only the range tells what a synthesis was about.
    if (plan.reviews.length === 0 && (!plan.ci || record.range.base !== plan.pushed.base))
        return false;
    const isOnBase = plan.baseRef !== null && (0,lineage/* branchOf */.W0)(plan.baseRef) === plan.branch;
    if ((isOnBase && record.branch !== plan.branch) || (plan.reusesAll && record.status !== 'complete'))
        return false;
    // On GitHub the check tells of a later decision, and the record is not worth another commit.
    const ids = new Set(plan.ci ? [] : record.findings.map(({ id }) => id));
    return !decisions.some(({ finding, at }) => ids.has(finding.id) && Date.parse(at) >= Date.parse(record.recordedAt));
}


/***/ })

};
