import { parse as parseSyntax, type ValueNode } from '@humanwhocodes/momoa';
import { closest } from 'fastest-levenshtein';
import * as z from 'zod';
import { messageOf, UsageError } from '../base/errors.js';
import { MAX_CONFIG_MEBIBYTES, refuseLarger } from './files.js';

const SHOWN_PROBLEMS = 5;
const SHOWN_KEY_LENGTH = 80;

function quoted(key: string): string {
  return JSON.stringify(key.slice(0, SHOWN_KEY_LENGTH));
}

/** `JSON.parse` would keep the later of two equal keys, and silently drop the other. */
function refuseRepeatedKeys(node: ValueNode): void {
  if (node.type === 'Array') for (const { value } of node.elements) refuseRepeatedKeys(value);
  if (node.type !== 'Object') return;
  const seen = new Set<string>();
  for (const { name, value } of node.members) {
    const key = name.type === 'String' ? name.value : name.name;
    if (seen.has(key))
      throw Object.assign(new Error(`The key ${quoted(key)} appears twice.`), name.loc.start);
    seen.add(key);
    refuseRepeatedKeys(value);
  }
}

function parseJson(text: string, fileName: string): unknown {
  try {
    // Unlike `JSON.parse`, this parser always says where it stopped.
    refuseRepeatedKeys(parseSyntax(text).body);
    return JSON.parse(text);
  } catch (error) {
    const { line, column } = error as { line?: number; column?: number };
    const place = line === undefined ? '' : ` at line ${line}, column ${column}`;
    const cause = messageOf(error).replace(/ \(\d+:\d+\)$/, '');
    const hint = /RBrace|RBracket|'\/'/.test(cause) ? ' JSON allows no trailing comma and no comment.' : '';
    throw new UsageError(`${fileName} is not valid JSON${place}: ${cause}${hint}`);
  }
}

/** The keys that a schema allows in the object at a path. */
function keysAt(schema: z.core.$ZodType, path: readonly PropertyKey[]): string[] {
  const [key, ...rest] = path;
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest);
  if (schema instanceof z.ZodObject)
    return key === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(key)], rest);
  return keysAt((schema as z.ZodOptional).unwrap(), path);
}

function describeIssue(issue: z.core.$ZodIssue, schema: z.ZodType): string[] {
  const name = (...keys: string[]): string => quoted(z.core.toDotPath([...issue.path, ...keys]));
  if (issue.code !== 'unrecognized_keys')
    return [`${issue.path.length > 0 ? name() : 'the top level'}: ${issue.message}.`];
  const known = keysAt(schema, issue.path);
  return issue.keys.map(
    (key) =>
      `unknown key ${name(key)}. Did you mean ${name(closest(key.slice(0, SHOWN_KEY_LENGTH).toLowerCase(), known))}?`,
  );
}

/** Reads a config's text. No file gives the defaults. */
export function parseConfig<Schema extends z.ZodType>(
  schema: Schema,
  text: string | null,
  fileName: string,
): z.output<Schema> {
  refuseLarger(Buffer.byteLength(text ?? ''), MAX_CONFIG_MEBIBYTES, fileName);
  if (text?.trim() === '')
    throw new UsageError(`${fileName} is empty. For the defaults, write {} or remove it.`);
  const json = text === null ? {} : parseJson(text.replace(/^\uFEFF/, ''), fileName);
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const problems = result.error.issues
    .slice(0, SHOWN_PROBLEMS)
    .flatMap((issue) => describeIssue(issue, schema));
  throw new UsageError(
    problems
      .slice(0, SHOWN_PROBLEMS)
      .map((problem) => `${fileName}: ${problem}`)
      .join('\n'),
  );
}
