export const id = 455;
export const ids = [455];
export const modules = {

/***/ 3174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gv: () => (/* binding */ cellLines),
/* harmony export */   ml: () => (/* binding */ lineInFile),
/* harmony export */   n9: () => (/* binding */ lineInSource),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var _humanwhocodes_momoa__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3162);

/** The source of a Jupyter notebook's cells, each under a line that gives its type. Null for any other text. */
function cellLines(text) {
    const cells = text.includes('"nbformat"') ? member(parseJson(text), 'cells') : undefined;
    if (cells?.type !== 'Array')
        return null;
    return cells.elements.flatMap(({ value: cell }) => {
        const [type, source] = [member(cell, 'cell_type'), member(cell, 'source')];
        const parts = source?.type === 'Array' ? source.elements.map(({ value }) => value) : [source];
        const lines = parts.flatMap((part) => part?.type === 'String'
            ? part.value
                .replace(/\r?\n$/, '')
                .split(/\r?\n/)
                .map((code) => ({ line: part.loc.start.line, code }))
            : []);
        // A cell's keys come in any order, so its heading takes the line of its brace.
        return [
            {
                line: cell.loc.start.line,
                code: `# %% ${type?.type === 'String' ? type.value.replace(/\W/g, '') : ''} cell`,
            },
            ...lines,
        ];
    });
}
function sourceOf(cells) {
    return cells.map(({ code }) => `${code}\n`).join('');
}
/** The file's line for a line of the source, and the other way round. */
function lineInFile(cells, line) {
    return (cells[line - 1] ?? cells.at(-1))?.line ?? 1;
}
function lineInSource(cells, line) {
    return cells.findLastIndex((cell) => cell.line <= (line ?? 0)) + 1;
}
function parseJson(text) {
    try {
        return (0,_humanwhocodes_momoa__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text).body;
    }
    catch {
        return undefined;
    }
}
/** Of a key that is repeated, Jupyter reads the last. */
function member(node, key) {
    if (node?.type !== 'Object')
        return undefined;
    return node.members.findLast(({ name }) => name.type === 'String' && name.value === key)?.value;
}


/***/ }),

/***/ 1476:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ changesByCommit),
/* harmony export */   n: () => (/* binding */ COMMIT_PATHS)
/* harmony export */ });
/** Makes `git log` and `git diff-tree` print what `changesByCommit` reads. No path holds two slashes in a row. */
const COMMIT_PATHS = ['--no-renames', '--name-only', '-z', '--format=//%H'];
function changesByCommit(output) {
    return output
        .split('//')
        .slice(1)
        .map((entry) => {
        const [sha = '', ...paths] = entry.split(/\0\n?/).filter(Boolean);
        return { sha, paths };
    });
}


/***/ }),

/***/ 3450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ acceptanceOf),
/* harmony export */   fL: () => (/* binding */ excuses),
/* harmony export */   kl: () => (/* binding */ acceptanceFile),
/* harmony export */   q8: () => (/* binding */ OWN_CHANGE),
/* harmony export */   rb: () => (/* binding */ acceptanceSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5499);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1817);



/** A person's word that what is left in one exact state of the code may ship. */
const acceptanceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** The digest of the accepted code. */
    code: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    by: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Who pushed it, as forge has seen. That row takes the place of the pushed one. */
    pushedBy: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** It comes from an author of the change, so it does not hold for a critical finding. */
    exceptCritical: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** Who took it back. That row ends every other copy of the acceptance. */
    withdrawnBy: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
function acceptanceOf(acceptances, code) {
    const ofCode = acceptances.filter((acceptance) => acceptance.code === code);
    return ofCode.findLast(({ exceptCritical }) => !exceptCritical) ?? ofCode.at(-1);
}
/** Whether it is this acceptance that excuses a finding. Format 1 noted only the reason. */
function excuses({ at, reason }, { accepted, acceptedAt }) {
    return acceptedAt === undefined ? accepted === reason : acceptedAt === at;
}
function acceptanceFile(acceptance) {
    return (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .rowFile */ .Zc)(_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .ACCEPTANCES_FOLDER */ .KY, acceptance.at, acceptance);
}
const OWN_CHANGE = 'An author cannot dismiss or accept a critical finding on their own change. Ask another person with write access, or a maintainer.';


/***/ }),

/***/ 8562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t1: () => (/* binding */ RECENT_SYNTHESES),
  Y2: () => (/* binding */ REMEMBERED_SYNTHESES),
  tp: () => (/* binding */ readBranchHistory),
  NM: () => (/* binding */ sortRecords)
});

// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/record.ts
var record = __webpack_require__(634);
// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 1 modules
var rfd_store = __webpack_require__(5482);
// EXTERNAL MODULE: ./packages/core/src/change/code-digest.ts
var code_digest = __webpack_require__(4882);
// EXTERNAL MODULE: ./packages/core/src/history/same-code.ts
var same_code = __webpack_require__(1190);
;// CONCATENATED MODULE: ./packages/core/src/history/code-digests.ts


/** The digests of commits. To work one out takes a pass over every file, so none is worked out twice. */
class CodeDigests {
    git;
    known = new Map();
    constructor(git) {
        this.git = git;
    }
    /** A synthesis holds the digests of both ends of its range. */
    learnFrom(records) {
        for (const { range, coverage } of records) {
            if (range.base !== null && coverage.baseCode !== null)
                this.learn(range.base, coverage.baseCode);
            this.learn(range.head, coverage.code);
        }
    }
    async of(commit) {
        const code = this.known.get(commit) ?? (0,code_digest/* codeDigest */.ao)(this.git, commit);
        this.known.set(commit, code);
        return code;
    }
    /** The same, with a short cut where the commit differs from a reviewed one only in what is not code. */
    async near(commit, record) {
        if (record && !this.known.has(commit) && (await (0,same_code/* sameCodeAmong */.Q)(this.git, record.range.head, [commit]))) {
            this.learn(commit, record.coverage.code);
        }
        return this.of(commit);
    }
    learn(commit, code) {
        if (!this.known.has(commit))
            this.known.set(commit, code);
    }
}

// EXTERNAL MODULE: ./packages/core/src/history/lineage.ts
var history_lineage = __webpack_require__(3655);
// EXTERNAL MODULE: ./packages/core/src/git/ancestry.ts
var ancestry = __webpack_require__(5281);
// EXTERNAL MODULE: ./packages/core/src/match/locate.ts
var locate = __webpack_require__(8485);
;// CONCATENATED MODULE: ./packages/core/src/history/taken-back.ts


