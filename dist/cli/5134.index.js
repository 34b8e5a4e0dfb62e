export const id = 5134;
export const ids = [5134];
export const modules = {

/***/ 3733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ dashboard_define)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-folder.ts
var local_folder = __webpack_require__(4542);
// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./packages/core/src/assets.ts
var assets = __webpack_require__(627);
;// CONCATENATED MODULE: ./packages/cli/src/dashboard/page.ts



/** One file that needs nothing else. Its policy lets it run its own script and load nothing. */
function renderPage(data) {
    const [body, style, script] = ['body.html', 'style.css', 'page.js'].map((name) => (0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)(`dashboard/${name}`), 'utf8'));
    const digest = (0,external_node_crypto_.createHash)('sha256')
        .update(script ?? '')
        .digest('base64');
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Ironworks dashboard</title>
<style>${style}</style>
</head>
<body>
${body}
<script id="data" type="application/json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}

// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/history/outcomes.ts + 1 modules
var history_outcomes = __webpack_require__(5038);
// EXTERNAL MODULE: ./packages/core/src/rfd/links.ts
var links = __webpack_require__(6451);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-store.ts
var local_store = __webpack_require__(797);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 2 modules
var rfd_store = __webpack_require__(1684);
;// CONCATENATED MODULE: ./packages/cli/src/dashboard/read-repository.ts








/** A checkout that is named twice counts once, and so does a second clone of one repository. */
async function openRepositories(folders) {
    const checkouts = [];
    for (const folder of folders) {
        const git = await (0,repository/* openRepository */.h_)(folder);
        const { fullName: name, webUrl } = await (0,repository/* repositoryName */.aR)(git);
        if (checkouts.some((other) => (other.webUrl ?? other.git.root) === (webUrl ?? git.root)))
            continue;
        const isTaken = checkouts.some((other) => other.name === name);
        checkouts.push({ git, name: isTaken ? `${name} (${checkouts.length + 1})` : name, webUrl });
    }
    return checkouts;
}
/** An RFD with no address on the web is linked to on disk, relative to `pageFolder`. */
async function readRepository({ git, name, webUrl }, pageFolder, sealKey) {
    const sources = await (0,local_store/* localSources */.Yk)(git);
    const store = new rfd_store/* RfdStore */.i(sources, { sealKey });
    const [{ rfds, damaged }, outcomeTexts] = await Promise.all([store.read(), store.texts(names/* OUTCOMES_FILE */.Rr)]);
    const outcomes = (0,history_outcomes/* parseOutcomes */.F)(outcomeTexts.join('\n'), sealKey);
    const folders = sources.flatMap((source) => ('folder' in source ? [source.folder] : []));
    const onDisk = (rfd) => {
        const path = folders.map((folder) => (0,external_node_path_.join)(folder, rfd.name)).find(external_node_fs_.existsSync);
        return path === undefined
            ? null
            : (0,external_node_path_.relative)(pageFolder, path).split(external_node_path_.sep).map(encodeURIComponent).join('/');
    };
    return {
        name,
        rfds,
        outcomes,
        problems: [...damaged.map((rfd) => `${rfd.name}: ${rfd.reason}`), ...outcomes.problems],
        links: (0,links/* webLinks */.E)(webUrl),
        rfdUrl: (rfd) => (rfd.branch === null ? null : (0,links/* webLinks */.E)(webUrl, rfd.branch).rfd(rfd.name)) ?? onDisk(rfd),
    };
}

// EXTERNAL MODULE: ./packages/core/src/history/calibration.ts
var calibration = __webpack_require__(5998);
// EXTERNAL MODULE: ./packages/core/src/history/ledger.ts
var ledger = __webpack_require__(5549);
// EXTERNAL MODULE: ./packages/core/src/history/syntheses.ts
var syntheses = __webpack_require__(3568);
// EXTERNAL MODULE: ./packages/core/src/rfd/markdown.ts
var markdown = __webpack_require__(5545);
// EXTERNAL MODULE: ./packages/core/src/history/patterns.ts + 1 modules
var patterns = __webpack_require__(3797);
;// CONCATENATED MODULE: ./packages/cli/src/dashboard/patterns.ts



