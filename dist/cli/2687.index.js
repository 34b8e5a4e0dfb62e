export const id = 2687;
export const ids = [2687];
export const modules = {

/***/ 1932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ branchPatterns),
/* harmony export */   uG: () => (/* binding */ patternFor),
/* harmony export */   zN: () => (/* binding */ coversBranch)
/* harmony export */ });
/** The branches of a trigger as one list of GitHub's patterns. It is empty where no branch starts the workflow. */
function branchPatterns(trigger) {
    if (trigger === undefined)
        return [];
    const { branches, 'branches-ignore': ignored, tags, 'tags-ignore': ignoredTags } = trigger;
    if (branches !== undefined)
        return branches;
    if (ignored === undefined && (tags ?? ignoredTags) !== undefined)
        return [];
    return ['**', ...(ignored ?? []).map((pattern) => `!${pattern}`)];
}
/** The last pattern that matches decides. */
function coversBranch(patterns, branch) {
    const deciding = patterns.findLast((pattern) => matches(pattern.replace(/^!/, ''), branch));
    return deciding !== undefined && !deciding.startsWith('!');
}
/** The pattern for exactly this branch. Git allows no other special character in a name. */
function patternFor(branch) {
    return branch.replace(/[+!]/g, '\\$&');
}
/** Unlike in a glob, `?` and `+` apply to the character before them, as in a regular expression. */
function matches(pattern, branch) {
    const source = pattern.replace(/\\.|\*+|[.^$(){}|]/g, (token) => {
        if (token.startsWith('*'))
            return token === '*' ? '[^/]*' : '.*';
        return token.startsWith('\\') ? token : `\\${token}`;
    });
    try {
        return new RegExp(`^${source}$`).test(branch);
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 6544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JJ: () => (/* binding */ secretCommands),
/* harmony export */   Qs: () => (/* binding */ distinctNeeds),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   mT: () => (/* binding */ secretCommand)
/* harmony export */ });
/* harmony import */ var _ironworks_core_agents_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9674);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(359);


/** The inputs that can hold each thing, and the variables that the actions read in their place. */
const SOURCES = {
    claude: {
        inputs: ['anthropic-api-key', 'claude-oauth-token'],
        variables: Object.keys(_ironworks_core_agents_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .CREDENTIAL_VARIABLES */ .eB.claude),
    },
    codex: { inputs: ['openai-api-key'], variables: Object.keys(_ironworks_core_agents_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .CREDENTIAL_VARIABLES */ .eB.codex) },
    sprites: { inputs: ['sprites-token'], variables: ['SPRITES_TOKEN'] },
    seal: { inputs: ['seal-key'], variables: ['IRONWORKS_SEAL_KEY'] },
};
const KEYS = { hammer: ['claude'], anvil: ['codex'], forge: ['claude', 'codex'] };
function needsOf(workflow) {
    const step = (0,_workflow_js__WEBPACK_IMPORTED_MODULE_1__/* .mainStep */ .Uq)(workflow);
    if (step === undefined)
        return [];
    const { job } = step;
    const env = { ...workflow.env, ...job.env, ...step.env };
    const otherSteps = JSON.stringify(job.steps.filter(({ uses }) => uses !== step.uses));
    const need = (kind, sources) => {
        const inputs = sources.flatMap((source) => SOURCES[source].inputs);
        const given = inputs.map((input) => step.with[input] ?? '').join(' ');
        const variables = [...sources.flatMap((source) => SOURCES[source].variables), ...namesIn(given, 'env')];
        const expressions = [given, ...variables.map((name) => env[name] ?? '')].join(' ');
        const hasOtherSource = job.environment !== undefined ||
            /\b(steps|needs|vars)\./.test(expressions) ||
            variables.some((name) => otherSteps.includes(name));
        return {
            workflow,
            kind,
            input: `${inputs[0]}`,
            secrets: namesIn(expressions, 'secrets'),
            hasOtherSource,
        };
    };
    return [
        // A Sprite has its own login.
        step.with.sprite ? need('sprites', ['sprites']) : need('key', KEYS[workflow.stage]),
        ...(step.with['publish-security-findings'] === 'true' ? [] : [need('seal', ['seal'])]),
    ];
}
/** GitHub keeps the names of secrets in upper case. */
function namesIn(expressions, context) {
    const names = [...expressions.matchAll(new RegExp(`\\b${context}\\.(\\w+)`, 'g'))].map(([, name]) => `${name}`);
    return [...new Set(context === 'secrets' ? names.map((name) => name.toUpperCase()) : names)];
}
/** The command that meets a need. A seal key cannot be read back from GitHub, so it is kept outside the checkout. */
function secretCommand({ kind, secrets }) {
    const set = `gh secret set ${secrets[0]}`;
    return kind === 'seal'
        ? `(umask 077; [ -s ~/ironworks.key ] || openssl rand -base64 32 > ~/ironworks.key) && ${set} < ~/ironworks.key`
        : set;
}
/** The needs that a secret can meet, without those that the secret of an earlier one meets too. */
function distinctNeeds(workflows) {
    const chosen = [];
    for (const need of workflows.flatMap(needsOf)) {
        const isMet = chosen.some(({ secrets }) => need.secrets.includes(`${secrets[0]}`));
        if (!isMet && need.secrets.length > 0)
            chosen.push(need);
    }
    return chosen.sort((one, other) => Number(one.kind === 'seal') - Number(other.kind === 'seal'));
}
function secretCommands(workflows) {
    return distinctNeeds(workflows).flatMap((need) => {
        const [, ...others] = need.secrets;
        if (need.kind === 'seal') {
            return ['# Only in a public repository. Keep the key: it opens sealed findings.', secretCommand(need)];
        }
        return [secretCommand(need), ...others.map((name) => `# or: gh secret set ${name}`)];
    });
}


