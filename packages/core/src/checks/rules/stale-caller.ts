import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import type { Analysis, Caller, ChangedSymbol, Definition } from '../../code/analysis.js';
import { languageOf } from '../../code/syntax/languages.js';
import type { Finding } from '../../model/finding.js';
import { bareName, codeOnly, wordsInCode } from '../code-text.js';
import { addedLines } from '../lines.js';
import type { CheckInput, Hit, Rule } from '../rule.js';
import { copesInJavaScript, fits, mayBeWrapped } from './call-fit.js';

type Use = Pick<Caller, 'path' | 'line' | 'text'>;

const MOST_PER_SYMBOL = 20;

export const staleCaller: Rule = { name: 'stale-caller', find, stands };

/** Whether a caller names the file that it takes a symbol from. */
function importsByFile({ path }: ChangedSymbol): boolean {
  return languageOf(path)?.namesLiveIn === 'file';
}

function find({ analysis }: CheckInput): Hit[] {
  const namesakes = groupBy(analysis.symbols, ({ name }) => name);
  const texts = new Map(analysis.files.map(({ file, after }) => [file.path, after?.text ?? '']));
  const importsOf = groupBy(analysis.staleImports, ({ symbol }) => `${symbol.name} ${symbol.path}`);
  const hits = analysis.symbols.flatMap((symbol) => {
    const callers = symbol.callers.filter(({ certainty }) => certainty === 'certain');
    const imports = symbol.container === null ? (importsOf.get(`${symbol.name} ${symbol.path}`) ?? []) : [];
    if (symbol.via === 'text' || symbol.change === 'added' || callers.length + imports.length === 0)
      return [];
    const others = (namesakes.get(symbol.name) ?? []).filter((other) => other !== symbol);
    const text = texts.get(symbol.path) ?? '';
    if (symbol.change === 'modified')
      return outdatedCalls(symbol, callers, others, text).slice(0, MOST_PER_SYMBOL);
    if (mayLiveOn(symbol, text, analysis)) return [];
    const uses = callers.filter((caller) => !isMacroArgument(symbol, caller));
    const users = new Set(uses.map(({ path }) => path));
    return [...uses, ...imports.filter(({ path }) => !users.has(path))]
      .slice(0, MOST_PER_SYMBOL)
      .map((caller) => orphanedUse(symbol, caller, leadsNowhere(symbol, caller, imports)));
  });
  // A removed type takes its methods along, and one line may use both.
  return [...groupBy(hits, ({ path, line }) => `${line} ${path}`).values()].flatMap((same) =>
    same.slice(0, 1),
  );
}

