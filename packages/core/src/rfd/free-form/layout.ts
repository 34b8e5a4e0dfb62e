import { type Block, leadingLines, textOfLine } from './blocks.js';
import { isHeadline, isRated, readLabel } from './fields.js';
import { namesFindings } from './headings.js';
import { isAllBold, plain, readHeadline, saysNothingFound } from './headline.js';

// Where findings have no headings, the blocks around a line tell where one ends and the next begins.

/** Fields that are not indented end a list in Markdown, though they belong to its last item. */
export function withLooseFields(blocks: readonly Block[]): Block[] {
  const result: Block[] = [];
  let item: Block[] | undefined;
  for (const block of blocks) {
    const previous = result.at(-1);
    if (item === undefined && previous?.type === 'list' && readLabel(textOfLine(block))) {
      item = [...(previous.items.at(-1) ?? [])];
      result.splice(-1, 1, { ...previous, items: previous.items.toSpliced(-1, 1, item) });
    } else if (beginsFinding(block, item?.at(-1))) item = undefined;
    (item ?? result).push(block);
  }
  return result;
}

/** A list goes on with the finding only where a line such as "Steps:" announces it. */
function beginsFinding(block: Block, previous: Block | undefined): boolean {
  const [first = ''] = leadingLines([block]);
  if (block.type !== 'list') return isHeadline(first) || (isRated(block) && !readLabel(first));
  if (readLabel(first)) return false;
  return block.start > 1 || isRated(block) || !plain(textOfLine(previous)).endsWith(':');
}

/** "**Evidence:**" goes on with the finding above it, unless that one's title ends the same way, or a place or a severity follows. */
export function isLabelIn([headline]: readonly Block[], line: string, next: Block | undefined): boolean {
  const { field } = readLabel(leadingLines(next ? [next] : [])[0] ?? '') ?? {};
  if (field === 'place' || field === 'severity') return false;
  const { severity, numbered } = readHeadline(line);
  const endsInColon = (text: string): boolean => plain(text).endsWith(':');
  return (
    headline !== undefined &&
    !severity &&
    !numbered &&
    endsInColon(line) &&
    !endsInColon(textOfLine(headline))
  );
}

/** A bold line such as "**Security**", which sorts findings and is not one itself. */
export function isTopicLine(line: string, next: Block | undefined): boolean {
  const { title, severity, numbered } = readHeadline(line);
  if (next === undefined || !isAllBold(line) || severity !== undefined || numbered) return false;
  if (readLabel(leadingLines([next])[0] ?? '')) return false;
  if (next.type === 'line')
    return saysNothingFound(next.text) || (namesFindings(title) && isHeadline(next.text));
  return isRated(next) || namesFindings(title);
}
