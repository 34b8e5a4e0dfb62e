import type { Declaration } from '../syntax/declarations.js';
import type { PlacedImport } from '../syntax/imports.js';
import { fileScope, innerScope } from '../syntax/outline.js';
import type { ParsedSource } from '../syntax/source.js';
import type { NameUsage } from '../syntax/usage.js';
import type { Catalog } from './catalog.js';
import { declared, FOREIGN, type Meaning } from './meaning.js';
import type { Members } from './members.js';
import { locateModule, locateSubmodule } from './modules/locate.js';

export type NameRole = NameUsage['role'];

/** Whether a declaration can be meant by a name in this role. Constructors go by their type. */
export function suits({ kind, source, container }: Declaration, role: NameRole): boolean {
  if (kind === 'constructor' || kind === 'extension') return false;
  if (kind === 'namespace') return source.language.namesLiveIn === 'file';
  return (
    role !== 'type' ||
    kind === 'type' ||
    source.language.family === 'javascript' ||
    (kind === 'value' && container === null)
  );
}

/** Follows names that are not local: through imports, modules and namespaces. */
export class Names {
  private readonly inModules = new Map<string, Meaning | null>();
  /** Imports may run in a circle. */
  private readonly following = new Set<PlacedImport>();

  constructor(
    private readonly catalog: Catalog,
    /** Imports may lead through types. */
    private readonly members: Members,
  ) {}

  /** What a name means at the top of a file, or within its namespaces. */
  lookUp(name: string, role: NameRole, from: ParsedSource, around: Declaration | null): Meaning | null {
    if (from.language.namesLiveIn === 'namespace') {
      const imported = from.imports.find(({ local }) => local === name);
      if (imported) return this.imported(imported, from, role);
      return this.inNamespaces(this.namespacesAround(from, around), name, role, from);
    }
    for (let outer = around; outer; outer = outer.parent) {
      const inner = outer.kind === 'namespace' && outer.children.find((child) => child.name === name);
      if (inner && suits(inner, role)) return declared(inner);
    }
    return this.inFile(from, name, role, false);
  }

  /** What a module gives its importers under a name. */
  inModule(path: string, name: string, role: NameRole): Meaning | null {
    const key = `${path}\0${name}\0${role}`;
    if (this.inModules.has(key)) return this.inModules.get(key) ?? null;
    const { project } = this.catalog;
    const source = project.source(path);
    const submodule = locateSubmodule(path, name, project);
    const asModule: Meaning | null = submodule ? { is: 'module', path: submodule } : null;
    const found =
      (role === 'call' || !path.endsWith('.rs') ? null : asModule) ??
      (source ? this.inFile(source, name, role, true) : this.changedIn(path, name, role)) ??
      asModule;
    // Within a circle of imports, a miss is not the last word.
    if (found || this.following.size === 0) this.inModules.set(key, found);
    return found;
  }

  inNamespaces(namespaces: string[], name: string, role: NameRole, from: ParsedSource): Meaning {
    const homes = namespaces.map((namespace) =>
      namespace.endsWith('/') ? namespace : namespace.replace(/.*\./, ''),
    );
    for (const [index, namespace] of namespaces.entries()) {
      const fits = (found: Declaration): boolean => suits(found, role) && found.scope.join('.') === namespace;
      const home = from.language.family === 'go' ? homes.slice(index, index + 1) : [];
      const found = this.catalog.find(name, from, home, fits);
      if (found) return { is: 'declared', declaration: found };
    }
    return {
      is: 'namespace',
      names: namespaces.map((namespace) => (namespace ? `${namespace}.${name}` : name)),
    };
  }

  /** What an import binds. */
  imported(entry: PlacedImport, from: ParsedSource, role: NameRole): Meaning | null {
    if (this.following.has(entry)) return null;
    this.following.add(entry);
    try {
      const [origin, names] = this.originOf(entry, from, role);
      const meaning = names.reduce(
        (outer, name, index) =>
          this.members.memberOf(outer, name, index === names.length - 1 ? role : 'value', from),
        origin,
      );
      if (meaning.is === 'unknown' || (meaning.is === 'foreign' && origin.is === 'module')) return null;
      return meaning.is === 'foreign' ? FOREIGN : meaning;
    } finally {
      this.following.delete(entry);
    }
  }

