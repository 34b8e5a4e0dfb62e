export const id = 9881;
export const ids = [9881];
export const modules = {

/***/ 733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   B: () => (/* binding */ append)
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


/***/ }),

/***/ 9881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OP: () => (/* binding */ FindingIndex),
  s6: () => (/* binding */ hasOwnWords),
  HK: () => (/* binding */ pairFindings)
});

// EXTERNAL MODULE: ./packages/core/src/group-by.ts
var group_by = __webpack_require__(733);
// EXTERNAL MODULE: ./packages/core/src/synthesis/match/places.ts
var places = __webpack_require__(3388);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/match/term-index.ts
/** Compares a text with many at once, by touching only the terms that they share. */
class TermIndex {
    postings = new Map();
    size = 0;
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
    /** The cosine with each text, from 0 to 1, in the order in which they were added. */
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

// EXTERNAL MODULE: ./packages/core/src/synthesis/match/terms.ts
var terms = __webpack_require__(5941);
;// CONCATENATED MODULE: ./packages/core/src/synthesis/match/candidates.ts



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
    const reader = new terms/* TermReader */.Ml();
    const [rowTerms = [], columnTerms = []] = discountCommon([a, b].map((list) => list.map((each) => reader.read(each))));
    const index = new TermIndex();
    for (const terms of columnTerms)
        index.add(terms);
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

;// CONCATENATED MODULE: ./packages/core/src/synthesis/match/groups.ts



/** Two groups are one problem only if what joins them is nearly as strong as what holds each together. */
const JOINING_SHARE = 0.75;
/**
 * Keeps the links that may be followed transitively. They come best first, so every finding gets its best partner.
 * A later link puts two findings of one reviewer together, which is right only where that reviewer repeated itself.
 */
function consistentLinks(a, b, links) {
    const groupOfA = new Map();
    const groupOfB = new Map();
    const reader = new terms/* TermReader */.Ml();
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
    return cosine(reader.read(one), reader.read(other)) >= places/* NEEDED_SIMILARITY */.ij['other-code'];
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/match/sieve.ts



const OPENING_CHARACTERS = 80;
const sieve_LEAST_SIMILARITY = 0.15;
/**
 * Picks the few findings of a long history that are worth reading in full, by their first words alone. It numbers
 * the words and keeps all openings in one list, which costs one lookup for each word and little memory.
 */
class Sieve {
    findings;
    reader;
    byTerm = new Map();
    /** What each word adds to the squared length of an opening. */
    squares = [];
    openings = [];
    /** Where each finding's words end in `openings`. */
    ends = [];
    constructor(findings, reader) {
        this.findings = findings;
        this.reader = reader;
        const numbers = new Map();
        for (const { title, failure } of findings) {
            const opening = `${title} ${failure.slice(0, OPENING_CHARACTERS)}`.slice(0, OPENING_CHARACTERS);
            for (const word of (0,terms/* wordsOf */.Z9)(opening)) {
                let number = numbers.get(word);
                if (number === undefined) {
                    number = this.learn(word);
                    numbers.set(word, number);
                }
                this.openings.push(number);
            }
            this.ends.push(this.openings.length);
        }
    }
    /** The findings whose opening is enough like these terms. */
    passing(terms) {
        const products = new Float64Array(this.squares.length);
        for (const [term, termWeight] of terms) {
            for (const { word, weight } of this.byTerm.get(term) ?? []) {
                products[word] = (products[word] ?? 0) + termWeight * weight;
            }
        }
        const least = sieve_LEAST_SIMILARITY * lengthOf(terms);
        return this.findings.filter((_, at) => {
            let [product, square] = [0, 0];
            for (let next = this.ends[at - 1] ?? 0; next < (this.ends[at] ?? 0); next++) {
                const word = this.openings[next] ?? 0;
                product += products[word] ?? 0;
                square += this.squares[word] ?? 0;
            }
            return product > least * Math.sqrt(square);
        });
    }
    learn(text) {
        const word = this.squares.length;
        let square = 0;
        for (const [term, weight] of this.reader.termsOf(text)) {
            (0,group_by/* append */.B)(this.byTerm, term, { word, weight });
            square += weight * weight;
        }
        this.squares.push(square);
        return word;
    }
}

;// CONCATENATED MODULE: ./packages/core/src/synthesis/match/matcher.ts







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
/** To read a long history in full would take seconds, so one past this size is sifted first. */
const MOST_READ_IN_FULL = 500;
const LEAST_NEEDED = Math.min(...Object.values(places/* NEEDED_SIMILARITY */.ij));
/** A rule repeats its wording by design, and a sealed finding has none of its own. These are known by their ids alone. */
function hasOwnWords(finding) {
    return finding.rule === undefined && !finding.sealed;
}
/**
 * Looks a finding up among earlier ones. Terms are not weighted by how rare they are here: a problem that was
 * reported a hundred times must match no worse than one reported once.
 */
class FindingIndex {
    reader = new terms/* TermReader */.Ml();
    items;
    byPath = new Map();
    read = new Map();
    sieve;
    constructor(items) {
        this.items = items.filter(hasOwnWords);
        for (const item of this.items)
            (0,group_by/* append */.B)(this.byPath, item.path, item);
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
        const elsewhere = acrossRepositories || path === null ? this.sift(terms) : (this.byPath.get(null) ?? []);
        const found = [];
        for (const item of new Set([...inFile, ...elsewhere])) {
            const similarity = cosine(terms, this.termsOf(item));
            if (similarity < LEAST_NEEDED)
                continue;
            if (similarity < places/* NEEDED_SIMILARITY */.ij[acrossRepositories ? 'unknown' : (0,places/* closeness */.O_)(finding, item)])
                continue;
            found.push({ item, similarity, distance: Math.abs((item.line ?? 0) - (finding.line ?? 0)) });
        }
        return found.sort((x, y) => y.similarity - x.similarity || x.distance - y.distance);
    }
    sift(terms) {
        if (this.items.length <= MOST_READ_IN_FULL)
            return this.items;
        this.sieve ??= new Sieve(this.items, this.reader);
        return this.sieve.passing(terms);
    }
    termsOf(item) {
        const terms = this.read.get(item) ?? this.reader.read(item);
        this.read.set(item, terms);
        return terms;
    }
}


/***/ }),

