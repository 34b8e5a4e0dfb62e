import { type Acceptance, acceptanceOf, excuses } from '../history/acceptances.js';
import { type Decision, latestDecisions } from '../history/decisions.js';
import type { Revived } from '../history/taken-back.js';
import { FindingIndex } from '../match/finding-index.js';
import { lieApart } from '../match/places.js';
import { TermReader } from '../match/terms.js';
import { isBlocking, type RankedFinding, TEST_GAP } from '../model/finding.js';
import { allFindings, changesCode, type Recheck, type SynthesisRecord } from '../model/record.js';
import { outweighs } from '../model/standing.js';
import { isBlocker, stands } from '../model/verdict.js';
import { dismissals } from './dismissals.js';

/** What is known of one problem after a run of syntheses. */
export interface Problem {
  /** Its latest account, under the first id that it got. */
  finding: RankedFinding;
  /** That id, and any that a synthesis gave it before it could know of the first. */
  ids: string[];
  /** `refuted` is the verifier's word, and `dismissed` a person's. */
  state: 'open' | 'fixed' | 'refuted' | 'dismissed';
  /** It stood in the base when this side branch left it, so it is not the branch's doing. */
  inherited: boolean;
  /** The last synthesis that reported or reopened it, or the first that carried it. */
  record: SynthesisRecord;
  /** The head of the last synthesis that knew it to be open. */
  listedAt?: string;
  /** Its last fix, also where it has come back since. */
  fix?: Recheck;
  /** The head of the last synthesis that opened it again after a fix. */
  reopenedAt?: string;
  /** The last time that anything looked for its fix. */
  checked?: { recheck: Recheck; record: SynthesisRecord };
}

export interface LedgerOptions {
  decisions?: readonly Decision[];
  acceptances?: readonly Acceptance[];
  /** They count where no record knows them. */
  revived?: readonly Revived[];
  withdrawn?: readonly Acceptance[];
  /** On a side branch, whether a synthesis is about the branch's own work. */
  isOwn?: (record: SynthesisRecord) => boolean;
  /** Whether a synthesis is borrowed from another branch, and so may be older than the fixes that come before it. */
  isLent?: (record: SynthesisRecord) => boolean;
}

/**
 * Follows every problem through syntheses that come oldest first. It alone decides what is open: a review that omits
 * a problem changes nothing, and neither does time.
 */
export class Ledger {
  private readonly byId = new Map<string, Problem>();
  private readonly all = new Set<Problem>();
  private readonly reader = new TermReader();

  constructor(
    records: readonly SynthesisRecord[],
    private readonly options: LedgerOptions = {},
  ) {
    for (const record of records) this.enter(record);
    for (const { finding, record } of options.revived ?? []) {
      if (!this.byId.has(finding.id)) this.add(finding, record, 'open');
    }
    this.applyDecisions(options.decisions ?? []);
  }

  get problems(): Problem[] {
    return [...this.all];
  }

  get open(): Problem[] {
    return this.problems.filter(({ state }) => state === 'open');
  }

  /** By any of its ids. */
  get(id: string): Problem | undefined {
    return this.byId.get(id);
  }

  /** Accepts what is open now. One branch's acceptance does not reach what it inherited from another. */
  accept(
    acceptance: Acceptance | undefined,
    isMeant = (problem: Problem): boolean => !problem.inherited,
  ): void {
    if (acceptance === undefined) return;
    for (const problem of this.open.filter(isMeant)) {
      if (problem.finding.accepted !== undefined) continue;
      if (acceptance.exceptCritical && problem.finding.severity === 'critical') continue;
      const { reason: accepted, by: acceptedBy, at: acceptedAt } = acceptance;
      problem.finding = { ...problem.finding, accepted, acceptedBy, acceptedAt };
    }
  }

