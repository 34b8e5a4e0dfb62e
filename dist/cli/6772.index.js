export const id = 6772;
export const ids = [6772,1307];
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

// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
;// CONCATENATED MODULE: ./packages/core/src/rfd/find.ts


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
    if (commit === null && !/^[0-9a-f]{4,}$/i.test(word))
        return { rfds: [], damaged: [], finding: null };
    const ofCommit = await store.forCommit(commit ?? word.toLowerCase());
    if (ofCommit.rfds.length + ofCommit.damaged.length > 0)
        return lastWord(ofCommit);
    return findingWithId(await store.read({ where: ({ author }) => author === 'forge' }), word.toLowerCase());
}
async function newest(store) {
    const day = (0,names/* parseRfdName */.TI)((await store.names())[0] ?? '')?.day;
    const result = await store.read({ where: (name) => name.day === day });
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
function findingWithId({ rfds, damaged }, id) {
    for (const rfd of rfds) {
        const finding = findingsOf(rfd).find((candidate) => candidate.id === id);
        if (finding)
            return { rfds: [rfd], damaged: damaged.filter(({ name }) => name === rfd.name), finding };
    }
    return { rfds: [], damaged: [], finding: null };
}
function findingsOf({ record }) {
    return record.kind === 'synthesis' ? [...record.findings, ...record.standing] : [];
}

// EXTERNAL MODULE: ./packages/core/src/rfd/links.ts
var rfd_links = __webpack_require__(6451);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-store.ts
var local_store = __webpack_require__(797);
// EXTERNAL MODULE: ./packages/core/src/rfd/markdown.ts
var rfd_markdown = __webpack_require__(5545);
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
    const tokens = new markdown_it/* default */.A({ html: true }).parse((0,rfd_markdown.printable)(markdown), {});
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
        if (token.type === 'html_block')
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
        if (token.level === 0 && token.nesting <= 0)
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
        const words = (0,rfd_markdown.printable)(content);
        return isStrong ? bold(words) : words.replace(/^\[!(NOTE|WARNING)\]$/, '$1');
    })
        .join('');
}

;// CONCATENATED MODULE: ./packages/cli/src/commands/show.ts











const EXAMPLES = `
Examples:
  ironworks show                    the newest RFD
  ironworks show HEAD~2             a commit's synthesis, or its reviews where it has none
  ironworks show 3f9a1c07be         one finding, by its id
  ironworks show RFD-2026-03-02-1a2b3c4-anvil-review.md

With IRONWORKS_SEAL_KEY set, sealed security findings are shown in full.`;
const show_define = (command) => {
    command
        .description('Print an RFD or one of its findings')
        .argument('[what]', 'the name of an RFD, a commit, or the id of a finding')
        .addHelpText('after', EXAMPLES)
        .action(show);
};
async function show(what, options) {
    const git = await (0,repository/* openRepository */.h_)(options.root);
    const store = await (0,local_store/* localStore */.xM)(git, { sealKey: process.env.IRONWORKS_SEAL_KEY });
    const commit = what === undefined ? null : await (0,repository/* resolveCommit */.WL)(git, what).catch(() => null);
    const { rfds, finding, damaged } = await findRfds(store, what, commit);
    const problems = damaged.map(({ name, reason }) => (0,rfd_markdown/* oneLine */.TN)(`${name}: ${reason}`));
    if (rfds.length === 0 && problems.length === 0) {
        throw new errors/* IronworksError */.ZN(what === undefined
            ? 'There are no RFDs here yet. Run `ironworks review`, or `git fetch` to get those of the actions.'
            : `No RFD, reviewed commit or finding is named ${(0,rfd_markdown/* oneLine */.TN)(what)}. Run \`git fetch\` to get the newest RFDs.`);
    }
    if (problems.length > 0)
        throw new errors/* IronworksError */.ZN(problems.join('\n'));
    const pages = await Promise.all(rfds.map((rfd) => markdownOf(rfd, finding, store)));
    (0,command/* printResult */.R)(options, { rfds, finding }, () => viewMarkdown((0,rfd_markdown/* blocks */.Bv)(...pages)));
}
async function markdownOf({ name, record, freeForm }, finding, store) {
    // Its record holds only the findings, so it is shown as it was written.
    if (freeForm)
        return (await store.texts(name))[0];
    const links = (0,rfd_links/* webLinks */.E)(null);
    if (finding === null)
        return (0,render/* renderReport */.B)(record, links);
    return (0,rfd_markdown/* blocks */.Bv)(`# ${(0,rfd_markdown/* text */.Qq)(finding.title)}`, (0,render_finding/* renderFinding */.Kj)(finding, links, finding.seenAt), `From ${name}`);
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


/***/ }),

