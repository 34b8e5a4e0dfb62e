export const id = 507;
export const ids = [507,1414,4214];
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

/***/ 507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ triage_define)
});

// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/rfd/markdown.ts
var markdown = __webpack_require__(5545);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/cli/src/terminal/finding-view.ts
var finding_view = __webpack_require__(2834);
// EXTERNAL MODULE: ./packages/cli/src/terminal/text.ts
var terminal_text = __webpack_require__(5568);
// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/checks/redact.ts
var redact = __webpack_require__(1414);
// EXTERNAL MODULE: ./packages/core/src/config/load.ts + 2 modules
var load = __webpack_require__(4214);
// EXTERNAL MODULE: ./packages/core/src/history/calibration.ts
var calibration = __webpack_require__(5998);
// EXTERNAL MODULE: ./packages/core/src/history/ledger.ts
var ledger = __webpack_require__(5549);
// EXTERNAL MODULE: ./packages/core/src/history/outcomes.ts + 1 modules
var history_outcomes = __webpack_require__(5038);
// EXTERNAL MODULE: ./packages/core/src/history/record-outcomes.ts
var record_outcomes = __webpack_require__(5311);
// EXTERNAL MODULE: ./packages/core/src/history/syntheses.ts
var syntheses = __webpack_require__(3568);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-store.ts
var local_store = __webpack_require__(797);
// EXTERNAL MODULE: ./packages/core/src/rfd/seal.ts
var seal = __webpack_require__(2805);
// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 2 modules
var rfd_store = __webpack_require__(1684);
;// CONCATENATED MODULE: ./packages/cli/src/triage/desk.ts













const SHORTEST_ID = 4;
/** A checkout's findings and what people have said of them. Each decision is on disk as soon as it is made. */
class TriageDesk {
    root;
    rfds;
    outcomes;
    sealKey;
    notes;
    recorded = [];
    syntheses;
    constructor(root, rfds, outcomes, sealKey, 
    /** Names what could not be read. */
    notes) {
        this.root = root;
        this.rfds = rfds;
        this.outcomes = outcomes;
        this.sealKey = sealKey;
        this.notes = notes;
        this.syntheses = (0,syntheses/* synthesesOf */.K)(rfds);
    }
    static async open(folder, sealKey) {
        const git = await (0,repository/* openRepository */.h_)(folder);
        const [config, store] = await Promise.all([(0,load/* localSynthesisConfig */.Mr)(git.root), (0,local_store/* localStore */.xM)(git, { sealKey })]);
        const { rfds, damaged } = await store.read({ limit: config.history_rfds });
        const outcomes = (0,history_outcomes/* parseOutcomes */.F)((await store.texts(names/* OUTCOMES_FILE */.Rr)).join('\n'), sealKey);
        const notes = [...(0,rfd_store/* damageNotes */.$)(damaged), ...outcomes.problems];
        return new TriageDesk(git.root, rfds, outcomes, sealKey, notes);
    }
    /** A confirmed finding stays open until it is fixed, so these are listed apart. */
    openFindings() {
        const decisions = [...this.outcomes.decisions, ...this.recorded];
        const decided = new Set(decisions.map(({ finding }) => finding.id));
        const open = (0,ledger/* openFindings */.lb)(this.rfds, decisions);
        return {
            undecided: open.filter(({ id }) => !decided.has(id)),
            confirmed: open.filter(({ id }) => decided.has(id)),
        };
    }
    /** Any finding on record, so that a person can also overrule the verifier or an earlier decision. */
    find(prefix) {
        const known = [
            ...this.outcomes.decisions.map(({ finding }) => finding),
            ...this.syntheses.toReversed().flatMap(({ standing, findings }) => standing.concat(findings)),
        ];
        const byId = new Map(known.filter(({ id }) => id.startsWith(prefix)).map((finding) => [finding.id, finding]));
        const [finding] = byId.values();
        if (finding === undefined) {
            throw new errors/* UsageError */.eb(`No finding has the id "${prefix}". \`ironworks triage --list\` shows the open ones.`);
        }
        if (byId.size > 1 || prefix.length < SHORTEST_ID) {
            throw new errors/* UsageError */.eb(`"${prefix}" is too short to name one finding. Give more of its id.`);
        }
        if (this.isLocked(finding)) {
            throw new errors/* IronworksError */.ZN(`${finding.id} is a security finding, and this repository seals those. Set IRONWORKS_SEAL_KEY to decide on it.`);
        }
        return finding;
    }
    /** A local review holds in the clear what the actions seal, so the finding's own flag is not enough to go by. */
    isLocked(finding) {
        if (finding.sealed)
            return true;
        if (this.sealKey !== undefined || !(0,seal/* isSensitive */.tV)(finding))
            return false;
        return this.syntheses.some(({ findings }) => findings.some(({ sealed }) => sealed));
    }
    decide(finding, verdict, reason) {
        const decision = { finding, decision: verdict, reason: (0,redact.redact)(reason), at: new Date().toISOString() };
        const review = this.syntheses.find(({ range }) => range.head === finding.seenAt);
        (0,record_outcomes/* recordDecision */.Q6)(this.root, decision, review?.mode ?? 'full-mode', this.sealKey);
        this.recorded.push(decision);
    }
    /** Rewrites the calibration summary, and returns the classes that it sends to the verifier. */
    recalibrate() {
        const summary = (0,calibration/* calibrate */.C)({
            outcomes: this.outcomes,
            decisions: this.recorded,
            syntheses: this.syntheses,
        });
        (0,record_outcomes/* writeCalibration */.wR)(this.root, summary);
        return (0,calibration.noisyClasses)(summary);
    }
}

