export const id = 3312;
export const ids = [3312];
export const modules = {

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 7375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ gate_define)
});

// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/cli/src/gate/judge.ts + 8 modules
var judge = __webpack_require__(4624);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/rfd/markdown.ts
var markdown = __webpack_require__(5545);
;// CONCATENATED MODULE: ./packages/cli/src/gate/run-hook.ts



const HOOKS = {
    'pre-push': { load: () => __webpack_require__.e(/* import() */ 5442).then(__webpack_require__.bind(__webpack_require__, 5442)), stop: 1, warn: 0 },
    claude: { load: () => __webpack_require__.e(/* import() */ 5237).then(__webpack_require__.bind(__webpack_require__, 5237)), stop: 2, warn: 1 },
};
async function runHook(name, options) {
    const { load, stop, warn } = HOOKS[name];
    try {
        const input = Buffer.concat(await process.stdin.toArray()).toString();
        const { answer } = await load();
        const objection = process.env.IRONWORKS_HOOKS === '0' ? null : await answer(input, options.root);
        if (options.json)
            (0,command/* printResult */.R)(options, { open: objection === null, reasons: objection ?? [] }, String);
        if (objection === null)
            return;
        process.stderr.write(`${objection.map(markdown/* oneLine */.TN).join('\n')}\n`);
        process.exitCode = stop;
    }
    catch (error) {
        // A fault of the gate's own is no reason to stop a person's work.
        process.stderr.write(`ironworks: the ${name} hook checked nothing. ${(0,markdown/* oneLine */.TN)((0,errors/* messageOf */.bD)(error))}\n`);
        process.exitCode = warn;
    }
}

// EXTERNAL MODULE: ./packages/cli/src/terminal/text.ts
var terminal_text = __webpack_require__(5568);
;// CONCATENATED MODULE: ./packages/cli/src/commands/gate.ts






const EXAMPLES = `
Examples:
  ironworks gate && ./deploy.sh
  ironworks gate --uncommitted   judge the working tree, before a commit

Exits with 0 when the gate is open, and 1 when it is shut.
\`ironworks init\` installs the hooks, and IRONWORKS_HOOKS=0 turns them off.`;
const gate_define = (command) => {
    command
        .description('say whether the code at HEAD is reviewed and free of blockers')
        .option('--uncommitted', 'judge the working tree in place of HEAD')
        .addOption(new esm/* Option */.c$('--hook <name>', "answer git's or Claude Code's hook, from its input on stdin")
        .choices(Object.keys(HOOKS))
        .conflicts('uncommitted'))
        .addHelpText('after', EXAMPLES)
        .action((options) => (options.hook ? runHook(options.hook, options) : gate(options)));
};
async function gate(options) {
    const git = await (0,repository/* openRepository */.h_)(options.root);
    const work = options.uncommitted
        ? await (await __webpack_require__.e(/* import() */ 340).then(__webpack_require__.bind(__webpack_require__, 340))).snapshot(git)
        : null;
    const [head, branch] = await Promise.all([work?.commit ?? (0,repository/* resolveCommit */.WL)(git, 'HEAD'), (0,repository/* currentBranch */.eR)(git)]);
    const { open, reasons, files, blockers } = await (0,judge/* judge */.S)(git, { head, branch });
    const { green, red } = (0,terminal_text/* colorsFor */.u0)(process.stdout);
    (0,command/* printResult */.R)(options, { open, reasons, files, blockers }, () => [
        open ? green('The gate is open.') : red('The gate is shut.'),
        ...reasons.map((reason) => `  ${(0,markdown/* oneLine */.TN)(reason)}`),
    ].join('\n'));
    process.exitCode = open ? 0 : 1;
}


/***/ }),

/***/ 5568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   P_: () => (/* binding */ describeUsage),
/* harmony export */   UV: () => (/* binding */ firstLines),
/* harmony export */   u0: () => (/* binding */ colorsFor),
/* harmony export */   wW: () => (/* binding */ headed)
/* harmony export */ });
/* harmony import */ var _ironworks_core_rfd_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(103);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_0__);



function colorsFor(stream) {
    return picocolors__WEBPACK_IMPORTED_MODULE_0___default().createColors(isLive(stream));
}
/** Whether a person is watching, on a terminal that may be styled and redrawn. */
function isLive(stream) {
    return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}
