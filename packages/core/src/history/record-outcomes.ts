import { join, relative } from 'node:path';
import type { Mode } from '../model/mode.js';
import { CALIBRATION_FILE, LOCAL_RFDS, OUTCOMES_FOLDER, RFD_FOLDER } from '../model/names.js';
import { folderInside, prepareOutputFolder, writeWhole } from '../rfd/local-folder.js';
import { isSensitive, publicFinding, seal } from '../rfd/seal.js';
import type { CalibrationSummary } from './calibration.js';
import type { Decision } from './decisions.js';
import type { FixOutcome, OutcomeRow } from './outcomes.js';
import type { TextFile } from './rows.js';
import { rowFile, writeRowFile } from './rows.js';

interface FixRun {
  /** The head of the review whose findings it worked on. */
  changeId: string;
  mode: Mode;
  fixes: FixOutcome[];
}

const NOTHING_DECIDED: OutcomeRow['outcome'] = {
  findings_total: 0,
  findings_confirmed: 0,
  findings_rejected: 0,
  // ForgeFlow's format demands it, and Ironworks does not time people.
  review_minutes: 0,
  auto_fix_success: false,
  post_merge_regression: false,
  finding_classes: [],
};

/** With a key, what a sensitive finding is and why it was decided are written only encrypted. */
export function decisionFile(decision: Decision, mode: Mode, sealKey: string | undefined): TextFile {
  const shown = sealKey === undefined ? decision : { ...decision, finding: publicFinding(decision.finding) };
  const stored =
    sealKey !== undefined && isSensitive(decision.finding)
      ? { ...shown, reason: 'Sealed.', sealed: seal(decision, sealKey) }
      : shown;
  const { finding } = stored;
  const agents = [...new Set(finding.sources.map(({ reviewer }) => reviewer))];
  const confirmed = Number(decision.decision === 'confirmed');
  const rejected = 1 - confirmed;
  const verdict = finding.verification?.by ? finding.verification.decision.toLowerCase() : null;
  const row: OutcomeRow = {
    schema_version: '1',
    change_id: finding.seenAt,
    recorded_at: decision.at,
    review: {
      mode,
      agents_used: agents,
      verifier_decisions:
        verdict === null
          ? []
          : agents.map((reviewer) => ({ reviewer, class: finding.class, decision: verdict })),
    },
    outcome: {
      ...NOTHING_DECIDED,
      findings_total: 1,
      findings_confirmed: confirmed,
      findings_rejected: rejected,
      post_merge_regression: finding.regression ?? false,
      finding_classes: [{ class: finding.class, total: 1, confirmed, rejected }],
    },
    decisions: [stored],
  };
  return rowFile(OUTCOMES_FOLDER, decision.at, row);
}

/** What the tests decided in one round of fixes. */
export function fixesFile({ changeId, mode, fixes }: FixRun): TextFile {
  const outcome = {
    ...NOTHING_DECIDED,
    findings_total: fixes.length,
    auto_fix_success: fixes.every(({ result }) => result === 'applied'),
  };
  return commandFile(changeId, mode, { outcome, fixes });
}

/** What a command's agents used, for the daily budget. */
export function spendingFile(changeId: string, mode: Mode, tokens: number): TextFile {
  return commandFile(changeId, mode, { outcome: NOTHING_DECIDED, tokens });
}

function commandFile(
  changeId: string,
  mode: Mode,
  fields: Pick<OutcomeRow, 'outcome' | 'fixes' | 'tokens'>,
): TextFile {
  const at = new Date().toISOString();
  const row: OutcomeRow = {
    schema_version: '1',
    change_id: changeId,
    recorded_at: at,
    review: { mode, agents_used: [], verifier_decisions: [] },
    ...fields,
  };
  return rowFile(OUTCOMES_FOLDER, at, row);
}

/** They go beside the local RFDs, since `ironworks fix` leaves the working tree as it is. */
export function recordFixes(root: string, run: FixRun): void {
  if (run.fixes.length > 0)
    writeRowFile(root, fixesFile(run), relative(root, prepareOutputFolder(root, LOCAL_RFDS)));
}

export function writeCalibration(root: string, summary: CalibrationSummary): void {
  writeWhole(join(folderInside(root, RFD_FOLDER), CALIBRATION_FILE), `${JSON.stringify(summary, null, 2)}\n`);
}
