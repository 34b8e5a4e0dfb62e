import { isUtf8 } from 'node:buffer';
import { decodeText, encodingOf, isBinary } from '../../base/encoding.js';
import { BULK_LENGTH } from '../../change/patch.js';
import type { Git } from '../../git/git.js';
import type { ChangedFile } from '../../model/change.js';
import type { Classify } from '../../paths/classify.js';
import type { AnalyzedFile, FileVersion } from '../analysis.js';
import { isDefinition, toDefinition } from '../syntax/definitions.js';
import { languageOf } from '../syntax/languages.js';
import { MAX_PARSED_LENGTH, parserFor } from '../syntax/parser.js';
import { isReformatted, mayBeReformatted } from '../syntax/reformatted.js';
import { isSameCode } from '../syntax/same-code.js';
import { ParsedSource } from '../syntax/source.js';
import { changedSymbols, type SoughtSymbol } from './changed-symbols.js';
import { guessChangedSymbols } from './text-symbols.js';

/** Grammars trip over macros and new syntax, and recover. Beyond this share of errors, the tree is no guide. */
const MAX_ERROR_SHARE = 0.3;
/** The trees of a change stay in memory, at some 30 bytes a character. */
const MAX_PARSED_CHANGE = 24_000_000;
/** Each is searched for, named in packets and checked by the rules. */
const MAX_CHANGED_SYMBOLS = 5000;

/** A large file whose lines are longer on average is minified, and its symbols mean nothing. */
const MAX_MEAN_LINE_LENGTH = 300;

export interface ReadFile {
  analyzed: AnalyzedFile;
  targets: SoughtSymbol[];
  /** At the head, when it has a tree. */
  source: ParsedSource | null;
  /** Before the change, while a removed symbol still needs its tree. */
  oldSource: ParsedSource | null;
}

function isBroken({ root, text, language }: ParsedSource): boolean {
  if (root === null) return true;
  if (!root.hasError) return false;
  let [length, end] = [0, 0];
  for (const error of root.descendantsOfType('ERROR')) {
    if (error.startIndex < end) continue;
    end = error.endIndex;
    length += end - error.startIndex;
    // One stray macro can put a whole header into an error, with its declarations intact.
    const intact = language.blocks.includes('ERROR')
      ? error.namedChildren.filter((child) => !child.hasError)
      : [];
    for (const child of intact)
      if (child.childCount > 0 || child.isExtra) length -= child.endIndex - child.startIndex;
  }
  return length > text.length * MAX_ERROR_SHARE;
}

function versionOf(source: ParsedSource | null): FileVersion | null {
  return (
    source && { text: source.text, definitions: source.declarations.filter(isDefinition).map(toDefinition) }
  );
}

function unreadable(blobs: (Buffer | null)[]): string | null {
  if (blobs.some((blob) => blob && blob.length > MAX_PARSED_LENGTH)) return 'larger than 1 MB';
  const isText = (blob: Buffer): boolean =>
    (encodingOf(blob) !== 'utf-8' || isUtf8(blob)) && !isBinary(decodeText(blob));
  return blobs.every((blob) => !blob || isText(blob)) ? null : 'not UTF-8';
}

function isMinified(text: string | null): boolean {
  return (
    text !== null && text.length > BULK_LENGTH && text.length / text.split('\n').length > MAX_MEAN_LINE_LENGTH
  );
}

function whySkipped({ content, path, deletedWith }: ChangedFile, classify: Classify): string | null {
  if (content !== 'text') return `a ${content}`;
  if (deletedWith !== undefined) return 'part of a very large deletion';
  return classify(path).generated ? 'generated or vendored' : null;
}

