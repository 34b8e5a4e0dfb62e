import { rfdName } from '@ironworks/core/model/names.js';
import { readFreeFormRfd } from '@ironworks/core/rfd/free-form.js';
import { expect, test } from '@jest/globals';
import { freeFormReview } from '../../../../test/support/free-form.js';
import { aSynthesis, HEAD } from '../../../../test/support/records.js';
import { pushesOf } from './pushes.js';

test("a commit's free-form RFDs and its later synthesis are one push", () => {
  const [review, text] = freeFormReview('anvil', HEAD, [{ title: 'Cache grows' }]);
  const record = aSynthesis();
  const rfds = [
    ...[review, review.replace('anvil-review', 'synthesis')].map((name) => ({
      name,
      record: readFreeFormRfd(name, text),
      branch: null,
      path: '',
      freeForm: true,
    })),
    { name: rfdName(record), path: rfdName(record), record, branch: null, freeForm: false },
  ];
  expect(pushesOf({ name: 'shop', rfds, rfdUrl: ({ name }) => name })).toMatchObject([
    { status: 'complete', url: rfdName(record), tokens: { forge: 50_514 } },
  ]);
});
