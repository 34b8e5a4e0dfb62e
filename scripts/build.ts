// usage: npm run build -- [--out DIR] [BUNDLE]...

import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { assetPath } from '@ironworks/core/base/assets.js';
import { buildSync } from 'esbuild';
import { stageGrammars } from './grammars.js';
import { thirdPartyNotices } from './notices.js';

const ENTRY_POINTS: Record<string, string> = {
  route: 'actions/route/src/main.ts',
  hammer: 'actions/hammer/src/main.ts',
  anvil: 'actions/anvil/src/main.ts',
  forge: 'actions/forge/src/main.ts',
  cli: 'packages/cli/src/main.ts',
};

function bundle(name: string, folder: string): void {
  const entryPoint = ENTRY_POINTS[name];
  if (entryPoint === undefined) throw new Error(`There is no bundle named ${name}.`);
  rmSync(folder, { recursive: true, force: true });
  // `npm run typecheck` checks the types once for all five.
  const flags = ['--transpile-only', '--no-cache', '--quiet', '--target', 'es2022', '--out', folder];
  execFileSync(
    process.execPath,
    ['node_modules/@vercel/ncc/dist/ncc/cli.js', 'build', entryPoint, ...flags],
    {
      stdio: 'inherit',
    },
  );
}

/** Builds the dashboard's script, with its charting library, and its style and markup into the assets. */
function stageDashboard(): void {
  const source = 'packages/cli/src/dashboard/browser';
  buildSync({
    entryPoints: { page: `${source}/main.ts`, style: `${source}/style.css`, body: `${source}/body.html` },
    loader: { '.html': 'copy' },
    outdir: assetPath('dashboard'),
    bundle: true,
    minify: true,
  });
}

const { values, positionals } = parseArgs({
  options: { out: { type: 'string', default: 'dist' } },
  allowPositionals: true,
});

for (const name of positionals.length > 0 ? positionals : Object.keys(ENTRY_POINTS)) {
  bundle(name, join(values.out, name));
}
stageGrammars();
stageDashboard();
rmSync(join(values.out, 'assets'), { recursive: true, force: true });
cpSync('packages/core/src/assets', join(values.out, 'assets'), { recursive: true });
cpSync('action-templates', join(values.out, 'assets/templates'), { recursive: true });
writeFileSync(join(values.out, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices());
