import type { LanguageName } from '../analysis.js';

/**
 * A way from one node to others: steps joined by dots, unions by `,` and alternatives by `|`. A step is
 * a field, the index of a named child, `*` for all of them, `@type` for those of a type, or `^` for the parent.
 */
export type Selector = string;

/** How one type of node declares names. */
export interface DeclarationRule {
  /**
   * A `variable` is a value at the top of a file, a field in a type and a local in a function; a `constant`
   * is a value in a type too. An `extension` adds methods to a type that is declared elsewhere.
   */
  kind: 'function' | 'type' | 'variable' | 'constant' | 'parameter' | 'extension' | 'namespace';
  /** The field `name` unless given. */
  name?: Selector;
  /** The field `body` unless given. */
  body?: Selector;
  /** The declared type, or the type that a function returns. */
  type?: Selector;
  value?: Selector;
  /** What a type inherits from or stands for. */
  bases?: Selector;
  /** The type of a method that is written outside of it. */
  owner?: Selector;
  /** The node declares nothing unless this finds something. */
  requires?: Selector;
}

/** One name that a file takes from a module or gives to its importers. */
export interface Import {
  /** The name that it binds, `*` for all of the module's names, or null for none. */
  local: string | null;
  /** As written. Empty for the outermost namespace, and null for the file's own scope. */
  module: string | null;
  /** The way from the module to what is bound. */
  names: string[];
  /** It binds the name for importers alone. */
  exportOnly?: boolean;
}

/** Imports are matched in the text, outside comments and strings, so that importers need no parsing. */
export interface ImportRule {
  pattern: RegExp;
  read(groups: string[]): Import[];
}

export type LanguageFamily =
  'javascript' | 'python' | 'go' | 'java' | 'rust' | 'c' | 'ruby' | 'php' | 'csharp';

/** All that Ironworks knows of a language's syntax. Keys and lists hold the grammar's node types. */
export interface Language {
  name: LanguageName;
  /** Languages of one family use each other's symbols and find their modules in the same way. */
  family: LanguageFamily;
  grammar: string;
  extensions: string[];
  /** Extensions without a grammar whose files can use this language's symbols. */
  guests?: string[];
  /** Whether a name belongs to its file or to a namespace that many files share. */
  namesLiveIn: 'file' | 'namespace';

  /** Comments in the first group, and otherwise strings. */
  prose: RegExp;
  /** Rewrites what the grammar stumbles over, keeping all positions. */
  repair?(text: string): string;
  imports: ImportRule[];

  declarations: Record<string, DeclarationRule>;
  /** Hold declarations without being part of them. */
  blocks: string[];
  /** Are part of the declaration that they hold, as `export` is. */
  wrappers: string[];
  /** Stand around a declared name and keep its type. */
  declarators?: Record<string, Selector>;
  /** Take a value apart into names. */
  patterns?: Record<string, Selector>;
  /** Limit the reach of local names. */
  scopes: string[];
  /** Values that make a variable a function. */
  lambdas?: string[];
  constructorName?: string;
  /** Matches a parameter that callers do not pass. */
  receiver?: RegExp;
  /** Finds, in a type's text, the names that it mixes in. */
  mixins?: RegExp;
  isExported(declaration: { name: string; head: string; isMember: boolean; path: string }): boolean;

  /** The object and the name of a member access. */
  members: Record<string, [object: Selector, name: Selector]>;
  /** The callee of a call. */
  calls: Record<string, Selector>;
  /** Have the value of the node that they select. */
  transparent: Record<string, Selector>;
  /** Have the type that they select. */
  casts?: Record<string, Selector>;
  /** Hold a name that refers to nothing, such as a key. */
  labels?: Record<string, Selector>;
  self: string[];
  super: string[];
  /** A bare name may be a member of the enclosing type. */
  implicitSelf?: boolean;
  /** A name that is not called is never a method. */
  methodsApart?: boolean;
}
