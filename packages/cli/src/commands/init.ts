import { relative } from 'node:path';
import { PROVIDER_IDS } from '@ironworks/core/agents/providers.js';
import { UsageError } from '@ironworks/core/base/errors.js';
import type { Git } from '@ironworks/core/git/git.js';
import { openRepository } from '@ironworks/core/git/repository.js';
import { SEVERITIES } from '@ironworks/core/model/finding.js';
import { RFD_BRANCH } from '@ironworks/core/model/names.js';
import { InvalidArgumentError, Option } from 'commander';
import { type CommonOptions, type DefineCommand, printResult } from '../command.js';
import { type InstalledHook, installClaudeHook, installGitHook } from '../gate/install-hooks.js';
import { type Choices, completeChoices, HOST, REVIEWERS_OF, VENDOR_NAMES } from '../init/choices.js';
import { readExistingSetup } from '../init/existing-setup.js';
import { planConfigs, staleConfigNotes } from '../init/plan-configs.js';
import { planSkills } from '../init/plan-skills.js';
import { planWorkflows } from '../init/plan-workflows.js';
import { variableCommands, withImpliedVendor } from '../init/providers.js';
import { describeInit, type InitReport } from '../init/report.js';
import { dependabotNeeds, distinctNeeds, secretCommands } from '../init/secrets.js';
import { PLACEHOLDER, type Workflow } from '../init/workflow.js';
import { tryWrite, type WriteResult, writeFile } from '../init/write.js';
import { withDialog } from '../terminal/dialog.js';
import { colorsFor } from '../terminal/text.js';

interface InitOptions extends CommonOptions, Choices {
  gitHook?: boolean;
  claudeHook?: boolean;
  yes?: boolean;
}

const EXAMPLES = `
Examples:
  ironworks init                                        asks, on a terminal
  ironworks init --uses acme/ironworks@v1 --yes         both reviewers, and the defaults
  ironworks init --uses acme/ironworks@v1 --vendor claude --rfd-branch
  ironworks init --uses acme/ironworks@v1 --migrate     from the original workflows
  ironworks init --branches main 'release/**'           review the pushes to these
  ironworks init --provider bedrock --both-reviewers    both on Claude Code, through Bedrock
  ironworks init --upgrade                              after installing a newer Ironworks
  ironworks init --git-hook --claude-hook               adds the gate

It is safe to run again: it adds what is missing, and keeps your edits.`;

export const define: DefineCommand = (command) => {
  command
    .description('set up the workflows, the config, /review and $forge-review in a repository')
    .option('--uses <owner/repo@ref>', 'where the Ironworks actions are hosted', parseHost)
    .addOption(
      new Option('--vendor <name>', 'whose API keys you have')
        .choices(Object.keys(REVIEWERS_OF))
        .argParser(parseVendor),
    )
    .addOption(
      new Option('--provider <cloud...>', 'reach the models through your own cloud account').choices(
        PROVIDER_IDS,
      ),
    )
    .option('--both-reviewers', 'with one vendor, run both reviewers on it')
    .option('--branches <patterns...>', 'the branches whose pushes are reviewed', addPatterns)
    .addOption(
      new Option('--rfd-branch [name]', 'keep all RFDs off the default branch, on this one').preset(
        RFD_BRANCH,
      ),
    )
    .addOption(
      new Option('--test-gaps <severity>', 'the severity of every change with no test').choices(SEVERITIES),
    )
    .option('--migrate', "replace the original system's workflows, and keep a copy of each")
    .addOption(
      new Option('--upgrade', 'bring the workflows up to date, and keep your edits').conflicts([
        'migrate',
        'testGaps',
      ]),
    )
    .option('--git-hook', 'install the gate as a pre-push hook')
    .option('--claude-hook', 'install the gate as a Claude Code hook')
    .option('-y, --yes', 'ask nothing, and take the defaults')
    .addHelpText('after', EXAMPLES)
    .action(init);
};

function parseHost(text: string): string {
  if (!HOST.test(text)) throw new InvalidArgumentError('Expected owner/repo@ref, such as acme/ironworks@v1.');
  return text;
}

function parseVendor(text: string): Choices['vendor'] {
  if (!VENDOR_NAMES.has(text)) throw new InvalidArgumentError('Expected both, claude or codex.');
  return VENDOR_NAMES.get(text);
}

function addPatterns(text: string, earlier: string[] = []): string[] {
  const patterns = [...earlier, ...text.split(',').map((pattern) => pattern.trim())];
  // GitHub would evaluate an expression in the workflow.
  if (patterns.some((pattern) => /^!?$|[\s\p{Cc}~^:]|\$\{\{|\}\}/u.test(pattern))) {
    throw new InvalidArgumentError("Expected branch names or patterns, such as main 'release/**'.");
  }
  if (patterns[0]?.startsWith('!')) {
    throw new InvalidArgumentError("A pattern with ! only takes away from earlier ones. Put '**' before it.");
  }
  return patterns;
}

