import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';

/** A temporary folder that is removed whatever tests leave in it, and also when the process dies of a second Ctrl-C. */
export class DisposableFolder {
  readonly path = realpathSync(mkdtempSync(join(tmpdir(), 'ironworks-fix-')));
  private readonly parts = [this.path];
  private readonly forget = onExit(() => this.erase(), { alwaysLast: true });

  /** A folder elsewhere that goes with this one. */
  adopt(path: string): void {
    this.parts.push(path);
  }

  remove(): void {
    this.forget();
    this.erase();
  }

  private erase(): void {
    // Go, for one, leaves folders that cannot be written. chmod follows no link within.
    spawnSync('chmod', ['-R', 'u+rwX', this.path], { stdio: 'ignore' });
    for (const part of this.parts) rmSync(part, { recursive: true, force: true, maxRetries: 3 });
  }
}