  private enter(record: SynthesisRecord): void {
    const { acceptances = [] } = this.options;
    const { baseCode, code, branchPatch } = record.coverage;
    const isMeant = ({ record: source }: Problem): boolean =>
      branchPatch === null || source.branch === record.branch;
    const before = acceptanceOf(acceptances, baseCode);
    this.accept(before, (problem) => isMeant(problem) || problem.record.coverage.code === baseCode);
    if (changesCode(record)) this.dropGuessedGaps();

    const listed = new Set(allFindings(record).map(({ id }) => id));
    for (const finding of record.standing) this.carry(finding, record, listed);
    for (const recheck of record.rechecks) this.check(recheck, record);
    for (const finding of record.findings) this.report(finding, record, listed);
    for (const problem of record.unlisted ? this.all : [...listed].flatMap((id) => this.get(id) ?? [])) {
      problem.listedAt = record.range.head;
    }
    this.dropWithdrawn();
    this.accept(acceptanceOf(acceptances, code), isMeant);
  }

  /** A synthesis lists what was accepted when it was written. */
  private dropWithdrawn(): void {
    for (const acceptance of this.options.withdrawn ?? []) {
      for (const problem of this.open.filter(({ finding }) => excuses(acceptance, finding))) {
        const { accepted: _reason, acceptedBy: _by, acceptedAt: _at, ...finding } = problem.finding;
        problem.finding = finding;
      }
    }
  }

  /** A gap that does not block is a remark on one push, so that such gaps never pile up. */
  private dropGuessedGaps(): void {
    for (const problem of this.all) {
      if (problem.finding.rule !== TEST_GAP || isBlocking(problem.finding.severity)) continue;
      this.all.delete(problem);
      for (const id of problem.ids) this.byId.delete(id);
    }
  }

  private carry(finding: RankedFinding, record: SynthesisRecord, listed: ReadonlySet<string>): void {
    const known = this.identify(finding, listed);
    if (known === undefined) this.add(finding, record, 'open');
    // Only its place is news: a synthesis that ran beside the fixing one may still list a fixed problem.
    else if (known.state === 'open') known.finding = { ...known.finding, ...accountOf(known, finding) };
  }

  private check(recheck: Recheck, record: SynthesisRecord): void {
    const { finding, result } = recheck;
    const known =
      this.named(finding) ?? (result === 'fixed' ? this.add(finding, record, 'fixed') : undefined);
    if (recheck.reopens && (known?.state === 'fixed' || known?.state === 'open')) {
      const inherited = this.isInherited(finding, record);
      Object.assign(known, { state: 'open', inherited, reopenedAt: record.range.head });
      if (!finding.inherited) known.record = record;
    }
    if (known === undefined || (known.state !== 'open' && result !== 'fixed')) return;
    known.checked = { recheck, record };
    known.finding = { ...known.finding, ...accountOf(known, finding) };
    if (result === 'fixed') Object.assign(known, { state: 'fixed', fix: recheck });
  }

  private report(finding: RankedFinding, record: SynthesisRecord, listed: ReadonlySet<string>): void {
    const state = finding.dismissed !== undefined ? 'dismissed' : stands(finding) ? 'open' : 'refuted';
    const known = this.identify(finding, listed, this.options.isLent?.(record));
    if (known === undefined) {
      this.add(finding, record, state);
      return;
    }
    const wasOpen = known.state === 'open';
    if (wasOpen && outweighs(known.finding, finding)) return;
    if (known.state === 'fixed') known.reopenedAt = record.range.head;
    const isNoWorse = wasOpen && (isBlocker(known.finding) || !isBlocker(finding));
    const staysInherited = known.inherited && isNoWorse && !isBroughtBack(known, finding, record);
    known.inherited = this.isInherited(finding, record) || staysInherited;
    Object.assign(known, { finding: accountOf(known, finding), state, record });
  }

