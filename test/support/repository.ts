import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

let scratch: string | undefined;

/** A new empty folder. Under jest, all of them go when the run ends. */
export function temporaryFolder(name = 'folder'): string {
  if (scratch === undefined) {
    const folder = realpathSync(
      mkdtempSync(join(process.env.IRONWORKS_TEST_TMP ?? tmpdir(), 'ironworks-test-')),
    );
    process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
    scratch = folder;
  }
  return mkdtempSync(join(scratch, `${name}-`));
}

/** An environment built from nothing, so that no credential or setting of the machine reaches the product. */
export function cleanEnvironment(extra: Record<string, string> = {}): Record<string, string> {
  return {
    PATH: process.env.PATH ?? '',
    HOME: temporaryFolder('home'),
    LANG: 'C.UTF-8',
    GIT_CONFIG_NOSYSTEM: '1',
    ...extra,
  };
}

/** Paths and their content; null deletes the file. */
export type Files = Record<string, string | Buffer | null>;

/** A real git repository, as a person would use it. */
export class TestRepository {
  private readonly env = cleanEnvironment({
    GIT_AUTHOR_NAME: 'Test',
    GIT_AUTHOR_EMAIL: 'test@example.com',
    GIT_COMMITTER_NAME: 'Test',
    GIT_COMMITTER_EMAIL: 'test@example.com',
    // Else each commit and fetch starts another git to look for something to pack.
    GIT_CONFIG_PARAMETERS: "'maintenance.auto=false'",
  });

  constructor(readonly root: string) {}

  /** On `main`, with one commit when files are given. */
  static create(files?: Files): TestRepository {
    const repository = new TestRepository(temporaryFolder('repository'));
    repository.git('init', '--quiet', '--initial-branch=main');
    if (files) repository.commit('Start', files);
    return repository;
  }

  static bare(): TestRepository {
    const repository = new TestRepository(temporaryFolder('remote'));
    repository.git('init', '--quiet', '--bare', '--initial-branch=main');
    return repository;
  }

  clone(...flags: string[]): TestRepository {
    const clone = new TestRepository(temporaryFolder('clone'));
    clone.git('clone', '--quiet', ...flags, `file://${this.root}`, '.');
    return clone;
  }

  git(...args: string[]): string {
    return this.run('git', args);
  }

  write(files: Files): void {
    for (const [path, content] of Object.entries(files)) {
      const target = join(this.root, path);
      if (content === null) {
        rmSync(target);
      } else {
        mkdirSync(dirname(target), { recursive: true });
        writeFileSync(target, content);
      }
    }
  }

  /** Commits the whole working tree and returns the new hash. */
  commit(message: string, files: Files = {}): string {
    this.write(files);
    // A shell starts git sooner than a large test process can.
    const script = 'git add --all && git commit --quiet --allow-empty --message "$0" && git rev-parse HEAD';
    return this.run('sh', ['-c', script, message]);
  }

  head(): string {
    return this.git('rev-parse', 'HEAD');
  }

  private run(program: string, args: string[]): string {
    const options = { cwd: this.root, env: this.env, stdio: 'pipe', maxBuffer: 1 << 30 } as const;
    return execFileSync(program, args, options).toString().trimEnd();
  }
}
