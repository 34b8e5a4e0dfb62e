import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { AgentFailure, AgentResult, AgentTask } from '../agents/agent.js';
import { isLasting } from '../agents/agent.js';
import { parseConfig } from '../config/parse.js';
import { NO_USAGE, usageSchema } from '../model/usage.js';
import type { Agents } from '../problems/agent-calls.js';
import { writeWhole } from '../rfd/local-folder.js';
import {
  type AgentSource,
  type Member,
  requestName,
  type Seat,
  waiting,
  withRelativePaths,
} from './requests.js';

/** Real agents, whose every answer is kept in a folder so that none is paid for twice. */
export class PaidAgents implements AgentSource {
  private readonly refusals = new Map<keyof Agents, AgentFailure>();

  /** A request for a member that has no agent waits, which is how an estimate finds what is left to pay for. */
  constructor(
    private readonly folder: string,
    readonly members: readonly Member[],
    private readonly agents: Agents,
  ) {}

  async ask<Answer>(seat: Seat, task: AgentTask<Answer>): Promise<AgentResult<Answer>> {
    const { vendor, model, effort, reviewer } = seat.agent;
    const name = reviewer ?? vendor;
    const file = join(
      this.folder,
      `${requestName(seat, task, JSON.stringify([vendor, model, effort]))}.json`,
    );
    if (!existsSync(file)) {
      const failure = this.refusals.get(name);
      if (failure) return { ok: false, failure, usage: NO_USAGE, notes: [] };
      const result = (await this.agents[name]?.ask(task)) ?? waiting<Answer>();
      if (!result.ok) {
        if (isLasting(result.failure)) this.refusals.set(name, result.failure);
        return result;
      }
      mkdirSync(this.folder, { recursive: true });
      const json = JSON.stringify(result);
      writeWhole(file, task.workspace ? withRelativePaths(json, task.workspace.path) : json);
    }
    const kept = z.object({
      answer: task.schema,
      usage: usageSchema,
      notes: z.array(z.string()),
      reads: z.number().optional(),
    });
    return { ok: true, ...parseConfig(kept, readFileSync(file, 'utf8'), file) };
  }
}
