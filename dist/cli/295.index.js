export const id = 295;
export const ids = [295];
export const modules = {

/***/ 1295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ doctor_define)
});

// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var git_repository = __webpack_require__(4612);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./packages/github/src/check/check-run.ts









const CHECK_NAME = 'Ironworks';
/** GitHub's limit for a status. */
const LONGEST_DESCRIPTION = 140;
/** As many as one request takes. The summary lists the rest. */
const MOST_ANNOTATIONS = 50;
function checkContentOf(judgement) {
    const { target, conclusion, state, synthesis, actionable } = judgement;
    const annotate = (findings, level) => findings.flatMap(({ path, line, endLine, seenAt, severity, title, failure, fix }) => {
        if (path === null || line === null || seenAt !== target.range.head)
            return [];
        const words = {
            title: printable(`${severity}: ${title}`).slice(0, 250),
            message: printable(`${failure}\n\nFix: ${fix}`).slice(0, 4000),
        };
        return [{ path, start_line: line, end_line: endLine ?? line, annotation_level: level, ...words }];
    });
    return {
        range: target.range,
        conclusion,
        title: headlineOf(judgement),
        summary: renderJudgement(judgement),
        url: synthesis?.url ?? null,
        annotations: [...annotate(state.blockers, 'failure'), ...annotate(actionable, 'warning')].slice(0, MOST_ANNOTATIONS),
    };
}
/** The check that GitHub shows on a commit, where Ironworks has posted one. */
async function findCheck({ octokit, repo }, sha) {
    const { data } = await octokit.rest.checks.listForRef({ ...repo, ref: sha, check_name: CHECK_NAME });
    const posted = data.check_runs.flatMap(({ id, external_id: externalId, output }) => {
        const base = /^ironworks:([\da-f]*):/.exec(externalId ?? '')?.[1];
        return externalId && base !== undefined
            ? [{ id, base: base || null, externalId, annotationCount: output.annotations_count }]
            : [];
    });
    return posted.sort((a, b) => b.id - a.id)[0];
}
/** A check run joins whichever of a commit's suites is oldest, where it may not count as required. A status always does. */
async function postStatus({ octokit, repo }, sha, state, words, url) {
    const status = {
        context: CHECK_NAME,
        state,
        description: shorten(words, LONGEST_DESCRIPTION),
        target_url: url,
    };
    await octokit.rest.repos.createCommitStatus({ ...repo, sha, ...status }).catch((error) => {
        if (statusOf(error) !== 403 || /rate limit/i.test(messageOf(error)))
            throw error;
        log.warn(explain(error, 'post the commit status', 'statuses: write'));
    });
}
/** Undefined where there is none, or the workflow may not read it. */
async function findStatus({ octokit, repo }, sha) {
    try {
        const { data } = await octokit.rest.repos.getCombinedStatusForRef({ ...repo, ref: sha, per_page: 100 });
        return data.statuses.find(({ context }) => context === CHECK_NAME)?.state;
    }
    catch (error) {
        if (statusOf(error) === 403 && !/rate limit/i.test(messageOf(error)))
            return undefined;
        throw error;
    }
}
/** A status belongs to a commit, so it outlives the base that it was earned against. This comes before any model does. */
async function withdrawStalePass(target, records) {
    const { client, pull, range } = target;
    // A fork may name another branch's commit as its own.
    if (pull === null || pull.fork || (await findStatus(client, range.head)) !== 'success')
        return;
    const { blockers, unreviewed } = await judge({ records }, { ...target, head: range.head });
    if (blockers.length + unreviewed.length > 0)
        await postStatus(client, range.head, 'pending', 'It passed against another base, and is judged again.', null);
}
/** Says what a commit waits for, unless it has a result. */
async function postPending(client, sha, reason) {
    if ((await findCheck(client, sha)) === undefined)
        await postStatus(client, sha, 'pending', reason, null);
}
/** Leaves one check on the commit that says this, and writes nothing when it says so already. */
function postCheck(client, content) {
    const { range, conclusion, title, summary, url, annotations } = content;
    const digest = createHash('sha256')
        .update(JSON.stringify([conclusion, title, summary, annotations]))
        .digest('hex');
    const externalId = `ironworks:${range.base ?? ''}:${digest}`;
    const fields = { ...client.repo, conclusion, external_id: externalId, details_url: url ?? undefined };
    const { checks } = client.octokit.rest;
    return withSecondLook(async () => {
        const posted = await findCheck(client, range.head);
        const isPosted = posted?.externalId === externalId;
        if (isPosted && (await findStatus(client, range.head)) !== 'pending')
            return;
        // First, since the check is what tells a rerun that both are there.
        await postStatus(client, range.head, conclusion === 'failure' ? 'failure' : 'success', title, url);
        if (isPosted)
            return;
        const added = posted && (await annotationsToAdd(client, posted, annotations));
        if (posted && added) {
            // An update appends its annotations, so it is no safer to repeat than a create.
            await checks.update({
                ...fields,
                check_run_id: posted.id,
                output: { title, summary, annotations: added },
                request: { retries: 0 },
            });
        }
        else {
            await checks.create({
                ...fields,
                name: CHECK_NAME,
                head_sha: range.head,
                output: { title, summary, annotations },
            });
        }
    });
}
/** Null when the check has one that must go. No request removes one, but a newer check of the same name hides it. */
async function annotationsToAdd({ octokit, repo }, posted, wanted) {
    if (posted.annotationCount === 0)
        return wanted;
    const present = await octokit.paginate(octokit.rest.checks.listAnnotations, {
        ...repo,
        check_run_id: posted.id,
        per_page: 100,
    });
    const keyOf = (annotation) => JSON.stringify([annotation.path, annotation.start_line, annotation.annotation_level, annotation.title]);
    const [presentKeys, wantedKeys] = [new Set(present.map(keyOf)), new Set(wanted.map(keyOf))];
    return [...presentKeys].every((key) => wantedKeys.has(key))
        ? wanted.filter((annotation) => !presentKeys.has(keyOf(annotation)))
        : null;
}

// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: ./packages/core/src/agents/agent.ts
var agent = __webpack_require__(6489);
// EXTERNAL MODULE: ./packages/core/src/agents/codex/sandbox.ts
var sandbox = __webpack_require__(431);
// EXTERNAL MODULE: ./packages/core/src/agents/environment.ts
var environment = __webpack_require__(8101);
// EXTERNAL MODULE: ./packages/core/src/agents/hosts/host.ts
var hosts_host = __webpack_require__(9448);
// EXTERNAL MODULE: ./packages/core/src/agents/hosts/local.ts
var local = __webpack_require__(3999);
// EXTERNAL MODULE: ./packages/core/src/agents/install.ts
var install = __webpack_require__(6771);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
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
    const name = `${agent/* AGENT_NAMES */.RO[vendor]} ${version}`;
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
    const { stdout, stderr } = await host.withFolders(null, signal, ({ scratch }) => (0,hosts_host/* collect */.Fo)((listener) => host.run({ argv: [executable, '--version'], cwd: scratch, env: { ...(0,environment/* baseVariables */.h)(env), HOME: scratch } }, listener, signal)));
    return stdout || stderr;
}
async function checkSandbox(env) {
    if (!(0,install/* isInstalled */.j$)('codex', env)) {
        return unchecked("Whether Codex's sandbox starts here.", 'Run doctor again once a review has installed Codex.');
    }
    const cause = await (0,sandbox/* inspectSandbox */.u3)(new local/* LocalHost */.a(env), AbortSignal.timeout(TIMEOUT_SECONDS * 1000)).then(({ problem }) => problem, errors/* messageOf */.bD);
    return cause === null
        ? ok("Codex's sandbox starts here.")
        : warning(`Codex's sandbox cannot start here, so anvil reviews without a shell: ${cause}`, (0,sandbox/* sandboxAdvice */.UR)(cause));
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
        const { checkSprite } = await Promise.all(/* import() */[__webpack_require__.e(293), __webpack_require__.e(185)]).then(__webpack_require__.bind(__webpack_require__, 7566));
        try {
            await checkSprite({ name, token, baseUrl });
            return ok(`The Sprite "${name}" answers, and has npm and tar. Its login was not tried.`);
        }
        catch (error) {
            return problem((0,errors/* messageOf */.bD)(error), `Look at it with \`sprite console -s ${name}\`, or remove \`sprite\` to use the runner.`);
        }
    }));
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
// EXTERNAL MODULE: ./packages/core/src/config/load.ts + 1 modules
var load = __webpack_require__(871);
// EXTERNAL MODULE: ./packages/core/src/paths/path-patterns.ts
var path_patterns = __webpack_require__(5967);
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
// EXTERNAL MODULE: ./packages/core/src/agents/providers.ts
var providers = __webpack_require__(7970);
// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var mode = __webpack_require__(5204);
// EXTERNAL MODULE: ./packages/core/src/problems/agent-calls.ts
var agent_calls = __webpack_require__(7167);
// EXTERNAL MODULE: ./packages/cli/src/init/secrets.ts + 1 modules
var init_secrets = __webpack_require__(4163);
;// CONCATENATED MODULE: ./packages/cli/src/doctor/credentials.ts








