import type { ChangedSymbol } from '../../../code/analysis.js';
import type { ReviewContext } from '../gather.js';
import type { Entry } from '../packet.js';
import { escapeControls, excerpt, redactedLines, someOf } from '../quoting.js';
import { documentText } from './background.js';
import { describeFile } from './diff.js';
import { symbolLabel } from './related.js';

const MOST = { files: 300, symbolsOfFile: 12, unused: 60, entryPointLines: 80, documentCharacters: 3000 };
const SIGNS: Record<ChangedSymbol['change'], string> = { added: '+', modified: '', removed: '-' };

/** The change from above: its files and symbols, what nothing calls, where the program starts and what the code cites. */
export function overviewEntries(context: ReviewContext): Entry[] {
  const { entryPoints, namedDocuments, texts } = context.surroundings;
  const entries = outlineEntries(context);
  const unused = context.analysis.uncalled.map((symbol) => `${symbolLabel(symbol)} in ${symbol.path}`);
  if (unused.length > 0) {
    const text = `New, and used by nothing but tests: ${someOf(unused, MOST.unused)}`;
    entries.push({ section: 'Callers', versions: { 'unused symbols': text } });
  }
  for (const path of entryPoints) {
    const lines = redactedLines(texts.get(path) ?? '', path);
    const text = `## ${escapeControls(path)} (${lines.length} lines)\n${excerpt(lines, 1, MOST.entryPointLines)}`;
    entries.push({ section: 'Entry points', versions: { 'entry points': text } });
  }
  for (const { name, namedIn, path } of namedDocuments) {
    const mention = `Named in ${escapeControls(namedIn)}: ${name}`;
    const text =
      path === null
        ? `${mention}, which is not in the repository`
        : `${mention}\n${documentText({ path, text: texts.get(path) ?? '' }, MOST.documentCharacters)}`;
    entries.push({ section: 'Related documents', versions: { 'related documents': text } });
  }
  return entries;
}

function outlineEntries({ materials, analysis }: ReviewContext): Entry[] {
  const symbolsByPath = new Map(materials.map(({ path }): [string, string[]] => [path, []]));
  for (const symbol of analysis.symbols) {
    symbolsByPath.get(symbol.path)?.push(SIGNS[symbol.change] + symbolLabel(symbol));
  }
  const sourceFirst = materials.toSorted((a, b) => Number(b.traits.source) - Number(a.traits.source));
  const files = sourceFirst.slice(0, MOST.files).map((material): Entry => {
    const { added, deleted } = material.analyzed.file;
    const file = `## ${describeFile(material, [`+${added} -${deleted}`])}`;
    const symbols = someOf(symbolsByPath.get(material.path) ?? [], MOST.symbolsOfFile, ' ');
    const versions = { 'the list of files': file, 'the outline of files': `${file} ${symbols}`.trimEnd() };
    return { section: 'Files of this change', versions };
  });
  const required = `${materials.length} files changed. Source files come first, with their new (+), removed (-) and changed symbols.`;
  return [{ section: 'Files of this change', versions: { required } }, ...files];
}
