const UTF_16_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/**
 * UTF-16 where a byte order mark says so, and otherwise UTF-8. Real UTF-16 has a NUL in each line ending, so a mark
 * before plain bytes, which a shell would still run, does not turn them into gibberish.
 */
export function encodingOf(bytes: Buffer): string {
  const marked = UTF_16_MARKS[bytes.toString('hex', 0, 2)];
  return marked !== undefined && bytes.includes(0) ? marked : 'utf-8';
}

/** The text of a file, without its byte order mark. */
export function decodeText(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** One NUL in a comment leaves a program a program. Past this share of control characters it is none. */
const MAX_CONTROL_SHARE = 0.05;

/** Whether what was decoded is no text after all. */
export function isBinary(text: string): boolean {
  if (!text.includes('\0')) return false;
  const controls = text.length - text.replace(/[^\t\n\r -\uffff]/g, '').length;
  return controls > text.length * MAX_CONTROL_SHARE;
}
