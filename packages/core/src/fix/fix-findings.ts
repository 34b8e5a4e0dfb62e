import { messageOf } from '../base/errors.js';
import { committedSecret } from '../checks/rules/committed-secret.js';
import type { Git } from '../git/git.js';
import type { FixOutcome } from '../history/outcomes.js';
import type { RankedFinding } from '../model/finding.js';
import { bySeverity, TEST_GAP } from '../model/finding.js';
import type { Reporter } from '../model/reporter.js';
import { totalUsage, type Usage } from '../model/usage.js';
import { AgentCalls } from '../problems/agent-calls.js';
import type { FixResult } from './attempt.js';
import { Attempt, type FixContext } from './attempt.js';
import { EditInspection } from './inspection.js';
import { TestRunner, type TestSettings } from './test-runner.js';
import { Worktree } from './worktree.js';

interface FixRequest extends Pick<FixContext, 'agent' | 'classify' | 'seals' | 'offLimits' | 'signal'> {
  git: Git;
  base: string;
  /** Where the set-up runs, when `base` has earlier fixes. It has the network, so it must run none of a model's code. */
  setUpAt?: string;
  findings: readonly RankedFinding[];
  tests: TestSettings;
  /** Told of each commit as soon as it is proved, so that an interruption loses none. */
  onCommit?: (commit: string) => Promise<void>;
  reporter: Reporter;
}

interface FixRound {
  /** The last of the commits, which follow `base` in a line. No ref points to them. */
  head: string;
  results: FixResult[];
  usage: Usage;
}

/** Tries each finding once, for `ironworks fix` and for `/ironworks fix`. */
export async function fixFindings(request: FixRequest): Promise<FixRound> {
  const { git, base, setUpAt = base, agent, classify, seals, offLimits, reporter, signal } = request;
  const calls = new AgentCalls({}, reporter);
  const round: Omit<FixRound, 'usage'> = { head: base, results: [] };
  const cleanUps: (() => void)[] = [];
  try {
    const forTests = await Worktree.add(git, setUpAt, { liveLinks: true });
    cleanUps.push(forTests.remove);
    const tests = new TestRunner(forTests, request.tests, reporter, signal);
    cleanUps.push(() => tests.close());
    await tests.prepare(git, setUpAt, base);
    const worktree = await Worktree.add(git, base, { liveLinks: false });
    cleanUps.push(worktree.remove);

    const context = { agent, calls, worktree, tests, classify, seals, offLimits, signal };
    for (const finding of inWorkingOrder(request.findings)) {
      const result = await fixFinding(finding, round.head, context, request);
      if (result.commit !== null) {
        round.head = result.commit;
        await request.onCommit?.(result.commit);
      }
      round.results.push(result);
    }
    return { ...round, usage: totalUsage(calls.usages) };
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}

/** Missing tests come last, since the tests of the fixes may close those gaps. */
function inWorkingOrder(findings: readonly RankedFinding[]): RankedFinding[] {
  return findings.toSorted(
    (a, b) => Number(a.class === 'tests') - Number(b.class === 'tests') || bySeverity(a, b),
  );
}

async function fixFinding(
  finding: RankedFinding,
  head: string,
  context: FixContext,
  request: FixRequest,
): Promise<FixResult> {
  const { git, base, classify, offLimits, reporter, signal } = request;
  const without = (result: FixResult['result'], reason: string): FixResult => ({
    finding,
    result,
    reason,
    commit: null,
  });
  if (finding.sealed) return without('skipped', 'It is sealed. Set IRONWORKS_SEAL_KEY to fix it.');
  if (finding.rule === committedSecret.name) {
    return without('skipped', 'No edit takes back a committed secret. Revoke it, and then remove it.');
  }
  if (offLimits && finding.path?.startsWith(offLimits.folder)) return without('skipped', offLimits.reason);
  try {
    signal.throwIfAborted();
    const inspection = new EditInspection(git, finding, classify, request.tests.testCommand);
    if (
      finding.rule === TEST_GAP &&
      head !== base &&
      (await inspection.recheck(await inspection.read(base, head)))?.fixed
    ) {
      return without('fixed', 'The tests that came with the other fixes cover it.');
    }
    reporter.info(`${finding.severity}: ${finding.title}`);
    return await new Attempt(context, inspection, finding, head).run();
  } catch (error) {
    // The fixes so far must still be reported.
    return without('unfinished', signal.aborted ? 'The run was stopped.' : messageOf(error));
  }
}

/** Calibration learns only from what the tests decided. */
export function outcomesOf(results: readonly FixResult[]): FixOutcome[] {
  return results
    .filter(({ result }) => result !== 'unfinished' && result !== 'skipped')
    .map(({ finding, result }) => ({
      class: finding.class,
      result: result === 'fixed' ? 'applied' : 'failed',
    }));
}