/** The problems of this branch that its last checkpoint may lack, because it took them for dismissed. */
async function revivedProblems(takenBack, search) {
    const { git, head, start } = search;
    if (!start?.checkpoint)
        return [];
    const wasKnown = ({ finding, at }) => start.takenBack?.includes(finding.id) ?? Date.parse(at) < Date.parse(start.recordedAt);
    const revived = [];
    for (const { finding } of takenBack.filter((decision) => !wasKnown(decision))) {
        for (const record of await search.synthesesOf([finding.firstSeen, finding.seenAt])) {
            if (!(await hasArrived(git, head, { finding, record })))
                continue;
            revived.push({ finding, record });
            break;
        }
    }
    return revived;
}
/** A squash or a rebase leaves no ancestor, only the code that the reviewed change added. */
async function hasArrived(git, head, { finding, record: { range } }) {
    if (await (0,ancestry/* isAncestor */.QX)(git, range.head, head))
        return true;
    const holdsQuote = async (commit) => {
        if (commit === null || finding.path === null || finding.line === null)
            return false;
        const [text] = await git.texts([`${commit}:${finding.path}`]);
        return (0,locate/* locateQuote */.tS)(text ?? '', finding.quote, finding.line) !== null;
    };
    return (await holdsQuote(head)) && !(await holdsQuote(range.base));
}

;// CONCATENATED MODULE: ./packages/core/src/history/branch-history.ts






/** How many of a branch's newest syntheses are searched for unreviewed pushes, and for any that came late. */
const RECENT_SYNTHESES = 40;
/** How many are read where closed problems matter too: to write a synthesis, to close an issue, or to list them. */
const REMEMBERED_SYNTHESES = 500;
/** Not every commit has a synthesis. */
const COMMITS_PER_SYNTHESIS = 5;
/** Reads all that the state of a branch follows from. */
async function readBranchHistory(records, subject, { recent: count = RECENT_SYNTHESES, beforeHead = false } = {}) {
    const { git } = records;
    const { head } = subject;
    const [lineage, store, { takenBack }] = await Promise.all([
        (0,history_lineage/* readLineage */.Kj)(git, { ...subject, depth: count * COMMITS_PER_SYNTHESIS }),
        records.store(),
        records.decided(head),
    ]);
    const withSynthesis = async (commits) => {
        const names = await store.parsedNames({ author: 'forge', commits });
        const hashes = new Set(names.map(({ shortSha }) => (0,change/* short */.h0)(shortSha)));
        return commits.filter((sha) => hashes.has((0,change/* short */.h0)(sha)));
    };
    const synthesized = await withSynthesis(lineage.commits);
    const ownCount = Math.min(lineage.own?.size ?? 0, REMEMBERED_SYNTHESES);
    const newest = await store.parsedNames({ author: 'forge', limit: count + 1 });
    const since = newest[count]?.day ?? '';
    // A review of uncommitted work is dated by the commit under it, which may be old.
    const days = new Set(lineage.times.slice(0, RECENT_SYNTHESES).map(dayOf));
    const digests = new CodeDigests(git);
    const isCounted = ({ range }) => !beforeHead || range.head !== head;
    const notes = new Set();
    const readOf = async (commits, days) => {
        const { rfds, damaged } = await records.readSyntheses({ commits, days });
        const ofBranch = damaged.filter(({ name }) => commits.some((sha) => name.includes(`-${(0,change/* short */.h0)(sha)}`)));
        for (const note of (0,rfd_store/* damageNotes */.$)(ofBranch))
            notes.add(note);
        return rfds;
    };
    const read = await readOf(synthesized.slice(0, count + ownCount), (day) => day >= since || days.has(day));
    const trust = (found) => records.withoutSelfApprovals(found.filter(({ record }) => isCounted(record)), head, digests);
    const recent = await trust(read);
    digests.learnFrom(recent);
    const stored = {
        oldestDay: newest.length > 0 ? await store.oldestDay() : undefined,
        withSynthesis,
        of: async (commits) => {
            const found = await trust(await readOf(commits));
            const byHead = new Map(found.map((record) => [record.range.head, record]));
            return commits.flatMap((sha) => byHead.get(sha) ?? []);
        },
    };
    const shared = lineage.own && lineage.commits.find((sha) => !lineage.own?.has(sha));
    const [code, fork, line] = await Promise.all([
        digests.near(head, (0,history_lineage/* leadingTo */.SY)(recent, lineage).findLast((record) => (0,history_lineage/* isOnBranch */.sL)(record, lineage))),
        shared ? digests.of(shared).then((code) => ({ commit: shared, code })) : null,
        readLine(git, lineage, stored),
    ]);
    const merged = await readMerged(git, head, line.at(-1), stored);
    const revived = await revivedProblems(takenBack, { git, head, start: line[0], synthesesOf: stored.of });
    const hasReview = (0,history_lineage/* leadingTo */.SY)((0,record/* synthesesOf */.KW)(read), lineage, code).some((record) => wasReviewed(record) && ((0,history_lineage/* isOnBranch */.sL)(record, lineage) || record.coverage.code === code));
    const unread = synthesized[RECENT_SYNTHESES + ownCount];
    const horizon = unread === undefined ? lineage.commits.length : lineage.commits.indexOf(unread);
    return {
        lineage,
        horizon,
        recent,
        line,
        merged,
        takenBack: takenBack.map(({ finding }) => finding.id),
        revived,
        code,
        fork,
        hasReview,
        notes: [...notes],
    };
}
/** Goes back by first parents to a checkpoint, however far that is, so that no open problem ages out. */
async function readLine(git, lineage, stored) {
    const { oldestDay } = stored;
    const line = [];
    if (oldestDay === undefined)
        return line;
    let part = lineage;
    for (let next = lineage.commits[0]; next !== undefined;) {
        const firstParents = [];
        for (; next !== undefined && part.parents.has(next); next = part.parents.get(next)?.[0]) {
            firstParents.push(next);
        }
        const commits = await stored.withSynthesis(firstParents);
        for (let start = 0; start < commits.length; start += RECENT_SYNTHESES) {
            for (const record of await stored.of(commits.slice(start, start + RECENT_SYNTHESES))) {
                line.push(record);
                if (record.checkpoint)
                    return line.reverse();
            }
        }
        if (next === undefined || part.times.every((time) => dayOf(time) < oldestDay))
            break;
        part = await (0,history_lineage/* readLineage */.Kj)(git, {
            head: next,
            branch: null,
            baseRef: null,
            depth: 2 * part.parents.size,
        });
    }
    return line.reverse();
}
/** A branch may be merged long after its reviews, and a pull may put all of the base behind a second parent. */
async function readMerged(git, head, last, stored) {
    if (stored.oldestDay === undefined || last?.range.head === head)
        return [];
    const limit = last ? `^${last.range.head}` : `--since=${stored.oldestDay}T00:00:00Z`;
    return stored.of(await git.lines(['rev-list', '--topo-order', '--reverse', limit, head, '--']));
}
function dayOf(seconds) {
    return new Date(seconds * 1000).toISOString().slice(0, 10);
}
function wasReviewed({ status, reviews }) {
    return ([{ status }, ...reviews].some((each) => each.status === 'complete') ||
        reviews.some((each) => each.status === 'incomplete'));
}
/** Tells which syntheses are about the code at the head. A review of work that was thrown away is not. */
function sortRecords({ lineage, recent, line, merged, code, fork }) {
    const ofAnyAge = [...line, ...merged];
    const commits = [...new Set([...lineage.commits, ...ofAnyAge.map(({ range }) => range.head).reverse()])];
    const ancestors = new Set(commits);
    // An ancestor beyond the lineage would pass for another branch's, and could bring a problem along without its fix.
    const cutAt = (0,history_lineage/* endOf */.pJ)(lineage);
    const inReach = recent.filter(({ range, date }) => ancestors.has(range.head) || Date.parse(date) > cutAt);
    const records = [...new Set([...inReach, ...ofAnyAge])];
    const all = (0,history_lineage/* leadingTo */.SY)(records, { ...lineage, commits }, code);
    const onLine = all.filter(({ range }) => ancestors.has(range.head));
    const others = all.filter(({ range }) => !ancestors.has(range.head));
    const isOwnCommit = (record) => (0,history_lineage/* isOnBranch */.sL)(record, lineage);
    const sameCode = others.filter((record) => record.coverage.code === code && isOwnCommit(record));
    const bearing = new Set([
        ...onLine,
        ...sameCode,
        ...(0,history_lineage/* broughtAlong */.TM)(others, [...onLine, ...sameCode], [code]),
    ]);
    const sorted = { all, bearing: all.filter((record) => bearing.has(record)) };
    if (lineage.own === null)
        return sorted;
    const ofBase = [
        fork?.code ?? null,
        ...onLine.filter((record) => !isOwnCommit(record)).map(({ coverage }) => coverage.code),
    ];
    const own = new Set((0,history_lineage/* broughtAlong */.TM)(others, sorted.bearing.filter(isOwnCommit), [code], ofBase));
    return { ...sorted, isOwn: (record) => isOwnCommit(record) || own.has(record) };
}


