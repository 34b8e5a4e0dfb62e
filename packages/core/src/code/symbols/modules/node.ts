import { posix } from 'node:path';
import stripJsonComments from 'strip-json-comments';
import { tryParseJson } from '../../../base/json.js';
import { foldersAbove } from '../paths.js';
import type { Project } from '../project.js';
import { packageFolders } from './packages.js';

const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.cts', '.mjs', '.cjs', '.d.ts'];
const COMPILED = /\.(d\.[cm]?ts|[cm]?jsx?)$/;
const BUILD_FOLDER = /^(\.\/)?(dist|build|lib|out|esm|cjs)(\/(esm|cjs|es|types|src))?\//;

type Json = Record<string, unknown>;

function objectIn(value: unknown): Json {
  return typeof value === 'object' && value !== null ? (value as Json) : {};
}

/** Every string in a value, such as the files under all conditions of an export. */
function stringsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : Object.values(objectIn(value)).flatMap(stringsIn);
}

/** A broken manifest says nothing. */
function readJson(path: string, project: Project): Json {
  const text = project.text(path) ?? '';
  return project.memo(`json ${path}`, () =>
    objectIn(
      tryParseJson(path.endsWith('package.json') ? text : stripJsonComments(text, { trailingCommas: true })),
    ),
  );
}

function probe(bases: string[], project: Project): string | null {
  for (const written of bases) {
    const base = posix.normalize(written).replace(/\/$/, '');
    if (project.has(base)) return base;
    for (const stem of [base.replace(COMPILED, ''), posix.join(base, 'index')]) {
      const extension = EXTENSIONS.find((ending) => project.has(stem + ending));
      if (extension) return stem + extension;
    }
  }
  return null;
}

/** Looks a specifier up in a map whose keys may hold one `*`. The longest key comes first. */
function mapped(map: unknown, specifier: string): string[] {
  const entries = Object.entries(objectIn(map)).sort(([a], [b]) => b.length - a.length);
  return entries.flatMap(([key, targets]) => {
    const [prefix = '', suffix] = key.split('*');
    if (suffix === undefined) return key === specifier ? stringsIn(targets) : [];
    if (!specifier.startsWith(prefix) || !specifier.endsWith(suffix)) return [];
    const middle = specifier.slice(prefix.length, specifier.length - suffix.length);
    return stringsIn(targets).map((target) => target.replace('*', () => middle));
  });
}

/** A config, then those that it extends or refers to. */
function configChain(path: string, project: Project, chain: string[] = []): string[] {
  if (!project.has(path) || chain.includes(path)) return chain;
  chain.push(path);
  const config = readJson(path, project);
  const others = stringsIn([config.extends, config.references])
    .map((other) => posix.join(posix.dirname(path), other))
    .map((base) => (base.endsWith('.json') ? base : `${base}.json`));
  project.need(others);
  for (const other of others) configChain(other, project, chain);
  return chain;
}

function compilerOptionsOf(from: string, project: Project): { folder: string; options: Json }[] {
  const configs = foldersAbove(from)
    .flatMap((folder) => ['tsconfig.json', 'jsconfig.json'].map((name) => posix.join(folder, name)))
    .filter((path) => project.has(path));
  project.need(configs);
  return configs
    .flatMap((path) => configChain(path, project))
    .map((path) => ({
      folder: posix.dirname(path),
      options: objectIn(readJson(path, project).compilerOptions),
    }));
}

function fromCompilerOptions(specifier: string, from: string, project: Project): string[] {
  const chain = project.memo(`compiler options ${posix.dirname(from)}`, () =>
    compilerOptionsOf(from, project),
  );
  const baseUrls = chain.map(({ folder, options }) =>
    stringsIn(options.baseUrl).map((url) => posix.join(folder, url)),
  );
  const aliased = chain.flatMap(({ folder, options }, index) =>
    mapped(options.paths, specifier).flatMap((target) =>
      [...(baseUrls[index] ?? []), folder, ...baseUrls.flat()].map((base) => posix.join(base, target)),
    ),
  );
  return [...aliased, ...baseUrls.flat().map((base) => posix.join(base, specifier))];
}

/** A manifest names built files, which are rarely committed, so their sources come first. */
function sourcesOf(targets: string[], folder: string): string[] {
  return [...targets.map((target) => target.replace(BUILD_FOLDER, 'src/')), ...targets].map((target) =>
    posix.join(folder, target),
  );
}

function inPackage(folder: string, subpath: string, project: Project): string[] {
  const manifest = readJson(posix.join(folder, 'package.json'), project);
  const exported = mapped(manifest.exports, `.${subpath}`);
  const entries = subpath
    ? []
    : stringsIn([manifest.source, manifest.module, manifest.main, manifest.exports]);
  return sourcesOf([...exported, ...entries, `src${subpath}`, `.${subpath}`], folder);
}

function fromPackages(specifier: string, from: string, project: Project): string[] {
  const own = foldersAbove(from).find((folder) => project.has(posix.join(folder, 'package.json'))) ?? '.';
  if (specifier.startsWith('#')) {
    return sourcesOf(mapped(readJson(posix.join(own, 'package.json'), project).imports, specifier), own);
  }
  // Bundlers define these aliases in code, nearly always as the package's sources.
  if (/^[@~]\//.test(specifier)) return sourcesOf([`src${specifier.slice(1)}`, specifier.slice(2)], own);
  const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)/.exec(specifier) ?? [];
  const packages = packageFolders(
    project,
    'package.json',
    (_, path) => stringsIn(readJson(path, project).name)[0],
  );
  const folder = packages.get(name);
  return folder ? inPackage(folder, subpath, project) : [];
}

export function locateNodeModule(specifier: string, from: string, project: Project): string | null {
  if (specifier.startsWith('node:')) return null;
  if (specifier.startsWith('.')) {
    const base = posix.join(posix.dirname(from), specifier);
    const isPackage = project.has(posix.join(base, 'package.json'));
    return probe([base], project) ?? (isPackage ? probe(inPackage(base, '', project), project) : null);
  }
  return (
    probe(fromCompilerOptions(specifier, from, project), project) ??
    probe(fromPackages(specifier, from, project), project)
  );
}
