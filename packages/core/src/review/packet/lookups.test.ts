import { expect, test } from '@jest/globals';
import { aRankedFinding } from '../../../../../test/support/records.js';
import type { Files } from '../../../../../test/support/repository.js';
import { reviewContext } from '../../../../../test/support/reviewing.js';
import { decideRoute } from '../../plan/route.js';
import { planPasses } from '../passes.js';

async function hammersPasses(before: Files, after: Files, dismissed = []) {
  const context = await reviewContext(before, after, {}, { dismissed });
  const route = decideRoute({ files: context.change.files });
  return planPasses(context, { ...route, reviewers: ['hammer', 'anvil'] }, 'hammer');
}

test('a packet holds the callee, the shared state, the overridden method, the sibling and the documentation', async () => {
  const mail = (body: string) =>
    `from shop.job import Job\n\nclass Mail(Job):\n    def run_once(self, clock):\n        ${body}\n`;
  const [{ packet }] = await hammersPasses(
    {
      'shop/job.py': 'class Job:\n    def run_once(self, clock):\n        """Never blocks."""\n',
      'shop/sms.py': 'class Sms(Job):\n    def run_once(self, clock):\n        return "texted"\n',
      'shop/clock.py': 'class Clock:\n    def pause_for(self, millis):\n        sleep(millis / 1000)\n',
      'shop/queue.py': 'def prepare(job):\n    job.retry_delay = 30\n',
      'docs/options.md': '`retry_delay` is in seconds.\n',
      'shop/mail.py': mail('pass'),
    },
    { 'shop/mail.py': mail('clock.pause_for(self.retry_delay)') },
    [aRankedFinding({ path: 'shop/mail.py', dismissed: 'Mail may wait.' })],
  );
  for (const text of [
    'sleep(millis / 1000)',
    'job.retry_delay = 30',
    'Never blocks.',
    '"texted"',
    'is in seconds.',
    'Their reason: Mail may wait.',
  ])
    expect(packet.text).toContain(text);
});

test('a removed check gets a security pass, over the part of a long file that matters', async () => {
  const filler = Array.from(
    { length: 200 },
    (_, index) => `def step_${index}():\n    return ${index}\n\n`,
  ).join('');
  const views = (check: string) => ({ 'shop/views.py': `${filler}def wipe(user):\n${check}    erase()\n` });
  const passes = await hammersPasses(views('    require_admin(user)\n'), views(''));
  expect(passes.map(({ kind }) => kind)).toEqual(['files', 'security']);
  expect(passes[1].packet.text).toContain('-     require_admin(user)');
  expect(passes[1].packet.text).not.toContain('step_50');
});
