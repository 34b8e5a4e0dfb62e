export const id = 407;
export const ids = [407];
export const modules = {

/***/ 1148:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KV: () => (/* binding */ addForgeFlags),
  Qv: () => (/* binding */ openLocalCheckout),
  Eb: () => (/* binding */ present),
  UN: () => (/* binding */ save)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var files = __webpack_require__(4435);
// EXTERNAL MODULE: ./packages/core/src/config/load.ts + 1 modules
var load = __webpack_require__(871);
// EXTERNAL MODULE: ./packages/core/src/gate/branch-state.ts + 1 modules
var branch_state = __webpack_require__(8744);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/history/local-records.ts + 1 modules
var local_records = __webpack_require__(9700);
// EXTERNAL MODULE: ./packages/core/src/rfd/links.ts
var links = __webpack_require__(6451);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-store.ts
var local_store = __webpack_require__(797);
// EXTERNAL MODULE: ./packages/core/src/base/markdown.ts
var markdown = __webpack_require__(50);
// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var model_finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/model/standing.ts
var standing = __webpack_require__(3583);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var model_verdict = __webpack_require__(3934);
;// CONCATENATED MODULE: ./packages/core/src/rfd/sarif.ts






const LEVELS = {
    critical: 'error',
    high: 'error',
    medium: 'warning',
    low: 'note',
    info: 'note',
};
/** Inside the bands that GitHub names critical, high, medium and low. */
const SECURITY_SEVERITIES = {
    critical: '9.5',
    high: '8.0',
    medium: '5.5',
    low: '2.0',
    info: '0.1',
};
/**
 * SARIF 2.1.0 as GitHub code scanning reads it. Standing findings are in it, because an upload closes every
 * alert that it leaves out. For a public repository, pass the record's public view. `rfd` is the synthesis's path in
 * the repository, where it has one.
 */
function toSarif(record, rfd = `${names/* RFD_FOLDER */.WE}/${(0,names/* rfdName */.aY)(record)}`) {
    const earlier = (0,standing/* earlierFindings */.DL)(record);
    const own = record.findings.filter(({ id }) => !earlier.some((finding) => finding.id === id));
    const findings = [...own, ...earlier].filter(model_verdict/* stands */.Ed);
    const rules = new Map(findings.map((finding) => [ruleId(finding), ruleOf(finding)]));
    return {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'Ironworks', rules: [...rules.values()] } },
                invocations: [
                    {
                        executionSuccessful: record.status === 'complete' || record.status === 'skipped',
                        toolExecutionNotifications: record.notes.map((note) => ({
                            level: 'warning',
                            message: message((0,markdown/* text */.Qq)(note)),
                        })),
                    },
                ],
                results: findings.map((finding) => resultOf(finding, rfd)),
                properties: { status: record.status, verdict: record.verdict, verdict_sha: record.range.head },
            },
        ],
    };
}
/** GitHub takes a security alert's severity from its rule, so each severity has a rule of its own. */
function ruleId({ rule, class: findingClass, severity }) {
    const name = rule ?? findingClass;
    return (0,model_finding/* isSecurityClass */.lc)(findingClass) ? `${name}/${severity}` : name;
}
function ruleOf(finding) {
    const subject = (0,words/* capitalized */.l2)((finding.rule ?? finding.class).replaceAll('-', ' '));
    const origin = finding.rule === undefined ? 'reported by a reviewing agent' : 'found by a rule check';
    return {
        id: ruleId(finding),
        shortDescription: { text: subject },
        fullDescription: { text: `${subject}, ${origin}.` },
        help: { text: `The commit's synthesis in ${names/* RFD_FOLDER */.WE} has the evidence and the score.` },
        properties: (0,model_finding/* isSecurityClass */.lc)(finding.class)
            ? { tags: ['security'], 'security-severity': SECURITY_SEVERITIES[finding.severity] }
            : { tags: [finding.class] },
    };
}
function resultOf(finding, rfd) {
    const { id, severity, score, tier, accepted } = finding;
    const fix = (0,markdown/* prose */.CS)(finding.fix);
    return {
        ruleId: ruleId(finding),
        level: LEVELS[severity],
        // GitHub shows a message as Markdown in pull requests.
        message: message((0,markdown/* blocks */.Bv)((0,markdown/* text */.Qq)(finding.title) || 'Untitled', (0,markdown/* prose */.CS)(finding.failure), fix && `Fix: ${fix}`)),
        locations: [locationOf(finding, rfd)],
        // The one fingerprint that GitHub reads. The id outlives rewordings and moves, as a hash of the line would not.
        partialFingerprints: { primaryLocationLineHash: `${id}:1` },
        ...(accepted !== undefined && {
            suppressions: [{ kind: 'external', justification: (0,markdown/* printable */.g$)(accepted) }],
        }),
        properties: { severity, score, tier },
    };
}
/** GitHub refuses a result with no place, so one without a path points at the synthesis. */
function locationOf({ path, files, line, endLine }, rfd) {
    const named = path ?? files?.[0];
    const isInRepository = named !== undefined && !/^\/|^$|(?:^|\/)\.\.(?:\/|$)/.test(named);
    const file = isInRepository ? named : rfd;
    const startLine = (isInRepository && line) || 1;
    return {
        physicalLocation: {
            artifactLocation: {
                uri: file
                    .replace(/\p{Cs}/gu, '\ufffd')
                    .split('/')
                    .map(encodeURIComponent)
                    .join('/'),
            },
            region: { startLine, endLine: Math.max(startLine, (isInRepository && endLine) || 1) },
        },
    };
}
/** In a SARIF message a single brace begins a placeholder. */
function message(content) {
    return { text: content.replace(/[{}]/g, '$&$&') };
}

