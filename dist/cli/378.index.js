export const id = 378;
export const ids = [378];
export const modules = {

/***/ 9992:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   qq: () => (/* binding */ pack)
/* harmony export */ });
function append(groups, key, value) {
    const group = groups.get(key);
    if (group)
        group.push(value);
    else
        groups.set(key, [value]);
}
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        append(groups, keyOf(item), item);
    return groups;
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


/***/ }),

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
    return lines.reduce((sum, line) => sum + line.length, 0) > BULK_LENGTH;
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
        throw cannotFetch(`commit ${(0,_model_change_js__WEBPACK_IMPORTED_MODULE_3__/* .short */ .h)(sha)}`, stderr);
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
/** Keeps the last word on each finding. It goes by time, since a merge can leave rows in any order. */
function latestDecisions(decisions) {
    const inOrder = decisions.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at) ||
        Number(a.pushedBy !== undefined) - Number(b.pushedBy !== undefined));
    const latest = new Map(inOrder.map((decision) => [decision.finding.id, decision]));
    return inOrder.filter((decision) => latest.get(decision.finding.id) === decision);
}
/** The findings on which a person's last word is "rejected". */
function rejections(decisions) {
    return latestDecisions(decisions).filter(({ decision, exceptCritical, finding }) => decision === 'rejected' && !(exceptCritical && finding.severity === 'critical'));
}


/***/ }),

/***/ 2615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OP: () => (/* binding */ FindingIndex),
  s6: () => (/* binding */ hasOwnWords),
  HK: () => (/* binding */ pairFindings)
});

// EXTERNAL MODULE: ./packages/core/src/base/group-by.ts
var group_by = __webpack_require__(9992);
// EXTERNAL MODULE: ./packages/core/src/match/places.ts
var places = __webpack_require__(8875);
;// CONCATENATED MODULE: ./packages/core/src/match/term-index.ts
/** Compares a text with many at once, by touching only the terms that they share. */
class TermIndex {
    postings = new Map();
    size = 0;
    constructor(texts, termsOf) {
        for (const text of texts)
            this.add(termsOf(text));
    }
    add(terms) {
        const length = lengthOf(terms);
        for (const [term, weight] of terms) {
            let posting = this.postings.get(term);
            if (posting === undefined) {
                posting = { texts: [], weights: [] };
                this.postings.set(term, posting);
            }
            posting.texts.push(this.size);
            posting.weights.push(weight / length);
        }
        this.size += 1;
    }
    /** The cosine with each text, from 0 to 1, in their order. */
    similarities(terms) {
        const cosines = new Float64Array(this.size);
        const length = lengthOf(terms);
        for (const [term, weight] of terms) {
            const posting = this.postings.get(term);
            posting?.texts.forEach((text, at) => {
                cosines[text] = (cosines[text] ?? 0) + ((posting.weights[at] ?? 0) * weight) / length;
            });
        }
        return cosines;
    }
}
function cosine(a, b) {
    let product = 0;
    for (const [term, weight] of a)
        product += weight * (b.get(term) ?? 0);
    return product && product / (lengthOf(a) * lengthOf(b));
}
function lengthOf(terms) {
    let squares = 0;
    for (const weight of terms.values())
        squares += weight * weight;
    return Math.sqrt(squares);
}

// EXTERNAL MODULE: ./packages/core/src/match/terms.ts
var terms = __webpack_require__(9264);
;// CONCATENATED MODULE: ./packages/core/src/match/candidates.ts



const LEAST_SIMILARITY = 0.15;
/** Keeps the pairs linear in number, even where all findings are alike. */
const MOST_PARTNERS = 8;
/** How steeply a term loses weight with the number of findings in one review that use it. */
const COMMONNESS_EXPONENT = 0.25;
/** The share of the background that is taken off, and the most: among look-alikes, twins must still be found. */
const BACKGROUND = { share: 0.8, most: 0.5 };
/** Short lists tell little, so the background starts from this many pairs of the usual similarity. */
const PRIOR = { pairs: 2, similarity: 0.1 };
/** Place decides only which of several good partners comes first. */
const PREFERENCE = { near: 0.1, otherFile: -1 };
/**
 * Compares two reviews of one change. All findings about a change share its vocabulary, so a pair is judged by how
 * far it stands out from the other pairs that its two findings could be in. The best come first.
 */
