import { RFD_BRANCH, RFD_FOLDER } from '@ironworks/core/model/names.js';
import type { ReviewRecord, RfdRecord, SynthesisRecord } from '@ironworks/core/model/record.js';
import { readRecord } from '@ironworks/core/rfd/data-block.js';
import type { Job } from '../github/job.js';
import { ACTIONS_BOT } from '../github/state.js';
import type { World } from '../world.js';
import type { Agents } from './agents.js';
import { beyond, type Content, contentAt, problemPath } from './code.js';
import type { Diary } from './diary.js';
import { branchOf, nameOf } from './jobs.js';
import type { People } from './people.js';

const short = (sha: string): string => sha.slice(0, 7);

/** What must hold of a repository, whatever happened to it. Each breach goes into the diary. */
export class Invariants {
  private readonly recordsByBlob = new Map<string, RfdRecord>();
  private readonly histories = new Map<string, string>();
  /** The reviews that a job has reported as complete. */
  private readonly finished: { head: string; reviewer: string }[] = [];

  constructor(
    private readonly world: World,
    private readonly people: People,
    private readonly agents: Agents,
    private readonly diary: Diary,
  ) {
    const on = ({ operation }: { operation: string }): boolean => /^checks\/(create|update)$/.test(operation);
    world.github.inject({
      on,
      when: 'before',
      times: Infinity,
      effect: ({ url, body, grant }) => {
        const { conclusion, head_sha: sha } = body as { conclusion: string; head_sha?: string };
        const head = sha ?? world.repository.checkRuns.find(({ id }) => url.endsWith(`/${id}`))?.sha ?? '';
        const job = world.jobs.find(({ run }) => run.id === grant.runId) as Job;
        if (conclusion !== 'failure')
          this.demandReviewed(`The ${conclusion} check`, head, branchOf(job), null);
      },
    });
  }

  /** No RFD commit starts a review, and no verdict approves what is unreviewed. */
  afterJob(job: Job): void {
    const { hammer, anvil, forge } = job.steps;
    const isRfdPush = job.trigger.name === 'push' && job.trigger.actor === 'release-bot';
    if (isRfdPush) this.diary.note('job for an RFD commit', nameOf(job));
    const review = (hammer ?? anvil)?.outputs;
    this.diary.demand(!isRfdPush || !review?.rfd, `An RFD commit started a review: ${nameOf(job)}.`);
    if (review?.status === 'complete' && review['rfd-branch']) {
      this.finished.push({ head: `${review['verdict-sha']}`, reviewer: hammer ? 'hammer' : 'anvil' });
    }
    if (forge?.outputs.verdict !== 'APPROVE' || !forge.outputs['rfd-branch']) return;
    const text = this.git('show', `${forge.outputs['rfd-branch']}:${forge.outputs.rfd}`);
    const { range, branch, verdict } = readRecord(text) as SynthesisRecord;
    if (verdict === 'APPROVE') this.demandReviewed('The approval', range.head, branch, range.base);
  }

  /**
   * The reviewers' runs that a synthesis asks for again, although they passed: the default branch moved between
   * the two reviewers of a new branch, so that one saw no change or a smaller one.
   */
  runsOverAnotherRange(): Job[] {
    const records = this.records();
    return records.flatMap(({ range, branch, ...record }) => {
      if (record.kind !== 'synthesis' || branch === 'main') return [];
      const asked = record.reviews.filter(({ reviewer, status }) => {
        const review = records.find(
          (each) => each.kind === 'review' && each.reviewer === reviewer && each.range.head === range.head,
        );
        const hasFinished = this.finished.some(
          (each) => each.head === range.head && each.reviewer === reviewer,
        );
        return (
          status !== 'complete' &&
          status !== 'skipped' &&
          (review ? review.range.base !== range.base : !hasFinished)
        );
      });
      return asked.flatMap(
        ({ reviewer }) =>
          this.world.jobs.find(
            ({ run }) => run.file.startsWith(reviewer) && run.sha === range.head && run.branch === branch,
          ) ?? [],
      );
    });
  }

  /** Once every failed job has been rerun. */
  whenSettled(): void {
    this.noCommitIsLost();
    this.onlyForgeCommitsToMain();
    this.eachCommitHasOneSynthesis();
    this.eachProblemHasOneIssue();
    this.soundCodePasses();
    this.noGapLasts();
    for (const { number, comments } of this.world.repository.pulls) {
      const summaries = comments.filter(({ body }) => body.includes('ironworks:summary')).length;
      this.diary.demand(summaries <= 1, `Pull request ${number} has ${summaries} summaries.`);
    }
  }

  /** A side branch answers for its own code alone. */
  private ownContent(head: string, branch: string | null, base: string | null = null): Content {
    const others =
      branch === 'main' ? [] : ['main', ...this.git('merge-base', '--all', head, 'main').split('\n')];
    const [content, ...rest] = [head, ...others, base ?? []]
      .flat()
      .map((commit) => contentAt(this.world.repository.bare, commit));
    return beyond(content as Content, ...rest, { marks: [], broken: [...this.people.dismissed], fixed: [] });
  }

