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

/** Returns null when it gives up. The caller deletes the tree. */
export type Parse = (text: string) => TreeSitter.Tree | null;

let runtime: Promise<typeof TreeSitter> | undefined;
const grammars = new Map<string, Promise<TreeSitter.Parser>>();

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

async function loadGrammar(grammar: string): Promise<TreeSitter.Parser> {
  runtime ??= loadRuntime();
  const [{ Parser, Language }, bytes] = await Promise.all([
    runtime,
    readFile(assetPath(`grammars/${grammar}.wasm`)),
  ]);
  return new Parser().setLanguage(await Language.load(bytes));
}

/** Loads the language's grammar on first use. */
export async function parserFor({ grammar, repair }: Language): Promise<Parse> {
  const loading = grammars.get(grammar) ?? loadGrammar(grammar);
  grammars.set(grammar, loading);
  const parser = await loading;
  return (text) => {
    if (text.length > MAX_PARSED_LENGTH) return null;
    // Error recovery can take quadratic time. Counting steps bounds it alike on every machine.
    let reportsLeft = 100 + text.length / CHARACTERS_PER_REPORT;
    const tree = parser.parse(repair?.(text) ?? text, null, { progressCallback: () => reportsLeft-- < 0 });
    if (tree === null) parser.reset();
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
