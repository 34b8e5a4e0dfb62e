import * as z from 'zod';
import { modelText } from '../base/redact.js';
import type { Workspace } from '../git/workspace.js';
import type { Change, ChangedFile } from '../model/change.js';
import { isBlocking, SEVERITIES } from '../model/finding.js';
import { escapeControls, quoted, redactedLines } from '../review/packet/quoting.js';
import type { Claim } from './judge.js';
import type { CaseCalls } from './requests.js';

/** All that the bare agent is told. The second sentence is there so that both sides mean the same by a blocker. */
const INSTRUCTIONS = 'Review this commit. A critical or high finding blocks its merge.';

const answerSchema = z.object({
  findings: z.array(
    z.object({
      severity: z.enum(SEVERITIES),
      title: z.string(),
      path: z.string().nullable(),
      line: z.number().nullable(),
      failure: z.string(),
    }),
  ),
});

const MOST_DIFF_CHARACTERS = 200_000;

/** The findings of an agent that gets the commit and the repository, and none of Ironworks' briefs or context. */
export async function askBaseline(
  calls: CaseCalls,
  change: Change,
  workspace: Pick<Workspace, 'path'>,
): Promise<Claim[]> {
  const result = await calls.askAny('baseline', {
    instructions: INSTRUCTIONS,
    prompt: commitText(change),
    schema: answerSchema,
    workspace: { path: await workspace.path(), access: 'read' },
  });
  return (result.ok ? result.answer.findings : []).map((finding) => ({
    ...finding,
    title: modelText(finding.title),
    failure: modelText(finding.failure),
    by: ['baseline'],
    blocks: isBlocking(finding.severity),
    rejected: false,
  }));
}

/** Much as `git show` prints it, for an agent whose folder has no history. The longest diffs give way first. */
export function commitText({ commits, files }: Change): string {
  const diffs = files.map((file) => ({ file, text: hunksOf(file) }));
  let room = MOST_DIFF_CHARACTERS;
  for (const diff of diffs.toSorted((a, b) => a.text.length - b.text.length)) {
    room -= diff.text.length;
    if (room < 0) diff.text = '(too long to show)';
  }
  const header = ({ path, oldPath = path, status }: ChangedFile): string =>
    `diff ${escapeControls(`a/${oldPath} b/${path}`)} (${status})`;
  return [
    ...commits.map(({ message }) => quoted(message)),
    ...diffs.map(({ file, text }) => `${header(file)}\n${text}`),
  ].join('\n\n');
}

function hunksOf({ hunks }: ChangedFile): string {
  const lines = hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  return redactedLines(lines.join('\n')).map(escapeControls).join('\n');
}
