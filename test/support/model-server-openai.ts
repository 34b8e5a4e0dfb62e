import { randomUUID } from 'node:crypto';
import {
  DUMMY_KEYS,
  type JsonSchema,
  type ModelRequest,
  type Protocol,
  type ToolCall,
} from './model-server.js';

const UNSUPPORTED_KEYWORDS = ['allOf', 'oneOf', 'not', 'if', 'patternProperties', 'propertyNames', 'default'];

const OVERLOADED = { code: 'server_is_overloaded', message: 'Our servers are currently overloaded.' };
const FLAGGED = {
  code: 'cyber_policy',
  message: 'This request has been flagged for possible cybersecurity risk.',
};

type Content = string | { text?: string }[];

interface Tool {
  type: string;
  name?: string;
  tools?: Tool[];
}

interface Body {
  model: string;
  instructions?: string;
  input: { type: string; role?: string; content?: Content; output?: Content; tools?: Tool[] }[];
  tools?: Tool[];
  reasoning?: { effort?: string };
  text?: { format?: { schema: JsonSchema } };
}

function textOf(content: Content = []): string {
  return typeof content === 'string' ? content : content.flatMap((part) => part.text ?? []).join('\n');
}

function toolNames(tools: Tool[] = []): string[] {
  return tools.flatMap((tool) => (tool.tools ? toolNames(tool.tools) : [tool.name ?? tool.type]));
}

/** What OpenAI's strict mode would say against a schema. */
export function strictSchemaProblems(schema: JsonSchema): string[] {
  const problems = UNSUPPORTED_KEYWORDS.filter((keyword) => keyword in schema).map(
    (keyword) => `'${keyword}' is not permitted`,
  );
  if (!('type' in schema || 'anyOf' in schema || '$ref' in schema)) problems.push("missing a 'type' key");
  const properties = schema.properties ?? {};
  if ([schema.type].flat().includes('object')) {
    if (schema.additionalProperties !== false) problems.push("'additionalProperties' must be false");
    const required = (schema.required ?? []) as string[];
    for (const name of Object.keys(properties)) {
      if (!required.includes(name)) problems.push(`'required' must include '${name}'`);
    }
  }
  const children = [
    ...Object.values({ ...properties, ...(schema.$defs as object), ...(schema.definitions as object) }),
    ...[schema.anyOf ?? [], schema.items ?? []].flat(),
  ] as JsonSchema[];
  return [...problems, ...children.flatMap(strictSchemaProblems)];
}

function quote(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

function commandOf(call: ToolCall): string {
  if ('read' in call) {
    return `${call.lines ? `sed -n ${call.lines.from},${call.lines.to}p` : 'cat'} ${quote(call.read)}`;
  }
  if ('shell' in call) return call.shell;
  if ('write' in call) return `printf %s ${quote(call.content)} > ${quote(call.write)}`;
  if ('edit' in call) return `sed -i ${quote(`s/${call.old}/${call.new}/`)} ${quote(call.edit)}`;
  return `rg -n -e ${quote(call.search)} ${quote(call.path ?? '.')}`;
}

/** Like a real model, the script knows where the code is only from the prompt. */
function functionCall(call: ToolCall, request: ModelRequest): object {
  const workdir = /^The repository is at (.+?)\. /m.exec(request.prompt)?.[1];
  return {
    type: 'function_call',
    call_id: `call_${randomUUID()}`,
    name: 'exec_command',
    arguments: JSON.stringify({ cmd: commandOf(call), workdir }),
  };
}

function message(text: string): object {
  const content = [{ type: 'output_text', text }];
  return { type: 'message', role: 'assistant', id: `msg_${randomUUID()}`, content };
}

/** The Responses API, as Codex uses it. */
export const openai: Protocol = {
  path: '/v1/responses',

  accepts: (headers) => headers.authorization === `Bearer ${DUMMY_KEYS.codex}`,

  read(text) {
    const body: Body = JSON.parse(text);
    const saidBy = (role: string): string[] =>
      body.input.filter((item) => item.role === role && item.content).map(({ content }) => textOf(content));
    return {
      vendor: 'codex',
      model: body.model,
      effort: body.reasoning?.effort ?? null,
      instructions: [body.instructions, ...saidBy('developer')].filter(Boolean).join('\n'),
      prompt: saidBy('user').join('\n'),
      schema: body.text?.format?.schema ?? null,
      tools: [body, ...body.input].flatMap(({ tools }) => toolNames(tools)),
      toolResults: body.input
        .filter(({ type }) => type.endsWith('call_output'))
        .map(({ output }) => textOf(output)),
    };
  },

  objection({ schema }) {
    if (!schema) return null;
    const problems = schema.type === 'object' ? strictSchemaProblems(schema) : ['the root must be an object'];
    return problems.length > 0 ? `Invalid schema for response_format: ${problems.join('; ')}` : null;
  },

  events(request, turn) {
    const id = `resp_${randomUUID()}`;
    const items =
      'tools' in turn
        ? turn.tools.map((call) => functionCall(call, request))
        : [message('prose' in turn ? turn.prose : JSON.stringify(turn.answer))];
    const usage = {
      input_tokens: turn.usage.input,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: turn.usage.output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: turn.usage.input + turn.usage.output,
    };
    return [
      { type: 'response.created', response: { id } },
      ...items.map((item) => ({ type: 'response.output_item.done', item })),
      { type: 'response.completed', response: { id, usage } },
    ];
  },

  cutEvents(_request, cut) {
    const id = `resp_${randomUUID()}`;
    const { code, message } = cut === 'overload' ? OVERLOADED : FLAGGED;
    return [
      { type: 'response.created', response: { id } },
      { type: 'response.failed', response: { id, status: 'failed', error: { code, message } } },
    ];
  },

  overloaded: { status: 503, ...OVERLOADED },

  // Codex tells spent credit from a rate limit by the code alone.
  error: ({ message, code = message.includes('current quota') ? 'insufficient_quota' : null }) => ({
    error: { message, type: code ?? 'api_error', param: null, code },
  }),
};
