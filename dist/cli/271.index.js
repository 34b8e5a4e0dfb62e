export const id = 271;
export const ids = [271];
export const modules = {

/***/ 3934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ decideVerdict),
/* harmony export */   BE: () => (/* binding */ isBlocker),
/* harmony export */   Bv: () => (/* binding */ shutsGate),
/* harmony export */   Ed: () => (/* binding */ stands),
/* harmony export */   Gi: () => (/* binding */ isUrgent),
/* harmony export */   IE: () => (/* binding */ isGrave),
/* harmony export */   bv: () => (/* binding */ urgencyOf),
/* harmony export */   ui: () => (/* binding */ isUnfinished)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5590);

/** Neither the verifier nor a person has ruled it out. */
function stands(finding) {
    return finding.dismissed === undefined && finding.verification?.decision !== 'REJECTED';
}
function isBlocker(finding) {
    return stands(finding) && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlocking */ .Us)(finding.severity);
}
/** A blocker that nobody has accepted. */
function shutsGate(finding) {
    return isBlocker(finding) && finding.accepted === undefined;
}
/** It failed or stopped short. A skipped review is neither. */
function isUnfinished({ status }) {
    return status === 'failed' || status === 'incomplete';
}
function decideVerdict(findings, status) {
    const blockers = findings.filter(isBlocker);
    if (blockers.some(forcesRejection))
        return 'REJECT';
    if (blockers.length > 0)
        return 'NEEDS REVISION';
    return status === 'complete' ? 'APPROVE' : null;
}
/** Agreement counts as much as the verifier's word. */
function forcesRejection(finding) {
    return isGrave(finding) && (finding.verification?.decision === 'CONFIRMED' || (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .foundByBoth */ .rd)(finding));
}
/** Critical, and about security or the loss of data. */
function isGrave(finding) {
    return finding.severity === 'critical' && ((0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecurityClass */ .lc)(finding.class) || finding.class === 'data-loss');
}
/** What people are told of a finding's urgency. A blocker is never called deferred, whatever its score. */
function urgencyOf(finding) {
    return finding.tier === 'deferred' && isBlocker(finding) ? 'blocker' : finding.tier;
}
/** Whether people are asked to act on it. */
function isUrgent(finding) {
    return stands(finding) && urgencyOf(finding) !== 'deferred';
}


/***/ }),

/***/ 2348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   xK: () => (/* binding */ recordBlock)
/* harmony export */ });
/* unused harmony exports encodeBlock, decodeBlock, isRecordBlock */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7428);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9912);
/* harmony import */ var _base_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50);
/* harmony import */ var _model_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(634);
/* harmony import */ var _seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2805);





