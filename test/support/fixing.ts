import type { ModelRequest, Reply } from './model-server.js';

type Writes = Record<string, string>;

/** By a finding's title, the files to write in each step. Without any, the agent gives up. */
export type FixPlan = Record<string, { test: Writes; fix?: Writes | ((request: ModelRequest) => Writes) }>;

export function isFixing({ instructions }: ModelRequest): boolean {
  return instructions.includes('# Step: ');
}

/** The model reads and then writes the files that `plan` holds for the finding's title and the step. */
export function editing(plan: FixPlan, request: ModelRequest): Reply {
  const steps = Object.entries(plan).find(([title]) => request.prompt.includes(title))?.[1];
  const given = request.instructions.includes('# Step: the fix') ? steps?.fix : steps?.test;
  const files = Object.entries((typeof given === 'function' ? given(request) : given) ?? {});
  if (request.toolResults.length === 2 * files.length)
    return { answer: { done: files.length > 0, note: 'No bug.' } };
  if (request.toolResults.length === 0) return { tools: files.map(([read]) => ({ read })) };
  return { tools: files.map(([write, content]) => ({ write, content })) };
}
