export const id = 575;
export const ids = [575];
export const modules = {

/***/ 9575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ dashboard_define)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/base/markdown.ts
var markdown = __webpack_require__(50);
// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-folder.ts
var local_folder = __webpack_require__(4542);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./packages/core/src/base/assets.ts
var assets = __webpack_require__(482);
// EXTERNAL MODULE: ./packages/core/src/history/calibration.ts
var calibration = __webpack_require__(5998);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/model/record.ts
var record = __webpack_require__(634);
// EXTERNAL MODULE: ./packages/core/src/model/describe.ts
var describe = __webpack_require__(9958);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var verdict = __webpack_require__(3934);
// EXTERNAL MODULE: ./packages/core/src/problems/ledger.ts
var problems_ledger = __webpack_require__(6665);
;// CONCATENATED MODULE: ./packages/cli/src/dashboard/findings.ts






const IGNORED_AFTER_DAYS = 14;
const DAY = 86_400_000;
const ADVICE = {
    issue: 'gets an issue',
    actionable: 'worth fixing',
    blocker: 'low, but severe',
    deferred: 'can wait',
};
/** One repository's findings: those that are open, and what people did about each that they were shown. */
class Findings {
    content;
    /** Oldest first. */
    syntheses;
    reportsById;
    constructor(content) {
        this.content = content;
        this.syntheses = content.rfds
            .filter(record/* isSynthesis */.RM)
            .sort((a, b) => Date.parse(a.record.recordedAt) - Date.parse(b.record.recordedAt));
        this.reportsById = (0,collections/* groupBy */.$z)(this.syntheses.flatMap((rfd) => rfd.record.findings.map(({ id }) => ({ id, rfd }))), ({ id }) => id);
    }
    open() {
        const { name, links, outcomes, open, rfdUrl } = this.content;
        const confirmed = new Set(outcomes.decisions.flatMap(({ decision, finding }) => (decision === 'confirmed' ? finding.id : [])));
        return open.map((problem) => {
            const { finding, branches, ids } = problem;
            const { id, severity, score, path, line, endLine, issue } = finding;
            const review = this.reviewOf(problem);
            return {
                repository: name,
                id,
                severity,
                class: finding.class,
                blocks: (0,verdict/* shutsGate */.Bv)(finding),
                score,
                advice: ADVICE[(0,verdict/* urgencyOf */.bv)(finding)],
                title: (0,markdown/* printable */.g$)(finding.title),
                place: (0,markdown/* printable */.g$)((0,describe/* placeOf */.$t)(finding)),
                quote: (0,markdown/* printable */.g$)(finding.quote),
                failure: (0,markdown/* printable */.g$)(finding.failure),
                fix: (0,markdown/* printable */.g$)(finding.fix),
                remarks: remarksOn(finding, ids.some((each) => confirmed.has(each))),
                since: this.firstReported(problem).slice(0, 10),
                branches: named(branches),
                issue: issue ?? null,
                urls: {
                    place: path === null || line === null ? null : links.file(finding.seenAt, path, line, endLine),
                    issue: issue === undefined ? null : links.issue(issue),
                    rfd: review === undefined ? null : rfdUrl(review),
                },
            };
        });
    }
    /** A problem that is open on any branch is not fixed, whatever another branch has done about it. */
    responses(now) {
        const { name, outcomes, open } = this.content;
        const response = (problem, branches, kind) => ({
            repository: name,
            branches: named(branches),
            date: this.firstReported(problem),
            severity: problem.finding.severity,
            kind,
        });
        const isOld = (problem) => now.getTime() - Date.parse(this.firstReported(problem)) >= IGNORED_AFTER_DAYS * DAY;
        const openIds = new Set(open.flatMap(({ ids }) => ids));
        const ledger = new problems_ledger/* Ledger */.O(this.syntheses.map(({ record }) => record), { decisions: outcomes.decisions });
        return [
            ...open.map((problem) => response(problem, problem.branches, isOld(problem) ? 'ignored' : 'too new to say')),
            ...ledger.problems.flatMap((problem) => {
                const kind = problem.ids.some((id) => openIds.has(id)) ? null : endOf(problem);
                return kind === null ? [] : response(problem, [problem.record.branch], kind);
            }),
        ];
    }
    reportsOf({ ids }) {
        return ids.flatMap((id) => this.reportsById.get(id) ?? []).map(({ rfd }) => rfd);
    }
    /** By the time of the review, not of the commit: nobody can ignore what they have not been told. */
    firstReported(problem) {
        return (this.reportsOf(problem)[0] ?? problem).record.recordedAt;
    }
    /** A synthesis that only carries a problem on does not have its details. */
    reviewOf(problem) {
        const isItsOwn = ({ record }) => record.range.head === problem.record.range.head;
        const reports = this.reportsOf(problem);
        return reports.find(isItsOwn) ?? reports.at(-1) ?? this.syntheses.find(isItsOwn);
    }
}
/** Null where no person ended it: the verifier refuted it, or it went with a branch that was thrown away. */
function endOf({ state, checked }) {
    if (state === 'dismissed')
        return 'dismissed';
    // Its state is not enough, since a branch that lacks the fix may have reported it once more.
    return checked?.recheck.result === 'fixed' ? 'fixed' : null;
}
function named(branches) {
    return branches.flatMap((branch) => (branch === null ? [] : (0,markdown/* printable */.g$)(branch)));
}
function remarksOn(finding, isConfirmed) {
    const { verification, regression, sealed, line, rule, accepted } = finding;
    return [
        `found by ${(0,describe/* reviewersOf */.G$)(finding)}`,
        verification && (verification.decision === 'BLOCKED' ? 'could not be verified' : 'verified'),
        isConfirmed && 'confirmed by a person',
        accepted !== undefined && 'accepted',
        regression && 'back after a fix',
        sealed ? 'sealed' : line === null && rule === undefined && 'its line was not found',
    ].filter((remark) => Boolean(remark));
}

