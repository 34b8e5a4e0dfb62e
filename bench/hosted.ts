// usage: npx tsx bench/hosted.ts CLONE...
// What a hosted job pays before our code starts: a full checkout of each repository, and the install of each agent.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LocalHost } from '@ironworks/core/agents/hosts/local.js';
import { install } from '@ironworks/core/agents/install.js';
import { SILENT_REPORTER } from '../test/support/agents.js';
import { TestRepository, temporaryFolder } from '../test/support/repository.js';

async function measure(what: string, work: (folder: string) => unknown) {
  const folder = temporaryFolder('hosted');
  const started = performance.now();
  await work(folder);
  const seconds = Number(((performance.now() - started) / 1000).toFixed(1));
  const megabytes = Number.parseInt(execFileSync('du', ['-sm', folder], { encoding: 'utf8' }), 10);
  rmSync(folder, { recursive: true });
  return { what, seconds, megabytes };
}

const rows = [];
for (const path of process.argv.slice(2)) {
  // A URL makes git send and index a pack, as it does over a network.
  const url = pathToFileURL(resolve(path)).href;
  rows.push(
    await measure(basename(path), (folder) => new TestRepository(folder).git('clone', '--quiet', url, '.')),
  );
}
for (const vendor of ['claude', 'codex'] as const) {
  const hostIn = (folder: string) =>
    new LocalHost({ ...process.env, IRONWORKS_CACHE: folder, npm_config_cache: temporaryFolder('npm') });
  const signal = AbortSignal.timeout(600_000);
  rows.push(await measure(vendor, (folder) => install(vendor, hostIn(folder), SILENT_REPORTER, signal)));
}
console.table(rows);
