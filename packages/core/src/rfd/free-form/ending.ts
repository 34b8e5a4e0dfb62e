import { type Block, textOfLine } from './blocks.js';
import type { EntryReader } from './entries.js';
import { readLabel } from './fields.js';
import { saysNothingFound } from './headline.js';
import type { Outline } from './outline.js';

/** An opening bold mark and the start of a label, as in "**Locat". */
const BROKEN_LABEL = /^\*\*?[\w ]*:?\*?$/;
const FEWEST_WORDS_OF_PROSE = 5;

/**
 * Prose has no end marker, so a cut shows only in how the text stops: for certain in an open code fence or right
 * after a heading or a label, and probably in the middle of a sentence about a finding.
 */
export function endingOf(
  text: string,
  { last, endsInOpenFence }: Outline,
  reader: EntryReader,
): 'whole' | 'cut-off' | 'doubtful' {
  if (endsInOpenFence) return 'cut-off';
  if (last.blocks.length === 0) {
    const isListOfTitles =
      reader.sections.has(last) && reader.entries.every(({ blocks }) => blocks.length === 0);
    return isListOfTitles || saysNothingFound(last.heading) ? 'whole' : 'cut-off';
  }
  const line = lastLine(last.blocks);
  if (/\n\s*$/.test(text.slice(-80))) return 'whole';
  if (BROKEN_LABEL.test(line) || readLabel(line)?.value === '') return 'cut-off';
  const stopsMidSentence = /[\p{L},]$/u.test(line) && line.split(' ').length >= FEWEST_WORDS_OF_PROSE;
  return stopsMidSentence && reader.sections.has(last) ? 'doubtful' : 'whole';
}

function lastLine(blocks: readonly Block[]): string {
  const block = blocks.at(-1);
  if (block?.type === 'list') return lastLine(block.items.at(-1) ?? []);
  return textOfLine(block);
}
