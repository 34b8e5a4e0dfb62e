export const id = 172;
export const ids = [172];
export const modules = {

/***/ 2681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   SA: () => (/* binding */ automaticMerge),
/* harmony export */   m6: () => (/* binding */ familiesOf),
/* harmony export */   tw: () => (/* binding */ forkPoint),
/* harmony export */   v1: () => (/* binding */ firstParent),
/* harmony export */   wu: () => (/* binding */ mergeBase),
/* harmony export */   zx: () => (/* binding */ hasMerge)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7638);
/* harmony import */ var _deepen_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8129);
/* harmony import */ var _isolation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1406);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1580);




/** The commits that hashes select for `git rev-list`, oldest first. */
function familiesOf(git, selection) {
    return git.remember(`families ${selection}`, async () => {
        const lines = await git.lines(['rev-list', '--topo-order', '--reverse', '--parents', ...selection, '--']);
        return lines.map((line) => line.split(' '));
    });
}
async function hasMerge(git, { base, head }) {
    const families = await familiesOf(git, base === null ? [head] : [head, `^${base}`]);
    return families.some((family) => family.length > 2);
}
/** Null when the two histories are unrelated. */
async function mergeBase(git, one, other) {
    await (0,_deepen_js__WEBPACK_IMPORTED_MODULE_0__/* .deepenBetween */ .g3)(git, one, other);
    // Most often `other` descends from `one`, and the stages that follow need the commits between them too.
    if ((await familiesOf(git, [other, `^${one}`])).some((family) => family.includes(one)))
        return one;
    const { exitCode, stdout, stderr } = await git.attempt(['merge-base', one, other]);
    if (exitCode > 1)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN(`git merge-base failed: ${stderr}`);
    return stdout.toString().trim() || null;
}
/** Null for a root commit. */
async function firstParent(git, sha) {
    await (0,_deepen_js__WEBPACK_IMPORTED_MODULE_0__/* .deepenFor */ .RB)(git, [sha], ['--max-count=1', sha]);
    return (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(git, `${sha}^`);
}
/**
 * The newest commit of the default branch that a head contains: the head itself when it is on that branch, and null
 * when they share none. The answer stays the same when the default branch moves on, even by merging the head.
 */
async function forkPoint(git, head, defaultTip) {
    if (head === defaultTip)
        return head;
    await (0,_deepen_js__WEBPACK_IMPORTED_MODULE_0__/* .deepenBetween */ .g3)(git, head, defaultTip);
    const descendants = await git.lines([
        'rev-list',
        '--ancestry-path',
        '--parents',
        `${head}..${defaultTip}`,
        '--',
    ]);
    const firstParents = new Map(descendants.map((line) => line.split(' ', 2)));
    // Step back to where the default branch stood before it took the head in.
    let before = defaultTip;
    for (let parent = firstParents.get(before); parent !== undefined; parent = firstParents.get(before))
        before = parent;
    return before === head ? head : mergeBase(git, head, before);
}
/** The tree that git makes of two commits unaided. Conflicts stay in it, with their markers. */
async function automaticMerge(git, ours, theirs) {
    await (0,_deepen_js__WEBPACK_IMPORTED_MODULE_0__/* .deepenBetween */ .g3)(git, ours, theirs);
    const { stdout, stderr } = await (0,_isolation_js__WEBPACK_IMPORTED_MODULE_3__/* .isolated */ .M)(git, (plain) => plain.attempt([
        'merge-tree',
        '--write-tree',
        '--no-messages',
        '--allow-unrelated-histories',
        ours,
        theirs,
    ]));
    const tree = /^[\da-f]+(?=\n)/.exec(stdout.toString())?.[0];
    if (tree === undefined) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN(`Could not replay a merge, which needs git 2.38 or later: ${stderr.split('\n')[0]}`);
    }
    return tree;
}
/** True for the commit itself, and false for one that the clone lacks. It deepens nothing. */
async function isAncestor(git, older, newer) {
    if (older === newer)
        return true;
    return ((await git.attempt(['merge-base', '--is-ancestor', '--end-of-options', older, newer])).exitCode === 0);
}


/***/ }),

/***/ 8129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LB: () => (/* binding */ obtainCommit),
/* harmony export */   RB: () => (/* binding */ deepenFor),
/* harmony export */   g3: () => (/* binding */ deepenBetween)
/* harmony export */ });
/* unused harmony exports fetchCommit, fetchBranch */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7638);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9076);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1580);