/***/ }),

/***/ 4909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ readExisting),
/* harmony export */   Z: () => (/* binding */ readSituation)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ironworks_core_change_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1580);
/* harmony import */ var _ironworks_core_config_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4435);
/* harmony import */ var _ironworks_core_config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4214);
/* harmony import */ var _ironworks_core_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4542);
/* harmony import */ var _ironworks_core_route_classify_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5273);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8963);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(359);









async function readSituation(git) {
    const [repository, main, current, listing, config] = await Promise.all([
        (0,_ironworks_core_change_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryName */ .aR)(git),
        (0,_ironworks_core_change_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultBranch */ .OR)(git),
        (0,_ironworks_core_change_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .currentBranch */ .eR)(git),
        git.text(['ls-files', '-z', '--cached', '--others', '--exclude-standard']),
        // A broken config is for doctor to report, and no reason to set up nothing.
        (0,_ironworks_core_config_load_js__WEBPACK_IMPORTED_MODULE_3__.localPromptConfig)(git.root).catch(() => undefined),
    ]);
    const files = listing.split('\0').slice(0, -1);
    const workflows = _workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .STAGES */ .an.flatMap((stage) => {
        const text = readExisting(git.root, (0,_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .pathOf */ .XM)(stage));
        return text === null ? [] : [(0,_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWorkflow */ .hM)(stage, text)];
    });
    return {
        root: git.root,
        repository,
        defaultBranch: main?.name ?? current ?? 'main',
        files,
        survey: (0,_survey_js__WEBPACK_IMPORTED_MODULE_5__/* .surveyFiles */ .m)(files, (0,_ironworks_core_route_classify_js__WEBPACK_IMPORTED_MODULE_6__/* .classifier */ .k)(config?.routing)),
        installed: workflows.filter(_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .isIronworks */ .rA),
        originals: workflows.filter((workflow) => !(0,_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .isIronworks */ .rA)(workflow)),
    };
}
/** Null unless the path is a file that lies in the repository. */
function readExisting(root, path) {
    const isFile = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)).isFile();
    return isFile && (0,_ironworks_core_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .resolvesInside */ .ac)(root, path) ? (0,_ironworks_core_config_files_js__WEBPACK_IMPORTED_MODULE_8__/* .readLocalConfig */ .K9)(root, path) : null;
}


/***/ }),

/***/ 8963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ surveyFiles),
/* harmony export */   s: () => (/* binding */ hasFewTests)
/* harmony export */ });
/* harmony import */ var _ironworks_core_route_path_parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6075);

