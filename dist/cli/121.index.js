export const id = 121;
export const ids = [121];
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

/***/ 6141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cz: () => (/* binding */ completeChoices),
/* harmony export */   MX: () => (/* binding */ VENDOR_NAMES),
/* harmony export */   fB: () => (/* binding */ REVIEWERS_OF),
/* harmony export */   jg: () => (/* binding */ HOST)
/* harmony export */ });
/* harmony import */ var _ironworks_core_base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9912);
/* harmony import */ var _ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50);
/* harmony import */ var _ironworks_core_model_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5499);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(359);




const HOST = /^\w[\w.-]*\/[\w.-]+@\w[\w./+-]*$/;
const REVIEWERS_OF = {
    both: ['hammer', 'anvil'],
    claude: ['hammer'],
    codex: ['anvil'],
};
/** A vendor goes by its agent's name, as in the other commands and the actions. Its company's name serves too. */
const VENDOR_NAMES = new Map([
    ['both', 'both'],
    ['claude', 'claude'],
    ['anthropic', 'claude'],
    ['codex', 'codex'],
    ['openai', 'codex'],
]);
/** Asks only what would change a file that init is about to write. */
async function completeChoices(given, setup, ask) {
    const { installed, originals, defaultBranch } = setup;
    const answer = async (question, accepted) => {
        for (;;) {
            const line = await ask(`${(0,_ironworks_core_base_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(question)} `);
            if (line === null)
                throw new _ironworks_core_base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .IronworksError */ .ZN('Stopped. Nothing was written.');
            if (line === '' || accepted.test(line))
                return line || undefined;
        }
    };
    const agrees = async (question) => /^y/i.test((await answer(`${question} [y/N]`, /^(y|yes|n|no)$/i)) ?? '');
    const choices = { ...given };
    if (originals.length > 0) {
        const paths = originals.map(({ path }) => path).join(', ');
        choices.migrate ??= await agrees(`Replace ${paths}? A copy of each is kept.`);
    }
    const writesWorkflows = installed.length === 0 && (originals.length === 0 || choices.migrate);
    if (writesWorkflows || installed.some(({ text }) => text.includes(_workflow_js__WEBPACK_IMPORTED_MODULE_2__/* .PLACEHOLDER */ .Kx))) {
        choices.uses ??= await answer('Where is Ironworks hosted, as owner/repo@ref? [fill in later]', HOST);
    }
    if (writesWorkflows && originals.length === 0) {
        const question = 'Whose API keys do you have: both, claude (Anthropic) or codex (OpenAI)? [both]';
        const names = new RegExp(`^(${[...VENDOR_NAMES.keys()].join('|')})$`);
        choices.vendor ??= VENDOR_NAMES.get((await answer(question, names)) ?? '');
    }
    if (writesWorkflows && choices.rfdBranch === undefined) {
        if (await agrees(`Keep RFDs off ${defaultBranch}, on the branch ${_ironworks_core_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .RFD_BRANCH */ .Oq}?`))
            choices.rfdBranch = _ironworks_core_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .RFD_BRANCH */ .Oq;
    }
    return choices;
}


/***/ }),

/***/ 3207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ pushedBranchTest),
/* harmony export */   en: () => (/* binding */ withReviewer),
/* harmony export */   pQ: () => (/* binding */ namesAbsentReviewer),
/* harmony export */   qN: () => (/* binding */ branchTestIn),
/* harmony export */   zJ: () => (/* binding */ withBranchTest)
/* harmony export */ });
/* harmony import */ var _branch_filter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1932);

