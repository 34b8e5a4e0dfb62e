export const id = 639;
export const ids = [639];
export const modules = {

/***/ 5639:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ init_define)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/agents/providers.ts
var providers = __webpack_require__(7970);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/git/repository.ts
var repository = __webpack_require__(4612);
// EXTERNAL MODULE: ./packages/core/src/model/finding.ts
var finding = __webpack_require__(5590);
// EXTERNAL MODULE: ./packages/core/src/model/names.ts
var names = __webpack_require__(5499);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var config_files = __webpack_require__(4435);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-folder.ts
var local_folder = __webpack_require__(4542);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./packages/cli/src/gate/hook-scripts.ts
var hook_scripts = __webpack_require__(6200);
;// CONCATENATED MODULE: ./packages/cli/src/gate/install-hooks.ts







const MOVED_SUFFIX = '.before-ironworks';
const SHELL_SHEBANG = /^#!.*\b(?:ba|da|k|z)?sh\b.*\n/;
const EXECUTABLE = 0o755;
const settingsSchema = schemas/* looseObject */._H3({
    hooks: schemas/* looseObject */._H3({ PreToolUse: schemas/* array */.YOg(schemas/* unknown */.L5J()).optional() }).optional(),
});
/** `program` is the script that the hook starts where `ironworks` is not on the PATH. */
async function installGitHook(git, program = process.argv[1]) {
    const gitFolder = await commonFolder(git);
    const configured = await configuredHooksFolder(git);
    // Husky writes `.husky/_` anew on each install, and from there runs the files of the folder above with `sh`.
    const isHusky = configured !== null && (0,external_node_path_.basename)(configured) === '_';
    const folder = isHusky ? (0,external_node_path_.dirname)(configured) : (configured ?? (0,external_node_path_.join)(gitFolder, 'hooks'));
    const path = (0,external_node_path_.join)(folder, 'pre-push');
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    writeLauncher(gitFolder, program);
    const file = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    if (file === undefined) {
        writeScript(path, `#!/bin/sh\n${hook_scripts/* PRE_PUSH_BLOCK */.b7}`);
        return { path, result: 'created' };
    }
    const script = (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path, 'latin1') : '';
    const runs = isHusky || (file.mode & 0o100) !== 0;
    if (runs && script.includes(hook_scripts/* PRE_PUSH_CALL */.gp))
        return { path, result: 'unchanged' };
    const shebang = SHELL_SHEBANG.exec(script)?.[0];
    if (runs && file.isFile() && (isHusky || shebang !== undefined)) {
        (0,external_node_fs_.writeFileSync)(path, (shebang ?? '') + hook_scripts/* PRE_PUSH_BLOCK */.b7 + script.slice(shebang?.length), 'latin1');
        return { path, result: 'added' };
    }
    const movedTo = moveAside(folder);
    writeScript(path, `#!/bin/sh\n${hook_scripts/* PRE_PUSH_BLOCK */.b7}${(0,hook_scripts/* callOfMovedHook */.a4)(MOVED_SUFFIX)}`);
    return { path, result: 'added', movedTo };
}
async function installClaudeHook(git, program = process.argv[1]) {
    const path = (0,external_node_path_.join)(git.root, hook_scripts/* CLAUDE_SETTINGS */.rT);
    const before = (0,config_files/* readLocalConfig */.K9)(git.root, hook_scripts/* CLAUDE_SETTINGS */.rT);
    const after = withGateHook(before ?? '', hook_scripts/* CLAUDE_SETTINGS */.rT);
    writeLauncher(await commonFolder(git), program);
    if (after === before)
        return { path, result: 'unchanged' };
    (0,local_folder/* folderInside */.he)(git.root, (0,external_node_path_.dirname)(hook_scripts/* CLAUDE_SETTINGS */.rT));
    (0,external_node_fs_.writeFileSync)(path, after, { flag: before === null ? 'wx' : 'w' });
    return { path, result: before === null ? 'created' : 'added' };
}
/** All worktrees of a repository share it. */
function commonFolder(git) {
    return git.text(['rev-parse', '--path-format=absolute', '--git-common-dir']);
}
async function configuredHooksFolder(git) {
    const lines = await git.lines(['config', '--show-scope', '--type=path', '--get-all', 'core.hooksPath']);
    // The last one is Ironworks' own, which keeps hooks from running under it.
    const [scope, value] = lines.findLast((line) => !line.startsWith('command\t'))?.split('\t') ?? [];
    if (value === undefined)
        return null;
    if (value === '/dev/null' || value === '') {
        throw new errors/* IronworksError */.ZN('core.hooksPath turns git hooks off here. Unset it to install the pre-push hook.');
    }
    if (scope === 'local' || scope === 'worktree' || !value.startsWith('/'))
        return (0,external_node_path_.resolve)(git.root, value);
    throw new errors/* IronworksError */.ZN(`Your ${scope} git config takes the hooks of all repositories from ${value}, so Ironworks leaves it alone. ` +
        `Call \`ironworks ${hook_scripts/* PRE_PUSH_CALL */.gp}\` from the pre-push hook there, or set core.hooksPath for this repository.`);
}
/** Hooks go by their own name, their depth and the files beside them, so the new place keeps all three. */
function moveAside(folder) {
    const aside = folder + MOVED_SUFFIX;
    const movedTo = (0,external_node_path_.join)(aside, 'pre-push');
    (0,external_node_fs_.mkdirSync)(aside, { recursive: true });
    const present = new Set((0,external_node_fs_.readdirSync)(aside));
    if (present.has('pre-push')) {
        throw new errors/* IronworksError */.ZN(`${movedTo} holds an earlier hook that would be lost. Move or delete it first.`);
    }
    (0,external_node_fs_.renameSync)((0,external_node_path_.join)(folder, 'pre-push'), movedTo);
    for (const name of (0,external_node_fs_.readdirSync)(folder).filter((name) => !name.endsWith('.sample') && !present.has(name))) {
        (0,external_node_fs_.symlinkSync)((0,external_node_path_.join)('..', (0,external_node_path_.basename)(folder), name), (0,external_node_path_.join)(aside, name));
    }
    return movedTo;
}
function writeLauncher(gitFolder, program = '') {
    writeScript((0,external_node_path_.join)(gitFolder, hook_scripts/* LAUNCHER */.Vg), (0,hook_scripts/* launcherScript */.kq)(process.execPath, (0,external_node_fs_.realpathSync)(program)));
}
function writeScript(path, script) {
    (0,external_node_fs_.writeFileSync)(path, script);
    (0,external_node_fs_.chmodSync)(path, EXECUTABLE);
}
/** Claude Code's settings with the gate among their hooks. All else keeps its value, order and indentation. */
function withGateHook(text, fileName) {
    const settings = parseSettings(text.trim() || '{}', fileName);
    const earlier = settings.hooks?.PreToolUse ?? [];
    if (JSON.stringify(earlier).includes(hook_scripts/* CLAUDE_CALL */._w))
        return text;
    const gate = { matcher: 'Bash', hooks: [{ type: 'command', command: hook_scripts/* CLAUDE_COMMAND */.jV }] };
    const merged = { ...settings, hooks: { ...settings.hooks, PreToolUse: [...earlier, gate] } };
    return `${JSON.stringify(merged, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2)}\n`;
}
function parseSettings(text, fileName) {
    try {
        const settings = JSON.parse(text);
        // The schema's own result would put the keys in another order.
        settingsSchema.parse(settings);
        return settings;
    }
    catch (error) {
        const problem = error instanceof classic_errors/* ZodError */.G ? core_errors/* prettifyError */.S1(error).replace(/\s+/g, ' ') : (0,errors/* messageOf */.bD)(error);
        throw new errors/* UsageError */.eb(`${fileName} cannot be read, so it stays as it is: ${problem}. Correct it and try again.`);
    }
}

// EXTERNAL MODULE: ./packages/cli/src/init/choices.ts
var init_choices = __webpack_require__(6141);
// EXTERNAL MODULE: ./packages/cli/src/init/existing-setup.ts
var existing_setup = __webpack_require__(6424);
// EXTERNAL MODULE: ./packages/core/src/config/load.ts + 1 modules
var load = __webpack_require__(871);
// EXTERNAL MODULE: ./packages/core/src/paths/classify.ts
var paths_classify = __webpack_require__(6810);
// EXTERNAL MODULE: ./packages/core/src/paths/path-patterns.ts
var path_patterns = __webpack_require__(5967);
// EXTERNAL MODULE: ./packages/core/src/synthesis/critical-paths.ts
var critical_paths = __webpack_require__(338);
// EXTERNAL MODULE: ./packages/core/src/base/json.ts
var json = __webpack_require__(89);
;// CONCATENATED MODULE: ./packages/cli/src/init/fix-commands.ts


