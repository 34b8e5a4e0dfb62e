import { blank } from '../../code/syntax/repairs.js';
import { argumentsAt, withoutComments } from '../code-text.js';

export interface OneWayStep {
  /** Where the step starts in the file. */
  offset: number;
  lack: string;
  fix: string;
}

/** goose, dbmate and sql-migrate keep both directions in one file, under comments. */
export function oneWaySections(path: string, sql: string): OneWayStep | null {
  const up = /^--[ \t]*(\+goose |\+migrate |migrate:)up\b/im.exec(sql);
  if (!up) return null;
  const down = sql
    .split(/^(?=--[ \t]*(?:\+goose |\+migrate |migrate:)(?:up|down)\b)/im)
    .find((part) => /^--[^\n]*[ :]down\b/i.test(part));
  if (withoutComments(path, down ?? '').trim() !== '') return null;
  return {
    offset: up.index,
    lack: 'its down section is missing or empty',
    fix: 'Undo this step in a down section.',
  };
}

/** `code` has its comments and strings blanked. A way back that throws is a stated decision, and is accepted. */
export function oneWayScript(path: string, code: string): OneWayStep | null {
  if (path.endsWith('.py')) return djangoStep(code) ?? upWithoutDown(code);
  if (path.endsWith('.rb')) return railsChangeStep(code) ?? upWithoutDown(code);
  if (path.endsWith('.go')) return gooseStep(code);
  return upWithoutDown(code);
}

function djangoStep(code: string): OneWayStep | null {
  for (const { 0: call, 1: kind, index } of code.matchAll(/\bRun(Python|SQL)\(/g)) {
    const parts = argumentsAt(code, index + call.length - 1) ?? [];
    const reverse =
      parts.find((part) => part.startsWith('reverse_')) ?? parts.filter((part) => !/^\w+\s*=/.test(part))[1];
    if (reverse !== undefined && !/\bNone$/.test(reverse)) continue;
    const name = kind === 'SQL' ? 'reverse_sql' : 'reverse_code';
    return {
      offset: index,
      lack: `\`Run${kind}\` has no \`${name}\``,
      fix: `Pass \`${name}\`, or \`migrations.Run${kind}.noop\` where there is nothing to undo.`,
    };
  }
  return null;
}

/** Statements that Active Record cannot invert, or only with an argument that these forms lack. */
const RAILS_ONE_WAY =
  /^[ \t]*(execute\b|change_column\b|remove_column[ (][^,\n]+,[^,\n]+$|drop_table[ (][^,{\n]+(?<!\bdo|\|)$|change_column_default\b(?!.*(?:\bfrom\b|,$)))/m;

function railsChangeStep(code: string): OneWayStep | null {
  const body = /^([ \t]*)def change\b[\s\S]*?^\1end\b/m.exec(code);
  if (!body) return null;
  const unguarded = body[0].replace(/^([ \t]*)(?:reversible|up_only) do\b[\s\S]*?^\1end\b/gm, blank);
  const step = RAILS_ONE_WAY.exec(unguarded);
  if (!step) return null;
  return {
    offset: body.index + step.index,
    lack: `Active Record cannot invert this \`${/\w+/.exec(step[0])?.[0]}\` inside \`change\``,
    fix: 'Write `up` and `down`, or put the step in a `reversible` block.',
  };
}

function gooseStep(code: string): OneWayStep | null {
  const offset = code.search(/goose\.AddMigration\w*\(\s*\w+,\s*nil\b/);
  return offset < 0
    ? null
    : { offset, lack: 'its down function is nil', fix: 'Register a function that undoes this step.' };
}

/** The start of a function of one of these names, however a migration framework has it declared or exported. */
function declaration(names: string): RegExp {
  const before = String.raw`(?:\b(?:def|function|void|async|const|fn|public) +(?:self\.)?|\bexports\.|(?:^|[{,])[ \t]*)`;
  return new RegExp(String.raw`${before}(${names})\b(?=[ \t]*(?:[(:=;]|do\b|\r?$))`, 'm');
}

const UP = declaration('[uU]p|upgrade|safeUp');
const DOWN = declaration('[dD]own|downgrade|safeDown');

/** From the end of a function's name, a body that does nothing: in braces, in Python, or closed by `end`. */
const EMPTY_BODY =
  /^(?:[^{}()\n]*\([^()]*\))?(?:[^{}()\n]*\s*\{\s*(?:return(?: Promise\.resolve\(\))?;?\s*)?\}|[^:\n]*:\s*(?:(?:pass|\.\.\.)\s*)?(?:\n(?=\S)|$)|(?: do)?[\s;]+end\b|[^{}()\n]*=> *Promise\.resolve\(\)(?!\s*\.))/;

/** Alembic, Rails, Knex, Sequelize, TypeORM, Laravel, Doctrine, Entity Framework and their like. */
function upWithoutDown(code: string): OneWayStep | null {
  const isEmpty = (found: RegExpExecArray): boolean =>
    EMPTY_BODY.test(code.slice(found.index + found[0].length));
  const up = UP.exec(code);
  if (!up || isEmpty(up)) return null;
  const name = (up[1] ?? '').replace('up', 'down').replace('Up', 'Down');
  const down = DOWN.exec(code);
  // Where the name occurs in no form known here, it may be exported in another.
  if (down ? !isEmpty(down) : new RegExp(`\\b${name}\\b`).test(code)) return null;
  const at = down ?? up;
  return {
    offset: at.index + at[0].length,
    lack: `\`${name}\` is ${down ? 'empty' : 'missing'}`,
    fix: `Undo \`${up[1]}\` in \`${name}\`, or have it throw where that is impossible.`,
  };
}
