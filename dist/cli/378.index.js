export const id = 378;
export const ids = [378];
export const modules = {

/***/ 4882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   ao: () => (/* binding */ codeDigest),
/* harmony export */   br: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4612);
/* harmony import */ var _model_extensions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5557);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5499);
/* harmony import */ var _paths_conventions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9126);
/* harmony import */ var _paths_path_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3716);






/** 128 bits, since a record holds one for each commit. */
function digest(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 32);
}
/** The config has no say in what is documentation here, so every reader agrees. */
function isCode(path) {
    if ((0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwnRecord */ .ad)(path))
        return false;
    // The gate asks this of every file in a repository, and the extension settles most.
    const extension = path.slice(path.lastIndexOf('.') + 1);
    if (_model_extensions_js__WEBPACK_IMPORTED_MODULE_2__/* .CODE_EXTENSIONS */ .T0.has(extension) || _model_extensions_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_EXTENSIONS */ .oe.has(extension))
        return true;
    const parts = (0,_paths_path_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .splitPath */ .Uf)(path);
    return !(0,_paths_conventions_js__WEBPACK_IMPORTED_MODULE_4__/* .isDocumentation */ .xA)(parts) || (0,_paths_conventions_js__WEBPACK_IMPORTED_MODULE_4__/* .isTest */ .Nu)(parts);
}
/** Names all the code in a commit. */
async function codeDigest(git, commit) {
    const listing = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .treeListing */ .dF)(git, commit);
    const entries = listing.split('\0').filter((entry) => isCode(entry.slice(entry.indexOf('\t') + 1)));
    return digest(entries.join('\0'));
}


/***/ }),

/***/ 7379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: () => (/* binding */ diffPatches),
/* harmony export */   Ed: () => (/* binding */ CONTEXT_LINES),
/* harmony export */   W1: () => (/* binding */ commitPatches),
/* harmony export */   W7: () => (/* binding */ diffTexts),
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   o8: () => (/* binding */ diffEntries),
/* harmony export */   vl: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9912);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3399);
/* harmony import */ var _git_isolation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1750);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5499);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7824);







