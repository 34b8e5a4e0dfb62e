export const id = 54;
export const ids = [54];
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

/***/ 1054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ triage_define)
});

// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/base/markdown.ts
var markdown = __webpack_require__(50);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var verdict = __webpack_require__(3934);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/cli/src/terminal/finding-view.ts
var finding_view = __webpack_require__(2834);
// EXTERNAL MODULE: ./packages/cli/src/terminal/text.ts
var terminal_text = __webpack_require__(5568);
// EXTERNAL MODULE: ./packages/cli/src/terminal/dialog.ts
var dialog = __webpack_require__(8155);
;// CONCATENATED MODULE: ./packages/cli/src/triage/interview.ts

const CHOICES = ['confirm', 'reject', 'skip', 'quit'];
/** Walks a person through the findings that nobody has decided on. */
async function interview(queue, view, input, output) {
    const findings = queue.openFindings().undecided.filter((finding) => !queue.isLocked(finding));
    await (0,dialog/* withDialog */.z)(input, output, async (ask) => {
        for (const [index, finding] of findings.entries()) {
            output.write(`\n${index + 1} of ${findings.length}: ${view.inFull(finding)}\n\n`);
            const choice = await choose(ask);
            const reason = choice === 'reject' ? await askReason(ask) : '';
            if (choice === 'quit' || reason === null)
                return;
            if (choice !== 'skip')
                queue.decide(finding, choice === 'confirm' ? 'confirmed' : 'rejected', reason);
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

// EXTERNAL MODULE: ./packages/core/src/base/redact.ts
var redact = __webpack_require__(3330);
// EXTERNAL MODULE: ./packages/core/src/gate/open-problems.ts
var open_problems = __webpack_require__(8318);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/history/calibration.ts
var calibration = __webpack_require__(5998);
// EXTERNAL MODULE: ./packages/core/src/history/decisions.ts
var history_decisions = __webpack_require__(9745);
// EXTERNAL MODULE: ./packages/core/src/history/local-records.ts + 1 modules
var local_records = __webpack_require__(9700);
// EXTERNAL MODULE: ./packages/core/src/history/record-outcomes.ts
var record_outcomes = __webpack_require__(5311);
// EXTERNAL MODULE: ./packages/core/src/history/rows.ts
var rows = __webpack_require__(1817);
// EXTERNAL MODULE: ./packages/core/src/model/record.ts
var record = __webpack_require__(634);
// EXTERNAL MODULE: ./packages/core/src/rfd/seal.ts
var seal = __webpack_require__(2805);
// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 1 modules
var store = __webpack_require__(5482);
// EXTERNAL MODULE: ./packages/cli/src/gate/claude/person-only.ts
var person_only = __webpack_require__(4565);
;// CONCATENATED MODULE: ./packages/cli/src/triage/triage-queue.ts














/** A checkout's findings and what people have said of them. Each decision is on disk as soon as it is made. */
class TriageQueue {
    records;
    problems;
    syntheses;
    decided;
    person;
    notes;
    recorded = [];
    /** What has to be committed. */
    files = [];
    constructor(records, problems, syntheses, decided, person, 
    /** Names what could not be read. */
    notes) {
        this.records = records;
        this.problems = problems;
        this.syntheses = syntheses;
        this.decided = decided;
        this.person = person;
        this.notes = notes;
    }
    static async open(folder, sealKey) {
        const records = await local_records/* LocalRecords */.a.open(await (0,repository/* openRepository */.h_)(folder), { sealKey });
        const { rfds, damaged } = await (await records.store()).read({
            where: ({ author }) => author === 'forge',
        });
        const [problems, decided] = await Promise.all([(0,open_problems/* openProblems */.t)(records), records.decided()]);
        return new TriageQueue(records, problems, (0,record/* synthesesOf */.KW)(rfds), decided, await (0,repository/* userName */.Ge)(records.git), [
            ...(0,store/* damageNotes */.$)(damaged),
            ...decided.notes,
        ]);
    }
    get root() {
        return this.records.git.root;
    }
    /** A confirmed finding stays open until it is fixed, so these are listed apart. */
    openFindings() {
        const decisions = (0,history_decisions/* latestDecisions */.tg)([...this.decided.decisions, ...this.recorded]);
        const withWord = (word) => this.problems
            .filter(({ ids }) => decisions.findLast(({ finding }) => ids.includes(finding.id))?.decision === word)
            .map(({ finding, branches }) => ({ ...finding, branches }));
        return { undecided: withWord(undefined), confirmed: withWord('confirmed') };
    }
    /** Any finding on record, so that a person can also overrule the verifier or an earlier decision. */
    find(prefix) {
        const known = [
            ...this.decided.decisions.map(({ finding }) => finding),
            ...this.syntheses.toReversed().flatMap(({ standing, findings }) => standing.concat(findings)),
        ];
        const latest = (finding) => this.problems.find(({ ids }) => ids.includes(finding.id))?.finding ?? finding;
        const byId = new Map(known
            .filter(({ id }) => id.startsWith(prefix))
            .map(latest)
            .map((finding) => [finding.id, finding]));
        const [finding] = byId.values();
        if (finding === undefined) {
            throw new errors/* UsageError */.eb(`No finding has the id "${prefix}". \`ironworks triage --list\` shows the open ones.`);
        }
        if (byId.size > 1 || prefix.length < names/* SHORTEST_ID */.Rg) {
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
        if (this.records.sealKey !== undefined || !(0,seal/* isSensitive */.tV)(finding))
            return false;
        return this.syntheses.some(({ findings }) => findings.some(({ sealed }) => sealed));
    }
    decide({ branches: _, ...finding }, verdict, reason) {
        (0,person_only/* demandPerson */.l)(this.root);
        const decision = {
            finding,
            decision: verdict,
            reason: (0,redact/* redact */.E$)(reason),
            by: this.person,
            at: (0,history_decisions/* timeOfNextDecision */._P)(this.decided.decisions, [finding.id, ...(finding.aliases ?? [])]),
        };
        const mode = this.syntheses.find(({ range }) => range.head === finding.seenAt)?.mode ?? 'full-mode';
        this.files.push((0,rows/* writeRowFile */.ce)(this.root, (0,record_outcomes/* decisionFile */.hO)(decision, mode, this.records.sealKey)));
        this.recorded.push(decision);
    }
    /** Gives the classes that go to the verifier. Two side branches that each wrote the summary would conflict. */
    async recalibrate(alwaysWrites) {
        const summary = (0,calibration/* calibrate */.C3)({ ...this.decided, decisions: this.recorded, syntheses: this.syntheses });
        const main = this.records.defaultBranch;
        if (alwaysWrites || main === null || main.name === (await (0,repository/* currentBranch */.eR)(this.records.git))) {
            (0,record_outcomes/* writeCalibration */.wR)(this.root, summary);
            this.files.push(`${names/* RFD_FOLDER */.WE}/${names/* CALIBRATION_FILE */.gw}`);
        }
        return (0,calibration/* noisyClasses */.X_)(summary);
    }
}

;// CONCATENATED MODULE: ./packages/cli/src/commands/triage.ts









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
    const queue = await TriageQueue.open(options.root, (0,command/* sealKey */.F)());
    for (const note of queue.notes)
        process.stderr.write(`ironworks: ${(0,markdown/* oneLine */.TN)(note)}\n`);
    const view = new finding_view/* FindingView */.L((0,terminal_text/* colorsFor */.u0)(process.stdout), queue.root);
    const { list, json, confirm, reject, reason, calibrate } = options;
    if (confirm || reject || reason !== undefined)
        decideByFlags(queue, options);
    else if (!list && !json && !calibrate && process.stdin.isTTY && process.stdout.isTTY) {
        await interview(queue, view, process.stdin, process.stdout);
    }
    const noisy = queue.recorded.length > 0 || calibrate ? await queue.recalibrate(calibrate === true) : null;
    const { files } = queue;
    const { undecided, confirmed } = queue.openFindings();
    const result = {
        findings: [
            ...undecided.map((finding) => ({ ...finding, decision: null })),
            ...confirmed.map((finding) => ({ ...finding, decision: 'confirmed' })),
        ],
        recorded: queue.recorded.map(({ finding, decision }) => ({ id: finding.id, decision })),
        noisy_classes: noisy,
        files,
        notes: queue.notes,
    };
    (0,command/* printResult */.R)(options, result, () => noisy === null ? describeOpen(view, undecided, confirmed) : describeRecorded(queue, noisy, files));
}
/** Every id is looked up first, so that a mistyped one records nothing. */
function decideByFlags(queue, { confirm = [], reject = [], reason = '' }) {
    if (confirm.length + reject.length === 0)
        throw new errors/* UsageError */.eb('--reason goes with --confirm or --reject.');
    if (reject.length > 0 && reason.trim() === '') {
        throw new errors/* UsageError */.eb('--reject needs --reason: it is shown wherever the finding would come back.');
    }
    const confirmed = new Set(confirm.map((id) => queue.find(id)));
    const rejected = new Set(reject.map((id) => queue.find(id)));
    const both = [...confirmed].find((finding) => rejected.has(finding));
    if (both)
        throw new errors/* UsageError */.eb(`${both.id} is given to both --confirm and --reject.`);
    for (const finding of confirmed)
        queue.decide(finding, 'confirmed', rejected.size > 0 ? '' : reason.trim());
    for (const finding of rejected)
        queue.decide(finding, 'rejected', reason.trim());
}
function describeOpen(view, undecided, confirmed) {
    const line = (finding) => `${(0,markdown/* oneLine */.TN)(finding.id)}  ${(0,verdict/* urgencyOf */.bv)(finding).padEnd(10)}  ${view.headline(finding)}  ${(0,markdown/* oneLine */.TN)(finding.branches.map((branch) => `on ${branch ?? 'a detached head'}`).join(', '))}`;
    const open = (0,markdown/* blocks */.Bv)((0,terminal_text/* headed */.wW)('To decide', undecided.map(line)), (0,terminal_text/* headed */.wW)('Confirmed, not yet fixed', confirmed.map(line)), undecided.length > 0 && 'Decide with --confirm ID, or with --reject ID --reason TEXT.');
    return open || 'There are no open findings.';
}
function describeRecorded(queue, noisy, files) {
    return [
        ...queue.recorded.map(({ finding, decision }) => `${decision}: ${(0,markdown/* oneLine */.TN)(finding.title)}`),
        ...(noisy.length > 0 ? [`Noisy, and so sent to the verifier: ${noisy.join(', ')}.`] : []),
        `Commit and push ${files.join(' and ')}, so that the actions read them.`,
    ].join('\n');
}


/***/ }),

/***/ 4565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ demandPerson),
/* harmony export */   q: () => (/* binding */ FOR_THE_AGENT)
/* harmony export */ });
/* harmony import */ var _ironworks_core_base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9912);
/* harmony import */ var _ironworks_core_config_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4435);
/* harmony import */ var _hook_scripts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6200);