const MOST_CRITICAL_PATHS = 30;
const SOURCE_FILES_PER_TEST = 10;
const MONEY_WORDS = /^(payments?|billing|invoices?|invoicing|payouts?|refunds?)$/;
const ENTRY_POINT = /^(cmd\/|((src|app|firmware)\/)?main\.\w+$)/;
const NOT_SHIPPED = /(^|\/)(\.[^/]+|docs?|examples?|samples?|bench(marks?)?)\//i;
/** What a repository's file names say about how to review it. */
function surveyFiles(files, classify) {
    const entries = new Set();
    const counts = { sourceFiles: 0, testFiles: 0 };
    const isCritical = (path) => classify(path).risks.length > 0 ||
        ENTRY_POINT.test(path) ||
        (0,_ironworks_core_route_path_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z)(path).some((word) => MONEY_WORDS.test(word));
    for (const path of files) {
        const { source, test, docs, generated, risks } = classify(path);
        counts.sourceFiles += Number(source);
        counts.testFiles += Number(test);
        const mayCount = (source || risks.length > 0) && !docs && !generated && !NOT_SHIPPED.test(path);
        if (!mayCount || !isCritical(path))
            continue;
        // Where a folder's own name is the sign, the files that it gains later count too.
        entries.add(foldersOf(path).find((folder) => isCritical(`${folder}file.c`)) ?? path);
    }
    return { ...counts, criticalPaths: condensed(entries) };
}
function hasFewTests({ sourceFiles, testFiles }) {
    return testFiles * SOURCE_FILES_PER_TEST < sourceFiles;
}
/** Outermost first, each with its slash. */
function foldersOf(path) {
    return [...path.matchAll(/\/(?=.)/g)].map(({ index }) => path.slice(0, index + 1));
}
/** A list that is too long to read names folders in place of what they hold, so that nothing drops out. */
function condensed(entries) {
    const outermost = [...entries].filter((entry) => !foldersOf(entry).some((folder) => entries.has(folder)));
    const depth = outermost.reduce((deepest, entry) => Math.max(deepest, foldersOf(entry).length), 0);
    if (outermost.length <= MOST_CRITICAL_PATHS || depth === 0)
        return outermost.sort();
    return condensed(new Set(outermost.map((entry) => foldersOf(entry)[depth - 1] ?? entry)));
}


/***/ }),

/***/ 359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hr: () => (/* binding */ ACTION),
  Kx: () => (/* binding */ PLACEHOLDER),
  an: () => (/* binding */ STAGES),
  Ui: () => (/* binding */ actionSteps),
  rA: () => (/* binding */ isIronworks),
  Uq: () => (/* binding */ mainStep),
  Vb: () => (/* binding */ nameOf),
  hM: () => (/* binding */ parseWorkflow),
  XM: () => (/* binding */ pathOf),
  xV: () => (/* binding */ readTemplate),
  kW: () => (/* binding */ templateOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/assets.ts
var assets = __webpack_require__(627);
// EXTERNAL MODULE: ./packages/core/src/route/mode.ts
var mode = __webpack_require__(2580);
;// CONCATENATED MODULE: ./packages/github/src/availability.ts


/** A reviewer counts as installed, and its runs are known, by this name. */
function workflowPath(reviewer) {
    return `.github/workflows/${reviewer}-review.yml`;
}
/** The reviewers that will not run for a change, and why. A change that deletes a workflow does not excuse it. */
async function unavailableReviewers(git, { base, head }, tokens) {
    const listings = await Promise.all([base ?? head, head].map((sha) => git.lines(['ls-tree', '--name-only', sha, '--', ...REVIEWERS.map(workflowPath)])));
    const installed = new Set(listings.flat());
    return Object.fromEntries(REVIEWERS.flatMap((reviewer) => {
        if (tokens.has(reviewer))
            return [[reviewer, skippedByToken(reviewer)]];
        const isMissing = installed.size > 0 && !installed.has(workflowPath(reviewer));
        return isMissing ? [[reviewer, `It is not installed: there is no ${workflowPath(reviewer)}.`]] : [];
    }));
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(9567);
;// CONCATENATED MODULE: ./packages/cli/src/init/workflow.ts







const STAGES = [...mode/* REVIEWERS */.T, 'forge'];
/** Where the templates say that the actions are hosted. */
const PLACEHOLDER = 'OWNER/ironworks';
/** A `uses` that names one of the four actions: its repository, the action, and the ref unless it is local. */
const ACTION = /^(.+)\/actions\/(route|hammer|anvil|forge)(?:@(.+))?$/;
const workflow_text = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).transform(String).optional().catch(undefined);
const values = schemas/* record */.g1P(schemas/* string */.YjP(), workflow_text).catch({});
const list = schemas/* preprocess */.vkY((value) => (typeof value === 'string' ? [value] : value), schemas/* array */.YOg(coerce/* string */.Yj()).optional())
    .catch(undefined);
const permissions = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())])
    .optional()
    .catch(undefined);
