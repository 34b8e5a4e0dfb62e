// Preloaded into each action or command. At its end it tells how long any agent ran, how many did, and its own peak memory.
const { subscribe } = require('node:diagnostics_channel');
const { readFileSync, writeSync } = require('node:fs');

const probe = { agents: 0, agentSeconds: 0 };
let running = 0;

subscribe('child_process', ({ process: child }) => {
  child.once('spawn', () => {
    if (!child.spawnfile.startsWith(process.env.IRONWORKS_CACHE)) return;
    probe.agents++;
    if (running++ === 0) probe.agentSeconds -= process.uptime();
    child.once('exit', () => {
      if (--running === 0) probe.agentSeconds += process.uptime();
    });
  });
});

process.on('exit', () => {
  // The figure of `resourceUsage()` would start at the peak of the parent process.
  const kibibytes = /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1];
  writeSync(2, `\nprobe ${JSON.stringify({ ...probe, peakBytes: kibibytes * 1024 })}\n`);
});
