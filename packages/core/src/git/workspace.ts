import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Git } from './git.js';
import { isolated } from './isolation.js';
import { resolveCommit } from './repository.js';

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}

/**
 * What an agent may read: one commit's files in a temporary folder. It has no `.git` and no ignored file,
 * and a symbolic link is a plain file that holds its target's name.
 */
export class Workspace {
  private exported: Promise<string> | undefined;

  constructor(
    private readonly git: Git,
    private readonly commit: string,
  ) {}

  /** Exports on the first call. */
  path(): Promise<string> {
    this.exported ??= this.export();
    return this.exported;
  }

  /** Starts the export while other work goes on. A failure is told to whoever asks for the path. */
  prepare(): void {
    this.path().catch(() => {});
  }

  async dispose(): Promise<void> {
    // Whoever asked for the path was told of a failed export, which leaves nothing behind.
    const folder = await this.exported?.catch(() => undefined);
    this.exported = undefined;
    if (folder !== undefined) await remove(folder);
  }

  private async export(): Promise<string> {
    const sha = await resolveCommit(this.git, this.commit);
    const folder = await realpath(await mkdtemp(join(tmpdir(), 'ironworks-workspace-')));
    try {
      await isolated(this.git, (git) =>
        git.bytes(['read-tree', '--reset', '-u', sha], { env: { GIT_WORK_TREE: folder } }),
      );
      return folder;
    } catch (error) {
      await remove(folder);
      throw error;
    }
  }
}
