export const id = 927;
export const ids = [927];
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

/***/ 9927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ fix_define)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/change/snapshot.ts
var snapshot = __webpack_require__(340);
// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var files = __webpack_require__(4435);
// EXTERNAL MODULE: ./packages/core/src/checks/rules/committed-secret.ts
var committed_secret = __webpack_require__(6042);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var model_finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/model/usage.ts
var model_usage = __webpack_require__(3560);
// EXTERNAL MODULE: ./packages/core/src/problems/agent-calls.ts
var agent_calls = __webpack_require__(7167);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./packages/core/src/base/assets.ts
var assets = __webpack_require__(482);
// EXTERNAL MODULE: ./packages/core/src/base/redact.ts
var redact = __webpack_require__(3330);
// EXTERNAL MODULE: ./packages/core/src/rfd/seal.ts
var seal = __webpack_require__(2805);
// EXTERNAL MODULE: ./packages/core/src/base/markdown.ts
var markdown = __webpack_require__(50);
// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
// EXTERNAL MODULE: ./packages/core/src/model/change.ts
var change = __webpack_require__(4603);
// EXTERNAL MODULE: ./packages/core/src/model/describe.ts
var describe = __webpack_require__(9958);
;// CONCATENATED MODULE: ./packages/core/src/fix/commit-message.ts




