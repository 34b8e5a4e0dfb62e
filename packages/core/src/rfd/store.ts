import { IronworksError } from '../base/errors.js';
import { parseRfdName, type RfdName } from '../model/names.js';
import type { RfdRecord, StoredRfd } from '../model/record.js';
import { openFiles } from './open.js';
import { shouldReplace } from './replace.js';
import { contentsOf, listSource, MAX_FILE_MEGABYTES, type RfdSource, type SourceFile } from './sources.js';

export type { RfdSource };

export interface StoreOptions {
  sealKey?: string;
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

/** The RFDs of one repository, wherever they are kept. It lists its sources once, when first asked. */
export class RfdStore {
  private listing?: Promise<SourceFile[]>;
  private index?: Promise<Entry[]>;

  constructor(
    private readonly sources: readonly RfdSource[],
    private readonly options: StoreOptions = {},
  ) {}

  /** Newest day first. */
  async names(): Promise<string[]> {
    return (await this.entries()).map(({ name }) => name);
  }

  async parsedNames(author?: RfdName['author']): Promise<RfdName[]> {
    return (await this.entries()).flatMap(({ parsed }) =>
      parsed.author === (author ?? parsed.author) ? parsed : [],
    );
  }

  /** `limit` counts the newest names that pass `where`. */
  async read(query: { limit?: number; where?: (name: RfdName) => boolean } = {}): Promise<ReadResult> {
    const entries = (await this.entries())
      .filter(({ parsed }) => query.where?.(parsed) ?? true)
      .slice(0, query.limit);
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
    const { rfds, damaged } = await this.read({ where: ({ shortSha }) => agrees(shortSha) });
    return { rfds: rfds.filter(({ record }) => agrees(record.range.head)), damaged };
  }

  /** The texts of `companions`, each once. */
  async texts(place: string): Promise<string[]> {
    const files = await this.companions(place);
    return [...new Set(files.map(({ content }) => new TextDecoder().decode(content)))];
  }

  /** A companion file, such as the outcomes, or all in a folder of them, from every source with a version of its own. */
  async companions(place: string): Promise<Companion[]> {
    const files = (await this.files()).filter(({ name }) => name === place || name.startsWith(`${place}/`));
    const versions = versionsByName(files);
    const contents = new Map<SourceFile, Buffer | null>();
    for await (const [file, content] of contentsOf([...versions.values()])) contents.set(file, content);
    return files.flatMap((file) => {
      const content = contents.get(file);
      if (content !== null) return content ? { name: file.name, content } : [];
      throw new IronworksError(
        `${file.name} is larger than ${MAX_FILE_MEGABYTES} MB. Remove its oldest lines.`,
      );
    });
  }

  /** Those on a branch come first: of two equal copies, that is the one with an address. */
  private files(): Promise<SourceFile[]> {
    const sources = this.sources.toSorted((a, b) => Number('folder' in a) - Number('folder' in b));
    this.listing ??= Promise.all(sources.map(listSource)).then((lists) => lists.flat());
    return this.listing;
  }

  private entries(): Promise<Entry[]> {
    this.index ??= this.files().then(indexByName);
    return this.index;
  }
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
  return entries.sort((a, b) => descending(a.parsed.day, b.parsed.day) || descending(a.name, b.name));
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
