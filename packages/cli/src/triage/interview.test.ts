import { PassThrough, Readable } from 'node:stream';
import { rfdName } from '@ironworks/core/model/names.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { expect, test } from '@jest/globals';
import { aRankedFinding, aSynthesis } from '../../../../test/support/records.js';
import { TestRepository } from '../../../../test/support/repository.js';
import { FindingView } from '../terminal/finding-view.js';
import { colorsFor } from '../terminal/text.js';
import { interview } from './interview.js';
import { TriageQueue } from './triage-queue.js';

test('records each answer as it is given, and stops where the input ends', async () => {
  const record = aSynthesis({
    findings: ['aaaa', 'bbbb', 'cccc', 'dddd'].map((id) => aRankedFinding({ id })),
  });
  const { root } = TestRepository.create({
    [`docs/rfd/${rfdName(record)}`]: renderRfd(record, { links: webLinks(null) }),
  });
  const answers = Readable.from(['what?\nc\n', '\n', 'R\n\nIt is on purpose.\n', 'r\n']);
  const view = new FindingView(colorsFor(process.stdout), root);
  await interview(await TriageQueue.open(root, undefined), view, answers, new PassThrough().resume());

  expect((await TriageQueue.open(root, undefined)).openFindings()).toMatchObject({
    confirmed: [{ id: 'aaaa' }],
    undecided: [{ id: 'bbbb' }, { id: 'dddd' }],
  });
});