const triggerSchema = schemas/* object */.Ikc({
    branches: list,
    'branches-ignore': list,
    tags: list,
    'tags-ignore': list,
    paths: list,
    'paths-ignore': list,
    workflows: list,
    types: list,
})
    .catch({});
const stepSchema = schemas/* object */.Ikc({ name: workflow_text, uses: workflow_text, run: workflow_text, with: values, env: values });
const jobSchema = schemas/* object */.Ikc({
    'runs-on': schemas/* unknown */.L5J().optional(),
    environment: schemas/* unknown */.L5J().optional(),
    uses: workflow_text,
    permissions,
    env: values,
    steps: schemas/* array */.YOg(stepSchema).catch([]),
});
/** What init and doctor read of a workflow. A part of another shape counts as absent. */
const workflowSchema = schemas/* object */.Ikc({
    name: workflow_text,
    'run-name': workflow_text,
    on: schemas/* preprocess */.vkY(eventsAsMap, schemas/* record */.g1P(schemas/* string */.YjP(), triggerSchema)).catch({}),
    permissions,
    env: values,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), jobSchema).catch({}),
});
function eventsAsMap(on) {
    const isList = typeof on === 'string' || Array.isArray(on);
    return isList ? Object.fromEntries([on].flat().map((event) => [event, {}])) : on;
}
function pathOf(stage) {
    return stage === 'forge' ? '.github/workflows/forge-synthesis.yml' : workflowPath(stage);
}
function parseWorkflow(stage, text) {
    const document = (0,dist/* parseDocument */.Tp)(text);
    let syntaxError = document.errors[0]?.message.replace(/:?\n.*/s, '') ?? null;
    let content;
    try {
        content = document.toJS();
    }
    catch {
        syntaxError ??= 'An alias has no anchor, or is used too often';
    }
    const fields = workflowSchema.safeParse(content).data ?? workflowSchema.parse({});
    return { ...fields, stage, path: pathOf(stage), text, syntaxError };
}
/** The template that belongs at a path of the user's repository. */
function readTemplate(path) {
    return (0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)(`templates/${(0,external_node_path_.basename)(path)}`), 'utf8');
}
function templateOf(stage) {
    return parseWorkflow(stage, readTemplate(pathOf(stage)));
}
/** The name by which `workflow_run` knows a workflow. */
function nameOf({ name, path }) {
    return name ?? path;
}
function actionSteps({ jobs }) {
    return Object.values(jobs).flatMap((job) => job.steps.flatMap((step) => {
        const [, repository, action, ref] = ACTION.exec(step.uses ?? '') ?? [];
        if (repository === undefined || action === undefined)
            return [];
        return [{ ...step, action, job, host: ref === undefined ? repository : `${repository}@${ref}` }];
    }));
}
/** The step that runs the workflow's agent. */
function mainStep(workflow) {
    return actionSteps(workflow).find(({ action }) => action === workflow.stage);
}
/** Whether it is a workflow of Ironworks, however edited, and not one of the original system. */
function isIronworks(workflow) {
    return workflow.syntaxError === null
        ? actionSteps(workflow).length > 0
        : workflow.text.includes(`/actions/${workflow.stage}`);
}


/***/ }),

