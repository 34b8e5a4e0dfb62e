export const id = 797;
export const ids = [797];
export const modules = {

/***/ 9076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ changedLines),
/* harmony export */   h: () => (/* binding */ short)
/* harmony export */ });
function short(sha) {
    return sha.slice(0, 7);
}
/** Lines added plus lines deleted. */
function changedLines(files) {
    return files.reduce((sum, file) => sum + file.added + file.deleted, 0);
}


/***/ }),

/***/ 2348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   xK: () => (/* binding */ recordBlock)
/* harmony export */ });
/* unused harmony exports encodeBlock, decodeBlock */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7638);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5545);
/* harmony import */ var _record_shape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3225);
/* harmony import */ var _seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2805);




const FORMAT = 1;
const LINE_FEED = 0x0a;
const CLOSING = ' -->';
/** In JSON these occur only inside strings, where an escape means the same and GitHub sees no markup. */
const ESCAPED = new RegExp(`[<>@#]|${_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .UNPRINTABLE */ .bX.source}`, 'gu');
/** How render-frame.ts begins an RFD. A free-form one does not. */
const OUR_OPENING = /^\s*# .* of [0-9a-f]{7}.*\s+\*\*(?:APPROVE|NEEDS REVISION|REJECT|No verdict)\*\* · /;
const OPENING_BYTES = 4096;
/** An HTML comment of one line. It must start at the margin, where markdown.ts never lets other text put one. */
function encodeBlock(label, data) {
    const json = JSON.stringify(data).replace(ESCAPED, (character) => character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`));
    return `${opening(label)}${json}${CLOSING}`;
}
/** Null when there is no such block. Given bytes, it decodes the block alone. */
function decodeBlock(label, document) {
    const bytes = typeof document === 'string' ? Buffer.from(document) : document;
    const marker = opening(label);
    const starts = [];
    for (let at = bytes.indexOf(marker); at !== -1; at = bytes.indexOf(marker, at + 1)) {
        if (at === 0 || bytes[at - 1] === LINE_FEED)
            starts.push(at + marker.length);
    }
    const [start, second] = starts;
    if (start === undefined)
        return null;
    if (second !== undefined)
        throw damaged('there is more than one');
    const end = bytes.indexOf(CLOSING, start);
    if (end === -1)
        throw damaged('it is cut off');
    try {
        return JSON.parse(bytes.toString('utf8', start, end)) ?? {};
    }
    catch {
        throw damaged('it is not JSON');
    }
}
function recordBlock(record, sealed) {
    return encodeBlock('rfd', { format: FORMAT, record, sealed });
}
/** Null for a document that never had a data block. Without the key, a sealed record reads as its public view. */
function readRecord(document, sealKey) {
    const block = decodeBlock('rfd', document);
    if (block === null) {
        if (OUR_OPENING.test(Buffer.from(document).toString('utf8', 0, OPENING_BYTES)))
            throw damaged('it is gone');
        return null;
    }
    if (typeof block.format === 'number' && block.format > FORMAT) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN(`The data block has format ${block.format}, and this version reads format ${FORMAT}. Update Ironworks.`);
    }
    if (block.format !== FORMAT)
        throw damaged('it names no format');
    const record = sealKey && typeof block.sealed === 'string' ? (0,_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .unseal */ .Du)(block.sealed, sealKey) : block.record;
    const problem = (0,_record_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .recordProblem */ .h)(record);
    if (problem !== null)
        throw damaged(`record${problem} is missing or wrong`);
    return record;
}
function opening(label) {
    return `<!-- ironworks:${label} `;
}
function damaged(cause) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN(`The data block is damaged: ${cause}. Restore it, or review the commit again.`);
}


/***/ }),

/***/ 4542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ appendRecord),
/* harmony export */   L1: () => (/* binding */ prepareOutputFolder),
/* harmony export */   ac: () => (/* binding */ resolvesInside),
/* harmony export */   f8: () => (/* binding */ writeWhole),
/* harmony export */   he: () => (/* binding */ folderInside)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4435);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7638);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4202);





/**
 * Creates the folder that a local run writes to and returns its path: `out` where the user gave one,
 * else `.ironworks/<part>`, which ignores itself in git.
 */
function prepareOutputFolder(root, part, out) {
    if (out !== undefined)
        return makeFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(out));
    // Through a link, even one that stays inside, the `.gitignore` below would replace one of the project's.
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU), { throwIfNoEntry: false })?.isSymbolicLink()) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`${_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU} is a symbolic link. Remove it, or write elsewhere with --out.`);
    }
    const folder = folderInside(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU, part));
    writeWhole((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU, '.gitignore'), '*\n');
    return folder;
}
/** Creates a folder of the repository, such as `docs/rfd`, unless a symbolic link would put it elsewhere. */
function folderInside(root, path) {
    if (resolvesInside(root, path))
        return makeFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`${path} leads outside the repository through a symbolic link. Remove the link.`);
}
/** Whether a path, which need not exist yet, is still in the repository once links are followed. */
function resolvesInside(root, path) {
    let existing = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
    while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(existing))
        existing = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(existing);
    return (0,_config_files_js__WEBPACK_IMPORTED_MODULE_4__/* .staysInside */ .No)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(existing)));
}
/** Readers never see half a file, and a symbolic link at the path is replaced rather than followed. */
function writeWhole(path, content) {
    const temporary = `${path}.${crypto.randomUUID()}.tmp`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(temporary, content, { flag: 'wx' });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(temporary, path);
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(temporary, { force: true });
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`Could not write ${path}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}
/** Adds a JSON line to a file beside the RFDs. Nothing in it is lost, even where it lacks its last line ending. */
function appendRecord(root, fileName, row, folder = _names_js__WEBPACK_IMPORTED_MODULE_2__/* .RFD_FOLDER */ .WE) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folderInside(root, folder), fileName);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`${path} is a symbolic link. Put the file itself in its place.`);
    }
    const earlier = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'latin1') : '';
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(path, `${earlier === '' || earlier.endsWith('\n') ? '' : '\n'}${JSON.stringify(row)}\n`);
}
function makeFolder(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { recursive: true });
        return path;
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Could not create the folder ${path}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yk: () => (/* binding */ localSources),
/* harmony export */   wu: () => (/* binding */ writeLocalRfds),
/* harmony export */   xM: () => (/* binding */ localStore)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1580);
/* harmony import */ var _local_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4542);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4202);
/* harmony import */ var _replace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7534);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1684);






