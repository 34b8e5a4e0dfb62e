import { groupBy } from '../../base/collections.js';
import type { Definition, FileVersion } from '../../code/analysis.js';
import { definitionsOf } from '../../code/syntax/definitions.js';
import type { Finding } from '../../model/finding.js';
import { argumentsAt, numberLocals, tokensOf, withoutComments, wordsInCode } from '../code-text.js';
import { familyOf, inlineTestsStart, isGeneratedFile, isMigration, isSample } from '../file-kinds.js';
import { spanText } from '../lines.js';
import type { CheckInput, Hit, Rule } from '../rule.js';
import { filesContaining, MOST_STRINGS } from '../search.js';
import { symbolIndex } from '../symbol-index.js';

/** Below this many tokens, two bodies are often alike by chance: accessors, delegation, one check and a return. */
const SMALLEST_BODY = 25;
/** Three lines or more are seldom alike by chance, even when they are short. */
const SMALLEST_LONG_BODY = 18;
const SHORTEST_ANCHOR = 4;
const MOST_CANDIDATE_FILES = 50;
const PLATFORM = /(?:^|[/_.-])(?:win(?:dows|32)?|unix|linux|darwin|posix|bsd|android|ios|wasm)[/_.]/;

interface Routine {
  path: string;
  definition: Definition;
  shape: Shape;
  firstLine: string;
}

interface Shape {
  /** Equal for two bodies that differ only in layout and in the names of parameters, locals and the function. */
  fingerprint: string;
  /** In tokens. */
  size: number;
  /** How many of its lines hold a word. */
  lines: number;
  /** The longest piece of one line that any copy holds too, to search by. */
  anchor: string;
}

export const copiedFunction: Rule = { name: 'copied-function', find, stands };

async function find(input: CheckInput): Promise<Hit[]> {
  const { analysis, classify } = input;
  const symbols = symbolIndex(analysis);
  const isNew = (definition: Definition): boolean => symbols.get(definition)?.change === 'added';
  const isGone = (definition: Definition): boolean => symbols.get(definition)?.change === 'removed';
  const present = analysis.files
    .filter((analyzed) => isOwnSource(analyzed.file.path, input) && !isGeneratedFile(analyzed, classify))
    .filter(({ after }) =>
      after?.definitions.some((definition) => isNew(definition) && isRoutine(definition)),
    )
    .flatMap(({ file, after }) => routinesOf(file.path, after));
  const added = present.filter(({ definition }) => isNew(definition));
  if (added.length === 0) return [];

  // A body that the change also removes has moved, and is as old as any copy of it.
  const moved = new Set(
    analysis.files
      .filter(({ before }) => before?.definitions.some(isGone))
      .flatMap(({ file, before }) => routinesOf(file.path, before))
      .filter(({ definition }) => isGone(definition))
      .map(({ shape }) => shape.fingerprint),
  );
  const copies = added.filter(({ shape }) => !moved.has(shape.fingerprint));
  const existing = [
    ...present.filter(({ definition }) => !isNew(definition)),
    ...(await routinesElsewhere(copies, new Set(added.map(({ path }) => path)), input)),
  ];
  const originals = groupBy(existing, ({ shape }) => shape.fingerprint);
  return copies.flatMap((copy) => {
    const original = originals.get(copy.shape.fingerprint)?.find((other) => couldReuse(copy, other));
    return original ? [toHit(copy, original)] : [];
  });
}

function stands(finding: Finding, { analysis }: CheckInput): boolean {
  const routines = analysis.files.flatMap(({ file, after }) => routinesOf(file.path, after));
  const [, name] = finding.title.split('`');
  const copy = routines.find(({ path, definition }) => path === finding.path && definition.name === name);
  return routines.some((other) => other !== copy && other.shape.fingerprint === copy?.shape.fingerprint);
}

function isRoutine({ kind }: Definition): boolean {
  return kind === 'function' || kind === 'method';
}

/** Tests, samples and migrations repeat themselves on purpose. */
function isOwnSource(path: string, { classify }: CheckInput): boolean {
  return classify(path).source && !isSample(path) && !isMigration(path);
}

