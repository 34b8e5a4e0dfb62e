// Random work on three branches, held against what the code itself says is broken.
import { expect, test } from '@jest/globals';
import { bulk, ForgedRepository, scriptedAgent } from '../support/forge.js';
import { Dice } from '../support/simulation/dice.js';

const SEEDS = [1, 2, 3];
const MOVES = 35;
const NAMES = ['price', 'weight', 'stock', 'refund', 'postage', 'bonus'];
/** A rule finds what breaks these, and never misses it. */
const RULED = ['postage', 'bonus'];
const BRANCHES = ['main', 'left', 'right'];

const pathOf = (name: string) => `src/${name}.js`;
const guard = (name: string) => `if (${name}s.length === 0) return 0;`;
const faulty = (name: string) => `return ${name}s.reduce(add);`;
const sound = (name: string) => `return ${name}s.reduce(add, 0);`;
const marker = (name: string) => `>>>>>>> return-${name}`;
const BODIES = {
  broken: (name: string) => (RULED.includes(name) ? `${sound(name)}\n${marker(name)}` : faulty(name)),
  guarded: (name: string) => `${guard(name)}\n  ${faulty(name)}`,
  sound: (name: string) => sound(name),
};
const fileOf = (name: string, form: string) => ({
  [pathOf(name)]: `export function total(${name}s) {\n  ${BODIES[form](name)}\n}\n`,
});

/** It reads the code as a flawless model would. */
const claude = scriptedAgent('claude', (items) => ({
  pairs: [],
  summary: 'Totals.',
  rulings: items.map(({ number, path, code = '', change }) => {
    const name = NAMES.find((each) => path === pathOf(each));
    const fix = [guard(name), sound(name)].find((line) => `${code}`.includes(line));
    const decision = change === undefined ? 'CONFIRMED' : fix ? 'fixed' : 'not-fixed';
    return { number, path, decision, quote: fix ?? faulty(name), reason: 'It was read.' };
  }),
}));

class Team {
  readonly shop: ForgedRepository;
  readonly diary: string[] = [];
  /** Every branch has had these problems, so reviewers miss them from now on. */
  private readonly missed = new Set<string>();
  private serial = 0;

  constructor(private readonly dice: Dice) {
    const files = NAMES.map((name) => fileOf(name, dice.pick(['guarded', 'sound'])));
    this.shop = new ForgedRepository(Object.assign({}, ...files));
  }

  git(...args: string[]) {
    return this.shop.repository.git(...args);
  }

  broken(ref: string) {
    const text = this.git('grep', '-h', 'return', ref, '--', 'src');
    return NAMES.filter(
      (name) => text.includes(marker(name)) || (text.includes(faulty(name)) && !text.includes(guard(name))),
    );
  }

  get branches() {
    return this.git('branch', '--format=%(refname:short)').split('\n');
  }

  async act() {
    const { dice } = this;
    const branch = dice.pick(BRANCHES);
    const isNew = !this.branches.includes(branch);
    if (isNew) this.git('branch', branch, dice.pick(['main', ...this.branches]));
    this.git('switch', '--quiet', branch);
    const other = dice.pick(
      this.branches.filter((each) => each !== branch && this.ownCommits(each).length > 0),
    );
    const own = this.ownCommits(branch);
    const move = dice.weighted({
      edit: 6,
      quiet: 2,
      ...(Number(this.git('rev-list', '--count', 'HEAD')) > 3 && { revert: 1 }),
      ...(branch === 'main' && other && { merge: 2, squash: 4, replay: 2, pick: 2 }),
      ...(own.length > 0 && !isNew && { amend: 2, rebase: 2, update: 2, widen: 1 }),
      // To drop a commit from under a merge would copy main's commits to the branch.
      ...(own.length > 0 && !isNew && this.git('rev-list', '--merges', 'main..') === '' && { drop: 3 }),
    });
    const before = this.git('rev-parse', 'HEAD');
    this.diary.push(`${branch}: ${move} ${branch === 'main' ? (other ?? '') : ''}`);
    try {
      this.make(move, other, own);
    } catch {
      // A conflict, or nothing to commit.
      this.git('reset', '--quiet', '--hard');
      this.git('cherry-pick', '--quit');
      if (this.git('branch', '--show-current') === '') this.git('rebase', '--abort');
      this.git('reset', '--quiet', '--hard', before);
    }
    const head = this.git('rev-parse', 'HEAD');
    if (head === before) return void this.diary.pop();
    // A force push is reviewed from where the branch left main.
    const isWide = move === 'widen' || this.git('merge-base', before, head) !== before;
    await this.review(this.git('merge-base', isWide ? 'main' : before, head), move === 'widen');
    if (['merge', 'squash', 'replay'].includes(move)) this.git('branch', '--quiet', '-D', other);
  }

