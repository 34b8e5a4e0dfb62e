export const id = 700;
export const ids = [700];
export const modules = {

/***/ 9700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ LocalRecords)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/rfd/links.ts
var links = __webpack_require__(6451);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-store.ts
var local_store = __webpack_require__(797);
// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 1 modules
var store = __webpack_require__(5482);
// EXTERNAL MODULE: ./packages/core/src/history/lineage.ts
var lineage = __webpack_require__(3655);
;// CONCATENATED MODULE: ./packages/core/src/history/base-branch.ts


/** Branches that teams keep beside the default one, and start other branches from. */
const LONG_LIVED = ['dev', 'develop', 'development', 'next', 'staging', 'release'];
/** Of many release branches, work starts from one of the newest. */
const MOST_TRIED = 6;
function isLongLived(branch) {
    return LONG_LIVED.includes(branch) || branch.startsWith('release/');
}
/** The ref of the long-lived branch that a side branch left last. Where in doubt, that is the default branch. */
async function nearestBase(git, { head, branch, baseRef }) {
    if (baseRef === null || branch === null || branch === (0,lineage/* branchOf */.W0)(baseRef) || isLongLived(branch))
        return baseRef;
    const prefix = baseRef.slice(0, -(0,lineage/* branchOf */.W0)(baseRef).length);
    const patterns = LONG_LIVED.map((name) => prefix + name);
    const others = await git.lines([
        'for-each-ref',
        '--sort=-committerdate',
        `--count=${MOST_TRIED}`,
        '--format=%(refname)',
        ...patterns,
    ]);
    const candidates = [baseRef, ...others.filter((ref) => isLongLived((0,lineage/* branchOf */.W0)(ref)) && ref !== baseRef)];
    if (candidates.length === 1)
        return baseRef;
    const distances = await Promise.all(candidates.map((ref) => commitsSinceLeaving(git, head, ref)));
    return candidates[distances.indexOf(Math.min(...distances))] ?? baseRef;
}
/** Only the other branch's own line counts: to be merged into it is not to have left it. */
async function commitsSinceLeaving(git, head, ref) {
    const [oldest] = await git.lines(['rev-list', '--first-parent', '--reverse', ref, `^${head}`, '--']);
    const fork = await (0,repository/* findCommit */.fq)(git, oldest === undefined ? ref : `${oldest}^`);
    return fork === null ? Infinity : Number(await git.text(['rev-list', '--count', head, `^${fork}`, '--']));
}

// EXTERNAL MODULE: ./packages/core/src/history/branch-history.ts + 2 modules
var branch_history = __webpack_require__(8562);
// EXTERNAL MODULE: ./packages/core/src/history/records.ts + 3 modules
var records = __webpack_require__(9924);
;// CONCATENATED MODULE: ./packages/core/src/history/local-records.ts











