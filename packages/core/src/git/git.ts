import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve as resolvePath } from 'node:path';
import { decodeText } from '../base/encoding.js';
import { IronworksError } from '../base/errors.js';
import { ObjectReader } from './object-reader.js';

/** Input past a stated limit. */
export class LimitError extends IronworksError {}

export interface GitOptions {
  input?: string | Buffer;
  env?: Record<string, string>;
  /** Git is stopped, and the call fails with this message, once it has written more. */
  limit?: { bytes: number; message: string };
}

export interface GitResult {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

/** Where a repository keeps its parts. Linked worktrees and submodules keep them outside `.git`. */
export interface Layout {
  objects: string;
  index: string;
  shallow: string;
  objectFormat: string;
}

/** Asks `git rev-parse` for the lines that `parseLayout` reads. */
export const LAYOUT_QUERY = [
  '--show-object-format',
  ...['objects', 'index', 'shallow'].flatMap((part) => ['--git-path', part]),
];

export function parseLayout(lines: readonly string[], folder: string): Layout {
  const [objectFormat = '', ...paths] = lines;
  const [objects = '', index = '', shallow = ''] = paths.map((path) => resolvePath(folder, path));
  return { objects, index, shallow, objectFormat };
}

/** Settings by which a checkout could make git run its commands, or print something else. */
const SAFE_SETTINGS = [
  'core.fsmonitor=false',
  'core.hooksPath=/dev/null',
  'core.quotePath=false',
  'color.ui=false',
  'log.showSignature=false',
  'i18n.logOutputEncoding=UTF-8',
];

const SAFE_ENVIRONMENT = {
  LC_ALL: 'C',
  GIT_TERMINAL_PROMPT: '0',
  // Replacements and grafts would show other content and history under a commit's name.
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_GRAFT_FILE: '',
  GIT_DIFF_OPTS: undefined,
  // Git sets these for hooks. Here the folder alone says which repository is meant.
  GIT_DIR: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};

const FETCH = [
  ...['-c', 'protocol.ext.allow=never', '-c', 'core.alternateRefsCommand=true', '-c', 'core.askPass='],
  ...['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'],
  '--upload-pack=git-upload-pack',
];

/** Passes settings in the environment, where any key is safe and no value shows in a process list. */
export function settingsEnvironment(
  settings: readonly (readonly [string, string])[],
): Record<string, string> {
  return Object.fromEntries([
    ['GIT_CONFIG_COUNT', String(settings.length)],
    ...settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]);
}

/** The one way that Ironworks runs git. */
export class Git {
  readonly objects = new ObjectReader((args) => this.start(args));
  private readonly remembered = new Map<string, Promise<unknown>>();

  constructor(
    readonly root: string,
    /** Added to every call, such as the header that lets it fetch. */
    private readonly env: Record<string, string> = {},
    private knownLayout?: Layout,
  ) {}

  async layout(): Promise<Layout> {
    this.knownLayout ??= parseLayout(
      (await this.text(['rev-parse', ...LAYOUT_QUERY])).split('\n'),
      this.root,
    );
    return this.knownLayout;
  }

  /** The settings whose keys match a pattern, from every config file. */
  async settings(pattern: string): Promise<[string, string][]> {
    const { stdout } = await this.attempt(['config', '--null', '--get-regexp', pattern]);
    const entries = stdout.toString().split('\0').slice(0, -1);
    return entries.map((entry) => {
      const [key = '', ...value] = entry.split('\n');
      return [key, value.length > 0 ? value.join('\n') : 'true'];
    });
  }

  /** For an answer that follows from the hashes in its key, and that several stages need. */
  remember<Answer>(key: string, find: () => Promise<Answer>): Promise<Answer> {
    const answer = (this.remembered.get(key) as Promise<Answer> | undefined) ?? find();
    this.remembered.set(key, answer);
    return answer;
  }

  /** The same for the output of a command that names no ref. */
  rememberedText(args: readonly string[]): Promise<string> {
    return this.remember(args.join(' '), () => this.text(args));
  }

  /** Fetches from origin, and from nowhere that the checkout's config or submodules name. */
  async fetch(flags: readonly string[], refspecs: readonly string[], input?: string): Promise<GitResult> {
    const wasShallow = existsSync((await this.layout()).shallow);
    const result = await this.attempt([...FETCH, ...flags, '--end-of-options', 'origin', ...refspecs], {
      input,
    });
    // Commits that seemed to have no parents may have them now.
    if (wasShallow) {
      this.remembered.clear();
      this.objects.close();
    }
    return result;
  }

  /** For commands whose exit code is an answer. */
  attempt(args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
    return new Promise((resolve, reject) => {
      const child = this.start(args, options.env);
      const stdout: Buffer[] = [];
      const stderr: Buffer[] = [];
      let written = 0;
      child.stdout.on('data', (chunk: Buffer) => {
        stdout.push(chunk);
        written += chunk.length;
        if (options.limit && written > options.limit.bytes) {
          child.stdout.destroy();
          child.kill();
          reject(new LimitError(options.limit.message));
        }
      });
      child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
      child.on('error', (error) => reject(new IronworksError(`Could not start git: ${error.message}`)));
      child.on('close', (code) =>
        resolve({
          exitCode: code ?? 1,
          stdout: Buffer.concat(stdout),
          stderr: Buffer.concat(stderr).toString().trim(),
        }),
      );
      // Git may exit before it has read its input; the exit code tells why.
      child.stdin.on('error', () => {});
      child.stdin.end(options.input);
    });
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const { exitCode, stdout, stderr } = await this.attempt(args, options);
    if (exitCode !== 0) throw new IronworksError(`git ${args[0]} failed: ${stderr}`);
    return stdout;
  }

  /** The output without its last line ending. */
  async text(args: readonly string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().replace(/\n$/, '');
  }

  async lines(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return (await this.bytes(args, options)).toString().split('\n').slice(0, -1);
  }

  /** Reads blobs by id or as `commit:path`. Null stands for one that is missing or no file. */
  async blobs(names: readonly string[]): Promise<(Buffer | null)[]> {
    return (await this.objects.contents(names)).map((object) =>
      object?.type === 'blob' ? object.content : null,
    );
  }

  /** The same as text. */
  async texts(names: readonly string[]): Promise<(string | null)[]> {
    return (await this.blobs(names)).map((blob) => blob && decodeText(blob));
  }

  private start(args: readonly string[], env?: GitOptions['env']): ChildProcessWithoutNullStreams {
    return spawn('git', [...SAFE_SETTINGS.flatMap((setting) => ['-c', setting]), ...args], {
      cwd: this.root,
      env: { ...process.env, ...SAFE_ENVIRONMENT, ...this.env, ...env },
    });
  }
}
