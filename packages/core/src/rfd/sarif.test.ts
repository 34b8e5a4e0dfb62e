import { createRequire } from 'node:module';
import { describe, expect, it } from '@jest/globals';
import { aRankedFinding, aSynthesis } from '../../../../test/support/records.js';
import type { SynthesisRecord } from '../model/record.js';
import { toSarif } from './sarif.js';

// The published schema is in draft 4, which the package's own version of Ajv reads.
const require = createRequire(createRequire(import.meta.url).resolve('@microsoft/jest-sarif'));
const ajv = new (require('ajv'))({ schemaId: 'id', meta: false, validateSchema: false, format: 'full' });
const validate = ajv.compile(require('./schemas/sarif-2.1.0-rtm.5.json'));

function runOf(fields: Partial<SynthesisRecord>) {
  const log = JSON.parse(JSON.stringify(toSarif(aSynthesis(fields))));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}

describe('toSarif', () => {
  it('is checked against a schema that can fail', () => {
    expect(validate({ version: '2.1.0', runs: [{}] })).toBe(false);
  });

  it('gives each finding its rule, level, place and a fingerprint that outlives a move', () => {
    const finding = aRankedFinding({ severity: 'critical', class: 'auth', path: 'src/a b/[é].ts' });
    const { results, tool } = runOf({ findings: [finding, aRankedFinding({ id: 'other' })] });
    expect(results[0]).toMatchObject({
      ruleId: 'auth/critical',
      level: 'error',
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: 'src/a%20b/%5B%C3%A9%5D.ts' },
            region: { startLine: 41, endLine: 42 },
          },
        },
      ],
    });
    expect(tool.driver.rules).toMatchObject([
      { id: 'auth/critical', properties: { tags: ['security'], 'security-severity': '9.5' } },
      { id: 'correctness' },
    ]);
    const moved = runOf({ findings: [{ ...finding, line: 90, endLine: 90, title: 'Reworded' }] });
    expect(moved.results[0].partialFingerprints).toEqual(results[0].partialFingerprints);
    expect(results[1].partialFingerprints).not.toEqual(results[0].partialFingerprints);
  });

  it.each([null, '/etc/passwd', '../other/a.ts'])('places a finding at %j on the synthesis', (path) => {
    const { results } = runOf({ findings: [aRankedFinding({ path, line: null, endLine: null })] });
    expect(results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'docs/rfd/RFD-2026-03-02-1a2b3c4-synthesis.md' },
      region: { startLine: 1, endLine: 1 },
    });
  });

  it('points into the dated folder that holds the synthesis', () => {
    const rfd = 'docs/rfd/2026/03-02/RFD-2026-03-02-1a2b3c4-synthesis.md';
    const { runs } = toSarif(aSynthesis({ findings: [aRankedFinding({ path: null })] }), rfd);
    expect(runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri).toBe(rfd);
  });

  it('holds standing findings once, marks accepted ones, and leaves out those ruled out', () => {
    const again = aRankedFinding({ id: 'again' });
    const { results } = runOf({
      findings: [again, aRankedFinding({ id: 'dismissed', dismissed: 'Intended.' })],
      standing: [again, aRankedFinding({ id: 'old', severity: 'high', accepted: 'Later.' })],
    });
    expect(results).toMatchObject([
      { partialFingerprints: { primaryLocationLineHash: 'again:1' } },
      { suppressions: [{ justification: 'Later.' }] },
    ]);
  });

  it('does not report a review that did not finish as a clean run', () => {
    const { invocations } = runOf({ status: 'failed', verdict: null, notes: ['Out of quota.'] });
    expect(invocations).toMatchObject([
      { executionSuccessful: false, toolExecutionNotifications: [{ message: { text: 'Out of quota.' } }] },
    ]);
  });
});
