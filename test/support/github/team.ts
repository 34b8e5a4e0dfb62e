import type { CliTask } from '../scripted-clis.js';
import { startScriptedClis } from '../scripted-clis.js';
import { contentOf, problemLine, problemPath, START } from '../simulation/code.js';
import { World, type WorldOptions } from '../world.js';
import type { PullRequest } from './state.js';

interface ModelCall extends CliTask {
  kind: 'review' | 'summary' | 'recheck' | 'verifier' | 'question';
  /** The parts that a reviewer was shown as added. */
  marks: string[];
}

/**
 * A repository with a maintainer (`person`), two writers (`alice` and `bob`) and readers, whose code is that of
 * simulation/code.ts. Its stand-in agents report each problem that they are shown as added.
 */
export class Team {
  world!: World;
  /** Laid over each finding. */
  finding: object = {};
  verdict = 'CONFIRMED';
  isOutOfQuota = false;
  answer = { answer: 'It adds the discount.', finding_is_wrong: false, tells_of_vulnerability: false };
  /** Told while a model is at work. */
  onCall?: () => void;
  private readonly calls: ModelCall[] = [];
  private closeClis!: () => void;

  static async start(options: Partial<WorldOptions> = {}): Promise<Team> {
    const team = new Team();
    const clis = await startScriptedClis((task) => (team.isOutOfQuota ? null : team.respond(task)));
    const script = (): never => {
      throw new Error('No real CLI is used.');
    };
    team.world = await World.start({ ...options, script, files: { ...START, ...options.files } });
    team.closeClis = clis.close;
    team.world.setup.env.IRONWORKS_CACHE = clis.cache;
    team.world.setup.skipsRoute = true;
    team.world.repository.roles.set('alice', 'write').set('bob', 'write');
    return team;
  }

  async close(): Promise<void> {
    this.closeClis();
    await this.world.close();
  }

  /** The model calls since the last look. */
  takeCalls(): ModelCall[] {
    return this.calls.splice(0);
  }

  /** Runs all jobs, none of which may fail. Returns the model calls that they made, and the parts that each reviewer read. */
  async settle(): Promise<{ calls: ModelCall[]; hammer: string[]; anvil: string[] }> {
    const first = this.world.jobs.indexOf(this.world.queued[0] as never);
    await this.world.settle();
    const failed =
      first < 0 ? undefined : this.world.jobs.slice(first).find(({ run }) => run.conclusion === 'failure');
    if (failed) throw new Error(`${failed.run.file} failed:\n${failed.result.log}`);
    const calls = this.takeCalls();
    const readBy = (vendor: string): string[] =>
      calls.flatMap((call) => (call.kind === 'review' && call.vendor === vendor ? call.marks : [])).sort();
    return { calls, hammer: readBy('claude'), anvil: readBy('codex') };
  }

  /** What a required check goes by, on a commit or on a pull request's newest. */
  state(of: PullRequest | string): string | undefined {
    const { repository } = this.world;
    return repository.status(typeof of === 'string' ? of : repository.headOf(of))?.state;
  }

  private respond(task: CliTask): object {
    const { text } = task;
    // A packet numbers an added line as `12+ code`.
    const { marks, broken } = contentOf(text.match(/^ *\d+\+ .*/gm)?.join('\n') ?? '');
    const note = (kind: ModelCall['kind'], answer: object): object => {
      this.onCall?.();
      this.calls.push({ ...task, kind, marks });
      return answer;
    };
    if (text.includes('"finding_is_wrong"')) return note('question', this.answer);
    if (text.includes('"not_reviewed"')) {
      const findings = broken.map((problem) => ({
        severity: 'critical',
        class: 'correctness',
        title: `Total ${problem} adds the discount to the price`,
        path: problemPath(problem),
        line: null,
        quote: problemLine(problem, 'broken'),
        failure: 'A price of 100 with a discount of 10 gives a total of 110.',
        fix: 'Subtract the discount.',
        suggestion: null,
        ...this.finding,
      }));
      return note('review', { finished: true, not_reviewed: [], summary: 'It changes the shop.', findings });
    }
    if (text.includes('"pairs"')) return note('summary', { pairs: [], summary: 'The totals are wrong.' });

    const isRecheck = text.includes('"partly-fixed"');
    const rulings = (text.match(/^\{"number".*/gm) ?? []).map((line) => {
      const { number, path, quote } = JSON.parse(line);
      const [fixed] = contentOf(line).fixed;
      return isRecheck && fixed
        ? { number, path, quote: problemLine(fixed, 'fixed'), reason: 'It subtracts.', decision: 'fixed' }
        : {
            number,
            path,
            quote,
            reason: 'The code shows it.',
            decision: isRecheck ? 'not-fixed' : this.verdict,
          };
    });
    return note(isRecheck ? 'recheck' : 'verifier', { rulings });
  }
}