const LONGEST_SUBJECT = 72;
/** Its value is the id of the finding that a commit fixes. */
const FINDING_TRAILER = 'Ironworks-Finding';
/** The issue is named without a closing keyword: forge closes it once it has checked the fix. */
function commitMessage(finding, kind) {
    const { id, severity, issue } = finding;
    const title = inert(finding.title);
    const place = finding.path === null ? '' : ` at ${inert((0,describe/* placeOf */.$t)(finding))}`;
    return [
        (0,words/* shorten */.ml)(`${kind === 'fault' ? 'Fix' : 'Test'}: ${title}`, LONGEST_SUBJECT),
        `The review of ${(0,change/* short */.h0)(finding.firstSeen)} found this${place} (${severity}):\n"${title}"`,
        kind === 'fault'
            ? 'The new test fails without the fix, and passes with it.'
            : 'The new test runs and passes.',
        [`${FINDING_TRAILER}: ${id}`, ...(issue === undefined ? [] : [`Refs: #${issue}`])].join('\n'),
    ].join('\n\n');
}
/** A commit message has no code spans: GitHub acts on any mention, issue, address or skip token in it. */
function inert(text) {
    return (0,markdown/* oneLine */.TN)(text)
        .replace(/(#|gh-|\/(?:issues|pull)\/)(?=\d)|@(?=\w)|:(?=\/\/)/gi, '$& ')
        .replaceAll('[', '(')
        .replaceAll(']', ')')
        .trim();
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./packages/core/src/base/encoding.ts
var base_encoding = __webpack_require__(7750);
// EXTERNAL MODULE: ./packages/core/src/git/workspace.ts
var workspace = __webpack_require__(3447);
;// CONCATENATED MODULE: ./packages/core/src/fix/hide-secrets.ts






/**
 * Lets an agent edit files in which each credential is a mark of its own, and then puts the values back. A value
 * returns only to its own file, unless it is a test's: any other mark stays, for the inspection to refuse.
 */
async function withSecretsHidden(worktree, classify, edit) {
    const hidden = new Map();
    const run = (0,external_node_crypto_.randomBytes)(3).toString('hex');
    for (const path of await worktree.trackedFiles()) {
        rewrite((0,external_node_path_.join)(worktree.path, path), (text) => (0,redact/* redact */.E$)(text, path, (value) => {
            const mark = `[redacted-${run}-${hidden.size}]`;
            hidden.set(mark, { path, value });
            return mark;
        }));
    }
    const result = await edit();
    const mayHoldMarks = [...hidden.values()].map(({ path }) => path);
    for (const path of new Set([...mayHoldMarks, ...(await worktree.editedFiles())])) {
        rewrite((0,external_node_path_.join)(worktree.path, path), (text) => text.replace(/\[redacted-\w+-\d+\]/g, (mark) => {
            const secret = hidden.get(mark);
            return secret && (secret.path === path || classify(secret.path).test) ? secret.value : mark;
        }));
    }
    return result;
}
/** Both encodings give back every byte that `change` leaves alone. */
function rewrite(file, change) {
    const bytes = (0,workspace/* textBytes */.F)(file);
    if (bytes === null)
        return;
    const encoding = (0,base_encoding/* encodingOf */.P$)(bytes) === 'utf-16le' ? 'utf16le' : 'latin1';
    const text = bytes.toString(encoding);
    const changed = change(text);
    if (changed !== text)
        (0,external_node_fs_.writeFileSync)(file, changed, encoding);
}

;// CONCATENATED MODULE: ./packages/core/src/fix/attempt.ts









/** The agent cannot run the tests, so it gets to see once why its fix failed them. */
const TRIES_AT_A_FIX = 2;
const UNREADABLE = ')}] This is no program in any language. "\'\n';
const STAGES = {
    'failing-test': 'writing a test',
    code: 'writing the fix',
    'missing-test': 'writing the missing test',
};
/** Ends an attempt. */
class AttemptFailed extends Error {
    output;
    constructor(reason, output) {
        super(reason);
        this.output = output;
    }
}
/** The agent did not get to answer, which says nothing of the finding. */
class AgentFailed extends AttemptFailed {
}
/** The work on one finding, from the commit `base`. It moves no ref, so to drop its result is to roll it back. */
class Attempt {
    context;
    inspection;
    finding;
    base;
    before;
    after;
    constructor(context, inspection, finding, base) {
        this.context = context;
        this.inspection = inspection;
        this.finding = finding;
        this.base = base;
    }
    async run() {
        const { finding } = this;
        try {
            await this.context.worktree.rollBackTo(this.base);
            const kind = finding.class === 'tests' ? 'missing-test' : 'fault';
            const head = kind === 'fault' ? await this.fixFault() : await this.addMissingTest();
            const recheck = await this.inspection.recheck(await this.inspection.read(this.base, head));
            if (finding.rule !== undefined && !recheck?.fixed) {
                throw new AttemptFailed(recheck?.reason ?? 'The edits do not bear on what the rule check reported.');
            }
            await this.context.worktree.rollBackTo(head);
            const message = commitMessage(this.context.seals ? (0,seal/* publicFinding */.Fe)(finding) : finding, kind);
            const commit = await this.context.worktree.commit(this.base, message);
            const reason = kind === 'fault' ? 'A new test failed, and passes with the fix.' : 'A new test runs and passes.';
            return { finding, result: 'fixed', reason, commit, before: this.before, after: this.after };
        }
        catch (error) {
            if (!(error instanceof AttemptFailed))
                throw error;
            const { before } = this;
            const result = error instanceof AgentFailed ? 'unfinished' : before === undefined ? 'not-shown' : 'not-fixed';
            return { finding, result, reason: error.message, commit: null, output: error.output, before };
        }
    }
    async fixFault() {
        const test = await this.writeTest('failing-test');
        let run = await this.test('tests with the new test', test.range.head);
        if (run.result === 'passed')
            throw new AttemptFailed('The new test passes without a fix, so it shows no fault.');
        this.before = run.output;
        for (let tries = 0; tries < TRIES_AT_A_FIX; tries++) {
            const fix = await this.edit('code', test.range.head, { tests: test.paths, output: run.output });
            failOn(await this.inspection.ofFix(fix));
            run = await this.test('tests with the fix', fix.range.head);
            if (run.result === 'passed') {
                this.after = run.output;
                await this.requireEarlierTestsToPass(test);
                return fix.range.head;
            }
        }
        throw new AttemptFailed('The tests do not pass with the fix.', run.output);
    }
    /** Added lines can turn a test off too, so the fix must also pass the test files as they were. */
    async requireEarlierTestsToPass(test) {
        if (test.files.every(({ status }) => status === 'added'))
            return;
        const { worktree } = this.context;
        await worktree.restore(this.base, test.paths);
        const run = await this.test('the earlier tests with the fix', await worktree.commit(this.base));
        if (run.result === 'failed')
            throw new AttemptFailed('The fix breaks the tests as they were before.', run.output);
    }
    async addMissingTest() {
        const test = await this.writeTest('missing-test');
        const run = await this.test('tests with the new test', test.range.head);
        if (run.result === 'failed')
            throw new AttemptFailed('The new test does not pass.', run.output);
        this.after = run.output;
        // A test that the command never loads would pass as well.
        const { worktree } = this.context;
        for (const { path, status } of test.files) {
            if (status !== 'deleted')
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(worktree.path, path), UNREADABLE);
        }
        const broken = await this.test('tests with the new test broken on purpose', await worktree.commit(this.base));
        if (broken.result === 'passed')
            throw new AttemptFailed('The test command does not run the new test.');
        return test.range.head;
    }
    async writeTest(brief) {
        const step = await this.edit(brief, this.base);
        failOn(await this.inspection.ofTest(step));
        return step;
    }
    async edit(brief, from, failing) {
        const { agent, calls, worktree, tests, classify, offLimits, signal } = this.context;
        const assignment = { brief, finding: this.finding, testCommand: tests.settings.testCommand, failing };
        const result = await withSecretsHidden(worktree, classify, () => calls.ask(agent, STAGES[brief], taskFor(assignment, worktree.path)));
        signal.throwIfAborted();
        if (!result.ok)
            throw new AgentFailed(result.failure.message);
        if (!result.answer.done)
            throw new AttemptFailed(`The agent gave up: ${(0,redact/* modelText */.ZW)(result.answer.note)}`);
        const step = await this.inspection.read(from, await worktree.commit(from));
        if (offLimits && step.paths.some((path) => path.startsWith(offLimits.folder)))
            throw new AttemptFailed(offLimits.reason);
        return step;
    }
    /** A run that hangs proves nothing either way. */
    async test(stageName, commit) {
        const { tests } = this.context;
        const run = await tests.run(stageName, commit);
        if (run.result !== 'timed-out')
            return run;
        throw new AttemptFailed(`The tests did not end within ${tests.settings.timeoutSeconds} s.`, run.output);
    }
}
function failOn(problem) {
    if (problem !== null)
        throw new AttemptFailed(problem);
}
const answerSchema = schemas/* object */.Ikc({ done: schemas/* boolean */.zMY(), note: schemas/* string */.YjP() });
function taskFor(assignment, folder) {
    const { brief, finding, testCommand, failing } = assignment;
    const { severity, title, path, line, files, quote, failure, fix } = finding;
    return {
        instructions: `${(0,assets/* readPrompt */.$)('fix')}\n\n${(0,assets/* readPrompt */.$)(`fix-${brief}`)}`,
        prompt: [
            (0,agent_calls/* jsonLines */.i7)('The finding (its line may have moved)', [
                { severity, title, path, line, files, quote, failure, fix },
            ]),
            (0,agent_calls/* jsonLines */.i7)('The test command', [testCommand]),
            ...(failing
                ? [(0,agent_calls/* jsonLines */.i7)('The new test, and how the tests fail on the files as they are now', [failing])]
                : []),
        ].join('\n\n'),
        schema: answerSchema,
        workspace: { path: folder, access: 'edit' },
    };
}

// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts + 1 modules
var read_change = __webpack_require__(4131);
// EXTERNAL MODULE: ./packages/core/src/checks/file-kinds.ts
var file_kinds = __webpack_require__(5575);
// EXTERNAL MODULE: ./packages/core/src/checks/recheck-finding.ts
var recheck_finding = __webpack_require__(7296);
// EXTERNAL MODULE: ./packages/core/src/checks/rule.ts
var checks_rule = __webpack_require__(1581);
// EXTERNAL MODULE: ./packages/core/src/checks/rules.ts + 9 modules
var rules = __webpack_require__(4753);
// EXTERNAL MODULE: ./packages/core/src/checks/run-checks.ts
var run_checks = __webpack_require__(6266);
// EXTERNAL MODULE: ./packages/core/src/checks/lines.ts
var lines = __webpack_require__(2520);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./packages/core/src/review/packet/quoting.ts
var quoting = __webpack_require__(484);
;// CONCATENATED MODULE: ./packages/core/src/fix/edit-rules.ts





const MOST_NAMED = 5;
/** A new test may need more names in these, or a comma after the last. */
const IMPORT = /^(import|from|use|using|#include)\b|\brequire\(|^\W*$/;
/** The files by which common tools choose, build and judge tests. */
const RUNNER_CONFIG = /^(\..+|package(-lock)?\.json|(deno|tsconfig.*)\.jsonc?|(jest|vitest|vite|babel|karma|playwright|cypress|ava)\.(config|conf|workspace|setup)\..+|pytest\.(ini|toml)|tox\.ini|noxfile\.py|setup\.(cfg|py)|pyproject\.toml|(site|user)customize\.py|go\.(mod|work)|cargo\.toml|build\.rs|pom\.xml|.+\.gradle(\.kts)?|build\.sbt|(gnu)?makefile|justfile|rakefile|gemfile|cmakelists\.txt|meson\.build|build(\.bazel)?|composer\.json|phpunit\.xml.*|mix\.exs|package\.swift|.+\.(csproj|sln|props|runsettings))$/i;
/** Why the edits of a test step cannot stand, or null. */
function testStepProblem(edits, finding, classify) {
    if (edits.paths.length === 0)
        return 'The agent wrote no test.';
    const others = edits.paths.filter((path) => !classify(path).test || (0,names/* isOwnRecord */.ad)(path));
    if (others.length > 0)
        return `The test step changed more than tests: ${(0,quoting/* someOf */.yU)(others, MOST_NAMED)}.`;
    const isAtFault = (path) => finding.class === 'tests' && path === finding.path;
    const weakened = edits.files
        .filter((file) => !isAtFault(file.path) && losesLines(file))
        .map(({ path }) => path);
    if (weakened.length > 0)
        return `The test step altered existing tests in ${(0,quoting/* someOf */.yU)(weakened, MOST_NAMED)}.`;
    return linkProblem(edits) ?? markProblem(edits);
}
/** The same for a fix. `scripts` are the files that the test command names. */
function fixStepProblem(edits, scripts, classify) {
    if (edits.paths.length === 0)
        return 'The agent changed nothing.';
    const tests = edits.paths.filter((path) => classify(path).test);
    if (tests.length > 0)
        return `The fix changed tests: ${(0,quoting/* someOf */.yU)(tests, MOST_NAMED)}.`;
    const settings = edits.paths.filter((path) => scripts.has(path) ||
        RUNNER_CONFIG.test(external_node_path_.posix.basename(path)) ||
        (0,names/* isOwnRecord */.ad)(path) ||
        [files/* PROMPT_CONFIG_PATH */.SI, files/* SYNTHESIS_CONFIG_PATH */.IG].includes(path));
    if (settings.length > 0)
        return `The fix changed how the code is tested or reviewed: ${(0,quoting/* someOf */.yU)(settings, MOST_NAMED)}.`;
    return linkProblem(edits) ?? markProblem(edits);
}
/** The words of shell commands, read as paths. */
function pathsNamedIn(commands) {
    return commands.flatMap((command) => command.split(/[\s"'=;&|()<>]+/)).map((word) => external_node_path_.posix.normalize(word));
}
function losesLines(file) {
    if (file.status === 'added')
        return false;
    if (file.status !== 'modified' || file.content !== 'text')
        return true;
    const bare = (line) => line.trim().replace(/,$/, '');
    const added = new Set((0,lines/* addedLines */.u4)(file).map(({ text }) => bare(text)));
    return (0,lines/* removedTexts */.d2)(file).some((line) => !added.has(bare(line)) && !IMPORT.test(line));
}
/** The agent sees a link as a plain file, and by editing it would choose where the link leads. */
function linkProblem({ files }) {
    const link = files.find(({ content }) => content === 'symlink');
    return link ? `The agent changed the symbolic link ${link.path}.` : null;
}
/** The agent saw marks in place of credentials. One that it passes on would stand in the code for good. */
function markProblem({ files }) {
    const marksIn = (lines) => lines.join('\n').split('[redacted').length;
    const marked = files.find((file) => marksIn((0,lines/* addedLines */.u4)(file).map(({ text }) => text)) > marksIn((0,lines/* removedTexts */.d2)(file)));
    return marked ? `The agent wrote a mark of redaction into ${marked.path}.` : null;
}

;// CONCATENATED MODULE: ./packages/core/src/fix/inspection.ts









/** Reads what an agent did for one finding, and says why it cannot stand. Null is no objection. */
class EditInspection {
    git;
    finding;
    classify;
    testCommand;
    constructor(git, finding, classify, testCommand) {
        this.git = git;
        this.finding = finding;
        this.classify = classify;
        this.testCommand = testCommand;
    }
    async read(base, head) {
        const change = await (0,read_change/* readChange */.pm)(this.git, { base, head, reason: 'A step of a fix.' }, null);
        return { ...change, paths: await (0,diff/* changedPaths */.vl)(this.git, base, head) };
    }
    async ofTest(step) {
        return testStepProblem(step, this.finding, this.classify) ?? (await this.newRuleFinding(step));
    }
    async ofFix(step) {
        return (fixStepProblem(step, await this.scripts(step), this.classify) ??
            (await this.alteredInlineTests(step)) ??
            (await this.newRuleFinding(step)));
    }
    /** What the rule that reported the finding says of a change. Null for a model's finding, or where it has no bearing. */
    async recheck(change) {
        const { git, finding, classify } = this;
        return finding.rule === undefined ? null : (0,recheck_finding/* recheckRuleFinding */.L)(finding, { git, change, classify });
    }
    async newRuleFinding(change) {
        const input = await (0,run_checks/* checkInput */.DR)({ git: this.git, change, classify: this.classify });
        for (const rule of rules/* RULES */.y) {
            const hit = (await rule.find(input)).find((hit) => hit.class === 'tests' || (0,model_finding/* isBlocking */.Us)(hit.severity));
            if (hit)
                return `A rule check objects to the edit of ${hit.path}: ${(0,checks_rule/* findingOf */.h)(hit, rule.name).title}.`;
        }
        return null;
    }
    /** The files that the test command names, itself or through npm's test scripts, but for the one at fault. */
    async scripts({ range }) {
        const [manifest] = await this.git.texts([`${range.base}:package.json`]);
        const npmScripts = [...(manifest ?? '').matchAll(/"(?:pre|post)?test[^"]*"\s*:\s*"(.*)"/g)].map(([, script = '']) => script);
        return new Set(pathsNamedIn([this.testCommand, ...npmScripts]).filter((path) => path !== this.finding.path));
    }
    async alteredInlineTests({ files }) {
        for (const { path, oldBlob, newBlob } of files.filter((file) => file.path.endsWith('.rs'))) {
            const [before, after] = await this.git.texts([oldBlob ?? '', newBlob ?? '']);
            if ((0,file_kinds/* inlineTestsOf */.sd)(path, before ?? '') !== (0,file_kinds/* inlineTestsOf */.sd)(path, after ?? ''))
                return `The fix changed the tests inside ${path}.`;
        }
        return null;
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./packages/core/src/agents/environment.ts
var agents_environment = __webpack_require__(8101);
// EXTERNAL MODULE: ./packages/core/src/agents/hosts/local.ts
var local = __webpack_require__(3999);
// EXTERNAL MODULE: ./packages/core/src/base/deadline.ts
var base_deadline = __webpack_require__(8551);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./packages/core/node_modules/signal-exit/dist/mjs/index.js + 1 modules
var mjs = __webpack_require__(9971);
;// CONCATENATED MODULE: ./packages/core/src/fix/disposable-folder.ts





/** A temporary folder that is removed whatever tests leave in it, and also when the process dies of a second Ctrl-C. */
class DisposableFolder {
    path = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'ironworks-fix-')));
    parts = [this.path];
    forget = (0,mjs/* onExit */.cf)(() => this.erase(), { alwaysLast: true });
    /** A folder elsewhere that goes with this one. */
    adopt(path) {
        this.parts.push(path);
    }
    remove() {
        this.forget();
        this.erase();
    }
    erase() {
        // Go, for one, leaves folders that cannot be written. chmod follows no link within.
        (0,external_node_child_process_.spawnSync)('chmod', ['-R', 'u+rwX', this.path], { stdio: 'ignore' });
        for (const part of this.parts)
            (0,external_node_fs_.rmSync)(part, { recursive: true, force: true, maxRetries: 3 });
    }
}

// EXTERNAL MODULE: ./packages/core/src/agents/codex/invocation.ts + 1 modules
var invocation = __webpack_require__(841);
// EXTERNAL MODULE: ./packages/core/src/agents/codex/sandbox.ts
var codex_sandbox = __webpack_require__(431);
// EXTERNAL MODULE: ./packages/core/src/agents/hosts/host.ts
var host = __webpack_require__(9448);
// EXTERNAL MODULE: ./packages/core/src/agents/install.ts
var install = __webpack_require__(6771);
;// CONCATENATED MODULE: ./packages/core/src/fix/sandbox/confine.ts
/**
 * Linux: a new root that holds only what the rules name, and processes, /tmp and a loopback of its own.
 * `codex sandbox` would not do: without the network it forbids listening, and /tmp and /dev/shm are read-only.
 */
function bubblewrapArguments({ rules, links, network }) {
    const mounts = [
        { path: '/proc', flags: ['--proc'] },
        { path: '/dev', flags: ['--dev'] },
        { path: '/tmp', flags: ['--tmpfs'] },
        ...links.map(({ path, target }) => ({ path, flags: ['--symlink', target] })),
        ...rules.map((rule) => ({ path: rule.path, flags: mountFlags(rule) })),
    ];
    return [
        ...['--unshare-all', '--unshare-user', ...(network ? ['--share-net'] : [])],
        ...['--cap-drop', 'ALL', '--new-session', '--die-with-parent'],
        ...outermostFirst(mounts).flatMap(({ path, flags }) => [...flags, path]),
        '--',
    ];
}
function mountFlags({ path, access }) {
    switch (access) {
        case 'read':
            return ['--ro-bind', path];
        case 'write':
            return ['--bind', path];
        case 'hidden-folder':
            return ['--tmpfs'];
        case 'hidden-file':
            return ['--dev-bind', '/dev/null'];
    }
}
/**
 * Another process's environment can be read through both process-info, which `deny default` leaves open, and a
 * sysctl that has no name to deny. Node.js stats each folder above a script. No service here opens the keychain.
 */
const SEATBELT_BASE = `(version 1)
(deny default)
(deny process-info*)
(allow process-exec process-fork)
(allow process-info* (target same-sandbox))
(allow signal (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name-prefix "kern.max") (sysctl-name-prefix "kern.sysv.") (sysctl-name-prefix "net.routetable.")
  (sysctl-name "kern.argmax") (sysctl-name "kern.boottime") (sysctl-name "kern.hostname") (sysctl-name "kern.version")
  (sysctl-name "kern.usrstack64") (sysctl-name "kern.secure_kernel") (sysctl-name "kern.ipc.somaxconn")
  (sysctl-name "sysctl.proc_cputype") (sysctl-name "sysctl.proc_translated") (sysctl-name "vm.loadavg"))
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo") (global-name "com.apple.bsd.dirhelper")
  (global-name "com.apple.system.opendirectoryd.membership") (global-name "com.apple.system.notification_center")
  (global-name "com.apple.logd") (global-name "com.apple.PowerManagement.control"))
(allow iokit-open (iokit-registry-entry-class "RootDomainUserClient"))
(allow ipc-posix-sem ipc-posix-shm pseudo-tty)
(allow file-read-metadata)
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data file-ioctl (literal "/dev/null") (literal "/dev/zero") (literal "/dev/ptmx")
  (literal "/dev/dtracehelper") (subpath "/dev/fd"))
(allow system-socket (socket-domain AF_UNIX))
(allow network-bind (local ip "*:*"))
(allow network-inbound (local ip "localhost:*"))
(allow network-outbound (remote ip "localhost:*"))`;
/** Addresses, names and certificates, but not the sockets of other programs, such as an SSH agent's. */
const SEATBELT_NETWORK = `(allow network-outbound (remote ip "*:*") (literal "/private/var/run/mDNSResponder"))
(allow network-inbound (local ip "*:*"))
(allow system-socket (require-all (socket-domain AF_SYSTEM) (socket-protocol 2)))
(allow mach-lookup (global-name "com.apple.trustd") (global-name "com.apple.trustd.agent")
  (global-name "com.apple.SystemConfiguration.DNSConfiguration") (global-name "com.apple.SystemConfiguration.configd"))`;
/** macOS: the arguments of sandbox-exec. The last rule that matches counts. Paths go in as parameters, never as text. */
function seatbeltArguments({ rules, network }) {
    const ordered = outermostFirst(rules);
    const files = ordered.flatMap(({ access }, index) => {
        const within = `(subpath (param "PATH_${index}"))`;
        if (access === 'read')
            return [`(allow file-read* ${within})`];
        if (access !== 'write')
            return [`(deny file-read* ${within})`];
        return [
            `(allow file-read* file-write* ${within})`,
            `(allow network-bind (local unix-socket ${within}))`,
            `(allow network-outbound (remote unix-socket ${within}))`,
        ];
    });
    const profile = [SEATBELT_BASE, ...(network ? [SEATBELT_NETWORK] : []), ...files].join('\n');
    return ['-p', profile, ...ordered.map(({ path }, index) => `-DPATH_${index}=${path}`), '--'];
}
function outermostFirst(entries) {
    return entries.toSorted((a, b) => a.path.length - b.path.length);
}

// EXTERNAL MODULE: ./packages/core/src/base/secrets/find-secrets.ts + 3 modules
var find_secrets = __webpack_require__(941);
;// CONCATENATED MODULE: ./packages/core/src/fix/sandbox/file-rules.ts







const SYSTEM = `/usr /bin /sbin /lib /lib32 /lib64 /libx32 /sys /nix/store /System/Library /System/Cryptexes
  /System/Volumes/Preboot /Library/Apple /Library/Developer /Library/Frameworks /Library/Java /Library/Ruby
  /Library/Preferences/com.apple.dt.Xcode.plist /Applications/Xcode.app /private/var/db/dyld /private/var/db/timezone
  /private/var/select /etc/maven/m2.conf /etc/maven/logging`.split(/\s+/);
/** What programs need of /etc. The rest can hold tokens: environment, profile.d, gitconfig, npmrc. */
const IN_ETC = /^(passwd|group|host(s|name|\.conf)|(resolv|nsswitch|gai)\.conf|services|protocols|localtime|timezone|os-release|debian_version|mime\.types|magic|ld[.-].+|alternatives|ssl|pki|ca-certificates|crypto-policies|fonts|terminfo|(java|python|php|perl|dotnet|mono|chromium|postgresql-common|ImageMagick).*|R)$/;
const SYSTEM_KEYS = ['/etc/ssl/private', '/etc/pki/tls/private'];
/** Where package managers keep a login within an installation. */
const LOGINS = ['etc/npmrc', 'etc/gitconfig', 'pip.conf', '.condarc', 'credentials'];
/** Variables that say where a tool, a runner or a cloud's login action keeps credentials. */
const PRIVATE_PLACES = /^(RUNNER_TEMP|XDG_[A-Z]+_(HOME|DIR)|(CODEX|CARGO|GRADLE_USER)_HOME|(CLAUDE|GH|AZURE)_CONFIG_DIR|CLOUDSDK_CONFIG|GOOGLE_APPLICATION_CREDENTIALS|\w+_(TOKEN|CREDENTIALS)_FILE)$/;
/** The system's own programs are too many to search, and hold no person's key. */
const FROM_THE_SYSTEM = /^(\/usr)?\/(s?bin|lib\w*)$|^\/nix\/store\//;
const LARGEST_SCRIPT_BYTES = 16_384;
/** A list of what may be read, since no list of where secrets lie is complete. */
function fileRules(places) {
    const privatePlaces = realPaths(privatePlacesOf(places));
    const system = [
        ...SYSTEM,
        ...(0,external_node_fs_.readdirSync)('/etc').flatMap((name) => (IN_ETC.test(name) ? [`/etc/${name}`] : [])),
    ];
    const wanted = [...new Set(places.wanted)].filter((path) => mayShow(path, places, privatePlaces));
    const shown = [...system, ...wanted, ...places.granted].filter((path) => (0,external_node_fs_.existsSync)(path));
    const secrets = realPaths(wanted).flatMap((path) => [
        ...LOGINS.map((login) => (0,external_node_path_.join)(path, login)),
        ...filesWithKeys(path),
    ]);
    const hidden = [...privatePlaces, ...realPaths([...SYSTEM_KEYS, ...secrets])];
    // For one path the later entry counts, and a rule that changes nothing is left out.
    const asked = new Map([
        ...realPaths(shown).map((path) => [path, 'read']),
        ...hidden.map((path) => [path, (0,external_node_fs_.statSync)(path).isDirectory() ? 'hidden-folder' : 'hidden-file']),
        ...realPaths(places.granted).map((path) => [path, 'read']),
        ...places.writable.map((path) => [path, 'write']),
    ]);
    const rules = [];
    for (const rule of outermostFirst([...asked].map(([path, access]) => ({ path, access })))) {
        if (rule.access === 'write' || canRead(rules, rule.path) !== (rule.access === 'read'))
            rules.push(rule);
    }
    const links = [];
    for (const link of outermostFirst(shown.map((path) => ({ path: (0,external_node_path_.resolve)(path), target: (0,external_node_fs_.realpathSync)(path) })))) {
        const isThere = canRead(rules, link.path) || links.some(({ path }) => contains(path, link.path));
        if (link.path !== link.target && !isThere)
            links.push(link);
    }
    return { rules, links };
}
/** `rules` are outermost first. */
function canRead(rules, path) {
    const access = rules.findLast((rule) => contains(rule.path, path))?.access;
    return access === 'read' || access === 'write';
}
function contains(folder, path) {
    return (0,files/* staysInside */.No)((0,external_node_path_.relative)(folder, path));
}
function privatePlacesOf({ environment, home, checkout, gitFolder }) {
    const { RUNNER_TEMP } = environment;
    return [
        ...[home, checkout, gitFolder, (0,external_node_os_.tmpdir)()],
        ...['.config', '.cache', '.local/share', '.cargo'].map((place) => (0,external_node_path_.join)(home, place)),
        ...Object.values((0,agents_environment/* pickVariables */.A)(environment, PRIVATE_PLACES)),
        // A self-hosted runner keeps its own credentials above _work/_temp.
        ...(RUNNER_TEMP ? [(0,external_node_path_.resolve)(RUNNER_TEMP, '../..')] : []),
    ];
}
/** Parts of a private place may be shown, never the whole. A link in the checkout leads where a commit's author chose. */
function mayShow(path, { checkout, gitFolder }, privatePlaces) {
    if (!(0,external_node_fs_.existsSync)(path))
        return false;
    const real = (0,external_node_fs_.realpathSync)(path);
    if (privatePlaces.some((place) => contains(real, place)) || contains((0,external_node_fs_.realpathSync)(gitFolder), real))
        return false;
    return !contains(checkout, path) || real === (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(checkout), (0,external_node_path_.relative)(checkout, path));
}
/** The path itself or the files directly in it, such as a script in ~/bin that exports a key. */
function filesWithKeys(path) {
    if (FROM_THE_SYSTEM.test(path) || !isReadable(path))
        return [];
    const files = (0,external_node_fs_.statSync)(path).isDirectory()
        ? (0,external_node_fs_.readdirSync)(path, { withFileTypes: true }).flatMap((entry) => entry.isFile() ? [(0,external_node_path_.join)(path, entry.name)] : [])
        : [path];
    return files.filter((file) => isReadable(file) &&
        (0,external_node_fs_.statSync)(file).size <= LARGEST_SCRIPT_BYTES &&
        (0,find_secrets/* findSecrets */.d)((0,external_node_fs_.readFileSync)(file, 'utf8')).some(({ issued }) => issued));
}
function isReadable(path) {
    try {
        (0,external_node_fs_.accessSync)(path, external_node_fs_.constants.R_OK);
        return true;
    }
    catch {
        return false;
    }
}
function realPaths(paths) {
    return [...new Set(paths.filter((path) => (0,external_node_fs_.existsSync)(path)).map((path) => (0,external_node_fs_.realpathSync)(path)))];
}

// EXTERNAL MODULE: ./packages/core/src/git/git.ts + 1 modules
var git_git = __webpack_require__(3399);
;// CONCATENATED MODULE: ./packages/core/src/fix/sandbox/own-repository.ts



/**
 * A repository for the worktree alone, since builds and tests call git. It has the log, the tags and the files under
 * test. The checkout's config can hold a token, and so can its other objects: a stash, or a file since deleted.
 * Once a command has run in the worktree, the config there is that command's: run git on it only in the sandbox.
 */
class OwnRepository {
    checkout;
    base;
    objects;
    constructor(checkout, base, objects) {
        this.checkout = checkout;
        this.base = base;
        this.objects = objects;
    }
    /** `objects` is a new folder, which the sandbox must be able to read and not to write. */
    static async create(checkout, base, { worktree, objects }) {
        const { shallow, objectFormat } = await checkout.layout();
        const [log, files, tags] = await Promise.all([
            checkout.lines(['rev-list', base, '--']),
            checkout.lines(['rev-list', '--objects', '--no-walk', base, '--']),
            checkout.lines(['for-each-ref', `--merged=${base}`, '--format=%(objectname) %(refname)', 'refs/tags']),
        ]);
        const folder = (0,external_node_path_.join)(worktree, '.git');
        (0,external_node_fs_.rmSync)(folder);
        await new git_git/* Git */.TU(worktree).bytes(['init', '--quiet', '--template=', `--object-format=${objectFormat}`], {
            env: { GIT_DEFAULT_REF_FORMAT: 'files' },
        });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'objects/info/alternates'), `${objects}\n`);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'packed-refs'), asLines(tags));
        if ((0,external_node_fs_.existsSync)(shallow))
            (0,external_node_fs_.copyFileSync)(shallow, (0,external_node_path_.join)(folder, 'shallow'));
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(objects, 'pack'), { recursive: true });
        const repository = new OwnRepository(checkout, base, objects);
        await repository.copy([...log, ...files, ...tags]);
        return repository;
    }
    async add(commit) {
        await this.copy(await this.checkout.lines(['rev-list', '--objects', commit, `^${this.base}`, '--']));
    }
    /** Each line starts with an object's id. */
    async copy(lines) {
        const source = JSON.stringify((await this.checkout.layout()).objects);
        await this.checkout.bytes(['pack-objects', '--quiet', '--non-empty', '--window=0', (0,external_node_path_.join)(this.objects, 'pack/pack')], {
            input: asLines(lines),
            // Git starts a pack among its own objects, and cannot move it to another disk.
            env: { GIT_OBJECT_DIRECTORY: this.objects, GIT_ALTERNATE_OBJECT_DIRECTORIES: source },
        });
    }
}
function asLines(lines) {
    return lines.map((line) => `${line}\n`).join('');
}

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
;// CONCATENATED MODULE: ./packages/core/src/fix/sandbox/toolchains.ts




/** Folders that hold programs and no login. A whole ~/.cargo, ~/.gem or ~/.local/share would. */
const IN_HOME = `.nvm .fnm .nodenv .volta .bun/bin .pyenv .rbenv .rvm .rubies .gem/ruby .rustup .cargo/bin .goenv .jenv
  .jdks .sdkman/candidates .phpenv .asdf .tool-versions .config/mise/config.toml .local/bin .local/lib .local/pipx
  .local/share/fnm .local/share/gem/ruby .local/share/mise .local/share/pipx .local/share/uv/python .local/share/uv/tools
  .cache/ms-playwright Library/Caches/ms-playwright Library/Python`.split(/\s+/);
/** Programs that need the installation around them. */
const RUNTIMES = `node npm pnpm yarn bun deno python python3 pytest poetry uv go rustc java mvn gradle ruby php composer
  dotnet dart swift elixir cc cmake git`.split(/\s+/);
/** Their values are paths, or lists of them. */
const LOCATIONS = /^((JAVA|MAVEN|ANDROID|RUSTUP|GEM|VOLTA)_HOME|(DOTNET|PYENV|RBENV)_ROOT|NVM_DIR|(ASDF|MISE)_DATA_DIR|GOROOT|VIRTUAL_ENV|CONDA_PREFIX|(GEM|LD_LIBRARY|PKG_CONFIG)_PATH|SDKROOT)$/;
const CERTIFICATES = /^(NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/;
const PREFERENCES = /^(PATH|USER|LOGNAME|SHELL|TZ|LANG|LC_[A-Z]+|GOFLAGS|CC|CXX)$/;
/** Where tools write. In the sandbox these take their defaults, under its own home. */
const WRITABLE = /^(HOME|TMPDIR|XDG_(CACHE|CONFIG|DATA)_HOME|(GRADLE_USER|CARGO|PNPM)_HOME|GO(PATH|CACHE|MODCACHE))$/;
/** For commands outside a sandbox. A list of what to drop would miss a key under a name that nobody expected. */
function toolchainVariables(environment) {
    return Object.assign({}, ...[LOCATIONS, PREFERENCES, WRITABLE].map((names) => (0,agents_environment/* pickVariables */.A)(environment, names)));
}
function findToolchains(environment, homes, hasSetup) {
    const locations = (0,agents_environment/* pickVariables */.A)(environment, LOCATIONS);
    const named = Object.values({ ...locations, ...(0,agents_environment/* pickVariables */.A)(environment, CERTIFICATES) })
        .flatMap((value) => value.split(':'))
        .filter(external_node_path_.isAbsolute);
    const caches = packageCaches(environment, homes, hasSetup);
    const homeLinks = {
        ...Object.fromEntries(IN_HOME.map((place) => [place, (0,external_node_path_.join)(homes.real, place)])),
        ...caches.homeLinks,
    };
    return {
        folders: [
            ...programFolders(environment).flatMap(withInstallations),
            ...named,
            ...Object.values(homeLinks),
        ],
        homeLinks,
        variables: { ...locations, ...(0,agents_environment/* pickVariables */.A)(environment, PREFERENCES), ...caches.variables },
    };
}
function programFolders(environment) {
    return ((0,agents_environment/* baseVariables */.h)(environment).PATH ?? '').split(':').filter(external_node_path_.isAbsolute);
}
/** The folder above a `bin` comes along only for a runtime: above ~/.docker/bin or ~/.cargo/bin lie logins. */
function withInstallations(folder) {
    const runtimes = RUNTIMES.map((name) => (0,external_node_path_.join)(folder, name)).filter((path) => (0,external_node_fs_.existsSync)(path));
    if (runtimes.length === 0)
        return /(bin|shims)$/.test((0,external_node_path_.basename)(folder)) ? [folder] : [];
    const installations = [folder, ...runtimes.map((path) => (0,external_node_path_.dirname)((0,external_node_fs_.realpathSync)(path)))]
        .filter((path) => (0,external_node_path_.basename)(path) === 'bin')
        .map((bin) => (0,external_node_path_.dirname)(bin))
        .filter((prefix) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(prefix, 'lib')));
    return [folder, ...installations];
}
/**
 * Code in the sandbox must not change packages that the person's own builds will run. So each tool gets an empty
 * cache of its own, and reads the person's through its setting for a shared one.
 */
function packageCaches(environment, { real, sandbox }, hasSetup) {
    const { GOMODCACHE, GOPATH, CARGO_HOME, GRADLE_USER_HOME, NUGET_PACKAGES } = environment;
    const goModules = GOMODCACHE || (0,external_node_path_.join)(GOPATH?.split(':')[0] || (0,external_node_path_.join)(real, 'go'), 'pkg/mod');
    const cargo = CARGO_HOME || (0,external_node_path_.join)(real, '.cargo');
    const shared = {
        '.shared/go': (0,external_node_path_.join)(goModules, 'cache/download'),
        '.shared/maven': (0,external_node_path_.join)(real, '.m2/repository'),
        '.shared/gradle/modules-2': (0,external_node_path_.join)(GRADLE_USER_HOME || (0,external_node_path_.join)(real, '.gradle'), 'caches/modules-2'),
        '.shared/nuget': NUGET_PACKAGES || (0,external_node_path_.join)(real, '.nuget/packages'),
    };
    // Cargo, and Maven before 3.9, have no such setting. A set-up command needs theirs empty, to write to.
    const inPlace = {
        '.cargo/registry': (0,external_node_path_.join)(cargo, 'registry'),
        '.cargo/git': (0,external_node_path_.join)(cargo, 'git'),
        '.m2/repository': shared['.shared/maven'],
    };
    const link = (name) => (0,external_node_path_.join)(sandbox, '.shared', name);
    return {
        homeLinks: { ...shared, ...(hasSetup ? {} : inPlace) },
        variables: {
            GOPROXY: `${(0,external_node_url_.pathToFileURL)(link('go'))},https://proxy.golang.org,direct`,
            // Java takes the home folder from the user's account, not from HOME.
            MAVEN_OPTS: `-Duser.home=${sandbox} -Dmaven.repo.local.tail=${link('maven')}`,
            GRADLE_USER_HOME: (0,external_node_path_.join)(sandbox, '.gradle'),
            ...((0,external_node_fs_.existsSync)(shared['.shared/gradle/modules-2']) && { GRADLE_RO_DEP_CACHE: link('gradle') }),
            ...((0,external_node_fs_.existsSync)(shared['.shared/nuget']) && { NUGET_FALLBACK_PACKAGES: link('nuget') }),
        },
    };
}

;// CONCATENATED MODULE: ./packages/core/src/fix/sandbox/sandbox.ts














const ENTER = 'cd "$1" || exit; git --git-dir=.git reset --quiet "$2" -- 2>/dev/null; exec /bin/sh -c "$3"';
const DEPENDENCY_FOLDERS = ['node_modules', 'vendor'];
/** Keeps a project's commands from the person's files, secrets and processes. What it shows is settled at the start. */
class Sandbox {
    confine;
    worktree;
    repository;
    variables;
    constructor(confine, worktree, repository, variables) {
        this.confine = confine;
        this.worktree = worktree;
        this.repository = repository;
        this.variables = variables;
    }
    /** Throws unless it starts on this machine. */
    static async open(request) {
        const { git, base, worktree, scratch, setupCommand, alsoReadable, environment, signal } = request;
        const homes = { real: environment.HOME || (0,external_node_os_.homedir)(), sandbox: (0,external_node_path_.join)(scratch, 'home') };
        const temporary = (0,external_node_path_.join)(scratch, 'tmp');
        const objects = (0,external_node_path_.join)(scratch, 'objects');
        const repository = await OwnRepository.create(git, base, { worktree, objects });
        const toolchains = findToolchains(environment, homes, setupCommand !== undefined);
        const files = fileRules({
            environment,
            home: homes.real,
            checkout: git.root,
            gitFolder: (0,external_node_path_.resolve)(git.root, await git.text(['rev-parse', '--git-common-dir'])),
            wanted: [...toolchains.folders, ...checkoutParts(setupCommand).map((part) => (0,external_node_path_.join)(git.root, part))],
            granted: [...alsoReadable, objects],
            writable: [worktree, homes.sandbox, temporary],
        });
        const grantedInHome = alsoReadable.filter((path) => contains(homes.real, (0,external_node_path_.dirname)(path)));
        furnishHome(homes.sandbox, files, {
            ...Object.fromEntries(grantedInHome.map((path) => [(0,external_node_path_.relative)(homes.real, path), path])),
            ...toolchains.homeLinks,
        });
        (0,external_node_fs_.mkdirSync)(temporary);
        const variables = {
            ...toolchains.variables,
            HOME: homes.sandbox,
            TMPDIR: temporary,
            GIT_CONFIG_NOSYSTEM: '1',
        };
        const problem = (cause) => new errors/* IronworksError */.ZN(`The tests need a sandbox, and none starts here. ${cause} ${request.waysOut}`);
        const confine = await confinement(request).catch((error) => {
            signal.throwIfAborted();
            throw problem((0,errors/* messageOf */.bD)(error));
        });
        const sandbox = new Sandbox((network) => confine({ ...files, network }), worktree, repository, variables);
        const probe = await sandbox.invocation({ command: 'true', commit: base, variables: {}, network: false });
        const { exitCode, stderr } = await (0,host/* collect */.Fo)((listener) => new local/* LocalHost */.a(environment).run(probe, listener, signal));
        signal.throwIfAborted();
        if (exitCode === 0)
            return sandbox;
        const said = `It said: ${stderr || `exit code ${exitCode}`}.`;
        throw problem(process.platform === 'linux' ? `${said} ${(0,codex_sandbox/* sandboxAdvice */.UR)(stderr)}` : said);
    }
    async invocation({ command, commit, variables, network }) {
        await this.repository.add(commit);
        return {
            argv: [...this.confine(network), '/bin/sh', '-c', ENTER, 'sh', this.worktree, commit, command],
            // From the worktree, a relative entry of PATH or LD_LIBRARY_PATH would run its files before the sandbox stands.
            cwd: '/',
            env: { ...variables, ...this.variables },
        };
    }
}
/** The system's bubblewrap comes first: it needs no download, and a security policy may allow only that one. */
async function confinement({ environment, reporter, signal, }) {
    if (process.platform === 'darwin')
        return (policy) => ['/usr/bin/sandbox-exec', ...seatbeltArguments(policy)];
    const bubblewrap = programFolders(environment)
        .map((folder) => (0,external_node_path_.join)(folder, 'bwrap'))
        .find((path) => (0,external_node_fs_.existsSync)(path)) ??
        (0,external_node_path_.join)((await (0,install/* install */.ai)('codex', new local/* LocalHost */.a(environment), reporter, signal)).folder, 'codex-resources/bwrap');
    return (policy) => (0,invocation/* withoutCapabilities */.le)([bubblewrap, ...bubblewrapArguments(policy)]);
}
/** What a set-up command may copy. The rest of a checkout is where .env and a cloud's login file lie. */
function checkoutParts(setupCommand) {
    if (setupCommand === undefined)
        return [];
    const named = setupCommand.matchAll(/\$\{?IRONWORKS_CHECKOUT\}?"?\/([\w.@+/-]+)(?=["\s;&|)]|$)/g);
    return [...DEPENDENCY_FOLDERS, ...[...named].map(([, path = '']) => path).filter(files/* staysInside */.No)];
}
function furnishHome(home, { rules }, links) {
    (0,external_node_fs_.mkdirSync)(home);
    const made = new Set();
    for (const { path, target } of outermostFirst(Object.entries(links).map(([place, target]) => ({ path: (0,external_node_path_.join)(home, place), target })))) {
        // A link within another would be made in the person's own folder.
        if ([...made].some((link) => contains(link, path)))
            continue;
        if (!(0,external_node_fs_.existsSync)(target) || !canRead(rules, (0,external_node_fs_.realpathSync)(target)))
            continue;
        made.add(path);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.symlinkSync)((0,external_node_fs_.realpathSync)(target), path);
    }
}