/** Around the hunks of a change. */
const CONTEXT_LINES = 3;
const MAX_DIFF_MEBIBYTES = 64;
const DIFF_LIMIT = {
    bytes: MAX_DIFF_MEBIBYTES * 2 ** 20,
    message: `The diff is larger than the limit of ${MAX_DIFF_MEBIBYTES} MiB, so it was not reviewed. Review it in parts, with a base and a head.`,
};
const DIFF_TREE = ['diff-tree', '-r', '--root', '--ignore-submodules=none'];
const ENTRIES = ['-z', '--raw', '--numstat'];
const WITHOUT_DELETED_FILES = '--irreversible-delete';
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
            const blobs = { oldBlob: (0,_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .blobOrNull */ .ck)(oldId), newBlob: (0,_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .blobOrNull */ .ck)(newId) };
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
    return oldPath !== undefined && (0,_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnRecord */ .ad)(oldPath) !== (0,_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnRecord */ .ad)(path);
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
        result.diffs.set(commit, entries.filter(({ path }) => !(0,_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnRecord */ .ad)(path)));
    }
    return result;
}
function withPatch(entry, patches) {
    const { oldMode, newMode, oldBlob, newBlob } = entry;
    // Git shows a change of type, such as a file that became a link, as a removal and an addition.
    const changedType = oldBlob !== null && newBlob !== null && oldMode.slice(0, 2) !== newMode.slice(0, 2);
    const keys = changedType
        ? [(0,_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .patchKey */ .kP)(oldBlob, null), (0,_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .patchKey */ .kP)(null, newBlob)]
        : [(0,_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .patchKey */ .kP)(oldBlob, newBlob)];
    const parts = keys.flatMap((key) => patches.get(key) ?? []);
    return { ...entry, patch: entry.binary && !changedType ? '' : parts.join('\n') };
}
async function readPatches(git, args, context, input) {
    const format = ['--patch', '--full-index', '--no-commit-id', `--unified=${context}`];
    try {
        return (0,_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .splitPatches */ .b6)(await git.bytes([...DIFF_TREE, ...format, ...args], { input, limit: DIFF_LIMIT }));
    }
    catch (error) {
        if (!(error instanceof _git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitError */ .oC) || args.includes(WITHOUT_DELETED_FILES))
            throw error;
        return readPatches(git, [WITHOUT_DELETED_FILES, ...args], context, input);
    }
}
function entriesBetween(git, from, to) {
    return git.remember(`entries ${from} ${to}`, () => (0,_git_isolation_js__WEBPACK_IMPORTED_MODULE_5__/* .isolated */ .M)(git, (plain) => readEntries(plain, [from, to])));
}
/** The files that differ between two trees or commits, given by hash. */
async function diffEntries(git, from, to) {
    return (await entriesBetween(git, from, to)).diffs.get('') ?? [];
}
/** The same with their patches. Deleted files get none where the diff would otherwise be past the limit. */
async function diffPatches(git, from, to, context, { withoutDeletedFiles = false } = {}) {
    const { diffs, args } = await entriesBetween(git, from, to);
    const flags = withoutDeletedFiles ? [WITHOUT_DELETED_FILES] : [];
    const patches = await (0,_git_isolation_js__WEBPACK_IMPORTED_MODULE_5__/* .isolated */ .M)(git, (plain) => readPatches(plain, [...flags, ...args], context));
    return (diffs.get('') ?? []).map((entry) => withPatch(entry, patches));
}
/** The hunks between the two texts of each pair, in one process. */
async function diffTexts(git, pairs) {
    if (pairs.length === 0)
        return [];
    const { exitCode, stdout, stderr } = await (0,_git_isolation_js__WEBPACK_IMPORTED_MODULE_5__/* .isolated */ .M)(git, (plain) => {
        const folders = ['before', 'after'];
        for (const [side, folder] of folders.entries()) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(plain.root, folder));
            for (const [index, pair] of pairs.entries())
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(plain.root, folder, `${index}`), pair[side] ?? '');
        }
        const flags = ['--no-index', '--no-renames', '--text', `--unified=${CONTEXT_LINES}`];
        return plain.attempt(['diff', ...flags, ...folders], { limit: DIFF_LIMIT });
    });
    if (exitCode > 1)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .IronworksError */ .ZN(`git diff failed: ${stderr}`);
    const patches = new Map((0,_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .sectionsOf */ .Ks)(stdout).map(({ header, hunks }) => [Number(/\d+$/.exec(header)?.[0]), hunks]));
    return pairs.map((_, index) => (0,_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .parseHunks */ .FS)(patches.get(index) ?? ''));
}
/** The diff of each commit from its only parent, in a fixed number of processes. */
function commitPatches(git, commits, context) {
    return (0,_git_isolation_js__WEBPACK_IMPORTED_MODULE_5__/* .isolated */ .M)(git, async (plain) => {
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

/***/ 7824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ parseHunks),
/* harmony export */   HX: () => (/* binding */ isBulk),
/* harmony export */   Ks: () => (/* binding */ sectionsOf),
/* harmony export */   b6: () => (/* binding */ splitPatches),
/* harmony export */   ck: () => (/* binding */ blobOrNull),
/* harmony export */   kP: () => (/* binding */ patchKey),
/* harmony export */   yn: () => (/* binding */ BULK_LENGTH)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4918);

function patchKey(oldBlob, newBlob) {
    return `${oldBlob ?? ''}..${newBlob ?? ''}`;
}
/** Git writes zeros for the side on which a file does not exist. */
function blobOrNull(id) {
    return /^0*$/.test(id) ? null : id;
}
/** Each file of a patch that has hunks, with one character for each byte. */
function sectionsOf(output) {
    // Every line of content has a prefix, so none can pass for a header.
    return output
        .toString('latin1')
        .split('\ndiff --git ')
        .flatMap((section) => {
        const start = section.indexOf('\n@@ ');
        return start < 0 ? [] : { header: section.slice(0, start), hunks: section.slice(start + 1) };
    });
}
function splitPatches(output) {
    return new Map(sectionsOf(output).map(({ header, hunks }) => {
        const [, oldId = '', newId = ''] = /\nindex (\w+)\.\.(\w+)/.exec(header) ?? [];
        return [patchKey(blobOrNull(oldId), blobOrNull(newId)), hunks];
    }));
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
/** A diff with more characters than this, about 16,000 tokens, is bulk. */
const BULK_LENGTH = 64_000;
/** Whether the diffs of these files are bulk together. */
function isBulk(files) {
    const lines = files.flatMap(({ hunks }) => hunks).flatMap((hunk) => hunk.lines);
    return (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(lines, (line) => line.length) > BULK_LENGTH;
}


/***/ }),

/***/ 5281:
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
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9912);
/* harmony import */ var _deepen_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4777);
/* harmony import */ var _isolation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1750);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4612);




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
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN(`git merge-base failed: ${stderr}`);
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
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN(`Could not replay a merge, which needs git 2.38 or later: ${stderr.split('\n')[0]}`);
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

