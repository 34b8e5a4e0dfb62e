import { spawn } from 'node:child_process';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { refusalOf } from './rules.js';
import type { Grant, HostedRepository } from './state.js';

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Buffer | string;
}

/** Holds a push back until the stand-in, which cannot read the commit before, has ruled on it. */
export const PROTECTION_HOOK = `#!/bin/sh
[ -n "$ASKS" ] || exit 0
read -r old new ref
echo "$old \${ref#refs/heads/} $(git log -1 --format=%s "$new" 2>/dev/null)" >&3
refusal=$(cat <&3)
[ -z "$refusal" ] || { echo "error: $refusal" >&2; exit 1; }
`;

/** Git's smart HTTP protocol, by git's own server. */
export async function serveGit(
  repository: HostedRepository,
  grant: Grant,
  request: { incoming: IncomingMessage; path: string; search: string; body: Buffer },
): Promise<Reply> {
  const { method, headers } = request.incoming;
  const backend = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore', 'pipe'],
    env: {
      PATH: process.env.PATH,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_PROJECT_ROOT: repository.bare.root,
      GIT_HTTP_EXPORT_ALL: '1',
      PATH_INFO: request.path,
      QUERY_STRING: request.search.slice(1),
      REQUEST_METHOD: method,
      REMOTE_USER: grant.login,
      CONTENT_TYPE: headers['content-type'],
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
      HTTP_GIT_PROTOCOL: headers['git-protocol']?.toString(),
      ASKS: repository.protectedBranches.size + repository.rulesets.length > 0 ? 'yes' : '',
    },
  });
  const [input, printed, , hook] = backend.stdio as unknown as [Duplex, Duplex, null, Duplex];
  hook.once('data', (question) => {
    const [old = '', branch = '', ...words] = `${question}`.trimEnd().split(' ');
    const update = { branch, isNew: /^0+$/.test(old), isSigned: false, subject: words.join(' ') };
    hook.end(refusalOf(repository, grant, update) ?? '');
  });
  input.on('error', () => {}).end(request.body);
  const output = await buffer(printed);

  const [, old, after, branch] =
    /(\w{40}) (\w{40}) refs\/heads\/([^\0]+)\0/.exec(request.body.toString('latin1', 0, 1000)) ?? [];
  if (old && after && branch && output.includes(`ok refs/heads/${branch}`)) {
    repository.onPush?.({ branch, before: old, after, login: grant.login });
  }

  const end = output.indexOf('\r\n\r\n');
  const lines = output.toString('latin1', 0, end).split('\r\n');
  const { Status = '200', ...replyHeaders } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { status: Number.parseInt(Status, 10), headers: replyHeaders, body: output.subarray(end + 4) };
}