function candidatesOf(a, b) {
    const reader = new terms/* TermReader */.M();
    const [rowTerms = [], columnTerms = []] = discountCommon([a, b].map((list) => list.map((each) => reader.read(each))));
    const index = new TermIndex(columnTerms, (terms) => terms);
    const columns = b.map(sideOf);
    const pairs = a.map(sideOf).flatMap((row) => {
        const similarities = index.similarities(rowTerms[row.at] ?? new Map());
        const partners = [];
        for (const column of columns) {
            const similarity = similarities[column.at] ?? 0;
            const isRival = !inOtherFiles(row.finding, column.finding);
            if (isRival)
                for (const side of [row, column])
                    side.add(similarity);
            if (similarity < LEAST_SIMILARITY)
                continue;
            const preference = isRival
                ? Number((0,places/* areNear */.H_)(row.finding, column.finding)) * PREFERENCE.near
                : PREFERENCE.otherFile;
            partners.push({ row, column, similarity, isRival, preference });
        }
        return partners
            .sort((x, y) => y.similarity + y.preference - x.similarity - x.preference)
            .slice(0, MOST_PARTNERS);
    });
    return pairs
        .map(({ row, column, similarity, isRival, preference }) => {
        const own = isRival ? 2 : 0;
        const sum = row.sum + column.sum - own * similarity + PRIOR.pairs * PRIOR.similarity;
        const background = Math.min(sum / (row.count + column.count - own + PRIOR.pairs), BACKGROUND.most);
        return {
            a: row.at,
            b: column.at,
            similarity,
            contrast: similarity - BACKGROUND.share * background,
            preference,
        };
    })
        .sort((x, y) => y.contrast + y.preference - x.contrast - x.preference);
}
/** A finding, with its similarities to all that it could be paired with. */
class Side {
    finding;
    at;
    sum = 0;
    count = 0;
    constructor(finding, at) {
        this.finding = finding;
        this.at = at;
    }
    add(similarity) {
        this.sum += similarity;
        this.count += 1;
    }
}
function sideOf(finding, at) {
    return new Side(finding, at);
}
function inOtherFiles(a, b) {
    return a.path !== null && b.path !== null && a.path !== b.path;
}
function discountCommon(lists) {
    const counts = lists.map((list) => {
        const count = new Map();
        for (const terms of list)
            for (const term of terms.keys())
                count.set(term, (count.get(term) ?? 0) + 1);
        return count;
    });
    const discount = (term) => Math.max(...counts.map((count) => count.get(term) ?? 1)) ** -COMMONNESS_EXPONENT;
    return lists.map((list) => list.map((terms) => new Map([...terms].map(([term, weight]) => [term, weight * discount(term)]))));
}

;// CONCATENATED MODULE: ./packages/core/src/match/groups.ts



/** Two groups are one problem only if what joins them is nearly as strong as what holds each together. */
const JOINING_SHARE = 0.75;
/**
 * Keeps the links that may be followed transitively. They come best first, so every finding gets its best partner.
 * A later link puts two findings of one reviewer together, which is right only where that reviewer repeated itself.
 */
function consistentLinks(a, b, links) {
    const groupOfA = new Map();
    const groupOfB = new Map();
    const reader = new terms/* TermReader */.M();
    const allRepeat = (list, some, others) => some.every((one) => others.every((other) => mayRepeat(list[one], list[other], reader)));
    return links.filter((link) => {
        const first = groupOfA.get(link.a) ?? { a: [link.a], b: [], best: 0 };
        const second = groupOfB.get(link.b) ?? { a: [], b: [link.b], best: 0 };
        if (first === second)
            return true;
        if (link.similarity < JOINING_SHARE * Math.min(first.best, second.best))
            return false;
        if (!allRepeat(a, first.a, second.a) || !allRepeat(b, first.b, second.b))
            return false;
        const group = {
            a: first.a.concat(second.a),
            b: first.b.concat(second.b),
            best: Math.max(first.best, second.best, link.similarity),
        };
        for (const index of group.a)
            groupOfA.set(index, group);
        for (const index of group.b)
            groupOfB.set(index, group);
        return true;
    });
}
/** A reviewer that gives two places means two problems, and merging them would lose one. */
function mayRepeat(one, other, reader) {
    if (!one?.path || !other?.path)
        return true;
    if (one.path !== other.path || !(0,places/* areNear */.H_)(one, other))
        return false;
    return cosine(reader.read(one), reader.read(other)) >= places/* NEEDED_SIMILARITY */.ij['other-code'];
}

;// CONCATENATED MODULE: ./packages/core/src/match/matcher.ts






