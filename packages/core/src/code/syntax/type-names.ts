import { segments } from './languages/common.js';

/** Types whose methods are mostly those of their first argument. */
const WRAPPERS =
  /^(Promise|InstanceType|Readonly|Partial|Required|NonNullable|Awaited|Omit|Pick|Optional|Awaitable|Type|type|ClassVar|Final|Task|ValueTask|Box|Rc|Arc|Option|Result|unique_ptr|shared_ptr)$/;
const DECORATION =
  /'\w+\s|\b(?:const|mut|dyn|impl|struct|class|enum|union|readonly|typename|typeof|ref|volatile)\s|\|\s*(?:null|undefined|None|false)\b|\b(?:null|undefined|None)\s*\||[&*?"']/g;
/** Types that say nothing. */
const OPEN = /^(any|Any|unknown|object|Object|dynamic|mixed|var|auto|interface|keyof)$/;

/** The parts of a qualified name, `builtin` for arrays and the like, or null for a type that names no one thing. */
export type TypeName = string[] | 'builtin' | null;

/** The name in a written type, without pointers, nullability and type arguments. */
export function typeName(written: string): TypeName {
  if (/\s&\s/.test(written)) return null;
  // In a TypeScript annotation, `A['b']` is the type of a member.
  const annotation = /^:\s(.*)/s.exec(written)?.[1]?.replace(/\[["'](\w+)["']\]/g, '.$1');
  let rest = (annotation ?? written).slice(0, 300).replace(DECORATION, ' ').trim();
  for (;;) {
    if (/^(\[|map\[|chan\s)/.test(rest)) return 'builtin';
    const [, name, bracket, tail = ''] = /^([\w$.:\\]+)\s*([<[])?\s*(.*)/s.exec(rest) ?? [];
    if (name === undefined) return null;
    const names = segments(name);
    const last = names.at(-1) ?? '';
    if (bracket === '[' && tail.startsWith(']')) return 'builtin';
    if (bracket && WRAPPERS.test(last)) {
      rest = tail;
      continue;
    }
    const alternatives = tail.replace(/<[^<>]*>|^[^<>]*>/g, (inner) => (inner.includes(last) ? last : ''));
    const isUnion = alternatives.split('|').some((other, index) => index > 0 && !other.includes(last));
    if (isUnion || OPEN.test(last) || last === 'Union') return null;
    return name.startsWith('\\') || name.startsWith('::') ? ['', ...names] : names;
  }
}