/***/ 3388:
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
/* harmony import */ var _review_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8619);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5941);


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
    if (a.class === b.class || classes.every(_review_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecurityClass */ .lc))
        return false;
    return !classes.includes('correctness') && !classes.includes('other');
}
function fileNameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** Each title names code that the other finding never mentions: "… in getUser" and "… in deleteOrder". */
function nameOtherSubjects(a, b) {
    const namesOther = ({ title }, other) => {
        const subjects = (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .UX)(title);
        if (subjects.length === 0)
            return false;
        const mentioned = new Set([other.title, other.failure, other.quote].flatMap(_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .UX));
        return subjects.some((subject) => !mentioned.has(subject));
    };
    return namesOther(a, b) && namesOther(b, a);
}


/***/ }),

/***/ 5941:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ml: () => (/* binding */ TermReader),
/* harmony export */   UX: () => (/* binding */ identifiersIn),
/* harmony export */   Z9: () => (/* binding */ wordsOf)
/* harmony export */ });
/* harmony import */ var stemmer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3946);

const STOP_WORDS = new Set(`a about after all already also an and any are as at be because been before being both but by can could did do
  does doesn doing don each either etc for from had has have here how if in instead into is isn it its just may might
  more most must no nor not now of on once only or other our out over own rather same should since so some still
  such than that the their them then there these they this those though through to too under until up us very via
  was we were what when where whether which while who why will with within without won would you your`.split(/\s+/));
/** Words that any review comment may use, whatever it is about. */
const REVIEW_STEMS = new Set(`add allow avoid behavior better bug call case cause change check code consider correct correctly current ensure
  error expected fail failure file finding fix function handle improve incorrect incorrectly issue lead likely line
  logic make method missing need new possible potential prevent problem proper properly result return risk set
  suggest unexpected use value variable wrong`
    .split(/\s+/)
    .map(stemmer__WEBPACK_IMPORTED_MODULE_0__/* .stemmer */ .I));
const WEIGHT = { reviewWord: 0.5, identifierPart: 0.4, acronym: 1.5, title: 1.3, repeat: 0.7 };
/** A finding states its point first: the word at this position counts half. */
const HALF_WEIGHT_POSITION = 40;
const MOST_CHARACTERS = 4000;
const LONGEST_WORD = 80;
const WORD = /[\p{L}\p{N}_]+/gu;
/** Most words have no parts, and to split them is slow. */
const PLAIN_WORD = /^[a-z]{1,40}$/;
const PART_BOUNDARY = /_+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/;
/** Two findings about the same lines paste the same code, whether or not they agree. */
const CODE_BLOCK = /```[\s\S]*?(?:```|$)/g;
/** Turns findings into terms. It remembers each word it has taken apart, which is most of the work on a history. */
class TermReader {
    known = new Map();
    read({ title, failure }) {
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
    return text.slice(0, MOST_CHARACTERS).replace(CODE_BLOCK, ' ').match(WORD) ?? [];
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
    if (PLAIN_WORD.test(word))
        return stemsOf(word, 1);
    const parts = partsOf(word);
    const isIdentifier = parts.length > 1;
    const weight = isIdentifier ? WEIGHT.identifierPart : /^[A-Z]{3,}$/.test(word) ? WEIGHT.acronym : 1;
    const stems = parts.flatMap((part) => stemsOf(part, weight));
    return isIdentifier ? [[`#${parts.join('')}`, 1], ...stems] : stems;
}
/** One stem, or none for a word that says nothing. */
function stemsOf(word, weight) {
    if (STOP_WORDS.has(word) || /^[a-z]$/.test(word))
        return [];
    const stem = (0,stemmer__WEBPACK_IMPORTED_MODULE_0__/* .stemmer */ .I)(word);
    return [[stem, REVIEW_STEMS.has(stem) ? weight * WEIGHT.reviewWord : weight]];
}


/***/ })

};
