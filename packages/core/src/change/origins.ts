/*
 * Which files are other people's code or a tool's, and so need no review. What the base shows is believed. What only
 * the change says counts for bulk alone, since anything less is cheap to read, and the reviewer is told of it.
 */

import { posix } from 'node:path';
import { groupBy } from '../base/collections.js';
import type { PromptConfig } from '../config/prompt-config.js';
import type { Git } from '../git/git.js';
import { isolated } from '../git/isolation.js';
import { listFiles } from '../git/repository.js';
import type { Change, ChangedFile } from '../model/change.js';
import { type Classify, classifier, type Origin, type Origins } from '../paths/classify.js';
import { hasGeneratedPath, isNamedForeign, namedGenerated } from '../paths/conventions.js';
import { folderPrefixes, splitPath } from '../paths/path-parts.js';
import { copiedLibraries } from './copied-libraries.js';
import { authorsOf, holderIn, LICENCE } from './copyright.js';
import { headersOf, saysGenerated } from './headers.js';
import { isBulk } from './patch.js';

/** Object ids by path. */
type Tree = ReadonlyMap<string, string>;

/** A classifier that also knows what the repository shows of the origin of its files. */
export async function classifierFor(
  git: Git,
  change: Change,
  routing?: PromptConfig['routing'],
  attributesFrom = change.baseTree,
): Promise<Classify> {
  const [base, head] = await Promise.all([readTree(git, change.baseTree), readTree(git, change.range.head)]);
  const paths = [...new Set([...base.keys(), ...head.keys(), ...change.files.map(({ path }) => path)])];
  const folders = [
    ...(await installedFolders(git, change.range.head, base)),
    ...(await builtFolders(git, base)),
  ];
  const proven = new Map([
    ...managedFiles(paths, folders, change.files),
    ...(await attributedFiles(git, attributesFrom, paths)),
  ]);
  const rest = change.files.filter(({ path }) => !proven.has(path) && !hasGeneratedPath(splitPath(path)));
  const [libraries, marked, installed] = await Promise.all([
    copiedLibraries(git, change, rest, { base: [...base.keys()], head: [...head.keys()] }),
    markedFiles(git, rest),
    newlyInstalled(git, change.range.head, rest, head),
  ]);
  return classifier(routing, new Map([...libraries, ...marked, ...installed, ...proven]));
}

async function readTree(git: Git, hash: string): Promise<Tree> {
  return new Map((await listFiles(git, hash)).map(({ path, blob }) => [path, blob]));
}

/** Those of the claims that hold, because the files of their folder are bulk together. */
function bulkClaims(claims: readonly { file: ChangedFile; origin: Origin }[]): Origins {
  return [...groupBy(claims, ({ origin }) => origin.claimedFor ?? '').values()]
    .filter((group) => isBulk(group.map(({ file }) => file)))
    .flatMap((group): Origins => group.map(({ file, origin }) => [file.path, origin]));
}

interface Manager {
  /** The file that it leaves. The first group is the folder that it fills. */
  leaves: RegExp;
  /** The paths in that folder that are its own, where not all are. */
  owns?: RegExp;
  reason: string;
}

const UNDER_ITS_LICENCE = 'vendored, under a licence of its own';

