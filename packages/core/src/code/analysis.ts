import type { ChangedFile } from '../model/change.js';

export type LanguageName =
  | 'typescript'
  | 'tsx'
  | 'javascript'
  | 'python'
  | 'go'
  | 'java'
  | 'rust'
  | 'c'
  | 'cpp'
  | 'ruby'
  | 'php'
  | 'csharp';

export interface Parameter {
  name: string;
  /** A `rest` parameter takes any number of arguments. */
  kind: 'required' | 'optional' | 'rest';
}

export interface Definition {
  name: string;
  /** A `value` is a constant or variable at the top of a file. A constructor has the name of its type. */
  kind: 'function' | 'method' | 'constructor' | 'type' | 'value';
  /** The type that a method or a nested type belongs to. */
  container: string | null;
  /** From 1, with its decorators and without its comment. */
  line: number;
  endLine: number;
  /** All before the body, on one line. */
  signature: string;
  /** Those that a caller passes, so without `self` or a receiver. Null for a type or a value. */
  parameters: Parameter[] | null;
  /** Whether the language lets other files use it. */
  exported: boolean;
  /** A decorator, annotation or attribute may change how it is called, or have a framework call it. */
  decorated: boolean;
}

/** One side of a changed file. */
export interface FileVersion {
  text: string;
  /** In source order, outer before inner, without those local to a function. Empty when it was not parsed. */
  definitions: Definition[];
}

export interface AnalyzedFile {
  file: ChangedFile;
  /** Null when Ironworks has no grammar for it. */
  language: LanguageName | null;
  /** Why there is no syntax tree to rely on, in words for a reader. Null when there is one. */
  unparsed: string | null;
  /** Null where the file does not exist, or is binary, generated, huge, minified or in an unknown encoding. */
  before: FileVersion | null;
  after: FileVersion | null;
  /** Only comments and formatting changed. Never true of a file that was not parsed. */
  cosmetic: boolean;
  /** Only formatting changed, and no comment. */
  reformatted: boolean;
  /** The files that import it at the head, also through re-exports, tests included. */
  importers: string[];
}

/** A place at the head that uses a changed symbol. Imports, comments and strings are not among them. */
export interface Caller {
  path: string;
  line: number;
  /** That line, trimmed. */
  text: string;
  /** The name of the definition that it stands in. */
  within: string | null;
  /** Null when it is not a call, or spreads a list of unknown length. */
  argumentCount: number | null;
  /**
   * `certain`: imports, scope or the receiver's type lead to this symbol.
   * `likely`: the name fits and nothing speaks against it, as with a method on a receiver of unknown type.
   * `text`: the word occurs in a file that has no syntax tree.
   */
  certainty: 'certain' | 'likely' | 'text';
}

/** A definition whose code changed. A renamed one is removed under one name and added under the other. */
export interface ChangedSymbol {
  name: string;
  container: string | null;
  /** The changed file's path. */
  path: string;
  change: 'added' | 'modified' | 'removed';
  /** Each overload is one definition. `before` is empty when it was added, and `after` when it was removed. */
  before: Definition[];
  after: Definition[];
  /** `text` when its file has no syntax tree, so that the symbol and its callers are guesses. */
  via: 'syntax' | 'text';
  /** By path and line, tests and its own file included. Those of a removed symbol were left behind. */
  callers: Caller[];
  /** False when the search was cut short, so that a lack of callers proves nothing. */
  allCallers: boolean;
}

/** An existing function whose name is like that of a new one. */
export interface Namesake {
  symbol: ChangedSymbol;
  path: string;
  definition: Definition;
  /** The lines of the definition. */
  code: string;
}

/** An unchanged function that the change's new lines call. */
export interface Callee {
  /** The changed file that calls it. */
  from: string;
  path: string;
  definition: Definition;
}

/** An import or a re-export that still names a removed symbol. */
export interface StaleImport extends Pick<Caller, 'path' | 'line' | 'text'> {
  symbol: ChangedSymbol;
}

export interface Analysis {
  /** One for each file of the change, in its order. */
  files: AnalyzedFile[];
  symbols: ChangedSymbol[];
  staleImports: StaleImport[];
  namesakes: Namesake[];
  /** The first few, outside tests. */
  callees: Callee[];
  /** New symbols outside tests that nothing but tests uses. */
  uncalled: ChangedSymbol[];
  /** Every regular file at the head. */
  repositoryFiles: { path: string; blob: string }[];
  /** Where the search was bounded, in words for a reader. */
  limits: string[];
}