  private demandReviewed(claim: string, head: string, branch: string | null, base: string | null): void {
    const { marks, broken } = this.ownContent(head, branch, base);
    const unreviewed = marks.filter((mark) => !this.agents.hasReviewed(mark));
    this.diary.demand(
      unreviewed.length === 0,
      `${claim} of ${short(head)} passes ${unreviewed}, unreviewed.`,
    );
    this.diary.demand(broken.length === 0, `${claim} of ${short(head)} passes problem ${broken}.`);
  }

  private noCommitIsLost(): void {
    for (const branch of this.world.repository.tips().keys()) {
      const exists = branch === RFD_BRANCH || this.people.kept.has(branch);
      this.diary.demand(exists, `The branch ${branch} exists, and no person wants it.`);
    }
    for (const [branch, commits] of this.people.kept) {
      const history = this.git('rev-list', branch);
      const lost = commits.filter((sha) => !history.includes(sha));
      this.diary.demand(lost.length === 0, `${branch} has lost ${lost.map(short)}.`);
      const changed = this.git('diff', '--name-only', `${commits.at(-1)}`, branch, '--', `:!${RFD_FOLDER}`);
      this.diary.demand(changed === '', `Ironworks has changed ${changed} on ${branch}.`);
    }
  }

  private eachCommitHasOneSynthesis(): void {
    const records = this.records();
    const reviews = records.filter((record): record is ReviewRecord => record.kind === 'review');
    const syntheses = records.filter((record): record is SynthesisRecord => record.kind === 'synthesis');
    const pushed = new Set(this.people.pushes.map(({ after }) => after));
    for (const { range } of records) {
      this.diary.demand(pushed.has(range.head), `${short(range.head)} has an RFD, and nobody pushed it.`);
    }

    for (const head of new Set([
      ...reviews.map(({ range }) => range.head),
      ...this.finished.map(({ head }) => head),
    ])) {
      const own = syntheses.filter(({ range }) => range.head === head);
      if (own[0]?.status !== 'complete' && this.isTakenOn(head, syntheses)) continue;
      this.diary.demand(own.length === 1, `${short(head)} was reviewed and has ${own.length} syntheses.`);
      const synthesis = own[0];
      if (synthesis === undefined) continue;
      this.diary.demand(
        synthesis.status === 'complete',
        `The synthesis of ${short(head)} is ${synthesis.status}.`,
      );
      // One that reuses earlier reviews names those, and no reviewer.
      const isHeld = (reviewer: string): boolean =>
        synthesis.reused.length > 0 ||
        synthesis.reviews.some((each) => each.reviewer === reviewer && each.status === 'complete');
      // A force push to its base has widened a pull request, which was closed before forge came to the wider review.
      const isOfOtherRange = ({ range }: ReviewRecord): boolean =>
        range.head === head && range.base !== synthesis.range.base;
      if (!this.isKept(head) && reviews.some(isOfOtherRange)) continue;
      for (const { reviewer } of this.finished.filter((each) => each.head === head)) {
        this.diary.demand(isHeld(reviewer), `The synthesis of ${short(head)} lacks ${reviewer}'s review.`);
      }
      const held = [...synthesis.findings, ...synthesis.standing].map(({ path }) => path);
      for (const { path } of reviews
        .filter(({ range }) => range.head === head)
        .flatMap(({ findings }) => findings)) {
        this.diary.demand(
          held.includes(path),
          `The synthesis of ${short(head)} lacks the finding in ${path}.`,
        );
      }
    }
  }

  /** In a burst, a later push is reviewed together with it, or has replaced it. */
  private isTakenOn(head: string, syntheses: SynthesisRecord[]): boolean {
    const has = (tip: string | null) => tip !== null && this.historyOf(tip).includes(head);
    const later = syntheses.filter(({ status, range }) => status === 'complete' && range.head !== head);
    return !this.isKept(head) || later.some(({ range }) => has(range.head) && !has(range.base));
  }

  private isKept(sha: string): boolean {
    return [...this.people.kept.values()].flat().includes(sha);
  }

  private historyOf(sha: string): string {
    const history = this.histories.get(sha) ?? this.git('rev-list', sha);
    this.histories.set(sha, history);
    return history;
  }