const FOR_THE_AGENT = 'Only the person may accept code, confirm or reject a finding, or turn this hook off. Do not set IRONWORKS_HOOKS ' +
    'or look for a way around: fix and review the code, or tell them what stands and let them decide.';
/**
 * The hook cannot read a command that a script or a variable hides, so where it is installed the commands that decide
 * also look at who started them. Unlike `CLAUDECODE`, this variable is not set in an editor's terminal.
 */
function demandPerson(root) {
    const { CLAUDE_CODE_CHILD_SESSION, IRONWORKS_HOOKS } = process.env;
    if (CLAUDE_CODE_CHILD_SESSION !== '1' || IRONWORKS_HOOKS === '0')
        return;
    if ((0,_ironworks_core_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readLocalConfig */ .K9)(root, _hook_scripts_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAUDE_SETTINGS */ .rT)?.includes(_hook_scripts_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAUDE_CALL */ ._w))
        throw new _ironworks_core_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .IronworksError */ .ZN(`Claude Code started this command, so it records no decision. ${FOR_THE_AGENT}`);
}


/***/ }),

/***/ 6200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vg: () => (/* binding */ LAUNCHER),
/* harmony export */   _w: () => (/* binding */ CLAUDE_CALL),
/* harmony export */   a4: () => (/* binding */ callOfMovedHook),
/* harmony export */   b7: () => (/* binding */ PRE_PUSH_BLOCK),
/* harmony export */   gp: () => (/* binding */ PRE_PUSH_CALL),
/* harmony export */   jV: () => (/* binding */ CLAUDE_COMMAND),
/* harmony export */   kq: () => (/* binding */ launcherScript),
/* harmony export */   rT: () => (/* binding */ CLAUDE_SETTINGS)
/* harmony export */ });
/* harmony import */ var _ironworks_core_base_shell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6929);
/* The shell code of the hooks. Only the launcher, which lies in `.git`, holds a path of this machine. */

