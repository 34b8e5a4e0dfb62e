import type { AnalyzedFile } from '../../code/analysis.js';
import { isTranslation } from '../../paths/conventions.js';
import { splitPath } from '../../paths/path-parts.js';
import { codeOnly, withoutComments } from '../code-text.js';
import { isGeneratedFile, isMigration, isSample, isTooling } from '../file-kinds.js';
import type { CheckInput } from '../rule.js';

const TEST_SUPPORT =
  /(?:\btest|[a-z]Test)(?:ing)?[-_.]?(?:[sS]upport|[uU]til|[hH]elper|[kK]it|[fF]ixture)|(?:^|\/)(?:(?:mocks?|fakes|fixtures|seeds|seeders|database\/factories)\/|(?:test|seeds)\.\w+$)/;
const TEMPLATE = /\.(?:blade|tpl|html)\.php$|(?:^|\/)(?:views|templates|layouts|partials)\/.*\.php$/;
const INITIALISER = /(?:^|\/)(?:initiali[sz]ers|bootstrap)\/[^/]+$/;
/** Both of these also name code with logic of its own, so the content has to agree. */
const SETTINGS = /(?:^|\/)(?:config|settings)(?:\/|\.\w+$)/i;
const TEXTS = /(?:^|[/._-])(?:langs?|languages?|locales?|locali[sz]ations?|i18n|l10n|translations?)[/._-]/i;
/** The folder that holds it is a site about the project. */
const SITE_CONFIG = /^(.+\/)(?:docusaurus\.config\.\w+|mkdocs\.ya?ml|\.v(?:ite|ue)press\/config\.\w+)$/;

/** Why a changed source file needs no test, by its kind or by the shape of its diff. */
export function exemptions({ analysis, classify }: CheckInput): (source: AnalyzedFile) => string | undefined {
  const sites = analysis.repositoryFiles.flatMap(({ path }) => SITE_CONFIG.exec(path)?.[1] ?? []);
  const withLogic = new Set(
    analysis.symbols
      .filter(({ via, after }) => via === 'text' || after.some(({ parameters }) => parameters !== null))
      .map(({ path }) => path),
  );
  return (analyzed) => {
    const { path, status, added, deleted } = analyzed.file;
    const reasons: [boolean, string][] = [
      [status === 'deleted', 'Deleted'],
      [added === 0 && deleted === 0, status === 'renamed' ? 'Only renamed' : 'No line changed'],
      [analyzed.cosmetic, 'Only comments or formatting'],
      [added === 0, 'Only deletions'],
      [isGeneratedFile(analyzed, classify), 'Generated'],
      [/\.(?:d\.[cm]?ts|pyi)$/.test(path), 'Only declarations'],
      [!classify(path).ships || isTooling(path) || isSample(path), 'An example, a benchmark or tooling'],
      [sites.some((site) => path.startsWith(site)), 'The documentation site'],
      [TEST_SUPPORT.test(path), 'Support for tests'],
      [isMigration(path), 'A migration'],
      [isTranslation(splitPath(path)) || (TEXTS.test(path) && isMostlyStrings(analyzed)), 'A translation'],
      [TEMPLATE.test(path), 'A template'],
      [INITIALISER.test(path) || (SETTINGS.test(path) && !withLogic.has(path)), 'Settings'],
    ];
    return reasons.find(([applies]) => applies)?.[1];
  };
}

function isMostlyStrings({ file, after }: AnalyzedFile): boolean {
  const size = (code: string): number => Buffer.byteLength(code.replace(/\s/g, ''));
  const text = after?.text ?? '';
  return size(codeOnly(file.path, text)) * 2 < size(withoutComments(file.path, text));
}