/** Every RFD that this checkout knows of, with no network. `out` is one more folder to read. */
async function localStore(git, options = {}) {
    return new _store_js__WEBPACK_IMPORTED_MODULE_1__/* .RfdStore */ .i(await localSources(git, options.out), options);
}
/** `main` is for a caller that has looked up the default branch already. */
async function localSources(git, out, main = (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultBranch */ .OR)(git)) {
    const folders = [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_names_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_FOLDER */ .tU, _names_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_RFDS */ .g9), _names_js__WEBPACK_IMPORTED_MODULE_3__/* .RFD_FOLDER */ .WE]
        .filter((path) => (0,_local_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvesInside */ .ac)(git.root, path))
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(git.root, path));
    if (out !== undefined)
        folders.push((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(out));
    return [...[...new Set(folders)].map((folder) => ({ folder })), ...(await recordBranches(git, await main))];
}
/** The default branch and the RFD branch, local and as last fetched. */
async function recordBranches(git, main) {
    const branches = main === null ? [_names_js__WEBPACK_IMPORTED_MODULE_3__/* .RFD_BRANCH */ .Oq] : [main.name, _names_js__WEBPACK_IMPORTED_MODULE_3__/* .RFD_BRANCH */ .Oq];
    const patterns = branches.flatMap((branch) => [`refs/heads/${branch}`, `refs/remotes/*/${branch}`]);
    const tips = await git.text(['for-each-ref', '--format=%(objectname) %(refname)', ...patterns]);
    const sources = new Map();
    for (const line of tips.split('\n')) {
        const [ref = '', name = ''] = line.split(' ');
        const branch = branches.find((candidate) => name.endsWith(`/${candidate}`));
        if (branch !== undefined)
            sources.set(ref, { git, ref, branch });
    }
    return [...sources.values()];
}
/** Writes to `out`, or to `.ironworks/rfd`. The results are in the order of the records. */
async function writeLocalRfds(root, records, options) {
    // The gate loads this module, and only reads.
    const { renderRfd } = await __webpack_require__.e(/* import() */ 1307).then(__webpack_require__.bind(__webpack_require__, 1307));
    const folder = (0,_local_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .prepareOutputFolder */ .L1)(root, _names_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_RFDS */ .g9, options.out);
    const results = [];
    for (const record of records) {
        const store = new _store_js__WEBPACK_IMPORTED_MODULE_1__/* .RfdStore */ .i([{ folder }]);
        const { rfds } = await store.read({ where: ({ shortSha }) => record.range.head.startsWith(shortSha) });
        const { name, existing } = await (0,_replace_js__WEBPACK_IMPORTED_MODULE_5__/* .placeRecord */ .D)(record, async (wanted) => rfds.find((rfd) => rfd.name === wanted && !rfd.freeForm)?.record ?? null);
        const written = existing === null || (0,_replace_js__WEBPACK_IMPORTED_MODULE_5__/* .shouldReplace */ .Q)(existing, record);
        if (written)
            (0,_local_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name), renderRfd(record, options));
        results.push({ path: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name), written });
    }
    return results;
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

