import { groupBy } from '../../base/collections.js';
import type { AnalyzedFile, ChangedSymbol, Definition, FileVersion } from '../../code/analysis.js';
import { blank } from '../../code/syntax/repairs.js';
import { exactTokensOf, numberLocals } from '../code-text.js';
import { addedLines, removedTexts, spanText } from '../lines.js';
import { withoutInertSyntax, withoutInertText } from './inert-syntax.js';

/** CommonJS lists of names, which may span lines. */
const NAME_LIST =
  /\b(?:module\.)?exports = \{[\w\s,]*\}|\b(?:const|let|var) \{[\w\s,:]*\} = require\([^()]*\)/g;

/** Lines that only connect modules, steer the compiler, or open and close a block. */
const WIRING = [
  /^(?:export(?: type)?\s*)?(?:\*.*|from .*|default \w+)?;?$/,
  /^(?:module\.)?exports\b[\w.]* = [\w{}, ]*;?$/,
  /^(?:(?:const|let|var) [^=]+= )?require(?:_relative|_once)?[ (]+["'][^"']*["']\)?;?$/,
  /^(?:(?:pub\S* )?mod \w+;|(?:impl|namespace|module|extern|template)\b(?![.(])|(?:const|var|type) \($)/,
  /^(?:#(?!\s*define\s+(?!\w+_H\w{0,4}\b)\S+\s+\S)|<\?php$|declare\(|["']use \w+["']|if (?:\w+\.)?TYPE_CHECKING:)/,
  /^(?:[\s{}()[\],;]*|end|private|protected)$/,
];

/** Settings that happen to be written as code, and a module's list of its exports. */
const SETTING = /^(?:__all__|\w*version_*)$/i;

/** Python writes these as assignments: a type variable, or a name in CamelCase for a subscript or a union. */
const TYPE_ALIAS = /\b(?:TypeVar|NewType|ParamSpec)\(|^\s*_?[A-Z]+[a-z]\w* = (?!.*\w\().*[[|]/;

/** Tells a change in behaviour from one that no test could notice. */
export class RealChanges {
  /** Old and new names of definitions that were renamed with their code unchanged. */
  private readonly renames = new Map<string, string>();
  /** New definitions whose code the change removed elsewhere, or under another name. */
  private readonly moved = new Set<Definition>();

  constructor(
    files: readonly AnalyzedFile[],
    private readonly symbols: ReadonlyMap<Definition, ChangedSymbol>,
  ) {
    const having =
      (change: ChangedSymbol['change']) =>
      (definition: Definition): boolean =>
        symbols.get(definition)?.change === change;
    const gone = groupBy(
      files.flatMap(({ file, before }) => namelessCode(file.path, before, having('removed'))),
      ({ code }) => code,
    );
    if (gone.size === 0) return;
    for (const { definition, code } of files.flatMap(({ file, after }) =>
      namelessCode(file.path, after, having('added')),
    )) {
      const origins = gone.get(code) ?? [];
      if (origins.length > 0) this.moved.add(definition);
      for (const origin of origins) this.renames.set(origin.definition.name, definition.name);
    }
  }

  async isReal(analyzed: AnalyzedFile): Promise<boolean> {
    const { file, unparsed, before, after } = analyzed;
    if (unparsed !== null || !after) return addsCode(analyzed);
    const lines = after.text.split('\n');
    const isNewLogic = (definition: Definition): boolean =>
      this.symbols.get(definition)?.change === 'added' &&
      !this.moved.has(definition) &&
      hasBody(definition, spanText(lines, definition), file.path);
    // Most untested changes add a function, and need no second parse.
    if (after.definitions.some(isNewLogic)) return true;

    const earlier = await this.behaviour(file.path, before);
    const renamed = earlier.map((tokens) => tokens.map((token) => this.renames.get(token) ?? token));
    const known = new Set([...earlier, ...renamed].map((tokens) => tokens.join(' ')));
    return (await this.behaviour(file.path, after)).some((tokens) => !known.has(tokens.join(' ')));
  }

  /** The tokens of each part of a file that does something: a function, a value, a line of a type, or the top level. */
  private async behaviour(path: string, version: FileVersion | null): Promise<string[][]> {
    if (!version) return [];
    const code = (await withoutInertSyntax(path, version.text)).replace(NAME_LIST, blank);
    return [...ownLines(code, version.definitions)]
      .flatMap(([definition, lines]) =>
        definition && (!this.symbols.has(definition) || this.moved.has(definition))
          ? []
          : activeParts(definition, lines, path),
      )
      .map((part) => exactTokensOf(path, part))
      .filter((tokens) => tokens.length > 0);
  }
}

/** For a file without a syntax tree. Of one that is huge or not UTF-8, only the changed lines are at hand. */
function addsCode({ file, before, after }: AnalyzedFile): boolean {
  const added = addedLines(file);
  const was = withoutInertText(file.path, before?.text ?? removedTexts(file).join('\n'));
  const is = withoutInertText(file.path, after?.text ?? added.map(({ text }) => text).join('\n'));
  const lines = is.split('\n');
  const addedCode = after ? added.map(({ line }) => lines[line - 1]).join('') : is;
  return (
    /\S/.test(addedCode) && exactTokensOf(file.path, was).join(' ') !== exactTokensOf(file.path, is).join(' ')
  );
}

function activeParts(definition: Definition | null, lines: string[], path: string): string[] {
  const isHeader = /\.h(?:h|pp|xx)?$/.test(path);
  // One part, because the order of its statements counts.
  if (definition === null)
    return [lines.filter((line) => !isWiring(line) && !(isHeader && !line.includes('='))).join('\n')];
  if (definition.kind === 'type') {
    if (/\b(?:enum|interface|type|typedef|Enum|TypedDict|Protocol)\b/.test(definition.signature)) return [];
    // A class body runs: its initial values, and in Ruby calls such as `validates`.
    return lines.slice(1).filter((line) => /\s=\s/.test(line) || (path.endsWith('.rb') && !isWiring(line)));
  }
  const code = path.endsWith('.py') ? comparablePython(lines) : lines.join('\n');
  if (definition.kind !== 'value')
    return hasBody(definition, code, path)
      ? [numberLocals(definition, code.replace(/^\s*export\b/, ''))]
      : [];
  const isInert =
    SETTING.test(definition.name) ||
    isWiring(code) ||
    (path.endsWith('.py') && TYPE_ALIAS.test(lines.join(' ')));
  return isInert ? [] : [code.replace(/^\s*export\b/, '')];
}

/** Spells out each statement's indent, and drops the marks that blanked annotations leave. */
function comparablePython(lines: string[]): string {
  const filled = lines.filter((line) => line.trim() !== '');
  const isWrapped = (line: string, index: number): boolean =>
    /[([{,\\]\s*$/.test(filled[index - 1] ?? '') || /^\s*[)\]}]/.test(line);
  return filled
    .map((line, index) => (isWrapped(line, index) ? line : `${line.search(/\S/)} ${line}`))
    .join('\n')
    .replace(/->\s*:/g, ':')
    .replace(/:\s+(?=[,)=])/g, '');
}

function isWiring(code: string): boolean {
  return WIRING.some((pattern) => pattern.test(code.trim()));
}

/** False for a type, a value, an abstract method, a prototype and a stub. */
function hasBody({ kind }: Definition, code: string, path: string): boolean {
  if (kind === 'type' || kind === 'value') return false;
  if (path.endsWith('.py')) return !/(?:\.\.\.|\bpass|raise NotImplementedError.*)\s*$/.test(code);
  return path.endsWith('.rb') || /\{(?!\s*(?:get;|\}))|=>/.test(code);
}

function namelessCode(
  path: string,
  version: FileVersion | null,
  isWanted: (definition: Definition) => boolean,
): { definition: Definition; code: string }[] {
  const lines = version?.text.split('\n') ?? [];
  return (version?.definitions ?? []).filter(isWanted).map((definition) => ({
    definition,
    code: exactTokensOf(path, spanText(lines, definition))
      .filter(
        (token) =>
          token !== definition.name &&
          token !== definition.container &&
          token !== 'export' &&
          token !== 'pub',
      )
      .join(' '),
  }));
}

/** A file's lines by the innermost definition that they stand in. Null holds those outside any. */
function ownLines(text: string, definitions: readonly Definition[]): Map<Definition | null, string[]> {
  const lines = text.split('\n');
  const owners = new Array<Definition | null>(lines.length).fill(null);
  // Outer definitions come first, so inner ones overwrite them.
  for (const definition of definitions) owners.fill(definition, definition.line - 1, definition.endLine);
  const result = new Map<Definition | null, string[]>([null, ...definitions].map((owner) => [owner, []]));
  for (const [index, line] of lines.entries()) result.get(owners[index] ?? null)?.push(line);
  return result;
}