const NEEDED_CONTRAST = 0.245;
/** How far below and above its threshold a pair is in doubt. */
const DOUBT = { below: 0.12, above: 0.2 };
/** Pairs the findings of two reviews of one change. The benchmark varies `neededContrast` to cross-validate it. */
function pairFindings(a, b, neededContrast = NEEDED_CONTRAST) {
    const judged = candidatesOf(a, b).flatMap((candidate) => {
        const lead = candidate.contrast - neededContrast;
        const [first, second] = [a[candidate.a], b[candidate.b]];
        if (first === undefined || second === undefined || lead < -DOUBT.below)
            return [];
        return {
            candidate,
            lead,
            margin: Math.min(lead, candidate.similarity - neededInOneChange(first, second)),
        };
    });
    const same = consistentLinks(a, b, judged.filter(({ margin }) => margin >= 0).map(({ candidate }) => candidate));
    const linked = new Set(same);
    const partnered = { a: new Set(same.map((pair) => pair.a)), b: new Set(same.map((pair) => pair.b)) };
    const unsure = judged
        .filter(({ candidate, margin }) => linked.has(candidate)
        ? margin < DOUBT.above
        : !(partnered.a.has(candidate.a) && partnered.b.has(candidate.b)))
        .map(({ candidate }) => candidate);
    return { same: same.map(toPair), unsure: unsure.map(toPair) };
}
function neededInOneChange(a, b) {
    const place = (0,places/* closeness */.O_)(a, b);
    // Both are about the same change, so where there is no place to go by, the contrast decides alone.
    if (place === 'unknown')
        return 0;
    return places/* NEEDED_SIMILARITY */.ij[place === 'other-file' && (0,places/* citeEachOther */.Zp)(a, b) ? 'unknown' : place];
}
function toPair({ a, b, similarity }) {
    return { a, b, similarity };
}
/** To read a long history in full would take seconds, so past this size findings are picked by their opening words. */
const MOST_READ_IN_FULL = 500;
const OPENING = { characters: 80, leastSimilarity: 0.15 };
const LEAST_NEEDED = Math.min(...Object.values(places/* NEEDED_SIMILARITY */.ij));
/** A rule repeats its wording by design, and a sealed finding has none of its own. These are known by their ids alone. */
function hasOwnWords(finding) {
    return finding.rule === undefined && !finding.sealed;
}
/**
 * Looks a finding up among earlier ones. Terms are not weighted by how rare they are here: a problem that was
 * reported a hundred times must match no worse than one reported once.
 */
class FindingIndex {
    reader;
    items;
    byPath = new Map();
    openings;
    /** Indexes over the same findings can share a reader, which reads each only once. */
    constructor(items, reader = new terms/* TermReader */.M()) {
        this.reader = reader;
        this.items = items.filter(hasOwnWords);
        for (const item of this.items)
            (0,group_by/* append */.BC)(this.byPath, item.path, item);
    }
    /**
     * The items that are the same problem, best first, though it was reworded or has moved in its file.
     * With `acrossRepositories`, those that are the same mistake, wherever it was made.
     */
    matches(finding, options = {}) {
        return this.rate(finding, options).map(({ item }) => item);
    }
    /** The same, with how close each one is. */
    rate(finding, { acrossRepositories = false } = {}) {
        if (!hasOwnWords(finding) || this.items.length === 0)
            return [];
        const terms = this.reader.read(finding);
        const { path } = finding;
        const inFile = path === null ? [] : (this.byPath.get(path) ?? []);
        const elsewhere = acrossRepositories || path === null ? this.worthReading(terms) : (this.byPath.get(null) ?? []);
        const found = [];
        for (const item of new Set([...inFile, ...elsewhere])) {
            const similarity = cosine(terms, this.reader.read(item));
            if (similarity < LEAST_NEEDED)
                continue;
            if (similarity < places/* NEEDED_SIMILARITY */.ij[acrossRepositories ? 'unknown' : (0,places/* closeness */.O_)(finding, item)])
                continue;
            found.push({ item, similarity, distance: Math.abs((item.line ?? 0) - (finding.line ?? 0)) });
        }
        return found.sort((x, y) => y.similarity - x.similarity || x.distance - y.distance);
    }
    worthReading(terms) {
        if (this.items.length <= MOST_READ_IN_FULL)
            return this.items;
        this.openings ??= new TermIndex(this.items, (item) => this.reader.read(openingOf(item)));
        const similarities = this.openings.similarities(terms);
        return this.items.filter((_, at) => (similarities[at] ?? 0) > OPENING.leastSimilarity);
    }
}
function openingOf({ title, failure }) {
    return { title: '', failure: `${title} ${failure}`.slice(0, OPENING.characters) };
}


/***/ }),

/***/ 8875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H_: () => (/* binding */ areNear),
/* harmony export */   O_: () => (/* binding */ closeness),
/* harmony export */   T$: () => (/* binding */ lieApart),
/* harmony export */   Zp: () => (/* binding */ citeEachOther),
/* harmony export */   hd: () => (/* binding */ tellingCode),
/* harmony export */   ij: () => (/* binding */ NEEDED_SIMILARITY),
/* harmony export */   qN: () => (/* binding */ isAnotherPlace)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5590);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9264);


/**
 * How alike the words must be for two findings to be one problem. Nearness earns little, because different bugs in
 * the same lines use the same names. The same mistake in another function or file is a problem of its own.
 */