// EXTERNAL MODULE: ./packages/core/src/synthesis/checkpoint.ts
var checkpoint = __webpack_require__(3836);
// EXTERNAL MODULE: ./packages/core/src/synthesis/critical-paths.ts
var critical_paths = __webpack_require__(338);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/cli/src/flags.ts + 9 modules
var flags = __webpack_require__(4701);
// EXTERNAL MODULE: ./packages/cli/src/terminal/reporter.ts
var terminal_reporter = __webpack_require__(5510);
// EXTERNAL MODULE: ./packages/core/src/base/collections.ts
var collections = __webpack_require__(4918);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/usage.ts
var model_usage = __webpack_require__(3560);
// EXTERNAL MODULE: ./packages/cli/src/terminal/finding-view.ts
var finding_view = __webpack_require__(2834);
// EXTERNAL MODULE: ./packages/cli/src/terminal/text.ts
var terminal_text = __webpack_require__(5568);
;// CONCATENATED MODULE: ./packages/cli/src/terminal/synthesis-view.ts










const MOST_LISTED = 20;
/** A synthesis for a person at a terminal. The verdict comes last, where the eye is when the command ends. */
function viewSynthesis(record, root, rfds) {
    const colors = (0,terminal_text/* colorsFor */.u0)(process.stdout);
    const view = new finding_view/* FindingView */.L(colors, root);
    const list = (heading, items) => (0,terminal_text/* headed */.wW)(colors.bold(heading), (0,terminal_text/* firstLines */.UV)(items, MOST_LISTED, 'in the synthesis'));
    const headline = (finding) => `${view.headline(finding)}  ${colors.dim(finding.id)}`;
    const inFull = record.findings.filter(model_verdict/* isUrgent */.Gi).sort(model_finding/* byUrgency */.td);
    const deferred = record.findings.filter((finding) => !inFull.includes(finding));
    const fixed = record.rechecks
        .filter(({ result }) => result === 'fixed')
        .map(({ finding }) => finding.title);
    const patterns = record.patterns.map(({ title }) => title);
    const paths = rfds.map((path) => (0,external_node_path_.relative)('.', path));
    return `\n${(0,markdown/* blocks */.Bv)((0,markdown/* printable */.g$)(record.summary), ...inFull.map((finding) => view.inFull(finding)), list('Deferred', deferred.map(headline)), list('Still standing from earlier reviews', record.standing.map(headline)), list('Fixed', fixed.map(markdown/* oneLine */.TN)), list('Patterns', patterns.map(markdown/* oneLine */.TN)), list('Seen by no model', record.unseen.map(markdown/* oneLine */.TN)), list('Left out or sampled', [...(0,collections/* groupBy */.$z)(record.omitted ?? [], ({ reason }) => reason)].map(omittedLine)), list('Notes', notesOf(record).map(markdown/* oneLine */.TN)), list('Requests for Discussion (RFDs)', paths), verdictLine(record, colors))}`;
}
function omittedLine([reason, files]) {
    return (0,markdown/* oneLine */.TN)(`${(0,words/* firstFew */.Dt)(files.map(({ path }) => path), 5)}: ${reason}`);
}
function notesOf({ reviews, notes, reused }) {
    const unfinished = reused.length > 0 ? [] : reviews.filter(({ status }) => status !== 'complete');
    return [...unfinished.map(({ reviewer, status, reason }) => `${reviewer} ${status}: ${reason}`), ...notes];
}
function verdictLine({ verdict, status, mode, range, usage, reviews, standing }, colors) {
    const { bold, dim, green, red, yellow } = colors;
    const word = verdict === null ? yellow('NO VERDICT') : (verdict === 'APPROVE' ? green : red)(verdict);
    const spent = (0,terminal_text/* describeUsage */.P_)((0,model_usage/* totalUsage */.GG)([usage, ...reviews.map((review) => review.usage)]));
    // An approval is of this change alone, and must not read as an open gate.
    const earlier = standing.filter(model_verdict/* shutsGate */.Bv).length;
    const but = verdict === 'APPROVE' && earlier > 0 ? red(`, with ${(0,words/* counted */.hS)(earlier, 'earlier blocker')} open`) : '';
    return `${bold(word)}${but}  ${dim([`review ${status}`, mode, (0,change/* short */.h0)(range.head), ...spent].join(' · '))}`;
}