/***/ 4542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ appendRecord),
/* harmony export */   L1: () => (/* binding */ prepareOutputFolder),
/* harmony export */   ac: () => (/* binding */ resolvesInside),
/* harmony export */   f8: () => (/* binding */ writeWhole),
/* harmony export */   he: () => (/* binding */ folderInside)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4435);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7638);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4202);





/**
 * Creates the folder that a local run writes to and returns its path: `out` where the user gave one,
 * else `.ironworks/<part>`, which ignores itself in git.
 */
function prepareOutputFolder(root, part, out) {
    if (out !== undefined)
        return makeFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(out));
    // Through a link, even one that stays inside, the `.gitignore` below would replace one of the project's.
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU), { throwIfNoEntry: false })?.isSymbolicLink()) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`${_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU} is a symbolic link. Remove it, or write elsewhere with --out.`);
    }
    const folder = folderInside(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU, part));
    writeWhole((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU, '.gitignore'), '*\n');
    return folder;
}
/** Creates a folder of the repository, such as `docs/rfd`, unless a symbolic link would put it elsewhere. */
function folderInside(root, path) {
    if (resolvesInside(root, path))
        return makeFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`${path} leads outside the repository through a symbolic link. Remove the link.`);
}
/** Whether a path, which need not exist yet, is still in the repository once links are followed. */
function resolvesInside(root, path) {
    let existing = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
    while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(existing))
        existing = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(existing);
    return (0,_config_files_js__WEBPACK_IMPORTED_MODULE_4__/* .staysInside */ .No)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(existing)));
}
/** Readers never see half a file, and a symbolic link at the path is replaced rather than followed. */
function writeWhole(path, content) {
    const temporary = `${path}.${crypto.randomUUID()}.tmp`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(temporary, content, { flag: 'wx' });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(temporary, path);
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(temporary, { force: true });
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`Could not write ${path}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}
/** Adds a JSON line to a file beside the RFDs. Nothing in it is lost, even where it lacks its last line ending. */
function appendRecord(root, fileName, row, folder = _names_js__WEBPACK_IMPORTED_MODULE_2__/* .RFD_FOLDER */ .WE) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folderInside(root, folder), fileName);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`${path} is a symbolic link. Put the file itself in its place.`);
    }
    const earlier = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'latin1') : '';
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(path, `${earlier === '' || earlier.endsWith('\n') ? '' : '\n'}${JSON.stringify(row)}\n`);
}
function makeFolder(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { recursive: true });
        return path;
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Could not create the folder ${path}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 9383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lq: () => (/* binding */ isConfig),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   UK: () => (/* binding */ isGenerated),
/* harmony export */   fJ: () => (/* binding */ isFrontend),
/* harmony export */   gD: () => (/* binding */ isTranslation),
/* harmony export */   xA: () => (/* binding */ isDocumentation),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6316);
/* harmony import */ var _path_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6075);


const DOCS_FOLDER = /^(docs?|documentation|man|manual|guides?|wiki|adrs?|rfcs?|rfds?|licenses|changelog\.d)$|[-_]docs$|^docs[-_]/;
/** Prose in these is shipped, served or fed to a program. */
const SOURCE_FOLDERS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  src source sources lib app pkg internal cmd include
  templates views static public wwwroot assets resources prompts skills
`);
const DOCUMENT_NAME = /^(readme|changelog|changes|history|news|release[-_]?notes|notes|todo|faq|install|upgrading|contributing|contributors|authors|maintainers|credits|thanks|code[-_]of[-_]conduct|security|(un)?licen[cs]e|copying|copyright|notice|patents)([-_.].*)?$/;
const REQUIREMENTS_NAME = /^(cmakelists|robots)\.txt$|(requirements|constraints).*\.(txt|in)$/;
const AGENT_INSTRUCTIONS = /(^|\/)((agents|claude|gemini|skill|copilot-instructions)(\.\w+)?\.md$|\.(claude|codex|cursor|agents)\/|\.github\/(instructions|prompts|agents|workflows)\/)/i;
function inDocsFolder({ folders }) {
    return folders.some((folder) => DOCS_FOLDER.test(folder));
}
/** Text written for people, wherever it lies. */
function isProse(parts) {
    const { name, stem, extension } = parts;
    if (_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .PROSE_EXTENSIONS */ .Pw.has(extension))
        return true;
    if (REQUIREMENTS_NAME.test(name))
        return false;
    if (extension === 'txt')
        return DOCUMENT_NAME.test(name) || inDocsFolder(parts);
    if (/^([1-9]|tex|puml|mmd)$/.test(extension))
        return inDocsFolder(parts);
    // `INSTALL`, `ChangeLog` and `COPYING.LESSER` are documents, while `install` is a script.
    const hasNoType = extension === '' || /^(mit|apache|bsd|l?gpl|lesser)$/.test(extension);
    return hasNoType && /^[A-Z]|^(readme|licen[cs]e)$/.test(stem) && DOCUMENT_NAME.test(name);
}
/** Documentation outside source paths: changing it changes nothing that runs. */
function isDocumentation(parts) {
    const illustration = _languages_js__WEBPACK_IMPORTED_MODULE_0__/* .MEDIA_EXTENSIONS */ .aF.has(parts.extension) && (inDocsFolder(parts) || parts.folders[0] === '.github');
    if (!(illustration || isProse(parts)) || AGENT_INSTRUCTIONS.test(parts.path))
        return false;
    // The outer folder decides: `docs/source` is documentation, and `src/docs` is not.
    const outer = parts.folders.find((folder) => DOCS_FOLDER.test(folder) || SOURCE_FOLDERS.has(folder));
    return outer === undefined || DOCS_FOLDER.test(outer);
}
/** Translated strings. Their files are named for the screens that show them, such as `lang/de/auth.php`. */
function isTranslation({ folders, extension }) {
    return (/^(json|ya?ml|php|properties|pot?|ftl|xlf|xliff|arb|resx)$/.test(extension) &&
        folders.some((folder) => /^(lang|locales?|i18n|l10n|translations)$/.test(folder)));
}
const TEST_FOLDERS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  testdata testing testsuite testutil testutils testhelpers testfixtures testcases e2e cypress playwright
  __mocks__ __snapshots__ __fixtures__ fuzz fuzzers fuzzing
