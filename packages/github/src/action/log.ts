import * as core from '@actions/core';
import { printable } from '@ironworks/core/base/markdown.js';
import { redact } from '@ironworks/core/base/redact.js';
import { durationOf } from '@ironworks/core/base/words.js';
import type { Reporter, Stage } from '@ironworks/core/model/reporter.js';
import type { Usage } from '@ironworks/core/model/usage.js';
import { costText, tokenCounts } from '@ironworks/core/model/usage.js';

/** The runner reads `::name::` at the start of a line, and `##[name]` anywhere, as a command. */
export function forLog(message: string): string {
  return redact(printable(message))
    .replace(/:(?=:)/g, ': ')
    .replaceAll('##[', '## [');
}

/** The log of the running step. Nothing else writes to it. */
export const log: Reporter = {
  info: (message) => core.info(forLog(message)),
  warn: (message) => core.warning(forLog(message)),
  stage(name: string): Stage {
    const start = performance.now();
    log.info(`${name}: started`);
    return {
      end(outcome: string, usage?: Usage): void {
        const seconds = durationOf((performance.now() - start) / 1000);
        const spent = [seconds, usage && tokenCounts(usage), usage?.costUsd && costText(usage)];
        log.info(`${name}: ${outcome} (${spent.filter(Boolean).join(', ')})`);
      },
    };
  },
};