  private originOf(
    { module, names, start }: PlacedImport,
    from: ParsedSource,
    role: NameRole,
  ): [Meaning, string[]] {
    if (module === '') return [{ is: 'namespace', names: [''] }, names];
    if (module === null) return [this.inFile(from, names[0] ?? '', role, false) ?? FOREIGN, []];
    const path = locateModule(module, from, start, this.catalog.project);
    if (path === null) {
      // A Rust path may begin with any name in scope.
      return [
        (from.language.family === 'rust' && this.inFile(from, module, 'value', false)) || FOREIGN,
        names,
      ];
    }
    return [path.endsWith('/') ? { is: 'namespace', names: [path] } : { is: 'module', path }, names];
  }

  private inFile(source: ParsedSource, name: string, role: NameRole, isImporter: boolean): Meaning | null {
    const isTop = (found: Declaration): boolean => found.scope.length === 0 && suits(found, role);
    const own = (): Meaning | null => declared(source.named(name).find(isTop));
    const entries = source.imports.filter(({ exportOnly }) => isImporter || !exportOnly);
    const named = entries.filter(({ local }) => local === name);
    const alias = named.find(({ exportOnly }) => exportOnly);
    if (alias) return this.imported(alias, source, role);

    // A file that only passes the name on need not be parsed.
    let found = source.isParsed ? own() : null;
    for (const entry of named) found ??= this.imported(entry, source, role);
    const wildcards = name === 'default' ? [] : entries.filter(({ local }) => local === '*');
    return (
      found ??
      own() ??
      this.inWildcards(wildcards, source, name, role) ??
      this.changedIn(source.path, name, role)
    );
  }

  private inWildcards(
    entries: PlacedImport[],
    from: ParsedSource,
    name: string,
    role: NameRole,
  ): Meaning | null {
    const modules = entries.flatMap((entry) => {
      const meaning = this.imported(entry, from, 'value');
      return meaning?.is === 'module' && meaning.path !== from.path ? [{ entry, path: meaning.path }] : [];
    });
    const changed = modules.filter(({ path }) => this.changedIn(path, name, role));
    if (changed.length === 0) this.catalog.project.need(modules.map(({ path }) => path));
    for (const { entry, path } of [...changed, ...modules]) {
      this.following.add(entry);
      try {
        const found = this.inModule(path, name, role);
        if (found) return found;
      } finally {
        this.following.delete(entry);
      }
    }
    return null;
  }

  private changedIn(path: string, name: string, role: NameRole): Meaning | null {
    const candidates = this.catalog.inChangedFiles(name);
    return declared(
      candidates.find((found) => found.source.path === path && !found.scope.length && suits(found, role)),
    );
  }

  /** Innermost first: the types and the namespace around a place, and those that wildcards open. */
  private namespacesAround(from: ParsedSource, around: Declaration | null): string[] {
    const scope = around ? innerScope(around) : fileScope(from);
    // Java and PHP do not see into the namespaces around their own.
    const [outermost] = from.outline;
    const isFlat = /^(java|php)$/.test(from.language.family) && outermost?.kind === 'namespace';
    const shortest = isFlat ? innerScope(outermost).length : 1;
    const nested = scope
      .slice(shortest - 1)
      .map((_, index) => scope.slice(0, scope.length - index).join('.'));
    const opened = from.imports
      .filter(({ local }) => local === '*')
      .flatMap((entry) => {
        if (entry.module === '') return [entry.names.join('.')];
        const meaning = this.imported(entry, from, 'value');
        return meaning?.is === 'namespace' ? meaning.names : [];
      });
    return [...new Set([...nested, ...opened, ...this.catalog.globalUsings(from), ''])];
  }
}
