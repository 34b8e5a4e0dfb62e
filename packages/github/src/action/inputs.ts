import * as core from '@actions/core';
import { context } from '@actions/github';
import { UsageError } from '@ironworks/core/base/errors.js';

/** Undefined when the input is empty. */
export function textInput(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

/** The runner masks it from here on, wherever it came from. */
export function secretInput(name: string, variable?: string): string | undefined {
  const value = textInput(name) ?? ((variable && process.env[variable]?.trim()) || undefined);
  if (value !== undefined) core.setSecret(value);
  return value;
}

export function matchingInput(name: string, pattern: RegExp, expected: string): string | undefined {
  const value = textInput(name);
  if (value === undefined || pattern.test(value)) return value;
  throw new UsageError(`The input ${name} is ${JSON.stringify(value)}, but must be ${expected}.`);
}

export function choiceInput<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const pattern = new RegExp(`^(${choices.join('|')})$`);
  return matchingInput(name, pattern, `one of ${choices.join(', ')}`) as Choice | undefined;
}

/** A template passes an empty value for a manual run's input on a push, which `getBooleanInput` refuses. */
export function flagInput(name: string, fallback = false): boolean {
  const value = matchingInput(name, /^(true|false)$/i, 'true or false');
  return value === undefined ? fallback : value.toLowerCase() === 'true';
}

export function countInput(name: string): number | undefined {
  const value = matchingInput(name, /^[1-9]\d{0,14}$/, 'a whole number above 0');
  return value === undefined ? undefined : Number(value);
}

export function amountInput(name: string): number | undefined {
  const value = matchingInput(name, /^(?=.*[1-9])\d*\.?\d+$/, 'a number above 0, such as 2.50');
  return value === undefined ? undefined : Number(value);
}

export function urlInput(name: string): string | undefined {
  return matchingInput(name, /^https?:\/\/\S+$/, 'an http or https address');
}

/** Such a run sees only the secrets of Dependabot's own store. */
export function isDependabotRun(): boolean {
  const actor = context.payload.sender?.login ?? context.actor;
  return actor === 'dependabot[bot]' && ['push', 'pull_request'].includes(context.eventName);
}

/** The command that sets a secret for this run. */
export function secretCommandForThisRun(name: string): string {
  return `gh secret set ${name}${isDependabotRun() ? ' --app dependabot' : ''}`;
}
