import type { Language } from '../language.js';
import { prosePattern } from './common.js';

export const ruby: Language = {
  name: 'ruby',
  family: 'ruby',
  grammar: 'ruby',
  extensions: ['rb', 'rake'],
  guests: ['erb', 'haml', 'slim'],
  namesLiveIn: 'namespace',
  prose: prosePattern(/#.*|\n=begin[\s\S]*?\n=end/),
  imports: [
    {
      pattern: /\b(?:require(_relative)?|autoload[ (]+:\w+,)[ (]*['"]([^'"\n]+)['"]/g,
      read: ([relative, path = '']) => [{ local: null, module: relative ? `./${path}` : path, names: [] }],
    },
  ],
  declarations: {
    class: { kind: 'type', bases: 'superclass.0' },
    module: { kind: 'type' },
    method: { kind: 'function' },
    singleton_method: { kind: 'function' },
    assignment: { kind: 'variable', name: 'left', value: 'right' },
    method_parameters: { kind: 'parameter', name: '*' },
    block_parameters: { kind: 'parameter', name: '*' },
    lambda_parameters: { kind: 'parameter', name: '*' },
    exception_variable: { kind: 'parameter', name: '0' },
    for: { kind: 'parameter', name: 'pattern' },
  },
  blocks: ['singleton_class', 'body_statement', 'if', 'unless', 'then', 'else', 'begin'],
  // As in `private def name`.
  wrappers: ['call', 'argument_list'],
  declarators: { scope_resolution: 'name' },
  patterns: {
    left_assignment_list: '*',
    destructured_parameter: '*',
    optional_parameter: 'name',
    keyword_parameter: 'name',
    splat_parameter: 'name',
    hash_splat_parameter: 'name',
    block_parameter: 'name',
  },
  scopes: ['method', 'singleton_method', 'block', 'do_block', 'lambda'],
  constructorName: 'initialize',
  receiver: /^&/,
  mixins: /^[ \t]*(?:include|extend|prepend)[ (]+([A-Z:][\w:]*)/gm,
  isExported: () => true,
  members: { call: ['receiver', 'method'], scope_resolution: ['scope', 'name'] },
  calls: { call: 'method' },
  transparent: { parenthesized_statements: '-1' },
  self: ['self'],
  super: ['super'],
  implicitSelf: true,
};
