import { groupBy } from '@ironworks/core/base/collections.js';
import { printable } from '@ironworks/core/base/markdown.js';
import { placeOf, reviewersOf } from '@ironworks/core/model/describe.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { isSynthesis, type StoredRfd, type SynthesisRecord } from '@ironworks/core/model/record.js';
import { shutsGate, urgencyOf } from '@ironworks/core/model/verdict.js';
import { Ledger, type Problem } from '@ironworks/core/problems/ledger.js';
import type { FindingResponse, OpenFinding } from './data.js';
import type { RepositoryContent } from './read-repository.js';

export const IGNORED_AFTER_DAYS = 14;
const DAY = 86_400_000;

const ADVICE = {
  issue: 'gets an issue',
  actionable: 'worth fixing',
  blocker: 'low, but severe',
  deferred: 'can wait',
} as const;

type StoredSynthesis = StoredRfd<SynthesisRecord>;

/** One repository's findings: those that are open, and what people did about each that they were shown. */
export class Findings {
  /** Oldest first. */
  private readonly syntheses: StoredSynthesis[];
  private readonly reportsById: Map<string, { rfd: StoredSynthesis }[]>;

  constructor(private readonly content: RepositoryContent) {
    this.syntheses = content.rfds
      .filter(isSynthesis)
      .sort((a, b) => Date.parse(a.record.recordedAt) - Date.parse(b.record.recordedAt));
    this.reportsById = groupBy(
      this.syntheses.flatMap((rfd) => rfd.record.findings.map(({ id }) => ({ id, rfd }))),
      ({ id }) => id,
    );
  }

  open(): OpenFinding[] {
    const { name, links, outcomes, open, rfdUrl } = this.content;
    const confirmed = new Set(
      outcomes.decisions.flatMap(({ decision, finding }) => (decision === 'confirmed' ? finding.id : [])),
    );
    return open.map((problem) => {
      const { finding, branches, ids } = problem;
      const { id, severity, score, path, line, endLine, issue } = finding;
      const review = this.reviewOf(problem);
      return {
        repository: name,
        id,
        severity,
        class: finding.class,
        blocks: shutsGate(finding),
        score,
        advice: ADVICE[urgencyOf(finding)],
        title: printable(finding.title),
        place: printable(placeOf(finding)),
        quote: printable(finding.quote),
        failure: printable(finding.failure),
        fix: printable(finding.fix),
        remarks: remarksOn(
          finding,
          ids.some((each) => confirmed.has(each)),
        ),
        since: this.firstReported(problem).slice(0, 10),
        branches: named(branches),
        issue: issue ?? null,
        urls: {
          place: path === null || line === null ? null : links.file(finding.seenAt, path, line, endLine),
          issue: issue === undefined ? null : links.issue(issue),
          rfd: review === undefined ? null : rfdUrl(review),
        },
      };
    });
  }

  /** A problem that is open on any branch is not fixed, whatever another branch has done about it. */
  responses(now: Date): FindingResponse[] {
    const { name, outcomes, open } = this.content;
    const response = (
      problem: Problem,
      branches: (string | null)[],
      kind: FindingResponse['kind'],
    ): FindingResponse => ({
      repository: name,
      branches: named(branches),
      date: this.firstReported(problem),
      severity: problem.finding.severity,
      kind,
    });
    const isOld = (problem: Problem): boolean =>
      now.getTime() - Date.parse(this.firstReported(problem)) >= IGNORED_AFTER_DAYS * DAY;
    const openIds = new Set(open.flatMap(({ ids }) => ids));
    const ledger = new Ledger(
      this.syntheses.map(({ record }) => record),
      { decisions: outcomes.decisions },
    );
    return [
      ...open.map((problem) =>
        response(problem, problem.branches, isOld(problem) ? 'ignored' : 'too new to say'),
      ),
      ...ledger.problems.flatMap((problem) => {
        const kind = problem.ids.some((id) => openIds.has(id)) ? null : endOf(problem);
        return kind === null ? [] : response(problem, [problem.record.branch], kind);
      }),
    ];
  }

  private reportsOf({ ids }: Problem): StoredSynthesis[] {
    return ids.flatMap((id) => this.reportsById.get(id) ?? []).map(({ rfd }) => rfd);
  }

  /** By the time of the review, not of the commit: nobody can ignore what they have not been told. */
  private firstReported(problem: Problem): string {
    return (this.reportsOf(problem)[0] ?? problem).record.recordedAt;
  }

  /** A synthesis that only carries a problem on does not have its details. */
  private reviewOf(problem: Problem): StoredSynthesis | undefined {
    const isItsOwn = ({ record }: StoredSynthesis): boolean =>
      record.range.head === problem.record.range.head;
    const reports = this.reportsOf(problem);
    return reports.find(isItsOwn) ?? reports.at(-1) ?? this.syntheses.find(isItsOwn);
  }
}

/** Null where no person ended it: the verifier refuted it, or it went with a branch that was thrown away. */
function endOf({ state, checked }: Problem): 'fixed' | 'dismissed' | null {
  if (state === 'dismissed') return 'dismissed';
  // Its state is not enough, since a branch that lacks the fix may have reported it once more.
  return checked?.recheck.result === 'fixed' ? 'fixed' : null;
}

function named(branches: readonly (string | null)[]): string[] {
  return branches.flatMap((branch) => (branch === null ? [] : printable(branch)));
}

function remarksOn(finding: RankedFinding, isConfirmed: boolean): string[] {
  const { verification, regression, sealed, line, rule, accepted } = finding;
  return [
    `found by ${reviewersOf(finding)}`,
    verification && (verification.decision === 'BLOCKED' ? 'could not be verified' : 'verified'),
    isConfirmed && 'confirmed by a person',
    accepted !== undefined && 'accepted',
    regression && 'back after a fix',
    sealed ? 'sealed' : line === null && rule === undefined && 'its line was not found',
  ].filter((remark): remark is string => Boolean(remark));
}
