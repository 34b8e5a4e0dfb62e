import { BOT_EMAIL, GITHUB_EMAIL, RFD_FOLDER } from '@ironworks/core/model/names.js';
import { pathMatcher } from '@ironworks/core/paths/path-patterns.js';
import type { Octokit } from '@octokit/rest';

export type BranchRule = Awaited<ReturnType<Octokit['rest']['repos']['getBranchRules']>>['data'][number];
type Repo = { owner: string; repo: string };

interface Pattern {
  operator: 'starts_with' | 'ends_with' | 'contains' | 'regex';
  pattern: string;
  negate?: boolean;
}

/** The second is for repositories that demand conventional commits. */
const PREFIXES = ['RFD: ', 'docs: RFD: '];
const A_SUBJECT = 'synthesis of 1a2b3c4';
const A_PATH = `${RFD_FOLDER}/RFD-2026-01-01-1a2b3c4-synthesis.md`;

/** What a commit must be like for a branch to take it. */
export interface CommitForm {
  isSigned: boolean;
  subjectPrefix: string;
}

/** The rules of a branch, which need not exist. GitHub refuses to list them where the plan or the server has none. */
export function readRules(octokit: Octokit, repo: Repo, branch: string): Promise<BranchRule[]> {
  const rules = octokit.paginate(octokit.rest.repos.getBranchRules, { ...repo, branch, per_page: 100 });
  return rules.catch(() => []);
}

/** The list of a branch's rules does not say who is exempt. `whenUnsaid` stands in where a ruleset does not either. */
export async function withoutBypassed(
  octokit: Octokit,
  repo: Repo,
  rules: readonly BranchRule[],
  whenUnsaid: 'always' | 'never',
): Promise<BranchRule[]> {
  const bypassed = new Set<number>();
  for (const id of new Set(rules.flatMap(({ ruleset_id }) => ruleset_id ?? []))) {
    const ruleset = await octokit.rest.repos.getRepoRuleset({ ...repo, ruleset_id: id }).catch(() => null);
    if (['always', 'exempt'].includes(ruleset?.data.current_user_can_bypass ?? whenUnsaid)) bypassed.add(id);
  }
  return rules.filter(({ ruleset_id = 0 }) => !bypassed.has(ruleset_id));
}

/** The form in which these rules let an RFD commit through, or why they let none. */
export function formUnder(
  rules: readonly BranchRule[],
  branch: { name: string; isNew: boolean },
): CommitForm | { refusal: string } {
  const isSigned = rules.some(({ type }) => type === 'required_signatures');
  const subjectPrefix = PREFIXES.find((prefix) => takesMessage(rules, prefix + A_SUBJECT));
  const demand = rules.map((rule) => unmetDemand(rule, branch, isSigned)).find(Boolean);
  if (demand || subjectPrefix === undefined) {
    return { refusal: `a ruleset ${demand || 'demands another form of commit message'}` };
  }
  return { isSigned, subjectPrefix };
}

export function takesMessage(rules: readonly BranchRule[], message: string): boolean {
  return rules.every((rule) => rule.type !== 'commit_message_pattern' || passes(message, rule.parameters));
}

function unmetDemand(
  rule: BranchRule,
  branch: { name: string; isNew: boolean },
  isSigned: boolean,
): string | false {
  switch (rule.type) {
    case 'creation':
      return branch.isNew && 'forbids creating it';
    case 'branch_name_pattern':
      return branch.isNew && !passes(branch.name, rule.parameters) && 'forbids its name';
    case 'update':
      return 'forbids updating it';
    case 'pull_request':
    case 'merge_queue':
      return 'demands a pull request';
    case 'required_status_checks':
    case 'required_deployments':
    case 'workflows':
    case 'code_scanning':
      return 'demands that each commit has passed checks';
    case 'commit_author_email_pattern':
      return !passes(BOT_EMAIL, rule.parameters) && 'demands another author';
    case 'committer_email_pattern':
      return !passes(isSigned ? GITHUB_EMAIL : BOT_EMAIL, rule.parameters) && 'demands another committer';
    case 'file_path_restriction':
      return (
        pathMatcher(rule.parameters?.restricted_file_paths ?? [])(A_PATH) && `forbids files in ${RFD_FOLDER}`
      );
    case 'file_extension_restriction':
      return (
        pathMatcher(rule.parameters?.restricted_file_extensions ?? [])(A_PATH) && 'forbids Markdown files'
      );
    default:
      return false;
  }
}

function passes(text: string, rule: Pattern | undefined): boolean {
  if (rule === undefined) return true;
  const { operator, pattern, negate = false } = rule;
  if (operator === 'starts_with') return text.startsWith(pattern) !== negate;
  if (operator === 'ends_with') return text.endsWith(pattern) !== negate;
  if (operator === 'contains') return text.includes(pattern) !== negate;
  // GitHub's patterns are RE2's. One that JavaScript would read in another way is left for the push to try.
  if (/\\[AzpPQ]|\[:/.test(pattern)) return true;
  try {
    return new RegExp(pattern).test(text) !== negate;
  } catch {
    return true;
  }
}