/***/ 7534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ placeRecord),
/* harmony export */   Q: () => (/* binding */ shouldReplace)
/* harmony export */ });
/* harmony import */ var _route_mode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2580);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4202);


const PROGRESS = ['skipped', 'failed', 'incomplete', 'complete'];
/** Whether a later result for the same commit takes the place of the stored one. A lesser one never does. */
function shouldReplace(existing, next) {
    const gain = PROGRESS.indexOf(next.status) - PROGRESS.indexOf(existing.status);
    if (gain !== 0)
        return gain > 0;
    if (next.status === 'skipped' || next.status === 'failed')
        return true;
    return !isNarrower(next, existing);
}
/**
 * The file that a record belongs in, and the record there now. Where another commit of that day shares
 * its seven digits, the name takes the whole hash.
 */
async function placeRecord(record, read) {
    const { head } = record.range;
    const existing = await read((0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .rfdName */ .aY)(record));
    if (existing === null || existing.range.head === head)
        return { name: (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .rfdName */ .aY)(record), existing };
    const name = (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .rfdName */ .aY)(record, head.length);
    return { name, existing: await read(name) };
}
function isNarrower(next, existing) {
    // A fast-forward's synthesis has no reviews of its own, but holds all that the reused one held.
    if (next.kind === 'synthesis' && next.reused.includes(existing.range.head))
        return false;
    // An approval leaves no blocker to lose, and only a synthesis of more commits can cover those.
    if (existing.kind === 'synthesis' && existing.verdict === 'APPROVE' && span(next) > span(existing))
        return false;
    if (_route_mode_js__WEBPACK_IMPORTED_MODULE_1__/* .MODES */ .F.indexOf(next.mode) < _route_mode_js__WEBPACK_IMPORTED_MODULE_1__/* .MODES */ .F.indexOf(existing.mode))
        return true;
    if (next.range.base !== existing.range.base && span(next) < span(existing))
        return true;
    if (next.kind === 'review' && existing.kind === 'review') {
        return next.status === 'incomplete' && filesSeen(next) < filesSeen(existing);
    }
    return (next.kind === 'synthesis' &&
        existing.kind === 'synthesis' &&
        (finishedReviews(next) < finishedReviews(existing) ||
            next.unseen.length > existing.unseen.length ||
            isFailedRetry(next, existing)));
}
/** A second try whose agents fared no better must not undo what the first one verified. */
function isFailedRetry(next, existing) {
    const { inputs, branch, failedCalls } = next;
    if (!failedCalls || inputs !== existing.inputs || branch !== existing.branch)
        return false;
    // With the same time it is no second try, but the first with its issue numbers.
    return failedCalls >= (existing.failedCalls ?? 0) && next.recordedAt !== existing.recordedAt;
}
function span(record) {
    return record.kind === 'review' ? (record.commits ?? record.files.length) : record.coverage.patches.length;
}
function filesSeen({ files }) {
    return files.filter((file) => !file.unseen).length;
}
function finishedReviews({ reviews }) {
    return reviews.filter(({ status }) => status === 'complete').length;
}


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


