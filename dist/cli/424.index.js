export const id = 424;
export const ids = [424];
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

/***/ 1424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ gate_define)
});

// EXTERNAL MODULE: ./packages/core/src/base/markdown.ts
var markdown = __webpack_require__(50);
// EXTERNAL MODULE: ./packages/core/src/change/snapshot.ts
var snapshot = __webpack_require__(340);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/cli/src/gate/judge.ts + 1 modules
var judge = __webpack_require__(3789);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/cli/src/gate/claude/person-only.ts
var person_only = __webpack_require__(4565);
// EXTERNAL MODULE: ./packages/core/src/git/git.ts + 1 modules
var git_git = __webpack_require__(3399);
// EXTERNAL MODULE: ./packages/core/src/git/scratch-index.ts
var scratch_index = __webpack_require__(6125);
;// CONCATENATED MODULE: ./packages/cli/src/gate/objection.ts

/** Unlike the plain gate, a hook leaves alone a branch that no model has reviewed. */
async function objectionTo(git, subject, action, reader) {
    const { hasReview, blockers, unreviewed, reasons } = await (0,judge/* judgeHere */.E)(git, subject, reader);
    if (!hasReview || (blockers.length === 0 && unreviewed.length === 0))
        return null;
    return [`Ironworks stopped ${action}.`, ...reasons];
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
        return objectionTo(this.git, { head, branch: this.current }, 'this commit', 'agent');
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
            const objection = await objectionTo(this.git, { head, branch }, action, 'agent');
            if (objection !== null)
                return objection;
        }
        return null;
    }
}
const RAW_ENTRY = /:(\d+) \d+ ([\da-f]+) [\da-f]+ (\w)\0([^\0]+)\0/g;
/** The commit that a command is about to make. It is built on a copy of the index, and no ref points to it. */
async function nextCommit(git, { parent, stagings, ignoresIndex }) {
    return (0,scratch_index/* withScratchIndex */.L)((await git.layout()).index, async (env) => {
        const work = stagings.length === 0 ? parent : ((await (0,snapshot/* snapshot */.P)(git))?.commit ?? 'HEAD');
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
    const differences = (await new git_git/* Git */.TU(staging.folder).bytes(args, { env })).toString('latin1');
    // The diff leads from the snapshot to the index, so an untracked file shows as deleted.
    const entries = [...differences.matchAll(RAW_ENTRY)]
        .filter(([, , , status]) => !(staging.trackedOnly && status === 'D'))
        .map(([, mode, blob, , path]) => `${mode} ${blob}\t${path}\0`);
    await git.bytes(['update-index', '-z', '--index-info'], {
        env,
        input: Buffer.from(entries.join(''), 'latin1'),
    });
}

;// CONCATENATED MODULE: ./packages/cli/src/gate/claude/pre-tool-use.ts





async function answerClaude(input, folder) {
    const { tool_name: tool, tool_input: { command } = {}, cwd } = parseEvent(input);
    // Claude Code waits for this before every command, so most never load the parser.
    if (tool !== 'Bash' ||
        typeof command !== 'string' ||
        !/commit|push|merge|accept|triage|dismiss/.test(command))
        return null;
    const { decidesIn, stepsIn } = await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(250)]).then(__webpack_require__.bind(__webpack_require__, 5250));
    const start = (0,external_node_path_.resolve)(typeof cwd === 'string' ? cwd : folder);
    if (decidesIn(command, start))
        return ['Ironworks stopped this command, which records a decision.', person_only/* FOR_THE_AGENT */.q];
    const rehearsals = new Map();
    for (const step of stepsIn(command, start)) {
        const git = await (0,repository/* openRepository */.h_)(step.folder).catch(ignoreMissingRepository);
        if (git === null)
            continue;
        const rehearsal = rehearsals.get(git.root) ?? (await Rehearsal.of(git));
        rehearsals.set(git.root, rehearsal);
        const objection = await rehearsal.play(step);
        if (objection !== null)
            return [...objection, person_only/* FOR_THE_AGENT */.q];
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

;// CONCATENATED MODULE: ./packages/cli/src/gate/run-hook.ts






const HOOKS = {
    'pre-push': { answer: answerPrePush, stop: 1, warn: 0 },
    claude: { answer: answerClaude, stop: 2, warn: 1 },
};
const run_hook_BRANCHES = 'refs/heads/';
async function runHook(name, options) {
    const { answer, stop, warn } = HOOKS[name];
    try {
        const input = Buffer.concat(await process.stdin.toArray()).toString();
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
/** Git writes a line for each ref: `<local ref> <local sha> <remote ref> <remote sha>`. Zeros stand for a deletion. */
async function answerPrePush(input, folder) {
    const git = await (0,repository/* openRepository */.h_)(folder);
    const main = await (0,repository/* defaultBranch */.OR)(git);
    // The local ref is as the person typed it, and may hold spaces.
    const updates = input.split('\n').map((line) => /^(.+) ([\da-f]+) (\S+) [\da-f]+$/.exec(line) ?? []);
    const [, source, head] = updates.find(([, , , target]) => main && target === run_hook_BRANCHES + main.name) ?? [];
    if (source === undefined || head === undefined || /^0+$/.test(head))
        return null;
    const named = source.startsWith(run_hook_BRANCHES) ? source.slice(run_hook_BRANCHES.length) : null;
    const branch = named ?? (await (0,repository/* currentBranch */.eR)(git));
    const objection = await objectionTo(git, { head, branch }, `this push to ${main?.name}`);
    return (objection && [
        ...objection,
        'A push to a side branch is never stopped. IRONWORKS_HOOKS=0 turns this hook off.',
    ]);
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
    const work = options.uncommitted ? await (0,snapshot/* snapshot */.P)(git) : null;
    const [head, branch] = await Promise.all([work?.commit ?? (0,repository/* resolveCommit */.WL)(git, 'HEAD'), (0,repository/* currentBranch */.eR)(git)]);
    const { open, reasons, files, blockers } = await (0,judge/* judgeHere */.E)(git, { head, branch });
    const { green, red } = (0,terminal_text/* colorsFor */.u0)(process.stdout);
    (0,command/* printResult */.R)(options, { open, reasons, files, blockers }, () => [
        open ? green('The gate is open.') : red('The gate is shut.'),
        ...reasons.map((reason) => `  ${(0,markdown/* oneLine */.TN)(reason)}`),
    ].join('\n'));
    process.exitCode = open ? 0 : 1;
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
// EXTERNAL MODULE: ./packages/core/src/gate/branch-state.ts + 1 modules
var branch_state = __webpack_require__(8744);
// EXTERNAL MODULE: ./packages/core/src/history/local-records.ts + 1 modules
var local_records = __webpack_require__(9700);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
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
    const records = await local_records/* LocalRecords */.a.open(git, { sealKey: (0,command/* sealKey */.F)() });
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

/***/ 5883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ rangeFrom),
/* harmony export */   I4: () => (/* binding */ explicitRange)
/* harmony export */ });
/* unused harmony exports pushRange, newestCodeCommit */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_ancestry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5281);
/* harmony import */ var _git_deepen_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4777);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4603);