/** Enough for most pushes, and for the earlier subjects that reviewers are shown. */
const FIRST_DEPTH = 50;
const GROWTH = 2;
const FULL_HASH = /^([\da-f]{40}|[\da-f]{64})$/;
/** The commits whose parents a shallow clone lacks. */
async function cutOffCommits(git) {
    const { shallow } = await git.layout();
    return new Set((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(shallow) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(shallow, 'utf8').split('\n').slice(0, -1) : []);
}
async function knownCommits(git, tips) {
    return Number(await git.text(['rev-list', '--count', '--all', ...tips, '--']));
}
/** In a shallow clone, asks for more commits than it holds: a smaller depth would cut off history that it has. */
async function fetch(git, refspecs, tips = []) {
    const isShallow = (await cutOffCommits(git)).size > 0;
    const depth = isShallow
        ? [`--depth=${Math.max(FIRST_DEPTH, GROWTH * (await knownCommits(git, tips)))}`]
        : [];
    return git.fetch(depth, refspecs);
}
function cannotFetch(what, stderr) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN(`This clone lacks ${what}, and fetching from origin failed (${stderr.split('\n')[0]}). ` +
        'Check out with `fetch-depth: 0`, or run `git fetch --unshallow`.');
}
/** Fetches one step further back from these commits. False when origin has no more. */
async function fetchOlder(git, tips) {
    const before = await knownCommits(git, tips);
    // A commit made in this clone is unknown to origin, so ask for the ends of its history, which came from there.
    const cutOff = await cutOffCommits(git);
    const ends = (await git.lines(['rev-list', '--max-parents=0', ...tips, '--'])).filter((sha) => cutOff.has(sha));
    if (ends.length === 0)
        return false;
    const { exitCode, stderr } = await fetch(git, ends, tips);
    if (exitCode !== 0)
        throw cannotFetch('older commits that the change needs', stderr);
    return (await knownCommits(git, tips)) > before;
}
/** Deepens a shallow clone until `git rev-list` of a selection, which starts at the tips, meets no missing parent. */
async function deepenFor(git, tips, selection) {
    for (let cutOff = await cutOffCommits(git); cutOff.size > 0; cutOff = await cutOffCommits(git)) {
        const selected = await git.lines(['rev-list', ...selection, '--']);
        if (!selected.some((sha) => cutOff.has(sha)) || !(await fetchOlder(git, tips)))
            return;
    }
}
/** Deepens until the clone knows where two histories part. */
function deepenBetween(git, one, other) {
    return deepenFor(git, [one, other], [`${one}...${other}`]);
}
/** The commit with this hash, fetched if need be. Null when origin no longer has it either. */
async function fetchCommit(git, sha) {
    const known = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(git, sha);
    if (known !== null || !FULL_HASH.test(sha))
        return known;
    const { exitCode, stderr } = await fetch(git, [sha]);
    if (exitCode !== 0 && !/not our ref|unadvertised object|couldn't find remote ref/.test(stderr)) {
        throw cannotFetch(`commit ${(0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .short */ .h)(sha)}`, stderr);
    }
    return (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(git, sha);
}
/** Updates the clone's copy of a branch of origin, and gives its tip. Null when origin has no such branch. */
async function fetchBranch(git, branch) {
    const { exitCode, stderr } = await fetch(git, [`+refs/heads/${branch}:${(0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .remoteRef */ .Oc)(branch)}`]);
    if (/couldn't find remote ref|invalid refspec/.test(stderr))
        return null;
    // A checkout that kept no credentials can still hold all that is needed.
    const tip = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(git, (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .remoteRef */ .Oc)(branch));
    if (exitCode !== 0 && tip === null)
        throw cannotFetch(`the branch ${branch}`, stderr);
    return tip;
}
/** Resolves a ref that a person gave. What a shallow clone lacks is fetched; a full clone stays off the network. */
async function obtainCommit(git, ref) {
    let sha = (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(git, ref)) ?? (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(git, (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .remoteRef */ .Oc)(ref)));
    if (sha === null && (await cutOffCommits(git)).size > 0) {
        if (FULL_HASH.test(ref)) {
            sha = await fetchCommit(git, ref);
        }
        else if (/^[\da-f]{4,}$|[~^]/.test(ref)) {
            // Origin cannot be asked for a short hash or for `HEAD~3`.
            while (sha === null && (await fetchOlder(git, ['--all'])))
                sha = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(git, ref);
        }
        else {
            sha = await fetchBranch(git, ref.replace(/^origin\//, ''));
        }
    }
    if (sha === null)
        throw (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownRef */ .mv)(ref);
    return sha;
}


/***/ }),

/***/ 7379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: () => (/* binding */ diffPatches),
/* harmony export */   W1: () => (/* binding */ commitPatches),
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   o8: () => (/* binding */ diffEntries),
/* harmony export */   vl: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var _rfd_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4202);
/* harmony import */ var _isolation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1406);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7824);



