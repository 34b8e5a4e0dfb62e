import { codeDigest } from '../change/code-digest.js';
import type { Git } from '../git/git.js';
import type { SynthesisRecord } from '../model/record.js';
import { sameCodeAmong } from './same-code.js';

/** The digests of commits. To work one out takes a pass over every file, so none is worked out twice. */
export class CodeDigests {
  private readonly known = new Map<string, string | Promise<string>>();

  constructor(private readonly git: Git) {}

  /** A synthesis holds the digests of both ends of its range. */
  learnFrom(records: readonly SynthesisRecord[]): void {
    for (const { range, coverage } of records) {
      if (range.base !== null && coverage.baseCode !== null) this.learn(range.base, coverage.baseCode);
      this.learn(range.head, coverage.code);
    }
  }

  async of(commit: string): Promise<string> {
    const code = this.known.get(commit) ?? codeDigest(this.git, commit);
    this.known.set(commit, code);
    return code;
  }

  /** The same, with a short cut where the commit differs from a reviewed one only in what is not code. */
  async near(commit: string, record: SynthesisRecord | undefined): Promise<string> {
    if (record && !this.known.has(commit) && (await sameCodeAmong(this.git, record.range.head, [commit]))) {
      this.learn(commit, record.coverage.code);
    }
    return this.of(commit);
  }

  private learn(commit: string, code: string): void {
    if (!this.known.has(commit)) this.known.set(commit, code);
  }
}
