import type { AgentJob, Driver } from '../driver.js';
import type { Host } from '../hosts/host.js';
import type { Installation } from '../install.js';
import { inspectSandbox, probeSandbox, sandboxAdvice } from '../sandbox.js';
import { leanCatalog } from './catalog.js';
import { codexInvocation } from './invocation.js';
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
