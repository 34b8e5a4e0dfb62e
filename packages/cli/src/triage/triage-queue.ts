import { IronworksError, UsageError } from '@ironworks/core/base/errors.js';
import { redact } from '@ironworks/core/base/redact.js';
import type { ListedProblem } from '@ironworks/core/gate/open-problems.js';
import { openProblems } from '@ironworks/core/gate/open-problems.js';
import { currentBranch, openRepository, userName } from '@ironworks/core/git/repository.js';
import { calibrate, noisyClasses } from '@ironworks/core/history/calibration.js';
import type { Decision } from '@ironworks/core/history/decisions.js';
import { latestDecisions, timeOfNextDecision } from '@ironworks/core/history/decisions.js';
import { LocalRecords } from '@ironworks/core/history/local-records.js';
import { decisionFile, writeCalibration } from '@ironworks/core/history/record-outcomes.js';
import type { Decided } from '@ironworks/core/history/records.js';
import { writeRowFile } from '@ironworks/core/history/rows.js';
import type { FindingClass, RankedFinding } from '@ironworks/core/model/finding.js';
import { CALIBRATION_FILE, RFD_FOLDER, SHORTEST_ID } from '@ironworks/core/model/names.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import { isSensitive } from '@ironworks/core/rfd/seal.js';
import { damageNotes } from '@ironworks/core/rfd/store.js';
import { demandPerson } from '../gate/claude/person-only.js';

/** A checkout's findings and what people have said of them. Each decision is on disk as soon as it is made. */
export class TriageQueue {
  readonly recorded: Decision[] = [];
  /** What has to be committed. */
  readonly files: string[] = [];

  private constructor(
    private readonly records: LocalRecords,
    private readonly problems: readonly ListedProblem[],
    private readonly syntheses: readonly SynthesisRecord[],
    private readonly decided: Decided,
    private readonly person: string,
    /** Names what could not be read. */
    readonly notes: readonly string[],
  ) {}

  static async open(folder: string, sealKey: string | undefined): Promise<TriageQueue> {
    const records = await LocalRecords.open(await openRepository(folder), { sealKey });
    const { rfds, damaged } = await (await records.store()).read({
      where: ({ author }) => author === 'forge',
    });
    const [problems, decided] = await Promise.all([openProblems(records), records.decided()]);
    return new TriageQueue(records, problems, synthesesOf(rfds), decided, await userName(records.git), [
      ...damageNotes(damaged),
      ...decided.notes,
    ]);
  }

  get root(): string {
    return this.records.git.root;
  }

  /** A confirmed finding stays open until it is fixed, so these are listed apart. */
  openFindings(): { undecided: ListedFinding[]; confirmed: ListedFinding[] } {
    const decisions = latestDecisions([...this.decided.decisions, ...this.recorded]);
    const withWord = (word: Decision['decision'] | undefined): ListedFinding[] =>
      this.problems
        .filter(({ ids }) => decisions.findLast(({ finding }) => ids.includes(finding.id))?.decision === word)
        .map(({ finding, branches }) => ({ ...finding, branches }));
    return { undecided: withWord(undefined), confirmed: withWord('confirmed') };
  }

  /** Any finding on record, so that a person can also overrule the verifier or an earlier decision. */
  find(prefix: string): RankedFinding {
    const known = [
      ...this.decided.decisions.map(({ finding }) => finding),
      ...this.syntheses.toReversed().flatMap(({ standing, findings }) => standing.concat(findings)),
    ];
    const latest = (finding: RankedFinding): RankedFinding =>
      this.problems.find(({ ids }) => ids.includes(finding.id))?.finding ?? finding;
    const byId = new Map(
      known
        .filter(({ id }) => id.startsWith(prefix))
        .map(latest)
        .map((finding) => [finding.id, finding]),
    );
    const [finding] = byId.values();
    if (finding === undefined) {
      throw new UsageError(
        `No finding has the id "${prefix}". \`ironworks triage --list\` shows the open ones.`,
      );
    }
    if (byId.size > 1 || prefix.length < SHORTEST_ID) {
      throw new UsageError(`"${prefix}" is too short to name one finding. Give more of its id.`);
    }
    if (this.isLocked(finding)) {
      throw new IronworksError(
        `${finding.id} is a security finding, and this repository seals those. Set IRONWORKS_SEAL_KEY to decide on it.`,
      );
    }
    return finding;
  }

  /** A local review holds in the clear what the actions seal, so the finding's own flag is not enough to go by. */
  isLocked(finding: RankedFinding): boolean {
    if (finding.sealed) return true;
    if (this.records.sealKey !== undefined || !isSensitive(finding)) return false;
    return this.syntheses.some(({ findings }) => findings.some(({ sealed }) => sealed));
  }

  decide(
    { branches: _, ...finding }: RankedFinding & Partial<ListedFinding>,
    verdict: Decision['decision'],
    reason: string,
  ): void {
    demandPerson(this.root);
    const decision = {
      finding,
      decision: verdict,
      reason: redact(reason),
      by: this.person,
      at: timeOfNextDecision(this.decided.decisions, [finding.id, ...(finding.aliases ?? [])]),
    };
    const mode = this.syntheses.find(({ range }) => range.head === finding.seenAt)?.mode ?? 'full-mode';
    this.files.push(writeRowFile(this.root, decisionFile(decision, mode, this.records.sealKey)));
    this.recorded.push(decision);
  }

  /** Gives the classes that go to the verifier. Two side branches that each wrote the summary would conflict. */
  async recalibrate(alwaysWrites: boolean): Promise<FindingClass[]> {
    const summary = calibrate({ ...this.decided, decisions: this.recorded, syntheses: this.syntheses });
    const main = this.records.defaultBranch;
    if (alwaysWrites || main === null || main.name === (await currentBranch(this.records.git))) {
      writeCalibration(this.root, summary);
      this.files.push(`${RFD_FOLDER}/${CALIBRATION_FILE}`);
    }
    return noisyClasses(summary);
  }
}

export type ListedFinding = RankedFinding & Pick<ListedProblem, 'branches'>;
