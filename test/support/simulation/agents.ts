import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Vendor } from '@ironworks/core/agents/agent.js';
import { standInsCache } from '../agents.js';
import { contentOf, needsBothReviewers, problemLine, problemPath } from './code.js';

export type Mood = 'working' | 'out of quota' | 'silent';

const NO_QUOTA = 'You exceeded your current quota.';
const WORDINGS = [
  ['The discount is added to the price', 'A price of 100 with a discount of 10 gives a total of 110.'],
  ['The total adds the discount to the price', 'With a discount of 10, a price of 100 totals 110, not 90.'],
] as const;

export function eventsOf(vendor: Vendor, answer: object | null): object[] {
  if (vendor === 'claude') {
    const failure = { is_error: true, api_error_status: 429, result: NO_QUOTA };
    return [{ type: 'result', ...(answer ? { is_error: false, structured_output: answer } : failure) }];
  }
  if (answer === null) return [{ type: 'turn.failed', error: { message: NO_QUOTA } }];
  const item = { type: 'agent_message', text: JSON.stringify(answer) };
  return [{ type: 'item.completed', item }, { type: 'turn.completed' }];
}

/** Stand-ins for both CLIs, which hand their task to this process. They find every problem that they are shown. */
export class Agents {
  /** For each mark, the vendors that have answered a review of it. */
  private readonly seen = new Map<string, Set<Vendor>>();
  private readonly caches = new Map<Mood, string>();
  private readonly server = createServer(async (request, response) => {
    const [, vendor, mood] = decodeURI(request.url ?? '').split('/') as ['', Vendor, Mood];
    const task = await text(request).catch(() => '');
    if (mood === 'silent') return;
    const events = eventsOf(vendor, mood === 'working' ? this.answer(vendor, task) : null);
    response.end(events.map((event) => `${JSON.stringify(event)}\n`).join(''));
  });

  static async start(): Promise<Agents> {
    const agents = new Agents();
    await once(agents.server.listen(0, '127.0.0.1'), 'listening');
    return agents;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** A value for IRONWORKS_CACHE. */
  cache(mood: Mood): string {
    const cache = this.caches.get(mood) ?? this.install(mood);
    this.caches.set(mood, cache);
    return cache;
  }

  hasReviewed(mark: string): boolean {
    return (this.seen.get(mark)?.size ?? 0) >= (needsBothReviewers(mark) ? 2 : 1);
  }

  private install(mood: Mood): string {
    const { port } = this.server.address() as AddressInfo;
    const script = (vendor: Vendor, printSchema: string): string =>
      `{ ${printSchema}; echo; grep -rhs total_ src | sed 's/^/In the workspace: /'; cat; } |
        curl --silent --header Expect: --data-binary @- 'http://127.0.0.1:${port}/${vendor}/${encodeURI(mood)}'`;
    return standInsCache({
      claude: script('claude', 'echo "$@"'),
      codex: script('codex', 'cat "$CODEX_HOME/schema.json"'),
    });
  }

  private answer(vendor: Vendor, task: string): object {
    const lines = (pattern: RegExp): string[] => task.match(pattern) ?? [];
    if (task.includes('"not_reviewed"')) return this.review(vendor, lines);
    if (task.includes('"finding_is_wrong"'))
      return { answer: 'It adds.', finding_is_wrong: false, tells_of_vulnerability: false };
    if (task.includes('"pairs"')) return { pairs: [], summary: 'The totals are wrong.' };

    // Codex starts outside the workspace, so its stand-in sees no fix and forge has to ask again.
    const isRecheck = task.includes('"partly-fixed"');
    const { fixed } = contentOf(lines(/^In the workspace: .*/gm).join('\n'));
    const rulings = lines(/^\{"number".*/gm).map((line) => {
      const { number, path, quote } = JSON.parse(line);
      const fix = isRecheck && fixed.find((problem) => problemPath(problem) === path);
      return fix
        ? { number, path, quote: problemLine(fix, 'fixed'), reason: 'It subtracts.', decision: 'fixed' }
        : { number, path, quote, reason: 'It adds.', decision: isRecheck ? 'not-fixed' : 'CONFIRMED' };
    });
    return { rulings };
  }

  /** A packet numbers its lines as `12+ added` and `12: unchanged`. */
  private review(vendor: Vendor, lines: (pattern: RegExp) => string[]): object {
    const { marks, broken } = contentOf(lines(/^ *\d+[+:] .*/gm).join('\n'));
    for (const mark of marks) this.seen.set(mark, new Set(this.seen.get(mark)).add(vendor));
    const [title, failure] = WORDINGS[(marks.length + Number(vendor === 'codex')) % 2] ?? WORDINGS[0];
    const findings = broken.map((problem) => ({
      severity: 'critical',
      class: 'correctness',
      title,
      path: problemPath(problem),
      line: null,
      quote: problemLine(problem, 'broken'),
      failure,
      fix: 'Subtract the discount.',
      suggestion: null,
    }));
    return { finished: true, not_reviewed: [], summary: 'It changes the shop.', findings };
  }
}
