import * as z from 'zod';
import { tryParseJson } from '../base/json.js';
import { AGENT_NAMES, type AgentFailure, type Vendor } from './agent.js';
import type { AgentOutcome } from './driver.js';

const MAX_PROBLEMS_SHOWN = 3;

/** JSON Schema in the subset that OpenAI's strict mode accepts, which wants every key required. */
export function strictJsonSchema(schema: z.ZodType): string {
  return convert(schema, true);
}

/** The same with optional keys left so, since Claude Code refuses an answer that lacks a required one. */
export function lenientJsonSchema(schema: z.ZodType): string {
  return convert(schema, false);
}

function convert(schema: z.ZodType, requiresAll: boolean): string {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    override: ({ jsonSchema }) => tighten(jsonSchema, requiresAll),
  });
  return JSON.stringify(json);
}

function tighten(node: z.core.JSONSchema.BaseSchema, requiresAll: boolean): void {
  if (node.type === 'object') {
    if (requiresAll) node.required = Object.keys(node.properties ?? {});
    node.additionalProperties = false;
  }
  if (node.oneOf) node.anyOf = node.oneOf;
  delete node.oneOf;
  delete node.default;
  // zod bounds every integer, which tells a model nothing.
  if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
  if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
}

/** Codex never checks an answer, and Claude Code knows only the part of the schema that JSON Schema can say. */
export function parseAnswer<Answer>(
  vendor: Vendor,
  text: string,
  schema: z.ZodType<Answer>,
): AgentOutcome<Answer> {
  const value = tryParseJson(text);
  if (value === undefined) return { failure: answerFailure(vendor, 'it is prose or broken JSON') };
  const parsed = schema.safeParse(value);
  if (parsed.success) return { answer: parsed.data };
  const problems = parsed.error.issues
    .slice(0, MAX_PROBLEMS_SHOWN)
    .map(({ path, message }) => `${path.join('.') || 'the answer'}: ${message}`);
  return { failure: answerFailure(vendor, problems.join('; ')) };
}

/** Never quotes the answer, which may describe a weakness that must not reach a public log. */
export function answerFailure(vendor: Vendor, problem: string): AgentFailure {
  return {
    kind: 'answer',
    message: `${AGENT_NAMES[vendor]} gave no answer that fits the schema (${problem}). Run again, or choose another model.`,
  };
}