;// CONCATENATED MODULE: ./packages/core/src/fix/test-runner.ts











const KEPT_CHARACTERS = 8000;
const SHOWN_LINES = 20;
const TEST_VARIABLES = {
    // Test runners watch for changes unless they are in CI.
    CI: 'true',
    // Python takes its cache for current when a file changes within a second and keeps its size.
    PYTHONDONTWRITEBYTECODE: '1',
};
const SANDBOX_HINT = 'In the sandbox only the set-up has the network, and neither sees the home folder.';
/** The set-up or the tests fail before anything is changed, so no round can start. */
class TestsUnusable extends errors/* IronworksError */.ZN {
    reason;
    output;
    constructor(reason, output) {
        super([reason, ...output.split('\n').slice(-SHOWN_LINES)].join('\n  ').trimEnd());
        this.reason = reason;
        this.output = output;
    }
}
/** Runs the project's tests on commits, in a worktree that no agent sees and from which nothing is committed. */
class TestRunner {
    worktree;
    settings;
    reporter;
    signal;
    installed = new Set();
    sandbox;
    scratch;
    constructor(worktree, settings, reporter, signal) {
        this.worktree = worktree;
        this.settings = settings;
        this.reporter = reporter;
        this.signal = signal;
    }
    /** Sets the worktree up at `commit`, and throws unless the tests pass at `start`, before anything is changed. */
    async prepare(checkout, commit, start) {
        const { worktree, reporter, signal } = this;
        const { setupCommand, testCommand, sandbox, environment } = this.settings;
        if (sandbox !== null) {
            this.scratch = new DisposableFolder();
            const places = { git: checkout, base: commit, worktree: worktree.path, scratch: this.scratch.path };
            this.sandbox = await Sandbox.open({
                ...places,
                ...sandbox,
                setupCommand,
                environment,
                reporter,
                signal,
            });
        }
        if (setupCommand !== undefined) {
            // Only the set-up gets the proxy, whose address may hold a password. No agent has written anything yet.
            const variables = { ...(0,agents_environment/* baseVariables */.h)(environment), IRONWORKS_CHECKOUT: checkout.root };
            const setup = await this.execute('set-up', { command: setupCommand, commit, variables, network: true });
            if (setup.result !== 'passed')
                throw this.refusal(setupCommand, setup, 'Correct fix.setup_command.');
            this.installed = new Set(await this.worktree.untrackedFiles());
        }
        const baseline = await this.run('tests before any change', start);
        if (baseline.result === 'passed')
            return;
        throw this.refusal(testCommand, baseline, 'The tests must pass before a new one can show a fault. A new worktree holds only committed files: ' +
            'if the tests need more, install it with fix.setup_command, such as "npm ci".');
    }
    async run(stageName, commit) {
        await this.worktree.checkOut(commit);
        // What one run leaves behind must not decide the next.
        for (const path of await this.worktree.untrackedFiles()) {
            if (!this.installed.has(path))
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.worktree.path, path), { recursive: true, force: true });
        }
        return this.execute(stageName, {
            command: this.settings.testCommand,
            commit,
            variables: {},
            network: false,
        });
    }
    close() {
        this.scratch?.remove();
    }
    async execute(stageName, job) {
        const { environment, timeoutSeconds } = this.settings;
        let output = '';
        const keep = (line) => {
            output += `${line}\n`;
            if (output.length > 4 * KEPT_CHARACTERS)
                output = output.slice(-2 * KEPT_CHARACTERS);
        };
        const invocation = await this.invocation({ ...job, variables: { ...job.variables, ...TEST_VARIABLES } });
        const stage = this.reporter.stage(stageName);
        const deadline = (0,base_deadline/* deadlineIn */._)(timeoutSeconds);
        const exitCode = await new local/* LocalHost */.a(environment).run(invocation, { stdout: keep, stderr: keep }, AbortSignal.any([this.signal, deadline]));
        this.signal.throwIfAborted();
        const result = deadline.aborted ? 'timed-out' : exitCode === 0 ? 'passed' : 'failed';
        stage.end(result);
        return { result, output: (0,redact/* redact */.E$)((0,external_node_util_.stripVTControlCharacters)(output)).slice(-KEPT_CHARACTERS).trim() };
    }
    async invocation(job) {
        if (this.sandbox)
            return this.sandbox.invocation(job);
        const env = { ...job.variables, ...toolchainVariables(this.settings.environment) };
        return { argv: ['/bin/sh', '-c', job.command], cwd: this.worktree.path, env };
    }
    refusal(command, { result, output }, advice) {
        const { timeoutSeconds, sandbox } = this.settings;
        const what = `\`${(0,redact/* redact */.E$)(command)}\``;
        const hint = sandbox ? ` ${SANDBOX_HINT} ${sandbox.waysOut}` : '';
        const reason = result === 'timed-out'
            ? `${what} did not end within ${timeoutSeconds} s. Raise fix.test_timeout_seconds if it needs longer.`
            : `${what} fails before anything is changed. ${advice}${hint}`;
        return new TestsUnusable(reason, output);
    }
}

