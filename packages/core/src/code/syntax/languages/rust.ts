import type { Import, Language } from '../language.js';
import { prosePattern, SLASH_COMMENTS, segments } from './common.js';

/** Flattens a use tree such as `a::{self, b as c, d::*}`. */
function readUseTree(tree: string): Import[] {
  const imports: Import[] = [];
  const prefixes: string[][] = [];
  for (const [, entry = '', end] of `${tree},`.matchAll(/([^{},]*)([{},])/g)) {
    const [path = '', alias] = entry.trim().split(/\s+as\s+/);
    const way = [...(prefixes.at(-1) ?? []), ...segments(path)];
    if (end === '{') {
      prefixes.push(way);
      continue;
    }
    if (end === '}') prefixes.pop();
    if (path === '') continue;
    const last = way.at(-1);
    const [module = '', ...names] = last === '*' || last === 'self' ? way.slice(0, -1) : way;
    imports.push({ local: last === '*' ? '*' : (alias ?? names.at(-1) ?? module), module, names });
  }
  return imports;
}

const callable = { kind: 'function', type: 'return_type' } as const;
const constant = { kind: 'constant', type: 'type', value: 'value' } as const;
const pattern = { kind: 'parameter', name: 'pattern' } as const;

export const rust: Language = {
  name: 'rust',
  family: 'rust',
  grammar: 'rust',
  extensions: ['rs'],
  namesLiveIn: 'file',
  prose: prosePattern(SLASH_COMMENTS, /r#"[\s\S]*?"#|"(?:[^"\\]|\\[\s\S])*"|'\w+\b(?!')/),
  imports: [
    { pattern: /\buse\s+([\w\s:{},*]+);/g, read: ([tree = '']) => readUseTree(tree) },
    {
      pattern: /\bextern\s+crate\s+(\w+)\s+as\s+(\w+)\s*;/g,
      read: ([module = '', local = '']) => [{ local, module, names: [] }],
    },
    { pattern: /\bmod\s+(\w+)\s*;/g, read: ([name = '']) => [{ local: name, module: name, names: [] }] },
  ],
  declarations: {
    function_item: callable,
    function_signature_item: callable,
    macro_definition: { kind: 'constant' },
    struct_item: { kind: 'type' },
    enum_item: { kind: 'type' },
    union_item: { kind: 'type' },
    trait_item: { kind: 'type', bases: 'bounds.*' },
    type_item: { kind: 'type', bases: 'type' },
    impl_item: { kind: 'extension', name: 'type', bases: 'trait' },
    mod_item: { kind: 'namespace', requires: 'body' },
    const_item: constant,
    static_item: constant,
    field_declaration: { kind: 'variable', type: 'type' },
    enum_variant: { kind: 'variable', type: '^.^.name' },
    let_declaration: { ...pattern, type: 'type', value: 'value' },
    parameter: { ...pattern, type: 'type' },
    let_condition: pattern,
    for_expression: pattern,
    match_arm: pattern,
    closure_parameters: { kind: 'parameter', name: '*' },
  },
  blocks: ['foreign_mod_item', 'declaration_list'],
  wrappers: [],
  declarators: { mut_pattern: '-1', reference_pattern: '-1', ref_pattern: '-1' },
  patterns: {
    match_pattern: '0',
    tuple_pattern: '*',
    slice_pattern: '*',
    tuple_struct_pattern: '1,2,3',
    struct_pattern: '@field_pattern',
    field_pattern: 'pattern|name',
  },
  scopes: [
    'function_item',
    'function_signature_item',
    'closure_expression',
    'block',
    'for_expression',
    'if_expression',
    'while_expression',
    'match_arm',
  ],
  receiver: /^(&\s*('\w+\s+)?)?(mut\s+)?self\b/,
  isExported: ({ head }) => /\b(pub|macro_rules)\b/.test(head),
  members: {
    field_expression: ['value', 'field'],
    scoped_identifier: ['path', 'name'],
    scoped_type_identifier: ['path', 'name'],
  },
  calls: { call_expression: 'function' },
  transparent: {
    parenthesized_expression: '0',
    try_expression: '0',
    await_expression: '0',
    reference_expression: 'value',
    generic_function: 'function',
    generic_type: 'type',
  },
  casts: { struct_expression: 'name' },
  labels: { lifetime: '0', attribute: '0', type_parameter: 'name' },
  self: ['self', 'Self'],
  super: [],
  methodsApart: true,
};
