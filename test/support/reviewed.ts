import { coverageOf } from '@ironworks/core/change/digests.js';
import { localWork } from '@ironworks/core/change/snapshot.js';
import { Git } from '@ironworks/core/git/git.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { decideVerdict } from '@ironworks/core/model/verdict.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { writeLocalRfds } from '@ironworks/core/rfd/local-store.js';
import { aRankedFinding, aSynthesis } from './records.js';
import { TestRepository } from './repository.js';

/** Leaves the synthesis that `ironworks review` would, of the uncommitted work or else the last commit. */
export async function recordReview(
  repository: TestRepository,
  reported: Partial<RankedFinding>[] = [],
  out?: string,
): Promise<void> {
  const git = new Git(repository.root);
  const { range } = await localWork(git, {});
  const seen = { firstSeen: range.head, seenAt: range.head };
  const findings = reported.map((finding, index) =>
    aRankedFinding({ id: `${index}`.padEnd(10, 'f'), severity: 'high', ...seen, ...finding }),
  );
  const now = new Date().toISOString();
  const record = aSynthesis({
    range,
    branch: repository.git('branch', '--show-current'),
    date: now,
    recordedAt: now,
    verdict: decideVerdict(findings, 'complete'),
    findings,
    coverage: await coverageOf(git, range, 'refs/heads/main'),
  });
  await writeLocalRfds(git.root, [record], { links: webLinks(null), out });
}

/** A clone with one commit that its remote lacks. */
export function unpushedClone(): TestRepository {
  const repository = TestRepository.create({ 'src/cart.js': 'one\n' });
  repository.git('remote', 'add', 'origin', TestRepository.bare().root);
  repository.git('push', '--quiet', '--set-upstream', 'origin', 'main');
  repository.commit('Change', { 'src/cart.js': 'two\n' });
  return repository;
}
