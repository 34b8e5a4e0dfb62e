import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { filterNames, withoutFilters } from '../git/filters.js';
import { Git } from '../git/git.js';
import { DisposableFolder } from './disposable-folder.js';

/** A temporary git worktree on no branch. Nothing done here runs a hook or a filter of the repository. */
export class Worktree {
  private constructor(
    private readonly git: Git,
    /** Without them, a symbolic link is a plain file that holds its target's name. */
    private readonly liveLinks: boolean,
    readonly remove: () => void,
  ) {}

  static async add(
    repository: Git,
    commit: string,
    { liveLinks }: { liveLinks: boolean },
  ): Promise<Worktree> {
    const temporary = new DisposableFolder();
    const folder = temporary.path;
    const remove = (): void => temporary.remove();
    try {
      await repository.bytes(['worktree', 'add', '--quiet', '--detach', '--no-checkout', folder, commit]);
      const gitFolder = resolve(
        folder,
        readFileSync(join(folder, '.git'), 'utf8').slice('gitdir: '.length, -1),
      );
      temporary.adopt(gitFolder);
      // Named outright, so that a test that removes `.git` cannot turn a reset on another repository.
      const place = { GIT_DIR: gitFolder, GIT_WORK_TREE: folder };
      const filters = await filterNames(new Git(folder, place));
      const git = new Git(folder, { ...place, ...withoutFilters(filters), GIT_LITERAL_PATHSPECS: '1' });
      const worktree = new Worktree(git, liveLinks, remove);
      await worktree.checkOut(commit);
      return worktree;
    } catch (error) {
      remove();
      throw error;
    }
  }

  get path(): string {
    return this.git.root;
  }

  /** Files that git does not track stay. */
  async checkOut(commit: string): Promise<void> {
    await this.run(['reset', '--quiet', '--hard', '--no-recurse-submodules', commit]);
  }

  /** Nothing but the commit's files stays. */
  async rollBackTo(commit: string): Promise<void> {
    await this.checkOut(commit);
    await this.run(['clean', '--quiet', '--force', '-d', '-x']);
  }

  /** Those that git does not ignore. */
  untrackedFiles(): Promise<string[]> {
    return this.list('--others', '--exclude-standard');
  }

  trackedFiles(): Promise<string[]> {
    return this.list('--cached');
  }

  /** Those that the next commit would add or change. */
  editedFiles(): Promise<string[]> {
    return this.list('--modified', '--others', '--exclude-standard');
  }

  /** Puts paths back as they are in a commit, which removes those that it lacks. */
  async restore(commit: string, paths: readonly string[]): Promise<void> {
    await this.run(['restore', '--source', commit, '--staged', '--worktree', '--', ...paths]);
  }

  /** The files as they are now, as a child of `parent` that no ref points to. The author is the person, if git knows one. */
  async commit(parent: string, message = 'Work in progress'): Promise<string> {
    await this.run(['add', '--all']);
    const tree = await this.run(['write-tree']);
    const isKnown = (await this.git.attempt(['var', 'GIT_COMMITTER_IDENT'])).exitCode === 0;
    const identity = isKnown ? [] : ['-c', 'user.name=Ironworks', '-c', 'user.email=ironworks@localhost'];
    return this.git.text([...identity, 'commit-tree', '-p', parent, tree], { input: `${message}\n` });
  }

  private async list(...flags: string[]): Promise<string[]> {
    return (await this.run(['ls-files', '-z', ...flags])).split('\0').slice(0, -1);
  }

  private run(args: string[]): Promise<string> {
    const links = this.liveLinks ? [] : ['-c', 'core.symlinks=false'];
    return this.git.text(['-c', 'core.sparseCheckout=false', ...links, ...args]);
  }
}