/***/ }),

/***/ 1684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ RfdStore),
  $: () => (/* binding */ damageNotes)
});

// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
// EXTERNAL MODULE: ./packages/core/src/change/change.ts
var change = __webpack_require__(9076);
// EXTERNAL MODULE: ./packages/core/src/rfd/data-block.ts
var data_block = __webpack_require__(2348);
// EXTERNAL MODULE: ./packages/core/src/rfd/seal.ts
var seal = __webpack_require__(2805);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
;// CONCATENATED MODULE: ./packages/core/src/rfd/sources.ts





const MAX_FILE_MEGABYTES = 32;
const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2 ** 20;
async function listSource(source) {
    if ('folder' in source) {
        if (!isFolder(source.folder))
            return [];
        return (0,external_node_fs_.readdirSync)(source.folder, { withFileTypes: true })
            .filter((entry) => entry.isFile())
            .map(({ name }) => ({ name, branch: null, path: `${source.folder}/${name}` }));
    }
    const { git, ref, branch } = source;
    const [tip] = await git.objects.info([ref]);
    if (!tip)
        return [];
    const listing = await git.rememberedText(['ls-tree', '-z', '--full-tree', tip.id, '--', `${names/* RFD_FOLDER */.WE}/`]);
    return (0,repository/* regularFiles */.qp)(listing).map(({ path, blob }) => ({
        name: path.slice(names/* RFD_FOLDER */.WE.length + 1),
        branch,
        git,
        blob,
    }));
}
/** Two requests to git for each repository, however many files. Null stands for a file past the size limit. */
async function readerOf(files) {
    const stored = files.filter((file) => file.branch !== null);
    const blobs = new Map();
    for (const git of new Set(stored.map((file) => file.git))) {
        const wanted = stored.filter((file) => file.git === git).map((file) => file.blob);
        const sizes = await git.objects.info(wanted);
        const ids = wanted.filter((_, index) => (sizes[index]?.size ?? 0) <= MAX_FILE_BYTES);
        const contents = await git.blobs(ids);
        for (const [index, id] of ids.entries()) {
            const content = contents[index];
            if (!content)
                throw new errors/* IronworksError */.ZN(`Git lacks the object ${id} in ${names/* RFD_FOLDER */.WE}. Fetch again.`);
            blobs.set(id, content);
        }
    }
    return (file) => (file.branch === null ? readFromDisk(file.path) : (blobs.get(file.blob) ?? null));
}
/**
 * Reads the versions of each name. A checkout holds most RFDs twice, on a branch and on disk. The file on disk then
 * serves as the branch's, so git is asked only for the rest.
 */
