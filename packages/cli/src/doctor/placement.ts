import type { Git } from '@ironworks/core/git/git.js';
import { defaultBranch } from '@ironworks/core/git/repository.js';
import { RFD_BRANCH } from '@ironworks/core/model/names.js';
import { type Exposure, UNKNOWN_SITE } from '@ironworks/github/records/pages.js';
import {
  type Destination,
  type Hosting,
  Placement,
  REFUSAL_ADVICE,
  Refused,
} from '@ironworks/github/records/placement.js';
import type { BranchRule } from '@ironworks/github/records/rules.js';
import { mainStep, type Workflow } from '../init/workflow.js';
import { type Check, ok, problem, unchecked, warning } from './check.js';
import { levelOf } from './workflows.js';

/** Says where the jobs will put the default branch's RFDs. Without `hosting` it goes by the clone alone. */
export async function checkPlacement(
  git: Git,
  workflows: readonly Workflow[],
  hosting: Hosting | null,
): Promise<Check[]> {
  const forge = workflows.find(({ stage }) => stage === 'forge');
  const main = await defaultBranch(git);
  const inputs = forge && mainStep(forge)?.with;
  const rfdBranch = inputs?.['rfd-branch'] || undefined;
  if (forge === undefined || main === null || rfdBranch?.includes('${{')) return [];

  let mayBypass = false;
  const asTheJobsSeeIt: Hosting = {
    async exposure(): Promise<Exposure> {
      const { isPublic, site } = (await hosting?.exposure()) ?? { isPublic: false, site: null };
      const isHidden = site !== null && !isPublic && levelOf(forge, 'pages') === 'none';
      return { isPublic, site: isHidden ? UNKNOWN_SITE : site };
    },
    async rules(branch: string): Promise<BranchRule[]> {
      const rules = (await hosting?.rules(branch)) ?? [];
      mayBypass ||= rules.length > 0 && Boolean(inputs?.['commit-token']);
      return mayBypass ? [] : rules;
    },
  };
  const checkout = { git, branch: main.name, defaultBranch: main.name, baseRef: main.ref, rfdBranch };
  const checks = await describe(new Placement(checkout, asTheJobsSeeIt));
  if (mayBypass) {
    checks.push(
      unchecked('Whether commit-token may bypass the rulesets.', "Look at each ruleset's bypass list."),
    );
  }
  return checks;
}

async function describe(placement: Placement): Promise<Check[]> {
  const { keepers, home, isHomeNamed, notes } = await placement.route();
  const examine = (branch: string): Promise<Destination | string> =>
    placement.destination(branch).catch((error: unknown) => {
      if (error instanceof Refused) return error.message;
      throw error;
    });
  const signing = (...destinations: Destination[]): string =>
    destinations.some(({ isSigned }) => isSigned)
      ? " Commits are made through GitHub's API, which signs them."
      : '';

  const candidates = await Promise.all(keepers.map(examine));
  const keeper = candidates.find((candidate) => typeof candidate !== 'string');
  if (keeper === undefined) return [problem(`${candidates.join(' ')} So no review starts.`, REFUSAL_ADVICE)];
  if (keeper !== candidates[0]) {
    return [
      warning(`${candidates[0]} Each RFD is a commit to ${keeper.branch}.${signing(keeper)}`, REFUSAL_ADVICE),
    ];
  }
  const stay = `RFDs stay on ${keeper.branch}.${signing(keeper)}`;
  if (notes.length > 0) return [warning(`${notes.join(' ')} ${stay}`, `Set rfd-branch to ${RFD_BRANCH}.`)];
  if (home === null) return [ok(stay)];
  const final = await examine(home);
  if (typeof final !== 'string') {
    return [
      ok(`A push's RFDs reach ${home} in one commit, unless it is protected.${signing(keeper, final)}`),
    ];
  }
  return [isHomeNamed ? problem(final, REFUSAL_ADVICE) : ok(`${final} ${stay}`)];
}
