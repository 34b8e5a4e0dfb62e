export const id = 805;
export const ids = [805];
export const modules = {

/***/ 8311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ FindingIndex),
/* harmony export */   s: () => (/* binding */ hasOwnWords)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4918);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8875);
/* harmony import */ var _term_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6980);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9264);




/** To read a long history in full would take seconds, so past this size findings are picked by their opening words. */
const MOST_READ_IN_FULL = 500;
const OPENING = { characters: 80, leastSimilarity: 0.15 };
const LEAST_NEEDED = Math.min(...Object.values(_places_js__WEBPACK_IMPORTED_MODULE_0__/* .NEEDED_SIMILARITY */ .ij));
/** A rule repeats its wording by design, and a sealed finding has none of its own. These are known by their ids alone. */
function hasOwnWords(finding) {
    return finding.rule === undefined && !finding.sealed;
}
/**
 * Looks a finding up among earlier ones. Terms are not weighted by how rare they are here: a problem that was
 * reported a hundred times must match no worse than one reported once.
 */
class FindingIndex {
    reader;
    items;
    byPath = new Map();
    openings;
    /** Indexes over the same findings can share a reader, which reads each only once. */
    constructor(items, reader = new _terms_js__WEBPACK_IMPORTED_MODULE_1__/* .TermReader */ .M()) {
        this.reader = reader;
        this.items = items.filter(hasOwnWords);
        for (const item of this.items)
            (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(this.byPath, item.path, item);
    }
    /**
     * The items that are the same problem, best first, though it was reworded or has moved in its file.
     * With `acrossRepositories`, those that are the same mistake, wherever it was made.
     */
    matches(finding, options = {}) {
        return this.rate(finding, options).map(({ item }) => item);
    }
    /** The same, with how close each one is. */
    rate(finding, { acrossRepositories = false } = {}) {
        if (!hasOwnWords(finding) || this.items.length === 0)
            return [];
        const terms = this.reader.read(finding);
        const { path } = finding;
        const inFile = path === null ? [] : (this.byPath.get(path) ?? []);
        const elsewhere = acrossRepositories || path === null ? this.worthReading(terms) : (this.byPath.get(null) ?? []);
        const found = [];
        for (const item of new Set([...inFile, ...elsewhere])) {
            const similarity = (0,_term_index_js__WEBPACK_IMPORTED_MODULE_3__/* .cosine */ .s)(terms, this.reader.read(item));
            if (similarity < LEAST_NEEDED)
                continue;
            if (similarity < _places_js__WEBPACK_IMPORTED_MODULE_0__/* .NEEDED_SIMILARITY */ .ij[acrossRepositories ? 'unknown' : (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .closeness */ .O_)(finding, item)])
                continue;
            found.push({ item, similarity, distance: Math.abs((item.line ?? 0) - (finding.line ?? 0)) });
        }
        return found.sort((x, y) => y.similarity - x.similarity || x.distance - y.distance);
    }
    worthReading(terms) {
        if (this.items.length <= MOST_READ_IN_FULL)
            return this.items;
        this.openings ??= new _term_index_js__WEBPACK_IMPORTED_MODULE_3__/* .TermIndex */ .N(this.items, (item) => this.reader.read(openingOf(item)));
        const similarities = this.openings.similarities(terms);
        return this.items.filter((_, at) => (similarities[at] ?? 0) > OPENING.leastSimilarity);
    }
}
function openingOf({ title, failure }) {
    return { title: '', failure: `${title} ${failure}`.slice(0, OPENING.characters) };
}


/***/ }),

/***/ 8875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H_: () => (/* binding */ areNear),
/* harmony export */   O_: () => (/* binding */ closeness),
/* harmony export */   T$: () => (/* binding */ lieApart),
/* harmony export */   Zp: () => (/* binding */ citeEachOther),
/* harmony export */   hd: () => (/* binding */ tellingCode),
/* harmony export */   ij: () => (/* binding */ NEEDED_SIMILARITY),
/* harmony export */   qN: () => (/* binding */ isAnotherPlace)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5590);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9264);


