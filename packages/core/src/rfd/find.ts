import { basename } from 'node:path';
import type { RankedFinding } from '../model/finding.js';
import { parseRfdName } from '../model/names.js';
import type { StoredRfd } from '../model/record.js';
import type { ReadResult, RfdStore } from './store.js';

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
  if (commit === null && !/^[0-9a-f]{4,}$/i.test(word)) return { rfds: [], damaged: [], finding: null };
  const ofCommit = await store.forCommit(commit ?? word.toLowerCase());
  if (ofCommit.rfds.length + ofCommit.damaged.length > 0) return lastWord(ofCommit);
  return findingWithId(await store.read({ where: ({ author }) => author === 'forge' }), word.toLowerCase());
}

async function newest(store: RfdStore): Promise<Found> {
  const day = parseRfdName((await store.names())[0] ?? '')?.day;
  const result = await store.read({ where: (name) => name.day === day });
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

function findingWithId({ rfds, damaged }: ReadResult, id: string): Found {
  for (const rfd of rfds) {
    const finding = findingsOf(rfd).find((candidate) => candidate.id === id);
    if (finding) return { rfds: [rfd], damaged: damaged.filter(({ name }) => name === rfd.name), finding };
  }
  return { rfds: [], damaged: [], finding: null };
}

function findingsOf({ record }: StoredRfd): RankedFinding[] {
  return record.kind === 'synthesis' ? [...record.findings, ...record.standing] : [];
}