/***/ }),

/***/ 3655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kj: () => (/* binding */ readLineage),
/* harmony export */   Rq: () => (/* binding */ ancestryOf),
/* harmony export */   SY: () => (/* binding */ leadingTo),
/* harmony export */   TM: () => (/* binding */ broughtAlong),
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   pJ: () => (/* binding */ endOf),
/* harmony export */   sL: () => (/* binding */ isOnBranch)
/* harmony export */ });
/* harmony import */ var _model_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(634);

async function readLineage(git, { head, branch, baseRef, depth }) {
    // A local default branch that is ahead of its remote is still the default branch.
    const onDefault = baseRef === null || branchOf(baseRef) === branch;
    const own = onDefault ? [] : await git.lines(['rev-list', '--topo-order', head, `^${baseRef}`, '--']);
    const count = `--max-count=${depth + own.length}`;
    const listing = await git.rememberedText(['rev-list', '--timestamp', '--parents', count, head, '--']);
    const recent = listing
        .split('\n')
        .map((line) => line.split(' '));
    const parents = new Map(recent.map(([, sha, ...ofCommit]) => [sha, ofCommit]));
    return {
        branch,
        commits: [...new Set([...own, ...childrenFirst(head, parents)])],
        own: own.length > 0 ? new Set(own) : null,
        parents,
        times: recent.map(([time]) => Number(time)),
    };
}
/** Git's order by time can put a parent first, and its `--date-order` would walk all of history. */
function childrenFirst(head, parents) {
    const childrenLeft = new Map();
    for (const parent of [...parents.values()].flat())
        childrenLeft.set(parent, (childrenLeft.get(parent) ?? 0) + 1);
    const position = new Map([...parents.keys()].map((sha, index) => [sha, index]));
    const ordered = [];
    const ready = [head];
    for (let sha = ready.pop(); sha !== undefined; sha = ready.pop()) {
        ordered.push(sha);
        for (const parent of parents.get(sha) ?? []) {
            childrenLeft.set(parent, (childrenLeft.get(parent) ?? 0) - 1);
            if (childrenLeft.get(parent) === 0 && parents.has(parent))
                ready.push(parent);
        }
        ready.sort((a, b) => (position.get(b) ?? 0) - (position.get(a) ?? 0));
    }
    return ordered;
}
/** A commit and its recent ancestors. Those of a merged branch lie among them in `commits`, but are none. */
function ancestryOf(commit, { parents }) {
    const found = new Set([commit]);
    for (const sha of found)
        for (const parent of parents.get(sha) ?? [])
            found.add(parent);
    return found;
}
/** The time, in milliseconds, at which the lineage stops short of the head's older history. */
function endOf({ parents, times }) {
    const isCut = [...parents.values()].flat().some((parent) => !parents.has(parent));
    return isCut ? (times.at(-1) ?? 0) * 1000 : Number.NEGATIVE_INFINITY;
}
function branchOf(ref) {
    return ref.replace(/^(refs\/heads\/|(refs\/remotes\/)?origin\/)/, '');
}
/** Whether a record is about a push to this branch, even one that a rebase or an amend has replaced since. */
function isOnBranch(record, { branch, own }) {
    return own === null || own.has(record.range.head) || (branch !== null && record.branch === branch);
}
/**
 * The records that lead up to the head, or to `code`, oldest first. Ancestors keep the order of their commits,
 * whenever forge got to them; replaced commits and reviews of uncommitted work go between them by time.
 */
