import {
  accessSync,
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { type Environment, pickVariables } from '../../agents/environment.js';
import { findSecrets } from '../../base/secrets/find-secrets.js';
import { staysInside } from '../../config/files.js';
import { type FileRule, outermostFirst, type Policy } from './confine.js';

/** The places that one round has to do with. */
export interface Places {
  environment: Environment;
  home: string;
  checkout: string;
  /** Its config can hold a token. */
  gitFolder: string;
  /** Found by Ironworks, so each is checked before it is shown. */
  wanted: string[];
  /** Shown as they are. */
  granted: string[];
  writable: string[];
}

const SYSTEM = `/usr /bin /sbin /lib /lib32 /lib64 /libx32 /sys /nix/store /System/Library /System/Cryptexes
  /System/Volumes/Preboot /Library/Apple /Library/Developer /Library/Frameworks /Library/Java /Library/Ruby
  /Library/Preferences/com.apple.dt.Xcode.plist /Applications/Xcode.app /private/var/db/dyld /private/var/db/timezone
  /private/var/select /etc/maven/m2.conf /etc/maven/logging`.split(/\s+/);

/** What programs need of /etc. The rest can hold tokens: environment, profile.d, gitconfig, npmrc. */
const IN_ETC =
  /^(passwd|group|host(s|name|\.conf)|(resolv|nsswitch|gai)\.conf|services|protocols|localtime|timezone|os-release|debian_version|mime\.types|magic|ld[.-].+|alternatives|ssl|pki|ca-certificates|crypto-policies|fonts|terminfo|(java|python|php|perl|dotnet|mono|chromium|postgresql-common|ImageMagick).*|R)$/;
const SYSTEM_KEYS = ['/etc/ssl/private', '/etc/pki/tls/private'];

/** Where package managers keep a login within an installation. */
const LOGINS = ['etc/npmrc', 'etc/gitconfig', 'pip.conf', '.condarc', 'credentials'];

/** Variables that say where a tool, a runner or a cloud's login action keeps credentials. */
const PRIVATE_PLACES =
  /^(RUNNER_TEMP|XDG_[A-Z]+_(HOME|DIR)|(CODEX|CARGO|GRADLE_USER)_HOME|(CLAUDE|GH|AZURE)_CONFIG_DIR|CLOUDSDK_CONFIG|GOOGLE_APPLICATION_CREDENTIALS|\w+_(TOKEN|CREDENTIALS)_FILE)$/;

/** The system's own programs are too many to search, and hold no person's key. */
const FROM_THE_SYSTEM = /^(\/usr)?\/(s?bin|lib\w*)$|^\/nix\/store\//;
const LARGEST_SCRIPT_BYTES = 16_384;

/** A list of what may be read, since no list of where secrets lie is complete. */
export function fileRules(places: Places): Omit<Policy, 'network'> {
  const privatePlaces = realPaths(privatePlacesOf(places));
  const system = [
    ...SYSTEM,
    ...readdirSync('/etc').flatMap((name) => (IN_ETC.test(name) ? [`/etc/${name}`] : [])),
  ];
  const wanted = [...new Set(places.wanted)].filter((path) => mayShow(path, places, privatePlaces));
  const shown = [...system, ...wanted, ...places.granted].filter((path) => existsSync(path));

  const secrets = realPaths(wanted).flatMap((path) => [
    ...LOGINS.map((login) => join(path, login)),
    ...filesWithKeys(path),
  ]);
  const hidden = [...privatePlaces, ...realPaths([...SYSTEM_KEYS, ...secrets])];
  // For one path the later entry counts, and a rule that changes nothing is left out.
  const asked = new Map<string, FileRule['access']>([
    ...realPaths(shown).map((path) => [path, 'read'] as const),
    ...hidden.map((path) => [path, statSync(path).isDirectory() ? 'hidden-folder' : 'hidden-file'] as const),
    ...realPaths(places.granted).map((path) => [path, 'read'] as const),
    ...places.writable.map((path) => [path, 'write'] as const),
  ]);
  const rules: FileRule[] = [];
  for (const rule of outermostFirst([...asked].map(([path, access]) => ({ path, access })))) {
    if (rule.access === 'write' || canRead(rules, rule.path) !== (rule.access === 'read')) rules.push(rule);
  }

  const links: Policy['links'] = [];
  for (const link of outermostFirst(
    shown.map((path) => ({ path: resolve(path), target: realpathSync(path) })),
  )) {
    const isThere = canRead(rules, link.path) || links.some(({ path }) => contains(path, link.path));
    if (link.path !== link.target && !isThere) links.push(link);
  }
  return { rules, links };
}

/** `rules` are outermost first. */
export function canRead(rules: readonly FileRule[], path: string): boolean {
  const access = rules.findLast((rule) => contains(rule.path, path))?.access;
  return access === 'read' || access === 'write';
}

export function contains(folder: string, path: string): boolean {
  return staysInside(relative(folder, path));
}

function privatePlacesOf({ environment, home, checkout, gitFolder }: Places): string[] {
  const { RUNNER_TEMP } = environment;
  return [
    ...[home, checkout, gitFolder, tmpdir()],
    ...['.config', '.cache', '.local/share', '.cargo'].map((place) => join(home, place)),
    ...Object.values(pickVariables(environment, PRIVATE_PLACES)),
    // A self-hosted runner keeps its own credentials above _work/_temp.
    ...(RUNNER_TEMP ? [resolve(RUNNER_TEMP, '../..')] : []),
  ];
}

/** Parts of a private place may be shown, never the whole. A link in the checkout leads where a commit's author chose. */
function mayShow(path: string, { checkout, gitFolder }: Places, privatePlaces: readonly string[]): boolean {
  if (!existsSync(path)) return false;
  const real = realpathSync(path);
  if (privatePlaces.some((place) => contains(real, place)) || contains(realpathSync(gitFolder), real))
    return false;
  return !contains(checkout, path) || real === join(realpathSync(checkout), relative(checkout, path));
}

/** The path itself or the files directly in it, such as a script in ~/bin that exports a key. */
function filesWithKeys(path: string): string[] {
  if (FROM_THE_SYSTEM.test(path) || !isReadable(path)) return [];
  const files = statSync(path).isDirectory()
    ? readdirSync(path, { withFileTypes: true }).flatMap((entry) =>
        entry.isFile() ? [join(path, entry.name)] : [],
      )
    : [path];
  return files.filter(
    (file) =>
      isReadable(file) &&
      statSync(file).size <= LARGEST_SCRIPT_BYTES &&
      findSecrets(readFileSync(file, 'utf8')).some(({ issued }) => issued),
  );
}

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

function realPaths(paths: readonly string[]): string[] {
  return [...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync(path)))];
}
