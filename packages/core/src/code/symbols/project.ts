import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import type { Git } from '../../git/git.js';
import { languageOf } from '../syntax/languages.js';
import { parserFor } from '../syntax/parser.js';
import { ParsedSource } from '../syntax/source.js';
import { plainName, stemOf } from './paths.js';

/** Thrown through a task that needs a file which is not in memory yet. */
const NOT_LOADED = Symbol('not loaded');

/**
 * The files at the head, read on demand. Following a name may lead to any file, and one git process a file
 * would be slow. So a task that asks for an unread file stops, and `runTasks` runs it again after reading what
 * all tasks asked for in one batch. The code that follows names thus stays synchronous and free of I/O.
 */
export class Project {
  private readonly blobs: Map<string, string>;
  private readonly texts = new Map<string, string | null>();
  private readonly sources = new Map<string, ParsedSource>();
  private readonly wanted = new Set<string>();
  private readonly memos = new Map<string, unknown>();
  private readonly waiting = new Set<string>();

  constructor(
    private readonly git: Git,
    files: readonly { path: string; blob: string }[],
    /** Paths that the change took away. Imports may still lead there. */
    private readonly gone: ReadonlySet<string>,
  ) {
    this.blobs = new Map(files.map(({ path, blob }) => [path, blob]));
  }

  has(path: string): boolean {
    return this.blobs.has(path) || this.gone.has(path);
  }

  /** The files whose name, up to its first dot, is like this one. */
  withStem(stem: string): string[] {
    return this.grouped('stem', (path) => plainName(stemOf(path))).get(plainName(stem)) ?? [];
  }

  inFolder(folder: string): string[] {
    return this.folders().get(folder) ?? [];
  }

  folders(): ReadonlyMap<string, string[]> {
    return this.grouped('folder', posix.dirname);
  }

  /** Computes a value once. One that stopped for unread files is not tried again before they are read. */
  memo<T>(key: string, compute: () => T): T {
    if (this.waiting.has(key)) throw NOT_LOADED;
    try {
      if (!this.memos.has(key)) this.memos.set(key, compute());
    } catch (error) {
      if (error === NOT_LOADED) this.waiting.add(key);
      throw error;
    }
    return this.memos.get(key) as T;
  }

  /** Takes over a file that is in memory already. */
  adopt(source: ParsedSource): void {
    this.texts.set(source.path, source.text);
    this.sources.set(source.path, source);
  }

  /** Stops the task until all these files are read. */
  need(paths: Iterable<string>): void {
    const missing = [...paths].filter((path) => this.blobs.has(path) && !this.texts.has(path));
    for (const path of missing) this.wanted.add(path);
    if (missing.length > 0) throw NOT_LOADED;
  }

  text(path: string): string | null {
    if (!this.texts.has(path)) this.need([path]);
    return this.texts.get(path) ?? null;
  }

  source(path: string): ParsedSource | null {
    return this.text(path) === null ? null : (this.sources.get(path) ?? null);
  }

  /** Runs the task for each item, as often as it takes. A task must have no effect before it has all it needs. */
  async runTasks<T>(items: Iterable<T>, task: (item: T) => void): Promise<void> {
    for (let pending = [...items]; pending.length > 0; await this.readWanted()) {
      pending = pending.filter((item) => {
        try {
          task(item);
          return false;
        } catch (error) {
          if (error === NOT_LOADED) return true;
          throw error;
        }
      });
    }
  }

  dispose(): void {
    for (const source of this.sources.values()) source.dispose();
  }

  private async readWanted(): Promise<void> {
    const paths = [...this.wanted];
    this.wanted.clear();
    const texts = await this.git.texts(paths.map((path) => this.blobs.get(path) as string));
    for (const [index, path] of paths.entries()) {
      const text = texts[index] ?? null;
      const language = languageOf(path);
      if (language && text !== null)
        this.adopt(new ParsedSource(path, text, language, await parserFor(language)));
      else this.texts.set(path, text);
    }
    this.waiting.clear();
  }

  private grouped(name: string, keyOf: (path: string) => string): Map<string, string[]> {
    return this.memo(`files by ${name}`, () => groupBy([...this.blobs.keys(), ...this.gone], keyOf));
  }
}
