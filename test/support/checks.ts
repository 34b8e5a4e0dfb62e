import { createHash } from 'node:crypto';
import { readChange } from '@ironworks/core/change/read-change.js';
import { runChecks } from '@ironworks/core/checks/run-checks.js';
import { analyzeChange } from '@ironworks/core/code/symbols/analyze.js';
import { parsePromptConfig } from '@ironworks/core/config/load.js';
import { Git } from '@ironworks/core/git/git.js';
import { classifier } from '@ironworks/core/paths/classify.js';
import { type Files, TestRepository } from './repository.js';

/** Commits the files, and returns what the checks and their recheck take of that commit. */
export async function pushFiles(repository: TestRepository, files: Files) {
  const base = repository.head();
  const head = repository.commit('Change', files);
  const git = new Git(repository.root);
  return { git, change: await readChange(git, { base, head, reason: 'test' }, null), classify: classifier() };
}

/** Runs the checks on one commit in a new repository. */
export async function check(before: Files, after: Files, settings: object = {}) {
  const repository = TestRepository.create(before);
  const push = await pushFiles(repository, after);
  const analysis = await analyzeChange(push.git, push.change, push.classify);
  const config = parsePromptConfig(JSON.stringify(settings), 'config');
  return { repository, ...(await runChecks({ ...push, analysis, config, branchChange: null })) };
}

/** Where one rule reports, as sorted `path:line`. */
export async function placesOf(rule: string, before: Files, after: Files): Promise<string[]> {
  const { findings } = await check(before, after);
  return findings
    .filter((finding) => finding.rule === rule)
    .map(({ path, line }) => `${path}:${line}`)
    .sort();
}

/** The places of the lines that end in the comment `BAD`, in the same form. */
export function marked(files: Files): string[] {
  return Object.entries(files)
    .flatMap(([path, text]) =>
      String(text)
        .split('\n')
        .flatMap((line, index) => (/ BAD\r?$/.test(line) ? [`${path}:${index + 1}`] : [])),
    )
    .sort();
}

/** Letters and digits that look generated, so that no secret-shaped value stands in this repository. */
export function noise(length: number, seed = ''): string {
  const bytes = createHash('shake256', { outputLength: length * 2 }).update(`${seed}${length}`);
  return bytes.digest('base64').replace(/\W/g, '').slice(0, length);
}