/**
 * How alike the words must be for two findings to be one problem. Nearness earns little, because different bugs in
 * the same lines use the same names. The same mistake in another function or file is a problem of its own.
 */
const NEEDED_SIMILARITY = {
    'same-code': 0.32,
    'same-file': 0.38,
    unknown: 0.45,
    'other-code': 0.55,
    'other-class': 0.55,
    'other-subject': Number.POSITIVE_INFINITY,
    'other-file': Number.POSITIVE_INFINITY,
};
const NEAR_LINES = 3;
/** Two accounts of one bug may quote different lines of a function. */
const FAR_LINES = 40;
/** A shorter quote, such as `return null;`, can stand anywhere in a file. */
const SHORTEST_TELLING_QUOTE = 16;
function closeness(a, b) {
    if (a.path === null || b.path === null)
        return 'unknown';
    if (a.path !== b.path)
        return 'other-file';
    const isNear = areNear(a, b);
    if (!isNear && nameOtherSubjects(a, b))
        return 'other-subject';
    if (haveOtherClasses(a, b))
        return 'other-class';
    if (quoteOtherCode(a, b))
        return isNear ? 'same-file' : 'other-code';
    return tellingCode(a) && tellingCode(b) ? 'same-code' : 'same-file';
}
/** Whether two findings, located in one version of a file, are about different parts of it. */
function lieApart(a, b) {
    return a.line !== null && b.line !== null && !areNear(a, b, FAR_LINES) && quoteOtherCode(a, b);
}
/** The quote without its whitespace, where it is long enough to tell a place. */
function tellingCode(finding) {
    const code = codeOf(finding);
    return code.length >= SHORTEST_TELLING_QUOTE ? code : null;
}
function quoteOtherCode(a, b) {
    const [one, other] = [codeOf(a), codeOf(b)];
    return !one.includes(other) && !other.includes(one);
}
function codeOf({ quote }) {
    return quote.replace(/\s+/g, '');
}
/** Whether the two could not be one problem, however alike their words. */
function isAnotherPlace(a, b) {
    return NEEDED_SIMILARITY[closeness(a, b)] > 1;
}
/** Whether the lines of two findings overlap or nearly so. */
function areNear(a, b, lines = NEAR_LINES) {
    if (a.line === null || b.line === null)
        return false;
    return Math.max(a.line - (b.endLine ?? b.line), b.line - (a.endLine ?? a.line)) <= lines;
}
/** One may blame the caller and the other what it calls. */
function citeEachOther(a, b) {
    const cites = ({ title, failure }, { path }) => path !== null && `${title} ${failure}`.includes(fileNameOf(path));
    return fileNameOf(a.path ?? '') !== fileNameOf(b.path ?? '') && (cites(a, b) || cites(b, a));
}
/** Reviewers often differ on a class where one of them falls back on the broadest. */
function haveOtherClasses(a, b) {
    const classes = [a.class, b.class];
    if (a.class === b.class || classes.every(_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecurityClass */ .lc))
        return false;
    return !classes.includes('correctness') && !classes.includes('other');
}
function fileNameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** Each title names code that the other finding never mentions: "… in getUser" and "… in deleteOrder". */
function nameOtherSubjects(a, b) {
    const namesOther = ({ title }, other) => {
        const subjects = (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .U)(title);
        if (subjects.length === 0)
            return false;
        const mentioned = new Set([other.title, other.failure, other.quote].flatMap(_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .U));
        return subjects.some((subject) => !mentioned.has(subject));
    };
    return namesOther(a, b) && namesOther(b, a);
}


/***/ }),

