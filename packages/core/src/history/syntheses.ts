import type { StoredRfd, SynthesisRecord } from '../model/record.js';
import type { RfdStore } from '../rfd/store.js';

/** The syntheses that Ironworks wrote. A free-form one has no ids and no coverage, so it tracks and covers nothing. */
export function synthesesOf(rfds: readonly StoredRfd[]): SynthesisRecord[] {
  return rfds.flatMap(({ record, freeForm }) => (record.kind === 'synthesis' && !freeForm ? [record] : []));
}

export async function newestSyntheses(store: RfdStore, limit: number): Promise<SynthesisRecord[]> {
  return synthesesOf((await store.read({ limit, where: ({ author }) => author === 'forge' })).rfds);
}
