export const id = 1307;
export const ids = [1307];
export const modules = {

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

/***/ 3768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kj: () => (/* binding */ renderFinding),
/* harmony export */   Ow: () => (/* binding */ evidenceLink),
/* harmony export */   mC: () => (/* binding */ findingLine),
/* harmony export */   wn: () => (/* binding */ commitLink)
/* harmony export */ });
/* unused harmony export renderEvidence */
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9076);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5545);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2393);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(103);




const FACTOR_NAMES = {
    severity: 'severity',
    consensus: 'consensus',
    criticalPath: 'critical path',
    recurrence: 'recurrence',
};
const FILES_SHOWN_UNFOLDED = 10;
/**
 * All of a finding but its title, for an RFD, an issue or a comment. A ranked finding's lines count in its
 * own `seenAt`; those of any other in `sha`.
 */
function renderFinding(finding, links, sha) {
    const ranked = 'id' in finding ? finding : undefined;
    const commit = ranked?.seenAt ?? sha;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(facts(finding, links, commit), finding.sealed &&
        `What it is and where is encrypted, because this repository is public. With \`IRONWORKS_SEAL_KEY\` set, a maintainer reads it with ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`ironworks show ${ranked?.id ?? (0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h)(commit)}`)}.`, finding.quote.trim() && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(finding.quote, finding.path), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(finding.failure), fileList(finding, links, commit), labelled('**Fix.**', finding.fix), finding.suggestion !== null && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)('Suggested code', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(finding.suggestion, finding.path)), ranked?.verification && verification(ranked.verification, links, commit), ranked?.dismissed !== undefined && `**Dismissed by a person.** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(ranked.dismissed)}`.trim(), ranked?.noIssue && `**No issue was opened:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(ranked.noIssue)}`, ranked && `<sub>Score ${scoreParts(ranked)} · id ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(ranked.id)}</sub>`);
}
/** One line: the severity, the title, the place, and what else a reader must know before opening it. */
function findingLine(finding, links) {
    const place = renderPlace(finding, links, finding.seenAt);
    const remarks = [
        finding.verification?.decision === 'BLOCKED' && 'unverified',
        finding.regression && 'regression',
        finding.accepted !== undefined && `accepted: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(finding.accepted)}`,
        issueLink(finding, links),
    ].filter(Boolean);
    return [
        `**${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalized */ .l2)(finding.severity)}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(finding.title)}`,
        place && ` · ${place}`,
        remarks.length > 0 ? ` (${remarks.join(', ')})` : '',
    ].join('');
}
function renderPlace(finding, links, sha) {
    const { path, line, endLine, files = [] } = finding;
    if (finding.sealed)
        return '';
    if (files.length > 1 && line === null)
        return (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(files.length, 'file');
    if (path !== null && (line !== null || finding.rule !== undefined)) {
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(finding)), links.file(sha, path, line, endLine));
    }
    if (finding.rule !== undefined)
        return '';
    // Code did not find the quote, so the path is only the model's word and gets no link.
    return path === null ? '*unlocated*' : `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} *unlocated*`;
}
function renderEvidence(evidence, links, sha) {
    if (evidence === null)
        return '';
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(`Evidence at ${evidenceLink(evidence, links, sha)}:`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(evidence.quote, evidence.path));
}
function evidenceLink({ path, line }, links, sha) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${path}:${line}`), links.file(sha, path, line));
}
function commitLink(sha, links) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h)(sha)), links.commit(sha));
}
/** Prose after a label: on the label's line, unless it begins with a list or with code. */
function labelled(label, value) {
    const body = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(value);
    return body && `${label}${/^(?: ?```|[-*] |\d+\. )/.test(body) ? '\n\n' : ' '}${body}`;
}
function facts(finding, links, sha) {
    const ranked = 'id' in finding ? finding : undefined;
    return [
        `**${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalized */ .l2)(finding.severity)}**`,
        ranked && `score **${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(ranked.score)}**`,
        finding.class,
        renderPlace(finding, links, sha),
        finding.rule !== undefined && `rule ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(finding.rule)}`,
        ranked && foundBy(ranked),
        ranked?.regression && '**regression**',
        ranked && issueLink(ranked, links),
    ]
        .filter(Boolean)
        .join(' · ');
}
function foundBy({ sources }) {
    const reviews = sources.filter(({ reviewer }) => reviewer !== 'checks');
    if (reviews.length === 0)
        return '';
    return `from ${reviews.map(({ reviewer, number }) => `${reviewer}'s finding ${number}`).join(' and ')}`;
}
function issueLink({ issue }, links) {
    return issue === undefined ? '' : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)(`issue ${issue}`, links.issue(issue));
}
function fileList({ files = [], path }, links, sha) {
    if (files.every((file) => file === path))
        return '';
    const list = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(files.map((file) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(file), links.file(sha, file))));
    return files.length > FILES_SHOWN_UNFOLDED ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(files.length, 'file'), list) : list;
}
function verification({ decision, by, reason, evidence }, links, sha) {
    const verifier = by === null ? 'the verifier' : `${by} as verifier`;
    const label = decision === 'BLOCKED'
        ? `**Unverified** (BLOCKED${by === null ? '' : ` by ${verifier}`}), so it stands.`
        : `**${decision}** by ${verifier}.`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(labelled(label, reason) || label, renderEvidence(evidence, links, sha));
}
function scoreParts({ score, factors }) {
    const parts = Object.keys(_record_js__WEBPACK_IMPORTED_MODULE_3__/* .SCORE_WEIGHTS */ .L).map((factor) => {
        const [value, weight] = [factors[factor], _record_js__WEBPACK_IMPORTED_MODULE_3__/* .SCORE_WEIGHTS */ .L[factor] / 100];
        return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(value * weight)} ${FACTOR_NAMES[factor]} (${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(value)} × ${weight.toFixed(2)})`;
    });
    return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(score)} = ${parts.join(' + ')}`;
}


/***/ }),