;// CONCATENATED MODULE: ./packages/cli/src/checkout.ts
















function addForgeFlags(command) {
    command
        .option('--no-model', 'call no model, even where there is a key')
        .option('--out <dir>', 'where to write the RFDs (default: .ironworks/rfd)')
        .option('--history <dir...>', "another repository's checkout, whose RFDs count as history")
        .option('--sarif <file>', 'also write the findings there as SARIF')
        .option('--prompt-config <file>', 'read it in place of scripts/hammer/prompt_config.json')
        .option('--synthesis-config <file>', 'read it in place of scripts/forge/synthesis_config.json');
    return (0,flags/* addAgentFlags */.K8)((0,flags/* addVendorFlags */.Rc)(command));
}
/** With a range, the records that it brings do not count. */
async function openLocalCheckout(git, options, signal, range) {
    const branch = await (0,repository/* currentBranch */.eR)(git);
    const [records, promptConfig, config] = await Promise.all([
        local_records/* LocalRecords */.a.open(git, {
            ...options,
            sealKey: (0,command/* sealKey */.F)(),
            change: range && { range, branch, isManual: true },
        }),
        (0,load/* localPromptConfig */.qK)(git.root, options.promptConfig),
        (0,load/* localSynthesisConfig */.Mr)(git.root, options.synthesisConfig),
    ]);
    const { fullName, aliases, webUrl } = records.repository;
    const reporter = new terminal_reporter/* TerminalReporter */.s();
    return {
        git,
        records,
        branch,
        promptConfig,
        synthesisConfig: async () => config,
        repository: [fullName, ...aliases].find((each) => (0,critical_paths/* criticalPathEntries */.B)(config, each).length > 0) ?? fullName,
        agents: (0,flags/* agentsFor */.ml)(options, reporter, signal, promptConfig.prices),
        reporter,
        notes: [],
        // The RFDs of a local run lie side by side on disk, not on the web.
        links: { ...(0,links/* webLinks */.E)(webUrl), rfd: (file) => file },
    };
}
/** Writes RFDs, and gives their paths. */
async function save(records, { git, links, reporter }, { out }) {
    const files = await (0,local_store/* writeLocalRfds */.w)(git.root, records, { links, out });
    for (const { path } of files.filter(({ written }) => !written)) {
        reporter.warn(`${path} holds a fuller review of this commit, so it stays as it is.`);
    }
    return files.map(({ path }) => path);
}
/** Prints a synthesis, and writes its SARIF where that was asked for. Its own file is the last of `rfds`. */
async function present(stored, rfds, checkout, options) {
    checkout.reporter.close();
    const subject = await checkout.records.subject(stored.range.head, stored.branch);
    const record = (0,checkpoint/* withAllStanding */.E)(stored, stored.unlisted ? (await (0,branch_state/* judge */.S)(checkout, subject, { pending: stored })).findings : []);
    const { kind, inputs, coverage, ...result } = record;
    (0,command/* printResult */.R)(options, { ...result, verdict_sha: record.range.head, rfds }, () => viewSynthesis(record, checkout.git.root, rfds));
    if (options.sarif === undefined)
        return;
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(options.sarif), { recursive: true });
    const rfd = rfds.map((path) => (0,external_node_path_.relative)(checkout.git.root, path)).at(-1);
    const sarif = toSarif(record, rfd !== undefined && (0,files/* staysInside */.No)(rfd) ? rfd.replaceAll(external_node_path_.sep, '/') : undefined);
    await (0,promises_.writeFile)(options.sarif, JSON.stringify(sarif, null, 2));
}


/***/ }),