/** A heading over indented lines. Nothing where there are none. */
function headed(heading, lines) {
    return lines.length === 0 ? '' : [heading, ...lines.map((line) => `  ${line}`)].join('\n');
}
/** The first lines, and one that counts the others and may say where they are. */
function firstLines(lines, most, where = '') {
    const rest = lines.length - most;
    return [...lines.slice(0, most), ...(rest > 0 ? [`and ${rest} more ${where}`.trimEnd()] : [])];
}
function describeUsage({ inputTokens, outputTokens, costUsd }) {
    const tokens = inputTokens + outputTokens;
    return [
        ...(tokens > 0 ? [(0,_ironworks_core_rfd_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(tokens, 'token')] : []),
        ...(costUsd ? [`$${costUsd.toFixed(costUsd < 0.1 ? 3 : 2)}`] : []),
    ];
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
/* harmony import */ var _rfd_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4202);
/* harmony import */ var _route_conventions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9383);
/* harmony import */ var _route_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6316);
/* harmony import */ var _route_path_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6075);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1580);






/** 128 bits, since a record holds one for each commit. */
function digest(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 32);
}
/** The config has no say in what is documentation here, so every reader agrees. */
function isCode(path) {
    if ((0,_rfd_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwnRecord */ .ad)(path))
        return false;
    // The gate asks this of every file in a repository, and the extension settles most.
    const extension = path.slice(path.lastIndexOf('.') + 1);
    if (_route_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .CODE_EXTENSIONS */ .T0.has(extension) || _route_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_EXTENSIONS */ .oe.has(extension))
        return true;
    const parts = (0,_route_path_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .splitPath */ .U)(path);
    return !(0,_route_conventions_js__WEBPACK_IMPORTED_MODULE_4__/* .isDocumentation */ .xA)(parts) || (0,_route_conventions_js__WEBPACK_IMPORTED_MODULE_4__/* .isTest */ .Nu)(parts);
}
/** Names all the code in a commit. */
async function codeDigest(git, commit) {
    const listing = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .treeListing */ .dF)(git, commit);
    const entries = listing.split('\0').filter((entry) => isCode(entry.slice(entry.indexOf('\t') + 1)));
    return digest(entries.join('\0'));
}


/***/ }),

/***/ 3450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ acceptanceOf),
/* harmony export */   m: () => (/* binding */ parseAcceptances)
/* harmony export */ });
const FIELDS = ['code', 'sha', 'reason', 'by', 'at'];
/** One JSON object a line. A line that cannot be read accepts nothing, which keeps the gate shut. */
function parseAcceptances(text) {
    return text.split('\n').flatMap((line) => {
        try {
            const row = JSON.parse(line.trim());
            return FIELDS.every((field) => typeof row[field] === 'string') ? [row] : [];
        }
        catch {
            return [];
        }
    });
}
function acceptanceOf(acceptances, code) {
    return acceptances.findLast((acceptance) => acceptance.code === code);
}


/***/ }),

/***/ 9745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q7: () => (/* binding */ isStoredDecision),
/* harmony export */   nc: () => (/* binding */ parseDecisions),
/* harmony export */   tg: () => (/* binding */ latestDecisions),
/* harmony export */   yY: () => (/* binding */ openDecisions)
/* harmony export */ });
/* harmony import */ var _rfd_record_shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3225);
/* harmony import */ var _rfd_seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2805);
/* harmony import */ var _rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(435);



const storedDecisionShape = (0,_rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
    finding: _rfd_record_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .rankedFindingShape */ .M,
    decision: (0,_rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['confirmed', 'rejected']),
    reason: _rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
    at: _rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB,
    sealed: (0,_rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
});
function isStoredDecision(value) {
    return storedDecisionShape(value) === null;
}
/** Only the decisions of `review-outcomes.jsonl`, for the gate, which cannot afford to load the parser of whole rows. */
function parseDecisions(text, sealKey) {
    const stored = text.split('\n').flatMap((line) => {
        try {
            return JSON.parse(line.trim()).decisions?.filter(isStoredDecision) ?? [];
        }
        catch {
            return [];
        }
    });
    return openDecisions(stored, sealKey);
}
/** The latest on each finding. Without its key, a sealed one still holds for the finding's id. */
function openDecisions(stored, sealKey) {
    return latestDecisions(stored.map((decision) => opened(decision, sealKey)));
}
/** The RFDs already name a wrong key. */
function opened({ sealed, ...standIn }, sealKey) {
    if (sealed === undefined || sealKey === undefined)
        return standIn;
    try {
        const decision = (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .unseal */ .Du)(sealed, sealKey);
        return isStoredDecision(decision) ? decision : standIn;
    }
    catch (error) {
        if (error instanceof _rfd_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .WrongKeyError */ .r3)
            return standIn;
        throw error;
    }
}
/** Keeps the last word on each finding. It goes by time, since a merge can leave rows in any order. */
function latestDecisions(decisions) {
    const inOrder = decisions.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
    const latest = new Map(inOrder.map((decision) => [decision.finding.id, decision]));
    return inOrder.filter((decision) => latest.get(decision.finding.id) === decision);
}