// EXTERNAL MODULE: ./packages/core/src/git/filters.ts
var git_filters = __webpack_require__(4149);
;// CONCATENATED MODULE: ./packages/core/src/fix/worktree.ts





/** A temporary git worktree on no branch. Nothing done here runs a hook or a filter of the repository. */
class Worktree {
    git;
    liveLinks;
    remove;
    constructor(git, 
    /** Without them, a symbolic link is a plain file that holds its target's name. */
    liveLinks, remove) {
        this.git = git;
        this.liveLinks = liveLinks;
        this.remove = remove;
    }
    static async add(repository, commit, { liveLinks }) {
        const temporary = new DisposableFolder();
        const folder = temporary.path;
        const remove = () => temporary.remove();
        try {
            await repository.bytes(['worktree', 'add', '--quiet', '--detach', '--no-checkout', folder, commit]);
            const gitFolder = (0,external_node_path_.resolve)(folder, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, '.git'), 'utf8').slice('gitdir: '.length, -1));
            temporary.adopt(gitFolder);
            // Named outright, so that a test that removes `.git` cannot turn a reset on another repository.
            const place = { GIT_DIR: gitFolder, GIT_WORK_TREE: folder };
            const filters = await (0,git_filters/* filterNames */.z)(new git_git/* Git */.TU(folder, place));
            const git = new git_git/* Git */.TU(folder, { ...place, ...(0,git_filters/* withoutFilters */.m)(filters), GIT_LITERAL_PATHSPECS: '1' });
            const worktree = new Worktree(git, liveLinks, remove);
            await worktree.checkOut(commit);
            return worktree;
        }
        catch (error) {
            remove();
            throw error;
        }
    }
    get path() {
        return this.git.root;
    }
    /** Files that git does not track stay. */
    async checkOut(commit) {
        await this.run(['reset', '--quiet', '--hard', '--no-recurse-submodules', commit]);
    }
    /** Nothing but the commit's files stays. */
    async rollBackTo(commit) {
        await this.checkOut(commit);
        await this.run(['clean', '--quiet', '--force', '-d', '-x']);
    }
    /** Those that git does not ignore. */
    untrackedFiles() {
        return this.list('--others', '--exclude-standard');
    }
    trackedFiles() {
        return this.list('--cached');
    }
    /** Those that the next commit would add or change. */
    editedFiles() {
        return this.list('--modified', '--others', '--exclude-standard');
    }
    /** Puts paths back as they are in a commit, which removes those that it lacks. */
    async restore(commit, paths) {
        await this.run(['restore', '--source', commit, '--staged', '--worktree', '--', ...paths]);
    }
    /** The files as they are now, as a child of `parent` that no ref points to. The author is the person, if git knows one. */
    async commit(parent, message = 'Work in progress') {
        await this.run(['add', '--all']);
        const tree = await this.run(['write-tree']);
        const isKnown = (await this.git.attempt(['var', 'GIT_COMMITTER_IDENT'])).exitCode === 0;
        const identity = isKnown ? [] : ['-c', 'user.name=Ironworks', '-c', 'user.email=ironworks@localhost'];
        return this.git.text([...identity, 'commit-tree', '-p', parent, tree], { input: `${message}\n` });
    }
    async list(...flags) {
        return (await this.run(['ls-files', '-z', ...flags])).split('\0').slice(0, -1);
    }
    run(args) {
        const links = this.liveLinks ? [] : ['-c', 'core.symlinks=false'];
        return this.git.text(['-c', 'core.sparseCheckout=false', ...links, ...args]);
    }
}

