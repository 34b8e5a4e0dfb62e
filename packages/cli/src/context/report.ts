import { relative } from 'node:path';
import { oneLine } from '@ironworks/core/base/markdown.js';
import { counted } from '@ironworks/core/base/words.js';
import type { Mode } from '@ironworks/core/model/mode.js';
import type { FileCoverage } from '@ironworks/core/model/record.js';
import type { Measurement, Recommendation, Trend } from '@ironworks/core/review/packet/advisor.js';
import type { PacketFile } from './packet-files.js';

/** The JSON of `ironworks context`. */
export interface ContextReport {
  base: string | null;
  head: string;
  mode: Mode;
  files: (Omit<FileCoverage, 'unseen'> & { tests: string[] })[];
  callers: { symbol: string; path: string; line: number; defined_in: string; certainty: string }[];
  packets: PacketFile[];
  budget: Measurement & { limit: number; status: 'pass' | 'warn' | 'fail' };
  recommendations: Recommendation[];
  /** Only with `--record`. */
  trend?: Trend;
  notes: string[];
}

const MOST_FILES_SHOWN = 40;

export function describeContext(report: ContextReport): string {
  const { files, callers, packets, budget, trend } = report;
  const fileLines = files.slice(0, MOST_FILES_SHOWN).map(({ included, path, reason, tests }) => {
    const tested = tests.length > 0 ? `; ${counted(tests.length, 'test file')}` : '';
    return `  ${included.padEnd(8)}${path} (${reason}${tested})`;
  });
  if (files.length > MOST_FILES_SHOWN)
    fileLines.push(`  and ${files.length - MOST_FILES_SHOWN} more; --json lists all`);
  const packetLines = packets.map(
    ({ reviewer, pass, tokens, path }) =>
      `  ${`${reviewer}, ${pass}`.padEnd(24)}${counted(tokens, 'token').padStart(14)}  ${shortPath(path)}`,
  );
  const total =
    packets.length === 0
      ? 'No packets: no model would be asked about this change.'
      : `${counted(budget.tokens, 'token')} in all, against ${counted(budget.baseline_tokens, 'token')} for reading the files. Budget: ${counted(budget.limit, 'token')} a packet.`;
  const paragraphs = [
    [`${report.mode}: ${counted(files.length, 'file')}, ${counted(callers.length, 'caller')}`, ...fileLines],
    [...packetLines, total, ...(trend ? [describeTrend(trend)] : [])],
    [...report.recommendations.map(({ reason }) => reason), ...report.notes],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printableLine).join('\n'))
    .join('\n\n');
}

/** Keeps the spaces that line up the columns. */
function printableLine(line: string): string {
  return line.replace(/[^ ]+/g, oneLine);
}

function shortPath(path: string): string {
  const fromHere = relative(process.cwd(), path);
  return fromHere.startsWith('..') ? path : fromHere;
}

function describeTrend(trend: Trend): string {
  if (trend.status === 'insufficient-history') return 'Recorded. The next run with --record shows a trend.';
  const signed = (delta: number): string => (delta > 0 ? `+${delta}` : `${delta}`);
  return `Since the last recorded run: ${signed(trend.token_delta)} tokens, ${signed(trend.percent_saved_delta)} points saved, ${signed(trend.violation_delta)} over budget.`;
}
