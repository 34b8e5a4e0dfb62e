export const id = 491;
export const ids = [491];
export const modules = {

/***/ 8835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ sealKey),
/* harmony export */   R: () => (/* binding */ printResult)
/* harmony export */ });
/** Writes a command's result to stdout, as JSON when that was asked for. */
function printResult(options, result, describe) {
    process.stdout.write(`${options.json ? JSON.stringify(result, null, 2) : describe()}\n`);
}
function sealKey() {
    return process.env.IRONWORKS_SEAL_KEY || undefined;
}


/***/ }),

/***/ 4918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   AA: () => (/* binding */ lastAtOrBefore),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   VN: () => (/* binding */ chunks),
/* harmony export */   XN: () => (/* binding */ sumOf),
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
/** Keeps the order. Only the last may hold fewer. */
function chunks(items, size) {
    return pack(items, () => 1, size);
}
function sumOf(items, amount) {
    let sum = 0;
    for (const item of items)
        sum += amount(item);
    return sum;
}
/** The index of the last item that starts at or before the position, or -1. */
function lastAtOrBefore(items, position, startOf) {
    let [low, high] = [0, items.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (startOf(items[middle]) <= position)
            low = middle + 1;
        else
            high = middle;
    }
    return low - 1;
}


/***/ }),

/***/ 7750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   P$: () => (/* binding */ encodingOf),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
const UTF_16_MARKS = { fffe: 'utf-16le', feff: 'utf-16be' };
/**
 * UTF-16 where a byte order mark says so, and otherwise UTF-8. Real UTF-16 has a NUL in each line ending, so a mark
 * before plain bytes, which a shell would still run, does not turn them into gibberish.
 */
function encodingOf(bytes) {
    const marked = UTF_16_MARKS[bytes.toString('hex', 0, 2)];
    return marked !== undefined && bytes.includes(0) ? marked : 'utf-8';
}
/** The text of a file, without its byte order mark. */
function decodeText(bytes) {
    return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
/** One NUL in a comment leaves a program a program. Past this share of control characters it is none. */
const MAX_CONTROL_SHARE = 0.05;
/** Whether what was decoded is no text after all. */
function isBinary(text) {
    if (!text.includes('\0'))
        return false;
    const controls = text.length - text.replace(/[^\t\n\r -\uffff]/g, '').length;
    return controls > text.length * MAX_CONTROL_SHARE;
}


/***/ }),

/***/ 4435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   IG: () => (/* binding */ SYNTHESIS_CONFIG_PATH),
/* harmony export */   K9: () => (/* binding */ readLocalConfig),
/* harmony export */   MO: () => (/* binding */ refuseLarger),
/* harmony export */   No: () => (/* binding */ staysInside),
/* harmony export */   Ny: () => (/* binding */ MAX_CONFIG_MEBIBYTES),
/* harmony export */   SI: () => (/* binding */ PROMPT_CONFIG_PATH),
/* harmony export */   bW: () => (/* binding */ readCommittedConfig)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9912);




