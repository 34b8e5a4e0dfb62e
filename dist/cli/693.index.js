export const id = 693;
export const ids = [693];
export const modules = {

/***/ 4693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   define: () => (/* binding */ define)
/* harmony export */ });
/* harmony import */ var _ironworks_core_base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9912);
/* harmony import */ var _ironworks_core_base_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3330);
/* harmony import */ var _ironworks_core_change_code_digest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4882);
/* harmony import */ var _ironworks_core_change_snapshot_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(340);
/* harmony import */ var _ironworks_core_git_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4612);
/* harmony import */ var _ironworks_core_history_acceptances_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3450);
/* harmony import */ var _ironworks_core_history_rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1817);
/* harmony import */ var _ironworks_core_model_change_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4603);
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8835);
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3789);
/* harmony import */ var _terminal_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(50);












const LONGEST_REASON = 2000;
const EXAMPLES = `
Example:
  ironworks accept "The missing test comes with the retry work tomorrow."

It accepts the code at HEAD, or the working tree where that is what was just reviewed.`;
const define = (command) => {
    command
        .description('record that what is left in this exact code may ship')
        .argument('<reason>', 'why, in your own words')
        .option('--uncommitted', 'accept the working tree, reviewed or not')
        .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--head <ref>', 'accept the code of this commit').conflicts('uncommitted'))
        .addHelpText('after', EXAMPLES)
        .action(accept);
};
async function accept(words, options) {
    const reason = (0,_ironworks_core_base_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(words.trim());
    if (reason === '' || reason.length > LONGEST_REASON) {
        throw new _ironworks_core_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Give the reason in your own words, in at most ${LONGEST_REASON} characters.`);
    }
    const git = await (0,_ironworks_core_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .openRepository */ .h_)(options.root);
    const branch = await (0,_ironworks_core_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .currentBranch */ .eR)(git);
    const { sha, uncommitted } = await codeToAccept(git, branch, options);
    const subject = { head: sha, branch };
    const before = await (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeHere */ .E)(git, subject);
    const by = await (0,_ironworks_core_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .userName */ .nT)(git);
    const acceptance = {
        code: await (0,_ironworks_core_change_code_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .codeDigest */ .ao)(git, sha),
        sha,
        reason,
        by,
        at: new Date().toISOString(),
    };
    const file = (0,_ironworks_core_history_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .writeRowFile */ .ce)(git.root, (0,_ironworks_core_history_acceptances_js__WEBPACK_IMPORTED_MODULE_7__/* .acceptanceFile */ .kl)(acceptance));
    const { open, reasons } = await (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeHere */ .E)(git, subject);
    (0,_command_js__WEBPACK_IMPORTED_MODULE_8__/* .printResult */ .R)(options, { open, reasons, sha, file, accepted: before.blockers }, () => [
        `Accepted ${uncommitted ? 'your uncommitted work, for when it is committed' : `the code at ${(0,_ironworks_core_model_change_js__WEBPACK_IMPORTED_MODULE_9__/* .short */ .h)(sha)}`}.`,
        ...before.blockers.map(({ severity, title }) => `  ${severity}: ${(0,_terminal_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(title)}`),
        ...(before.files.length > 0 ? [`  not reviewed: ${(0,_terminal_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(before.files.join(', '))}`] : []),
        `It holds here now, and on GitHub once ${file} is committed and pushed.`,
    ].join('\n'));
}
async function codeToAccept(git, branch, options) {
    const work = options.head === undefined ? await (0,_ironworks_core_change_snapshot_js__WEBPACK_IMPORTED_MODULE_11__/* .snapshot */ .P)(git) : null;
    if (work !== null && (options.uncommitted || (await wasReviewed(git, work, branch)))) {
        return { sha: work.commit, uncommitted: true };
    }
    return { sha: await (0,_ironworks_core_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveCommit */ .WL)(git, options.head ?? 'HEAD'), uncommitted: false };
}
/** It goes by the code, so documentation may have changed since. */
async function wasReviewed(git, { commit, parent }, branch) {
    const code = await (0,_ironworks_core_change_code_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .codeDigest */ .ao)(git, commit);
    if (parent !== null && code === (await (0,_ironworks_core_change_code_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .codeDigest */ .ao)(git, parent)))
        return false;
    const { records } = await (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeHere */ .E)(git, { head: commit, branch });
    return records.some(({ coverage }) => coverage.code === code);
}


/***/ }),

/***/ 3789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ judgeHere)
});

// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
// EXTERNAL MODULE: ./packages/core/src/change/code-digest.ts
var code_digest = __webpack_require__(4882);
// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
// EXTERNAL MODULE: ./packages/core/src/change/scope.ts
var scope = __webpack_require__(9266);
// EXTERNAL MODULE: ./packages/core/src/gate/branch-state.ts + 2 modules
var branch_state = __webpack_require__(9065);
// EXTERNAL MODULE: ./packages/core/src/history/local-records.ts + 1 modules
var local_records = __webpack_require__(9700);
// EXTERNAL MODULE: ./packages/core/src/git/commit-paths.ts
var commit_paths = __webpack_require__(1476);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
;// CONCATENATED MODULE: ./packages/cli/src/gate/way-forward.ts




const MOST_COMMITS_SEARCHED = 200;
/** The commands name their commits, since by default they would take any uncommitted file for the change. */
async function wayForward(git, head, state, reader) {
    const gap = state.unreviewed.at(-1);
    const forPerson = (words) => (reader === 'person' ? words : '');
    const accept = forPerson(` To ship the code as it is, a person runs \`ironworks accept "reason" --head ${abbreviated(head)}\`.`);
    // The actions may have paid for the review already.
    const fetch = (await git.lines(['remote'])).includes('origin')
        ? 'Run `git fetch` for the reviews and decisions made on GitHub. If they are not enough, '
        : '';
    if (state.blockers.length > 0) {
        const review = `ironworks review${gap?.base ? ` --base ${abbreviated(gap.base)}` : ''}`;
        return (0,words/* capitalized */.l2)(`${fetch}fix what stands (\`ironworks fix\` can try) and run \`${review}\`${forPerson(', or reject it with `ironworks triage`')}.${accept}`);
    }
    const commands = await reviewsOf(git, gap ? gap.base : await beforeNewestCode(git, head, state), head);
    return (0,words/* capitalized */.l2)(`${fetch}run ${commands.map((command) => `\`${command}\``).join(' and ')} with a key.${accept}`);
}
/** No base names the time before the first commit, so that one takes a review of its own. */
async function reviewsOf(git, base, head) {
    if (base !== null)
        return [`ironworks review --base ${abbreviated(base)} --head ${abbreviated(head)}`];
    const root = await git.text(['rev-list', '--first-parent', '--max-parents=0', head, '--']);
    const rest = root === head ? [] : await reviewsOf(git, root, head);
    return [`ironworks review --head ${abbreviated(root)}`, ...rest];
}
/** A review that holds only documentation or lockfiles calls no model, and so approves nothing. */
async function beforeNewestCode(git, head, { records }) {
    const skipped = new Set(records.filter(({ status }) => status === 'skipped').map(({ range }) => range.head));
    // Most often it is the newest commit, and the whole search would list every file of a large import.
    for (const count of [1, MOST_COMMITS_SEARCHED]) {
        const log = await git.text([
            'log',
            '--first-parent',
            `--max-count=${count}`,
            ...commit_paths/* COMMIT_PATHS */.n,
            head,
            '--',
        ]);
        const newest = (0,commit_paths/* changesByCommit */._)(log).find(({ sha, paths }) => !skipped.has(sha) && paths.some(code_digest/* isCode */._m));
        if (newest)
            return (0,repository/* findCommit */.fq)(git, `${newest.sha}^`);
    }
    return null;
}
function abbreviated(sha) {
    return sha.slice(0, 10);
}

;// CONCATENATED MODULE: ./packages/cli/src/gate/judge.ts







const MOST_FILES_NAMED = 20;
async function codeChangedIn(git, range, baseRef) {
    const since = async (start) => (await (0,diff/* changedPaths */.vl)(git, start, range.head)).filter(code_digest/* isCode */._m);
    const own = await since((await (0,scope/* scopeOf */.O)(git, range, baseRef)).start);
    // After a clean merge of the default branch, what it brought is all that changed.
    return own.length > 0 || range.base === null ? own : since(range.base);
}
function namesOf(files) {
    return files.length === 0 ? [] : [`Not reviewed: ${(0,words/* firstFew */.Dt)(files, MOST_FILES_NAMED)}.`];
}
/** The state of a commit by all that this checkout knows, with the way forward among the reasons when it is shut. */
async function judgeHere(git, { head, branch }, reader = 'person') {
    const records = await local_records/* LocalRecords */.a.open(git, { sealKey: process.env.IRONWORKS_SEAL_KEY || undefined });
    const subject = await records.subject(head, branch);
    const state = await (0,branch_state/* judge */.S)({ records }, subject);
    if (state.open)
        return { ...state, files: [], reasons: [...state.reasons, ...state.notes] };
    const [changed, advice] = await Promise.all([
        Promise.all(state.unreviewed.map((gap) => codeChangedIn(git, gap, subject.baseRef))),
        wayForward(git, head, state, reader),
    ]);
    const files = [...new Set(changed.flat())];
    return { ...state, files, reasons: [...state.reasons, ...namesOf(files), ...state.notes, advice] };
}


/***/ }),

/***/ 9266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scopeOf)
/* harmony export */ });
/* harmony import */ var _git_ancestry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5281);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4612);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7379);



/** The newest commit of the default branch that a merge in the range brought in, if there is one. */
async function mergedDefault(git, base, head, baseRef) {
    if (!(await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .hasMerge */ .zx)(git, { base, head })))
        return null;
    const ref = typeof baseRef === 'function' ? await baseRef() : baseRef;
    const defaultTip = ref === null ? null : await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(git, ref);
    const fork = defaultTip === null ? null : await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .forkPoint */ .tw)(git, head, defaultTip);
    if (fork === null || fork === head)
        return null;
    const shared = await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBase */ .wu)(git, base, fork);
    if (shared === fork)
        return null;
    // No merge brought the commits on the head's own line: they are in the range because its base asks for them.
    const ownLine = await git.lines(['rev-list', '--first-parent', `${base}..${head}`, '--']);
    return shared === base && ownLine.includes(fork) ? null : fork;
}
/**
 * Leaves out what a merge brought from the default branch. The diff then starts from git's own merge of the base with
 * that branch, so it holds the new commits and every edit made while merging.
 */
async function scopeOf(git, { base, head }, baseRef) {
    if (base === null)
        return { start: await (0,_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyTree */ ["in"])(git), commits: [head] };
    const merged = baseRef === null ? null : await mergedDefault(git, base, head, baseRef);
    if (merged === null)
        return { start: base, commits: [head, `^${base}`] };
    return { start: await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .automaticMerge */ .SA)(git, base, merged), commits: [head, `^${base}`, `^${merged}`] };
}


/***/ }),

/***/ 340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ snapshot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9912);
/* harmony import */ var _git_filters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4149);
/* harmony import */ var _git_scratch_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6125);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5499);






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
    if (sized.reduce((sum, { size }) => sum + size, 0) <= MAX_UNTRACKED_MEBIBYTES * 2 ** 20)
        return;
    const largest = sized.reduce((one, other) => (other.size > one.size ? other : one));
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .IronworksError */ .ZN(`Untracked files exceed the limit of ${MAX_UNTRACKED_MEBIBYTES} MiB; the largest is ${JSON.stringify(largest.path)}. ` +
        'Add what is not code to .gitignore, or name commits with --base and --head.');
}
async function writeTree(git, changes, filters) {
    return (0,_git_scratch_index_js__WEBPACK_IMPORTED_MODULE_5__/* .withScratchIndex */ .L)((await git.layout()).index, async (scratch) => {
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


/***/ })

};