  private eachProblemHasOneIssue(): void {
    const open = this.world.repository.issues.filter(
      ({ state, author }) => state === 'open' && author === ACTIONS_BOT,
    );
    const paths = open.map(({ body }) => /src\/billing\/total-\d+\.js/.exec(body)?.[0]);
    const count = (path: string | undefined): number => paths.filter((each) => each === path).length;
    for (const path of paths) this.diary.demand(count(path) === 1, `${path} has ${count(path)} open issues.`);

    // An issue follows main once main has had the problem. One about abandoned work is left to a person.
    const { bare } = this.world.repository;
    const ofMain = contentAt(bare, ...(this.people.kept.get('main') ?? [])).broken;
    const pushed = this.people.pushes.filter(({ branch }) => branch === 'main').map(({ after }) => after);
    // A side branch may have left main at a commit that an amend has replaced since.
    const everOnMain = contentAt(bare, ...pushed).broken;
    const onMain = contentAt(bare, 'main').broken;
    const live = [...this.people.kept.keys()].flatMap((branch) => this.ownContent(branch, branch).broken);
    for (const problem of new Set([...live, ...ofMain])) {
      if (this.people.dismissed.has(problem)) continue;
      const path = problemPath(problem);
      const isDue = onMain.includes(problem) || !everOnMain.includes(problem);
      this.diary.demand(!isDue || count(path) > 0, `${path} has no open issue.`);
      this.diary.demand(
        live.includes(problem) ||
          count(path) === 0 ||
          this.isKnownOnlyToSides(problem) ||
          this.isBackOnSide(problem),
        `${path} is fixed, and its issue is open.`,
      );
    }
  }

  /**
   * Main brought it and fixed it within one burst, so that no synthesis there has it. A side branch that left main in
   * between, and has changed its file, holds it still and rightly has the issue.
   */
  private isKnownOnlyToSides(problem: string): boolean {
    const path = problemPath(problem);
    const isKnownToMain = this.records().some(
      ({ kind, branch, findings }) =>
        kind === 'synthesis' && branch === 'main' && findings.some((each) => each.path === path),
    );
    const holdsIt = (branch: string): boolean =>
      contentAt(this.world.repository.bare, branch).broken.includes(problem) &&
      this.git('diff', '--name-only', `main...${branch}`, '--', path) !== '';
    return !isKnownToMain && [...this.people.kept.keys()].some(holdsIt);
  }

  /** A side branch that fixed a problem of its base and then brought it back has a regression of its own. */
  private isBackOnSide(problem: string): boolean {
    const { bare } = this.world.repository;
    return [...this.people.kept.keys()].some((branch) => {
      const own = this.git('rev-list', `main..${branch}`).split('\n').filter(Boolean);
      if (own.length === 0 || !contentAt(bare, branch).broken.includes(problem)) return false;
      return contentAt(bare, ...own).fixed.includes(problem);
    });
  }

  /** Without this, a check that always fails would satisfy the rest. */
  private soundCodePasses(): void {
    for (const [branch, commits] of this.people.kept) {
      const head = commits.at(-1) as string;
      const check = this.world.repository.check(head);
      const isSound = this.ownContent(head, 'main').broken.length === 0;
      // A dismissal that came as its branch was merged, or whose job died, may not have been carried out.
      const isInDoubt = contentAt(this.world.repository.bare, head).broken.some((problem) =>
        this.people.dismissed.has(problem),
      );
      const holds = check !== undefined && (!isSound || isInDoubt || check.conclusion !== 'failure');
      this.diary.demand(holds, `${branch} at ${short(head)} has the check "${check?.title}".`);
    }
  }

  /** A blocker keeps the check red anyway, and so would hide a push that nothing has taken on. */
  private noGapLasts(): void {
    for (const [branch, commits] of this.people.kept) {
      const head = commits.at(-1) as string;
      const unreviewed = this.ownContent(head, branch).marks.filter((mark) => !this.agents.hasReviewed(mark));
      this.diary.demand(unreviewed.length === 0, `${branch} keeps ${unreviewed}, unreviewed.`);
      const gap = /No complete review covers.*/.exec(this.world.repository.check(head)?.summary ?? '');
      this.diary.demand(gap === null, `${branch} at ${short(head)} keeps a gap: ${gap?.[0]}`);
    }
  }

  /** Whether or not they have been brought to main as well. */
  private records(): RfdRecord[] {
    return this.recordsOn(RFD_BRANCH);
  }

  private recordsOn(branch: string): RfdRecord[] {
    if (!this.world.repository.tips().has(branch)) return [];
    const blobs = this.git('ls-tree', '-r', '--object-only', branch, `${RFD_FOLDER}/`).split('\n');
    return blobs.filter(Boolean).flatMap((blob) => {
      // People's decisions lie among the RFDs, and hold no record.
      const record = this.recordsByBlob.get(blob) ?? readRecord(this.git('cat-file', 'blob', blob));
      if (record !== null) this.recordsByBlob.set(blob, record);
      return record ?? [];
    });
  }

  /** Reviewers never commit to main, and a side branch's RFDs never get there. */
  private onlyForgeCommitsToMain(): void {
    for (const subject of this.git('log', '--author=github-actions', '--format=%s', 'main').split('\n')) {
      this.diary.demand(/^$|^RFD: (synthesis|reviews) of/.test(subject), `main has the commit "${subject}".`);
    }
    for (const { branch, range } of this.recordsOn('main')) {
      this.diary.demand(branch === 'main', `main holds an RFD of ${short(range.head)} on ${branch}.`);
    }
  }

  private git(...args: string[]): string {
    return this.world.repository.bare.git(...args);
  }
}
