import { FINDING_MARKER } from '@ironworks/github/pull-request/inline-comments.js';
import { ACTIONS_BOT } from '../github/state.js';
import type { Files } from '../repository.js';
import type { World } from '../world.js';
import { contentAt, part, problemFile, widePart } from './code.js';
import type { Diary } from './diary.js';
import type { Dice } from './dice.js';

const NO_COMMIT = '0'.repeat(40);
const MOST_SIDE_BRANCHES = 3;

const MOVES = {
  push: 10,
  'push by a bot': 1,
  "push with a workflow's token": 1,
  'new branch': 3,
  amend: 2,
  rebase: 1,
  'merge of main': 1,
  merge: 1,
  squash: 1,
  'fast-forward': 1,
  'deleted branch': 1,
  command: 2,
};
type Move = keyof typeof MOVES;

const LOGINS: Partial<Record<Move, string>> = {
  'push by a bot': 'dependabot[bot]',
  "push with a workflow's token": ACTIONS_BOT,
};

export interface Push {
  branch: string;
  before: string;
  after: string;
  login: string;
}

/** Everyone who pushes. They pull first, and overwrite nothing but their own work. */
export class People {
  readonly pushes: Push[] = [];
  /** For each branch that exists, the pushed commits that its authors have not replaced, oldest first. */
  readonly kept = new Map<string, string[]>();
  /** The problems that somebody has asked to dismiss. */
  readonly dismissed = new Set<string>();
  private serial = 0;

  constructor(
    private readonly world: World,
    private readonly dice: Dice,
    private readonly diary: Diary,
  ) {
    this.kept.set('main', [world.clone.head()]);
  }

  /** One move, which comes to nothing when it meets a conflict or loses a race. */
  act(): void {
    const move = this.dice.weighted(MOVES);
    const sides = [...this.kept.keys()].filter((branch) => branch !== 'main');
    const side = this.dice.pick(sides);
    const any = side !== undefined && this.dice.chance(0.5) ? side : 'main';
    this.git('fetch', '--quiet', '--prune');
    if (move === 'new branch') {
      if (sides.length < MOST_SIDE_BRANCHES) this.startBranch();
    } else if (move === 'command') {
      this.command();
    } else if (move === 'amend') {
      this.amend(any);
    } else if (move === 'push' || move in LOGINS) {
      this.checkOut(any);
      for (let commits = this.dice.chance(0.2) ? 2 : 1; commits > 0; commits--) this.commit(this.edit());
      this.push(move, any);
    } else if (side !== undefined) {
      this.integrate(move, side);
    }
  }

  /** A push of harmless code. */
  pushPart(branch: string): void {
    this.git('fetch', '--quiet', '--prune');
    this.checkOut(branch);
    this.commit(part(++this.serial));
    this.push('push', branch);
  }

  private startBranch(): void {
    // The pushes of the second kind start no review: only its pull request does.
    const isPushed = this.dice.chance(0.6);
    const branch = `${isPushed ? 'feature' : 'fix'}/${++this.serial}`;
    this.checkOut('main');
    this.commit(this.edit());
    if (!this.push('new branch', branch) || (isPushed && this.dice.chance(0.5))) return;
    this.diary.note('pull request', `${this.world.open({ head: branch }).number} of ${branch}`);
  }

  private command(): void {
    const pull = this.dice.pick(this.world.repository.pulls.filter(({ state }) => state === 'open'));
    if (pull === undefined) return;
    const finding = this.dice.pick(pull.inline.flatMap(({ body }) => FINDING_MARKER.read(body)?.shown ?? []));
    const name = this.dice.weighted({ review: 2, ask: 1, ...(finding && { dismiss: 2 }) });
    if (name === 'dismiss') this.dismissed.add(/\d+/.exec(finding.path)[0]);
    const words = { review: '', ask: 'Is it right?', dismiss: `${finding?.id} It is meant.` }[name];
    this.world.comment(pull, `/ironworks ${name} ${words}`);
    this.diary.note(`command ${name}`, `${pull.head} ${words} ${name === 'dismiss' ? finding.path : ''}`);
  }