async function init(options: InitOptions): Promise<void> {
  const git = await openRepository(options.root);
  await refuseBadBranch(git, options.rfdBranch);
  const setup = await readExistingSetup(git);
  if (options.upgrade && setup.installed.length === 0) {
    const advice = setup.originals.length > 0 ? 'ironworks init --migrate' : 'ironworks init';
    throw new UsageError(`There is no workflow of Ironworks here to upgrade. Run \`${advice}\`.`);
  }
  const mayAsk = process.stdin.isTTY && process.stdout.isTTY && !options.yes && !options.json;
  const given = withImpliedVendor(options);
  const choices = mayAsk
    ? await withDialog(process.stdin, process.stdout, (ask) => completeChoices(given, setup, ask))
    : given;

  const chain = planWorkflows(setup, choices);
  // An upgrade brings back no config or skill that was deleted.
  const plans = options.upgrade
    ? [chain, { files: [], notes: staleConfigNotes(setup) }]
    : [chain, planConfigs(setup, choices, chain.host), planSkills(git.root)];
  const files: WriteResult[] = [];
  for (const file of plans.flatMap((plan) => plan.files)) {
    files.push(await tryWrite(file.path, () => writeFile(git.root, file)));
  }

  if (options.claudeHook) files.push(await addHook(git, 'the Claude Code hook', installClaudeHook));
  // Git's own hook is not there to be committed.
  const ignored = await ignoredAmong(git, files);
  if (options.gitHook) files.push(await addHook(git, 'the pre-push hook', installGitHook));

  const report: InitReport = {
    files,
    uses: chain.host ?? null,
    critical_paths: setup.criticalPaths,
    changes: chain.changes,
    unmerged: chain.unmerged,
    ignored,
    notes: plans.flatMap(({ notes }) => notes),
    differences: chain.differences,
    carry_over: chain.carryOver,
    secret_commands: secretCommands([
      ...(options.upgrade && !options.vendor ? [] : distinctNeeds(chain.workflows)),
      ...dependabotNeeds(chain.workflows, setup.files),
    ]),
    next_steps: [...cloudSteps(choices), ...nextSteps(chain.workflows, setup.defaultBranch)],
  };
  printResult(options, report, () => describeInit(report, colorsFor(process.stdout)));
  if (files.some(({ result }) => result === 'failed')) process.exitCode = 1;
}

async function refuseBadBranch(git: Git, name: string | undefined): Promise<void> {
  if (name === undefined) return;
  const { exitCode } = await git.attempt(['check-ref-format', `refs/heads/${name}`]);
  // GitHub would evaluate an expression in the workflow.
  if (exitCode !== 0 || /^-|\$\{\{/.test(name)) {
    throw new UsageError(`--rfd-branch is ${JSON.stringify(name)}, which is no branch name.`);
  }
}

async function ignoredAmong(git: Git, files: readonly WriteResult[]): Promise<string[]> {
  const paths = files.filter(({ result }) => !['failed', 'retired'].includes(result)).map(({ path }) => path);
  if (paths.length === 0) return [];
  return git.lines(['ls-files', '--others', '--ignored', '--exclude-standard', '--', ...paths]);
}

function addHook(
  git: Git,
  name: string,
  install: (git: Git) => Promise<InstalledHook>,
): Promise<WriteResult> {
  return tryWrite(name, async () => {
    const { path, result, movedTo } = await install(git);
    return {
      path: relative(git.root, path),
      result: result === 'added' ? 'updated' : result,
      copy: movedTo && relative(git.root, movedTo),
    };
  });
}

function cloudSteps({ provider = [] }: Choices): string[] {
  if (provider.length === 0) return [];
  const commands = variableCommands(provider).map((command) => `\`${command}\``);
  return [`Have your cloud trust this repository's OIDC tokens, and run ${commands.join(', ')}.`];
}

function nextSteps(workflows: readonly Workflow[], defaultBranch: string): string[] {
  if (workflows.length === 0) return [];
  const fillIn = `The workflows cannot run yet: they name the placeholder ${PLACEHOLDER}. Run \`ironworks init --uses owner/repo@ref\` with the repository that hosts Ironworks.`;
  return [
    ...(workflows.some(({ text }) => text.includes(`${PLACEHOLDER}/`)) ? [fillIn] : []),
    `Set any secrets named above, commit these files, and push or merge them to ${defaultBranch}. Forge starts only from there.`,
    'Check the set-up with `ironworks doctor`.',
  ];
}