/** Of each repository's open findings, how many of the highest are looked for in the others. */
const FINDINGS_COMPARED = 100;
/** The patterns between the repositories on the page, then those that their syntheses reported. Each once. */
function patternsOf(repositories) {
    const candidates = [
        ...repositories.flatMap((repository) => compared(repository, repositories)),
        ...repositories.flatMap(({ content }) => (0,syntheses/* synthesesOf */.K)(content.rfds).flatMap(({ patterns }) => patterns.map((each) => shared(each, content.name)))),
    ];
    const seen = new Set();
    return candidates.filter((pattern) => {
        const keys = keysOf(pattern);
        const isNew = !keys.some((key) => seen.has(key));
        for (const key of keys)
            seen.add(key);
        return isNew;
    });
}
function compared({ content, open }, all) {
    if (all.length < 2 || open.length === 0)
        return [];
    const histories = all.map(({ content: { name, rfds, rfdUrl } }) => ({
        repository: name === content.name ? null : name,
        rfds,
        rfdUrl,
    }));
    // No commit is under review, so no head is left out; and an open finding is no recurrence of itself.
    return new patterns/* History */.B(histories, '')
        .patterns(open.slice(0, FINDINGS_COMPARED))
        .filter(({ kind }) => kind !== 'recurring')
        .map((pattern) => shared(pattern, content.name));
}
function shared(pattern, here) {
    return {
        ...pattern,
        title: (0,markdown.printable)(pattern.title),
        repositories: [
            ...new Set([here, ...pattern.sightings.map(({ repository }) => (0,markdown.printable)(repository ?? here))]),
        ],
        sightings: pattern.sightings.map(({ repository, rfd, url, title }) => ({
            repository: (0,markdown.printable)(repository ?? here),
            rfd: (0,markdown.printable)(rfd),
            url,
            title: (0,markdown.printable)(title),
        })),
    };
}
/** Each repository reports a shared problem in its own words, and names the others' as its sightings. */
function keysOf({ kind, title, class: findingClass, sightings }) {
    if (kind === 'systemic')
        return [`${kind} ${findingClass}`];
    const titles = [title.replace(/ \(in \d+ \w+\)$/, ''), ...sightings.map((sighting) => sighting.title)];
    return titles.filter(Boolean).map((each) => `${kind} ${each}`);
}

// EXTERNAL MODULE: ./packages/core/src/agents/usage.ts
var usage = __webpack_require__(2083);
// EXTERNAL MODULE: ./packages/core/src/change/change.ts
var change = __webpack_require__(9076);
// EXTERNAL MODULE: ./packages/core/src/group-by.ts
var group_by = __webpack_require__(733);
// EXTERNAL MODULE: ./packages/core/src/review/verdict.ts
var verdict = __webpack_require__(787);
// EXTERNAL MODULE: ./packages/core/src/route/mode.ts
var mode = __webpack_require__(2580);
;// CONCATENATED MODULE: ./packages/cli/src/dashboard/pushes.ts






const SHORTEST_HASH = 4;
/** One for each commit: from its synthesis, or from its reviews where it has none. */
function pushesOf(content) {
    return byCommit(content.rfds).flatMap((rfds) => {
        const lead = rfds.find(({ record }) => record.kind === 'synthesis') ?? rfds[0];
        if (lead === undefined)
            return [];
        const { record, freeForm } = lead;
        const usages = usagesOf(rfds);
        const tokens = { hammer: 0, anvil: 0, forge: 0 };
        for (const [stage, usage] of usages)
            tokens[stage] += usage.inputTokens + usage.outputTokens;
        const synthesis = record.kind === 'synthesis' ? record : null;
        return {
            repository: content.name,
            sha: (0,change/* short */.h)(record.range.head),
            subject: (0,markdown.printable)(record.subject),
            branch: record.branch && (0,markdown.printable)(record.branch),
            date: record.date,
            mode: freeForm ? null : record.mode,
            status: freeForm ? 'free-form' : (synthesis?.status ?? 'no synthesis'),
            verdict: synthesis?.verdict ?? null,
            findings: (synthesis?.findings ?? rfds.flatMap((rfd) => rfd.record.findings)).filter(verdict/* stands */.Ed).length,
            finders: synthesis === null ? [] : findersOf(synthesis),
            tokens,
            costUsd: (0,usage/* totalUsage */.G)([...usages.values()]).costUsd,
            url: content.rfdUrl(lead),
        };
    });
}
/** A free-form RFD knows only a short hash. It gives way to a synthesis of that commit, which took it in. */
function byCommit(rfds) {
    const synthesized = (0,group_by/* groupBy */.$)(rfds.flatMap(({ record, freeForm }) => record.kind === 'synthesis' && !freeForm ? record.range.head : []), (head) => head.slice(0, SHORTEST_HASH));
    const isTakenIn = ({ record: { range }, freeForm }) => freeForm &&
        (synthesized.get(range.head.slice(0, SHORTEST_HASH)) ?? []).some((head) => head.startsWith(range.head));
    return [
        ...(0,group_by/* groupBy */.$)(rfds.filter((rfd) => !isTakenIn(rfd)), ({ record }) => record.range.head).values(),
    ];
}
/** A synthesis repeats what its reviews cost, so each stage is taken once. */
function usagesOf(rfds) {
    const usages = new Map();
    for (const { record } of rfds) {
        if (record.kind === 'review') {
            usages.set(record.reviewer, record.usage);
            continue;
        }
        usages.set('forge', record.usage);
        for (const { reviewer, usage } of record.reviews)
            if (!usages.has(reviewer))
                usages.set(reviewer, usage);
    }
    return usages;
}
/** Agreement means something only where both reviewers had the chance. A finding carried by reuse counts where it was made. */
function findersOf({ reviews, findings, range }) {
    if (reviews.filter(({ status }) => status === 'complete').length < mode/* REVIEWERS */.T.length)
        return [];
    return findings
        .filter(({ seenAt }) => seenAt === range.head)
        .flatMap(({ severity, sources }) => {
        const [first, second] = mode/* REVIEWERS */.T.filter((name) => sources.some(({ reviewer }) => reviewer === name));
        return first === undefined ? [] : [[severity, second === undefined ? first : 'both']];
    });
}

