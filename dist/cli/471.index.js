export const id = 471;
export const ids = [471];
export const modules = {

/***/ 1363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E_: () => (/* binding */ patchDigests),
/* harmony export */   Ob: () => (/* binding */ diffDigest),
/* harmony export */   _5: () => (/* binding */ coverageOf)
/* harmony export */ });
/* harmony import */ var _git_ancestry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5281);
/* harmony import */ var _code_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4882);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7379);
/* harmony import */ var _read_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4131);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9266);





/** One line ties a patch to its place. Git calls a change to that line a conflict, so a clean rebase keeps it. */
const CONTEXT_LINES = 1;
const COMMITS_AT_ONCE = 200;
function changesCode({ path, oldPath = path }) {
    return (0,_code_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .isCode */ ._m)(path) || (0,_code_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .isCode */ ._m)(oldPath);
}
function patchDigest(entries) {
    return (0,_code_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(JSON.stringify(entries
        .filter(changesCode)
        .map(({ path, oldPath, oldMode, newMode, oldBlob, newBlob, binary, patch }) => [
        path,
        oldPath,
        oldMode === newMode ? null : newMode,
        binary && oldBlob !== newBlob ? newBlob : null,
        // Hunk headers hold line numbers, which a rebase moves.
        patch.split('\n').filter((line) => line !== '' && !line.startsWith('@@')),
    ])));
}
/** What a merge changed beyond git's own result. For more than two parents, that is all it brought. */
async function mergeEdits(git, [sha, ours = '', theirs = '', ...more]) {
    return (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .diffPatches */ .ET)(git, more.length > 0 ? ours : await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_2__/* .automaticMerge */ .SA)(git, ours, theirs), sha, CONTEXT_LINES);
}
/** A digest of each commit's own edits to code, oldest first, that survives a clean rebase. Null where it has none. */
async function patchDigests(git, range, baseRef) {
    const scope = await (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .O)(git, range, baseRef);
    const all = await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_2__/* .familiesOf */ .m6)(git, scope.commits);
    const digests = [];
    for (let start = 0; start < all.length; start += COMMITS_AT_ONCE) {
        const families = all.slice(start, start + COMMITS_AT_ONCE);
        const shas = families.map(([sha]) => sha);
        const patches = await (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .commitPatches */ .W1)(git, shas, CONTEXT_LINES);
        for (const [index, family] of families.entries()) {
            const entries = family.length > 2 ? await mergeEdits(git, family) : (patches[index] ?? []);
            digests.push({
                sha: shas[index] ?? '',
                patch: entries.some(changesCode) ? patchDigest(entries) : null,
            });
        }
    }
    return digests;
}
/** The digest that the range would have as one squashed commit. */
async function diffDigest(git, range) {
    const { start } = await (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .O)(git, range, null);
    return patchDigest(await (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .diffPatches */ .ET)(git, start, range.head, CONTEXT_LINES));
}
async function coverageOf(git, range, baseRef) {
    const patchesOf = async (part) => (await patchDigests(git, part, baseRef)).flatMap(({ patch }) => patch ?? []);
    // These may deepen the clone, and git allows one such fetch at a time.
    const branch = await (0,_read_change_js__WEBPACK_IMPORTED_MODULE_4__/* .branchRange */ .YU)(git, range.head, baseRef);
    const patches = await patchesOf(range);
    const branchPatches = branch === null ? [] : await patchesOf(branch);
    const [code, baseCode, branchPatch] = await Promise.all([
        (0,_code_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .codeDigest */ .ao)(git, range.head),
        range.base === null ? null : (0,_code_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .codeDigest */ .ao)(git, range.base),
        branch && diffDigest(git, branch),
    ]);
    return { code, baseCode, patches, branchPatch, branchPatches };
}


/***/ }),

/***/ 4131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YU: () => (/* binding */ branchRange),
  pm: () => (/* binding */ readChange),
  _L: () => (/* binding */ readChangedLines),
  Gp: () => (/* binding */ readFileStats),
  IJ: () => (/* binding */ readOutline)
});

