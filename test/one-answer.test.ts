import { readRepository } from '@ironworks/cli/dashboard/read-repository.js';
import { judgeHere } from '@ironworks/cli/gate/judge.js';
import { TriageQueue } from '@ironworks/cli/triage/triage-queue.js';
import { judge } from '@ironworks/core/gate/branch-state.js';
import { Git } from '@ironworks/core/git/git.js';
import { LocalRecords } from '@ironworks/core/history/local-records.js';
import { judgementOf } from '@ironworks/github/check/judgement.js';
import { Disclosure } from '@ironworks/github/disclosure.js';
import { planIssues } from '@ironworks/github/issues/decide.js';
import { expect, test } from '@jest/globals';
import { summarize } from '../packages/cli/src/dashboard/page.js';
import { ForgedRepository, scriptedAgent } from './support/forge.js';
import { Dice } from './support/simulation/dice.js';

const WORDINGS = [
  ['The discount is added to the price', 'A price of 100 with a discount of 10 gives a total of 110.'],
  ['The total adds the discount to the price', 'With a discount of 10, a price of 100 totals 110, not 90.'],
];
const pathOf = (problem: number) => `src/total-${problem}.js`;
const lineOf = (problem: number, sign: string) => `export const total_${problem} = price ${sign} discount;`;

/** Random work on two branches. It knows what is broken and what was dismissed without asking Ironworks. */
class Team {
  readonly shop = new ForgedRepository({ 'src/index.js': 'export {};\n' });
  readonly dismissed = new Set<string>();
  readonly issues = [];
  private serial = 0;
  private lastQuiet = '';

  constructor(private readonly dice: Dice) {}

  get git() {
    return this.shop.repository.git.bind(this.shop.repository);
  }

  broken(ref: string): string[] {
    const lines = this.git('grep', 'export', ref, '--', 'src').split('\n');
    return lines
      .filter((line) => line.includes('price +'))
      .map((line) => line.split(':')[1])
      .filter((path) => !this.dismissed.has(path));
  }

  /** What is fixed in a file that this branch alone has, or in any on main. */
  private mended(ref: string): string[] {
    const isSide = this.git('branch', '--show-current') === 'side';
    const ofMain = isSide ? this.git('ls-tree', '-r', '--name-only', 'main').split('\n') : [];
    const lines = this.git('grep', 'export', ref, '--', 'src').split('\n');
    return lines
      .filter((line) => line.includes('price -'))
      .map((line) => line.split(':')[1])
      .filter((path) => !ofMain.includes(path));
  }

  private async pushQuietly() {
    await this.shop.push({ [`src/part-${++this.serial}.js`]: 'export const part = 1;\n' }, this.run([], 0));
    this.lastQuiet = this.shop.repository.head();
  }

  async act() {
    const { dice, shop } = this;
    const isSide = this.git('branch', '--show-current') === 'side';
    const own = this.broken('HEAD').filter(
      (path) => !isSide || !this.broken(this.git('merge-base', 'main', 'side')).includes(path),
    );
    const target = dice.pick(own);
    const mended = dice.pick(this.mended('HEAD'));
    const move = dice.weighted({
      bugs: 3,
      race: 2,
      quiet: 2,
      branch: 2,
      ...(target && { fix: 3, dismiss: 1 }),
      ...(mended && { revert: 3 }),
      ...(isSide && this.lastQuiet === shop.repository.head() && { pick: 2 }),
    });
    if (move === 'bugs') {
      const problems = [1, 2, 3, 4].map(() => ++this.serial);
      await shop.push(
        Object.fromEntries(problems.map((each) => [pathOf(each), `${lineOf(each, '+')}\n`])),
        this.run(problems, 0),
      );
    } else if (move === 'race') {
      // Two pushes report one problem in other words, and neither synthesis sees the other.
      const problem = ++this.serial;
      const first = shop.repository.commit('Bug', { [pathOf(problem)]: `${lineOf(problem, '+')}\n` });
      const second = shop.repository.commit('Touch', {
        [pathOf(problem)]: `// Totals.\n${lineOf(problem, '+')}\n`,
      });
      const [outer, inner] = dice.chance(0.5) ? [first, second] : [second, first];
      await shop.forge({
        ...this.run([problem], 0),
        head: outer,
        beforeSaving: () => shop.forge({ ...this.run([problem], 1), head: inner }),
      });
    } else if (move === 'fix') {
      const problem = Number(/\d+/.exec(target)[0]);
      await shop.push({ [target]: `${lineOf(problem, '-')}\n` }, this.run([], 0));
    } else if (move === 'dismiss') {
      const finding = (await shop.state()).findings.find(({ path }) => path === target);
      shop.decisions.push({ finding, decision: 'rejected', reason: 'Meant.', at: new Date().toISOString() });
      this.dismissed.add(target);
    } else if (move === 'revert') {
      // No reviewer notices.
      await shop.push({ [mended]: `${lineOf(Number(/\d+/.exec(mended)[0]), '+')}\n` }, this.run([], 0));
    } else if (move === 'pick') {
      this.git('switch', '--quiet', 'main');
      this.git('cherry-pick', '-x', this.lastQuiet);
      await shop.forge(this.run([], 0));
      this.git('switch', '--quiet', 'side');
      this.git('rebase', '--quiet', 'main');
      if (this.git('rev-list', 'main..side') === '') await this.pushQuietly();
      else await shop.forge({ ...this.run([], 0), base: 'main' });
    } else if (move === 'quiet') {
      await this.pushQuietly();
    } else if (!isSide) {
      this.git('switch', '--quiet', '--force-create', 'side');
      await this.pushQuietly();
    } else {
      const base = this.git('rev-parse', 'main');
      this.git('switch', '--quiet', 'main');
      this.git('merge', '--quiet', dice.pick(['--no-ff', '--ff-only', '--squash']), 'side');
      if (this.git('status', '--porcelain') !== '') shop.repository.commit('Squash');
      this.git('branch', '--quiet', '-D', 'side');
      await shop.forge({ ...this.run([], 0), base });
    }
  }

