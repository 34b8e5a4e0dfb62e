export const id = 2039;
export const ids = [2039];
export const modules = {

/***/ 2083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ totalUsage),
/* harmony export */   y: () => (/* binding */ NO_USAGE)
/* harmony export */ });
const NO_USAGE = { inputTokens: 0, outputTokens: 0, costUsd: null, seconds: 0 };
function totalUsage(usages) {
    return usages.reduce((sum, usage) => ({
        inputTokens: sum.inputTokens + usage.inputTokens,
        outputTokens: sum.outputTokens + usage.outputTokens,
        costUsd: usage.costUsd === null ? sum.costUsd : (sum.costUsd ?? 0) + usage.costUsd,
        seconds: sum.seconds + usage.seconds,
    }), NO_USAGE);
}


/***/ }),

/***/ 3450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ acceptanceOf),
/* harmony export */   m: () => (/* binding */ parseAcceptances)
/* harmony export */ });
const FIELDS = ['code', 'sha', 'reason', 'by', 'at'];
/** One JSON object a line. A line that cannot be read accepts nothing, which keeps the gate shut. */
function parseAcceptances(text) {
    return text.split('\n').flatMap((line) => {
        try {
            const row = JSON.parse(line.trim());
            return FIELDS.every((field) => typeof row[field] === 'string') ? [row] : [];
        }
        catch {
            return [];
        }
    });
}
function acceptanceOf(acceptances, code) {
    return acceptances.findLast((acceptance) => acceptance.code === code);
}


/***/ }),

/***/ 5998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ calibrate),
/* harmony export */   noisyClasses: () => (/* binding */ noisyClasses),
/* harmony export */   parseCalibration: () => (/* binding */ parseCalibration)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(961);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7428);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7638);
/* harmony import */ var _review_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8619);
/* harmony import */ var _rfd_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4202);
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
        source_files: [_rfd_names_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOMES_FILE */ .Rr],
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
    return _review_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .FINDING_CLASSES */ .L1.filter((findingClass) => isNoisy(sum(entries.filter(([key]) => covers(key, findingClass)).map(([, counts]) => counts))));
}
/** Reads a summary that Ironworks or ForgeFlow wrote. */
function parseCalibration(text, fileName) {
    try {
        return summarySchema.parse(JSON.parse(text.trim()));
    }
    catch (error) {
        const cause = error instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodError */ .G ? zod__WEBPACK_IMPORTED_MODULE_5__/* .prettifyError */ .S1(error) : 'It is not JSON.';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${fileName} is not a calibration summary; \`ironworks triage\` writes one.\n${cause}`);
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

/***/ 9745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q7: () => (/* binding */ isStoredDecision),
/* harmony export */   nc: () => (/* binding */ parseDecisions),
/* harmony export */   tg: () => (/* binding */ latestDecisions),
/* harmony export */   yY: () => (/* binding */ openDecisions)
/* harmony export */ });
/* harmony import */ var _rfd_record_shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3225);
/* harmony import */ var _rfd_seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2805);
/* harmony import */ var _rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(435);



const storedDecisionShape = (0,_rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
    finding: _rfd_record_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .rankedFindingShape */ .M,
    decision: (0,_rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['confirmed', 'rejected']),
    reason: _rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
    at: _rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB,
    sealed: (0,_rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
});
function isStoredDecision(value) {
    return storedDecisionShape(value) === null;
}
/** Only the decisions of `review-outcomes.jsonl`, for the gate, which cannot afford to load the parser of whole rows. */
function parseDecisions(text, sealKey) {
    const stored = text.split('\n').flatMap((line) => {
        try {
            return JSON.parse(line.trim()).decisions?.filter(isStoredDecision) ?? [];
        }
        catch {
            return [];
        }
    });
    return openDecisions(stored, sealKey);
}
/** The latest on each finding. Without its key, a sealed one still holds for the finding's id. */
function openDecisions(stored, sealKey) {
    return latestDecisions(stored.map((decision) => opened(decision, sealKey)));
}
/** The RFDs already name a wrong key. */
function opened({ sealed, ...standIn }, sealKey) {
    if (sealed === undefined || sealKey === undefined)
        return standIn;
    try {
        const decision = (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .unseal */ .Du)(sealed, sealKey);
        return isStoredDecision(decision) ? decision : standIn;
    }
    catch (error) {
        if (error instanceof _rfd_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .WrongKeyError */ .r3)
            return standIn;
        throw error;
    }
}
/** Keeps the last word on each finding. It goes by time, since a merge can leave rows in any order. */
function latestDecisions(decisions) {
    const inOrder = decisions.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
    const latest = new Map(inOrder.map((decision) => [decision.finding.id, decision]));
    return inOrder.filter((decision) => latest.get(decision.finding.id) === decision);
}


