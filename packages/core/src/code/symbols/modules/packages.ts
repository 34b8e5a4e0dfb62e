import { posix } from 'node:path';
import type { Project } from '../project.js';

/** The folder of every package that has this kind of manifest, by the name that it gives itself. */
export function packageFolders(
  project: Project,
  manifest: string,
  nameIn: (text: string, path: string) => string | undefined,
): Map<string, string> {
  return project.memo(`packages ${manifest}`, () => {
    const paths = project
      .withStem(manifest.replace(/\..*/, ''))
      .filter((path) => posix.basename(path) === manifest && !path.includes('node_modules/'))
      // Where fixtures repeat a name, the shallowest package keeps it.
      .sort((a, b) => b.length - a.length);
    project.need(paths);
    const folders = new Map<string, string>();
    for (const path of paths) {
      const name = nameIn(project.text(path) ?? '', path);
      if (name) folders.set(name, posix.dirname(path));
    }
    return folders;
  });
}