const NEEDED_SIMILARITY = {
    'same-code': 0.32,
    'same-file': 0.38,
    unknown: 0.45,
    'other-code': 0.55,
    'other-class': 0.55,
    'other-subject': Number.POSITIVE_INFINITY,
    'other-file': Number.POSITIVE_INFINITY,
};
const NEAR_LINES = 3;
/** Two accounts of one bug may quote different lines of a function. */
const FAR_LINES = 40;
/** A shorter quote, such as `return null;`, can stand anywhere in a file. */
const SHORTEST_TELLING_QUOTE = 16;
function closeness(a, b) {
    if (a.path === null || b.path === null)
        return 'unknown';
    if (a.path !== b.path)
        return 'other-file';
    const isNear = areNear(a, b);
    if (!isNear && nameOtherSubjects(a, b))
        return 'other-subject';
    if (haveOtherClasses(a, b))
        return 'other-class';
    if (quoteOtherCode(a, b))
        return isNear ? 'same-file' : 'other-code';
    return tellingCode(a) && tellingCode(b) ? 'same-code' : 'same-file';
}
/** Whether two findings, located in one version of a file, are about different parts of it. */
function lieApart(a, b) {
    return a.line !== null && b.line !== null && !areNear(a, b, FAR_LINES) && quoteOtherCode(a, b);
}
/** The quote without its whitespace, where it is long enough to tell a place. */
function tellingCode(finding) {
    const code = codeOf(finding);
    return code.length >= SHORTEST_TELLING_QUOTE ? code : null;
}
function quoteOtherCode(a, b) {
    const [one, other] = [codeOf(a), codeOf(b)];
    return !one.includes(other) && !other.includes(one);
}
function codeOf({ quote }) {
    return quote.replace(/\s+/g, '');
}
/** Whether the two could not be one problem, however alike their words. */
function isAnotherPlace(a, b) {
    return NEEDED_SIMILARITY[closeness(a, b)] > 1;
}
/** Whether the lines of two findings overlap or nearly so. */
function areNear(a, b, lines = NEAR_LINES) {
    if (a.line === null || b.line === null)
        return false;
    return Math.max(a.line - (b.endLine ?? b.line), b.line - (a.endLine ?? a.line)) <= lines;
}
/** One may blame the caller and the other what it calls. */
function citeEachOther(a, b) {
    const cites = ({ title, failure }, { path }) => path !== null && `${title} ${failure}`.includes(fileNameOf(path));
    return fileNameOf(a.path ?? '') !== fileNameOf(b.path ?? '') && (cites(a, b) || cites(b, a));
}
/** Reviewers often differ on a class where one of them falls back on the broadest. */
function haveOtherClasses(a, b) {
    const classes = [a.class, b.class];
    if (a.class === b.class || classes.every(_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecurityClass */ .lc))
        return false;
    return !classes.includes('correctness') && !classes.includes('other');
}
function fileNameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** Each title names code that the other finding never mentions: "… in getUser" and "… in deleteOrder". */
function nameOtherSubjects(a, b) {
    const namesOther = ({ title }, other) => {
        const subjects = (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .U)(title);
        if (subjects.length === 0)
            return false;
        const mentioned = new Set([other.title, other.failure, other.quote].flatMap(_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .U));
        return subjects.some((subject) => !mentioned.has(subject));
    };
    return namesOther(a, b) && namesOther(b, a);
}


/***/ }),

/***/ 9264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ TermReader),
/* harmony export */   U: () => (/* binding */ identifiersIn)
/* harmony export */ });
/* harmony import */ var stemmer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3946);

const STOP_WORDS = new Set(`a about after all already also an and any are as at be because been before being both but by can could did do
  does doesn doing don each either etc for from had has have here how if in instead into is isn it its just may might
  more most must no nor not now of on once only or other our out over own rather same should since so some still
  such than that the their them then there these they this those though through to too under until up us very via
  was we were what when where whether which while who why will with within without won would you your
  的 地 得 了 着 过 過 是 在 和 与 與 或 及 并 並 且 而 但 被 把 将 將 对 對 从 從 到 给 給 向 以 为 為 于 於 由 当 當 时 時
  中 中的 上 后 後 会 會 能 也 都 就 还 還 只 仅 僅 已 不 未 没 沒 无 無 有 这 這 那 该 該 此 其 它 个 個 一个 一個 这个 這個
  这里 這裡 没有 沒有 不会 不會 不是 可以 可能 如果 因此 因为 因為 由于 由於 所以 但是 以及 或者 并且 並且 应该 應該 已经 已經
  存在 进行 進行 場合 可能性 必要
  การ ความ ที่ ซึ่ง ของ ใน และ หรือ แต่ เป็น คือ มี ไม่ ไม่มี ไม่ได้ ได้ ให้ จะ ถูก กับ จาก โดย เมื่อ หาก ถ้า ว่า นี้ นั้น ก็ จึง
  อาจ ควร ต้อง แล้ว ยัง ไป มา อยู่ ด้วย เพื่อ เพราะ เนื่องจาก สามารถ อย่าง ทำ ทำให้ เกิด ข้อ ผู้ คำ ตัว`.split(/\s+/));
