import { AGENT_NAMES, type AgentFailure, type AgentSettings, type Vendor } from './agent.js';
import { variablesFor } from './credentials.js';
import { PROVIDERS } from './providers.js';

const LIMITS = {
  'max-turns': (value: number): string => `${value} turns`,
  'max-cost': (value: number): string => `$${value}`,
  'max-tokens': (value: number): string => `${value} tokens`,
  deadline: (value: number): string => `${value} seconds`,
};

const TOO_LARGE = /prompt is too long|context window|input exceeds/i;
/** Claude Code says of a passing rate limit that it is "not your usage limit". */
const SPENT =
  /current quota|quota exceeded|credit balance|out of .{0,12}(credits|usage)|(?<!not your )usage limit|hit your .{0,20}limit|spend(ing)? (cap|limit)/i;
const SIGNED_OUT = /not logged in|log ?in again|sign in again|revoked/i;
/** AWS refuses a credential with a 403, and a cloud's SDK that finds none sends no request at all. */
const NO_CLOUD_LOGIN =
  /security token|request signature|signature expired|\b(load|resolve|obtain|get|refresh)\b.{0,40}(credentials|token)|invalid_grant|az login|auth command/i;
const FLAGGED = /flagged|safeguards|usage polic|content.filter/i;
/** For a failure within a stream or before any reply, which has no status to go by. */
const PASSING = /overloaded|at capacity|high demand|rate limit|server error|connect|timed? ?out/i;

/** A failure, with what can still be done about it. */
export interface RunFailure extends AgentFailure {
  /** Waiting can help. `heard` says whether the service replied at all. */
  outage?: { heard: boolean; retryAfterSeconds?: number };
  /** The agent can still be asked to answer from what it has. This is the note for a result that came so. */
  concludingNote?: string;
}

/** `setting` is the name of both the action's input and the command's flag. */
export function limitFailure(vendor: Vendor, setting: keyof typeof LIMITS, value: number): RunFailure {
  const reached = `${AGENT_NAMES[vendor]} reached its limit of ${LIMITS[setting](value)}`;
  return {
    kind: 'limit',
    message: `${reached} before it answered. Raise \`${setting}\`.`,
    // Another request would break any other limit further.
    ...(setting === 'max-turns' && {
      concludingNote: `${reached}, and answered from what it had read. Raise \`${setting}\` to let it look further.`,
    }),
  };
}

/** The task's own `mayGoOn` said no. */
export function budgetFailure(vendor: Vendor): RunFailure {
  const reached = `${AGENT_NAMES[vendor]} reached the token budget`;
  return {
    kind: 'limit',
    message: `${reached} before it answered.`,
    concludingNote: `${reached}, and answered from what it had read.`,
  };
}

export interface FailedRequest {
  /** Null when there was no reply. */
  status: number | null;
  /** In the CLI's words. */
  detail: string;
  retryAfterSeconds?: number;
}

/** A request that the model's API refused, or that never reached it. */
export function requestFailure(settings: AgentSettings, request: FailedRequest): RunFailure {
  const { vendor, credential } = settings;
  const { status, detail, retryAfterSeconds } = request;
  const failure = (kind: AgentFailure['kind'], message: string): AgentFailure => ({
    kind,
    message: `${AGENT_NAMES[vendor]} ${message} It said: ${detail}`,
  });
  const outage = { heard: status !== null, retryAfterSeconds };
  const quota = failure(
    'quota',
    "is out of quota or rate-limited. Check the account's limits, then run again.",
  );
  const noReply = failure('unavailable', 'got no reply from its model. Run again later.');
  const down: RunFailure = { ...noReply, kind: 'outage', outage };
  const cloud = credential.kind === 'cloud' ? PROVIDERS[credential.provider] : null;
  const names = cloud ? ` On ${cloud.name} that is ${cloud.models}.` : '';

  if (status === 402 || SPENT.test(detail)) return quota;
  if (status === 429) return { ...quota, outage };
  if (status === 408 || (status ?? 0) >= 500) return down;
  if (status === 401 || SIGNED_OUT.test(detail) || (cloud && NO_CLOUD_LOGIN.test(detail))) {
    return failure('credential', `could not sign in. ${credentialAdvice(settings)}`);
  }
  if (status === 413 || TOO_LARGE.test(detail)) return sizeFailure(vendor);
  if (FLAGGED.test(detail)) {
    const advice = `Running it again is unlikely to help. Choose another model with ${modelSetting(vendor)}.`;
    return failure('refusal', `was stopped by its vendor's safety filter. ${advice}`);
  }
  if (status === 403) {
    const advice = `Choose one that the account may use with ${modelSetting(vendor)}.${names}`;
    return failure('model', `was refused access to its model. ${advice}`);
  }
  if (status === 400 || status === 404) {
    const advice = `Check the base URL, or choose another model with ${modelSetting(vendor)}.${names}`;
    return failure(status === 404 ? 'model' : 'unavailable', `got no reply from its model. ${advice}`);
  }
  return PASSING.test(detail) ? down : noReply;
}

function modelSetting(vendor: Vendor): string {
  const inForge = vendor === 'codex' ? '`openai-model` in forge, ' : '';
  return `the \`model\` input (${inForge}\`--${vendor}-model\` on the command line)`;
}

function credentialAdvice({ vendor, credential, sprite }: AgentSettings): string {
  if (credential.kind === 'login') {
    return `Log in to ${AGENT_NAMES[vendor]} on ${sprite ? `the Sprite "${sprite.name}"` : 'this machine'}, or pass a key.`;
  }
  if (credential.kind === 'cloud') {
    const { credentials, loginAction } = PROVIDERS[credential.provider];
    return `Check ${credentials}. In a workflow, ${loginAction} must come first, and its login last through the job.`;
  }
  return `Check the secret (${variablesFor(vendor, credential.kind).join(' or ')}).`;
}

export function crashFailure(vendor: Vendor, exitCode: number, detail: string): AgentFailure {
  if (TOO_LARGE.test(detail)) return sizeFailure(vendor);
  const said = detail ? ` It said: ${detail}` : '';
  return {
    kind: 'unavailable',
    message: `${AGENT_NAMES[vendor]} exited with code ${exitCode} and no answer. Run again.${said}`,
  };
}

function sizeFailure(vendor: Vendor): AgentFailure {
  return {
    kind: 'limit',
    message: `The request is too large for ${AGENT_NAMES[vendor]}. Lower \`context_budget_tokens\`.`,
  };
}
