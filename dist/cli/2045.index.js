export const id = 2045;
export const ids = [2045,4144,8125];
export const modules = {

/***/ 2045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ fix_define)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/agents/usage.ts
var agents_usage = __webpack_require__(2083);
// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var files = __webpack_require__(4435);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/history/dismissals.ts
var dismissals = __webpack_require__(2657);
// EXTERNAL MODULE: ./packages/core/src/history/ledger.ts
var ledger = __webpack_require__(5549);
// EXTERNAL MODULE: ./packages/core/src/review/finding.ts
var finding = __webpack_require__(8619);
;// CONCATENATED MODULE: ./packages/core/src/fix/leftovers.ts



/** The medium and low findings of a branch's reviews that nobody has fixed, dismissed or accepted. */
function leftovers(records, { decisions, acceptances }) {
    const dismissalOf = (0,dismissals.dismissals)(decisions);
    return (0,ledger/* openEntries */.Jh)((0,ledger/* ledgerOf */.Xr)(records, acceptances))
        .map(({ finding }) => finding)
        .filter(({ severity, accepted }) => (severity === 'medium' || severity === 'low') && accepted === undefined)
        .filter((finding) => dismissalOf(finding) === undefined)
        .sort((a, b) => (0,finding/* bySeverity */.Np)(a, b) || b.score - a.score);
}

// EXTERNAL MODULE: ./packages/core/src/change/change.ts
var change = __webpack_require__(9076);
// EXTERNAL MODULE: ./packages/core/src/checks/rules/committed-secret.ts + 1 modules
var committed_secret = __webpack_require__(8751);
// EXTERNAL MODULE: ./packages/core/src/checks/test-gaps/finding.ts
var test_gaps_finding = __webpack_require__(859);
// EXTERNAL MODULE: ./packages/core/src/synthesis/agent-calls.ts
var agent_calls = __webpack_require__(9985);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./packages/core/src/review/findings.ts
var findings = __webpack_require__(8698);
// EXTERNAL MODULE: ./packages/core/src/rfd/seal.ts
var seal = __webpack_require__(2805);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./packages/core/src/assets.ts
var assets = __webpack_require__(627);
;// CONCATENATED MODULE: ./packages/core/src/fix/ask.ts



const answerSchema = schemas/* object */.Ikc({ done: schemas/* boolean */.zMY(), note: schemas/* string */.YjP() });
function taskFor(assignment, folder) {
    const { brief, finding, testCommand, failing } = assignment;
    const { severity, title, path, line, files, quote, failure, fix } = finding;
    return {
        instructions: `${(0,assets/* readPrompt */.$)('fix')}\n\n${(0,assets/* readPrompt */.$)(`fix-${brief}`)}`,
        prompt: [
            (0,agent_calls/* quoted */.TL)('The finding (its line may have moved)', [
                { severity, title, path, line, files, quote, failure, fix },
            ]),
            (0,agent_calls/* quoted */.TL)('The test command', [testCommand]),
            ...(failing
                ? [(0,agent_calls/* quoted */.TL)('The new test, and how the tests fail on the files as they are now', [failing])]
                : []),
        ].join('\n\n'),
        schema: answerSchema,
        workspace: { path: folder, access: 'edit' },
    };
}

// EXTERNAL MODULE: ./packages/core/src/context/quoting.ts
var quoting = __webpack_require__(1058);
// EXTERNAL MODULE: ./packages/core/src/rfd/markdown.ts
var markdown = __webpack_require__(5545);
// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
;// CONCATENATED MODULE: ./packages/core/src/fix/commit-message.ts




