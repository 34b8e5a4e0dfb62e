export const id = 9129;
export const ids = [9129];
export const modules = {

/***/ 9129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ init_define)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/change/repository.ts
var repository = __webpack_require__(1580);
// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./packages/core/src/review/finding.ts
var finding = __webpack_require__(8619);
// EXTERNAL MODULE: ./packages/core/src/rfd/names.ts
var names = __webpack_require__(4202);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./packages/cli/src/command.ts
var command = __webpack_require__(8835);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./packages/core/src/config/files.ts
var files = __webpack_require__(4435);
// EXTERNAL MODULE: ./packages/core/src/rfd/local-folder.ts
var local_folder = __webpack_require__(4542);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./packages/core/src/shell.ts
var shell = __webpack_require__(7371);
;// CONCATENATED MODULE: ./packages/cli/src/gate/hook-scripts.ts
/* The shell code of the hooks. Only the launcher, which lies in `.git`, holds a path of this machine. */

const LAUNCHER = 'ironworks-launcher';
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
node=${(0,shell/* shellWord */.r)(node)} program=${(0,shell/* shellWord */.r)(program)}
[ -x "$node" ] || node=node
[ ! -f "$program" ] || exec "$node" "$program" "$@"
echo "Ironworks is no longer at $program, so its gate checked nothing. Install the hooks again." >&2
`;
}

;// CONCATENATED MODULE: ./packages/cli/src/gate/claude/settings.ts



const settingsSchema = schemas/* looseObject */._H3({
    hooks: schemas/* looseObject */._H3({ PreToolUse: schemas/* array */.YOg(schemas/* unknown */.L5J()).optional() }).optional(),
});
/** Claude Code's settings with the gate among their hooks. All else keeps its value, order and indentation. */
function withGateHook(text, fileName) {
    const settings = parseSettings(text.trim() || '{}', fileName);
    const earlier = settings.hooks?.PreToolUse ?? [];
    if (JSON.stringify(earlier).includes(CLAUDE_CALL))
        return text;
    const gate = { matcher: 'Bash', hooks: [{ type: 'command', command: CLAUDE_COMMAND }] };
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

;// CONCATENATED MODULE: ./packages/cli/src/gate/install-hooks.ts







const CLAUDE_SETTINGS = '.claude/settings.json';
const MOVED_SUFFIX = '.before-ironworks';
const SHELL_SHEBANG = /^#!.*\b(?:ba|da|k|z)?sh\b.*\n/;
const EXECUTABLE = 0o755;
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
        writeScript(path, `#!/bin/sh\n${PRE_PUSH_BLOCK}`);
        return { path, result: 'created' };
    }
    const script = (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path, 'latin1') : '';
    const runs = isHusky || (file.mode & 0o100) !== 0;
    if (runs && script.includes(PRE_PUSH_CALL))
        return { path, result: 'unchanged' };
    const shebang = SHELL_SHEBANG.exec(script)?.[0];
    if (runs && file.isFile() && (isHusky || shebang !== undefined)) {
        (0,external_node_fs_.writeFileSync)(path, (shebang ?? '') + PRE_PUSH_BLOCK + script.slice(shebang?.length), 'latin1');
        return { path, result: 'added' };
    }
    const movedTo = moveAside(folder);
    writeScript(path, `#!/bin/sh\n${PRE_PUSH_BLOCK}${callOfMovedHook(MOVED_SUFFIX)}`);
    return { path, result: 'added', movedTo };
}
async function installClaudeHook(git, program = process.argv[1]) {
    const path = (0,external_node_path_.join)(git.root, CLAUDE_SETTINGS);
    const before = (0,files/* readLocalConfig */.K9)(git.root, CLAUDE_SETTINGS);
    const after = withGateHook(before ?? '', CLAUDE_SETTINGS);
    writeLauncher(await commonFolder(git), program);
    if (after === before)
        return { path, result: 'unchanged' };
    (0,local_folder/* folderInside */.he)(git.root, (0,external_node_path_.dirname)(CLAUDE_SETTINGS));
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
        `Call \`ironworks ${PRE_PUSH_CALL}\` from the pre-push hook there, or set core.hooksPath for this repository.`);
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
    writeScript((0,external_node_path_.join)(gitFolder, LAUNCHER), launcherScript(process.execPath, (0,external_node_fs_.realpathSync)(program)));
}
function writeScript(path, script) {
    (0,external_node_fs_.writeFileSync)(path, script);
    (0,external_node_fs_.chmodSync)(path, EXECUTABLE);
}