/** The records that a checkout holds, on disk and on its branches as last fetched. It needs no network. */
class LocalRecords extends records/* Records */.t {
    options;
    defaultBranch;
    repository;
    constructor(git, sources, options, defaultBranch, repository) {
        super(git, sources, options.sealKey, options.change);
        this.options = options;
        this.defaultBranch = defaultBranch;
        this.repository = repository;
    }
    static async open(git, options = {}) {
        const main = (0,repository/* defaultBranch */.OR)(git);
        const [sources, name] = await Promise.all([(0,local_store/* localSources */.Y)(git, options.out, main), (0,repository/* repositoryName */.aR)(git)]);
        return new LocalRecords(git, sources, options, await main, name);
    }
    /** A commit of a branch, as judged against the branch that its last synthesis named, or else the one that it left. */
    async subject(head, branch) {
        const subject = { head, branch, baseRef: this.defaultBranch?.ref ?? null };
        if (subject.baseRef === null || branch === this.defaultBranch?.name)
            return subject;
        const commits = await this.git.lines([
            'rev-list',
            `--max-count=${branch_history/* RECENT_SYNTHESES */.t1}`,
            head,
            `^${subject.baseRef}`,
            '--',
        ]);
        const recorded = await this.syntheses({ commits });
        // Only the actions know a pull request's target, and they record it on a branch.
        const base = recorded.find((rfd) => rfd.branch !== null && rfd.record.branch === branch)?.record.base;
        const isThere = base !== undefined && (await (0,repository/* findCommit */.fq)(this.git, (0,repository/* remoteRef */.Oc)(base))) !== null;
        return { ...subject, baseRef: isThere ? (0,repository/* remoteRef */.Oc)(base) : await nearestBase(this.git, subject) };
    }
    urlOf(rfd) {
        return rfd.branch === null ? null : (0,links/* rfdUrl */.m)(this.repository.webUrl, rfd);
    }
    /** One that cannot be read is named, and the rest go on. */
    async otherRepositories({ history_rfds: limit }) {
        const result = { histories: [], notes: [] };
        const seen = new Set([this.git.root]);
        for (const folder of this.options.history ?? []) {
            try {
                const git = await (0,repository/* openRepository */.h_)(folder);
                if ((0,external_node_fs_.realpathSync)(folder) !== git.root)
                    throw new Error('It is not the top folder of a checkout.');
                if (seen.has(git.root))
                    continue;
                seen.add(git.root);
                const other = await LocalRecords.open(git);
                const { fullName, webUrl } = other.repository;
                const { rfds, damaged } = await (await other.store()).read({ limit });
                result.notes.push(...(0,store/* damageNotes */.$)(damaged, fullName));
                result.histories.push({ repository: fullName, rfds, rfdUrl: (rfd) => (0,links/* rfdUrl */.m)(webUrl, rfd) });
            }
            catch (error) {
                result.notes.push(`The history in ${folder} could not be read. ${(0,errors/* messageOf */.bD)(error)}`);
            }
        }
        return result;
    }
    isLocal(name) {
        return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.git.root, names/* LOCAL_FOLDER */.tU, names/* LOCAL_RFDS */.g9, name));
    }
}


/***/ }),

/***/ 9958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   G$: () => (/* binding */ reviewersOf),
/* harmony export */   ur: () => (/* binding */ severityCounts)
/* harmony export */ });
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5330);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5590);


/** Such as "1 critical, 2 low". */
function severityCounts(findings) {
    return _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.flatMap((severity) => {
        const count = findings.filter((finding) => finding.severity === severity).length;
        return count > 0 ? [`${count} ${severity}`] : [];
    }).join(', ');
}
/** Such as "hammer + anvil". */
function reviewersOf({ sources }) {
    return [...new Set(sources.map(({ reviewer }) => reviewer))].join(' + ');
}
/** Such as "src/a.ts:3-9". */
function placeOf({ path, line, endLine }) {
    if (path === null || line === null)
        return path ?? '';
    return `${path}:${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lineSpan */ .ZX)(line, endLine ?? line)}`;
}


/***/ }),

/***/ 6451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ webLinks),
/* harmony export */   m: () => (/* binding */ rfdUrl)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5499);

/** GitHub renders these, and has line anchors only in their plain view. */
const RENDERED = /\.(md|mdx|markdown|rst|adoc|org|csv|tsv)$/i;
const HASH = /^[0-9a-f]{4,64}$/i;
/** RFDs are taken to lie at the top of `docs/rfd` on `rfdBranch`. For one that is stored, there is `rfdUrl`. */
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
        rfd: (name) => address(`blob/${rfdBranch}/${_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .RFD_FOLDER */ .WE}/${name}`),
    };
}
function lineAnchor(path, line, endLine) {
    if (!line)
        return '';
    return `${RENDERED.test(path) ? '?plain=1' : ''}#L${line}${endLine && endLine > line ? `-L${endLine}` : ''}`;
}
/** The address of a stored RFD. One on disk is taken to be on the default branch. */
function rfdUrl(repositoryUrl, { branch, path }) {
    return webLinks(repositoryUrl, branch ?? undefined).rfd(path);
}


/***/ }),

/***/ 797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ localSources),
/* harmony export */   w: () => (/* binding */ writeLocalRfds)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4612);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5499);
/* harmony import */ var _local_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4542);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1307);
/* harmony import */ var _replace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7534);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5482);