/***/ 3407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ synthesize_define)
});

// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/change/range.ts
var change_range = __webpack_require__(5883);
// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts + 1 modules
var read_change = __webpack_require__(4131);
// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var mode = __webpack_require__(5204);
;// CONCATENATED MODULE: ./packages/core/src/change/skip-tokens.ts

const STAGES = [...mode/* REVIEWERS */.T, 'forge'];
/**
 * Where a squash merge starts to list old commits: git's heading, or the bullets that GitHub puts
 * under a subject that ends in the pull request's number.
 */
function ownText(message) {
    const [subject = '', ...body] = message.split(/\r?\n/);
    if (subject.startsWith('Squashed commit of the following'))
        return '';
    const fromGitHub = /\(#\d+\)/.test(subject);
    const listStart = body.findIndex((line) => line.startsWith('Squashed commit of the following') || (fromGitHub && line.startsWith('* ')));
    const own = listStart < 0 ? body : body.slice(0, listStart);
    // The subject of a squash can be edited, but its list keeps the bullets.
    return [subject, ...own.filter((line) => !line.startsWith('* '))].join('\n');
}
/** The stages that a commit message asks to skip. */
function skipTokens(message) {
    const text = ownText(message).toLowerCase();
    return new Set(STAGES.filter((stage) => text.includes(`[skip-${stage}]`)));
}
async function tokensAt(git, commit) {
    return skipTokens(await git.text(['log', '--max-count=1', '--format=%B', commit, '--']));
}
function skippedByToken(stage) {
    return `The commit message says [skip-${stage}].`;
}

// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/record.ts
var model_record = __webpack_require__(634);
// EXTERNAL MODULE: ./packages/core/src/pipeline/plan.ts + 1 modules
var plan = __webpack_require__(8708);
// EXTERNAL MODULE: ./packages/core/src/pipeline/synthesize.ts + 14 modules
var synthesize = __webpack_require__(7176);
// EXTERNAL MODULE: ./packages/core/src/rfd/free-form.ts + 8 modules
var free_form = __webpack_require__(3234);
// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 1 modules
var store = __webpack_require__(5482);
// EXTERNAL MODULE: ./packages/cli/src/checkout.ts + 2 modules
var src_checkout = __webpack_require__(1148);
// EXTERNAL MODULE: ./packages/cli/src/terminal/interrupt.ts
var interrupt = __webpack_require__(108);
;// CONCATENATED MODULE: ./packages/cli/src/commands/synthesize.ts














const EXAMPLES = `
Examples:
  ironworks synthesize --sha HEAD
  ironworks synthesize --sha 1a2b3c4 --history ../store --history ../firmware --no-model`;
const synthesize_define = (command) => {
    (0,src_checkout/* addForgeFlags */.KV)(command.requiredOption('--sha <ref>', 'the reviewed commit'))
        .description("run forge alone, on a commit's review RFDs")
        .addHelpText('after', EXAMPLES)
        .action((options) => (0,interrupt/* interruptible */.I)((signal) => synthesizeCommit(options, signal)));
};
/** Ironworks' own review where a free-form one of the same commit lies beside it. */
function reviewBy(reviewer, rfds) {
    return rfds
        .toSorted((a, b) => Number(a.freeForm) - Number(b.freeForm))
        .find((rfd) => rfd.record.kind === 'review' && rfd.record.reviewer === reviewer);
}
async function synthesizeCommit(options, signal) {
    const git = await (0,repository/* openRepository */.h_)(options.root);
    const sha = await (0,repository/* resolveCommit */.WL)(git, options.sha);
    const checkout = await (0,src_checkout/* openLocalCheckout */.Qv)(git, options, signal);
    const { rfds, damaged } = await checkout.records.ofCommit(sha);
    const stored = mode/* REVIEWERS */.T.flatMap((reviewer) => reviewBy(reviewer, rfds) ?? []);
    if (stored.length === 0) {
        const advice = `Run \`ironworks review --head ${(0,change/* short */.h0)(sha)}\` with a key, or fetch the branch that holds its RFDs.`;
        throw new errors/* IronworksError */.ZN([`There is no review RFD for ${(0,change/* short */.h0)(sha)}. ${advice}`, ...(0,store/* damageNotes */.$)(damaged)].join('\n'));
    }
    try {
        const [own] = (0,model_record/* reviewsOf */.Nv)(stored);
        const range = own?.range ?? (await (0,change_range/* explicitRange */.I4)(git, { head: sha }));
        const subject = await checkout.records.subject(sha, own ? own.branch : checkout.branch);
        const unavailable = await excusedReviewers(git, sha, rfds);
        const planned = await (0,plan/* plan */.e)(checkout, {
            ...subject,
            range,
            unavailable,
            ci: false,
            force: true,
            asReviewed: true,
        });
        const reviews = await fitted(stored, git, planned);
        const record = await (0,synthesize/* synthesize */.D)(checkout, { ...planned, reviews }, { force: true });
        signal.throwIfAborted();
        await (0,src_checkout/* present */.Eb)(record, await (0,src_checkout/* save */.UN)([record], checkout, options), checkout, options);
    }
    finally {
        checkout.reporter.close();
    }
}
/** Those that a token or the commit's earlier synthesis says were not to review. */
async function excusedReviewers(git, sha, rfds) {
    const skipped = (0,model_record/* synthesesOf */.KW)(rfds)[0]?.reviews.filter(({ status, rfd }) => status === 'skipped' && rfd === null);
    const tokens = await tokensAt(git, sha);
    const excused = mode/* REVIEWERS */.T.filter((reviewer) => tokens.has(reviewer) && !reviewBy(reviewer, rfds));
    return Object.fromEntries([
        ...(skipped ?? []).map(({ reviewer, reason }) => [reviewer, reason]),
        ...excused.map((reviewer) => [reviewer, skippedByToken(reviewer)]),
    ]);
}
/** A free-form review names files loosely. */
async function fitted(stored, git, { range, baseRef }) {
    if (!stored.some(({ freeForm }) => freeForm))
        return stored.map(({ record }) => record);
    const [changed, files] = await Promise.all([
        (0,read_change/* readFileStats */.Gp)(git, range, baseRef),
        (0,repository/* listFiles */.CS)(git, range.head),
    ]);
    const pathsOf = (entries) => entries.map(({ path }) => path);
    return stored.map(({ record, freeForm }) => freeForm ? (0,free_form/* fittedToChange */.W)(record, pathsOf(changed), pathsOf(files)) : record);
}


/***/ }),