const ECOSYSTEMS = [
    { code: /^\.([cm]?[jt]sx?|vue|svelte)$/, propose: javascript },
    { code: /^\.py$/, propose: python },
    {
        code: /^\.go$/,
        propose: ({ has }) => (has('go.mod') ? commands('go mod download', 'go test ./...') : null),
    },
    {
        code: /^\.rs$/,
        propose: ({ has }) => has('Cargo.toml') ? commands('cargo fetch', 'cargo test --workspace --offline') : null,
    },
    { code: /^\.(java|kt|scala|groovy)$/, propose: jvm },
    { code: /^\.rb$/, propose: ruby },
    { code: /^\.php$/, propose: php },
    { code: /^\.(cs|fs|vb)$/, propose: dotnet },
];
/** Of several ecosystems, the one with the most files: a Rails application also has a package.json. */
function proposeFixCommands(files, read) {
    const known = new Set(files);
    const project = { files, has: (path) => known.has(path), read: (path) => read(path) ?? '' };
    const extensions = files.map((path) => (0,external_node_path_.extname)(path));
    const candidates = ECOSYSTEMS.map(({ code, propose }) => ({
        size: extensions.filter((extension) => code.test(extension)).length,
        proposal: propose(project),
    })).filter(({ size, proposal }) => size > 0 && proposal !== null);
    return candidates.sort((a, b) => b.size - a.size)[0]?.proposal ?? null;
}
function commands(setup, test) {
    return { test_command: test, setup_command: setup };
}
/** A manifest that does not parse names no script. */
function manifestOf(text) {
    return (0,json/* tryParseJson */.B)(text) ?? {};
}
function javascript({ has, read }) {
    const { scripts, packageManager } = manifestOf(read('package.json'));
    if (typeof scripts?.test !== 'string' || scripts.test.includes('no test specified'))
        return null;
    const uses = (tool, ...locks) => packageManager ? String(packageManager).startsWith(`${tool}@`) : locks.some(has);
    if (uses('pnpm', 'pnpm-lock.yaml'))
        return commands('pnpm install', 'pnpm test');
    if (uses('yarn', 'yarn.lock'))
        return commands('yarn install', 'yarn test');
    if (uses('bun', 'bun.lock', 'bun.lockb'))
        return commands('bun install', 'bun run test');
    return commands(has('package-lock.json') || has('npm-shrinkwrap.json') ? 'npm ci' : 'npm install', 'npm test');
}
function python({ files, has, read }) {
    const manifests = ['pyproject.toml', 'setup.py', 'setup.cfg'].filter(has);
    const requirements = files.filter((path) => /^(requirements([-_/](dev|tests?))?|(dev|test)[-_]requirements)\.txt$/.test(path));
    if (manifests.length + requirements.length === 0)
        return null;
    const text = [...manifests, ...requirements].map(read).join('\n');
    const namesPytest = /pytest/.test(text) || has('pytest.ini');
    const runner = has('manage.py') && !namesPytest ? 'manage.py test' : '-m pytest';
    const lockedRunner = namesPytest || has('manage.py') ? runner : '-m unittest';
    if (has('uv.lock'))
        return commands('uv sync --frozen --all-extras', `uv run --no-sync python ${lockedRunner}`);
    if (has('poetry.lock'))
        return commands('poetry install --all-extras', `poetry run python ${lockedRunner}`);
    const isPackage = has('setup.py') || /^\[(project|build-system)\]/m.test(text);
    const table = (name) => new RegExp(`^\\[${name}\\]$([^]*?)(?=^\\[|(?![^]))`, 'm').exec(text)?.[1] ?? '';
    const forTests = (name) => ['test', 'tests', 'testing', 'dev'].find((key) => new RegExp(`^${key} *=`, 'm').test(table(name)));
    const extra = forTests('(?:project\\.optional-dependencies|options\\.extras_require)');
    const group = forTests('dependency-groups');
    const packages = [
        ...(isPackage ? [extra ? `-e '.[${extra}]'` : '-e .'] : []),
        ...(group ? [`--group ${group}`] : []),
        ...requirements.map((path) => `-r ${path}`),
        ...(runner === '-m pytest' ? ['pytest'] : []),
    ];
    // --group needs pip 25.1.
    const venv = `python3 -m venv ${group ? '--upgrade-deps ' : ''}.venv`;
    return commands(`${venv} && .venv/bin/pip install ${packages.join(' ')}`.trimEnd(), `.venv/bin/python ${runner}`);
}
/** Both tools fetch what runs the tests only when they first run them. */
function jvm({ files, has }) {
    const maven = `${has('mvnw') ? './mvnw' : 'mvn'} --batch-mode test`;
    const gradle = `${has('gradlew') ? './gradlew' : 'gradle'} --no-daemon test`;
    const hasGradle = files.some((path) => /^(build|settings)\.gradle(\.kts)?$/.test(path));
    const test = has('pom.xml') ? maven : hasGradle ? gradle : null;
    return test === null ? null : commands(test, `${test} --offline`);
}
function ruby({ files, has }) {
    if (!has('Gemfile'))
        return null;
    const setup = 'bundle config set --local path vendor/bundle && bundle install';
    if (files.some((path) => /^spec\/.*_spec\.rb$/.test(path)))
        return commands(setup, 'bundle exec rspec');
    if (has('bin/rails'))
        return commands(setup, 'bin/rails test');
    return has('Rakefile') ? commands(setup, 'bundle exec rake test') : null;
}
function php({ read }) {
    const manifest = read('composer.json');
    const setup = 'composer install --no-interaction';
    if (manifestOf(manifest).scripts?.test)
        return commands(setup, 'composer test');
    if (manifest.includes('"pestphp/pest"'))
        return commands(setup, 'vendor/bin/pest');
    return manifest.includes('"phpunit/phpunit"') ? commands(setup, 'vendor/bin/phpunit') : null;
}
/** The outermost solution, or else a test project. Only names that a shell reads as one word. */
function dotnet({ files }) {
    const outermost = (name) => files
        .filter((path) => /^\w[\w./-]*$/.test(path) && name.test(path))
        .sort((a, b) => a.split('/').length - b.split('/').length)[0];
    const target = outermost(/\.slnx?$/) ?? outermost(/tests?\.(cs|fs|vb)proj$/i);
    return target ? commands(`dotnet restore ${target}`, `dotnet test ${target} --no-restore`) : null;
}

// EXTERNAL MODULE: ./packages/cli/src/init/workflow.ts + 1 modules
var init_workflow = __webpack_require__(359);
;// CONCATENATED MODULE: ./packages/cli/src/init/plan-configs.ts










