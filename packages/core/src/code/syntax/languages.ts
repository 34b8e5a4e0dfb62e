import { posix } from 'node:path';
import type { Language, LanguageFamily } from './language.js';
import { c, cpp } from './languages/c.js';
import { csharp } from './languages/csharp.js';
import { go } from './languages/go.js';
import { java } from './languages/java.js';
import { javascript, tsx, typescript } from './languages/javascript.js';
import { php } from './languages/php.js';
import { python } from './languages/python.js';
import { ruby } from './languages/ruby.js';
import { rust } from './languages/rust.js';

export const LANGUAGES = [typescript, tsx, javascript, python, go, java, rust, c, cpp, ruby, php, csharp];

const BY_EXTENSION = new Map(
  LANGUAGES.flatMap((language) => language.extensions.map((extension) => [extension, language] as const)),
);

/** Languages without a grammar whose files have several extensions. */
const KINDRED = [
  ['ex', 'exs'],
  ['kt', 'kts'],
  ['sh', 'bash', 'zsh', 'bats'],
  ['pl', 'pm', 't'],
  ['clj', 'cljs', 'cljc'],
  ['erl', 'hrl'],
];

const RELATED_EXTENSIONS = new Map([
  ...KINDRED.flatMap((kin) => kin.map((extension) => [extension, kin] as const)),
  ...[...BY_EXTENSION].map(([extension, { family }]) => [extension, extensionsOfFamily(family)] as const),
]);

function extensionsOfFamily(family: LanguageFamily): string[] {
  const members = LANGUAGES.filter((language) => language.family === family);
  return [...new Set(members.flatMap(({ extensions, guests = [] }) => [...extensions, ...guests]))];
}

export function extensionOf(path: string): string {
  return posix.extname(path).slice(1);
}

export function languageOf(path: string): Language | null {
  return BY_EXTENSION.get(extensionOf(path)) ?? null;
}

/** The extensions of the files that can use the symbols of this one. */
export function relatedExtensions(path: string): readonly string[] {
  const extension = extensionOf(path);
  return RELATED_EXTENSIONS.get(extension) ?? [extension];
}