/***/ 4777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LB: () => (/* binding */ obtainCommit),
/* harmony export */   RB: () => (/* binding */ deepenFor),
/* harmony export */   g3: () => (/* binding */ deepenBetween)
/* harmony export */ });
/* unused harmony exports fetchCommit, fetchBranch */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9912);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4603);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4612);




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
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN(`This clone lacks ${what}, and fetching from origin failed (${stderr.split('\n')[0]}). ` +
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
        throw cannotFetch(`commit ${(0,_model_change_js__WEBPACK_IMPORTED_MODULE_3__/* .short */ .h0)(sha)}`, stderr);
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

/***/ 1750:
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
/* harmony import */ var _model_extensions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5557);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3399);





const ATTRIBUTES = [
    // Exported files are the committed bytes, whatever `.gitattributes` among them asks for.
    '* -text -ident -filter -working-tree-encoding',
    // One NUL byte in a comment would otherwise make git call a whole program binary.
    ...[..._model_extensions_js__WEBPACK_IMPORTED_MODULE_3__/* .CODE_EXTENSIONS */ .T0, 'sql', 'html', 'json', 'yml', 'yaml'].map((extension) => `*.${extension} diff`),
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
        }, { objects, shallow, objectFormat, index: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'index') }));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 9745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ storedDecisionSchema),
/* harmony export */   _P: () => (/* binding */ timeOfNextDecision),
/* harmony export */   mm: () => (/* binding */ weightOf),
/* harmony export */   pE: () => (/* binding */ rejections),
/* harmony export */   tg: () => (/* binding */ latestDecisions),
/* harmony export */   yY: () => (/* binding */ openDecisions)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2314);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5590);
/* harmony import */ var _rfd_seal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2805);




/** What a person made of a finding. */
const decisionSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    finding: _model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .rankedFindingSchema */ .QP,
    decision: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['confirmed', 'rejected']),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    at: _model_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .timeSchema */ .R,
    /** Who, where that is known. */
    by: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The issue whose closing or reopening said so. */
    issue: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** They say that it is fixed, so it is checked again. */
    claimsFix: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** Who pushed it, as forge has seen. That row takes the place of the pushed one. */
    pushedBy: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** It comes from an author of the change, so it does not hold for a critical finding. */
    exceptCritical: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
/** `sealed` is the whole decision, encrypted, where the finding and the reason beside it are stand-ins. */
const storedDecisionSchema = decisionSchema.extend({ sealed: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() });
/** The latest on each finding. Without its key, a sealed one still holds for the finding's id. */
function openDecisions(stored, sealKey) {
    return latestDecisions(stored.map((decision) => opened(decision, sealKey)));
}
/** The RFDs already name a wrong key. */
function opened({ sealed, ...standIn }, sealKey) {
    if (sealed === undefined || sealKey === undefined)
        return standIn;
    try {
        return decisionSchema.safeParse((0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .unseal */ .Du)(sealed, sealKey)).data ?? standIn;
    }
    catch (error) {
        if (error instanceof _rfd_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .WrongKeyError */ .r3)
            return standIn;
        throw error;
    }
}
/** Of two copies of a word, forge's own counts. A merged file can claim to be that, so a limit counts before a name. */
function weightOf({ exceptCritical, pushedBy, }) {
    return exceptCritical ? 2 : Number(pushedBy !== undefined);
}
/** Keeps the last word on each finding. It goes by time, since a merge can leave rows in any order. */
function latestDecisions(decisions) {
    const inOrder = decisions.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at) || weightOf(a) - weightOf(b));
    const latest = new Map(inOrder.map((decision) => [decision.finding.id, decision]));
    return inOrder.filter((decision) => latest.get(decision.finding.id) === decision);
}
/** Now, unless a clock that ran ahead dated an earlier word on this problem later, which would go on counting. */
function timeOfNextDecision(earlier, ids) {
    const times = earlier.filter(({ finding }) => ids.includes(finding.id)).map(({ at }) => Date.parse(at) + 1);
    return new Date(Math.max(Date.now(), ...times)).toISOString();
}
/** The findings on which a person's last word is "rejected". */
function rejections(decisions) {
    return latestDecisions(decisions).filter(({ decision, exceptCritical, finding }) => decision === 'rejected' && !(exceptCritical && finding.severity === 'critical'));
}


/***/ })

};
