export const id = 6711;
export const ids = [6711,1414,340];
export const modules = {

/***/ 4693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   define: () => (/* binding */ define)
/* harmony export */ });
/* harmony import */ var _ironworks_core_change_change_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9076);
/* harmony import */ var _ironworks_core_change_code_digest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4882);
/* harmony import */ var _ironworks_core_change_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1580);
/* harmony import */ var _ironworks_core_change_snapshot_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(340);
/* harmony import */ var _ironworks_core_checks_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1414);
/* harmony import */ var _ironworks_core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7638);
/* harmony import */ var _ironworks_core_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4542);
/* harmony import */ var _ironworks_core_rfd_names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4202);
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8835);
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4624);
/* harmony import */ var _terminal_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5545);












const LONGEST_REASON = 2000;
const EXAMPLES = `
Example:
  ironworks accept "The missing test comes with the retry work tomorrow."

It accepts the code at HEAD, or the working tree where that is what was just reviewed.`;
const define = (command) => {
    command
        .description('record that what is left in this exact code may ship')
        .argument('<reason>', 'why, in your own words')
        .option('--uncommitted', 'accept the working tree, reviewed or not')
        .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--head <ref>', 'accept the code of this commit').conflicts('uncommitted'))
        .addHelpText('after', EXAMPLES)
        .action(accept);
};
async function accept(words, options) {
    const reason = (0,_ironworks_core_checks_redact_js__WEBPACK_IMPORTED_MODULE_1__.redact)(words.trim());
    if (reason === '' || reason.length > LONGEST_REASON) {
        throw new _ironworks_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Give the reason in your own words, in at most ${LONGEST_REASON} characters.`);
    }
    const git = await (0,_ironworks_core_change_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .openRepository */ .h_)(options.root);
    const branch = await (0,_ironworks_core_change_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .currentBranch */ .eR)(git);
    const { sha, uncommitted } = await codeToAccept(git, branch, options);
    const subject = { head: sha, branch };
    const before = await (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judge */ .S)(git, subject);
    const by = (await git.attempt(['config', 'user.name'])).stdout.toString().trim() || 'Somebody';
    const acceptance = {
        code: await (0,_ironworks_core_change_code_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .codeDigest */ .ao)(git, sha),
        sha,
        reason,
        by,
        at: new Date().toISOString(),
    };
    (0,_ironworks_core_rfd_local_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .appendRecord */ .EB)(git.root, _ironworks_core_rfd_names_js__WEBPACK_IMPORTED_MODULE_7__/* .ACCEPTANCES_FILE */ .mp, acceptance);
    const { open, reasons } = await (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judge */ .S)(git, subject);
    const file = `${_ironworks_core_rfd_names_js__WEBPACK_IMPORTED_MODULE_7__/* .RFD_FOLDER */ .WE}/${_ironworks_core_rfd_names_js__WEBPACK_IMPORTED_MODULE_7__/* .ACCEPTANCES_FILE */ .mp}`;
    (0,_command_js__WEBPACK_IMPORTED_MODULE_8__/* .printResult */ .R)(options, { open, reasons, sha, file, accepted: before.blockers }, () => [
        `Accepted ${uncommitted ? 'your uncommitted work, for when it is committed' : `the code at ${(0,_ironworks_core_change_change_js__WEBPACK_IMPORTED_MODULE_9__/* .short */ .h)(sha)}`}.`,
        ...before.blockers.map(({ severity, title }) => `  ${severity}: ${(0,_terminal_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(title)}`),
        ...(before.files.length > 0 ? [`  not reviewed: ${(0,_terminal_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(before.files.join(', '))}`] : []),
        `It holds here now, and on GitHub once ${file} is committed and pushed.`,
    ].join('\n'));
}
async function codeToAccept(git, branch, options) {
    const work = options.head === undefined ? await (0,_ironworks_core_change_snapshot_js__WEBPACK_IMPORTED_MODULE_11__.snapshot)(git) : null;
    if (work !== null && (options.uncommitted || (await wasReviewed(git, work, branch)))) {
        return { sha: work.commit, uncommitted: true };
    }
    return { sha: await (0,_ironworks_core_change_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveCommit */ .WL)(git, options.head ?? 'HEAD'), uncommitted: false };
}
/** It goes by the code, so documentation may have changed since. */
async function wasReviewed(git, { commit, parent }, branch) {
    const code = await (0,_ironworks_core_change_code_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .codeDigest */ .ao)(git, commit);
    if (parent !== null && code === (await (0,_ironworks_core_change_code_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .codeDigest */ .ao)(git, parent)))
        return false;
    const { records } = await (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judge */ .S)(git, { head: commit, branch });
    return records.some(({ coverage }) => coverage.code === code);
}


/***/ }),

/***/ 4882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   ao: () => (/* binding */ codeDigest),
/* harmony export */   br: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _rfd_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4202);
/* harmony import */ var _route_conventions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9383);
/* harmony import */ var _route_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6316);
/* harmony import */ var _route_path_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6075);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1580);






/** 128 bits, since a record holds one for each commit. */
function digest(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 32);
}
/** The config has no say in what is documentation here, so every reader agrees. */
function isCode(path) {
    if ((0,_rfd_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwnRecord */ .ad)(path))
        return false;
    // The gate asks this of every file in a repository, and the extension settles most.
    const extension = path.slice(path.lastIndexOf('.') + 1);
    if (_route_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .CODE_EXTENSIONS */ .T0.has(extension) || _route_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_EXTENSIONS */ .oe.has(extension))
        return true;
    const parts = (0,_route_path_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .splitPath */ .U)(path);
    return !(0,_route_conventions_js__WEBPACK_IMPORTED_MODULE_4__/* .isDocumentation */ .xA)(parts) || (0,_route_conventions_js__WEBPACK_IMPORTED_MODULE_4__/* .isTest */ .Nu)(parts);
}
/** Names all the code in a commit. */
async function codeDigest(git, commit) {
    const listing = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .treeListing */ .dF)(git, commit);
    const entries = listing.split('\0').filter((entry) => isCode(entry.slice(entry.indexOf('\t') + 1)));
    return digest(entries.join('\0'));
}


/***/ }),

/***/ 4445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ withoutFilters),
/* harmony export */   z: () => (/* binding */ filterNames)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2543);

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

/***/ 4645:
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



/** Lends git's environment for an index of its own, so that the checkout's is never touched. It starts as a copy, or empty. */
async function withScratchIndex(original, work) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ironworks-index-'));
    const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'index');
    try {
        const times = original && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(original, { throwIfNoEntry: false });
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

/***/ 340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   snapshot: () => (/* binding */ snapshot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7638);
/* harmony import */ var _rfd_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4202);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4445);
/* harmony import */ var _scratch_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4645);






const MAX_UNTRACKED_MEBIBYTES = 256;
/** With these filters, a commit holds a pointer or ciphertext, and the file itself is not meant to be sent anywhere. */
const WITHHOLDING_FILTER = /^(lfs|[\w-]*(crypt|sops)[\w-]*)$/;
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
    const env = { ...(0,_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutFilters */ .m)(filters), GIT_OPTIONAL_LOCKS: '0' };
    const output = await git.bytes([...args, '--', ...withheld], { env });
    return (output
        .toString('latin1')
        .split('\0')
        .slice(0, -1)
        .map((line) => ({ state: line.slice(0, 2), path: line.slice(3) }))
        // A path that ends in a slash is another repository inside this one.
        .filter(({ path }) => !(0,_rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnRecord */ .ad)(path) && !path.startsWith(`${_rfd_names_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_FOLDER */ .tU}/`) && !path.endsWith('/')));
}
/** A snapshot is stored in `.git`, which a forgotten data set must not fill. */
function refuseHugeFiles(root, untracked) {
    const sized = untracked.map((path) => ({
        path,
        size: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), { throwIfNoEntry: false })?.size ?? 0,
    }));
    if (sized.reduce((sum, { size }) => sum + size, 0) <= MAX_UNTRACKED_MEBIBYTES * 2 ** 20)
        return;
    const largest = sized.reduce((one, other) => (other.size > one.size ? other : one));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .IronworksError */ .ZN(`Untracked files exceed the limit of ${MAX_UNTRACKED_MEBIBYTES} MiB; the largest is ${JSON.stringify(largest.path)}. ` +
        'Add what is not code to .gitignore, or name commits with --base and --head.');
}
async function writeTree(git, changes, filters) {
    return (0,_scratch_index_js__WEBPACK_IMPORTED_MODULE_5__/* .withScratchIndex */ .L)((await git.layout()).index, async (scratch) => {
        const env = { ...(0,_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutFilters */ .m)(filters), ...scratch };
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
        (0,_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .filterNames */ .z)(git),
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

/***/ 3450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ acceptanceOf),
/* harmony export */   m: () => (/* binding */ parseAcceptances)
/* harmony export */ });
const FIELDS = ['code', 'sha', 'reason', 'by', 'at'];
/** One JSON object a line. A line that cannot be read accepts nothing, which keeps the gate shut. */
function parseAcceptances(text) {
    return text.split('\n').flatMap((line) => {
        try {
            const row = JSON.parse(line.trim());
            return FIELDS.every((field) => typeof row[field] === 'string') ? [row] : [];
        }
        catch {
            return [];
        }
    });
}
function acceptanceOf(acceptances, code) {
    return acceptances.findLast((acceptance) => acceptance.code === code);
}


/***/ }),

/***/ 9745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q7: () => (/* binding */ isStoredDecision),
/* harmony export */   nc: () => (/* binding */ parseDecisions),
/* harmony export */   tg: () => (/* binding */ latestDecisions),
/* harmony export */   yY: () => (/* binding */ openDecisions)
/* harmony export */ });
/* harmony import */ var _rfd_record_shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3225);
/* harmony import */ var _rfd_seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2805);
/* harmony import */ var _rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(435);



const storedDecisionShape = (0,_rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
    finding: _rfd_record_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .rankedFindingShape */ .M,
    decision: (0,_rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['confirmed', 'rejected']),
    reason: _rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj,
    at: _rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB,
    sealed: (0,_rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_rfd_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj),
});
function isStoredDecision(value) {
    return storedDecisionShape(value) === null;
}
/** Only the decisions of `review-outcomes.jsonl`, for the gate, which cannot afford to load the parser of whole rows. */
function parseDecisions(text, sealKey) {
    const stored = text.split('\n').flatMap((line) => {
        try {
            return JSON.parse(line.trim()).decisions?.filter(isStoredDecision) ?? [];
        }
        catch {
            return [];
        }
    });
    return openDecisions(stored, sealKey);
}
/** The latest on each finding. Without its key, a sealed one still holds for the finding's id. */
function openDecisions(stored, sealKey) {
    return latestDecisions(stored.map((decision) => opened(decision, sealKey)));
}
/** The RFDs already name a wrong key. */
function opened({ sealed, ...standIn }, sealKey) {
    if (sealed === undefined || sealKey === undefined)
        return standIn;
    try {
        const decision = (0,_rfd_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .unseal */ .Du)(sealed, sealKey);
        return isStoredDecision(decision) ? decision : standIn;
    }
    catch (error) {
        if (error instanceof _rfd_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .WrongKeyError */ .r3)
            return standIn;
        throw error;
    }
}
/** Keeps the last word on each finding. It goes by time, since a merge can leave rows in any order. */
function latestDecisions(decisions) {
    const inOrder = decisions.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
    const latest = new Map(inOrder.map((decision) => [decision.finding.id, decision]));
    return inOrder.filter((decision) => latest.get(decision.finding.id) === decision);
}


/***/ }),

/***/ 5549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ outweighs),
/* harmony export */   Jh: () => (/* binding */ openEntries),
/* harmony export */   Xr: () => (/* binding */ ledgerOf),
/* harmony export */   aG: () => (/* binding */ acceptAll),
/* harmony export */   lb: () => (/* binding */ openFindings),
/* harmony export */   pE: () => (/* binding */ rejections)
/* harmony export */ });
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(787);
/* harmony import */ var _acceptances_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3450);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9745);
/* harmony import */ var _syntheses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3568);




/** Follows every problem through syntheses that come oldest first. A review that omits one changes nothing. */
function ledgerOf(records, acceptances = []) {
    const ledger = new Map();
    for (const record of records) {
        acceptAll(ledger, (0,_acceptances_js__WEBPACK_IMPORTED_MODULE_0__/* .acceptanceOf */ .B)(acceptances, record.coverage.baseCode));
        for (const finding of record.standing)
            carry(ledger, finding, record);
        for (const { finding, result } of record.rechecks) {
            if (result === 'fixed')
                ledger.set(finding.id, { finding, state: 'fixed', record });
            else if (ledger.has(finding.id))
                carry(ledger, finding, record);
        }
        for (const finding of record.findings)
            report(ledger, finding, record);
        for (const { id } of [...record.standing, ...record.findings]) {
            ledger.get(id).listedAt = record.range.head;
        }
        acceptAll(ledger, (0,_acceptances_js__WEBPACK_IMPORTED_MODULE_0__/* .acceptanceOf */ .B)(acceptances, record.coverage.code));
    }
    return ledger;
}
function carry(ledger, finding, record) {
    const known = ledger.get(finding.id);
    if (known === undefined) {
        ledger.set(finding.id, { finding, state: 'open', record });
    }
    else if (known.state === 'open') {
        // Only its place is news: a synthesis that ran beside the fixing one may still list a fixed problem.
        known.finding = { ...known.finding, ...finding };
    }
}
function report(ledger, finding, record) {
    const known = ledger.get(finding.id);
    if (known?.state === 'open' && outweighs(known.finding, finding))
        return;
    ledger.set(finding.id, { finding, state: (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)(finding) ? 'open' : 'ruled-out', record });
}
/** A milder second opinion is no fix: a blocker stays one, and a verifier cannot take back an open issue. */
function outweighs(earlier, again) {
    if (again.dismissed !== undefined)
        return false;
    return (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)(again) ? (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlocker */ .BE)(earlier) && !(0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlocker */ .BE)(again) : earlier.issue !== undefined;
}
function acceptAll(ledger, acceptance) {
    if (acceptance === undefined)
        return;
    for (const entry of openEntries(ledger))
        entry.finding = { accepted: acceptance.reason, ...entry.finding };
}
function openEntries(ledger) {
    return [...ledger.values()].filter((entry) => entry.state === 'open');
}
/** Every problem of a repository that is neither fixed nor ruled out, on any branch, highest score first. */
function openFindings(rfds, decisions) {
    const records = (0,_syntheses_js__WEBPACK_IMPORTED_MODULE_2__/* .synthesesOf */ .K)(rfds).sort((a, b) => a.date.localeCompare(b.date) || a.recordedAt.localeCompare(b.recordedAt));
    const rejected = new Set(rejections(decisions).map(({ finding }) => finding.id));
    return openEntries(ledgerOf(records))
        .map((entry) => entry.finding)
        .filter((finding) => !rejected.has(finding.id))
        .sort((a, b) => b.score - a.score);
}
/** The findings on which a person's last word is "rejected". */
function rejections(decisions) {
    return (0,_decisions_js__WEBPACK_IMPORTED_MODULE_3__/* .latestDecisions */ .tg)(decisions).filter(({ decision }) => decision === 'rejected');
}


/***/ }),

/***/ 3655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kj: () => (/* binding */ readLineage),
/* harmony export */   Rq: () => (/* binding */ ancestryOf),
/* harmony export */   SY: () => (/* binding */ leadingTo),
/* harmony export */   sL: () => (/* binding */ isOnBranch)
/* harmony export */ });
/* harmony import */ var _review_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7444);

async function readLineage(git, { head, branch, defaultRef, depth }) {
    // A local default branch that is ahead of its remote is still the default branch.
    const onDefault = defaultRef === null || branchOf(defaultRef) === branch;
    const own = onDefault ? [] : await git.lines(['rev-list', '--topo-order', head, `^${defaultRef}`, '--']);
    const count = `--max-count=${depth + own.length}`;
    const listing = await git.rememberedText(['rev-list', '--timestamp', '--parents', count, head, '--']);
    const recent = listing
        .split('\n')
        .map((line) => line.split(' '));
    const parents = new Map(recent.map(([, sha, ...ofCommit]) => [sha, ofCommit]));
    return {
        branch,
        commits: [...new Set([...own, ...childrenFirst(head, parents)])],
        own: own.length > 0 ? new Set(own) : null,
        parents,
        times: recent.map(([time]) => Number(time)),
    };
}
/** Git's order by time can put a parent first, and its `--date-order` would walk all of history. */
function childrenFirst(head, parents) {
    const childrenLeft = new Map();
    for (const parent of [...parents.values()].flat())
        childrenLeft.set(parent, (childrenLeft.get(parent) ?? 0) + 1);
    const position = new Map([...parents.keys()].map((sha, index) => [sha, index]));
    const ordered = [];
    const ready = [head];
    for (let sha = ready.pop(); sha !== undefined; sha = ready.pop()) {
        ordered.push(sha);
        for (const parent of parents.get(sha) ?? []) {
            childrenLeft.set(parent, (childrenLeft.get(parent) ?? 0) - 1);
            if (childrenLeft.get(parent) === 0 && parents.has(parent))
                ready.push(parent);
        }
        ready.sort((a, b) => (position.get(b) ?? 0) - (position.get(a) ?? 0));
    }
    return ordered;
}
/** A commit and its recent ancestors. Those of a merged branch lie among them in `commits`, but are none. */
function ancestryOf(commit, { parents }) {
    const found = new Set([commit]);
    for (const sha of found)
        for (const parent of parents.get(sha) ?? [])
            found.add(parent);
    return found;
}
function branchOf(ref) {
    return ref.replace(/^(refs\/heads\/|(refs\/remotes\/)?origin\/)/, '');
}
/** Whether a record is about a push to this branch, even one that a rebase or an amend has replaced since. */
function isOnBranch(record, { branch, own }) {
    return own === null || own.has(record.range.head) || (branch !== null && record.branch === branch);
}
/**
 * The records that lead up to the head, or to `code`, oldest first. Ancestors keep the order of their commits,
 * whenever forge got to them; replaced commits and reviews of uncommitted work go between them by time.
 */
function leadingTo(records, lineage, code = null) {
    const byHead = new Map(records.map((record) => [record.range.head, record]));
    const ancestors = lineage.commits.flatMap((sha) => byHead.get(sha) ?? []);
    const timed = new Map();
    let time = Number.POSITIVE_INFINITY;
    for (const record of ancestors) {
        time = Math.min(time, Date.parse(record.recordedAt));
        timed.set(record, time);
    }
    for (const record of records) {
        if (!timed.has(record) && lineage.branch !== null && record.branch === lineage.branch) {
            timed.set(record, Date.parse(record.recordedAt));
        }
    }
    for (const record of broughtAlong(records, [...timed.keys()], code)) {
        timed.set(record, Date.parse(record.recordedAt));
    }
    return [...timed]
        .reverse()
        .sort(([, a], [, b]) => a - b)
        .map(([record]) => record);
}
/** Reviews from elsewhere of code that this branch went on from, as after a squash or `git switch -c`. */
function broughtAlong(records, here, code) {
    const reviewed = new Set(here.filter(({ status }) => status === 'complete').map(({ coverage }) => coverage.code));
    const isHere = new Set(here);
    const others = records.filter((record) => !isHere.has(record) && (0,_review_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .changesCode */ .T)(record));
    const wanted = new Set([code, ...here.map(({ coverage }) => coverage.baseCode)]);
    const found = [];
    for (const state of wanted) {
        if (state === null || reviewed.has(state))
            continue;
        for (const record of others.filter(({ coverage }) => coverage.code === state)) {
            found.push(record);
            wanted.add(record.coverage.baseCode);
        }
    }
    return found;
}


/***/ }),

/***/ 7444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ chainsFrom),
/* harmony export */   T: () => (/* binding */ changesCode)
/* harmony export */ });
function changesCode({ coverage }) {
    return coverage.baseCode !== coverage.code;
}
/** A complete review leads from one state of the code to the next, and so does a change that needed none. */
function isLink(record) {
    return record.status === 'complete' || (record.status === 'skipped' && record.unseen.length === 0);
}
/**
 * Follows reviews back from the head by the content of the code, so that a commit, a rebase or a squash breaks
 * nothing. Gives each way back, up to where the reviews run out or `isStart` says that none is needed.
 */
function chainsFrom(head, records, isStart) {
    const links = records.filter((record) => isLink(record) && changesCode(record));
    const visited = new Set([head.code]);
    const ended = [];
    const looped = [];
    const queue = [{ records: [], start: head }];
    for (const chain of queue) {
        const steps = isStart(chain.start)
            ? []
            : links.filter(({ coverage }) => coverage.code === chain.start.code);
        if (steps.length === 0)
            ended.push(chain);
        for (const step of steps) {
            const start = { code: step.coverage.baseCode, commit: step.range.base };
            (visited.has(start.code) ? looped : queue).push({ records: [...chain.records, step], start });
            visited.add(start.code);
        }
    }
    // A change and its revert form a loop in which every step is reviewed.
    return ended.length > 0 ? ended : looped.slice(-1);
}


/***/ }),

/***/ 3568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ newestSyntheses),
/* harmony export */   K: () => (/* binding */ synthesesOf)
/* harmony export */ });
/** The syntheses that Ironworks wrote. A free-form one has no ids and no coverage, so it tracks and covers nothing. */
function synthesesOf(rfds) {
    return rfds.flatMap(({ record, freeForm }) => (record.kind === 'synthesis' && !freeForm ? [record] : []));
}
async function newestSyntheses(store, limit) {
    return synthesesOf((await store.read({ limit, where: ({ author }) => author === 'forge' })).rfds);
}


/***/ }),

/***/ 787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ decideVerdict),
/* harmony export */   BE: () => (/* binding */ isBlocker),
/* harmony export */   Ed: () => (/* binding */ stands)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8619);

/** Neither the verifier nor a person has ruled it out. */
function stands(finding) {
    return finding.dismissed === undefined && finding.verification?.decision !== 'REJECTED';
}
function isBlocker(finding) {
    return stands(finding) && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlocking */ .Us)(finding.severity);
}
function decideVerdict(findings, status) {
    const blockers = findings.filter(isBlocker);
    if (blockers.some(forcesRejection))
        return 'REJECT';
    if (blockers.length > 0)
        return 'NEEDS REVISION';
    return status === 'complete' ? 'APPROVE' : null;
}
function forcesRejection(finding) {
    return (finding.severity === 'critical' &&
        finding.verification?.decision === 'CONFIRMED' &&
        ((0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecurityClass */ .lc)(finding.class) || finding.class === 'data-loss'));
}


/***/ })

};
