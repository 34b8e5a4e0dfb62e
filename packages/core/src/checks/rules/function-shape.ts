import type { Definition } from '../../code/analysis.js';
import { tokensOf } from '../code-text.js';
import { spanText } from '../lines.js';
import { numberLocals } from '../locals.js';

export interface Shape {
  /** Equal for two bodies that differ only in layout and in the names of parameters, locals and the function. */
  fingerprint: string;
  /** In tokens. */
  size: number;
  /** How many of its lines hold a word. */
  lines: number;
  /** The longest piece of one line that any copy holds too, to search by. */
  anchor: string;
}

/** Takes the lines of its file twice: as written, and with the comments blanked. */
export function shapeOf(definition: Definition, written: readonly string[], code: readonly string[]): Shape {
  const start = signatureLength(definition, spanText(written, definition));
  const body = spanText(code, definition)
    .slice(start)
    .replace(/^\s*(?:=>|:)/, '');
  const anonymous = numberLocals(definition, body);
  const tokens = tokensOf(anonymous);
  const pieces = anonymous.split(/\$\d+\$|[\n"']/).map((piece) => piece.replace(/^[\s,;{]+|[\s,;{]+$/g, ''));
  return {
    fingerprint: tokens.join(' '),
    size: tokens.length,
    lines: body.split('\n').filter((line) => /\w/.test(line)).length,
    anchor: pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest), ''),
  };
}

/** A signature is on one line, so it equals the start of the text only but for white space. */
function signatureLength({ signature }: Definition, text: string): number {
  const wanted = signature.replace(/\s/g, '');
  const start = text.replace(/\s/g, '').indexOf(wanted);
  let remaining = start < 0 ? 0 : start + wanted.length;
  let length = 0;
  for (; remaining > 0; length++) if (/\S/.test(text.charAt(length))) remaining--;
  return length;
}
