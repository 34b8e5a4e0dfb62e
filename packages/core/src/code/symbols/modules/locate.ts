import { posix } from 'node:path';
import type { LanguageFamily } from '../../syntax/language.js';
import type { ParsedSource } from '../../syntax/source.js';
import { nearestFirst, stemOf } from '../paths.js';
import type { Project } from '../project.js';
import { locateGoPackage } from './go.js';
import { locateNodeModule } from './node.js';
import { locatePythonModule, pythonSubmodule } from './python.js';
import { locateRustModule, rustSubmodule } from './rust.js';

/** Returns a file's path, or for Go a folder's with a closing slash. Null when it is not in the repository. */
type Locator = (specifier: string, from: string, project: Project) => string | null;

/** A path beside the file, or else on a search path that only the build knows: the nearest that ends so. */
function locateFile(specifier: string, from: string, project: Project): string | null {
  const beside = posix.join(posix.dirname(from), specifier);
  if (project.has(beside)) return beside;
  const matches = project.withStem(stemOf(specifier)).filter((path) => `/${path}`.endsWith(`/${specifier}`));
  return nearestFirst(matches, from)[0] ?? null;
}

const LOCATORS: Partial<Record<LanguageFamily, Locator>> = {
  javascript: locateNodeModule,
  python: locatePythonModule,
  go: locateGoPackage,
  rust: locateRustModule,
  c: locateFile,
  php: locateFile,
  ruby: (specifier, from, project) => locateFile(specifier.replace(/(\.rb)?$/, '.rb'), from, project),
};

/** Rust's `super` in a module that is written inside a file is that file. */
function isInInlineModule(text: string, position: number): boolean {
  const before = text.slice(0, position);
  return /^(pub\S* )?mod \w+\s*\{/m.test(before.slice(before.lastIndexOf('\n}') + 1));
}

export function locateModule(
  specifier: string,
  from: Pick<ParsedSource, 'path' | 'language' | 'text'>,
  position: number,
  project: Project,
): string | null {
  const { path, language, text } = from;
  if (language.family === 'rust' && specifier === 'super' && isInInlineModule(text, position)) return path;
  const locate = LOCATORS[language.family];
  const origin = language.family === 'rust' ? path : posix.dirname(path);
  const key = `module ${language.family} ${origin}\0${specifier}`;
  return locate ? project.memo(key, () => locate(specifier, path, project)) : null;
}

/** The module that a module holds under a name, where modules nest as files do. */
export function locateSubmodule(parent: string, name: string, project: Project): string | null {
  if (parent.endsWith('.rs')) return rustSubmodule(parent, name, project);
  return parent.endsWith('.py') ? pythonSubmodule(parent, name, project) : null;
}
