import type { Node } from 'web-tree-sitter';
import type { Declaration } from '../syntax/declarations.js';
import { Locals } from '../syntax/locals.js';
import { isName, select } from '../syntax/select.js';
import type { ParsedSource } from '../syntax/source.js';
import { type TypeName, typeName } from '../syntax/type-names.js';
import { type NameUsage, usageOf } from '../syntax/usage.js';
import { assignedField, type Clue, cluesOf, destructuredFrom } from '../syntax/values.js';
import type { Catalog } from './catalog.js';
import { declarationIn, declared, FOREIGN, type Meaning, UNKNOWN } from './meaning.js';
import { Members } from './members.js';
import { locateModule } from './modules/locate.js';
import { type NameRole, Names } from './names.js';

/** Chains of calls, aliases and bases are followed this far. It also ends those that run in a circle. */
const MAX_DEPTH = 60;
const TYPE_PARAMETER = /^([A-Z]\d?|T[A-Z][a-z]\w*)$/;
const LITERAL =
  /string|^(array|list|dictionary|set|tuple|hash|regex|number|integer|float)$|^array_creation|comprehension/;

/** Tells what a name refers to, from declared types, initialisers and imports. Types stand for their instances. */
export class Resolver {
  readonly names: Names;
  readonly members: Members;
  private readonly locals = new WeakMap<ParsedSource, Locals>();
  private readonly values = new WeakMap<Declaration, Meaning>();
  /** Of calls, by their nodes. Trees share nodes, so an id says nothing without its file. */
  private readonly results = new WeakMap<ParsedSource, Map<number, Meaning>>();
  /** A value may be defined by itself. */
  private readonly evaluating = new Set<Declaration>();
  private depth = 0;

  constructor(readonly catalog: Catalog) {
    this.members = new Members(catalog, this);
    this.names = new Names(catalog, this.members);
  }

  meaningOfName(name: Node, { object, role }: NameUsage, source: ParsedSource): Meaning {
    const spelled = name.text;
    if (object) return this.members.memberOf(this.meaningOf(object, source), spelled, role, source);
    const { family, self } = source.language;
    if (self.includes(spelled) || source.language.super.includes(spelled))
      return this.meaningOf(name, source);
    const qualified = family === 'php' ? name.parent : null;
    if (qualified?.type === 'qualified_name') {
      const names = qualified.text.split('\\');
      return this.meaningOfPath(names, role, source, source.declarationAt(name.startIndex));
    }
    const isMethod = role === 'call' && (family === 'java' || family === 'ruby');
    const local = isMethod ? null : this.localsOf(source).find(name);
    const isLocal = local && (role !== 'type' || local.kind === 'type' || family === 'javascript');
    const meaning =
      (isLocal && declared(local)) ||
      this.lookUp(spelled, role, source, source.declarationAt(name.startIndex));
    // A name that is taken out of a module or an object stands for that member.
    const variable = declarationIn(meaning);
    return variable && destructuredFrom(variable)
      ? (declared(declarationIn(this.valueOf(variable))) ?? meaning)
      : meaning;
  }

  meaningOf(node: Node, source: ParsedSource): Meaning {
    return this.deeper(() => {
      const { language } = source;
      const { type, startIndex } = node;
      const short = node.endIndex - startIndex <= 6 ? node.text : '';
      if (
        language.family === 'rust' &&
        /^(self|super|crate)$/.test(short) &&
        node.nextSibling?.type === '::'
      ) {
        const path = locateModule(short, source, startIndex, this.catalog.project);
        return path ? { is: 'module', path } : FOREIGN;
      }
      if (language.self.includes(short)) return declared(this.typeAt(source, startIndex)) ?? UNKNOWN;
      if (language.super.includes(short)) {
        const own = this.typeAt(source, startIndex);
        return own ? (this.members.basesOf(own).find(declarationIn) ?? FOREIGN) : UNKNOWN;
      }
      if (isName(node)) return this.meaningOfName(node, usageOf(node, source), source);
      if (type === 'instance_variable') {
        const own = this.typeAt(source, startIndex);
        return (own && this.follow(assignedField(own, node.text), source)) ?? UNKNOWN;
      }
      if (language.calls[type] || type === 'token_tree') {
        // Each link of a chain of calls would otherwise follow all those before it again.
        const results = this.results.get(source) ?? new Map<number, Meaning>();
        this.results.set(source, results);
        const result = results.get(node.id) ?? this.resultOf(node, source);
        results.set(node.id, result);
        return result;
      }
      const cast = select(node, language.casts?.[type]);
      if (cast) return this.meaningOfType(cast, source);
      const inner = select(node, language.transparent[type] ?? language.members[type]?.[1]);
      if (inner) return this.meaningOf(inner, source);
      return LITERAL.test(type) ? FOREIGN : UNKNOWN;
    });
  }

