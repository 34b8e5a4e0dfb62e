import { printable } from '@ironworks/core/base/markdown.js';
import { History } from '@ironworks/core/history/patterns.js';

import type { Pattern } from '@ironworks/core/model/record.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import type { SharedPattern } from './data.js';
import type { RepositoryContent } from './read-repository.js';

/** Of each repository's open findings, how many of the highest are looked for in the others. */
const FINDINGS_COMPARED = 100;

/** The patterns between the repositories on the page, then those that their syntheses reported. Each once. */
export function patternsOf(repositories: readonly RepositoryContent[]): SharedPattern[] {
  const candidates = [
    ...repositories.flatMap((repository) => compared(repository, repositories)),
    ...repositories.flatMap((content) =>
      synthesesOf(content.rfds).flatMap(({ patterns }) => patterns.map((each) => shared(each, content.name))),
    ),
  ];
  const seen = new Set<string>();
  return candidates.filter((pattern) => {
    const keys = keysOf(pattern);
    const isNew = !keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return isNew;
  });
}

function compared(
  { name: here, open }: RepositoryContent,
  all: readonly RepositoryContent[],
): SharedPattern[] {
  if (all.length < 2 || open.length === 0) return [];
  const histories = all.map(({ name, rfds, rfdUrl }) => ({
    repository: name === here ? null : name,
    rfds,
    rfdUrl,
  }));
  // No commit is under review, so no head is left out; and an open finding is no recurrence of itself.
  return new History(histories, '')
    .patterns(open.slice(0, FINDINGS_COMPARED).map(({ finding }) => finding))
    .filter(({ kind }) => kind !== 'recurring')
    .map((pattern) => shared(pattern, here));
}

function shared(pattern: Pattern, here: string): SharedPattern {
  return {
    ...pattern,
    title: printable(pattern.title),
    repositories: [
      ...new Set([here, ...pattern.sightings.map(({ repository }) => printable(repository ?? here))]),
    ],
    sightings: pattern.sightings.map(({ repository, rfd, url, title }) => ({
      repository: printable(repository ?? here),
      rfd: printable(rfd),
      url,
      title: printable(title),
    })),
  };
}

/** Each repository reports a shared problem in its own words, and names the others' as its sightings. */
function keysOf({ kind, title, class: findingClass, sightings }: SharedPattern): string[] {
  if (kind === 'systemic') return [`${kind} ${findingClass}`];
  const titles = [title.replace(/ \(in \d+ \w+\)$/, ''), ...sightings.map((sighting) => sighting.title)];
  return titles.filter(Boolean).map((each) => `${kind} ${each}`);
}
