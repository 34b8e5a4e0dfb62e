import pLimit from 'p-limit';
import { IronworksError } from '../base/errors.js';
import { shorten } from '../base/words.js';
import { explicitRange } from '../change/range.js';
import { readChange } from '../change/read-change.js';
import { readCommittedConfig, SYNTHESIS_CONFIG_PATH } from '../config/files.js';
import { parseSynthesisConfig, promptConfigForRange } from '../config/load.js';
import type { PromptConfig } from '../config/prompt-config.js';
import type { SynthesisConfig } from '../config/synthesis-config.js';
import type { Git } from '../git/git.js';
import { isolated } from '../git/isolation.js';
import { repositoryName } from '../git/repository.js';
import { Workspace } from '../git/workspace.js';
import type { OtherHistory } from '../history/records.js';
import { Records } from '../history/records.js';
import { type Range, short } from '../model/change.js';
import type { RankedFinding } from '../model/finding.js';
import { type Mode, REVIEWERS } from '../model/mode.js';
import type { SynthesisRecord } from '../model/record.js';
import type { Reporter } from '../model/reporter.js';
import { isBlocker, stands } from '../model/verdict.js';
import { plan } from '../pipeline/plan.js';
import { review } from '../pipeline/review.js';
import type { Runtime } from '../pipeline/runtime.js';
import { synthesize } from '../pipeline/synthesize.js';
import { agentOf, USUAL_VENDOR } from '../problems/agent-calls.js';
import { askBaseline } from './baseline.js';
import type { Case } from './cases.js';
import { type Claim, judgeCase } from './judge.js';
import { type AgentSource, CaseCalls, ROLES } from './requests.js';
import { type CaseResult, type Marks, outcomeOf, spendingOf } from './results.js';

export interface Backtest {
  git: Git;
  cases: readonly Case[];
  baseline: boolean;
  /** Each stands in for what the commit would have had. */
  mode?: Mode | undefined;
  promptConfig?: PromptConfig | undefined;
  synthesisConfig?: SynthesisConfig | undefined;
  signal: AbortSignal;
}

const CASES_AT_ONCE = 3;

/** The pipeline's own stages would drown the progress of a hundred cases. */
export const SILENT: Reporter = { info: () => {}, warn: () => {}, stage: () => ({ end: () => {} }) };

/** Every case is a repository's first review, which no other case and no later decision can steer. */
class NoRecords extends Records {
  constructor(git: Git) {
    super(git, [], undefined);
  }

  urlOf(): null {
    return null;
  }

  async otherRepositories(): Promise<OtherHistory> {
    return { histories: [], notes: [] };
  }
}

/** Takes every case as far as the source's answers allow. */
export async function runBacktest(
  backtest: Backtest,
  source: AgentSource,
  reporter: Reporter,
): Promise<CaseResult[]> {
  const { cases, signal } = backtest;
  const limit = pLimit(CASES_AT_ONCE);
  const run = async (each: Case, index: number): Promise<CaseResult[]> => {
    if (signal.aborted) return [];
    const stage = reporter.stage(
      `${index + 1}/${cases.length} ${short(each.commit)} ${shorten(each.subject, 40)}`,
    );
    const result = await runCase(backtest, each, new CaseCalls(source, each.commit));
    stage.end(outcomeOf(result, 'ironworks'), spendingOf([result], ...ROLES));
    return [result];
  };
  const results = await Promise.all(cases.map((each, index) => limit(run, each, index)));
  signal.throwIfAborted();
  return results.flat();
}

async function runCase(backtest: Backtest, each: Case, calls: CaseCalls): Promise<CaseResult> {
  const errors: string[] = [];
  const marks = await markCase(backtest, each, calls).catch((error: unknown) => {
    if (!(error instanceof IronworksError)) throw error;
    errors.push(error.message);
    return null;
  });
  const failures = calls.made.flatMap(({ role, failure }) =>
    failure && failure.kind !== 'waiting' ? `${role}: ${failure.message}` : [],
  );
  const problems = [...new Set([...errors, ...failures])];
  const status = marks ? 'done' : problems.length > 0 ? 'failed' : 'waiting';
  return {
    commit: each.commit,
    fixed_by: each.fixedBy,
    subject: each.subject,
    status,
    problems,
    marks,
    calls: calls.made,
  };
}

/** Null until every call has its answer. */
async function markCase(
  backtest: Backtest,
  { commit, parent, fixedBy }: Case,
  calls: CaseCalls,
): Promise<Marks | null> {
  const { git } = backtest;
  const range = { base: parent, head: commit, reason: `The commit ${short(commit)} alone.` };
  const change = await readChange(git, range, null);
  const workspace = new Workspace(git, commit);
  try {
    const [synthesis, bare] = await Promise.all([
      reviewAsThen(backtest, range, calls),
      backtest.baseline ? askBaseline(calls, change, workspace) : null,
    ]);
    if (synthesis === null || calls.lacks(...ROLES)) return null;
    const own = synthesis.findings.map(claimOf);
    const fix =
      fixedBy === null ? null : await readChange(git, await explicitRange(git, { head: fixedBy }), null);
    const judgement = await judgeCase(calls, { change, fix, claims: [...own, ...(bare ?? [])] }, workspace);
    if (judgement === null) return null;
    const { bug, judged } = judgement;
    return {
      bug,
      mode: synthesis.mode,
      unseen: synthesis.unseen,
      ironworks: own.map(judged),
      baseline: bare?.map(judged) ?? null,
    };
  } finally {
    await workspace.dispose();
  }
}

/**
 * Reviews a commit as its push would have been. The pipeline works in an empty repository over the same objects,
 * where no branch, tag or working tree leads to anything later.
 */
async function reviewAsThen(
  backtest: Backtest,
  range: Range & { base: string },
  calls: CaseCalls,
): Promise<SynthesisRecord | null> {
  const { fullName } = await repositoryName(backtest.git);
  return isolated(backtest.git, async (git) => {
    const runtime: Runtime = {
      git,
      records: new NoRecords(git),
      promptConfig: backtest.promptConfig ?? (await promptConfigForRange(git, range)),
      synthesisConfig: async () =>
        backtest.synthesisConfig ??
        parseSynthesisConfig(
          await readCommittedConfig(git, range.base, SYNTHESIS_CONFIG_PATH),
          SYNTHESIS_CONFIG_PATH,
        ),
      repository: fullName,
      agents: calls.agents(
        ({ vendor, reviewer }) => reviewer ?? (vendor === USUAL_VENDOR.hammer ? 'hammer' : 'anvil'),
      ),
      reporter: SILENT,
      notes: [],
    };
    const absent = REVIEWERS.filter((name) => agentOf(runtime.agents, name) === undefined);
    const unavailable = Object.fromEntries(absent.map((name) => [name, 'It has no credential.']));
    const planned = await plan(runtime, {
      range,
      branch: null,
      baseRef: null,
      unavailable,
      ci: true,
      mode: backtest.mode,
    });
    const { reviews, checks } = await review(runtime, planned, planned.route.reviewers);
    if (calls.lacks(...REVIEWERS)) return null;
    // Of forge's calls, only the verifier's open the repository.
    const agents = calls.agents((_, task) => (task.workspace ? 'verifier' : 'forge'));
    return synthesize({ ...runtime, agents }, { ...planned, reviews }, { checks });
  });
}

function claimOf(finding: RankedFinding): Claim {
  const { severity, title, path, line, failure, sources } = finding;
  const by = sources.map(({ reviewer }) => reviewer);
  return { severity, title, path, line, failure, by, blocks: isBlocker(finding), rejected: !stands(finding) };
}
