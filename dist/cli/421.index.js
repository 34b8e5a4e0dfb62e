export const id = 421;
export const ids = [421,340];
export const modules = {

/***/ 421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ route_define)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/change/change.ts
var change = __webpack_require__(9076);
// EXTERNAL MODULE: ./packages/core/src/change/local-range.ts
var local_range = __webpack_require__(9765);
// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts
var read_change = __webpack_require__(6257);
// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var files = __webpack_require__(4435);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
;// CONCATENATED MODULE: ./packages/core/src/route/file-list.ts


const ESCAPES = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };
/** Git puts an unusual name in quotes, with C's escapes, and writes each byte outside ASCII in octal. */
function unquote(quoted) {
    const bytes = Buffer.from(quoted)
        .toString('latin1')
        .replace(/\\([0-7]{3}|.)/g, (_, code) => code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code));
    return Buffer.from(bytes, 'latin1').toString();
}
function pathOf(line, root) {
    // Git would have quoted a backslash in a name, so a bare one is a Windows separator.
    const name = /^".*"$/.test(line) ? unquote(line.slice(1, -1)) : line.replaceAll('\\', '/');
    // The folders above the repository must not count as `tests` or `auth`.
    return external_node_path_.posix.normalize(name.startsWith(`${root}/`) ? name.slice(root.length + 1) : name);
}
/** Reads paths, one a line, as `git diff --name-only`, `find` or a person writes them. */
function parseFileList(text, root) {
    const lines = text.split(/[\r\n]/).map((line) => line.trim());
    const paths = lines.filter((line) => line !== '').map((line) => pathOf(line, root));
    return [...new Set(paths)].filter((path) => !(0,names/* isOwnRecord */.ad)(path));
}

// EXTERNAL MODULE: ./packages/core/src/route/route.ts
var route = __webpack_require__(8294);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/cli/src/range-flags.ts
var range_flags = __webpack_require__(2861);
// EXTERNAL MODULE: ./packages/core/src/rfd/markdown.ts
var markdown = __webpack_require__(5545);
;// CONCATENATED MODULE: ./packages/cli/src/commands/route.ts













const MAX_INPUT_MEBIBYTES = 16;
const EXAMPLES = `
Examples:
  ironworks route                                  uncommitted work, or else the last commit
  ironworks route --base main --head feature       what a branch adds
  ironworks route --files changed.txt --lines 120  a list of paths, with no need for a repository
  ironworks route --ci --json                      as the actions decide, for a script`;