/***/ 1307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ renderReport),
  renderRfd: () => (/* binding */ renderRfd)
});

// EXTERNAL MODULE: ./packages/core/src/rfd/data-block.ts
var data_block = __webpack_require__(2348);
// EXTERNAL MODULE: ./packages/core/src/rfd/markdown.ts
var markdown = __webpack_require__(5545);
// EXTERNAL MODULE: ./packages/core/src/rfd/render-finding.ts
var render_finding = __webpack_require__(3768);
// EXTERNAL MODULE: ./packages/core/src/change/change.ts
var change = __webpack_require__(9076);
// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
;// CONCATENATED MODULE: ./packages/core/src/rfd/render-frame.ts




const UNSEEN_SHOWN_UNFOLDED = 20;
const STATUS_WARNINGS = {
    complete: '',
    incomplete: 'This review is incomplete, so it approves nothing.',
    failed: 'This review failed: no model finished reading the change.',
    skipped: 'This review was skipped, which is not an approval.',
};
/** The title, the result in one line, and what qualifies it. */
function opening(title, record, counts, links) {
    const { range, branch, status, verdict, mode } = record;
    const warning = STATUS_WARNINGS[status];
    const unfinished = (record.kind === 'synthesis' ? record.reviews : [])
        .filter((review) => review.status === 'failed' || review.status === 'incomplete')
        .map((review) => `**${review.reviewer} ${review.status}.** ${(0,markdown/* text */.Qq)(review.reason)}`.trim());
    const notes = (0,markdown/* bullets */.e5)([...unfinished, ...record.notes.map(markdown/* text */.Qq)]);
    return (0,markdown/* blocks */.Bv)(`# ${title} of ${(0,change/* short */.h)(range.head)}${record.subject.trim() && `: ${(0,markdown/* text */.Qq)(record.subject)}`}`, [`**${verdict ?? 'No verdict'}**`, counts, `status **${status}**`].filter(Boolean).join(' · '), [
        range.base === null
            ? `Up to ${(0,render_finding/* commitLink */.wn)(range.head, links)}`
            : `From ${(0,render_finding/* commitLink */.wn)(range.base, links)} to ${(0,render_finding/* commitLink */.wn)(range.head, links)}`,
        branch !== null && ` on ${(0,markdown/* code */.aY)(branch)}`,
        ` · ${record.date.slice(0, 10)} · ${mode}`,
    ]
        .filter(Boolean)
        .join(''), warning ? render_frame_alert('WARNING', (0,markdown/* blocks */.Bv)(warning, notes)) : notes && render_frame_alert('NOTE', notes));
}
function unseenFiles(files) {
    if (files.length === 0)
        return '';
    const list = (0,markdown/* bullets */.e5)(files.map(({ path, reason }) => `${(0,markdown/* code */.aY)(path)}${reason ? `: ${(0,markdown/* text */.Qq)(reason)}` : ''}`));
    return (0,markdown/* blocks */.Bv)(`**No model saw ${files.length === 1 ? 'this file' : `these ${(0,words/* counted */.hS)(files.length, 'file')}`}:**`, files.length > UNSEEN_SHOWN_UNFOLDED ? (0,markdown/* details */.zH)('Their names', list) : list);
}
function testEvidence({ testEvidence: evidence, range }, links) {
    if (evidence === undefined)
        return '';
    const commit = (0,render_finding/* commitLink */.wn)(evidence.sha, links);
    const remark = evidence.sha === range.head ? '' : ', which is **not the reviewed commit**';
    return (0,markdown/* blocks */.Bv)(`**Test run:** ${(0,markdown/* code */.aY)(evidence.name)}, saved at ${commit}${remark}.`, evidence.excerpt.trim() && (0,markdown/* details */.zH)('The end of its output', (0,markdown/* fence */.EU)(evidence.excerpt.trimEnd())));
}
function routing({ mode, routeReasons, range }) {
    const reasons = [...routeReasons.map(markdown/* text */.Qq), range.reason && `Range: ${(0,markdown/* text */.Qq)(range.reason)}`].filter(Boolean);
    return (0,markdown/* details */.zH)(`Why ${mode}, and why this range`, (0,markdown/* bullets */.e5)(reasons));
}
/** Tokens, cost and time. Null where no model ran. */
function usageCells(usage) {
    if (usage.inputTokens + usage.outputTokens === 0 && !usage.costUsd)
        return null;
    return [
        (0,words/* tokensOf */.k8)(usage),
        usage.costUsd === null ? 'not reported' : (0,words/* costOf */.ho)(usage.costUsd),
        (0,words/* durationOf */.cf)(usage.seconds),
    ];
}
function closing({ verdict, status, range }) {
    return (0,markdown/* blocks */.Bv)('---', `**VERDICT: ${verdict ?? 'none'}**${status === 'complete' ? '' : ` (status: ${status})`}`, `verdict_sha: ${range.head}`);
}
function render_frame_alert(kind, body) {
    return `[!${kind}]\n${body}`.replace(/^/gm, '> ').replace(/ $/gm, '');
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/render-review.ts




const COVERAGE_ORDER = ['untested', 'tested', 'not-needed'];
const COVERAGE_WORDS = {
    untested: '**untested**',
    tested: 'tested',
    'not-needed': 'no test needed',
};
const SPANS_SHOWN = 6;
const TESTS_SHOWN = 4;
function renderReview(record, links) {
    const { head } = record.range;
    const counts = (0,words/* severityCounts */.ur)([...record.findings, ...record.checks]);
    const isComplete = record.status === 'complete';
    const spent = usageCells(record.usage);
    return (0,markdown/* blocks */.Bv)(opening(`${(0,words/* capitalized */.l2)(record.reviewer)} review`, record, counts || (isComplete ? 'no findings' : ''), links), (0,markdown/* prose */.CS)(record.summary), unseenFiles(record.files.filter((file) => file.unseen)), (0,markdown/* section */.uW)('## Findings', numbered(record.findings, (number) => `${number}.`, links, head)), (0,markdown/* section */.uW)('## Rule checks', numbered(record.checks, (number) => `Check ${number}:`, links, head)), (0,markdown/* section */.uW)('## Test gaps', (0,markdown/* blocks */.Bv)(testGapTable(record.testGaps, links, head), testEvidence(record, links))), '## About this review', spent && `Tokens: ${spent[0]} · cost: ${spent[1]} · time: ${spent[2]}`, fileTable(record.files), routing(record), closing(record));
}
function numbered(findings, label, links, sha) {
    return findings
        .map((finding, index) => (0,markdown/* blocks */.Bv)(`### ${label(index + 1)} ${(0,markdown/* text */.Qq)(finding.title)}`, (0,render_finding/* renderFinding */.Kj)(finding, links, sha)))
        .join('\n\n');
}
function testGapTable(gaps, links, sha) {
    if (gaps.length === 0)
        return '';
    const rows = gaps
        .toSorted((a, b) => COVERAGE_ORDER.indexOf(a.coverage) - COVERAGE_ORDER.indexOf(b.coverage))
        .map(({ path, changedLines, tests, coverage, reason }) => [
        (0,markdown/* link */.nf)((0,markdown/* code */.aY)(path), changedLines[0] ? links.file(sha, path, ...changedLines[0]) : null),
        (0,words/* firstFew */.Dt)(changedLines.map((span) => (0,words/* lineSpan */.ZX)(...span)), SPANS_SHOWN),
        (0,words/* firstFew */.Dt)(tests.map(markdown/* code */.aY), TESTS_SHOWN) || 'none',
        `${COVERAGE_WORDS[coverage]}${reason && `: ${(0,markdown/* text */.Qq)(reason)}`}`,
    ]);
    return (0,markdown/* table */.tp)(['File', 'Changed lines', 'Test files', 'Coverage'], rows);
}
function fileTable(files) {
    if (files.length === 0)
        return '';
    const tally = ['full', 'hunks', 'omitted'].flatMap((included) => {
        const count = files.filter((file) => file.included === included).length;
        return count > 0 ? [`${count} ${included}`] : [];
    });
    const rows = files.map(({ path, included, reason, unseen }) => [
        (0,markdown/* code */.aY)(path),
        unseen ? `${included}, **unseen**` : included,
        (0,markdown/* text */.Qq)(reason),
    ]);
    return (0,markdown/* details */.zH)(`${(0,words/* counted */.hS)(files.length, 'changed file')}: ${tally.join(', ')}`, (0,markdown/* table */.tp)(['File', 'Included', 'Reason'], rows));
}

// EXTERNAL MODULE: ./packages/core/src/review/verdict.ts
var verdict = __webpack_require__(787);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
// EXTERNAL MODULE: ./packages/core/src/rfd/standing.ts
var standing = __webpack_require__(4584);
;// CONCATENATED MODULE: ./packages/core/src/rfd/render-synthesis.ts







const PATTERN_KINDS = {
    'cross-repository': 'Same issue elsewhere',
    recurring: 'Keeps returning here',
    systemic: 'Systemic',
};
const RECHECK_RESULTS = {
    fixed: 'Fixed',
    'partly-fixed': 'Partly fixed',
    'not-fixed': 'Not fixed',
    unchecked: 'Not checked',
};
function renderSynthesis(record, links) {
    const threshold = (0,words/* exact */.e0)(record.thresholds.actionable);
    const actionable = record.findings.filter(({ tier }) => tier !== 'deferred');
    const deferred = record.findings.filter(({ tier }) => tier === 'deferred');
    return (0,markdown/* blocks */.Bv)(opening('Synthesis', record, headlineCounts(record), links), '## Executive Summary', executiveSummary(record, links), `## Actionable Findings (score >= ${threshold})`, render_synthesis_numbered(actionable, 1, links) || 'None.', `## Deferred Findings (score < ${threshold})`, deferred.some(verdict/* isBlocker */.BE) && 'A critical or high finding counts in the verdict whatever its score.', render_synthesis_numbered(deferred, actionable.length + 1, links) || 'None.', '## Cross-Repo Pattern Analysis', record.patterns.map(pattern).join('\n') || 'No patterns to report.', '## Recommended Actions', recommendedActions(record, links) || 'None.', closing(record));
}
function headlineCounts(record) {
    const earlier = (0,words/* severityCounts */.ur)((0,standing/* earlierFindings */.D)(record).filter(verdict/* stands */.Ed));
    return [
        (0,words/* severityCounts */.ur)(record.findings.filter(verdict/* stands */.Ed)) ||
            (record.status === 'complete' && 'no findings stand in this change'),
        earlier && `${earlier} from earlier pushes`,
    ]
        .filter(Boolean)
        .join(' · ');
}
function executiveSummary(record, links) {
    const line = (finding) => `${(0,render_finding/* findingLine */.mC)(finding, links)}${origin(finding, record, links)}`;
    const blockers = (0,standing/* blockersOf */.b)(record);
    const lesser = (0,standing/* earlierFindings */.D)(record).filter((finding) => (0,verdict/* stands */.Ed)(finding) && !(0,verdict/* isBlocker */.BE)(finding));
    const reused = record.reused.map((sha) => (0,render_finding/* commitLink */.wn)(sha, links)).join(', ');
    return (0,markdown/* blocks */.Bv)((0,markdown/* bullets */.e5)(blockers.map(line)), 
    // Else a summary that begins with a list would run on from the blockers.
    blockers.length > 0 && /^[-*] /.test((0,markdown/* prose */.CS)(record.summary)) && '**In summary:**', (0,markdown/* prose */.CS)(record.summary), reused &&
        `**Reused:** what the reviews of ${reused} covered was not reviewed again, and their findings carry over.`, unseenFiles(record.unseen.map((path) => ({ path }))), (0,markdown/* section */.uW)('**Also open from earlier pushes:**', (0,markdown/* bullets */.e5)(lesser.map(line))), (0,markdown/* section */.uW)('**Earlier findings in the code that changed:**', (0,markdown/* bullets */.e5)(record.rechecks.map((recheck) => renderRecheck(recheck, links, record.range.head)))), reviewTable(record, links), testEvidence(record, links), routing(record));
}
function origin({ firstSeen }, { range }, links) {
    return firstSeen === range.head ? '' : ` · open since ${(0,render_finding/* commitLink */.wn)(firstSeen, links)}`;
}
function renderRecheck({ finding, result, reason, evidence }, links, sha) {
    const proof = evidence && `Evidence at ${(0,render_finding/* evidenceLink */.Ow)(evidence, links, sha)}: ${(0,markdown/* code */.aY)(evidence.quote.trim())}`;
    return [`**${RECHECK_RESULTS[result]}** · ${(0,render_finding/* findingLine */.mC)(finding, links)}`, (0,markdown/* text */.Qq)(reason), proof]
        .filter(Boolean)
        .join('<br>');
}
function reviewTable({ reviews, usage }, links) {
    const stages = reviews.map(({ reviewer, status, reason, rfd, usage }) => ({
        // The reviews lie beside the synthesis, so a bare name serves where there is no web address.
        name: (0,markdown/* link */.nf)(reviewer, rfd !== null && (0,names/* parseRfdName */.TI)(rfd) ? (links.rfd(rfd) ?? rfd) : null),
        // Why one failed is said at the top of the page.
        status: status === 'skipped' && reason !== '' ? `skipped: ${(0,markdown/* text */.Qq)(reason)}` : status,
        spent: usageCells(usage),
    }));
    const spent = usageCells(usage);
    if (spent !== null)
        stages.push({ name: 'forge', status: '', spent });
    if (stages.length === 0)
        return '';
    const costs = stages.some((stage) => stage.spent !== null) ? ['Tokens', 'Cost', 'Time'] : [];
    return (0,markdown/* table */.tp)(['Stage', 'Status', ...costs], stages.map((stage) => [stage.name, stage.status, ...(stage.spent ?? costs.map(() => ''))]));
}
function render_synthesis_numbered(findings, first, links) {
    return findings
        .map((finding, index) => {
        const body = (0,render_finding/* renderFinding */.Kj)(finding, links, finding.seenAt);
        const heading = `### ${first + index}. ${(0,markdown/* text */.Qq)(finding.title)}`;
        const isUrgent = finding.tier !== 'deferred' || (0,verdict/* isBlocker */.BE)(finding);
        return (0,markdown/* blocks */.Bv)(heading, isUrgent ? body : (0,markdown/* details */.zH)(foldedSummary(finding), body));
    })
        .join('\n\n');
}
function foldedSummary(finding) {
    const ruling = finding.dismissed === undefined ? 'rejected by the verifier' : 'dismissed by a person';
    return [finding.severity, `score ${(0,words/* exact */.e0)(finding.score)}`, (0,verdict/* stands */.Ed)(finding) ? finding.class : ruling].join(' · ');
}
function pattern({ kind, title, sightings }) {
    const lines = sightings.map(({ repository, rfd, url, title: seenAs }) => {
        const place = `${repository === null ? 'Here' : (0,markdown/* code */.aY)(repository)}, ${(0,markdown/* link */.nf)((0,markdown/* code */.aY)(rfd), url)}`;
        return `  - ${place}${seenAs && `: ${(0,markdown/* text */.Qq)(seenAs)}`}`;
    });
    return [`- **${PATTERN_KINDS[kind]}:** ${(0,markdown/* text */.Qq)(title)}`, ...lines].join('\n');
}
function recommendedActions(record, links) {
    const open = record.findings.filter((finding) => (0,verdict/* stands */.Ed)(finding) && !(0,verdict/* isBlocker */.BE)(finding));
    const urgent = [...(0,standing/* blockersOf */.b)(record), ...open.filter(({ tier }) => tier !== 'deferred')];
    const deferred = open.filter(({ tier }) => tier === 'deferred').length;
    const actions = [
        ...urgent.map((finding) => `${(0,render_finding/* findingLine */.mC)(finding, links)}${firstStep(finding)}`),
        ...(record.status === 'incomplete' || record.status === 'failed'
            ? ['Finish the review: fix what stopped it, as named above, and run it again.']
            : []),
        ...(deferred > 0
            ? [`Confirm or dismiss ${(0,words/* counted */.hS)(deferred, 'deferred finding')} with \`ironworks triage\`.`]
            : []),
    ];
    return actions.map((action, index) => `${index + 1}. ${action}`).join('\n');
}
/** The fix up to its first blank line, list or block of code. */
function firstStep({ fix, sealed, id }) {
    const step = sealed
        ? `Read it with ${(0,markdown/* code */.aY)(`ironworks show ${id}`)}.`
        : (0,markdown/* text */.Qq)(fix.trim().split(/\n\s?\n|\n(?:[-*] |\d+\. )|```/, 1)[0] ?? '');
    return step && `<br>${step}`;
}

// EXTERNAL MODULE: ./packages/core/src/rfd/seal.ts
var seal = __webpack_require__(2805);
;// CONCATENATED MODULE: ./packages/core/src/rfd/render.ts




/** The whole file. A sealed one differs on every call, so compare records and never their text. */
function renderRfd(record, { links, sealKey }) {
    const shown = sealKey ? (0,seal/* publicView */.PV)(record) : record;
    const hidesSomething = sealKey && JSON.stringify(shown) !== JSON.stringify(record);
    const block = (0,data_block/* recordBlock */.xK)(shown, hidesSomething ? (0,seal/* seal */.od)(record, sealKey) : undefined);
    return `${renderReport(shown, links)}\n\n${block}\n`;
}
/** What a person reads of an RFD, without the data block. Nothing is sealed here: pass a public view for that. */
function renderReport(record, links) {
    return record.kind === 'review' ? renderReview(record, links) : renderSynthesis(record, links);
}


/***/ }),

/***/ 4584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ earlierFindings),
/* harmony export */   b: () => (/* binding */ blockersOf)
/* harmony export */ });
/* harmony import */ var _review_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8619);
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(787);


/** The standing findings that this change's reviews did not report again. */
function earlierFindings({ findings, standing }) {
    const current = new Set(findings.map(({ id }) => id));
    return standing.filter(({ id }) => !current.has(id));
}
/** Every critical and high finding that stands, whatever its score, and whichever push brought it. */
function blockersOf(record) {
    return [...record.findings, ...earlierFindings(record)].filter(_review_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlocker */ .BE).sort(_review_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np);
}


/***/ })

};
