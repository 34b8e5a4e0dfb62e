import { expect, test } from '@jest/globals';
import { requestOf, type WorkflowRun } from './events.js';

const [BEFORE, AFTER, ZEROS] = ['a', 'b', '0'].map((digit) => digit.repeat(40)) as [string, string, string];

const RUN: WorkflowRun = {
  event: 'push',
  display_title: `Review ${BEFORE}..${AFTER}`,
  head_branch: 'feature/x',
  head_sha: AFTER,
  head_repository: { full_name: 'Acme/Shop' },
};
const MANUAL = { event: 'workflow_dispatch' };

test.each<[string, Partial<WorkflowRun>, object]>([
  ['a push', {}, { kind: 'push', branch: 'feature/x', before: BEFORE, tip: AFTER }],
  ['a new branch', { display_title: `Review ${ZEROS}..${AFTER}` }, { kind: 'push', before: ZEROS }],
  [
    'a commit subject as the title',
    { display_title: `Review ${BEFORE}..${BEFORE}` },
    { before: undefined, tip: AFTER },
  ],
  [
    'a manual run without inputs',
    { ...MANUAL, display_title: 'Review ..' },
    { kind: 'manual', sha: undefined, base: undefined },
  ],
  [
    'a manual run with both',
    { ...MANUAL, display_title: 'Review v1.2..abc1234' },
    { sha: 'abc1234', base: 'v1.2' },
  ],
  ['a deleted branch', { display_title: `Review ${BEFORE}..${ZEROS}` }, { kind: 'ignored' }],
  ['a fork', { head_repository: { full_name: 'stranger/shop' } }, { kind: 'ignored' }],
  ['a deleted fork', { head_repository: null }, { kind: 'ignored' }],
  ['a pull request', { event: 'pull_request' }, { kind: 'pull', pull: 'Acme/Shop' }],
  ['another event', { event: 'schedule' }, { kind: 'ignored' }],
])('the run of %s', (_, fields, expected) => {
  expect(requestOf({ ...RUN, ...fields }, 'acme/shop')).toMatchObject(expected);
});