const route_define = (command) => {
    (0,range_flags/* addRangeFlags */.a)(command)
        .description('say how much review a change gets, and why')
        .addOption(new esm/* Option */.c$('--files <file>', 'route the paths in it, one a line').conflicts(['base', 'head']))
        .option('--lines <n>', 'the lines added plus deleted, in place of those counted', lineCount)
        .option('--tracked-lines <n>', 'how many of them are in tracked files', lineCount)
        .option('--untracked-lines <n>', 'how many of them are in untracked files', lineCount)
        .option('--calibration <file>', 'a calibration summary, whose noisy classes call for the verifier')
        .option('--prompt-config <file>', `read it in place of ${files/* PROMPT_CONFIG_PATH */.SI}`)
        .option('--ci', "apply the config's CI policy, routing.ci_max_mode")
        .addHelpText('after', EXAMPLES)
        .action(route_route);
};
async function route_route(options) {
    const git = await (0,repository/* openRepository */.h_)(options.root).catch((error) => {
        if (error instanceof repository/* NoRepositoryError */.mu && options.files !== undefined)
            return null;
        throw error;
    });
    const root = git?.root ?? (0,external_node_path_.resolve)(options.root);
    const [change, routing] = await Promise.all([
        options.files === undefined
            ? measureChange(git, options)
            : measureList(options.files, git, root, options),
        readRouting(root, options.promptConfig),
    ]);
    const { lines, tracked, untracked } = lineCounts(change, options);
    const decided = (0,route/* decideRoute */.k)({
        files: change.files,
        lines,
        mode: options.mode,
        ci: options.ci,
        routing,
        noisyClasses: await readNoisyClasses(options.calibration),
    });
    if (untracked > 0)
        decided.reasons.push(`Untracked files hold ${untracked} of the ${lines} changed lines.`);
    const result = {
        mode: decided.mode,
        reasons: decided.reasons,
        range: change.range,
        files: change.files.map(({ path }) => path),
        lines_changed: lines,
        tracked_lines: tracked,
        untracked_lines: untracked,
        agents: { included: decided.reviewers, skipped: decided.skipped.map(({ reviewer }) => reviewer) },
        verifier: decided.verifier ? 'required' : 'not-required',
        frontend: decided.frontend,
        risks: decided.risks,
    };
    (0,command/* printResult */.R)(options, result, () => describe(decided, change.range));
}
function lineCount(text) {
    if (!/^\s*\d{1,15}\s*$/.test(text))
        throw new esm/* InvalidArgumentError */.Di('Expected a whole number, 0 or more.');
    return Number(text);
}
/** `only` narrows the change to some of its paths. */
async function measureChange(git, options, only) {
    const work = await (0,local_range/* localWork */.T)(git, options);
    const all = await (0,read_change/* readFileStats */.Gp)(git, work.range, async () => (await (0,repository/* defaultBranch */.OR)(git))?.ref ?? null);
    const files = all.filter(({ path }) => only?.has(path) ?? true);
    const untrackedPaths = new Set(work.untracked);
    const untracked = (0,change/* changedLines */.M)(files.filter(({ path }) => untrackedPaths.has(path)));
    return { range: work.range, files, tracked: (0,change/* changedLines */.M)(files) - untracked, untracked };
}
async function measureList(list, git, root, options) {
    const paths = parseFileList((0,files/* readTextFile */.Gu)(list, MAX_INPUT_MEBIBYTES), root);
    const listed = { range: null, files: paths.map((path) => ({ path, added: 0, deleted: 0 })) };
    const isCounted = (options.lines ?? options.trackedLines ?? options.untrackedLines) !== undefined;
    if (isCounted || paths.length === 0)
        return { ...listed, tracked: 0, untracked: 0 };
    if (git === null)
        throw new errors/* UsageError */.eb('Outside a git repository, --files needs the size of the change: add --lines.');
    return { ...(await measureChange(git, options, new Set(paths))), ...listed };
}
/** What was given stands in for what was counted, and the third number follows from any two. */
function lineCounts(counted, given) {
    const { lines, trackedLines, untrackedLines } = given;
    if (lines === undefined) {
        const [tracked, untracked] = [trackedLines ?? counted.tracked, untrackedLines ?? counted.untracked];
        return { lines: tracked + untracked, tracked, untracked };
    }
    if ((trackedLines ?? 0) + (untrackedLines ?? 0) > lines) {
        throw new errors/* UsageError */.eb('--tracked-lines and --untracked-lines are parts of --lines, and add up to more than it.');
    }
    const tracked = trackedLines ?? lines - (untrackedLines ?? Math.min(counted.untracked, lines));
    return { lines, tracked, untracked: untrackedLines ?? lines - tracked };
}
/** Loading the schemas takes longer than routing does, so they are loaded only for a config that exists. */
async function readRouting(root, path) {
    if (path === undefined && (0,files/* readLocalConfig */.K9)(root, files/* PROMPT_CONFIG_PATH */.SI) === null)
        return undefined;
    const { localPromptConfig } = await Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(4155), __webpack_require__.e(4214)]).then(__webpack_require__.bind(__webpack_require__, 4214));
    return (await localPromptConfig(root, path)).routing;
}
async function readNoisyClasses(path) {
    if (path === undefined)
        return [];
    const { noisyClasses, parseCalibration } = await Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(5998)]).then(__webpack_require__.bind(__webpack_require__, 5998));
    return noisyClasses(parseCalibration((0,files/* readTextFile */.Gu)(path, MAX_INPUT_MEBIBYTES), path));
}
function describe({ mode, reasons, reviewers, verifier }, range) {
    const who = reviewers.length > 0 ? reviewers.join(' and ') : 'no reviewer, which is not an approval';
    return [
        `${mode}: ${who}${verifier ? ', then the verifier' : ''}`,
        ...[...(range ? [range.reason] : []), ...reasons].map((reason) => `  ${(0,markdown/* oneLine */.TN)(reason)}`),
    ].join('\n');
}


/***/ }),

/***/ 2861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ addRangeFlags)
/* harmony export */ });
/* harmony import */ var _ironworks_core_route_mode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2580);
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);


/** The flags that say which change a command is about, and how much review it gets. */
function addRangeFlags(command) {
    return command
        .option('--base <ref>', 'where the change starts')
        .option('--head <ref>', 'where it ends (default: uncommitted work, or else the last commit)')
        .option('--mode <mode>', 'skip, thin, full or deep, in place of the routed mode', parseMode);
}
function parseMode(text) {
    const mode = _ironworks_core_route_mode_js__WEBPACK_IMPORTED_MODULE_1__/* .MODES */ .F.find((each) => each === text || each === `${text}-mode`);
    if (mode === undefined)
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Expected skip, thin, full or deep.');
    return mode;
}


/***/ }),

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