const PROMPT_CONFIG_PATH = 'scripts/hammer/prompt_config.json';
const SYNTHESIS_CONFIG_PATH = 'scripts/forge/synthesis_config.json';
const MEBIBYTE = 2 ** 20;
const MAX_CONFIG_MEBIBYTES = 1;
function refuseLarger(bytes, mebibytes, fileName) {
    if (bytes > mebibytes * MEBIBYTE)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${fileName} is larger than the limit of ${mebibytes} MiB.`);
}
/** Drops a byte order mark. UTF-16 without one is valid UTF-8, but full of NUL. */
function decode(bytes, fileName) {
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) || bytes.includes(0)) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${fileName} is not UTF-8 text. Save it as UTF-8; Windows PowerShell writes UTF-16 unless given \`Out-File -Encoding utf8\`.`);
    }
    return new TextDecoder().decode(bytes);
}
/** Reads a text file that the user named. */
function readTextFile(path, mebibytes, fileName = path) {
    try {
        refuseLarger((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).size, mebibytes, fileName);
        return decode((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path), fileName);
    }
    catch (error) {
        throw error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb
            ? error
            : new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot read ${fileName}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}
/** Whether a path from a config or an input stays inside the repository, on any system. */
function staysInside(path) {
    return !/^([/\\]|[a-z]:[/\\])/i.test(path) && !path.split(/[/\\]/).includes('..');
}
function leadsOutside(path) {
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} leads outside the repository. Keep the config inside it, under a relative path.`);
}
/** A config file in the working tree, or null where there is none. */
function readLocalConfig(root, path) {
    if (!staysInside(path))
        throw leadsOutside(path);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)))
        return null;
    const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path));
    if (!staysInside((0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(root), target)))
        throw leadsOutside(path);
    return readTextFile(target, MAX_CONFIG_MEBIBYTES, path);
}
/** A config file in a commit, or null where there is none. */
async function readCommittedConfig(git, commit, path) {
    if (!staysInside(path))
        throw leadsOutside(path);
    const found = await git.text(['cat-file', '--batch-check', '--follow-symlinks', '-z'], {
        input: `${commit}:${path}\0`,
    });
    if (found.startsWith('symlink '))
        throw leadsOutside(path);
    const [, blob, size] = /^([\da-f]+) blob (\d+)$/.exec(found) ?? [];
    if (blob === undefined)
        return null;
    refuseLarger(Number(size), MAX_CONFIG_MEBIBYTES, path);
    return decode((await git.blobs([blob]))[0], path);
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
    .overwrite(withSlashes)
    .refine(_files_js__WEBPACK_IMPORTED_MODULE_1__/* .staysInside */ .No, 'must be a path inside the repository: relative, and without ".."'));
/** Windows separates folders with backslashes. Beside slashes, one before a glob's own mark is an escape, and stays. */
function withSlashes(path) {
    return path.replace(path.includes('/') ? /\\(?![[\](){}])/g : /\\/g, '/');
}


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
    authors_may_dismiss: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .default(false)
        .describe('Whether an author who is no maintainer may dismiss or accept a critical finding on their own change.'),
    history_rfds: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr()
        .min(0)
        .default(3000)
        .describe('How many of the newest RFDs of each repository count for recurrence and calibration.'),
});


/***/ }),

/***/ 3399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TU: () => (/* binding */ Git),
  sF: () => (/* binding */ LAYOUT_QUERY),
  oC: () => (/* binding */ LimitError),
  U8: () => (/* binding */ parseLayout),
  NU: () => (/* binding */ settingsEnvironment)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/base/encoding.ts
var encoding = __webpack_require__(7750);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
;// CONCATENATED MODULE: ./packages/core/src/git/object-reader.ts

const IDLE_MILLISECONDS = 500;
/** Looks objects up in one `git cat-file` that stays open, since starting git costs far more than a lookup. */
class ObjectReader {
    startGit;
    session;
    queue = Promise.resolve();
    idleTimer;
    constructor(startGit) {
        this.startGit = startGit;
    }
    /** Null stands for a name that leads to no object. */
    async info(names) {
        return parseAnswers(names, await this.ask('info', names), false);
    }
    async contents(names) {
        return parseAnswers(names, await this.ask('contents', names), true);
    }
    /** The next lookup starts git again. One that is under way is still answered. */
    close() {
        this.session?.child.stdin.end();
        this.session = undefined;
    }
    /** One request at a time, so that a name which ends git fails no other. */
    ask(command, names) {
        if (names.length === 0)
            return Promise.resolve(Buffer.alloc(0));
        const reply = this.queue.then(() => this.exchange(names.map((name) => `${command} ${name}\0`).join('')));
        this.queue = reply.catch(() => { });
        return reply;
    }
    async exchange(commands) {
        clearTimeout(this.idleTimer);
        this.session ??= this.open();
        const { child, ended } = this.session;
        // The answer for a name that no file can foresee marks the end of the output.
        const last = `end-${Math.random().toString(36).slice(2)}`;
        const ending = `${last} missing\n`;
        const chunks = [];
        const answered = new Promise((resolve) => {
            let tail = '';
            child.stdout.on('data', (chunk) => {
                chunks.push(chunk);
                tail = (tail + chunk.subarray(-ending.length).toString('latin1')).slice(-ending.length);
                if (tail === ending)
                    resolve(null);
            });
        });
        keepsNodeAlive(child, true);
        child.stdin.write(`${commands}info ${last}\0flush\0`);
        const problem = await Promise.race([answered, ended]);
        child.stdout.removeAllListeners('data');
        keepsNodeAlive(child, false);
        if (problem !== null) {
            this.close();
            throw new errors/* IronworksError */.ZN(`git cat-file failed: ${problem}`);
        }
        this.idleTimer = setTimeout(() => this.close(), IDLE_MILLISECONDS).unref();
        return Buffer.concat(chunks);
    }
    open() {
        const child = this.startGit(['cat-file', '--batch-command', '--buffer', '-z']);
        let stderr = '';
        child.stderr.on('data', (chunk) => {
            stderr += chunk;
        });
        // Git may exit before it has read its input; stderr tells why.
        child.stdin.on('error', () => { });
        const ended = new Promise((resolve) => {
            child.on('error', ({ message }) => resolve(message)).on('close', () => resolve(stderr.trim()));
        });
        const session = { child, ended };
        // Git may also be killed while it is idle, as by a Ctrl-C.
        child.on('exit', () => {
            if (this.session === session)
                this.close();
        });
        return session;
    }
}
function keepsNodeAlive(child, keeps) {
    // The pipes are sockets, which their types do not say.
    for (const handle of [child, child.stdout, child.stderr]) {
        if (keeps)
            handle.ref();
        else
            handle.unref();
    }
}
function parseAnswers(names, output, hasContent) {
    let offset = 0;
    return names.map((name) => {
        // A name may hold a line feed, so its echo cannot be read as a line.
        const missing = Buffer.from(`${name} missing\n`);
        if (missing.equals(output.subarray(offset, offset + missing.length))) {
            offset += missing.length;
            return null;
        }
        const start = output.indexOf('\n', offset) + 1;
        const [, id, type = '', size] = /^([\da-f]+) (\w+) (\d+)\n$/.exec(output.toString('utf8', offset, start)) ?? [];
        offset = start;
        if (id === undefined)
            return null;
        const end = hasContent ? start + Number(size) : start;
        if (hasContent)
            offset = end + 1;
        return { id, type, size: Number(size), content: output.subarray(start, end) };
    });
}

;// CONCATENATED MODULE: ./packages/core/src/git/git.ts






/** Input past a stated limit. */
class LimitError extends errors/* IronworksError */.ZN {
}
/** Asks `git rev-parse` for the lines that `parseLayout` reads. */
const LAYOUT_QUERY = [
    '--show-object-format',
    ...['objects', 'index', 'shallow'].flatMap((part) => ['--git-path', part]),
];
function parseLayout(lines, folder) {
    const [objectFormat = '', ...paths] = lines;
    const [objects = '', index = '', shallow = ''] = paths.map((path) => (0,external_node_path_.resolve)(folder, path));
    return { objects, index, shallow, objectFormat };
}
/** Settings by which a checkout could make git run its commands, or print something else. */
const SAFE_SETTINGS = [
    'core.fsmonitor=false',
    'core.hooksPath=/dev/null',
    'core.quotePath=false',
    'color.ui=false',
    'log.showSignature=false',
    'i18n.logOutputEncoding=UTF-8',
];
const SAFE_ENVIRONMENT = {
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
    // Replacements and grafts would show other content and history under a commit's name.
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_GRAFT_FILE: '',
    GIT_DIFF_OPTS: undefined,
    // Git sets these for hooks. Here the folder alone says which repository is meant.
    GIT_DIR: undefined,
    GIT_COMMON_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
};
const FETCH = [
    ...['-c', 'protocol.ext.allow=never', '-c', 'core.alternateRefsCommand=true', '-c', 'core.askPass='],
    ...['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'],
    '--upload-pack=git-upload-pack',
];
/** Passes settings in the environment, where any key is safe and no value shows in a process list. */
function settingsEnvironment(settings) {
    return Object.fromEntries([
        ['GIT_CONFIG_COUNT', String(settings.length)],
        ...settings.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${index}`, key],
            [`GIT_CONFIG_VALUE_${index}`, value],
        ]),
    ]);
}
/** The one way that Ironworks runs git. */
class Git {
    root;
    env;
    knownLayout;
    objects = new ObjectReader((args) => this.start(args));
    remembered = new Map();
    constructor(root, 
    /** Added to every call, such as the header that lets it fetch. */
    env = {}, knownLayout) {
        this.root = root;
        this.env = env;
        this.knownLayout = knownLayout;
    }
    async layout() {
        this.knownLayout ??= parseLayout((await this.text(['rev-parse', ...LAYOUT_QUERY])).split('\n'), this.root);
        return this.knownLayout;
    }
    /** The settings whose keys match a pattern, from every config file. */
    async settings(pattern) {
        const { stdout } = await this.attempt(['config', '--null', '--get-regexp', pattern]);
        const entries = stdout.toString().split('\0').slice(0, -1);
        return entries.map((entry) => {
            const [key = '', ...value] = entry.split('\n');
            return [key, value.length > 0 ? value.join('\n') : 'true'];
        });
    }
    /** For an answer that follows from the hashes in its key, and that several stages need. */
    remember(key, find) {
        const answer = this.remembered.get(key) ?? find();
        this.remembered.set(key, answer);
        return answer;
    }
    /** The same for the output of a command that names no ref. */
    rememberedText(args) {
        return this.remember(args.join(' '), () => this.text(args));
    }
    /** Fetches from origin, and from nowhere that the checkout's config or submodules name. */
    async fetch(flags, refspecs, input) {
        const wasShallow = (0,external_node_fs_.existsSync)((await this.layout()).shallow);
        const result = await this.attempt([...FETCH, ...flags, '--end-of-options', 'origin', ...refspecs], {
            input,
        });
        // Commits that seemed to have no parents may have them now.
        if (wasShallow) {
            this.remembered.clear();
            this.objects.close();
        }
        return result;
    }
    /** For commands whose exit code is an answer. */
    attempt(args, options = {}) {
        return new Promise((resolve, reject) => {
            const child = this.start(args, options.env);
            const stdout = [];
            const stderr = [];
            let written = 0;
            child.stdout.on('data', (chunk) => {
                stdout.push(chunk);
                written += chunk.length;
                if (options.limit && written > options.limit.bytes) {
                    child.stdout.destroy();
                    child.kill();
                    reject(new LimitError(options.limit.message));
                }
            });
            child.stderr.on('data', (chunk) => stderr.push(chunk));
            child.on('error', (error) => reject(new errors/* IronworksError */.ZN(`Could not start git: ${error.message}`)));
            child.on('close', (code) => resolve({
                exitCode: code ?? 1,
                stdout: Buffer.concat(stdout),
                stderr: Buffer.concat(stderr).toString().trim(),
            }));
            // Git may exit before it has read its input; the exit code tells why.
            child.stdin.on('error', () => { });
            child.stdin.end(options.input);
        });
    }
    async bytes(args, options) {
        const { exitCode, stdout, stderr } = await this.attempt(args, options);
        if (exitCode !== 0)
            throw new errors/* IronworksError */.ZN(`git ${args[0]} failed: ${stderr}`);
        return stdout;
    }
    /** The output without its last line ending. */
    async text(args, options) {
        return (await this.bytes(args, options)).toString().replace(/\n$/, '');
    }
    async lines(args, options) {
        return (await this.bytes(args, options)).toString().split('\n').slice(0, -1);
    }
    /** Reads blobs by id or as `commit:path`. Null stands for one that is missing or no file. */
    async blobs(names) {
        return (await this.objects.contents(names)).map((object) => object?.type === 'blob' ? object.content : null);
    }
    /** The same as text. */
    async texts(names) {
        return (await this.blobs(names)).map((blob) => blob && (0,encoding/* decodeText */.g7)(blob));
    }
    start(args, env) {
        return (0,external_node_child_process_.spawn)('git', [...SAFE_SETTINGS.flatMap((setting) => ['-c', setting]), ...args], {
            cwd: this.root,
            env: { ...process.env, ...SAFE_ENVIRONMENT, ...this.env, ...env },
        });
    }
}


