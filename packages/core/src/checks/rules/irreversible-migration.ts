import type { AnalyzedFile } from '../../code/analysis.js';
import { blankIn, COMMENTS_AND_STRINGS, withoutComments } from '../code-text.js';
import { isMigration } from '../file-kinds.js';
import { lineAt } from '../lines.js';
import type { CheckInput, Hit, Rule } from '../rule.js';
import { type OneWayStep, oneWayScript, oneWaySections } from './migration-frameworks.js';

/** golang-migrate and sqlx name the pair `1_name.up.sql`, and Diesel puts `up.sql` in a folder. */
const UP_FILE = /(?<=(?:\d[^/]*\.|\d[^/]*\/))up(?=\.sql$)/;

const DECLARES_MIGRATION =
  /^class \w+ < ActiveRecord::Migration|^down_revision\b|^[\w ]*\bclass\b[\w ]*(?:implements|extends|:) \w*Migration(?:Interface)?\s*(?:\{|$)/m;

export const irreversibleMigration: Rule = { name: 'irreversible-migration', find };

async function find(input: CheckInput): Promise<Hit[]> {
  const files = input.analysis.files.filter(({ file }) => !input.classify(file.path).test);
  const [pairs, ...singles] = await Promise.all([missingDownFiles(files, input), ...files.map(oneWayFile)]);
  return [...pairs, ...singles.flat()];
}

async function oneWayFile({ file, before, after }: AnalyzedFile): Promise<Hit[]> {
  const step = after && (await oneWayStep(file.path, after.text));
  if (!step || (before && (await oneWayStep(file.path, before.text)))) return [];
  return [hitAt(file.path, after.text, step)];
}

async function oneWayStep(path: string, text: string): Promise<OneWayStep | null> {
  if (path.endsWith('.sql')) return oneWaySections(path, text);
  // A migrations folder also holds the code that runs them, whose files are not numbered.
  const isStep =
    isMigration(path) &&
    (/\d[^/]*$/.test(path) || /\b(?:knex|queryInterface|migrations\.Migration)\b/.test(text));
  if (!isStep && !DECLARES_MIGRATION.test(text)) return null;
  return oneWayScript(path, await blankIn(path, text, COMMENTS_AND_STRINGS));
}

async function missingDownFiles(files: AnalyzedFile[], { git, head }: CheckInput): Promise<Hit[]> {
  const ups = files.filter(({ file }) => file.status === 'added' && UP_FILE.test(file.path));
  const downPaths = ups.map(({ file }) => file.path.replace(UP_FILE, 'down'));
  const downs = await git.texts(downPaths.map((path) => `${head}:${path}`));
  return ups.flatMap(({ file, after }, index) => {
    const offset = withoutComments(file.path, after?.text ?? '').search(/\S/);
    if (!after || offset < 0 || withoutComments(file.path, downs[index] ?? '').trim() !== '') return [];
    const down = downPaths[index] ?? '';
    const step = { offset, lack: `\`${down}\` is missing or empty`, fix: `Undo this step in \`${down}\`.` };
    return [{ ...hitAt(file.path, after.text, step), files: [file.path, down] }];
  });
}

function hitAt(path: string, text: string, { offset, lack, fix }: OneWayStep): Hit {
  const { line, text: quote } = lineAt(text, offset);
  return {
    severity: 'medium',
    class: 'migration',
    title: 'A migration has no way back',
    path,
    line,
    quote,
    failure: `It cannot be rolled back: ${lack}. After a bad release the database would no longer fit the earlier code.`,
    fix,
  };
}
