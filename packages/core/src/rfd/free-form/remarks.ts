import { type Block, leadingLines, textOfLine } from './blocks.js';
import { isHeadline, isRated } from './fields.js';
import { isAllBold, plain, saysNothingFound, severityIn } from './headline.js';

/*
 * What stands beside "No issues found" is praise, a list of what was checked, or problems after all. Only its words
 * tell which, so an item passes when they reassure, and never because they are unknown.
 */

/** What the items below a line are, by its own account. */
type Topic = 'checks' | 'reasons' | 'problems' | 'unknown';

const CONTRAST = /\b(?:but|however|except|although|apart from|aside from|other than|that said)\b/i;
/** A clause that denies a fault, or tells of one that is gone. It ends before a contrast. */
const HARMLESS = new RegExp(
  String.raw`\b(?:no|none|nothing|without|free of|fix(?:es|ed)|resolve[sd]|prevents?|avoids?|against|handles|adds|previously|(?:checked|looked) for|(?:not|n't|never) (?:alter|change|affect|introduce|break|crash|leak))\b(?:(?!${CONTRAST.source})[^.;])*`,
  'gi',
);
const FAULT =
  /\b(?:crash|leak|races?\b|deadlock|injection|overflow|vulnerab|broken|breaks\b|wrong|incorrect|missing|lacks?\b|unchecked|unhandled|bugs?\b|insecure|unsafe|corrupt|off.by.one|data loss)/i;
const DOUBT = /\b(?:not|never|only|should|must|needs?|could|consider|fails?|too)\b|n't\b|❌|⚠/i;
const REASSURING = [
  /\b(?:good|great|nice(?:ly)?|well|fine|ok|okay|sound|solid|correct(?:ly)?|proper(?:ly)?|safe(?:ly)?|thorough(?:ly)?)\b/,
  /\b(?:clear(?! ?text| the)|clean(?! ?up)|readable|consistent(?:ly)?|idiomatic|appropriate(?:ly)?|accurate|adequate|comprehensive)\b/,
  /\b(?:follows?|matches|covers?|covered|unchanged|preserved|compatible|straightforward|as (?:expected|intended)|up.to.date)\b/,
  /^(?:i |we )?(?:checked|verified|reviewed|confirmed|read|ran|examined|inspected|traced|tested|looked)\b/,
  /\b(?:checked|verified|reviewed|tested|validated|handled|documented|pass(?:es|ed|ing)?)\.?$|✅|✔|✓|👍/,
  /^(?:(?:the|this) (?:change|commit) )?(?:only )?(?:adds|renames|updates|removes|moves|fixes|improves)\b|^only \w+ changed|\b(?:docs|documentation)[ -]only/,
  /\bno (?:[\w-]+ ){0,2}(?:changes?|issues?|problems?|concerns?|regressions?|leaks?|races?|secrets?|risks?|impact|bugs?|injection|vulnerab\w+)\b/,
].map(({ source }) => new RegExp(source, 'i'));

const TOPICS: [Topic, RegExp][] = [
  [
    'problems',
    /\b(?:concerns?|problems?|issues?|bugs?|nits?|suggestions?|caveats?|weaknesses|to (?:fix|address|improve)|still open)\b/i,
  ],
  [
    'checks',
    /\b(?:check(?:s|ed|list)|verified|reviewed|examined|inspected|looked|areas|strengths|positives?|good|well)\b|\b(?:in|for)(?: the following)?:$/i,
  ],
  ['reasons', /\b(?:changes?|commit|because|reasons?|rationale|why)\b/i],
];

interface Sifted {
  /** What is left to read as findings. */
  reported: Block[];
  /** Remarks that may report a problem, though the reviewer says that there is none. */
  unclear: string[];
}

