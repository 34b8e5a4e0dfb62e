import { resolve } from 'node:path';
import { IronworksError, UsageError } from '@ironworks/core/base/errors.js';
import { openRepository } from '@ironworks/core/git/repository.js';
import type { Objection } from '../objection.js';
import { FOR_THE_AGENT } from './person-only.js';
import { Rehearsal } from './rehearsal.js';

/** The fields of Claude Code's PreToolUse event that matter here. */
interface ToolUse {
  tool_name?: unknown;
  tool_input?: { command?: unknown };
  cwd?: unknown;
}

export async function answerClaude(input: string, folder: string): Promise<Objection> {
  const { tool_name: tool, tool_input: { command } = {}, cwd } = parseEvent(input);
  // Claude Code waits for this before every command, so most never load the parser.
  if (
    tool !== 'Bash' ||
    typeof command !== 'string' ||
    !/commit|push|merge|accept|triage|dismiss/.test(command)
  )
    return null;
  const { decidesIn, stepsIn } = await import('./steps.js');
  const start = resolve(typeof cwd === 'string' ? cwd : folder);
  if (decidesIn(command, start))
    return ['Ironworks stopped this command, which records a decision.', FOR_THE_AGENT];

  const rehearsals = new Map<string, Rehearsal>();
  for (const step of stepsIn(command, start)) {
    const git = await openRepository(step.folder).catch(ignoreMissingRepository);
    if (git === null) continue;
    const rehearsal = rehearsals.get(git.root) ?? (await Rehearsal.of(git));
    rehearsals.set(git.root, rehearsal);
    const objection = await rehearsal.play(step);
    if (objection !== null) return [...objection, FOR_THE_AGENT];
  }
  return null;
}

function parseEvent(input: string): ToolUse {
  try {
    return JSON.parse(input) ?? {};
  } catch {
    throw new IronworksError("Its input is not JSON. It expects Claude Code's PreToolUse event.");
  }
}

/** The command may be about to create the repository, and then nothing in it has a review. */
function ignoreMissingRepository(error: unknown): null {
  if (error instanceof UsageError) return null;
  throw error;
}