const MAX_DIFF_MEBIBYTES = 64;
const DIFF_LIMIT = {
    bytes: MAX_DIFF_MEBIBYTES * 2 ** 20,
    message: `The diff is larger than the limit of ${MAX_DIFF_MEBIBYTES} MiB, so it was not reviewed. Review it in parts, with a base and a head.`,
};
const DIFF_TREE = ['diff-tree', '-r', '--root', '--ignore-submodules=none'];
const ENTRIES = ['-z', '--raw', '--numstat'];
async function emptyTree(git) {
    return git.text(['hash-object', '-t', 'tree', '--stdin']);
}
/** Reads `ENTRIES` output: for each diff, a commit's hash if git was given several, its raw lines, then its counts. */
function parseEntries(output) {
    const fields = output.split('\0').slice(0, -1).values();
    const next = () => fields.next().value ?? '';
    let entries = [];
    let counted = 0;
    const diffs = new Map([['', entries]]);
    for (const field of fields) {
        const counts = /^(\d+|-)\t(\d+|-)\t/.exec(field);
        if (field.startsWith(':')) {
            const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = field.slice(1).split(' ');
            const names = status.startsWith('R') ? { oldPath: next(), path: next() } : { path: next() };
            const blobs = { oldBlob: (0,_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .blobOrNull */ .ck)(oldId), newBlob: (0,_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .blobOrNull */ .ck)(newId) };
            entries.push({ ...names, ...blobs, oldMode, newMode, added: 0, deleted: 0, binary: false });
        }
        else if (counts) {
            const entry = entries[counted++];
            entry.binary = counts[1] === '-';
            entry.added = Number(counts[1]) || 0;
            entry.deleted = Number(counts[2]) || 0;
            // The two names of a rename follow its counts.
            if (entry.oldPath !== undefined)
                for (const _name of ['old', 'new'])
                    next();
        }
        else {
            entries = [];
            counted = 0;
            diffs.set(field, entries);
        }
    }
    return diffs;
}
/** Such a rename would bring text into the code, or take it out, with no changed line to show for it. */
function crossesRecords({ path, oldPath }) {
    return oldPath !== undefined && (0,_rfd_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwnRecord */ .ad)(oldPath) !== (0,_rfd_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwnRecord */ .ad)(path);
}
/** Gives the entries without Ironworks' own records, and the arguments that make the same diffs again. */
async function readEntries(git, selection, input) {
    const read = async (args) => ({
        diffs: parseEntries(await git.text([...DIFF_TREE, ...ENTRIES, ...args], { input, limit: DIFF_LIMIT })),
        args,
    });
    let result = await read(['--find-renames', ...selection]);
    if ([...result.diffs.values()].flat().some(crossesRecords))
        result = await read(['--no-renames', ...selection]);
    for (const [commit, entries] of result.diffs) {
        result.diffs.set(commit, entries.filter(({ path }) => !(0,_rfd_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwnRecord */ .ad)(path)));
    }
    return result;
}
function withPatch(entry, patches) {
    const { oldMode, newMode, oldBlob, newBlob } = entry;
    // Git shows a change of type, such as a file that became a link, as a removal and an addition.
    const changedType = oldBlob !== null && newBlob !== null && oldMode.slice(0, 2) !== newMode.slice(0, 2);
    const keys = changedType
        ? [(0,_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .patchKey */ .kP)(oldBlob, null), (0,_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .patchKey */ .kP)(null, newBlob)]
        : [(0,_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .patchKey */ .kP)(oldBlob, newBlob)];
    const parts = keys.flatMap((key) => patches.get(key) ?? []);
    return { ...entry, patch: entry.binary && !changedType ? '' : parts.join('\n') };
}
async function readPatches(git, args, context, input) {
    const format = ['--patch', '--full-index', '--no-commit-id', `--unified=${context}`];
    return (0,_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .splitPatches */ .b6)(await git.bytes([...DIFF_TREE, ...format, ...args], { input, limit: DIFF_LIMIT }));
}
function entriesBetween(git, from, to) {
    return git.remember(`entries ${from} ${to}`, () => (0,_isolation_js__WEBPACK_IMPORTED_MODULE_2__/* .isolated */ .M)(git, (plain) => readEntries(plain, [from, to])));
}
/** The files that differ between two trees or commits, given by hash. */
async function diffEntries(git, from, to) {
    return (await entriesBetween(git, from, to)).diffs.get('') ?? [];
}
/** The same with their patches. `check` may refuse the entries before the patches are read. */
async function diffPatches(git, from, to, context, check) {
    const { diffs, args } = await entriesBetween(git, from, to);
    const entries = diffs.get('') ?? [];
    check?.(entries);
    const patches = await (0,_isolation_js__WEBPACK_IMPORTED_MODULE_2__/* .isolated */ .M)(git, (plain) => readPatches(plain, args, context));
    return entries.map((entry) => withPatch(entry, patches));
}
/** The diff of each commit from its only parent, in a fixed number of processes. */
function commitPatches(git, commits, context) {
    return (0,_isolation_js__WEBPACK_IMPORTED_MODULE_2__/* .isolated */ .M)(git, async (plain) => {
        const input = commits.map((sha) => `${sha}\n`).join('');
        const { diffs, args } = await readEntries(plain, ['--stdin'], input);
        const patches = await readPatches(plain, args, context, input);
        return commits.map((sha) => (diffs.get(sha) ?? []).map((entry) => withPatch(entry, patches)));
    });
}
/** Every path that differs, Ironworks' own records included. */
async function changedPaths(git, from, to) {
    return (await git.text([...DIFF_TREE, '-z', '--name-only', from, to, '--'])).split('\0').slice(0, -1);
}


