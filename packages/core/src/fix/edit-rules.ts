import { posix } from 'node:path';
import { addedLines, removedTexts } from '../checks/lines.js';
import { PROMPT_CONFIG_PATH, SYNTHESIS_CONFIG_PATH } from '../config/files.js';
import type { ChangedFile } from '../model/change.js';
import type { Finding } from '../model/finding.js';
import { isOwnRecord } from '../model/names.js';
import type { Classify } from '../paths/classify.js';
import { someOf } from '../review/packet/quoting.js';

/** What an agent did in one step. */
export interface Edits {
  /** Every path, with both names of a rename, and Ironworks' records too. */
  paths: string[];
  files: ChangedFile[];
}

const MOST_NAMED = 5;

/** A new test may need more names in these, or a comma after the last. */
const IMPORT = /^(import|from|use|using|#include)\b|\brequire\(|^\W*$/;

/** The files by which common tools choose, build and judge tests. */
const RUNNER_CONFIG =
  /^(\..+|package(-lock)?\.json|(deno|tsconfig.*)\.jsonc?|(jest|vitest|vite|babel|karma|playwright|cypress|ava)\.(config|conf|workspace|setup)\..+|pytest\.(ini|toml)|tox\.ini|noxfile\.py|setup\.(cfg|py)|pyproject\.toml|(site|user)customize\.py|go\.(mod|work)|cargo\.toml|build\.rs|pom\.xml|.+\.gradle(\.kts)?|build\.sbt|(gnu)?makefile|justfile|rakefile|gemfile|cmakelists\.txt|meson\.build|build(\.bazel)?|composer\.json|phpunit\.xml.*|mix\.exs|package\.swift|.+\.(csproj|sln|props|runsettings))$/i;

/** Why the edits of a test step cannot stand, or null. */
export function testStepProblem(edits: Edits, finding: Finding, classify: Classify): string | null {
  if (edits.paths.length === 0) return 'The agent wrote no test.';
  const others = edits.paths.filter((path) => !classify(path).test || isOwnRecord(path));
  if (others.length > 0) return `The test step changed more than tests: ${someOf(others, MOST_NAMED)}.`;
  const isAtFault = (path: string): boolean => finding.class === 'tests' && path === finding.path;
  const weakened = edits.files
    .filter((file) => !isAtFault(file.path) && losesLines(file))
    .map(({ path }) => path);
  if (weakened.length > 0) return `The test step altered existing tests in ${someOf(weakened, MOST_NAMED)}.`;
  return linkProblem(edits) ?? markProblem(edits);
}

/** The same for a fix. `scripts` are the files that the test command names. */
export function fixStepProblem(
  edits: Edits,
  scripts: ReadonlySet<string>,
  classify: Classify,
): string | null {
  if (edits.paths.length === 0) return 'The agent changed nothing.';
  const tests = edits.paths.filter((path) => classify(path).test);
  if (tests.length > 0) return `The fix changed tests: ${someOf(tests, MOST_NAMED)}.`;
  const settings = edits.paths.filter(
    (path) =>
      scripts.has(path) ||
      RUNNER_CONFIG.test(posix.basename(path)) ||
      isOwnRecord(path) ||
      [PROMPT_CONFIG_PATH, SYNTHESIS_CONFIG_PATH].includes(path),
  );
  if (settings.length > 0)
    return `The fix changed how the code is tested or reviewed: ${someOf(settings, MOST_NAMED)}.`;
  return linkProblem(edits) ?? markProblem(edits);
}

/** The words of shell commands, read as paths. */
export function pathsNamedIn(commands: readonly string[]): string[] {
  return commands.flatMap((command) => command.split(/[\s"'=;&|()<>]+/)).map((word) => posix.normalize(word));
}

function losesLines(file: ChangedFile): boolean {
  if (file.status === 'added') return false;
  if (file.status !== 'modified' || file.content !== 'text') return true;
  const bare = (line: string): string => line.trim().replace(/,$/, '');
  const added = new Set(addedLines(file).map(({ text }) => bare(text)));
  return removedTexts(file).some((line) => !added.has(bare(line)) && !IMPORT.test(line));
}

/** The agent sees a link as a plain file, and by editing it would choose where the link leads. */
function linkProblem({ files }: Edits): string | null {
  const link = files.find(({ content }) => content === 'symlink');
  return link ? `The agent changed the symbolic link ${link.path}.` : null;
}

/** The agent saw marks in place of credentials. One that it passes on would stand in the code for good. */
function markProblem({ files }: Edits): string | null {
  const marksIn = (lines: readonly string[]): number => lines.join('\n').split('[redacted').length;
  const marked = files.find(
    (file) => marksIn(addedLines(file).map(({ text }) => text)) > marksIn(removedTexts(file)),
  );
  return marked ? `The agent wrote a mark of redaction into ${marked.path}.` : null;
}
