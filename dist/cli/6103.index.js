export const id = 6103;
export const ids = [6103];
export const modules = {

/***/ 1081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ hasSupertype),
/* harmony export */   v: () => (/* binding */ symbolIndex)
/* harmony export */ });
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(733);

/** Leads from a definition in either version of a changed file to its symbol. Unchanged ones have none. */
function symbolIndex({ files, symbols }) {
    const byPath = (0,_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(symbols, ({ path }) => path);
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
function hasSupertype({ kind, signature }) {
    return kind === 'type' && /\b(?:extends|implements)\b|\w\s*(?:\(\w|< \w|: *\w)/.test(signature);
}


/***/ }),

/***/ 5575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   BX: () => (/* binding */ inlineTestsStart),
/* harmony export */   RN: () => (/* binding */ isSample),
/* harmony export */   SE: () => (/* binding */ mayHoldTests),
/* harmony export */   UK: () => (/* binding */ isGenerated),
/* harmony export */   b4: () => (/* binding */ isMigration),
/* harmony export */   po: () => (/* binding */ isTooling),
/* harmony export */   sd: () => (/* binding */ inlineTestsOf)
/* harmony export */ });
/* harmony import */ var _context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1831);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2520);


const GUEST_FAMILIES = new Map(_context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.flatMap(({ family, guests = [] }) => guests.map((guest) => [guest, family])));
const GENERATED_HEADER = /^[ \t]*(?:\/\/|\/?\*|#|--|<!--|""").{0,80}(?:@generated\b|\bauto-?generated(?:>| by| file| code| from)|\b(?:file|code) (?:is |was )?(?:automatically |auto-?)?generated (?:by|from|auto)|generated.{0,120}do not (?:edit|modify))/im;
const RUST_TESTS = /^[ \t]*#\[(?:cfg\((?:all\()?test\b.*\]\s*(?:#\[.*\s*)*(?:pub )?mod \w+ *\{|(?:\w+::)?test\])/m;
/** By its path or by a marker at its top. */
function isGenerated({ file, after }, classify) {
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
    return (0,_context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path)?.family ?? GUEST_FAMILIES.get((0,_context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path)) ?? (0,_context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .relatedExtensions */ .y9)(path).join();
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

/***/ 5551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ numberLocals)
/* harmony export */ });
/* harmony import */ var _code_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3268);

/** A name that is assigned, or bound by a loop, a closure or `as`. A keyword argument is none. */
const BINDING = /(?<![.\w$>])(?!(?<=\(|, )\w+=)([$A-Za-z_]\w*)(?=(?:, ?\w+)?\)?(?:: [\w<>[\]]+)? ?(?::?=(?![=~])| (?:in|of)\b|\|(?!\|)))|\bas ([$\w]+)/g;
/** Puts `$0$`, `$1$` and so on for a function's own name, parameters and locals, in the order of first use. */
function numberLocals(definition, code) {
    const locals = new Set([
        definition.name,
        ...(definition.parameters ?? []).map(({ name }) => name),
        ...[...code.matchAll(BINDING)].map((match) => match[1] ?? match[2] ?? ''),
    ].map(_code_text_js__WEBPACK_IMPORTED_MODULE_0__/* .bareName */ .yZ));
    locals.delete('not');
    const numbers = new Map();
    // Strings and members keep their names: `a.width` is no copy of `a.height`.
    return code.replace(/"[^"\n]*"|'[^'\n]*'|(?:(?<!\.)\.|->|::)\w+|[\w$]+/g, (word) => {
        if (!/^[\w$]/.test(word) || !locals.has((0,_code_text_js__WEBPACK_IMPORTED_MODULE_0__/* .bareName */ .yZ)(word)))
            return word;
        if (!numbers.has(word))
            numbers.set(word, numbers.size);
        return `$${numbers.get(word)}$`;
    });
}


/***/ }),

/***/ 5769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./packages/core/src/checks/rules/committed-secret.ts + 1 modules
var committed_secret = __webpack_require__(8751);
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

// EXTERNAL MODULE: ./packages/core/src/context/syntax/definitions.ts
var definitions = __webpack_require__(1791);
// EXTERNAL MODULE: ./packages/core/src/group-by.ts
var group_by = __webpack_require__(733);
// EXTERNAL MODULE: ./packages/core/src/checks/definitions.ts
var checks_definitions = __webpack_require__(1081);
// EXTERNAL MODULE: ./packages/core/src/checks/file-kinds.ts
var file_kinds = __webpack_require__(5575);
// EXTERNAL MODULE: ./packages/core/src/checks/search.ts
var search = __webpack_require__(5531);
;// CONCATENATED MODULE: ./packages/core/src/checks/rules/call-arguments.ts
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

// EXTERNAL MODULE: ./packages/core/src/checks/locals.ts
var locals = __webpack_require__(5551);
;// CONCATENATED MODULE: ./packages/core/src/checks/rules/function-shape.ts