const STRING = "'(?:[^']|'')*'";
const BRANCH = 'github.head_ref';
const BRANCH_TEST = new RegExp(`github\\.head_ref\\s*==\\s*${STRING}|(?:startsWith|endsWith|contains)\\(github\\.head_ref,\\s*${STRING}\\)|true|false`, 'g');
const REVIEWER_TEST = new RegExp(`(github\\.event\\.workflow\\.name\\s*==\\s*)(${STRING})`);
/** The characters at the start of a pattern that every match has. One before `?` is optional. */
const FIXED_START = /^(?:(?:\\.|[^\\*?+[])(?!\?))*/;
function quoted(text) {
    return `'${text.replaceAll("'", "''")}'`;
}
/**
 * An expression that holds for a pull request whose branch starts this push trigger. Where in doubt it does not hold:
 * a second run pays for nothing twice, but a branch that is wrongly left to its pushes is not reviewed.
 */
function pushedBranchTest(push) {
    if (push?.paths || push?.['paths-ignore'])
        return 'false';
    let terms = [];
    for (const pattern of (0,_branch_filter_js__WEBPACK_IMPORTED_MODULE_0__/* .branchPatterns */ .Kb)(push)) {
        if (pattern.startsWith('!'))
            terms = without(terms, pattern.slice(1));
        // Expressions ignore case and triggers do not, so `Release/**` would also claim the more usual `release/1`.
        else if (pattern === pattern.toLowerCase())
            terms = [...new Set([...terms, ...exactTest(pattern)])];
    }
    return terms.includes('true') ? 'true' : terms.join(' || ') || 'false';
}
function split(pattern) {
    const fixed = FIXED_START.exec(pattern)?.[0] ?? '';
    return { start: fixed.replace(/\\(.)/g, '$1'), rest: pattern.slice(fixed.length) };
}
/** Empty where no expression says the same. */
function exactTest(pattern) {
    if (pattern === '**')
        return ['true'];
    if (pattern === '*')
        return [`!contains(${BRANCH}, '/')`];
    const { start, rest } = split(pattern);
    if (rest === '')
        return [`${BRANCH} == ${quoted(start)}`];
    if (rest === '**')
        return [`startsWith(${BRANCH}, ${quoted(start)})`];
    return [];
}
/** An exclusion that cannot be said excludes all that starts as it does. */
function without(terms, pattern) {
    const { start } = split(pattern);
    if (terms.length === 0 || start === '')
        return [];
    const [test = `startsWith(${BRANCH}, ${quoted(start)})`] = exactTest(pattern);
    return [`((${terms.join(' || ')}) && !(${test}))`];
}
/** Where a reviewer's condition leaves a pull request to its pushes: the first `!(…)` that tests only its branch. */
function findBranchTest(condition) {
    const masked = condition.replace(BRANCH_TEST, (test) => '#'.repeat(test.length));
    const from = condition.indexOf('pull_request');
    for (const { 0: text, index } of masked.matchAll(/!\([#\s!&|()]*/g)) {
        if (from < 0 || index < from)
            continue;
        let depth = 0;
        for (const bracket of text.matchAll(/[()]/g)) {
            depth += bracket[0] === '(' ? 1 : -1;
            if (depth === 0)
                return { start: index + 2, end: index + bracket.index };
        }
    }
    return undefined;
}
function branchTestIn(condition) {
    const place = findBranchTest(condition);
    return place && condition.slice(place.start, place.end).replace(/\s+/g, ' ').trim();
}
function withBranchTest(condition, push) {
    const place = findBranchTest(condition);
    const test = pushedBranchTest(push);
    if (place === undefined || branchTestIn(condition) === test)
        return condition;
    return condition.slice(0, place.start) + test + condition.slice(place.end);
}
/** Whether forge's condition waits for the skipped runs of a workflow that is none of these. */
function namesAbsentReviewer(condition, names) {
    const named = REVIEWER_TEST.exec(condition)?.[2]?.toLowerCase();
    return (named !== undefined && names.length > 0 && !names.some((name) => quoted(name).toLowerCase() === named));
}
function withReviewer(condition, names) {
    if (!namesAbsentReviewer(condition, names))
        return condition;
    return condition.replace(REVIEWER_TEST, (_, test) => test + quoted(`${names.at(-1)}`));
}


/***/ }),

/***/ 1769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ printEditable),
/* harmony export */   o: () => (/* binding */ parseEditable)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);

/**
 * A document that prints as it was written. A folded string holds its lines, as a literal one does, and a comment
 * above or beside a key belongs to that key.
 */
