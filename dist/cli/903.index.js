export const id = 903;
export const ids = [903,340];
export const modules = {

/***/ 4445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ withoutFilters),
/* harmony export */   z: () => (/* binding */ filterNames)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2543);

/** The filter drivers that the config defines. */
async function filterNames(git) {
    const settings = await git.settings('^filter\\..*\\.');
    return [...new Set(settings.map(([key]) => key.slice('filter.'.length, key.lastIndexOf('.'))))];
}
/** Line endings and ignore rules come from the user's config, as they would for a commit. Its programs do not. */
function withoutFilters(filters) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsEnvironment */ .NU)([
        ['core.safecrlf', 'false'],
        ['core.splitIndex', 'false'],
        ...filters.flatMap((filter) => [
            [`filter.${filter}.clean`, ''],
            [`filter.${filter}.smudge`, ''],
            [`filter.${filter}.process`, ''],
            [`filter.${filter}.required`, 'false'],
        ]),
    ]);
}


/***/ }),

/***/ 4645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ withScratchIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** Lends git's environment for an index of its own, so that the checkout's is never touched. It starts as a copy, or empty. */
async function withScratchIndex(original, work) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ironworks-index-'));
    const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'index');
    try {
        const times = original && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(original, { throwIfNoEntry: false });
        if (times) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(original, copy);
            // Git rereads files that are as new as the index, and a fresh copy would pass them as unchanged.
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(copy, times.atime, Math.floor(times.mtimeMs / 1000));
        }
        return await work({ GIT_INDEX_FILE: copy });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   snapshot: () => (/* binding */ snapshot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7638);
/* harmony import */ var _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4202);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4445);
/* harmony import */ var _scratch_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4645);






const MAX_UNTRACKED_MEBIBYTES = 256;
/** With these filters, a commit holds a pointer or ciphertext, and the file itself is not meant to be sent anywhere. */
const WITHHOLDING_FILTER = /^(lfs|[\w-]*(crypt|sops)[\w-]*)$/;
function readable(path) {
    return Buffer.from(path, 'latin1').toString();
}
async function readStatus(git, filters) {
    const withheld = filters
        .filter((name) => WITHHOLDING_FILTER.test(name))
        .map((name) => `:(exclude,attr:filter=${name})`);
    // To see inside a submodule, git would run there with the submodule's own config.
    const args = [
        'status',
        '--porcelain',
        '-z',
        '--no-renames',
        '--untracked-files=all',
        '--ignore-submodules=dirty',
    ];
    const env = { ...(0,_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutFilters */ .m)(filters), GIT_OPTIONAL_LOCKS: '0' };
    const output = await git.bytes([...args, '--', ...withheld], { env });
    return (output
        .toString('latin1')
        .split('\0')
        .slice(0, -1)
        .map((line) => ({ state: line.slice(0, 2), path: line.slice(3) }))
        // A path that ends in a slash is another repository inside this one.
        .filter(({ path }) => !(0,_rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnRecord */ .ad)(path) && !path.startsWith(`${_rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_FOLDER */ .tU}/`) && !path.endsWith('/')));
}
/** A snapshot is stored in `.git`, which a forgotten data set must not fill. */
function refuseHugeFiles(root, untracked) {
    const sized = untracked.map((path) => ({
        path,
        size: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), { throwIfNoEntry: false })?.size ?? 0,
    }));
    if (sized.reduce((sum, { size }) => sum + size, 0) <= MAX_UNTRACKED_MEBIBYTES * 2 ** 20)
        return;
    const largest = sized.reduce((one, other) => (other.size > one.size ? other : one));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .IronworksError */ .ZN(`Untracked files exceed the limit of ${MAX_UNTRACKED_MEBIBYTES} MiB; the largest is ${JSON.stringify(largest.path)}. ` +
        'Add what is not code to .gitignore, or name commits with --base and --head.');
}
async function writeTree(git, changes, filters) {
    return (0,_scratch_index_js__WEBPACK_IMPORTED_MODULE_5__/* .withScratchIndex */ .L)((await git.layout()).index, async (scratch) => {
        const env = { ...(0,_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutFilters */ .m)(filters), ...scratch };
        const update = async (states, flags) => {
            const paths = changes.filter(({ state }) => states.test(state)).map(({ path }) => `${path}\0`);
            const input = Buffer.from(paths.join(''), 'latin1');
            if (paths.length > 0)
                await git.bytes(['update-index', ...flags, '-z', '--stdin'], { env, input });
        };
        // Without force, git refuses to drop the files of a folder that a symbolic link replaced.
        await update(/^[^U]D/, ['--force-remove']);
        await update(/^(U.|.[^ D])/, ['--add', '--remove', '--replace']);
        return git.text(['write-tree'], { env });
    });
}
/** The same work on the same HEAD gives the same commit, so a second review replaces the first. Null when clean. */
async function snapshot(git) {
    const [filters, head] = await Promise.all([
        (0,_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .filterNames */ .z)(git),
        git.text([
            'rev-list',
            '--ignore-missing',
            '--max-count=1',
            '--no-commit-header',
            '--format=%H %T %ct',
            'HEAD',
            '--',
        ]),
    ]);
    const changes = await readStatus(git, filters);
    if (changes.length === 0)
        return null;
    const untracked = changes.filter(({ state }) => state === '??').map(({ path }) => readable(path));
    refuseHugeFiles(git.root, untracked);
    const tree = await writeTree(git, changes, filters);
    const [parent, headTree, time = '0'] = head.split(' ');
    if (tree === headTree)
        return null;
    const signature = `Ironworks <> ${time} +0000`;
    const headers = [
        `tree ${tree}`,
        ...(parent ? [`parent ${parent}`] : []),
        `author ${signature}`,
        `committer ${signature}`,
    ];
    const input = `${headers.join('\n')}\n\nUncommitted work\n`;
    const commit = await git.text(['hash-object', '-w', '-t', 'commit', '--stdin'], { input });
    return { commit, parent: parent || null, untracked };
}


/***/ }),

/***/ 5255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ gatherContext)
});

// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts
var read_change = __webpack_require__(6257);
// EXTERNAL MODULE: ./packages/core/src/checks/run-checks.ts + 5 modules
var run_checks = __webpack_require__(6103);
// EXTERNAL MODULE: ./packages/core/src/route/classify.ts
var route_classify = __webpack_require__(5273);
// EXTERNAL MODULE: ./packages/core/src/context/symbols/analyze.ts + 29 modules
var analyze = __webpack_require__(4966);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./packages/core/src/context/background.ts