;// CONCATENATED MODULE: ./packages/cli/src/dashboard/summarize.ts







/** The page shows the start of a long text. The RFD has all of it. */
const MOST_CHARACTERS = 600;
function summarize(repositories, now) {
    const withOpen = repositories.map((content) => ({
        content,
        open: (0,ledger/* openFindings */.lb)(content.rfds, content.outcomes.decisions),
    }));
    return {
        generatedAt: now.toISOString(),
        repositories: repositories.map((content) => ({
            name: content.name,
            problems: content.problems.map(markdown.printable),
            classes: classCounts(content),
        })),
        pushes: repositories.flatMap(pushesOf).sort((a, b) => Number(a.date < b.date) - Number(a.date > b.date)),
        findings: withOpen
            .flatMap(({ content, open }) => described(open, content))
            .sort((a, b) => b.score - a.score),
        patterns: patternsOf(withOpen),
    };
}
function classCounts({ outcomes, rfds }) {
    const { classes } = (0,calibration/* calibrate */.C)({ outcomes, decisions: [], syntheses: (0,syntheses/* synthesesOf */.K)(rfds) });
    return Object.entries(classes).map(([name, { upheld, overturned, confirmed, rejected, blocked }]) => ({
        class: (0,markdown.printable)(name),
        people: { confirmed: upheld, rejected: overturned },
        verifier: { confirmed, rejected, blocked },
    }));
}
function described(findings, content) {
    const { name, links, outcomes } = content;
    const reports = reportsById(content.rfds);
    const confirmed = new Set(outcomes.decisions.map(({ finding }) => finding.id));
    return findings.map((finding) => {
        const { id, severity, score, path, line, endLine, issue } = finding;
        const { first, last } = reports.get(id) ?? {};
        return {
            repository: name,
            id,
            severity,
            class: finding.class,
            score,
            title: shortened(finding.title),
            place: shortened((0,words/* placeOf */.$t)(finding)),
            quote: shortened(finding.quote),
            failure: shortened(finding.failure),
            fix: shortened(finding.fix),
            remarks: remarksOn(finding, confirmed.has(id)),
            since: first?.record.date.slice(0, 10) ?? '',
            branch: last?.record.branch ? (0,markdown.printable)(last.record.branch) : null,
            issue: issue ?? null,
            urls: {
                place: path === null || line === null ? null : links.file(finding.seenAt, path, line, endLine),
                issue: issue === undefined ? null : links.issue(issue),
                rfd: last === undefined ? null : content.rfdUrl(last),
            },
        };
    });
}
/** The oldest synthesis that lists each finding, and the newest that has its details. `rfds` come newest first. */
function reportsById(rfds) {
    const reports = new Map();
    for (const rfd of rfds.toReversed()) {
        if (rfd.record.kind !== 'synthesis')
            continue;
        for (const { id } of rfd.record.findings)
            reports.set(id, { first: reports.get(id)?.first ?? rfd, last: rfd });
        for (const { id } of rfd.record.standing)
            if (!reports.has(id))
                reports.set(id, { first: rfd, last: rfd });
    }
    return reports;
}
function remarksOn(finding, isConfirmed) {
    const { verification, regression, sealed, line, rule, accepted } = finding;
    return [
        (0,words/* sourcesOf */.u0)(finding),
        verification && (verification.decision === 'BLOCKED' ? 'unverified' : 'verified'),
        isConfirmed && 'confirmed by a person',
        accepted !== undefined && 'accepted',
        regression && 'regression',
        sealed ? 'sealed' : line === null && rule === undefined && 'unlocated',
    ].filter((remark) => Boolean(remark));
}
function shortened(value) {
    return (0,markdown.printable)(value.length > MOST_CHARACTERS ? `${value.slice(0, MOST_CHARACTERS)}…` : value);
}