function parseEditable(text) {
    const options = { keepSourceTokens: true, customTags: printingFoldedLines };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text.replaceAll('\r\n', '\n'), options);
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Scalar: (_, scalar) => unfold(scalar),
        Pair: (_, pair) => attachComments(pair),
    });
    return document;
}
function printEditable(document) {
    return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
function unfold(scalar) {
    const token = scalar.srcToken;
    if (scalar.type !== yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5.BLOCK_FOLDED || token?.type !== 'block-scalar')
        return;
    const props = token.props.map((prop) => prop.type === 'block-scalar-header' ? { ...prop, source: prop.source.replace('>', '|') } : prop);
    scalar.value = yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.resolveAsScalar({ ...token, props }).value;
}
function printingFoldedLines(tags) {
    return tags.map((tag) => {
        if (typeof tag === 'string' || tag.tag !== 'tag:yaml.org,2002:str')
            return tag;
        const { stringify } = tag;
        const withLines = (scalar, ...rest) => {
            if (scalar.type !== yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5.BLOCK_FOLDED)
                return stringify(scalar, ...rest);
            const literal = Object.assign(scalar.clone(), { type: yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5.BLOCK_LITERAL });
            return stringify(literal, ...rest).replace(/^\|/, '>');
        };
        return { ...tag, stringify: withLines };
    });
}
/** The parser gives a collection all comments between its key and its first item. */
function attachComments({ key, value, srcToken }) {
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) || !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(value) || value.flow || !value.commentBefore)
        return;
    const lines = value.commentBefore.split('\n');
    const next = srcToken?.sep?.find(({ type }) => type === 'comment' || type === 'newline');
    if (next?.type === 'comment')
        key.comment = lines.shift();
    const first = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value) ? value.items[0]?.key : undefined;
    value.commentBefore = undefined;
    ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(first) ? first : value).commentBefore = lines.join('\n') || undefined;
}


/***/ }),

/***/ 6424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y7: () => (/* binding */ readExisting),
/* harmony export */   xU: () => (/* binding */ readExistingSetup)
/* harmony export */ });
/* unused harmony export proposeCriticalPaths */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ironworks_core_config_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4435);
/* harmony import */ var _ironworks_core_config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(871);
/* harmony import */ var _ironworks_core_git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4612);
/* harmony import */ var _ironworks_core_paths_classify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6810);
/* harmony import */ var _ironworks_core_paths_conventions_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9126);
/* harmony import */ var _ironworks_core_paths_path_parts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3716);
/* harmony import */ var _ironworks_core_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4542);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(359);










const MOST_CRITICAL_PATHS = 30;
async function readExistingSetup(git) {
    const [repository, main, current, listing, config] = await Promise.all([
        (0,_ironworks_core_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryName */ .aR)(git),
        (0,_ironworks_core_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultBranch */ .OR)(git),
        (0,_ironworks_core_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .currentBranch */ .eR)(git),
        git.text(['ls-files', '-z', '--cached', '--others', '--exclude-standard']),
        // A broken config is for doctor to report, and no reason to set up nothing.
        (0,_ironworks_core_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .localPromptConfig */ .qK)(git.root).catch(() => undefined),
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
        criticalPaths: proposeCriticalPaths(files, (0,_ironworks_core_paths_classify_js__WEBPACK_IMPORTED_MODULE_5__/* .classifier */ .k)(config?.routing)),
        installed: workflows.filter(_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .isIronworks */ .rA),
        originals: workflows.filter((workflow) => !(0,_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .isIronworks */ .rA)(workflow)),
    };
}
/** Null unless the path is a file that lies in the repository. */
function readExisting(root, path) {
    const isFile = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)).isFile();
    return isFile && (0,_ironworks_core_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .resolvesInside */ .ac)(root, path) ? (0,_ironworks_core_config_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readLocalConfig */ .K9)(root, path) : null;
}
/** The source roots, as far as a repository's file names show them. */
function proposeCriticalPaths(files, classify) {
    const roots = new Set();
    // A proposal can go by names, and should not be led by a thousand vendored files.
    const isOwn = (path) => !(0,_ironworks_core_paths_path_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .folderPrefixes */ .RA)(path).some(_ironworks_core_paths_conventions_js__WEBPACK_IMPORTED_MODULE_9__/* .isNamedForeign */ .Am) && !(0,_ironworks_core_paths_conventions_js__WEBPACK_IMPORTED_MODULE_9__/* .namedGenerated */ .T8)(path);
    for (const path of files.filter(isOwn)) {
        const { source, ships, generated, risks } = classify(path);
        if (ships && !generated && (source || risks.length > 0))
            roots.add(sourceRootOf(path));
    }
    // With no entry all code that ships counts, which serves better than a list that nobody would read.
    return roots.size > MOST_CRITICAL_PATHS ? [] : [...roots].sort();
}
/** Its outermost folder. At the top of the repository, the files of its language, so that later ones count too. */
function sourceRootOf(path) {
    return /^[^/]+\//.exec(path)?.[0] ?? ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path) === '' ? path : `./*${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path)}`);
}