/** Words that any review comment may use, whatever it is about. */
const REVIEW_STEMS = new Set(`add allow avoid behavior better bug call case cause change check code consider correct correctly current ensure
  error expected fail failure file finding fix function handle improve incorrect incorrectly issue lead likely line
  logic make method missing need new possible potential prevent problem proper properly result return risk set
  suggest unexpected use value variable wrong
  导致 導致 造成 问题 問題 错误 錯誤 失败 失敗 代码 代碼 函数 函數 方法 变量 變數 文件 调用 返回 结果 結果 使用 处理 處理
  检查 檢查 缺少 建议 建議 风险 風險 発生 原因 関数 変数 処理 確認 修正 エラー コード ファイル メソッド チェック
  ปัญหา ผิด ผิดพลาด โค้ด ฟังก์ชัน ตัวแปร ไฟล์ ค่า ใช้ เรียก ตรวจ สอบ ตรวจสอบ ผลลัพธ์`
    .split(/\s+/)
    .map(stemmer__WEBPACK_IMPORTED_MODULE_0__/* .stemmer */ .I));
const WEIGHT = { reviewWord: 0.5, identifierPart: 0.4, acronym: 1.5, title: 1.3, repeat: 0.7 };
/** A finding states its point first: the word at this position counts half. */
const HALF_WEIGHT_POSITION = 40;
const MOST_CHARACTERS = 4000;
const LONGEST_WORD = 80;
const WORD = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/gu;
/** A run of the scripts that are written without spaces. A name of code may stand right beside it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;
const SEGMENTER = new Intl.Segmenter('en', { granularity: 'word' });
const PART_BOUNDARY = /_+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/;
/** Two findings about the same lines paste the same code, whether or not they agree. */
const CODE_BLOCK = /```[\s\S]*?(?:```|$)/g;
/** Turns findings into terms. It remembers each finding and word that it has taken apart, which is most of the work on a history. */
class TermReader {
    known = new Map();
    done = new WeakMap();
    read(finding) {
        const terms = this.done.get(finding) ?? this.weigh(finding);
        this.done.set(finding, terms);
        return terms;
    }
    weigh({ title, failure }) {
        const terms = new Map();
        const titleWords = wordsOf(title);
        const bodyWords = wordsOf(failure);
        // A title that is only the start of the text says nothing twice.
        const isExcerpt = titleWords.length > 1 && titleWords.slice(0, -1).every((word, at) => word === bodyWords[at]);
        const words = isExcerpt ? bodyWords : titleWords.concat(bodyWords);
        words.forEach((word, position) => {
            const emphasis = !isExcerpt && position < titleWords.length ? WEIGHT.title : 1;
            const scale = emphasis / (1 + position / HALF_WEIGHT_POSITION);
            for (const [term, wordWeight] of this.termsOf(word)) {
                const weight = wordWeight * scale;
                const before = terms.get(term);
                terms.set(term, before ? Math.max(before, weight) + (WEIGHT.repeat * weight) / (1 + before) : weight);
            }
        });
        return terms;
    }
    termsOf(word) {
        let terms = this.known.get(word);
        if (terms === undefined) {
            terms = termsOfWord(word);
            this.known.set(word, terms);
        }
        return terms;
    }
}
/** The names in a text that can only be code, such as `getUser` or `get_user`, in one spelling. */
function identifiersIn(text) {
    return wordsOf(text).flatMap((word) => {
        const parts = partsOf(word);
        return parts.length > 1 && /^[a-z_]|[a-z][A-Z]|_/.test(word) ? parts.join('') : [];
    });
}
function wordsOf(text) {
    return (text.slice(0, MOST_CHARACTERS).replace(CODE_BLOCK, ' ').replace(UNSPACED, withSpaces).match(WORD) ?? []);
}
function withSpaces(run) {
    return ` ${Array.from(SEGMENTER.segment(run), ({ segment }) => segment).join(' ')} `;
}
function partsOf(word) {
    return word
        .slice(0, LONGEST_WORD)
        .split(PART_BOUNDARY)
        .filter(Boolean)
        .map((part) => part.toLowerCase());
}
/** An identifier counts whole, and by its parts too, so that `getUser` meets "gets the user". */
function termsOfWord(word) {
    const parts = partsOf(word);
    const isIdentifier = parts.length > 1;
    const weight = isIdentifier ? WEIGHT.identifierPart : /^[A-Z]{3,}$/.test(word) ? WEIGHT.acronym : 1;
    const stems = parts.flatMap((part) => stemsOf(part, weight));
    return isIdentifier ? [[`#${parts.join('')}`, 1], ...stems] : stems;
}
/** One stem, or none for a word that says nothing. */
function stemsOf(word, weight) {
    // Japanese writes its particles and endings in hiragana.
    if (STOP_WORDS.has(word) || /^(?:[a-z]|\p{sc=Hiragana}+)$/u.test(word))
        return [];
    const stem = (0,stemmer__WEBPACK_IMPORTED_MODULE_0__/* .stemmer */ .I)(word);
    return [[stem, REVIEW_STEMS.has(stem) ? weight * WEIGHT.reviewWord : weight]];
}