/***/ 9765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ localRange),
/* harmony export */   T: () => (/* binding */ localWork)
/* harmony export */ });
/* harmony import */ var _deepen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8129);
/* harmony import */ var _range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5883);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(340);



/** The range that `localRange` gives, and which of its files git does not track yet. */
async function localWork(git, { base, head }) {
    const work = head === undefined ? await (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_0__.snapshot)(git) : null;
    if (work === null)
        return { range: await (0,_range_js__WEBPACK_IMPORTED_MODULE_1__/* .explicitRange */ .I4)(git, { base, head: head ?? 'HEAD' }), untracked: [] };
    const { commit, parent, untracked } = work;
    if (base === undefined)
        return { range: { base: parent, head: commit, reason: 'Uncommitted work.' }, untracked };
    const range = await (0,_range_js__WEBPACK_IMPORTED_MODULE_1__/* .rangeFrom */ .A0)(git, await (0,_deepen_js__WEBPACK_IMPORTED_MODULE_2__/* .obtainCommit */ .LB)(git, base), commit);
    return { range: { ...range, reason: `${range.reason} Uncommitted work is included.` }, untracked };
}
/** With no head, the range ends at the working tree. With no base either, it is the uncommitted work or the last commit. */
async function localRange(git, refs) {
    return (await localWork(git, refs)).range;
}


/***/ }),

/***/ 5883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ rangeFrom),
/* harmony export */   I4: () => (/* binding */ explicitRange)
/* harmony export */ });
/* unused harmony exports pushRange, newestCodeCommit */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ancestry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2681);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9076);
/* harmony import */ var _deepen_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8129);








/** How far back to look for a reviewed commit when a force push left no trace of the old history. */
const REVIEWED_SEARCH_DEPTH = 200;
function isNewBranch({ before }) {
    return /^0*$/.test(before);
}
function pushed(base, head) {
    return { base, head, reason: `The commits pushed on top of ${short(base)}.` };
}
/** An RFD's name holds a commit's hash, so one that names an ancestor marks history that was not rewritten. */
async function afterLostHistory(git, head) {
    const selection = ['--first-parent', `--max-count=${REVIEWED_SEARCH_DEPTH}`, head];
    await deepenFor(git, [head], selection);
    const [, ...ancestors] = await git.lines(['rev-list', ...selection, '--']);
    const records = (await listFiles(git, head)).filter(({ path }) => isOwnRecord(path));
    const reviewed = new Set(records.map(({ path }) => short(parseRfdName(basename(path))?.shortSha ?? '')));
    const base = ancestors.find((sha) => reviewed.has(short(sha)));
    const cause = 'A force push whose replaced commits are gone';
    if (base !== undefined)
        return { base, head, reason: `${cause}: from ${short(base)}, the newest commit with an RFD.` };
    return {
        base: ancestors[0] ?? null,
        head,
        reason: `${cause}: the last commit only. If more were rewritten, start a manual run with a base.`,
    };
}
async function defaultBranchRange(git, push, head) {
    if (isNewBranch(push)) {
        await deepenFor(git, [head], [head]);
        return { base: null, head, reason: `The first push of ${push.branch}: its whole history.` };
    }
    const before = await fetchCommit(git, push.before);
    if (before === null)
        return afterLostHistory(git, head);
    const base = await mergeBase(git, before, head);
    if (base === before)
        return pushed(before, head);
    const start = base === null
        ? 'the whole of an unrelated history'
        : `from ${short(base)}, the last commit both histories share`;
    return { base, head, reason: `A force push: ${start}.` };
}
async function sideBranchRange(git, push, head) {
    const { defaultBranch } = push;
    const defaultTip = await fetchBranch(git, defaultBranch);
    const fork = defaultTip === null ? null : await forkPoint(git, head, defaultTip);
    if (fork === head)
        return { base: head, head, reason: `The branch has no commits that ${defaultBranch} lacks.` };
    const fromFork = async (cause) => {
        if (fork !== null)
            return {
                base: fork,
                head,
                reason: `${cause}: from ${short(fork)}, the merge base with ${defaultBranch}.`,
            };
        await deepenFor(git, [head], [head]);
        return {
            base: null,
            head,
            reason: `${cause}: its whole history, since it shares none with ${defaultBranch}.`,
        };
    };
    if (isNewBranch(push))
        return fromFork('A new branch');
    const before = await fetchCommit(git, push.before);
    if (before === null || (await mergeBase(git, before, head)) !== before)
        return fromFork('A force push');
    const caughtUp = fork !== null && fork !== before && (await mergeBase(git, before, fork)) === before;
    return caughtUp ? fromFork(`The branch caught up with ${defaultBranch}`) : pushed(before, head);
}
/** What a push changed. It fetches from `origin` whatever the clone lacks to tell. */
async function pushRange(git, push) {
    const head = await fetchCommit(git, push.after);
    if (head === null) {
        throw new IronworksError(`The pushed commit ${short(push.after)} is no longer on origin, so it cannot be reviewed.`);
    }
    // One step back from the head brings `before` along for most pushes.
    await deepenFor(git, [head], ['--max-count=1', head]);
    return push.branch === push.defaultBranch
        ? defaultBranchRange(git, push, head)
        : sideBranchRange(git, push, head);
}
/** From a base that a person named, or from their merge base when the head does not descend from it. */
async function rangeFrom(git, given, head) {
    const base = await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeBase */ .wu)(git, given, head);
    if (base === given)
        return { base, head, reason: `From the given base, ${(0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h)(given)}.` };
    if (base === null)
        return { base, head, reason: `The whole history, since it shares none with ${(0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h)(given)}.` };
    return { base, head, reason: `From ${(0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h)(base)}, the merge base with the given base ${(0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h)(given)}.` };
}
/** The range between refs that a person gave. With no base, it is the head commit alone. */
async function explicitRange(git, refs) {
    const head = await (0,_deepen_js__WEBPACK_IMPORTED_MODULE_3__/* .obtainCommit */ .LB)(git, refs.head);
    if (refs.base !== undefined)
        return rangeFrom(git, await (0,_deepen_js__WEBPACK_IMPORTED_MODULE_3__/* .obtainCommit */ .LB)(git, refs.base), head);
    return { base: await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_1__/* .firstParent */ .v1)(git, head), head, reason: `The commit ${(0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h)(head)} alone.` };
}
/** The newest commit on a ref's own line that is not only Ironworks' records. */
async function newestCodeCommit(git, ref) {
    let sha = await obtainCommit(git, ref);
    for (let parent = await firstParent(git, sha); parent !== null; parent = await firstParent(git, sha)) {
        const paths = await changedPaths(git, parent, sha);
        if (paths.length === 0 || !paths.every(isOwnRecord))
            break;
        sha = parent;
    }
    return sha;
}


