import { groupBy, sumOf } from '../base/collections.js';
import { type FileStat, type Hunk, linesSigned } from '../model/change.js';
import type { Classify } from '../paths/classify.js';
import type { Risk } from '../paths/risks.js';

/** Without hunks, as in a list of paths, a file is judged by its path alone. */
export interface RoutedFile extends FileStat {
  hunks?: Hunk[];
}

/** Something in the changed lines that asks for more review. */
export interface ContentSign {
  path: string;
  what: string;
  /** Null where two reviewers will do, with no specialist. */
  risk: Risk | null;
}

interface Rule extends Omit<ContentSign, 'path'> {
  /** The side of the diff on which it counts. */
  side: '+' | '-';
  pattern: RegExp;
}

const anyOf = (flags: string, ...parts: RegExp[]): RegExp =>
  new RegExp(parts.map(({ source }) => source).join('|'), flags);

const QUERY =
  /(?:["'`]|SQL)\s*(?:select\b[^;]{1,200}?\bfrom|insert\s+into|update\s+\S{1,80}\s+set|delete\s+from)\s/;
const SPLICE = /(?:[$#]\{|\{\w{1,40}\}|["'`]\s*(?:\+|%\s|\.format\(|\.\s*\$))/;

/** These only choose who looks. Whether anything is wrong is for the reviewers to say. */
const RULES: Rule[] = [
  {
    what: 'a permission check is removed',
    risk: 'security',
    side: '-',
    pattern: anyOf(
      'gi',
      /\b(?:is|has|check|requires?|ensure|verify|assert|must)_?(?:be_?|any_?)?(?:admin|staff|superuser|moderator|owner|perm(?:ission)?|role|access|auth|authenticated|authori[sz]ed|logged_?in|login|csrf)s?(?![a-z])/,
      /\bcan_?(?:view|edit|update|delete|manage|access)|\b(?:pre)?authori[sz]e\b|\bauthenticate(?:_user)?\b|\.admin\?/,
      /\b(?:login|permission|auth)_required|forbidden|unauthori[sz]ed|(?:permission|access)_?denied|[( ]40[13][,)]/,
      /(?:user|owner|tenant|account)[._]?id\s*[!=]==?|[!=]==?\s*[\w.]{0,40}(?:user|owner|tenant|account)[._]?id\b/,
    ),
  },
  {
    what: 'a lock or transaction is removed',
    risk: 'data',
    side: '-',
    pattern:
      /\.r?lock\(|\block\s*\(|\bsynchronized?\b|with_lock|\bwith [\w.]{0,40}lock\b|lock_guard|mutex_lock|for.update\b|transaction(?:\.atomic|al\b|\s*\(|\s+do\b)/gi,
  },
  {
    what: 'a guard is removed',
    risk: null,
    side: '-',
    pattern:
      /\b(?:if|unless|guard)\b.{0,200}\n?\s*\b(?:return|throw|raise|continue|panic)\b|\b(?:return|raise|next)\b.{0,200}\b(?:if|unless)\b|\bassert/g,
  },
  {
    what: 'SQL is built from text',
    risk: 'security',
    side: '+',
    pattern: new RegExp(`${QUERY.source}[^;\\n]{0,200}?${SPLICE.source}`, 'gi'),
  },
  {
    what: 'new SQL deletes data or alters a table',
    risk: 'data',
    side: '+',
    pattern: /["'`]\s*(?:delete\s+from|truncate\s+table|(?:drop|alter)\s+table)\s/gi,
  },
  { what: 'there is new SQL', risk: null, side: '+', pattern: new RegExp(QUERY, 'gi') },
  {
    what: 'new code runs a command or evaluates text',
    risk: 'security',
    side: '+',
    pattern: anyOf(
      'g',
      /\bsubprocess\.(?:run|call|check_\w+|Popen)|\bos\.(?:system|popen)|shell\s*[=:]\s*[Tt]rue|\bexec\.Command|\bCommand::new|\bOpen3\./,
      /\bProcessBuilder\(|getRuntime\(\)\.exec|\bProcess\.Start|\b(?:child_process|cp)\.\w+\(/,
      /(?<![\w.]|def |fn |func |function )(?:exec(?:File)?(?:Sync)?|spawnSync|shell_exec|passthru|popen|system|eval)\(/,
    ),
  },
  {
    what: 'there is new cryptography',
    risk: 'security',
    side: '+',
    pattern: anyOf(
      'g',
      /\bcreate(?:Hash|Hmac|Cipher|Decipher|Sign|Verify)\w*\(|\b(?:hashlib|hmac|bcrypt|argon2|jwt|aes|rsa|md5|sha1|subtle)\.\w+\(/,
      /\b(?:Cipher|MessageDigest|Mac)\.getInstance|\bOpenSSL::|\bDigest::|\b(?:en|de)crypt\w*\(/,
      /InsecureSkipVerify|rejectUnauthorized|\bverify\s*=\s*False/,
    ),
  },
];

const NO_CODE = /^\s*(?:\/\/|\/?\*|#(?!\[)|--\s|import\b|from \S+ import\b|use\s)/;
const LONGEST_LINE = 400;

function codeOf(file: RoutedFile, side: '+' | '-'): string {
  return linesSigned(file.hunks ?? [], side)
    .map((line) => line.slice(0, LONGEST_LINE).trim())
    .filter((line) => line !== '' && !NO_CODE.test(line))
    .join('\n');
}

/** Both sides are counted over the whole change, so that code which only moves shows no sign. */
export function contentSigns(files: readonly RoutedFile[], classify: Classify): ContentSign[] {
  const shipped = files
    .filter(({ path }) => classify(path).source && classify(path).ships)
    .map((file) => ({ path: file.path, '+': codeOf(file, '+'), '-': codeOf(file, '-') }));
  return RULES.flatMap(({ what, risk, side, pattern }) => {
    const surplus = shipped.map((code) => {
      const count = (of: '+' | '-'): number => code[of].match(pattern)?.length ?? 0;
      return { path: code.path, more: count(side) - count(side === '+' ? '-' : '+') };
    });
    if (sumOf(surplus, ({ more }) => more) <= 0) return [];
    return surplus
      .filter(({ path, more }) => more > 0 && classify(path).listedAsRisky !== false)
      .map(({ path }) => ({ path, what, risk }));
  });
}

const STYLESHEET = /\.(?:css|scss|sass|less|styl)$/i;
const LOOKS = anyOf(
  'g',
  /\s(?:class|className|style|color)=(?:"[^"{}<$]*"|'[^'{}<$]*')/,
  /#[\da-fA-F]{3,8}\b|\b(?:rgb|hsl)a?\([\d\s.,%/]*\)|\b(?:bg|text|border|ring|fill|stroke)-[a-z]+-\d+/,
  /(?<=(?:[cC]olou?r|background)\s?:\s?["']?)[a-z]+\b(?=["';]|$)/,
);

/** Whether a frontend file changed in nothing but its styles. */
function changesOnlyLooks(file: RoutedFile): boolean {
  if (!file.hunks?.length || file.oldPath !== undefined) return false;
  const lines = [...linesSigned(file.hunks, '+'), ...linesSigned(file.hunks, '-')];
  if (STYLESHEET.test(file.path)) return !lines.some((line) => /url\(|@import/i.test(line));
  // Unchanged lines count too, or a check that moves past one would look the same.
  const without = (side: string): string =>
    (file.hunks ?? [])
      .flatMap((hunk) => hunk.lines.filter((line) => !line.startsWith(side)))
      .map((line) => line.slice(1).replace(LOOKS, '').trim())
      .filter(Boolean)
      .join('\n');
  return without('+') === without('-');
}

/** The risks of a file's path, unless the change is one of looks and no config insists. */
export function pathRisks(file: RoutedFile, classify: Classify, path = file.path): Risk[] {
  const { risks, frontend, listedAsRisky } = classify(path);
  return risks.length > 0 && frontend && !listedAsRisky && changesOnlyLooks(file) ? [] : risks;
}

/** Each file's risks, by its path and by its content. */
export function risksByPath(files: readonly RoutedFile[], classify: Classify): Map<string, Risk[]> {
  const signs = groupBy(contentSigns(files, classify), ({ path }) => path);
  return new Map(
    files.map((file) => {
      const shown = signs.get(file.path)?.flatMap(({ risk }) => risk ?? []) ?? [];
      return [file.path, [...new Set([...pathRisks(file, classify), ...shown])]];
    }),
  );
}