/***/ }),

/***/ 634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KW: () => (/* binding */ synthesesOf),
/* harmony export */   M$: () => (/* binding */ RECHECK_DECISIONS),
/* harmony export */   Nv: () => (/* binding */ reviewsOf),
/* harmony export */   RM: () => (/* binding */ isSynthesis),
/* harmony export */   TS: () => (/* binding */ changesCode),
/* harmony export */   VF: () => (/* binding */ NOT_READ),
/* harmony export */   c4: () => (/* binding */ allFindings),
/* harmony export */   ez: () => (/* binding */ haveOneModel),
/* harmony export */   fi: () => (/* binding */ recordSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2314);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5590);
/* harmony import */ var _mode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5204);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3560);





/*
 * What an RFD's data block holds. Users store these, so any change but a new optional field needs a new format
 * version and a migration.
 */
const strings = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const statusSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['complete', 'incomplete', 'failed', 'skipped']);
/** A saved run of the project's tests: the commit that it ran on, and the end of its output. */
const testEvidenceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), excerpt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const baseSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** `range.head` is the `verdict_sha`. */
    range: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ base: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .hashSchema */ .a.nullable(), head: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .hashSchema */ .a, reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    /** The head's commit time, in UTC. It dates the file. */
    date: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R,
    /** When the record was written. */
    recordedAt: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R,
    /** The head commit's subject line. */
    subject: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_mode_js__WEBPACK_IMPORTED_MODULE_2__/* .MODES */ .F),
    routeReasons: strings,
    status: statusSchema,
    verdict: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['APPROVE', 'NEEDS REVISION', 'REJECT']).nullable(),
    summary: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Why the status is not `complete`, and anything else that qualifies the result. */
    notes: strings,
    usage: _usage_js__WEBPACK_IMPORTED_MODULE_3__/* .usageSchema */ .ht,
    testEvidence: testEvidenceSchema.optional(),
});
const fileCoverageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    included: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['full', 'hunks', 'omitted']),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** It needed a review and no model finished one. A lockfile or a binary is omitted but not unseen. */
    unseen: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    /** Of its bulk, only a sample was shown. */
    sampled: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
/** The reason where the change itself could not be read. */
const NOT_READ = 'not read';
const omittedFileSchema = fileCoverageSchema.pick({ path: true, reason: true });
const testGapSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Inclusive line spans in the head. */
    changedLines: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()])),
    tests: strings,
    coverage: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['tested', 'untested', 'not-needed']),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
});
const RECHECK_DECISIONS = ['fixed', 'partly-fixed', 'not-fixed'];
/** An agent's word on the finding with this id. */
const recheckRulingSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    decision: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(RECHECK_DECISIONS),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    evidence: _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .evidenceSchema */ .jU.nullable(),
});
const reviewSchema = baseSchema.extend({
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('review'),
    reviewer: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_mode_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWERS */ .T),
    /** Set where the reviewer ran on the other reviewer's vendor. */
    movedTo: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['claude', 'codex']).optional(),
    /** It failed for lack of credit or in an outage, so another reviewer may take over. */
    outOfService: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** How many commits the range holds. It tells a narrower review of the same head from a wider one. */
    commits: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .findingSchema */ .$f),
    /** From the rules that need no model. */
    checks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .findingSchema */ .$f),
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(fileCoverageSchema),
    testGaps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(testGapSchema),
    /** In an incomplete review, the keys of the work that did finish, which a rerun leaves out. */
    finishedWork: strings.optional(),
    /** What its agent said, in a call of its own, of earlier findings whose code the change touched. */
    rulings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(recheckRulingSchema).optional(),
});
const reviewOutcomeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    reviewer: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_mode_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWERS */ .T),
    status: statusSchema,
    /** Why it is not `complete`, else empty. */
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The review's file name, where there is one. */
    rfd: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    usage: _usage_js__WEBPACK_IMPORTED_MODULE_3__/* .usageSchema */ .ht,
});
/** Digests of content, which outlive a commit, a rebase or a squash. */
const coverageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** All code at the head, without documentation and Ironworks' records. */
    code: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The same at the base. */
    baseCode: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    /** The patch of each commit in the range that changes code. */
    patches: strings,
    /** On a side branch, the same for every commit of the branch. */
    branchPatches: strings,
    /** On a side branch, the patch of the whole branch, as a squash would hold it. */
    branchPatch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
});
const recheckSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    finding: _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .rankedFindingSchema */ .QP,
    result: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([...RECHECK_DECISIONS, 'unchecked']),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    evidence: _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .evidenceSchema */ .jU.nullable(),
});
const patternSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['cross-repository', 'recurring', 'systemic']),
    /** Such as "auth findings in 3 repositories". */
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    class: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .FINDING_CLASSES */ .L1),
    sightings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        /** Null for this one. */
        repository: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
        rfd: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
            .regex(/^https?:\/\//)
            .nullable(),
        title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    })),
});
const synthesisSchema = baseSchema.extend({
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('synthesis'),
    reviews: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(reviewOutcomeSchema),
    /** The branch that a side branch was judged against. */
    base: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The login of whoever pushed the change, or opened its pull request. */
    pushedBy: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** A digest of the input reviews. The synthesis is written again when it changes. */
    inputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** How many of forge's own calls to an agent failed. The next run makes them again. */
    failedCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** The scores from which a finding was actionable, and opened an issue. */
    thresholds: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ actionable: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), create_issue: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }),
    /** This change's findings, by rank. */
    findings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .rankedFindingSchema */ .QP),
    /** Open problems from earlier pushes: all in a checkpoint, and else only a few, or those that are news. */
    standing: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .rankedFindingSchema */ .QP),
    checkpoint: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** How many of the branch's earlier blockers and issues `standing` leaves out. */
    unlisted: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ blockers: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), others: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).optional(),
    /** Earlier findings whose code this change touched. */
    rechecks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(recheckSchema),
    patterns: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(patternSchema),
    /** Files that needed a review, and that no model saw. */
    unseen: strings,
    /** Files whose lines were left out by design, in whole or but for a sample. */
    omitted: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(omittedFileSchema).optional(),
    coverage: coverageSchema,
    /** The heads of earlier reviews that stand in for a new one. */
    reused: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .hashSchema */ .a),
    /** A sealed problem was open in this code, so a public repository shows none of the models' prose. */
    confidential: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt('kind', [reviewSchema, synthesisSchema]);