/***/ }),

/***/ 1406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ isolated)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _route_languages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6316);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2543);





const ATTRIBUTES = [
    // Exported files are the committed bytes, whatever `.gitattributes` among them asks for.
    '* -text -ident -filter -working-tree-encoding',
    // One NUL byte in a comment would otherwise make git call a whole program binary.
    ...[..._route_languages_js__WEBPACK_IMPORTED_MODULE_3__/* .CODE_EXTENSIONS */ .T0, 'sql', 'html', 'json', 'yml', 'yaml'].map((extension) => `*.${extension} diff`),
].join('\n');
/** A partial clone fetches objects on demand, and for that alone git needs to know how to reach the remote. */
async function fetchSettings(git, objects) {
    const isPartial = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(objects, 'pack')).some((name) => name.endsWith('.promisor'));
    return isPartial
        ? git.settings('^(remote\\..*\\.(url|promisor|partialclonefilter)$|(http|url|credential)\\.)')
        : [];
}
/**
 * Runs git on the checkout's objects through an empty repository. No config, attribute or ref of the checkout or
 * the user exists there, so none can run a program, hide a file or make two machines see different diffs.
 * Commits and trees must be named by hash.
 */
async function isolated(git, work) {
    const { objects, shallow, objectFormat } = await git.layout();
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ironworks-git-'));
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'refs'));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'info'));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'HEAD'), 'ref: refs/heads/none\n');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'info/attributes'), ATTRIBUTES);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'config'), `[core]\nrepositoryFormatVersion = 1\nsymlinks = false\nattributesFile = /dev/null\n[extensions]\nobjectFormat = ${objectFormat}\n`);
        return await work(new _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU(folder, {
            GIT_DIR: folder,
            GIT_OBJECT_DIRECTORY: objects,
            GIT_SHALLOW_FILE: shallow,
            GIT_CONFIG_GLOBAL: '/dev/null',
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_CONFIG_PARAMETERS: '',
            GIT_ATTR_NOSYSTEM: '1',
            ...(0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsEnvironment */ .NU)(await fetchSettings(git, objects)),
        }));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 7824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ parseHunks),