/***/ 6451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ webLinks)
/* harmony export */ });
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4202);

/** GitHub renders these, and has line anchors only in their plain view. */
const RENDERED = /\.(md|mdx|markdown|rst|adoc|org|csv|tsv)$/i;
const HASH = /^[0-9a-f]{4,64}$/i;
/** Without `rfdBranch`, RFDs are taken to be on the default branch. */
function webLinks(repositoryUrl, rfdBranch = 'HEAD') {
    const address = (path, suffix = '') => {
        const segments = path.split('/');
        // A path from a model could otherwise climb into another repository.
        if (repositoryUrl === null || segments.some((segment) => /^\.{0,2}$|\p{Cs}/u.test(segment)))
            return null;
        return `${repositoryUrl}/${segments.map(encodeURIComponent).join('/')}${suffix}`;
    };
    return {
        file: (sha, path, line, endLine) => HASH.test(sha) ? address(`blob/${sha}/${path}`, lineAnchor(path, line, endLine)) : null,
        commit: (sha) => (HASH.test(sha) ? address(`commit/${sha}`) : null),
        issue: (number) => address(`issues/${number}`),
        rfd: (name) => address(`blob/${rfdBranch}/${_names_js__WEBPACK_IMPORTED_MODULE_0__/* .RFD_FOLDER */ .WE}/${name}`),
    };
}
function lineAnchor(path, line, endLine) {
    if (!line)
        return '';
    return `${RENDERED.test(path) ? '?plain=1' : ''}#L${line}${endLine && endLine > line ? `-L${endLine}` : ''}`;
}


/***/ }),

/***/ 3768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kj: () => (/* binding */ renderFinding),
/* harmony export */   Ow: () => (/* binding */ evidenceLink),
/* harmony export */   mC: () => (/* binding */ findingLine),
/* harmony export */   wn: () => (/* binding */ commitLink)
/* harmony export */ });
/* unused harmony export renderEvidence */
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9076);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5545);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2393);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(103);




const FACTOR_NAMES = {
    severity: 'severity',
    consensus: 'consensus',
    criticalPath: 'critical path',
    recurrence: 'recurrence',
};
const FILES_SHOWN_UNFOLDED = 10;
/**
 * All of a finding but its title, for an RFD, an issue or a comment. A ranked finding's lines count in its
 * own `seenAt`; those of any other in `sha`.
 */