/***/ 6980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ TermIndex),
/* harmony export */   s: () => (/* binding */ cosine)
/* harmony export */ });
/** Compares a text with many at once, by touching only the terms that they share. */
class TermIndex {
    postings = new Map();
    size = 0;
    constructor(texts, termsOf) {
        for (const text of texts)
            this.add(termsOf(text));
    }
    add(terms) {
        const length = lengthOf(terms);
        for (const [term, weight] of terms) {
            let posting = this.postings.get(term);
            if (posting === undefined) {
                posting = { texts: [], weights: [] };
                this.postings.set(term, posting);
            }
            posting.texts.push(this.size);
            posting.weights.push(weight / length);
        }
        this.size += 1;
    }
    /** The cosine with each text, from 0 to 1, in their order. */
    similarities(terms) {
        const cosines = new Float64Array(this.size);
        const length = lengthOf(terms);
        for (const [term, weight] of terms) {
            const posting = this.postings.get(term);
            posting?.texts.forEach((text, at) => {
                cosines[text] = (cosines[text] ?? 0) + ((posting.weights[at] ?? 0) * weight) / length;
            });
        }
        return cosines;
    }
}
function cosine(a, b) {
    let product = 0;
    for (const [term, weight] of a)
        product += weight * (b.get(term) ?? 0);
    return product && product / (lengthOf(a) * lengthOf(b));
}
function lengthOf(terms) {
    let squares = 0;
    for (const weight of terms.values())
        squares += weight * weight;
    return Math.sqrt(squares);
}


/***/ }),

/***/ 9264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ TermReader),
/* harmony export */   U: () => (/* binding */ identifiersIn)
/* harmony export */ });
/* harmony import */ var stemmer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3946);

const STOP_WORDS = new Set(`a about after all already also an and any are as at be because been before being both but by can could did do
  does doesn doing don each either etc for from had has have here how if in instead into is isn it its just may might
  more most must no nor not now of on once only or other our out over own rather same should since so some still
  such than that the their them then there these they this those though through to too under until up us very via
  was we were what when where whether which while who why will with within without won would you your
  的 地 得 了 着 过 過 是 在 和 与 與 或 及 并 並 且 而 但 被 把 将 將 对 對 从 從 到 给 給 向 以 为 為 于 於 由 当 當 时 時
  中 中的 上 后 後 会 會 能 也 都 就 还 還 只 仅 僅 已 不 未 没 沒 无 無 有 这 這 那 该 該 此 其 它 个 個 一个 一個 这个 這個
  这里 這裡 没有 沒有 不会 不會 不是 可以 可能 如果 因此 因为 因為 由于 由於 所以 但是 以及 或者 并且 並且 应该 應該 已经 已經
  存在 进行 進行 場合 可能性 必要
  การ ความ ที่ ซึ่ง ของ ใน และ หรือ แต่ เป็น คือ มี ไม่ ไม่มี ไม่ได้ ได้ ให้ จะ ถูก กับ จาก โดย เมื่อ หาก ถ้า ว่า นี้ นั้น ก็ จึง
  อาจ ควร ต้อง แล้ว ยัง ไป มา อยู่ ด้วย เพื่อ เพราะ เนื่องจาก สามารถ อย่าง ทำ ทำให้ เกิด ข้อ ผู้ คำ ตัว`.split(/\s+/));
/** Words that any review comment may use, whatever it is about. */
const REVIEW_STEMS = new Set(`add allow avoid behavior better bug call case cause change check code consider correct correctly current ensure
  error expected fail failure file finding fix function handle improve incorrect incorrectly issue lead likely line
  logic make method missing need new possible potential prevent problem proper properly result return risk set
  suggest unexpected use value variable wrong
  导致 導致 造成 问题 問題 错误 錯誤 失败 失敗 代码 代碼 函数 函數 方法 变量 變數 文件 调用 返回 结果 結果 使用 处理 處理
  检查 檢查 缺少 建议 建議 风险 風險 発生 原因 関数 変数 処理 確認 修正 エラー コード ファイル メソッド チェック
  ปัญหา ผิด ผิดพลาด โค้ด ฟังก์ชัน ตัวแปร ไฟล์ ค่า ใช้ เรียก ตรวจ สอบ ตรวจสอบ ผลลัพธ์`
    .split(/\s+/)
    .map(stemmer__WEBPACK_IMPORTED_MODULE_0__/* .stemmer */ .I));
