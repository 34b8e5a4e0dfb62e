export const id = 5998;
export const ids = [5998];
export const modules = {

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

/***/ 3225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ rankedFindingShape),
/* harmony export */   h: () => (/* binding */ recordProblem)
/* harmony export */ });
/* harmony import */ var _review_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8619);
/* harmony import */ var _route_mode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2580);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2393);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(435);




const strings = (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj);
/** Callers hand these to git, so one must never look like a flag. */
const hash = (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .matching */ .wC)(/^[0-9a-f]{4,64}$/);
const reviewer = (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(_route_mode_js__WEBPACK_IMPORTED_MODULE_1__/* .REVIEWERS */ .T);
const status = (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['complete', 'incomplete', 'failed', 'skipped']);
const findingClass = (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(_review_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .FINDING_CLASSES */ .L1);
const evidence = (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({ path: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj, line: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai, quote: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj }));
const usage = (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
    inputTokens: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai,
    outputTokens: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai,
    costUsd: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai),
    seconds: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai,
});
const findingFields = {
    severity: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(_review_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC),
    class: findingClass,
    title: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
    path: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
    line: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai),
    endLine: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai),
    quote: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
    failure: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
    fix: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
    suggestion: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
    sources: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({ reviewer: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)([..._route_mode_js__WEBPACK_IMPORTED_MODULE_1__/* .REVIEWERS */ .T, 'checks']), number: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai })),
    rule: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
    files: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(strings),
    sealed: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zM),
};
const rankedFindingShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
    ...findingFields,
    id: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
    firstSeen: hash,
    seenAt: hash,
    score: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai,
    factors: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({ severity: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai, consensus: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai, criticalPath: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai, recurrence: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai }),
    tier: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['issue', 'actionable', 'deferred']),
    verification: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
        decision: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['CONFIRMED', 'REJECTED', 'BLOCKED']),
        by: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)(reviewer),
        reason: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
        evidence,
    })),
    dismissed: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
    accepted: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
    distinctFrom: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)),
    regression: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zM),
    unfixedIn: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
    issue: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai),
    noIssue: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
});
const baseFields = {
    range: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({ base: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)(hash), head: hash, reason: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj }),
    branch: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
    date: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB,
    recordedAt: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB,
    subject: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
    mode: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(_route_mode_js__WEBPACK_IMPORTED_MODULE_1__/* .MODES */ .F),
    routeReasons: strings,
    status,
    verdict: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['APPROVE', 'NEEDS REVISION', 'REJECT'])),
    summary: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
    notes: strings,
    usage,
    testEvidence: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({ name: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj, sha: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj, excerpt: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj })),
};
const reviewShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
    kind: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['review']),
    ...baseFields,
    reviewer,
    commits: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai),
    finishedWork: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(strings),
    rulings: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({ id: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj, decision: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(_record_js__WEBPACK_IMPORTED_MODULE_3__/* .RECHECK_DECISIONS */ .M), reason: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj, evidence }))),
    findings: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(findingFields)),
    checks: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(findingFields)),
    files: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
        path: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
        included: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['full', 'hunks', 'omitted']),
        reason: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
        unseen: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zM,
    })),
    testGaps: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
        path: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
        changedLines: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .pair */ .V2)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)),
        tests: strings,
        coverage: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['tested', 'untested', 'not-needed']),
        reason: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
    })),
});
const synthesisShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
    kind: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['synthesis']),
    ...baseFields,
    reviews: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({ reviewer, status, reason: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj, rfd: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj), usage })),
    inputs: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
    thresholds: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({ actionable: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai, create_issue: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai }),
    findings: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)(rankedFindingShape),
    standing: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)(rankedFindingShape),
    rechecks: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
        finding: rankedFindingShape,
        result: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)([..._record_js__WEBPACK_IMPORTED_MODULE_3__/* .RECHECK_DECISIONS */ .M, 'unchecked']),
        reason: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
        evidence,
    })),
    patterns: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
        kind: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['cross-repository', 'recurring', 'systemic']),
        title: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
        class: findingClass,
        sightings: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
            repository: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
            rfd: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
            url: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)((0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .matching */ .wC)(/^https?:\/\//)),
            title: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
        })),
    })),
    unseen: strings,
    coverage: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
        code: _shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
        baseCode: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
        patches: strings,
        branchPatches: strings,
        branchPatch: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
    }),
    reused: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YO)(hash),
    failedCalls: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai),
});
/** Null for a record of either kind, else the path to its first wrong field. */
function recordProblem(value) {
    const isReview = value?.kind === 'review';
    return (isReview ? reviewShape : synthesisShape)(value);
}


