import { randomUUID } from 'node:crypto';
import { DUMMY_KEYS, type JsonSchema, type Protocol, type ToolCall, type Turn } from './model-server.js';

const ANSWER_TOOL = 'StructuredOutput';

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

type Content =
  string | { type: string; text?: string; content?: Content; id?: string; tool_use_id?: string }[];

interface Body {
  model: string;
  system?: Content;
  messages: { role: string; content: Content }[];
  tools?: { name: string; input_schema: JsonSchema }[];
  output_config?: { effort?: string };
}

function textOf(content: Content = []): string {
  return typeof content === 'string' ? content : content.flatMap((block) => block.text ?? []).join('\n');
}

function toolUse(call: ToolCall): { name: string; input: unknown } {
  if ('read' in call) {
    const range = call.lines && { offset: call.lines.from, limit: call.lines.to - call.lines.from + 1 };
    return { name: 'Read', input: { file_path: call.read, ...range } };
  }
  if ('shell' in call) return { name: 'Bash', input: { command: call.shell } };
  if ('write' in call) return { name: 'Write', input: { file_path: call.write, content: call.content } };
  if ('edit' in call) {
    return { name: 'Edit', input: { file_path: call.edit, old_string: call.old, new_string: call.new } };
  }
  return { name: 'Grep', input: { pattern: call.search, path: call.path, output_mode: 'content' } };
}

function blocksOf(turn: Turn, hasSchema: boolean): (string | { name: string; input: unknown })[] {
  if ('tools' in turn) return turn.tools.map(toolUse);
  if ('prose' in turn) return [turn.prose];
  return [hasSchema ? { name: ANSWER_TOOL, input: turn.answer } : JSON.stringify(turn.answer)];
}

/** The Messages API, as Claude Code uses it. */
export const anthropic: Protocol = {
  path: '/v1/messages',

  accepts: (headers) =>
    headers['x-api-key'] === DUMMY_KEYS.claude ||
    headers.authorization === `Bearer ${DUMMY_KEYS.claudeOauth}`,

  read(text) {
    const { model, system, messages, tools = [], output_config }: Body = JSON.parse(text);
    const said = messages.filter(({ role }) => role === 'user').map(({ content }) => content);
    const blocks = messages.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
    return {
      vendor: 'claude',
      model,
      effort: output_config?.effort ?? null,
      instructions: textOf(system),
      prompt: said.map(textOf).filter(Boolean).join('\n'),
      schema: tools.find(({ name }) => name === ANSWER_TOOL)?.input_schema ?? null,
      tools: tools.map(({ name }) => name).filter((name) => name !== ANSWER_TOOL),
      toolResults: blocks
        .filter(({ type }) => type === 'tool_use')
        .map(({ id }) => textOf(blocks.find((block) => block.tool_use_id === id)?.content)),
    };
  },

  objection: ({ schema }) =>
    schema && schema.type !== 'object' ? "tools.0.input_schema.type: Input should be 'object'" : null,

  events(request, turn) {
    const blocks = blocksOf(turn, request.schema !== null);
    const usage = { input_tokens: turn.usage.input, output_tokens: 1 };
    const message = { id: `msg_${randomUUID()}`, type: 'message', role: 'assistant', model: request.model };
    return [
      { type: 'message_start', message: { ...message, content: [], usage } },
      ...blocks.flatMap((block, index) => {
        const [content_block, delta] =
          typeof block === 'string'
            ? [
                { type: 'text', text: '' },
                { type: 'text_delta', text: block },
              ]
            : [
                { type: 'tool_use', id: `toolu_${randomUUID()}`, name: block.name, input: {} },
                { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
              ];
        return [
          { type: 'content_block_start', index, content_block },
          { type: 'content_block_delta', index, delta },
          { type: 'content_block_stop', index },
        ];
      }),
      {
        type: 'message_delta',
        delta: { stop_reason: typeof blocks[0] === 'string' ? 'end_turn' : 'tool_use' },
        usage: { output_tokens: turn.usage.output },
      },
      { type: 'message_stop' },
    ];
  },

  cutEvents(request, cut) {
    const [start] = anthropic.events(request, { prose: '', usage: { input: 100, output: 0 } });
    const end =
      cut === 'overload'
        ? [{ type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }]
        : [
            { type: 'message_delta', delta: { stop_reason: 'refusal' }, usage: { output_tokens: 0 } },
            { type: 'message_stop' },
          ];
    return start ? [start, ...end] : end;
  },

  overloaded: { status: 529, message: 'Overloaded' },

  error: ({ status, message }) => ({
    type: 'error',
    error: { type: ERROR_TYPES[status] ?? 'api_error', message },
  }),
};
