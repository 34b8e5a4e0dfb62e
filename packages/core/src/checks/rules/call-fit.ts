import type { Caller, Definition } from '../../code/analysis.js';
import { accepts } from '../../code/syntax/definitions.js';
import { argumentsAt, bareName } from '../code-text.js';
import { spanText } from '../lines.js';

/** Callers see other parameters than those written: through a Python decorator, or a variable's declared type. */
export function mayBeWrapped({ signature }: Definition): boolean {
  return (
    /@(?!(?:static|class|abc\.abstract|abstract)method\b).*\bdef /.test(signature) ||
    /^[^=(]*:.* = (?:async )?(?:[(<]|function|\w+ =>)/.test(signature)
  );
}

/** Whether a signature takes a call's arguments, by their count and their keywords. */
export function fits(form: Definition, caller: Caller): boolean {
  const { parameters } = form;
  const written = argumentsWritten(form, caller);
  const count = caller.argumentCount ?? rubyKeywordCount(form, caller, written);
  if (parameters === null || count === null) return true;
  if (!accepts(parameters, count)) return false;
  if (parameters.some(({ kind }) => kind === 'rest')) return true;
  const keywords = written.flatMap((part) => /^(\w+)\s*(?:=(?![=>])|:(?!:))/.exec(part)?.[1] ?? []);
  const named = parameters.slice(count - keywords.length);
  return (
    keywords.every((keyword) => parameters.some(({ name }) => bareName(name) === keyword)) &&
    named.every(
      ({ name, kind }) => keywords.length === 0 || kind !== 'required' || keywords.includes(bareName(name)),
    )
  );
}

/** Empty unless the call ends on its line. */
function argumentsWritten({ name, kind }: Definition, { path, text }: Caller): string[] {
  const called = kind === 'constructor' && path.endsWith('.rb') ? `${name}.new` : name;
  const code = text.replace(/"[^"]*"|'[^']*'/g, '""');
  const start = code.indexOf(`${called}(`);
  return start < 0 ? [] : (argumentsAt(code, start + called.length) ?? []);
}

/** Ruby's pairs count one each for a method that declares keywords. For any other they make one hash. */
function rubyKeywordCount({ signature }: Definition, { path }: Caller, written: string[]): number | null {
  const isPlain = written.length > 0 && !written.some((part) => /^[*&.]|=>/.test(part));
  return path.endsWith('.rb') && /[(,] ?\w+:(?!:)/.test(signature) && isPlain ? written.length : null;
}

/** JavaScript marks no parameter as optional: a body that tests for one, or reads `arguments`, takes the call. */
export function copesInJavaScript(form: Definition, { argumentCount }: Caller, text: string): boolean {
  const body = spanText(text.split('\n'), form);
  const missing = (form.parameters ?? []).slice(argumentCount ?? 0).filter(({ kind }) => kind === 'required');
  const isTested = (name: string): boolean =>
    new RegExp(
      String.raw`(?:!|typeof |if \()${name}\b(?![.[(])|\b${name} *(?:\?|\|\||&&|[!=]==? *(?:null|undefined))`,
    ).test(body);
  return (
    /\barguments\b/.test(body) ||
    (missing.length > 0 && missing.every(({ name }) => isTested(bareName(name))))
  );
}
