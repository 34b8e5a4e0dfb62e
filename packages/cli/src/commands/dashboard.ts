import { basename, dirname, join } from 'node:path';
import { sumOf } from '@ironworks/core/base/collections.js';
import { UsageError } from '@ironworks/core/base/errors.js';
import { oneLine } from '@ironworks/core/base/markdown.js';
import { counted } from '@ironworks/core/base/words.js';
import { prepareOutputFolder, writeWhole } from '@ironworks/core/rfd/local-folder.js';
import { type CommonOptions, type DefineCommand, printResult, sealKey } from '../command.js';
import { renderPage, summarize } from '../dashboard/page.js';
import { openRepositories, readRepository } from '../dashboard/read-repository.js';

interface Options extends CommonOptions {
  out?: string;
  unseal?: boolean;
}

const EXAMPLES = `
Examples:
  ironworks dashboard                          this repository, to .ironworks/dashboard.html
  ironworks dashboard . ../api ../web          several checkouts on one page
  ironworks dashboard --out site/index.html

It reads what the checkouts already hold: run \`git fetch\` first for the newest RFDs.`;

export const define: DefineCommand = (command) => {
  command
    .description('Write one HTML page of verdicts, open findings, patterns and cost')
    .argument('[checkouts...]', 'the repositories to show, in place of this one')
    .option('--out <path>', 'a folder, or a file whose name ends in .html')
    .option('--unseal', 'put sealed security findings on the page in full, with IRONWORKS_SEAL_KEY')
    .addHelpText('after', EXAMPLES)
    .action(dashboard);
};

async function dashboard(checkouts: string[], options: Options): Promise<void> {
  const key = options.unseal ? sealKey() : undefined;
  if (options.unseal && !key) throw new UsageError('--unseal needs the secret in IRONWORKS_SEAL_KEY.');
  const repositories = await openRepositories(checkouts.length > 0 ? checkouts : [options.root]);
  const path = pagePath(repositories[0]?.git.root ?? options.root, options.out);
  const contents = [];
  // One at a time, so that only one repository's files are in memory at once.
  for (const repository of repositories) contents.push(await readRepository(repository, dirname(path), key));
  const data = summarize(contents, new Date());
  writeWhole(path, renderPage(data));

  const problems = data.repositories.flatMap(({ name, problems }) =>
    problems.map((each) => `${name}: ${each}`),
  );
  for (const problem of problems) process.stderr.write(`warning: ${oneLine(problem)}\n`);
  const result = {
    path,
    repositories: data.repositories.map(({ name }) => name),
    rfds: sumOf(contents, ({ rfds }) => rfds.length),
    open_findings: data.findings.length,
    problems,
  };
  printResult(options, result, () => {
    const counts = [
      counted(result.repositories.length, 'repository', 'repositories'),
      counted(result.rfds, 'RFD'),
      counted(result.open_findings, 'open finding'),
    ];
    return `Wrote ${path}: ${counts.join(', ')}.`;
  });
}

function pagePath(root: string, out: string | undefined): string {
  if (out?.endsWith('.html')) return join(prepareOutputFolder(root, '', dirname(out)), basename(out));
  return join(prepareOutputFolder(root, '', out), 'dashboard.html');
}
