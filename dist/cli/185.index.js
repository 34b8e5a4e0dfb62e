export const id = 185;
export const ids = [185,566];
export const modules = {

/***/ 7566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkSprite: () => (/* binding */ checkSprite),
  connectToSprite: () => (/* binding */ connectToSprite)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./packages/core/src/base/deadline.ts
var deadline = __webpack_require__(8551);
// EXTERNAL MODULE: ./packages/core/src/base/errors.ts
var errors = __webpack_require__(9912);
// EXTERNAL MODULE: ./packages/core/src/base/shell.ts
var shell = __webpack_require__(6929);
// EXTERNAL MODULE: ./packages/core/src/agents/hosts/host.ts
var host = __webpack_require__(9448);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./node_modules/@fly/sprites/dist/index.js + 11 modules
var dist = __webpack_require__(8445);
// EXTERNAL MODULE: ./node_modules/ws/wrapper.mjs
var wrapper = __webpack_require__(2977);
;// CONCATENATED MODULE: ./packages/core/src/agents/hosts/sprite-shell.ts





const FRAME_BYTES = 32 * 1024 - 1;
/**
 * The only command that is ever named to a Sprite, because commands and their variables travel in the URL.
 * The first line of its input is the script to run, in base64, and the rest is that script's input.
 * The empty lines on stderr keep the connection alive: the SDK drops it after 45 silent seconds.
 */
const SUPERVISOR = `set -m
while sleep 10; do echo >&2; done & heartbeat=$!
(read -r script && eval "$(printf %s "$script" | base64 -d)") & job=$!
trap 'kill -INT -$job; (sleep ${host/* GRACE_SECONDS */.F2}; kill -KILL -$job) &>/dev/null & wait $job; exit' INT TERM HUP
trap 'kill -KILL -$job -$heartbeat $(jobs -p) 2>/dev/null' EXIT
disown $heartbeat
set +m
wait $job`;
async function findSprite({ name, token, baseUrl }) {
    // The SDK counts on the global that Node 22 brought.
    Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? wrapper/* WebSocket */.kb });
    try {
        return await new dist/* SpritesClient */.aJ(token, { baseURL: baseUrl }).getSprite(name);
    }
    catch (error) {
        const status = error instanceof dist/* APIError */.LG ? error.statusCode : undefined;
        if (status === 404) {
            throw new errors/* IronworksError */.ZN(`There is no Sprite named "${name}". Create it, or correct \`sprite\`.`);
        }
        if (status === 401 || status === 403) {
            throw new errors/* IronworksError */.ZN(`Sprites refused the token for "${name}". Check the Sprites token.`);
        }
        throw new errors/* IronworksError */.ZN(`Could not reach the Sprite "${name}": ${(0,errors/* messageOf */.bD)(error)}. Try again later.`);
    }
}
/** Runs a bash script in a process group of its own, and gives its exit code. */
async function runScript(sprite, { script, input = Buffer.alloc(0) }, listener, signal) {
    signal.throwIfAborted();
    const command = sprite.spawn('bash', ['-c', SUPERVISOR]);
    // The SDK reports one fault several times, and an unheard one would end the process.
    command.on('error', () => { });
    command.once('spawn', () => {
        if (!signal.aborted) {
            const bytes = Buffer.concat([Buffer.from(`${Buffer.from(script).toString('base64')}\n`), input]);
            for (let start = 0; start < bytes.length; start += FRAME_BYTES) {
                command.stdin.write(bytes.subarray(start, start + FRAME_BYTES));
            }
        }
        command.stdin.end();
    });
    const output = [(0,host/* readLines */.Se)(command.stdout, listener.stdout), (0,host/* readLines */.Se)(command.stderr, listener.stderr)];
    let patience;
    const interrupt = () => {
        command.kill('SIGINT');
        patience = setTimeout(() => command.emit('error', new Error('no reply')), 2 * host/* GRACE_SECONDS */.F2 * 1000);
    };
    signal.addEventListener('abort', interrupt);
    try {
        const [exitCode] = await (0,external_node_events_.once)(command, 'exit');
        if (exitCode < 0)
            throw new Error('closed before the command ended');
        await Promise.all(output);
        return exitCode;
    }
    catch (error) {
        const cause = (0,errors/* messageOf */.bD)(error).replace(/ \(url: .*/s, '');
        throw new errors/* IronworksError */.ZN(`Lost the connection to the Sprite "${sprite.name}" (${cause}). Check that it is running, then run again.`);
    }
    finally {
        clearTimeout(patience);
        signal.removeEventListener('abort', interrupt);
    }
}

;// CONCATENATED MODULE: ./packages/core/src/agents/hosts/sprite.ts









const MAX_ARCHIVE_MB = 256;
const CHECK_SECONDS = 60;
const REMOVAL_SECONDS = 30;
/** Throws an IronworksError that says what is wrong, unless the Sprite can run agents. */
async function checkSprite(settings) {
    await connectToSprite(settings, (0,deadline/* deadlineIn */._)(CHECK_SECONDS));
}
async function connectToSprite(settings, signal) {
    const sprite = await findSprite(settings);
    const script = 'for tool in npm tar; do hash $tool || exit; done; env';
    const variables = await runOrThrow(sprite, 'find npm and tar', { script }, signal);
    const environment = Object.fromEntries([...variables.matchAll(/^([^=\n]+)=(.*)$/gm)].map(([, name, value]) => [name, value]));
    return new SpriteHost(sprite, environment);
}
class SpriteHost {
    sprite;
    environment;
    constructor(sprite, environment) {
        this.sprite = sprite;
        this.environment = environment;
    }
    async withFolders(localWorkspace, signal, use) {
        const temporary = this.environment.TMPDIR || '/tmp';
        const root = external_node_path_.posix.join(temporary, `ironworks-run-${(0,external_node_crypto_.randomUUID)()}`);
        const scratch = `${root}/scratch`;
        const workspace = localWorkspace && `${root}/workspace`;
        const input = localWorkspace ? await archive(localWorkspace) : undefined;
        const script = [
            // A job that was killed outright leaves its folder behind.
            `find ${(0,shell/* shellWord */.r)(temporary)} -maxdepth 1 -name 'ironworks-run-*' -mtime +0 -exec rm -rf {} + 2>/dev/null`,
            `set -e; mkdir -m 700 ${(0,shell/* shellWord */.r)(root)} ${(0,shell/* shellWord */.r)(scratch)}`,
            workspace ? `mkdir ${(0,shell/* shellWord */.r)(workspace)}; tar -xzf - --no-same-owner -C ${(0,shell/* shellWord */.r)(workspace)}` : '',
        ].join('\n');
        try {
            await runOrThrow(this.sprite, 'prepare a folder', { script, input }, signal);
            return await use({ scratch, workspace });
        }
        finally {
            // An agent outlives a lost connection by some seconds, and would write its folder again.
            const workingThere = `find /proc -maxdepth 2 -name cwd -lname ${(0,shell/* shellWord */.r)(`*/${external_node_path_.posix.basename(root)}/*`)}`;
            const removal = {
                script: `kill -KILL $(${workingThere} | cut -d/ -f3); rm -rf ${(0,shell/* shellWord */.r)(root)}`,
            };
            // Where the Sprite is out of reach, the run's own result says more, and a later run removes the folder.
            await runOrThrow(this.sprite, 'clean up', removal, (0,deadline/* deadlineIn */._)(REMOVAL_SECONDS)).catch(() => { });
        }
    }
    run(invocation, listener, signal) {
        const input = Buffer.from(invocation.stdin ?? '');
        return runScript(this.sprite, { script: scriptOf(invocation), input }, listener, signal);
    }
}
/** Secrets pass through builtins only, so they show in no list of processes and touch no disk. */
function scriptOf({ argv, cwd, env, files = {} }) {
    return [
        'set -e',
        ...Object.entries(files).flatMap(([path, content]) => [
            `mkdir -p ${(0,shell/* shellWord */.r)(external_node_path_.posix.dirname(path))}`,
            typeof content === 'string'
                ? `printf %s ${(0,shell/* shellWord */.r)(content)} > ${(0,shell/* shellWord */.r)(path)}`
                : `ln -sf ${(0,shell/* shellWord */.r)(content.linkTo)} ${(0,shell/* shellWord */.r)(path)}`,
        ]),
        `cd ${(0,shell/* shellWord */.r)(cwd)}`,
        'export -n $(compgen -e)',
        ...Object.entries(env).map(([name, value]) => `export ${(0,shell/* shellWord */.r)(`${name}=${value}`)}`),
        `exec ${argv.map(shell/* shellWord */.r).join(' ')}`,
    ].join('\n');
}
async function runOrThrow(sprite, purpose, job, signal) {
    const { exitCode, stdout, stderr } = await (0,host/* collect */.Fo)((listener) => runScript(sprite, job, listener, signal));
    if (exitCode !== 0)
        throw new errors/* IronworksError */.ZN(`Could not ${purpose} on the Sprite "${sprite.name}": ${stderr}`);
    return stdout;
}
async function archive(folder) {
    const options = { encoding: 'buffer', maxBuffer: MAX_ARCHIVE_MB * 2 ** 20 };
    try {
        return (await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('tar', ['-czf', '-', '-C', folder, '.'], options)).stdout;
    }
    catch (error) {
        throw new errors/* IronworksError */.ZN(`Could not pack the code for the Sprite, which takes up to ${MAX_ARCHIVE_MB} MB compressed: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}


/***/ }),

/***/ 8551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ deadlineIn)
/* harmony export */ });
/** A timer set further ahead would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
function deadlineIn(seconds) {
    return AbortSignal.timeout(Math.min(Math.ceil(seconds * 1000), LONGEST_TIMER_MS));
}


/***/ })

};
