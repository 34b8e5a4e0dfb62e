/**
 * Measures callers against the TypeScript compiler's own references, beside `git grep -w`.
 *
 *   npx tsx bench/callers.ts [--symbols 300] [--misses] <repository>[:<tsconfig>]...
 *
 * The compiler picks definitions at the head. A made-up parent commit differs in ten of them at a time, and
 * Ironworks analyses that change. A reference is a line of a file in the compiler's program.
 */

import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readChange } from '@ironworks/core/change/read-change.js';
import { analyzeChange } from '@ironworks/core/code/symbols/analyze.js';
import { Git } from '@ironworks/core/git/git.js';
import { classifier } from '@ironworks/core/paths/classify.js';
import ts from 'typescript';

const SYMBOLS_PER_CHANGE = 10;
const classify = classifier();

interface Sample {
  kind: 'function' | 'method' | 'type';
  name: ts.Identifier | ts.PrivateIdentifier;
  path: string;
  /** Text that changes the definition when it is put in at this position. */
  edit: [position: number, text: string];
}

class Tally {
  private found = 0;
  private expected = 0;
  private right = 0;

  add(found: Set<string>, expected: Set<string>): void {
    this.found += found.size;
    this.expected += expected.size;
    this.right += [...found].filter((place) => expected.has(place)).length;
  }

  toString(): string {
    const percent = (whole: number): string => (whole ? `${((100 * this.right) / whole).toFixed(1)}%` : '-');
    return `${percent(this.expected)} | ${percent(this.found)}`;
  }
}

function languageService(configPath: string): ts.LanguageService {
  const { config } = ts.readConfigFile(configPath, ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(configPath));
  return ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => options,
    getScriptFileNames: () => fileNames,
    getScriptVersion: () => '1',
    getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(ts.sys.readFile(name) ?? ''),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
  });
}

function sampleOf(node: ts.Node, path: string): Sample[] {
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  if (!name || !ts.isMemberName(name)) return [];
  if (ts.isTypeAliasDeclaration(node))
    return [{ kind: 'type', name, path, edit: [node.type.getStart(), '0 | '] }];
  if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) {
    return [{ kind: 'type', name, path, edit: [node.members.pos, 'added?: 0;'] }];
  }
  const value = ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node) ? node.initializer : node;
  const body = value && ts.isFunctionLike(value) && 'body' in value ? value.body : undefined;
  if (!body) return [];
  const edit: Sample['edit'] = ts.isBlock(body) ? [body.statements.pos, '0;'] : [body.getStart(), 'void '];
  return [{ kind: ts.isClassElement(node) ? 'method' : 'function', name, path, edit }];
}

function samplesIn(file: ts.SourceFile, path: string): Sample[] {
  const nodes = file.statements.flatMap((statement): readonly ts.Node[] => {
    if (ts.isVariableStatement(statement)) return statement.declarationList.declarations;
    return ts.isClassDeclaration(statement) ? [statement, ...statement.members] : [statement];
  });
  return nodes.flatMap((node) => sampleOf(node, path));
}

function nodeAt(node: ts.Node, position: number): ts.Node {
  const child = node.forEachChild((one) =>
    one.getStart() <= position && position < one.end ? one : undefined,
  );
  return child ? nodeAt(child, position) : node;
}

/** Leaves out declarations, imports, exports, comments and closing tags, which the compiler lists too. */
function isUse(node: ts.Node): boolean {
  const { parent } = node;
  if (!ts.isMemberName(node) && !ts.isStringLiteral(node)) return false;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  if (ts.isImportOrExportSpecifier(parent) || ts.isExportAssignment(parent)) return false;
  if (ts.isBindingElement(parent)) return true;
  const isDeclared = !ts.isExpression(parent) && ts.getNameOfDeclaration(parent as ts.Declaration) === node;
  return !isDeclared && !ts.findAncestor(node, ts.isJsxClosingElement);
}

function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

function compilerReferences(service: ts.LanguageService, { name }: Sample, root: string): Set<string> {
  const entries = service.getReferencesAtPosition(name.getSourceFile().fileName, name.getStart()) ?? [];
  return new Set(
    entries.flatMap(({ fileName, textSpan }) => {
      const file = service.getProgram()?.getSourceFile(fileName);
      const node = file && nodeAt(file, textSpan.start);
      return node && isUse(node) ? [`${relative(root, fileName)}:${lineOf(node)}`] : [];
    }),
  );
}