;// CONCATENATED MODULE: ./packages/cli/src/commands/dashboard.ts









const EXAMPLES = `
Examples:
  ironworks dashboard                          this repository, to .ironworks/dashboard.html
  ironworks dashboard . ../api ../web          several checkouts on one page
  ironworks dashboard --out site/index.html

It reads what the checkouts already hold: run \`git fetch\` first for the newest RFDs.`;
const dashboard_define = (command) => {
    command
        .description('Write one HTML page of verdicts, open findings, patterns and cost')
        .argument('[checkouts...]', 'the repositories to show, in place of this one')
        .option('--out <path>', 'a folder, or a file whose name ends in .html')
        .option('--unseal', 'put sealed security findings on the page in full, with IRONWORKS_SEAL_KEY')
        .addHelpText('after', EXAMPLES)
        .action(dashboard);
};
async function dashboard(checkouts, options) {
    const sealKey = options.unseal ? process.env.IRONWORKS_SEAL_KEY : undefined;
    if (options.unseal && !sealKey)
        throw new errors/* UsageError */.eb('--unseal needs the secret in IRONWORKS_SEAL_KEY.');
    const repositories = await openRepositories(checkouts.length > 0 ? checkouts : [options.root]);
    const path = pagePath(repositories[0]?.git.root ?? options.root, options.out);
    const contents = [];
    // One at a time, so that only one repository's files are in memory at once.
    for (const repository of repositories)
        contents.push(await readRepository(repository, (0,external_node_path_.dirname)(path), sealKey));
    const data = summarize(contents, new Date());
    (0,local_folder/* writeWhole */.f8)(path, renderPage(data));
    const problems = data.repositories.flatMap(({ name, problems }) => problems.map((each) => `${name}: ${each}`));
    for (const problem of problems)
        process.stderr.write(`warning: ${(0,markdown/* oneLine */.TN)(problem)}\n`);
    const result = {
        path,
        repositories: data.repositories.map(({ name }) => name),
        rfds: contents.reduce((sum, { rfds }) => sum + rfds.length, 0),
        open_findings: data.findings.length,
        problems,
    };
    (0,command/* printResult */.R)(options, result, () => {
        const counts = [
            (0,words/* counted */.hS)(result.repositories.length, 'repository', 'repositories'),
            (0,words/* counted */.hS)(result.rfds, 'RFD'),
            (0,words/* counted */.hS)(result.open_findings, 'open finding'),
        ];
        return `Wrote ${path}: ${counts.join(', ')}.`;
    });
}
function pagePath(root, out) {
    if (out?.endsWith('.html'))
        return (0,external_node_path_.join)((0,local_folder/* prepareOutputFolder */.L1)(root, '', (0,external_node_path_.dirname)(out)), (0,external_node_path_.basename)(out));
    return (0,external_node_path_.join)((0,local_folder/* prepareOutputFolder */.L1)(root, '', out), 'dashboard.html');
}


/***/ }),

/***/ 627:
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

/***/ 3946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ stemmer)
/* harmony export */ });
// Standard suffix manipulations.
/** @type {Record<string, string>} */
const step2list = {
  ational: 'ate',
  tional: 'tion',
  enci: 'ence',
  anci: 'ance',
  izer: 'ize',
  bli: 'ble',
  alli: 'al',
  entli: 'ent',
  eli: 'e',
  ousli: 'ous',
  ization: 'ize',
  ation: 'ate',
  ator: 'ate',
  alism: 'al',
  iveness: 'ive',
  fulness: 'ful',
  ousness: 'ous',
  aliti: 'al',
  iviti: 'ive',
  biliti: 'ble',
  logi: 'log'
}

