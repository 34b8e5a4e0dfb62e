import { UsageError } from '@ironworks/core/base/errors.js';
import { blocks, oneLine } from '@ironworks/core/base/markdown.js';
import type { FindingClass } from '@ironworks/core/model/finding.js';
import { CALIBRATION_FILE } from '@ironworks/core/model/names.js';
import { urgencyOf } from '@ironworks/core/model/verdict.js';
import { type CommonOptions, type DefineCommand, printResult, sealKey } from '../command.js';
import { FindingView } from '../terminal/finding-view.js';
import { colorsFor, headed } from '../terminal/text.js';
import { interview } from '../triage/interview.js';
import { type ListedFinding, TriageQueue } from '../triage/triage-queue.js';

interface TriageOptions extends CommonOptions {
  list?: boolean;
  confirm?: string[];
  reject?: string[];
  reason?: string;
  calibrate?: boolean;
}

const EXAMPLES = `
Examples:
  ironworks triage
  ironworks triage --confirm 3fa9c01b7e 90d2
  ironworks triage --reject 5c41e8 --reason "The gateway has checked this already."

With no flags it asks about each finding on a terminal, and lists them anywhere else.`;

export const define: DefineCommand = (command) => {
  command
    .description('confirm or reject the open findings, the deferred ones too')
    .option('--list', 'list them without asking')
    .option('--confirm <id...>', 'record that these are real')
    .option('--reject <id...>', 'record that these are not, so that they never come back')
    .option('--reason <text>', 'why; needed with --reject')
    .option('--calibrate', `rewrite ${CALIBRATION_FILE} even with no new decision`)
    .addHelpText('after', EXAMPLES)
    .action(triage);
};

async function triage(options: TriageOptions): Promise<void> {
  const queue = await TriageQueue.open(options.root, sealKey());
  for (const note of queue.notes) process.stderr.write(`ironworks: ${oneLine(note)}\n`);
  const view = new FindingView(colorsFor(process.stdout), queue.root);
  const { list, json, confirm, reject, reason, calibrate } = options;
  if (confirm || reject || reason !== undefined) decideByFlags(queue, options);
  else if (!list && !json && !calibrate && process.stdin.isTTY && process.stdout.isTTY) {
    await interview(queue, view, process.stdin, process.stdout);
  }

  const noisy = queue.recorded.length > 0 || calibrate ? await queue.recalibrate(calibrate === true) : null;
  const { files } = queue;
  const { undecided, confirmed } = queue.openFindings();
  const result = {
    findings: [
      ...undecided.map((finding) => ({ ...finding, decision: null })),
      ...confirmed.map((finding) => ({ ...finding, decision: 'confirmed' })),
    ],
    recorded: queue.recorded.map(({ finding, decision }) => ({ id: finding.id, decision })),
    noisy_classes: noisy,
    files,
    notes: queue.notes,
  };
  printResult(options, result, () =>
    noisy === null ? describeOpen(view, undecided, confirmed) : describeRecorded(queue, noisy, files),
  );
}

/** Every id is looked up first, so that a mistyped one records nothing. */
function decideByFlags(queue: TriageQueue, { confirm = [], reject = [], reason = '' }: TriageOptions): void {
  if (confirm.length + reject.length === 0) throw new UsageError('--reason goes with --confirm or --reject.');
  if (reject.length > 0 && reason.trim() === '') {
    throw new UsageError('--reject needs --reason: it is shown wherever the finding would come back.');
  }
  const confirmed = new Set(confirm.map((id) => queue.find(id)));
  const rejected = new Set(reject.map((id) => queue.find(id)));
  const both = [...confirmed].find((finding) => rejected.has(finding));
  if (both) throw new UsageError(`${both.id} is given to both --confirm and --reject.`);
  for (const finding of confirmed) queue.decide(finding, 'confirmed', rejected.size > 0 ? '' : reason.trim());
  for (const finding of rejected) queue.decide(finding, 'rejected', reason.trim());
}

function describeOpen(view: FindingView, undecided: ListedFinding[], confirmed: ListedFinding[]): string {
  const line = (finding: ListedFinding): string =>
    `${oneLine(finding.id)}  ${urgencyOf(finding).padEnd(10)}  ${view.headline(finding)}  ${oneLine(finding.branches.map((branch) => `on ${branch ?? 'a detached head'}`).join(', '))}`;
  const open = blocks(
    headed('To decide', undecided.map(line)),
    headed('Confirmed, not yet fixed', confirmed.map(line)),
    undecided.length > 0 && 'Decide with --confirm ID, or with --reject ID --reason TEXT.',
  );
  return open || 'There are no open findings.';
}

function describeRecorded(queue: TriageQueue, noisy: FindingClass[], files: string[]): string {
  return [
    ...queue.recorded.map(({ finding, decision }) => `${decision}: ${oneLine(finding.title)}`),
    ...(noisy.length > 0 ? [`Noisy, and so sent to the verifier: ${noisy.join(', ')}.`] : []),
    `Commit and push ${files.join(' and ')}, so that the actions read them.`,
  ].join('\n');
}
