import type { AnalyzedFile } from '../../code/analysis.js';
import { withoutComments, wordsOf } from '../code-text.js';
import { familyOf } from '../file-kinds.js';
import type { CheckInput } from '../rule.js';
import { filesContaining } from '../search.js';
import { moduleName } from './conventions.js';

/** How a test mentions a file that it need not import: a C file by its header, and others by the type they are named after. */
function mentionOf({ file, after }: AnalyzedFile): string | undefined {
  const [family, stem] = [familyOf(file.path), moduleName(file.path)];
  if (family === 'c') return `${stem}.h`;
  if (!['java', 'csharp', 'php', 'ruby'].includes(family)) return undefined;
  const wanted = stem.replaceAll('_', '').toLowerCase();
  return after?.definitions.find(({ kind, name }) => kind === 'type' && name.toLowerCase() === wanted)?.name;
}

/** For each file, the tests that mention it. */
export async function testsNaming(
  sources: readonly AnalyzedFile[],
  input: CheckInput,
): Promise<Map<string, string[]>> {
  const sought = sources.flatMap((source) => {
    const mention = mentionOf(source);
    return mention === undefined ? [] : [{ path: source.file.path, mention }];
  });
  const found = await filesContaining(input, {
    strings: sought.map(({ mention }) => mention),
    like: sought.map(({ path }) => path),
    wanted: (path) => input.classify(path).test,
    most: 20,
  });
  const tests = found.map(({ path, text }) => {
    const code = withoutComments(path, text);
    return { path, mentions: new Set([...wordsOf(code), ...(code.match(/(?<=["</])[\w-]+\.h/g) ?? [])]) };
  });
  return new Map(
    sought.map(({ path, mention }) => [
      path,
      tests
        .filter((test) => test.mentions.has(mention) && familyOf(test.path) === familyOf(path))
        .map((test) => test.path),
    ]),
  );
}
