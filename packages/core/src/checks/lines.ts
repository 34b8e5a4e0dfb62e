import { type ChangedFile, linesSigned } from '../model/change.js';

export interface Line {
  /** From 1. */
  line: number;
  text: string;
}

/** The lines that the diff shows of the new file, in order. */
export function shownLines(file: ChangedFile): (Line & { added: boolean })[] {
  return file.hunks.flatMap((hunk) =>
    hunk.lines
      .filter((text) => !text.startsWith('-'))
      .map((text, index) => ({
        line: hunk.newStart + index,
        text: text.slice(1),
        added: text.startsWith('+'),
      })),
  );
}

export function addedLines(file: ChangedFile): Line[] {
  return shownLines(file).filter(({ added }) => added);
}

/** Trimmed, so that a line is recognised after it was indented or moved. */
export function removedTexts(file: ChangedFile): string[] {
  return linesSigned(file.hunks, '-').map((text) => text.trim());
}

/** The added lines as inclusive spans. */
export function addedSpans(file: ChangedFile): [number, number][] {
  const spans: [number, number][] = [];
  for (const { line } of addedLines(file)) {
    const last = spans.at(-1);
    if (last?.[1] === line - 1) last[1] = line;
    else spans.push([line, line]);
  }
  return spans;
}

/** The line that holds an offset. */
export function lineAt(text: string, offset: number): Line {
  const before = text.slice(0, offset).split('\n');
  return { line: before.length, text: `${before.at(-1)}${text.slice(offset).split('\n', 1)[0]}` };
}

export function spanText(lines: readonly string[], span: { line: number; endLine: number }): string {
  return lines.slice(span.line - 1, span.endLine).join('\n');
}