/***/ }),

/***/ 4612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $C: () => (/* binding */ commitDays),
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   Ge: () => (/* binding */ userName),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   Oc: () => (/* binding */ remoteRef),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   aR: () => (/* binding */ repositoryName),
/* harmony export */   dF: () => (/* binding */ treeListing),
/* harmony export */   eR: () => (/* binding */ currentBranch),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   h_: () => (/* binding */ openRepository),
/* harmony export */   mu: () => (/* binding */ NoRepositoryError),
/* harmony export */   mv: () => (/* binding */ unknownRef),
/* harmony export */   nT: () => (/* binding */ listTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9912);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5499);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3399);





const USUAL_DEFAULTS = ['main', 'master', 'trunk', 'develop'];
class NoRepositoryError extends _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb {
}
/** Opens the repository that holds a folder, at its top level. */
async function openRepository(dir, env) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(dir, { throwIfNoEntry: false })?.isDirectory()) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir)} is not a folder. Name a folder in a git repository.`);
    }
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(dir);
    const { exitCode, stdout, stderr } = await new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .TU(folder, env).attempt([
        'rev-parse',
        '--show-toplevel',
        ..._git_js__WEBPACK_IMPORTED_MODULE_3__/* .LAYOUT_QUERY */ .sF,
    ]);
    if (/not a git repository|must be run in a work tree/.test(stderr)) {
        throw new NoRepositoryError(`${folder} is not a git repository with a working tree. Run this in a checkout, or name one with --root.`);
    }
    if (exitCode !== 0)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`git cannot open the repository at ${folder}: ${stderr}`);
    const [topLevel = '', ...layout] = stdout.toString().split('\n');
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(topLevel);
    if (!(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, node_path__WEBPACK_IMPORTED_MODULE_1__.sep).startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, node_path__WEBPACK_IMPORTED_MODULE_1__.sep)) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git'))) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The git config of ${folder} moves its working tree to ${root}. Unset core.worktree.`);
    }
    return new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .TU(root, env, (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLayout */ .U8)(layout, folder));
}
/** The full hash of the commit that a ref names, or null. The ref goes to git as input, so it cannot be an option. */
async function findCommit(git, ref) {
    if (/[\0\r\n]/.test(ref))
        return null;
    // Git gives up at some refs, such as `@{upstream}` where there is none.
    const [commit] = await git.objects.info([`${ref}^{commit}`]).catch(() => []);
    return commit?.id ?? null;
}
function unknownRef(ref) {
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(ref === 'HEAD'
        ? 'This repository has no commit yet. Add some files, or make a first commit.'
        : `Unknown ref ${JSON.stringify(ref)}: it names no commit in this repository. Check the spelling, or fetch it first.`);
}
async function resolveCommit(git, ref) {
    const sha = await findCommit(git, ref);
    if (sha === null)
        throw unknownRef(ref);
    return sha;
}
/** Null when the head is detached. */
async function currentBranch(git) {
    return (await git.text(['branch', '--show-current'])) || null;
}
/** Where a clone keeps its copy of one of origin's branches. */
function remoteRef(branch) {
    return `refs/remotes/origin/${branch}`;
}
/** Guesses without the network: the branch that origin named when it was cloned, else one with a usual name. */
async function defaultBranch(git) {
    const candidates = [
        ...['HEAD', ...USUAL_DEFAULTS].map(remoteRef),
        ...USUAL_DEFAULTS.map((name) => `refs/heads/${name}`),
    ];
    const lines = await git.lines(['for-each-ref', '--format=%(refname) %(symref)', ...candidates]);
    const targets = new Map(lines.map((line) => line.split(' ')));
    const found = candidates.find((candidate) => targets.has(candidate));
    if (!found?.startsWith(remoteRef('')))
        await refuseLostDefault(git);
    if (found === undefined)
        return null;
    const ref = targets.get(found) || found;
    return { name: ref.replace(/^refs\/(heads|remotes\/origin)\//, ''), ref };
}
/** After a rename on the server, a guess would take the real default branch for a side branch, and excuse its blockers. */
async function refuseLostDefault(git) {
    const { exitCode } = await git.attempt(['symbolic-ref', '--quiet', remoteRef('HEAD')]);
    if (exitCode !== 0)
        return;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .IronworksError */ .ZN("The branch that this clone takes for origin's default is gone. Run `git remote set-head origin --auto`.");
}
/** From origin's address where that is a server, else from the folder. Credentials in the address are dropped. */
async function repositoryName(git) {
    const address = (await git.settings('^remote\\.origin\\.url$'))[0]?.[1] ?? '';
    // `git@host:owner/name` is short for an SSH address.
    const url = URL.parse(address.replace(/^([^/:]{2,}):(?!\/\/)\/?/, 'ssh://$1/'));
    const [, owner, name] = /^\/(.+)\/([^/]+?)(?:\.git)?\/?$/.exec(url?.pathname ?? '') ?? [];
    const aliases = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(git.root), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(address, '.git')];
    if (!url?.host || owner === undefined || name === undefined) {
        return { owner: null, name: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(git.root), fullName: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(git.root), webUrl: null, aliases };
    }
    const origin = url.protocol.startsWith('http') ? url.origin : `https://${url.hostname}`;
    return { owner, name, fullName: `${owner}/${name}`, webUrl: `${origin}/${owner}/${name}`, aliases };
}
/** The entries of a commit or a tree, as `git ls-tree -z` prints them, but for Ironworks' records. */
async function treeListing(git, ref) {
    const [tree] = await git.objects.info([`${ref}^{tree}`]);
    if (!tree)
        throw unknownRef(ref);
    return git.remember(`entries of ${tree.id}`, async () => {
        const entries = (await git.text(['ls-tree', '-r', '-z', '--full-tree', tree.id])).split('\0');
        return entries.filter((entry) => !(0,_model_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isOwnRecord */ .ad)(entry.slice(entry.indexOf('\t') + 1))).join('\0');
    });
}
/** The regular files of a commit or a tree, but for Ironworks' records. */
async function listFiles(git, ref) {
    return regularFiles(await treeListing(git, ref));
}
/** What lies directly in a tree. Empty for any other object. It starts no git, so it suits many small trees. */
async function listTree(git, name) {
    const [tree] = await git.objects.contents([name]);
    if (tree?.type !== 'tree')
        return [];
    const { content, id } = tree;
    const entries = [];
    // Each is a mode, a space, a name, a NUL and the bytes of an id.
    for (let start = 0, end = 0; start < content.length; start = end) {
        const [space, nul] = [content.indexOf(0x20, start), content.indexOf(0, start)];
        end = nul + 1 + id.length / 2;
        if (space === -1 || nul < space)
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .IronworksError */ .ZN(`Git's tree ${id} is damaged. Clone again.`);
        entries.push({
            mode: content.toString('latin1', start, space),
            path: content.toString('utf8', space + 1, nul),
            blob: content.toString('hex', nul + 1, end),
        });
    }
    return entries;
}
/** The day, in UTC, on which each was committed. Null for one that git lacks, or whose year no RFD's name could hold. */
async function commitDays(git, commits) {
    return (await git.objects.contents(commits)).map((commit) => {
        const seconds = /^committer .*> (\d+) /m.exec(commit?.type === 'commit' ? `${commit.content}` : '')?.[1];
        return /^\d{4}-\d\d-\d\d/.exec(new Date(Number(seconds) * 1000).toJSON())?.[0] ?? null;
    });
}
/** Reads the output of `git ls-tree -z`. */
function regularFiles(listing) {
    return listing
        .split('\0')
        .filter((entry) => entry.startsWith('100'))
        .map((entry) => {
        const tab = entry.indexOf('\t');
        return { path: entry.slice(tab + 1), blob: entry.slice('100644 blob '.length, tab) };
    });
}
/** Who decides, when a person does so on their own machine. */
async function userName(git) {
    return (await git.attempt(['config', 'user.name'])).stdout.toString().trim() || 'Somebody';
}


/***/ }),

