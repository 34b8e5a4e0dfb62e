import { blocks, oneLine } from '@ironworks/core/base/markdown.js';
import { type Colors, headed } from '../terminal/text.js';
import type { WriteResult } from './write.js';

/** The JSON of init. */
export interface InitReport {
  files: WriteResult[];
  /** `owner/repo@ref`, or null while the workflows hold the placeholder. */
  uses: string | null;
  critical_paths: string[];
  /** What was changed in workflows that were there, and what could not be. */
  changes: string[];
  unmerged: string[];
  /** The files of the set-up that `git add` would leave out. */
  ignored: string[];
  notes: string[];
  differences: string[];
  carry_over: string[];
  secret_commands: string[];
  next_steps: string[];
}

export function describeInit(report: InitReport, colors: Colors): string {
  const section = (heading: string, lines: string[], mark = '- '): string =>
    headed(
      colors.bold(heading),
      lines.map((line) => mark + oneLine(line)),
    );
  const files = report.files.map(({ path, result, copy, problem }) => {
    const color =
      result === 'failed' ? colors.red : ['unchanged', 'kept'].includes(result) ? colors.dim : colors.green;
    const remark = problem ?? (copy && `the earlier file is now ${copy}`);
    return `${color(result.padEnd(9))}  ${oneLine(remark ? `${path} (${remark})` : path)}`;
  });
  return blocks(
    files.join('\n'),
    section('What changed', report.changes),
    section('To merge by hand, if you want it', report.unmerged),
    section('Git ignores these, so add them with `git add --force`', report.ignored),
    section('What will behave differently', report.differences),
    section('To carry over from the earlier files, where you still need it', report.carry_over),
    section('Notes', report.notes),
    section('Secrets to set', report.secret_commands, ''),
    section('Left to do', report.next_steps),
  );
}