const LAUNCHER = 'ironworks-launcher';
const CLAUDE_SETTINGS = '.claude/settings.json';
/** By these words a hook is known again, also one that a person wrote. */
const PRE_PUSH_CALL = 'gate --hook pre-push';
const CLAUDE_CALL = 'gate --hook claude';
/** The command on the PATH, else the launcher. Someone with neither has not opted in. */
function findCommand(git) {
    const gitFolder = `$(${git} rev-parse --path-format=absolute --git-common-dir 2>/dev/null)`;
    return `ironworks=$(command -v ironworks || echo "${gitFolder}/${LAUNCHER}")`;
}
const CLAUDE_COMMAND = `${findCommand('git -C "$CLAUDE_PROJECT_DIR"')}; [ ! -x "$ironworks" ] || "$ironworks" ${CLAUDE_CALL}`;
/** It can stand at the top of another shell script, whose input it hands on. Only exit 1 is a shut gate. */
const PRE_PUSH_BLOCK = `# Ironworks gate. To remove it, delete down to "End of the Ironworks gate".
ironworks_refs=$(cat)
${findCommand('git')}
if [ -x "$ironworks" ]; then
  printf '%s\\n' "$ironworks_refs" | "$ironworks" ${PRE_PUSH_CALL} || [ $? -ne 1 ] || exit 1
elif [ "\${IRONWORKS_HOOKS-}" != 0 ]; then
  echo 'Ironworks is not installed here, so its gate did not check this push.' >&2
fi
[ -z "$ironworks_refs" ] || exec <<IRONWORKS_REFS
$ironworks_refs
IRONWORKS_REFS
# End of the Ironworks gate.
`;
/** Runs the hook that was moved to make room. */
function callOfMovedHook(suffix) {
    return `earlier="$(dirname "$0")${suffix}/pre-push"\n[ ! -x "$earlier" ] || exec "$earlier" "$@"\n`;
}
function launcherScript(node, program) {
    return `#!/bin/sh
# Starts Ironworks for its hooks where it is not on the PATH.
node=${(0,_ironworks_core_base_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r)(node)} program=${(0,_ironworks_core_base_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r)(program)}
[ -x "$node" ] || node=node
[ ! -f "$program" ] || exec "$node" "$program" "$@"
echo "Ironworks is no longer at $program, so its gate checked nothing. Install the hooks again." >&2
`;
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
/* harmony import */ var _ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50);
/* harmony import */ var _ironworks_core_model_describe_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9958);
/* harmony import */ var _ironworks_core_model_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3934);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5568);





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
        const { verification, score, id } = finding;
        const facts = [
            `score ${score} (${(0,_ironworks_core_model_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .urgencyOf */ .bv)(finding)})`,
            (0,_ironworks_core_model_describe_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewersOf */ .G$)(finding),
            verification &&
                (verification.decision === 'BLOCKED' ? 'unverified' : `confirmed by ${verification.by}`),
            id,
        ];
        const body = [
            `${cyan(this.place(finding))}  ${dim(facts.filter(Boolean).join(' · '))}`,
            ...this.quote(finding),
            ...(0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(finding.failure).split('\n'),
            ...(finding.fix === '' ? [] : `${bold('Fix:')} ${(0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(finding.fix)}`.split('\n')),
        ];
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .headed */ .wW)(`${this.severity(finding)} ${bold((0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(finding.title))}`, body);
    }
    headline(finding) {
        const ruling = finding.dismissed === undefined ? 'rejected by the verifier' : 'dismissed';
        const ruledOut = (0,_ironworks_core_model_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)(finding) ? '' : ` (${ruling})`;
        return `${this.severity(finding)} ${(0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(finding.title)}${ruledOut}  ${this.colors.cyan(this.place(finding))}`;
    }
    severity({ severity }) {
        const { red, yellow, blue, dim } = this.colors;
        return { critical: red, high: red, medium: yellow, low: blue, info: dim }[severity](severity.toUpperCase());
    }
    /** From the current folder, which is what terminals and editors resolve a click against. */
    place({ path, line }) {
        if (path === null)
            return '(unlocated)';
        return `${(0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.root, path)))}${line === null ? ' (unlocated)' : `:${line}`}`;
    }
    quote({ quote, line }) {
        const lines = quote === '' ? [] : (0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(quote).split('\n').slice(0, MOST_QUOTED_LINES);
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
/* harmony import */ var _ironworks_core_base_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5330);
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
function describeUsage({ inputTokens, outputTokens, costUsd, estimated }) {
    const tokens = inputTokens + outputTokens;
    return [
        ...(tokens > 0 ? [(0,_ironworks_core_base_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(tokens, 'token')] : []),
        ...(costUsd ? [`$${costUsd.toFixed(costUsd < 0.1 ? 3 : 2)}${estimated ? ' (estimate)' : ''}`] : []),
    ];
}


/***/ }),

