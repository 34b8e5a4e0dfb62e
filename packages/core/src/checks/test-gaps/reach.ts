import { groupBy } from '../../base/group-by.js';
import type { AnalyzedFile, ChangedSymbol, Definition } from '../../code/analysis.js';
import { bareName, withoutComments, wordsOf } from '../code-text.js';
import { hasSupertype } from '../definitions.js';
import { ownLines } from './own-code.js';
import type { RelatedTests } from './related-tests.js';

/**
 * The changed symbols of a file that its tests reach: by using them, through other code of the file that they use,
 * or through another file that has tests of its own. `testWords` are the names that its tests mention.
 */
export function reachedSymbols(
  { file, language, after }: AnalyzedFile,
  testWords: ReadonlySet<string>,
  tests: RelatedTests,
): ChangedSymbol[] {
  const symbols = tests.symbolsOf(file.path);
  const definitions = after?.definitions ?? [];
  const code = ownLines(withoutComments(file.path, after?.text ?? ''), definitions);
  const wordsIn = (owner: Definition | null): Set<string> => wordsOf(code.get(owner)?.join('\n') ?? '');
  const atLoad = wordsIn(null);
  const subtypes = new Set(definitions.filter(hasSupertype).map(({ name }) => name));

  const isUsed = (symbol: ChangedSymbol): boolean =>
    symbol.callers.some(
      (caller) => tests.isInTest(caller) || (caller.path !== file.path && tests.hasOwnTests(caller.path)),
    );
  const isEntry = (definition: Definition): boolean => {
    const symbol = tests.symbolOf.get(definition);
    const name = bareName(definition.name);
    if (symbol && isUsed(symbol)) return true;
    // The search for callers knows better than a word does, where it was complete.
    if (testWords.has(name) && (!symbol?.allCallers || definition.kind === 'type')) return true;
    if (symbol?.change === 'added' && isPublic(definition)) return false;
    // Called by a framework, or handed to one when the file loads.
    return definition.decorated || (!isPublic(definition) && atLoad.has(name));
  };
  /** Whoever uses its type runs it without naming it: through the language, a base class, a trait or another file. */
  const comesWithType = (member: Definition): boolean => {
    const symbol = tests.symbolOf.get(member);
    if (symbol?.change === 'added' && isPublic(member)) return false;
    const mayOverride =
      subtypes.has(member.container ?? '') || (language === 'rust' && !/\bpub\b/.test(member.signature));
    const isCalledUnseen =
      symbol?.callers.length === 0 ? mayOverride : symbol?.callers.some(({ path }) => path !== file.path);
    return isImplicit(member) || isCalledUnseen === true;
  };

  const byName = groupBy(definitions, ({ name }) => bareName(name));
  const members = groupBy(definitions.filter(comesWithType), ({ container }) => container ?? '');
  const reached = new Set([
    ...definitions.filter(isEntry),
    ...[...members].flatMap(([type, all]) => (testWords.has(type) ? all : [])),
  ]);
  // A set's iterator also visits what is added on the way.
  for (const definition of reached) {
    for (const word of wordsIn(definition)) {
      for (const used of [...(byName.get(word) ?? []), ...(members.get(word) ?? [])]) reached.add(used);
    }
  }
  const reachedHere = new Set([...reached].map((definition) => tests.symbolOf.get(definition)));
  return symbols.filter((symbol) => reachedHere.has(symbol) || isUsed(symbol));
}

/** Constructors, operators, and the methods that a base class or an interface calls. */
function isImplicit({ kind, name, signature }: Definition): boolean {
  return (
    kind === 'constructor' ||
    /^(?:__|operator|to_?s(?:tring)?$|equals$|hashcode$|fmt$|string$|error$|drop$)/i.test(name) ||
    /\b(?:override|protected)\b/.test(signature)
  );
}

/** Neither a name with a leading underscore nor Rust's `pub(crate)` is offered to users. */
export function isPublic({ exported, name, signature }: Definition): boolean {
  return exported && !name.startsWith('_') && !signature.includes('pub(');
}