// EXTERNAL MODULE: ./packages/cli/src/terminal/dialog.ts
var dialog = __webpack_require__(8155);
;// CONCATENATED MODULE: ./packages/cli/src/triage/interview.ts

const CHOICES = ['confirm', 'reject', 'skip', 'quit'];
/** Walks a person through the findings that nobody has decided on. */
async function interview(desk, view, input, output) {
    const findings = desk.openFindings().undecided.filter((finding) => !desk.isLocked(finding));
    await (0,dialog/* withDialog */.z)(input, output, async (ask) => {
        for (const [index, finding] of findings.entries()) {
            output.write(`\n${index + 1} of ${findings.length}: ${view.inFull(finding)}\n\n`);
            const choice = await choose(ask);
            const reason = choice === 'reject' ? await askReason(ask) : '';
            if (choice === 'quit' || reason === null)
                return;
            if (choice !== 'skip')
                desk.decide(finding, choice === 'confirm' ? 'confirmed' : 'rejected', reason);
        }
    });
}
async function choose(ask) {
    for (;;) {
        const answer = (await ask('[c]onfirm, [r]eject, [s]kip or [q]uit? ')) ?? 'quit';
        const choice = CHOICES.find((name) => name.startsWith(answer.toLowerCase() || 'skip'));
        if (choice !== undefined)
            return choice;
    }
}
async function askReason(ask) {
    for (;;) {
        const reason = await ask('Why is it no problem? ');
        if (reason !== '')
            return reason;
    }
}

;// CONCATENATED MODULE: ./packages/cli/src/commands/triage.ts








const OUTCOMES_PATH = `${names/* RFD_FOLDER */.WE}/${names/* OUTCOMES_FILE */.Rr}`;
const CALIBRATION_PATH = `${names/* RFD_FOLDER */.WE}/${names/* CALIBRATION_FILE */.gw}`;
const EXAMPLES = `
Examples:
  ironworks triage
  ironworks triage --confirm 3fa9c01b7e 90d2
  ironworks triage --reject 5c41e8 --reason "The gateway has checked this already."

With no flags it asks about each finding on a terminal, and lists them anywhere else.`;
const triage_define = (command) => {
    command
        .description('confirm or reject the open findings, the deferred ones too')
        .option('--list', 'list them without asking')
        .option('--confirm <id...>', 'record that these are real')
        .option('--reject <id...>', 'record that these are not, so that they never come back')
        .option('--reason <text>', 'why; needed with --reject')
        .option('--calibrate', `rewrite ${names/* CALIBRATION_FILE */.gw} even with no new decision`)
        .addHelpText('after', EXAMPLES)
        .action(triage);
};
async function triage(options) {
    const desk = await TriageDesk.open(options.root, process.env.IRONWORKS_SEAL_KEY || undefined);
    for (const note of desk.notes)
        process.stderr.write(`ironworks: ${(0,markdown/* oneLine */.TN)(note)}\n`);
    const view = new finding_view/* FindingView */.L((0,terminal_text/* colorsFor */.u0)(process.stdout), desk.root);
    const { list, json, confirm, reject, reason, calibrate } = options;
    if (confirm || reject || reason !== undefined)
        decideByFlags(desk, options);
    else if (!list && !json && !calibrate && process.stdin.isTTY && process.stdout.isTTY) {
        await interview(desk, view, process.stdin, process.stdout);
    }
    const noisy = desk.recorded.length > 0 || calibrate ? desk.recalibrate() : null;
    const files = [...(desk.recorded.length > 0 ? [OUTCOMES_PATH] : []), ...(noisy ? [CALIBRATION_PATH] : [])];
    const { undecided, confirmed } = desk.openFindings();
    const result = {
        findings: [
            ...undecided.map((finding) => ({ ...finding, decision: null })),
            ...confirmed.map((finding) => ({ ...finding, decision: 'confirmed' })),
        ],
        recorded: desk.recorded.map(({ finding, decision }) => ({ id: finding.id, decision })),
        noisy_classes: noisy,
        files,
        notes: desk.notes,
    };
    (0,command/* printResult */.R)(options, result, () => noisy === null ? describeOpen(view, undecided, confirmed) : describeRecorded(desk, noisy, files));
}
/** Every id is looked up first, so that a mistyped one records nothing. */
function decideByFlags(desk, { confirm = [], reject = [], reason = '' }) {
    if (confirm.length + reject.length === 0)
        throw new errors/* UsageError */.eb('--reason goes with --confirm or --reject.');
    if (reject.length > 0 && reason.trim() === '') {
        throw new errors/* UsageError */.eb('--reject needs --reason: it is shown wherever the finding would come back.');
    }
    const confirmed = new Set(confirm.map((id) => desk.find(id)));
    const rejected = new Set(reject.map((id) => desk.find(id)));
    const both = [...confirmed].find((finding) => rejected.has(finding));
    if (both)
        throw new errors/* UsageError */.eb(`${both.id} is given to both --confirm and --reject.`);
    for (const finding of confirmed)
        desk.decide(finding, 'confirmed', rejected.size > 0 ? '' : reason.trim());
    for (const finding of rejected)
        desk.decide(finding, 'rejected', reason.trim());
}
function describeOpen(view, undecided, confirmed) {
    const line = (finding) => `${(0,markdown/* oneLine */.TN)(finding.id)}  ${finding.tier.padEnd(10)}  ${view.headline(finding)}`;
    const open = (0,markdown/* blocks */.Bv)((0,terminal_text/* headed */.wW)('To decide', undecided.map(line)), (0,terminal_text/* headed */.wW)('Confirmed, not yet fixed', confirmed.map(line)), undecided.length > 0 && 'Decide with --confirm ID, or with --reject ID --reason TEXT.');
    return open || 'There are no open findings.';
}
function describeRecorded(desk, noisy, files) {
    return [
        ...desk.recorded.map(({ finding, decision }) => `${decision}: ${(0,markdown/* oneLine */.TN)(finding.title)}`),
        ...(noisy.length > 0 ? [`Noisy, and so sent to the verifier: ${noisy.join(', ')}.`] : []),
        `Commit ${files.join(' and ')} to the default branch, where the actions read them.`,
    ].join('\n');
}


