import { basesOf, type Declaration, qualifiedName } from '../syntax/declarations.js';
import type { ParsedSource } from '../syntax/source.js';
import { assignedField } from '../syntax/values.js';
import type { Catalog } from './catalog.js';
import { declarationIn, FOREIGN, type Meaning, UNKNOWN } from './meaning.js';
import { type NameRole, suits } from './names.js';
import type { Resolver } from './resolver.js';

/** Where the names in a declaration's head are looked up, so that its own members do not hide them. */
function outside({ source, start }: Declaration): Declaration | null {
  return source.declarationAt(start)?.parent ?? null;
}

/** Knows what belongs to what: the members of modules, values and types, and the bases that bring more. */
export class Members {
  private readonly bases = new WeakMap<Declaration, Meaning[]>();
  /** Types may inherit in a circle. */
  private readonly searching = new Set<Declaration>();

  constructor(
    private readonly catalog: Catalog,
    private readonly resolver: Resolver,
  ) {}

  memberOf(meaning: Meaning, name: string, role: NameRole, from: ParsedSource): Meaning {
    switch (meaning.is) {
      case 'unknown':
        return meaning;
      case 'foreign':
        return { is: 'foreign', steps: meaning.steps + 1 };
      case 'namespace':
        return this.resolver.names.inNamespaces(meaning.names, name, role, from);
      case 'module': {
        const found = this.resolver.names.inModule(meaning.path, name, role);
        if (found) return found;
        // CommonJS has no border between a module and its default export.
        if (name === 'default') return meaning;
        const whole = this.resolver.names.inModule(meaning.path, 'default', role);
        return whole?.is === 'declared'
          ? this.memberOf(whole, name, role, from)
          : { is: 'foreign', steps: 1 };
      }
      case 'declared':
        return this.resolver.deeper(() => this.memberOfDeclared(meaning.declaration, name, role, from));
    }
  }

  /** The type that a member belongs to. */
  ownerOf(member: Declaration): Declaration | null {
    const { parent, container, source } = member;
    if (container === null) return null;
    if (parent?.name === container && parent.kind !== 'extension' && parent.kind !== 'namespace')
      return parent;
    const written = member.scope.slice(source.language.family === 'c' ? (parent?.scope.length ?? 0) : -1);
    const names = parent?.kind === 'namespace' && written.length > 1 ? written.slice(1) : written;
    return declarationIn(this.resolver.meaningOfPath(names, 'type', source, outside(member)));
  }

  /** Whether a type is another, or inherits from it. */
  inherits(type: Declaration, ancestor: Declaration, seen = new Set<Declaration>()): boolean {
    if (seen.has(type)) return false;
    seen.add(type);
    if (this.catalog.isSame(type, ancestor)) return true;
    return this.basesOf(type).some(
      (base) => base.is === 'declared' && this.inherits(base.declaration, ancestor, seen),
    );
  }

  basesOf(type: Declaration): Meaning[] {
    const known = this.bases.get(type);
    if (known) return known;
    const { source } = type;
    const parts = [type, ...source.named(type.name).filter(({ kind }) => kind === 'extension')];
    const bases = parts
      .flatMap(basesOf)
      .map((name) => this.resolver.meaningOfTypeName(name, source, outside(type)));
    this.bases.set(type, bases);
    return bases;
  }

  private memberOfDeclared(owner: Declaration, name: string, role: NameRole, from: ParsedSource): Meaning {
    const { language } = owner.source;
    if (language.family === 'ruby' && name === 'new') return { is: 'declared', declaration: owner };
    const own = this.ownMember(owner, name, role);
    if (own) return { is: 'declared', declaration: own };
    if (owner.kind !== 'type') return this.memberOf(this.resolver.valueOf(owner), name, role, from);
    if (this.searching.has(owner)) return FOREIGN;

    this.searching.add(owner);
    try {
      const inherited = this.basesOf(owner).map((base) => this.memberOf(base, name, role, from));
      const found = inherited.find(declarationIn);
      if (found) return found;
      const field = role === 'call' ? null : assignedField(owner, name);
      if (field) return this.resolver.follow(field, owner.source) ?? UNKNOWN;
      // With nothing to inherit it from, a subclass or a mixin may bring the member.
      return inherited.find(({ is }) => is === 'unknown') ?? inherited[0] ?? { is: 'foreign', steps: 2 };
    } finally {
      this.searching.delete(owner);
    }
  }

  private ownMember(owner: Declaration, name: string, role: NameRole): Declaration | null {
    const { language } = owner.source;
    const isConstructor = name === language.constructorName;
    const spelled = isConstructor ? owner.name : name;
    const fits = (member: Declaration): boolean =>
      isConstructor
        ? member.kind === 'constructor'
        : suits(member, role) &&
          !(language.methodsApart && role === 'call' && /field|value/.test(member.kind));
    const property = language.family === 'php' && role !== 'call' ? `$${name}` : spelled;
    const isLocal = owner.scope[0]?.startsWith('@');
    const namesakes = isLocal
      ? owner.children
      : [...new Set([spelled, property])].flatMap((one) => owner.source.named(one));
    const written = namesakes.filter(
      (child) => child.parent === owner && (child.name === spelled || child.name === property) && fits(child),
    );
    const preferred = written.find(({ callable }) => (callable !== null) === (role === 'call')) ?? written[0];
    if (preferred || isLocal) return preferred ?? null;

    const scope = qualifiedName(owner);
    const belongs = (member: Declaration): boolean => {
      if (member.container !== owner.name || !fits(member)) return false;
      if (language.namesLiveIn === 'namespace') return `.${scope}`.endsWith(`.${member.scope.join('.')}`);
      const resolved = this.ownerOf(member);
      return resolved !== null && this.catalog.isSame(resolved, owner);
    };
    return this.catalog.find(spelled, owner.source, [...owner.scope.slice(0, 1), owner.name], belongs);
  }
}
