import type { Language } from '../language.js';
import { isNotPrivate, prosePattern, qualifiedImport } from './common.js';

const typeRule = {
  kind: 'type',
  bases: '@base_clause.*,@class_interface_clause.*,body.@use_declaration.*',
} as const;
const callable = { kind: 'function', type: 'return_type' } as const;
const parameter = { kind: 'parameter', type: 'type' } as const;

export const php: Language = {
  name: 'php',
  family: 'php',
  grammar: 'php',
  extensions: ['php'],
  namesLiveIn: 'namespace',
  prose: prosePattern(/\/\/.*|#(?!\[).*|\/\*[\s\S]*?(?:\*\/|$)/),
  imports: [
    {
      // Only before the first type: within one, `use` mixes in a trait.
      pattern:
        /\buse\s+(?:([\w\s\\]+\\)\{([^{}]*)\}|([\w\s\\,]+));(?<!^[ \t]*(?:\w+ )*(?:class|trait|enum) \w[\s\S]{0,3000})/gm,
      read: ([prefix = '', group, list = '']) =>
        (group || list)
          .split(',')
          .filter((entry) => entry.trim())
          .map((entry) => {
            const full = `${prefix} ${entry}`.replace(/(^|\s)(function|const)\s/g, ' ');
            const [name = '', alias] = full.trim().split(/\s+as\s+/);
            return qualifiedImport(name, alias);
          }),
    },
    {
      pattern: /\b(?:require|include)(?:_once)?[\s(]*(?:__DIR__\s*\.\s*)?['"]\/?([^'"\n]+)['"]/g,
      read: ([module = '']) => [{ local: null, module, names: [] }],
    },
  ],
  declarations: {
    namespace_definition: { kind: 'namespace' },
    class_declaration: typeRule,
    interface_declaration: typeRule,
    trait_declaration: typeRule,
    enum_declaration: typeRule,
    function_definition: callable,
    method_declaration: callable,
    const_element: { kind: 'constant', name: '0' },
    property_element: { kind: 'variable', type: '^.type' },
    simple_parameter: parameter,
    property_promotion_parameter: parameter,
    variadic_parameter: { kind: 'parameter' },
    catch_clause: parameter,
    assignment_expression: { kind: 'variable', name: 'left', value: 'right' },
  },
  blocks: ['if_statement', 'compound_statement'],
  wrappers: ['const_declaration', 'property_declaration', 'expression_statement'],
  scopes: ['function_definition', 'method_declaration', 'anonymous_function', 'arrow_function'],
  constructorName: '__construct',
  isExported: isNotPrivate,
  members: {
    member_call_expression: ['object', 'name'],
    nullsafe_member_call_expression: ['object', 'name'],
    scoped_call_expression: ['scope', 'name'],
    member_access_expression: ['object', 'name'],
    nullsafe_member_access_expression: ['object', 'name'],
    class_constant_access_expression: ['0', '1'],
  },
  calls: {
    function_call_expression: 'function',
    member_call_expression: 'name',
    nullsafe_member_call_expression: 'name',
    scoped_call_expression: 'name',
    object_creation_expression: '0',
  },
  transparent: { parenthesized_expression: '0', qualified_name: '-1' },
  labels: { argument: 'name', variable_name: '0', namespace_name: '*', enum_case: 'name' },
  self: ['$this', 'self', 'static'],
  super: ['parent'],
  methodsApart: true,
};