function routinesOf(path: string, version: FileVersion | null): Routine[] {
  if (!version) return [];
  const lines = withoutComments(path, version.text).split('\n');
  const firstTest = inlineTestsStart(path, version.text);
  const written = version.text.split('\n');
  return version.definitions
    .filter((definition) => isRoutine(definition) && definition.line < firstTest)
    .map((definition) => ({
      path,
      definition,
      shape: shapeOf(definition, written, lines),
      firstLine: written[definition.line - 1] ?? '',
    }))
    .filter(({ shape }) => shape.size >= (shape.lines >= 3 ? SMALLEST_LONG_BODY : SMALLEST_BODY));
}

/** One search finds the files with a piece of a new body. Only those that hold all its words are parsed. */
async function routinesElsewhere(
  copies: Routine[],
  known: ReadonlySet<string>,
  input: CheckInput,
): Promise<Routine[]> {
  const sought = copies
    .map(({ shape }) => shape)
    .filter(({ anchor }) => anchor.length >= SHORTEST_ANCHOR)
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_STRINGS);
  const found = await filesContaining(input, {
    strings: sought.map(({ anchor }) => anchor),
    like: [...known],
    wanted: (path) => !known.has(path) && isOwnSource(path, input),
    most: 50,
  });
  const vocabularies = sought.map(({ anchor, fingerprint }) => [anchor, ...wordsInCode(fingerprint)]);
  const candidates = found
    .filter(({ text }) => vocabularies.some((words) => words.every((word) => text.includes(word))))
    .slice(0, MOST_CANDIDATE_FILES);
  const routines = await Promise.all(
    candidates.map(async ({ path, text }) =>
      routinesOf(path, { text, definitions: await definitionsOf(path, text) }),
    ),
  );
  return routines.flat();
}

/** Methods of one name implement one interface, and files of one stem are variants for different platforms. */
function couldReuse(copy: Routine, original: Routine): boolean {
  if (familyOf(copy.path) !== familyOf(original.path)) return false;
  if (parameterTypes(copy) !== parameterTypes(original)) return false;
  if (copy.definition.name !== original.definition.name) return true;
  const isInstanceMethod = copy.definition.kind === 'method' && !/\bstatic\b/.test(copy.definition.signature);
  return !isInstanceMethod && copy.path !== original.path && !PLATFORM.test(copy.path);
}

/** Where types decide what compiles, the same text for another type is no copy. */
function parameterTypes({ path, definition: { name, signature, parameters } }: Routine): string {
  if (['javascript', 'python', 'ruby', 'php'].includes(familyOf(path))) return '';
  const names = new Set(parameters?.map((parameter) => parameter.name));
  const list = argumentsAt(signature, signature.indexOf('(', signature.indexOf(name))) ?? [];
  return [...wordsInCode(list.join())].filter((word) => !names.has(word) && word !== 'final').join();
}

function toHit(copy: Routine, original: Routine): Hit {
  const { name, line } = original.definition;
  return {
    severity: 'low',
    class: 'duplication',
    title: `\`${copy.definition.name}\` copies the existing \`${name}\``,
    path: copy.path,
    line: copy.definition.line,
    quote: copy.firstLine,
    failure: `Names and layout aside, its body is that of \`${name}\` at \`${original.path}:${line}\`. A fix to one will miss the other.`,
    fix: `Use \`${name}\`, and move it to where both can reach it if need be.`,
    files: [...new Set([copy.path, original.path])],
  };
}

/** Takes the lines of its file twice: as written, and with the comments blanked. */
function shapeOf(definition: Definition, written: readonly string[], code: readonly string[]): Shape {
  const start = signatureLength(definition, spanText(written, definition));
  const body = spanText(code, definition)
    .slice(start)
    .replace(/^\s*(?:=>|:)/, '');
  const anonymous = numberLocals(definition, body);
  const tokens = tokensOf(anonymous);
  const pieces = anonymous.split(/\$\d+\$|[\n"']/).map((piece) => piece.replace(/^[\s,;{]+|[\s,;{]+$/g, ''));
  return {
    fingerprint: tokens.join(' '),
    size: tokens.length,
    lines: body.split('\n').filter((line) => /\w/.test(line)).length,
    anchor: pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest), ''),
  };
}

/** A signature is on one line, so it equals the start of the text only but for white space. */
function signatureLength({ signature }: Definition, text: string): number {
  const wanted = signature.replace(/\s/g, '');
  const start = text.replace(/\s/g, '').indexOf(wanted);
  let remaining = start < 0 ? 0 : start + wanted.length;
  let length = 0;
  for (; remaining > 0; length++) if (/\S/.test(text.charAt(length))) remaining--;
  return length;
}
