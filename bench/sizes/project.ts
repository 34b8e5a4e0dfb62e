// A made-up project, a change to it, and the model that reviews and fixes it.
import type { ModelRequest, Reply } from '../../test/support/model-server.js';
import type { Files } from '../../test/support/repository.js';
import { teamRecords } from '../../test/support/team-history.js';

/** At scale 1. */
const USUAL = { files: 1000, rfds: 300, changedFiles: 5, findings: 3 };
const FUNCTIONS_IN_FILE = 8;
const TEST_COMMAND = 'for file in test/*.test.js; do node "$file" || exit; done';

const pathOf = (index: number): string => `src/part${index % 50}/module${index}.js`;
const lineOf = (index: number, step: number, sign: string): string =>
  `  return earlier.step${Math.max(index - 1, 0)}x${step}?.(price) ?? price ${sign} ${index + step};`;

/** Each module calls the one before it, so that there are callers to find. */
function source(index: number, sign: string): string {
  const earlier = index === 0 ? '{}' : `require('../../${pathOf(index - 1)}')`;
  const names = Array.from({ length: FUNCTIONS_IN_FILE }, (_, step) => `step${index}x${step}`);
  const functions = names.map((name, step) => `function ${name}(price) {\n${lineOf(index, step, sign)}\n}\n`);
  return [`const earlier = ${earlier};\n`, ...functions, `module.exports = { ${names.join(', ')} };\n`].join(
    '\n',
  );
}

function sources(count: number, sign: string): Files {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [pathOf(index), source(index, sign)]),
  );
}

export function project(scale: number): Files {
  const config = { test_gaps: { severity: 'low' }, fix: { test_command: TEST_COMMAND } };
  return {
    ...sources(USUAL.files * scale, '+'),
    // On main, their blockers would stand, and `fix` would work through them all.
    ...teamRecords('shop', (USUAL.rfds * scale) / 3, 'dev'),
    'test/loads.test.js': `require('../${pathOf(0)}');\n`,
    'scripts/hammer/prompt_config.json': JSON.stringify(config),
  };
}

/** It edits every function of the first files. Each round gives another change. */
export function change(scale: number, round: number): Files {
  return sources(USUAL.changedFiles * scale, `- ${round} -`);
}

/** Both reviewers report the same findings, one of them a blocker, which `fix` then mends. */
export function reply(request: ModelRequest, scale: number, round: number): Reply {
  const fields = request.schema?.properties ?? {};
  if ('pairs' in fields) return { answer: { pairs: [], summary: 'The prices are wrong.' } };
  if ('finding_is_wrong' in fields)
    return { answer: { answer: 'It is.', finding_is_wrong: false, tells_of_vulnerability: false } };
  if ('rulings' in fields) return { answer: { rulings: [] } };
  if (!('findings' in fields)) return mend(request);
  const findings = Array.from({ length: USUAL.findings * scale }, (_, index) => ({
    severity: index === 0 ? 'high' : 'medium',
    class: 'correctness',
    title: `step${index}x0 lowers the price`,
    path: pathOf(index),
    line: 4,
    quote: lineOf(index, 0, `- ${round} -`),
    failure: `For a price of 100, step${index}x0 gives less than 100.`,
    fix: 'Add the surcharge.',
    suggestion: null,
  })).filter(({ quote }) => request.prompt.includes(quote.trim()));
  return { answer: { finished: true, not_reviewed: [], summary: 'It changes the prices.', findings } };
}

function mend({ instructions, toolResults }: ModelRequest): Reply {
  const [path, content] = instructions.includes('# Step: the fix')
    ? [pathOf(0), source(0, '+')]
    : ['test/price.test.js', `require('node:assert').equal(require('../${pathOf(0)}').step0x0(100), 100);\n`];
  const turns = [{ tools: [{ read: path }] }, { tools: [{ write: path, content }] }];
  return turns[toolResults.length] ?? { answer: { done: true, note: 'Done.' } };
}
