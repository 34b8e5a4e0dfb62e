import { oneLine } from '@ironworks/core/base/markdown.js';
import type { Reporter, Stage } from '@ironworks/core/model/reporter.js';
import { totalUsage, type Usage } from '@ironworks/core/model/usage.js';
import { colorsFor, describeUsage, isLive } from './text.js';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001B[K';

interface Running {
  name: string;
  startedAt: number;
}

/** Progress on stderr: a line for each finished stage, and on a terminal a live line for those still running. */
export class TerminalReporter implements Reporter {
  private readonly stream = process.stderr;
  private readonly colors = colorsFor(this.stream);
  private readonly running = new Set<Running>();
  private readonly spent: Usage[] = [];
  private timer: NodeJS.Timeout | undefined;

  info(message: string): void {
    this.print(oneLine(message));
  }

  warn(message: string): void {
    this.print(`${this.colors.yellow('warning:')} ${oneLine(message)}`);
  }

  stage(name: string): Stage {
    const stage = { name: oneLine(name), startedAt: Date.now() };
    this.running.add(stage);
    if (isLive(this.stream)) this.timer ??= setInterval(() => this.redraw(), REDRAW_MS).unref();
    else this.print(`${stage.name}: started`);
    return {
      end: (outcome, usage): void => {
        this.running.delete(stage);
        if (usage) this.spent.push(usage);
        const figures = [elapsed(stage), ...(usage ? describeUsage(usage) : [])].join(', ');
        this.print(`${this.colors.bold(stage.name)}: ${oneLine(outcome)} ${this.colors.dim(`(${figures})`)}`);
      },
    };
  }

  /** Takes the live line off the screen. */
  close(): void {
    if (this.timer === undefined) return;
    clearInterval(this.timer);
    this.stream.write(CLEAR_LINE);
  }

  private print(line: string): void {
    this.stream.write(`${this.timer === undefined ? '' : CLEAR_LINE}${line}\n`);
  }

  private redraw(): void {
    if (this.running.size === 0) return;
    const frame = SPINNER[Math.floor(Date.now() / REDRAW_MS) % SPINNER.length];
    const stages = [...this.running].map((stage) => `${stage.name} ${elapsed(stage)}`);
    const line = `${frame} ${[...stages, ...describeUsage(totalUsage(this.spent))].join(' · ')}`;
    this.stream.write(CLEAR_LINE + this.colors.cyan(line.slice(0, (this.stream.columns || 80) - 1)));
  }
}

function elapsed({ startedAt }: Running): string {
  return `${((Date.now() - startedAt) / 1000).toFixed(1)} s`;
}