// EXTERNAL MODULE: ./packages/core/src/base/encoding.ts
var encoding = __webpack_require__(7750);
// EXTERNAL MODULE: ./packages/core/src/base/group-by.ts
var group_by = __webpack_require__(9992);
// EXTERNAL MODULE: ./packages/core/src/git/ancestry.ts
var ancestry = __webpack_require__(5281);
// EXTERNAL MODULE: ./packages/core/src/git/git.ts + 1 modules
var git_git = __webpack_require__(3399);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/paths/conventions.ts
var conventions = __webpack_require__(9126);
// EXTERNAL MODULE: ./packages/core/src/paths/path-parts.ts
var path_parts = __webpack_require__(3716);
// EXTERNAL MODULE: ./packages/core/src/model/extensions.ts
var extensions = __webpack_require__(5557);
// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
;// CONCATENATED MODULE: ./packages/core/src/change/decoded-text.ts





/** Both sides of a file, and the most that is held at once. A larger file stays as git reads it. */
const MAX_BYTES = 32 * 2 ** 20;
/** The changed files, by path, that are text although git takes a side for binary, as it does UTF-16. */
async function decodedFiles(git, entries) {
    const found = [];
    for (const batch of await inBatches(git, entries.filter(mayBeText))) {
        const blobs = await git.blobs(batch.flatMap(blobsOf));
        for (const [index, entry] of batch.entries()) {
            const sides = sidesOf(entry, blobs[2 * index] ?? null, blobs[2 * index + 1] ?? null);
            if (sides !== null)
                found.push(sides);
        }
    }
    const diffs = await (0,diff/* diffTexts */.W7)(git, found.map(({ texts }) => texts));
    return new Map(found.map(({ path, decoded }, index) => {
        const hunks = diffs[index] ?? [];
        const count = (sign) => hunks.flatMap(({ lines }) => lines).filter((line) => line.startsWith(sign)).length;
        return [path, { added: count('+'), deleted: count('-'), hunks, decoded }];
    }));
}
function mayBeText({ path, binary, oldBlob, newBlob, oldMode, newMode }) {
    const isAsset = binary && extensions/* ASSET_EXTENSIONS */.mH.has((0,path_parts/* splitPath */.Uf)(path).extension);
    return oldBlob !== newBlob && !isAsset && ![oldMode, newMode].includes('160000');
}
function blobsOf({ oldBlob, newBlob }) {
    return [oldBlob ?? '', newBlob ?? ''];
}
async function inBatches(git, entries) {
    const objects = await git.objects.info(entries.flatMap(blobsOf));
    const sized = entries
        .map((entry, index) => ({
        entry,
        size: (objects[2 * index]?.size ?? 0) + (objects[2 * index + 1]?.size ?? 0),
    }))
        .filter(({ size }) => size <= MAX_BYTES);
    return (0,group_by/* pack */.qq)(sized, ({ size }) => size, MAX_BYTES).map((batch) => batch.map(({ entry }) => entry));
}
/** Null where git's reading stands: it is plain text, or binary for good. */
function sidesOf({ path, binary }, before, after) {
    if (!before?.includes(0) && !after?.includes(0))
        return null;
    const [oldText = '', newText = ''] = [before, after].map((bytes) => (bytes ? (0,encoding/* decodeText */.g7)(bytes) : ''));
    if ((0,encoding/* isBinary */.Go)(after ? newText : oldText))
        return null;
    if ((0,encoding/* isBinary */.Go)(oldText))
        return { path, texts: ['', newText], decoded: 'new-encoding' };
    const encodings = new Set([before, after].flatMap((bytes) => (bytes ? (0,encoding/* encodingOf */.P$)(bytes) : [])));
    if (encodings.size > 1)
        return { path, texts: [oldText, newText], decoded: 'new-encoding' };
    return binary || !encodings.has('utf-8')
        ? { path, texts: [oldText, newText], decoded: 'same-encoding' }
        : null;
}

// EXTERNAL MODULE: ./packages/core/src/change/patch.ts
var patch = __webpack_require__(7824);
// EXTERNAL MODULE: ./packages/core/src/change/scope.ts
var change_scope = __webpack_require__(9266);
;// CONCATENATED MODULE: ./packages/core/src/change/read-change.ts












