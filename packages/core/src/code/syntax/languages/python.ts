import type { Language } from '../language.js';
import { aliases, HASH_COMMENTS, prosePattern, TRIPLE_QUOTED } from './common.js';

export const python: Language = {
  name: 'python',
  family: 'python',
  grammar: 'python',
  extensions: ['py', 'pyi'],
  namesLiveIn: 'file',
  prose: prosePattern(HASH_COMMENTS, TRIPLE_QUOTED),
  imports: [
    {
      pattern: /\bfrom[ \t]+([\w.]+)[ \t]+import\b[ \t]*(?:\(([^()]*)\)|((?:[\w*, \t]|\\\r?\n)+))/g,
      read: ([module = '', enclosed, list = '']) =>
        aliases(enclosed || list.replaceAll('\\', ' ')).map(([name, local]) => ({
          local,
          module,
          names: name === '*' ? [] : [name],
        })),
    },
    {
      pattern: /\bimport[ \t]+([\w., \t]+)/g,
      read: ([list = '']) =>
        aliases(list).flatMap(([module, local]) => {
          if (local !== module) return [{ local, module, names: [] }];
          const [top = module] = module.split('.');
          return [
            { local: top, module: top, names: [] },
            { local: null, module, names: [] },
          ];
        }),
    },
  ],
  declarations: {
    function_definition: { kind: 'function', type: 'return_type' },
    class_definition: { kind: 'type', bases: 'superclasses.*' },
    assignment: { kind: 'variable', name: 'left', type: 'type', value: 'right' },
    named_expression: { kind: 'parameter', value: 'value' },
    parameters: { kind: 'parameter', name: '*' },
    lambda_parameters: { kind: 'parameter', name: '*' },
    typed_parameter: { kind: 'parameter', name: '0', type: 'type' },
    default_parameter: { kind: 'parameter', value: 'value' },
    typed_default_parameter: { kind: 'parameter', type: 'type', value: 'value' },
    for_statement: { kind: 'parameter', name: 'left' },
    for_in_clause: { kind: 'parameter', name: 'left' },
    as_pattern: { kind: 'parameter', name: 'alias', value: '0' },
  },
  blocks: ['block', 'if_statement', 'elif_clause', 'else_clause', 'try_statement', 'except_clause'],
  wrappers: ['decorated_definition', 'expression_statement'],
  declarators: { as_pattern_target: '0' },
  patterns: {
    pattern_list: '*',
    tuple_pattern: '*',
    list_pattern: '*',
    list_splat_pattern: '*',
    dictionary_splat_pattern: '*',
  },
  scopes: [
    'function_definition',
    'lambda',
    'list_comprehension',
    'set_comprehension',
    'dictionary_comprehension',
    'generator_expression',
  ],
  lambdas: ['lambda'],
  constructorName: '__init__',
  receiver: /^(self|cls|mcs)\b/,
  isExported: () => true,
  members: { attribute: ['object', 'attribute'] },
  calls: { call: 'function' },
  transparent: { parenthesized_expression: '0', await: '0' },
  labels: { keyword_argument: 'name' },
  self: ['self', 'cls'],
  super: ['super'],
};