  private lookUp(name: string, role: NameRole, source: ParsedSource, around: Declaration | null): Meaning {
    const { language } = source;
    let isInherited = false;
    for (let outer = around; language.implicitSelf && outer; outer = outer.parent) {
      const type =
        outer.kind === 'type' ? outer : outer.parent?.kind === 'type' ? null : this.members.ownerOf(outer);
      const member = type && this.members.memberOf({ is: 'declared', declaration: type }, name, role, source);
      if (member?.is === 'declared') return member;
      isInherited ||= member?.is === 'foreign' && member.steps === 1;
    }
    const found = this.names.lookUp(name, role, source, around);
    const isLower = /^[$_a-z]/.test(name);
    if (language.family === 'ruby' && isLower && found?.is !== 'declared') {
      return isInherited ? { is: 'foreign', steps: 2 } : UNKNOWN;
    }
    if (found) return found;
    const crate =
      language.family === 'rust' && isLower && locateModule(name, source, 0, this.catalog.project);
    if (crate) return { is: 'module', path: crate };
    return isLower && language.family === 'python' ? { is: 'foreign', steps: 1 } : FOREIGN;
  }

  /** An empty first name stands for the outermost namespace. */
  meaningOfPath(
    [first = '', ...rest]: string[],
    role: NameRole,
    source: ParsedSource,
    around: Declaration | null,
  ): Meaning {
    return this.deeper(() => {
      const start: Meaning =
        first === ''
          ? { is: 'namespace', names: [''] }
          : this.lookUp(first, rest.length ? 'value' : role, source, around);
      return rest.reduce(
        (outer, name, at) =>
          this.members.memberOf(outer, name, at === rest.length - 1 ? role : 'value', source),
        start,
      );
    });
  }

  private meaningOfType(node: Node, source: ParsedSource): Meaning {
    const name = typeName(node.text);
    const isSelf =
      Array.isArray(name) && name.length === 1 && [...source.language.self, 'Self'].includes(name[0] ?? '');
    if (isSelf) return declared(this.typeAt(source, node.startIndex)) ?? UNKNOWN;
    return this.meaningOfTypeName(name, source, source.declarationAt(node.startIndex));
  }

  meaningOfTypeName(name: TypeName, source: ParsedSource, around: Declaration | null): Meaning {
    if (name === null) return UNKNOWN;
    const meaning = name === 'builtin' ? FOREIGN : this.meaningOfPath(name, 'type', source, around);
    if (meaning.is === 'declared' || meaning.is === 'unknown') return meaning;
    return TYPE_PARAMETER.test(String(name)) ? UNKNOWN : FOREIGN;
  }

  private resultOf(call: Node, source: ParsedSource): Meaning {
    const required = source.imports.find(({ start, local }) => start === call.startIndex && local === null);
    if (required?.end === call.endIndex) return this.names.imported(required, source, 'value') ?? UNKNOWN;
    const callee =
      call.type === 'token_tree' ? call.previousNamedSibling : select(call, source.language.calls[call.type]);
    if (callee === null) return UNKNOWN;
    const meaning = this.called(this.meaningOf(callee, source));
    const isNew = /^new_|_creation_/.test(call.type);
    if (meaning.is === 'declared') {
      const { declaration } = meaning;
      if (isNew || declaration.kind === 'type') return meaning;
      // A variable may be another name for a function.
      const callable = declaration.callable ? declaration : declarationIn(this.valueOf(declaration));
      return callable?.callable ? this.valueOf(callable) : UNKNOWN;
    }
    if (meaning.is === 'unknown') return meaning;
    const isConstruction =
      isNew || (meaning.is === 'namespace' && /[A-Z]\w*\.new$/.test(meaning.names[0] ?? ''));
    return { is: 'foreign', steps: isConstruction ? 0 : 1 };
  }

  /** Calling a CommonJS module calls its default export. */
  called(meaning: Meaning): Meaning {
    return (meaning.is === 'module' && this.names.inModule(meaning.path, 'default', 'call')) || meaning;
  }

  /** The type of a variable, or of what a function returns. */
  valueOf(declaration: Declaration): Meaning {
    let value = this.values.get(declaration);
    if (value) return value;
    if (this.evaluating.has(declaration)) return UNKNOWN;
    this.evaluating.add(declaration);
    try {
      const { source } = declaration;
      const whole = destructuredFrom(declaration);
      value = whole
        ? this.members.memberOf(this.follow(whole.clue, source) ?? UNKNOWN, whole.key, 'value', source)
        : (this.follow(cluesOf(declaration), source) ?? UNKNOWN);
    } finally {
      this.evaluating.delete(declaration);
    }
    this.values.set(declaration, value);
    return value;
  }

  /** A written type counts before the value. */
  follow(clue: Clue | null, source: ParsedSource): Meaning | null {
    const typed = clue?.type ? this.meaningOfType(clue.type, source) : UNKNOWN;
    if (typed.is !== 'unknown' || !clue?.value) return clue && typed;
    const value = this.meaningOf(clue.value, source);
    return value.is === 'namespace' ? UNKNOWN : value;
  }

  private typeAt(source: ParsedSource, position: number): Declaration | null {
    for (let outer = source.declarationAt(position); outer; outer = outer.parent) {
      if (outer.kind === 'type') return outer;
      if (outer.container !== null) return this.members.ownerOf(outer);
    }
    return null;
  }

  private localsOf(source: ParsedSource): Locals {
    const locals = this.locals.get(source) ?? new Locals(source);
    this.locals.set(source, locals);
    return locals;
  }

  /** Takes one step along a chain, unless it is too long. */
  deeper(compute: () => Meaning): Meaning {
    if (this.depth >= MAX_DEPTH) return UNKNOWN;
    this.depth++;
    try {
      return compute();
    } finally {
      this.depth--;
    }
  }
}
