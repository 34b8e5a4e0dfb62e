import type { Reviewer } from '../model/mode.js';
import type { Route } from '../plan/route.js';
import {
  instructionsFor,
  type RouteRisk,
  reviewerFocus,
  specialistFocus,
  specialistPassesOf,
  WHOLE_CHANGE_FOCUS,
} from './briefs.js';
import { scopedEntries, sharedEntries } from './packet/entries/background.js';
import { diffEntry, otherFilesEntries } from './packet/entries/diff.js';
import { lookupEntries } from './packet/entries/lookups.js';
import { overviewEntries } from './packet/entries/overview.js';
import { relatedEntries } from './packet/entries/related.js';
import type { ReviewContext } from './packet/gather.js';
import { cutIntoPieces, groupPieces, type Piece } from './packet/groups.js';
import { isSent } from './packet/material.js';
import { buildPacket, type Packet } from './packet/packet.js';
import { tokensIn } from './packet/quoting.js';

/** One task for an agent. */
export interface Pass {
  kind: 'files' | RouteRisk | 'whole-change';
  /** Such as "files 2 of 5" or "security". */
  name: string;
  instructions: string;
  packet: Packet;
  work: Work[];
}

/** The least that can be finished: one piece of the diff in one kind of pass, or the look at the whole. */
export interface Work {
  /** The same on a rerun. */
  key: string;
  /** Null for the look at the whole. */
  file: { path: string; whole: boolean; parts: number } | null;
}

export interface PlanOptions {
  /** The keys of work that an earlier run finished. */
  finished?: ReadonlySet<string>;
  /** In place of the config's. A smaller one trims context but splits no further, so a packet can exceed it. */
  budget?: number;
}

/** The share of a packet that the diff may take before the change is split, so that context keeps some room. */
const DIFF_SHARE = 0.7;
/** Notes and rules that fill the budget by themselves must not grind the diff into crumbs. */
const LEAST_DIFF_SHARE = 0.3;

/** A reviewer's passes, riskiest first. None when the change holds nothing for a model to read. */
export function planPasses(
  context: ReviewContext,
  route: Route,
  reviewer: Reviewer,
  { finished = new Set(), budget = context.config.context_budget_tokens }: PlanOptions = {},
): Pass[] {
  const capacity = diffCapacity(context, budget);
  const shared = sharedEntries(context);
  const pieces = context.materials.filter(isSent).flatMap((material) => cutIntoPieces(material, capacity));

  const passesOver = (kind: 'files' | RouteRisk, wanted: Piece[]): Pass[] => {
    const keyOf = (piece: Piece): string => `${kind}:${piece.id}`;
    const left = wanted.filter((piece) => !finished.has(keyOf(piece)));
    return groupPieces(left, context.testGaps, capacity).map((group, index, groups) => {
      const paths = new Set(group.map(({ material }) => material.path));
      const hasFrontend = group.some(({ material }) => material.traits.frontend && !material.traits.test);
      const focus = kind === 'files' ? reviewerFocus(route, reviewer, hasFrontend) : specialistFocus(kind);
      const diff = group.map(diffEntry);
      const entries = [
        ...shared,
        ...scopedEntries(context, [...paths]),
        ...otherFilesEntries(context.materials, paths),
        ...diff,
        ...relatedEntries(context, paths),
        ...lookupEntries(context, paths),
      ];
      const packet = buildPacket('Review the files under "Diff".', entries, focus.context, budget);
      const work = diff.map((entry): Work => {
        const { material, parts } = entry.piece;
        const whole = entry.whole.includes(packet.chosen.get(entry) ?? '');
        return { key: keyOf(entry.piece), file: { path: material.path, whole, parts } };
      });
      const name = groups.length > 1 ? `${kind} ${index + 1} of ${groups.length}` : kind;
      return { kind, name, instructions: instructionsFor(reviewer, focus), packet, work };
    });
  };

  const [riskiest, ...others] = passesOver('files', pieces);
  const passes = [
    ...(riskiest ? [riskiest] : []),
    ...specialistPassesOf(route, reviewer).flatMap((risk) =>
      passesOver(
        risk,
        pieces.filter(({ material }) => material.risks.includes(risk)),
      ),
    ),
    ...others,
  ];
  const kind = 'whole-change';
  if (!finished.has(kind) && groupPieces(pieces, context.testGaps, capacity).length > 1) {
    const paths = context.materials.map(({ path }) => path);
    const entries = [...shared, ...scopedEntries(context, paths), ...overviewEntries(context)];
    const packet = buildPacket('Review the change as a whole.', entries, WHOLE_CHANGE_FOCUS.context, budget);
    const instructions = instructionsFor(reviewer, WHOLE_CHANGE_FOCUS);
    passes.push({ kind, name: kind, instructions, packet, work: [{ key: kind, file: null }] });
  }
  return passes;
}

function diffCapacity({ config }: ReviewContext, requested: number): number {
  const budget = Math.max(requested, config.context_budget_tokens);
  const notes = tokensIn([config.prompt_append, ...config.path_rules.map(({ rule }) => rule)].join('\n'));
  return Math.max((budget - notes) * DIFF_SHARE, budget * LEAST_DIFF_SHARE);
}
