export const id = 772;
export const ids = [772];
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

/***/ 6772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ show_define)
});

// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/base/markdown.ts
var base_markdown = __webpack_require__(50);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/history/local-records.ts + 1 modules
var local_records = __webpack_require__(9700);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/model/record.ts
var record = __webpack_require__(634);
;// CONCATENATED MODULE: ./packages/core/src/rfd/find.ts




/** Of a commit's hash. */
const SHOWN_DIGITS = 7;
/**
 * What a person means by an RFD's name or path, a commit or a finding's id; without one, the newest result.
 * `commit` is the commit that git takes the same word for. `damaged` names only what stands in the way.
 */
async function findRfds(store, word, commit) {
    if (word === undefined)
        return newest(store);
    const named = (0,names/* parseRfdName */.TI)((0,external_node_path_.basename)(word));
    if (named !== null) {
        const { shortSha, author } = named;
        const result = await store.read({
            where: (name) => name.shortSha === shortSha && name.author === author,
        });
        return { ...result, finding: null };
    }
    const isHex = /^[0-9a-f]+$/i.test(word) && word.length >= names/* SHORTEST_ID */.Rg;
    if (commit === null && !isHex)
        return { rfds: [], damaged: [], finding: null };
    const digits = word.toLowerCase();
    const ofCommit = lastWord(await store.forCommit(commit ?? digits));
    const isReviewed = ofCommit.rfds.length + ofCommit.damaged.length > 0;
    // Nobody is shown so few digits of a commit, though in a long history they often fit one.
    const mayBeId = isHex && (!isReviewed || digits.length < SHOWN_DIGITS);
    if (!mayBeId)
        return ofCommit;
    return findingWithId(await store.read({ where: ({ author }) => author === 'forge' }), digits) ?? ofCommit;
}
async function newest(store) {
    const day = (0,names/* parseRfdName */.TI)((await store.names({ limit: 1 }))[0] ?? '')?.day;
    const result = await store.read({ days: (each) => each === day });
    const [latest] = result.rfds;
    return lastWord(latest === undefined ? result : await store.forCommit(latest.record.range.head));
}
/** A commit's synthesis holds all that its reviews found. */
function lastWord({ rfds, damaged }) {
    const syntheses = rfds.filter(({ record }) => record.kind === 'synthesis');
    if (syntheses.length === 0)
        return { rfds, damaged, finding: null };
    const damagedSyntheses = damaged.filter(({ name }) => (0,names/* parseRfdName */.TI)(name)?.author === 'forge');
    return { rfds: syntheses, damaged: damagedSyntheses, finding: null };
}
/** The newest account of the problem that has such an id, or had one. */
function findingWithId({ rfds, damaged }, prefix) {
    const idsOf = ({ id, aliases = [] }) => [id, ...aliases];
    const accounts = rfds
        .filter(record/* isSynthesis */.RM)
        .flatMap((rfd) => (0,record/* allFindings */.c4)(rfd.record).map((finding) => ({ rfd, finding })));
    const matches = accounts.filter(({ finding }) => idsOf(finding).some((id) => id.startsWith(prefix)));
    const [newest] = matches;
    if (newest === undefined)
        return null;
    const ids = idsOf(newest.finding);
    if (matches.some(({ finding }) => !idsOf(finding).some((id) => ids.includes(id))))
        throw new errors/* UsageError */.eb(`"${prefix}" is too short to name one finding. Give more of its id.`);
    const { rfd, finding } = newest;
    return { rfds: [rfd], damaged: damaged.filter(({ name }) => name === rfd.name), finding };
}

// EXTERNAL MODULE: ./packages/core/src/rfd/links.ts
var rfd_links = __webpack_require__(6451);
// EXTERNAL MODULE: ./packages/core/src/rfd/render.ts + 3 modules
var render = __webpack_require__(1307);
// EXTERNAL MODULE: ./packages/core/src/rfd/render-finding.ts
var render_finding = __webpack_require__(3768);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(5251);
// EXTERNAL MODULE: ./packages/cli/src/terminal/text.ts
var terminal_text = __webpack_require__(5568);
;// CONCATENATED MODULE: ./packages/cli/src/terminal/markdown-view.ts



