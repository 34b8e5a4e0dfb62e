import { basename } from 'node:path';
import { UsageError } from '../base/errors.js';
import type { RankedFinding } from '../model/finding.js';
import { parseRfdName, SHORTEST_ID } from '../model/names.js';
import { allFindings, isSynthesis } from '../model/record.js';
import type { ReadResult, RfdStore } from './store.js';

/** Of a commit's hash. */
const SHOWN_DIGITS = 7;

export interface Found extends ReadResult {
  /** Set when a finding was asked for. `rfds` is then the newest synthesis that holds it. */
  finding: RankedFinding | null;
}

/**
 * What a person means by an RFD's name or path, a commit or a finding's id; without one, the newest result.
 * `commit` is the commit that git takes the same word for. `damaged` names only what stands in the way.
 */
export async function findRfds(
  store: RfdStore,
  word: string | undefined,
  commit: string | null,
): Promise<Found> {
  if (word === undefined) return newest(store);
  const named = parseRfdName(basename(word));
  if (named !== null) {
    const { shortSha, author } = named;
    const result = await store.read({
      where: (name) => name.shortSha === shortSha && name.author === author,
    });
    return { ...result, finding: null };
  }
  const isHex = /^[0-9a-f]+$/i.test(word) && word.length >= SHORTEST_ID;
  if (commit === null && !isHex) return { rfds: [], damaged: [], finding: null };
  const digits = word.toLowerCase();
  const ofCommit = lastWord(await store.forCommit(commit ?? digits));
  const isReviewed = ofCommit.rfds.length + ofCommit.damaged.length > 0;
  // Nobody is shown so few digits of a commit, though in a long history they often fit one.
  const mayBeId = isHex && (!isReviewed || digits.length < SHOWN_DIGITS);
  if (!mayBeId) return ofCommit;
  return findingWithId(await store.read({ where: ({ author }) => author === 'forge' }), digits) ?? ofCommit;
}

async function newest(store: RfdStore): Promise<Found> {
  const day = parseRfdName((await store.names({ limit: 1 }))[0] ?? '')?.day;
  const result = await store.read({ days: (each) => each === day });
  const [latest] = result.rfds;
  return lastWord(latest === undefined ? result : await store.forCommit(latest.record.range.head));
}

/** A commit's synthesis holds all that its reviews found. */
function lastWord({ rfds, damaged }: ReadResult): Found {
  const syntheses = rfds.filter(({ record }) => record.kind === 'synthesis');
  if (syntheses.length === 0) return { rfds, damaged, finding: null };
  const damagedSyntheses = damaged.filter(({ name }) => parseRfdName(name)?.author === 'forge');
  return { rfds: syntheses, damaged: damagedSyntheses, finding: null };
}

/** The newest account of the problem that has such an id, or had one. */
function findingWithId({ rfds, damaged }: ReadResult, prefix: string): Found | null {
  const idsOf = ({ id, aliases = [] }: RankedFinding): string[] => [id, ...aliases];
  const accounts = rfds
    .filter(isSynthesis)
    .flatMap((rfd) => allFindings(rfd.record).map((finding) => ({ rfd, finding })));
  const matches = accounts.filter(({ finding }) => idsOf(finding).some((id) => id.startsWith(prefix)));
  const [newest] = matches;
  if (newest === undefined) return null;
  const ids = idsOf(newest.finding);
  if (matches.some(({ finding }) => !idsOf(finding).some((id) => ids.includes(id))))
    throw new UsageError(`"${prefix}" is too short to name one finding. Give more of its id.`);
  const { rfd, finding } = newest;
  return { rfds: [rfd], damaged: damaged.filter(({ name }) => name === rfd.name), finding };
}