function planConfigs({ root, repository, criticalPaths, files }, { testGaps }, host) {
    const prompt = planConfig(config_files/* PROMPT_CONFIG_PATH */.SI, host, testGaps ? { test_gaps: { severity: testGaps } } : {});
    const synthesis = planConfig(config_files/* SYNTHESIS_CONFIG_PATH */.IG, host, {
        critical_paths: { [repository.name]: criticalPaths },
    });
    const notes = [];
    if ((0,existing_setup/* readExisting */.Y7)(root, config_files/* SYNTHESIS_CONFIG_PATH */.IG) === null) {
        notes.push(criticalPaths.length > 0
            ? `Findings score higher in the critical paths. Check those proposed in ${config_files/* SYNTHESIS_CONFIG_PATH */.IG}: ${criticalPaths.join(', ')}`
            : `All code that ships counts as the critical path. To narrow that, list paths in ${config_files/* SYNTHESIS_CONFIG_PATH */.IG}.`);
    }
    const setting = `\`"test_gaps": {"severity": "${testGaps}"}\``;
    const existing = (0,existing_setup/* readExisting */.Y7)(root, config_files/* PROMPT_CONFIG_PATH */.SI);
    if (testGaps && existing !== null && ![prompt.content, prompt.supersedes].includes(existing)) {
        notes.push(`--test-gaps changes no config that is there already. See that ${config_files/* PROMPT_CONFIG_PATH */.SI} has ${setting}.`);
    }
    const fix = existing?.includes('"test_command"')
        ? null
        : proposeFixCommands(files, (path) => (0,existing_setup/* readExisting */.Y7)(root, path));
    if (fix !== null) {
        notes.push(`Fixing is off until a test command is set. To switch it on, check these commands and put \`"fix": ${JSON.stringify(fix)}\` in ${config_files/* PROMPT_CONFIG_PATH */.SI}.`);
    }
    return { files: [prompt, synthesis], notes };
}
/** A config that an earlier run wrote before the host was known gains its schema, unless it was edited since. */
function planConfig(path, host, settings) {
    const schema = `schemas/${(0,external_node_path_.basename)(path, '.json')}.schema.json`;
    const $schema = host && `https://raw.githubusercontent.com/${host.replace('@', '/')}/${schema}`;
    const config = { ...JSON.parse((0,init_workflow/* readTemplate */.xV)(path)), ...settings };
    const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
    return { path, content: json({ $schema, ...config }), supersedes: json(config) };
}
/** Settings that an earlier init proposed, and that hide today's defaults. They may be meant by now, so they stay. */
function staleConfigNotes(setup) {
    const fixesGaps = /"test_gaps"\s*:\s*\{[^{}]*"severity"/.test((0,existing_setup/* readExisting */.Y7)(setup.root, config_files/* PROMPT_CONFIG_PATH */.SI) ?? '');
    const gaps = `\`test_gaps.severity\` in ${config_files/* PROMPT_CONFIG_PATH */.SI} gives every change with no test the same severity. Remove it to have a reviewer decide.`;
    return [...narrowCriticalPaths(setup), ...(fixesGaps ? [gaps] : [])];
}
function narrowCriticalPaths({ root, repository, files, criticalPaths }) {
    const text = (0,existing_setup/* readExisting */.Y7)(root, config_files/* SYNTHESIS_CONFIG_PATH */.IG);
    if (text === null)
        return [];
    try {
        const entries = (0,critical_paths/* criticalPathEntries */.B)((0,load/* parseSynthesisConfig */.OG)(text, config_files/* SYNTHESIS_CONFIG_PATH */.IG), repository.fullName);
        const classify = (0,paths_classify/* classifier */.k)();
        const code = files.filter((path) => classify(path).ships && classify(path).source);
        const covered = code.filter((0,path_patterns/* pathMatcher */.k)(entries)).length;
        if (entries.length === 0 || covered === code.length)
            return [];
        if (criticalPaths.length > 0 && criticalPaths.every((path) => entries.includes(path)))
            return [];
        return [
            `\`critical_paths\` in ${config_files/* SYNTHESIS_CONFIG_PATH */.IG} covers ${covered} of the ${code.length} source files that ship, and a finding in the others seldom becomes an issue. An earlier init proposed such lists. Unless you chose it, set it to ${JSON.stringify(criticalPaths)}.`,
        ];
    }
    catch (error) {
        if (!(error instanceof errors/* IronworksError */.ZN))
            throw error;
        return [`${config_files/* SYNTHESIS_CONFIG_PATH */.IG} is not valid. \`ironworks doctor\` says why.`];
    }
}

// EXTERNAL MODULE: ./packages/core/src/base/assets.ts
var assets = __webpack_require__(482);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./packages/cli/src/init/plan-skills.ts




const DESCRIPTION = 'Review the current work with Ironworks and report its ranked findings. Use only when the user asks for this review.';
/** `olderPath` is the other place where each tool looks for a command of that name. */
const SKILLS = [
    {
        path: '.claude/skills/review/SKILL.md',
        olderPath: '.claude/commands/review.md',
        header: {
            name: 'review',
            description: DESCRIPTION,
            'argument-hint': '[--base REF] [--mode thin|full|deep]',
            'disable-model-invocation': true,
            'allowed-tools': 'Bash(ironworks review *)',
        },
    },
    {
        path: '.agents/skills/forge-review/SKILL.md',
        olderPath: '.codex/skills/forge-review/SKILL.md',
        header: { name: 'forge-review', description: DESCRIPTION },
    },
];
/** `/review` for Claude Code and `$forge-review` for Codex. */
function planSkills(root) {
    const body = (0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)('skill.md'), 'utf8');
    const taken = SKILLS.filter(({ olderPath }) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, olderPath)));
    return {
        files: SKILLS.filter((skill) => !taken.includes(skill)).map(({ path, header }) => ({
            path,
            content: `---\n${(0,dist/* stringify */.As)(header, { lineWidth: 0 })}---\n\n${body}`,
        })),
        notes: taken.map(({ path, olderPath }) => `${path} was not written, since ${olderPath} has its name. Rename that, and run init again.`),
    };
}

// EXTERNAL MODULE: ./packages/core/src/model/mode.ts
var mode = __webpack_require__(5204);
// EXTERNAL MODULE: ./packages/cli/src/init/branch-filter.ts
var branch_filter = __webpack_require__(1932);
;// CONCATENATED MODULE: ./packages/cli/src/init/migrate.ts




