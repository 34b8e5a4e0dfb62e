import { type Call, found, type Route } from './route.js';
import type { Grant, HostedRepository, Ruleset } from './state.js';

type Rule = Ruleset['rules'][number] & { ruleset_id: number };

/** What a push or the API would do to a branch. */
export interface RefUpdate {
  branch: string;
  isNew: boolean;
  isSigned: boolean;
  subject: string;
}

function rulesOf({ rulesets }: HostedRepository, branch: string): Rule[] {
  return rulesets.flatMap(({ branches, rules }, index) =>
    (branches?.includes(branch) ?? true) ? rules.map((rule) => ({ ...rule, ruleset_id: index + 1 })) : [],
  );
}

function violation({ type, parameters }: Rule, update: RefUpdate): string | false {
  const breaks = (text: string): boolean => !new RegExp(`${parameters?.pattern}`).test(text);
  switch (type) {
    case 'creation':
      return update.isNew && 'Cannot create ref due to creations being restricted.';
    case 'update':
      return !update.isNew && 'Cannot update this protected ref.';
    case 'pull_request':
      return !update.isNew && 'Changes must be made through a pull request.';
    case 'required_signatures':
      return !update.isSigned && 'Commits must have verified signatures.';
    case 'branch_name_pattern':
      return update.isNew && breaks(update.branch) && 'Branch name must match a given regex pattern.';
    case 'commit_message_pattern':
      return breaks(update.subject) && 'Commit message must match a given regex pattern.';
    case 'deletion':
    case 'non_fast_forward':
      return false;
    default:
      throw new Error(`The stand-in does not enforce the rule ${type}.`);
  }
}

/** Why GitHub would refuse an update, in its words. */
export function refusalOf(repository: HostedRepository, grant: Grant, update: RefUpdate): string | null {
  if (grant.bypassesProtection) return null;
  const ref = `refs/heads/${update.branch}`;
  if (repository.protectedBranches.has(update.branch))
    return `GH006: Protected branch update failed for ${ref}.`;
  const broken = rulesOf(repository, update.branch).flatMap((rule) => violation(rule, update) || []);
  if (broken.length === 0) return null;
  return [`GH013: Repository rule violations found for ${ref}.`, ...broken.map((line) => `- ${line}`)].join(
    '\n\n',
  );
}

export const ruleRoutes: Route[] = [
  {
    route: 'GET /rules/branches/{branch}',
    scopes: [],
    handle: ({ repository, params, page }: Call) => page(rulesOf(repository, `${params.branch}`)),
  },
  {
    route: 'GET /rulesets/{ruleset_id}',
    scopes: [],
    handle({ repository, params, grant }: Call) {
      found(repository.rulesets[Number(params.ruleset_id) - 1]);
      return {
        enforcement: 'active',
        current_user_can_bypass: grant.bypassesProtection ? 'always' : 'never',
      };
    },
  },
];