// EXTERNAL MODULE: ./packages/core/src/history/patterns.ts + 1 modules
var patterns = __webpack_require__(3797);
;// CONCATENATED MODULE: ./packages/cli/src/dashboard/patterns.ts



/** Of each repository's open findings, how many of the highest are looked for in the others. */
const FINDINGS_COMPARED = 100;
/** The patterns between the repositories on the page, then those that their syntheses reported. Each once. */
function patternsOf(repositories) {
    const candidates = [
        ...repositories.flatMap((repository) => compared(repository, repositories)),
        ...repositories.flatMap((content) => (0,record/* synthesesOf */.KW)(content.rfds).flatMap(({ patterns }) => patterns.map((each) => shared(each, content.name)))),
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
function compared({ name: here, open }, all) {
    if (all.length < 2 || open.length === 0)
        return [];
    const histories = all.map(({ name, rfds, rfdUrl }) => ({
        repository: name === here ? null : name,
        rfds,
        rfdUrl,
    }));
    // No commit is under review, so no head is left out; and an open finding is no recurrence of itself.
    return new patterns/* History */.B(histories, '')
        .patterns(open.slice(0, FINDINGS_COMPARED).map(({ finding }) => finding))
        .filter(({ kind }) => kind !== 'recurring')
        .map((pattern) => shared(pattern, here));
}
function shared(pattern, here) {
    return {
        ...pattern,
        title: (0,markdown/* printable */.g$)(pattern.title),
        repositories: [
            ...new Set([here, ...pattern.sightings.map(({ repository }) => (0,markdown/* printable */.g$)(repository ?? here))]),
        ],
        sightings: pattern.sightings.map(({ repository, rfd, url, title }) => ({
            repository: (0,markdown/* printable */.g$)(repository ?? here),
            rfd: (0,markdown/* printable */.g$)(rfd),
            url,
            title: (0,markdown/* printable */.g$)(title),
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

// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var mode = __webpack_require__(5204);
// EXTERNAL MODULE: ./packages/core/src/model/usage.ts
var usage = __webpack_require__(3560);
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
            sha: (0,change/* short */.h0)(record.range.head),
            subject: (0,markdown/* printable */.g$)(record.subject),
            branch: record.branch && (0,markdown/* printable */.g$)(record.branch),
            date: record.date,
            mode: freeForm ? null : record.mode,
            status: freeForm ? 'free-form' : (synthesis?.status ?? 'no synthesis'),
            unfinished: (synthesis === null ? rfds : [lead]).some((rfd) => !rfd.freeForm && (0,verdict/* isUnfinished */.ui)(rfd.record)),
            verdict: synthesis?.verdict ?? null,
            findings: (synthesis?.findings ?? rfds.flatMap((rfd) => rfd.record.findings)).filter(verdict/* stands */.Ed).length,
            finders: synthesis === null ? [] : findersOf(synthesis),
            tokens,
            costUsd: (0,usage/* totalUsage */.GG)([...usages.values()]).costUsd,
            url: content.rfdUrl(lead),
        };
    });
}
/** A free-form RFD knows only a short hash. It gives way to a synthesis of that commit, which took it in. */
function byCommit(rfds) {
    const synthesized = (0,collections/* groupBy */.$z)(rfds.flatMap(({ record, freeForm }) => record.kind === 'synthesis' && !freeForm ? record.range.head : []), (head) => head.slice(0, SHORTEST_HASH));
    const isTakenIn = ({ record: { range }, freeForm }) => freeForm &&
        (synthesized.get(range.head.slice(0, SHORTEST_HASH)) ?? []).some((head) => head.startsWith(range.head));
    return [
        ...(0,collections/* groupBy */.$z)(rfds.filter((rfd) => !isTakenIn(rfd)), ({ record }) => record.range.head).values(),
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

;// CONCATENATED MODULE: ./packages/cli/src/dashboard/page.ts










function summarize(repositories, now) {
    const findings = repositories.map((content) => new Findings(content));
    return {
        generatedAt: now.toISOString(),
        repositories: repositories.map((content) => ({
            name: content.name,
            problems: content.problems.map(markdown/* printable */.g$),
            classes: classCounts(content),
        })),
        pushes: repositories.flatMap(pushesOf).sort((a, b) => Number(a.date < b.date) - Number(a.date > b.date)),
        findings: findings
            .flatMap((each) => each.open())
            .sort((a, b) => Number(b.blocks) - Number(a.blocks) || (0,finding/* bySeverity */.Np)(a, b) || b.score - a.score),
        responses: findings.flatMap((each) => each.responses(now)),
        ignoredAfterDays: IGNORED_AFTER_DAYS,
        patterns: patternsOf(repositories),
    };
}
function classCounts({ outcomes, rfds }) {
    const { classes } = (0,calibration/* calibrate */.C3)({ outcomes, decisions: [], syntheses: (0,record/* synthesesOf */.KW)(rfds) });
    return Object.entries(classes).map(([name, { upheld, overturned, confirmed, rejected, blocked }]) => ({
        class: (0,markdown/* printable */.g$)(name),
        people: { confirmed: upheld, dismissed: overturned },
        verifier: { confirmed, rejected, undecided: blocked },
    }));
}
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

// EXTERNAL MODULE: ./packages/core/src/gate/open-problems.ts
var open_problems = __webpack_require__(8318);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/history/local-records.ts + 1 modules
var local_records = __webpack_require__(9700);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/rfd/links.ts
var links = __webpack_require__(6451);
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
    const records = await local_records/* LocalRecords */.a.open(git, { sealKey });
    const [{ rfds, damaged }, { outcomes, notes }] = await Promise.all([
        records.store().then((store) => store.read()),
        records.decided(),
    ]);
    const folders = [(0,external_node_path_.join)(names/* LOCAL_FOLDER */.tU, names/* LOCAL_RFDS */.g9), names/* RFD_FOLDER */.WE].map((folder) => (0,external_node_path_.join)(git.root, folder));
    const onDisk = (rfd) => {
        const path = folders.map((folder) => (0,external_node_path_.join)(folder, rfd.path)).find(external_node_fs_.existsSync);
        return path === undefined
            ? null
            : (0,external_node_path_.relative)(pageFolder, path).split(external_node_path_.sep).map(encodeURIComponent).join('/');
    };
    return {
        name,
        rfds,
        outcomes,
        open: await (0,open_problems/* openProblems */.t)(records),
        problems: [...damaged.map((rfd) => `${rfd.name}: ${rfd.reason}`), ...notes],
        links: (0,links/* webLinks */.E)(webUrl),
        rfdUrl: (rfd) => (rfd.branch === null ? null : (0,links/* rfdUrl */.m)(webUrl, rfd)) ?? onDisk(rfd),
    };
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
    const key = options.unseal ? (0,command/* sealKey */.F)() : undefined;
    if (options.unseal && !key)
        throw new errors/* UsageError */.eb('--unseal needs the secret in IRONWORKS_SEAL_KEY.');
    const repositories = await openRepositories(checkouts.length > 0 ? checkouts : [options.root]);
    const path = pagePath(repositories[0]?.git.root ?? options.root, options.out);
    const contents = [];
    // One at a time, so that only one repository's files are in memory at once.
    for (const repository of repositories)
        contents.push(await readRepository(repository, (0,external_node_path_.dirname)(path), key));
    const data = summarize(contents, new Date());
    (0,local_folder/* writeWhole */.f8)(path, renderPage(data));
    const problems = data.repositories.flatMap(({ name, problems }) => problems.map((each) => `${name}: ${each}`));
    for (const problem of problems)
        process.stderr.write(`warning: ${(0,markdown/* oneLine */.TN)(problem)}\n`);
    const result = {
        path,
        repositories: data.repositories.map(({ name }) => name),
        rfds: (0,collections/* sumOf */.XN)(contents, ({ rfds }) => rfds.length),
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

/***/ 8318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ openProblems)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4918);
/* harmony import */ var _git_ancestry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5281);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4612);
/* harmony import */ var _history_lineage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3655);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5590);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5499);
/* harmony import */ var _branch_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8744);







