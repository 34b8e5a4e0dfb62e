export const id = 1216;
export const ids = [1216,5545];
export const modules = {

/***/ 8835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ printResult)
/* harmony export */ });
/** Writes a command's result to stdout, as JSON when that was asked for. */
function printResult(options, result, describe) {
    process.stdout.write(`${options.json ? JSON.stringify(result, null, 2) : describe()}\n`);
}


/***/ }),

/***/ 2543:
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
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
;// CONCATENATED MODULE: ./packages/core/src/change/object-reader.ts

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

;// CONCATENATED MODULE: ./packages/core/src/change/git.ts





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
    /** The same as text, without a byte order mark. */
    async texts(names) {
        const decoder = new TextDecoder();
        return (await this.blobs(names)).map((blob) => blob && decoder.decode(blob));
    }
    start(args, env) {
        return (0,external_node_child_process_.spawn)('git', [...SAFE_SETTINGS.flatMap((setting) => ['-c', setting]), ...args], {
            cwd: this.root,
            env: { ...process.env, ...SAFE_ENVIRONMENT, ...this.env, ...env },
        });
    }
}


/***/ }),

/***/ 1580:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ listFiles),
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
/* harmony export */   qp: () => (/* binding */ regularFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7638);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2543);




const USUAL_DEFAULTS = ['main', 'master', 'trunk', 'develop'];
class NoRepositoryError extends _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb {
}
/** Opens the repository that holds a folder, at its top level. */
async function openRepository(dir, env) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(dir, { throwIfNoEntry: false })?.isDirectory()) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir)} is not a folder. Name a folder in a git repository.`);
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
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`git cannot open the repository at ${folder}: ${stderr}`);
    const [topLevel = '', ...layout] = stdout.toString().split('\n');
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(topLevel);
    if (!(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, node_path__WEBPACK_IMPORTED_MODULE_1__.sep).startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, node_path__WEBPACK_IMPORTED_MODULE_1__.sep)) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git'))) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The git config of ${folder} moves its working tree to ${root}. Unset core.worktree.`);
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
    return new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(ref === 'HEAD'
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
    if (found === undefined)
        return null;
    const ref = targets.get(found) || found;
    return { name: ref.replace(/^refs\/(heads|remotes\/origin)\//, ''), ref };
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
/** All of a commit's entries, as `git ls-tree -z` prints them. */
async function treeListing(git, commit) {
    return git.rememberedText(['ls-tree', '-r', '-z', '--full-tree', await resolveCommit(git, commit)]);
}
/** The regular files of a commit. */
async function listFiles(git, commit) {
    return regularFiles(await treeListing(git, commit));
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
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7638);




const PROMPT_CONFIG_PATH = 'scripts/hammer/prompt_config.json';
const SYNTHESIS_CONFIG_PATH = 'scripts/forge/synthesis_config.json';
const MEBIBYTE = 2 ** 20;
const MAX_CONFIG_MEBIBYTES = 1;
function refuseLarger(bytes, mebibytes, fileName) {
    if (bytes > mebibytes * MEBIBYTE)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${fileName} is larger than the limit of ${mebibytes} MiB.`);
}
/** Drops a byte order mark. UTF-16 without one is valid UTF-8, but full of NUL. */
function decode(bytes, fileName) {
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) || bytes.includes(0)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${fileName} is not UTF-8 text. Save it as UTF-8; Windows PowerShell writes UTF-16 unless given \`Out-File -Encoding utf8\`.`);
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
        throw error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb
            ? error
            : new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot read ${fileName}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}
/** Whether a path from a config or an input stays inside the repository, on any system. */
function staysInside(path) {
    return !/^([/\\]|[a-z]:[/\\])/i.test(path) && !path.split(/[/\\]/).includes('..');
}
function leadsOutside(path) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} leads outside the repository. Keep the config inside it, under a relative path.`);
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

/***/ 8619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L1: () => (/* binding */ FINDING_CLASSES),
/* harmony export */   Np: () => (/* binding */ bySeverity),
/* harmony export */   Us: () => (/* binding */ isBlocking),
/* harmony export */   lc: () => (/* binding */ isSecurityClass),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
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
function isBlocking(severity) {
    return severity === 'critical' || severity === 'high';
}
function isSecurityClass(findingClass) {
    return findingClass === 'security' || findingClass === 'auth';
}
function bySeverity(a, b) {
    return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}


/***/ }),

/***/ 5545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   bX: () => (/* binding */ UNPRINTABLE),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   printable: () => (/* binding */ printable),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* unused harmony export fenceAs */
/*
 * Text from diffs, commits and models reaches Markdown only through `text`, `prose`, `code` and `fence`.
 * What they return is inert, provided that a space or a line ending parts it from other untrusted text.
 */
/** Controls other than tab and line feed, direction overrides, and characters that hide text. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\p{Cs}\p{Zl}\p{Zp}\u{feff}\u{e0000}-\u{e007f}]/gu;
/** GitHub finds mentions, issues, addresses, formulas and emoji after parsing, so only a code span stops it. */
const ACTIVE_WORD = /[@$]|#\d|(?<![a-z])gh-\d|:\/\/|www\.|:[a-z][\w+-]*:/i;
const WORD_PARTS = /^([("']*)(.*[^.,;:!?)"'])(.*)$/;
const CODE_SPAN = /``(.+?)``|`([^`]+)`/;
/** An underscore inside a word is no emphasis. A last `!` would turn a link after it into an image. */
const INLINE_SYNTAX = /[\\`*[\]<>&~|#]|(?<![a-z\d])_|_(?![a-z\d])|!$/gi;
const LIST_MARKER = /^(?:[-*]|\d{1,3}\.) (?=\S)/;
/** Not every extension will do: GitHub draws `mermaid`, `geojson` and `stl`, and applies `suggestion`. */
const HIGHLIGHTED = /\.(c|cc|cpp|cs|css|dart|ex|go|h|hpp|html|java|js|json|jsx|kt|lua|md|mjs|php|py|rb|rs|scala|sh|sql|svelte|swift|tf|toml|ts|tsx|vue|xml|ya?ml)$/;
function printable(value) {
    return value.replaceAll('\r\n', '\n').replace(UNPRINTABLE, '\ufffd');
}
/** Untrusted text on one line, without the characters by which it could steer a terminal. It is not yet Markdown. */
function oneLine(value) {
    return printable(value).replace(/\s+/g, ' ');
}
/** One line of words. Its code spans stay code. */
function text(value) {
    return inline(oneLine(value).trim())
        .replace(/^[-+=:]/, '\\$&')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
/** Paragraphs. Code spans, fenced code and plain lists keep their meaning, and nothing else does. */
function prose(value) {
    const lines = printable(value).split('\n');
    const output = [];
    for (let index = 0; index < lines.length; index++) {
        const line = (lines[index] ?? '').trim();
        const opening = /^(`{3,})[^`]*$/.exec(line)?.[1];
        if (opening === undefined) {
            const marker = LIST_MARKER.exec(line)?.[0] ?? '';
            if (line !== '' || output.at(-1) !== '')
                output.push(marker + text(line.slice(marker.length)));
            continue;
        }
        const start = ++index;
        while (index < lines.length && lines[index]?.trim() !== opening)
            index++;
        output.push(fence(lines.slice(start, index).join('\n')));
    }
    // Only the end is trimmed of spaces: a fence may begin with one.
    return output.join('\n').replace(/^\n/, '').trimEnd();
}
function code(value) {
    const content = literal(value).replace(/[\t\n]/g, ' ');
    if (content === '')
        return '';
    const ticks = '`'.repeat(longestBacktickRun(content) + 1);
    const padding = /^[` ]|[` ]$/.test(content) && content.trim() !== '' ? ' ' : '';
    return `${ticks}${padding}${content}${padding}${ticks}`;
}
/** A block of code, highlighted as the file at `path` would be. */
function fence(value, path) {
    return fenceAs(HIGHLIGHTED.exec(path ?? '')?.[1] ?? '', value);
}
/** The same with a trusted info string, such as `suggestion`. */
function fenceAs(info, value) {
    const content = literal(value);
    const ticks = '`'.repeat(Math.max(3, longestBacktickRun(content) + 1));
    const block = `${ticks}${info}\n${content}\n${ticks}`;
    // A data block starts at the margin. An indented fence renders the same, and keeps its lines off it.
    return /^<!--/m.test(content) ? block.replace(/^/gm, ' ') : block;
}
/** The label is Markdown. Without an address it stands alone. */
function link(label, url) {
    if (url === null)
        return label;
    const address = url.replace(/[^\w%:/?#=@.~+-]/gu, (character) => {
        return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
    });
    return `[${label}](${address})`;
}
/** The cells are Markdown. Even in a code span, a bare pipe would end one. */
function table(head, rows) {
    const escapePipes = (cell) => cell.replace(/\\.|\|/g, (match) => (match === '|' ? '\\|' : match));
    return [head, head.map(() => '---'), ...rows]
        .map((cells) => `| ${cells.map(escapePipes).join(' | ')} |`)
        .join('\n');
}
function bullets(items) {
    return items.map((item) => `- ${item}`).join('\n');
}
/** Joins blocks of Markdown, and leaves out those with nothing to say. */
function blocks(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** Nothing when there is no body. */
function section(heading, body) {
    return body && blocks(heading, body);
}
/** Folded until the reader opens it. The summary is trusted HTML. */
function details(summary, body) {
    return body && blocks(`<details>\n<summary>${summary}</summary>`, body, '</details>');
}
function inline(line) {
    const pieces = [];
    for (const piece of piecesOf(line)) {
        const previous = pieces.at(-1);
        // Two code spans that touch would pair their backticks wrongly.
        if (previous?.isCode === piece.isCode)
            previous.content += piece.content;
        else if (piece.content !== '')
            pieces.push(piece);
    }
    return pieces
        .map(({ content, isCode }) => (isCode ? code(content) : content.replace(INLINE_SYNTAX, '\\$&')))
        .join('');
}
function* piecesOf(line) {
    // Splitting yields the words before each span, then the pattern's two groups.
    for (const [index, part] of line.split(CODE_SPAN).entries()) {
        if (index % 3 !== 0) {
            if (part !== undefined)
                yield { content: part.trim() || part, isCode: true };
            continue;
        }
        for (const word of part.split(/( )/)) {
            if (!ACTIVE_WORD.test(word)) {
                yield { content: word, isCode: false };
                continue;
            }
            const [, before = '', content = word, after = ''] = WORD_PARTS.exec(word) ?? [];
            yield { content: before, isCode: false };
            yield { content, isCode: true };
            yield { content: after, isCode: false };
        }
    }
}
/** GitHub's parser knows no code span of more than 80 backticks, so a longer run inside one would set it loose. */
function literal(value) {
    return printable(value).replace(/(`{64})`+/g, '$1…');
}
function longestBacktickRun(value) {
    return (value.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}


/***/ }),

/***/ 4202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oq: () => (/* binding */ RFD_BRANCH),
/* harmony export */   Rr: () => (/* binding */ OUTCOMES_FILE),
/* harmony export */   TI: () => (/* binding */ parseRfdName),
/* harmony export */   WE: () => (/* binding */ RFD_FOLDER),
/* harmony export */   aY: () => (/* binding */ rfdName),
/* harmony export */   ad: () => (/* binding */ isOwnRecord),
/* harmony export */   g9: () => (/* binding */ LOCAL_RFDS),
/* harmony export */   gw: () => (/* binding */ CALIBRATION_FILE),
/* harmony export */   mp: () => (/* binding */ ACCEPTANCES_FILE),
/* harmony export */   tU: () => (/* binding */ LOCAL_FOLDER)
/* harmony export */ });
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
/** Whether a path in a repository is one of Ironworks' records, and so never part of a change. */
function isOwnRecord(path) {
    if (!path.startsWith(`${RFD_FOLDER}/`))
        return false;
    const name = path.slice(RFD_FOLDER.length + 1);
    return [OUTCOMES_FILE, ACCEPTANCES_FILE, CALIBRATION_FILE].includes(name) || NAME.test(name);
}


/***/ }),