const AGENT_NOTES = ['AGENTS.md', 'CLAUDE.md'];
const CONTRIBUTING = ['', '.github/', 'docs/'].flatMap((folder) => ['', '.md', '.rst', '.adoc', '.txt'].map((ending) => `${folder}CONTRIBUTING${ending}`));
/** A symbolic link or an `@AGENTS.md` import, which only names another file. */
const POINTER = /^@?\S+\.md\s*$/;
/** With `from: 'base'`, a change cannot rewrite the text that it is judged by. The head counts only where the base has none. */
async function readBackground(git, change, config, from) {
    const { base, head } = change.range;
    const commits = from === 'base' && base !== null ? [base, head] : [head];
    const conventionPaths = [...AGENT_NOTES, ...CONTRIBUTING, ...folderNotes(change)];
    const contextPaths = normalized(config.context_files);
    const docPaths = normalized(config.docs_candidates).filter((path) => !contextPaths.includes(path));
    const paths = [...new Set([...conventionPaths, ...contextPaths, ...docPaths])];
    const names = commits.flatMap((commit) => paths.map((path) => `${commit}:${path}`));
    const [texts, recentCommits] = await Promise.all([
        git.texts(names),
        subjectsUpTo(git, base, config.recent_commits),
    ]);
    const textOf = new Map(names.map((name, index) => [name, texts[index]]));
    const documents = (commit, wanted) => wanted.flatMap((path) => {
        const text = textOf.get(`${commit}:${path}`);
        return typeof text === 'string' && !text.includes('\0') ? [{ path, text }] : [];
    });
    const firstOf = (wanted) => commits.map((commit) => documents(commit, wanted)).find((found) => found.length > 0) ?? [];
    const contextFiles = contextPaths.flatMap((path) => firstOf([path]));
    return {
        conventions: withoutRepeats(firstOf(conventionPaths), contextFiles),
        contextFiles,
        docs: docPaths.flatMap((path) => firstOf([path])),
        recentCommits,
        missing: contextPaths.filter((path) => !contextFiles.some((file) => file.path === path)),
    };
}
/** Notes for agents may lie in any folder above a changed file. */
function folderNotes(change) {
    const folders = new Set();
    for (const { path } of change.files) {
        for (let folder = external_node_path_.posix.dirname(path); folder !== '.'; folder = external_node_path_.posix.dirname(folder))
            folders.add(folder);
    }
    return [...folders].sort().flatMap((folder) => AGENT_NOTES.map((name) => `${folder}/${name}`));
}
function normalized(paths) {
    return [...new Set(paths.map((path) => external_node_path_.posix.normalize(path)))];
}
function withoutRepeats(conventions, given) {
    const seen = new Set(given.map(({ text }) => text));
    return conventions.filter(({ text }) => !POINTER.test(text) && !seen.has(text) && seen.add(text));
}
async function subjectsUpTo(git, commit, count) {
    if (commit === null || count === 0)
        return [];
    const withoutRfdCommits = ['--invert-grep', '--grep=^RFD: '];
    const format = ['--format=%s', '--no-show-signature'];
    const subjects = await git.text([
        'log',
        `--max-count=${count}`,
        ...format,
        ...withoutRfdCommits,
        commit,
        '--',
    ]);
    return subjects.split('\n').filter(Boolean);
}

// EXTERNAL MODULE: ./packages/core/src/context/material.ts
var material = __webpack_require__(9588);
// EXTERNAL MODULE: ./packages/core/src/context/surroundings.ts
var context_surroundings = __webpack_require__(8586);
;// CONCATENATED MODULE: ./packages/core/src/context/gather.ts







async function gatherContext(request) {
    const { git, change, config } = request;
    const classify = (0,route_classify/* classifier */.k)(config.routing);
    const [background, branchChange, analysis] = await Promise.all([
        readBackground(git, change, config, request.conventionsFrom),
        readBranchChange(request),
        (0,analyze/* analyzeChange */.x)(git, change, classify),
    ]);
    const materials = analysis.files.map((file) => (0,material/* prepareMaterial */.T)(file, classify(file.file.path)));
    const [surroundings, { findings: checks, testGaps }] = await Promise.all([
        (0,context_surroundings/* readSurroundings */.S)(git, analysis, materials, classify),
        (0,run_checks.runChecks)({ git, change, analysis, classify, config, branchChange }),
    ]);
    const notes = [
        ...background.missing.map((path) => `The context file ${path} is not a text file in the repository. Add it, or take it out of context_files.`),
        ...analysis.limits,
    ];
    return { ...request, analysis, materials, background, surroundings, checks, testGaps, notes };
}
/** The whole side branch, where a test may have come with another push. */
async function readBranchChange({ git, change, defaultRef }) {
    const range = await (0,read_change/* branchRange */.YU)(git, change.range.head, defaultRef);
    if (range === null)
        return null;
    return range.base === change.range.base ? change : (0,read_change/* readChange */.pm)(git, range, defaultRef);
}


/***/ }),

/***/ 9133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KW: () => (/* binding */ hunkRows),
/* harmony export */   UR: () => (/* binding */ renderRows),
/* harmony export */   Z6: () => (/* binding */ listRows),
/* harmony export */   qs: () => (/* binding */ enclosingRows)
/* harmony export */ });
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1058);

