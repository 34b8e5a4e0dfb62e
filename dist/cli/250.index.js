export const id = 250;
export const ids = [250];
export const modules = {

/***/ 5250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  decidesIn: () => (/* binding */ decidesIn),
  stepsIn: () => (/* binding */ stepsIn)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(8989);
;// CONCATENATED MODULE: ./packages/cli/src/gate/claude/shell.ts



/** These run the command that follows their own arguments. */
const WRAPPERS = new Set('command env exec nice nohup sudo time timeout xargs'.split(' '));
/** These run the script that follows `-c`. */
const SHELLS = new Set('bash dash npx sh zsh'.split(' '));
const WRAPPED = new Set(['git', 'gh', ...SHELLS]);
/** A `cd` inside one of these ends with it. */
const SUBSHELLS = new Set(['Subshell', 'CommandExpansion', 'ProcessSubstitution']);
/** The calls of a Bash script in the order they run, without running any. Quoted text and here-documents hold none. */
function callsIn(script, folder) {
    const calls = [];
    const visit = (node, outer) => {
        const shell = SUBSHELLS.has(node.type) ? { ...outer } : outer;
        (0,parser/* forEachChild */.dK)(node, (child) => visit(child, shell));
        if (node.type !== 'Command')
            return;
        const [name = '', ...args] = unwrapped(wordsOf(node));
        const program = (0,external_node_path_.basename)(name);
        const inline = SHELLS.has(program) ? args.findIndex((arg) => /^-[a-z]*c[a-z]*$/.test(arg)) : -1;
        if (program === 'cd' || program === 'pushd')
            shell.folder = folderAt(shell.folder, args.at(-1) ?? '~');
        else if (program === 'eval')
            visit((0,parser/* parse */.qg)(args.join(' ')), shell);
        else if (inline !== -1)
            visit((0,parser/* parse */.qg)(args[inline + 1] ?? ''), { ...shell });
        else
            calls.push({ program: name, args, folder: shell.folder });
    };
    visit((0,parser/* parse */.qg)(script), { folder });
    return calls;
}
/** Follows a path as the shell would. A step whose value only a run could tell leaves the folder as it is. */
function folderAt(folder, path) {
    const expanded = path.replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, () => (0,external_node_os_.homedir)());
    return /[$`]|^-$/.test(expanded) ? folder : (0,external_node_path_.resolve)(folder, expanded);
}
function wordsOf({ name, args }) {
    return name === undefined
        ? []
        : [name.value, ...args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text))];
}
function unwrapped(words) {
    if (!WRAPPERS.has((0,external_node_path_.basename)(words[0] ?? '')))
        return words;
    const start = words.findIndex((word) => WRAPPED.has((0,external_node_path_.basename)(word)));
    return start === -1 ? words : words.slice(start);
}

;// CONCATENATED MODULE: ./packages/cli/src/gate/claude/steps.ts



/** Git's own options, before the subcommand, that take the next word as their value. */
const GLOBAL_VALUE = /^(-[Cc]|--(git-dir|work-tree|namespace|config-env))$/;
const CURRENT_BRANCH = /(\$\(|`)git (branch --show-current|(rev-parse --abbrev-ref|symbolic-ref --short) HEAD)[)`]/g;
const COMMIT_VALUES = 'm message F file C reuse-message c reedit-message t template author date cleanup fixup squash trailer';
/** Their arguments are only text. Any other program may start the command that its arguments name. */
const TAKES_TEXT = new Set('echo printf grep rg git gh'.split(' '));
const ENTRY_POINT = /\/(?:dist\/cli(?:\/index(?:\.js)?)?|cli\/src\/main\.ts)$/;
/** The start of a comment that decides. With `gh`, GitHub takes it for the person's. */
const DECIDING_COMMENT = /(?:^|["'=]) *\/ironworks[ \t]+(?:accept|dismiss)\b/im;
function decidesIn(script, folder) {
    const comments = DECIDING_COMMENT.test(script);
    return callsIn(script, folder).some((call) => makesDecision(call) || (comments && (0,external_node_path_.basename)(call.program) === 'gh'));
}
function stepsIn(script, folder) {
    return callsIn(script, folder).flatMap((call) => {
        const program = (0,external_node_path_.basename)(call.program);
        if (program === 'git')
            return gitStep(call) ?? [];
        return (program === 'gh' && ghStep(call)) || [];
    });
}
/** `withValues` names the options that take a value, which must not be read as a flag or a word. */
function read(args, withValues = '') {
    const options = Object.fromEntries(withValues.split(' ').map((name) => [name, { type: 'string' }]));
    const { values, positionals } = (0,external_node_util_.parseArgs)({ args, options, strict: false });
    return {
        has: (...flags) => flags.some((flag) => flag in values),
        option: (...flags) => flags.map((flag) => values[flag]).find((value) => typeof value === 'string'),
        words: positionals,
    };
}
function gitStep({ args, folder: start }) {
    let folder = start;
    let at = 0;
    for (let arg = args[at]; arg?.startsWith('-'); arg = args[at]) {
        if (arg === '-C')
            folder = folderAt(folder, args[at + 1] ?? '');
        at += GLOBAL_VALUE.test(arg) ? 2 : 1;
    }
    const rest = args.slice(at + 1);
    switch (args[at]) {
        case 'add':
        case 'stage':
            return add(read(rest), folder);
        case 'commit':
            return commit(read(rest, COMMIT_VALUES), folder);
        case 'checkout':
        case 'switch':
            return switchTo(read(rest, 'b B c C create force-create'), folder);
        case 'merge':
            return { kind: 'merge', folder, refs: read(rest, 'm F file s strategy X strategy-option').words };
        case 'push':
            return push(read(rest, 'o push-option repo receive-pack exec recurse-submodules'), folder);
        default:
            return null;
    }
}
/** Paths that only a run could tell count as all files. */
function stagingOf(words, folder, trackedOnly) {
    return { folder, pathspecs: words.some((word) => /[$`{]/.test(word)) ? [] : words, trackedOnly };
}
function add({ has, words }, folder) {
    if (has('n', 'dry-run'))
        return null;
    return { kind: 'stage', folder, staging: stagingOf(words, folder, has('u', 'update')) };
}
function commit({ has, words }, folder) {
    if (has('dry-run', 'h', 'help'))
        return null;
    const staging = words.length > 0 || has('a', 'all') ? stagingOf(words, folder, true) : null;
    return { kind: 'commit', folder, staging, ignoresIndex: words.length > 0 && !has('i', 'include') };
}
function switchTo({ option, words }, folder) {
    const created = option('b', 'B', 'c', 'C', 'create', 'force-create');
    const branch = created ?? (words.length === 1 ? words[0] : undefined);
    return branch === undefined ? null : { kind: 'switch', folder, branch, creates: created !== undefined };
}
function push({ has, option, words }, folder) {
    const [remote = option('repo'), ...given] = words;
    if (has('n', 'dry-run', 'd', 'delete', 'h', 'help') || (has('tags') && given.length === 0))
        return null;
    const refspecs = has('all', 'branches', 'mirror')
        ? ['refs/heads/*:refs/heads/*']
        : given.map((word, index) => given[index - 1] === 'tag' ? `refs/tags/${word}` : word.replace(CURRENT_BRANCH, 'HEAD'));
    return { kind: 'push', folder, remote, refspecs };
}
function ghStep({ args, folder }) {
    const { has, words } = read(args, 'R repo A author-email b body F body-file t subject match-head-commit');
    const [group, command, selector] = words;
    if (group !== 'pr' || command !== 'merge' || has('disable-auto', 'h', 'help'))
        return null;
    return { kind: 'merge-pull-request', folder, selector };
}
/** Whether a call would accept code, or confirm or reject a finding, however it starts Ironworks. */
function makesDecision({ program, args, folder }) {
    if (TAKES_TEXT.has((0,external_node_path_.basename)(program)))
        return false;
    const words = [program, ...args].filter((word) => word !== '--');
    const mayBeIronworks = (word, before = 'node') => /ironworks/i.test(word) ||
        ENTRY_POINT.test((0,external_node_path_.resolve)(folder, word)) ||
        // Only a run could tell which program a variable names.
        (word.includes('$') && (0,external_node_path_.basename)(before) === 'node');
    return words.some((word, at) => {
        const [command, first] = [words[at + 1], words[at + 2]];
        if (!mayBeIronworks(word, words[at - 1]) || first === '--help' || first === '-h')
            return false;
        if (command !== 'triage')
            return command === 'accept';
        return words.slice(at).some((flag) => /^--(?:confirm|reject)(?:=|$)/.test(flag));
    });
}


/***/ })

};
