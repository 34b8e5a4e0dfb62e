import { redact } from '../base/redact.js';
import { shorten } from '../base/words.js';
import { committedSecret } from '../checks/rules/committed-secret.js';
import type { Git } from '../git/git.js';
import type { Change, StatedGoal } from '../model/change.js';
import type { Verification } from '../model/finding.js';
import { bySeverity, type Finding, type FindingClass, foundByBoth, isBlocking } from '../model/finding.js';
import { type Mode, REVIEWERS, type Reviewer } from '../model/mode.js';
import type { ReviewRecord } from '../model/record.js';
import { sharesModel } from '../model/usage.js';
import type { Classify } from '../paths/classify.js';
import { type Agents, agentOf, jsonLines } from '../problems/agent-calls.js';
import { askRulings, type Question, type Ruling, type RulingContext } from '../problems/ask-rulings.js';
import { inHunks, listLines, renderRows, toRows } from '../review/packet/listing.js';

/** In characters. The verifier can open the files for the rest. */
const LONGEST = { goal: 4000, diff: 20_000 };

/** The change that the claims are about, what its authors meant by it, and the reviews that made them. */
export interface Examined {
  change: Change;
  goal: readonly StatedGoal[];
  reviews: readonly ReviewRecord[];
}

interface Circumstances {
  mode: Mode;
  noisyClasses: readonly FindingClass[];
  classify: Classify;
}

export function needsVerifier(finding: Finding, { mode, noisyClasses, classify }: Circumstances): boolean {
  const { severity, path } = finding;
  if (finding.sealed) return false;
  // Of the rules' blockers, only a secret with no vendor's form may be something else, such as a public id.
  if (finding.rule !== undefined) return finding.rule === committedSecret.name && finding.severity === 'high';
  if (noisyClasses.includes(finding.class)) return true;
  // Two reviewers who agree on a fault still overrate it together.
  if (isBlocking(severity)) return true;
  if (severity !== 'medium') return false;
  return mode === 'deep-mode' || (!foundByBoth(finding) && path !== null && classify(path).ships);
}

/** The finder's account of the failure and its rating are withheld, so that the verifier has to reach both itself. */
function questionOn(git: Git, examined: Examined): Question<Verification['decision']> {
  const { change, goal } = examined;
  const stated = [...goal.map(({ text }) => text), ...change.commits.map(({ message }) => message).reverse()];
  return {
    name: 'verifier',
    decisions: ['CONFIRMED', 'REJECTED', 'BLOCKED'],
    describe: (finding) => ({ class: finding.class }),
    background: async (claims) =>
      [
        jsonLines('Stated goal', [shorten(redact(stated.join('\n\n')), LONGEST.goal)]),
        jsonLines('Diff, as far as it fits', await diffAround(git, examined, claims)),
      ].join('\n\n'),
  };
}

/** The hunks at the claims, then the others of their files, then the rest of what reviewers saw, as far as they fit. */
async function diffAround(
  git: Git,
  { change, reviews }: Examined,
  claims: readonly Finding[],
): Promise<string[]> {
  const listed = reviews.flatMap(({ files }) => files);
  const omitted = new Set(listed.filter(({ included }) => included === 'omitted').map(({ path }) => path));
  const hunks = change.files.flatMap((file) => {
    const lines = claims.filter(({ path }) => path === file.path).map(({ line }) => line ?? 1);
    if (lines.length === 0 && omitted.has(file.path)) return [];
    return file.hunks.map((hunk) => {
      const gaps = lines.map((line) =>
        Math.max(hunk.newStart - line, line - hunk.newStart - hunk.newLines, 0),
      );
      return { file, hunk, distance: Math.min(Number.MAX_SAFE_INTEGER, ...gaps) };
    });
  });
  let room = LONGEST.diff;
  const fitting = hunks
    .sort((a, b) => a.distance - b.distance)
    .filter(({ hunk }) => {
      const size = hunk.lines.join('\n').length;
      const fits = size <= room;
      if (fits) room -= size;
      return fits;
    });
  return Promise.all(
    [...new Set(fitting.map(({ file }) => file))].map(async (file) => {
      // Redaction needs the whole file, since a hunk may start inside a private key.
      const [before, after] = await Promise.all(
        [file.oldBlob, file.newBlob].map(async (blob) =>
          blob === null ? undefined : ((await git.texts([blob]))[0] ?? undefined),
        ),
      );
      const chosen = file.hunks.filter((hunk) => fitting.some((each) => each.hunk === hunk));
      const rows = toRows(inHunks(listLines({ ...file, hunks: chosen }, before, after)));
      return `${file.path} (${file.status})\n${renderRows(rows)}`;
    }),
  );
}

/** The other reviewer's agent where forge has it and nobody skipped it, else the same one, else any. */
function chooseVerifier(finding: Finding, agents: Agents, skipped: readonly Reviewer[]): Reviewer | null {
  const isFinder = (name: Reviewer): boolean => finding.sources.some(({ reviewer }) => reviewer === name);
  const rank = (name: Reviewer): number => (skipped.includes(name) ? 2 : Number(isFinder(name)));
  return REVIEWERS.filter((name) => agentOf(agents, name)).sort((a, b) => rank(a) - rank(b))[0] ?? null;
}

export async function verifyFindings(
  findings: readonly Finding[],
  skipped: readonly Reviewer[],
  examined: Examined,
  rulingContext: RulingContext,
): Promise<Map<Finding, Verification>> {
  const { agents } = rulingContext.calls;
  const unverified = undecided('No model was there to verify it.');
  const verifications = new Map(findings.map((finding) => [finding, unverified]));
  await Promise.all(
    REVIEWERS.map(async (verifier) => {
      const agent = agentOf(agents, verifier);
      if (agent === undefined) return;
      const claims = findings.filter((finding) => chooseVerifier(finding, agents, skipped) === verifier);
      const rulings = await askRulings(claims, questionOn(rulingContext.git, examined), agent, rulingContext);
      rulings.forEach((ruling, index) => {
        const claim = claims[index] as Finding;
        // With the finder's own model it is the finder again, whoever's agent it is, and so no agreement.
        const finder = examined.reviews.find(
          ({ reviewer, usage }) =>
            claim.sources.some((source) => source.reviewer === reviewer) &&
            sharesModel(usage, rulingContext.calls.usageOf(agent)),
        );
        verifications.set(claim, verificationOf(ruling, claim, finder?.reviewer ?? verifier));
      });
    }),
  );
  return verifications;
}

function undecided(reason: string): Verification {
  return { decision: 'BLOCKED', by: null, reason, evidence: null };
}

/** Only a confirmation that holds can lower a severity, and none can raise it. */
function verificationOf(
  ruling: Ruling<Verification['decision']>,
  claim: Finding,
  by: Reviewer,
): Verification {
  if (ruling.decision === null) return undecided(ruling.reason);
  const { decision, reason, evidence, severity = claim.severity } = ruling;
  if (decision === 'CONFIRMED' && evidence === null)
    return { decision: 'BLOCKED', by, reason: `Its quote is not in the code. It said: ${reason}`, evidence };
  const isLower = decision === 'CONFIRMED' && bySeverity({ severity }, claim) > 0;
  return {
    decision,
    by,
    reason,
    evidence,
    ...(isLower && { lowered: { from: claim.severity, to: severity } }),
  };
}