/** @type {Record<string, string>} */
const step3list = {
  icate: 'ic',
  ative: '',
  alize: 'al',
  iciti: 'ic',
  ical: 'ic',
  ful: '',
  ness: ''
}

// Consonant-vowel sequences.
const consonant = '[^aeiou]'
const vowel = '[aeiouy]'
const consonants = '(' + consonant + '[^aeiouy]*)'
const vowels = '(' + vowel + '[aeiou]*)'

const gt0 = new RegExp('^' + consonants + '?' + vowels + consonants)
const eq1 = new RegExp(
  '^' + consonants + '?' + vowels + consonants + vowels + '?$'
)
const gt1 = new RegExp('^' + consonants + '?(' + vowels + consonants + '){2,}')
const vowelInStem = new RegExp('^' + consonants + '?' + vowel)
const consonantLike = new RegExp('^' + consonants + vowel + '[^aeiouwxy]$')

// Exception expressions.
const sfxLl = /ll$/
const sfxE = /^(.+?)e$/
const sfxY = /^(.+?)y$/
const sfxIon = /^(.+?(s|t))(ion)$/
const sfxEdOrIng = /^(.+?)(ed|ing)$/
const sfxAtOrBlOrIz = /(at|bl|iz)$/
const sfxEED = /^(.+?)eed$/
const sfxS = /^.+?[^s]s$/
const sfxSsesOrIes = /^.+?(ss|i)es$/
const sfxMultiConsonantLike = /([^aeiouylsz])\1$/
const step2 =
  /^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/
const step3 = /^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/
const step4 =
  /^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/

/**
 * Get the stem from a given value.
 *
 * @param {string} value
 *   Value to stem.
 * @returns {string}
 *   Stem for `value`
 */
// eslint-disable-next-line complexity
function stemmer(value) {
  let result = String(value).toLowerCase()

  // Exit early.
  if (result.length < 3) {
    return result
  }

  /** @type {boolean} */
  let firstCharacterWasLowerCaseY = false

  // Detect initial `y`, make sure it never matches.
  if (
    result.codePointAt(0) === 121 // Lowercase Y
  ) {
    firstCharacterWasLowerCaseY = true
    result = 'Y' + result.slice(1)
  }

  // Step 1a.
  if (sfxSsesOrIes.test(result)) {
    // Remove last two characters.
    result = result.slice(0, -2)
  } else if (sfxS.test(result)) {
    // Remove last character.
    result = result.slice(0, -1)
  }

  /** @type {RegExpMatchArray|null} */
  let match

  // Step 1b.
  if ((match = sfxEED.exec(result))) {
    if (gt0.test(match[1])) {
      // Remove last character.
      result = result.slice(0, -1)
    }
  } else if ((match = sfxEdOrIng.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1]

    if (sfxAtOrBlOrIz.test(result)) {
      // Append `e`.
      result += 'e'
    } else if (sfxMultiConsonantLike.test(result)) {
      // Remove last character.
      result = result.slice(0, -1)
    } else if (consonantLike.test(result)) {
      // Append `e`.
      result += 'e'
    }
  }

  // Step 1c.
  if ((match = sfxY.exec(result)) && vowelInStem.test(match[1])) {
    // Remove suffixing `y` and append `i`.
    result = match[1] + 'i'
  }

  // Step 2.
  if ((match = step2.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step2list[match[2]]
  }

  // Step 3.
  if ((match = step3.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step3list[match[2]]
  }

  // Step 4.
  if ((match = step4.exec(result))) {
    if (gt1.test(match[1])) {
      result = match[1]
    }
  } else if ((match = sfxIon.exec(result)) && gt1.test(match[1])) {
    result = match[1]
  }

  // Step 5.
  if (
    (match = sfxE.exec(result)) &&
    (gt1.test(match[1]) ||
      (eq1.test(match[1]) && !consonantLike.test(match[1])))
  ) {
    result = match[1]
  }

  if (sfxLl.test(result) && gt1.test(result)) {
    result = result.slice(0, -1)
  }

  // Turn initial `Y` back to `y`.
  if (firstCharacterWasLowerCaseY) {
    result = 'y' + result.slice(1)
  }

  return result
}


/***/ })

};
