export const id = 8627;
export const ids = [8627,1414];
export const modules = {

/***/ 6257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gp: () => (/* binding */ readFileStats),
/* harmony export */   YU: () => (/* binding */ branchRange),
/* harmony export */   pm: () => (/* binding */ readChange)
/* harmony export */ });
/* unused harmony export readOutline */
/* harmony import */ var _ancestry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2681);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9076);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7379);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2543);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7824);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1580);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9266);







const CONTEXT_LINES = 3;
const MAX_CHANGED_LINES = 1_000_000;
/** Code is diffed as text whatever bytes it holds. Past this share of control characters it is none after all. */
const MAX_CONTROL_SHARE = 0.05;
function refuseHugeChange(entries) {
    const lines = (0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .M)(entries);
    if (lines <= MAX_CHANGED_LINES)
        return;
    const [size, limit] = [lines, MAX_CHANGED_LINES].map((count) => count.toLocaleString('en'));
    throw new _git_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC(`The change has ${size} changed lines, over the limit of ${limit}, so it was not reviewed. Review it in parts, with a base and a head.`);
}
function statOf({ path, oldPath, added, deleted }) {
    return { path, ...(oldPath !== undefined && { oldPath }), added, deleted };
}
function statusOf({ oldPath, oldBlob, newBlob }) {
    if (oldBlob === null)
        return 'added';
    if (newBlob === null)
        return 'deleted';
    return oldPath === undefined ? 'modified' : 'renamed';
}
function isUnreadable(patch) {
    if (!patch.includes('\0'))
        return false;
    const controls = patch.length - patch.replace(/[^\t\n\r -\xff]/g, '').length;
    return controls > patch.length * MAX_CONTROL_SHARE;
}
function contentOf(entry) {
    const mode = entry.newBlob === null ? entry.oldMode : entry.newMode;
    if (mode === '160000')
        return 'submodule';
    if (mode === '120000')
        return 'symlink';
    return (entry.binary && entry.patch === '') || isUnreadable(entry.patch) ? 'binary' : 'text';
}
function changedFile(entry) {
    const content = contentOf(entry);
    return {
        ...statOf(entry),
        status: statusOf(entry),
        content,
        oldBlob: entry.oldBlob,
        newBlob: entry.newBlob,
        hunks: content === 'binary' ? [] : (0,_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .parseHunks */ .FS)(entry.patch),
    };
}
async function readCommits(git, selection) {
    const format = ['--topo-order', '--reverse', '--no-commit-header', '--format=%x00%H%n%B'];
    const [, ...records] = (await git.text(['rev-list', ...format, ...selection, '--'])).split('\0');
    return records.map((record) => {
        const end = record.indexOf('\n');
        return { sha: record.slice(0, end), message: record.slice(end + 1).trimEnd() };
    });
}
async function commitDate(git, sha) {
    const seconds = Number(await git.text(['rev-list', '--max-count=1', '--no-commit-header', '--format=%ct', sha, '--']));
    // Git allows dates past the year 9999, which no RFD's name could hold.
    return new Date(Math.min(seconds * 1000, Date.UTC(9999, 11, 31))).toISOString();
}
/** `defaultRef` names the default branch, whose commits are left out when a merge brings them to a side branch. */
async function readChange(git, range, defaultRef) {
    const scope = await (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .O)(git, range, defaultRef);
    const [entries, commits, date, [baseTree]] = await Promise.all([
        (0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .diffPatches */ .ET)(git, scope.start, range.head, CONTEXT_LINES, refuseHugeChange),
        readCommits(git, scope.commits),
        commitDate(git, range.head),
        git.objects.info([`${scope.start}^{tree}`]),
    ]);
    return { range, baseTree: baseTree.id, date, commits, files: entries.map(changedFile) };
}
async function readOutline(git, range, defaultRef) {
    const scope = await scopeOf(git, range, defaultRef);
    const [entries, commits, date] = await Promise.all([
        diffEntries(git, scope.start, range.head),
        readCommits(git, scope.commits),
        commitDate(git, range.head),
    ]);
    return { range, date, commits, files: entries.map(statOf) };
}
/** The files and counts of `readChange`, without reading their lines. */
async function readFileStats(git, range, defaultRef) {
    const { start } = await (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .O)(git, range, defaultRef);
    return (await (0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .diffEntries */ .o8)(git, start, range.head)).map(statOf);
}
/** A whole side branch. Null when the head is on the default branch, or there is none. */
async function branchRange(git, head, defaultRef) {
    const defaultTip = defaultRef === null ? null : await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .findCommit */ .fq)(git, defaultRef);
    const base = defaultTip === null ? head : await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_6__/* .forkPoint */ .tw)(git, head, defaultTip);
    if (base === head)
        return null;
    return {
        base,
        head,
        reason: base === null ? 'The whole branch.' : `The whole branch, from ${(0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .short */ .h)(base)}.`,
    };
}