/***/ 103:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   ZX: () => (/* binding */ lineSpan),
/* harmony export */   cf: () => (/* binding */ durationOf),
/* harmony export */   e0: () => (/* binding */ exact),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   l2: () => (/* binding */ capitalized),
/* harmony export */   u0: () => (/* binding */ sourcesOf),
/* harmony export */   ur: () => (/* binding */ severityCounts)
/* harmony export */ });
/* harmony import */ var _review_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8619);

function capitalized(word) {
    return word.charAt(0).toUpperCase() + word.slice(1);
}
function counted(count, noun, plural = `${noun}s`) {
    return `${grouped(count)} ${count === 1 ? noun : plural}`;
}
/** Such as "a, b and 3 more". */
function firstFew(items, limit) {
    const rest = items.length - limit;
    return `${items.slice(0, limit).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}
/** Every digit that a score or one of its parts has, without the noise of binary fractions. */
function exact(value) {
    return String(Number(value.toFixed(8)));
}
/** Such as "1 critical, 2 low". */
function severityCounts(findings) {
    return _review_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.flatMap((severity) => {
        const count = findings.filter((finding) => finding.severity === severity).length;
        return count > 0 ? [`${count} ${severity}`] : [];
    }).join(', ');
}
/** Such as "hammer + anvil". */
function sourcesOf({ sources }) {
    return [...new Set(sources.map(({ reviewer }) => reviewer))].join(' + ');
}
/** Such as "src/a.ts:3-9". */
function placeOf({ path, line, endLine }) {
    if (path === null || line === null)
        return path ?? '';
    return `${path}:${lineSpan(line, endLine ?? line)}`;
}
function lineSpan(first, last) {
    return last > first ? `${first}-${last}` : `${first}`;
}
function tokensOf({ inputTokens, outputTokens }) {
    return `${grouped(inputTokens)} in, ${grouped(outputTokens)} out`;
}
function costOf(costUsd) {
    return `$${costUsd.toFixed(costUsd > 0 && costUsd < 0.01 ? 4 : 2)}`;
}
function durationOf(seconds) {
    const whole = Math.round(seconds);
    if (whole < 60)
        return `${seconds < 10 ? seconds.toFixed(1) : whole} s`;
    return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
/** `toLocaleString` would cost the command 15 ms to load its locale data. */
function grouped(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}


/***/ }),

/***/ 2580:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ MODES),
/* harmony export */   T: () => (/* binding */ REVIEWERS)
/* harmony export */ });
/** From the least review to the most. */
const MODES = ['skip-mode', 'thin-mode', 'full-mode', 'deep-mode'];
const REVIEWERS = ['hammer', 'anvil'];


/***/ })

};