const WEIGHT = { reviewWord: 0.5, identifierPart: 0.4, acronym: 1.5, title: 1.3, repeat: 0.7 };
/** A finding states its point first: the word at this position counts half. */
const HALF_WEIGHT_POSITION = 40;
const MOST_CHARACTERS = 4000;
const LONGEST_WORD = 80;
const WORD = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/gu;
/** A run of the scripts that are written without spaces. A name of code may stand right beside it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;
const SEGMENTER = new Intl.Segmenter('en', { granularity: 'word' });
const PART_BOUNDARY = /_+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/;
/** Two findings about the same lines paste the same code, whether or not they agree. */
const CODE_BLOCK = /```[\s\S]*?(?:```|$)/g;
/** Turns findings into terms. It remembers each finding and word that it has taken apart, which is most of the work on a history. */
class TermReader {
    known = new Map();
    done = new WeakMap();
    read(finding) {
        const terms = this.done.get(finding) ?? this.weigh(finding);
        this.done.set(finding, terms);
        return terms;
    }
    weigh({ title, failure }) {
        const terms = new Map();
        const titleWords = wordsOf(title);
        const bodyWords = wordsOf(failure);
        // A title that is only the start of the text says nothing twice.
        const isExcerpt = titleWords.length > 1 && titleWords.slice(0, -1).every((word, at) => word === bodyWords[at]);
        const words = isExcerpt ? bodyWords : titleWords.concat(bodyWords);
        words.forEach((word, position) => {
            const emphasis = !isExcerpt && position < titleWords.length ? WEIGHT.title : 1;
            const scale = emphasis / (1 + position / HALF_WEIGHT_POSITION);
            for (const [term, wordWeight] of this.termsOf(word)) {
                const weight = wordWeight * scale;
                const before = terms.get(term);
                terms.set(term, before ? Math.max(before, weight) + (WEIGHT.repeat * weight) / (1 + before) : weight);
            }
        });
        return terms;
    }
    termsOf(word) {
        let terms = this.known.get(word);
        if (terms === undefined) {
            terms = termsOfWord(word);
            this.known.set(word, terms);
        }
        return terms;
    }
}
/** The names in a text that can only be code, such as `getUser` or `get_user`, in one spelling. */
function identifiersIn(text) {
    return wordsOf(text).flatMap((word) => {
        const parts = partsOf(word);
        return parts.length > 1 && /^[a-z_]|[a-z][A-Z]|_/.test(word) ? parts.join('') : [];
    });
}
function wordsOf(text) {
    return (text.slice(0, MOST_CHARACTERS).replace(CODE_BLOCK, ' ').replace(UNSPACED, withSpaces).match(WORD) ?? []);
}
function withSpaces(run) {
    return ` ${Array.from(SEGMENTER.segment(run), ({ segment }) => segment).join(' ')} `;
}
function partsOf(word) {
    return word
        .slice(0, LONGEST_WORD)
        .split(PART_BOUNDARY)
        .filter(Boolean)
        .map((part) => part.toLowerCase());
}
/** An identifier counts whole, and by its parts too, so that `getUser` meets "gets the user". */
function termsOfWord(word) {
    const parts = partsOf(word);
    const isIdentifier = parts.length > 1;
    const weight = isIdentifier ? WEIGHT.identifierPart : /^[A-Z]{3,}$/.test(word) ? WEIGHT.acronym : 1;
    const stems = parts.flatMap((part) => stemsOf(part, weight));
    return isIdentifier ? [[`#${parts.join('')}`, 1], ...stems] : stems;
}
/** One stem, or none for a word that says nothing. */
function stemsOf(word, weight) {
    // Japanese writes its particles and endings in hiragana.
    if (STOP_WORDS.has(word) || /^(?:[a-z]|\p{sc=Hiragana}+)$/u.test(word))
        return [];
    const stem = (0,stemmer__WEBPACK_IMPORTED_MODULE_0__/* .stemmer */ .I)(word);
    return [[stem, REVIEW_STEMS.has(stem) ? weight * WEIGHT.reviewWord : weight]];
}


/***/ }),

