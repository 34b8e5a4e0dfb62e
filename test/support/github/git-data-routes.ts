import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { temporaryFolder } from '../repository.js';
import { type Call, found, type Route } from './route.js';
import { refusalOf } from './rules.js';
import { type HostedRepository, Refusal } from './state.js';

const SIGNATURE = 'gpgsig stand-in';

function git({ bare }: HostedRepository, args: string[], input?: string | Buffer, env?: object): string {
  try {
    const options = {
      cwd: bare.root,
      input,
      env: { PATH: process.env.PATH, ...env },
      stdio: 'pipe',
    } as const;
    return execFileSync('git', args, options).toString().trimEnd();
  } catch {
    throw new Refusal(422, 'Object does not exist');
  }
}

function moveBranch({ repository, grant }: Call, branch: string, sha: string, isNew: boolean): object {
  const before = repository.tips().get(branch);
  if (isNew !== (before === undefined)) {
    throw new Refusal(422, isNew ? 'Reference already exists' : 'Reference does not exist');
  }
  if (before !== undefined && git(repository, ['rev-list', before, `^${sha}`]) !== '') {
    throw new Refusal(422, 'Update is not a fast forward');
  }
  const [head = '', subject = ''] = git(repository, ['cat-file', 'commit', sha]).split('\n\n');
  const refusal = refusalOf(repository, grant, {
    branch,
    isNew,
    isSigned: head.includes(SIGNATURE),
    subject,
  });
  // For a new branch GitHub names no cause.
  if (refusal !== null)
    throw new Refusal(422, isNew ? 'Reference update failed' : refusal.replace(/^GH\d+: /, ''));
  git(repository, ['update-ref', `refs/heads/${branch}`, sha]);
  repository.onPush?.({ branch, before: before ?? '0'.repeat(40), after: sha, login: grant.login });
  return { ref: `refs/heads/${branch}`, object: { type: 'commit', sha } };
}

/** The API's way to make a commit, which alone can sign one. */
export const gitDataRoutes: Route[] = [
  {
    route: 'POST /git/blobs',
    scopes: ['contents'],
    status: 201,
    handle: ({ repository, body }: Call<{ content: string; encoding: BufferEncoding }>) => ({
      sha: git(repository, ['hash-object', '-w', '--stdin'], Buffer.from(body.content, body.encoding)),
    }),
  },
  {
    route: 'POST /git/trees',
    scopes: ['contents'],
    status: 201,
    handle({
      repository,
      body,
    }: Call<{ base_tree?: string; tree: Record<'mode' | 'sha' | 'path', string>[] }>) {
      const env = { GIT_INDEX_FILE: join(temporaryFolder('index'), 'index') };
      git(repository, ['read-tree', body.base_tree ?? '--empty'], '', env);
      const entries = body.tree.map(({ mode, sha, path }) => `${mode} ${sha}\t${path}\n`);
      git(repository, ['update-index', '--index-info'], entries.join(''), env);
      return { sha: git(repository, ['write-tree'], '', env) };
    },
  },
  {
    route: 'POST /git/commits',
    scopes: ['contents'],
    status: 201,
    handle({ repository, grant, body }: Call<{ tree: string; parents: string[]; message: string }>) {
      const verified = grant.login.endsWith('[bot]') && !('author' in body || 'committer' in body);
      const author = `${grant.login} <41898282+${grant.login}@users.noreply.github.com>`;
      const time = `${Math.floor(Date.now() / 1000)} +0000`;
      const head = [
        `tree ${git(repository, ['rev-parse', '--verify', `${body.tree}^{tree}`])}`,
        ...body.parents.map((parent) => `parent ${parent}`),
        `author ${author} ${time}`,
        `committer ${verified ? 'GitHub <noreply@github.com>' : author} ${time}`,
        ...(verified ? [SIGNATURE] : []),
      ];
      const text = `${head.join('\n')}\n\n${body.message}\n`;
      return {
        sha: git(repository, ['hash-object', '-t', 'commit', '-w', '--stdin'], text),
        verification: { verified },
      };
    },
  },
  {
    route: 'GET /git/ref/{ref}',
    scopes: ['contents'],
    handle: ({ repository, params }: Call) => ({
      object: { type: 'commit', sha: found(repository.tips().get(`${params.ref}`.replace('heads/', ''))) },
    }),
  },
  {
    route: 'POST /git/refs',
    scopes: ['contents'],
    status: 201,
    handle: (call: Call<{ ref: string; sha: string }>) =>
      moveBranch(call, call.body.ref.replace('refs/heads/', ''), call.body.sha, true),
  },
  {
    route: 'PATCH /git/refs/{ref}',
    scopes: ['contents'],
    handle: (call: Call<{ sha: string }>) =>
      moveBranch(call, `${call.params.ref}`.replace('heads/', ''), call.body.sha, false),
  },
];