/** Takes the lines of its file twice: as written, and with the comments blanked. */
function shapeOf(definition, written, code) {
    const start = signatureLength(definition, (0,checks_lines/* spanText */.Cp)(written, definition));
    const body = (0,checks_lines/* spanText */.Cp)(code, definition)
        .slice(start)
        .replace(/^\s*(?:=>|:)/, '');
    const anonymous = (0,locals/* numberLocals */.s)(definition, body);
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
    const symbols = (0,checks_definitions/* symbolIndex */.v)(analysis);
    const isNew = (definition) => symbols.get(definition)?.change === 'added';
    const isGone = (definition) => symbols.get(definition)?.change === 'removed';
    const present = analysis.files
        .filter((analyzed) => isOwnSource(analyzed.file.path, input) && !(0,file_kinds/* isGenerated */.UK)(analyzed, classify))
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
    const originals = (0,group_by/* groupBy */.$)(existing, ({ shape }) => shape.fingerprint);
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
        .slice(0, search/* MOST_STRINGS */.R);
    const found = await (0,search/* filesContaining */.M)(input, {
        strings: sought.map(({ anchor }) => anchor),
        like: [...known],
        wanted: (path) => !known.has(path) && isOwnSource(path, input),
        most: 50,
    });
    const vocabularies = sought.map(({ anchor, fingerprint }) => [anchor, ...(0,code_text/* wordsOf */.Z9)(fingerprint)]);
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
    const list = argumentsAt(signature, signature.indexOf('(', signature.indexOf(name))) ?? [];
    return [...(0,code_text/* wordsOf */.Z9)(list.join())].filter((word) => !names.has(word) && word !== 'final').join();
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

// EXTERNAL MODULE: ./packages/core/src/context/syntax/parser.ts + 1 modules
var parser = __webpack_require__(4557);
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
    const others = await (0,search/* filesContaining */.M)(input, {
        strings: declarations,
        like: [...own.keys()],
        wanted: (path) => !own.has(path) && input.classify(path).test,
        most: 5,
    });
    const files = [...own.values(), ...others];
    const helpers = (await Promise.all(files.map(({ path, text }) => helpersIn(path, text)))).flat();
    const asserting = new Set(helpers.filter(({ code }) => ASSERTION.test(code)).map(({ name }) => name));
    const users = (0,group_by/* groupBy */.$)(helpers.flatMap(({ name, code }) => [...(0,code_text/* wordsOf */.Z9)(code)].map((word) => ({ name, word }))), ({ word }) => word);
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
    return suspects.filter(({ test }) => ![...(0,code_text/* wordsOf */.Z9)(test.body)].some((name) => helpers.has(name))).map(empty_test_toHit);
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

// EXTERNAL MODULE: ./packages/core/src/context/syntax/repairs.ts
var repairs = __webpack_require__(8011);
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
        const parts = argumentsAt(code, index + call.length - 1) ?? [];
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

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/context/syntax/languages.ts + 9 modules
var languages = __webpack_require__(1831);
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
    return start < 0 ? [] : (argumentsAt(code, start + called.length) ?? []);
}
/** Ruby's pairs count one each for a method that declares keywords. For any other they make one hash. */
function rubyKeywordCount({ signature }, { path }, written) {
    const isPlain = written.length > 0 && !written.some((part) => /^[*&.]|=>/.test(part));
    return path.endsWith('.rb') && /[(,] ?\w+:(?!:)/.test(signature) && isPlain ? written.length : null;
}
/** JavaScript marks no parameter as optional: a body that tests for one, or reads `arguments`, takes the call. */
function copesInJavaScript(form, { argumentCount }, text) {
    const body = (0,checks_lines/* spanText */.Cp)(text.split('\n'), form);
    const missing = (form.parameters ?? []).slice(argumentCount ?? 0).filter(({ kind }) => kind === 'required');
    const isTested = (name) => new RegExp(String.raw `(?:!|typeof |if \()${name}\b(?![.[(])|\b${name} *(?:\?|\|\||&&|[!=]==? *(?:null|undefined))`).test(body);
    return (/\barguments\b/.test(body) ||
        (missing.length > 0 && missing.every(({ name }) => isTested((0,code_text/* bareName */.yZ)(name)))));
}

;// CONCATENATED MODULE: ./packages/core/src/checks/rules/stale-caller.ts







const MOST_PER_SYMBOL = 20;
const staleCaller = { name: 'stale-caller', find: stale_caller_find, stands: stale_caller_stands };
/** Whether a caller names the file that it takes a symbol from. */
function importsByFile({ path }) {
    return (0,languages/* languageOf */.eX)(path)?.namesLiveIn === 'file';
}
function stale_caller_find({ analysis }) {
    const namesakes = (0,group_by/* groupBy */.$)(analysis.symbols, ({ name }) => name);
    const texts = new Map(analysis.files.map(({ file, after }) => [file.path, after?.text ?? '']));
    const importsOf = (0,group_by/* groupBy */.$)(analysis.staleImports, ({ symbol }) => `${symbol.name} ${symbol.path}`);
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
            .map((caller) => orphanedUse(symbol, caller));
    });
    // A removed type takes its methods along, and one line may use both.
    return [...(0,group_by/* groupBy */.$)(hits, ({ path, line }) => `${line} ${path}`).values()].flatMap((same) => same.slice(0, 1));
}
/** A macro may only paste the name into another, as `TEST(Suite, Name)` does. */
function isMacroArgument({ name, path }, { text }) {
    return (0,languages/* languageOf */.eX)(path)?.family === 'c' && /^[A-Z_]{2,}\(/.test(text) && !text.includes(`${name}(`);
}
function stale_caller_stands(finding, { analysis }) {
    const [, name = ''] = finding.title.split('`');
    const user = analysis.files.find(({ file }) => file.path === finding.path);
    if (!user?.after?.text.includes(finding.quote))
        return false;
    const symbols = analysis.symbols.filter((symbol) => symbol.name === name);
    if (symbols.length === 0) {
        // An import or a re-export that names it has supplied it from elsewhere.
        const added = analysis.files.flatMap(({ file }) => (0,checks_lines/* addedLines */.u4)(file));
        return !added.some(({ text }) => /\b(?:import|export|require|use)\b/.test(text) && (0,code_text/* wordsOf */.Z9)(text).has(name));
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
    if ((0,code_text/* wordsOf */.Z9)(rest).has((0,code_text/* bareName */.yZ)(symbol.name)))
        return true;
    if (symbol.container === null)
        return /export \*|import \*(?! as)|pub use .*\*|def __getattr__|\.\.\.require\(/.test(rest);
    const owner = analysis.files
        .find(({ file }) => file.path === symbol.path)
        ?.after?.definitions.find(({ kind, name }) => kind === 'type' && name === symbol.container);
    return ((owner !== undefined && ((0,checks_definitions/* hasSupertype */.K)(owner) || owner.decorated)) ||
        /method_missing|__getattr__|__call\b|^\s*(?:include|extend) [A-Z]/m.test(rest));
}
function outdatedCalls(symbol, callers, others, text) {
    // Outside languages that import by file, an overload or a prototype's defaults may stand in another file.
    const overloads = importsByFile(symbol)
        ? []
        : others.filter(({ container }) => container === symbol.container);
    const forms = [symbol, ...overloads].flatMap(({ after }) => after);
    if (forms.some(mayBeWrapped))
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
function orphanedUse(symbol, caller) {
    return {
        ...place(symbol, caller),
        title: `\`${symbol.name}\` is removed but still used`,
        failure: `\`${symbol.path}\` no longer defines \`${symbol.name}\`, so this line fails to compile or fails when it runs.`,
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

;// CONCATENATED MODULE: ./packages/core/src/checks/rules.ts







const RULES = [
    committed_secret/* committedSecret */.r,
    conflictMarker,
    staleCaller,
    disabledTest,
    emptyTest,
    irreversibleMigration,
    copiedFunction,
];


/***/ }),

/***/ 8751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ committedSecret)
});

// EXTERNAL MODULE: ./packages/core/src/checks/file-kinds.ts
var file_kinds = __webpack_require__(5575);
// EXTERNAL MODULE: ./packages/core/src/checks/lines.ts
var checks_lines = __webpack_require__(2520);
// EXTERNAL MODULE: ./packages/core/src/checks/redact.ts
var redact = __webpack_require__(1414);
// EXTERNAL MODULE: ./packages/core/src/checks/secrets/find-secrets.ts + 3 modules
var find_secrets = __webpack_require__(2675);
;// CONCATENATED MODULE: ./packages/core/src/checks/secrets/placeholders.ts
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

;// CONCATENATED MODULE: ./packages/core/src/checks/rules/committed-secret.ts





const committedSecret = { name: 'secret', find };
function find({ analysis, classify }) {
    const files = analysis.files.map(({ file }) => file);
    const removed = files.flatMap(checks_lines/* removedTexts */.d2).join('\n');
    // A secret that only moved was not committed by this change.
    const known = new Set((0,find_secrets/* findSecrets */.d)(removed).map(({ start, end }) => removed.slice(start, end)));
    return files.flatMap((file) => secretsIn(file, known, classify));
}
function secretsIn(file, known, classify) {
    const lines = (0,checks_lines/* shownLines */.TV)(file);
    const text = lines.map((line) => line.text).join('\n');
    const { test, docs, generated } = classify(file.path);
    const mayBeMadeUp = test ||
        docs ||
        generated ||
        (0,file_kinds/* isSample */.RN)(file.path) ||
        /\.(?:example|sample|template|dist)\b/.test(file.path);
    const secrets = (0,find_secrets/* findSecrets */.d)(text).filter((secret) => !secret.continues &&
        (secret.issued || !mayBeMadeUp) &&
        !known.has(text.slice(secret.start, secret.end)) &&
        !isPlaceholder(secret, text));
    if (secrets.length === 0)
        return [];
    // Redacted as a whole, since a line of a private key is recognised only below its header.
    const quotes = (0,redact.redact)(text).split('\n');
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

/***/ 6103:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ checkInput),
  runChecks: () => (/* binding */ runChecks),
  N: () => (/* binding */ toFinding)
});

