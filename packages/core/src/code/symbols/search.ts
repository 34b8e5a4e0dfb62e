import { append, chunks, groupBy } from '../../base/collections.js';
import type { Git } from '../../git/git.js';
import { grep } from '../../git/grep.js';
import { WORD } from '../syntax/words.js';

/** PCRE limits the size of a compiled pattern. */
const WORDS_PER_PATTERN = 1000;
/** Longer lines are minified code or data. */
const MAX_LINE_LENGTH = 2000;
const NEWLINE = 0x0a;
const TYPE_HEAD = /\b(?:class|struct|interface|trait|module|record|enum)\s+(?:\w+::)*(\w+)/;

export interface SearchHit {
  path: string;
  line: number;
  text: string;
}

/** Writes words as a tree of their beginnings, which a regular expression tries far faster than a list. */
export function alternation(words: readonly string[]): string {
  const byFirst = groupBy(words.filter(Boolean), ([first = '']) => first);
  const branches = [...byFirst].map(([first, group]) => {
    const tails = group.map((word) => word.slice(first.length));
    return first + (tails.length === 1 ? tails[0] : alternation(tails));
  });
  const isOptional = words.includes('');
  return branches.length > 1 || (isOptional && branches.length > 0)
    ? `(${branches.join('|')})${isOptional ? '?' : ''}`
    : (branches[0] ?? '');
}

/** Reads the output of `grep` without decoding its long lines. */
export function* readHits(output: Buffer, commit: string): Generator<SearchHit> {
  for (let start = 0, end = 0; start < output.length; start = end + 1) {
    const pathEnd = output.indexOf(0, start);
    const numberEnd = output.indexOf(0, pathEnd + 1);
    end = output.indexOf(NEWLINE, numberEnd);
    if (end - numberEnd > MAX_LINE_LENGTH) continue;
    yield {
      path: output.toString('utf8', start + commit.length + 1, pathEnd),
      line: Number(output.toString('latin1', pathEnd + 1, numberEnd)),
      text: output.toString('utf8', numberEnd + 1, end).replace(/^\ufeff|\r$/g, ''),
    };
  }
}

/** The lines of the repository that hold any of a set of words. */
export class Mentions {
  private readonly hits = new Map<string, SearchHit[]>();
  private readonly files = new Map<string, Set<string>>();
  private readonly types = new Map<string, string[]>();

  constructor(
    private readonly git: Git,
    private readonly commit: string,
    private readonly extensions: readonly string[],
    private readonly isIgnored: (path: string) => boolean,
  ) {}

  of(word: string): SearchHit[] {
    return this.hits.get(word) ?? [];
  }

  filesWith(word: string): ReadonlySet<string> {
    const files = this.files.get(word) ?? new Set(this.of(word).map(({ path }) => path));
    if (this.hits.has(word)) this.files.set(word, files);
    return files;
  }

  /** The files in which one of the lines found seems to declare a type of this name. */
  declaring(type: string): string[] {
    return this.types.get(type) ?? [];
  }

  /** Searches, in one process, for the words that were not searched for yet. */
  async search(words: Iterable<string>): Promise<void> {
    const fresh = new Set([...words].filter((word) => word !== '' && !this.hits.has(word)));
    if (fresh.size === 0) return;
    for (const word of fresh) this.hits.set(word, []);
    const output = await this.linesWith([...fresh].sort());
    for (const hit of readHits(output, this.commit)) {
      const { path, text } = hit;
      if (/^\s*\/\//.test(text) || this.isIgnored(path)) continue;
      for (const word of new Set(text.match(WORD))) if (fresh.has(word)) append(this.hits, word, hit);
      const type = TYPE_HEAD.exec(text)?.[1];
      if (type) append(this.types, type, path);
    }
  }

  private linesWith(words: string[]): Promise<Buffer> {
    const patterns = chunks(words, WORDS_PER_PATTERN).map(alternation);
    const { git, commit, extensions } = this;
    const run = (syntax: string): Promise<Buffer> =>
      grep(git, { commit, patterns, extensions, flags: [syntax, '-a', '-w'] });
    // PCRE is many times faster, but git can be built without it, as Apple's has been.
    return run('-P').catch(() => run('-E'));
  }
}
