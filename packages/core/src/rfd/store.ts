import { groupBy } from '../base/collections.js';
import { IronworksError } from '../base/errors.js';
import { short } from '../model/change.js';
import { parseRfdName, type RfdName } from '../model/names.js';
import type { RfdRecord, StoredRfd } from '../model/record.js';
import { openFiles } from './open.js';
import { shouldReplace } from './replace.js';
import {
  contentsOf,
  daysOf,
  type Listing,
  listSource,
  MAX_FILE_MEGABYTES,
  type RfdSource,
  type SourceFile,
} from './sources.js';

export type { RfdSource };

export interface StoreOptions {
  sealKey?: string;
  screen?: Screen;
}

/** Says what counts of the records that a query leads to. */
export interface Screen {
  /** It is given the versions of every source together. */
  files(files: readonly SourceFile[]): Promise<SourceFile[]>;
  /** Of a companion file. */
  content(file: SourceFile, content: Buffer): Buffer;
}

export interface ReadResult<Content extends RfdRecord = RfdRecord> {
  /** Newest first. */
  rfds: StoredRfd<Content>[];
  /** An RFD that the key does not open is named here, and its public view is among `rfds`. */
  damaged: { name: string; reason: string }[];
}

/** A note for each RFD that could not be read. `repository` is for one that is not this one. */
export function damageNotes(damaged: ReadResult['damaged'], repository?: string): string[] {
  return damaged.map(
    ({ name, reason }) => `Skipped ${name}${repository ? ` of ${repository}` : ''}: ${reason}`,
  );
}

export interface Companion {
  /** Its path within `docs/rfd`. */
  name: string;
  content: Buffer;
}

interface Entry {
  name: string;
  parsed: RfdName;
  /** The different versions of it that the sources hold. */
  files: SourceFile[];
}

/** With `commits` or `days`, the RFDs that either names. They spare a look into the folders of other days. */
export interface Query {
  author?: RfdName['author'];
  /** Whole hashes, of which an RFD's name must have the first seven digits. */
  commits?: readonly string[];
  days?: (day: string) => boolean;
  where?: (name: RfdName) => boolean;
  /** Counts the newest names that pass. */
  limit?: number | undefined;
}

interface Index {
  sources: (Listing & { atTop: Map<string, SourceFile[]> })[];
  /** Those that have an RFD or a folder, newest first. */
  days: string[];
}

/** The RFDs of one repository, wherever they are kept. It lists its sources once, as far as it is asked about them. */
export class RfdStore {
  private index?: Promise<Index>;
  private readonly byDay = new Map<string, Promise<Entry[]>>();

  constructor(
    private readonly sources: readonly RfdSource[],
    private readonly options: StoreOptions = {},
  ) {}

  /** Newest day first. */
  async names(query: Query = {}): Promise<string[]> {
    return (await this.entries(query)).map(({ name }) => name);
  }

  async parsedNames(query: Query = {}): Promise<RfdName[]> {
    return (await this.entries(query)).map(({ parsed }) => parsed);
  }

  /** No RFD is older. */
  async oldestDay(): Promise<string | undefined> {
    return (await this.indexed()).days.at(-1);
  }

  async read(query: Query = {}): Promise<ReadResult> {
    return this.open(await this.entries(query));
  }

  private async open(entries: readonly Entry[]): Promise<ReadResult> {
    const opened = await openFiles(
      entries.map(({ files }) => files),
      this.options.sealKey,
    );
    const damaged = new Map<string, string>();
    const best = new Map<string, StoredRfd>();
    for (const file of entries.flatMap(({ files }) => files)) {
      const { rfd, damage } = opened.get(file) ?? {};
      if (damage !== undefined) damaged.set(file.name, damage);
      if (rfd === undefined) continue;
      const key = `${rfd.name} ${rfd.record.range.head}`;
      const rival = best.get(key);
      if (rival === undefined || supersedes(rfd, rival)) best.set(key, rfd);
    }
    return {
      rfds: [...best.values()].sort(newestFirst),
      damaged: [...damaged].map(([name, reason]) => ({ name, reason })),
    };
  }

  /** Either hash may be the shorter one. A record that holds its whole hash is matched on that. */
  async forCommit(sha: string): Promise<ReadResult> {
    const agrees = (other: string): boolean => sha.startsWith(other) || other.startsWith(sha);
    const { rfds, damaged } = await this.open(
      await this.search(await this.daysOf([sha]), ({ shortSha }) => agrees(shortSha)),
    );
    return { rfds: rfds.filter(({ record }) => agrees(record.range.head)), damaged };
  }

  /** The texts of `companions`, each once. */
  async texts(place: string): Promise<string[]> {
    const files = await this.companions(place);
    return [...new Set(files.map(({ content }) => new TextDecoder().decode(content)))];
  }