function withoutTree(
  file: ChangedFile,
  unparsed: string,
  texts: (string | null)[] = [],
  isCode = false,
): ReadFile {
  const [before = null, after = null] = texts;
  const version = (text: string | null): FileVersion | null =>
    text === null ? null : { text, definitions: [] };
  const language = languageOf(file.path)?.name ?? null;
  const symbols = isCode ? guessChangedSymbols(file.path, before, after) : [];
  return {
    analyzed: {
      file,
      language,
      unparsed,
      before: version(before),
      after: version(after),
      cosmetic: false,
      reformatted: false,
      importers: [],
    },
    targets: symbols.map((symbol) => ({ symbol, declarations: [], unchanged: [] })),
    source: null,
    oldSource: null,
  };
}

async function parseFile(file: ChangedFile, texts: (string | null)[], isCode: boolean): Promise<ReadFile> {
  const language = languageOf(file.path);
  if (language === null) return withoutTree(file, 'no grammar for its language', texts, isCode);
  const parse = await parserFor(language);
  const [before = null, after = null] = texts.map((text) =>
    text === null ? null : new ParsedSource(file.path, text, language, parse),
  );
  if ([before, after].some((source) => source && isBroken(source))) {
    before?.dispose();
    after?.dispose();
    return withoutTree(file, 'it does not parse', texts, true);
  }
  const reformatted = !!before && !!after && isReformatted(before, after);
  const targets = reformatted ? [] : changedSymbols(file.path, before, after);
  const [was, is] = [before, after].map((source) => source?.root && { text: source.text, node: source.root });
  const cosmetic = reformatted || (targets.length === 0 && !!was && !!is && isSameCode(was, is, language));
  const versions = { before: versionOf(before), after: versionOf(after) };
  const isOldNeeded = targets.some(({ symbol }) => symbol.change === 'removed');
  if (!isOldNeeded) before?.dispose();
  // A formatter may touch every file of a repository.
  if (reformatted) after?.dispose();
  return {
    analyzed: {
      file,
      language: language.name,
      unparsed: null,
      ...versions,
      cosmetic,
      reformatted,
      importers: [],
    },
    targets,
    source: reformatted ? null : after,
    oldSource: isOldNeeded ? before : null,
  };
}

/** Reads both versions of every changed file, and finds the symbols that differ. */
export async function readChangedFiles(
  git: Git,
  files: ChangedFile[],
  classify: Classify,
): Promise<ReadFile[]> {
  const skipped = files.map((file) => whySkipped(file, classify));
  const wanted = files.filter((_, index) => !skipped[index]);
  const ids = [...new Set(wanted.flatMap(({ oldBlob, newBlob }) => [oldBlob ?? [], newBlob ?? []].flat()))];
  const grammars = wanted.flatMap(({ path }) => languageOf(path) ?? []).map(parserFor);
  const [contents] = await Promise.all([git.blobs(ids), ...grammars]);
  const blobs = new Map(ids.map((id, index) => [id, contents[index] ?? null]));

  const read: ReadFile[] = [];
  let [parsed, symbols] = [0, 0];
  for (const [index, file] of files.entries()) {
    const versions = [file.oldBlob, file.newBlob].map((id) => blobs.get(id ?? '') ?? null);
    const reason = skipped[index] ?? unreadable(versions);
    const texts = reason ? [] : versions.map((blob) => blob && decodeText(blob));
    const { source, test } = classify(file.path);
    const isSpent = parsed > MAX_PARSED_CHANGE || symbols > MAX_CHANGED_SYMBOLS;
    if (reason) read.push(withoutTree(file, reason));
    else if (languageOf(file.path) && texts.some(isMinified)) read.push(withoutTree(file, 'minified', texts));
    else if (isSpent && !mayBeReformatted(texts[0] ?? '', texts[1] ?? ''))
      read.push(withoutTree(file, 'the change is too large to parse in full', texts));
    else read.push(await parseFile(file, texts, source || test));
    const last = read.at(-1);
    parsed += (last?.source?.text.length ?? 0) + (last?.oldSource?.text.length ?? 0);
    symbols += last?.targets.length ?? 0;
  }
  return read;
}
