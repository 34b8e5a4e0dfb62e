import { join } from 'node:path';
import { decodeText } from '../base/encoding.js';
import type { SynthesisConfig } from '../config/synthesis-config.js';
import { isAncestor } from '../git/ancestry.js';
import type { Git } from '../git/git.js';
import {
  ACCEPTANCES_FILE,
  ACCEPTANCES_FOLDER,
  OUTCOMES_FILE,
  OUTCOMES_FOLDER,
  RFD_FOLDER,
} from '../model/names.js';
import type { StoredRfd, SynthesisRecord } from '../model/record.js';
import { allFindings, isSynthesis, synthesesOf } from '../model/record.js';
import { isBlocker } from '../model/verdict.js';
import type { RfdSource } from '../rfd/sources.js';
import type { Query, ReadResult } from '../rfd/store.js';
import { RfdStore } from '../rfd/store.js';
import type { Acceptance } from './acceptances.js';
import { acceptanceSchema } from './acceptances.js';
import type { CodeDigests } from './code-digests.js';
import type { Decision } from './decisions.js';
import { latestDecisions, weightOf } from './decisions.js';
import { Disowned } from './disowned.js';
import type { Outcomes } from './outcomes.js';
import { parseOutcomes } from './outcomes.js';
import type { RepositoryHistory } from './patterns.js';
import type { TextFile } from './rows.js';
import { parseRows } from './rows.js';
import type { JudgedChange } from './untrusted-records.js';
import { broughtRecords, rfdsAmongCode } from './untrusted-records.js';

/** How many commits are searched for an RFD that came with the code that it approves. */
const SELF_APPROVAL_DEPTH = 40;

/** What people have said of findings and of code. */
export interface Decided {
  /** The latest on each finding. */
  decisions: Decision[];
  /** Those of them that take back a dismissal. */
  takenBack: Decision[];
  acceptances: Acceptance[];
  /** The acceptances that were taken back, which are not among those. */
  withdrawn: Acceptance[];
  outcomes: Outcomes;
  /** Names each line that could not be read. */
  notes: string[];
}

type Words = Pick<Decided, 'acceptances' | 'outcomes' | 'notes'>;

export interface OtherHistory {
  histories: RepositoryHistory[];
  notes: string[];
}

/**
 * All that a repository has on record: its RFDs, and what people decided. Given a change, it holds them as they were
 * before that change, which therefore cannot excuse itself. It lists its sources once, so open it again after a fetch.
 */
export abstract class Records {
  private opened?: Promise<RfdStore>;
  private disowned?: Promise<Disowned>;
  private readonly decidedAt = new Map<string | undefined, Promise<Decided>>();

  constructor(
    readonly git: Git,
    private readonly sources: readonly RfdSource[],
    readonly sealKey: string | undefined,
    private readonly change?: JudgedChange,
  ) {}

  /** Where a person can read an RFD, if it has an address. */
  abstract urlOf(rfd: StoredRfd): string | null;

  /** The RFDs of the repositories that count as history too. */
  abstract otherRepositories(config: SynthesisConfig): Promise<OtherHistory>;

  /** Whether a run on this machine wrote an RFD, which then counts however it was committed. */
  protected isLocal(_name: string): boolean {
    return false;
  }

  /** What counts of a commit's own decisions and acceptances, which nobody has vetted yet. */
  protected pushedWords<Word extends Decision | Acceptance>(words: readonly Word[]): Word[] {
    return [...words];
  }

  /** What people decided outside git, as by closing an issue. */
  protected decisionsElsewhere(_stored: readonly Decision[]): Decision[] {
    return [];
  }

  store(): Promise<RfdStore> {
    this.opened ??= this.trustedSources().then((sources) => this.storeOf(sources));
    return this.opened;
  }

  async ofCommit(sha: string): Promise<ReadResult> {
    return (await this.store()).forCommit(sha);
  }

  /** Those that Ironworks wrote, newest first. A free-form one does not say which code it covers. */
  async readSyntheses(query: Query): Promise<ReadResult<SynthesisRecord>> {
    const { rfds, damaged } = await (await this.store()).read({ ...query, author: 'forge' });
    return { rfds: rfds.filter(isSynthesis), damaged };
  }