const MAX_CHANGED_LINES = 1_000_000;
/** A deleted folder or file with more lines than this is named, and neither read nor counted towards the limit. */
const MAX_DELETED_LINES = 20_000;
function refuseHugeChange(entries) {
    const lines = (0,change/* changedLines */.M)(entries);
    if (lines <= MAX_CHANGED_LINES)
        return;
    const [size, limit] = [lines, MAX_CHANGED_LINES].map((count) => count.toLocaleString('en'));
    throw new git_git/* LimitError */.oC(`The change has ${size} changed lines, over the limit of ${limit}, so it was not reviewed. Review it in parts, with a base and a head.`);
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
/** Code is diffed as text whatever bytes it holds, so its patch tells. */
function contentOf(entry) {
    const mode = entry.newBlob === null ? entry.oldMode : entry.newMode;
    if (mode === '160000')
        return 'submodule';
    if (mode === '120000')
        return 'symlink';
    return (entry.binary && entry.patch === '') || (0,encoding/* isBinary */.Go)(entry.patch) ? 'binary' : 'text';
}
function changedFile(entry) {
    const content = contentOf(entry);
    return {
        ...statOf(entry),
        status: statusOf(entry),
        content,
        oldBlob: entry.oldBlob,
        newBlob: entry.newBlob,
        hunks: content === 'binary' ? [] : (0,patch/* parseHunks */.FS)(entry.patch),
    };
}
/** The files of very large deletions, each with the folder that went or else with itself. */
async function massDeletions(git, entries, head) {
    const deleted = entries.filter(({ newBlob }) => newBlob === null);
    if ((0,change/* changedLines */.M)(deleted) <= MAX_DELETED_LINES)
        return new Map();
    const remaining = new Set((await (0,repository/* listFiles */.CS)(git, head)).flatMap(({ path }) => (0,path_parts/* folderPrefixes */.RA)(path)));
    // Dependencies also go a few at a time, from a folder that stays.
    const isUnit = (folder) => !remaining.has(folder) || (0,conventions/* isNamedForeign */.Am)(folder);
    const units = (0,group_by/* groupBy */.$z)(deleted, ({ path }) => (0,path_parts/* folderPrefixes */.RA)(path).find(isUnit) ?? path);
    return new Map([...units]
        .filter(([, files]) => (0,change/* changedLines */.M)(files) > MAX_DELETED_LINES)
        .flatMap(([unit, files]) => files.map(({ path }) => [path, unit])));
}
function survey(git, start, head) {
    return git.remember(`survey ${start} ${head}`, async () => {
        const entries = await (0,diff/* diffEntries */.o8)(git, start, head);
        const deletedWith = await massDeletions(git, entries, head);
        const decoded = await decodedFiles(git, entries.filter(({ path }) => !deletedWith.has(path)));
        return { entries, deletedWith, decoded };
    });
}
function statsOf({ entries, decoded }) {
    return entries.map((entry) => statOf({ ...entry, ...decoded.get(entry.path) }));
}
/** The same for those who must be able to describe a change that is past the limits. */
async function readStats(git, start, head) {
    return survey(git, start, head).then(statsOf, async (error) => {
        if (!(error instanceof git_git/* LimitError */.oC))
            throw error;
        return (await (0,diff/* diffEntries */.o8)(git, start, head)).map(statOf);
    });
}
async function readFiles(git, start, head) {
    const surveyed = await survey(git, start, head);
    const { deletedWith, decoded } = surveyed;
    refuseHugeChange(statsOf(surveyed).filter(({ path }) => !deletedWith.has(path)));
    const entries = await (0,diff/* diffPatches */.ET)(git, start, head, diff/* CONTEXT_LINES */.Ed, {
        withoutDeletedFiles: deletedWith.size > 0,
    });
    const files = entries.map((entry) => {
        const [unit, text] = [deletedWith.get(entry.path), decoded.get(entry.path)];
        if (unit !== undefined)
            return { ...changedFile(entry), deletedWith: unit };
        return text ? { ...changedFile({ ...entry, patch: '', binary: false }), ...text } : changedFile(entry);
    });
    return withDeletedLines(git, files);
}
/** Git leaves out the lines of all deleted files or of none, so those that are wanted after all are read apart. */
async function withDeletedLines(git, files) {
    const wanted = files.filter(({ status, content, deleted, hunks, deletedWith }) => status === 'deleted' &&
        content === 'text' &&
        deleted > 0 &&
        hunks.length === 0 &&
        deletedWith === undefined);
    const texts = await git.texts(wanted.map(({ oldBlob }) => oldBlob ?? ''));
    const diffs = await (0,diff/* diffTexts */.W7)(git, texts.map((text) => [text ?? '', '']));
    const hunksOf = new Map(wanted.map((file, index) => [file, diffs[index]]));
    return files.map((file) => ({ ...file, hunks: hunksOf.get(file) ?? file.hunks }));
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
/** `baseRef` names the base branch, whose commits are left out when a merge brings them to a side branch. */
async function readChange(git, range, baseRef) {
    const scope = await (0,change_scope/* scopeOf */.O)(git, range, baseRef);
    const [files, commits, date, [baseTree]] = await Promise.all([
        readFiles(git, scope.start, range.head),
        readCommits(git, scope.commits),
        commitDate(git, range.head),
        git.objects.info([`${scope.start}^{tree}`]),
    ]);
    return { range, baseTree: baseTree.id, date, commits, files };
}
async function readOutline(git, range, baseRef) {
    const scope = await (0,change_scope/* scopeOf */.O)(git, range, baseRef);
    const [files, commits, date] = await Promise.all([
        readStats(git, scope.start, range.head),
        readCommits(git, scope.commits),
        commitDate(git, range.head),
    ]);
    return { range, date, commits, files };
}
/** The files and counts of `readChange`, without reading their lines. */
async function readFileStats(git, range, baseRef) {
    const { start } = await (0,change_scope/* scopeOf */.O)(git, range, baseRef);
    return readStats(git, start, range.head);
}
/** The files of `readChange`, without its commits. */
async function readChangedLines(git, range, baseRef) {
    const { start } = await (0,change_scope/* scopeOf */.O)(git, range, baseRef);
    return readFiles(git, start, range.head);
}
/** A whole side branch. Null when the head is on the base branch, or there is none. */
async function branchRange(git, head, baseRef) {
    const defaultTip = baseRef === null ? null : await (0,repository/* findCommit */.fq)(git, baseRef);
    const base = defaultTip === null ? head : await (0,ancestry/* forkPoint */.tw)(git, head, defaultTip);
    if (base === head)
        return null;
    return {
        base,
        head,
        reason: base === null ? 'The whole branch.' : `The whole branch, from ${(0,change/* short */.h)(base)}.`,
    };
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

/***/ 2020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ contentSigns),
/* harmony export */   to: () => (/* binding */ risksByPath),
/* harmony export */   yb: () => (/* binding */ pathRisks)
/* harmony export */ });
/* harmony import */ var _base_group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9992);

