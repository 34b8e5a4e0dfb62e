import { posix } from 'node:path';
import { foldersAbove } from '../paths.js';
import type { Project } from '../project.js';
import { packageFolders } from './packages.js';

const CRATE_ROOT = /(^|\/)(lib|main|build|(tests|examples|benches|bin)\/[^/]+)\.rs$/;

function first(paths: string[], project: Project): string | null {
  return paths.map((path) => posix.normalize(path)).find((path) => project.has(path)) ?? null;
}

function crateRoot(from: string, project: Project): string | null {
  if (/(^|\/)(lib|main)\.rs$/.test(from)) return from;
  const roots = foldersAbove(from).flatMap((folder) => [`${folder}/lib.rs`, `${folder}/main.rs`]);
  return first(roots, project) ?? from;
}

export function rustSubmodule(parent: string, name: string, project: Project): string | null {
  const isFolderModule = posix.basename(parent) === 'mod.rs';
  const beside = posix.dirname(parent);
  if (name === 'super') {
    const folder = isFolderModule ? posix.dirname(beside) : beside;
    return first([`${folder}.rs`, `${folder}/mod.rs`, `${folder}/lib.rs`, `${folder}/main.rs`], project);
  }
  const folders = [
    parent.slice(0, -'.rs'.length),
    ...(isFolderModule || CRATE_ROOT.test(parent) ? [beside] : []),
  ];
  return first(
    folders.flatMap((folder) => [`${folder}/${name}.rs`, `${folder}/${name}/mod.rs`]),
    project,
  );
}

function crateName(manifest: string): string | undefined {
  const name =
    /^\[lib\][^[]*?^name\s*=\s*"([^"]+)"/m.exec(manifest) ?? /^name\s*=\s*"([^"]+)"/m.exec(manifest);
  return name?.[1]?.replaceAll('-', '_');
}

/** What the first part of a path stands for. */
export function locateRustModule(name: string, from: string, project: Project): string | null {
  if (name === 'self') return from;
  if (name === 'crate') return crateRoot(from, project);
  const submodule = rustSubmodule(from, name, project);
  if (submodule) return submodule;
  const crates = packageFolders(project, 'Cargo.toml', crateName);
  const folder = crates.get(name);
  return folder ? first([`${folder}/src/lib.rs`, `${folder}/lib.rs`], project) : null;
}