/***/ }),

/***/ 9551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ isOutdated),
/* harmony export */   y: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ironworks_core_base_assets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(482);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8815);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(359);





/** The template that a workflow was made from: of today's and each released one, that which it is most like. */
function originOf({ stage, path, text }) {
    const folder = (0,_ironworks_core_base_assets_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q)('templates/released');
    const released = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).map((version) => (0,_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWorkflow */ .hM)(stage, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, version, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)), 'utf8')));
    const own = new Set(settingsIn((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text)));
    const distance = (template) => {
        const settings = new Set(settingsIn((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(template.text)));
        return [...own, ...settings].filter((each) => own.has(each) !== settings.has(each)).length;
    };
    return released.reduce((best, each) => (distance(each) < distance(best) ? each : best), (0,_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .templateOf */ .kW)(stage));
}
function isOutdated(workflow) {
    return originOf(workflow).text !== (0,_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .templateOf */ .kW)(workflow.stage).text;
}
/** Each value with its own key alone, so that a renamed job or a moved block still counts. */
function settingsIn(value, key = '') {
    const isNested = (part) => typeof part === 'object' && part !== null;
    if (!isNested(value) || (Array.isArray(value) && !value.some(isNested)))
        return [`${key}: ${value}`];
    return Object.entries(value).flatMap(([name, part]) => settingsIn(part, name));
}


/***/ }),

/***/ 5815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ withImpliedVendor),
/* harmony export */   RW: () => (/* binding */ withProviders),
/* harmony export */   VF: () => (/* binding */ variableCommands),
/* harmony export */   ht: () => (/* binding */ variablesOf),
/* harmony export */   ll: () => (/* binding */ vendorsIn),
/* harmony export */   ob: () => (/* binding */ cloudsIn)
/* harmony export */ });
/* harmony import */ var _ironworks_core_agents_agent_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6489);
/* harmony import */ var _ironworks_core_agents_credentials_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9674);
/* harmony import */ var _ironworks_core_agents_providers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7970);
/* harmony import */ var _ironworks_core_base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9912);
/* harmony import */ var _ironworks_core_problems_agent_calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7167);
/* harmony import */ var _choices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6141);
/* harmony import */ var _editable_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1769);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(359);








