import type { Vendor } from '@ironworks/core/agents/agent.js';
import { installationOf } from '@ironworks/core/agents/install.js';
import { AGENT_CACHE, agentEnvironment } from '../../test/support/agents.js';
import { run } from '../../test/support/command.js';

/** Runs a CLI as it comes, told only where the model is and to call nowhere else. Gives its answer. */
export async function runStock(
  vendor: Vendor,
  server: { url: string },
  { flags, cwd, input }: { flags: string[]; cwd: string; input: string },
): Promise<string> {
  const provider = `{name="local",base_url="${server.url}/v1",env_key="OPENAI_API_KEY"}`;
  const command = {
    claude: ['--print'],
    codex: [
      ...['exec', '--disable', 'plugins', '-c', 'analytics.enabled=false'],
      ...['-c', 'model_provider="local"', '-c', `model_providers.local=${provider}`],
    ],
  }[vendor];
  const { executable } = installationOf(vendor, { IRONWORKS_CACHE: AGENT_CACHE });
  const env = { ...agentEnvironment(server), CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
  const { exitCode, stdout, stderr } = await run(executable, [...command, ...flags], { cwd, env, input });
  if (exitCode !== 0) throw new Error(`Stock ${vendor} failed: ${stdout}${stderr}`);
  return stdout;
}
