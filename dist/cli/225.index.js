export const id = 225;
export const ids = [225];
export const modules = {

/***/ 225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Inspector: () => (/* binding */ Inspector)
});

// EXTERNAL MODULE: ./packages/core/src/errors.ts
var errors = __webpack_require__(7638);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 22 modules
var dist_src = __webpack_require__(891);
;// CONCATENATED MODULE: ./packages/github/src/requests.ts

const silent = () => { };
/** For the actions' client and the command's. */
const OCTOKIT_OPTIONS = {
    userAgent: 'ironworks',
    // Octokit logs the address of a failed request, which may name a private repository.
    log: { debug: silent, info: silent, warn: silent, error: silent },
};
/** The HTTP status of a failed request. Octokit gives 500 for a lost connection too. */
function statusOf(error) {
    return error instanceof Error && 'status' in error ? Number(error.status) : null;
}
/** GitHub's words, without the link to its docs and the full stop. */
function causeOf(error) {
    return (0,errors/* messageOf */.bD)(error)
        .replace(/ - https?:\S+$/, '')
        .replace(/\.$/, '');
}

;// CONCATENATED MODULE: ./packages/github/src/inspect.ts



const TIMEOUT_SECONDS = 15;
/** Reads GitHub for a person who is waiting: with their token, and without the actions' retries and pauses. */
class Inspector {
    octokit;
    constructor(token, baseUrl) {
        this.octokit = new dist_src/* Octokit */.E({
            auth: token,
            ...(baseUrl && { baseUrl }),
            ...OCTOKIT_OPTIONS,
            request: {
                fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) }),
            },
        });
    }
    async inspect(repo) {
        const { rest, paginate } = this.octokit;
        const { data } = await rest.repos.get(repo).catch((error) => {
            throw new errors/* IronworksError */.ZN(`Could not read ${repo.owner}/${repo.repo} (${causeOf(error)}).`);
        });
        const all = { ...repo, per_page: 100 };
        const [actions, workflows, own, shared] = await Promise.all([
            orNull(rest.actions.getGithubActionsPermissionsRepository(repo)),
            orNull(paginate(rest.actions.listRepoWorkflows, all)),
            orNull(paginate(rest.actions.listRepoSecrets, all)),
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
        };
    }
    /** Null where there is no such file, as far as the token can see. */
    async readFile(repo, ref, path) {
        try {
            const { data } = await this.octokit.rest.repos.getContent({ ...repo, ref, path });
            return 'content' in data ? new TextDecoder().decode(Buffer.from(data.content, 'base64')) : null;
        }
        catch (error) {
            if (statusOf(error) === 404)
                return null;
            throw new errors/* IronworksError */.ZN(`Could not read ${path} in ${repo.owner}/${repo.repo} (${causeOf(error)}).`);
        }
    }
}
function orNull(request) {
    return request.catch(() => null);
}


/***/ })

};