/***/ }),

/***/ 6257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gp: () => (/* binding */ readFileStats),
/* harmony export */   YU: () => (/* binding */ branchRange),
/* harmony export */   pm: () => (/* binding */ readChange)
/* harmony export */ });
/* unused harmony export readOutline */
/* harmony import */ var _ancestry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2681);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9076);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7379);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2543);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7824);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1580);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9266);







const CONTEXT_LINES = 3;
const MAX_CHANGED_LINES = 1_000_000;
/** Code is diffed as text whatever bytes it holds. Past this share of control characters it is none after all. */
const MAX_CONTROL_SHARE = 0.05;
function refuseHugeChange(entries) {
    const lines = (0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .M)(entries);
    if (lines <= MAX_CHANGED_LINES)
        return;
    const [size, limit] = [lines, MAX_CHANGED_LINES].map((count) => count.toLocaleString('en'));
    throw new _git_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`The change has ${size} changed lines, over the limit of ${limit}, so it was not reviewed. Review it in parts, with a base and a head.`);
}
function statOf({ path, oldPath, added, deleted }) {
    return { path, ...(oldPath !== undefined && { oldPath }), added, deleted };
}
function statusOf({ oldPath, oldBlob, newBlob }) {
    if (oldBlob === null)
        return 'added';
    if (newBlob === null)
        return 'deleted';
    return oldPath === undefined ? 'modified' : 'renamed';
}
function isUnreadable(patch) {
    if (!patch.includes('\0'))
        return false;
    const controls = patch.length - patch.replace(/[^\t\n\r -\xff]/g, '').length;
    return controls > patch.length * MAX_CONTROL_SHARE;
}
function contentOf(entry) {
    const mode = entry.newBlob === null ? entry.oldMode : entry.newMode;
    if (mode === '160000')
        return 'submodule';
    if (mode === '120000')
        return 'symlink';
    return (entry.binary && entry.patch === '') || isUnreadable(entry.patch) ? 'binary' : 'text';
}
function changedFile(entry) {
    const content = contentOf(entry);
    return {
        ...statOf(entry),
        status: statusOf(entry),
        content,
        oldBlob: entry.oldBlob,
        newBlob: entry.newBlob,
        hunks: content === 'binary' ? [] : (0,_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .parseHunks */ .FS)(entry.patch),
    };
}
async function readCommits(git, selection) {
    const format = ['--topo-order', '--reverse', '--no-commit-header', '--format=%x00%H%n%B'];
    const [, ...records] = (await git.text(['rev-list', ...format, ...selection, '--'])).split('\0');
    return records.map((record) => {
        const end = record.indexOf('\n');
        return { sha: record.slice(0, end), message: record.slice(end + 1).trimEnd() };
    });
}
async function commitDate(git, sha) {
    const seconds = Number(await git.text(['rev-list', '--max-count=1', '--no-commit-header', '--format=%ct', sha, '--']));
    // Git allows dates past the year 9999, which no RFD's name could hold.
    return new Date(Math.min(seconds * 1000, Date.UTC(9999, 11, 31))).toISOString();
}
/** `defaultRef` names the default branch, whose commits are left out when a merge brings them to a side branch. */
async function readChange(git, range, defaultRef) {
    const scope = await (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .O)(git, range, defaultRef);
    const [entries, commits, date, [baseTree]] = await Promise.all([
        (0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .diffPatches */ .ET)(git, scope.start, range.head, CONTEXT_LINES, refuseHugeChange),
        readCommits(git, scope.commits),
        commitDate(git, range.head),
        git.objects.info([`${scope.start}^{tree}`]),
    ]);
    return { range, baseTree: baseTree.id, date, commits, files: entries.map(changedFile) };
}
async function readOutline(git, range, defaultRef) {
    const scope = await scopeOf(git, range, defaultRef);
    const [entries, commits, date] = await Promise.all([
        diffEntries(git, scope.start, range.head),
        readCommits(git, scope.commits),
        commitDate(git, range.head),
    ]);
    return { range, date, commits, files: entries.map(statOf) };
}
/** The files and counts of `readChange`, without reading their lines. */
async function readFileStats(git, range, defaultRef) {
    const { start } = await (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .O)(git, range, defaultRef);
    return (await (0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .diffEntries */ .o8)(git, start, range.head)).map(statOf);
}
/** A whole side branch. Null when the head is on the default branch, or there is none. */
async function branchRange(git, head, defaultRef) {
    const defaultTip = defaultRef === null ? null : await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .findCommit */ .fq)(git, defaultRef);
    const base = defaultTip === null ? head : await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_6__/* .forkPoint */ .tw)(git, head, defaultTip);
    if (base === head)
        return null;
    return {
        base,
        head,
        reason: base === null ? 'The whole branch.' : `The whole branch, from ${(0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .short */ .h)(base)}.`,
    };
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

