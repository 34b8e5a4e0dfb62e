import type { Hunk } from '../../model/change.js';
import type { Classify } from '../../paths/classify.js';
import type { Callee } from '../analysis.js';
import type { Declaration } from '../syntax/declarations.js';
import { toDefinition } from '../syntax/definitions.js';
import type { ParsedSource } from '../syntax/source.js';
import { nameAt, usageOf } from '../syntax/usage.js';
import type { ReadFile } from './changed-files.js';
import { declarationIn } from './meaning.js';
import type { Resolver } from './resolver.js';

/** Each call that is followed may cost the parsing of a file. */
const MAX_CALLS = 40;
const MAX_CALLEES = 8;

interface Call {
  source: ParsedSource;
  name: string;
  position: number;
}

/** The first call of each name on the added lines. */
function addedCalls(source: ParsedSource, hunks: Hunk[]): Call[] {
  const calls = new Map<string, Call>();
  for (const { newStart, lines } of hunks) {
    for (const [offset, line] of lines.filter((text) => !text.startsWith('-')).entries()) {
      if (!line.startsWith('+')) continue;
      for (const { 0: name, index } of line.slice(1).matchAll(/\b[A-Za-z_]\w*(?=\()/g)) {
        if (!calls.has(name))
          calls.set(name, { source, name, position: source.startOf(newStart + offset) + index });
      }
    }
  }
  return [...calls.values()];
}

/** A wrong unit or order of arguments shows only in the code that is called. */
export async function findCallees(
  files: ReadFile[],
  resolver: Resolver,
  classify: Classify,
): Promise<Callee[]> {
  const changed = new Set(files.map(({ analyzed }) => analyzed.file.path));
  const calls = files
    .flatMap(({ source, analyzed }) =>
      source && !classify(source.path).test ? [addedCalls(source, analyzed.file.hunks)] : [],
    )
    .flatMap((ofFile) => ofFile.map((call, rank) => ({ ...call, rank })))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_CALLS);

  const called = new Map<Call, Declaration | null>();
  await resolver.catalog.project.runTasks(calls, (call) => {
    const { source, name, position } = call;
    const node = nameAt(source, position, name);
    if (node) called.set(call, declarationIn(resolver.meaningOfName(node, usageOf(node, source), source)));
  });

  const callees = new Map<Declaration, Callee>();
  for (const call of calls) {
    const found = called.get(call);
    if (!found?.callable || !found.body || callees.has(found)) continue;
    const { path } = found.source;
    if (changed.has(path) || !classify(path).source) continue;
    callees.set(found, { from: call.source.path, path, definition: toDefinition(found) });
  }
  return [...callees.values()].slice(0, MAX_CALLEES);
}