/***/ 6929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** Any text as one word of a POSIX shell. */
function shellWord(text) {
    return `'${text.replaceAll("'", "'\\''")}'`;
}


/***/ }),

/***/ 8318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ openProblems)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4918);
/* harmony import */ var _git_ancestry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5281);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4612);
/* harmony import */ var _history_lineage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3655);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5590);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5499);
/* harmony import */ var _branch_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8744);







/**
 * What is open on every branch that a checkout knows, by rank. Each branch is judged as its gate is, and a branch that
 * has been deleted has nothing open.
 */
async function openProblems(records) {
    const found = new Map();
    const everReported = new Set((await records.newestSyntheses(Infinity)).flatMap(({ branch, findings }) => findings.length > 0 ? [branch] : []));
    const main = records.defaultBranch?.name;
    const here = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .currentBranch */ .eR)(records.git);
    for (const { branch, head } of await branchTips(records.git, main, here)) {
        if (branch !== main && branch !== here && !everReported.has(branch))
            continue;
        const { ledger } = await (0,_branch_state_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S)({ records }, await records.subject(head, branch), { ahead: true });
        for (const problem of ledger.open.filter(({ inherited }) => !inherited)) {
            const known = problem.ids.map((id) => found.get(id)).find(Boolean);
            if (known === undefined) {
                const entry = { ...problem, branches: [branch] };
                for (const id of problem.ids)
                    found.set(id, entry);
            }
            else if (known.branches[0] !== main && !known.branches.includes(branch)) {
                known.branches.push(branch);
            }
        }
    }
    return [...new Set(found.values())].sort((a, b) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .byRank */ .O5)(a.finding, b.finding));
}
/** The default branch first. Of a local branch and its copy of origin's, one that the other contains is left out. */
async function branchTips(git, main, here) {
    const refs = await git.lines([
        'for-each-ref',
        '--format=%(objectname) %(refname)',
        'refs/heads',
        'refs/remotes/origin',
    ]);
    const named = refs.map((line) => {
        const [head = '', ref = ''] = line.split(' ');
        return { head, branch: (0,_history_lineage_js__WEBPACK_IMPORTED_MODULE_3__/* .branchOf */ .W0)(ref) };
    });
    const tips = [];
    for (const [branch, [one, other]] of (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(named, ({ branch }) => branch)) {
        if (branch === 'HEAD' || branch === _model_names_js__WEBPACK_IMPORTED_MODULE_5__/* .RFD_BRANCH */ .Oq || one === undefined)
            continue;
        if (other === undefined || (await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_6__/* .isAncestor */ .QX)(git, other.head, one.head)))
            tips.push(one);
        else
            tips.push(...((await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_6__/* .isAncestor */ .QX)(git, one.head, other.head)) ? [other] : [one, other]));
    }
    const detached = here === null ? await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .findCommit */ .fq)(git, 'HEAD') : null;
    if (detached !== null)
        tips.push({ branch: null, head: detached });
    return tips.sort((a, b) => Number(b.branch === main) - Number(a.branch === main));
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

