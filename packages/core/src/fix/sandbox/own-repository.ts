import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '../../git/git.js';

/**
 * A repository for the worktree alone, since builds and tests call git. It has the log, the tags and the files under
 * test. The checkout's config can hold a token, and so can its other objects: a stash, or a file since deleted.
 * Once a command has run in the worktree, the config there is that command's: run git on it only in the sandbox.
 */
export class OwnRepository {
  private constructor(
    private readonly checkout: Git,
    private readonly base: string,
    private readonly objects: string,
  ) {}

  /** `objects` is a new folder, which the sandbox must be able to read and not to write. */
  static async create(
    checkout: Git,
    base: string,
    { worktree, objects }: { worktree: string; objects: string },
  ): Promise<OwnRepository> {
    const { shallow, objectFormat } = await checkout.layout();
    const [log, files, tags] = await Promise.all([
      checkout.lines(['rev-list', base, '--']),
      checkout.lines(['rev-list', '--objects', '--no-walk', base, '--']),
      checkout.lines(['for-each-ref', `--merged=${base}`, '--format=%(objectname) %(refname)', 'refs/tags']),
    ]);
    const folder = join(worktree, '.git');
    rmSync(folder);
    await new Git(worktree).bytes(['init', '--quiet', '--template=', `--object-format=${objectFormat}`], {
      env: { GIT_DEFAULT_REF_FORMAT: 'files' },
    });
    writeFileSync(join(folder, 'objects/info/alternates'), `${objects}\n`);
    writeFileSync(join(folder, 'packed-refs'), asLines(tags));
    if (existsSync(shallow)) copyFileSync(shallow, join(folder, 'shallow'));

    mkdirSync(join(objects, 'pack'), { recursive: true });
    const repository = new OwnRepository(checkout, base, objects);
    await repository.copy([...log, ...files, ...tags]);
    return repository;
  }

  async add(commit: string): Promise<void> {
    await this.copy(await this.checkout.lines(['rev-list', '--objects', commit, `^${this.base}`, '--']));
  }

  /** Each line starts with an object's id. */
  private async copy(lines: readonly string[]): Promise<void> {
    const source = JSON.stringify((await this.checkout.layout()).objects);
    await this.checkout.bytes(
      ['pack-objects', '--quiet', '--non-empty', '--window=0', join(this.objects, 'pack/pack')],
      {
        input: asLines(lines),
        // Git starts a pack among its own objects, and cannot move it to another disk.
        env: { GIT_OBJECT_DIRECTORY: this.objects, GIT_ALTERNATE_OBJECT_DIRECTORIES: source },
      },
    );
  }
}

function asLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
