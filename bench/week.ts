// Prints what a team's week costs in workflow runs, jobs and notifications. See docs/benchmarks.md.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { inNamespace } from '../test/tools/act.js';
import type { Week, WeekInput } from '../test/tools/week-under-act.js';

const { values } = parseArgs({ options: { release: { type: 'string' } } });
const input: WeekInput = {
  tools: resolve(process.env.IRONWORKS_TOOLS ?? 'node_modules/.cache/tools/bin'),
  release: values.release && resolve(values.release),
};
const { steps, total, faults } = await inNamespace<Week>('week-under-act.ts', input);
console.table([...steps, { name: 'all', ...total }]);
if (faults.length > 0) throw new Error(faults.join('\n'));
