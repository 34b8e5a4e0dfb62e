import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { FINDING_CLASSES, type Severity } from '@ironworks/core/model/finding.js';
import { MODES, REVIEWERS } from '@ironworks/core/model/mode.js';
import { OUTCOMES_FILE, RFD_FOLDER, rfdName } from '@ironworks/core/model/names.js';
import type { RfdRecord } from '@ironworks/core/model/record.js';
import { decideVerdict, stands } from '@ironworks/core/model/verdict.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { factorsOf, scoreOf, tierOf } from '@ironworks/core/synthesis/rank.js';
import { aRankedFinding, aReview, aSynthesis, atCommit } from './records.js';
import { cleanEnvironment, type Files, TestRepository } from './repository.js';

const SUBJECTS =
  'session invoice upload cursor webhook token cache export schedule quota ledger socket'.split(' ');
const FAULTS = [
  'is read before its lock is taken',
  'accepts an expired signature',
  'drops the last page of results',
  'swallows a failed write',
  'is queried once for each row',
  'loses its time zone when saved',
  'is retried without a limit',
];
const SEVERITIES: Severity[] = [
  'critical',
  'high',
  'medium',
  'medium',
  'medium',
  'low',
  'low',
  'low',
  'info',
];
const DAYS = 180;

const urlOf = (name: string): string => `https://github.com/example/${name}`;

/** Each push is a commit of main, so what was never fixed is open there. */
export function teamRepository(name: string, pushes: number): TestRepository {
  const repository = TestRepository.create();
  const commits = Array.from({ length: pushes }, (_, push) => {
    const seconds = Math.floor(timeOf(push, pushes) / 1000);
    return `commit refs/heads/main\ncommitter Test <test@example.com> ${seconds} +0000\ndata 0\n`;
  });
  const options = { cwd: repository.root, env: cleanEnvironment(), input: commits.join('\n') };
  execFileSync('git', ['fast-import', '--quiet'], options);
  const heads = repository.git('rev-list', '--reverse', 'main').split('\n');
  repository.commit('Record reviews', teamRecords(name, pushes, 'main', heads));
  repository.git('remote', 'add', 'origin', urlOf(name));
  return repository;
}

function timeOf(push: number, pushes: number): number {
  return Date.now() - ((pushes - push) / pushes) * DAYS * 86_400_000;
}

/**
 * Made-up RFDs, three for each push, over the last half year. The same name gives the same findings. Without `heads`,
 * they are of commits that no repository has.
 */
export function teamRecords(
  name: string,
  pushes: number,
  branch = 'main',
  heads: readonly string[] = [],
): Files {
  const files: Files = {};
  const outcomes: string[] = [];
  let earlier: RankedFinding[] = [];
  for (let push = 0; push < pushes; push++) {
    const dice = createHash('sha512').update(`${name} ${push}`).digest();
    const roll = (die: number, sides: number): number => (dice[die] ?? 0) % sides;
    const seed = dice.toString('hex', 0, 20);
    const head = heads[push] ?? seed;
    const date = new Date(timeOf(push, pushes)).toISOString();
    const failed = roll(0, 14) === 0;
    const findings = Array.from({ length: failed ? 0 : roll(1, 5) }, (_, index) =>
      madeUpFinding(head, seed, index),
    );
    const status = failed ? ('failed' as const) : ('complete' as const);
    const shared = {
      ...atCommit(head, date),
      subject: `Rework the ${SUBJECTS[roll(2, SUBJECTS.length)]} service`,
      branch: roll(3, 4) === 0 ? 'feature/search' : branch,
      mode: MODES[1 + roll(4, 3)] ?? 'full-mode',
      status,
      verdict: decideVerdict(findings, status),
    };
    const usage = { inputTokens: 400 * (20 + roll(5, 200)), outputTokens: 2000, seconds: 60 };
    const records: RfdRecord[] = [
      ...REVIEWERS.map((reviewer) =>
        aReview({
          ...shared,
          reviewer,
          usage: { ...usage, costUsd: reviewer === 'hammer' ? usage.inputTokens / 200_000 : null },
          findings: findings.filter(({ sources }) => sources.some((source) => source.reviewer === reviewer)),
          files: SUBJECTS.map((subject) => ({
            path: `src/${subject}.ts`,
            included: 'hunks',
            reason: '',
            unseen: false,
          })),
        }),
      ),
      aSynthesis({
        ...shared,
        usage: { inputTokens: 9000, outputTokens: 600, costUsd: 0.05, seconds: 20 },
        findings,
        rechecks: earlier
          .filter(({ score }, index) => roll(10 + index, score > 0.5 ? 12 : 3) > 0)
          .map((finding) => ({ finding, result: 'fixed', reason: 'The code is gone.', evidence: null })),
      }),
    ];
    for (const record of records) {
      files[`${RFD_FOLDER}/${rfdName(record)}`] = renderRfd(record, { links: webLinks(urlOf(name)) });
    }
    const [judged, confirmed] = [roll(6, 3) === 0 ? findings[0] : undefined, roll(7, 4) > 0];
    if (judged) outcomes.push(outcomeRow(judged, confirmed, date));
    earlier = findings.filter((finding) => stands(finding) && (confirmed || finding !== judged));
  }
  return { ...files, [`${RFD_FOLDER}/${OUTCOMES_FILE}`]: outcomes.join('\n') };
}