/***/ 4603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: () => (/* binding */ linesSigned),
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   h0: () => (/* binding */ short)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4918);

function short(sha) {
    return sha.slice(0, 7);
}
/** Lines added plus lines deleted. */
function changedLines(files) {
    return (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(files, ({ added, deleted }) => added + deleted);
}
/** The added or the removed lines of these hunks, without their signs. */
function linesSigned(hunks, sign) {
    return hunks.flatMap(({ lines }) => lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1)));
}


/***/ }),

/***/ 5557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pw: () => (/* binding */ PROSE_EXTENSIONS),
/* harmony export */   T0: () => (/* binding */ CODE_EXTENSIONS),
/* harmony export */   VM: () => (/* binding */ SCRIPT_EXTENSIONS),
/* harmony export */   aF: () => (/* binding */ MEDIA_EXTENSIONS),
/* harmony export */   dD: () => (/* binding */ wordSet),
/* harmony export */   mH: () => (/* binding */ ASSET_EXTENSIONS),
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
/** Binary files that hold no program: media, documents, archives and data. */
const ASSET_EXTENSIONS = wordSet(`
  ${[...MEDIA_EXTENSIONS].join(' ')} apng bmp tif tiff heic jxl icns cur tga dds ktx ktx2 exr hdr svgz eps
  psd ai xcf afdesign afphoto sketch fig aseprite lottie riv blend fbx glb stl usdz ttc pfb
  mp3 wav ogg oga opus flac aac m4a aif aiff caf mid midi wma m4v mkv avi ogv mpg mpeg wmv flv
  doc docx xls xlsx ppt pptx odt ods odp odg vsdx epub
  zip gz tgz bz2 xz zst br 7z rar tar gem whl nupkg
  mo qm car nib mmdb db sqlite sqlite3 dbf shp shx pbf mbtiles parquet avro orc arrow feather
  npy npz h5 hdf5 nc mat rds rda rdata onnx tflite safetensors gguf pcap ds_store
`);