/***/ }),

/***/ 5549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ outweighs),
/* harmony export */   Jh: () => (/* binding */ openEntries),
/* harmony export */   Xr: () => (/* binding */ ledgerOf),
/* harmony export */   aG: () => (/* binding */ acceptAll),
/* harmony export */   lb: () => (/* binding */ openFindings),
/* harmony export */   pE: () => (/* binding */ rejections)
/* harmony export */ });
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(787);
/* harmony import */ var _acceptances_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3450);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9745);
/* harmony import */ var _syntheses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3568);




/** Follows every problem through syntheses that come oldest first. A review that omits one changes nothing. */
function ledgerOf(records, acceptances = []) {
    const ledger = new Map();
    for (const record of records) {
        acceptAll(ledger, (0,_acceptances_js__WEBPACK_IMPORTED_MODULE_0__/* .acceptanceOf */ .B)(acceptances, record.coverage.baseCode));
        for (const finding of record.standing)
            carry(ledger, finding, record);
        for (const { finding, result } of record.rechecks) {
            if (result === 'fixed')
                ledger.set(finding.id, { finding, state: 'fixed', record });
            else if (ledger.has(finding.id))
                carry(ledger, finding, record);
        }
        for (const finding of record.findings)
            report(ledger, finding, record);
        for (const { id } of [...record.standing, ...record.findings]) {
            ledger.get(id).listedAt = record.range.head;
        }
        acceptAll(ledger, (0,_acceptances_js__WEBPACK_IMPORTED_MODULE_0__/* .acceptanceOf */ .B)(acceptances, record.coverage.code));
    }
    return ledger;
}
function carry(ledger, finding, record) {
    const known = ledger.get(finding.id);
    if (known === undefined) {
        ledger.set(finding.id, { finding, state: 'open', record });
    }
    else if (known.state === 'open') {
        // Only its place is news: a synthesis that ran beside the fixing one may still list a fixed problem.
        known.finding = { ...known.finding, ...finding };
    }
}
function report(ledger, finding, record) {
    const known = ledger.get(finding.id);
    if (known?.state === 'open' && outweighs(known.finding, finding))
        return;
    ledger.set(finding.id, { finding, state: (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)(finding) ? 'open' : 'ruled-out', record });
}
/** A milder second opinion is no fix: a blocker stays one, and a verifier cannot take back an open issue. */
function outweighs(earlier, again) {
    if (again.dismissed !== undefined)
        return false;
    return (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)(again) ? (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlocker */ .BE)(earlier) && !(0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlocker */ .BE)(again) : earlier.issue !== undefined;
}
function acceptAll(ledger, acceptance) {
    if (acceptance === undefined)
        return;
    for (const entry of openEntries(ledger))
        entry.finding = { accepted: acceptance.reason, ...entry.finding };
}
function openEntries(ledger) {
    return [...ledger.values()].filter((entry) => entry.state === 'open');
}
/** Every problem of a repository that is neither fixed nor ruled out, on any branch, highest score first. */
function openFindings(rfds, decisions) {
    const records = (0,_syntheses_js__WEBPACK_IMPORTED_MODULE_2__/* .synthesesOf */ .K)(rfds).sort((a, b) => a.date.localeCompare(b.date) || a.recordedAt.localeCompare(b.recordedAt));
    const rejected = new Set(rejections(decisions).map(({ finding }) => finding.id));
    return openEntries(ledgerOf(records))
        .map((entry) => entry.finding)
        .filter((finding) => !rejected.has(finding.id))
        .sort((a, b) => b.score - a.score);
}
/** The findings on which a person's last word is "rejected". */
function rejections(decisions) {
    return (0,_decisions_js__WEBPACK_IMPORTED_MODULE_3__/* .latestDecisions */ .tg)(decisions).filter(({ decision }) => decision === 'rejected');
}


/***/ }),

