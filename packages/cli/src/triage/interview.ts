import type { Readable, Writable } from 'node:stream';
import { type Ask, withDialog } from '../terminal/dialog.js';
import type { FindingView } from '../terminal/finding-view.js';
import type { TriageQueue } from './triage-queue.js';

const CHOICES = ['confirm', 'reject', 'skip', 'quit'] as const;
type Choice = (typeof CHOICES)[number];

/** Walks a person through the findings that nobody has decided on. */
export async function interview(
  queue: TriageQueue,
  view: FindingView,
  input: Readable,
  output: Writable,
): Promise<void> {
  const findings = queue.openFindings().undecided.filter((finding) => !queue.isLocked(finding));
  await withDialog(input, output, async (ask) => {
    for (const [index, finding] of findings.entries()) {
      output.write(`\n${index + 1} of ${findings.length}: ${view.inFull(finding)}\n\n`);
      const choice = await choose(ask);
      const reason = choice === 'reject' ? await askReason(ask) : '';
      if (choice === 'quit' || reason === null) return;
      if (choice !== 'skip') queue.decide(finding, choice === 'confirm' ? 'confirmed' : 'rejected', reason);
    }
  });
}

async function choose(ask: Ask): Promise<Choice> {
  for (;;) {
    const answer = (await ask('[c]onfirm, [r]eject, [s]kip or [q]uit? ')) ?? 'quit';
    const choice = CHOICES.find((name) => name.startsWith(answer.toLowerCase() || 'skip'));
    if (choice !== undefined) return choice;
  }
}

async function askReason(ask: Ask): Promise<string | null> {
  for (;;) {
    const reason = await ask('Why is it no problem? ');
    if (reason !== '') return reason;
  }
}