const MANAGERS: Manager[] = [
  { leaves: /^(.+\/)modules\.txt$/, owns: /^modules\.txt$|^[^/.]+\.[^/]+\//, reason: 'vendored by Go' },
  {
    leaves: /^(.+\/)composer\/(?:installed\.json|autoload_real\.php)$/,
    owns: /^autoload\w*\.php$|\//,
    reason: 'vendored by Composer',
  },
  { leaves: /^(.+\/)\.cargo-checksum\.json$/, reason: 'vendored by Cargo' },
  { leaves: /^(.+\/)Manifest\.lock$/, reason: 'vendored by CocoaPods' },
  { leaves: /^(.+\/)specifications\/[^/]+\.gemspec$/, reason: 'vendored by Bundler' },
  { leaves: /^(.+\/)[^/]+\.dist-info\/(?:RECORD|METADATA)$/, reason: 'vendored by pip' },
  { leaves: /^(.*_vendor\/)vendor\.txt$/, reason: 'vendored by pip' },
  { leaves: new RegExp(`^(.+)${LICENCE.source}`, 'i'), reason: UNDER_ITS_LICENCE },
];

type ManagedFolder = Pick<Manager, 'owns' | 'reason'> & { folder: string };

/** The folders that are named for foreign code and hold the proof of it. */
async function installedFolders(git: Git, head: string, tree: Tree): Promise<ManagedFolder[]> {
  const found = [...tree]
    .filter(([path]) => folderPrefixes(path).some(isNamedForeign))
    .flatMap(([path, blob]) =>
      MANAGERS.flatMap(({ leaves, ...manager }) => {
        const folder = leaves.exec(path)?.[1]?.replace(/\/?$/, '/');
        return folder && folderPrefixes(folder).some(isNamedForeign) ? { ...manager, folder, blob } : [];
      }),
    );
  const licences = found.flatMap(({ reason, blob }) => (reason === UNDER_ITS_LICENCE ? blob : []));
  const own = await ownLicences(git, head, tree, licences);
  return found.filter(({ blob }) => !own.has(blob));
}

/** Those that repeat a licence at the top, or name its holder or one of the authors. A monorepo's packages have such. */
async function ownLicences(git: Git, head: string, tree: Tree, blobs: string[]): Promise<Set<string>> {
  if (blobs.length === 0) return new Set();
  const atTop = [...tree].flatMap(([path, blob]) => (!path.includes('/') && LICENCE.test(path) ? blob : []));
  const [topTexts, texts, isAuthor] = await Promise.all([
    git.texts(atTop),
    git.texts(blobs),
    authorsOf(git, head),
  ]);
  const owners = topTexts.map(holderIn);
  return new Set(
    blobs.filter((blob, index) => {
      const holder = holderIn(texts[index]);
      return atTop.includes(blob) || (holder !== undefined && (owners.includes(holder) || isAuthor(holder)));
    }),
  );
}

const BUILT_BY_SCRIPT = "built by its package's script";
const BUILD_SCRIPT = /"(?:build|bundle|compile|package|dist|prepare|prepack)[\w:-]*"\s*:\s*"[^"\d^~]/;
const BUILT = /\.(?:[cm]?js|d\.[cm]?ts|css|html|json|map|txt|wasm|tsbuildinfo)$/;

