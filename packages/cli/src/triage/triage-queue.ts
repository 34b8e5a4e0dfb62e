import { IronworksError, UsageError } from '@ironworks/core/base/errors.js';
import { redact } from '@ironworks/core/base/redact.js';
import { localSynthesisConfig } from '@ironworks/core/config/load.js';
import { openRepository } from '@ironworks/core/git/repository.js';
import { calibrate, noisyClasses } from '@ironworks/core/history/calibration.js';
import type { Decision } from '@ironworks/core/history/decisions.js';
import { type Outcomes, parseOutcomes } from '@ironworks/core/history/outcomes.js';
import { recordDecision, writeCalibration } from '@ironworks/core/history/record-outcomes.js';
import type { FindingClass, RankedFinding } from '@ironworks/core/model/finding.js';
import { OUTCOMES_FILE } from '@ironworks/core/model/names.js';
import type { StoredRfd, SynthesisRecord } from '@ironworks/core/model/record.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import { openFindings } from '@ironworks/core/problems/ledger.js';
import { localStore } from '@ironworks/core/rfd/local-store.js';
import { isSensitive } from '@ironworks/core/rfd/seal.js';
import { damageNotes } from '@ironworks/core/rfd/store.js';

const SHORTEST_ID = 4;

/** A checkout's findings and what people have said of them. Each decision is on disk as soon as it is made. */
export class TriageQueue {
  readonly recorded: Decision[] = [];
  private readonly syntheses: SynthesisRecord[];

  private constructor(
    readonly root: string,
    private readonly rfds: readonly StoredRfd[],
    private readonly outcomes: Outcomes,
    private readonly sealKey: string | undefined,
    /** Names what could not be read. */
    readonly notes: readonly string[],
  ) {
    this.syntheses = synthesesOf(rfds);
  }

  static async open(folder: string, sealKey: string | undefined): Promise<TriageQueue> {
    const git = await openRepository(folder);
    const [config, store] = await Promise.all([localSynthesisConfig(git.root), localStore(git, { sealKey })]);
    const { rfds, damaged } = await store.read({ limit: config.history_rfds });
    const outcomes = parseOutcomes((await store.texts(OUTCOMES_FILE)).join('\n'), sealKey);
    const notes = [...damageNotes(damaged), ...outcomes.problems];
    return new TriageQueue(git.root, rfds, outcomes, sealKey, notes);
  }

  /** A confirmed finding stays open until it is fixed, so these are listed apart. */
  openFindings(): { undecided: RankedFinding[]; confirmed: RankedFinding[] } {
    const decisions = [...this.outcomes.decisions, ...this.recorded];
    const decided = new Set(decisions.map(({ finding }) => finding.id));
    const open = openFindings(this.rfds, decisions);
    return {
      undecided: open.filter(({ id }) => !decided.has(id)),
      confirmed: open.filter(({ id }) => decided.has(id)),
    };
  }

  /** Any finding on record, so that a person can also overrule the verifier or an earlier decision. */
  find(prefix: string): RankedFinding {
    const known = [
      ...this.outcomes.decisions.map(({ finding }) => finding),
      ...this.syntheses.toReversed().flatMap(({ standing, findings }) => standing.concat(findings)),
    ];
    const byId = new Map(
      known.filter(({ id }) => id.startsWith(prefix)).map((finding) => [finding.id, finding]),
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
    if (this.sealKey !== undefined || !isSensitive(finding)) return false;
    return this.syntheses.some(({ findings }) => findings.some(({ sealed }) => sealed));
  }

  decide(finding: RankedFinding, verdict: Decision['decision'], reason: string): void {
    const decision = { finding, decision: verdict, reason: redact(reason), at: new Date().toISOString() };
    const review = this.syntheses.find(({ range }) => range.head === finding.seenAt);
    recordDecision(this.root, decision, review?.mode ?? 'full-mode', this.sealKey);
    this.recorded.push(decision);
  }

  /** Rewrites the calibration summary, and returns the classes that it sends to the verifier. */
  recalibrate(): FindingClass[] {
    const summary = calibrate({
      outcomes: this.outcomes,
      decisions: this.recorded,
      syntheses: this.syntheses,
    });
    writeCalibration(this.root, summary);
    return noisyClasses(summary);
  }
}