async function* contentsOf(names) {
    const unread = new Set(names.flat().filter(({ branch }) => branch !== null));
    for (const versions of names) {
        for (const file of versions.filter((each) => each.branch === null)) {
            const content = readFromDisk(file.path);
            const twin = content && versions.find((each) => each.branch !== null && isBlobOf(each.blob, content));
            if (!twin || unread.delete(twin))
                yield [twin ?? file, content];
        }
    }
    const contentOf = await readerOf([...unread]);
    for (const file of unread)
        yield [file, contentOf(file)];
}
function readFromDisk(path) {
    return (0,external_node_fs_.lstatSync)(path).size > MAX_FILE_BYTES ? null : (0,external_node_fs_.readFileSync)(path);
}
function isBlobOf(id, content) {
    const hash = (0,external_node_crypto_.createHash)(id.length === 40 ? 'sha1' : 'sha256');
    return hash.update(`blob ${content.length}\0`).update(content).digest('hex') === id;
}
function isFolder(path) {
    try {
        return (0,external_node_fs_.lstatSync)(`${path}/`).isDirectory();
    }
    catch {
        return false;
    }
}

// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
;// CONCATENATED MODULE: ./packages/core/src/rfd/open.ts







/** Forge reads its history again after every fetch, and a blob never changes. */
const openedBlobs = new WeakMap();
/** Opens the versions of each name. A file on disk that equals a branch's version is left out. */
async function openFiles(names, sealKey) {
    const keyOf = (file) => [file.blob, file.branch, file.name, sealKey].join('\0');
    const opened = new Map();
    for (const file of names.flat()) {
        const known = file.branch === null ? undefined : blobsOf(file.git).get(keyOf(file));
        if (known)
            opened.set(file, known);
    }
    const unread = names.filter((versions) => versions.some((file) => !opened.has(file)));
    for await (const [file, content] of contentsOf(unread)) {
        const result = opened.get(file) ?? (await open_open(file, content, sealKey));
        opened.set(file, result);
        if (file.branch !== null)
            blobsOf(file.git).set(keyOf(file), result);
    }
    return opened;
}
function blobsOf(git) {
    const blobs = openedBlobs.get(git) ?? new Map();
    openedBlobs.set(git, blobs);
    return blobs;
}
async function open_open(file, content, sealKey) {
    const { name, branch } = file;
    if (content === null)
        return { damage: `It is larger than ${MAX_FILE_MEGABYTES} MB.` };
    try {
        const record = (0,data_block/* readRecord */.aE)(content, sealKey);
        if (record !== null)
            return { rfd: { name, record: checkedAgainstName(record, name), branch, freeForm: false } };
        const { readFreeFormRfd } = await Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(5251), __webpack_require__.e(6223)]).then(__webpack_require__.bind(__webpack_require__, 6223));
        return {
            rfd: { name, record: readFreeFormRfd(name, new TextDecoder().decode(content)), branch, freeForm: true },
        };
    }
    catch (error) {
        if (error instanceof seal/* WrongKeyError */.r3)
            return { damage: error.message, ...(await open_open(file, content)) };
        return { damage: (0,words/* capitalized */.l2)((0,errors/* messageOf */.bD)(error)).replace(/\.?$/, '.') };
    }
}
/** A copy under another name must not pass for that commit's or that reviewer's result. */
function checkedAgainstName(record, name) {
    const parsed = (0,names/* parseRfdName */.TI)(name);
    const author = record.kind === 'review' ? record.reviewer : 'forge';
    if (parsed?.author === author && record.range.head.startsWith(parsed.shortSha))
        return record;
    throw new errors/* IronworksError */.ZN(`Its data block is ${author}'s record of ${(0,change/* short */.h)(record.range.head)}, which its name is not. Rename it.`);
}

// EXTERNAL MODULE: ./packages/core/src/rfd/replace.ts
var replace = __webpack_require__(7534);
;// CONCATENATED MODULE: ./packages/core/src/rfd/store.ts





