// usage: npx tsx bench/routes.ts CASES.jsonl
// Each line: {"repo", "sha", "files": [{"path", "added", "deleted"}], "expect": ["skip" | "thin" | ...], "why"}
import { readFileSync } from 'node:fs';
import type { FileStat } from '@ironworks/core/model/change.js';
import { decideRoute } from '@ironworks/core/plan/route.js';

interface Case {
  repo: string;
  sha: string;
  files: FileStat[];
  expect: string[];
  why: string;
}

const [file] = process.argv.slice(2);
if (file === undefined) throw new Error('Name a file of labelled changes.');

const results = readFileSync(file, 'utf8')
  .trim()
  .split('\n')
  .map((line) => {
    const labelled: Case = JSON.parse(line);
    const { mode, reasons } = decideRoute({ files: labelled.files });
    return { ...labelled, mode: mode.replace('-mode', ''), reasons };
  });
const wrong = results.filter(({ mode, expect }) => !expect.includes(mode));
const isDeepOnly = ({ expect }: Case): boolean => expect.join() === 'deep';

for (const { repo, sha, mode, expect, why, reasons } of wrong) {
  console.log(
    `${repo}@${sha.slice(0, 7)}: ${mode}, not ${expect.join(' or ')} (${why})\n  ${reasons.join(' ')}`,
  );
}
const right = results.length - wrong.length;
console.log(`right: ${right} of ${results.length} (${((100 * right) / results.length).toFixed(1)}%)`);
console.log(`wrong skips: ${wrong.filter(({ mode }) => mode === 'skip').length}`);
console.log(`deep routed lower: ${wrong.filter(isDeepOnly).length} of ${results.filter(isDeepOnly).length}`);
