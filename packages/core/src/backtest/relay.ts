import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { AgentResult, AgentTask } from '../agents/agent.js';
import { strictJsonSchema } from '../agents/answer.js';
import { UsageError } from '../base/errors.js';
import { blocks } from '../base/markdown.js';
import { digest } from '../change/code-digest.js';
import { readTextFile } from '../config/files.js';
import { parseConfig } from '../config/parse.js';
import { NO_USAGE } from '../model/usage.js';
import { writeWhole } from '../rfd/local-folder.js';
import {
  type AgentSource,
  type RequestRole,
  ROLES,
  requestName,
  type Seat,
  waiting,
  withRelativePaths,
} from './requests.js';

export interface WaitingRequest {
  role: RequestRole;
  commit: string;
  /** The paths of the two files. */
  request: string;
  answer: string;
  /** What is wrong with the answer, where there is one. */
  problem: string | null;
}

const MAX_ANSWER_MEBIBYTES = 1;
const REQUEST_FILE = /^([\da-f]{16})\.request\.md$/;

/** Agents whose requests and answers are files, so that a model with no API at hand can take part. */
export class Relay implements AgentSource {
  readonly members = [{ vendor: 'claude' }, { vendor: 'codex' }] as const;
  readonly waiting: WaitingRequest[] = [];

  /** The folder's path is absolute, since requests name it. */
  constructor(private readonly folder: string) {}

  /** After a whole pass: removes the requests that nobody needs answered any more, and the code once none waits. */
  tidy(commits: readonly string[]): void {
    const wanted = new Set(this.waiting.map(({ request }) => request));
    for (const folder of ROLES.map((role) => join(this.folder, role)).filter(existsSync)) {
      for (const name of readdirSync(folder).flatMap((file) => REQUEST_FILE.exec(file)?.[1] ?? [])) {
        const { request, answer } = filesOf(folder, name);
        if (!wanted.has(request) && !existsSync(answer)) rmSync(request);
      }
    }
    if (wanted.size > 0) return;
    for (const commit of commits) rmSync(this.codeFolder(commit), { recursive: true, force: true });
  }

  async ask<Answer>(seat: Seat, task: AgentTask<Answer>): Promise<AgentResult<Answer>> {
    const folder = join(this.folder, seat.role);
    const files = filesOf(folder, requestName(seat, task));
    const code = this.codeFolder(seat.commit);
    const schema = z.object({ answer: task.schema, files_read: z.int().nonnegative().optional() });
    let problem: string | null = null;
    if (existsSync(files.answer)) {
      try {
        const text = withRelativePaths(readTextFile(files.answer, MAX_ANSWER_MEBIBYTES), code);
        const { answer, files_read: reads } = parseConfig(schema, text.trim() || 'null', files.answer);
        return { ok: true, answer, reads, usage: NO_USAGE, notes: [] };
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        problem = error.message;
      }
    }
    if (task.workspace && !existsSync(code)) {
      // The pipeline removes its own export, and a run that is stopped must not leave half of this one.
      cpSync(task.workspace.path, `${code}.partial`, { recursive: true });
      renameSync(`${code}.partial`, code);
    }
    mkdirSync(folder, { recursive: true });
    writeWhole(files.request, requestText(task, code, strictJsonSchema(schema), files.answer));
    if (!this.waiting.some(({ request }) => request === files.request))
      this.waiting.push({ role: seat.role, commit: seat.commit, ...files, problem });
    return waiting();
  }

  private codeFolder(commit: string): string {
    return join(this.folder, 'code', digest(commit).slice(0, 16));
  }
}

function filesOf(folder: string, name: string): Pick<WaitingRequest, 'request' | 'answer'> {
  return { request: join(folder, `${name}.request.md`), answer: join(folder, `${name}.answer.json`) };
}

function requestText(task: AgentTask<unknown>, code: string, schema: string, answerFile: string): string {
  const access = task.workspace
    ? `The repository is at ${code}. Paths are relative to it. You may read and search that folder, and nothing else. Change nothing, and run no code.`
    : 'Answer from this file alone.';
  return `${blocks(
    '======== HOW TO ANSWER ========',
    `This request stands alone: use nothing that another request showed you. Read it to its end. ${access}`,
    task.effort === 'high' && 'It asks for your most careful reasoning.',
    `Write one JSON object to ${answerFile}. Its "answer" is what the instructions ask for. Its "files_read" is the number of the repository's files that you opened, with one more for each search. It must fit this JSON Schema:`,
    schema,
    '======== INSTRUCTIONS ========',
    task.instructions,
    '======== TASK ========',
    task.prompt,
    '======== END OF THE REQUEST ========',
  )}\n`;
}
