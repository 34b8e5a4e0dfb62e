import type { PushArguments } from './steps.js';

const BRANCHES = 'refs/heads/';

interface PushContext {
  /** Null when the head is detached. */
  current: string | null;
  /** The `push`, `remote` and `branch` sections of git's config. */
  settings: readonly (readonly [string, string])[];
}

/** The branch or revision that a push would send to the branch `target`, by the rules of git-push(1). */
export function sourceFor(
  target: string,
  push: PushArguments,
  { current, settings }: PushContext,
): string | undefined {
  const all = (key: string): string[] => settings.filter(([name]) => name === key).map(([, value]) => value);
  const setting = (key: string): string | undefined => all(key).at(-1);
  const remote =
    push.remote ??
    setting(`branch.${current}.pushremote`) ??
    setting('remote.pushdefault') ??
    setting(`branch.${current}.remote`) ??
    'origin';
  const configured = all(`remote.${remote}.push`);
  const mode = setting('push.default') ?? 'simple';
  const named = (ref: string): string => (/^(HEAD|@)$/.test(ref) ? (current ?? 'HEAD') : branchName(ref));
  const upstreamOf = (branch: string): string =>
    (/^(upstream|tracking)$/.test(mode) && setting(`branch.${branch}.merge`)) || branch;

  const sourceIn = (refspec: string): string | undefined => {
    const [source = '', destination] = refspec.replace(/^\+/, '').split(':');
    if (source === '') return destination === '' ? target : undefined;
    if (source.includes('*')) return sourceOfPattern(source, destination ?? source, BRANCHES + target);
    const reached = destination ?? (/^(HEAD|@)$/.test(source) ? named(source) : upstreamOf(named(source)));
    return branchName(reached) === target ? named(source) : undefined;
  };
  const byDefault = mode === 'matching' ? [':'] : mode === 'nothing' || current === null ? [] : [current];
  const refspecs = [push.refspecs, configured].find((list) => list.length > 0) ?? byDefault;
  return refspecs.map(sourceIn).find((source) => source !== undefined);
}

function branchName(ref: string): string {
  return ref.replace(/^(refs\/)?heads\//, '');
}

function sourceOfPattern(source: string, destination: string, ref: string): string | undefined {
  const [before = '', after = ''] = destination.split('*');
  if (!ref.startsWith(before) || !ref.endsWith(after)) return undefined;
  return branchName(source.split('*').join(ref.slice(before.length, ref.length - after.length)));
}
