import type { Import, Language } from '../language.js';
import { prosePattern, SLASH_COMMENTS } from './common.js';

function readImport(alias: string | undefined, module: string): Import {
  const conventional = module.replace(/[/.]v\d+$/, '').replace(/^.*[/-]/, '');
  return { local: alias === '.' ? '*' : (alias ?? conventional), module, names: [] };
}

const callable = { kind: 'function', type: 'result.0.type|result' } as const;
const variable = { kind: 'variable', type: 'type', value: 'value.0' } as const;

export const go: Language = {
  name: 'go',
  family: 'go',
  grammar: 'go',
  extensions: ['go'],
  namesLiveIn: 'namespace',
  prose: prosePattern(SLASH_COMMENTS, /`[^`]*`/),
  imports: [
    {
      pattern: /^import\s*(\([^()]*\)|.*)/gm,
      read: ([list = '']) =>
        [...list.matchAll(/(?:([\w.]+)[ \t]+)?"([^"]+)"/g)].map(([, alias, module = '']) =>
          readImport(alias, module),
        ),
    },
  ],
  declarations: {
    function_declaration: callable,
    method_declaration: { ...callable, owner: 'receiver.0.type' },
    method_elem: callable,
    type_spec: { kind: 'type', body: 'type.@field_declaration_list|@interface_type' },
    type_alias: { kind: 'type', bases: 'type' },
    field_declaration: variable,
    const_spec: variable,
    var_spec: variable,
    short_var_declaration: { kind: 'parameter', name: 'left', value: 'right.0' },
    parameter_declaration: { kind: 'parameter', type: 'type' },
    variadic_parameter_declaration: { kind: 'parameter' },
    range_clause: { kind: 'parameter', name: 'left' },
    type_switch_statement: { kind: 'parameter', name: 'alias' },
  },
  blocks: ['type_declaration', 'const_declaration', 'var_declaration', 'var_spec_list'],
  wrappers: [],
  declarators: { expression_list: '*' },
  scopes: [
    'function_declaration',
    'method_declaration',
    'method_elem',
    'func_literal',
    'function_type',
    'block',
    'if_statement',
    'for_statement',
    'type_switch_statement',
    'expression_switch_statement',
    'expression_case',
  ],
  lambdas: ['func_literal'],
  mixins: /^[ \t]+\*?([\w.]+)(?:\[.*\])?[ \t]*(?:`.*|\/\/.*)?$/gm,
  isExported: ({ name }) => /^\p{Lu}/u.test(name),
  members: { selector_expression: ['operand', 'field'], qualified_type: ['package', 'name'] },
  calls: { call_expression: 'function' },
  transparent: { parenthesized_expression: '0', unary_expression: 'operand' },
  casts: { composite_literal: 'type', type_assertion_expression: 'type' },
  labels: { keyed_element: 'key' },
  self: [],
  super: [],
};