const LONGEST_SUBJECT = 72;
/** The issue is named without a closing keyword: forge closes it once it has checked the fix. */
function commitMessage(finding, kind) {
    const { id, severity, issue } = finding;
    const title = inert(finding.title);
    const place = finding.path === null ? '' : ` at ${inert((0,words/* placeOf */.$t)(finding))}`;
    return [
        (0,quoting/* shorten */.ml)(`${kind === 'fault' ? 'Fix' : 'Test'}: ${title}`, LONGEST_SUBJECT),
        `The review of ${(0,change/* short */.h)(finding.firstSeen)} found this${place} (${severity}):\n"${title}"`,
        kind === 'fault'
            ? 'The new test fails without the fix, and passes with it.'
            : 'The new test runs and passes.',
        [`Ironworks-Finding: ${id}`, ...(issue === undefined ? [] : [`Refs: #${issue}`])].join('\n'),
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
class Setback extends Error {
    output;
    constructor(reason, output) {
        super(reason);
        this.output = output;
    }
}
/** The agent did not get to answer, which says nothing of the finding. */
class AgentSetback extends Setback {
}
/** The work on one finding, from the commit `base`. It moves no ref, so to drop its result is to roll it back. */
class Attempt {
    bench;
    inspection;
    finding;
    base;
    isShown = false;
    constructor(bench, inspection, finding, base) {
        this.bench = bench;
        this.inspection = inspection;
        this.finding = finding;
        this.base = base;
    }
    async run() {
        const { finding } = this;
        try {
            await this.bench.worktree.rollBackTo(this.base);
            const kind = finding.class === 'tests' ? 'missing-test' : 'fault';
            const head = kind === 'fault' ? await this.fixFault() : await this.addMissingTest();
            const recheck = await this.inspection.recheck(await this.inspection.read(this.base, head));
            if (finding.rule !== undefined && !recheck?.fixed) {
                throw new Setback(recheck?.reason ?? 'The edits do not bear on what the rule check reported.');
            }
            await this.bench.worktree.rollBackTo(head);
            const message = commitMessage(this.bench.seals ? (0,seal/* publicFinding */.Fe)(finding) : finding, kind);
            const commit = await this.bench.worktree.commit(this.base, message);
            const reason = kind === 'fault' ? 'A new test failed, and passes with the fix.' : 'A new test runs and passes.';
            return { finding, result: 'fixed', reason, commit };
        }
        catch (error) {
            if (!(error instanceof Setback))
                throw error;
            const result = error instanceof AgentSetback ? 'unfinished' : this.isShown ? 'not-fixed' : 'not-shown';
            return { finding, result, reason: error.message, commit: null, output: error.output };
        }
    }
    async fixFault() {
        const test = await this.writeTest('failing-test');
        let run = await this.test('tests with the new test', test.range.head);
        if (run.result === 'passed')
            throw new Setback('The new test passes without a fix, so it shows no fault.');
        this.isShown = true;
        for (let tries = 0; tries < TRIES_AT_A_FIX; tries++) {
            const fix = await this.edit('code', test.range.head, { tests: test.paths, output: run.output });
            objectTo(await this.inspection.ofFix(fix));
            run = await this.test('tests with the fix', fix.range.head);
            if (run.result === 'passed') {
                await this.requireEarlierTestsToPass(test);
                return fix.range.head;
            }
        }
        throw new Setback('The tests do not pass with the fix.', run.output);
    }
    /** Added lines can turn a test off too, so the fix must also pass the test files as they were. */
    async requireEarlierTestsToPass(test) {
        if (test.files.every(({ status }) => status === 'added'))
            return;
        const { worktree } = this.bench;
        await worktree.restore(this.base, test.paths);
        const run = await this.test('the earlier tests with the fix', await worktree.commit(this.base));
        if (run.result === 'failed')
            throw new Setback('The fix breaks the tests as they were before.', run.output);
    }
    async addMissingTest() {
        const test = await this.writeTest('missing-test');
        const run = await this.test('tests with the new test', test.range.head);
        if (run.result === 'failed')
            throw new Setback('The new test does not pass.', run.output);
        // A test that the command never loads would pass as well.
        const { worktree } = this.bench;
        for (const { path, status } of test.files) {
            if (status !== 'deleted')
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(worktree.path, path), UNREADABLE);
        }
        const broken = await this.test('tests with the new test broken on purpose', await worktree.commit(this.base));
        if (broken.result === 'passed')
            throw new Setback('The test command does not run the new test.');
        return test.range.head;
    }
    async writeTest(brief) {
        const step = await this.edit(brief, this.base);
        objectTo(await this.inspection.ofTest(step));
        return step;
    }
    async edit(brief, from, failing) {
        const { agent, calls, worktree, tests, signal } = this.bench;
        const assignment = { brief, finding: this.finding, testCommand: tests.settings.testCommand, failing };
        const result = await calls.ask(agent, STAGES[brief], taskFor(assignment, worktree.path));
        signal.throwIfAborted();
        if (!result.ok)
            throw new AgentSetback(result.failure.message);
        if (!result.answer.done)
            throw new Setback(`The agent gave up: ${(0,findings/* modelText */.ZW)(result.answer.note)}`);
        return this.inspection.read(from, await worktree.commit(from));
    }
    /** A run that hangs proves nothing either way. */
    async test(stageName, commit) {
        const { tests } = this.bench;
        const run = await tests.run(stageName, commit);
        if (run.result !== 'timed-out')
            return run;
        throw new Setback(`The tests did not end within ${tests.settings.timeoutSeconds} s.`, run.output);
    }
}
function objectTo(problem) {
    if (problem !== null)
        throw new Setback(problem);
}

// EXTERNAL MODULE: ./packages/core/src/change/diff.ts
var diff = __webpack_require__(7379);
// EXTERNAL MODULE: ./packages/core/src/change/read-change.ts
var read_change = __webpack_require__(6257);
// EXTERNAL MODULE: ./packages/core/src/checks/file-kinds.ts
var file_kinds = __webpack_require__(5575);
// EXTERNAL MODULE: ./packages/core/src/checks/recheck.ts
var recheck = __webpack_require__(4144);
// EXTERNAL MODULE: ./packages/core/src/checks/rules.ts + 12 modules
var rules = __webpack_require__(5769);
// EXTERNAL MODULE: ./packages/core/src/checks/run-checks.ts + 5 modules
var run_checks = __webpack_require__(6103);
// EXTERNAL MODULE: ./packages/core/src/checks/lines.ts
var lines = __webpack_require__(2520);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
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
    return linkProblem(edits);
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
    return linkProblem(edits);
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

;// CONCATENATED MODULE: ./packages/core/src/fix/inspection.ts








/** Reads what an agent did for one finding, and says why it cannot stand. Null is no objection. */
class Inspection {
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
        return finding.rule === undefined ? null : (0,recheck.recheckRuleFinding)(finding, { git, change, classify });
    }
    async newRuleFinding(change) {
        const input = await (0,run_checks/* checkInput */.D)({ git: this.git, change, classify: this.classify });
        for (const rule of rules/* RULES */.y) {
            const hit = (await rule.find(input)).find((hit) => hit.class === 'tests' || (0,finding/* isBlocking */.Us)(hit.severity));
            if (hit)
                return `A rule check objects to the edit of ${hit.path}: ${(0,run_checks/* toFinding */.N)(hit, rule.name).title}.`;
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
// EXTERNAL MODULE: ./packages/core/src/checks/redact.ts
var redact = __webpack_require__(1414);
;// CONCATENATED MODULE: ./packages/core/src/fix/test-runner.ts







const KEPT_CHARACTERS = 8000;
const SHOWN_LINES = 20;
/** A timer set further ahead would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** What finds a person's toolchains. A list of what to drop would miss a key under a name that nobody expected. */
const TOOLCHAIN = /^(PATH|HOME|USER|LOGNAME|SHELL|TMPDIR|TZ|LANG|LC_[A-Z]+|XDG_(CACHE|CONFIG|DATA)_HOME|(JAVA|GRADLE_USER|MAVEN|ANDROID|CARGO|RUSTUP|GEM|VOLTA|PNPM)_HOME|(DOTNET|PYENV|RBENV)_ROOT|NVM_DIR|(ASDF|MISE)_DATA_DIR|GO(ROOT|PATH|CACHE|MODCACHE|FLAGS)|GEM_PATH|VIRTUAL_ENV|CONDA_PREFIX|(LD_LIBRARY|PKG_CONFIG)_PATH|SDKROOT|CC|CXX)$/;
/** Runs the project's tests on commits, in a worktree that no agent sees and from which nothing is committed. */
class TestRunner {
    worktree;
    settings;
    reporter;
    signal;
    installed = new Set();
    constructor(worktree, settings, reporter, signal) {
        this.worktree = worktree;
        this.settings = settings;
        this.reporter = reporter;
        this.signal = signal;
    }
    /** Sets the worktree up, and throws unless the tests pass there before anything is changed. */
    async prepare(commit) {
        const { setupCommand, testCommand, checkout, environment } = this.settings;
        if (setupCommand !== undefined) {
            // Only the set-up gets the proxy, whose address may hold a password. No agent has written anything yet.
            const extra = { ...(0,agents_environment/* baseVariables */.h)(environment), IRONWORKS_CHECKOUT: checkout };
            const setup = await this.execute('set-up', setupCommand, extra);
            if (setup.result !== 'passed')
                throw this.refusal(setupCommand, setup, 'Correct fix.setup_command.');
            this.installed = new Set(await this.worktree.untrackedFiles());
        }
        const baseline = await this.run('tests before any change', commit);
        if (baseline.result === 'passed')
            return;
        throw this.refusal(testCommand, baseline, 'The tests must pass before a new one can show a fault. A new worktree holds only committed files: ' +
            'if the tests need more, install it with fix.setup_command or --setup-command, such as "npm ci".');
    }
    async run(stageName, commit) {
        await this.worktree.checkOut(commit);
        // What one run leaves behind must not decide the next.
        for (const path of await this.worktree.untrackedFiles()) {
            if (!this.installed.has(path))
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.worktree.path, path), { recursive: true, force: true });
        }
        return this.execute(stageName, this.settings.testCommand);
    }
    async execute(stageName, command, extra = {}) {
        const { environment, timeoutSeconds } = this.settings;
        const env = {
            ...extra,
            ...(0,agents_environment/* pickVariables */.A)(environment, TOOLCHAIN),
            // Test runners watch for changes unless they are in CI.
            CI: 'true',
            // Python takes its cache for current when a file changes within a second and keeps its size.
            PYTHONDONTWRITEBYTECODE: '1',
        };
        let output = '';
        const keep = (line) => {
            output += `${line}\n`;
            if (output.length > 4 * KEPT_CHARACTERS)
                output = output.slice(-2 * KEPT_CHARACTERS);
        };
        const stage = this.reporter.stage(stageName);
        const deadline = AbortSignal.timeout(Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS));
        const exitCode = await new local/* LocalHost */.a(environment).run({ argv: ['/bin/sh', '-c', command], cwd: this.worktree.path, env }, { stdout: keep, stderr: keep }, AbortSignal.any([this.signal, deadline]));
        this.signal.throwIfAborted();
        const result = deadline.aborted ? 'timed-out' : exitCode === 0 ? 'passed' : 'failed';
        stage.end(result);
        return { result, output: (0,redact.redact)((0,external_node_util_.stripVTControlCharacters)(output)).slice(-KEPT_CHARACTERS).trim() };
    }
    refusal(command, { result, output }, advice) {
        const what = `\`${(0,redact.redact)(command)}\``;
        const cause = result === 'timed-out'
            ? `${what} did not end within ${this.settings.timeoutSeconds} s. Raise fix.test_timeout_seconds if it needs longer.`
            : `${what} fails before anything is changed. ${advice}`;
        return new errors/* IronworksError */.ZN([cause, ...output.split('\n').slice(-SHOWN_LINES)].join('\n  ').trimEnd());
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./packages/core/node_modules/signal-exit/dist/mjs/index.js + 1 modules
var mjs = __webpack_require__(9971);
// EXTERNAL MODULE: ./packages/core/src/change/filters.ts
var change_filters = __webpack_require__(4445);
// EXTERNAL MODULE: ./packages/core/src/change/git.ts + 1 modules
var change_git = __webpack_require__(2543);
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
        const folder = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'ironworks-fix-')));
        const parts = [folder];
        // It also runs as the process dies of a second Ctrl-C, when there is no time to wait for git.
        const erase = () => {
            for (const part of parts)
                (0,external_node_fs_.rmSync)(part, { recursive: true, force: true, maxRetries: 3 });
        };
        const forget = (0,mjs/* onExit */.cf)(erase, { alwaysLast: true });
        const remove = () => {
            forget();
            erase();
        };
        try {
            await repository.bytes(['worktree', 'add', '--quiet', '--detach', '--no-checkout', folder, commit]);
            const gitFolder = (0,external_node_path_.resolve)(folder, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, '.git'), 'utf8').slice('gitdir: '.length, -1));
            parts.push(gitFolder);
            // Named outright, so that a test that removes `.git` cannot turn a reset on another repository.
            const place = { GIT_DIR: gitFolder, GIT_WORK_TREE: folder };
            const filters = await (0,change_filters/* filterNames */.z)(new change_git/* Git */.TU(folder, place));
            const git = new change_git/* Git */.TU(folder, { ...place, ...(0,change_filters/* withoutFilters */.m)(filters), GIT_LITERAL_PATHSPECS: '1' });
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
    async untrackedFiles() {
        return (await this.run(['ls-files', '-z', '--others', '--exclude-standard'])).split('\0').slice(0, -1);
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
    run(args) {
        const links = this.liveLinks ? [] : ['-c', 'core.symlinks=false'];
        return this.git.text(['-c', 'core.sparseCheckout=false', ...links, ...args]);
    }
}