/***/ }),

/***/ 2314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ timeSchema),
/* harmony export */   a: () => (/* binding */ hashSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

/** Callers hand these to git, so one must never look like a flag. */
const hashSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{4,64}$/);
/** ISO 8601. */
const timeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .refine((value) => /^\d{4}-\d\d-\d\dT/.test(value) && !Number.isNaN(Date.parse(value)));


/***/ }),

/***/ 5590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ findingSchema),
/* harmony export */   L1: () => (/* binding */ FINDING_CLASSES),
/* harmony export */   Lm: () => (/* binding */ SCORE_WEIGHTS),
/* harmony export */   Np: () => (/* binding */ bySeverity),
/* harmony export */   O5: () => (/* binding */ byRank),
/* harmony export */   QP: () => (/* binding */ rankedFindingSchema),
/* harmony export */   Qw: () => (/* binding */ TEST_GAP),
/* harmony export */   Us: () => (/* binding */ isBlocking),
/* harmony export */   Xz: () => (/* binding */ isTracked),
/* harmony export */   jU: () => (/* binding */ evidenceSchema),
/* harmony export */   lc: () => (/* binding */ isSecurityClass),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   rd: () => (/* binding */ foundByBoth),
/* harmony export */   td: () => (/* binding */ byUrgency)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2314);
/* harmony import */ var _mode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5204);



/** Most severe first. */
const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'];
const FINDING_CLASSES = [
    'security',
    'auth',
    'data-loss',
    'migration',
    'correctness',
    'concurrency',
    'error-handling',
    'compatibility',
    'performance',
    'tests',
    'architecture',
    'duplication',
    'documentation',
    'accessibility',
    'ux',
    'hygiene',
    'other',
];
/** The `rule` of the finding about changes that have no test. */
const TEST_GAP = 'test-gap';
/** The one type that passes from an agent's answer to an issue. */
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    severity: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(SEVERITIES),
    class: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(FINDING_CLASSES),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    /** Where code found the quote in the head. Null when the finding is unlocated. */
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    endLine: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    quote: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The way it fails. */
    failure: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    fix: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Code to put in place of lines `line` to `endLine`, where the fix is that small. */
    suggestion: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    /** Who reported it, and its place in that list, from 1. */
    sources: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ reviewer: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([..._mode_js__WEBPACK_IMPORTED_MODULE_1__/* .REVIEWERS */ .T, 'checks']), number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() })),
    /** Both reviewers reported it, but with the same model. */
    oneModel: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** The rule check that reported it. */
    rule: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Every file that it is about, where one finding lists several. */
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    /** On a test gap: a reviewer said that the change to its files adds behaviour or fixes a bug. */
    confirmed: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** Its details are encrypted, and the words here are stand-ins. */
    sealed: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** It could tell of a security finding, so a public repository seals it too. */
    confidential: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
/** A quote that code has found in the head. */
const evidenceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), quote: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const verificationSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** A verifier that failed or could not be started counts as BLOCKED. */
    decision: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['CONFIRMED', 'REJECTED', 'BLOCKED']),
    /** Whose agent decided. Null when none did. */
    by: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_mode_js__WEBPACK_IMPORTED_MODULE_1__/* .REVIEWERS */ .T).nullable(),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    evidence: evidenceSchema.nullable(),
    /** The verifier found it true but overstated. `from` is what the reviewer said. */
    lowered: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ from: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(SEVERITIES), to: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(SEVERITIES) }).optional(),
    /** It was made while a sealed problem was open, so a public repository shows the decision alone. */
    confidential: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
/** Each factor's share of a score, in hundredths. */
const SCORE_WEIGHTS = { severity: 40, consensus: 25, criticalPath: 20, recurrence: 15 };
/** A finding once forge has named its problem and scored it. */
const rankedFindingSchema = findingSchema.extend({
    /** Names the problem for its whole life, across rewordings and moves. */
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The commit whose review first reported it. */
    firstSeen: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .hashSchema */ .a,
    /** The commit that `line` counts in. */
    seenAt: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .hashSchema */ .a,
    score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    /** Each factor's value from 0 to 1, before its weight. */
    factors: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        severity: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        consensus: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        criticalPath: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        recurrence: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    }),
    /** By the score alone. People are shown `urgencyOf`. */
    tier: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['issue', 'actionable', 'deferred']),
    verification: verificationSchema.optional(),
    /** A person ruled it out, for this reason. It neither blocks nor opens an issue. */
    dismissed: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** On an earlier finding: a person accepted it, in these words. It no longer shuts the gate. */
    accepted: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    acceptedBy: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The time of that acceptance, by which it is known if it is taken back. */
    acceptedAt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Other ids that the problem got from syntheses that could not know of this one. */
    aliases: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    /** On a side branch. True: it came with the base, and does not count. False: its code came with the branch. */
    inherited: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** The ids of earlier findings that read like it, but whose own code still stands far off in the file. */
    distinctFrom: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    /** It was fixed once and is back. */
    regression: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** A digest of its file as it was when an agent found it unfixed, though its quote was gone. */
    unfixedIn: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    issue: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** Why a finding of the issue tier has no issue. */
    noIssue: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