/***/ 5273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ classifier)
/* harmony export */ });
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9383);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6316);
/* harmony import */ var _path_parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6075);
/* harmony import */ var _path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1426);
/* harmony import */ var _risks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8563);





function override(paths) {
    const added = (0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)(paths?.add ?? []);
    const removed = (0,_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)(paths?.remove ?? []);
    return (path) => (removed(path) ? false : added(path) || undefined);
}
function risksOf(parts, isHighRisk) {
    const risks = isHighRisk === false ? [] : (0,_risks_js__WEBPACK_IMPORTED_MODULE_1__/* .riskSigns */ .O)(parts).map(({ risk }) => risk);
    return isHighRisk && risks.length === 0 ? ['security'] : risks;
}
/** Judges paths by the conventions of common languages and frameworks, as a config amends them. */
function classifier(routing) {
    const configured = {
        test: override(routing?.tests),
        docs: override(routing?.docs),
        frontend: override(routing?.frontend),
        generated: override(routing?.generated),
        highRisk: override(routing?.high_risk),
    };
    const judge = (path) => {
        const parts = (0,_path_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .splitPath */ .U)(path);
        const test = configured.test(path) ?? (!configured.docs(path) && (0,_conventions_js__WEBPACK_IMPORTED_MODULE_3__/* .isTest */ .Nu)(parts));
        const docs = configured.docs(path) ?? (!test && (0,_conventions_js__WEBPACK_IMPORTED_MODULE_3__/* .isDocumentation */ .xA)(parts));
        const frontend = configured.frontend(path) ?? (!test && !docs && (0,_conventions_js__WEBPACK_IMPORTED_MODULE_3__/* .isFrontend */ .fJ)(parts));
        const generated = configured.generated(path) ?? (0,_conventions_js__WEBPACK_IMPORTED_MODULE_3__/* .isGenerated */ .UK)(parts);
        const config = (0,_conventions_js__WEBPACK_IMPORTED_MODULE_3__/* .isConfig */ .Lq)(parts);
        const source = _languages_js__WEBPACK_IMPORTED_MODULE_4__/* .CODE_EXTENSIONS */ .T0.has(parts.extension) && !(test || docs || generated || config);
        // Most paths are only asked whether they are tests or generated, and risks take the longest to tell.
        let risks;
        return {
            test,
            docs,
            frontend,
            generated,
            config,
            source,
            get risks() {
                risks ??= test ? [] : risksOf(parts, configured.highRisk(path));
                return risks;
            },
        };
    };
    // A review asks about the same path for each caller in it.
    const known = new Map();
    return (path) => {
        const traits = known.get(path) ?? judge(path);
        known.set(path, traits);
        return traits;
    };
}