  async syntheses(query: Query): Promise<StoredRfd<SynthesisRecord>[]> {
    return (await this.readSyntheses(query)).rfds;
  }

  async newestSyntheses(limit: number): Promise<SynthesisRecord[]> {
    return synthesesOf(await this.syntheses({ limit }));
  }

  /** An RFD that came in one commit with the very code that it approves is that change's word on itself. */
  async withoutSelfApprovals(
    rfds: readonly StoredRfd<SynthesisRecord>[],
    head: string,
    digests: CodeDigests,
  ): Promise<SynthesisRecord[]> {
    const amongCode = await rfdsAmongCode(this.git, head, SELF_APPROVAL_DEPTH);
    const trusted: SynthesisRecord[] = [];
    for (const { name, record } of rfds) {
      const commit = amongCode.get(name);
      const isSuspect = commit !== undefined && !record.findings.some(isBlocker) && !this.isLocal(name);
      if (!isSuspect || (await digests.of(commit)) !== record.coverage.code) trusted.push(record);
    }
    return trusted;
  }

  /** With a commit, what has been pushed along with it counts too. */
  decided(head?: string): Promise<Decided> {
    const decided = this.decidedAt.get(head) ?? this.readDecided(head);
    this.decidedAt.set(head, decided);
    return decided;
  }

  /** The acceptances and rejections that the change brings, and that are not on record from anywhere else. */
  async broughtWords(): Promise<{ acceptances: Acceptance[]; decisions: Decision[]; hasCode: boolean }> {
    const brought = this.change && (await broughtRecords(this.git, this.change));
    if (!this.change || !brought?.paths.size) return { acceptances: [], decisions: [], hasCode: false };
    const { base, head } = this.change.range;
    const [stored, before, after] = await Promise.all([
      this.decided(),
      base === null ? null : this.wordsAt(base),
      this.decided(head),
    ]);
    const known = new Set(
      [
        ...stored.decisions,
        ...stored.acceptances,
        ...(before?.outcomes.decisions ?? []),
        ...(before?.acceptances ?? []),
      ].map(keyOf),
    );
    const isNew = (word: Decision | Acceptance): boolean => !known.has(keyOf(word));
    return {
      acceptances: after.acceptances.filter(isNew),
      decisions: after.decisions.filter((each) => isNew(each) && each.decision === 'rejected'),
      hasCode: brought.hasCode,
    };
  }

  private async readDecided(head: string | undefined): Promise<Decided> {
    const [stored, pushed] = await Promise.all([
      this.store().then((store) => this.readWords(store)),
      head === undefined ? null : this.wordsAt(head),
    ]);
    const known = new Set([...stored.outcomes.decisions, ...stored.acceptances].map(keyOf));
    const pushedOnly = pushed?.outcomes.decisions.filter((decision) => !known.has(keyOf(decision))) ?? [];
    const decisions = latestDecisions([
      ...stored.outcomes.decisions,
      ...this.pushedWords(await this.withoutSelfExcuses(pushedOnly)),
      ...this.decisionsElsewhere(stored.outcomes.decisions),
    ]);
    const rejected = new Set([...stored.outcomes.rejectedIds, ...(pushed?.outcomes.rejectedIds ?? [])]);
    // An acceptance is for one exact state of the code, so it cannot excuse anything else.
    const unseen = (pushed?.acceptances ?? []).filter(
      (each) => each.withdrawnBy !== undefined || !known.has(keyOf(each)),
    );
    const given = [...this.pushedWords(unseen), ...stored.acceptances];
    const withdrawn = given.filter(({ withdrawnBy }) => withdrawnBy !== undefined);
    return {
      decisions,
      takenBack: decisions.filter(
        ({ decision, finding }) => decision === 'confirmed' && rejected.has(finding.id),
      ),
      acceptances: vettedOnce(given).filter((each) => !withdrawn.map(keyOf).includes(keyOf(each))),
      withdrawn,
      outcomes: stored.outcomes,
      notes: [...new Set([...stored.notes, ...(pushed?.notes ?? [])])],
    };
  }