const anyOf = (flags, ...parts) => new RegExp(parts.map(({ source }) => source).join('|'), flags);
const QUERY = /(?:["'`]|SQL)\s*(?:select\b[^;]{1,200}?\bfrom|insert\s+into|update\s+\S{1,80}\s+set|delete\s+from)\s/;
const SPLICE = /(?:[$#]\{|\{\w{1,40}\}|["'`]\s*(?:\+|%\s|\.format\(|\.\s*\$))/;
/** These only choose who looks. Whether anything is wrong is for the reviewers to say. */
const RULES = [
    {
        what: 'a permission check is removed',
        risk: 'security',
        side: '-',
        pattern: anyOf('gi', /\b(?:is|has|check|requires?|ensure|verify|assert|must)_?(?:be_?|any_?)?(?:admin|staff|superuser|moderator|owner|perm(?:ission)?|role|access|auth|authenticated|authori[sz]ed|logged_?in|login|csrf)s?(?![a-z])/, /\bcan_?(?:view|edit|update|delete|manage|access)|\b(?:pre)?authori[sz]e\b|\bauthenticate(?:_user)?\b|\.admin\?/, /\b(?:login|permission|auth)_required|forbidden|unauthori[sz]ed|(?:permission|access)_?denied|[( ]40[13][,)]/, /(?:user|owner|tenant|account)[._]?id\s*[!=]==?|[!=]==?\s*[\w.]{0,40}(?:user|owner|tenant|account)[._]?id\b/),
    },
    {
        what: 'a lock or transaction is removed',
        risk: 'data',
        side: '-',
        pattern: /\.r?lock\(|\block\s*\(|\bsynchronized?\b|with_lock|\bwith [\w.]{0,40}lock\b|lock_guard|mutex_lock|for.update\b|transaction(?:\.atomic|al\b|\s*\(|\s+do\b)/gi,
    },
    {
        what: 'a guard is removed',
        risk: null,
        side: '-',
        pattern: /\b(?:if|unless|guard)\b.{0,200}\n?\s*\b(?:return|throw|raise|continue|panic)\b|\b(?:return|raise|next)\b.{0,200}\b(?:if|unless)\b|\bassert/g,
    },
    {
        what: 'SQL is built from text',
        risk: 'security',
        side: '+',
        pattern: new RegExp(`${QUERY.source}[^;\\n]{0,200}?${SPLICE.source}`, 'gi'),
    },
    {
        what: 'new SQL deletes data or alters a table',
        risk: 'data',
        side: '+',
        pattern: /["'`]\s*(?:delete\s+from|truncate\s+table|(?:drop|alter)\s+table)\s/gi,
    },
    { what: 'there is new SQL', risk: null, side: '+', pattern: new RegExp(QUERY, 'gi') },
    {
        what: 'new code runs a command or evaluates text',
        risk: 'security',
        side: '+',
        pattern: anyOf('g', /\bsubprocess\.(?:run|call|check_\w+|Popen)|\bos\.(?:system|popen)|shell\s*[=:]\s*[Tt]rue|\bexec\.Command|\bCommand::new|\bOpen3\./, /\bProcessBuilder\(|getRuntime\(\)\.exec|\bProcess\.Start|\b(?:child_process|cp)\.\w+\(/, /(?<![\w.]|def |fn |func |function )(?:exec(?:File)?(?:Sync)?|spawnSync|shell_exec|passthru|popen|system|eval)\(/),
    },
    {
        what: 'there is new cryptography',
        risk: 'security',
        side: '+',
        pattern: anyOf('g', /\bcreate(?:Hash|Hmac|Cipher|Decipher|Sign|Verify)\w*\(|\b(?:hashlib|hmac|bcrypt|argon2|jwt|aes|rsa|md5|sha1|subtle)\.\w+\(/, /\b(?:Cipher|MessageDigest|Mac)\.getInstance|\bOpenSSL::|\bDigest::|\b(?:en|de)crypt\w*\(/, /InsecureSkipVerify|rejectUnauthorized|\bverify\s*=\s*False/),
    },
];
const NO_CODE = /^\s*(?:\/\/|\/?\*|#(?!\[)|--\s|import\b|from \S+ import\b|use\s)/;
const LONGEST_LINE = 400;
function linesOf({ hunks = [] }, side) {
    return hunks.flatMap(({ lines }) => lines.filter((line) => line.startsWith(side)).map((line) => line.slice(1)));
}
function codeOf(file, side) {
    return linesOf(file, side)
        .map((line) => line.slice(0, LONGEST_LINE).trim())
        .filter((line) => line !== '' && !NO_CODE.test(line))
        .join('\n');
}
/** Both sides are counted over the whole change, so that code which only moves shows no sign. */
function contentSigns(files, classify) {
    const shipped = files
        .filter(({ path }) => classify(path).source && classify(path).ships)
        .map((file) => ({ path: file.path, '+': codeOf(file, '+'), '-': codeOf(file, '-') }));
    return RULES.flatMap(({ what, risk, side, pattern }) => {
        const surplus = shipped.map((code) => {
            const count = (of) => code[of].match(pattern)?.length ?? 0;
            return { path: code.path, more: count(side) - count(side === '+' ? '-' : '+') };
        });
        if (surplus.reduce((sum, { more }) => sum + more, 0) <= 0)
            return [];
        return surplus
            .filter(({ path, more }) => more > 0 && classify(path).listedAsRisky !== false)
            .map(({ path }) => ({ path, what, risk }));
    });
}
const STYLESHEET = /\.(?:css|scss|sass|less|styl)$/i;
const LOOKS = anyOf('g', /\s(?:class|className|style|color)=(?:"[^"{}<$]*"|'[^'{}<$]*')/, /#[\da-fA-F]{3,8}\b|\b(?:rgb|hsl)a?\([\d\s.,%/]*\)|\b(?:bg|text|border|ring|fill|stroke)-[a-z]+-\d+/, /(?<=(?:[cC]olou?r|background)\s?:\s?["']?)[a-z]+\b(?=["';]|$)/);
/** Whether a frontend file changed in nothing but its styles. */
function changesOnlyLooks(file) {
    if (!file.hunks?.length || file.oldPath !== undefined)
        return false;
    const lines = [...linesOf(file, '+'), ...linesOf(file, '-')];
    if (STYLESHEET.test(file.path))
        return !lines.some((line) => /url\(|@import/i.test(line));
    // Unchanged lines count too, or a check that moves past one would look the same.
    const without = (side) => (file.hunks ?? [])
        .flatMap((hunk) => hunk.lines.filter((line) => !line.startsWith(side)))
        .map((line) => line.slice(1).replace(LOOKS, '').trim())
        .filter(Boolean)
        .join('\n');
    return without('+') === without('-');
}
/** The risks of a file's path, unless the change is one of looks and no config insists. */
function pathRisks(file, classify, path = file.path) {
    const { risks, frontend, listedAsRisky } = classify(path);
    return risks.length > 0 && frontend && !listedAsRisky && changesOnlyLooks(file) ? [] : risks;
}
/** Each file's risks, by its path and by its content. */
function risksByPath(files, classify) {
    const signs = (0,_base_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(contentSigns(files, classify), ({ path }) => path);
    return new Map(files.map((file) => {
        const shown = signs.get(file.path)?.flatMap(({ risk }) => risk ?? []) ?? [];
        return [file.path, [...new Set([...pathRisks(file, classify), ...shown])]];
    }));
}


/***/ }),

/***/ 2471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ planReview),
  V: () => (/* binding */ readRoutedFiles)
});

// EXTERNAL MODULE: ./packages/core/src/change/digests.ts
var digests = __webpack_require__(1363);
// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts + 1 modules
var read_change = __webpack_require__(4131);
// EXTERNAL MODULE: ./packages/core/src/git/ancestry.ts
var ancestry = __webpack_require__(5281);
// EXTERNAL MODULE: ./packages/core/src/git/git.ts + 1 modules
var git_git = __webpack_require__(3399);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var model_mode = __webpack_require__(5204);
;// CONCATENATED MODULE: ./packages/core/src/plan/reuse.ts
/**
 * The complete reviews that stand in for a push, or for its first commits. A review saw only the sum of its
 * commits, so it counts only when all of them are here.
 */
function findReuse(commits, wholePatch, complete) {
    const patches = commits.flatMap(({ patch }) => patch ?? []);
    if (patches.length === 0)
        return null;
    const squashed = complete
        .filter(({ coverage }) => coverage.branchPatch === wholePatch)
        .map(({ coverage }) => coverPrefix(coverage.branchPatches, complete))
        .find(({ whole }) => whole);
    if (squashed)
        return { records: squashed.records, commits: commits.length };
    const { records, covered, whole } = coverPrefix(patches, complete);
    if (records.length === 0)
        return null;
    const firstUncovered = commits.findIndex(({ patch }) => patch !== null && !covered.has(patch));
    return { records, commits: whole ? commits.length : firstUncovered };
}
function coverPrefix(patches, complete) {
    const present = new Set(patches);
    const byPatch = new Map();
    const widestLast = complete
        .filter(({ coverage }) => coverage.patches.every((patch) => present.has(patch)))
        .sort((a, b) => a.coverage.patches.length - b.coverage.patches.length || a.recordedAt.localeCompare(b.recordedAt));
    for (const record of widestLast)
        for (const patch of record.coverage.patches)
            byPatch.set(patch, record);
    const gap = patches.findIndex((patch) => !byPatch.has(patch));
    const prefix = gap === -1 ? patches : patches.slice(0, gap);
    const records = [...new Set(prefix.flatMap((patch) => byPatch.get(patch) ?? []))];
    return { records, covered: new Set(prefix), whole: gap === -1 && patches.length > 0 };
}

// EXTERNAL MODULE: ./packages/core/src/plan/route.ts
var plan_route = __webpack_require__(2528);
;// CONCATENATED MODULE: ./packages/core/src/plan/plan.ts








/** How many of the newest syntheses can stand in for a new review. */
const REUSE_WINDOW = 500;
/** With their lines, unless the change is past the limits. Whoever reads it for review reports that. */
async function readRoutedFiles(git, range, baseRef) {
    return (0,read_change/* readChangedLines */._L)(git, range, baseRef).catch((error) => {
        if (error instanceof git_git/* LimitError */.oC)
            return (0,read_change/* readFileStats */.Gp)(git, range, baseRef);
        throw error;
    });
}
/** Routes a range, less what earlier reviews cover. */
async function planReview(input) {
    const { git, range, baseRef, config, unavailable, ci, mode, branch } = input;
    const routeOf = (files) => (0,plan_route/* decideRoute */.k)({ files, routing: config.routing, mode, ci, unavailable });
    const files = await readRoutedFiles(git, range, baseRef);
    const route = routeOf(files);
    const plan = {
        branch,
        baseRef,
        ci,
        reviews: [],
        pushed: range,
        range,
        route,
        reused: [],
        reusesAll: false,
        unavailable,
        empty: files.length === 0,
    };
    if (input.force || mode !== undefined || route.mode === 'skip-mode')
        return plan;
    const reuse = await reusableReviews(input).catch((error) => {
        // Whoever reads the change reports that.
        if (error instanceof git_git/* LimitError */.oC)
            return null;
        throw error;
    });
    if (reuse === null)
        return plan;
    const { reused, restFrom } = reuse;
    const heads = reused.map((record) => (0,change/* short */.h)(record.range.head)).join(', ');
    if (restFrom === null) {
        const reason = `The same code was fully reviewed at ${heads}, so those reviews are reused.`;
        const skipped = model_mode/* REVIEWERS */.T.map((reviewer) => ({ reviewer, reason }));
        const reasons = [...route.reasons, reason];
        return {
            ...plan,
            reused,
            reusesAll: true,
            route: { ...route, reasons, reviewers: [], skipped, verifier: false },
        };
    }
    const rest = {
        ...range,
        base: restFrom,
        reason: `${range.reason} Its first commits were reviewed at ${heads}.`,
    };
    return { ...plan, reused, range: rest, route: routeOf(await readRoutedFiles(git, rest, baseRef)) };
}
async function reusableReviews({ git, range, branch, baseRef, records, }) {
    const complete = (await records.newestSyntheses(REUSE_WINDOW)).filter(({ status }) => status === 'complete');
    const own = complete.find((record) => record.range.head === range.head && record.branch === branch);
    // A synthesis that reused a review of its own commit has taken that review's file name.
    if (own?.reused.includes(range.head) && own.range.base === range.base)
        return { reused: [own], restFrom: null };
    const others = complete.filter((record) => record !== own || record.range.base !== range.base);
    if (others.length === 0)
        return null;
    const [commits, wholePatch] = await Promise.all([
        (0,digests/* patchDigests */.E_)(git, range, baseRef),
        (0,digests/* diffDigest */.Ob)(git, range),
    ]);
    const reuse = findReuse(commits, wholePatch, others);
    if (reuse === null)
        return null;
    if (reuse.commits === commits.length)
        return { reused: reuse.records, restFrom: null };
    // With a merge in the push, no single commit divides the covered ones from the rest.
    const lastCovered = commits[reuse.commits - 1];
    if (lastCovered === undefined || (await (0,ancestry/* hasMerge */.zx)(git, range)))
        return null;
    return { reused: reuse.records, restFrom: lastCovered.sha };
}


/***/ }),

/***/ 2528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ noisyReasons),
/* harmony export */   k: () => (/* binding */ decideRoute)
/* harmony export */ });
/* harmony import */ var _base_group_by_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9992);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5330);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4603);
/* harmony import */ var _model_mode_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5204);
/* harmony import */ var _paths_classify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6810);
/* harmony import */ var _paths_path_parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3716);
/* harmony import */ var _paths_risks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4318);
/* harmony import */ var _change_risks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);








