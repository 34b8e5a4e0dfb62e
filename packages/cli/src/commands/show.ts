import { IronworksError } from '@ironworks/core/base/errors.js';
import { blocks, oneLine, text } from '@ironworks/core/base/markdown.js';
import { openRepository, resolveCommit } from '@ironworks/core/git/repository.js';
import { LocalRecords } from '@ironworks/core/history/local-records.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { StoredRfd } from '@ironworks/core/model/record.js';
import { findRfds } from '@ironworks/core/rfd/find.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderReport } from '@ironworks/core/rfd/render.js';
import { renderFinding } from '@ironworks/core/rfd/render-finding.js';
import type { RfdStore } from '@ironworks/core/rfd/store.js';
import { type CommonOptions, type DefineCommand, printResult, sealKey } from '../command.js';
import { viewMarkdown } from '../terminal/markdown-view.js';

const EXAMPLES = `
Examples:
  ironworks show                    the newest RFD
  ironworks show HEAD~2             a commit's synthesis, or its reviews where it has none
  ironworks show 3f9a               one finding, by its id or the first digits of it
  ironworks show RFD-2026-03-02-1a2b3c4-anvil-review.md

With IRONWORKS_SEAL_KEY set, sealed security findings are shown in full.`;

export const define: DefineCommand = (command) => {
  command
    .description('print an RFD (Request for Discussion, the record of a review) or one of its findings')
    .argument('[what]', 'the name of an RFD, a commit, or the id of a finding')
    .addHelpText('after', EXAMPLES)
    .action(show);
};

async function show(what: string | undefined, options: CommonOptions): Promise<void> {
  const git = await openRepository(options.root);
  const store = await (await LocalRecords.open(git, { sealKey: sealKey() })).store();
  const commit = what === undefined ? null : await resolveCommit(git, what).catch(() => null);
  const { rfds, finding, damaged } = await findRfds(store, what, commit);
  const problems = damaged.map(({ name, reason }) => oneLine(`${name}: ${reason}`));
  if (rfds.length === 0 && problems.length === 0) {
    throw new IronworksError(
      what === undefined
        ? 'There are no RFDs here yet. Run `ironworks review`, or `git fetch` to get those of the actions.'
        : `No RFD, reviewed commit or finding is named ${oneLine(what)}. Run \`git fetch\` to get the newest RFDs.`,
    );
  }
  if (problems.length > 0) throw new IronworksError(problems.join('\n'));

  const pages = await Promise.all(rfds.map((rfd) => markdownOf(rfd, finding, store)));
  printResult(options, { rfds, finding }, () => viewMarkdown(blocks(...pages)));
}

async function markdownOf(
  { name, record, freeForm }: StoredRfd,
  finding: RankedFinding | null,
  store: RfdStore,
): Promise<string | undefined> {
  // Its record holds only the findings, so it is shown as it was written.
  if (freeForm) return (await store.texts(name))[0];
  const links = webLinks(null);
  if (finding === null) return renderReport(record, links);
  return blocks(`# ${text(finding.title)}`, renderFinding(finding, links, finding.seenAt), `From ${name}`);
}