function renderFinding(finding, links, sha) {
    const ranked = 'id' in finding ? finding : undefined;
    const commit = ranked?.seenAt ?? sha;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(facts(finding, links, commit), finding.sealed &&
        `What it is and where is encrypted, because this repository is public. With \`IRONWORKS_SEAL_KEY\` set, a maintainer reads it with ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`ironworks show ${ranked?.id ?? (0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h)(commit)}`)}.`, finding.quote.trim() && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(finding.quote, finding.path), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(finding.failure), fileList(finding, links, commit), labelled('**Fix.**', finding.fix), finding.suggestion !== null && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)('Suggested code', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(finding.suggestion, finding.path)), ranked?.verification && verification(ranked.verification, links, commit), ranked?.dismissed !== undefined && `**Dismissed by a person.** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(ranked.dismissed)}`.trim(), ranked?.noIssue && `**No issue was opened:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(ranked.noIssue)}`, ranked && `<sub>Score ${scoreParts(ranked)} · id ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(ranked.id)}</sub>`);
}
/** One line: the severity, the title, the place, and what else a reader must know before opening it. */
function findingLine(finding, links) {
    const place = renderPlace(finding, links, finding.seenAt);
    const remarks = [
        finding.verification?.decision === 'BLOCKED' && 'unverified',
        finding.regression && 'regression',
        finding.accepted !== undefined && `accepted: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(finding.accepted)}`,
        issueLink(finding, links),
    ].filter(Boolean);
    return [
        `**${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalized */ .l2)(finding.severity)}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(finding.title)}`,
        place && ` · ${place}`,
        remarks.length > 0 ? ` (${remarks.join(', ')})` : '',
    ].join('');
}
function renderPlace(finding, links, sha) {
    const { path, line, endLine, files = [] } = finding;
    if (finding.sealed)
        return '';
    if (files.length > 1 && line === null)
        return (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(files.length, 'file');
    if (path !== null && (line !== null || finding.rule !== undefined)) {
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(finding)), links.file(sha, path, line, endLine));
    }
    if (finding.rule !== undefined)
        return '';
    // Code did not find the quote, so the path is only the model's word and gets no link.
    return path === null ? '*unlocated*' : `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} *unlocated*`;
}
function renderEvidence(evidence, links, sha) {
    if (evidence === null)
        return '';
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(`Evidence at ${evidenceLink(evidence, links, sha)}:`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(evidence.quote, evidence.path));
}
function evidenceLink({ path, line }, links, sha) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${path}:${line}`), links.file(sha, path, line));
}
function commitLink(sha, links) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h)(sha)), links.commit(sha));
}
/** Prose after a label: on the label's line, unless it begins with a list or with code. */
function labelled(label, value) {
    const body = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(value);
    return body && `${label}${/^(?: ?```|[-*] |\d+\. )/.test(body) ? '\n\n' : ' '}${body}`;
}
function facts(finding, links, sha) {
    const ranked = 'id' in finding ? finding : undefined;
    return [
        `**${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalized */ .l2)(finding.severity)}**`,
        ranked && `score **${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(ranked.score)}**`,
        finding.class,
        renderPlace(finding, links, sha),
        finding.rule !== undefined && `rule ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(finding.rule)}`,
        ranked && foundBy(ranked),
        ranked?.regression && '**regression**',
        ranked && issueLink(ranked, links),
    ]
        .filter(Boolean)
        .join(' · ');
}
function foundBy({ sources }) {
    const reviews = sources.filter(({ reviewer }) => reviewer !== 'checks');
    if (reviews.length === 0)
        return '';
    return `from ${reviews.map(({ reviewer, number }) => `${reviewer}'s finding ${number}`).join(' and ')}`;
}
function issueLink({ issue }, links) {
    return issue === undefined ? '' : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)(`issue ${issue}`, links.issue(issue));
}
function fileList({ files = [], path }, links, sha) {
    if (files.every((file) => file === path))
        return '';
    const list = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(files.map((file) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(file), links.file(sha, file))));
    return files.length > FILES_SHOWN_UNFOLDED ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(files.length, 'file'), list) : list;
}
function verification({ decision, by, reason, evidence }, links, sha) {
    const verifier = by === null ? 'the verifier' : `${by} as verifier`;
    const label = decision === 'BLOCKED'
        ? `**Unverified** (BLOCKED${by === null ? '' : ` by ${verifier}`}), so it stands.`
        : `**${decision}** by ${verifier}.`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(labelled(label, reason) || label, renderEvidence(evidence, links, sha));
}
function scoreParts({ score, factors }) {
    const parts = Object.keys(_record_js__WEBPACK_IMPORTED_MODULE_3__/* .SCORE_WEIGHTS */ .L).map((factor) => {
        const [value, weight] = [factors[factor], _record_js__WEBPACK_IMPORTED_MODULE_3__/* .SCORE_WEIGHTS */ .L[factor] / 100];
        return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(value * weight)} ${FACTOR_NAMES[factor]} (${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(value)} × ${weight.toFixed(2)})`;
    });
    return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(score)} = ${parts.join(' + ')}`;
}


/***/ }),

/***/ 1307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ renderReport),
  renderRfd: () => (/* binding */ renderRfd)
});

// EXTERNAL MODULE: ./packages/core/src/rfd/data-block.ts
var data_block = __webpack_require__(2348);
// EXTERNAL MODULE: ./packages/core/src/rfd/markdown.ts
var markdown = __webpack_require__(5545);
// EXTERNAL MODULE: ./packages/core/src/rfd/render-finding.ts
var render_finding = __webpack_require__(3768);
// EXTERNAL MODULE: ./packages/core/src/change/change.ts
var change = __webpack_require__(9076);
// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
;// CONCATENATED MODULE: ./packages/core/src/rfd/render-frame.ts