function leadingTo(records, lineage, code = null) {
    const byHead = new Map(records.map((record) => [record.range.head, record]));
    const ancestors = lineage.commits.flatMap((sha) => byHead.get(sha) ?? []);
    const timed = new Map();
    let time = Number.POSITIVE_INFINITY;
    for (const record of ancestors) {
        time = Math.min(time, Date.parse(record.recordedAt));
        timed.set(record, time);
    }
    for (const record of records) {
        if (!timed.has(record) && lineage.branch !== null && record.branch === lineage.branch) {
            timed.set(record, Date.parse(record.recordedAt));
        }
    }
    for (const record of broughtAlong(records, [...timed.keys()], [code])) {
        // It comes before whatever went on from its code, even if it is of a later revert to that code.
        const next = [...timed].filter(([{ coverage }]) => coverage.baseCode === record.coverage.code);
        timed.set(record, Math.min(Date.parse(record.recordedAt), ...next.map(([, at]) => at)));
    }
    return [...timed]
        .reverse()
        .sort(([, a], [, b]) => a - b)
        .map(([record]) => record);
}
/** Reviews from elsewhere of code that this branch went on from, as after a squash or `git switch -c`. */
function broughtAlong(records, here, codes, stopAt = []) {
    const reviewed = new Set([
        ...stopAt,
        ...here.filter(({ status }) => status === 'complete').map(({ coverage }) => coverage.code),
    ]);
    const isHere = new Set(here);
    const others = records.filter((record) => !isHere.has(record) && (0,_model_record_js__WEBPACK_IMPORTED_MODULE_0__/* .changesCode */ .TS)(record));
    const wanted = new Set([...codes, ...here.map(({ coverage }) => coverage.baseCode)]);
    const found = [];
    for (const state of wanted) {
        if (state === null || reviewed.has(state))
            continue;
        for (const record of others.filter(({ coverage }) => coverage.code === state)) {
            found.push(record);
            wanted.add(record.coverage.baseCode);
        }
    }
    return found;
}


/***/ }),

/***/ 9924:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ Records)
});

// UNUSED EXPORTS: keyOf

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/base/encoding.ts
var encoding = __webpack_require__(7750);
// EXTERNAL MODULE: ./packages/core/src/git/ancestry.ts
var ancestry = __webpack_require__(5281);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/model/record.ts
var model_record = __webpack_require__(634);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var verdict = __webpack_require__(3934);
// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 1 modules
var rfd_store = __webpack_require__(5482);
// EXTERNAL MODULE: ./packages/core/src/history/acceptances.ts
var history_acceptances = __webpack_require__(3450);
// EXTERNAL MODULE: ./packages/core/src/history/decisions.ts
var history_decisions = __webpack_require__(9745);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./packages/core/src/change/code-digest.ts
var code_digest = __webpack_require__(4882);
// EXTERNAL MODULE: ./packages/core/src/rfd/sources.ts
var sources = __webpack_require__(316);
// EXTERNAL MODULE: ./packages/core/src/history/rows.ts
var history_rows = __webpack_require__(1817);
;// CONCATENATED MODULE: ./packages/core/src/history/disowned.ts








const disowningSchema = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    pull: schemas/* number */.aig(),
    /** Digests of the fork's lines, which go on counting for nothing once somebody else has edited the file. */
    lines: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
/** What puts on record that a fork brought this blob, with a row for each of its paths. */
function disowningFile(blob, rows) {
    const text = rows.map((row) => `${JSON.stringify(row)}\n`).join('');
    return { name: `${DISOWNED_FOLDER}/${blob}.jsonl`, text };
}
/** Without the space around them, which a checkout may change. */
function linesOf(content) {
    return (0,encoding/* decodeText */.g7)(content)
        .split('\n')
        .map((line) => line.trim());
}
/** What forks brought. It screens the files that a store comes to, and so lists no folder of RFDs itself. */
class Disowned {
    blobs;
    lines;
    editedRfds;
    constructor(blobs, rows) {
        this.blobs = blobs;
        this.lines = new Set(rows.flatMap(({ lines = [] }) => lines));
        this.editedRfds = new Set(rows.map(({ path }) => (0,external_node_path_.basename)(path)).filter(names/* parseRfdName */.TI));
    }
    /** Only the RFD branch has a say in this, since no fork writes to it. */
    static async read(sources) {
        const store = new rfd_store/* RfdStore */.i(sources.filter((source) => 'ref' in source && source.branch === names/* RFD_BRANCH */.Oq));
        const files = (await store.companions(names/* DISOWNED_FOLDER */.jj)).map(({ name, content }) => ({
            name,
            text: (0,encoding/* decodeText */.g7)(content),
        }));
        const blobs = new Set(files.map(({ name }) => (0,external_node_path_.basename)(name, '.jsonl')));
        return new Disowned(blobs, (0,history_rows/* parseRows */.ti)(files, disowningSchema).rows);
    }
    async files(files) {
        const isDisowned = (file) => file.branch !== null && this.blobs.has(file.blob);
        const paths = new Set(files.filter(isDisowned).map(({ path }) => path));
        const exposed = files.filter(isOpenToForks);
        // A checkout's files are those of its branches.
        const dropped = new Set(exposed.filter((file) => (file.branch === null ? paths.has(file.path) : isDisowned(file))));
        // An RFD is the fork's for as long as its data block is.
        const edited = exposed.filter((file) => !dropped.has(file) && this.editedRfds.has(file.name));
        for await (const [file, content] of (0,sources/* contentsOf */.KD)(edited.map((file) => [file])))
            if (content && linesOf(content).some((line) => this.lines.has((0,code_digest/* digest */.br)(line))))
                dropped.add(file);
        return files.filter((file) => !dropped.has(file));
    }
    /** A fork's line becomes an empty one, so that the others keep their numbers. */
    content(file, content) {
        if (this.lines.size === 0 || !file.name.endsWith('.jsonl') || !isOpenToForks(file))
            return content;
        const lines = linesOf(content).map((line) => (this.lines.has((0,code_digest/* digest */.br)(line)) ? '' : line));
        return Buffer.from(lines.join('\n'));
    }
}
function isOpenToForks(file) {
    return file.branch === null ? file.folder.endsWith((0,external_node_path_.normalize)(names/* RFD_FOLDER */.WE)) : file.branch !== names/* RFD_BRANCH */.Oq;
}

// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var finding = __webpack_require__(5590);
;// CONCATENATED MODULE: ./packages/core/src/history/outcomes.ts