// EXTERNAL MODULE: ./packages/core/src/context/symbols/analyze.ts + 29 modules
var analyze = __webpack_require__(4966);
// EXTERNAL MODULE: ./packages/core/src/review/finding.ts
var finding = __webpack_require__(8619);
// EXTERNAL MODULE: ./packages/core/src/checks/redact.ts
var redact = __webpack_require__(1414);
// EXTERNAL MODULE: ./packages/core/src/checks/rules.ts + 12 modules
var rules = __webpack_require__(5769);
// EXTERNAL MODULE: ./packages/core/src/checks/test-gaps/finding.ts
var test_gaps_finding = __webpack_require__(859);
// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
// EXTERNAL MODULE: ./packages/core/src/route/path-patterns.ts
var path_patterns = __webpack_require__(1426);
// EXTERNAL MODULE: ./packages/core/src/checks/code-text.ts
var code_text = __webpack_require__(3268);
// EXTERNAL MODULE: ./packages/core/src/checks/file-kinds.ts
var file_kinds = __webpack_require__(5575);
// EXTERNAL MODULE: ./packages/core/src/checks/lines.ts
var checks_lines = __webpack_require__(2520);
// EXTERNAL MODULE: ./packages/core/src/group-by.ts
var group_by = __webpack_require__(733);
// EXTERNAL MODULE: ./packages/core/src/checks/definitions.ts
var checks_definitions = __webpack_require__(1081);
;// CONCATENATED MODULE: ./packages/core/src/checks/test-gaps/own-code.ts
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

;// CONCATENATED MODULE: ./packages/core/src/checks/test-gaps/reach.ts




/**
 * The changed symbols of a file that its tests reach: by using them, through other code of the file that they use,
 * or through another file that has tests of its own. `testWords` are the names that its tests mention.
 */