/** A changed line is never cut. A longer one goes on in the next row, so that it can be split across packets. */
const ROW_OF_CHARACTERS = /.{1,1000}/gsu;
const COMMENT_ROW = /^\d+[:+] \s*(?:\/[/*]|\*|#)/;
const LONGEST_COMMENT = 15;
const LONGEST_ENCLOSING_DEFINITION = 120;
/** Shown around a change whose definition is too long or not known. */
const NEARBY_LINES = 12;
const LONGEST_USED_DEFINITION = 25;
const MOST_USED_DEFINITIONS = 6;
/** A listing that would leave out no more lines than this shows them. */
const NEGLIGIBLE_LINES = 25;
/** The file at the head with the diff laid over it, numbered and redacted. Without its text, the hunks alone. */
function listRows({ file, before, after }) {
    const newLines = after && (0,_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .redactedLines */ .kz)(after.text);
    const oldLines = before && file.deleted > 0 ? (0,_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .redactedLines */ .kz)(before.text) : null;
    const rows = [];
    let line = 1;
    const listUpTo = (end) => {
        for (; newLines && line < end; line++) {
            rows.push({ line, kind: 'outside', text: (0,_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .numbered */ .jN)(line, newLines[line - 1] ?? '') });
        }
        line = end;
    };
    for (const hunk of file.hunks) {
        listUpTo(Math.max(hunk.newStart, 1));
        const oldSide = oldLines?.slice(Math.max(hunk.oldStart - 1, 0), hunk.oldStart - 1 + hunk.oldLines);
        const newSide = newLines?.slice(line - 1, line - 1 + hunk.newLines);
        const oldCode = (oldSide ?? sideOf(hunk, '+')).values();
        const newCode = (newSide ?? sideOf(hunk, '-')).values();
        for (const [marker] of hunk.lines) {
            const removed = marker === '+' ? '' : (oldCode.next().value ?? '');
            if (marker === '-') {
                for (const part of wrap(removed))
                    rows.push({ line, kind: 'removed', text: `- ${part}` });
                continue;
            }
            const code = newCode.next().value ?? '';
            if (marker === '+') {
                for (const part of wrap(code))
                    rows.push({ line, kind: 'added', text: `${line}+ ${part}` });
            }
            else {
                rows.push({ line, kind: 'context', text: (0,_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .numbered */ .jN)(line, code) });
            }
            line++;
        }
    }
    listUpTo((newLines?.length ?? 0) + 1);
    return rows;
}
function sideOf(hunk, otherMarker) {
    const lines = hunk.lines.filter((line) => !line.startsWith(otherMarker));
    return (0,_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .redactedLines */ .kz)(lines.map((line) => `${line.slice(1)}\n`).join(''));
}
function wrap(code) {
    return (0,_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeControls */ .UN)(code).match(ROW_OF_CHARACTERS) ?? [''];
}
function hunkRows(rows) {
    return rows.filter((row) => row.kind !== 'outside');
}
/** The hunks, the definitions that they lie in, and the short definitions of this file that the new lines use. */
function enclosingRows(rows, definitions, isSource) {
    const shown = new Uint8Array((rows.at(-1)?.line ?? 0) + 2);
    const show = (from, to) => shown.fill(1, Math.max(from, 0), to + 1);
    const innermost = new Array(shown.length);
    for (const definition of definitions) {
        innermost.fill(definition, definition.line, definition.endLine + 1);
    }
    const comments = new Set(rows.filter((row) => COMMENT_ROW.test(row.text)).map((row) => row.line));
    /** The comment above a definition is its contract, and may have become false. */
    const withComment = (line) => {
        let start = line;
        while (comments.has(start - 1) && line - start < LONGEST_COMMENT)
            start--;
        return start;
    };
    const changed = rows.filter((row) => row.kind === 'added' || row.kind === 'removed');
    for (const { line, kind } of changed) {
        const definition = innermost[line];
        // Lines removed just above a definition were no part of it.
        if (kind === 'removed' && definition?.line === line)
            continue;
        if (definition && definition.endLine - definition.line < LONGEST_ENCLOSING_DEFINITION) {
            show(withComment(definition.line), definition.endLine);
        }
        else if (definition) {
            show(withComment(definition.line), definition.line);
            show(line - NEARBY_LINES, line + NEARBY_LINES);
        }
        else if (isSource && definitions.length === 0) {
            show(line - NEARBY_LINES, line + NEARBY_LINES);
        }
    }
    const words = new Set(changed.flatMap((row) => (row.kind === 'added' && row.text.match(/[\w$]+/g)) || []));
    const used = definitions.filter(({ name, line, endLine }) => words.has(name) && !shown[line] && endLine - line < LONGEST_USED_DEFINITION);
    for (const { line, endLine } of used.slice(0, MOST_USED_DEFINITIONS))
        show(withComment(line), endLine);
    const enclosing = rows.filter((row) => row.kind !== 'outside' || shown[row.line]);
    return isSource && rows.length - enclosing.length <= NEGLIGIBLE_LINES ? rows : enclosing;
}
function renderRows(rows) {
    return rows
        .map((row, index) => {
        const previous = rows[index - 1];
        const follows = !previous || row.line <= previous.line + (previous.kind === 'removed' ? 0 : 1);
        return follows ? row.text : `…\n${row.text}`;
    })
        .join('\n');
}


/***/ }),

/***/ 9588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ prepareMaterial),
/* harmony export */   x: () => (/* binding */ isSent)
/* harmony export */ });
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9133);

const DATA_FILE = /\.(?:csv|tsv|json|jsonl|ndjson|geojson|svg|snap|log|po|pot|har)$/i;
/** About 16,000 tokens. */
const LARGEST_DATA_DIFF = 64_000;
const LONGEST_DELETED_FILE = 150;
const GENERATED_MARK = /^[ \t]*(?:\/\/|\/?\*|#|--|<!--).{0,80}(?:@generated\b|generated.{0,120}do not edit)/im;
function prepareMaterial(analyzed, traits) {
    const risky = traits.risks.length > 0 && !traits.test;
    const omission = omissionOf(analyzed, traits, risky);
    const all = omission ? [] : (0,_listing_js__WEBPACK_IMPORTED_MODULE_0__/* .listRows */ .Z6)(analyzed);
    const enclosing = (0,_listing_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosingRows */ .qs)(all, analyzed.after?.definitions ?? [], traits.source);
    const rows = { hunks: (0,_listing_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkRows */ .KW)(all), enclosing, all };
    return { analyzed, path: analyzed.file.path, traits, risky, omission, rows };
}
/** Whether a pass has to look at it. */
function isSent({ omission }) {
    return omission === null || omission.needs === 'name';
}
function omissionOf(analyzed, traits, risky) {
    const { file } = analyzed;
    if (traits.generated)
        return { reason: 'lockfile, generated or vendored', needs: 'nothing' };
    if (file.content === 'submodule')
        return { reason: 'submodule', needs: 'nothing' };
    const isMoved = file.status === 'renamed' && file.oldBlob === file.newBlob;
    if (file.content === 'binary') {
        // One NUL byte in a comment must not get code past its review.
        return traits.source && file.status !== 'deleted' && !isMoved
            ? { reason: 'source file with binary content', needs: 'unreadable' }
            : { reason: 'binary', needs: 'nothing' };
    }
    if (isMoved)
        return { reason: 'renamed, with the same content', needs: 'name' };
    if (file.hunks.length === 0)
        return { reason: 'empty, or only its mode changed', needs: 'name' };
    if (risky)
        return null;
    if (isMarkedGenerated(analyzed))
        return { reason: 'generated, as its header says', needs: 'name' };
    if (file.status === 'deleted' && file.deleted > LONGEST_DELETED_FILE) {
        return { reason: 'deleted; named with what it defined', needs: 'name' };
    }
    if (DATA_FILE.test(file.path) && !traits.config && diffLength(file) > LARGEST_DATA_DIFF) {
        return { reason: 'bulk data', needs: 'nothing' };
    }
    return null;
}
/** Before the change too, so that a change cannot hide its code by writing the mark itself. */
function isMarkedGenerated({ before, after }) {
    return [before, after].every((version) => GENERATED_MARK.test(version?.text.slice(0, 1000) ?? ''));
}
function diffLength(file) {
    return file.hunks.flatMap((hunk) => hunk.lines).reduce((sum, line) => sum + line.length, 0);
}


/***/ }),

