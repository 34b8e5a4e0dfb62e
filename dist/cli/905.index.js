export const id = 905;
export const ids = [905,1414];
export const modules = {

/***/ 1562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ doctor_define)
});

// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var change_repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/core/src/agents/agent.ts
var agent = __webpack_require__(6489);
// EXTERNAL MODULE: ./packages/core/src/agents/environment.ts
var environment = __webpack_require__(8101);
// EXTERNAL MODULE: ./packages/core/src/agents/hosts/host.ts
var hosts_host = __webpack_require__(9448);
// EXTERNAL MODULE: ./packages/core/src/agents/hosts/local.ts
var local = __webpack_require__(3999);
// EXTERNAL MODULE: ./packages/core/src/agents/install.ts
var install = __webpack_require__(6771);
// EXTERNAL MODULE: ./packages/core/src/agents/sandbox.ts
var sandbox = __webpack_require__(5655);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/cli/src/init/workflow.ts + 1 modules
var init_workflow = __webpack_require__(359);
;// CONCATENATED MODULE: ./packages/cli/src/doctor/check.ts
function ok(message) {
    return { status: 'ok', message };
}
function warning(message, fix) {
    return { status: 'warning', message, fix };
}
function problem(message, fix) {
    return { status: 'problem', message, fix };
}
function unchecked(message, fix) {
    return { status: 'unchecked', message, fix };
}
/** The checks that found something, or else one line that says so. */
function orOk(checks, message) {
    const found = checks.filter((check) => typeof check === 'object');
    return found.length > 0 ? found : [ok(message)];
}

;// CONCATENATED MODULE: ./packages/cli/src/doctor/agents.ts









const TIMEOUT_SECONDS = 30;
/** Only the pinned releases in the cache are started: Ironworks never runs a CLI from the PATH. */
async function checkAgentCli(vendor, env) {
    const { version } = install/* RELEASES */.pH[vendor];
    const name = `${agent/* AGENT_NAMES */.R[vendor]} ${version}`;
    const { folder, executable } = (0,install/* installationOf */.oJ)(vendor, env);
    if (!(0,install/* isInstalled */.j$)(vendor, env)) {
        return unchecked(`${name} is not installed yet.`, `Its first review installs it into ${folder}, with npm.`);
    }
    const said = await versionOf(executable, env).catch(errors/* messageOf */.bD);
    return said.split(/\s/).includes(version)
        ? ok(`${name} runs from ${folder}.`)
        : problem(`${name} does not start. It said: ${said || 'nothing'}`, `Delete ${folder}. The next review installs it again.`);
}
async function versionOf(executable, env) {
    const host = new local/* LocalHost */.a(env);
    const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const { stdout, stderr } = await host.withFolders(null, signal, ({ scratch }) => (0,hosts_host/* collect */.Y)((listener) => host.run({ argv: [executable, '--version'], cwd: scratch, env: { ...(0,environment/* baseVariables */.h)(env), HOME: scratch } }, listener, signal)));
    return stdout || stderr;
}
async function checkSandbox(env) {
    if (!(0,install/* isInstalled */.j$)('codex', env)) {
        return unchecked("Whether Codex's sandbox starts here.", 'Run doctor again once a review has installed Codex.');
    }
    const cause = await (0,sandbox/* sandboxProblem */.B1)(new local/* LocalHost */.a(env), AbortSignal.timeout(TIMEOUT_SECONDS * 1000)).catch(errors/* messageOf */.bD);
    return cause === null
        ? ok("Codex's sandbox starts here.")
        : warning(`Codex's sandbox cannot start here, so anvil reviews without a shell: ${cause}`, sandbox/* SANDBOX_ADVICE */.fx);
}
function checkRunnerSandbox(workflows) {
    const anvil = workflows.find(({ stage }) => stage === 'anvil');
    const step = anvil && (0,init_workflow/* mainStep */.Uq)(anvil);
    if (!anvil || !step || step.with.sprite || !String(step.job['runs-on']).startsWith('ubuntu-'))
        return [];
    if (step.job.steps.some(({ run }) => run?.includes('apparmor_restrict_unprivileged_userns')))
        return [];
    const command = (0,init_workflow/* mainStep */.Uq)((0,init_workflow/* templateOf */.kW)('anvil'))?.job.steps.find(({ run }) => run)?.run;
    return [
        warning(`${anvil.path} does not prepare the runner, so anvil reviews without a shell there.`, `Add a step before anvil that runs \`${command}\`.`),
    ];
}

// EXTERNAL MODULE: ./packages/cli/src/init/branch-filter.ts
var branch_filter = __webpack_require__(1932);
;// CONCATENATED MODULE: ./packages/cli/src/doctor/chain.ts



/** Whether the end of each reviewer starts forge. */
function checkChain(forge, reviewers) {
    const trigger = forge.on.workflow_run;
    const checks = unheard(forge, reviewers).map((reviewer) => problem(`Forge does not listen for "${(0,init_workflow/* nameOf */.Vb)(reviewer)}", the name of ${reviewer.path}.`, `Add that name to \`on.workflow_run.workflows\` in ${forge.path}.`));
    if (trigger?.types?.includes('completed') === false) {
        checks.push(problem('Forge does not start when a reviewer ends.', `Set \`types: [completed]\` in ${forge.path}.`));
    }
    if (trigger?.branches || trigger?.['branches-ignore']) {
        const message = `Forge follows only the reviews of [${(0,branch_filter/* branchPatterns */.Kb)(trigger).join(', ')}]. Others get no check.`;
        checks.push(warning(message, `Remove the branch filter from ${forge.path}.`));
    }
    return checks;
}
function unheard(forge, reviewers) {
    const names = forge.on.workflow_run?.workflows ?? [];
    return reviewers.filter((reviewer) => !names.includes((0,init_workflow/* nameOf */.Vb)(reviewer)));
}
/** GitHub goes by the default branch's copy, whatever the pushed branch has. */
function checkPublishedForge(workflows, { place, text }) {
    const local = workflows.find(({ stage }) => stage === 'forge');
    if (local === undefined)
        return [];
    const published = text === null ? null : (0,init_workflow/* parseWorkflow */.hM)('forge', text);
    const fix = `Commit ${(0,init_workflow/* pathOf */.XM)('forge')} and push or merge it to the default branch. If it is there, run \`git fetch\`.`;
    if (published === null || (0,init_workflow/* mainStep */.Uq)(published) === undefined) {
        return [problem(`Forge is not on the default branch (${place}), so GitHub never starts it.`, fix)];
    }
    const reviewers = workflows.filter((workflow) => workflow !== local && unheard(local, [workflow]).length === 0);
    const missed = unheard(published, reviewers).map((reviewer) => `"${(0,init_workflow/* nameOf */.Vb)(reviewer)}"`);
    if (missed.length > 0)
        return [problem(`Forge on ${place} does not listen for ${missed.join(' or ')}.`, fix)];
    return JSON.stringify(published.jobs) === JSON.stringify(local.jobs)
        ? [ok(`Forge is on the default branch (${place}).`)]
        : [warning(`Forge on ${place} differs from the one here, and GitHub runs that one.`, fix)];
}

// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var files = __webpack_require__(4435);
// EXTERNAL MODULE: ./packages/core/src/config/load.ts + 2 modules
var load = __webpack_require__(4214);
// EXTERNAL MODULE: ./packages/core/src/route/path-patterns.ts
var path_patterns = __webpack_require__(1426);
// EXTERNAL MODULE: ./packages/core/src/synthesis/critical-paths.ts
var critical_paths = __webpack_require__(338);
;// CONCATENATED MODULE: ./packages/cli/src/doctor/config.ts







/** The usual two files, and any that the workflows name in their place. */
function checkConfigs(subject) {
    const placesOf = (input, usual) => [
        ...new Set([usual, ...subject.workflows.flatMap(init_workflow/* actionSteps */.Ui).flatMap((step) => step.with[input] || [])]),
    ];
    return [
        ...placesOf('prompt-config', files/* PROMPT_CONFIG_PATH */.SI).flatMap((path) => checkFile(subject.root, path, (text) => missingContext((0,load/* parsePromptConfig */.g5)(text, path), path, subject))),
        ...placesOf('synthesis-config', files/* SYNTHESIS_CONFIG_PATH */.IG).flatMap((path) => checkFile(subject.root, path, (text) => idleCriticalPaths((0,load/* parseSynthesisConfig */.OG)(text, path), path, subject))),
    ];
}
function checkFile(root, path, inspect) {
    if (/:|\$\{\{/.test(path)) {
        return [
            unchecked(`The config ${path} is not a file here.`, 'Run doctor in the repository that holds it.'),
        ];
    }
    try {
        const text = (0,files/* readLocalConfig */.K9)(root, path);
        if (text !== null)
            return orOk(inspect(text), `${path} is valid.`);
        return [files/* PROMPT_CONFIG_PATH */.SI, files/* SYNTHESIS_CONFIG_PATH */.IG].includes(path)
            ? [ok(`There is no ${path}, which is optional.`)]
            : [problem(`A workflow names the config ${path}, which is missing.`, 'Add it, or correct the input.')];
    }
    catch (error) {
        if (!(error instanceof errors/* IronworksError */.ZN))
            throw error;
        return error.message
            .split('\n')
            .map((line) => problem(line, `Correct ${path}. No review runs until then.`));
    }
}
function missingContext(config, path, { files }) {
    return unmatched(config.context_files, files).map((entry) => warning(`The context file "${entry}" does not exist.`, `Correct \`context_files\` in ${path}.`));
}
function idleCriticalPaths(config, path, subject) {
    const { repository, files } = subject;
    const entries = (0,critical_paths/* criticalPathEntries */.B)(config, repository);
    if (entries.length === 0 && Object.values(config.critical_paths).flat().length > 0) {
        return [
            warning(`\`critical_paths\` has none for ${repository}.`, `List them under that name in ${path}.`),
        ];
    }
    return unmatched(entries, files).map((entry) => warning(`The critical path "${entry}" matches no file.`, `Correct \`critical_paths\` in ${path}.`));
}
function unmatched(entries, files) {
    return entries.filter((entry) => !files.some((0,path_patterns/* pathMatcher */.k)([entry])));
}

// EXTERNAL MODULE: ./packages/core/src/agents/credentials.ts
var credentials = __webpack_require__(9674);
// EXTERNAL MODULE: ./packages/core/src/route/mode.ts
var mode = __webpack_require__(2580);
// EXTERNAL MODULE: ./packages/core/src/synthesis/agent-calls.ts
var agent_calls = __webpack_require__(9985);
// EXTERNAL MODULE: ./packages/cli/src/init/secrets.ts
var init_secrets = __webpack_require__(6544);
;// CONCATENATED MODULE: ./packages/cli/src/doctor/credentials.ts






const WHAT = { key: 'key', sprites: 'Sprites token', seal: 'seal key' };
/** Only whether they are set: trying one would call a model. */
function checkLocalKeys(env) {
    return mode/* REVIEWERS */.T.map((reviewer) => {
        const vendor = agent_calls/* VENDORS */.cL[reviewer];
        if ((0,credentials/* settingsFromEnvironment */.$r)(vendor, env) !== null) {
            return ok(`${reviewer} has a credential for ${agent/* AGENT_NAMES */.R[vendor]} here. It was not tried.`);
        }
        const variables = Object.keys(credentials/* CREDENTIAL_VARIABLES */.eB[vendor]).join(' or ');
        return warning(`${reviewer} has no credential here, so \`ironworks review\` runs without it.`, `Set ${variables}, or review with \`--login ${vendor}\`.`);
    });
}
function checkSecrets(workflows, github) {
    if (workflows.length === 0)
        return [];
    const needs = workflows.flatMap(init_secrets/* needsOf */.hN).filter(({ kind }) => kind !== 'seal' || github?.isPublic);
    const unwired = needs.filter(({ secrets, hasOtherSource }) => secrets.length === 0 && !hasOtherSource);
    const checks = unwired.map(({ workflow, kind, input }) => problem(`${workflow.path} passes no ${WHAT[kind]}.`, `Give the ${workflow.stage} step \`${input}\` from a secret.`));
    const present = github?.secrets;
    if (!present) {
        const names = (0,init_secrets/* distinctNeeds */.Qs)(workflows).map(({ kind, secrets }) => secrets.join(' or ') + (kind === 'seal' ? ' (if the repository is public)' : ''));
        const fix = `Look in \`gh secret list\` for: ${names.join('; ')}.`;
        return [...checks, unchecked("Whether the workflows' secrets are set.", fix)];
    }
    const unmet = needs.filter((need) => !unwired.includes(need) && !need.secrets.some((name) => present.includes(name)));
    // Several stages share one secret.
    const distinct = new Map(unmet.map(describeUnmet).map((check) => [check.message, check]));
    return orOk([...checks, ...distinct.values()], "The workflows' secrets are set.");
}
function describeUnmet(need) {
    const { workflow, kind, secrets, hasOtherSource } = need;
    if (hasOtherSource) {
        return unchecked(`${workflow.path} takes its ${WHAT[kind]} from a step or an environment.`, `Start it with \`gh workflow run\`, and read its log.`);
    }
    const reason = kind === 'seal' ? ' A public repository needs it, and no model is called without it.' : '';
    return problem(`The secret ${secrets.join(' or ')} is not set.${reason}`, `Run \`${(0,init_secrets/* secretCommand */.mT)(need)}\`.`);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./packages/cli/src/doctor/github.ts






const SUBJECTS = 'Whether Actions and the workflows are enabled, and whether the actions can be fetched.';
const SETTINGS = 'Settings > Actions > General';
/** Asks GitHub where the user has set a token, and otherwise goes by the clone. */
async function askGitHub(git, { owner, name, webUrl }, workflows, env) {
    const offline = async (message, fix) => ({
        inspection: null,
        forge: await forgeInClone(git),
        checks: [unchecked(message, fix)],
    });
    const token = env.GH_TOKEN || env.GITHUB_TOKEN;
    if (owner === null)
        return offline(SUBJECTS, 'Add the repository on GitHub as the remote `origin`.');
    if (!token)
        return offline(SUBJECTS, 'Run `GH_TOKEN=$(gh auth token) ironworks doctor`.');
    // The checkout names the repository, but never the server that gets the token.
    if (!env.GITHUB_API_URL && !webUrl?.startsWith('https://github.com/')) {
        return offline(SUBJECTS, '`origin` is not on github.com. Set GITHUB_API_URL to the API of its server.');
    }
    const { Inspector } = await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(225)]).then(__webpack_require__.bind(__webpack_require__, 225));
    const inspector = new Inspector(token, env.GITHUB_API_URL);
    const repo = { owner, repo: name };
    try {
        const inspection = await inspector.inspect(repo);
        const [text, hosts] = await Promise.all([
            inspector.readFile(repo, inspection.defaultBranch, (0,init_workflow/* pathOf */.XM)('forge')),
            checkHostsExist(inspector, workflows),
        ]);
        return {
            inspection,
            forge: { place: `${inspection.defaultBranch} on GitHub`, text },
            checks: orOk([...checkSettings(inspection, workflows), ...hosts], 'Actions and the workflows are enabled.'),
        };
    }
    catch (error) {
        if (!(error instanceof errors/* IronworksError */.ZN))
            throw error;
        return offline(`${SUBJECTS} ${error.message}`, 'Check the network, and that the token can read the repository.');
    }
}
async function forgeInClone(git) {
    const ref = (await (0,change_repository/* defaultBranch */.OR)(git))?.ref ?? 'HEAD';
    return {
        place: ref.replace(/^refs\/\w+\//, ''),
        text: await (0,files/* readCommittedConfig */.bW)(git, ref, (0,init_workflow/* pathOf */.XM)('forge')),
    };
}
function checkSettings(inspection, workflows) {
    const { actions, disabledWorkflows, hasIssues } = inspection;
    const opensIssues = workflows.some((workflow) => workflow.stage === 'forge' && (0,init_workflow/* mainStep */.Uq)(workflow)?.with['create-issues'] !== 'false');
    return [
        actions === null &&
            unchecked('Whether Actions is enabled.', `Use an administrator's token, or look in ${SETTINGS}.`),
        actions?.enabled === false &&
            problem('Actions is turned off for this repository.', `Turn it on in ${SETTINGS}.`),
        (actions?.allowed_actions ?? 'all') !== 'all' &&
            warning('This repository allows only some actions.', `See that ${SETTINGS} allows actions/checkout and Ironworks.`),
        disabledWorkflows === null &&
            unchecked('Whether the workflows are enabled.', 'Run `gh workflow list --all`.'),
        ...workflows
            .filter(({ path }) => disabledWorkflows?.includes(path))
            .map(({ path }) => problem(`${path} is disabled.`, `Run \`gh workflow enable ${(0,external_node_path_.basename)(path)}\`.`)),
        opensIssues &&
            !hasIssues &&
            warning('Issues are turned off, so forge opens none.', 'Run `gh repo edit --enable-issues`, or give forge `create-issues: false`.'),
    ];
}
async function checkHostsExist(inspector, workflows) {
    const checks = [];
    for (const host of new Set(workflows.flatMap(init_workflow/* actionSteps */.Ui).map((step) => step.host))) {
        const [, owner, repo, ref] = /^([^/]+)\/([^/@]+)@(.+)$/.exec(host) ?? [];
        if (!owner || !repo || !ref || host.startsWith(`${init_workflow/* PLACEHOLDER */.Kx}@`))
            continue;
        if ((await inspector.readFile({ owner, repo }, ref, 'actions/forge/action.yml')) !== null)
            continue;
        checks.push(problem(`The actions are not at ${host}, as far as this token can see.`, `Correct each \`uses\`. A private host must also share its actions, in its ${SETTINGS}.`));
    }
    return checks;
}

;// CONCATENATED MODULE: ./packages/cli/src/doctor/permissions.ts


const LEVELS = ['none', 'read', 'write'];
const OWN_TOKEN = /^$|\b(github\.token|secrets\.GITHUB_TOKEN)\b/i;
/** Each workflow needs what its template asks for, less what its inputs make needless. */
function checkPermissions(workflows) {
    if (workflows.length === 0)
        return [];
    return orOk(workflows.map(checkWorkflow), 'Each workflow has the permissions that it needs.');
}
function checkWorkflow(workflow) {
    const step = (0,init_workflow/* mainStep */.Uq)(workflow);
    const needed = Object.entries({
        ...(0,init_workflow/* templateOf */.kW)(workflow.stage).permissions,
        ...(step?.with['commit-token'] && { contents: 'read' }),
        ...(step?.with['create-issues'] === 'false' && { issues: 'read' }),
    });
    const asYaml = (entries) => entries.map(([scope, level]) => `\`${scope}: ${level}\``).join(', ');
    if (!OWN_TOKEN.test(step?.with['github-token'] ?? '')) {
        return unchecked(`${workflow.path} passes a token of its own.`, `See that it has ${asYaml(needed)}.`);
    }
    // A job's permissions replace the workflow's. With neither, a setting decides, which is read-only by default.
    const granted = step?.job.permissions ?? workflow.permissions ?? {};
    const levelOf = (scope) => typeof granted === 'string' ? granted.replace(/-all$/, '') : (granted[scope] ?? 'none');
    const lacking = needed.filter(([scope, level]) => LEVELS.indexOf(levelOf(scope)) < LEVELS.indexOf(level));
    if (lacking.length === 0)
        return undefined;
    const owner = step?.job.permissions === undefined ? 'workflow' : 'job';
    return problem(`${workflow.path} lacks permissions.`, `Put ${asYaml(lacking)} in the ${owner}'s \`permissions\`.`);
}

// EXTERNAL MODULE: ./packages/core/src/rfd/markdown.ts
var markdown = __webpack_require__(5545);
// EXTERNAL MODULE: ./packages/core/src/rfd/words.ts
var words = __webpack_require__(103);
// EXTERNAL MODULE: ./packages/cli/src/terminal/text.ts
var terminal_text = __webpack_require__(5568);
;// CONCATENATED MODULE: ./packages/cli/src/doctor/report.ts




function casesWithoutCheck(workflows, branch) {
    const reviewers = workflows.filter(({ stage }) => stage !== 'forge');
    if (reviewers.length === 0)
        return [];
    const patterns = [...new Set(reviewers.flatMap(({ on }) => (0,branch_filter/* branchPatterns */.Kb)(on.push)))];
    const example = branch !== null && !(0,branch_filter/* coversBranch */.zN)(patterns, branch) ? `, such as this one, ${branch}` : '';
    return [
        `Branches outside the triggers [${patterns.join(', ')}]${example}. Add them, or run the reviewers by hand with --ref.`,
        'Pull requests from forks. Push the commit to a branch of this repository.',
        'The commits that a merge queue makes. Do not require the check on a branch with a queue.',
        "Pushes with [skip ci], and those made with a workflow's own token. Run the reviewers by hand.",
    ];
}
function describeDoctor({ checks, gets_no_check: cases }, colors) {
    const paint = { ok: colors.green, warning: colors.yellow, problem: colors.red, unchecked: colors.dim };
    const width = 'unchecked'.length;
    const lines = ({ status, message, fix }) => [
        `${paint[status](status.padEnd(width))}  ${(0,markdown/* oneLine */.TN)(message)}`,
        ...(fix ? [`${' '.repeat(width)}  ${status === 'unchecked' ? '' : 'Fix: '}${(0,markdown/* oneLine */.TN)(fix)}`] : []),
    ];
    const sections = [...new Set(checks.map(({ area }) => area))].map((area) => (0,terminal_text/* headed */.wW)(colors.bold(area), checks.filter((check) => check.area === area).flatMap(lines)));
    const count = (status) => checks.filter((check) => check.status === status).length;
    const total = `${(0,words/* counted */.hS)(count('problem'), 'problem')}, ${(0,words/* counted */.hS)(count('warning'), 'warning')}, ${count('unchecked')} not checked.`;
    const items = cases.map((each) => `- ${(0,markdown/* oneLine */.TN)(each)}`);
    return (0,markdown/* blocks */.Bv)(...sections, (0,terminal_text/* headed */.wW)(colors.bold('These get no Ironworks check'), items), total);
}

;// CONCATENATED MODULE: ./packages/cli/src/doctor/sprites.ts



/** The token goes to `baseUrl` or to Sprites itself, never to an address that only the checkout names. */
function checkSprites(workflows, env, baseUrl) {
    const inputs = workflows.map((workflow) => (0,init_workflow/* mainStep */.Uq)(workflow)?.with ?? {});
    const endpoints = new Map(inputs.flatMap((given) => (given.sprite ? [[given.sprite, given['sprites-base-url']]] : [])));
    return Promise.all([...endpoints].map(async ([name, endpoint]) => {
        const subject = `Whether the Sprite "${name}" can run agents.`;
        const token = env.SPRITES_TOKEN;
        if (name.includes('${{'))
            return unchecked(subject, 'Its name is known only in a run. Start one and read its log.');
        if (!token)
            return unchecked(subject, 'Set SPRITES_TOKEN, and run doctor again.');
        if (endpoint && !baseUrl)
            return unchecked(subject, `If you trust it, pass \`--sprites-base-url ${endpoint}\`.`);
        const { checkSprite } = await Promise.all(/* import() */[__webpack_require__.e(7293), __webpack_require__.e(7566)]).then(__webpack_require__.bind(__webpack_require__, 7566));
        try {
            await checkSprite({ name, token, baseUrl });
            return ok(`The Sprite "${name}" answers, and has npm and tar. Its login was not tried.`);
        }
        catch (error) {
            return problem((0,errors/* messageOf */.bD)(error), `Look at it with \`sprite console -s ${name}\`, or remove \`sprite\` to use the runner.`);
        }
    }));
}

;// CONCATENATED MODULE: ./packages/cli/src/doctor/workflows.ts




/** Inputs on which the stages must agree, and whether the route action takes them. */
const COMMON_INPUTS = {
    'rfd-branch': { route: true },
    'prompt-config': { route: true },
    'seal-key': { route: false },
    'publish-security-findings': { route: false },
    'bot-login': { route: false },
};
/** Whether there is any point in looking at its parts. */
function isUsable(workflow) {
    return workflow.syntaxError === null && (0,init_workflow/* mainStep */.Uq)(workflow) !== undefined;
}
function checkWorkflows(found, defaultBranch) {
    const missing = [
        found.every(({ stage }) => stage === 'forge') && `${(0,init_workflow/* pathOf */.XM)('hammer')} and no ${(0,init_workflow/* pathOf */.XM)('anvil')}`,
        !found.some(({ stage }) => stage === 'forge') && (0,init_workflow/* pathOf */.XM)('forge'),
    ].filter((what) => what !== false);
    const workflows = found.filter(isUsable);
    const reviewers = workflows.filter(({ stage }) => stage !== 'forge');
    const forge = workflows.find(({ stage }) => stage === 'forge');
    return orOk([
        ...missing.map((what) => problem(`There is no ${what}.`, 'Run `ironworks init`.')),
        ...found.filter((workflow) => !isUsable(workflow)).map(whyUnusable),
        ...checkHosts(workflows.flatMap(init_workflow/* actionSteps */.Ui)),
        ...workflows.flatMap(checkSteps),
        ...reviewers.flatMap(checkReviewer),
        ...checkBranches(reviewers, defaultBranch),
        ...(forge ? checkChain(forge, reviewers) : []),
        ...checkCommonInputs(workflows),
    ], `${workflows.map(({ stage }) => stage).join(', ')}: the names chain, and the triggers and inputs agree.`);
}
function whyUnusable(workflow) {
    const { path, stage, syntaxError } = workflow;
    if (!(0,init_workflow/* isIronworks */.rA)(workflow)) {
        return problem(`${path} is not a workflow of Ironworks.`, 'Run `ironworks init --migrate`, which keeps a copy.');
    }
    const fix = 'Correct it, or delete it and run `ironworks init`.';
    return problem(syntaxError ? `${path} is not valid YAML: ${syntaxError}.` : `${path} does not run the ${stage} action.`, fix);
}
function checkHosts(steps) {
    const hosts = [...new Set(steps.map(({ host }) => host))];
    if (hosts.some((host) => host.startsWith(`${init_workflow/* PLACEHOLDER */.Kx}@`))) {
        const fix = 'Run `ironworks init --uses owner/repo@ref` with the repository that hosts Ironworks.';
        return [problem(`The workflows name the placeholder ${init_workflow/* PLACEHOLDER */.Kx}.`, fix)];
    }
    const fix = "Use one version in all steps, so that they route alike and can read each other's RFDs.";
    return hosts.length > 1 ? [warning(`The actions come from ${hosts.join(' and ')}.`, fix)] : [];
}
function checkSteps(workflow) {
    const { path, on } = workflow;
    const uncheckedOut = (0,init_workflow/* actionSteps */.Ui)(workflow).find(({ job, uses }) => {
        const before = job.steps.slice(0, job.steps.findIndex((step) => step.uses === uses));
        return !before.some((step) => /checkout|\bgit (clone|fetch)\b/.test(step.uses ?? step.run ?? ''));
    });
    return [
        uncheckedOut !== undefined &&
            problem(`${path} runs ${uncheckedOut.action} with no checkout.`, 'Put actions/checkout before that step.'),
        on.workflow_dispatch === undefined &&
            warning(`\`gh workflow run\` cannot start ${path}.`, 'Restore `workflow_dispatch` from the template.'),
    ];
}
function checkReviewer({ stage, path, on, 'run-name': runName }) {
    const expected = (0,init_workflow/* templateOf */.kW)(stage)['run-name'];
    const bare = (text = '') => text.replace(/\s/g, '');
    const filter = ['paths', 'paths-ignore'].find((key) => on.push?.[key]);
    return [
        bare(runName) !== bare(expected) &&
            problem(`Forge cannot read the range from the run-name of ${path}.`, `Set \`run-name: ${expected}\`.`),
        filter !== undefined &&
            warning(`${path} filters by \`${filter}\`. GitHub looks at only 300 files, and a push that it leaves out gets no check.`, 'Remove the filter. `routing` in the reviewer config says what needs no review.'),
    ];
}
function checkBranches(reviewers, defaultBranch) {
    const lists = reviewers.map(({ on }) => (0,branch_filter/* branchPatterns */.Kb)(on.push));
    if (new Set(lists.map((list) => list.toSorted().join())).size > 1) {
        const each = reviewers.map(({ stage }, index) => `${stage} runs on [${lists[index]?.join(', ')}]`);
        return [
            problem(`${each.join(' and ')}. Where only one runs, forge reports the other as failed.`, 'Give both the same `on.push.branches`.'),
        ];
    }
    const [patterns] = lists;
    if (patterns === undefined || (0,branch_filter/* coversBranch */.zN)(patterns, defaultBranch))
        return [];
    const fix = `Add ${defaultBranch} to \`on.push.branches\` of each reviewer.`;
    return [warning(`A push to the default branch, ${defaultBranch}, starts no review.`, fix)];
}
function checkCommonInputs(workflows) {
    const steps = workflows.flatMap((workflow) => (0,init_workflow/* actionSteps */.Ui)(workflow).map((step) => ({ ...step, workflow })));
    return Object.entries(COMMON_INPUTS).flatMap(([input, { route }]) => {
        const takers = steps.filter(({ action }) => route || action !== 'route');
        const given = takers.map((step) => (step.with[input] ?? '').replace(/\s|^false$/g, ''));
        if (new Set(given).size <= 1)
            return [];
        // A key may stand there in the clear, so the steps are named and the values are not.
        const odd = takers.filter((_, index) => given[index] !== given.at(-1));
        const names = odd.map(({ action, workflow }) => `the ${action} step of ${workflow.path}`).join(', ');
        const message = `\`${input}\` differs between the ${takers.at(-1)?.action} step and ${names}.`;
        return [
            problem(message, `Give ${route ? 'every Ironworks step' : 'hammer, anvil and forge'} the same \`${input}\`.`),
        ];
    });
}

// EXTERNAL MODULE: ./packages/cli/src/init/situation.ts
var situation = __webpack_require__(4909);
;// CONCATENATED MODULE: ./packages/cli/src/commands/doctor.ts













const EXAMPLES = `
Examples:
  ironworks doctor                             files and this machine, with no network
  GH_TOKEN=$(gh auth token) ironworks doctor   also the repository's secrets and settings
  SPRITES_TOKEN=... ironworks doctor           also the Sprites that the workflows name

It exits with 1 when it finds a problem. A warning does not count.`;
const doctor_define = (command) => {
    command
        .description('check the set-up, and say how to fix each problem')
        .option('--sprites-base-url <url>', 'another Sprites endpoint')
        .addHelpText('after', EXAMPLES)
        .action(doctor);
};
async function doctor(options) {
    const { env } = process;
    const git = await (0,change_repository/* openRepository */.h_)(options.root);
    const { root, repository, files, defaultBranch, installed, originals } = await (0,situation/* readSituation */.Z)(git);
    const workflows = installed.filter(isUsable);
    const [github, claude, codex, sandbox, sprites, branch] = await Promise.all([
        askGitHub(git, repository, workflows, env),
        checkAgentCli('claude', env),
        checkAgentCli('codex', env),
        checkSandbox(env),
        checkSprites(workflows, env, options.spritesBaseUrl),
        (0,change_repository/* currentBranch */.eR)(git),
    ]);
    const { fullName } = repository;
    const areas = {
        config: checkConfigs({ root, repository: fullName, files, workflows }),
        workflows: [
            ...checkWorkflows([...installed, ...originals], github.inspection?.defaultBranch ?? defaultBranch),
            ...checkPublishedForge(workflows, github.forge),
        ],
        permissions: checkPermissions(workflows),
        github: github.checks,
        credentials: [...checkSecrets(workflows, github.inspection), ...checkLocalKeys(env)],
        agents: [claude, codex],
        sandbox: [sandbox, ...checkRunnerSandbox(workflows)],
        sprites,
    };
    const checks = Object.entries(areas).flatMap(([area, found]) => found.map((check) => ({ area, ...check })));
    const report = {
        ok: checks.every(({ status }) => status !== 'problem'),
        checks,
        gets_no_check: casesWithoutCheck(workflows, branch),
    };
    (0,command/* printResult */.R)(options, report, () => describeDoctor(report, (0,terminal_text/* colorsFor */.u0)(process.stdout)));
    if (!report.ok)
        process.exitCode = 1;
}


/***/ }),

