import { isUtf8 } from 'node:buffer';
import { type PathLike, readFileSync, statSync, writeFileSync } from 'node:fs';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeText, encodingOf } from '../base/encoding.js';
import { redact } from '../base/redact.js';
import { isOwnRecord, LOCAL_FOLDER, LOCAL_RFDS } from '../model/names.js';
import type { Git } from './git.js';
import { isolated } from './isolation.js';
import { resolveCommit } from './repository.js';

const LARGEST_TEXT = 64 * 2 ** 20;

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}

/** Records would steer a reviewer by other reviews, and in time outweigh the code. A local run's may be committed too. */
function isRecord(path: string): boolean {
  return isOwnRecord(path) || path.startsWith(`${LOCAL_FOLDER}/${LOCAL_RFDS}/`);
}

/** Gives the paths of the files that it wrote, as bytes, since a name need not be UTF-8. */
async function checkOut(git: Git, sha: string, folder: string): Promise<Buffer[]> {
  const env = { GIT_WORK_TREE: folder };
  await git.bytes(['read-tree', sha], { env });
  const listing = (await git.bytes(['ls-files', '-z'], { env })).toString('latin1');
  const names = listing.split('\0').slice(0, -1);
  const input = Buffer.from(names.flatMap((name) => (isRecord(name) ? `${name}\0` : [])).join(''), 'latin1');
  await git.bytes(['update-index', '--force-remove', '-z', '--stdin'], { env, input });
  // Unlike `checkout-index`, `read-tree` fetches all that a partial clone lacks in one request.
  const tree = await git.text(['write-tree', '--missing-ok'], { env });
  await git.bytes(['read-tree', '--reset', '-u', tree], { env });
  return names
    .filter((name) => !isRecord(name))
    .map((name) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, 'latin1')]));
}

/** Null for what is no file, is binary or is too large to be a text. */
export function textBytes(file: PathLike): Buffer | null {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > LARGEST_TEXT) return null;
  const bytes = readFileSync(file);
  return isText(bytes) ? bytes : null;
}

function isText(bytes: Buffer): boolean {
  return !bytes.includes(0) || encodingOf(bytes) !== 'utf-8' || isUtf8(bytes);
}

/** Redacts a file as a packet would, and rewrites UTF-16, which the agents' tools take for binary. */
function prepareForAgents(file: Buffer, path: string): void {
  const stats = statSync(file);
  // A submodule is an empty folder.
  if (!stats.isFile()) return;
  if (stats.size > LARGEST_TEXT) writeFileSync(file, 'This file is too large to be shown.\n');
  const bytes = readFileSync(file);
  if (!isText(bytes)) return;
  const text = decodeText(bytes);
  const redacted = redact(text, path);
  if (redacted !== text || encodingOf(bytes) !== 'utf-8') writeFileSync(file, redacted);
}

/**
 * What an agent may read: one commit's files in a temporary folder. It has no `.git`, no ignored file and
 * none of Ironworks' records. A symbolic link is a plain file that holds its target's name, UTF-16 is UTF-8,
 * and credentials are redacted.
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
      for (const file of await isolated(this.git, (git) => checkOut(git, sha, folder))) {
        prepareForAgents(file, file.toString().slice(folder.length + 1));
      }
      return folder;
    } catch (error) {
      await remove(folder);
      throw error;
    }
  }
}