  /**
   * A record's word that ids name one problem holds, whatever this reader made of the fewer or other syntheses that it
   * has read. Where it has kept them apart, the open one lives on, until something says that it is fixed.
   */
  private named({ id, aliases = [], firstSeen, issue }: RankedFinding): Problem | undefined {
    const held = [...new Set([id, ...aliases].flatMap((each) => this.get(each) ?? []))];
    const known = held.find(({ state }) => state === 'open') ?? held[0];
    if (known === undefined || [id, ...aliases].every((each) => known.ids.includes(each))) return known;
    const first = known.ids.includes(id)
      ? known.finding
      : { id, firstSeen, issue: issue ?? known.finding.issue };
    known.ids = [...new Set([first.id, ...held.flatMap(({ ids }) => ids), ...aliases])];
    known.finding = { ...known.finding, ...first, aliases: known.ids.slice(1) };
    for (const other of held) if (other !== known) this.all.delete(other);
    for (const each of known.ids) this.byId.set(each, known);
    return known;
  }

  /**
   * Two syntheses that ran side by side, or on branches that met later, each named the problem without knowing of the
   * other. One that lists both, or says that they differ, did know.
   */
  private identify(
    finding: RankedFinding,
    listed: ReadonlySet<string>,
    mayBeFixed = false,
  ): Problem | undefined {
    const known = this.named(finding);
    if (known !== undefined || finding.path === null) return known;
    const rivals: RankedFinding[] = [];
    for (const { finding: earlier, ids, state } of this.all) {
      const isRival = state === 'open' || (mayBeFixed && state === 'fixed');
      if (!isRival || earlier.path !== finding.path || lieApart(earlier, finding)) continue;
      if (!ids.some((id) => listed.has(id) || finding.distinctFrom?.includes(id))) rivals.push(earlier);
    }
    const same = this.get(new FindingIndex(rivals, this.reader).matches(finding)[0]?.id ?? '');
    if (same === undefined) return undefined;
    same.ids.push(finding.id);
    this.byId.set(finding.id, same);
    return same;
  }

  private add(finding: RankedFinding, record: SynthesisRecord, state: Problem['state']): Problem {
    const { inherited: _, ...account } = finding;
    const ids = [finding.id, ...(finding.aliases ?? [])];
    const problem = { finding: account, ids, state, inherited: this.isInherited(finding, record), record };
    this.all.add(problem);
    for (const id of ids) this.byId.set(id, problem);
    return problem;
  }

  private isInherited({ inherited = false }: RankedFinding, record: SynthesisRecord): boolean {
    const { isOwn } = this.options;
    return isOwn !== undefined && (inherited || !isOwn(record));
  }

  /** A person's latest word beats what a synthesis knew of it. */
  private applyDecisions(decisions: readonly Decision[]): void {
    if (decisions.length === 0) return;
    const dismissalOf = dismissals(decisions);
    const latest = new Map(
      latestDecisions(decisions).map(({ finding }) => [this.get(finding.id), finding.id]),
    );
    for (const problem of this.all) {
      const id = latest.get(problem);
      if (problem.state !== 'open' && (problem.state !== 'dismissed' || id === undefined)) continue;
      const { dismissed: _, ...finding } = problem.finding;
      const dismissed = dismissalOf({ ...finding, id: id ?? finding.id });
      problem.finding = dismissed === undefined ? finding : { ...finding, dismissed };
      problem.state = dismissed !== undefined ? 'dismissed' : stands(finding) ? 'open' : 'refuted';
    }
  }
}

/** A synthesis that was judged against a lower base also calls the work of this reader's base its branch's. */
function isBroughtBack(known: Problem, { inherited }: RankedFinding, { coverage }: SynthesisRecord): boolean {
  const isOfItsBranch = known.record.coverage.patches.some((patch) => coverage.branchPatches.includes(patch));
  return inherited === false && !isOfItsBranch;
}

/** A later account of a problem, which keeps its first id, its age and its issue. */
function accountOf(
  { finding: first, ids }: Problem,
  { inherited: _, ...later }: RankedFinding,
): RankedFinding {
  if (ids.length === 1) return later;
  const { id, firstSeen, issue = later.issue } = first;
  return { ...later, id, firstSeen, issue, aliases: ids.slice(1) };
}