/***/ }),

/***/ 2393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ SCORE_WEIGHTS),
/* harmony export */   M: () => (/* binding */ RECHECK_DECISIONS)
/* harmony export */ });
/** Each factor's share of a score, in hundredths. */
const SCORE_WEIGHTS = { severity: 40, consensus: 25, criticalPath: 20, recurrence: 15 };
const RECHECK_DECISIONS = ['fixed', 'partly-fixed', 'not-fixed'];


/***/ }),

/***/ 2805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ unseal),
/* harmony export */   Fe: () => (/* binding */ publicFinding),
/* harmony export */   PV: () => (/* binding */ publicView),
/* harmony export */   c4: () => (/* binding */ allFindings),
/* harmony export */   od: () => (/* binding */ seal),
/* harmony export */   r3: () => (/* binding */ WrongKeyError),
/* harmony export */   tV: () => (/* binding */ isSensitive)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7638);
/* harmony import */ var _review_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8619);



const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const SEALED = 'Sealed.';
class WrongKeyError extends _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN {
}
function isSensitive(finding) {
    return (0,_review_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlocking */ .Us)(finding.severity) && (0,_review_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecurityClass */ .lc)(finding.class);
}
function publicFinding(finding) {
    if (!isSensitive(finding))
        return finding;
    // Built from nothing, so that a field added later stays secret until it is named here.
    const standIn = {
        severity: finding.severity,
        class: 'security',
        title: 'Sealed security finding',
        path: null,
        line: null,
        endLine: null,
        quote: '',
        failure: '',
        fix: '',
        suggestion: null,
        sources: finding.sources,
        sealed: true,
    };
    if (!('id' in finding))
        return standIn;
    const { id, firstSeen, seenAt, score, factors, tier, regression, issue, noIssue, verification } = finding;
    return {
        ...standIn,
        ...{ id, firstSeen, seenAt, score, factors, tier, regression, issue, noIssue },
        verification: verification && {
            decision: verification.decision,
            by: verification.by,
            reason: '',
            evidence: null,
        },
        dismissed: finding.dismissed === undefined ? undefined : SEALED,
        accepted: finding.accepted === undefined ? undefined : SEALED,
    };
}
function publicView(record) {
    const view = record.kind === 'review'
        ? { ...record, findings: record.findings.map(publicFinding), checks: record.checks.map(publicFinding) }
        : publicSynthesis(record);
    if (!allFindings(record).some(isSensitive))
        return view;
    // A model wrote these with the finding in mind, and a failing test may name it.
    return {
        ...view,
        summary: 'The summary is sealed, because it may describe a security finding.',
        notes: record.notes.length > 0 ? ['The notes are sealed with the summary.'] : [],
        testEvidence: record.testEvidence && { ...record.testEvidence, excerpt: '' },
        ...(view.kind === 'review' && { rulings: undefined }),
        ...(view.kind === 'synthesis' && {
            reviews: view.reviews.map((review) => review.status === 'skipped' || review.reason === '' ? review : { ...review, reason: SEALED }),
        }),
    };
}
function allFindings(record) {
    if (record.kind === 'review')
        return [...record.findings, ...record.checks];
    return [...record.findings, ...record.standing, ...record.rechecks.map(({ finding }) => finding)];
}
function publicSynthesis(record) {
    return {
        ...record,
        findings: record.findings.map((finding) => publicFinding(finding)),
        standing: record.standing.map((finding) => publicFinding(finding)),
        rechecks: record.rechecks.map(publicRecheck),
        // A sighting repeats the title of an earlier finding, which may itself be sealed.
        patterns: record.patterns
            .filter((pattern) => !(0,_review_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecurityClass */ .lc)(pattern.class))
            .map((pattern) => ({
            ...pattern,
            sightings: pattern.sightings.map((sighting) => ({ ...sighting, title: '' })),
        })),
    };
}
function publicRecheck(recheck) {
    if (!isSensitive(recheck.finding))
        return recheck;
    return { finding: publicFinding(recheck.finding), result: recheck.result, reason: '', evidence: null };
}
/** Base64 of the nonce, the tag and the encrypted JSON. It differs on every call. */
function seal(value, secret) {
    const nonce = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(NONCE_BYTES);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)(CIPHER, keyOf(secret), nonce);
    const encrypted = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), encrypted]).toString('base64');
}
function unseal(sealed, secret) {
    const bytes = Buffer.from(sealed, 'base64');
    try {
        const nonce = bytes.subarray(0, NONCE_BYTES);
        const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)(CIPHER, keyOf(secret), nonce, { authTagLength: TAG_BYTES });
        decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
        const json = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
        return JSON.parse(json.toString());
    }
    catch {
        throw new WrongKeyError('The seal key does not open the sealed details: they were sealed with another key, or were altered. ' +
            'Set IRONWORKS_SEAL_KEY to the secret that sealed them.');
    }
}
const keys = new Map();
/** Anyone can try guesses on a public RFD, so each is made slow. One fixed salt lets a key serve a whole history. */
function keyOf(secret) {
    const key = keys.get(secret) ?? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(secret.trim(), 'ironworks seal 1', 32);
    keys.set(secret, key);
    return key;
}


