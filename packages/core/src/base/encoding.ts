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
