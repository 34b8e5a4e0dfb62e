import { IronworksError } from '../../base/errors.js';
import { tryParseJson } from '../../base/json.js';
import type { AgentJob, Driver } from '../driver.js';
import { collect, type Host } from '../hosts/host.js';
import type { Installation } from '../install.js';
import { codexCommand, codexInvocation } from './invocation.js';
import { inspectSandbox, probeSandbox, sandboxAdvice } from './sandbox.js';
import { CodexTranscript } from './transcript.js';

export async function codexDriver(
  host: Host,
  installation: Installation,
  signal: AbortSignal,
): Promise<Driver> {
  const [catalog, { problem, programs }] = await Promise.all([
    leanCatalog(host, installation, signal),
    inspectSandbox(host, signal),
  ]);
  return {
    invocation: (run) => codexInvocation(run, catalog, programs),
    transcript: (run, meter, taskSignal) =>
      new CodexTranscript(
        run,
        meter,
        async () => programs && (await probeSandbox(host, run, taskSignal)).problem,
      ),
    notes: (job) => notesOf(job, problem),
  };
}

function notesOf({ task }: AgentJob, sandboxError: string | null): string[] {
  if (!task.workspace || !sandboxError) return [];
  return [
    `Codex ran without a shell and saw only the text that it was given, because its sandbox cannot start here (${sandboxError}). ${sandboxAdvice(sandboxError)}`,
  ];
}

/**
 * No setting takes away the JavaScript runner, the patch tool or the tools for talking to a user: each model's
 * entry in the catalog turns them on. They make up most of a request, and a review has no use for them.
 */
const PLAIN_TOOLS = {
  tool_mode: 'direct',
  apply_patch_tool_type: null,
  experimental_supported_tools: [],
  supports_search_tool: false,
  // OpenAI's private form of a request, which Azure and other endpoints refuse.
  use_responses_lite: false,
  multi_agent_version: null,
  // The task's brief replaces these, and they are most of the file.
  model_messages: null,
  base_instructions: '',
};

/** Codex's own catalog of models, with the shell as each model's only tool. */
async function leanCatalog(host: Host, installation: Installation, signal: AbortSignal): Promise<string> {
  const { stdout, stderr } = await host.withFolders(null, signal, (folders) => {
    const site = { installation, environment: host.environment, folders };
    return collect((listener) =>
      host.run(codexCommand(site, ['debug', 'models', '--bundled']), listener, signal),
    );
  });
  const models = tryParseJson<{ models?: object[] }>(stdout)?.models;
  if (!models) {
    throw new IronworksError(
      `Codex does not start. Delete ${installation.folder} to reinstall it. It said: ${stderr}`,
    );
  }
  return JSON.stringify({ models: models.map((model) => ({ ...model, ...PLAIN_TOOLS })) });
}
