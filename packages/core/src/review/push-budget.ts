import { shellWord } from '../base/shell.js';
import { grouped } from '../base/words.js';
import type { Range } from '../model/change.js';
import type { Mode, Reviewer } from '../model/mode.js';
import type { Usage } from '../model/usage.js';
import { tokensIn } from './packet/quoting.js';
import type { Pass } from './passes.js';

/** The rest is left for what the agent looks up and writes. */
const PACKETS_SHARE = 0.5;
/** Both vendors bill a token from their cache at about a tenth. */
const CACHED_WEIGHT = 0.1;
/** A running pass may have one request under way, and needs one more for its answer. */
const REQUESTS_RESERVED = 2;

/** One reviewer's share of `push_token_budget`, over the passes of one run. */
export class ReviewBudget {
  /** The leading passes whose packets fit. The first always does, so that every run gets further. */
  readonly planned: ReadonlySet<Pass>;
  /** What each pass has spent, with what is reserved for it while it runs. */
  private readonly taken = new Map<Pass, number>();
  private closed = false;

  constructor(
    private readonly tokens: number,
    passes: readonly Pass[],
  ) {
    let room = tokens * PACKETS_SHARE;
    this.planned = new Set(
      passes.filter((pass, index) => {
        room -= sizeOf(pass);
        return room >= 0 || index === 0;
      }),
    );
  }

  /** After one refusal no pass starts, so that a smaller one never overtakes a riskier one. */
  start(pass: Pass): boolean {
    const reserve = REQUESTS_RESERVED * sizeOf(pass);
    this.closed ||= !this.planned.has(pass) || (this.taken.size > 0 && reserve > this.left);
    if (!this.closed) this.taken.set(pass, reserve);
    return !this.closed;
  }

  mayGoOn(pass: Pass, usage: Usage, requestTokens: number): boolean {
    this.taken.set(pass, weighed(usage) + REQUESTS_RESERVED * requestTokens);
    return this.left >= 0;
  }

  end(pass: Pass, usage: Usage): void {
    this.taken.set(pass, weighed(usage));
  }

  private get left(): number {
    return [...this.taken.values()].reduce((left, tokens) => left - tokens, this.tokens);
  }
}

function sizeOf({ instructions, packet }: Pass): number {
  return tokensIn(instructions) + packet.tokens;
}

/** Tokens as the budget counts them. */
export function weighed({ inputTokens, cachedTokens = 0, outputTokens }: Usage): number {
  return inputTokens - (1 - CACHED_WEIGHT) * cachedTokens + outputTokens;
}

interface StoppedReview {
  reviewer: Reviewer;
  branch: string | null;
  range: Range;
  mode: Mode;
}

/** The commands name the range and the mode, because only the very same review is taken up again. */
export function overBudget(cap: number, { reviewer, branch, range, mode }: StoppedReview): string {
  const ref = branch === null ? '' : ` --ref ${shellWord(branch)}`;
  const base = range.base === null ? '' : ` --base ${range.base}`;
  return (
    `This change is larger than the push_token_budget of ${grouped(cap)} tokens, so the riskiest files came first. ` +
    `To review the rest, run \`gh workflow run ${reviewer}-review.yml${ref} -f sha=${range.head} -f mode=${mode}\`, ` +
    `or after a local review \`ironworks review${base} --head ${range.head} --mode ${mode}\`.`
  );
}
