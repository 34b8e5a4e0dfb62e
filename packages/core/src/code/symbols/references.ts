import type { Node } from 'web-tree-sitter';
import type { Caller } from '../analysis.js';
import type { Declaration } from '../syntax/declarations.js';
import { accepts, firstParameter, isDefinition, toDefinition } from '../syntax/definitions.js';
import { binderOf } from '../syntax/locals.js';
import type { ParsedSource } from '../syntax/source.js';
import { argumentCount, isLabel, type NameUsage, nameAt, usageOf } from '../syntax/usage.js';
import type { SoughtSymbol } from './changed-symbols.js';
import type { Guesses } from './guesses.js';
import { declarationIn, type Meaning } from './meaning.js';
import type { Resolver } from './resolver.js';

const MAX_TEXT_LENGTH = 300;

type Certainty = 'certain' | 'likely' | null;

/** A place outside of imports where a name is spelled, and the changed symbols that it may stand for. */
export interface Occurrence {
  position: number;
  spelled: string;
  targets: SoughtSymbol[];
}

interface Reference {
  source: ParsedSource;
  usage: NameUsage;
  meaning: Meaning;
}

/** Decides which occurrences of a name are callers of a changed symbol. */
export class References {
  constructor(
    private readonly atHead: Resolver,
    /** Knows the removed symbols too. It is asked about what leads nowhere at the head. */
    private readonly withRemoved: Resolver,
    private readonly guesses: Guesses,
  ) {}

  callersAt(source: ParsedSource, { position, spelled, targets }: Occurrence): [SoughtSymbol, Caller][] {
    const name = nameAt(source, position, spelled);
    if (name === null) return this.inMacro(source, position, spelled, targets);
    const usage = usageOf(name, source);
    if (isLabel(name, usage, source.language) || this.isDeclared(name, source)) return [];

    const resolve = (resolver: Resolver): Meaning => {
      const meaning = resolver.meaningOfName(name, usage, source);
      return usage.call ? resolver.called(meaning) : meaning;
    };
    const atHead = resolve(this.atHead);
    return targets.flatMap((target): [SoughtSymbol, Caller][] => {
      const declaration = target.declarations[0] as Declaration;
      const isRemoved = target.symbol.change === 'removed';
      if (source.language.family === 'javascript' && !isInChangedSpace(name, target)) return [];
      if (isRemoved && this.livesOn(declaration, atHead, source)) return [];
      const isLeftBehind = isRemoved && atHead.is !== 'declared';
      const resolver = isLeftBehind ? this.withRemoved : this.atHead;
      const reference = { source, usage, meaning: isLeftBehind ? resolve(resolver) : atHead };
      const call = declaration.kind === 'constructor' ? this.construction(name, reference) : usage.call;
      const certainty = this.certaintyOf(reference, declaration, call, resolver);
      if (certainty === null) return [];
      const count = call && this.countArguments(call, reference, declaration, resolver);
      // Without a constructor of its own, a type gets one that takes nothing.
      if (isRemoved && declaration.kind === 'constructor' && count === 0) return [];
      if (!this.fitsOverload(target, count, reference.meaning.is === 'declared')) return [];
      return [[target, { ...placeOf(source, position), argumentCount: count, certainty }]];
    });
  }

  /** A removed symbol leaves no caller behind when it only moved, or when something else took its place. */
  private livesOn(removed: Declaration, atHead: Meaning, { path, imports }: ParsedSource): boolean {
    if (
      path === removed.source.path &&
      imports.some(({ local, exportOnly }) => local === removed.name && !exportOnly)
    )
      return true;
    if (removed.kind !== 'constructor') return atHead.is === 'declared';
    const { catalog } = this.atHead;
    return catalog.inChangedFiles(removed.name).some((living) => catalog.isSame(living, removed));
  }