function madeUpFinding(head: string, seed: string, index: number): RankedFinding {
  const dice = createHash('sha256').update(`${seed} ${index}`).digest();
  const pick = <T>(die: number, choices: readonly T[]): T => choices[(dice[die] ?? 0) % choices.length] as T;
  const [subject, fault, severity] = [pick(0, SUBJECTS), pick(1, FAULTS), pick(2, SEVERITIES)];
  const reviewers = pick(3, [REVIEWERS, ['hammer'], ['anvil'], ['anvil']] as const);
  const factors = factorsOf({
    severity,
    agreed: reviewers.length > 1,
    onCriticalPath: pick(4, [true, false]),
    recurrence: 0,
  });
  const score = scoreOf(factors);
  const line = 1 + (dice[5] ?? 0);
  const decision = pick(6, ['CONFIRMED', 'CONFIRMED', 'REJECTED', 'BLOCKED', null, null, null] as const);
  return aRankedFinding({
    id: dice.toString('hex', 0, 5),
    severity,
    class: pick(7, FINDING_CLASSES.slice(0, 9)),
    title: `The ${subject} ${fault}`,
    path: `src/${subject}/${pick(8, SUBJECTS)}.ts`,
    line,
    endLine: line,
    quote: `const ${subject} = await store.load(${pick(9, SUBJECTS)}Id);`,
    failure: `When two requests arrive together, the ${subject} ${fault}, and the caller gets a wrong answer.`,
    fix: `Move the work into \`${subject}Transaction\`, and add a test with two callers.`,
    sources: reviewers.map((reviewer) => ({ reviewer, number: index + 1 })),
    firstSeen: head,
    seenAt: head,
    factors,
    score,
    tier: tierOf(score, { actionable: 0.6, create_issue: 0.8 }),
    ...(score >= 0.8 && { issue: line }),
    ...(decision && {
      verification: { decision, by: 'hammer', reason: 'Read the callers.', evidence: null },
    }),
  });
}

function outcomeRow(finding: RankedFinding, confirmed: boolean, at: string): string {
  return JSON.stringify({
    change_id: finding.seenAt,
    review: { mode: 'full-mode', agents_used: REVIEWERS, verifier_decisions: [] },
    outcome: {
      findings_total: 1,
      findings_confirmed: Number(confirmed),
      findings_rejected: Number(!confirmed),
      review_minutes: 0,
      auto_fix_success: false,
      post_merge_regression: false,
    },
    decisions: [{ finding, decision: confirmed ? 'confirmed' : 'rejected', reason: '', at }],
  });
}