/***/ }),

/***/ 5549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ outweighs),
/* harmony export */   Jh: () => (/* binding */ openEntries),
/* harmony export */   Xr: () => (/* binding */ ledgerOf),
/* harmony export */   aG: () => (/* binding */ acceptAll),
/* harmony export */   lb: () => (/* binding */ openFindings),
/* harmony export */   pE: () => (/* binding */ rejections)
/* harmony export */ });
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(787);
/* harmony import */ var _acceptances_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3450);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9745);
/* harmony import */ var _syntheses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3568);




/** Follows every problem through syntheses that come oldest first. A review that omits one changes nothing. */
function ledgerOf(records, acceptances = []) {
    const ledger = new Map();
    for (const record of records) {
        acceptAll(ledger, (0,_acceptances_js__WEBPACK_IMPORTED_MODULE_0__/* .acceptanceOf */ .B)(acceptances, record.coverage.baseCode));
        for (const finding of record.standing)
            carry(ledger, finding, record);
        for (const { finding, result } of record.rechecks) {
            if (result === 'fixed')
                ledger.set(finding.id, { finding, state: 'fixed', record });
            else if (ledger.has(finding.id))
                carry(ledger, finding, record);
        }
        for (const finding of record.findings)
            report(ledger, finding, record);
        for (const { id } of [...record.standing, ...record.findings]) {
            ledger.get(id).listedAt = record.range.head;
        }
        acceptAll(ledger, (0,_acceptances_js__WEBPACK_IMPORTED_MODULE_0__/* .acceptanceOf */ .B)(acceptances, record.coverage.code));
    }
    return ledger;
}
function carry(ledger, finding, record) {
    const known = ledger.get(finding.id);
    if (known === undefined) {
        ledger.set(finding.id, { finding, state: 'open', record });
    }
    else if (known.state === 'open') {
        // Only its place is news: a synthesis that ran beside the fixing one may still list a fixed problem.
        known.finding = { ...known.finding, ...finding };
    }
}
function report(ledger, finding, record) {
    const known = ledger.get(finding.id);
    if (known?.state === 'open' && outweighs(known.finding, finding))
        return;
    ledger.set(finding.id, { finding, state: (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)(finding) ? 'open' : 'ruled-out', record });
}
/** A milder second opinion is no fix: a blocker stays one, and a verifier cannot take back an open issue. */
function outweighs(earlier, again) {
    if (again.dismissed !== undefined)
        return false;
    return (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)(again) ? (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlocker */ .BE)(earlier) && !(0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlocker */ .BE)(again) : earlier.issue !== undefined;
}
function acceptAll(ledger, acceptance) {
    if (acceptance === undefined)
        return;
    for (const entry of openEntries(ledger))
        entry.finding = { accepted: acceptance.reason, ...entry.finding };
}
function openEntries(ledger) {
    return [...ledger.values()].filter((entry) => entry.state === 'open');
}
/** Every problem of a repository that is neither fixed nor ruled out, on any branch, highest score first. */
function openFindings(rfds, decisions) {
    const records = (0,_syntheses_js__WEBPACK_IMPORTED_MODULE_2__/* .synthesesOf */ .K)(rfds).sort((a, b) => a.date.localeCompare(b.date) || a.recordedAt.localeCompare(b.recordedAt));
    const rejected = new Set(rejections(decisions).map(({ finding }) => finding.id));
    return openEntries(ledgerOf(records))
        .map((entry) => entry.finding)
        .filter((finding) => !rejected.has(finding.id))
        .sort((a, b) => b.score - a.score);
}
/** The findings on which a person's last word is "rejected". */
function rejections(decisions) {
    return (0,_decisions_js__WEBPACK_IMPORTED_MODULE_3__/* .latestDecisions */ .tg)(decisions).filter(({ decision }) => decision === 'rejected');
}


/***/ }),