/***/ 634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KW: () => (/* binding */ synthesesOf),
/* harmony export */   M$: () => (/* binding */ RECHECK_DECISIONS),
/* harmony export */   Nv: () => (/* binding */ reviewsOf),
/* harmony export */   RM: () => (/* binding */ isSynthesis),
/* harmony export */   TS: () => (/* binding */ changesCode),
/* harmony export */   VF: () => (/* binding */ NOT_READ),
/* harmony export */   c4: () => (/* binding */ allFindings),
/* harmony export */   ez: () => (/* binding */ haveOneModel),
/* harmony export */   fi: () => (/* binding */ recordSchema),
/* harmony export */   j$: () => (/* binding */ headsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2314);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5590);
/* harmony import */ var _mode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5204);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3560);





/*
 * What an RFD's data block holds. Users store these, so any change but a new optional field needs a new format
 * version and a migration.
 */
const strings = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const statusSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['complete', 'incomplete', 'failed', 'skipped']);
/** A saved run of the project's tests: the commit that it ran on, and the end of its output. */
const testEvidenceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), excerpt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const baseSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** `range.head` is the `verdict_sha`. */
    range: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ base: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .hashSchema */ .a.nullable(), head: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .hashSchema */ .a, reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    /** The head's commit time, in UTC. It dates the file. */
    date: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R,
    /** When the record was written. */
    recordedAt: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R,
    /** The head commit's subject line. */
    subject: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_mode_js__WEBPACK_IMPORTED_MODULE_2__/* .MODES */ .F),
    routeReasons: strings,
    status: statusSchema,
    verdict: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['APPROVE', 'NEEDS REVISION', 'REJECT']).nullable(),
    summary: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Why the status is not `complete`, and anything else that qualifies the result. */
    notes: strings,
    usage: _usage_js__WEBPACK_IMPORTED_MODULE_3__/* .usageSchema */ .ht,
    testEvidence: testEvidenceSchema.optional(),
});
const fileCoverageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    included: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['full', 'hunks', 'omitted']),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** It needed a review and no model finished one. A lockfile or a binary is omitted but not unseen. */
    unseen: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    /** Of its bulk, only a sample was shown. */
    sampled: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
/** The reason where the change itself could not be read. */
const NOT_READ = 'not read';
const omittedFileSchema = fileCoverageSchema.pick({ path: true, reason: true });
const testGapSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Inclusive line spans in the head. */
    changedLines: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()])),
    tests: strings,
    coverage: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['tested', 'untested', 'not-needed']),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
});
const RECHECK_DECISIONS = ['fixed', 'partly-fixed', 'not-fixed'];
/** An agent's word on the finding with this id. */
const recheckRulingSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    decision: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(RECHECK_DECISIONS),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    evidence: _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .evidenceSchema */ .jU.nullable(),
});
const reviewSchema = baseSchema.extend({
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('review'),
    reviewer: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_mode_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWERS */ .T),
    /** Set where the reviewer ran on the other reviewer's vendor. */
    movedTo: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['claude', 'codex']).optional(),
    /** It failed for lack of credit or in an outage, so another reviewer may take over. */
    outOfService: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** How many commits the range holds. It tells a narrower review of the same head from a wider one. */
    commits: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .findingSchema */ .$f),
    /** From the rules that need no model. */
    checks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .findingSchema */ .$f),
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(fileCoverageSchema),
    testGaps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(testGapSchema),
    /** In an incomplete review, the keys of the work that did finish, which a rerun leaves out. */
    finishedWork: strings.optional(),
    /** What its agent said, in a call of its own, of earlier findings whose code the change touched. */
    rulings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(recheckRulingSchema).optional(),
});
const reviewOutcomeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    reviewer: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_mode_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWERS */ .T),
    status: statusSchema,
    /** Why it is not `complete`, else empty. */
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The review's file name, where there is one. */
    rfd: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    usage: _usage_js__WEBPACK_IMPORTED_MODULE_3__/* .usageSchema */ .ht,
});
/** Digests of content, which outlive a commit, a rebase or a squash. */
const coverageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** All code at the head, without documentation and Ironworks' records. */
    code: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The same at the base. */
    baseCode: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    /** The patch of each commit in the range that changes code. */
    patches: strings,
    /** On a side branch, the same for every commit of the branch. */
    branchPatches: strings,
    /** On a side branch, the patch of the whole branch, as a squash would hold it. */
    branchPatch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    /** The range merges the base branch, whose commits are left to that branch's own reviews. */
    mergesBase: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
const recheckSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    finding: _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .rankedFindingSchema */ .QP,
    result: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([...RECHECK_DECISIONS, 'unchecked']),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    evidence: _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .evidenceSchema */ .jU.nullable(),
    /** An earlier synthesis called it fixed, and this code lacks that fix. */
    reopens: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional(),
});
const patternSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['cross-repository', 'recurring', 'systemic']),
    /** Such as "auth findings in 3 repositories". */
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    class: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .FINDING_CLASSES */ .L1),
    sightings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        /** Null for this one. */
        repository: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
        rfd: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
            .regex(/^https?:\/\//)
            .nullable(),
        title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    })),
});
const synthesisSchema = baseSchema.extend({
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('synthesis'),
    reviews: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(reviewOutcomeSchema),
    /** The branch that a side branch was judged against. */
    base: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The login of whoever pushed the change, or opened its pull request. */
    pushedBy: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** A digest of the input reviews. The synthesis is written again when it changes. */
    inputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** How many of forge's own calls to an agent failed. The next run makes them again. */
    failedCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** The scores from which a finding was actionable, and opened an issue. */
    thresholds: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ actionable: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), create_issue: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }),
    /** This change's findings, by rank. */
    findings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .rankedFindingSchema */ .QP),
    /** Open problems from earlier pushes: all in a checkpoint, and else only a few, or those that are news. */
    standing: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .rankedFindingSchema */ .QP),
    checkpoint: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** In a checkpoint: the findings whose dismissal it knew to be taken back, so it lists any that is open. */
    takenBack: strings.optional(),
    /** How many of the branch's earlier blockers and issues `standing` leaves out. */
    unlisted: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ blockers: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), others: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).optional(),
    /** Earlier findings whose code this change touched. */
    rechecks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(recheckSchema),
    patterns: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(patternSchema),
    /** Files that needed a review, and that no model saw. */
    unseen: strings,
    /** Files whose lines were left out by design, in whole or but for a sample. */
    omitted: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(omittedFileSchema).optional(),
    coverage: coverageSchema,
    /** The heads of earlier reviews that stand in for a new one. */
    reused: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .hashSchema */ .a),
    /** A sealed problem was open in this code, so a public repository shows none of the models' prose. */
    confidential: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt('kind', [reviewSchema, synthesisSchema]);
function changesCode({ coverage }) {
    return coverage.baseCode !== coverage.code;
}
/** The reviews that Ironworks wrote. */
function reviewsOf(rfds) {
    return rfds.flatMap(({ record, freeForm }) => (record.kind === 'review' && !freeForm ? [record] : []));
}
/** Ironworks wrote it. A free-form synthesis has no ids and no coverage, so it tracks and covers nothing. */
function isSynthesis(rfd) {
    return rfd.record.kind === 'synthesis' && !rfd.freeForm;
}
function synthesesOf(rfds) {
    return rfds.filter(isSynthesis).map(({ record }) => record);
}
function allFindings(record) {
    if (record.kind === 'review')
        return [...record.findings, ...record.checks];
    return [...record.findings, ...record.standing, ...record.rechecks.map(({ finding }) => finding)];
}
/** Whether the same model replied to both reviewers, so that their agreement is one opinion given twice. */
function haveOneModel([one, other]) {
    return one !== undefined && other !== undefined && (0,_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .sharesModel */ .eT)(one.usage, other.usage);
}
function headsOf(records) {
    return records.map(({ range }) => range.head);
}


/***/ }),