function reachedSymbols({ file, language, after }, testWords, tests) {
    const symbols = tests.symbolsOf(file.path);
    const definitions = after?.definitions ?? [];
    const code = ownLines((0,code_text/* withoutComments */.fx)(file.path, after?.text ?? ''), definitions);
    const wordsIn = (owner) => (0,code_text/* wordsOf */.Z9)(code.get(owner)?.join('\n') ?? '');
    const atLoad = wordsIn(null);
    const subtypes = new Set(definitions.filter(checks_definitions/* hasSupertype */.K).map(({ name }) => name));
    const isUsed = (symbol) => symbol.callers.some((caller) => tests.isInTest(caller) || (caller.path !== file.path && tests.hasOwnTests(caller.path)));
    const isEntry = (definition) => {
        const symbol = tests.symbolOf.get(definition);
        const name = (0,code_text/* bareName */.yZ)(definition.name);
        if (symbol && isUsed(symbol))
            return true;
        // The search for callers knows better than a word does, where it was complete.
        if (testWords.has(name) && (!symbol?.allCallers || definition.kind === 'type'))
            return true;
        if (symbol?.change === 'added' && isPublic(definition))
            return false;
        // Called by a framework, or handed to one when the file loads.
        return definition.decorated || (!isPublic(definition) && atLoad.has(name));
    };
    /** Whoever uses its type runs it without naming it: through the language, a base class, a trait or another file. */
    const comesWithType = (member) => {
        const symbol = tests.symbolOf.get(member);
        if (symbol?.change === 'added' && isPublic(member))
            return false;
        const mayOverride = subtypes.has(member.container ?? '') || (language === 'rust' && !/\bpub\b/.test(member.signature));
        const isCalledUnseen = symbol?.callers.length === 0 ? mayOverride : symbol?.callers.some(({ path }) => path !== file.path);
        return isImplicit(member) || isCalledUnseen === true;
    };
    const byName = (0,group_by/* groupBy */.$)(definitions, ({ name }) => (0,code_text/* bareName */.yZ)(name));
    const members = (0,group_by/* groupBy */.$)(definitions.filter(comesWithType), ({ container }) => container ?? '');
    const reached = new Set([
        ...definitions.filter(isEntry),
        ...[...members].flatMap(([type, all]) => (testWords.has(type) ? all : [])),
    ]);
    // A set's iterator also visits what is added on the way.
    for (const definition of reached) {
        for (const word of wordsIn(definition)) {
            for (const used of [...(byName.get(word) ?? []), ...(members.get(word) ?? [])])
                reached.add(used);
        }
    }
    const reachedHere = new Set([...reached].map((definition) => tests.symbolOf.get(definition)));
    return symbols.filter((symbol) => reachedHere.has(symbol) || isUsed(symbol));
}
/** Constructors, operators, and the methods that a base class or an interface calls. */
function isImplicit({ kind, name, signature }) {
    return (kind === 'constructor' ||
        /^(?:__|operator|to_?s(?:tring)?$|equals$|hashcode$|fmt$|string$|error$|drop$)/i.test(name) ||
        /\b(?:override|protected)\b/.test(signature));
}
/** Neither a name with a leading underscore nor Rust's `pub(crate)` is offered to users. */
function isPublic({ exported, name, signature }) {
    return exported && !name.startsWith('_') && !signature.includes('pub(');
}

// EXTERNAL MODULE: ./packages/core/src/context/syntax/repairs.ts
var repairs = __webpack_require__(8011);
// EXTERNAL MODULE: ./packages/core/src/checks/locals.ts
var locals = __webpack_require__(5551);
// EXTERNAL MODULE: ./packages/core/src/context/syntax/parser.ts + 1 modules
var parser = __webpack_require__(4557);
;// CONCATENATED MODULE: ./packages/core/src/checks/test-gaps/inert-syntax.ts