;// CONCATENATED MODULE: ./packages/core/src/fix/round.ts












/** Tries each finding once. The branch gets each fix as soon as it is proved, so an interruption loses none. */
async function fixFindings(request) {
    const { git, base, agent, reporter, signal } = request;
    const calls = new agent_calls/* AgentCalls */.$6({}, reporter);
    const round = { branch: null, head: base, results: [] };
    const worktrees = [];
    try {
        const forTests = await Worktree.add(git, base, { liveLinks: true });
        worktrees.push(forTests);
        const tests = new TestRunner(forTests, request.tests, reporter, signal);
        await tests.prepare(base);
        const worktree = await Worktree.add(git, base, { liveLinks: false });
        worktrees.push(worktree);
        const bench = { agent, calls, worktree, tests, seals: request.seals, signal };
        for (const finding of inWorkingOrder(request.findings)) {
            const result = await settle(finding, round.head, bench, request);
            if (result.commit !== null) {
                round.branch ??= await freeBranchName(git, base);
                const before = round.head === base ? '' : round.head;
                await git.bytes([
                    'update-ref',
                    '-m',
                    'ironworks fix',
                    `refs/heads/${round.branch}`,
                    result.commit,
                    before,
                ]);
                round.head = result.commit;
                reporter.info(`Committed ${(0,change/* short */.h)(round.head)} to ${round.branch}.`);
            }
            round.results.push(result);
        }
        return { ...round, usage: (0,agents_usage/* totalUsage */.G)(calls.usages) };
    }
    finally {
        for (const worktree of worktrees)
            worktree.remove();
    }
}
/** Missing tests come last, since the tests of the fixes may close those gaps. */
function inWorkingOrder(findings) {
    return findings.toSorted((a, b) => Number(a.class === 'tests') - Number(b.class === 'tests') || (0,finding/* bySeverity */.Np)(a, b));
}
async function settle(finding, head, bench, request) {
    const { git, base, classify, reporter, signal } = request;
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
    try {
        signal.throwIfAborted();
        const inspection = new Inspection(git, finding, classify, request.tests.testCommand);
        if (finding.rule === test_gaps_finding/* TEST_GAP */.Q &&
            head !== base &&
            (await inspection.recheck(await inspection.read(base, head)))?.fixed) {
            return without('fixed', 'The tests that came with the other fixes cover it.');
        }
        reporter.info(`${finding.severity}: ${finding.title}`);
        return await new Attempt(bench, inspection, finding, head).run();
    }
    catch (error) {
        // The fixes so far are on the branch, and must still be reported.
        return without('unfinished', signal.aborted ? 'The run was stopped.' : (0,errors/* messageOf */.bD)(error));
    }
}
async function freeBranchName(git, base) {
    for (let number = 1;; number++) {
        const name = `ironworks-fix/${(0,change/* short */.h)(base)}${number === 1 ? '' : `-${number}`}`;
        if ((await (0,repository/* findCommit */.fq)(git, `refs/heads/${name}`)) === null)
            return name;
    }
}

// EXTERNAL MODULE: ./packages/core/src/change/workspace.ts
var change_workspace = __webpack_require__(879);
// EXTERNAL MODULE: ./packages/core/src/context/gather.ts + 1 modules
var gather = __webpack_require__(5255);
// EXTERNAL MODULE: ./packages/core/src/review/review.ts + 3 modules
var review = __webpack_require__(4048);
// EXTERNAL MODULE: ./packages/core/src/route/classify.ts
var classify = __webpack_require__(5273);
// EXTERNAL MODULE: ./packages/core/src/route/route.ts
var route_route = __webpack_require__(8294);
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
    const lines = (0,change/* changedLines */.M)(files);
    return lines > MOST_LINES_UNREVIEWED
        ? `The fixes change ${lines} lines, more than ${MOST_LINES_UNREVIEWED}.`
        : null;
}
/** anvil's review of just the fixes, which Claude Code wrote. Null when they need none. */
async function reviewFixes(request) {
    const { git, config, base, head, branch, agent, reporter } = request;
    const change = await (0,read_change/* readChange */.pm)(git, { base, head, reason: 'The commits of `ironworks fix`.' }, null);
    const reason = reasonForSecondReview(change.files, (0,classify/* classifier */.k)(config.routing));
    if (reason === null)
        return null;
    if (agent === undefined)
        return { reason, record: null };
    const unavailable = { hammer: 'Its own vendor wrote the fixes.' };
    const route = (0,route_route/* decideRoute */.k)({ files: change.files, routing: config.routing, unavailable });
    const context = await (0,gather/* gatherContext */.x)({ ...request, change, defaultRef: null, conventionsFrom: 'base' });
    const workspace = new change_workspace/* Workspace */.a(git, head);
    try {
        const record = await (0,review/* reviewChange */.rl)({
            context,
            route,
            reviewer: 'anvil',
            agent,
            workspace,
            branch,
            reporter,
        });
        return { reason, record };
    }
    finally {
        await workspace.dispose();
    }
}

// EXTERNAL MODULE: ./packages/core/src/history/record-outcomes.ts
var record_outcomes = __webpack_require__(5311);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-folder.ts
var local_folder = __webpack_require__(4542);
// EXTERNAL MODULE: ./packages/cli/src/agent-flags.ts + 11 modules
var agent_flags = __webpack_require__(2618);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
;// CONCATENATED MODULE: ./packages/cli/src/fix/report.ts

const RESULT_WORDS = {
    fixed: 'Fixed',
    'not-shown': 'Not shown by a test',
    'not-fixed': 'Not fixed',
    unfinished: 'Unfinished',
    skipped: 'Skipped',
};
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

// EXTERNAL MODULE: ./packages/core/src/change/snapshot.ts
var snapshot = __webpack_require__(340);
// EXTERNAL MODULE: ./packages/cli/src/gate/judge.ts + 8 modules
var judge = __webpack_require__(4624);
;// CONCATENATED MODULE: ./packages/cli/src/fix/standing.ts




