import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import type { Declaration } from '../syntax/declarations.js';
import type { ParsedSource } from '../syntax/source.js';
import { searchWord, wordsOfName } from '../syntax/words.js';
import { locateModule } from './modules/locate.js';
import { standsForFolder, stemOf } from './paths.js';
import type { Project } from './project.js';
import type { Mentions } from './search.js';
import { guessDefinition } from './text-symbols.js';

/** Methods that the standard libraries have too, without case and underscores. */
const STANDARD_METHODS = new Set(
  `add all any append apply asref asstr at begin bind build call cancel catch clear clone close cmp collect
  compareto concat contains copy count create data decode default delete dispose drop each empty encode end entries
  eq equals err error every exec execute exists extend fetch filter find first flush fmt foreach format from get
  gethashcode has hash hashcode include includes index indexof insert inspect into invoke isempty items iter join
  json key keys kind last len length load lock log map match matches max merge message min name new next off on
  once open path pop print push put read reduce reject release remove replace reset resolve reverse run search
  seek select send set size slice some sort split start status stop string strip sum take test text then toa toarray
  toh tojson tolist tos tostring trim type unlock unwrap update value values wait write`.split(/\s+/),
);

export function isStandardMethod(name: string): boolean {
  return STANDARD_METHODS.has(searchWord(name).replaceAll('_', '').toLowerCase());
}

/** Whether an expression is named like the type, as `repo`, `userRepository` or `ur` is like `UserRepository`. */
function isNamedLike(object: Node | null, type: string): boolean {
  const name = /(\w+)(?:\(\))?[!?]?$/.exec(object?.text.slice(-60) ?? '')?.[1] ?? '';
  const [words, typeWords] = [wordsOfName(name).filter((word) => !/\d/.test(word)), wordsOfName(type)];
  const last = words.at(-1) ?? '';
  if (words.length === 0) return false;
  if (words.length === 1 && last === typeWords.map((word) => word[0]).join('')) return true;
  return last.length > 2 && (typeWords.at(-1) ?? '').startsWith(last);
}

/** Decides whether a method on a receiver of unknown type is likely a given one. */
export class Guesses {
  private readonly rivalled = new Map<Declaration, boolean>();

  constructor(
    private readonly mentions: Mentions,
    private readonly project: Project,
  ) {}

  /** `isRemote` when the receiver came out of a library, and so is seldom one of the repository's own. */
  isLikely(method: Declaration, object: Node | null, from: ParsedSource, isRemote: boolean): boolean {
    const { container, name } = method;
    const isNear = this.isNear(method, from);
    if (container && isNamedLike(object, container) && (!isRemote || isNear)) return true;
    if (isStandardMethod(name)) return false;
    if (this.hasRival(method)) return isNear && !isRemote;
    return isNear || !isRemote || wordsOfName(name).length > 1;
  }

  /** Whether another file seems to define the same name. */
  hasRival(method: Declaration): boolean {
    const word = searchWord(method.name);
    const { path } = method.source;
    const hasRival =
      this.rivalled.get(method) ??
      this.mentions
        .of(word)
        .some((hit) => stemOf(hit.path) !== stemOf(path) && guessDefinition(hit)?.name === word);
    this.rivalled.set(method, hasRival);
    return hasRival;
  }

  private isNear({ source, container }: Declaration, from: ParsedSource): boolean {
    if (source.path === from.path || this.mentions.filesWith(container ?? '').has(from.path)) return true;
    if (from.language.family === 'go') return posix.dirname(source.path) === posix.dirname(from.path);
    return from.imports.some(({ module, start }) => {
      const path = module && locateModule(module, from, start, this.project);
      if (!path) return false;
      // The entry point of a folder stands for the files beside it.
      return standsForFolder(path)
        ? posix.dirname(path) === posix.dirname(source.path)
        : stemOf(path) === stemOf(source.path);
    });
  }
}