function changesCode({ coverage }) {
    return coverage.baseCode !== coverage.code;
}
/** The reviews that Ironworks wrote. */
function reviewsOf(rfds) {
    return rfds.flatMap(({ record, freeForm }) => (record.kind === 'review' && !freeForm ? [record] : []));
}
/** Ironworks wrote it. A free-form synthesis has no ids and no coverage, so it tracks and covers nothing. */
function isSynthesis(rfd) {
    return rfd.record.kind === 'synthesis' && !rfd.freeForm;
}
function synthesesOf(rfds) {
    return rfds.filter(isSynthesis).map(({ record }) => record);
}
function allFindings(record) {
    if (record.kind === 'review')
        return [...record.findings, ...record.checks];
    return [...record.findings, ...record.standing, ...record.rechecks.map(({ finding }) => finding)];
}
/** Whether the same model replied to both reviewers, so that their agreement is one opinion given twice. */
function haveOneModel([one, other]) {
    return one !== undefined && other !== undefined && (0,_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .sharesModel */ .eT)(one.usage, other.usage);
}


/***/ }),

/***/ 2805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ unseal),
/* harmony export */   Fe: () => (/* binding */ publicFinding),
/* harmony export */   PV: () => (/* binding */ publicView),
/* harmony export */   ej: () => (/* binding */ markConfidential),
/* harmony export */   od: () => (/* binding */ seal),
/* harmony export */   r3: () => (/* binding */ WrongKeyError),
/* harmony export */   tV: () => (/* binding */ isSensitive)
/* harmony export */ });
/* unused harmony export publicRecheck */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9912);
/* harmony import */ var _match_matcher_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2615);
/* harmony import */ var _match_places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8875);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5590);
/* harmony import */ var _model_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(634);






const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const SEALED = 'Sealed.';
const REVIEW_SEALED = "The reviewer's words are sealed, because this repository is public. The synthesis shows what is safe to publish.";
class WrongKeyError extends _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN {
}
/** Whether a public repository seals it: for what it is, or because forge found that it could tell of one that is. */
function isSensitive(finding) {
    return finding.confidential === true || finding.sealed === true || isSecurityBlocker(finding);
}
function isSecurityBlocker(finding) {
    return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlocking */ .Us)(finding.severity) && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecurityClass */ .lc)(finding.class);
}
/**
 * Marks all in a new synthesis that could tell of a sealed problem. `elsewhere` holds the open problems in this code
 * that the record does not list. The marks are stored, since later readers no longer know what was open.
 */
