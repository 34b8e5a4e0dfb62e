import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CODE_EXTENSIONS } from '../model/extensions.js';
import { Git, settingsEnvironment } from './git.js';

const ATTRIBUTES = [
  // Exported files are the committed bytes, whatever `.gitattributes` among them asks for.
  '* -text -ident -filter -working-tree-encoding',
  // One NUL byte in a comment would otherwise make git call a whole program binary.
  ...[...CODE_EXTENSIONS, 'sql', 'html', 'json', 'yml', 'yaml'].map((extension) => `*.${extension} diff`),
].join('\n');

/** A partial clone fetches objects on demand, and for that alone git needs to know how to reach the remote. */
async function fetchSettings(git: Git, objects: string): Promise<[string, string][]> {
  const isPartial = readdirSync(join(objects, 'pack')).some((name) => name.endsWith('.promisor'));
  return isPartial
    ? git.settings('^(remote\\..*\\.(url|promisor|partialclonefilter)$|(http|url|credential)\\.)')
    : [];
}

/**
 * Runs git on the checkout's objects through an empty repository. No config, attribute or ref of the checkout or
 * the user exists there, so none can run a program, hide a file or make two machines see different diffs.
 * Commits and trees must be named by hash.
 */
export async function isolated<Result>(git: Git, work: (git: Git) => Promise<Result>): Promise<Result> {
  const { objects, shallow, objectFormat } = await git.layout();
  const folder = mkdtempSync(join(tmpdir(), 'ironworks-git-'));
  try {
    mkdirSync(join(folder, 'refs'));
    mkdirSync(join(folder, 'info'));
    writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/none\n');
    writeFileSync(join(folder, 'info/attributes'), ATTRIBUTES);
    writeFileSync(
      join(folder, 'config'),
      `[core]\nrepositoryFormatVersion = 1\nsymlinks = false\nattributesFile = /dev/null\n[extensions]\nobjectFormat = ${objectFormat}\n`,
    );
    return await work(
      new Git(
        folder,
        {
          GIT_DIR: folder,
          GIT_OBJECT_DIRECTORY: objects,
          GIT_SHALLOW_FILE: shallow,
          GIT_CONFIG_GLOBAL: '/dev/null',
          GIT_CONFIG_NOSYSTEM: '1',
          GIT_CONFIG_PARAMETERS: '',
          GIT_ATTR_NOSYSTEM: '1',
          ...settingsEnvironment(await fetchSettings(git, objects)),
        },
        { objects, shallow, objectFormat, index: join(folder, 'index') },
      ),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