/***/ }),

/***/ 3268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KX: () => (/* binding */ codeOnly),
/* harmony export */   Kl: () => (/* binding */ blankIn),
/* harmony export */   Vz: () => (/* binding */ exactTokensOf),
/* harmony export */   Yw: () => (/* binding */ blankSpans),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   _c: () => (/* binding */ COMMENTS_AND_STRINGS),
/* harmony export */   eX: () => (/* binding */ blankNodes),
/* harmony export */   fx: () => (/* binding */ withoutComments),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   n5: () => (/* binding */ STRINGS),
/* harmony export */   r_: () => (/* binding */ COMMENTS),
/* harmony export */   yZ: () => (/* binding */ bareName)
/* harmony export */ });
/* harmony import */ var _context_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4452);
/* harmony import */ var _context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1831);
/* harmony import */ var _context_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4557);
/* harmony import */ var _context_syntax_repairs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8011);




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
        result += (0,_context_syntax_repairs_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ)(text.slice(result.length, end));
    }
    return result + text.slice(result.length);
}
/** As `blankNodes`. Without a syntax tree, only comments go. */
async function blankIn(path, text, types) {
    return (await (0,_context_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .withTree */ .Ht)(path, text, (root) => blankNodes(root, text, types))) ?? withoutComments(path, text);
}
/** The comments and strings of common languages that have no grammar here. */
const PROSE_BY_PATH = [
    [/\.(?:kts?|swift|scala|dart|groovy|zig|sol|mm)$/, (0,_context_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(_context_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .SLASH_COMMENTS */ .n5, _context_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIPLE_QUOTED */ .U0)],
    [/\.(?:vue|svelte|astro)$/, (0,_context_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(/<!--[\s\S]*?(?:-->|$)|(?<!\S)(?:\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/)],
    [/\.(?:(?:ba|z)?sh|ps1|p[lm]|exs?|[rR]|jl|cr|nim)$/, (0,_context_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(/(?<!\S)#.*/, _context_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIPLE_QUOTED */ .U0)],
    [/\.(?:lua|hs|elm)$/, (0,_context_syntax_languages_common_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(/--\[\[[\s\S]*?(?:\]\]|$)|\{-[\s\S]*?(?:-\}|$)|--.*/)],
];
/** For any other: the lines that open with a common comment mark. */
const COMMENT_LINE = /^([ \t]*(?:\/\/|\/\*|\*(?=[\s/]|$)|#(?![[\w])|--|;;|<!--).*)/gm;
function proseOf(path) {
    return (0,_context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_3__/* .languageOf */ .eX)(path)?.prose ?? PROSE_BY_PATH.find(([paths]) => paths.test(path))?.[1] ?? COMMENT_LINE;
}
/** Blanks comments and docstrings without parsing. */
function withoutComments(path, text) {
    return text.replace(proseOf(path), (match, comment, offset) => {
        const isDocstring = /^(?:"""|''')/.test(match) &&
            /(?:^|[^\s(,=[+\\]\s*\n)\s*$/.test(text.slice(Math.max(offset - 80, 0), offset));
        return comment !== undefined || isDocstring ? (0,_context_syntax_repairs_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ)(match) : match;
    });
}
/** Blanks strings too. */
function codeOnly(path, text) {
    return text.replace(proseOf(path), _context_syntax_repairs_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ);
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
function wordsOf(code) {
    return new Set(code.match(/[A-Za-z_]\w*/g));
}
/** A name as `wordsOf` finds it: without Ruby's `?` and `!`, or the `#` of a private member. */
function bareName(name) {
    return name.replace(/\W/g, '');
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
    return file.hunks.flatMap((hunk) => hunk.lines.filter((text) => text.startsWith('-')).map((text) => text.slice(1).trim()));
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

/***/ 859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ testGapHits),
/* harmony export */   Q: () => (/* binding */ TEST_GAP)
/* harmony export */ });
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(733);
/* harmony import */ var _rfd_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(103);
/* harmony import */ var _code_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3268);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2520);




const TEST_GAP = 'test-gap';
/** The text names this many files. `files` and the table hold them all. */
const MOST_NAMED = 50;
const PREAMBLE = /^\s*(?:import|from|package|use|using|#include|<\?php)\b/;
/** One finding for all the untested files, or none. */
function testGapHits(table, analysis, severity) {
    const gaps = table.filter(({ coverage }) => coverage === 'untested');
    const analyzed = analysis.files.find(({ file }) => file.path === gaps[0]?.path);
    const first = analyzed && firstCodeLine(analyzed);
    if (!analyzed || !first)
        return [];
    const { file } = analyzed;
    const byReason = (0,_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(gaps.slice(0, MOST_NAMED), ({ reason }) => reason);
    const listed = [...byReason].map(([reason, same]) => `${reason} (${same.map(({ path }) => `\`${path}\``).join(', ')}).`);
    if (gaps.length > MOST_NAMED)
        listed.push(`The test gap table lists ${gaps.length - MOST_NAMED} more.`);
    return [
        {
            severity,
            class: 'tests',
            title: `No test covers the change to \`${file.path}\`${gaps.length > 1 ? ` and ${(0,_rfd_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(gaps.length - 1, 'more file')}` : ''}`,
            path: file.path,
            line: first.line,
            quote: first.text,
            failure: `A fault in this code could pass unnoticed. ${listed.join(' ')}`,
            fix: 'Add or extend a test for each file. Paths that need none go in `test_gaps.exempt` in the reviewer config.',
            files: gaps.map(({ path }) => path),
        },
    ];
}
function firstCodeLine({ file, after }) {
    const lines = (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .addedLines */ .u4)(file);
    const code = (0,_code_text_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutComments */ .fx)(file.path, after?.text ?? '').split('\n');
    return (lines.find(({ line }) => /\w/.test(code[line - 1] ?? '') && !PREAMBLE.test(code[line - 1] ?? '')) ??
        lines[0]);
}


/***/ }),

/***/ 1058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   UN: () => (/* binding */ escapeControls),
/* harmony export */   gF: () => (/* binding */ tokensIn),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   kz: () => (/* binding */ redactedLines),
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* harmony import */ var _checks_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1414);

/*
 * A packet's own structure is the headings that start a line. Every line of a repository's text gets a
 * prefix and keeps no character that could start another line, so no content can pass for structure.
 */
const CONTROL = /(?!\t)[\p{Cc}\u2028\u2029]/gu;
const BYTES_PER_TOKEN = 4;
/** An estimate that needs no vendor's tokenizer. */
function tokensIn(text) {
    return Buffer.byteLength(text) / BYTES_PER_TOKEN;
}
/** For a path, a name or a line that is redacted already. */
function escapeControls(text) {
    return text.replace(CONTROL, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);
}
/** Whole texts are redacted, since a secret may span lines and an excerpt may start inside it. */
function redactedLines(text) {
    if (text === '')
        return [];
    return (0,_checks_redact_js__WEBPACK_IMPORTED_MODULE_0__.redact)(text)
        .replace(/\r?\n$/, '')
        .split(/\r?\n/);
}
function shorten(text, characters) {
    if (text.length <= characters)
        return text;
    return `${text.slice(0, characters - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
/** Prose, without its empty lines, and marked where it is cut. */
function quoted(text, characters = Infinity) {
    const lines = redactedLines(text).filter((line) => line.trim() !== '');
    return shorten(lines.join('\n'), characters)
        .split('\n')
        .map((line) => `> ${escapeControls(line)}`)
        .join('\n');
}
const LONGEST_CONTEXT_LINE = 300;
/** A line of code that the change leaves as it is. */
function numbered(line, code) {
    return `${line}: ${escapeControls(shorten(code, LONGEST_CONTEXT_LINE))}`.trimEnd();
}
function excerpt(lines, from, to) {
    const first = Math.max(from, 1);
    return lines
        .slice(first - 1, to)
        .map((code, index) => numbered(first + index, code))
        .join('\n');
}
/** The first few, and how many more there are. */
function someOf(items, most, separator = ', ') {
    const rest = items.length > most ? [`and ${items.length - most} more`] : [];
    return [...items.slice(0, most).map(escapeControls), ...rest].join(separator);
}


/***/ }),

/***/ 691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ withoutComments),
/* harmony export */   v: () => (/* binding */ readImports)
/* harmony export */ });
/** The text with its comments blanked, and where its strings are. */
function withoutComments(text, prose) {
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
    const { code, strings } = withoutComments(text, prose);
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

/***/ 1831:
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
// EXTERNAL MODULE: ./packages/core/src/context/syntax/repairs.ts
var repairs = __webpack_require__(8011);
// EXTERNAL MODULE: ./packages/core/src/context/syntax/languages/common.ts
var common = __webpack_require__(4452);
;// CONCATENATED MODULE: ./packages/core/src/context/syntax/languages/c.ts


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
    prose: (0,common/* prose */.CS)(common/* SLASH_COMMENTS */.n5, /R"\([\s\S]*?\)"/),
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

;// CONCATENATED MODULE: ./packages/core/src/context/syntax/languages/csharp.ts


const typeRule = { kind: 'type', bases: '@base_list.*' };
const csharp = {
    name: 'csharp',
    family: 'csharp',
    grammar: 'c-sharp',
    extensions: ['cs'],
    guests: ['razor', 'cshtml', 'fs', 'vb'],
    namesLiveIn: 'namespace',
    prose: (0,common/* prose */.CS)(common/* SLASH_COMMENTS */.n5, common/* TRIPLE_QUOTED */.U0),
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

;// CONCATENATED MODULE: ./packages/core/src/context/syntax/languages/go.ts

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
    prose: (0,common/* prose */.CS)(common/* SLASH_COMMENTS */.n5, /`[^`]*`/),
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

;// CONCATENATED MODULE: ./packages/core/src/context/syntax/languages/java.ts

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
    prose: (0,common/* prose */.CS)(common/* SLASH_COMMENTS */.n5, common/* TRIPLE_QUOTED */.U0),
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

;// CONCATENATED MODULE: ./packages/core/src/context/syntax/languages/javascript.ts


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
    prose: (0,common/* prose */.CS)(common/* SLASH_COMMENTS */.n5, /`(?:[^`\\]|\\[\s\S])*`|\\./),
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

;// CONCATENATED MODULE: ./packages/core/src/context/syntax/languages/php.ts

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
    prose: (0,common/* prose */.CS)(/\/\/.*|#(?!\[).*|\/\*[\s\S]*?(?:\*\/|$)/),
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

;// CONCATENATED MODULE: ./packages/core/src/context/syntax/languages/python.ts

const python = {
    name: 'python',
    family: 'python',
    grammar: 'python',
    extensions: ['py', 'pyi'],
    namesLiveIn: 'file',
    prose: (0,common/* prose */.CS)(common/* HASH_COMMENTS */.IR, common/* TRIPLE_QUOTED */.U0),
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

;// CONCATENATED MODULE: ./packages/core/src/context/syntax/languages/ruby.ts

const ruby = {
    name: 'ruby',
    family: 'ruby',
    grammar: 'ruby',
    extensions: ['rb', 'rake'],
    guests: ['erb', 'haml', 'slim'],
    namesLiveIn: 'namespace',
    prose: (0,common/* prose */.CS)(/#.*|\n=begin[\s\S]*?\n=end/),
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

;// CONCATENATED MODULE: ./packages/core/src/context/syntax/languages/rust.ts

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
    prose: (0,common/* prose */.CS)(common/* SLASH_COMMENTS */.n5, /r#"[\s\S]*?"#|"(?:[^"\\]|\\[\s\S])*"|'\w+\b(?!')/),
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

;// CONCATENATED MODULE: ./packages/core/src/context/syntax/languages.ts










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

/***/ 4452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ isNotPrivate),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   IR: () => (/* binding */ HASH_COMMENTS),
/* harmony export */   JF: () => (/* binding */ segments),
/* harmony export */   U0: () => (/* binding */ TRIPLE_QUOTED),
/* harmony export */   n5: () => (/* binding */ SLASH_COMMENTS),
/* harmony export */   sv: () => (/* binding */ qualifiedImport),
/* harmony export */   z2: () => (/* binding */ aliases)
/* harmony export */ });
const QUOTED = String.raw `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const SLASH_COMMENTS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const HASH_COMMENTS = /#.*/;
const TRIPLE_QUOTED = /"""[\s\S]*?"""|'''[\s\S]*?'''/;
/** Matches comments, as the first group, and strings: the given long ones, and those quoted on one line. */
function prose(comments, longStrings) {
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

/***/ 4557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iy: () => (/* binding */ MAX_PARSED_LENGTH),
  D9: () => (/* binding */ parserFor),
  Ht: () => (/* binding */ withTree)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./packages/core/src/assets.ts
var assets = __webpack_require__(627);
;// CONCATENATED MODULE: ./packages/core/src/wasm.ts

/** Roughly the bytes of code that a function runs before V8 optimises it. By default that is 1,800,000. */
const TIERING_BUDGET = 180_000_000;
/**
 * To optimise the HTTP parser of `fetch` or tree-sitter's runtime takes longer than an ordinary job spends in them,
 * and the process cannot exit meanwhile. This holds for what is instantiated from here on.
 */
function postponeWasmOptimization() {
    (0,external_node_v8_.setFlagsFromString)(`--wasm-tiering-budget=${TIERING_BUDGET}`);
}

// EXTERNAL MODULE: ./packages/core/src/context/syntax/languages.ts + 9 modules
var languages = __webpack_require__(1831);
;// CONCATENATED MODULE: ./packages/core/src/context/syntax/parser.ts






/** Longer files are not written by hand, and their trees take too much time and memory. */
const MAX_PARSED_LENGTH = 1_000_000;
/** The parser reports progress every hundred steps. Real code stays far below one report for ten characters. */
const CHARACTERS_PER_REPORT = 10;
/**
 * The trees of the first so many characters are kept. They are those of the changed files, which the analysis
 * and then the checks ask for.
 */
const MAX_KEPT_LENGTH = 1_000_000;
let runtime;
const grammars = new Map();
let keptLength = 0;
async function loadRuntime() {
    const url = (0,external_node_url_.pathToFileURL)((0,assets/* assetPath */.Q)('grammars/runtime.mjs')).href;
    const [treeSitter, wasmBinary] = await Promise.all([
        import(/* webpackIgnore: true */ url),
        (0,promises_.readFile)((0,assets/* assetPath */.Q)('grammars/runtime.wasm')),
    ]);
    postponeWasmOptimization();
    await treeSitter.Parser.init({ wasmBinary });
    // Optimising a grammar's huge lexer takes V8 seconds, and the process cannot exit meanwhile.
    (0,external_node_v8_.setFlagsFromString)('--no-wasm-tier-up');
    (0,external_node_v8_.setFlagsFromString)('--no-wasm-dynamic-tiering');
    return treeSitter;
}
async function loadGrammar(grammar) {
    runtime ??= loadRuntime();
    const [{ Parser, Language }, bytes] = await Promise.all([
        runtime,
        (0,promises_.readFile)((0,assets/* assetPath */.Q)(`grammars/${grammar}.wasm`)),
    ]);
    return { parser: new Parser().setLanguage(await Language.load(bytes)), kept: new Map() };
}
/** Loads the language's grammar on first use. */
async function parserFor({ grammar, repair }) {
    const loading = grammars.get(grammar) ?? loadGrammar(grammar);
    grammars.set(grammar, loading);
    const { parser, kept } = await loading;
    return (text, { ranges, like } = {}) => {
        if (text.length > MAX_PARSED_LENGTH)
            return null;
        const input = repair?.(text) ?? text;
        const known = ranges ? undefined : kept.get(input);
        if (known)
            return known.copy();
        // Error recovery can take quadratic time. Counting steps bounds it alike on every machine.
        let reportsLeft = 100 + text.length / CHARACTERS_PER_REPORT;
        // A repair may differ between the versions outside of the edits.
        const isAlike = like && input === text && (repair?.(like.text) ?? like.text) === like.text;
        const edited = isAlike ? like.tree.copy() : null;
        for (const edit of like?.edits ?? [])
            edited?.edit(edit);
        const tree = parser.parse(input, edited, {
            includedRanges: ranges,
            progressCallback: () => reportsLeft-- < 0,
        });
        edited?.delete();
        if (tree === null)
            parser.reset();
        else if (!ranges && keptLength + input.length <= MAX_KEPT_LENGTH) {
            kept.set(input, tree.copy());
            keptLength += input.length;
        }
        return tree;
    };
}
/** Lends the syntax tree of a text. Null when there is no grammar for the path or the text is too much for it. */
async function withTree(path, text, read) {
    const language = (0,languages/* languageOf */.eX)(path);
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

/***/ 8011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ withSeparatedSignatures),
/* harmony export */   Iu: () => (/* binding */ withoutConditionals),
/* harmony export */   hQ: () => (/* binding */ blank)
/* harmony export */ });
/* harmony import */ var _imports_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(691);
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
    const { code } = (0,_imports_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutComments */ .f)(text, prose);
    return text.replace(indent, (space, position) => {
        let end = position;
        while (/\s/.test(code.charAt(end - 1)))
            end--;
        return /[\w\]}]$|[^=]>$/.test(code.slice(Math.max(end - 2, 0), end)) ? ';' : space;
    });
}


/***/ }),

/***/ 8294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ decideRoute)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9076);
/* harmony import */ var _rfd_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(103);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5273);
/* harmony import */ var _mode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2580);
/* harmony import */ var _path_parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6075);
/* harmony import */ var _risks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8563);






const SKIP_MAX_LINES = 200;
const THIN_MAX_FILES = 2;
const THIN_MAX_LINES = 50;
const NAMED_PATHS = 3;
const RISKS = ['security', 'data'];
function listed(paths, describe = (path) => path) {
    return (0,_rfd_words_js__WEBPACK_IMPORTED_MODULE_0__/* .firstFew */ .Dt)(paths.map(({ path }) => describe(path)), NAMED_PATHS);
}
function riskReasons(paths) {
    return RISKS.flatMap((risk) => {
        const risky = paths.filter(({ risks }) => risks.includes(risk));
        const withCause = (path) => {
            const sign = (0,_risks_js__WEBPACK_IMPORTED_MODULE_1__/* .riskSigns */ .O)((0,_path_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .splitPath */ .U)(path)).find((found) => found.risk === risk)?.sign;
            return `${path} (${sign === undefined ? 'listed in the config' : `"${sign}"`})`;
        };
        return risky.length > 0 ? [`High-risk for ${risk}: ${listed(risky, withCause)}.`] : [];
    });
}
/** The first rule that fits decides. */
function applyRules(paths, fileCount, lines) {
    if (fileCount === 0)
        return { mode: 'skip-mode', reasons: ['No files changed.'] };
    const risky = riskReasons(paths);
    if (risky.length > 0)
        return { mode: 'deep-mode', reasons: risky };
    const size = `${(0,_rfd_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(fileCount, 'file')} and ${(0,_rfd_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(lines, 'line')}`;
    if (paths.every(({ docs }) => docs)) {
        const reason = (side) => [
            `Only documentation changed: ${size}, ${side} the limit of ${SKIP_MAX_LINES} lines for a skip.`,
        ];
        return lines <= SKIP_MAX_LINES
            ? { mode: 'skip-mode', reasons: reason('within') }
            : { mode: 'full-mode', reasons: reason('over') };
    }
    if (paths.every(({ test }) => test))
        return { mode: 'thin-mode', reasons: [`Only tests changed: ${size}.`] };
    const limit = `the limit of ${THIN_MAX_FILES} files and ${THIN_MAX_LINES} lines for a thin review`;
    const frontend = paths.filter((path) => path.frontend);
    const reasons = [];
    if (fileCount > THIN_MAX_FILES || lines > THIN_MAX_LINES)
        reasons.push(`${size} changed, over ${limit}.`);
    if (frontend.length > 0)
        reasons.push(`Frontend files changed: ${listed(frontend)}.`);
    if (reasons.length > 0)
        return { mode: 'full-mode', reasons };
    return { mode: 'thin-mode', reasons: [`${size} changed, none high-risk or frontend, within ${limit}.`] };
}
function applyPolicy(decision, { mode, ci, routing }) {
    const overruled = (chosen, why) => ({
        mode: chosen,
        reasons: [`${why}; the rules alone give ${decision.mode}.`, ...decision.reasons],
    });
    if (mode !== undefined)
        return overruled(mode, `An explicit override asks for ${mode}`);
    const cap = ci ? routing?.ci_max_mode : undefined;
    if (cap && decision.mode !== 'deep-mode' && _mode_js__WEBPACK_IMPORTED_MODULE_3__/* .MODES */ .F.indexOf(decision.mode) > _mode_js__WEBPACK_IMPORTED_MODULE_3__/* .MODES */ .F.indexOf(cap)) {
        return overruled(cap, `The CI policy (routing.ci_max_mode) allows at most ${cap}`);
    }
    return decision;
}
function whySkipped(reviewer, mode, unavailable) {
    if (mode === 'skip-mode')
        return 'skip-mode calls no reviewer, and is not an approval';
    const leftToAnvil = mode === 'thin-mode' && reviewer === 'hammer' && unavailable?.anvil === undefined;
    return leftToAnvil ? 'thin-mode calls one reviewer, anvil' : unavailable?.[reviewer];
}
/** Chooses how much review a change gets, and who gives it. */
function decideRoute(input) {
    const { files, noisyClasses = [] } = input;
    const classify = (0,_classify_js__WEBPACK_IMPORTED_MODULE_4__/* .classifier */ .k)(input.routing);
    // A rename counts under both names, or moving code into `docs` or `tests` would hide its removal.
    const paths = files
        .flatMap(({ path, oldPath }) => (oldPath === undefined ? [path] : [path, oldPath]))
        .map((path) => ({ path, ...classify(path) }));
    const { mode, reasons } = applyPolicy(applyRules(paths, files.length, input.lines ?? (0,_change_change_js__WEBPACK_IMPORTED_MODULE_5__/* .changedLines */ .M)(files)), input);
    const skipped = _mode_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEWERS */ .T.flatMap((reviewer) => {
        const reason = whySkipped(reviewer, mode, input.unavailable);
        return reason === undefined ? [] : [{ reviewer, reason }];
    });
    const noisy = mode !== 'skip-mode' && noisyClasses.length > 0;
    if (noisy)
        reasons.push(`Historically noisy classes go to the verifier: ${noisyClasses.join(', ')}.`);
    return {
        mode,
        reasons,
        reviewers: _mode_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEWERS */ .T.filter((reviewer) => !skipped.some((entry) => entry.reviewer === reviewer)),
        skipped,
        frontend: paths.some(({ frontend }) => frontend),
        risks: RISKS.filter((risk) => mode === 'deep-mode' && paths.some(({ risks }) => risks.includes(risk))),
        verifier: mode === 'deep-mode' || noisy,
    };
}


/***/ })

};
