import { groupBy } from '@ironworks/core/base/collections.js';
import { printable } from '@ironworks/core/base/markdown.js';
import { short } from '@ironworks/core/model/change.js';
import { REVIEWERS } from '@ironworks/core/model/mode.js';
import type { StoredRfd, SynthesisRecord } from '@ironworks/core/model/record.js';
import { totalUsage, type Usage } from '@ironworks/core/model/usage.js';
import { isUnfinished, stands } from '@ironworks/core/model/verdict.js';
import type { PushRow, StageName } from './data.js';
import type { RepositoryContent } from './read-repository.js';

const SHORTEST_HASH = 4;

/** One for each commit: from its synthesis, or from its reviews where it has none. */
export function pushesOf(content: Pick<RepositoryContent, 'name' | 'rfds' | 'rfdUrl'>): PushRow[] {
  return byCommit(content.rfds).flatMap((rfds) => {
    const lead = rfds.find(({ record }) => record.kind === 'synthesis') ?? rfds[0];
    if (lead === undefined) return [];
    const { record, freeForm } = lead;
    const usages = usagesOf(rfds);
    const tokens = { hammer: 0, anvil: 0, forge: 0 };
    for (const [stage, usage] of usages) tokens[stage] += usage.inputTokens + usage.outputTokens;
    const synthesis = record.kind === 'synthesis' ? record : null;
    return {
      repository: content.name,
      sha: short(record.range.head),
      subject: printable(record.subject),
      branch: record.branch && printable(record.branch),
      date: record.date,
      mode: freeForm ? null : record.mode,
      status: freeForm ? 'free-form' : (synthesis?.status ?? 'no synthesis'),
      unfinished: (synthesis === null ? rfds : [lead]).some(
        (rfd) => !rfd.freeForm && isUnfinished(rfd.record),
      ),
      verdict: synthesis?.verdict ?? null,
      findings: (synthesis?.findings ?? rfds.flatMap((rfd) => rfd.record.findings)).filter(stands).length,
      finders: synthesis === null ? [] : findersOf(synthesis),
      tokens,
      costUsd: totalUsage([...usages.values()]).costUsd,
      url: content.rfdUrl(lead),
    };
  });
}

/** A free-form RFD knows only a short hash. It gives way to a synthesis of that commit, which took it in. */
function byCommit(rfds: readonly StoredRfd[]): StoredRfd[][] {
  const synthesized = groupBy(
    rfds.flatMap(({ record, freeForm }) =>
      record.kind === 'synthesis' && !freeForm ? record.range.head : [],
    ),
    (head) => head.slice(0, SHORTEST_HASH),
  );
  const isTakenIn = ({ record: { range }, freeForm }: StoredRfd): boolean =>
    freeForm &&
    (synthesized.get(range.head.slice(0, SHORTEST_HASH)) ?? []).some((head) => head.startsWith(range.head));
  return [
    ...groupBy(
      rfds.filter((rfd) => !isTakenIn(rfd)),
      ({ record }) => record.range.head,
    ).values(),
  ];
}

/** A synthesis repeats what its reviews cost, so each stage is taken once. */
function usagesOf(rfds: readonly StoredRfd[]): Map<StageName, Usage> {
  const usages = new Map<StageName, Usage>();
  for (const { record } of rfds) {
    if (record.kind === 'review') {
      usages.set(record.reviewer, record.usage);
      continue;
    }
    usages.set('forge', record.usage);
    for (const { reviewer, usage } of record.reviews) if (!usages.has(reviewer)) usages.set(reviewer, usage);
  }
  return usages;
}

/** Agreement means something only where both reviewers had the chance. A finding carried by reuse counts where it was made. */
function findersOf({ reviews, findings, range }: SynthesisRecord): PushRow['finders'] {
  if (reviews.filter(({ status }) => status === 'complete').length < REVIEWERS.length) return [];
  return findings
    .filter(({ seenAt }) => seenAt === range.head)
    .flatMap(({ severity, sources }): PushRow['finders'] => {
      const [first, second] = REVIEWERS.filter((name) => sources.some(({ reviewer }) => reviewer === name));
      return first === undefined ? [] : [[severity, second === undefined ? first : 'both']];
    });
}
