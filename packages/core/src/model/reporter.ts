import type { Usage } from './usage.js';

/** Where the pipeline tells its progress. The terminal and the Actions log each implement it, and make the text safe. */
export interface Reporter {
  info(message: string): void;
  warn(message: string): void;
  /** Stages may overlap. */
  stage(name: string): Stage;
}

export interface Stage {
  end(outcome: string, usage?: Usage): void;
}
