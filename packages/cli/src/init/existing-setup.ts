import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readLocalConfig } from '@ironworks/core/config/files.js';
import { localPromptConfig } from '@ironworks/core/config/load.js';
import type { Git } from '@ironworks/core/git/git.js';
import {
  currentBranch,
  defaultBranch,
  type RepositoryName,
  repositoryName,
} from '@ironworks/core/git/repository.js';
import { classifier } from '@ironworks/core/paths/classify.js';
import { resolvesInside } from '@ironworks/core/rfd/local-folder.js';
import { proposeCriticalPaths } from './survey.js';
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