/***/ 5038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ parseOutcomes)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(961);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var src_errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
// EXTERNAL MODULE: ./packages/core/src/history/decisions.ts
var decisions = __webpack_require__(9745);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./packages/core/src/review/finding.ts
var finding = __webpack_require__(8619);
;// CONCATENATED MODULE: ./packages/core/src/history/outcome-row.ts



const count = schemas/* int */.Whr().min(0);
/** A line of `review-outcomes.jsonl`: ForgeFlow's record, to which `decisions` and `fixes` are additions. */
const outcomeRowSchema = schemas/* object */.Ikc({
    schema_version: schemas/* literal */.euz('1').optional(),
    change_id: schemas/* string */.YjP().min(1),
    recorded_at: schemas/* string */.YjP().optional(),
    review: schemas/* object */.Ikc({
        mode: schemas/* string */.YjP(),
        agents_used: schemas/* array */.YOg(schemas/* string */.YjP()),
        verifier_decisions: schemas/* array */.YOg(schemas/* object */.Ikc({ reviewer: schemas/* string */.YjP(), class: schemas/* string */.YjP(), decision: schemas/* string */.YjP() })),
    }),
    outcome: schemas/* object */.Ikc({
        findings_total: count,
        findings_confirmed: count,
        findings_rejected: count,
        review_minutes: schemas/* number */.aig().min(0),
        auto_fix_success: schemas/* boolean */.zMY(),
        post_merge_regression: schemas/* boolean */.zMY(),
        finding_classes: schemas/* array */.YOg(schemas/* object */.Ikc({ class: schemas/* string */.YjP(), total: count, confirmed: count, rejected: count }))
            .default([]),
    })
        .refine((outcome) => outcome.findings_confirmed + outcome.findings_rejected <= outcome.findings_total, {
        message: 'more findings are confirmed and rejected than there are in total',
    }),
    decisions: schemas/* array */.YOg(schemas/* custom */.IeY(decisions/* isStoredDecision */.Q7, 'not a decision')).optional(),
    fixes: schemas/* array */.YOg(schemas/* object */.Ikc({ class: schemas/* enum */.k5n(finding/* FINDING_CLASSES */.L1), result: schemas/* enum */.k5n(['applied', 'failed']) }))
        .optional(),
});

;// CONCATENATED MODULE: ./packages/core/src/history/outcomes.ts





/** Reads `review-outcomes.jsonl`, or several copies of it joined by newlines: a repeated row counts once. */
function parseOutcomes(text, sealKey) {
    const rows = [];
    const problems = [];
    const seen = new Set(['']);
    for (const [index, line] of text.split('\n').entries()) {
        const json = line.trim();
        if (seen.has(json))
            continue;
        seen.add(json);
        try {
            rows.push(outcomeRowSchema.parse(JSON.parse(json)));
        }
        catch (error) {
            problems.push(`Skipped line ${index + 1} of ${names/* OUTCOMES_FILE */.Rr}: ${describeProblem(error)}`);
        }
    }
    return {
        decisions: (0,decisions/* openDecisions */.yY)(rows.flatMap((row) => row.decisions ?? []), sealKey),
        fixes: rows.flatMap((row) => row.fixes ?? []),
        tallies: rows.filter((row) => row.decisions === undefined && row.fixes === undefined),
        problems,
    };
}
function describeProblem(error) {
    if (error instanceof SyntaxError)
        return 'it is not JSON';
    if (!(error instanceof errors/* ZodError */.G))
        return (0,src_errors/* messageOf */.bD)(error);
    return error.issues.map((issue) => `${issue.path.join('.') || 'the row'}: ${issue.message}`).join('; ');
}


/***/ }),

/***/ 3797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ History)
});

// EXTERNAL MODULE: ./packages/core/src/review/finding.ts
var review_finding = __webpack_require__(8619);
// EXTERNAL MODULE: ./packages/core/src/synthesis/match/matcher.ts + 4 modules
var matcher = __webpack_require__(9881);
// EXTERNAL MODULE: ./packages/core/src/synthesis/match/places.ts
var places = __webpack_require__(3388);
// EXTERNAL MODULE: ./packages/core/src/review/verdict.ts
var verdict = __webpack_require__(787);
// EXTERNAL MODULE: ./packages/core/src/history/syntheses.ts
var history_syntheses = __webpack_require__(3568);
;// CONCATENATED MODULE: ./packages/core/src/history/sightings.ts