/** How far back to look for a reviewed commit when a force push left no trace of the old history. */
const REVIEWED_SEARCH_DEPTH = 200;
function isNewBranch({ before }) {
    return /^0*$/.test(before);
}
function pushed(base, head) {
    return { base, head, reason: `The commits pushed on top of ${short(base)}.` };
}
/** An RFD's name holds a commit's hash, so one that names an ancestor marks history that was not rewritten. */
async function afterLostHistory(git, head) {
    const selection = ['--first-parent', `--max-count=${REVIEWED_SEARCH_DEPTH}`, head];
    await deepenFor(git, [head], selection);
    const [, ...ancestors] = await git.lines(['rev-list', ...selection, '--']);
    const records = (await git.lines(['ls-tree', '-r', '--name-only', head, '--', RFD_FOLDER])).filter(isOwnRecord);
    const reviewed = new Set(records.map((path) => short(parseRfdName(basename(path))?.shortSha ?? '')));
    const base = ancestors.find((sha) => reviewed.has(short(sha)));
    const cause = 'A force push whose replaced commits are gone';
    if (base !== undefined)
        return { base, head, reason: `${cause}: from ${short(base)}, the newest commit with an RFD.` };
    return {
        base: ancestors[0] ?? null,
        head,
        reason: `${cause}: the last commit only. If more were rewritten, start a manual run with a base.`,
    };
}
async function defaultBranchRange(git, push, head) {
    if (isNewBranch(push)) {
        await deepenFor(git, [head], [head]);
        return { base: null, head, reason: `The first push of ${push.branch}: its whole history.` };
    }
    const before = await fetchCommit(git, push.before);
    if (before === null)
        return afterLostHistory(git, head);
    const base = await mergeBase(git, before, head);
    if (base === before)
        return pushed(before, head);
    const start = base === null
        ? 'the whole of an unrelated history'
        : `from ${short(base)}, the last commit both histories share`;
    return { base, head, reason: `A force push: ${start}.` };
}
async function sideBranchRange(git, push, head) {
    const { defaultBranch } = push;
    const defaultTip = await fetchBranch(git, defaultBranch);
    const fork = defaultTip === null ? null : await forkPoint(git, head, defaultTip);
    if (fork === head)
        return { base: head, head, reason: `The branch has no commits that ${defaultBranch} lacks.` };
    const fromFork = async (cause) => {
        if (fork !== null)
            return {
                base: fork,
                head,
                reason: `${cause}: from ${short(fork)}, the merge base with ${defaultBranch}.`,
            };
        await deepenFor(git, [head], [head]);
        return {
            base: null,
            head,
            reason: `${cause}: its whole history, since it shares none with ${defaultBranch}.`,
        };
    };
    if (isNewBranch(push))
        return fromFork('A new branch');
    const before = await fetchCommit(git, push.before);
    if (before === null || (await mergeBase(git, before, head)) !== before)
        return fromFork('A force push');
    const caughtUp = fork !== null && fork !== before && (await mergeBase(git, before, fork)) === before;
    return caughtUp ? fromFork(`The branch caught up with ${defaultBranch}`) : pushed(before, head);
}
/** What a push changed. It fetches from `origin` whatever the clone lacks to tell. */
async function pushRange(git, push) {
    const head = await fetchCommit(git, push.after);
    if (head === null) {
        throw new IronworksError(`The pushed commit ${short(push.after)} is no longer on origin, so it cannot be reviewed.`);
    }
    // One step back from the head brings `before` along for most pushes.
    await deepenFor(git, [head], ['--max-count=1', head]);
    return push.branch === push.defaultBranch
        ? defaultBranchRange(git, push, head)
        : sideBranchRange(git, push, head);
}
/** From a base that a person named, or from their merge base when the head does not descend from it. */
async function rangeFrom(git, given, head) {
    const base = await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeBase */ .wu)(git, given, head);
    if (base === given)
        return { base, head, reason: `From the given base, ${(0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(given)}.` };
    if (base === null)
        return { base, head, reason: `The whole history, since it shares none with ${(0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(given)}.` };
    return { base, head, reason: `From ${(0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(base)}, the merge base with the given base ${(0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(given)}.` };
}
/** The range between refs that a person gave. With no base, it is the head commit alone. */
async function explicitRange(git, refs) {
    const head = await (0,_git_deepen_js__WEBPACK_IMPORTED_MODULE_3__/* .obtainCommit */ .LB)(git, refs.head);
    if (refs.base !== undefined)
        return rangeFrom(git, await (0,_git_deepen_js__WEBPACK_IMPORTED_MODULE_3__/* .obtainCommit */ .LB)(git, refs.base), head);
    return { base: await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_1__/* .firstParent */ .v1)(git, head), head, reason: `The commit ${(0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(head)} alone.` };
}
/** The newest commit on a ref's own line that is not only Ironworks' records. */
async function newestCodeCommit(git, ref) {
    let sha = await obtainCommit(git, ref);
    for (let parent = await firstParent(git, sha); parent !== null; parent = await firstParent(git, sha)) {
        const paths = await changedPaths(git, parent, sha);
        if (paths.length === 0 || !paths.every(isOwnRecord))
            break;
        sha = parent;
    }
    return sha;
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
    const defaultTip = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(git, baseRef);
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
/* harmony export */   P: () => (/* binding */ snapshot),
/* harmony export */   T: () => (/* binding */ localWork)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4918);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9912);
/* harmony import */ var _git_deepen_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4777);
/* harmony import */ var _git_filters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4149);
/* harmony import */ var _git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6125);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5499);
/* harmony import */ var _range_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5883);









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
    if ((0,_base_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .XN)(sized, ({ size }) => size) <= MAX_UNTRACKED_MEBIBYTES * 2 ** 20)
        return;
    const largest = sized.reduce((one, other) => (other.size > one.size ? other : one));
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .IronworksError */ .ZN(`Untracked files exceed the limit of ${MAX_UNTRACKED_MEBIBYTES} MiB; the largest is ${JSON.stringify(largest.path)}. ` +
        'Add what is not code to .gitignore, or name commits with --base and --head.');
}
async function writeTree(git, changes, filters) {
    return (0,_git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__/* .withScratchIndex */ .L)((await git.layout()).index, async (scratch) => {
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
/**
 * With no head, the range ends at the working tree. With no base either, it is the uncommitted work or the last commit.
 * `untracked` are those of its files that git does not track yet.
 */
async function localWork(git, { base, head }) {
    const work = head === undefined ? await snapshot(git) : null;
    if (work === null)
        return { range: await (0,_range_js__WEBPACK_IMPORTED_MODULE_7__/* .explicitRange */ .I4)(git, { base, head: head ?? 'HEAD' }), untracked: [] };
    const { commit, parent, untracked } = work;
    if (base === undefined)
        return { range: { base: parent, head: commit, reason: 'Uncommitted work.' }, untracked };
    const range = await (0,_range_js__WEBPACK_IMPORTED_MODULE_7__/* .rangeFrom */ .A0)(git, await (0,_git_deepen_js__WEBPACK_IMPORTED_MODULE_8__/* .obtainCommit */ .LB)(git, base), commit);
    return { range: { ...range, reason: `${range.reason} Uncommitted work is included.` }, untracked };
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
