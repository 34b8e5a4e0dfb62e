export const id = 712;
export const ids = [712];
export const modules = {

/***/ 8303:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ route_define)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/base/markdown.ts
var markdown = __webpack_require__(50);
// EXTERNAL MODULE: ./packages/core/src/change/snapshot.ts
var snapshot = __webpack_require__(340);
// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var files = __webpack_require__(4435);
// EXTERNAL MODULE: ./packages/core/src/config/load.ts + 1 modules
var load = __webpack_require__(871);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/history/calibration.ts
var calibration = __webpack_require__(5998);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
;// CONCATENATED MODULE: ./packages/core/src/paths/file-list.ts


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

// EXTERNAL MODULE: ./packages/core/src/plan/plan.ts + 1 modules
var plan = __webpack_require__(2471);
// EXTERNAL MODULE: ./packages/core/src/plan/route.ts
var route = __webpack_require__(2528);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/cli/src/flags.ts + 9 modules
var flags = __webpack_require__(4701);
;// CONCATENATED MODULE: ./packages/cli/src/commands/route.ts















const MAX_INPUT_MEBIBYTES = 16;
const EXAMPLES = `
Examples:
  ironworks route                                  uncommitted work, or else the last commit
  ironworks route --base main --head feature       what a branch adds
  ironworks route --files changed.txt --lines 120  a list of paths, with no need for a repository
  ironworks route --ci --json                      as the actions decide, for a script`;
const route_define = (command) => {
    (0,flags/* addRangeFlags */.aW)(command)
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
    const [change, { routing }] = await Promise.all([
        options.files === undefined
            ? measureChange(git, options)
            : measureList(options.files, git, root, options),
        (0,load/* localPromptConfig */.qK)(root, options.promptConfig),
    ]);
    const { lines, tracked, untracked } = lineCounts(change, options);
    const decided = (0,route/* decideRoute */.k)({
        files: change.files,
        lines,
        mode: options.mode,
        ci: options.ci,
        routing,
        noisyClasses: readNoisyClasses(options.calibration),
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
    const work = await (0,snapshot/* localWork */.T)(git, options);
    const all = await (0,plan/* readRoutedFiles */.V_)(git, work.range, (await (0,repository/* defaultBranch */.OR)(git))?.ref ?? null);
    const files = all.filter(({ path }) => only?.has(path) ?? true);
    const untrackedPaths = new Set(work.untracked);
    const untracked = (0,change/* changedLines */.MA)(files.filter(({ path }) => untrackedPaths.has(path)));
    return { range: work.range, files, tracked: (0,change/* changedLines */.MA)(files) - untracked, untracked };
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
function readNoisyClasses(path) {
    if (path === undefined)
        return [];
    return (0,calibration/* noisyClasses */.X_)((0,calibration/* parseCalibration */.AT)((0,files/* readTextFile */.Gu)(path, MAX_INPUT_MEBIBYTES), path));
}
function describe({ mode, reasons, reviewers, verifier }, range) {
    const who = reviewers.length > 0 ? reviewers.join(' and ') : 'no reviewer, which is not an approval';
    return [
        `${mode}: ${who}${verifier ? ', then the verifier' : ''}`,
        ...[...(range ? [range.reason] : []), ...reasons].map((reason) => `  ${(0,markdown/* oneLine */.TN)(reason)}`),
    ].join('\n');
}


/***/ }),

/***/ 340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ snapshot),
/* harmony export */   T: () => (/* binding */ localWork)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4918);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9912);
/* harmony import */ var _git_deepen_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4777);
/* harmony import */ var _git_filters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4149);
/* harmony import */ var _git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6125);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5499);
/* harmony import */ var _range_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5883);









