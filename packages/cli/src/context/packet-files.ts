import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { tryParseJson } from '@ironworks/core/base/json.js';
import type { Reviewer } from '@ironworks/core/model/mode.js';
import type { Measurement, WrittenPacket } from '@ironworks/core/review/packet/advisor.js';
import type { Pass } from '@ironworks/core/review/passes.js';
import { writeWhole } from '@ironworks/core/rfd/local-folder.js';

export interface PacketFile extends WrittenPacket {
  path: string;
  /** The file with the instructions that go with it. */
  brief: string;
}

const OWN_FILE = /^(?:hammer|anvil)-\d+\.(?:packet|brief)\.md$/;
const HISTORY_FILE = 'context-history.jsonl';
const RUNS_KEPT = 200;
const MEASURES = ['tokens', 'baseline_tokens', 'percent_saved', 'violations'] as const;

/** Replaces the packets of the last run, and leaves all else in the folder alone. */
export function writePackets(folder: string, plans: ReadonlyMap<Reviewer, Pass[]>): PacketFile[] {
  for (const name of readdirSync(folder).filter((each) => OWN_FILE.test(each))) rmSync(join(folder, name));
  return [...plans].flatMap(([reviewer, passes]) =>
    passes.map(({ name, instructions, packet }, index) => {
      const stem = join(folder, `${reviewer}-${index + 1}`);
      const [path, brief] = [`${stem}.packet.md`, `${stem}.brief.md`];
      writeWhole(path, packet.text);
      writeWhole(brief, `${instructions}\n`);
      return { reviewer, pass: name, path, brief, tokens: packet.tokens, trimmed: packet.trimmed };
    }),
  );
}

/** Adds a run to the history, and returns the earlier ones, oldest first. */
export function recordRun(folder: string, run: Measurement): Measurement[] {
  const path = join(folder, HISTORY_FILE);
  const earlier = (existsSync(path) ? readFileSync(path, 'utf8') : '').split('\n').flatMap(parseRun);
  const runs = [...earlier, { at: new Date().toISOString(), ...run }].slice(-RUNS_KEPT);
  writeWhole(path, runs.map((each) => `${JSON.stringify(each)}\n`).join(''));
  return earlier;
}

/** A damaged line costs one point of a trend, which is no reason to fail. */
function parseRun(line: string): Measurement[] {
  const run = tryParseJson<Measurement>(line);
  return run && MEASURES.every((key) => typeof run[key] === 'number') ? [run] : [];
}