/***/ 8586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readSurroundings),
/* harmony export */   T: () => (/* binding */ breaks)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** For one symbol. */
const MOST_USES = { unchanged: 8, test: 2, changed: 3 };
const MOST_ENTRY_POINTS = 8;
const MOST_NAMED_DOCUMENTS = 12;
const MOST_FILES_READ = 300;
const ENTRY_POINT = /(?:^|\/)(?:main|__main__|index|app|application|program|startup|server|cli|lib|routes?|router|urls)\.\w+$/i;
/** Not after a colon or a slash, so not part of a URL. */
const DOCUMENT_NAME = /(?<![\w.:/-])[\w./-]{1,200}\.(?:md|rst|adoc)\b/g;
async function readSurroundings(git, analysis, materials, classify) {
    const blobs = new Map(analysis.repositoryFiles.map(({ path, blob }) => [path, blob]));
    const uses = chooseUses(analysis.symbols, materials, classify);
    const entryPoints = chooseEntryPoints([...blobs.keys()], materials, classify);
    const namedDocuments = findNamedDocuments(materials, [...blobs.keys()]);
    const wanted = new Set([
        ...entryPoints,
        ...namedDocuments.flatMap(({ path }) => path ?? []),
        ...uses.map(({ caller }) => caller.path),
    ]);
    const paths = [...wanted].filter((path) => blobs.has(path)).slice(0, MOST_FILES_READ);
    const texts = await git.texts(paths.map((path) => blobs.get(path)));
    return {
        uses,
        entryPoints,
        namedDocuments,
        texts: new Map(paths.map((path, at) => [path, texts[at] ?? ''])),
    };
}
function chooseUses(symbols, materials, classify) {
    const shownLines = new Map(materials.map(({ path, rows }) => [path, new Set(rows.enclosing.map((row) => row.line))]));
    const kindOf = ({ path, line }, symbol) => {
        const isTest = classify(path).test;
        if (!shownLines.get(path)?.has(line))
            return isTest ? 'test' : 'unchanged';
        return isTest || path === symbol.path ? null : 'changed';
    };
    const uses = symbols.flatMap((symbol) => ['unchanged', 'test', 'changed'].flatMap((kind) => {
        const callers = symbol.callers.filter((caller) => kindOf(caller, symbol) === kind);
        return mostTellingFirst(callers, symbol)
            .slice(0, MOST_USES[kind])
            .map((caller, rank) => ({ symbol, caller, kind, rank, of: callers.length }));
    }));
    return uses.sort((a, b) => a.rank - b.rank || Number(breaks(b.symbol)) - Number(breaks(a.symbol)));
}
/** Whether it is gone or is now declared differently. */
function breaks({ before, after, change }) {
    return change !== 'added' && before.some((old) => !after.some((now) => now.signature === old.signature));
}
/** Sure ones and those under the symbol's own top folder first, and one a file before a second. */
function mostTellingFirst(callers, symbol) {
    const home = symbol.path.slice(0, symbol.path.indexOf('/') + 1);
    const counts = new Map();
    const ranked = callers.map((caller) => {
        const repeats = counts.get(caller.path) ?? 0;
        counts.set(caller.path, repeats + 1);
        const doubt = Number(caller.certainty !== 'certain') + Number(!caller.path.startsWith(home));
        return { caller, repeats, doubt };
    });
    return ranked.sort((a, b) => a.doubt - b.doubt || a.repeats - b.repeats).map(({ caller }) => caller);
}
/** The files by a usual name that lie in or above a changed folder, or at the top of the tree. */
function chooseEntryPoints(paths, materials, classify) {
    const folders = new Set(['.']);
    for (const { path } of materials.filter(({ traits }) => traits.source)) {
        for (let folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path); folder !== '.'; folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder))
            folders.add(folder);
    }
    const depth = (path) => path.split('/').length;
    return paths
        .filter((path) => ENTRY_POINT.test(path) && (folders.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)) || /\bmain\./i.test(path)))
        .sort((a, b) => depth(a) - depth(b))
        .filter((path) => classify(path).source)
        .slice(0, MOST_ENTRY_POINTS);
}
function findNamedDocuments(materials, paths) {
    const namedIn = new Map();
    for (const { path, rows } of materials.filter(({ traits }) => traits.source)) {
        for (const { text } of rows.hunks.filter((row) => row.kind === 'added')) {
            for (const name of text.match(DOCUMENT_NAME) ?? [])
                namedIn.set(name, path);
        }
    }
    return [...namedIn].slice(0, MOST_NAMED_DOCUMENTS).map(([name, file]) => {
        const candidates = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file), name), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(name)];
        const path = paths.find((each) => candidates.includes(each)) ?? paths.find((each) => each.endsWith(`/${name}`));
        return { name, namedIn: file, path: path ?? null };
    });
}


/***/ }),

/***/ 6374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ fileCoverage),
/* harmony export */   v: () => (/* binding */ notReviewed)
/* harmony export */ });
/**
 * How each changed file was shown. `unfinished` says, by key, why work was not done.
 * A file that no pass holds was either seen by the `earlier` run or is not for a model.
 */
function fileCoverage(materials, passes, unfinished = new Map(), earlier = []) {
    const shown = new Map();
    const missed = new Map();
    for (const { key, file } of passes.filter((pass) => pass.kind === 'files').flatMap((pass) => pass.work)) {
        if (file === null)
            continue;
        shown.set(file.path, file);
        const reason = unfinished.get(key);
        if (reason !== undefined)
            missed.set(file.path, reason);
    }
    const before = new Map(earlier.map((file) => [file.path, file]));
    return materials.map((material) => {
        const { path, omission } = material;
        const [reason, work] = [missed.get(path), shown.get(path)];
        if (reason !== undefined)
            return { path, included: 'omitted', reason, unseen: true };
        if (work && !omission)
            return { path, ...describeView(material, work), unseen: false };
        const asBefore = work ? undefined : before.get(path);
        return asBefore ?? notReviewed(material, 'no reviewer is called for', false);
    });
}
/** For a file that no model was shown. `wanted` says whether a review of the change was due. */
function notReviewed({ path, omission }, reason, wanted) {
    const unseen = wanted ? omission?.needs !== 'nothing' : omission?.needs === 'unreadable';
    return { path, included: 'omitted', reason: omission?.reason ?? reason, unseen };
}
function describeView({ analyzed, risky, traits }, { whole, parts }) {
    const { status } = analyzed.file;
    const isAllNewOrGone = status === 'added' || status === 'deleted';
    const { language, unparsed } = analyzed;
    if (language !== null && unparsed !== null && !(risky && whole))
        return { included: 'hunks', reason: unparsed };
    if (parts > 1)
        return { included: isAllNewOrGone ? 'full' : 'hunks', reason: `split across ${parts} packets` };
    if (isAllNewOrGone)
        return { included: 'full', reason: `${status} file` };
    if (whole)
        return { included: 'full', reason: risky ? 'high-risk path' : 'little else in the file' };
    if (traits.source && unparsed !== null)
        return { included: 'hunks', reason: unparsed };
    return {
        included: 'hunks',
        reason: risky ? 'high-risk path, too long to send whole' : 'changed lines in context',
    };
}


/***/ }),

/***/ 1607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ planPasses)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/change/change.ts
var change_change = __webpack_require__(9076);
// EXTERNAL MODULE: ./packages/core/src/route/path-patterns.ts
var path_patterns = __webpack_require__(1426);
// EXTERNAL MODULE: ./packages/core/src/context/quoting.ts
var quoting = __webpack_require__(1058);
;// CONCATENATED MODULE: ./packages/core/src/context/entries/background.ts




