import { oneLine } from '../base/markdown.js';
import { shorten } from '../base/words.js';
import { short } from '../model/change.js';
import { placeOf } from '../model/describe.js';
import type { RankedFinding } from '../model/finding.js';

const LONGEST_SUBJECT = 72;

/** Its value is the id of the finding that a commit fixes. */
export const FINDING_TRAILER = 'Ironworks-Finding';

/** The issue is named without a closing keyword: forge closes it once it has checked the fix. */
export function commitMessage(finding: RankedFinding, kind: 'fault' | 'missing-test'): string {
  const { id, severity, issue } = finding;
  const title = inert(finding.title);
  const place = finding.path === null ? '' : ` at ${inert(placeOf(finding))}`;
  return [
    shorten(`${kind === 'fault' ? 'Fix' : 'Test'}: ${title}`, LONGEST_SUBJECT),
    `The review of ${short(finding.firstSeen)} found this${place} (${severity}):\n"${title}"`,
    kind === 'fault'
      ? 'The new test fails without the fix, and passes with it.'
      : 'The new test runs and passes.',
    [`${FINDING_TRAILER}: ${id}`, ...(issue === undefined ? [] : [`Refs: #${issue}`])].join('\n'),
  ].join('\n\n');
}

/** A commit message has no code spans: GitHub acts on any mention, issue, address or skip token in it. */
function inert(text: string): string {
  return oneLine(text)
    .replace(/(#|gh-|\/(?:issues|pull)\/)(?=\d)|@(?=\w)|:(?=\/\/)/gi, '$& ')
    .replaceAll('[', '(')
    .replaceAll(']', ')')
    .trim();
}