/***/ 3655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kj: () => (/* binding */ readLineage),
/* harmony export */   Rq: () => (/* binding */ ancestryOf),
/* harmony export */   SY: () => (/* binding */ leadingTo),
/* harmony export */   sL: () => (/* binding */ isOnBranch)
/* harmony export */ });
/* harmony import */ var _review_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7444);

async function readLineage(git, { head, branch, defaultRef, depth }) {
    // A local default branch that is ahead of its remote is still the default branch.
    const onDefault = defaultRef === null || branchOf(defaultRef) === branch;
    const own = onDefault ? [] : await git.lines(['rev-list', '--topo-order', head, `^${defaultRef}`, '--']);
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
    for (const record of broughtAlong(records, [...timed.keys()], code)) {
        timed.set(record, Date.parse(record.recordedAt));
    }
    return [...timed]
        .reverse()
        .sort(([, a], [, b]) => a - b)
        .map(([record]) => record);
}
/** Reviews from elsewhere of code that this branch went on from, as after a squash or `git switch -c`. */
function broughtAlong(records, here, code) {
    const reviewed = new Set(here.filter(({ status }) => status === 'complete').map(({ coverage }) => coverage.code));
    const isHere = new Set(here);
    const others = records.filter((record) => !isHere.has(record) && (0,_review_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .changesCode */ .T)(record));
    const wanted = new Set([code, ...here.map(({ coverage }) => coverage.baseCode)]);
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

/***/ 7444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ chainsFrom),
/* harmony export */   T: () => (/* binding */ changesCode)
/* harmony export */ });
function changesCode({ coverage }) {
    return coverage.baseCode !== coverage.code;
}
/** A complete review leads from one state of the code to the next, and so does a change that needed none. */
function isLink(record) {
    return record.status === 'complete' || (record.status === 'skipped' && record.unseen.length === 0);
}
/**
 * Follows reviews back from the head by the content of the code, so that a commit, a rebase or a squash breaks
 * nothing. Gives each way back, up to where the reviews run out or `isStart` says that none is needed.
 */
function chainsFrom(head, records, isStart) {
    const links = records.filter((record) => isLink(record) && changesCode(record));
    const visited = new Set([head.code]);
    const ended = [];
    const looped = [];
    const queue = [{ records: [], start: head }];
    for (const chain of queue) {
        const steps = isStart(chain.start)
            ? []
            : links.filter(({ coverage }) => coverage.code === chain.start.code);
        if (steps.length === 0)
            ended.push(chain);
        for (const step of steps) {
            const start = { code: step.coverage.baseCode, commit: step.range.base };
            (visited.has(start.code) ? looped : queue).push({ records: [...chain.records, step], start });
            visited.add(start.code);
        }
    }
    // A change and its revert form a loop in which every step is reviewed.
    return ended.length > 0 ? ended : looped.slice(-1);
}


/***/ }),

/***/ 3568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ newestSyntheses),
/* harmony export */   K: () => (/* binding */ synthesesOf)
/* harmony export */ });
/** The syntheses that Ironworks wrote. A free-form one has no ids and no coverage, so it tracks and covers nothing. */
function synthesesOf(rfds) {
    return rfds.flatMap(({ record, freeForm }) => (record.kind === 'synthesis' && !freeForm ? [record] : []));
}
async function newestSyntheses(store, limit) {
    return synthesesOf((await store.read({ limit, where: ({ author }) => author === 'forge' })).rfds);
}


/***/ }),

/***/ 787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ decideVerdict),
/* harmony export */   BE: () => (/* binding */ isBlocker),
/* harmony export */   Ed: () => (/* binding */ stands)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8619);

/** Neither the verifier nor a person has ruled it out. */
function stands(finding) {
    return finding.dismissed === undefined && finding.verification?.decision !== 'REJECTED';
}
function isBlocker(finding) {
    return stands(finding) && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlocking */ .Us)(finding.severity);
}
function decideVerdict(findings, status) {
    const blockers = findings.filter(isBlocker);
    if (blockers.some(forcesRejection))
        return 'REJECT';
    if (blockers.length > 0)
        return 'NEEDS REVISION';
    return status === 'complete' ? 'APPROVE' : null;
}
function forcesRejection(finding) {
    return (finding.severity === 'critical' &&
        finding.verification?.decision === 'CONFIRMED' &&
        ((0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecurityClass */ .lc)(finding.class) || finding.class === 'data-loss'));
}


/***/ })

};