function isBlocking(severity) {
    return severity === 'critical' || severity === 'high';
}
function isSecurityClass(findingClass) {
    return findingClass === 'security' || findingClass === 'auth';
}
function bySeverity(a, b) {
    return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}
/** Each by itself: one model that says a thing twice does not count. */
function foundByBoth({ sources, oneModel }) {
    return !oneModel && _mode_js__WEBPACK_IMPORTED_MODULE_1__/* .REVIEWERS */ .T.every((name) => sources.some(({ reviewer }) => reviewer === name));
}
/** The order of every list. A missing test comes after each finding about the code itself. */
function byRank(a, b) {
    return isGap(a) - isGap(b) || b.score - a.score || bySeverity(a, b);
}
/** The order of blockers: the most severe first, and a missing test last. */
function byUrgency(a, b) {
    return isGap(a) - isGap(b) || bySeverity(a, b) || b.score - a.score;
}
function isGap({ rule }) {
    return Number(rule === TEST_GAP);
}
/** Whether anybody waits on it: it blocks, or has a comment or an issue. */
function isTracked({ severity, tier, issue }) {
    return isBlocking(severity) || tier !== 'deferred' || issue !== undefined;
}


/***/ }),

/***/ 5204:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ MODES),
/* harmony export */   T: () => (/* binding */ REVIEWERS)
/* harmony export */ });
/** From the least review to the most. */
const MODES = ['skip-mode', 'thin-mode', 'full-mode', 'deep-mode'];
const REVIEWERS = ['hammer', 'anvil'];


/***/ }),

/***/ 5499:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HL: () => (/* binding */ OUTCOMES_FOLDER),
/* harmony export */   KY: () => (/* binding */ ACCEPTANCES_FOLDER),
/* harmony export */   N8: () => (/* binding */ GITHUB_EMAIL),
/* harmony export */   Oq: () => (/* binding */ RFD_BRANCH),
/* harmony export */   Rg: () => (/* binding */ SHORTEST_ID),
/* harmony export */   Rr: () => (/* binding */ OUTCOMES_FILE),
/* harmony export */   TI: () => (/* binding */ parseRfdName),
/* harmony export */   WE: () => (/* binding */ RFD_FOLDER),
/* harmony export */   Zu: () => (/* binding */ ENTRY_FOLDERS),
/* harmony export */   aY: () => (/* binding */ rfdName),
/* harmony export */   ad: () => (/* binding */ isOwnRecord),
/* harmony export */   g9: () => (/* binding */ LOCAL_RFDS),
/* harmony export */   gw: () => (/* binding */ CALIBRATION_FILE),
/* harmony export */   jj: () => (/* binding */ DISOWNED_FOLDER),
/* harmony export */   lc: () => (/* binding */ RFD_IN_FULL),
/* harmony export */   mp: () => (/* binding */ ACCEPTANCES_FILE),
/* harmony export */   qH: () => (/* binding */ recordNameAt),
/* harmony export */   tU: () => (/* binding */ LOCAL_FOLDER),
/* harmony export */   tW: () => (/* binding */ BOT_EMAIL)
/* harmony export */ });
/* unused harmony exports datedPath, ACTIONS_BOT */
const RFD_FOLDER = 'docs/rfd';
/** The orphan branch for RFDs that cannot go to the default branch. */
const RFD_BRANCH = 'ironworks-rfd';
/** Where a local run writes. */
const LOCAL_FOLDER = '.ironworks';
/** The part of it that holds RFDs. */
const LOCAL_RFDS = 'rfd';
const OUTCOMES_FILE = 'review-outcomes.jsonl';
const ACCEPTANCES_FILE = 'acceptances.jsonl';
const CALIBRATION_FILE = 'calibration-summary.json';
/** These hold one `.jsonl` file for each entry, so that two branches never edit the same one. */
const OUTCOMES_FOLDER = 'outcomes';
const ACCEPTANCES_FOLDER = 'acceptances';
/** On the RFD branch: a file for each record that a fork brought, named for its blob. Such a record counts nowhere. */
const DISOWNED_FOLDER = 'disowned';
const ENTRY_FOLDERS = [OUTCOMES_FOLDER, ACCEPTANCES_FOLDER, DISOWNED_FOLDER];
const ENTRY_FILE = new RegExp(`^(${ENTRY_FOLDERS.join('|')})/[^/]+\\.jsonl$`);
const NAME = /^RFD-(\d{4})-?(0[1-9]|1[0-2])-?(0[1-9]|[12]\d|3[01])-([0-9a-f]{4,64})-(?:(hammer|anvil)-review|synthesis)\.md$/i;
function rfdName(record, digits = 7) {
    const ending = record.kind === 'review' ? `${record.reviewer}-review` : 'synthesis';
    return `RFD-${record.date.slice(0, 10)}-${record.range.head.slice(0, digits)}-${ending}.md`;
}
/** Null for any other document. The original system wrote dates without dashes, and hashes of any length. */
function parseRfdName(name) {
    const [, year, month, day, shortSha, reviewer] = NAME.exec(name) ?? [];
    if (shortSha === undefined)
        return null;
    const author = (reviewer?.toLowerCase() ?? 'forge');
    return { day: `${year}-${month}-${day}`, shortSha: shortSha.toLowerCase(), author };
}
/** Where an RFD lies within a `docs/rfd` that is too full to take it at the top: `YYYY/MM-DD/name`. */
function datedPath(name) {
    const [, year, month, day] = NAME.exec(name) ?? [];
    return `${year}/${month}-${day}/${name}`;
}
/**
 * What the record at this path within `docs/rfd` is called, or null for any other file. An RFD has the same name
 * at the top and in its day's folder. A companion file is called by its path.
 */
