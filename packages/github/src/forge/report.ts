import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { totalUsage } from '@ironworks/core/model/usage.js';
import { stands } from '@ironworks/core/model/verdict.js';
import { writeWhole } from '@ironworks/core/rfd/local-folder.js';
import { renderReport } from '@ironworks/core/rfd/render.js';
import { toSarif } from '@ironworks/core/rfd/sarif.js';
import { recordOutputs } from '../action/outputs.js';
import type { ActionResult } from '../action/run-action.js';
import type { Forge } from './forge.js';
import type { Synthesis } from './synthesis.js';

/** What later steps and the job's summary get of a synthesis. It writes the SARIF file, where one is asked for. */
export function reportSynthesis({ settings, disclosure, target }: Forge, synthesis: Synthesis): ActionResult {
  const { saved } = synthesis;
  const record = disclosure.record(synthesis.record);
  const { sarifFile } = settings;
  if (sarifFile !== undefined) {
    mkdirSync(dirname(resolve(sarifFile)), { recursive: true });
    writeWhole(sarifFile, JSON.stringify(toSarif(record)));
  }

  return {
    outputs: {
      ...recordOutputs(record, totalUsage([record.usage, ...record.reviews.map(({ usage }) => usage)])),
      actionable: record.findings.filter((finding) => finding.tier !== 'deferred' && stands(finding)).length,
      'verdict-branch': target.branch,
      rfd: saved.path,
      'rfd-branch': saved.branch,
      rfds: JSON.stringify([...saved.reviews, saved.path]),
      issues: JSON.stringify(record.findings.flatMap(({ issue }) => issue ?? [])),
      'sarif-file': sarifFile,
    },
    summary: renderReport(record, saved.links),
    url: saved.url,
    notes: saved.notes,
  };
}