;// CONCATENATED MODULE: ./packages/core/src/fix/fix-findings.ts









/** Tries each finding once, for `ironworks fix` and for `/ironworks fix`. */
async function fixFindings(request) {
    const { git, base, setUpAt = base, agent, classify, seals, offLimits, reporter, signal } = request;
    const calls = new agent_calls/* AgentCalls */.$6({}, reporter);
    const round = { head: base, results: [] };
    const cleanUps = [];
    try {
        const forTests = await Worktree.add(git, setUpAt, { liveLinks: true });
        cleanUps.push(forTests.remove);
        const tests = new TestRunner(forTests, request.tests, reporter, signal);
        cleanUps.push(() => tests.close());
        await tests.prepare(git, setUpAt, base);
        const worktree = await Worktree.add(git, base, { liveLinks: false });
        cleanUps.push(worktree.remove);
        const context = { agent, calls, worktree, tests, classify, seals, offLimits, signal };
        for (const finding of inWorkingOrder(request.findings)) {
            const result = await fixFinding(finding, round.head, context, request);
            if (result.commit !== null) {
                round.head = result.commit;
                await request.onCommit?.(result.commit);
            }
            round.results.push(result);
        }
        return { ...round, usage: (0,model_usage/* totalUsage */.GG)(calls.usages) };
    }
    finally {
        for (const cleanUp of cleanUps)
            cleanUp();
    }
}
/** Missing tests come last, since the tests of the fixes may close those gaps. */
function inWorkingOrder(findings) {
    return findings.toSorted((a, b) => Number(a.class === 'tests') - Number(b.class === 'tests') || (0,model_finding/* bySeverity */.Np)(a, b));
}
async function fixFinding(finding, head, context, request) {
    const { git, base, classify, offLimits, reporter, signal } = request;
    const without = (result, reason) => ({
        finding,
        result,
        reason,
        commit: null,
    });
    if (finding.sealed)
        return without('skipped', 'It is sealed. Set IRONWORKS_SEAL_KEY to fix it.');
    if (finding.rule === committed_secret/* committedSecret */.r.name) {
        return without('skipped', 'No edit takes back a committed secret. Revoke it, and then remove it.');
    }
    if (offLimits && finding.path?.startsWith(offLimits.folder))
        return without('skipped', offLimits.reason);
    try {
        signal.throwIfAborted();
        const inspection = new EditInspection(git, finding, classify, request.tests.testCommand);
        if (finding.rule === model_finding/* TEST_GAP */.Qw &&
            head !== base &&
            (await inspection.recheck(await inspection.read(base, head)))?.fixed) {
            return without('fixed', 'The tests that came with the other fixes cover it.');
        }
        reporter.info(`${finding.severity}: ${finding.title}`);
        return await new Attempt(context, inspection, finding, head).run();
    }
    catch (error) {
        // The fixes so far must still be reported.
        return without('unfinished', signal.aborted ? 'The run was stopped.' : (0,errors/* messageOf */.bD)(error));
    }
}
/** Calibration learns only from what the tests decided. */
function outcomesOf(results) {
    return results
        .filter(({ result }) => result !== 'unfinished' && result !== 'skipped')
        .map(({ finding, result }) => ({
        class: finding.class,
        result: result === 'fixed' ? 'applied' : 'failed',
    }));
}