  /** A companion file, such as the outcomes, or all in a folder of them, from every source with a version of its own. */
  async companions(place: string): Promise<Companion[]> {
    const day = parseRfdName(place)?.day;
    const all =
      day === undefined
        ? (await this.indexed()).sources.flatMap(({ undated }) => undated)
        : await this.filesOf(day);
    const files = await this.screened(
      all.filter(({ name }) => name === place || name.startsWith(`${place}/`)),
    );
    const versions = versionsByName(files);
    const contents = new Map<SourceFile, Buffer | null>();
    for await (const [file, content] of contentsOf([...versions.values()]))
      contents.set(file, content && (this.options.screen?.content(file, content) ?? content));
    return files.flatMap((file) => {
      const content = contents.get(file);
      if (content !== null) return content ? { name: file.name, content } : [];
      throw new IronworksError(
        `${file.name} is larger than ${MAX_FILE_MEGABYTES} MB. Remove its oldest lines.`,
      );
    });
  }

  private async entries({ author, commits, days, where, limit }: Query): Promise<Entry[]> {
    const hashes = new Set(commits?.map(short));
    const isCommitDay = await this.daysOf(commits ?? []);
    const isDay = days ?? ((): boolean => commits === undefined);
    return this.search(
      (day) => isDay(day) || isCommitDay(day),
      (name) =>
        name.author === (author ?? name.author) &&
        (isDay(name.day) || hashes.has(short(name.shortSha))) &&
        (where?.(name) ?? true),
      limit,
    );
  }

  /** An RFD at the top is searched whatever its day, since a free-form one may bear any. */
  private async search(
    isSearched: (day: string) => boolean,
    isWanted: (name: RfdName) => boolean,
    limit = Number.POSITIVE_INFINITY,
  ): Promise<Entry[]> {
    const { days, sources } = await this.indexed();
    const found: Entry[] = [];
    for (const day of days) {
      if (found.length >= limit) break;
      if (!isSearched(day) && !sources.some(({ atTop }) => atTop.has(day))) continue;
      const entries =
        this.byDay.get(day) ??
        this.filesOf(day)
          .then((files) => this.screened(files))
          .then(indexByName);
      this.byDay.set(day, entries);
      for (const entry of await entries) if (isWanted(entry.parsed)) found.push(entry);
    }
    return found.slice(0, limit);
  }

  private async daysOf(commits: readonly string[]): Promise<(day: string) => boolean> {
    const git = this.sources.find((source) => 'git' in source)?.git;
    const hasFolders = (await this.indexed()).sources.some(({ dated }) => dated.size > 0);
    return git && hasFolders && commits.every(isWholeHash)
      ? daysOf(git, commits)
      : (): boolean => commits.length > 0;
  }

  private async filesOf(day: string): Promise<SourceFile[]> {
    const { sources } = await this.indexed();
    const lists = sources.flatMap(({ atTop, dated }) => [atTop.get(day) ?? [], dated.get(day)?.() ?? []]);
    return (await Promise.all(lists)).flat();
  }

  private async screened(files: SourceFile[]): Promise<SourceFile[]> {
    return this.options.screen?.files(files) ?? files;
  }

  private indexed(): Promise<Index> {
    this.index ??= indexOf(this.sources);
    return this.index;
  }
}

/** Those on a branch come first: of two equal copies, that is the one with an address. */
async function indexOf(unsorted: readonly RfdSource[]): Promise<Index> {
  const inOrder = unsorted.toSorted((a, b) => Number('folder' in a) - Number('folder' in b));
  const sources = (await Promise.all(inOrder.map(listSource))).map((listing) => ({
    ...listing,
    atTop: groupBy(listing.undated, ({ name }) => parseRfdName(name)?.day ?? ''),
  }));
  const days = new Set(sources.flatMap(({ atTop, dated }) => [...atTop.keys(), ...dated.keys()]));
  return { sources, days: [...days].filter(Boolean).sort(descending) };
}

function isWholeHash(sha: string): boolean {
  return sha.length === 40 || sha.length === 64;
}

/** A blob that several branches hold counts once, as the first one's. */
function versionsByName(files: readonly SourceFile[]): Map<string, SourceFile[]> {
  const versions = new Map<string, SourceFile[]>();
  for (const file of files) {
    const known = versions.get(file.name);
    if (known === undefined) versions.set(file.name, [file]);
    else if (!known.some((each) => 'blob' in each && 'blob' in file && each.blob === file.blob))
      known.push(file);
  }
  return versions;
}

function indexByName(all: readonly SourceFile[]): Entry[] {
  const entries = [...versionsByName(all)].flatMap(([name, files]) => {
    const parsed = parseRfdName(name);
    return parsed === null ? [] : { name, parsed, files };
  });
  return entries.sort((a, b) => descending(a.name, b.name));
}

/** The fuller result, and of two as full the later. */
function supersedes(rfd: StoredRfd, rival: StoredRfd): boolean {
  if (rfd.freeForm !== rival.freeForm) return rival.freeForm;
  return rfd.record.recordedAt > rival.record.recordedAt
    ? shouldReplace(rival.record, rfd.record)
    : !shouldReplace(rfd.record, rival.record);
}

function newestFirst({ record: a }: StoredRfd, { record: b }: StoredRfd): number {
  return descending(a.date, b.date) || descending(a.recordedAt, b.recordedAt);
}

function descending(a: string, b: string): number {
  return a < b ? 1 : a > b ? -1 : 0;
}