/***/ }),

/***/ 8155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ withDialog)
/* harmony export */ });
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_0__);

/** Holds the terminal for a series of questions. */
async function withDialog(input, output, converse) {
    const terminal = (0,node_readline__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input, output });
    const lines = terminal[Symbol.asyncIterator]();
    let isClosed = false;
    terminal.once('close', () => {
        isClosed = true;
    });
    const ask = async (question) => {
        terminal.setPrompt(question);
        // Lines that were typed ahead are still there to be read after the input has closed.
        if (!isClosed)
            terminal.prompt();
        const { done, value } = await lines.next();
        return done ? null : value.trim();
    };
    try {
        return await converse(ask);
    }
    finally {
        terminal.close();
        output.write('\n');
    }
}


/***/ }),

/***/ 2834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ FindingView)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ironworks_core_review_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(787);
/* harmony import */ var _ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5545);
/* harmony import */ var _ironworks_core_rfd_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(103);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5568);





const MOST_QUOTED_LINES = 8;
/** The findings of the repository at `root`, for a person at a terminal. */
class FindingView {
    colors;
    root;
    constructor(colors, root) {
        this.colors = colors;
        this.root = root;
    }
    inFull(finding) {
        const { dim, bold, cyan } = this.colors;
        const { verification, score, tier, id } = finding;
        const facts = [
            `score ${score} (${tier})`,
            (0,_ironworks_core_rfd_words_js__WEBPACK_IMPORTED_MODULE_1__/* .sourcesOf */ .u0)(finding),
            verification &&
                (verification.decision === 'BLOCKED' ? 'unverified' : `confirmed by ${verification.by}`),
            id,
        ];
        const body = [
            `${cyan(this.place(finding))}  ${dim(facts.filter(Boolean).join(' · '))}`,
            ...this.quote(finding),
            ...(0,_ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__.printable)(finding.failure).split('\n'),
            ...(finding.fix === '' ? [] : `${bold('Fix:')} ${(0,_ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__.printable)(finding.fix)}`.split('\n')),
        ];
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .headed */ .wW)(`${this.severity(finding)} ${bold((0,_ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(finding.title))}`, body);
    }
    headline(finding) {
        const ruling = finding.dismissed === undefined ? 'rejected by the verifier' : 'dismissed';
        const ruledOut = (0,_ironworks_core_review_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .stands */ .Ed)(finding) ? '' : ` (${ruling})`;
        return `${this.severity(finding)} ${(0,_ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(finding.title)}${ruledOut}  ${this.colors.cyan(this.place(finding))}`;
    }
    severity({ severity }) {
        const { red, yellow, blue, dim } = this.colors;
        return { critical: red, high: red, medium: yellow, low: blue, info: dim }[severity](severity.toUpperCase());
    }
    /** From the current folder, which is what terminals and editors resolve a click against. */
    place({ path, line }) {
        if (path === null)
            return '(unlocated)';
        return `${(0,_ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.root, path)))}${line === null ? ' (unlocated)' : `:${line}`}`;
    }
    quote({ quote, line }) {
        const lines = quote === '' ? [] : (0,_ironworks_core_rfd_markdown_js__WEBPACK_IMPORTED_MODULE_2__.printable)(quote).split('\n').slice(0, MOST_QUOTED_LINES);
        const width = line === null ? 0 : String(line + lines.length).length;
        return lines.map((text, index) => {
            const number = line === null ? '' : String(line + index).padStart(width);
            return `${this.colors.dim(`${number} │`)} ${text}`;
        });
    }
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

