import type { AnalyzedFile } from '../../code/analysis.js';
import { blankIn, STRINGS } from '../code-text.js';
import { addedLines } from '../lines.js';
import type { CheckInput, Hit, Rule } from '../rule.js';

/** `=======` alone proves nothing: it also underlines headings. */
const MARKER = /^(?:<{7}|>{7})(?: [^\s<>]|\r?$)/;

/** Files whose purpose can be to hold a conflict. */
const EXHIBIT = /\.(?:patch|diff|rej|snap|golden)$|(?:^|\/)(?:testdata|(?:__)?fixtures?(?:__)?)\//i;

export const conflictMarker: Rule = { name: 'conflict-marker', find };

async function find({ analysis }: CheckInput): Promise<Hit[]> {
  const files = analysis.files.filter(({ file }) => !EXHIBIT.test(file.path));
  return (await Promise.all(files.map(firstMarker))).flat();
}

async function firstMarker({ file, after }: AnalyzedFile): Promise<Hit[]> {
  const markers = addedLines(file).filter(({ text }) => MARKER.test(text));
  if (markers.length === 0) return [];
  const unquoted = after && (await withoutQuotations(file.path, after.text)).split('\n');
  const marker = markers.find(({ line }) => !unquoted || MARKER.test(unquoted[line - 1] ?? ''));
  if (!marker) return [];
  return [
    {
      severity: 'critical',
      class: 'correctness',
      title: 'A merge conflict is committed unresolved',
      path: file.path,
      line: marker.line,
      quote: marker.text,
      failure:
        "Git's conflict markers are part of the file, so whatever compiles, loads or shows it meets them.",
      fix: 'Resolve each conflict in the file and remove the markers.',
    },
  ];
}

/** A marker in a string or in a Markdown code block is talk about conflicts. */
async function withoutQuotations(path: string, text: string): Promise<string> {
  if (!/\.(?:mdx?|markdown)$/i.test(path)) return blankIn(path, text, STRINGS);
  let fenced = false;
  return text
    .split('\n')
    .map((line) => {
      if (/^\s*(?:```|~~~)/.test(line)) fenced = !fenced;
      return fenced ? '' : line;
    })
    .join('\n');
}
