import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { RfdRecord, SynthesisRecord } from '@ironworks/core/model/record.js';
import type { Reporter } from '@ironworks/core/model/reporter.js';
import { writeLocalRfds } from '@ironworks/core/rfd/local-store.js';
import { toSarif } from '@ironworks/core/rfd/sarif.js';
import type { SynthesisInput } from '@ironworks/core/synthesis/input.js';
import { synthesize } from '@ironworks/core/synthesis/synthesize.js';
import { printResult } from '../command.js';
import { viewSynthesis } from '../terminal/synthesis-view.js';
import type { Checkout, ForgeOptions } from './checkout.js';

type Reviewed = Pick<
  SynthesisInput,
  'plan' | 'change' | 'reviews' | 'checks' | 'testEvidence' | 'agents' | 'workspace' | 'notes' | 'reporter'
>;

/** Runs forge over a checkout's reviews. */
export async function forge(checkout: Checkout, reviewed: Reviewed): Promise<SynthesisRecord> {
  const stage = reviewed.reporter.stage('forge');
  const notes = [...reviewed.notes, ...checkout.notes];
  const record = await synthesize({ ...checkout, ...checkout.memory, ...reviewed, notes });
  stage.end(`${record.findings.length} ranked`);
  return record;
}

/** Writes RFDs, and gives their paths. */
export async function save(
  records: readonly RfdRecord[],
  { git, links }: Checkout,
  { out }: ForgeOptions,
  reporter: Reporter,
): Promise<string[]> {
  const files = await writeLocalRfds(git.root, records, { links, out });
  for (const { path } of files.filter(({ written }) => !written)) {
    reporter.warn(`${path} holds a fuller review of this commit, so it stays as it is.`);
  }
  return files.map(({ path }) => path);
}

export async function present(
  record: SynthesisRecord,
  rfds: string[],
  root: string,
  options: ForgeOptions,
): Promise<void> {
  const { kind, inputs, coverage, ...result } = record;
  printResult(options, { ...result, verdict_sha: record.range.head, rfds }, () =>
    viewSynthesis(record, root, rfds),
  );
  if (options.sarif === undefined) return;
  await mkdir(dirname(options.sarif), { recursive: true });
  await writeFile(options.sarif, JSON.stringify(toSarif(record), null, 2));
}