/***/ 1414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   redact: () => (/* binding */ redact)
/* harmony export */ });
/* harmony import */ var _secrets_find_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2675);

/** Replaces everything shaped like a secret, examples included. The lines stay where they were. */
function redact(text) {
    let result = '';
    let copied = 0;
    for (const { start, end } of (0,_secrets_find_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .findSecrets */ .d)(text)) {
        result += `${text.slice(copied, start)}[redacted]`;
        copied = end;
    }
    return result + text.slice(copied);
}


/***/ }),

/***/ 2675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ findSecrets)
});

;// CONCATENATED MODULE: ./packages/core/src/checks/secrets/patterns.ts
/** A reference to a value that is kept elsewhere: `$PASS`, `${pass}`, `{0}`, `<password>`, `%s`, `***`, `[redacted]`. */
const TEMPLATE = /[{}<>()[\]]|^\$[A-Za-z_]\w*$|^%\w*%?$|^[*.]+$/;
/** Each match starts at a fixed word, and a repeat is bounded or cannot fail, so scanning is linear. */
const PATTERNS = [
    { kind: 'Anthropic key', issued: true, regex: /(?<![\w-])sk-ant-[\w-]{24,}/g },
    {
        kind: 'OpenAI key',
        issued: true,
        regex: /(?<![\w-])sk-(?:(?:proj|svcacct|admin)-[\w-]{24,}|[A-Za-z0-9]{32,})/g,
    },
    { kind: 'AWS access key', issued: true, regex: /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g },
    {
        kind: 'AWS secret key',
        issued: true,
        regex: /(?:secret_?access|aws_?secret)_?key["' \t:=>]{1,12}([A-Za-z0-9/+]{40})(?![\w/+])/gi,
        accepts: isRandom,
    },
    { kind: 'Stripe key', issued: true, regex: /\b(?:[sr]k_live|whsec)_[A-Za-z0-9]{20,}/g },
    { kind: 'Stripe test key', issued: false, regex: /\b[sr]k_test_[A-Za-z0-9]{20,}/g },
    { kind: 'Google key', issued: true, regex: /\b(?:AIza[\w-]{35}|GOCSPX-[\w-]{28})(?![\w-])/g },
    { kind: 'PyPI token', issued: true, regex: /\bpypi-AgE[\w-]{50,}/g },
    { kind: 'Azure storage key', issued: false, regex: /\bAccountKey=([A-Za-z0-9/+]{86}==)/g },
    {
        kind: 'password in a URL',
        issued: false,
        regex: /:\/\/[^\s:/@"'`]{0,256}:([^\s/@"'`]{1,256})(?=@[\w[$%{])/g,
        accepts: (value) => !TEMPLATE.test(value),
    },
    {
        kind: 'credential',
        issued: false,
        regex: /(?:secret|token|passw(?:or)?d|(?:api|secret|access|private|signing)[_-]?key)(?:["'\]]{0,2}[ \t]{0,4}(?::=|=>|[:=])[ \t]{0,4}b?["']|=)([\w/+=-]{20,256})(?![\w/+=.(-])/gi,
        accepts: isRandom,
    },
];
/** Names and phrases stay in one kind of character for whole words, and generated values do not. */
function isRandom(value) {
    const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
    return /\d/.test(value) && runs.length * 3.5 >= value.length;
}
function patternMatches(text) {
    return PATTERNS.flatMap(({ kind, issued, regex, accepts }) => [...text.matchAll(regex)].flatMap((match) => {
        const value = match[1] ?? match[0];
        const end = match.index + match[0].length;
        return (accepts?.(value) ?? true) ? [{ kind, issued, start: end - value.length, end }] : [];
    }));
}

;// CONCATENATED MODULE: ./packages/core/src/checks/secrets/private-keys.ts
/** A header and what follows it, up to the footer. A quote or a hunk may have cut the footer off. */
const BLOCK = /(-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----)((?:(?!-----)[\s\S]){0,20000})(?=(-----END)?)/g;
/** Base64, but not a diff's leading `+`, nor the `n` of an escaped line ending. */
const RUN = /(?<!\\)[A-Za-z0-9/][A-Za-z0-9/+=]*/g;
const FULL_LINE = 32;
/** Room for encryption headers before the first line, and for quotes, indents and line numbers between lines. */
const WIDEST_GAP = 160;
/** One secret for each line of key material, so that whatever frames those lines stays readable. */
function privateKeyMatches(text) {
    return [...text.matchAll(BLOCK)].flatMap(({ index, 1: header = '', 2: body = '', 3: footer }) => {
        const offset = index + header.length;
        const lines = [];
        let previousEnd = 0;
        for (const { 0: run, index: start } of body.matchAll(RUN)) {
            if (start - previousEnd > WIDEST_GAP)
                break;
            const isShortLine = footer !== undefined && lines.length > 0 && run.length >= 4 && /\D/.test(run);
            if (run.length < FULL_LINE && !isShortLine)
                continue;
            previousEnd = start + run.length;
            lines.push({
                kind: 'private key',
                issued: false,
                start: offset + start,
                end: offset + previousEnd,
                continues: lines.length > 0,
            });
        }
        return lines;
    });
}

// EXTERNAL MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js
var secretlint_rule_preset_recommend_module = __webpack_require__(1577);
;// CONCATENATED MODULE: ./packages/core/src/checks/secrets/secretlint.ts

/**
 * The scanners that run, and what each one finds. Left out are those that read the disk, those that let a comment
 * silence a finding, and those for which `patterns.ts` knows more forms.
 */
const KINDS = {
    '1password': '1Password token',
    databricks: 'Databricks token',
    docker: 'Docker token',
    figma: 'Figma token',
    github: 'GitHub token',
    gitlab: 'GitLab token',
    grafana: 'Grafana token',
    groq: 'Groq key',
    'hashicorp-vault': 'Vault token',
    huggingface: 'Hugging Face token',
    linear: 'Linear key',
    notion: 'Notion token',
    npm: 'npm token',
    sendgrid: 'SendGrid key',
    shopify: 'Shopify token',
    slack: 'Slack credential',
    vercel: 'Vercel token',
};
/** Calls the scanners directly: they are synchronous, and secretlint's own engine is not. */
function secretlintMatches(content) {
    const secrets = [];
    for (const scanner of secretlint_rule_preset_recommend_module/* rules */.a) {
        const kind = KINDS[scanner.meta.id.replace('@secretlint/secretlint-rule-', '')];
        if (kind === undefined)
            continue;
        const report = ({ range: [start, end] }) => {
            secrets.push({ kind, start, end, issued: true });
        };
        scanner.create({ createTranslator: () => () => { }, report }, {}).file({ content, filePath: 'text' });
    }
    return secrets;
}

;// CONCATENATED MODULE: ./packages/core/src/checks/secrets/find-secrets.ts



/** In order and without overlaps. The one source for both redaction and the rule. */
function findSecrets(text) {
    const matches = [...privateKeyMatches(text), ...secretlintMatches(text), ...patternMatches(text)];
    const secrets = [];
    for (const match of matches.sort((a, b) => a.start - b.start)) {
        const previous = secrets.at(-1);
        if (previous && match.start < previous.end)
            previous.end = Math.max(previous.end, match.end);
        else
            secrets.push(match);
    }
    return secrets;
}


/***/ }),

/***/ 4214:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  localPromptConfig: () => (/* binding */ localPromptConfig),
  Mr: () => (/* binding */ localSynthesisConfig),
  g5: () => (/* binding */ parsePromptConfig),
  OG: () => (/* binding */ parseSynthesisConfig)
});