/***/ 2834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ FindingView)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50);
/* harmony import */ var _ironworks_core_model_describe_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9958);
/* harmony import */ var _ironworks_core_model_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3934);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5568);





const MOST_QUOTED_LINES = 8;
/** The findings of the repository at `root`, for a person at a terminal. */
class FindingView {
    colors;
    root;
    constructor(colors, root) {
        this.colors = colors;
        this.root = root;
    }
    inFull(finding) {
        const { dim, bold, cyan } = this.colors;
        const { verification, score, id } = finding;
        const facts = [
            `score ${score} (${(0,_ironworks_core_model_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .urgencyOf */ .bv)(finding)})`,
            (0,_ironworks_core_model_describe_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewersOf */ .G$)(finding),
            verification &&
                (verification.decision === 'BLOCKED' ? 'unverified' : `confirmed by ${verification.by}`),
            id,
        ];
        const body = [
            `${cyan(this.place(finding))}  ${dim(facts.filter(Boolean).join(' · '))}`,
            ...this.quote(finding),
            ...(0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(finding.failure).split('\n'),
            ...(finding.fix === '' ? [] : `${bold('Fix:')} ${(0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(finding.fix)}`.split('\n')),
        ];
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .headed */ .wW)(`${this.severity(finding)} ${bold((0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(finding.title))}`, body);
    }
    headline(finding) {
        const ruling = finding.dismissed === undefined ? 'rejected by the verifier' : 'dismissed';
        const ruledOut = (0,_ironworks_core_model_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)(finding) ? '' : ` (${ruling})`;
        return `${this.severity(finding)} ${(0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(finding.title)}${ruledOut}  ${this.colors.cyan(this.place(finding))}`;
    }
    severity({ severity }) {
        const { red, yellow, blue, dim } = this.colors;
        return { critical: red, high: red, medium: yellow, low: blue, info: dim }[severity](severity.toUpperCase());
    }
    /** From the current folder, which is what terminals and editors resolve a click against. */
    place({ path, line }) {
        if (path === null)
            return '(unlocated)';
        return `${(0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.root, path)))}${line === null ? ' (unlocated)' : `:${line}`}`;
    }
    quote({ quote, line }) {
        const lines = quote === '' ? [] : (0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(quote).split('\n').slice(0, MOST_QUOTED_LINES);
        const width = line === null ? 0 : String(line + lines.length).length;
        return lines.map((text, index) => {
            const number = line === null ? '' : String(line + index).padStart(width);
            return `${this.colors.dim(`${number} │`)} ${text}`;
        });
    }
}


/***/ })

};
