import type { Secret } from './find-secrets.js';
import { isLocation, isReference, looksRandom } from './values.js';

/*
 * Finds literals that are credentials by the name beside them, whatever they look like. It needs no grammar, so it
 * serves any language, a hunk, a log and prose. What it finds is hidden, but is too uncertain to be reported.
 */

/** Files in which a value needs no quotes. */
const SETTINGS_FILE =
  /(?:^|\/)(?:\.?env\b[^/.]*(?:\.(?![cm]?[jt]s$|py$|rb$|go$|rs$|php$)[\w.]+)?|\.[a-z0-9]+|Dockerfile[^/]*|Makefile|Procfile|config|credentials|secrets)$|\.(?:env|ya?ml|ini|cfg|conf|cnf|properties|xcconfig|service|(?:ba|z)?sh|bat|cmd|mk)(?:\.(?:example|sample|template|dist|j2|tpl|erb|local))?$/i;
const TRANSLATION_FILE =
  /(?:^|\/)(?:i18n|l10n|locales?|lang|languages|translations?)\/|\.(?:pot?|strings|resx|arb|xlf|ftl)$|(?:^|\/)(?:messages|strings)[^/]*$/i;

/** The end of a name that may hold a credential, and a suffix that leaves it one. */
const NAME_END =
  /(pass(?:word|wd|phrase|code)?|pwd?|secret|token|key|credentials?|auth(?:orization)?|pin|salt|bearer|identified by)(?:[_-]?(?:prod(?:uction)?|dev|test|staging|live|local|default|admin|root|old|new|plain|value|string|base(?:64)?|hex|confirm(?:ation)?|\d\d?))?(?![a-z\d_])/gi;
const LONGEST_NAME = 80;

const CLOSE = String.raw`(?:\\?["'\x60])?[\])]?`;
const TYPE = String.raw`(?:[?!]?: ?[\w&'<>[\].|? ]{1,30}|\[\w*\]| (?:as )?string| \{[\w; ]{1,30}\})?`;
const OPERATOR = String.raw`[ \t]{0,40}(?:[=!]==?|=>|<-|[:?]?=|\|\|=?|\?\?=?|\??:|(?<= )(?:or|eq) )\s{0,40}`;
const QUOTED = String.raw`(?:(?:\[\]byte|String::from|Buffer\.from|new String|Some|SecretStr)\()?[a-z@]?(?<quote>"""|\\?["'\x60])(?<value>(?:(?!\k<quote>)(?:\\.|[^\\\r\n])){1,1024})\k<quote>`;
const BARE_TO_LINE_END = String.raw`(?<value>[^\s"'\x60]\S{0,1024})(?=[ \t]{0,40}(?:$| [#;\\]))`;
const BARE_IN_A_STRING = String.raw`(?<value>[^\s"'\x60=;&\\,()[\]{}<>][^\s"'\x60;&\\,()[\]{}<>]{0,1024})(?![^\s"'\x60;&\\,)}<])`;
const VALUE_FIELD = String.raw`${CLOSE}(?:,?\s{1,40}["']?value["']?| \{[^{}]{0,300}?\bdefault)\s{0,12}[:=] ?`;

/** One way in which a value follows its name. */
interface Syntax {
  after: RegExp;
  /** What the text up to the name's end must be like. */
  before?: RegExp;
  /** In a program, such a value could be a variable or a type. */
  bare?: boolean;
}

function following(source: string): RegExp {
  return new RegExp(source, 'dimy');
}