const AZURE = {
    version: 'v3',
    inputs: {
        'client-id': 'AZURE_CLIENT_ID',
        'tenant-id': 'AZURE_TENANT_ID',
        'subscription-id': 'AZURE_SUBSCRIPTION_ID',
    },
    next: {
        name: 'Fetch a token for the models while the login is fresh',
        run: 'az account get-access-token --resource https://cognitiveservices.azure.com --output none',
    },
};
const LOGINS = {
    bedrock: {
        version: 'v6',
        inputs: { 'role-to-assume': 'AWS_ROLE_ARN', 'aws-region': 'AWS_REGION' },
        env: ['AWS_REGION'],
    },
    vertex: {
        version: 'v3',
        inputs: {
            workload_identity_provider: 'GCP_WORKLOAD_IDENTITY_PROVIDER',
            service_account: 'GCP_SERVICE_ACCOUNT',
        },
        env: ['CLOUD_ML_REGION', 'ANTHROPIC_VERTEX_PROJECT_ID'],
    },
    foundry: { ...AZURE, env: ['ANTHROPIC_FOUNDRY_RESOURCE'] },
    azure: { ...AZURE, env: ['AZURE_OPENAI_ENDPOINT'] },
};
const expression = (name) => `\${{ ${name} }}`;
/** Clouds stand for their vendors alone, unless `--vendor` asks for the other too. */
function withImpliedVendor(choices) {
    const served = (choices.provider ?? []).map((id) => _ironworks_core_agents_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDERS */ .xq[id].vendor);
    const implied = served.length === 1 ? served[0] : 'both';
    const vendor = choices.vendor ?? (served.length > 0 ? implied : undefined);
    const vendors = vendorsOf({ vendor });
    if (new Set(served).size < served.length || served.some((each) => !vendors.includes(each))) {
        throw new _ironworks_core_base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('--provider takes at most one cloud for each vendor that --vendor allows.');
    }
    if (choices.bothReviewers && vendors.length > 1) {
        throw new _ironworks_core_base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('--both-reviewers needs one vendor: give --vendor claude or codex, or one --provider.');
    }
    return { ...choices, vendor };
}
function vendorsOf({ vendor = 'both' }) {
    return _choices_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWERS_OF */ .fB[vendor].map((reviewer) => _ironworks_core_problems_agent_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .USUAL_VENDOR */ .Up[reviewer]);
}
/** A new workflow, for the chosen clouds and for both reviewers on one vendor. */
function withProviders(text, stage, choices) {
    const { provider = [], bothReviewers } = choices;
    if (provider.length === 0 && !bothReviewers)
        return text;
    const vendors = vendorsOf(choices).filter((vendor) => stage === 'forge' || bothReviewers || vendor === _ironworks_core_problems_agent_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .USUAL_VENDOR */ .Up[stage]);
    const clouds = provider.filter((id) => vendors.includes(_ironworks_core_agents_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDERS */ .xq[id].vendor));
    const document = (0,_editable_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .parseEditable */ .o)(text);
    const steps = document.getIn(['jobs', stage, 'steps']);
    const main = steps.items.find((step) => _workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .ACTION */ .hr.exec(String(step.get('uses')))?.[2] === stage);
    // A key that is passed would be used, wherever in the organisation it was set.
    for (const vendor of _ironworks_core_agents_agent_js__WEBPACK_IMPORTED_MODULE_6__/* .VENDORS */ .cL) {
        const usesKey = vendors.includes(vendor) && !clouds.some((id) => _ironworks_core_agents_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDERS */ .xq[id].vendor === vendor);
        for (const [input, secret] of Object.entries(_ironworks_core_agents_credentials_js__WEBPACK_IMPORTED_MODULE_7__/* .CREDENTIAL_INPUTS */ .ms[vendor])) {
            if (usesKey)
                main.setIn(['with', input], expression(`secrets.${secret}`));
            else
                main.deleteIn(['with', input]);
        }
    }
    if (bothReviewers)
        main.setIn(['with', 'vendor'], vendors[0]);
    // Foundry and Azure OpenAI share a login.
    const logins = [
        ...new Map(clouds.map((id) => [_ironworks_core_agents_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDERS */ .xq[id].loginAction, loginSteps(id)])).values(),
    ].flat();
    // After a failed login the agent's step still runs, and puts the failure on record.
    const guard = { ...(main.has('if') && { if: main.get('if') }), 'continue-on-error': true };
    const nodes = [
        ...(stage === 'hammer' && vendors.includes('codex') ? sandboxSteps() : []),
        ...logins.map((step) => document.createNode({ ...step, ...guard })),
    ];
    for (const node of nodes)
        node.spaceBefore = true;
    steps.items.splice(steps.items.indexOf(main), 0, ...nodes);
    if (clouds.length > 0) {
        document.setIn(['permissions', 'id-token'], 'write');
        const env = clouds.flatMap((id) => [
            [_ironworks_core_agents_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDERS */ .xq[id].switch, '1'],
            ...LOGINS[id].env.map((name) => [name, expression(`vars.${name}`)]),
        ]);
        main.set('env', document.createNode(Object.fromEntries(env)));
    }
    return (0,_editable_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .printEditable */ .W)(document);
}
/** What prepares a runner for Codex. Forge's step depends on no route. */
function sandboxSteps() {
    const steps = (0,_editable_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .parseEditable */ .o)((0,_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .templateOf */ .kW)('forge').text).getIn(['jobs', 'forge', 'steps']);
    return steps.items.filter((step) => step.has('run'));
}
function loginSteps(id) {
    const { version, inputs, next } = LOGINS[id];
    const given = Object.entries(inputs).map(([input, name]) => [input, expression(`vars.${name}`)]);
    return [
        { uses: `${_ironworks_core_agents_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDERS */ .xq[id].loginAction}@${version}`, with: Object.fromEntries(given) },
        ...(next ? [next] : []),
    ];
}
/** The commands that set the repository variables which these clouds' workflows read. */
function variableCommands(clouds) {
    const names = clouds.flatMap((id) => [...Object.values(LOGINS[id].inputs), ...LOGINS[id].env]);
    return [...new Set(names)].map((name) => `gh variable set ${name}`);
}
/** The variables that a workflow sets for its agents. */
function variablesOf(workflow) {
    const step = (0,_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .mainStep */ .Uq)(workflow);
    return { ...workflow.env, ...step?.job.env, ...step?.env };
}
/** The vendors that a workflow's agents run on. */
function vendorsIn(workflow) {
    const { stage } = workflow;
    const only = _ironworks_core_agents_agent_js__WEBPACK_IMPORTED_MODULE_6__/* .VENDORS */ .cL.find((vendor) => vendor === (0,_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .mainStep */ .Uq)(workflow)?.with.vendor);
    if (only)
        return [only];
    return stage === 'forge' ? [..._ironworks_core_agents_agent_js__WEBPACK_IMPORTED_MODULE_6__/* .VENDORS */ .cL] : [_ironworks_core_problems_agent_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .USUAL_VENDOR */ .Up[stage]];
}
function cloudsIn(workflow) {
    return vendorsIn(workflow).flatMap((vendor) => (0,_ironworks_core_agents_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .chosenProviders */ .Lo)(vendor, variablesOf(workflow)));
}


