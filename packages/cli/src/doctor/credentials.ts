import type { Credential } from '@ironworks/core/agents/agent.js';
import { AGENT_NAMES } from '@ironworks/core/agents/agent.js';
import { CREDENTIAL_VARIABLES, settingsFromEnvironment } from '@ironworks/core/agents/credentials.js';
import type { Environment } from '@ironworks/core/agents/environment.js';
import { PROVIDERS } from '@ironworks/core/agents/providers.js';
import { messageOf } from '@ironworks/core/base/errors.js';
import { REVIEWERS } from '@ironworks/core/model/mode.js';
import { USUAL_VENDOR } from '@ironworks/core/problems/agent-calls.js';
import type { Inspection } from '@ironworks/github/inspect.js';
import { distinctNeeds, type Need, needsOf, secretCommand } from '../init/secrets.js';
import type { Workflow } from '../init/workflow.js';
import { type Check, ok, orOk, problem, unchecked, warning } from './check.js';

const WHAT = { key: 'key', sprites: 'Sprites token', seal: 'seal key' };

/** Only whether they are set: trying one would call a model. */
export function checkLocalKeys(env: Environment): Check[] {
  return REVIEWERS.map((reviewer) => {
    const vendor = USUAL_VENDOR[reviewer];
    let credential: Credential | undefined;
    try {
      credential = settingsFromEnvironment(vendor, env)?.credential;
    } catch (error) {
      return problem(
        `${reviewer} cannot start here. ${messageOf(error)}`,
        'Correct the variables of this shell.',
      );
    }
    if (credential?.kind === 'cloud') {
      return ok(`${reviewer} uses ${PROVIDERS[credential.provider].name} here. It was not tried.`);
    }
    if (credential)
      return ok(`${reviewer} has a credential for ${AGENT_NAMES[vendor]} here. It was not tried.`);
    const variables = Object.keys(CREDENTIAL_VARIABLES[vendor]).join(' or ');
    return warning(
      `${reviewer} has no credential here, so \`ironworks review\` runs without it.`,
      `Set ${variables}, or review with \`--login ${vendor}\`.`,
    );
  });
}

export function checkSecrets(workflows: readonly Workflow[], github: Inspection | null): Check[] {
  if (workflows.length === 0) return [];
  const needs = workflows.flatMap(needsOf).filter(({ kind }) => kind !== 'seal' || github?.isPublic);
  const unwired = needs.filter(({ secrets, hasOtherSource }) => secrets.length === 0 && !hasOtherSource);
  const checks = unwired.map(({ workflow, kind, input }) =>
    problem(
      `${workflow.path} passes no ${WHAT[kind]}.`,
      `Give the ${workflow.stage} step \`${input}\` from a secret.`,
    ),
  );
  const present = github?.secrets;
  if (!present) {
    const names = distinctNeeds(workflows).map(
      ({ kind, secrets }) => secrets.join(' or ') + (kind === 'seal' ? ' (if the repository is public)' : ''),
    );
    const fix = `Look in \`gh secret list\` for: ${names.join('; ')}.`;
    return [...checks, unchecked("Whether the workflows' secrets are set.", fix)];
  }
  const unmet = needs.filter(
    (need) => !unwired.includes(need) && !need.secrets.some((name) => present.includes(name)),
  );
  // Several stages share one secret.
  const distinct = new Map(unmet.map(describeUnmet).map((check) => [check.message, check]));
  return orOk([...checks, ...distinct.values()], "The workflows' secrets are set.");
}

/** A warning, since the secrets that an organisation shares with Dependabot cannot be listed for a repository. */
export function checkDependabotSecrets(all: readonly Need[], github: Inspection | null): Check[] {
  const needs = all.filter(
    ({ kind, hasOtherSource }) => !hasOtherSource && (kind !== 'seal' || github?.isPublic),
  );
  if (needs.length === 0) return [];
  const present = github?.dependabotSecrets;
  if (!present) {
    const names = needs.map(({ secrets }) => secrets.join(' or ')).join('; ');
    return [
      unchecked(
        "Whether Dependabot has the secrets: its pull requests see none of the repository's.",
        `Look in \`gh secret list --app dependabot\` for: ${names}.`,
      ),
    ];
  }
  return orOk(
    needs
      .filter(({ secrets }) => !secrets.some((name) => present.includes(name)))
      .map((need) =>
        warning(
          `Dependabot has no secret ${need.secrets.join(' or ')} here, so ${need.workflow.stage} cannot review its pull requests.`,
          `Unless your organisation shares one, run \`${secretCommand(need)}\`.`,
        ),
      ),
    "Dependabot has the reviewers' secrets.",
  );
}

function describeUnmet(need: Need): Check {
  const { workflow, kind, secrets, hasOtherSource } = need;
  if (hasOtherSource) {
    return unchecked(
      `${workflow.path} takes its ${WHAT[kind]} from a step or an environment.`,
      `Start it with \`gh workflow run\`, and read its log.`,
    );
  }
  const reason = kind === 'seal' ? ' A public repository needs it, and no model is called without it.' : '';
  return problem(
    `The secret ${secrets.join(' or ')} is not set.${reason}`,
    `Run \`${secretCommand(need)}\`.`,
  );
}
