import { spawnSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { DIST } from '../../test/support/command.js';
import { installAgents } from '../../test/support/prepare.js';
import { cleanEnvironment } from '../../test/support/repository.js';

/** Installs the agents. Stock CLIs call their vendors at start-up, so it then starts again where there is only loopback. */
export async function goOffline(): Promise<void> {
  await installAgents();
  if (Object.keys(networkInterfaces()).every((name) => name === 'lo')) return;
  const flags = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  const self = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const { status, error } = spawnSync(
    'unshare',
    [...flags, 'sh', '-c', 'PATH=$PATH:/usr/sbin ip link set lo up && exec "$@"', 'sh', ...self],
    { stdio: 'inherit', env: cleanEnvironment({ IRONWORKS_DIST: DIST }) },
  );
  if (error) console.error(`The benchmark needs Linux, with unshare and ip: ${error.message}`);
  process.exit(status ?? 2);
}