/***/ }),

/***/ 4163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eU: () => (/* binding */ dependabotNeeds),
  Qs: () => (/* binding */ distinctNeeds),
  hN: () => (/* binding */ needsOf),
  mT: () => (/* binding */ secretCommand),
  JJ: () => (/* binding */ secretCommands)
});

// EXTERNAL MODULE: ./packages/core/src/agents/credentials.ts
var credentials = __webpack_require__(9674);
;// CONCATENATED MODULE: ./packages/github/src/disclosure.ts



/** What may be written where everybody who can see the repository reads it. All that is published passes through here. */
class Disclosure {
    visibility;
    /** Opens what was sealed, also in a repository that has since become private. */
    key;
    conceals;
    constructor(visibility, settings) {
        this.visibility = visibility;
        this.key = settings.sealKey;
        this.conceals = visibility === 'public' && !settings.publishesSecurityFindings;
    }
    /** Why no model may be called: what it found could be neither published nor kept. */
    get problem() {
        if (!this.conceals || this.key !== undefined)
            return null;
        if (isDependabotRun()) {
            return `This repository is public, and Dependabot's runs see only its own secrets. Give it the same seal key: \`${sealKeyCommand(secretCommandForThisRun('IRONWORKS_SEAL_KEY'), false)}\`.`;
        }
        return ('This repository is public, so the details of security findings must be sealed. Run ' +
            `\`${sealKeyCommand(secretCommandForThisRun('IRONWORKS_SEAL_KEY'), true)}\`, ` +
            'keep that file, and pass the secret as seal-key. To publish them instead, set publish-security-findings to true.');
    }
    /** The key with which to seal, where anything is sealed. */
    get sealingKey() {
        return this.conceals ? this.key : undefined;
    }
    hides(finding) {
        return this.conceals && isSensitive(finding);
    }
    finding(finding) {
        return this.conceals ? publicFinding(finding) : finding;
    }
    recheck(recheck, record) {
        return this.conceals ? publicRecheck(recheck, record) : recheck;
    }
    record(record) {
        return this.conceals ? publicView(record) : record;
    }
    /** The text of an RFD file. */
    rfd(record, links) {
        const sealKey = this.sealingKey;
        return renderRfd(sealKey === undefined ? this.record(record) : record, { links, sealKey });
    }
}
/** GitHub never gives a secret back, so the key is kept outside the checkout, and one that is there is not replaced. */
function sealKeyCommand(setSecret, mayCreate) {
    const create = '(umask 077; [ -s ~/ironworks.key ] || openssl rand -base64 32 > ~/ironworks.key) && ';
    return `${mayCreate ? create : ''}${setSecret} < ~/ironworks.key`;
}