`);
const NOT_A_TEST = /^(la|grea|con|pro|at|de|fas|shor|smar|ho?t|py|vi|speed|back|ab)tests?$/;
const TEST_EXTENSIONS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('t feature bats snap robot');
function isTestFolder(folder) {
    if (TEST_FOLDERS.has(folder.toLowerCase()))
        return true;
    const words = (0,_path_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)(folder);
    const last = words.at(-1) ?? '';
    if (/^(a ?b|speed) test/.test(words.join(' ')))
        return false;
    // Go joins words without a mark, as in `httptest`.
    return /^(tests?|e ?2 ?e)\b/.test(words.join(' ')) || (/tests?$/.test(last) && !NOT_A_TEST.test(last));
}
function hasTestName({ name, stem, extension, folders }) {
    if (TEST_EXTENSIONS.has(extension) || name.endsWith('.tftest.hcl'))
        return true;
    if (!_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .CODE_EXTENSIONS */ .T0.has(extension))
        return false;
    // Deeper in a Python package, `test.py` is a library's support for its users' tests.
    if (stem === 'test')
        return extension !== 'py' || folders.length === 0;
    return (/^(tests|conftest|setupTests|tst_.*)$|^test[-_](util|helper|setup)|[-_.](unit)?tests?$|\.(test-d|spec|e2e|e2e-spec|cy)$|_SUITE$/.test(stem) ||
        (/^test[-_]/.test(stem) && /^(py|rb|c|cc|cpp|sh|lua|r)$/.test(extension)) ||
        (/[-_]spec$/.test(stem) && /^(rb|lua|cr|js|ts|exs|sh)$/.test(extension)) ||
        (/.(Tests?|TestCase)$|[a-z\d]IT$/.test(stem) &&
            /^(java|kt|scala|groovy|cs|fs|vb|php|swift|mm?|cpp|cc)$/.test(extension)) ||
        (/[a-z\d](Spec|Suite)$/.test(stem) && /^(scala|groovy|hs)$/.test(extension)));
}
function isTest(parts) {
    // Maven and Gradle ship all of `src/main`, whatever its packages and classes are called.
    const [outside = '', shipped] = parts.path.split(/(?:^|\/)src\/main(\/)/);
    const folders = shipped ? outside.split('/') : outside.split('/').slice(0, -1);
    if (!shipped && hasTestName(parts))
        return true;
    const first = folders.find((folder) => isTestFolder(folder) || DOCS_FOLDER.test(folder) || folder === '.github');
    if (first !== undefined)
        return isTestFolder(first);
    if (/^(fixtures|features\/(step_definitions|steps|support))\//.test(parts.path))
        return true;
    // A `spec` folder holds either tests or specifications.
    const isSpecFolder = folders.some((folder) => /^specs?$/i.test(folder));
    const isSpecification = isProse(parts) || /^(go|proto)$/.test(parts.extension) || /openapi|swagger/.test(parts.name);
    return isSpecFolder && (folders.includes('fixtures') || !isSpecification);
}
const FRONTEND_EXTENSIONS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  html htm xhtml css scss sass less styl jsx tsx vue svelte astro elm
  hbs handlebars ejs pug jade haml slim twig liquid njk jsp jspx tag cshtml razor aspx ascx heex leex gohtml templ phtml
  xaml axaml storyboard xib qml fxml
`);
const BROWSER_FOLDERS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  frontend front-end ui webui web-ui webapp www wwwroot static public assets javascript javascripts
  components composables pages views layouts screens widgets styles theme themes
