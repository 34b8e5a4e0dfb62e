import { basename, normalize } from 'node:path';
import { z } from 'zod';
import { decodeText } from '../base/encoding.js';
import { digest } from '../change/code-digest.js';
import { DISOWNED_FOLDER, parseRfdName, RFD_BRANCH, RFD_FOLDER } from '../model/names.js';
import { contentsOf, type RfdSource, type SourceFile } from '../rfd/sources.js';
import { RfdStore, type Screen } from '../rfd/store.js';
import { parseRows, type TextFile } from './rows.js';

const disowningSchema = z.object({
  path: z.string(),
  pull: z.number(),
  /** Digests of the fork's lines, which go on counting for nothing once somebody else has edited the file. */
  lines: z.array(z.string()).optional(),
});
type Disowning = z.output<typeof disowningSchema>;

/** What puts on record that a fork brought this blob, with a row for each of its paths. */
export function disowningFile(blob: string, rows: readonly Disowning[]): TextFile {
  const text = rows.map((row) => `${JSON.stringify(row)}\n`).join('');
  return { name: `${DISOWNED_FOLDER}/${blob}.jsonl`, text };
}

/** Without the space around them, which a checkout may change. */
export function linesOf(content: Buffer): string[] {
  return decodeText(content)
    .split('\n')
    .map((line) => line.trim());
}

/** What forks brought. It screens the files that a store comes to, and so lists no folder of RFDs itself. */
export class Disowned implements Screen {
  private readonly lines: ReadonlySet<string>;
  private readonly editedRfds: ReadonlySet<string>;

  private constructor(
    private readonly blobs: ReadonlySet<string>,
    rows: readonly Disowning[],
  ) {
    this.lines = new Set(rows.flatMap(({ lines = [] }) => lines));
    this.editedRfds = new Set(rows.map(({ path }) => basename(path)).filter(parseRfdName));
  }

  /** Only the RFD branch has a say in this, since no fork writes to it. */
  static async read(sources: readonly RfdSource[]): Promise<Disowned> {
    const store = new RfdStore(sources.filter((source) => 'ref' in source && source.branch === RFD_BRANCH));
    const files = (await store.companions(DISOWNED_FOLDER)).map(({ name, content }) => ({
      name,
      text: decodeText(content),
    }));
    const blobs = new Set(files.map(({ name }) => basename(name, '.jsonl')));
    return new Disowned(blobs, parseRows(files, disowningSchema).rows);
  }

  async files(files: readonly SourceFile[]): Promise<SourceFile[]> {
    const isDisowned = (file: SourceFile): boolean => file.branch !== null && this.blobs.has(file.blob);
    const paths = new Set(files.filter(isDisowned).map(({ path }) => path));
    const exposed = files.filter(isOpenToForks);
    // A checkout's files are those of its branches.
    const dropped = new Set(
      exposed.filter((file) => (file.branch === null ? paths.has(file.path) : isDisowned(file))),
    );
    // An RFD is the fork's for as long as its data block is.
    const edited = exposed.filter((file) => !dropped.has(file) && this.editedRfds.has(file.name));
    for await (const [file, content] of contentsOf(edited.map((file) => [file])))
      if (content && linesOf(content).some((line) => this.lines.has(digest(line)))) dropped.add(file);
    return files.filter((file) => !dropped.has(file));
  }

  /** A fork's line becomes an empty one, so that the others keep their numbers. */
  content(file: SourceFile, content: Buffer): Buffer {
    if (this.lines.size === 0 || !file.name.endsWith('.jsonl') || !isOpenToForks(file)) return content;
    const lines = linesOf(content).map((line) => (this.lines.has(digest(line)) ? '' : line));
    return Buffer.from(lines.join('\n'));
  }
}

function isOpenToForks(file: SourceFile): boolean {
  return file.branch === null ? file.folder.endsWith(normalize(RFD_FOLDER)) : file.branch !== RFD_BRANCH;
}