const COMMIT_FIRST = 'Commit the work, which keeps its review, and run `ironworks fix` again.';
/** The gate's view of HEAD. Fixes are commits, so they cannot build on uncommitted work. */
async function standingAtHead(checkout, reporter) {
    const { git, branch } = checkout;
    const stateOf = (head) => (0,judge/* judge */.S)(git, { head, branch });
    const head = await (0,repository/* resolveCommit */.WL)(git, 'HEAD');
    const [state, work] = await Promise.all([stateOf(head), (0,snapshot.snapshot)(git)]);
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

// EXTERNAL MODULE: ./packages/core/src/rfd/render-finding.ts
var render_finding = __webpack_require__(3768);
;// CONCATENATED MODULE: ./packages/cli/src/fix/status-file.ts




function renderStatus(report, links) {
    const { base, results, secondReview, toDecide } = report;
    const document = (0,markdown/* blocks */.Bv)(`# Fixes for ${(0,markdown/* code */.aY)((0,change/* short */.h)(base))}`, (0,markdown/* text */.Qq)(headline(report)), (0,markdown/* text */.Qq)(nextStep(report) ?? ''), (0,markdown/* section */.uW)('## Critical and high findings', (0,markdown/* blocks */.Bv)(...results.map((result) => renderResult(result, links)))), secondReview && (0,markdown/* section */.uW)('## Review of the fixes', renderSecondReview(secondReview, links, base)), toDecide.length > 0 &&
        (0,markdown/* blocks */.Bv)('## For you to decide', 'These do not shut the gate. Fix them, or confirm or reject each with `ironworks triage`.', toDecide.map((finding) => renderLeftover(finding, links)).join('\n')));
    return `${document}\n`;
}
function renderResult({ finding, result, reason, commit, output }, links) {
    return (0,markdown/* blocks */.Bv)(`### ${RESULT_WORDS[result]}${commit === null ? '' : ` in ${(0,markdown/* code */.aY)((0,change/* short */.h)(commit))}`}`, (0,render_finding/* findingLine */.mC)(finding, links), (0,markdown/* text */.Qq)(reason), (0,markdown/* details */.zH)('Test output', output ? (0,markdown/* fence */.EU)(output) : ''));
}
function renderSecondReview(review, links, base) {
    const head = review.record?.range.head ?? base;
    return (0,markdown/* blocks */.Bv)((0,markdown/* text */.Qq)(describeSecondReview(review)), ...secondFindings(review).map((finding) => (0,markdown/* blocks */.Bv)(`### ${(0,markdown/* text */.Qq)(finding.title)}`, (0,render_finding/* renderFinding */.Kj)(finding, links, head))));
}
function renderLeftover(finding, links) {
    return `- [ ] ${(0,render_finding/* findingLine */.mC)(finding, links)} · id ${(0,markdown/* code */.aY)(finding.id)}`;
}

// EXTERNAL MODULE: ./packages/cli/src/terminal/text.ts
var terminal_text = __webpack_require__(5568);
;// CONCATENATED MODULE: ./packages/cli/src/fix/view.ts






const MOST_LISTED = 10;
/** The outcome comes last, where the eye is when the command ends. */
function viewReport(report, statusFile) {
    const { results, secondReview, toDecide, usage } = report;
    const { bold, dim, green, red } = (0,terminal_text/* colorsFor */.u0)(process.stdout);
    const line = (finding) => `${finding.severity}: ${(0,markdown/* oneLine */.TN)(finding.title)} ${dim((0,markdown/* oneLine */.TN)((0,words/* placeOf */.$t)(finding)))}`.trimEnd();
    const listed = (findings) => (0,terminal_text/* firstLines */.UV)(findings.map(line), MOST_LISTED);
    const outcome = [
        bold(headline(report)),
        nextStep(report),
        dim([(0,external_node_path_.relative)('.', statusFile), ...(0,terminal_text/* describeUsage */.P_)(usage)].join(' · ')),
    ];
    const second = secondReview && (0,markdown/* oneLine */.TN)(describeSecondReview(secondReview));
    return `\n${(0,markdown/* blocks */.Bv)(...results.map(({ finding, result, reason, commit }) => (0,terminal_text/* headed */.wW)(`${(result === 'fixed' ? green : red)(RESULT_WORDS[result])}  ${line(finding)}`, [
        `${commit === null ? '' : `${(0,change/* short */.h)(commit)}  `}${(0,markdown/* oneLine */.TN)(reason)}`,
    ])), second && ((0,terminal_text/* headed */.wW)(second, listed(secondFindings(secondReview))) || second), (0,terminal_text/* headed */.wW)(bold('For you to decide'), listed(toDecide)), outcome.filter(Boolean).join('\n'))}`;
}

// EXTERNAL MODULE: ./packages/cli/src/review/checkout.ts + 1 modules
var review_checkout = __webpack_require__(8829);
// EXTERNAL MODULE: ./packages/cli/src/review/conclude.ts + 24 modules
var conclude = __webpack_require__(9820);
// EXTERNAL MODULE: ./packages/cli/src/terminal/interrupt.ts
var interrupt = __webpack_require__(108);
// EXTERNAL MODULE: ./packages/cli/src/terminal/reporter.ts
var terminal_reporter = __webpack_require__(5510);
;// CONCATENATED MODULE: ./packages/cli/src/commands/fix.ts





















const EXAMPLES = `
Examples:
  ironworks fix                             with fix.test_command from the reviewer config
  ironworks fix --test-command "npm test" --setup-command "npm ci"
  ironworks fix --max-cost 2 --json

Claude Code works in a separate worktree, and its fixes go on a new branch, one commit for each finding.
The tests that it writes run on this machine, with your rights and without your keys.
Exits with 0 when the round ran, whatever it could fix, and with 1 when it could not run or finish.`;
const fix_define = (command) => {
    command
        .description('fix the critical and high findings that stand, each with a failing test first')
        .option('--test-command <command>', 'the shell command that runs the tests (default: fix.test_command)')
        .option('--setup-command <command>', 'installs what they need in the worktree (default: fix.setup_command)')
        .option('--out <dir>', 'where to write STATUS.md and any RFD (default: under .ironworks)')
        .option('--prompt-config <file>', `read it in place of ${files/* PROMPT_CONFIG_PATH */.SI}`);
    (0,agent_flags/* addAgentFlags */.K)(command)
        .addHelpText('after', EXAMPLES)
        .action((options) => (0,interrupt/* interruptible */.I)((signal) => fix(options, signal)));
};
async function fix(options, signal) {
    const checkout = await (0,review_checkout/* openCheckout */.H)(await (0,repository/* openRepository */.h_)(options.root), options);
    const reporter = new terminal_reporter/* TerminalReporter */.s();
    const state = await standingAtHead(checkout, reporter);
    const statusFile = (0,external_node_path_.join)((0,local_folder/* prepareOutputFolder */.L1)(checkout.git.root, 'fix', options.out), 'STATUS.md');
    const work = state.blockers.length === 0
        ? { branch: null, results: [], secondReview: null, usage: agents_usage/* NO_USAGE */.y }
        : await fixBlockers(state, { checkout, options, reporter, signal }).finally(() => reporter.close());
    const report = { ...work, base: state.head, toDecide: leftovers(state.records, checkout.memory) };
    (0,local_folder/* writeWhole */.f8)(statusFile, renderStatus(report, checkout.links));
    (0,command/* printResult */.R)(options, toJson(report, statusFile), () => viewReport(report, statusFile));
    failIfUnfinished(report);
}
async function fixBlockers({ head: base, blockers, records }, { checkout, options, reporter, signal }) {
    const { git, promptConfig: config, memory, store } = checkout;
    const tests = testSettings(checkout, options);
    const { claude, codex } = (0,agent_flags/* agentsFor */.m)(options, reporter, signal);
    if (claude === undefined) {
        throw new errors/* IronworksError */.ZN('Claude Code writes the fixes, and it has no credential. Set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, or pass --login claude.');
    }
    const { branch, head, results, usage } = await fixFindings({
        git,
        base,
        findings: blockers,
        agent: claude,
        tests,
        classify: (0,classify/* classifier */.k)(config.routing),
        seals: Boolean(process.env.IRONWORKS_SEAL_KEY),
        reporter,
        signal,
    });
    (0,record_outcomes/* recordFixes */.Po)(git.root, {
        changeId: base,
        mode: records.at(-1)?.mode ?? 'full-mode',
        fixes: results.flatMap(outcomeOf),
    });
    if (branch === null)
        return { branch, results, secondReview: null, usage };
    const known = { rfdNames: await store.names(), dismissed: memory.dismissed };
    const secondReview = await reviewFixes({
        ...known,
        git,
        config,
        base,
        head,
        branch,
        agent: codex,
        reporter,
    });
    if (secondReview?.record && !signal.aborted)
        await (0,conclude/* save */.UN)([secondReview.record], checkout, options, reporter);
    return {
        branch,
        results,
        secondReview,
        usage: (0,agents_usage/* totalUsage */.G)([usage, secondReview?.record?.usage ?? agents_usage/* NO_USAGE */.y]),
    };
}
function testSettings({ git, promptConfig: { fix: configured } }, options) {
    const testCommand = options.testCommand ?? configured.test_command;
    if (!testCommand?.trim()) {
        throw new errors/* UsageError */.eb(`No test command is set. Add "fix": {"test_command": "npm test"} with your own command to ${files/* PROMPT_CONFIG_PATH */.SI}, or pass --test-command.`);
    }
    return {
        testCommand,
        setupCommand: options.setupCommand ?? configured.setup_command,
        timeoutSeconds: configured.test_timeout_seconds,
        checkout: git.root,
        environment: process.env,
    };
}
/** Calibration learns only from what the tests decided. */
function outcomeOf({ finding, result }) {
    if (result === 'unfinished' || result === 'skipped')
        return [];
    return [{ class: finding.class, result: result === 'fixed' ? 'applied' : 'failed' }];
}
/** A finding that resists is a result, and exits with 0. An agent that did not finish is a failure. */
function failIfUnfinished({ results, secondReview }) {
    const unfinished = results.find(({ result }) => result === 'unfinished');
    if (unfinished)
        throw new errors/* IronworksError */.ZN(`The round did not finish: ${unfinished.reason}`);
    const record = secondReview?.record;
    if (record && (record.status === 'failed' || record.status === 'incomplete')) {
        throw new errors/* IronworksError */.ZN(`The review of the fixes did not finish: ${record.notes.join(' ')}`);
    }
}


/***/ }),

