import { groupBy } from '../../base/collections.js';
import { plainName } from '../../code/symbols/paths.js';
import type { Classify } from '../../paths/classify.js';
import { familyOf } from '../file-kinds.js';

/** Folders that say what kind of code they hold, and so differ between a file and its test. */
const LAYOUT =
  /^(?:src|lib|app|source|include|main|java|kotlin|unit|integration|functional|e2e|_*(?:test|spec)s?_*)$/i;
const IN_TEST_SUBFOLDER = /(?:^|\/)_*(?:test|spec)s?_*\/[^/]+\/[^/]+$/i;
const TEST_AFFIX = /^test[_-]|^Test(?=[A-Z])|[_-](?:unit)?(?:test|spec)s?$|(?<=.)(?:Tests?|Spec|IT)$/;
/** Files that stand for their folder. */
const FOLDER_FILE = /^(?:index|mod|__init__|tests?)$/;

function foldersOf(path: string): string[] {
  return path
    .split('/')
    .slice(0, -1)
    .map((part) => part.replace(/\.\w*Tests?$/, ''))
    .filter((part) => !LAYOUT.test(part))
    .map(plainName);
}

function stemOf(path: string): string {
  return path
    .slice(path.lastIndexOf('/') + 1)
    .replace(/(?:\.(?:test|spec|cy|e2e|unit|int)[\w-]*)*\.\w+$/, '')
    .replace(TEST_AFFIX, '');
}

/** What a file is about: `user` for `user.ts`, `user/index.ts`, `test_user.py` and `UserTests.cs`. */
function subjectOf(path: string): string {
  const stem = stemOf(path);
  return FOLDER_FILE.test(stem) ? (foldersOf(path).at(-1) ?? stem) : plainName(stem);
}

/** The folders that it lies in, without the one that it stands for. */
function placeOf(path: string): string[] {
  return foldersOf(path).slice(0, FOLDER_FILE.test(stemOf(path)) ? -1 : undefined);
}

/** The name by which an import would mention the file. */
export function moduleName(path: string): string {
  const [stem = '', folder = ''] = path
    .replace(/\.\w+$/, '')
    .split('/')
    .reverse();
  return FOLDER_FILE.test(stem) ? folder : stem;
}

/** Finds a source file's tests by their names and places alone. */
export class Conventions {
  private readonly bySubject: Map<string, string[]>;
  private readonly byTestFolder: Map<string, string[]>;
  private readonly sources = new Map<string, { path: string; place: string[] }[]>();
  private readonly owners = new Map<string, Set<string>>();

  constructor(
    files: readonly { path: string }[],
    private readonly classify: Classify,
  ) {
    const paths = files.map(({ path }) => path);
    this.bySubject = groupBy(paths, subjectOf);
    this.byTestFolder = groupBy(
      paths.filter((path) => IN_TEST_SUBFOLDER.test(path)),
      (path) => plainName(path.split('/').at(-2) ?? ''),
    );
  }

  /** Tests named after it, unless a file of the same name is nearer to them, and those in `tests/<name>/`. */
  testsOf(path: string): string[] {
    const named = filesLike(path, this.bySubject).filter(
      (other) => this.classify(other).test && this.ownersOf(other).has(path),
    );
    return [...named, ...filesLike(path, this.byTestFolder)];
  }

  /** The files that a test is named after. */
  subjectsOf(test: string): string[] {
    return [...this.ownersOf(test)].filter((path) => this.classify(path).source);
  }

  /** Hundreds of tests and sources can share a subject such as `main`. */
  private sourcesLike(test: string): { path: string; place: string[] }[] {
    const key = `${familyOf(test)} ${subjectOf(test)}`;
    const sources =
      this.sources.get(key) ??
      filesLike(test, this.bySubject)
        .filter((path) => !this.classify(path).test)
        .map((path) => ({ path, place: placeOf(path) }));
    this.sources.set(key, sources);
    return sources;
  }

  private ownersOf(test: string): Set<string> {
    const known = this.owners.get(test);
    if (known) return known;
    const sources = this.sourcesLike(test);
    const place = placeOf(test);
    const distances = sources.map((source) => distance(source.place, place));
    // A Go test belongs to the package of its own folder.
    const nearest = test.endsWith('.go')
      ? 0
      : distances.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
    const owners = new Set(
      sources.filter((_, index) => distances[index] === nearest).map(({ path }) => path),
    );
    this.owners.set(test, owners);
    return owners;
  }
}

/** The files that an index lists under a file's subject, in its language. */
function filesLike(path: string, index: ReadonlyMap<string, string[]>): string[] {
  const family = familyOf(path);
  return (index.get(subjectOf(path)) ?? []).filter((other) => familyOf(other) === family);
}

/** How many folders only one of the two is in. */
function distance(a: string[], b: string[]): number {
  return a.filter((folder) => !b.includes(folder)).length + b.filter((folder) => !a.includes(folder)).length;
}
