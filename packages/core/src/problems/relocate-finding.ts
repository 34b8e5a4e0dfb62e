import { digest } from '../change/code-digest.js';
import type { Renames } from '../history/renames.js';
import { type QuoteFinder, quoteFinder } from '../match/locate.js';
import { type Change, type ChangedFile, linesSigned } from '../model/change.js';
import type { Finding, RankedFinding } from '../model/finding.js';
import type { HeadFiles } from './head-files.js';

/** What a change did to the code that an earlier finding quotes. */
export interface Relocated {
  /** At its place in the head, where the quote is still there. */
  finding: RankedFinding;
  code: 'untouched' | 'file-edited' | 'rewritten' | 'deleted';
}

/** Follows findings up to a change's head: across renames, to other lines, and into other files. */
export class Relocator {
  private readonly byPath: Map<string, ChangedFile>;
  /** A new file may hold removed code in a new shape. */
  private readonly addsFiles: boolean;
  /** The file of each line that the change adds. */
  private readonly addedTo: string[];
  /** Each text is prepared once, however many findings are looked for in it. */
  private readonly finders = new Map<string, QuoteFinder>();

  constructor(
    private readonly change: Change,
    private readonly renames: Renames,
  ) {
    this.byPath = new Map(change.files.map((file) => [file.path, file]));
    this.addsFiles = change.files.some(({ status, content }) => status === 'added' && content === 'text');
    this.addedTo = change.files.flatMap(({ path, hunks }) => linesSigned(hunks, '+').map(() => path));
  }

  fileOf({ path }: Finding): ChangedFile | undefined {
    return path === null ? undefined : this.byPath.get(this.renames.get(path) ?? path);
  }

  /** The file that holds the finding's code after the change. */
  pathOf(finding: Finding): string | null {
    const { path, quote } = finding;
    const file = this.fileOf(finding);
    if (file === undefined) return this.renames.get(path ?? '') ?? path;
    const holdsQuote = (sign: '+' | '-'): boolean =>
      this.finder(`${sign} ${file.path}`, () => linesSigned(file.hunks, sign))(quote, null) !== null;
    if (!holdsQuote('-') || holdsQuote('+')) return file.path;
    const added = this.finder('added', () =>
      this.change.files.flatMap(({ hunks }) => linesSigned(hunks, '+')),
    );
    return this.addedTo[(added(quote, null)?.line ?? 0) - 1] ?? file.path;
  }

  /** `files` holds the head's text of `pathOf(earlier)`. */
  follow(earlier: RankedFinding, files: HeadFiles): Relocated {
    const changed = this.fileOf(earlier);
    const finding = { ...earlier, path: this.pathOf(earlier) };
    const remains =
      changed !== undefined && changed.added + changed.deleted > 0 ? 'file-edited' : 'untouched';
    if (finding.line === null || finding.quote === '') {
      return { finding, code: changed?.status === 'deleted' && !this.addsFiles ? 'deleted' : remains };
    }
    const located = this.locate(finding, files);
    if (located !== null) return { finding: located, code: remains };
    if (finding.unfixedIn !== undefined && finding.unfixedIn === fileDigest(files, finding))
      return { finding, code: remains };
    return {
      finding,
      code: changed !== undefined && this.onlyRemoves(changed, finding) ? 'deleted' : 'rewritten',
    };
  }

  /** The finding at the lines that its quote has in the head's version of its file. */
  locate(finding: RankedFinding, files: HeadFiles): RankedFinding | null {
    const text = files.get(finding.path ?? '');
    if (text === undefined) return null;
    const place = this.finder(`head ${finding.path}`, () => [text])(finding.quote, finding.line);
    return place && { ...finding, ...place, seenAt: this.change.range.head };
  }

  /** Whether the quote's hunk takes code away and puts none back. */
  private onlyRemoves({ path, status, hunks }: ChangedFile, { quote }: Finding): boolean {
    if (this.addsFiles) return false;
    const removed = (): string[] =>
      linesSigned(
        hunks.filter((hunk) => linesSigned([hunk], '+').length === 0),
        '-',
      );
    return status === 'deleted' || this.finder(`removed ${path}`, removed)(quote, null) !== null;
  }

  private finder(key: string, lines: () => string[]): QuoteFinder {
    const finder = this.finders.get(key) ?? quoteFinder(lines().join('\n'));
    this.finders.set(key, finder);
    return finder;
  }
}

/** Undefined for a file that is gone, since its code may then be fixed in any other. */
export function fileDigest(files: HeadFiles, { path }: Finding): string | undefined {
  const text = files.get(path ?? '');
  return text === undefined ? undefined : digest(text);
}