/***/ 20:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ asNew)
/* harmony export */ });
/* harmony import */ var _change_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1580);

/** Those of the files that still exist, as additions, so that the analysis covers all their symbols. */
async function asNew(paths, { git, change }) {
    const wanted = new Set(paths);
    const changed = new Map(change.files.map((file) => [file.path, file]));
    return (await (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .listFiles */ .CS)(git, change.range.head))
        .filter(({ path }) => wanted.has(path))
        .map(({ path, blob }) => {
        const { added = 0, hunks = [] } = changed.get(path) ?? {};
        return {
            path,
            status: 'added',
            content: 'text',
            added,
            deleted: 0,
            oldBlob: null,
            newBlob: blob,
            hunks,
        };
    });
}


/***/ }),

/***/ 4144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recheckRuleFinding: () => (/* binding */ recheckRuleFinding)
/* harmony export */ });
/* harmony import */ var _as_new_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5769);
/* harmony import */ var _run_checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6103);
/* harmony import */ var _test_gaps_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(859);
/* harmony import */ var _test_gaps_recheck_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8125);





/** Decides without a model whether a push fixed an earlier rule finding. Null when the push does not bear on it. */
async function recheckRuleFinding(finding, push) {
    if (finding.path === null)
        return null;
    const { files } = push.change;
    const moves = new Map(files.map((file) => [file.oldPath ?? file.path, file.path]));
    const paths = (finding.files ?? [finding.path]).map((path) => moves.get(path) ?? path);
    const touched = files.some(({ path }) => paths.includes(path));
    if (finding.rule === _test_gaps_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .TEST_GAP */ .Q) {
        return touched || files.some(({ path }) => push.classify(path).test)
            ? (0,_test_gaps_recheck_js__WEBPACK_IMPORTED_MODULE_1__/* .recheckTestGap */ .U)({ paths, since: finding.firstSeen }, touched, push)
            : null;
    }
    const rule = _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .RULES */ .y.find(({ name }) => name === finding.rule);
    if (!rule || !touched)
        return null;
    const stands = await stillStands(rule, { ...finding, path: moves.get(finding.path) ?? finding.path }, paths, push);
    return { fixed: !stands, reason: stands ? 'The rule still reports it.' : 'The rule no longer reports it.' };
}
async function stillStands(rule, finding, paths, push) {
    const files = await (0,_as_new_js__WEBPACK_IMPORTED_MODULE_3__/* .asNew */ .P)(paths, push);
    if (rule.stands)
        return rule.stands(finding, await (0,_run_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .checkInput */ .D)(push, files));
    const texts = await push.git.texts(files.map(({ newBlob }) => newBlob ?? ''));
    const whole = files.map((file, index) => {
        const lines = (texts[index] ?? '').split(/\r?\n/).map((line) => `+${line}`);
        return {
            ...file,
            added: lines.length,
            hunks: [{ oldStart: 0, oldLines: 0, newStart: 1, newLines: lines.length, lines }],
        };
    });
    const hits = await rule.find(await (0,_run_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .checkInput */ .D)(push, whole));
    return hits.some((hit) => {
        const { path, title, quote } = (0,_run_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .toFinding */ .N)(hit, rule.name);
        // Only the test rules report many alike in one file. Elsewhere a changed quote is the same problem.
        return (path === finding.path &&
            title === finding.title &&
            (quote === finding.quote || finding.class !== 'tests'));
    });
}


/***/ }),

/***/ 8125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ recheckTestGap),
/* harmony export */   gapsWithNews: () => (/* binding */ gapsWithNews)
/* harmony export */ });
/* harmony import */ var _change_ancestry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2681);
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2543);
/* harmony import */ var _change_read_change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6257);
/* harmony import */ var _context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1831);
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(733);
/* harmony import */ var _as_new_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20);
/* harmony import */ var _code_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3268);
/* harmony import */ var _run_checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6103);
/* harmony import */ var _related_tests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(916);