/***/ }),

/***/ 1426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ pathMatcher)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3114);

const GLOB_OPTIONS = { dot: true, nocomment: true, nonegate: true, platform: 'linux' };
function matcherOf(entry) {
    const pattern = entry.replace(/^(\.\/)+/, '').replace(/\/$/, '');
    if (pattern === '' || pattern === '.')
        return () => true;
    // Tried for every pattern, since `app/[id]` names a folder more often than it is a glob.
    const isLiteral = (path) => path === pattern || path.startsWith(`${pattern}/`);
    if (!/[*?[{(]/.test(pattern))
        return isLiteral;
    const anchored = entry.includes('/') ? pattern : `**/${pattern}`;
    const globs = [anchored, `${anchored}/**`].map((glob) => new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(glob, GLOB_OPTIONS));
    return (path) => isLiteral(path) || globs.some((glob) => glob.match(path));
}
/**
 * Matches paths against a config's list of files, folders and globs.
 * A folder matches all below it, and a glob with no slash matches at any depth.
 */
function pathMatcher(patterns) {
    // An accent has two encodings, and an editor and a file system need not choose the same.
    const matchers = patterns.map((pattern) => matcherOf(pattern.normalize()));
    return (path) => matchers.some((matches) => matches(path.normalize()));
}


/***/ }),

/***/ 8563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ riskSigns)
/* harmony export */ });
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9383);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6316);
/* harmony import */ var _path_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6075);



/** Words with one meaning. Two adjacent words count as one too, as in `two_factor` and `ApiKey`. */
const SECURITY_WORDS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  login logout logon signin signout signup sso openid kerberos ntlm sasl gssapi
  jwk jwks jws jwe paseto pkce totp hotp mfa 2fa twofa twofactor multifactor passkey passkeys fido u2f
  passwd htpasswd passphrase creds secret secrets captcha recaptcha rememberme
  apikey apikeys privatekey publickey keypair keystore truststore keychain keyring keycloak
  privilege privileges acl acls abac iam accesscontrol sudo sudoers impersonation
  xsrf xss ssrf csp cors hsts firewall seccomp selinux apparmor cve vulnerability vulnerabilities threatmodel
  cert certs x509 ocsp pkcs starttls keygen ssh sshd schannel gpg pgp
  hmac aes rsa ecdsa ecdh ed25519 x25519 chacha argon2 pbkdf kdf hkdf sha1 sha2 sha3 sha256 sha512