const SKIP_MAX_LINES = 200;
const THIN_MAX_FILES = 2;
const THIN_MAX_LINES = 50;
const NAMED_PATHS = 3;
const RISKS = ['security', 'data'];
function listed(paths, describe = (path) => path) {
    return (0,_base_words_js__WEBPACK_IMPORTED_MODULE_0__/* .firstFew */ .Dt)(paths.map(({ path }) => describe(path)), NAMED_PATHS);
}
function riskReasons(paths) {
    return RISKS.flatMap((risk) => {
        const risky = paths.filter(({ risks }) => risks.includes(risk));
        const withCause = (path) => {
            const sign = (0,_paths_risks_js__WEBPACK_IMPORTED_MODULE_1__/* .riskSigns */ .O)((0,_paths_path_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .splitPath */ .Uf)(path)).find((found) => found.risk === risk)?.sign;
            return `${path} (${sign === undefined ? 'listed in the config' : `"${sign}"`})`;
        };
        return risky.length > 0 ? [`High-risk for ${risk}: ${listed(risky, withCause)}.`] : [];
    });
}
function contentReasons(signs) {
    return [...(0,_base_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(signs, ({ what }) => what)].map(([what, found]) => {
        const paths = (0,_base_words_js__WEBPACK_IMPORTED_MODULE_0__/* .firstFew */ .Dt)(found.map(({ path }) => path), NAMED_PATHS);
        return `In the changed lines, ${what}: ${paths}.`;
    });
}
/** The first rule that fits decides. */
function applyRules(paths, signs, fileCount, lines) {
    if (fileCount === 0)
        return { mode: 'skip-mode', reasons: ['No files changed.'] };
    const risky = [...riskReasons(paths), ...contentReasons(signs.filter(({ risk }) => risk !== null))];
    if (risky.length > 0)
        return { mode: 'deep-mode', reasons: risky };
    const size = `${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(fileCount, 'file')} and ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(lines, 'line')}`;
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
    const reasons = contentReasons(signs);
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
    if (cap && decision.mode !== 'deep-mode' && _model_mode_js__WEBPACK_IMPORTED_MODULE_4__/* .MODES */ .F.indexOf(decision.mode) > _model_mode_js__WEBPACK_IMPORTED_MODULE_4__/* .MODES */ .F.indexOf(cap)) {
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
    const classify = (0,_paths_classify_js__WEBPACK_IMPORTED_MODULE_5__/* .classifier */ .k)(input.routing);
    // A rename counts under both names, or moving code into `docs` or `tests` would hide its removal.
    const paths = files.flatMap((file) => [file.path, file.oldPath ?? []]
        .flat()
        .map((path) => ({ path, ...classify(path), risks: (0,_change_risks_js__WEBPACK_IMPORTED_MODULE_6__/* .pathRisks */ .yb)(file, classify, path) })));
    const signs = (0,_change_risks_js__WEBPACK_IMPORTED_MODULE_6__/* .contentSigns */ .GI)(files, classify);
    const risks = new Set([...paths.flatMap((path) => path.risks), ...signs.map(({ risk }) => risk)]);
    const { mode, reasons } = applyPolicy(applyRules(paths, signs, files.length, input.lines ?? (0,_model_change_js__WEBPACK_IMPORTED_MODULE_7__/* .changedLines */ .M)(files)), input);
    const skipped = _model_mode_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWERS */ .T.flatMap((reviewer) => {
        const reason = whySkipped(reviewer, mode, input.unavailable);
        return reason === undefined ? [] : [{ reviewer, reason }];
    });
    const noisy = noisyReasons(mode, noisyClasses);
    return {
        mode,
        reasons: [...reasons, ...noisy],
        reviewers: _model_mode_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWERS */ .T.filter((reviewer) => !skipped.some((entry) => entry.reviewer === reviewer)),
        skipped,
        frontend: paths.some(({ frontend }) => frontend),
        risks: RISKS.filter((risk) => mode === 'deep-mode' && risks.has(risk)),
        verifier: mode === 'deep-mode' || noisy.length > 0,
    };
}
function noisyReasons(mode, classes) {
    return mode === 'skip-mode' || classes.length === 0
        ? []
        : [`Historically noisy classes go to the verifier: ${classes.join(', ')}.`];
}


/***/ })

};
