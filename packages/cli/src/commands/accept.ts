import { UsageError } from '@ironworks/core/base/errors.js';
import { oneLine } from '@ironworks/core/base/markdown.js';
import { redact } from '@ironworks/core/base/redact.js';
import { codeDigest } from '@ironworks/core/change/code-digest.js';
import { type Snapshot, snapshot } from '@ironworks/core/change/snapshot.js';
import type { Git } from '@ironworks/core/git/git.js';
import { currentBranch, openRepository, resolveCommit, userName } from '@ironworks/core/git/repository.js';
import { type Acceptance, acceptanceFile } from '@ironworks/core/history/acceptances.js';
import { writeRowFile } from '@ironworks/core/history/rows.js';
import { short } from '@ironworks/core/model/change.js';
import { Option } from 'commander';
import { type CommonOptions, type DefineCommand, printResult } from '../command.js';
import { demandPerson } from '../gate/claude/person-only.js';
import { judgeHere } from '../gate/judge.js';

interface AcceptOptions extends CommonOptions {
  uncommitted?: boolean;
  head?: string;
}

const LONGEST_REASON = 2000;

const EXAMPLES = `
Example:
  ironworks accept "The missing test comes with the retry work tomorrow."

It accepts the code at HEAD, or the working tree where that is what was just reviewed.`;

export const define: DefineCommand = (command) => {
  command
    .description('record that what is left in this exact code may ship')
    .argument('<reason>', 'why, in your own words')
    .option('--uncommitted', 'accept the working tree, reviewed or not')
    .addOption(new Option('--head <ref>', 'accept the code of this commit').conflicts('uncommitted'))
    .addHelpText('after', EXAMPLES)
    .action(accept);
};

async function accept(words: string, options: AcceptOptions): Promise<void> {
  const reason = redact(words.trim());
  if (reason === '' || reason.length > LONGEST_REASON) {
    throw new UsageError(`Give the reason in your own words, in at most ${LONGEST_REASON} characters.`);
  }
  const git = await openRepository(options.root);
  demandPerson(git.root);
  const branch = await currentBranch(git);
  const { sha, uncommitted } = await codeToAccept(git, branch, options);
  const subject = { head: sha, branch };
  const before = await judgeHere(git, subject);
  const by = await userName(git);
  const acceptance: Acceptance = {
    code: await codeDigest(git, sha),
    sha,
    reason,
    by,
    at: new Date().toISOString(),
  };
  const file = writeRowFile(git.root, acceptanceFile(acceptance));

  const { open, reasons } = await judgeHere(git, subject);

  printResult(options, { open, reasons, sha, file, accepted: before.blockers }, () =>
    [
      `Accepted ${uncommitted ? 'your uncommitted work, for when it is committed' : `the code at ${short(sha)}`}.`,
      ...before.blockers.map(({ severity, title }) => `  ${severity}: ${oneLine(title)}`),
      ...(before.files.length > 0 ? [`  not reviewed: ${oneLine(before.files.join(', '))}`] : []),
      `It holds here now, and on GitHub once ${file} is committed and pushed.`,
    ].join('\n'),
  );
}

async function codeToAccept(
  git: Git,
  branch: string | null,
  options: AcceptOptions,
): Promise<{ sha: string; uncommitted: boolean }> {
  const work = options.head === undefined ? await snapshot(git) : null;
  if (work !== null && (options.uncommitted || (await wasReviewed(git, work, branch)))) {
    return { sha: work.commit, uncommitted: true };
  }
  return { sha: await resolveCommit(git, options.head ?? 'HEAD'), uncommitted: false };
}

/** It goes by the code, so documentation may have changed since. */
async function wasReviewed(git: Git, { commit, parent }: Snapshot, branch: string | null): Promise<boolean> {
  const code = await codeDigest(git, commit);
  if (parent !== null && code === (await codeDigest(git, parent))) return false;
  const { records } = await judgeHere(git, { head: commit, branch });
  return records.some(({ coverage }) => coverage.code === code);
}
