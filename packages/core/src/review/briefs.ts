import { readPrompt } from '../base/assets.js';
import type { Reviewer } from '../model/mode.js';
import type { Route } from '../plan/route.js';
import type { ContextKind } from './packet/packet.js';

export type RouteRisk = Route['risks'][number];

/** What a pass looks for, and the context that serves it. */
export interface Focus {
  /** Names in `assets/prompts`. */
  briefs: string[];
  /** Most useful first. The budget trims from the end, and a kind that is not listed is never sent. */
  context: ContextKind[];
}

const ESSENTIALS: ContextKind[] = ['commit messages', 'known findings', 'context files'];
const BACKGROUND: ContextKind[] = ['the rest of long context files', 'documentation', 'earlier work'];

const FOCUSES: Record<Reviewer | 'alone', Focus> = {
  hammer: {
    briefs: ['architecture'],
    context: [
      ...ESSENTIALS,
      'the rest of risky files',
      'conventions',
      'enclosing definitions',
      'the list of files',
      'callers',
      'called code',
      'shared state',
      'siblings',
      'helpers',
      'test gaps',
      'the test run',
      'code of helpers',
      'related documents',
      'importers',
      ...BACKGROUND,
    ],
  },
  anvil: {
    briefs: ['correctness'],
    context: [
      ...ESSENTIALS,
      'the rest of risky files',
      'enclosing definitions',
      'callers',
      'the list of files',
      'test gaps',
      'the test run',
      'code around callers',
      'called code',
      'shared state',
      'test code',
      'conventions',
      'helpers',
      ...BACKGROUND,
    ],
  },
  alone: {
    briefs: ['correctness', 'architecture'],
    context: [
      ...ESSENTIALS,
      'the rest of risky files',
      'enclosing definitions',
      'callers',
      'conventions',
      'the list of files',
      'test gaps',
      'the test run',
      'code around callers',
      'called code',
      'shared state',
      'siblings',
      'helpers',
      'test code',
      'code of helpers',
      'related documents',
      'importers',
      ...BACKGROUND,
    ],
  },
};

/** A lone reviewer takes on the other's ground as well. */
export function reviewerFocus(route: Route, reviewer: Reviewer, hasFrontend: boolean): Focus {
  const isAlone = route.reviewers.every((each) => each === reviewer);
  const { briefs, context } = FOCUSES[isAlone ? 'alone' : reviewer];
  const extra = [...(hasFrontend ? ['frontend'] : []), ...(route.mode === 'deep-mode' ? ['deep'] : [])];
  return { briefs: [...briefs, ...extra], context };
}

export function specialistFocus(risk: RouteRisk): Focus {
  return {
    briefs: [`${risk}-pass`],
    context: [
      ...ESSENTIALS,
      'the rest of risky files',
      'enclosing definitions',
      'callers',
      'the list of files',
      'code around callers',
      'called code',
      'shared state',
    ],
  };
}

export const WHOLE_CHANGE_FOCUS: Focus = {
  briefs: ['whole-change-pass'],
  context: [
    ...ESSENTIALS,
    'unused symbols',
    'the list of files',
    'related documents',
    'entry points',
    'the outline of files',
  ],
};

const SPECIALISTS: Record<RouteRisk, Reviewer> = { security: 'hammer', data: 'anvil' };

/** Each risk gets one pass a push. Both reviewers work out the same answer from the route, without meeting. */
export function specialistPassesOf(route: Route, reviewer: Reviewer): RouteRisk[] {
  if (route.mode !== 'deep-mode') return [];
  return route.risks.filter(
    (risk) => SPECIALISTS[risk] === reviewer || !route.reviewers.includes(SPECIALISTS[risk]),
  );
}

export function instructionsFor(reviewer: Reviewer, focus: Focus): string {
  return `You are ${reviewer}. ${['reviewer', ...focus.briefs].map(readPrompt).join('\n\n')}`;
}