const SYNTAXES: Syntax[] = [
  // password = "…", "password": "…", password: str = "…", password == "…", env.PASSWORD || "…"
  { after: following(CLOSE + TYPE + OPERATOR + QUOTED), before: /(?<![^?]\?\s{1,40}["']?[\w.]*)$/ },
  // define("PASSWORD", "…"), getenv("PASSWORD", "…")
  {
    after: following(`["'], ?(?:default ?[=:] ?)?${QUOTED}`),
    before: /(?:define|env|get|fetch|put|set|add|append|header|config)\w*\( ?["'][\w.:-]*$/i,
  },
  // setPassword("…"), .password("…"), password.equals("…")
  {
    after: following(String.raw`\(${QUOTED}`),
    before: /(?:\b(?:set|with)\w*|\.(?:password|secret|apiKey))$/i,
  },
  { after: following(String.raw`(?:\(\))?\.equals\w*\(${QUOTED}`) },
  // #define PASSWORD "…", IDENTIFIED BY '…', --password "…"
  { after: following(String.raw`(?<!\bpass)[ \t]{1,40}${QUOTED}`) },
  // name="password" value="…", and a name and value on two lines
  { after: following(VALUE_FIELD + QUOTED) },
  { after: following(VALUE_FIELD + BARE_TO_LINE_END), bare: true },
  // <password>…</password>, <entry key="password">…</entry>, <key>password</key><string>…</string>
  {
    after: following(String.raw`(?:"?>|<\/key>\s{0,40}<string>)(?<value>[^<>\r\n]{1,1024})<\/`),
    before: /(?:<|<key>|\b(?:name|key)=")[\w.:-]*$/,
  },
  // password: …, password = …, ENV PASSWORD …
  {
    after: following(String.raw`["']?[ \t]{0,40}(?:[:?]?=|:(?=[ \t]))[ \t]{0,40}${BARE_TO_LINE_END}`),
    bare: true,
  },
  {
    after: following(String.raw`[ \t]{1,40}${BARE_TO_LINE_END}`),
    before: /(?:^|\n)[ \t+-]*(?:ENV |ARG |machine .* )?[\w.-]*$/,
    bare: true,
  },
  // YAML's `password: >`, with the value on the next line
  { after: following(String.raw`: [>|][+-]?\r?\n[ \t]{1,40}${BARE_TO_LINE_END}`), bare: true },
  // PASSWORD=… in a command, ;Password=… in a connection string, ?token=…, --password=…, ${PASSWORD:-…}
  { after: following(`(?:=|:-)${BARE_IN_A_STRING}`), before: /\b[A-Z\d_]+$/ },
  { after: following(`=${BARE_IN_A_STRING}`), before: /(?:[^&][;?&]|; (?=P)|--|-D)[\w.-]*$/ },
  { after: following(` ${BARE_IN_A_STRING}`), before: /--[a-z-]+$/, bare: true },
  { after: following(`(?:(?<=bearer)|["']?[:,] ?["']?(?:basic|token)) ${BARE_IN_A_STRING}`) },
];

/** Where a password's place stands for its name: `user:…@tcp(host)`, `curl -u user:…` and `mysql -p…`. */
const PLACES = [
  /@(?:tcp|unix)\((?<=:(?<value>[^\s:"'`]{1,256})@\w+\()/dg,
  /curl [^\n]{0,200}?(?<= )(?:-u|--user) ?["']?[^\s:"']{1,80}:(?<value>[^\s"']{1,256})/dg,
  /mysql(?:dump|admin)? [^\n|;]{0,200}?(?<= )-p["']?(?<value>[^\s"']{1,256})/dg,
];

/** Any literal under such a name is a credential, unless it is evidently something else. */
const TELLING_NAME =
  /(?:pass(?:word|wd|phrase|code)|secret|identified by|(?:^| |db|require|smtp|mail|ssh|store|key)(?:pass|pwd?)|(?:api|secret|access|private|signing|encryption|master|licen[cs]e|app|auth|hmac|jwt|account|admin|shared) ?key|(?:api|access|auth|refresh|bearer|bot|admin|secret|private) ?token)$/;
/** Under these and in settings, a number is one too. */
const NUMERIC_NAME = /(?:^| )pin$/;
/** These make a name one of a text, a field, a switch or something else altogether. */
const OTHER_SENSE =
  /\b(?:forgot|reset|change|show|hide|enter|invalid|incorrect|missing|err|error|label|lbl|msg|title|hint|field|col|column|param|header|attr|prop|pref|env|extra|type|is|has|use|allow|require|existing|public|cache) |\b(?:first|second|render|proxy|[a-z]*[cs]gi) pass$/;

/** What schemas, validators and switches say of a field; a version; a call; escaped letters. */
const KEYWORD =
  /^(?:true|false|yes|no|on|off|null|nil|none|undefined|auto|read|write|string|text|hashed|encrypted|required|optional|nullable|\d\d?|[~^]?\d+\.\d+\.\d\S*|[\w.]+\(.*\);?|(?:\\u\w{4})+|[a-z_]+(?::[\w,]+)?(?:\|[a-z_]+(?::[\w,]+)?)+)$/i;
/** The rest of a string that ended after the name, as in `"password=" + value + "&"`. */
const BETWEEN_STRINGS = /^[\s,;)\]}<>]|^([+.]).*\1$/;

export function isSettingsFile(path: string): boolean {
  return SETTINGS_FILE.test(path);
}

export function namedValueMatches(text: string, path = ''): Secret[] {
  const file = { isSettings: isSettingsFile(path), isTranslation: TRANSLATION_FILE.test(path) };
  const secrets: Secret[] = [];
  for (const { 0: ending, 1: word = '', index } of text.matchAll(NAME_END)) {
    const front = text.slice(Math.max(index - LONGEST_NAME, 0), index);
    for (const { after, before, bare = false } of SYNTAXES) {
      after.lastIndex = index + ending.length;
      const [start, end] = after.exec(text)?.indices?.groups?.value ?? [];
      if (start === undefined || end === undefined || before?.test(front + ending) === false) continue;
      const name = (/[\w.-]*$/.exec(front)?.[0] ?? '') + word;
      const isAssigned = /=(?!>)/.test(text.slice(index, start));
      if (isCredential({ ...file, name, bare, isAssigned, value: text.slice(start, end) })) {
        secrets.push({ kind: 'named value', issued: false, start, end });
        break;
      }
    }
  }
  return [...secrets, ...placedValues(text)];
}

function placedValues(text: string): Secret[] {
  return PLACES.flatMap((place) => [...text.matchAll(place)]).flatMap(({ indices }) => {
    const [start = 0, end = 0] = indices?.groups?.value ?? [];
    return isReference(text.slice(start, end)) ? [] : { kind: 'named value', issued: false, start, end };
  });
}

interface Candidate {
  name: string;
  value: string;
  bare: boolean;
  /** With `=`, which tables of labels do not use. */
  isAssigned: boolean;
  isSettings: boolean;
  isTranslation: boolean;
}

function isCredential(candidate: Candidate): boolean {
  const { name, value, bare, isSettings, isTranslation } = candidate;
  if (isReference(value) || isLocation(value) || KEYWORD.test(value) || BETWEEN_STRINGS.test(value))
    return false;
  const words = wordsOf(isSettings ? name : name.slice(name.lastIndexOf('.') + 1));
  const isTelling =
    !isTranslation &&
    !OTHER_SENSE.test(words) &&
    (TELLING_NAME.test(words) || (isSettings && words.endsWith('token')));
  if (/^\d+[,;]?$/.test(value)) return isTelling || NUMERIC_NAME.test(words);
  if (bare && !isSettings) return isTelling && couldBeNoCode(value);
  if (isTelling) return !isLabel(candidate);
  if (/(?:key|pass|pin|auth)$/.test(words))
    return value.length >= 12 && looksRandom(value) && !OTHER_SENSE.test(words);
  return /^(?=.*\d)(?=.*[a-z])[!-~]{6,}$/i.test(value);
}

/** `hunter2` and `p@ss`, but not `Uint8Array`, `password2`, `hash(x)` or `user.hash,`. */
function couldBeNoCode(value: string): boolean {
  if (/[,:]$|[([{<.;]|->|^(?:[A-Z][a-z]+\d*){2,}$/.test(value)) return false;
  return (
    /[a-z\d][!@#$%^][a-z\d]/i.test(value) ||
    (looksRandom(value) && !value.includes('_')) ||
    /^(?!.*(?:pass|secret|token|key))[a-z]{4,}\d+[a-z\d]*$/.test(value)
  );
}

/** Words for people, or the name of a field, a variable or an action. */
function isLabel({ name, value, isAssigned, isSettings }: Candidate): boolean {
  // HTML's name for a keyboard shortcut.
  if (/^accesskey$/i.test(name) && value.length === 1) return true;
  if (/\s/.test(value)) {
    if (value.split(' ').some(looksRandom) || (isSettings && /[a-z]\d/i.test(value))) return false;
    const mayBePhrase = /phrase$/i.test(name) || name === name.toUpperCase();
    return !mayBePhrase || !/^[a-z]/.test(value) || /pass|secret|token|key/i.test(value);
  }
  if (/\d/.test(value)) return false;
  if (/\P{ASCII}/u.test(value)) return true;
  if (/^[A-Z][a-z]+[:*.?]?$/.test(value) && !isAssigned && !isSettings) return true;
  const squeezed = (text: string): string => text.toLowerCase().replace(/^x-|[^a-z]/g, '');
  return (
    /pass|pwd|secret|token|key/i.test(value) &&
    (squeezed(name).includes(squeezed(value)) || /^[A-Z]+(?:_[A-Z]+)+$|^[\w-]*(?:[./#:][\w-]+)+$/.test(value))
  );
}

/** `dbPassword` and `DB_PASSWORD` both give `db password`. */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[_.-]+/g, ' ')
    .trim()
    .toLowerCase();
}