  private amend(branch: string): void {
    this.checkOut(branch);
    const last = this.pushes.findLast((push) => push.branch === branch);
    if (this.world.clone.head() !== last?.after) return;
    // On main, an amend that keeps a part of a push leaves that part to a manual run.
    if (branch === 'main' && this.git('rev-parse', 'HEAD^') !== last.before) return;
    this.commit(this.edit(), '--amend');
    this.push('amend', branch);
  }

  private integrate(move: Move, side: string): void {
    const [from, into] = move === 'rebase' || move === 'merge of main' ? ['main', side] : [side, 'main'];
    if (move !== 'deleted branch') {
      const isRebased = move === 'fast-forward' && this.attempt(side, 'rebase', 'origin/main');
      if (isRebased) this.push('rebase', side);
      const how = move === 'squash' ? '--squash' : move === 'fast-forward' ? '--ff-only' : '--no-ff';
      const command = move === 'rebase' ? ['rebase'] : ['merge', how];
      if (!this.attempt(into, ...command, `origin/${from}`)) return;
      if (move === 'squash') this.commit({});
      if (!this.push(move, into) || into === side) return;
    }
    this.push('deleted branch', side);
    for (const pull of this.world.repository.pulls) if (pull.head === side) pull.state = 'closed';
  }

  /** False after a conflict, which is then undone. */
  private attempt(branch: string, ...command: string[]): boolean {
    this.checkOut(branch);
    try {
      this.git(...command);
      return true;
    } catch {
      this.git(...(command[0] === 'rebase' ? ['rebase', '--abort'] : ['reset', '--hard']));
      return false;
    }
  }

  private edit(): Files {
    const number = ++this.serial;
    const { broken, fixed } = contentAt(this.world.clone, 'HEAD');
    const [open, closed] = [this.dice.pick(broken), this.dice.pick(fixed)];
    const kind = this.dice.weighted({
      small: 3,
      wide: 3,
      docs: 1,
      problem: open ? 1 : 4,
      ...(open && { move: 4, fix: 6 }),
      ...(closed && { regression: 1 }),
    });
    if (kind === 'docs') return { [`docs/note-${number}.md`]: `# Note ${number}\n` };
    const problem = { problem: `${number}`, move: open, fix: open, regression: closed }[kind as string];
    if (problem) this.diary.note(kind, `total_${problem}`);
    return {
      ...(kind === 'wide' || (problem && this.dice.chance(0.3)) ? widePart(number) : part(number)),
      ...(problem && problemFile(problem, kind === 'fix' ? 'fixed' : 'broken', number)),
    };
  }

  private checkOut(branch: string): void {
    this.git('checkout', '--quiet', '--force', '--detach', `origin/${branch}`);
  }

  private commit(files: Files, ...flags: string[]): void {
    this.world.clone.write(files);
    this.git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message', `Change ${this.serial}`, ...flags);
  }

  private push(move: Move, branch: string): boolean {
    const { clone, repository } = this.world;
    const before = this.kept.has(branch) ? this.git('rev-parse', `origin/${branch}`) : NO_COMMIT;
    const after = move === 'deleted branch' ? NO_COMMIT : clone.head();
    if (before === after) return false;
    try {
      const refspec = `${after === NO_COMMIT ? '' : after}:refs/heads/${branch}`;
      this.git('push', '--quiet', `--force-with-lease=${branch}:${before}`, 'origin', refspec);
    } catch {
      return false;
    }

    const earlier = this.kept.get(branch) ?? [];
    const survivors = move === 'rebase' ? [] : move === 'amend' ? earlier.slice(0, -1) : earlier;
    if (after === NO_COMMIT) this.kept.delete(branch);
    else this.kept.set(branch, [...survivors, after]);
    const push = { branch, before, after, login: LOGINS[move] ?? 'person' };
    this.pushes.push(push);
    this.diary.note(move, `${branch} ${before.slice(0, 7)}..${after.slice(0, 7)}`);
    repository.onPush?.(push);
    return true;
  }

  private git(...args: string[]): string {
    return this.world.clone.git(...args);
  }
}
