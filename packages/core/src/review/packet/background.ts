import { posix } from 'node:path';
import type { PromptConfig } from '../../config/prompt-config.js';
import type { Git } from '../../git/git.js';
import type { Change } from '../../model/change.js';

export interface Document {
  path: string;
  text: string;
}

/** What reviewers are told of the repository, apart from the change. */
export interface Background {
  conventions: Document[];
  contextFiles: Document[];
  docs: Document[];
  /** Subjects, newest first. */
  recentCommits: string[];
  /** Those of `context_files` that could not be read. */
  missing: string[];
}

const AGENT_NOTES = ['AGENTS.md', 'CLAUDE.md'];
const CONTRIBUTING = ['', '.github/', 'docs/'].flatMap((folder) =>
  ['', '.md', '.rst', '.adoc', '.txt'].map((ending) => `${folder}CONTRIBUTING${ending}`),
);
/** A symbolic link or an `@AGENTS.md` import, which only names another file. */
const POINTER = /^@?\S+\.md\s*$/;

/** Each text comes from the first of these commits that has it. */
export async function readBackground(
  git: Git,
  change: Change,
  config: PromptConfig,
  commits: readonly string[],
): Promise<Background> {
  const { base } = change.range;
  const conventionPaths = [...AGENT_NOTES, ...CONTRIBUTING, ...folderNotes(change)];
  const contextPaths = normalized(config.context_files);
  const docPaths = normalized(config.docs_candidates).filter((path) => !contextPaths.includes(path));
  const paths = [...new Set([...conventionPaths, ...contextPaths, ...docPaths])];
  const names = commits.flatMap((commit) => paths.map((path) => `${commit}:${path}`));
  const [texts, recentCommits] = await Promise.all([
    git.texts(names),
    subjectsUpTo(git, base, config.recent_commits),
  ]);

  const textOf = new Map(names.map((name, index) => [name, texts[index]]));
  const documents = (commit: string, wanted: string[]): Document[] =>
    wanted.flatMap((path) => {
      const text = textOf.get(`${commit}:${path}`);
      return typeof text === 'string' && !text.includes('\0') ? [{ path, text }] : [];
    });
  const firstOf = (wanted: string[]): Document[] =>
    commits.map((commit) => documents(commit, wanted)).find((found) => found.length > 0) ?? [];

  const contextFiles = contextPaths.flatMap((path) => firstOf([path]));
  return {
    conventions: withoutRepeats(firstOf(conventionPaths), contextFiles),
    contextFiles,
    docs: docPaths.flatMap((path) => firstOf([path])),
    recentCommits,
    missing: contextPaths.filter((path) => !contextFiles.some((file) => file.path === path)),
  };
}

/** Notes for agents may lie in any folder above a changed file. */
function folderNotes(change: Change): string[] {
  const folders = new Set<string>();
  for (const { path } of change.files) {
    for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder))
      folders.add(folder);
  }
  return [...folders].sort().flatMap((folder) => AGENT_NOTES.map((name) => `${folder}/${name}`));
}

function normalized(paths: readonly string[]): string[] {
  return [...new Set(paths.map((path) => posix.normalize(path)))];
}

function withoutRepeats(conventions: Document[], given: Document[]): Document[] {
  const seen = new Set(given.map(({ text }) => text));
  return conventions.filter(({ text }) => !POINTER.test(text) && !seen.has(text) && seen.add(text));
}

async function subjectsUpTo(git: Git, commit: string | null, count: number): Promise<string[]> {
  if (commit === null || count === 0) return [];
  const withoutRfdCommits = ['--invert-grep', '--basic-regexp', '--grep=^RFD: ', '--grep=^docs: RFD: '];
  const format = ['--format=%s', '--no-show-signature'];
  const subjects = await git.text([
    'log',
    `--max-count=${count}`,
    ...format,
    ...withoutRfdCommits,
    commit,
    '--',
  ]);
  return subjects.split('\n').filter(Boolean);
}
