import { SYNTHESIS_CONFIG_PATH } from '@ironworks/core/config/files.js';
import { RFD_BRANCH } from '@ironworks/core/model/names.js';
import { branchPatterns } from './branch-filter.js';
import type { OwnSettings } from './render-workflow.js';
import { type Step, templateOf, type Workflow } from './workflow.js';

const SPRITE_NAME = [
  /\bSPRITE_NAME["']?(?::[ \t]+|=)["']?(\w[\w.-]*)/i,
  /\bsprite exec\b.*?[ \t](?:-s|--?sprite)[ \t=]+["']?(\w[\w.-]*)/,
];
const MAX_TURNS = [/\bMAX_TURNS["']?(?::[ \t]+|=)["']?([1-9]\d*)/i, /--max-turns[ \t=]+([1-9]\d*)/];
const SPRITES_SECRET = [/\bsecrets\.(\w*SPRITE\w*)/i, /\bSPRITES?_(?:API_)?TOKEN:[^\n]*?secrets\.(\w+)/];
/** The variable in which the original workflows' secret loaders leave the token. */
const SPRITES_VARIABLE = 'SPRITES_API_TOKEN';
const SHARED_FORGE = /([\w.-]+)\/scripts\/forge\//;

/** The scripts whose work the actions do: installing the Sprite CLI, looking for RFDs, and running an agent. */
const REPLACED_SCRIPT = /sprites\.dev\/install|\bsprite (exec|auth)\b|run-\w+-review|docs\/rfd\/RFD-/;

const DIFFERENCES = [
  'Agents only read. The actions commit the RFDs and open the issues, so the Sprites need no GitHub access.',
  'The prompts come with Ironworks. Put your own notes in `prompt_append`.',
  'Each push is routed: documentation alone gets no review, and a small change gets one reviewer.',
  'Every pull request is reviewed, whatever its branch or target. Drafts and forks wait until someone asks.',
  'A skip token skips only its own stage, and RFD commits carry none.',
  'RFD names have a dashed date, that of the commit. Your earlier RFDs still count as history.',
  'Forge waits for both reviewers, and reports one that failed. It posts the check "Ironworks" and comments on pull requests.',
];

function firstMatch(text: string, patterns: readonly RegExp[]): string | undefined {
  const code = text.replace(/^[ \t]*#.*/gm, '');
  return patterns.map((pattern) => pattern.exec(code)?.[1]).find((found) => found !== undefined);
}

/** Read from the text, since the original system keeps these in `env`, in `with` or inside its scripts. */
export function settingsOf(original: Workflow): OwnSettings {
  const { text, name, jobs } = original;
  const sprite = firstMatch(text, SPRITE_NAME);
  const turns = firstMatch(text, MAX_TURNS);
  const secret = firstMatch(text, SPRITES_SECRET) ?? 'SPRITES_TOKEN';
  const job = Object.values(jobs).findLast(({ steps }) => steps.some(isReplaced));
  return {
    name,
    runsOn: job?.['runs-on'],
    environment: job?.environment,
    inputs: {
      ...(sprite && { sprite, 'sprites-token': `\${{ secrets.${secret} || env.${SPRITES_VARIABLE} }}` }),
      ...(turns && { 'max-turns': Number(turns) }),
    },
  };
}

/** Forge expects both reviewers on every reviewed branch, so each gets the other's too. Undefined where none says. */
export function branchesOf(originals: readonly Workflow[]): string[] | undefined {
  const reviewers = originals.filter(({ stage, on }) => stage !== 'forge' && Object.keys(on).length > 0);
  if (reviewers.length === 0) return undefined;
  return [...new Set(reviewers.flatMap(({ on }) => branchPatterns(on.push)))];
}

function isReplaced({ uses, run }: Step): boolean {
  return uses?.startsWith('actions/checkout@') || REPLACED_SCRIPT.test(run ?? '');
}

function secretsIn(value: unknown): string[] {
  return [...new Set([...JSON.stringify(value).matchAll(/\bsecrets\.(\w+)/g)].map(([, name]) => `${name}`))];
}

function describeStep(step: Step): string {
  const name = step.name ?? step.uses ?? step.run?.trim().split('\n')[0];
  const secrets = secretsIn(step);
  const uses = secrets.length > 0 ? `, which uses ${secrets.join(', ')}` : '';
  const loadsToken = step.run?.includes(SPRITES_VARIABLE)
    ? '. It loads the Sprites token: put it before the Ironworks steps, or set that secret'
    : '';
  return `The step "${name}"${uses}${loadsToken}`;
}

function leftBehind({ jobs, syntaxError }: Workflow): string[] {
  if (syntaxError !== null) return [`Any step of your own: the file is not valid YAML (${syntaxError})`];
  return Object.values(jobs).flatMap(({ uses, steps }) =>
    uses === undefined
      ? steps.filter((step) => !isReplaced(step)).map(describeStep)
      : [`Whatever ${uses} does beside the review, such as loading secrets`],
  );
}

/** What the old workflows did and the new ones do not, each thing once. */
export function toCarryOver(originals: readonly Workflow[], owner: string | null): string[] {
  const stagesOf = new Map<string, Set<string>>();
  for (const original of originals) {
    for (const item of leftBehind(original)) {
      stagesOf.set(item, (stagesOf.get(item) ?? new Set<string>()).add(original.stage));
    }
  }
  const items = [...stagesOf].map(([item, stages]) => `${[...stages].join(', ')}: ${item}.`);
  const shared = firstMatch(originals.find(({ stage }) => stage === 'forge')?.text ?? '', [SHARED_FORGE]);
  if (shared === undefined) return items;
  const input = `synthesis-config: ${owner ?? 'OWNER'}/${shared}:${SYNTHESIS_CONFIG_PATH}`;
  return [
    ...items,
    `forge: Its config in ${shared}. To go on sharing it, give the forge step \`${input}\`, and set the secret IRONWORKS_HISTORY_TOKEN to a token that reads that repository and the \`app_repos\`.`,
  ];
}

function ownDifferences(original: Workflow, branches: readonly string[]): string[] {
  const { stage, on } = original;
  const heard = Object.keys(templateOf(stage).on);
  const dropped = Object.keys(on).filter((event) => !heard.includes(event));
  const gained = branches.filter((pattern) => !branchPatterns(on.push).includes(pattern));
  const { paths, 'paths-ignore': ignoredPaths, tags } = on.push ?? {};
  return [
    stage !== 'forge' &&
      gained.length > 0 &&
      `${stage} now also runs on ${gained.join(', ')}: both reviewers need the same branches.`,
    dropped.length > 0 &&
      `${stage} no longer runs on ${dropped.join(', ')}, which Ironworks does not review.`,
    tags && `${stage} no longer runs on tags.`,
    (paths ?? ignoredPaths) &&
      `${stage} no longer filters by path, since a push that starts no run gets no check. Use \`routing\` in the config.`,
    !settingsOf(original).inputs?.sprite &&
      `${stage} runs on the runner and needs a key, since its workflow named no Sprite.`,
  ].filter((line) => typeof line === 'string');
}

export function differences(
  originals: readonly Workflow[],
  { branches, rfdBranch }: { branches: readonly string[]; rfdBranch: string | undefined },
): string[] {
  const place = `RFDs of other branches than the default one go to the branch ${RFD_BRANCH}. \`rfd-branch: pushed\` commits them to the pushed branch.`;
  return [
    ...originals.flatMap((original) => ownDifferences(original, branches)),
    ...(rfdBranch === undefined ? [place] : []),
    ...DIFFERENCES,
  ];
}
