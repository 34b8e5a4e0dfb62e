import { IronworksError } from '../base/errors.js';
import type { Git } from './git.js';

interface Grep {
  commit: string;
  patterns: readonly string[];
  /** Of the files to search. Without any, all are. */
  extensions?: Iterable<string>;
  flags: readonly string[];
}

/** Each line of the output is `commit:path`, the line's number and the text, with a NUL between them. */
export async function grep(git: Git, { commit, patterns, extensions, flags }: Grep): Promise<Buffer> {
  const layout = ['-z', '-n', '--no-color', '--no-column', '--no-recurse-submodules'];
  const paths = [...new Set(extensions)].map((extension) => `*.${extension}`);
  const { exitCode, stdout, stderr } = await git.attempt(
    ['grep', ...flags, ...layout, '-f', '-', commit, '--', ...paths],
    { input: `${patterns.join('\n')}\n` },
  );
  if (exitCode > 1) throw new IronworksError(`git grep failed: ${stderr}`);
  return stdout;
}
