import { rejections } from '../history/decisions.js';
import { tellingCode } from '../match/places.js';
import type { Finding, RankedFinding } from '../model/finding.js';
import { readHeadFiles } from '../problems/head-files.js';
import type { SynthesisTools } from './new-findings.js';

/**
 * The earlier findings that the present ones may repeat, at their places in the head. Fixed ones come last, and stay
 * in their file: the same code in another one is a new problem, not a regression.
 */
export async function precedentsOf(
  present: readonly Finding[],
  { input, past, relocator, rulingContext }: SynthesisTools,
): Promise<RankedFinding[]> {
  const entries = past.ledger.problems;
  const inItsFile = (finding: RankedFinding): RankedFinding => ({
    ...finding,
    path: relocator.pathOf(finding),
  });
  const fixed = entries.filter(({ state }) => state === 'fixed').map(({ finding }) => inItsFile(finding));
  const unfixed = [...entries.filter(({ state }) => state !== 'fixed'), ...rejections(input.decisions)].map(
    ({ finding }) => inItsFile(finding),
  );

  const paths = new Set(present.map(({ path }) => path));
  const pathOfCode = new Map(present.map((finding) => [tellingCode(finding), finding.path]));
  pathOfCode.delete(null);
  const isAtStake = (finding: Finding): boolean =>
    paths.has(finding.path) || pathOfCode.has(tellingCode(finding));
  const wanted = [...paths, ...unfixed.filter(isAtStake).map(({ path }) => path)];
  const files = await readHeadFiles(rulingContext.git, rulingContext.head, unfixed.length > 0 ? wanted : []);
  const atHead = (finding: RankedFinding): RankedFinding => {
    // Code that has left its file, and that a reviewer now quotes in another, was moved by an earlier push.
    const moved = { ...finding, path: pathOfCode.get(tellingCode(finding)) ?? null };
    return relocator.locate(finding, files) ?? relocator.locate(moved, files) ?? finding;
  };
  return [
    ...past.replaced,
    ...unfixed.map((finding) => (isAtStake(finding) ? atHead(finding) : finding)),
    ...fixed,
    ...past.overtaking,
  ];
}