  private isDeclared(name: Node, source: ParsedSource): boolean {
    const binder = binderOf(name, source.language);
    // Within a function, JavaScript's `a.name = value` declares nothing.
    const isAssignment =
      binder?.node.type === 'assignment_expression' && source.language.family === 'javascript';
    return isAssignment
      ? source.named(name.text).some(({ nameNode }) => nameNode.id === name.id)
      : binder !== null;
  }

  /** The body of a C macro is plain text to the grammar. */
  private inMacro(
    source: ParsedSource,
    position: number,
    spelled: string,
    targets: SoughtSymbol[],
  ): [SoughtSymbol, Caller][] {
    const body = source.language.family === 'c' ? source.root?.namedDescendantForIndex(position) : null;
    if (body?.type !== 'preproc_arg') return [];
    const before = source.text.slice(body.startIndex, position);
    if (/(\.|->|#)$|\/\//.test(before) || before.split('"').length % 2 === 0) return [];
    const found = declarationIn(this.withRemoved.names.lookUp(spelled, 'value', source, null));
    return targets
      .filter(({ declarations: [first] }) => found && first && this.atHead.catalog.isSame(found, first))
      .map((target) => [target, { ...placeOf(source, position), argumentCount: null, certainty: 'likely' }]);
  }

  /** The call that runs a constructor, where Ruby's `A.new(…)` and C++'s `A a(…)` do not call the name itself. */
  private construction(name: Node, { usage, source }: Reference): Node | null {
    const { family } = source.language;
    // Python's `super()` only names the base.
    if (family === 'python' && name.text === 'super') return null;
    if (usage.call || (family !== 'ruby' && family !== 'c')) return usage.call;
    const written = usage.object ? name.parent : name;
    const outer = written?.parent;
    if (family === 'ruby') return outer?.childForFieldName('method')?.text === 'new' ? outer : null;
    const declarator = outer?.type === 'declaration' ? outer.childForFieldName('declarator') : null;
    const isLocal = outer?.parent?.type === 'compound_statement';
    return isLocal && /^\w+(\s*[({]|$)/.test(declarator?.text ?? '') ? (declarator ?? null) : null;
  }

  private certaintyOf(
    reference: Reference,
    target: Declaration,
    call: Node | null,
    resolver: Resolver,
  ): Certainty {
    const { meaning, usage, source } = reference;
    const { language } = source;
    const found = declarationIn(meaning);
    if (target.kind === 'constructor') {
      const type = found && call && resolver.members.ownerOf(target);
      return type && (resolver.catalog.isSame(found, type) || resolver.catalog.isSame(found, target))
        ? 'certain'
        : null;
    }
    const isMethod = target.container !== null && target.callable !== null;
    if (isMethod && language.methodsApart && !call && (usage.isDotted || !usage.object)) return null;
    if (found) {
      if (resolver.catalog.isSame(found, target)) return 'certain';
      return isMethod && this.dispatches(found, target, resolver) ? 'likely' : null;
    }
    if (target.container === null) return !usage.object && this.isGlobal(target, source) ? 'likely' : null;
    if (usage.object ? !usage.isDotted && language.family !== 'php' : language.family !== 'ruby') return null;
    if (target.kind === 'type') return null;
    // On a receiver of unknown type, a name that is not called is more likely a field.
    if (isMethod && !call && usage.object && !/\bget\s|property/.test(toDefinition(target).signature))
      return null;

    // Extension methods and traits add methods to the types of libraries.
    const isAddedOn = /^this\s/.test(firstParameter(target)) || resolver.members.ownerOf(target) === null;
    const isUnresolvedValue =
      meaning.is === 'namespace' && /(^|\.)[$_a-z]\w*\.[^.]+$/.test(meaning.names[0] ?? '');
    if (meaning.is === 'unknown' || isAddedOn) {
      return this.guesses.isLikely(target, usage.object, source, false) ? 'likely' : null;
    }
    const isRemote = isUnresolvedValue || (meaning.is === 'foreign' && meaning.steps > 1);
    return isRemote && this.guesses.isLikely(target, usage.object, source, true) ? 'likely' : null;
  }

  /** Whether a call of one method can run another: through an interface or a base, or as its implementation. */
  private dispatches(called: Declaration, target: Declaration, resolver: Resolver): boolean {
    const [calledType, targetType] = [resolver.members.ownerOf(called), resolver.members.ownerOf(target)];
    if (calledType === null || targetType === null) return false;
    if (resolver.members.inherits(targetType, calledType)) return true;
    if (target.body === null && resolver.members.inherits(calledType, targetType)) return true;
    // A Go type fits an interface without saying so.
    if (called.node.type !== 'method_elem' || target.body === null) return false;
    const owner: Meaning = { is: 'declared', declaration: targetType };
    return calledType.children.every(
      ({ name }) => resolver.members.memberOf(owner, name, 'call', target.source).is === 'declared',
    );
  }

  /** Scripts that import and export nothing share their names with all others. */
  private isGlobal({ source }: Declaration, from: ParsedSource): boolean {
    const isScript = ({ language, imports, text }: ParsedSource): boolean =>
      language.family === 'javascript' && imports.length === 0 && !/\bexports?\b/.test(text);
    return isScript(source) && (source.path.endsWith('.d.ts') || isScript(from));
  }

  private countArguments(
    call: Node,
    { usage, source }: Reference,
    target: Declaration,
    resolver: Resolver,
  ): number | null {
    const count = argumentCount(call, source.language);
    if (count === null || usage.object === null || target.container === null) return count;
    // Called on its type, a method takes its receiver as the first argument.
    const type = /^(?:\w+(?:\.|::))*(\w+)$/.exec(usage.object.text.slice(0, 200))?.[1];
    const isOnType = type === target.container || type === 'Self';
    const receiver = firstParameter(target);
    if (source.language.family === 'csharp') return /^this\s/.test(receiver) && !isOnType ? count + 1 : count;
    const takesSelf = /^[&\s\w']*\bself\b/.test(receiver) || target.rule.owner !== undefined;
    const isInstance =
      source.language.family === 'go' &&
      declarationIn(resolver.meaningOf(usage.object, source))?.kind !== 'type';
    return isOnType && takesSelf && !isInstance ? count - 1 : count;
  }

  /** A call is not one of this change when only an unchanged overload fits it, or, for a guess, when none does. */
  private fitsOverload(
    { symbol, unchanged, declarations }: SoughtSymbol,
    count: number | null,
    isResolved: boolean,
  ): boolean {
    const versions = [...symbol.before, ...symbol.after];
    const fitting = versions.filter(({ parameters }) => accepts(parameters, count));
    const { name, family } = (declarations[0] as Declaration).source.language;
    if (fitting.length === 0) return isResolved || name === 'javascript' || family === 'c';
    if (!/^(java|csharp)$/.test(family)) return true;
    return fitting.length > 2 * unchanged.filter(({ parameters }) => accepts(parameters, count)).length;
  }
}

/** TypeScript lets a type and a value share a name, and one may change without the other. */
function isInChangedSpace(name: Node, { declarations, unchanged }: SoughtSymbol): boolean {
  const changed = declarations.filter((declaration) => !unchanged.includes(toDefinition(declaration)));
  if (changed.length === 0) return true;
  if (name.type === 'type_identifier') return changed.some(({ kind }) => kind === 'type');
  return changed.some(({ node }) => !/^(interface|type_alias)_declaration$/.test(node.type));
}

function placeOf(source: ParsedSource, position: number): Pick<Caller, 'path' | 'line' | 'text' | 'within'> {
  const line = source.lineAt(position);
  let within = source.declarationAt(position);
  while (within && !isDefinition(within)) within = within.parent;
  const text = source.lines(line).trimStart().slice(0, MAX_TEXT_LENGTH);
  return { path: source.path, line, text, within: within?.name ?? null };
}
