import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { type Declaration, qualifiedName } from '../syntax/declarations.js';
import { isDefinition, isExported } from '../syntax/definitions.js';
import { languageOf } from '../syntax/languages.js';
import type { ParsedSource } from '../syntax/source.js';
import { searchWord } from '../syntax/words.js';
import { locateModule } from './modules/locate.js';
import { nearestFirst, stemOf } from './paths.js';
import type { Project } from './project.js';
import type { Mentions } from './search.js';

/** Of the files whose name or text suggests that they declare a name, so many of the nearest are read. */
const MAX_GUESSED_FILES = 8;

/** Finds declarations by name where no import says which file holds them, without an index of the repository. */
export class Catalog {
  private readonly changed: Map<string, Declaration[]>;

  constructor(
    readonly project: Project,
    private readonly mentions: Mentions,
    /** Those of the changed files, which are parsed anyway. */
    changed: readonly Declaration[],
  ) {
    this.changed = groupBy(changed, ({ name }) => name);
  }

  inChangedFiles(name: string): Declaration[] {
    return this.changed.get(name) ?? [];
  }

  /**
   * The first declaration of the name that fits: in the file itself, in the changed files, or where the
   * language's customs put it. `homes` are the Go folders or the types that may hold it.
   */
  find(
    name: string,
    from: ParsedSource,
    homes: string[],
    fits: (found: Declaration) => boolean,
  ): Declaration | null {
    const own = from.named(name).find(fits);
    if (own) return own;
    const isVisible = (found: Declaration): boolean =>
      found.source.language.family === from.language.family &&
      fits(found) &&
      (found.container !== null || isDefinition(found)) &&
      (from.language.family !== 'c' || this.reaches(from, found));
    const changed = this.inChangedFiles(name).filter(isVisible);
    if (changed.length > 0) {
      const [nearest] = nearestFirst(
        changed.map(({ source }) => source.path),
        from.path,
      );
      return changed.find(({ source }) => source.path === nearest) ?? null;
    }
    for (const source of this.likelyFiles(name, from, homes)) {
      const found = source.named(name).find(isVisible);
      if (found) return found;
    }
    return null;
  }

  /** The namespaces that C# opens for a whole project. Which project a file is in is left aside. */
  globalUsings({ language }: ParsedSource): string[] {
    if (language.family !== 'csharp') return [];
    return this.project.memo('global usings', () =>
      this.mentions
        .of('global')
        .flatMap(({ text }) => /\bglobal using (?:static )?([\w.]+);/.exec(text)?.[1] ?? []),
    );
  }

  /** Whether two declarations are of one thing: overloads, a prototype and its body, or two versions. */
  isSame(a: Declaration, b: Declaration): boolean {
    if (a.name !== b.name || a.container !== b.container) return false;
    if ((a.kind === 'constructor') !== (b.kind === 'constructor')) return false;
    const [first, second] = [qualifiedName(a), qualifiedName(b)];
    const { language, path } = a.source;
    if (path === b.source.path || language.family !== 'c') {
      return first === second && (path === b.source.path || language.namesLiveIn === 'namespace');
    }
    // After `using namespace`, a method's body leaves its namespace out.
    const isShortened =
      a.container !== null && (first.endsWith(`.${second}`) || second.endsWith(`.${first}`));
    if (first !== second && !isShortened) return false;
    const isPrototype = a.body === null && /\.c\w*$/.test(path) && isExported(a) && isExported(b);
    return isPrototype || this.includes(a.source).has(b.source.path) || this.includes(b.source).has(path);
  }

  /** Whether a C file can see a declaration: it includes its file, or a header that this file implements. */
  private reaches(from: ParsedSource, found: Declaration): boolean {
    const included = this.includes(from);
    const { source, name } = found;
    if (source.path === from.path || included.has(source.path)) return true;
    if (!isExported(found) || /\.h\w*$/.test(source.path)) return false;
    const naming = [...included].filter((path) => this.declares(path, name));
    return naming.length === 0 || naming.some((path) => this.includes(source).has(path));
  }

  private declares(path: string, name: string): boolean {
    return (this.project.source(path)?.named(name).length ?? 0) > 0;
  }

  /** Every file of the repository that a C file includes, however indirectly. */
  private includes(from: ParsedSource): Set<string> {
    const { project } = this;
    const direct = (source: ParsedSource | null): string[] =>
      source?.imports.flatMap(({ module }) => (module && locateModule(module, source, 0, project)) || []) ??
      [];
    return project.memo(`includes ${from.path}`, () => {
      const included = new Set<string>();
      for (let level = direct(from); level.length > 0; ) {
        const fresh = [...new Set(level)].filter((path) => !included.has(path));
        project.need(fresh);
        for (const path of fresh) included.add(path);
        level = fresh.flatMap((path) => direct(project.source(path)));
      }
      return included;
    });
  }

  private likelyFiles(name: string, from: ParsedSource, homes: string[]): ParsedSource[] {
    const { project } = this;
    const { family, namesLiveIn } = from.language;
    if (namesLiveIn === 'file') return [];
    const read = (paths: string[], declaring?: RegExp): ParsedSource[] => {
      const related = paths.filter((path) => languageOf(path)?.family === family);
      project.need(related);
      return related
        .flatMap((path) => project.source(path) ?? [])
        .filter(({ text }) => declaring?.test(text) ?? true);
    };
    const word = searchWord(name);
    if (family === 'go') {
      const folders = homes.filter((home) => home.endsWith('/'));
      return project.memo(`go files ${folders} ${name}`, () =>
        read(
          folders.flatMap((folder) => project.inFolder(posix.dirname(`${folder}file`))),
          new RegExp(
            `^(func (\\(.*?\\) )?|type |var |const )${word}\\b|^\\t${word} +(=|struct|interface)`,
            'm',
          ),
        ),
      );
    }
    if (family === 'c') {
      return read(
        [...this.includes(from)],
        new RegExp(`\\b(class|struct|using)\\b[^;(\\n]* ${word}\\b|} *${word};`),
      );
    }
    const guessed = [name, ...homes].flatMap((stem) => [
      ...project.withStem(stem).filter((path) => family === 'ruby' || stemOf(path) === stem),
      ...this.mentions.declaring(stem),
    ]);
    return read(nearestFirst(new Set(guessed), from.path).slice(0, MAX_GUESSED_FILES));
  }
}
