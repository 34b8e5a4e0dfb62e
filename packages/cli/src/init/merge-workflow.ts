import { isDeepStrictEqual } from 'node:util';
import {
  type Document,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  Scalar,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { ACTION } from './workflow.js';

/** A map's pair, or a step. */
type Entry = Pair | YAMLMap;
type Block = YAMLMap | YAMLSeq;

export interface MergeReport {
  changes: string[];
  /** Where both sides changed one thing. The user's version stands. */
  unmerged: string[];
}

/** Makes in `own` the changes that lead from one template to the next, wherever the user made no other. */
export function mergeWorkflow(own: Document, before: Document, after: Document): MergeReport {
  const report: MergeReport = { changes: [], unmerged: [] };
  const jsonOf = (entry: Entry): string =>
    JSON.stringify(nodeOf(entry)?.toJS(own) ?? null, (_, part) =>
      typeof part === 'string' ? flat(part) : part,
    );
  const same = (one: Entry | undefined, other: Entry): boolean =>
    one !== undefined && isDeepStrictEqual(JSON.parse(jsonOf(one)), JSON.parse(jsonOf(other)));

  function mergeBlock(block: Block, earlier: unknown, later: unknown, path: readonly string[]): void {
    const [mine, old, next] = [entriesOf(block), entriesOf(earlier), entriesOf(later)];
    const items: unknown[] = block.items;
    let position = 0;
    for (const [key, wanted] of next) {
      const [entry, was, place] = [mine.get(key), old.get(key), [...path, key]];
      if (entry !== undefined) {
        mergeEntry(entry, was, wanted, place);
        position = items.indexOf(entry) + 1;
      } else if (was === undefined || (key === 'if' && !same(was, wanted))) {
        items.splice(position++, 0, wanted);
        report.changes.push(`added ${place.join('.')}`);
      } else if (!same(was, wanted)) {
        report.unmerged.push(
          `${place.join('.')} is not in your file. The template now has ${jsonOf(wanted)}`,
        );
      }
    }
    for (const [key, was] of old) {
      const [entry, place] = [mine.get(key), [...path, key].join('.')];
      if (entry === undefined || next.has(key)) continue;
      if (same(was, entry)) {
        remove(block, entry, was);
        report.changes.push(`removed ${place}`);
      } else report.unmerged.push(`${place} stays as you have it. The template no longer has it.`);
    }
  }

  function mergeEntry(entry: Entry, was: Entry | undefined, wanted: Entry, path: readonly string[]): void {
    const [mine, old, next] = [nodeOf(entry), was && nodeOf(was), nodeOf(wanted)];
    const place = path.join('.');
    mergeComment(entry, was, wanted);
    if (isBlock(mine) && isBlock(next) && isMap(mine) === isMap(next)) mergeBlock(mine, old, next, path);
    else if (same(was, wanted) || same(entry, wanted) || !isPair(entry)) return;
    else if (same(was, entry)) {
      replace(entry, next);
      report.changes.push(`changed ${place}`);
    } else if (path.at(-1) === 'if' && isScalar(mine) && isScalar(next)) {
      const condition = joinConditions(bare(mine), isScalar(old) ? bare(old) : undefined, bare(next));
      if (condition === null) return;
      // Lines of one indentation, so that they fold into one.
      replace(
        entry,
        Object.assign(new Scalar(condition.replace(/\s*\n\s*/g, '\n')), { type: Scalar.BLOCK_FOLDED }),
      );
      report.changes.push(`joined ${place} with your condition: see that yours suits the new events too`);
    } else report.unmerged.push(`${place} stays as you have it. The template now has ${jsonOf(wanted)}`);
  }

  mergeBlock(own.contents as YAMLMap, before.contents, after.contents, []);
  return report;
}

function flat(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function nodeOf(entry: Entry): Node | undefined {
  const value = isPair(entry) ? entry.value : entry;
  return isNode(value) ? value : undefined;
}

/** The node that holds the comment above an entry. */
function headOf(entry: Entry): Node {
  return isPair(entry) ? (entry.key as Node) : entry;
}

/** A list of plain values is one setting. */
function isBlock(node: unknown): node is Block {
  return isMap(node) || (isSeq(node) && node.items.some(isMap));
}

function entriesOf(node: unknown): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  if (isMap(node)) for (const pair of node.items) entries.set(String(pair.key), pair);
  for (const step of isSeq(node) ? node.items.filter(isMap) : []) {
    // A step is known by its action, wherever that is hosted or pinned.
    const uses = step.has('uses') ? String(step.get('uses')) : undefined;
    const action = uses && (ACTION.exec(uses)?.[2] ?? uses.split('@')[0]);
    const key = String(action ?? step.get('id') ?? step.get('name') ?? step.get('run'));
    if (!entries.has(key)) entries.set(key, step);
  }
  return entries;
}

function replace(pair: Pair, value: Node | undefined): void {
  const { comment = value?.comment, commentBefore, anchor } = nodeOf(pair) ?? {};
  pair.value = value && Object.assign(value, { comment, commentBefore, anchor });
}

/** The template's words above an entry follow the template, and the user's stay. */
function mergeComment(entry: Entry, was: Entry | undefined, wanted: Entry): void {
  const head = headOf(entry);
  const [mine, old, next] = [
    head.commentBefore,
    was && headOf(was).commentBefore,
    headOf(wanted).commentBefore,
  ];
  if (old) head.commentBefore = mine?.replace(old, () => next ?? '');
  else if (next && !mine?.includes(next)) head.commentBefore = mine ? `${mine}\n${next}` : next;
}

/** The user's comments on an entry that goes move to the next one. */
function remove(block: Block, entry: Entry, template: Entry): void {
  const items: unknown[] = block.items;
  const index = items.indexOf(entry);
  items.splice(index, 1);
  const known = commentsIn(template);
  const kept = commentsIn(entry).filter((line) => !known.includes(line));
  if (kept.length === 0) return;
  const following = items[index] as Entry | undefined;
  const [node, field] = following
    ? [headOf(following), 'commentBefore' as const]
    : [block, 'comment' as const];
  node[field] = [...kept, ...(node[field] ? [node[field]] : [])].join('\n');
}

function commentsIn(entry: Entry): string[] {
  const lines: string[] = [];
  for (const root of new Set([headOf(entry), nodeOf(entry) ?? null])) {
    visit(root, {
      Node(_, { commentBefore, comment }) {
        lines.push(...[commentBefore, comment].flatMap((text) => text?.split('\n') ?? []));
      },
    });
  }
  return lines;
}

function bare({ value }: Scalar): string {
  return String(value)
    .trim()
    .replace(/^\$\{\{(.*)\}\}$/s, '$1')
    .trim();
}

/** The new condition takes the old one's place in the user's, or else both must hold. Null where it is there. */
function joinConditions(mine: string, old: string | undefined, next: string): string | null {
  if (flat(mine).includes(flat(next))) return null;
  if (old !== undefined && flat(mine).includes(flat(old)))
    return flat(mine).replace(flat(old), () => `(${next})`);
  return `(${next})\n&& (${mine})`;
}