`);
const NATIVE_VIEW = /(View|ViewController|Screen)\.swift$|(Activity|Fragment|Screen)\.(kt|java)$|\/res\/(layout|menu|drawable)[^/]*\/|(\/(screens|widgets|pages|views|ui)\/.*|_(screen|page|widget|view))\.dart$|\.xaml\.cs$/;
function isFrontend({ path, folders, name, stem, extension }) {
    if (FRONTEND_EXTENSIONS.has(extension) || /\.html?[.-]|\.blade\.php$/.test(name) || NATIVE_VIEW.test(path))
        return true;
    if (/^(erb|mustache|ftl|vm|tmpl|tpl|jinja2?)$/.test(extension)) {
        return (!/\.(te?xt|json|ya?ml|xml|conf)\./.test(name) &&
            folders.some((folder) => /^(views|layouts|web|webapp)$/.test(folder)));
    }
    const inBrowserFolder = folders.some((folder) => BROWSER_FOLDERS.has(folder)) ||
        /^((apps|packages)\/)?(client|web|resources\/[jt]s)\//.test(path);
    if (_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .MEDIA_EXTENSIONS */ .aF.has(extension))
        return inBrowserFolder;
    if (!_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_EXTENSIONS */ .VM.has(extension) || /\.config$/.test(stem) || /(^|\/)(pages|app)\/api\//.test(path))
        return false;
    return inBrowserFolder || /^use[A-Z]|\.(component|directive|stories)$/.test(stem);
}
const GENERATED_FOLDERS = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  node_modules bower_components vendor vendored _vendor third_party third-party thirdparty pods
  dist generated __generated__ __pycache__ __snapshots__ .yarn .next
`);
const GENERATED_NAME = /\.(lock|lockb|lockfile|snap)$|^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|packages\.lock\.json|package\.resolved|\.terraform\.lock\.hcl|go(\.work)?\.sum|(gradlew|mvnw)(\.bat|\.cmd)?)$|[.-]min\.(js|css)$|\.(js|css|ts)\.map$|\.pb(\.gw)?\.(go|cc|h|swift|dart)$|_pb2(_grpc)?\.pyi?$|_pb\.(js|ts|rb|d\.ts)$|\.(g|freezed)\.dart$|\.(designer|g)\.cs$|[._](generated|gen)\.\w+$|^zz_generated/;
/** Made by a tool or copied from elsewhere: built output, lockfiles and vendored code. */
function isGenerated({ folders, name }) {
    // `pods` and `vendor` are also nouns of many a domain, and then lie inside the project's own source.
    const outer = folders.find((folder) => /^(src|app|pkg|internal)$/.test(folder) || GENERATED_FOLDERS.has(folder));
    return (GENERATED_NAME.test(name) ||
        GENERATED_FOLDERS.has(outer ?? '') ||
        folders.some((folder) => /^(_*generated_*|node_modules|_vendor|third[-_]?party)$/.test(folder)));
}
const CONFIG_NAME = /^(dockerfile|containerfile|(gnu)?makefile|justfile|gemfile|rakefile|podfile|procfile|pipfile|vagrantfile|jenkinsfile|caddyfile|codeowners)($|\.(?!go$|rs$|py$|[jt]s$))|^(go\.(mod|work)|setup\.py|noxfile\.py|mix\.exs|package\.swift|build\.zig|meson\.build|manifest\.in|(gulp|grunt)file\.js)$|\.(config|conf)\.[cm]?[jt]s$|\.gradle\.kts$/;
/** Settings, manifests and build descriptions, also those written in a programming language. */
function isConfig({ path, name, extension }) {
    return (_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_EXTENSIONS */ .oe.has(extension) ||
        name.startsWith('.') ||
        CONFIG_NAME.test(name) ||
        REQUIREMENTS_NAME.test(name) ||
        AGENT_INSTRUCTIONS.test(path) ||
        /(^|\/)(docs?\/(source\/)?conf\.py|requirements\/[^/]+\.txt|config\/[^/]+\.exs)$/.test(path));
}


