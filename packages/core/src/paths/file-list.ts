import { posix } from 'node:path';
import { isOwnRecord } from '../model/names.js';

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };

/** Git puts an unusual name in quotes, with C's escapes, and writes each byte outside ASCII in octal. */
function unquote(quoted: string): string {
  const bytes = Buffer.from(quoted)
    .toString('latin1')
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
  return Buffer.from(bytes, 'latin1').toString();
}

function pathOf(line: string, root: string): string {
  // Git would have quoted a backslash in a name, so a bare one is a Windows separator.
  const name = /^".*"$/.test(line) ? unquote(line.slice(1, -1)) : line.replaceAll('\\', '/');
  // The folders above the repository must not count as `tests` or `auth`.
  return posix.normalize(name.startsWith(`${root}/`) ? name.slice(root.length + 1) : name);
}

/** Reads paths, one a line, as `git diff --name-only`, `find` or a person writes them. */
export function parseFileList(text: string, root: string): string[] {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  const paths = lines.filter((line) => line !== '').map((line) => pathOf(line, root));
  return [...new Set(paths)].filter((path) => !isOwnRecord(path));
}
