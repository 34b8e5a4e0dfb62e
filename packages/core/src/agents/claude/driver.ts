import { DEFAULT_MODELS } from '../agent.js';
import { lenientJsonSchema } from '../answer.js';
import { variablesFor } from '../credentials.js';
import type { AgentRun, Driver } from '../driver.js';
import { baseVariables, pickVariables } from '../environment.js';
import type { Invocation } from '../hosts/host.js';
import { PROVIDERS } from '../providers.js';
import { ClaudeTranscript, claudeMessage } from './transcript.js';

/** Together these keep the repository's and the user's hooks, servers, settings, skills and memory out. */
const LOCKDOWN = [
  '--restricted',
  '--safe-mode',
  '--setting-sources=',
  '--strict-mcp-config',
  '--disable-slash-commands',
  '--no-session-persistence',
  '--permission-mode=dontAsk',
];

/** In a worktree, `.git` is a file. */
const NO_GIT = '--disallowedTools=Read(.git),Read(.git/**),Edit(.git),Edit(.git/**)';

const TOOLS = {
  none: ['--tools='],
  read: ['--tools=Read,Grep,Glob', NO_GIT],
  edit: ['--tools=Read,Grep,Glob,Edit,Write', '--allowedTools=Edit(./**)', NO_GIT],
};

const SWITCHES = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  DISABLE_AUTOUPDATER: '1',
  DISABLE_TELEMETRY: '1',
  // Else an `@path` in a diff pulls that file into the request.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
  CLAUDE_CODE_DISABLE_ENVIRONMENT_INFO: '1',
  // By default even a wrong key is tried for three minutes. One more try lets a login be renewed.
  CLAUDE_CODE_MAX_RETRIES: '1',
  // A request that is not streamed is not counted until the run is over.
  CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: '1',
  MAX_STRUCTURED_OUTPUT_RETRIES: '3',
};

export const claudeDriver: Driver = {
  invocation: claudeInvocation,
  transcript: (run, meter) => new ClaudeTranscript(run, meter),
  notes: () => [],
};

function claudeInvocation(run: AgentRun): Invocation {
  const { settings, task, installation, environment, folders, conversation } = run;
  const instructionsFile = `${folders.scratch}/instructions.md`;
  const conversationFile = `${folders.scratch}/conversation.jsonl`;
  const options = {
    '--system-prompt-file': instructionsFile,
    '--json-schema': lenientJsonSchema(task.schema),
    '--max-turns': run.turnsLeft,
    '--max-budget-usd': run.remainingUsd,
    '--model': settings.model ?? DEFAULT_MODELS.claude,
    '--effort': run.effort,
    '--resume': conversation && conversationFile,
  };
  return {
    argv: [
      installation.executable,
      '--print',
      // Only the partial messages tell what a turn has cost while the run goes on.
      ...['--output-format=stream-json', '--verbose', '--include-partial-messages'],
      ...LOCKDOWN,
      ...TOOLS[task.workspace && !run.concluding ? task.workspace.access : 'none'],
      ...Object.entries(options).flatMap(([flag, value]) => (value ? [`${flag}=${value}`] : [])),
    ],
    cwd: folders.workspace ?? folders.scratch,
    env: {
      ...baseVariables(environment),
      ...SWITCHES,
      HOME: folders.scratch,
      TMPDIR: folders.scratch,
      ...accessVariables(run),
      ...(settings.headers && {
        ANTHROPIC_CUSTOM_HEADERS: Object.entries(settings.headers)
          .map(([name, value]) => `${name}: ${value}`)
          .join('\n'),
      }),
    },
    stdin: claudeMessage(run),
    files: {
      [instructionsFile]: task.instructions,
      ...(conversation && { [conversationFile]: conversation }),
    },
  };
}

/** Where the model is, and the credential for it. */
function accessVariables({
  settings: { credential, baseUrl },
  environment,
  folders,
}: AgentRun): Record<string, string> {
  if (credential.kind === 'cloud') {
    const provider = PROVIDERS[credential.provider];
    return {
      // The clouds keep their logins in the home folder. Claude Code's own files there stay out of it.
      ...pickVariables(environment, /^HOME$/),
      CLAUDE_CONFIG_DIR: `${folders.scratch}/claude`,
      ...credential.variables,
      [provider.switch]: '1',
      // Foundry refuses an address beside a resource's name.
      ...(baseUrl && { [provider.baseUrl]: baseUrl, ANTHROPIC_FOUNDRY_RESOURCE: '' }),
    };
  }
  return {
    ...(baseUrl && { ANTHROPIC_BASE_URL: baseUrl.replace(/(\/v1)?\/?$/, '') }),
    // The login is used where it lies, because using it can renew it.
    ...(credential.kind === 'login'
      ? pickVariables(environment, /^(HOME|USER|CLAUDE_CONFIG_DIR)$/)
      : Object.fromEntries(variablesFor('claude', credential.kind).map((name) => [name, credential.value]))),
  };
}
