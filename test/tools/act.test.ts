import { join } from 'node:path';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { readRecord } from '@ironworks/core/rfd/data-block.js';
import { expect, test } from '@jest/globals';
import { run } from '../support/command.js';
import { BROKEN, DISCOUNT, feature, SHOP } from '../support/github/shop.js';
import { TestRepository } from '../support/repository.js';
import { ANVIL, FORGE, HAMMER, HOST, project, setupCommand } from '../support/setup.js';
import { inNamespace } from './act.js';
import type { ActInput, ActOutcome } from './push-under-act.js';

const TOOLS = process.env.IRONWORKS_TOOLS ?? '';
/** Set this, and IRONWORKS_ACT_CHECKOUT to any checkout whose last commit calls for both reviewers, for a real trial. */
const OVERLOAD_SECONDS = Number(process.env.IRONWORKS_ACT_OVERLOAD ?? 1);

function smallShop(): string {
  const shop = TestRepository.create({ [DISCOUNT.path]: `${SHOP[DISCOUNT.path]}` });
  shop.commit('Add discounts', feature('cart', BROKEN));
  return shop.root;
}

/** A checkout's last commit, on top of its parent with the workflows that `init` writes, and with no config. */
async function installedUnder(checkout: string): Promise<TestRepository> {
  const repository = project({});
  repository.git('fetch', '--quiet', '--depth=2', checkout, 'HEAD');
  repository.git('read-tree', '-u', '--reset', 'FETCH_HEAD~1');
  repository.commit('Start');
  expect(await setupCommand(repository, ['init', '--uses', HOST])).toMatchObject({ exitCode: 0 });
  repository.git('add', HAMMER, ANVIL, FORGE);
  repository.git('clean', '--quiet', '--force', '-d');
  repository.commit('Add Ironworks');
  repository.git('cherry-pick', 'FETCH_HEAD');
  return repository;
}

/** The first long line that the last commit adds to its first source file. */
function placeInChange(repository: TestRepository): { path: string; line: null; quote: string } {
  const sources = ['*.js', '*.ts', '*.py', '*.rs', '*.go', '*.rb', '*.php', ':!*test*'];
  const diff = repository.git('diff', '--unified=0', 'HEAD~1', 'HEAD', '--', ...sources);
  const [, path = '', quote = ''] = /^\+\+\+ b\/(.+)$[\s\S]*?^\+ *(\w.{24,})$/m.exec(diff) ?? [];
  return { path, line: null, quote };
}

test(
  'under act on Node 24, a push is reviewed through an overload, and leaves one commit and one issue',
  async () => {
    expect((await run(join(TOOLS, 'node'), ['--version'])).stdout).toMatch(/^v24\./);
    const repository = await installedUnder(process.env.IRONWORKS_ACT_CHECKOUT ?? smallShop());
    const sha = repository.head();
    const review = { finished: true, not_reviewed: [], summary: 'It adds discounts.' };
    const bug = { ...DISCOUNT, ...placeInChange(repository), suggestion: null };
    const reworded = { ...bug, title: 'charge adds the discount, so it raises the total' };

    const { jobs, rfds, laterAuthors, turnedAway, issues, checks } = await inNamespace<ActOutcome>(
      'push-under-act.ts',
      {
        tools: TOOLS,
        repository: repository.root,
        host: HOST,
        overloadSeconds: OVERLOAD_SECONDS,
        answers: {
          hammer: { ...review, findings: [bug] },
          anvil: { ...review, findings: [reworded] },
          forge: { pairs: [{ pair: 1, same: true }], summary: 'Discounts raise the price.' },
          verifier: { rulings: [] },
        },
      } satisfies ActInput,
    );

    expect(new Set(turnedAway).size).toBe(2);
    expect(laterAuthors).toEqual(['github-actions[bot]']);
    expect(jobs.filter(({ conclusion }) => conclusion !== 'success')).toEqual([]);
    expect(jobs.map(({ file }) => file.split('-')[0])).toEqual(['hammer', 'anvil', 'forge', 'forge']);
    expect(Object.keys(rfds)).toEqual(
      ['anvil-review', 'hammer-review', 'synthesis'].map((ending) =>
        expect.stringMatching(`^RFD-\\d{4}-\\d\\d-\\d\\d-${sha.slice(0, 7)}-${ending}\\.md$`),
      ),
    );
    const { status, verdict, findings } = readRecord(Object.values(rfds)[2] ?? '') as SynthesisRecord;
    expect([status, verdict]).toEqual(['complete', 'NEEDS REVISION']);
    // With no config, the checks may add findings of their own, which rank below it.
    expect(findings[0]).toMatchObject({
      score: 0.85,
      sources: [{ reviewer: 'hammer' }, { reviewer: 'anvil' }],
      issue: 1,
    });
    expect(issues).toMatchObject([
      { state: 'open', labels: ['ironworks'], body: expect.stringContaining('**0.85**') },
    ]);
    expect(checks).toMatchObject([{ sha, conclusion: 'failure' }]);
  },
  180_000 + 6000 * OVERLOAD_SECONDS,
);
