import { plain, saysNothingFound } from './headline.js';

const CONTRAST = /\b(?:but|however|except|although|apart from|aside from|other than|that said)\b/i;
/** Faults by name, of which it is good news that there are none. */
const NONE_OF =
  /\b(?:no|without|free of) (?:[\w-]+,? ){0,2}(?:changes?|issues?|problems?|concerns?|findings|regressions?|leaks?|races?|secrets?|risks?|impact|effects?|bugs?|errors|injection|vulnerab\w+)\b/i;
const AVERTS =
  /\b(?:fix(?:es|ed)|resolve[sd]|handles|removes (?:an?|the)(?= \S*(?:hard-?coded|race|leak|unsafe|broken))|prevents?|avoids?|stops|against|reproduces|previously|(?:checked|looked) for)\b|\badds? the missing|(?:not|n't|never) (?:alter|change|affect|introduce|break|crash|leak|block|touch|modif|needed|required|applicable)/;
/** A clause that denies a fault, or tells of one that is gone. It ends before a contrast. */
const HARMLESS = new RegExp(`(?:${NONE_OF.source}|${AVERTS.source})(?:(?!${CONTRAST.source})[^.;])*`, 'gi');
const NOW_FIXED = /\b(?:is|are|was|were|been) (?:now|fixed|resolved|gone)\b/i;

const FAULT =
  /\b(?:crash|leak|races?\b|deadlock|injection|overflow|vulnerab|broken|breaks\b|wrong|incorrect|missing|lacks?\b|never\b|un(?:checked|handled|bounded|safe)|bugs?\b|insecure|corrupt|swallow|hard-?coded|off.by.one|data loss|fails to)|❌|⚠/i;
const DOUBT = /\b(?:no|not|nothing|without|only|should|must|needs?|could|consider|fails?|too|even)\b|n't\b/i;

const GOOD =
  'good|great|nice|well|fine|ok|okay|sound|solid|correct|proper|safe|thorough|clear(?! ?text| the)|clean(?! ?up)|simple|readable|consistent|idiomatic|appropriate|accurate|adequate|comprehensive|compatible|straightforward';
const DONE =
  'checked|verified|reviewed|tested|validated|handled|covered|documented|updated|unchanged|preserved';
/** A kind word counts where it is what the remark says, as it does not in "fails on good input". */
const REASSURING = [
  `^(?:very )?(?:${GOOD}|${DONE})\\b`,
  `(?:\\b(?:is|are|was|were|looks?|remains?|stays?)|:| [-–—]) (?:(?:very|all|still|now|\\w+ly|\\w+ and) )?(?:${GOOD}|${DONE}|n/a|none|yes|pass(?:ed)?$|up.to.date)\\b`,
  '\\b(?:correctly|properly|safely|thoroughly|consistently|appropriately|gracefully|as (?:expected|intended))\\b',
  `\\b(?:follows?|covers?|matches the|parameteri[sz]ed|(?:docs|documentation)[ -]only)\\b|\\b(?:${DONE}|pass(?:es|ed|ing)?)$`,
  '^(?:i |we )?(?:checked|verified|reviewed|confirmed|read|ran|examined|inspected|traced|tested|looked at)\\b',
  '\\brenames\\b|^(?:(?:the|this) (?:change|commit) )?(?:bumps|updates|fixes|improves|adds (?:\\w+ )?(?:tests?|docs))\\b|\\bonly (?:\\w+ ){1,2}changed$',
  `✅|✔|✓|👍|${NONE_OF.source}`,
].map((source) => new RegExp(source, 'i'));
/** Here "only" is no doubt. */
const SMALL_CHANGE = /\bonly (?:\w+ ){1,2}changed\b|\b(?:docs|documentation)[ -]only/i;

/** The words of a remark, without its code and what it says is not or no longer the case. */
export function claimsOf(remark: string): string {
  return plain(remark)
    .replace(/`[^`]*`/g, 'code')
    .replace(HARMLESS, '');
}

export function reassures(remark: string): boolean {
  if (complains(remark)) return false;
  return (
    saysNothingFound(remark) ||
    (hasKindWords(remark) && !DOUBT.test(claimsOf(remark).replace(SMALL_CHANGE, '')))
  );
}

export function complains(remark: string): boolean {
  return turns(remark) || namesFault(remark);
}

function namesFault(remark: string): boolean {
  return FAULT.test(claimsOf(remark)) && !NOW_FIXED.test(remark);
}

/** Whether running text takes back that nothing was found. It may name a fault in praising how that is avoided. */
export function contradicts(prose: string): boolean {
  const sentences = plain(prose).split(/(?<=[.!]) /);
  // A "but" in the middle of another sentence is about that sentence.
  const takesBack = (sentence: string): boolean => {
    const [before = ''] = sentence.split(CONTRAST);
    return turns(sentence) && (before.trim() === '' || saysNothingFound(before.replace(/[\s,;–—-]+$/, '')));
  };
  return sentences.some(
    (sentence) => takesBack(sentence) || (namesFault(sentence) && !hasKindWords(sentence)),
  );
}

/** Whether it goes on with a contrast. "Small but well tested" does not count. */
export function turns(remark: string): boolean {
  const [, rest] = remark.split(CONTRAST);
  return rest !== undefined && !reassures(rest.replace(/^,/, ''));
}

function hasKindWords(remark: string): boolean {
  const text = plain(remark).replace(/[.!]$/, '');
  return REASSURING.some((words) => words.test(text));
}