/** The `dist` of each npm package that has both sources and a script to build them. */
async function builtFolders(git: Git, tree: Tree): Promise<ManagedFolder[]> {
  const paths = [...tree.keys()];
  const withSources = new Set(paths.map((path) => /^(|.*?\/)(?:src|source|lib)\//.exec(path)?.[1]));
  const packages = [...withSources].filter(
    (folder) => folder !== undefined && tree.has(`${folder}package.json`),
  );
  const manifests = await git.texts(packages.map((folder) => tree.get(`${folder}package.json`) ?? ''));
  return packages
    .filter((_, index) => BUILD_SCRIPT.test(manifests[index] ?? ''))
    .map((folder) => ({ folder: `${folder}dist/`, owns: BUILT, reason: BUILT_BY_SCRIPT }));
}

function managerFinder(folders: readonly ManagedFolder[]): (path: string) => ManagedFolder | undefined {
  const byFolder = groupBy(folders, ({ folder }) => folder);
  return (path) =>
    folderPrefixes(path)
      .flatMap((folder) => byFolder.get(folder) ?? [])
      .find(({ folder, owns }) => owns?.test(path.slice(folder.length)) ?? true);
}

/**
 * Without those that may be a person's work and are cheap to read: a patch to a folder that has only a licence, and a
 * file in `dist` that is named after no source.
 */
function managedFiles(
  paths: readonly string[],
  folders: readonly ManagedFolder[],
  changed: readonly ChangedFile[],
): Origins {
  const managerOf = managerFinder(folders);
  const nameOf = (path: string): string => posix.basename(path).split('.', 1)[0] ?? '';
  const byReason = groupBy(changed, ({ path }) => managerOf(path)?.reason ?? '');
  const built = byReason.get(BUILT_BY_SCRIPT) ?? [];
  const sources = built.length === 0 ? [] : paths.filter((path) => !/(?:^|\/)dist\//.test(path));
  const builtNames = new Set(['index', 'main', 'bundle', ...sources.map(nameOf)]);
  const doubtful = [
    byReason.get(UNDER_ITS_LICENCE) ?? [],
    built.filter(({ path }) => !builtNames.has(nameOf(path))),
  ];
  const patched = new Set(doubtful.flatMap((files) => (isBulk(files) ? [] : files.map(({ path }) => path))));
  return paths.flatMap((path): Origins => {
    const manager = managerOf(path);
    return manager && !patched.has(path) ? [[path, { reason: manager.reason }]] : [];
  });
}

/** New files whose proof comes with them. */
async function newlyInstalled(
  git: Git,
  head: string,
  files: readonly ChangedFile[],
  tree: Tree,
): Promise<Origins> {
  const added = files.filter(({ status }) => status === 'added');
  if (!isBulk(added)) return [];
  const managerOf = managerFinder(await installedFolders(git, head, tree));
  return bulkClaims(
    added.flatMap((file) => {
      const manager = managerOf(file.path);
      const claimedFor = folderPrefixes(file.path).find(isNamedForeign);
      return manager ? { file, origin: { reason: manager.reason, claimedFor } } : [];
    }),
  );
}

/** What the base's `.gitattributes` files mark for GitHub as vendored or generated. */
async function attributedFiles(git: Git, baseTree: string, paths: readonly string[]): Promise<Origins> {
  const files = [...(await readTree(git, baseTree))].filter(
    ([path]) => posix.basename(path) === '.gitattributes',
  );
  const texts = await git.texts(files.map(([, blob]) => blob));
  if (!texts.some((text) => /linguist-(?:vendored|generated)/.test(text ?? ''))) return [];
  // Rules such as `*.js linguist-vendored` only tune GitHub's bar of languages. They also match a made-up path.
  const anywhere = (path: string): string => `-/${posix.basename(path)}`;
  const anyOfItsType = (path: string): string => `-/-${posix.extname(path)}`;
  const asked = new Set(paths.flatMap((path) => [path, anywhere(path), anyOfItsType(path)]));
  const input = [...asked].map((path) => `${path}\0`).join('');
  const output = await isolated(git, async (plain) => {
    await plain.bytes(['read-tree', baseTree]);
    return plain.text(
      ['check-attr', '--cached', '-z', '--stdin', 'linguist-vendored', 'linguist-generated'],
      { input },
    );
  });
  const marks = [...output.matchAll(/([^\0]*)\0linguist-(\w+)\0([^\0]*)\0/gy)];
  const marked = new Set(
    marks
      .filter(([, , , value]) => value === 'set' || value === 'true')
      .map(([, path, kind]) => `${kind} ${path}`),
  );
  return paths.flatMap((path): Origins => {
    const says = (kind: string, madeUp: string): Origins =>
      marked.has(`${kind} ${path}`) && !marked.has(`${kind} ${madeUp}`)
        ? [[path, { reason: `${kind}, as .gitattributes says` }]]
        : [];
    return [...says('vendored', anywhere(path)), ...says('generated', anyOfItsType(path))];
  });
}

/** Files that both their name and their header call generated. */
async function markedFiles(git: Git, files: readonly ChangedFile[]): Promise<Origins> {
  const named = files.filter(
    ({ path, content, deletedWith }) => content === 'text' && !deletedWith && namedGenerated(path),
  );
  const headers = await headersOf(git, named);
  const marked = named.filter((_, index) =>
    headers[index]?.every((header) => header === null || saysGenerated(header)),
  );
  const reason = 'generated, as its name and its header say';
  const isNew = ({ status }: ChangedFile): boolean => status === 'added';
  return [
    ...marked.filter((file) => !isNew(file)).map(({ path }): Origins[number] => [path, { reason }]),
    ...bulkClaims(
      marked
        .filter(isNew)
        .map((file) => ({ file, origin: { reason, claimedFor: namedGenerated(file.path) } })),
    ),
  ];
}