/** `main` is for a caller that has looked up the default branch already. */
async function localSources(git, out, main = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultBranch */ .OR)(git)) {
    const folders = [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU, _model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_RFDS */ .g9), _model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .RFD_FOLDER */ .WE]
        .filter((path) => (0,_local_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvesInside */ .ac)(git.root, path))
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(git.root, path));
    if (out !== undefined)
        folders.push((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(out));
    return [...[...new Set(folders)].map((folder) => ({ folder })), ...(await recordBranches(git, await main))];
}
/** The default branch and the RFD branch, local and as last fetched. */
async function recordBranches(git, main) {
    const branches = main === null ? [_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .RFD_BRANCH */ .Oq] : [main.name, _model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .RFD_BRANCH */ .Oq];
    const patterns = branches.flatMap((branch) => [`refs/heads/${branch}`, `refs/remotes/*/${branch}`]);
    const tips = await git.text(['for-each-ref', '--format=%(objectname) %(refname)', ...patterns]);
    const sources = new Map();
    for (const line of tips.split('\n')) {
        const [ref = '', name = ''] = line.split(' ');
        const branch = branches.find((candidate) => name.endsWith(`/${candidate}`));
        if (branch !== undefined)
            sources.set(ref, { git, ref, branch });
    }
    return [...sources.values()];
}
/** Writes to `out`, or to `.ironworks/rfd`. The results are in the order of the records. */
async function writeLocalRfds(root, records, options) {
    const folder = (0,_local_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .prepareOutputFolder */ .L1)(root, _model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_RFDS */ .g9, options.out);
    const results = [];
    for (const record of records) {
        const { name, existing } = await (0,_replace_js__WEBPACK_IMPORTED_MODULE_4__/* .placeRecord */ .D)(record, new _store_js__WEBPACK_IMPORTED_MODULE_5__/* .RfdStore */ .i([{ folder }]));
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, existing?.path ?? name);
        const written = existing === undefined || (0,_replace_js__WEBPACK_IMPORTED_MODULE_4__/* .shouldReplace */ .Q)(existing.record, record);
        if (written)
            (0,_local_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)(path, (0,_render_js__WEBPACK_IMPORTED_MODULE_6__/* .renderRfd */ .j)(record, options));
        results.push({ path, written });
    }
    return results;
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
/* unused harmony exports renderProblem, renderRulings, renderPlace, renderEvidence */
/* harmony import */ var _base_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5330);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4603);
/* harmony import */ var _model_describe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9958);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5590);