/***/ 2805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ unseal),
/* harmony export */   Fe: () => (/* binding */ publicFinding),
/* harmony export */   PV: () => (/* binding */ publicView),
/* harmony export */   ej: () => (/* binding */ markConfidential),
/* harmony export */   od: () => (/* binding */ seal),
/* harmony export */   r3: () => (/* binding */ WrongKeyError),
/* harmony export */   tV: () => (/* binding */ isSensitive)
/* harmony export */ });
/* unused harmony export publicRecheck */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9912);
/* harmony import */ var _match_finding_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8311);
/* harmony import */ var _match_places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8875);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5590);
/* harmony import */ var _model_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(634);






const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const SEALED = 'Sealed.';
const REVIEW_SEALED = "The reviewer's words are sealed, because this repository is public. The synthesis shows what is safe to publish.";
class WrongKeyError extends _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN {
}
/** Whether a public repository seals it: for what it is, or because forge found that it could tell of one that is. */
function isSensitive(finding) {
    return finding.confidential === true || finding.sealed === true || isSecurityBlocker(finding);
}
function isSecurityBlocker(finding) {
    return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlocking */ .Us)(finding.severity) && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecurityClass */ .lc)(finding.class);
}
/**
 * Marks all in a new synthesis that could tell of a sealed problem. `elsewhere` holds the open problems in this code
 * that the record does not list. The marks are stored, since later readers no longer know what was open.
 */