  private run(problems: number[], wording: number) {
    const [title, failure] = WORDINGS[wording];
    const findings = problems.map((each) => ({
      severity: 'critical',
      title,
      failure,
      path: pathOf(each),
      quote: lineOf(each, '+'),
    }));
    const claude = scriptedAgent('claude', (items) => ({
      pairs: [],
      summary: 'Totals.',
      rulings: items.map(({ number, path, quote, code = '', change }) => {
        const isFixed = code.includes('price -');
        return {
          number,
          path,
          quote: isFixed ? 'price - discount' : quote,
          reason: 'Read it.',
          decision: change === undefined ? 'CONFIRMED' : isFixed ? 'fixed' : 'not-fixed',
        };
      }),
    }));
    return { hammer: findings, anvil: findings, agents: { claude } };
  }

  /** Makes the writes that the plan calls for, and gives the files of the open issues. */
  syncIssues(state, onMain) {
    const { branch, head } = state.subject;
    const isOpenOnDefault = ({ ids }) => onMain.ledger.get(ids[0])?.state === 'open';
    const situation = {
      problems: state.ledger.problems,
      branch,
      head,
      isDefault: branch === 'main',
      isOpenOnDefault,
      lacksFix: () => false,
      isOrphan: () => false,
      room: 99,
    };
    for (const { kind, issue, problem, history } of planIssues(this.issues, situation).writes) {
      const closed = { close: 'completed', dismiss: 'not_planned', duplicate: 'duplicate' }[kind];
      const fields = {
        finding: problem?.finding ?? issue.finding,
        history: history ?? issue.history,
        closed: closed ? { reason: closed, at: new Date().toISOString() } : null,
      };
      if (issue) Object.assign(issue, fields);
      else this.issues.push({ number: this.issues.length + 1, ...fields });
    }
    expect(planIssues(this.issues, situation).writes).toEqual([]);
    return this.issues.filter(({ closed }) => closed === null).map(({ finding }) => finding.path);
  }
}

test.each([1, 2, 3])(
  'the gate, the check, triage, the issues and the dashboard agree with the code, with seed %i',
  async (seed) => {
    const team = new Team(new Dice(`${process.env.IRONWORKS_SEED ?? ''}${seed}`));
    const { root } = team.shop.repository;
    const paths = (findings) => findings.map(({ path, place }) => path ?? place.split(':')[0]).sort();
    for (let step = 0; step < 10; step++) {
      await team.act();
      const state = await team.shop.state();
      const { head, branch } = state.subject;
      const git = new Git(root);
      const records = await LocalRecords.open(git);
      const everywhere = [...new Set([...team.broken('main'), ...team.broken('HEAD')])].sort();
      const here = team
        .broken('HEAD')
        .filter((path) => branch === 'main' || !team.broken('main').includes(path))
        .sort();

      const target = { ...state.subject, git, defaultBranch: 'main', range: { base: null, head } };
      const check = await judgementOf(target, records, {
        disclosure: new Disclosure('private', {}),
        settings: { agents: [] },
      });
      const onMain = await judge({ records }, await records.subject(team.git('rev-parse', 'main'), 'main'));
      const page = summarize(
        [await readRepository({ git, name: 'shop', webUrl: null }, root, undefined)],
        new Date(),
      );
      expect({
        gate: paths((await judgeHere(git, { head, branch })).blockers),
        check: paths(check.state.blockers),
        triage: paths((await TriageQueue.open(root, undefined)).openFindings().undecided),
        issues: team.syncIssues(state, onMain).sort(),
        dashboard: paths(page.findings),
      }).toEqual({ gate: here, check: here, triage: everywhere, issues: everywhere, dashboard: everywhere });
    }
  },
);