/* harmony export */   b6: () => (/* binding */ splitPatches),
/* harmony export */   ck: () => (/* binding */ blobOrNull),
/* harmony export */   kP: () => (/* binding */ patchKey)
/* harmony export */ });
function patchKey(oldBlob, newBlob) {
    return `${oldBlob ?? ''}..${newBlob ?? ''}`;
}
/** Git writes zeros for the side on which a file does not exist. */
function blobOrNull(id) {
    return /^0*$/.test(id) ? null : id;
}
function splitPatches(output) {
    const patches = new Map();
    // Every line of content has a prefix, so none can pass for a header.
    for (const section of output.toString('latin1').split('\ndiff --git ')) {
        const start = section.indexOf('\n@@ ');
        if (start < 0)
            continue;
        const [, oldId = '', newId = ''] = /\nindex (\w+)\.\.(\w+)/.exec(section.slice(0, start)) ?? [];
        patches.set(patchKey(blobOrNull(oldId), blobOrNull(newId)), section.slice(start + 1));
    }
    return patches;
}
function parseHunks(patch) {
    const hunks = [];
    for (const line of Buffer.from(patch, 'latin1').toString().split('\n')) {
        if (line.startsWith('@@')) {
            const [, oldStart, oldLines = 1, newStart, newLines = 1] = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?/.exec(line) ?? [];
            hunks.push({
                oldStart: Number(oldStart),
                oldLines: Number(oldLines),
                newStart: Number(newStart),
                newLines: Number(newLines),
                lines: [],
            });
        }
        else if (/^[ +-]/.test(line)) {
            hunks.at(-1)?.lines.push(line.endsWith('\r') ? line.slice(0, -1) : line);
        }
    }
    return hunks;
}


/***/ }),

/***/ 9266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scopeOf)
/* harmony export */ });
/* harmony import */ var _ancestry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2681);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7379);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1580);



/** The newest commit of the default branch that a merge in the range brought in, if there is one. */
async function mergedDefault(git, base, head, defaultRef) {
    if (!(await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .hasMerge */ .zx)(git, { base, head })))
        return null;
    const ref = typeof defaultRef === 'function' ? await defaultRef() : defaultRef;
    const defaultTip = ref === null ? null : await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(git, ref);
    const fork = defaultTip === null ? null : await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .forkPoint */ .tw)(git, head, defaultTip);
    if (fork === null || fork === head)
        return null;
    const shared = await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBase */ .wu)(git, base, fork);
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
async function scopeOf(git, { base, head }, defaultRef) {
    if (base === null)
        return { start: await (0,_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyTree */ ["in"])(git), commits: [head] };
    const merged = defaultRef === null ? null : await mergedDefault(git, base, head, defaultRef);
    if (merged === null)
        return { start: base, commits: [head, `^${base}`] };
    return { start: await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .automaticMerge */ .SA)(git, base, merged), commits: [head, `^${base}`, `^${merged}`] };
}


/***/ }),

/***/ 9383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lq: () => (/* binding */ isConfig),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   UK: () => (/* binding */ isGenerated),
/* harmony export */   fJ: () => (/* binding */ isFrontend),
/* harmony export */   gD: () => (/* binding */ isTranslation),
/* harmony export */   xA: () => (/* binding */ isDocumentation),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6316);
/* harmony import */ var _path_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6075);


const DOCS_FOLDER = /^(docs?|documentation|man|manual|guides?|wiki|adrs?|rfcs?|rfds?|licenses|changelog\.d)$|[-_]docs$|^docs[-_]/;
/** Prose in these is shipped, served or fed to a program. */
const SOURCE_FOLDERS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  src source sources lib app pkg internal cmd include
  templates views static public wwwroot assets resources prompts skills
