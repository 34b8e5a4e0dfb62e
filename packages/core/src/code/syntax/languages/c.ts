import type { Language } from '../language.js';
import { blank, withoutConditionals } from '../repairs.js';
import { prosePattern, qualifiedImport, SLASH_COMMENTS } from './common.js';

const HEADER = /\.(h|hh|hpp|hxx|inl)$/;

/** Macros where the grammar expects none: after `class`, before a return type, alone on a line, after a declarator. */
const ATTRIBUTE_MACROS = [
  /\b(?=[A-Z])(?<=\b(?:class|struct) )[A-Z][A-Z\d]*_[A-Z\d_]+(?= +(?!final\b)\w+\s*(?:[:{]|final\b))/,
  /\b(?=[A-Z])(?<=^[ \t]*(?:static )?)[A-Z][A-Z\d_]*(?:API|EXPORT|EXTERN|INLINE|PUBLIC|CONSTEXPR\d*|NODISCARD)(?=\s+\w)/,
  /\b(?=[A-Z])(?<=(?:[;{}/]|[A-Z])\s*\n[ \t]*)[A-Z][A-Z\d]*_[A-Z\d_]+(?=[ \t]*\r?\n\s*[\w}/#])/,
  /\b[A-Z_]*(?:GUARDED_BY|LOCKS_REQUIRED|LOCKS_EXCLUDED|LOCK_FUNCTION)\([^()\n]*\)/,
];

const ATTRIBUTE_MACRO = new RegExp(ATTRIBUTE_MACROS.map((macro) => macro.source).join('|'), 'gm');

const record = { kind: 'type', requires: 'body', bases: '@base_class_clause.*' } as const;
const variable = { kind: 'variable', name: 'declarator', type: 'type', value: 'declarator.value' } as const;
const parameter = { kind: 'parameter', name: 'declarator', type: 'type' } as const;

export const cpp: Language = {
  name: 'cpp',
  family: 'c',
  grammar: 'cpp',
  extensions: ['cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx', 'inl'],
  guests: ['m', 'mm', 'cu'],
  namesLiveIn: 'namespace',
  prose: prosePattern(SLASH_COMMENTS, /R"\([\s\S]*?\)"/),
  repair: (text) => withoutConditionals(text).replace(ATTRIBUTE_MACRO, blank),
  imports: [
    {
      pattern: /#[ \t]*include[ \t]*["<]([^">\n]+)[">]/g,
      read: ([module = '']) => [{ local: null, module, names: [] }],
    },
    {
      pattern: /\busing\s+(namespace\s+)?([\w:]+)\s*;/g,
      read: ([whole, name = '']) => [qualifiedImport(whole ? `${name}.*` : name)],
    },
    {
      pattern: /\bnamespace\s+(\w+)\s*=\s*([\w:]+)\s*;/g,
      read: ([alias, name = '']) => [qualifiedImport(name, alias)],
    },
  ],
  declarations: {
    namespace_definition: { kind: 'namespace' },
    function_definition: { kind: 'function', name: 'declarator', type: 'type' },
    preproc_function_def: { kind: 'function', body: 'value' },
    preproc_def: { kind: 'constant', requires: 'value' },
    class_specifier: record,
    struct_specifier: record,
    union_specifier: record,
    enum_specifier: record,
    type_definition: { kind: 'type', name: 'declarator', bases: 'type.name|type' },
    alias_declaration: { kind: 'type', bases: 'type' },
    declaration: variable,
    field_declaration: variable,
    parameter_declaration: parameter,
    optional_parameter_declaration: parameter,
    for_range_loop: parameter,
  },
  blocks: ['linkage_specification', 'declaration_list', 'ERROR'],
  wrappers: ['template_declaration'],
  declarators: {
    init_declarator: 'declarator',
    pointer_declarator: 'declarator',
    array_declarator: 'declarator',
    function_declarator: 'declarator',
    reference_declarator: '0',
    parenthesized_declarator: '-1',
    qualified_identifier: 'name',
    template_type: 'name',
  },
  scopes: [
    'function_definition',
    'lambda_expression',
    'compound_statement',
    'for_statement',
    'for_range_loop',
  ],
  receiver: /^void$/,
  isExported: ({ head, isMember, path }) => isMember || HEADER.test(path) || !/\bstatic\b|^#/.test(head),
  members: { field_expression: ['argument', 'field'], qualified_identifier: ['scope', 'name'] },
  calls: { call_expression: 'function', new_expression: 'type', field_initializer: '0' },
  transparent: {
    parenthesized_expression: '0',
    pointer_expression: 'argument',
    template_function: 'name',
    template_method: 'name',
    template_type: 'name',
  },
  casts: { cast_expression: 'type' },
  labels: { destructor_name: '0', enumerator: 'name' },
  self: ['this'],
  super: [],
  implicitSelf: true,
};

/** The C++ grammar reads C too, and a `.h` file may be either. */
export const c: Language = { ...cpp, name: 'c', extensions: ['c', 'h'] };
