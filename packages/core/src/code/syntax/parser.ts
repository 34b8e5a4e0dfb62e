import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type * as TreeSitter from 'web-tree-sitter';
import { assetPath } from '../../base/assets.js';
import type { Language } from './language.js';
import { languageOf } from './languages.js';

/** Longer files are not written by hand, and their trees take too much time and memory. */
export const MAX_PARSED_LENGTH = 1_000_000;

/** The parser reports progress every hundred steps. Real code stays far below one report for ten characters. */
const CHARACTERS_PER_REPORT = 10;

/**
 * The trees of the first so many characters are kept. They are those of the changed files, which the analysis
 * and then the checks ask for.
 */
const MAX_KEPT_LENGTH = 1_000_000;

/** Returns null when it gives up. The caller deletes the tree. */
export type Parse = (text: string, shortcut?: Shortcut) => TreeSitter.Tree | null;

interface Shortcut {
  /** The only parts to read. */
  ranges?: TreeSitter.Range[];
  /** Another version, whose subtrees are taken over where the edits leave them alone. */
  like?: { text: string; tree: TreeSitter.Tree; edits: TreeSitter.Edit[] };
}

interface Grammar {
  parser: TreeSitter.Parser;
  /** By the text that was parsed. */
  kept: Map<string, TreeSitter.Tree>;
}

let runtime: Promise<typeof TreeSitter> | undefined;
const grammars = new Map<string, Promise<Grammar>>();
let keptLength = 0;

async function loadRuntime(): Promise<typeof TreeSitter> {
  const url = pathToFileURL(assetPath('grammars/runtime.mjs')).href;
  const [treeSitter, wasmBinary] = await Promise.all([
    import(/* webpackIgnore: true */ url) as Promise<typeof TreeSitter>,
    readFile(assetPath('grammars/runtime.wasm')),
  ]);
  await treeSitter.Parser.init({ wasmBinary });
  // Optimising a grammar's huge lexer takes V8 seconds, and the process cannot exit meanwhile.
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
  return treeSitter;
}

async function loadGrammar(grammar: string): Promise<Grammar> {
  runtime ??= loadRuntime();
  const [{ Parser, Language }, bytes] = await Promise.all([
    runtime,
    readFile(assetPath(`grammars/${grammar}.wasm`)),
  ]);
  return { parser: new Parser().setLanguage(await Language.load(bytes)), kept: new Map() };
}

/** Loads the language's grammar on first use. */
export async function parserFor({ grammar, repair }: Language): Promise<Parse> {
  const loading = grammars.get(grammar) ?? loadGrammar(grammar);
  grammars.set(grammar, loading);
  const { parser, kept } = await loading;
  return (text, { ranges, like } = {}) => {
    if (text.length > MAX_PARSED_LENGTH) return null;
    const input = repair?.(text) ?? text;
    const known = ranges ? undefined : kept.get(input);
    if (known) return known.copy();
    // Error recovery can take quadratic time. Counting steps bounds it alike on every machine.
    let reportsLeft = 100 + text.length / CHARACTERS_PER_REPORT;
    // A repair may differ between the versions outside of the edits.
    const isAlike = like && input === text && (repair?.(like.text) ?? like.text) === like.text;
    const edited = isAlike ? like.tree.copy() : null;
    for (const edit of like?.edits ?? []) edited?.edit(edit);
    const tree = parser.parse(input, edited, {
      includedRanges: ranges,
      progressCallback: () => reportsLeft-- < 0,
    });
    edited?.delete();
    if (tree === null) parser.reset();
    else if (!ranges && keptLength + input.length <= MAX_KEPT_LENGTH) {
      kept.set(input, tree.copy());
      keptLength += input.length;
    }
    return tree;
  };
}

/** Lends the syntax tree of a text. Null when there is no grammar for the path or the text is too much for it. */
export async function withTree<T>(
  path: string,
  text: string,
  read: (root: TreeSitter.Node) => T,
): Promise<T | null> {
  const language = languageOf(path);
  const tree = language && (await parserFor(language))(text);
  if (!tree) return null;
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}