const count = schemas/* int */.Whr().min(0);
/** A line of the outcomes: ForgeFlow's record, to which `decisions`, `fixes` and `tokens` are additions. */
const outcomeRowSchema = schemas/* object */.Ikc({
    schema_version: schemas/* literal */.euz('1').optional(),
    change_id: schemas/* string */.YjP().min(1),
    recorded_at: schemas/* string */.YjP().optional(),
    review: schemas/* object */.Ikc({
        mode: schemas/* string */.YjP(),
        agents_used: schemas/* array */.YOg(schemas/* string */.YjP()),
        verifier_decisions: schemas/* array */.YOg(schemas/* object */.Ikc({ reviewer: schemas/* string */.YjP(), class: schemas/* string */.YjP(), decision: schemas/* string */.YjP() })),
    }),
    outcome: schemas/* object */.Ikc({
        findings_total: count,
        findings_confirmed: count,
        findings_rejected: count,
        review_minutes: schemas/* number */.aig().min(0),
        auto_fix_success: schemas/* boolean */.zMY(),
        post_merge_regression: schemas/* boolean */.zMY(),
        finding_classes: schemas/* array */.YOg(schemas/* object */.Ikc({ class: schemas/* string */.YjP(), total: count, confirmed: count, rejected: count }))
            .default([]),
    })
        .refine((outcome) => outcome.findings_confirmed + outcome.findings_rejected <= outcome.findings_total, {
        message: 'more findings are confirmed and rejected than there are in total',
    }),
    tokens: count.optional(),
    decisions: schemas/* array */.YOg(history_decisions/* storedDecisionSchema */.$K).optional(),
    fixes: schemas/* array */.YOg(schemas/* object */.Ikc({ class: schemas/* enum */.k5n(finding/* FINDING_CLASSES */.L1), result: schemas/* enum */.k5n(['applied', 'failed']) }))
        .optional(),
});
function parseOutcomes(files, sealKey) {
    const { rows, problems } = (0,history_rows/* parseRows */.ti)(files, outcomeRowSchema);
    const stored = rows.flatMap((row) => row.decisions ?? []);
    return {
        decisions: (0,history_decisions/* openDecisions */.yY)(stored, sealKey),
        rejectedIds: stored.flatMap(({ decision, finding }) => (decision === 'rejected' ? finding.id : [])),
        fixes: rows.flatMap((row) => row.fixes ?? []),
        spent: rows.flatMap(({ recorded_at: at, tokens }) => (at && tokens ? [{ at, tokens }] : [])),
        tallies: rows.filter((row) => (row.decisions ?? row.fixes ?? row.tokens) === undefined),
        problems,
    };
}

// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
// EXTERNAL MODULE: ./packages/core/src/git/commit-paths.ts
var commit_paths = __webpack_require__(1476);
;// CONCATENATED MODULE: ./packages/core/src/history/untrusted-records.ts





async function broughtRecords(git, { range, isManual }) {
    const start = range.base ?? (await (0,diff/* emptyTree */["in"])(git));
    const paths = await (0,diff/* changedPaths */.vl)(git, start, range.head);
    const records = paths.filter(names/* isOwnRecord */.ad);
    const hasCode = records.length < paths.length;
    // Anybody can commit under the bot's name, so it earns no trust in a push of code.
    const trusted = new Set(records.length === 0 || (hasCode && !isManual) ? [] : await writtenByIronworks(git, range));
    const untrusted = new Set(records.filter((path) => !trusted.has(path)));
    return { paths: untrusted, hasCode, isOwnCommit: !hasCode && records.length > 0 && untrusted.size === 0 };
}
/** The records that only RFD commits touched. With a commit-token, each of those is a push of its own. */
async function writtenByIronworks(git, { base, head }) {
    const commits = base === null ? head : `${base}..${head}`;
    const format = ['--format=%x00%ae %ce', '--name-only', '--no-renames', '-c', '--full-history'];
    const log = await git.text(['log', ...format, commits, '--', names/* RFD_FOLDER */.WE]);
    const touches = log.split('\0').map((commit) => commit.split('\n'));
    const own = [names/* BOT_EMAIL */.tW, names/* GITHUB_EMAIL */.N8].map((committer) => `${names/* BOT_EMAIL */.tW} ${committer}`);
    const byOthers = new Set(touches.flatMap(([emails = '', ...paths]) => (own.includes(emails) ? [] : paths)));
    return touches.flatMap(([, ...paths]) => paths).filter((path) => !byOthers.has(path));
}
/** For each RFD that a recent commit added or edited together with code, the newest such commit. */
async function rfdsAmongCode(git, head, depth) {
    const log = await git.rememberedText([
        // The first commit of a shallow clone only seems to add every file.
        ...['-c', 'log.showRoot=false', '-c', 'log.follow=false', 'log', '--ignore-missing', '--full-history'],
        ...['--full-diff', '--diff-merges=combined', ...commit_paths/* COMMIT_PATHS */.n],
        ...[head, `^${head}~${depth}`, '--', `${names/* RFD_FOLDER */.WE}/`],
    ]);
    const commits = new Map();
    for (const { sha, paths } of (0,commit_paths/* changesByCommit */._)(log).reverse()) {
        if (!paths.some(code_digest/* isCode */._m))
            continue;
        for (const path of paths.filter(names/* isOwnRecord */.ad))
            commits.set((0,external_node_path_.basename)(path), sha);
    }
    return commits;
}

;// CONCATENATED MODULE: ./packages/core/src/history/records.ts













/** How many commits are searched for an RFD that came with the code that it approves. */
const SELF_APPROVAL_DEPTH = 40;
/**
 * All that a repository has on record: its RFDs, and what people decided. Given a change, it holds them as they were
 * before that change, which therefore cannot excuse itself. It lists its sources once, so open it again after a fetch.
 */
