// usage: npx tsx bench/agent-requests.ts
// The size of each CLI's first request for a one-word task: what a call costs before any of our text.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Vendor } from '@ironworks/core/agents/agent.js';
import { strictJsonSchema } from '@ironworks/core/agents/answer.js';
import * as z from 'zod';
import { testAgent } from '../test/support/agents.js';
import { startModelServer } from '../test/support/model-server.js';
import { installAgents } from '../test/support/prepare.js';
import { temporaryFolder } from '../test/support/repository.js';
import { runStock } from './support/stock.js';

await installAgents();
const server = await startModelServer(() => ({ answer: { summary: 'Fine.' } }));
const task = { instructions: 'Review.', prompt: 'Hello', schema: z.object({ summary: z.string() }) };
const folder = temporaryFolder();
const schemaFile = join(folder, 'schema.json');
writeFileSync(schemaFile, strictJsonSchema(task.schema));

/** Only what it takes to get a structured answer. */
const STOCK_FLAGS: Record<Vendor, string[]> = {
  claude: ['--json-schema', strictJsonSchema(task.schema)],
  codex: ['--skip-git-repo-check', '--output-schema', schemaFile],
};

async function firstRequestBytes(action: () => Promise<unknown>): Promise<number | undefined> {
  const before = server.requests.length;
  await action();
  return server.requests[before]?.bytes;
}

const rows: Record<string, object> = {};
for (const vendor of ['claude', 'codex'] as const) {
  const agent = testAgent(vendor, server);
  rows[vendor] = {
    stock: await firstRequestBytes(() =>
      runStock(vendor, server, { flags: STOCK_FLAGS[vendor], cwd: folder, input: task.prompt }),
    ),
    reading: await firstRequestBytes(() =>
      agent.ask({ ...task, workspace: { path: folder, access: 'read' } }),
    ),
    'no tools': await firstRequestBytes(() => agent.ask(task)),
  };
}
console.table(rows);
await server.close();