/***/ }),

/***/ 435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ik: () => (/* binding */ object),
/* harmony export */   V2: () => (/* binding */ pair),
/* harmony export */   YO: () => (/* binding */ array),
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   kB: () => (/* binding */ time),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   me: () => (/* binding */ nullable),
/* harmony export */   wC: () => (/* binding */ matching),
/* harmony export */   yL: () => (/* binding */ oneOf),
/* harmony export */   zM: () => (/* binding */ boolean)
/* harmony export */ });
/*
 * Checks of parsed JSON against a type. Config has zod, but the gate reads records on every commit and
 * cannot afford to load it, and history reads thousands that it should not copy.
 */
function when(fits) {
    return (value) => (fits(value) ? null : '');
}
const string = when((value) => typeof value === 'string');
const number = when(Number.isFinite);
const boolean = when((value) => typeof value === 'boolean');
const time = when((value) => typeof value === 'string' && /^\d{4}-\d\d-\d\dT/.test(value) && !Number.isNaN(Date.parse(value)));
function matching(pattern) {
    return when((value) => typeof value === 'string' && pattern.test(value));
}
function oneOf(choices) {
    return when((value) => choices.includes(value));
}
function nullable(shape) {
    return (value) => (value === null ? null : shape(value));
}
function optional(shape) {
    return (value) => (value === undefined ? null : shape(value));
}
function pair(item) {
    const items = array(item);
    return (value) => (Array.isArray(value) && value.length === 2 ? items(value) : '');
}
function array(item) {
    return (value) => {
        if (!Array.isArray(value))
            return '';
        for (let index = 0; index < value.length; index++) {
            const problem = item(value[index]);
            if (problem !== null)
                return `[${index}]${problem}`;
        }
        return null;
    };
}
function object(fields) {
    const entries = Object.entries(fields);
    return (value) => {
        if (typeof value !== 'object' || value === null)
            return '';
        for (const [key, shape] of entries) {
            const problem = shape(value[key]);
            if (problem !== null)
                return `.${key}${problem}`;
        }
        return null;
    };
}


/***/ })

};