/** In characters. Notes for agents are written for this reader; a guide for contributors is mostly process. */
const LONGEST = {
    agentNotes: 5000,
    contributing: 1500,
    contextFile: 6000,
    docs: 1200,
    messages: 4000,
    line: 160,
};
const MOST_MESSAGES = 20;
const MOST_KNOWN_FINDINGS = 25;
/** What every packet of a change starts with, whichever files it holds. */
function sharedEntries(context) {
    const { config, background, change } = context;
    const entries = [];
    if (config.prompt_append.trim() !== '') {
        entries.push({ section: "Maintainers' notes", versions: { required: (0,quoting/* quoted */.TL)(config.prompt_append) } });
    }
    entries.push(...background.conventions.filter((file) => scopeOf(file) === '').map(conventionEntry));
    for (const file of background.contextFiles) {
        const versions = {
            'context files': documentText(file, LONGEST.contextFile),
            'the rest of long context files': documentText(file, Infinity),
        };
        entries.push({ section: 'Context files', versions });
    }
    for (const { path, text } of background.docs) {
        const opening = documentText({ path, text: withoutDecoration(text) }, LONGEST.docs);
        entries.push({ section: 'Documentation', versions: { documentation: opening } });
    }
    const earlier = { Commits: background.recentCommits, RFDs: context.rfdNames.slice(0, config.recent_rfds) };
    for (const [label, lines] of Object.entries(earlier).filter(([, each]) => each.length > 0)) {
        const list = lines.map((line) => (0,quoting/* quoted */.TL)(line, LONGEST.line)).join('\n');
        entries.push({
            section: 'Earlier work',
            versions: { 'earlier work': `${label}, newest first:\n${list}` },
        });
    }
    const commits = change.commits.slice(-MOST_MESSAGES);
    for (const { sha, message } of commits) {
        const text = `Commit ${(0,change_change/* short */.h)(sha)}:\n${(0,quoting/* quoted */.TL)(message, LONGEST.messages / commits.length)}`;
        entries.push({ section: 'Stated goal', versions: { 'commit messages': text } });
    }
    return entries;
}
/** The rules, conventions and known findings that bear on these files. */
function scopedEntries(context, paths) {
    const rules = context.config.path_rules.flatMap(({ paths: patterns, rule }) => {
        const matching = paths.filter((0,path_patterns/* pathMatcher */.k)(patterns));
        const required = `For ${(0,quoting/* someOf */.yU)(matching, 5)}:\n${(0,quoting/* quoted */.TL)(rule)}`;
        return matching.length > 0 ? [{ section: 'Rules for these paths', versions: { required } }] : [];
    });
    const conventions = context.background.conventions
        .filter((file) => scopeOf(file) !== '' && paths.some((path) => path.startsWith(scopeOf(file))))
        .map((file) => ({ ...conventionEntry(file), section: 'Rules for these paths' }));
    const here = new Set(paths);
    const isHere = ({ path, files = [], sealed }) => !sealed && (path === null || [path, ...files].some((each) => here.has(each)));
    return [
        ...rules,
        ...conventions,
        // A rule may report a file that did not change, such as a caller left behind.
        ...knownEntries('Reported by rule checks', [
            ...new Set([...context.checks.filter(isHere), ...context.checks]),
        ]),
        ...knownEntries('Dismissed by the maintainers', context.dismissed.filter(isHere)),
    ];
}
function knownEntries(label, findings) {
    if (findings.length === 0)
        return [];
    const lines = findings
        .slice(0, MOST_KNOWN_FINDINGS)
        .map(({ path, line, title }) => (0,quoting/* quoted */.TL)(`${[path, line].filter(Boolean).join(':')} ${title}`.trim(), 300));
    return [{ section: 'Already known', versions: { 'known findings': `${label}:\n${lines.join('\n')}` } }];
}
function isContributing({ path }) {
    return external_node_path_.posix.basename(path).startsWith('CONTRIBUTING');
}
/** The folder that a file of conventions speaks for, with its slash. Empty for the whole repository. */
function scopeOf(file) {
    return isContributing(file) ? '' : file.path.slice(0, file.path.lastIndexOf('/') + 1);
}
function conventionEntry(file) {
    const conventions = isContributing(file)
        ? documentText({ ...file, text: aboutCodeFirst(file.text) }, LONGEST.contributing)
        : documentText(file, LONGEST.agentNotes);
    return { section: 'Conventions', versions: { conventions } };
}
/** Only the start of a guide is quoted, so its sections on code go before those on forks and chat rooms. */
function aboutCodeFirst(guide) {
    const isAboutCode = (section) => Number(/^#.*(?:style|convention|coding|standard|test|naming|architecture|design|rule)/i.test(section));
    return `${guide}\n`
        .split(/^(?=#+ )/m)
        .sort((a, b) => isAboutCode(b) - isAboutCode(a))
        .join('');
}
function documentText({ path, text }, characters) {
    return `## ${(0,quoting/* escapeControls */.UN)(path)}\n${(0,quoting/* quoted */.TL)(text, characters)}`;
}
/** Badges, logos and link targets fill the top of many a README, and say nothing. */
function withoutDecoration(markdown) {
    return markdown.replace(/^[ \t]*(?:\[?!\[.*|<.*>|\[[^\]\n]+\]: \S+)[ \t\r]*$/gm, '');
}

// EXTERNAL MODULE: ./packages/core/src/context/listing.ts
var context_listing = __webpack_require__(9133);
;// CONCATENATED MODULE: ./packages/core/src/context/entries/diff.ts


const MOST_LISTED_FILES = 40;
/** A piece of the diff, which room permitting widens to its enclosing definitions, and to the whole file if that is risky. */
function diffEntry(piece) {
    const { material, parts, part } = piece;
    const entry = { section: 'Diff', versions: {}, piece, whole: [] };
    const listing = (rows) => {
        const isWhole = showsWholeFile(material, rows);
        const details = [isWhole ? 'whole file' : '', parts > 1 ? `part ${part} of ${parts}` : ''];
        const text = [`## ${describeFile(material, details)}`, (0,context_listing/* renderRows */.UR)(rows)].filter(Boolean).join('\n');
        if (isWhole)
            entry.whole.push(text);
        return text;
    };
    entry.versions.required = listing(piece.rows);
    if (parts === 1) {
        const { enclosing, all } = material.rows;
        if (enclosing.length > piece.rows.length)
            entry.versions['enclosing definitions'] = listing(enclosing);
        if (material.risky && all.length > enclosing.length)
            entry.versions['the rest of risky files'] = listing(all);
    }
    return entry;
}
function showsWholeFile({ analyzed, omission, rows: { all } }, rows) {
    const { status } = analyzed.file;
    const isKnown = analyzed.after !== null || status === 'added' || status === 'deleted';
    return omission === null && isKnown && rows.length === all.length;
}
function describeFile({ path, analyzed, omission, risky }, more = []) {
    const { status, oldPath, content } = analyzed.file;
    const gone = status === 'deleted' && omission ? (analyzed.before?.definitions ?? []) : [];
    const details = [
        oldPath === undefined ? status : `renamed from ${(0,quoting/* escapeControls */.UN)(oldPath)}`,
        content === 'symlink' ? 'symbolic link' : '',
        risky ? 'high risk' : '',
        omission ? `not shown: ${omission.reason}` : '',
        gone.length > 0 ? (0,quoting/* shorten */.ml)(gone.map(({ name }) => (0,quoting/* escapeControls */.UN)(name)).join(' '), 160) : '',
        ...more,
    ];
    return `${(0,quoting/* escapeControls */.UN)(path)} (${details.filter(Boolean).join(', ')})`;
}
/** Names the changed files that this packet does not show, so that a reviewer does not report them as missing. */
function otherFilesEntries(materials, shown) {
    const others = materials.filter(({ path }) => !shown.has(path));
    if (others.length === 0)
        return [];
    const names = others.map(({ path }) => path);
    const text = `Also changed, and not yours to review: ${(0,quoting/* someOf */.yU)(names, MOST_LISTED_FILES)}`;
    return [{ section: 'Files of this change', versions: { 'the list of files': text } }];
}

// EXTERNAL MODULE: ./packages/core/src/checks/redact.ts
var redact = __webpack_require__(1414);
// EXTERNAL MODULE: ./packages/core/src/context/surroundings.ts
var surroundings = __webpack_require__(8586);
;// CONCATENATED MODULE: ./packages/core/src/context/entries/related.ts




/** For one packet. A reviewer who needs more can search for them. */
const MOST = { callers: 40, callersWithCode: 10, tests: 4, helpers: 6, definitionLines: 30, passages: 6 };
/** What a caller does with a result, and what a test expects of it, come after the call. */
const LINES_BEFORE_CALL = 4;
const LINES_AFTER_CALL = 7;
/** The callers, called code, tests, helpers and documentation of these changed files. */
function relatedEntries(context, paths) {
    const { analysis, surroundings, testGaps, testEvidence } = context;
    const uses = surroundings.uses.filter(({ symbol, caller, kind }) => paths.has(symbol.path) && !(kind === 'changed' && paths.has(caller.path)));
    const callers = uses.filter((use) => use.kind !== 'test').slice(0, MOST.callers);
    const tests = uses.filter((use) => use.kind === 'test').slice(0, MOST.tests);
    const namesakes = analysis.namesakes.filter(({ symbol }) => paths.has(symbol.path));
    const entries = [
        ...useEntries(callers, tests, surroundings.texts),
        ...importerEntries(context, paths),
        ...analysis.callees.filter(({ from }) => paths.has(from)).map(calleeEntry),
        ...testGaps.filter((gap) => paths.has(gap.path) && gap.coverage !== 'not-needed').map(testGapEntry),
        ...namesakes.slice(0, MOST.helpers).map(helperEntry),
        ...passageEntries(context, paths),
    ];
    if (testEvidence) {
        const run = `Saved run on commit ${(0,change_change/* short */.h)(testEvidence.sha)}:\n${(0,quoting/* quoted */.TL)(testEvidence.excerpt)}`;
        entries.push({ section: 'Tests', versions: { 'the test run': run } });
    }
    return entries;
}
function nameOf({ container, name }) {
    return (0,quoting/* escapeControls */.UN)(container === null ? name : `${container}.${name}`);
}
function useEntries(callers, tests, texts) {
    const linesByPath = new Map();
    const shown = [];
    /** Undefined when the file was not read, or another excerpt shows this call. */
    const withCode = (use) => {
        const { path, line } = use.caller;
        const text = texts.get(path);
        const isShown = shown.some((other) => other.path === path && line >= other.line - LINES_BEFORE_CALL && line <= other.line + 1);
        if (text === undefined || isShown)
            return undefined;
        shown.push(use.caller);
        const lines = linesByPath.get(path) ?? (0,quoting/* redactedLines */.kz)(text);
        linesByPath.set(path, lines);
        return `${useHeading(use)}\n${(0,quoting/* excerpt */.Kb)(lines, line - LINES_BEFORE_CALL, line + LINES_AFTER_CALL)}`;
    };
    const callerEntries = callers.map((use, index) => {
        const alone = `${useHeading(use)}\n${(0,quoting/* numbered */.jN)(use.caller.line, (0,redact.redact)(use.caller.text))}`;
        const around = index < MOST.callersWithCode ? withCode(use) : undefined;
        return { section: 'Callers', versions: { callers: alone, 'code around callers': around } };
    });
    return [
        ...callerEntries,
        ...tests.map((use) => ({ section: 'Tests', versions: { 'test code': withCode(use) } })),
    ];
}
function useHeading({ symbol, caller, rank, of }) {
    const details = [
        (0,surroundings/* breaks */.T)(symbol) ? (symbol.change === 'removed' ? 'removed' : 'declared differently now') : '',
        caller.certainty === 'certain' ? '' : `${caller.certainty} match`,
        rank === 0 && of > 1 ? `1 of ${of}` : '',
    ].filter(Boolean);
    const place = (0,quoting/* escapeControls */.UN)(caller.within === null ? caller.path : `${caller.path}, ${caller.within},`);
    return `## ${place} uses ${nameOf(symbol)}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}
function importerEntries({ analysis }, paths) {
    return analysis.files
        .filter(({ file, importers }) => paths.has(file.path) && importers.length > 0)
        .map(({ file, importers }) => ({
        section: 'Callers',
        versions: { importers: `Importers of ${(0,quoting/* escapeControls */.UN)(file.path)}: ${(0,quoting/* someOf */.yU)(importers, 5)}` },
    }));
}
function testGapEntry({ path, tests, coverage }) {
    const files = tests.length > 0 ? (0,quoting/* someOf */.yU)(tests, 3) : 'none';
    return {
        section: 'Tests',
        versions: { 'test gaps': `Change in ${(0,quoting/* escapeControls */.UN)(path)}: ${coverage}. Test files: ${files}` },
    };
}
function calleeEntry(callee) {
    const heading = `## ${(0,quoting/* escapeControls */.UN)(callee.path)}, called from ${(0,quoting/* escapeControls */.UN)(callee.from)}`;
    return { section: 'Called code', versions: { 'called code': `${heading}\n${definitionText(callee)}` } };
}
function helperEntry(namesake) {
    const { symbol, path, definition } = namesake;
    const heading = `## ${(0,quoting/* escapeControls */.UN)(path)}, named like the new ${nameOf(symbol)}`;
    const versions = {
        helpers: `${heading}\n${(0,quoting/* numbered */.jN)(definition.line, (0,redact.redact)(definition.signature))}`,
        'code of helpers': `${heading}\n${definitionText(namesake)}`,
    };
    return { section: 'Existing helpers', versions };
}
function definitionText({ definition, code }) {
    const lines = (0,quoting/* redactedLines */.kz)(code).map((line, index) => (0,quoting/* numbered */.jN)(definition.line + index, line));
    const rest = lines.length > MOST.definitionLines ? ['…'] : [];
    return [...lines.slice(0, MOST.definitionLines), ...rest].join('\n');
}
/** Where the configured documentation speaks of a symbol that changed, and may now be wrong. */
function passageEntries({ analysis, background, change }, paths) {
    const changed = analysis.symbols.filter((symbol) => paths.has(symbol.path) && symbol.change !== 'added');
    const names = new Set(changed.map(({ name }) => name));
    // A plain word counts only where it is written as code.
    const codeWords = /(?<=[`.])\w+|\w+(?=[`(])|\b[a-z]+[A-Z_]\w+/g;
    return background.docs
        .filter((doc) => names.size > 0 && !change.files.some((file) => file.path === doc.path))
        .flatMap((doc) => {
        const passages = (0,quoting/* redactedLines */.kz)(doc.text)
            .flatMap((line, index) => {
            const words = line.slice(0, 500).match(codeWords) ?? [];
            return words.some((word) => names.has(word)) ? (0,quoting/* numbered */.jN)(index + 1, line) : [];
        })
            .slice(0, MOST.passages);
        const text = `## ${(0,quoting/* escapeControls */.UN)(doc.path)}, where it names changed code\n${passages.join('\n')}`;
        return passages.length > 0
            ? [{ section: 'Related documents', versions: { 'related documents': text } }]
            : [];
    });
}

;// CONCATENATED MODULE: ./packages/core/src/context/entries/overview.ts




const overview_MOST = { files: 300, symbolsOfFile: 12, unused: 60, entryPointLines: 80, documentCharacters: 3000 };
const SIGNS = { added: '+', modified: '', removed: '-' };
/** The change from above: its files and symbols, what nothing calls, where the program starts and what the code cites. */
function overviewEntries(context) {
    const { entryPoints, namedDocuments, texts } = context.surroundings;
    const entries = outlineEntries(context);
    const unused = context.analysis.uncalled.map((symbol) => `${nameOf(symbol)} in ${symbol.path}`);
    if (unused.length > 0) {
        const text = `New, and used by nothing but tests: ${(0,quoting/* someOf */.yU)(unused, overview_MOST.unused)}`;
        entries.push({ section: 'Callers', versions: { 'unused symbols': text } });
    }
    for (const path of entryPoints) {
        const lines = (0,quoting/* redactedLines */.kz)(texts.get(path) ?? '');
        const text = `## ${(0,quoting/* escapeControls */.UN)(path)} (${lines.length} lines)\n${(0,quoting/* excerpt */.Kb)(lines, 1, overview_MOST.entryPointLines)}`;
        entries.push({ section: 'Entry points', versions: { 'entry points': text } });
    }
    for (const { name, namedIn, path } of namedDocuments) {
        const mention = `Named in ${(0,quoting/* escapeControls */.UN)(namedIn)}: ${name}`;
        const text = path === null
            ? `${mention}, which is not in the repository`
            : `${mention}\n${documentText({ path, text: texts.get(path) ?? '' }, overview_MOST.documentCharacters)}`;
        entries.push({ section: 'Related documents', versions: { 'related documents': text } });
    }
    return entries;
}
function outlineEntries({ materials, analysis }) {
    const symbolsByPath = new Map(materials.map(({ path }) => [path, []]));
    for (const symbol of analysis.symbols) {
        symbolsByPath.get(symbol.path)?.push(SIGNS[symbol.change] + nameOf(symbol));
    }
    const sourceFirst = materials.toSorted((a, b) => Number(b.traits.source) - Number(a.traits.source));
    const files = sourceFirst.slice(0, overview_MOST.files).map((material) => {
        const { added, deleted } = material.analyzed.file;
        const file = `## ${describeFile(material, [`+${added} -${deleted}`])}`;
        const symbols = (0,quoting/* someOf */.yU)(symbolsByPath.get(material.path) ?? [], overview_MOST.symbolsOfFile, ' ');
        const versions = { 'the list of files': file, 'the outline of files': `${file} ${symbols}`.trimEnd() };
        return { section: 'Files of this change', versions };
    });
    const required = `${materials.length} files changed. Source files come first, with their new (+), removed (-) and changed symbols.`;
    return [{ section: 'Files of this change', versions: { required } }, ...files];
}

// EXTERNAL MODULE: ./packages/core/src/group-by.ts
var group_by = __webpack_require__(733);
;// CONCATENATED MODULE: ./packages/core/src/context/groups.ts



/** A heading without its path, or the list of what a deleted file defined. */
const HEADING_TOKENS = 20;
const NAMED_FILE_TOKENS = 60;
function cutIntoPieces(material, capacity) {
    const { oldPath = '' } = material.analyzed.file;
    const heading = (0,quoting/* tokensIn */.gF)(material.path + oldPath) + (material.omission ? NAMED_FILE_TOKENS : HEADING_TOKENS);
    const size = (row) => (0,quoting/* tokensIn */.gF)(row.text) + 1;
    const runs = material.omission ? [[]] : pack(material.rows.hunks, size, capacity - heading);
    let start = 0;
    return runs.map((rows, index) => {
        const id = runs.length > 1 ? `${material.path}#${start}+${rows.length}` : material.path;
        start += rows.length;
        return { material, id, rows, part: index + 1, parts: runs.length, tokens: heading + sum(rows, size) };
    });
}
/** Groups that each fit a packet, riskiest first. A folder stays together where it can, and tests with their source. */
function groupPieces(pieces, testGaps, capacity) {
    const sourceOfTest = new Map(testGaps.flatMap((gap) => gap.tests.map((test) => [test, gap.path])));
    const families = (0,group_by/* groupBy */.$)(pieces.toSorted((a, b) => urgency(b.material) - urgency(a.material)), ({ material: { path, traits } }) => external_node_path_.posix.dirname((traits.test && sourceOfTest.get(path)) || path));
    const size = (piece) => piece.tokens;
    const clusters = [...families.values()].flatMap((family) => pack(family, size, capacity));
    const mostUrgent = (cluster) => (cluster[0] ? urgency(cluster[0].material) : 0);
    clusters.sort((a, b) => mostUrgent(b) - mostUrgent(a));
    return pack(clusters, (cluster) => sum(cluster, size), capacity).map((group) => group.flat());
}
function urgency({ risky, traits }) {
    if (risky)
        return 4;
    if (traits.source)
        return 3;
    if (traits.docs)
        return 0;
    return traits.test ? 1 : 2;
}
/** Keeps the order. An item larger than the capacity gets a bin of its own. */
function pack(items, size, capacity) {
    const bins = [];
    let room = -Infinity;
    for (const item of items) {
        const needed = size(item);
        if (needed > room) {
            bins.push([]);
            room = capacity;
        }
        bins.at(-1)?.push(item);
        room -= needed;
    }
    return bins;
}
function sum(items, size) {
    return items.reduce((total, item) => total + size(item), 0);
}

// EXTERNAL MODULE: ./packages/core/src/context/material.ts
var material = __webpack_require__(9588);
;// CONCATENATED MODULE: ./packages/core/src/context/packet.ts

/** In the packet's order. What stays the same between pushes comes first, so that providers can cache it. */
const SECTIONS = [
    "Maintainers' notes",
    'Conventions',
    'Context files',
    'Documentation',
    'Rules for these paths',
    'Earlier work',
    'Stated goal',
    'Already known',
    'Files of this change',
    'Diff',
    'Entry points',
    'Callers',
    'Called code',
    'Tests',
    'Existing helpers',
    'Related documents',
];
/** Room for the headings and the closing line. */
const FRAME_TOKENS = 200;
/**
 * Fills the budget with the wanted kinds of context, which come most useful first.
 * Required entries go in whatever they cost, so a packet can end up over its budget but never short of its diff.
 */
function buildPacket(title, entries, wanted, budget) {
    const chosen = new Map();
    const trimmed = new Set();
    let room = budget - FRAME_TOKENS;
    for (const kind of ['required', ...wanted]) {
        for (const entry of entries) {
            const version = entry.versions[kind];
            if (!version)
                continue;
            const current = chosen.get(entry);
            const cost = (0,quoting/* tokensIn */.gF)(`${version}\n`) - (current === undefined ? 0 : (0,quoting/* tokensIn */.gF)(`${current}\n`));
            if (cost <= 0)
                continue;
            if (kind === 'required' || cost <= room) {
                chosen.set(entry, version);
                room -= cost;
            }
            else {
                trimmed.add(kind);
            }
        }
    }
    const sections = SECTIONS.flatMap((section) => {
        const texts = entries.flatMap((entry) => (entry.section === section && chosen.get(entry)) || []);
        return texts.length > 0 ? [`# ${section}\n${texts.join('\n')}`] : [];
    });
    const trimNote = trimmed.size > 0 ? ` Trimmed for size: ${[...trimmed].join(', ')}.` : '';
    const text = ['Review packet.', ...sections, `# End of packet\n${title}${trimNote}\n`].join('\n\n');
    return { text, tokens: Math.ceil((0,quoting/* tokensIn */.gF)(text)), chosen, trimmed: [...trimmed] };
}

// EXTERNAL MODULE: ./packages/core/src/assets.ts
var assets = __webpack_require__(627);
;// CONCATENATED MODULE: ./packages/core/src/review/briefs.ts

const ESSENTIALS = ['commit messages', 'known findings', 'context files'];
const BACKGROUND = ['the rest of long context files', 'documentation', 'earlier work'];
const GROUNDS = {
    hammer: {
        briefs: ['architecture'],
        context: [
            ...ESSENTIALS,
            'the rest of risky files',
            'conventions',
            'enclosing definitions',
            'the list of files',
            'helpers',
            'callers',
            'test gaps',
            'the test run',
            'code of helpers',
            'related documents',
            'importers',
            ...BACKGROUND,
        ],
    },
    anvil: {
        briefs: ['correctness'],
        context: [
            ...ESSENTIALS,
            'the rest of risky files',
            'enclosing definitions',
            'callers',
            'the list of files',
            'test gaps',
            'the test run',
            'code around callers',
            'called code',
            'test code',
            'conventions',
            'helpers',
            ...BACKGROUND,
        ],
    },
    alone: {
        briefs: ['correctness', 'architecture'],
        context: [
            ...ESSENTIALS,
            'the rest of risky files',
            'enclosing definitions',
            'callers',
            'conventions',
            'the list of files',
            'test gaps',
            'the test run',
            'code around callers',
            'called code',
            'helpers',
            'test code',
            'code of helpers',
            'related documents',
            'importers',
            ...BACKGROUND,
        ],
    },
};
/** A lone reviewer takes on the other's ground as well. */
function reviewerGround(route, reviewer, hasFrontend) {
    const isAlone = route.reviewers.every((each) => each === reviewer);
    const { briefs, context } = GROUNDS[isAlone ? 'alone' : reviewer];
    const extra = [...(hasFrontend ? ['frontend'] : []), ...(route.mode === 'deep-mode' ? ['deep'] : [])];
    return { briefs: [...briefs, ...extra], context };
}
function specialistGround(risk) {
    return {
        briefs: [`${risk}-pass`],
        context: [
            ...ESSENTIALS,
            'the rest of risky files',
            'enclosing definitions',
            'callers',
            'the list of files',
            'code around callers',
            'called code',
        ],
    };
}
const WHOLE_CHANGE_GROUND = {
    briefs: ['whole-change-pass'],
    context: [
        ...ESSENTIALS,
        'unused symbols',
        'the list of files',
        'related documents',
        'entry points',
        'the outline of files',
    ],
};
const SPECIALISTS = { security: 'hammer', data: 'anvil' };
/** Each risk gets one pass a push. Both reviewers work out the same answer from the route, without meeting. */
function specialistPassesOf(route, reviewer) {
    if (route.mode !== 'deep-mode')
        return [];
    return route.risks.filter((risk) => SPECIALISTS[risk] === reviewer || !route.reviewers.includes(SPECIALISTS[risk]));
}
function instructionsFor(reviewer, ground) {
    return `You are ${reviewer}. ${['reviewer', ...ground.briefs].map(assets/* readPrompt */.$).join('\n\n')}`;
}

;// CONCATENATED MODULE: ./packages/core/src/review/passes.ts









/** The share of a packet that the diff may take before the change is split, so that context keeps some room. */
const DIFF_SHARE = 0.7;
/** Notes and rules that fill the budget by themselves must not grind the diff into crumbs. */
const LEAST_DIFF_SHARE = 0.3;
/** A reviewer's passes, riskiest first. None when the change holds nothing for a model to read. */
function planPasses(context, route, reviewer, { finished = new Set(), budget = context.config.context_budget_tokens } = {}) {
    const capacity = diffCapacity(context, budget);
    const shared = sharedEntries(context);
    const pieces = context.materials.filter(material/* isSent */.x).flatMap((material) => cutIntoPieces(material, capacity));
    const passesOver = (kind, wanted) => {
        const keyOf = (piece) => `${kind}:${piece.id}`;
        const left = wanted.filter((piece) => !finished.has(keyOf(piece)));
        return groupPieces(left, context.testGaps, capacity).map((group, index, groups) => {
            const paths = new Set(group.map(({ material }) => material.path));
            const hasFrontend = group.some(({ material }) => material.traits.frontend && !material.traits.test);
            const ground = kind === 'files' ? reviewerGround(route, reviewer, hasFrontend) : specialistGround(kind);
            const diff = group.map(diffEntry);
            const entries = [
                ...shared,
                ...scopedEntries(context, [...paths]),
                ...otherFilesEntries(context.materials, paths),
                ...diff,
                ...relatedEntries(context, paths),
            ];
            const packet = buildPacket('Review the files under "Diff".', entries, ground.context, budget);
            const work = diff.map((entry) => {
                const { material, parts } = entry.piece;
                const whole = entry.whole.includes(packet.chosen.get(entry) ?? '');
                return { key: keyOf(entry.piece), file: { path: material.path, whole, parts } };
            });
            const name = groups.length > 1 ? `${kind} ${index + 1} of ${groups.length}` : kind;
            return { kind, name, instructions: instructionsFor(reviewer, ground), packet, work };
        });
    };
    const [riskiest, ...others] = passesOver('files', pieces);
    const passes = [
        ...(riskiest ? [riskiest] : []),
        ...specialistPassesOf(route, reviewer).flatMap((risk) => passesOver(risk, pieces.filter(({ material }) => bearsOn(material, risk)))),
        ...others,
    ];
    const kind = 'whole-change';
    if (!finished.has(kind) && groupPieces(pieces, context.testGaps, capacity).length > 1) {
        const paths = context.materials.map(({ path }) => path);
        const entries = [...shared, ...scopedEntries(context, paths), ...overviewEntries(context)];
        const packet = buildPacket('Review the change as a whole.', entries, WHOLE_CHANGE_GROUND.context, budget);
        const instructions = instructionsFor(reviewer, WHOLE_CHANGE_GROUND);
        passes.push({ kind, name: kind, instructions, packet, work: [{ key: kind, file: null }] });
    }
    return passes;
}
function bearsOn({ risky, traits }, risk) {
    return risky && traits.risks.includes(risk);
}
function diffCapacity({ config }, requested) {
    const budget = Math.max(requested, config.context_budget_tokens);
    const notes = (0,quoting/* tokensIn */.gF)([config.prompt_append, ...config.path_rules.map(({ rule }) => rule)].join('\n'));
    return Math.max((budget - notes) * DIFF_SHARE, budget * LEAST_DIFF_SHARE);
}


/***/ })

};