const SPRITE_NAME = [
    /\bSPRITE_NAME["']?(?::[ \t]+|=)["']?(\w[\w.-]*)/i,
    /\bsprite exec\b.*?[ \t](?:-s|--?sprite)[ \t=]+["']?(\w[\w.-]*)/,
];
const MAX_TURNS = [/\bMAX_TURNS["']?(?::[ \t]+|=)["']?([1-9]\d*)/i, /--max-turns[ \t=]+([1-9]\d*)/];
const SPRITES_SECRET = [/\bsecrets\.(\w*SPRITE\w*)/i, /\bSPRITES?_(?:API_)?TOKEN:[^\n]*?secrets\.(\w+)/];
/** The variable in which the original workflows' secret loaders leave the token. */
const SPRITES_VARIABLE = 'SPRITES_API_TOKEN';
const SHARED_FORGE = /([\w.-]+)\/scripts\/forge\//;
/** The scripts whose work the actions do: installing the Sprite CLI, looking for RFDs, and running an agent. */
const REPLACED_SCRIPT = /sprites\.dev\/install|\bsprite (exec|auth)\b|run-\w+-review|docs\/rfd\/RFD-/;
const DIFFERENCES = [
    'Agents only read. The actions commit the RFDs and open the issues, so the Sprites need no GitHub access.',
    'The prompts come with Ironworks. Put your own notes in `prompt_append`.',
    'Each push is routed: documentation alone gets no review, and a small change gets one reviewer.',
    'Every pull request is reviewed, whatever its branch or target. Drafts and forks wait until someone asks.',
    'A skip token skips only its own stage, and RFD commits carry none.',
    'RFD names have a dashed date, that of the commit. Your earlier RFDs still count as history.',
    'Forge waits for both reviewers, and reports one that failed. It posts the check "Ironworks" and comments on pull requests.',
];
function firstMatch(text, patterns) {
    const code = text.replace(/^[ \t]*#.*/gm, '');
    return patterns.map((pattern) => pattern.exec(code)?.[1]).find((found) => found !== undefined);
}
/** Read from the text, since the original system keeps these in `env`, in `with` or inside its scripts. */
function settingsOf(original) {
    const { text, name, jobs } = original;
    const sprite = firstMatch(text, SPRITE_NAME);
    const turns = firstMatch(text, MAX_TURNS);
    const secret = firstMatch(text, SPRITES_SECRET) ?? 'SPRITES_TOKEN';
    const job = Object.values(jobs).findLast(({ steps }) => steps.some(isReplaced));
    return {
        name,
        runsOn: job?.['runs-on'],
        environment: job?.environment,
        inputs: {
            ...(sprite && { sprite, 'sprites-token': `\${{ secrets.${secret} || env.${SPRITES_VARIABLE} }}` }),
            ...(turns && { 'max-turns': Number(turns) }),
        },
    };
}
/** Forge expects both reviewers on every reviewed branch, so each gets the other's too. Undefined where none says. */
function branchesOf(originals) {
    const reviewers = originals.filter(({ stage, on }) => stage !== 'forge' && Object.keys(on).length > 0);
    if (reviewers.length === 0)
        return undefined;
    return [...new Set(reviewers.flatMap(({ on }) => (0,branch_filter/* branchPatterns */.Kb)(on.push)))];
}
function isReplaced({ uses, run }) {
    return uses?.startsWith('actions/checkout@') || REPLACED_SCRIPT.test(run ?? '');
}
function secretsIn(value) {
    return [...new Set([...JSON.stringify(value).matchAll(/\bsecrets\.(\w+)/g)].map(([, name]) => `${name}`))];
}
function describeStep(step) {
    const name = step.name ?? step.uses ?? step.run?.trim().split('\n')[0];
    const secrets = secretsIn(step);
    const uses = secrets.length > 0 ? `, which uses ${secrets.join(', ')}` : '';
    const loadsToken = step.run?.includes(SPRITES_VARIABLE)
        ? '. It loads the Sprites token: put it before the Ironworks steps, or set that secret'
        : '';
    return `The step "${name}"${uses}${loadsToken}`;
}
function leftBehind({ jobs, syntaxError }) {
    if (syntaxError !== null)
        return [`Any step of your own: the file is not valid YAML (${syntaxError})`];
    return Object.values(jobs).flatMap(({ uses, steps }) => uses === undefined
        ? steps.filter((step) => !isReplaced(step)).map(describeStep)
        : [`Whatever ${uses} does beside the review, such as loading secrets`]);
}
/** What the old workflows did and the new ones do not, each thing once. */
function toCarryOver(originals, owner) {
    const stagesOf = new Map();
    for (const original of originals) {
        for (const item of leftBehind(original)) {
            stagesOf.set(item, (stagesOf.get(item) ?? new Set()).add(original.stage));
        }
    }
    const items = [...stagesOf].map(([item, stages]) => `${[...stages].join(', ')}: ${item}.`);
    const shared = firstMatch(originals.find(({ stage }) => stage === 'forge')?.text ?? '', [SHARED_FORGE]);
    if (shared === undefined)
        return items;
    const input = `synthesis-config: ${owner ?? 'OWNER'}/${shared}:${config_files/* SYNTHESIS_CONFIG_PATH */.IG}`;
    return [
        ...items,
        `forge: Its config in ${shared}. To go on sharing it, give the forge step \`${input}\`, and set the secret IRONWORKS_HISTORY_TOKEN to a token that reads that repository and the \`app_repos\`.`,
    ];
}
function ownDifferences(original, branches) {
    const { stage, on } = original;
    const heard = Object.keys((0,init_workflow/* templateOf */.kW)(stage).on);
    const dropped = Object.keys(on).filter((event) => !heard.includes(event));
    const gained = branches.filter((pattern) => !(0,branch_filter/* branchPatterns */.Kb)(on.push).includes(pattern));
    const { paths, 'paths-ignore': ignoredPaths, tags } = on.push ?? {};
    return [
        stage !== 'forge' &&
            gained.length > 0 &&
            `${stage} now also runs on ${gained.join(', ')}: both reviewers need the same branches.`,
        dropped.length > 0 &&
            `${stage} no longer runs on ${dropped.join(', ')}, which Ironworks does not review.`,
        tags && `${stage} no longer runs on tags.`,
        (paths ?? ignoredPaths) &&
            `${stage} no longer filters by path, since a push that starts no run gets no check. Use \`routing\` in the config.`,
        !settingsOf(original).inputs?.sprite &&
            `${stage} runs on the runner and needs a key, since its workflow named no Sprite.`,
    ].filter((line) => typeof line === 'string');
}
function differences(originals, { branches, rfdBranch }) {
    const place = `RFDs of other branches than the default one go to the branch ${names/* RFD_BRANCH */.Oq}. \`rfd-branch: pushed\` commits them to the pushed branch.`;
    return [
        ...originals.flatMap((original) => ownDifferences(original, branches)),
        ...(rfdBranch === undefined ? [place] : []),
        ...DIFFERENCES,
    ];
}

// EXTERNAL MODULE: ./packages/cli/src/init/origin.ts
var origin = __webpack_require__(9551);
// EXTERNAL MODULE: ./packages/cli/src/init/providers.ts
var init_providers = __webpack_require__(5815);
// EXTERNAL MODULE: ./packages/cli/src/init/conditions.ts
var conditions = __webpack_require__(3207);
// EXTERNAL MODULE: ./packages/cli/src/init/editable-yaml.ts
var editable_yaml = __webpack_require__(1769);
;// CONCATENATED MODULE: ./packages/cli/src/init/render-workflow.ts




const PLACEHOLDER_USE = new RegExp(`${init_workflow/* PLACEHOLDER */.Kx}(/actions/\\w+)@[\\w.]+`, 'g');
/** A template with these settings, and with its comments and layout. */
function renderWorkflow(template, shared, own = {}) {
    const { stage, text } = template;
    const document = (0,editable_yaml/* parseEditable */.o)(withHost(text, shared.host));
    if (own.name !== undefined)
        document.set('name', own.name);
    if (stage === 'forge')
        setList(document, ['on', 'workflow_run', 'workflows'], shared.reviewerNames);
    else
        setBranches(document, shared.branches);
    const job = document.getIn(['jobs', stage]);
    if (own.runsOn !== undefined)
        job.set('runs-on', own.runsOn);
    if (own.environment !== undefined)
        job.add(document.createPair('environment', own.environment));
    const steps = job.get('steps');
    // The only script of the templates prepares the runner for an agent, and on a Sprite none runs there.
    if (own.inputs?.sprite !== undefined)
        steps.items = steps.items.filter((step) => !step.has('run'));
    for (const step of steps.items) {
        const action = init_workflow/* ACTION */.hr.exec(String(step.get('uses')))?.[2];
        if (action === undefined)
            continue;
        const inputs = { ...(action === stage && own.inputs), 'rfd-branch': shared.rfdBranch };
        for (const [name, value] of Object.entries(inputs)) {
            if (value !== undefined)
                step.setIn(['with', name], value);
        }
    }
    fitCondition(document, template, shared.presentNames);
    return (0,editable_yaml/* printEditable */.W)(document);
}
/** Makes the job's condition agree with the push trigger, or with the reviewers that are there. Says if it changed. */
function fitCondition(document, { stage }, presentNames) {
    const workflow = (0,init_workflow/* parseWorkflow */.hM)(stage, (0,editable_yaml/* printEditable */.W)(document));
    const condition = document.getIn(['jobs', (0,init_workflow/* mainStep */.Uq)(workflow)?.jobId, 'if'], true);
    if (!(0,dist/* isScalar */.jn)(condition) || typeof condition.value !== 'string')
        return false;
    const before = condition.value;
    condition.value =
        stage === 'forge' ? (0,conditions/* withReviewer */.en)(before, presentNames) : (0,conditions/* withBranchTest */.zJ)(before, workflow.on.push);
    return condition.value !== before;
}
/** Fills in the placeholder, and changes nothing else. */
function withHost(text, host) {
    if (host === undefined)
        return text;
    return text.replace(PLACEHOLDER_USE, (_, action) => host.replace('@', `${action}@`));
}
function setBranches(document, branches) {
    if (branches.length === 0) {
        document.deleteIn(['on', 'push']);
        return;
    }
    if (!(0,dist/* isMap */.jh)(document.getIn(['on', 'push'])))
        document.setIn(['on', 'push'], document.createNode({}));
    // GitHub refuses a trigger that has both lists.
    document.deleteIn(['on', 'push', 'branches-ignore']);
    setList(document, ['on', 'push', 'branches'], branches);
}
/** An item that is there already keeps its quotes and comment. */
function setList(document, path, values) {
    const list = document.getIn(path);
    if (!(0,dist/* isSeq */.oP)(list))
        document.setIn(path, document.createNode(values, { flow: true }));
    else
        list.items = values.map((value) => list.items.find((item) => String(item) === value) ?? value);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./packages/cli/src/init/merge-workflow.ts



/** Makes in `own` the changes that lead from one template to the next, wherever the user made no other. */
function mergeWorkflow(own, before, after) {
    const report = { changes: [], unmerged: [] };
    const jsonOf = (entry) => JSON.stringify(nodeOf(entry)?.toJS(own) ?? null, (_, part) => typeof part === 'string' ? flat(part) : part);
    const same = (one, other) => one !== undefined && (0,external_node_util_.isDeepStrictEqual)(JSON.parse(jsonOf(one)), JSON.parse(jsonOf(other)));
    function mergeBlock(block, earlier, later, path) {
        const [mine, old, next] = [entriesOf(block), entriesOf(earlier), entriesOf(later)];
        const items = block.items;
        let position = 0;
        for (const [key, wanted] of next) {
            const [entry, was, place] = [mine.get(key), old.get(key), [...path, key]];
            if (entry !== undefined) {
                mergeEntry(entry, was, wanted, place);
                position = items.indexOf(entry) + 1;
            }
            else if (was === undefined || (key === 'if' && !same(was, wanted))) {
                items.splice(position++, 0, wanted);
                report.changes.push(`added ${place.join('.')}`);
            }
            else if (!same(was, wanted)) {
                report.unmerged.push(`${place.join('.')} is not in your file. The template now has ${jsonOf(wanted)}`);
            }
        }
        for (const [key, was] of old) {
            const [entry, place] = [mine.get(key), [...path, key].join('.')];
            if (entry === undefined || next.has(key))
                continue;
            if (same(was, entry)) {
                remove(block, entry, was);
                report.changes.push(`removed ${place}`);
            }
            else
                report.unmerged.push(`${place} stays as you have it. The template no longer has it.`);
        }
    }
    function mergeEntry(entry, was, wanted, path) {
        const [mine, old, next] = [nodeOf(entry), was && nodeOf(was), nodeOf(wanted)];
        const place = path.join('.');
        mergeComment(entry, was, wanted);
        if (isBlock(mine) && isBlock(next) && (0,dist/* isMap */.jh)(mine) === (0,dist/* isMap */.jh)(next))
            mergeBlock(mine, old, next, path);
        else if (same(was, wanted) || same(entry, wanted) || !(0,dist/* isPair */.tO)(entry))
            return;
        else if (same(was, entry)) {
            replace(entry, next);
            report.changes.push(`changed ${place}`);
        }
        else if (path.at(-1) === 'if' && (0,dist/* isScalar */.jn)(mine) && (0,dist/* isScalar */.jn)(next)) {
            const condition = joinConditions(bare(mine), (0,dist/* isScalar */.jn)(old) ? bare(old) : undefined, bare(next));
            if (condition === null)
                return;
            // Lines of one indentation, so that they fold into one.
            replace(entry, Object.assign(new dist/* Scalar */.X5(condition.replace(/\s*\n\s*/g, '\n')), { type: dist/* Scalar */.X5.BLOCK_FOLDED }));
            report.changes.push(`joined ${place} with your condition: see that yours suits the new events too`);
        }
        else
            report.unmerged.push(`${place} stays as you have it. The template now has ${jsonOf(wanted)}`);
    }
    mergeBlock(own.contents, before.contents, after.contents, []);
    return report;
}
function flat(text) {
    return text.replace(/\s+/g, ' ').trim();
}
function nodeOf(entry) {
    const value = (0,dist/* isPair */.tO)(entry) ? entry.value : entry;
    return (0,dist/* isNode */.Ll)(value) ? value : undefined;
}
/** The node that holds the comment above an entry. */
function headOf(entry) {
    return (0,dist/* isPair */.tO)(entry) ? entry.key : entry;
}
/** A list of plain values is one setting. */
function isBlock(node) {
    return (0,dist/* isMap */.jh)(node) || ((0,dist/* isSeq */.oP)(node) && node.items.some(dist/* isMap */.jh));
}
function entriesOf(node) {
    const entries = new Map();
    if ((0,dist/* isMap */.jh)(node))
        for (const pair of node.items)
            entries.set(String(pair.key), pair);
    for (const step of (0,dist/* isSeq */.oP)(node) ? node.items.filter(dist/* isMap */.jh) : []) {
        // A step is known by its action, wherever that is hosted or pinned.
        const uses = step.has('uses') ? String(step.get('uses')) : undefined;
        const action = uses && (init_workflow/* ACTION */.hr.exec(uses)?.[2] ?? uses.split('@')[0]);
        const key = String(action ?? step.get('id') ?? step.get('name') ?? step.get('run'));
        if (!entries.has(key))
            entries.set(key, step);
    }
    return entries;
}
function replace(pair, value) {
    const { comment = value?.comment, commentBefore, anchor } = nodeOf(pair) ?? {};
    pair.value = value && Object.assign(value, { comment, commentBefore, anchor });
}
/** The template's words above an entry follow the template, and the user's stay. */
function mergeComment(entry, was, wanted) {
    const head = headOf(entry);
    const [mine, old, next] = [
        head.commentBefore,
        was && headOf(was).commentBefore,
        headOf(wanted).commentBefore,
    ];
    if (old)
        head.commentBefore = mine?.replace(old, () => next ?? '');
    else if (next && !mine?.includes(next))
        head.commentBefore = mine ? `${mine}\n${next}` : next;
}
/** The user's comments on an entry that goes move to the next one. */
function remove(block, entry, template) {
    const items = block.items;
    const index = items.indexOf(entry);
    items.splice(index, 1);
    const known = commentsIn(template);
    const kept = commentsIn(entry).filter((line) => !known.includes(line));
    if (kept.length === 0)
        return;
    const following = items[index];
    const [node, field] = following
        ? [headOf(following), 'commentBefore']
        : [block, 'comment'];
    node[field] = [...kept, ...(node[field] ? [node[field]] : [])].join('\n');
}
function commentsIn(entry) {
    const lines = [];
    for (const root of new Set([headOf(entry), nodeOf(entry) ?? null])) {
        (0,dist/* visit */.YR)(root, {
            Node(_, { commentBefore, comment }) {
                lines.push(...[commentBefore, comment].flatMap((text) => text?.split('\n') ?? []));
            },
        });
    }
    return lines;
}
function bare({ value }) {
    return String(value)
        .trim()
        .replace(/^\$\{\{(.*)\}\}$/s, '$1')
        .trim();
}
/** The new condition takes the old one's place in the user's, or else both must hold. Null where it is there. */
function joinConditions(mine, old, next) {
    if (flat(mine).includes(flat(next)))
        return null;
    if (old !== undefined && flat(mine).includes(flat(old)))
        return flat(mine).replace(flat(old), () => `(${next})`);
    return `(${next})\n&& (${mine})`;
}

;// CONCATENATED MODULE: ./packages/cli/src/init/revise-workflow.ts









/** An installed workflow with what `--upgrade` and `--branches` ask for. Where that is nothing, its text stays. */
function reviseWorkflow(installed, shared, choices) {
    const { upgrade, branches, uses } = choices;
    const workflow = (0,init_workflow/* parseWorkflow */.hM)(installed.stage, withHost(installed.text, shared.host));
    const { stage, text, syntaxError, on } = workflow;
    const untouched = (...unmerged) => ({ text, changes: [], unmerged });
    if (!upgrade && (branches === undefined || stage === 'forge'))
        return untouched();
    const step = (0,init_workflow/* mainStep */.Uq)(workflow);
    if (syntaxError !== null)
        return untouched(`it is not valid YAML (${syntaxError}), so it stays as it is.`);
    if (step === undefined)
        return untouched(`it does not run the ${stage} action, so it stays as it is.`);
    const document = (0,editable_yaml/* parseEditable */.o)(text);
    const alike = (template) => laidOutLike(step, renderWorkflow(template, { ...shared, branches: (0,branch_filter/* branchPatterns */.Kb)(on.push) }));
    try {
        const { changes, unmerged } = upgrade
            ? mergeWorkflow(document, alike((0,origin/* originOf */.y)(workflow)), alike((0,init_workflow/* templateOf */.kW)(stage)))
            : untouched();
        if (branches && stage !== 'forge' && !(0,external_node_util_.isDeepStrictEqual)(branches, (0,branch_filter/* branchPatterns */.Kb)(on.push))) {
            setBranches(document, branches);
            changes.push(`set on.push.branches to ${branches.join(', ')}`);
        }
        if (fitCondition(document, workflow, shared.presentNames)) {
            changes.push(`fitted jobs.${step.jobId}.if to the ${stage === 'forge' ? 'reviewers' : 'push trigger'}`);
        }
        if (upgrade && uses && moveActions(document, uses))
            changes.push(`took the actions from ${uses}`);
        if (changes.length === 0)
            return untouched(...unmerged);
        const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
        return { text: (0,editable_yaml/* printEditable */.W)(document).replaceAll('\n', lineEnd), changes, unmerged };
    }
    catch (error) {
        // The library refuses to print an alias whose anchor went, and to set a key in a list or an alias.
        return untouched(`it stays as it is, since its YAML cannot be edited (${(0,errors/* messageOf */.bD)(error)}).`);
    }
}
/** The template with the user's name for the job, and with the permissions where they count: a job's replace all others. */
function laidOutLike({ action, jobId, job }, template) {
    const document = (0,editable_yaml/* parseEditable */.o)(template);
    const jobs = document.get('jobs');
    if (job.permissions !== undefined) {
        jobs.addIn([action], document.createPair('permissions', document.get('permissions')));
        document.delete('permissions');
    }
    for (const { key } of jobs.items)
        if ((0,dist/* isScalar */.jn)(key) && key.value === action)
            key.value = jobId;
    return document;
}
/** Says whether any step named another host. A local action stays local. */
function moveActions(document, host) {
    let hasMoved = false;
    (0,dist/* visit */.YR)(document, {
        Pair(_, { key, value }) {
            if (String(key) !== 'uses' || !(0,dist/* isScalar */.jn)(value))
                return;
            const [current, , action, ref] = init_workflow/* ACTION */.hr.exec(String(value.value)) ?? [];
            if (ref === undefined)
                return;
            value.value = host.replace('@', `/actions/${action}@`);
            hasMoved ||= value.value !== current;
        },
    });
    return hasMoved;
}

;// CONCATENATED MODULE: ./packages/cli/src/init/plan-workflows.ts











function planWorkflows(setup, choices) {
    const { installed, originals, repository } = setup;
    const wanted = wantedStages(setup, choices);
    const shared = sharedSettings(setup, choices, wanted);
    const plan = { host: shared.host, changes: [], unmerged: [], differences: [], carryOver: [] };
    if (originals.length > 0 && !choices.migrate) {
        // New workflows beside these would make a chain that is half of each system.
        const notes = originals.map(({ path }) => `${path} is not a workflow of Ironworks, so none was written. \`ironworks init --migrate\` replaces it.`);
        return { ...plan, files: [], workflows: installed, notes };
    }
    const planned = init_workflow/* STAGES */.an.flatMap((stage) => {
        const own = installed.find((workflow) => workflow.stage === stage);
        const original = originals.find((workflow) => workflow.stage === stage);
        const fresh = wanted.includes(stage)
            ? (0,init_providers/* withProviders */.RW)(renderWorkflow((0,init_workflow/* templateOf */.kW)(stage), shared, original && settingsOf(original)), stage, choices)
            : null;
        const revision = own && reviseWorkflow(own, shared, choices);
        const content = revision?.text ?? fresh;
        if (content === null && original === undefined)
            return [];
        const file = { path: (0,init_workflow/* pathOf */.XM)(stage), content, supersedes: own?.text, setsAside: original !== undefined };
        return [{ file, revision, workflow: content === null ? [] : [(0,init_workflow/* parseWorkflow */.hM)(stage, content)] }];
    });
    const workflows = planned.flatMap(({ workflow }) => workflow);
    const listed = (part) => planned.flatMap(({ file, revision }) => revision?.[part].map((line) => `${(0,external_node_path_.basename)(file.path)}: ${line}`) ?? []);
    const changes = listed('changes');
    return {
        ...plan,
        files: planned.map(({ file }) => file),
        workflows,
        changes,
        unmerged: listed('unmerged'),
        notes: [
            ...unmetChoices(workflows, choices, wanted),
            ...versionNotes(workflows, choices, changes.length > 0),
        ],
        ...(originals.length > 0 && {
            differences: differences(originals.filter(({ stage }) => wanted.includes(stage)), shared),
            carryOver: toCarryOver(originals, repository.owner),
        }),
    };
}
/** A second run adds no reviewer that the first left out. */
function wantedStages({ installed, originals }, { vendor, bothReviewers }) {
    if (bothReviewers)
        return [...init_workflow/* STAGES */.an];
    const present = mode/* REVIEWERS */.T.filter((name) => [...installed, ...originals].some(({ stage }) => stage === name));
    const reviewers = vendor === undefined && present.length > 0 ? present : init_choices/* REVIEWERS_OF */.fB[vendor ?? 'both'];
    return [...reviewers, 'forge'];
}
/** Workflows that are there already decide, since a new one must fit them. */
function sharedSettings({ installed, originals, defaultBranch }, choices, wanted) {
    const steps = installed.flatMap(init_workflow/* actionSteps */.Ui);
    const host = steps
        .map((step) => step.host)
        .find((each) => each.includes('@') && !each.startsWith(init_workflow/* PLACEHOLDER */.Kx));
    const usualBranches = (0,branch_filter/* branchPatterns */.Kb)((0,init_workflow/* templateOf */.kW)('hammer').on.push).map((pattern) => pattern === 'main' ? (0,branch_filter/* patternFor */.uG)(defaultBranch) : pattern);
    const nameFor = (reviewer) => {
        const own = installed.find(({ stage }) => stage === reviewer);
        return (0,init_workflow/* nameOf */.Vb)(own ?? originals.find(({ stage, name }) => stage === reviewer && name) ?? (0,init_workflow/* templateOf */.kW)(reviewer));
    };
    const present = [...wanted, ...installed.map(({ stage }) => stage)];
    return {
        host: (choices.upgrade && choices.uses) || (host ?? choices.uses),
        branches: choices.branches ??
            branchesOf(installed) ??
            branchesOf(originals) ?? [...new Set(usualBranches)],
        rfdBranch: steps.length > 0 ? steps[0]?.with['rfd-branch'] : choices.rfdBranch,
        reviewerNames: mode/* REVIEWERS */.T.map(nameFor),
        presentNames: mode/* REVIEWERS */.T.filter((reviewer) => present.includes(reviewer)).map(nameFor),
    };
}
function unmetChoices(workflows, { uses, rfdBranch, provider, bothReviewers }, wanted) {
    const steps = workflows.flatMap(init_workflow/* actionSteps */.Ui);
    const unmet = [
        uses !== undefined && steps.some(({ host }) => host !== uses) && '--uses',
        rfdBranch !== undefined && steps.some((step) => step.with['rfd-branch'] !== rfdBranch) && '--rfd-branch',
        provider?.some((id) => workflows.some((each) => (0,init_providers/* vendorsIn */.ll)(each).includes(providers/* PROVIDERS */.xq[id].vendor) && !(0,init_providers/* cloudsIn */.ob)(each).includes(id))) === true && '--provider',
        bothReviewers === true && workflows.some((each) => !(0,init_workflow/* mainStep */.Uq)(each)?.with.vendor) && '--both-reviewers',
    ].filter((flag) => flag !== false);
    return [
        ...unmet.map((flag) => `${flag} was not applied: the workflows say otherwise. ${flag === '--uses' ? 'Add --upgrade to change them.' : 'Edit them, or delete them and run init again.'}`),
        ...workflows
            .filter(({ stage }) => !wanted.includes(stage))
            .map(({ path, stage }) => `Delete ${path} if you have no key for ${stage}: while it is there, forge expects its review.`),
    ];
}
function versionNotes(workflows, { upgrade, uses }, hasChanged) {
    if (!upgrade) {
        return workflows.some((workflow) => workflow.syntaxError === null && (0,origin/* isOutdated */.l)(workflow))
            ? [
                'Workflows of an earlier release are here. `ironworks init --upgrade` updates them, and keeps your edits.',
            ]
            : [];
    }
    const hosts = new Set(workflows.flatMap(init_workflow/* actionSteps */.Ui).map(({ host }) => host));
    const pin = `The actions still come from ${[...hosts].join(' and ')}. These workflows need this release of them or a later one: if that ref is older, run \`ironworks init --upgrade --uses owner/repo@ref\`.`;
    return hasChanged && uses === undefined ? [pin] : [];
}

// EXTERNAL MODULE: ./packages/core/src/base/markdown.ts
var markdown = __webpack_require__(50);
// EXTERNAL MODULE: ./packages/cli/src/terminal/text.ts
var terminal_text = __webpack_require__(5568);
;// CONCATENATED MODULE: ./packages/cli/src/init/report.ts


function describeInit(report, colors) {
    const section = (heading, lines, mark = '- ') => (0,terminal_text/* headed */.wW)(colors.bold(heading), lines.map((line) => mark + (0,markdown/* oneLine */.TN)(line)));
    const files = report.files.map(({ path, result, copy, problem }) => {
        const color = result === 'failed' ? colors.red : ['unchanged', 'kept'].includes(result) ? colors.dim : colors.green;
        const remark = problem ?? (copy && `the earlier file is now ${copy}`);
        return `${color(result.padEnd(9))}  ${(0,markdown/* oneLine */.TN)(remark ? `${path} (${remark})` : path)}`;
    });
    return (0,markdown/* blocks */.Bv)(files.join('\n'), section('What changed', report.changes), section('To merge by hand, if you want it', report.unmerged), section('Git ignores these, so add them with `git add --force`', report.ignored), section('What will behave differently', report.differences), section('To carry over from the earlier files, where you still need it', report.carry_over), section('Notes', report.notes), section('Secrets to set', report.secret_commands, ''), section('Left to do', report.next_steps));
}

// EXTERNAL MODULE: ./packages/cli/src/init/secrets.ts + 1 modules
var secrets = __webpack_require__(4163);
;// CONCATENATED MODULE: ./packages/cli/src/init/write.ts





/** GitHub runs no file with this ending. */
const COPY_ENDING = '.before-ironworks';
/** One file that cannot be written does not hold up the others. */
async function tryWrite(path, write) {
    try {
        return await write();
    }
    catch (error) {
        if (!(error instanceof errors/* IronworksError */.ZN))
            throw error;
        return { path, result: 'failed', problem: error.message };
    }
}
function writeFile(root, { path, content, supersedes, setsAside }) {
    const folder = (0,local_folder/* folderInside */.he)(root, (0,external_node_path_.dirname)(path));
    const target = (0,external_node_path_.join)(root, path);
    if (setsAside || content === null) {
        const copy = freeName(folder, (0,external_node_path_.basename)(path) + COPY_ENDING);
        (0,external_node_fs_.renameSync)(target, (0,external_node_path_.join)(folder, copy));
        if (content !== null)
            (0,local_folder/* writeWhole */.f8)(target, content);
        return { path, result: content === null ? 'retired' : 'replaced', copy: `${(0,external_node_path_.dirname)(path)}/${copy}` };
    }
    const entry = (0,external_node_fs_.lstatSync)(target, { throwIfNoEntry: false });
    const existing = entry?.isFile() ? (0,existing_setup/* readExisting */.Y7)(root, path) : null;
    if (existing === content)
        return { path, result: 'unchanged' };
    if (entry !== undefined && existing !== supersedes)
        return { path, result: 'kept' };
    (0,local_folder/* writeWhole */.f8)(target, content);
    return { path, result: entry === undefined ? 'created' : 'updated' };
}
function freeName(folder, name) {
    const taken = new Set((0,external_node_fs_.readdirSync)(folder));
    let candidate = name;
    for (let number = 2; taken.has(candidate); number++)
        candidate = `${name}-${number}`;
    return candidate;
}

// EXTERNAL MODULE: ./packages/cli/src/terminal/dialog.ts
var dialog = __webpack_require__(8155);
;// CONCATENATED MODULE: ./packages/cli/src/commands/init.ts





















const EXAMPLES = `
Examples:
  ironworks init                                        asks, on a terminal
  ironworks init --uses acme/ironworks@v1 --yes         both reviewers, and the defaults
  ironworks init --uses acme/ironworks@v1 --vendor claude --rfd-branch
  ironworks init --uses acme/ironworks@v1 --migrate     from the original workflows
  ironworks init --branches main 'release/**'           review the pushes to these
  ironworks init --provider bedrock --both-reviewers    both on Claude Code, through Bedrock
  ironworks init --upgrade                              after installing a newer Ironworks
  ironworks init --git-hook --claude-hook               adds the gate

It is safe to run again: it adds what is missing, and keeps your edits.`;
const init_define = (command) => {
    command
        .description('set up the workflows, the config, /review and $forge-review in a repository')
        .option('--uses <owner/repo@ref>', 'where the Ironworks actions are hosted', parseHost)
        .addOption(new esm/* Option */.c$('--vendor <name>', 'whose API keys you have')
        .choices(Object.keys(init_choices/* REVIEWERS_OF */.fB))
        .argParser(parseVendor))
        .addOption(new esm/* Option */.c$('--provider <cloud...>', 'reach the models through your own cloud account').choices(providers/* PROVIDER_IDS */.NO))
        .option('--both-reviewers', 'with one vendor, run both reviewers on it')
        .option('--branches <patterns...>', 'the branches whose pushes are reviewed', addPatterns)
        .addOption(new esm/* Option */.c$('--rfd-branch [name]', 'keep all RFDs off the default branch, on this one').preset(names/* RFD_BRANCH */.Oq))
        .addOption(new esm/* Option */.c$('--test-gaps <severity>', 'the severity of every change with no test').choices(finding/* SEVERITIES */.oC))
        .option('--migrate', "replace the original system's workflows, and keep a copy of each")
        .addOption(new esm/* Option */.c$('--upgrade', 'bring the workflows up to date, and keep your edits').conflicts([
        'migrate',
        'testGaps',
    ]))
        .option('--git-hook', 'install the gate as a pre-push hook')
        .option('--claude-hook', 'install the gate as a Claude Code hook')
        .option('-y, --yes', 'ask nothing, and take the defaults')
        .addHelpText('after', EXAMPLES)
        .action(init);
};
function parseHost(text) {
    if (!init_choices/* HOST */.jg.test(text))
        throw new esm/* InvalidArgumentError */.Di('Expected owner/repo@ref, such as acme/ironworks@v1.');
    return text;
}
function parseVendor(text) {
    if (!init_choices/* VENDOR_NAMES */.MX.has(text))
        throw new esm/* InvalidArgumentError */.Di('Expected both, claude or codex.');
    return init_choices/* VENDOR_NAMES */.MX.get(text);
}
function addPatterns(text, earlier = []) {
    const patterns = [...earlier, ...text.split(',').map((pattern) => pattern.trim())];
    // GitHub would evaluate an expression in the workflow.
    if (patterns.some((pattern) => /^!?$|[\s\p{Cc}~^:]|\$\{\{|\}\}/u.test(pattern))) {
        throw new esm/* InvalidArgumentError */.Di("Expected branch names or patterns, such as main 'release/**'.");
    }
    if (patterns[0]?.startsWith('!')) {
        throw new esm/* InvalidArgumentError */.Di("A pattern with ! only takes away from earlier ones. Put '**' before it.");
    }
    return patterns;
}
async function init(options) {
    const git = await (0,repository/* openRepository */.h_)(options.root);
    await refuseBadBranch(git, options.rfdBranch);
    const setup = await (0,existing_setup/* readExistingSetup */.xU)(git);
    if (options.upgrade && setup.installed.length === 0) {
        const advice = setup.originals.length > 0 ? 'ironworks init --migrate' : 'ironworks init';
        throw new errors/* UsageError */.eb(`There is no workflow of Ironworks here to upgrade. Run \`${advice}\`.`);
    }
    const mayAsk = process.stdin.isTTY && process.stdout.isTTY && !options.yes && !options.json;
    const given = (0,init_providers/* withImpliedVendor */.$7)(options);
    const choices = mayAsk
        ? await (0,dialog/* withDialog */.z)(process.stdin, process.stdout, (ask) => (0,init_choices/* completeChoices */.Cz)(given, setup, ask))
        : given;
    const chain = planWorkflows(setup, choices);
    // An upgrade brings back no config or skill that was deleted.
    const plans = options.upgrade
        ? [chain, { files: [], notes: staleConfigNotes(setup) }]
        : [chain, planConfigs(setup, choices, chain.host), planSkills(git.root)];
    const files = [];
    for (const file of plans.flatMap((plan) => plan.files)) {
        files.push(await tryWrite(file.path, () => writeFile(git.root, file)));
    }
    if (options.claudeHook)
        files.push(await addHook(git, 'the Claude Code hook', installClaudeHook));
    // Git's own hook is not there to be committed.
    const ignored = await ignoredAmong(git, files);
    if (options.gitHook)
        files.push(await addHook(git, 'the pre-push hook', installGitHook));
    const report = {
        files,
        uses: chain.host ?? null,
        critical_paths: setup.criticalPaths,
        changes: chain.changes,
        unmerged: chain.unmerged,
        ignored,
        notes: plans.flatMap(({ notes }) => notes),
        differences: chain.differences,
        carry_over: chain.carryOver,
        secret_commands: (0,secrets/* secretCommands */.JJ)([
            ...(options.upgrade && !options.vendor ? [] : (0,secrets/* distinctNeeds */.Qs)(chain.workflows)),
            ...(0,secrets/* dependabotNeeds */.eU)(chain.workflows, setup.files),
        ]),
        next_steps: [...cloudSteps(choices), ...nextSteps(chain.workflows, setup.defaultBranch)],
    };
    (0,command/* printResult */.R)(options, report, () => describeInit(report, (0,terminal_text/* colorsFor */.u0)(process.stdout)));
    if (files.some(({ result }) => result === 'failed'))
        process.exitCode = 1;
}
async function refuseBadBranch(git, name) {
    if (name === undefined)
        return;
    const { exitCode } = await git.attempt(['check-ref-format', `refs/heads/${name}`]);
    // GitHub would evaluate an expression in the workflow.
    if (exitCode !== 0 || /^-|\$\{\{/.test(name)) {
        throw new errors/* UsageError */.eb(`--rfd-branch is ${JSON.stringify(name)}, which is no branch name.`);
    }
}
async function ignoredAmong(git, files) {
    const paths = files.filter(({ result }) => !['failed', 'retired'].includes(result)).map(({ path }) => path);
    if (paths.length === 0)
        return [];
    return git.lines(['ls-files', '--others', '--ignored', '--exclude-standard', '--', ...paths]);
}
function addHook(git, name, install) {
    return tryWrite(name, async () => {
        const { path, result, movedTo } = await install(git);
        return {
            path: (0,external_node_path_.relative)(git.root, path),
            result: result === 'added' ? 'updated' : result,
            copy: movedTo && (0,external_node_path_.relative)(git.root, movedTo),
        };
    });
}
function cloudSteps({ provider = [] }) {
    if (provider.length === 0)
        return [];
    const commands = (0,init_providers/* variableCommands */.VF)(provider).map((command) => `\`${command}\``);
    return [`Have your cloud trust this repository's OIDC tokens, and run ${commands.join(', ')}.`];
}
function nextSteps(workflows, defaultBranch) {
    if (workflows.length === 0)
        return [];
    const fillIn = `The workflows cannot run yet: they name the placeholder ${init_workflow/* PLACEHOLDER */.Kx}. Run \`ironworks init --uses owner/repo@ref\` with the repository that hosts Ironworks.`;
    return [
        ...(workflows.some(({ text }) => text.includes(`${init_workflow/* PLACEHOLDER */.Kx}/`)) ? [fillIn] : []),
        `Set any secrets named above, commit these files, and push or merge them to ${defaultBranch}. Forge starts only from there.`,
        'Check the set-up with `ironworks doctor`.',
    ];
}


/***/ }),

/***/ 6200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vg: () => (/* binding */ LAUNCHER),
/* harmony export */   _w: () => (/* binding */ CLAUDE_CALL),
/* harmony export */   a4: () => (/* binding */ callOfMovedHook),
/* harmony export */   b7: () => (/* binding */ PRE_PUSH_BLOCK),
/* harmony export */   gp: () => (/* binding */ PRE_PUSH_CALL),
/* harmony export */   jV: () => (/* binding */ CLAUDE_COMMAND),
/* harmony export */   kq: () => (/* binding */ launcherScript),
/* harmony export */   rT: () => (/* binding */ CLAUDE_SETTINGS)
/* harmony export */ });
/* harmony import */ var _ironworks_core_base_shell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6929);
/* The shell code of the hooks. Only the launcher, which lies in `.git`, holds a path of this machine. */

const LAUNCHER = 'ironworks-launcher';
const CLAUDE_SETTINGS = '.claude/settings.json';
/** By these words a hook is known again, also one that a person wrote. */
const PRE_PUSH_CALL = 'gate --hook pre-push';
const CLAUDE_CALL = 'gate --hook claude';
/** The command on the PATH, else the launcher. Someone with neither has not opted in. */
function findCommand(git) {
    const gitFolder = `$(${git} rev-parse --path-format=absolute --git-common-dir 2>/dev/null)`;
    return `ironworks=$(command -v ironworks || echo "${gitFolder}/${LAUNCHER}")`;
}
const CLAUDE_COMMAND = `${findCommand('git -C "$CLAUDE_PROJECT_DIR"')}; [ ! -x "$ironworks" ] || "$ironworks" ${CLAUDE_CALL}`;
/** It can stand at the top of another shell script, whose input it hands on. Only exit 1 is a shut gate. */
const PRE_PUSH_BLOCK = `# Ironworks gate. To remove it, delete down to "End of the Ironworks gate".
ironworks_refs=$(cat)
${findCommand('git')}
if [ -x "$ironworks" ]; then
  printf '%s\\n' "$ironworks_refs" | "$ironworks" ${PRE_PUSH_CALL} || [ $? -ne 1 ] || exit 1
elif [ "\${IRONWORKS_HOOKS-}" != 0 ]; then
  echo 'Ironworks is not installed here, so its gate did not check this push.' >&2
fi
[ -z "$ironworks_refs" ] || exec <<IRONWORKS_REFS
$ironworks_refs
IRONWORKS_REFS
# End of the Ironworks gate.
`;
/** Runs the hook that was moved to make room. */
function callOfMovedHook(suffix) {
    return `earlier="$(dirname "$0")${suffix}/pre-push"\n[ ! -x "$earlier" ] || exec "$earlier" "$@"\n`;
}
function launcherScript(node, program) {
    return `#!/bin/sh
# Starts Ironworks for its hooks where it is not on the PATH.
node=${(0,_ironworks_core_base_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r)(node)} program=${(0,_ironworks_core_base_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r)(program)}
[ -x "$node" ] || node=node
[ ! -f "$program" ] || exec "$node" "$program" "$@"
echo "Ironworks is no longer at $program, so its gate checked nothing. Install the hooks again." >&2
`;
}


/***/ }),

/***/ 8155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ withDialog)
/* harmony export */ });
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_0__);