const MAX_UNTRACKED_MEBIBYTES = 256;
/** With these filters, a commit holds a pointer or ciphertext, and the file itself is not meant to be sent anywhere. */
const WITHHOLDING_FILTER = /^(lfs|[\w-]*(crypt|sops)[\w-]*)$/;
/** The credentials that google-github-actions/auth leaves in a job's checkout. */
const GOOGLE_LOGIN = /^gha-creds-\w+\.json$/;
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
    const env = { ...(0,_git_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutFilters */ .m)(filters), GIT_OPTIONAL_LOCKS: '0' };
    const output = await git.bytes([...args, '--', ...withheld], { env });
    return (output
        .toString('latin1')
        .split('\0')
        .slice(0, -1)
        .map((line) => ({ state: line.slice(0, 2), path: line.slice(3) }))
        // A path that ends in a slash is another repository inside this one.
        .filter(({ path }) => !(0,_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnRecord */ .ad)(path) && !path.startsWith(`${_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_FOLDER */ .tU}/`) && !path.endsWith('/'))
        .filter(({ state, path }) => state !== '??' || !GOOGLE_LOGIN.test(path)));
}
/** A snapshot is stored in `.git`, which a forgotten data set must not fill. */
function refuseHugeFiles(root, untracked) {
    const sized = untracked.map((path) => ({
        path,
        size: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), { throwIfNoEntry: false })?.size ?? 0,
    }));
    if ((0,_base_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .XN)(sized, ({ size }) => size) <= MAX_UNTRACKED_MEBIBYTES * 2 ** 20)
        return;
    const largest = sized.reduce((one, other) => (other.size > one.size ? other : one));
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .IronworksError */ .ZN(`Untracked files exceed the limit of ${MAX_UNTRACKED_MEBIBYTES} MiB; the largest is ${JSON.stringify(largest.path)}. ` +
        'Add what is not code to .gitignore, or name commits with --base and --head.');
}
async function writeTree(git, changes, filters) {
    return (0,_git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__/* .withScratchIndex */ .L)((await git.layout()).index, async (scratch) => {
        const env = { ...(0,_git_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutFilters */ .m)(filters), ...scratch };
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
        (0,_git_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .filterNames */ .z)(git),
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
/**
 * With no head, the range ends at the working tree. With no base either, it is the uncommitted work or the last commit.
 * `untracked` are those of its files that git does not track yet.
 */
async function localWork(git, { base, head }) {
    const work = head === undefined ? await snapshot(git) : null;
    if (work === null)
        return { range: await (0,_range_js__WEBPACK_IMPORTED_MODULE_7__/* .explicitRange */ .I4)(git, { base, head: head ?? 'HEAD' }), untracked: [] };
    const { commit, parent, untracked } = work;
    if (base === undefined)
        return { range: { base: parent, head: commit, reason: 'Uncommitted work.' }, untracked };
    const range = await (0,_range_js__WEBPACK_IMPORTED_MODULE_7__/* .rangeFrom */ .A0)(git, await (0,_git_deepen_js__WEBPACK_IMPORTED_MODULE_8__/* .obtainCommit */ .LB)(git, base), commit);
    return { range: { ...range, reason: `${range.reason} Uncommitted work is included.` }, untracked };
}


/***/ }),

/***/ 4149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ withoutFilters),
/* harmony export */   z: () => (/* binding */ filterNames)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3399);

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

/***/ 6125:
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



/** Lends git's environment for an index of its own, so that the checkout's is never touched. It starts as a copy. */
async function withScratchIndex(original, work) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ironworks-index-'));
    const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'index');
    try {
        const times = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(original, { throwIfNoEntry: false });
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

/***/ 3946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ stemmer)
/* harmony export */ });
// Standard suffix manipulations.
/** @type {Record<string, string>} */
const step2list = {
  ational: 'ate',
  tional: 'tion',
  enci: 'ence',
  anci: 'ance',
  izer: 'ize',
  bli: 'ble',
  alli: 'al',
  entli: 'ent',
  eli: 'e',
  ousli: 'ous',
  ization: 'ize',
  ation: 'ate',
  ator: 'ate',
  alism: 'al',
  iveness: 'ive',
  fulness: 'ful',
  ousness: 'ous',
  aliti: 'al',
  iviti: 'ive',
  biliti: 'ble',
  logi: 'log'
}

/** @type {Record<string, string>} */
const step3list = {
  icate: 'ic',
  ative: '',
  alize: 'al',
  iciti: 'ic',
  ical: 'ic',
  ful: '',
  ness: ''
}

