import type { PromptConfig } from '../config/prompt-config.js';
import { CODE_EXTENSIONS } from '../model/extensions.js';
import {
  hasGeneratedPath,
  isAuxiliary,
  isConfig,
  isDocumentation,
  isFrontend,
  isTest,
} from './conventions.js';
import { type PathParts, splitPath } from './path-parts.js';
import { pathMatcher } from './path-patterns.js';
import { type Risk, riskSigns } from './risks.js';

/** Why a file is taken for other people's code, or for a tool's. */
export interface Origin {
  reason: string;
  /** Set where only the change itself says so: the folder or file for which it does. */
  claimedFor?: string;
  /** The evidence is too weak to keep a high-risk file from its review. */
  unlessRisky?: boolean;
}

export type Origins = [path: string, origin: Origin][];

export interface PathTraits {
  test: boolean;
  /** Prose inside a source folder is not: a program may read it. */
  docs: boolean;
  frontend: boolean;
  /** Vendored code and lockfiles too. */
  generated: boolean;
  /** Why it counts as generated. */
  origin: Origin | null;
  config: boolean;
  /** Code in a programming language that is no test, config or documentation, and is not generated. */
  source: boolean;
  /** Everything but tests, documentation, examples, benchmarks and tooling. */
  ships: boolean;
  /** A test has none. */
  risks: Risk[];
  /** What `routing.high_risk` says of it, which a change's content cannot overrule. */
  listedAsRisky?: boolean | undefined;
}

export type Classify = (path: string) => PathTraits;

/** What the config says of a path, or undefined where it leaves the path to the conventions. */
type Override = (path: string) => boolean | undefined;

function override(paths?: { add: string[]; remove: string[] }): Override {
  const added = pathMatcher(paths?.add ?? []);
  const removed = pathMatcher(paths?.remove ?? []);
  return (path) => (removed(path) ? false : added(path) || undefined);
}

function risksOf(parts: PathParts, isHighRisk: boolean | undefined): Risk[] {
  const risks = isHighRisk === false ? [] : riskSigns(parts).map(({ risk }) => risk);
  // A path that only the config calls high-risk gets the security pass.
  return isHighRisk && risks.length === 0 ? ['security'] : risks;
}

/**
 * Judges paths by the conventions of common languages and frameworks, as a config amends them.
 * `origins` holds what a repository shows of its files beyond their names.
 */
export function classifier(
  routing?: PromptConfig['routing'],
  origins?: ReadonlyMap<string, Origin>,
): Classify {
  const configured = {
    test: override(routing?.tests),
    docs: override(routing?.docs),
    frontend: override(routing?.frontend),
    generated: override(routing?.generated),
    highRisk: override(routing?.high_risk),
  };
  const originOf = (parts: PathParts): Origin | null => {
    const isListed = configured.generated(parts.path);
    if (isListed !== undefined) return isListed ? { reason: 'listed in routing.generated' } : null;
    if (hasGeneratedPath(parts)) return { reason: 'lockfile or generated, by its name' };
    const origin = origins?.get(parts.path) ?? null;
    return origin?.unlessRisky && risksOf(parts, configured.highRisk(parts.path)).length > 0 ? null : origin;
  };
  const judge: Classify = (path) => {
    const parts = splitPath(path);
    const test = configured.test(path) ?? (!configured.docs(path) && isTest(parts));
    const docs = configured.docs(path) ?? (!test && isDocumentation(parts));
    const frontend = configured.frontend(path) ?? (!test && !docs && isFrontend(parts));
    const origin = originOf(parts);
    const generated = origin !== null;
    const config = isConfig(parts);
    const source = CODE_EXTENSIONS.has(parts.extension) && !(test || docs || generated || config);
    const listedAsRisky = configured.highRisk(path);
    // Whole repositories are asked which files are tests, and risks take the longest to tell.
    let risks: Risk[] | undefined;
    return {
      test,
      docs,
      frontend,
      generated,
      origin,
      config,
      source,
      ships: !(test || docs || isAuxiliary(parts)),
      listedAsRisky,
      get risks(): Risk[] {
        risks ??= test ? [] : risksOf(parts, listedAsRisky);
        return risks;
      },
    };
  };
  // A review asks about the same path for each caller in it.
  const known = new Map<string, PathTraits>();
  return (path) => {
    const traits = known.get(path) ?? judge(path);
    known.set(path, traits);
    return traits;
  };
}