async function recheckTestGap({ paths, since }, touched, push) {
    const { tested, untested } = await sortByTests(paths, { ...push, change: await changeSince(since, push) });
    if (untested.length === 0)
        return { fixed: true, reason: 'Every file that it lists got a test or is gone.' };
    if (!touched && tested.length === 0)
        return null;
    return {
        fixed: false,
        reason: `Still without a test: ${untested.map((path) => `\`${path}\``).join(', ')}.`,
    };
}
/**
 * The gaps whose files were changed or got a test, each with the change that did it. Gaps pile up where a team
 * lets them stand, so one analysis of the new tests serves them all.
 */
async function gapsWithNews(gaps, push) {
    const news = new Map();
    for (const group of (0,_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(gaps, ({ since }) => since ?? '').values()) {
        const change = await changeSince(group[0]?.since, push);
        const changed = change.files.map(({ path }) => path);
        const paths = group.flatMap((gap) => gap.paths);
        const tested = await testedByName(paths, { ...push, change });
        const atStake = new Set([...changed, ...tested]);
        for (const gap of group)
            if (gap.paths.some((path) => atStake.has(path)))
                news.set(gap, change);
    }
    return news;
}
/** To find the callers of every symbol takes seconds. Where imports tell who uses a file, those that the tests name will do. */
async function testedByName(paths, push) {
    const tests = push.change.files.filter(({ path }) => push.classify(path).test);
    if (tests.length === 0)
        return [];
    const texts = await push.git.texts(tests.flatMap(({ newBlob, content }) => (content === 'text' && newBlob) || []));
    const words = (0,_code_text_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(texts.join('\n'));
    const matters = ({ path, name }) => ((0,_context_syntax_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(path)?.namesLiveIn ?? 'namespace') === 'namespace' || words.has((0,_code_text_js__WEBPACK_IMPORTED_MODULE_1__/* .bareName */ .yZ)(name));
    return (await sortByTests(paths, push, matters)).tested;
}
/** Whether a change brings a test for each of the files that still exist. */
async function sortByTests(paths, push, matters = () => true) {
    const sources = await (0,_as_new_js__WEBPACK_IMPORTED_MODULE_3__/* .asNew */ .P)(paths, push);
    const tests = push.change.files.filter(({ path }) => push.classify(path).test && !paths.includes(path));
    const input = await (0,_run_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .checkInput */ .D)(push, [...sources, ...tests], (symbol) => paths.includes(symbol.path) && matters(symbol));
    const listed = input.analysis.files.slice(0, sources.length);
    const related = await _related_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .RelatedTests */ .j.find(input, listed);
    const sorted = { tested: [], untested: [] };
    for (const source of listed) {
        const test = related.changedWith(source) ?? related.changedAround(source);
        sorted[test === undefined ? 'untested' : 'tested'].push(source.file.path);
    }
    return sorted;
}
/** The push alone, where the commit is unknown, no longer in the head's history, or behind a change past the limits. */
async function changeSince(base, { git, change }) {
    const { head } = change.range;
    if (base === undefined || base === change.range.base || !(await (0,_change_ancestry_js__WEBPACK_IMPORTED_MODULE_6__/* .isAncestor */ .QX)(git, base, head)))
        return change;
    return (0,_change_read_change_js__WEBPACK_IMPORTED_MODULE_7__/* .readChange */ .pm)(git, { base, head, reason: 'Since the finding.' }, null).catch((error) => {
        if (error instanceof _change_git_js__WEBPACK_IMPORTED_MODULE_8__/* .LimitError */ .oC)
            return change;
        throw error;
    });
}


/***/ }),

/***/ 5311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Po: () => (/* binding */ recordFixes),
/* harmony export */   Q6: () => (/* binding */ recordDecision),
/* harmony export */   wR: () => (/* binding */ writeCalibration)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4542);
/* harmony import */ var _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4202);
/* harmony import */ var _rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2805);




const NOTHING_DECIDED = {
    findings_total: 0,
    findings_confirmed: 0,
    findings_rejected: 0,
    review_minutes: 0,
    auto_fix_success: false,
    post_merge_regression: false,
    finding_classes: [],
};
/** With a key, what a sensitive finding is and why it was decided are written only encrypted. */
function recordDecision(root, decision, mode, sealKey) {
    const stored = sealKey !== undefined && (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .isSensitive */ .tV)(decision.finding)
        ? {
            ...decision,
            finding: (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .publicFinding */ .Fe)(decision.finding),
            reason: 'Sealed.',
            sealed: (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .seal */ .od)(decision, sealKey),
        }
        : decision;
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
    (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .appendRecord */ .EB)(root, _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOMES_FILE */ .Rr, row);
}
/** They go beside the local RFDs, since `ironworks fix` leaves the working tree as it is. */
function recordFixes(root, { changeId, mode, fixes }) {
    if (fixes.length === 0)
        return;
    const row = {
        schema_version: '1',
        change_id: changeId,
        recorded_at: new Date().toISOString(),
        review: { mode, agents_used: [], verifier_decisions: [] },
        outcome: {
            ...NOTHING_DECIDED,
            findings_total: fixes.length,
            auto_fix_success: fixes.every(({ result }) => result === 'applied'),
        },
        fixes,
    };
    (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .appendRecord */ .EB)(root, _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOMES_FILE */ .Rr, row, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .prepareOutputFolder */ .L1)(root, _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_RFDS */ .g9)));
}
function writeCalibration(root, summary) {
    (0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .folderInside */ .he)(root, _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .RFD_FOLDER */ .WE), _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CALIBRATION_FILE */ .gw), `${JSON.stringify(summary, null, 2)}\n`);
}


/***/ }),

/***/ 4048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rl: () => (/* binding */ reviewChange)
});

// UNUSED EXPORTS: unreadRecord, unreviewedRecord

// EXTERNAL MODULE: ./packages/core/src/agents/usage.ts
var agents_usage = __webpack_require__(2083);
// EXTERNAL MODULE: ./packages/core/src/context/quoting.ts
var quoting = __webpack_require__(1058);
// EXTERNAL MODULE: ./packages/core/src/review/coverage.ts
var coverage = __webpack_require__(6374);
// EXTERNAL MODULE: ./packages/core/src/review/finding.ts
var finding = __webpack_require__(8619);
// EXTERNAL MODULE: ./packages/core/src/review/findings.ts
var review_findings = __webpack_require__(8698);
// EXTERNAL MODULE: ./packages/core/src/review/passes.ts + 7 modules
var review_passes = __webpack_require__(1607);
// EXTERNAL MODULE: ./packages/core/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(9783);
// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./packages/core/src/review/answer.ts


/**
 * What a reviewer answers. Strict mode wants every key present, so the optional ones are nullable.
 * The brief explains the keys, and code bounds their lengths: a wordy answer is shortened, not refused.
 */
const answerSchema = schemas/* strictObject */.rej({
    finished: schemas/* boolean */.zMY(),
    not_reviewed: schemas/* array */.YOg(schemas/* string */.YjP()),
    summary: schemas/* string */.YjP(),
    findings: schemas/* array */.YOg(schemas/* strictObject */.rej({
        severity: schemas/* enum */.k5n(finding/* SEVERITIES */.oC),
        class: schemas/* enum */.k5n(finding/* FINDING_CLASSES */.L1),
        title: schemas/* string */.YjP(),
        path: schemas/* string */.YjP().nullable(),
        line: schemas/* number */.aig().nullable(),
        quote: schemas/* string */.YjP(),
        failure: schemas/* string */.YjP(),
        fix: schemas/* string */.YjP(),
        suggestion: schemas/* string */.YjP().nullable(),
    })),
});

;// CONCATENATED MODULE: ./packages/core/src/review/unread.ts
/** The reviewer as subject, named or left out. "Users cannot read the files" is a finding, not an admission. */
const I = String.raw `(?:^|[.;:!?]\s+|\b(?:I|we)(?:'m)? )`;
const CANNOT = "(?:could ?n[o']t|can ?not|can't|(?:was |am |were )?(?:unable|not able) to|wasn't able to|failed to)";
const DID_NOT = "did ?n[o']t";
const READ = '(?:read|access|open|load|retrieve|fetch|obtain|inspect|review|examine)';
const INPUT = '(?:diff|patch|packet)';
const THE = '(?:the |this |these |any (?:of the )?)?(?:(?:full|whole|entire|actual|changed|provided|git|source) )?';
const THE_CHANGE = String.raw `${THE}(?:${INPUT}|changes?|commits?|files|code|repo|repository|anything)\b`;
/** "I could not see any code that…" is about what the reviewer did read. */
const SEE_THE_CHANGE = String.raw `(?:see|view|find) (?:the|this) (?:${INPUT}|changes?|changed files)\b`;
const ADMISSIONS = [
    `${I}(?:${CANNOT}|${DID_NOT}) (?:fully |actually )?(?:${READ} ${THE_CHANGE}|${SEE_THE_CHANGE})`,
    String.raw `${I}(?:${CANNOT}|${DID_NOT}) (?:finish|complete)(?: (?:the |this |my )?review|\s*(?:[.;,]|$))`,
    `${I}(?:(?:have |had )?no|(?:do|did) ?n[o']t have) access to ${THE_CHANGE}`,
    `${I}(?:the )?${INPUT} (?:could ?n[o']t|cannot) be (?:read|accessed|opened|loaded|retrieved)`,
    `${I}(?:the )?${INPUT} (?:was|is) (?:unavailable|unreadable|inaccessible|not (?:available|provided|readable))`,
    `${I}no (?:${INPUT}|code) (?:was|is) (?:provided|available|given)`,
].map((pattern) => new RegExp(pattern, 'im'));
/** Agents have been seen to say that they could not read the diff, and then that they found no issues. */
function admitsNotReading(summary) {
    const plain = summary.replaceAll('’', "'");
    return ADMISSIONS.some((admission) => admission.test(plain));
}

;// CONCATENATED MODULE: ./packages/core/src/review/run-passes.ts






const PASSES_AT_ONCE = 3;
/** Every later task would fail in the same way. An agent whose cap is spent refuses them by itself. */
const LASTING_FAILURES = ['credential', 'quota', 'sandbox'];
/** So many failures in a row are an outage, whatever their kind. */
const MOST_FAILURES_IN_A_ROW = 4;
/** Starts the passes in their order, a few at a time. */
function runPasses(runner, passes) {
    const { agent, reviewer, reporter, route, workspace } = runner;
    let lastingFailure = null;
    let failuresInARow = 0;
    const run = async (pass) => {
        const nothing = { pass, answer: null, undone: pass.work };
        if (lastingFailure !== null)
            return { ...nothing, problem: lastingFailure, usage: agents_usage/* NO_USAGE */.y, notes: [] };
        const stage = reporter.stage(pass.name === 'files' ? reviewer : `${reviewer} (${pass.name})`);
        const result = await agent.ask({
            instructions: pass.instructions,
            prompt: pass.packet.text,
            schema: answerSchema,
            workspace: { path: await workspace.path(), access: 'read' },
            effort: route.mode === 'deep-mode' ? 'high' : undefined,
        });
        const { usage, notes } = result;
        if (!result.ok) {
            const { kind, message } = result.failure;
            if (++failuresInARow >= MOST_FAILURES_IN_A_ROW || LASTING_FAILURES.includes(kind))
                lastingFailure ??= message;
            stage.end('failed', usage);
            return { ...nothing, problem: message, usage, notes };
        }
        failuresInARow = 0;
        const { answer } = result;
        const undone = undoneWork(runner.context, pass, answer);
        const count = (0,words/* counted */.hS)(answer.findings.length, 'finding');
        stage.end(undone.length > 0 ? `${count}, not finished` : count, usage);
        const problem = undone.length > 0 ? 'The reviewer said that it could not review everything it was given.' : '';
        return { pass, answer, undone, problem, usage, notes };
    };
    const limit = (0,p_limit/* default */.A)(PASSES_AT_ONCE);
    return Promise.all(passes.map((pass) => limit(run, pass)));
}
/** Where an answer is unclear about what it left out, none of the pass counts as done. */
function undoneWork(context, pass, answer) {
    if (admitsNotReading(answer.summary))
        return pass.work;
    const named = answer.not_reviewed.length > 0 ? answer.not_reviewed.map((0,review_findings/* pathResolver */.cd)(context)) : [];
    if (named.includes(null))
        return pass.work;
    const left = pass.work.filter(({ file }) => file !== null && named.includes(file.path));
    return answer.finished || left.length > 0 ? left : pass.work;
}

// EXTERNAL MODULE: ./packages/core/src/review/verdict.ts
var verdict = __webpack_require__(787);
;// CONCATENATED MODULE: ./packages/core/src/review/review.ts








/** One reviewer's review of a change. An agent's failure is a status, never an exception. */
async function reviewChange(request) {
    const { context, route, reviewer } = request;
    const earlier = resumable(request);
    const passes = (0,review_passes/* planPasses */.j)(context, route, reviewer, { finished: new Set(earlier?.finishedWork) });
    const unreadable = context.materials.filter(({ omission }) => omission?.needs === 'unreadable');
    if (passes.length === 0 && unreadable.length === 0 && !earlier) {
        const reason = 'No model was asked: only lockfiles, binaries, generated files or bulk data changed.';
        return unreviewedRecord({ ...request, status: 'skipped', reason });
    }
    const started = performance.now();
    const results = await runPasses(request, passes);
    // Passes overlap, so the sum of their times would overstate the wait.
    const usage = {
        ...(0,agents_usage/* totalUsage */.G)(results.map((each) => each.usage)),
        seconds: (performance.now() - started) / 1000,
    };
    const placed = await Promise.all(results.map(({ answer }) => (0,review_findings/* placeFindings */.ky)(context, answer?.findings ?? [])));
    const findings = (0,review_findings/* mergePasses */.Gv)([earlier?.findings ?? [], ...placed])
        .toSorted(finding/* bySeverity */.Np)
        .map((finding, index) => ({ ...finding, sources: [{ reviewer, number: index + 1 }] }));
    const undone = new Map(results.flatMap((result) => result.undone.map(({ key }) => [key, whyUnseen(result)])));
    const allFailed = results.length > 0 && results.every(({ answer }) => answer === null) && !earlier;
    const status = allFailed ? 'failed' : undone.size > 0 || unreadable.length > 0 ? 'incomplete' : 'complete';
    const done = passes.flatMap(({ work }) => work.map(({ key }) => key)).filter((key) => !undone.has(key));
    return toRecord(request, {
        status,
        summary: summarize(results, earlier),
        notes: [
            ...problemNotes(results),
            ...unreadable.map(({ path }) => `No model can read ${path}: its content is binary. Save it as UTF-8 text.`),
            ...(earlier ? ['This run reviewed only what an earlier one had left, and keeps its findings.'] : []),
            ...new Set(results.flatMap(({ notes }) => notes)),
            ...trimNotes(results),
        ],
        usage: earlier ? (0,agents_usage/* totalUsage */.G)([earlier.usage, usage]) : usage,
        findings,
        files: (0,coverage/* fileCoverage */.h)(context.materials, passes, undone, earlier?.files),
        ...(status === 'incomplete' && { finishedWork: [...(earlier?.finishedWork ?? []), ...done] }),
    });
}
/** The record of a review that no model took part in. It still holds the rule checks. */
function unreviewedRecord(request) {
    const { context, route, status, reason } = request;
    return toRecord(request, {
        status,
        summary: NO_SUMMARY,
        notes: [reason],
        usage: agents_usage/* NO_USAGE */.y,
        findings: [],
        files: context.materials.map((file) => (0,coverage/* notReviewed */.v)(file, 'no model was asked', route.mode !== 'skip-mode')),
    });
}
/** The record of a review that failed before the change was read, so that no rule ran either. */
function unreadRecord(request) {
    const { change, reason } = request;
    return toRecord({ ...request, context: { change, checks: [], testGaps: [], notes: [] } }, {
        status: 'failed',
        summary: NO_SUMMARY,
        notes: [reason],
        usage: NO_USAGE,
        findings: [],
        files: change.files.map(({ path }) => ({
            path,
            included: 'omitted',
            reason: 'not read',
            unseen: true,
        })),
    });
}
const NO_SUMMARY = 'No model reviewed this change.';
/** Only the same review can be taken up again, and only when its findings can be read. */
function resumable({ earlier, context, route, reviewer }) {
    if (earlier?.status !== 'incomplete' || !earlier.finishedWork)
        return undefined;
    const { base, head } = context.change.range;
    const isSame = earlier.reviewer === reviewer &&
        earlier.mode === route.mode &&
        earlier.range.base === base &&
        earlier.range.head === head;
    return isSame && !earlier.findings.some(({ sealed }) => sealed) ? earlier : undefined;
}
function toRecord({ context, route, reviewer, branch }, outcome) {
    const { change, checks, testGaps, testEvidence } = context;
    const head = change.commits.find(({ sha }) => sha === change.range.head) ?? change.commits.at(-1);
    return {
        kind: 'review',
        reviewer,
        range: change.range,
        branch,
        date: change.date,
        recordedAt: new Date().toISOString(),
        subject: (0,review_findings/* modelText */.ZW)(head?.message.split('\n', 1)[0] ?? '', 200),
        commits: change.commits.length,
        mode: route.mode,
        routeReasons: route.reasons,
        ...outcome,
        verdict: (0,verdict/* decideVerdict */.AU)([...outcome.findings, ...checks], outcome.status),
        notes: [...outcome.notes, ...context.notes],
        checks,
        testGaps,
        ...(testEvidence && { testEvidence }),
    };
}
function whyUnseen({ answer }) {
    return answer === null ? 'its pass failed or was not started' : 'the reviewer did not finish it';
}
/** The pass that saw the most speaks for the change, and each specialist adds its own word. */
function summarize(results, earlier) {
    const answered = results.filter(({ answer }) => answer?.summary.trim());
    const finishedFirst = answered.toSorted((a, b) => Number(a.undone.length > 0) - Number(b.undone.length > 0));
    const from = (kind, label = '') => {
        const answer = finishedFirst.find(({ pass }) => pass.kind === kind)?.answer;
        return answer ? label + (0,review_findings/* modelText */.ZW)(answer.summary) : undefined;
    };
    const main = from('whole-change') ?? from('files') ?? earlier?.summary;
    const parts = [main, from('security', 'Security pass: '), from('data', 'Data pass: ')].filter(Boolean);
    return parts.length > 0 || results.some(({ answer }) => answer) ? parts.join('\n\n') : NO_SUMMARY;
}
/** One note for each cause, however many passes it stopped. */
function problemNotes(results) {
    const causes = new Set(results.map(({ problem }) => problem).filter(Boolean));
    return [...causes].map((cause) => {
        const names = results.filter(({ problem }) => problem === cause).map(({ pass }) => pass.name);
        return names.length === results.length ? cause : `${cause} Passes not finished: ${(0,quoting/* someOf */.yU)(names, 6)}.`;
    });
}
function trimNotes(results) {
    const kinds = new Set(results.flatMap(({ pass, answer }) => (answer ? pass.packet.trimmed : [])));
    return kinds.size > 0
        ? [`Context was trimmed to fit context_budget_tokens: ${[...kinds].join(', ')}.`]
        : [];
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
/* unused harmony export renderEvidence */
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9076);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5545);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2393);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(103);




