import type { Node, Tree } from 'web-tree-sitter';
import { groupBy, lastAtOrBefore } from '../../base/collections.js';
import type { Declaration } from './declarations.js';
import { type PlacedImport, readImports } from './imports.js';
import type { Language } from './language.js';
import { readDeclarations } from './outline.js';
import { MAX_PARSED_LENGTH, type Parse } from './parser.js';

function flatten(declarations: Declaration[]): Declaration[] {
  return declarations.flatMap((declaration) => [declaration, ...flatten(declaration.children)]);
}

/** One version of a file. Each view of it is computed when first asked for, because most files need few. */
export class ParsedSource {
  #tree: Tree | null | undefined;
  #imports: PlacedImport[] | undefined;
  #outline: Declaration[] | undefined;
  #declarations: Declaration[] | undefined;
  #byName: Map<string, Declaration[]> | undefined;
  #lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    readonly language: Language,
    private readonly parse: Parse,
  ) {}

  get isParsed(): boolean {
    return this.#tree !== undefined;
  }

  /** Null when the parser gave up. */
  get root(): Node | null {
    if (this.#tree === undefined) this.#tree = this.parse(this.text);
    return this.#tree?.rootNode ?? null;
  }

  get imports(): PlacedImport[] {
    this.#imports ??= readImports(this.text.slice(0, MAX_PARSED_LENGTH), this.language);
    return this.#imports;
  }

  get outline(): Declaration[] {
    const root = this.#outline ? null : this.root;
    this.#outline ??= root ? readDeclarations(this, root) : [];
    return this.#outline;
  }

  /** The outline in source order, outer before inner. */
  get declarations(): Declaration[] {
    this.#declarations ??= flatten(this.outline);
    return this.#declarations;
  }

  named(name: string): Declaration[] {
    if (this.#byName === undefined) {
      if (!this.#outline && !this.text.includes(name)) return [];
      this.#byName = groupBy(this.declarations, (declaration) => declaration.name);
    }
    return this.#byName.get(name) ?? [];
  }

  /** The innermost declaration of the outline around a position. */
  declarationAt(position: number): Declaration | null {
    let found: Declaration | null = null;
    for (let level = this.outline; ; level = found.children) {
      const next = level[lastAtOrBefore(level, position, ({ start }) => start)];
      if (!next || next.end <= position) return found;
      found = next;
    }
  }

  isInImport(position: number): boolean {
    const { imports } = this;
    return position < (imports[lastAtOrBefore(imports, position, ({ start }) => start)]?.end ?? 0);
  }

  /** From 1. */
  lineAt(position: number): number {
    return lastAtOrBefore(this.lineStarts, position, (start) => start) + 1;
  }

  startOf(line: number): number {
    return this.lineStarts[line - 1] ?? this.text.length;
  }

  lines(first: number, last = first): string {
    return this.text.slice(this.startOf(first), this.startOf(last + 1)).trimEnd();
  }

  /** Frees the tree, which lives outside the garbage collector's reach. */
  dispose(): void {
    this.#tree?.delete();
  }

  private get lineStarts(): number[] {
    if (this.#lineStarts === undefined) {
      this.#lineStarts = [0];
      for (let at = this.text.indexOf('\n'); at !== -1; at = this.text.indexOf('\n', at + 1)) {
        this.#lineStarts.push(at + 1);
      }
    }
    return this.#lineStarts;
  }
}