/**
 * What is open on every branch that a checkout knows, by rank. Each branch is judged as its gate is, and a branch that
 * has been deleted has nothing open.
 */
async function openProblems(records) {
    const found = new Map();
    const everReported = new Set((await records.newestSyntheses(Infinity)).flatMap(({ branch, findings }) => findings.length > 0 ? [branch] : []));
    const main = records.defaultBranch?.name;
    const here = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .currentBranch */ .eR)(records.git);
    for (const { branch, head } of await branchTips(records.git, main, here)) {
        if (branch !== main && branch !== here && !everReported.has(branch))
            continue;
        const { ledger } = await (0,_branch_state_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S)({ records }, await records.subject(head, branch), { ahead: true });
        for (const problem of ledger.open.filter(({ inherited }) => !inherited)) {
            const known = problem.ids.map((id) => found.get(id)).find(Boolean);
            if (known === undefined) {
                const entry = { ...problem, branches: [branch] };
                for (const id of problem.ids)
                    found.set(id, entry);
            }
            else if (known.branches[0] !== main && !known.branches.includes(branch)) {
                known.branches.push(branch);
            }
        }
    }
    return [...new Set(found.values())].sort((a, b) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .byRank */ .O5)(a.finding, b.finding));
}
/** The default branch first. Of a local branch and its copy of origin's, one that the other contains is left out. */
async function branchTips(git, main, here) {
    const refs = await git.lines([
        'for-each-ref',
        '--format=%(objectname) %(refname)',
        'refs/heads',
        'refs/remotes/origin',
    ]);
    const named = refs.map((line) => {
        const [head = '', ref = ''] = line.split(' ');
        return { head, branch: (0,_history_lineage_js__WEBPACK_IMPORTED_MODULE_3__/* .branchOf */ .W0)(ref) };
    });
    const tips = [];
    for (const [branch, [one, other]] of (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(named, ({ branch }) => branch)) {
        if (branch === 'HEAD' || branch === _model_names_js__WEBPACK_IMPORTED_MODULE_5__/* .RFD_BRANCH */ .Oq || one === undefined)
            continue;
        if (other === undefined || (await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_6__/* .isAncestor */ .QX)(git, other.head, one.head)))
            tips.push(one);
        else
            tips.push(...((await (0,_git_ancestry_js__WEBPACK_IMPORTED_MODULE_6__/* .isAncestor */ .QX)(git, one.head, other.head)) ? [other] : [one, other]));
    }
    const detached = here === null ? await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .findCommit */ .fq)(git, 'HEAD') : null;
    if (detached !== null)
        tips.push({ branch: null, head: detached });
    return tips.sort((a, b) => Number(b.branch === main) - Number(a.branch === main));
}


