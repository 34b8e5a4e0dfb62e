export const id = 457;
export const ids = [457];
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

/***/ 5510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ TerminalReporter)
/* harmony export */ });
/* harmony import */ var _ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50);
/* harmony import */ var _ironworks_core_model_usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3560);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5568);



const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001B[K';
/** Progress on stderr: a line for each finished stage, and on a terminal a live line for those still running. */
class TerminalReporter {
    stream = process.stderr;
    colors = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .colorsFor */ .u0)(this.stream);
    running = new Set();
    spent = [];
    timer;
    info(message) {
        this.print((0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(message));
    }
    warn(message) {
        this.print(`${this.colors.yellow('warning:')} ${(0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(message)}`);
    }
    stage(name) {
        const stage = { name: (0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(name), startedAt: Date.now() };
        this.running.add(stage);
        if ((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isLive */ .DG)(this.stream))
            this.timer ??= setInterval(() => this.redraw(), REDRAW_MS).unref();
        else
            this.print(`${stage.name}: started`);
        return {
            end: (outcome, usage) => {
                this.running.delete(stage);
                if (usage)
                    this.spent.push(usage);
                const figures = [elapsed(stage), ...(usage ? (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .describeUsage */ .P_)(usage) : [])].join(', ');
                this.print(`${this.colors.bold(stage.name)}: ${(0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(outcome)} ${this.colors.dim(`(${figures})`)}`);
            },
        };
    }
    /** Takes the live line off the screen. */
    close() {
        if (this.timer === undefined)
            return;
        clearInterval(this.timer);
        this.stream.write(CLEAR_LINE);
    }
    print(line) {
        this.stream.write(`${this.timer === undefined ? '' : CLEAR_LINE}${line}\n`);
    }
    redraw() {
        if (this.running.size === 0)
            return;
        const frame = SPINNER[Math.floor(Date.now() / REDRAW_MS) % SPINNER.length];
        const stages = [...this.running].map((stage) => `${stage.name} ${elapsed(stage)}`);
        const line = `${frame} ${[...stages, ...(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .describeUsage */ .P_)((0,_ironworks_core_model_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .totalUsage */ .GG)(this.spent))].join(' · ')}`;
        this.stream.write(CLEAR_LINE + this.colors.cyan(line.slice(0, (this.stream.columns || 80) - 1)));
    }
}
function elapsed({ startedAt }) {
    return `${((Date.now() - startedAt) / 1000).toFixed(1)} s`;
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

/***/ 482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readPrompt),
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);



/** `assets` lies beside this file's folder both in the source tree and in `dist`, where all bundles share it. */
function assetPath(name) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), '..', 'assets', name);
}
function readPrompt(name) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(assetPath(`prompts/${name}.md`), 'utf8').trim();
}


/***/ }),

/***/ 7597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bf: () => (/* binding */ isPublicIdentifier),
/* harmony export */   iu: () => (/* binding */ isStandInWord),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/** Long enough not to turn up in a generated value by chance. */
const GIVEAWAY = /example|sample|dummy|placeholder|redacted|change.?me|replace|not.?a.?real|your[_-]|[_-](?:fake|here)|fake[_-]|(.)\1{5}|12345678(?!\d*-)|abcdefgh/i;
/** What people write where a password goes. */
const STAND_IN_PASSWORD = /pass|pwd|secret|token|^(?:test|admin|root|guest|user|postgres|mysql|foo|bar|x-oauth-basic)\w{0,4}$/i;
/** Hosts that no one else can reach: reserved names, and the bare service names of a Compose file. */
const UNREACHABLE_HOST = /^@(?:127\.|0\.0\.0\.0|\[::1|[\w-]+(?![\w.-])|(?:[\w-]+\.)?example\.|[\w.-]+\.(?:test|invalid|localhost)\b)/;
/** The ends of example keys that vendors print in their documentation. */
const DOCUMENTED = ['T1zdp7dc', '7838347Ae178B4a'];
/** Whether a value shaped like a secret is evidently none. Redaction does not ask: it hides them all. */
function isPlaceholder(secret, text) {
    const value = text.slice(secret.start, secret.end);
    // Real keys hold runs of one letter where their encoding pads.
    if (secret.kind === 'private key')
        return new Set(value).size < 10 || /example|fake|dummy/i.test(value);
    if (GIVEAWAY.test(value) || DOCUMENTED.some((end) => value.endsWith(end)))
        return true;
    if (secret.kind !== 'password in a URL')
        return !/\d|[a-z][A-Z]/.test(value) && secret.kind !== 'AWS access key';
    const isOnlyWords = /^[a-z_-]{1,8}$|^[A-Z_]+$/.test(value);
    return (isOnlyWords ||
        STAND_IN_PASSWORD.test(value) ||
        UNREACHABLE_HOST.test(text.slice(secret.end, secret.end + 256)));
}
/** Such as `admin` or `password`: as a value it tells little, and as a word it is needed. */
function isStandInWord(value) {
    return /^(?:pass(?:word)?|secret|token|key|test|admin|root|guest|user|default|postgres|mysql|localhost)$/i.test(value);
}
/** The kinds that vendors also hand out for use in a browser or an app. */
const MAY_BE_PUBLIC = ['Google key', 'credential'];
/** Publishable keys say so themselves, and the address of a contract is on its chain. */
const PUBLIC_VALUE = /^(?:pk[_-]|phc_|pub[0-9a-f]{32}$|public[_-]|sb_publishable_|0x[0-9a-fA-F]{40}$)/;
/** Build tools put variables with such a name into the page, and some services have only keys for pages. */
const PUBLIC_NAME = /public|publishable|anon|search|browser|site|client.?token|\b(?:VITE|REACT_APP|VUE_APP|GATSBY)_|(?:firebase|maps?|geo)\W?\w*key|mixpanel|amplitude|bugsnag/i;
const PRIVATE_NAME = /secret|passw|private|signing|admin|server|personal|write|elastic|opensearch/i;
/** A name that does not say whose key it is. */
const PLAIN_NAME = /(?<![\w-])(?:api[_-]?key|current_key|key|(?:access)?token|value|string)\W*$/i;
/** What stands around a key in the snippets that services give out for pages and apps. */
const CLIENT_SETUP = /authDomain|messagingSenderId|storageBucket|firebaseapp\.com|FirebaseOptions|current_key|GCM_SENDER_ID|GOOGLE_APP_ID|maps\.googleapis\.com\/maps\/(?:api\/js|embed)|google\.com\/maps\/embed|android\.(?:geo|maps)|indexName|docsearch|data-cf-beacon|Bugsnag\.start|captureUncaught/i;
const NEARBY_CHARACTERS = 300;
/** Whether a value shaped like a secret is one that every visitor of a page or user of an app gets anyway. */
function isPublicIdentifier({ kind, start, end }, text) {
    if (!MAY_BE_PUBLIC.includes(kind))
        return false;
    const before = text.slice(Math.max(start - NEARBY_CHARACTERS, 0), start);
    const name = /[\w.-]+\W*$/.exec(before)?.[0] ?? '';
    if (PRIVATE_NAME.test(name))
        return false;
    if (PUBLIC_VALUE.test(text.slice(start, end)) || PUBLIC_NAME.test(name))
        return true;
    return PLAIN_NAME.test(name) && CLIENT_SETUP.test(before + text.slice(end, end + NEARBY_CHARACTERS));
}


/***/ }),

/***/ 4144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ saysGenerated),
/* harmony export */   It: () => (/* binding */ versionIn),
/* harmony export */   Yl: () => (/* binding */ headersOf),
/* harmony export */   rx: () => (/* binding */ hasGeneratedMark)
/* harmony export */ });
/* What the top of a file says of who wrote it. */
const LEADING_COMMENTS = /^(?:\s+|\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|"""[\s\S]*?(?:"""|$)|(?:\/\/|#|--|<\?|["']use strict).*)*/;
const HEADER_LENGTH = 2000;
/** The start of each side of each file, or null for a side that it does not have. */
async function headersOf(git, files) {
    const texts = await git.texts(files.flatMap(({ oldBlob, newBlob }) => [oldBlob ?? '', newBlob ?? '']));
    return files.map((_, index) => texts.slice(2 * index, 2 * index + 2).map((text) => text?.slice(0, HEADER_LENGTH) ?? null));
}
/** Only these speak of the file itself. Further down, a generator holds the same words in its templates. */
function leadingComments(text) {
    return LEADING_COMMENTS.exec(text.slice(0, HEADER_LENGTH))?.[0] ?? '';
}
/** The conventional marks, which need no other evidence. */
function hasGeneratedMark(text) {
    return /@generated\b|generated.{0,120}do not edit/i.test(leadingComments(text));
}
const SAYS_GENERATED = /@generated\b|^\W*(?:(?:this )?(?:code|file) (?:is |was |has been )?)?(?:auto(?:matically)?[- ]?)?generated(?: (?:by|from|with|using|code|file)\b|[^\w\n]*$)|do not (?:edit|modify)|webpackBootstrap/im;
/** That the file is generated, and not that it generates something. */
function saysGenerated(text) {
    return SAYS_GENERATED.test(leadingComments(text)) || text.startsWith('/******/');
}
function versionIn(text) {
    return /\bv\d+\.\d+[\d.]*|\d+\.\d+\.\d+/.exec(leadingComments(text ?? ''))?.[0];
}


/***/ }),

/***/ 7261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ classifierFor)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/git/isolation.ts
var isolation = __webpack_require__(1750);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/paths/classify.ts
var classify = __webpack_require__(6810);
// EXTERNAL MODULE: ./packages/core/src/paths/conventions.ts
var conventions = __webpack_require__(9126);
// EXTERNAL MODULE: ./packages/core/src/paths/path-parts.ts
var path_parts = __webpack_require__(3716);
// EXTERNAL MODULE: ./packages/core/src/git/grep.ts
var grep = __webpack_require__(5632);
;// CONCATENATED MODULE: ./packages/core/src/change/copyright.ts
/* Whose code a licence or a banner says it is, and whether that is somebody who works here. */
const LICENCE = /(?:^|\/)(?:(?:un)?licen[cs]e|copying)(?:[-.](?:md|txt|rst|mit|bsd|apache))*$/i;
const COPYRIGHT = /(?:Copyright|©|\([cC]\)(?= ?\d))(?:[ \t,:©–-]|\([cC]\)|\d{2,4}\b|present\b|by\b)+(?!License|Notice|Free Software)(\p{L}[^\n<(|*]{2,60})/u;
/** Whom a notice names, without what follows the name. */
function holderIn(notice) {
    return COPYRIGHT.exec(notice ?? '')?.[1]
        ?.replace(/\s+(?:all rights|licensed|released|https?:).*/i, '')
        .replace(/[\s.,]+$/, '');
}
const AUTHORS_BACK = 300;
/** Tells whether a copyright holder has committed here: a person by name, a company by the domain of an address. */
async function authorsOf(git, head) {
    const format = ['--no-commit-header', '--format=%an%n%ae'];
    const lines = await git.rememberedText(['rev-list', `--max-count=${AUTHORS_BACK}`, ...format, head, '--']);
    const spaced = (name) => ` ${name
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join(' ')} `;
    const names = [...new Set(lines.split('\n'))]
        .filter((line) => line.length > 2)
        .map((line) => spaced(/@([^.]+)/.exec(line)?.[1] ?? line));
    return (holder) => names.some((name) => spaced(holder).includes(name));
}

// EXTERNAL MODULE: ./packages/core/src/change/headers.ts
var change_headers = __webpack_require__(4144);
// EXTERNAL MODULE: ./packages/core/src/change/patch.ts
var patch = __webpack_require__(7824);
;// CONCATENATED MODULE: ./packages/core/src/change/copied-libraries.ts









const OPEN_LICENCE = /licen[cs]e|public domain/i;
/**
 * Files in a folder such as `libs` whose banner, or the licence of their new folder, names a copyright holder who is
 * no author here, and whom nothing else in the repository names. A project's own code carries its own notice, or none.
 */
async function copiedLibraries(git, { range }, changed, paths) {
    const placeOf = (path) => (0,path_parts/* folderPrefixes */.RA)(path).find(conventions/* mayHoldLibraries */.mJ);
    const files = changed.filter(({ path, content, status }) => content === 'text' && status !== 'deleted' && placeOf(path));
    if (!(0,patch/* isBulk */.HX)(files))
        return [];
    const headers = await (0,change_headers/* headersOf */.Yl)(git, files);
    const oldFolders = new Set(paths.base.flatMap(path_parts/* folderPrefixes */.RA));
    const licensed = new Map(files.flatMap(({ path }, index) => {
        const folder = `${external_node_path_.posix.dirname(path)}/`;
        const holder = LICENCE.test(path) && !oldFolders.has(folder) && holderIn(headers[index]?.[1]);
        return holder ? [[folder, holder]] : [];
    }));
    const noticed = files.flatMap((file, index) => {
        const folder = file.status === 'added' ? (0,path_parts/* folderPrefixes */.RA)(file.path).find((each) => licensed.has(each)) : undefined;
        if (folder !== undefined)
            return { file, unit: folder, holder: licensed.get(folder) };
        const [before, after] = headers[index] ?? [];
        const holder = OPEN_LICENCE.test(after ?? '') ? holderIn(after) : undefined;
        // A change cannot give away a file by putting a banner on it, and one that brings no new version is a person's.
        const isCopy = before === null || (holderIn(before) === holder && (0,change_headers/* versionIn */.It)(before) !== (0,change_headers/* versionIn */.It)(after));
        return holder && isCopy ? { file, unit: placeOf(file.path), holder } : [];
    });
    const libraries = [...(0,collections/* groupBy */.$z)(noticed, ({ holder }) => holder)].filter(([, group]) => (0,patch/* isBulk */.HX)(group.map(({ file }) => file)));
    const byName = (0,classify/* classifier */.k)();
    const origins = [];
    for (const [holder, group] of libraries) {
        const members = new Set(group.map(({ file }) => file.path));
        // With no other code to use it, it is the project itself.
        const isOwnCode = (path) => !members.has(path) && byName(path).source && byName(path).ships;
        const hasUser = paths.head.some(isOwnCode);
        if (!hasUser || (await authorsOf(git, range.head))(holder))
            continue;
        const mentions = await filesNaming(git, range.head, holder);
        if (mentions.some((path) => !members.has(path) && !(0,conventions/* hasGeneratedPath */.p9)((0,path_parts/* splitPath */.Uf)(path))))
            continue;
        const reason = "a copied library, under another's copyright";
        for (const { file, unit } of group)
            origins.push([file.path, { reason, claimedFor: unit, unlessRisky: true }]);
    }
    return origins;
}
async function filesNaming(git, commit, words) {
    return (await (0,grep/* grep */.V)(git, { commit, patterns: [words], flags: ['-l', '-F'] }))
        .toString()
        .split('\0')
        .slice(0, -1)
        .map((name) => name.slice(commit.length + 1));
}

;// CONCATENATED MODULE: ./packages/core/src/change/origins.ts
/*
 * Which files are other people's code or a tool's, and so need no review. What the base shows is believed. What only
 * the change says counts for bulk alone, since anything less is cheap to read, and the reviewer is told of it.
 */











/** A classifier that also knows what the repository shows of the origin of its files. */
async function classifierFor(git, change, routing, attributesFrom = change.baseTree) {
    const [base, head] = await Promise.all([readTree(git, change.baseTree), readTree(git, change.range.head)]);
    const paths = [...new Set([...base.keys(), ...head.keys(), ...change.files.map(({ path }) => path)])];
    const folders = [
        ...(await installedFolders(git, change.range.head, base)),
        ...(await builtFolders(git, base)),
    ];
    const proven = new Map([
        ...managedFiles(paths, folders, change.files),
        ...(await attributedFiles(git, attributesFrom, paths)),
    ]);
    const rest = change.files.filter(({ path }) => !proven.has(path) && !(0,conventions/* hasGeneratedPath */.p9)((0,path_parts/* splitPath */.Uf)(path)));
    const [libraries, marked, installed] = await Promise.all([
        copiedLibraries(git, change, rest, { base: [...base.keys()], head: [...head.keys()] }),
        markedFiles(git, rest),
        newlyInstalled(git, change.range.head, rest, head),
    ]);
    return (0,classify/* classifier */.k)(routing, new Map([...libraries, ...marked, ...installed, ...proven]));
}
async function readTree(git, hash) {
    return new Map((await (0,repository/* listFiles */.CS)(git, hash)).map(({ path, blob }) => [path, blob]));
}
/** Those of the claims that hold, because the files of their folder are bulk together. */
function bulkClaims(claims) {
    return [...(0,collections/* groupBy */.$z)(claims, ({ origin }) => origin.claimedFor ?? '').values()]
        .filter((group) => (0,patch/* isBulk */.HX)(group.map(({ file }) => file)))
        .flatMap((group) => group.map(({ file, origin }) => [file.path, origin]));
}
const UNDER_ITS_LICENCE = 'vendored, under a licence of its own';
const MANAGERS = [
    { leaves: /^(.+\/)modules\.txt$/, owns: /^modules\.txt$|^[^/.]+\.[^/]+\//, reason: 'vendored by Go' },
    {
        leaves: /^(.+\/)composer\/(?:installed\.json|autoload_real\.php)$/,
        owns: /^autoload\w*\.php$|\//,
        reason: 'vendored by Composer',
    },
    { leaves: /^(.+\/)\.cargo-checksum\.json$/, reason: 'vendored by Cargo' },
    { leaves: /^(.+\/)Manifest\.lock$/, reason: 'vendored by CocoaPods' },
    { leaves: /^(.+\/)specifications\/[^/]+\.gemspec$/, reason: 'vendored by Bundler' },
    { leaves: /^(.+\/)[^/]+\.dist-info\/(?:RECORD|METADATA)$/, reason: 'vendored by pip' },
    { leaves: /^(.*_vendor\/)vendor\.txt$/, reason: 'vendored by pip' },
    { leaves: new RegExp(`^(.+)${LICENCE.source}`, 'i'), reason: UNDER_ITS_LICENCE },
];
/** The folders that are named for foreign code and hold the proof of it. */
async function installedFolders(git, head, tree) {
    const found = [...tree]
        .filter(([path]) => (0,path_parts/* folderPrefixes */.RA)(path).some(conventions/* isNamedForeign */.Am))
        .flatMap(([path, blob]) => MANAGERS.flatMap(({ leaves, ...manager }) => {
        const folder = leaves.exec(path)?.[1]?.replace(/\/?$/, '/');
        return folder && (0,path_parts/* folderPrefixes */.RA)(folder).some(conventions/* isNamedForeign */.Am) ? { ...manager, folder, blob } : [];
    }));
    const licences = found.flatMap(({ reason, blob }) => (reason === UNDER_ITS_LICENCE ? blob : []));
    const own = await ownLicences(git, head, tree, licences);
    return found.filter(({ blob }) => !own.has(blob));
}
/** Those that repeat a licence at the top, or name its holder or one of the authors. A monorepo's packages have such. */
async function ownLicences(git, head, tree, blobs) {
    if (blobs.length === 0)
        return new Set();
    const atTop = [...tree].flatMap(([path, blob]) => (!path.includes('/') && LICENCE.test(path) ? blob : []));
    const [topTexts, texts, isAuthor] = await Promise.all([
        git.texts(atTop),
        git.texts(blobs),
        authorsOf(git, head),
    ]);
    const owners = topTexts.map(holderIn);
    return new Set(blobs.filter((blob, index) => {
        const holder = holderIn(texts[index]);
        return atTop.includes(blob) || (holder !== undefined && (owners.includes(holder) || isAuthor(holder)));
    }));
}
const BUILT_BY_SCRIPT = "built by its package's script";
const BUILD_SCRIPT = /"(?:build|bundle|compile|package|dist|prepare|prepack)[\w:-]*"\s*:\s*"[^"\d^~]/;
const BUILT = /\.(?:[cm]?js|d\.[cm]?ts|css|html|json|map|txt|wasm|tsbuildinfo)$/;
/** The `dist` of each npm package that has both sources and a script to build them. */
async function builtFolders(git, tree) {
    const paths = [...tree.keys()];
    const withSources = new Set(paths.map((path) => /^(|.*?\/)(?:src|source|lib)\//.exec(path)?.[1]));
    const packages = [...withSources].filter((folder) => folder !== undefined && tree.has(`${folder}package.json`));
    const manifests = await git.texts(packages.map((folder) => tree.get(`${folder}package.json`) ?? ''));
    return packages
        .filter((_, index) => BUILD_SCRIPT.test(manifests[index] ?? ''))
        .map((folder) => ({ folder: `${folder}dist/`, owns: BUILT, reason: BUILT_BY_SCRIPT }));
}
function managerFinder(folders) {
    const byFolder = (0,collections/* groupBy */.$z)(folders, ({ folder }) => folder);
    return (path) => (0,path_parts/* folderPrefixes */.RA)(path)
        .flatMap((folder) => byFolder.get(folder) ?? [])
        .find(({ folder, owns }) => owns?.test(path.slice(folder.length)) ?? true);
}
/**
 * Without those that may be a person's work and are cheap to read: a patch to a folder that has only a licence, and a
 * file in `dist` that is named after no source.
 */
function managedFiles(paths, folders, changed) {
    const managerOf = managerFinder(folders);
    const nameOf = (path) => external_node_path_.posix.basename(path).split('.', 1)[0] ?? '';
    const byReason = (0,collections/* groupBy */.$z)(changed, ({ path }) => managerOf(path)?.reason ?? '');
    const built = byReason.get(BUILT_BY_SCRIPT) ?? [];
    const sources = built.length === 0 ? [] : paths.filter((path) => !/(?:^|\/)dist\//.test(path));
    const builtNames = new Set(['index', 'main', 'bundle', ...sources.map(nameOf)]);
    const doubtful = [
        byReason.get(UNDER_ITS_LICENCE) ?? [],
        built.filter(({ path }) => !builtNames.has(nameOf(path))),
    ];
    const patched = new Set(doubtful.flatMap((files) => ((0,patch/* isBulk */.HX)(files) ? [] : files.map(({ path }) => path))));
    return paths.flatMap((path) => {
        const manager = managerOf(path);
        return manager && !patched.has(path) ? [[path, { reason: manager.reason }]] : [];
    });
}
/** New files whose proof comes with them. */
async function newlyInstalled(git, head, files, tree) {
    const added = files.filter(({ status }) => status === 'added');
    if (!(0,patch/* isBulk */.HX)(added))
        return [];
    const managerOf = managerFinder(await installedFolders(git, head, tree));
    return bulkClaims(added.flatMap((file) => {
        const manager = managerOf(file.path);
        const claimedFor = (0,path_parts/* folderPrefixes */.RA)(file.path).find(conventions/* isNamedForeign */.Am);
        return manager ? { file, origin: { reason: manager.reason, claimedFor } } : [];
    }));
}
/** What the base's `.gitattributes` files mark for GitHub as vendored or generated. */
async function attributedFiles(git, baseTree, paths) {
    const files = [...(await readTree(git, baseTree))].filter(([path]) => external_node_path_.posix.basename(path) === '.gitattributes');
    const texts = await git.texts(files.map(([, blob]) => blob));
    if (!texts.some((text) => /linguist-(?:vendored|generated)/.test(text ?? '')))
        return [];
    // Rules such as `*.js linguist-vendored` only tune GitHub's bar of languages. They also match a made-up path.
    const anywhere = (path) => `-/${external_node_path_.posix.basename(path)}`;
    const anyOfItsType = (path) => `-/-${external_node_path_.posix.extname(path)}`;
    const asked = new Set(paths.flatMap((path) => [path, anywhere(path), anyOfItsType(path)]));
    const input = [...asked].map((path) => `${path}\0`).join('');
    const output = await (0,isolation/* isolated */.M)(git, async (plain) => {
        await plain.bytes(['read-tree', baseTree]);
        return plain.text(['check-attr', '--cached', '-z', '--stdin', 'linguist-vendored', 'linguist-generated'], { input });
    });
    const marks = [...output.matchAll(/([^\0]*)\0linguist-(\w+)\0([^\0]*)\0/gy)];
    const marked = new Set(marks
        .filter(([, , , value]) => value === 'set' || value === 'true')
        .map(([, path, kind]) => `${kind} ${path}`));
    return paths.flatMap((path) => {
        const says = (kind, madeUp) => marked.has(`${kind} ${path}`) && !marked.has(`${kind} ${madeUp}`)
            ? [[path, { reason: `${kind}, as .gitattributes says` }]]
            : [];
        return [...says('vendored', anywhere(path)), ...says('generated', anyOfItsType(path))];
    });
}
/** Files that both their name and their header call generated. */
async function markedFiles(git, files) {
    const named = files.filter(({ path, content, deletedWith }) => content === 'text' && !deletedWith && (0,conventions/* namedGenerated */.T8)(path));
    const headers = await (0,change_headers/* headersOf */.Yl)(git, named);
    const marked = named.filter((_, index) => headers[index]?.every((header) => header === null || (0,change_headers/* saysGenerated */.CH)(header)));
    const reason = 'generated, as its name and its header say';
    const isNew = ({ status }) => status === 'added';
    return [
        ...marked.filter((file) => !isNew(file)).map(({ path }) => [path, { reason }]),
        ...bulkClaims(marked
            .filter(isNew)
            .map((file) => ({ file, origin: { reason, claimedFor: (0,conventions/* namedGenerated */.T8)(file.path) } }))),
    ];
}


/***/ }),

/***/ 3268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: () => (/* binding */ wordsInCode),
/* harmony export */   KX: () => (/* binding */ codeOnly),
/* harmony export */   Kl: () => (/* binding */ blankIn),
/* harmony export */   Vz: () => (/* binding */ exactTokensOf),
/* harmony export */   Yw: () => (/* binding */ blankSpans),
/* harmony export */   _3: () => (/* binding */ argumentsAt),
/* harmony export */   _c: () => (/* binding */ COMMENTS_AND_STRINGS),
/* harmony export */   eX: () => (/* binding */ blankNodes),
/* harmony export */   fx: () => (/* binding */ withoutComments),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   n5: () => (/* binding */ STRINGS),
/* harmony export */   r_: () => (/* binding */ COMMENTS),
/* harmony export */   sj: () => (/* binding */ numberLocals),
/* harmony export */   yZ: () => (/* binding */ bareName)
/* harmony export */ });
/* harmony import */ var _code_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1938);
/* harmony import */ var _code_syntax_languages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9341);
/* harmony import */ var _code_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(492);
/* harmony import */ var _code_syntax_repairs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(181);




const COMMENTS = ['comment', 'line_comment', 'block_comment'];
const STRINGS = [
    'string',
    'template_string',
    'string_literal',
    'raw_string_literal',
    'interpreted_string_literal',
    'verbatim_string_literal',
    'encapsed_string',
    'heredoc_body',
    'nowdoc_body',
    'regex',
];
const COMMENTS_AND_STRINGS = [...COMMENTS, ...STRINGS];
/**
 * The text with spaces in place of the nodes of these types, so that patterns see only code and every offset and
 * line stays. A string keeps its first and last character, and so still reads as an argument.
 */
function blankNodes(root, text, types) {
    const spans = root
        .descendantsOfType(types)
        .filter(({ isNamed }) => isNamed)
        .map((node) => {
        const isStatement = node.type === 'string' && node.parent?.type === 'expression_statement';
        const kept = STRINGS.includes(node.type) && !isStatement ? 1 : 0;
        return [node.startIndex + kept, node.endIndex - kept];
    });
    return blankSpans(text, spans);
}
/** They may overlap, and come in any order. */
function blankSpans(text, spans) {
    let result = '';
    for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
        result += text.slice(result.length, start);
        result += (0,_code_syntax_repairs_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ)(text.slice(result.length, end));
    }
    return result + text.slice(result.length);
}
/** As `blankNodes`. Without a syntax tree, only comments go. */
async function blankIn(path, text, types) {
    return (await (0,_code_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .withTree */ .Ht)(path, text, (root) => blankNodes(root, text, types))) ?? withoutComments(path, text);
}
/** The comments and strings of common languages that have no grammar here. */
const PROSE_BY_PATH = [
    [/\.(?:kts?|swift|scala|dart|groovy|zig|sol|mm)$/, (0,_code_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .prosePattern */ .k4)(_code_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .SLASH_COMMENTS */ .n5, _code_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIPLE_QUOTED */ .U0)],
    [/\.(?:vue|svelte|astro)$/, (0,_code_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .prosePattern */ .k4)(/<!--[\s\S]*?(?:-->|$)|(?<!\S)(?:\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/)],
    [/\.(?:(?:ba|z)?sh|ps1|p[lm]|exs?|[rR]|jl|cr|nim)$/, (0,_code_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .prosePattern */ .k4)(/(?<!\S)#.*/, _code_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIPLE_QUOTED */ .U0)],
    [/\.(?:lua|hs|elm)$/, (0,_code_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .prosePattern */ .k4)(/--\[\[[\s\S]*?(?:\]\]|$)|\{-[\s\S]*?(?:-\}|$)|--.*/)],
];
/** For any other: the lines that open with a common comment mark. */
const COMMENT_LINE = /^([ \t]*(?:\/\/|\/\*|\*(?=[\s/]|$)|#(?![[\w])|--|;;|<!--).*)/gm;
function proseOf(path) {
    return (0,_code_syntax_languages_js__WEBPACK_IMPORTED_MODULE_3__/* .languageOf */ .eX)(path)?.prose ?? PROSE_BY_PATH.find(([paths]) => paths.test(path))?.[1] ?? COMMENT_LINE;
}
/** Blanks comments and docstrings without parsing. */
function withoutComments(path, text) {
    return text.replace(proseOf(path), (match, comment, offset) => {
        const isDocstring = /^(?:"""|''')/.test(match) &&
            /(?:^|[^\s(,=[+\\]\s*\n)\s*$/.test(text.slice(Math.max(offset - 80, 0), offset));
        return comment !== undefined || isDocstring ? (0,_code_syntax_repairs_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ)(match) : match;
    });
}
/** Blanks strings too. */
function codeOnly(path, text) {
    return text.replace(proseOf(path), _code_syntax_repairs_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ);
}
/** Words and punctuation, the same whatever the layout, the kind of quotes and the trailing separators. */
function tokensOf(code) {
    return (code
        .replace(/[,;](?=\s*(?:[)\]}]|$))/gm, '')
        .replaceAll("'", '"')
        .match(/[\w$]+|\S/g) ?? []);
}
/** As `tokensOf`, but the spaces and separators within strings count. Comments should be blanked first. */
function exactTokensOf(path, code) {
    const spellOut = (text) => text.replace(/[ \t,;]/g, (mark) => `<${mark.charCodeAt(0)}>`);
    return tokensOf(code.replace(proseOf(path), spellOut));
}
function wordsInCode(code) {
    return new Set(code.match(/[A-Za-z_]\w*/g));
}
/** A name as `wordsOf` finds it: without Ruby's `?` and `!`, or the `#` of a private member. */
function bareName(name) {
    return name.replace(/\W/g, '');
}
/**
 * The arguments of the call whose `(` is at `open`, each without what its own brackets hold. Null when the call does
 * not end in this text. Strings should be blanked first.
 */
function argumentsAt(code, open) {
    let flat = '';
    let depth = 0;
    for (let index = open; index < code.length; index++) {
        const character = code.charAt(index);
        if ('([{'.includes(character))
            depth++;
        if (depth === 1 && index > open && character !== ')')
            flat += character;
        if (')]}'.includes(character) && --depth === 0) {
            return flat
                .split(',')
                .map((argument) => argument.trim())
                .filter((argument) => argument !== '');
        }
        if (depth === 2 && '([{'.includes(character))
            flat += '…';
    }
    return null;
}
/** A name that is assigned, or bound by a loop, a closure or `as`. A keyword argument is none. */
const BINDING = /(?<![.\w$>])(?!(?<=\(|, )\w+=)([$A-Za-z_]\w*)(?=(?:, ?\w+)?\)?(?:: [\w<>[\]]+)? ?(?::?=(?![=~])| (?:in|of)\b|\|(?!\|)))|\bas ([$\w]+)/g;
/** Puts `$0$`, `$1$` and so on for a function's own name, parameters and locals, in the order of first use. */
function numberLocals(definition, code) {
    const locals = new Set([
        definition.name,
        ...(definition.parameters ?? []).map(({ name }) => name),
        ...[...code.matchAll(BINDING)].map((match) => match[1] ?? match[2] ?? ''),
    ].map(bareName));
    locals.delete('not');
    const numbers = new Map();
    // Strings and members keep their names: `a.width` is no copy of `a.height`.
    return code.replace(/"[^"\n]*"|'[^'\n]*'|(?:(?<!\.)\.|->|::)\w+|[\w$]+/g, (word) => {
        if (!/^[\w$]/.test(word) || !locals.has(bareName(word)))
            return word;
        if (!numbers.has(word))
            numbers.set(word, numbers.size);
        return `$${numbers.get(word)}$`;
    });
}


/***/ }),

/***/ 5575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   BX: () => (/* binding */ inlineTestsStart),
/* harmony export */   Ev: () => (/* binding */ isGeneratedFile),
/* harmony export */   RN: () => (/* binding */ isSample),
/* harmony export */   SE: () => (/* binding */ mayHoldTests),
/* harmony export */   b4: () => (/* binding */ isMigration),
/* harmony export */   po: () => (/* binding */ isTooling),
/* harmony export */   sd: () => (/* binding */ inlineTestsOf)
/* harmony export */ });
/* harmony import */ var _code_syntax_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9341);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2520);


const GUEST_FAMILIES = new Map(_code_syntax_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.flatMap(({ family, guests = [] }) => guests.map((guest) => [guest, family])));
const GENERATED_HEADER = /^[ \t]*(?:\/\/|\/?\*|#|--|<!--|""").{0,80}(?:@generated\b|\bauto-?generated(?:>| by| file| code| from)|\b(?:file|code) (?:is |was )?(?:automatically |auto-?)?generated (?:by|from|auto)|generated.{0,120}do not (?:edit|modify))/im;
const RUST_TESTS = /^[ \t]*#\[(?:cfg\((?:all\()?test\b.*\]\s*(?:#\[.*\s*)*(?:pub )?mod \w+ *\{|(?:\w+::)?test\])/m;
/** By its path or by a marker at its top. */
function isGeneratedFile({ file, after }, classify) {
    return classify(file.path).generated || GENERATED_HEADER.test(after?.text.slice(0, 1000) ?? '');
}
/** A test file, or one in a language that keeps its tests beside the code. */
function mayHoldTests({ file, language }, classify) {
    return language === 'rust' || classify(file.path).test;
}
/** Code that is there to be read or timed. A Java package such as `com/example` is not. */
function isSample(path) {
    return /^(?:(?:packages|apps|crates)\/)?(?:example|sample|demo|bench|benchmark|doc)s?\/|(?:^|\/)(?:_?examples|samples|benches|benchmarks)\/|\.stories\./i.test(path);
}
/** A script that a migration tool runs once. */
function isMigration(path) {
    return /(?:^|\/)(?:migrations?|db\/\w*migrate|alembic)\//i.test(path);
}
/** The same for files whose code can call each other. */
function familyOf(path) {
    return (0,_code_syntax_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path)?.family ?? GUEST_FAMILIES.get((0,_code_syntax_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path)) ?? (0,_code_syntax_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .relatedExtensions */ .y9)(path).join();
}
/** Where a Rust file's tests begin, which by custom end it. Infinity where there are none. */
function inlineTestsOffset(path, text) {
    const offset = path.endsWith('.rs') ? text.search(RUST_TESTS) : -1;
    return offset < 0 ? Number.POSITIVE_INFINITY : offset;
}
/** The same as a line. */
function inlineTestsStart(path, text = '') {
    const offset = inlineTestsOffset(path, text);
    return Number.isFinite(offset) ? (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .lineAt */ .mh)(text, offset).line : offset;
}
/** Empty where there are none. */
function inlineTestsOf(path, text) {
    return text.slice(inlineTestsOffset(path, text));
}
/** Set-up that happens to be code: what lies in a dot folder, and the scripts that build and ship the project. */
function isTooling(path) {
    return /^build\/|(?:^|\/)(?:\.\w|build\.rs$|(?:build|ci|release|install|setup|bootstrap)[\w-]*\.(?:sh|ps1|bat|cmd)$)/i.test(path);
}


/***/ }),

/***/ 2520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ spanText),
/* harmony export */   Sz: () => (/* binding */ addedSpans),
/* harmony export */   TV: () => (/* binding */ shownLines),
/* harmony export */   d2: () => (/* binding */ removedTexts),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   u4: () => (/* binding */ addedLines)
/* harmony export */ });
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4603);

/** The lines that the diff shows of the new file, in order. */
function shownLines(file) {
    return file.hunks.flatMap((hunk) => hunk.lines
        .filter((text) => !text.startsWith('-'))
        .map((text, index) => ({
        line: hunk.newStart + index,
        text: text.slice(1),
        added: text.startsWith('+'),
    })));
}
function addedLines(file) {
    return shownLines(file).filter(({ added }) => added);
}
/** Trimmed, so that a line is recognised after it was indented or moved. */
function removedTexts(file) {
    return (0,_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .linesSigned */ .ET)(file.hunks, '-').map((text) => text.trim());
}
/** The added lines as inclusive spans. */
function addedSpans(file) {
    const spans = [];
    for (const { line } of addedLines(file)) {
        const last = spans.at(-1);
        if (last?.[1] === line - 1)
            last[1] = line;
        else
            spans.push([line, line]);
    }
    return spans;
}
/** The line that holds an offset. */
function lineAt(text, offset) {
    const before = text.slice(0, offset).split('\n');
    return { line: before.length, text: `${before.at(-1)}${text.slice(offset).split('\n', 1)[0]}` };
}
function spanText(lines, span) {
    return lines.slice(span.line - 1, span.endLine).join('\n');
}


/***/ }),

/***/ 7296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ gapOutcome),
/* harmony export */   L: () => (/* binding */ recheckRuleFinding)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5590);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1581);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4753);
/* harmony import */ var _run_checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6266);
/* harmony import */ var _test_gaps_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(859);
/* harmony import */ var _test_gaps_still_untested_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8767);






/** Decides without a model whether a push fixed an earlier rule finding. Null when the push does not bear on it. */
async function recheckRuleFinding(finding, push) {
    if (finding.path === null)
        return null;
    const { files } = push.change;
    const moves = new Map(files.map((file) => [file.oldPath ?? file.path, file.path]));
    const paths = (finding.files ?? [finding.path]).map((path) => moves.get(path) ?? path);
    const touched = files.some(({ path }) => paths.includes(path));
    if (finding.rule === _model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .TEST_GAP */ .Qw)
        return gapOutcome(finding, await (0,_test_gaps_still_untested_js__WEBPACK_IMPORTED_MODULE_1__/* .stillUntested */ .n)(paths, push));
    const rule = _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .RULES */ .y.find(({ name }) => name === finding.rule);
    if (!rule || !touched)
        return null;
    const stands = await stillStands(rule, { ...finding, path: moves.get(finding.path) ?? finding.path }, paths, push);
    return { fixed: !stands, reason: stands ? 'The rule still reports it.' : 'The rule no longer reports it.' };
}
/** What is left of a test gap. */
function gapOutcome(gap, untested) {
    if (untested.length === 0)
        return { fixed: true, reason: 'Every file that it lists is now tested, exempt, reverted or gone.' };
    const { path, line, endLine, quote, title, failure, files } = (0,_test_gaps_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .listing */ .RR)(gap, untested);
    const place = path === gap.path ? {} : { path, line, endLine, quote };
    return { fixed: false, reason: failure, restated: { ...place, title, failure, files } };
}
async function stillStands(rule, finding, paths, push) {
    const files = await (0,_run_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .asNew */ .Pd)(paths, push);
    if (rule.stands)
        return rule.stands(finding, await (0,_run_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .checkInput */ .DR)(push, files));
    const texts = await push.git.texts(files.map(({ newBlob }) => newBlob ?? ''));
    const whole = files.map((file, index) => {
        const lines = (texts[index] ?? '').split(/\r?\n/).map((line) => `+${line}`);
        return {
            ...file,
            added: lines.length,
            hunks: [{ oldStart: 0, oldLines: 0, newStart: 1, newLines: lines.length, lines }],
        };
    });
    const hits = await rule.find(await (0,_run_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .checkInput */ .DR)(push, whole));
    return hits.some((hit) => {
        const { path, title, quote } = (0,_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .findingOf */ .h)(hit, rule.name);
        // Only the test rules report many alike in one file. Elsewhere a changed quote is the same problem.
        return (path === finding.path &&
            title === finding.title &&
            (quote === finding.quote || finding.class !== 'tests'));
    });
}


/***/ }),

/***/ 1581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ inOrder),
/* harmony export */   h: () => (/* binding */ findingOf)
/* harmony export */ });
/* harmony import */ var _base_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3330);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5590);


const LONGEST_QUOTE = 300;
function findingOf(hit, rule) {
    return {
        ...hit,
        title: (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(hit.title),
        // Cut after redacting, since half a secret is no longer recognised.
        quote: (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(hit.quote, hit.path).trim().slice(0, LONGEST_QUOTE),
        failure: (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(hit.failure),
        endLine: hit.line,
        suggestion: null,
        sources: [],
        rule,
    };
}
/** Most severe first, and numbered. */
function inOrder(findings) {
    return findings
        .toSorted(_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np)
        .map((finding, index) => ({ ...finding, sources: [{ reviewer: 'checks', number: index + 1 }] }));
}


/***/ }),

/***/ 4753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./packages/core/src/checks/rules/committed-secret.ts
var committed_secret = __webpack_require__(6042);
// EXTERNAL MODULE: ./packages/core/src/checks/code-text.ts
var code_text = __webpack_require__(3268);
// EXTERNAL MODULE: ./packages/core/src/checks/lines.ts
var checks_lines = __webpack_require__(2520);
;// CONCATENATED MODULE: ./packages/core/src/checks/rules/conflict-marker.ts


/** `=======` alone proves nothing: it also underlines headings. */
const MARKER = /^(?:<{7}|>{7})(?: [^\s<>]|\r?$)/;
/** Files whose purpose can be to hold a conflict. */
const EXHIBIT = /\.(?:patch|diff|rej|snap|golden)$|(?:^|\/)(?:testdata|(?:__)?fixtures?(?:__)?)\//i;
const conflictMarker = { name: 'conflict-marker', find };
async function find({ analysis }) {
    const files = analysis.files.filter(({ file }) => !EXHIBIT.test(file.path));
    return (await Promise.all(files.map(firstMarker))).flat();
}
async function firstMarker({ file, after }) {
    const markers = (0,checks_lines/* addedLines */.u4)(file).filter(({ text }) => MARKER.test(text));
    if (markers.length === 0)
        return [];
    const unquoted = after && (await withoutQuotations(file.path, after.text)).split('\n');
    const marker = markers.find(({ line }) => !unquoted || MARKER.test(unquoted[line - 1] ?? ''));
    if (!marker)
        return [];
    return [
        {
            severity: 'critical',
            class: 'correctness',
            title: 'A merge conflict is committed unresolved',
            path: file.path,
            line: marker.line,
            quote: marker.text,
            failure: "Git's conflict markers are part of the file, so whatever compiles, loads or shows it meets them.",
            fix: 'Resolve each conflict in the file and remove the markers.',
        },
    ];
}
/** A marker in a string or in a Markdown code block is talk about conflicts. */
async function withoutQuotations(path, text) {
    if (!/\.(?:mdx?|markdown)$/i.test(path))
        return (0,code_text/* blankIn */.Kl)(path, text, code_text/* STRINGS */.n5);
    let fenced = false;
    return text
        .split('\n')
        .map((line) => {
        if (/^\s*(?:```|~~~)/.test(line))
            fenced = !fenced;
        return fenced ? '' : line;
    })
        .join('\n');
}

// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/definitions.ts
var definitions = __webpack_require__(3902);
// EXTERNAL MODULE: ./packages/core/src/checks/file-kinds.ts
var file_kinds = __webpack_require__(5575);
// EXTERNAL MODULE: ./packages/core/src/code/symbols/paths.ts
var symbols_paths = __webpack_require__(3245);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/languages.ts + 9 modules
var languages = __webpack_require__(9341);
// EXTERNAL MODULE: ./packages/core/src/git/grep.ts
var grep = __webpack_require__(5632);
;// CONCATENATED MODULE: ./packages/core/src/checks/search.ts




/** Git tries each string in turn on every file, so their number multiplies the time. */
const MOST_STRINGS = 100;
/** Finds and reads the files at the head that hold any of the strings. */
async function filesContaining({ git, head }, { strings, like, wanted, most }) {
    if (strings.length === 0)
        return [];
    const output = await (0,grep/* grep */.V)(git, {
        commit: head,
        patterns: [...new Set(strings)].slice(0, MOST_STRINGS),
        extensions: like.flatMap(languages/* relatedExtensions */.y9),
        flags: ['-F', '-I', '-o'],
    });
    const matches = (0,collections/* groupBy */.$z)(output.toString().matchAll(/\w+:([^\0]+)\0\d+\0([^\n]*)\n/gy), (match) => match[2] ?? '');
    const paths = new Set();
    for (const group of matches.values()) {
        const holders = new Set(group.map((match) => match[1] ?? ''));
        const nearest = (0,symbols_paths/* nearestFirst */.F8)([...holders].filter(wanted), like[0] ?? '');
        for (const path of nearest.slice(0, most))
            paths.add(path);
    }
    const texts = await git.texts([...paths].map((path) => `${head}:${path}`));
    return [...paths].map((path, index) => ({ path, text: texts[index] ?? '' }));
}

// EXTERNAL MODULE: ./packages/core/src/checks/symbol-index.ts
var symbol_index = __webpack_require__(1842);
;// CONCATENATED MODULE: ./packages/core/src/checks/rules/copied-function.ts







/** Below this many tokens, two bodies are often alike by chance: accessors, delegation, one check and a return. */
const SMALLEST_BODY = 25;
/** Three lines or more are seldom alike by chance, even when they are short. */
const SMALLEST_LONG_BODY = 18;
const SHORTEST_ANCHOR = 4;
const MOST_CANDIDATE_FILES = 50;
const PLATFORM = /(?:^|[/_.-])(?:win(?:dows|32)?|unix|linux|darwin|posix|bsd|android|ios|wasm)[/_.]/;
const copiedFunction = { name: 'copied-function', find: copied_function_find, stands };
async function copied_function_find(input) {
    const { analysis, classify } = input;
    const symbols = (0,symbol_index/* symbolIndex */.v)(analysis);
    const isNew = (definition) => symbols.get(definition)?.change === 'added';
    const isGone = (definition) => symbols.get(definition)?.change === 'removed';
    const present = analysis.files
        .filter((analyzed) => isOwnSource(analyzed.file.path, input) && !(0,file_kinds/* isGeneratedFile */.Ev)(analyzed, classify))
        .filter(({ after }) => after?.definitions.some((definition) => isNew(definition) && isRoutine(definition)))
        .flatMap(({ file, after }) => routinesOf(file.path, after));
    const added = present.filter(({ definition }) => isNew(definition));
    if (added.length === 0)
        return [];
    // A body that the change also removes has moved, and is as old as any copy of it.
    const moved = new Set(analysis.files
        .filter(({ before }) => before?.definitions.some(isGone))
        .flatMap(({ file, before }) => routinesOf(file.path, before))
        .filter(({ definition }) => isGone(definition))
        .map(({ shape }) => shape.fingerprint));
    const copies = added.filter(({ shape }) => !moved.has(shape.fingerprint));
    const existing = [
        ...present.filter(({ definition }) => !isNew(definition)),
        ...(await routinesElsewhere(copies, new Set(added.map(({ path }) => path)), input)),
    ];
    const originals = (0,collections/* groupBy */.$z)(existing, ({ shape }) => shape.fingerprint);
    return copies.flatMap((copy) => {
        const original = originals.get(copy.shape.fingerprint)?.find((other) => couldReuse(copy, other));
        return original ? [toHit(copy, original)] : [];
    });
}
function stands(finding, { analysis }) {
    const routines = analysis.files.flatMap(({ file, after }) => routinesOf(file.path, after));
    const [, name] = finding.title.split('`');
    const copy = routines.find(({ path, definition }) => path === finding.path && definition.name === name);
    return routines.some((other) => other !== copy && other.shape.fingerprint === copy?.shape.fingerprint);
}
function isRoutine({ kind }) {
    return kind === 'function' || kind === 'method';
}
/** Tests, samples and migrations repeat themselves on purpose. */
function isOwnSource(path, { classify }) {
    return classify(path).source && !(0,file_kinds/* isSample */.RN)(path) && !(0,file_kinds/* isMigration */.b4)(path);
}
function routinesOf(path, version) {
    if (!version)
        return [];
    const lines = (0,code_text/* withoutComments */.fx)(path, version.text).split('\n');
    const firstTest = (0,file_kinds/* inlineTestsStart */.BX)(path, version.text);
    const written = version.text.split('\n');
    return version.definitions
        .filter((definition) => isRoutine(definition) && definition.line < firstTest)
        .map((definition) => ({
        path,
        definition,
        shape: shapeOf(definition, written, lines),
        firstLine: written[definition.line - 1] ?? '',
    }))
        .filter(({ shape }) => shape.size >= (shape.lines >= 3 ? SMALLEST_LONG_BODY : SMALLEST_BODY));
}
/** One search finds the files with a piece of a new body. Only those that hold all its words are parsed. */
async function routinesElsewhere(copies, known, input) {
    const sought = copies
        .map(({ shape }) => shape)
        .filter(({ anchor }) => anchor.length >= SHORTEST_ANCHOR)
        .sort((a, b) => b.size - a.size)
        .slice(0, MOST_STRINGS);
    const found = await filesContaining(input, {
        strings: sought.map(({ anchor }) => anchor),
        like: [...known],
        wanted: (path) => !known.has(path) && isOwnSource(path, input),
        most: 50,
    });
    const vocabularies = sought.map(({ anchor, fingerprint }) => [anchor, ...(0,code_text/* wordsInCode */.ET)(fingerprint)]);
    const candidates = found
        .filter(({ text }) => vocabularies.some((words) => words.every((word) => text.includes(word))))
        .slice(0, MOST_CANDIDATE_FILES);
    const routines = await Promise.all(candidates.map(async ({ path, text }) => routinesOf(path, { text, definitions: await (0,definitions/* definitionsOf */.mu)(path, text) })));
    return routines.flat();
}
/** Methods of one name implement one interface, and files of one stem are variants for different platforms. */
function couldReuse(copy, original) {
    if ((0,file_kinds/* familyOf */.Ap)(copy.path) !== (0,file_kinds/* familyOf */.Ap)(original.path))
        return false;
    if (parameterTypes(copy) !== parameterTypes(original))
        return false;
    if (copy.definition.name !== original.definition.name)
        return true;
    const isInstanceMethod = copy.definition.kind === 'method' && !/\bstatic\b/.test(copy.definition.signature);
    return !isInstanceMethod && copy.path !== original.path && !PLATFORM.test(copy.path);
}
/** Where types decide what compiles, the same text for another type is no copy. */
function parameterTypes({ path, definition: { name, signature, parameters } }) {
    if (['javascript', 'python', 'ruby', 'php'].includes((0,file_kinds/* familyOf */.Ap)(path)))
        return '';
    const names = new Set(parameters?.map((parameter) => parameter.name));
    const list = (0,code_text/* argumentsAt */._3)(signature, signature.indexOf('(', signature.indexOf(name))) ?? [];
    return [...(0,code_text/* wordsInCode */.ET)(list.join())].filter((word) => !names.has(word) && word !== 'final').join();
}
function toHit(copy, original) {
    const { name, line } = original.definition;
    return {
        severity: 'low',
        class: 'duplication',
        title: `\`${copy.definition.name}\` copies the existing \`${name}\``,
        path: copy.path,
        line: copy.definition.line,
        quote: copy.firstLine,
        failure: `Names and layout aside, its body is that of \`${name}\` at \`${original.path}:${line}\`. A fix to one will miss the other.`,
        fix: `Use \`${name}\`, and move it to where both can reach it if need be.`,
        files: [...new Set([copy.path, original.path])],
    };
}
/** Takes the lines of its file twice: as written, and with the comments blanked. */
function shapeOf(definition, written, code) {
    const start = signatureLength(definition, (0,checks_lines/* spanText */.Cp)(written, definition));
    const body = (0,checks_lines/* spanText */.Cp)(code, definition)
        .slice(start)
        .replace(/^\s*(?:=>|:)/, '');
    const anonymous = (0,code_text/* numberLocals */.sj)(definition, body);
    const tokens = (0,code_text/* tokensOf */.k8)(anonymous);
    const pieces = anonymous.split(/\$\d+\$|[\n"']/).map((piece) => piece.replace(/^[\s,;{]+|[\s,;{]+$/g, ''));
    return {
        fingerprint: tokens.join(' '),
        size: tokens.length,
        lines: body.split('\n').filter((line) => /\w/.test(line)).length,
        anchor: pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest), ''),
    };
}
/** A signature is on one line, so it equals the start of the text only but for white space. */
function signatureLength({ signature }, text) {
    const wanted = signature.replace(/\s/g, '');
    const start = text.replace(/\s/g, '').indexOf(wanted);
    let remaining = start < 0 ? 0 : start + wanted.length;
    let length = 0;
    for (; remaining > 0; length++)
        if (/\S/.test(text.charAt(length)))
            remaining--;
    return length;
}

// EXTERNAL MODULE: ./packages/core/src/code/syntax/parser.ts
var parser = __webpack_require__(492);
;// CONCATENATED MODULE: ./packages/core/src/checks/rules/disabled-test.ts




const SCRIPT = /\.[cm]?[jt]sx?$/;
/** Forms that take a condition, such as `skipif`, `@DisabledOnOs` and `test.skip(isMobile, reason)`, are not among them. */
const MARKERS = [
    {
        files: SCRIPT,
        focuses: true,
        line: /^(?:(?:it|test|describe|context|suite|specify)(?:\.\w+)?\.only\b[.(]|f(?:it|describe)(?:\.each\b|\((?:["'`]|$)))/,
    },
    {
        files: SCRIPT,
        line: /^(?:(?:(?:it|test|describe|context|suite|specify)(?:\.\w+)?\.(?:skip|fixme)|x(?:it|test|describe|context))(?:\.each\b|\((?:["'`)]|$))|(?:this|t|ctx)\.skip\((?:["'`]|\)))/,
    },
    { files: SCRIPT, focuses: true, line: /^(?:it|test|describe|suite)\((["'`]).*?\1, \{ only: true\b/ },
    { files: SCRIPT, line: /^(?:it|test|describe|suite)\((["'`]).*?\1, \{ skip: (?:true\b|["'])/ },
    {
        files: /\.py$/,
        line: /^(?:@(?:(?:pytest\.)?mark\.|unittest\.)?skip\b|pytestmark = \[?pytest\.mark\.skip\b|(?:pytest\.skip|self\.skipTest)\()/,
    },
    { files: /\.go$/, focuses: true, line: /^F(?:It|Describe|Context)\(/ },
    { files: /\.go$/, line: /^(?:(?:t|\w+\.T\(\))\.Skip(?:f|Now)?|[XP](?:It|Describe|Context))\(/ },
    {
        files: /\.(?:java|kt|groovy|scala)$/,
        line: /^(?:@Test\s+)?@(?:Disabled|Ignore)\b|^@Test\(.*\benabled *= *false/,
    },
    {
        files: /\.cs$/,
        line: /^\[(?:(?:Fact|Theory)\((?!.*Skip(?:When|Unless)).*\bSkip *=|(?:\w+, *)?Ignore\b)|^Assert\.Ignore\(/,
    },
    { files: /\.rs$/, line: /^#\[ignore\b/ },
    { files: /\.(?:c|cc|cpp|cxx)$/, line: /^(?:TEST(?:_[FP])?\(.*\bDISABLED_|GTEST_SKIP\(|TEST_IGNORE)/ },
    {
        files: /\.rb$/,
        focuses: true,
        line: /^(?:f(?:it|describe|context) |(?:RSpec\.)?(?:it|describe|context)\b.*, (?::focus\b|focus: true))/,
    },
    {
        files: /\.rb$/,
        line: /^(?:x(?:it|describe|context|specify|scenario)[ (]|(?:skip|pending)(?:[ (]+["']|$)|(?:RSpec\.)?(?:it|describe|context)\b.*, (?::skip\b|skip: (?:true|["'])))/,
    },
    {
        files: /\.php$/,
        line: /^(?:\$this->|self::|static::)markTest(?:Skipped|Incomplete)\(|^\}\)->skip\((?:["']|\))/,
    },
    { files: /\.exs$/, line: /^@(?:module)?tag :skip\b/ },
];
const CONDITION = /^(?:if|unless|else|elif|switch|case|when|match|catch|except|rescue|conditional|ternary|preproc_if|\w+_case$)/;
const DEFINITION = /^(?:function_de|method)/;
const disabledTest = { name: 'disabled-test', find: disabled_test_find };
async function disabled_test_find({ analysis, classify }) {
    const files = analysis.files.filter((file) => (0,file_kinds/* mayHoldTests */.SE)(file, classify));
    return (await Promise.all(files.map((file) => markersIn(file, files)))).flat();
}
async function markersIn({ file, after }, files) {
    const markers = MARKERS.filter((marker) => marker.files.test(file.path));
    const markerOf = (text) => markers.find(({ line }) => line.test(text.trim()));
    const lines = (0,checks_lines/* addedLines */.u4)(file).filter(({ text }) => markerOf(text));
    if (!after || lines.length === 0)
        return [];
    const live = await (0,parser/* withTree */.Ht)(file.path, after.text, (root) => {
        const code = (0,code_text/* blankNodes */.eX)(root, after.text, code_text/* COMMENTS_AND_STRINGS */._c).split('\n');
        return lines.filter(({ line, text }) => {
            const node = root.descendantForPosition({ row: line - 1, column: text.search(/\S/) });
            return code[line - 1]?.trim() !== '' && node !== null && !isConditional(node);
        });
    });
    // As many markers went as came: they were moved, or their reasons reworded.
    const removed = files
        .filter((other) => other.file === file || other.file.status === 'deleted')
        .flatMap((other) => (0,checks_lines/* removedTexts */.d2)(other.file))
        .filter(markerOf);
    if (removed.length >= lines.length && lines.every(({ text }) => !markerOf(text)?.focuses))
        return [];
    return (live ?? lines)
        .filter(({ text }) => !removed.includes(text.trim()))
        .map((line) => disabled_test_toHit(file.path, line, markerOf(line.text)?.focuses === true));
}
/** Under a condition, after an early return, or in a helper whose callers decide. */
function isConditional(start) {
    for (let node = start.parent; node; node = node.parent) {
        if (CONDITION.test(node.type))
            return true;
        const body = DEFINITION.test(node.type) ? node.childForFieldName('body') : null;
        if (body && body.startIndex <= start.startIndex) {
            const name = (node.childForFieldName('name') ?? node.childForFieldName('declarator'))?.text ?? '';
            const returnsEarly = /\breturn\b/.test(body.text.slice(0, start.startIndex - body.startIndex));
            return returnsEarly || /^_?(?:skip|require|need|ensure|maybe|assume)/i.test(name);
        }
    }
    return false;
}
function disabled_test_toHit(path, { line, text: quote }, focuses) {
    const place = { class: 'tests', path, line, quote };
    return focuses
        ? {
            ...place,
            severity: 'high',
            title: 'A test is left focused',
            failure: 'The runner leaves out the tests around it, and the suite passes without them.',
            fix: 'Remove the focus.',
        }
        : {
            ...place,
            severity: 'medium',
            title: 'A test is newly skipped',
            failure: 'It does not run, so what it covers can break while the suite passes.',
            fix: 'Make the test pass, skip it only under the condition that it cannot run in, or delete it.',
        };
}

;// CONCATENATED MODULE: ./packages/core/src/checks/rules/test-cases.ts
const test_cases_SCRIPT = /^\s*(?:it|test|specify|Deno\.test)(?:\.(?:only|concurrent|serial|each|for))*\s*[(`]/;
const NATIVE = /^\s*(?:(?:TYPED_)?TEST(?:_[FP]|_CASE\w*)?|BOOST_(?:AUTO|FIXTURE)_TEST_CASE|SCENARIO)\s*\(|^void test_\w+\(void\)/;
/** A line on which a test starts. */
const TEST_START = {
    typescript: test_cases_SCRIPT,
    tsx: test_cases_SCRIPT,
    javascript: test_cases_SCRIPT,
    python: /^\s*(?:async )?def test\w*\(/,
    go: /^func Test\w*\(\w+ \*testing\.T\)/,
    java: /^\s*@(?:Test|ParameterizedTest|RepeatedTest)\b/,
    csharp: /^\s*\[(?:Fact|Theory|Test|TestCase|TestMethod|DataTestMethod)\b/,
    rust: /^\s*#\[(?:\w+::)?test\b/,
    c: NATIVE,
    cpp: NATIVE,
    ruby: /^\s*(?:(?:it|specify|scenario|test)[ (]+["']|def test_)/,
    php: /^\s*(?:(?:public )?function \w+\(|(?:it|test)\(|#\[Test\])/,
};
const FUNCTIONS = [
    'function_definition',
    'function_declaration',
    'method_declaration',
    'function_item',
    'method',
];
const CALLS = [
    'call_expression',
    'call',
    'function_call_expression',
    'member_expression',
    'member_call_expression',
];
const GO_HANDLE = /\((\w+) \*testing\.T\)/;
const CALLBACK_HANDLE = /,\s*(?:async *)?(?:function *)?\(?(\w+)(?::[^)]+)?\)? *(?:=> *)?$/;
/** The test that starts at a line that `TEST_START` matches. Null for one without a body, which is only planned. */
function testCaseAt(root, row, column, text, code) {
    const start = root.descendantForPosition({ row, column });
    const node = start && declarationAround(start);
    const body = node && bodyOf(node);
    if (!node || !body || (node.hasError && !node.type.includes('statement')))
        return null;
    const named = node.childForFieldName('name');
    const first = withAttributes(node);
    const head = code.slice(first.startIndex, body.startIndex);
    const title = /(["'`])(.+?)\1|\(([\w, ]+)\)/.exec(text.slice(titleStart(node), body.startIndex));
    const name = named?.text ?? title?.[2] ?? /test_\w+/.exec(head)?.[0] ?? title?.[3] ?? 'unnamed';
    const preamble = text.slice(first.startIndex, body.startIndex).replace(name, '');
    // PHPUnit runs a method for its name or for a mark above it.
    const isPhpFunction = root.firstChild?.type === 'php_tag' && named !== null;
    if (isPhpFunction && !name.startsWith('test') && !/@test\b|#\[Test\]/.test(preamble))
        return null;
    return {
        name,
        line: (named ?? node).startPosition.row + 1,
        preamble,
        body: code.slice(body.startIndex, Math.max(body.endIndex, node.endIndex)),
        source: text.slice(first.startIndex, body.endIndex),
        handle: (GO_HANDLE.exec(head) ?? (/\.(?:each|for)\b/.test(head) ? null : CALLBACK_HANDLE.exec(head)))?.[1] ??
            null,
    };
}
function declarationAround(start) {
    let node = start;
    while (node && !FUNCTIONS.includes(node.type) && !CALLS.includes(node.type)) {
        if (node.type === 'attribute_item')
            return followingItem(node);
        node = node.parent;
    }
    // The whole of `it.each(table)(name, body)`, or of Pest's `it(name, body)->throws()`.
    while (node?.parent && CALLS.includes(node.parent.type) && node.parent.startIndex === node.startIndex)
        node = node.parent;
    return node;
}
/** Rust's attributes stand beside their function, not inside it. */
function followingItem(attribute) {
    let node = attribute;
    while (node && /attribute_item|comment/.test(node.type))
        node = node.nextNamedSibling;
    return node;
}
function withAttributes(node) {
    if (node.parent?.type === 'decorated_definition')
        return node.parent;
    let first = node;
    while (first.previousNamedSibling && /attribute_item|comment/.test(first.previousNamedSibling.type))
        first = first.previousNamedSibling;
    return first;
}
function titleStart(node) {
    return (node.childForFieldName('arguments') ?? node).startIndex;
}
function bodyOf(node) {
    // Ruby gives an empty method no body node.
    if (FUNCTIONS.includes(node.type))
        return node.childForFieldName('body') ?? (node.type === 'method' ? node.lastChild : null);
    // Catch2's `TEST_CASE("name") { }` parses as a call followed by a block.
    const next = node.parent?.nextNamedSibling;
    if (next?.type === 'compound_statement')
        return next;
    const [callback] = (node.type === 'member_call_expression' ? node : node.childForFieldName('arguments'))
        ?.descendantsOfType(['arrow_function', 'function_expression', 'anonymous_function'])
        .filter(({ parent }) => parent?.type === 'argument' || parent?.parent?.id === node.id) ?? [];
    return node.childForFieldName('block') ?? callback?.childForFieldName('body') ?? null;
}

;// CONCATENATED MODULE: ./packages/core/src/checks/rules/assertions.ts






/** The ways in which test frameworks, mocks and the languages themselves make a test fail. */
const ASSERTION = new RegExp([
    /[aA]ssert|ASSERT|EXPECT|REQUIRE|\bCHECK|BOOST_(?:CHECK|TEST)|\bFAIL|SUCCEED|[sS]napshot/,
    /(?:\b|_)(?:expect(?!ed)|should|must_|wont_|refute|flunk|fail\b|raises\b|warns\b)|Expect(?!ed)|Should|\.Throws|[.>]throws\b/,
    /\b(?:throw|raise|panic)\b|\bunreachable!|\.unwrap(?:_err)?\(|\?;|\brequire\.[A-Z]|\bdeprecated_call\b/,
    /\b[vV]erify(?:All|No\w+|Zero\w+|Get|Set)?\s*[({]|\.verify\b|\.Verif|\.(?:DidNotReceive|Received)|MustHave|\.[iI]s[A-Z]\w*To\(/,
    /\b(?:get|find)(?:All)?By[A-Z]\w*\(|\bwaitFor|\.(?:rejects|resolves)\b|\bcy\.|\bsatisfies\b|\.check\(|\bverify_|\.done\(\)/,
]
    .map(({ source }) => source)
    .join('|'));
const HELPERS = [
    ...FUNCTIONS,
    'method_definition',
    'singleton_method',
    'variable_declarator',
    'macro_definition',
    'preproc_function_def',
];
/** What stands before the name of a helper that returns nothing. */
const DECLARERS = {
    javascript: ['function', 'const', 'async'],
    python: ['def'],
    ruby: ['def'],
    php: ['function'],
    go: ['func'],
    rust: ['fn', 'macro_rules!'],
    java: ['void'],
    csharp: ['void', 'Task'],
    c: ['void', '#define'],
};
/** The names of test code that asserts, itself or through other helpers, among the files that the suspects may use. */
async function assertingHelpers(suspects, input) {
    const own = new Map(suspects.map((suspect) => [suspect.path, suspect]));
    const declarers = [...new Set([...own.keys()].flatMap((path) => DECLARERS[(0,file_kinds/* familyOf */.Ap)(path)] ?? []))];
    const called = new Set(suspects.flatMap(({ test }) => test.body.match(/\w{3,}(?=!?(?:<\w*>)?\(|[ \t]*$| [\w:"'])/gm) ?? []));
    const declarations = [...called].flatMap((name) => declarers.map((word) => `${word} ${name}`));
    const others = await filesContaining(input, {
        strings: declarations,
        like: [...own.keys()],
        wanted: (path) => !own.has(path) && input.classify(path).test,
        most: 5,
    });
    const files = [...own.values(), ...others];
    const helpers = (await Promise.all(files.map(({ path, text }) => helpersIn(path, text)))).flat();
    const asserting = new Set(helpers.filter(({ code }) => ASSERTION.test(code)).map(({ name }) => name));
    const users = (0,collections/* groupBy */.$z)(helpers.flatMap(({ name, code }) => [...(0,code_text/* wordsInCode */.ET)(code)].map((word) => ({ name, word }))), ({ word }) => word);
    // A set's iterator also visits what is added on the way.
    for (const name of asserting)
        for (const user of users.get(name) ?? [])
            asserting.add(user.name);
    return asserting;
}
/** Functions and macros at any depth, since helpers often stand inside a `describe` block or a test module. */
async function helpersIn(path, text) {
    const helpers = await (0,parser/* withTree */.Ht)(path, text, (root) => {
        const code = (0,code_text/* blankNodes */.eX)(root, text, code_text/* COMMENTS_AND_STRINGS */._c);
        return root.descendantsOfType(HELPERS).flatMap((node) => {
            const isVariable = node.type === 'variable_declarator';
            if (isVariable && !/function/.test(node.childForFieldName('value')?.type ?? ''))
                return [];
            const named = node.childForFieldName('name') ?? node.childForFieldName('declarator');
            const name = /(\w+)[?!]?\s*(?:\(|$)/.exec(named?.text ?? '')?.[1];
            return named && name
                ? [{ name, start: node.startIndex, code: code.slice(named.endIndex, node.endIndex) }]
                : [];
        });
    });
    // In Rust the code under test shares the file with a module of tests, and its `unwrap` is no assertion.
    const tests = (0,file_kinds/* inlineTestsOf */.sd)(path, text);
    const firstTest = /^\s*#\[cfg/.test(tests) ? text.length - tests.length : 0;
    return (helpers ?? []).filter(({ start }) => start >= firstTest);
}

;// CONCATENATED MODULE: ./packages/core/src/checks/rules/empty-test.ts







/** Above or in its signature: it states its outcome there, is no test, or does not run. */
const EXCUSING_HEAD = /expected\w* *=|ExpectedException|should_panic|NotPerformAssertions|fixture\b|abstractmethod|\bbenchmark\b|[@.[( ](?:skip|xfail|ignore|disabled)/i;
/** The compiler judges it, or it does not run. */
const EXCUSING_BODY = /@ts-expect-error|^\s*(?:\w+\.)?(?:skip|pending)|markTest|_SKIP\(/im;
const SAYS_IT_ONLY_RUNS = /(?:no|not|n'?t|never|without)[ _]?(?:throw|rais|panic|crash|hang|deadlock)|compile|type.?check|contextLoads/i;
/** A file of type tests, which the compiler judges. */
const OF_TYPES = /\.test-d\.|[._-]types?[._-](?:test|spec)\.tsx?$|(?:^|\/)(?:types?-?tests?|tests?[-/]types)\//;
/** A type, or a variable with a declared type. Where nothing uses it, it is there for the compiler. */
const TYPED = /\b(?:(?:const|let|var) (\w+)\s*:|type (\w+)\s*=|var (_) \S)/g;
/** The race detector judges it. */
const RACE = /(?:\b|_)race|Race/;
/** An assertion about a constant holds whatever the code does. */
const TRUISM = /\bassert (?:True|true)[ \t;]*$|\b[aA]ssert(?:\.?(?:[iI]s)?True|\.ok|!)?\([tT]rue\)|\bexpect\(true\)\.to(?:Be|Equal)\(true\)/gm;
/** In JavaScript, `expect(value)` checks nothing until a matcher follows. */
const BARE_EXPECT = /(?<![.\w])expect(?=\((?:[^(),\n]|\([^()\n]*\))*\)(?:;|[ \t]*\n\s*[\w}]))/g;
/** Starting a subtest passes Go's `t` on, and is no way to fail. */
const SUBTEST = /\w+\.Run\(.{0,200}?func\(\w+ \*testing\.T\)/g;
const emptyTest = { name: 'empty-test', find: empty_test_find };
async function empty_test_find(input) {
    const removed = new Set(input.analysis.files.flatMap(({ file }) => (0,checks_lines/* removedTexts */.d2)(file)));
    const files = input.analysis.files.filter((file) => (0,file_kinds/* mayHoldTests */.SE)(file, input.classify));
    const suspects = (await Promise.all(files.map((file) => suspectsIn(file, removed)))).flat();
    if (suspects.length === 0)
        return [];
    const helpers = await assertingHelpers(suspects, input);
    return suspects
        .filter(({ test }) => ![...(0,code_text/* wordsInCode */.ET)(test.body)].some((name) => helpers.has(name)))
        .map(empty_test_toHit);
}
async function suspectsIn({ file, language, after }, removed) {
    const starts = language ? (0,checks_lines/* addedLines */.u4)(file).filter(({ text }) => TEST_START[language].test(text)) : [];
    if (!language || !after || starts.length === 0)
        return [];
    const lines = after.text.split('\n');
    const added = new Set((0,checks_lines/* addedLines */.u4)(file).map(({ line }) => line));
    const replaced = (0,checks_lines/* removedTexts */.d2)(file).join('\n');
    const wasRewritten = ({ name }) => [...'()"\''].some((end) => replaced.includes(name + end));
    const tests = await (0,parser/* withTree */.Ht)(file.path, after.text, (root) => {
        const code = (0,code_text/* blankNodes */.eX)(root, after.text, code_text/* COMMENTS_AND_STRINGS */._c);
        const codeLines = code.split('\n');
        return starts
            .filter(({ line }) => TEST_START[language].test(codeLines[line - 1] ?? ''))
            .flatMap(({ line, text }) => testCaseAt(root, line - 1, text.search(/\S/), after.text, code) ?? []);
    });
    return [...new Map(tests?.map((test) => [test.line, test])).values()]
        .map((test) => ({ path: file.path, text: after.text, test, quote: (lines[test.line - 1] ?? '').trim() }))
        .filter(({ test, quote }) => added.has(test.line) && !canFail(test, file.path) && !removed.has(quote) && !wasRewritten(test));
}
function canFail({ name, preamble, body: written, source, handle }, path) {
    const body = ((0,file_kinds/* familyOf */.Ap)(path) === 'javascript' ? written.replace(BARE_EXPECT, '') : written).replace(TRUISM, '');
    if (ASSERTION.test(body) ||
        isTypeTest(body, path) ||
        EXCUSING_BODY.test(source) ||
        EXCUSING_HEAD.test(preamble) ||
        SAYS_IT_ONLY_RUNS.test(name) ||
        RACE.test(name))
        return true;
    if (handle === null)
        return false;
    const handles = [handle, ...(body.match(/\w+(?= \*testing\.T\))/g) ?? [])].join('|');
    const use = new RegExp(String.raw `\b(?:${handles})\b(?!\.(?:Parallel|Log|Helper|Cleanup|TempDir|Setenv|log))`);
    return use.test(body.replace(SUBTEST, ''));
}
function isTypeTest(body, path) {
    const uses = (0,collections/* groupBy */.$z)(body.match(/\w+/g) ?? [], (word) => word);
    const declared = [...body.matchAll(TYPED)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');
    return OF_TYPES.test(path) || declared.some((name) => name === '_' || uses.get(name)?.length === 1);
}
function empty_test_toHit({ path, test, quote }) {
    return {
        severity: 'medium',
        class: 'tests',
        title: `The new test \`${test.name}\` asserts nothing`,
        path,
        line: test.line,
        quote,
        failure: 'It passes whatever the code returns or does, short of an error, so it looks like coverage and proves no result.',
        fix: 'Assert on the result or on the effect. If all it is meant to show is that nothing throws, assert that.',
    };
}

// EXTERNAL MODULE: ./packages/core/src/code/syntax/repairs.ts
var repairs = __webpack_require__(181);
;// CONCATENATED MODULE: ./packages/core/src/checks/rules/migration-frameworks.ts


/** goose, dbmate and sql-migrate keep both directions in one file, under comments. */
function oneWaySections(path, sql) {
    const up = /^--[ \t]*(\+goose |\+migrate |migrate:)up\b/im.exec(sql);
    if (!up)
        return null;
    const down = sql
        .split(/^(?=--[ \t]*(?:\+goose |\+migrate |migrate:)(?:up|down)\b)/im)
        .find((part) => /^--[^\n]*[ :]down\b/i.test(part));
    if ((0,code_text/* withoutComments */.fx)(path, down ?? '').trim() !== '')
        return null;
    return {
        offset: up.index,
        lack: 'its down section is missing or empty',
        fix: 'Undo this step in a down section.',
    };
}
/** `code` has its comments and strings blanked. A way back that throws is a stated decision, and is accepted. */
function oneWayScript(path, code) {
    if (path.endsWith('.py'))
        return djangoStep(code) ?? upWithoutDown(code);
    if (path.endsWith('.rb'))
        return railsChangeStep(code) ?? upWithoutDown(code);
    if (path.endsWith('.go'))
        return gooseStep(code);
    return upWithoutDown(code);
}
function djangoStep(code) {
    for (const { 0: call, 1: kind, index } of code.matchAll(/\bRun(Python|SQL)\(/g)) {
        const parts = (0,code_text/* argumentsAt */._3)(code, index + call.length - 1) ?? [];
        const reverse = parts.find((part) => part.startsWith('reverse_')) ?? parts.filter((part) => !/^\w+\s*=/.test(part))[1];
        if (reverse !== undefined && !/\bNone$/.test(reverse))
            continue;
        const name = kind === 'SQL' ? 'reverse_sql' : 'reverse_code';
        return {
            offset: index,
            lack: `\`Run${kind}\` has no \`${name}\``,
            fix: `Pass \`${name}\`, or \`migrations.Run${kind}.noop\` where there is nothing to undo.`,
        };
    }
    return null;
}
/** Statements that Active Record cannot invert, or only with an argument that these forms lack. */
const RAILS_ONE_WAY = /^[ \t]*(execute\b|change_column\b|remove_column[ (][^,\n]+,[^,\n]+$|drop_table[ (][^,{\n]+(?<!\bdo|\|)$|change_column_default\b(?!.*(?:\bfrom\b|,$)))/m;
function railsChangeStep(code) {
    const body = /^([ \t]*)def change\b[\s\S]*?^\1end\b/m.exec(code);
    if (!body)
        return null;
    const unguarded = body[0].replace(/^([ \t]*)(?:reversible|up_only) do\b[\s\S]*?^\1end\b/gm, repairs/* blank */.hQ);
    const step = RAILS_ONE_WAY.exec(unguarded);
    if (!step)
        return null;
    return {
        offset: body.index + step.index,
        lack: `Active Record cannot invert this \`${/\w+/.exec(step[0])?.[0]}\` inside \`change\``,
        fix: 'Write `up` and `down`, or put the step in a `reversible` block.',
    };
}
function gooseStep(code) {
    const offset = code.search(/goose\.AddMigration\w*\(\s*\w+,\s*nil\b/);
    return offset < 0
        ? null
        : { offset, lack: 'its down function is nil', fix: 'Register a function that undoes this step.' };
}
/** The start of a function of one of these names, however a migration framework has it declared or exported. */
function declaration(names) {
    const before = String.raw `(?:\b(?:def|function|void|async|const|fn|public) +(?:self\.)?|\bexports\.|(?:^|[{,])[ \t]*)`;
    return new RegExp(String.raw `${before}(${names})\b(?=[ \t]*(?:[(:=;]|do\b|\r?$))`, 'm');
}
const UP = declaration('[uU]p|upgrade|safeUp');
const DOWN = declaration('[dD]own|downgrade|safeDown');
/** From the end of a function's name, a body that does nothing: in braces, in Python, or closed by `end`. */
const EMPTY_BODY = /^(?:[^{}()\n]*\([^()]*\))?(?:[^{}()\n]*\s*\{\s*(?:return(?: Promise\.resolve\(\))?;?\s*)?\}|[^:\n]*:\s*(?:(?:pass|\.\.\.)\s*)?(?:\n(?=\S)|$)|(?: do)?[\s;]+end\b|[^{}()\n]*=> *Promise\.resolve\(\)(?!\s*\.))/;
/** Alembic, Rails, Knex, Sequelize, TypeORM, Laravel, Doctrine, Entity Framework and their like. */
function upWithoutDown(code) {
    const isEmpty = (found) => EMPTY_BODY.test(code.slice(found.index + found[0].length));
    const up = UP.exec(code);
    if (!up || isEmpty(up))
        return null;
    const name = (up[1] ?? '').replace('up', 'down').replace('Up', 'Down');
    const down = DOWN.exec(code);
    // Where the name occurs in no form known here, it may be exported in another.
    if (down ? !isEmpty(down) : new RegExp(`\\b${name}\\b`).test(code))
        return null;
    const at = down ?? up;
    return {
        offset: at.index + at[0].length,
        lack: `\`${name}\` is ${down ? 'empty' : 'missing'}`,
        fix: `Undo \`${up[1]}\` in \`${name}\`, or have it throw where that is impossible.`,
    };
}

;// CONCATENATED MODULE: ./packages/core/src/checks/rules/irreversible-migration.ts




/** golang-migrate and sqlx name the pair `1_name.up.sql`, and Diesel puts `up.sql` in a folder. */
const UP_FILE = /(?<=(?:\d[^/]*\.|\d[^/]*\/))up(?=\.sql$)/;
const DECLARES_MIGRATION = /^class \w+ < ActiveRecord::Migration|^down_revision\b|^[\w ]*\bclass\b[\w ]*(?:implements|extends|:) \w*Migration(?:Interface)?\s*(?:\{|$)/m;
const irreversibleMigration = { name: 'irreversible-migration', find: irreversible_migration_find };
async function irreversible_migration_find(input) {
    const files = input.analysis.files.filter(({ file }) => !input.classify(file.path).test);
    const [pairs, ...singles] = await Promise.all([missingDownFiles(files, input), ...files.map(oneWayFile)]);
    return [...pairs, ...singles.flat()];
}
async function oneWayFile({ file, before, after }) {
    const step = after && (await oneWayStep(file.path, after.text));
    if (!step || (before && (await oneWayStep(file.path, before.text))))
        return [];
    return [hitAt(file.path, after.text, step)];
}
async function oneWayStep(path, text) {
    if (path.endsWith('.sql'))
        return oneWaySections(path, text);
    // A migrations folder also holds the code that runs them, whose files are not numbered.
    const isStep = (0,file_kinds/* isMigration */.b4)(path) &&
        (/\d[^/]*$/.test(path) || /\b(?:knex|queryInterface|migrations\.Migration)\b/.test(text));
    if (!isStep && !DECLARES_MIGRATION.test(text))
        return null;
    return oneWayScript(path, await (0,code_text/* blankIn */.Kl)(path, text, code_text/* COMMENTS_AND_STRINGS */._c));
}
async function missingDownFiles(files, { git, head }) {
    const ups = files.filter(({ file }) => file.status === 'added' && UP_FILE.test(file.path));
    const downPaths = ups.map(({ file }) => file.path.replace(UP_FILE, 'down'));
    const downs = await git.texts(downPaths.map((path) => `${head}:${path}`));
    return ups.flatMap(({ file, after }, index) => {
        const offset = (0,code_text/* withoutComments */.fx)(file.path, after?.text ?? '').search(/\S/);
        if (!after || offset < 0 || (0,code_text/* withoutComments */.fx)(file.path, downs[index] ?? '').trim() !== '')
            return [];
        const down = downPaths[index] ?? '';
        const step = { offset, lack: `\`${down}\` is missing or empty`, fix: `Undo this step in \`${down}\`.` };
        return [{ ...hitAt(file.path, after.text, step), files: [file.path, down] }];
    });
}
function hitAt(path, text, { offset, lack, fix }) {
    const { line, text: quote } = (0,checks_lines/* lineAt */.mh)(text, offset);
    return {
        severity: 'medium',
        class: 'migration',
        title: 'A migration has no way back',
        path,
        line,
        quote,
        failure: `It cannot be rolled back: ${lack}. After a bad release the database would no longer fit the earlier code.`,
        fix,
    };
}

// EXTERNAL MODULE: ./packages/core/src/checks/rules/stale-caller.ts + 1 modules
var stale_caller = __webpack_require__(3879);
;// CONCATENATED MODULE: ./packages/core/src/checks/rules.ts







const RULES = [
    committed_secret/* committedSecret */.r,
    conflictMarker,
    stale_caller/* staleCaller */.z,
    disabledTest,
    emptyTest,
    irreversibleMigration,
    copiedFunction,
];


/***/ }),

/***/ 6042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ committedSecret)
/* harmony export */ });
/* harmony import */ var _base_redact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3330);
/* harmony import */ var _base_secrets_false_alarms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7597);
/* harmony import */ var _base_secrets_find_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(941);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5575);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2520);





const committedSecret = { name: 'secret', find };
function find({ analysis, classify }) {
    const files = analysis.files.map(({ file }) => file);
    const removed = files.flatMap(_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .removedTexts */ .d2).join('\n');
    // A secret that only moved was not committed by this change.
    const known = new Set((0,_base_secrets_find_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .findSecrets */ .d)(removed).map(({ start, end }) => removed.slice(start, end)));
    return files.flatMap((file) => secretsIn(file, known, classify));
}
function secretsIn(file, known, classify) {
    const lines = (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .shownLines */ .TV)(file);
    const text = lines.map((line) => line.text).join('\n');
    const { test, docs, generated } = classify(file.path);
    const mayBeMadeUp = test ||
        docs ||
        generated ||
        (0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .isSample */ .RN)(file.path) ||
        /\.(?:example|sample|template|dist)\b/.test(file.path);
    const secrets = (0,_base_secrets_find_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .findSecrets */ .d)(text).filter((secret) => !secret.continues &&
        (secret.issued || !mayBeMadeUp) &&
        !known.has(text.slice(secret.start, secret.end)) &&
        !(0,_base_secrets_false_alarms_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlaceholder */ .wK)(secret, text) &&
        !(0,_base_secrets_false_alarms_js__WEBPACK_IMPORTED_MODULE_3__/* .isPublicIdentifier */ .Bf)(secret, text));
    if (secrets.length === 0)
        return [];
    // Redacted as a whole, since a line of a private key is recognised only below its header.
    const quotes = (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E$)(text, file.path).split('\n');
    const hits = [];
    let lineEnd = -1;
    let next = 0;
    for (const [index, { line, text: content, added }] of lines.entries()) {
        lineEnd += content.length + 1;
        const secret = secrets[next];
        if (!secret || secret.start >= lineEnd)
            continue;
        while ((secrets[next]?.start ?? lineEnd) < lineEnd)
            next++;
        if (!added)
            continue;
        // A line of key material redacts to nothing that a reader could find again, so the header stands for it.
        const atHeader = secret.kind === 'private key' && quotes[index - 1]?.includes('-----BEGIN') ? 1 : 0;
        hits.push({
            severity: secret.issued || secret.kind === 'private key' ? 'critical' : 'high',
            class: 'security',
            title: `A secret is committed: ${secret.kind}`,
            path: file.path,
            line: line - atHeader,
            quote: quotes[index - atHeader] ?? '',
            failure: 'Everyone who can read the repository can use it, and it stays in the history after the line is removed.',
            fix: 'Revoke it, then read its replacement from the environment or a secret store.',
        });
    }
    return hits;
}


/***/ }),

/***/ 3879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ staleCaller)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/languages.ts + 9 modules
var languages = __webpack_require__(9341);
// EXTERNAL MODULE: ./packages/core/src/checks/code-text.ts
var code_text = __webpack_require__(3268);
// EXTERNAL MODULE: ./packages/core/src/checks/lines.ts
var lines = __webpack_require__(2520);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/definitions.ts
var definitions = __webpack_require__(3902);
;// CONCATENATED MODULE: ./packages/core/src/checks/rules/call-fit.ts



/** Callers see other parameters than those written: through a Python decorator, or a variable's declared type. */
function mayBeWrapped({ signature }) {
    return (/@(?!(?:static|class|abc\.abstract|abstract)method\b).*\bdef /.test(signature) ||
        /^[^=(]*:.* = (?:async )?(?:[(<]|function|\w+ =>)/.test(signature));
}
/** Whether a signature takes a call's arguments, by their count and their keywords. */
function fits(form, caller) {
    const { parameters } = form;
    const written = argumentsWritten(form, caller);
    const count = caller.argumentCount ?? rubyKeywordCount(form, caller, written);
    if (parameters === null || count === null)
        return true;
    if (!(0,definitions/* accepts */.G3)(parameters, count))
        return false;
    if (parameters.some(({ kind }) => kind === 'rest'))
        return true;
    const keywords = written.flatMap((part) => /^(\w+)\s*(?:=(?![=>])|:(?!:))/.exec(part)?.[1] ?? []);
    const named = parameters.slice(count - keywords.length);
    return (keywords.every((keyword) => parameters.some(({ name }) => (0,code_text/* bareName */.yZ)(name) === keyword)) &&
        named.every(({ name, kind }) => keywords.length === 0 || kind !== 'required' || keywords.includes((0,code_text/* bareName */.yZ)(name))));
}
/** Empty unless the call ends on its line. */
function argumentsWritten({ name, kind }, { path, text }) {
    const called = kind === 'constructor' && path.endsWith('.rb') ? `${name}.new` : name;
    const code = text.replace(/"[^"]*"|'[^']*'/g, '""');
    const start = code.indexOf(`${called}(`);
    return start < 0 ? [] : ((0,code_text/* argumentsAt */._3)(code, start + called.length) ?? []);
}
/** Ruby's pairs count one each for a method that declares keywords. For any other they make one hash. */
function rubyKeywordCount({ signature }, { path }, written) {
    const isPlain = written.length > 0 && !written.some((part) => /^[*&.]|=>/.test(part));
    return path.endsWith('.rb') && /[(,] ?\w+:(?!:)/.test(signature) && isPlain ? written.length : null;
}
/** JavaScript marks no parameter as optional: a body that tests for one, or reads `arguments`, takes the call. */
function copesInJavaScript(form, { argumentCount }, text) {
    const body = (0,lines/* spanText */.Cp)(text.split('\n'), form);
    const missing = (form.parameters ?? []).slice(argumentCount ?? 0).filter(({ kind }) => kind === 'required');
    const isTested = (name) => new RegExp(String.raw `(?:!|typeof |if \()${name}\b(?![.[(])|\b${name} *(?:\?|\|\||&&|[!=]==? *(?:null|undefined))`).test(body);
    return (/\barguments\b/.test(body) ||
        (missing.length > 0 && missing.every(({ name }) => isTested((0,code_text/* bareName */.yZ)(name)))));
}

;// CONCATENATED MODULE: ./packages/core/src/checks/rules/stale-caller.ts






const MOST_PER_SYMBOL = 20;
const staleCaller = { name: 'stale-caller', find, stands };
/** Whether a caller names the file that it takes a symbol from. */
function importsByFile({ path }) {
    return (0,languages/* languageOf */.eX)(path)?.namesLiveIn === 'file';
}
function find({ analysis }) {
    const namesakes = (0,collections/* groupBy */.$z)(analysis.symbols, ({ name }) => name);
    const texts = new Map(analysis.files.map(({ file, after }) => [file.path, after?.text ?? '']));
    const importsOf = (0,collections/* groupBy */.$z)(analysis.staleImports, ({ symbol }) => `${symbol.name} ${symbol.path}`);
    const hits = analysis.symbols.flatMap((symbol) => {
        const callers = symbol.callers.filter(({ certainty }) => certainty === 'certain');
        const imports = symbol.container === null ? (importsOf.get(`${symbol.name} ${symbol.path}`) ?? []) : [];
        if (symbol.via === 'text' || symbol.change === 'added' || callers.length + imports.length === 0)
            return [];
        const others = (namesakes.get(symbol.name) ?? []).filter((other) => other !== symbol);
        const text = texts.get(symbol.path) ?? '';
        if (symbol.change === 'modified')
            return outdatedCalls(symbol, callers, others, text).slice(0, MOST_PER_SYMBOL);
        if (mayLiveOn(symbol, text, analysis))
            return [];
        const uses = callers.filter((caller) => !isMacroArgument(symbol, caller));
        const users = new Set(uses.map(({ path }) => path));
        return [...uses, ...imports.filter(({ path }) => !users.has(path))]
            .slice(0, MOST_PER_SYMBOL)
            .map((caller) => orphanedUse(symbol, caller, leadsNowhere(symbol, caller, imports)));
    });
    // A removed type takes its methods along, and one line may use both.
    return [...(0,collections/* groupBy */.$z)(hits, ({ path, line }) => `${line} ${path}`).values()].flatMap((same) => same.slice(0, 1));
}
/** A macro may only paste the name into another, as `TEST(Suite, Name)` does. */
function isMacroArgument({ name, path }, { text }) {
    return (0,languages/* languageOf */.eX)(path)?.family === 'c' && /^[A-Z_]{2,}\(/.test(text) && !text.includes(`${name}(`);
}
function stands(finding, { analysis }) {
    const [, name = ''] = finding.title.split('`');
    const user = analysis.files.find(({ file }) => file.path === finding.path);
    if (!user?.after?.text.includes(finding.quote))
        return false;
    const symbols = analysis.symbols.filter((symbol) => symbol.name === name);
    if (symbols.length === 0) {
        // An import or a re-export that names it has supplied it from elsewhere.
        const added = analysis.files.flatMap(({ file }) => (0,lines/* addedLines */.u4)(file));
        return !added.some(({ text }) => /\b(?:import|export|require|use)\b/.test(text) && (0,code_text/* wordsInCode */.ET)(text).has(name));
    }
    return symbols.some(({ callers, after }) => callers.some((caller) => caller.text.startsWith(finding.quote) && !after.some((form) => fits(form, caller))));
}
/** Whether the name may still resolve in a way that the analysis cannot follow: from a library, or at run time. */
function mayLiveOn(symbol, text, analysis) {
    // Any file can open a Ruby module or a partial class, so only the file named after it takes it away.
    const isOpen = symbol.before.some(({ kind, signature }) => kind === 'type' && (symbol.path.endsWith('.rb') || /\bpartial\b/.test(signature)));
    if (isOpen && external_node_path_.posix.parse(symbol.path).name.replaceAll('_', '').toLowerCase() !== symbol.name.toLowerCase())
        return true;
    const ownUses = new Set(symbol.callers.filter(({ path }) => path === symbol.path).map(({ line }) => line));
    const rest = (0,code_text/* codeOnly */.KX)(symbol.path, text)
        .split('\n')
        .filter((_, index) => !ownUses.has(index + 1))
        .join('\n');
    if ((0,code_text/* wordsInCode */.ET)(rest).has((0,code_text/* bareName */.yZ)(symbol.name)))
        return true;
    if (symbol.container === null)
        return /export \*|import \*(?! as)|pub use .*\*|def __getattr__|\.\.\.require\(/.test(rest);
    const owner = analysis.files
        .find(({ file }) => file.path === symbol.path)
        ?.after?.definitions.find(({ kind, name }) => kind === 'type' && name === symbol.container);
    return ((owner !== undefined && (hasSupertype(owner) || owner.decorated)) ||
        /method_missing|__getattr__|__call\b|^\s*(?:include|extend) [A-Z]/m.test(rest));
}
function hasSupertype({ kind, signature }) {
    return kind === 'type' && /\b(?:extends|implements)\b|\w\s*(?:\(\w|< \w|: *\w)/.test(signature);
}
function outdatedCalls(symbol, callers, others, text) {
    // Outside languages that import by file, an overload or a prototype's defaults may stand in another file.
    const overloads = importsByFile(symbol)
        ? []
        : others.filter(({ container }) => container === symbol.container);
    const forms = [symbol, ...overloads].flatMap(({ after }) => after);
    if (forms.some(mayBeWrapped))
        return [];
    // Where methods overload, the old form of an override is still inherited.
    const overrode = symbol.before.some(({ signature }) => /@Override\b|\boverride\b/.test(signature));
    if (overrode && /\.(?:java|cs)$/.test(symbol.path))
        return [];
    const stale = callers.filter((caller) => symbol.before.some((form) => fits(form, caller)) && !forms.some((form) => fits(form, caller)));
    return stale
        .filter((caller) => !/\.[cm]?jsx?$/.test(symbol.path) || !forms.some((form) => copesInJavaScript(form, caller, text)))
        .map((caller) => ({
        ...place(symbol, caller),
        title: `A call to \`${symbol.name}\` still passes its old arguments`,
        failure: `The signature in \`${symbol.path}\` is now \`${symbol.after[0]?.signature}\`. This call fits only the earlier one, \`${symbol.before[0]?.signature}\`.`,
        fix: 'Pass the arguments of the new signature, or keep the old form working.',
    }));
}
/** What every object of its language has. */
const INHERITED = /^(?:toString|toLocaleString|valueOf|hasOwnProperty|equals|hashCode|clone|finalize|constructor|__\w+)$/;
/**
 * Whether nothing outside the repository can take a removed symbol's place. A bare name may fall back on a built-in or
 * a library's, as when a polyfill goes, and in Ruby, Rust and C# a library can add a method to any type.
 */
function leadsNowhere(symbol, use, imports) {
    if (/\.(?:rb|rake)$/.test(symbol.path))
        return false;
    if (symbol.container !== null)
        return !/\.(?:rs|cs)$/.test(symbol.path) && !INHERITED.test(symbol.name);
    const isQualified = ['.', '::'].some((mark) => use.text.includes(mark + symbol.name));
    const isImported = imports.some(({ path }) => path === use.path);
    return isQualified || isImported;
}
function orphanedUse(symbol, caller, isCertain) {
    const unless = isCertain ? '' : ', unless the language or a library has the same name';
    return {
        ...place(symbol, caller),
        ...(!isCertain && { severity: 'medium' }),
        title: `\`${symbol.name}\` is removed but still used`,
        failure: `\`${symbol.path}\` no longer defines \`${symbol.name}\`, so this line fails to compile or fails when it runs${unless}.`,
        fix: `Use what replaces \`${symbol.name}\`, or keep it.`,
    };
}
function place(symbol, { path, line, text }) {
    return {
        severity: 'high',
        class: 'compatibility',
        path,
        line,
        quote: text,
        files: [...new Set([path, symbol.path])],
    };
}


/***/ }),

/***/ 6266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ checkInput),
/* harmony export */   JT: () => (/* binding */ runChecks),
/* harmony export */   Pd: () => (/* binding */ asNew)
/* harmony export */ });
/* harmony import */ var _code_symbols_analyze_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8504);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4612);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1581);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4753);
/* harmony import */ var _test_gaps_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(859);
/* harmony import */ var _test_gaps_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8569);






/** Everything that can be said of a change without a model, most severe first. */
async function runChecks(request) {
    const { git, change, branchChange, analysis, classify, config } = request;
    const input = { git, head: change.range.head, analysis, classify };
    const isWider = branchChange !== null && branchChange.baseTree !== change.baseTree;
    const judged = isWider ? await checkInput({ git, change: branchChange, classify }) : input;
    const [testGaps, ...found] = await Promise.all([
        (0,_test_gaps_table_js__WEBPACK_IMPORTED_MODULE_0__/* .testGapTable */ .V)(judged, (branchChange ?? change).range, config.test_gaps.exempt),
        ..._rules_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y.map(async (rule) => (await rule.find(input)).map((hit) => (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .findingOf */ .h)(hit, rule.name))),
    ]);
    const gap = await (0,_test_gaps_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .proposedGap */ .$3)(git, input.head, testGaps, config.test_gaps);
    return { findings: (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .inOrder */ .a)([...found.flat(), ...gap]), testGaps };
}
/** What a rule takes of a push, or of other files at its head. */
async function checkInput({ git, change, classify }, files = change.files, isWanted) {
    const analysis = await (0,_code_symbols_analyze_js__WEBPACK_IMPORTED_MODULE_4__/* .analyzeChange */ .x)(git, { ...change, files }, classify, isWanted);
    return { git, head: change.range.head, classify, analysis };
}
/** Those of the files that still exist, as additions, so that the analysis covers all their symbols. */
async function asNew(paths, { git, change }) {
    const wanted = new Set(paths);
    const changed = new Map(change.files.map((file) => [file.path, file]));
    return (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .listFiles */ .CS)(git, change.range.head))
        .filter(({ path }) => wanted.has(path))
        .map(({ path, blob }) => {
        const { added = 0, hunks = [] } = changed.get(path) ?? {};
        return {
            path,
            status: 'added',
            content: 'text',
            added,
            deleted: 0,
            oldBlob: null,
            newBlob: blob,
            hunks,
        };
    });
}


/***/ }),

/***/ 1842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ symbolIndex)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4918);

/** Leads from a definition in either version of a changed file to its symbol. Unchanged ones have none. */
function symbolIndex({ files, symbols }) {
    const byPath = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(symbols, ({ path }) => path);
    const keyOf = ({ line, name }) => `${line} ${name}`;
    const index = new Map();
    for (const analyzed of files) {
        const own = byPath.get(analyzed.file.path) ?? [];
        for (const side of ['before', 'after']) {
            const byKey = new Map(own.flatMap((symbol) => symbol[side].map((definition) => [keyOf(definition), symbol])));
            for (const definition of analyzed[side]?.definitions ?? []) {
                const symbol = byKey.get(keyOf(definition));
                if (symbol)
                    index.set(definition, symbol);
            }
        }
    }
    return index;
}


/***/ }),

/***/ 5011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ broughtTests),
/* harmony export */   M: () => (/* binding */ usersOfChanged)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4918);
/* harmony import */ var _code_symbols_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3245);
/* harmony import */ var _code_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3268);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5575);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2520);
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(574);







/** These drive the program from outside, whatever they are named after. */
const END_TO_END = /(?:^|\/)(?:e2e|cypress|playwright|(?:spec|test)s?\/(?:integration|functional|acceptance|system|features?|requests))\/|\.(?:e2e|cy)\b|(?:^|\/)tests\/[^/]+\.rs$/i;
/** So does a test that sends a request or starts a process. */
const REQUEST_OR_COMMAND = /\b(?:get|post|put|patch|delete|visit|goto|fetch)(?:Json|Async)?[( ](?:f?["'`]\/|\w+_(?:path|url)\b)|\bclient\.(?:get|post)\(|\b(?:subprocess|child_process|execa|httptest|supertest|MockMvc|CliRunner)\b/i;
/**
 * For each changed file, a test of the same change that may run it. No reading of the code can follow a request, a
 * command line or a fixture, so a test counts unless it is named after code that nothing links to the file.
 * That it came with the code is what speaks for it. One that comes `later` has to name something of the file.
 */
async function broughtTests(input, conventions, { later = false } = {}) {
    const { analysis, classify } = input;
    const tests = analysis.files.filter(addsSomething).flatMap(({ file, after }) => {
        const { path } = file;
        if (classify(path).test) {
            const isFromOutside = END_TO_END.test(path) || REQUEST_OR_COMMAND.test(after?.text ?? '');
            return { path, subjects: isFromOutside ? [] : conventions.subjectsOf(path) };
        }
        const inline = (0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .inlineTestsStart */ .BX)(path, after?.text);
        return (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .addedLines */ .u4)(file).some(({ line }) => line >= inline) ? { path, subjects: [path] } : [];
    });
    const users = usersOfChanged(analysis, (path) => classify(path).source);
    const unitTests = tests.filter(({ subjects }) => subjects.length > 0);
    const byPath = new Map(unitTests.flatMap(({ path, subjects }) => [path, ...subjects].map((each) => [each, path])));
    const byName = await namesMentioned(byPath, input);
    // The files of a Go package share their names, and need no import.
    const byPackage = new Map(unitTests.filter(({ path }) => path.endsWith('.go')).map(({ path }) => [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), path]));
    const found = new Map();
    for (const [path, ofFile] of users) {
        const near = [path, ...ofFile];
        const test = [
            ...near.map((each) => byPath.get(each)),
            ...near.map((each) => byPackage.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(each))),
            ...near.map((each) => byName.get((0,_code_symbols_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .plainName */ .MH)((0,_conventions_js__WEBPACK_IMPORTED_MODULE_4__/* .moduleName */ .A)(each)))),
        ];
        const nearest = test.find((each) => each !== undefined);
        if (nearest !== undefined)
            found.set(path, nearest);
    }
    const links = linksAmong(users);
    // Changed files that use each other are one piece of work. A map's iterator also visits what is added on the way.
    for (const [path, test] of found) {
        for (const other of links.get(path) ?? [])
            if (!found.has(other))
                found.set(other, test);
    }
    const files = new Map(analysis.files.map((analyzed) => [analyzed.file.path, analyzed]));
    const general = tests.filter(({ subjects }) => subjects.length === 0).map(({ path }) => path);
    const wordsByTest = new Map(later ? general.map((path) => [path, wordsAdded(files.get(path))]) : []);
    for (const [path, ofFile] of users) {
        if (found.has(path))
            continue;
        const names = later ? namesOf(files.get(path), ofFile) : [];
        const test = general.find((each) => !later || names.some((name) => wordsByTest.get(each)?.has(name)));
        if (test !== undefined)
            found.set(path, test);
    }
    return found;
}
/** They tell a file's part in a program, and not what it is about. */
const ROLE = /^(?:src|lib|app|api|v\d|main|index|init|mod|core|base|common|util|helper|controller|service|handler|view|model|route|router|url|server|client|command|cmd|test)$/;
function singular(word) {
    return (0,_code_symbols_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .plainName */ .MH)(word).replace(/(?<=...)s$/, '');
}
function partsOf(text) {
    return (text.match(/[A-Z]?[a-z]+\d*|[A-Z]+(?![a-z])/g) ?? []).map(singular);
}
/** Those of a test's path and new lines, whole and in parts. */
function wordsAdded({ file }) {
    const text = [file.path, ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .addedLines */ .u4)(file).map((line) => line.text)].join('\n');
    return new Set([...partsOf(text), ...(text.match(/\w+(?:-\w+)*/g) ?? []).map(singular)]);
}
/** What a test of a file would mention: its name or a user's, a function, or a route or flag that it spells out. */
function namesOf({ file, after }, users) {
    const telling = (text) => partsOf(text).filter((part) => part.length > 2 && !ROLE.test(part));
    // `orders/views.py` goes by its folder.
    const topics = (path) => {
        const own = telling((0,_conventions_js__WEBPACK_IMPORTED_MODULE_4__/* .moduleName */ .A)(path));
        return own.length > 0 ? own : telling(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
    };
    const definitions = (after?.definitions ?? [])
        .map(({ name }) => name)
        .filter((name) => partsOf(name).length > 1);
    const entrances = after?.text.match(/(?<=["'`](?:\/|--))[\w/-]+/g) ?? [];
    return [
        ...[file.path, ...users].flatMap(topics),
        ...definitions.map(singular),
        ...entrances.flatMap(telling),
    ];
}
function addsSomething({ file, cosmetic }) {
    return file.content === 'binary'
        ? file.newBlob !== null && file.newBlob !== file.oldBlob
        : file.added > 0 && !cosmetic;
}
/** The files that import each of the wanted ones, or use what changed in it. */
function usersOfChanged({ files, symbols }, isWanted) {
    const symbolsOf = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(symbols, ({ path }) => path);
    return new Map(files
        .filter(({ file }) => isWanted(file.path))
        .map(({ file, importers }) => {
        // A word is all the evidence there is for a symbol without a syntax tree.
        const callers = (symbolsOf.get(file.path) ?? []).flatMap(({ callers: all, via }) => all.filter(({ certainty }) => certainty !== 'text' || via === 'text'));
        return [file.path, [...new Set([...callers.map(({ path }) => path), ...importers])]];
    }));
}
/** Leads from each word of the given files' code to the test that the file belongs to. */
async function namesMentioned(testOf, { git, head }) {
    const texts = await git.texts([...testOf.keys()].map((path) => `${head}:${path}`));
    return new Map([...testOf].flatMap(([path, test], index) => {
        const words = new Set((0,_code_text_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutComments */ .fx)(path, texts[index] ?? '').match(/\w+(?:-\w+)*/g));
        return [...words].map((word) => [(0,_code_symbols_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .plainName */ .MH)(word), test]);
    }));
}
/** In both directions. */
function linksAmong(users) {
    const links = new Map();
    for (const [path, ofFile] of users) {
        for (const other of ofFile.filter((each) => users.has(each))) {
            (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .append */ .BC)(links, path, other);
            (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .append */ .BC)(links, other, path);
        }
    }
    return links;
}


/***/ }),

/***/ 574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ moduleName),
/* harmony export */   f: () => (/* binding */ Conventions)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4918);
/* harmony import */ var _code_symbols_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3245);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5575);



/** Folders that say what kind of code they hold, and so differ between a file and its test. */
const LAYOUT = /^(?:src|lib|app|source|include|main|java|kotlin|unit|integration|functional|e2e|_*(?:test|spec)s?_*)$/i;
const IN_TEST_SUBFOLDER = /(?:^|\/)_*(?:test|spec)s?_*\/[^/]+\/[^/]+$/i;
const TEST_AFFIX = /^test[_-]|^Test(?=[A-Z])|[_-](?:unit)?(?:test|spec)s?$|(?<=.)(?:Tests?|Spec|IT)$/;
/** Files that stand for their folder. */
const FOLDER_FILE = /^(?:index|mod|__init__|tests?)$/;
function foldersOf(path) {
    return path
        .split('/')
        .slice(0, -1)
        .map((part) => part.replace(/\.\w*Tests?$/, ''))
        .filter((part) => !LAYOUT.test(part))
        .map(_code_symbols_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH);
}
function stemOf(path) {
    return path
        .slice(path.lastIndexOf('/') + 1)
        .replace(/(?:\.(?:test|spec|cy|e2e|unit|int)[\w-]*)*\.\w+$/, '')
        .replace(TEST_AFFIX, '');
}
/** What a file is about: `user` for `user.ts`, `user/index.ts`, `test_user.py` and `UserTests.cs`. */
function subjectOf(path) {
    const stem = stemOf(path);
    return FOLDER_FILE.test(stem) ? (foldersOf(path).at(-1) ?? stem) : (0,_code_symbols_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH)(stem);
}
/** The folders that it lies in, without the one that it stands for. */
function placeOf(path) {
    return foldersOf(path).slice(0, FOLDER_FILE.test(stemOf(path)) ? -1 : undefined);
}
/** The name by which an import would mention the file. */
function moduleName(path) {
    const [stem = '', folder = ''] = path
        .replace(/\.\w+$/, '')
        .split('/')
        .reverse();
    return FOLDER_FILE.test(stem) ? folder : stem;
}
/** Finds a source file's tests by their names and places alone. */
class Conventions {
    classify;
    bySubject;
    byTestFolder;
    sources = new Map();
    owners = new Map();
    constructor(files, classify) {
        this.classify = classify;
        const paths = files.map(({ path }) => path);
        this.bySubject = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, subjectOf);
        this.byTestFolder = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths.filter((path) => IN_TEST_SUBFOLDER.test(path)), (path) => (0,_code_symbols_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH)(path.split('/').at(-2) ?? ''));
    }
    /** Tests named after it, unless a file of the same name is nearer to them, and those in `tests/<name>/`. */
    testsOf(path) {
        const named = filesLike(path, this.bySubject).filter((other) => this.classify(other).test && this.ownersOf(other).has(path));
        return [...named, ...filesLike(path, this.byTestFolder)];
    }
    /** The files that a test is named after. */
    subjectsOf(test) {
        return [...this.ownersOf(test)].filter((path) => this.classify(path).source);
    }
    /** Hundreds of tests and sources can share a subject such as `main`. */
    sourcesLike(test) {
        const key = `${(0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .familyOf */ .Ap)(test)} ${subjectOf(test)}`;
        const sources = this.sources.get(key) ??
            filesLike(test, this.bySubject)
                .filter((path) => !this.classify(path).test)
                .map((path) => ({ path, place: placeOf(path) }));
        this.sources.set(key, sources);
        return sources;
    }
    ownersOf(test) {
        const known = this.owners.get(test);
        if (known)
            return known;
        const sources = this.sourcesLike(test);
        const place = placeOf(test);
        const distances = sources.map((source) => distance(source.place, place));
        // A Go test belongs to the package of its own folder.
        const nearest = test.endsWith('.go')
            ? 0
            : distances.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
        const owners = new Set(sources.filter((_, index) => distances[index] === nearest).map(({ path }) => path));
        this.owners.set(test, owners);
        return owners;
    }
}
/** The files that an index lists under a file's subject, in its language. */
function filesLike(path, index) {
    const family = (0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .familyOf */ .Ap)(path);
    return (index.get(subjectOf(path)) ?? []).filter((other) => (0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .familyOf */ .Ap)(other) === family);
}
/** How many folders only one of the two is in. */
function distance(a, b) {
    return a.filter((folder) => !b.includes(folder)).length + b.filter((folder) => !a.includes(folder)).length;
}


/***/ }),

/***/ 859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ proposedGap),
/* harmony export */   G7: () => (/* binding */ withConfirmedGap),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   RR: () => (/* binding */ listing),
/* harmony export */   ol: () => (/* binding */ underSettings)
/* harmony export */ });
/* harmony import */ var _base_redact_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3330);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5330);
/* harmony import */ var _change_read_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4131);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5590);
/* harmony import */ var _paths_classify_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6810);
/* harmony import */ var _code_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3268);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1581);
/* harmony import */ var _past_commits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(751);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8569);









/** Where the config sets none. A rule cannot tell new behaviour from a refactoring, so its word alone never blocks. */
const SEVERITY = { proposed: 'low', confirmed: 'medium', customary: 'critical' };
/** The text names this many files. `files` and the table hold them all. */
const MOST_NAMED = 50;
const PREAMBLE = /^\s*(?:import|from|package|use|using|#include|<\?php)\b/;
/** The rule's one finding for all the untested files, or none. */
function proposedGap(git, head, table, settings) {
    const rows = table.filter(({ coverage }) => coverage === 'untested');
    return gapIn(git, head, rows, { severity: settings.severity ?? SEVERITY.proposed });
}
/** The rule checks' findings, once a reviewer has named the files whose change adds behaviour or fixes a bug. */
async function withConfirmedGap(proposal, named) {
    const { git, change, config, baseRef, checks, testGaps } = proposal;
    const confirmed = (0,_table_js__WEBPACK_IMPORTED_MODULE_0__/* .untestedIn */ .s)(testGaps).filter((path) => named.has(path));
    if (config.test_gaps.severity !== undefined || confirmed.length === 0)
        return checks;
    const { base, head } = (await (0,_change_read_change_js__WEBPACK_IMPORTED_MODULE_1__/* .branchRange */ .YU)(git, change.range.head, baseRef)) ?? change.range;
    const customary = await (0,_past_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .usuallyTested */ .B1)(git, base, confirmed, (0,_paths_classify_js__WEBPACK_IMPORTED_MODULE_3__/* .classifier */ .k)(config.routing));
    const files = new Set(customary.length > 0 ? customary : confirmed);
    const severity = customary.length > 0 ? SEVERITY.customary : SEVERITY.confirmed;
    const gap = await gapIn(git, head, testGaps.filter(({ path }) => files.has(path)), { severity, confirmed: true });
    return (0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .inOrder */ .a)([...checks.filter(({ rule }) => rule !== _model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .TEST_GAP */ .Qw), ...gap]);
}
/** A gap that was found under other settings, at the severity that it has under these. Only a blocker is lowered. */
function underSettings(gap, settings) {
    const severity = settings.severity ?? (gap.confirmed ? gap.severity : SEVERITY.proposed);
    return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .isBlocking */ .Us)(gap.severity) && !(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .isBlocking */ .Us)(severity)
        ? listing({ ...gap, severity }, filesOf(gap))
        : gap;
}
function filesOf({ files, path }) {
    return files ?? (path === null ? [] : [path]);
}
/** The same gap, about these files. It keeps its place while that is in one of them. */
function listing(gap, paths) {
    const files = [...new Set(paths)];
    const place = files.includes(gap.path ?? '')
        ? {}
        : { path: files[0] ?? null, line: null, endLine: null, quote: '' };
    return { ...gap, ...place, files, ...wording({ ...gap, ...place }, files) };
}
function wording({ path, severity, confirmed }, files) {
    const more = files.length > 1 ? ` and ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(files.length - 1, 'more file')}` : '';
    const named = (0,_base_words_js__WEBPACK_IMPORTED_MODULE_6__/* .firstFew */ .Dt)(files.map((each) => `\`${each}\``), MOST_NAMED);
    const habit = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .isBlocking */ .Us)(severity)
        ? 'and such code here usually comes with tests'
        : 'but recent history does not show that such code here usually comes with tests';
    const ground = confirmed
        ? `A reviewer confirmed that it adds behaviour or fixes a bug, ${habit}.`
        : 'If it adds behaviour or fixes a bug, a fault in it could pass unnoticed.';
    return {
        title: (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_7__/* .redact */ .E$)(`No test covers the change to \`${path}\`${more}`),
        failure: (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_7__/* .redact */ .E$)(`The change brings no test for ${named}. ${ground}`),
    };
}
/** At the first line of code that the first row adds. */
async function gapIn(git, head, rows, standing) {
    if (rows[0] === undefined)
        return [];
    const { path, changedLines } = rows[0];
    const text = (await git.texts([`${head}:${path}`]))[0] ?? '';
    const code = (0,_code_text_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutComments */ .fx)(path, text).split('\n');
    const added = changedLines.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index));
    const line = added.find((each) => /\w/.test(code[each - 1] ?? '') && !PREAMBLE.test(code[each - 1] ?? '')) ??
        added[0] ??
        1;
    const files = rows.map((row) => row.path);
    const fix = 'Add or extend a test for each file. Paths that need none go in `test_gaps.exempt` in the reviewer config.';
    const hit = { ...standing, ...wording({ ...standing, path }, files), path, line, files, fix };
    return [(0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .findingOf */ .h)({ ...hit, class: 'tests', quote: text.split('\n')[line - 1] ?? '' }, _model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .TEST_GAP */ .Qw)];
}


/***/ }),

/***/ 751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ usuallyTested),
/* harmony export */   Pb: () => (/* binding */ undoneFiles),
/* harmony export */   T7: () => (/* binding */ revertedFiles)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4918);
/* harmony import */ var _code_symbols_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3245);
/* harmony import */ var _git_commit_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1476);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5575);




const COMMITS_BACK = 300;
/** A folder with fewer changes shows no habit of its own, and the one above it speaks for it. */
const LEAST_COMMITS = { folder: 5, repository: 3 };
const VERSIONS_BACK = 5;
/** A merge counts as all that it brought, since its tests may have come in a commit of their own. */
const WHOLE_MERGES = ['--first-parent', '-m'];
/** Newest first. */
async function recentCommits(git, base) {
    if (base === null)
        return [];
    const count = `--max-count=${COMMITS_BACK}`;
    return (0,_git_commit_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .changesByCommit */ ._)(await git.rememberedText(['log', ...WHOLE_MERGES, count, ..._git_commit_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMIT_PATHS */ .n, base, '--']));
}
/**
 * Those of the files in whose language and folder two in three recent changes came with tests. Where only every
 * other one does, maintainers merge without.
 */
async function usuallyTested(git, base, paths, classify) {
    const commits = await recentCommits(git, base);
    const inline = paths.some((path) => path.endsWith('.rs')) ? await withInlineTests(git, commits) : [];
    const changes = commits.flatMap(({ sha, paths: changed }) => {
        const tested = inline.includes(sha) || changed.some((path) => classify(path).test);
        const places = changed.filter((path) => classify(path).source && classify(path).ships).flatMap(placesOf);
        return [...new Set(places)].map((place) => ({ place, tested }));
    });
    const byPlace = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(changes, ({ place }) => place);
    return paths.filter((path) => {
        const around = placesOf(path).map((place) => byPlace.get(place) ?? []);
        const sample = around.find(({ length }) => length >= LEAST_COMMITS.folder) ?? around.at(-1) ?? [];
        const withTests = sample.filter(({ tested }) => tested).length;
        return sample.length >= LEAST_COMMITS.repository && withTests * 3 >= sample.length * 2;
    });
}
/** Its language in each folder around it, from its own to the top. */
function placesOf(path) {
    return (0,_code_symbols_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path).map((folder) => `${(0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .familyOf */ .Ap)(path)} ${folder}`);
}
/** Rust's tests lie in the file that they test, so no name shows them. */
async function withInlineTests(git, commits) {
    if (commits.length === 0)
        return [];
    const search = ['--no-textconv', '--no-patch', '--format=%H', '-G#\\[(.*::)?test|assert(_eq|_ne)?!'];
    return git.lines(['log', '--no-walk', '--stdin', ...WHOLE_MERGES, ...search, '--', '*.rs'], {
        input: commits.map(({ sha }) => `${sha}\n`).join(''),
    });
}
/** Those of the files in which the range only takes back a recent change. To make one again is no revert. */
async function revertedFiles(git, { base, head }, paths) {
    const reverted = new Set();
    if (paths.length === 0)
        return reverted;
    const edits = (await recentCommits(git, base)).flatMap(({ sha, paths: changed }) => changed.map((path) => ({ sha, path })));
    const editsOf = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(edits, ({ path }) => path);
    for (const path of paths.filter((each) => editsOf.has(each))) {
        const [before, after] = await versionsOf(git, path, base, head);
        const edit = lineBalance(before, after);
        for (const { sha } of editsOf.get(path)?.slice(0, VERSIONS_BACK).reverse() ?? []) {
            const [was, became] = await versionsOf(git, path, `${sha}^`, sha);
            if (edit !== '' && edit === lineBalance(was, became))
                break;
            if (was === after || (edit !== '' && edit === lineBalance(became, was))) {
                reverted.add(path);
                break;
            }
        }
    }
    return reverted;
}
/** Those of the files in which the range takes back a line of the earlier ones' work, and leaves none of it. */
async function undoneFiles(git, { base, head }, paths, earlier) {
    const undone = [];
    for (const path of paths) {
        const [before, after] = await versionsOf(git, path, base, head);
        const taken = lineChanges(before, after);
        const work = [];
        for (const range of earlier) {
            const [was, became] = await versionsOf(git, path, range.base, range.head);
            const left = lineChanges(was, after);
            for (const [line, count] of lineChanges(was, became)) {
                const sign = (changes) => Math.sign((changes.get(line) ?? 0) * count);
                // Braces and blank lines come and go with any edit.
                if (/\w/.test(line))
                    work.push({ isTaken: sign(taken) < 0, isLeft: count > 0 && sign(left) > 0 });
            }
        }
        if (work.some(({ isTaken }) => isTaken) && !work.some(({ isLeft }) => isLeft))
            undone.push(path);
    }
    return undone;
}
function versionsOf(git, path, ...commits) {
    return git.texts(commits.map((commit) => `${commit}:${path}`));
}
/** How many times each line was gained or lost, which is the same wherever other edits have moved it. */
function lineChanges(before, after) {
    const counts = new Map();
    for (const line of after?.split('\n') ?? [])
        counts.set(line, (counts.get(line) ?? 0) + 1);
    for (const line of before?.split('\n') ?? [])
        counts.set(line, (counts.get(line) ?? 0) - 1);
    return new Map([...counts].filter(([, count]) => count !== 0));
}
function lineBalance(before, after) {
    return [...lineChanges(before, after)].sort().join('\n');
}


/***/ }),

/***/ 8767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ stillUntested)
/* harmony export */ });
/* harmony import */ var _run_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6266);
/* harmony import */ var _brought_tests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5011);
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(574);
/* harmony import */ var _past_commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(751);




/** Those files of an earlier gap that a change neither tests, reverts nor deletes. `origins` are the pushes that made it. */
async function stillUntested(paths, push, origins = []) {
    const { git, change, classify } = push;
    const changed = new Set(change.files.map(({ path }) => path));
    const reverted = await (0,_past_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .revertedFiles */ .T7)(git, change.range, await (0,_past_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .undoneFiles */ .Pb)(git, change.range, paths.filter((path) => changed.has(path)), origins));
    const sources = await (0,_run_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .asNew */ .Pd)(paths.filter((path) => !reverted.has(path)), push);
    const left = new Set(sources.map(({ path }) => path));
    const tests = change.files.filter(({ path }) => !left.has(path) && (classify(path).test || path.endsWith('.rs')));
    if (left.size === 0 || (tests.length === 0 && !sources.some(({ added }) => added > 0)))
        return [...left];
    // To find the callers of every symbol takes seconds. Imports and names will do.
    const input = await (0,_run_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .checkInput */ .DR)(push, [...sources, ...tests], () => false);
    const tested = await (0,_brought_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .broughtTests */ .H)(input, new _conventions_js__WEBPACK_IMPORTED_MODULE_3__/* .Conventions */ .f(input.analysis.repositoryFiles, classify), {
        later: true,
    });
    return [...left].filter((path) => !tested.has(path));
}


/***/ }),

/***/ 8569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ testGapTable),
  s: () => (/* binding */ untestedIn)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/paths/conventions.ts
var conventions = __webpack_require__(9126);
// EXTERNAL MODULE: ./packages/core/src/paths/path-parts.ts
var path_parts = __webpack_require__(3716);
// EXTERNAL MODULE: ./packages/core/src/paths/path-patterns.ts
var path_patterns = __webpack_require__(5967);
// EXTERNAL MODULE: ./packages/core/src/checks/code-text.ts
var code_text = __webpack_require__(3268);
// EXTERNAL MODULE: ./packages/core/src/checks/file-kinds.ts
var file_kinds = __webpack_require__(5575);
// EXTERNAL MODULE: ./packages/core/src/checks/lines.ts
var checks_lines = __webpack_require__(2520);
// EXTERNAL MODULE: ./packages/core/src/checks/symbol-index.ts
var symbol_index = __webpack_require__(1842);
// EXTERNAL MODULE: ./packages/core/src/checks/test-gaps/brought-tests.ts
var brought_tests = __webpack_require__(5011);
// EXTERNAL MODULE: ./packages/core/src/checks/test-gaps/conventions.ts
var test_gaps_conventions = __webpack_require__(574);
// EXTERNAL MODULE: ./packages/core/src/checks/test-gaps/past-commits.ts
var past_commits = __webpack_require__(751);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/repairs.ts
var repairs = __webpack_require__(181);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/parser.ts
var parser = __webpack_require__(492);
;// CONCATENATED MODULE: ./packages/core/src/checks/test-gaps/inert-syntax.ts



const INERT = [
    ...code_text/* COMMENTS */.r_,
    ...['import_statement', 'import_from_statement', 'future_import_statement', 'import_declaration'],
    ...['use_declaration', 'using_directive', 'namespace_use_declaration', 'preproc_include'],
    ...['export_clause', 'package_clause', 'package_declaration'],
    ...['type_annotation', 'type_predicate_annotation', 'asserts_annotation'],
    ...['type_alias_declaration', 'type_parameters', 'type'],
    ...['ambient_declaration', 'function_signature', 'marker_annotation', 'jsx_text'],
];
/** Annotations and attributes that only a compiler or a linter reads, and imports in any language. */
const ADVICE = /@(?:file:)?(?:Suppress\w*|Deprecated|OptIn|Jvm\w+|Throws|available|nowarn)\b(?:\((?:[^()]|\([^()]*\))*\))?|#!?\[(?:allow|expect|warn|deny|inline|must_use|deprecated|doc|cold)\b[^\]]*\]|\[(?:Obsolete|SuppressMessage|MethodImpl|Pure)\b[^\]\n]*\]|^import [\w.*]+;?$/gm;
/** A component's styles, and its attributes with a fixed value. */
const MARKUP = /^<style\b[\s\S]*?^<\/style>|(?<=\s)(?!v-)[a-z][\w-]*="[^"{]*"/gm;
const COMPONENT = /\.(?:vue|svelte|astro)$/;
const TYPESCRIPT = /\.[cm]?tsx?$/;
const ASSERTIONS = ['as_expression', 'satisfies_expression', 'non_null_expression'];
/** Parentheses around these decide nothing. */
const ATOM = /^(?:identifier|this|object|array|(?:member|call|subscript)_expression)$/;
/** The text with spaces in place of the syntax that does nothing that a test could observe. */
async function withoutInertSyntax(path, text) {
    // Elsewhere type arguments choose what runs, as in `parse::<u8>()`.
    const inert = TYPESCRIPT.test(path) || path.endsWith('.java') ? [...INERT, 'type_arguments'] : INERT;
    const code = await (0,parser/* withTree */.Ht)(path, text, (root) => (0,code_text/* blankSpans */.Yw)((0,code_text/* blankNodes */.eX)(root, text, inert), [
        ...typesInExpressions(path, root, text),
        ...fixedAttributes(root),
    ]));
    return withoutInertText(path, code ?? text);
}
/** As much of that as can be told without a syntax tree. */
function withoutInertText(path, text) {
    return (0,code_text/* withoutComments */.fx)(path, text).replace(COMPONENT.test(path) ? MARKUP : ADVICE, repairs/* blank */.hQ);
}
function fixedAttributes(root) {
    return root
        .descendantsOfType('jsx_attribute')
        .filter(({ lastChild }) => lastChild?.type === 'string')
        .map(({ startIndex, endIndex }) => [startIndex, endIndex]);
}
function typesInExpressions(path, root, text) {
    if (TYPESCRIPT.test(path))
        return root.descendantsOfType(ASSERTIONS).flatMap(aroundAsserted);
    if (!path.endsWith('.py'))
        return [];
    // Other libraries have a `cast` that converts.
    const cast = /^from typing import (?:\([^)]*|.*)\bcast\b/m.test(text)
        ? /^(?:t\.|typing\.)?cast$/
        : /^(?:t|typing)\.cast$/;
    return root.descendantsOfType('call').flatMap((call) => {
        const callee = call.childForFieldName('function');
        const generic = callee?.type === 'subscript' ? callee.childForFieldName('value') : null;
        // A class, as in `Queue[int]()`, and not a table of functions.
        if (callee && generic && /\b[A-Z]+[a-z]\w*$/.test(generic.text))
            return [[generic.endIndex, callee.endIndex]];
        const value = call.childForFieldName('arguments')?.namedChildren[1];
        return value && cast.test(callee?.text ?? '') ? around(value, call) : [];
    });
}
function aroundAsserted(assertion) {
    const { firstChild: value, parent } = assertion;
    if (value === null)
        return [];
    const isOperand = parent?.type === 'parenthesized_expression' && parent.parent?.type.endsWith('_expression');
    return around(value, isOperand && ATOM.test(value.type) ? parent : assertion);
}
function around(inner, outer) {
    return [
        [outer.startIndex, inner.startIndex],
        [inner.endIndex, outer.endIndex],
    ];
}

;// CONCATENATED MODULE: ./packages/core/src/checks/test-gaps/real-change.ts





/** CommonJS lists of names, which may span lines. */
const NAME_LIST = /\b(?:module\.)?exports = \{[\w\s,]*\}|\b(?:const|let|var) \{[\w\s,:]*\} = require\([^()]*\)/g;
/** Lines that only connect modules, steer the compiler, or open and close a block. */
const WIRING = [
    /^(?:export(?: type)?\s*)?(?:\*.*|from .*|default \w+)?;?$/,
    /^(?:module\.)?exports\b[\w.]* = [\w{}, ]*;?$/,
    /^(?:(?:const|let|var) [^=]+= )?require(?:_relative|_once)?[ (]+["'][^"']*["']\)?;?$/,
    /^(?:(?:pub\S* )?mod \w+;|(?:impl|namespace|module|extern|template)\b(?![.(])|(?:const|var|type) \($)/,
    /^(?:#(?!\s*define\s+(?!\w+_H\w{0,4}\b)\S+\s+\S)|<\?php$|declare\(|["']use \w+["']|if (?:\w+\.)?TYPE_CHECKING:)/,
    /^(?:[\s{}()[\],;]*|end|private|protected)$/,
];
/** Settings that happen to be written as code, and a module's list of its exports. */
const SETTING = /^(?:__all__|\w*version_*)$/i;
/** Python writes these as assignments: a type variable, or a name in CamelCase for a subscript or a union. */
const TYPE_ALIAS = /\b(?:TypeVar|NewType|ParamSpec)\(|^\s*_?[A-Z]+[a-z]\w* = (?!.*\w\().*[[|]/;
/** Tells a change in behaviour from one that no test could notice. */
class RealChanges {
    symbols;
    /** Old and new names of definitions that were renamed with their code unchanged. */
    renames = new Map();
    /** New definitions whose code the change removed elsewhere, or under another name. */
    moved = new Set();
    constructor(files, symbols) {
        this.symbols = symbols;
        const having = (change) => (definition) => symbols.get(definition)?.change === change;
        const gone = (0,collections/* groupBy */.$z)(files.flatMap(({ file, before }) => namelessCode(file.path, before, having('removed'))), ({ code }) => code);
        if (gone.size === 0)
            return;
        for (const { definition, code } of files.flatMap(({ file, after }) => namelessCode(file.path, after, having('added')))) {
            const origins = gone.get(code) ?? [];
            if (origins.length > 0)
                this.moved.add(definition);
            for (const origin of origins)
                this.renames.set(origin.definition.name, definition.name);
        }
    }
    async isReal(analyzed) {
        const { file, unparsed, before, after } = analyzed;
        if (unparsed !== null || !after)
            return addsCode(analyzed);
        const lines = after.text.split('\n');
        const isNewLogic = (definition) => this.symbols.get(definition)?.change === 'added' &&
            !this.moved.has(definition) &&
            hasBody(definition, (0,checks_lines/* spanText */.Cp)(lines, definition), file.path);
        // Most untested changes add a function, and need no second parse.
        if (after.definitions.some(isNewLogic))
            return true;
        const earlier = await this.behaviour(file.path, before);
        const renamed = earlier.map((tokens) => tokens.map((token) => this.renames.get(token) ?? token));
        const known = new Set([...earlier, ...renamed].map((tokens) => tokens.join(' ')));
        return (await this.behaviour(file.path, after)).some((tokens) => !known.has(tokens.join(' ')));
    }
    /** The tokens of each part of a file that does something: a function, a value, a line of a type, or the top level. */
    async behaviour(path, version) {
        if (!version)
            return [];
        const code = (await withoutInertSyntax(path, version.text)).replace(NAME_LIST, repairs/* blank */.hQ);
        return [...ownLines(code, version.definitions)]
            .flatMap(([definition, lines]) => definition && (!this.symbols.has(definition) || this.moved.has(definition))
            ? []
            : activeParts(definition, lines, path))
            .map((part) => (0,code_text/* exactTokensOf */.Vz)(path, part))
            .filter((tokens) => tokens.length > 0);
    }
}
/** For a file without a syntax tree. Of one that is huge or not UTF-8, only the changed lines are at hand. */
function addsCode({ file, before, after }) {
    const added = (0,checks_lines/* addedLines */.u4)(file);
    const was = withoutInertText(file.path, before?.text ?? (0,checks_lines/* removedTexts */.d2)(file).join('\n'));
    const is = withoutInertText(file.path, after?.text ?? added.map(({ text }) => text).join('\n'));
    const lines = is.split('\n');
    const addedCode = after ? added.map(({ line }) => lines[line - 1]).join('') : is;
    return (/\S/.test(addedCode) && (0,code_text/* exactTokensOf */.Vz)(file.path, was).join(' ') !== (0,code_text/* exactTokensOf */.Vz)(file.path, is).join(' '));
}
function activeParts(definition, lines, path) {
    const isHeader = /\.h(?:h|pp|xx)?$/.test(path);
    // One part, because the order of its statements counts.
    if (definition === null)
        return [lines.filter((line) => !isWiring(line) && !(isHeader && !line.includes('='))).join('\n')];
    if (definition.kind === 'type') {
        if (/\b(?:enum|interface|type|typedef|Enum|TypedDict|Protocol)\b/.test(definition.signature))
            return [];
        // A class body runs: its initial values, and in Ruby calls such as `validates`.
        return lines.slice(1).filter((line) => /\s=\s/.test(line) || (path.endsWith('.rb') && !isWiring(line)));
    }
    const code = path.endsWith('.py') ? comparablePython(lines) : lines.join('\n');
    if (definition.kind !== 'value')
        return hasBody(definition, code, path)
            ? [(0,code_text/* numberLocals */.sj)(definition, code.replace(/^\s*export\b/, ''))]
            : [];
    const isInert = SETTING.test(definition.name) ||
        isWiring(code) ||
        (path.endsWith('.py') && TYPE_ALIAS.test(lines.join(' ')));
    return isInert ? [] : [code.replace(/^\s*export\b/, '')];
}
/** Spells out each statement's indent, and drops the marks that blanked annotations leave. */
function comparablePython(lines) {
    const filled = lines.filter((line) => line.trim() !== '');
    const isWrapped = (line, index) => /[([{,\\]\s*$/.test(filled[index - 1] ?? '') || /^\s*[)\]}]/.test(line);
    return filled
        .map((line, index) => (isWrapped(line, index) ? line : `${line.search(/\S/)} ${line}`))
        .join('\n')
        .replace(/->\s*:/g, ':')
        .replace(/:\s+(?=[,)=])/g, '');
}
function isWiring(code) {
    return WIRING.some((pattern) => pattern.test(code.trim()));
}
/** False for a type, a value, an abstract method, a prototype and a stub. */
function hasBody({ kind }, code, path) {
    if (kind === 'type' || kind === 'value')
        return false;
    if (path.endsWith('.py'))
        return !/(?:\.\.\.|\bpass|raise NotImplementedError.*)\s*$/.test(code);
    return path.endsWith('.rb') || /\{(?!\s*(?:get;|\}))|=>/.test(code);
}
function namelessCode(path, version, isWanted) {
    const lines = version?.text.split('\n') ?? [];
    return (version?.definitions ?? []).filter(isWanted).map((definition) => ({
        definition,
        code: (0,code_text/* exactTokensOf */.Vz)(path, (0,checks_lines/* spanText */.Cp)(lines, definition))
            .filter((token) => token !== definition.name &&
            token !== definition.container &&
            token !== 'export' &&
            token !== 'pub')
            .join(' '),
    }));
}
/** A file's lines by the innermost definition that they stand in. Null holds those outside any. */
function ownLines(text, definitions) {
    const lines = text.split('\n');
    const owners = new Array(lines.length).fill(null);
    // Outer definitions come first, so inner ones overwrite them.
    for (const definition of definitions)
        owners.fill(definition, definition.line - 1, definition.endLine);
    const result = new Map([null, ...definitions].map((owner) => [owner, []]));
    for (const [index, line] of lines.entries())
        result.get(owners[index] ?? null)?.push(line);
    return result;
}

;// CONCATENATED MODULE: ./packages/core/src/checks/test-gaps/table.ts













/** A file that a whole suite imports lists only its nearest tests. */
const MOST_TESTS = 20;
const TEST_SUPPORT = /(?:\btest|[a-z]Test)(?:ing)?[-_.]?(?:[sS]upport|[uU]til|[hH]elper|[kK]it|[fF]ixture)|(?:^|\/)(?:(?:mocks?|fakes|fixtures|seeds|seeders|database\/factories)\/|(?:test|seeds)\.\w+$)/;
const TEMPLATE = /\.(?:blade|tpl|html)\.php$|(?:^|\/)(?:views|templates|layouts|partials)\/.*\.php$/;
const INITIALISER = /(?:^|\/)(?:initiali[sz]ers|bootstrap)\/[^/]+$/;
/** Both of these also name code with logic of its own, so the content has to agree. */
const SETTINGS = /(?:^|\/)(?:config|settings)(?:\/|\.\w+$)/i;
const TEXTS = /(?:^|[/._-])(?:langs?|languages?|locales?|locali[sz]ations?|i18n|l10n|translations?)[/._-]/i;
/** The folder that holds it is a site about the project. */
const SITE_CONFIG = /^(.+\/)(?:docusaurus\.config\.\w+|mkdocs\.ya?ml|\.v(?:ite|ue)press\/config\.\w+)$/;
/** One row for each changed source file. Old tests are listed, and decide nothing: they passed before the change. */
async function testGapTable(input, range, exempt, { later = false } = {}) {
    const { git, analysis, classify } = input;
    const sources = analysis.files.filter(({ file }) => file.content === 'text' && classify(file.path).source);
    if (sources.length === 0)
        return [];
    const conventions = new test_gaps_conventions/* Conventions */.f(analysis.repositoryFiles, classify);
    const brought = await (0,brought_tests/* broughtTests */.H)(input, conventions, { later });
    const isExempt = (0,path_patterns/* pathMatcher */.k)(exempt);
    const exemptionOf = exemptions(input);
    const changes = new RealChanges(analysis.files, (0,symbol_index/* symbolIndex */.v)(analysis));
    const judge = async (analyzed) => {
        const { path } = analyzed.file;
        const exemption = isExempt(path) ? 'Exempt by `test_gaps.exempt`' : exemptionOf(analyzed);
        if (exemption !== undefined)
            return notNeeded(exemption);
        const test = brought.get(path);
        if (test !== undefined) {
            return {
                coverage: 'tested',
                reason: `${test === path ? 'Its inline tests' : `\`${test}\``} changed with it`,
            };
        }
        return (await changes.isReal(analyzed))
            ? { coverage: 'untested', reason: 'The change brings no test for it' }
            : notNeeded('Only declarations, imports, markup, or renamed or moved code');
    };
    const testsOf = existingTests(input, conventions);
    const rows = await Promise.all(sources.map(async (analyzed) => ({
        path: analyzed.file.path,
        changedLines: (0,checks_lines/* addedSpans */.Sz)(analyzed.file),
        tests: testsOf(analyzed),
        ...(await judge(analyzed)),
    })));
    const reverted = await (0,past_commits/* revertedFiles */.T7)(git, range, untestedIn(rows));
    return rows.map((row) => (reverted.has(row.path) ? { ...row, ...notNeeded('A revert') } : row));
}
function untestedIn(table) {
    return table.filter(({ coverage }) => coverage === 'untested').map(({ path }) => path);
}
function notNeeded(reason) {
    return { coverage: 'not-needed', reason };
}
/** The nearest first: inline, by name, by a use of a changed symbol, by import, and by Go package. */
function existingTests({ analysis, classify }, conventions) {
    const users = (0,brought_tests/* usersOfChanged */.M)(analysis, (path) => classify(path).source);
    const goTests = analysis.repositoryFiles
        .map(({ path }) => path)
        .filter((path) => path.endsWith('_test.go'));
    const goPackages = (0,collections/* groupBy */.$z)(goTests, external_node_path_.posix.dirname);
    return ({ file: { path }, after, language }) => {
        const tests = [
            ...(Number.isFinite((0,file_kinds/* inlineTestsStart */.BX)(path, after?.text)) ? [path] : []),
            ...conventions.testsOf(path),
            ...(users.get(path) ?? []).filter((user) => classify(user).test),
            ...(language === 'go' ? (goPackages.get(external_node_path_.posix.dirname(path)) ?? []) : []),
        ];
        return [...new Set(tests)].slice(0, MOST_TESTS);
    };
}
/** Why a changed source file needs no test, by its kind or by the shape of its diff. */
function exemptions({ analysis, classify }) {
    const sites = analysis.repositoryFiles.flatMap(({ path }) => SITE_CONFIG.exec(path)?.[1] ?? []);
    const withLogic = new Set(analysis.symbols
        .filter(({ via, after }) => via === 'text' || after.some(({ parameters }) => parameters !== null))
        .map(({ path }) => path));
    return (analyzed) => {
        const { path, status, added, deleted } = analyzed.file;
        const reasons = [
            [status === 'deleted', 'Deleted'],
            [added === 0 && deleted === 0, status === 'renamed' ? 'Only renamed' : 'No line changed'],
            [analyzed.cosmetic, 'Only comments or formatting'],
            [added === 0, 'Only deletions'],
            [(0,file_kinds/* isGeneratedFile */.Ev)(analyzed, classify), 'Generated'],
            [/\.(?:d\.[cm]?ts|pyi)$/.test(path), 'Only declarations'],
            [!classify(path).ships || (0,file_kinds/* isTooling */.po)(path) || (0,file_kinds/* isSample */.RN)(path), 'An example, a benchmark or tooling'],
            [sites.some((site) => path.startsWith(site)), 'The documentation site'],
            [TEST_SUPPORT.test(path), 'Support for tests'],
            [(0,file_kinds/* isMigration */.b4)(path), 'A migration'],
            [(0,conventions/* isTranslation */.gD)((0,path_parts/* splitPath */.Uf)(path)) || (TEXTS.test(path) && isMostlyStrings(analyzed)), 'A translation'],
            [TEMPLATE.test(path), 'A template'],
            [INITIALISER.test(path) || (SETTINGS.test(path) && !withLogic.has(path)), 'Settings'],
        ];
        return reasons.find(([applies]) => applies)?.[1];
    };
}
function isMostlyStrings({ file, after }) {
    const size = (code) => Buffer.byteLength(code.replace(/\s/g, ''));
    const text = after?.text ?? '';
    return size((0,code_text/* codeOnly */.KX)(file.path, text)) * 2 < size((0,code_text/* withoutComments */.fx)(file.path, text));
}


/***/ }),

/***/ 8504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ analyzeChange)
});

// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var base_words = __webpack_require__(5330);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/declarations.ts
var declarations = __webpack_require__(3722);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/languages.ts + 9 modules
var languages = __webpack_require__(9341);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/words.ts
var syntax_words = __webpack_require__(8806);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/definitions.ts
var definitions = __webpack_require__(3902);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/select.ts
var syntax_select = __webpack_require__(8803);
;// CONCATENATED MODULE: ./packages/core/src/code/syntax/usage.ts

/** Hold code as plain tokens: the arguments of a Rust macro, and whatever did not parse. */
const TOKEN_LISTS = ['token_tree', 'ERROR'];
const ARGUMENT_LISTS = ['arguments', 'argument_list'];
/** The name with this spelling at a position. Null in a comment or a string. */
function nameAt(source, position, spelled) {
    const leaf = source.root?.namedDescendantForIndex(position, position + 1);
    if (!leaf)
        return null;
    const node = leaf.text === spelled ? leaf : leaf.parent;
    if (!node || node.endIndex - node.startIndex !== spelled.length || node.text !== spelled)
        return null;
    return (0,syntax_select/* isName */.Eo)(node) || source.language.super.includes(spelled) ? node : null;
}
function usageAmongTokens(name) {
    const operator = name.previousSibling;
    const isMember = operator !== null && /^(\.|::|->)$/.test(operator.type);
    const next = name.nextSibling;
    const call = next?.text.startsWith('(') ? next : null;
    return {
        object: isMember ? operator.previousSibling : null,
        isDotted: isMember && operator.type !== '::',
        call,
        role: call ? 'call' : 'value',
    };
}
function usageOf(name, { text, language }) {
    const usage = { object: null, isDotted: false, call: null, role: 'value' };
    let node = name;
    for (let parent = name.parent; parent; node = parent, parent = parent.parent) {
        const { type } = parent;
        if (node === name && TOKEN_LISTS.includes(type))
            return usageAmongTokens(name);
        const [object, member] = language.members[type] ?? [];
        const isMember = (0,syntax_select/* selects */.ko)(parent, member, node);
        if (isMember && usage.object === null) {
            usage.object = (0,syntax_select/* select */.Lt)(parent, object);
            usage.isDotted = !text.slice(Math.max(node.startIndex - 2, 0), node.startIndex).includes(':');
        }
        if ((0,syntax_select/* selects */.ko)(parent, language.calls[type], node)) {
            return { ...usage, call: parent, role: type === 'object_creation_expression' ? 'type' : 'call' };
        }
        // C++ nests `a::b::c` to the right, so that `b` is a member of what stands outside its parent.
        const isInnerScope = type === 'qualified_identifier' && !isMember;
        if (isInnerScope) {
            const outer = parent.parent;
            return { ...usage, object: outer?.type === type ? (0,syntax_select/* select */.Lt)(outer, 'scope') : null, role: 'type' };
        }
        if (isMember || (0,syntax_select/* selects */.ko)(parent, language.transparent[type], node))
            continue;
        const isType = name.type === 'type_identifier' || (0,syntax_select/* select */.Lt)(parent, 'type')?.id === node.id;
        return isType ? { ...usage, role: 'type' } : usage;
    }
    return usage;
}
/** Whether the name is a key, a label or the like, which refers to nothing. */
function isLabel(name, { object, call }, language) {
    if (/^(property|field|statement)_identifier$/.test(name.type))
        return object === null && call === null;
    const { parent } = name;
    if (parent === null)
        return false;
    // A JSX tag in lower case is HTML.
    if (/^jsx_\w+_element$/.test(parent.type) && /^[a-z]/.test(name.text))
        return true;
    if ((0,syntax_select/* selects */.ko)(parent, language.labels?.[parent.type], name))
        return true;
    const outer = parent.type === 'literal_element' || parent.type === 'member_expression' ? parent.parent : null;
    return outer !== null && (0,syntax_select/* selects */.ko)(outer, language.labels?.[outer.type], parent);
}
/** In a Rust macro. The commas of a closure's parameters or of type arguments cannot be told from the others. */
function argumentsAmongTokens(list) {
    const types = list.children.slice(1, -1).map(({ type }) => type);
    if (types.some((type) => /[|<$]/.test(type) || type.includes('repetition')))
        return null;
    return types.length === 0 ? 0 : 1 + types.slice(0, -1).filter((type) => type === ',').length;
}
/** Null when syntax does not tell how many arguments arrive. */
function argumentCount(call, { family }) {
    const list = call.namedChildren.find(({ type }) => ARGUMENT_LISTS.includes(type));
    if (call.hasError)
        return null;
    if (call.type === 'token_tree')
        return argumentsAmongTokens(call);
    if (!list)
        return /^(call|new_expression|object_creation_expression)$/.test(call.type) && family !== 'python'
            ? 0
            : null;
    const parts = (0,syntax_select/* partsOf */.CI)(list).filter(({ type }) => type !== 'block_argument');
    const isOpen = parts.some((part) => /splat|spread|variadic|forward|pack_expansion/.test(part.type) ||
        (family === 'php' && part.text.startsWith('...')) ||
        // Ruby gathers pairs into one hash, or passes them as keywords.
        (family === 'ruby' && part.type === 'pair') ||
        // A Go call may hand all its results on.
        (family === 'go' && parts.length === 1 && part.type === 'call_expression'));
    return isOpen ? null : parts.length;
}

;// CONCATENATED MODULE: ./packages/core/src/code/symbols/meaning.ts
const UNKNOWN = { is: 'unknown' };
const FOREIGN = { is: 'foreign', steps: 0 };
function declared(declaration) {
    return declaration ? { is: 'declared', declaration } : null;
}
function declarationIn(meaning) {
    return meaning?.is === 'declared' ? meaning.declaration : null;
}

;// CONCATENATED MODULE: ./packages/core/src/code/symbols/callees.ts



/** Each call that is followed may cost the parsing of a file. */
const MAX_CALLS = 40;
const MAX_CALLEES = 8;
/** The first call of each name on the added lines. */
function addedCalls(source, hunks) {
    const calls = new Map();
    for (const { newStart, lines } of hunks) {
        for (const [offset, line] of lines.filter((text) => !text.startsWith('-')).entries()) {
            if (!line.startsWith('+'))
                continue;
            for (const { 0: name, index } of line.slice(1).matchAll(/\b[A-Za-z_]\w*(?=\()/g)) {
                if (!calls.has(name))
                    calls.set(name, { source, name, position: source.startOf(newStart + offset) + index });
            }
        }
    }
    return [...calls.values()];
}
/** A wrong unit or order of arguments shows only in the code that is called. */
async function findCallees(files, resolver, classify) {
    const changed = new Set(files.map(({ analyzed }) => analyzed.file.path));
    const calls = files
        .flatMap(({ source, analyzed }) => source && !classify(source.path).test ? [addedCalls(source, analyzed.file.hunks)] : [])
        .flatMap((ofFile) => ofFile.map((call, rank) => ({ ...call, rank })))
        .sort((a, b) => a.rank - b.rank)
        .slice(0, MAX_CALLS);
    const called = new Map();
    await resolver.catalog.project.runTasks(calls, (call) => {
        const { source, name, position } = call;
        const node = nameAt(source, position, name);
        if (node)
            called.set(call, declarationIn(resolver.meaningOfName(node, usageOf(node, source), source)));
    });
    const callees = new Map();
    for (const call of calls) {
        const found = called.get(call);
        if (!found?.callable || !found.body || callees.has(found))
            continue;
        const { path } = found.source;
        if (changed.has(path) || !classify(path).source)
            continue;
        callees.set(found, { from: call.source.path, path, definition: (0,definitions/* toDefinition */.DF)(found) });
    }
    return [...callees.values()].slice(0, MAX_CALLEES);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
;// CONCATENATED MODULE: ./packages/core/src/code/syntax/same-code.ts

/** Comments that a compiler or an interpreter obeys. */
const DIRECTIVE = /^(#!|\/\/go:|\/\/ \+build|\/\/\/ <reference|# frozen_string_literal|\/\*\*? @jsx)/;
const LITERAL = /^(?!concatenated).*string(_literal)?$|^heredoc_body$|^char(acter)?(_literal)?$/;
/** The text without comments and whatever a formatter moves. It is quick, and may take code for a comment. */
function roughly(text, { prose }) {
    return text
        .replace(prose, (match, comment) => (comment !== undefined || /^("""|''')/.test(match) ? '' : match))
        .replace(/[\s,;'"()]+/g, '');
}
function isDocstring(node) {
    const only = node.childCount === 1 ? node.firstChild : null;
    return node.type === 'expression_statement' && only?.type === 'string' && /^r?("""|''')/.test(only.text);
}
/** What a pair of parentheses holds, where formatters add and drop them. The nesting alone shows precedence. */
function unwrapped(node) {
    if (node.type === 'parenthesized_expression')
        return node.children.slice(1, -1);
    const isLoneParameter = node.type === 'formal_parameters' && /^\(\s*[\w$]+,?\s*\)$/.test(node.text);
    return isLoneParameter ? node.descendantsOfType('identifier') : null;
}
/** Every token, and how they nest: indentation and line ends can change that alone. */
function exactly({ node, without = [] }) {
    const isLeftOut = ({ startIndex }) => startIndex < (without[(0,collections/* lastAtOrBefore */.AA)(without, startIndex, ({ start }) => start)]?.end ?? 0);
    const tokens = [];
    const pending = [node];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
        if (next === null) {
            tokens.push('>');
            continue;
        }
        const { type } = next;
        // A body without braces starts where its first member does.
        if ((isLeftOut(next) && !/^(block|body_statement)$/.test(type)) ||
            isDocstring(next) ||
            type === ';' ||
            type === ',')
            continue;
        if (type.endsWith('comment')) {
            if (DIRECTIVE.test(next.text))
                tokens.push(next.text);
        }
        else if (LITERAL.test(type)) {
            tokens.push(type, next.text.replace(/^'([^'"\\$#]*)'$/, '"$1"'));
        }
        else if (next.childCount === 0) {
            tokens.push(type === 'jsx_text' ? next.text.trim().replace(/\s+/g, ' ') : next.text.trim());
        }
        else {
            const inner = unwrapped(next);
            if (inner === null) {
                tokens.push(`<${type}`);
                pending.push(null);
            }
            for (const child of (inner ?? next.children).toReversed())
                pending.push(child);
        }
    }
    return tokens.join('\0');
}
/** Whether two versions differ only in comments and formatting. */
function isSameCode(before, after, language) {
    if (before.text === after.text)
        return true;
    return (roughly(before.text, language) === roughly(after.text, language) && exactly(before) === exactly(after));
}

;// CONCATENATED MODULE: ./packages/core/src/code/symbols/changed-symbols.ts




/** Whether the language keeps a symbol within its file. */
function isConfined({ symbol, declarations: [first] }) {
    if (first === undefined || [...symbol.before, ...symbol.after].some(({ exported }) => exported))
        return false;
    return /^(javascript|java|php|c)$/.test(first.source.language.family);
}
function byIdentity(source) {
    return (0,collections/* groupBy */.$z)(source?.declarations.filter(definitions/* isDefinition */.gN) ?? [], declarations/* qualifiedName */.OL);
}
/** A type's code is without the methods and types in it, so that a changed method does not change its class. */
function ownCode({ source, start, end, node, children }) {
    const members = children.filter((child) => (0,definitions/* isDefinition */.gN)(child) && (child.body !== null || child.kind === 'value'));
    let text = '';
    let position = start;
    for (const member of members) {
        text += source.text.slice(position, Math.max(member.start, position));
        position = member.end;
    }
    return { text: text + source.text.slice(position, end), node, without: members };
}
function sameAs(declaration, others) {
    const code = ownCode(declaration);
    return others.some((other) => isSameCode(ownCode(other), code, declaration.source.language));
}
function changedSymbols(path, before, after) {
    const [old, fresh] = [byIdentity(before), byIdentity(after)];
    const hasErrors = after?.root?.hasError;
    return [...new Set([...fresh.keys(), ...old.keys()])].flatMap((identity) => {
        const [was, is] = [old.get(identity) ?? [], fresh.get(identity) ?? []];
        const unchanged = is.filter((declaration) => sameAs(declaration, was));
        if (unchanged.length === is.length && was.length === is.length)
            return [];
        const declarations = is.length > 0 ? is : was;
        const { name, container, nameNode } = declarations[0];
        // A definition that a syntax error hides is not gone.
        const head = before?.lines(before.lineAt(nameNode.startIndex)).trim() ?? '';
        if (is.length === 0 && hasErrors && after?.text.includes(head))
            return [];
        const symbol = {
            name,
            container,
            path,
            change: is.length === 0 ? 'removed' : was.length === 0 ? 'added' : 'modified',
            before: was.map(definitions/* toDefinition */.DF),
            after: is.map(definitions/* toDefinition */.DF),
            via: 'syntax',
            callers: [],
            allCallers: true,
        };
        return [{ symbol, declarations, unchanged: unchanged.map(definitions/* toDefinition */.DF) }];
    });
}

// EXTERNAL MODULE: ./packages/core/src/code/symbols/paths.ts
var symbols_paths = __webpack_require__(3245);
;// CONCATENATED MODULE: ./packages/core/src/code/symbols/spellings.ts





const MAX_RENAMING_FILES = 400;
/** Tried first, which spares most symbols the compiling of a pattern of their own. */
const MAY_RENAME = /\sas\s|exports\b|:\s*[^\s,]+,?$/;
/** What an import names to get at a symbol: for a constructor, its type. */
function namedBy({ declarations }, resolver) {
    const declaration = declarations[0];
    return (declaration.kind === 'constructor' && resolver.members.ownerOf(declaration)) || declaration;
}
/** The names under which a file may use a symbol. None spares the file its parsing. */
function spellingsIn(source, target, words, resolver) {
    const { symbol, declarations } = target;
    const declaration = declarations[0];
    const { language, text } = source;
    const isConstructor = declaration.kind === 'constructor';
    const named = namedBy(target, resolver);
    if (symbol.container !== null && !isConstructor && declaration.kind !== 'type')
        return [symbol.name];
    const isMeant = (entry) => {
        const meaning = resolver.names.imported(entry, source, 'call');
        const found = declarationIn(meaning && resolver.called(meaning));
        return found !== null && resolver.catalog.isSame(found, named);
    };
    const mayBeMeant = ({ local, names, module, exportOnly }) => {
        const last = names.at(-1);
        if (local === null || local === '*' || exportOnly)
            return false;
        if (last !== undefined && last !== 'default')
            return last === symbol.name || words.includes(last);
        return (language.family === 'javascript' &&
            (words.includes(local) || !!module?.includes((0,symbols_paths/* stemOf */.Vc)(symbol.path).replace(/^index$/, ''))));
    };
    const imported = source.imports
        .filter((entry) => mayBeMeant(entry) && isMeant(entry))
        .map(({ local }) => local ?? '');
    const isOpen = language.namesLiveIn === 'namespace' ||
        source.path === symbol.path ||
        source.imports.length === 0 ||
        source.imports.some(({ local, exportOnly }) => local === '*' && !exportOnly);
    // After a module's name, or taken out of it by a pattern.
    const isQualified = (word) => (0,syntax_words/* positionsOf */.q$)(word, text).some((at) => /[.:]\$*$/.test(text.slice(Math.max(at - 3, 0), at)) || /^[\w$\s,]*\} = /.test(text.slice(at)));
    const [own = '', ...aliases] = words;
    const spellings = [
        ...imported,
        ...(isOpen || isQualified(own) ? [symbol.name] : []),
        ...aliases.filter(isQualified),
    ];
    const inherited = isConstructor && spellings.length > 0 ? [...language.super, language.constructorName ?? ''] : [];
    return [...new Set([...spellings, ...inherited])];
}
/** Every place in a file that may stand for one of the symbols, each given with its names. */
function occurrencesIn(source, sought, resolver) {
    const bySpelling = new Map();
    for (const { target, words } of sought) {
        for (const spelled of spellingsIn(source, target, words, resolver))
            (0,collections/* append */.BC)(bySpelling, spelled, target);
    }
    if (bySpelling.size === 0)
        return [];
    const words = (0,collections/* groupBy */.$z)(source.text.matchAll(syntax_words/* WORD */.f7), ([word]) => word);
    return [...bySpelling].flatMap(([spelled, meant]) => (words.get((0,syntax_words/* searchWord */.PZ)(spelled)) ?? [])
        .filter(({ index }) => !source.isInImport(index))
        .map(({ index }) => ({ position: index, spelled, targets: meant })));
}
/** The names that re-exports give a symbol, such as `b` in `export { a as b }`, or `export { default as b }`. */
async function aliasesOf(targets, mentions, resolver) {
    const aliases = new Map(targets.map((target) => [target, [(0,syntax_words/* searchWord */.PZ)(target.symbol.name)]]));
    const open = targets.filter((target) => target.declarations[0]?.source.language.namesLiveIn === 'file' && !isConfined(target));
    const filesMatching = (word, pattern) => [
        ...new Set(mentions
            .of(word)
            .flatMap(({ path, text }) => (MAY_RENAME.test(text) && pattern.test(text) ? [path] : []))),
    ];
    const pairs = open.flatMap((target) => {
        const { name, path, container } = target.symbol;
        if (container !== null && target.declarations[0]?.kind !== 'constructor')
            return [];
        const word = (0,syntax_words/* searchWord */.PZ)(name);
        const byName = filesMatching(word, new RegExp(`\\b${word}\\s+as\\s|exports\\b|:\\s*${word},?$`));
        const asDefault = resolver.catalog.project.memo(`default as ${path}`, () => filesMatching((0,syntax_words/* searchWord */.PZ)((0,symbols_paths/* stemOf */.Vc)(path)), /\bdefault\s+as\s/));
        return [...new Set([...byName, ...asDefault])]
            .slice(0, MAX_RENAMING_FILES)
            .map((file) => ({ target, file }));
    });
    await resolver.catalog.project.runTasks(pairs, ({ target, file }) => {
        const source = resolver.catalog.project.source(file);
        const declaration = namedBy(target, resolver);
        for (const entry of source?.imports ?? []) {
            const { local, names, exportOnly } = entry;
            const isPassedOn = exportOnly || source?.language.family !== 'javascript';
            const isRenaming = local !== names.at(-1) && [declaration.name, 'default'].includes(names.at(-1) ?? '');
            if (!source || !local || local === 'default' || !isPassedOn || !isRenaming)
                continue;
            const found = declarationIn(resolver.names.imported(entry, source, 'value'));
            if (found && resolver.catalog.isSame(found, declaration))
                (0,collections/* append */.BC)(aliases, target, (0,syntax_words/* searchWord */.PZ)(local));
        }
    });
    await mentions.search(open.flatMap((target) => aliases.get(target) ?? []));
    return aliases;
}

// EXTERNAL MODULE: ./packages/core/src/code/symbols/text-symbols.ts
var text_symbols = __webpack_require__(614);
;// CONCATENATED MODULE: ./packages/core/src/code/symbols/callers.ts








/** How many unchanged files are read for one symbol. Those that were there before a symbol seldom call it. */
const MAX_FILES = { modified: 400, removed: 400, added: 10 };
/** How many characters of unchanged files are parsed for all symbols together: a few seconds' work. */
const MAX_PARSED = 4_000_000;
const MAX_TEXT_CALLERS = 200;
/** The files that may hold a caller, the most promising first. */
function candidatesOf(target, words, search) {
    const { symbol, declarations } = target;
    if (isConfined(target))
        return [symbol.path];
    const { mentions, changedPaths } = search;
    const family = declarations[0]?.source.language.family;
    const importers = new Set(search.importers.get(symbol.path));
    const naming = words.flatMap((word) => [...mentions.filesWith(word)]);
    // Importers may give a default export any name.
    const isDefault = declarations[0]?.source.imports.some(({ local, module, names }) => local === 'default' && module === null && names[0] === symbol.name);
    const isPackageOnly = family === 'go' && !symbol.before.concat(symbol.after).some(({ exported }) => exported);
    const paths = (0,symbols_paths/* nearestFirst */.F8)(new Set([...naming, ...(isDefault ? importers : [])]), symbol.path)
        .filter((path) => (0,languages/* languageOf */.eX)(path)?.family === family)
        .filter((path) => !isPackageOnly || external_node_path_.posix.dirname(path) === external_node_path_.posix.dirname(symbol.path));
    const knowsType = mentions.filesWith(symbol.container ?? '');
    const rank = (path) => changedPaths.has(path) ? 0 : importers.has(path) || knowsType.has(path) ? 1 : 2;
    paths.sort((a, b) => rank(a) - rank(b));
    const limit = MAX_FILES[symbol.change] + paths.filter((path) => changedPaths.has(path)).length;
    if (paths.length > limit)
        symbol.allCallers = false;
    return paths.slice(0, limit);
}
/** In files without a grammar, and for symbols of such files, the word itself has to do. */
function textCallersOf(target, { mentions }) {
    const { symbol } = target;
    const word = (0,syntax_words/* searchWord */.PZ)(symbol.name);
    const extensions = (0,languages/* relatedExtensions */.y9)(symbol.path);
    const owner = mentions.filesWith(symbol.container ?? word);
    // A file that defines the name too means its own.
    const rivals = new Set(mentions
        .of(word)
        .filter((hit) => hit.path !== symbol.path && (0,text_symbols/* guessDefinition */.HS)(hit)?.name === word)
        .map(({ path }) => path));
    const callers = mentions
        .of(word)
        .filter(({ path }) => symbol.via === 'text' || (!(0,languages/* languageOf */.eX)(path) && !isConfined(target) && owner.has(path)))
        .filter(({ path }) => extensions.includes((0,languages/* extensionOf */.je)(path)) && !rivals.has(path))
        .flatMap((hit) => (0,text_symbols/* textCaller */.b9)(hit, word) ?? []);
    if (callers.length > MAX_TEXT_CALLERS)
        symbol.allCallers = false;
    return callers.slice(0, MAX_TEXT_CALLERS);
}
/** One caller a line, the surest. */
function byLine(callers) {
    const order = (a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)) ||
        a.line - b.line ||
        a.certainty.localeCompare(b.certainty) ||
        Number(a.argumentCount === null) - Number(b.argumentCount === null);
    return callers
        .sort(order)
        .filter((caller, index, all) => caller.path !== all[index - 1]?.path || caller.line !== all[index - 1]?.line);
}
/** The files to parse, in the order in which they get their share of the work. */
async function planVisits(targets, search) {
    const { mentions, resolver } = search;
    const { project } = resolver.catalog;
    const aliases = await aliasesOf(targets, mentions, resolver);
    // Every symbol gets its best file before any gets its second, so a common name cannot starve a rare one.
    const candidates = targets
        .flatMap((target) => {
        const words = aliases.get(target) ?? [];
        return candidatesOf(target, words, search).map((path, rank) => ({ target, words, path, rank }));
    })
        .sort((a, b) => a.rank - b.rank);
    const byFile = (0,collections/* groupBy */.$z)(candidates, ({ path }) => path);
    const visits = new Map();
    await project.runTasks(byFile, ([path, sought]) => {
        const source = project.source(path);
        const occurrences = source ? occurrencesIn(source, sought, resolver) : [];
        if (source && occurrences.length > 0)
            visits.set(path, { source, targets: sought.map(({ target }) => target), occurrences });
    });
    return [...byFile.keys()].flatMap((path) => visits.get(path) ?? []);
}
function giveUp({ targets }) {
    for (const { symbol } of targets)
        symbol.allCallers = false;
}
function withinBudget(visits) {
    let budget = MAX_PARSED;
    return visits.filter((visit) => {
        if (visit.source.isParsed)
            return true;
        budget -= visit.source.text.length;
        if (budget < 0)
            giveUp(visit);
        return budget >= 0;
    });
}
/** Fills in the callers of each symbol. */
async function findCallers(targets, search) {
    const parsed = targets.filter(({ symbol }) => symbol.via === 'syntax');
    const visits = withinBudget(await planVisits(parsed, search));
    const places = visits.flatMap((visit) => {
        const { source, occurrences } = visit;
        if (source.root)
            return occurrences.map((occurrence) => ({ source, occurrence }));
        giveUp(visit);
        return [];
    });
    await search.resolver.catalog.project.runTasks(places, ({ source, occurrence }) => {
        for (const [{ symbol }, caller] of search.references.callersAt(source, occurrence))
            symbol.callers.push(caller);
    });
    for (const target of targets)
        target.symbol.callers = byLine([...target.symbol.callers, ...textCallersOf(target, search)]);
}

// EXTERNAL MODULE: ./packages/core/src/code/symbols/modules/locate.ts + 6 modules
var locate = __webpack_require__(8929);
;// CONCATENATED MODULE: ./packages/core/src/code/symbols/catalog.ts








/** Of the files whose name or text suggests that they declare a name, so many of the nearest are read. */
const MAX_GUESSED_FILES = 8;
/** Finds declarations by name where no import says which file holds them, without an index of the repository. */
class Catalog {
    project;
    mentions;
    changed;
    constructor(project, mentions, 
    /** Those of the changed files, which are parsed anyway. */
    changed) {
        this.project = project;
        this.mentions = mentions;
        this.changed = (0,collections/* groupBy */.$z)(changed, ({ name }) => name);
    }
    inChangedFiles(name) {
        return this.changed.get(name) ?? [];
    }
    /**
     * The first declaration of the name that fits: in the file itself, in the changed files, or where the
     * language's customs put it. `homes` are the Go folders or the types that may hold it.
     */
    find(name, from, homes, fits) {
        const own = from.named(name).find(fits);
        if (own)
            return own;
        const isVisible = (found) => found.source.language.family === from.language.family &&
            fits(found) &&
            (found.container !== null || (0,definitions/* isDefinition */.gN)(found)) &&
            (from.language.family !== 'c' || this.reaches(from, found));
        const changed = this.inChangedFiles(name).filter(isVisible);
        if (changed.length > 0) {
            const [nearest] = (0,symbols_paths/* nearestFirst */.F8)(changed.map(({ source }) => source.path), from.path);
            return changed.find(({ source }) => source.path === nearest) ?? null;
        }
        for (const source of this.likelyFiles(name, from, homes)) {
            const found = source.named(name).find(isVisible);
            if (found)
                return found;
        }
        return null;
    }
    /** The namespaces that C# opens for a whole project. Which project a file is in is left aside. */
    globalUsings({ language }) {
        if (language.family !== 'csharp')
            return [];
        return this.project.memo('global usings', () => this.mentions
            .of('global')
            .flatMap(({ text }) => /\bglobal using (?:static )?([\w.]+);/.exec(text)?.[1] ?? []));
    }
    /** Whether two declarations are of one thing: overloads, a prototype and its body, or two versions. */
    isSame(a, b) {
        if (a.name !== b.name || a.container !== b.container)
            return false;
        if ((a.kind === 'constructor') !== (b.kind === 'constructor'))
            return false;
        const [first, second] = [(0,declarations/* qualifiedName */.OL)(a), (0,declarations/* qualifiedName */.OL)(b)];
        const { language, path } = a.source;
        if (path === b.source.path || language.family !== 'c') {
            return first === second && (path === b.source.path || language.namesLiveIn === 'namespace');
        }
        // After `using namespace`, a method's body leaves its namespace out.
        const isShortened = a.container !== null && (first.endsWith(`.${second}`) || second.endsWith(`.${first}`));
        if (first !== second && !isShortened)
            return false;
        const isPrototype = a.body === null && /\.c\w*$/.test(path) && (0,definitions/* isExported */.g4)(a) && (0,definitions/* isExported */.g4)(b);
        return isPrototype || this.includes(a.source).has(b.source.path) || this.includes(b.source).has(path);
    }
    /** Whether a C file can see a declaration: it includes its file, or a header that this file implements. */
    reaches(from, found) {
        const included = this.includes(from);
        const { source, name } = found;
        if (source.path === from.path || included.has(source.path))
            return true;
        if (!(0,definitions/* isExported */.g4)(found) || /\.h\w*$/.test(source.path))
            return false;
        const naming = [...included].filter((path) => this.declares(path, name));
        return naming.length === 0 || naming.some((path) => this.includes(source).has(path));
    }
    declares(path, name) {
        return (this.project.source(path)?.named(name).length ?? 0) > 0;
    }
    /** Every file of the repository that a C file includes, however indirectly. */
    includes(from) {
        const { project } = this;
        const direct = (source) => source?.imports.flatMap(({ module }) => (module && (0,locate/* locateModule */.n)(module, source, 0, project)) || []) ??
            [];
        return project.memo(`includes ${from.path}`, () => {
            const included = new Set();
            for (let level = direct(from); level.length > 0;) {
                const fresh = [...new Set(level)].filter((path) => !included.has(path));
                project.need(fresh);
                for (const path of fresh)
                    included.add(path);
                level = fresh.flatMap((path) => direct(project.source(path)));
            }
            return included;
        });
    }
    likelyFiles(name, from, homes) {
        const { project } = this;
        const { family, namesLiveIn } = from.language;
        if (namesLiveIn === 'file')
            return [];
        const read = (paths, declaring) => {
            const related = paths.filter((path) => (0,languages/* languageOf */.eX)(path)?.family === family);
            project.need(related);
            return related
                .flatMap((path) => project.source(path) ?? [])
                .filter(({ text }) => declaring?.test(text) ?? true);
        };
        const word = (0,syntax_words/* searchWord */.PZ)(name);
        if (family === 'go') {
            const folders = homes.filter((home) => home.endsWith('/'));
            return project.memo(`go files ${folders} ${name}`, () => read(folders.flatMap((folder) => project.inFolder(external_node_path_.posix.dirname(`${folder}file`))), new RegExp(`^(func (\\(.*?\\) )?|type |var |const )${word}\\b|^\\t${word} +(=|struct|interface)`, 'm')));
        }
        if (family === 'c') {
            return read([...this.includes(from)], new RegExp(`\\b(class|struct|using)\\b[^;(\\n]* ${word}\\b|} *${word};`));
        }
        const guessed = [name, ...homes].flatMap((stem) => [
            ...project.withStem(stem).filter((path) => family === 'ruby' || (0,symbols_paths/* stemOf */.Vc)(path) === stem),
            ...this.mentions.declaring(stem),
        ]);
        return read((0,symbols_paths/* nearestFirst */.F8)(new Set(guessed), from.path).slice(0, MAX_GUESSED_FILES));
    }
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./packages/core/src/base/encoding.ts
var encoding = __webpack_require__(7750);
// EXTERNAL MODULE: ./packages/core/src/change/patch.ts
var patch = __webpack_require__(7824);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/parser.ts
var parser = __webpack_require__(492);
;// CONCATENATED MODULE: ./packages/core/src/code/syntax/reformatted.ts
/** Nodes in which every space may count. */
const VERBATIM = /^(?!concatenated).*(?:string|heredoc|nowdoc|regex|symbol|shell)|^char|^template_literal|^text/;
/** Lists in which a last comma means nothing. In `(a,)` and `x[a,]` it makes a tuple. */
const LIST = /^(?:arguments|argument_list|(?:formal_)?parameters|parameter_list|object|array|list|dictionary|hash|named_imports|export_clause|enum_body|literal_value|use_list|field_(?:initializer|declaration)_list)$/;
/**
 * Whether a formatter could have made one version of the other: the same tokens, comments among them, in the same
 * tree. Such a file goes unread, so this is stricter than `isSameCode`, and says no wherever it cannot be sure.
 */
function isReformatted(before, after) {
    if (!mayBeReformatted(before.text, after.text))
        return false;
    const [old, fresh] = [tokensOf(before), tokensOf(after)];
    return (old !== null &&
        fresh !== null &&
        old.length === fresh.length &&
        old.every((token, index) => token === fresh[index]));
}
/** The quick half of the question, which needs no tree. */
function mayBeReformatted(before, after) {
    const letters = (text) => text.replace(/[\s,;'"]+/g, '');
    return before !== after && letters(before) === letters(after);
}
function tokensOf({ root, text, language: { family } }) {
    if (root === null || root.hasError)
        return null;
    const tokens = [];
    let end = 0;
    /** Text between nodes is what a grammar hides or a repair blanked, or else layout. */
    const skipTo = (start, keepsSpaces) => {
        const gap = text.slice(end, start);
        // PHP prints what lies outside its tags, and `#!` counts only at the very start.
        const isOutput = /^(?:<\?|#!)/.test(text.slice(start, start + 2)) || text.endsWith('?>', end);
        const kept = isOutput ? gap : keepsSpaces ? withoutIndents(gap) : gap.trim();
        if (kept !== '')
            tokens.push(kept);
    };
    const pending = [{ node: root, parent: '' }];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
        if (next === null) {
            tokens.push(')');
            continue;
        }
        const { node, parent } = next;
        const { type, startIndex, endIndex } = node;
        const isComment = type.endsWith('comment');
        const children = isComment || VERBATIM.test(type) ? [] : node.children;
        if (parent === 'jsx_element' || children.length === 0) {
            skipTo(startIndex, parent === 'jsx_element');
            end = startIndex;
        }
        if (children.length > 0) {
            tokens.push(`(${type}`);
            // Python's grammar forgives a stray indent that Python does not.
            if (family === 'python' && /^(?:module|block)$/.test(type))
                tokens.push(`${indentsOf(children)}`);
            pending.push(null);
            for (const child of children.toReversed())
                pending.push({ node: child, parent: type });
            continue;
        }
        const token = text.slice(startIndex, endIndex);
        end = endIndex;
        if (isComment) {
            // `# noqa` and its like speak of the line that they end, or of the next.
            const isAlone = /(?:^|\n)[ \t]*$/.test(text.slice(Math.max(startIndex - 200, 0), startIndex));
            tokens.push(`${isAlone} ${token.startsWith('#!') ? token : withoutIndents(token).trim()}`);
        }
        else if (type === 'jsx_text') {
            tokens.push(withoutIndents(token));
        }
        else if (type === 'string' && (family === 'javascript' || family === 'python')) {
            tokens.push(token.replace(/^'([^'"\\]*)'$/, '"$1"'));
        }
        else if (VERBATIM.test(type) || !(token.trim() === '' || isOptional(node, parent, family))) {
            tokens.push(`${type} ${token}`);
        }
    }
    skipTo(text.length, false);
    return tokens;
}
function indentsOf(statements) {
    return new Set(statements.filter(({ isExtra }) => !isExtra).map(({ startPosition }) => startPosition.column)).size;
}
function withoutIndents(text) {
    const lines = text.split('\n');
    return lines
        .map((line, index) => (index < lines.length - 1 ? line.trimEnd() : line))
        .map((line, index) => (index > 0 ? line.trimStart() : line))
        .join('\n');
}
/** Punctuation that formatters add and drop. The tree shows where a statement ends. */
function isOptional(node, parent, family) {
    if (node.type === ';')
        return family === 'javascript' && parent !== 'empty_statement' && node.nextSibling === null;
    return (node.type === ',' &&
        LIST.test(parent) &&
        node.previousSibling?.isNamed === true &&
        !node.previousSibling.isExtra &&
        /^[)\]}]$/.test(node.nextSibling?.type ?? ''));
}

// EXTERNAL MODULE: ./packages/core/src/code/syntax/source.ts
var source = __webpack_require__(7270);
;// CONCATENATED MODULE: ./packages/core/src/code/symbols/changed-files.ts











/** Grammars trip over macros and new syntax, and recover. Beyond this share of errors, the tree is no guide. */
const MAX_ERROR_SHARE = 0.3;
/** The trees of a change stay in memory, at some 30 bytes a character. */
const MAX_PARSED_CHANGE = 24_000_000;
/** Each is searched for, named in packets and checked by the rules. */
const MAX_CHANGED_SYMBOLS = 5000;
/** A large file whose lines are longer on average is minified, and its symbols mean nothing. */
const MAX_MEAN_LINE_LENGTH = 300;
function isBroken({ root, text, language }) {
    if (root === null)
        return true;
    if (!root.hasError)
        return false;
    let [length, end] = [0, 0];
    for (const error of root.descendantsOfType('ERROR')) {
        if (error.startIndex < end)
            continue;
        end = error.endIndex;
        length += end - error.startIndex;
        // One stray macro can put a whole header into an error, with its declarations intact.
        const intact = language.blocks.includes('ERROR')
            ? error.namedChildren.filter((child) => !child.hasError)
            : [];
        for (const child of intact)
            if (child.childCount > 0 || child.isExtra)
                length -= child.endIndex - child.startIndex;
    }
    return length > text.length * MAX_ERROR_SHARE;
}
function versionOf(source) {
    return (source && { text: source.text, definitions: source.declarations.filter(definitions/* isDefinition */.gN).map(definitions/* toDefinition */.DF) });
}
function unreadable(blobs) {
    if (blobs.some((blob) => blob && blob.length > parser/* MAX_PARSED_LENGTH */.iy))
        return 'larger than 1 MB';
    const isText = (blob) => ((0,encoding/* encodingOf */.P$)(blob) !== 'utf-8' || (0,external_node_buffer_.isUtf8)(blob)) && !(0,encoding/* isBinary */.Go)((0,encoding/* decodeText */.g7)(blob));
    return blobs.every((blob) => !blob || isText(blob)) ? null : 'not UTF-8';
}
function isMinified(text) {
    return (text !== null && text.length > patch/* BULK_LENGTH */.yn && text.length / text.split('\n').length > MAX_MEAN_LINE_LENGTH);
}
function whySkipped({ content, path, deletedWith }, classify) {
    if (content !== 'text')
        return `a ${content}`;
    if (deletedWith !== undefined)
        return 'part of a very large deletion';
    return classify(path).generated ? 'generated or vendored' : null;
}
function withoutTree(file, unparsed, texts = [], isCode = false) {
    const [before = null, after = null] = texts;
    const version = (text) => text === null ? null : { text, definitions: [] };
    const language = (0,languages/* languageOf */.eX)(file.path)?.name ?? null;
    const symbols = isCode ? (0,text_symbols/* guessChangedSymbols */.lh)(file.path, before, after) : [];
    return {
        analyzed: {
            file,
            language,
            unparsed,
            before: version(before),
            after: version(after),
            cosmetic: false,
            reformatted: false,
            importers: [],
        },
        targets: symbols.map((symbol) => ({ symbol, declarations: [], unchanged: [] })),
        source: null,
        oldSource: null,
    };
}
async function parseFile(file, texts, isCode) {
    const language = (0,languages/* languageOf */.eX)(file.path);
    if (language === null)
        return withoutTree(file, 'no grammar for its language', texts, isCode);
    const parse = await (0,parser/* parserFor */.D9)(language);
    const [before = null, after = null] = texts.map((text) => text === null ? null : new source/* ParsedSource */.t(file.path, text, language, parse));
    if ([before, after].some((source) => source && isBroken(source))) {
        before?.dispose();
        after?.dispose();
        return withoutTree(file, 'it does not parse', texts, true);
    }
    const reformatted = !!before && !!after && isReformatted(before, after);
    const targets = reformatted ? [] : changedSymbols(file.path, before, after);
    const [was, is] = [before, after].map((source) => source?.root && { text: source.text, node: source.root });
    const cosmetic = reformatted || (targets.length === 0 && !!was && !!is && isSameCode(was, is, language));
    const versions = { before: versionOf(before), after: versionOf(after) };
    const isOldNeeded = targets.some(({ symbol }) => symbol.change === 'removed');
    if (!isOldNeeded)
        before?.dispose();
    // A formatter may touch every file of a repository.
    if (reformatted)
        after?.dispose();
    return {
        analyzed: {
            file,
            language: language.name,
            unparsed: null,
            ...versions,
            cosmetic,
            reformatted,
            importers: [],
        },
        targets,
        source: reformatted ? null : after,
        oldSource: isOldNeeded ? before : null,
    };
}
/** Reads both versions of every changed file, and finds the symbols that differ. */
async function readChangedFiles(git, files, classify) {
    const skipped = files.map((file) => whySkipped(file, classify));
    const wanted = files.filter((_, index) => !skipped[index]);
    const ids = [...new Set(wanted.flatMap(({ oldBlob, newBlob }) => [oldBlob ?? [], newBlob ?? []].flat()))];
    const grammars = wanted.flatMap(({ path }) => (0,languages/* languageOf */.eX)(path) ?? []).map(parser/* parserFor */.D9);
    const [contents] = await Promise.all([git.blobs(ids), ...grammars]);
    const blobs = new Map(ids.map((id, index) => [id, contents[index] ?? null]));
    const read = [];
    let [parsed, symbols] = [0, 0];
    for (const [index, file] of files.entries()) {
        const versions = [file.oldBlob, file.newBlob].map((id) => blobs.get(id ?? '') ?? null);
        const reason = skipped[index] ?? unreadable(versions);
        const texts = reason ? [] : versions.map((blob) => blob && (0,encoding/* decodeText */.g7)(blob));
        const { source, test } = classify(file.path);
        const isSpent = parsed > MAX_PARSED_CHANGE || symbols > MAX_CHANGED_SYMBOLS;
        if (reason)
            read.push(withoutTree(file, reason));
        else if ((0,languages/* languageOf */.eX)(file.path) && texts.some(isMinified))
            read.push(withoutTree(file, 'minified', texts));
        else if (isSpent && !mayBeReformatted(texts[0] ?? '', texts[1] ?? ''))
            read.push(withoutTree(file, 'the change is too large to parse in full', texts));
        else
            read.push(await parseFile(file, texts, source || test));
        const last = read.at(-1);
        parsed += (last?.source?.text.length ?? 0) + (last?.oldSource?.text.length ?? 0);
        symbols += last?.targets.length ?? 0;
    }
    return read;
}

// EXTERNAL MODULE: ./packages/core/src/code/symbols/guesses.ts
var symbols_guesses = __webpack_require__(6544);
;// CONCATENATED MODULE: ./packages/core/src/code/symbols/importers.ts








const MAX_IMPORTER_FILES = 400;
/** An import, or a line of one that holds nothing but names or a path. */
const IMPORT_LINE = /\b(import|from|require\w*|include\w*|autoload|use|mod)\b|^\s*([\w.]+ )?"[^"]*"\s*$|^[\s\w:,{}]*$/;
/** The words by which an import names a file, under its new or its old path. */
function moduleWords({ path, oldPath }) {
    return (oldPath ? [path, oldPath] : [path]).flatMap(wordsOfPath);
}
function wordsOfPath(path) {
    const language = (0,languages/* languageOf */.eX)(path);
    const stem = (0,symbols_paths/* stemOf */.Vc)(path);
    const folder = external_node_path_.posix.basename(external_node_path_.posix.dirname(path).replace(/(^|\/)src$/, ''));
    if (language === null)
        return [];
    if (language.family === 'go')
        return [(0,syntax_words/* searchWord */.PZ)(folder)];
    const names = (0,symbols_paths/* standsForFolder */.Z1)(path) ? [folder, ...(stem === 'index' ? [stem] : [])] : [stem];
    return names.map(syntax_words/* searchWord */.PZ);
}
/** The innermost module that an import leads to. */
function moduleOf(entry, from, project) {
    let path = entry.module ? (0,locate/* locateModule */.n)(entry.module, from, entry.start, project) : null;
    for (const name of entry.names) {
        const inner = path && (0,locate/* locateSubmodule */.D)(path, name, project);
        if (!inner)
            break;
        path = inner;
    }
    return path;
}
/** Resolving a package's name reads every manifest in the repository, so only imports that name such a file are followed. */
function mustBeNamed(path) {
    return (0,languages/* languageOf */.eX)(path)?.family === 'javascript' && !(0,symbols_paths/* standsForFolder */.Z1)(path);
}
/** Whether a line quotes a path to the file. Most that hold its name do not, and their files need not be read. */
function quotesPathTo({ analyzed: { file } }, { path, text }, project) {
    const language = (0,languages/* languageOf */.eX)(path);
    const words = moduleWords(file);
    return text
        .split(/['"]/)
        .slice(1, -1)
        .some((quoted) => {
        if (!language || !words.some((word) => quoted.includes(word)))
            return false;
        const found = (0,locate/* locateModule */.n)(quoted, { path, language, text }, 0, project);
        return found !== null && (found === file.path || found === file.oldPath);
    });
}
function imports(from, { analyzed, source, oldSource }, project) {
    const { path, oldPath } = analyzed.file;
    const stem = (0,syntax_words/* searchWord */.PZ)((0,symbols_paths/* stemOf */.Vc)(path));
    const declared = (source ?? oldSource)?.declarations.filter((one) => one.container === null && (0,definitions/* isDefinition */.gN)(one)) ?? [];
    const usesAny = () => declared.some(({ name }) => (0,syntax_words/* positionsOf */.q$)(name, from.text).length > 0);
    const words = mustBeNamed(path) ? moduleWords(analyzed.file) : null;
    return from.imports.some((entry) => {
        if (words && !words.some((word) => entry.module?.includes(word)))
            return false;
        if (entry.module !== '') {
            const found = moduleOf(entry, from, project);
            return (found === path || (found && found === oldPath) || (found === `${external_node_path_.posix.dirname(path)}/` && usesAny()));
        }
        const imported = `${entry.names.join('.')}.`;
        const opens = entry.local === '*' && (0,syntax_words/* positionsOf */.q$)(stem, from.text).length > 0;
        return declared.some((one) => imported.startsWith(`${(0,declarations/* qualifiedName */.OL)(one)}.`) || (opens && imported === `${one.scope.join('.')}.`));
    });
}
/** Loading such a file fails even where nothing in it uses the name, as in an index that only passes it on. */
async function findStaleImports(symbols, importers, project) {
    const pairs = symbols
        .filter(({ change, container, via }) => change === 'removed' && container === null && via === 'syntax')
        .flatMap((symbol) => (importers.get(symbol.path) ?? []).map((path) => ({ symbol, path })));
    const stale = [];
    await project.runTasks(pairs, ({ symbol, path }) => {
        const from = project.source(path);
        const entry = from?.imports.find((one) => one.names.at(-1) === symbol.name && moduleOf(one, from, project) === symbol.path);
        if (!from || !entry)
            return;
        const [offset = 0] = (0,syntax_words/* positionsOf */.q$)(symbol.name, from.text.slice(entry.start, entry.end));
        const line = from.lineAt(entry.start + offset);
        stale.push({ symbol, path, line, text: from.lines(line).trim() });
    });
    return stale;
}
/** The files that import each changed file, and the changed files for which too many might. */
async function findImporters(files, mentions, project) {
    const cut = [];
    const pairs = files.flatMap((file) => {
        const { path } = file.analyzed.file;
        const family = (0,languages/* languageOf */.eX)(path)?.family;
        const hits = moduleWords(file.analyzed.file).flatMap((word) => mentions.of(word));
        // A C# file opens a namespace, and names the type only where it uses it.
        const naming = hits.filter(({ text }) => family === 'csharp' || family === 'java' || IMPORT_LINE.test(text));
        const paths = [...new Set(naming.map((hit) => hit.path))].filter((other) => other !== path && (0,languages/* languageOf */.eX)(other)?.family === family);
        if (paths.length > MAX_IMPORTER_FILES)
            cut.push(path);
        const hitsIn = (0,collections/* groupBy */.$z)(hits, (hit) => hit.path);
        return (0,symbols_paths/* nearestFirst */.F8)(paths, path)
            .slice(0, MAX_IMPORTER_FILES)
            .map((other) => ({ file, other, lines: hitsIn.get(other) ?? [] }));
    });
    const importers = new Map();
    await project.runTasks(pairs, ({ file, other, lines }) => {
        const { path } = file.analyzed.file;
        if (mustBeNamed(path) && !lines.some((line) => quotesPathTo(file, line, project)))
            return;
        const from = project.source(other);
        if (from && imports(from, file, project))
            (0,collections/* append */.BC)(importers, path, other);
    });
    return { importers, cut };
}

;// CONCATENATED MODULE: ./packages/core/src/code/symbols/namesakes.ts





/** Namesakes are sought for so many new functions. */
const MAX_NEW_FUNCTIONS = 100;
const MAX_NAMESAKES = 3;
/** Verbs that stand for each other in names. */
const SYNONYMS = [
    ['get', 'fetch', 'load', 'read', 'find'],
    ['create', 'make', 'build', 'new'],
    ['remove', 'delete', 'drop'],
    ['check', 'validate', 'verify', 'is'],
    ['compute', 'calculate', 'calc'],
    ['format', 'render', 'to'],
    ['save', 'store', 'write'],
    ['parse', 'decode'],
    ['normalize', 'sanitize', 'clean'],
];
/** The name itself, in reverse, with another verb or with a word less, in the case style that it has. */
function likeNames(name) {
    const words = (0,syntax_words/* wordsOfName */.mg)(name);
    const [verb = '', ...rest] = words;
    const verbs = rest.length > 0 ? (SYNONYMS.find((group) => group.includes(verb)) ?? []) : [];
    const shortened = words.length > 2 ? words.map((_, index) => words.toSpliced(index, 1)) : [];
    const variants = [words, ...verbs.map((other) => [other, ...rest]), ...shortened];
    if (words.length === 2)
        variants.push(words.toReversed());
    const write = (parts) => /[a-z]_/.test(name)
        ? parts.join('_')
        : parts.map((part, index) => (index > 0 || /^[A-Z]/.test(name) ? (0,base_words/* capitalized */.l2)(part) : part)).join('');
    return [...new Set([name, ...variants.map(write)])].filter((variant) => /^\w+$/.test(variant));
}
/** Whether a symbol is new and might repeat a helper. Methods of one word, such as `run`, repeat by design. */
function isNewFunction({ change, after, name, via }) {
    const kind = after[0]?.kind;
    const isHelper = (kind === 'function' && name !== 'main') || (kind === 'method' && (0,syntax_words/* wordsOfName */.mg)(name).length > 1);
    return change === 'added' && via === 'syntax' && isHelper;
}
function seemsToDefine(name) {
    const typed = String.raw `^\s*(?!return|await|new|else|throw|yield)(?:[\w<>[\],.?:*&]+\s+)+[*&]?(?:\w+::)?${name}\s*[(<]`;
    return new RegExp(String.raw `\b(?:const|let|def|func)\b[^=]*\b${name}\b|${typed}|^\s*${name}\(.*\{$`);
}
async function findNamesakes(functions, all, mentions, project, classify) {
    const added = new Set(all.filter(({ change }) => change === 'added').map(({ path, name }) => `${path} ${name}`));
    const found = new Map();
    await project.runTasks(functions, (symbol) => {
        const family = (0,languages/* languageOf */.eX)(symbol.path)?.family;
        const places = likeNames(symbol.name).flatMap((name) => {
            const defining = seemsToDefine(name);
            const paths = mentions
                .of(name)
                .filter(({ path, text }) => (0,languages/* languageOf */.eX)(path)?.family === family && defining.test(text.slice(0, 300)))
                .map(({ path }) => path)
                .filter((path) => !classify(path).test && !added.has(`${path} ${name}`));
            return (0,symbols_paths/* nearestFirst */.F8)(new Set(paths), symbol.path).map((path) => ({ name, path }));
        });
        const nearest = places.slice(0, MAX_NAMESAKES);
        project.need(nearest.map(({ path }) => path));
        const namesakes = nearest.flatMap(({ name, path }) => {
            const declaration = project
                .source(path)
                ?.named(name)
                .find(({ callable, body }) => callable && body);
            if (!declaration)
                return [];
            const definition = (0,definitions/* toDefinition */.DF)(declaration);
            return [
                { symbol, path, definition, code: declaration.source.lines(definition.line, definition.endLine) },
            ];
        });
        found.set(symbol, namesakes);
    });
    return functions.flatMap((symbol) => found.get(symbol) ?? []);
}

;// CONCATENATED MODULE: ./packages/core/src/code/symbols/project.ts






/** Thrown through a task that needs a file which is not in memory yet. */
const NOT_LOADED = Symbol('not loaded');
/**
 * The files at the head, read on demand. Following a name may lead to any file, and one git process a file
 * would be slow. So a task that asks for an unread file stops, and `runTasks` runs it again after reading what
 * all tasks asked for in one batch. The code that follows names thus stays synchronous and free of I/O.
 */
class Project {
    git;
    gone;
    blobs;
    texts = new Map();
    sources = new Map();
    wanted = new Set();
    memos = new Map();
    waiting = new Set();
    constructor(git, files, 
    /** Paths that the change took away. Imports may still lead there. */
    gone) {
        this.git = git;
        this.gone = gone;
        this.blobs = new Map(files.map(({ path, blob }) => [path, blob]));
    }
    has(path) {
        return this.blobs.has(path) || this.gone.has(path);
    }
    /** The files whose name, up to its first dot, is like this one. */
    withStem(stem) {
        return this.grouped('stem', (path) => (0,symbols_paths/* plainName */.MH)((0,symbols_paths/* stemOf */.Vc)(path))).get((0,symbols_paths/* plainName */.MH)(stem)) ?? [];
    }
    inFolder(folder) {
        return this.folders().get(folder) ?? [];
    }
    folders() {
        return this.grouped('folder', external_node_path_.posix.dirname);
    }
    /** Computes a value once. One that stopped for unread files is not tried again before they are read. */
    memo(key, compute) {
        if (this.waiting.has(key))
            throw NOT_LOADED;
        try {
            if (!this.memos.has(key))
                this.memos.set(key, compute());
        }
        catch (error) {
            if (error === NOT_LOADED)
                this.waiting.add(key);
            throw error;
        }
        return this.memos.get(key);
    }
    /** Takes over a file that is in memory already. */
    adopt(source) {
        this.texts.set(source.path, source.text);
        this.sources.set(source.path, source);
    }
    /** Stops the task until all these files are read. */
    need(paths) {
        const missing = [...paths].filter((path) => this.blobs.has(path) && !this.texts.has(path));
        for (const path of missing)
            this.wanted.add(path);
        if (missing.length > 0)
            throw NOT_LOADED;
    }
    text(path) {
        if (!this.texts.has(path))
            this.need([path]);
        return this.texts.get(path) ?? null;
    }
    source(path) {
        return this.text(path) === null ? null : (this.sources.get(path) ?? null);
    }
    /** Runs the task for each item, as often as it takes. A task must have no effect before it has all it needs. */
    async runTasks(items, task) {
        for (let pending = [...items]; pending.length > 0; await this.readWanted()) {
            pending = pending.filter((item) => {
                try {
                    task(item);
                    return false;
                }
                catch (error) {
                    if (error === NOT_LOADED)
                        return true;
                    throw error;
                }
            });
        }
    }
    dispose() {
        for (const source of this.sources.values())
            source.dispose();
    }
    async readWanted() {
        const paths = [...this.wanted];
        this.wanted.clear();
        const texts = await this.git.texts(paths.map((path) => this.blobs.get(path)));
        for (const [index, path] of paths.entries()) {
            const text = texts[index] ?? null;
            const language = (0,languages/* languageOf */.eX)(path);
            if (language && text !== null)
                this.adopt(new source/* ParsedSource */.t(path, text, language, await (0,parser/* parserFor */.D9)(language)));
            else
                this.texts.set(path, text);
        }
        this.waiting.clear();
    }
    grouped(name, keyOf) {
        return this.memo(`files by ${name}`, () => (0,collections/* groupBy */.$z)([...this.blobs.keys(), ...this.gone], keyOf));
    }
}

// EXTERNAL MODULE: ./packages/core/src/code/syntax/outline.ts
var outline = __webpack_require__(5053);
;// CONCATENATED MODULE: ./packages/core/src/code/syntax/locals.ts





const MEMBER_NAME = /^(property|private_property|field)_identifier$/;
/** The node that declares this name. Null when the name is a use. */
function binderOf(name, language) {
    let node = name.parent;
    while (node && (language.declarators?.[node.type] ?? language.patterns?.[node.type]))
        node = node.parent;
    const rule = node && language.declarations[node.type];
    if (!node || !rule || rule.kind === 'extension')
        return null;
    if (rule.requires && (0,syntax_select/* selectAll */.Ub)(node, rule.requires).length === 0)
        return null;
    const names = (0,syntax_select/* selectAll */.Ub)(node, rule.name ?? 'name').flatMap((part) => (0,declarations/* boundNames */.DL)(part, language));
    // In a Rust pattern, a capital begins a constant or a variant.
    if (language.family === 'rust' && rule.kind === 'parameter' && /^[A-Z]/.test(name.text))
        return null;
    return names.some(({ id }) => id === name.id) ? { node, rule } : null;
}
function scopeOf({ node, rule }, language) {
    let scope = rule.kind === 'parameter' ? node : node.parent;
    while (scope && !language.scopes.includes(scope.type))
        scope = scope.parent;
    return scope;
}
/** Finds the local names of one file. It looks only where the name is spelled, and never walks the tree. */
class Locals {
    source;
    bindings = new Map();
    constructor(source) {
        this.source = source;
    }
    /** The parameter, local variable or local definition that a name refers to. */
    find(use) {
        const position = use.startIndex;
        const { family } = this.source.language;
        const reachesBack = family === 'javascript' || family === 'python';
        let best;
        for (const binding of this.bindingsAround(use)) {
            if (position < binding.scopeStart || position >= binding.scopeEnd)
                continue;
            const isEarlier = binding.name.startIndex <= position;
            if (!isEarlier && !reachesBack && binding.rule.kind !== 'function')
                continue;
            if (family !== 'javascript' && this.isInitialiser(binding, position))
                continue;
            const isInner = !best || binding.scopeStart > best.scopeStart;
            if (isInner || (isEarlier && binding.scopeStart === best?.scopeStart))
                best = binding;
        }
        return best ? this.declare(best) : null;
    }
    isInitialiser({ node, rule, name }, position) {
        return rule.value !== undefined && position > name.startIndex && position < node.endIndex;
    }
    declare(binding) {
        if (binding.declaration === undefined) {
            // A scope of its own tells it from a definition of the same name.
            const place = { source: this.source, parent: null, scope: [`@${binding.name.startIndex}`] };
            const declared = (0,declarations/* declarationsOf */.RK)(binding.node, binding.rule, place);
            binding.declaration = declared.find(({ nameNode }) => nameNode.id === binding.name.id);
            if (binding.declaration)
                (0,outline/* readMembers */.mo)(binding.declaration);
        }
        return binding.declaration ?? null;
    }
    bindingsAround(use) {
        const { source } = this;
        const outer = source.declarationAt(use.startIndex);
        const statement = outer?.callable ? outer.node : (source.root?.childWithDescendant(use) ?? use);
        const spelled = use.text;
        const key = `${statement.id} ${spelled}`;
        let bindings = this.bindings.get(key);
        if (bindings === undefined) {
            const positions = (0,syntax_words/* positionsOf */.q$)((0,syntax_words/* searchWord */.PZ)(spelled), source.text, statement.startIndex, statement.endIndex);
            bindings = positions.flatMap((position) => this.bindingAt(position, spelled) ?? []);
            this.bindings.set(key, bindings);
        }
        return bindings;
    }
    bindingAt(position, spelled) {
        const { source } = this;
        if (/[^.]\.$|->$/.test(source.text.slice(Math.max(position - 2, 0), position)))
            return null;
        const name = source.isInImport(position) ? null : nameAt(source, position, spelled);
        const binder = name && !MEMBER_NAME.test(name.type) ? binderOf(name, source.language) : null;
        const scope = binder && scopeOf(binder, source.language);
        if (!name || !binder || !scope)
            return null;
        return { ...binder, name, scopeStart: scope.startIndex, scopeEnd: scope.endIndex };
    }
}

;// CONCATENATED MODULE: ./packages/core/src/code/symbols/references.ts




const MAX_TEXT_LENGTH = 300;
/** Decides which occurrences of a name are callers of a changed symbol. */
class References {
    atHead;
    withRemoved;
    guesses;
    constructor(atHead, 
    /** Knows the removed symbols too. It is asked about what leads nowhere at the head. */
    withRemoved, guesses) {
        this.atHead = atHead;
        this.withRemoved = withRemoved;
        this.guesses = guesses;
    }
    callersAt(source, { position, spelled, targets }) {
        const name = nameAt(source, position, spelled);
        if (name === null)
            return this.inMacro(source, position, spelled, targets);
        const usage = usageOf(name, source);
        if (isLabel(name, usage, source.language) || this.isDeclared(name, source))
            return [];
        const resolve = (resolver) => {
            const meaning = resolver.meaningOfName(name, usage, source);
            return usage.call ? resolver.called(meaning) : meaning;
        };
        const atHead = resolve(this.atHead);
        return targets.flatMap((target) => {
            const declaration = target.declarations[0];
            const isRemoved = target.symbol.change === 'removed';
            if (source.language.family === 'javascript' && !isInChangedSpace(name, target))
                return [];
            if (isRemoved && this.livesOn(declaration, atHead, source))
                return [];
            const isLeftBehind = isRemoved && atHead.is !== 'declared';
            const resolver = isLeftBehind ? this.withRemoved : this.atHead;
            const reference = { source, usage, meaning: isLeftBehind ? resolve(resolver) : atHead };
            const call = declaration.kind === 'constructor' ? this.construction(name, reference) : usage.call;
            const certainty = this.certaintyOf(reference, declaration, call, resolver);
            if (certainty === null)
                return [];
            const count = call && this.countArguments(call, reference, declaration, resolver);
            // Without a constructor of its own, a type gets one that takes nothing.
            if (isRemoved && declaration.kind === 'constructor' && count === 0)
                return [];
            if (!this.fitsOverload(target, count, reference.meaning.is === 'declared'))
                return [];
            return [[target, { ...placeOf(source, position), argumentCount: count, certainty }]];
        });
    }
    /** A removed symbol leaves no caller behind when it only moved, or when something else took its place. */
    livesOn(removed, atHead, { path, imports }) {
        if (path === removed.source.path &&
            imports.some(({ local, exportOnly }) => local === removed.name && !exportOnly))
            return true;
        if (removed.kind !== 'constructor')
            return atHead.is === 'declared';
        const { catalog } = this.atHead;
        return catalog.inChangedFiles(removed.name).some((living) => catalog.isSame(living, removed));
    }
    isDeclared(name, source) {
        const binder = binderOf(name, source.language);
        // Within a function, JavaScript's `a.name = value` declares nothing.
        const isAssignment = binder?.node.type === 'assignment_expression' && source.language.family === 'javascript';
        return isAssignment
            ? source.named(name.text).some(({ nameNode }) => nameNode.id === name.id)
            : binder !== null;
    }
    /** The body of a C macro is plain text to the grammar. */
    inMacro(source, position, spelled, targets) {
        const body = source.language.family === 'c' ? source.root?.namedDescendantForIndex(position) : null;
        if (body?.type !== 'preproc_arg')
            return [];
        const before = source.text.slice(body.startIndex, position);
        if (/(\.|->|#)$|\/\//.test(before) || before.split('"').length % 2 === 0)
            return [];
        const found = declarationIn(this.withRemoved.names.lookUp(spelled, 'value', source, null));
        return targets
            .filter(({ declarations: [first] }) => found && first && this.atHead.catalog.isSame(found, first))
            .map((target) => [target, { ...placeOf(source, position), argumentCount: null, certainty: 'likely' }]);
    }
    /** The call that runs a constructor, where Ruby's `A.new(…)` and C++'s `A a(…)` do not call the name itself. */
    construction(name, { usage, source }) {
        const { family } = source.language;
        // Python's `super()` only names the base.
        if (family === 'python' && name.text === 'super')
            return null;
        if (usage.call || (family !== 'ruby' && family !== 'c'))
            return usage.call;
        const written = usage.object ? name.parent : name;
        const outer = written?.parent;
        if (family === 'ruby')
            return outer?.childForFieldName('method')?.text === 'new' ? outer : null;
        const declarator = outer?.type === 'declaration' ? outer.childForFieldName('declarator') : null;
        const isLocal = outer?.parent?.type === 'compound_statement';
        return isLocal && /^\w+(\s*[({]|$)/.test(declarator?.text ?? '') ? (declarator ?? null) : null;
    }
    certaintyOf(reference, target, call, resolver) {
        const { meaning, usage, source } = reference;
        const { language } = source;
        const found = declarationIn(meaning);
        if (target.kind === 'constructor') {
            const type = found && call && resolver.members.ownerOf(target);
            return type && (resolver.catalog.isSame(found, type) || resolver.catalog.isSame(found, target))
                ? 'certain'
                : null;
        }
        const isMethod = target.container !== null && target.callable !== null;
        if (isMethod && language.methodsApart && !call && (usage.isDotted || !usage.object))
            return null;
        if (found) {
            if (resolver.catalog.isSame(found, target))
                return 'certain';
            return isMethod && this.dispatches(found, target, resolver) ? 'likely' : null;
        }
        if (target.container === null)
            return !usage.object && this.isGlobal(target, source) ? 'likely' : null;
        if (usage.object ? !usage.isDotted && language.family !== 'php' : language.family !== 'ruby')
            return null;
        if (target.kind === 'type')
            return null;
        // On a receiver of unknown type, a name that is not called is more likely a field.
        if (isMethod && !call && usage.object && !/\bget\s|property/.test((0,definitions/* toDefinition */.DF)(target).signature))
            return null;
        // Extension methods and traits add methods to the types of libraries.
        const isAddedOn = /^this\s/.test((0,definitions/* firstParameter */.Ku)(target)) || resolver.members.ownerOf(target) === null;
        const isUnresolvedValue = meaning.is === 'namespace' && /(^|\.)[$_a-z]\w*\.[^.]+$/.test(meaning.names[0] ?? '');
        if (meaning.is === 'unknown' || isAddedOn) {
            return this.guesses.isLikely(target, usage.object, source, false) ? 'likely' : null;
        }
        const isRemote = isUnresolvedValue || (meaning.is === 'foreign' && meaning.steps > 1);
        return isRemote && this.guesses.isLikely(target, usage.object, source, true) ? 'likely' : null;
    }
    /** Whether a call of one method can run another: through an interface or a base, or as its implementation. */
    dispatches(called, target, resolver) {
        const [calledType, targetType] = [resolver.members.ownerOf(called), resolver.members.ownerOf(target)];
        if (calledType === null || targetType === null)
            return false;
        if (resolver.members.inherits(targetType, calledType))
            return true;
        if (target.body === null && resolver.members.inherits(calledType, targetType))
            return true;
        // A Go type fits an interface without saying so.
        if (called.node.type !== 'method_elem' || target.body === null)
            return false;
        const owner = { is: 'declared', declaration: targetType };
        return calledType.children.every(({ name }) => resolver.members.memberOf(owner, name, 'call', target.source).is === 'declared');
    }
    /** Scripts that import and export nothing share their names with all others. */
    isGlobal({ source }, from) {
        const isScript = ({ language, imports, text }) => language.family === 'javascript' && imports.length === 0 && !/\bexports?\b/.test(text);
        return isScript(source) && (source.path.endsWith('.d.ts') || isScript(from));
    }
    countArguments(call, { usage, source }, target, resolver) {
        const count = argumentCount(call, source.language);
        if (count === null || usage.object === null || target.container === null)
            return count;
        // Called on its type, a method takes its receiver as the first argument.
        const type = /^(?:\w+(?:\.|::))*(\w+)$/.exec(usage.object.text.slice(0, 200))?.[1];
        const isOnType = type === target.container || type === 'Self';
        const receiver = (0,definitions/* firstParameter */.Ku)(target);
        if (source.language.family === 'csharp')
            return /^this\s/.test(receiver) && !isOnType ? count + 1 : count;
        const takesSelf = /^[&\s\w']*\bself\b/.test(receiver) || target.rule.owner !== undefined;
        const isInstance = source.language.family === 'go' &&
            declarationIn(resolver.meaningOf(usage.object, source))?.kind !== 'type';
        return isOnType && takesSelf && !isInstance ? count - 1 : count;
    }
    /** A call is not one of this change when only an unchanged overload fits it, or, for a guess, when none does. */
    fitsOverload({ symbol, unchanged, declarations }, count, isResolved) {
        const versions = [...symbol.before, ...symbol.after];
        const fitting = versions.filter(({ parameters }) => (0,definitions/* accepts */.G3)(parameters, count));
        const { name, family } = declarations[0].source.language;
        if (fitting.length === 0)
            return isResolved || name === 'javascript' || family === 'c';
        if (!/^(java|csharp)$/.test(family))
            return true;
        return fitting.length > 2 * unchanged.filter(({ parameters }) => (0,definitions/* accepts */.G3)(parameters, count)).length;
    }
}
/** TypeScript lets a type and a value share a name, and one may change without the other. */
function isInChangedSpace(name, { declarations, unchanged }) {
    const changed = declarations.filter((declaration) => !unchanged.includes((0,definitions/* toDefinition */.DF)(declaration)));
    if (changed.length === 0)
        return true;
    if (name.type === 'type_identifier')
        return changed.some(({ kind }) => kind === 'type');
    return changed.some(({ node }) => !/^(interface|type_alias)_declaration$/.test(node.type));
}
function placeOf(source, position) {
    const line = source.lineAt(position);
    let within = source.declarationAt(position);
    while (within && !(0,definitions/* isDefinition */.gN)(within))
        within = within.parent;
    const text = source.lines(line).trimStart().slice(0, MAX_TEXT_LENGTH);
    return { path: source.path, line, text, within: within?.name ?? null };
}

// EXTERNAL MODULE: ./packages/core/src/code/syntax/type-names.ts
var type_names = __webpack_require__(5486);
;// CONCATENATED MODULE: ./packages/core/src/code/syntax/values.ts


const ASSIGNED = /^\s*(:[^=\n]+)?(\|\||\?\?)?=(?!=)/;
function writtenClue({ node, rule }) {
    return { type: (0,syntax_select/* select */.Lt)(node, rule.type), value: (0,syntax_select/* select */.Lt)(node, rule.value) };
}
/** The last thing that a function returns. */
function returned({ body, source }) {
    if (body === null || !/block|statement/.test(body.type))
        return body;
    const last = (0,syntax_select/* select */.Lt)(body, '-1');
    if (last?.type === 'return_statement')
        return (0,syntax_select/* select */.Lt)(last, '0');
    return source.language.family === 'ruby' ? last : null;
}
function cluesOf(declaration) {
    const { callable, node, rule, nameNode, source } = declaration;
    if (callable) {
        // The written type of a variable that holds a function is not what that returns.
        const isLambda = source.language.lambdas?.includes(callable.type);
        const type = isLambda ? (0,syntax_select/* select */.Lt)(callable, 'return_type') : (0,syntax_select/* select */.Lt)(node, rule.type);
        return { type, value: returned(declaration) };
    }
    const [written] = (0,syntax_select/* selectAll */.Ub)(node, rule.name ?? 'name');
    if (written && source.language.patterns?.[written.type])
        return null;
    const clue = writtenClue(declaration);
    // Of several names, as in `a, err := f()`, the first gets the value.
    const isFirst = !written || !source.text.slice(written.startIndex, nameNode.startIndex).includes(',');
    return isFirst ? clue : { ...clue, value: null };
}
/** For a name in `const { key: name } = whole`. */
function destructuredFrom(declaration) {
    const { nameNode, node, source } = declaration;
    const entry = source.language.family === 'javascript' ? nameNode.parent : null;
    const isRenamed = entry?.type === 'pair_pattern';
    const pattern = isRenamed || entry?.type === 'object_assignment_pattern' ? entry?.parent : entry;
    if (pattern?.type !== 'object_pattern' || pattern.parent?.id !== node.id)
        return null;
    const key = isRenamed && entry ? (0,syntax_select/* select */.Lt)(entry, 'key') : nameNode;
    return key && { key: key.text, clue: writtenClue(declaration) };
}
/** For a field that no declaration names: a constructor's parameter that makes it, or its first assignment. */
function assignedField(type, name) {
    const { source, start, end } = type;
    const { text, language } = source;
    const word = (0,syntax_words/* searchWord */.PZ)(name);
    for (const position of (0,syntax_words/* positionsOf */.q$)(word, text, start, end)) {
        const before = text.slice(Math.max(position - 40, 0), position);
        const after = text.slice(position + word.length, position + word.length + 200);
        const isAssigned = /(\b(self|this)(\.|->)|@)$/.test(before) && ASSIGNED.test(after);
        const isPromoted = /\b(private|protected|public|readonly)\s+(\S+\s+\$)?$/.test(before);
        if (!isAssigned && !isPromoted)
            continue;
        let node = source.root?.namedDescendantForIndex(position, position + 1) ?? null;
        for (let up = 0; node && up < 4; up++, node = node.parent) {
            if (!/assignment|parameter$/.test(node.type))
                continue;
            const value = (0,syntax_select/* select */.Lt)(node, 'right');
            const typed = (0,syntax_select/* select */.Lt)(node, language.declarations[node.type]?.type);
            if (typed || !/^(None|null|nil|undefined)$/.test(value?.text ?? ''))
                return { type: typed, value };
        }
    }
    return null;
}

;// CONCATENATED MODULE: ./packages/core/src/code/symbols/names.ts



/** Whether a declaration can be meant by a name in this role. Constructors go by their type. */
function suits({ kind, source, container }, role) {
    if (kind === 'constructor' || kind === 'extension')
        return false;
    if (kind === 'namespace')
        return source.language.namesLiveIn === 'file';
    return (role !== 'type' ||
        kind === 'type' ||
        source.language.family === 'javascript' ||
        (kind === 'value' && container === null));
}
/** Follows names that are not local: through imports, modules and namespaces. */
class Names {
    catalog;
    members;
    inModules = new Map();
    /** Imports may run in a circle. */
    following = new Set();
    constructor(catalog, 
    /** Imports may lead through types. */
    members) {
        this.catalog = catalog;
        this.members = members;
    }
    /** What a name means at the top of a file, or within its namespaces. */
    lookUp(name, role, from, around) {
        if (from.language.namesLiveIn === 'namespace') {
            const imported = from.imports.find(({ local }) => local === name);
            if (imported)
                return this.imported(imported, from, role);
            return this.inNamespaces(this.namespacesAround(from, around), name, role, from);
        }
        for (let outer = around; outer; outer = outer.parent) {
            const inner = outer.kind === 'namespace' && outer.children.find((child) => child.name === name);
            if (inner && suits(inner, role))
                return declared(inner);
        }
        return this.inFile(from, name, role, false);
    }
    /** What a module gives its importers under a name. */
    inModule(path, name, role) {
        const key = `${path}\0${name}\0${role}`;
        if (this.inModules.has(key))
            return this.inModules.get(key) ?? null;
        const { project } = this.catalog;
        const source = project.source(path);
        const submodule = (0,locate/* locateSubmodule */.D)(path, name, project);
        const asModule = submodule ? { is: 'module', path: submodule } : null;
        const found = (role === 'call' || !path.endsWith('.rs') ? null : asModule) ??
            (source ? this.inFile(source, name, role, true) : this.changedIn(path, name, role)) ??
            asModule;
        // Within a circle of imports, a miss is not the last word.
        if (found || this.following.size === 0)
            this.inModules.set(key, found);
        return found;
    }
    inNamespaces(namespaces, name, role, from) {
        const homes = namespaces.map((namespace) => namespace.endsWith('/') ? namespace : namespace.replace(/.*\./, ''));
        for (const [index, namespace] of namespaces.entries()) {
            const fits = (found) => suits(found, role) && found.scope.join('.') === namespace;
            const home = from.language.family === 'go' ? homes.slice(index, index + 1) : [];
            const found = this.catalog.find(name, from, home, fits);
            if (found)
                return { is: 'declared', declaration: found };
        }
        return {
            is: 'namespace',
            names: namespaces.map((namespace) => (namespace ? `${namespace}.${name}` : name)),
        };
    }
    /** What an import binds. */
    imported(entry, from, role) {
        if (this.following.has(entry))
            return null;
        this.following.add(entry);
        try {
            const [origin, names] = this.originOf(entry, from, role);
            const meaning = names.reduce((outer, name, index) => this.members.memberOf(outer, name, index === names.length - 1 ? role : 'value', from), origin);
            if (meaning.is === 'unknown' || (meaning.is === 'foreign' && origin.is === 'module'))
                return null;
            return meaning.is === 'foreign' ? FOREIGN : meaning;
        }
        finally {
            this.following.delete(entry);
        }
    }
    originOf({ module, names, start }, from, role) {
        if (module === '')
            return [{ is: 'namespace', names: [''] }, names];
        if (module === null)
            return [this.inFile(from, names[0] ?? '', role, false) ?? FOREIGN, []];
        const path = (0,locate/* locateModule */.n)(module, from, start, this.catalog.project);
        if (path === null) {
            // A Rust path may begin with any name in scope.
            return [
                (from.language.family === 'rust' && this.inFile(from, module, 'value', false)) || FOREIGN,
                names,
            ];
        }
        return [path.endsWith('/') ? { is: 'namespace', names: [path] } : { is: 'module', path }, names];
    }
    inFile(source, name, role, isImporter) {
        const isTop = (found) => found.scope.length === 0 && suits(found, role);
        const own = () => declared(source.named(name).find(isTop));
        const entries = source.imports.filter(({ exportOnly }) => isImporter || !exportOnly);
        const named = entries.filter(({ local }) => local === name);
        const alias = named.find(({ exportOnly }) => exportOnly);
        if (alias)
            return this.imported(alias, source, role);
        // A file that only passes the name on need not be parsed.
        let found = source.isParsed ? own() : null;
        for (const entry of named)
            found ??= this.imported(entry, source, role);
        const wildcards = name === 'default' ? [] : entries.filter(({ local }) => local === '*');
        return (found ??
            own() ??
            this.inWildcards(wildcards, source, name, role) ??
            this.changedIn(source.path, name, role));
    }
    inWildcards(entries, from, name, role) {
        const modules = entries.flatMap((entry) => {
            const meaning = this.imported(entry, from, 'value');
            return meaning?.is === 'module' && meaning.path !== from.path ? [{ entry, path: meaning.path }] : [];
        });
        const changed = modules.filter(({ path }) => this.changedIn(path, name, role));
        if (changed.length === 0)
            this.catalog.project.need(modules.map(({ path }) => path));
        for (const { entry, path } of [...changed, ...modules]) {
            this.following.add(entry);
            try {
                const found = this.inModule(path, name, role);
                if (found)
                    return found;
            }
            finally {
                this.following.delete(entry);
            }
        }
        return null;
    }
    changedIn(path, name, role) {
        const candidates = this.catalog.inChangedFiles(name);
        return declared(candidates.find((found) => found.source.path === path && !found.scope.length && suits(found, role)));
    }
    /** Innermost first: the types and the namespace around a place, and those that wildcards open. */
    namespacesAround(from, around) {
        const scope = around ? (0,outline/* innerScope */.pq)(around) : (0,outline/* fileScope */.tK)(from);
        // Java and PHP do not see into the namespaces around their own.
        const [outermost] = from.outline;
        const isFlat = /^(java|php)$/.test(from.language.family) && outermost?.kind === 'namespace';
        const shortest = isFlat ? (0,outline/* innerScope */.pq)(outermost).length : 1;
        const nested = scope
            .slice(shortest - 1)
            .map((_, index) => scope.slice(0, scope.length - index).join('.'));
        const opened = from.imports
            .filter(({ local }) => local === '*')
            .flatMap((entry) => {
            if (entry.module === '')
                return [entry.names.join('.')];
            const meaning = this.imported(entry, from, 'value');
            return meaning?.is === 'namespace' ? meaning.names : [];
        });
        return [...new Set([...nested, ...opened, ...this.catalog.globalUsings(from), ''])];
    }
}

;// CONCATENATED MODULE: ./packages/core/src/code/symbols/members.ts




/** Where the names in a declaration's head are looked up, so that its own members do not hide them. */
function outside({ source, start }) {
    return source.declarationAt(start)?.parent ?? null;
}
/** Knows what belongs to what: the members of modules, values and types, and the bases that bring more. */
class Members {
    catalog;
    resolver;
    bases = new WeakMap();
    /** Types may inherit in a circle. */
    searching = new Set();
    constructor(catalog, resolver) {
        this.catalog = catalog;
        this.resolver = resolver;
    }
    memberOf(meaning, name, role, from) {
        switch (meaning.is) {
            case 'unknown':
                return meaning;
            case 'foreign':
                return { is: 'foreign', steps: meaning.steps + 1 };
            case 'namespace':
                return this.resolver.names.inNamespaces(meaning.names, name, role, from);
            case 'module': {
                const found = this.resolver.names.inModule(meaning.path, name, role);
                if (found)
                    return found;
                // CommonJS has no border between a module and its default export.
                if (name === 'default')
                    return meaning;
                const whole = this.resolver.names.inModule(meaning.path, 'default', role);
                return whole?.is === 'declared'
                    ? this.memberOf(whole, name, role, from)
                    : { is: 'foreign', steps: 1 };
            }
            case 'declared':
                return this.resolver.deeper(() => this.memberOfDeclared(meaning.declaration, name, role, from));
        }
    }
    /** The type that a member belongs to. */
    ownerOf(member) {
        const { parent, container, source } = member;
        if (container === null)
            return null;
        if (parent?.name === container && parent.kind !== 'extension' && parent.kind !== 'namespace')
            return parent;
        const written = member.scope.slice(source.language.family === 'c' ? (parent?.scope.length ?? 0) : -1);
        const names = parent?.kind === 'namespace' && written.length > 1 ? written.slice(1) : written;
        return declarationIn(this.resolver.meaningOfPath(names, 'type', source, outside(member)));
    }
    /** Whether a type is another, or inherits from it. */
    inherits(type, ancestor, seen = new Set()) {
        if (seen.has(type))
            return false;
        seen.add(type);
        if (this.catalog.isSame(type, ancestor))
            return true;
        return this.basesOf(type).some((base) => base.is === 'declared' && this.inherits(base.declaration, ancestor, seen));
    }
    basesOf(type) {
        const known = this.bases.get(type);
        if (known)
            return known;
        const { source } = type;
        const parts = [type, ...source.named(type.name).filter(({ kind }) => kind === 'extension')];
        const bases = parts
            .flatMap(declarations/* basesOf */.cF)
            .map((name) => this.resolver.meaningOfTypeName(name, source, outside(type)));
        this.bases.set(type, bases);
        return bases;
    }
    memberOfDeclared(owner, name, role, from) {
        const { language } = owner.source;
        if (language.family === 'ruby' && name === 'new')
            return { is: 'declared', declaration: owner };
        const own = this.ownMember(owner, name, role);
        if (own)
            return { is: 'declared', declaration: own };
        if (owner.kind !== 'type')
            return this.memberOf(this.resolver.valueOf(owner), name, role, from);
        if (this.searching.has(owner))
            return FOREIGN;
        this.searching.add(owner);
        try {
            const inherited = this.basesOf(owner).map((base) => this.memberOf(base, name, role, from));
            const found = inherited.find(declarationIn);
            if (found)
                return found;
            const field = role === 'call' ? null : assignedField(owner, name);
            if (field)
                return this.resolver.follow(field, owner.source) ?? UNKNOWN;
            // With nothing to inherit it from, a subclass or a mixin may bring the member.
            return inherited.find(({ is }) => is === 'unknown') ?? inherited[0] ?? { is: 'foreign', steps: 2 };
        }
        finally {
            this.searching.delete(owner);
        }
    }
    ownMember(owner, name, role) {
        const { language } = owner.source;
        const isConstructor = name === language.constructorName;
        const spelled = isConstructor ? owner.name : name;
        const fits = (member) => isConstructor
            ? member.kind === 'constructor'
            : suits(member, role) &&
                !(language.methodsApart && role === 'call' && /field|value/.test(member.kind));
        const property = language.family === 'php' && role !== 'call' ? `$${name}` : spelled;
        const isLocal = owner.scope[0]?.startsWith('@');
        const namesakes = isLocal
            ? owner.children
            : [...new Set([spelled, property])].flatMap((one) => owner.source.named(one));
        const written = namesakes.filter((child) => child.parent === owner && (child.name === spelled || child.name === property) && fits(child));
        const preferred = written.find(({ callable }) => (callable !== null) === (role === 'call')) ?? written[0];
        if (preferred || isLocal)
            return preferred ?? null;
        const scope = (0,declarations/* qualifiedName */.OL)(owner);
        const belongs = (member) => {
            if (member.container !== owner.name || !fits(member))
                return false;
            if (language.namesLiveIn === 'namespace')
                return `.${scope}`.endsWith(`.${member.scope.join('.')}`);
            const resolved = this.ownerOf(member);
            return resolved !== null && this.catalog.isSame(resolved, owner);
        };
        return this.catalog.find(spelled, owner.source, [...owner.scope.slice(0, 1), owner.name], belongs);
    }
}

;// CONCATENATED MODULE: ./packages/core/src/code/symbols/resolver.ts









/** Chains of calls, aliases and bases are followed this far. It also ends those that run in a circle. */
const MAX_DEPTH = 60;
const TYPE_PARAMETER = /^([A-Z]\d?|T[A-Z][a-z]\w*)$/;
const resolver_LITERAL = /string|^(array|list|dictionary|set|tuple|hash|regex|number|integer|float)$|^array_creation|comprehension/;
/** Tells what a name refers to, from declared types, initialisers and imports. Types stand for their instances. */
class Resolver {
    catalog;
    names;
    members;
    locals = new WeakMap();
    values = new WeakMap();
    /** Of calls, by their nodes. Trees share nodes, so an id says nothing without its file. */
    results = new WeakMap();
    /** A value may be defined by itself. */
    evaluating = new Set();
    depth = 0;
    constructor(catalog) {
        this.catalog = catalog;
        this.members = new Members(catalog, this);
        this.names = new Names(catalog, this.members);
    }
    meaningOfName(name, { object, role }, source) {
        const spelled = name.text;
        if (object)
            return this.members.memberOf(this.meaningOf(object, source), spelled, role, source);
        const { family, self } = source.language;
        if (self.includes(spelled) || source.language.super.includes(spelled))
            return this.meaningOf(name, source);
        const qualified = family === 'php' ? name.parent : null;
        if (qualified?.type === 'qualified_name') {
            const names = qualified.text.split('\\');
            return this.meaningOfPath(names, role, source, source.declarationAt(name.startIndex));
        }
        const isMethod = role === 'call' && (family === 'java' || family === 'ruby');
        const local = isMethod ? null : this.localsOf(source).find(name);
        const isLocal = local && (role !== 'type' || local.kind === 'type' || family === 'javascript');
        const meaning = (isLocal && declared(local)) ||
            this.lookUp(spelled, role, source, source.declarationAt(name.startIndex));
        // A name that is taken out of a module or an object stands for that member.
        const variable = declarationIn(meaning);
        return variable && destructuredFrom(variable)
            ? (declared(declarationIn(this.valueOf(variable))) ?? meaning)
            : meaning;
    }
    meaningOf(node, source) {
        return this.deeper(() => {
            const { language } = source;
            const { type, startIndex } = node;
            const short = node.endIndex - startIndex <= 6 ? node.text : '';
            if (language.family === 'rust' &&
                /^(self|super|crate)$/.test(short) &&
                node.nextSibling?.type === '::') {
                const path = (0,locate/* locateModule */.n)(short, source, startIndex, this.catalog.project);
                return path ? { is: 'module', path } : FOREIGN;
            }
            if (language.self.includes(short))
                return declared(this.typeAt(source, startIndex)) ?? UNKNOWN;
            if (language.super.includes(short)) {
                const own = this.typeAt(source, startIndex);
                return own ? (this.members.basesOf(own).find(declarationIn) ?? FOREIGN) : UNKNOWN;
            }
            if ((0,syntax_select/* isName */.Eo)(node))
                return this.meaningOfName(node, usageOf(node, source), source);
            if (type === 'instance_variable') {
                const own = this.typeAt(source, startIndex);
                return (own && this.follow(assignedField(own, node.text), source)) ?? UNKNOWN;
            }
            if (language.calls[type] || type === 'token_tree') {
                // Each link of a chain of calls would otherwise follow all those before it again.
                const results = this.results.get(source) ?? new Map();
                this.results.set(source, results);
                const result = results.get(node.id) ?? this.resultOf(node, source);
                results.set(node.id, result);
                return result;
            }
            const cast = (0,syntax_select/* select */.Lt)(node, language.casts?.[type]);
            if (cast)
                return this.meaningOfType(cast, source);
            const inner = (0,syntax_select/* select */.Lt)(node, language.transparent[type] ?? language.members[type]?.[1]);
            if (inner)
                return this.meaningOf(inner, source);
            return resolver_LITERAL.test(type) ? FOREIGN : UNKNOWN;
        });
    }
    lookUp(name, role, source, around) {
        const { language } = source;
        let isInherited = false;
        for (let outer = around; language.implicitSelf && outer; outer = outer.parent) {
            const type = outer.kind === 'type' ? outer : outer.parent?.kind === 'type' ? null : this.members.ownerOf(outer);
            const member = type && this.members.memberOf({ is: 'declared', declaration: type }, name, role, source);
            if (member?.is === 'declared')
                return member;
            isInherited ||= member?.is === 'foreign' && member.steps === 1;
        }
        const found = this.names.lookUp(name, role, source, around);
        const isLower = /^[$_a-z]/.test(name);
        if (language.family === 'ruby' && isLower && found?.is !== 'declared') {
            return isInherited ? { is: 'foreign', steps: 2 } : UNKNOWN;
        }
        if (found)
            return found;
        const crate = language.family === 'rust' && isLower && (0,locate/* locateModule */.n)(name, source, 0, this.catalog.project);
        if (crate)
            return { is: 'module', path: crate };
        return isLower && language.family === 'python' ? { is: 'foreign', steps: 1 } : FOREIGN;
    }
    /** An empty first name stands for the outermost namespace. */
    meaningOfPath([first = '', ...rest], role, source, around) {
        return this.deeper(() => {
            const start = first === ''
                ? { is: 'namespace', names: [''] }
                : this.lookUp(first, rest.length ? 'value' : role, source, around);
            return rest.reduce((outer, name, at) => this.members.memberOf(outer, name, at === rest.length - 1 ? role : 'value', source), start);
        });
    }
    meaningOfType(node, source) {
        const name = (0,type_names/* typeName */.g)(node.text);
        const isSelf = Array.isArray(name) && name.length === 1 && [...source.language.self, 'Self'].includes(name[0] ?? '');
        if (isSelf)
            return declared(this.typeAt(source, node.startIndex)) ?? UNKNOWN;
        return this.meaningOfTypeName(name, source, source.declarationAt(node.startIndex));
    }
    meaningOfTypeName(name, source, around) {
        if (name === null)
            return UNKNOWN;
        const meaning = name === 'builtin' ? FOREIGN : this.meaningOfPath(name, 'type', source, around);
        if (meaning.is === 'declared' || meaning.is === 'unknown')
            return meaning;
        return TYPE_PARAMETER.test(String(name)) ? UNKNOWN : FOREIGN;
    }
    resultOf(call, source) {
        const required = source.imports.find(({ start, local }) => start === call.startIndex && local === null);
        if (required?.end === call.endIndex)
            return this.names.imported(required, source, 'value') ?? UNKNOWN;
        const callee = call.type === 'token_tree' ? call.previousNamedSibling : (0,syntax_select/* select */.Lt)(call, source.language.calls[call.type]);
        if (callee === null)
            return UNKNOWN;
        const meaning = this.called(this.meaningOf(callee, source));
        const isNew = /^new_|_creation_/.test(call.type);
        if (meaning.is === 'declared') {
            const { declaration } = meaning;
            if (isNew || declaration.kind === 'type')
                return meaning;
            // A variable may be another name for a function.
            const callable = declaration.callable ? declaration : declarationIn(this.valueOf(declaration));
            return callable?.callable ? this.valueOf(callable) : UNKNOWN;
        }
        if (meaning.is === 'unknown')
            return meaning;
        const isConstruction = isNew || (meaning.is === 'namespace' && /[A-Z]\w*\.new$/.test(meaning.names[0] ?? ''));
        return { is: 'foreign', steps: isConstruction ? 0 : 1 };
    }
    /** Calling a CommonJS module calls its default export. */
    called(meaning) {
        return (meaning.is === 'module' && this.names.inModule(meaning.path, 'default', 'call')) || meaning;
    }
    /** The type of a variable, or of what a function returns. */
    valueOf(declaration) {
        let value = this.values.get(declaration);
        if (value)
            return value;
        if (this.evaluating.has(declaration))
            return UNKNOWN;
        this.evaluating.add(declaration);
        try {
            const { source } = declaration;
            const whole = destructuredFrom(declaration);
            value = whole
                ? this.members.memberOf(this.follow(whole.clue, source) ?? UNKNOWN, whole.key, 'value', source)
                : (this.follow(cluesOf(declaration), source) ?? UNKNOWN);
        }
        finally {
            this.evaluating.delete(declaration);
        }
        this.values.set(declaration, value);
        return value;
    }
    /** A written type counts before the value. */
    follow(clue, source) {
        const typed = clue?.type ? this.meaningOfType(clue.type, source) : UNKNOWN;
        if (typed.is !== 'unknown' || !clue?.value)
            return clue && typed;
        const value = this.meaningOf(clue.value, source);
        return value.is === 'namespace' ? UNKNOWN : value;
    }
    typeAt(source, position) {
        for (let outer = source.declarationAt(position); outer; outer = outer.parent) {
            if (outer.kind === 'type')
                return outer;
            if (outer.container !== null)
                return this.members.ownerOf(outer);
        }
        return null;
    }
    localsOf(source) {
        const locals = this.locals.get(source) ?? new Locals(source);
        this.locals.set(source, locals);
        return locals;
    }
    /** Takes one step along a chain, unless it is too long. */
    deeper(compute) {
        if (this.depth >= MAX_DEPTH)
            return UNKNOWN;
        this.depth++;
        try {
            return compute();
        }
        finally {
            this.depth--;
        }
    }
}

// EXTERNAL MODULE: ./packages/core/src/code/symbols/search.ts
var search = __webpack_require__(9821);
;// CONCATENATED MODULE: ./packages/core/src/code/symbols/analyze.ts

















/** Names that a runtime calls. */
const ENTRY_POINT = /^(main|Main|init|__\w+|~\w+|operator\W.*)$/;
/** Such a method is called through its base, and repeats a name by design. */
function mayOverride({ declarations: [first] }) {
    return !!first?.parent && (0,declarations/* basesOf */.cF)(first.parent).length > 0;
}
function isUncalled(target, guesses, classify) {
    const { symbol, declarations } = target;
    const [first] = declarations;
    const [definition] = symbol.after;
    if (symbol.change !== 'added' || !first || !definition || !symbol.allCallers)
        return false;
    if (definition.decorated || definition.kind === 'constructor' || ENTRY_POINT.test(symbol.name))
        return false;
    if (classify(symbol.path).test || first.scope.includes('tests'))
        return false;
    if (symbol.container && (guesses.hasRival(first) || mayOverride(target)))
        return false;
    return symbol.callers.every(({ path, line }) => classify(path).test || (path === symbol.path && line >= definition.line && line <= definition.endLine));
}
function limit(what, names) {
    return names.length > 0 ? [`${what}: ${(0,base_words/* firstFew */.Dt)(names, 10)}.`] : [];
}
function questionsOf(read, classify) {
    const targets = read.flatMap((file) => file.targets);
    return {
        targets,
        imported: read.filter(({ analyzed: { file, language } }) => {
            const { test, generated } = classify(file.path);
            return language && !test && !generated;
        }),
        newFunctions: targets
            .filter((target) => isNewFunction(target.symbol) && !mayOverride(target))
            .map(({ symbol }) => symbol)
            .filter(({ path }) => !classify(path).test),
    };
}
function wordsToSearch({ targets, imported, newFunctions }) {
    const shared = targets.filter((target) => !isConfined(target));
    // A private method has no callers elsewhere, but a namesake there weakens a guess at them.
    const members = targets.filter(({ symbol }) => symbol.container !== null);
    return [
        ...members.map(({ symbol }) => (0,syntax_words/* searchWord */.PZ)(symbol.name)),
        ...shared.flatMap(({ symbol }) => [symbol.name, symbol.container ?? '']).map(syntax_words/* searchWord */.PZ),
        ...imported.flatMap(({ analyzed }) => moduleWords(analyzed.file)),
        ...newFunctions.slice(0, MAX_NEW_FUNCTIONS).flatMap(({ name }) => likeNames(name)),
        ...(imported.some(({ analyzed }) => analyzed.language === 'csharp') ? ['global'] : []),
    ];
}
async function relate(read, project, mentions, classify) {
    const questions = questionsOf(read, classify);
    const { targets, imported, newFunctions } = questions;
    const symbols = targets.map(({ symbol }) => symbol);
    await mentions.search(wordsToSearch(questions));
    const living = read.flatMap(({ source }) => source?.declarations ?? []);
    const removed = targets.flatMap(({ symbol, declarations }) => symbol.change === 'removed' ? declarations : []);
    const atHead = new Resolver(new Catalog(project, mentions, living));
    const resolver = removed.length > 0 ? new Resolver(new Catalog(project, mentions, [...living, ...removed])) : atHead;
    const guesses = new symbols_guesses/* Guesses */.C(mentions, project);
    const references = new References(atHead, resolver, guesses);
    const changedPaths = new Set(read.map(({ analyzed }) => analyzed.file.path));
    const callees = await findCallees(read, atHead, classify);
    const { importers, cut } = await findImporters(imported, mentions, project);
    const namesakes = await findNamesakes(newFunctions.slice(0, MAX_NEW_FUNCTIONS), symbols, mentions, project, classify);
    await findCallers(targets, { mentions, resolver, references, changedPaths, importers });
    const files = read.map(({ analyzed, targets: own }) => {
        const { path } = analyzed.file;
        const users = own.flatMap(({ symbol }) => symbol.callers.filter(({ certainty }) => certainty === 'certain'));
        const paths = new Set([...(importers.get(path) ?? []), ...users.map((user) => user.path)]);
        return { ...analyzed, importers: [...paths].filter((other) => other !== path).sort() };
    });
    const namesOf = (some) => [...new Set(some.map(({ name }) => name))];
    return {
        files,
        symbols,
        staleImports: await findStaleImports(symbols, importers, project),
        namesakes,
        callees,
        uncalled: targets.filter((target) => isUncalled(target, guesses, classify)).map(({ symbol }) => symbol),
        limits: [
            ...limit('Only the most likely files were searched for callers of', namesOf(symbols.filter(({ allCallers }) => !allCallers))),
            ...limit(`Only the nearest ${MAX_IMPORTER_FILES} files were searched for imports of`, cut),
            ...limit('Helpers of like name were not sought for', namesOf(newFunctions.slice(MAX_NEW_FUNCTIONS))),
        ],
    };
}
/** Finds the symbols that a change touches, or those of them that are wanted, and what in the repository depends on them. */
async function analyzeChange(git, change, classify, isWanted = () => true) {
    const { head } = change.range;
    const [repositoryFiles, read] = await Promise.all([
        (0,repository/* listFiles */.CS)(git, head),
        readChangedFiles(git, change.files, classify),
    ]);
    for (const file of read)
        file.targets = file.targets.filter(({ symbol }) => isWanted(symbol));
    const gone = change.files.flatMap(({ status, path, oldPath }) => status === 'deleted' ? path : (oldPath ?? []));
    const project = new Project(git, repositoryFiles, new Set(gone));
    for (const { source } of read)
        if (source)
            project.adopt(source);
    const searched = read.filter(({ analyzed, targets }) => analyzed.language !== null || targets.length > 0);
    const extensions = searched.flatMap(({ analyzed }) => (0,languages/* relatedExtensions */.y9)(analyzed.file.path));
    const mentions = new search/* Mentions */.MW(git, head, extensions, (path) => classify(path).generated);
    try {
        return { ...(await relate(read, project, mentions, classify)), repositoryFiles };
    }
    finally {
        project.dispose();
        for (const { oldSource } of read)
            oldSource?.dispose();
    }
}


/***/ }),

/***/ 6544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Guesses),
/* harmony export */   Z: () => (/* binding */ isStandardMethod)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _syntax_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8806);
/* harmony import */ var _modules_locate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8929);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3245);
/* harmony import */ var _text_symbols_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(614);





/** Methods that the standard libraries have too, without case and underscores. */
const STANDARD_METHODS = new Set(`add all any append apply asref asstr at begin bind build call cancel catch clear clone close cmp collect
  compareto concat contains copy count create data decode default delete dispose drop each empty encode end entries
  eq equals err error every exec execute exists extend fetch filter find first flush fmt foreach format from get
  gethashcode has hash hashcode include includes index indexof insert inspect into invoke isempty items iter join
  json key keys kind last len length load lock log map match matches max merge message min name new next off on
  once open path pop print push put read reduce reject release remove replace reset resolve reverse run search
  seek select send set size slice some sort split start status stop string strip sum take test text then toa toarray
  toh tojson tolist tos tostring trim type unlock unwrap update value values wait write`.split(/\s+/));
function isStandardMethod(name) {
    return STANDARD_METHODS.has((0,_syntax_words_js__WEBPACK_IMPORTED_MODULE_1__/* .searchWord */ .PZ)(name).replaceAll('_', '').toLowerCase());
}
/** Whether an expression is named like the type, as `repo`, `userRepository` or `ur` is like `UserRepository`. */
function isNamedLike(object, type) {
    const name = /(\w+)(?:\(\))?[!?]?$/.exec(object?.text.slice(-60) ?? '')?.[1] ?? '';
    const [words, typeWords] = [(0,_syntax_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOfName */ .mg)(name).filter((word) => !/\d/.test(word)), (0,_syntax_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOfName */ .mg)(type)];
    const last = words.at(-1) ?? '';
    if (words.length === 0)
        return false;
    if (words.length === 1 && last === typeWords.map((word) => word[0]).join(''))
        return true;
    return last.length > 2 && (typeWords.at(-1) ?? '').startsWith(last);
}
/** Decides whether a method on a receiver of unknown type is likely a given one. */
class Guesses {
    mentions;
    project;
    rivalled = new Map();
    constructor(mentions, project) {
        this.mentions = mentions;
        this.project = project;
    }
    /** `isRemote` when the receiver came out of a library, and so is seldom one of the repository's own. */
    isLikely(method, object, from, isRemote) {
        const { container, name } = method;
        const isNear = this.isNear(method, from);
        if (container && isNamedLike(object, container) && (!isRemote || isNear))
            return true;
        if (isStandardMethod(name))
            return false;
        if (this.hasRival(method))
            return isNear && !isRemote;
        return isNear || !isRemote || (0,_syntax_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOfName */ .mg)(name).length > 1;
    }
    /** Whether another file seems to define the same name. */
    hasRival(method) {
        const word = (0,_syntax_words_js__WEBPACK_IMPORTED_MODULE_1__/* .searchWord */ .PZ)(method.name);
        const { path } = method.source;
        const hasRival = this.rivalled.get(method) ??
            this.mentions
                .of(word)
                .some((hit) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .stemOf */ .Vc)(hit.path) !== (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .stemOf */ .Vc)(path) && (0,_text_symbols_js__WEBPACK_IMPORTED_MODULE_3__/* .guessDefinition */ .HS)(hit)?.name === word);
        this.rivalled.set(method, hasRival);
        return hasRival;
    }
    isNear({ source, container }, from) {
        if (source.path === from.path || this.mentions.filesWith(container ?? '').has(from.path))
            return true;
        if (from.language.family === 'go')
            return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(source.path) === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(from.path);
        return from.imports.some(({ module, start }) => {
            const path = module && (0,_modules_locate_js__WEBPACK_IMPORTED_MODULE_4__/* .locateModule */ .n)(module, from, start, this.project);
            if (!path)
                return false;
            // The entry point of a folder stands for the files beside it.
            return (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .standsForFolder */ .Z1)(path)
                ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(source.path)
                : (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .stemOf */ .Vc)(path) === (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .stemOf */ .Vc)(source.path);
        });
    }
}


/***/ }),

/***/ 8929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ locateModule),
  D: () => (/* binding */ locateSubmodule)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/code/symbols/paths.ts
var symbols_paths = __webpack_require__(3245);
;// CONCATENATED MODULE: ./packages/core/src/code/symbols/modules/packages.ts

/** The folder of every package that has this kind of manifest, by the name that it gives itself. */
function packageFolders(project, manifest, nameIn) {
    return project.memo(`packages ${manifest}`, () => {
        const paths = project
            .withStem(manifest.replace(/\..*/, ''))
            .filter((path) => external_node_path_.posix.basename(path) === manifest && !path.includes('node_modules/'))
            // Where fixtures repeat a name, the shallowest package keeps it.
            .sort((a, b) => b.length - a.length);
        project.need(paths);
        const folders = new Map();
        for (const path of paths) {
            const name = nameIn(project.text(path) ?? '', path);
            if (name)
                folders.set(name, external_node_path_.posix.dirname(path));
        }
        return folders;
    });
}

;// CONCATENATED MODULE: ./packages/core/src/code/symbols/modules/go.ts


function locateGoPackage(specifier, _from, project) {
    const modules = packageFolders(project, 'go.mod', (text) => /^module\s+"?([^\s"]+)/m.exec(text)?.[1]);
    const parts = specifier.split('/');
    for (let length = parts.length; length > 0; length--) {
        // Without a go.mod, the repository's own import path is not known, and any beginning may be it.
        const root = modules.size === 0 && length < parts.length ? '.' : modules.get(parts.slice(0, length).join('/'));
        const folder = root && external_node_path_.posix.join(root, ...parts.slice(length));
        if (folder && project.inFolder(folder).length > 0)
            return `${folder}/`;
    }
    return null;
}

;// CONCATENATED MODULE: ./packages/core/node_modules/strip-json-comments/index.js
const singleComment = Symbol('singleComment');
const multiComment = Symbol('multiComment');

const stripWithoutWhitespace = () => '';

// Replace all characters except ASCII spaces, tabs and line endings with regular spaces to ensure valid JSON output.
const stripWithWhitespace = (string, start, end) => string.slice(start, end).replace(/[^ \t\r\n]/g, ' ');

const isEscaped = (jsonString, quotePosition) => {
	let index = quotePosition - 1;
	let backslashCount = 0;

	while (jsonString[index] === '\\') {
		index -= 1;
		backslashCount += 1;
	}

	return Boolean(backslashCount % 2);
};

function stripJsonComments(jsonString, {whitespace = true, trailingCommas = false} = {}) {
	if (typeof jsonString !== 'string') {
		throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
	}

	const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;

	let isInsideString = false;
	let isInsideComment = false;
	let offset = 0;
	let buffer = '';
	let result = '';
	let commaIndex = -1;

	for (let index = 0; index < jsonString.length; index++) {
		const currentCharacter = jsonString[index];
		const nextCharacter = jsonString[index + 1];

		if (!isInsideComment && currentCharacter === '"') {
			// Enter or exit string
			const escaped = isEscaped(jsonString, index);
			if (!escaped) {
				isInsideString = !isInsideString;
			}
		}

		if (isInsideString) {
			continue;
		}

		if (!isInsideComment && currentCharacter + nextCharacter === '//') {
			// Enter single-line comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = singleComment;
			index++;
		} else if (isInsideComment === singleComment && currentCharacter + nextCharacter === '\r\n') {
			// Exit single-line comment via \r\n
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
			continue;
		} else if (isInsideComment === singleComment && currentCharacter === '\n') {
			// Exit single-line comment via \n
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
		} else if (!isInsideComment && currentCharacter + nextCharacter === '/*') {
			// Enter multiline comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = multiComment;
			index++;
			continue;
		} else if (isInsideComment === multiComment && currentCharacter + nextCharacter === '*/') {
			// Exit multiline comment
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index + 1);
			offset = index + 1;
			continue;
		} else if (trailingCommas && !isInsideComment) {
			if (commaIndex !== -1) {
				if (currentCharacter === '}' || currentCharacter === ']') {
					// Strip trailing comma
					buffer += jsonString.slice(offset, index);
					result += strip(buffer, 0, 1) + buffer.slice(1);
					buffer = '';
					offset = index;
					commaIndex = -1;
				} else if (currentCharacter !== ' ' && currentCharacter !== '\t' && currentCharacter !== '\r' && currentCharacter !== '\n') {
					// Hit non-whitespace following a comma; comma is not trailing
					buffer += jsonString.slice(offset, index);
					offset = index;
					commaIndex = -1;
				}
			} else if (currentCharacter === ',') {
				// Flush buffer prior to this point, and save new comma index
				result += buffer + jsonString.slice(offset, index);
				buffer = '';
				offset = index;
				commaIndex = index;
			}
		}
	}

	const remaining = (isInsideComment === singleComment)
		? strip(jsonString, offset)
		: jsonString.slice(offset);

	return result + buffer + remaining;
}

// EXTERNAL MODULE: ./packages/core/src/base/json.ts
var json = __webpack_require__(89);
;// CONCATENATED MODULE: ./packages/core/src/code/symbols/modules/node.ts





const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.cts', '.mjs', '.cjs', '.d.ts'];
const COMPILED = /\.(d\.[cm]?ts|[cm]?jsx?)$/;
const BUILD_FOLDER = /^(\.\/)?(dist|build|lib|out|esm|cjs)(\/(esm|cjs|es|types|src))?\//;
function objectIn(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
/** Every string in a value, such as the files under all conditions of an export. */
function stringsIn(value) {
    return typeof value === 'string' ? [value] : Object.values(objectIn(value)).flatMap(stringsIn);
}
/** A broken manifest says nothing. */
function readJson(path, project) {
    const text = project.text(path) ?? '';
    return project.memo(`json ${path}`, () => objectIn((0,json/* tryParseJson */.B)(path.endsWith('package.json') ? text : stripJsonComments(text, { trailingCommas: true }))));
}
function probe(bases, project) {
    for (const written of bases) {
        const base = external_node_path_.posix.normalize(written).replace(/\/$/, '');
        if (project.has(base))
            return base;
        for (const stem of [base.replace(COMPILED, ''), external_node_path_.posix.join(base, 'index')]) {
            const extension = EXTENSIONS.find((ending) => project.has(stem + ending));
            if (extension)
                return stem + extension;
        }
    }
    return null;
}
/** Looks a specifier up in a map whose keys may hold one `*`. The longest key comes first. */
function mapped(map, specifier) {
    const entries = Object.entries(objectIn(map)).sort(([a], [b]) => b.length - a.length);
    return entries.flatMap(([key, targets]) => {
        const [prefix = '', suffix] = key.split('*');
        if (suffix === undefined)
            return key === specifier ? stringsIn(targets) : [];
        if (!specifier.startsWith(prefix) || !specifier.endsWith(suffix))
            return [];
        const middle = specifier.slice(prefix.length, specifier.length - suffix.length);
        return stringsIn(targets).map((target) => target.replace('*', () => middle));
    });
}
/** A config, then those that it extends or refers to. */
function configChain(path, project, chain = []) {
    if (!project.has(path) || chain.includes(path))
        return chain;
    chain.push(path);
    const config = readJson(path, project);
    const others = stringsIn([config.extends, config.references])
        .map((other) => external_node_path_.posix.join(external_node_path_.posix.dirname(path), other))
        .map((base) => (base.endsWith('.json') ? base : `${base}.json`));
    project.need(others);
    for (const other of others)
        configChain(other, project, chain);
    return chain;
}
function compilerOptionsOf(from, project) {
    const configs = (0,symbols_paths/* foldersAbove */.Zv)(from)
        .flatMap((folder) => ['tsconfig.json', 'jsconfig.json'].map((name) => external_node_path_.posix.join(folder, name)))
        .filter((path) => project.has(path));
    project.need(configs);
    return configs
        .flatMap((path) => configChain(path, project))
        .map((path) => ({
        folder: external_node_path_.posix.dirname(path),
        options: objectIn(readJson(path, project).compilerOptions),
    }));
}
function fromCompilerOptions(specifier, from, project) {
    const chain = project.memo(`compiler options ${external_node_path_.posix.dirname(from)}`, () => compilerOptionsOf(from, project));
    const baseUrls = chain.map(({ folder, options }) => stringsIn(options.baseUrl).map((url) => external_node_path_.posix.join(folder, url)));
    const aliased = chain.flatMap(({ folder, options }, index) => mapped(options.paths, specifier).flatMap((target) => [...(baseUrls[index] ?? []), folder, ...baseUrls.flat()].map((base) => external_node_path_.posix.join(base, target))));
    return [...aliased, ...baseUrls.flat().map((base) => external_node_path_.posix.join(base, specifier))];
}
/** A manifest names built files, which are rarely committed, so their sources come first. */
function sourcesOf(targets, folder) {
    return [...targets.map((target) => target.replace(BUILD_FOLDER, 'src/')), ...targets].map((target) => external_node_path_.posix.join(folder, target));
}
function inPackage(folder, subpath, project) {
    const manifest = readJson(external_node_path_.posix.join(folder, 'package.json'), project);
    const exported = mapped(manifest.exports, `.${subpath}`);
    const entries = subpath
        ? []
        : stringsIn([manifest.source, manifest.module, manifest.main, manifest.exports]);
    return sourcesOf([...exported, ...entries, `src${subpath}`, `.${subpath}`], folder);
}
function fromPackages(specifier, from, project) {
    const own = (0,symbols_paths/* foldersAbove */.Zv)(from).find((folder) => project.has(external_node_path_.posix.join(folder, 'package.json'))) ?? '.';
    if (specifier.startsWith('#')) {
        return sourcesOf(mapped(readJson(external_node_path_.posix.join(own, 'package.json'), project).imports, specifier), own);
    }
    // Bundlers define these aliases in code, nearly always as the package's sources.
    if (/^[@~]\//.test(specifier))
        return sourcesOf([`src${specifier.slice(1)}`, specifier.slice(2)], own);
    const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)/.exec(specifier) ?? [];
    const packages = packageFolders(project, 'package.json', (_, path) => stringsIn(readJson(path, project).name)[0]);
    const folder = packages.get(name);
    return folder ? inPackage(folder, subpath, project) : [];
}
function locateNodeModule(specifier, from, project) {
    if (specifier.startsWith('node:'))
        return null;
    if (specifier.startsWith('.')) {
        const base = external_node_path_.posix.join(external_node_path_.posix.dirname(from), specifier);
        const isPackage = project.has(external_node_path_.posix.join(base, 'package.json'));
        return probe([base], project) ?? (isPackage ? probe(inPackage(base, '', project), project) : null);
    }
    return (probe(fromCompilerOptions(specifier, from, project), project) ??
        probe(fromPackages(specifier, from, project), project));
}

// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
;// CONCATENATED MODULE: ./packages/core/src/code/symbols/modules/python.ts



/** The folders that hold Python files at any depth, by name. Each may be a package, with or without `__init__.py`. */
function packagesByName(project) {
    return project.memo('python packages', () => {
        const folders = new Set();
        for (const paths of project.folders().values()) {
            const file = paths.find((path) => path.endsWith('.py'));
            for (const folder of file ? (0,symbols_paths/* foldersAbove */.Zv)(file) : [])
                folders.add(folder);
        }
        return (0,collections/* groupBy */.$z)(folders, (folder) => external_node_path_.posix.basename(folder));
    });
}
function moduleAt(base, project) {
    const init = external_node_path_.posix.join(base, '__init__.py');
    const file = [init, `${base}.py`, `${base}.pyi`].find((path) => project.has(path));
    return file ?? (packagesByName(project).get(external_node_path_.posix.basename(base))?.includes(base) ? init : null);
}
function pythonSubmodule(parent, name, project) {
    if (external_node_path_.posix.basename(parent) !== '__init__.py')
        return null;
    return moduleAt(external_node_path_.posix.join(external_node_path_.posix.dirname(parent), name), project);
}
function locatePythonModule(specifier, from, project) {
    const dots = specifier.length - specifier.replace(/^\.+/, '').length;
    const parts = specifier.slice(dots).split('.');
    if (dots > 0)
        return moduleAt(external_node_path_.posix.join(from, '../'.repeat(dots), ...parts, '.').replace(/\/$/, ''), project);
    const [top = ''] = parts;
    const above = (0,symbols_paths/* foldersAbove */.Zv)(from);
    const tops = [...(packagesByName(project).get(top) ?? []), ...project.withStem(top)];
    // The search path is not known. It holds no package, and is above the file, a usual name or a package's parent.
    const roots = tops
        .map((path) => ({ root: external_node_path_.posix.dirname(path), isPackage: project.has(`${path}/__init__.py`) }))
        .filter(({ root }) => root === '.' || !project.has(`${root}/__init__.py`))
        .filter(({ root, isPackage }) => isPackage || above.includes(root) || /(^|\/)(src|lib)$/.test(root))
        .map(({ root }) => root);
    const found = roots.flatMap((root) => moduleAt(external_node_path_.posix.join(root, ...parts), project) ?? []);
    return (0,symbols_paths/* nearestFirst */.F8)(found, from)[0] ?? null;
}

;// CONCATENATED MODULE: ./packages/core/src/code/symbols/modules/rust.ts



const CRATE_ROOT = /(^|\/)(lib|main|build|(tests|examples|benches|bin)\/[^/]+)\.rs$/;
function first(paths, project) {
    return paths.map((path) => external_node_path_.posix.normalize(path)).find((path) => project.has(path)) ?? null;
}
function crateRoot(from, project) {
    if (/(^|\/)(lib|main)\.rs$/.test(from))
        return from;
    const roots = (0,symbols_paths/* foldersAbove */.Zv)(from).flatMap((folder) => [`${folder}/lib.rs`, `${folder}/main.rs`]);
    return first(roots, project) ?? from;
}
function rustSubmodule(parent, name, project) {
    const isFolderModule = external_node_path_.posix.basename(parent) === 'mod.rs';
    const beside = external_node_path_.posix.dirname(parent);
    if (name === 'super') {
        const folder = isFolderModule ? external_node_path_.posix.dirname(beside) : beside;
        return first([`${folder}.rs`, `${folder}/mod.rs`, `${folder}/lib.rs`, `${folder}/main.rs`], project);
    }
    const folders = [
        parent.slice(0, -'.rs'.length),
        ...(isFolderModule || CRATE_ROOT.test(parent) ? [beside] : []),
    ];
    return first(folders.flatMap((folder) => [`${folder}/${name}.rs`, `${folder}/${name}/mod.rs`]), project);
}
function crateName(manifest) {
    const name = /^\[lib\][^[]*?^name\s*=\s*"([^"]+)"/m.exec(manifest) ?? /^name\s*=\s*"([^"]+)"/m.exec(manifest);
    return name?.[1]?.replaceAll('-', '_');
}
/** What the first part of a path stands for. */
function locateRustModule(name, from, project) {
    if (name === 'self')
        return from;
    if (name === 'crate')
        return crateRoot(from, project);
    const submodule = rustSubmodule(from, name, project);
    if (submodule)
        return submodule;
    const crates = packageFolders(project, 'Cargo.toml', crateName);
    const folder = crates.get(name);
    return folder ? first([`${folder}/src/lib.rs`, `${folder}/lib.rs`], project) : null;
}

;// CONCATENATED MODULE: ./packages/core/src/code/symbols/modules/locate.ts






/** A path beside the file, or else on a search path that only the build knows: the nearest that ends so. */
function locateFile(specifier, from, project) {
    const beside = external_node_path_.posix.join(external_node_path_.posix.dirname(from), specifier);
    if (project.has(beside))
        return beside;
    const matches = project.withStem((0,symbols_paths/* stemOf */.Vc)(specifier)).filter((path) => `/${path}`.endsWith(`/${specifier}`));
    return (0,symbols_paths/* nearestFirst */.F8)(matches, from)[0] ?? null;
}
const LOCATORS = {
    javascript: locateNodeModule,
    python: locatePythonModule,
    go: locateGoPackage,
    rust: locateRustModule,
    c: locateFile,
    php: locateFile,
    ruby: (specifier, from, project) => locateFile(specifier.replace(/(\.rb)?$/, '.rb'), from, project),
};
/** Rust's `super` in a module that is written inside a file is that file. */
function isInInlineModule(text, position) {
    const before = text.slice(0, position);
    return /^(pub\S* )?mod \w+\s*\{/m.test(before.slice(before.lastIndexOf('\n}') + 1));
}
function locateModule(specifier, from, position, project) {
    const { path, language, text } = from;
    if (language.family === 'rust' && specifier === 'super' && isInInlineModule(text, position))
        return path;
    const locate = LOCATORS[language.family];
    const origin = language.family === 'rust' ? path : external_node_path_.posix.dirname(path);
    const key = `module ${language.family} ${origin}\0${specifier}`;
    return locate ? project.memo(key, () => locate(specifier, path, project)) : null;
}
/** The module that a module holds under a name, where modules nest as files do. */
function locateSubmodule(parent, name, project) {
    if (parent.endsWith('.rs'))
        return rustSubmodule(parent, name, project);
    return parent.endsWith('.py') ? pythonSubmodule(parent, name, project) : null;
}


/***/ }),

/***/ 3245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ nearestFirst),
/* harmony export */   MH: () => (/* binding */ plainName),
/* harmony export */   Vc: () => (/* binding */ stemOf),
/* harmony export */   Z1: () => (/* binding */ standsForFolder),
/* harmony export */   Zv: () => (/* binding */ foldersAbove)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A file's name up to its first dot. */
function stemOf(path) {
    const start = path.lastIndexOf('/') + 1;
    const dot = path.indexOf('.', start + 1);
    return path.slice(start, dot === -1 ? undefined : dot);
}
/** A name without case and separators, so that `UserStore` finds `user_store.rb`. */
function plainName(name) {
    return name.toLowerCase().replace(/[_-]/g, '');
}
/** Whether an import of the file's folder leads to it. */
function standsForFolder(path) {
    return /^(index|__init__|mod|lib)$/.test(stemOf(path));
}
/** The folders above a path, nearest first, ending in `.`. */
function foldersAbove(path) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return folder === '.' || folder === '/' ? ['.'] : [folder, ...foldersAbove(folder)];
}
/** Orders paths by how much of their beginning they share with another. */
function nearestFirst(paths, origin) {
    const shared = (path) => {
        let length = 0;
        while (length < path.length && path[length] === origin[length])
            length++;
        return length;
    };
    return [...paths]
        .map((path) => ({ path, length: shared(path) }))
        .sort((a, b) => b.length - a.length)
        .map(({ path }) => path);
}


/***/ }),

/***/ 9821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MW: () => (/* binding */ Mentions),
/* harmony export */   pZ: () => (/* binding */ readHits)
/* harmony export */ });
/* unused harmony export alternation */
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4918);
/* harmony import */ var _git_grep_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5632);
/* harmony import */ var _syntax_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8806);



/** PCRE limits the size of a compiled pattern. */
const WORDS_PER_PATTERN = 1000;
/** Longer lines are minified code or data. */
const MAX_LINE_LENGTH = 2000;
const NEWLINE = 0x0a;
const TYPE_HEAD = /\b(?:class|struct|interface|trait|module|record|enum)\s+(?:\w+::)*(\w+)/;
/** Writes words as a tree of their beginnings, which a regular expression tries far faster than a list. */
function alternation(words) {
    const byFirst = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(words.filter(Boolean), ([first = '']) => first);
    const branches = [...byFirst].map(([first, group]) => {
        const tails = group.map((word) => word.slice(first.length));
        return first + (tails.length === 1 ? tails[0] : alternation(tails));
    });
    const isOptional = words.includes('');
    return branches.length > 1 || (isOptional && branches.length > 0)
        ? `(${branches.join('|')})${isOptional ? '?' : ''}`
        : (branches[0] ?? '');
}
/** Reads the output of `grep` without decoding its long lines. */
function* readHits(output, commit) {
    for (let start = 0, end = 0; start < output.length; start = end + 1) {
        const pathEnd = output.indexOf(0, start);
        const numberEnd = output.indexOf(0, pathEnd + 1);
        end = output.indexOf(NEWLINE, numberEnd);
        if (end - numberEnd > MAX_LINE_LENGTH)
            continue;
        yield {
            path: output.toString('utf8', start + commit.length + 1, pathEnd),
            line: Number(output.toString('latin1', pathEnd + 1, numberEnd)),
            text: output.toString('utf8', numberEnd + 1, end).replace(/^\ufeff|\r$/g, ''),
        };
    }
}
/** The lines of the repository that hold any of a set of words. */
class Mentions {
    git;
    commit;
    extensions;
    isIgnored;
    hits = new Map();
    files = new Map();
    types = new Map();
    constructor(git, commit, extensions, isIgnored) {
        this.git = git;
        this.commit = commit;
        this.extensions = extensions;
        this.isIgnored = isIgnored;
    }
    of(word) {
        return this.hits.get(word) ?? [];
    }
    filesWith(word) {
        const files = this.files.get(word) ?? new Set(this.of(word).map(({ path }) => path));
        if (this.hits.has(word))
            this.files.set(word, files);
        return files;
    }
    /** The files in which one of the lines found seems to declare a type of this name. */
    declaring(type) {
        return this.types.get(type) ?? [];
    }
    /** Searches, in one process, for the words that were not searched for yet. */
    async search(words) {
        const fresh = new Set([...words].filter((word) => word !== '' && !this.hits.has(word)));
        if (fresh.size === 0)
            return;
        for (const word of fresh)
            this.hits.set(word, []);
        const output = await this.linesWith([...fresh].sort());
        for (const hit of readHits(output, this.commit)) {
            const { path, text } = hit;
            if (/^\s*\/\//.test(text) || this.isIgnored(path))
                continue;
            for (const word of new Set(text.match(_syntax_words_js__WEBPACK_IMPORTED_MODULE_1__/* .WORD */ .f7)))
                if (fresh.has(word))
                    (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(this.hits, word, hit);
            const type = TYPE_HEAD.exec(text)?.[1];
            if (type)
                (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(this.types, type, path);
        }
    }
    linesWith(words) {
        const patterns = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .chunks */ .VN)(words, WORDS_PER_PATTERN).map(alternation);
        const { git, commit, extensions } = this;
        const run = (syntax) => (0,_git_grep_js__WEBPACK_IMPORTED_MODULE_2__/* .grep */ .V)(git, { commit, patterns, extensions, flags: [syntax, '-a', '-w'] });
        // PCRE is many times faster, but git can be built without it, as Apple's has been.
        return run('-P').catch(() => run('-E'));
    }
}


/***/ }),

/***/ 614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HS: () => (/* binding */ guessDefinition),
/* harmony export */   b9: () => (/* binding */ textCaller),
/* harmony export */   lh: () => (/* binding */ guessChangedSymbols)
/* harmony export */ });
const KEYWORD_HEAD = /^\s*(?:[\w@()-]+\s+){0,6}?\(?(fun|func|function|def|defp|defn|fn|sub|proc|class|struct|interface|trait|object|enum|protocol|module|defmodule)\s+(?:<[^>]*>\s*|\([^()]*\)\s*)?(?:\w+[.:])*([A-Za-z_]\w*)/;
/** `name() {` as in a shell, or a type and then `name(…) {` as in C and its kin. */
const BRACE_HEAD = /^\s*(?:[\w<>?*&,.[\]]+\s+){0,6}[*&]?([A-Za-z_]\w*)\s*\([^;()]*\)(?:\s*:[^;{}=]*|\s*[a-z]+)?\s*\{/;
/** In these languages `name(…) {` is a call that takes a block. */
const TRAILING_BLOCKS = /\.(kts?|swift|scala)$/;
const CONTROL = /^(if|for|foreach|while|switch|catch|when|match|with|return|function|synchronized|using)$/;
const COMMENT = /^\s*(\/\/|\/?\*|#|--|;|%|<!--)/;
/** The name that a line seems to define, in any language. */
function guessDefinition({ path, text: line, }) {
    if (line.length > 400 || COMMENT.test(line))
        return null;
    const [, keyword = '', keyed] = KEYWORD_HEAD.exec(line) ?? [];
    if (keyed)
        return { name: keyed, kind: /^(f|def[pn]?$|sub|proc)/.test(keyword) ? 'function' : 'type' };
    if (TRAILING_BLOCKS.test(path))
        return null;
    const name = BRACE_HEAD.exec(line)?.[1];
    return name && !CONTROL.test(name) ? { name, kind: 'function' } : null;
}
/** Each guessed definition with its own lines: those up to the next one. */
function guessDefinitions(path, text) {
    const found = new Map();
    let current;
    for (const [index, line] of (text?.split('\n') ?? []).entries()) {
        const guess = guessDefinition({ path, text: line });
        if (guess) {
            const place = { line: index + 1, endLine: index + 1, signature: line.trim(), container: null };
            const definition = { ...guess, ...place, parameters: null, exported: true, decorated: false };
            current = found.get(guess.name) ?? { definition, code: '' };
            found.set(guess.name, current);
        }
        if (current === undefined || line.trim() === '' || COMMENT.test(line))
            continue;
        current.code += line.trim();
        if (current.definition.endLine >= index - 1)
            current.definition.endLine = index + 1;
    }
    return found;
}
/** The changed symbols of a file without a syntax tree. */
function guessChangedSymbols(path, before, after) {
    const [old, fresh] = [guessDefinitions(path, before), guessDefinitions(path, after)];
    return [...new Set([...fresh.keys(), ...old.keys()])].flatMap((name) => {
        const [was, is] = [old.get(name), fresh.get(name)];
        if (was?.code === is?.code)
            return [];
        const versions = { before: was ? [was.definition] : [], after: is ? [is.definition] : [] };
        const change = was && is ? 'modified' : is ? 'added' : 'removed';
        return [{ name, container: null, path, change, ...versions, via: 'text', callers: [], allCallers: true }];
    });
}
/** A line that holds the word, unless it plainly is a comment, a string, an import or a definition of it. */
function textCaller({ path, line, text }, word) {
    if (COMMENT.test(text) || /^\s*import\b/.test(text) || guessDefinition({ path, text })?.name === word)
        return null;
    // Templates and shells run code within quotes.
    const code = text.replace(/(?<!=)"[^"$#{]*"|\s(\/\/|#|--)\s.*/g, '');
    if (!code.includes(word))
        return null;
    return { path, line, text: text.trim(), within: null, argumentCount: null, certainty: 'text' };
}


/***/ }),

/***/ 3722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ boundNames),
/* harmony export */   OL: () => (/* binding */ qualifiedName),
/* harmony export */   RK: () => (/* binding */ declarationsOf),
/* harmony export */   cF: () => (/* binding */ basesOf)
/* harmony export */ });
/* harmony import */ var _languages_common_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1938);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8803);
/* harmony import */ var _type_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5486);



/** The names that a pattern or declarator binds. */
function boundNames(node, language) {
    const inner = language.declarators?.[node.type] ?? language.patterns?.[node.type];
    if (inner !== undefined)
        return (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectAll */ .Ub)(node, inner).flatMap((part) => boundNames(part, language));
    return (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .isName */ .Eo)(node) ? [node] : [];
}
/** What is written before the name, as in `A::name` or `A.prototype.name`. */
function qualifierOf(written, name, language) {
    const qualifier = [];
    for (let node = written; node && node.id !== name.id; node = node.childWithDescendant(name)) {
        const object = (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(node, language.members[node.type]?.[0]);
        if (object)
            qualifier.push(...(0,_languages_common_js__WEBPACK_IMPORTED_MODULE_1__/* .segments */ .JF)(object.text.replace(/<.*/s, '')));
    }
    return qualifier;
}
/** C writes a function's parameters in its declarator. In parentheses, the name is that of a pointer. */
function functionDeclarator(written, name) {
    let found = null;
    for (let node = written; node && node.id !== name.id; node = node.childWithDescendant(name)) {
        if (node.type === 'function_declarator')
            found = node;
        if (node.type === 'parenthesized_declarator')
            found = null;
    }
    return found;
}
function kindOf(rule, isCallable, isMember) {
    if (rule.kind === 'parameter')
        return 'local';
    if (rule.kind !== 'variable' && rule.kind !== 'constant')
        return rule.kind;
    if (isCallable)
        return 'function';
    return isMember && rule.kind === 'variable' ? 'field' : 'value';
}
function lastTypeName(node) {
    const name = node && (0,_type_names_js__WEBPACK_IMPORTED_MODULE_2__/* .typeName */ .g)(node.text);
    return Array.isArray(name) ? name.at(-1) : node?.text.match(/\w+/)?.[0];
}
/** What one node declares, without the members of its types. */
function declarationsOf(node, rule, place) {
    if (rule.requires && !(0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(node, rule.requires))
        return [];
    const { source, parent } = place;
    const { language } = source;
    const written = (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectAll */ .Ub)(node, rule.name ?? 'name');
    const base = { source, parent, rule, node, start: place.start ?? node.startIndex, end: node.endIndex };
    if (rule.kind === 'extension' || rule.kind === 'namespace') {
        const [nameNode = node] = written;
        const name = rule.kind === 'extension' ? lastTypeName(nameNode) : (0,_languages_common_js__WEBPACK_IMPORTED_MODULE_1__/* .segments */ .JF)(written[0]?.text ?? '').join('.');
        const block = { nameNode, callable: null, body: (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(node, 'body'), children: [] };
        return [{ ...base, ...block, name: name ?? '', kind: rule.kind, scope: place.scope, container: null }];
    }
    const value = (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(node, rule.value);
    const lambda = value && language.lambdas?.includes(value.type) ? value : null;
    const owner = lastTypeName((0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(node, rule.owner));
    return written.flatMap((part) => boundNames(part, language).map((nameNode) => {
        const qualifier = owner ? [owner] : qualifierOf(part, nameNode, language);
        const owners = qualifier.filter((name) => !/^(prototype|module|exports)$/.test(name));
        const container = owners.at(-1) ?? (parent && parent.kind !== 'namespace' ? parent.name : null);
        const callable = lambda ?? functionDeclarator(part, nameNode) ?? (rule.kind === 'function' ? node : null);
        const spelled = nameNode.text;
        const isConstructor = language.family !== 'go' &&
            callable !== null &&
            container !== null &&
            spelled === (language.constructorName ?? container);
        const kind = kindOf(rule, callable !== null, container !== null);
        return {
            ...base,
            name: isConstructor ? container : spelled,
            kind: isConstructor ? 'constructor' : kind,
            scope: [...place.scope, ...owners],
            container,
            children: [],
            nameNode,
            callable,
            body: value?.type === 'object' ? value : (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(lambda ?? node, rule.body ?? 'body'),
        };
    }));
}
function qualifiedName({ scope, name }) {
    return [...scope, name].join('.');
}
/** The names of what a type inherits from, mixes in or stands for. Null for one that is no plain name. */
function basesOf({ node, rule, body, source }) {
    const { mixins } = source.language;
    const written = (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectAll */ .Ub)(node, rule.bases)
        .filter((base) => base.id !== body?.id && !/argument|specifier/.test(base.type))
        .map((base) => base.text);
    const mixed = mixins && body ? [...node.text.matchAll(mixins)].map(([, name = '']) => name) : [];
    return [...mixed, ...written].map(_type_names_js__WEBPACK_IMPORTED_MODULE_2__/* .typeName */ .g);
}


/***/ }),

/***/ 3902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ toDefinition),
/* harmony export */   G3: () => (/* binding */ accepts),
/* harmony export */   Ku: () => (/* binding */ firstParameter),
/* harmony export */   g4: () => (/* binding */ isExported),
/* harmony export */   gN: () => (/* binding */ isDefinition),
/* harmony export */   mu: () => (/* binding */ definitionsOf)
/* harmony export */ });
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3722);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9341);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(492);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8803);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7270);





const MAX_SIGNATURE_LENGTH = 400;
const DECORATOR = /^\s*(@(?!interface\b)|#\[|\[)/;
/** The children of a list, divided at its commas. */
function entriesOf(list) {
    const entries = [[]];
    for (const child of list.children) {
        const { type } = child;
        if (type === ',')
            entries.push([]);
        else if (!/^[()]$|comment$|^attribute_item$/.test(type))
            entries.at(-1)?.push(child);
    }
    return entries.filter((entry) => entry.length > 0);
}
function readParameter(entry, language) {
    const last = entry.at(-1);
    const { type } = last;
    const text = entry.map((node) => node.text).join(' ');
    if (type.endsWith('_separator'))
        return [];
    const isRest = /splat|variadic|spread|forward/.test(type) || /^(\*|\.\.\.|params\s)/.test(text);
    const hasDefault = /optional|default/.test(type) ||
        (text.includes('=') && last.children.some((child) => child.type === '=')) ||
        (type === 'keyword_parameter' && (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(last, 'value') !== null);
    const kind = isRest ? 'rest' : hasDefault ? 'optional' : 'required';
    const rule = language.declarations[type];
    const written = rule ? (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectAll */ .Ub)(last, rule.name ?? 'name') : [last];
    if (written.length === 0)
        return [{ name: text, kind }];
    return written.map((part) => {
        const names = (0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .boundNames */ .DL)(part, language);
        return { name: names.length === 1 ? names[0].text : part.text, kind };
    });
}
/** With the receiver, where the language writes it as one. */
function parameterEntries({ callable }) {
    const list = callable && (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(callable, 'parameters');
    if (list)
        return entriesOf(list);
    const only = callable && (0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(callable, 'parameter');
    return only ? [[only]] : [];
}
/** The text of the first parameter, which tells of a receiver. */
function firstParameter(declaration) {
    return parameterEntries(declaration)[0]?.[0]?.text ?? '';
}
function parametersOf(declaration) {
    if (declaration.callable === null)
        return null;
    const { language } = declaration.source;
    const isFreeFunction = language.family === 'python' && declaration.container === null;
    return parameterEntries(declaration)
        .filter(([first]) => isFreeFunction || !language.receiver?.test(first?.text ?? ''))
        .flatMap((entry) => readParameter(entry, language));
}
/** Whether a call with so many arguments fits. Any does when their number is not known. */
function accepts(parameters, count) {
    if (parameters === null || count === null)
        return true;
    const required = parameters.filter(({ kind }) => kind === 'required').length;
    return count >= required && (count <= parameters.length || parameters.some(({ kind }) => kind === 'rest'));
}
function isExported({ source, name, start, nameNode, container, parent }) {
    const { language, path, text } = source;
    const head = text.slice(start, nameNode.startIndex);
    if (language.isExported({ name, head, path, isMember: container !== null }))
        return true;
    // The methods of a trait are as visible as the trait.
    if (language.family === 'rust')
        return parent !== null && (parent.kind === 'type' || !!(0,_select_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(parent.node, 'trait'));
    if (language.family !== 'javascript' || container !== null)
        return false;
    const isNamed = source.imports.some(({ module, names }) => module === null && names[0] === name);
    // Scripts and CommonJS modules have more ways to share a name than syntax shows.
    return isNamed || !/^\s*export\b|^import\s/m.test(text);
}
function isDefinition({ kind, name, source, node, children }) {
    // A Ruby module that holds only types is a namespace, which every file opens anew.
    if (kind === 'type' && node.type === 'module')
        return children.length === 0 || children.some((child) => child.kind !== 'type');
    if (kind !== 'field' && kind !== 'value')
        return kind !== 'namespace' && kind !== 'extension';
    const { family } = source.language;
    // Ruby and PHP spell constants apart from variables, which do not leave their file.
    if (family === 'ruby')
        return /^[A-Z]/.test(name);
    return kind === 'value' && !(family === 'php' && name.startsWith('$'));
}
const definitions = new WeakMap();
function toDefinition(declaration) {
    const definition = definitions.get(declaration) ?? describe(declaration);
    definitions.set(declaration, definition);
    return definition;
}
function describe(declaration) {
    const { source, name, kind, container, start, end, body, node } = declaration;
    const headEnd = Math.min(body?.startIndex ?? end, start + MAX_SIGNATURE_LENGTH);
    const head = source.text.slice(start, headEnd);
    const isFunction = kind === 'function';
    return {
        name,
        kind: isFunction
            ? container
                ? 'method'
                : 'function'
            : kind === 'type' || kind === 'constructor'
                ? kind
                : 'value',
        container,
        line: source.lineAt(start),
        endLine: source.lineAt(Math.max(end - (node.type.startsWith('preproc') ? 2 : 1), start)),
        signature: head.replace(/\s+/g, ' ').trim(),
        parameters: parametersOf(declaration),
        exported: isExported(declaration),
        decorated: DECORATOR.test(head),
    };
}
/** The definitions in any file. None when there is no grammar for it. */
async function definitionsOf(path, text) {
    const language = (0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(path);
    if (language === null)
        return [];
    const source = new _source_js__WEBPACK_IMPORTED_MODULE_3__/* .ParsedSource */ .t(path, text, language, await (0,_parser_js__WEBPACK_IMPORTED_MODULE_4__/* .parserFor */ .D9)(language));
    try {
        return source.declarations.filter(isDefinition).map(toDefinition);
    }
    finally {
        source.dispose();
    }
}


/***/ }),

/***/ 2693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ readImports),
/* harmony export */   z: () => (/* binding */ scanProse)
/* harmony export */ });
/** The text with its comments blanked, and where its strings are. */
function scanProse(text, prose) {
    const strings = [];
    let code = '';
    for (const match of text.matchAll(prose)) {
        const { length } = match[0];
        if (match[1] === undefined)
            strings.push({ start: match.index, end: match.index + length });
        else
            code += text.slice(code.length, match.index) + ' '.repeat(length);
    }
    return { code: code + text.slice(code.length), strings };
}
/** In source order. Where two rules match the same text, the earlier match wins. */
function readImports(text, { imports: rules, prose }) {
    const { code, strings } = scanProse(text, prose);
    const matches = rules
        .flatMap((rule) => [...code.matchAll(rule.pattern)].map((match) => ({ rule, match })))
        .sort((a, b) => a.match.index - b.match.index);
    const imports = [];
    let end = 0;
    let nextString = 0;
    for (const { rule, match } of matches) {
        const start = match.index;
        while ((strings[nextString]?.end ?? Infinity) <= start)
            nextString++;
        if (start < end || (strings[nextString]?.start ?? Infinity) <= start)
            continue;
        end = start + match[0].length;
        for (const entry of rule.read(match.slice(1)))
            imports.push({ ...entry, start, end });
    }
    // A piece of a string keeps the whole alive, here a second copy of the file.
    return structuredClone(imports);
}


/***/ }),

/***/ 9341:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Yj: () => (/* binding */ LANGUAGES),
  je: () => (/* binding */ extensionOf),
  eX: () => (/* binding */ languageOf),
  y9: () => (/* binding */ relatedExtensions)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/repairs.ts
var repairs = __webpack_require__(181);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/languages/common.ts
var common = __webpack_require__(1938);
;// CONCATENATED MODULE: ./packages/core/src/code/syntax/languages/c.ts


const HEADER = /\.(h|hh|hpp|hxx|inl)$/;
/** Macros where the grammar expects none: after `class`, before a return type, alone on a line, after a declarator. */
const ATTRIBUTE_MACROS = [
    /\b(?=[A-Z])(?<=\b(?:class|struct) )[A-Z][A-Z\d]*_[A-Z\d_]+(?= +(?!final\b)\w+\s*(?:[:{]|final\b))/,
    /\b(?=[A-Z])(?<=^[ \t]*(?:static )?)[A-Z][A-Z\d_]*(?:API|EXPORT|EXTERN|INLINE|PUBLIC|CONSTEXPR\d*|NODISCARD)(?=\s+\w)/,
    /\b(?=[A-Z])(?<=(?:[;{}/]|[A-Z])\s*\n[ \t]*)[A-Z][A-Z\d]*_[A-Z\d_]+(?=[ \t]*\r?\n\s*[\w}/#])/,
    /\b[A-Z_]*(?:GUARDED_BY|LOCKS_REQUIRED|LOCKS_EXCLUDED|LOCK_FUNCTION)\([^()\n]*\)/,
];
const ATTRIBUTE_MACRO = new RegExp(ATTRIBUTE_MACROS.map((macro) => macro.source).join('|'), 'gm');
const record = { kind: 'type', requires: 'body', bases: '@base_class_clause.*' };
const variable = { kind: 'variable', name: 'declarator', type: 'type', value: 'declarator.value' };
const parameter = { kind: 'parameter', name: 'declarator', type: 'type' };
const cpp = {
    name: 'cpp',
    family: 'c',
    grammar: 'cpp',
    extensions: ['cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx', 'inl'],
    guests: ['m', 'mm', 'cu'],
    namesLiveIn: 'namespace',
    prose: (0,common/* prosePattern */.k4)(common/* SLASH_COMMENTS */.n5, /R"\([\s\S]*?\)"/),
    repair: (text) => (0,repairs/* withoutConditionals */.Iu)(text).replace(ATTRIBUTE_MACRO, repairs/* blank */.hQ),
    imports: [
        {
            pattern: /#[ \t]*include[ \t]*["<]([^">\n]+)[">]/g,
            read: ([module = '']) => [{ local: null, module, names: [] }],
        },
        {
            pattern: /\busing\s+(namespace\s+)?([\w:]+)\s*;/g,
            read: ([whole, name = '']) => [(0,common/* qualifiedImport */.sv)(whole ? `${name}.*` : name)],
        },
        {
            pattern: /\bnamespace\s+(\w+)\s*=\s*([\w:]+)\s*;/g,
            read: ([alias, name = '']) => [(0,common/* qualifiedImport */.sv)(name, alias)],
        },
    ],
    declarations: {
        namespace_definition: { kind: 'namespace' },
        function_definition: { kind: 'function', name: 'declarator', type: 'type' },
        preproc_function_def: { kind: 'function', body: 'value' },
        preproc_def: { kind: 'constant', requires: 'value' },
        class_specifier: record,
        struct_specifier: record,
        union_specifier: record,
        enum_specifier: record,
        type_definition: { kind: 'type', name: 'declarator', bases: 'type.name|type' },
        alias_declaration: { kind: 'type', bases: 'type' },
        declaration: variable,
        field_declaration: variable,
        parameter_declaration: parameter,
        optional_parameter_declaration: parameter,
        for_range_loop: parameter,
    },
    blocks: ['linkage_specification', 'declaration_list', 'ERROR'],
    wrappers: ['template_declaration'],
    declarators: {
        init_declarator: 'declarator',
        pointer_declarator: 'declarator',
        array_declarator: 'declarator',
        function_declarator: 'declarator',
        reference_declarator: '0',
        parenthesized_declarator: '-1',
        qualified_identifier: 'name',
        template_type: 'name',
    },
    scopes: [
        'function_definition',
        'lambda_expression',
        'compound_statement',
        'for_statement',
        'for_range_loop',
    ],
    receiver: /^void$/,
    isExported: ({ head, isMember, path }) => isMember || HEADER.test(path) || !/\bstatic\b|^#/.test(head),
    members: { field_expression: ['argument', 'field'], qualified_identifier: ['scope', 'name'] },
    calls: { call_expression: 'function', new_expression: 'type', field_initializer: '0' },
    transparent: {
        parenthesized_expression: '0',
        pointer_expression: 'argument',
        template_function: 'name',
        template_method: 'name',
        template_type: 'name',
    },
    casts: { cast_expression: 'type' },
    labels: { destructor_name: '0', enumerator: 'name' },
    self: ['this'],
    super: [],
    implicitSelf: true,
};
/** The C++ grammar reads C too, and a `.h` file may be either. */
const c = { ...cpp, name: 'c', extensions: ['c', 'h'] };

;// CONCATENATED MODULE: ./packages/core/src/code/syntax/languages/csharp.ts


const typeRule = { kind: 'type', bases: '@base_list.*' };
const csharp = {
    name: 'csharp',
    family: 'csharp',
    grammar: 'c-sharp',
    extensions: ['cs'],
    guests: ['razor', 'cshtml', 'fs', 'vb'],
    namesLiveIn: 'namespace',
    prose: (0,common/* prosePattern */.k4)(common/* SLASH_COMMENTS */.n5, common/* TRIPLE_QUOTED */.U0),
    repair: repairs/* withoutConditionals */.Iu,
    imports: [
        {
            pattern: /\busing\s+(?:static\s+)?(?:(\w+)\s*=\s*)?(?:global::)?([\w.]+)\s*;/g,
            read: ([alias, name = '']) => [(0,common/* qualifiedImport */.sv)(alias ? name : `${name}.*`, alias)],
        },
    ],
    declarations: {
        namespace_declaration: { kind: 'namespace' },
        file_scoped_namespace_declaration: { kind: 'namespace' },
        class_declaration: typeRule,
        struct_declaration: typeRule,
        interface_declaration: typeRule,
        record_declaration: typeRule,
        enum_declaration: { kind: 'type' },
        delegate_declaration: { kind: 'type' },
        method_declaration: { kind: 'function', type: 'returns' },
        local_function_statement: { kind: 'function', type: 'type' },
        constructor_declaration: { kind: 'function' },
        property_declaration: { kind: 'constant', type: 'type', body: 'accessors|value' },
        variable_declarator: { kind: 'variable', type: '^.type', value: '1' },
        enum_member_declaration: { kind: 'variable' },
        parameter: { kind: 'parameter', type: 'type' },
        foreach_statement: { kind: 'parameter', name: 'left', type: 'type' },
        declaration_expression: { kind: 'parameter', type: 'type' },
        declaration_pattern: { kind: 'parameter', type: 'type' },
        catch_declaration: { kind: 'parameter', type: 'type' },
        lambda_expression: { kind: 'parameter', name: '@implicit_parameter' },
    },
    blocks: ['global_statement'],
    wrappers: [
        'field_declaration',
        'event_field_declaration',
        'variable_declaration',
        'local_declaration_statement',
    ],
    scopes: [
        'method_declaration',
        'constructor_declaration',
        'local_function_statement',
        'lambda_expression',
        'block',
        'for_statement',
        'foreach_statement',
        'catch_clause',
    ],
    isExported: common/* isNotPrivate */.Bi,
    members: {
        member_access_expression: ['expression', 'name'],
        member_binding_expression: ['^.condition', 'name'],
        qualified_name: ['qualifier', 'name'],
    },
    calls: { invocation_expression: 'function', object_creation_expression: 'type' },
    transparent: {
        parenthesized_expression: '0',
        await_expression: '0',
        postfix_unary_expression: '0',
        generic_name: '0',
        conditional_access_expression: '-1',
    },
    casts: { cast_expression: 'type', as_expression: 'right' },
    labels: { argument: 'name', type_parameter: 'name', tuple_element: 'name' },
    self: ['this'],
    super: ['base'],
    implicitSelf: true,
};

;// CONCATENATED MODULE: ./packages/core/src/code/syntax/languages/go.ts

function readImport(alias, module) {
    const conventional = module.replace(/[/.]v\d+$/, '').replace(/^.*[/-]/, '');
    return { local: alias === '.' ? '*' : (alias ?? conventional), module, names: [] };
}
const callable = { kind: 'function', type: 'result.0.type|result' };
const go_variable = { kind: 'variable', type: 'type', value: 'value.0' };
const go = {
    name: 'go',
    family: 'go',
    grammar: 'go',
    extensions: ['go'],
    namesLiveIn: 'namespace',
    prose: (0,common/* prosePattern */.k4)(common/* SLASH_COMMENTS */.n5, /`[^`]*`/),
    imports: [
        {
            pattern: /^import\s*(\([^()]*\)|.*)/gm,
            read: ([list = '']) => [...list.matchAll(/(?:([\w.]+)[ \t]+)?"([^"]+)"/g)].map(([, alias, module = '']) => readImport(alias, module)),
        },
    ],
    declarations: {
        function_declaration: callable,
        method_declaration: { ...callable, owner: 'receiver.0.type' },
        method_elem: callable,
        type_spec: { kind: 'type', body: 'type.@field_declaration_list|@interface_type' },
        type_alias: { kind: 'type', bases: 'type' },
        field_declaration: go_variable,
        const_spec: go_variable,
        var_spec: go_variable,
        short_var_declaration: { kind: 'parameter', name: 'left', value: 'right.0' },
        parameter_declaration: { kind: 'parameter', type: 'type' },
        variadic_parameter_declaration: { kind: 'parameter' },
        range_clause: { kind: 'parameter', name: 'left' },
        type_switch_statement: { kind: 'parameter', name: 'alias' },
    },
    blocks: ['type_declaration', 'const_declaration', 'var_declaration', 'var_spec_list'],
    wrappers: [],
    declarators: { expression_list: '*' },
    scopes: [
        'function_declaration',
        'method_declaration',
        'method_elem',
        'func_literal',
        'function_type',
        'block',
        'if_statement',
        'for_statement',
        'type_switch_statement',
        'expression_switch_statement',
        'expression_case',
    ],
    lambdas: ['func_literal'],
    mixins: /^[ \t]+\*?([\w.]+)(?:\[.*\])?[ \t]*(?:`.*|\/\/.*)?$/gm,
    isExported: ({ name }) => /^\p{Lu}/u.test(name),
    members: { selector_expression: ['operand', 'field'], qualified_type: ['package', 'name'] },
    calls: { call_expression: 'function' },
    transparent: { parenthesized_expression: '0', unary_expression: 'operand' },
    casts: { composite_literal: 'type', type_assertion_expression: 'type' },
    labels: { keyed_element: 'key' },
    self: [],
    super: [],
};

;// CONCATENATED MODULE: ./packages/core/src/code/syntax/languages/java.ts

const java_typeRule = {
    kind: 'type',
    bases: 'superclass.*,interfaces.0.*,@extends_interfaces.0.*',
};
const java = {
    name: 'java',
    family: 'java',
    grammar: 'java',
    extensions: ['java'],
    guests: ['kt', 'scala', 'groovy'],
    namesLiveIn: 'namespace',
    prose: (0,common/* prosePattern */.k4)(common/* SLASH_COMMENTS */.n5, common/* TRIPLE_QUOTED */.U0),
    imports: [
        {
            pattern: /\bimport\s+(?:static\s+)?([\w$.*]+)\s*;/g,
            read: ([name = '']) => [(0,common/* qualifiedImport */.sv)(name)],
        },
    ],
    declarations: {
        package_declaration: { kind: 'namespace', name: '-1' },
        class_declaration: java_typeRule,
        interface_declaration: java_typeRule,
        enum_declaration: java_typeRule,
        record_declaration: java_typeRule,
        annotation_type_declaration: java_typeRule,
        method_declaration: { kind: 'function', type: 'type' },
        constructor_declaration: { kind: 'function' },
        variable_declarator: { kind: 'variable', type: '^.type', value: 'value' },
        enum_constant: { kind: 'variable', type: '^.^.name' },
        formal_parameter: { kind: 'parameter', type: 'type' },
        catch_formal_parameter: { kind: 'parameter', type: '@catch_type' },
        resource: { kind: 'parameter', type: 'type', value: 'value' },
        enhanced_for_statement: { kind: 'parameter', type: 'type' },
        instanceof_expression: { kind: 'parameter', type: 'right' },
        lambda_expression: { kind: 'parameter', name: 'parameters' },
    },
    blocks: ['enum_body_declarations'],
    wrappers: ['field_declaration', 'constant_declaration'],
    patterns: { inferred_parameters: '*' },
    scopes: [
        'method_declaration',
        'constructor_declaration',
        'lambda_expression',
        'block',
        'for_statement',
        'enhanced_for_statement',
        'catch_clause',
        'try_with_resources_statement',
    ],
    isExported: common/* isNotPrivate */.Bi,
    members: {
        method_invocation: ['object', 'name'],
        field_access: ['object', 'field'],
        method_reference: ['0', '1'],
        scoped_type_identifier: ['0', '-1'],
        scoped_identifier: ['scope', 'name'],
    },
    calls: {
        method_invocation: 'name',
        method_reference: '1',
        object_creation_expression: 'type',
        explicit_constructor_invocation: 'constructor',
    },
    transparent: { parenthesized_expression: '0', generic_type: '0' },
    casts: { cast_expression: 'type' },
    labels: { element_value_pair: 'key' },
    self: ['this'],
    super: ['super'],
    implicitSelf: true,
    methodsApart: true,
};

;// CONCATENATED MODULE: ./packages/core/src/code/syntax/languages/javascript.ts


function named(list, module, separator) {
    return (0,common/* aliases */.z2)(list.replace(/\btype\s+(?!as\b)(?=[\w$])/g, ''), separator).map(([name, local]) => ({
        local,
        module,
        names: [name],
    }));
}
function exported(imports) {
    return imports.map((entry) => ({ ...entry, exportOnly: true }));
}
const imports = [
    {
        pattern: /\bimport\b\s*(?:type\s+)?(?:([\w$]+)\s*(?:,\s*)?)?(?:\*\s*as\s+([\w$]+)\s*|\{([^{}]*)\}\s*)?from\s*['"]([^'"\n]+)['"]/g,
        read: ([first, whole, list = '', module = '']) => [
            { local: whole || null, module, names: [] },
            ...(first ? [{ local: first, module, names: ['default'] }] : []),
            ...named(list, module),
        ],
    },
    {
        pattern: /\bexport\s*(?:type\s*)?\{([^{}]*)\}(?:\s*from\s*['"]([^'"\n]+)['"])?/g,
        read: ([list = '', module]) => exported(named(list, module || null)),
    },
    {
        pattern: /\bexport\s*(?:type\s*)?\*\s*(?:as\s+([\w$]+)\s+)?from\s*['"]([^'"\n]+)['"]/g,
        read: ([local, module = '']) => exported([{ local: local || '*', module, names: [] }]),
    },
    {
        pattern: /\b(?:export\s+default\s|(?:module\.exports|export)\s*=(?:\s*exports\s*=)?)\s*(?:(?=(?:async\s+|abstract\s+)?(?:function[\s*]+|class\s+|interface\s+)(?!extends\b)([\w$]+))|([\w$]+)[ \t]*(?:;|$))/gm,
        read: ([declared, name]) => exported([{ local: 'default', module: null, names: [declared || name || ''] }]),
    },
    {
        // A wrapped component, as in `export default memo(Button)`.
        pattern: /\bexport\s+default\s+(?=[\w$.]+(?:\([^()]*\))?\(\s*([A-Z][\w$]*)\s*\))/g,
        read: ([name = '']) => exported([{ local: 'default', module: null, names: [name] }]),
    },
    {
        pattern: /\bmodule\.exports\s*=\s*\{([\w$\s,:]*)\}/g,
        read: ([list = '']) => exported((0,common/* aliases */.z2)(list, /\s*:\s*/).map(([local, name]) => ({ local, module: null, names: [name] }))),
    },
    {
        pattern: /\b(?:module\.)?exports\.([\w$]+)\s*=\s*([A-Za-z_$][\w$]*)[ \t]*(?:;|$)/gm,
        read: ([local = '', name = '']) => exported([{ local, module: null, names: [name] }]),
    },
    {
        pattern: /(?:\b(?:const|let|var|import)\s|,)\s*(?:([\w$]+)|\{([^{}]*)\})\s*=\s*(?:require|await\s+import)\(\s*['"]([^'"\n]+)['"]\s*\)(?:\.([\w$]+))?(?![\w$.(])/g,
        read: ([local, list = '', module = '', member]) => {
            const way = member ? [member] : [];
            if (local)
                return [{ local, module, names: way }];
            return named(list, module, /\s*:\s*/).map((entry) => ({ ...entry, names: [...way, ...entry.names] }));
        },
    },
    {
        pattern: /\b(?:require\(|import\s*\(?)\s*['"]([^'"\n]+)['"]\)?/g,
        read: ([module = '']) => [{ local: null, module, names: [] }],
    },
];
const lambdas = ['arrow_function', 'function_expression', 'generator_function'];
const javascript_callable = { kind: 'function', type: 'return_type' };
const javascript_variable = { kind: 'variable', type: 'type', value: 'value' };
const javascript_parameter = { kind: 'parameter', name: 'pattern', type: 'type', value: 'value' };
const classRule = { kind: 'type', bases: '@class_heritage.*.*' };
const tsx = {
    name: 'tsx',
    family: 'javascript',
    grammar: 'tsx',
    extensions: ['tsx'],
    guests: ['vue', 'svelte', 'astro'],
    namesLiveIn: 'file',
    prose: (0,common/* prosePattern */.k4)(common/* SLASH_COMMENTS */.n5, /`(?:[^`\\]|\\[\s\S])*`|\\./),
    imports,
    declarations: {
        function_declaration: javascript_callable,
        generator_function_declaration: javascript_callable,
        function_expression: javascript_callable,
        function_signature: javascript_callable,
        method_definition: javascript_callable,
        method_signature: javascript_callable,
        abstract_method_signature: javascript_callable,
        class: classRule,
        class_declaration: classRule,
        abstract_class_declaration: classRule,
        interface_declaration: { kind: 'type', bases: '@extends_type_clause.*' },
        type_alias_declaration: { kind: 'type', body: '@object_type', bases: 'value' },
        enum_declaration: { kind: 'type' },
        internal_module: { kind: 'namespace' },
        variable_declarator: javascript_variable,
        public_field_definition: javascript_variable,
        property_signature: javascript_variable,
        pair: { kind: 'variable', name: 'key', value: 'value' },
        assignment_expression: { kind: 'variable', name: '@member_expression', value: 'right' },
        required_parameter: javascript_parameter,
        optional_parameter: javascript_parameter,
        arrow_function: { kind: 'parameter', name: 'parameter' },
        catch_clause: { kind: 'parameter', name: 'parameter' },
        for_in_statement: { kind: 'parameter', name: 'left', requires: 'kind' },
    },
    blocks: [],
    wrappers: [
        'export_statement',
        'ambient_declaration',
        'lexical_declaration',
        'variable_declaration',
        'expression_statement',
    ],
    declarators: { member_expression: 'property' },
    patterns: {
        object_pattern: '*',
        array_pattern: '*',
        rest_pattern: '*',
        pair_pattern: 'value',
        assignment_pattern: 'left',
        object_assignment_pattern: 'left',
    },
    scopes: [
        ...lambdas,
        'function_declaration',
        'generator_function_declaration',
        'method_definition',
        'function_signature',
        'method_signature',
        'abstract_method_signature',
        'call_signature',
        'construct_signature',
        'function_type',
        'constructor_type',
        'statement_block',
        'switch_body',
        'for_statement',
        'for_in_statement',
        'catch_clause',
    ],
    lambdas,
    constructorName: 'constructor',
    receiver: /^this\b/,
    isExported: ({ name, head, isMember }) => isMember ? !name.startsWith('#') && !/\bprivate\b/.test(head) : /\b(exports?|declare)\b/.test(head),
    members: {
        member_expression: ['object', 'property'],
        nested_type_identifier: ['module', 'name'],
        nested_identifier: ['object', 'property'],
    },
    calls: { call_expression: 'function', new_expression: 'constructor' },
    transparent: {
        parenthesized_expression: '0',
        await_expression: '0',
        non_null_expression: '0',
        satisfies_expression: '0',
        instantiation_expression: '0',
    },
    casts: { as_expression: '1' },
    labels: { jsx_closing_element: 'name', type_parameter: 'name', index_signature: 'name' },
    self: ['this'],
    super: ['super'],
};
const typescript = {
    ...tsx,
    name: 'typescript',
    grammar: 'typescript',
    extensions: ['ts', 'mts', 'cts'],
    repair: (text) => (0,repairs/* withSeparatedSignatures */.$s)(text, tsx.prose),
};
/** The TSX grammar reads JavaScript too, with JSX and most Flow annotations. */
const javascript = { ...tsx, name: 'javascript', extensions: ['js', 'jsx', 'mjs', 'cjs'] };

;// CONCATENATED MODULE: ./packages/core/src/code/syntax/languages/php.ts

const php_typeRule = {
    kind: 'type',
    bases: '@base_clause.*,@class_interface_clause.*,body.@use_declaration.*',
};
const php_callable = { kind: 'function', type: 'return_type' };
const php_parameter = { kind: 'parameter', type: 'type' };
const php = {
    name: 'php',
    family: 'php',
    grammar: 'php',
    extensions: ['php'],
    namesLiveIn: 'namespace',
    prose: (0,common/* prosePattern */.k4)(/\/\/.*|#(?!\[).*|\/\*[\s\S]*?(?:\*\/|$)/),
    imports: [
        {
            // Only before the first type: within one, `use` mixes in a trait.
            pattern: /\buse\s+(?:([\w\s\\]+\\)\{([^{}]*)\}|([\w\s\\,]+));(?<!^[ \t]*(?:\w+ )*(?:class|trait|enum) \w[\s\S]{0,3000})/gm,
            read: ([prefix = '', group, list = '']) => (group || list)
                .split(',')
                .filter((entry) => entry.trim())
                .map((entry) => {
                const full = `${prefix} ${entry}`.replace(/(^|\s)(function|const)\s/g, ' ');
                const [name = '', alias] = full.trim().split(/\s+as\s+/);
                return (0,common/* qualifiedImport */.sv)(name, alias);
            }),
        },
        {
            pattern: /\b(?:require|include)(?:_once)?[\s(]*(?:__DIR__\s*\.\s*)?['"]\/?([^'"\n]+)['"]/g,
            read: ([module = '']) => [{ local: null, module, names: [] }],
        },
    ],
    declarations: {
        namespace_definition: { kind: 'namespace' },
        class_declaration: php_typeRule,
        interface_declaration: php_typeRule,
        trait_declaration: php_typeRule,
        enum_declaration: php_typeRule,
        function_definition: php_callable,
        method_declaration: php_callable,
        const_element: { kind: 'constant', name: '0' },
        property_element: { kind: 'variable', type: '^.type' },
        simple_parameter: php_parameter,
        property_promotion_parameter: php_parameter,
        variadic_parameter: { kind: 'parameter' },
        catch_clause: php_parameter,
        assignment_expression: { kind: 'variable', name: 'left', value: 'right' },
    },
    blocks: ['if_statement', 'compound_statement'],
    wrappers: ['const_declaration', 'property_declaration', 'expression_statement'],
    scopes: ['function_definition', 'method_declaration', 'anonymous_function', 'arrow_function'],
    constructorName: '__construct',
    isExported: common/* isNotPrivate */.Bi,
    members: {
        member_call_expression: ['object', 'name'],
        nullsafe_member_call_expression: ['object', 'name'],
        scoped_call_expression: ['scope', 'name'],
        member_access_expression: ['object', 'name'],
        nullsafe_member_access_expression: ['object', 'name'],
        class_constant_access_expression: ['0', '1'],
    },
    calls: {
        function_call_expression: 'function',
        member_call_expression: 'name',
        nullsafe_member_call_expression: 'name',
        scoped_call_expression: 'name',
        object_creation_expression: '0',
    },
    transparent: { parenthesized_expression: '0', qualified_name: '-1' },
    labels: { argument: 'name', variable_name: '0', namespace_name: '*', enum_case: 'name' },
    self: ['$this', 'self', 'static'],
    super: ['parent'],
    methodsApart: true,
};

;// CONCATENATED MODULE: ./packages/core/src/code/syntax/languages/python.ts

const python = {
    name: 'python',
    family: 'python',
    grammar: 'python',
    extensions: ['py', 'pyi'],
    namesLiveIn: 'file',
    prose: (0,common/* prosePattern */.k4)(common/* HASH_COMMENTS */.IR, common/* TRIPLE_QUOTED */.U0),
    imports: [
        {
            pattern: /\bfrom[ \t]+([\w.]+)[ \t]+import\b[ \t]*(?:\(([^()]*)\)|((?:[\w*, \t]|\\\r?\n)+))/g,
            read: ([module = '', enclosed, list = '']) => (0,common/* aliases */.z2)(enclosed || list.replaceAll('\\', ' ')).map(([name, local]) => ({
                local,
                module,
                names: name === '*' ? [] : [name],
            })),
        },
        {
            pattern: /\bimport[ \t]+([\w., \t]+)/g,
            read: ([list = '']) => (0,common/* aliases */.z2)(list).flatMap(([module, local]) => {
                if (local !== module)
                    return [{ local, module, names: [] }];
                const [top = module] = module.split('.');
                return [
                    { local: top, module: top, names: [] },
                    { local: null, module, names: [] },
                ];
            }),
        },
    ],
    declarations: {
        function_definition: { kind: 'function', type: 'return_type' },
        class_definition: { kind: 'type', bases: 'superclasses.*' },
        assignment: { kind: 'variable', name: 'left', type: 'type', value: 'right' },
        named_expression: { kind: 'parameter', value: 'value' },
        parameters: { kind: 'parameter', name: '*' },
        lambda_parameters: { kind: 'parameter', name: '*' },
        typed_parameter: { kind: 'parameter', name: '0', type: 'type' },
        default_parameter: { kind: 'parameter', value: 'value' },
        typed_default_parameter: { kind: 'parameter', type: 'type', value: 'value' },
        for_statement: { kind: 'parameter', name: 'left' },
        for_in_clause: { kind: 'parameter', name: 'left' },
        as_pattern: { kind: 'parameter', name: 'alias', value: '0' },
    },
    blocks: ['block', 'if_statement', 'elif_clause', 'else_clause', 'try_statement', 'except_clause'],
    wrappers: ['decorated_definition', 'expression_statement'],
    declarators: { as_pattern_target: '0' },
    patterns: {
        pattern_list: '*',
        tuple_pattern: '*',
        list_pattern: '*',
        list_splat_pattern: '*',
        dictionary_splat_pattern: '*',
    },
    scopes: [
        'function_definition',
        'lambda',
        'list_comprehension',
        'set_comprehension',
        'dictionary_comprehension',
        'generator_expression',
    ],
    lambdas: ['lambda'],
    constructorName: '__init__',
    receiver: /^(self|cls|mcs)\b/,
    isExported: () => true,
    members: { attribute: ['object', 'attribute'] },
    calls: { call: 'function' },
    transparent: { parenthesized_expression: '0', await: '0' },
    labels: { keyword_argument: 'name' },
    self: ['self', 'cls'],
    super: ['super'],
};

;// CONCATENATED MODULE: ./packages/core/src/code/syntax/languages/ruby.ts

const ruby = {
    name: 'ruby',
    family: 'ruby',
    grammar: 'ruby',
    extensions: ['rb', 'rake'],
    guests: ['erb', 'haml', 'slim'],
    namesLiveIn: 'namespace',
    prose: (0,common/* prosePattern */.k4)(/#.*|\n=begin[\s\S]*?\n=end/),
    imports: [
        {
            pattern: /\b(?:require(_relative)?|autoload[ (]+:\w+,)[ (]*['"]([^'"\n]+)['"]/g,
            read: ([relative, path = '']) => [{ local: null, module: relative ? `./${path}` : path, names: [] }],
        },
    ],
    declarations: {
        class: { kind: 'type', bases: 'superclass.0' },
        module: { kind: 'type' },
        method: { kind: 'function' },
        singleton_method: { kind: 'function' },
        assignment: { kind: 'variable', name: 'left', value: 'right' },
        method_parameters: { kind: 'parameter', name: '*' },
        block_parameters: { kind: 'parameter', name: '*' },
        lambda_parameters: { kind: 'parameter', name: '*' },
        exception_variable: { kind: 'parameter', name: '0' },
        for: { kind: 'parameter', name: 'pattern' },
    },
    blocks: ['singleton_class', 'body_statement', 'if', 'unless', 'then', 'else', 'begin'],
    // As in `private def name`.
    wrappers: ['call', 'argument_list'],
    declarators: { scope_resolution: 'name' },
    patterns: {
        left_assignment_list: '*',
        destructured_parameter: '*',
        optional_parameter: 'name',
        keyword_parameter: 'name',
        splat_parameter: 'name',
        hash_splat_parameter: 'name',
        block_parameter: 'name',
    },
    scopes: ['method', 'singleton_method', 'block', 'do_block', 'lambda'],
    constructorName: 'initialize',
    receiver: /^&/,
    mixins: /^[ \t]*(?:include|extend|prepend)[ (]+([A-Z:][\w:]*)/gm,
    isExported: () => true,
    members: { call: ['receiver', 'method'], scope_resolution: ['scope', 'name'] },
    calls: { call: 'method' },
    transparent: { parenthesized_statements: '-1' },
    self: ['self'],
    super: ['super'],
    implicitSelf: true,
};

;// CONCATENATED MODULE: ./packages/core/src/code/syntax/languages/rust.ts

/** Flattens a use tree such as `a::{self, b as c, d::*}`. */
function readUseTree(tree) {
    const imports = [];
    const prefixes = [];
    for (const [, entry = '', end] of `${tree},`.matchAll(/([^{},]*)([{},])/g)) {
        const [path = '', alias] = entry.trim().split(/\s+as\s+/);
        const way = [...(prefixes.at(-1) ?? []), ...(0,common/* segments */.JF)(path)];
        if (end === '{') {
            prefixes.push(way);
            continue;
        }
        if (end === '}')
            prefixes.pop();
        if (path === '')
            continue;
        const last = way.at(-1);
        const [module = '', ...names] = last === '*' || last === 'self' ? way.slice(0, -1) : way;
        imports.push({ local: last === '*' ? '*' : (alias ?? names.at(-1) ?? module), module, names });
    }
    return imports;
}
const rust_callable = { kind: 'function', type: 'return_type' };
const constant = { kind: 'constant', type: 'type', value: 'value' };
const pattern = { kind: 'parameter', name: 'pattern' };
const rust = {
    name: 'rust',
    family: 'rust',
    grammar: 'rust',
    extensions: ['rs'],
    namesLiveIn: 'file',
    prose: (0,common/* prosePattern */.k4)(common/* SLASH_COMMENTS */.n5, /r#"[\s\S]*?"#|"(?:[^"\\]|\\[\s\S])*"|'\w+\b(?!')/),
    imports: [
        { pattern: /\buse\s+([\w\s:{},*]+);/g, read: ([tree = '']) => readUseTree(tree) },
        {
            pattern: /\bextern\s+crate\s+(\w+)\s+as\s+(\w+)\s*;/g,
            read: ([module = '', local = '']) => [{ local, module, names: [] }],
        },
        { pattern: /\bmod\s+(\w+)\s*;/g, read: ([name = '']) => [{ local: name, module: name, names: [] }] },
    ],
    declarations: {
        function_item: rust_callable,
        function_signature_item: rust_callable,
        macro_definition: { kind: 'constant' },
        struct_item: { kind: 'type' },
        enum_item: { kind: 'type' },
        union_item: { kind: 'type' },
        trait_item: { kind: 'type', bases: 'bounds.*' },
        type_item: { kind: 'type', bases: 'type' },
        impl_item: { kind: 'extension', name: 'type', bases: 'trait' },
        mod_item: { kind: 'namespace', requires: 'body' },
        const_item: constant,
        static_item: constant,
        field_declaration: { kind: 'variable', type: 'type' },
        enum_variant: { kind: 'variable', type: '^.^.name' },
        let_declaration: { ...pattern, type: 'type', value: 'value' },
        parameter: { ...pattern, type: 'type' },
        let_condition: pattern,
        for_expression: pattern,
        match_arm: pattern,
        closure_parameters: { kind: 'parameter', name: '*' },
    },
    blocks: ['foreign_mod_item', 'declaration_list'],
    wrappers: [],
    declarators: { mut_pattern: '-1', reference_pattern: '-1', ref_pattern: '-1' },
    patterns: {
        match_pattern: '0',
        tuple_pattern: '*',
        slice_pattern: '*',
        tuple_struct_pattern: '1,2,3',
        struct_pattern: '@field_pattern',
        field_pattern: 'pattern|name',
    },
    scopes: [
        'function_item',
        'function_signature_item',
        'closure_expression',
        'block',
        'for_expression',
        'if_expression',
        'while_expression',
        'match_arm',
    ],
    receiver: /^(&\s*('\w+\s+)?)?(mut\s+)?self\b/,
    isExported: ({ head }) => /\b(pub|macro_rules)\b/.test(head),
    members: {
        field_expression: ['value', 'field'],
        scoped_identifier: ['path', 'name'],
        scoped_type_identifier: ['path', 'name'],
    },
    calls: { call_expression: 'function' },
    transparent: {
        parenthesized_expression: '0',
        try_expression: '0',
        await_expression: '0',
        reference_expression: 'value',
        generic_function: 'function',
        generic_type: 'type',
    },
    casts: { struct_expression: 'name' },
    labels: { lifetime: '0', attribute: '0', type_parameter: 'name' },
    self: ['self', 'Self'],
    super: [],
    methodsApart: true,
};

;// CONCATENATED MODULE: ./packages/core/src/code/syntax/languages.ts










const LANGUAGES = [typescript, tsx, javascript, python, go, java, rust, c, cpp, ruby, php, csharp];
const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((extension) => [extension, language])));
/** Languages without a grammar whose files have several extensions. */
const KINDRED = [
    ['ex', 'exs'],
    ['kt', 'kts'],
    ['sh', 'bash', 'zsh', 'bats'],
    ['pl', 'pm', 't'],
    ['clj', 'cljs', 'cljc'],
    ['erl', 'hrl'],
];
const RELATED_EXTENSIONS = new Map([
    ...KINDRED.flatMap((kin) => kin.map((extension) => [extension, kin])),
    ...[...BY_EXTENSION].map(([extension, { family }]) => [extension, extensionsOfFamily(family)]),
]);
function extensionsOfFamily(family) {
    const members = LANGUAGES.filter((language) => language.family === family);
    return [...new Set(members.flatMap(({ extensions, guests = [] }) => [...extensions, ...guests]))];
}
function extensionOf(path) {
    return external_node_path_.posix.extname(path).slice(1);
}
function languageOf(path) {
    return BY_EXTENSION.get(extensionOf(path)) ?? null;
}
/** The extensions of the files that can use the symbols of this one. */
function relatedExtensions(path) {
    const extension = extensionOf(path);
    return RELATED_EXTENSIONS.get(extension) ?? [extension];
}


/***/ }),

/***/ 1938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ isNotPrivate),
/* harmony export */   IR: () => (/* binding */ HASH_COMMENTS),
/* harmony export */   JF: () => (/* binding */ segments),
/* harmony export */   U0: () => (/* binding */ TRIPLE_QUOTED),
/* harmony export */   k4: () => (/* binding */ prosePattern),
/* harmony export */   n5: () => (/* binding */ SLASH_COMMENTS),
/* harmony export */   sv: () => (/* binding */ qualifiedImport),
/* harmony export */   z2: () => (/* binding */ aliases)
/* harmony export */ });
const QUOTED = String.raw `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const SLASH_COMMENTS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const HASH_COMMENTS = /#.*/;
const TRIPLE_QUOTED = /"""[\s\S]*?"""|'''[\s\S]*?'''/;
/** Matches comments, as the first group, and strings: the given long ones, and those quoted on one line. */
function prosePattern(comments, longStrings) {
    return new RegExp([`(${comments.source})`, longStrings?.source, QUOTED].filter(Boolean).join('|'), 'g');
}
/** The parts of a qualified name, whichever separator the language has. */
function segments(name) {
    return name.split(/[.:\\\s]+/).filter(Boolean);
}
/** Reads `a, b as c` into names, each with the name that it gets. */
function aliases(list, separator = /\s+as\s+/) {
    return list
        .split(',')
        .map((entry) => entry.trim().split(separator))
        .flatMap(([name, local]) => (name ? [[name, local ?? name]] : []));
}
/** An import by full name, bound to its last part unless it has an alias. */
function qualifiedImport(name, alias) {
    const names = segments(name);
    if (names.at(-1) === '*')
        return { local: '*', module: '', names: names.slice(0, -1) };
    return { local: alias || (names.at(-1) ?? null), module: '', names };
}
function isNotPrivate({ head }) {
    return !/\bprivate\b/.test(head);
}


/***/ }),

/***/ 5053:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m2: () => (/* binding */ readDeclarations),
/* harmony export */   mo: () => (/* binding */ readMembers),
/* harmony export */   pq: () => (/* binding */ innerScope),
/* harmony export */   tK: () => (/* binding */ fileScope)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3722);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8803);



/** Stand beside the declaration that they belong to. */
const DECORATORS = ['decorator', 'attribute_item'];
/** Deeper nesting than this is not written by hand. */
const MAX_DEPTH = 100;
/** The scope of the names that a declaration holds. */
function innerScope({ scope, name, kind, body, callable }) {
    if (kind === 'namespace')
        return [...scope, ...name.split('.').filter(Boolean)];
    return kind === 'type' || kind === 'extension' || (body && !callable) ? [...scope, name] : scope;
}
/** A Go package is its folder. */
function fileScope({ language, path }) {
    return language.family === 'go' ? [`${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)}/`] : [];
}
/** Reads the members of a type, a namespace or an object. */
function readMembers(parent, depth = 0) {
    if (parent.body === null || parent.callable !== null)
        return;
    const place = { source: parent.source, parent, scope: innerScope(parent) };
    collect(parent.body.namedChildren, place, parent.children, depth + 1);
}
function declare(node, place, found, depth) {
    const { language } = place.source;
    const rule = language.declarations[node.type];
    if (!rule || rule.kind === 'parameter')
        return [];
    // C declares a struct within the declaration of a variable or an alias.
    const inner = language.family === 'c' ? (0,_select_js__WEBPACK_IMPORTED_MODULE_1__/* .select */ .Lt)(node, 'type') : null;
    if (inner)
        declare(inner, place, found, depth);
    const declared = (0,_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .declarationsOf */ .RK)(node, rule, place).filter(({ name, nameNode }) => name === 'exports' || !place.source.isInImport(nameNode.startIndex));
    for (const declaration of declared) {
        const { name, body, callable, kind } = declaration;
        if (name === 'exports' && language.family === 'javascript') {
            // The members of `module.exports = {}` are the module's own.
            const value = (0,_select_js__WEBPACK_IMPORTED_MODULE_1__/* .select */ .Lt)(node, 'right');
            if (value && (callable || !body))
                declare(value, place, found, depth);
            else if (body)
                collect(body.namedChildren, { ...place, start: undefined }, found, depth + 1);
            continue;
        }
        if (kind !== 'field')
            readMembers(declaration, depth);
        found.push(declaration);
    }
    return declared;
}
function collect(nodes, outer, found, depth) {
    if (depth > MAX_DEPTH)
        return;
    const { language } = outer.source;
    let place = outer;
    let into = found;
    let decoratorStart;
    for (const node of nodes) {
        const { type } = node;
        if (type.endsWith('comment'))
            continue;
        const start = outer.start ?? decoratorStart ?? node.startIndex;
        decoratorStart = DECORATORS.includes(type) ? start : undefined;
        if (language.blocks.includes(type)) {
            collect(node.namedChildren, { ...place, start: undefined }, into, depth + 1);
        }
        else if (language.wrappers.includes(type)) {
            collect(node.namedChildren, { ...place, start }, into, depth + 1);
        }
        else {
            if (place.parent !== outer.parent && type === place.parent?.node.type) {
                place.parent.end = node.startIndex;
                [place, into] = [outer, found];
            }
            const [first] = declare(node, { ...place, start }, into, depth);
            if (first?.kind === 'namespace' && first.body === null) {
                // A namespace without a body holds what follows it.
                first.end = outer.source.text.length;
                place = { ...outer, parent: first, scope: innerScope(first) };
                into = first.children;
            }
        }
    }
}
/** The declarations at the top of a file, each with its members. Function bodies are not entered. */
function readDeclarations(source, root) {
    const found = [];
    collect(root.namedChildren, { source, parent: null, scope: fileScope(source) }, found, 0);
    return found;
}


/***/ }),

/***/ 492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ parserFor),
/* harmony export */   Ht: () => (/* binding */ withTree),
/* harmony export */   iy: () => (/* binding */ MAX_PARSED_LENGTH)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(482);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9341);





/** Longer files are not written by hand, and their trees take too much time and memory. */
const MAX_PARSED_LENGTH = 1_000_000;
/** The parser reports progress every hundred steps. Real code stays far below one report for ten characters. */
const CHARACTERS_PER_REPORT = 10;
let runtime;
const grammars = new Map();
async function loadRuntime() {
    const url = (0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)((0,_base_assets_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q)('grammars/runtime.mjs')).href;
    const [treeSitter, wasmBinary] = await Promise.all([
        import(/* webpackIgnore: true */ url),
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_base_assets_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q)('grammars/runtime.wasm')),
    ]);
    await treeSitter.Parser.init({ wasmBinary });
    // Optimising a grammar's huge lexer takes V8 seconds, and the process cannot exit meanwhile.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_2__.setFlagsFromString)('--no-wasm-tier-up');
    (0,node_v8__WEBPACK_IMPORTED_MODULE_2__.setFlagsFromString)('--no-wasm-dynamic-tiering');
    return treeSitter;
}
async function loadGrammar(grammar) {
    runtime ??= loadRuntime();
    const [{ Parser, Language }, bytes] = await Promise.all([
        runtime,
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_base_assets_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q)(`grammars/${grammar}.wasm`)),
    ]);
    return new Parser().setLanguage(await Language.load(bytes));
}
/** Loads the language's grammar on first use. */
async function parserFor({ grammar, repair }) {
    const loading = grammars.get(grammar) ?? loadGrammar(grammar);
    grammars.set(grammar, loading);
    const parser = await loading;
    return (text) => {
        if (text.length > MAX_PARSED_LENGTH)
            return null;
        // Error recovery can take quadratic time. Counting steps bounds it alike on every machine.
        let reportsLeft = 100 + text.length / CHARACTERS_PER_REPORT;
        const tree = parser.parse(repair?.(text) ?? text, null, { progressCallback: () => reportsLeft-- < 0 });
        if (tree === null)
            parser.reset();
        return tree;
    };
}
/** Lends the syntax tree of a text. Null when there is no grammar for the path or the text is too much for it. */
async function withTree(path, text, read) {
    const language = (0,_languages_js__WEBPACK_IMPORTED_MODULE_4__/* .languageOf */ .eX)(path);
    const tree = language && (await parserFor(language))(text);
    if (!tree)
        return null;
    try {
        return read(tree.rootNode);
    }
    finally {
        tree.delete();
    }
}


/***/ }),

/***/ 181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ withSeparatedSignatures),
/* harmony export */   Iu: () => (/* binding */ withoutConditionals),
/* harmony export */   hQ: () => (/* binding */ blank)
/* harmony export */ });
/* harmony import */ var _imports_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2693);
/** Rewrites of valid code that a grammar stumbles over. Each keeps every position and line. */

const CONDITIONAL = /^[ \t]*#[ \t]*(if|el|endif)(?:.*\\\r?\n)*.*/gm;
function blank(text) {
    return text.replace(/[^\n]/g, ' ');
}
function standsAlone(code) {
    return /^\s*[\w/#]/.test(code) && code.split(/[{(]/).length === code.split(/[})]/).length;
}
/**
 * Conditionals of the preprocessor may cut through any construct. Without them, all branches read as plain code,
 * but for later branches that continue, open or close what the first one did already.
 */
function withoutConditionals(text) {
    let repaired = '';
    let isAlternative = false;
    for (const { 0: directive, 1: kind, index } of text.matchAll(CONDITIONAL)) {
        const code = text.slice(repaired.length, index);
        repaired += (isAlternative && !standsAlone(code) ? blank(code) : code) + blank(directive);
        isAlternative = kind === 'el';
    }
    return repaired + text.slice(repaired.length);
}
/** Without a semicolon, a generic call signature reads as type arguments of the line before it. */
function withSeparatedSignatures(text, prose) {
    const indent = /[ \t](?=<[\w\r\n])(?<=\n[ \t]+)/g;
    if (text.search(indent) === -1)
        return text;
    const { code } = (0,_imports_js__WEBPACK_IMPORTED_MODULE_0__/* .scanProse */ .z)(text, prose);
    return text.replace(indent, (space, position) => {
        let end = position;
        while (/\s/.test(code.charAt(end - 1)))
            end--;
        return /[\w\]}]$|[^=]>$/.test(code.slice(Math.max(end - 2, 0), end)) ? ';' : space;
    });
}


/***/ }),

/***/ 8803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Eo: () => (/* binding */ isName),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   Ub: () => (/* binding */ selectAll),
/* harmony export */   ko: () => (/* binding */ selects)
/* harmony export */ });
const FIELD = /^[a-z_]+$/;
/** The named children without comments. */
function partsOf(node) {
    return node.namedChildren.filter((child) => !child.type.endsWith('comment'));
}
function step(node, name) {
    if (FIELD.test(name))
        return node.childrenForFieldName(name);
    if (name === '*')
        return partsOf(node);
    if (name.startsWith('@'))
        return node.namedChildren.filter((child) => child.type === name.slice(1));
    const found = name === '^' ? node.parent : partsOf(node).at(Number(name));
    return found ? [found] : [];
}
function follow(node, steps) {
    return steps.split('.').reduce((nodes, name) => nodes.flatMap((from) => step(from, name)), [node]);
}
function selectAll(node, selector) {
    for (const alternative of selector?.split('|') ?? []) {
        const found = alternative.split(',').flatMap((steps) => follow(node, steps));
        if (found.length > 0)
            return found;
    }
    return [];
}
function select(node, selector) {
    if (selector === undefined)
        return null;
    return FIELD.test(selector) ? node.childForFieldName(selector) : (selectAll(node, selector)[0] ?? null);
}
/** Whether the selector leads from the parent to this node. */
function selects(parent, selector, node) {
    return selectAll(parent, selector).some((found) => found.id === node.id);
}
const NAME = /^(?!scoped_|nested_|qualified_)\w*identifier(_pattern)?$|^(name|constant|setter|variable_name|implicit_parameter|(operator|destructor)_name)$/;
/** Whether the node is one unqualified name. */
function isName(node) {
    return NAME.test(node.type);
}


/***/ }),

/***/ 7270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ ParsedSource)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4918);
/* harmony import */ var _imports_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2693);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5053);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(492);




function flatten(declarations) {
    return declarations.flatMap((declaration) => [declaration, ...flatten(declaration.children)]);
}
/** One version of a file. Each view of it is computed when first asked for, because most files need few. */
class ParsedSource {
    path;
    text;
    language;
    parse;
    #tree;
    #imports;
    #outline;
    #declarations;
    #byName;
    #lineStarts;
    constructor(path, text, language, parse) {
        this.path = path;
        this.text = text;
        this.language = language;
        this.parse = parse;
    }
    get isParsed() {
        return this.#tree !== undefined;
    }
    /** Null when the parser gave up. */
    get root() {
        if (this.#tree === undefined)
            this.#tree = this.parse(this.text);
        return this.#tree?.rootNode ?? null;
    }
    get imports() {
        this.#imports ??= (0,_imports_js__WEBPACK_IMPORTED_MODULE_0__/* .readImports */ .v)(this.text.slice(0, _parser_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_PARSED_LENGTH */ .iy), this.language);
        return this.#imports;
    }
    get outline() {
        const root = this.#outline ? null : this.root;
        this.#outline ??= root ? (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .readDeclarations */ .m2)(this, root) : [];
        return this.#outline;
    }
    /** The outline in source order, outer before inner. */
    get declarations() {
        this.#declarations ??= flatten(this.outline);
        return this.#declarations;
    }
    named(name) {
        if (this.#byName === undefined) {
            if (!this.#outline && !this.text.includes(name))
                return [];
            this.#byName = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(this.declarations, (declaration) => declaration.name);
        }
        return this.#byName.get(name) ?? [];
    }
    /** The innermost declaration of the outline around a position. */
    declarationAt(position) {
        let found = null;
        for (let level = this.outline;; level = found.children) {
            const next = level[(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .lastAtOrBefore */ .AA)(level, position, ({ start }) => start)];
            if (!next || next.end <= position)
                return found;
            found = next;
        }
    }
    isInImport(position) {
        const { imports } = this;
        return position < (imports[(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .lastAtOrBefore */ .AA)(imports, position, ({ start }) => start)]?.end ?? 0);
    }
    /** From 1. */
    lineAt(position) {
        return (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .lastAtOrBefore */ .AA)(this.lineStarts, position, (start) => start) + 1;
    }
    startOf(line) {
        return this.lineStarts[line - 1] ?? this.text.length;
    }
    lines(first, last = first) {
        return this.text.slice(this.startOf(first), this.startOf(last + 1)).trimEnd();
    }
    /** Frees the tree, which lives outside the garbage collector's reach. */
    dispose() {
        this.#tree?.delete();
    }
    get lineStarts() {
        if (this.#lineStarts === undefined) {
            this.#lineStarts = [0];
            for (let at = this.text.indexOf('\n'); at !== -1; at = this.text.indexOf('\n', at + 1)) {
                this.#lineStarts.push(at + 1);
            }
        }
        return this.#lineStarts;
    }
}


/***/ }),

/***/ 5486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ typeName)
/* harmony export */ });
/* harmony import */ var _languages_common_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1938);

/** Types whose methods are mostly those of their first argument. */
const WRAPPERS = /^(Promise|InstanceType|Readonly|Partial|Required|NonNullable|Awaited|Omit|Pick|Optional|Awaitable|Type|type|ClassVar|Final|Task|ValueTask|Box|Rc|Arc|Option|Result|unique_ptr|shared_ptr)$/;
const DECORATION = /'\w+\s|\b(?:const|mut|dyn|impl|struct|class|enum|union|readonly|typename|typeof|ref|volatile)\s|\|\s*(?:null|undefined|None|false)\b|\b(?:null|undefined|None)\s*\||[&*?"']/g;
/** Types that say nothing. */
const OPEN = /^(any|Any|unknown|object|Object|dynamic|mixed|var|auto|interface|keyof)$/;
/** The name in a written type, without pointers, nullability and type arguments. */
function typeName(written) {
    if (/\s&\s/.test(written))
        return null;
    // In a TypeScript annotation, `A['b']` is the type of a member.
    const annotation = /^:\s(.*)/s.exec(written)?.[1]?.replace(/\[["'](\w+)["']\]/g, '.$1');
    let rest = (annotation ?? written).slice(0, 300).replace(DECORATION, ' ').trim();
    for (;;) {
        if (/^(\[|map\[|chan\s)/.test(rest))
            return 'builtin';
        const [, name, bracket, tail = ''] = /^([\w$.:\\]+)\s*([<[])?\s*(.*)/s.exec(rest) ?? [];
        if (name === undefined)
            return null;
        const names = (0,_languages_common_js__WEBPACK_IMPORTED_MODULE_0__/* .segments */ .JF)(name);
        const last = names.at(-1) ?? '';
        if (bracket === '[' && tail.startsWith(']'))
            return 'builtin';
        if (bracket && WRAPPERS.test(last)) {
            rest = tail;
            continue;
        }
        const alternatives = tail.replace(/<[^<>]*>|^[^<>]*>/g, (inner) => (inner.includes(last) ? last : ''));
        const isUnion = alternatives.split('|').some((other, index) => index > 0 && !other.includes(last));
        if (isUnion || OPEN.test(last) || last === 'Union')
            return null;
        return name.startsWith('\\') || name.startsWith('::') ? ['', ...names] : names;
    }
}


/***/ }),

/***/ 8806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PZ: () => (/* binding */ searchWord),
/* harmony export */   f7: () => (/* binding */ WORD),
/* harmony export */   mg: () => (/* binding */ wordsOfName),
/* harmony export */   q$: () => (/* binding */ positionsOf)
/* harmony export */ });
const WORD = /[\w\u0080-\uffff]+/g;
const WORD_CHARACTER = /[\w\u0080-\uffff]/;
/** The part of a name that a search for whole words can find, such as `empty` in `empty?`. */
function searchWord(name) {
    return (name.match(WORD) ?? []).reduce((longest, word) => (word.length > longest.length ? word : longest), '');
}
/** Where a whole word stands in a part of a text. */
function positionsOf(word, text, start = 0, end = text.length) {
    const positions = [];
    const part = text.slice(start, end);
    for (let at = word ? part.indexOf(word) : -1; at !== -1; at = part.indexOf(word, at + word.length)) {
        const neighbours = part.charAt(at - 1) + part.charAt(at + word.length);
        if (!WORD_CHARACTER.test(neighbours))
            positions.push(start + at);
    }
    return positions;
}
/** The lower-case words of a name in any case style. */
function wordsOfName(name) {
    return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}


/***/ }),

/***/ 5632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ grep)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9912);

/** Each line of the output is `commit:path`, the line's number and the text, with a NUL between them. */
async function grep(git, { commit, patterns, extensions, flags }) {
    const layout = ['-z', '-n', '--no-color', '--no-column', '--no-recurse-submodules'];
    const paths = [...new Set(extensions)].map((extension) => `*.${extension}`);
    const { exitCode, stdout, stderr } = await git.attempt(['grep', ...flags, ...layout, '-f', '-', commit, '--', ...paths], { input: `${patterns.join('\n')}\n` });
    if (exitCode > 1)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .IronworksError */ .ZN(`git grep failed: ${stderr}`);
    return stdout;
}


/***/ }),

/***/ 3447:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ textBytes),
/* harmony export */   a: () => (/* binding */ Workspace)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _base_encoding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7750);
/* harmony import */ var _base_redact_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3330);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5499);
/* harmony import */ var _isolation_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1750);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4612);










const LARGEST_TEXT = 64 * 2 ** 20;
function remove(folder) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(folder, { recursive: true, force: true });
}
/** Records would steer a reviewer by other reviews, and in time outweigh the code. A local run's may be committed too. */
function isRecord(path) {
    return (0,_model_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwnRecord */ .ad)(path) || path.startsWith(`${_model_names_js__WEBPACK_IMPORTED_MODULE_5__/* .LOCAL_FOLDER */ .tU}/${_model_names_js__WEBPACK_IMPORTED_MODULE_5__/* .LOCAL_RFDS */ .g9}/`);
}
/** Gives the paths of the files that it wrote, as bytes, since a name need not be UTF-8. */
async function checkOut(git, sha, folder) {
    const env = { GIT_WORK_TREE: folder };
    await git.bytes(['read-tree', sha], { env });
    const listing = (await git.bytes(['ls-files', '-z'], { env })).toString('latin1');
    const names = listing.split('\0').slice(0, -1);
    const input = Buffer.from(names.flatMap((name) => (isRecord(name) ? `${name}\0` : [])).join(''), 'latin1');
    await git.bytes(['update-index', '--force-remove', '-z', '--stdin'], { env, input });
    // Unlike `checkout-index`, `read-tree` fetches all that a partial clone lacks in one request.
    const tree = await git.text(['write-tree', '--missing-ok'], { env });
    await git.bytes(['read-tree', '--reset', '-u', tree], { env });
    return names
        .filter((name) => !isRecord(name))
        .map((name) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, 'latin1')]));
}
/** Null for what is no file, is binary or is too large to be a text. */
function textBytes(file) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > LARGEST_TEXT)
        return null;
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file);
    return isText(bytes) ? bytes : null;
}
function isText(bytes) {
    return !bytes.includes(0) || (0,_base_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .encodingOf */ .P$)(bytes) !== 'utf-8' || (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes);
}
/** Redacts a file as a packet would, and rewrites UTF-16, which the agents' tools take for binary. */
function prepareForAgents(file, path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file);
    // A submodule is an empty folder.
    if (!stats.isFile())
        return;
    if (stats.size > LARGEST_TEXT)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, 'This file is too large to be shown.\n');
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file);
    if (!isText(bytes))
        return;
    const text = (0,_base_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(bytes);
    const redacted = (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_7__/* .redact */ .E$)(text, path);
    if (redacted !== text || (0,_base_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .encodingOf */ .P$)(bytes) !== 'utf-8')
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, redacted);
}
/**
 * What an agent may read: one commit's files in a temporary folder. It has no `.git`, no ignored file and
 * none of Ironworks' records. A symbolic link is a plain file that holds its target's name, UTF-16 is UTF-8,
 * and credentials are redacted.
 */
class Workspace {
    git;
    commit;
    exported;
    constructor(git, commit) {
        this.git = git;
        this.commit = commit;
    }
    /** Exports on the first call. */
    path() {
        this.exported ??= this.export();
        return this.exported;
    }
    /** Starts the export while other work goes on. A failure is told to whoever asks for the path. */
    prepare() {
        this.path().catch(() => { });
    }
    async dispose() {
        // Whoever asked for the path was told of a failed export, which leaves nothing behind.
        const folder = await this.exported?.catch(() => undefined);
        this.exported = undefined;
        if (folder !== undefined)
            await remove(folder);
    }
    async export() {
        const sha = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_8__/* .resolveCommit */ .WL)(this.git, this.commit);
        const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), 'ironworks-workspace-')));
        try {
            for (const file of await (0,_isolation_js__WEBPACK_IMPORTED_MODULE_9__/* .isolated */ .M)(this.git, (git) => checkOut(git, sha, folder))) {
                prepareForAgents(file, file.toString().slice(folder.length + 1));
            }
            return folder;
        }
        catch (error) {
            await remove(folder);
            throw error;
        }
    }
}


/***/ }),

/***/ 8801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ readRenames)
/* harmony export */ });
/**
 * The renames of a change and of the commits that lead up to it, which come newest first. No synthesis records where a
 * dismissed, fixed or deferred finding has gone, so git has to tell.
 */
async function readRenames(git, changed, commits) {
    const renames = new Map(changed.flatMap(({ oldPath, path }) => (oldPath ? [[oldPath, path]] : [])));
    if (commits.length === 0)
        return renames;
    // A partial clone answers as far back as it has the files, and fetches none.
    const { stdout } = await git.attempt([
        'diff-tree',
        '--stdin',
        '-r',
        '-z',
        '--no-commit-id',
        '--name-status',
        '--find-renames',
        '--diff-filter=AR',
    ], { input: `${commits.join('\n')}\n`, env: { GIT_NO_LAZY_FETCH: '1' } });
    const fields = stdout.toString().split('\0').slice(0, -1).values();
    const next = () => fields.next().value ?? '';
    const givenSince = new Set();
    for (const status of fields) {
        const from = status.startsWith('R') ? next() : null;
        const to = next();
        // A name that another file has taken since means that file.
        if (from !== null && !givenSince.has(from) && !renames.has(from))
            renames.set(from, renames.get(to) ?? to);
        givenSince.add(to);
    }
    return renames;
}


/***/ }),

/***/ 3476:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ pairFindings)
});

// EXTERNAL MODULE: ./packages/core/src/match/places.ts
var places = __webpack_require__(8875);
// EXTERNAL MODULE: ./packages/core/src/match/term-index.ts
var term_index = __webpack_require__(6980);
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
    const index = new term_index/* TermIndex */.N(columnTerms, (terms) => terms);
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

;// CONCATENATED MODULE: ./packages/core/src/match/pair-findings.ts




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
    return (0,term_index/* cosine */.s)(reader.read(one), reader.read(other)) >= places/* NEEDED_SIMILARITY */.ij['other-code'];
}


/***/ }),

/***/ 8708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ plan_plan)
});

// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var mode = __webpack_require__(5204);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/model/record.ts
var record = __webpack_require__(634);
// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
// EXTERNAL MODULE: ./packages/core/src/git/ancestry.ts
var ancestry = __webpack_require__(5281);
// EXTERNAL MODULE: ./packages/core/src/match/locate.ts
var locate = __webpack_require__(8485);
// EXTERNAL MODULE: ./packages/core/src/match/pair-findings.ts + 1 modules
var pair_findings = __webpack_require__(3476);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/model/usage.ts
var usage = __webpack_require__(3560);
// EXTERNAL MODULE: ./packages/core/src/plan/plan.ts + 1 modules
var plan = __webpack_require__(2471);
;// CONCATENATED MODULE: ./packages/core/src/plan/catch-up.ts














/*
 * In a burst of pushes GitHub keeps only a reviewer's newest waiting run. That run takes on what the dropped ones
 * would have reviewed. Each reviewer may lose other runs, so forge joins each one's reviews into one.
 */
/** How far back a dropped push is looked for, in commits. */
const LONGEST_BURST = 200;
/**
 * A push's range, widened to the oldest push before it that has no result. That may lie behind one that has, so
 * whatever a race leaves out, the next push takes on.
 */
async function withUnsettledPushes(records, range, { branch, baseRef }) {
    const { git } = records;
    if (range.base === null || range.base === range.head)
        return range;
    // Ironworks' own commits drop no run, and one that started a review could do so for ever.
    const brought = await broughtRecords(git, { range, branch, isManual: false });
    if (brought.isOwnCommit)
        return range;
    const isSide = baseRef !== null && branchOf(baseRef) !== branch;
    const whole = isSide ? await branchRange(git, range.head, baseRef) : undefined;
    // The branch has been merged, and its base answers for all of it.
    if (whole === null)
        return range;
    const fork = whole?.base;
    const line = await git.lines([
        'rev-list',
        '--first-parent',
        `--max-count=${LONGEST_BURST}`,
        range.base,
        ...(fork ? [`^${fork}`] : []),
        '--',
    ]);
    const { settled, reviews } = await resultsAmong(records, line, branch);
    const oldest = line.at(-1);
    // What the default branch held before its first review needs none.
    const start = fork && oldest
        ? await firstParent(git, oldest)
        : reviews.findLast(({ range }) => !settled.has(range.head))?.range.base;
    let base;
    let later = range;
    for (let count = 0; count < RECENT_SYNTHESES && later.base !== null && line.includes(later.base); count++) {
        const behind = line.slice(line.indexOf(later.base));
        const sha = behind.find((each) => settled.has(each)) ?? start;
        if (!sha || (line.includes(sha) && !behind.includes(sha)))
            break;
        const earlier = settled.get(sha) ?? { base: null };
        const adjoins = (earlier.coverage !== undefined && earlier.coverage.code === later.coverage?.baseCode) ||
            (await hasSameCode(git, sha, later.base));
        const between = behind.slice(0, behind.includes(sha) ? behind.indexOf(sha) : undefined);
        // A review may lie on a push of documentation, and belongs in a synthesis all the same.
        if (!adjoins || reviews.some(({ range }) => between.includes(range.head)))
            base = sha;
        later = earlier;
    }
    if (base === undefined)
        return range;
    return {
        ...range,
        base,
        reason: `The commits since ${short(base)}: earlier pushes are reviewed together with this one.`,
    };
}
/** What is settled at these commits, and the reviews of those that have no finished synthesis. */
async function resultsAmong(records, commits, branch) {
    const isDone = ({ status }) => status === 'complete' || status === 'skipped';
    // What a merged branch left to its base, it has not settled there.
    const syntheses = synthesesOf(await records.syntheses({ commits })).filter((record) => record.branch === branch || !record.coverage.mergesBase);
    const done = new Set(syntheses.filter(isDone).map(({ range }) => range.head));
    const reviews = await reviewsAmong(records, commits.filter((sha) => !done.has(sha)), branch);
    const settled = new Map();
    for (const { range, coverage, reviews: outcomes } of syntheses) {
        // A review that failed on this branch has a job to rerun. One that is missing or too narrow has none.
        const hasFailed = ({ reviewer }) => reviews.some((each) => each.range.head === range.head && each.reviewer === reviewer && !isDone(each));
        if (done.has(range.head) || outcomes.every((outcome) => isDone(outcome) || hasFailed(outcome)))
            settled.set(range.head, { base: range.base, coverage });
    }
    // A change that is too large to read gets no synthesis.
    for (const { range, files } of reviews)
        if (files.some(({ reason }) => reason === NOT_READ))
            settled.set(range.head, range);
    for (const { sha } of (await records.decided()).acceptances)
        settled.set(sha, { base: null });
    return { settled, reviews };
}
/** In the order of the commits. */
async function reviewsAmong(records, commits, branch) {
    const { rfds } = await (await records.store()).read({
        commits,
        where: ({ author }) => author !== 'forge',
    });
    const byHead = (0,collections/* groupBy */.$z)((0,record/* reviewsOf */.Nv)(rfds), ({ range }) => range.head);
    return commits.flatMap((sha) => byHead.get(sha) ?? []).filter((review) => review.branch === branch);
}
/** Whether a review leaves no gap after this commit. Reruns of dropped pushes make reviews overlap. */
async function startsBy(git, { range }, commit) {
    if (await (0,plan/* hasSameCode */.Yl)(git, range.base, commit))
        return true;
    return range.base !== null && commit !== null && (0,ancestry/* isAncestor */.QX)(git, range.base, commit);
}
/** A later push that changes the file of a finding may have fixed it, so that stretch is read again. */
async function isOvertaken(git, { range, findings }, head) {
    if (findings.length === 0)
        return false;
    const changed = new Set(await (0,diff/* changedPaths */.vl)(git, range.head, head));
    return findings.some(({ path }) => path === null || changed.has(path));
}
/** The reviews that hold something which a later one does not. */
async function beyond(git, reviews, later) {
    const isWithin = await Promise.all(reviews.map(({ range }) => startsBy(git, later, range.base)));
    return reviews.filter((_, index) => !isWithin[index]);
}
/** How far into a range a reviewer has come already. A thin push that the other one reviewed needed no second. */
async function progressOf(records, { range, branch }, reviewer) {
    const { git } = records;
    const earlier = range.base === null
        ? []
        : (await git.lines(['rev-list', '--first-parent', range.head, `^${range.base}`, '--'])).slice(1);
    const links = (await reviewsAmong(records, earlier.reverse(), branch)).filter((review) => review.status === 'complete' && (review.reviewer === reviewer || review.mode === 'thin-mode'));
    let reviews = [];
    let { base } = range;
    for (const link of links) {
        if (!(await startsBy(git, link, base)) || (await isOvertaken(git, link, range.head)))
            continue;
        if (link.reviewer === reviewer)
            reviews = [...(await beyond(git, reviews, link)), link];
        base = link.range.head;
    }
    if (base === null || base === range.base)
        return { reviews, rest: range };
    return {
        reviews,
        rest: { ...range, base, reason: `The commits since ${(0,change/* short */.h0)(base)}, up to which it has been reviewed.` },
    };
}
/** One reviewer's reviews of consecutive pushes, as one review of them all. */
async function joinReviews(git, done, last, range) {
    const earlier = await beyond(git, done, last);
    const carried = earlier.flatMap(({ findings, checks }) => [
        ...findings,
        ...checks.filter(({ rule }) => rule !== finding/* TEST_GAP */.Qw),
    ]);
    const all = [...carried, ...last.findings, ...last.checks];
    const texts = await git.texts(all.map(({ path }) => `${range.head}:${path}`));
    const atHead = all.map((finding, index) => {
        const isStale = index < carried.length || last.range.head !== range.head;
        const place = isStale && finding.line !== null
            ? (0,locate/* locateQuote */.tS)(texts[index] ?? '', finding.quote, finding.line)
            : finding;
        return {
            ...finding,
            line: place?.line ?? null,
            endLine: place?.endLine ?? null,
            ...(place === null && { suggestion: null }),
        };
    });
    const [old, latest] = [atHead.slice(0, carried.length), atHead.slice(carried.length)];
    const ofModel = (findings) => findings.filter(({ rule }) => rule === undefined);
    const repeated = new Set((0,pair_findings/* pairFindings */.H)(ofModel(old), ofModel(latest)).same.map(({ a }) => a));
    const keyOf = ({ rule, path, quote }) => JSON.stringify([rule, path, quote]);
    const checks = [...old.filter(({ line }) => line !== null), ...latest].filter(({ rule }) => rule !== undefined);
    const seenLast = new Set(last.files.map(({ path }) => path));
    return {
        ...last,
        range: { ...last.range, base: range.base },
        findings: [...ofModel(latest), ...ofModel(old).filter((_, index) => !repeated.has(index))],
        checks: [...new Map(checks.map((finding) => [keyOf(finding), finding])).values()],
        files: [
            ...earlier.flatMap(({ files }) => files).filter(({ path }) => !seenLast.has(path)),
            ...last.files,
        ],
        usage: { ...last.usage, ...(0,usage/* totalUsage */.GG)([...earlier, last].map(({ usage }) => usage)) },
    };
}

// EXTERNAL MODULE: ./packages/core/src/pipeline/takeover.ts
var takeover = __webpack_require__(3347);
;// CONCATENATED MODULE: ./packages/core/src/pipeline/plan.ts






/** Decides who reviews what. The route action, both reviewers, forge and the commands all come to the same plan. */
async function plan_plan(runtime, request) {
    return (0,takeover/* withEarlierTakeover */.G)(await planPushes(runtime, request));
}
async function planPushes(runtime, request) {
    const whole = await planRange(runtime, request);
    if (request.force || request.mode || whole.route.reviewers.length === 0)
        return whole;
    if (request.asReviewed)
        return withJoinedReviews(runtime, request, whole);
    const { catchesUp, reviewer } = request;
    return catchesUp && reviewer ? (await restFor(runtime, request, whole, reviewer)).rest : whole;
}
async function restFor(runtime, request, whole, reviewer) {
    const { reviews: done, rest: range } = await progressOf(runtime.records, whole, reviewer);
    if (range === whole.range)
        return { done, rest: whole };
    const rest = await (0,plan/* planReview */.Kp)({ ...request, ...runtime, config: runtime.promptConfig, range, force: true });
    return { done, rest: { ...rest, reviews: whole.reviews } };
}
/** Each reviewer answers for what its own reviews of the earlier pushes left. */
async function withJoinedReviews(runtime, request, whole) {
    const reviews = [];
    const route = { ...whole.route, skipped: [...whole.route.skipped] };
    for (const reviewer of mode/* REVIEWERS */.T) {
        const { done, rest } = await restFor(runtime, request, whole, reviewer);
        const atHead = whole.reviews.find((review) => review.reviewer === reviewer && !isMoot(review, rest));
        const isNeeded = rest.route.reviewers.includes(reviewer);
        const last = atHead ?? (isNeeded ? undefined : done.pop());
        if (last !== undefined) {
            const isPart = rest !== whole &&
                last.range.base !== whole.range.base &&
                (last !== atHead || (await startsBy(runtime.git, last, rest.range.base)));
            reviews.push(isPart ? await joinReviews(runtime.git, done, last, whole.range) : last);
        }
        else if (!isNeeded && route.reviewers.includes(reviewer)) {
            route.reviewers = route.reviewers.filter((name) => name !== reviewer);
            route.skipped.push({ reviewer, reason: 'None of these pushes called for it by itself.' });
        }
    }
    return { ...whole, route, reviews };
}
async function planRange({ git, records, promptConfig: config }, request) {
    const { range, branch, asReviewed } = request;
    const { rfds, damaged } = await records.ofCommit(range.head);
    const stored = (0,record/* reviewsOf */.Nv)(rfds);
    const own = stored.filter((review) => review.branch === branch);
    const paid = own.filter(({ status }) => status !== 'failed');
    // Once a reviewer has been paid for the whole push, the other and forge reuse nothing, whatever has turned up since.
    const isBegun = paid.length > 0 && paid.every((review) => review.range.base === range.base);
    const input = { ...request, git, records, config, force: request.force === true || isBegun };
    if (!asReviewed)
        return { ...(await (0,plan/* planReview */.Kp)(input)), reviews: request.force ? [] : stored };
    // A reviewer that was ruled out may have been run by hand since.
    const unavailable = Object.fromEntries(Object.entries(request.unavailable).filter(([name]) => !own.some(({ reviewer }) => reviewer === name)));
    const routed = await (0,plan/* planReview */.Kp)({ ...input, unavailable });
    const [deepest] = own
        .filter((review) => review.range.base === range.base)
        .sort((a, b) => mode/* MODES */.F.indexOf(b.mode) - mode/* MODES */.F.indexOf(a.mode));
    const planned = deepest === undefined || deepest.mode === routed.route.mode
        ? routed
        : await (0,plan/* planReview */.Kp)({ ...input, unavailable, mode: deepest.mode });
    // A review that cannot be read may hold a blocker, whether or not the route called for it.
    const unread = damaged.map(({ name }) => (0,names/* parseRfdName */.TI)(name)?.author);
    const reviewers = mode/* REVIEWERS */.T.filter((name) => planned.route.reviewers.includes(name) || unread.includes(name));
    const reviews = stored.filter((review) => !isMoot(review, planned));
    return { ...planned, route: { ...planned.route, reviewers }, reviews };
}
/** It failed on a range that has shrunk since, and what is left does not call for it. No rerun would replace it. */
function isMoot({ status, reviewer, range }, { route, pushed, ...left }) {
    const isOfThisRange = range.base === pushed.base || range.base === left.range.base;
    return status === 'failed' && !isOfThisRange && !route.reviewers.includes(reviewer);
}


/***/ }),

/***/ 1521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Lw: () => (/* binding */ earlierReview),
  kg: () => (/* binding */ gather),
  NQ: () => (/* binding */ review)
});

// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts + 1 modules
var read_change = __webpack_require__(4131);
// EXTERNAL MODULE: ./packages/core/src/git/workspace.ts
var git_workspace = __webpack_require__(3447);
// EXTERNAL MODULE: ./packages/core/src/history/decisions.ts
var history_decisions = __webpack_require__(9745);
// EXTERNAL MODULE: ./packages/core/src/model/record.ts
var model_record = __webpack_require__(634);
// EXTERNAL MODULE: ./packages/core/src/model/usage.ts
var model_usage = __webpack_require__(3560);
;// CONCATENATED MODULE: ./packages/core/src/plan/budget.ts

/** RFDs are named by their commit's day, so an old commit reviewed today may lie this far down the list. */
const RFDS_READ = 3000;
/** Why no review or command may start an agent today, or null while the repository is within its budget. */
async function budgetRefusal(records, config, now) {
    const budget = config.daily_token_budget;
    if (budget === undefined)
        return null;
    const today = now.toISOString().slice(0, 10);
    const { rfds } = await (await records.store()).read({ limit: RFDS_READ });
    const { inputTokens, outputTokens } = (0,model_usage/* totalUsage */.GG)(rfds.filter(({ record }) => record.recordedAt.startsWith(today)).map(({ record }) => record.usage));
    const commands = (await records.decided()).outcomes.spent.filter(({ at }) => at.startsWith(today));
    const spent = commands.reduce((sum, { tokens }) => sum + tokens, inputTokens + outputTokens);
    if (spent < budget)
        return null;
    return `${spent} tokens of the daily_token_budget of ${budget} are spent. Try again after midnight UTC, or raise it.`;
}

// EXTERNAL MODULE: ./packages/core/src/problems/agent-calls.ts
var agent_calls = __webpack_require__(7167);
// EXTERNAL MODULE: ./packages/core/src/history/branch-history.ts + 2 modules
var branch_history = __webpack_require__(8562);
// EXTERNAL MODULE: ./packages/core/src/history/renames.ts
var renames = __webpack_require__(8801);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var model_finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/paths/classify.ts
var paths_classify = __webpack_require__(6810);
// EXTERNAL MODULE: ./packages/core/src/rfd/seal.ts
var seal = __webpack_require__(2805);
// EXTERNAL MODULE: ./packages/core/src/problems/ask-if-fixed.ts
var ask_if_fixed = __webpack_require__(9464);
// EXTERNAL MODULE: ./packages/core/src/problems/head-files.ts
var head_files = __webpack_require__(8584);
// EXTERNAL MODULE: ./packages/core/src/problems/ledger.ts
var ledger = __webpack_require__(6665);
// EXTERNAL MODULE: ./packages/core/src/problems/recheck.ts
var recheck = __webpack_require__(325);
// EXTERNAL MODULE: ./packages/core/src/problems/relocate-finding.ts
var relocate_finding = __webpack_require__(5379);
;// CONCATENATED MODULE: ./packages/core/src/problems/recheck-ahead.ts











/**
 * Asks now what forge would ask after the review: whether the change fixes the earlier findings that it touches.
 * The question then costs no time of its own, and forge often needs no agent. Forge still decides what follows.
 */
async function recheckAhead(input) {
    const { context, agent, workspace, reporter } = input;
    const { git, change } = context;
    const { head } = change.range;
    const open = await findingsToFollow(input);
    const relocator = new relocate_finding/* Relocator */.K(change, await (0,renames/* readRenames */.O)(git, change.files, []));
    const files = await (0,head_files/* readHeadFiles */.mt)(git, head, open.map((finding) => relocator.pathOf(finding)));
    const classify = (0,paths_classify/* classifier */.k)(context.config.routing);
    const inDoubt = open
        // Only forge follows the renames of earlier pushes, and an agent could take a moved file for a deleted one.
        .filter((finding) => files.has(finding.path ?? '') || relocator.fileOf(finding) !== undefined)
        .map((finding) => relocator.follow(finding, files))
        .filter((followed) => (0,recheck/* decideByCode */.L3)(followed, { change, classify }) === 'in-doubt')
        .map(({ finding }) => finding);
    const calls = new agent_calls/* AgentCalls */.$6({ [agent.vendor]: agent }, reporter);
    const answers = await (0,ask_if_fixed/* askIfFixed */.Z)(inDoubt, change, { git, head, workspace, calls });
    const rulings = [...answers].flatMap(([id, ruling]) => (ruling.decision === null ? [] : { id, ...ruling }));
    return { rulings, usages: calls.usages };
}
/** Findings that may need sealing are left to forge, which decides what is published of them. */
async function findingsToFollow(input) {
    const open = await openBefore(input);
    return open.filter((finding) => (0,model_finding/* isTracked */.Xz)(finding) && finding.rule === undefined && !(0,seal/* isSensitive */.tV)(finding));
}
/** The findings that were open on the branch before this change. */
async function openBefore({ context, records, branch, }) {
    const { change, baseRef } = context;
    const { head } = change.range;
    const [history, decided] = await Promise.all([
        (0,branch_history/* readBranchHistory */.tp)(records, { head, branch, baseRef }, { beforeHead: true }),
        records.decided(head),
    ]);
    return new ledger/* Ledger */.O((0,branch_history/* sortRecords */.NM)(history).all, { ...decided, revived: history.revived }).open.map(({ finding }) => finding);
}

// EXTERNAL MODULE: ./packages/core/src/review/credentials.ts
var credentials = __webpack_require__(6220);
// EXTERNAL MODULE: ./packages/core/src/change/origins.ts + 2 modules
var origins = __webpack_require__(7261);
// EXTERNAL MODULE: ./packages/core/src/checks/run-checks.ts
var run_checks = __webpack_require__(6266);
// EXTERNAL MODULE: ./packages/core/src/code/symbols/analyze.ts + 19 modules
var analyze = __webpack_require__(8504);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./packages/core/src/review/packet/background.ts

const AGENT_NOTES = ['AGENTS.md', 'CLAUDE.md'];
const CONTRIBUTING = ['', '.github/', 'docs/'].flatMap((folder) => ['', '.md', '.rst', '.adoc', '.txt'].map((ending) => `${folder}CONTRIBUTING${ending}`));
/** A symbolic link or an `@AGENTS.md` import, which only names another file. */
const POINTER = /^@?\S+\.md\s*$/;
/** Each text comes from the first of these commits that has it. */
async function readBackground(git, change, config, commits) {
    const { base } = change.range;
    const conventionPaths = [...AGENT_NOTES, ...CONTRIBUTING, ...folderNotes(change)];
    const contextPaths = normalized(config.context_files);
    const docPaths = normalized(config.docs_candidates).filter((path) => !contextPaths.includes(path));
    const paths = [...new Set([...conventionPaths, ...contextPaths, ...docPaths])];
    const names = commits.flatMap((commit) => paths.map((path) => `${commit}:${path}`));
    const [texts, recentCommits] = await Promise.all([
        git.texts(names),
        subjectsUpTo(git, base, config.recent_commits),
    ]);
    const textOf = new Map(names.map((name, index) => [name, texts[index]]));
    const documents = (commit, wanted) => wanted.flatMap((path) => {
        const text = textOf.get(`${commit}:${path}`);
        return typeof text === 'string' && !text.includes('\0') ? [{ path, text }] : [];
    });
    const firstOf = (wanted) => commits.map((commit) => documents(commit, wanted)).find((found) => found.length > 0) ?? [];
    const contextFiles = contextPaths.flatMap((path) => firstOf([path]));
    return {
        conventions: withoutRepeats(firstOf(conventionPaths), contextFiles),
        contextFiles,
        docs: docPaths.flatMap((path) => firstOf([path])),
        recentCommits,
        missing: contextPaths.filter((path) => !contextFiles.some((file) => file.path === path)),
    };
}
/** Notes for agents may lie in any folder above a changed file. */
function folderNotes(change) {
    const folders = new Set();
    for (const { path } of change.files) {
        for (let folder = external_node_path_.posix.dirname(path); folder !== '.'; folder = external_node_path_.posix.dirname(folder))
            folders.add(folder);
    }
    return [...folders].sort().flatMap((folder) => AGENT_NOTES.map((name) => `${folder}/${name}`));
}
function normalized(paths) {
    return [...new Set(paths.map((path) => external_node_path_.posix.normalize(path)))];
}
function withoutRepeats(conventions, given) {
    const seen = new Set(given.map(({ text }) => text));
    return conventions.filter(({ text }) => !POINTER.test(text) && !seen.has(text) && seen.add(text));
}
async function subjectsUpTo(git, commit, count) {
    if (commit === null || count === 0)
        return [];
    const withoutRfdCommits = ['--invert-grep', '--basic-regexp', '--grep=^RFD: ', '--grep=^docs: RFD: '];
    const format = ['--format=%s', '--no-show-signature'];
    const subjects = await git.text([
        'log',
        `--max-count=${count}`,
        ...format,
        ...withoutRfdCommits,
        commit,
        '--',
    ]);
    return subjects.split('\n').filter(Boolean);
}

// EXTERNAL MODULE: ./packages/core/src/review/packet/material.ts + 1 modules
var material = __webpack_require__(3301);
// EXTERNAL MODULE: ./packages/core/src/review/packet/surroundings.ts + 1 modules
var packet_surroundings = __webpack_require__(7517);
;// CONCATENATED MODULE: ./packages/core/src/review/packet/gather.ts







async function gatherContext(request) {
    const { git, change, config } = request;
    const classify = await (0,origins/* classifierFor */.b)(git, change, config.routing, request.settingsFrom);
    const [background, branchChange, analysis] = await Promise.all([
        readBackground(git, change, config, settingsCommits(request)),
        readBranchChange(request),
        (0,analyze/* analyzeChange */.x)(git, change, classify),
    ]);
    const materials = await (0,material/* prepareMaterials */.gG)(git, analysis.files, classify);
    const [surroundings, { findings: checks, testGaps }] = await Promise.all([
        (0,packet_surroundings/* readSurroundings */.S)(git, change.range.head, analysis, materials, classify),
        (0,run_checks/* runChecks */.JT)({ git, change, analysis, classify, config, branchChange }),
    ]);
    const notes = [
        ...background.missing.map((path) => `The context file ${path} is not a text file in the repository. Add it, or take it out of context_files.`),
        ...analysis.limits,
    ];
    return { ...request, analysis, materials, background, surroundings, checks, testGaps, notes };
}
/** A change cannot rewrite the text that it is judged by. Its head counts only where its base has none. */
function settingsCommits({ change, conventionsFrom, settingsFrom }) {
    const { base, head } = change.range;
    if (settingsFrom !== undefined)
        return [settingsFrom];
    return conventionsFrom === 'base' && base !== null ? [base, head] : [head];
}
/** The whole side branch, where a test may have come with another push. */
async function readBranchChange({ git, change, baseRef }) {
    const range = await (0,read_change/* branchRange */.YU)(git, change.range.head, baseRef);
    if (range === null)
        return null;
    return range.base === change.range.base ? change : (0,read_change/* readChange */.pm)(git, range, baseRef);
}

// EXTERNAL MODULE: ./packages/core/src/base/redact.ts
var redact = __webpack_require__(3330);
// EXTERNAL MODULE: ./packages/core/src/checks/test-gaps/finding.ts
var finding = __webpack_require__(859);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var verdict = __webpack_require__(3934);
// EXTERNAL MODULE: ./packages/core/src/review/coverage.ts
var coverage = __webpack_require__(6374);
// EXTERNAL MODULE: ./packages/core/src/base/notebook.ts
var notebook = __webpack_require__(3174);
// EXTERNAL MODULE: ./packages/core/src/match/locate.ts
var locate = __webpack_require__(8485);
// EXTERNAL MODULE: ./packages/core/src/match/pair-findings.ts + 1 modules
var pair_findings = __webpack_require__(3476);
// EXTERNAL MODULE: ./packages/core/src/review/packet/quoting.ts
var quoting = __webpack_require__(484);
;// CONCATENATED MODULE: ./packages/core/src/review/suggestion.ts


const LONGEST = 2000;
/** What a decoder puts for bytes that are no UTF-8. To apply a suggestion would write it over them. */
const UNDECODED = '\ufffd';
/** People apply a suggestion with one click, so it must stand for exactly the located lines of the file. */
function exactSuggestion({ quote, suggestion }, file, { line, endLine }) {
    const quoted = file.slice(line - 1, endLine);
    const code = quoted.join('\n');
    if (!suggestion?.trim() || !(0,locate/* quotesWholeLines */.ep)(code, quote) || (code + suggestion).includes(UNDECODED))
        return null;
    const [above, below] = [file.slice(0, line - 1), file.slice(endLine)];
    const proposed = suggestion.trimEnd().split(/\r?\n/);
    const fromStart = withoutRepeat(proposed.toReversed(), quoted.toReversed(), above.toReversed()).reverse();
    const lines = withoutRepeat(fromStart, quoted, below);
    const text = lines.join('\n');
    const replacement = proposed.length > 1 || indentOf(text) !== '' ? text : indentOf(code) + text;
    const isCode = /\S/.test(text) && !/^(?:```|\d+[+:] )/m.test(text) && !text.includes(redact/* REDACTED */.XF) && (0,redact/* redact */.E$)(text) === text;
    const neighbours = [above.at(-1), below[0]].filter((each) => each?.trim() && !quoted.includes(each));
    const fits = indentOf(replacement) === indentOf(code) &&
        depthOf(replacement) === depthOf(code) &&
        !replacement.split('\n').some((each) => neighbours.includes(each));
    return isCode && fits && replacement.length <= LONGEST && replacement !== code ? replacement : null;
}
/** Cuts off the last lines where they only repeat what follows the quote, unless the quote itself ends so. */
function withoutRepeat(proposed, quoted, following) {
    const overlap = (lines) => {
        const startsRepeat = (_, start) => lines.slice(start).every((line, index) => line.trimEnd() === following[index]?.trimEnd());
        const start = lines.findIndex(startsRepeat);
        return start === -1 ? 0 : lines.length - start;
    };
    return proposed.slice(0, proposed.length - Math.max(overlap(proposed) - overlap(quoted), 0));
}
function indentOf(lines) {
    return /^[ \t]*/.exec(lines)?.[0] ?? '';
}
/** How many more brackets it opens than closes. Where that changes, the code around it no longer fits. */
function depthOf(code) {
    return code.split(/[([{]/).length - code.split(/[)\]}]/).length;
}

;// CONCATENATED MODULE: ./packages/core/src/review/findings.ts









/** In characters. */
const findings_LONGEST = { title: 200, code: 2000 };
/** Checks each reported place against the head. The findings get their sources once they are numbered. */
async function placeFindings(context, reported) {
    if (reported.length === 0)
        return [];
    const resolve = pathResolver(context);
    const paths = reported.map(({ path }) => (path === null ? null : resolve(path)));
    const distinct = [...new Set(paths)].filter((path) => path !== null);
    const texts = await context.git.texts(distinct.map((path) => `${context.change.range.head}:${path}`));
    const textOf = new Map(distinct.map((path, index) => [path, texts[index]]));
    return reported.map((finding, index) => {
        const path = paths[index] ?? null;
        const text = (path !== null && textOf.get(path)) || '';
        const cells = (0,notebook/* cellLines */.gv)(text);
        return (cells && inCells(finding, path, cells)) ?? toFinding(finding, path, text);
    });
}
/** Quoted as the cell's code, whose credentials JSON's escapes would disguise. A suggestion would break the JSON. */
function inCells(reported, path, cells) {
    const finding = toFinding({ ...reported, line: (0,notebook/* lineInSource */.n9)(cells, reported.line) }, path, (0,notebook/* sourceOf */.vz)(cells));
    if (finding.line === null || finding.endLine === null)
        return null;
    return {
        ...finding,
        line: (0,notebook/* lineInFile */.ml)(cells, finding.line),
        endLine: (0,notebook/* lineInFile */.ml)(cells, finding.endLine),
        suggestion: null,
    };
}
/** Turns a path as a model wrote it into the repository's, or into null when there is no such file. */
function pathResolver({ analysis, change }) {
    const changed = change.files.map(({ path }) => path);
    const real = new Set([...changed, ...analysis.repositoryFiles.map(({ path }) => path)]);
    return (written) => {
        if (real.has(written))
            return written;
        const path = external_node_path_.posix.normalize(written.trim().replace(/:\d+(?:[-:]\d+)?$/, ''));
        const segments = path.split('/');
        // An absolute path starts with the agent's workspace, wherever that is, and a diff's with `a/` or `b/`.
        const droppable = path.startsWith('/') ? segments.length : Number(/^[ab]\//.test(path));
        const tails = segments.slice(0, droppable + 1).map((_, start) => segments.slice(start).join('/'));
        const alike = changed.filter((each) => (0,quoting/* escapeControls */.UN)(each) === path || each.endsWith(`/${path}`));
        return tails.find((tail) => real.has(tail)) ?? (alike.length === 1 ? alike[0] : null);
    };
}
function toFinding(reported, path, text) {
    const place = (0,locate/* locateQuote */.tS)(text, reported.quote, reported.line);
    const redacted = (code) => (0,redact/* redact */.E$)(code, path ?? undefined);
    const linesOf = (source) => source
        .split(/\r?\n/)
        .slice((place?.line ?? 1) - 1, place?.endLine)
        .join('\n');
    const code = place ? linesOf(text) : reported.quote;
    const shown = place ? linesOf(redacted(text)) : redacted(code);
    const values = [
        ...(0,credentials/* credentialsIn */.Wr)(code, path),
        ...(0,locate/* valuesBehind */.ZZ)(code, reported.quote, null),
        ...(0,credentials/* suspectedValues */.Ne)(reported, shown, path),
    ];
    const hideInProse = (0,credentials/* hider */.Hj)((0,credentials/* hiddenFor */.eq)(reported, values));
    const hideInCode = (0,credentials/* hider */.Hj)(values.map((value) => ({ value, onlyInQuotes: inQuotes(code, value) })));
    const lines = hideInCode(shown);
    // Later pushes look for the quote again, so it is the file's own text wherever that is short and safe to copy.
    const mayCopy = place !== null && lines.length <= findings_LONGEST.code && !(0,credentials/* holdsMoreThan */.bA)(reported.quote, lines, path);
    return {
        severity: reported.severity,
        class: reported.class,
        title: (0,redact/* modelText */.ZW)(hideInProse(reported.title.trim() || reported.failure).replace(/\s+/g, ' '), findings_LONGEST.title),
        path,
        line: place?.line ?? null,
        endLine: place?.endLine ?? null,
        quote: mayCopy ? lines : (0,redact/* modelText */.ZW)(hideInCode(redacted(reported.quote)), findings_LONGEST.code),
        failure: (0,redact/* modelText */.ZW)(hideInProse(reported.failure)),
        fix: (0,redact/* modelText */.ZW)(hideInProse(reported.fix)),
        suggestion: place !== null && lines === code ? exactSuggestion(reported, text.split(/\r?\n/), place) : null,
        sources: [],
    };
}
function inQuotes(code, value) {
    return ['"', "'", '`'].some((mark) => code.includes(mark + value + mark));
}
/** Joins the lists of one reviewer's passes. Of a finding that two report, the more severe account stays. */
function mergePasses(lists) {
    const merged = [];
    for (const next of lists.filter((list) => list.length > 0)) {
        const repeated = new Set();
        for (const { a, b } of (0,pair_findings/* pairFindings */.H)(merged, next).same) {
            const [first, second] = [merged[a], next[b]];
            const order = (0,model_finding/* bySeverity */.Np)(first, second) || Number(first.line === null) - Number(second.line === null);
            if (order > 0)
                merged[a] = second;
            repeated.add(b);
        }
        merged.push(...next.filter((_, index) => !repeated.has(index)));
    }
    return merged;
}

// EXTERNAL MODULE: ./packages/core/src/review/passes.ts + 7 modules
var review_passes = __webpack_require__(8406);
// EXTERNAL MODULE: ./packages/core/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(9783);
// EXTERNAL MODULE: ./packages/core/src/agents/agent.ts
var agents_agent = __webpack_require__(6489);
// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./packages/core/src/review/answer.ts


/**
 * What a reviewer answers. Codex's strict mode sends every key, so those that may have no value are nullable.
 * The brief explains the keys, and code bounds their lengths: a wordy answer is shortened, not refused.
 */
const answerSchema = schemas/* strictObject */.rej({
    finished: schemas/* boolean */.zMY(),
    not_reviewed: schemas/* array */.YOg(schemas/* string */.YjP()),
    summary: schemas/* string */.YjP(),
    /** Confirms test gaps. An answer without it confirms none. */
    needs_tests: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** Values to hide wherever the review holds them. The list itself is never stored. */
    credentials: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    findings: schemas/* array */.YOg(schemas/* strictObject */.rej({
        severity: schemas/* enum */.k5n(model_finding/* SEVERITIES */.oC),
        class: schemas/* enum */.k5n(model_finding/* FINDING_CLASSES */.L1),
        title: schemas/* string */.YjP(),
        path: schemas/* string */.YjP().nullable(),
        line: schemas/* number */.aig().nullable(),
        quote: schemas/* string */.YjP(),
        failure: schemas/* string */.YjP(),
        fix: schemas/* string */.YjP(),
        suggestion: schemas/* string */.YjP().nullable(),
    })),
});

// EXTERNAL MODULE: ./packages/core/src/review/push-budget.ts
var push_budget = __webpack_require__(6820);
;// CONCATENATED MODULE: ./packages/core/src/review/run-passes.ts







const PASSES_AT_ONCE = 3;
/** An agent waits out an overload by itself, so this many failures in a row mean that more are in vain. */
const MOST_FAILURES_IN_A_ROW = 4;
/** The reviewer as subject, named or left out. "Users cannot read the files" is a finding, not an admission. */
const SPEAKER = String.raw `(?:^|[.;:!?]\s+|\b(?:I|we)(?:'m)? )`;
const CANNOT = "(?:could ?n[o']t|can ?not|can't|(?:was |am |were )?(?:unable|not able) to|wasn't able to|failed to)";
const DID_NOT = "did ?n[o']t";
const READ = '(?:read|access|open|load|retrieve|fetch|obtain|inspect|review|examine)';
const INPUT = '(?:diff|patch|packet)';
const THE = '(?:the |this |these |any (?:of the )?)?(?:(?:full|whole|entire|actual|changed|provided|git|source) )?';
const THE_CHANGE = String.raw `${THE}(?:${INPUT}|changes?|commits?|files|code|repo|repository|anything)\b`;
/** "I could not see any code that…" is about what the reviewer did read. */
const SEE_THE_CHANGE = String.raw `(?:see|view|find) (?:the|this) (?:${INPUT}|changes?|changed files)\b`;
const ADMISSIONS = [
    `${SPEAKER}(?:${CANNOT}|${DID_NOT}) (?:fully |actually )?(?:${READ} ${THE_CHANGE}|${SEE_THE_CHANGE})`,
    String.raw `${SPEAKER}(?:${CANNOT}|${DID_NOT}) (?:finish|complete)(?: (?:the |this |my )?review|\s*(?:[.;,]|$))`,
    `${SPEAKER}(?:(?:have |had )?no|(?:do|did) ?n[o']t have) access to ${THE_CHANGE}`,
    `${SPEAKER}(?:the )?${INPUT} (?:could ?n[o']t|cannot) be (?:read|accessed|opened|loaded|retrieved)`,
    `${SPEAKER}(?:the )?${INPUT} (?:was|is) (?:unavailable|unreadable|inaccessible|not (?:available|provided|readable))`,
    `${SPEAKER}no (?:${INPUT}|code) (?:was|is) (?:provided|available|given)`,
].map((pattern) => new RegExp(pattern, 'im'));
/** Starts the passes in their order, a few at a time, as far as the push's budget goes. */
function runPasses(runner, passes) {
    const { context, agent, reviewer, branch, reporter, route, workspace } = runner;
    const cap = context.config.push_token_budget;
    const budget = new push_budget/* ReviewBudget */._4(cap / Math.max(route.reviewers.length, 1), passes);
    const capReached = (0,push_budget/* overBudget */.qj)(cap, { reviewer, branch, range: context.change.range, mode: route.mode });
    if (budget.planned.size < passes.length) {
        reporter.info(`${reviewer}: ${budget.planned.size} of ${passes.length} passes fit the push_token_budget.`);
    }
    let lastingFailure = null;
    let failuresInARow = 0;
    const run = async (pass) => {
        const nothing = { pass, answer: null, undone: pass.work };
        const obstacle = lastingFailure ?? (budget.start(pass) ? null : capReached);
        if (obstacle !== null)
            return { ...nothing, problem: obstacle, usage: model_usage/* NO_USAGE */.yJ, notes: [] };
        const stage = reporter.stage(pass.name === 'files' ? reviewer : `${reviewer} (${pass.name})`);
        let whyUndone = 'The reviewer said that it could not review everything it was given.';
        const result = await agent.ask({
            instructions: pass.instructions,
            prompt: pass.packet.text,
            schema: answerSchema,
            workspace: { path: await workspace.path(), access: 'read' },
            effort: route.mode === 'deep-mode' ? 'high' : undefined,
            mayGoOn(usage, requestTokens) {
                const mayGoOn = budget.mayGoOn(pass, usage, requestTokens);
                if (!mayGoOn)
                    whyUndone = capReached;
                return mayGoOn;
            },
        });
        const { usage, notes } = result;
        budget.end(pass, usage);
        if (!result.ok) {
            const { kind, message } = result.failure;
            if (kind !== 'waiting')
                failuresInARow += 1;
            if (failuresInARow >= MOST_FAILURES_IN_A_ROW || (0,agents_agent/* isLasting */.dJ)(result.failure))
                lastingFailure ??= message;
            stage.end('failed', usage);
            return { ...nothing, problem: message, outOfService: (0,agents_agent/* isOutOfService */.bF)(result.failure), usage, notes };
        }
        failuresInARow = 0;
        const { answer } = result;
        const undone = undoneWork(context, pass, answer);
        const count = (0,words/* counted */.hS)(answer.findings.length, 'finding');
        stage.end(undone.length > 0 ? `${count}, not finished` : count, usage);
        return { pass, answer, undone, problem: undone.length > 0 ? whyUndone : '', usage, notes };
    };
    const limit = (0,p_limit/* default */.A)(PASSES_AT_ONCE);
    return Promise.all(passes.map((pass) => limit(run, pass)));
}
/**
 * A reviewer cannot leave out what it was never shown: a file that we withheld or sampled, or one of another pass.
 * Where an answer is unclear about what it left out, none of the pass counts as done.
 */
function undoneWork(context, pass, answer) {
    if (admitsNotReading(answer.summary))
        return pass.work;
    const lists = answer.not_reviewed.length > 0 ? answer.not_reviewed.map(filesMeant(context)) : [];
    if (lists.some((paths) => paths.length === 0))
        return pass.work;
    const named = new Set(lists.flat());
    for (const { path, omission, excerpt } of context.materials) {
        if (omission !== null || excerpt === 'sample')
            named.delete(path);
    }
    const left = pass.work.filter(({ file }) => file !== null && named.has(file.path));
    return answer.finished || left.length > 0 ? left : pass.work;
}
/** Models write a path, a folder or a pattern, and at times a remark after it. */
function filesMeant(context) {
    const resolve = pathResolver(context);
    return (written) => {
        const name = written.replace(/(?: \(|: | [-–—] ).*/s, '').replace(/^[ `]*(?:\.\/)?|`/g, '');
        const path = resolve(written) ?? resolve(name);
        if (path !== null)
            return [path];
        // What lies between the first and the last star is ignored, which can only name too many files.
        const parts = name.includes('*') ? name.split(/\*+\/?/) : [name.replace(/\/?$/, '/'), ''];
        const [start = '', end = ''] = [parts[0], parts.at(-1)];
        return context.materials.flatMap(({ path }) => path.startsWith(start) && path.endsWith(end) ? path : []);
    };
}
/** Agents have been seen to say that they could not read the diff, and then that they found no issues. */
function admitsNotReading(summary) {
    const plain = summary.replaceAll('’', "'");
    return ADMISSIONS.some((admission) => admission.test(plain));
}

;// CONCATENATED MODULE: ./packages/core/src/review/review.ts













/** One reviewer's review of a change. An agent's failure is a status, never an exception. */
async function reviewChange(request) {
    const { context, route, reviewer } = request;
    if (!needsModel(context))
        return unsentRecord(request);
    const earlier = resumable(request);
    const passes = (0,review_passes/* planPasses */.j)(context, route, reviewer, { finished: new Set(earlier?.finishedWork) });
    const unreadable = unreadableNotes(context);
    const started = performance.now();
    const results = await runPasses(request, passes);
    // Passes overlap, so the sum of their times would overstate the wait.
    const usage = {
        ...(0,model_usage/* totalUsage */.GG)(results.map((each) => each.usage)),
        seconds: (performance.now() - started) / 1000,
    };
    const placed = await Promise.all(results.map(({ answer }) => placeFindings(context, answer?.findings ?? [])));
    const findings = mergePasses([earlier?.findings ?? narrowerFindings(request), ...placed])
        .toSorted(model_finding/* bySeverity */.Np)
        .map((finding, index) => ({ ...finding, sources: [{ reviewer, number: index + 1 }] }));
    const undone = new Map(results.flatMap((result) => result.undone.map(({ key }) => [key, whyUnseen(result)])));
    const allFailed = results.length > 0 && results.every(({ answer }) => answer === null) && !earlier;
    const status = allFailed ? 'failed' : undone.size > 0 || unreadable.length > 0 ? 'incomplete' : 'complete';
    const done = passes.flatMap(({ work }) => work.map(({ key }) => key)).filter((key) => !undone.has(key));
    const named = results.flatMap(({ answer }) => answer?.needs_tests ?? []).map(pathResolver(context));
    const namedEarlier = earlier?.checks.filter(({ confirmed }) => confirmed).flatMap(finding/* filesOf */.R8) ?? [];
    const checks = await (0,finding/* withConfirmedGap */.G7)(context, new Set([...named, ...namedEarlier]));
    const record = toRecord({ ...request, context: { ...context, checks } }, {
        status,
        summary: summarize(results, earlier),
        notes: [
            ...problemNotes(results),
            ...unreadable,
            ...(earlier ? ['This run reviewed only what an earlier one had left, and keeps its findings.'] : []),
            ...new Set(results.flatMap(({ notes }) => notes)),
            ...trimNotes(results),
        ],
        usage: earlier ? (0,model_usage/* totalUsage */.GG)([earlier.usage, usage]) : usage,
        findings,
        files: (0,coverage/* fileCoverage */.h)(context.materials, passes, undone, earlier?.files),
        ...(allFailed && results.some(({ outOfService }) => outOfService) && { outOfService: true }),
        ...(status === 'incomplete' && { finishedWork: [...(earlier?.finishedWork ?? []), ...done] }),
    });
    return (0,credentials/* withoutListed */.OP)(record, results.flatMap(({ answer }) => answer?.credentials ?? []));
}
/** Whether anything of the change is sent to a model. Where nothing is, no key and no budget is needed. */
function needsModel({ materials }) {
    return materials.some(material/* isSent */.xb);
}
/** The review of a change that needs no model. */
function unsentRecord(request) {
    const [reason] = unreadableNotes(request.context);
    return reason === undefined
        ? unreviewedRecord({ ...request, status: 'skipped', reason: NOTHING_TO_SEND })
        : unreviewedRecord({ ...request, status: 'incomplete', reason });
}
/** The record of a review that no model took part in. It still holds the rule checks. */
function unreviewedRecord(request) {
    const { context, route, status, reason } = request;
    return toRecord(request, {
        status,
        summary: NO_SUMMARY,
        notes: [reason],
        usage: model_usage/* NO_USAGE */.yJ,
        findings: [],
        files: context.materials.map((file) => (0,coverage/* notReviewed */.v)(file, 'no model was asked', route.mode !== 'skip-mode')),
    });
}
/** The record of a review that failed before the change was read, so that no rule ran either. */
function unreadRecord(request) {
    const { change, reason } = request;
    return toRecord({ ...request, context: { change, checks: [], testGaps: [], notes: [] } }, {
        status: 'failed',
        summary: NO_SUMMARY,
        notes: [reason],
        usage: model_usage/* NO_USAGE */.yJ,
        findings: [],
        files: change.files.map(({ path }) => ({
            path,
            included: 'omitted',
            reason: model_record/* NOT_READ */.VF,
            unseen: true,
        })),
    });
}
const NO_SUMMARY = 'No model reviewed this change.';
const NOTHING_TO_SEND = 'No model was asked: only lockfiles, assets, generated files or bulk data changed.';
function unreadableNotes({ materials }) {
    const paths = materials.flatMap(({ path, omission }) => (omission?.needs === 'unreadable' ? path : []));
    if (paths.length === 0)
        return [];
    return [
        `No model can read the binary content of ${(0,quoting/* someOf */.yU)(paths, 6)}. Save text as UTF-8, list what needs no review under routing.generated.add, or accept the change.`,
    ];
}
/** Only the same review can be taken up again, and only when its findings can be read. */
function resumable({ earlier, context, route, reviewer }) {
    if (earlier?.status !== 'incomplete' || !earlier.finishedWork)
        return undefined;
    const { base, head } = context.change.range;
    const isSame = earlier.reviewer === reviewer &&
        earlier.mode === route.mode &&
        earlier.range.base === base &&
        earlier.range.head === head;
    return isSame && !earlier.findings.some(({ sealed }) => sealed) ? earlier : undefined;
}
/** A model need not find the same twice, so a review of more commits keeps what one of their last few found. */
function narrowerFindings({ earlier, context: { change } }) {
    const isNarrower = earlier?.commits !== undefined && earlier.commits < change.commits.length;
    return isNarrower ? earlier.findings.filter(({ sealed }) => !sealed) : [];
}
function toRecord({ context, route, reviewer, branch }, outcome) {
    const { change, checks, testGaps, testEvidence } = context;
    const head = change.commits.find(({ sha }) => sha === change.range.head) ?? change.commits.at(-1);
    return {
        kind: 'review',
        reviewer,
        range: change.range,
        branch,
        date: change.date,
        recordedAt: new Date().toISOString(),
        subject: (0,redact/* modelText */.ZW)(head?.message.split('\n', 1)[0] ?? '', 200),
        commits: change.commits.length,
        mode: route.mode,
        routeReasons: route.reasons,
        ...outcome,
        verdict: (0,verdict/* decideVerdict */.AU)([...outcome.findings, ...checks], outcome.status),
        notes: [...outcome.notes, ...context.notes],
        checks,
        testGaps,
        ...(testEvidence && { testEvidence }),
    };
}
function whyUnseen({ answer }) {
    return answer === null ? 'its pass failed or was not started' : 'the reviewer did not finish it';
}
/** The pass that saw the most speaks for the change, and each specialist adds its own word. */
function summarize(results, earlier) {
    const answered = results.filter(({ answer }) => answer?.summary.trim());
    const finishedFirst = answered.toSorted((a, b) => Number(a.undone.length > 0) - Number(b.undone.length > 0));
    const from = (kind, label = '') => {
        const answer = finishedFirst.find(({ pass }) => pass.kind === kind)?.answer;
        return answer ? label + (0,redact/* modelText */.ZW)(answer.summary) : undefined;
    };
    const main = from('whole-change') ?? from('files') ?? earlier?.summary;
    const parts = [main, from('security', 'Security pass: '), from('data', 'Data pass: ')].filter(Boolean);
    return parts.length > 0 || results.some(({ answer }) => answer) ? parts.join('\n\n') : NO_SUMMARY;
}
/** One note for each cause, however many passes it stopped. */
function problemNotes(results) {
    const causes = new Set(results.map(({ problem }) => problem).filter(Boolean));
    return [...causes].map((cause) => {
        const names = results.filter(({ problem }) => problem === cause).map(({ pass }) => pass.name);
        return names.length === results.length ? cause : `${cause} Passes not finished: ${(0,quoting/* someOf */.yU)(names, 6)}.`;
    });
}
function trimNotes(results) {
    const kinds = new Set(results.flatMap(({ pass, answer }) => (answer ? pass.packet.trimmed : [])));
    return kinds.size > 0
        ? [`Context was trimmed to fit context_budget_tokens: ${[...kinds].join(', ')}.`]
        : [];
}

;// CONCATENATED MODULE: ./packages/core/src/pipeline/review.ts












/** This reviewer's stored review of the very work that a plan calls for. A complete one is not paid for again. */
function earlierReview({ reviews, range, route }, reviewer) {
    return reviews.find(({ range: { base, head }, ...each }) => each.reviewer === reviewer && base === range.base && head === range.head && each.mode === route.mode);
}
/** Runs the rule checks, and then these reviewers side by side. What stops one gives a failed record, not an exception. */
async function review(runtime, plan, reviewers, options = {}) {
    const { git, reporter } = runtime;
    const { route, branch } = plan;
    if (plan.reusesAll || route.mode === 'skip-mode')
        return { reviews: [] };
    const workspace = new git_workspace/* Workspace */.a(git, plan.range.head);
    const isDue = (reviewer) => (0,agent_calls/* agentOf */.jk)(runtime.agents, reviewer) !== undefined && earlierReview(plan, reviewer)?.status !== 'complete';
    if (reviewers.some(isDue))
        workspace.prepare();
    try {
        const stage = reporter.stage('context and rule checks');
        const context = await gather(runtime, plan, options).catch((error) => {
            if (error instanceof errors/* IronworksError */.ZN && plan.ci)
                return error;
            throw error;
        });
        if (context instanceof errors/* IronworksError */.ZN) {
            stage.end('failed');
            const change = await (0,read_change/* readOutline */.IJ)(git, plan.range, plan.baseRef);
            return {
                reviews: reviewers.map((reviewer) => unreadRecord({ route, reviewer, branch, change, reason: context.message })),
            };
        }
        stage.end(`${context.checks.length} found`);
        const prepared = { runtime, plan, context, workspace, options };
        return {
            reviews: await Promise.all(reviewers.map((reviewer) => reviewAs(reviewer, prepared))),
            checks: context.checks,
        };
    }
    finally {
        await workspace.dispose();
    }
}
/** All that is known of the planned change before a model sees it. */
async function gather(runtime, { range, baseRef }, options = {}) {
    const { git, records, promptConfig: config, notes } = runtime;
    // On the defaults, the rules could report what the config exempts.
    if (options.problem)
        throw new errors/* UsageError */.eb(options.problem);
    const [change, rfdNames, { decisions }, testEvidence, goal] = await Promise.all([
        (0,read_change/* readChange */.pm)(git, range, baseRef),
        records.store().then((store) => store.names({ limit: config.recent_rfds })),
        records.decided(range.head),
        options.testEvidence?.(),
        runtime.goal?.(),
    ]);
    const dismissed = (0,history_decisions/* rejections */.pE)(decisions)
        .map(({ finding, reason }) => ({ ...finding, dismissed: reason }))
        .filter((finding) => !options.hides?.(finding));
    const conventionsFrom = options.conventionsFrom ?? 'base';
    const context = await gatherContext({
        git,
        change,
        config,
        baseRef,
        conventionsFrom,
        settingsFrom: runtime.settingsFrom,
        rfdNames,
        dismissed,
        testEvidence,
        goal,
    });
    return { ...context, notes: [...notes, ...context.notes] };
}
async function reviewAs(reviewer, { runtime, plan, context, workspace, options }) {
    const { records, reporter, promptConfig } = runtime;
    const { route, branch } = plan;
    const earlier = earlierReview(plan, reviewer);
    if (earlier?.status === 'complete') {
        reporter.info(`${reviewer}: has reviewed this change already; force reviews it again`);
        return earlier;
    }
    const role = { context, route, reviewer, branch };
    const agent = (0,agent_calls/* agentOf */.jk)(runtime.agents, reviewer);
    if (!needsModel(context))
        return unsentRecord(role);
    const obstacle = options.obstacle?.(reviewer) ?? (plan.ci ? await budgetRefusal(records, promptConfig, new Date()) : null);
    if (obstacle !== null || agent === undefined) {
        return unreviewedRecord({ ...role, status: 'failed', reason: obstacle ?? 'It has no credential.' });
    }
    const last = plan.reviews.find((each) => each.reviewer === reviewer && each.range.head === plan.range.head);
    const request = { ...role, agent, workspace, earlier: earlier ?? last, reporter };
    // Forge reads the history again and can still ask, so a failure of either must not cost the review.
    const warn = (error) => reporter.warn((0,errors/* messageOf */.bD)(error));
    const [written, open, ahead] = await Promise.all([
        reviewChange(request),
        openBefore({ context, records, branch }).catch(warn),
        options.asksAhead && route.reviewers[0] === reviewer
            ? recheckAhead({ ...request, records }).catch(warn)
            : undefined,
    ]);
    // An earlier finding may know a value for a credential that this reviewer took for none.
    const record = await (0,credentials/* withoutCredentials */.ri)(withVendor(written, agent.vendor), [...(0,model_record/* allFindings */.c4)(written), ...(open ?? [])], context);
    if (!ahead || ahead.usages.length === 0)
        return record;
    const usage = {
        ...record.usage,
        ...(0,model_usage/* totalUsage */.GG)([record.usage, ...ahead.usages]),
        seconds: record.usage.seconds,
    };
    return { ...record, rulings: ahead.rulings, usage };
}
function withVendor(record, vendor) {
    return vendor === agent_calls/* USUAL_VENDOR */.Up[record.reviewer] ? record : { ...record, movedTo: vendor };
}


/***/ }),

/***/ 3347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ withEarlierTakeover),
/* harmony export */   w: () => (/* binding */ takeOver)
/* harmony export */ });
/* harmony import */ var _model_mode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5204);
/* harmony import */ var _problems_agent_calls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7167);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1521);



/** The plan with the other reviewer in place of the only one, where that one's review failed for credit or an outage. */
function handedOver(plan) {
    const { route, reviews, unavailable } = plan;
    const failed = reviews.find(({ reviewer, outOfService }) => outOfService && route.reviewers.includes(reviewer));
    const other = _model_mode_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEWERS */ .T.find((name) => !route.reviewers.includes(name) && unavailable[name] === undefined);
    if (failed === undefined || other === undefined)
        return null;
    const { reviewer } = failed;
    const reason = `It was out of credit or its service was down, so ${other} took over.`;
    return {
        ...plan,
        route: { ...route, reviewers: [other], skipped: [{ reviewer, reason }], replaced: reviewer },
        // Nor is it asked to verify what the other finds.
        unavailable: { ...unavailable, [reviewer]: reason },
    };
}
/** Once the other reviewer has been paid, every later plan is for it, so that nobody pays for the change again. */
function withEarlierTakeover(plan) {
    const handed = handedOver(plan);
    const isPaid = handed?.route.reviewers.some((name) => ((0,_review_js__WEBPACK_IMPORTED_MODULE_1__/* .earlierReview */ .Lw)(handed, name)?.status ?? 'failed') !== 'failed');
    return handed && isPaid ? handed : plan;
}
/**
 * The plan to synthesise after these reviews. Where the only reviewer failed for credit or an outage, the other
 * reviews now, and its review is among the plan's.
 */
async function takeOver(runtime, plan, reviews, options = {}) {
    const replaced = plan.reviews.filter((each) => each.reviewer === plan.route.replaced && !reviews.includes(each));
    const reviewed = { ...plan, reviews: [...replaced, ...reviews] };
    const handed = handedOver(reviewed);
    const other = handed?.route.reviewers.find((name) => (0,_problems_agent_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .agentOf */ .jk)(runtime.agents, name));
    if (!handed || !other)
        return reviewed;
    runtime.reporter.info(`${handed.route.replaced} is out of service, so ${other} takes over.`);
    await options.beforePaying?.();
    // The stored reviews may hold one that the other need not give again.
    const taken = await (0,_review_js__WEBPACK_IMPORTED_MODULE_1__/* .review */ .NQ)(runtime, { ...handed, reviews: plan.reviews }, [other], options);
    const kept = reviewed.reviews.filter(({ reviewer }) => reviewer !== other);
    return withEarlierTakeover({ ...reviewed, reviews: [...kept, ...taken.reviews] });
}


/***/ }),

/***/ 9464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ namesFile),
/* harmony export */   Z: () => (/* binding */ askIfFixed)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_redact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3330);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5590);
/* harmony import */ var _model_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(634);
/* harmony import */ var _review_credentials_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6220);
/* harmony import */ var _ask_rulings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8168);






const LONGEST_DIFF = 6000;
/** The most findings that one job asks about. The rest stay open, as unchecked. */
const MOST_ASKED = 36;
/** Has an agent say whether a change fixed these findings, the most severe first. Gives its rulings by id. */
async function askIfFixed(findings, change, rulingContext) {
    const agent = rulingContext.calls.agents.claude ?? rulingContext.calls.agents.codex;
    if (agent === undefined)
        return new Map();
    const question = {
        name: 'recheck',
        decisions: _model_record_js__WEBPACK_IMPORTED_MODULE_1__/* .RECHECK_DECISIONS */ .M$,
        describe: (finding) => ({
            failure: finding.failure,
            change: diffFor(finding, change).slice(0, LONGEST_DIFF),
        }),
    };
    const asked = findings.toSorted(_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .bySeverity */ .Np).slice(0, MOST_ASKED);
    const answers = await (0,_ask_rulings_js__WEBPACK_IMPORTED_MODULE_3__/* .askRulings */ .C)(asked, question, agent, rulingContext);
    const rulings = answers.length === 0 ? [] : await (0,_review_credentials_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutCredentials */ .ri)(answers, asked, { git: rulingContext.git, change });
    return new Map(asked.map(({ id }, index) => [id, rulings[index]]));
}
/** Whether the finding's account or its advice names this file. */
function namesFile({ failure, fix }, path) {
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path);
    return `${failure} ${fix}`.split(/[^\p{L}\p{N}_./-]+/u).some((word) => {
        const named = word.replace(/^\.?\/|\.$/g, '');
        return named.includes('.') && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(named) === name && `/${path}`.endsWith(`/${named}`);
    });
}
/** The edits to its own file and to those that it names, or else whatever the change did. */
function diffFor(finding, { files }) {
    const own = files.filter(({ path }) => path === finding.path);
    const related = [...own, ...files.filter(({ path }) => path !== finding.path && namesFile(finding, path))];
    return (related.length > 0 ? related : files)
        .flatMap(({ path, hunks }) => [
        ...(path === finding.path ? [] : [`In ${path}:`]),
        (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .redact */ .E$)(hunks.flatMap(({ lines }) => lines).join('\n'), path),
    ])
        .join('\n');
}


/***/ }),

/***/ 8168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ askRulings)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(482);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4918);
/* harmony import */ var _base_redact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3330);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5590);
/* harmony import */ var _agent_calls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7167);
/* harmony import */ var _head_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8584);







const FINDINGS_PER_CALL = 12;
/** Has an agent rule on each finding from the code, in batches, and checks its quotes. Gives a ruling for each. */
async function askRulings(findings, question, agent, rulingContext) {
    const rulings = await Promise.all((0,_base_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .chunks */ .VN)(findings, FINDINGS_PER_CALL).map((batch) => askBatch(batch, question, agent, rulingContext)));
    return rulings.flat();
}
async function askBatch(findings, { name, decisions, describe, background }, agent, { git, head, workspace, calls }) {
    const paths = findings.map(({ path }) => path);
    const [files, folder] = await Promise.all([(0,_head_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readHeadFiles */ .mt)(git, head, paths), workspace.path()]);
    const items = findings.map((finding, index) => {
        const { title, path, line, quote } = finding;
        return {
            number: index + 1,
            title,
            path,
            line,
            quote,
            ...describe(finding),
            ...(0,_head_files_js__WEBPACK_IMPORTED_MODULE_1__/* .codeAround */ .DV)(files, finding),
        };
    });
    const ruling = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
        quote: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        decision: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(decisions),
    });
    const rated = ruling.extend({ severity: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC).nullish() });
    const answerSchema = name === 'verifier' ? rated : ruling;
    const result = await calls.ask(agent, name, {
        instructions: (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .readPrompt */ .$)(name),
        prompt: [await background?.(findings), (0,_agent_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .jsonLines */ .i7)('To decide', items)].filter(Boolean).join('\n\n'),
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ rulings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(answerSchema) }),
        workspace: { path: folder, access: 'read' },
    });
    if (!result.ok)
        return findings.map(() => ({ decision: null, reason: `The ${name} failed. ${result.failure.message}` }));
    const answers = result.answer.rulings.map((answer) => (0,_head_files_js__WEBPACK_IMPORTED_MODULE_1__/* .inRepository */ .yJ)(answer, folder));
    const cited = await (0,_head_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readHeadFiles */ .mt)(git, head, answers.map(({ path }) => path));
    return findings.map(({ line }, index) => {
        const answer = answers.find(({ number }) => number === index + 1);
        if (answer === undefined)
            return { decision: null, reason: `The ${name} gave no answer for it.` };
        const evidence = (0,_head_files_js__WEBPACK_IMPORTED_MODULE_1__/* .findEvidence */ .HO)(cited, answer, line);
        const { decision, reason, severity } = answer;
        return {
            decision: decision,
            reason: (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .modelText */ .ZW)(reason),
            evidence,
            ...(severity && { severity }),
        };
    });
}


/***/ }),

/***/ 8584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeAround),
/* harmony export */   HO: () => (/* binding */ findEvidence),
/* harmony export */   mt: () => (/* binding */ readHeadFiles),
/* harmony export */   yJ: () => (/* binding */ inRepository)
/* harmony export */ });
/* harmony import */ var _base_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3330);
/* harmony import */ var _match_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8485);


const LINES_AROUND = 30;
const LONGEST_LINE = 300;
async function readHeadFiles(git, head, paths) {
    // A model names these paths, and git gives up on a whole batch over one that leaves the repository.
    const wanted = [...new Set(paths)].filter((path) => path !== null && !/^\.\.?\/|\0/.test(path));
    const texts = await git.texts(wanted.map((path) => `${head}:${path}`));
    return new Map(wanted.flatMap((path, index) => (typeof texts[index] === 'string' ? [[path, texts[index]]] : [])));
}
/** The code around a finding, after the number of its first line. Empty when the file is not there. */
function codeAround(files, { path, line, endLine }) {
    const text = path === null ? undefined : files.get(path);
    if (text === undefined)
        return {};
    const from = Math.max(0, (line ?? 1) - 1 - LINES_AROUND);
    // Redacted whole, since a cut could part a private key from the line that gives it away.
    const lines = (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(text, path ?? undefined)
        .split(/\r?\n/)
        .slice(from, (endLine ?? line ?? LINES_AROUND) + LINES_AROUND);
    return { firstLine: from + 1, code: lines.map((each) => each.slice(0, LONGEST_LINE)).join('\n') };
}
/** An agent's quote as evidence, if it is really in that file. */
function findEvidence(files, { path, quote }, nearLine) {
    const text = path === null ? undefined : files.get(path);
    const found = text === undefined ? null : (0,_match_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .locateQuote */ .tS)(text, quote, nearLine);
    return path === null || found === null
        ? null
        : { path, line: found.line, quote: (0,_base_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .modelText */ .ZW)((0,_base_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(quote, path)) };
}
/** An agent may name a file by its place in the workspace. */
function inRepository(cited, workspace) {
    return { ...cited, path: cited.path?.replace(`${workspace}/`, '').replace(/^\.\//, '') ?? null };
}


/***/ }),

/***/ 325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L3: () => (/* binding */ decideByCode),
/* harmony export */   St: () => (/* binding */ isCalledFixed),
/* harmony export */   k6: () => (/* binding */ recheckFindings)
/* harmony export */ });
/* harmony import */ var _checks_recheck_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7296);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5590);
/* harmony import */ var _ask_if_fixed_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9464);
/* harmony import */ var _head_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8584);
/* harmony import */ var _relocate_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5379);





/** Decides which earlier problems a change has fixed: by code where that is certain, else by an agent. */
async function recheckFindings(input) {
    const { change, rulingContext } = input;
    const relocator = new _relocate_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Relocator */ .K(change, input.renames);
    const entries = input.entries.filter((entry) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isTracked */ .Xz)(entry.finding) ||
        entry.finding.rule ||
        relocator.fileOf(entry.finding) ||
        input.isReused(entry));
    const files = await (0,_head_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readHeadFiles */ .mt)(rulingContext.git, rulingContext.head, entries.map(({ finding }) => relocator.pathOf(finding)));
    const byRule = await rerunRules(entries.filter(({ finding }) => finding.rule !== undefined), input);
    const rechecks = [];
    const untouched = [];
    const inDoubt = [];
    for (const entry of entries) {
        const followed = relocator.follow(entry.finding, files);
        const finding = { ...followed.finding, ...byRule.get(entry)?.restated };
        const outcome = finding.rule === undefined
            ? decideByCode(followed, input, input.isInDoubt(entry))
            : decideByRule(followed, byRule.get(entry));
        if (outcome === 'untouched')
            untouched.push(finding);
        else if (outcome === 'in-doubt')
            inDoubt.push(finding);
        else
            rechecks.push({ finding, evidence: null, ...outcome });
    }
    rechecks.push(...(await decideByAgent(inDoubt.sort(_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np), files, input)));
    const open = rechecks.filter(({ result }) => result !== 'fixed').map(({ finding }) => finding);
    const followed = new Set(entries);
    const others = input.entries
        .filter((entry) => !followed.has(entry))
        .map(({ finding }) => ({ ...finding, path: relocator.pathOf(finding) }));
    return { rechecks, open: [...open, ...untouched, ...others] };
}
const NOT_ASKED = { decision: null, reason: 'No model was asked whether it is fixed.' };
const QUOTE_GONE = { result: 'fixed', reason: 'The code that it quotes is gone.' };
function decideByCode({ finding, code }, input, isInDoubt = false) {
    if (finding.sealed || (code === 'untouched' && !isInDoubt && !mayBeFixedElsewhere(finding, input)))
        return 'untouched';
    if (code === 'deleted')
        return { result: 'fixed', reason: 'Its code was deleted.' };
    if ((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isTracked */ .Xz)(finding))
        return 'in-doubt';
    // A deferred finding is not worth a model's time.
    return code === 'rewritten' ? QUOTE_GONE : 'untouched';
}
/** A commit may name the finding or its issue, the fix may lie where the advice says, and a test has a file of its own. */
function mayBeFixedElsewhere(finding, { change, classify }) {
    const issue = new RegExp(`(#|/issues/|GH-)${finding.issue}(?!\\d)`, 'i');
    return (change.commits.some(({ message }) => message.includes(finding.id) || (finding.issue !== undefined && issue.test(message))) ||
        change.files.some(({ path }) => (0,_ask_if_fixed_js__WEBPACK_IMPORTED_MODULE_3__/* .namesFile */ .X)(finding, path)) ||
        (finding.class === 'tests' &&
            (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlocking */ .Us)(finding.severity) &&
            change.files.some(({ path }) => classify(path).test)));
}
function decideByRule({ finding, code }, rerun) {
    if (rerun)
        return { result: rerun.fixed ? 'fixed' : 'not-fixed', reason: rerun.reason };
    return code === 'rewritten' && finding.rule !== _model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .TEST_GAP */ .Qw && (finding.files?.length ?? 1) === 1
        ? QUOTE_GONE
        : 'untouched';
}
/** A reviewer's agent may have ruled already. Forge asks its own about the rest, and where that ruling does not hold. */
async function decideByAgent(findings, files, { rulings, mayAsk, change, rulingContext }) {
    // To call a finding unfixed settles it until its file changes, so that takes evidence or a second opinion.
    const sound = rulings.filter(({ decision, evidence }) => decision === 'fixed' || evidence !== null);
    const given = new Map(sound.map((ruling) => [ruling.id, ruling]));
    const early = findings.map((finding) => recheckOf(finding, given.get(finding.id) ?? NOT_ASKED, rulingContext.head, files));
    const unchecked = early.filter(({ result }) => result === 'unchecked').map(({ finding }) => finding);
    const asked = await (0,_ask_if_fixed_js__WEBPACK_IMPORTED_MODULE_3__/* .askIfFixed */ .Z)(mayAsk ? unchecked : [], change, rulingContext);
    return early.map((recheck) => {
        const ruling = asked.get(recheck.finding.id);
        return ruling ? recheckOf(recheck.finding, ruling, rulingContext.head, files) : recheck;
    });
}
function recheckOf(finding, ruling, head, files) {
    if (ruling.decision === null)
        return { finding, result: 'unchecked', reason: ruling.reason, evidence: null };
    const { decision, reason, evidence } = ruling;
    const quoteIsGone = finding.line !== null && finding.seenAt !== head;
    const fileIsGone = finding.path !== null && !files.has(finding.path);
    // Code has seen that the old lines are gone, which is all the evidence that a removal can have.
    if (decision === 'fixed' && evidence === null && !quoteIsGone && !fileIsGone) {
        return {
            finding,
            result: 'unchecked',
            reason: `The quoted fix is not in the code. It said: ${reason}`,
            evidence,
        };
    }
    if (decision === 'fixed' || !quoteIsGone)
        return { finding, result: decision, reason, evidence };
    // The code that still fails takes the old quote's place, or else its whole file, so later pushes need not ask again.
    const place = evidence
        ? { ...evidence, endLine: evidence.line, suggestion: null, seenAt: head }
        : { unfixedIn: (0,_relocate_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .fileDigest */ .h)(files, finding) };
    return { finding: { ...finding, ...place }, result: decision, reason, evidence };
}
/** A person has closed its issue as completed, and nothing has looked at the code since. */
function isCalledFixed({ ids, record, checked }, decisions) {
    const lastLook = Math.max(...[record, checked?.record ?? record].map(({ recordedAt }) => Date.parse(recordedAt)));
    // GitHub gives times in whole seconds.
    return decisions.some(({ finding, claimsFix, at }) => claimsFix && ids.includes(finding.id) && Date.parse(at) + 1000 > lastLook);
}
const SUPERSEDED = { fixed: true, reason: 'The rule checks no longer report it.' };
/** What their rules now say of earlier findings. One that the change does not bear on has no entry. */
async function rerunRules(entries, { change, renames, classify, isSuperseded, gapOutcomes, rulingContext }) {
    const renamed = (name) => renames.get(name) ?? name;
    const rerun = async (entry) => {
        const { id, rule, path, files } = entry.finding;
        if (rule === _model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .TEST_GAP */ .Qw)
            return gapOutcomes.get(id) ?? null;
        if (isSuperseded(entry))
            return SUPERSEDED;
        const finding = { ...entry.finding, path: path && renamed(path), files: files?.map(renamed) };
        return (0,_checks_recheck_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .recheckRuleFinding */ .L)(finding, { git: rulingContext.git, change, classify });
    };
    const outcomes = new Map();
    for (const entry of entries) {
        const outcome = await rerun(entry);
        if (outcome)
            outcomes.set(entry, outcome);
    }
    return outcomes;
}


/***/ }),

/***/ 5379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Relocator),
/* harmony export */   h: () => (/* binding */ fileDigest)
/* harmony export */ });
/* harmony import */ var _change_code_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4882);
/* harmony import */ var _match_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8485);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4603);



/** Follows findings up to a change's head: across renames, to other lines, and into other files. */
class Relocator {
    change;
    renames;
    byPath;
    /** A new file may hold removed code in a new shape. */
    addsFiles;
    /** The file of each line that the change adds. */
    addedTo;
    /** Each text is prepared once, however many findings are looked for in it. */
    finders = new Map();
    constructor(change, renames) {
        this.change = change;
        this.renames = renames;
        this.byPath = new Map(change.files.map((file) => [file.path, file]));
        this.addsFiles = change.files.some(({ status, content }) => status === 'added' && content === 'text');
        this.addedTo = change.files.flatMap(({ path, hunks }) => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .linesSigned */ .ET)(hunks, '+').map(() => path));
    }
    fileOf({ path }) {
        return path === null ? undefined : this.byPath.get(this.renames.get(path) ?? path);
    }
    /** The file that holds the finding's code after the change. */
    pathOf(finding) {
        const { path, quote } = finding;
        const file = this.fileOf(finding);
        if (file === undefined)
            return this.renames.get(path ?? '') ?? path;
        const holdsQuote = (sign) => this.finder(`${sign} ${file.path}`, () => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .linesSigned */ .ET)(file.hunks, sign))(quote, null) !== null;
        if (!holdsQuote('-') || holdsQuote('+'))
            return file.path;
        const added = this.finder('added', () => this.change.files.flatMap(({ hunks }) => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .linesSigned */ .ET)(hunks, '+')));
        return this.addedTo[(added(quote, null)?.line ?? 0) - 1] ?? file.path;
    }
    /** `files` holds the head's text of `pathOf(earlier)`. */
    follow(earlier, files) {
        const changed = this.fileOf(earlier);
        const finding = { ...earlier, path: this.pathOf(earlier) };
        const remains = changed !== undefined && changed.added + changed.deleted > 0 ? 'file-edited' : 'untouched';
        if (finding.line === null || finding.quote === '') {
            return { finding, code: changed?.status === 'deleted' && !this.addsFiles ? 'deleted' : remains };
        }
        const located = this.locate(finding, files);
        if (located !== null)
            return { finding: located, code: remains };
        if (finding.unfixedIn !== undefined && finding.unfixedIn === fileDigest(files, finding))
            return { finding, code: remains };
        return {
            finding,
            code: changed !== undefined && this.onlyRemoves(changed, finding) ? 'deleted' : 'rewritten',
        };
    }
    /** The finding at the lines that its quote has in the head's version of its file. */
    locate(finding, files) {
        const text = files.get(finding.path ?? '');
        if (text === undefined)
            return null;
        const place = this.finder(`head ${finding.path}`, () => [text])(finding.quote, finding.line);
        return place && { ...finding, ...place, seenAt: this.change.range.head };
    }
    /** Whether the quote's hunk takes code away and puts none back. */
    onlyRemoves({ path, status, hunks }, { quote }) {
        if (this.addsFiles)
            return false;
        const removed = () => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .linesSigned */ .ET)(hunks.filter((hunk) => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .linesSigned */ .ET)([hunk], '+').length === 0), '-');
        return status === 'deleted' || this.finder(`removed ${path}`, removed)(quote, null) !== null;
    }
    finder(key, lines) {
        const finder = this.finders.get(key) ?? (0,_match_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteFinder */ .dn)(lines().join('\n'));
        this.finders.set(key, finder);
        return finder;
    }
}
/** Undefined for a file that is gone, since its code may then be fixed in any other. */
function fileDigest(files, { path }) {
    const text = files.get(path ?? '');
    return text === undefined ? undefined : (0,_change_code_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(text);
}


/***/ }),

/***/ 6374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ fileCoverage),
/* harmony export */   v: () => (/* binding */ notReviewed)
/* harmony export */ });
/* harmony import */ var _packet_entries_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4025);

/**
 * How each changed file was shown. `unfinished` says, by key, why work was not done.
 * A file that no pass holds was either seen by the `earlier` run or is not for a model.
 */
function fileCoverage(materials, passes, unfinished = new Map(), earlier = []) {
    const shown = new Map();
    const missed = new Map();
    for (const { key, file } of passes.filter((pass) => pass.kind === 'files').flatMap((pass) => pass.work)) {
        if (file === null)
            continue;
        shown.set(file.path, file);
        const reason = unfinished.get(key);
        if (reason !== undefined)
            missed.set(file.path, reason);
    }
    const before = new Map(earlier.map((file) => [file.path, file]));
    return materials.map((material) => {
        const { path, omission } = material;
        const [reason, work] = [missed.get(path), shown.get(path)];
        if (reason !== undefined)
            return { path, included: 'omitted', reason, unseen: true };
        if (work && !omission)
            return { path, ...describeView(material, work), unseen: false };
        const asBefore = work ? undefined : before.get(path);
        return asBefore ?? notReviewed(material, 'no reviewer is called for', false);
    });
}
/** For a file that no model was shown. `wanted` says whether a review of the change was due. */
function notReviewed({ path, omission }, reason, wanted) {
    const unseen = wanted ? omission?.needs !== 'nothing' : omission?.needs === 'unreadable';
    return { path, included: 'omitted', reason: omission?.reason ?? reason, unseen };
}
function describeView({ analyzed, risky, traits, excerpt }, { whole, parts }) {
    if (excerpt)
        return { included: 'hunks', reason: _packet_entries_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .EXCERPTS */ .tZ[excerpt], ...(excerpt === 'sample' && { sampled: true }) };
    const { status } = analyzed.file;
    const isAllNewOrGone = status === 'added' || status === 'deleted';
    const { language, unparsed } = analyzed;
    if (language !== null && unparsed !== null && !(risky && whole))
        return { included: 'hunks', reason: unparsed };
    if (parts > 1)
        return { included: isAllNewOrGone ? 'full' : 'hunks', reason: `split across ${parts} packets` };
    if (isAllNewOrGone)
        return { included: 'full', reason: `${status} file` };
    if (whole)
        return { included: 'full', reason: risky ? 'high-risk path' : 'little else in the file' };
    if (traits.source && unparsed !== null)
        return { included: 'hunks', reason: unparsed };
    return {
        included: 'hunks',
        reason: risky ? 'high-risk path, too long to send whole' : 'changed lines in context',
    };
}


/***/ }),

/***/ 6220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ hider),
/* harmony export */   Ne: () => (/* binding */ suspectedValues),
/* harmony export */   OP: () => (/* binding */ withoutListed),
/* harmony export */   Wr: () => (/* binding */ credentialsIn),
/* harmony export */   bA: () => (/* binding */ holdsMoreThan),
/* harmony export */   eq: () => (/* binding */ hiddenFor),
/* harmony export */   ri: () => (/* binding */ withoutCredentials)
/* harmony export */ });
/* harmony import */ var _base_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3330);
/* harmony import */ var _base_secrets_false_alarms_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7597);
/* harmony import */ var _base_secrets_find_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(941);
/* harmony import */ var _base_secrets_named_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7543);
/* harmony import */ var _base_secrets_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7775);
/* harmony import */ var _match_locate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8485);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5590);







const CREDENTIAL = /passw|passphrase|passcode|secret|token|credential|\bkeys?\b|\bpin\b|log.?in|backdoor/i;
const IN_THE_CODE = /hard.?cod|committed|checked.in|embedded|literal|in (?:the )?(?:source|code)|\brepo(?:sitory)?\b|(?:source|version) co|git history|backdoor|(?:default|fallback) (?:\w+ )?(?:passw|secret|credential|key)/i;
/** A string that is no key or index, or a long number. */
const LITERAL = /(\w\[)?(["'`])((?:(?!\2)(?:\\.|[^\\\n])){0,1024})\2(:| ?=>)?|(?<![\w.])\d{4,}(?![\w.])/g;
const SETTING = /^[ \t-]*(?:export |ENV )?[\w.-]+(?:[ \t]*[:=][ \t]*|[ \t]+)([^\s"'].*)/gm;
const COMMENT = /(?<=\s)(?:\/\/|\/\*|#|--) ?(.+)/g;
const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z]+)+$/;
/** The literals in some lines that could be credentials. */
function literalsIn(code, path) {
    const strings = [...code.matchAll(LITERAL)].flatMap(([whole, index, , content = whole, key]) => index || key ? [] : content);
    const settings = (0,_base_secrets_named_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isSettingsFile */ .k)(path ?? '')
        ? [...code.matchAll(SETTING)].map(([, value = '']) => value.trim())
        : [];
    return [...strings, ...settings].filter((value) => !(0,_base_secrets_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isReference */ .A_)(value) && !(0,_base_secrets_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isLocation */ .gI)(value) && !VARIABLE_NAME.test(value));
}
/** Whether lines hold a literal or a comment that the model did not quote, and that may therefore be anything. */
function holdsMoreThan(quote, code, path) {
    const comments = [...code.matchAll(COMMENT)].map(([, comment = '']) => comment.trim());
    return (quote.split(_base_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF).length > code.split(_base_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF).length ||
        [...literalsIn(code, path), ...comments].some((part) => !part.includes(_base_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF) && !quote.includes(part)));
}
/** The literals that a security finding is probably about, though redaction has left them in its lines. */
function suspectedValues(finding, redactedCode, path) {
    if (!(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecurityClass */ .lc)(finding.class))
        return [];
    const isUnexplained = isAboutCredential(finding) && !redactedCode.includes(_base_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF);
    return literalsIn(redactedCode, path).filter((value) => isUnexplained || (0,_base_secrets_values_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .EZ)(value));
}
function isAboutCredential({ class: findingClass, title, failure }) {
    return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecurityClass */ .lc)(findingClass) && CREDENTIAL.test(title) && IN_THE_CODE.test(`${title} ${failure}`);
}
function credentialsIn(text, path) {
    return (0,_base_secrets_find_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .findCredentials */ .g)(text, path ?? undefined).map(({ start, end }) => text.slice(start, end));
}
/** How to hide the values on a finding's lines. */
function hiddenFor(finding, values) {
    const mayBeRepeated = isAboutCredential(finding);
    return values.map((value) => ({
        value,
        onlyInQuotes: !isDistinctive(value) && (!mayBeRepeated || isOrdinaryWord(value)),
    }));
}
function isOrdinaryWord(value) {
    return value.length < 3 || (0,_base_secrets_false_alarms_js__WEBPACK_IMPORTED_MODULE_5__/* .isStandInWord */ .iu)(value);
}
/** No sentence and no other code holds it by chance. */
function isDistinctive(value) {
    return value.length >= 6 && /\p{L}/u.test(value) && /[^\p{L}\s]/u.test(value);
}
/** Gives a function that hides these values in a text. */
function hider(values) {
    const patterns = values
        .toSorted((a, b) => b.value.length - a.value.length)
        .map(({ value, onlyInQuotes }) => {
        const literal = value.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
        if (onlyInQuotes)
            return `(?<=["'\`“‘])${literal}(?=["'\`”’])`;
        return isDistinctive(value) ? literal : `(?<![a-zA-Z\\d])${literal}(?![a-zA-Z\\d])`;
    });
    const pattern = new RegExp(['\\[redacted\\]', ...new Set(patterns)].join('|'), 'g');
    return (text) => text.replace(pattern, _base_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF);
}
/** The fields of records and rulings that hold prose or code. */
const TEXT_FIELDS = [
    'subject',
    'summary',
    'title',
    'quote',
    'failure',
    'fix',
    'suggestion',
    'reason',
    'excerpt',
];
/** A record, or a part of one, without the values of the credentials in the change and on these findings' lines. */
async function withoutCredentials(data, findings, { git, change }) {
    const inChange = change.files
        .flatMap((file) => credentialsIn(linesOf(file, /^/), file.path))
        .filter(isDistinctive)
        .map((value) => ({ value, onlyInQuotes: false }));
    // A change may hold a great many, of which a record repeats few.
    const words = new Set(JSON.stringify(data)
        .replace(/\\[nrt]/g, ' ')
        .match(/[a-z\d]+/gi));
    const values = [
        ...inChange.filter(({ value }) => value.match(/[a-z\d]+/gi)?.every((word) => words.has(word)) ?? true),
        ...(await valuesOfFindings(findings, git, change)),
    ];
    return withoutValues(data, values);
}
/** A review without the values that its model listed as credentials, whatever it reported and in whatever words. */
function withoutListed(data, listed) {
    const values = listed
        .flatMap((value) => value.split('\n'))
        .map((value) => value.trim().replace(/^(["'`])(.+)\1$/, '$2'))
        .filter((value) => !(0,_base_secrets_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isReference */ .A_)(value) && !VARIABLE_NAME.test(value));
    return withoutValues(data, values.map((value) => ({ value, onlyInQuotes: isOrdinaryWord(value) })));
}
function withoutValues(data, values) {
    if (values.length === 0)
        return data;
    const hide = hider(values);
    return JSON.parse(JSON.stringify(data), (key, text) => {
        if (typeof text !== 'string' || !TEXT_FIELDS.includes(key))
            return text;
        // A suggestion is applied as it stands.
        return key === 'suggestion' && hide(text) !== text ? null : hide(text);
    });
}
/** What a quote's marks stand for in the head, or in the lines that the change removed. */
async function valuesOfFindings(findings, git, change) {
    const marked = findings.filter(({ path, quote }) => path !== null && quote.includes(_base_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF));
    const texts = await git.texts(marked.map(({ path }) => `${change.range.head}:${path}`));
    const changed = new Map(change.files.map((file) => [file.path, file]));
    const behindMarks = marked.flatMap((finding, index) => {
        const file = changed.get(finding.path ?? '');
        const versions = [texts[index] ?? '', file ? linesOf(file, /^[ -]/) : ''];
        return hiddenFor(finding, versions.flatMap((text) => (0,_match_locate_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesBehind */ .ZZ)(text, finding.quote, finding.line)));
    });
    const inQuotes = findings.flatMap((finding) => hiddenFor(finding, credentialsIn(finding.quote, finding.path)));
    return [...behindMarks, ...inQuotes];
}
function linesOf({ hunks }, marker) {
    return hunks
        .flatMap(({ lines }) => lines.filter((line) => marker.test(line)).map((line) => line.slice(1)))
        .join('\n');
}


/***/ }),

/***/ 4025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ diffEntry),
/* harmony export */   CL: () => (/* binding */ describeFile),
/* harmony export */   tZ: () => (/* binding */ EXCERPTS),
/* harmony export */   ye: () => (/* binding */ otherFilesEntries)
/* harmony export */ });
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5330);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5719);
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(484);



const MOST_LISTED_FILES = 40;
/** A risky file is sent whole when that adds no more lines than this, or no more than are shown anyway. */
const MOST_ADDED_FOR_RISK = 300;
const EXCERPTS = {
    sample: 'bulk, of which a sample is shown',
    cells: "a notebook, of which the cells' source is shown",
};
/** A piece of the diff, which room permitting widens to its enclosing definitions, and to the whole of a risky file that is not far longer. */
function diffEntry(piece) {
    const { material, parts, part } = piece;
    const entry = { section: 'Diff', versions: {}, piece, whole: [] };
    const listing = (rows) => {
        const isWhole = showsWholeFile(material, rows);
        const details = [isWhole ? 'whole file' : '', parts > 1 ? `part ${part} of ${parts}` : ''];
        const text = [`## ${describeFile(material, details)}`, (0,_listing_js__WEBPACK_IMPORTED_MODULE_0__/* .renderRows */ .UR)(rows)].filter(Boolean).join('\n');
        if (isWhole)
            entry.whole.push(text);
        return text;
    };
    entry.versions.required = listing(piece.rows);
    if (parts === 1) {
        const { enclosing, all } = material.rows;
        if (enclosing.length > piece.rows.length)
            entry.versions['enclosing definitions'] = listing(enclosing);
        const rest = all.length - enclosing.length;
        if (material.risky && rest > 0 && rest <= Math.max(MOST_ADDED_FOR_RISK, enclosing.length))
            entry.versions['the rest of risky files'] = listing(all);
    }
    return entry;
}
function showsWholeFile({ analyzed, omission, excerpt, rows: { all } }, rows) {
    const { status } = analyzed.file;
    const isKnown = analyzed.after !== null || status === 'added' || status === 'deleted';
    return omission === null && excerpt === undefined && isKnown && rows.length === all.length;
}
function describeFile({ path, analyzed, omission, excerpt, risky }, more = []) {
    const { status, oldPath, content, decoded } = analyzed.file;
    const gone = status === 'deleted' && omission ? (analyzed.before?.definitions ?? []) : [];
    const details = [
        oldPath === undefined ? status : `renamed from ${(0,_quoting_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeControls */ .UN)(oldPath)}`,
        content === 'symlink' ? 'symbolic link' : '',
        risky ? 'high risk' : '',
        decoded === 'new-encoding' ? 'its encoding changed' : '',
        excerpt ? EXCERPTS[excerpt] : '',
        omission ? `not shown: ${omission.reason}` : '',
        (0,_quoting_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeControls */ .UN)(omission?.others ?? ''),
        // Only the change itself says what these files are.
        omission?.unit !== undefined && status !== 'deleted' ? 'look into it if that seems untrue' : '',
        gone.length > 0 ? (0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(gone.map(({ name }) => (0,_quoting_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeControls */ .UN)(name)).join(' '), 160) : '',
        ...more,
    ];
    return `${(0,_quoting_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeControls */ .UN)(path)} (${details.filter(Boolean).join(', ')})`;
}
/** Names the changed files that this packet does not show, so that a reviewer does not report them as missing. */
function otherFilesEntries(materials, shown) {
    const others = materials.filter(({ path }) => !shown.has(path));
    if (others.length === 0)
        return [];
    const names = others.map(({ path }) => path);
    const text = `Also changed, and not yours to review: ${(0,_quoting_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(names, MOST_LISTED_FILES)}`;
    return [{ section: 'Files of this change', versions: { 'the list of files': text } }];
}


/***/ }),

/***/ 5719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UR: () => (/* binding */ renderRows),
/* harmony export */   h_: () => (/* binding */ toRows),
/* harmony export */   i4: () => (/* binding */ listLines),
/* harmony export */   qs: () => (/* binding */ enclosingRows),
/* harmony export */   xL: () => (/* binding */ inHunks)
/* harmony export */ });
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(484);

/** A changed line is never cut. A longer one goes on in the next row, so that it can be split across packets. */
const ROW_OF_CHARACTERS = /.{1,1000}/gsu;
const COMMENT_ROW = /^\d+[:+] \s*(?:\/[/*]|\*|#)/;
const LONGEST_COMMENT = 15;
const LONGEST_ENCLOSING_DEFINITION = 80;
/** Shown around a change whose definition is too long or not known. */
const NEARBY_LINES = 8;
const LONGEST_USED_DEFINITION = 25;
const MOST_USED_DEFINITIONS = 4;
/** A listing that would leave out no more lines than this shows them. */
const NEGLIGIBLE_LINES = 12;
/** The file at the head with the diff laid over it. Without its text, the hunks alone. */
function listLines(file, before, after) {
    const { path, oldPath = path, hunks } = file;
    const newLines = after === undefined ? null : (0,_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .redactedLines */ .kz)(after, path);
    const removes = hunks.some(({ lines }) => lines.some((line) => line.startsWith('-')));
    const oldLines = before !== undefined && removes ? (0,_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .redactedLines */ .kz)(before, oldPath) : null;
    const listed = [];
    let line = 1;
    const listUpTo = (end) => {
        for (; newLines && line < end; line++)
            listed.push({ line, kind: 'outside', code: newLines[line - 1] ?? '' });
        line = end;
    };
    for (const hunk of hunks) {
        listUpTo(Math.max(hunk.newStart, 1));
        const oldSide = oldLines?.slice(Math.max(hunk.oldStart - 1, 0), hunk.oldStart - 1 + hunk.oldLines);
        const newSide = newLines?.slice(line - 1, line - 1 + hunk.newLines);
        const oldCode = (oldSide ?? sideOf(hunk, '+', path)).values();
        const newCode = (newSide ?? sideOf(hunk, '-', path)).values();
        for (const [marker] of hunk.lines) {
            const removed = marker === '+' ? '' : (oldCode.next().value ?? '');
            if (marker === '-')
                listed.push({ line, kind: 'removed', code: removed });
            else
                listed.push({
                    line: line++,
                    kind: marker === '+' ? 'added' : 'context',
                    code: newCode.next().value ?? '',
                });
        }
    }
    listUpTo((newLines?.length ?? 0) + 1);
    return listed;
}
function toRows(lines) {
    return lines.flatMap(({ line, kind, code }) => {
        if (kind === 'note')
            return { line, kind, text: `[${code}]` };
        if (kind === 'context' || kind === 'outside')
            return { line, kind, text: (0,_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .numbered */ .jN)(line, code) };
        return wrap(code).map((part) => ({
            line,
            kind,
            text: kind === 'added' ? `${line}+ ${part}` : `- ${part}`,
        }));
    });
}
function sideOf(hunk, otherMarker, path) {
    const lines = hunk.lines.filter((line) => !line.startsWith(otherMarker));
    return (0,_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .redactedLines */ .kz)(lines.map((line) => `${line.slice(1)}\n`).join(''), path);
}
function wrap(code) {
    return (0,_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeControls */ .UN)(code).match(ROW_OF_CHARACTERS) ?? [''];
}
function inHunks(rows) {
    return rows.filter((row) => row.kind !== 'outside');
}
/** The hunks, the definitions that they lie in, and the short definitions of this file that the new lines use. */
function enclosingRows(rows, definitions, isSource) {
    const shown = new Uint8Array((rows.at(-1)?.line ?? 0) + 2);
    const show = (from, to) => shown.fill(1, Math.max(from, 0), to + 1);
    const innermost = new Array(shown.length);
    for (const definition of definitions) {
        innermost.fill(definition, definition.line, definition.endLine + 1);
    }
    const comments = new Set(rows.filter((row) => COMMENT_ROW.test(row.text)).map((row) => row.line));
    /** The comment above a definition is its contract, and may have become false. */
    const withComment = (line) => {
        let start = line;
        while (comments.has(start - 1) && line - start < LONGEST_COMMENT)
            start--;
        return start;
    };
    const changed = rows.filter((row) => row.kind === 'added' || row.kind === 'removed');
    for (const { line, kind } of changed) {
        const definition = innermost[line];
        // Lines removed just above a definition were no part of it.
        if (kind === 'removed' && definition?.line === line)
            continue;
        if (definition && definition.endLine - definition.line < LONGEST_ENCLOSING_DEFINITION) {
            show(withComment(definition.line), definition.endLine);
        }
        else if (definition) {
            show(withComment(definition.line), definition.line);
            show(line - NEARBY_LINES, line + NEARBY_LINES);
        }
        else if (isSource && definitions.length === 0) {
            show(line - NEARBY_LINES, line + NEARBY_LINES);
        }
    }
    const words = new Set(changed.flatMap((row) => (row.kind === 'added' && row.text.match(/[\w$]+/g)) || []));
    const used = definitions.filter(({ name, line, endLine }) => words.has(name) && !shown[line] && endLine - line < LONGEST_USED_DEFINITION);
    for (const { line, endLine } of used.slice(0, MOST_USED_DEFINITIONS))
        show(withComment(line), endLine);
    const enclosing = rows.filter((row) => row.kind !== 'outside' || shown[row.line]);
    return isSource && rows.length - enclosing.length <= NEGLIGIBLE_LINES ? rows : enclosing;
}
function renderRows(rows) {
    return rows
        .map((row, index) => {
        const previous = rows[index - 1];
        const follows = !previous || row.line <= previous.line + (previous.kind === 'removed' ? 0 : 1);
        return follows ? row.text : `…\n${row.text}`;
    })
        .join('\n');
}


/***/ }),

/***/ 3301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vY: () => (/* binding */ isAsset),
  xb: () => (/* binding */ isSent),
  gG: () => (/* binding */ prepareMaterials)
});

// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/base/notebook.ts
var notebook = __webpack_require__(3174);
// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
// EXTERNAL MODULE: ./packages/core/src/change/headers.ts
var headers = __webpack_require__(4144);
// EXTERNAL MODULE: ./packages/core/src/change/patch.ts
var patch = __webpack_require__(7824);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/extensions.ts
var extensions = __webpack_require__(5557);
// EXTERNAL MODULE: ./packages/core/src/paths/conventions.ts
var conventions = __webpack_require__(9126);
// EXTERNAL MODULE: ./packages/core/src/paths/path-parts.ts
var path_parts = __webpack_require__(3716);
// EXTERNAL MODULE: ./packages/core/src/plan/change-risks.ts
var change_risks = __webpack_require__(2020);
// EXTERNAL MODULE: ./packages/core/src/review/packet/listing.ts
var listing = __webpack_require__(5719);
;// CONCATENATED MODULE: ./packages/core/src/review/packet/sampling.ts

/*
 * Bulk is known by what it repeats. A line is left out only when the reviewer has seen lines that differ from it in
 * nothing but their values, so a `DROP` among 200,000 `INSERT`s is shown, and so is code beside a minified line.
 */




/** So many lines of each shape are shown. */
const EXAMPLES = 5;
/** In characters. A shorter run of like lines is an ordinary part of a file, such as a list of settings. */
const SHORTEST_RUN = 8000;
const SHORTEST_MINIFIED_LINE = 400;
const LONGEST_TYPED_LINE = 10_000;
/** Between two marks of punctuation, on average. */
const LONGEST_MINIFIED_STRETCH = 50;
const SHOWN_OF_MINIFIED_LINE = 120;
const MINIFIED_SHARE = 0.5;
const MINIFIABLE = /^(?:[cm]?js|css|json|html)$/;
/**
 * The lines of a diff without its bulk. Null when it has none. A bundler splits its output into many small files and
 * names them for the screens that they show, so for one of those, `isChunk`, neither size nor risk decides.
 */
function sample(lines, path, traits, isChunk = false) {
    const parts = (0,path_parts/* splitPath */.Uf)(path);
    const isBulk = lengthOf(lines) > patch/* BULK_LENGTH */.yn;
    const isMinified = (isChunk || (isBulk && traits.risks.length === 0)) && looksMinified(lines, parts);
    if (!isBulk && !isMinified)
        return null;
    const format = formatOf(parts, traits);
    const isCut = (code) => isMinified && isPacked(code);
    const units = lines.flatMap((line) => (format === 'code' ? line : splitRecords(line)));
    const shown = foldRepeats(units, (code) => (isCut(code) ? '' : shapeOf(code, format))).map((line) => {
        const code = isCut(line.code) ? withoutMiddle(line.code.trim()) : withoutMedia(line.code);
        return code === line.code ? line : { ...line, code };
    });
    return lengthOf(shown) < lengthOf(units) ? shown : null;
}
function lengthOf(lines) {
    return (0,collections/* sumOf */.XN)(lines, ({ code }) => code.length);
}
/** People write long lines too, of prose, markup or SQL, but they leave a space after a comma or a semicolon. */
function isPacked(code) {
    const { length } = code.trim();
    if (length < SHORTEST_MINIFIED_LINE)
        return false;
    const count = (pattern) => code.match(pattern)?.length ?? 0;
    return (length > LONGEST_TYPED_LINE ||
        (count(/[,;{}](?=\S)/g) - count(/[,;] /g)) * LONGEST_MINIFIED_STRETCH >= length);
}
/** On both sides, since a change must not hide a person's file by minifying it, or behind one long line. */
function looksMinified(lines, { extension }) {
    const isMostlyPacked = (side) => lengthOf(side.filter(({ code }) => isPacked(code))) >= lengthOf(side) * MINIFIED_SHARE;
    return (MINIFIABLE.test(extension) &&
        ['added', 'removed'].every((other) => isMostlyPacked(lines.filter(({ kind }) => kind !== other))));
}
function withoutMiddle(code) {
    const [start, end] = [code.slice(0, SHOWN_OF_MINIFIED_LINE), code.slice(-SHOWN_OF_MINIFIED_LINE)];
    return `${start} [${(0,words/* counted */.hS)(code.length - start.length - end.length, 'minified character')} left out] ${end}`;
}
function withoutMedia(code) {
    return code.replace(/(data:(?:image|font|audio|video)\/[\w.+-]{1,20};base64,)[\w+/=]{200}[\w+/=]*/g, '$1[left out]');
}
/** Puts a note in place of each long run of lines whose shapes have been shown. */
function foldRepeats(lines, shapeOfCode) {
    const counts = new Map();
    const runs = [];
    for (const line of lines) {
        const shape = `${line.kind} ${shapeOfCode(line.code)}`;
        const count = (counts.get(shape) ?? 0) + 1;
        counts.set(shape, count);
        const repeats = count > EXAMPLES;
        if (runs.at(-1)?.repeats !== repeats)
            runs.push({ repeats, lines: [] });
        runs.at(-1)?.lines.push(line);
    }
    return runs.flatMap(({ repeats, lines: run }) => {
        const inner = run.slice(1, -1);
        if (!repeats || lengthOf(inner) < SHORTEST_RUN)
            return run;
        const code = `left out: ${(0,words/* counted */.hS)(inner.length, 'line')} like those shown, with other values`;
        return [...run.slice(0, 1), { line: run[0]?.line ?? 1, kind: 'note', code }, ...run.slice(-1)];
    });
}
function formatOf({ extension }, { config, frontend }) {
    if (/^(?:\w*sql|ddl|dump)$/.test(extension))
        return 'sql';
    if (extension === 'xml')
        return 'xml';
    return extensions/* CODE_EXTENSIONS */.T0.has(extension) || extension === 'ipynb' || config || frontend ? 'code' : 'plain';
}
const SQL_ROW = /^\s*(?:(?:insert|replace|update|delete)\s|,?\s*\()/i;
/** A dump may hold a whole table on one line. */
function splitRecords(line) {
    if (line.code.length < SHORTEST_RUN || !SQL_ROW.test(line.code))
        return [line];
    return line.code.split(/(?<=\),)(?= ?\()/).map((code) => ({ ...line, code }));
}
const NUMBER = /\b(?:0x[\da-f]+|\d[\d.]*(?:e[-+]?\d+)?|null|true|false|none|nil)\b/gi;
/** A string that is not closed takes the rest of its line, so that no part of it is searched twice. */
const SQL_STRING = /'(?:[^'\\]+|\\.|'')*('?)/g;
const STRING = /'(?:[^'\\]+|\\.)*('?)(\s*:)?|"(?:[^"\\]+|\\.)*("?)(\s*:)?/g;
/** A line without its values where it holds nothing but data, and otherwise the line itself. */
function shapeOf(code, format) {
    if (format !== 'code' && SQL_ROW.test(code)) {
        // Dialects differ on where a string ends, so what may be a second statement is never taken for a value.
        const [, ...rest] = code.split(/\)\s*;/);
        if (rest.length > 1 || !/^\s*(?:--|$)/.test(rest[0] ?? ''))
            return code;
        return withoutNumbers(code.replace(SQL_STRING, (string, end) => (end ? '0' : string)));
    }
    // The rows of a `COPY`. No statement starts with a key.
    if (format === 'sql' && /^[\da-f-]{0,36}\d[\da-f-]{0,36}\t/.test(code))
        return `${code.split('\t').length} fields`;
    if (format === 'xml')
        return code.replace(/"[^"]*"|(?<=>)[^<>]*(?=<\/)/g, '0');
    if (format === 'plain') {
        const fields = code
            .trim()
            .replace(/"[^"]*"/g, '0')
            .split(/\t|[,;|](?! )/).length;
        if (fields > 2 || /^[\p{L}\p{N}+/=_.-]+$/u.test(code))
            return `${fields} fields`;
    }
    const shape = withoutNumbers(code.replace(STRING, (string, single, key, double, doubleKey) => 
    // Keys are part of a shape, and a string may run code inside it.
    key || doubleKey || !(single || double) || /[$#]\{|\$\(|`/.test(string) ? string : '0'));
    const withoutKeys = shape.replace(/(?<![\w"'])(?:"[^"]*"|'[^']*'|\w+)\s*:/g, '');
    return /^[\s[\]{}(),0-]*$/.test(withoutKeys) ? shape : code;
}
/** A list of values counts as one, whatever its length. */
function withoutNumbers(code) {
    return code.replace(NUMBER, '0').replace(/-?0(?:, ?-?0)*/g, '0');
}

;// CONCATENATED MODULE: ./packages/core/src/review/packet/material.ts













const DATA_FILE = /\.(?:csv|tsv|jsonl|ndjson|geojson|svg|snap|log|po|pot|har)$/i;
const LONGEST_DELETED_FILE = 150;
const MOST_NAMED_OF_UNIT = 15;
const NO_ROWS = { hunks: [], enclosing: [], all: [] };
/** One for each file, in their order. */
async function prepareMaterials(git, files, classify) {
    const risksOf = (0,change_risks/* risksByPath */.to)(files.map(({ file }) => file), classify);
    const unlisted = files.map((analyzed) => {
        const { path } = analyzed.file;
        const traits = classify(path);
        const risks = risksOf.get(path) ?? [];
        const omission = omissionOf(analyzed, classify, risks.length > 0);
        return { analyzed, path, traits, risks, risky: risks.length > 0, omission, rows: NO_ROWS };
    });
    const notebooks = await listNotebooks(git, unlisted.flatMap(({ analyzed, omission }) => (omission ? [] : analyzed.file)));
    const hashed = files.map(({ file }) => file).filter(({ path }) => (0,conventions/* hasHashedName */.Dn)((0,path_parts/* splitPath */.Uf)(path)));
    const chunks = new Set((0,patch/* isBulk */.HX)(hashed) ? hashed.map(({ path }) => path) : []);
    return namedByUnit(unlisted).map((material) => material.omission ? material : listed(material, notebooks.get(material.path), chunks.has(material.path)));
}
/** Whether a pass has to look at it. */
function isSent({ omission }) {
    return omission === null || omission.needs === 'name';
}
/** Whether it is one of the binary files that no review would read: an image, an archive, a test's fixture. */
function isAsset(path, { test }) {
    const { extension, stem } = (0,path_parts/* splitPath */.Uf)(path);
    // `002.sql.gz` is a migration all the same.
    const isPacked = /\.sql$/i.test(stem);
    return (extensions/* ASSET_EXTENSIONS */.mH.has(extension) && !isPacked) || (test && !extensions/* CODE_EXTENSIONS */.T0.has(extension));
}
function omissionOf(analyzed, classify, isRisky) {
    const { file } = analyzed;
    const traits = classify(file.path);
    const { origin } = traits;
    // Code that is moved among generated files is still the project's own.
    const wasOwn = file.oldPath !== undefined && !classify(file.oldPath).generated && origin?.claimedFor === undefined;
    if (origin && !wasOwn && !onlyLooksMinified(file, classify)) {
        const { reason, claimedFor } = origin;
        return claimedFor === undefined
            ? { reason, needs: 'nothing' }
            : { reason, needs: 'name', unit: claimedFor };
    }
    if (file.content === 'submodule')
        return { reason: 'submodule', needs: 'nothing' };
    if (file.deletedWith !== undefined)
        return { reason: 'part of a very large deletion', needs: 'name', unit: file.deletedWith };
    // Git looks only at a file's first bytes, which in a PDF may be text.
    if (file.content === 'binary' ? isAsset(file.path, traits) : isPdf(file))
        return { reason: 'binary asset', needs: 'nothing' };
    if (file.oldBlob === file.newBlob) {
        return {
            reason: file.status === 'renamed' ? 'renamed, with the same content' : 'only its mode changed',
            needs: 'name',
        };
    }
    if (file.content === 'binary') {
        return file.status === 'deleted'
            ? { reason: 'binary', needs: 'name' }
            : { reason: 'binary content, and no known kind of asset', needs: 'unreadable' };
    }
    if (file.decoded === 'new-encoding')
        return null;
    if (file.hunks.length === 0)
        return { reason: 'empty', needs: 'name' };
    if (analyzed.reformatted)
        return { reason: 'only its layout changed; code and comments are the same', needs: 'name' };
    if (isRisky)
        return null;
    if (isMarkedGenerated(analyzed))
        return { reason: 'generated, as its header says', needs: 'name' };
    if (file.status === 'deleted' && (file.deleted > LONGEST_DELETED_FILE || (0,patch/* isBulk */.HX)([file]))) {
        return { reason: 'deleted; named with what it defined', needs: 'name' };
    }
    return DATA_FILE.test(file.path) && !traits.config && (0,patch/* isBulk */.HX)([file])
        ? { reason: 'bulk data', needs: 'nothing' }
        : null;
}
/** `math.min.js` can be a person's file. A minifier indents nothing. */
function onlyLooksMinified(file, classify) {
    const plainName = file.path.replace(/\.min(?=\.\w+$)/, '');
    if (plainName === file.path || classify(plainName).generated || (0,patch/* isBulk */.HX)([file]))
        return false;
    const lines = file.hunks.flatMap((hunk) => hunk.lines);
    return lines.filter((line) => /^.\s+[^\s*]/.test(line)).length * 4 > lines.length;
}
function isPdf({ path, hunks }) {
    return (/\.(?:pdf|ai)$/i.test(path) && hunks.some(({ lines }) => lines.some((line) => line.includes('\uFFFD'))));
}
/** Before the change too, so that a change cannot hide its code by writing the mark itself. */
function isMarkedGenerated({ before, after }) {
    return [before, after].every((version) => (0,headers/* hasGeneratedMark */.rx)(version?.text ?? ''));
}
/** Thousands of names would be bulk themselves, so the first file of a unit is named for the rest. */
function namedByUnit(materials) {
    const keyOf = ({ omission }) => `${omission?.reason} ${omission?.unit}`;
    const units = (0,collections/* groupBy */.$z)(materials.filter(({ omission }) => omission?.unit !== undefined), keyOf);
    return materials.map((material) => {
        const { omission } = material;
        const unit = units.get(keyOf(material));
        if (!omission || !unit || unit.length === 1)
            return material;
        if (material !== unit[0])
            return { ...material, omission: { ...omission, needs: 'nothing' } };
        const rest = unit.slice(1).map(({ analyzed }) => analyzed.file);
        const names = (0,words/* firstFew */.Dt)(rest.map(({ path }) => path.slice(omission.unit?.length)), MOST_NAMED_OF_UNIT);
        const others = `likewise ${(0,words/* counted */.hS)(rest.length, 'more file')} with ${(0,words/* counted */.hS)((0,change/* changedLines */.MA)(rest), 'line')} in ${omission.unit}: ${names}`;
        return { ...material, omission: { ...omission, others } };
    });
}
function listed(material, cells, isChunk) {
    const { path, traits, analyzed } = material;
    const { file, before, after } = analyzed;
    const lines = cells ?? (0,listing/* listLines */.i4)(file, before?.text, after?.text);
    // Nobody was shown this text while git took it for binary, so all of it is.
    const changed = file.decoded === 'new-encoding' ? lines : (0,listing/* inHunks */.xL)(lines);
    if (cells && changed.length === 0) {
        // Its outputs are no reason to ask a model, but a new name is.
        const needs = file.status === 'renamed' ? 'name' : 'nothing';
        return { ...material, omission: { reason: 'a notebook whose cells did not change', needs } };
    }
    const sampled = sample(changed, path, traits, isChunk);
    if (sampled !== null) {
        const rows = (0,listing/* toRows */.h_)(sampled);
        return { ...material, excerpt: 'sample', rows: { hunks: rows, enclosing: rows, all: rows } };
    }
    const all = (0,listing/* toRows */.h_)(lines);
    // What a test's new lines check is plain from the hunks.
    const definitions = traits.test ? [] : (after?.definitions ?? []);
    const enclosing = (0,listing/* enclosingRows */.qs)(all, definitions, traits.source || cells !== undefined);
    const rows = { hunks: changed === lines ? all : (0,listing/* inHunks */.xL)(all), enclosing, all };
    return { ...material, ...(cells && { excerpt: 'cells' }), rows };
}
/** The listing of each changed notebook's cells, by path. One that cannot be read as a notebook has none. */
async function listNotebooks(git, files) {
    const notebooks = [];
    for (const { path, oldBlob, newBlob, hunks } of files) {
        if (!/\.ipynb$/i.test(path) || hunks.length === 0)
            continue;
        const texts = await git.texts([oldBlob ?? '', newBlob ?? '']);
        const [before, after] = texts.map((text) => (text === null ? [] : (0,notebook/* cellLines */.gv)(text)));
        if (after)
            notebooks.push({ path, after, sources: [(0,notebook/* sourceOf */.vz)(before ?? []), (0,notebook/* sourceOf */.vz)(after)] });
    }
    const diffs = await (0,diff/* diffTexts */.W7)(git, notebooks.map(({ sources }) => sources));
    return new Map(notebooks.map(({ path, after, sources }, index) => {
        const lines = (0,listing/* listLines */.i4)({ path, hunks: diffs[index] ?? [] }, ...sources);
        return [path, lines.map((each) => ({ ...each, line: (0,notebook/* lineInFile */.ml)(after, each.line) }))];
    }));
}


/***/ }),

/***/ 7517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ breaks),
  S: () => (/* binding */ readSurroundings)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/code/symbols/guesses.ts
var guesses = __webpack_require__(6544);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/words.ts
var words = __webpack_require__(8806);
// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/code/symbols/paths.ts
var paths = __webpack_require__(3245);
// EXTERNAL MODULE: ./packages/core/src/code/symbols/search.ts
var search = __webpack_require__(9821);
// EXTERNAL MODULE: ./packages/core/src/code/symbols/text-symbols.ts
var text_symbols = __webpack_require__(614);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/definitions.ts
var definitions = __webpack_require__(3902);
// EXTERNAL MODULE: ./packages/core/src/code/syntax/languages.ts + 9 modules
var languages = __webpack_require__(9341);
// EXTERNAL MODULE: ./packages/core/src/git/grep.ts
var grep = __webpack_require__(5632);
;// CONCATENATED MODULE: ./packages/core/src/review/packet/lookups.ts









const MOST = {
    files: 40,
    namesOfFile: 40,
    parsedFiles: 30,
    placesOfName: 4,
    likeMethods: 2,
    comparedOfFile: 5,
};
/** A name that is defined or used more often says little about any one place. */
const MOST_DEFINITIONS = 2;
const MOST_MENTIONS = { code: 40, documentation: 12 };
/** The share of their words that two functions have in common when they do the same job. */
const SIBLING_LIKENESS = 0.4;
const DOCUMENT_EXTENSIONS = ['md', 'mdx', 'rst', 'adoc', 'txt', '1'];
const PASSAGE_LINES = 4;
const COMMENT = /^\s*(?:\/[/*]|\*|#\s)/;
const CALLED = /\b[A-Za-z_]\w{2,}(?=[?!]?\()|(?<=\.)[A-Za-z_]\w{2,}/g;
/** A member that is not called, a constant, or what a line starts by declaring as a field or a key. */
const STATE = /(?<=\.|@|->)[A-Za-z_]\w{2,}\b(?![?!]?\()|\b[A-Z][A-Z\d]+_[A-Z\d_]+\b|(?<=^\s{1,16}(?:pub\S{0,8} )?)\w{3,}(?=\??: )/g;
const OPTION = /(?<![\w-])--[a-z][\w-]{2,}|(?<=["'`:])[A-Za-z]+(?:[_-][A-Za-z]+)+(?=["'`\],)])/g;
function namesIn(code, pattern) {
    return [...new Set(code.flatMap((line) => line.match(pattern) ?? []))].slice(0, MOST.namesOfFile);
}
function askerOf(material, symbols) {
    const code = material.analyzed.file.hunks
        .flatMap(({ lines }) => lines.filter((line) => !line.startsWith(' ')))
        .map((line) => line.slice(1, 300))
        .filter((line) => !COMMENT.test(line));
    const own = (pattern) => namesIn(code, pattern).filter((name) => !(0,guesses/* isStandardMethod */.Z)(name));
    return {
        material,
        code,
        symbols: symbols.slice(0, MOST.namesOfFile),
        called: own(CALLED),
        state: own(STATE),
    };
}
/** Whether a line declares the name or gives it a value. */
function writes(text, name) {
    return new RegExp(String.raw `\b${name}(?:\s*(?:[-+|&:]{0,2}=(?![=~>])|\+\+|--)|\??: )|^\s*${name}\s+[\w*[]|\w ${name};`).test(text);
}
/** Finds by name what syntax alone does not lead to. It goes by words, so it serves every language. */
async function findLookups(git, head, analysis, materials, classify) {
    const symbolsOf = (0,collections/* groupBy */.$z)(analysis.symbols, ({ path }) => path);
    const askers = materials
        .filter(({ traits, omission, excerpt }) => traits.source && !omission && !excerpt)
        .slice(0, MOST.files)
        .map((material) => askerOf(material, symbolsOf.get(material.path) ?? []));
    const extensions = askers.flatMap(({ material }) => (0,languages/* relatedExtensions */.y9)(material.path));
    const mentions = new search/* Mentions */.MW(git, head, extensions, (path) => !classify(path).source);
    const [passages] = await Promise.all([
        findPassages(git, head, askers, classify),
        mentions.search(askers.flatMap(({ called, state, symbols }) => [
            ...called,
            ...state,
            ...symbols.map(({ name }) => (0,words/* searchWord */.PZ)(name)),
        ])),
    ]);
    const hitsOf = (name, from) => {
        const related = (0,languages/* relatedExtensions */.y9)(from);
        const byPath = (0,collections/* groupBy */.$z)(mentions.of((0,words/* searchWord */.PZ)(name)).filter(({ path }) => related.includes((0,languages/* extensionOf */.je)(path))), ({ path }) => path);
        return (0,paths/* nearestFirst */.F8)(new Set(byPath.keys()), from).flatMap((path) => byPath.get(path) ?? []);
    };
    const definers = (name, from) => hitsOf(name, from).filter((hit) => (0,text_symbols/* guessDefinition */.HS)(hit)?.name === (0,words/* searchWord */.PZ)(name) || isAbstract(hit, name));
    const parsed = new Map(analysis.files.map(({ file, after }) => [file.path, after?.definitions ?? []]));
    const definitionAt = async ({ path, line }, name) => {
        if (!parsed.has(path) && parsed.size < analysis.files.length + MOST.parsedFiles) {
            const [text] = await git.texts([`${head}:${path}`]);
            parsed.set(path, await (0,definitions/* definitionsOf */.mu)(path, text ?? ''));
        }
        return parsed
            .get(path)
            ?.findLast((each) => /^(function|method)$/.test(each.kind) &&
            (0,words/* searchWord */.PZ)(each.name) === (0,words/* searchWord */.PZ)(name) &&
            each.line <= line &&
            line <= each.endLine);
    };
    const lookups = analysis.callees.map(({ from, path, definition }) => lookupOf('called', from, path, definition));
    for (const asker of askers) {
        const from = asker.material.path;
        for (const name of asker.called) {
            const hits = lookups.some((known) => known.name === name) ? [] : definers(name, from);
            for (const hit of hits.length > MOST_DEFINITIONS ? [] : hits) {
                const definition = await definitionAt(hit, name);
                if (definition)
                    lookups.push(lookupOf('called', from, hit.path, definition));
            }
        }
        for (const { name, container } of asker.symbols.filter(({ after }) => after[0]?.kind === 'method')) {
            const bases = parsed
                .get(from)
                ?.find((type) => type.name === container)
                ?.signature.match(words/* WORD */.f7) ?? [];
            const isInBase = ({ path }) => bases.some((base) => base !== container && path.includes(`/${base}.`));
            const hits = definers(name, from).sort((a, b) => Number(isInBase(b)) - Number(isInBase(a)));
            for (const hit of hits.slice(0, MOST.likeMethods + 2)) {
                const definition = await definitionAt(hit, name);
                if (!definition?.container || definition.container === container)
                    continue;
                if (bases.includes(definition.container))
                    lookups.push(lookupOf('overridden', from, hit.path, definition));
                else if (!(0,guesses/* isStandardMethod */.Z)(name) && (0,words/* wordsOfName */.mg)(name).length > 1)
                    lookups.push(lookupOf('sibling', from, hit.path, definition));
            }
        }
        lookups.push(...siblingsInFile(asker));
    }
    const state = askers.flatMap(({ material: { path: from, rows }, state: names, code }) => {
        const shown = new Set(rows.enclosing.map(({ line }) => line));
        return names.flatMap((name) => {
            const hits = hitsOf(name, from).filter(({ text }) => !COMMENT.test(text));
            const writers = hits.filter(({ text }) => writes(text, name));
            if (writers.length === 0 || hits.length > MOST_MENTIONS.code || definers(name, from).length > 0)
                return [];
            const isWritten = code.some((line) => writes(line, name));
            return [...new Set([...writers.slice(0, MOST.placesOfName / 2), ...hits])]
                .filter(({ path, line }) => path !== from || !shown.has(line))
                .slice(0, MOST.placesOfName)
                .map(({ path, line }) => ({
                // State that the change writes comes before what it only reads, and a rare name before a common one.
                rank: hits.length + (isWritten ? 0 : MOST_MENTIONS.code),
                lookup: {
                    kind: 'state',
                    from,
                    name,
                    path,
                    line: Math.max(line - 1, 1),
                    endLine: line + 1,
                },
            }));
        });
    });
    const ambiguous = analysis.symbols.filter(({ name, path, after }) => definers(name, path).length > Math.max(after.length, 1));
    return {
        lookups: [...lookups, ...state.sort((a, b) => a.rank - b.rank).map(({ lookup }) => lookup), ...passages],
        ambiguous: new Set(ambiguous.map(({ name }) => name)),
    };
}
function lookupOf(kind, from, path, { name, line, endLine }) {
    return { kind, from, name, path, line, endLine };
}
/** A method's head with no keyword before it, as in an interface or where a list of exceptions follows. */
function isAbstract({ text }, name) {
    const head = /^\s*(?!return|await|new|else|throw|yield|go |defer )(?:[\w<>[\],.?@]+ ){1,6}(\w+)\(/;
    return head.exec(text.slice(0, 300))?.[1] === name;
}
/** For each changed function, the one of its file that is most like it. */
function siblingsInFile({ material, symbols }) {
    const { after } = material.analyzed;
    const lines = after?.text.split('\n') ?? [];
    const wordsIn = ({ line, endLine }) => new Set(lines
        .slice(line - 1, endLine)
        .join('\n')
        .match(words/* WORD */.f7));
    const changed = symbols.flatMap((symbol) => symbol.after).filter(({ parameters }) => parameters);
    const others = (after?.definitions ?? [])
        .filter(({ parameters, line }) => parameters && !changed.some((own) => own.line === line))
        .map((definition) => ({ definition, words: wordsIn(definition) }));
    return changed.slice(0, MOST.comparedOfFile).flatMap((own) => {
        const words = wordsIn(own);
        const [best] = others
            .map(({ definition, words: theirs }) => {
            const shared = [...theirs].filter((word) => words.has(word)).length;
            return { definition, likeness: shared / (words.size + theirs.size - shared) };
        })
            .sort((a, b) => b.likeness - a.likeness);
        if (!best || best.likeness < SIBLING_LIKENESS)
            return [];
        return { ...lookupOf('sibling', material.path, material.path, best.definition), name: own.name };
    });
}
/** Where the documentation speaks of a flag, a key or a field in the changed lines. */
async function findPassages(git, commit, askers, classify) {
    const sought = askers.flatMap(({ material, code, state }) => [...new Set([...namesIn(code, OPTION), ...state.filter((name) => (0,words/* wordsOfName */.mg)(name).length > 1)])].map((name) => ({ name, from: material.path })));
    if (sought.length === 0)
        return [];
    const patterns = sought.map(({ name }) => name);
    const output = await (0,grep/* grep */.V)(git, {
        commit,
        patterns,
        extensions: DOCUMENT_EXTENSIONS,
        flags: ['-F', '-I', '-w'],
    });
    const hits = [...(0,search/* readHits */.pZ)(output, commit)].filter(({ path }) => !/change|history|news|release|docs\/rfd\//i.test(path) &&
        !classify(path).test &&
        !classify(path).generated);
    const byWord = (0,collections/* groupBy */.$z)(hits.flatMap((hit) => [...new Set(hit.text.match(/[\w-]+/g))].map((word) => ({ word, hit }))), ({ word }) => word);
    return sought.flatMap(({ name, from }) => {
        const naming = byWord.get(name)?.map(({ hit }) => hit) ?? [];
        // The entry that describes an option starts with its name.
        const [hit] = naming.sort((a, b) => a.text.indexOf(name) - b.text.indexOf(name));
        if (!hit || naming.length > MOST_MENTIONS.documentation)
            return [];
        return [
            {
                kind: 'documentation',
                from,
                name,
                path: hit.path,
                line: hit.line,
                endLine: hit.line + PASSAGE_LINES,
            },
        ];
    });
}

;// CONCATENATED MODULE: ./packages/core/src/review/packet/surroundings.ts




/** For one symbol. */
const MOST_USES = { unchanged: 8, test: 2, changed: 3 };
const MOST_ENTRY_POINTS = 8;
const MOST_NAMED_DOCUMENTS = 12;
const MOST_FILES_READ = 300;
const ENTRY_POINT = /(?:^|\/)(?:main|__main__|index|app|application|program|startup|server|cli|lib|routes?|router|urls)\.\w+$/i;
/** Not after a colon or a slash, so not part of a URL. */
const DOCUMENT_NAME = /(?<![\w.:/-])[\w./-]{1,200}\.(?:md|rst|adoc)\b/g;
async function readSurroundings(git, head, analysis, materials, classify) {
    const blobs = new Map(analysis.repositoryFiles.map(({ path, blob }) => [path, blob]));
    const { lookups, ambiguous } = await findLookups(git, head, analysis, materials, classify);
    const uses = chooseUses(analysis.symbols, ambiguous, materials, classify);
    const entryPoints = chooseEntryPoints([...blobs.keys()], materials, classify);
    const namedDocuments = findNamedDocuments(materials, [...blobs.keys()]);
    const wanted = new Set([
        ...entryPoints,
        ...namedDocuments.flatMap(({ path }) => path ?? []),
        ...lookups.map(({ path }) => path).slice(0, MOST_FILES_READ / 2),
        ...uses.map(({ caller }) => caller.path),
    ]);
    const paths = [...wanted].filter((path) => blobs.has(path)).slice(0, MOST_FILES_READ);
    const texts = await git.texts(paths.map((path) => blobs.get(path)));
    return {
        lookups,
        uses,
        entryPoints,
        namedDocuments,
        texts: new Map(paths.map((path, at) => [path, texts[at] ?? ''])),
    };
}
function chooseUses(symbols, ambiguous, materials, classify) {
    const shownLines = new Map(materials.map(({ path, rows }) => [path, new Set(rows.enclosing.map((row) => row.line))]));
    const kindOf = ({ path, line }, symbol) => {
        const isTest = classify(path).test;
        if (!shownLines.get(path)?.has(line))
            return isTest ? 'test' : 'unchanged';
        return isTest || path === symbol.path ? null : 'changed';
    };
    const used = symbols.filter((symbol) => !isGrownType(symbol));
    const uses = used.flatMap((symbol) => ['unchanged', 'test', 'changed'].flatMap((kind) => {
        const callers = symbol.callers.filter((caller) => kindOf(caller, symbol) === kind && !isNamesake(caller, symbol, ambiguous));
        return mostTellingFirst(callers, symbol)
            .slice(0, MOST_USES[kind])
            .map((caller, rank) => ({ symbol, caller, kind, rank, of: callers.length }));
    }));
    return uses.sort((a, b) => a.rank - b.rank || Number(breaks(b.symbol)) - Number(breaks(a.symbol)));
}
/** Whether nothing but a name that others have too speaks for a caller. */
function isNamesake({ certainty, text }, symbol, ambiguous) {
    const { name, container } = symbol;
    if (name === '_')
        return true;
    if (certainty === 'certain' || !(ambiguous.has(name) || (0,guesses/* isStandardMethod */.Z)(name)))
        return false;
    const typeWord = (0,words/* wordsOfName */.mg)(container ?? '').at(-1);
    return (typeWord === undefined || !(0,words/* wordsOfName */.mg)(text).some((word) => word.length > 2 && typeWord.startsWith(word)));
}
/** Of a type whose fields changed, the users of those fields matter, and they are among the lookups. */
function isGrownType(symbol) {
    return symbol.change === 'modified' && symbol.after[0]?.kind === 'type' && !breaks(symbol);
}
/** Whether it is gone or is now declared differently. */
function breaks({ before, after, change }) {
    return change !== 'added' && before.some((old) => !after.some((now) => now.signature === old.signature));
}
/** Sure ones and those under the symbol's own top folder first, and one a file before a second. */
function mostTellingFirst(callers, symbol) {
    const home = symbol.path.slice(0, symbol.path.indexOf('/') + 1);
    const counts = new Map();
    const ranked = callers.map((caller) => {
        const repeats = counts.get(caller.path) ?? 0;
        counts.set(caller.path, repeats + 1);
        const doubt = Number(caller.certainty !== 'certain') + Number(!caller.path.startsWith(home));
        return { caller, repeats, doubt };
    });
    return ranked.sort((a, b) => a.doubt - b.doubt || a.repeats - b.repeats).map(({ caller }) => caller);
}
/** The files by a usual name that lie in or above a changed folder, or at the top of the tree. */
function chooseEntryPoints(paths, materials, classify) {
    const folders = new Set(['.']);
    for (const { path } of materials.filter(({ traits }) => traits.source)) {
        for (let folder = external_node_path_.posix.dirname(path); folder !== '.'; folder = external_node_path_.posix.dirname(folder))
            folders.add(folder);
    }
    const depth = (path) => path.split('/').length;
    return paths
        .filter((path) => ENTRY_POINT.test(path) && (folders.has(external_node_path_.posix.dirname(path)) || /\bmain\./i.test(path)))
        .sort((a, b) => depth(a) - depth(b))
        .filter((path) => classify(path).source)
        .slice(0, MOST_ENTRY_POINTS);
}
function findNamedDocuments(materials, paths) {
    const namedIn = new Map();
    for (const { path, rows } of materials.filter(({ traits }) => traits.source)) {
        for (const { text } of rows.hunks.filter((row) => row.kind === 'added')) {
            for (const name of text.match(DOCUMENT_NAME) ?? [])
                namedIn.set(name, path);
        }
    }
    return [...namedIn].slice(0, MOST_NAMED_DOCUMENTS).map(([name, file]) => {
        const candidates = [external_node_path_.posix.join(external_node_path_.posix.dirname(file), name), external_node_path_.posix.normalize(name)];
        const path = paths.find((each) => candidates.includes(each)) ?? paths.find((each) => each.endsWith(`/${name}`));
        return { name, namedIn: file, path: path ?? null };
    });
}


/***/ }),

/***/ 8406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ planPasses)
});

// EXTERNAL MODULE: ./packages/core/src/base/assets.ts
var assets = __webpack_require__(482);
;// CONCATENATED MODULE: ./packages/core/src/review/briefs.ts

const ESSENTIALS = ['commit messages', 'known findings', 'context files'];
const BACKGROUND = ['the rest of long context files', 'documentation', 'earlier work'];
const FOCUSES = {
    hammer: {
        briefs: ['architecture'],
        context: [
            ...ESSENTIALS,
            'the rest of risky files',
            'conventions',
            'enclosing definitions',
            'the list of files',
            'callers',
            'called code',
            'shared state',
            'siblings',
            'helpers',
            'test gaps',
            'the test run',
            'code of helpers',
            'related documents',
            'importers',
            ...BACKGROUND,
        ],
    },
    anvil: {
        briefs: ['correctness'],
        context: [
            ...ESSENTIALS,
            'the rest of risky files',
            'enclosing definitions',
            'callers',
            'the list of files',
            'test gaps',
            'the test run',
            'code around callers',
            'called code',
            'shared state',
            'test code',
            'conventions',
            'helpers',
            ...BACKGROUND,
        ],
    },
    alone: {
        briefs: ['correctness', 'architecture'],
        context: [
            ...ESSENTIALS,
            'the rest of risky files',
            'enclosing definitions',
            'callers',
            'conventions',
            'the list of files',
            'test gaps',
            'the test run',
            'code around callers',
            'called code',
            'shared state',
            'siblings',
            'helpers',
            'test code',
            'code of helpers',
            'related documents',
            'importers',
            ...BACKGROUND,
        ],
    },
};
/** A lone reviewer takes on the other's ground as well. */
function reviewerFocus(route, reviewer, hasFrontend) {
    const isAlone = route.reviewers.every((each) => each === reviewer);
    const { briefs, context } = FOCUSES[isAlone ? 'alone' : reviewer];
    const extra = [...(hasFrontend ? ['frontend'] : []), ...(route.mode === 'deep-mode' ? ['deep'] : [])];
    return { briefs: [...briefs, ...extra], context };
}
function specialistFocus(risk) {
    return {
        briefs: [`${risk}-pass`],
        context: [
            ...ESSENTIALS,
            'the rest of risky files',
            'enclosing definitions',
            'callers',
            'the list of files',
            'code around callers',
            'called code',
            'shared state',
        ],
    };
}
const WHOLE_CHANGE_FOCUS = {
    briefs: ['whole-change-pass'],
    context: [
        ...ESSENTIALS,
        'unused symbols',
        'the list of files',
        'related documents',
        'entry points',
        'the outline of files',
    ],
};
const SPECIALISTS = { security: 'hammer', data: 'anvil' };
/** Each risk gets one pass a push. Both reviewers work out the same answer from the route, without meeting. */
function specialistPassesOf(route, reviewer) {
    if (route.mode !== 'deep-mode')
        return [];
    return route.risks.filter((risk) => SPECIALISTS[risk] === reviewer || !route.reviewers.includes(SPECIALISTS[risk]));
}
function instructionsFor(reviewer, focus) {
    return `You are ${reviewer}. ${['reviewer', ...focus.briefs].map(assets/* readPrompt */.$).join('\n\n')}`;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/checks/rules/stale-caller.ts + 1 modules
var stale_caller = __webpack_require__(3879);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var model_change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/paths/path-patterns.ts
var path_patterns = __webpack_require__(5967);
// EXTERNAL MODULE: ./packages/core/src/review/packet/quoting.ts
var quoting = __webpack_require__(484);
;// CONCATENATED MODULE: ./packages/core/src/review/packet/entries/background.ts






/** In characters. Notes for agents are written for this reader; a guide for contributors is mostly process. */
const LONGEST = {
    agentNotes: 5000,
    contributing: 800,
    contextFile: 6000,
    docs: 400,
    messages: 4000,
    goal: 2500,
    line: 160,
};
const MOST_MESSAGES = 20;
const MOST_KNOWN_FINDINGS = 25;
/** What every packet of a change starts with, whichever files it holds. */
function sharedEntries(context) {
    const { config, background, change } = context;
    const entries = [];
    if (config.prompt_append.trim() !== '') {
        entries.push({ section: "Maintainers' notes", versions: { required: (0,quoting/* quoted */.TL)(config.prompt_append) } });
    }
    entries.push(...background.conventions.filter((file) => scopeOf(file) === '').map(conventionEntry));
    for (const file of background.contextFiles) {
        const versions = {
            'context files': documentText(file, LONGEST.contextFile),
            'the rest of long context files': documentText(file, Infinity),
        };
        entries.push({ section: 'Context files', versions });
    }
    for (const { path, text } of background.docs) {
        const opening = documentText({ path, text: withoutDecoration(text) }, LONGEST.docs);
        entries.push({ section: 'Documentation', versions: { documentation: opening } });
    }
    const earlier = { Commits: background.recentCommits, RFDs: context.rfdNames.slice(0, config.recent_rfds) };
    for (const [label, lines] of Object.entries(earlier).filter(([, each]) => each.length > 0)) {
        const list = lines.map((line) => (0,quoting/* quoted */.TL)(line, LONGEST.line)).join('\n');
        entries.push({
            section: 'Earlier work',
            versions: { 'earlier work': `${label}, newest first:\n${list}` },
        });
    }
    for (const { source, text } of context.goal ?? []) {
        entries.push({
            section: 'Stated goal',
            versions: { 'commit messages': `${source}:\n${(0,quoting/* quoted */.TL)(text, LONGEST.goal)}` },
        });
    }
    const commits = change.commits.slice(-MOST_MESSAGES);
    for (const { sha, message } of commits) {
        const text = `Commit ${(0,model_change/* short */.h0)(sha)}:\n${(0,quoting/* quoted */.TL)(message, LONGEST.messages / commits.length)}`;
        entries.push({ section: 'Stated goal', versions: { 'commit messages': text } });
    }
    return entries;
}
/** The rules, conventions and known findings that bear on these files. */
function scopedEntries(context, paths) {
    const rules = context.config.path_rules.flatMap(({ paths: patterns, rule }) => {
        const matching = paths.filter((0,path_patterns/* pathMatcher */.k)(patterns));
        const required = `For ${(0,quoting/* someOf */.yU)(matching, 5)}:\n${(0,quoting/* quoted */.TL)(rule)}`;
        return matching.length > 0 ? [{ section: 'Rules for these paths', versions: { required } }] : [];
    });
    const conventions = context.background.conventions
        .filter((file) => scopeOf(file) !== '' && paths.some((path) => path.startsWith(scopeOf(file))))
        .map((file) => ({ ...conventionEntry(file), section: 'Rules for these paths' }));
    const here = new Set(paths);
    const isHere = ({ path, files = [], sealed }) => !sealed && (path === null || [path, ...files].some((each) => here.has(each)));
    // Where the rule only suspects a broken caller, a reviewer has to be free to report it.
    const checks = context.checks.filter(({ rule, severity }) => rule !== stale_caller/* staleCaller */.z.name || (0,finding/* isBlocking */.Us)(severity));
    return [
        ...rules,
        ...conventions,
        // A rule may report a file that did not change, such as a caller left behind.
        ...knownEntries('Reported by rule checks', [...new Set([...checks.filter(isHere), ...checks])]),
        ...knownEntries('Dismissed by the maintainers', context.dismissed.filter(isHere)),
    ];
}
function knownEntries(label, findings) {
    if (findings.length === 0)
        return [];
    const lines = findings.slice(0, MOST_KNOWN_FINDINGS).map(({ path, line, title, dismissed }) => {
        const finding = (0,quoting/* quoted */.TL)(`${[path, line].filter(Boolean).join(':')} ${title}`.trim(), 300);
        return dismissed ? `${finding}\n${(0,quoting/* quoted */.TL)(`Their reason: ${dismissed}`, 300)}` : finding;
    });
    return [{ section: 'Already known', versions: { 'known findings': `${label}:\n${lines.join('\n')}` } }];
}
function isContributing({ path }) {
    return external_node_path_.posix.basename(path).startsWith('CONTRIBUTING');
}
/** The folder that a file of conventions speaks for, with its slash. Empty for the whole repository. */
function scopeOf(file) {
    return isContributing(file) ? '' : file.path.slice(0, file.path.lastIndexOf('/') + 1);
}
function conventionEntry(file) {
    const conventions = isContributing(file)
        ? documentText({ ...file, text: aboutCodeFirst(file.text) }, LONGEST.contributing)
        : documentText(file, LONGEST.agentNotes);
    return { section: 'Conventions', versions: { conventions } };
}
/** Only the start of a guide is quoted, so its sections on code go before those on forks and chat rooms. */
function aboutCodeFirst(guide) {
    const isAboutCode = (section) => Number(/^#.*(?:style|convention|coding|standard|test|naming|architecture|design|rule)/i.test(section));
    return `${guide}\n`
        .split(/^(?=#+ )/m)
        .sort((a, b) => isAboutCode(b) - isAboutCode(a))
        .join('');
}
function documentText({ path, text }, characters) {
    return `## ${(0,quoting/* escapeControls */.UN)(path)}\n${(0,quoting/* quoted */.TL)(text, characters)}`;
}
/** Badges, logos and link targets fill the top of many a README, and say nothing. */
function withoutDecoration(markdown) {
    return markdown.replace(/^[ \t]*(?:\[?!\[.*|<.*>|\[[^\]\n]+\]: \S+)[ \t\r]*$/gm, '');
}

// EXTERNAL MODULE: ./packages/core/src/review/packet/entries/diff.ts
var entries_diff = __webpack_require__(4025);
;// CONCATENATED MODULE: ./packages/core/src/review/packet/entries/lookups.ts

/** In the order in which they get a place that several lead to. */
const PRESENTATIONS = {
    overridden: { section: 'Siblings', context: 'siblings', relation: 'has the overridden', share: 1000 },
    called: { section: 'Called code', context: 'called code', relation: 'defines', share: 3200 },
    sibling: { section: 'Siblings', context: 'siblings', relation: 'has a sibling of', share: 2000 },
    state: { section: 'Shared state', context: 'shared state', relation: 'also uses', share: 1600 },
    documentation: {
        section: 'Related documents',
        context: 'related documents',
        relation: 'describes',
        share: 700,
    },
};
const lookups_LONGEST = { definition: 30, comment: 5 };
const COMMENT = /^\s*(?:\/[/*]|\*|#)/;
/** What was looked up for these changed files, less what the packet shows anyway. */
function lookupEntries({ surroundings, materials }, paths) {
    const shown = new Set(materials
        .filter(({ path }) => paths.has(path))
        .flatMap(({ path, rows }) => rows.enclosing.map(({ line }) => `${line} ${path}`)));
    const linesByPath = new Map();
    return Object.entries(PRESENTATIONS).flatMap(([kind, { section, context, relation, share }]) => {
        let room = share;
        return surroundings.lookups.flatMap(({ kind: own, from, name, path, line, endLine }) => {
            const text = surroundings.texts.get(path);
            if (own !== kind || !paths.has(from) || text === undefined)
                return [];
            const last = Math.min(endLine, line + lookups_LONGEST.definition - 1);
            const places = Array.from({ length: last - line + 1 }, (_, offset) => `${line + offset} ${path}`);
            if (places.filter((place) => shown.has(place)).length > places.length / 2)
                return [];
            const lines = linesByPath.get(path) ?? (0,quoting/* redactedLines */.kz)(text, path);
            linesByPath.set(path, lines);
            // The comment above a definition is its contract.
            let first = line;
            while (section !== 'Related documents' &&
                line - first < lookups_LONGEST.comment &&
                COMMENT.test(lines[first - 2] ?? ''))
                first--;
            const heading = `## ${(0,quoting/* escapeControls */.UN)(path)} ${relation} ${(0,quoting/* escapeControls */.UN)(name)}`;
            const version = `${heading}\n${(0,quoting/* excerpt */.Kb)(lines, first, last)}${last < endLine ? '\n…' : ''}`;
            if (version.length > room)
                return [];
            room -= version.length;
            for (const place of places)
                shown.add(place);
            return [{ section, versions: { [context]: version } }];
        });
    });
}

// EXTERNAL MODULE: ./packages/core/src/base/redact.ts
var redact = __webpack_require__(3330);
// EXTERNAL MODULE: ./packages/core/src/review/packet/surroundings.ts + 1 modules
var surroundings = __webpack_require__(7517);
;// CONCATENATED MODULE: ./packages/core/src/review/packet/entries/related.ts




/** For one packet. A reviewer who needs more can search for them. */
const MOST = { callers: 24, callersWithCode: 4, tests: 1, helpers: 6, definitionLines: 30, passages: 6 };
/** What a caller does with a result, and what a test expects of it, come after the call. */
const LINES_BEFORE_CALL = 2;
const LINES_AFTER_CALL = 6;
/** The callers, tests, helpers and documentation of these changed files. */
function relatedEntries(context, paths) {
    const { analysis, surroundings, testGaps, testEvidence } = context;
    const uses = surroundings.uses.filter(({ symbol, caller, kind }) => paths.has(symbol.path) && !(kind === 'changed' && paths.has(caller.path)));
    const callers = uses.filter((use) => use.kind !== 'test').slice(0, MOST.callers);
    const tests = uses.filter((use) => use.kind === 'test').slice(0, MOST.tests);
    const namesakes = analysis.namesakes.filter(({ symbol }) => paths.has(symbol.path));
    const entries = [
        ...useEntries(callers, tests, surroundings.texts),
        ...importerEntries(context, paths),
        ...testGaps.filter((gap) => paths.has(gap.path) && gap.coverage !== 'not-needed').map(testGapEntry),
        ...namesakes.slice(0, MOST.helpers).map(helperEntry),
        ...passageEntries(context, paths),
    ];
    if (testEvidence) {
        const run = `Saved run on commit ${(0,model_change/* short */.h0)(testEvidence.sha)}:\n${(0,quoting/* quoted */.TL)(testEvidence.excerpt)}`;
        entries.push({ section: 'Tests', versions: { 'the test run': run } });
    }
    return entries;
}
function symbolLabel({ container, name }) {
    return (0,quoting/* escapeControls */.UN)(container === null ? name : `${container}.${name}`);
}
function useEntries(callers, tests, texts) {
    const linesByPath = new Map();
    const shown = [];
    /** Undefined when the file was not read, or another excerpt shows this call. */
    const withCode = (use) => {
        const { path, line } = use.caller;
        const text = texts.get(path);
        const isShown = shown.some((other) => other.path === path && line >= other.line - LINES_BEFORE_CALL && line <= other.line + 1);
        if (text === undefined || isShown)
            return undefined;
        shown.push(use.caller);
        const lines = linesByPath.get(path) ?? (0,quoting/* redactedLines */.kz)(text);
        linesByPath.set(path, lines);
        return `${useHeading(use)}\n${(0,quoting/* excerpt */.Kb)(lines, line - LINES_BEFORE_CALL, line + LINES_AFTER_CALL)}`;
    };
    const callerEntries = callers.map((use, index) => {
        const alone = `${useHeading(use)}\n${(0,quoting/* numbered */.jN)(use.caller.line, (0,redact/* redact */.E$)(use.caller.text))}`;
        const around = index < MOST.callersWithCode ? withCode(use) : undefined;
        return { section: 'Callers', versions: { callers: alone, 'code around callers': around } };
    });
    return [
        ...callerEntries,
        ...tests.map((use) => ({ section: 'Tests', versions: { 'test code': withCode(use) } })),
    ];
}
function useHeading({ symbol, caller, rank, of }) {
    const details = [
        (0,surroundings/* breaks */.T)(symbol) ? (symbol.change === 'removed' ? 'removed' : 'declared differently now') : '',
        caller.certainty === 'certain' ? '' : `${caller.certainty} match`,
        rank === 0 && of > 1 ? `1 of ${of}` : '',
    ].filter(Boolean);
    const place = (0,quoting/* escapeControls */.UN)(caller.within === null ? caller.path : `${caller.path}, ${caller.within},`);
    return `## ${place} uses ${symbolLabel(symbol)}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}
function importerEntries({ analysis }, paths) {
    return analysis.files
        .filter(({ file, importers }) => paths.has(file.path) && importers.length > 0)
        .map(({ file, importers }) => ({
        section: 'Callers',
        versions: { importers: `Importers of ${(0,quoting/* escapeControls */.UN)(file.path)}: ${(0,quoting/* someOf */.yU)(importers, 5)}` },
    }));
}
function testGapEntry({ path, tests, coverage }) {
    const files = tests.length > 0 ? (0,quoting/* someOf */.yU)(tests, 3) : 'none';
    return {
        section: 'Tests',
        versions: { 'test gaps': `Change in ${(0,quoting/* escapeControls */.UN)(path)}: ${coverage}. Test files: ${files}` },
    };
}
function helperEntry(namesake) {
    const { symbol, path, definition } = namesake;
    const heading = `## ${(0,quoting/* escapeControls */.UN)(path)}, named like the new ${symbolLabel(symbol)}`;
    const versions = {
        helpers: `${heading}\n${(0,quoting/* numbered */.jN)(definition.line, (0,redact/* redact */.E$)(definition.signature))}`,
        'code of helpers': `${heading}\n${definitionText(namesake)}`,
    };
    return { section: 'Existing helpers', versions };
}
function definitionText({ definition, code }) {
    const lines = (0,quoting/* redactedLines */.kz)(code).map((line, index) => (0,quoting/* numbered */.jN)(definition.line + index, line));
    const rest = lines.length > MOST.definitionLines ? ['…'] : [];
    return [...lines.slice(0, MOST.definitionLines), ...rest].join('\n');
}
/** Where the configured documentation speaks of a symbol that changed, and may now be wrong. */
function passageEntries({ analysis, background, change }, paths) {
    const changed = analysis.symbols.filter((symbol) => paths.has(symbol.path) && symbol.change !== 'added');
    const names = new Set(changed.map(({ name }) => name));
    // A plain word counts only where it is written as code.
    const codeWords = /(?<=[`.])\w+|\w+(?=[`(])|\b[a-z]+[A-Z_]\w+/g;
    return background.docs
        .filter((doc) => names.size > 0 && !change.files.some((file) => file.path === doc.path))
        .flatMap((doc) => {
        const passages = (0,quoting/* redactedLines */.kz)(doc.text)
            .flatMap((line, index) => {
            const words = line.slice(0, 500).match(codeWords) ?? [];
            return words.some((word) => names.has(word)) ? (0,quoting/* numbered */.jN)(index + 1, line) : [];
        })
            .slice(0, MOST.passages);
        const text = `## ${(0,quoting/* escapeControls */.UN)(doc.path)}, where it names changed code\n${passages.join('\n')}`;
        return passages.length > 0
            ? [{ section: 'Related documents', versions: { 'related documents': text } }]
            : [];
    });
}

;// CONCATENATED MODULE: ./packages/core/src/review/packet/entries/overview.ts




const overview_MOST = { files: 300, symbolsOfFile: 12, unused: 60, entryPointLines: 80, documentCharacters: 3000 };
const SIGNS = { added: '+', modified: '', removed: '-' };
/** The change from above: its files and symbols, what nothing calls, where the program starts and what the code cites. */
function overviewEntries(context) {
    const { entryPoints, namedDocuments, texts } = context.surroundings;
    const entries = outlineEntries(context);
    const unused = context.analysis.uncalled.map((symbol) => `${symbolLabel(symbol)} in ${symbol.path}`);
    if (unused.length > 0) {
        const text = `New, and used by nothing but tests: ${(0,quoting/* someOf */.yU)(unused, overview_MOST.unused)}`;
        entries.push({ section: 'Callers', versions: { 'unused symbols': text } });
    }
    for (const path of entryPoints) {
        const lines = (0,quoting/* redactedLines */.kz)(texts.get(path) ?? '', path);
        const text = `## ${(0,quoting/* escapeControls */.UN)(path)} (${lines.length} lines)\n${(0,quoting/* excerpt */.Kb)(lines, 1, overview_MOST.entryPointLines)}`;
        entries.push({ section: 'Entry points', versions: { 'entry points': text } });
    }
    for (const { name, namedIn, path } of namedDocuments) {
        const mention = `Named in ${(0,quoting/* escapeControls */.UN)(namedIn)}: ${name}`;
        const text = path === null
            ? `${mention}, which is not in the repository`
            : `${mention}\n${documentText({ path, text: texts.get(path) ?? '' }, overview_MOST.documentCharacters)}`;
        entries.push({ section: 'Related documents', versions: { 'related documents': text } });
    }
    return entries;
}
function outlineEntries({ materials, analysis }) {
    const symbolsByPath = new Map(materials.map(({ path }) => [path, []]));
    for (const symbol of analysis.symbols) {
        symbolsByPath.get(symbol.path)?.push(SIGNS[symbol.change] + symbolLabel(symbol));
    }
    const sourceFirst = materials.toSorted((a, b) => Number(b.traits.source) - Number(a.traits.source));
    const files = sourceFirst.slice(0, overview_MOST.files).map((material) => {
        const { added, deleted } = material.analyzed.file;
        const file = `## ${(0,entries_diff/* describeFile */.CL)(material, [`+${added} -${deleted}`])}`;
        const symbols = (0,quoting/* someOf */.yU)(symbolsByPath.get(material.path) ?? [], overview_MOST.symbolsOfFile, ' ');
        const versions = { 'the list of files': file, 'the outline of files': `${file} ${symbols}`.trimEnd() };
        return { section: 'Files of this change', versions };
    });
    const required = `${materials.length} files changed. Source files come first, with their new (+), removed (-) and changed symbols.`;
    return [{ section: 'Files of this change', versions: { required } }, ...files];
}

// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
;// CONCATENATED MODULE: ./packages/core/src/review/packet/groups.ts



/** A heading without its path, or the list of what a deleted file defined. */
const HEADING_TOKENS = 20;
const NAMED_FILE_TOKENS = 60;
function cutIntoPieces(material, capacity) {
    const { oldPath = '' } = material.analyzed.file;
    const heading = (0,quoting/* tokensIn */.gF)(material.path + oldPath + (material.omission?.others ?? '')) +
        (material.omission ? NAMED_FILE_TOKENS : HEADING_TOKENS);
    const size = (row) => (0,quoting/* tokensIn */.gF)(row.text) + 1;
    const runs = material.omission ? [[]] : (0,collections/* pack */.qq)(material.rows.hunks, size, capacity - heading);
    let start = 0;
    return runs.map((rows, index) => {
        const id = runs.length > 1 ? `${material.path}#${start}+${rows.length}` : material.path;
        start += rows.length;
        return { material, id, rows, part: index + 1, parts: runs.length, tokens: heading + (0,collections/* sumOf */.XN)(rows, size) };
    });
}
/** Groups that each fit a packet, riskiest first. A folder stays together where it can, and tests with their source. */
function groupPieces(pieces, testGaps, capacity) {
    const sourceOfTest = new Map(testGaps.flatMap((gap) => gap.tests.map((test) => [test, gap.path])));
    const families = (0,collections/* groupBy */.$z)(pieces.toSorted((a, b) => urgency(b.material) - urgency(a.material)), ({ material: { path, traits } }) => external_node_path_.posix.dirname((traits.test && sourceOfTest.get(path)) || path));
    const size = (piece) => piece.tokens;
    const clusters = [...families.values()].flatMap((family) => (0,collections/* pack */.qq)(family, size, capacity));
    const mostUrgent = (cluster) => (cluster[0] ? urgency(cluster[0].material) : 0);
    clusters.sort((a, b) => mostUrgent(b) - mostUrgent(a));
    return (0,collections/* pack */.qq)(clusters, (cluster) => (0,collections/* sumOf */.XN)(cluster, size), capacity).map((group) => group.flat());
}
function urgency({ risky, traits }) {
    if (risky)
        return 4;
    if (traits.source)
        return 3;
    if (traits.docs)
        return 0;
    return traits.test ? 1 : 2;
}

// EXTERNAL MODULE: ./packages/core/src/review/packet/material.ts + 1 modules
var material = __webpack_require__(3301);
;// CONCATENATED MODULE: ./packages/core/src/review/packet/packet.ts

/** In the packet's order. What stays the same between pushes comes first, so that providers can cache it. */
const SECTIONS = [
    "Maintainers' notes",
    'Conventions',
    'Context files',
    'Documentation',
    'Rules for these paths',
    'Earlier work',
    'Stated goal',
    'Already known',
    'Files of this change',
    'Diff',
    'Entry points',
    'Callers',
    'Called code',
    'Shared state',
    'Siblings',
    'Tests',
    'Existing helpers',
    'Related documents',
];
/** Room for the headings and the closing line. */
const FRAME_TOKENS = 200;
/**
 * Fills the budget with the wanted kinds of context, which come most useful first.
 * Required entries go in whatever they cost, so a packet can end up over its budget but never short of its diff.
 */
function buildPacket(title, entries, wanted, budget) {
    const chosen = new Map();
    const trimmed = new Set();
    let room = budget - FRAME_TOKENS;
    for (const kind of ['required', ...wanted]) {
        for (const entry of entries) {
            const version = entry.versions[kind];
            if (!version)
                continue;
            const current = chosen.get(entry);
            const cost = (0,quoting/* tokensIn */.gF)(`${version}\n`) - (current === undefined ? 0 : (0,quoting/* tokensIn */.gF)(`${current}\n`));
            if (cost <= 0)
                continue;
            if (kind === 'required' || cost <= room) {
                chosen.set(entry, version);
                room -= cost;
            }
            else {
                trimmed.add(kind);
            }
        }
    }
    const sections = SECTIONS.flatMap((section) => {
        const texts = entries.flatMap((entry) => (entry.section === section && chosen.get(entry)) || []);
        return texts.length > 0 ? [`# ${section}\n${texts.join('\n')}`] : [];
    });
    const trimNote = trimmed.size > 0 ? ` Trimmed for size: ${[...trimmed].join(', ')}.` : '';
    const text = ['Review packet.', ...sections, `# End of packet\n${title}${trimNote}\n`].join('\n\n');
    return { text, tokens: Math.ceil((0,quoting/* tokensIn */.gF)(text)), chosen, trimmed: [...trimmed] };
}

;// CONCATENATED MODULE: ./packages/core/src/review/passes.ts










/** The share of a packet that the diff may take before the change is split, so that context keeps some room. */
const DIFF_SHARE = 0.7;
/** Notes and rules that fill the budget by themselves must not grind the diff into crumbs. */
const LEAST_DIFF_SHARE = 0.3;
/** A reviewer's passes, riskiest first. None when the change holds nothing for a model to read. */
function planPasses(context, route, reviewer, { finished = new Set(), budget = context.config.context_budget_tokens } = {}) {
    const capacity = diffCapacity(context, budget);
    const shared = sharedEntries(context);
    const pieces = context.materials.filter(material/* isSent */.xb).flatMap((material) => cutIntoPieces(material, capacity));
    const passesOver = (kind, wanted) => {
        const keyOf = (piece) => `${kind}:${piece.id}`;
        const left = wanted.filter((piece) => !finished.has(keyOf(piece)));
        return groupPieces(left, context.testGaps, capacity).map((group, index, groups) => {
            const paths = new Set(group.map(({ material }) => material.path));
            const hasFrontend = group.some(({ material }) => material.traits.frontend && !material.traits.test);
            const focus = kind === 'files' ? reviewerFocus(route, reviewer, hasFrontend) : specialistFocus(kind);
            const diff = group.map(entries_diff/* diffEntry */.As);
            const entries = [
                ...shared,
                ...scopedEntries(context, [...paths]),
                ...(0,entries_diff/* otherFilesEntries */.ye)(context.materials, paths),
                ...diff,
                ...relatedEntries(context, paths),
                ...lookupEntries(context, paths),
            ];
            const packet = buildPacket('Review the files under "Diff".', entries, focus.context, budget);
            const work = diff.map((entry) => {
                const { material, parts } = entry.piece;
                const whole = entry.whole.includes(packet.chosen.get(entry) ?? '');
                return { key: keyOf(entry.piece), file: { path: material.path, whole, parts } };
            });
            const name = groups.length > 1 ? `${kind} ${index + 1} of ${groups.length}` : kind;
            return { kind, name, instructions: instructionsFor(reviewer, focus), packet, work };
        });
    };
    const [riskiest, ...others] = passesOver('files', pieces);
    const passes = [
        ...(riskiest ? [riskiest] : []),
        ...specialistPassesOf(route, reviewer).flatMap((risk) => passesOver(risk, pieces.filter(({ material }) => material.risks.includes(risk)))),
        ...others,
    ];
    const kind = 'whole-change';
    if (!finished.has(kind) && groupPieces(pieces, context.testGaps, capacity).length > 1) {
        const paths = context.materials.map(({ path }) => path);
        const entries = [...shared, ...scopedEntries(context, paths), ...overviewEntries(context)];
        const packet = buildPacket('Review the change as a whole.', entries, WHOLE_CHANGE_FOCUS.context, budget);
        const instructions = instructionsFor(reviewer, WHOLE_CHANGE_FOCUS);
        passes.push({ kind, name: kind, instructions, packet, work: [{ key: kind, file: null }] });
    }
    return passes;
}
function diffCapacity({ config }, requested) {
    const budget = Math.max(requested, config.context_budget_tokens);
    const notes = (0,quoting/* tokensIn */.gF)([config.prompt_append, ...config.path_rules.map(({ rule }) => rule)].join('\n'));
    return Math.max((budget - notes) * DIFF_SHARE, budget * LEAST_DIFF_SHARE);
}


/***/ }),

/***/ 3836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ withAllStanding),
/* harmony export */   n: () => (/* binding */ forStorage)
/* harmony export */ });
/* harmony import */ var _model_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(634);
/* harmony import */ var _model_standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3583);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3934);
/* harmony import */ var _problems_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6665);




/*
 * To repeat every open problem in every synthesis would make the records grow with their product. So only a checkpoint
 * lists them all, and the syntheses after it list what a reader who starts there could not work out.
 */
/** So few are always listed. */
const FEW = 5;
/** Most side branches end before they need a checkpoint of their own. */
const FEWEST_SIDE_PUSHES = 25;
/** `whole` lists every open problem in `standing`. Gives the record as it is stored. */
function forStorage(whole, { history, ledger, before }) {
    const { line, merged, lineage, takenBack } = history;
    const listed = listing(whole, before, line.length, lineage.own !== null);
    // A branch that is merged late may list a problem whose fix no reader goes back to any more.
    const readers = [before, new _problems_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(merged)];
    return {
        ...whole,
        ...listed,
        ...(listed.checkpoint && { takenBack }),
        rechecks: [...fixesUnknownTo(readers, ledger, whole), ...whole.rechecks],
    };
}
function listing(whole, known, pushes, isSide) {
    const { standing } = whole;
    // Spread over the pushes since the last one, a checkpoint costs each at most one finding.
    const isDue = isSide
        ? pushes >= 2 * Math.max(standing.length, FEWEST_SIDE_PUSHES)
        : standing.length <= Math.max(pushes, FEW);
    // To list a problem does not reopen it, so a reader must start after the record that closed it.
    const isReopened = ({ id }) => (known.get(id)?.state ?? 'open') !== 'open';
    if (isDue || standing.some(isReopened))
        return { standing, checkpoint: true };
    const shown = new Set((0,_model_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .earlierFindings */ .DL)(whole));
    const isNews = (finding) => {
        const before = known.get(finding.id)?.finding;
        return (before?.path !== finding.path ||
            before.severity !== finding.severity ||
            before.accepted !== finding.accepted);
    };
    const listed = new Set(standing.filter((finding) => isNews(finding) || (shown.size <= FEW && shown.has(finding))));
    const left = [...shown].filter((finding) => !listed.has(finding));
    const blockers = left.filter(_model_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlocker */ .BE).length;
    return {
        standing: [...listed],
        ...(left.length > 0 && { unlisted: { blockers, others: left.length - blockers } }),
    };
}
/** A fix that was made on another branch is repeated where it arrives, so that its problem stays closed here. */
function fixesUnknownTo(readers, ledger, record) {
    const seemsOpen = (id) => readers.some((reader) => reader.get(id)?.state === 'open');
    const listed = new Set((0,_model_record_js__WEBPACK_IMPORTED_MODULE_3__/* .allFindings */ .c4)(record).map(({ id }) => id));
    return ledger.problems.flatMap(({ state, checked, finding }) => state === 'fixed' && checked && !listed.has(finding.id) && seemsOpen(finding.id)
        ? { ...checked.recheck, finding }
        : []);
}
/** A synthesis as people and programs are shown it: with every earlier problem that it waits on, and no other. */
function withAllStanding(record, open) {
    const { unlisted, checkpoint: _, takenBack: _known, ...rest } = record;
    return { ...rest, standing: (0,_model_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .earlierFindings */ .DL)(unlisted ? { ...record, standing: [...open] } : record) };
}


/***/ }),

/***/ 338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ criticalPathEntries),
/* harmony export */   K: () => (/* binding */ criticalPaths)
/* harmony export */ });
/* harmony import */ var _paths_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5967);

/** The entries for a repository, given as "name" or "owner/name". GitHub ignores the case of both. */
function criticalPathEntries(config, repository) {
    const full = repository.toLowerCase();
    const names = [full, full.slice(full.indexOf('/') + 1)];
    return Object.entries(config.critical_paths).flatMap(([name, entries]) => names.includes(name.toLowerCase()) ? entries : []);
}
function criticalPaths(entries, files, classify) {
    const unmatched = entries.filter((entry) => !files.some((0,_paths_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)([entry])));
    const notes = unmatched.map((entry) => `The critical path "${entry}" matches no file.`);
    if (unmatched.length < entries.length)
        return { includes: (0,_paths_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)(entries), notes };
    return {
        includes: (path) => classify(path).ships,
        notes: notes.length > 0 ? [...notes, 'All code that ships counts as critical instead.'] : [],
    };
}


/***/ })

};