// EXTERNAL MODULE: ./packages/core/src/paths/classify.ts
var classify = __webpack_require__(6810);
// EXTERNAL MODULE: ./packages/core/src/pipeline/plan.ts + 1 modules
var plan = __webpack_require__(8708);
// EXTERNAL MODULE: ./packages/core/src/pipeline/review.ts + 9 modules
var review = __webpack_require__(1521);
;// CONCATENATED MODULE: ./packages/core/src/fix/second-review.ts






const MOST_LINES_UNREVIEWED = 150;
const second_review_MOST_NAMED = 3;
/** The lines of all the fixes count together, tests included. */
function reasonForSecondReview(files, classify) {
    const risky = files
        .flatMap(({ path, oldPath }) => (oldPath === undefined ? [path] : [path, oldPath]))
        .filter((path) => classify(path).risks.length > 0);
    if (risky.length > 0)
        return `The fixes change high-risk paths: ${(0,quoting/* someOf */.yU)(risky, second_review_MOST_NAMED)}.`;
    const lines = (0,change/* changedLines */.MA)(files);
    return lines > MOST_LINES_UNREVIEWED
        ? `The fixes change ${lines} lines, more than ${MOST_LINES_UNREVIEWED}.`
        : null;
}
/** anvil's review of just the fixes, which Claude Code wrote. Null when they need none. */
async function reviewFixes(runtime, { base, head, branch }) {
    const range = { base, head, reason: 'The commits of `ironworks fix`.' };
    const reason = reasonForSecondReview(await (0,read_change/* readFileStats */.Gp)(runtime.git, range, null), (0,classify/* classifier */.k)(runtime.promptConfig.routing));
    if (reason === null)
        return null;
    if (runtime.agents.codex === undefined)
        return { reason, record: null };
    const unavailable = { hammer: 'Its own vendor wrote the fixes.' };
    const planned = await (0,plan/* plan */.e)(runtime, {
        range,
        branch,
        baseRef: null,
        unavailable,
        ci: false,
        force: true,
    });
    const { reviews } = await (0,review/* review */.NQ)(runtime, planned, ['anvil']);
    return { reason, record: reviews[0] ?? null };
}

// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/history/record-outcomes.ts
var record_outcomes = __webpack_require__(5311);
// EXTERNAL MODULE: ./packages/core/src/model/verdict.ts
var verdict = __webpack_require__(3934);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-folder.ts
var local_folder = __webpack_require__(4542);
// EXTERNAL MODULE: ./packages/cli/src/checkout.ts + 2 modules
var src_checkout = __webpack_require__(1148);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/core/src/rfd/render-finding.ts
var render_finding = __webpack_require__(3768);
;// CONCATENATED MODULE: ./packages/core/src/fix/render-result.ts



const RESULT_WORDS = {
    fixed: 'Fixed',
    'not-shown': 'Not shown by a test',
    'not-fixed': 'Not fixed',
    unfinished: 'Unfinished',
    skipped: 'Skipped',
};
function renderResult({ finding, result, reason, commit, output, before, after }, links) {
    return (0,markdown/* blocks */.Bv)(`### ${RESULT_WORDS[result]}${commit === null ? '' : ` in ${(0,markdown/* code */.aY)((0,change/* short */.h0)(commit))}`}`, (0,render_finding/* findingLine */.mC)(finding, links), (0,markdown/* text */.Qq)(reason), (0,markdown/* details */.zH)('The tests before the fix', before ? (0,markdown/* fence */.EU)(before) : ''), (0,markdown/* details */.zH)('The tests after it', after ? (0,markdown/* fence */.EU)(after) : ''), (0,markdown/* details */.zH)('Test output', output ? (0,markdown/* fence */.EU)(output) : ''));
}

// EXTERNAL MODULE: ./packages/cli/src/terminal/text.ts
var terminal_text = __webpack_require__(5568);
;// CONCATENATED MODULE: ./packages/cli/src/fix/report.ts








