export const id = 162;
export const ids = [162];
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

/***/ 162:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ review_define)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/change/snapshot.ts
var snapshot = __webpack_require__(340);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var mode = __webpack_require__(5204);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var verdict = __webpack_require__(3934);
// EXTERNAL MODULE: ./packages/core/src/pipeline/plan.ts + 1 modules
var plan = __webpack_require__(8708);
// EXTERNAL MODULE: ./packages/core/src/pipeline/review.ts + 9 modules
var review = __webpack_require__(1521);
// EXTERNAL MODULE: ./packages/core/src/pipeline/synthesize.ts + 14 modules
var synthesize = __webpack_require__(7176);
// EXTERNAL MODULE: ./packages/core/src/pipeline/takeover.ts
var takeover = __webpack_require__(3347);
// EXTERNAL MODULE: ./packages/core/src/problems/agent-calls.ts
var agent_calls = __webpack_require__(7167);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./packages/core/src/base/redact.ts
var redact = __webpack_require__(3330);
;// CONCATENATED MODULE: ./packages/core/src/review/test-evidence.ts





/** Test runners print their failures and totals last. */
const EXCERPT_LINES = 40;
const EXCERPT_CHARACTERS = 3000;
/** Far more than the excerpt and any secret that reaches into it. */
const REDACTED_CHARACTERS = 1_000_000;
/** Reads the saved output of a test run on the commit `sha`. Reviewers cite it, and never run the suite. */
async function readTestEvidence(file, sha) {
    const output = await (0,promises_.readFile)(file, 'utf8').catch((error) => {
        throw new errors/* UsageError */.eb(`Could not read the test run ${file} (${(0,errors/* messageOf */.bD)(error)}). Save the output of the tests there first.`);
    });
    // Windows PowerShell saves UTF-16, whose NUL between the letters would hide a secret from redaction.
    const text = (0,external_node_util_.stripVTControlCharacters)(output.slice(-REDACTED_CHARACTERS).replaceAll('\0', ''));
    // Redaction comes before the cut, which could otherwise leave half a secret that no pattern knows.
    const lines = (0,redact/* redact */.E$)(text).trimEnd().split(/\r?\n/);
    const excerpt = lines.slice(-EXCERPT_LINES).join('\n').slice(-EXCERPT_CHARACTERS);
    if (excerpt === '') {
        throw new errors/* UsageError */.eb(`The test run ${file} is empty. Save both stdout and stderr of the tests there.`);
    }
    return { name: (0,external_node_path_.basename)(file), sha, excerpt };
}

// EXTERNAL MODULE: ./packages/cli/src/checkout.ts + 2 modules
var src_checkout = __webpack_require__(1148);
// EXTERNAL MODULE: ./packages/cli/src/flags.ts + 9 modules
var flags = __webpack_require__(4701);
// EXTERNAL MODULE: ./packages/cli/src/terminal/interrupt.ts
var interrupt = __webpack_require__(108);
;// CONCATENATED MODULE: ./packages/cli/src/commands/review.ts
