const WHAT = { key: 'key', sprites: 'Sprites token', seal: 'seal key' };
/** Only whether they are set: trying one would call a model. */
function checkLocalKeys(env) {
    return mode/* REVIEWERS */.T.map((reviewer) => {
        const vendor = agent_calls/* USUAL_VENDOR */.Up[reviewer];
        let credential;
        try {
            credential = (0,credentials/* settingsFromEnvironment */.$r)(vendor, env)?.credential;
        }
        catch (error) {
            return problem(`${reviewer} cannot start here. ${(0,errors/* messageOf */.bD)(error)}`, 'Correct the variables of this shell.');
        }
        if (credential?.kind === 'cloud') {
            return ok(`${reviewer} uses ${providers/* PROVIDERS */.xq[credential.provider].name} here. It was not tried.`);
        }
        if (credential)
            return ok(`${reviewer} has a credential for ${agent/* AGENT_NAMES */.RO[vendor]} here. It was not tried.`);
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
/** A warning, since the secrets that an organisation shares with Dependabot cannot be listed for a repository. */
function checkDependabotSecrets(all, github) {
    const needs = all.filter(({ kind, hasOtherSource }) => !hasOtherSource && (kind !== 'seal' || github?.isPublic));
    if (needs.length === 0)
        return [];
    const present = github?.dependabotSecrets;
    if (!present) {
        const names = needs.map(({ secrets }) => secrets.join(' or ')).join('; ');
        return [
            unchecked("Whether Dependabot has the secrets: its pull requests see none of the repository's.", `Look in \`gh secret list --app dependabot\` for: ${names}.`),
        ];
    }
    return orOk(needs
        .filter(({ secrets }) => !secrets.some((name) => present.includes(name)))
        .map((need) => warning(`Dependabot has no secret ${need.secrets.join(' or ')} here, so ${need.workflow.stage} cannot review its pull requests.`, `Unless your organisation shares one, run \`${(0,init_secrets/* secretCommand */.mT)(need)}\`.`)), "Dependabot has the reviewers' secrets.");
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
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 22 modules
var dist_src = __webpack_require__(891);
;// CONCATENATED MODULE: ./packages/github/src/records/pages.ts
const UNKNOWN_SITE = { isPublic: true, source: 'unknown' };
/**
 * Any token learns whether there is a site, but in a private repository its settings take `pages: read`.
 * What GitHub does not tell counts as the worst case.
 */
async function readExposure(octokit, repo) {
    const repository = (await octokit.rest.repos.get(repo).catch(() => null))?.data;
    const isPublic = repository?.private === false;
    if (repository?.has_pages === false)
        return { isPublic, site: null };
    const pages = (await octokit.rest.repos.getPages(repo).catch(() => null))?.data;
    if (pages === undefined)
        return { isPublic, site: UNKNOWN_SITE };
    // A site that a workflow builds still names the branch that it once had.
    const source = pages.build_type === 'workflow' ? 'workflow' : (pages.source ?? 'unknown');
    return { isPublic, site: { isPublic: pages.public !== false, source } };
}
/** Why the site may hold what is on a working branch, where its source is no branch. */
function doubtAbout(source) {
    return source === 'workflow'
        ? 'a workflow builds a GitHub Pages site, which may hold docs/rfd'
        : 'a GitHub Pages site may be built from it, and it takes `pages: read` in the workflow to find out';
}

// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
;// CONCATENATED MODULE: ./packages/github/src/records/rules.ts


/** The second is for repositories that demand conventional commits. */
const PREFIXES = ['RFD: ', 'docs: RFD: '];
const A_SUBJECT = 'synthesis of 1a2b3c4';
const A_PATH = `${names/* RFD_FOLDER */.WE}/RFD-2026-01-01-1a2b3c4-synthesis.md`;
/** The rules of a branch, which need not exist. GitHub refuses to list them where the plan or the server has none. */
function readRules(octokit, repo, branch) {
    const rules = octokit.paginate(octokit.rest.repos.getBranchRules, { ...repo, branch, per_page: 100 });
    return rules.catch(() => []);
}
/** The list of a branch's rules does not say who is exempt. `whenUnsaid` stands in where a ruleset does not either. */
async function withoutBypassed(octokit, repo, rules, whenUnsaid) {
    const bypassed = new Set();
    for (const id of new Set(rules.flatMap(({ ruleset_id }) => ruleset_id ?? []))) {
        const ruleset = await octokit.rest.repos.getRepoRuleset({ ...repo, ruleset_id: id }).catch(() => null);
        if (['always', 'exempt'].includes(ruleset?.data.current_user_can_bypass ?? whenUnsaid))
            bypassed.add(id);
    }
    return rules.filter(({ ruleset_id = 0 }) => !bypassed.has(ruleset_id));
}
/** The form in which these rules let an RFD commit through, or why they let none. */
function formUnder(rules, branch) {
    const isSigned = rules.some(({ type }) => type === 'required_signatures');
    const subjectPrefix = PREFIXES.find((prefix) => takesMessage(rules, prefix + A_SUBJECT));
    const demand = rules.map((rule) => unmetDemand(rule, branch, isSigned)).find(Boolean);
    if (demand || subjectPrefix === undefined) {
        return { refusal: `a ruleset ${demand || 'demands another form of commit message'}` };
    }
    return { isSigned, subjectPrefix };
}
function takesMessage(rules, message) {
    return rules.every((rule) => rule.type !== 'commit_message_pattern' || passes(message, rule.parameters));
}
function unmetDemand(rule, branch, isSigned) {
    switch (rule.type) {
        case 'creation':
            return branch.isNew && 'forbids creating it';
        case 'branch_name_pattern':
            return branch.isNew && !passes(branch.name, rule.parameters) && 'forbids its name';
        case 'update':
            return 'forbids updating it';
        case 'pull_request':
        case 'merge_queue':
            return 'demands a pull request';
        case 'required_status_checks':
        case 'required_deployments':
        case 'workflows':
        case 'code_scanning':
            return 'demands that each commit has passed checks';
        case 'commit_author_email_pattern':
            return !passes(names/* BOT_EMAIL */.tW, rule.parameters) && 'demands another author';
        case 'committer_email_pattern':
            return !passes(isSigned ? names/* GITHUB_EMAIL */.N8 : names/* BOT_EMAIL */.tW, rule.parameters) && 'demands another committer';
        case 'file_path_restriction':
            return ((0,path_patterns/* pathMatcher */.k)(rule.parameters?.restricted_file_paths ?? [])(A_PATH) && `forbids files in ${names/* RFD_FOLDER */.WE}`);
        case 'file_extension_restriction':
            return ((0,path_patterns/* pathMatcher */.k)(rule.parameters?.restricted_file_extensions ?? [])(A_PATH) && 'forbids Markdown files');
        default:
            return false;
    }
}
function passes(text, rule) {
    if (rule === undefined)
        return true;
    const { operator, pattern, negate = false } = rule;
    if (operator === 'starts_with')
        return text.startsWith(pattern) !== negate;
    if (operator === 'ends_with')
        return text.endsWith(pattern) !== negate;
    if (operator === 'contains')
        return text.includes(pattern) !== negate;
    // GitHub's patterns are RE2's. One that JavaScript would read in another way is left for the push to try.
    if (/\\[AzpPQ]|\[:/.test(pattern))
        return true;
    try {
        return new RegExp(pattern).test(text) !== negate;
    }
    catch {
        return true;
    }
}

;// CONCATENATED MODULE: ./packages/github/src/requests.ts

const silent = () => { };
/** For the actions' client and the command's. */
const OCTOKIT_OPTIONS = {
    userAgent: 'ironworks',
    // Octokit logs the address of a failed request, which may name a private repository.
    log: { debug: silent, info: silent, warn: silent, error: silent },
};
/** The HTTP status of a failed request. Octokit gives 500 for a lost connection too. */
function requests_statusOf(error) {
    return error instanceof Error && 'status' in error ? Number(error.status) : null;
}
/** GitHub's words, without the link to its docs and the full stop. */
function causeOf(error) {
    return (0,errors/* messageOf */.bD)(error)
        .replace(/ - https?:\S+$/, '')
        .replace(/\.$/, '');
}

;// CONCATENATED MODULE: ./packages/github/src/inspect.ts





const inspect_TIMEOUT_SECONDS = 15;
/** Reads GitHub for a person who is waiting: with their token, and without the actions' retries and pauses. */
class Inspector {
    octokit;
    constructor(token, baseUrl) {
        this.octokit = new dist_src/* Octokit */.E({
            auth: token,
            ...(baseUrl && { baseUrl }),
            ...OCTOKIT_OPTIONS,
            request: {
                fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(inspect_TIMEOUT_SECONDS * 1000) }),
            },
        });
    }
    async inspect(repo) {
        const { rest, paginate } = this.octokit;
        const { data } = await rest.repos.get(repo).catch((error) => {
            throw new errors/* IronworksError */.ZN(`Could not read ${repo.owner}/${repo.repo} (${causeOf(error)}).`);
        });
        const all = { ...repo, per_page: 100 };
        const [actions, workflows, own, dependabot, shared] = await Promise.all([
            orNull(rest.actions.getGithubActionsPermissionsRepository(repo)),
            orNull(paginate(rest.actions.listRepoWorkflows, all)),
            orNull(paginate(rest.actions.listRepoSecrets, all)),
            orNull(paginate(rest.dependabot.listRepoSecrets, all)),
            data.owner.type === 'Organization'
                ? orNull(paginate(rest.actions.listRepoOrganizationSecrets, all))
                : [],
        ]);
        return {
            defaultBranch: data.default_branch,
            isPublic: !data.private,
            hasIssues: data.has_issues,
            actions: actions?.data ?? null,
            disabledWorkflows: workflows?.filter(({ state }) => state.startsWith('disabled')).map(({ path }) => path) ?? null,
            secrets: own && shared && [...own, ...shared].map(({ name }) => name),
            dependabotSecrets: dependabot?.map(({ name }) => name) ?? null,
        };
    }
    /** What decides where RFDs go. The rules are all that bind a workflow's token, which can bypass none. */
    hosting(repo) {
        const { octokit } = this;
        return {
            exposure: () => readExposure(octokit, repo),
            async rules(branch) {
                const rules = await readRules(octokit, repo, branch);
                const others = rules.filter(({ type }) => type !== 'creation' && type !== 'branch_name_pattern');
                if (others.length === rules.length)
                    return rules;
                // The clone may not have fetched a branch that exists, and these two bind only a new one.
                return (await orNull(octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` }))) ? others : rules;
            },
        };
    }
    /** Null where there is no such file, as far as the token can see. */
    async readFile(repo, ref, path) {
        try {
            const { data } = await this.octokit.rest.repos.getContent({ ...repo, ref, path });
            return 'content' in data ? new TextDecoder().decode(Buffer.from(data.content, 'base64')) : null;
        }
        catch (error) {
            if (requests_statusOf(error) === 404)
                return null;
            throw new errors/* IronworksError */.ZN(`Could not read ${path} in ${repo.owner}/${repo.repo} (${causeOf(error)}).`);
        }
    }
}
function orNull(request) {
    return request.catch(() => null);
}

// EXTERNAL MODULE: ./packages/core/src/rfd/store.ts + 1 modules
var rfd_store = __webpack_require__(5482);
;// CONCATENATED MODULE: ./packages/github/src/records/branches.ts

const PUSHED = 'pushed';
/** The branch that a push's RFDs are meant for, where that is not `ironworks-rfd`. */
function homeOf({ branch, defaultBranch, rfdBranch }) {
    const own = branch === defaultBranch || rfdBranch === PUSHED ? branch : null;
    const home = rfdBranch === undefined || rfdBranch === PUSHED ? own : rfdBranch;
    return home === names/* RFD_BRANCH */.Oq ? null : home;
}
/** Where RFDs are read from. */
function sourcesOf(choice) {
    return [...new Set([choice.defaultBranch, homeOf(choice) ?? RFD_BRANCH, RFD_BRANCH])];
}

;// CONCATENATED MODULE: ./packages/github/src/records/hazards.ts
// What in a repository an RFD commit would harm: a site that is made from docs/, or a release that needs the tip.


const GENERATORS = [
    {
        name: 'Jekyll',
        config: /_config\.(ya?ml|toml)$/,
        source: '.',
        setting: /^source\s*[:=]\s*["']?([\w./-]+)/m,
    },
    {
        name: 'Docusaurus',
        config: /docusaurus\.config\.\w+$/,
        source: 'docs',
        setting: /\bpath:\s*["'](\.\/?)["']/,
    },
    { name: 'Docusaurus', config: /siteConfig\.js$/, source: '../docs', needs: /headerLinks/ },
    { name: 'MkDocs', config: /mkdocs\.ya?ml$/, source: 'docs', setting: /^docs_dir:\s*["']?([\w./-]+)/m },
    { name: 'Zensical', config: /zensical\.toml$/, source: 'docs', setting: /^docs_dir\s*=\s*["']([\w./-]+)/m },
    {
        name: 'VitePress',
        config: /\.vitepress\/config[./][\w.]+$/,
        source: '.',
        setting: /\bsrcDir:\s*["']([\w./-]+)/,
    },
    { name: 'VuePress', config: /\.vuepress\/config\.\w+$/, source: '.' },
    { name: 'Rspress', config: /rspress\.config\.\w+$/, source: 'docs' },
    { name: 'dumi', config: /\.dumirc\.\w+$/, source: 'docs' },
    { name: 'Sphinx', config: /conf\.py$/, source: '.', needs: /myst|recommonmark|m2r|mdinclude|["']\.md["']/ },
    { name: 'MyST', config: /myst\.yml$/, source: '.' },
    { name: 'Quarto', config: /_quarto\.ya?ml$/, source: '.' },
    {
        name: 'Eleventy',
        config: /(\.eleventy|eleventy\.config)\.\w+$/,
        source: '.',
        setting: /\binput:\s*["']([\w./-]+)/,
    },
    {
        name: 'Hugo',
        config: /hugo\.(toml|ya?ml|json)$/,
        source: 'content',
        setting: /^contentDir\s*[:=]\s*["']?([\w./-]+)/im,
    },
    { name: 'DocFX', config: /docfx\.json$/, source: '.', needs: /\*\*\/?\*?\.(md|\{)/ },
    { name: 'Mintlify', config: /(mint|docs)\.json$/, source: '.', needs: /"navigation"/ },
    { name: 'Retype', config: /retype\.ya?ml$/, source: '.', setting: /^input:\s*["']?([\w./-]+)/m },
];
const CI_FILE = /^(\.(github\/workflows|circleci|buildkite)\/[^/]+\.ya?ml|\.github\/actions\/[^/]+\/action\.ya?ml|\.travis\.yml|\.gitlab-ci\.yml|azure-pipelines\.yml|Jenkinsfile)$/;
const HOST_FILE = /^(netlify\.toml|firebase\.json|vercel\.json|wrangler\.(toml|jsonc?))$/;
const SERVED_FILE = /^docs\/(index\.html|CNAME|\.nojekyll)$/;
const RELEASE_FILE = /(^|\/)(\.releaserc(\.\w+)?|release\.config\.[cm]?[jt]s)$/;
const OTHER_FILES = ['package.json', '.nojekyll'];
/** Deeper ones are fixtures and dependencies. */
const MOST_DEPTH = 4;
/** A step or a setting that hands docs/, or the whole checkout, to a host as it is. */
const UPLOADS_DOCS = /(?<![\w-])(publish([_-]dir)?|folder|build_dir|public|outputDirectory|directory)"?\s*[:=]\s*["']?(\.\/)?docs\/?["',]*\s*$|\b(publish([_-]dir)?|folder)\s*[:=]\s*["']?\.\/?["']?\s*$|\b(gh-pages|ghp-import|subtree push|s3 sync)\b.*[ =](\.\/)?docs\/?(\s|$)/im;
/** These skip the release, or fail it, when the branch has moved on since the commit that they were started for. */
const RELEASE_TOOLS = /semantic[-_]release|release-it\b|lerna (version|publish)(?! from-)|\bauto shipit|\bnx release|release:prepare|\bcargo release\b|standard-version|commit-and-tag-version|commitizen-action|conventional-changelog-action|gh-action-bump-version/;
async function readSetUp(git, commit) {
    const telling = [CI_FILE, HOST_FILE, SERVED_FILE, RELEASE_FILE, ...GENERATORS.map(({ config }) => config)];
    const files = (await (0,git_repository/* listFiles */.CS)(git, commit)).filter(({ path }) => path.split('/').length <= MOST_DEPTH &&
        !/(^|\/)node_modules\//.test(path) &&
        (OTHER_FILES.includes(path) || telling.some((pattern) => pattern.test(path))));
    const texts = await git.texts(files.map(({ blob }) => blob));
    return new Map(files.map(({ path }, index) => [path, withoutComments(texts[index] ?? '')]));
}
function withoutComments(text) {
    return text.replace(/^[ \t]*(#|\/\/).*/gm, '');
}
/** The generator that would take RFDs for pages. What they quote of code is template syntax to most. */
function siteBuiltFromDocs(setUp) {
    for (const [path, text] of setUp) {
        const generator = GENERATORS.find((each) => buildsDocs(each, path, text));
        if (generator)
            return `${generator.name} builds a site from docs/ (${path})`;
        if (CI_FILE.test(path) && text.includes('jekyll-build-pages'))
            return `Jekyll builds a site (${path})`;
    }
    return null;
}
function buildsDocs({ config, source, setting, needs }, path, text) {
    const folder = path.replace(config, '');
    if (!/^$|\/$/.test(folder) || needs?.test(text) === false)
        return false;
    const outside = text.match(/(\.\.\/)+docs(?=\/?["'`\s])/g) ?? [];
    return [setting?.exec(text)?.[1] ?? source, ...outside].some((each) => ['./', 'docs/'].includes(external_node_path_.posix.join('.', folder, each, '/')));
}
/** The sign that docs/ is served as it is. */
function siteServedFromDocs(setUp) {
    const sign = [...setUp].find(([path, text]) => SERVED_FILE.test(path) || ((CI_FILE.test(path) || HOST_FILE.test(path)) && UPLOADS_DOCS.test(text)));
    return sign ? `docs/ is served as a site (${sign[0]})` : null;
}
/** The tool that releases from CI. One that people run on their own machines starts from a fresh pull. */
function releaseFromTip(setUp) {
    const manifest = setUp.get('package.json') ?? '';
    const scripts = [...manifest.matchAll(/"([^"\n]+)"\s*:\s*"((?:[^"\\\n]|\\.)*)"/g)].filter(([, , line = '']) => RELEASE_TOOLS.test(line));
    const reason = (tool, path) => `${tool} releases nothing once a commit has moved the branch (${path})`;
    for (const [path, text] of setUp) {
        // This one runs nowhere but in CI.
        if (RELEASE_FILE.test(path) || (path === 'package.json' && /["\s@]semantic-release\b/.test(text))) {
            return reason('semantic-release', path);
        }
        if (!CI_FILE.test(path))
            continue;
        const called = new Set([...text.matchAll(/\b(?:npm|pnpm|yarn|bun)(?: run)? ([\w:.-]+)/g)].map(([, name]) => name));
        const commands = [text, ...scripts.flatMap(([, name, line]) => (called.has(name) ? line : []))];
        const tool = RELEASE_TOOLS.exec(commands.join('\n'))?.[0];
        if (tool !== undefined)
            return reason(tool, path);
    }
    return null;
}

;// CONCATENATED MODULE: ./packages/github/src/records/placement.ts









/** GitHub lists no more of a folder, and git rewrites all of a folder with each commit to it. */
const MOST_AT_THE_TOP = 1000;
/** This branch will not or must not take RFDs, but another may. */
class Refused extends errors/* IronworksError */.ZN {
    constructor(branch, reason) {
        super(`${branch} takes no RFD: ${reason}.`);
    }
}
const REFUSAL_ADVICE = `Exempt ${names/* RFD_BRANCH */.Oq} from the rule or the protection, set rfd-branch to a branch that this job may push to, or pass a commit-token that may bypass it.`;
/** Where within `docs/rfd` an RFD goes that the branch does not hold yet. */
function newPath({ isFull }, name) {
    return isFull ? datedPath(name) : name;
}
/** Works out where RFDs may go, for the actions and for `doctor`. It writes nothing, and asks nothing twice. */
class Placement {
    checkout;
    hosting;
    exposure;
    destinations = new Map();
    constructor(checkout, hosting) {
        this.checkout = checkout;
        this.hosting = hosting;
    }
    async route() {
        const home = homeOf(this.checkout);
        const only = (branch, ...notes) => ({
            keepers: [branch],
            home: null,
            isHomeNamed: false,
            notes,
        });
        const isHomeNamed = this.named !== undefined;
        if (isHomeNamed) {
            if (home === null)
                return only(names/* RFD_BRANCH */.Oq);
            const publication = await this.publication(home);
            if (publication !== null)
                return only(names/* RFD_BRANCH */.Oq, new Refused(home, publication).message);
            if (!(await this.isWorking(home)))
                return only(home);
        }
        return { keepers: [names/* RFD_BRANCH */.Oq, home ?? this.checkout.defaultBranch], home, isHomeNamed, notes: [] };
    }
    /** Throws `Refused` for all that can be known beforehand. Classic branch protection shows only on a push. */
    destination(branch) {
        const destination = this.destinations.get(branch) ?? this.examine(branch);
        this.destinations.set(branch, destination);
        return destination;
    }
    /** Whether the branch holds too many RFDs for one folder. */
    async isFull(branch) {
        const tip = await this.tipOf(branch);
        const store = new rfd_store/* RfdStore */.i(tip === null ? [] : [{ git: this.checkout.git, ref: tip, branch }]);
        return (await store.names({ limit: MOST_AT_THE_TOP })).length === MOST_AT_THE_TOP;
    }
    get named() {
        return this.checkout.rfdBranch === PUSHED ? undefined : this.checkout.rfdBranch;
    }
    async examine(branch) {
        const { git } = this.checkout;
        const tip = await this.tipOf(branch);
        const mayCreate = branch === names/* RFD_BRANCH */.Oq || branch === this.named;
        const obstacle = (await obstacleAt(git, tip, mayCreate)) ??
            (await this.publication(branch)) ??
            (await this.harm(branch));
        if (obstacle !== null)
            throw new Refused(branch, obstacle);
        const form = formUnder(await this.hosting.rules(branch), { name: branch, isNew: tip === null });
        if ('refusal' in form)
            throw new Refused(branch, form.refusal);
        return { ...form, branch, mayCreate, isFull: await this.isFull(branch) };
    }
    /** How the findings of a repository that is not public would get out. No input overrides this. */
    async publication(branch) {
        const { git, defaultBranch } = this.checkout;
        const { isPublic, site } = await this.readExposure();
        if (isPublic || !site?.isPublic)
            return null;
        const { source } = site;
        const publishes = (what) => `GitHub Pages publishes ${what} to everyone, and this repository is not public`;
        if (typeof source === 'object' && source.branch === branch)
            return publishes('it');
        const tip = await this.tipOf(branch);
        if (tip === null || !(await this.isWorking(branch)))
            return null;
        if (typeof source === 'string')
            return doubtAbout(source);
        if (source.branch === defaultBranch)
            return publishes(`what is merged into ${defaultBranch}`);
        const setUp = await readSetUp(git, tip);
        const copy = siteBuiltFromDocs(setUp) ?? siteServedFromDocs(setUp);
        return copy && `${copy}, ${publishes('the site')}`;
    }
    /** What an RFD commit would break on the default branch. Whoever sets `rfd-branch` has decided otherwise. */
    async harm(branch) {
        const { git, defaultBranch, baseRef, rfdBranch } = this.checkout;
        if (branch !== defaultBranch || rfdBranch !== undefined)
            return null;
        const [{ isPublic, site }, setUp] = await Promise.all([this.readExposure(), readSetUp(git, baseRef)]);
        const source = site?.source;
        if (source === 'unknown')
            return doubtAbout(source);
        if (typeof source === 'object' &&
            source.branch === branch &&
            !setUp.has(external_node_path_.posix.join('.', source.path, '.nojekyll'))) {
            return 'GitHub Pages builds it with Jekyll, which takes quoted code for a template';
        }
        return siteBuiltFromDocs(setUp) ?? (isPublic ? null : siteServedFromDocs(setUp)) ?? releaseFromTip(setUp);
    }
    /** Whether people keep more on it than RFDs. */
    async isWorking(branch) {
        const tip = branch === names/* RFD_BRANCH */.Oq ? null : await this.tipOf(branch);
        if (tip === null)
            return false;
        const paths = await this.checkout.git.lines(['ls-tree', '--name-only', tip, '--', '.', 'docs/']);
        return paths.some((path) => path !== names/* RFD_FOLDER */.WE);
    }
    tipOf(branch) {
        const { git, defaultBranch, baseRef } = this.checkout;
        return (0,git_repository/* findCommit */.fq)(git, branch === defaultBranch ? baseRef : (0,git_repository/* remoteRef */.Oc)(branch));
    }
    readExposure() {
        this.exposure ??= this.hosting.exposure();
        return this.exposure;
    }
}
/** Why no file can be put in these folders at a branch's tip. */
async function obstacleAt(git, tip, mayCreate, folders = [names/* RFD_FOLDER */.WE]) {
    if (tip === null)
        return mayCreate ? null : 'the branch no longer exists';
    const onTheWay = new Set(folders.flatMap((folder) => folder.split('/').map((_, depth, parts) => parts.slice(0, depth + 1).join('/'))));
    const entries = await git.lines(['ls-tree', '-t', tip, '--', ...onTheWay]);
    const files = entries.filter((entry) => !entry.startsWith('040000')).map((entry) => entry.split('\t')[1]);
    const file = files.find((path = '') => onTheWay.has(path));
    return file === undefined ? null : `its ${file} is a file or a link, not a folder`;
}

// EXTERNAL MODULE: ./packages/cli/src/init/origin.ts
var origin = __webpack_require__(9551);
// EXTERNAL MODULE: ./packages/cli/src/init/conditions.ts
var conditions = __webpack_require__(3207);
;// CONCATENATED MODULE: ./packages/cli/src/doctor/events.ts




const UPGRADE = 'Run `ironworks init --upgrade`, which keeps your edits.';
/** What is lost with each of the templates' triggers. Those of pushes and of the chain have checks of their own. */
const WITHOUT = {
    pull_request: 'some pull requests get no review',
    issue_comment: 'commands in comments go unheard',
    pull_request_review_comment: "commands in a finding's thread go unheard",
    issues: "closing a finding's issue changes the check only with the next push",
    merge_group: 'a merge queue gets no check',
};
/** A group with one of these differs from push to push. */
const PER_PUSH = /github\.(sha|run_id|run_number|event\.(after|before|head_commit))\b/;
/** The part of a group that lets some runs go alone, which leaves the others to the rest of it. */
const EXCEPTION = /\$\{\{[^}]*&&\s*github\.run_id/g;
/** Whether each event starts the jobs that it should, and no push is dropped unreviewed. */
function checkEvents(workflows) {
    const outdated = workflows.filter(origin/* isOutdated */.l);
    const reviewers = workflows.filter(({ stage }) => stage !== 'forge');
    const forge = workflows.find(({ stage }) => stage === 'forge');
    const deaf = reviewers.filter(({ on }) => on.pull_request === undefined);
    return [
        ...outdated.map(({ path }) => warning(`${path} is from an earlier release. It goes on working, without what was added since.`, UPGRADE)),
        ...workflows.filter((workflow) => !outdated.includes(workflow)).flatMap(checkTriggers),
        deaf.length > 0 &&
            deaf.length < reviewers.length &&
            problem(`Pull requests start one reviewer but not ${deaf[0]?.stage}, which forge then reports as failed.`, 'Give both the same `on.pull_request`.'),
        ...reviewers.flatMap((reviewer) => [checkCatchUp(reviewer), checkBranchTest(reviewer)]),
        forge !== undefined &&
            (0,conditions/* namesAbsentReviewer */.pQ)((0,init_workflow/* mainStep */.Uq)(forge)?.job.if ?? '', reviewers.map(init_workflow/* nameOf */.Vb)) &&
            problem(`The condition in ${forge.path} names a reviewer's workflow that is not here, so some pull requests get no check.`, UPGRADE),
    ];
}
function checkTriggers({ stage, path, on }) {
    return Object.entries((0,init_workflow/* templateOf */.kW)(stage).on).flatMap(([event, { types = [] }]) => {
        const [trigger, loss] = [on[event], WITHOUT[event]];
        if (loss === undefined)
            return [];
        // With no `types` an event has all of them, but for this one.
        const heard = trigger?.types ?? (event === 'pull_request' ? ['opened', 'synchronize', 'reopened'] : types);
        const isFiltered = trigger?.branches ?? trigger?.['branches-ignore'] ?? trigger?.paths ?? trigger?.['paths-ignore'];
        if (trigger && !isFiltered && types.every((type) => heard.includes(type)))
            return [];
        const setting = types.length > 0 ? `${event}: {types: [${types.join(', ')}]}` : `${event}:`;
        return [
            warning(`${path} ${trigger ? 'narrows' : 'lacks'} the trigger \`${event}\`, so ${loss}.`, `Put \`${setting}\` under \`on\`.`),
        ];
    });
}
function checkCatchUp(workflow) {
    const { path, concurrency } = workflow;
    const given = new Set((0,init_workflow/* actionSteps */.Ui)(workflow).map((step) => step.with['catch-up']?.toLowerCase() || 'false'));
    if (given.size > 1) {
        return problem(`\`catch-up\` differs between the steps of ${path}, so they work on different ranges.`, 'Give the route step and the reviewer the same `catch-up`.');
    }
    const groups = [concurrency, (0,init_workflow/* mainStep */.Uq)(workflow)?.job.concurrency];
    const dropsRuns = groups.some((group) => group !== undefined && !PER_PUSH.test(group.replace(EXCEPTION, '')));
    if (dropsRuns && given.has('false')) {
        return warning(`Pushes share a concurrency group in ${path}, and those whose runs GitHub drops are never reviewed.`, 'Give its Ironworks steps `catch-up: true`.');
    }
    return (!dropsRuns &&
        given.has('true') &&
        warning(`${path} has \`catch-up\` but no concurrency group for the branch, so a burst of pushes is paid for more than once.`, 'Restore `concurrency` from the template, or remove `catch-up`.'));
}
function checkBranchTest(workflow) {
    const { path, on } = workflow;
    const [found, expected] = [(0,conditions/* branchTestIn */.qN)((0,init_workflow/* mainStep */.Uq)(workflow)?.job.if ?? ''), (0,conditions/* pushedBranchTest */.EF)(on.push)];
    if (on.pull_request === undefined || found === undefined || expected === found)
        return false;
    const allowed = ['false', ...(expected.startsWith('(') ? [] : expected.split(' || '))];
    const terms = found.split(' || ');
    if (expected !== 'true' && terms.some((term) => !allowed.includes(term))) {
        return problem(`The condition in ${path} leaves pull requests to pushes that \`on.push\` may not review.`, UPGRADE);
    }
    return (expected.split(' || ').some((term) => !terms.includes(term)) &&
        warning(`The condition in ${path} starts a second run for branches whose pushes are reviewed.`, UPGRADE));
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
        ...checkEvents(workflows),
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
function checkReviewer(workflow) {
    const { stage, path, on, 'run-name': runName } = workflow;
    const expected = (0,init_workflow/* templateOf */.kW)(stage)['run-name'];
    const bare = (text = '') => text.replace(/\s/g, '');
    const filter = ['paths', 'paths-ignore'].find((key) => on.push?.[key]);
    return [
        ![expected, (0,origin/* originOf */.y)(workflow)['run-name']].map(bare).includes(bare(runName)) &&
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
const LEVELS = ['none', 'read', 'write'];
const OWN_TOKEN = /^$|\b(github\.token|secrets\.GITHUB_TOKEN)\b/i;
/** Each workflow needs what the template of its release asks for, less what its inputs make needless. */
function checkPermissions(workflows) {
    if (workflows.length === 0)
        return [];
    return orOk(workflows.map(checkPermissionsOf), 'Each workflow has the permissions that it needs.');
}
function checkPermissionsOf(workflow) {
    const step = (0,init_workflow/* mainStep */.Uq)(workflow);
    const needed = Object.entries({
        ...(0,origin/* originOf */.y)(workflow).permissions,
        ...(step?.with['commit-token'] && { contents: 'read' }),
        ...(step?.with['create-issues'] === 'false' && { issues: 'read' }),
        // Without `pages`, RFDs stay off a branch that a site might publish.
    }).filter(([scope]) => scope !== 'pages');
    const asYaml = (entries) => entries.map(([scope, level]) => `\`${scope}: ${level}\``).join(', ');
    if (!OWN_TOKEN.test(step?.with['github-token'] ?? '')) {
        return unchecked(`${workflow.path} passes a token of its own.`, `See that it has ${asYaml(needed)}.`);
    }
    const lacking = needed.filter(([scope, level]) => LEVELS.indexOf(levelOf(workflow, scope)) < LEVELS.indexOf(level));
    if (lacking.length === 0)
        return undefined;
    const owner = step?.job.permissions === undefined ? 'workflow' : 'job';
    return problem(`${workflow.path} lacks permissions.`, `Put ${asYaml(lacking)} in the ${owner}'s \`permissions\`.`);
}
/** A job's permissions replace the workflow's. With neither, a setting decides, which is read-only by default. */
function levelOf(workflow, scope) {
    const granted = (0,init_workflow/* mainStep */.Uq)(workflow)?.job.permissions ?? workflow.permissions ?? {};
    return typeof granted === 'string' ? granted.replace(/-all$/, '') : (granted[scope] ?? 'none');
}

;// CONCATENATED MODULE: ./packages/cli/src/doctor/placement.ts







/** Says where the jobs will put the default branch's RFDs. Without `hosting` it goes by the clone alone. */
async function checkPlacement(git, workflows, hosting) {
    const forge = workflows.find(({ stage }) => stage === 'forge');
    const main = await (0,git_repository/* defaultBranch */.OR)(git);
    const inputs = forge && (0,init_workflow/* mainStep */.Uq)(forge)?.with;
    const rfdBranch = inputs?.['rfd-branch'] || undefined;
    if (forge === undefined || main === null || rfdBranch?.includes('${{'))
        return [];
    let mayBypass = false;
    const asTheJobsSeeIt = {
        async exposure() {
            const { isPublic, site } = (await hosting?.exposure()) ?? { isPublic: false, site: null };
            const isHidden = site !== null && !isPublic && levelOf(forge, 'pages') === 'none';
            return { isPublic, site: isHidden ? UNKNOWN_SITE : site };
        },
        async rules(branch) {
            const rules = (await hosting?.rules(branch)) ?? [];
            mayBypass ||= rules.length > 0 && Boolean(inputs?.['commit-token']);
            return mayBypass ? [] : rules;
        },
    };
    const checkout = { git, branch: main.name, defaultBranch: main.name, baseRef: main.ref, rfdBranch };
    const checks = await describe(new Placement(checkout, asTheJobsSeeIt));
    if (mayBypass) {
        checks.push(unchecked('Whether commit-token may bypass the rulesets.', "Look at each ruleset's bypass list."));
    }
    return checks;
}
async function describe(placement) {
    const { keepers, home, isHomeNamed, notes } = await placement.route();
    const examine = (branch) => placement.destination(branch).catch((error) => {
        if (error instanceof Refused)
            return error.message;
        throw error;
    });
    const signing = (...destinations) => destinations.some(({ isSigned }) => isSigned)
        ? " Commits are made through GitHub's API, which signs them."
        : '';
    const candidates = await Promise.all(keepers.map(examine));
    const keeper = candidates.find((candidate) => typeof candidate !== 'string');
    if (keeper === undefined)
        return [problem(`${candidates.join(' ')} So no review starts.`, REFUSAL_ADVICE)];
    if (keeper !== candidates[0]) {
        return [
            warning(`${candidates[0]} Each RFD is a commit to ${keeper.branch}.${signing(keeper)}`, REFUSAL_ADVICE),
        ];
    }
    const stay = `RFDs stay on ${keeper.branch}.${signing(keeper)}`;
    if (notes.length > 0)
        return [warning(`${notes.join(' ')} ${stay}`, `Set rfd-branch to ${names/* RFD_BRANCH */.Oq}.`)];
    if (home === null)
        return [ok(stay)];
    const final = await examine(home);
    if (typeof final !== 'string') {
        return [
            ok(`A push's RFDs reach ${home} in one commit, unless it is protected.${signing(keeper, final)}`),
        ];
    }
    return [isHomeNamed ? problem(final, REFUSAL_ADVICE) : ok(`${final} ${stay}`)];
}

;// CONCATENATED MODULE: ./packages/cli/src/doctor/github.ts








const SUBJECTS = 'Whether Actions and the workflows are enabled, whether the actions can be fetched, and what rulesets and Pages allow.';
const SETTINGS = 'Settings > Actions > General';
const UNPINNED = /^(?!docker:).+@(?![\da-f]{40}$)/;
/** Asks GitHub where the user has set a token, and otherwise goes by the clone. */
async function askGitHub(git, { owner, name, webUrl }, workflows, env) {
    const offline = async (message, fix) => ({
        inspection: null,
        forge: await forgeInClone(git),
        checks: [unchecked(message, fix), ...(await checkPlacement(git, workflows, null))],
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
    const inspector = new Inspector(token, env.GITHUB_API_URL);
    const repo = { owner, repo: name };
    try {
        const inspection = await inspector.inspect(repo);
        const [text, hosts, placement] = await Promise.all([
            inspector.readFile(repo, inspection.defaultBranch, (0,init_workflow/* pathOf */.XM)('forge')),
            checkHostsExist(inspector, workflows),
            checkPlacement(git, workflows, inspector.hosting(repo)),
        ]);
        return {
            inspection,
            forge: { place: `${inspection.defaultBranch} on GitHub`, text },
            checks: [
                ...orOk([...checkSettings(inspection, workflows), ...hosts], 'Actions and the workflows are enabled.'),
                ...placement,
            ],
        };
    }
    catch (error) {
        if (!(error instanceof errors/* IronworksError */.ZN))
            throw error;
        return offline(`${SUBJECTS} ${error.message}`, 'Check the network, and that the token can read the repository.');
    }
}
async function forgeInClone(git) {
    const ref = (await (0,git_repository/* defaultBranch */.OR)(git))?.ref ?? 'HEAD';
    return {
        place: ref.replace(/^refs\/\w+\//, ''),
        text: await (0,files/* readCommittedConfig */.bW)(git, ref, (0,init_workflow/* pathOf */.XM)('forge')),
    };
}
function checkSettings(inspection, workflows) {
    const { actions, disabledWorkflows, hasIssues } = inspection;
    const opensIssues = workflows.some((workflow) => workflow.stage === 'forge' && (0,init_workflow/* mainStep */.Uq)(workflow)?.with['create-issues'] !== 'false');
    const steps = workflows.flatMap(({ jobs }) => Object.values(jobs).flatMap((job) => job.steps));
    const unpinned = [...new Set(steps.map(({ uses = '' }) => uses))].filter((uses) => UNPINNED.test(uses));
    return [
        actions === null &&
            unchecked('Whether Actions is enabled.', `Use an administrator's token, or look in ${SETTINGS}.`),
        actions?.enabled === false &&
            problem('Actions is turned off for this repository.', `Turn it on in ${SETTINGS}.`),
        (actions?.allowed_actions ?? 'all') !== 'all' &&
            warning('This repository allows only some actions.', `See that ${SETTINGS} allows actions/checkout and Ironworks.`),
        actions?.sha_pinning_required === true &&
            unpinned.length > 0 &&
            problem(`This repository runs only actions that are pinned to a commit, unlike ${unpinned.join(', ')}.`, "Put the commit's full hash after each @."),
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

// EXTERNAL MODULE: ./packages/cli/src/init/providers.ts
var init_providers = __webpack_require__(5815);
;// CONCATENATED MODULE: ./packages/cli/src/doctor/providers.ts





/** What the login actions export of the variables that a cloud needs. */
const EXPORTED = ['AWS_REGION', 'GOOGLE_CLOUD_PROJECT'];
function checkProviders(workflows) {
    const forge = workflows.find(({ stage }) => stage === 'forge');
    const reviewers = workflows.filter((workflow) => workflow !== forge);
    return [
        ...workflows.flatMap((workflow) => (0,init_providers/* cloudsIn */.ob)(workflow).map((id) => checkCloud(workflow, id))),
        ...(forge ? reviewers.flatMap((reviewer) => checkSameAsForge(reviewer, forge)) : []),
    ];
}
function checkCloud(workflow, id) {
    const { name, needs, loginAction } = providers/* PROVIDERS */.xq[id];
    const { path } = workflow;
    const steps = (0,init_workflow/* mainStep */.Uq)(workflow)?.job.steps ?? [];
    const place = steps.findIndex(({ uses }) => uses?.toLowerCase().startsWith(`${loginAction}@`));
    const login = steps[place];
    const set = [...Object.keys((0,init_providers/* variablesOf */.ht)(workflow)), ...(login ? EXPORTED : [])];
    // A script may write a variable to GITHUB_ENV.
    const isSet = (variable) => set.includes(variable) || steps.some(({ run }) => run?.includes(variable));
    const missing = needs.find((variables) => !variables.some(isSet));
    if (missing)
        return problem(`${path} chooses ${name}, but sets no ${missing.join(' or ')}.`, 'Add it under `env`.');
    const withKey = ['aws-access-key-id', 'credentials_json', 'creds', 'auth-type'].some((input) => login?.with[input]);
    if (login && !withKey && levelOf(workflow, 'id-token') !== 'write') {
        return problem(`${path} cannot log in to ${name}.`, 'Put `id-token: write` in its `permissions`.');
    }
    if (id === 'vertex' &&
        login &&
        steps.slice(place).some(({ uses }) => uses?.startsWith('actions/checkout@'))) {
        return problem(`In ${path}, the checkout removes Google's credentials file.`, 'Log in after the checkout.');
    }
    return unchecked(`Whether ${path} can sign in to ${name}.`, 'Start it with `gh workflow run`, and read its log.');
}
/** Forge sends code to the models too. */
function checkSameAsForge(reviewer, forge) {
    const [vendor, forgeVendor] = [reviewer, forge].map((workflow) => (0,init_workflow/* mainStep */.Uq)(workflow)?.with.vendor);
    const bypassed = (0,init_providers/* cloudsIn */.ob)(reviewer).filter((id) => (0,init_providers/* vendorsIn */.ll)(forge).includes(providers/* PROVIDERS */.xq[id].vendor) && !(0,init_providers/* cloudsIn */.ob)(forge).includes(id));
    return [
        ...bypassed.map((id) => problem(`${reviewer.stage} uses ${providers/* PROVIDERS */.xq[id].name} and forge does not, so forge may send code to the vendor.`, `Give ${forge.path} the same variables and login.`)),
        ...(vendor === forgeVendor
            ? []
            : [
                warning(`${reviewer.stage} and forge differ in their \`vendor\` input.`, 'Give every step the same value.'),
            ]),
    ];
}

// EXTERNAL MODULE: ./packages/core/src/base/markdown.ts
var markdown = __webpack_require__(50);
// EXTERNAL MODULE: ./packages/core/src/base/words.ts
var words = __webpack_require__(5330);
// EXTERNAL MODULE: ./packages/cli/src/terminal/text.ts
var terminal_text = __webpack_require__(5568);
;// CONCATENATED MODULE: ./packages/cli/src/doctor/report.ts




function casesWithoutCheck(workflows, branch) {
    const reviewers = workflows.filter(({ stage }) => stage !== 'forge');
    if (reviewers.length === 0)
        return [];
    const patterns = [...new Set(reviewers.flatMap(({ on }) => (0,branch_filter/* branchPatterns */.Kb)(on.push)))];
    const example = branch !== null && !(0,branch_filter/* coversBranch */.zN)(patterns, branch) ? `, such as this one, ${branch}` : '';
    const hearsPulls = reviewers.every(({ on }) => on.pull_request);
    const hearsQueue = workflows.some(({ stage, on }) => stage === 'forge' && on.merge_group);
    return [
        hearsPulls
            ? `Branches outside the triggers [${patterns.join(', ')}]${example}, until they have a pull request that is no draft.`
            : `Branches outside the triggers [${patterns.join(', ')}]${example}. Add them, or run the reviewers by hand with --ref.`,
        hearsPulls
            ? 'Pull requests from forks, until a maintainer comments `/ironworks review`.'
            : 'Pull requests from forks. Push the commit to a branch of this repository.',
        ...(hearsQueue
            ? []
            : ['The commits that a merge queue makes. Do not require the check on a branch with a queue.']),
        `Pushes with [skip ci], and those made with a workflow's own token. ${hearsPulls ? 'The next push takes them on. Until then, comment `/ironworks review`, or run' : 'Run'} the reviewers by hand.`,
    ];
}
function describeDoctor(report, colors) {
    const { checks, required_check: name, gets_no_check: cases } = report;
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
    const advice = `To hold merges until the review passes, require the status check "${name}", and none of the jobs.`;
    return (0,markdown/* blocks */.Bv)(...sections, advice, (0,terminal_text/* headed */.wW)(colors.bold('Where it is required, these wait'), items), total);
}

// EXTERNAL MODULE: ./packages/cli/src/init/existing-setup.ts
var existing_setup = __webpack_require__(6424);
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
    const git = await (0,git_repository/* openRepository */.h_)(options.root);
    const { root, repository, files, defaultBranch, installed, originals } = await (0,existing_setup/* readExistingSetup */.xU)(git);
    const workflows = installed.filter(isUsable);
    const [github, claude, codex, sandbox, sprites, branch] = await Promise.all([
        askGitHub(git, repository, workflows, env),
        checkAgentCli('claude', env),
        checkAgentCli('codex', env),
        checkSandbox(env),
        checkSprites(workflows, env, options.spritesBaseUrl),
        (0,git_repository/* currentBranch */.eR)(git),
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
        credentials: [
            ...checkSecrets(workflows, github.inspection),
            ...checkDependabotSecrets((0,init_secrets/* dependabotNeeds */.eU)(workflows, files), github.inspection),
            ...checkProviders(workflows),
            ...checkLocalKeys(env),
        ],
        agents: [claude, codex],
        sandbox: [sandbox, ...checkRunnerSandbox(workflows)],
        sprites,
    };
    const checks = Object.entries(areas).flatMap(([area, found]) => found.map((check) => ({ area, ...check })));
    const report = {
        ok: checks.every(({ status }) => status !== 'problem'),
        checks,
        required_check: CHECK_NAME,
        gets_no_check: casesWithoutCheck(workflows, branch),
    };
    (0,command/* printResult */.R)(options, report, () => describeDoctor(report, (0,terminal_text/* colorsFor */.u0)(process.stdout)));
    if (!report.ok)
        process.exitCode = 1;
}


/***/ })

};
