import { existsSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { readLocalConfig } from '@ironworks/core/config/files.js';
import { localPromptConfig } from '@ironworks/core/config/load.js';
import type { Git } from '@ironworks/core/git/git.js';
import {
  currentBranch,
  defaultBranch,
  type RepositoryName,
  repositoryName,
} from '@ironworks/core/git/repository.js';
import { type Classify, classifier } from '@ironworks/core/paths/classify.js';
import { isNamedForeign, namedGenerated } from '@ironworks/core/paths/conventions.js';
import { folderPrefixes } from '@ironworks/core/paths/path-parts.js';
import { resolvesInside } from '@ironworks/core/rfd/local-folder.js';
import { isIronworks, parseWorkflow, pathOf, STAGES, type Workflow } from './workflow.js';

/** What init and doctor find in a repository. */
export interface ExistingSetup {
  root: string;
  repository: RepositoryName;
  defaultBranch: string;
  /** Of the working tree, without the ignored ones. */
  files: string[];
  criticalPaths: string[];
  /** The workflows of Ironworks that are there already. */
  installed: Workflow[];
  /** Those that have the same file names, but are not its own. */
  originals: Workflow[];
}

const MOST_CRITICAL_PATHS = 30;

export async function readExistingSetup(git: Git): Promise<ExistingSetup> {
  const [repository, main, current, listing, config] = await Promise.all([
    repositoryName(git),
    defaultBranch(git),
    currentBranch(git),
    git.text(['ls-files', '-z', '--cached', '--others', '--exclude-standard']),
    // A broken config is for doctor to report, and no reason to set up nothing.
    localPromptConfig(git.root).catch(() => undefined),
  ]);
  const files = listing.split('\0').slice(0, -1);
  const workflows = STAGES.flatMap((stage) => {
    const text = readExisting(git.root, pathOf(stage));
    return text === null ? [] : [parseWorkflow(stage, text)];
  });
  return {
    root: git.root,
    repository,
    defaultBranch: main?.name ?? current ?? 'main',
    files,
    criticalPaths: proposeCriticalPaths(files, classifier(config?.routing)),
    installed: workflows.filter(isIronworks),
    originals: workflows.filter((workflow) => !isIronworks(workflow)),
  };
}

/** Null unless the path is a file that lies in the repository. */
export function readExisting(root: string, path: string): string | null {
  const isFile = existsSync(join(root, path)) && statSync(join(root, path)).isFile();
  return isFile && resolvesInside(root, path) ? readLocalConfig(root, path) : null;
}

/** The source roots, as far as a repository's file names show them. */
export function proposeCriticalPaths(files: readonly string[], classify: Classify): string[] {
  const roots = new Set<string>();

  // A proposal can go by names, and should not be led by a thousand vendored files.
  const isOwn = (path: string): boolean =>
    !folderPrefixes(path).some(isNamedForeign) && !namedGenerated(path);
  for (const path of files.filter(isOwn)) {
    const { source, ships, generated, risks } = classify(path);

    if (ships && !generated && (source || risks.length > 0)) roots.add(sourceRootOf(path));
  }
  // With no entry all code that ships counts, which serves better than a list that nobody would read.
  return roots.size > MOST_CRITICAL_PATHS ? [] : [...roots].sort();
}

/** Its outermost folder. At the top of the repository, the files of its language, so that later ones count too. */
function sourceRootOf(path: string): string {
  return /^[^/]+\//.exec(path)?.[0] ?? (extname(path) === '' ? path : `./*${extname(path)}`);
}