const EXAMPLES = `
Examples:
  ironworks review                      uncommitted work, or else the last commit
  ironworks review --base main          everything that this branch adds
  ironworks review --mode deep --force  a new, thorough review
  ironworks review --no-model --json    only the rule checks, for a script

hammer reviews with ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, and anvil with OPENAI_API_KEY.
Bedrock, Vertex AI, Foundry and Azure OpenAI are chosen by variables too: see docs/agents.md.`;
const review_define = (command) => {
    (0,src_checkout/* addForgeFlags */.KV)((0,flags/* addRangeFlags */.aW)(command))
        .description('review a change: route it, run hammer and anvil, and rank what they find')
        .option('--force', 'review again what has been reviewed before')
        .option('--test-results <file>', 'a saved run of the tests, for the reviewers to cite')
        .addHelpText('after', EXAMPLES)
        .action((options) => (0,interrupt/* interruptible */.I)((signal) => reviewWork(options, signal)));
};
async function reviewWork(options, signal) {
    const git = await (0,repository/* openRepository */.h_)(options.root);
    const work = await (0,snapshot/* localWork */.T)(git, options);
    const { range } = work;
    const testEvidence = await savedTestRun(options.testResults, git.root, work);
    const checkout = await (0,src_checkout/* openLocalCheckout */.Qv)(git, options, signal, range);
    const { records, branch, agents, reporter } = checkout;
    try {
        const unavailable = unavailableReviewers(agents, options);
        const planned = await (0,plan/* plan */.e)(checkout, {
            ...options,
            ...(await records.subject(range.head, branch)),
            range,
            unavailable,
            ci: false,
        });
        const { route } = planned;
        reporter.info(`${planned.range.reason} Route: ${route.mode}. ${route.reasons.join(' ')}`);
        const reading = { conventionsFrom: 'head', testEvidence: async () => testEvidence };
        const { reviews, checks } = await (0,review/* review */.NQ)(checkout, planned, route.reviewers, reading);
        const reviewed = await (0,takeover/* takeOver */.w)(checkout, planned, reviews, reading);
        signal.throwIfAborted();
        // Saved before forge starts, so that what was paid for outlives a failure there.
        const reviewRfds = await (0,src_checkout/* save */.UN)(reviewed.reviews, checkout, options);
        const record = await (0,synthesize/* synthesize */.D)(checkout, reviewed, { checks, testEvidence });
        signal.throwIfAborted();
        await (0,src_checkout/* present */.Eb)(record, [...reviewRfds, ...(await (0,src_checkout/* save */.UN)([record], checkout, options))], checkout, options);
        failIfUnfinished(record);
    }
    finally {
        reporter.close();
    }
}
/** What `--test-results` names. As an untracked file it would be reviewed itself, in place of the last commit. */
async function savedTestRun(file, root, { range, untracked }) {
    if (file === undefined)
        return undefined;
    const evidence = await readTestEvidence(file, range.head);
    if (untracked.length > 0 && untracked.includes((0,external_node_path_.relative)(root, (0,external_node_fs_.realpathSync)(file)))) {
        throw new errors/* UsageError */.eb(`${file} would count as uncommitted work. Save the test run outside the repository, or have git ignore it.`);
    }
    return evidence;
}
const HOW_TO_ADD = {
    claude: 'Set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, or pass --login claude.',
    codex: 'Set OPENAI_API_KEY, or pass --login codex.',
};
function unavailableReviewers(agents, { model, vendor }) {
    const why = (reviewer) => model === false
        ? '--no-model was given.'
        : `It has no credential. ${HOW_TO_ADD[vendor ?? agent_calls/* USUAL_VENDOR */.Up[reviewer]]}`;
    return Object.fromEntries(mode/* REVIEWERS */.T.filter((name) => !(0,agent_calls/* agentOf */.jk)(agents, name)).map((name) => [name, why(name)]));
}
/** Findings are a result, and exit with 0. A reviewer that did not finish is a failure. */
function failIfUnfinished({ reviews }) {
    const unfinished = reviews.filter(verdict/* isUnfinished */.ui);
    if (unfinished.length === 0)
        return;
    throw new errors/* IronworksError */.ZN(unfinished.map(({ reviewer, reason }) => `${reviewer} did not finish: ${reason}`).join('\n'));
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


/***/ }),

/***/ 340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ snapshot),
/* harmony export */   T: () => (/* binding */ localWork)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4918);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9912);
/* harmony import */ var _git_deepen_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4777);
/* harmony import */ var _git_filters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4149);
/* harmony import */ var _git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6125);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5499);
/* harmony import */ var _range_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5883);









