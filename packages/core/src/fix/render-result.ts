import { blocks, code, details, fence, text } from '../base/markdown.js';
import { short } from '../model/change.js';
import type { Links } from '../rfd/links.js';
import { findingLine } from '../rfd/render-finding.js';
import type { FixResult } from './attempt.js';

export const RESULT_WORDS: Record<FixResult['result'], string> = {
  fixed: 'Fixed',
  'not-shown': 'Not shown by a test',
  'not-fixed': 'Not fixed',
  unfinished: 'Unfinished',
  skipped: 'Skipped',
};

export function renderResult(
  { finding, result, reason, commit, output, before, after }: FixResult,
  links: Links,
): string {
  return blocks(
    `### ${RESULT_WORDS[result]}${commit === null ? '' : ` in ${code(short(commit))}`}`,
    findingLine(finding, links),
    text(reason),
    details('The tests before the fix', before ? fence(before) : ''),
    details('The tests after it', after ? fence(after) : ''),
    details('Test output', output ? fence(output) : ''),
  );
}
