import { posix } from 'node:path';
import { groupBy } from '../../../base/collections.js';
import { foldersAbove, nearestFirst } from '../paths.js';
import type { Project } from '../project.js';

/** The folders that hold Python files at any depth, by name. Each may be a package, with or without `__init__.py`. */
function packagesByName(project: Project): Map<string, string[]> {
  return project.memo('python packages', () => {
    const folders = new Set<string>();
    for (const paths of project.folders().values()) {
      const file = paths.find((path) => path.endsWith('.py'));
      for (const folder of file ? foldersAbove(file) : []) folders.add(folder);
    }
    return groupBy(folders, (folder) => posix.basename(folder));
  });
}

function moduleAt(base: string, project: Project): string | null {
  const init = posix.join(base, '__init__.py');
  const file = [init, `${base}.py`, `${base}.pyi`].find((path) => project.has(path));
  return file ?? (packagesByName(project).get(posix.basename(base))?.includes(base) ? init : null);
}

export function pythonSubmodule(parent: string, name: string, project: Project): string | null {
  if (posix.basename(parent) !== '__init__.py') return null;
  return moduleAt(posix.join(posix.dirname(parent), name), project);
}

export function locatePythonModule(specifier: string, from: string, project: Project): string | null {
  const dots = specifier.length - specifier.replace(/^\.+/, '').length;
  const parts = specifier.slice(dots).split('.');
  if (dots > 0)
    return moduleAt(posix.join(from, '../'.repeat(dots), ...parts, '.').replace(/\/$/, ''), project);

  const [top = ''] = parts;
  const above = foldersAbove(from);
  const tops = [...(packagesByName(project).get(top) ?? []), ...project.withStem(top)];
  // The search path is not known. It holds no package, and is above the file, a usual name or a package's parent.
  const roots = tops
    .map((path) => ({ root: posix.dirname(path), isPackage: project.has(`${path}/__init__.py`) }))
    .filter(({ root }) => root === '.' || !project.has(`${root}/__init__.py`))
    .filter(({ root, isPackage }) => isPackage || above.includes(root) || /(^|\/)(src|lib)$/.test(root))
    .map(({ root }) => root);
  const found = roots.flatMap((root) => moduleAt(posix.join(root, ...parts), project) ?? []);
  return nearestFirst(found, from)[0] ?? null;
}
