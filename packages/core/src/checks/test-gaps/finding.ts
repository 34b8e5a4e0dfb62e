import { groupBy } from '../../base/group-by.js';
import { counted } from '../../base/words.js';
import type { Analysis, AnalyzedFile } from '../../code/analysis.js';
import type { Severity } from '../../model/finding.js';
import type { TestGap } from '../../model/record.js';
import { withoutComments } from '../code-text.js';
import { addedLines, type Line } from '../lines.js';
import type { Hit } from '../rule.js';

/** The text names this many files. `files` and the table hold them all. */
const MOST_NAMED = 50;

const PREAMBLE = /^\s*(?:import|from|package|use|using|#include|<\?php)\b/;

/** One finding for all the untested files, or none. */
export function testGapHits(table: readonly TestGap[], analysis: Analysis, severity: Severity): Hit[] {
  const gaps = table.filter(({ coverage }) => coverage === 'untested');
  const analyzed = analysis.files.find(({ file }) => file.path === gaps[0]?.path);
  const first = analyzed && firstCodeLine(analyzed);
  if (!analyzed || !first) return [];
  const { file } = analyzed;

  const byReason = groupBy(gaps.slice(0, MOST_NAMED), ({ reason }) => reason);
  const listed = [...byReason].map(
    ([reason, same]) => `${reason} (${same.map(({ path }) => `\`${path}\``).join(', ')}).`,
  );
  if (gaps.length > MOST_NAMED) listed.push(`The test gap table lists ${gaps.length - MOST_NAMED} more.`);
  return [
    {
      severity,
      class: 'tests',
      title: `No test covers the change to \`${file.path}\`${gaps.length > 1 ? ` and ${counted(gaps.length - 1, 'more file')}` : ''}`,
      path: file.path,
      line: first.line,
      quote: first.text,
      failure: `A fault in this code could pass unnoticed. ${listed.join(' ')}`,
      fix: 'Add or extend a test for each file. Paths that need none go in `test_gaps.exempt` in the reviewer config.',
      files: gaps.map(({ path }) => path),
    },
  ];
}

function firstCodeLine({ file, after }: AnalyzedFile): Line | undefined {
  const lines = addedLines(file);
  const code = withoutComments(file.path, after?.text ?? '').split('\n');
  return (
    lines.find(({ line }) => /\w/.test(code[line - 1] ?? '') && !PREAMBLE.test(code[line - 1] ?? '')) ??
    lines[0]
  );
}
