import { posix } from 'node:path';
import type { Project } from '../project.js';
import { packageFolders } from './packages.js';

export function locateGoPackage(specifier: string, _from: string, project: Project): string | null {
  const modules = packageFolders(project, 'go.mod', (text) => /^module\s+"?([^\s"]+)/m.exec(text)?.[1]);
  const parts = specifier.split('/');
  for (let length = parts.length; length > 0; length--) {
    // Without a go.mod, the repository's own import path is not known, and any beginning may be it.
    const root =
      modules.size === 0 && length < parts.length ? '.' : modules.get(parts.slice(0, length).join('/'));
    const folder = root && posix.join(root, ...parts.slice(length));
    if (folder && project.inFolder(folder).length > 0) return `${folder}/`;
  }
  return null;
}
