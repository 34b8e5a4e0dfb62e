import * as core from '@actions/core';
import { type AgentSettings, EFFORTS, VENDORS, type Vendor } from '@ironworks/core/agents/agent.js';
import {
  CREDENTIAL_INPUTS,
  CREDENTIAL_VARIABLES,
  secretsOf,
  settingsFromEnvironment,
} from '@ironworks/core/agents/credentials.js';
import { UsageError } from '@ironworks/core/base/errors.js';
import type { Reviewer } from '@ironworks/core/model/mode.js';
import { forOtherReviewer, USUAL_VENDOR } from '@ironworks/core/problems/agent-calls.js';
import {
  amountInput,
  choiceInput,
  countInput,
  matchingInput,
  secretCommandForThisRun,
  secretInput,
  textInput,
  urlInput,
} from './inputs.js';

export function missingCredential(vendor: Vendor, lastStep = 'rerun this job'): string {
  const [input, secret] = Object.entries(CREDENTIAL_INPUTS[vendor])[0] ?? [];
  const secrets = Object.values(CREDENTIAL_INPUTS[vendor]).join(' or ');
  return `The secret ${secrets} is not set. Run \`${secretCommandForThisRun(`${secret}`)}\`, check that the workflow passes it as ${input}, and ${lastStep}.`;
}

/**
 * Null when neither the inputs nor the vendor's variables hold a credential. A `prefix` marks the inputs of a
 * second agent, which is there only when it has a key of its own.
 */
export function agentInputs(vendor: Vendor, prefix = ''): AgentSettings | null {
  const given = Object.entries(CREDENTIAL_INPUTS[vendor]).flatMap(([input, variable]) => {
    const value = secretInput(input);
    return value === undefined ? [] : [[variable, value]];
  });
  // An input beats every key in a variable, not only the one that it stands for. A chosen cloud beats both.
  const hidden = given.length > 0 ? Object.keys(CREDENTIAL_VARIABLES[vendor]).map((name) => [name, '']) : [];
  const found = settingsFromEnvironment(vendor, {
    ...process.env,
    ...Object.fromEntries([...hidden, ...given]),
  });
  for (const secret of found ? secretsOf(found.credential) : []) core.setSecret(secret);

  const settings = {
    vendor,
    model: textInput(`${prefix}model`),
    effort: choiceInput('effort', EFFORTS),
    baseUrl: urlInput(`${prefix}base-url`) ?? found?.baseUrl,
    headers: found?.headers,
    maxTurns: countInput('max-turns'),
    maxCostUsd: amountInput('max-cost'),
    maxTokens: countInput('max-tokens'),
    deadlineSeconds: amountInput('deadline'),
    sprite: spriteInputs(),
  };
  if (found) return { ...settings, credential: found.credential };
  return settings.sprite && prefix === '' ? { ...settings, credential: { kind: 'login' } } : null;
}

/** The vendor that both reviewers run on, where a team has only one. */
export function vendorInput(): Vendor | undefined {
  return choiceInput('vendor', VENDORS);
}

export function reviewerAgentInputs(reviewer: Reviewer): AgentSettings | null {
  const settings = agentInputs(vendorInput() ?? USUAL_VENDOR[reviewer]);
  return settings && settings.vendor !== USUAL_VENDOR[reviewer]
    ? forOtherReviewer(settings, settings.model)
    : settings;
}

/** One for each reviewer that has a credential. */
export function forgeAgentInputs(): AgentSettings[] {
  const only = vendorInput();
  const agents = (only ? [only] : VENDORS).flatMap(
    (vendor) => agentInputs(vendor, vendor === 'codex' ? 'openai-' : '') ?? [],
  );
  return only
    ? agents.flatMap((agent) => [agent, forOtherReviewer(agent, textInput('second-model'))])
    : agents;
}

function spriteInputs(): AgentSettings['sprite'] {
  const name = matchingInput('sprite', /^\w[\w.-]*$/, "a Sprite's name");
  if (name === undefined) return undefined;
  const token = secretInput('sprites-token', 'SPRITES_TOKEN');
  if (token === undefined) {
    throw new UsageError(
      'The input sprite needs a token. Run `gh secret set SPRITES_TOKEN`, and pass it as sprites-token.',
    );
  }
  return { name, token, baseUrl: urlInput('sprites-base-url') };
}
