/** Undefined where the text is no JSON. Its shape is the caller's to check. */
export function tryParseJson<Value = unknown>(text: string): Value | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