class Records {
    git;
    sources;
    sealKey;
    change;
    opened;
    disowned;
    decidedAt = new Map();
    constructor(git, sources, sealKey, change) {
        this.git = git;
        this.sources = sources;
        this.sealKey = sealKey;
        this.change = change;
    }
    /** Whether a run on this machine wrote an RFD, which then counts however it was committed. */
    isLocal(_name) {
        return false;
    }
    /** What counts of a commit's own decisions and acceptances, which nobody has vetted yet. */
    pushedWords(words) {
        return [...words];
    }
    /** What people decided outside git, as by closing an issue. */
    decisionsElsewhere(_stored) {
        return [];
    }
    store() {
        this.opened ??= this.trustedSources().then((sources) => this.storeOf(sources));
        return this.opened;
    }
    async ofCommit(sha) {
        return (await this.store()).forCommit(sha);
    }
    /** Those that Ironworks wrote, newest first. A free-form one does not say which code it covers. */
    async readSyntheses(query) {
        const { rfds, damaged } = await (await this.store()).read({ ...query, author: 'forge' });
        return { rfds: rfds.filter(model_record/* isSynthesis */.RM), damaged };
    }
    async syntheses(query) {
        return (await this.readSyntheses(query)).rfds;
    }
    async newestSyntheses(limit) {
        return (0,model_record/* synthesesOf */.KW)(await this.syntheses({ limit }));
    }
    /** An RFD that came in one commit with the very code that it approves is that change's word on itself. */
    async withoutSelfApprovals(rfds, head, digests) {
        const amongCode = await rfdsAmongCode(this.git, head, SELF_APPROVAL_DEPTH);
        const trusted = [];
        for (const { name, record } of rfds) {
            const commit = amongCode.get(name);
            const isSuspect = commit !== undefined && !record.findings.some(verdict/* isBlocker */.BE) && !this.isLocal(name);
            if (!isSuspect || (await digests.of(commit)) !== record.coverage.code)
                trusted.push(record);
        }
        return trusted;
    }
    /** With a commit, what has been pushed along with it counts too. */
    decided(head) {
        const decided = this.decidedAt.get(head) ?? this.readDecided(head);
        this.decidedAt.set(head, decided);
        return decided;
    }
    /** The acceptances and rejections that the change brings, and that are not on record from anywhere else. */
    async broughtWords() {
        const brought = this.change && (await broughtRecords(this.git, this.change));
        if (!this.change || !brought?.paths.size)
            return { acceptances: [], decisions: [], hasCode: false };
        const { base, head } = this.change.range;
        const [stored, before, after] = await Promise.all([
            this.decided(),
            base === null ? null : this.wordsAt(base),
            this.decided(head),
        ]);
        const known = new Set([
            ...stored.decisions,
            ...stored.acceptances,
            ...(before?.outcomes.decisions ?? []),
            ...(before?.acceptances ?? []),
        ].map(keyOf));
        const isNew = (word) => !known.has(keyOf(word));
        return {
            acceptances: after.acceptances.filter(isNew),
            decisions: after.decisions.filter((each) => isNew(each) && each.decision === 'rejected'),
            hasCode: brought.hasCode,
        };
    }
    async readDecided(head) {
        const [stored, pushed] = await Promise.all([
            this.store().then((store) => this.readWords(store)),
            head === undefined ? null : this.wordsAt(head),
        ]);
        const known = new Set([...stored.outcomes.decisions, ...stored.acceptances].map(keyOf));
        const pushedOnly = pushed?.outcomes.decisions.filter((decision) => !known.has(keyOf(decision))) ?? [];
        const decisions = (0,history_decisions/* latestDecisions */.tg)([
            ...stored.outcomes.decisions,
            ...this.pushedWords(await this.withoutSelfExcuses(pushedOnly)),
            ...this.decisionsElsewhere(stored.outcomes.decisions),
        ]);
        const rejected = new Set([...stored.outcomes.rejectedIds, ...(pushed?.outcomes.rejectedIds ?? [])]);
        // An acceptance is for one exact state of the code, so it cannot excuse anything else.
        const unseen = (pushed?.acceptances ?? []).filter((each) => each.withdrawnBy !== undefined || !known.has(keyOf(each)));
        const given = [...this.pushedWords(unseen), ...stored.acceptances];
        const withdrawn = given.filter(({ withdrawnBy }) => withdrawnBy !== undefined);
        return {
            decisions,
            takenBack: decisions.filter(({ decision, finding }) => decision === 'confirmed' && rejected.has(finding.id)),
            acceptances: vettedOnce(given).filter((each) => !withdrawn.map(keyOf).includes(keyOf(each))),
            withdrawn,
            outcomes: stored.outcomes,
            notes: [...new Set([...stored.notes, ...(pushed?.notes ?? [])])],
        };
    }
    async readWords(store) {
        const read = async (...places) => (await Promise.all(places.map((place) => store.companions(place))))
            .flat()
            .map(({ name, content }) => ({ name, text: (0,encoding/* decodeText */.g7)(content) }));
        const [outcomeFiles, acceptanceFiles] = await Promise.all([
            read(names/* OUTCOMES_FILE */.Rr, names/* OUTCOMES_FOLDER */.HL),
            read(names/* ACCEPTANCES_FILE */.mp, names/* ACCEPTANCES_FOLDER */.KY),
        ]);
        const outcomes = parseOutcomes(outcomeFiles, this.sealKey);
        const { rows: acceptances, problems } = (0,history_rows/* parseRows */.ti)(acceptanceFiles, history_acceptances/* acceptanceSchema */.rb);
        return { outcomes, acceptances, notes: [...outcomes.problems, ...problems] };
    }
    /** A decision that comes with code counts only for a finding that an earlier push's synthesis has. */
    async withoutSelfExcuses(decisions) {
        const { change } = this;
        if (change === undefined || decisions.length === 0 || !(await broughtRecords(this.git, change)).hasCode)
            return [...decisions];
        const { base, head } = change.range;
        const before = base === null ? [] : (await this.wordsAt(base)).outcomes.decisions;
        const earlier = new Set(before.map(keyOf));
        const kept = decisions.filter((decision) => earlier.has(keyOf(decision)));
        for (const decision of decisions.filter((each) => !kept.includes(each))) {
            const { id, firstSeen, seenAt } = decision.finding;
            const rfds = (await Promise.all([firstSeen, seenAt].map((sha) => this.ofCommit(sha)))).flatMap(({ rfds }) => rfds);
            const records = (0,model_record/* synthesesOf */.KW)(rfds).filter(({ range }) => range.head !== head);
            const finding = records.flatMap((record) => (0,model_record/* allFindings */.c4)(record)).find((each) => each.id === id);
            if (finding)
                kept.push({ ...decision, finding });
        }
        return kept;
    }
    async wordsAt(ref) {
        return this.readWords(await this.storeOf([{ git: this.git, ref, branch: ref }]));
    }
    async storeOf(sources) {
        this.disowned ??= Disowned.read(this.sources);
        return new rfd_store/* RfdStore */.i(sources, { sealKey: this.sealKey, screen: await this.disowned });
    }
    /** Each source that holds the change, with what the change did to its records undone. */
    async trustedSources() {
        const { git, change, sources } = this;
        const paths = change && (await broughtRecords(git, change)).paths;
        if (!change || !paths?.size)
            return [...sources];
        const { base, head } = change.range;
        const isBrought = (path) => paths.has(`${names/* RFD_FOLDER */.WE}/${path}`);
        const undone = sources.map(async (source) => {
            const rest = { ...source, only: (path) => !isBrought(path) };
            if ('folder' in source)
                return [source.folder === (0,external_node_path_.join)(git.root, names/* RFD_FOLDER */.WE) ? rest : source];
            // What a side branch merged from the default branch is not its own doing.
            if (source.branch !== change.branch && !(await (0,ancestry/* isAncestor */.QX)(git, head, source.ref)))
                return [source];
            return base === null ? [rest] : [rest, { ...source, ref: base, only: isBrought }];
        });
        return (await Promise.all(undone)).flat();
    }
}
/** The same for a pushed word and for forge's copy of it. */
function keyOf(word) {
    return 'code' in word ? `${word.code} ${word.at}` : `${word.finding.id} ${word.decision} ${word.at}`;
}
/** Of two copies of an acceptance, forge's own counts, and else the later in the list. */
function vettedOnce(acceptances) {
    const vettedLast = acceptances.toSorted((a, b) => (0,history_decisions/* weightOf */.mm)(a) - (0,history_decisions/* weightOf */.mm)(b));
    return [...new Map(vettedLast.map((acceptance) => [keyOf(acceptance), acceptance])).values()];
}