const INERT = [
    ...code_text/* COMMENTS */.r_,
    ...['import_statement', 'import_from_statement', 'future_import_statement', 'import_declaration'],
    ...['use_declaration', 'using_directive', 'namespace_use_declaration', 'preproc_include'],
    ...['export_clause', 'package_clause', 'package_declaration'],
    ...['type_annotation', 'type_predicate_annotation', 'asserts_annotation'],
    ...['type_alias_declaration', 'type_parameters', 'type'],
    ...['ambient_declaration', 'function_signature', 'marker_annotation'],
];
const TYPESCRIPT = /\.[cm]?tsx?$/;
const ASSERTIONS = ['as_expression', 'satisfies_expression', 'non_null_expression'];
/** Parentheses around these decide nothing. */
const ATOM = /^(?:identifier|this|object|array|(?:member|call|subscript)_expression)$/;
/** The text with spaces in place of the syntax that does nothing that a test could observe. */
async function withoutInertSyntax(path, text) {
    // Elsewhere type arguments choose what runs, as in `parse::<u8>()`.
    const inert = TYPESCRIPT.test(path) || path.endsWith('.java') ? [...INERT, 'type_arguments'] : INERT;
    const code = await (0,parser/* withTree */.Ht)(path, text, (root) => (0,code_text/* blankSpans */.Yw)((0,code_text/* blankNodes */.eX)(root, text, inert), typesInExpressions(path, root, text)));
    return code ?? (0,code_text/* withoutComments */.fx)(path, text);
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
        const gone = (0,group_by/* groupBy */.$)(files.flatMap(({ file, before }) => namelessCode(file.path, before, having('removed'))), ({ code }) => code);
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
    const was = (0,code_text/* withoutComments */.fx)(file.path, before?.text ?? (0,checks_lines/* removedTexts */.d2)(file).join('\n'));
    const is = (0,code_text/* withoutComments */.fx)(file.path, after?.text ?? added.map(({ text }) => text).join('\n'));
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
            ? [(0,locals/* numberLocals */.s)(definition, code.replace(/^\s*export\b/, ''))]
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

// EXTERNAL MODULE: ./packages/core/src/checks/test-gaps/related-tests.ts + 2 modules
var related_tests = __webpack_require__(916);
;// CONCATENATED MODULE: ./packages/core/src/checks/test-gaps/table.ts








/** A file that a whole suite imports lists, and is judged by, only its nearest tests. */
const MOST_TESTS = 20;
const MOST_SYMBOLS_NAMED = 5;
/** One row for each changed source file. */
async function testGapTable(input, exempt) {
    const { analysis, classify } = input;
    const sources = analysis.files.filter(({ file }) => file.content === 'text' && classify(file.path).source);
    if (sources.length === 0)
        return [];
    const isExempt = (0,path_patterns/* pathMatcher */.k)(exempt);
    const related = await related_tests/* RelatedTests */.j.find(input, sources);
    // A test that changed with the file still does not run a new function that nothing names.
    const withUnused = new Set(analysis.uncalled
        .filter(({ callers, after }) => callers.length === 0 && after.some((one) => one.kind === 'function' && isPublic(one)))
        .map(({ path }) => path));
    const rows = sources.map((analyzed) => ({
        analyzed,
        tests: related.of(analyzed).slice(0, MOST_TESTS),
        settled: needsNoTest(analyzed, isExempt, classify) ??
            (withUnused.has(analyzed.file.path) ? null : testedInChange(analyzed, related)),
    }));
    const words = await wordsOfTests(rows.flatMap(({ tests, settled }) => (settled ? [] : tests)), input);
    const changes = new RealChanges(analysis.files, related.symbolOf);
    return Promise.all(rows.map(async ({ analyzed, tests, settled }) => {
        let judgement = settled ?? byReach(analyzed, tests, words, related);
        if (judgement.coverage === 'untested' && !(await changes.isReal(analyzed))) {
            judgement = {
                coverage: 'not-needed',
                reason: 'Only declarations, imports, or renamed or moved code',
            };
        }
        return { path: analyzed.file.path, changedLines: (0,checks_lines/* addedSpans */.Sz)(analyzed.file), tests, ...judgement };
    }));
}
function needsNoTest(analyzed, isExempt, classify) {
    const { path, status, added, deleted } = analyzed.file;
    const reasons = [
        [status === 'deleted', 'Deleted'],
        [added === 0 && deleted === 0, status === 'renamed' ? 'Only renamed' : 'No line changed'],
        [analyzed.cosmetic, 'Only comments or formatting'],
        [added === 0, 'Only deletions'],
        [isExempt(path), 'Exempt by `test_gaps.exempt`'],
        [(0,file_kinds/* isGenerated */.UK)(analyzed, classify), 'Generated'],
        [/\.(?:d\.[cm]?ts|pyi)$/.test(path), 'Only declarations'],
        [(0,file_kinds/* isTooling */.po)(path), 'Build or tool set-up'],
        [(0,file_kinds/* isSample */.RN)(path), 'An example or a benchmark'],
        [(0,file_kinds/* isMigration */.b4)(path), 'A migration'],
    ];
    const reason = reasons.find(([applies]) => applies)?.[1];
    return reason === undefined ? null : { coverage: 'not-needed', reason };
}
function testedInChange(analyzed, related) {
    const test = related.changedWith(analyzed);
    if (test === undefined)
        return null;
    return tested(test === analyzed.file.path ? 'Its inline tests changed with it' : `\`${test}\` changed with it`);
}
function byReach(analyzed, tests, words, related) {
    const around = related.changedAround(analyzed);
    if (tests.length === 0 && around === undefined)
        return untested('No test file was found');
    const symbols = related
        .symbolsOf(analyzed.file.path)
        .filter(({ after }) => after.some(({ kind }) => kind !== 'type'));
    const testWords = new Set(tests.flatMap((path) => [...(words.get(path) ?? [])]));
    const reached = new Set(reachedSymbols(analyzed, testWords, related));
    const missed = symbols.filter((symbol) => !reached.has(symbol));
    const isWiredIn = ({ callers, path }) => around !== undefined && callers.some((caller) => caller.path !== path);
    const offered = missed.filter((symbol) => symbol.change === 'added' &&
        !isWiredIn(symbol) &&
        symbol.after.some((definition) => isPublic(definition) && definition.kind !== 'value'));
    if (offered.length > 0)
        return untested(`No test reaches the new ${names(offered)}`);
    if (around !== undefined)
        return tested(`\`${around}\` changed with it, and runs it through other code`);
    if (symbols.length === 0)
        return tested('It changed outside any function, and tests load it');
    if (missed.length === symbols.length)
        return untested(`No test reaches ${names(missed)}`);
    return tested(`Existing tests reach ${names(symbols.filter((symbol) => reached.has(symbol)))}`);
}
function tested(reason) {
    return { coverage: 'tested', reason };
}
function untested(reason) {
    return { coverage: 'untested', reason };
}
async function wordsOfTests(tests, { git, head }) {
    const paths = [...new Set(tests)];
    const texts = await git.texts(paths.map((path) => `${head}:${path}`));
    return new Map(paths.map((path, index) => {
        const text = texts[index] ?? '';
        return [path, (0,code_text/* wordsOf */.Z9)((0,file_kinds/* inlineTestsOf */.sd)(path, text) || text)];
    }));
}
function names(symbols) {
    return (0,words/* firstFew */.Dt)(symbols.map(({ name }) => `\`${name}\``), MOST_SYMBOLS_NAMED);
}

;// CONCATENATED MODULE: ./packages/core/src/checks/run-checks.ts






const LONGEST_QUOTE = 300;
/** Everything that can be said of a change without a model, most severe first. */
async function runChecks(request) {
    const { git, change, analysis, classify } = request;
    const input = { git, head: change.range.head, analysis, classify };
    const [gaps, ...found] = await Promise.all([
        judgeTests(request, input),
        ...rules/* RULES */.y.map(async (rule) => (await rule.find(input)).map((hit) => toFinding(hit, rule.name))),
    ]);
    const findings = [...found.flat(), ...gaps.hits.map((hit) => toFinding(hit, test_gaps_finding/* TEST_GAP */.Q))]
        .sort(finding/* bySeverity */.Np)
        .map((finding, index) => ({ ...finding, sources: [{ reviewer: 'checks', number: index + 1 }] }));
    return { findings, testGaps: gaps.table };
}
async function judgeTests({ change, branchChange, config }, input) {
    const analysis = branchChange && branchChange.baseTree !== change.baseTree
        ? await (0,analyze/* analyzeChange */.x)(input.git, branchChange, input.classify)
        : input.analysis;
    const table = await testGapTable({ ...input, analysis }, config.test_gaps.exempt);
    return { table, hits: (0,test_gaps_finding/* testGapHits */.N)(table, analysis, config.test_gaps.severity) };
}
/** What a rule takes of a push, or of other files at its head. */
async function checkInput({ git, change, classify }, files = change.files, isWanted) {
    const analysis = await (0,analyze/* analyzeChange */.x)(git, { ...change, files }, classify, isWanted);
    return { git, head: change.range.head, classify, analysis };
}
function toFinding(hit, rule) {
    return {
        ...hit,
        title: (0,redact.redact)(hit.title),
        // Cut after redacting, since half a secret is no longer recognised.
        quote: (0,redact.redact)(hit.quote).trim().slice(0, LONGEST_QUOTE),
        failure: (0,redact.redact)(hit.failure),
        endLine: hit.line,
        suggestion: null,
        sources: [],
        rule,
    };
}


/***/ }),