// EXTERNAL MODULE: ./packages/cli/src/init/branch-filter.ts
var branch_filter = __webpack_require__(1932);
// EXTERNAL MODULE: ./packages/cli/src/init/providers.ts
var providers = __webpack_require__(5815);
// EXTERNAL MODULE: ./packages/cli/src/init/workflow.ts + 1 modules
var init_workflow = __webpack_require__(359);
;// CONCATENATED MODULE: ./packages/cli/src/init/secrets.ts





/** The inputs that can hold each thing, and the variables that the actions read in their place. */
const SOURCES = {
    claude: {
        inputs: Object.keys(credentials/* CREDENTIAL_INPUTS */.ms.claude),
        variables: Object.keys(credentials/* CREDENTIAL_VARIABLES */.eB.claude),
    },
    codex: { inputs: Object.keys(credentials/* CREDENTIAL_INPUTS */.ms.codex), variables: Object.keys(credentials/* CREDENTIAL_VARIABLES */.eB.codex) },
    sprites: { inputs: ['sprites-token'], variables: ['SPRITES_TOKEN'] },
    seal: { inputs: ['seal-key'], variables: ['IRONWORKS_SEAL_KEY'] },
};
function needsOf(workflow) {
    const step = (0,init_workflow/* mainStep */.Uq)(workflow);
    if (step === undefined)
        return [];
    const { job } = step;
    const env = (0,providers/* variablesOf */.ht)(workflow);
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
        // A Sprite has its own login, and so has a cloud.
        ...(step.with.sprite ? [need('sprites', ['sprites'])] : []),
        ...(step.with.sprite || (0,providers/* cloudsIn */.ob)(workflow).length > 0 ? [] : [need('key', (0,providers/* vendorsIn */.ll)(workflow))]),
        ...(step.with['publish-security-findings'] === 'true' ? [] : [need('seal', ['seal'])]),
    ];
}
/** GitHub keeps the names of secrets in upper case. */
function namesIn(expressions, context) {
    const names = [...expressions.matchAll(new RegExp(`\\b${context}\\.(\\w+)`, 'g'))].map(([, name]) => `${name}`);
    return [...new Set(context === 'secrets' ? names.map((name) => name.toUpperCase()) : names)];
}
/** The command that meets a need. */
function secretCommand({ kind, secrets, isForDependabot }) {
    const set = `gh secret set ${secrets[0]}${isForDependabot ? ' --app dependabot' : ''}`;
    // Dependabot needs the key that the repository has.
    return kind === 'seal' ? sealKeyCommand(set, !isForDependabot) : set;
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
/** Dependabot's pushes and pull requests start the reviewers with its own secrets, and none of the repository's. */
function dependabotNeeds(workflows, files) {
    if (!files.some((path) => /^\.github\/dependabot\.ya?ml$/.test(path)))
        return [];
    const started = workflows.filter(({ stage, on }) => stage !== 'forge' &&
        (on.pull_request || (0,branch_filter/* coversBranch */.zN)((0,branch_filter/* branchPatterns */.Kb)(on.push), 'dependabot/npm/update')));
    return distinctNeeds(started).map((need) => ({ ...need, isForDependabot: true }));
}
function secretCommands(needs) {
    return needs.flatMap((need) => {
        const [, ...others] = need.secrets;
        if (need.kind === 'seal') {
            return ['# Only in a public repository. Keep the key: it opens sealed findings.', secretCommand(need)];
        }
        return [
            secretCommand(need),
            ...others.map((name) => `# or: ${secretCommand({ ...need, secrets: [name] })}`),
        ];
    });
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
// EXTERNAL MODULE: ./packages/core/src/base/assets.ts
var assets = __webpack_require__(482);
// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var mode = __webpack_require__(5204);
;// CONCATENATED MODULE: ./packages/github/src/availability.ts


const FORGE_WORKFLOW = '.github/workflows/forge-synthesis.yml';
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
/** The group's name, whether it stands alone or under `group`. */
const concurrency = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ group: schemas/* string */.YjP() }).transform(({ group }) => group)])
    .optional()
    .catch(undefined);