function markConfidential(record, elsewhere = []) {
    // A reviewer that has yet to finish may rate a mild security finding higher.
    const unsettled = record.status === 'complete' ? [] : record.findings.filter((finding) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecurityClass */ .lc)(finding.class));
    const problems = [...(0,_model_record_js__WEBPACK_IMPORTED_MODULE_3__/* .allFindings */ .c4)(record), ...elsewhere]
        .filter((finding) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlocking */ .Us)(finding.severity) && isSensitive(finding))
        .concat(unsettled);
    if (problems.length === 0)
        return record;
    const alike = new _match_matcher_js__WEBPACK_IMPORTED_MODULE_4__/* .FindingIndex */ .OP(problems);
    // Anybody can run a rule, and to seal its finding here would only point at the place.
    const mayTell = (finding) => finding.rule === undefined &&
        ((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecurityClass */ .lc)(finding.class) ||
            problems.some((problem) => mayConcernSameCode(finding, problem)) ||
            alike.matches(finding, { acrossRepositories: true }).length > 0);
    const findings = record.findings.map((finding) => ({
        ...finding,
        ...(mayTell(finding) && { confidential: true }),
        ...(finding.verification && { verification: { ...finding.verification, confidential: true } }),
    }));
    return { ...record, findings, confidential: true };
}
/** What has no place may be about any, and lines say nothing across two versions of a file. */
function mayConcernSameCode(a, b) {
    if (a.path === null || b.path === null || a.id === b.id)
        return true;
    if (a.path !== b.path)
        return (0,_match_places_js__WEBPACK_IMPORTED_MODULE_5__/* .citeEachOther */ .Zp)(a, b);
    return a.seenAt !== b.seenAt || !(0,_match_places_js__WEBPACK_IMPORTED_MODULE_5__/* .lieApart */ .T$)(a, b);
}
/** A sensitive finding without what it is and where. Any other keeps all that tells of no sealed problem. */
function publicFinding(finding) {
    const { id, firstSeen, seenAt, score, factors, tier, regression, issue, noIssue, verification } = finding;
    const decision = verification && {
        decision: verification.decision,
        by: verification.by,
        lowered: verification.lowered,
        reason: '',
        evidence: null,
    };
    if (!isSensitive(finding))
        return verification?.confidential ? { ...finding, verification: decision } : finding;
    return {
        ...standIn(finding),
        ...{ id, firstSeen, seenAt, score, factors, tier, regression, issue, noIssue },
        ...{ aliases: finding.aliases, inherited: finding.inherited, acceptedBy: finding.acceptedBy },
        verification: decision,
        dismissed: finding.dismissed === undefined ? undefined : SEALED,
        accepted: finding.accepted === undefined ? undefined : SEALED,
    };
}
/** Built from nothing, so that a field added later stays secret until it is named here. */
function standIn(finding) {
    const isSecurity = isSecurityBlocker(finding);
    return {
        severity: finding.severity,
        class: isSecurity ? 'security' : 'other',
        title: isSecurity ? 'Sealed security finding' : 'Sealed finding',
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
}
function publicView(record) {
    return record.kind === 'review' ? publicReview(record) : publicSynthesis(record);
}
/** A reviewer cannot know what the other one finds, so nothing that its model wrote is shown. */
function publicReview(record) {
    const wasAnswered = record.status === 'complete' || record.status === 'incomplete';
    return {
        ...record,
        findings: record.findings.map(standIn),
        checks: record.checks.map((finding) => (isSensitive(finding) ? standIn(finding) : finding)),
        summary: wasAnswered ? REVIEW_SEALED : record.summary,
        notes: (0,_model_record_js__WEBPACK_IMPORTED_MODULE_3__/* .allFindings */ .c4)(record).some(isSensitive) ? sealedNotes(record) : record.notes,
        testEvidence: withoutOutput(record),
        rulings: undefined,
    };
}
function publicSynthesis(record) {
    const view = {
        ...record,
        findings: record.findings.map(publicFinding),
        standing: record.standing.map(publicFinding),
        rechecks: record.rechecks.map((recheck) => publicRecheck(recheck, record)),
        // A sighting repeats the title of an earlier finding, which may itself be sealed.
        patterns: record.patterns
            .filter((pattern) => !(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecurityClass */ .lc)(pattern.class))
            .map((pattern) => ({
            ...pattern,
            sightings: pattern.sightings.map((sighting) => ({ ...sighting, title: '' })),
        })),
    };
    if (!isConfidential(record))
        return view;
    return {
        ...view,
        summary: 'The summary is sealed, because it may describe a security finding.',
        notes: sealedNotes(record),
        testEvidence: withoutOutput(record),
        patterns: [],
        reviews: record.reviews.map((review) => review.status === 'skipped' || review.reason === '' ? review : { ...review, reason: SEALED }),
    };
}
/** One call rules on many findings, so its words on any of them may tell of the sealed one. */
function publicRecheck(recheck, record) {
    const finding = publicFinding(recheck.finding);
    return isConfidential(record)
        ? { finding, result: recheck.result, reason: '', evidence: null }
        : { ...recheck, finding };
}
function isConfidential(record) {
    return record.confidential === true || (0,_model_record_js__WEBPACK_IMPORTED_MODULE_3__/* .allFindings */ .c4)(record).some(isSensitive);
}
function sealedNotes({ notes }) {
    return notes.length > 0 ? ['The notes are sealed with the summary.'] : [];
}
/** A failing test may name the problem. */
function withoutOutput({ testEvidence }) {
    return testEvidence && { ...testEvidence, excerpt: '' };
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


/***/ })

};
