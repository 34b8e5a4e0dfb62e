import type { Import, ImportRule, Language } from '../language.js';
import { withSeparatedSignatures } from '../repairs.js';
import { aliases, prosePattern, SLASH_COMMENTS } from './common.js';

function named(list: string, module: string | null, separator?: RegExp): Import[] {
  return aliases(list.replace(/\btype\s+(?!as\b)(?=[\w$])/g, ''), separator).map(([name, local]) => ({
    local,
    module,
    names: [name],
  }));
}

function exported(imports: Import[]): Import[] {
  return imports.map((entry) => ({ ...entry, exportOnly: true }));
}

const imports: ImportRule[] = [
  {
    pattern:
      /\bimport\b\s*(?:type\s+)?(?:([\w$]+)\s*(?:,\s*)?)?(?:\*\s*as\s+([\w$]+)\s*|\{([^{}]*)\}\s*)?from\s*['"]([^'"\n]+)['"]/g,
    read: ([first, whole, list = '', module = '']) => [
      { local: whole || null, module, names: [] },
      ...(first ? [{ local: first, module, names: ['default'] }] : []),
      ...named(list, module),
    ],
  },
  {
    pattern: /\bexport\s*(?:type\s*)?\{([^{}]*)\}(?:\s*from\s*['"]([^'"\n]+)['"])?/g,
    read: ([list = '', module]) => exported(named(list, module || null)),
  },
  {
    pattern: /\bexport\s*(?:type\s*)?\*\s*(?:as\s+([\w$]+)\s+)?from\s*['"]([^'"\n]+)['"]/g,
    read: ([local, module = '']) => exported([{ local: local || '*', module, names: [] }]),
  },
  {
    pattern:
      /\b(?:export\s+default\s|(?:module\.exports|export)\s*=(?:\s*exports\s*=)?)\s*(?:(?=(?:async\s+|abstract\s+)?(?:function[\s*]+|class\s+|interface\s+)(?!extends\b)([\w$]+))|([\w$]+)[ \t]*(?:;|$))/gm,
    read: ([declared, name]) =>
      exported([{ local: 'default', module: null, names: [declared || name || ''] }]),
  },
  {
    // A wrapped component, as in `export default memo(Button)`.
    pattern: /\bexport\s+default\s+(?=[\w$.]+(?:\([^()]*\))?\(\s*([A-Z][\w$]*)\s*\))/g,
    read: ([name = '']) => exported([{ local: 'default', module: null, names: [name] }]),
  },
  {
    pattern: /\bmodule\.exports\s*=\s*\{([\w$\s,:]*)\}/g,
    read: ([list = '']) =>
      exported(aliases(list, /\s*:\s*/).map(([local, name]) => ({ local, module: null, names: [name] }))),
  },
  {
    pattern: /\b(?:module\.)?exports\.([\w$]+)\s*=\s*([A-Za-z_$][\w$]*)[ \t]*(?:;|$)/gm,
    read: ([local = '', name = '']) => exported([{ local, module: null, names: [name] }]),
  },
  {
    pattern:
      /(?:\b(?:const|let|var|import)\s|,)\s*(?:([\w$]+)|\{([^{}]*)\})\s*=\s*(?:require|await\s+import)\(\s*['"]([^'"\n]+)['"]\s*\)(?:\.([\w$]+))?(?![\w$.(])/g,
    read: ([local, list = '', module = '', member]) => {
      const way = member ? [member] : [];
      if (local) return [{ local, module, names: way }];
      return named(list, module, /\s*:\s*/).map((entry) => ({ ...entry, names: [...way, ...entry.names] }));
    },
  },
  {
    pattern: /\b(?:require\(|import\s*\(?)\s*['"]([^'"\n]+)['"]\)?/g,
    read: ([module = '']) => [{ local: null, module, names: [] }],
  },
];

const lambdas = ['arrow_function', 'function_expression', 'generator_function'];
const callable = { kind: 'function', type: 'return_type' } as const;
const variable = { kind: 'variable', type: 'type', value: 'value' } as const;
const parameter = { kind: 'parameter', name: 'pattern', type: 'type', value: 'value' } as const;
const classRule = { kind: 'type', bases: '@class_heritage.*.*' } as const;

export const tsx: Language = {
  name: 'tsx',
  family: 'javascript',
  grammar: 'tsx',
  extensions: ['tsx'],
  guests: ['vue', 'svelte', 'astro'],
  namesLiveIn: 'file',
  prose: prosePattern(SLASH_COMMENTS, /`(?:[^`\\]|\\[\s\S])*`|\\./),
  imports,
  declarations: {
    function_declaration: callable,
    generator_function_declaration: callable,
    function_expression: callable,
    function_signature: callable,
    method_definition: callable,
    method_signature: callable,
    abstract_method_signature: callable,
    class: classRule,
    class_declaration: classRule,
    abstract_class_declaration: classRule,
    interface_declaration: { kind: 'type', bases: '@extends_type_clause.*' },
    type_alias_declaration: { kind: 'type', body: '@object_type', bases: 'value' },
    enum_declaration: { kind: 'type' },
    internal_module: { kind: 'namespace' },
    variable_declarator: variable,
    public_field_definition: variable,
    property_signature: variable,
    pair: { kind: 'variable', name: 'key', value: 'value' },
    assignment_expression: { kind: 'variable', name: '@member_expression', value: 'right' },
    required_parameter: parameter,
    optional_parameter: parameter,
    arrow_function: { kind: 'parameter', name: 'parameter' },
    catch_clause: { kind: 'parameter', name: 'parameter' },
    for_in_statement: { kind: 'parameter', name: 'left', requires: 'kind' },
  },
  blocks: [],
  wrappers: [
    'export_statement',
    'ambient_declaration',
    'lexical_declaration',
    'variable_declaration',
    'expression_statement',
  ],
  declarators: { member_expression: 'property' },
  patterns: {
    object_pattern: '*',
    array_pattern: '*',
    rest_pattern: '*',
    pair_pattern: 'value',
    assignment_pattern: 'left',
    object_assignment_pattern: 'left',
  },
  scopes: [
    ...lambdas,
    'function_declaration',
    'generator_function_declaration',
    'method_definition',
    'function_signature',
    'method_signature',
    'abstract_method_signature',
    'call_signature',
    'construct_signature',
    'function_type',
    'constructor_type',
    'statement_block',
    'switch_body',
    'for_statement',
    'for_in_statement',
    'catch_clause',
  ],
  lambdas,
  constructorName: 'constructor',
  receiver: /^this\b/,
  isExported: ({ name, head, isMember }) =>
    isMember ? !name.startsWith('#') && !/\bprivate\b/.test(head) : /\b(exports?|declare)\b/.test(head),
  members: {
    member_expression: ['object', 'property'],
    nested_type_identifier: ['module', 'name'],
    nested_identifier: ['object', 'property'],
  },
  calls: { call_expression: 'function', new_expression: 'constructor' },
  transparent: {
    parenthesized_expression: '0',
    await_expression: '0',
    non_null_expression: '0',
    satisfies_expression: '0',
    instantiation_expression: '0',
  },
  casts: { as_expression: '1' },
  labels: { jsx_closing_element: 'name', type_parameter: 'name', index_signature: 'name' },
  self: ['this'],
  super: ['super'],
};

export const typescript: Language = {
  ...tsx,
  name: 'typescript',
  grammar: 'typescript',
  extensions: ['ts', 'mts', 'cts'],
  repair: (text) => withSeparatedSignatures(text, tsx.prose),
};

/** The TSX grammar reads JavaScript too, with JSX and most Flow annotations. */
export const javascript: Language = { ...tsx, name: 'javascript', extensions: ['js', 'jsx', 'mjs', 'cjs'] };
