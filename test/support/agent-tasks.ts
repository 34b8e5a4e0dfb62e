import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { AgentFailure, AgentResult, AgentTask } from '@ironworks/core/agents/agent.js';
import { afterEach } from '@jest/globals';
import * as z from 'zod';
import { type ModelServer, type Script, startModelServer, type ToolCall } from './model-server.js';

export const ANSWER = { summary: 'Fine.', line: null };

/** The shell command by which a stand-in for a CLI prints these events. */
export function print(...events: object[]): string {
  return events.map((event) => `printf '%s\\n' '${JSON.stringify(event)}'`).join('\n');
}

export function claudeEnds(result: object): string {
  return print({ type: 'result', subtype: 'success', is_error: false, ...result });
}

export function codexSays(text: string): string {
  return print({ type: 'item.completed', item: { type: 'agent_message', text } }, { type: 'turn.completed' });
}

export const PRINT_CLAUDE_ANSWER = claudeEnds({ structured_output: ANSWER });

type Answer = { summary: string; line: number | null };

export function task(overrides: Partial<AgentTask<Answer>> = {}): AgentTask<Answer> {
  const schema = z.object({ summary: z.string(), line: z.int().nullable() });
  return { instructions: 'Review the change.', prompt: 'The change.', schema, ...overrides };
}

export function taskIn(path: string, access: 'read' | 'edit' = 'read'): AgentTask<Answer> {
  return task({ workspace: { path, access } });
}

/** A model that makes these calls in one turn, then answers. */
export function calling(...tools: ToolCall[]): Script {
  return (request) => (request.toolResults.length === 0 ? { tools } : { answer: ANSWER });
}

export function failureOf(result: AgentResult<unknown>): AgentFailure {
  if (result.ok) throw new Error(`Expected a failure, but got ${JSON.stringify(result.answer)}`);
  return result.failure;
}

const servers: { close(): unknown }[] = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

/** Closes the server when the test ends. */
export async function forThisTest<Server extends { close(): unknown }>(
  starting: Promise<Server>,
): Promise<Server> {
  const server = await starting;
  servers.push(server);
  return server;
}

export function model(script: Script = () => ({ answer: ANSWER })): Promise<ModelServer> {
  return forThisTest(startModelServer(script));
}

/** An ended process that nobody has reaped yet does not count. */
export function isRunning(pidFile: string): boolean {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', readFileSync(pidFile, 'utf8').trim()]);
  return /^\s*[^Z\s]/.test(stdout.toString());
}