const FORMAT = 2;
const LINE_FEED = 0x0a;
const CLOSING = ' -->';
/** In JSON these occur only inside strings, where an escape means the same and GitHub sees no markup. */
const ESCAPED = new RegExp(`[<>@#]|${_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .UNPRINTABLE */ .bX.source}`, 'gu');
/** How render-frame.ts begins an RFD. A free-form one does not. */
const OUR_OPENING = /^\s*# .* of [0-9a-f]{7}.*\s+\*\*(?:APPROVE|NEEDS REVISION|REJECT|No verdict)\*\* · /;
const OPENING_BYTES = 4096;
/** An HTML comment of one line. It must start at the margin, where markdown.ts never lets other text put one. */
function encodeBlock(label, data) {
    const json = JSON.stringify(data).replace(ESCAPED, (character) => character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`));
    return `${opening(label)}${json}${CLOSING}`;
}
/** Null when there is no such block. Given bytes, it decodes the block alone. */
function decodeBlock(label, document) {
    const bytes = typeof document === 'string' ? Buffer.from(document) : document;
    const marker = opening(label);
    const starts = [];
    for (let at = bytes.indexOf(marker); at !== -1; at = bytes.indexOf(marker, at + 1)) {
        if (at === 0 || bytes[at - 1] === LINE_FEED)
            starts.push(at + marker.length);
    }
    const [start, second] = starts;
    if (start === undefined)
        return null;
    if (second !== undefined)
        throw damaged('there is more than one');
    const end = bytes.indexOf(CLOSING, start);
    if (end === -1)
        throw damaged('it is cut off');
    try {
        return JSON.parse(bytes.toString('utf8', start, end)) ?? {};
    }
    catch {
        throw damaged('it is not JSON');
    }
}
function recordBlock(record, sealed) {
    return encodeBlock('rfd', { format: FORMAT, record, sealed });
}
function isRecordBlock(line) {
    return line.startsWith(opening('rfd'));
}
/** Null for a document that never had a data block. Without the key, a sealed record reads as its public view. */
function readRecord(document, sealKey) {
    const block = decodeBlock('rfd', document);
    if (block === null) {
        if (OUR_OPENING.test(Buffer.from(document).toString('utf8', 0, OPENING_BYTES)))
            throw damaged('it is gone');
        return null;
    }
    if (typeof block.format === 'number' && block.format > FORMAT) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN(`The data block has format ${block.format}, and this version reads format ${FORMAT}. Update Ironworks.`);
    }
    if (block.format !== 1 && block.format !== FORMAT)
        throw damaged('it names no format');
    const record = sealKey && typeof block.sealed === 'string' ? (0,_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .unseal */ .Du)(block.sealed, sealKey) : block.record;
    const [problem] = _model_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordSchema */ .fi.safeParse(record).error?.issues ?? [];
    if (problem)
        throw damaged(`${zod__WEBPACK_IMPORTED_MODULE_4__/* .toDotPath */ .sR(['record', ...problem.path])} is missing or wrong`);
    // Not the parser's copy: forge saves old records again, and must keep the fields that a later version added.
    return block.format === 1 ? fromFormat1(record) : record;
}
function fromFormat1(record) {
    if (record.kind !== 'synthesis')
        return record;
    // Every synthesis of the default branch then listed all its blockers and issues.
    const listed = record.coverage.branchPatch === null ? { ...record, checkpoint: true } : record;
    if (!record.reviews.some(wasFreeForm))
        return listed;
    const reason = 'A free-form review does not show what it covered. For a verdict, run `ironworks review`.';
    return {
        ...listed,
        status: 'incomplete',
        verdict: record.verdict === 'APPROVE' ? null : record.verdict,
        notes: [reason, ...record.notes],
        reviews: record.reviews.map((review) => wasFreeForm(review) ? { ...review, status: 'incomplete', reason } : review),
    };
}
/** Format 1 took a free-form review for complete. No other complete one took neither tokens nor time. */
function wasFreeForm({ status, usage }) {
    return status === 'complete' && usage.inputTokens === 0 && usage.seconds === 0;
}
function opening(label) {
    return `<!-- ironworks:${label} `;
}
function damaged(cause) {
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN(`The data block is damaged: ${cause}. Restore it, or review the commit again.`);
}


/***/ }),

/***/ 3234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ fittedToChange),
  R: () => (/* binding */ readFreeFormRfd)
});

// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/config/synthesis-config.ts
var synthesis_config = __webpack_require__(3665);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/model/usage.ts
var usage = __webpack_require__(3560);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(5251);
;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/blocks.ts

// Findings keep their inline Markdown. An underline would make a heading of the whole paragraph above it.
const parser = new markdown_it/* default */.A().disable(['reference', 'lheading']);
parser.core.ruler.enableOnly(['normalize', 'block']);
/** The top level of a document, in order. */
function readParts(text) {
    const parts = [];
    const cursor = parser.parse(plainMarkdown(text), {}).values();
    let paragraphEnd;
    for (const token of cursor) {
        if (token.type === 'paragraph_open')
            paragraphEnd = token.map?.[1];
        if (token.type === 'heading_open') {
            const text = cursor.next().value?.content ?? '';
            parts.push({ type: 'heading', level: Number(token.tag.slice(1)), text });
        }
        else if (token.type === 'hr' && token.markup.startsWith('-') && token.map?.[0] === paragraphEnd) {
            parts.push({ type: 'underline', marks: token.markup });
        }
        else {
            for (const block of blocksAt(token, cursor)) {
                const isUnderline = block.type === 'line' && /^={2,}$/.test(block.text);
                parts.push(isUnderline ? { type: 'underline', marks: block.text } : block);
            }
        }
    }
    return parts;
}
function blocksAt(token, cursor) {
    if (token.type === 'inline')
        return token.content.split('\n').map((line) => lineOf(line.trim()));
    if (token.type === 'fence' || token.type === 'code_block') {
        return [{ type: 'code', language: token.info.trim(), text: token.content.trimEnd() }];
    }
    if (token.type.endsWith('_list_open')) {
        const items = [];
        for (const inner of inside(token, cursor)) {
            if (inner.type === 'list_item_open')
                items.push([]);
            else
                for (const block of blocksAt(inner, cursor))
                    items.at(-1)?.push(block);
        }
        return [{ type: 'list', start: Number(token.attrGet('start') ?? 1), items }];
    }
    if (token.type === 'table_open') {
        const rows = [];
        for (const inner of inside(token, cursor)) {
            if (inner.type === 'tr_open')
                rows.push([]);
            else if (inner.type === 'inline')
                rows.at(-1)?.push(inner.content);
        }
        return [{ type: 'table', rows }];
    }
    return [];
}
/** Takes tokens from the cursor up to the one that closes `opening`. */
function* inside(opening, cursor) {
    for (const token of cursor) {
        if (token.level === opening.level)
            return;
        yield token;
    }
}
/** The lines among some blocks, and the first line of each list item. */
function leadingLines(blocks) {
    return blocks
        .flatMap((block) => (block.type === 'list' ? block.items.flatMap((item) => item.slice(0, 1)) : block))
        .flatMap((block) => (block.type === 'line' ? block.text : []));
}
function lineOf(text) {
    return { type: 'line', text };
}
/** Empty for any other part. */
function textOfLine(part) {
    return part?.type === 'line' ? part.text : '';
}
/** A model's whole answer, saved with the fence that it came in. */
const FENCED_ANSWER = /^(`{3,})(?:markdown|md)[ \t]*\n([\s\S]*)\n\1$/;
/** A fenced block, which may lack its end, or a code span. */
const CODE = /^[ \t>]*(`{3,}(?!.*`)|~{3,})[\s\S]*?(?:\n[ \t>]*\1|$(?![\s\S]))|`[^`\n]+`/gm;
/** Stands for a piece of code meanwhile. A text that holds it is refused before it gets here. */
const HELD = '\0';
/** What a fold says of itself, where it does not name what it holds. */
const FOLD_PROMPT = /^(?:(?:click|show|expand|view|see|more|full)\b.*|details?|code|diff)$/i;
const REWRITES = [
    [/\u00a0/g, () => ' '],
    [/(?<!\w)__(?!\w+__)(\S.{0,400}?)__(?!\w)/g, (_, words) => `**${words}**`],
    [/^#{2,6}(?=\p{L})/gmu, (marks) => `${marks} `],
    [
        /^( {0,8})(?:[•●▪]|[-*] \[([ x])\])(?= )/gm,
        (_, indent, tick) => `${indent}-${tick === 'x' ? ' ✅' : ''}`,
    ],
    [/\\([.[\]])/g, (_, mark) => mark],
    [/<br ?\/?>/gi, () => ' '],
    [/^<!--[\s\S]{0,2000}?-->/gm, () => ''],
    [/<(b|strong)>(.{1,400}?)<\/\1>/gi, (_, _tag, words) => `**${words}**`],
    [/<code>(.{1,400}?)<\/code>/gi, (_, code) => `\`${code}\``],
    [/^( {0,8})(?:<details(?: open)?> ?)?<summary>([\s\S]{0,400}?)<\/summary>/gim, foldTitle],
    [/^<h([1-6])>(.{1,400}?)<\/h\1>/gim, (_, level, words) => `${'#'.repeat(Number(level))} ${words}`],
    [/^ {0,8}<details(?: open)?>|<\/details>(?= *$)/gim, () => '\n'],
];
/** Markdown in which HTML, folds and the marks of word processors have their plain forms. Code stays as it is. */
function plainMarkdown(text) {
    // `trim` takes a byte order mark too.
    const lines = text.trim().replace(/\r\n?/g, '\n');
    const code = [];
    let prose = (FENCED_ANSWER.exec(lines)?.[2] ?? lines).replace(CODE, (piece) => `${HELD}${code.push(piece) - 1}${HELD}`);
    for (const [pattern, rewrite] of REWRITES)
        prose = prose.replace(pattern, rewrite);
    return prose
        .split(HELD)
        .map((part, index) => (index % 2 === 1 ? code[Number(part)] : part))
        .join('');
}
/** As a bold line, it can name a section, a finding or a field. */
function foldTitle(_, indent, summary) {
    const words = summary
        .replace(/\*\*|<\/?h\d>/g, '')
        .replace(/\s+/g, ' ')
        .trim();
    return words === '' || FOLD_PROMPT.test(words) ? '\n' : `\n${indent}**${words}**\n\n`;
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/headline.ts
const SEVERITY_WORDS = [
    ['critical', ['critical', 'blocker', 'blocking', 'p0']],
    ['high', ['high', 'major', 'important', 'p1']],
    ['medium', ['medium', 'moderate', 'med', 'warning', 'warnings', 'p2']],
    ['low', ['low', 'minor', 'nit', 'nits', 'nitpick', 'p3']],
    ['info', ['info', 'informational']],
];
const SEVERITY_OF_WORD = new Map(SEVERITY_WORDS.flatMap(([severity, words]) => words.map((word) => [word, severity])));
const WORD = `(${[...SEVERITY_OF_WORD.keys()].join('|')})`;
/** "High", "High severity" or "Severity: high". */
const RATING = `(?:(?:severity|priority): ?)?${WORD}(?:[ -](?:severity|priority|risk))?`;
const DASH = ' [-–—|]';
const NO_SEVERITY = '(?:n/a|none|not applicable|no (?:issue|finding|problem|concern|action)s?|ok|pass(?:ed)?|lgtm|good|positive|praise|correct|fixed|resolved|verified)(?: (?:fix|change|finding|found|needed|note))?';
const BEGINS_WITH_NO_SEVERITY = new RegExp(`^\\W{0,4}${NO_SEVERITY}\\b(?! \\w)`, 'i');
/** Where a severity would stand: "[NO ISSUES] Title", "[Correct fix] Title" or "PASS: Title". */
const NO_SEVERITY_TAGS = [
    new RegExp(`^\\[${NO_SEVERITY}\\]`, 'i'),
    /^(?:NO ISSUES?|PASS|OK|GOOD|POSITIVE|PRAISE|CORRECT FIX|FIXED|RESOLVED)(?::| [-–—]) /,
];
/** "Title (Severity: Medium)" says it outright, and so counts for more than a word before the title. */
const STATED_RATING = new RegExp(`(?:${DASH}|,)? [[(]?severity: ?((?:${WORD}|${NO_SEVERITY})\\b(?:[,;][^()]{0,60}| \\([^()]{0,60}\\))?)[\\])]?\\.?$`, 'i');
const ANY_SEVERITY = new RegExp(`(?<!non-)\\b${WORD}\\b`, 'i');
/** "High memory use" has no severity in it: the word must be set apart from the title. */
const MARKERS = [
    `^[[(]${RATING}[\\])](?::|${DASH})? ?`,
    `^${RATING}(?: \\([^()]*\\))?(?::|${DASH}) ?`,
    ` [[(]${RATING}(?:[,;][^()]{0,60})?[\\])]$`,
    `${DASH} ${RATING}$`,
].map((pattern) => new RegExp(pattern, 'i'));
/** Emphasis or backticks alone set it apart, as in "**HIGH** Title". */
const EMPHASISED_RATING = new RegExp(`^([^a-z]{0,12}?)(\\*\\*?|\`)${RATING}\\2(?=:| [^-–—|])`, 'i');
const RATING_OR_NONE = `(?:${RATING}|severity: ?${NO_SEVERITY})`;
/** Right after a bold title, as in "**Title** [High]: text" or "**Title** - High". */
const RATING_AFTER_TITLE = new RegExp(`^(?: [[(]${RATING_OR_NONE}(?:[,;][^()]{0,60})?[\\])]|${DASH} ${RATING_OR_NONE}(?=$|[.:]|${DASH}))`, 'i');
const SEVERITY_GROUP = new RegExp(`^\\[?${RATING}\\]?(?: (?:finding|issue|concern|problem)s?)?(?: \\([^()]*\\))?:?$`, 'i');
/** "1.", "2.1)", "#3", "Finding 4:" or "H-5:", but not the rating "P1:". */
const NUMBERING = /^(?:(?:finding|issue) #?\d+[.:)]?|\d+(?:\.\d+)*[.:)]|(?!p\d:)[a-z]{1,3}-\d\d?[.:)]|[a-oq-z]\d\d?[.:)]|#\d+[.:]?)(?: [-–—])?(?: |$)/i;
const EMOJI = /^(?:\p{Extended_Pictographic}|\ufe0f| )+/u;
const SENTENCE_END = '$|[.,;:!]| [-–—(]';
const NOTHING_FOUND = new RegExp([
    `^(?:findings: )?(?:none|nothing|n/a|lgtm|looks good)(?: (?:found|identified|noted|observed|detected|to report|to me))?(?:${SENTENCE_END})`,
    '^(?:there (?:are|were) |(?:i|we) (?:found|have) )?no (?:[\\w-]+,? ){0,4}(?:findings?|issues?|problems?|concerns|defects|bugs)' +
        `(?:${SENTENCE_END}| (?:are|were|was|found|identified|noted|observed|detected|in|for|with|to|at)\\b)`,
].join('|'), 'i');
/** Text without bold marks. Code spans stay as they are. */
function plain(markdown) {
    return markdown.replace(/(`[^`]*`)|\*\*/g, '$1').trim();
}
function isAllBold(line) {
    return /^\*\*[^*]+\*\*:?$/.test(line);
}
/** Splits off the rating with which the text after a title begins. It is stated where it has its label. */
function takeRating(text) {
    const rating = RATING_AFTER_TITLE.exec(text)?.[0] ?? '';
    const [, stated] = rating.split(/severity:/i);
    return {
        severity: ratingIn(stated ?? rating),
        isStated: stated !== undefined,
        rest: text.slice(rating.length),
    };
}
/** What a severity field says. */
function ratingIn(field) {
    return BEGINS_WITH_NO_SEVERITY.test(field) ? 'none' : severityIn(field);
}
/** The first word that names a severity, in a field such as "Critical (the build fails)". */
function severityIn(text) {
    return SEVERITY_OF_WORD.get(ANY_SEVERITY.exec(text)?.[1]?.toLowerCase() ?? '');
}
/** Takes apart a line such as "1. **HIGH: Title**", "[LOW] Title" or "Title (Medium)". */
function readHeadline(markdown) {
    const text = plain(markdown.replace(EMPHASISED_RATING, '$1[$3]')).replace(EMOJI, '');
    const words = text.replace(NUMBERING, '').replace(EMOJI, '');
    const numbered = words !== text;
    if (SEVERITY_GROUP.test(words))
        return { title: '', severity: undefined, numbered, groupSeverity: severityIn(words) };
    if (NO_SEVERITY_TAGS.some((tag) => tag.test(words)))
        return { title: words, severity: 'none', numbered, groupSeverity: undefined };
    const stated = STATED_RATING.exec(words);
    const rest = words.slice(0, stated?.index);
    const marker = MARKERS.find((pattern) => pattern.test(rest));
    return {
        title: marker ? rest.replace(marker, '').replace(NUMBERING, '') : rest,
        severity: ratingIn(stated?.[1] ?? marker?.exec(rest)?.[1] ?? ''),
        numbered,
        groupSeverity: undefined,
    };
}
/** "None." or "No issues were found", but not "No inputs are defined" or "None of the callers waits". */
function saysNothingFound(markdown) {
    const text = plain(markdown).replace(EMOJI, '');
    return NOTHING_FOUND.test(text.replace(/^[*_(]+|[*_)]{1,3}$/g, ''));
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/fields.ts


const LABELS = {
    title: /^(?:title|finding)$/,
    severity: /^(?:severity|priority|level)$/,
    place: /^(?:(?:affected )?(?:location|file|path)(?:s|\(s\))?|where|file\W+lines?)$/,
    line: /^line(?:s|\(s\))?$/,
    class: /^(?:category|class|type)$/,
    failure: /^(?:what|why|issue|problem|description|details?|summary|impact|risk|note|comment|concern|evidence|code)$/,
    fix: /^(?:(?:suggested |recommended |proposed )?(?:fix|action)|recommendations?|suggestions?|mitigation|remediation|solution)$/,
    sources: /^(?:sources?|reviewers?|found by)$/,
    bookkeeping: /^(?:score|confidence|status|consensus|#|id|no\.?)$/,
};
const LABEL_PATTERNS = Object.entries(LABELS);
/** "Label: ", with the colon inside or outside any emphasis, or a bold label alone on its line. */
const LABELLED_LINE = /^[*_]{0,2}([a-z][\w ()/]{1,24}?)(?::[*_]{0,2}|[*_]{1,2}:|\*\*$)(?: +|$)/i;
/** Between two labels on one line. */
const LABEL_SEPARATOR = / [|·] (?=\*\*)/;
/** The field that a label, a column or a small heading stands for. */
function fieldNamed(label) {
    const name = plain(label).replace(/:$/, '').toLowerCase();
    return LABEL_PATTERNS.find(([, pattern]) => pattern.test(name))?.[0];
}
/** Takes apart a line such as "**Location:** `a.ts`". */
function readLabel(line) {
    const [label, name] = LABELLED_LINE.exec(line) ?? [];
    const field = name && fieldNamed(name);
    return label && field ? { field, value: line.slice(label.length) } : undefined;
}
/** Whether a line reads as the first of a finding: it is rated, numbered or bold, and no field. */
function isHeadline(line) {
    if (readLabel(line))
        return false;
    const { title, severity, numbered } = readHeadline(line);
    const isSetOff = severity !== undefined || numbered || isAllBold(line);
    return isSetOff && !saysNothingFound(title);
}
function isRated(block) {
    if (block.type === 'table')
        return block.rows[0]?.some((name) => fieldNamed(name) === 'severity') ?? false;
    return leadingLines([block])
        .map(readHeadline)
        .some(({ severity, groupSeverity }) => severity ?? groupSeverity);
}
/** The text of one finding, sorted by its labels. What has none tells how it fails. */
class Fields {
    /** The first code block that is no part of the fix. */
    quote = '';
    values = new Map();
    current = 'failure';
    constructor(blocks) {
        for (const block of blocks)
            this.addBlock(block);
    }
    lines(field) {
        return this.values.get(field) ?? [];
    }
    text(field) {
        return plain(this.lines(field).join(' '));
    }
    addBlock(block) {
        if (block.type === 'line')
            for (const part of block.text.split(LABEL_SEPARATOR))
                this.addLine(part);
        else if (block.type === 'list')
            for (const item of block.items)
                this.addItem(item);
        else if (block.type === 'table')
            for (const row of block.rows)
                this.addRow(row);
        else if (this.current !== 'fix' && block.language !== 'suggestion')
            this.quote ||= quotedCode(block);
    }
    addItem(item) {
        // What stands under a score is its arithmetic, whose "Severity: 0.8" is no field.
        const isScore = item[0]?.type === 'line' && readLabel(item[0].text)?.field === 'bookkeeping';
        for (const block of item)
            if (!isScore || block.type === 'line')
                this.addBlock(block);
    }
    addRow([label = '', value, more]) {
        const field = fieldNamed(label);
        if (field && value !== undefined && more === undefined)
            this.add(field, value);
    }
    addLine(line) {
        const { field, value } = readLabel(line) ?? { field: this.current, value: line };
        this.add(field, value);
    }
    add(field, value) {
        if (!this.values.has(field))
            this.values.set(field, []);
        if (value !== '')
            this.values.get(field)?.push(value);
        // A short field ends with its value, while prose runs on to the next label.
        this.current = value === '' || field === 'fix' ? field : 'failure';
    }
}
/** Of a diff, only what it adds is in the reviewed code. */
function quotedCode({ language, text }) {
    if (language !== 'diff')
        return text;
    const added = text.split('\n').filter((line) => /^\+(?!\+\+)/.test(line));
    return added.map((line) => line.slice(1)).join('\n');
}

// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var mode = __webpack_require__(5204);
;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/classes.ts
/** How telling words begin, as patterns. The first class that fits wins, so the gravest come early. */
const CLASS_WORDS = [
    [
        'tests',
        [/(?:no|missing|lacks?|without) (?:\w+ )?tests?\b|untested|test coverage|flaky|^test(?:s|ing)?$/],
    ],
    [
        // An attack by its name, whichever feature it is on.
        'security',
        [
            /(?:remote|arbitrary) (?:code|command|file|shell)|(?:code|command) execution|rce\b|c[vw]e-\d|owasp/,
            /(?<!dependency )injection|sqli\b|xss|[cx]srf|ssrf|xxe\b|ssti\b|cross-site|request (?:forgery|smuggling)|clickjack/,
            /(?:path|directory) traversal|zip slip|file inclusion|open redirect|prototype pollution|mass assignment/,
            /(?:unsafe|insecure|untrusted) deseriali|denial.of.service|redos\b|man.in.the.middle|sandbox escape/,
            /(?:buffer|heap) over(?:flow|run|read)|use.after.free|double.free|out.of.bounds write|timing attack/,
        ],
    ],
    [
        'auth',
        [
            /o?auth[nz2]?\b|authenticat|authori[sz]|unauthenticated|unauthori[sz]ed|permission|privilege|access control|idor\b/,
            /jwt|log ?in\b|passwords?\b|bearer|session (?:token|cookie|fixation|id|expir)|access token|refresh token/,
        ],
    ],
    [
        'security',
        [
            /^security\b|security (?:risk|issue|hole|flaw)|insecure|vulnerab|attack|exploit|malicious|spoof/,
            /untrusted (?:\w+ )?(?:input|data|code)|information (?:disclosure|leak)|sensitive (?:data|information)/,
            /secrets?\b|credential|api key|signing|signature verif|encrypt|tls\b|sanitiz|unsanitiz/,
        ],
    ],
    ['data-loss', [/data[ -]loss|los[et]s? data|data is lost|corrupt|(?:not|never) (?:persisted|saved)/]],
    ['migration', [/migration|schema change|backfill/]],
    ['concurrency', [/race\b|deadlock|concurren|thread[ -]safe|mutex|atomic|(?:missing|not|without) await/]],
    ['accessibility', [/accessibility|a11y|aria\b|screen reader|alt text|contrast ratio/]],
    [
        'error-handling',
        [/error[ -]handling|unhandled|uncaught|swallow|(?:ignore[sd]|unchecked) (?:\w+ )?errors?\b/],
    ],
    ['performance', [/performance|n\+1|slow\b|inefficien|quadratic|latency|memory leak|resource leak/]],
    ['compatibility', [/compatib|incompatib|breaking change|deprecat|portab/]],
    ['duplication', [/duplicated? (?:code|logic)|duplication|copy[ -]past/]],
    ['documentation', [/documentation|undocumented|docs\b|docstring|readme|changelog/]],
    ['architecture', [/architectur|coupling|layering|circular (?:dep|import)|separation of concerns/]],
    ['ux', [/ux\b|usability|user experience|loading state|empty state/]],
    [
        'hygiene',
        [/hygiene|unused|dead code|typo|naming|formatting|magic number|code style|^style$|readability/],
    ],
];
const CLASSES = CLASS_WORDS.map(([name, patterns]) => ({
    name,
    pattern: new RegExp(`\\b(?:${patterns.map(({ source }) => source).join('|')})`, 'i'),
}));
/** Goes by the first of the texts that has a telling word. */
function inferClass(texts) {
    const classes = texts.map((text) => CLASSES.find(({ pattern }) => pattern.test(text))?.name);
    return classes.find((name) => name !== undefined) ?? 'correctness';
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/place.ts

const LONGEST_FIELD = 1000;
const LINK = /\[([^\]]*)\]\([^)]*\)/g;
/** A code span, or a run of characters that a bare path may hold. */
const TOKEN = /`([^`]+)`|[^\s`,;()]+/g;
const PATH_AND_LINES = /^(?:\.\/)?(.+?)(?:(?::|#(?=L\d))(.*))?$/;
/** It has a folder or an extension, or is a name such as Makefile. */
const LOOKS_LIKE_PATH = /^(?!n\/a\b|https?$|e\.g$|i\.e$)(?:.*\/[^\s/]|.*\.[a-z]\w*$|[a-z]+file$)/i;
const LINE_SPAN = /^[`~ ]*L?(\d{1,7})(?: ?[-–] ?L?(\d{1,7}))?\b/;
const BEFORE_LINES = /^(?::|[ ,(]+(?:(?:at|around) )?(?:lines?:? |(?=L\d)))/i;
const PLACE_IN_TEXT = '(`[^`]+`|[\\w./-]+:\\d[\\d-]*)';
const OPENING_PLACE = new RegExp(`^${PLACE_IN_TEXT}(?: \\+ \`[^\`]+\`)*(?::| [-–—]|$) ?`);
const CLOSING_PLACE = new RegExp(` \\(${PLACE_IN_TEXT}\\)\\.?$`);
/** Without a line number, a name in running text is as likely to be a property as a file. */
const CITED_PLACE = /`[^`\s:]{1,400}\.[a-z]\w*:\d[^`]{0,20}`/i;
/** The first place in a field such as "`src/a.ts:10-20` and `src/b.ts`" or "src/a.ts (lines 10-20)". */
function readPlace(field) {
    const text = plain(field.slice(0, LONGEST_FIELD)).replace(LINK, '$1');
    for (const { 0: token, 1: code, index } of text.matchAll(TOKEN)) {
        const [, path = '', lines] = PATH_AND_LINES.exec(code ?? token.replace(/\.$/, '')) ?? [];
        if (!LOOKS_LIKE_PATH.test(path) && !/^\d/.test(lines ?? ''))
            continue;
        const after = text.slice(index + token.length);
        return withLines(path, lines || (BEFORE_LINES.test(after) ? after.replace(BEFORE_LINES, '') : ''));
    }
    return undefined;
}
/** `lines` is such as "12", "L12-L20" or "12-20, 31", of which the first span counts. */
function withLines(path, lines) {
    const [, first, last] = LINE_SPAN.exec(lines) ?? [];
    const line = Number(first) || null;
    return { path, line, endLine: line && Math.max(line, Number(last ?? line)) };
}
/** Splits off a place that opens a text, as in "`a.ts:3`: it fails", or that closes it in brackets. */
function takePlace(text) {
    const match = OPENING_PLACE.exec(text) ?? CLOSING_PLACE.exec(text);
    const place = match ? readPlace(match[1] ?? '') : undefined;
    return { words: match && place ? text.replace(match[0], '') : text, place };
}
function citedPlace(text) {
    return readPlace(CITED_PLACE.exec(text)?.[0] ?? '');
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/finding.ts






const LONGEST_SENTENCE_TITLE = 200;
/** A class is told by how a finding begins; further down, any subject may come up in passing. */
const CLASS_TEXT_LENGTH = 200;
const BOLD_OPENING = /^(?:\*\*\d+[.)]\*\* )?\*\*.+?\*\*(?: \([^()]*\))?/;
const FULL_STOP = /(?<!\b(?:e\.g|i\.e|vs|etc))\.(?: |$)/;
/** Undefined where the entry reports no problem. `author` wrote the RFD; a synthesis says who found each finding. */
function readFinding(entry, author) {
    const fields = new Fields(entry.blocks);
    const headline = takePlace(entry.title || fields.text('title'));
    const failure = fields.text('failure');
    const title = headline.words || firstSentence(failure);
    const severity = ratingOf(entry) ?? 'medium';
    if (title === '' || severity === 'none')
        return undefined;
    const stated = fields.lines('place');
    const place = stated.map(readPlace).find(Boolean) ??
        entry.place ??
        headline.place ??
        (stated.length > 0 ? undefined : citedPlace(`${title} ${failure}`));
    const { path, line, endLine } = place?.line
        ? place
        : withLines(place?.path ?? null, place ? fields.text('line') : '');
    return {
        severity,
        class: inferClass([
            fields.text('class').replaceAll('_', ' '),
            title,
            failure.slice(0, CLASS_TEXT_LENGTH),
        ]),
        title,
        path,
        line,
        endLine,
        quote: fields.quote,
        failure,
        fix: fields.text('fix'),
        suggestion: null,
        reviewers: author === 'forge' ? reviewersIn(fields.text('sources')) : [author],
    };
}
/** A severity field counts for more than a severity in the headline. */
function ratingOf({ severity, blocks }) {
    return severity === 'none' ? severity : (ratingIn(new Fields(blocks).text('severity')) ?? severity);
}
function reviewersIn(text) {
    const words = text.toLowerCase();
    return mode/* REVIEWERS */.T.filter((reviewer) => words.includes(reviewer) || words.includes('both'));
}
/** A list item or a paragraph runs its title into its text: "**Title** (High) - `a.ts:3` - how it fails". */
function runInEntry(blocks, groupSeverity) {
    const lines = [];
    for (const block of blocks) {
        if (block.type !== 'line' || (lines.length > 0 && readLabel(block.text)))
            break;
        lines.push(block.text);
    }
    const text = lines.join(' ');
    const field = readLabel(text)?.field;
    if (field !== undefined && readHeadline(text).severity === undefined) {
        return { title: '', severity: groupSeverity, blocks: [...blocks] };
    }
    const { title, severity, rest, place } = splitAtBoldTitle(lines) ?? splitAtFullStop(text);
    const details = takePlace(rest.replace(/^[\s.:–—-]+/, ''));
    return {
        title,
        severity: severity ?? groupSeverity,
        place: place ?? details.place,
        blocks: [lineOf(`Details: ${details.words}`), ...blocks.slice(lines.length)],
    };
}
/** Undefined where the bold part is only a severity or a place. */
function splitAtBoldTitle(lines) {
    const text = lines.join(' ');
    const bold = BOLD_OPENING.exec(text)?.[0] ?? '';
    const { title, severity } = readHeadline(bold);
    const { words, place } = takePlace(title);
    if (words === '')
        return undefined;
    // A rating may end with its line, where nothing else parts it from the text.
    const lineEnd = Math.max(bold.length, lines[0]?.length ?? 0);
    const after = takeRating(text.slice(bold.length, lineEnd).replaceAll('**', ''));
    return {
        title: words.replace(/[.:]$/, ''),
        severity: after.isStated ? after.severity : (severity ?? after.severity),
        place,
        rest: plain(after.severity ? after.rest + text.slice(lineEnd) : text.slice(bold.length)),
    };
}
function splitAtFullStop(text) {
    const { title: all, severity } = readHeadline(text);
    const { words, place } = takePlace(all);
    const title = firstSentence(words);
    return { title, severity, place, rest: words.slice(title.length) };
}
function firstSentence(text) {
    const start = text.slice(0, LONGEST_SENTENCE_TITLE);
    const end = start.search(FULL_STOP);
    if (end !== -1)
        return start.slice(0, end);
    return start === text ? text : start.replace(/ \S*$/, '');
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/sections.ts



const FINDINGS_HEADING = /^(?:[\w-]+ ){0,2}(?:findings?|issues|concerns|problems|bugs|defects)(?: (?:found|identified|by \w+|(?:and|&) \w+))?(?: ?\([^()]*\)|(?::| [-–—]) \d+(?:,? \w+)*)?:?$/i;
const CHECKS_NAME = /(?:what (?:i|we|was) |(?:areas|files|things) )?(?:checked|reviewed|verified)|checks performed|checklist/;
const CHECKS_HEADING = new RegExp(`^(?:${CHECKS_NAME.source}):?$`, 'i');
const ASIDE_NAMES = [
    /(?:executive )?summary|overview|conclusion|verdict|recommend\w+(?: actions?)?|next steps|test (?:plan|notes)/,
    /risk assessment|cross-repo.*|notes?|scope|strengths|positives|positive \w+|what (?:is|looks|went) (?:good|well)/,
    CHECKS_NAME,
    /known (?:bugs|defects)/,
    /(?:resolved|fixed|previous|earlier|rejected|dismissed) (?:findings|issues|bugs).*|(?:issues|bugs) (?:fixed|resolved)/,
];
const ASIDE_HEADING = new RegExp(`^(?:${ASIDE_NAMES.map(({ source }) => source).join('|')}):?$`, 'i');
/** The name of the section, and on the same line all that it holds. */
const FINDINGS_AND_TEXT = /^(findings|issues)(?::| [-–—]) (.+)$/i;
/** After the first section of findings, such a line is a part of one of them, or its title. */
const LABEL = /^(?:recommendation|recommended action|note|(?!critical|major|minor|other)(?:[\w-]+ ){0,2}(?:issues|problems|concerns|bugs|defects)(?<!fixed \w+)):?$/i;
/** And this one is, where more findings follow. */
const LABEL_OR_SECTION = /^(?:summary|recommend\w+|notes|scope|checked|verified|checklist):?$/i;
/** That of the sections below a document's title. */
const SECTION_LEVEL = 2;
const LONGEST_UNDERLINED = 100;
/** Reads a document as nested sections, under one that has no heading. */
function readSections(text) {
    const root = { level: 0, heading: '', blocks: [], sections: [] };
    const open = [root];
    for (const part of withHeadings(readParts(text))) {
        if (part.type !== 'heading') {
            open.at(-1)?.blocks.push(part);
            continue;
        }
        const section = { level: part.level, heading: part.text, blocks: [], sections: [] };
        while ((open.at(-1)?.level ?? 0) >= part.level)
            open.pop();
        open.at(-1)?.sections.push(section);
        open.push(section);
    }
    return root;
}
function namesFindings(title) {
    return FINDINGS_HEADING.test(title) && !namesAside(title) && !saysNothingFound(title);
}
/** Such a section may speak of findings, but reports none. */
function namesAside(title) {
    return ASIDE_HEADING.test(title);
}
function namesChecks(title) {
    return CHECKS_HEADING.test(title);
}
/** Makes headings of the lines that serve as such: underlined ones, and names of sections in bold or plain words. */
function withHeadings(parts) {
    const pieces = withUnderlined(parts);
    if (pieces.some((piece) => piece.type === 'heading' && namesFindings(readHeadline(piece.text).title))) {
        return pieces;
    }
    return withNamedSections(pieces.flatMap(splitAtNone));
}
function withUnderlined(parts) {
    const pieces = [];
    const marks = parts.filter(({ type }) => type === 'heading' || type === 'underline');
    const isFinding = (part) => part?.type === 'heading' && part.level > SECTION_LEVEL;
    // A heading between two findings would end their section.
    const amongFindings = new Set(marks.filter((_, at) => isFinding(marks[at - 1]) && isFinding(marks[at + 1])));
    for (const part of parts) {
        const text = textOfLine(pieces.at(-1));
        if (part.type !== 'underline')
            pieces.push(part);
        else if (isUnderlined(text, part.marks) &&
            (!amongFindings.has(part) || namesFindings(readHeadline(text).title))) {
            pieces.splice(-1, 1, { type: 'heading', level: part.marks.startsWith('=') ? 1 : SECTION_LEVEL, text });
        }
    }
    return pieces;
}
/** Dashes below a finding's last line are meant as a rule. An underline is about as long as its words. */
function isUnderlined(text, marks) {
    if (text === '' || text.length > LONGEST_UNDERLINED)
        return false;
    const { title } = readHeadline(text);
    if (marks.startsWith('=') || namesFindings(title) || namesAside(title))
        return true;
    return Math.abs(marks.length - text.length) <= 2 && !text.endsWith('.') && readLabel(text) === undefined;
}
/** "Findings: none" is a section in one line. */
function splitAtNone(piece) {
    if (piece.type !== 'line' && piece.type !== 'heading')
        return [piece];
    const [, name = '', rest = ''] = FINDINGS_AND_TEXT.exec(plain(piece.text)) ?? [];
    return saysNothingFound(rest) ? [{ ...piece, text: `**${name}**` }, lineOf(rest)] : [piece];
}
function withNamedSections(pieces) {
    const first = pieces.findIndex((piece) => opensFindings(piece) || isFindingHeading(piece));
    if (!opensFindings(pieces[first]))
        return pieces;
    const lastFinding = pieces.findLastIndex(startsFinding);
    // They stand beside a summary that has a heading, and not inside it.
    const isAside = (piece) => piece.type === 'heading' && namesAside(readHeadline(piece.text).title);
    const level = Math.min(SECTION_LEVEL, pieces.find(isAside)?.level ?? SECTION_LEVEL);
    return pieces.map((piece, index) => {
        const name = sectionName(piece);
        const isLabel = index > first && (LABEL.test(name) || (index < lastFinding && LABEL_OR_SECTION.test(name)));
        const isHeading = !isLabel && (namesAside(name) || opensFindings(piece));
        return isHeading ? { type: 'heading', level, text: textOfLine(piece) } : piece;
    });
}
/** The words of an unrated line that is set off as a name: in bold, in capitals, or as a word on its own. */
function sectionName(piece) {
    const text = textOfLine(piece);
    if (!isAllBold(text) && !/^(?:[A-Z ]+|[A-Z][a-z]+(?: [Aa]ctions)?):?$/.test(text))
        return '';
    const { title, severity, groupSeverity } = readHeadline(text);
    if (groupSeverity !== undefined)
        return plain(text);
    return severity === undefined ? title : '';
}
function opensFindings(piece) {
    const name = sectionName(piece);
    return namesFindings(name) && fieldNamed(name) === undefined;
}
function isFindingHeading(piece) {
    if (piece.type !== 'heading')
        return false;
    const { severity, groupSeverity } = readHeadline(piece.text);
    return (severity ?? groupSeverity) !== undefined;
}
function startsFinding(piece) {
    if (piece.type === 'heading')
        return piece.level > SECTION_LEVEL;
    return leadingLines([piece]).some((line) => {
        const { severity, groupSeverity, numbered } = readHeadline(line);
        return (severity ?? groupSeverity) !== undefined || numbered || readLabel(line)?.field === 'severity';
    });
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/entries.ts





/** Stands for words such as "No issues found". */
const entries_NOTHING_FOUND = { title: '', severity: 'none', blocks: [] };
/** The entries of a document, in order. Outside a section of findings, only what has a severity is one. */
function entriesOf(parent) {
    if (parent.level <= 1 && parent.sections.length === 0)
        return ratedAmong(parent.blocks);
    return parent.sections.flatMap((section) => {
        const headline = readHeadline(section.heading);
        const { title, severity, groupSeverity } = headline;
        if (severity === undefined && namesAside(title))
            return readAside(section, title);
        if (severity ?? groupSeverity ?? saysNothingFound(title))
            return readMember(section, undefined);
        if (namesFindings(title))
            return readGroup(section, undefined);
        if (section.level > 1 && states('severity', section.blocks))
            return readHeaded(section, headline, undefined);
        return entriesOf(section);
    });
}
/** A review that goes file by file may report its findings under "Files reviewed". */
function readAside(section, title) {
    return namesChecks(title) ? entriesOf(section) : [];
}
function readGroup(group, severity) {
    const headed = group.sections.flatMap((section) => readMember(section, severity));
    const ratings = headed.map(ratingOf).filter((rating) => rating !== 'none');
    // Where rated findings have headings, a table or list above them is an overview.
    if (ratings.some(Boolean) || (ratings.length > 0 && !group.blocks.some(isRated)))
        return headed;
    return readBlocks(group.blocks, severity).concat(headed);
}
function readMember(section, around) {
    const headline = readHeadline(section.heading);
    const { title, severity, numbered, groupSeverity } = headline;
    // "HIGH: None" is an empty group, while "3. INFO: No issues in the tests" holds a place among the findings.
    const isRatedFinding = (severity && (numbered || !saysNothingFound(title) || states('place', section.blocks))) ||
        states('severity', section.blocks);
    if (groupSeverity && !opensWithField(section))
        return readGroup(section, groupSeverity);
    if (isRatedFinding)
        return readHeaded(section, headline, around);
    if (saysNothingFound(title))
        return readGroup({ ...section, blocks: [lineOf(title), ...section.blocks] }, around);
    if (!numbered && namesAside(title))
        return readAside(section, title);
    return isTopic(section, title) ? readGroup(section, around) : readHeaded(section, headline, around);
}
function readHeaded(section, headline, around) {
    const { title, severity, groupSeverity } = headline;
    const blocks = flatten({ ...section, sections: section.sections.filter((part) => !isFinding(part)) });
    const following = section.sections.filter(isFinding).flatMap((next) => readMember(next, around));
    return [{ title, severity: severity ?? groupSeverity ?? around, blocks }, ...following];
}
/** After "No issues found" come reasons and lists of what was checked, until a line announces findings after all. */
function readBlocks(blocks, around) {
    const end = blocks.findIndex((block) => rulesOutFindings(textOfLine(block))) + 1;
    if (end === 0)
        return readUnheaded(blocks, around);
    const rest = blocks.slice(end);
    const announced = rest.findIndex((block) => announcesFindings(textOfLine(block)));
    return [
        ...readUnheaded(blocks.slice(0, end), around),
        ...ratedAmong(announced === -1 ? rest : rest.slice(0, announced)),
        ...(announced === -1 ? [] : readUnheaded(rest.slice(announced), around)),
    ];
}
/** "No critical issues" leaves room for lesser ones. */
function rulesOutFindings(line) {
    const [statement = ''] = line.split(/[.,;]/, 1);
    return saysNothingFound(line) && !severityIn(statement) && !endsFindings(line) && !announcesFindings(line);
}
/** "No other issues" takes it that some were listed. */
function endsFindings(line) {
    return saysNothingFound(line) && /\bno (?:other|further|more)\b/i.test(line);
}
function announcesFindings(line) {
    return (namesFindings(plain(line)) || (plain(line).endsWith(':') && /\b(?:however|but|except)\b/i.test(line)));
}
function ratedAmong(blocks) {
    return readUnheaded(blocks, undefined).filter((entry) => ratingOf(entry) !== undefined);
}
/** Findings without headings: list items, table rows, or paragraphs that each begin with a headline. */
function readUnheaded(written, around) {
    const blocks = withLooseFields(written);
    const hasList = blocks.some(({ type }) => type === 'list' || type === 'table');
    const entries = [];
    let severity = around;
    let paragraphs = [];
    const begin = (next) => {
        if (paragraphs.length > 0)
            entries.push([runInEntry(paragraphs, severity)]);
        paragraphs = next;
    };
    for (const [index, block] of blocks.entries()) {
        const line = textOfLine(block);
        const groupSeverity = readLabel(line) ? undefined : readHeadline(line).groupSeverity;
        if (groupSeverity) {
            begin([]);
            severity = groupSeverity;
        }
        else if (endsFindings(line) || isTopicLine(line, blocks[index + 1]))
            begin([]);
        else if (isHeadline(line) && !isLabelIn(paragraphs, line, blocks[index + 1]))
            begin([block]);
        else if (paragraphs.length > 0)
            paragraphs.push(block);
        else if (block.type === 'list')
            entries.push(block.items.flatMap((item) => readItem(item, severity)));
        else if (block.type === 'table')
            entries.push(readTable(block.rows, severity));
        else if (saysNothingFound(line))
            entries.push([entries_NOTHING_FOUND]);
        else if (line !== '' && severity && !hasList)
            begin([block]);
    }
    begin([]);
    return entries.flat();
}
function readItem(item, around) {
    const [first = ''] = leadingLines(item.slice(0, 1));
    const { title, groupSeverity } = readHeadline(first);
    if (saysNothingFound(title))
        return readBlocks([lineOf(title), ...item.slice(1)], around);
    if (groupSeverity && !readLabel(first))
        return readBlocks(item.slice(1), groupSeverity);
    return first === '' ? [] : [runInEntry(item, around)];
}
function readTable([header = [], ...rows], around) {
    const fields = header.map(fieldNamed);
    const titleColumn = fields.indexOf(fields.includes('title') ? 'title' : 'failure');
    // Such as a count of findings by severity.
    if (titleColumn === -1)
        return [];
    return rows.map((row) => {
        const { title, severity } = readHeadline(row[titleColumn] ?? '');
        const cells = row.map((cell, column) => [fields[column] ? (header[column] ?? '') : 'Details', cell]);
        const blocks = [{ type: 'table', rows: cells.toSpliced(titleColumn, 1) }];
        return saysNothingFound(title) ? entries_NOTHING_FOUND : { title, severity: severity ?? around, blocks };
    });
}
function states(field, blocks) {
    return leadingLines(blocks).some((line) => readLabel(line)?.field === field);
}
/** A heading with a severity of its own is the next finding, even if set a level too deep. "Impact (High)" is a label. */
function isFinding({ heading }) {
    const { title, severity } = readHeadline(heading);
    return severity !== undefined && fieldNamed(title) === undefined && readLabel(heading) === undefined;
}
function opensWithField(section) {
    return readLabel(leadingLines(section.blocks)[0] ?? '') !== undefined;
}
/** A heading such as "Security", which sorts findings and is not one itself. */
function isTopic(section, title) {
    const [first] = section.blocks;
    if (opensWithField(section))
        return false;
    if (section.sections.length > 0)
        return !section.sections.some(({ heading }) => fieldNamed(heading));
    if (first === undefined)
        return false;
    if (first.type === 'line')
        return saysNothingFound(first.text);
    return isRated(first) || namesFindings(title);
}
/** Small headings inside a finding, such as "Impact", work as labels. */
function flatten(section) {
    const parts = section.sections.flatMap((part) => [
        lineOf(`${plain(part.heading).replace(/:$/, '')}:`),
        ...flatten(part),
    ]);
    return section.blocks.concat(parts);
}
/** Fields that are not indented end a list in Markdown, though they belong to its last item. */
function withLooseFields(blocks) {
    const result = [];
    let item;
    for (const block of blocks) {
        const previous = result.at(-1);
        if (item === undefined && previous?.type === 'list' && readLabel(textOfLine(block))) {
            item = [...(previous.items.at(-1) ?? [])];
            result.splice(-1, 1, { ...previous, items: previous.items.toSpliced(-1, 1, item) });
        }
        else if (beginsFinding(block, item?.at(-1)))
            item = undefined;
        (item ?? result).push(block);
    }
    return result;
}
/** A list goes on with the finding only where a line such as "Steps:" announces it. */
function beginsFinding(block, previous) {
    const [first = ''] = leadingLines([block]);
    if (block.type !== 'list')
        return isHeadline(first) || (isRated(block) && !readLabel(first));
    if (readLabel(first))
        return false;
    return block.start > 1 || isRated(block) || !plain(textOfLine(previous)).endsWith(':');
}
/** "**Evidence:**" goes on with the finding above it, unless that one's title ends the same way, or a place or a severity follows. */
function isLabelIn([headline], line, next) {
    const { field } = readLabel(leadingLines(next ? [next] : [])[0] ?? '') ?? {};
    if (field === 'place' || field === 'severity')
        return false;
    const { severity, numbered } = readHeadline(line);
    const endsInColon = (text) => plain(text).endsWith(':');
    return (headline !== undefined &&
        !severity &&
        !numbered &&
        endsInColon(line) &&
        !endsInColon(textOfLine(headline)));
}
/** A bold line such as "**Security**", which sorts findings and is not one itself. */
function isTopicLine(line, next) {
    const { title, severity, numbered } = readHeadline(line);
    if (next === undefined || !isAllBold(line) || severity !== undefined || numbered)
        return false;
    if (readLabel(line) || readLabel(leadingLines([next])[0] ?? ''))
        return false;
    if (next.type === 'line')
        return saysNothingFound(next.text) || (namesFindings(title) && isHeadline(next.text));
    return isRated(next) || namesFindings(title);
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form.ts









const DEFAULT_THRESHOLDS = synthesis_config/* synthesisConfigSchema */.M.parse({}).thresholds;
/**
 * Reads an RFD that a reviewer wrote as prose. Nothing in one shows which files were seen or that the review was
 * finished, so its record is `incomplete` and approves nothing, whatever it says.
 */
function readFreeFormRfd(name, text) {
    const parsedName = (0,names/* parseRfdName */.TI)(name);
    if (parsedName === null)
        throw new errors/* IronworksError */.ZN('it is not named like a review or a synthesis');
    if (text.trim() === '')
        throw new errors/* IronworksError */.ZN('it is empty');
    if (text.includes('\0'))
        throw new errors/* IronworksError */.ZN('it is not UTF-8 text');
    const document = readSections(text);
    const entries = entriesOf(document);
    if (entries.length === 0) {
        throw new errors/* IronworksError */.ZN('it lists no findings and does not say that there are none');
    }
    const findings = entries
        .flatMap((entry) => readFinding(entry, parsedName.author) ?? [])
        .map(({ reviewers, ...finding }, index) => ({
        ...finding,
        sources: reviewers.map((reviewer) => ({ reviewer, number: index + 1 })),
    }));
    return toRecord(parsedName, summaryOf(document), findings);
}
function toRecord({ day, shortSha, author }, summary, findings) {
    const date = `${day}T00:00:00Z`;
    const common = {
        range: { base: null, head: shortSha, reason: 'named by a free-form RFD' },
        branch: null,
        date,
        recordedAt: date,
        subject: '',
        mode: 'full-mode',
        routeReasons: [],
        status: 'incomplete',
        verdict: null,
        summary,
        usage: usage/* NO_USAGE */.yJ,
    };
    if (author !== 'forge') {
        return {
            kind: 'review',
            ...common,
            reviewer: author,
            notes: [
                'A free-form review gives findings, but does not show what it covered, so it approves nothing. For a verdict, run `ironworks review`.',
            ],
            findings,
            checks: [],
            files: [],
            testGaps: [],
        };
    }
    return {
        kind: 'synthesis',
        ...common,
        notes: ['A free-form synthesis does not say what its reviews covered.'],
        reviews: [],
        inputs: '',
        thresholds: DEFAULT_THRESHOLDS,
        findings: findings.map((finding, index) => unscored(finding, shortSha, index + 1)),
        standing: [],
        rechecks: [],
        patterns: [],
        unseen: [],
        coverage: { code: '', baseCode: null, patches: [], branchPatches: [], branchPatch: null },
        reused: [],
    };
}
/** The scores in a free-form synthesis are a model's arithmetic, which is often wrong, so they are not taken over. */
function unscored(finding, shortSha, number) {
    return {
        ...finding,
        id: `${shortSha}-${number}`,
        firstSeen: shortSha,
        seenAt: shortSha,
        score: 0,
        factors: { severity: 0, consensus: 0, criticalPath: 0, recurrence: 0 },
        tier: 'deferred',
    };
}
function summaryOf(root) {
    const sections = root.sections.flatMap((section) => [section, ...section.sections]);
    const blocks = sections.find(({ heading }) => /summary/i.test(heading))?.blocks ?? [];
    return plain(leadingLines(blocks.filter(({ type }) => type === 'line')).join(' '));
}
/**
 * Fits a free-form review to the change that it is about. It may name a file by its place on a runner or by its
 * last parts, where matching and scores need the whole path.
 */
function fittedToChange(review, changed, allFiles) {
    const known = new Set(allFiles);
    const resolved = (finding) => {
        const { path } = finding;
        if (path === null || known.has(path))
            return finding;
        const parts = path.split('/');
        const tail = parts.map((_, from) => parts.slice(from).join('/')).find((each) => known.has(each));
        if (path.startsWith('/'))
            return { ...finding, path: tail ?? path };
        const [only = path, second] = changed.filter((file) => file.endsWith(`/${path}`));
        return second === undefined ? { ...finding, path: only } : finding;
    };
    return { ...review, findings: review.findings.map(resolved) };
}


/***/ }),

/***/ 4542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L1: () => (/* binding */ prepareOutputFolder),
/* harmony export */   ac: () => (/* binding */ resolvesInside),
/* harmony export */   f8: () => (/* binding */ writeWhole),
/* harmony export */   he: () => (/* binding */ folderInside)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9912);
/* harmony import */ var _config_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4435);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5499);





/**
 * Creates the folder that a local run writes to and returns its path: `out` where the user gave one,
 * else `.ironworks/<part>`, which ignores itself in git.
 */
function prepareOutputFolder(root, part, out) {
    if (out !== undefined)
        return makeFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(out));
    // Through a link, even one that stays inside, the `.gitignore` below would replace one of the project's.
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU), { throwIfNoEntry: false })?.isSymbolicLink()) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`${_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU} is a symbolic link. Remove it, or write elsewhere with --out.`);
    }
    const folder = folderInside(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU, part));
    writeWhole((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU, '.gitignore'), '*\n');
    return folder;
}
/** Creates a folder of the repository, such as `docs/rfd`, unless a symbolic link would put it elsewhere. */
function folderInside(root, path) {
    if (resolvesInside(root, path))
        return makeFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`${path} leads outside the repository through a symbolic link. Remove the link.`);
}
/** Whether a path, which need not exist yet, is still in the repository once links are followed. */
function resolvesInside(root, path) {
    let existing = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
    while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(existing))
        existing = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(existing);
    return (0,_config_files_js__WEBPACK_IMPORTED_MODULE_4__/* .staysInside */ .No)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(existing)));
}
/** Readers never see half a file, and a symbolic link at the path is replaced rather than followed. */
function writeWhole(path, content) {
    const temporary = `${path}.${crypto.randomUUID()}.tmp`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(temporary, content, { flag: 'wx' });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(temporary, path);
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(temporary, { force: true });
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`Could not write ${path}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}
function makeFolder(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { recursive: true });
        return path;
    }
    catch (error) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Could not create the folder ${path}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 7534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ placeRecord),
/* harmony export */   Q: () => (/* binding */ shouldReplace)
/* harmony export */ });
/* harmony import */ var _model_mode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5204);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5499);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3934);



const PROGRESS = ['skipped', 'failed', 'incomplete', 'complete'];
/** Whether a later result for the same commit takes the place of the stored one. A lesser one never does. */
function shouldReplace(existing, next) {
    const gain = PROGRESS.indexOf(next.status) - PROGRESS.indexOf(existing.status);
    if (gain !== 0)
        return gain > 0;
    if (next.status === 'skipped' || next.status === 'failed')
        return true;
    return !isNarrower(next, existing);
}
/**
 * The name that a record takes in a store, and the RFD of that name now. Where another commit of that day shares
 * its seven digits, the name takes the whole hash.
 */
async function placeRecord(record, store) {
    const { head } = record.range;
    const { rfds } = await store.read({
        days: (day) => record.date.startsWith(day),
        where: ({ shortSha }) => head.startsWith(shortSha),
    });
    const named = (name) => rfds.find((rfd) => rfd.name === name && !rfd.freeForm);
    const isTaken = (named((0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .rfdName */ .aY)(record))?.record.range.head ?? head) !== head;
    const name = isTaken ? (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .rfdName */ .aY)(record, head.length) : (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .rfdName */ .aY)(record);
    return { name, existing: named(name) };
}
function isNarrower(next, existing) {
    // A fast-forward's synthesis has no reviews of its own, but holds all that the reused one held.
    if (next.kind === 'synthesis' && next.reused.includes(existing.range.head))
        return false;
    // Only a result of more commits can cover those, whatever its mode.
    if (next.status === 'complete' && span(next) > span(existing) && keepsBlockers(next, existing))
        return false;
    if (_model_mode_js__WEBPACK_IMPORTED_MODULE_1__/* .MODES */ .F.indexOf(next.mode) < _model_mode_js__WEBPACK_IMPORTED_MODULE_1__/* .MODES */ .F.indexOf(existing.mode))
        return true;
    if (next.range.base !== existing.range.base && span(next) < span(existing))
        return true;
    if (next.kind === 'review' && existing.kind === 'review') {
        return next.status === 'incomplete' && filesSeen(next) < filesSeen(existing);
    }
    return (next.kind === 'synthesis' &&
        existing.kind === 'synthesis' &&
        (finishedReviews(next) < finishedReviews(existing) ||
            next.unseen.length > existing.unseen.length ||
            isFailedRetry(next, existing)));
}
function keepsBlockers(next, existing) {
    return existing.findings
        .filter(_model_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlocker */ .BE)
        .every((old) => next.findings.some(({ path, quote }) => path === old.path && quote === old.quote));
}
/** A second try whose agents fared no better must not undo what the first one verified. */
function isFailedRetry(next, existing) {
    const { inputs, branch, failedCalls } = next;
    if (!failedCalls || inputs !== existing.inputs || branch !== existing.branch)
        return false;
    // With the same time it is no second try, but the first with its issue numbers.
    return failedCalls >= (existing.failedCalls ?? 0) && next.recordedAt !== existing.recordedAt;
}
function span(record) {
    return record.kind === 'review' ? (record.commits ?? record.files.length) : record.coverage.patches.length;
}
function filesSeen({ files }) {
    return files.filter((file) => !file.unseen).length;
}
function finishedReviews({ reviews }) {
    return reviews.filter(({ status }) => status === 'complete').length;
}


/***/ }),

/***/ 316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KD: () => (/* binding */ contentsOf),
/* harmony export */   Kq: () => (/* binding */ listSource),
/* harmony export */   co: () => (/* binding */ MAX_FILE_MEGABYTES),
/* harmony export */   hF: () => (/* binding */ daysOf)
/* harmony export */ });
/* unused harmony export listBranch */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9912);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4612);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5499);






const MAX_FILE_MEGABYTES = 32;
const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2 ** 20;
const NO_FOLDER = async () => ({ files: [], folders: [] });
async function listSource(source) {
    const { only } = source;
    if ('ref' in source)
        return listingOf(await topOfBranch(source), only);
    return listingOf(isFolder(source.folder) ? diskFolder(source.folder, '') : NO_FOLDER, only);
}
/** The records of a branch. Given commits, it may leave out the RFDs of any other. */
async function listBranch(source, commits) {
    const { undated, dated } = await listingOf(await topOfBranch(source));
    const isWanted = commits && dated.size > 0 ? await daysOf(source.git, commits) : () => true;
    const lists = await Promise.all([...dated].map(([day, list]) => (isWanted(day) ? list() : [])));
    return [...undated, ...lists.flat()];
}
/** Tells the days whose folders can hold these commits' RFDs. That is any day where git lacks one of them. */
async function daysOf(git, commits) {
    const days = new Set(await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .commitDays */ .$C)(git, commits));
    return (day) => days.has(day) || days.has(null);
}
/** It enters no other folders, since `--out` may name one that holds anything. */
async function listingOf(top, only = () => true) {
    const filesIn = async (open) => (await open()).files.filter(({ path }) => only(path));
    const { files, folders } = await top();
    const lists = [files.filter(({ path }) => only(path))];
    const dated = new Map();
    for (const [name, open] of folders) {
        if (_model_names_js__WEBPACK_IMPORTED_MODULE_4__/* .ENTRY_FOLDERS */ .Zu.includes(name))
            lists.push(await filesIn(open));
        if (!/^\d{4}$/.test(name))
            continue;
        for (const [day, openDay] of (await open()).folders) {
            if (/^\d\d-\d\d$/.test(day))
                dated.set(`${name}-${day}`, () => filesIn(openDay));
        }
    }
    return { undated: lists.flat(), dated };
}
async function topOfBranch(source) {
    const [tree] = await source.git.objects.info([`${source.ref}:${_model_names_js__WEBPACK_IMPORTED_MODULE_4__/* .RFD_FOLDER */ .WE}`]);
    return tree?.type === 'tree' ? branchFolder(source, tree.id, '') : NO_FOLDER;
}
/** A tree never changes, so after a fetch only the folders that got a record are read again. */
function branchFolder(source, tree, prefix) {
    const { git, branch } = source;
    const read = async () => {
        const entries = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .listTree */ .nT)(git, tree);
        return {
            files: entries.flatMap(({ mode, blob, path: file }) => {
                const path = prefix + file;
                const name = mode.startsWith('100') ? (0,_model_names_js__WEBPACK_IMPORTED_MODULE_4__/* .recordNameAt */ .qH)(path) : null;
                return name === null ? [] : { name, path, branch, git, blob };
            }),
            folders: entries
                .filter(({ mode }) => mode.endsWith('40000'))
                .map(({ blob, path }) => [path, branchFolder(source, blob, `${prefix}${path}/`)]),
        };
    };
    return () => git.remember(`records of ${branch} at ${prefix} in ${tree}`, read);
}
function diskFolder(folder, prefix) {
    return async () => {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, prefix), { withFileTypes: true });
        return {
            files: entries.flatMap((entry) => {
                const path = prefix + entry.name;
                const name = entry.isFile() ? (0,_model_names_js__WEBPACK_IMPORTED_MODULE_4__/* .recordNameAt */ .qH)(path) : null;
                return name === null ? [] : { name, path, branch: null, folder };
            }),
            folders: entries
                .filter((entry) => entry.isDirectory())
                .map(({ name }) => [name, diskFolder(folder, `${prefix}${name}/`)]),
        };
    };
}
/** Two requests to git for each repository, however many files. Null stands for a file past the size limit. */
async function readerOf(files) {
    const stored = files.filter((file) => file.branch !== null);
    const blobs = new Map();
    for (const git of new Set(stored.map((file) => file.git))) {
        const wanted = stored.filter((file) => file.git === git).map((file) => file.blob);
        const sizes = await git.objects.info(wanted);
        const ids = wanted.filter((_, index) => (sizes[index]?.size ?? 0) <= MAX_FILE_BYTES);
        const contents = await git.blobs(ids);
        for (const [index, id] of ids.entries()) {
            const content = contents[index];
            if (!content)
                throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .IronworksError */ .ZN(`Git lacks the object ${id} in ${_model_names_js__WEBPACK_IMPORTED_MODULE_4__/* .RFD_FOLDER */ .WE}. Fetch again.`);
            blobs.set(id, content);
        }
    }
    return (file) => file.branch === null ? readFromDisk((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(file.folder, file.path)) : (blobs.get(file.blob) ?? null);
}
/**
 * Reads the versions of each name. A checkout holds most RFDs twice, on a branch and on disk. The file on disk then
 * serves as the branch's, so git is asked only for the rest.
 */
async function* contentsOf(names) {
    const unread = new Set(names.flat().filter(({ branch }) => branch !== null));
    for (const versions of names) {
        for (const file of versions.filter((each) => each.branch === null)) {
            const content = readFromDisk((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(file.folder, file.path));
            const twin = content && versions.find((each) => each.branch !== null && isBlobOf(each.blob, content));
            if (!twin || unread.delete(twin))
                yield [twin ?? file, content];
        }
    }
    const contentOf = await readerOf([...unread]);
    for (const file of unread)
        yield [file, contentOf(file)];
}
function readFromDisk(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path).size > MAX_FILE_BYTES ? null : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path);
}
function isBlobOf(id, content) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(id.length === 40 ? 'sha1' : 'sha256');
    return hash.update(`blob ${content.length}\0`).update(content).digest('hex') === id;
}
function isFolder(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(`${path}/`).isDirectory();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 5482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ RfdStore),
  $: () => (/* binding */ damageNotes)
});

// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
// EXTERNAL MODULE: ./packages/core/src/rfd/data-block.ts
var data_block = __webpack_require__(2348);
// EXTERNAL MODULE: ./packages/core/src/rfd/free-form.ts + 8 modules
var free_form = __webpack_require__(3234);
// EXTERNAL MODULE: ./packages/core/src/rfd/seal.ts
var seal = __webpack_require__(2805);
// EXTERNAL MODULE: ./packages/core/src/rfd/sources.ts
var rfd_sources = __webpack_require__(316);
;// CONCATENATED MODULE: ./packages/core/src/rfd/open.ts








/** Forge reads its history again after every fetch, and a blob never changes. */
const openedBlobs = new WeakMap();
/** Opens the versions of each name. A file on disk that equals a branch's version is left out. */
async function openFiles(names, sealKey) {
    const keyOf = (file) => [file.blob, file.branch, file.path, sealKey].join('\0');
    const opened = new Map();
    for (const file of names.flat()) {
        const known = file.branch === null ? undefined : blobsOf(file.git).get(keyOf(file));
        if (known)
            opened.set(file, known);
    }
    const unread = names.filter((versions) => versions.some((file) => !opened.has(file)));
    for await (const [file, content] of (0,rfd_sources/* contentsOf */.KD)(unread)) {
        const result = opened.get(file) ?? (await open_open(file, content, sealKey));
        opened.set(file, result);
        if (file.branch !== null)
            blobsOf(file.git).set(keyOf(file), result);
    }
    return opened;
}
function blobsOf(git) {
    const blobs = openedBlobs.get(git) ?? new Map();
    openedBlobs.set(git, blobs);
    return blobs;
}
async function open_open(file, content, sealKey) {
    const { name, path, branch } = file;
    if (content === null)
        return { damage: `It is larger than ${rfd_sources/* MAX_FILE_MEGABYTES */.co} MB.` };
    try {
        const record = (0,data_block/* readRecord */.aE)(content, sealKey);
        if (record !== null)
            return { rfd: { name, path, record: checkedAgainstName(record, name), branch, freeForm: false } };
        return {
            rfd: {
                name,
                path,
                record: (0,free_form/* readFreeFormRfd */.R)(name, new TextDecoder().decode(content)),
                branch,
                freeForm: true,
            },
        };
    }
    catch (error) {
        if (error instanceof seal/* WrongKeyError */.r3)
            return { damage: error.message, ...(await open_open(file, content)) };
        return { damage: (0,words/* capitalized */.l2)((0,errors/* messageOf */.bD)(error)).replace(/\.?$/, '.') };
    }
}
/** A copy under another name must not pass for that commit's or that reviewer's result. */
function checkedAgainstName(record, name) {
    const parsed = (0,names/* parseRfdName */.TI)(name);
    const author = record.kind === 'review' ? record.reviewer : 'forge';
    if (parsed?.author === author && record.range.head.startsWith(parsed.shortSha))
        return record;
    throw new errors/* IronworksError */.ZN(`Its data block is ${author}'s record of ${(0,change/* short */.h0)(record.range.head)}, which its name is not. Rename it.`);
}