/***/ 5531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ filesContaining),
/* harmony export */   R: () => (/* binding */ MOST_STRINGS)
/* harmony export */ });
/* harmony import */ var _context_symbols_grep_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(747);
/* harmony import */ var _context_symbols_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1663);
/* harmony import */ var _context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1831);
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(733);




/** Git tries each string in turn on every file, so their number multiplies the time. */
const MOST_STRINGS = 100;
/** Finds and reads the files at the head that hold any of the strings. */
async function filesContaining({ git, head }, { strings, like, wanted, most }) {
    if (strings.length === 0)
        return [];
    const output = await (0,_context_symbols_grep_js__WEBPACK_IMPORTED_MODULE_0__/* .grep */ .V)(git, {
        commit: head,
        patterns: [...new Set(strings)].slice(0, MOST_STRINGS),
        extensions: like.flatMap(_context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .relatedExtensions */ .y9),
        flags: ['-F', '-I', '-o'],
    });
    const matches = (0,_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(output.toString().matchAll(/\w+:([^\0]+)\0\d+\0([^\n]*)\n/gy), (match) => match[2] ?? '');
    const paths = new Set();
    for (const group of matches.values()) {
        const holders = new Set(group.map((match) => match[1] ?? ''));
        const nearest = (0,_context_symbols_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestFirst */ .F8)([...holders].filter(wanted), like[0] ?? '');
        for (const path of nearest.slice(0, most))
            paths.add(path);
    }
    const texts = await git.texts([...paths].map((path) => `${head}:${path}`));
    return [...paths].map((path, index) => ({ path, text: texts[index] ?? '' }));
}


/***/ }),

/***/ 916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ RelatedTests)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/group-by.ts
var group_by = __webpack_require__(733);
// EXTERNAL MODULE: ./packages/core/src/checks/definitions.ts
var definitions = __webpack_require__(1081);
// EXTERNAL MODULE: ./packages/core/src/checks/file-kinds.ts
var file_kinds = __webpack_require__(5575);
// EXTERNAL MODULE: ./packages/core/src/checks/lines.ts
var lines = __webpack_require__(2520);
;// CONCATENATED MODULE: ./packages/core/src/checks/test-gaps/conventions.ts


