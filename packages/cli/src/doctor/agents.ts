import { AGENT_NAMES, type Vendor } from '@ironworks/core/agents/agent.js';
import { inspectSandbox, sandboxAdvice } from '@ironworks/core/agents/codex/sandbox.js';
import { baseVariables, type Environment } from '@ironworks/core/agents/environment.js';
import { collect } from '@ironworks/core/agents/hosts/host.js';
import { LocalHost } from '@ironworks/core/agents/hosts/local.js';
import { installationOf, isInstalled, RELEASES } from '@ironworks/core/agents/install.js';
import { messageOf } from '@ironworks/core/base/errors.js';
import { mainStep, templateOf, type Workflow } from '../init/workflow.js';
import { type Check, ok, problem, unchecked, warning } from './check.js';

const TIMEOUT_SECONDS = 30;

/** Only the pinned releases in the cache are started: Ironworks never runs a CLI from the PATH. */
export async function checkAgentCli(vendor: Vendor, env: Environment): Promise<Check> {
  const { version } = RELEASES[vendor];
  const name = `${AGENT_NAMES[vendor]} ${version}`;
  const { folder, executable } = installationOf(vendor, env);
  if (!isInstalled(vendor, env)) {
    return unchecked(
      `${name} is not installed yet.`,
      `Its first review installs it into ${folder}, with npm.`,
    );
  }
  const said = await versionOf(executable, env).catch(messageOf);
  return said.split(/\s/).includes(version)
    ? ok(`${name} runs from ${folder}.`)
    : problem(
        `${name} does not start. It said: ${said || 'nothing'}`,
        `Delete ${folder}. The next review installs it again.`,
      );
}

async function versionOf(executable: string, env: Environment): Promise<string> {
  const host = new LocalHost(env);
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const { stdout, stderr } = await host.withFolders(null, signal, ({ scratch }) =>
    collect((listener) =>
      host.run(
        { argv: [executable, '--version'], cwd: scratch, env: { ...baseVariables(env), HOME: scratch } },
        listener,
        signal,
      ),
    ),
  );
  return stdout || stderr;
}

export async function checkSandbox(env: Environment): Promise<Check> {
  if (!isInstalled('codex', env)) {
    return unchecked(
      "Whether Codex's sandbox starts here.",
      'Run doctor again once a review has installed Codex.',
    );
  }
  const cause = await inspectSandbox(new LocalHost(env), AbortSignal.timeout(TIMEOUT_SECONDS * 1000)).then(
    ({ problem }) => problem,
    messageOf,
  );
  return cause === null
    ? ok("Codex's sandbox starts here.")
    : warning(
        `Codex's sandbox cannot start here, so anvil reviews without a shell: ${cause}`,
        sandboxAdvice(cause),
      );
}

export function checkRunnerSandbox(workflows: readonly Workflow[]): Check[] {
  const anvil = workflows.find(({ stage }) => stage === 'anvil');
  const step = anvil && mainStep(anvil);
  if (!anvil || !step || step.with.sprite || !String(step.job['runs-on']).startsWith('ubuntu-')) return [];
  if (step.job.steps.some(({ run }) => run?.includes('apparmor_restrict_unprivileged_userns'))) return [];
  const command = mainStep(templateOf('anvil'))?.job.steps.find(({ run }) => run)?.run;
  return [
    warning(
      `${anvil.path} does not prepare the runner, so anvil reviews without a shell there.`,
      `Add a step before anvil that runs \`${command}\`.`,
    ),
  ];
}

/** The token goes to `baseUrl` or to Sprites itself, never to an address that only the checkout names. */
export function checkSprites(
  workflows: readonly Workflow[],
  env: Environment,
  baseUrl: string | undefined,
): Promise<Check[]> {
  const inputs = workflows.map((workflow) => mainStep(workflow)?.with ?? {});
  const endpoints = new Map(
    inputs.flatMap((given) => (given.sprite ? [[given.sprite, given['sprites-base-url']]] : [])),
  );
  return Promise.all(
    [...endpoints].map(async ([name, endpoint]) => {
      const subject = `Whether the Sprite "${name}" can run agents.`;
      const token = env.SPRITES_TOKEN;
      if (name.includes('${{'))
        return unchecked(subject, 'Its name is known only in a run. Start one and read its log.');
      if (!token) return unchecked(subject, 'Set SPRITES_TOKEN, and run doctor again.');
      if (endpoint && !baseUrl)
        return unchecked(subject, `If you trust it, pass \`--sprites-base-url ${endpoint}\`.`);
      const { checkSprite } = await import('@ironworks/core/agents/hosts/sprite.js');
      try {
        await checkSprite({ name, token, baseUrl });
        return ok(`The Sprite "${name}" answers, and has npm and tar. Its login was not tried.`);
      } catch (error) {
        return problem(
          messageOf(error),
          `Look at it with \`sprite console -s ${name}\`, or remove \`sprite\` to use the runner.`,
        );
      }
    }),
  );
}