/***/ }),

/***/ 5998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ parseCalibration),
/* harmony export */   C3: () => (/* binding */ calibrate),
/* harmony export */   X_: () => (/* binding */ noisyClasses)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(961);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7428);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9912);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5590);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5499);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9745);





const FEWEST_EVENTS = 3;
const FEWEST_REJECTIONS = 2;
/** With more confirmations than this for each rejection, a class has earned its trust back. */
const CONFIRMATIONS_PER_REJECTION = 4;
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0).default(0);
/** People have `upheld` and `overturned` findings. The verifier has `verified` them, with one of three results. */
const countsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    upheld: count,
    overturned: count,
    verified: count,
    confirmed: count,
    rejected: count,
    blocked: count,
    auto_fix_applied: count,
    auto_fix_failed: count,
});
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('1').default('1'),
    generated_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    source_files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    agents: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), countsSchema).default({}),
    classes: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), countsSchema),
    totals: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()).default({}),
});
/** Counts each finding once for the verifier and once for people, however many pushes reported it. */
function calibrate({ outcomes, decisions, syntheses }) {
    const decided = (0,_decisions_js__WEBPACK_IMPORTED_MODULE_1__/* .latestDecisions */ .tg)([...outcomes.decisions, ...decisions]);
    const events = [
        ...decided.map(({ finding, decision }) => eventOf(finding, decision === 'confirmed' ? { upheld: 1 } : { overturned: 1 })),
        ...verifierEvents(syntheses),
        ...outcomes.fixes.map((fix) => ({
            agents: [],
            class: fix.class,
            counts: { [`auto_fix_${fix.result}`]: 1 },
        })),
        ...outcomes.tallies.flatMap(talliedEvents),
    ];
    const total = sum(events.map((event) => event.counts));
    return {
        schema_version: '1',
        generated_at: new Date().toISOString(),
        source_files: [_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOMES_FILE */ .Rr, `${_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOMES_FOLDER */ .HL}/`],
        agents: countBy(events, (event) => event.agents),
        classes: countBy(events, (event) => [event.class]),
        totals: {
            finding_upheld: total.upheld,
            finding_overturned: total.overturned,
            finding_verified: total.verified,
            verifier_confirmed: total.confirmed,
            verifier_rejected: total.rejected,
            verifier_blocked: total.blocked,
            auto_fix_applied: total.auto_fix_applied,
            auto_fix_failed: total.auto_fix_failed,
        },
    };
}
/** The classes whose findings were wrong often enough to be worth the verifier's time. */
function noisyClasses(summary) {
    const entries = Object.entries(summary.classes);
    return _model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .FINDING_CLASSES */ .L1.filter((findingClass) => isNoisy(sum(entries.filter(([key]) => covers(key, findingClass)).map(([, counts]) => counts))));
}
/** Reads a summary that Ironworks or ForgeFlow wrote. */
function parseCalibration(text, fileName) {
    try {
        return summarySchema.parse(JSON.parse(text.trim()));
    }
    catch (error) {
        const cause = error instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodError */ .G ? zod__WEBPACK_IMPORTED_MODULE_5__/* .prettifyError */ .S1(error) : 'It is not JSON.';
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${fileName} is not a calibration summary; \`ironworks triage\` writes one.\n${cause}`);
    }
}
function isNoisy(counts) {
    const wrong = counts.rejected + counts.overturned;
    const right = counts.confirmed + counts.upheld + counts.auto_fix_applied;
    const events = counts.verified + counts.upheld + counts.overturned + counts.auto_fix_applied + counts.auto_fix_failed;
    return (events >= FEWEST_EVENTS && wrong >= FEWEST_REJECTIONS && right <= wrong * CONFIRMATIONS_PER_REJECTION);
}
/** ForgeFlow joins several classes in one name, such as `migration/schema/data-loss`. */
function covers(key, findingClass) {
    return `-${key.toLowerCase().replace(/[^a-z]+/g, '-')}-`.includes(`-${findingClass}-`);
}
function eventOf(finding, counts) {
    const agents = [...new Set(finding.sources.map((source) => source.reviewer))];
    return { agents, class: finding.class, counts };
}
function verifierEvents(syntheses) {
    const latest = new Map();
    for (const { findings } of syntheses.toSorted((a, b) => a.recordedAt.localeCompare(b.recordedAt))) {
        for (const finding of findings) {
            // A verifier that never ran says nothing about the finding.
            if (!finding.verification?.by)
                continue;
            latest.set(finding.id, eventOf(finding, verifierCounts(finding.verification.decision)));
        }
    }
    return [...latest.values()];
}
function verifierCounts(decision) {
    const result = ['confirmed', 'rejected', 'blocked'].find((name) => name === decision.toLowerCase());
    return result === undefined ? {} : { verified: 1, [result]: 1 };
}
function talliedEvents({ review, outcome }) {
    return [
        ...review.verifier_decisions.map((entry) => ({
            agents: [entry.reviewer],
            class: entry.class,
            counts: verifierCounts(entry.decision),
        })),
        ...outcome.finding_classes.map((entry) => ({
            agents: [],
            class: entry.class,
            counts: { upheld: entry.confirmed, overturned: entry.rejected },
        })),
    ];
}
function countBy(events, namesOf) {
    const totals = new Map();
    for (const event of events) {
        for (const name of namesOf(event)) {
            const key = name.trim().toLowerCase().replace(/\s+/g, '-');
            totals.set(key, sum([totals.get(key) ?? {}, event.counts]));
        }
    }
    return Object.fromEntries([...totals].sort(([a], [b]) => a.localeCompare(b)));
}
function sum(parts) {
    const total = countsSchema.parse({});
    for (const name of Object.keys(total)) {
        for (const part of parts)
            total[name] += part[name] ?? 0;
    }
    return total;
}


