import type { SynthesisConfig } from '../config/synthesis-config.js';
import type { Classify } from '../paths/classify.js';
import { pathMatcher } from '../paths/path-patterns.js';

export interface CriticalPaths {
  includes(path: string): boolean;
  notes: string[];
}

/** The entries for a repository, given as "name" or "owner/name". GitHub ignores the case of both. */
export function criticalPathEntries(config: SynthesisConfig, repository: string): string[] {
  const full = repository.toLowerCase();
  const names = [full, full.slice(full.indexOf('/') + 1)];
  return Object.entries(config.critical_paths).flatMap(([name, entries]) =>
    names.includes(name.toLowerCase()) ? entries : [],
  );
}

export function criticalPaths(
  entries: readonly string[],
  files: readonly string[],
  classify: Classify,
): CriticalPaths {
  const unmatched = entries.filter((entry) => !files.some(pathMatcher([entry])));
  const notes = unmatched.map((entry) => `The critical path "${entry}" matches no file.`);
  if (unmatched.length < entries.length) return { includes: pathMatcher(entries), notes };
  return {
    includes: (path) => classify(path).ships,
    notes: notes.length > 0 ? [...notes, 'All code that ships counts as critical instead.'] : [],
  };
}
