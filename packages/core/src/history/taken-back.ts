import { isAncestor } from '../git/ancestry.js';
import type { Git } from '../git/git.js';
import { locateQuote } from '../match/locate.js';
import type { RankedFinding } from '../model/finding.js';
import type { SynthesisRecord } from '../model/record.js';
import type { Decision } from './decisions.js';

/*
 * A checkpoint leaves out what is dismissed. When a person takes the dismissal back, the problem is found again through
 * their decision, which holds the whole finding, until a checkpoint says that it knew of that decision.
 */

/** A problem whose dismissal was taken back, and a synthesis that reported it. */
export interface Revived {
  finding: RankedFinding;
  record: SynthesisRecord;
}

interface Search {
  git: Git;
  head: string;
  /** The first synthesis that the reader has of the head's own line. */
  start: SynthesisRecord | undefined;
  synthesesOf(commits: readonly string[]): Promise<SynthesisRecord[]>;
}

/** The problems of this branch that its last checkpoint may lack, because it took them for dismissed. */
export async function revivedProblems(takenBack: readonly Decision[], search: Search): Promise<Revived[]> {
  const { git, head, start } = search;
  if (!start?.checkpoint) return [];
  const wasKnown = ({ finding, at }: Decision): boolean =>
    start.takenBack?.includes(finding.id) ?? Date.parse(at) < Date.parse(start.recordedAt);
  const revived: Revived[] = [];
  for (const { finding } of takenBack.filter((decision) => !wasKnown(decision))) {
    for (const record of await search.synthesesOf([finding.firstSeen, finding.seenAt])) {
      if (!(await hasArrived(git, head, { finding, record }))) continue;
      revived.push({ finding, record });
      break;
    }
  }
  return revived;
}

/** A squash or a rebase leaves no ancestor, only the code that the reviewed change added. */
async function hasArrived(git: Git, head: string, { finding, record: { range } }: Revived): Promise<boolean> {
  if (await isAncestor(git, range.head, head)) return true;
  const holdsQuote = async (commit: string | null): Promise<boolean> => {
    if (commit === null || finding.path === null || finding.line === null) return false;
    const [text] = await git.texts([`${commit}:${finding.path}`]);
    return locateQuote(text ?? '', finding.quote, finding.line) !== null;
  };
  return (await holdsQuote(head)) && !(await holdsQuote(range.base));
}