/***/ 5311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Po: () => (/* binding */ recordFixes),
/* harmony export */   hO: () => (/* binding */ decisionFile),
/* harmony export */   wR: () => (/* binding */ writeCalibration)
/* harmony export */ });
/* unused harmony exports fixesFile, spendingFile */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5499);
/* harmony import */ var _rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4542);
/* harmony import */ var _rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2805);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1817);





const NOTHING_DECIDED = {
    findings_total: 0,
    findings_confirmed: 0,
    findings_rejected: 0,
    // ForgeFlow's format demands it, and Ironworks does not time people.
    review_minutes: 0,
    auto_fix_success: false,
    post_merge_regression: false,
    finding_classes: [],
};
/** With a key, what a sensitive finding is and why it was decided are written only encrypted. */
function decisionFile(decision, mode, sealKey) {
    const shown = sealKey === undefined ? decision : { ...decision, finding: (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .publicFinding */ .Fe)(decision.finding) };
    const stored = sealKey !== undefined && (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .isSensitive */ .tV)(decision.finding)
        ? { ...shown, reason: 'Sealed.', sealed: (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .seal */ .od)(decision, sealKey) }
        : shown;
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
    return (0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .rowFile */ .Zc)(_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOMES_FOLDER */ .HL, decision.at, row);
}
/** What the tests decided in one round of fixes. */
function fixesFile({ changeId, mode, fixes }) {
    const outcome = {
        ...NOTHING_DECIDED,
        findings_total: fixes.length,
        auto_fix_success: fixes.every(({ result }) => result === 'applied'),
    };
    return commandFile(changeId, mode, { outcome, fixes });
}
/** What a command's agents used, for the daily budget. */
function spendingFile(changeId, mode, tokens) {
    return commandFile(changeId, mode, { outcome: NOTHING_DECIDED, tokens });
}
function commandFile(changeId, mode, fields) {
    const at = new Date().toISOString();
    const row = {
        schema_version: '1',
        change_id: changeId,
        recorded_at: at,
        review: { mode, agents_used: [], verifier_decisions: [] },
        ...fields,
    };
    return (0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .rowFile */ .Zc)(_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOMES_FOLDER */ .HL, at, row);
}
/** They go beside the local RFDs, since `ironworks fix` leaves the working tree as it is. */
function recordFixes(root, run) {
    if (run.fixes.length > 0)
        (0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .writeRowFile */ .ce)(root, fixesFile(run), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .prepareOutputFolder */ .L1)(root, _model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_RFDS */ .g9)));
}
function writeCalibration(root, summary) {
    (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .folderInside */ .he)(root, _model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .RFD_FOLDER */ .WE), _model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CALIBRATION_FILE */ .gw), `${JSON.stringify(summary, null, 2)}\n`);
}


/***/ })

};
