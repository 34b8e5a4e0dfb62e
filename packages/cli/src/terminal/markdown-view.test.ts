import { stripVTControlCharacters } from 'node:util';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderReport } from '@ironworks/core/rfd/render.js';
import { expect, test } from '@jest/globals';
import { aRankedFinding, aSynthesis } from '../../../../test/support/records.js';
import { viewMarkdown } from './markdown-view.js';

test("a folded finding's facts are shown once, and other folds keep their labels", () => {
  const findings = [aRankedFinding({ severity: 'low', score: 0.405, tier: 'deferred' })];
  const view = stripVTControlCharacters(viewMarkdown(renderReport(aSynthesis({ findings }), webLinks(null))));
  expect(view.match(/low · score 0\.405/gi)).toEqual(['Low · score 0.405']);
  expect(view).toContain('How it was reviewed, and at what cost');
});
