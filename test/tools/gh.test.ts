import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { run } from '../support/command.js';
import { WORKFLOWS } from '../support/github/job-queue.js';
import { feature, SHOP } from '../support/github/shop.js';
import { World } from '../support/world.js';

const GH = join(process.env.IRONWORKS_TOOLS ?? '', 'gh');

test('gh starts the three workflows with no inputs, and lists their runs', async () => {
  const answer = { finished: true, not_reviewed: [], summary: 'It adds a cart.', findings: [] };
  const world = await World.start({ files: SHOP, script: () => ({ answer }) });
  const token = world.github.addToken({
    login: 'person',
    repositories: ['acme/shop'],
    permissions: { actions: 'write' },
  });
  const gh = async (...args: string[]): Promise<string> => {
    // For this host gh speaks plain HTTP, so the stand-in can take its requests as a proxy.
    const env = {
      GH_HOST: 'github.localhost',
      GH_TOKEN: token,
      HTTP_PROXY: world.github.url,
      GH_NO_UPDATE_NOTIFIER: '1',
      DO_NOT_TRACK: '1',
    };
    const { exitCode, stdout, stderr } = await run(GH, [...args, '-R', 'acme/shop'], { env });
    if (exitCode !== 0) throw new Error(stderr);
    return stdout;
  };
  try {
    const sha = world.clone.commit('Add a cart', feature('cart'));
    // Not through the world, so that the push starts nothing.
    world.clone.git('push', '--quiet', 'origin', 'main');

    for (const file of Object.values(WORKFLOWS)) await gh('workflow', 'run', file);
    expect(world.queued.map(({ run }) => run.file)).toEqual(Object.values(WORKFLOWS));
    await world.settle();
    expect(world.synthesis(sha)).toMatchObject({ status: 'complete', verdict: 'APPROVE' });

    for (const [stage, file] of Object.entries(WORKFLOWS)) {
      const listed = await gh('run', 'list', '--workflow', file, '--limit', '5');
      expect(listed).toMatch(
        new RegExp(`^completed\tsuccess\t.*\t${stage} \\w+\tmain\tworkflow_dispatch\t`, 'im'),
      );
    }
  } finally {
    await world.close();
  }
}, 120_000);