`);
/** Stems that keep their meaning when joined to another word without a mark, as in `basicauth` and `mbedtls`. */
const SECURITY_STEMS = [
    /^(o?auth(?!or)|jwt|oidc|saml|ldap|csrf|rbac|tls|ssl|pki)/,
    /(auth[nzc]?|logins?|(?<![ct])tls|ssl|pki)$/,
    /authenti|authori[sz]|crypt(?!ic|ocurrenc)|secur(e|ity)|password|permission|credential|certificate|cipher/,
];
/** Words that mean security in backend code, but too often something else in prose, config and the user interface. */
const BACKEND_SECURITY_WORDS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  signer signing sanitize sanitizer sanitization realm realms principal principals authority authorities
  hasher hashers nonce passport devise pundit casbin impersonate
`);
const SECURITY_EXTENSIONS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('pem key crt cer p12 pfx jks keystore rego entitlements');
/** Words with several meanings. Each counts only beside a word that settles it, or alone in a fitting place. */
const AMBIGUOUS_WORDS = [
    {
        word: /^tokens?$/,
        beside: (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`access refresh bearer api id reset session user personal form verification verify verifier
      revoke revocation exchange manager store service provider controller validator middleware repository`),
        aloneIn: /(^|\/)(api|accounts?|users?|controllers?|handlers?|middlewares?|routes?|routers?|server|services?|models?)\//i,
    },
    {
        word: /^(sessions?|cookies?)$/,
        beside: (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`user signed cookie session store storage middleware manager controller handler service id key
      dao helper fixation hijacking validation web http redis`),
        aloneIn: /^(?!.*\b(analytics|stats|queries|player|playback|chat|terminal|debug|db|database|orm)\b)/i,
    },
    {
        word: /^(roles?|polic(y|ies)|abilit(y|ies))$/,
        beside: (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('access user admin org cluster binding assignment controller service'),
        aloneIn: /(^|\/)app\/(policies|abilities)\/|(^|\/)(role|roles|ability)\.\w+$/i,
    },
    {
        word: /^(otp|identity|acme|signatures?)$/,
        beside: (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('user provider server issuer verify verifier verification webhook code email sms'),
        aloneIn: /(^|\/)(api|accounts?|users?|controllers?|services?)\/[^/]+$/i,
    },
];
const DATA_WORDS = /^(migrations?|migrate|migrator|alembic|flyway|liquibase|ddl|schemata)$|schemas?$|^schema(?!ti)|migrations$/;
const SCHEMA_EXTENSIONS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('prisma dbml ddl proto avsc thrift capnp fbs graphqls xsd');
/** The words of each folder and of the file name. A hash spells words by chance, so it has none. */
function segmentWords({ path, stem }) {
    const segments = [...path.split('/').slice(0, -1), stem];
    return segments.map((segment) => (0,_path_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)(segment.replace(/[\da-f]{7,}/g, (run) => (/\d.*\d.*\d/.test(run) ? '-' : run))));
}
function securitySign(parts, segments) {
    if (SECURITY_EXTENSIONS.has(parts.extension))
        return `.${parts.extension}`;
    if (/^\.env(\.(local|prod|production))?$/.test(parts.name))
        return parts.name;
    const words = segments.flat();
    const pairs = segments.flatMap((segment) => segment.slice(1).map((word, index) => segment[index] + word));
    const plain = words.find((word) => SECURITY_WORDS.has(word) || SECURITY_STEMS.some((stem) => stem.test(word))) ??
        pairs.find((pair) => SECURITY_WORDS.has(pair));
    if (plain !== undefined || !_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .CODE_EXTENSIONS */ .T0.has(parts.extension) || (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isFrontend */ .fJ)(parts))
        return plain;
    return words.find((word) => BACKEND_SECURITY_WORDS.has(word)) ?? settledWord(parts.path, segments);
}
function settledWord(path, segments) {
    for (const { word, beside, aloneIn } of AMBIGUOUS_WORDS) {
        for (const segment of segments) {
            const at = segment.findIndex((candidate) => word.test(candidate));
            if (at < 0)
                continue;
            // The word before says what kind it is, so a `PlaybackSessionManager` manages no logins.
            const neighbour = segment[at - 1] ?? segment[at + 1];
            if (neighbour === undefined ? aloneIn.test(path) : beside.has(neighbour))
                return segment.join(' ');
        }
    }
    return undefined;
}
function dataSign(parts, words) {
    const { path, extension } = parts;
    // A document named for a migration tells users how to upgrade, unless it speaks of a database.
    const isGuide = (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isProse */ .y6)(parts) && !words.some((word) => /^(db|database|data|sql)$/.test(word));
    const word = words.find((candidate) => DATA_WORDS.test(candidate) && !(isGuide && /^migrat(ion|e)$/.test(candidate)));
    if (word !== undefined)
        return word;
    const isQuery = words.includes('query') || words.includes('queries');
    if (SCHEMA_EXTENSIONS.has(extension) || (extension === 'sql' && !isQuery))
        return `.${extension}`;
    return /(?:^|\/)(db[/.]changelog)/.exec(path)?.[1];
}
/** What makes a path high-risk: auth, security, permissions and crypto, or migrations and schemas. */
function riskSigns(parts) {
    if (_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .MEDIA_EXTENSIONS */ .aF.has(parts.extension) || (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .isTranslation */ .gD)(parts))
        return [];
    const segments = segmentWords(parts);
    const signs = [
        { risk: 'security', sign: securitySign(parts, segments) },
        { risk: 'data', sign: dataSign(parts, segments.flat()) },
    ];
    return signs.filter((found) => found.sign !== undefined);
}


/***/ }),

/***/ 8294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ decideRoute)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9076);
/* harmony import */ var _rfd_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(103);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5273);
/* harmony import */ var _mode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2580);
/* harmony import */ var _path_parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6075);
/* harmony import */ var _risks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8563);