/***/ 1414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   redact: () => (/* binding */ redact)
/* harmony export */ });
/* harmony import */ var _secrets_find_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2675);

/** Replaces everything shaped like a secret, examples included. The lines stay where they were. */
function redact(text) {
    let result = '';
    let copied = 0;
    for (const { start, end } of (0,_secrets_find_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .findSecrets */ .d)(text)) {
        result += `${text.slice(copied, start)}[redacted]`;
        copied = end;
    }
    return result + text.slice(copied);
}


/***/ }),

/***/ 2675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ findSecrets)
});

;// CONCATENATED MODULE: ./packages/core/src/checks/secrets/patterns.ts
/** A reference to a value that is kept elsewhere: `$PASS`, `${pass}`, `{0}`, `<password>`, `%s`, `***`, `[redacted]`. */
const TEMPLATE = /[{}<>()[\]]|^\$[A-Za-z_]\w*$|^%\w*%?$|^[*.]+$/;
/** Each match starts at a fixed word, and a repeat is bounded or cannot fail, so scanning is linear. */
const PATTERNS = [
    { kind: 'Anthropic key', issued: true, regex: /(?<![\w-])sk-ant-[\w-]{24,}/g },
    {
        kind: 'OpenAI key',
        issued: true,
        regex: /(?<![\w-])sk-(?:(?:proj|svcacct|admin)-[\w-]{24,}|[A-Za-z0-9]{32,})/g,
    },
    { kind: 'AWS access key', issued: true, regex: /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g },
    {
        kind: 'AWS secret key',
        issued: true,
        regex: /(?:secret_?access|aws_?secret)_?key["' \t:=>]{1,12}([A-Za-z0-9/+]{40})(?![\w/+])/gi,
        accepts: isRandom,
    },
    { kind: 'Stripe key', issued: true, regex: /\b(?:[sr]k_live|whsec)_[A-Za-z0-9]{20,}/g },
    { kind: 'Stripe test key', issued: false, regex: /\b[sr]k_test_[A-Za-z0-9]{20,}/g },
    { kind: 'Google key', issued: true, regex: /\b(?:AIza[\w-]{35}|GOCSPX-[\w-]{28})(?![\w-])/g },
    { kind: 'PyPI token', issued: true, regex: /\bpypi-AgE[\w-]{50,}/g },
    { kind: 'Azure storage key', issued: false, regex: /\bAccountKey=([A-Za-z0-9/+]{86}==)/g },
    {
        kind: 'password in a URL',
        issued: false,
        regex: /:\/\/[^\s:/@"'`]{0,256}:([^\s/@"'`]{1,256})(?=@[\w[$%{])/g,
        accepts: (value) => !TEMPLATE.test(value),
    },
    {
        kind: 'credential',
        issued: false,
        regex: /(?:secret|token|passw(?:or)?d|(?:api|secret|access|private|signing)[_-]?key)(?:["'\]]{0,2}[ \t]{0,4}(?::=|=>|[:=])[ \t]{0,4}b?["']|=)([\w/+=-]{20,256})(?![\w/+=.(-])/gi,
        accepts: isRandom,
    },
];
/** Names and phrases stay in one kind of character for whole words, and generated values do not. */
function isRandom(value) {
    const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
    return /\d/.test(value) && runs.length * 3.5 >= value.length;
}
function patternMatches(text) {
    return PATTERNS.flatMap(({ kind, issued, regex, accepts }) => [...text.matchAll(regex)].flatMap((match) => {
        const value = match[1] ?? match[0];
        const end = match.index + match[0].length;
        return (accepts?.(value) ?? true) ? [{ kind, issued, start: end - value.length, end }] : [];
    }));
}

;// CONCATENATED MODULE: ./packages/core/src/checks/secrets/private-keys.ts
/** A header and what follows it, up to the footer. A quote or a hunk may have cut the footer off. */
const BLOCK = /(-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----)((?:(?!-----)[\s\S]){0,20000})(?=(-----END)?)/g;
/** Base64, but not a diff's leading `+`, nor the `n` of an escaped line ending. */
const RUN = /(?<!\\)[A-Za-z0-9/][A-Za-z0-9/+=]*/g;
const FULL_LINE = 32;
/** Room for encryption headers before the first line, and for quotes, indents and line numbers between lines. */
const WIDEST_GAP = 160;
/** One secret for each line of key material, so that whatever frames those lines stays readable. */
function privateKeyMatches(text) {
    return [...text.matchAll(BLOCK)].flatMap(({ index, 1: header = '', 2: body = '', 3: footer }) => {
        const offset = index + header.length;
        const lines = [];
        let previousEnd = 0;
        for (const { 0: run, index: start } of body.matchAll(RUN)) {
            if (start - previousEnd > WIDEST_GAP)
                break;
            const isShortLine = footer !== undefined && lines.length > 0 && run.length >= 4 && /\D/.test(run);
            if (run.length < FULL_LINE && !isShortLine)
                continue;
            previousEnd = start + run.length;
            lines.push({
                kind: 'private key',
                issued: false,
                start: offset + start,
                end: offset + previousEnd,
                continues: lines.length > 0,
            });
        }
        return lines;
    });
}

// EXTERNAL MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js
var secretlint_rule_preset_recommend_module = __webpack_require__(1577);
;// CONCATENATED MODULE: ./packages/core/src/checks/secrets/secretlint.ts

/**
 * The scanners that run, and what each one finds. Left out are those that read the disk, those that let a comment
 * silence a finding, and those for which `patterns.ts` knows more forms.
 */
const KINDS = {
    '1password': '1Password token',
    databricks: 'Databricks token',
    docker: 'Docker token',
    figma: 'Figma token',
    github: 'GitHub token',
    gitlab: 'GitLab token',
    grafana: 'Grafana token',
    groq: 'Groq key',
    'hashicorp-vault': 'Vault token',
    huggingface: 'Hugging Face token',
    linear: 'Linear key',
    notion: 'Notion token',
    npm: 'npm token',
    sendgrid: 'SendGrid key',
    shopify: 'Shopify token',
    slack: 'Slack credential',
    vercel: 'Vercel token',
};
/** Calls the scanners directly: they are synchronous, and secretlint's own engine is not. */
function secretlintMatches(content) {
    const secrets = [];
    for (const scanner of secretlint_rule_preset_recommend_module/* rules */.a) {
        const kind = KINDS[scanner.meta.id.replace('@secretlint/secretlint-rule-', '')];
        if (kind === undefined)
            continue;
        const report = ({ range: [start, end] }) => {
            secrets.push({ kind, start, end, issued: true });
        };
        scanner.create({ createTranslator: () => () => { }, report }, {}).file({ content, filePath: 'text' });
    }
    return secrets;
}

;// CONCATENATED MODULE: ./packages/core/src/checks/secrets/find-secrets.ts



/** In order and without overlaps. The one source for both redaction and the rule. */
function findSecrets(text) {
    const matches = [...privateKeyMatches(text), ...secretlintMatches(text), ...patternMatches(text)];
    const secrets = [];
    for (const match of matches.sort((a, b) => a.start - b.start)) {
        const previous = secrets.at(-1);
        if (previous && match.start < previous.end)
            previous.end = Math.max(previous.end, match.end);
        else
            secrets.push(match);
    }
    return secrets;
}


/***/ }),

/***/ 9783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./packages/core/node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./packages/core/node_modules/p-limit/index.js


function pLimit(concurrency) {
	validateConcurrency(concurrency);

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			queue.dequeue()();
			// Since `pendingCount` has been decreased by one, increase `activeCount` by one.
			activeCount++;
		}
	};

	const next = () => {
		activeCount--;

		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();

		resolve(result);

		try {
			await result;
		} catch {}

		next();
	};

	const enqueue = (function_, resolve, arguments_) => {
		// Queue `internalResolve` instead of the `run` function
		// to preserve asynchronous context.
		new Promise(internalResolve => {
			queue.enqueue(internalResolve);
		}).then(
			run.bind(undefined, function_, resolve, arguments_),
		);

		(async () => {
			// This function needs to wait until the next microtask before comparing
			// `activeCount` to `concurrency`, because `activeCount` is updated asynchronously
			// after the `internalResolve` function is dequeued and called. The comparison in the if-statement
			// needs to happen asynchronously as well to get an up-to-date value for `activeCount`.
			await Promise.resolve();

			if (activeCount < concurrency) {
				resumeNext();
			}
		})();
	};

	const generator = (function_, ...arguments_) => new Promise(resolve => {
		enqueue(function_, resolve, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				queue.clear();
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
	});

	return generator;
}

function limitFunction(function_, option) {
	const {concurrency} = option;
	const limit = pLimit(concurrency);

	return (...arguments_) => limit(() => function_(...arguments_));
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ }),

