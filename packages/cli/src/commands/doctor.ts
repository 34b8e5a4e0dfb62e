import { currentBranch, openRepository } from '@ironworks/core/git/repository.js';
import { CHECK_NAME } from '@ironworks/github/check/check-run.js';
import { type CommonOptions, type DefineCommand, printResult } from '../command.js';
import { checkAgentCli, checkRunnerSandbox, checkSandbox, checkSprites } from '../doctor/agents.js';
import { checkPublishedForge } from '../doctor/chain.js';
import type { Check } from '../doctor/check.js';
import { checkConfigs } from '../doctor/config.js';
import { checkDependabotSecrets, checkLocalKeys, checkSecrets } from '../doctor/credentials.js';
import { askGitHub } from '../doctor/github.js';
import { checkProviders } from '../doctor/providers.js';
import { casesWithoutCheck, type DoctorReport, describeDoctor } from '../doctor/report.js';
import { checkPermissions, checkWorkflows, isUsable } from '../doctor/workflows.js';
import { readExistingSetup } from '../init/existing-setup.js';
import { dependabotNeeds } from '../init/secrets.js';
import { colorsFor } from '../terminal/text.js';

interface DoctorOptions extends CommonOptions {
  spritesBaseUrl?: string;
}

const EXAMPLES = `
Examples:
  ironworks doctor                             files and this machine, with no network
  GH_TOKEN=$(gh auth token) ironworks doctor   also the repository's secrets and settings
  SPRITES_TOKEN=... ironworks doctor           also the Sprites that the workflows name

It exits with 1 when it finds a problem. A warning does not count.`;

export const define: DefineCommand = (command) => {
  command
    .description('check the set-up, and say how to fix each problem')
    .option('--sprites-base-url <url>', 'another Sprites endpoint')
    .addHelpText('after', EXAMPLES)
    .action(doctor);
};

async function doctor(options: DoctorOptions): Promise<void> {
  const { env } = process;
  const git = await openRepository(options.root);
  const { root, repository, files, defaultBranch, installed, originals } = await readExistingSetup(git);
  const workflows = installed.filter(isUsable);
  const [github, claude, codex, sandbox, sprites, branch] = await Promise.all([
    askGitHub(git, repository, workflows, env),
    checkAgentCli('claude', env),
    checkAgentCli('codex', env),
    checkSandbox(env),
    checkSprites(workflows, env, options.spritesBaseUrl),
    currentBranch(git),
  ]);

  const { fullName } = repository;
  const areas: Record<string, Check[]> = {
    config: checkConfigs({ root, repository: fullName, files, workflows }),
    workflows: [
      ...checkWorkflows([...installed, ...originals], github.inspection?.defaultBranch ?? defaultBranch),
      ...checkPublishedForge(workflows, github.forge),
    ],
    permissions: checkPermissions(workflows),
    github: github.checks,
    credentials: [
      ...checkSecrets(workflows, github.inspection),
      ...checkDependabotSecrets(dependabotNeeds(workflows, files), github.inspection),
      ...checkProviders(workflows),
      ...checkLocalKeys(env),
    ],
    agents: [claude, codex],
    sandbox: [sandbox, ...checkRunnerSandbox(workflows)],
    sprites,
  };
  const checks = Object.entries(areas).flatMap(([area, found]) => found.map((check) => ({ area, ...check })));
  const report: DoctorReport = {
    ok: checks.every(({ status }) => status !== 'problem'),
    checks,
    required_check: CHECK_NAME,
    gets_no_check: casesWithoutCheck(workflows, branch),
  };
  printResult(options, report, () => describeDoctor(report, colorsFor(process.stdout)));
  if (!report.ok) process.exitCode = 1;
}
