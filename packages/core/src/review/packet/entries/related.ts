import { redact } from '../../../base/redact.js';
import type { ChangedSymbol, Namesake } from '../../../code/analysis.js';
import { short } from '../../../model/change.js';
import type { TestGap } from '../../../model/record.js';
import type { ReviewContext } from '../gather.js';
import type { Entry } from '../packet.js';
import { escapeControls, excerpt, numbered, quoted, redactedLines, someOf } from '../quoting.js';
import { breaks, type Use } from '../surroundings.js';

/** For one packet. A reviewer who needs more can search for them. */
const MOST = { callers: 24, callersWithCode: 4, tests: 1, helpers: 6, definitionLines: 30, passages: 6 };
/** What a caller does with a result, and what a test expects of it, come after the call. */
const LINES_BEFORE_CALL = 2;
const LINES_AFTER_CALL = 6;

/** The callers, tests, helpers and documentation of these changed files. */
export function relatedEntries(context: ReviewContext, paths: ReadonlySet<string>): Entry[] {
  const { analysis, surroundings, testGaps, testEvidence } = context;
  const uses = surroundings.uses.filter(
    ({ symbol, caller, kind }) => paths.has(symbol.path) && !(kind === 'changed' && paths.has(caller.path)),
  );
  const callers = uses.filter((use) => use.kind !== 'test').slice(0, MOST.callers);
  const tests = uses.filter((use) => use.kind === 'test').slice(0, MOST.tests);
  const namesakes = analysis.namesakes.filter(({ symbol }) => paths.has(symbol.path));
  const entries = [
    ...useEntries(callers, tests, surroundings.texts),
    ...importerEntries(context, paths),

    ...testGaps.filter((gap) => paths.has(gap.path) && gap.coverage !== 'not-needed').map(testGapEntry),
    ...namesakes.slice(0, MOST.helpers).map(helperEntry),
    ...passageEntries(context, paths),
  ];
  if (testEvidence) {
    const run = `Saved run on commit ${short(testEvidence.sha)}:\n${quoted(testEvidence.excerpt)}`;
    entries.push({ section: 'Tests', versions: { 'the test run': run } });
  }
  return entries;
}

export function symbolLabel({ container, name }: ChangedSymbol): string {
  return escapeControls(container === null ? name : `${container}.${name}`);
}

function useEntries(callers: Use[], tests: Use[], texts: ReadonlyMap<string, string>): Entry[] {
  const linesByPath = new Map<string, string[]>();
  const shown: Use['caller'][] = [];
  /** Undefined when the file was not read, or another excerpt shows this call. */
  const withCode = (use: Use): string | undefined => {
    const { path, line } = use.caller;
    const text = texts.get(path);
    const isShown = shown.some(
      (other) => other.path === path && line >= other.line - LINES_BEFORE_CALL && line <= other.line + 1,
    );
    if (text === undefined || isShown) return undefined;
    shown.push(use.caller);
    const lines = linesByPath.get(path) ?? redactedLines(text);
    linesByPath.set(path, lines);
    return `${useHeading(use)}\n${excerpt(lines, line - LINES_BEFORE_CALL, line + LINES_AFTER_CALL)}`;
  };
  const callerEntries = callers.map((use, index): Entry => {
    const alone = `${useHeading(use)}\n${numbered(use.caller.line, redact(use.caller.text))}`;
    const around = index < MOST.callersWithCode ? withCode(use) : undefined;
    return { section: 'Callers', versions: { callers: alone, 'code around callers': around } };
  });
  return [
    ...callerEntries,
    ...tests.map((use): Entry => ({ section: 'Tests', versions: { 'test code': withCode(use) } })),
  ];
}

function useHeading({ symbol, caller, rank, of }: Use): string {
  const details = [
    breaks(symbol) ? (symbol.change === 'removed' ? 'removed' : 'declared differently now') : '',
    caller.certainty === 'certain' ? '' : `${caller.certainty} match`,
    rank === 0 && of > 1 ? `1 of ${of}` : '',
  ].filter(Boolean);
  const place = escapeControls(caller.within === null ? caller.path : `${caller.path}, ${caller.within},`);
  return `## ${place} uses ${symbolLabel(symbol)}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

function importerEntries({ analysis }: ReviewContext, paths: ReadonlySet<string>): Entry[] {
  return analysis.files
    .filter(({ file, importers }) => paths.has(file.path) && importers.length > 0)
    .map(({ file, importers }) => ({
      section: 'Callers',
      versions: { importers: `Importers of ${escapeControls(file.path)}: ${someOf(importers, 5)}` },
    }));
}

function testGapEntry({ path, tests, coverage }: TestGap): Entry {
  const files = tests.length > 0 ? someOf(tests, 3) : 'none';
  return {
    section: 'Tests',
    versions: { 'test gaps': `Change in ${escapeControls(path)}: ${coverage}. Test files: ${files}` },
  };
}

function helperEntry(namesake: Namesake): Entry {
  const { symbol, path, definition } = namesake;
  const heading = `## ${escapeControls(path)}, named like the new ${symbolLabel(symbol)}`;
  const versions = {
    helpers: `${heading}\n${numbered(definition.line, redact(definition.signature))}`,
    'code of helpers': `${heading}\n${definitionText(namesake)}`,
  };
  return { section: 'Existing helpers', versions };
}

function definitionText({ definition, code }: Namesake): string {
  const lines = redactedLines(code).map((line, index) => numbered(definition.line + index, line));
  const rest = lines.length > MOST.definitionLines ? ['…'] : [];
  return [...lines.slice(0, MOST.definitionLines), ...rest].join('\n');
}

/** Where the configured documentation speaks of a symbol that changed, and may now be wrong. */
function passageEntries(
  { analysis, background, change }: ReviewContext,
  paths: ReadonlySet<string>,
): Entry[] {
  const changed = analysis.symbols.filter((symbol) => paths.has(symbol.path) && symbol.change !== 'added');
  const names = new Set(changed.map(({ name }) => name));
  // A plain word counts only where it is written as code.
  const codeWords = /(?<=[`.])\w+|\w+(?=[`(])|\b[a-z]+[A-Z_]\w+/g;
  return background.docs
    .filter((doc) => names.size > 0 && !change.files.some((file) => file.path === doc.path))
    .flatMap((doc): Entry[] => {
      const passages = redactedLines(doc.text)
        .flatMap((line, index) => {
          const words = line.slice(0, 500).match(codeWords) ?? [];
          return words.some((word) => names.has(word)) ? numbered(index + 1, line) : [];
        })
        .slice(0, MOST.passages);
      const text = `## ${escapeControls(doc.path)}, where it names changed code\n${passages.join('\n')}`;
      return passages.length > 0
        ? [{ section: 'Related documents', versions: { 'related documents': text } }]
        : [];
    });
}
