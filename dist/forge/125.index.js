export const id = 125;
export const ids = [125];
export const modules = {

/***/ 20:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ asNew)
/* harmony export */ });
/* harmony import */ var _change_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1580);

/** Those of the files that still exist, as additions, so that the analysis covers all their symbols. */
async function asNew(paths, { git, change }) {
    const wanted = new Set(paths);
    const changed = new Map(change.files.map((file) => [file.path, file]));
    return (await (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .listFiles */ .CS)(git, change.range.head))
        .filter(({ path }) => wanted.has(path))
        .map(({ path, blob }) => {
        const { added = 0, hunks = [] } = changed.get(path) ?? {};
        return {
            path,
            status: 'added',
            content: 'text',
            added,
            deleted: 0,
            oldBlob: null,
            newBlob: blob,
            hunks,
        };
    });
}


/***/ }),

/***/ 8125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ recheckTestGap),
/* harmony export */   gapsWithNews: () => (/* binding */ gapsWithNews)
/* harmony export */ });
/* harmony import */ var _change_ancestry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2681);
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2543);
/* harmony import */ var _change_read_change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6257);
/* harmony import */ var _context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1831);
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3114);
/* harmony import */ var _as_new_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20);
/* harmony import */ var _code_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3268);
/* harmony import */ var _run_checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6103);
/* harmony import */ var _related_tests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(916);









async function recheckTestGap({ paths, since }, touched, push) {
    const { tested, untested } = await sortByTests(paths, { ...push, change: await changeSince(since, push) });
    if (untested.length === 0)
        return { fixed: true, reason: 'Every file that it lists got a test or is gone.' };
    if (!touched && tested.length === 0)
        return null;
    return {
        fixed: false,
        reason: `Still without a test: ${untested.map((path) => `\`${path}\``).join(', ')}.`,
    };
}
/**
 * The gaps whose files were changed or got a test, each with the change that did it. Gaps pile up where a team
 * lets them stand, so one analysis of the new tests serves them all.
 */
async function gapsWithNews(gaps, push) {
    const news = new Map();
    for (const group of (0,_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(gaps, ({ since }) => since ?? '').values()) {
        const change = await changeSince(group[0]?.since, push);
        const changed = change.files.map(({ path }) => path);
        const paths = group.flatMap((gap) => gap.paths);
        const tested = await testedByName(paths, { ...push, change });
        const atStake = new Set([...changed, ...tested]);
        for (const gap of group)
            if (gap.paths.some((path) => atStake.has(path)))
                news.set(gap, change);
    }
    return news;
}
/** To find the callers of every symbol takes seconds. Where imports tell who uses a file, those that the tests name will do. */
async function testedByName(paths, push) {
    const tests = push.change.files.filter(({ path }) => push.classify(path).test);
    if (tests.length === 0)
        return [];
    const texts = await push.git.texts(tests.flatMap(({ newBlob, content }) => (content === 'text' && newBlob) || []));
    const words = (0,_code_text_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(texts.join('\n'));
    const matters = ({ path, name }) => ((0,_context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(path)?.namesLiveIn ?? 'namespace') === 'namespace' || words.has((0,_code_text_js__WEBPACK_IMPORTED_MODULE_1__/* .bareName */ .yZ)(name));
    return (await sortByTests(paths, push, matters)).tested;
}
/** Whether a change brings a test for each of the files that still exist. */
async function sortByTests(paths, push, matters = () => true) {
    const sources = await (0,_as_new_js__WEBPACK_IMPORTED_MODULE_3__/* .asNew */ .P)(paths, push);
    const tests = push.change.files.filter(({ path }) => push.classify(path).test && !paths.includes(path));
    const input = await (0,_run_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .checkInput */ .D)(push, [...sources, ...tests], (symbol) => paths.includes(symbol.path) && matters(symbol));
    const listed = input.analysis.files.slice(0, sources.length);
    const related = await _related_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .RelatedTests */ .j.find(input, listed);
    const sorted = { tested: [], untested: [] };
    for (const source of listed) {
        const test = related.changedWith(source) ?? related.changedAround(source);
        sorted[test === undefined ? 'untested' : 'tested'].push(source.file.path);
    }
    return sorted;
}
/** The push alone, where the commit is unknown, no longer in the head's history, or behind a change past the limits. */
async function changeSince(base, { git, change }) {
    const { head } = change.range;
    if (base === undefined || base === change.range.base || !(await (0,_change_ancestry_js__WEBPACK_IMPORTED_MODULE_6__/* .isAncestor */ .QX)(git, base, head)))
        return change;
    return (0,_change_read_change_js__WEBPACK_IMPORTED_MODULE_7__/* .readChange */ .pm)(git, { base, head, reason: 'Since the finding.' }, null).catch((error) => {
        if (error instanceof _change_git_js__WEBPACK_IMPORTED_MODULE_8__/* .LimitError */ .oC)
            return change;
        throw error;
    });
}


/***/ })

};
