import { CREDENTIAL_INPUTS, CREDENTIAL_VARIABLES } from '@ironworks/core/agents/credentials.js';
import { sealKeyCommand } from '@ironworks/github/disclosure.js';
import { branchPatterns, coversBranch } from './branch-filter.js';
import { cloudsIn, variablesOf, vendorsIn } from './providers.js';
import { mainStep, type Workflow } from './workflow.js';

/** The inputs that can hold each thing, and the variables that the actions read in their place. */
const SOURCES = {
  claude: {
    inputs: Object.keys(CREDENTIAL_INPUTS.claude),
    variables: Object.keys(CREDENTIAL_VARIABLES.claude),
  },
  codex: { inputs: Object.keys(CREDENTIAL_INPUTS.codex), variables: Object.keys(CREDENTIAL_VARIABLES.codex) },
  sprites: { inputs: ['sprites-token'], variables: ['SPRITES_TOKEN'] },
  seal: { inputs: ['seal-key'], variables: ['IRONWORKS_SEAL_KEY'] },
};
type Source = keyof typeof SOURCES;

/** Something secret that a workflow's agent step cannot do without. */
export interface Need {
  workflow: Workflow;
  /** A seal key is needed only in a public repository. */
  kind: 'key' | 'sprites' | 'seal';
  /** The usual input for it. */
  input: string;
  /** The repository secrets that the workflow passes for it. One is enough. */
  secrets: string[];
  /** Whether it may also come from a place that cannot be seen from here, such as an earlier step. */
  hasOtherSource: boolean;
  isForDependabot?: boolean;
}

export function needsOf(workflow: Workflow): Need[] {
  const step = mainStep(workflow);
  if (step === undefined) return [];
  const { job } = step;
  const env = variablesOf(workflow);
  const otherSteps = JSON.stringify(job.steps.filter(({ uses }) => uses !== step.uses));

  const need = (kind: Need['kind'], sources: Source[]): Need => {
    const inputs = sources.flatMap((source) => SOURCES[source].inputs);
    const given = inputs.map((input) => step.with[input] ?? '').join(' ');
    const variables = [...sources.flatMap((source) => SOURCES[source].variables), ...namesIn(given, 'env')];
    const expressions = [given, ...variables.map((name) => env[name] ?? '')].join(' ');
    const hasOtherSource =
      job.environment !== undefined ||
      /\b(steps|needs|vars)\./.test(expressions) ||
      variables.some((name) => otherSteps.includes(name));
    return {
      workflow,
      kind,
      input: `${inputs[0]}`,
      secrets: namesIn(expressions, 'secrets'),
      hasOtherSource,
    };
  };
  return [
    // A Sprite has its own login, and so has a cloud.
    ...(step.with.sprite ? [need('sprites', ['sprites'])] : []),
    ...(step.with.sprite || cloudsIn(workflow).length > 0 ? [] : [need('key', vendorsIn(workflow))]),
    ...(step.with['publish-security-findings'] === 'true' ? [] : [need('seal', ['seal'])]),
  ];
}

/** GitHub keeps the names of secrets in upper case. */
function namesIn(expressions: string, context: 'secrets' | 'env'): string[] {
  const names = [...expressions.matchAll(new RegExp(`\\b${context}\\.(\\w+)`, 'g'))].map(
    ([, name]) => `${name}`,
  );
  return [...new Set(context === 'secrets' ? names.map((name) => name.toUpperCase()) : names)];
}

/** The command that meets a need. */
export function secretCommand({ kind, secrets, isForDependabot }: Need): string {
  const set = `gh secret set ${secrets[0]}${isForDependabot ? ' --app dependabot' : ''}`;
  // Dependabot needs the key that the repository has.
  return kind === 'seal' ? sealKeyCommand(set, !isForDependabot) : set;
}

/** The needs that a secret can meet, without those that the secret of an earlier one meets too. */
export function distinctNeeds(workflows: readonly Workflow[]): Need[] {
  const chosen: Need[] = [];
  for (const need of workflows.flatMap(needsOf)) {
    const isMet = chosen.some(({ secrets }) => need.secrets.includes(`${secrets[0]}`));
    if (!isMet && need.secrets.length > 0) chosen.push(need);
  }
  return chosen.sort((one, other) => Number(one.kind === 'seal') - Number(other.kind === 'seal'));
}

/** Dependabot's pushes and pull requests start the reviewers with its own secrets, and none of the repository's. */
export function dependabotNeeds(workflows: readonly Workflow[], files: readonly string[]): Need[] {
  if (!files.some((path) => /^\.github\/dependabot\.ya?ml$/.test(path))) return [];
  const started = workflows.filter(
    ({ stage, on }) =>
      stage !== 'forge' &&
      (on.pull_request || coversBranch(branchPatterns(on.push), 'dependabot/npm/update')),
  );
  return distinctNeeds(started).map((need) => ({ ...need, isForDependabot: true }));
}

export function secretCommands(needs: readonly Need[]): string[] {
  return needs.flatMap((need) => {
    const [, ...others] = need.secrets;
    if (need.kind === 'seal') {
      return ['# Only in a public repository. Keep the key: it opens sealed findings.', secretCommand(need)];
    }
    return [
      secretCommand(need),
      ...others.map((name) => `# or: ${secretCommand({ ...need, secrets: [name] })}`),
    ];
  });
}
