import * as z from 'zod';
import type { AgentTask } from '../agents/agent.js';
import { readPrompt } from '../base/assets.js';
import type { RankedFinding } from '../model/finding.js';
import { quoted } from '../problems/agent-calls.js';

const answerSchema = z.object({ done: z.boolean(), note: z.string() });

export type Brief = 'failing-test' | 'code' | 'missing-test';

export interface Assignment {
  brief: Brief;
  finding: RankedFinding;
  testCommand: string;
  /** For a fix: the files of the new test, and how the last run of the tests ended. */
  failing?: { tests: string[]; output: string };
}

export function taskFor(assignment: Assignment, folder: string): AgentTask<z.output<typeof answerSchema>> {
  const { brief, finding, testCommand, failing } = assignment;
  const { severity, title, path, line, files, quote, failure, fix } = finding;
  return {
    instructions: `${readPrompt('fix')}\n\n${readPrompt(`fix-${brief}`)}`,
    prompt: [
      quoted('The finding (its line may have moved)', [
        { severity, title, path, line, files, quote, failure, fix },
      ]),
      quoted('The test command', [testCommand]),
      ...(failing
        ? [quoted('The new test, and how the tests fail on the files as they are now', [failing])]
        : []),
    ].join('\n\n'),
    schema: answerSchema,
    workspace: { path: folder, access: 'edit' },
  };
}