/***/ 9971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cf: () => (/* binding */ onExit)
});

// UNUSED EXPORTS: load, signals, unload

;// CONCATENATED MODULE: ./packages/core/node_modules/signal-exit/dist/mjs/signals.js
/**
 * This is not the set of all possible signals.
 *
 * It IS, however, the set of all signals that trigger
 * an exit on either Linux or BSD systems.  Linux is a
 * superset of the signal names supported on BSD, and
 * the unknown signals just fail to register, so we can
 * catch that easily enough.
 *
 * Windows signals are a different set, since there are
 * signals that terminate Windows processes, but don't
 * terminate (or don't even exist) on Posix systems.
 *
 * Don't bother with SIGKILL.  It's uncatchable, which
 * means that we can't fire any callbacks anyway.
 *
 * If a user does happen to register a handler on a non-
 * fatal signal like SIGWINCH or something, and then
 * exit, it'll end up firing `process.emit('exit')`, so
 * the handler will be fired anyway.
 *
 * SIGBUS, SIGFPE, SIGSEGV and SIGILL, when not raised
 * artificially, inherently leave the process in a
 * state from which it is not safe to try and enter JS
 * listeners.
 */
const signals = [];
signals.push('SIGHUP', 'SIGINT', 'SIGTERM');
if (process.platform !== 'win32') {
    signals.push('SIGALRM', 'SIGABRT', 'SIGVTALRM', 'SIGXCPU', 'SIGXFSZ', 'SIGUSR2', 'SIGTRAP', 'SIGSYS', 'SIGQUIT', 'SIGIOT'
    // should detect profiler and enable/disable accordingly.
    // see #21
    // 'SIGPROF'
    );
}
if (process.platform === 'linux') {
    signals.push('SIGIO', 'SIGPOLL', 'SIGPWR', 'SIGSTKFLT');
}
//# sourceMappingURL=signals.js.map
;// CONCATENATED MODULE: ./packages/core/node_modules/signal-exit/dist/mjs/index.js
// Note: since nyc uses this module to output coverage, any lines
// that are in the direct sync flow of nyc's outputCoverage are
// ignored, since we can never get coverage for them.
// grab a reference to node's real process object right away