/** Holds the terminal for a series of questions. */
async function withDialog(input, output, converse) {
    const terminal = (0,node_readline__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input, output });
    const lines = terminal[Symbol.asyncIterator]();
    let isClosed = false;
    terminal.once('close', () => {
        isClosed = true;
    });
    const ask = async (question) => {
        terminal.setPrompt(question);
        // Lines that were typed ahead are still there to be read after the input has closed.
        if (!isClosed)
            terminal.prompt();
        const { done, value } = await lines.next();
        return done ? null : value.trim();
    };
    try {
        return await converse(ask);
    }
    finally {
        terminal.close();
        output.write('\n');
    }
}


/***/ }),

/***/ 4542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L1: () => (/* binding */ prepareOutputFolder),
/* harmony export */   ac: () => (/* binding */ resolvesInside),
/* harmony export */   f8: () => (/* binding */ writeWhole),
/* harmony export */   he: () => (/* binding */ folderInside)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9912);
/* harmony import */ var _config_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4435);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5499);





/**
 * Creates the folder that a local run writes to and returns its path: `out` where the user gave one,
 * else `.ironworks/<part>`, which ignores itself in git.
 */
function prepareOutputFolder(root, part, out) {
    if (out !== undefined)
        return makeFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(out));
    // Through a link, even one that stays inside, the `.gitignore` below would replace one of the project's.
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU), { throwIfNoEntry: false })?.isSymbolicLink()) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`${_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU} is a symbolic link. Remove it, or write elsewhere with --out.`);
    }
    const folder = folderInside(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU, part));
    writeWhole((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_FOLDER */ .tU, '.gitignore'), '*\n');
    return folder;
}
/** Creates a folder of the repository, such as `docs/rfd`, unless a symbolic link would put it elsewhere. */
function folderInside(root, path) {
    if (resolvesInside(root, path))
        return makeFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`${path} leads outside the repository through a symbolic link. Remove the link.`);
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
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .IronworksError */ .ZN(`Could not write ${path}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}
function makeFolder(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { recursive: true });
        return path;
    }
    catch (error) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Could not create the folder ${path}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ })

};
