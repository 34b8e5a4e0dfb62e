import { type Block, readParts } from './blocks.js';
import { withHeadings } from './headings.js';
import { plainMarkdown } from './markup.js';

export interface Section {
  level: number;
  heading: string;
  /** Those before the first subsection. */
  blocks: Block[];
  sections: Section[];
}

export interface Outline {
  root: Section;
  /** The section that the text ends in. */
  last: Section;
  endsInOpenFence: boolean;
}

/** Reads a document as nested sections. */
export function outline(text: string): Outline {
  const { parts, endsInOpenFence } = readParts(plainMarkdown(text));
  const root: Section = { level: 0, heading: '', blocks: [], sections: [] };
  const open = [root];
  for (const part of withHeadings(parts)) {
    if (part.type !== 'heading') {
      open.at(-1)?.blocks.push(part);
      continue;
    }
    const section = { level: part.level, heading: part.text, blocks: [], sections: [] };
    while ((open.at(-1)?.level ?? 0) >= part.level) open.pop();
    open.at(-1)?.sections.push(section);
    open.push(section);
  }
  return { root, last: open.at(-1) ?? root, endsInOpenFence };
}