// UNUSED EXPORTS: PROMPT_CONFIG_PATH, SYNTHESIS_CONFIG_PATH, promptConfigForRange

// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var files = __webpack_require__(4435);
// EXTERNAL MODULE: ./node_modules/@humanwhocodes/momoa/dist/momoa.js
var momoa = __webpack_require__(3162);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var src_errors = __webpack_require__(7638);
;// CONCATENATED MODULE: ./packages/core/src/config/parse.ts





const SHOWN_PROBLEMS = 5;
const SHOWN_KEY_LENGTH = 80;
function quoted(key) {
    return JSON.stringify(key.slice(0, SHOWN_KEY_LENGTH));
}
/** `JSON.parse` would keep the later of two equal keys, and silently drop the other. */
function refuseRepeatedKeys(node) {
    if (node.type === 'Array')
        for (const { value } of node.elements)
            refuseRepeatedKeys(value);
    if (node.type !== 'Object')
        return;
    const seen = new Set();
    for (const { name, value } of node.members) {
        const key = name.type === 'String' ? name.value : name.name;
        if (seen.has(key))
            throw Object.assign(new Error(`The key ${quoted(key)} appears twice.`), name.loc.start);
        seen.add(key);
        refuseRepeatedKeys(value);
    }
}
function parseJson(text, fileName) {
    try {
        // Unlike `JSON.parse`, this parser always says where it stopped.
        refuseRepeatedKeys((0,momoa/* parse */.qg)(text).body);
        return JSON.parse(text);
    }
    catch (error) {
        const { line, column } = error;
        const place = line === undefined ? '' : ` at line ${line}, column ${column}`;
        const cause = (0,src_errors/* messageOf */.bD)(error).replace(/ \(\d+:\d+\)$/, '');
        const hint = /RBrace|RBracket|'\/'/.test(cause) ? ' JSON allows no trailing comma and no comment.' : '';
        throw new src_errors/* UsageError */.eb(`${fileName} is not valid JSON${place}: ${cause}${hint}`);
    }
}
/** The keys that a schema allows in the object at a path. */
function keysAt(schema, path) {
    const [key, ...rest] = path;
    if (schema instanceof schemas/* ZodArray */.naA)
        return keysAt(schema.element, rest);
    if (schema instanceof schemas/* ZodObject */.bvH)
        return key === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(key)], rest);
    return keysAt(schema.unwrap(), path);
}
function describeIssue(issue, schema) {
    const name = (...keys) => quoted(errors/* toDotPath */.sR([...issue.path, ...keys]));
    if (issue.code !== 'unrecognized_keys')
        return [`${issue.path.length > 0 ? name() : 'the top level'}: ${issue.message}.`];
    const known = keysAt(schema, issue.path);
    return issue.keys.map((key) => `unknown key ${name(key)}. Did you mean ${name((0,mod/* closest */.kp)(key.slice(0, SHOWN_KEY_LENGTH).toLowerCase(), known))}?`);
}
/** Reads a config's text. No file gives the defaults. */
function parseConfig(schema, text, fileName) {
    (0,files/* refuseLarger */.MO)(Buffer.byteLength(text ?? ''), files/* MAX_CONFIG_MEBIBYTES */.Ny, fileName);
    if (text?.trim() === '')
        throw new src_errors/* UsageError */.eb(`${fileName} is empty. For the defaults, write {} or remove it.`);
    const json = text === null ? {} : parseJson(text.replace(/^\uFEFF/, ''), fileName);
    const result = schema.safeParse(json);
    if (result.success)
        return result.data;
    const problems = result.error.issues
        .slice(0, SHOWN_PROBLEMS)
        .flatMap((issue) => describeIssue(issue, schema));
    throw new src_errors/* UsageError */.eb(problems
        .slice(0, SHOWN_PROBLEMS)
        .map((problem) => `${fileName}: ${problem}`)
        .join('\n'));
}