// EXTERNAL MODULE: ./packages/core/src/rfd/markdown.ts
var markdown = __webpack_require__(5545);
// EXTERNAL MODULE: ./packages/cli/src/init/survey.ts
var init_survey = __webpack_require__(8963);
// EXTERNAL MODULE: ./packages/cli/src/init/workflow.ts + 1 modules
var workflow = __webpack_require__(359);
;// CONCATENATED MODULE: ./packages/cli/src/init/choices.ts








const HOST = /^\w[\w.-]*\/[\w.-]+@\w[\w./+-]*$/;
const LOWER_SEVERITY = 'medium';
const REVIEWERS_OF = {
    both: ['hammer', 'anvil'],
    anthropic: ['hammer'],
    openai: ['anvil'],
};
/** Asks only what would change a file that init is about to write. */
async function completeChoices(given, situation, ask) {
    const { root, installed, originals, survey, defaultBranch } = situation;
    const answer = async (question, accepted) => {
        for (;;) {
            const line = await ask(`${(0,markdown/* oneLine */.TN)(question)} `);
            if (line === null)
                throw new errors/* IronworksError */.ZN('Stopped. Nothing was written.');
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
    if (writesWorkflows || installed.some(({ text }) => text.includes(workflow/* PLACEHOLDER */.Kx))) {
        choices.uses ??= await answer('Where is Ironworks hosted, as owner/repo@ref? [fill in later]', HOST);
    }
    if (writesWorkflows && originals.length === 0) {
        const question = 'Whose API keys do you have: both, anthropic or openai? [both]';
        choices.vendor ??= (await answer(question, /^(both|anthropic|openai)$/));
    }
    if (writesWorkflows && choices.rfdBranch === undefined) {
        if (await agrees(`Keep RFDs off ${defaultBranch}, on the branch ${names/* RFD_BRANCH */.Oq}?`))
            choices.rfdBranch = names/* RFD_BRANCH */.Oq;
    }
    if (choices.testGaps === undefined && (0,init_survey/* hasFewTests */.s)(survey) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, files/* PROMPT_CONFIG_PATH */.SI))) {
        const question = `This repository has few tests. Report a change without one as ${LOWER_SEVERITY}, so that it blocks nothing?`;
        if (await agrees(question))
            choices.testGaps = LOWER_SEVERITY;
    }
    return choices;
}

// EXTERNAL MODULE: ./packages/cli/src/init/situation.ts
var init_situation = __webpack_require__(4909);
;// CONCATENATED MODULE: ./packages/cli/src/init/plan-configs.ts






function planConfigs({ root, repository, survey }, { testGaps }, host) {
    const { criticalPaths, sourceFiles, testFiles } = survey;
    const prompt = planConfig(files/* PROMPT_CONFIG_PATH */.SI, host, testGaps ? { test_gaps: { severity: testGaps } } : {});
    const synthesis = planConfig(files/* SYNTHESIS_CONFIG_PATH */.IG, host, {
        critical_paths: { [repository.name]: criticalPaths },
    });
    const notes = [];
    if ((0,init_situation/* readExisting */.Y)(root, files/* SYNTHESIS_CONFIG_PATH */.IG) === null) {
        notes.push(criticalPaths.length > 0
            ? `Findings score higher in the critical paths. Check those proposed in ${files/* SYNTHESIS_CONFIG_PATH */.IG}: ${criticalPaths.join(', ')}`
            : `No path looks critical by its name. List those where a fault costs most in ${files/* SYNTHESIS_CONFIG_PATH */.IG}.`);
    }
    const setting = `\`"test_gaps": {"severity": "${testGaps ?? LOWER_SEVERITY}"}\``;
    const existing = (0,init_situation/* readExisting */.Y)(root, files/* PROMPT_CONFIG_PATH */.SI);
    if (testGaps === undefined && (0,init_survey/* hasFewTests */.s)(survey) && !existing?.includes('"test_gaps"')) {
        notes.push(`This repository has few tests (test files: ${testFiles}, source files: ${sourceFiles}), and a change without one is a critical finding. To lower that, put ${setting} in ${files/* PROMPT_CONFIG_PATH */.SI}.`);
    }
    else if (testGaps && existing !== null && ![prompt.content, prompt.supersedes].includes(existing)) {
        notes.push(`--test-gaps changes no config that is there already. See that ${files/* PROMPT_CONFIG_PATH */.SI} has ${setting}.`);
    }
    return { files: [prompt, synthesis], notes };
}
/** A config that an earlier run wrote before the host was known gains its schema, unless it was edited since. */
function planConfig(path, host, settings) {
    const schema = `schemas/${(0,external_node_path_.basename)(path, '.json')}.schema.json`;
    const $schema = host && `https://raw.githubusercontent.com/${host.replace('@', '/')}/${schema}`;
    const config = { ...JSON.parse((0,workflow/* readTemplate */.xV)(path)), ...settings };
    const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
    return { path, content: json({ $schema, ...config }), supersedes: json(config) };
}