const UNSEEN_SHOWN_UNFOLDED = 20;
const STATUS_WARNINGS = {
    complete: '',
    incomplete: 'This review is incomplete, so it approves nothing.',
    failed: 'This review failed: no model finished reading the change.',
    skipped: 'This review was skipped, which is not an approval.',
};
/** The title, the result in one line, and what qualifies it. */
function opening(title, record, counts, links) {
    const { range, branch, status, verdict, mode } = record;
    const warning = STATUS_WARNINGS[status];
    const unfinished = (record.kind === 'synthesis' ? record.reviews : [])
        .filter((review) => review.status === 'failed' || review.status === 'incomplete')
        .map((review) => `**${review.reviewer} ${review.status}.** ${(0,markdown/* text */.Qq)(review.reason)}`.trim());
    const notes = (0,markdown/* bullets */.e5)([...unfinished, ...record.notes.map(markdown/* text */.Qq)]);
    return (0,markdown/* blocks */.Bv)(`# ${title} of ${(0,change/* short */.h)(range.head)}${record.subject.trim() && `: ${(0,markdown/* text */.Qq)(record.subject)}`}`, [`**${verdict ?? 'No verdict'}**`, counts, `status **${status}**`].filter(Boolean).join(' · '), [
        range.base === null
            ? `Up to ${(0,render_finding/* commitLink */.wn)(range.head, links)}`
            : `From ${(0,render_finding/* commitLink */.wn)(range.base, links)} to ${(0,render_finding/* commitLink */.wn)(range.head, links)}`,
        branch !== null && ` on ${(0,markdown/* code */.aY)(branch)}`,
        ` · ${record.date.slice(0, 10)} · ${mode}`,
    ]
        .filter(Boolean)
        .join(''), warning ? render_frame_alert('WARNING', (0,markdown/* blocks */.Bv)(warning, notes)) : notes && render_frame_alert('NOTE', notes));
}
function unseenFiles(files) {
    if (files.length === 0)
        return '';
    const list = (0,markdown/* bullets */.e5)(files.map(({ path, reason }) => `${(0,markdown/* code */.aY)(path)}${reason ? `: ${(0,markdown/* text */.Qq)(reason)}` : ''}`));
    return (0,markdown/* blocks */.Bv)(`**No model saw ${files.length === 1 ? 'this file' : `these ${(0,words/* counted */.hS)(files.length, 'file')}`}:**`, files.length > UNSEEN_SHOWN_UNFOLDED ? (0,markdown/* details */.zH)('Their names', list) : list);
}
function testEvidence({ testEvidence: evidence, range }, links) {
    if (evidence === undefined)
        return '';
    const commit = (0,render_finding/* commitLink */.wn)(evidence.sha, links);
    const remark = evidence.sha === range.head ? '' : ', which is **not the reviewed commit**';
    return (0,markdown/* blocks */.Bv)(`**Test run:** ${(0,markdown/* code */.aY)(evidence.name)}, saved at ${commit}${remark}.`, evidence.excerpt.trim() && (0,markdown/* details */.zH)('The end of its output', (0,markdown/* fence */.EU)(evidence.excerpt.trimEnd())));
}
function routing({ mode, routeReasons, range }) {
    const reasons = [...routeReasons.map(markdown/* text */.Qq), range.reason && `Range: ${(0,markdown/* text */.Qq)(range.reason)}`].filter(Boolean);
    return (0,markdown/* details */.zH)(`Why ${mode}, and why this range`, (0,markdown/* bullets */.e5)(reasons));
}
/** Tokens, cost and time. Null where no model ran. */
function usageCells(usage) {
    if (usage.inputTokens + usage.outputTokens === 0 && !usage.costUsd)
        return null;
    return [
        (0,words/* tokensOf */.k8)(usage),
        usage.costUsd === null ? 'not reported' : (0,words/* costOf */.ho)(usage.costUsd),
        (0,words/* durationOf */.cf)(usage.seconds),
    ];
}
function closing({ verdict, status, range }) {
    return (0,markdown/* blocks */.Bv)('---', `**VERDICT: ${verdict ?? 'none'}**${status === 'complete' ? '' : ` (status: ${status})`}`, `verdict_sha: ${range.head}`);
}
function render_frame_alert(kind, body) {
    return `[!${kind}]\n${body}`.replace(/^/gm, '> ').replace(/ $/gm, '');
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/render-review.ts




const COVERAGE_ORDER = ['untested', 'tested', 'not-needed'];
const COVERAGE_WORDS = {
    untested: '**untested**',
    tested: 'tested',
    'not-needed': 'no test needed',
};
const SPANS_SHOWN = 6;
const TESTS_SHOWN = 4;
function renderReview(record, links) {
    const { head } = record.range;
    const counts = (0,words/* severityCounts */.ur)([...record.findings, ...record.checks]);
    const isComplete = record.status === 'complete';
    const spent = usageCells(record.usage);
    return (0,markdown/* blocks */.Bv)(opening(`${(0,words/* capitalized */.l2)(record.reviewer)} review`, record, counts || (isComplete ? 'no findings' : ''), links), (0,markdown/* prose */.CS)(record.summary), unseenFiles(record.files.filter((file) => file.unseen)), (0,markdown/* section */.uW)('## Findings', numbered(record.findings, (number) => `${number}.`, links, head)), (0,markdown/* section */.uW)('## Rule checks', numbered(record.checks, (number) => `Check ${number}:`, links, head)), (0,markdown/* section */.uW)('## Test gaps', (0,markdown/* blocks */.Bv)(testGapTable(record.testGaps, links, head), testEvidence(record, links))), '## About this review', spent && `Tokens: ${spent[0]} · cost: ${spent[1]} · time: ${spent[2]}`, fileTable(record.files), routing(record), closing(record));
}
function numbered(findings, label, links, sha) {
    return findings
        .map((finding, index) => (0,markdown/* blocks */.Bv)(`### ${label(index + 1)} ${(0,markdown/* text */.Qq)(finding.title)}`, (0,render_finding/* renderFinding */.Kj)(finding, links, sha)))
        .join('\n\n');
}
function testGapTable(gaps, links, sha) {
    if (gaps.length === 0)
        return '';
    const rows = gaps
        .toSorted((a, b) => COVERAGE_ORDER.indexOf(a.coverage) - COVERAGE_ORDER.indexOf(b.coverage))
        .map(({ path, changedLines, tests, coverage, reason }) => [
        (0,markdown/* link */.nf)((0,markdown/* code */.aY)(path), changedLines[0] ? links.file(sha, path, ...changedLines[0]) : null),
        (0,words/* firstFew */.Dt)(changedLines.map((span) => (0,words/* lineSpan */.ZX)(...span)), SPANS_SHOWN),
        (0,words/* firstFew */.Dt)(tests.map(markdown/* code */.aY), TESTS_SHOWN) || 'none',
        `${COVERAGE_WORDS[coverage]}${reason && `: ${(0,markdown/* text */.Qq)(reason)}`}`,
    ]);
    return (0,markdown/* table */.tp)(['File', 'Changed lines', 'Test files', 'Coverage'], rows);
}
function fileTable(files) {
    if (files.length === 0)
        return '';
    const tally = ['full', 'hunks', 'omitted'].flatMap((included) => {
        const count = files.filter((file) => file.included === included).length;
        return count > 0 ? [`${count} ${included}`] : [];
    });
    const rows = files.map(({ path, included, reason, unseen }) => [
        (0,markdown/* code */.aY)(path),
        unseen ? `${included}, **unseen**` : included,
        (0,markdown/* text */.Qq)(reason),
    ]);
    return (0,markdown/* details */.zH)(`${(0,words/* counted */.hS)(files.length, 'changed file')}: ${tally.join(', ')}`, (0,markdown/* table */.tp)(['File', 'Included', 'Reason'], rows));
}

// EXTERNAL MODULE: ./packages/core/src/review/verdict.ts
var verdict = __webpack_require__(787);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
// EXTERNAL MODULE: ./packages/core/src/rfd/standing.ts
var standing = __webpack_require__(4584);
;// CONCATENATED MODULE: ./packages/core/src/rfd/render-synthesis.ts







const PATTERN_KINDS = {
    'cross-repository': 'Same issue elsewhere',
    recurring: 'Keeps returning here',
    systemic: 'Systemic',
};
const RECHECK_RESULTS = {
    fixed: 'Fixed',
    'partly-fixed': 'Partly fixed',
    'not-fixed': 'Not fixed',
    unchecked: 'Not checked',
};
function renderSynthesis(record, links) {
    const threshold = (0,words/* exact */.e0)(record.thresholds.actionable);
    const actionable = record.findings.filter(({ tier }) => tier !== 'deferred');
    const deferred = record.findings.filter(({ tier }) => tier === 'deferred');
    return (0,markdown/* blocks */.Bv)(opening('Synthesis', record, headlineCounts(record), links), '## Executive Summary', executiveSummary(record, links), `## Actionable Findings (score >= ${threshold})`, render_synthesis_numbered(actionable, 1, links) || 'None.', `## Deferred Findings (score < ${threshold})`, deferred.some(verdict/* isBlocker */.BE) && 'A critical or high finding counts in the verdict whatever its score.', render_synthesis_numbered(deferred, actionable.length + 1, links) || 'None.', '## Cross-Repo Pattern Analysis', record.patterns.map(pattern).join('\n') || 'No patterns to report.', '## Recommended Actions', recommendedActions(record, links) || 'None.', closing(record));
}
function headlineCounts(record) {
    const earlier = (0,words/* severityCounts */.ur)((0,standing/* earlierFindings */.D)(record).filter(verdict/* stands */.Ed));
    return [
        (0,words/* severityCounts */.ur)(record.findings.filter(verdict/* stands */.Ed)) ||
            (record.status === 'complete' && 'no findings stand in this change'),
        earlier && `${earlier} from earlier pushes`,
    ]
        .filter(Boolean)
        .join(' · ');
}
function executiveSummary(record, links) {
    const line = (finding) => `${(0,render_finding/* findingLine */.mC)(finding, links)}${origin(finding, record, links)}`;
    const blockers = (0,standing/* blockersOf */.b)(record);
    const lesser = (0,standing/* earlierFindings */.D)(record).filter((finding) => (0,verdict/* stands */.Ed)(finding) && !(0,verdict/* isBlocker */.BE)(finding));
    const reused = record.reused.map((sha) => (0,render_finding/* commitLink */.wn)(sha, links)).join(', ');
    return (0,markdown/* blocks */.Bv)((0,markdown/* bullets */.e5)(blockers.map(line)), 
    // Else a summary that begins with a list would run on from the blockers.
    blockers.length > 0 && /^[-*] /.test((0,markdown/* prose */.CS)(record.summary)) && '**In summary:**', (0,markdown/* prose */.CS)(record.summary), reused &&
        `**Reused:** what the reviews of ${reused} covered was not reviewed again, and their findings carry over.`, unseenFiles(record.unseen.map((path) => ({ path }))), (0,markdown/* section */.uW)('**Also open from earlier pushes:**', (0,markdown/* bullets */.e5)(lesser.map(line))), (0,markdown/* section */.uW)('**Earlier findings in the code that changed:**', (0,markdown/* bullets */.e5)(record.rechecks.map((recheck) => renderRecheck(recheck, links, record.range.head)))), reviewTable(record, links), testEvidence(record, links), routing(record));
}
function origin({ firstSeen }, { range }, links) {
    return firstSeen === range.head ? '' : ` · open since ${(0,render_finding/* commitLink */.wn)(firstSeen, links)}`;
}
function renderRecheck({ finding, result, reason, evidence }, links, sha) {
    const proof = evidence && `Evidence at ${(0,render_finding/* evidenceLink */.Ow)(evidence, links, sha)}: ${(0,markdown/* code */.aY)(evidence.quote.trim())}`;
    return [`**${RECHECK_RESULTS[result]}** · ${(0,render_finding/* findingLine */.mC)(finding, links)}`, (0,markdown/* text */.Qq)(reason), proof]
        .filter(Boolean)
        .join('<br>');
}
function reviewTable({ reviews, usage }, links) {
    const stages = reviews.map(({ reviewer, status, reason, rfd, usage }) => ({
        // The reviews lie beside the synthesis, so a bare name serves where there is no web address.
        name: (0,markdown/* link */.nf)(reviewer, rfd !== null && (0,names/* parseRfdName */.TI)(rfd) ? (links.rfd(rfd) ?? rfd) : null),
        // Why one failed is said at the top of the page.
        status: status === 'skipped' && reason !== '' ? `skipped: ${(0,markdown/* text */.Qq)(reason)}` : status,
        spent: usageCells(usage),
    }));
    const spent = usageCells(usage);
    if (spent !== null)
        stages.push({ name: 'forge', status: '', spent });
    if (stages.length === 0)
        return '';
    const costs = stages.some((stage) => stage.spent !== null) ? ['Tokens', 'Cost', 'Time'] : [];
    return (0,markdown/* table */.tp)(['Stage', 'Status', ...costs], stages.map((stage) => [stage.name, stage.status, ...(stage.spent ?? costs.map(() => ''))]));
}
function render_synthesis_numbered(findings, first, links) {
    return findings
        .map((finding, index) => {
        const body = (0,render_finding/* renderFinding */.Kj)(finding, links, finding.seenAt);
        const heading = `### ${first + index}. ${(0,markdown/* text */.Qq)(finding.title)}`;
        const isUrgent = finding.tier !== 'deferred' || (0,verdict/* isBlocker */.BE)(finding);
        return (0,markdown/* blocks */.Bv)(heading, isUrgent ? body : (0,markdown/* details */.zH)(foldedSummary(finding), body));
    })
        .join('\n\n');
}
function foldedSummary(finding) {
    const ruling = finding.dismissed === undefined ? 'rejected by the verifier' : 'dismissed by a person';
    return [finding.severity, `score ${(0,words/* exact */.e0)(finding.score)}`, (0,verdict/* stands */.Ed)(finding) ? finding.class : ruling].join(' · ');
}
function pattern({ kind, title, sightings }) {
    const lines = sightings.map(({ repository, rfd, url, title: seenAs }) => {
        const place = `${repository === null ? 'Here' : (0,markdown/* code */.aY)(repository)}, ${(0,markdown/* link */.nf)((0,markdown/* code */.aY)(rfd), url)}`;
        return `  - ${place}${seenAs && `: ${(0,markdown/* text */.Qq)(seenAs)}`}`;
    });
    return [`- **${PATTERN_KINDS[kind]}:** ${(0,markdown/* text */.Qq)(title)}`, ...lines].join('\n');
}
function recommendedActions(record, links) {
    const open = record.findings.filter((finding) => (0,verdict/* stands */.Ed)(finding) && !(0,verdict/* isBlocker */.BE)(finding));
    const urgent = [...(0,standing/* blockersOf */.b)(record), ...open.filter(({ tier }) => tier !== 'deferred')];
    const deferred = open.filter(({ tier }) => tier === 'deferred').length;
    const actions = [
        ...urgent.map((finding) => `${(0,render_finding/* findingLine */.mC)(finding, links)}${firstStep(finding)}`),
        ...(record.status === 'incomplete' || record.status === 'failed'
            ? ['Finish the review: fix what stopped it, as named above, and run it again.']
            : []),
        ...(deferred > 0
            ? [`Confirm or dismiss ${(0,words/* counted */.hS)(deferred, 'deferred finding')} with \`ironworks triage\`.`]
            : []),
    ];
    return actions.map((action, index) => `${index + 1}. ${action}`).join('\n');
}
/** The fix up to its first blank line, list or block of code. */
function firstStep({ fix, sealed, id }) {
    const step = sealed
        ? `Read it with ${(0,markdown/* code */.aY)(`ironworks show ${id}`)}.`
        : (0,markdown/* text */.Qq)(fix.trim().split(/\n\s?\n|\n(?:[-*] |\d+\. )|```/, 1)[0] ?? '');
    return step && `<br>${step}`;
}

// EXTERNAL MODULE: ./packages/core/src/rfd/seal.ts
var seal = __webpack_require__(2805);
;// CONCATENATED MODULE: ./packages/core/src/rfd/render.ts




/** The whole file. A sealed one differs on every call, so compare records and never their text. */
function renderRfd(record, { links, sealKey }) {
    const shown = sealKey ? (0,seal/* publicView */.PV)(record) : record;
    const hidesSomething = sealKey && JSON.stringify(shown) !== JSON.stringify(record);
    const block = (0,data_block/* recordBlock */.xK)(shown, hidesSomething ? (0,seal/* seal */.od)(record, sealKey) : undefined);
    return `${renderReport(shown, links)}\n\n${block}\n`;
}
/** What a person reads of an RFD, without the data block. Nothing is sealed here: pass a public view for that. */
function renderReport(record, links) {
    return record.kind === 'review' ? renderReview(record, links) : renderSynthesis(record, links);
}


/***/ }),

/***/ 4584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ earlierFindings),
/* harmony export */   b: () => (/* binding */ blockersOf)
/* harmony export */ });
/* harmony import */ var _review_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8619);
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(787);


/** The standing findings that this change's reviews did not report again. */
function earlierFindings({ findings, standing }) {
    const current = new Set(findings.map(({ id }) => id));
    return standing.filter(({ id }) => !current.has(id));
}
/** Every critical and high finding that stands, whatever its score, and whichever push brought it. */
function blockersOf(record) {
    return [...record.findings, ...earlierFindings(record)].filter(_review_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlocker */ .BE).sort(_review_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np);
}


/***/ })

};