/***/ }),

/***/ 1817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zc: () => (/* binding */ rowFile),
/* harmony export */   ce: () => (/* binding */ writeRowFile),
/* harmony export */   ti: () => (/* binding */ parseRows)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(961);
/* harmony import */ var _change_code_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4882);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5499);
/* harmony import */ var _rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4542);





/** Reads files of one JSON object a line. A repeated line counts once, and one that cannot be read is named. */
function parseRows(files, schema) {
    const rows = [];
    const problems = [];
    const seen = new Set(['']);
    for (const { name, text } of files) {
        for (const [index, line] of text.split('\n').entries()) {
            const json = line.trim();
            if (seen.has(json))
                continue;
            seen.add(json);
            try {
                rows.push(schema.parse(JSON.parse(json)));
            }
            catch (error) {
                problems.push(`Skipped line ${index + 1} of ${name}: ${describeProblem(error)}`);
            }
        }
    }
    return { rows, problems };
}
function describeProblem(error) {
    if (!(error instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodError */ .G))
        return 'it is not JSON';
    return error.issues.map((issue) => `${issue.path.join('.') || 'the row'}: ${issue.message}`).join('; ');
}
/** Each row gets a file of its own, so that two branches never edit the same one. The path is within `docs/rfd`. */
function rowFile(folder, at, row) {
    const text = `${JSON.stringify(row)}\n`;
    return { name: `${folder}/${at.slice(0, 10)}-${(0,_change_code_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(text).slice(0, 10)}.jsonl`, text };
}
/** Writes such a file under a folder of the checkout, and gives its path there. */
function writeRowFile(root, { name, text }, folder = _model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .RFD_FOLDER */ .WE) {
    (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .folderInside */ .he)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(name))), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(name)), text);
    return `${folder}/${name}`;
}


/***/ }),

/***/ 1190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ sameCodeAmong)
/* harmony export */ });
/* harmony import */ var _change_code_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4882);
/* harmony import */ var _git_commit_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1476);


/** The first of `commits` with the reviewed commit's code. Undefined too when git no longer has that commit. */
async function sameCodeAmong(git, reviewed, commits) {
    const { exitCode, stdout } = await git.attempt(['diff-tree', '--stdin', '--always', '-r', ..._git_commit_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMIT_PATHS */ .n], { input: commits.map((sha) => `${sha} ${reviewed}\n`).join('') });
    return exitCode === 0
        ? (0,_git_commit_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .changesByCommit */ ._)(stdout.toString()).find(({ paths }) => !paths.some(_change_code_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .isCode */ ._m))?.sha
        : undefined;
}


/***/ }),

/***/ 8485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZZ: () => (/* binding */ valuesBehind),
/* harmony export */   dn: () => (/* binding */ quoteFinder),
/* harmony export */   ep: () => (/* binding */ quotesWholeLines),
/* harmony export */   tS: () => (/* binding */ locateQuote)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4918);
/* harmony import */ var _base_notebook_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3174);
/* harmony import */ var _base_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3330);
/* harmony import */ var _base_secrets_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7775);