// EXTERNAL MODULE: ./packages/core/src/assets.ts
var assets = __webpack_require__(627);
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

// EXTERNAL MODULE: ./packages/core/src/route/mode.ts
var mode = __webpack_require__(2580);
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
    const input = `synthesis-config: ${owner ?? 'OWNER'}/${shared}:${files/* SYNTHESIS_CONFIG_PATH */.IG}`;
    return [
        ...items,
        `forge: Its config in ${shared}. To go on sharing it, give the forge step \`${input}\`, and set the secret IRONWORKS_HISTORY_TOKEN to a token that reads that repository and the \`app_repos\`.`,
    ];
}
function ownDifferences(original, branches) {
    const { stage, on } = original;
    const heard = ['workflow_dispatch', stage === 'forge' ? 'workflow_run' : 'push'];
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

;// CONCATENATED MODULE: ./packages/cli/src/init/render-workflow.ts


const PLACEHOLDER_USE = new RegExp(`${workflow/* PLACEHOLDER */.Kx}(/actions/\\w+)@[\\w.]+`, 'g');
/** The stage's template with these settings, and with its comments and layout. */
function renderWorkflow(stage, shared, own = {}) {
    const document = (0,dist/* parseDocument */.Tp)(withHost((0,workflow/* readTemplate */.xV)((0,workflow/* pathOf */.XM)(stage)), shared.host));
    if (own.name !== undefined)
        document.set('name', own.name);
    if (stage === 'forge')
        setList(document, ['on', 'workflow_run', 'workflows'], shared.reviewerNames);
    else if (shared.branches.length > 0)
        setList(document, ['on', 'push', 'branches'], shared.branches);
    else
        document.deleteIn(['on', 'push']);
    const job = document.getIn(['jobs', stage]);
    if (own.runsOn !== undefined)
        job.set('runs-on', own.runsOn);
    if (own.environment !== undefined)
        job.items.unshift(document.createPair('environment', own.environment));
    const steps = job.get('steps');
    // The only script of the templates prepares the runner for an agent, and on a Sprite none runs there.
    if (own.inputs?.sprite !== undefined)
        steps.items = steps.items.filter((step) => !step.has('run'));
    for (const step of steps.items) {
        const action = workflow/* ACTION */.hr.exec(String(step.get('uses')))?.[2];
        if (action === undefined)
            continue;
        const inputs = { ...(action === stage && own.inputs), 'rfd-branch': shared.rfdBranch };
        for (const [name, value] of Object.entries(inputs)) {
            if (value !== undefined)
                step.setIn(['with', name], value);
        }
    }
    return document.toString({ lineWidth: 0, flowCollectionPadding: false, singleQuote: true });
}
/** Fills in the placeholder, and changes nothing else. */
function withHost(text, host) {
    if (host === undefined)
        return text;
    return text.replace(PLACEHOLDER_USE, (_, action) => host.replace('@', `${action}@`));
}
/** An item that is there already keeps its quotes. */
function setList(document, path, values) {
    const list = document.getIn(path);
    if (!(0,dist/* isSeq */.oP)(list))
        throw new Error(`The template has no list at ${path.join('.')}.`);
    list.items = values.map((value) => list.items.find((item) => String(item) === value) ?? value);
}

;// CONCATENATED MODULE: ./packages/cli/src/init/plan-workflows.ts






function planWorkflows(situation, choices) {
    const { installed, originals, repository } = situation;
    const shared = sharedSettings(situation, choices);
    const plan = { host: shared.host, differences: [], carryOver: [] };
    if (originals.length > 0 && !choices.migrate) {
        // New workflows beside these would make a chain that is half of each system.
        const notes = originals.map(({ path }) => `${path} is not a workflow of Ironworks, so none was written. \`ironworks init --migrate\` replaces it.`);
        return { ...plan, files: [], workflows: installed, notes };
    }
    const wanted = wantedStages(situation, choices);
    const planned = workflow/* STAGES */.an.flatMap((stage) => {
        const own = installed.find((workflow) => workflow.stage === stage);
        const original = originals.find((workflow) => workflow.stage === stage);
        const fresh = wanted.includes(stage)
            ? renderWorkflow(stage, shared, original && settingsOf(original))
            : null;
        const content = own ? withHost(own.text, shared.host) : fresh;
        if (content === null && original === undefined)
            return [];
        const file = { path: (0,workflow/* pathOf */.XM)(stage), content, supersedes: own?.text, setsAside: original !== undefined };
        return [{ file, workflow: content === null ? [] : [(0,workflow/* parseWorkflow */.hM)(stage, content)] }];
    });
    const workflows = planned.flatMap(({ workflow }) => workflow);
    return {
        ...plan,
        files: planned.map(({ file }) => file),
        workflows,
        notes: unmetChoices(workflows, choices, wanted),
        ...(originals.length > 0 && {
            differences: differences(originals.filter(({ stage }) => wanted.includes(stage)), shared),
            carryOver: toCarryOver(originals, repository.owner),
        }),
    };
}
/** A second run adds no reviewer that the first left out. */
function wantedStages({ installed, originals }, { vendor }) {
    const present = mode/* REVIEWERS */.T.filter((name) => [...installed, ...originals].some(({ stage }) => stage === name));
    const reviewers = vendor === undefined && present.length > 0 ? present : REVIEWERS_OF[vendor ?? 'both'];
    return [...reviewers, 'forge'];
}
/** Workflows that are there already decide, since a new one must fit them. */
function sharedSettings({ installed, originals, defaultBranch }, choices) {
    const steps = installed.flatMap(workflow/* actionSteps */.Ui);
    const host = steps
        .map((step) => step.host)
        .find((each) => each.includes('@') && !each.startsWith(workflow/* PLACEHOLDER */.Kx));
    const usualBranches = (0,branch_filter/* branchPatterns */.Kb)((0,workflow/* templateOf */.kW)('hammer').on.push).map((pattern) => pattern === 'main' ? (0,branch_filter/* patternFor */.uG)(defaultBranch) : pattern);
    return {
        host: host ?? choices.uses,
        branches: branchesOf(installed) ?? branchesOf(originals) ?? [...new Set(usualBranches)],
        rfdBranch: steps.length > 0 ? steps[0]?.with['rfd-branch'] : choices.rfdBranch,
        // Forge listens for an absent reviewer too, so that adding it later takes no edit.
        reviewerNames: mode/* REVIEWERS */.T.map((reviewer) => {
            const named = [...installed, ...originals].find(({ stage, name }) => stage === reviewer && name);
            return (0,workflow/* nameOf */.Vb)(named ?? (0,workflow/* templateOf */.kW)(reviewer));
        }),
    };
}
function unmetChoices(workflows, { uses, rfdBranch }, wanted) {
    const steps = workflows.flatMap(workflow/* actionSteps */.Ui);
    const unmet = [
        uses !== undefined && steps.some(({ host }) => host !== uses) && '--uses',
        rfdBranch !== undefined && steps.some((step) => step.with['rfd-branch'] !== rfdBranch) && '--rfd-branch',
    ].filter((flag) => flag !== false);
    return [
        ...unmet.map((flag) => `${flag} was not applied: the workflows say otherwise. Edit them, or delete them and run init again.`),
        ...workflows
            .filter(({ stage }) => !wanted.includes(stage))
            .map(({ path, stage }) => `Delete ${path} if you have no key for ${stage}: while it is there, forge expects its review.`),
    ];
}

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
    return (0,markdown/* blocks */.Bv)(files.join('\n'), section('What will behave differently', report.differences), section('To carry over from the earlier files, where you still need it', report.carry_over), section('Notes', report.notes), section('Secrets to set', report.secret_commands, ''), section('Left to do', report.next_steps));
}