  private ownCommits(branch: string) {
    return this.git('rev-list', '--no-merges', `main..${branch}`).split('\n').filter(Boolean);
  }

  private make(move: string, other: string, own: string[]) {
    const { dice } = this;
    const commit = (files = {}) =>
      this.shop.repository.commit(move, { ...bulk(`part${++this.serial}`), ...files });
    if (move === 'edit') {
      const name = dice.pick([...NAMES, ...this.broken('HEAD')]);
      const form = this.broken('HEAD').includes(name) ? dice.pick(['guarded', 'sound']) : 'broken';
      this.diary.push(`${this.diary.pop()} ${name} ${form}`);
      commit(fileOf(name, form));
      if (dice.chance(0.4)) this.make(dice.pick(['edit', 'quiet']), other, own);
    } else if (move === 'revert') this.git('revert', '--no-edit', dice.pick(['HEAD', 'HEAD^']));
    else if (move === 'merge')
      this.git('merge', '--quiet', '--no-edit', dice.pick(['--ff', '--no-ff']), other);
    else if (move === 'squash') {
      this.git('merge', '--quiet', '--squash', other);
      this.git('commit', '--quiet', '--message', 'Squash');
    } else if (move === 'pick') this.git('cherry-pick', '-x', dice.pick(this.ownCommits(other)));
    else if (move === 'replay') this.git('cherry-pick', ...this.ownCommits(other).reverse());
    else if (move === 'rebase') this.git('rebase', '--quiet', 'main');
    else if (move === 'update') this.git('merge', '--quiet', '--no-edit', 'main');
    else if (move === 'drop') {
      const dropped = dice.pick(own);
      this.git('rebase', '--quiet', '--onto', `${dropped}^`, dropped);
      commit();
    } else {
      if (move === 'amend' && own[0] === this.git('rev-parse', 'HEAD'))
        this.git('reset', '--quiet', '--soft', 'HEAD^');
      commit();
    }
  }

  private async review(base: string, force: boolean) {
    const brought = (since) => this.broken('HEAD').filter((name) => !this.broken(since).includes(name));
    const checks = (range) =>
      brought(range.base)
        .filter((name) => RULED.includes(name))
        .map((name) => ({
          rule: 'conflict-marker',
          title: 'A merge conflict is committed unresolved',
          path: pathOf(name),
          quote: marker(name),
        }));
    const found = brought(base)
      .filter((name) => !RULED.includes(name) && !this.missed.has(name))
      .map((name) => ({
        title: `The total of no ${name}s throws`,
        path: pathOf(name),
        quote: faulty(name),
      }));
    await this.shop.forge({ base, force, hammer: found, anvil: found, checks, agents: { claude } });
    const shared = this.git('merge-base', '--octopus', ...this.branches);
    for (const name of this.broken(shared)) this.missed.add(name);
  }
}

test.each(SEEDS)(
  'what blocks is what is broken, with seed %i',
  async (seed) => {
    const team = new Team(new Dice(`${seed}`));
    await team.shop.push(bulk('start'));
    for (let step = 0; step < MOVES; step++) {
      await team.act();
      const isMain = team.git('branch', '--show-current') === 'main';
      const blockers = (await team.shop.state()).blockers.map(({ path }) => path);
      const broken = team.broken('HEAD');
      const inherited = isMain ? [] : team.broken(team.git('merge-base', 'main', 'HEAD'));
      const missing = broken.filter((name) => !inherited.includes(name) && !blockers.includes(pathOf(name)));
      const wrong = blockers.filter(
        (path, at) => !broken.map(pathOf).includes(path) || blockers.indexOf(path) < at,
      );
      const { diary } = team;
      expect({ missing, wrong, diary }).toEqual({ missing: [], wrong: [], diary });
    }
    expect(team.diary.length).toBeGreaterThan(MOVES / 2);
  },
  120_000,
);