/***/ }),

/***/ 3797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ History)
});

// EXTERNAL MODULE: ./packages/core/src/match/finding-index.ts
var finding_index = __webpack_require__(8311);
// EXTERNAL MODULE: ./packages/core/src/match/places.ts
var places = __webpack_require__(8875);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var model_finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/model/record.ts
var record = __webpack_require__(634);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var verdict = __webpack_require__(3934);
;// CONCATENATED MODULE: ./packages/core/src/history/sightings.ts



const NO_HINDSIGHT = { rejectedIds: [], renames: new Map() };
/** The findings of one repository that count as history, each under the path that its file has now. */
function sightingsOf(repository, rfds, { rejectedIds, renames }) {
    const syntheses = (0,record/* synthesesOf */.KW)(rfds);
    const latest = latestAccounts(syntheses);
    const rejected = new Set(rejectedIds);
    const isSynthesized = prefixLookup(syntheses.map(({ range }) => range.head));
    const findingsOf = ({ record, freeForm }) => {
        // Our synthesis holds every finding of its reviews, and knows which were rejected. A free-form one may not.
        if (record.kind === 'review' || freeForm)
            return isSynthesized(record.range.head) ? [] : record.findings;
        return record.findings.flatMap((finding) => {
            const { path, dismissed } = latest.get(finding.id) ?? finding;
            if (!(0,verdict/* stands */.Ed)(finding) || dismissed !== undefined || rejected.has(finding.id))
                return [];
            return path === finding.path || path === null ? finding : { ...finding, path };
        });
    };
    return rfds.flatMap((rfd) => findingsOf(rfd)
        .filter(finding_index/* hasOwnWords */.s)
        .map((finding) => ({
        repository,
        rfd,
        ...finding,
        path: renames.get(finding.path ?? '') ?? finding.path,
    })));
}
function latestAccounts(syntheses) {
    const oldestFirst = syntheses.toSorted((a, b) => Date.parse(a.recordedAt) - Date.parse(b.recordedAt));
    const accounts = oldestFirst.flatMap(({ standing, findings }) => standing.concat(findings));
    return new Map(accounts.map((finding) => [finding.id, finding]));
}
/** Tells whether a hash of any length begins one of these. */
function prefixLookup(hashes) {
    const byLength = new Map();
    return (prefix) => {
        const prefixes = byLength.get(prefix.length) ?? new Set(hashes.map((hash) => hash.slice(0, prefix.length)));
        byLength.set(prefix.length, prefixes);
        return prefixes.has(prefix);
    };
}

