import { groupBy } from '../base/collections.js';
import { counted, firstFew } from '../base/words.js';
import type { PromptConfig } from '../config/prompt-config.js';
import { changedLines } from '../model/change.js';
import type { FindingClass } from '../model/finding.js';
import { MODES, type Mode, REVIEWERS, type Reviewer } from '../model/mode.js';
import { classifier, type PathTraits } from '../paths/classify.js';
import { splitPath } from '../paths/path-parts.js';
import { type Risk, riskSigns } from '../paths/risks.js';
import { type ContentSign, contentSigns, pathRisks, type RoutedFile } from './change-risks.js';

export interface Route {
  mode: Mode;
  /** Sentences that name paths as they are, so they need escaping wherever they are shown. */
  reasons: string[];
  reviewers: Reviewer[];
  skipped: { reviewer: Reviewer; reason: string }[];
  /** The reviewer that was out of service, and from which the other took over. */
  replaced?: Reviewer;
  /** Reviewers get the UX and accessibility brief. */
  frontend: boolean;
  /** The specialist passes of deep mode. */
  risks: Risk[];
  verifier: boolean;
}

export interface RouteInput {
  files: readonly RoutedFile[];
  routing?: PromptConfig['routing'];
  /** Stands in for the sum of the files' own counts. */
  lines?: number;
  /** Overrides the rules and the CI policy. */
  mode?: Mode;
  ci?: boolean;
  /** Why a reviewer cannot take part. */
  unavailable?: Partial<Record<Reviewer, string>>;
  noisyClasses?: readonly FindingClass[];
}

type ClassifiedPath = PathTraits & { path: string };
type Decision = Pick<Route, 'mode' | 'reasons'>;

const SKIP_MAX_LINES = 200;
const THIN_MAX_FILES = 2;
const THIN_MAX_LINES = 50;
const NAMED_PATHS = 3;
const RISKS: readonly Risk[] = ['security', 'data'];

function listed(paths: ClassifiedPath[], describe = (path: string): string => path): string {
  return firstFew(
    paths.map(({ path }) => describe(path)),
    NAMED_PATHS,
  );
}

function riskReasons(paths: ClassifiedPath[]): string[] {
  return RISKS.flatMap((risk) => {
    const risky = paths.filter(({ risks }) => risks.includes(risk));
    const withCause = (path: string): string => {
      const sign = riskSigns(splitPath(path)).find((found) => found.risk === risk)?.sign;
      return `${path} (${sign === undefined ? 'listed in the config' : `"${sign}"`})`;
    };
    return risky.length > 0 ? [`High-risk for ${risk}: ${listed(risky, withCause)}.`] : [];
  });
}

function contentReasons(signs: readonly ContentSign[]): string[] {
  return [...groupBy(signs, ({ what }) => what)].map(([what, found]) => {
    const paths = firstFew(
      found.map(({ path }) => path),
      NAMED_PATHS,
    );
    return `In the changed lines, ${what}: ${paths}.`;
  });
}

/** The first rule that fits decides. */
function applyRules(
  paths: ClassifiedPath[],
  signs: readonly ContentSign[],
  fileCount: number,
  lines: number,
): Decision {
  if (fileCount === 0) return { mode: 'skip-mode', reasons: ['No files changed.'] };
  const risky = [...riskReasons(paths), ...contentReasons(signs.filter(({ risk }) => risk !== null))];
  if (risky.length > 0) return { mode: 'deep-mode', reasons: risky };

  const size = `${counted(fileCount, 'file')} and ${counted(lines, 'line')}`;
  if (paths.every(({ docs }) => docs)) {
    const reason = (side: string): string[] => [
      `Only documentation changed: ${size}, ${side} the limit of ${SKIP_MAX_LINES} lines for a skip.`,
    ];
    return lines <= SKIP_MAX_LINES
      ? { mode: 'skip-mode', reasons: reason('within') }
      : { mode: 'full-mode', reasons: reason('over') };
  }
  if (paths.every(({ test }) => test))
    return { mode: 'thin-mode', reasons: [`Only tests changed: ${size}.`] };

  const limit = `the limit of ${THIN_MAX_FILES} files and ${THIN_MAX_LINES} lines for a thin review`;
  const frontend = paths.filter((path) => path.frontend);
  const reasons = contentReasons(signs);
  if (fileCount > THIN_MAX_FILES || lines > THIN_MAX_LINES) reasons.push(`${size} changed, over ${limit}.`);
  if (frontend.length > 0) reasons.push(`Frontend files changed: ${listed(frontend)}.`);
  if (reasons.length > 0) return { mode: 'full-mode', reasons };
  return { mode: 'thin-mode', reasons: [`${size} changed, none high-risk or frontend, within ${limit}.`] };
}

function applyPolicy(decision: Decision, { mode, ci, routing }: RouteInput): Decision {
  const overruled = (chosen: Mode, why: string): Decision => ({
    mode: chosen,
    reasons: [`${why}; the rules alone give ${decision.mode}.`, ...decision.reasons],
  });
  if (mode !== undefined) return overruled(mode, `An explicit override asks for ${mode}`);
  const cap = ci ? routing?.ci_max_mode : undefined;
  if (cap && decision.mode !== 'deep-mode' && MODES.indexOf(decision.mode) > MODES.indexOf(cap)) {
    return overruled(cap, `The CI policy (routing.ci_max_mode) allows at most ${cap}`);
  }
  return decision;
}

function whySkipped(
  reviewer: Reviewer,
  mode: Mode,
  unavailable: RouteInput['unavailable'],
): string | undefined {
  if (mode === 'skip-mode') return 'skip-mode calls no reviewer, and is not an approval';
  const leftToAnvil = mode === 'thin-mode' && reviewer === 'hammer' && unavailable?.anvil === undefined;
  return leftToAnvil ? 'thin-mode calls one reviewer, anvil' : unavailable?.[reviewer];
}

/** Chooses how much review a change gets, and who gives it. */
export function decideRoute(input: RouteInput): Route {
  const { files, noisyClasses = [] } = input;
  const classify = classifier(input.routing);
  // A rename counts under both names, or moving code into `docs` or `tests` would hide its removal.
  const paths = files.flatMap((file) =>
    [file.path, file.oldPath ?? []]
      .flat()
      .map((path) => ({ path, ...classify(path), risks: pathRisks(file, classify, path) })),
  );
  const signs = contentSigns(files, classify);
  const risks = new Set([...paths.flatMap((path) => path.risks), ...signs.map(({ risk }) => risk)]);
  const { mode, reasons } = applyPolicy(
    applyRules(paths, signs, files.length, input.lines ?? changedLines(files)),
    input,
  );

  const skipped = REVIEWERS.flatMap((reviewer) => {
    const reason = whySkipped(reviewer, mode, input.unavailable);
    return reason === undefined ? [] : [{ reviewer, reason }];
  });
  const noisy = noisyReasons(mode, noisyClasses);
  return {
    mode,
    reasons: [...reasons, ...noisy],
    reviewers: REVIEWERS.filter((reviewer) => !skipped.some((entry) => entry.reviewer === reviewer)),
    skipped,
    frontend: paths.some(({ frontend }) => frontend),
    risks: RISKS.filter((risk) => mode === 'deep-mode' && risks.has(risk)),
    verifier: mode === 'deep-mode' || noisy.length > 0,
  };
}

export function noisyReasons(mode: Mode, classes: readonly FindingClass[]): string[] {
  return mode === 'skip-mode' || classes.length === 0
    ? []
    : [`Historically noisy classes go to the verifier: ${classes.join(', ')}.`];
}
