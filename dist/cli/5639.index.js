export const id = 5639;
export const ids = [5639];
export const modules = {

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

/***/ 5639:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recall: () => (/* binding */ recall)
/* harmony export */ });
/* harmony import */ var _rfd_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4202);
/* harmony import */ var _rfd_store_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1684);
/* harmony import */ var _acceptances_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3450);
/* harmony import */ var _calibration_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5998);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5549);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5038);
/* harmony import */ var _syntheses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3568);







async function recall(store, { limit, sealKey, decisions: more = [] }) {
    const [{ rfds, damaged }, outcomeTexts, acceptanceTexts] = await Promise.all([
        store.read({ limit }),
        store.texts(_rfd_names_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTCOMES_FILE */ .Rr),
        store.texts(_rfd_names_js__WEBPACK_IMPORTED_MODULE_0__/* .ACCEPTANCES_FILE */ .mp),
    ]);
    const outcomes = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOutcomes */ .F)(outcomeTexts.join('\n'), sealKey);
    const decisions = [...outcomes.decisions, ...more];
    return {
        rfds,
        decisions,
        dismissed: (0,_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .rejections */ .pE)(decisions).map(({ finding }) => finding),
        acceptances: acceptanceTexts.flatMap(_acceptances_js__WEBPACK_IMPORTED_MODULE_3__/* .parseAcceptances */ .m),
        noisyClasses: (0,_calibration_js__WEBPACK_IMPORTED_MODULE_4__.noisyClasses)((0,_calibration_js__WEBPACK_IMPORTED_MODULE_4__/* .calibrate */ .C)({ outcomes, decisions: more, syntheses: (0,_syntheses_js__WEBPACK_IMPORTED_MODULE_5__/* .synthesesOf */ .K)(rfds) })),
        notes: [...(0,_rfd_store_js__WEBPACK_IMPORTED_MODULE_6__/* .damageNotes */ .$)(damaged), ...outcomes.problems],
    };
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


/***/ })

};
