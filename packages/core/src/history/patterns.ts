import { FindingIndex, hasOwnWords } from '../match/finding-index.js';
import { isAnotherPlace } from '../match/places.js';
import { bySeverity, type Finding, type FindingClass, type RankedFinding } from '../model/finding.js';
import type { Pattern, StoredRfd } from '../model/record.js';
import { type Hindsight, NO_HINDSIGHT, type Sighting, sightingsOf } from './sightings.js';

export interface RepositoryHistory {
  /** Null for this one. */
  repository: string | null;
  rfds: StoredRfd[];
  rfdUrl(rfd: StoredRfd): string | null;
}

type CurrentFinding = Finding & Pick<RankedFinding, 'regression' | 'distinctFrom'>;

const SYSTEMIC_REPOSITORIES = 3;
/** Every repository has findings of these, so to see them in several says nothing. */
const CATCH_ALL_CLASSES: readonly FindingClass[] = ['correctness', 'hygiene', 'other'];
const MOST_OF_A_KIND = 5;
const MOST_LINKS_HERE = 5;

/** What earlier RFDs, here and in other repositories, say about the findings of the commit `head`. */
export class History {
  /** Newest first. */
  private readonly sightings: Sighting[];
  private readonly index: FindingIndex<Sighting>;

  constructor(
    private readonly histories: readonly RepositoryHistory[],
    head: string,
    hindsight: Hindsight = NO_HINDSIGHT,
  ) {
    this.sightings = histories
      .flatMap(({ repository, rfds }) =>
        sightingsOf(
          repository,
          rfds.filter(({ record }) => !head.startsWith(record.range.head)),
          repository === null ? hindsight : NO_HINDSIGHT,
        ),
      )
      .sort(newestFirst);
    this.index = new FindingIndex(this.sightings);
  }

  recurrence(finding: CurrentFinding, { afterFix }: { afterFix: boolean }): 0 | 0.5 | 0.75 | 1 {
    if (!hasOwnWords(finding)) return 0;
    const { here, abroad } = this.earlier(finding, afterFix);
    if (abroad.length > 0) return abroad.length > 1 ? 1 : 0.75;
    return afterFix || here.length > 0 ? 0.5 : 0;
  }

  /** Only patterns that one of these findings is part of, those of the most severe first. */
  patterns(findings: readonly CurrentFinding[]): Pattern[] {
    const notable = findings
      .filter((finding) => hasOwnWords(finding) && finding.severity !== 'info')
      .sort(bySeverity);
    const shared: Pattern[] = [];
    const recurring: Pattern[] = [];
    for (const finding of notable) {
      const { here, abroad } = this.earlier(finding, finding.regression ?? false);
      if (abroad.length > 0) {
        const title = `${finding.title} (in ${abroad.length + 1} repositories)`;
        shared.push(this.pattern('cross-repository', title, finding, abroad));
      }
      if (here.length > 0) {
        const title = `${finding.title} (in ${here.length + 1} commits)`;
        recurring.push(this.pattern('recurring', title, finding, here.slice(0, MOST_LINKS_HERE)));
      }
    }
    return [shared, recurring, this.systemic(notable)].flatMap((kind) =>
      distinctBy(kind, ({ title }) => title).slice(0, MOST_OF_A_KIND),
    );
  }

  /** The same mistake: once for each commit here in which it was made before, and once for each other repository. */
  private earlier(finding: CurrentFinding, afterFix: boolean): { here: Sighting[]; abroad: Sighting[] } {
    const alike = this.index.matches(finding, { acrossRepositories: true });
    const here = alike.filter(({ repository }) => repository === null).sort(newestFirst);
    // A rerun, a rebase or a merge reports this finding again. Only what came before its first report is a precedent.
    const firstReport = here.findLast(
      (sighting) => !isAnotherPlace(finding, sighting) && !finding.distinctFrom?.includes(sighting.id ?? ''),
    );
    const precedents = afterFix
      ? here
      : here.filter((each) => !firstReport || newestFirst(firstReport, each) < 0);
    return {
      here: distinctBy(precedents, commitOf),
      abroad: distinctBy(alike, ({ repository }) => repository).filter(
        ({ repository }) => repository !== null,
      ),
    };
  }

  private systemic(findings: readonly Finding[]): Pattern[] {
    const telling = findings.filter(
      (finding) => isSerious(finding) && !CATCH_ALL_CLASSES.includes(finding.class),
    );
    return distinctBy(telling, (finding) => finding.class).flatMap((finding) => {
      const ofClass = this.sightings.filter(
        (sighting) => sighting.class === finding.class && isSerious(sighting),
      );
      const newest = distinctBy(ofClass, ({ repository }) => repository);
      const repositories = new Set([null, ...newest.map(({ repository }) => repository)]).size;
      if (repositories < SYSTEMIC_REPOSITORIES) return [];
      return this.pattern(
        'systemic',
        `${finding.class} findings in ${repositories} repositories`,
        finding,
        newest,
      );
    });
  }

  private pattern(kind: Pattern['kind'], title: string, finding: Finding, sightings: Sighting[]): Pattern {
    return {
      kind,
      title,
      class: finding.class,
      sightings: sightings.map(({ repository, rfd, title: seenAs }) => ({
        repository,
        rfd: rfd.name,
        url: this.histories.find((history) => history.repository === repository)?.rfdUrl(rfd) ?? null,
        title: seenAs,
      })),
    };
  }
}

function isSerious(finding: Finding): boolean {
  return bySeverity(finding, { severity: 'medium' }) <= 0;
}

function newestFirst({ rfd: a }: Sighting, { rfd: b }: Sighting): number {
  return Number(a.record.date < b.record.date) - Number(a.record.date > b.record.date);
}

/** The RFDs of one commit may abbreviate its hash differently; six digits tell commits apart well enough to count. */
function commitOf({ rfd }: Sighting): string {
  return rfd.record.range.head.slice(0, 6);
}

function distinctBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  const seen = new Set<unknown>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
