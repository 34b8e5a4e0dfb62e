import { readFileSync } from 'node:fs';
import { costOf, durationOf } from '@ironworks/core/base/words.js';
import { bySeverity, type Finding } from '@ironworks/core/model/finding.js';
import type { RfdRecord } from '@ironworks/core/model/record.js';
import { tokenCounts, totalUsage, type Usage } from '@ironworks/core/model/usage.js';
import { stands } from '@ironworks/core/model/verdict.js';
import { readRecord } from '@ironworks/core/rfd/data-block.js';
import { ironworks } from '../../test/support/command.js';
import { temporaryFolder } from '../../test/support/repository.js';
import { type Case, pointsAtBug, share } from './cases.js';

interface Result {
  judge: string;
  of: Case;
  findings: Finding[];
  usage: Usage;
}

/** Reviews every case in deep mode, the one mode in which both reviewers and the verifier always run. */
export async function reportWithModels(cases: Case[], reviewFlags: string[]): Promise<void> {
  const results: Result[] = [];
  for (const each of cases) {
    console.error(`Reviewing ${each.name}`);
    results.push(...resultsOf(each, await review(each, reviewFlags)));
  }
  const judges = [...new Set(results.map(({ judge }) => judge))];
  console.table(
    Object.fromEntries(
      judges.map((judge) => [judge, score(results.filter((result) => result.judge === judge))]),
    ),
  );
  console.log(
    'Findings of medium severity or more count. Cost is what Claude Code reports; Codex reports only tokens.',
  );
  console.log("Forge's own calls are counted only in the row with the verifier.");
}

async function review({ name, repository }: Case, flags: string[]): Promise<RfdRecord[]> {
  const where = ['--root', repository.root, '--out', temporaryFolder('rfds')];
  const env = process.env as Record<string, string>;
  const run = await ironworks(['review', '--json', '--force', '--mode', 'deep', ...where, ...flags], { env });
  // A review that did not finish would pass for one that missed the bug.
  if (run.exitCode !== 0) throw new Error(`${name}: ${run.stderr}`);
  const paths: string[] = JSON.parse(run.stdout).rfds;
  return paths.flatMap((path) => readRecord(readFileSync(path)) ?? []);
}

function resultsOf(of: Case, records: RfdRecord[]): Result[] {
  const reviews = records.filter((record) => record.kind === 'review');
  const usages = reviews.map(({ usage }) => usage);
  // The reviewers run side by side.
  const both = { ...totalUsage(usages), seconds: Math.max(...usages.map(({ seconds }) => seconds)) };
  return records.flatMap((record): Result[] => {
    if (record.kind === 'review')
      return [{ judge: record.reviewer, of, findings: record.findings, usage: record.usage }];
    const findings = record.findings.filter(({ rule }) => rule !== 'test-gap');
    return [
      { judge: 'forge without the verifier', of, findings, usage: both },
      {
        judge: 'forge with the verifier',
        of,
        findings: findings.filter(stands),
        usage: totalUsage([both, record.usage]),
      },
    ];
  });
}

function score(results: Result[]): Record<string, string> {
  const counted = results.map(({ of, findings }) => {
    const serious = findings.filter((finding) => bySeverity(finding, { severity: 'medium' }) <= 0);
    return {
      hasBug: of.shows !== null,
      all: serious.length,
      right: serious.filter((each) => pointsAtBug(of, each)).length,
    };
  });
  const sum = (key: 'all' | 'right'): number => counted.reduce((total, each) => total + each[key], 0);
  const usage = totalUsage(results.map((result) => result.usage));
  return {
    precision: share(sum('right'), sum('all')),
    recall: share(
      counted.filter(({ right }) => right > 0).length,
      counted.filter(({ hasBug }) => hasBug).length,
    ),
    tokens: tokenCounts(usage),
    cost: usage.costUsd === null ? 'not reported' : costOf(usage.costUsd),
    time: durationOf(usage.seconds),
  };
}
