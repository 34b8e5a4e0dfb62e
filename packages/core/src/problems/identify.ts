import { digest } from '../change/code-digest.js';
import { FindingIndex, hasOwnWords, type Match } from '../match/finding-index.js';
import { lieApart } from '../match/places.js';
import { type Finding, isBlocking, type RankedFinding, TEST_GAP } from '../model/finding.js';

export type Identified = Finding & Pick<RankedFinding, 'id' | 'aliases' | 'distinctFrom'>;

interface IdentityInput {
  /** Earlier findings, at their places in the head where their code is still there. */
  precedents: readonly RankedFinding[];
  /** The ids that came from syntheses which may not have known of an earlier problem. */
  raced: ReadonlySet<string>;
  /** Whether an id is that of an open problem. */
  isOpen(id: string): boolean;
  head: string;
  /** Names the stretch of history that a test gap is judged over. */
  scope: string;
}

/** Gives each finding the id of the problem that it repeats, or a new one. No two get the same. */
export function identify(findings: readonly Finding[], input: IdentityInput): Identified[] {
  const { precedents, head, raced, isOpen } = input;
  const index = new FindingIndex(precedents);
  const byRule = new Map(
    precedents
      .filter(({ rule }) => rule !== undefined && rule !== TEST_GAP)
      .reverse()
      .map((item) => [newId(item, input), item]),
  );
  const alike = findings.map((finding): Match<RankedFinding>[] => {
    if (hasOwnWords(finding)) return index.rate(finding);
    const item = byRule.get(newId(finding, input));
    return item ? [{ item, similarity: 1, distance: 0 }] : [];
  });
  const isTwin = (finding: Finding, { item }: Match<RankedFinding>): boolean =>
    item.seenAt === head && lieApart(finding, item);

  // The closest pairs choose first, so that a new look-alike cannot take the id of a finding that is repeated too.
  const claims = findings
    .flatMap((finding, at) =>
      (alike[at] ?? []).flatMap((match) => (isTwin(finding, match) ? [] : { ...match, at })),
    )
    .sort((x, y) => y.similarity - x.similarity || x.distance - y.distance);
  const ids = new Map<number, string>();
  const taken = new Set<string>();
  const earlierIds = new Set(precedents.map(({ id }) => id));
  for (const { at, item } of claims) {
    if (ids.has(at) || taken.has(item.id)) continue;
    ids.set(at, item.id);
    taken.add(item.id);
  }
  // To list the earlier problem beside the finding would tell every reader that they differ.
  const aliases = new Map<number, string[]>();
  for (const { at, item } of claims) {
    const id = ids.get(at) ?? '';
    if (!raced.has(id) || taken.has(item.id) || !isOpen(item.id)) continue;
    aliases.set(at, [id]);
    ids.set(at, item.id);
    taken.add(item.id);
  }

  return findings.map((finding, at) => {
    const twins = new Set(alike[at]?.filter((match) => isTwin(finding, match)).map(({ item }) => item.id));
    let id = ids.get(at);
    if (id === undefined) {
      id = newId(finding, input);
      while (taken.has(id) || twins.has(id) || (finding.rule === undefined && earlierIds.has(id)))
        id = idOf([id]);
      taken.add(id);
    }
    return {
      ...finding,
      id,
      ...(aliases.has(at) && { aliases: aliases.get(at) }),
      ...(twins.size > 0 && { distinctFrom: [...twins] }),
    };
  });
}

/** By its content, so that two pushes which race to report it in the same words agree. A rule's words are always the same. */
function newId(finding: Finding & { id?: string }, { scope }: IdentityInput): string {
  const { id, rule, path, title, quote, severity } = finding;
  if (rule === undefined) return idOf([path, title, quote]);
  if (rule !== TEST_GAP) return idOf([rule, path, quote]);
  // A gap that joins the standing one has its id already, and one that does not block must never stand in for it.
  return id ?? idOf(isBlocking(severity) ? [rule, scope] : [rule, scope, 'advice']);
}

function idOf(parts: unknown[]): string {
  return digest(JSON.stringify(parts)).slice(0, 10);
}