function headline({ results, branch }) {
    if (results.length === 0)
        return 'No critical or high finding stands, so there is nothing to fix.';
    const fixed = results.filter(({ result }) => result === 'fixed').length;
    const count = `Fixed ${fixed} of ${(0,words/* counted */.hS)(results.length, 'finding')}`;
    return branch === null ? `${count}, so no branch was made.` : `${count} on the branch \`${branch}\`.`;
}
function secondFindings({ record }) {
    return [...(record?.findings ?? []), ...(record?.checks ?? [])];
}
function describeSecondReview(review) {
    const { reason, record } = review;
    if (record === null) {
        return `${reason} They need a review by the other vendor, and have had none: Codex has no credential. Set OPENAI_API_KEY, and review the branch before you merge it.`;
    }
    return record.status === 'complete'
        ? `${reason} anvil reviewed them: ${record.verdict}, with ${(0,words/* counted */.hS)(secondFindings(review).length, 'finding')}.`
        : `${reason} anvil did not finish its review of them. ${record.notes.join(' ')}`;
}
function nextStep({ base, branch }) {
    if (branch === null)
        return null;
    return `Read the commits. To take them, run \`git merge ${branch}\`, and then \`ironworks review --base ${base.slice(0, 10)} --head HEAD\` to open the gate.`;
}
function toJson(report, statusFile) {
    const { base, branch, results, secondReview, toDecide, usage } = report;
    return {
        base,
        branch,
        findings: results.map(({ finding: { id, severity, title, path, line, issue = null }, ...outcome }) => ({
            ...{ id, severity, title, path, line, issue },
            ...outcome,
        })),
        second_review: secondReview && {
            reason: describeSecondReview(secondReview),
            status: secondReview.record?.status ?? 'skipped',
            verdict: secondReview.record?.verdict ?? null,
            findings: secondFindings(secondReview),
        },
        to_decide: toDecide,
        status_file: statusFile,
        usage,
    };
}
const MOST_LISTED = 10;
/** The outcome comes last, where the eye is when the command ends. */
function viewReport(report, statusFile) {
    const { results, secondReview, toDecide, usage } = report;
    const { bold, dim, green, red } = (0,terminal_text/* colorsFor */.u0)(process.stdout);
    const line = (finding) => `${finding.severity}: ${(0,markdown/* oneLine */.TN)(finding.title)} ${dim((0,markdown/* oneLine */.TN)((0,describe/* placeOf */.$t)(finding)))}`.trimEnd();
    const listed = (findings) => (0,terminal_text/* firstLines */.UV)(findings.map(line), MOST_LISTED);
    const outcome = [
        bold(headline(report)),
        nextStep(report),
        dim([(0,external_node_path_.relative)('.', statusFile), ...(0,terminal_text/* describeUsage */.P_)(usage)].join(' · ')),
    ];
    const second = secondReview && (0,markdown/* oneLine */.TN)(describeSecondReview(secondReview));
    return `\n${(0,markdown/* blocks */.Bv)(...results.map(({ finding, result, reason, commit }) => (0,terminal_text/* headed */.wW)(`${(result === 'fixed' ? green : red)(RESULT_WORDS[result])}  ${line(finding)}`, [
        `${commit === null ? '' : `${(0,change/* short */.h0)(commit)}  `}${(0,markdown/* oneLine */.TN)(reason)}`,
    ])), second && ((0,terminal_text/* headed */.wW)(second, listed(secondFindings(secondReview))) || second), (0,terminal_text/* headed */.wW)(bold('For you to decide'), listed(toDecide)), outcome.filter(Boolean).join('\n'))}`;
}
function renderStatus(report, links) {
    const { base, results, secondReview, toDecide } = report;
    const document = (0,markdown/* blocks */.Bv)(`# Fixes for ${(0,markdown/* code */.aY)((0,change/* short */.h0)(base))}`, (0,markdown/* text */.Qq)(headline(report)), (0,markdown/* text */.Qq)(nextStep(report) ?? ''), (0,markdown/* section */.uW)('## Critical and high findings', (0,markdown/* blocks */.Bv)(...results.map((result) => renderResult(result, links)))), secondReview && (0,markdown/* section */.uW)('## Review of the fixes', renderSecondReview(secondReview, links, base)), toDecide.length > 0 &&
        (0,markdown/* blocks */.Bv)('## For you to decide', 'These do not shut the gate. Fix them, or confirm or reject each with `ironworks triage`.', toDecide.map((finding) => renderLeftover(finding, links)).join('\n')));
    return `${document}\n`;
}
function renderSecondReview(review, links, base) {
    const head = review.record?.range.head ?? base;
    return (0,markdown/* blocks */.Bv)((0,markdown/* text */.Qq)(describeSecondReview(review)), ...secondFindings(review).map((finding) => (0,markdown/* blocks */.Bv)(`### ${(0,markdown/* text */.Qq)(finding.title)}`, (0,render_finding/* renderFinding */.Kj)(finding, links, head))));
}
function renderLeftover(finding, links) {
    return `- [ ] ${(0,render_finding/* findingLine */.mC)(finding, links)} · id ${(0,markdown/* code */.aY)(finding.id)}`;
}

// EXTERNAL MODULE: ./packages/cli/src/flags.ts + 9 modules
var flags = __webpack_require__(4701);
// EXTERNAL MODULE: ./packages/cli/src/gate/judge.ts + 1 modules
var judge = __webpack_require__(3789);
// EXTERNAL MODULE: ./packages/cli/src/terminal/interrupt.ts
var interrupt = __webpack_require__(108);
;// CONCATENATED MODULE: ./packages/cli/src/commands/fix.ts





















const WAYS_OUT = '--sandbox-read shows the tests a path, and --no-sandbox runs them with your own rights.';
const EXAMPLES = `
Examples:
  ironworks fix                             with fix.test_command from the reviewer config
  ironworks fix --test-command "npm test" --setup-command "npm ci"
  ironworks fix --max-cost 2 --json

Claude Code works in a separate worktree, and its fixes go on a new branch, one commit for each finding.
The tests run in a sandbox, without your keys, your home folder or the network.
Exits with 0 when the round ran, whatever it could fix, and with 1 when it could not run or finish.`;
const fix_define = (command) => {
    command
        .description('fix the critical and high findings that stand, each with a failing test first')
        .option('--test-command <command>', 'the shell command that runs the tests (default: fix.test_command)')
        .option('--setup-command <command>', 'installs what they need in the worktree (default: fix.setup_command)')
        .option('--sandbox-read <path...>', 'let both commands read these files or folders too')
        .option('--no-sandbox', 'run both commands with your own rights')
        .option('--out <dir>', 'where to write STATUS.md and any RFD (default: under .ironworks)')
        .option('--prompt-config <file>', `read it in place of ${files/* PROMPT_CONFIG_PATH */.SI}`);
    (0,flags/* addAgentFlags */.K8)(command)
        .addHelpText('after', EXAMPLES)
        .action((options) => (0,interrupt/* interruptible */.I)((signal) => fix(options, signal)));
};
async function fix(options, signal) {
    const checkout = await (0,src_checkout/* openLocalCheckout */.Qv)(await (0,repository/* openRepository */.h_)(options.root), options, signal);
    const { reporter } = checkout;
    const state = await standingAtHead(checkout);
    const statusFile = (0,external_node_path_.join)((0,local_folder/* prepareOutputFolder */.L1)(checkout.git.root, 'fix', options.out), 'STATUS.md');
    const work = state.blockers.length === 0
        ? { branch: null, results: [], secondReview: null, usage: model_usage/* NO_USAGE */.yJ }
        : await fixBlockers(state, checkout, options, signal).finally(() => reporter.close());
    const report = {
        ...work,
        base: state.head,
        toDecide: state.findings.filter(isLeftToDecide).sort(model_finding/* byUrgency */.td),
    };
    (0,local_folder/* writeWhole */.f8)(statusFile, renderStatus(report, checkout.links));
    (0,command/* printResult */.R)(options, toJson(report, statusFile), () => viewReport(report, statusFile));
    failIfUnfinished(report);
}
const COMMIT_FIRST = 'Commit the work, which keeps its review, and run `ironworks fix` again.';
/** The gate's view of HEAD. Fixes are commits, so they cannot build on uncommitted work. */
async function standingAtHead({ git, branch, reporter, }) {
    const stateOf = (head) => (0,judge/* judgeHere */.E)(git, { head, branch });
    const head = await (0,repository/* resolveCommit */.WL)(git, 'HEAD');
    const [state, work] = await Promise.all([stateOf(head), (0,snapshot/* snapshot */.P)(git)]);
    const atHead = new Set(state.blockers.map(({ id }) => id));
    const inWorkOnly = work !== null && (await stateOf(work.commit)).blockers.some(({ id }) => !atHead.has(id));
    if (inWorkOnly && atHead.size === 0) {
        throw new errors/* IronworksError */.ZN(`The findings that stand are in uncommitted work, and fixes start from HEAD. ${COMMIT_FIRST}`);
    }
    if (inWorkOnly)
        reporter.warn(`The findings in your uncommitted work are left out. ${COMMIT_FIRST}`);
    else if (work !== null && atHead.size > 0)
        reporter.warn('The fixes start from HEAD, without your uncommitted work.');
    if (atHead.size === 0 && !state.open) {
        throw new errors/* IronworksError */.ZN(`There is no finding to fix yet. ${state.reasons.join(' ')}`);
    }
    return { ...state, head };
}
async function fixBlockers({ head: base, blockers, records }, checkout, options, signal) {
    const { git, promptConfig: config, reporter } = checkout;
    const tests = testSettings(checkout, options);
    const { claude } = checkout.agents;
    if (claude === undefined) {
        throw new errors/* IronworksError */.ZN('Claude Code writes the fixes, and it has no credential. Set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, or pass --login claude.');
    }
    const name = await freeBranchName(git, base);
    let tip = '';
    const { head, results, usage } = await fixFindings({
        git,
        base,
        findings: blockers,
        agent: claude,
        tests,
        classify: (0,classify/* classifier */.k)(config.routing),
        seals: (0,command/* sealKey */.F)() !== undefined,
        async onCommit(commit) {
            await git.bytes(['update-ref', '-m', 'ironworks fix', `refs/heads/${name}`, commit, tip]);
            tip = commit;
            reporter.info(`Committed ${(0,change/* short */.h0)(commit)} to ${name}.`);
        },
        reporter,
        signal,
    });
    (0,record_outcomes/* recordFixes */.Po)(git.root, {
        changeId: base,
        mode: records.at(-1)?.mode ?? 'full-mode',
        fixes: outcomesOf(results),
    });
    if (head === base)
        return { branch: null, results, secondReview: null, usage };
    const secondReview = await reviewFixes(checkout, { base, head, branch: name });
    if (secondReview?.record && !signal.aborted)
        await (0,src_checkout/* save */.UN)([secondReview.record], checkout, options);
    return {
        branch: name,
        results,
        secondReview,
        usage: (0,model_usage/* totalUsage */.GG)([usage, secondReview?.record?.usage ?? model_usage/* NO_USAGE */.yJ]),
    };
}
async function freeBranchName(git, base) {
    for (let number = 1;; number++) {
        const name = `ironworks-fix/${(0,change/* short */.h0)(base)}${number === 1 ? '' : `-${number}`}`;
        if ((await (0,repository/* findCommit */.fq)(git, `refs/heads/${name}`)) === null)
            return name;
    }
}
function testSettings({ promptConfig: { fix: configured } }, options) {
    const testCommand = options.testCommand ?? configured.test_command;
    if (!testCommand?.trim()) {
        throw new errors/* UsageError */.eb(`No test command is set. Add "fix": {"test_command": "npm test"} with your own command to ${files/* PROMPT_CONFIG_PATH */.SI}, or pass --test-command.`);
    }
    return {
        testCommand,
        setupCommand: options.setupCommand ?? configured.setup_command,
        timeoutSeconds: configured.test_timeout_seconds,
        // Flags and no config keys, so that a branch cannot open the sandbox that its own code runs in.
        sandbox: options.sandbox
            ? { alsoReadable: (options.sandboxRead ?? []).map(existingPath), waysOut: WAYS_OUT }
            : null,
        environment: process.env,
    };
}
function existingPath(path) {
    if (!(0,external_node_fs_.existsSync)(path))
        throw new errors/* UsageError */.eb(`--sandbox-read names ${path}, which does not exist.`);
    return (0,external_node_path_.resolve)(path);
}
/** A finding that resists is a result, and exits with 0. An agent that did not finish is a failure. */
function failIfUnfinished({ results, secondReview }) {
    const unfinished = results.find(({ result }) => result === 'unfinished');
    if (unfinished)
        throw new errors/* IronworksError */.ZN(`The round did not finish: ${unfinished.reason}`);
    const record = secondReview?.record;
    if (record && (0,verdict/* isUnfinished */.ui)(record)) {
        throw new errors/* IronworksError */.ZN(`The review of the fixes did not finish: ${record.notes.join(' ')}`);
    }
}
function isLeftToDecide({ severity, accepted }) {
    return (severity === 'medium' || severity === 'low') && accepted === undefined;
}