/** Folders that say what kind of code they hold, and so differ between a file and its test. */
const LAYOUT = /^(?:src|lib|app|source|include|main|java|kotlin|unit|integration|functional|e2e|_*(?:test|spec)s?_*)$/i;
const IN_TEST_SUBFOLDER = /(?:^|\/)_*(?:test|spec)s?_*\/[^/]+\/[^/]+$/i;
const TEST_AFFIX = /^test[_-]|^Test(?=[A-Z])|[_-](?:unit)?(?:test|spec)s?$|(?<=.)(?:Tests?|Spec|IT)$/;
/** Files that stand for their folder. */
const FOLDER_FILE = /^(?:index|mod|__init__|tests?)$/;
function plain(name) {
    return name.toLowerCase().replace(/[_-]/g, '');
}
function foldersOf(path) {
    return path
        .split('/')
        .slice(0, -1)
        .map((part) => part.replace(/\.\w*Tests?$/, ''))
        .filter((part) => !LAYOUT.test(part))
        .map(plain);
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
    return FOLDER_FILE.test(stem) ? (foldersOf(path).at(-1) ?? stem) : plain(stem);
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
    constructor(paths, classify) {
        this.classify = classify;
        this.bySubject = (0,group_by/* groupBy */.$)(paths, subjectOf);
        this.byTestFolder = (0,group_by/* groupBy */.$)(paths.filter((path) => IN_TEST_SUBFOLDER.test(path)), (path) => plain(path.split('/').at(-2) ?? ''));
    }
    /** Tests named after it, unless a file of the same name is nearer to them, and those in `tests/<name>/`. */
    testsOf(path) {
        const named = filesLike(path, this.bySubject).filter((other) => this.classify(other).test && this.ownersOf(other).has(path));
        return [...named, ...filesLike(path, this.byTestFolder)];
    }
    /** Hundreds of tests and sources can share a subject such as `main`. */
    sourcesLike(test) {
        const key = `${(0,file_kinds/* familyOf */.Ap)(test)} ${subjectOf(test)}`;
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
    const family = (0,file_kinds/* familyOf */.Ap)(path);
    return (index.get(subjectOf(path)) ?? []).filter((other) => (0,file_kinds/* familyOf */.Ap)(other) === family);
}
/** How many folders only one of the two is in. */
function distance(a, b) {
    return a.filter((folder) => !b.includes(folder)).length + b.filter((folder) => !a.includes(folder)).length;
}

// EXTERNAL MODULE: ./packages/core/src/checks/code-text.ts
var code_text = __webpack_require__(3268);
// EXTERNAL MODULE: ./packages/core/src/checks/search.ts
var search = __webpack_require__(5531);
;// CONCATENATED MODULE: ./packages/core/src/checks/test-gaps/tests-naming.ts




/** How a test mentions a file that it need not import: a C file by its header, and others by the type they are named after. */
function mentionOf({ file, after }) {
    const [family, stem] = [(0,file_kinds/* familyOf */.Ap)(file.path), moduleName(file.path)];
    if (family === 'c')
        return `${stem}.h`;
    if (!['java', 'csharp', 'php', 'ruby'].includes(family))
        return undefined;
    const wanted = stem.replaceAll('_', '').toLowerCase();
    return after?.definitions.find(({ kind, name }) => kind === 'type' && name.toLowerCase() === wanted)?.name;
}
/** For each file, the tests that mention it. */
async function testsNaming(sources, input) {
    const sought = sources.flatMap((source) => {
        const mention = mentionOf(source);
        return mention === undefined ? [] : [{ path: source.file.path, mention }];
    });
    const found = await (0,search/* filesContaining */.M)(input, {
        strings: sought.map(({ mention }) => mention),
        like: sought.map(({ path }) => path),
        wanted: (path) => input.classify(path).test,
        most: 20,
    });
    const tests = found.map(({ path, text }) => {
        const code = (0,code_text/* withoutComments */.fx)(path, text);
        return { path, mentions: new Set([...(0,code_text/* wordsOf */.Z9)(code), ...(code.match(/(?<=["</])[\w-]+\.h/g) ?? [])]) };
    });
    return new Map(sought.map(({ path, mention }) => [
        path,
        tests
            .filter((test) => test.mentions.has(mention) && (0,file_kinds/* familyOf */.Ap)(test.path) === (0,file_kinds/* familyOf */.Ap)(path))
            .map((test) => test.path),
    ]));
}

;// CONCATENATED MODULE: ./packages/core/src/checks/test-gaps/related-tests.ts







const IMPORT_LINE = /^.{0,200}\b(?:import|from|require\w*|use|using|include)\b.*/gm;
/** The last name of a module that is imported whole: `import flask`, `import * as z from "zod/v4"`, `require('../lib')`. */
const WHOLE_IMPORT = /^import (\w+)\s*$|(?:\bimport (?:\* as )?\w+ from |\brequire[ (])["'](?:[^"'\n]*\/)?([\w-]+)["']/gm;
/** A call that puts a stand-in in a module's place, up to the module's name. */
const MOCK = /\b(?:\w*[mM]ock(?:Module)?|patch|setattr)\(\s*["'][^"'\n]*/g;
/** Which tests belong to the changed files. */
class RelatedTests {
    classify;
    symbolOf;
    files;
    conventions;
    symbols;
    inlineStarts;
    goPackages;
    /** The text of each test to which the change added code. */
    changedTests;
    /** Those of them that are named after no changed file, with the words of their imports and the packages they take whole. */
    unclaimed;
    callersInChange = new Map();
    /** Tests that name a file's type or header, for files that have no other. */
    naming = new Map();
    static async find(input, sources) {
        const related = new RelatedTests(input.analysis, input.classify);
        related.naming = await testsNaming(sources.filter((source) => related.of(source).length === 0), input);
        return related;
    }
    constructor(analysis, classify) {
        this.classify = classify;
        const { files, symbols, repositoryFiles } = analysis;
        this.symbolOf = (0,definitions/* symbolIndex */.v)(analysis);
        this.files = new Map(files.map((analyzed) => [analyzed.file.path, analyzed]));
        const paths = repositoryFiles.map(({ path }) => path);
        this.conventions = new Conventions(paths, classify);
        this.symbols = (0,group_by/* groupBy */.$)(symbols.filter(({ change }) => change !== 'removed'), ({ path }) => path);
        this.inlineStarts = new Map(files
            .map(({ file, after }) => [file.path, (0,file_kinds/* inlineTestsStart */.BX)(file.path, after?.text)])
            .filter(([, line]) => Number.isFinite(line)));
        this.goPackages = (0,group_by/* groupBy */.$)(paths.filter((path) => path.endsWith('_test.go')), external_node_path_.posix.dirname);
        const grown = files.filter(({ file, cosmetic }) => file.added > 0 && !cosmetic);
        this.changedTests = new Map(grown
            .filter(({ file }) => classify(file.path).test)
            .map(({ file, after }) => [file.path, after?.text ?? '']));
        const claimed = new Set(grown.flatMap(({ file }) => this.conventions.testsOf(file.path)));
        this.unclaimed = [...this.changedTests]
            .filter(([path]) => !claimed.has(path))
            .map(([path, text]) => ({
            path,
            imported: new Set(text
                .match(IMPORT_LINE)
                ?.join(' ')
                .match(/[\w-]+/g)),
            packages: [...text.matchAll(WHOLE_IMPORT)].map((match) => match[1] ?? match[2] ?? ''),
        }));
    }
    /** Added or modified. */
    symbolsOf(path) {
        return this.symbols.get(path) ?? [];
    }
    /** The nearest first: inline, by name, by a use of a changed symbol, by import, and by Go package. */
    of(analyzed) {
        const { file, importers, language } = analyzed;
        const tests = [
            ...this.direct(analyzed),
            ...importers.filter((path) => this.classify(path).test),
            ...(this.naming.get(file.path) ?? []),
            ...(language === 'go' ? (this.goPackages.get(external_node_path_.posix.dirname(file.path)) ?? []) : []),
        ];
        return [...new Set(tests)];
    }
    /** A test of this very file to which the change added code. */
    changedWith(analyzed) {
        const { file } = analyzed;
        const direct = new Set(this.direct(analyzed));
        return this.of(analyzed).find((path) => {
            if (path === file.path)
                return (0,lines/* addedLines */.u4)(file).some(({ line }) => this.isInTest({ path, line }));
            const text = this.changedTests.get(path);
            return text !== undefined && (direct.has(path) || text.includes(moduleName(file.path)));
        });
    }
    /**
     * A changed test that runs the file through other code: that of its folder's index, that of changed code which calls
     * its change, or one that imports a user of the file or its whole package, is named after no changed file, and so
     * was presumably written for this one.
     */
    changedAround(analyzed) {
        const callers = this.symbolsOf(analyzed.file.path).flatMap((symbol) => symbol.callers.map(({ path }) => path));
        const users = [...new Set([...analyzed.importers, ...callers])].filter((path) => !this.classify(path).test);
        const folder = external_node_path_.posix.dirname(analyzed.file.path);
        const index = users.filter((path) => external_node_path_.posix.dirname(path) === folder && moduleName(path) === external_node_path_.posix.basename(folder));
        const ofIndex = index
            .flatMap((path) => this.conventions.testsOf(path))
            .find((path) => this.changedTests.has(path));
        const near = new Set([...this.of(analyzed), ...users.flatMap((path) => this.conventions.testsOf(path))]);
        const modules = users.map(moduleName);
        const folders = folder.split('/');
        const written = this.unclaimed.find(({ path, imported, packages }) => (0,file_kinds/* familyOf */.Ap)(path) === (0,file_kinds/* familyOf */.Ap)(analyzed.file.path) &&
            (near.has(path) ||
                modules.some((name) => imported.has(name)) ||
                packages.some((name) => folders.includes(name))));
        return ofIndex ?? written?.path ?? this.changedWithCaller(analyzed);
    }
    isInTest({ path, line }) {
        return this.classify(path).test || line >= (this.inlineStarts.get(path) ?? Number.POSITIVE_INFINITY);
    }
    hasOwnTests(path) {
        return this.conventions.testsOf(path).length > 0 || this.inlineStarts.has(path);
    }
    /** Follows the calls up through the change, to a file whose own test changed and does not mock the way down. */
    changedWithCaller(start) {
        // A map's iterator also visits what is added on the way.
        const ways = new Map([[start, [start.file.path]]]);
        for (const [callee, way] of ways) {
            for (const { caller, test } of this.changedCallers(callee)) {
                if (ways.has(caller))
                    continue;
                ways.set(caller, [...way, caller.file.path]);
                const mocks = this.changedTests.get(test ?? '')?.match(MOCK) ?? [];
                const mocked = new Set(mocks.join(' ').match(/[\w-]+/g));
                if (test !== undefined && !way.some((path) => mocked.has(moduleName(path))))
                    return test;
            }
        }
        return undefined;
    }
    /** The files in which a changed symbol uses one of this file's. */
    changedCallers(callee) {
        const known = this.callersInChange.get(callee);
        if (known)
            return known;
        const isInChange = ({ path, line }) => this.symbolsOf(path).some(({ after }) => after.some((definition) => definition.kind !== 'type' && definition.line <= line && line <= definition.endLine));
        const files = this.symbolsOf(callee.file.path)
            .flatMap(({ callers }) => callers)
            .filter((caller) => caller.certainty !== 'text' && !this.isInTest(caller) && isInChange(caller))
            .flatMap(({ path }) => this.files.get(path) ?? []);
        const callers = [...new Set(files)].map((caller) => ({ caller, test: this.changedWith(caller) }));
        this.callersInChange.set(callee, callers);
        return callers;
    }
    direct({ file }) {
        // A word is all the evidence there is for a symbol without a syntax tree.
        const callers = this.symbolsOf(file.path).flatMap(({ callers: all, via }) => all.filter(({ certainty }) => certainty !== 'text' || via === 'text'));
        return [
            ...(this.inlineStarts.has(file.path) ? [file.path] : []),
            ...this.conventions.testsOf(file.path),
            ...callers.filter(({ path }) => this.classify(path).test).map(({ path }) => path),
        ];
    }
}


/***/ })

};
