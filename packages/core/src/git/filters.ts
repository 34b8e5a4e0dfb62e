import { type Git, settingsEnvironment } from './git.js';

/** The filter drivers that the config defines. */
export async function filterNames(git: Git): Promise<string[]> {
  const settings = await git.settings('^filter\\..*\\.');
  return [...new Set(settings.map(([key]) => key.slice('filter.'.length, key.lastIndexOf('.'))))];
}

/** Line endings and ignore rules come from the user's config, as they would for a commit. Its programs do not. */
export function withoutFilters(filters: readonly string[]): Record<string, string> {
  return settingsEnvironment([
    ['core.safecrlf', 'false'],
    ['core.splitIndex', 'false'],
    ...filters.flatMap((filter): [string, string][] => [
      [`filter.${filter}.clean`, ''],
      [`filter.${filter}.smudge`, ''],
      [`filter.${filter}.process`, ''],
      [`filter.${filter}.required`, 'false'],
    ]),
  ]);
}