const FACTOR_NAMES = {
    severity: 'severity',
    consensus: 'consensus',
    criticalPath: 'critical path',
    recurrence: 'recurrence',
};
const FILES_SHOWN_UNFOLDED = 10;
/** All of a finding but its title. A ranked finding's lines count in its own `seenAt`; those of any other in `sha`. */
function renderFinding(finding, links, sha) {
    const ranked = 'id' in finding ? finding : undefined;
    const commit = ranked?.seenAt ?? sha;
    return (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(facts(finding, links, commit), renderProblem(finding, links, commit), ranked && renderRulings(ranked, links), ranked?.noIssue && `**No issue was opened:** ${(0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(ranked.noIssue)}`, ranked && `<sub>Score ${scoreParts(ranked)} · id ${(0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(ranked.id)}</sub>`);
}
/** The code, how it fails, and the fix. */
function renderProblem(finding, links, commit) {
    return (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(finding.sealed &&
        `What it is and where is encrypted, because this repository is public. With \`IRONWORKS_SEAL_KEY\` set, a maintainer reads it with ${(0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`ironworks show ${'id' in finding ? finding.id : (0,_model_change_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(commit)}`)}.`, finding.quote.trim() && (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(finding.quote, finding.path), (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(finding.failure), fileList(finding, links, commit), labelled('**Fix.**', finding.fix), finding.suggestion !== null && (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)('Suggested code', (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(finding.suggestion, finding.path)));
}
/** What the verifier and people made of it. Evidence that the finding quotes itself is not shown again. */
function renderRulings(finding, links) {
    const { verification: ruling, dismissed, path, quote, seenAt } = finding;
    const isQuoted = ruling?.evidence?.path === path && quote.includes(ruling.evidence.quote.trim());
    return (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(ruling && verification(isQuoted ? { ...ruling, evidence: null } : ruling, links, seenAt), dismissed !== undefined && `**Dismissed.** ${(0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(dismissed)}`.trim());
}
/** One line: the severity, the title, the place, and what else a reader must know before opening it. */
function findingLine(finding, links) {
    const place = renderPlace(finding, links, finding.seenAt);
    const remarks = [
        finding.verification?.decision === 'BLOCKED' && 'unverified',
        finding.regression && 'regression',
        finding.accepted !== undefined &&
            `accepted${finding.acceptedBy ? ` by ${(0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(finding.acceptedBy)}` : ''}: ${(0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(finding.accepted)}`,
        issueLink(finding, links),
    ].filter(Boolean);
    return [
        `**${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalized */ .l2)(finding.severity)}:** ${(0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(finding.title)}`,
        place && ` · ${place}`,
        remarks.length > 0 ? ` (${remarks.join(', ')})` : '',
    ].join('');
}
function renderPlace(finding, links, sha) {
    const { path, line, endLine, files = [] } = finding;
    if (finding.sealed)
        return '';
    if (files.length > 1 && line === null)
        return (0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(files.length, 'file');
    if (path !== null && (line !== null || finding.rule !== undefined)) {
        return (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(finding)), links.file(sha, path, line, endLine));
    }
    if (finding.rule !== undefined)
        return '';
    // Code did not find the quote, so the path is only the model's word and gets no link.
    return path === null ? '*unlocated*' : `${(0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} *unlocated*`;
}
function renderEvidence(evidence, links, sha) {
    if (evidence === null)
        return '';
    return (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(`Evidence at ${evidenceLink(evidence, links, sha)}:`, (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(evidence.quote, evidence.path));
}
function evidenceLink({ path, line }, links, sha) {
    return (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${path}:${line}`), links.file(sha, path, line));
}
function commitLink(sha, links) {
    return (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_change_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(sha)), links.commit(sha));
}
/** Prose after a label: on the label's line, unless it begins with a list or with code. */
function labelled(label, value) {
    const body = (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(value);
    return body && `${label}${/^(?: ?```|[-*] |\d+\. )/.test(body) ? '\n\n' : ' '}${body}`;
}
function facts(finding, links, sha) {
    const ranked = 'id' in finding ? finding : undefined;
    return [
        `**${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalized */ .l2)(finding.severity)}**`,
        ranked && `score **${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(ranked.score)}**`,
        finding.class,
        renderPlace(finding, links, sha),
        finding.rule !== undefined && `rule ${(0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(finding.rule)}`,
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
    return issue === undefined ? '' : (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)(`issue ${issue}`, links.issue(issue));
}
function fileList({ files = [], path }, links, sha) {
    if (files.every((file) => file === path))
        return '';
    const list = (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(files.map((file) => (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(file), links.file(sha, file))));
    return files.length > FILES_SHOWN_UNFOLDED ? (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)((0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(files.length, 'file'), list) : list;
}
function verification({ decision, by, reason, evidence, lowered }, links, sha) {
    const verifier = by === null ? 'the verifier' : `${by} as verifier`;
    const label = decision === 'BLOCKED'
        ? `**Unverified** (BLOCKED${by === null ? '' : ` by ${verifier}`}), so it stands.`
        : `**${decision}** by ${verifier}${lowered ? `, and lowered from ${lowered.from}` : ''}.`;
    return (0,_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(labelled(label, reason) || label, renderEvidence(evidence, links, sha));
}
function scoreParts({ score, factors }) {
    const parts = Object.keys(_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SCORE_WEIGHTS */ .Lm).map((factor) => {
        const [value, weight] = [factors[factor], _model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SCORE_WEIGHTS */ .Lm[factor] / 100];
        return `${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(value * weight)} ${FACTOR_NAMES[factor]} (${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(value)} × ${weight.toFixed(2)})`;
    });
    return `${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(score)} = ${parts.join(' + ')}`;
}


/***/ }),

/***/ 1307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ renderReport),
  j: () => (/* binding */ renderRfd)
});

// EXTERNAL MODULE: ./packages/core/src/rfd/data-block.ts
var data_block = __webpack_require__(2348);
// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/base/markdown.ts
var markdown = __webpack_require__(50);
// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
// EXTERNAL MODULE: ./packages/core/src/model/describe.ts
var describe = __webpack_require__(9958);
// EXTERNAL MODULE: ./packages/core/src/rfd/render-finding.ts
var render_finding = __webpack_require__(3768);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/model/usage.ts
var model_usage = __webpack_require__(3560);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var model_verdict = __webpack_require__(3934);
;// CONCATENATED MODULE: ./packages/core/src/rfd/render-frame.ts








const UNSEEN_SHOWN_UNFOLDED = 20;
const MOST_FILES_NAMED = 60;
const LONGEST_PATH = 200;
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
        .filter(model_verdict/* isUnfinished */.ui)
        .map((review) => `**${review.reviewer} ${review.status}.** ${(0,markdown/* text */.Qq)(review.reason)}`.trim());
    const notes = (0,markdown/* bullets */.e5)([...unfinished, ...record.notes.map(markdown/* text */.Qq)]);
    return (0,markdown/* blocks */.Bv)(`# ${title} of ${(0,change/* short */.h0)(range.head)}${record.subject.trim() && `: ${(0,markdown/* text */.Qq)(record.subject)}`}`, [`**${verdict ?? 'No verdict'}**`, counts, `status **${status}**`].filter(Boolean).join(' · '), [
        range.base === null
            ? `Up to ${(0,render_finding/* commitLink */.wn)(range.head, links)}`
            : `From ${(0,render_finding/* commitLink */.wn)(range.base, links)} to ${(0,render_finding/* commitLink */.wn)(range.head, links)}`,
        branch !== null && ` on ${(0,markdown/* code */.aY)(branch)}`,
        ` · ${record.date.slice(0, 10)} · ${mode}`,
        record.kind === 'synthesis' && ` · a ${names/* RFD_IN_FULL */.lc}`,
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
/** What reviewers were not shown by design, folded, with the first files for each reason. */
function omittedFiles({ omitted = [] }) {
    const groups = [...(0,collections/* groupBy */.$z)(omitted, ({ reason }) => reason)];
    const most = Math.ceil(MOST_FILES_NAMED / groups.length);
    const lists = groups.map(([reason, files]) => (0,markdown/* blocks */.Bv)(`${(0,markdown/* text */.Qq)((0,words/* capitalized */.l2)(reason))}:`, firstPaths(files.map(({ path }) => path), most)));
    return (0,markdown/* details */.zH)(`${(0,words/* counted */.hS)(omitted.length, 'file')} left out of the review, in whole or in part`, (0,markdown/* blocks */.Bv)(...lists));
}
/** A list that fits in a comment, however many the paths are and however long. */
function firstPaths(paths, most = MOST_FILES_NAMED) {
    const rest = paths.length > most ? [`and ${(0,words/* counted */.hS)(paths.length - most, 'more file')}`] : [];
    return (0,markdown/* bullets */.e5)([...paths.slice(0, most).map((path) => (0,markdown/* code */.aY)((0,words/* shorten */.ml)(path, LONGEST_PATH))), ...rest]);
}
function testEvidence({ testEvidence: evidence, range }, links) {
    if (evidence === undefined)
        return '';
    const commit = (0,render_finding/* commitLink */.wn)(evidence.sha, links);
    const remark = evidence.sha === range.head ? '' : ', which is **not the reviewed commit**';
    return (0,markdown/* blocks */.Bv)(`**Test run:** ${(0,markdown/* code */.aY)(evidence.name)}, saved at ${commit}${remark}.`, evidence.excerpt.trim() && (0,markdown/* details */.zH)('The end of its output', (0,markdown/* fence */.EU)(evidence.excerpt.trimEnd())));
}
/** Why this mode, and why this range. */
function routing({ routeReasons, range }) {
    return (0,markdown/* bullets */.e5)([...routeReasons.map(markdown/* text */.Qq), range.reason && `Range: ${(0,markdown/* text */.Qq)(range.reason)}`].filter(Boolean));
}
/** Tokens, cost and time. Null where no model ran. */
function usageCells(usage) {
    if (usage.inputTokens + usage.outputTokens === 0 && !usage.costUsd)
        return null;
    return [(0,model_usage/* tokenCounts */.K5)(usage), (0,model_usage/* costText */.rs)(usage) ?? 'not reported', (0,words/* durationOf */.cf)(usage.seconds)];
}
/** Empty where the record does not say. */
function modelsUsed({ models = [] }) {
    return models.map(({ name, effort }) => `${(0,markdown/* code */.aY)(name)} at ${(0,markdown/* text */.Qq)(effort)} effort`).join(', ');
}
function closing({ verdict, status, range }) {
    return (0,markdown/* blocks */.Bv)('---', `**VERDICT: ${verdict ?? 'none'}**${status === 'complete' ? '' : ` (status: ${status})`}`, `verdict_sha: ${range.head}`);
}
function render_frame_alert(kind, body) {
    return `[!${kind}]\n${body}`.replace(/^/gm, '> ').replace(/ $/gm, '');
}

;// CONCATENATED MODULE: ./packages/core/src/rfd/render-review.ts






const SPANS_SHOWN = 6;
const TESTS_SHOWN = 4;
function renderReview(record, links) {
    const { head } = record.range;
    const counts = (0,describe/* severityCounts */.ur)([...record.findings, ...record.checks]);
    const isComplete = record.status === 'complete';
    const spent = usageCells(record.usage);
    const models = modelsUsed(record.usage);
    return (0,markdown/* blocks */.Bv)(opening(`${(0,words/* capitalized */.l2)(record.reviewer)} review`, record, counts || (isComplete ? 'no findings' : ''), links), (0,markdown/* prose */.CS)(record.summary), unseenFiles(record.files.filter((file) => file.unseen)), (0,markdown/* section */.uW)('## Findings', numbered(record.findings, (number) => `${number}.`, links, head)), (0,markdown/* section */.uW)('## Rule checks', numbered(record.checks, (number) => `Check ${number}:`, links, head)), (0,markdown/* section */.uW)('## Test gaps', (0,markdown/* blocks */.Bv)(testGapTable(record.testGaps, links, head), testEvidence(record, links))), '## About this review', models && `Model: ${models}`, spent && `Tokens: ${spent[0]} · cost: ${spent[1]} · time: ${spent[2]}`, fileTable(record.files), (0,markdown/* details */.zH)(`Why ${record.mode}, and why this range`, routing(record)), closing(record));
}
function numbered(findings, label, links, sha) {
    return findings
        .map((finding, index) => (0,markdown/* blocks */.Bv)(`### ${label(index + 1)} ${(0,markdown/* text */.Qq)(finding.title)}`, (0,render_finding/* renderFinding */.Kj)(finding, links, sha)))
        .join('\n\n');
}
function testGapTable(gaps, links, sha) {
    const needless = (0,collections/* groupBy */.$z)(gaps.filter(({ coverage }) => coverage === 'not-needed'), ({ reason }) => reason);
    const excused = [...needless].map(([reason, files]) => `No test needed for ${(0,words/* firstFew */.Dt)(files.map(({ path }) => (0,markdown/* code */.aY)(path)), TESTS_SHOWN)}${reason && `: ${(0,markdown/* text */.Qq)(reason)}`}`);
    const rows = gaps
        .filter(({ coverage }) => coverage !== 'not-needed')
        .toSorted((a, b) => Number(a.coverage === 'tested') - Number(b.coverage === 'tested'))
        .map(({ path, changedLines, tests, coverage, reason }) => [
        (0,markdown/* link */.nf)((0,markdown/* code */.aY)(path), coverage === 'untested' && changedLines[0] ? links.file(sha, path, ...changedLines[0]) : null),
        (0,words/* firstFew */.Dt)(changedLines.map((span) => (0,words/* lineSpan */.ZX)(...span)), SPANS_SHOWN),
        (0,words/* firstFew */.Dt)(tests.map(markdown/* code */.aY), TESTS_SHOWN) || 'none',
        `${coverage === 'untested' ? '**untested**' : 'tested'}${reason && `: ${(0,markdown/* text */.Qq)(reason)}`}`,
    ]);
    return (0,markdown/* blocks */.Bv)(rows.length > 0 && (0,markdown/* table */.tp)(['File', 'Changed lines', 'Test files', 'Coverage'], rows), (0,markdown/* bullets */.e5)(excused));
}
/** Only a file that was not shown whole gets a row. The data block lists them all. */
function fileTable(files) {
    if (files.length === 0)
        return '';
    const tally = ['full', 'hunks', 'omitted'].flatMap((included) => {
        const count = files.filter((file) => file.included === included).length;
        return count > 0 ? [`${count} ${included}`] : [];
    });
    const rows = files
        .filter(({ included, unseen }) => included !== 'full' || unseen)
        .map(({ path, included, reason, unseen }) => [
        (0,markdown/* code */.aY)(path),
        unseen ? `${included}, **unseen**` : included,
        (0,markdown/* text */.Qq)(reason),
    ]);
    const heading = `${(0,words/* counted */.hS)(files.length, 'changed file')}: ${tally.join(', ')}`;
    return rows.length === 0 ? heading : (0,markdown/* details */.zH)(heading, (0,markdown/* table */.tp)(['File', 'Included', 'Reason'], rows));
}

// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/model/standing.ts
var standing = __webpack_require__(3583);
;// CONCATENATED MODULE: ./packages/core/src/rfd/render-synthesis.ts









const MOST_NUMBERS = 20;
/** A checkpoint holds every open finding for programs, and a person needs only the most urgent. */
const MOST_SHOWN_OF_CHECKPOINT = 10;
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
    const actionable = record.findings.filter(model_verdict/* isUrgent */.Gi);
    const deferred = record.findings.filter((finding) => !(0,model_verdict/* isUrgent */.Gi)(finding));
    return (0,markdown/* blocks */.Bv)(opening('Synthesis', record, headlineCounts(record), links), '## Executive Summary', executiveSummary(record, links), `## Actionable Findings (score >= ${threshold})`, actionable.some(({ tier }) => tier === 'deferred') &&
        'A critical or high finding blocks, so it is listed here whatever its score.', render_synthesis_numbered(actionable, 1, links) || 'None.', `## Deferred Findings (score < ${threshold})`, render_synthesis_numbered(deferred, actionable.length + 1, links) || 'None.', '## Cross-Repo Pattern Analysis', record.patterns.map(pattern).join('\n') || 'None.', '## Recommended Actions', recommendedActions(record, actionable) || 'None.', closing(record));
}
function headlineCounts(record) {
    const earlier = (0,describe/* severityCounts */.ur)((0,standing/* earlierFindings */.DL)(record).filter(model_verdict/* stands */.Ed));
    return [
        (0,describe/* severityCounts */.ur)(record.findings.filter(model_verdict/* stands */.Ed)) ||
            (record.status === 'complete' && 'no findings stand in this change'),
        earlier && `${earlier} from earlier pushes`,
        record.unlisted && `${record.unlisted.blockers + record.unlisted.others} more open`,
    ]
        .filter(Boolean)
        .join(' · ');
}
/** The change's own findings follow in full, so only earlier ones are listed here, each once. */
function executiveSummary(record, links) {
    const line = (finding) => `${(0,render_finding/* findingLine */.mC)(finding, links)}${origin(finding, record, links)} · id ${(0,markdown/* code */.aY)(finding.id)}`;
    const rechecked = new Set(record.rechecks.map(({ finding }) => finding.id));
    const untouched = (0,standing/* earlierFindings */.DL)(record).filter((finding) => (0,model_verdict/* stands */.Ed)(finding) && !rechecked.has(finding.id));
    const shown = untouched.sort(finding/* byUrgency */.td).slice(0, record.checkpoint ? MOST_SHOWN_OF_CHECKPOINT : undefined);
    const rest = untouched.slice(shown.length);
    const blockers = rest.filter(model_verdict/* isBlocker */.BE).length;
    const reused = record.reused.map((sha) => (0,render_finding/* commitLink */.wn)(sha, links)).join(', ');
    return (0,markdown/* blocks */.Bv)((0,markdown/* prose */.CS)(record.summary), (0,markdown/* section */.uW)('**Open from earlier pushes:**', (0,markdown/* bullets */.e5)(shown.map(line))), unlistedNote(record.unlisted ?? { blockers, others: rest.length - blockers }), (0,markdown/* section */.uW)('**Earlier findings in the code that changed:**', (0,markdown/* bullets */.e5)(record.rechecks.map((recheck) => renderRecheck(recheck, links, record.range.head)))), reused &&
        `**Reused:** what the reviews of ${reused} covered was not reviewed again, and their findings carry over.`, unseenFiles(record.unseen.map((path) => ({ path }))), omittedFiles(record), testEvidence(record, links), (0,markdown/* details */.zH)('How it was reviewed, and at what cost', (0,markdown/* blocks */.Bv)(reviewTable(record, links), routing(record))));
}
function unlistedNote({ blockers, others }) {
    if (blockers + others === 0)
        return '';
    const counts = [blockers > 0 && (0,words/* counted */.hS)(blockers, 'blocker'), others > 0 && (0,words/* counted */.hS)(others, 'other issue')];
    return `**Also open:** ${counts.filter(Boolean).join(' and ')} from earlier pushes, which \`ironworks triage --list\` shows.`;
}
function origin({ firstSeen }, { range }, links) {
    return firstSeen === range.head ? '' : ` · open since ${(0,render_finding/* commitLink */.wn)(firstSeen, links)}`;
}
function renderRecheck({ finding, result, reason, evidence }, links, sha) {
    const proof = evidence && `Evidence at ${(0,render_finding/* evidenceLink */.Ow)(evidence, links, sha)}: ${(0,markdown/* code */.aY)(evidence.quote.trim())}`;
    return [
        `**${RECHECK_RESULTS[result]}** · ${(0,render_finding/* findingLine */.mC)(finding, links)} · id ${(0,markdown/* code */.aY)(finding.id)}`,
        (0,markdown/* text */.Qq)(reason),
        proof,
    ]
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
        models: modelsUsed(usage),
    }));
    const spent = usageCells(usage);
    if (spent !== null)
        stages.push({ name: 'forge', status: '', spent, models: modelsUsed(usage) });
    if (stages.length === 0)
        return '';
    const costs = stages.some((stage) => stage.spent !== null) ? ['Tokens', 'Cost', 'Time'] : [];
    const models = stages.some((stage) => stage.models !== '') ? ['Model'] : [];
    return (0,markdown/* table */.tp)(['Stage', 'Status', ...costs, ...models], stages.map((stage) => [
        stage.name,
        stage.status,
        ...(stage.spent ?? costs.map(() => '')),
        ...models.map(() => stage.models),
    ]));
}
function render_synthesis_numbered(findings, first, links) {
    return findings
        .map((finding, index) => {
        const body = (0,render_finding/* renderFinding */.Kj)(finding, links, finding.seenAt);
        const heading = `### ${first + index}. ${(0,markdown/* text */.Qq)(finding.title)}`;
        return (0,markdown/* blocks */.Bv)(heading, (0,model_verdict/* isUrgent */.Gi)(finding) ? body : (0,markdown/* details */.zH)(foldedSummary(finding), body));
    })
        .join('\n\n');
}
function foldedSummary(finding) {
    const ruling = finding.dismissed === undefined ? 'rejected by the verifier' : 'dismissed by a person';
    return [finding.severity, `score ${(0,words/* exact */.e0)(finding.score)}`, (0,model_verdict/* stands */.Ed)(finding) ? finding.class : ruling].join(' · ');
}
function pattern({ kind, title, sightings }) {
    const lines = sightings.map(({ repository, rfd, url, title: seenAs }) => {
        const place = `${repository === null ? 'Here' : (0,markdown/* code */.aY)(repository)}, ${(0,markdown/* link */.nf)((0,markdown/* code */.aY)(rfd), url)}`;
        return `  - ${place}${seenAs && `: ${(0,markdown/* text */.Qq)(seenAs)}`}`;
    });
    return [`- **${PATTERN_KINDS[kind]}:** ${(0,markdown/* text */.Qq)(title)}`, ...lines].join('\n');
}
/** The order of work. It points at the findings by their numbers, since each has its fix above. */
function recommendedActions(record, actionable) {
    const numbers = new Map(actionable.map((finding, index) => [finding, `${index + 1}`]));
    const named = (findings) => {
        const list = findings.toSorted(finding/* byUrgency */.td).map((finding) => numbers.get(finding) ?? '');
        return `${findings.length === 1 ? 'finding' : 'findings'} ${(0,words/* firstFew */.Dt)(list, MOST_NUMBERS)}`;
    };
    const blockers = actionable.filter(model_verdict/* isBlocker */.BE);
    const others = actionable.filter((finding) => !(0,model_verdict/* isBlocker */.BE)(finding));
    const earlier = (0,standing/* earlierFindings */.DL)(record).filter(model_verdict/* shutsGate */.Bv).length + (record.unlisted?.blockers ?? 0);
    const deferred = record.findings.filter((finding) => (0,model_verdict/* stands */.Ed)(finding) && !(0,model_verdict/* isUrgent */.Gi)(finding)).length;
    const actions = [
        blockers.length > 0 && `Fix ${named(blockers)}, which ${blockers.length === 1 ? 'blocks' : 'block'}.`,
        earlier > 0 && `Fix ${(0,words/* counted */.hS)(earlier, 'blocker')} from earlier pushes.`,
        others.length > 0 && `Act on ${named(others)}.`,
        (record.status === 'incomplete' || record.status === 'failed') &&
            'Finish the review: fix what stopped it, as named above, and run it again.',
        deferred > 0 && `Confirm or dismiss ${(0,words/* counted */.hS)(deferred, 'deferred finding')} with \`ironworks triage\`.`,
    ];
    return actions
        .filter(Boolean)
        .map((action, index) => `${index + 1}. ${action}`)
        .join('\n');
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


/***/ })

};