const processOk = (process) => !!process &&
    typeof process === 'object' &&
    typeof process.removeListener === 'function' &&
    typeof process.emit === 'function' &&
    typeof process.reallyExit === 'function' &&
    typeof process.listeners === 'function' &&
    typeof process.kill === 'function' &&
    typeof process.pid === 'number' &&
    typeof process.on === 'function';
const kExitEmitter = Symbol.for('signal-exit emitter');
const global = globalThis;
const ObjectDefineProperty = Object.defineProperty.bind(Object);
// teeny special purpose ee
class Emitter {
    emitted = {
        afterExit: false,
        exit: false,
    };
    listeners = {
        afterExit: [],
        exit: [],
    };
    count = 0;
    id = Math.random();
    constructor() {
        if (global[kExitEmitter]) {
            return global[kExitEmitter];
        }
        ObjectDefineProperty(global, kExitEmitter, {
            value: this,
            writable: false,
            enumerable: false,
            configurable: false,
        });
    }
    on(ev, fn) {
        this.listeners[ev].push(fn);
    }
    removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        /* c8 ignore start */
        if (i === -1) {
            return;
        }
        /* c8 ignore stop */
        if (i === 0 && list.length === 1) {
            list.length = 0;
        }
        else {
            list.splice(i, 1);
        }
    }
    emit(ev, code, signal) {
        if (this.emitted[ev]) {
            return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
            ret = fn(code, signal) === true || ret;
        }
        if (ev === 'exit') {
            ret = this.emit('afterExit', code, signal) || ret;
        }
        return ret;
    }
}
class SignalExitBase {
}
const signalExitWrap = (handler) => {
    return {
        onExit(cb, opts) {
            return handler.onExit(cb, opts);
        },
        load() {
            return handler.load();
        },
        unload() {
            return handler.unload();
        },
    };
};
class SignalExitFallback extends SignalExitBase {
    onExit() {
        return () => { };
    }
    load() { }
    unload() { }
}
class SignalExit extends SignalExitBase {
    // "SIGHUP" throws an `ENOSYS` error on Windows,
    // so use a supported signal instead
    /* c8 ignore start */
    #hupSig = mjs_process.platform === 'win32' ? 'SIGINT' : 'SIGHUP';
    /* c8 ignore stop */
    #emitter = new Emitter();
    #process;
    #originalProcessEmit;
    #originalProcessReallyExit;
    #sigListeners = {};
    #loaded = false;
    constructor(process) {
        super();
        this.#process = process;
        // { <signal>: <listener fn>, ... }
        this.#sigListeners = {};
        for (const sig of signals) {
            this.#sigListeners[sig] = () => {
                // If there are no other listeners, an exit is coming!
                // Simplest way: remove us and then re-send the signal.
                // We know that this will kill the process, so we can
                // safely emit now.
                const listeners = this.#process.listeners(sig);
                let { count } = this.#emitter;
                // This is a workaround for the fact that signal-exit v3 and signal
                // exit v4 are not aware of each other, and each will attempt to let
                // the other handle it, so neither of them do. To correct this, we
                // detect if we're the only handler *except* for previous versions
                // of signal-exit, and increment by the count of listeners it has
                // created.
                /* c8 ignore start */
                const p = process;
                if (typeof p.__signal_exit_emitter__ === 'object' &&
                    typeof p.__signal_exit_emitter__.count === 'number') {
                    count += p.__signal_exit_emitter__.count;
                }
                /* c8 ignore stop */
                if (listeners.length === count) {
                    this.unload();
                    const ret = this.#emitter.emit('exit', null, sig);
                    /* c8 ignore start */
                    const s = sig === 'SIGHUP' ? this.#hupSig : sig;
                    if (!ret)
                        process.kill(process.pid, s);
                    /* c8 ignore stop */
                }
            };
        }
        this.#originalProcessReallyExit = process.reallyExit;
        this.#originalProcessEmit = process.emit;
    }
    onExit(cb, opts) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return () => { };
        }
        /* c8 ignore stop */
        if (this.#loaded === false) {
            this.load();
        }
        const ev = opts?.alwaysLast ? 'afterExit' : 'exit';
        this.#emitter.on(ev, cb);
        return () => {
            this.#emitter.removeListener(ev, cb);
            if (this.#emitter.listeners['exit'].length === 0 &&
                this.#emitter.listeners['afterExit'].length === 0) {
                this.unload();
            }
        };
    }
    load() {
        if (this.#loaded) {
            return;
        }
        this.#loaded = true;
        // This is the number of onSignalExit's that are in play.
        // It's important so that we can count the correct number of
        // listeners on signals, and don't wait for the other one to
        // handle it instead of us.
        this.#emitter.count += 1;
        for (const sig of signals) {
            try {
                const fn = this.#sigListeners[sig];
                if (fn)
                    this.#process.on(sig, fn);
            }
            catch (_) { }
        }
        this.#process.emit = (ev, ...a) => {
            return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
            return this.#processReallyExit(code);
        };
    }
    unload() {
        if (!this.#loaded) {
            return;
        }
        this.#loaded = false;
        signals.forEach(sig => {
            const listener = this.#sigListeners[sig];
            /* c8 ignore start */
            if (!listener) {
                throw new Error('Listener not defined for signal: ' + sig);
            }
            /* c8 ignore stop */
            try {
                this.#process.removeListener(sig, listener);
                /* c8 ignore start */
            }
            catch (_) { }
            /* c8 ignore stop */
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
    }
    #processReallyExit(code) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return 0;
        }
        this.#process.exitCode = code || 0;
        /* c8 ignore stop */
        this.#emitter.emit('exit', this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
    }
    #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === 'exit' && processOk(this.#process)) {
            if (typeof args[0] === 'number') {
                this.#process.exitCode = args[0];
                /* c8 ignore start */
            }
            /* c8 ignore start */
            const ret = og.call(this.#process, ev, ...args);
            /* c8 ignore start */
            this.#emitter.emit('exit', this.#process.exitCode, null);
            /* c8 ignore stop */
            return ret;
        }
        else {
            return og.call(this.#process, ev, ...args);
        }
    }
}
const mjs_process = globalThis.process;
// wrap so that we call the method on the actual handler, without
// exporting it directly.
const { 
/**
 * Called when the process is exiting, whether via signal, explicit
 * exit, or running out of stuff to do.
 *
 * If the global process object is not suitable for instrumentation,
 * then this will be a no-op.
 *
 * Returns a function that may be used to unload signal-exit.
 */
onExit, 
/**
 * Load the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
load, 
/**
 * Unload the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
unload, } = signalExitWrap(processOk(mjs_process) ? new SignalExit(mjs_process) : new SignalExitFallback());
//# sourceMappingURL=index.js.map

/***/ })

};