const jobSchema = schemas/* object */.Ikc({
    if: workflow_text,
    concurrency,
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
    concurrency,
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
    return stage === 'forge' ? FORGE_WORKFLOW : workflowPath(stage);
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
    return Object.entries(jobs).flatMap(([jobId, job]) => job.steps.flatMap((step) => {
        const [, repository, action, ref] = ACTION.exec(step.uses ?? '') ?? [];
        if (repository === undefined || action === undefined)
            return [];
        return [{ ...step, action, jobId, job, host: ref === undefined ? repository : `${repository}@${ref}` }];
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

/***/ 5568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   P_: () => (/* binding */ describeUsage),
/* harmony export */   UV: () => (/* binding */ firstLines),
/* harmony export */   u0: () => (/* binding */ colorsFor),
/* harmony export */   wW: () => (/* binding */ headed)
/* harmony export */ });
/* harmony import */ var _ironworks_core_base_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5330);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_0__);


function colorsFor(stream) {
    return picocolors__WEBPACK_IMPORTED_MODULE_0___default().createColors(isLive(stream));
}
/** Whether a person is watching, on a terminal that may be styled and redrawn. */
function isLive(stream) {
    return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}
/** A heading over indented lines. Nothing where there are none. */
function headed(heading, lines) {
    return lines.length === 0 ? '' : [heading, ...lines.map((line) => `  ${line}`)].join('\n');
}
/** The first lines, and one that counts the others and may say where they are. */
function firstLines(lines, most, where = '') {
    const rest = lines.length - most;
    return [...lines.slice(0, most), ...(rest > 0 ? [`and ${rest} more ${where}`.trimEnd()] : [])];
}
function describeUsage({ inputTokens, outputTokens, costUsd, estimated }) {
    const tokens = inputTokens + outputTokens;
    return [
        ...(tokens > 0 ? [(0,_ironworks_core_base_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(tokens, 'token')] : []),
        ...(costUsd ? [`$${costUsd.toFixed(costUsd < 0.1 ? 3 : 2)}${estimated ? ' (estimate)' : ''}`] : []),
    ];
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

/***/ 338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ criticalPathEntries),
/* harmony export */   K: () => (/* binding */ criticalPaths)
/* harmony export */ });
/* harmony import */ var _paths_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5967);

/** The entries for a repository, given as "name" or "owner/name". GitHub ignores the case of both. */
function criticalPathEntries(config, repository) {
    const full = repository.toLowerCase();
    const names = [full, full.slice(full.indexOf('/') + 1)];
    return Object.entries(config.critical_paths).flatMap(([name, entries]) => names.includes(name.toLowerCase()) ? entries : []);
}
function criticalPaths(entries, files, classify) {
    const unmatched = entries.filter((entry) => !files.some((0,_paths_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)([entry])));
    const notes = unmatched.map((entry) => `The critical path "${entry}" matches no file.`);
    if (unmatched.length < entries.length)
        return { includes: (0,_paths_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)(entries), notes };
    return {
        includes: (path) => classify(path).ships,
        notes: notes.length > 0 ? [...notes, 'All code that ships counts as critical instead.'] : [],
    };
}


/***/ })

};