const SKIP_MAX_LINES = 200;
const THIN_MAX_FILES = 2;
const THIN_MAX_LINES = 50;
const NAMED_PATHS = 3;
const RISKS = ['security', 'data'];
function listed(paths, describe = (path) => path) {
    return (0,_rfd_words_js__WEBPACK_IMPORTED_MODULE_0__/* .firstFew */ .Dt)(paths.map(({ path }) => describe(path)), NAMED_PATHS);
}
function riskReasons(paths) {
    return RISKS.flatMap((risk) => {
        const risky = paths.filter(({ risks }) => risks.includes(risk));
        const withCause = (path) => {
            const sign = (0,_risks_js__WEBPACK_IMPORTED_MODULE_1__/* .riskSigns */ .O)((0,_path_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .splitPath */ .U)(path)).find((found) => found.risk === risk)?.sign;
            return `${path} (${sign === undefined ? 'listed in the config' : `"${sign}"`})`;
        };
        return risky.length > 0 ? [`High-risk for ${risk}: ${listed(risky, withCause)}.`] : [];
    });
}
/** The first rule that fits decides. */
function applyRules(paths, fileCount, lines) {
    if (fileCount === 0)
        return { mode: 'skip-mode', reasons: ['No files changed.'] };
    const risky = riskReasons(paths);
    if (risky.length > 0)
        return { mode: 'deep-mode', reasons: risky };
    const size = `${(0,_rfd_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(fileCount, 'file')} and ${(0,_rfd_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(lines, 'line')}`;
    if (paths.every(({ docs }) => docs)) {
        const reason = (side) => [
            `Only documentation changed: ${size}, ${side} the limit of ${SKIP_MAX_LINES} lines for a skip.`,
        ];
        return lines <= SKIP_MAX_LINES
            ? { mode: 'skip-mode', reasons: reason('within') }
            : { mode: 'full-mode', reasons: reason('over') };
    }
    if (paths.every(({ test }) => test))
        return { mode: 'thin-mode', reasons: [`Only tests changed: ${size}.`] };
    const limit = `the limit of ${THIN_MAX_FILES} files and ${THIN_MAX_LINES} lines for a thin review`;
    const frontend = paths.filter((path) => path.frontend);
    const reasons = [];
    if (fileCount > THIN_MAX_FILES || lines > THIN_MAX_LINES)
        reasons.push(`${size} changed, over ${limit}.`);
    if (frontend.length > 0)
        reasons.push(`Frontend files changed: ${listed(frontend)}.`);
    if (reasons.length > 0)
        return { mode: 'full-mode', reasons };
    return { mode: 'thin-mode', reasons: [`${size} changed, none high-risk or frontend, within ${limit}.`] };
}
function applyPolicy(decision, { mode, ci, routing }) {
    const overruled = (chosen, why) => ({
        mode: chosen,
        reasons: [`${why}; the rules alone give ${decision.mode}.`, ...decision.reasons],
    });
    if (mode !== undefined)
        return overruled(mode, `An explicit override asks for ${mode}`);
    const cap = ci ? routing?.ci_max_mode : undefined;
    if (cap && decision.mode !== 'deep-mode' && _mode_js__WEBPACK_IMPORTED_MODULE_3__/* .MODES */ .F.indexOf(decision.mode) > _mode_js__WEBPACK_IMPORTED_MODULE_3__/* .MODES */ .F.indexOf(cap)) {
        return overruled(cap, `The CI policy (routing.ci_max_mode) allows at most ${cap}`);
    }
    return decision;
}
function whySkipped(reviewer, mode, unavailable) {
    if (mode === 'skip-mode')
        return 'skip-mode calls no reviewer, and is not an approval';
    const leftToAnvil = mode === 'thin-mode' && reviewer === 'hammer' && unavailable?.anvil === undefined;
    return leftToAnvil ? 'thin-mode calls one reviewer, anvil' : unavailable?.[reviewer];
}
/** Chooses how much review a change gets, and who gives it. */
function decideRoute(input) {
    const { files, noisyClasses = [] } = input;
    const classify = (0,_classify_js__WEBPACK_IMPORTED_MODULE_4__/* .classifier */ .k)(input.routing);
    // A rename counts under both names, or moving code into `docs` or `tests` would hide its removal.
    const paths = files
        .flatMap(({ path, oldPath }) => (oldPath === undefined ? [path] : [path, oldPath]))
        .map((path) => ({ path, ...classify(path) }));
    const { mode, reasons } = applyPolicy(applyRules(paths, files.length, input.lines ?? (0,_change_change_js__WEBPACK_IMPORTED_MODULE_5__/* .changedLines */ .M)(files)), input);
    const skipped = _mode_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEWERS */ .T.flatMap((reviewer) => {
        const reason = whySkipped(reviewer, mode, input.unavailable);
        return reason === undefined ? [] : [{ reviewer, reason }];
    });
    const noisy = mode !== 'skip-mode' && noisyClasses.length > 0;
    if (noisy)
        reasons.push(`Historically noisy classes go to the verifier: ${noisyClasses.join(', ')}.`);
    return {
        mode,
        reasons,
        reviewers: _mode_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEWERS */ .T.filter((reviewer) => !skipped.some((entry) => entry.reviewer === reviewer)),
        skipped,
        frontend: paths.some(({ frontend }) => frontend),
        risks: RISKS.filter((risk) => mode === 'deep-mode' && paths.some(({ risks }) => risks.includes(risk))),
        verifier: mode === 'deep-mode' || noisy,
    };
}


/***/ })

};