/** Sorts the blocks of a section in which a line says that nothing was found. */
export function siftRemarks(blocks: readonly Block[]): Sifted {
  const sifted: Sifted = { reported: [], unclear: [] };
  let topic: Topic = 'problems';
  for (const [index, block] of blocks.entries()) {
    const line = textOfLine(block);
    const announced = announcedTopic(line);
    if (saysNothingFound(line)) {
      topic = announced ?? (leavesRoom(line) ? 'problems' : 'unknown');
      if (announced !== 'problems' && contradicts(line)) sifted.unclear.push(line);
    } else if (isRated(block)) {
      return { ...sifted, reported: sifted.reported.concat(blocks.slice(index)) };
    } else if (announced !== undefined) topic = announced;
    else if (isAllBold(line) && saysNothingFound(textOfLine(blocks[index + 1]))) continue;
    else if (topic === 'problems' && isHeadline(line)) {
      return { ...sifted, reported: sifted.reported.concat(blocks.slice(index)) };
    } else if (topic === 'problems' && block.type === 'list') {
      const items = block.items.filter((item) => !reassures(textOfLine(item[0])));
      sifted.reported.push({ ...block, items });
    } else if (block.type !== 'line' || isTitle(line)) {
      for (const item of itemsOf(block)) if (!fits(item, topic)) sifted.unclear.push(item);
    } else if (contradicts(line)) sifted.unclear.push(line);
    else if (line.endsWith(':') && topic !== 'problems') topic = 'unknown';
  }
  return sifted;
}

/** The items that tell of a fault, in a section of its own such as "Other observations". */
export function complaintsUnder(heading: string, blocks: readonly Block[]): string[] {
  const isAboutFaults = /\b(?:observations|caveats|weaknesses|risks|comments|remarks|to fix)\b/i.test(
    heading,
  );
  const lists = isAboutFaults ? blocks.filter(({ type }) => type === 'list') : [];
  return leadingLines(lists).filter((item) => !fits(item, 'reasons'));
}

export function reassures(remark: string): boolean {
  const text = plain(remark);
  const claims = text.replace(HARMLESS, '');
  return (
    (saysNothingFound(text) || REASSURING.some((words) => words.test(text))) &&
    !FAULT.test(claims) &&
    !DOUBT.test(claims.replace(/^(?:.* )?only(?= $| \w+ changed)|[ -]only\b(?! \w)/i, '')) &&
    !turns(text)
  );
}

/** Whether running text takes back that nothing was found. */
export function contradicts(prose: string): boolean {
  const sentences = plain(prose).split(/(?<=[.!]) /);
  return sentences.some(
    (sentence) =>
      turns(sentence) ||
      (FAULT.test(sentence.replace(HARMLESS, '')) && !REASSURING.some((words) => words.test(sentence))),
  );
}

function fits(item: string, topic: Topic): boolean {
  if (topic === 'checks')
    return !turns(item) && !/❌|⚠|\b(?:is|are) (?:not|never|missing|broken|wrong)\b/i.test(item);
  if (topic !== 'reasons') return reassures(item);
  const claims = item.replace(HARMLESS, '');
  return !turns(item) && !FAULT.test(claims) && !/\bnever\b/i.test(claims);
}

/** "Small but well tested" does not. */
function turns(text: string): boolean {
  const [, rest] = text.split(CONTRAST);
  return rest !== undefined && !reassures(rest);
}

function announcedTopic(line: string): Topic | undefined {
  const text = plain(line);
  if (!text.endsWith(':') && !isAllBold(line)) return undefined;
  const claims = text.replace(HARMLESS, '');
  if (CONTRAST.test(text) && !reassures(text.replace(/:$/, ''))) return 'problems';
  if (DOUBT.test(claims) || (isTitle(line) && !text.endsWith(':'))) return undefined;
  return TOPICS.find(([topic, words]) => words.test(topic === 'problems' ? claims : text))?.[0];
}

/** "No critical issues" says nothing of lesser ones. */
function leavesRoom(statement: string): boolean {
  return severityIn(statement.slice(0, statement.search(/[.,;]|$/))) !== undefined;
}

/** A bold line that says something, as "**Verdict: approve**" and "**What I checked**" do not. */
function isTitle(line: string): boolean {
  return isAllBold(line) && !line.includes(':') && line.split(' ').length > 3;
}

function itemsOf(block: Block): string[] {
  if (block.type === 'table') return block.rows.slice(1).map((cells) => cells.join(': '));
  return leadingLines([block]);
}
