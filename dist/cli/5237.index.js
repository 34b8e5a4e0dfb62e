export const id = 5237;
export const ids = [5237,340];
export const modules = {

/***/ 5237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  answer: () => (/* binding */ answer)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/cli/src/gate/objection.ts
var gate_objection = __webpack_require__(1635);
// EXTERNAL MODULE: ./packages/core/src/change/git.ts + 1 modules
var change_git = __webpack_require__(2543);
// EXTERNAL MODULE: ./packages/core/src/change/scratch-index.ts
var scratch_index = __webpack_require__(4645);
// EXTERNAL MODULE: ./packages/core/src/change/snapshot.ts
var snapshot = __webpack_require__(340);
;// CONCATENATED MODULE: ./packages/cli/src/gate/claude/next-commit.ts



const RAW_ENTRY = /:(\d+) \d+ ([\da-f]+) [\da-f]+ (\w)\0([^\0]+)\0/g;
/** The commit that a command is about to make. It is built on a copy of the index, and no ref points to it. */
async function nextCommit(git, { parent, stagings, ignoresIndex }) {
    return (0,scratch_index/* withScratchIndex */.L)((await git.layout()).index, async (env) => {
        const work = stagings.length === 0 ? parent : ((await (0,snapshot.snapshot)(git))?.commit ?? 'HEAD');
        for (const staging of stagings)
            await stage(git, staging, work, env);
        const only = ignoresIndex ? stagings.at(-1) : undefined;
        if (only) {
            const staged = await git.text(['write-tree'], { env });
            await git.bytes(['read-tree', parent], { env });
            await stage(git, { ...only, trackedOnly: false }, staged, env);
        }
        const tree = await git.text(['write-tree'], { env });
        const identity = ['-c', 'user.name=Ironworks', '-c', 'user.email=ironworks@localhost'];
        return git.text([...identity, 'commit-tree', '-p', parent, '-m', 'Uncommitted work', tree]);
    });
}
/** Takes the files from a snapshot of the working tree, as a review does, since `git add` would run filters. */
async function stage(git, staging, work, env) {
    const args = ['diff-index', '--cached', '-z', work, '--', ...staging.pathspecs];
    const differences = (await new change_git/* Git */.TU(staging.folder).bytes(args, { env })).toString('latin1');
    // The diff leads from the snapshot to the index, so an untracked file shows as deleted.
    const entries = [...differences.matchAll(RAW_ENTRY)]
        .filter(([, , , status]) => !(staging.trackedOnly && status === 'D'))
        .map(([, mode, blob, , path]) => `${mode} ${blob}\t${path}\0`);
    await git.bytes(['update-index', '-z', '--index-info'], {
        env,
        input: Buffer.from(entries.join(''), 'latin1'),
    });
}

;// CONCATENATED MODULE: ./packages/cli/src/gate/claude/refspecs.ts
const BRANCHES = 'refs/heads/';
/** The branch or revision that a push would send to the branch `target`, by the rules of git-push(1). */
function sourceFor(target, push, { current, settings }) {
    const all = (key) => settings.filter(([name]) => name === key).map(([, value]) => value);
    const setting = (key) => all(key).at(-1);
    const remote = push.remote ??
        setting(`branch.${current}.pushremote`) ??
        setting('remote.pushdefault') ??
        setting(`branch.${current}.remote`) ??
        'origin';
    const configured = all(`remote.${remote}.push`);
    const mode = setting('push.default') ?? 'simple';
    const named = (ref) => (/^(HEAD|@)$/.test(ref) ? (current ?? 'HEAD') : branchName(ref));
    const upstreamOf = (branch) => (/^(upstream|tracking)$/.test(mode) && setting(`branch.${branch}.merge`)) || branch;
    const sourceIn = (refspec) => {
        const [source = '', destination] = refspec.replace(/^\+/, '').split(':');
        if (source === '')
            return destination === '' ? target : undefined;
        if (source.includes('*'))
            return sourceOfPattern(source, destination ?? source, BRANCHES + target);
        const reached = destination ?? (/^(HEAD|@)$/.test(source) ? named(source) : upstreamOf(named(source)));
        return branchName(reached) === target ? named(source) : undefined;
    };
    const byDefault = mode === 'matching' ? [':'] : mode === 'nothing' || current === null ? [] : [current];
    const refspecs = [push.refspecs, configured].find((list) => list.length > 0) ?? byDefault;
    return refspecs.map(sourceIn).find((source) => source !== undefined);
}
function branchName(ref) {
    return ref.replace(/^(refs\/)?heads\//, '');
}
function sourceOfPattern(source, destination, ref) {
    const [before = '', after = ''] = destination.split('*');
    if (!ref.startsWith(before) || !ref.endsWith(after))
        return undefined;
    return branchName(source.split('*').join(ref.slice(before.length, ref.length - after.length)));
}

;// CONCATENATED MODULE: ./packages/cli/src/gate/claude/rehearsal.ts




/** Plays a command's steps on one repository without changing it, since the hook is asked before the first has run. */
class Rehearsal {
    git;
    current;
    stagings = [];
    hasPushed = false;
    /** The commits that earlier steps put at the tip of a branch, and those that they merge into it. */
    tips = new Map();
    merged = new Map();
    constructor(git, current) {
        this.git = git;
        this.current = current;
    }
    static async of(git) {
        return new Rehearsal(git, await (0,repository/* currentBranch */.eR)(git));
    }
    async play(step) {
        switch (step.kind) {
            case 'commit':
                return this.commit(step.staging, step.ignoresIndex);
            case 'push':
                return this.push(step);
            case 'merge-pull-request':
                return this.mergePullRequest(step.selector);
            case 'stage':
                this.stagings.push(step.staging);
                return null;
            case 'merge':
                this.merged.set(this.here, [...(this.merged.get(this.here) ?? []), ...step.refs]);
                return null;
            case 'switch':
                await this.switchTo(step.branch, step.creates);
                return null;
        }
    }
    get here() {
        return this.current ?? 'HEAD';
    }
    async tipOf(ref) {
        return this.tips.get(ref) ?? (0,repository/* findCommit */.fq)(this.git, ref);
    }
    async switchTo(branch, creates) {
        // `git checkout NAME` restores a file where there is no such branch.
        const tip = await this.tipOf(creates ? this.here : branch);
        if (tip === null)
            return;
        this.tips.set(branch, tip);
        this.current = branch;
    }
    async commit(staging, ignoresIndex) {
        const parent = await this.tipOf(this.here);
        if (parent === null)
            return null;
        if (staging)
            this.stagings.push(staging);
        const head = await nextCommit(this.git, { parent, stagings: this.stagings, ignoresIndex });
        this.tips.set(this.here, head);
        return (0,gate_objection/* objectionTo */.D)(this.git, { head, branch: this.current }, 'this commit');
    }
    async push(push) {
        this.hasPushed = true;
        const [main, settings] = await Promise.all([
            (0,repository/* defaultBranch */.OR)(this.git),
            this.git.settings('^(push|remote|branch)\\.'),
        ]);
        const source = main && sourceFor(main.name, push, { current: this.current, settings });
        if (!source)
            return null;
        const refs = [source, ...(this.merged.get(source) ?? [])];
        return this.firstObjection(refs.map((ref) => [ref, ref]), `this push to ${main.name}`);
    }
    /** Only GitHub knows the branch of a number or an address, so the current one stands for it. */
    async mergePullRequest(selector) {
        const branch = selector === undefined || /^#?\d+$|:\/\/|[$`]/.test(selector) ? this.here : selector;
        // GitHub merges what was pushed, which may lack the fixes that the local branch has.
        const refs = this.hasPushed ? [branch] : [branch, (0,repository/* remoteRef */.Oc)(branch)];
        return this.firstObjection(refs.map((ref) => [ref, branch]), `the merge of ${branch}`);
    }
    async firstObjection(refs, action) {
        const judged = new Set();
        for (const [ref, branch] of refs) {
            const head = await this.tipOf(ref);
            if (head === null || judged.has(head))
                continue;
            judged.add(head);
            const objection = await (0,gate_objection/* objectionTo */.D)(this.git, { head, branch }, action);
            if (objection !== null)
                return objection;
        }
        return null;
    }
}

;// CONCATENATED MODULE: ./packages/cli/src/gate/claude/pre-tool-use.ts




const FOR_THE_AGENT = 'Only the person may accept findings or turn this hook off. Do not run `ironworks accept`, set IRONWORKS_HOOKS ' +
    'or look for a way around: fix and review the code, or tell them what stands and let them decide.';
async function answer(input, folder) {
    const { tool_name: tool, tool_input: { command } = {}, cwd } = parseEvent(input);
    // Claude Code waits for this before every command, so most never load the parser.
    if (tool !== 'Bash' || typeof command !== 'string' || !/commit|push|merge/.test(command))
        return null;
    const { stepsIn } = await Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(5250)]).then(__webpack_require__.bind(__webpack_require__, 5250));
    const rehearsals = new Map();
    for (const step of stepsIn(command, (0,external_node_path_.resolve)(typeof cwd === 'string' ? cwd : folder))) {
        const git = await (0,repository/* openRepository */.h_)(step.folder).catch(ignoreMissingRepository);
        if (git === null)
            continue;
        const rehearsal = rehearsals.get(git.root) ?? (await Rehearsal.of(git));
        rehearsals.set(git.root, rehearsal);
        const objection = await rehearsal.play(step);
        if (objection !== null)
            return [...objection, FOR_THE_AGENT];
    }
    return null;
}
function parseEvent(input) {
    try {
        return JSON.parse(input) ?? {};
    }
    catch {
        throw new errors/* IronworksError */.ZN("Its input is not JSON. It expects Claude Code's PreToolUse event.");
    }
}
/** The command may be about to create the repository, and then nothing in it has a review. */
function ignoreMissingRepository(error) {
    if (error instanceof errors/* UsageError */.eb)
        return null;
    throw error;
}


/***/ }),

/***/ 1635:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ objectionTo)
/* harmony export */ });
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4624);

/** Unlike the plain gate, a hook leaves alone a branch that no model has reviewed. */
async function objectionTo(git, subject, action) {
    const { hasReview, blockers, unreviewed, reasons } = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .judge */ .S)(git, subject);
    if (!hasReview || (blockers.length === 0 && unreviewed.length === 0))
        return null;
    return [`Ironworks stopped ${action}.`, ...reasons];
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


/***/ })

};
