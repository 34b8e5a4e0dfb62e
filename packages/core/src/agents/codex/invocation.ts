import { strictJsonSchema } from '../answer.js';
import { type AgentRun, messageFor, type Site } from '../driver.js';
import { baseVariables } from '../environment.js';
import type { Invocation } from '../hosts/host.js';
import { codexEndpoint } from './endpoint.js';

/** TOML keys and their values. */
type Config = Record<string, unknown>;

/** bubblewrap refuses to start with ambient capabilities, which a Sprite's user holds. */
const WITHOUT_CAPABILITIES = `if grep -qs '^CapAmb:.*[1-9a-f]' /proc/self/status && command -v setpriv >/dev/null
then exec setpriv --inh-caps=-all --ambient-caps=-all "$@"; else exec "$@"; fi`;

export function withoutCapabilities(argv: readonly string[]): Invocation['argv'] {
  return ['/bin/sh', '-c', WITHOUT_CAPABILITIES, 'sh', ...argv];
}

const UNWANTED_FEATURES = [
  'apps',
  'goals',
  'hooks',
  'image_generation',
  // Else a conversation that is taken up again still offers the tools that it began with.
  'incremental_tools',
  'plugins',
  'shell_snapshot',
  'sleep_tool',
  'tool_suggest',
  'unbounded_connection_retries',
  'view_image',
];

const LOCKDOWN: Config = {
  approval_policy: 'never',
  web_search: 'disabled',
  project_doc_max_bytes: 0,
  allow_login_shell: false,
  check_for_update_on_startup: false,
  include_environment_context: false,
  include_permissions_instructions: false,
  // Else commands see the key.
  'shell_environment_policy.inherit': 'core',
  // Else bash takes itself for a remote shell, and opens each output with a complaint about /etc/bash.bashrc.
  'shell_environment_policy.set.SHLVL': '1',
  'agents.enabled': false,
  'analytics.enabled': false,
  'feedback.enabled': false,
  'skills.bundled.enabled': false,
  'skills.include_instructions': false,
  'tools.experimental_request_user_input.enabled': false,
  ...table('features', Object.fromEntries(UNWANTED_FEATURES.map((name) => [name, false]))),
};

/**
 * Any Codex command under the lock-down. It starts in an empty folder, since from within the workspace a `$name`
 * in a diff would load that skill. A `--sandbox` flag would silently replace the profile with a wider one.
 */
export function codexCommand(site: Site, args: string[], config: Config = {}): Required<Invocation> {
  const { scratch, workspace } = site.folders;
  const cwd = `${scratch}/empty`;
  const access = {
    // The system's programs and libraries, without its settings and keys.
    ':minimal': 'read',
    '/etc': 'deny',
    ':workspace_roots': 'read',
    [site.installation.folder]: 'read',
    ...(workspace && { [workspace]: 'read' }),
  };
  const profile = { default_permissions: 'review', ...table('permissions.review.filesystem', access) };
  return {
    argv: withoutCapabilities([site.installation.executable, ...args]),
    cwd,
    env: { ...baseVariables(site.environment), HOME: cwd, TMPDIR: cwd, CODEX_HOME: `${scratch}/codex` },
    stdin: '',
    files: {
      [`${cwd}/.keep`]: '',
      [`${scratch}/codex/config.toml`]: toml({ ...LOCKDOWN, ...config, ...profile }),
    },
  };
}

/** `programs` are those for reading code that the shell has. Without a sandbox there is no shell, and they are null. */
export function codexInvocation(
  run: AgentRun,
  catalog: string,
  programs: readonly string[] | null,
): Invocation {
  const { settings, task, environment, folders, conversation } = run;
  const { credential } = settings;
  const endpoint = codexEndpoint(settings, environment);
  const file = (name: string): string => `${folders.scratch}/codex/${name}`;
  // The session is saved in the scratch folder, and goes with it.
  const exec = conversation === undefined ? ['exec'] : ['exec', 'resume', conversation];
  const flags = ['--strict-config', '--ignore-rules', '--skip-git-repo-check', '--json'];
  const command = codexCommand(run, [...exec, ...flags, '--output-schema', file('schema.json'), '-'], {
    model: settings.model,
    model_reasoning_effort: run.effort,
    model_instructions_file: file('instructions.md'),
    model_catalog_json: file('catalog.json'),
    'features.shell_tool': task.workspace !== undefined && programs !== null && !run.concluding,
    // The built-in provider loses seconds on a WebSocket that gateways do not offer, and retries 30 times.
    model_provider: 'ironworks',
    ...table('model_providers.ironworks', endpoint.provider),
  });
  const login = `${environment.CODEX_HOME || `${environment.HOME}/.codex`}/auth.json`;
  return {
    ...command,
    env: {
      ...command.env,
      // Codex's events count tokens only after a success. This log counts every request, and holds no content.
      RUST_LOG: 'codex_otel.trace_safe=info',
      ...endpoint.env,
    },
    stdin: messageFor(run, programs && shellHint(programs)),
    files: {
      ...command.files,
      [file('instructions.md')]: task.instructions,
      [file('schema.json')]: strictJsonSchema(task.schema),
      [file('catalog.json')]: catalog,
      // A link and no copy, because using a login can renew it.
      ...(credential.kind === 'login' && { [file('auth.json')]: { linkTo: login } }),
    },
  };
}

/** Codex's models make one tool call a turn. */
function shellHint(programs: readonly string[]): string {
  const hint =
    'Each command takes a turn, so look up several things in one. Give the repository as its workdir.';
  return programs.length > 0 ? `${hint} Read with ${programs.join(', ')}.` : hint;
}

/** Dotted keys for a table, and for the tables in it. */
function table(name: string, entries: Config): Config {
  return Object.fromEntries(
    Object.entries(entries).flatMap(([key, value]) => {
      const path = `${name}.${JSON.stringify(key)}`;
      const isTable = typeof value === 'object' && !Array.isArray(value);
      return isTable ? Object.entries(table(path, value as Config)) : [[path, value]];
    }),
  );
}

/** A JSON string, number, boolean or list is also a TOML one. */
function toml(config: Config): string {
  return Object.entries(config)
    .flatMap(([key, value]) => (value === undefined ? [] : [`${key} = ${JSON.stringify(value)}\n`]))
    .join('');
}