const WORD = /[\p{L}\p{N}_]/u;
/** `12+ ` and `12: ` from a packet, and what `cat -n`, `grep -n` and the agents' own tools print. */
const LINE_NUMBER = /^\s*\d+(?:\s?[+:|→-]|\t|\s|$)/;
const ELLIPSIS = /^\s*(?:\/\/|#)?\s*(?:\.\.\.|…)\s*$/;
/** How far apart the parts of a quote with an ellipsis may lie. */
const MAX_GAP_LINES = 60;
const LONGEST_VALUE = 4096;
/**
 * Finds the lines that a model quoted, whatever it did to the whitespace and whichever prefixes it copied along.
 * A mark of redaction stands for any value on its line. Of several places, the one nearest to `nearLine` wins.
 */
function locateQuote(text, quote, nearLine) {
    return quoteFinder(text)(quote, nearLine);
}
/** `locateQuote` for many quotes in one text. */
function quoteFinder(text) {
    const inText = plainFinder(text);
    const cells = (0,_base_notebook_js__WEBPACK_IMPORTED_MODULE_0__/* .cellLines */ .gv)(text);
    if (cells === null)
        return inText;
    // Reviewers are shown a notebook's cells without the JSON around them, under the numbers of the file's lines.
    const inCells = plainFinder((0,_base_notebook_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceOf */ .vz)(cells));
    return (quote, nearLine) => {
        const found = inCells(quote, (0,_base_notebook_js__WEBPACK_IMPORTED_MODULE_0__/* .lineInSource */ .n9)(cells, nearLine));
        return found
            ? { line: (0,_base_notebook_js__WEBPACK_IMPORTED_MODULE_0__/* .lineInFile */ .ml)(cells, found.line), endLine: (0,_base_notebook_js__WEBPACK_IMPORTED_MODULE_0__/* .lineInFile */ .ml)(cells, found.endLine) }
            : inText(quote, nearLine);
    };
}
function plainFinder(text) {
    const source = new SqueezedText(text);
    let hidden;
    const redacted = () => {
        hidden ??= new SqueezedText((0,_base_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(text));
        return hidden;
    };
    return (quote, nearLine) => {
        // A quote that is all marks, or was cut inside one, is found only in redacted text, which has the same lines.
        const found = search(source, quote, nearLine) ?? search(redacted(), (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(quote), nearLine);
        return found && { line: found.line, endLine: found.endLine };
    };
}
/** What stands in the text where the quote has marks of redaction. */
function valuesBehind(text, quote, nearLine) {
    return search(new SqueezedText(text), quote, nearLine)?.values ?? [];
}
/** Whether the quote is these lines in whole, with nothing left out or over. */
function quotesWholeLines(lines, quote) {
    return readings(quote).some((reading) => squeeze(reading.join('\n')) === squeeze(lines));
}
function search(source, quote, nearLine) {
    for (const reading of readings(quote)) {
        const whole = source.find(reading.join('\n'));
        const places = whole.length > 0 ? whole : findAcrossEllipses(source, reading);
        if (places.length > 0)
            return nearest(places, nearLine ?? 0);
    }
    return null;
}
/** The lines that the model may have meant, most literal first. */
function readings(quote) {
    const literal = quote.split('\n');
    const unfenced = quote
        .replace(/^\s*```.*\n/, '')
        .replace(/^`+|(?<!`)`+\s*$/g, '')
        .split('\n');
    const withoutRemoved = unfenced.filter((line) => !/^(?:-|@@)/.test(line));
    return [
        literal,
        unfenced,
        withoutRemoved.map((line) => line.replace(/^\+/, '')),
        withoutRemoved.map((line) => line.replace(LINE_NUMBER, '')),
    ];
}
function findAcrossEllipses(source, lines) {
    const [first = [], ...rest] = lines
        .map((line) => (ELLIPSIS.test(line) ? '\0' : line))
        .join('\n')
        .split('\0')
        .filter((part) => WORD.test(part))
        .map((part) => source.find(part));
    return rest.reduce(extend, first);
}
/** Each start grows to the next place after it. Both lists are in order, so one walk serves. */
function extend(starts, places) {
    let next = 0;
    return starts.flatMap((start) => {
        while ((places[next]?.line ?? Infinity) <= start.endLine)
            next++;
        const end = places[next];
        return end && end.line - start.endLine <= MAX_GAP_LINES
            ? [{ line: start.line, endLine: end.endLine, values: [...start.values, ...end.values] }]
            : [];
    });
}
function nearest(places, line) {
    const distance = (place) => Math.max(place.line - line, line - place.endLine, 0);
    return places.reduce((best, place) => (distance(place) < distance(best) ? place : best));
}
/** Whitespace stays only where it parts two words. */
function squeeze(text) {
    return text
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/(?<![\p{L}\p{N}_]) | (?![\p{L}\p{N}_])/gu, '');
}
function joinsWords(before, after) {
    return WORD.test(before ?? '') && WORD.test(after ?? '');
}
class SqueezedText {
    text;
    /** The offset after each line. */
    lineEnds = [];
    constructor(original) {
        let length = 0;
        let lastCharacter;
        const lines = original.split('\n').map((line) => {
            const squeezed = squeeze(line);
            const spaced = joinsWords(lastCharacter, squeezed[0]) ? ` ${squeezed}` : squeezed;
            lastCharacter = squeezed.at(-1) ?? lastCharacter;
            length += spaced.length;
            this.lineEnds.push(length);
            return spaced;
        });
        this.text = lines.join('');
    }
    /** Every place, in order. `count = 1` is not found in `discount = 10`, and bare punctuation nowhere. */
    find(quote) {
        const needle = squeeze(quote);
        if (!WORD.test(needle))
            return [];
        const exact = this.findExactly(needle);
        return exact.length === 0 && needle.includes(_base_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF)
            ? this.findAroundMarks(needle.split(_base_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF))
            : exact;
    }
    findExactly(needle) {
        const places = [];
        for (let start = this.text.indexOf(needle); start !== -1;) {
            const end = start + needle.length;
            const isWhole = !joinsWords(this.text[start - 1], needle[0]) && !joinsWords(needle.at(-1), this.text[end]);
            if (isWhole)
                places.push({ line: this.lineOf(start), endLine: this.lineOf(end - 1), values: [] });
            start = this.text.indexOf(needle, isWhole ? end : start + 1);
        }
        return places;
    }
    /** Each part after the first is taken where it next occurs, and what lies before it must be a value on one line. */
    findAroundMarks([first = '', ...rest]) {
        if (!WORD.test(first + rest.join('')))
            return [];
        // Starts only move on, so no part is looked for twice in one stretch of text.
        const nextAt = rest.map(() => -1);
        const placeAt = (start) => {
            const values = [];
            let end = start + first.length;
            for (const [index, part] of rest.entries()) {
                const lineEnd = this.lineEnds[this.lineOf(end) - 1] ?? end;
                if (part !== '' && nextAt[index] <= end)
                    nextAt[index] = this.indexOf(part, end + 1);
                const at = part === '' ? lineEnd : nextAt[index];
                if (at > lineEnd || at - end > LONGEST_VALUE)
                    return [];
                const value = this.text.slice(end, at).trim();
                if ((0,_base_secrets_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isReference */ .A_)(value))
                    return [];
                values.push(value);
                end = at + part.length;
            }
            return [{ line: this.lineOf(start), endLine: this.lineOf(end - 1), values }];
        };
        if (first === '')
            return [0, ...this.lineEnds].flatMap(placeAt);
        const places = [];
        for (let start = this.indexOf(first, 0); start !== Infinity; start = this.indexOf(first, start + first.length)) {
            if (!joinsWords(this.text[start - 1], first[0]))
                places.push(...placeAt(start));
        }
        return places;
    }
    indexOf(part, from) {
        const index = this.text.indexOf(part, from);
        return index === -1 ? Infinity : index;
    }
    lineOf(offset) {
        // After the lines that end at or before it, and counted from 1.
        return (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .lastAtOrBefore */ .AA)(this.lineEnds, offset, (end) => end) + 2;
    }
}


/***/ }),

/***/ 3583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ earlierFindings),
/* harmony export */   IQ: () => (/* binding */ outweighs),
/* harmony export */   IZ: () => (/* binding */ isWaitedOn)
/* harmony export */ });
/* unused harmony export blockersOf */
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3934);


/** The branch's earlier blockers and issues that this change's reviews did not report again, or only more mildly. */
function earlierFindings({ findings, standing }) {
    const current = new Map(findings.map((finding) => [finding.id, finding]));
    return standing.filter((finding) => {
        const again = current.get(finding.id);
        return (again === undefined || outweighs(finding, again)) && !finding.inherited && isWaitedOn(finding);
    });
}
/** Every critical and high finding that stands, whatever its score, and whichever push brought it. */
function blockersOf(record) {
    return [...record.findings, ...earlierFindings(record)].filter(isBlocker).sort(byUrgency);
}
function isWaitedOn(finding) {
    return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlocker */ .BE)(finding) || finding.issue !== undefined;
}
/**
 * A milder second opinion is no fix, so a blocker stays one. Nor does a rejection close a blocker or an issue: the
 * verifier rejects whatever the change at hand did not cause.
 */
function outweighs(earlier, again) {
    if (again.dismissed !== undefined)
        return false;
    // A rule has no opinions: where it now says less, its settings have changed.
    if (again.rule !== undefined)
        return false;
    return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .stands */ .Ed)(again) ? (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlocker */ .BE)(earlier) && !(0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlocker */ .BE)(again) : isWaitedOn(earlier);
}


/***/ })

};
