import { parse, type ValueNode } from '@humanwhocodes/momoa';

/** A line of a cell, and the line of the notebook's file that holds it. */
export interface CellLine {
  line: number;
  code: string;
}

/** The source of a Jupyter notebook's cells, each under a line that gives its type. Null for any other text. */
export function cellLines(text: string): CellLine[] | null {
  const cells = text.includes('"nbformat"') ? member(parseJson(text), 'cells') : undefined;
  if (cells?.type !== 'Array') return null;
  return cells.elements.flatMap(({ value: cell }) => {
    const [type, source] = [member(cell, 'cell_type'), member(cell, 'source')];
    const parts = source?.type === 'Array' ? source.elements.map(({ value }) => value) : [source];
    const lines = parts.flatMap((part) =>
      part?.type === 'String'
        ? part.value
            .replace(/\r?\n$/, '')
            .split(/\r?\n/)
            .map((code) => ({ line: part.loc.start.line, code }))
        : [],
    );
    // A cell's keys come in any order, so its heading takes the line of its brace.
    return [
      {
        line: cell.loc.start.line,
        code: `# %% ${type?.type === 'String' ? type.value.replace(/\W/g, '') : ''} cell`,
      },
      ...lines,
    ];
  });
}

export function sourceOf(cells: readonly CellLine[]): string {
  return cells.map(({ code }) => `${code}\n`).join('');
}

/** The file's line for a line of the source, and the other way round. */
export function lineInFile(cells: readonly CellLine[], line: number): number {
  return (cells[line - 1] ?? cells.at(-1))?.line ?? 1;
}

export function lineInSource(cells: readonly CellLine[], line: number | null): number {
  return cells.findLastIndex((cell) => cell.line <= (line ?? 0)) + 1;
}

function parseJson(text: string): ValueNode | undefined {
  try {
    return parse(text).body;
  } catch {
    return undefined;
  }
}

/** Of a key that is repeated, Jupyter reads the last. */
function member(node: ValueNode | undefined, key: string): ValueNode | undefined {
  if (node?.type !== 'Object') return undefined;
  return node.members.findLast(({ name }) => name.type === 'String' && name.value === key)?.value;
}
