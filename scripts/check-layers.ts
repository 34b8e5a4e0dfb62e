// Holds core's folders in order: each imports only those before it. Part of `npm run lint`.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import ts from 'typescript';

const CORE = 'packages/core/src';
const LAYERS =
  'base model git match agents config paths change code rfd checks history plan review problems synthesis gate pipeline fix backtest'.split(
    ' ',
  );

function layerOf(path: string): number {
  return LAYERS.indexOf(path.split(sep)[0] ?? '');
}

function problemsIn(file: string): string[] {
  if (layerOf(file) === -1) return [`${file} is in none of the layers.`];
  const { importedFiles } = ts.preProcessFile(readFileSync(join(CORE, file), 'utf8'));
  return importedFiles
    .filter(
      ({ fileName }) => fileName.startsWith('.') && layerOf(join(dirname(file), fileName)) > layerOf(file),
    )
    .map(({ fileName }) => `${file} imports ${fileName}, from a later layer.`);
}

const problems = readdirSync(CORE, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
  .flatMap(problemsIn);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
