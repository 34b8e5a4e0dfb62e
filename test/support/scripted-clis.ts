import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Vendor } from '@ironworks/core/agents/agent.js';
import { standInsCache } from './agents.js';
import { eventsOf } from './simulation/agents.js';

export interface CliTask {
  vendor: Vendor;
  /** The instructions, the schema and the prompt, as one text. */
  text: string;
}

const PRINT_INSTRUCTIONS: Record<Vendor, string> = {
  claude: `echo "$@"; printf '%s\\n' "$@" | sed -n 's/^--system-prompt-file=//p' | xargs cat`,
  codex: 'cat "$CODEX_HOME/schema.json" "$CODEX_HOME/instructions.md"',
};

/** Shell scripts in the place of both CLIs, which let a function answer. They start in a fraction of the time. */
export async function startScriptedClis(
  answer: (task: CliTask) => object | null,
): Promise<{ cache: string; close(): void }> {
  const server = createServer(async (request, response) => {
    const vendor = request.url?.slice(1) as Vendor;
    const events = eventsOf(vendor, answer({ vendor, text: await text(request) }));
    response.end(events.map((event) => `${JSON.stringify(event)}\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const script = (vendor: Vendor): string =>
    `{ ${PRINT_INSTRUCTIONS[vendor]}; echo; cat; } |
      curl --silent --header Expect: --data-binary @- http://127.0.0.1:${port}/${vendor}`;
  return {
    cache: standInsCache({ claude: script('claude'), codex: script('codex') }),
    close: () => server.close().closeAllConnections(),
  };
}
