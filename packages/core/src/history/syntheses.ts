import type { SynthesisRecord } from '../model/record.js';
import { synthesesOf } from '../model/record.js';
import type { RfdStore } from '../rfd/store.js';

export async function newestSyntheses(store: RfdStore, limit: number): Promise<SynthesisRecord[]> {
  return synthesesOf((await store.read({ limit, where: ({ author }) => author === 'forge' })).rfds);
}
