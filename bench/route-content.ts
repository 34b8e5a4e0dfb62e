/**
 * How the changed lines move routes, against routing by paths alone, on the newest commits of real repositories.
 *
 *   npx tsx bench/route-content.ts COMMITS REPOSITORY...
 */
import { basename } from 'node:path';
import { openRepository } from '@ironworks/core/git/repository.js';
import { short } from '@ironworks/core/model/change.js';
import { MODES } from '@ironworks/core/model/mode.js';
import { readRoutedFiles } from '@ironworks/core/plan/plan.js';
import { decideRoute } from '@ironworks/core/plan/route.js';

const [commits, ...roots] = process.argv.slice(2);
if (roots.length === 0) throw new Error('Give a number of commits, and repositories.');

const routes: Record<'by paths' | 'with content', string>[] = [];
for (const root of roots) {
  const git = await openRepository(root);
  const log = await git.text([
    'rev-list',
    `--max-count=${commits}`,
    '--no-merges',
    '--min-parents=1',
    '--parents',
    'HEAD',
  ]);
  for (const [head = '', base = ''] of log.split('\n').map((line) => line.split(' '))) {
    const files = await readRoutedFiles(git, { base, head, reason: '' }, null);
    const byPaths = decideRoute({ files: files.map(({ hunks: _, ...stat }) => stat) }).mode;
    const { mode, reasons } = decideRoute({ files });
    routes.push({ 'by paths': byPaths, 'with content': mode });
    if (mode !== byPaths)
      console.log(`${basename(root)}@${short(head)}: ${byPaths} to ${mode}. ${reasons[0]}`);
  }
}
console.table(
  MODES.map((mode) => ({
    mode,
    'by paths': routes.filter((route) => route['by paths'] === mode).length,
    'with content': routes.filter((route) => route['with content'] === mode).length,
  })),
);
process.exit();
