export const id = 149;
export const ids = [149];
export const modules = {

/***/ 5149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readFreeFormRfd: () => (/* binding */ readFreeFormRfd)
});

;// CONCATENATED MODULE: ./packages/core/src/agents/usage.ts
const NO_USAGE = { inputTokens: 0, outputTokens: 0, costUsd: null, seconds: 0 };
function totalUsage(usages) {
    return usages.reduce((sum, usage) => ({
        inputTokens: sum.inputTokens + usage.inputTokens,
        outputTokens: sum.outputTokens + usage.outputTokens,
        costUsd: usage.costUsd === null ? sum.costUsd : (sum.costUsd ?? 0) + usage.costUsd,
        seconds: sum.seconds + usage.seconds,
    }), NO_USAGE);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 14 modules
var schemas = __webpack_require__(5586);
// EXTERNAL MODULE: ./packages/core/src/config/paths.ts
var paths = __webpack_require__(8636);
;// CONCATENATED MODULE: ./packages/core/src/config/synthesis-config.ts


const score = schemas/* number */.aig().min(0).max(1);
const synthesisConfigSchema = schemas/* strictObject */.rej({
    $schema: schemas/* string */.YjP().optional(),
    app_repos: schemas/* array */.YOg(schemas/* string */.YjP().regex(/^([\w.-]+\/)?[\w.-]+$/, 'expected "name" or "owner/name"'))
        .default([])
        .describe('Repositories whose RFDs count as history, as "name" (same owner) or "owner/name".'),
    critical_paths: schemas/* record */.g1P(schemas/* string */.YjP(), paths/* paths */.f)
        .default({})
        .describe('For each repository name, the prefixes, files or globs that raise a score.'),
    thresholds: schemas/* strictObject */.rej({
        actionable: score.default(0.6).describe('The score from which a finding is actionable.'),
        create_issue: score.default(0.8).describe('The score from which a finding opens an issue.'),
    })
        .refine(({ actionable, create_issue }) => actionable <= create_issue, {
        message: 'actionable must not be above create_issue',
    })
        .prefault({}),
    issues: schemas/* strictObject */.rej({
        enabled: schemas/* boolean */.zMY().default(true).describe('Whether forge opens issues.'),
        labels: schemas/* array */.YOg(schemas/* string */.YjP().min(1).max(50)).default([]).describe('Labels to add beside `ironworks`.'),
        max_per_push: schemas/* int */.Whr().min(0).default(10).describe('The most new issues for one push.'),
    })
        .prefault({}),
    history_rfds: schemas/* int */.Whr()
        .min(0)
        .default(3000)
        .describe('How many of the newest RFDs of each repository count as history.'),
});

// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(5251);
;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/blocks.ts

// Inline parsing would take most of the time, and findings keep their inline Markdown anyway. An underline would
// make a heading of the whole paragraph above it.
const parser = new markdown_it/* default */.A().disable(['reference', 'lheading']);
parser.core.ruler.enableOnly(['normalize', 'block']);
/** The top level of a document, in order. */
function readParts(markdown) {
    const tokens = parser.parse(markdown, {});
    const parts = [];
    const cursor = tokens.values();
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
    return { parts, endsInOpenFence: endsInOpenFence(tokens.at(-1)) };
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
function endsInOpenFence(last) {
    if (last?.type !== 'fence' || last.map === null)
        return false;
    // A closed fence spans its content and two more lines.
    const contentLines = last.content.split('\n').length - (/(^|\n)$/.test(last.content) ? 1 : 0);
    return last.map[1] - last.map[0] < contentLines + 2;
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
/** Right after a bold title, as in "**Title** [High]: text" or "**Title** - High". */
const RATING_AFTER_TITLE = new RegExp(`^(?: [[(]${RATING}(?:[,;][^()]{0,60})?[\\])]|${DASH} ${RATING}(?=$|[.:]|${DASH}))`, 'i');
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
    const text = markdown.includes('**') ? markdown.replace(/(`[^`]*`)|\*\*/g, '$1') : markdown;
    return text.trim();
}
function isAllBold(line) {
    return /^\*\*[^*]+\*\*:?$/.test(line);
}
/** Splits off the rating with which the text after a title begins. */
function takeRating(text) {
    const rating = RATING_AFTER_TITLE.exec(text)?.[0] ?? '';
    return { severity: severityIn(rating), rest: text.slice(rating.length) };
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
    const marker = MARKERS.find((pattern) => pattern.test(words));
    return {
        title: marker ? words.replace(marker, '').replace(NUMBERING, '') : words,
        severity: marker && severityIn(marker.exec(words)?.[1] ?? ''),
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

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/ending.ts



/** An opening bold mark and the start of a label, as in "**Locat". */
const BROKEN_LABEL = /^\*\*?[\w ]*:?\*?$/;
const FEWEST_WORDS_OF_PROSE = 5;
/**
 * Prose has no end marker, so a cut shows only in how the text stops: for certain in an open code fence or right
 * after a heading or a label, and probably in the middle of a sentence about a finding.
 */
function endingOf(text, { last, endsInOpenFence }, reader) {
    if (endsInOpenFence)
        return 'cut-off';
    if (last.blocks.length === 0) {
        const isListOfTitles = reader.sections.has(last) && reader.entries.every(({ blocks }) => blocks.length === 0);
        return isListOfTitles || saysNothingFound(last.heading) ? 'whole' : 'cut-off';
    }
    const line = lastLine(last.blocks);
    if (/\n\s*$/.test(text.slice(-80)))
        return 'whole';
    if (BROKEN_LABEL.test(line) || readLabel(line)?.value === '')
        return 'cut-off';
    const stopsMidSentence = /[\p{L},]$/u.test(line) && line.split(' ').length >= FEWEST_WORDS_OF_PROSE;
    return stopsMidSentence && reader.sections.has(last) ? 'doubtful' : 'whole';
}
function lastLine(blocks) {
    const block = blocks.at(-1);
    if (block?.type === 'list')
        return lastLine(block.items.at(-1) ?? []);
    return textOfLine(block);
}

// EXTERNAL MODULE: ./packages/core/src/route/mode.ts
var mode = __webpack_require__(2580);
;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/classes.ts
/** How telling words begin, as patterns. The first class that fits wins, so the gravest come early. */
const CLASS_WORDS = [
    [
        'tests',
        [/(?:no|missing|lacks?|without) (?:\w+ )?tests?\b|untested|test coverage|flaky|^test(?:s|ing)?$/],
    ],
    [
        'auth',
        [
            /o?auth[nz2]?\b|authenticat|authori[sz]|unauthenticated|unauthori[sz]ed|permission|privilege|access control/,
            /jwt|log ?in\b|passwords?\b|bearer|session (?:token|cookie|fixation|id|expir)|access token|refresh token/,
        ],
    ],
    [
        'security',
        [
            /^security\b|security (?:risk|issue|hole|flaw)|insecure|vulnerab|attack|injection|xss|csrf|ssrf|traversal/,
            /secrets?\b|credential|api key|signing|signature verif|encrypt|tls\b|sanitiz|unsanitiz|buffer overflow/,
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
function atWordStart(patterns) {
    return new RegExp(`\\b(?:${patterns.map(({ source }) => source).join('|')})`);
}
const CLASSES = CLASS_WORDS.map(([name, patterns]) => ({ name, pattern: atWordStart(patterns) }));
/** Most texts have no telling word, and one pass shows that. */
const ANY_CLASS = atWordStart(CLASS_WORDS.flatMap(([, patterns]) => patterns));
/** Goes by the first of the texts that has a telling word. */
function inferClass(texts) {
    const telling = texts.map((text) => text.toLowerCase()).find((text) => ANY_CLASS.test(text)) ?? '';
    return CLASSES.find(({ pattern }) => pattern.test(telling))?.name ?? 'correctness';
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
/** `author` wrote the RFD. A synthesis says for each finding who found it. */
function readFinding(entry, author, number) {
    const fields = new Fields(entry.blocks);
    const headline = takePlace(entry.title || fields.text('title'));
    const failure = fields.text('failure');
    const title = headline.words || firstSentence(failure);
    const stated = fields.lines('place');
    const place = stated.map(readPlace).find(Boolean) ??
        entry.place ??
        headline.place ??
        (stated.length > 0 ? undefined : citedPlace(`${title} ${failure}`));
    const { path, line, endLine } = place?.line
        ? place
        : withLines(place?.path ?? null, place ? fields.text('line') : '');
    const reviewers = author === 'forge' ? reviewersIn(fields.text('sources')) : [author];
    return {
        severity: severityIn(fields.text('severity')) ?? entry.severity ?? 'medium',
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
        sources: reviewers.map((reviewer) => ({ reviewer, number })),
    };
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
        severity: severity ?? after.severity,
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

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/headings.ts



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

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/layout.ts




// Where findings have no headings, the blocks around a line tell where one ends and the next begins.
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
    if (readLabel(leadingLines([next])[0] ?? ''))
        return false;
    if (next.type === 'line')
        return saysNothingFound(next.text) || (namesFindings(title) && isHeadline(next.text));
    return isRated(next) || namesFindings(title);
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/tone.ts

const CONTRAST = /\b(?:but|however|except|although|apart from|aside from|other than|that said)\b/i;
/** Faults by name, of which it is good news that there are none. */
const NONE_OF = /\b(?:no|without|free of) (?:[\w-]+,? ){0,2}(?:changes?|issues?|problems?|concerns?|findings|regressions?|leaks?|races?|secrets?|risks?|impact|effects?|bugs?|errors|injection|vulnerab\w+)\b/i;
const AVERTS = /\b(?:fix(?:es|ed)|resolve[sd]|handles|removes (?:an?|the)(?= \S*(?:hard-?coded|race|leak|unsafe|broken))|prevents?|avoids?|stops|against|reproduces|previously|(?:checked|looked) for)\b|\badds? the missing|(?:not|n't|never) (?:alter|change|affect|introduce|break|crash|leak|block|touch|modif|needed|required|applicable)/;
/** A clause that denies a fault, or tells of one that is gone. It ends before a contrast. */
const HARMLESS = new RegExp(`(?:${NONE_OF.source}|${AVERTS.source})(?:(?!${CONTRAST.source})[^.;])*`, 'gi');
const NOW_FIXED = /\b(?:is|are|was|were|been) (?:now|fixed|resolved|gone)\b/i;
const FAULT = /\b(?:crash|leak|races?\b|deadlock|injection|overflow|vulnerab|broken|breaks\b|wrong|incorrect|missing|lacks?\b|never\b|un(?:checked|handled|bounded|safe)|bugs?\b|insecure|corrupt|swallow|hard-?coded|off.by.one|data loss|fails to)|❌|⚠/i;
const DOUBT = /\b(?:no|not|nothing|without|only|should|must|needs?|could|consider|fails?|too|even)\b|n't\b/i;
const GOOD = 'good|great|nice|well|fine|ok|okay|sound|solid|correct|proper|safe|thorough|clear(?! ?text| the)|clean(?! ?up)|simple|readable|consistent|idiomatic|appropriate|accurate|adequate|comprehensive|compatible|straightforward';
const DONE = 'checked|verified|reviewed|tested|validated|handled|covered|documented|updated|unchanged|preserved';
/** A kind word counts where it is what the remark says, as it does not in "fails on good input". */
const REASSURING = [
    `^(?:very )?(?:${GOOD}|${DONE})\\b`,
    `(?:\\b(?:is|are|was|were|looks?|remains?|stays?)|:| [-–—]) (?:(?:very|all|still|now|\\w+ly|\\w+ and) )?(?:${GOOD}|${DONE}|n/a|none|yes|pass(?:ed)?$|up.to.date)\\b`,
    '\\b(?:correctly|properly|safely|thoroughly|consistently|appropriately|gracefully|as (?:expected|intended))\\b',
    `\\b(?:follows?|covers?|matches the|parameteri[sz]ed|(?:docs|documentation)[ -]only)\\b|\\b(?:${DONE}|pass(?:es|ed|ing)?)$`,
    '^(?:i |we )?(?:checked|verified|reviewed|confirmed|read|ran|examined|inspected|traced|tested|looked at)\\b',
    '\\brenames\\b|^(?:(?:the|this) (?:change|commit) )?(?:bumps|updates|fixes|improves|adds (?:\\w+ )?(?:tests?|docs))\\b|\\bonly (?:\\w+ ){1,2}changed$',
    `✅|✔|✓|👍|${NONE_OF.source}`,
].map((source) => new RegExp(source, 'i'));
/** Here "only" is no doubt. */
const SMALL_CHANGE = /\bonly (?:\w+ ){1,2}changed\b|\b(?:docs|documentation)[ -]only/i;
/** The words of a remark, without its code and what it says is not or no longer the case. */
function claimsOf(remark) {
    return plain(remark)
        .replace(/`[^`]*`/g, 'code')
        .replace(HARMLESS, '');
}
function reassures(remark) {
    if (complains(remark))
        return false;
    return (saysNothingFound(remark) ||
        (hasKindWords(remark) && !DOUBT.test(claimsOf(remark).replace(SMALL_CHANGE, ''))));
}
function complains(remark) {
    return turns(remark) || namesFault(remark);
}
function namesFault(remark) {
    return FAULT.test(claimsOf(remark)) && !NOW_FIXED.test(remark);
}
/** Whether running text takes back that nothing was found. It may name a fault in praising how that is avoided. */
function contradicts(prose) {
    const sentences = plain(prose).split(/(?<=[.!]) /);
    // A "but" in the middle of another sentence is about that sentence.
    const takesBack = (sentence) => {
        const [before = ''] = sentence.split(CONTRAST);
        return turns(sentence) && (before.trim() === '' || saysNothingFound(before.replace(/[\s,;–—-]+$/, '')));
    };
    return sentences.some((sentence) => takesBack(sentence) || (namesFault(sentence) && !hasKindWords(sentence)));
}
/** Whether it goes on with a contrast. "Small but well tested" does not count. */
function turns(remark) {
    const [, rest] = remark.split(CONTRAST);
    return rest !== undefined && !reassures(rest.replace(/^,/, ''));
}
function hasKindWords(remark) {
    const text = plain(remark).replace(/[.!]$/, '');
    return REASSURING.some((words) => words.test(text));
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/remarks.ts





const PROBLEMS = /\b(?:concerns?|problems?|issues?|bugs?|nits?|suggestions?|caveats?|weaknesses|for improvement|to (?:fix|address|improve)|still open)\b/i;
const CHECKS = /\b(?:check(?:s|ed|list)|verified|reviewed|examined|inspected|looked at|areas|strengths|positives?|good|well|in|for|performed)(?: (?:that|these|the following)(?: \w+)?)?:?$/i;
const CHECK_RESULT = /(?::| [-–—] | (?:is|are) |❌|⚠).*/;
const ABSENCE = /\b(?:(?:is|are) not|(?:has|have) no)\b/i;
const REASONS = /(?:^|\. )(?:th(?:e|is) )?(?:changes?|commit|reasons?|rationale|why|notes?):?$|\bbecause:$/i;
/** Sorts the blocks of a section in which a line says that nothing was found. */
function siftRemarks(blocks) {
    // What comes before "No other issues" are the issues.
    const listed = Math.max(blocks.map(textOfLine).findIndex((line) => saysNothingFound(line) && impliesSome(line)), 0);
    const sifted = { reported: blocks.slice(0, listed), unclear: [] };
    let topic = 'problems';
    for (const [index, block] of [...blocks.entries()].slice(listed)) {
        const line = textOfLine(block);
        const announced = announcedTopic(line);
        if (saysNothingFound(line)) {
            topic = announced ?? (leavesRoom(line) ? 'problems' : 'unknown');
            if (announced !== 'problems' && contradicts(line))
                sifted.unclear.push(line);
        }
        else if (isRated(block)) {
            return { ...sifted, reported: sifted.reported.concat(blocks.slice(index)) };
        }
        else if (announced !== undefined)
            topic = announced;
        else if (isAllBold(line) && saysNothingFound(textOfLine(blocks[index + 1])))
            continue;
        else if (topic === 'problems' && isHeadline(line)) {
            return { ...sifted, reported: sifted.reported.concat(blocks.slice(index)) };
        }
        else if (topic === 'problems' && block.type === 'list')
            sifted.reported.push(block);
        else if (block.type !== 'line' || isTitle(line)) {
            for (const item of itemsOf(block))
                if (!fits(item, topic))
                    sifted.unclear.push(item);
        }
        else if (isSuspect(line))
            sifted.unclear.push(line);
        else if (line.endsWith(':') && topic !== 'problems')
            topic = 'unknown';
    }
    return sifted;
}
/** "No other issues" takes it that some were listed. */
function impliesSome(statement) {
    return /\bno (?:other|further|more)\b/i.test(statement);
}
/** The items that tell of a fault, in a section of its own such as "Other observations". */
function complaintsUnder(heading, blocks) {
    const isAboutFaults = /\b(?:observations|caveats|weaknesses|risks|comments|remarks|to fix)\b/i.test(heading);
    const lists = isAboutFaults ? blocks.filter(({ type }) => type === 'list') : [];
    return leadingLines(lists).filter((item) => !fits(item, 'reasons'));
}
function fits(item, topic) {
    // What was checked is often named by the fault that was looked for, so only a result counts against it.
    if (topic === 'checks') {
        const result = CHECK_RESULT.exec(plain(item))?.[0] ?? '';
        return !turns(item) && !complains(result) && !ABSENCE.test(claimsOf(result));
    }
    return topic === 'reasons' ? !complains(item) : reassures(item);
}
function announcedTopic(line) {
    const text = plain(line);
    if (!text.endsWith(':') && (!isAllBold(line) || isTitle(line)))
        return undefined;
    if (turns(text) || PROBLEMS.test(claimsOf(text)))
        return 'problems';
    if (CHECKS.test(text) && !/\bnot\b/i.test(text))
        return 'checks';
    return REASONS.test(text) ? 'reasons' : undefined;
}
/** Running text, which mostly gives reasons. A place or a field of a finding is more than that. */
function isSuspect(line) {
    const field = readLabel(line)?.field;
    return (contradicts(line) ||
        field === 'place' ||
        field === 'severity' ||
        (citedPlace(line) !== undefined && !reassures(line)));
}
/** "No critical issues" says nothing of lesser ones. */
function leavesRoom(statement) {
    return severityIn(statement.slice(0, statement.search(/[.,;]|$/))) !== undefined;
}
/** A bold line that says something, as "**Verdict: approve**" and "**What I checked**" do not. */
function isTitle(line) {
    return isAllBold(line) && !line.includes(':') && line.split(' ').length > 3;
}
function itemsOf(block) {
    if (block.type === 'table')
        return block.rows.slice(1).map((cells) => cells.join(': '));
    return leadingLines([block]);
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/entries.ts








/** Finds the findings of a document, in order. */
class EntryReader {
    entries = [];
    /** The sections that findings were taken from. */
    sections = new Set();
    /** The document says in so many words that it found nothing. */
    saysNone = false;
    /** Remarks beside those words that may report a problem all the same. */
    unclear = [];
    constructor(root) {
        this.search(root);
        if (this.entries.length === 0 && !this.saysNone)
            this.readBareAnswer(root);
    }
    /** Outside a section of findings, a heading reports one only if it has a severity. */
    search(parent) {
        for (const section of parent.sections) {
            const headline = readHeadline(section.heading);
            const { title, severity, groupSeverity } = headline;
            if (severity === undefined && namesAside(title))
                this.searchAside(section, title);
            else if (severity ?? groupSeverity)
                this.readMember(section, undefined);
            else if (saysNothingFound(title))
                this.readNone(section, title, undefined);
            else if (namesFindings(title))
                this.readGroup(section, undefined);
            else if (section.level > 1 && states('severity', section.blocks))
                this.add(section, headline, undefined);
            else {
                if (this.saysNone && this.entries.length === 0)
                    this.doubt(complaintsUnder(title, section.blocks));
                this.search(section);
            }
        }
    }
    /** A review that goes file by file may report its findings under "Files reviewed". */
    searchAside(section, title) {
        if (namesChecks(title))
            this.search(section);
    }
    /** A document with no section but its title. "No critical issues" is not enough there: more may have followed. */
    readBareAnswer(root) {
        const [titled = root, second] = root.sections;
        if (second !== undefined || titled.sections.length > 0 || namesAside(readHeadline(titled.heading).title))
            return;
        const start = titled.blocks
            .map(textOfLine)
            .findIndex((line) => saysNothingFound(line) && !severityIn(line));
        const isPreamble = (block) => block.type === 'line' && !contradicts(block.text);
        if (start !== -1 && titled.blocks.slice(0, start).every(isPreamble)) {
            this.readBlocks(titled.blocks.slice(start), undefined);
        }
    }
    readNone(section, title, around) {
        this.readGroup({ ...section, blocks: [lineOf(title), ...section.blocks] }, around);
    }
    doubt(remarks) {
        for (const remark of remarks)
            this.unclear.push(plain(remark));
    }
    readGroup(group, severity) {
        const before = this.entries.length;
        for (const section of group.sections)
            this.readMember(section, severity);
        // Where rated findings have headings, a table or list above them is an overview.
        const headed = this.entries.slice(before);
        if (headed.some(isRatedEntry) || (headed.length > 0 && !group.blocks.some(isRated)))
            return;
        this.entries.length = before;
        this.readBlocks(group.blocks, severity);
        if (this.entries.length > before)
            this.sections.add(group);
        for (const entry of headed)
            this.entries.push(entry);
    }
    readMember(section, around) {
        const headline = readHeadline(section.heading);
        const { title, severity, numbered, groupSeverity } = headline;
        // "HIGH: None" is an empty group, while "3. INFO: No issues in the tests" holds a place among the findings.
        const isRatedFinding = (severity && (numbered || !saysNothingFound(title) || states('place', section.blocks))) ||
            states('severity', section.blocks);
        if (groupSeverity && !opensWithField(section))
            this.readGroup(section, groupSeverity);
        else if (isRatedFinding)
            this.add(section, headline, around);
        else if (saysNothingFound(title))
            this.readNone(section, title, around);
        else if (!numbered && namesAside(title))
            this.searchAside(section, title);
        else if (isTopic(section, title))
            this.readGroup(section, around);
        else
            this.add(section, headline, around);
    }
    add(section, { title, severity, groupSeverity }, around) {
        const blocks = flatten({ ...section, sections: section.sections.filter((part) => !isFinding(part)) });
        this.entries.push({ title, severity: severity ?? groupSeverity ?? around, blocks });
        this.sections.add(section);
        for (const next of section.sections.filter(isFinding))
            this.readMember(next, around);
    }
    /** Findings without headings: list items, table rows, or paragraphs that each begin with a headline. */
    readBlocks(written, around) {
        const blocks = withLooseFields(this.withoutRemarks(written));
        const hasList = blocks.some(({ type }) => type === 'list' || type === 'table');
        let severity = around;
        let paragraphs = [];
        const begin = (next) => {
            if (paragraphs.length > 0)
                this.entries.push(runInEntry(paragraphs, severity));
            paragraphs = next;
        };
        for (const [index, block] of blocks.entries()) {
            const line = textOfLine(block);
            const groupSeverity = readLabel(line) ? undefined : readHeadline(line).groupSeverity;
            if (groupSeverity) {
                begin([]);
                severity = groupSeverity;
            }
            else if (!readLabel(line) && isTopicLine(line, blocks[index + 1]))
                begin([]);
            else if (isHeadline(line) && !isLabelIn(paragraphs, line, blocks[index + 1]))
                begin([block]);
            else if (paragraphs.length > 0)
                paragraphs.push(block);
            else if (block.type === 'list')
                this.readList(block.items, severity);
            else if (block.type === 'table')
                this.readTable(block.rows, severity);
            else if (saysNothingFound(line)) {
                if (contradicts(line))
                    this.doubt([line]);
            }
            else if (line !== '' && severity && !hasList)
                begin([block]);
        }
        begin([]);
    }
    withoutRemarks(blocks) {
        const statements = blocks.map(textOfLine).filter(saysNothingFound);
        if (statements.length === 0)
            return blocks;
        this.saysNone ||= !statements.every(impliesSome);
        const { reported, unclear } = siftRemarks(blocks);
        this.doubt(unclear);
        return reported;
    }
    readList(items, around) {
        for (const item of items) {
            const [first = ''] = leadingLines(item.slice(0, 1));
            const { title, severity, groupSeverity } = readHeadline(first);
            if (saysNothingFound(title))
                this.readBlocks([lineOf(title), ...item.slice(1)], severity ?? around);
            else if (groupSeverity && !readLabel(first))
                this.readBlocks(item.slice(1), groupSeverity);
            else if (first !== '')
                this.entries.push(runInEntry(item, around));
        }
    }
    readTable([header = [], ...rows], around) {
        const fields = header.map(fieldNamed);
        const titleColumn = fields.indexOf(fields.includes('title') ? 'title' : 'failure');
        // Such as a count of findings by severity.
        if (titleColumn === -1)
            return;
        for (const row of rows) {
            const { title, severity } = readHeadline(row[titleColumn] ?? '');
            const cells = row.map((cell, column) => [fields[column] ? (header[column] ?? '') : 'Details', cell]);
            const blocks = [{ type: 'table', rows: cells.toSpliced(titleColumn, 1) }];
            if (saysNothingFound(title))
                this.readBlocks([lineOf(title)], around);
            else
                this.entries.push({ title, severity: severity ?? around, blocks });
        }
    }
}
function states(field, blocks) {
    return leadingLines(blocks).some((line) => readLabel(line)?.field === field);
}
/** A heading with a severity of its own is the next finding, even if set a level too deep. "Impact (High)" is a label. */
function isFinding({ heading }) {
    const { title, severity } = readHeadline(heading);
    return severity !== undefined && fieldNamed(title) === undefined && readLabel(heading) === undefined;
}
function isRatedEntry({ severity, blocks }) {
    return severity !== undefined || new Fields(blocks).text('severity') !== '';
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

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/markup.ts
/** A model's whole answer, saved with the fence that it came in. */
const FENCED_ANSWER = /^(`{3,})(?:markdown|md)[ \t]*\n([\s\S]*)\n\1$/;
/** A fenced block, which may lack its end, or a code span. */
const CODE = /^[ \t>]*(`{3,}(?!.*`)|~{3,})[\s\S]*?(?:\n[ \t>]*\1|$(?![\s\S]))|`[^`\n]+`/gm;
/** Stands for a piece of code meanwhile. A text that holds it is refused before it gets here. */
const HELD = '\0';
/** What a fold says of itself, where it does not name what it holds. */
const FOLD_PROMPT = /^(?:(?:click|show|expand|view|see|more|full)\b.*|details?|code|diff)$/i;
const MARKS = [
    [/\u00a0/g, () => ' '],
    [/(?<!\w)__(?!\w+__)(\S.{0,400}?)__(?!\w)/g, (_, words) => `**${words}**`],
    [/^#{2,6}(?=\p{L})/gmu, (marks) => `${marks} `],
    [
        /^( {0,8})(?:[•●▪]|[-*] \[([ x])\])(?= )/gm,
        (_, indent, tick) => `${indent}-${tick === 'x' ? ' ✅' : ''}`,
    ],
    [/\\([.[\]])/g, (_, mark) => mark],
];
const TAGS = [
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
    // A history holds thousands of these documents, and few of them have a tag.
    const rewrites = prose.includes('<') ? [...MARKS, ...TAGS] : MARKS;
    for (const [pattern, rewrite] of rewrites)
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

;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form/outline.ts



/** Reads a document as nested sections. */
function outline(text) {
    const { parts, endsInOpenFence } = readParts(plainMarkdown(text));
    const root = { level: 0, heading: '', blocks: [], sections: [] };
    const open = [root];
    for (const part of withHeadings(parts)) {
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
    return { root, last: open.at(-1) ?? root, endsInOpenFence };
}

// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
;// CONCATENATED MODULE: ./packages/core/src/rfd/free-form.ts










const DEFAULT_THRESHOLDS = synthesisConfigSchema.parse({}).thresholds;
/**
 * Reads an RFD that a reviewer wrote as prose. Nothing in one says which files were seen, so its record has no
 * verdict and no coverage. Throws when it neither reports findings nor clearly says that there are none.
 */
function readFreeFormRfd(name, text) {
    const parsedName = (0,names/* parseRfdName */.TI)(name);
    if (parsedName === null)
        throw new errors/* IronworksError */.ZN('it is not named like a review or a synthesis');
    if (text.trim() === '')
        throw new errors/* IronworksError */.ZN('it is empty');
    if (text.includes('\0'))
        throw new errors/* IronworksError */.ZN('it is not UTF-8 text');
    const document = outline(text);
    const reader = new EntryReader(document.root);
    const ending = endingOf(text, document, reader);
    if (ending === 'cut-off')
        throw new errors/* IronworksError */.ZN('it is cut off');
    const findings = reader.entries
        .map((entry, index) => readFinding(entry, parsedName.author, index + 1))
        .filter((finding) => finding.title !== '');
    if (findings.length === 0 && (!reader.saysNone || reader.entries.length > 0)) {
        throw new errors/* IronworksError */.ZN('it lists no findings and does not say that there are none');
    }
    const ambiguities = reader.unclear.slice(0, 1).map((remark) => describeAmbiguity(remark, text));
    if (findings.length === 0 && ambiguities.length > 0)
        throw new errors/* IronworksError */.ZN(`it ${ambiguities[0]}`);
    const notes = [
        ...ambiguities,
        ...(ending === 'doubtful' ? ['stops in mid-sentence, so findings may be missing.'] : []),
    ].map((note) => `${name} ${note}`);
    const record = toRecord(parsedName, summaryOf(document.root), findings);
    return notes.length === 0 ? record : { ...record, status: 'incomplete', notes };
}
/** It names the line and does not quote it, since a note on a private repository's RFD may be shown in public. */
function describeAmbiguity(remark, text) {
    // A table's row is told with colons between its cells.
    const [words = ''] = remark.split(': ').sort((a, b) => b.length - a.length);
    const line = text.split('\n').findIndex((written) => plain(written).includes(words)) + 1;
    return `is ambiguous: it says that nothing was found, but ${line > 0 ? `line ${line}` : 'a remark'} may report a problem. Give that a severity, as in "- Medium: …", or move it under a heading "Notes".`;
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
        verdict: null,
        summary,
        usage: NO_USAGE,
    };
    if (author !== 'forge') {
        return {
            kind: 'review',
            ...common,
            reviewer: author,
            status: 'complete',
            notes: [],
            findings,
            checks: [],
            files: [],
            testGaps: [],
        };
    }
    return {
        kind: 'synthesis',
        ...common,
        status: 'incomplete',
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


/***/ })

};