// EXTERNAL MODULE: ./packages/core/src/rfd/replace.ts
var replace = __webpack_require__(7534);
;// CONCATENATED MODULE: ./packages/core/src/rfd/store.ts







/** A note for each RFD that could not be read. `repository` is for one that is not this one. */
function damageNotes(damaged, repository) {
    return damaged.map(({ name, reason }) => `Skipped ${name}${repository ? ` of ${repository}` : ''}: ${reason}`);
}
/** The RFDs of one repository, wherever they are kept. It lists its sources once, as far as it is asked about them. */
class RfdStore {
    sources;
    options;
    index;
    byDay = new Map();
    constructor(sources, options = {}) {
        this.sources = sources;
        this.options = options;
    }
    /** Newest day first. */
    async names(query = {}) {
        return (await this.entries(query)).map(({ name }) => name);
    }
    async parsedNames(query = {}) {
        return (await this.entries(query)).map(({ parsed }) => parsed);
    }
    /** No RFD is older. */
    async oldestDay() {
        return (await this.indexed()).days.at(-1);
    }
    async read(query = {}) {
        return this.open(await this.entries(query));
    }
    async open(entries) {
        const opened = await openFiles(entries.map(({ files }) => files), this.options.sealKey);
        const damaged = new Map();
        const best = new Map();
        for (const file of entries.flatMap(({ files }) => files)) {
            const { rfd, damage } = opened.get(file) ?? {};
            if (damage !== undefined)
                damaged.set(file.name, damage);
            if (rfd === undefined)
                continue;
            const key = `${rfd.name} ${rfd.record.range.head}`;
            const rival = best.get(key);
            if (rival === undefined || supersedes(rfd, rival))
                best.set(key, rfd);
        }
        return {
            rfds: [...best.values()].sort(newestFirst),
            damaged: [...damaged].map(([name, reason]) => ({ name, reason })),
        };
    }
    /** Either hash may be the shorter one. A record that holds its whole hash is matched on that. */
    async forCommit(sha) {
        const agrees = (other) => sha.startsWith(other) || other.startsWith(sha);
        const { rfds, damaged } = await this.open(await this.search(await this.daysOf([sha]), ({ shortSha }) => agrees(shortSha)));
        return { rfds: rfds.filter(({ record }) => agrees(record.range.head)), damaged };
    }
    /** The texts of `companions`, each once. */
    async texts(place) {
        const files = await this.companions(place);
        return [...new Set(files.map(({ content }) => new TextDecoder().decode(content)))];
    }
    /** A companion file, such as the outcomes, or all in a folder of them, from every source with a version of its own. */
    async companions(place) {
        const day = (0,names/* parseRfdName */.TI)(place)?.day;
        const all = day === undefined
            ? (await this.indexed()).sources.flatMap(({ undated }) => undated)
            : await this.filesOf(day);
        const files = await this.screened(all.filter(({ name }) => name === place || name.startsWith(`${place}/`)));
        const versions = versionsByName(files);
        const contents = new Map();
        for await (const [file, content] of (0,rfd_sources/* contentsOf */.KD)([...versions.values()]))
            contents.set(file, content && (this.options.screen?.content(file, content) ?? content));
        return files.flatMap((file) => {
            const content = contents.get(file);
            if (content !== null)
                return content ? { name: file.name, content } : [];
            throw new errors/* IronworksError */.ZN(`${file.name} is larger than ${rfd_sources/* MAX_FILE_MEGABYTES */.co} MB. Remove its oldest lines.`);
        });
    }
    async entries({ author, commits, days, where, limit }) {
        const hashes = new Set(commits?.map(change/* short */.h0));
        const isCommitDay = await this.daysOf(commits ?? []);
        const isDay = days ?? (() => commits === undefined);
        return this.search((day) => isDay(day) || isCommitDay(day), (name) => name.author === (author ?? name.author) &&
            (isDay(name.day) || hashes.has((0,change/* short */.h0)(name.shortSha))) &&
            (where?.(name) ?? true), limit);
    }
    /** An RFD at the top is searched whatever its day, since a free-form one may bear any. */
    async search(isSearched, isWanted, limit = Number.POSITIVE_INFINITY) {
        const { days, sources } = await this.indexed();
        const found = [];
        for (const day of days) {
            if (found.length >= limit)
                break;
            if (!isSearched(day) && !sources.some(({ atTop }) => atTop.has(day)))
                continue;
            const entries = this.byDay.get(day) ??
                this.filesOf(day)
                    .then((files) => this.screened(files))
                    .then(indexByName);
            this.byDay.set(day, entries);
            for (const entry of await entries)
                if (isWanted(entry.parsed))
                    found.push(entry);
        }
        return found.slice(0, limit);
    }
    async daysOf(commits) {
        const git = this.sources.find((source) => 'git' in source)?.git;
        const hasFolders = (await this.indexed()).sources.some(({ dated }) => dated.size > 0);
        return git && hasFolders && commits.every(isWholeHash)
            ? (0,rfd_sources/* daysOf */.hF)(git, commits)
            : () => commits.length > 0;
    }
    async filesOf(day) {
        const { sources } = await this.indexed();
        const lists = sources.flatMap(({ atTop, dated }) => [atTop.get(day) ?? [], dated.get(day)?.() ?? []]);
        return (await Promise.all(lists)).flat();
    }
    async screened(files) {
        return this.options.screen?.files(files) ?? files;
    }
    indexed() {
        this.index ??= indexOf(this.sources);
        return this.index;
    }
}
/** Those on a branch come first: of two equal copies, that is the one with an address. */
async function indexOf(unsorted) {
    const inOrder = unsorted.toSorted((a, b) => Number('folder' in a) - Number('folder' in b));
    const sources = (await Promise.all(inOrder.map(rfd_sources/* listSource */.Kq))).map((listing) => ({
        ...listing,
        atTop: (0,collections/* groupBy */.$z)(listing.undated, ({ name }) => (0,names/* parseRfdName */.TI)(name)?.day ?? ''),
    }));
    const days = new Set(sources.flatMap(({ atTop, dated }) => [...atTop.keys(), ...dated.keys()]));
    return { sources, days: [...days].filter(Boolean).sort(descending) };
}
function isWholeHash(sha) {
    return sha.length === 40 || sha.length === 64;
}
/** A blob that several branches hold counts once, as the first one's. */
function versionsByName(files) {
    const versions = new Map();
    for (const file of files) {
        const known = versions.get(file.name);
        if (known === undefined)
            versions.set(file.name, [file]);
        else if (!known.some((each) => 'blob' in each && 'blob' in file && each.blob === file.blob))
            known.push(file);
    }
    return versions;
}
function indexByName(all) {
    const entries = [...versionsByName(all)].flatMap(([name, files]) => {
        const parsed = (0,names/* parseRfdName */.TI)(name);
        return parsed === null ? [] : { name, parsed, files };
    });
    return entries.sort((a, b) => descending(a.name, b.name));
}
/** The fuller result, and of two as full the later. */
function supersedes(rfd, rival) {
    if (rfd.freeForm !== rival.freeForm)
        return rival.freeForm;
    return rfd.record.recordedAt > rival.record.recordedAt
        ? (0,replace/* shouldReplace */.Q)(rival.record, rfd.record)
        : !(0,replace/* shouldReplace */.Q)(rfd.record, rival.record);
}
function newestFirst({ record: a }, { record: b }) {
    return descending(a.date, b.date) || descending(a.recordedAt, b.recordedAt);
}
function descending(a, b) {
    return a < b ? 1 : a > b ? -1 : 0;
}


/***/ })

};