  private async readWords(store: RfdStore): Promise<Words> {
    const read = async (...places: string[]): Promise<TextFile[]> =>
      (await Promise.all(places.map((place) => store.companions(place))))
        .flat()
        .map(({ name, content }) => ({ name, text: decodeText(content) }));
    const [outcomeFiles, acceptanceFiles] = await Promise.all([
      read(OUTCOMES_FILE, OUTCOMES_FOLDER),
      read(ACCEPTANCES_FILE, ACCEPTANCES_FOLDER),
    ]);
    const outcomes = parseOutcomes(outcomeFiles, this.sealKey);
    const { rows: acceptances, problems } = parseRows(acceptanceFiles, acceptanceSchema);
    return { outcomes, acceptances, notes: [...outcomes.problems, ...problems] };
  }

  /** A decision that comes with code counts only for a finding that an earlier push's synthesis has. */
  private async withoutSelfExcuses(decisions: readonly Decision[]): Promise<Decision[]> {
    const { change } = this;
    if (change === undefined || decisions.length === 0 || !(await broughtRecords(this.git, change)).hasCode)
      return [...decisions];
    const { base, head } = change.range;
    const before = base === null ? [] : (await this.wordsAt(base)).outcomes.decisions;
    const earlier = new Set(before.map(keyOf));
    const kept = decisions.filter((decision) => earlier.has(keyOf(decision)));
    for (const decision of decisions.filter((each) => !kept.includes(each))) {
      const { id, firstSeen, seenAt } = decision.finding;
      const rfds = (await Promise.all([firstSeen, seenAt].map((sha) => this.ofCommit(sha)))).flatMap(
        ({ rfds }) => rfds,
      );
      const records = synthesesOf(rfds).filter(({ range }) => range.head !== head);
      const finding = records.flatMap((record) => allFindings(record)).find((each) => each.id === id);
      if (finding) kept.push({ ...decision, finding });
    }
    return kept;
  }

  private async wordsAt(ref: string): Promise<Words> {
    return this.readWords(await this.storeOf([{ git: this.git, ref, branch: ref }]));
  }

  private async storeOf(sources: readonly RfdSource[]): Promise<RfdStore> {
    this.disowned ??= Disowned.read(this.sources);
    return new RfdStore(sources, { sealKey: this.sealKey, screen: await this.disowned });
  }

  /** Each source that holds the change, with what the change did to its records undone. */
  private async trustedSources(): Promise<RfdSource[]> {
    const { git, change, sources } = this;
    const paths = change && (await broughtRecords(git, change)).paths;
    if (!change || !paths?.size) return [...sources];
    const { base, head } = change.range;
    const isBrought = (path: string): boolean => paths.has(`${RFD_FOLDER}/${path}`);
    const undone = sources.map(async (source): Promise<RfdSource[]> => {
      const rest = { ...source, only: (path: string): boolean => !isBrought(path) };
      if ('folder' in source) return [source.folder === join(git.root, RFD_FOLDER) ? rest : source];
      // What a side branch merged from the default branch is not its own doing.
      if (source.branch !== change.branch && !(await isAncestor(git, head, source.ref))) return [source];
      return base === null ? [rest] : [rest, { ...source, ref: base, only: isBrought }];
    });
    return (await Promise.all(undone)).flat();
  }
}

/** The same for a pushed word and for forge's copy of it. */
export function keyOf(word: Decision | Acceptance): string {
  return 'code' in word ? `${word.code} ${word.at}` : `${word.finding.id} ${word.decision} ${word.at}`;
}

/** Of two copies of an acceptance, forge's own counts, and else the later in the list. */
function vettedOnce(acceptances: readonly Acceptance[]): Acceptance[] {
  const vettedLast = acceptances.toSorted((a, b) => weightOf(a) - weightOf(b));
  return [...new Map(vettedLast.map((acceptance) => [keyOf(acceptance), acceptance])).values()];
}