// EXTERNAL MODULE: ./packages/core/src/review/finding.ts
var finding = __webpack_require__(8619);
// EXTERNAL MODULE: ./packages/core/src/route/mode.ts
var mode = __webpack_require__(2580);
// EXTERNAL MODULE: ./packages/core/src/config/paths.ts
var paths = __webpack_require__(8636);
;// CONCATENATED MODULE: ./packages/core/src/config/prompt-config.ts




const count = schemas/* int */.Whr().min(0);
function pathOverrides(kind) {
    return schemas/* strictObject */.rej({
        add: paths/* paths */.f.default([]).describe(`More paths that count as ${kind}.`),
        remove: paths/* paths */.f.default([]).describe(`Paths that never count as ${kind}.`),
    })
        .prefault({});
}
const promptConfigSchema = schemas/* strictObject */.rej({
    $schema: schemas/* string */.YjP().optional(),
    docs_candidates: paths/* paths */.f
        .default(['README.md'])
        .describe('Files searched for an excerpt of the documentation.'),
    context_files: paths/* paths */.f.default([]).describe('Files that every review is given.'),
    prompt_append: schemas/* string */.YjP().default('').describe('Notes for both reviewers.'),
    recent_commits: count.max(500).default(20).describe('How many earlier commit subjects reviewers see.'),
    recent_rfds: count.max(500).default(5).describe('How many recent RFD file names reviewers see.'),
    path_rules: schemas/* array */.YOg(schemas/* strictObject */.rej({ paths: paths/* paths */.f.min(1), rule: schemas/* string */.YjP().min(1) }))
        .default([])
        .describe('Review rules that apply when a changed file matches their paths.'),
    routing: schemas/* strictObject */.rej({
        ci_max_mode: schemas/* enum */.k5n(mode/* MODES */.F.slice(1, 3))
            .default('full-mode')
            .describe('The largest review that CI gives a change that is not deep.'),
        high_risk: pathOverrides('high-risk'),
        tests: pathOverrides('tests'),
        docs: pathOverrides('documentation'),
        frontend: pathOverrides('frontend'),
        generated: pathOverrides('generated'),
    })
        .prefault({}),
    test_gaps: schemas/* strictObject */.rej({
        severity: schemas/* enum */.k5n(finding/* SEVERITIES */.oC)
            .default('critical')
            .describe('The severity of a real change with no test.'),
        exempt: paths/* paths */.f.default([]).describe('Paths that need no test.'),
    })
        .prefault({}),
    context_budget_tokens: schemas/* int */.Whr()
        .min(2000)
        .max(200_000)
        .default(32_000)
        .describe('The most tokens in one packet. Context is trimmed to it, and a larger change is split.'),
    daily_token_budget: schemas/* int */.Whr()
        .min(1)
        .optional()
        .describe('Tokens that the actions may spend in one UTC day. Later pushes are reported as not reviewed.'),
    fix: schemas/* strictObject */.rej({
        test_command: schemas/* string */.YjP()
            .min(1)
            .optional()
            .describe('The shell command that `ironworks fix` tests with.'),
        setup_command: schemas/* string */.YjP()
            .min(1)
            .optional()
            .describe('Runs once before it in the new worktree, to install dependencies.'),
        test_timeout_seconds: schemas/* int */.Whr().min(1).default(600).describe('The deadline for one run of either.'),
    })
        .prefault({}),
});