function recordNameAt(path) {
    const name = path.slice(path.lastIndexOf('/') + 1);
    if (NAME.test(name) && (path === name || path === datedPath(name)))
        return name;
    return [OUTCOMES_FILE, ACCEPTANCES_FILE, CALIBRATION_FILE].includes(path) || ENTRY_FILE.test(path)
        ? path
        : null;
}
/** Whether a path in a repository is one of Ironworks' records, and so never part of a change. */
function isOwnRecord(path) {
    return path.startsWith(`${RFD_FOLDER}/`) && recordNameAt(path.slice(RFD_FOLDER.length + 1)) !== null;
}
const ACTIONS_BOT = 'github-actions[bot]';
/** The committer of RFD commits. */
const BOT_EMAIL = `41898282+${ACTIONS_BOT}@users.noreply.github.com`;
/** The committer of what GitHub signs. */
const GITHUB_EMAIL = 'noreply@github.com';
/** For where a newcomer first meets the word. */
const RFD_IN_FULL = 'Request for Discussion (RFD)';
/** How many of its first digits may stand for a finding's id. */
const SHORTEST_ID = 4;


/***/ }),

/***/ 3560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ totalUsage),
/* harmony export */   K5: () => (/* binding */ tokenCounts),
/* harmony export */   eT: () => (/* binding */ sharesModel),
/* harmony export */   ht: () => (/* binding */ usageSchema),
/* harmony export */   rs: () => (/* binding */ costText),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4918);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5330);



const modelSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), effort: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** Cached tokens included. */
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    /** The part of them that was read from the vendor's cache. */
    cachedTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    /** Null when no model that replied has a price. */
    costUsd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    /** The cost comes from a price table, in whole or in part. */
    estimated: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    /** The models that replied, each with the effort that was asked of it. */
    models: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(modelSchema).optional(),
});
const NO_USAGE = { inputTokens: 0, outputTokens: 0, costUsd: null, seconds: 0 };
function totalUsage(usages) {
    const sum = (amount) => (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumOf */ .XN)(usages, (usage) => amount(usage) ?? 0);
    const cachedTokens = sum((usage) => usage.cachedTokens);
    const models = new Map(usages.flatMap((usage) => usage.models ?? []).map((model) => [`${model.effort} ${model.name}`, model]));
    return {
        inputTokens: sum((usage) => usage.inputTokens),
        ...(cachedTokens > 0 && { cachedTokens }),
        outputTokens: sum((usage) => usage.outputTokens),
        costUsd: usages.some(({ costUsd }) => costUsd !== null) ? sum((usage) => usage.costUsd) : null,
        ...(usages.some(({ estimated }) => estimated) && { estimated: true }),
        seconds: sum((usage) => usage.seconds),
        ...(models.size > 0 && { models: [...models.values()] }),
    };
}
function tokenCounts({ inputTokens, outputTokens }) {
    return `${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(inputTokens)} in, ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(outputTokens)} out`;
}
/** Null where no price is known. */
function costText({ costUsd, estimated }) {
    return costUsd === null ? null : `${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .costOf */ .ho)(costUsd)}${estimated ? ' (estimate)' : ''}`;
}
/** Goes by the models that replied, since two names can stand for one. */
function sharesModel({ models: ours = [] }, { models: theirs = [] }) {
    return ours.some((our) => theirs.some(({ name }) => name === our.name));
}


/***/ }),

/***/ 9126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ isNamedForeign),
/* harmony export */   B5: () => (/* binding */ isAuxiliary),
/* harmony export */   Dn: () => (/* binding */ hasHashedName),
/* harmony export */   Lq: () => (/* binding */ isConfig),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   T8: () => (/* binding */ namedGenerated),
/* harmony export */   fJ: () => (/* binding */ isFrontend),
/* harmony export */   gD: () => (/* binding */ isTranslation),
/* harmony export */   mJ: () => (/* binding */ mayHoldLibraries),
/* harmony export */   p9: () => (/* binding */ hasGeneratedPath),
/* harmony export */   xA: () => (/* binding */ isDocumentation),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _model_extensions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5557);
/* harmony import */ var _path_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3716);