const NO_HINDSIGHT = { rejectedIds: [], renames: new Map() };
/** The findings of one repository that count as history, each under the path that its file has now. */
function sightingsOf(repository, rfds, { rejectedIds, renames }) {
    const syntheses = (0,history_syntheses/* synthesesOf */.K)(rfds);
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
        .filter(matcher/* hasOwnWords */.s6)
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
        this.index = new matcher/* FindingIndex */.OP(this.sightings);
    }
    recurrence(finding, { afterFix }) {
        if (!(0,matcher/* hasOwnWords */.s6)(finding))
            return 0;
        const { here, abroad } = this.earlier(finding, afterFix);
        if (abroad.length > 0)
            return abroad.length > 1 ? 1 : 0.75;
        return afterFix || here.length > 0 ? 0.5 : 0;
    }
    /** Only patterns that one of these findings is part of, those of the most severe first. */
    patterns(findings) {
        const notable = findings
            .filter((finding) => (0,matcher/* hasOwnWords */.s6)(finding) && finding.severity !== 'info')
            .sort(review_finding/* bySeverity */.Np);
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
    return (0,review_finding/* bySeverity */.Np)(finding, { severity: 'medium' }) <= 0;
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

/***/ 3568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ newestSyntheses),
/* harmony export */   K: () => (/* binding */ synthesesOf)
/* harmony export */ });
/** The syntheses that Ironworks wrote. A free-form one has no ids and no coverage, so it tracks and covers nothing. */
function synthesesOf(rfds) {
    return rfds.flatMap(({ record, freeForm }) => (record.kind === 'synthesis' && !freeForm ? [record] : []));
}
async function newestSyntheses(store, limit) {
    return synthesesOf((await store.read({ limit, where: ({ author }) => author === 'forge' })).rfds);
}


/***/ }),

/***/ 787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ decideVerdict),
/* harmony export */   BE: () => (/* binding */ isBlocker),
/* harmony export */   Ed: () => (/* binding */ stands)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8619);

/** Neither the verifier nor a person has ruled it out. */
function stands(finding) {
    return finding.dismissed === undefined && finding.verification?.decision !== 'REJECTED';
}
function isBlocker(finding) {
    return stands(finding) && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlocking */ .Us)(finding.severity);
}
function decideVerdict(findings, status) {
    const blockers = findings.filter(isBlocker);
    if (blockers.some(forcesRejection))
        return 'REJECT';
    if (blockers.length > 0)
        return 'NEEDS REVISION';
    return status === 'complete' ? 'APPROVE' : null;
}
function forcesRejection(finding) {
    return (finding.severity === 'critical' &&
        finding.verification?.decision === 'CONFIRMED' &&
        ((0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecurityClass */ .lc)(finding.class) || finding.class === 'data-loss'));
}


/***/ }),

/***/ 6451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ webLinks)
/* harmony export */ });
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4202);

/** GitHub renders these, and has line anchors only in their plain view. */
const RENDERED = /\.(md|mdx|markdown|rst|adoc|org|csv|tsv)$/i;
const HASH = /^[0-9a-f]{4,64}$/i;
/** Without `rfdBranch`, RFDs are taken to be on the default branch. */
function webLinks(repositoryUrl, rfdBranch = 'HEAD') {
    const address = (path, suffix = '') => {
        const segments = path.split('/');
        // A path from a model could otherwise climb into another repository.
        if (repositoryUrl === null || segments.some((segment) => /^\.{0,2}$|\p{Cs}/u.test(segment)))
            return null;
        return `${repositoryUrl}/${segments.map(encodeURIComponent).join('/')}${suffix}`;
    };
    return {
        file: (sha, path, line, endLine) => HASH.test(sha) ? address(`blob/${sha}/${path}`, lineAnchor(path, line, endLine)) : null,
        commit: (sha) => (HASH.test(sha) ? address(`commit/${sha}`) : null),
        issue: (number) => address(`issues/${number}`),
        rfd: (name) => address(`blob/${rfdBranch}/${_names_js__WEBPACK_IMPORTED_MODULE_0__/* .RFD_FOLDER */ .WE}/${name}`),
    };
}
function lineAnchor(path, line, endLine) {
    if (!line)
        return '';
    return `${RENDERED.test(path) ? '?plain=1' : ''}#L${line}${endLine && endLine > line ? `-L${endLine}` : ''}`;
}


/***/ })

};