// EXTERNAL MODULE: ./packages/core/src/config/synthesis-config.ts
var synthesis_config = __webpack_require__(3665);
;// CONCATENATED MODULE: ./packages/core/src/config/load.ts







function parsePromptConfig(text, fileName) {
    return parseConfig(promptConfigSchema, text, fileName);
}
function parseSynthesisConfig(text, fileName) {
    return parseConfig(synthesis_config/* synthesisConfigSchema */.M, text, fileName);
}
/** From the base, so that a change does not steer its own review. From the head only where the base has none. */
async function promptConfigForRange(git, range, path = PROMPT_CONFIG_PATH) {
    for (const commit of range.base === null ? [range.head] : [range.base, range.head]) {
        const text = await readCommittedConfig(git, commit, path);
        if (text !== null)
            return parsePromptConfig(text, `${path} (at ${short(commit)})`);
    }
    if (path !== PROMPT_CONFIG_PATH)
        throw new UsageError(`The config ${path} is in neither the base nor the head of the change. Check its path.`);
    return parsePromptConfig(null, path);
}
/** The working tree's config, or a file that the user named, which may be shared from anywhere. */
function localText(root, usualPath, file) {
    return file === undefined ? (0,files/* readLocalConfig */.K9)(root, usualPath) : (0,files/* readTextFile */.Gu)(file, files/* MAX_CONFIG_MEBIBYTES */.Ny);
}
async function localPromptConfig(root, file) {
    return parsePromptConfig(localText(root, files/* PROMPT_CONFIG_PATH */.SI, file), file ?? files/* PROMPT_CONFIG_PATH */.SI);
}
async function localSynthesisConfig(root, file) {
    return parseSynthesisConfig(localText(root, files/* SYNTHESIS_CONFIG_PATH */.IG, file), file ?? files/* SYNTHESIS_CONFIG_PATH */.IG);
}


/***/ }),

/***/ 8636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ paths)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4435);


/** A config's list of files, folders and globs. */
const paths = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .trim()
    .min(1)
    .max(1024)
    .refine(_files_js__WEBPACK_IMPORTED_MODULE_1__/* .staysInside */ .No, 'must be a path inside the repository: relative, and without ".."'));


/***/ }),

/***/ 3665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ synthesisConfigSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8636);


const score = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).max(1);
const synthesisConfigSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    $schema: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    app_repos: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^([\w.-]+\/)?[\w.-]+$/, 'expected "name" or "owner/name"'))
        .default([])
        .describe('Repositories whose RFDs count as history, as "name" (same owner) or "owner/name".'),
    critical_paths: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), _paths_js__WEBPACK_IMPORTED_MODULE_1__/* .paths */ .f)
        .default({})
        .describe('For each repository name, the prefixes, files or globs that raise a score.'),
    thresholds: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        actionable: score.default(0.6).describe('The score from which a finding is actionable.'),
        create_issue: score.default(0.8).describe('The score from which a finding opens an issue.'),
    })
        .refine(({ actionable, create_issue }) => actionable <= create_issue, {
        message: 'actionable must not be above create_issue',
    })
        .prefault({}),
    issues: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        enabled: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true).describe('Whether forge opens issues.'),
        labels: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().min(1).max(50)).default([]).describe('Labels to add beside `ironworks`.'),
        max_per_push: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0).default(10).describe('The most new issues for one push.'),
    })
        .prefault({}),
    history_rfds: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr()
        .min(0)
        .default(3000)
        .describe('How many of the newest RFDs of each repository count as history.'),
});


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

/***/ 5998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ calibrate),
/* harmony export */   noisyClasses: () => (/* binding */ noisyClasses),
/* harmony export */   parseCalibration: () => (/* binding */ parseCalibration)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(961);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7428);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7638);
/* harmony import */ var _review_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8619);
/* harmony import */ var _rfd_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4202);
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
        source_files: [_rfd_names_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOMES_FILE */ .Rr],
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
    return _review_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .FINDING_CLASSES */ .L1.filter((findingClass) => isNoisy(sum(entries.filter(([key]) => covers(key, findingClass)).map(([, counts]) => counts))));
}
/** Reads a summary that Ironworks or ForgeFlow wrote. */
function parseCalibration(text, fileName) {
    try {
        return summarySchema.parse(JSON.parse(text.trim()));
    }
    catch (error) {
        const cause = error instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodError */ .G ? zod__WEBPACK_IMPORTED_MODULE_5__/* .prettifyError */ .S1(error) : 'It is not JSON.';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${fileName} is not a calibration summary; \`ironworks triage\` writes one.\n${cause}`);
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

/***/ 5038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ parseOutcomes)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(961);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var src_errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
// EXTERNAL MODULE: ./packages/core/src/history/decisions.ts
var decisions = __webpack_require__(9745);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./packages/core/src/review/finding.ts
var finding = __webpack_require__(8619);
;// CONCATENATED MODULE: ./packages/core/src/history/outcome-row.ts