/** The Markdown of an RFD as plain or coloured text, with every fold open. */
function viewMarkdown(markdown) {
    const colors = (0,terminal_text/* colorsFor */.u0)(process.stdout);
    const tokens = new markdown_it/* default */.A({ html: true }).parse((0,base_markdown/* printable */.g$)(markdown), {});
    const lines = [];
    let rows = [];
    let depth = 0;
    let marker = '';
    const write = (block) => {
        for (const line of block.split('\n')) {
            lines.push(`${marker.padStart(depth * 3)}${line}`);
            marker = '';
        }
    };
    for (const [index, token] of tokens.entries()) {
        const parent = tokens[index - 1]?.type;
        if (token.type === 'list_item_open')
            marker = token.info ? `${token.info}. ` : '- ';
        if (token.type.startsWith('list_item'))
            depth += token.nesting;
        if (token.type === 'tr_open')
            rows.push([]);
        if (token.type === 'fence')
            write(token.content.trimEnd().replace(/^/gm, colors.dim('│ ')));
        // The label of a fold under a finding's title only previews the line that follows it.
        const isPreview = parent === 'heading_close' && tokens[index - 1]?.tag === 'h3';
        if (token.type === 'html_block' && !isPreview)
            write(colors.dim(token.content.replace(/<.*?>/g, '').trim()));
        if (token.type === 'inline') {
            const words = inline(token.children ?? [], colors);
            if (parent === 'th_open' || parent === 'td_open')
                rows.at(-1)?.push(words);
            else
                write(parent === 'heading_open' ? colors.underline(colors.bold(words)) : words);
        }
        if (token.type === 'table_close') {
            write(rows.map((cells) => cells.map((cell) => cell || '-').join(colors.dim(' | '))).join('\n'));
            rows = [];
        }
        // A section's heading stays with its text.
        const isSectionHeading = token.type === 'heading_close' && token.tag !== 'h1';
        if (token.level === 0 && token.nesting <= 0 && !isSectionHeading)
            lines.push('');
    }
    return lines
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trimEnd();
}
function inline(tokens, { bold, cyan }) {
    let isStrong = false;
    return tokens
        .map(({ type, content }) => {
        if (type.startsWith('strong'))
            isStrong = type === 'strong_open';
        if (type === 'softbreak' || (type === 'html_inline' && content === '<br>'))
            return '\n';
        if (type === 'code_inline')
            return cyan(content);
        if (type !== 'text')
            return '';
        // An entity has become its character by now.
        const words = (0,base_markdown/* printable */.g$)(content);
        return isStrong ? bold(words) : words.replace(/^\[!(NOTE|WARNING)\]$/, '$1');
    })
        .join('');
}

;// CONCATENATED MODULE: ./packages/cli/src/commands/show.ts










const EXAMPLES = `
Examples:
  ironworks show                    the newest RFD
  ironworks show HEAD~2             a commit's synthesis, or its reviews where it has none
  ironworks show 3f9a               one finding, by its id or the first digits of it
  ironworks show RFD-2026-03-02-1a2b3c4-anvil-review.md

With IRONWORKS_SEAL_KEY set, sealed security findings are shown in full.`;
const show_define = (command) => {
    command
        .description('print an RFD (Request for Discussion, the record of a review) or one of its findings')
        .argument('[what]', 'the name of an RFD, a commit, or the id of a finding')
        .addHelpText('after', EXAMPLES)
        .action(show);
};
async function show(what, options) {
    const git = await (0,repository/* openRepository */.h_)(options.root);
    const store = await (await local_records/* LocalRecords */.a.open(git, { sealKey: (0,command/* sealKey */.F)() })).store();
    const commit = what === undefined ? null : await (0,repository/* resolveCommit */.WL)(git, what).catch(() => null);
    const { rfds, finding, damaged } = await findRfds(store, what, commit);
    const problems = damaged.map(({ name, reason }) => (0,base_markdown/* oneLine */.TN)(`${name}: ${reason}`));
    if (rfds.length === 0 && problems.length === 0) {
        throw new errors/* IronworksError */.ZN(what === undefined
            ? 'There are no RFDs here yet. Run `ironworks review`, or `git fetch` to get those of the actions.'
            : `No RFD, reviewed commit or finding is named ${(0,base_markdown/* oneLine */.TN)(what)}. Run \`git fetch\` to get the newest RFDs.`);
    }
    if (problems.length > 0)
        throw new errors/* IronworksError */.ZN(problems.join('\n'));
    const pages = await Promise.all(rfds.map((rfd) => markdownOf(rfd, finding, store)));
    (0,command/* printResult */.R)(options, { rfds, finding }, () => viewMarkdown((0,base_markdown/* blocks */.Bv)(...pages)));
}
async function markdownOf({ name, record, freeForm }, finding, store) {
    // Its record holds only the findings, so it is shown as it was written.
    if (freeForm)
        return (await store.texts(name))[0];
    const links = (0,rfd_links/* webLinks */.E)(null);
    if (finding === null)
        return (0,render/* renderReport */.B)(record, links);
    return (0,base_markdown/* blocks */.Bv)(`# ${(0,base_markdown/* text */.Qq)(finding.title)}`, (0,render_finding/* renderFinding */.Kj)(finding, links, finding.seenAt), `From ${name}`);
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


/***/ })

};