/** A note for each RFD that could not be read. `repository` is for one that is not this one. */
function damageNotes(damaged, repository) {
    return damaged.map(({ name, reason }) => `Skipped ${name}${repository ? ` of ${repository}` : ''}: ${reason}`);
}
/** The RFDs of one repository, wherever they are kept. It lists its sources once, when first asked. */
class RfdStore {
    sources;
    options;
    listing;
    index;
    constructor(sources, options = {}) {
        this.sources = sources;
        this.options = options;
    }
    /** Newest day first. */
    async names() {
        return (await this.entries()).map(({ name }) => name);
    }
    /** `limit` counts the newest names that pass `where`. */
    async read(query = {}) {
        const entries = (await this.entries())
            .filter(({ parsed }) => query.where?.(parsed) ?? true)
            .slice(0, query.limit);
        const opened = await openFiles(entries.map(({ files }) => files), this.options.sealKey);
        const damaged = new Map();
        const best = new Map();
        for (const file of entries.flatMap(({ files }) => files)) {
            const { rfd, damage } = opened.get(file) ?? {};
            if (damage !== undefined)
                damaged.set(file.name, damage);
            if (rfd === undefined)
                continue;
            const key = `${rfd.name} ${rfd.record.range.head}`;
            const rival = best.get(key);
            if (rival === undefined || supersedes(rfd, rival))
                best.set(key, rfd);
        }
        return {
            rfds: [...best.values()].sort(newestFirst),
            damaged: [...damaged].map(([name, reason]) => ({ name, reason })),
        };
    }
    /** Either hash may be the shorter one. A record that holds its whole hash is matched on that. */
    async forCommit(sha) {
        const agrees = (other) => sha.startsWith(other) || other.startsWith(sha);
        const { rfds, damaged } = await this.read({ where: ({ shortSha }) => agrees(shortSha) });
        return { rfds: rfds.filter(({ record }) => agrees(record.range.head)), damaged };
    }
    /** A companion file, such as the outcomes, from every source that has a version of its own. */
    async texts(fileName) {
        const files = (await this.files()).filter(({ name }) => name === fileName);
        const contents = new Map();
        for await (const [file, content] of contentsOf([files]))
            contents.set(file, content);
        const texts = files.flatMap((file) => {
            const content = contents.get(file);
            if (content !== null)
                return content ? new TextDecoder().decode(content) : [];
            throw new errors/* IronworksError */.ZN(`${fileName} is larger than ${MAX_FILE_MEGABYTES} MB. Remove its oldest lines.`);
        });
        return [...new Set(texts)];
    }
    /** Those on a branch come first: of two equal copies, that is the one with an address. */
    files() {
        const sources = this.sources.toSorted((a, b) => Number('folder' in a) - Number('folder' in b));
        this.listing ??= Promise.all(sources.map(listSource)).then((lists) => lists.flat().filter(({ name }) => !this.options.exclude?.has(name)));
        return this.listing;
    }
    entries() {
        this.index ??= this.files().then(indexByName);
        return this.index;
    }
}
function indexByName(files) {
    const entries = new Map();
    for (const file of files) {
        const entry = entries.get(file.name);
        if (entry === undefined) {
            const parsed = (0,names/* parseRfdName */.TI)(file.name);
            if (parsed !== null)
                entries.set(file.name, { name: file.name, parsed, files: [file] });
        }
        else if (!entry.files.some((known) => 'blob' in known && 'blob' in file && known.blob === file.blob)) {
            entry.files.push(file);
        }
    }
    return [...entries.values()].sort((a, b) => descending(a.parsed.day, b.parsed.day) || descending(a.name, b.name));
}
/** The fuller result, and of two as full the later. */
function supersedes(rfd, rival) {
    if (rfd.freeForm !== rival.freeForm)
        return rival.freeForm;
    return rfd.record.recordedAt > rival.record.recordedAt
        ? (0,replace/* shouldReplace */.Q)(rival.record, rfd.record)
        : !(0,replace/* shouldReplace */.Q)(rfd.record, rival.record);
}
function newestFirst({ record: a }, { record: b }) {
    return descending(a.date, b.date) || descending(a.recordedAt, b.recordedAt);
}
function descending(a, b) {
    return a < b ? 1 : a > b ? -1 : 0;
}


/***/ })

};
