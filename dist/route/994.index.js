export const id = 994;
export const ids = [994];
export const modules = {

/***/ 2994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createOctokit: () => (/* binding */ createOctokit)
/* harmony export */ });
/* unused harmony exports createClient, isOwnAuthor, wrongAuthor, ignoreGone, isInDoubt, withSecondLook, explain */
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2032);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1267);
/* harmony import */ var bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3251);
/* harmony import */ var bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _action_log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7338);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2059);








const LONGEST_WAIT_SECONDS = 15 * 60;
const MOST_WAITS = 3;
/** Only GitHub's own hosts ask for pauses between writes. Enterprise Server has no such limit by default. */
const PACED_HOSTS = /(^|\.)(github|ghe)\.com$/;
function createClient({ owner, repo }, settings) {
    return { octokit: createOctokit(settings.token), repo: { owner, repo }, login: settings.botLogin };
}
/** Anybody can copy a marker, so the author decides. Logins are the same in any letter case. */
function isOwnAuthor({ login }, author) {
    return author?.login.toLowerCase() === login.toLowerCase();
}
/** What another account wrote, no later run would know again, and each would write it anew. */
function wrongAuthor({ login }, author) {
    return new IronworksError(`github-token writes as ${author?.login}, not as ${login}. Set bot-login to that name`);
}
/** Two runs may both set out to delete the same duplicate. */
function ignoreGone(error) {
    if (statusOf(error) !== 404)
        throw error;
}
function createOctokit(token) {
    const unpaced = { write: new (bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1___default().Group)(), notifications: new (bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1___default().Group)() };
    const isPaced = PACED_HOSTS.test(new URL(`${_actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .defaults */ .NT.baseUrl}`).hostname);
    const octokit = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_2__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_3__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_4__/* .throttling */ .A))({
        ..._actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .defaults */ .NT,
        auth: token,
        ..._requests_js__WEBPACK_IMPORTED_MODULE_5__/* .OCTOKIT_OPTIONS */ .D,
        throttle: { onRateLimit: waitForLimit, onSecondaryRateLimit: waitForLimit, ...(isPaced ? {} : unpaced) },
    });
    octokit.hook.before('request', (options) => {
        // GitHub may have done the write before it answered 5xx. Our GraphQL requests are all safe to repeat.
        if (options.method === 'POST' && !options.url.endsWith('/graphql')) {
            options.request = { ...options.request, retries: 0 };
        }
    });
    return octokit;
}
function waitForLimit(seconds, _request, _octokit, waits) {
    if (seconds > LONGEST_WAIT_SECONDS || waits >= MOST_WAITS)
        return false;
    _action_log_js__WEBPACK_IMPORTED_MODULE_6__/* .log */ .R.info(`GitHub's rate limit asks for a wait of ${seconds} s.`);
    return true;
}
/** Whether a write may have happened although it failed. */
function isInDoubt(error) {
    return (statusOf(error) ?? 0) >= 500;
}
/** Runs a step again when its write is in doubt. The step must look at what exists before it writes. */
async function withSecondLook(step) {
    try {
        return await step();
    }
    catch (error) {
        if (isInDoubt(error))
            return step();
        throw error;
    }
}
/** A failed request in words, with the way forward. `permission` is the line that the workflow needs for it. */
function explain(error, attempt, permission) {
    const message = causeOf(error);
    const status = statusOf(error);
    if (status === null)
        return `Could not ${attempt}: ${message}.`;
    const isRefused = (status === 403 || status === 404) && !/rate limit/i.test(message);
    const advice = isRefused ? `Add \`${permission}\` to the workflow's permissions` : 'Rerun this job later';
    return `Could not ${attempt}: GitHub answered ${status} (${message}). ${advice}.`;
}


/***/ })

};