/** A macro may only paste the name into another, as `TEST(Suite, Name)` does. */
function isMacroArgument({ name, path }: ChangedSymbol, { text }: Caller): boolean {
  return languageOf(path)?.family === 'c' && /^[A-Z_]{2,}\(/.test(text) && !text.includes(`${name}(`);
}

function stands(finding: Finding, { analysis }: CheckInput): boolean {
  const [, name = ''] = finding.title.split('`');
  const user = analysis.files.find(({ file }) => file.path === finding.path);
  if (!user?.after?.text.includes(finding.quote)) return false;
  const symbols = analysis.symbols.filter((symbol) => symbol.name === name);
  if (symbols.length === 0) {
    // An import or a re-export that names it has supplied it from elsewhere.
    const added = analysis.files.flatMap(({ file }) => addedLines(file));
    return !added.some(
      ({ text }) => /\b(?:import|export|require|use)\b/.test(text) && wordsInCode(text).has(name),
    );
  }
  return symbols.some(({ callers, after }) =>
    callers.some(
      (caller) => caller.text.startsWith(finding.quote) && !after.some((form) => fits(form, caller)),
    ),
  );
}

/** Whether the name may still resolve in a way that the analysis cannot follow: from a library, or at run time. */
function mayLiveOn(symbol: ChangedSymbol, text: string, analysis: Analysis): boolean {
  // Any file can open a Ruby module or a partial class, so only the file named after it takes it away.
  const isOpen = symbol.before.some(
    ({ kind, signature }) =>
      kind === 'type' && (symbol.path.endsWith('.rb') || /\bpartial\b/.test(signature)),
  );
  if (isOpen && posix.parse(symbol.path).name.replaceAll('_', '').toLowerCase() !== symbol.name.toLowerCase())
    return true;

  const ownUses = new Set(symbol.callers.filter(({ path }) => path === symbol.path).map(({ line }) => line));
  const rest = codeOnly(symbol.path, text)
    .split('\n')
    .filter((_, index) => !ownUses.has(index + 1))
    .join('\n');
  if (wordsInCode(rest).has(bareName(symbol.name))) return true;
  if (symbol.container === null)
    return /export \*|import \*(?! as)|pub use .*\*|def __getattr__|\.\.\.require\(/.test(rest);

  const owner = analysis.files
    .find(({ file }) => file.path === symbol.path)
    ?.after?.definitions.find(({ kind, name }) => kind === 'type' && name === symbol.container);
  return (
    (owner !== undefined && (hasSupertype(owner) || owner.decorated)) ||
    /method_missing|__getattr__|__call\b|^\s*(?:include|extend) [A-Z]/m.test(rest)
  );
}

function hasSupertype({ kind, signature }: Definition): boolean {
  return kind === 'type' && /\b(?:extends|implements)\b|\w\s*(?:\(\w|< \w|: *\w)/.test(signature);
}

function outdatedCalls(
  symbol: ChangedSymbol,
  callers: Caller[],
  others: ChangedSymbol[],
  text: string,
): Hit[] {
  // Outside languages that import by file, an overload or a prototype's defaults may stand in another file.
  const overloads = importsByFile(symbol)
    ? []
    : others.filter(({ container }) => container === symbol.container);
  const forms = [symbol, ...overloads].flatMap(({ after }) => after);
  if (forms.some(mayBeWrapped)) return [];
  // Where methods overload, the old form of an override is still inherited.
  const overrode = symbol.before.some(({ signature }) => /@Override\b|\boverride\b/.test(signature));
  if (overrode && /\.(?:java|cs)$/.test(symbol.path)) return [];
  const stale = callers.filter(
    (caller) => symbol.before.some((form) => fits(form, caller)) && !forms.some((form) => fits(form, caller)),
  );
  return stale
    .filter(
      (caller) =>
        !/\.[cm]?jsx?$/.test(symbol.path) || !forms.some((form) => copesInJavaScript(form, caller, text)),
    )
    .map((caller) => ({
      ...place(symbol, caller),
      title: `A call to \`${symbol.name}\` still passes its old arguments`,
      failure: `The signature in \`${symbol.path}\` is now \`${symbol.after[0]?.signature}\`. This call fits only the earlier one, \`${symbol.before[0]?.signature}\`.`,
      fix: 'Pass the arguments of the new signature, or keep the old form working.',
    }));
}

/** What every object of its language has. */
const INHERITED =
  /^(?:toString|toLocaleString|valueOf|hasOwnProperty|equals|hashCode|clone|finalize|constructor|__\w+)$/;

/**
 * Whether nothing outside the repository can take a removed symbol's place. A bare name may fall back on a built-in or
 * a library's, as when a polyfill goes, and in Ruby, Rust and C# a library can add a method to any type.
 */
function leadsNowhere(symbol: ChangedSymbol, use: Use, imports: readonly Use[]): boolean {
  if (/\.(?:rb|rake)$/.test(symbol.path)) return false;
  if (symbol.container !== null) return !/\.(?:rs|cs)$/.test(symbol.path) && !INHERITED.test(symbol.name);
  const isQualified = ['.', '::'].some((mark) => use.text.includes(mark + symbol.name));
  const isImported = imports.some(({ path }) => path === use.path);
  return isQualified || isImported;
}

function orphanedUse(symbol: ChangedSymbol, caller: Use, isCertain: boolean): Hit {
  const unless = isCertain ? '' : ', unless the language or a library has the same name';
  return {
    ...place(symbol, caller),
    ...(!isCertain && { severity: 'medium' }),
    title: `\`${symbol.name}\` is removed but still used`,
    failure: `\`${symbol.path}\` no longer defines \`${symbol.name}\`, so this line fails to compile or fails when it runs${unless}.`,
    fix: `Use what replaces \`${symbol.name}\`, or keep it.`,
  };
}

function place(symbol: ChangedSymbol, { path, line, text }: Use): Omit<Hit, 'title' | 'failure' | 'fix'> {
  return {
    severity: 'high',
    class: 'compatibility',
    path,
    line,
    quote: text,
    files: [...new Set([path, symbol.path])],
  };
}