// EXTERNAL MODULE: ./packages/cli/src/init/secrets.ts
var secrets = __webpack_require__(6544);
;// CONCATENATED MODULE: ./packages/cli/src/init/write.ts





/** GitHub runs no file with this ending. */
const COPY_ENDING = '.before-ironworks';
/** One file that cannot be written does not hold up the others. */
async function attempt(path, write) {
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
    const existing = entry?.isFile() ? (0,init_situation/* readExisting */.Y)(root, path) : null;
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
  ironworks init --uses acme/ironworks@v1 --vendor anthropic --rfd-branch
  ironworks init --uses acme/ironworks@v1 --migrate     from the original workflows
  ironworks init --git-hook --claude-hook               adds the gate

It is safe to run again: it adds what is missing, and keeps your edits.`;
const init_define = (command) => {
    command
        .description('set up the workflows, the config, /review and $forge-review in a repository')
        .option('--uses <owner/repo@ref>', 'where the Ironworks actions are hosted', parseHost)
        .addOption(new esm/* Option */.c$('--vendor <name>', 'whose API keys you have').choices(Object.keys(REVIEWERS_OF)))
        .addOption(new esm/* Option */.c$('--rfd-branch [name]', 'keep all RFDs off the default branch, on this one').preset(names/* RFD_BRANCH */.Oq))
        .addOption(new esm/* Option */.c$('--test-gaps <severity>', 'the severity of a change with no test').choices(finding/* SEVERITIES */.oC))
        .option('--migrate', "replace the original system's workflows, and keep a copy of each")
        .option('--git-hook', 'install the gate as a pre-push hook')
        .option('--claude-hook', 'install the gate as a Claude Code hook')
        .option('-y, --yes', 'ask nothing, and take the defaults')
        .addHelpText('after', EXAMPLES)
        .action(init);
};
function parseHost(text) {
    if (!HOST.test(text))
        throw new esm/* InvalidArgumentError */.Di('Expected owner/repo@ref, such as acme/ironworks@v1.');
    return text;
}
async function init(options) {
    const git = await (0,repository/* openRepository */.h_)(options.root);
    await refuseBadBranch(git, options.rfdBranch);
    const situation = await (0,init_situation/* readSituation */.Z)(git);
    const mayAsk = process.stdin.isTTY && process.stdout.isTTY && !options.yes && !options.json;
    const choices = mayAsk
        ? await (0,dialog/* withDialog */.z)(process.stdin, process.stdout, (ask) => completeChoices(options, situation, ask))
        : options;
    const chain = planWorkflows(situation, choices);
    const plans = [chain, planConfigs(situation, choices, chain.host), planSkills(git.root)];
    const files = [];
    for (const file of plans.flatMap((plan) => plan.files)) {
        files.push(await attempt(file.path, () => writeFile(git.root, file)));
    }
    if (options.gitHook)
        files.push(await addHook(git, 'the pre-push hook', installGitHook));
    if (options.claudeHook)
        files.push(await addHook(git, 'the Claude Code hook', installClaudeHook));
    const report = {
        files,
        uses: chain.host ?? null,
        critical_paths: situation.survey.criticalPaths,
        notes: plans.flatMap(({ notes }) => notes),
        differences: chain.differences,
        carry_over: chain.carryOver,
        secret_commands: (0,secrets/* secretCommands */.JJ)(chain.workflows),
        next_steps: nextSteps(chain.workflows, situation.defaultBranch),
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
function addHook(git, name, install) {
    return attempt(name, async () => {
        const { path, result, movedTo } = await install(git);
        return {
            path: (0,external_node_path_.relative)(git.root, path),
            result: result === 'added' ? 'updated' : result,
            copy: movedTo && (0,external_node_path_.relative)(git.root, movedTo),
        };
    });
}
function nextSteps(workflows, defaultBranch) {
    if (workflows.length === 0)
        return [];
    const fillIn = `The workflows cannot run yet: they name the placeholder ${workflow/* PLACEHOLDER */.Kx}. Run \`ironworks init --uses owner/repo@ref\` with the repository that hosts Ironworks.`;
    return [
        ...(workflows.some(({ text }) => text.includes(`${workflow/* PLACEHOLDER */.Kx}/`)) ? [fillIn] : []),
        `Set the secrets, commit these files, and push or merge them to ${defaultBranch}. Forge starts only from there.`,
        'Check the set-up with `ironworks doctor`.',
    ];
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

/***/ 7371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** Any text as one word of a POSIX shell. */
function shellWord(text) {
    return `'${text.replaceAll("'", "'\\''")}'`;
}


/***/ })

};
