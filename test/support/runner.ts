import type { ChildProcess } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { DIST, type Finished, PROJECT_ROOT, run } from './command.js';
import { temporaryFolder } from './repository.js';

export type ActionName = 'route' | 'hammer' | 'anvil' | 'forge';

/** The parts of the `github` context that the runner also exports as variables. */
export interface GitHubContext {
  event_name: string;
  event: object;
  actor?: string;
  repository: string;
  sha: string;
  ref: string;
  run_id: number;
  server_url: string;
  token: string;
  workspace: string;
}

export interface ActionOptions {
  github: GitHubContext;
  inputs?: Record<string, string>;
  env?: Record<string, string>;
  onStart?: (child: ChildProcess) => void;
}

export interface ActionResult extends Finished {
  outputs: Record<string, string>;
  summary: string;
  /** What a reader of the run sees: both streams, without the commands that register secrets. */
  log: string;
  seconds: number;
}

interface Metadata {
  inputs: Record<string, { default?: string }>;
  outputs: Record<string, unknown>;
}

function demandDeclared(names: string[], declared: object, what: string): void {
  const undeclared = names.find((name) => !(name in declared));
  if (undeclared) throw new Error(`action.yml declares no ${what} ${undeclared}.`);
}

/** Starts a built action as the runner does: defaults from action.yml, inputs as variables, results through files. */
export async function runAction(name: ActionName, options: ActionOptions): Promise<ActionResult> {
  const { github, inputs = {} } = options;
  const metadata: Metadata = parse(readFileSync(join(PROJECT_ROOT, 'actions', name, 'action.yml'), 'utf8'));
  demandDeclared(Object.keys(inputs), metadata.inputs, 'input');
  const inputVariables = Object.entries(metadata.inputs).map(([input, { default: fallback = '' }]) => [
    `INPUT_${input.toUpperCase()}`,
    inputs[input] ?? fallback.replace(/\$\{\{ github\.token \}\}/, github.token),
  ]);

  const folder = temporaryFolder('step');
  const file = (fileName: string, content = ''): string => {
    writeFileSync(join(folder, fileName), content);
    return join(folder, fileName);
  };
  const env = {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTOR: github.actor ?? 'person',
    GITHUB_EVENT_NAME: github.event_name,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(github.event)),
    GITHUB_REPOSITORY: github.repository,
    GITHUB_SHA: github.sha,
    GITHUB_REF: github.ref,
    GITHUB_RUN_ID: `${github.run_id}`,
    GITHUB_SERVER_URL: github.server_url,
    GITHUB_API_URL: github.server_url,
    GITHUB_GRAPHQL_URL: `${github.server_url}/graphql`,
    GITHUB_WORKSPACE: github.workspace,
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary'),
    RUNNER_TEMP: folder,
    TMPDIR: folder,
    ...Object.fromEntries(inputVariables),
    ...options.env,
  };

  const start = performance.now();
  const main = join(DIST, name, 'index.js');
  const finished = await run(process.execPath, [main], {
    cwd: github.workspace,
    env,
    onStart: options.onStart,
  });
  const seconds = (performance.now() - start) / 1000;

  const written = readFileSync(env.GITHUB_OUTPUT, 'utf8').matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
  const outputs = Object.fromEntries([...written].map(([, output, , value]) => [output, value]));
  demandDeclared(Object.keys(outputs), metadata.outputs, 'output');
  const summary = readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8');
  if (Buffer.byteLength(summary) > 1 << 20) throw new Error('The runner drops a summary over 1 MiB.');
  const log = (finished.stdout + finished.stderr).replace(/^::add-mask::.*\n/gm, '');
  return { ...finished, outputs, summary, log, seconds };
}