/***/ }),

/***/ 3789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ judgeHere)
});

// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
// EXTERNAL MODULE: ./packages/core/src/change/code-digest.ts
var code_digest = __webpack_require__(4882);
// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
// EXTERNAL MODULE: ./packages/core/src/change/scope.ts
var scope = __webpack_require__(9266);
// EXTERNAL MODULE: ./packages/core/src/gate/branch-state.ts + 1 modules
var branch_state = __webpack_require__(8744);
// EXTERNAL MODULE: ./packages/core/src/history/local-records.ts + 1 modules
var local_records = __webpack_require__(9700);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/core/src/git/commit-paths.ts
var commit_paths = __webpack_require__(1476);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
;// CONCATENATED MODULE: ./packages/cli/src/gate/way-forward.ts




const MOST_COMMITS_SEARCHED = 200;
/** The commands name their commits, since by default they would take any uncommitted file for the change. */
async function wayForward(git, head, state, reader) {
    const gap = state.unreviewed.at(-1);
    const forPerson = (words) => (reader === 'person' ? words : '');
    const accept = forPerson(` To ship the code as it is, a person runs \`ironworks accept "reason" --head ${abbreviated(head)}\`.`);
    // The actions may have paid for the review already.
    const fetch = (await git.lines(['remote'])).includes('origin')
        ? 'Run `git fetch` for the reviews and decisions made on GitHub. If they are not enough, '
        : '';
    if (state.blockers.length > 0) {
        const review = `ironworks review${gap?.base ? ` --base ${abbreviated(gap.base)}` : ''}`;
        return (0,words/* capitalized */.l2)(`${fetch}fix what stands (\`ironworks fix\` can try) and run \`${review}\`${forPerson(', or reject it with `ironworks triage`')}.${accept}`);
    }
    const commands = await reviewsOf(git, gap ? gap.base : await beforeNewestCode(git, head, state), head);
    return (0,words/* capitalized */.l2)(`${fetch}run ${commands.map((command) => `\`${command}\``).join(' and ')} with a key.${accept}`);
}
/** No base names the time before the first commit, so that one takes a review of its own. */
async function reviewsOf(git, base, head) {
    if (base !== null)
        return [`ironworks review --base ${abbreviated(base)} --head ${abbreviated(head)}`];
    const root = await git.text(['rev-list', '--first-parent', '--max-parents=0', head, '--']);
    const rest = root === head ? [] : await reviewsOf(git, root, head);
    return [`ironworks review --head ${abbreviated(root)}`, ...rest];
}
/** A review that holds only documentation or lockfiles calls no model, and so approves nothing. */
async function beforeNewestCode(git, head, { records }) {
    const skipped = new Set(records.filter(({ status }) => status === 'skipped').map(({ range }) => range.head));
    // Most often it is the newest commit, and the whole search would list every file of a large import.
    for (const count of [1, MOST_COMMITS_SEARCHED]) {
        const log = await git.text([
            'log',
            '--first-parent',
            `--max-count=${count}`,
            ...commit_paths/* COMMIT_PATHS */.n,
            head,
            '--',
        ]);
        const newest = (0,commit_paths/* changesByCommit */._)(log).find(({ sha, paths }) => !skipped.has(sha) && paths.some(code_digest/* isCode */._m));
        if (newest)
            return (0,repository/* findCommit */.fq)(git, `${newest.sha}^`);
    }
    return null;
}
function abbreviated(sha) {
    return sha.slice(0, 10);
}

;// CONCATENATED MODULE: ./packages/cli/src/gate/judge.ts








const MOST_FILES_NAMED = 20;
async function codeChangedIn(git, range, baseRef) {
    const since = async (start) => (await (0,diff/* changedPaths */.vl)(git, start, range.head)).filter(code_digest/* isCode */._m);
    const own = await since((await (0,scope/* scopeOf */.O)(git, range, baseRef)).start);
    // After a clean merge of the default branch, what it brought is all that changed.
    return own.length > 0 || range.base === null ? own : since(range.base);
}
function namesOf(files) {
    return files.length === 0 ? [] : [`Not reviewed: ${(0,words/* firstFew */.Dt)(files, MOST_FILES_NAMED)}.`];
}
/** The state of a commit by all that this checkout knows, with the way forward among the reasons when it is shut. */
async function judgeHere(git, { head, branch }, reader = 'person') {
    const records = await local_records/* LocalRecords */.a.open(git, { sealKey: (0,command/* sealKey */.F)() });
    const subject = await records.subject(head, branch);
    const state = await (0,branch_state/* judge */.S)({ records }, subject);
    if (state.open)
        return { ...state, files: [], reasons: [...state.reasons, ...state.notes] };
    const [changed, advice] = await Promise.all([
        Promise.all(state.unreviewed.map((gap) => codeChangedIn(git, gap, subject.baseRef))),
        wayForward(git, head, state, reader),
    ]);
    const files = [...new Set(changed.flat())];
    return { ...state, files, reasons: [...state.reasons, ...namesOf(files), ...state.notes, advice] };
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

/***/ 108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ interruptible)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Runs work that can be stopped with Ctrl-C. It gets to clean up, and a second Ctrl-C ends the process at once. */
async function interruptible(work) {
    const controller = new AbortController();
    const exitCode = () => 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[controller.signal.reason];
    const stop = (name) => controller.signal.aborted ? process.exit(exitCode()) : controller.abort(name);
    for (const name of SIGNALS)
        process.on(name, stop);
    try {
        await work(controller.signal);
    }
    catch (error) {
        if (!controller.signal.aborted)
            throw error;
    }
    finally {
        for (const name of SIGNALS)
            process.off(name, stop);
    }
    if (controller.signal.aborted) {
        process.stderr.write('ironworks: stopped.\n');
        process.exitCode = exitCode();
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


/***/ }),

/***/ 5311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Po: () => (/* binding */ recordFixes),
/* harmony export */   hO: () => (/* binding */ decisionFile),
/* harmony export */   wR: () => (/* binding */ writeCalibration)
/* harmony export */ });
/* unused harmony exports fixesFile, spendingFile */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5499);
/* harmony import */ var _rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4542);
/* harmony import */ var _rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2805);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1817);





const NOTHING_DECIDED = {
    findings_total: 0,
    findings_confirmed: 0,
    findings_rejected: 0,
    // ForgeFlow's format demands it, and Ironworks does not time people.
    review_minutes: 0,
    auto_fix_success: false,
    post_merge_regression: false,
    finding_classes: [],
};
/** With a key, what a sensitive finding is and why it was decided are written only encrypted. */
function decisionFile(decision, mode, sealKey) {
    const shown = sealKey === undefined ? decision : { ...decision, finding: (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .publicFinding */ .Fe)(decision.finding) };
    const stored = sealKey !== undefined && (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .isSensitive */ .tV)(decision.finding)
        ? { ...shown, reason: 'Sealed.', sealed: (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .seal */ .od)(decision, sealKey) }
        : shown;
    const { finding } = stored;
    const agents = [...new Set(finding.sources.map(({ reviewer }) => reviewer))];
    const confirmed = Number(decision.decision === 'confirmed');
    const rejected = 1 - confirmed;
    const verdict = finding.verification?.by ? finding.verification.decision.toLowerCase() : null;
    const row = {
        schema_version: '1',
        change_id: finding.seenAt,
        recorded_at: decision.at,
        review: {
            mode,
            agents_used: agents,
            verifier_decisions: verdict === null
                ? []
                : agents.map((reviewer) => ({ reviewer, class: finding.class, decision: verdict })),
        },
        outcome: {
            ...NOTHING_DECIDED,
            findings_total: 1,
            findings_confirmed: confirmed,
            findings_rejected: rejected,
            post_merge_regression: finding.regression ?? false,
            finding_classes: [{ class: finding.class, total: 1, confirmed, rejected }],
        },
        decisions: [stored],
    };
    return (0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .rowFile */ .Zc)(_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOMES_FOLDER */ .HL, decision.at, row);
}
/** What the tests decided in one round of fixes. */
function fixesFile({ changeId, mode, fixes }) {
    const outcome = {
        ...NOTHING_DECIDED,
        findings_total: fixes.length,
        auto_fix_success: fixes.every(({ result }) => result === 'applied'),
    };
    return commandFile(changeId, mode, { outcome, fixes });
}
/** What a command's agents used, for the daily budget. */
function spendingFile(changeId, mode, tokens) {
    return commandFile(changeId, mode, { outcome: NOTHING_DECIDED, tokens });
}
function commandFile(changeId, mode, fields) {
    const at = new Date().toISOString();
    const row = {
        schema_version: '1',
        change_id: changeId,
        recorded_at: at,
        review: { mode, agents_used: [], verifier_decisions: [] },
        ...fields,
    };
    return (0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .rowFile */ .Zc)(_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOMES_FOLDER */ .HL, at, row);
}
/** They go beside the local RFDs, since `ironworks fix` leaves the working tree as it is. */
function recordFixes(root, run) {
    if (run.fixes.length > 0)
        (0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .writeRowFile */ .ce)(root, fixesFile(run), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .prepareOutputFolder */ .L1)(root, _model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_RFDS */ .g9)));
}
function writeCalibration(root, summary) {
    (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .folderInside */ .he)(root, _model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .RFD_FOLDER */ .WE), _model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CALIBRATION_FILE */ .gw), `${JSON.stringify(summary, null, 2)}\n`);
}


/***/ })

};