;// CONCATENATED MODULE: ./packages/core/src/history/patterns.ts




const SYSTEMIC_REPOSITORIES = 3;
/** Every repository has findings of these, so to see them in several says nothing. */
const CATCH_ALL_CLASSES = ['correctness', 'hygiene', 'other'];
const MOST_OF_A_KIND = 5;
const MOST_LINKS_HERE = 5;
/** What earlier RFDs, here and in other repositories, say about the findings of the commit `head`. */
class History {
    histories;
    /** Newest first. */
    sightings;
    index;
    constructor(histories, head, hindsight = NO_HINDSIGHT) {
        this.histories = histories;
        this.sightings = histories
            .flatMap(({ repository, rfds }) => sightingsOf(repository, rfds.filter(({ record }) => !head.startsWith(record.range.head)), repository === null ? hindsight : NO_HINDSIGHT))
            .sort(newestFirst);
        this.index = new finding_index/* FindingIndex */.O(this.sightings);
    }
    recurrence(finding, { afterFix }) {
        if (!(0,finding_index/* hasOwnWords */.s)(finding))
            return 0;
        const { here, abroad } = this.earlier(finding, afterFix);
        if (abroad.length > 0)
            return abroad.length > 1 ? 1 : 0.75;
        return afterFix || here.length > 0 ? 0.5 : 0;
    }
    /** Only patterns that one of these findings is part of, those of the most severe first. */
    patterns(findings) {
        const notable = findings
            .filter((finding) => (0,finding_index/* hasOwnWords */.s)(finding) && finding.severity !== 'info')
            .sort(model_finding/* bySeverity */.Np);
        const shared = [];
        const recurring = [];
        for (const finding of notable) {
            const { here, abroad } = this.earlier(finding, finding.regression ?? false);
            if (abroad.length > 0) {
                const title = `${finding.title} (in ${abroad.length + 1} repositories)`;
                shared.push(this.pattern('cross-repository', title, finding, abroad));
            }
            if (here.length > 0) {
                const title = `${finding.title} (in ${here.length + 1} commits)`;
                recurring.push(this.pattern('recurring', title, finding, here.slice(0, MOST_LINKS_HERE)));
            }
        }
        return [shared, recurring, this.systemic(notable)].flatMap((kind) => distinctBy(kind, ({ title }) => title).slice(0, MOST_OF_A_KIND));
    }
    /** The same mistake: once for each commit here in which it was made before, and once for each other repository. */
    earlier(finding, afterFix) {
        const alike = this.index.matches(finding, { acrossRepositories: true });
        const here = alike.filter(({ repository }) => repository === null).sort(newestFirst);
        // A rerun, a rebase or a merge reports this finding again. Only what came before its first report is a precedent.
        const firstReport = here.findLast((sighting) => !(0,places/* isAnotherPlace */.qN)(finding, sighting) && !finding.distinctFrom?.includes(sighting.id ?? ''));
        const precedents = afterFix
            ? here
            : here.filter((each) => !firstReport || newestFirst(firstReport, each) < 0);
        return {
            here: distinctBy(precedents, commitOf),
            abroad: distinctBy(alike, ({ repository }) => repository).filter(({ repository }) => repository !== null),
        };
    }
    systemic(findings) {
        const telling = findings.filter((finding) => isSerious(finding) && !CATCH_ALL_CLASSES.includes(finding.class));
        return distinctBy(telling, (finding) => finding.class).flatMap((finding) => {
            const ofClass = this.sightings.filter((sighting) => sighting.class === finding.class && isSerious(sighting));
            const newest = distinctBy(ofClass, ({ repository }) => repository);
            const repositories = new Set([null, ...newest.map(({ repository }) => repository)]).size;
            if (repositories < SYSTEMIC_REPOSITORIES)
                return [];
            return this.pattern('systemic', `${finding.class} findings in ${repositories} repositories`, finding, newest);
        });
    }
    pattern(kind, title, finding, sightings) {
        return {
            kind,
            title,
            class: finding.class,
            sightings: sightings.map(({ repository, rfd, title: seenAs }) => ({
                repository,
                rfd: rfd.name,
                url: this.histories.find((history) => history.repository === repository)?.rfdUrl(rfd) ?? null,
                title: seenAs,
            })),
        };
    }
}
function isSerious(finding) {
    return (0,model_finding/* bySeverity */.Np)(finding, { severity: 'medium' }) <= 0;
}
function newestFirst({ rfd: a }, { rfd: b }) {
    return Number(a.record.date < b.record.date) - Number(a.record.date > b.record.date);
}
/** The RFDs of one commit may abbreviate its hash differently; six digits tell commits apart well enough to count. */
function commitOf({ rfd }) {
    return rfd.record.range.head.slice(0, 6);
}
function distinctBy(items, keyOf) {
    const seen = new Set();
    return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}


/***/ })

};