`);
const DOCUMENT_NAME = /^(readme|changelog|changes|history|news|release[-_]?notes|notes|todo|faq|install|upgrading|contributing|contributors|authors|maintainers|credits|thanks|code[-_]of[-_]conduct|security|(un)?licen[cs]e|copying|copyright|notice|patents)([-_.].*)?$/;
const REQUIREMENTS_NAME = /^(cmakelists|robots)\.txt$|(requirements|constraints).*\.(txt|in)$/;
const AGENT_INSTRUCTIONS = /(^|\/)((agents|claude|gemini|skill|copilot-instructions)(\.\w+)?\.md$|\.(claude|codex|cursor|agents)\/|\.github\/(instructions|prompts|agents|workflows)\/)/i;
function inDocsFolder({ folders }) {
    return folders.some((folder) => DOCS_FOLDER.test(folder));
}
/** Text written for people, wherever it lies. */
function isProse(parts) {
    const { name, stem, extension } = parts;
    if (_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .PROSE_EXTENSIONS */ .Pw.has(extension))
        return true;
    if (REQUIREMENTS_NAME.test(name))
        return false;
    if (extension === 'txt')
        return DOCUMENT_NAME.test(name) || inDocsFolder(parts);
    if (/^([1-9]|tex|puml|mmd)$/.test(extension))
        return inDocsFolder(parts);
    // `INSTALL`, `ChangeLog` and `COPYING.LESSER` are documents, while `install` is a script.
    const hasNoType = extension === '' || /^(mit|apache|bsd|l?gpl|lesser)$/.test(extension);
    return hasNoType && /^[A-Z]|^(readme|licen[cs]e)$/.test(stem) && DOCUMENT_NAME.test(name);
}
/** Documentation outside source paths: changing it changes nothing that runs. */
function isDocumentation(parts) {
    const illustration = _languages_js__WEBPACK_IMPORTED_MODULE_0__/* .MEDIA_EXTENSIONS */ .aF.has(parts.extension) && (inDocsFolder(parts) || parts.folders[0] === '.github');
    if (!(illustration || isProse(parts)) || AGENT_INSTRUCTIONS.test(parts.path))
        return false;
    // The outer folder decides: `docs/source` is documentation, and `src/docs` is not.
    const outer = parts.folders.find((folder) => DOCS_FOLDER.test(folder) || SOURCE_FOLDERS.has(folder));
    return outer === undefined || DOCS_FOLDER.test(outer);
}
/** Translated strings. Their files are named for the screens that show them, such as `lang/de/auth.php`. */
function isTranslation({ folders, extension }) {
    return (/^(json|ya?ml|php|properties|pot?|ftl|xlf|xliff|arb|resx)$/.test(extension) &&
        folders.some((folder) => /^(lang|locales?|i18n|l10n|translations)$/.test(folder)));
}
const TEST_FOLDERS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  testdata testing testsuite testutil testutils testhelpers testfixtures testcases e2e cypress playwright
  __mocks__ __snapshots__ __fixtures__ fuzz fuzzers fuzzing
`);
const NOT_A_TEST = /^(la|grea|con|pro|at|de|fas|shor|smar|ho?t|py|vi|speed|back|ab)tests?$/;
const TEST_EXTENSIONS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('t feature bats snap robot');
function isTestFolder(folder) {
    if (TEST_FOLDERS.has(folder.toLowerCase()))
        return true;
    const words = (0,_path_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)(folder);
    const last = words.at(-1) ?? '';
    if (/^(a ?b|speed) test/.test(words.join(' ')))
        return false;
    // Go joins words without a mark, as in `httptest`.
    return /^(tests?|e ?2 ?e)\b/.test(words.join(' ')) || (/tests?$/.test(last) && !NOT_A_TEST.test(last));
}
function hasTestName({ name, stem, extension, folders }) {
    if (TEST_EXTENSIONS.has(extension) || name.endsWith('.tftest.hcl'))
        return true;
    if (!_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .CODE_EXTENSIONS */ .T0.has(extension))
        return false;
    // Deeper in a Python package, `test.py` is a library's support for its users' tests.
    if (stem === 'test')
        return extension !== 'py' || folders.length === 0;
    return (/^(tests|conftest|setupTests|tst_.*)$|^test[-_](util|helper|setup)|[-_.](unit)?tests?$|\.(test-d|spec|e2e|e2e-spec|cy)$|_SUITE$/.test(stem) ||
        (/^test[-_]/.test(stem) && /^(py|rb|c|cc|cpp|sh|lua|r)$/.test(extension)) ||
        (/[-_]spec$/.test(stem) && /^(rb|lua|cr|js|ts|exs|sh)$/.test(extension)) ||
        (/.(Tests?|TestCase)$|[a-z\d]IT$/.test(stem) &&
            /^(java|kt|scala|groovy|cs|fs|vb|php|swift|mm?|cpp|cc)$/.test(extension)) ||
        (/[a-z\d](Spec|Suite)$/.test(stem) && /^(scala|groovy|hs)$/.test(extension)));
}
function isTest(parts) {
    // Maven and Gradle ship all of `src/main`, whatever its packages and classes are called.
    const [outside = '', shipped] = parts.path.split(/(?:^|\/)src\/main(\/)/);
    const folders = shipped ? outside.split('/') : outside.split('/').slice(0, -1);
    if (!shipped && hasTestName(parts))
        return true;
    const first = folders.find((folder) => isTestFolder(folder) || DOCS_FOLDER.test(folder) || folder === '.github');
    if (first !== undefined)
        return isTestFolder(first);
    if (/^(fixtures|features\/(step_definitions|steps|support))\//.test(parts.path))
        return true;
    // A `spec` folder holds either tests or specifications.
    const isSpecFolder = folders.some((folder) => /^specs?$/i.test(folder));
    const isSpecification = isProse(parts) || /^(go|proto)$/.test(parts.extension) || /openapi|swagger/.test(parts.name);
    return isSpecFolder && (folders.includes('fixtures') || !isSpecification);
}
const FRONTEND_EXTENSIONS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  html htm xhtml css scss sass less styl jsx tsx vue svelte astro elm
  hbs handlebars ejs pug jade haml slim twig liquid njk jsp jspx tag cshtml razor aspx ascx heex leex gohtml templ phtml
  xaml axaml storyboard xib qml fxml
`);
const BROWSER_FOLDERS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  frontend front-end ui webui web-ui webapp www wwwroot static public assets javascript javascripts
  components composables pages views layouts screens widgets styles theme themes
`);
const NATIVE_VIEW = /(View|ViewController|Screen)\.swift$|(Activity|Fragment|Screen)\.(kt|java)$|\/res\/(layout|menu|drawable)[^/]*\/|(\/(screens|widgets|pages|views|ui)\/.*|_(screen|page|widget|view))\.dart$|\.xaml\.cs$/;
function isFrontend({ path, folders, name, stem, extension }) {
    if (FRONTEND_EXTENSIONS.has(extension) || /\.html?[.-]|\.blade\.php$/.test(name) || NATIVE_VIEW.test(path))
        return true;
    if (/^(erb|mustache|ftl|vm|tmpl|tpl|jinja2?)$/.test(extension)) {
        return (!/\.(te?xt|json|ya?ml|xml|conf)\./.test(name) &&
            folders.some((folder) => /^(views|layouts|web|webapp)$/.test(folder)));
    }
    const inBrowserFolder = folders.some((folder) => BROWSER_FOLDERS.has(folder)) ||
        /^((apps|packages)\/)?(client|web|resources\/[jt]s)\//.test(path);
    if (_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .MEDIA_EXTENSIONS */ .aF.has(extension))
        return inBrowserFolder;
    if (!_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_EXTENSIONS */ .VM.has(extension) || /\.config$/.test(stem) || /(^|\/)(pages|app)\/api\//.test(path))
        return false;
    return inBrowserFolder || /^use[A-Z]|\.(component|directive|stories)$/.test(stem);
}
const GENERATED_FOLDERS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  node_modules bower_components vendor vendored _vendor third_party third-party thirdparty pods
  dist generated __generated__ __pycache__ __snapshots__ .yarn .next
`);
const GENERATED_NAME = /\.(lock|lockb|lockfile|snap)$|^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|packages\.lock\.json|package\.resolved|\.terraform\.lock\.hcl|go(\.work)?\.sum|(gradlew|mvnw)(\.bat|\.cmd)?)$|[.-]min\.(js|css)$|\.(js|css|ts)\.map$|\.pb(\.gw)?\.(go|cc|h|swift|dart)$|_pb2(_grpc)?\.pyi?$|_pb\.(js|ts|rb|d\.ts)$|\.(g|freezed)\.dart$|\.(designer|g)\.cs$|[._](generated|gen)\.\w+$|^zz_generated/;
/** Made by a tool or copied from elsewhere: built output, lockfiles and vendored code. */
function isGenerated({ folders, name }) {
    // `pods` and `vendor` are also nouns of many a domain, and then lie inside the project's own source.
    const outer = folders.find((folder) => /^(src|app|pkg|internal)$/.test(folder) || GENERATED_FOLDERS.has(folder));
    return (GENERATED_NAME.test(name) ||
        GENERATED_FOLDERS.has(outer ?? '') ||
        folders.some((folder) => /^(_*generated_*|node_modules|_vendor|third[-_]?party)$/.test(folder)));
}
const CONFIG_NAME = /^(dockerfile|containerfile|(gnu)?makefile|justfile|gemfile|rakefile|podfile|procfile|pipfile|vagrantfile|jenkinsfile|caddyfile|codeowners)($|\.(?!go$|rs$|py$|[jt]s$))|^(go\.(mod|work)|setup\.py|noxfile\.py|mix\.exs|package\.swift|build\.zig|meson\.build|manifest\.in|(gulp|grunt)file\.js)$|\.(config|conf)\.[cm]?[jt]s$|\.gradle\.kts$/;
/** Settings, manifests and build descriptions, also those written in a programming language. */
function isConfig({ path, name, extension }) {
    return (_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_EXTENSIONS */ .oe.has(extension) ||
        name.startsWith('.') ||
        CONFIG_NAME.test(name) ||
        REQUIREMENTS_NAME.test(name) ||
        AGENT_INSTRUCTIONS.test(path) ||
        /(^|\/)(docs?\/(source\/)?conf\.py|requirements\/[^/]+\.txt|config\/[^/]+\.exs)$/.test(path));
}


/***/ }),

/***/ 6316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pw: () => (/* binding */ PROSE_EXTENSIONS),
/* harmony export */   T0: () => (/* binding */ CODE_EXTENSIONS),
/* harmony export */   VM: () => (/* binding */ SCRIPT_EXTENSIONS),
/* harmony export */   aF: () => (/* binding */ MEDIA_EXTENSIONS),
/* harmony export */   dD: () => (/* binding */ wordSet),
/* harmony export */   oe: () => (/* binding */ CONFIG_EXTENSIONS)
/* harmony export */ });
/** Lists of words read better than lists of quoted strings, and these modules hold many. */
function wordSet(words) {
    return new Set(words.trim().split(/\s+/));
}
const SCRIPT_EXTENSIONS = wordSet('js mjs cjs jsx ts mts cts tsx coffee');
/** Code in a programming language. */
const CODE_EXTENSIONS = wordSet(`
  ${[...SCRIPT_EXTENSIONS].join(' ')} vue svelte astro
  py pyi pyx rb rake php go rs zig nim cr java kt kts scala groovy clj cljs cljc cs fs vb swift m mm dart
  c h cc cpp cxx hh hpp hxx cu ino asm ex exs erl hrl gleam hs ml mli elm lua pl pm r jl f90 sol gd
  sh bash zsh fish ps1 psm1 bat cmd
`);
const CONFIG_EXTENSIONS = wordSet(`
  json jsonc json5 yaml yml toml ini cfg conf config properties env xml plist editorconfig
  gradle sbt cmake mk bazel bzl nix tf tfvars hcl dockerfile gemspec podspec cabal
  csproj fsproj vbproj vcxproj sln props targets pbxproj xcconfig
`);
const PROSE_EXTENSIONS = wordSet('md mdx markdown mdown rst adoc asciidoc textile org rdoc pod');
const MEDIA_EXTENSIONS = wordSet('png jpg jpeg gif webp avif ico svg pdf drawio mp4 webm mov woff woff2 ttf otf eot');


/***/ }),

/***/ 6075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ splitPath),
/* harmony export */   Z: () => (/* binding */ wordsOf)
/* harmony export */ });
function splitPath(path) {
    const fileName = path.slice(path.lastIndexOf('/') + 1);
    const dot = fileName.lastIndexOf('.');
    return {
        path,
        folders: path.toLowerCase().split('/').slice(0, -1),
        name: fileName.toLowerCase(),
        stem: dot > 0 ? fileName.slice(0, dot) : fileName,
        extension: dot < 0 ? '' : fileName.slice(dot + 1).toLowerCase(),
    };
}
/** The lower-case words of a name in camelCase, snake_case or kebab-case. A run of digits is a word. */
function wordsOf(name) {
    return (name.match(/[A-Z]{2,}s(?![a-z])|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).map((word) => word.toLowerCase());
}


/***/ })

};