const FACTOR_NAMES = {
    severity: 'severity',
    consensus: 'consensus',
    criticalPath: 'critical path',
    recurrence: 'recurrence',
};
const FILES_SHOWN_UNFOLDED = 10;
/**
 * All of a finding but its title, for an RFD, an issue or a comment. A ranked finding's lines count in its
 * own `seenAt`; those of any other in `sha`.
 */
function renderFinding(finding, links, sha) {
    const ranked = 'id' in finding ? finding : undefined;
    const commit = ranked?.seenAt ?? sha;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(facts(finding, links, commit), finding.sealed &&
        `What it is and where is encrypted, because this repository is public. With \`IRONWORKS_SEAL_KEY\` set, a maintainer reads it with ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`ironworks show ${ranked?.id ?? (0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h)(commit)}`)}.`, finding.quote.trim() && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(finding.quote, finding.path), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(finding.failure), fileList(finding, links, commit), labelled('**Fix.**', finding.fix), finding.suggestion !== null && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)('Suggested code', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(finding.suggestion, finding.path)), ranked?.verification && verification(ranked.verification, links, commit), ranked?.dismissed !== undefined && `**Dismissed by a person.** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(ranked.dismissed)}`.trim(), ranked?.noIssue && `**No issue was opened:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(ranked.noIssue)}`, ranked && `<sub>Score ${scoreParts(ranked)} · id ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(ranked.id)}</sub>`);
}
/** One line: the severity, the title, the place, and what else a reader must know before opening it. */
function findingLine(finding, links) {
    const place = renderPlace(finding, links, finding.seenAt);
    const remarks = [
        finding.verification?.decision === 'BLOCKED' && 'unverified',
        finding.regression && 'regression',
        finding.accepted !== undefined && `accepted: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(finding.accepted)}`,
        issueLink(finding, links),
    ].filter(Boolean);
    return [
        `**${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalized */ .l2)(finding.severity)}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(finding.title)}`,
        place && ` · ${place}`,
        remarks.length > 0 ? ` (${remarks.join(', ')})` : '',
    ].join('');
}
function renderPlace(finding, links, sha) {
    const { path, line, endLine, files = [] } = finding;
    if (finding.sealed)
        return '';
    if (files.length > 1 && line === null)
        return (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(files.length, 'file');
    if (path !== null && (line !== null || finding.rule !== undefined)) {
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(finding)), links.file(sha, path, line, endLine));
    }
    if (finding.rule !== undefined)
        return '';
    // Code did not find the quote, so the path is only the model's word and gets no link.
    return path === null ? '*unlocated*' : `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} *unlocated*`;
}
function renderEvidence(evidence, links, sha) {
    if (evidence === null)
        return '';
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(`Evidence at ${evidenceLink(evidence, links, sha)}:`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(evidence.quote, evidence.path));
}
function evidenceLink({ path, line }, links, sha) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${path}:${line}`), links.file(sha, path, line));
}
function commitLink(sha, links) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h)(sha)), links.commit(sha));
}
/** Prose after a label: on the label's line, unless it begins with a list or with code. */
function labelled(label, value) {
    const body = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(value);
    return body && `${label}${/^(?: ?```|[-*] |\d+\. )/.test(body) ? '\n\n' : ' '}${body}`;
}
function facts(finding, links, sha) {
    const ranked = 'id' in finding ? finding : undefined;
    return [
        `**${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalized */ .l2)(finding.severity)}**`,
        ranked && `score **${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(ranked.score)}**`,
        finding.class,
        renderPlace(finding, links, sha),
        finding.rule !== undefined && `rule ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(finding.rule)}`,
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
    return issue === undefined ? '' : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)(`issue ${issue}`, links.issue(issue));
}
function fileList({ files = [], path }, links, sha) {
    if (files.every((file) => file === path))
        return '';
    const list = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(files.map((file) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(file), links.file(sha, file))));
    return files.length > FILES_SHOWN_UNFOLDED ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(files.length, 'file'), list) : list;
}
function verification({ decision, by, reason, evidence }, links, sha) {
    const verifier = by === null ? 'the verifier' : `${by} as verifier`;
    const label = decision === 'BLOCKED'
        ? `**Unverified** (BLOCKED${by === null ? '' : ` by ${verifier}`}), so it stands.`
        : `**${decision}** by ${verifier}.`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(labelled(label, reason) || label, renderEvidence(evidence, links, sha));
}
function scoreParts({ score, factors }) {
    const parts = Object.keys(_record_js__WEBPACK_IMPORTED_MODULE_3__/* .SCORE_WEIGHTS */ .L).map((factor) => {
        const [value, weight] = [factors[factor], _record_js__WEBPACK_IMPORTED_MODULE_3__/* .SCORE_WEIGHTS */ .L[factor] / 100];
        return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(value * weight)} ${FACTOR_NAMES[factor]} (${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(value)} × ${weight.toFixed(2)})`;
    });
    return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .exact */ .e0)(score)} = ${parts.join(' + ')}`;
}


/***/ })

};
