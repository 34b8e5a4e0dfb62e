import { posix } from 'node:path';
import { staleCaller } from '../../../checks/rules/stale-caller.js';
import { short } from '../../../model/change.js';
import type { Finding, RankedFinding } from '../../../model/finding.js';
import { isBlocking } from '../../../model/finding.js';
import { pathMatcher } from '../../../paths/path-patterns.js';
import type { Document } from '../background.js';
import type { ReviewContext } from '../gather.js';
import type { Entry } from '../packet.js';
import { escapeControls, quoted, someOf } from '../quoting.js';

/** In characters. Notes for agents are written for this reader; a guide for contributors is mostly process. */
const LONGEST = {
  agentNotes: 5000,
  contributing: 800,
  contextFile: 6000,
  docs: 400,
  messages: 4000,
  goal: 2500,
  line: 160,
};
const MOST_MESSAGES = 20;
const MOST_KNOWN_FINDINGS = 25;

/** What every packet of a change starts with, whichever files it holds. */
export function sharedEntries(context: ReviewContext): Entry[] {
  const { config, background, change } = context;
  const entries: Entry[] = [];
  if (config.prompt_append.trim() !== '') {
    entries.push({ section: "Maintainers' notes", versions: { required: quoted(config.prompt_append) } });
  }
  entries.push(...background.conventions.filter((file) => scopeOf(file) === '').map(conventionEntry));
  for (const file of background.contextFiles) {
    const versions = {
      'context files': documentText(file, LONGEST.contextFile),
      'the rest of long context files': documentText(file, Infinity),
    };
    entries.push({ section: 'Context files', versions });
  }
  for (const { path, text } of background.docs) {
    const opening = documentText({ path, text: withoutDecoration(text) }, LONGEST.docs);
    entries.push({ section: 'Documentation', versions: { documentation: opening } });
  }
  const earlier = { Commits: background.recentCommits, RFDs: context.rfdNames.slice(0, config.recent_rfds) };
  for (const [label, lines] of Object.entries(earlier).filter(([, each]) => each.length > 0)) {
    const list = lines.map((line) => quoted(line, LONGEST.line)).join('\n');
    entries.push({
      section: 'Earlier work',
      versions: { 'earlier work': `${label}, newest first:\n${list}` },
    });
  }
  for (const { source, text } of context.goal ?? []) {
    entries.push({
      section: 'Stated goal',
      versions: { 'commit messages': `${source}:\n${quoted(text, LONGEST.goal)}` },
    });
  }
  const commits = change.commits.slice(-MOST_MESSAGES);
  for (const { sha, message } of commits) {
    const text = `Commit ${short(sha)}:\n${quoted(message, LONGEST.messages / commits.length)}`;
    entries.push({ section: 'Stated goal', versions: { 'commit messages': text } });
  }
  return entries;
}

/** The rules, conventions and known findings that bear on these files. */
export function scopedEntries(context: ReviewContext, paths: readonly string[]): Entry[] {
  const rules = context.config.path_rules.flatMap(({ paths: patterns, rule }): Entry[] => {
    const matching = paths.filter(pathMatcher(patterns));
    const required = `For ${someOf(matching, 5)}:\n${quoted(rule)}`;
    return matching.length > 0 ? [{ section: 'Rules for these paths', versions: { required } }] : [];
  });
  const conventions = context.background.conventions
    .filter((file) => scopeOf(file) !== '' && paths.some((path) => path.startsWith(scopeOf(file))))
    .map((file): Entry => ({ ...conventionEntry(file), section: 'Rules for these paths' }));
  const here = new Set(paths);
  const isHere = ({ path, files = [], sealed }: Finding): boolean =>
    !sealed && (path === null || [path, ...files].some((each) => here.has(each)));
  // Where the rule only suspects a broken caller, a reviewer has to be free to report it.
  const checks = context.checks.filter(
    ({ rule, severity }) => rule !== staleCaller.name || isBlocking(severity),
  );
  return [
    ...rules,
    ...conventions,
    // A rule may report a file that did not change, such as a caller left behind.
    ...knownEntries('Reported by rule checks', [...new Set([...checks.filter(isHere), ...checks])]),
    ...knownEntries('Dismissed by the maintainers', context.dismissed.filter(isHere)),
  ];
}

function knownEntries(
  label: string,
  findings: readonly (Finding & Pick<RankedFinding, 'dismissed'>)[],
): Entry[] {
  if (findings.length === 0) return [];
  const lines = findings.slice(0, MOST_KNOWN_FINDINGS).map(({ path, line, title, dismissed }) => {
    const finding = quoted(`${[path, line].filter(Boolean).join(':')} ${title}`.trim(), 300);
    return dismissed ? `${finding}\n${quoted(`Their reason: ${dismissed}`, 300)}` : finding;
  });
  return [{ section: 'Already known', versions: { 'known findings': `${label}:\n${lines.join('\n')}` } }];
}

function isContributing({ path }: Document): boolean {
  return posix.basename(path).startsWith('CONTRIBUTING');
}

/** The folder that a file of conventions speaks for, with its slash. Empty for the whole repository. */
function scopeOf(file: Document): string {
  return isContributing(file) ? '' : file.path.slice(0, file.path.lastIndexOf('/') + 1);
}

function conventionEntry(file: Document): Entry {
  const conventions = isContributing(file)
    ? documentText({ ...file, text: aboutCodeFirst(file.text) }, LONGEST.contributing)
    : documentText(file, LONGEST.agentNotes);
  return { section: 'Conventions', versions: { conventions } };
}

/** Only the start of a guide is quoted, so its sections on code go before those on forks and chat rooms. */
function aboutCodeFirst(guide: string): string {
  const isAboutCode = (section: string): number =>
    Number(/^#.*(?:style|convention|coding|standard|test|naming|architecture|design|rule)/i.test(section));
  return `${guide}\n`
    .split(/^(?=#+ )/m)
    .sort((a, b) => isAboutCode(b) - isAboutCode(a))
    .join('');
}

export function documentText({ path, text }: Document, characters: number): string {
  return `## ${escapeControls(path)}\n${quoted(text, characters)}`;
}

/** Badges, logos and link targets fill the top of many a README, and say nothing. */
function withoutDecoration(markdown: string): string {
  return markdown.replace(/^[ \t]*(?:\[?!\[.*|<.*>|\[[^\]\n]+\]: \S+)[ \t\r]*$/gm, '');
}