/***/ }),

/***/ 6316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pw: () => (/* binding */ PROSE_EXTENSIONS),
/* harmony export */   T0: () => (/* binding */ CODE_EXTENSIONS),
/* harmony export */   VM: () => (/* binding */ SCRIPT_EXTENSIONS),
/* harmony export */   aF: () => (/* binding */ MEDIA_EXTENSIONS),
/* harmony export */   dD: () => (/* binding */ wordSet),
/* harmony export */   oe: () => (/* binding */ CONFIG_EXTENSIONS)
/* harmony export */ });
/** Lists of words read better than lists of quoted strings, and these modules hold many. */
function wordSet(words) {
    return new Set(words.trim().split(/\s+/));
}
const SCRIPT_EXTENSIONS = wordSet('js mjs cjs jsx ts mts cts tsx coffee');
/** Code in a programming language. */
const CODE_EXTENSIONS = wordSet(`
  ${[...SCRIPT_EXTENSIONS].join(' ')} vue svelte astro
  py pyi pyx rb rake php go rs zig nim cr java kt kts scala groovy clj cljs cljc cs fs vb swift m mm dart
  c h cc cpp cxx hh hpp hxx cu ino asm ex exs erl hrl gleam hs ml mli elm lua pl pm r jl f90 sol gd
  sh bash zsh fish ps1 psm1 bat cmd
`);
const CONFIG_EXTENSIONS = wordSet(`
  json jsonc json5 yaml yml toml ini cfg conf config properties env xml plist editorconfig
  gradle sbt cmake mk bazel bzl nix tf tfvars hcl dockerfile gemspec podspec cabal
  csproj fsproj vbproj vcxproj sln props targets pbxproj xcconfig
`);
const PROSE_EXTENSIONS = wordSet('md mdx markdown mdown rst adoc asciidoc textile org rdoc pod');
const MEDIA_EXTENSIONS = wordSet('png jpg jpeg gif webp avif ico svg pdf drawio mp4 webm mov woff woff2 ttf otf eot');


/***/ }),

/***/ 6075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ splitPath),
/* harmony export */   Z: () => (/* binding */ wordsOf)
/* harmony export */ });
function splitPath(path) {
    const fileName = path.slice(path.lastIndexOf('/') + 1);
    const dot = fileName.lastIndexOf('.');
    return {
        path,
        folders: path.toLowerCase().split('/').slice(0, -1),
        name: fileName.toLowerCase(),
        stem: dot > 0 ? fileName.slice(0, dot) : fileName,
        extension: dot < 0 ? '' : fileName.slice(dot + 1).toLowerCase(),
    };
}
/** The lower-case words of a name in camelCase, snake_case or kebab-case. A run of digits is a word. */
function wordsOf(name) {
    return (name.match(/[A-Z]{2,}s(?![a-z])|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).map((word) => word.toLowerCase());
}


/***/ })

};
