import { readFileSync } from 'node:fs';
import type { Finding } from '@ironworks/core/model/finding.js';
import { ironworks } from '../../test/support/command.js';
import { type Case, pointsAtBug, share } from './cases.js';

/** Whether a reviewer is handed the lines that show each bug, and what the rule checks find by themselves. */
export async function reportWithoutModels(cases: Case[]): Promise<void> {
  const rows = [];
  for (const each of cases) rows.push(await examine(each));
  console.table(rows);
  const bugs = rows.filter(({ shows }) => shows !== 'clean');
  const clean = rows.filter(({ shows }) => shows === 'clean');
  const ofBugs = (holds: (row: Row) => unknown): string => share(bugs.filter(holds).length, bugs.length);
  console.log(`The diff alone holds every needed line: ${ofBugs((row) => row.diff)}`);
  console.log(`One packet holds every needed line:     ${ofBugs((row) => row.packet)}`);
  console.log(`A rule check points at the bug:         ${ofBugs((row) => row.caught)}`);
  console.log(
    `A rule check reports a clean change:    ${share(clean.filter((row) => row.other).length, clean.length)}`,
  );
}

interface Row {
  name: string;
  shows: string;
  diff: boolean;
  packet: boolean;
  caught: string;
  other: string;
}

async function examine(each: Case): Promise<Row> {
  const json = async (...args: string[]) => {
    const { exitCode, stdout, stderr } = await ironworks([...args, '--json', '--root', each.repository.root]);
    if (exitCode !== 0) throw new Error(`${each.name}: ${stderr}`);
    return JSON.parse(stdout);
  };
  const packets: { path: string }[] = (await json('context')).packets;
  const findings: Finding[] = (await json('review', '--no-model')).findings;
  const holdsAll = (text: string): boolean => each.needed.every(({ code }) => text.includes(code));
  // A test gap lies on the changed lines whatever they do, so it has not seen the bug.
  const caught = findings.filter((finding) => finding.rule !== 'test-gap' && pointsAtBug(each, finding));
  const rules = (list: Finding[]): string => list.map(({ rule }) => rule).join(', ');
  return {
    name: each.name,
    shows: each.shows ?? 'clean',
    diff: holdsAll(each.repository.git('diff', 'HEAD^', 'HEAD')),
    packet: packets.some(({ path }) => holdsAll(readFileSync(path, 'utf8'))),
    caught: rules(caught),
    other: rules(findings.filter((finding) => !caught.includes(finding))),
  };
}