const MAX_UNTRACKED_MEBIBYTES = 256;
/** With these filters, a commit holds a pointer or ciphertext, and the file itself is not meant to be sent anywhere. */
const WITHHOLDING_FILTER = /^(lfs|[\w-]*(crypt|sops)[\w-]*)$/;
/** The credentials that google-github-actions/auth leaves in a job's checkout. */
const GOOGLE_LOGIN = /^gha-creds-\w+\.json$/;
function readable(path) {
    return Buffer.from(path, 'latin1').toString();
}
async function readStatus(git, filters) {
    const withheld = filters
        .filter((name) => WITHHOLDING_FILTER.test(name))
        .map((name) => `:(exclude,attr:filter=${name})`);
    // To see inside a submodule, git would run there with the submodule's own config.
    const args = [
        'status',
        '--porcelain',
        '-z',
        '--no-renames',
        '--untracked-files=all',
        '--ignore-submodules=dirty',
    ];
    const env = { ...(0,_git_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutFilters */ .m)(filters), GIT_OPTIONAL_LOCKS: '0' };
    const output = await git.bytes([...args, '--', ...withheld], { env });
    return (output
        .toString('latin1')
        .split('\0')
        .slice(0, -1)
        .map((line) => ({ state: line.slice(0, 2), path: line.slice(3) }))
        // A path that ends in a slash is another repository inside this one.
        .filter(({ path }) => !(0,_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnRecord */ .ad)(path) && !path.startsWith(`${_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_FOLDER */ .tU}/`) && !path.endsWith('/'))
        .filter(({ state, path }) => state !== '??' || !GOOGLE_LOGIN.test(path)));
}
/** A snapshot is stored in `.git`, which a forgotten data set must not fill. */
function refuseHugeFiles(root, untracked) {
    const sized = untracked.map((path) => ({
        path,
        size: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), { throwIfNoEntry: false })?.size ?? 0,
    }));
    if ((0,_base_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .XN)(sized, ({ size }) => size) <= MAX_UNTRACKED_MEBIBYTES * 2 ** 20)
        return;
    const largest = sized.reduce((one, other) => (other.size > one.size ? other : one));
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .IronworksError */ .ZN(`Untracked files exceed the limit of ${MAX_UNTRACKED_MEBIBYTES} MiB; the largest is ${JSON.stringify(largest.path)}. ` +
        'Add what is not code to .gitignore, or name commits with --base and --head.');
}
async function writeTree(git, changes, filters) {
    return (0,_git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__/* .withScratchIndex */ .L)((await git.layout()).index, async (scratch) => {
        const env = { ...(0,_git_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutFilters */ .m)(filters), ...scratch };
        const update = async (states, flags) => {
            const paths = changes.filter(({ state }) => states.test(state)).map(({ path }) => `${path}\0`);
            const input = Buffer.from(paths.join(''), 'latin1');
            if (paths.length > 0)
                await git.bytes(['update-index', ...flags, '-z', '--stdin'], { env, input });
        };
        // Without force, git refuses to drop the files of a folder that a symbolic link replaced.
        await update(/^[^U]D/, ['--force-remove']);
        await update(/^(U.|.[^ D])/, ['--add', '--remove', '--replace']);
        return git.text(['write-tree'], { env });
    });
}
/** The same work on the same HEAD gives the same commit, so a second review replaces the first. Null when clean. */
async function snapshot(git) {
    const [filters, head] = await Promise.all([
        (0,_git_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .filterNames */ .z)(git),
        git.text([
            'rev-list',
            '--ignore-missing',
            '--max-count=1',
            '--no-commit-header',
            '--format=%H %T %ct',
            'HEAD',
            '--',
        ]),
    ]);
    const changes = await readStatus(git, filters);
    if (changes.length === 0)
        return null;
    const untracked = changes.filter(({ state }) => state === '??').map(({ path }) => readable(path));
    refuseHugeFiles(git.root, untracked);
    const tree = await writeTree(git, changes, filters);
    const [parent, headTree, time = '0'] = head.split(' ');
    if (tree === headTree)
        return null;
    const signature = `Ironworks <> ${time} +0000`;
    const headers = [
        `tree ${tree}`,
        ...(parent ? [`parent ${parent}`] : []),
        `author ${signature}`,
        `committer ${signature}`,
    ];
    const input = `${headers.join('\n')}\n\nUncommitted work\n`;
    const commit = await git.text(['hash-object', '-w', '-t', 'commit', '--stdin'], { input });
    return { commit, parent: parent || null, untracked };
}
/**
 * With no head, the range ends at the working tree. With no base either, it is the uncommitted work or the last commit.
 * `untracked` are those of its files that git does not track yet.
 */
async function localWork(git, { base, head }) {
    const work = head === undefined ? await snapshot(git) : null;
    if (work === null)
        return { range: await (0,_range_js__WEBPACK_IMPORTED_MODULE_7__/* .explicitRange */ .I4)(git, { base, head: head ?? 'HEAD' }), untracked: [] };
    const { commit, parent, untracked } = work;
    if (base === undefined)
        return { range: { base: parent, head: commit, reason: 'Uncommitted work.' }, untracked };
    const range = await (0,_range_js__WEBPACK_IMPORTED_MODULE_7__/* .rangeFrom */ .A0)(git, await (0,_git_deepen_js__WEBPACK_IMPORTED_MODULE_8__/* .obtainCommit */ .LB)(git, base), commit);
    return { range: { ...range, reason: `${range.reason} Uncommitted work is included.` }, untracked };
}


/***/ }),

/***/ 4149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ withoutFilters),
/* harmony export */   z: () => (/* binding */ filterNames)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3399);

/** The filter drivers that the config defines. */
async function filterNames(git) {
    const settings = await git.settings('^filter\\..*\\.');
    return [...new Set(settings.map(([key]) => key.slice('filter.'.length, key.lastIndexOf('.'))))];
}
/** Line endings and ignore rules come from the user's config, as they would for a commit. Its programs do not. */
function withoutFilters(filters) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsEnvironment */ .NU)([
        ['core.safecrlf', 'false'],
        ['core.splitIndex', 'false'],
        ...filters.flatMap((filter) => [
            [`filter.${filter}.clean`, ''],
            [`filter.${filter}.smudge`, ''],
            [`filter.${filter}.process`, ''],
            [`filter.${filter}.required`, 'false'],
        ]),
    ]);
}


/***/ }),

/***/ 6125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ withScratchIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** Lends git's environment for an index of its own, so that the checkout's is never touched. It starts as a copy. */
async function withScratchIndex(original, work) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ironworks-index-'));
    const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'index');
    try {
        const times = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(original, { throwIfNoEntry: false });
        if (times) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(original, copy);
            // Git rereads files that are as new as the index, and a fresh copy would pass them as unchanged.
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(copy, times.atime, Math.floor(times.mtimeMs / 1000));
        }
        return await work({ GIT_INDEX_FILE: copy });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ })

};
