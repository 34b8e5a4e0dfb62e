import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { digest } from '../change/code-digest.js';
import { RFD_FOLDER } from '../model/names.js';
import { folderInside, writeWhole } from '../rfd/local-folder.js';

export interface TextFile {
  name: string;
  text: string;
}

/** Reads files of one JSON object a line. A repeated line counts once, and one that cannot be read is named. */
export function parseRows<Row>(
  files: readonly TextFile[],
  schema: z.ZodType<Row>,
): { rows: Row[]; problems: string[] } {
  const rows: Row[] = [];
  const problems: string[] = [];
  const seen = new Set(['']);
  for (const { name, text } of files) {
    for (const [index, line] of text.split('\n').entries()) {
      const json = line.trim();
      if (seen.has(json)) continue;
      seen.add(json);
      try {
        rows.push(schema.parse(JSON.parse(json)));
      } catch (error) {
        problems.push(`Skipped line ${index + 1} of ${name}: ${describeProblem(error)}`);
      }
    }
  }
  return { rows, problems };
}

function describeProblem(error: unknown): string {
  if (!(error instanceof z.ZodError)) return 'it is not JSON';
  return error.issues.map((issue) => `${issue.path.join('.') || 'the row'}: ${issue.message}`).join('; ');
}

/** Each row gets a file of its own, so that two branches never edit the same one. The path is within `docs/rfd`. */
export function rowFile(folder: string, at: string, row: object): TextFile {
  const text = `${JSON.stringify(row)}\n`;
  return { name: `${folder}/${at.slice(0, 10)}-${digest(text).slice(0, 10)}.jsonl`, text };
}

/** Writes such a file under a folder of the checkout, and gives its path there. */
export function writeRowFile(root: string, { name, text }: TextFile, folder = RFD_FOLDER): string {
  writeWhole(join(folderInside(root, join(folder, dirname(name))), basename(name)), text);
  return `${folder}/${name}`;
}