const DOCS_FOLDER = /^(docs?|documentation|man|manual|guides?|wiki|adrs?|rfcs?|rfds?|licenses|changelog\.d)$|[-_]docs$|^docs[-_]/;
/** Prose in these is shipped, served or fed to a program. */
const SOURCE_FOLDERS = (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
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
    if (_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .PROSE_EXTENSIONS */ .Pw.has(extension))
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
    const illustration = _model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .MEDIA_EXTENSIONS */ .aF.has(parts.extension) && (inDocsFolder(parts) || parts.folders[0] === '.github');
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
const TEST_FOLDERS = (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  testdata testing testsuite testutil testutils testhelpers testfixtures testcases e2e cypress playwright
  __mocks__ __snapshots__ __fixtures__ fuzz fuzzers fuzzing
`);
const NOT_A_TEST = /^(la|grea|con|pro|at|de|fas|shor|smar|ho?t|py|vi|speed|back|ab)tests?$/;
const TEST_EXTENSIONS = (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('t feature bats snap robot');
function isTestFolder(folder) {
    if (TEST_FOLDERS.has(folder.toLowerCase()))
        return true;
    const words = (0,_path_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(folder);
    const last = words.at(-1) ?? '';
    if (/^(a ?b|speed) test/.test(words.join(' ')))
        return false;
    // Go joins words without a mark, as in `httptest`.
    return /^(tests?|e ?2 ?e)\b/.test(words.join(' ')) || (/tests?$/.test(last) && !NOT_A_TEST.test(last));
}
function hasTestName({ name, stem, extension, folders }) {
    if (TEST_EXTENSIONS.has(extension) || name.endsWith('.tftest.hcl'))
        return true;
    if (!_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .CODE_EXTENSIONS */ .T0.has(extension))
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
const FRONTEND_EXTENSIONS = (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  html htm xhtml css scss sass less styl jsx tsx vue svelte astro elm
  hbs handlebars ejs pug jade haml slim twig liquid njk jsp jspx tag cshtml razor aspx ascx heex leex gohtml templ phtml
  xaml axaml storyboard xib qml fxml
`);
const BROWSER_FOLDERS = (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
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
    if (_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .MEDIA_EXTENSIONS */ .aF.has(extension))
        return inBrowserFolder;
    if (!_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_EXTENSIONS */ .VM.has(extension) || /\.config$/.test(stem) || /(^|\/)(pages|app)\/api\//.test(path))
        return false;
    return inBrowserFolder || /^use[A-Z]|\.(component|directive|stories)$/.test(stem);
}
const TOOL_FOLDERS = (0,_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('node_modules bower_components __generated__ __pycache__ __snapshots__ .yarn .next');
const GENERATED_NAME = /\.(lock|lockb|lockfile|snap)$|^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|packages\.lock\.json|package\.resolved|\.terraform\.lock\.hcl|go(\.work)?\.sum|(gradle|maven)-wrapper\.jar|(gradlew|mvnw)(\.bat|\.cmd)?)$|\.min\.(js|css)$|\.(js|css|ts)\.map$|\.pb(\.gw)?\.(go|cc|h|swift|dart)$|_pb2(_grpc)?\.pyi?$|_pb\.(js|ts|rb|d\.ts)$|\.(g|freezed)\.dart$|\.(designer|g)\.cs$|\.generated\.\w+$|^zz_generated/;
/** Has a name that only a tool gives: a lockfile, an installed package, or a generator's output. */
function hasGeneratedPath({ folders, name }) {
    return GENERATED_NAME.test(name) || folders.some((folder) => TOOL_FOLDERS.has(folder));
}
/*
 * The names below only suggest that code is not the project's own: a shop has vendors, and a cluster pods.
 * `change/origins.ts` looks for the proof.
 */
const FOREIGN_FOLDER = /(^|\/)(_?vendor(ed)?|(third|3rd)[-_]?party|pods|node_modules|bower_components)\/$/i;
const LIBRARY_FOLDER = /(^|\/)(libs?|librar(y|ies)|deps|dependencies|ext|extern(als?)?|contrib|includes?|plugins|static|public|assets|wwwroot|js)\/$/i;
/** Whether a folder, given with its closing slash, is named as if it held other projects' code. */
function isNamedForeign(folder) {
    return FOREIGN_FOLDER.test(folder);
}
/** Whether it is one into which people copy libraries, beside code of their own. */
function mayHoldLibraries(folder) {
    return isNamedForeign(folder) || LIBRARY_FOLDER.test(folder);
}
/** The outermost folder, or the file, that is named as if a generator wrote it. */
function namedGenerated(path) {
    const folder = (0,_path_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .folderPrefixes */ .RA)(path).find((each) => /(^|\/)(_*generated_*|dist)\/$/i.test(each));
    return folder ?? (/(_generated|[._]gen)\.\w+$/i.test(path) ? path : undefined);
}
/** As bundlers name their output: `main.3f2a1b9c.js`, `index-BxT4_q1z.js`. */
function hasHashedName({ stem }) {
    const name = stem.replace(/\.(chunk|bundle)$/, '');
    return /(^|[.-])[\da-f]{8,64}$/.test(name) || /[.-](?![A-Z]?[a-z_-]+$)[\w-]{8}$/.test(name);
}
const CONFIG_NAME = /^(dockerfile|containerfile|(gnu)?makefile|justfile|gemfile|rakefile|podfile|procfile|pipfile|vagrantfile|jenkinsfile|caddyfile|codeowners)($|\.(?!go$|rs$|py$|[jt]s$))|^(go\.(mod|work)|setup\.py|noxfile\.py|mix\.exs|package\.swift|build\.zig|meson\.build|manifest\.in|(gulp|grunt)file\.js)$|\.(config|conf)\.[cm]?[jt]s$|\.gradle\.kts$/;
/** Settings, manifests and build descriptions, also those written in a programming language. */
function isConfig({ path, name, extension }) {
    return (_model_extensions_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_EXTENSIONS */ .oe.has(extension) ||
        name.startsWith('.') ||
        CONFIG_NAME.test(name) ||
        REQUIREMENTS_NAME.test(name) ||
        AGENT_INSTRUCTIONS.test(path) ||
        /(^|\/)(docs?\/(source\/)?conf\.py|requirements\/[^/]+\.txt|config\/[^/]+\.exs)$/.test(path));
}
/** These hold nothing that ships, at any depth outside a source folder. */
const SHOWCASE_FOLDER = /^(examples|samples|demos|bench(es|marks?)?)$/;
/** Deeper down, as in `com/example` or `agent/tools`, these are a product's own words. */
const TOOLING_FOLDER = /^(example|sample|demo|playgrounds?|scripts?|tools|tooling|devtools|hack|ci|xtask|buildsrc|build-(logic|support))$/;
const WORKSPACE_FOLDER = /^(packages|apps|crates|libs|modules|services)$/;
const TOOLING_NAME = /^((gnu)?makefile|justfile|rakefile|jenkinsfile|codeowners|noxfile\.py|(gulp|grunt)file\.js)$|\.(bench|stories)\.\w+$/;
/** Examples, benchmarks, a documentation site, and what builds and checks the project. */
function isAuxiliary({ folders, name }) {
    const inProject = WORKSPACE_FOLDER.test(folders[0] ?? '') ? folders.slice(2) : folders;
    if (TOOLING_NAME.test(name) || TOOLING_FOLDER.test(inProject[0] ?? ''))
        return true;
    if (inProject.length === 0)
        return /^\.(?!env|htaccess)|\.config\.[cm]?[jt]s$/.test(name);
    const isAside = (folder) => folder.startsWith('.') || SHOWCASE_FOLDER.test(folder) || DOCS_FOLDER.test(folder);
    return isAside(folders.find((folder) => isAside(folder) || SOURCE_FOLDERS.has(folder)) ?? '');
}


/***/ }),

/***/ 3716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RA: () => (/* binding */ folderPrefixes),
/* harmony export */   Uf: () => (/* binding */ splitPath),
/* harmony export */   Z9: () => (/* binding */ wordsOf)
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
/** The folders that hold a path, outermost first, each with its closing slash. */
function folderPrefixes(path) {
    return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}


/***/ })

};