/** A commit like the head, but for the samples' edits. */
async function madeUpParent(git: Git, samples: Sample[]): Promise<string> {
  await git.text(['read-tree', 'HEAD']);
  const texts = new Map<string, string>();
  for (const { path, name, edit } of samples.toSorted((a, b) => b.edit[0] - a.edit[0])) {
    const text = texts.get(path) ?? name.getSourceFile().text;
    texts.set(path, text.slice(0, edit[0]) + edit[1] + text.slice(edit[0]));
  }
  for (const [path, input] of texts) {
    const blob = await git.text(['hash-object', '-w', '--stdin'], { input });
    await git.text(['update-index', '--cacheinfo', '100644', blob, path]);
  }
  const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com'];
  return git.text([...identity, 'commit-tree', '-m', 'Edit', await git.text(['write-tree'])]);
}

async function measure(argument: string, count: number, showMisses: boolean): Promise<void> {
  const [folder = '', config = 'tsconfig.json'] = argument.split(':');
  const root = resolve(folder);
  const scratch = mkdtempSync(join(tmpdir(), 'ironworks-bench-'));
  await new Git(root).text(['clone', '--quiet', '--shared', '--no-checkout', '.', scratch]);
  const git = new Git(scratch);
  const head = await git.text(['rev-parse', 'HEAD']);

  const service = languageService(resolve(root, config));
  const files = new Map(
    service
      .getProgram()
      ?.getSourceFiles()
      .map((file) => [relative(root, file.fileName), file]),
  );
  const isInProgram = (place: string): boolean => {
    const path = place.replace(/:\d+$/, '');
    return files.has(path) && !path.startsWith('..') && !classify(path).generated;
  };
  const order = ({ path, name }: Sample): string =>
    createHash('sha1').update(`${path} ${name.text}`).digest('hex');
  const samples = [...files]
    .flatMap(([path, file]) => (isInProgram(path) && classify(path).source ? samplesIn(file, path) : []))
    .sort((a, b) => order(a).localeCompare(order(b)))
    .slice(0, count);

  const rows = new Map(
    ['all', 'function', 'method', 'type'].map((kind) => [
      kind,
      { symbols: 0, lines: 0, ours: new Tally(), grep: new Tally() },
    ]),
  );
  for (let start = 0; start < samples.length; start += SYMBOLS_PER_CHANGE) {
    const group = samples.slice(start, start + SYMBOLS_PER_CHANGE);
    const range = { base: await madeUpParent(git, group), head, reason: 'made up' };
    const { symbols } = await analyzeChange(git, await readChange(git, range, null), classify);
    for (const sample of group) {
      const line = lineOf(sample.name);
      const symbol = symbols.find(
        ({ path, name, after }) =>
          path === sample.path &&
          name === sample.name.text &&
          after.some((one) => one.line <= line && line <= one.endLine),
      );
      const expected = new Set([...compilerReferences(service, sample, root)].filter(isInProgram));
      const ours = new Set(
        symbol?.callers.map((caller) => `${caller.path}:${caller.line}`).filter(isInProgram),
      );
      const lines = await git.text([
        'grep',
        '-nwFo',
        '-e',
        sample.name.text,
        'HEAD',
        '--',
        '*.[jt]s',
        '*.[jt]sx',
        '*.[cm][jt]s',
      ]);
      const grep = new Set(lines.match(/(?<=^HEAD:)[^:]+:\d+/gm)?.filter(isInProgram));
      for (const row of [rows.get('all'), rows.get(sample.kind)]) {
        if (!row) continue;
        row.symbols++;
        row.lines += expected.size;
        row.ours.add(ours, expected);
        row.grep.add(grep, expected);
      }
      if (!showMisses) continue;
      const label = `${sample.kind} ${sample.path} ${sample.name.text}`;
      for (const place of expected) if (!ours.has(place)) console.error(`missed ${label} ${place}`);
      for (const place of ours) if (!expected.has(place)) console.error(`wrong ${label} ${place}`);
    }
  }
  rmSync(scratch, { recursive: true });
  for (const [kind, { symbols, lines, ours, grep }] of rows) {
    console.log(`| ${folder} ${head.slice(0, 7)} | ${kind} | ${symbols} | ${lines} | ${ours} | ${grep} |`);
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { symbols: { type: 'string', default: '300' }, misses: { type: 'boolean', default: false } },
});
console.log(
  '| Repository | Kind | Symbols | References | Recall | Precision | grep recall | grep precision |',
);
console.log('|---|---|---|---|---|---|---|---|');
for (const argument of positionals) await measure(argument, Number(values.symbols), values.misses);
