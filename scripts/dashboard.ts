import { buildSync } from 'esbuild';
import { assetPath } from '../packages/core/src/base/assets.js';

const SOURCE = 'packages/cli/src/dashboard/browser';

/** Builds the dashboard's script, with its charting library, and its style and markup into the assets. */
export function stageDashboard(): void {
  buildSync({
    entryPoints: { page: `${SOURCE}/main.ts`, style: `${SOURCE}/style.css`, body: `${SOURCE}/body.html` },
    loader: { '.html': 'copy' },
    outdir: assetPath('dashboard'),
    bundle: true,
    minify: true,
  });
}