// Consonant-vowel sequences.
const consonant = '[^aeiou]'
const vowel = '[aeiouy]'
const consonants = '(' + consonant + '[^aeiouy]*)'
const vowels = '(' + vowel + '[aeiou]*)'

const gt0 = new RegExp('^' + consonants + '?' + vowels + consonants)
const eq1 = new RegExp(
  '^' + consonants + '?' + vowels + consonants + vowels + '?$'
)
const gt1 = new RegExp('^' + consonants + '?(' + vowels + consonants + '){2,}')
const vowelInStem = new RegExp('^' + consonants + '?' + vowel)
const consonantLike = new RegExp('^' + consonants + vowel + '[^aeiouwxy]$')

// Exception expressions.
const sfxLl = /ll$/
const sfxE = /^(.+?)e$/
const sfxY = /^(.+?)y$/
const sfxIon = /^(.+?(s|t))(ion)$/
const sfxEdOrIng = /^(.+?)(ed|ing)$/
const sfxAtOrBlOrIz = /(at|bl|iz)$/
const sfxEED = /^(.+?)eed$/
const sfxS = /^.+?[^s]s$/
const sfxSsesOrIes = /^.+?(ss|i)es$/
const sfxMultiConsonantLike = /([^aeiouylsz])\1$/
const step2 =
  /^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/
const step3 = /^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/
const step4 =
  /^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/

/**
 * Get the stem from a given value.
 *
 * @param {string} value
 *   Value to stem.
 * @returns {string}
 *   Stem for `value`
 */
// eslint-disable-next-line complexity
function stemmer(value) {
  let result = String(value).toLowerCase()

  // Exit early.
  if (result.length < 3) {
    return result
  }

  /** @type {boolean} */
  let firstCharacterWasLowerCaseY = false

  // Detect initial `y`, make sure it never matches.
  if (
    result.codePointAt(0) === 121 // Lowercase Y
  ) {
    firstCharacterWasLowerCaseY = true
    result = 'Y' + result.slice(1)
  }

  // Step 1a.
  if (sfxSsesOrIes.test(result)) {
    // Remove last two characters.
    result = result.slice(0, -2)
  } else if (sfxS.test(result)) {
    // Remove last character.
    result = result.slice(0, -1)
  }

  /** @type {RegExpMatchArray|null} */
  let match

  // Step 1b.
  if ((match = sfxEED.exec(result))) {
    if (gt0.test(match[1])) {
      // Remove last character.
      result = result.slice(0, -1)
    }
  } else if ((match = sfxEdOrIng.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1]

    if (sfxAtOrBlOrIz.test(result)) {
      // Append `e`.
      result += 'e'
    } else if (sfxMultiConsonantLike.test(result)) {
      // Remove last character.
      result = result.slice(0, -1)
    } else if (consonantLike.test(result)) {
      // Append `e`.
      result += 'e'
    }
  }

  // Step 1c.
  if ((match = sfxY.exec(result)) && vowelInStem.test(match[1])) {
    // Remove suffixing `y` and append `i`.
    result = match[1] + 'i'
  }

  // Step 2.
  if ((match = step2.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step2list[match[2]]
  }

  // Step 3.
  if ((match = step3.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step3list[match[2]]
  }

  // Step 4.
  if ((match = step4.exec(result))) {
    if (gt1.test(match[1])) {
      result = match[1]
    }
  } else if ((match = sfxIon.exec(result)) && gt1.test(match[1])) {
    result = match[1]
  }

  // Step 5.
  if (
    (match = sfxE.exec(result)) &&
    (gt1.test(match[1]) ||
      (eq1.test(match[1]) && !consonantLike.test(match[1])))
  ) {
    result = match[1]
  }

  if (sfxLl.test(result) && gt1.test(result)) {
    result = result.slice(0, -1)
  }

  // Turn initial `Y` back to `y`.
  if (firstCharacterWasLowerCaseY) {
    result = 'y' + result.slice(1)
  }

  return result
}


/***/ })

};