const count = schemas/* int */.Whr().min(0);
/** A line of `review-outcomes.jsonl`: ForgeFlow's record, to which `decisions` and `fixes` are additions. */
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
    decisions: schemas/* array */.YOg(schemas/* custom */.IeY(decisions/* isStoredDecision */.Q7, 'not a decision')).optional(),
    fixes: schemas/* array */.YOg(schemas/* object */.Ikc({ class: schemas/* enum */.k5n(finding/* FINDING_CLASSES */.L1), result: schemas/* enum */.k5n(['applied', 'failed']) }))
        .optional(),
});

;// CONCATENATED MODULE: ./packages/core/src/history/outcomes.ts





/** Reads `review-outcomes.jsonl`, or several copies of it joined by newlines: a repeated row counts once. */
function parseOutcomes(text, sealKey) {
    const rows = [];
    const problems = [];
    const seen = new Set(['']);
    for (const [index, line] of text.split('\n').entries()) {
        const json = line.trim();
        if (seen.has(json))
            continue;
        seen.add(json);
        try {
            rows.push(outcomeRowSchema.parse(JSON.parse(json)));
        }
        catch (error) {
            problems.push(`Skipped line ${index + 1} of ${names/* OUTCOMES_FILE */.Rr}: ${describeProblem(error)}`);
        }
    }
    return {
        decisions: (0,decisions/* openDecisions */.yY)(rows.flatMap((row) => row.decisions ?? []), sealKey),
        fixes: rows.flatMap((row) => row.fixes ?? []),
        tallies: rows.filter((row) => row.decisions === undefined && row.fixes === undefined),
        problems,
    };
}
function describeProblem(error) {
    if (error instanceof SyntaxError)
        return 'it is not JSON';
    if (!(error instanceof errors/* ZodError */.G))
        return (0,src_errors/* messageOf */.bD)(error);
    return error.issues.map((issue) => `${issue.path.join('.') || 'the row'}: ${issue.message}`).join('; ');
}


/***/ }),

/***/ 5311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Po: () => (/* binding */ recordFixes),
/* harmony export */   Q6: () => (/* binding */ recordDecision),
/* harmony export */   wR: () => (/* binding */ writeCalibration)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4542);
/* harmony import */ var _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4202);
/* harmony import */ var _rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2805);




const NOTHING_DECIDED = {
    findings_total: 0,
    findings_confirmed: 0,
    findings_rejected: 0,
    review_minutes: 0,
    auto_fix_success: false,
    post_merge_regression: false,
    finding_classes: [],
};
/** With a key, what a sensitive finding is and why it was decided are written only encrypted. */
function recordDecision(root, decision, mode, sealKey) {
    const stored = sealKey !== undefined && (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .isSensitive */ .tV)(decision.finding)
        ? {
            ...decision,
            finding: (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .publicFinding */ .Fe)(decision.finding),
            reason: 'Sealed.',
            sealed: (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .seal */ .od)(decision, sealKey),
        }
        : decision;
    const { finding } = stored;
    const agents = [...new Set(finding.sources.map(({ reviewer }) => reviewer))];
    const confirmed = Number(decision.decision === 'confirmed');
    const rejected = 1 - confirmed;
    const verdict = finding.verification?.by ? finding.verification.decision.toLowerCase() : null;
    const row = {
        schema_version: '1',
        change_id: finding.seenAt,
        recorded_at: decision.at,
        review: {
            mode,
            agents_used: agents,
            verifier_decisions: verdict === null
                ? []
                : agents.map((reviewer) => ({ reviewer, class: finding.class, decision: verdict })),
        },
        outcome: {
            ...NOTHING_DECIDED,
            findings_total: 1,
            findings_confirmed: confirmed,
            findings_rejected: rejected,
            post_merge_regression: finding.regression ?? false,
            finding_classes: [{ class: finding.class, total: 1, confirmed, rejected }],
        },
        decisions: [stored],
    };
    (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .appendRecord */ .EB)(root, _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOMES_FILE */ .Rr, row);
}
/** They go beside the local RFDs, since `ironworks fix` leaves the working tree as it is. */
function recordFixes(root, { changeId, mode, fixes }) {
    if (fixes.length === 0)
        return;
    const row = {
        schema_version: '1',
        change_id: changeId,
        recorded_at: new Date().toISOString(),
        review: { mode, agents_used: [], verifier_decisions: [] },
        outcome: {
            ...NOTHING_DECIDED,
            findings_total: fixes.length,
            auto_fix_success: fixes.every(({ result }) => result === 'applied'),
        },
        fixes,
    };
    (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .appendRecord */ .EB)(root, _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOMES_FILE */ .Rr, row, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .prepareOutputFolder */ .L1)(root, _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_RFDS */ .g9)));
}
function writeCalibration(root, summary) {
    (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .folderInside */ .he)(root, _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .RFD_FOLDER */ .WE), _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CALIBRATION_FILE */ .gw), `${JSON.stringify(summary, null, 2)}\n`);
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