function markConfidential(record, elsewhere = []) {
    // A reviewer that has yet to finish may rate a mild security finding higher.
    const unsettled = record.status === 'complete' ? [] : record.findings.filter((finding) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecurityClass */ .lc)(finding.class));
    const problems = [...(0,_model_record_js__WEBPACK_IMPORTED_MODULE_3__/* .allFindings */ .c4)(record), ...elsewhere]
        .filter((finding) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlocking */ .Us)(finding.severity) && isSensitive(finding))
        .concat(unsettled);
    if (problems.length === 0)
        return record;
    const alike = new _match_finding_index_js__WEBPACK_IMPORTED_MODULE_4__/* .FindingIndex */ .O(problems);
    // Anybody can run a rule, and to seal its finding here would only point at the place.
    const mayTell = (finding) => finding.rule === undefined &&
        ((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecurityClass */ .lc)(finding.class) ||
            problems.some((problem) => mayConcernSameCode(finding, problem)) ||
            alike.matches(finding, { acrossRepositories: true }).length > 0);
    const findings = record.findings.map((finding) => ({
        ...finding,
        ...(mayTell(finding) && { confidential: true }),
        ...(finding.verification && { verification: { ...finding.verification, confidential: true } }),
    }));
    return { ...record, findings, confidential: true };
}
/** What has no place may be about any, and lines say nothing across two versions of a file. */
function mayConcernSameCode(a, b) {
    if (a.path === null || b.path === null || a.id === b.id)
        return true;
    if (a.path !== b.path)
        return (0,_match_places_js__WEBPACK_IMPORTED_MODULE_5__/* .citeEachOther */ .Zp)(a, b);
    return a.seenAt !== b.seenAt || !(0,_match_places_js__WEBPACK_IMPORTED_MODULE_5__/* .lieApart */ .T$)(a, b);
}
/** A sensitive finding without what it is and where. Any other keeps all that tells of no sealed problem. */
function publicFinding(finding) {
    const { id, firstSeen, seenAt, score, factors, tier, regression, issue, noIssue, verification } = finding;
    const decision = verification && {
        decision: verification.decision,
        by: verification.by,
        lowered: verification.lowered,
        reason: '',
        evidence: null,
    };
    if (!isSensitive(finding))
        return verification?.confidential ? { ...finding, verification: decision } : finding;
    return {
        ...standIn(finding),
        ...{ id, firstSeen, seenAt, score, factors, tier, regression, issue, noIssue },
        ...{ aliases: finding.aliases, inherited: finding.inherited, acceptedBy: finding.acceptedBy },
        acceptedAt: finding.acceptedAt,
        verification: decision,
        dismissed: finding.dismissed === undefined ? undefined : SEALED,
        accepted: finding.accepted === undefined ? undefined : SEALED,
    };
}
/** Built from nothing, so that a field added later stays secret until it is named here. */
function standIn(finding) {
    const isSecurity = isSecurityBlocker(finding);
    return {
        severity: finding.severity,
        class: isSecurity ? 'security' : 'other',
        title: isSecurity ? 'Sealed security finding' : 'Sealed finding',
        path: null,
        line: null,
        endLine: null,
        quote: '',
        failure: '',
        fix: '',
        suggestion: null,
        sources: finding.sources,
        sealed: true,
    };
}
function publicView(record) {
    return record.kind === 'review' ? publicReview(record) : publicSynthesis(record);
}
/** A reviewer cannot know what the other one finds, so nothing that its model wrote is shown. */
function publicReview(record) {
    const wasAnswered = record.status === 'complete' || record.status === 'incomplete';
    return {
        ...record,
        findings: record.findings.map(standIn),
        checks: record.checks.map((finding) => (isSensitive(finding) ? standIn(finding) : finding)),
        summary: wasAnswered ? REVIEW_SEALED : record.summary,
        notes: (0,_model_record_js__WEBPACK_IMPORTED_MODULE_3__/* .allFindings */ .c4)(record).some(isSensitive) ? sealedNotes(record) : record.notes,
        testEvidence: withoutOutput(record),
        rulings: undefined,
    };
}
function publicSynthesis(record) {
    const view = {
        ...record,
        findings: record.findings.map(publicFinding),
        standing: record.standing.map(publicFinding),
        rechecks: record.rechecks.map((recheck) => publicRecheck(recheck, record)),
        // A sighting repeats the title of an earlier finding, which may itself be sealed.
        patterns: record.patterns
            .filter((pattern) => !(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecurityClass */ .lc)(pattern.class))
            .map((pattern) => ({
            ...pattern,
            sightings: pattern.sightings.map((sighting) => ({ ...sighting, title: '' })),
        })),
    };
    if (!isConfidential(record))
        return view;
    return {
        ...view,
        summary: 'The summary is sealed, because it may describe a security finding.',
        notes: sealedNotes(record),
        testEvidence: withoutOutput(record),
        patterns: [],
        reviews: record.reviews.map((review) => review.status === 'skipped' || review.reason === '' ? review : { ...review, reason: SEALED }),
    };
}
/** One call rules on many findings, so its words on any of them may tell of the sealed one. */
function publicRecheck(recheck, record) {
    const finding = publicFinding(recheck.finding);
    return isConfidential(record)
        ? { finding, result: recheck.result, reason: '', evidence: null, reopens: recheck.reopens }
        : { ...recheck, finding };
}
function isConfidential(record) {
    return record.confidential === true || (0,_model_record_js__WEBPACK_IMPORTED_MODULE_3__/* .allFindings */ .c4)(record).some(isSensitive);
}
function sealedNotes({ notes }) {
    return notes.length > 0 ? ['The notes are sealed with the summary.'] : [];
}
/** A failing test may name the problem. */
function withoutOutput({ testEvidence }) {
    return testEvidence && { ...testEvidence, excerpt: '' };
}
/** Base64 of the nonce, the tag and the encrypted JSON. It differs on every call. */
function seal(value, secret) {
    const nonce = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(NONCE_BYTES);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)(CIPHER, keyOf(secret), nonce);
    const encrypted = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), encrypted]).toString('base64');
}
function unseal(sealed, secret) {
    const bytes = Buffer.from(sealed, 'base64');
    try {
        const nonce = bytes.subarray(0, NONCE_BYTES);
        const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)(CIPHER, keyOf(secret), nonce, { authTagLength: TAG_BYTES });
        decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
        const json = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
        return JSON.parse(json.toString());
    }
    catch {
        throw new WrongKeyError('The seal key does not open the sealed details: they were sealed with another key, or were altered. ' +
            'Set IRONWORKS_SEAL_KEY to the secret that sealed them.');
    }
}
const keys = new Map();
/** Anyone can try guesses on a public RFD, so each is made slow. One fixed salt lets a key serve a whole history. */
function keyOf(secret) {
    const key = keys.get(secret) ?? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(secret.trim(), 'ironworks seal 1', 32);
    keys.set(secret, key);
    return key;
}


/***/ })

};
